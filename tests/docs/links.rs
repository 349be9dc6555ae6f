//! Links, anchors, pictures, and the paths that the pages and the sources name.

use std::fs;
use std::path::{Path, PathBuf};

use crate::assert_none;
use crate::page::{Page, files, pages, root};

const SOURCES: [&str; 10] =
    ["benches", "crates", "examples", "packaging", "scripts", "src", "tests", "training", "web/e2e", "web/src"];

/// The file that a link leads to, if it exists.
fn destination(page: &Page, link: &str) -> Option<PathBuf> {
    match link.split('#').next()? {
        "" => page.path.canonicalize().ok(),
        file => page.path.parent()?.join(file).canonicalize().ok(),
    }
}

fn is_at(page: &Page, file: &Path) -> bool {
    page.path.canonicalize().is_ok_and(|path| path == file)
}

fn broken_links(page: &Page, pages: &[Page]) -> Vec<String> {
    let is_whole = |link: &str| match (destination(page, link), link.split_once('#')) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some(file), Some((_, anchor))) => {
            pages.iter().any(|other| is_at(other, &file) && other.anchors.iter().any(|known| known == anchor))
        }
    };
    // Other sites are not asked, so that the tests need no network.
    let broken = page.links.iter().filter(|link| !link.starts_with("https://") && !is_whole(link));
    broken.map(|link| page.fault(&format!("{link} leads nowhere"))).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let pages = pages();
    assert_none(pages.iter().flat_map(|page| broken_links(page, &pages)));
}

#[test]
fn a_missing_page_anchor_or_picture_is_noticed() {
    let markdown = "[a](gone.md) [b](README.md#gone) [c](#gone) ![d](gone.png) [e](README.md#credit-and-licence)";
    assert_eq!(broken_links(&Page::parse(&root().join("README.md"), markdown), &pages()).len(), 4);
}

#[test]
fn the_index_lists_every_page_and_every_picture_is_shown() {
    let pages = pages();
    let linked = |page: &Page| page.links.iter().filter_map(|link| destination(page, link)).collect::<Vec<_>>();
    let index = pages.iter().find(|page| page.path.ends_with("docs/README.md")).expect("an index");
    let (listed, shown) = (linked(index), pages.iter().flat_map(linked).collect::<Vec<_>>());
    let is_lost = |file: &PathBuf| {
        let whole = file.canonicalize().expect("the file exists");
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("md") => *file != index.path && !listed.contains(&whole),
            Some("svg" | "png" | "webp") => !shown.contains(&whole),
            _ => false,
        }
    };
    assert_none(files("docs").filter(is_lost).map(|file| format!("nothing leads to {}", file.display())));
}

#[test]
fn the_sources_that_the_pages_name_exist() {
    let is_gone = |code: &&String| {
        let is_source = SOURCES.iter().any(|folder| code.starts_with(&format!("{folder}/")));
        is_source && !code.contains([' ', '*']) && !root().join(code).exists()
    };
    let faults = |page: &Page| -> Vec<String> {
        page.code.iter().filter(is_gone).map(|code| page.fault(&format!("there is no {code}"))).collect()
    };
    assert_none(pages().iter().flat_map(faults));
}

#[test]
fn the_pages_that_the_sources_name_exist() {
    let mut faults = Vec::new();
    for file in SOURCES.into_iter().flat_map(files).filter(|file| !file.starts_with(root().join("tests/docs"))) {
        let text = String::from_utf8_lossy(&fs::read(&file).expect("a readable file")).into_owned();
        let words = text.split(|sign: char| !sign.is_alphanumeric() && !"/-._".contains(sign));
        let named = words.filter_map(|word| Some(word[word.find("docs/")?..].trim_end_matches('.')));
        let gone = named.filter(|page| page.ends_with(".md") && !root().join(page).exists());
        faults.extend(gone.map(|page| format!("{}: there is no {page}", file.display())));
    }
    assert_none(faults);
}
