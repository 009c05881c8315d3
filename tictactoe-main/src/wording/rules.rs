//! The six rules, in words for a child.

use tictactoe_module::Rule;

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
        Rule::Block => "block if the other player is about to win",
        Rule::Fork => "fork, by making two ways to win at once",
        Rule::ForceFork => "force a fork, by making two in a row first",
        Rule::StopFork => "stop forks before they happen",
        Rule::StrongSquare => "take the strongest square: centre, else corner, else edge",
    };
    format!("Rule {}: {motto}.", rule.number())
}

/// What a lesson says about `rule` before its example.
pub const fn explanation(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => {
            "Look for two of your marks in a line whose third square is empty.\n\
             Look for that first, on every turn."
        }
        Rule::Block => {
            "If you cannot win, look at the other player's marks.\n\
             If two are in a line whose third square is empty, take that square."
        }
        Rule::Fork => {
            "A fork is one move that gives you two in a row in two lines.\n\
             The other player can block one line, and you win on the other."
        }
        Rule::ForceFork => {
            "When you make two in a row, the other player has to block it.\n\
             So you know their next move, and can plan a fork for after it.\n\
             If their block makes two in a row, your fork must block that too."
        }
        Rule::StopFork => {
            "Look for squares where the other player could fork.\n\
             If there is just one, take it.\n\
             If there are more, try making two in a row, so that they must block.\n\
             But check that their block is not a fork!"
        }
        Rule::StrongSquare => {
            "The centre is in four lines, a corner in three, and an edge in two.\n\
             When no other rule fits, take the square that is in the most lines."
        }
    }
}
