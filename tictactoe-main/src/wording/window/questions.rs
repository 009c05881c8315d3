//! The questions that come before anyone's stars or scores are moved or lost.

use super::drawn;
use crate::score::Score;

/// What ends each question about something that is lost for good.
const FOR_GOOD: &str = "You cannot undo it.";

/// A question, what it means, and its two answers.
pub struct Words {
    pub question: String,
    pub meaning: String,
    pub yes: &'static str,
    /// The answer that changes nobody's stars or scores.
    pub no: &'static str,
}

/// What belongs to a name.
#[derive(Clone, Copy)]
pub struct Stake {
    pub stars: usize,
    pub has_scores: bool,
}

impl Stake {
    /// Words for it, such as "Mira's 2 stars and scores", if it belongs to this `name`.
    fn of(self, name: &str) -> String {
        let stars = if self.stars == 1 { "star" } else { "stars" };
        match (self.stars, self.has_scores) {
            (0, false) => format!("any lessons that {name} has begun"),
            (0, true) => format!("{name}'s scores"),
            (count, false) => format!("{name}'s {count} {stars}"),
            (count, true) => format!("{name}'s {count} {stars} and scores"),
        }
    }
}

/// Asks before everything is forgotten.
pub fn forget_all() -> Words {
    Words {
        question: "Forget everything?".to_owned(),
        meaning: format!(
            "This forgets the names, the game, the scores and everyone's stars.\n{FOR_GOOD}"
        ),
        yes: "Yes, forget it all",
        no: "No, keep it",
    }
}

/// Asks before this `score` between the players with these `names` goes back to nothing.
pub fn reset_score(names: [&str; 2], score: Score) -> Words {
    let [one, two] = [0, 1].map(|seat| format!("{} {}", drawn(names[seat]), score.wins[seat]));
    Words {
        question: "Start this score again?".to_owned(),
        meaning: format!(
            "It is now {one}, {two}, ties {}.\nThey all go back to 0. {FOR_GOOD}",
            score.ties
        ),
        yes: "Yes, start again",
        no: "No, keep it",
    }
}

/// Asks before the person with this `name` and this `stake` is removed.
pub fn remove(name: &str, stake: Stake) -> Words {
    let name = drawn(name);
    let others = if stake.has_scores {
        format!("Other players lose their wins against {name} too, but they keep their stars.")
    } else {
        "Nobody else loses a star.".to_owned()
    };
    let stake = stake.of(&name);
    Words {
        question: format!("Remove {name}?"),
        meaning: format!("This takes away the name, and {stake}.\n{others} {FOR_GOOD}"),
        yes: "Yes, remove this name",
        no: "No, keep it",
    }
}

/// Asks before the `old` name, which has this `stake`, is changed into the `new` one.
///
/// `is_known` says whether the new name has stars or scores already.
pub fn change_name(old: &str, new: &str, stake: Stake, is_known: bool) -> Words {
    let [old, new] = [old, new].map(drawn);
    let stake = stake.of(&old);
    let warning = if is_known { FOR_GOOD } else { "" };
    Words {
        question: format!("Change {old} to {new}?"),
        meaning: format!(
            "The name {old} will be gone, and {stake} will move to {new}.\n\
             Say yes only if they are the same person. {warning}"
        ),
        yes: "Yes, change this name",
        no: "No, keep it",
    }
}

/// Asks whether the `stake` of the `old` name, "Player 1" or "Player 2", belongs to the `new` one.
///
/// `is_known` says whether the new name has stars or scores already.
pub fn whose(old: &str, new: &str, stake: Stake, is_known: bool) -> Words {
    let new = drawn(new);
    let stars = Stake {
        has_scores: false,
        ..stake
    };
    let deed = match (stake.stars, stake.has_scores) {
        (0, false) => format!("begin {old}'s lessons"),
        (0, true) => format!("play {old}'s games"),
        _ => format!("earn {}", stars.of(old)),
    };
    let stake = stake.of(old);
    let warning = if is_known { FOR_GOOD } else { "" };
    Words {
        question: format!("Did {new} {deed}?"),
        meaning: format!("If not, nothing moves.\nIf so, {new} gets {stake}.\n{warning}"),
        yes: "Yes, they did",
        no: "No, someone else",
    }
}
