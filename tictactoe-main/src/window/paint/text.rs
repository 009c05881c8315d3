//! Turning words into outlines that fit a rectangle.
//!
//! Characters are set one after another from left to right. One that the font lacks is a box.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use crate::window::layout::Area;

/// The distance between lines, as a multiple of the size of the text.
const LINE_HEIGHT: f32 = 1.3;

/// How far the baseline is below the middle of a line, as a multiple of the size.
const BASELINE: f32 = 0.36;

/// How much smaller each try is, when text does not fit.
const SHRINK: f32 = 0.95;

/// How far text is shrunk to keep its words whole, as a share of its largest size.
const SHRINK_BEFORE_BREAKING: f32 = 0.7;

/// The size below which text is not shrunk.
const MIN_SIZE: f32 = 4.0;

/// A typeface, with the size at which to set it when there is room.
#[derive(Clone, Copy)]
pub struct Font {
    /// The font's file.
    data: &'static [u8],
    /// The largest size.
    size: f32,
}

impl Font {
    /// The regular typeface.
    pub fn regular(size: f32) -> Self {
        Self {
            data: dejavu::sans::regular(),
            size,
        }
    }

    /// The bold typeface.
    pub fn bold(size: f32) -> Self {
        Self {
            data: dejavu::sans::bold(),
            size,
        }
    }

    /// The outline of `text`, centred in `area`, wrapped and shrunk to fit. `None` if it is blank.
    pub fn outline(self, text: &str, area: Area) -> Option<Path> {
        let face = Face(FontRef::new(self.data).ok()?);
        let (size, lines) = face.fit(text, area, self.size);
        let mut tracer = Tracer {
            path: PathBuilder::new(),
            x: 0.0,
            y: 0.0,
        };
        tracer.y = area.y + (height(&lines) - LINE_HEIGHT) * size / 2.0 - BASELINE * size;
        for line in &lines {
            tracer.x = area.x - face.width(line) * size / 2.0;
            face.trace(line, size, &mut tracer);
            tracer.y -= LINE_HEIGHT * size;
        }
        tracer.path.finish()
    }
}

/// An opened font. Its widths are for text of size 1.
struct Face(FontRef<'static>);

impl Face {
    /// The largest size up to `largest` at which `text` fits `area`, and its lines at that size.
    fn fit(&self, text: &str, area: Area, largest: f32) -> (f32, Vec<String>) {
        let mut size = largest;
        loop {
            let lines = self.wrap(text, area.width / size);
            let reads_well =
                keeps_words_whole(&lines, text) || size < largest * SHRINK_BEFORE_BREAKING;
            if (reads_well && height(&lines) * size <= area.height) || size < MIN_SIZE {
                return (size, self.balance(text, lines, area.width / size));
            }
            size *= SHRINK;
        }
    }

    /// Narrows `lines` while that adds no line, so that the last is not left with a lone word.
    fn balance(&self, text: &str, mut lines: Vec<String>, mut room: f32) -> Vec<String> {
        while lines.len() > 1 && room > 1.0 {
            room *= SHRINK;
            let narrower = self.wrap(text, room);
            if narrower.len() > lines.len() || !keeps_words_whole(&narrower, text) {
                break;
            }
            lines = narrower;
        }
        lines
    }

    /// Breaks `text` into lines no wider than `room`: at spaces, or inside a word that is wider.
    fn wrap(&self, text: &str, room: f32) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let mut used = 0.0;
            let overflow =
                rest.char_indices()
                    .zip(self.glyphs(rest))
                    .find(|&((index, _), (_, width))| {
                        used += width;
                        used > room && index > 0
                    });
            let end = match overflow {
                None => rest.len(),
                Some(((index, ' '), _)) => index,
                Some(((index, _), _)) => rest[..index].rfind(' ').unwrap_or(index),
            };
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// The width of one line.
    fn width(&self, line: &str) -> f32 {
        self.glyphs(line).map(|(_, width)| width).sum()
    }

    /// The glyph for each character of `text`, and its width.
    fn glyphs(&self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let charmap = self.0.charmap();
        let metrics = self
            .0
            .glyph_metrics(Size::unscaled(), LocationRef::default());
        let em = f32::from(
            self.0
                .metrics(Size::unscaled(), LocationRef::default())
                .units_per_em,
        );
        text.chars().map(move |symbol| {
            let glyph = charmap.map(symbol).unwrap_or(GlyphId::NOTDEF);
            (glyph, metrics.advance_width(glyph).unwrap_or_default() / em)
        })
    }

    /// Adds the outlines of one line to `tracer`.
    fn trace(&self, line: &str, size: f32, tracer: &mut Tracer) {
        let outlines = self.0.outline_glyphs();
        for (glyph, width) in self.glyphs(line) {
            let settings = DrawSettings::unhinted(Size::new(size), LocationRef::default());
            // A glyph that cannot be drawn leaves a gap, which is better than no text.
            let _ = outlines
                .get(glyph)
                .map(|outline| outline.draw(settings, tracer));
            tracer.x += width * size;
        }
    }
}

/// Whether `text` was broken into `lines` only at spaces.
fn keeps_words_whole(lines: &[String], text: &str) -> bool {
    lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .eq(text.split_whitespace())
}

/// The height of `lines` at size 1.
fn height(lines: &[String]) -> f32 {
    lines.iter().map(|_| LINE_HEIGHT).sum()
}

/// Collects glyph outlines into one path.
struct Tracer {
    /// The outlines so far.
    path: PathBuilder,
    /// Where the next glyph starts.
    x: f32,
    /// The baseline.
    y: f32,
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y + y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y + y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path
            .quad_to(self.x + x1, self.y + y1, self.x + x, self.y + y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (left, base) = (self.x, self.y);
        self.path.cubic_to(
            left + x1,
            base + y1,
            left + x2,
            base + y2,
            left + x,
            base + y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_stays_inside_its_area() {
        let area = Area::new(10.0, -20.0, 100.0, 40.0);
        for text in [
            "Al",
            "Ελένη Таня",
            "李明 🐢",
            &"W".repeat(100),
            &"several words ".repeat(15),
        ] {
            let bounds = Font::bold(14.0).outline(text, area).unwrap().bounds();
            assert!(
                bounds.left() >= -40.5 && bounds.right() <= 60.5,
                "{text}: {bounds:?}"
            );
            assert!(
                bounds.top() >= -40.0 && bounds.bottom() <= 0.0,
                "{text}: {bounds:?}"
            );
        }
    }

    #[test]
    fn lines_break_at_spaces_where_they_can() {
        let face = Face(FontRef::new(dejavu::sans::regular()).unwrap());
        let room = face.width("00 00") + 0.01;
        assert_eq!(
            face.wrap("11 22 33 4444444", room),
            ["11 22", "33", "4444", "444"]
        );
    }

    #[test]
    fn blank_text_has_no_outline() {
        assert!(
            Font::regular(12.0)
                .outline("", Area::new(0.0, 0.0, 9.0, 9.0))
                .is_none()
        );
    }
}
