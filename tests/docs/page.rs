//! Reads the Markdown pages.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files at any depth in this folder of the repository.
pub fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root().join(folder)).sort_by_file_name().into_iter();
    entries.map(|entry| entry.expect("a readable folder").into_path()).filter(|path| path.is_file())
}

/// The manual, and the pages at the top of the repository.
pub fn pages() -> Vec<Page> {
    let top = fs::read_dir(root()).expect("the repository").map(|entry| entry.expect("an entry").path());
    let paths = top.chain(files("docs")).filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| Page::parse(&path, &fs::read_to_string(&path).expect("a page in UTF-8"))).collect()
}

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    pub anchors: Vec<String>,
    /// Where its links and pictures lead.
    pub links: Vec<String>,
    /// What it has between backticks.
    pub code: Vec<String>,
    pub blocks: Vec<Block>,
}

/// A fenced block of code.
pub struct Block {
    /// The words after the opening fence.
    pub kind: String,
    pub text: String,
}

impl Page {
    pub fn parse(path: &Path, markdown: &str) -> Self {
        let mut page = Self { path: path.to_owned(), ..Self::default() };
        let (mut kind, mut text) = (String::new(), String::new());
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                    kind = words.to_string();
                    text.clear();
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.push(Block { kind: kind.clone(), text: text.clone() }),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Text(words) => text += &words,
                Event::Code(code) => {
                    text += &code;
                    page.code.push(code.to_string());
                }
                _ => {}
            }
        }
        page
    }

    pub fn fault(&self, what: &str) -> String {
        format!("{}: {what}", self.path.strip_prefix(root()).unwrap_or(&self.path).display())
    }
}

/// The name that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |sign: &char| sign.is_alphanumeric() || "-_".contains(*sign);
    heading.to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
}
