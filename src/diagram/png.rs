//! Turning a diagram's SVG into a PNG.

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

/// The most pixels on a side.
const MAX_SIDE: f32 = 4096.0;
/// Pixels for each of the SVG's, which is sharp enough to print.
const SCALE: f32 = 2.0;
/// A diagram larger than this is not enlarged: it has pixels enough, and lines one pixel wide paint far faster.
const LARGE: f32 = 1200.0;
/// OpenType keeps this glyph for the characters that a font lacks.
const MISSING_GLYPH: u32 = 0;
/// The length of a PNG's signature and header.
const HEADER_BYTES: usize = 33;
/// The chunk that follows them in ours, without its checksum.
const SOFTWARE: &[u8] = b"\0\0\0\x0etEXtSoftware\0anygo";

/// A diagram with its text set.
pub struct Picture(usvg::Tree);

impl Picture {
    pub fn new(svg: &str) -> Result<Self> {
        let mut fonts = usvg::fontdb::Database::new();
        // The program carries its own font, so labels look the same everywhere. The machine's fill in other scripts.
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        if !svg.is_ascii() {
            fonts.load_system_fonts();
        }
        let fonts = usvg::FontdbResolver::new(|| fonts);
        let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
        Ok(Self(usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)?))
    }

    /// The first line of text with a character that no font has.
    pub fn text_without_font(&self) -> Option<String> {
        self.0.root().children().iter().find_map(line_without_font)
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let (pixmap, mut bytes) = (self.rasterize()?, Vec::new());
        let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.add_text_chunk("Software".into(), "anygo".into())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixmap.take_demultiplied())?;
        writer.finish()?;
        Ok(bytes)
    }

    fn rasterize(&self) -> Result<tiny_skia::Pixmap> {
        let (width, height) = (self.0.size().width(), self.0.size().height());
        let longest = width.max(height);
        let scale = if longest <= LARGE { SCALE } else { (MAX_SIDE / longest).min(1.0) };
        let pixels = |length: f32| ((length * scale).round() as u32).max(1);
        let mut pixmap = tiny_skia::Pixmap::new(pixels(width), pixels(height)).context("the picture has no area")?;
        resvg::render(&self.0, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(pixmap)
    }
}

/// Whether anygo drew this PNG file.
pub fn is_own(bytes: &[u8]) -> bool {
    bytes.get(HEADER_BYTES..).is_some_and(|chunks| chunks.starts_with(SOFTWARE)) || is_unsigned_diagram(bytes)
}

/// The pictures of anygo 0.1.0 do not name it. They are drawings on white, in the very bytes of tiny-skia's encoder.
fn is_unsigned_diagram(bytes: &[u8]) -> bool {
    // Decoding takes as much memory as the header asks for.
    let fits = |header: &png::Info<'_>| header.width.max(header.height) as f32 <= MAX_SIDE;
    let has_our_size = png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().is_ok_and(fits);
    let Some(Ok(pixmap)) = has_our_size.then(|| tiny_skia::Pixmap::decode_png(bytes)) else { return false };
    let is_white = |pixel: &tiny_skia::PremultipliedColorU8| [pixel.red(), pixel.green(), pixel.blue()] == [255; 3];
    // The outermost pixels may be blended with the void around the page.
    let second_row = pixmap.pixels().chunks(pixmap.width() as usize).nth(1).unwrap_or_default();
    second_row.iter().rev().skip(1).all(is_white)
        && pixmap.pixels().iter().any(|pixel| !is_white(pixel))
        && pixmap.encode_png().is_ok_and(|encoded| encoded == bytes)
}

fn line_without_font(node: &usvg::Node) -> Option<String> {
    match node {
        usvg::Node::Group(group) => group.children().iter().find_map(line_without_font),
        usvg::Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.any(|glyph| glyph.id.0 == MISSING_GLYPH).then(|| text.chunks().iter().map(|c| c.text()).collect())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use anygo_board::Board;
    use anygo_rules::Color;

    use super::*;
    use crate::diagram::{Cell, svg};

    fn picture(spec: &str, cell: Cell, caption: &[String]) -> tiny_skia::Pixmap {
        let svg = svg::draw(&Board::from_spec(spec).unwrap(), |_| cell, None, caption);
        Picture::new(&svg).unwrap().rasterize().unwrap()
    }

    fn darkness(picture: &tiny_skia::Pixmap) -> f64 {
        let grey = |pixel: &tiny_skia::PremultipliedColorU8| {
            0.299 * f64::from(pixel.red()) + 0.587 * f64::from(pixel.green()) + 0.114 * f64::from(pixel.blue())
        };
        picture.pixels().iter().map(|pixel| 1.0 - grey(pixel) / 255.0).sum()
    }

    #[test]
    fn text_shows_without_the_machines_fonts() {
        let with = |caption: &str| darkness(&picture("9", Cell::Empty, &[caption.to_owned()]));
        assert!(with("Move 120") > with("M") + 100.0);
    }

    #[test]
    fn markup_and_control_characters_in_a_caption_stay_text() {
        let with = |caption: &str| darkness(&picture("9", Cell::Empty, &[caption.to_owned()]));
        assert!(with("a</text><b> &c \u{1b}\u{ffff}") > with("a") + 100.0);
    }

    #[test]
    fn the_six_colours_differ_in_grey() {
        let order = [Color::White, Color::Yellow, Color::Green, Color::Red, Color::Blue, Color::Black];
        let greys = order.map(|color| darkness(&picture("3", Cell::Stone(color), &[])));
        let range = greys[5] - greys[0];
        assert!(greys.windows(2).all(|pair| pair[1] - pair[0] > 0.1 * range), "{greys:?}");
    }

    #[test]
    fn a_long_board_is_scaled_down() {
        assert_eq!(picture("52x1x4x2", Cell::Empty, &[]).width(), 4096);
    }
}
