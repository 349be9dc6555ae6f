//! Puts the browser client into the program. The library alone needs none of this.

#[cfg(feature = "cli")]
#[path = "build/mod.rs"]
mod client;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cli")]
    if let Err(cause) = client::embed() {
        cause.lines().for_each(|line| println!("cargo::error={line}"));
    }
}
