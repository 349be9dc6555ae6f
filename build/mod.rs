//! Finds the built client, and writes the table of its files that `src/client.rs` includes.

mod files;
mod npm;

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

type Result<T> = std::result::Result<T, String>;

pub fn embed() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo has not set OUT_DIR")?);
    let built = built_client(&out)?;
    if !built.join("index.html").is_file() {
        return Err(format!("{} is no built browser client: it has no index.html", built.display()));
    }
    files::remove(&out.join("client"))?;
    let mut rows = String::new();
    for name in files::list(&built)? {
        let bytes = files::read(&built.join(&name))?;
        let plain = keep(&out, &format!("client/plain/{name}"), &bytes)?;
        let gzipped = match gzip(&bytes)? {
            // Pictures and sounds are compressed already.
            small if small.len() > bytes.len() / 10 * 9 => "None".to_owned(),
            small => format!("Some({})", keep(&out, &format!("client/gzipped/{name}"), &small)?),
        };
        rows += &format!("ClientFile {{ path: {name:?}, bytes: {plain}, gzipped: {gzipped} }},\n");
    }
    files::write(&out.join("client.rs"), format!("&[\n{rows}]\n").as_bytes())
}

fn built_client(out: &Path) -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=ANYGO_CLIENT");
    let web = Path::new("web");
    let built = match env::var_os("ANYGO_CLIENT").filter(|folder| !folder.is_empty()) {
        Some(folder) => PathBuf::from(folder),
        // In a checkout web/dist may be stale. A package has that folder and no sources.
        None if web.join("package.json").exists() => return npm::build(web, &out.join("web")),
        None => web.join("dist"),
    };
    watch(&built);
    Ok(built)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Writes a file under `out`, and returns the expression for its bytes.
fn keep(out: &Path, name: &str, bytes: &[u8]) -> Result<String> {
    files::write(&out.join(name), bytes)?;
    Ok(format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/", {name:?}))"#))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(|error| format!("cannot compress: {error}"))
}
