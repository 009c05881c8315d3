//! Runs that are cut short.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::class::Class;
use crate::marking::group::spawn;
use crate::samples::{PART1, changed, files_in, model};

/// Whether any program is running from the scratch folder of `class`.
fn is_running_code_of(class: &Class) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut commands = processes.flat_map(|it| fs::read_to_string(it.path().join("cmdline")));
    commands.any(|command| command.starts_with(class.path("tmp").to_str().unwrap()))
}

/// Waits until `is_so`. The limit guards against a hang, and times nothing.
#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..6_000 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
    panic!("it never happened");
}

/// Starts marking `class`, and reads its progress as far as a line that starts with `words`.
fn mark_until(class: &Class, words: &str) -> Child {
    let mut mark = class.command();
    let mut mark = spawn(mark.stdout(Stdio::piped()).stderr(Stdio::null())).unwrap();
    let mut lines = BufReader::new(mark.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with(words)));
    mark
}

#[test]
#[ignore = "builds a student's code"]
fn a_run_that_is_cut_short_keeps_its_finished_rows_and_leaves_nothing_running() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let class = Class::new();
        let stuck = changed(
            PART1,
            &[("fn main() {", "fn main() { std::thread::park();")],
        );
        class.add("a/part1.rs", model(PART1));
        class.add("b/part1.rs", stuck).add("c/part1.rs", "");

        let mut mark = mark_until(&class, "Marking b");
        wait_until(|| is_running_code_of(&class));
        kill_process(Pid::from_child(&mark), signal).unwrap();
        let status = mark.wait().unwrap();
        wait_until(|| !is_running_code_of(&class));

        let totals: Vec<_> = class.rows().iter().map(|row| row.total).collect();
        assert_eq!(totals, [Some(50)]);
        if signal != Signal::KILL {
            assert_eq!(status.code(), Some(128 + signal.as_raw()));
            assert!(files_in(&class.path("tmp")).is_empty());
        }
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_closed_output_stops_the_run_with_a_failing_status() {
    let class = Class::new();
    class.add_all("a", model).add_all("b", model);
    let mut mark = mark_until(&class, "Marking a");
    mark.stdout = None;
    assert_eq!(mark.wait().unwrap().code(), Some(1));
    assert_eq!(class.row("a").total, Some(100));
}
