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

/// Asks before the person with this `name`, who has so many `stars`, is removed.
pub fn remove(name: &str, stars: usize) -> Words {
    let name = drawn(name);
    let stars = match stars {
        1 => "1 star".to_owned(),
        _ => format!("{stars} stars"),
    };
    Words {
        question: format!("Remove {name}?"),
        meaning: format!(
            "This takes away {stars}, and the scores of the games that {name} played.\n\
             Nobody else loses a star. {FOR_GOOD}"
        ),
        yes: "Yes, remove this name",
        no: "No, keep it",
    }
}

/// Asks who it is whose `new` name has been typed over the `old` one. That name may be one that `is_known`.
pub fn same_person(old: &str, new: &str, is_known: bool) -> Words {
    let [old, new] = [old, new].map(drawn);
    let if_so = if is_known {
        format!("are put together with {new}'s, for good")
    } else {
        format!("move to the name {new}")
    };
    Words {
        question: format!("Is {new} the same person as {old}?"),
        meaning: format!("If not, nothing moves.\nIf so, {old}'s stars and scores {if_so}."),
        yes: "Yes, the same person",
        no: "No, someone else",
    }
}
