//! What each key means.

use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::window::frontend::Input;
use crate::window::layout::BUTTONS;

/// The two keys for each digit from 1 to 9, by their place on the keyboard.
const DIGIT_KEYS: [[KeyCode; 2]; 9] = [
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
];

/// What a key press means, if anything.
///
/// A digit key counts even when it types something else, as it does with Num Lock off, or
/// unshifted on a French keyboard.
pub fn input(key: &KeyEvent) -> Option<Input> {
    let typed = key.logical_key.to_text().and_then(|text| text.parse().ok());
    typed.and_then(meaning).or_else(|| {
        let is_pressed = |code| key.physical_key == PhysicalKey::Code(code);
        let (digit, _) = ('1'..='9')
            .zip(DIGIT_KEYS)
            .find(|(_, codes)| codes.iter().copied().any(is_pressed))?;
        meaning(digit)
    })
}

/// What typing `symbol` means, if anything.
pub fn meaning(symbol: char) -> Option<Input> {
    if symbol.is_ascii_digit() {
        return Some(Input::Digit(symbol));
    }
    let button = BUTTONS
        .into_iter()
        .find(|button| button.key.eq_ignore_ascii_case(&symbol))?;
    Some(Input::Command(button.command))
}
