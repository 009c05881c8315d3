//! Turning words into outlines that fit a rectangle.

use std::collections::HashMap;
use std::ops::Range;

use tiny_skia::{Path, PathBuilder, Transform};

use super::fonts::{Fonts, Glyph};
use crate::window::layout::Area;

/// The distance between lines, as a multiple of the size of the text.
const LINE_HEIGHT: f32 = 1.3;
/// How far the baseline is below the middle of a line, as a multiple of the size.
const BASELINE: f32 = 0.36;
/// How much smaller each try is, when text does not fit.
const SHRINK: f32 = 0.96;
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
    /// The extra room between paragraphs, as a multiple of the size.
    gap: f32,
}

impl Font {
    pub const HEADING: Self = Self::new(true, 20.0);
    pub const COUNT: Self = Self::new(true, 17.0);
    pub const LABEL: Self = Self::new(true, 13.0);
    pub const BADGE: Self = Self::new(true, 12.0);
    pub const DIGIT: Self = Self::new(false, 20.0);
    pub const READING: Self = Self {
        gap: 0.8,
        ..Self::new(false, 17.0)
    };
    pub const BODY: Self = Self::new(false, 12.0);
    pub const SMALL: Self = Self::new(false, 10.0);

    /// The font of this weight and size.
    const fn new(is_bold: bool, size: f32) -> Self {
        Self {
            is_bold,
            size,
            gap: 0.0,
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
}

/// Works out the outline of `text`. Each of its lines is a paragraph.
fn lay_out(text: &str, font: Font, area: Area, fonts: &mut Fonts) -> Option<Path> {
    let paragraphs = text
        .lines()
        .map(|text| Paragraph::new(text, fonts.glyphs(text, font.is_bold)));
    let paragraphs: Vec<_> = paragraphs.collect();
    let (size, height) = fit(&paragraphs, area, font);
    let (mut path, mut y) = (PathBuilder::new(), (height - LINE_HEIGHT) / 2.0 - BASELINE);
    for paragraph in &paragraphs {
        for line in paragraph.balanced_lines(area.width / size) {
            let glyphs: Vec<_> = paragraph
                .glyphs
                .iter()
                .filter(|glyph| line.contains(&glyph.start))
                .collect();
            let mut x = -glyphs.iter().map(|glyph| glyph.width).sum::<f32>() / 2.0;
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
        y -= font.gap;
    }
    path.finish()
}

/// The largest size of `font` at which `paragraphs` fit `area`, and their height at size 1.
fn fit(paragraphs: &[Paragraph], area: Area, font: Font) -> (f32, f32) {
    let mut size = font.size;
    loop {
        let (mut height, mut is_whole) = (-font.gap, true);
        for paragraph in paragraphs {
            let lines = paragraph.lines(area.width / size);
            height += font.gap + lines.iter().map(|_| LINE_HEIGHT).sum::<f32>();
            is_whole &= keeps_words_whole(&lines);
        }
        let reads_well = is_whole || size < font.size * SHRINK_BEFORE_BREAKING;
        if (reads_well && height * size <= area.height) || size < MIN_SIZE {
            return (size, height);
        }
        size *= SHRINK;
    }
}

/// Text that may be broken into lines. A line is a range of its bytes.
struct Paragraph<'a> {
    text: &'a str,
    /// From left to right, as if it were all one line.
    glyphs: Vec<Glyph>,
    /// Where each glyph starts and how wide it is, in the order of reading.
    widths: Vec<(usize, f32)>,
}

impl<'a> Paragraph<'a> {
    /// The paragraph that `glyphs` spell.
    fn new(text: &'a str, glyphs: Vec<Glyph>) -> Self {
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
        let (mut lines, mut from) = (Vec::new(), 0);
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
            room *= SHRINK;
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
        let (mut typesetter, area) = (Typesetter::default(), Area::new(0.0, 0.0, 100.0, 40.0));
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
        let paragraph = Paragraph::new(text, Fonts::default().glyphs(text, false));
        let room = paragraph.widths[..5]
            .iter()
            .map(|(_, width)| width)
            .sum::<f32>()
            + 0.01;
        let lines = paragraph.lines(room).into_iter().map(|line| &text[line]);
        assert!(lines.eq(["11 22", "33", "4444", "444"]));
    }
}
