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

/// The digit or the capital on the key with this `code`, whose name ends in it.
fn american(code: KeyCode) -> Option<char> {
    let name = format!("{code:?}");
    let mut rests = ["Key", "Digit", "Numpad"]
        .into_iter()
        .filter_map(|kind| name.strip_prefix(kind));
    rests.next()?.parse().ok()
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
