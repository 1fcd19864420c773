//! Turns the project's sources of art, songs and charts into what the game embeds.

#[path = "../src/art/font.rs"]
#[allow(dead_code, reason = "the game uses the reading half")]
pub mod font;
mod letters;
#[path = "../src/art/page.rs"]
#[allow(dead_code, reason = "the game uses the reading half")]
pub mod page;
pub mod raster;

use std::fmt::{Display, Write};
use std::fs;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, String>;

pub fn all(project: &Path, out: &Path) -> Result<()> {
    let mut constants = String::new();
    let mut count = 0;
    for name in ["title", "round"] {
        let mut pictures = Vec::new();
        for path in files(&project.join("assets/sprites").join(name), "svg") {
            let svg = fs::read_to_string(&path).map_err(about(&path))?;
            pictures.push(raster::picture(count, &svg).map_err(about(&path))?);
            let constant = stem(&path).to_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let _ = writeln!(constants, "pub const {constant}: Sprite = Sprite({count});");
            count += 1;
        }
        write(&out.join(format!("{name}.page")), page::encode(&pictures))?;
    }
    write(&out.join("sprites.rs"), format!("{constants}pub const COUNT: usize = {count};\n"))?;

    for name in ["basic", "extended"] {
        let path = project.join(format!("assets/fonts/nunito-{name}.ttf"));
        let letters = letters::letters(&fs::read(&path).map_err(about(&path))?).map_err(about(&path))?;
        write(&out.join(format!("{name}.font")), font::encode(&letters))?;
    }

    let songs = files(&project.join("assets/songs"), "song");
    let ids: Vec<String> = songs.iter().map(|path| stem(path)).collect();
    // Only a bundled song's own folder, so that a modder's charts stay out of the binary.
    let charts = ids.iter().flat_map(|id| {
        let charts = files(&project.join("charts/album").join(id), "json");
        charts.into_iter().map(move |path| (format!("album/{id}/{}", file_name(&path)), path))
    });
    let assets = [out.join("round.page"), out.join("extended.font")];
    let tables = [
        format!("pub static SONG_IDS: &[&str] = &{ids:?};\n"),
        table("SONGS", ids.iter().cloned().zip(songs)),
        table("CHARTS", charts),
        table("ASSETS", assets.into_iter().map(|path| (file_name(&path), path))),
    ];
    write(&out.join("bundled.rs"), tables.concat())
}

/// The files of one kind in a folder, by name. Hidden ones are left out.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    let wanted = |path: &PathBuf| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    let paths = entries.map(walkdir::DirEntry::into_path).filter(wanted);
    paths.filter(|path| path.is_file() && !file_name(path).starts_with('.')).collect()
}

pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).map_err(about(path))
}

fn table(name: &str, entries: impl Iterator<Item = (String, PathBuf)>) -> String {
    let rows: Vec<String> =
        entries.map(|(key, path)| format!("({key:?}, include_bytes!({path:?}))")).collect();
    format!("pub static {name}: &[(&str, &[u8])] = &[{}];\n", rows.join(",\n"))
}
