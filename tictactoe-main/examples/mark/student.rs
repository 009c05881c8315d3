//! Marking one hand-in, so that a fault in one file costs only that file's marks.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, thread};

use crate::hand_in::HandIn;
use crate::job::Job;
use crate::library::{Libraries, Library};
use crate::marked::Marked;
use crate::marking::failure::{Failure, Kind};
use crate::marking::limits::{self, HAND_IN_TIME};
use crate::marking::refusal::Refusal;
use crate::picture::Picture;
use crate::prebuilt::Prebuilt;
use crate::scheme::{LIBRARY_FILES, PART1, PART2};
use crate::trial::{self, Finding, Trial};
use crate::{helpers, tries};

/// How long to sleep before looking again whether the marking is done.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// Marks `hand_in`. The only error is that the run `is_interrupted`.
pub fn mark(
    hand_in: &HandIn,
    prebuilt: &Prebuilt,
    is_interrupted: &AtomicBool,
) -> io::Result<Marked> {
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
        is_cancelled: &AtomicBool::new(false),
    };
    let marked = thread::scope(|scope| {
        let marking = scope.spawn(|| mark_each_part(&job));
        let mut waited = Duration::ZERO;
        while !marking.is_finished() {
            if waited >= HAND_IN_TIME || is_interrupted.load(Ordering::SeqCst) {
                job.is_cancelled.store(true, Ordering::SeqCst);
            }
            waited += limits::sleep(BETWEEN_LOOKS);
        }
        marking.join()
    });
    if is_interrupted.load(Ordering::SeqCst) {
        return Err(ErrorKind::Interrupted.into());
    }
    Ok(marked.unwrap_or_else(|_| Marked::blank("The marking itself broke.")))
}

/// Runs the tests, and takes the picture at the same time.
fn mark_each_part(job: &Job) -> Marked {
    thread::scope(|scope| {
        let picture = scope.spawn(|| Picture::take(job));
        let mut findings = test_their_own_files(job);
        if let Some(part2) = findings.iter_mut().find(|it| it.file == PART2) {
            try_on_the_models_library(part2, job);
        }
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
        trials.push(Trial::new(vec![PART1], Library::their_own(), job));
    }

    let mut groups: Vec<(Library, Vec<_>)> = Vec::new();
    for file in LIBRARY_FILES.into_iter().filter(is_handed_in) {
        let (library, failure) = libraries.for_file(file);
        if let Some(failure) = failure {
            findings.extend(Trial::new(vec![file], library, job).fail_all(&failure));
        } else if let Some((_, files)) = groups.iter_mut().find(|(it, _)| *it == library) {
            files.push(file);
        } else {
            groups.push((library, vec![file]));
        }
    }
    for (library, files) in groups {
        trials.push(Trial::new(files, library, job));
    }

    if is_handed_in(&PART2) {
        match libraries.most_their_own() {
            Ok(library) => trials.push(Trial::new(vec![PART2], library, job)),
            Err(trouble) => {
                let trial = Trial::new(vec![PART2], Library::their_own(), job);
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

/// If `part2` has lost a test with the student's library, runs it on the model's, and keeps the better.
fn try_on_the_models_library(part2: &mut Finding, job: &Job) {
    let model = Library::default();
    if part2.failures().next().is_none() || part2.library == model {
        return;
    }
    let trial = Trial::new(vec![PART2], model, job);
    let Some(other) = trial::run_all(vec![trial], job).pop() else {
        return;
    };

    // An unclear run might have been the better one, so it gives way only to full marks.
    let is_unclear = |it: &Finding| it.failures().any(|failure| failure.kind == Kind::Unclear);
    let lost = |finding: &Finding| finding.failures().count();
    let takes_its_place = lost(&other) == 0
        || !is_unclear(part2) && (is_unclear(&other) || lost(&other) < lost(part2));
    if takes_its_place {
        *part2 = other;
        part2.is_a_second_try = true;
    }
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
    let failures = finding.outcomes.iter_mut().flat_map(|it| &mut it.failure);
    for failure in failures.filter(|it| lacks_a_helper(it)) {
        *failure = library.for_the_student(helpers::failure_of(finding.file, errors));
    }
}
