//! The text of the saved file. Every later release must read it.

use std::fmt;

use tictactoe_module::{Game, Locations};

use super::{Damage, Learner, Memory, Record, Setup};
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::{Player, Seat, Settings};

/// The version that is written, and the newest that can be read.
const VERSION: u64 = 2;

/// The most bytes that a saved file may have.
pub const MAX_BYTES: usize = 1_000_000;

/// The last line, which shows that none is missing.
const END: &str = "end";

/// The word for each player who has a name.
const PLAYERS: [(Player, &str); 3] = [
    (Player::First, "player"),
    (Player::Friend, "friend"),
    (Player::Computer, "computer"),
];

/// Why some bytes cannot be read as a saved file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged(Damage),
    /// A later release wrote it.
    Newer,
}

/// Reads a saved file.
pub fn read(bytes: &[u8]) -> Result<Memory, Unreadable> {
    let damaged = |damage| Err(Unreadable::Damaged(damage));
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let mut lines = lines_that_count(&text);

    // The version comes first, because nothing else is known about a newer file.
    let Some((number, first)) = lines.next() else {
        return damaged(Damage::CutShort);
    };
    let version = match read_version(first) {
        Some(version @ 1..=VERSION) => version,
        Some(version) if version > VERSION => return Err(Unreadable::Newer),
        _ => return damaged(Damage::Line(number)),
    };
    if bytes.len() > MAX_BYTES {
        return damaged(Damage::TooLarge);
    }
    let is_utf8 = std::str::from_utf8(bytes).is_ok();
    let mut memory = Memory::default();
    let mut learner = Learner::default();
    let mut has_ended = false;
    for (number, line) in lines {
        let is_garbled = !is_utf8 && line.contains(char::REPLACEMENT_CHARACTER);
        if plain(line) == END {
            has_ended = true;
        } else if has_ended || is_garbled || read_line(line, &mut learner, &mut memory).is_none() {
            return damaged(Damage::Line(number));
        }
    }
    if !has_ended {
        return damaged(Damage::CutShort);
    }
    if version == 1 {
        // That version has no `learner` lines. Its stars are those of its one player.
        let player = Learner::of(Player::First, &memory.setup.settings.names);
        memory.stars.rename(&Learner::default(), &player);
    }
    Ok(memory)
}

/// Each line of `text` that is neither blank nor a comment, after its number.
fn lines_that_count(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    (1..).zip(lines).filter(|(_, line)| !plain(line).is_empty())
}

/// `text` in small letters, without any comment or the spaces round it.
fn plain(text: &str) -> String {
    let (words, _comment) = text.split_once('#').unwrap_or((text, ""));
    words.trim().to_lowercase()
}

/// Reads the first line, such as `version = 1`.
fn read_version(line: &str) -> Option<u64> {
    let (_, number) = line
        .split_once('=')
        .filter(|(key, _)| plain(key) == "version")?;
    plain(number).parse().ok()
}

/// Adds what `line` says to `memory`, or returns `None` if it is not a legal line.
///
/// `learner` is whose lessons are being listed.
fn read_line(line: &str, learner: &mut Learner, memory: &mut Memory) -> Option<()> {
    let (key, as_written) = line.split_once('=')?;
    let value = plain(as_written);
    let settings = &mut memory.setup.settings;
    match plain(key).split_whitespace().collect::<Vec<_>>()[..] {
        ["name", word] => {
            let (player, _) = PLAYERS.into_iter().find(|&(_, known)| known == word)?;
            settings
                .names
                .set(player, read_name(as_written)?.unless_blank());
        }
        ["opponent"] => settings.opponent = read_opponent(&value)?,
        ["starts"] => {
            settings.starter = Seat::ALL
                .into_iter()
                .find(|seat| seat.number().to_string() == value)?;
        }
        ["moves"] => settings.game = Game::resume(&value, &Locations::STANDARD).ok()?,
        ["animation"] if value == "on" => memory.setup.is_animated = true,
        ["animation"] if value == "off" => memory.setup.is_animated = false,
        ["score", word] => settings
            .scores
            .set(read_opponent(word)?, read_score(&value)?),
        ["learner"] => *learner = Learner::called(read_name(as_written)?.text()),
        ["lesson", word] => memory
            .stars
            .add(learner, Lesson::named(word)?, read_record(&value)?),
        _ => return None,
    }
    Some(())
}

/// Reads a name, which is all of `text` but the spaces round it.
fn read_name(text: &str) -> Option<Name> {
    Name::parse(text.trim().as_bytes()).ok()
}

/// Reads wins, losses and ties, such as `3 1 2`.
fn read_score(text: &str) -> Option<Score> {
    let counts = text.split_whitespace().map(|count| count.parse().ok());
    let [one, two, ties] = counts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(Score {
        wins: [one, two],
        ties,
    })
}

/// Reads `begun`, or a result such as `3 of 4`.
fn read_record(text: &str) -> Option<Record> {
    if text == "begun" {
        return Some(Record::Begun);
    }
    let (solved, all) = text.split_once("of")?;
    let solved = solved.trim().parse().ok()?;
    let all = all.trim().parse().ok()?;
    (all > 0 && solved <= all).then_some(Record::Finished(Tally { solved, all }))
}

/// Reads the word for an opponent.
fn read_opponent(word: &str) -> Option<Opponent> {
    Opponent::all().find(|opponent| opponent.to_string() == word)
}

/// Writes the saved file.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every field is named here, so a new one does not compile until it is saved or passed over.
        let Self { setup, stars } = self;
        let Setup {
            settings,
            is_animated,
        } = setup;
        let Settings {
            names,
            opponent,
            starter,
            game,
            scores,
            seed: _,
            locations: _,
            style: _,
            is_coloured: _,
        } = settings;

        writeln!(f, "version = {VERSION}")?;
        for (player, word) in PLAYERS {
            if let Some(name) = names.text(player) {
                writeln!(f, "name {word} = {name}")?;
            }
        }
        writeln!(f, "opponent = {opponent}")?;
        writeln!(f, "starts = {}", starter.number())?;
        writeln!(f, "moves = {}", game.move_list(&Locations::STANDARD))?;
        writeln!(f, "animation = {}", if *is_animated { "on" } else { "off" })?;
        for opponent in Opponent::all() {
            let score = scores.against(opponent);
            if score != Score::default() {
                let [wins, losses] = score.wins;
                writeln!(f, "score {opponent} = {wins} {losses} {}", score.ties)?;
            }
        }
        for (learner, records) in stars.all() {
            if let Some(name) = learner.name() {
                writeln!(f, "learner = {name}")?;
            }
            for (lesson, record) in records.all() {
                match record {
                    Record::Begun => writeln!(f, "lesson {lesson} = begun")?,
                    Record::Finished(Tally { solved, all }) => {
                        writeln!(f, "lesson {lesson} = {solved} of {all}")?;
                    }
                }
            }
        }
        writeln!(f, "{END}")
    }
}
