//! The catalogue of messages: all of it is used, and the screens have no words of their own.

use std::fs;

use toebeats::words;

use crate::kit::project;
use crate::layers::sources;

#[test]
fn every_message_is_used() {
    let code: String = sources().into_iter().map(|(.., code)| code).collect();
    let mut messages = 0;
    for file in fs::read_dir(project("assets/messages/en")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for (id, _) in text
            .lines()
            .filter(|line| line.starts_with(char::is_lowercase))
            .filter_map(|line| line.split_once(" ="))
        {
            let path = id.replacen('-', "::", 1).replace('-', "_");
            let ends =
                |(at, _)| !code[at + path.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_');
            assert!(code.match_indices(&path).any(ends), "{id} is not used");
            messages += 1;
        }
    }
    assert!(messages > 500);
}

#[test]
fn no_screen_or_widget_has_words_of_its_own() {
    let mut strays = Vec::new();
    for (_, path, code) in
        sources().iter().filter(|(module, ..)| ["screens", "ui"].contains(&module.as_str()))
    {
        for text in code.replace("\\\"", "").split('"').skip(1).step_by(2) {
            let is_capitalized = text
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase());
            let plain_words =
                text.split(' ').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
            if is_capitalized || text.contains(' ') && plain_words.count() > 0 {
                strays.push(format!("{path}: {text}"));
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn a_count_picks_its_plural_and_has_its_thousands_marked() {
    assert_eq!([0, 1, 1500].map(words::editor::notes), ["0 notes", "1 note", "1,500 notes"]);
}

#[test]
fn a_mistake_in_the_catalogue_fails_the_build_with_its_place() {
    let error = |text: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("shop.ftl"), text).unwrap();
        crate::bake::messages::modules(folder.path()).unwrap_err()
    };
    assert!(error("shop-a = A\nshop-b = { $unclosed\n").contains("shop.ftl: line 2"));
    assert!(error("band-a = A\n").contains("band-a: needs a text, and an id that begins with shop-"));
}
