//! An SVG page, measured in stone widths with y up, as a board's layout is.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Pixels in a stone's width.
const UNIT: f64 = 30.0;
/// An element for each line would bloat the file, and one for all is slow to paint where many lines cross.
const LINES_PER_PATH: usize = 32;
const CAPTION_SIZE: f64 = 0.44;
const CAPTION_LEADING: f64 = 0.64;
/// A generous width for one terminal column of text, as a share of the text's size.
pub const LETTER_WIDTH: f64 = 0.62;

pub type PagePosition = [f64; 2];

pub struct Page {
    body: String,
    /// The size of the drawing, without its margin and its caption.
    size: PagePosition,
    margin: f64,
}

fn pixels(length: f64) -> f64 {
    (length * UNIT * 10.0).round() / 10.0 + 0.0
}

impl Page {
    pub fn new(size: PagePosition, margin: f64) -> Self {
        Self { body: String::new(), size, margin }
    }

    fn at(&self, [x, y]: PagePosition) -> PagePosition {
        [pixels(x), pixels(self.size[1] - y)]
    }

    /// Draws these lines, with these attributes.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = impl AsRef<[PagePosition]>>, attributes: &str) {
        let step = |(index, &place): (usize, &PagePosition)| {
            let [x, y] = self.at(place);
            format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })
        };
        let paths: Vec<String> =
            lines.into_iter().map(|line| line.as_ref().iter().enumerate().map(step).collect()).collect();
        for batch in paths.chunks(LINES_PER_PATH) {
            self.body += &format!("<path d=\"{}\" fill=\"none\" {attributes}/>\n", batch.concat());
        }
    }

    pub fn circle(&mut self, centre: PagePosition, radius: f64, attributes: &str) {
        let [x, y] = self.at(centre);
        self.body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" {attributes}/>\n", pixels(radius));
    }

    pub fn square(&mut self, centre: PagePosition, side: f64, attributes: &str) {
        let ([x, y], side) = (self.at([centre[0] - side / 2.0, centre[1] + side / 2.0]), pixels(side));
        self.body += &format!("<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" {attributes}/>\n");
    }

    pub fn text(&mut self, centre: PagePosition, size: f64, fill: &str, text: &str) {
        // Not every program that shows SVG can centre text vertically, so the baseline is set by hand.
        let ([x, y], size) = (self.at([centre[0], centre[1] - 0.36 * size]), pixels(size));
        let text = escaped(text);
        self.body += &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\">{text}</text>\n");
    }

    /// The whole document, with each paragraph of the caption broken to the page's width.
    pub fn finish(mut self, caption: &[String]) -> String {
        let text_width = |text: &String| text.width() as f64 * LETTER_WIDTH * CAPTION_SIZE + 1.0;
        let widest = caption.iter().map(text_width).fold(0.0, f64::max);
        let width = (self.size[0] + 2.0 * self.margin).max(widest.min(11.0));
        let columns = ((width - 1.0) / (LETTER_WIDTH * CAPTION_SIZE)).round() as usize;
        let mut bottom = -self.margin;
        for line in caption.iter().flat_map(|paragraph| broken(paragraph, columns)) {
            self.text([self.size[0] / 2.0, bottom - 0.1], CAPTION_SIZE, "#000", &line);
            bottom -= CAPTION_LEADING;
        }
        let [left, top] = self.at([(self.size[0] - width) / 2.0, self.size[1] + self.margin]).map(f64::floor);
        let [width, height] = [width, self.size[1] + self.margin - bottom].map(|length| pixels(length).ceil());
        let size = format!("width=\"{width}\" height=\"{height}\"");
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"{left} {top} {width} {height}\" \
             font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">\n\
             <rect x=\"{left}\" y=\"{top}\" {size} fill=\"#fff\"/>\n{}</svg>\n",
            self.body
        )
    }
}

/// Lines of at most `columns`, broken at spaces where there are any.
fn broken(paragraph: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in paragraph.split_whitespace() {
        let mut line = lines.pop().unwrap_or_default();
        if line.width() + 1 + word.width() > columns && !line.is_empty() {
            lines.push(std::mem::take(&mut line));
        } else if !line.is_empty() {
            line.push(' ');
        }
        for letter in word.chars() {
            if line.width() + letter.width().unwrap_or(0) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
        lines.push(line);
    }
    lines
}

/// Text as XML holds it. What XML forbids even when escaped becomes the replacement character.
fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
