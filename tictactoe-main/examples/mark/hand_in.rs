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
use crate::unread::{self, KEEP_ONE_COPY, Reason, Unread};
use crate::{supplied, tries};

/// What the instructor is asked to do about a file with a forbidden word.
const AFTER_A_WORD: &str =
    "Such a file is not built. Read that line, and change it if it is harmless.";

/// What one student has handed in.
#[derive(Default)]
pub struct HandIn {
    /// For each of the six paths, the bytes that are marked, or a sentence that says why none are.
    files: BTreeMap<&'static str, Result<Vec<u8>, String>>,
    /// For each of them, notes about what else could be that file, and what to do about it.
    doubts: BTreeMap<&'static str, Vec<Note>>,
    /// The supplied files that it has changed.
    pub changed: BTreeSet<&'static str>,
    /// Notes about whether this is one student's work. They come first, whatever the marks are.
    pub first_notes: Vec<Note>,
    /// Notes about what else was sent. They come after those about the marks.
    pub last_notes: Vec<Note>,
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
        let advice = Note::advice("Move all but the six files out of the class.");
        Self {
            files: FILES.map(|file| (file, Err(cause.to_owned()))).into(),
            doubts: FILES.map(|file| (file, vec![advice.clone()])).into(),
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
        let mut hand_in = Self {
            changed: changed_in(contents),
            first_notes: Vec::from_iter(about_several_students(&copies, student)),
            ..Self::default()
        };

        let mut unread = [&contents.unread[..], &student.unread].concat();
        if hand_in.changed.contains(supplied::MAIN) {
            unread.push(Unread::new(supplied::MAIN, Reason::OtherName));
        }
        unread.extend(hand_in.choose(&copies));
        let answered = contents.files.iter().filter_map(Found::answers).collect();
        for file in FILES {
            let doubts = hand_in.doubts.entry(file).or_default();
            doubts.extend(unread::doubts_about(file, &answered, &unread));
        }
        hand_in.fill_the_gaps(contents);
        hand_in
    }

    /// The student's copy of `file`, or a sentence that says why there is none.
    pub fn get(&self, file: &str) -> Result<&[u8], &str> {
        self.files[file].as_deref().map_err(String::as_str)
    }

    /// Notes about what else could be `file`. While there are any, it must lose no mark.
    pub fn doubts_about(&self, file: &str) -> &[Note] {
        self.doubts.get(file).map_or(&[], Vec::as_slice)
    }

    /// Takes the best of the `copies` of each file, unless it has a rival. Returns the others.
    fn choose(&mut self, copies: &[Option<Copies>]) -> Vec<Unread> {
        let mut unread = Vec::new();
        let mut with_rivals = Vec::new();
        for (file, copies) in FILES.into_iter().zip(copies) {
            let Some(copies) = copies else { continue };
            if let Some(rival) = copies.rival {
                with_rivals.push((file, [copies.best, rival]));
                continue;
            }
            self.take(file, &copies.best.bytes);
            for other in &copies.others {
                let marked = copies.best.path.clone();
                unread.push(Unread::new(&other.path, Reason::OtherCopy { file, marked }));
            }
        }
        for &(file, _) in &with_rivals {
            self.files.insert(file, Err(about_rivals(&with_rivals)));
            self.doubts.insert(file, vec![Note::advice(KEEP_ONE_COPY)]);
        }
        unread
    }

    /// Takes these `bytes` for `file`, unless they have a forbidden word. Then nothing can build them.
    fn take(&mut self, file: &'static str, bytes: &[u8]) {
        let checked = forbidden::check(file, bytes).map(|()| bytes.to_vec());
        if checked.is_err() {
            self.doubts.insert(file, vec![Note::advice(AFTER_A_WORD)]);
        }
        self.files.insert(file, checked);
    }

    /// Deals with each file that has no answer in `contents`.
    fn fill_the_gaps(&mut self, contents: &Contents) {
        let gaps = FILES.into_iter().filter(|it| !self.files.contains_key(it));
        let (undone, in_doubt): (Vec<_>, Vec<_>) =
            gaps.partition(|file| self.doubts_about(file).is_empty());

        let names = listed(in_doubt.iter().map(|file| name_of(file)));
        for file in in_doubt {
            let absence = format!("No answer was found for {names}.");
            self.files.insert(file, Err(absence));
        }
        for &file in &undone {
            let blank = contents.files.iter().find(|it| it.original == Some(file));
            let copy = match blank {
                Some(blank) => Ok(blank.bytes.clone()),
                None if contents.is_empty() => Err("The folder is empty.".to_owned()),
                None => Err(format!("{} is missing.", name_of(file))),
            };
            self.files.insert(file, copy);
        }

        let extras = supplied::not_in_a_starter(&contents.extras);
        let is_one_missing = undone.iter().any(|file| self.get(file).is_err());
        if is_one_missing && !extras.is_empty() {
            let sentence = format!("Also sent, and not read: {}.", listed(extras));
            self.last_notes.push(Note::Fact(sentence));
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
