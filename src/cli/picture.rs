//! A file for a diagram, as SVG or PNG.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};

use super::output::{Force, Output, has_extension, head};
use super::{Usage, complain};
use crate::diagram::png;

/// No picture that anygo draws is larger.
const MOST_BYTES: u64 = 80 << 20;

pub struct PictureFile {
    output: Output,
    is_png: bool,
}

impl PictureFile {
    /// The name decides the format. For `-` it is SVG.
    pub fn new(path: &Path, force: Force) -> Result<Self> {
        let is_png = has_extension(path, "png");
        if !is_png && !has_extension(path, "svg") && path != Path::new("-") {
            bail!(Usage(format!("{}: the name of a diagram must end in .svg or .png", path.display())));
        }
        let output = Output::new(path, Some(force), "a diagram that anygo drew", |file| match is_png {
            true => {
                let mut bytes = Vec::new();
                file.take(MOST_BYTES).read_to_end(&mut bytes).is_ok() && png::is_own(&bytes)
            }
            false => is_own_svg(&head(file)),
        })?;
        Ok(Self { output, is_png })
    }

    /// Writes the diagram `svg`, which shows `subject`.
    pub fn write(&self, svg: &str, subject: &str) -> Result<()> {
        if !self.is_png {
            return self.output.write(svg.as_bytes());
        }
        let picture = png::Picture::new(svg)?;
        if let Some(text) = picture.text_without_font() {
            let advice = "so boxes stand in; install one, or write SVG";
            complain(format!("{subject}: no font here has all of \"{text}\", {advice}"));
        }
        self.output.write(&picture.to_png()?)
    }
}

/// Boards and thermographs are known by their first lines, which an editor of pictures would rewrite.
fn is_own_svg(head: &str) -> bool {
    let font = "font-family=\"DejaVu Sans, Verdana, sans-serif\"";
    let board = format!("{font} text-anchor=\"middle\" stroke-linecap=\"round\">\n<rect x=");
    let thermograph = format!("{font} font-size=\"14\">\n<title>Thermograph: ");
    let head = head.replace('\r', "");
    head.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" width=")
        && (head.contains(&board) || head.contains(&thermograph))
}
