//! Fitting words into a rectangle. `cosmic-text` finds the fonts, joins the letters and breaks the lines.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Align, Attrs, Buffer, CacheKeyFlags, Color, Family, FontSystem, Metrics, Shaping, SwashCache,
    Weight, Wrap,
};
use tiny_skia::Transform;

use super::font::{Font, READABLE};
use crate::window::layout::Area;
use crate::window::palette::Colour;

/// The font that is built into the program. Installed fonts stand in for any letters that it lacks.
const FAMILY: Family = Family::Name("DejaVu Sans");

/// The distance between lines, as a multiple of the size of the text.
const LINE_HEIGHT: f32 = 1.2;
/// How much smaller each try is, when text does not fit.
const SIZE_STEP: f32 = 0.5;
/// How much narrower each try is, when lines are made equally long.
const NARROWING: f32 = 0.96;
/// How far text is shrunk to keep its words whole, as a share of its largest size.
const SHRINK_BEFORE_BREAKING: f32 = 0.7;
/// The size below which text is not shrunk.
const MIN_SIZE: f32 = 4.0;
/// How many texts, or pictures of letters, are kept before all are forgotten.
const MOST_KEPT: usize = 2_000;

/// Lays text out and paints it, and keeps its work for the next frame.
pub struct Typesetter {
    fonts: FontSystem,
    letters: SwashCache,
    /// Each text that has been fitted, by its words and a description of its font and area.
    fitted: HashMap<(String, bool, [u32; 3]), Buffer>,
}

impl Default for Typesetter {
    fn default() -> Self {
        // Of two fonts with one name the first is used, so ours go before the installed ones.
        let mut fonts = Database::new();
        for file in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(Source::Binary(Arc::new(file)));
        }
        fonts.load_system_fonts();
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self {
            fonts: FontSystem::new_with_locale_and_db(language_of(&locale), fonts),
            letters: SwashCache::new(),
            fitted: HashMap::new(),
        }
    }
}

impl Typesetter {
    /// Paints `text` in the middle of `area`, by calling `plot` with each pixel and its colour.
    pub fn paint(
        &mut self,
        (text, font): (&str, Font),
        area: Area,
        colour: Colour,
        to_pixels: Transform,
        mut plot: impl FnMut(i32, i32, Color),
    ) {
        if self.fitted.len().max(self.letters.image_cache.len()) > MOST_KEPT {
            self.fitted.clear();
            self.letters.image_cache.clear();
        }
        let sizes = [font.size, area.width, area.height].map(f32::to_bits);
        let buffer = self
            .fitted
            .entry((text.to_owned(), font.is_bold, sizes))
            .or_insert_with(|| fit(text, font, area, &mut self.fonts));

        let width = buffer.size().0.unwrap_or_default();
        let mut corner =
            tiny_skia::Point::from_xy(area.x - width / 2.0, area.y + height(buffer, font) / 2.0);
        to_pixels.map_point(&mut corner);
        let scale = to_pixels.sx;
        let Colour([red, green, blue]) = colour;
        for line in buffer.layout_runs() {
            let baseline = corner.y + scale * (line.line_y + gaps_above(line.line_i, buffer, font));
            for glyph in line.glyphs {
                let placed = glyph.physical((corner.x, baseline.round()), scale);
                let ink = Color::rgb(red, green, blue);
                self.letters
                    .with_pixels(&mut self.fonts, placed.cache_key, ink, |x, y, colour| {
                        plot(placed.x + x, placed.y + y, colour);
                    });
            }
        }
    }

    /// The size at which `text` is drawn in `area`.
    #[cfg(test)]
    pub fn size(&mut self, text: &str, font: Font, area: Area) -> f32 {
        fit(text, font, area, &mut self.fonts).metrics().font_size
    }
}

/// The language of `locale`, in the form by which `cosmic-text` chooses the shapes of Chinese,
/// Japanese and Korean letters: `ja` for `ja-JP`. Only Chinese keeps its region, as in `zh-TW`.
fn language_of(locale: &str) -> String {
    let mut parts = locale.split('-');
    match (parts.next().unwrap_or_default(), parts.next_back()) {
        ("zh", Some(region)) => format!("zh-{region}"),
        (language, _) => language.to_owned(),
    }
}

/// `text` with each number tied to the word before it, so that no line starts with the 3 of "square 3".
fn with_numbers_tied(text: &str) -> String {
    const NO_BREAK_SPACE: char = '\u{a0}';

    let mut tied = text.to_owned();
    for digit in '0'..='9' {
        tied = tied.replace(&format!(" {digit}"), &format!("{NO_BREAK_SPACE}{digit}"));
    }
    tied
}

/// `text`, laid out as large as will fit `area`.
///
/// Each of its lines starts a paragraph, unless they must be run together to stay large enough to read.
fn fit(text: &str, font: Font, area: Area, fonts: &mut FontSystem) -> Buffer {
    let weight = if font.is_bold {
        Weight::BOLD
    } else {
        Weight::NORMAL
    };
    let attrs = Attrs::new()
        .family(FAMILY)
        .weight(weight)
        .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
    let align = if font.is_prose() {
        Align::Left
    } else {
        Align::Center
    };
    let mut buffer = Buffer::new_empty(Metrics::relative(font.size, LINE_HEIGHT));
    buffer.set_wrap(fonts, Wrap::Word);
    buffer.set_text(
        fonts,
        &with_numbers_tied(text),
        &attrs,
        Shaping::Advanced,
        Some(align),
    );

    let size = shrink_to_fit(&mut buffer, font, area, fonts);
    if size < READABLE && font.size > READABLE && text.contains('\n') {
        return fit(&text.replace('\n', " "), font, area, fonts);
    }
    if !font.is_prose() && buffer.wrap() == Wrap::Word {
        balance(&mut buffer, fonts);
    }
    buffer
}

/// Gives `buffer` the largest size of `font` at which it fits `area`, and returns that size.
fn shrink_to_fit(buffer: &mut Buffer, font: Font, area: Area, fonts: &mut FontSystem) -> f32 {
    let mut size = font.size;
    loop {
        let room = font.inside(area, size);
        buffer.set_metrics_and_size(
            fonts,
            Metrics::relative(size, LINE_HEIGHT),
            Some(room.width),
            None,
        );
        if widest_line(buffer) > room.width && size < font.size * SHRINK_BEFORE_BREAKING {
            buffer.set_wrap(fonts, Wrap::WordOrGlyph);
        }
        let fits = widest_line(buffer) <= room.width && height(buffer, font) <= room.height;
        if fits || size <= MIN_SIZE {
            return size;
        }
        size -= SIZE_STEP;
    }
}

/// Narrows `buffer` for as long as it needs no more lines, so that no word is left alone on the last.
fn balance(buffer: &mut Buffer, fonts: &mut FontSystem) {
    let lines = buffer.layout_runs().count();
    if lines <= buffer.lines.len() {
        return;
    }
    loop {
        let width = buffer.size().0;
        let narrower = widest_line(buffer) * NARROWING;
        buffer.set_size(fonts, Some(narrower), None);
        if buffer.layout_runs().count() > lines || widest_line(buffer) >= narrower {
            buffer.set_size(fonts, width, None);
            return;
        }
    }
}

/// The width of the longest line in `buffer`.
fn widest_line(buffer: &Buffer) -> f32 {
    buffer
        .layout_runs()
        .map(|line| line.line_w)
        .fold(0.0, f32::max)
}

/// The height of all the lines in `buffer`.
fn height(buffer: &Buffer, font: Font) -> f32 {
    buffer.layout_runs().last().map_or(0.0, |last| {
        last.line_top + last.line_height + gaps_above(last.line_i, buffer, font)
    })
}

/// How much room there is between paragraphs, above the `paragraph` that has this place.
#[expect(
    clippy::cast_precision_loss,
    reason = "a text has only a few paragraphs"
)]
fn gaps_above(paragraph: usize, buffer: &Buffer, font: Font) -> f32 {
    paragraph as f32 * font.gap() * buffer.metrics().font_size
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::palette::FOAM;
    use crate::wording::window::drawn;

    /// Room for a short name.
    const AREA: Area = Area::new(0.0, 0.0, 100.0, 40.0);

    /// Each pixel that `text` paints in the middle of [`AREA`], at one pixel to a step.
    fn pixels(typesetter: &mut Typesetter, text: &str) -> Vec<(i32, i32, Color)> {
        let mut pixels = Vec::new();
        let upside_down = Transform::from_scale(1.0, -1.0);
        typesetter.paint(
            (text, Font::LABEL),
            AREA,
            FOAM,
            upside_down,
            |x, y, colour| pixels.push((x, y, colour)),
        );
        pixels.retain(|(.., colour)| colour.a() > 0);
        pixels
    }

    #[test]
    fn any_text_stays_inside_its_area() {
        let mut typesetter = Typesetter::default();
        let long = ["W".repeat(100), "שרה ليلى two ".repeat(15)];
        for text in [
            "Al",
            " Al  ",
            "Ελένη Таня",
            "李明 🐢",
            "one\ntwo",
            &long[0],
            &long[1],
        ] {
            let pixels = pixels(&mut typesetter, text);
            assert!(!pixels.is_empty(), "{text}");
            assert!(
                pixels
                    .iter()
                    .all(|(x, y, _)| x.abs() <= 52 && y.abs() <= 22),
                "{text}"
            );
        }
        assert!(pixels(&mut typesetter, "").is_empty());
    }

    #[test]
    fn no_line_starts_with_a_number_that_belongs_to_the_line_above() {
        let mut fonts = Typesetter::default().fonts;
        for width in 90..300_u16 {
            let area = Area::new(0.0, 0.0, width.into(), 200.0);
            let buffer = fit(
                "You solved all 3. Well done!",
                Font::HEADING,
                area,
                &mut fonts,
            );
            for line in buffer.layout_runs() {
                assert!(
                    !line.text[line.glyphs[0].start..].starts_with('3'),
                    "{width}"
                );
            }
        }
    }

    #[test]
    fn the_built_in_font_is_used_even_if_one_of_its_name_is_installed() {
        let mut fonts = Typesetter::default().fonts;
        for font in [Font::BODY, Font::HEADING] {
            let buffer = fit("A", font, AREA, &mut fonts);
            let used = buffer.layout_runs().next().unwrap().glyphs[0].font_id;
            assert!(matches!(
                fonts.db().face(used).unwrap().source,
                Source::Binary(_)
            ));
        }
    }

    #[test]
    fn a_locale_gives_the_language_that_chooses_the_shapes_of_letters() {
        for (locale, language) in [
            ("ja-JP", "ja"),
            ("ja", "ja"),
            ("ko-KR", "ko"),
            ("zh-TW", "zh-TW"),
            ("zh-Hant-HK", "zh-HK"),
            ("", ""),
        ] {
            assert_eq!(language_of(locale), language);
        }
    }

    #[test]
    fn a_long_name_is_cut_between_whole_letters() {
        for letter in ["🇯🇵", "e\u{301}", "👩\u{200d}🚀"] {
            let whole = letter.repeat(28);
            assert_eq!(drawn(&whole), format!("\u{2068}{whole}\u{2069}"));
            let short = letter.repeat(27);
            assert_eq!(
                drawn(&letter.repeat(29)),
                format!("\u{2068}{short}…\u{2069}")
            );
        }
    }

    #[test]
    fn a_hebrew_name_runs_backwards_and_leaves_its_sentence_in_order() {
        let text = format!("{} won", drawn("שרה"));
        let buffer = fit(&text, Font::BODY, AREA, &mut Typesetter::default().fonts);
        let mut glyphs = buffer.layout_runs().next().unwrap().glyphs.to_vec();
        glyphs.retain(|glyph| glyph.w > 0.0);
        glyphs.sort_by(|one, other| one.x.total_cmp(&other.x));
        let order: String = glyphs
            .iter()
            .filter_map(|glyph| text[glyph.start..].chars().next())
            .collect();
        assert!(
            order.chars().eq(['ה', 'ר', 'ש', ' ', 'w', 'o', 'n']),
            "{order}"
        );
    }

    #[test]
    fn no_mixture_of_scripts_and_accents_does_any_harm() {
        let mut typesetter = Typesetter::default();
        let mut rng = fastrand::Rng::with_seed(1);
        let letters: Vec<_> = "aW 1(.שلَ李ี\u{301}\u{200d}\u{200f}\
            \u{17d2}ស🐢\u{fe0f}\u{378}"
            .chars()
            .collect();
        for _ in 0..300 {
            let length = rng.usize(1..40);
            let name: String = (0..length).filter_map(|_| rng.choice(&letters)).collect();
            for text in [format!("{name}|"), format!("{} wins!", drawn(&name))] {
                assert!(!pixels(&mut typesetter, &text).is_empty(), "{text:?}");
            }
        }
    }

    #[test]
    #[ignore = "needs the Noto fonts and a Chinese one"]
    fn a_name_in_any_script_has_no_missing_letter_and_no_stray_accent() {
        let mut fonts = Typesetter::default().fonts;
        for name in ["ស្រីពេជ្រ", "သင်္ကြန်", "น้ำฝน", "李明", "प्रिया", "شہزاد"]
        {
            let buffer = fit(name, Font::HEADING, AREA, &mut fonts);
            let glyphs = buffer.layout_runs().next().unwrap().glyphs;
            assert!(glyphs.iter().all(|glyph| glyph.glyph_id != 0), "{name}");
            for glyph in glyphs {
                // An accent that has been parted from its letter is drawn on a dotted circle.
                let font = fonts.get_font(glyph.font_id, glyph.font_weight).unwrap();
                assert_ne!(glyph.glyph_id, font.as_swash().charmap().map('◌'), "{name}");
            }
        }
    }

    #[test]
    #[ignore = "needs a font of coloured emoji"]
    fn an_emoji_keeps_its_colours() {
        let pixels = pixels(&mut Typesetter::default(), "🐢");
        assert!(
            pixels
                .iter()
                .any(|(.., colour)| colour.g() > colour.b().saturating_add(60))
        );
    }
}
