//! Modding: what the song list finds in folders.

use std::fs;
use std::path::Path;

use toebeats::bundled;
use toebeats::library::{self, Listing, folders};

use crate::kit::project;

pub fn put(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), contents).unwrap();
}

pub fn chart_with(fields: &str) -> String {
    format!(r#"{{"format": 1, "title": "Mod", {fields} "bpm": 120, "notes": [{{"step": 0, "lane": 0}}]}}"#)
}

fn added(listings: &[Listing]) -> Vec<(&str, bool)> {
    listings[bundled::CHARTS.len()..]
        .iter()
        .map(|listing| (listing.name.as_str(), listing.summary.is_ok()))
        .collect()
}

#[test]
fn charts_are_found_at_any_depth_and_broken_ones_are_listed_among_them() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "a/b/c/deep.JSON", chart_with(r#""audio": "Music\\song.WAV","#));
    put(folder.path(), "a/b/c/music/Song.wav", "sound");
    put(folder.path(), "broken.json", "{");
    put(folder.path(), "lonely.json", chart_with(r#""audio": "gone.ogg","#));
    put(folder.path(), "._resource-fork.json", "\0");
    put(folder.path(), "readme.txt", "hello");
    let listings = folders::scan(&[folder.path().into(), folder.path().join("nowhere")]);
    assert_eq!(added(&listings), [("a/b/c/deep.JSON", true), ("broken.json", false), ("lonely.json", false)]);

    let on_the_site = library::read_index(library::write_index(&listings).as_bytes(), "charts").unwrap();
    let facts = |listings: &[Listing]| {
        listings
            .iter()
            .map(|l| (l.name.clone(), l.origin.clone(), l.sound.clone(), l.summary.clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(facts(&on_the_site), facts(&listings));
}

#[test]
fn a_chart_is_listed_once_however_it_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    put(folder.path(), "one.json", chart_with(""));
    put(folder.path(), "copy/of one.json", chart_with(""));
    put(folder.path(), "broken.json", "");
    let listings = folders::scan(&[folder.path().into(), project("charts/album"), folder.path().join(".")]);
    assert_eq!(added(&listings), [("broken.json", false), ("copy/of one.json", true)]);
}

#[cfg(unix)]
#[test]
fn links_lead_neither_in_circles_nor_to_a_song_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let charts = folder.path().join("charts");
    put(folder.path(), "secret.wav", "sound");
    put(&charts, "thief.json", chart_with(r#""audio": "song.wav","#));
    std::os::unix::fs::symlink("../secret.wav", charts.join("song.wav")).unwrap();
    std::os::unix::fs::symlink(".", charts.join("loop")).unwrap();
    let listings = folders::scan(&[charts]);
    assert_eq!(added(&listings), [("thief.json", false)]);
    assert!(listings.last().unwrap().summary.as_ref().unwrap_err().ends_with("outside the chart's folder"));
}
