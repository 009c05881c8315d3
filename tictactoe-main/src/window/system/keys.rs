//! What each key means, on any layout of keyboard.

use winit::keyboard::{Key as Typed, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::window::controls::Key;

/// The meaning of the key that types `typed` and is at `place`, while `held` are down.
pub fn meaning(typed: &Typed, place: PhysicalKey, held: ModifiersState) -> Option<Key> {
    let key = symbol(typed, place)
        .map(Key::Symbol)
        .or_else(|| named(typed, held))?;
    let is_command = held.control_key() || held.super_key();
    match key {
        _ if held.alt_key() => None,
        Key::Symbol('Z') if is_command && !held.shift_key() => Some(Key::Undo),
        Key::Symbol('Y' | 'Z') if is_command => Some(Key::Redo),
        Key::Symbol('A') if is_command => Some(Key::SelectAll),
        // Any other shortcut is the desktop's.
        _ => (!is_command).then_some(key),
    }
}

/// Whether a key types its text while `held` are down, on the operating system with this name.
///
/// Otherwise it is part of a shortcut.
pub fn types_text(held: ModifiersState, system: &str) -> bool {
    match (held.control_key(), held.alt_key()) {
        _ if held.super_key() => false,
        (false, false) => true,
        (true, false) => false,
        // A Mac's Option key makes letters such as ø.
        (false, true) => system == "macos",
        // Windows takes Ctrl+Alt for AltGr, which makes letters such as ł.
        (true, true) => system == "windows",
    }
}

/// The key that `text` stands for, if an input method has passed on a digit or a space as text.
pub fn passed_on(text: &str) -> Option<Key> {
    match text.parse() {
        Ok(digit @ '0'..='9') => Some(Key::Symbol(digit)),
        Ok(' ') => Some(Key::Space),
        _ => None,
    }
}

/// The digit or the capital that a key stands for.
///
/// That is what it types, so that a French or a Dvorak keyboard works by its labels. If it types
/// neither, it is what an American keyboard has in that place: so the digits work unshifted in
/// French and with Num Lock off, and the letters work in Russian and Greek.
fn symbol(typed: &Typed, place: PhysicalKey) -> Option<char> {
    let typed = typed.to_text().and_then(|text| text.parse::<char>().ok());
    if let Some(symbol) = typed.filter(char::is_ascii_alphanumeric) {
        return Some(symbol.to_ascii_uppercase());
    }
    let PhysicalKey::Code(code) = place else {
        return None;
    };
    let american = american(code)?;
    (american.is_ascii_digit() || typed.is_some_and(char::is_alphabetic)).then_some(american)
}

/// The digit or the capital that an American keyboard has on the key with this `code`.
#[rustfmt::skip]
fn american(code: KeyCode) -> Option<char> {
    use KeyCode as K;

    const LETTERS: [KeyCode; 26] = [
        K::KeyA, K::KeyB, K::KeyC, K::KeyD, K::KeyE, K::KeyF, K::KeyG, K::KeyH, K::KeyI,
        K::KeyJ, K::KeyK, K::KeyL, K::KeyM, K::KeyN, K::KeyO, K::KeyP, K::KeyQ, K::KeyR,
        K::KeyS, K::KeyT, K::KeyU, K::KeyV, K::KeyW, K::KeyX, K::KeyY, K::KeyZ,
    ];
    const DIGITS: [KeyCode; 10] = [
        K::Digit0, K::Digit1, K::Digit2, K::Digit3, K::Digit4,
        K::Digit5, K::Digit6, K::Digit7, K::Digit8, K::Digit9,
    ];
    const NUMPAD: [KeyCode; 10] = [
        K::Numpad0, K::Numpad1, K::Numpad2, K::Numpad3, K::Numpad4,
        K::Numpad5, K::Numpad6, K::Numpad7, K::Numpad8, K::Numpad9,
    ];

    let letters = LETTERS.into_iter().zip('A'..='Z');
    let digits = DIGITS.into_iter().zip('0'..='9');
    let numpad = NUMPAD.into_iter().zip('0'..='9');
    let (_, symbol) = letters.chain(digits).chain(numpad).find(|&(key, _)| key == code)?;
    Some(symbol)
}

/// The meaning of a key that is neither a digit nor a letter.
fn named(typed: &Typed, held: ModifiersState) -> Option<Key> {
    let Typed::Named(name) = typed else {
        return None;
    };
    Some(match name {
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab if held.shift_key() => Key::ShiftTab,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The meaning of the key at `code` when it types `text`.
    fn typing(text: &str, code: KeyCode, held: ModifiersState) -> Option<Key> {
        meaning(
            &Typed::Character(text.into()),
            PhysicalKey::Code(code),
            held,
        )
    }

    #[test]
    fn letters_and_digits_work_on_any_layout() {
        for (text, code, symbol) in [
            ("h", KeyCode::KeyH, Some('H')),
            ("р", KeyCode::KeyH, Some('H')),
            ("θ", KeyCode::KeyU, Some('U')),
            ("Т", KeyCode::KeyN, Some('N')),
            ("h", KeyCode::KeyJ, Some('H')),
            ("m", KeyCode::Semicolon, Some('M')),
            (",", KeyCode::KeyM, None),
            ("é", KeyCode::Digit2, Some('2')),
            ("(", KeyCode::Digit5, Some('5')),
        ] {
            assert_eq!(
                typing(text, code, ModifiersState::empty()),
                symbol.map(Key::Symbol),
                "{text}"
            );
        }
        let left = Typed::Named(NamedKey::ArrowLeft);
        let place = PhysicalKey::Code(KeyCode::Numpad4);
        assert_eq!(
            meaning(&left, place, ModifiersState::empty()),
            Some(Key::Symbol('4'))
        );
    }

    #[test]
    fn alt_types_only_where_it_makes_letters() {
        let systems_that_type =
            |held| ["linux", "macos", "windows"].map(|system| types_text(held, system));
        assert_eq!(systems_that_type(ModifiersState::SHIFT), [true; 3]);
        assert_eq!(systems_that_type(ModifiersState::CONTROL), [false; 3]);
        assert_eq!(systems_that_type(ModifiersState::SUPER), [false; 3]);
        assert_eq!(systems_that_type(ModifiersState::ALT), [false, true, false]);
        assert_eq!(
            systems_that_type(ModifiersState::CONTROL | ModifiersState::ALT),
            [false, false, true]
        );
    }

    #[test]
    fn only_undo_redo_and_select_all_are_shortcuts() {
        let control = ModifiersState::CONTROL;
        assert_eq!(typing("z", KeyCode::KeyW, control), Some(Key::Undo));
        assert_eq!(typing("я", KeyCode::KeyZ, control), Some(Key::Undo));
        assert_eq!(typing("y", KeyCode::KeyY, control), Some(Key::Redo));
        assert_eq!(
            typing(
                "Z",
                KeyCode::KeyZ,
                ModifiersState::SUPER | ModifiersState::SHIFT
            ),
            Some(Key::Redo)
        );
        assert_eq!(typing("a", KeyCode::KeyA, control), Some(Key::SelectAll));
        assert_eq!(typing("n", KeyCode::KeyN, control), None);
        assert_eq!(typing("n", KeyCode::KeyN, ModifiersState::ALT), None);
    }
}
