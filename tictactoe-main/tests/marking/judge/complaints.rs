//! Whether a program says what is wrong with a bad entry, in whatever words.

use std::collections::HashSet;

use super::exact;
use super::run::{Run, Verdict};
use crate::marking::cases::NOT_LOCATIONS;
use crate::marking::failure::Failure;
use crate::marking::report::{compare, excerpt};
use crate::marking::wording::{NOT_A_LOCATION, TAKEN};

/// Plays one turn while square 1 is taken. It types some bad entries, and then a good one.
pub type RunWith<'a> = &'a dyn Fn(&[&str]) -> Result<Run, Failure>;

/// Checks that each kind of bad entry brings words that a good move does not, and not the same ones.
pub fn check(run_with: RunWith) -> Verdict {
    let good = run_with(&[])?;
    let (to_a_taken_square, _) = complaint_about(&["1"], &good, run_with)?;
    let (to_letters, run) = complaint_about(&["zz"], &good, run_with)?;
    // To repeat the entry is not to say what is wrong with it.
    let without_entries = |complaint: &str| complaint.replace('1', "").replace("zz", "");
    if without_entries(&to_letters) == without_entries(&to_a_taken_square) {
        let why = "It says the same to a taken square.";
        return Err(wrong(&run, &["zz"], &to_letters, why));
    }
    for entries in [&["0"][..], &["10"], &[""], &["1", "zz", "1"]] {
        complaint_about(entries, &good, run_with)?;
    }
    Ok(())
}

/// What the program says to these bad `entries`, and its run. It must say something that is due.
fn complaint_about(
    entries: &[&str],
    good: &Run,
    run_with: RunWith,
) -> Result<(String, Run), Failure> {
    let run = run_with(entries)?;
    let complaint = added_lines(good, &run).join("\n");
    if let Some(sentence) = run.undue(&[TAKEN, NOT_A_LOCATION]) {
        let why = format!("{sentence:?} was not due.");
        return Err(wrong(&run, entries, &complaint, &why));
    }
    if complaint.is_empty() {
        let why = "All that it showed also comes with a good move.";
        return Err(wrong(&run, entries, &complaint, why));
    }
    Ok((complaint, run))
}

/// The failure of a `run` whose `complaint` about these `entries` will not do, for the reason in `why`.
fn wrong(run: &Run, entries: &[&str], complaint: &str, why: &str) -> Failure {
    let wanted = format!("It should say what is wrong with {entries:?}.");
    run.failure(&format!("{wanted} It said:{}{why}", excerpt(complaint)))
}

/// Checks that neither complaint has more spaces before it than follow the question of a good move.
pub fn check_are_not_indented(run_with: RunWith) -> Verdict {
    let good = run_with(&[])?;
    for entry in ["1", "zz"] {
        let run = run_with(&[entry])?;
        let complaint = added_lines(&good, &run).first().copied();
        if let Some(line) = complaint.filter(|line| line.starts_with(' ')) {
            return Err(run.failure(&compare(line.trim_start(), line)));
        }
    }
    Ok(())
}

/// A sentence that quotes each complaint that is not the handout's.
pub fn quotes(run_with: RunWith) -> Vec<String> {
    let Ok(good) = run_with(&[]) else {
        return Vec::new();
    };
    let quote = |due, run: Result<Run, Failure>| {
        let run = run.ok()?;
        let mut seen = HashSet::new();
        let lines = added_lines(&good, &run).into_iter().map(str::trim);
        let lines: Vec<_> = lines.filter(|&line| seen.insert(line)).collect();
        exact::quote(due, &lines)
    };
    // One of the odder entries may crash the program, and then a plain one must do.
    let others = run_with(&NOT_LOCATIONS).or_else(|_| run_with(&["zz"]));
    let quotes = [
        quote(TAKEN, run_with(&["1"])),
        quote(NOT_A_LOCATION, others),
    ];
    quotes.into_iter().flatten().collect()
}

/// The lines that a turn with `bad` entries has and the `good` one lacks, without any question before them.
fn added_lines<'a>(good: &'a Run, bad: &'a Run) -> Vec<&'a str> {
    // The two are the same until the first entry, so the question is on the line where they part.
    let shared = shared_start(&good.shown, &bad.shown);
    let question = shared.rsplit('\n').next().unwrap_or_default();
    let [usual, mut lines] = [good, bad].map(|run| {
        let lines = run.shown.lines().map(|it| it.trim_start_matches(question));
        lines.collect::<Vec<_>>()
    });
    let usual: HashSet<_> = usual.into_iter().map(str::trim).collect();
    lines.retain(|line| !line.trim().is_empty() && !usual.contains(line.trim()));
    lines
}

/// The words, spaces and punctuation with which both texts start.
fn shared_start(one: &str, other: &str) -> String {
    let ends_a_word = |character: char| !character.is_alphanumeric();
    let [one, other] = [one, other].map(|text| text.split_inclusive(ends_a_word));
    let shared = one.zip(other).take_while(|(one, other)| one == other);
    shared.map(|(word, _)| word).collect()
}
