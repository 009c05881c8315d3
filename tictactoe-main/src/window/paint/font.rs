//! The sizes and weights that words come in.

use crate::window::layout::Area;

/// The smallest size for a sentence, which is 16 pixels in a window of the default size.
pub const READABLE: f32 = 12.0;
/// The room left round a caption.
const MARGIN: f32 = 6.0;
/// The extra room between paragraphs of prose, as a multiple of the size.
const PARAGRAPH_GAP: f32 = 0.6;

/// How bold some text is, and how large it is when there is room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub is_bold: bool,
    pub size: f32,
    setting: Setting,
}

/// How the lines of some text stand in their area.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Setting {
    Centred,
    /// Centred, with a margin unless the words would then be too small to read.
    Roomy,
    /// Each line is a paragraph that starts at the left, with room between it and the next.
    Prose,
}

impl Font {
    pub const STAR: Self = Self::new(false, 140.0);
    pub const VERDICT: Self = Self::new(true, 36.0);
    pub const HEADING: Self = Self::new(true, 20.0);
    pub const COUNT: Self = Self::new(true, 17.0);
    pub const LABEL: Self = Self::new(true, 14.0);
    pub const BADGE: Self = Self::new(true, 12.0);
    pub const DIGIT: Self = Self::new(false, 20.0);
    pub const READING: Self = Self {
        setting: Setting::Prose,
        ..Self::new(false, 22.0)
    };
    pub const CAPTION: Self = Self {
        setting: Setting::Roomy,
        ..Self::new(false, 19.0)
    };
    pub const ASIDE: Self = Self::new(false, 15.0);
    pub const BODY: Self = Self::new(false, 12.0);
    pub const SMALL: Self = Self::new(false, 10.0);

    /// The font of this weight and size.
    const fn new(is_bold: bool, size: f32) -> Self {
        Self {
            is_bold,
            size,
            setting: Setting::Centred,
        }
    }

    /// The part of `area` that text of this `size` may fill.
    pub fn inside(self, area: Area, size: f32) -> Area {
        let has_margin = self.setting == Setting::Roomy && size > READABLE;
        area.grown(if has_margin { -MARGIN } else { 0.0 })
    }

    /// Whether its lines are paragraphs that start at the left.
    pub fn is_prose(self) -> bool {
        self.setting == Setting::Prose
    }

    /// The extra room between paragraphs, as a multiple of the size.
    pub fn gap(self) -> f32 {
        if self.is_prose() { PARAGRAPH_GAP } else { 0.0 }
    }
}
