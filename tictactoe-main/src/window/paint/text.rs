//! Turning words into outlines that fit a rectangle.

use std::collections::HashMap;
use std::ops::Range;

use tiny_skia::{Path, PathBuilder, Transform};

use super::fonts::{Fonts, Glyph};
use crate::window::layout::Area;

/// The distance between lines, as a multiple of the size of the text.
const LINE_HEIGHT: f32 = 1.2;
/// The extra room between paragraphs of prose, as a multiple of the size.
const PARAGRAPH_GAP: f32 = 0.6;
/// How far the baseline is below the middle of a line, as a multiple of the size.
const BASELINE: f32 = 0.36;
/// How much smaller each try is, when text does not fit.
const SIZE_STEP: f32 = 0.5;
/// The smallest size for a sentence, which is 16 pixels in a window of the default size.
const READABLE: f32 = 12.0;
/// The room left round a caption.
const MARGIN: f32 = 6.0;
/// How much narrower each try is, when lines are made equally long.
const NARROWING: f32 = 0.96;
/// How far text is shrunk to keep its words whole, as a share of its largest size.
const SHRINK_BEFORE_BREAKING: f32 = 0.7;
/// The size below which text is not shrunk.
const MIN_SIZE: f32 = 4.0;
/// How many outlines are kept before all are forgotten.
const MOST_KEPT: usize = 500;

/// How bold some text is, and how large it is when there is room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    is_bold: bool,
    size: f32,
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
    fn inside(self, area: Area, size: f32) -> Area {
        let has_margin = self.setting == Setting::Roomy && size > READABLE;
        area.grown(if has_margin { -MARGIN } else { 0.0 })
    }

    /// The extra room between paragraphs, as a multiple of the size.
    fn gap(self) -> f32 {
        if self.setting == Setting::Prose {
            PARAGRAPH_GAP
        } else {
            0.0
        }
    }
}

/// Turns text into outlines, and keeps them for the next frame.
#[derive(Default)]
pub struct Typesetter {
    fonts: Fonts,
    kept: HashMap<(String, bool, [u32; 3]), Option<Path>>,
}

impl Typesetter {
    /// The outline of `text`, centred on (0, 0), wrapped and shrunk to the size of `area`.
    pub fn outline(&mut self, text: &str, font: Font, area: Area) -> Option<&Path> {
        if self.kept.len() > MOST_KEPT {
            self.kept.clear();
        }
        let key = (
            text.to_owned(),
            font.is_bold,
            [font.size, area.width, area.height].map(f32::to_bits),
        );
        self.kept
            .entry(key)
            .or_insert_with(|| lay_out(text, font, area, &mut self.fonts))
            .as_ref()
    }

    /// The size at which `text` is drawn in `area`.
    #[cfg(test)]
    pub fn size(&mut self, text: &str, font: Font, area: Area) -> f32 {
        fit(text, font, area, &mut self.fonts).1
    }
}

/// Works out the outline of `text`.
fn lay_out(text: &str, font: Font, area: Area, fonts: &mut Fonts) -> Option<Path> {
    let (paragraphs, size) = fit(text, font, area, fonts);
    let mut path = PathBuilder::new();
    let room = font.inside(area, size).width / size;
    let is_prose = font.setting == Setting::Prose;
    let mut y = (height(&paragraphs, room, font) - LINE_HEIGHT) / 2.0 - BASELINE;
    for paragraph in &paragraphs {
        for line in if is_prose {
            paragraph.lines(room)
        } else {
            paragraph.balanced_lines(room)
        } {
            let glyphs = paragraph
                .glyphs
                .iter()
                .filter(|glyph| line.contains(&glyph.start));
            let width = glyphs.clone().map(|glyph| glyph.width).sum();
            let mut x = -if is_prose { room } else { width } / 2.0;
            for glyph in glyphs {
                let placed = Transform::from_scale(size, size).pre_translate(x, y);
                if let Some(outline) = glyph
                    .outline
                    .clone()
                    .and_then(|outline| outline.transform(placed))
                {
                    path.push_path(&outline);
                }
                x += glyph.width;
            }
            y -= LINE_HEIGHT;
        }
        y -= font.gap();
    }
    path.finish()
}

/// The paragraphs of `text`, and the size at which they fit `area`.
///
/// Each line is a paragraph, unless they must be run together to stay large enough to read.
fn fit(text: &str, font: Font, area: Area, fonts: &mut Fonts) -> (Vec<Paragraph>, f32) {
    let paragraphs: Vec<_> = text
        .lines()
        .map(|line| Paragraph::new(line, font, fonts))
        .collect();
    let size = largest_size(&paragraphs, font, area);
    if size < READABLE && font.size > READABLE && paragraphs.len() > 1 {
        return fit(&text.replace('\n', " "), font, area, fonts);
    }
    (paragraphs, size)
}

/// The largest size of `font` at which `paragraphs` fit `area`.
fn largest_size(paragraphs: &[Paragraph], font: Font, area: Area) -> f32 {
    let mut size = font.size;
    loop {
        let area = font.inside(area, size);
        let room = area.width / size;
        let is_whole = || {
            paragraphs
                .iter()
                .all(|paragraph| keeps_words_whole(&paragraph.lines(room)))
        };
        let fits = height(paragraphs, room, font) * size <= area.height;
        if fits && (size < font.size * SHRINK_BEFORE_BREAKING || is_whole()) || size <= MIN_SIZE {
            return size;
        }
        size -= SIZE_STEP;
    }
}

/// How high `paragraphs` of size 1 are, in lines no wider than `room`.
fn height(paragraphs: &[Paragraph], room: f32, font: Font) -> f32 {
    let lines = paragraphs
        .iter()
        .flat_map(|paragraph| paragraph.lines(room));
    lines
        .map(|_| LINE_HEIGHT)
        .chain(paragraphs.iter().skip(1).map(|_| font.gap()))
        .sum()
}

/// Text that may be broken into lines. A line is a range of its bytes.
struct Paragraph {
    text: String,
    /// From left to right, as if it were all one line.
    glyphs: Vec<Glyph>,
    /// Where each glyph starts and how wide it is, in the order of reading.
    widths: Vec<(usize, f32)>,
}

impl Paragraph {
    /// The paragraph that spells `text` in `font`.
    fn new(text: &str, font: Font, fonts: &mut Fonts) -> Self {
        let (text, glyphs) = (text.to_owned(), fonts.glyphs(text, font.is_bold));
        let mut widths: Vec<_> = glyphs
            .iter()
            .map(|glyph| (glyph.start, glyph.width))
            .collect();
        widths.sort_by_key(|&(start, _)| start);
        Self {
            text,
            glyphs,
            widths,
        }
    }

    /// Lines no wider than `room`, broken at spaces, or inside a word that is wider.
    fn lines(&self, room: f32) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut from = 0;
        while from < self.text.len() {
            let mut used = 0.0;
            let overflow = self
                .widths
                .iter()
                .skip_while(|&&(start, _)| start < from)
                .find(|&&(start, width)| {
                    used += width;
                    used > room && start > from
                });
            let to = match overflow {
                None => self.text.len(),
                Some(&(start, _)) if self.text[start..].starts_with(' ') => start,
                Some(&(start, _)) => self.text[from..start]
                    .rfind(' ')
                    .map_or(start, |space| from + space),
            };
            lines.push(from..to);
            from = self.text.len() - self.text[to..].trim_start_matches(' ').len();
        }
        lines
    }

    /// Lines no wider than `room` and about equally long, so that the last is not a lone word.
    fn balanced_lines(&self, mut room: f32) -> Vec<Range<usize>> {
        let mut lines = self.lines(room);
        while lines.len() > 1 && room > 1.0 {
            room *= NARROWING;
            let narrower = self.lines(room);
            if narrower.len() > lines.len() || !keeps_words_whole(&narrower) {
                break;
            }
            lines = narrower;
        }
        lines
    }
}

/// Whether each of `lines` but the last ends at a space.
fn keeps_words_whole(lines: &[Range<usize>]) -> bool {
    lines.windows(2).all(|pair| pair[0].end < pair[1].start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_stays_inside_its_area() {
        let mut typesetter = Typesetter::default();
        let area = Area::new(0.0, 0.0, 100.0, 40.0);
        for text in [
            "Al",
            " Al  ",
            "Ελένη Таня",
            "李明 🐢",
            "one\ntwo",
            &"W".repeat(100),
            &"שרה ليلى two ".repeat(15),
        ] {
            let bounds = typesetter
                .outline(text, Font::LABEL, area)
                .unwrap()
                .bounds();
            assert!(
                bounds.left() >= -51.0 && bounds.right() <= 51.0,
                "{text}: {bounds:?}"
            );
            assert!(
                bounds.top() >= -21.0 && bounds.bottom() <= 21.0,
                "{text}: {bounds:?}"
            );
        }
        assert!(typesetter.outline("", Font::BODY, area).is_none());
    }

    #[test]
    fn lines_break_at_spaces_where_they_can() {
        let text = "11 22 33 4444444";
        let paragraph = Paragraph::new(text, Font::BODY, &mut Fonts::default());
        let room = paragraph.widths[..5]
            .iter()
            .map(|(_, width)| width)
            .sum::<f32>()
            + 0.01;
        let lines = paragraph.lines(room).into_iter().map(|line| &text[line]);
        assert!(lines.eq(["11 22", "33", "4444", "444"]));
    }
}
