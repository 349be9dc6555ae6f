//! Finds the built client, and copies it, also in gzip, to the folder that `src/client.rs` embeds.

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
    let embedded = out.join("client");
    files::remove(&embedded)?;
    for name in files::list(&built)? {
        let bytes = files::read(&built.join(&name))?;
        files::write(&embedded.join(&name), &bytes)?;
        let gzipped = gzip(&bytes)?;
        // Pictures and sounds are compressed already.
        if gzipped.len() <= bytes.len() / 10 * 9 {
            files::write(&embedded.join(format!("{name}.gz")), &gzipped)?;
        }
    }
    Ok(())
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

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(|error| format!("cannot compress: {error}"))
}
