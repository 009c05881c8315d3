//! What a student's code cannot do on Linux, and runs that are cut short.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, process, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::class::{Class, ONLY_PART1};
use crate::marking::confine::can_confine_writing;
use crate::marking::group::spawn;
use crate::samples::{PART1, changed, files_in, model};

/// The model's Part 1, which runs this `code` first.
fn part1_after(code: &str) -> String {
    changed(PART1, &[("fn main() {", &format!("fn main() {{ {code}"))])
}

/// Code that starts three children which sleep for this many `seconds`. Two try to leave its group.
fn start_sleepers(seconds: &str) -> String {
    format!(
        r#"use std::os::unix::process::CommandExt; use std::process::Command;
        let _ = Command::new("sleep").arg("{seconds}").spawn();
        let _ = Command::new("sleep").arg("{seconds}").process_group(0).spawn();
        let _ = Command::new("setsid").args(["sleep", "{seconds}"]).spawn();"#
    )
}

/// A number of seconds that no other process has among its arguments. `test` differs for each use.
fn unique_seconds(test: i32) -> String {
    format!("900.{}0{test}", process::id())
}

/// Whether any process has `seconds` among its arguments.
fn is_sleeping(seconds: &str) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut commands = processes.flat_map(|it| fs::read_to_string(it.path().join("cmdline")));
    commands.any(|command| command.split('\0').any(|word| word == seconds))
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
fn code_starts_in_an_empty_folder_and_can_write_only_there() {
    let class = Class::new();
    let outside = [class.path("class/a/part1.rs"), class.path("results/new")];
    let code = part1_after(&format!(
        r#"assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);
        std::fs::write("scores.txt", "mine").unwrap();
        for path in {outside:?}.into_iter().chain(["../new"]) {{
            assert!(std::fs::write(path, "").is_err() && std::fs::remove_file(path).is_err());
        }}"#
    ));
    let report = class.add("a/part1.rs", &code).mark();
    // A kernel with no Landlock cannot hold the code in, and then `mark` must say so.
    let has_warned = report.text.contains("cannot keep a student's code");
    assert_eq!(has_warned, !can_confine_writing());
    assert_eq!(class.row("a").marks == ONLY_PART1, !has_warned);
    if has_warned {
        return;
    }
    assert_eq!(fs::read_to_string(&outside[0]).unwrap(), code);
    assert!(!outside[1].exists());
}

#[test]
#[ignore = "builds a student's code"]
fn code_cannot_fill_the_disk_or_show_the_instructors_paths_and_variables() {
    let class = Class::new();
    let fills = r#"let mut log = std::fs::File::create("log").unwrap();
                   while log.write_all(&[0; 9_999]).is_ok() {}"#;
    let tells = r#"println!("{:?} {:?}", std::env::var("CARGO"), std::env::current_dir());"#;
    class.add("fills/part1.rs", part1_after(fills));
    let shows_spaces = r#"println!("This{}", std::env::current_dir().unwrap().display());"#;
    class.add("spaces/part1.rs", part1_after(shows_spaces));
    class.add("tells/part1.rs", part1_after(tells)).mark();
    assert!(class.feedback("spaces").contains("This.../"));
    assert!(class.feedback("fills").contains("SIGXFSZ"));
    assert!(class.feedback("tells").contains("Err(NotPresent) Ok(\"..."));
}

#[test]
#[ignore = "builds a student's code"]
fn children_that_are_left_running_cost_no_marks_and_are_stopped() {
    let seconds = unique_seconds(0);
    let class = Class::new();
    class.add("a/part1.rs", part1_after(&start_sleepers(&seconds)));
    class.mark();
    class.row("a").has(ONLY_PART1, "");
    wait_until(|| !is_sleeping(&seconds));
}

#[test]
#[ignore = "builds a student's code"]
fn a_run_that_is_cut_short_keeps_its_finished_rows_and_leaves_nothing_running() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let seconds = unique_seconds(signal.as_raw());
        let class = Class::new();
        let stuck = part1_after(&(start_sleepers(&seconds) + "std::thread::park();"));
        class.add("a/part1.rs", model(PART1));
        class.add("b/part1.rs", stuck).add("c/part1.rs", "");

        let mut mark = mark_until(&class, "Marking b");
        wait_until(|| is_sleeping(&seconds));
        kill_process(Pid::from_child(&mark), signal).unwrap();
        let status = mark.wait().unwrap();
        wait_until(|| !is_sleeping(&seconds));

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
