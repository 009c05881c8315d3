//! Finding a font for each word, and joining and ordering the letters of a line.

use std::collections::HashMap;

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Direction, Font, GlyphId, Script, ShapeOptions, ShaperFont};
use read_fonts::{FontRef, TableProvider};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use crate::name::visible;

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
    /// Which of the loaded fonts stands in for each word with a missing letter, if any can.
    stand_ins: HashMap<String, Option<usize>>,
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
            let mut words = words_in(&line[run.clone()]);
            if is_backwards {
                words.reverse();
            }
            for (start, word) in words {
                let font = self.font_for(word, is_bold);
                glyphs.extend(self.shape(font, word, run.start + start, is_backwards));
            }
        }
        glyphs
    }

    /// The place of the one font that is to draw `word`. Letters from two fonts would not join.
    fn font_for(&mut self, word: &str, is_bold: bool) -> usize {
        let own = usize::from(is_bold);
        if has_word(&self.loaded[own], word) {
            return own;
        }
        if !self.stand_ins.contains_key(word) {
            let found = self.loaded.iter().position(|font| has_word(font, word));
            let found = found.or_else(|| self.load_font_with(word));
            self.stand_ins.insert(word.to_owned(), found);
        }
        // If no font has it all, as with an unusual accent, its first letter decides.
        let first = word
            .chars()
            .next()
            .map(String::from)
            .filter(|first| first != word);
        self.stand_ins[word]
            .unwrap_or_else(|| first.map_or(own, |first| self.font_for(&first, is_bold)))
    }

    /// Loads the plainest installed font that has all of `word`, and returns its place.
    fn load_font_with(&mut self, word: &str) -> Option<usize> {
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
            let font = FontRef::from_index(file, index).ok()?;
            let letters = font.cmap().ok()?;
            let is_likely = visible(word).all(|letter| letters.map_codepoint(letter).is_some());
            if !is_likely || is_last_resort(&font) {
                return None;
            }
            Font::new(file.to_vec(), index).filter(|font| has_word(font, word))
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
        let font = &self.loaded[place];
        let mut buffer = Buffer::new();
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

/// The words of `text` and what is between them, each in one script, with where each starts.
fn words_in(text: &str) -> Vec<(usize, &str)> {
    if text.is_ascii() {
        // It has one font and one script anyway, and is much quicker to shape in one piece.
        return vec![(0, text)];
    }
    let mut words = Vec::new();
    for (start, word) in text.split_word_bound_indices() {
        let mut from = 0;
        let mut script = None;
        for (place, next) in word
            .char_indices()
            .filter_map(|(place, letter)| Some((place, script_of(letter)?)))
        {
            if script.replace(next).is_some_and(|last| last != next) {
                words.push((start + from, &word[from..place]));
                from = place;
            }
        }
        words.push((start + from, &word[from..]));
    }
    words
}

/// The script that `letter` belongs to. Digits, accents and punctuation have none.
fn script_of(letter: char) -> Option<Script> {
    if letter.is_ascii() {
        return letter.is_alphabetic().then_some(Script::LATIN);
    }
    let mut buffer = Buffer::new();
    buffer.push(letter.into(), 0);
    buffer.guess_segment_properties();
    buffer.script()
}

/// Whether `font` has an outline for each letter of `word`. A font of coloured pictures has none.
fn has_word(font: &Font, word: &str) -> bool {
    visible(word).all(|letter| {
        let glyph = font.charmap().map_unicode(letter);
        glyph.is_some_and(|glyph| letter.is_ascii() || trace(font, glyph).is_some())
    })
}

/// Whether `font` claims every letter but draws only placeholders, as macOS's `LastResort` does.
fn is_last_resort(font: &FontRef) -> bool {
    const UNASSIGNED: [char; 2] = ['\u{378}', '\u{530}'];
    font.cmap().is_ok_and(|letters| {
        UNASSIGNED
            .iter()
            .all(|&none| letters.map_codepoint(none).is_some())
    })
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
    fn a_word_has_one_font_and_one_script() {
        let words: Vec<_> = words_in("Samराम, شہزاد e\u{301}")
            .into_iter()
            .map(|(_, word)| word)
            .collect();
        assert_eq!(words, ["Sam", "राम", ",", " ", "شہزاد", " ", "e\u{301}"]);
    }

    #[test]
    #[ignore = "needs an installed Urdu font"]
    fn urdu_is_drawn_in_a_font_that_has_all_of_it() {
        let mut fonts = Fonts::default();
        let name = "شہزاد";
        assert!(!has_word(&fonts.loaded[1], name));
        let font = fonts.font_for(name, true);
        assert!(has_word(&fonts.loaded[font], name));
    }

    #[test]
    fn a_font_that_claims_every_letter_is_a_last_resort() {
        // A font with only a character map, in which one range covers all of Unicode.
        let fields: [u32; 17] = [
            0x1_0000,
            0x1_0010,
            0,
            u32::from_be_bytes(*b"cmap"),
            0,
            28,
            40,
            1,
            0x3_000A,
            12,
            0xD_0000,
            28,
            0,
            1,
            0,
            0x10_FFFF,
            1,
        ];
        let file = fields.map(u32::to_be_bytes);
        assert!(is_last_resort(&FontRef::new(file.as_flattened()).unwrap()));
        assert!(!is_last_resort(
            &FontRef::new(dejavu::sans::regular()).unwrap()
        ));
    }

    #[test]
    fn installed_fonts_are_listed_only_for_a_missing_letter() {
        let mut fonts = Fonts::default();
        fonts.glyphs("Tania, \u{2068}Таня\u{2069} שרה ليلى ← … ✔ ↺ ★", true);
        assert!(fonts.installed.is_none());
    }

    #[test]
    #[ignore = "needs an installed Chinese font"]
    fn an_installed_font_stands_in_for_chinese() {
        let glyphs = Fonts::default().glyphs("李明", true);
        assert!(glyphs[0].outline.is_some() && glyphs[0].outline != glyphs[1].outline);
    }
}
