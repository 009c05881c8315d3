//! The six files of one student, and what else the instructor should know of their hand-in.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::class::Student;
use crate::contents::{Contents, Found};
use crate::copies::{self, Copies};
use crate::marking::folders::{self, name_of};
use crate::marking::forbidden;
use crate::names::{is_zipped, listed, printable};
use crate::notes::Note;
use crate::scheme::FILES;
use crate::unread::{self, Earns, KEEP_ONE_COPY, Reason, Unread};
use crate::{supplied, tries};

/// What the instructor is asked to do about a file with a forbidden word.
const AFTER_A_WORD: &str =
    "Such a file is not built. Read each line that is named, and change it if it is harmless.";

/// What one student has handed in.
#[derive(Default)]
pub struct HandIn {
    /// For each of the six paths, the bytes that are marked, or a sentence that says why none are.
    files: BTreeMap<&'static str, Result<Vec<u8>, String>>,
    /// For each of them that was sent but cannot be marked, what the instructor can do.
    advice: BTreeMap<&'static str, &'static str>,
    /// Those for which it has nothing, or only the starter's blank.
    unanswered: Vec<&'static str>,
    /// Whatever else may hold an answer.
    pub unread: Vec<Unread>,
    /// The supplied files that it has changed.
    pub changed: BTreeSet<&'static str>,
    /// Notes about whether this is one student's work. They come first, whatever the marks are.
    pub first_notes: Vec<Note>,
    /// A note that names all the rest that was sent, such as a report.
    pub extras: Option<Note>,
}

impl HandIn {
    /// The model answer, from this checkout.
    pub fn of_the_model() -> io::Result<Self> {
        let mut model = Self::default();
        for file in FILES {
            for (_, bytes) in folders::read_sources(file)? {
                model.files.insert(file, Ok(bytes));
            }
        }
        Ok(model)
    }

    /// A hand-in that has passed a limit, which this `cause` names.
    fn too_large(cause: &str) -> Self {
        let advice = "Move all but the six files out of the class.";
        Self {
            files: FILES.map(|file| (file, Err(cause.to_owned()))).into(),
            advice: FILES.map(|file| (file, advice)).into(),
            ..Self::default()
        }
    }

    /// Looks through what `student` has uploaded.
    pub fn read(student: &Student) -> Self {
        let contents =
            tries::while_it_fails(|| Contents::of(&student.uploads), |it| it.had_an_error);
        let mut hand_in = match contents.limit_passed() {
            Some(cause) => Self::too_large(&cause),
            None => Self::of(&contents, student),
        };
        let attempts = student.unread.iter();
        let attempts = attempts.filter(|it| it.reason == Reason::EarlierAttempt);
        hand_in
            .first_notes
            .extend(student.note.clone().map(Note::Advice));
        hand_in.first_notes.extend(unread::about(attempts));
        hand_in
    }

    /// The hand-in of `student`, which has these `contents`.
    fn of(contents: &Contents, student: &Student) -> Self {
        let copies = FILES.map(|file| copies::of(file, &contents.files));
        let extras = supplied::not_in_a_starter(&contents.extras);
        let about_extras = || Note::Fact(format!("Also sent, and not read: {}.", listed(&extras)));
        let mut hand_in = Self {
            unread: [&contents.unread[..], &student.unread].concat(),
            changed: changed_in(contents),
            first_notes: Vec::from_iter(about_several_students(&copies, student)),
            extras: (!extras.is_empty()).then(about_extras),
            ..Self::default()
        };
        if hand_in.changed.contains(supplied::MAIN) {
            hand_in
                .unread
                .push(Unread::new(supplied::MAIN, Reason::OtherName));
        }
        // Beside an answer, what was typed on the site is only a comment.
        if copies.iter().any(Option::is_some) {
            hand_in.unread.retain(|it| it.reason != Reason::Text);
        }
        hand_in.choose(&copies);
        hand_in.fill_the_gaps(contents);
        hand_in
    }

    /// The student's copy of `file`, or a sentence that says why there is none.
    pub fn get(&self, file: &str) -> Result<&[u8], &str> {
        self.files[file].as_deref().map_err(String::as_str)
    }

    /// Notes about what else could be `file`. While there are any, it must lose no mark.
    ///
    /// More things could be if it `earns` nothing, as is known already of a file with no answer.
    pub fn doubts_about(&self, file: &str, earns: Earns) -> Vec<Note> {
        let is_answered = !self.unanswered.contains(&file);
        let earns = if is_answered { earns } else { Earns::Nothing };
        let unread = self
            .unread
            .iter()
            .filter(|it| it.reason.could_be(file, earns));
        let advice = self.advice.get(file).map(|it| Note::advice(it));
        advice.into_iter().chain(unread::about(unread)).collect()
    }

    /// Takes the best of the `copies` of each file, unless it has a rival or a forbidden word.
    fn choose(&mut self, copies: &[Option<Copies>]) {
        let mut with_rivals = Vec::new();
        for (file, copies) in FILES.into_iter().zip(copies) {
            let Some(Copies {
                best,
                others,
                rival,
            }) = copies
            else {
                self.unanswered.push(file);
                continue;
            };
            if let Some(rival) = rival {
                with_rivals.push((file, [*best, *rival]));
                continue;
            }
            let checked = forbidden::check(file, &best.bytes);
            if checked.is_err() {
                self.advice.insert(file, AFTER_A_WORD);
            }
            self.files
                .insert(file, checked.map(|()| best.bytes.clone()));
            for other in others {
                let marked = best.path.clone();
                let reason = Reason::OtherCopy { file, marked };
                self.unread.push(Unread::new(&other.path, reason));
            }
        }
        for &(file, _) in &with_rivals {
            self.files.insert(file, Err(about_rivals(&with_rivals)));
            self.advice.insert(file, KEEP_ONE_COPY);
        }
    }

    /// Deals with each file that has no answer in `contents`.
    fn fill_the_gaps(&mut self, contents: &Contents) {
        let mut in_doubt = self.unanswered.clone();
        in_doubt.retain(|file| !self.doubts_about(file, Earns::Nothing).is_empty());
        let names = listed(in_doubt.iter().map(|file| name_of(file)));
        for &file in &self.unanswered {
            let blank = contents.files.iter().find(|it| it.original == Some(file));
            let copy = match blank {
                _ if in_doubt.contains(&file) => Err(format!("No answer was found for {names}.")),
                Some(blank) => Ok(blank.bytes.clone()),
                None if contents.is_empty() => Err("The folder is empty.".to_owned()),
                None => Err(format!("{} is missing.", name_of(file))),
            };
            self.files.insert(file, copy);
        }
    }
}

/// One sentence about all the `files` that are not marked. Each comes with two copies that differ.
fn about_rivals(files: &[(&str, [&Found; 2])]) -> String {
    let (first, copies) = files[0];
    let [one, other] = copies.map(|it| printable(&it.path));
    let sentence = format!(
        "{} is not marked, since {one} and {other} differ.",
        name_of(first)
    );
    if files.len() == 1 {
        return sentence;
    }
    let rest = listed(files[1..].iter().map(|(file, _)| name_of(file)));
    format!("{sentence} The same goes for {rest}.")
}

/// Advice on what to do, if the `copies` that differ lie in folders that could be several students'.
fn about_several_students(copies: &[Option<Copies>], student: &Student) -> Option<Note> {
    let mut copies = copies.iter().flatten();
    let (upload, (shared, names)) =
        copies.find_map(|it| Some((it.best.upload, it.folders_side_by_side()?)))?;
    // The paths start with the upload's name, unless that is a folder and the only upload.
    let upload = &student.uploads[upload];
    let mut folder = shared.to_owned();
    if upload.is_dir() && student.uploads.len() == 1 {
        folder = format!("{}/{shared}", upload.file_name()?.to_string_lossy());
    }
    Some(Note::Advice(format!(
        "{} and {} may be different students. If so, {} {} to `mark` as the class.",
        printable(names[0]),
        printable(names[1]),
        if is_zipped(&folder) {
            "unpack and give"
        } else {
            "give the folder"
        },
        printable(folder.trim_end_matches('/'))
    )))
}

/// The supplied files of which `contents` has a changed copy.
fn changed_in(contents: &Contents) -> BTreeSet<&'static str> {
    let (answers, others): (Vec<_>, Vec<_>) =
        contents.files.iter().partition(|it| it.original.is_some());
    let with_answers: BTreeSet<_> = answers.into_iter().map(Found::folder).collect();

    let mut changed = BTreeSet::new();
    for copy in others {
        // Away from its own path, a name such as `board.rs` counts only beside the six files.
        let by_name =
            supplied::by_its_name(&copy.path).filter(|_| with_answers.contains(copy.folder()));
        let file = supplied::at_its_own_path(&copy.path).or(by_name);
        changed.extend(file.filter(|file| supplied::is_changed(file, &copy.bytes)));
    }
    changed
}
