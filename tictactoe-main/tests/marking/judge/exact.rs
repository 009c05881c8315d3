//! Comparing a run with its script, word for word.

use super::run::{Run, Verdict};
use super::script::Step;
use crate::marking::failure::{Failure, Kind};
use crate::marking::report::{compare, excerpt, without_end_spaces};

/// The most characters that the instructor's note quotes of one ending or complaint.
const LONGEST_QUOTE: usize = 200;

/// Checks that `run` showed each step of its script in time, and nothing else.
///
/// Blank lines between the steps do not count, and nor do spaces at the end of a line.
pub fn check(run: &Run) -> Verdict {
    check_is_flushed(run)?;
    let shown = without_end_spaces(&run.shown) + "\n";
    let mut rest = shown.trim_start_matches('\n');
    for (index, step) in run.script.steps.iter().enumerate() {
        let after = match step {
            Step::Entry(_) => continue,
            Step::Question(text) => rest.strip_prefix(text).map(|it| it.trim_start_matches(' ')),
            Step::Line(text) | Step::Board(text) => rest.strip_prefix(&as_whole_lines(text)),
        };
        let Some(after) = after else {
            return Err(difference(run, index, rest));
        };
        rest = after.trim_start_matches('\n');
    }
    if rest.is_empty() {
        return Ok(());
    }
    let rest = excerpt(rest);
    Err(run.failure(&format!(
        "It should show nothing more. It went on to show:{rest}"
    )))
}

/// Checks that no question came only after its answer.
pub fn check_is_flushed(run: &Run) -> Verdict {
    let Some(index) = run.late_question else {
        return Ok(());
    };
    let finding = format!(
        "Expected this question:{}\
         It waited for input first, and had not shown that text when the answer was typed. \
         So a person would be left waiting.\n\
         Text from `print!` is not shown until its line ends, or `io::stdout().flush()` is called.",
        excerpt(run.script.steps[index].shown())
    );
    // A frozen machine would look the same, and `mark` tries a failure of this kind twice.
    Err(Failure {
        kind: Kind::PastALimit,
        ..run.failure_at(index, &finding)
    })
}

/// A sentence for the instructor that quotes `lines`, if there are any but the one that is `due`.
pub fn quote(due: &str, lines: &[&str]) -> Option<String> {
    let text = lines.join(" / ");
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let more = if start == text { "" } else { " and more" };
    let is_unusual = lines.iter().any(|&line| line != due);
    is_unusual.then(|| format!("In place of {due:?} it says {start:?}{more}."))
}

/// `failure` with some `quotes` for its notes. If it has a note of a limit, no more is tried.
pub fn with_quotes(mut failure: Failure, quotes: impl FnOnce() -> Vec<String>) -> Failure {
    if failure.notes.is_empty() {
        failure.notes = quotes();
    }
    failure
}

/// `text` with no spaces at the end of its lines, and with its last line ended.
fn as_whole_lines(text: &str) -> String {
    without_end_spaces(text.strip_suffix('\n').unwrap_or(text)) + "\n"
}

/// The failure of a `run` that showed `rest` where the step with this `index` should be.
fn difference(run: &Run, index: usize, rest: &str) -> Failure {
    let steps = &run.script.steps;
    let expected = as_whole_lines(steps[index].shown());
    let expected = expected.trim_end_matches('\n');
    let so_far = before_the_next_entry(rest, &steps[index..]);
    let mut seen: Vec<_> = so_far.lines().take(expected.lines().count() + 1).collect();
    // One more line helps only to show that what was expected has come a line late.
    if seen.len() > expected.lines().count() && seen.last().copied() != expected.lines().last() {
        seen.pop();
    }

    let mut finding = String::new();
    if let Some(last) = steps[..index].iter().rfind(|it| !it.shown().is_empty()) {
        finding += "Before this it showed:";
        finding += &excerpt(&as_whole_lines(last.shown()));
    }
    finding += &compare(expected, seen.join("\n").trim_end());
    if run.errors.contains(expected) && !run.shown.contains(expected) {
        finding += "That text went to standard error, and not to standard output.";
    } else if rest.is_empty() {
        finding += &run.stop.to_string();
    }
    run.failure_at(index, &finding)
}

/// As much of `rest` as came before the next entry of these `steps` was read, as far as can be told.
///
/// After a difference all the entries are typed, so `rest` also has the replies to later ones.
fn before_the_next_entry<'a>(rest: &'a str, steps: &[Step]) -> &'a str {
    let question = steps.iter().find(|it| matches!(it, Step::Question(_)));
    let question = question.map(Step::shown);
    let end_of_the_question = question.and_then(|it| Some(rest.find(it)? + it.len()));
    // A question in other words has ended where the reply to its answer starts.
    let start_of_the_reply = match steps {
        [Step::Question(_), Step::Entry(_), reply, ..] => {
            reply.shown().lines().next().and_then(|it| rest.find(it))
        }
        _ => None,
    };
    let ends = [end_of_the_question, start_of_the_reply];
    &rest[..ends.into_iter().flatten().min().unwrap_or(rest.len())]
}
