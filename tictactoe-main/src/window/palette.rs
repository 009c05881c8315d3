//! The colours: a pond at night.
//!
//! Orange and sky blue stay apart in every common kind of colour blindness, and the pieces also
//! differ in shape.

use crate::settings::Seat;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// The window's background.
pub const NIGHT: Colour = Colour::hex(0x0B_18_29);
/// The water under the board, and the panels.
pub const POND: Colour = Colour::hex(0x13_2A_45);
/// Whatever is under the pointer.
pub const RIPPLE: Colour = Colour::hex(0x1F_41_68);
/// The lines of the board.
pub const REED: Colour = Colour::hex(0x6F_A8_A6);
/// Player 1.
pub const ORANGE: Colour = Colour::hex(0xFF_9F_43);
/// Player 2.
pub const SKY: Colour = Colour::hex(0x5C_C8_FF);
/// A mistake, and a square that loses.
pub const CORAL: Colour = Colour::hex(0xFF_7B_8A);
/// The line through a win, a hint, and whatever is chosen.
pub const MOONLIGHT: Colour = Colour::hex(0xFF_F4_C2);
/// Text, and the whites of eyes.
pub const FOAM: Colour = Colour::hex(0xF2_F7_FB);
/// Lesser text.
pub const MIST: Colour = Colour::hex(0xA3_B8_CF);
/// The digits on vacant squares, and a button with nothing to do.
pub const SHADE: Colour = Colour::hex(0x5C_79_9C);
/// The turtle's head and flippers.
pub const LEAF: Colour = Colour::hex(0xA5_E0_7F);
/// The turtle's shell.
pub const MOSS: Colour = Colour::hex(0x3A_8F_5C);

impl Colour {
    /// The colour that has this `name` or code on the web, and how solid it is, from 0 to 255.
    /// As in Python, spaces do not count.
    pub fn named(name: &str) -> Option<(Self, u8)> {
        // The web has both spellings of grey, but the `color` crate has only one.
        let name = name.to_lowercase().replace(' ', "").replace("grey", "gray");
        let parsed = color::parse_color(&name).ok()?;
        let rgba = parsed.to_alpha_color::<color::Srgb>().to_rgba8();
        Some((Self([rgba.r, rgba.g, rgba.b]), rgba.a))
    }

    /// The colour that stands for a player.
    pub const fn of(seat: Seat) -> Self {
        match seat {
            Seat::One => ORANGE,
            Seat::Two => SKY,
        }
    }

    /// The colour written `0xRR_GG_BB`.
    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour sunk into the pond, with `percent` of it still showing.
    ///
    /// It stays opaque, so strokes that overlap leave no darker patch.
    pub fn faded(self, percent: u8) -> Self {
        self.over(POND, percent.min(100), 100)
    }

    /// This colour laid over another, with `share` out of `whole` of it showing.
    pub fn over(self, under: Self, share: u8, whole: u8) -> Self {
        Self(std::array::from_fn(|channel| {
            let own = u16::from(self.0[channel]) * u16::from(share);
            let other = u16::from(under.0[channel]) * u16::from(whole - share);
            u8::try_from((own + other) / u16::from(whole)).unwrap_or(u8::MAX)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines.
    fn contrast(light: Colour, dark: Colour) -> f32 {
        let luminance = |colour: Colour| {
            let [red, green, blue] = colour
                .0
                .map(|value| ((f32::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn everything_stands_out_from_its_background() {
        for ink in [FOAM, MIST, MOONLIGHT, ORANGE, SKY, REED, CORAL, LEAF] {
            assert!(
                contrast(ink, POND) >= 4.5 && contrast(ink, NIGHT) >= 4.5,
                "{ink:?}"
            );
        }
        assert!(contrast(SHADE, POND) >= 3.0);
    }
}
