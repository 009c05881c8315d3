//! What a student reads when a test fails. It stays short, whatever their code prints.

use std::path::Path;
use std::sync::Mutex;
use std::{env, fs, panic, thread};

use super::failure::Failure;
use super::folders::{REPORTS_VARIABLE, report_of};
use super::paths::without_folders;

/// The most bytes of a student's text that one excerpt shows.
const LONGEST_EXCERPT: usize = 600;

/// The most lines that it shows.
const MOST_LINES: usize = 20;

/// The most bytes that the messages of one run add up to.
const LONGEST_REPORT: usize = 9_000;

/// How alike two lines must be, from 0 to 1, for a message to point to a letter in them.
const LEAST_LIKENESS: f64 = 0.65;

/// For each message that has been shown in this run: the name of its test, and the message.
static SHOWN: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

/// Fails the test that is running. A message that has been shown already is not repeated.
pub fn fail(failure: &Failure) -> ! {
    let message = failure.words.as_str();
    if let Some(reports) = env::var_os(REPORTS_VARIABLE) {
        let report = report_of(&name_of_this_test(), Path::new(&reports));
        fs::write(report, failure.to_report()).unwrap();
    }
    let mut shown = SHOWN.lock().unwrap();
    let length: usize = shown.iter().map(|(_, earlier)| earlier.len()).sum();
    if let Some((test, _)) = shown.iter().find(|(_, earlier)| earlier == message) {
        println!("{}", failure.same_as_for(test));
    } else if length + message.len() > LONGEST_REPORT {
        println!("To see why, add this test's name to the command.");
    } else {
        println!("{}", message.trim_end());
        shown.push((name_of_this_test(), message.to_owned()));
    }
    drop(shown);
    // Unlike `panic!`, this adds no backtrace, and does not point to a line of the marking.
    panic::resume_unwind(Box::new(()))
}

/// The name of the test that is running. The test runner gives that name to the test's thread.
fn name_of_this_test() -> String {
    thread::current().name().unwrap_or("a test").to_owned()
}

/// The start of `text`, indented on lines of its own.
pub fn excerpt(text: &str) -> String {
    excerpt_up_to(LONGEST_EXCERPT, text)
}

/// About `most` bytes of `text`, indented on lines of their own. Control characters are spelt out.
pub fn excerpt_up_to(most: usize, text: &str) -> String {
    if text.is_empty() {
        return "\n    (nothing)\n".to_owned();
    }
    let mut shown = "\n    ".to_owned();
    for character in without_folders(text).trim_end_matches('\n').chars() {
        if shown.len() > most || shown.matches('\n').count() > MOST_LINES {
            shown += " (and more)";
            break;
        }
        match character {
            '\n' => shown += "\n    ",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown + "\n"
}

/// Sets the text that was `expected` above the text that was `seen`, and says where they part.
pub fn compare(expected: &str, seen: &str) -> String {
    let same = expected.chars().zip(seen.chars());
    let same = same.take_while(|(one, other)| one == other);
    let same: String = same.map(|(character, _)| character).collect();
    let [wanted, found] = [expected, seen].map(|text| text[same.len()..].chars().next());
    let line_start = same.rfind('\n').map_or(0, |index| index + 1);
    let is_near = are_near(&expected[line_start..], &seen[line_start..]);

    let is_white = |character: Option<char>| character.is_some_and(char::is_whitespace);
    let shows_spaces = !seen.is_empty() && (is_white(wanted) || is_white(found));
    let report = if shows_spaces {
        let [expected, seen] = [expected, seen].map(|text| excerpt(&with_visible_spaces(text)));
        format!("Expected, with · for a space and $ for the end of a line:{expected}Seen:{seen}")
    } else {
        format!("Expected:{}Seen:{}", excerpt(expected), excerpt(seen))
    };
    // Some characters look alike, such as O and 0, so the first that differs is named.
    let [wanted, found] = [wanted, found].map(|character| name_of(character.unwrap_or('\n')));
    if !is_near || wanted == found {
        return report;
    }
    format!("{report}The first difference is {found} in place of {wanted}.\n")
}

/// Whether the first line that was `seen` starts so like the `expected` one that it is a slip for it.
fn are_near(expected: &str, seen: &str) -> bool {
    let letters_of = |text: &str, most: usize| {
        let line = text.lines().next().unwrap_or_default();
        let letters = line.chars().filter(|it| !it.is_whitespace());
        letters.take(most).collect::<String>().to_lowercase()
    };
    let expected = letters_of(expected, LONGEST_EXCERPT);
    // More may follow a question on its line.
    let seen = letters_of(seen, expected.chars().count());
    !expected.is_empty() && strsim::normalized_levenshtein(&expected, &seen) >= LEAST_LIKENESS
}

/// `text` with a sign for each space and for each end of a line.
fn with_visible_spaces(text: &str) -> String {
    text.replace(' ', "·").replace('\n', "$\n")
}

/// What to call `character` in a sentence.
pub fn name_of(character: char) -> String {
    match character {
        ' ' => "a space".to_owned(),
        '\t' => "a tab".to_owned(),
        '\n' => "the end of a line".to_owned(),
        '0' => "the digit 0".to_owned(),
        _ if character.is_ascii_graphic() => format!("`{character}`"),
        _ => format!("{character:?} (U+{:04X})", u32::from(character)),
    }
}

/// `text` without the spaces at the end of each line, which nobody can see.
pub fn without_end_spaces(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(str::trim_ascii_end).collect();
    lines.join("\n")
}

/// The last few of `entries`, each in quotes.
pub fn list_of(entries: &[String]) -> String {
    const MOST: usize = 14;

    let skipped = entries.len().saturating_sub(MOST);
    let quoted: Vec<_> = entries[skipped..]
        .iter()
        .map(|entry| format!("{entry:?}"))
        .collect();
    let list = quoted.join(", ");
    match (entries.len(), skipped) {
        (0, _) => "nothing".to_owned(),
        (_, 0) => list,
        (all, _) => format!("{all} entries, ending with {list}"),
    }
}
