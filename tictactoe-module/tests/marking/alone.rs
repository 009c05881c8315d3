//! Calling one of the library's functions in a process of its own.

use std::{env, process};

use super::calls::Calls;
use super::process::{Process, Stop};
use super::reply;
use super::report::{fail, name_of_this_test};

/// The environment variable that is set in the second process.
const IS_SECOND: &str = "TICTACTOE_MARKING_CALLS";

/// Runs `call` on each of `cases` in a second process. It calls `function`, and gives the result.
///
/// The second process runs the same test from its start. There, this function makes the calls and
/// ends the process, so a test can use it only once.
pub fn alone<C>(function: &'static str, cases: &[C], call: impl Fn(&C) -> String) -> Calls {
    if env::var_os(IS_SECOND).is_some() {
        reply::send("ready");
        for case in cases {
            reply::send(&call(case));
        }
        process::exit(0);
    }

    let args = [&name_of_this_test(), "--exact", "--nocapture"];
    let mut process = Process::start(&env::current_exe().unwrap(), &args, &[(IS_SECOND, "yes")]);
    process.end_input();
    match process.read_all() {
        // All that has been printed so far is the test runner's heading.
        Stop::Returned(_) => process.printed.clear(),
        stop => fail(&format!("The marking could not start. {stop}")),
    }
    Calls { function, process }
}
