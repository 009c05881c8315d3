//! Finding a font for each letter, and joining and ordering the letters of a line.

use std::collections::HashMap;

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Direction, Font, GlyphId, ShapeOptions, ShaperFont};
use read_fonts::{FontRef, TableProvider};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::name::is_visible;

/// One glyph of a line of text of size 1.
pub struct Glyph {
    /// Where its letter starts in the text, in bytes.
    pub start: usize,
    pub width: f32,
    /// Its outline, unless it is blank.
    pub outline: Option<Path>,
}

/// The embedded fonts, and any installed ones that have had to stand in for them.
pub struct Fonts {
    /// The regular, the bold, then the stand-ins.
    loaded: Vec<Font>,
    /// The installed fonts. They are listed only once a letter is missing, as that takes time.
    installed: Option<fontdb::Database>,
    /// Which of the loaded fonts stands in for each missing letter, if any has it.
    stand_ins: HashMap<char, Option<usize>>,
    outlines: HashMap<(usize, u32), Option<Path>>,
}

impl Default for Fonts {
    fn default() -> Self {
        let embedded = [dejavu::sans::regular(), dejavu::sans::bold()];
        Self {
            loaded: embedded
                .into_iter()
                .filter_map(|file| Font::new(file, 0))
                .collect(),
            installed: None,
            stand_ins: HashMap::new(),
            outlines: HashMap::new(),
        }
    }
}

impl Fonts {
    /// The glyphs of `line` from left to right, whichever way its words are read.
    pub fn glyphs(&mut self, line: &str, is_bold: bool) -> Vec<Glyph> {
        if line.is_empty() {
            return Vec::new();
        }
        let (levels, runs) =
            ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
        let mut glyphs = Vec::new();
        for run in runs {
            let is_backwards = levels[run.start].is_rtl();
            let letters = self.fonts_for(&line[run.clone()], is_bold);
            let mut stretches: Vec<_> = letters.chunk_by(|one, next| one.0 == next.0).collect();
            if is_backwards {
                stretches.reverse();
            }
            for stretch in stretches {
                let text: String = stretch.iter().map(|&(.., letter)| letter).collect();
                let (font, start, _) = stretch[0];
                glyphs.extend(self.shape(font, &text, run.start + start, is_backwards));
            }
        }
        glyphs
    }

    /// Each letter of `text`, after the font for it and where it starts.
    fn fonts_for(&mut self, text: &str, is_bold: bool) -> Vec<(usize, usize, char)> {
        let (own, mut font) = (usize::from(is_bold), usize::from(is_bold));
        let choose = |(start, letter): (usize, char)| {
            if letter == ' ' || is_visible(letter) && has_letter(&self.loaded[own], letter) {
                font = own;
            } else if is_visible(letter) {
                font = self.stand_in(letter).unwrap_or(own);
            }
            // A joiner stays in the font of the letter before it.
            (font, start, letter)
        };
        text.char_indices().map(choose).collect()
    }

    /// Which font has `letter`, after loading an installed one if need be.
    fn stand_in(&mut self, letter: char) -> Option<usize> {
        if !self.stand_ins.contains_key(&letter) {
            let found = self.loaded.iter().position(|font| has_letter(font, letter));
            let found = found.or_else(|| self.load_font_with(letter));
            self.stand_ins.insert(letter, found);
        }
        self.stand_ins[&letter]
    }

    /// Loads the plainest installed font that has `letter`, and returns its place.
    fn load_font_with(&mut self, letter: char) -> Option<usize> {
        let installed = self.installed.get_or_insert_with(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| {
            let from_regular = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
            (
                face.style != fontdb::Style::Normal,
                from_regular,
                face.monospaced,
                &face.post_script_name,
            )
        });
        let open = |file: &[u8], index| {
            // Look before copying, as there may be hundreds of large files.
            FontRef::from_index(file, index)
                .ok()?
                .cmap()
                .ok()?
                .map_codepoint(letter)?;
            Font::new(file.to_vec(), index).filter(|font| has_letter(font, letter))
        };
        let font = faces
            .into_iter()
            .find_map(|face| installed.with_face_data(face.id, open)?)?;
        self.loaded.push(font);
        Some(self.loaded.len() - 1)
    }

    /// The glyphs for `text`, which is all in one font and direction and begins at `start`.
    #[expect(clippy::cast_precision_loss, reason = "a font's units fit in 16 bits")]
    fn shape(&mut self, place: usize, text: &str, start: usize, is_backwards: bool) -> Vec<Glyph> {
        let (font, mut buffer) = (&self.loaded[place], Buffer::new());
        buffer.push_str(text);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }
        let unit = 1.0 / f32::from(font.units_per_em());
        let shaped = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = shaped.map(|(glyph, at)| {
            let outline = self.outlines.entry((place, glyph.glyph_id));
            let outline = outline.or_insert_with(|| trace(font, GlyphId::new(glyph.glyph_id)));
            let placed = Transform::from_scale(unit, unit)
                .pre_translate(at.x_offset as f32, at.y_offset as f32);
            Glyph {
                start: start + glyph.cluster as usize,
                width: at.x_advance as f32 * unit,
                outline: outline
                    .clone()
                    .and_then(|outline| outline.transform(placed)),
            }
        });
        glyphs.collect()
    }
}

/// Whether `font` has an outline for `letter`. A font of coloured pictures has none.
fn has_letter(font: &Font, letter: char) -> bool {
    let glyph = font.charmap().map_unicode(letter);
    glyph.is_some_and(|glyph| letter.is_ascii() || trace(font, glyph).is_some())
}

/// The outline of `glyph`, in the units of `font`.
fn trace(font: &Font, glyph: GlyphId) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    let outline = font.outline_glyphs().get(glyph)?;
    outline
        .draw(&DrawOptions::new(), DrawMemory::default(), &mut tracer)
        .ok()?;
    tracer.0.finish()
}

/// Passes a font's outline on to the rasteriser.
struct Tracer(PathBuilder);

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_runs_from_right_to_left_inside_an_english_line() {
        let glyphs = Fonts::default().glyphs("a שרה b", true);
        assert!(
            glyphs
                .iter()
                .map(|glyph| glyph.start)
                .eq([0, 1, 6, 4, 2, 8, 9])
        );
    }

    #[test]
    fn arabic_letters_join() {
        let width = |text| {
            Fonts::default()
                .glyphs(text, true)
                .iter()
                .map(|glyph| glyph.width)
                .sum::<f32>()
        };
        assert!(width("ببب") < 0.7 * 3.0 * width("ب"));
    }

    #[test]
    fn installed_fonts_are_listed_only_for_a_missing_letter() {
        let mut fonts = Fonts::default();
        fonts.glyphs("Tania, \u{2068}Таня\u{2069} שרה ليلى ← …", true);
        assert!(fonts.installed.is_none());
    }

    #[test]
    #[ignore = "needs an installed Chinese font"]
    fn an_installed_font_stands_in_for_chinese() {
        let glyphs = Fonts::default().glyphs("李明", true);
        assert!(glyphs[0].outline.is_some() && glyphs[0].outline != glyphs[1].outline);
    }
}
