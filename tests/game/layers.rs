//! Imports point down the list of layers only.

use std::fs;

use crate::kit::project;

const LAYERS: [&[&str]; 21] = [
    &["cli"],
    &["server", "app", "worker"],
    &["screens"],
    &["services"],
    &["ui"],
    &["render"],
    &["platform"],
    &["protocol"],
    &["library"],
    &["export"],
    &["import"],
    &["sharing"],
    &["progress", "listening", "editor"],
    &["charter"],
    &["audio", "art", "controls"],
    &["bundled"],
    &["concert"],
    &["round"],
    &["chart", "host_error"],
    &["json", "stored"],
    &["fingerprint", "words"],
];

/// Each source file's top module, path and code without comments.
pub fn sources() -> Vec<(String, String, String)> {
    let root = project("src");
    let files =
        walkdir::WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let source = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap();
        let module = path.iter().next().unwrap().to_string_lossy().replace(".rs", "");
        let text = fs::read_to_string(entry.path()).unwrap();
        let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (module, path.display().to_string(), code.join("\n"))
    };
    files.map(source).filter(|(module, ..)| !["main", "lib"].contains(&module.as_str())).collect()
}

fn depth(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

/// The modules of `root` that the code names, whether as `root::a::b` or in a group, as `root::{a, b::{c, d}}`.
fn named_in<'a>(code: &'a str, root: &str) -> Vec<&'a str> {
    let first_word =
        |text: &'a str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let mut names = Vec::new();
    for path in code.split(&format!("{root}::")).skip(1) {
        let mut depth = 0;
        for (at, mark) in path.char_indices() {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && matches!(mark, '{' | ',') {
                names.extend(first_word(&path[at + 1..]));
            }
        }
        names.extend(first_word(path));
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn a_module_is_seen_however_it_is_imported() {
    assert_eq!(named_in("use std::{env, fs};", "std"), ["env", "fs"]);
    assert_eq!(named_in("use std::{\n  io::{self, Read},\n  time::Instant,\n};", "std"), ["io", "time"]);
    assert_eq!(named_in("let now = std::time::Instant::now();", "std"), ["time"]);
}

#[test]
fn no_module_uses_one_above_it() {
    let mut imports = 0;
    for (module, path, code) in sources() {
        let climbs_out =
            "super::".repeat(path.split(['/', '\\']).count() - usize::from(path.ends_with("mod.rs")));
        let test_start = code.find("#[cfg(test)]").unwrap_or(code.len());
        assert!(!code[..test_start].contains(&climbs_out), "{path} should name other modules from `crate::`");
        for used in named_in(&code, "crate") {
            assert!(used == module || depth(used) > depth(&module), "{path} uses {used}");
            imports += 1;
        }
    }
    assert!(imports > 100);
}

#[test]
fn the_pure_layers_touch_no_window_clock_or_file() {
    let is_pure = |module: &str| module == "protocol" || depth(module) > depth("library");
    for (_, path, code) in sources().iter().filter(|(module, ..)| is_pure(module)) {
        assert!(!code.contains("macroquad") && !code.contains("miniquad"), "{path} uses the window");
        for used in named_in(code, "std") {
            assert!(!["env", "fs", "process", "thread", "time"].contains(&used), "{path} uses std::{used}");
        }
    }
}

#[test]
fn the_platform_knows_nothing_of_clubs_libraries_or_charts() {
    for (_, path, code) in sources().iter().filter(|(module, ..)| module == "platform") {
        for used in named_in(code, "crate") {
            assert!(!["protocol", "library", "import"].contains(&used), "{path} uses {used}");
        }
        assert!(!named_in(code, "chart").contains(&"Chart"), "{path} uses a chart");
    }
}

#[test]
fn unsafe_code_stays_in_the_platform_and_the_workers_exports() {
    for (module, path, code) in sources() {
        assert!(["platform", "worker"].contains(&module.as_str()) || !code.contains("unsafe"), "{path}");
    }
}
