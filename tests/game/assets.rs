//! The build's reading of `assets/`, as a modder meets it.

use std::fs;
use std::path::Path;

use crate::bake::{self, offsets::top_of_head};
use crate::kit::project;

#[test]
fn a_whisker_an_ear_a_tail_or_a_stray_pixel_is_not_the_top_of_the_head() {
    let head = |x, y| (70..220).contains(&x) && y >= 60;
    let whisker = |x: i32, y| y == 10 + x / 8;
    let ears = |x: i32, y: i32| (20..60).contains(&y) && [95, 195].iter().any(|tip| (x - tip).abs() < y - 20);
    let tail = |x, _| (250..280).contains(&x);
    let cat = |x, y| head(x, y) || whisker(x, y) || ears(x, y) || tail(x, y) || (x, y) == (144, 0);
    assert_eq!(top_of_head(0..288, cat), Some([145, 60]));
    assert_eq!(top_of_head(0..288, tail), None);
    let curls = |x, y| cat(x, y) || ((58..60).contains(&y) && (70..175).contains(&x));
    assert_eq!(top_of_head(0..288, curls), Some([145, 58]));
}

/// The assets, with few enough drawings to bake quickly.
fn few_assets() -> tempfile::TempDir {
    let (copy, assets) = (tempfile::tempdir().unwrap(), project("assets"));
    let kept = ["tabby", "crown", "specs", "bell", "yarn", "rooftop", "slow-blink"];
    for entry in walkdir::WalkDir::new(&assets).into_iter().flatten() {
        let (path, to) = (entry.path(), copy.path().join(entry.path().strip_prefix(&assets).unwrap()));
        let is_multiplied = entry.depth() == 3 && !path.starts_with(assets.join("sprites"))
            || path.starts_with(assets.join("jackets"));
        if path.is_dir() {
            fs::create_dir_all(to).unwrap();
        } else if !is_multiplied || kept.iter().any(|name| path.file_stem().unwrap() == *name) {
            fs::copy(path, to).unwrap();
        }
    }
    let member = r#"{"breed": "tabby", "coat": "cream", "wears": {"crown": "gold"}}"#;
    fs::write(copy.path().join("cats/band.json"), format!("[{}]", [member; 3].join(","))).unwrap();
    copy
}

fn catalogue_with(assets: &Path, file: &str, edit: impl Fn(&str) -> String) -> Result<String, String> {
    let text = fs::read_to_string(assets.join(file)).unwrap();
    assert_ne!(edit(&text), text);
    fs::write(assets.join(file), edit(&text)).unwrap();
    let baked = bake::art(assets);
    fs::write(assets.join(file), text).unwrap();
    baked.map(|baked| baked.catalogue)
}

#[test]
fn a_malformed_asset_fails_by_name() {
    let assets = few_assets();
    for (file, from, to, cause) in [
        ("cats/breeds/tabby.svg", "</svg>", "", "never closed"),
        ("cats/breeds/tabby.svg", "id=\"head\"", "id=\"bonce\"", "no group with id=\"head\""),
        ("cats/breeds/tabby.svg", "width=\"288\"", "width=\"300\"", "should be 288x288"),
        ("cosmetics/head/crown.svg", "data-rarity=\"", "data-rarity=\"very ", "data-rarity: unknown value"),
        ("jackets/slow-blink.svg", "data-colour=\"#", "data-colour=\"", "data-colour: expected a colour"),
        ("cats/coats.json", "#fff0d8", "beige", "coats[0].fur: expected a colour"),
        ("cats/animations.json", "\"rest\"", "\"yawn\"", "idle[0].mouth"),
        ("cats/band.json", "crown", "tiara", "unknown cosmetic \"tiara\""),
    ] {
        let error = catalogue_with(assets.path(), file, |text| text.replacen(from, to, 1)).unwrap_err();
        assert!(error.replace('\\', "/").contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn the_offset_table_follows_the_drawing_and_not_how_it_was_saved() {
    let assets = few_assets();
    let (clean, file) = (bake::art(assets.path()).unwrap().catalogue, "cats/breeds/tabby.svg");
    for file in [file, "cats/coats.json"] {
        let saved =
            |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n").replace("#f2a65a", "#F2A65A"));
        assert_eq!(catalogue_with(assets.path(), file, saved).unwrap(), clean);
    }
    let taller = |text: &str| text.replace("viewBox=\"0 0 ", "viewBox=\"0 10 ");
    let height = |catalogue: &str| {
        let pair = catalogue.split("rest_offset: [").nth(1).unwrap();
        pair.split([' ', ']']).nth(1).unwrap().parse::<i32>().unwrap()
    };
    assert_eq!(height(&catalogue_with(assets.path(), file, taller).unwrap()), height(&clean) - 10);
}
