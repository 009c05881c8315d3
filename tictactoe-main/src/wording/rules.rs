//! The six rules, in words for a child.

use tictactoe_module::{Rule, Square};

/// The first line of the card.
pub const CARD_TITLE: &str = "The six rules: use the first that fits.";

/// The one term that lessons, hints and reviews all use.
pub const WAY_TO_WIN: &str = "A way to win is a line with two of your marks and one empty square.";

/// What a learner who has skipped the lesson on forks must know in a later one.
pub const FORK: &str = "A fork is a move that makes two ways to win.";

/// What `rule` is called.
pub const fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "win",
        Rule::Block => "block",
        Rule::Fork => "fork",
        Rule::ForceFork => "force a fork",
        Rule::StopFork => "stop forks",
        Rule::StrongSquare => "strongest square",
    }
}

/// `rule` by its number and name.
pub fn in_brief(rule: Rule) -> String {
    format!("Rule {}: {}.", rule.number(), name(rule))
}

/// `rule` as one sentence to remember.
pub fn in_full(rule: Rule) -> String {
    let motto = match rule {
        Rule::Win => "win whenever you can",
        Rule::Block => "block the other player's way to win",
        Rule::Fork => "fork, by making two ways to win at once",
        Rule::ForceFork => "force a fork, by making one way to win first",
        Rule::StopFork => "stop forks before they happen",
        Rule::StrongSquare => "take the centre if you can, then a corner, then an edge",
    };
    format!("Rule {}: {motto}.", rule.number())
}

/// The whole of `rule`, a sentence to a line. Its lesson and the card both say this.
pub const fn explanation(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "If you have a way to win, take its empty square.",
        Rule::Block => "If the other player has a way to win, take its empty square.",
        Rule::Fork => "Make two ways to win with one move. They can block only one.",
        Rule::ForceFork => {
            "Make a way to win, so that they must block. Then fork.\n\
             If their block gives them a way to win, your fork must block it too."
        }
        Rule::StopFork => {
            "If they could fork on one square, take that square.\n\
             If they could fork on two or more squares, make your own way to win.\n\
             They must block it. Their block must not be on a fork square."
        }
        Rule::StrongSquare => {
            "Take the centre. If it is gone, take a corner. Take an edge last.\n\
             The corners are squares 1, 3, 7 and 9. The edges are 2, 4, 6 and 8."
        }
    }
}

/// The three kinds of square.
#[derive(Clone, Copy)]
pub enum Kind {
    Centre,
    Corner,
    Edge,
}

impl Kind {
    /// The kind that `square` is.
    pub const fn of(square: Square) -> Self {
        match (square.row(), square.column()) {
            (1, 1) => Self::Centre,
            (1, _) | (_, 1) => Self::Edge,
            _ => Self::Corner,
        }
    }

    /// What it is called on the board.
    #[cfg(feature = "window")]
    pub const fn word(self) -> &'static str {
        match self {
            Self::Centre => "centre",
            Self::Corner => "corner",
            Self::Edge => "edge",
        }
    }

    /// What it is called in a sentence.
    pub const fn phrase(self) -> &'static str {
        match self {
            Self::Centre => "the centre",
            Self::Corner => "a corner",
            Self::Edge => "an edge",
        }
    }

    /// How many lines go through it.
    pub const fn lines(self) -> &'static str {
        match self {
            Self::Centre => "four",
            Self::Corner => "three",
            Self::Edge => "two",
        }
    }
}

/// The six rules on one card, in few enough lines for any terminal.
pub fn card() -> String {
    let entries = Rule::ALL.map(|rule| {
        format!("{}\n{}", card_heading(rule), explanation(rule)).replace('\n', "\n   ")
    });
    format!("{CARD_TITLE}\n{WAY_TO_WIN}\n\n{}", entries.join("\n"))
}

/// What stands above `rule` on the card.
pub fn card_heading(rule: Rule) -> String {
    format!("{}. {}", rule.number(), name(rule).to_uppercase())
}
