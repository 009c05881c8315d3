//! A review, laid out with its boards.

use std::io;

use tictactoe_module::Game;

use super::conversation::Conversation;
use crate::coach::Review;
use crate::lesson::Lesson;
use crate::wording::coaching::{BOARD_BEFORE, REVIEW_HEADING, Voice};
use crate::wording::lessons;

/// Writes each mistake in `review`, then the praise, the moves of `game` and the lesson to take next.
pub fn write(
    review: &Review,
    game: &Game,
    voice: &Voice,
    talk: &mut Conversation,
) -> io::Result<()> {
    talk.say(REVIEW_HEADING)?;
    for mistake in &review.mistakes {
        talk.say(&voice.slip(mistake))?;
        talk.line(BOARD_BEFORE)?;
        talk.show(*mistake.before().board())?;
        talk.say(&voice.lesson_of(mistake))?;
    }
    let next = lessons::next(Lesson::to_take_after(review));
    talk.say(
        &[voice.praise(review), vec![voice.moves(game), next]]
            .concat()
            .join("\n"),
    )
}
