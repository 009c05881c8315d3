//! Marking one hand-in, so that a fault in one file costs only that file's marks.

use std::io::{self, ErrorKind};
use std::{panic, thread};

use crate::hand_in::HandIn;
use crate::job::Job;
use crate::library::{Libraries, Library};
use crate::marked::Marked;
use crate::marking::failure::{Failure, Kind};
use crate::marking::limits::is_interrupted;
use crate::marking::refusal::Refusal;
use crate::picture::Picture;
use crate::prebuilt::Prebuilt;
use crate::scheme::{LIBRARY_FILES, PART1, PART2, TASKS, TASKS_IN_A_PART};
use crate::trial::{self, Finding, SecondTry, Trial};
use crate::{helpers, tries};

/// Marks `hand_in`. The only error is that the run is interrupted.
pub fn mark(hand_in: &HandIn, prebuilt: &Prebuilt) -> io::Result<Marked> {
    let scratch = match tries::while_it_fails(tempfile::tempdir, Result::is_err) {
        Ok(scratch) => scratch,
        Err(error) => {
            let cause = format!("No scratch folder could be made: {}.", error.kind());
            return Ok(Marked::blank(&cause));
        }
    };
    let job = Job {
        hand_in,
        prebuilt,
        scratch: scratch.path(),
    };
    let marked = panic::catch_unwind(|| mark_each_part(&job));
    if is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    Ok(marked.unwrap_or_else(|_| Marked::blank("The marking itself broke.")))
}

/// Runs the tests, and takes the picture at the same time.
fn mark_each_part(job: &Job) -> Marked {
    thread::scope(|scope| {
        let picture = scope.spawn(|| Picture::take(job));
        let mut findings = test_their_own_files(job);
        try_each_main_alone(&mut findings, job);
        let picture = picture.join().unwrap_or_else(|it| panic::resume_unwind(it));
        Marked::new(job.hand_in, &findings, picture)
    })
}

/// Tests each file that was handed in, among as many of the student's others as can be built.
fn test_their_own_files(job: &Job) -> Vec<Finding> {
    let is_handed_in = |file: &&str| job.hand_in.get(file).is_ok();
    let libraries = Libraries::search(job);
    let mut trials = Vec::new();
    let mut findings = Vec::new();

    if is_handed_in(&PART1) {
        trials.push(Trial::new(&[PART1], Library::their_own(), job));
    }

    let mut groups: Vec<(Library, Vec<_>)> = Vec::new();
    for file in LIBRARY_FILES.into_iter().filter(is_handed_in) {
        let (library, failure) = libraries.for_file(file);
        if let Some(failure) = failure {
            findings.extend(Trial::new(&[file], library, job).fail_all(&failure));
        } else if let Some((_, files)) = groups.iter_mut().find(|(it, _)| *it == library) {
            files.push(file);
        } else {
            groups.push((library, vec![file]));
        }
    }
    for (library, files) in groups {
        trials.push(Trial::new(&files, library, job));
    }

    if is_handed_in(&PART2) {
        match libraries.most_their_own() {
            Ok(library) => trials.push(Trial::new(&[PART2], library, job)),
            Err(trouble) => {
                let trial = Trial::new(&[PART2], Library::their_own(), job);
                findings.extend(trial.fail_all(&trouble));
            }
        }
    }

    findings.extend(trial::run_all(trials, job));
    for finding in &mut findings {
        name_the_broken_file(finding, &libraries, job);
    }
    findings
}

/// Tries a `main` on the model's four functions, if it has lost a test and so has one of the student's.
fn try_each_main_alone(findings: &mut [Finding], job: &Job) {
    let mut trials = Vec::new();
    for part in TASKS.chunks(TASKS_IN_A_PART) {
        let faulty = findings
            .iter()
            .filter(|it| part.contains(it.task) && !it.failed.is_empty());
        let (mains, functions): (Vec<_>, Vec<_>) = faulty.partition(|it| it.task.is_a_main());
        if !functions.is_empty() {
            let files = mains
                .into_iter()
                .filter(|it| may_try_again(it))
                .map(|it| it.task.file);
            trials.extend(files.map(|file| Trial::of_a_main_alone(file, job)));
        }
    }
    for second in trial::run_all(trials, job) {
        let first = findings
            .iter_mut()
            .find(|it| it.task == second.task)
            .unwrap();
        let outcome = outcome_of(&second, first);
        if outcome == Some(SecondTry::Counts) {
            *first = second;
        }
        first.second_try = outcome;
    }
}

/// How the `second` try of a `main` compares with the `first`, unless it could be built for neither.
fn outcome_of(second: &Finding, first: &Finding) -> Option<SecondTry> {
    // An unclear try might have been the better one, so it leaves the mark blank.
    if second.has(Kind::Unclear) {
        return Some(SecondTry::Counts);
    }
    if second.has(Kind::NotBuilt) {
        return (!first.has(Kind::NotBuilt)).then_some(SecondTry::NotBuilt);
    }
    // Of two that are as good, the second shows only the faults of `main`.
    if second.failed.len() <= first.failed.len() {
        return Some(SecondTry::Counts);
    }
    Some(SecondTry::Worse)
}

/// Whether a second try could change the mark of this `main`. A Part 1 that does not build gets 0.
fn may_try_again(main: &Finding) -> bool {
    let is_a_broken_part1 = main.task.file == PART1 && main.has(Kind::NotBuilt);
    !is_a_broken_part1 && !main.has(Kind::Unclear) && main.library != Library::the_models()
}

/// If `finding` does not build for want of a helper from a broken file, has it name that file.
fn name_the_broken_file(finding: &mut Finding, libraries: &Libraries, job: &Job) {
    let lacks_a_helper = |failure: &Failure| {
        failure.kind == Kind::NotBuilt
            && helpers::is_one_missing(&failure.words, &finding.library, job.hand_in)
    };
    let Some((library, Refusal::Errors(errors))) = libraries.first_refused() else {
        return;
    };
    let failures = finding.failed.iter_mut().map(|(_, failure)| failure);
    for failure in failures.filter(|it| lacks_a_helper(it)) {
        *failure = library.for_the_student(helpers::failure_of(finding.task.file, errors));
    }
}
