//! Writes all of the site but its wasm modules. `scripts/build-web` runs it, with `cargo metadata` as its input.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use toebeats::bundled;
use toebeats::chart::{self, Music};
use toebeats::json::{self, Field};
use toebeats::library::{self, Listing, SITE_FOLDER, SITE_INDEX, Source, folders};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OUR_SCRIPTS: [&str; 10] =
    ["speaker", "input", "pads", "fields", "screen", "storage", "files", "songs", "jobs", "plugin"];
const COPIED: [&str; 4] = ["web/index.html", "web/worker.js", "assets/icon.svg", "assets/fonts/OFL.txt"];

fn main() -> Result<()> {
    let site = PathBuf::from(env::args_os().nth(1).ok_or("usage: cargo metadata | pack_site FOLDER")?);
    write(&site.join("toebeats.js"), script(&io::read_to_string(io::stdin())?)?.as_bytes())?;
    for path in COPIED.map(Path::new) {
        write(&site.join(path.file_name().unwrap_or_default()), &fs::read(path)?)?;
    }
    for (name, bytes) in bundled::ASSETS {
        write(&site.join("assets").join(name), bytes)?;
    }

    let mut listings = folders::scan(&[SITE_FOLDER.into()]);
    for listing in &mut listings {
        if listing.summary.is_ok()
            && let Err(error) = copy_chart(listing, &site.join(SITE_FOLDER))
        {
            listing.summary = Err(error.to_string());
        }
        if let Err(error) = &listing.summary {
            eprintln!("{SITE_FOLDER}/{}: warning: listed as broken: {error}", listing.name);
        }
    }
    write(&site.join(SITE_INDEX), library::write_index(&listings).as_bytes())
}

/// The loaders of the pinned miniquad and quad-snd, then our plugin, without comment lines and indents.
fn script(metadata: &str) -> Result<String> {
    let metadata = json::read(metadata.as_bytes())?;
    let root = Field::root(&metadata);
    let packages = root.object()?.required("packages")?;
    let mut paths = Vec::new();
    for (name, file) in [("miniquad", "js/gl.js"), ("quad-snd", "js/audio.js")] {
        let manifest = packages.items(usize::MAX)?.find_map(|package| {
            let package = package.object().ok()?;
            (package.text("name").ok()?? == name)
                .then_some(PathBuf::from(package.text("manifest_path").ok()??))
        });
        paths.push(manifest.ok_or(format!("cargo metadata does not list {name}"))?.with_file_name(file));
    }
    let mut script =
        String::from("// Holds miniquad's gl.js and quad-snd's audio.js, both MIT or Apache-2.0.\n");
    for path in paths.into_iter().chain(OUR_SCRIPTS.map(|name| format!("web/{name}.js").into())) {
        let is_comment = |line: &str| {
            let whole_block =
                line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
            line.starts_with("//") || line.starts_with("* ") || line == "*/" || whole_block
        };
        for line in fs::read_to_string(path)?
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !is_comment(line))
        {
            script.extend([line, "\n"]);
        }
    }
    Ok(script)
}

fn copy_chart(listing: &Listing, folder: &Path) -> Result<()> {
    let copy = folder.join(&listing.name);
    let path = match &listing.source {
        Source::Bundled(name) => {
            return write(&copy, bundled::find(bundled::CHARTS, name).unwrap_or_default());
        }
        Source::File(path) => path,
    };
    let bytes = folders::read_file(path)?;
    let chart = chart::read(&bytes)?.chart;
    // Under the name that the chart spells, since a web server minds letter case.
    if let (Music::File(name), Some(song)) = (&chart.music, folders::song_file(path, &chart.music)?) {
        write(&copy.with_file_name(name), &fs::read(song)?)?;
    }
    write(&copy, &bytes)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, bytes)?)
}
