//! A review, laid out with its boards.

use std::io;

use tictactoe_module::Game;

use super::paragraphs::Paragraphs;
use crate::coach::Review;
use crate::lesson::Lesson;
use crate::wording::coaching::{BOARD_BEFORE, REVIEW_HEADING, Voice};
use crate::wording::lessons;

/// Writes each note in `review`, then the praise, the moves of `game` and the lesson to take next.
pub fn write(review: &Review, game: &Game, voice: &Voice, text: &mut Paragraphs) -> io::Result<()> {
    text.say(REVIEW_HEADING)?;
    for note in &review.notes {
        text.say(&voice.slip(note))?;
        text.line(BOARD_BEFORE)?;
        text.show(*note.before().board())?;
        text.say(&voice.lesson_of(note))?;
    }
    let next = lessons::next(Lesson::after(review.turning_point.as_ref()));
    text.say(
        &[voice.praise(review), vec![voice.moves(game), next]]
            .concat()
            .join("\n"),
    )
}
