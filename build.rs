//! Bakes `assets/` and the album into the build's output folder. The work is in `bake/`.

#[path = "bake/mod.rs"]
mod bake;

#[path = "src/art"]
#[allow(dead_code, reason = "the game uses the rest")]
mod art {
    pub mod font;
    pub mod page;
    pub mod pose;
}
#[path = "src/json/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the game uses the rest")]
mod json;

use std::env;
use std::path::PathBuf;

fn main() {
    for input in ["assets", "charts/album"] {
        println!("cargo::rerun-if-changed={input}");
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // quad-snd declares its JavaScript functions without naming their module.
        println!("cargo::rustc-link-arg=--import-undefined");
    }
    let folder = |name| PathBuf::from(env::var_os(name).expect("cargo sets this"));
    if let Err(error) = bake::all(&folder("CARGO_MANIFEST_DIR"), &folder("OUT_DIR")) {
        println!("cargo::error={error}");
    }
}
