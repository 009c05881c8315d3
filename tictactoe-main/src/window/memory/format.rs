//! The text of the saved file. Every later release must read it.

use std::fmt;

use tictactoe_module::{Game, Locations};

use super::{Damage, Memory, Pair, People, Person, Record, Rival, Setup};
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::{Player, Seat, Settings};

/// The version that is written, and the newest that can be read.
const VERSION: u64 = 3;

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
    let mut reading = Reading::default();
    let mut has_ended = false;
    for (number, line) in lines {
        let is_garbled = !is_utf8 && line.contains(char::REPLACEMENT_CHARACTER);
        if plain(line) == END {
            has_ended = true;
        } else if has_ended || is_garbled || reading.add(line).is_none() {
            return damaged(Damage::Line(number));
        }
    }
    if !has_ended {
        return damaged(Damage::CutShort);
    }
    Ok(reading.finish(version))
}

/// A file that is being read. A line such as `learner` says whom the lines after it are about.
#[derive(Default)]
struct Reading {
    memory: Memory,
    learner: Option<Person>,
    player: Option<Person>,
    friend: Option<Person>,
    /// The lessons that come before any `learner` line.
    nameless_records: Vec<(Lesson, Record)>,
    /// The scores that come before any `player` line. They are those of the names in the seats.
    scores_by_seat: Vec<(Opponent, Score)>,
}

impl Reading {
    /// Adds what `line` says, or returns `None` if it is not a legal line.
    fn add(&mut self, line: &str) -> Option<()> {
        let (key, as_written) = line.split_once('=')?;
        let value = plain(as_written);
        let Memory { setup, people } = &mut self.memory;
        let settings = &mut setup.settings;
        match plain(key).split_whitespace().collect::<Vec<_>>()[..] {
            ["name", word] => {
                let (player, _) = PLAYERS.into_iter().find(|&(_, known)| known == word)?;
                let name = read_name(as_written)?.unless_blank();
                settings.names.set(player, name);
            }
            ["opponent"] => settings.opponent = read_opponent(&value)?,
            ["starts"] => {
                let mut seats = Seat::ALL.into_iter();
                settings.starter = seats.find(|seat| seat.number().to_string() == value)?;
            }
            ["moves"] => settings.game = Game::resume(&value, &Locations::STANDARD).ok()?,
            ["animation"] if value == "on" => setup.is_animated = true,
            ["animation"] if value == "off" => setup.is_animated = false,
            ["chosen"] => people.last_learner = Some(read_person(as_written, Player::First)?),
            ["player"] => self.player = Some(read_person(as_written, Player::First)?),
            ["friend"] => self.friend = Some(read_person(as_written, Player::Friend)?),
            ["score", word] => self.add_score(read_opponent(word)?, read_score(&value)?)?,
            ["learner"] => self.learner = Some(read_person(as_written, Player::First)?),
            ["lesson", word] => {
                let (lesson, record) = (Lesson::named(word)?, read_record(&value)?);
                match &self.learner {
                    Some(learner) => people.add_record(learner, lesson, record),
                    None => self.nameless_records.push((lesson, record)),
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Adds a `score` against `opponent`, or returns `None` if that is a friend who has not been named.
    fn add_score(&mut self, opponent: Opponent, score: Score) -> Option<()> {
        let Some(first) = self.player.clone() else {
            self.scores_by_seat.retain(|&(other, _)| other != opponent);
            self.scores_by_seat.push((opponent, score));
            return Some(());
        };
        let rival = match opponent {
            Opponent::Friend => Rival::Friend(self.friend.clone()?),
            Opponent::Computer(level) => Rival::Computer(level),
        };
        self.memory.people.scores.add(Pair { first, rival }, score);
        Some(())
    }

    /// All that a file of this `version` has said, now that the names in the seats are known.
    fn finish(self, version: u64) -> Memory {
        let mut memory = self.memory;
        let names = &memory.setup.settings.names;
        let learner = match version {
            // That version has no `learner` lines. Its stars are those of its one player.
            1 => Person::of(Player::First, names),
            _ => Person::unnamed(Player::First),
        };
        for (lesson, record) in self.nameless_records {
            memory.people.add_record(&learner, lesson, record);
        }
        for (opponent, score) in self.scores_by_seat {
            memory.people.scores.add(Pair::of(names, opponent), score);
        }
        if version < 3 {
            // Those versions left the game in `moves` out of its score.
            memory.score_the_game();
        }
        memory
    }
}

/// The number and the text of each line of `text` that is neither blank nor a comment.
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

/// Reads the name of a person. A blank one is the default name of `player`.
fn read_person(text: &str, player: Player) -> Option<Person> {
    let name = read_name(text)?;
    Some(Person::called(name.text().unwrap_or(player.default_name())))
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
pub fn read_opponent(word: &str) -> Option<Opponent> {
    Opponent::all().find(|opponent| opponent.to_string() == word)
}

/// Writes the saved file.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every field is named here, so a new one does not compile until it is saved or passed over.
        let Self { setup, people } = self;
        let Setup {
            settings,
            is_animated,
        } = setup;
        let Settings {
            names,
            opponent,
            starter,
            game,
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
        write_scores(f, people)?;
        write_learners(f, people)?;
        writeln!(f, "{END}")
    }
}

/// Writes each score, after the names that it belongs to.
fn write_scores(f: &mut fmt::Formatter<'_>, people: &People) -> fmt::Result {
    let mut player = None;
    for (Pair { first, rival }, score) in people.scores.all() {
        if player.replace(first) != Some(first) {
            writeln!(f, "player = {}", first.name())?;
        }
        let opponent = match rival {
            Rival::Friend(friend) => {
                writeln!(f, "friend = {}", friend.name())?;
                Opponent::Friend
            }
            Rival::Computer(level) => Opponent::Computer(*level),
        };
        let [wins, losses] = score.wins;
        writeln!(f, "score {opponent} = {wins} {losses} {}", score.ties)?;
    }
    Ok(())
}

/// Writes who was last chosen to learn, and then each learner's lessons.
fn write_learners(f: &mut fmt::Formatter<'_>, people: &People) -> fmt::Result {
    if let Some(learner) = &people.last_learner {
        writeln!(f, "chosen = {}", learner.name())?;
    }
    for (learner, records) in people.learners() {
        writeln!(f, "learner = {}", learner.name())?;
        for (lesson, record) in records.all() {
            match record {
                Record::Begun => writeln!(f, "lesson {lesson} = begun")?,
                Record::Finished(Tally { solved, all }) => {
                    writeln!(f, "lesson {lesson} = {solved} of {all}")?;
                }
            }
        }
    }
    Ok(())
}
