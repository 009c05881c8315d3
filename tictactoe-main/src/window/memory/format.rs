//! The text of the saved file, which the players' manual describes. Every later release must read it.

use std::fmt;

use tictactoe_module::{Game, Locations};

use super::Memory;
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::{Player, Seat};

/// The version that is written, and the newest that can be read.
const VERSION: u64 = 1;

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
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Reads a saved file.
pub fn read(bytes: &[u8]) -> Result<Memory, Unreadable> {
    let text = String::from_utf8_lossy(bytes);
    let lines = text
        .trim_start_matches('\u{feff}')
        .split(['\n', '\r'])
        .map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty());
    // The version comes first, because nothing else is known about a newer file.
    let first = lines
        .next()
        .and_then(key_and_value)
        .filter(|&(key, _)| key == "version");
    match first.and_then(|(_, version)| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    }
    let is_whole = bytes.len() <= MAX_BYTES
        && std::str::from_utf8(bytes).is_ok()
        && lines.next_back() == Some(END);
    let mut memory = Memory::default();
    let is_legal = lines.all(|line| read_line(line, &mut memory).is_some());
    (is_whole && is_legal)
        .then_some(memory)
        .ok_or(Unreadable::Damaged)
}

/// What comes before and after the first `=` of `line`.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    line.split_once('=')
        .map(|(key, value)| (key.trim(), value.trim()))
}

/// Adds what `line` says to `memory`, or returns `None` if it is not a legal line.
fn read_line(line: &str, memory: &mut Memory) -> Option<()> {
    let (key, value) = key_and_value(line)?;
    let settings = &mut memory.settings;
    match key.split_whitespace().collect::<Vec<_>>()[..] {
        ["name", word] => {
            let (player, _) = PLAYERS.into_iter().find(|&(_, known)| known == word)?;
            let name = Name::parse(value.as_bytes()).ok()?;
            settings
                .names
                .set(player, name.text().is_some().then_some(name));
        }
        ["opponent"] => settings.opponent = read_opponent(value)?,
        ["starts"] => {
            settings.starter = Seat::ALL
                .into_iter()
                .find(|seat| seat.number().to_string() == value)?;
        }
        ["moves"] => settings.game = Game::resume(value, &Locations::STANDARD).ok()?,
        ["animation"] => {
            memory.is_animated = [false, true]
                .into_iter()
                .find(|&is_animated| on_or_off(is_animated) == value)?;
        }
        ["score", word] => settings
            .scores
            .set(read_opponent(word)?, read_score(value)?),
        ["lesson", word] => memory.best.add(Lesson::named(word)?, read_tally(value)?),
        _ => return None,
    }
    Some(())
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

/// Reads a result such as `3 of 4`.
fn read_tally(text: &str) -> Option<Tally> {
    let (solved, all) = text.split_once("of")?;
    let solved = solved.trim().parse().ok()?;
    let all = all.trim().parse().ok()?;
    (all > 0 && solved <= all).then_some(Tally { solved, all })
}

/// Reads the word for an opponent.
fn read_opponent(word: &str) -> Option<Opponent> {
    Opponent::all().find(|opponent| opponent.to_string() == word)
}

/// The word for the turtle's animation.
const fn on_or_off(is_animated: bool) -> &'static str {
    if is_animated { "on" } else { "off" }
}

/// Writes the saved file.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = &self.settings;
        writeln!(f, "version = {VERSION}")?;
        for (player, word) in PLAYERS {
            if let Some(name) = settings.names.text(player) {
                writeln!(f, "name {word} = {name}")?;
            }
        }
        writeln!(f, "opponent = {}", settings.opponent)?;
        writeln!(f, "starts = {}", settings.starter.number())?;
        writeln!(
            f,
            "moves = {}",
            settings.game.move_list(&Locations::STANDARD)
        )?;
        writeln!(f, "animation = {}", on_or_off(self.is_animated))?;
        for opponent in Opponent::all() {
            let score @ Score {
                wins: [one, two],
                ties,
            } = settings.scores.against(opponent);
            if score != Score::default() {
                writeln!(f, "score {opponent} = {one} {two} {ties}")?;
            }
        }
        for (lesson, Tally { solved, all }) in &self.best.0 {
            writeln!(f, "lesson {lesson} = {solved} of {all}")?;
        }
        writeln!(f, "{END}")
    }
}
