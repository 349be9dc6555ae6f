//! Turning a diagram's SVG into a PNG.

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

/// The most pixels on a side.
const MAX_SIDE: f32 = 4096.0;
/// Pixels for each of the SVG's, which is sharp enough to print.
const SCALE: f32 = 2.0;
/// A diagram larger than this is not enlarged: it has pixels enough, and lines one pixel wide paint far faster.
const LARGE: f32 = 1200.0;

/// The bytes of a PNG file that shows `svg`.
pub fn from_svg(svg: &str) -> Result<Vec<u8>> {
    Ok(rasterize(svg)?.encode_png()?)
}

fn rasterize(svg: &str) -> Result<tiny_skia::Pixmap> {
    let mut fonts = usvg::fontdb::Database::new();
    // The program carries its own font, so labels look the same everywhere. The machine's fill in other scripts.
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    if !svg.is_ascii() {
        fonts.load_system_fonts();
    }
    let fonts = usvg::FontdbResolver::new(|| fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let longest = width.max(height);
    let scale = if longest <= LARGE { SCALE } else { (MAX_SIDE / longest).min(1.0) };
    let pixels = |length: f32| ((length * scale).round() as u32).max(1);
    let mut pixmap = tiny_skia::Pixmap::new(pixels(width), pixels(height)).context("the picture has no area")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

#[cfg(test)]
mod tests {
    use anygo_board::Board;
    use anygo_rules::Color;

    use super::*;
    use crate::diagram::{Cell, svg};

    fn picture(spec: &str, cell: Cell, caption: &[String]) -> tiny_skia::Pixmap {
        rasterize(&svg::draw(&Board::from_spec(spec).unwrap(), |_| cell, None, caption)).unwrap()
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
