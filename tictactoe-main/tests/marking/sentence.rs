//! The sentences that tell what a game is doing, and how near a line is to one of them.

use super::wording;

/// How alike a line and a sentence must be if the line has one of the sentence's key words.
const WITH_A_KEY_WORD: f64 = 0.3;

/// How alike they must be without one, if that sentence should come next.
const IF_IT_IS_DUE: f64 = 0.6;

/// How alike they must be otherwise. This is high, so that "Nice game!" is not taken for a tie.
const IF_IT_IS_A_FAULT: f64 = 0.8;

/// The words that say which player's name is asked for.
const NUMBERS: [[&str; 3]; 2] = [["1", "one", "first"], ["2", "two", "second"]];

/// The names of a game's two players.
pub type Names = [&'static str; 2];

/// Something that the game says. The greeting is left out, since it tells nothing about the play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sentence {
    /// It asks for the name of the player with this number.
    NameQuestion(u8),
    Start(&'static str),
    MoveQuestion(&'static str),
    Taken,
    NotALocation,
    Victory(&'static str),
    Tie,
}

impl Sentence {
    /// Its exact words.
    pub fn text(self) -> String {
        match self {
            Self::NameQuestion(number) => wording::name_question(number),
            Self::Start(name) => wording::start(name),
            Self::MoveQuestion(name) => wording::move_question(name),
            Self::Taken => wording::TAKEN.to_owned(),
            Self::NotALocation => wording::NOT_A_LOCATION.to_owned(),
            Self::Victory(name) => wording::victory(name),
            Self::Tie => wording::TIE.to_owned(),
        }
    }

    /// Its exact words after the name, or all of them if it has no name.
    pub fn text_after_the_name(self) -> String {
        self.text()[self.name().map_or(0, str::len)..].to_owned()
    }

    /// Whether the program waits for an answer after it.
    pub fn is_a_question(self) -> bool {
        matches!(self, Self::NameQuestion(_) | Self::MoveQuestion(_))
    }

    /// Whom it speaks to.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Start(name) | Self::MoveQuestion(name) | Self::Victory(name) => Some(name),
            _ => None,
        }
    }

    /// How the words start that carry its meaning.
    fn key_words(self) -> &'static [&'static str] {
        match self {
            Self::NameQuestion(_) => &["name"],
            Self::Start(_) => &["start"],
            Self::MoveQuestion(_) => &["move"],
            Self::Taken => &["already", "taken"],
            Self::NotALocation => &["not"],
            Self::Victory(_) => &["win", "won"],
            Self::Tie => &["tie", "draw"],
        }
    }

    /// How alike `line` and this sentence are, from 0 to 1, if they are near at all.
    ///
    /// A line is never near unless it speaks to the same player, among those with these `names`.
    pub fn nearness(self, line: &str, names: Names, is_due: bool) -> Option<f64> {
        let mut words = words_of(line);
        if let Some(name) = self.name() {
            let place = place_of(name, &words).filter(|_| is_first(name, names, &words))?;
            words.drain(place..place + words_of(name).len());
        }
        let has = |start: &&str| words.iter().any(|word| word.starts_with(start));
        let mut least = match (self.key_words().iter().any(has), is_due) {
            // A name and "win" say all that there is to say, however long the line is.
            (true, _) if matches!(self, Self::Victory(_)) => 0.0,
            (true, _) => WITH_A_KEY_WORD,
            (false, true) => IF_IT_IS_DUE,
            (false, false) => IF_IT_IS_A_FAULT,
        };
        if let Self::NameQuestion(number) = self {
            match last_number_in(&words) {
                Some(found) if found == number => {}
                // A question that has ended with no number can only be the one that is due.
                None if line.ends_with([':', '?']) => least = IF_IT_IS_DUE,
                _ => return None,
            }
        }
        let wanted = words_of(&self.text_after_the_name()).concat();
        Some(likeness(&words.concat(), &wanted)).filter(|&it| it >= least)
    }
}

/// The words of `text` in small letters, with no punctuation.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// How alike the letters that were `seen` are to those that were `wanted`, from 0 to 1.
fn likeness(seen: &str, wanted: &str) -> f64 {
    if seen.contains(wanted) {
        return 1.0;
    }
    // The first of these forgives a missing or an added word, and the second a misspelt one.
    let by_pairs_of_letters = strsim::sorensen_dice(seen, wanted);
    let by_edits = strsim::normalized_damerau_levenshtein(seen, wanted);
    by_pairs_of_letters.max(by_edits)
}

/// The index among `words` at which `name` first stands.
fn place_of(name: &str, words: &[String]) -> Option<usize> {
    let name = words_of(name);
    words.windows(name.len()).position(|it| it == name)
}

/// Whether no other of the `names` comes before `name` among `words`.
fn is_first(name: &str, names: Names, words: &[String]) -> bool {
    // A name such as "X" or "5" could just as well be a mark or a square.
    let others = names.into_iter().filter(|it| it.chars().count() > 1);
    let mut places = others.filter_map(|other| place_of(other, words));
    places.all(|place| Some(place) >= place_of(name, words))
}

/// The last player's number among `words`. An earlier one may be left over from the question before.
fn last_number_in(words: &[String]) -> Option<u8> {
    words.iter().rev().find_map(|word| {
        // `player1` is one word.
        let word = word.trim_start_matches("player");
        let mut numbers = (1..).zip(NUMBERS);
        let (number, _) = numbers.find(|(_, ways)| ways.contains(&word))?;
        Some(number)
    })
}
