//! Every song's jacket, and the list that shows them.

use std::collections::BTreeSet;

use toebeats::art::catalogue::JACKETS;
use toebeats::art::{Jacket, Page};
use toebeats::bundled;
use toebeats::library::Origin;
use toebeats::platform::Device;
use toebeats::render::snapshot::{Snapshot, supply};
use toebeats::render::{Canvas, Colour, Rect, Surface, jacket, vec2};
use toebeats::services::Music;

use crate::album::album;
use crate::console::{Console, phone};
use crate::kit::project;
use crate::players::{FLAWLESS, Player};
use crate::screens::{perform, with_song};

fn composed(number: usize) -> Jacket {
    Jacket::of("", &format!("Song {number}"), "Somebody")
}

fn picture(jacket: Jacket, sheet: &mut Snapshot) -> Vec<[u8; 4]> {
    sheet.paint(|canvas| jacket::draw(canvas, jacket, Rect::new(4.0, 4.0, 56.0, 56.0)));
    sheet.pixels.clone()
}

#[test]
fn every_bundled_song_has_a_light_jacket_of_its_own() {
    for id in bundled::SONG_IDS {
        assert!(JACKETS.iter().any(|drawn| drawn.song == *id), "there is no assets/jackets/{id}.svg");
    }
    for (name, written) in album() {
        assert!(matches!(Jacket::of_chart(&written.0), Jacket::Drawn(drawn) if name.contains(drawn.song)));
    }
    let bytes = |page: Page| bundled::find(bundled::ASSETS, &page.file()).unwrap().len();
    for drawn in JACKETS {
        assert!(bytes(drawn.thumbnail) < 10_000 && bytes(drawn.page) < 30_000, "{}", drawn.song);
    }
}

#[test]
fn other_songs_get_jackets_that_are_steady_differ_and_keep_to_their_square() {
    let mut sheet = Snapshot::new(64, 64, Colour::CLEAR);
    let pictures: Vec<_> = (0..60).map(|number| picture(composed(number), &mut sheet)).collect();
    assert_eq!(pictures.iter().collect::<BTreeSet<_>>().len(), pictures.len());
    assert_eq!(picture(composed(7), &mut sheet), pictures[7]);
    assert!(pictures.iter().all(|pixels| pixels.iter().filter(|pixel| pixel[3] > 0).count() == 56 * 56));
}

#[test]
fn the_small_jackets_of_any_list_fit_in_the_texture_together() {
    let mut canvas = Canvas::new(phone());
    for jacket in JACKETS.iter().map(Jacket::Drawn).chain((0..400).map(composed)) {
        for _ in 0..2 {
            canvas.begin(phone());
            jacket::draw(&mut canvas, jacket, Rect::new(0.0, 0.0, 64.0, 64.0));
            supply(&mut canvas);
        }
    }
    assert!(!canvas.make_room());
}

#[test]
fn a_newcomer_meets_the_easiest_songs_first_and_only_their_jackets_are_fetched() {
    let mut console = Console::new(phone(), Device::Touch);
    console.list(&project("tests/none"));
    console.change(|save| save.welcomed = true);
    console.press("Songs");
    console.settle();
    let library = &console.game.services.library;
    let level = |title: &str| {
        let song = library.songs().find(|song| song.title == title).unwrap();
        library.summary(song.charts[0]).unwrap().level
    };
    let labels = console.labels();
    let listed: Vec<u32> =
        labels.iter().filter_map(|label| label.strip_prefix("More of ")).map(level).collect();
    let mut all: Vec<u32> = library.songs().map(|song| level(&song.title)).collect();
    all.sort();
    assert!(listed.len() > 3 && all.starts_with(&listed), "{listed:?} of {all:?}");

    let gallery = &mut console.game.canvas.gallery;
    for drawn in JACKETS {
        gallery.ask(drawn.page);
        gallery.ask(drawn.thumbnail);
    }
    assert!(gallery.wanted.len() >= 2 * JACKETS.len() - listed.len());
}

#[test]
fn a_song_credits_its_artist_and_is_marked_if_it_is_a_boss() {
    let mut console = with_song(Console::new(Surface::new(vec2(1600.0, 900.0), 1.0), Device::Mouse));
    console.press("Songs");
    let library = console.game.services.library.clone();
    for song in library.songs().filter(|song| song.origin == Origin::Album) {
        console.write("Search", &format!("\u{18}{}\r", song.title));
        let is_boss = song.charts.iter().any(|&chart| library.summary(chart).unwrap().level >= 90);
        assert!(console.says(&song.artist), "{}", song.title);
        assert!(console.says("Boss") == is_boss || song.title.starts_with("Bossa"), "{}", song.title);
    }
}

#[test]
fn only_a_full_combo_gets_an_encore() {
    for (player, is_an_encore) in [(FLAWLESS, true), (Player { dropped: 0.1, ..FLAWLESS }, false)] {
        let mut console = with_song(Console::new(phone(), Device::Keys));
        console.follow(&["Songs", "Aardvark Easy"]);
        assert!(perform(&mut console, &player).passed);
        assert_eq!(console.says("Encore!"), is_an_encore);
    }
}

#[test]
fn the_song_in_focus_previews_and_goes_on_unbroken_on_its_page() {
    let mut console = with_song(Console::new(phone(), Device::Keys));
    console.press("Songs");
    console.write("Search", "slow blink\r");
    let library = &console.game.services.library;
    let song = library.songs().find(|song| song.title == "Slow Blink").unwrap().id;
    let is_heard = |console: &Console| console.game.services.jukebox.is_previewing(song);
    console.wait_for(is_heard);
    console.press("More of Slow Blink");
    assert!(console.place() == "The song" && is_heard(&console) && console.speaker.previewed.is_some());
    console.go_back();
    assert!(is_heard(&console));
    console.go_back();
    assert!(console.speaker.previewed.is_none());
}

#[test]
fn a_tap_on_a_jacket_opens_its_song() {
    let mut console = with_song(Console::new(phone(), Device::Touch));
    console.press("Songs");
    console.wait(600);
    assert_eq!(console.game.stack.top().music(), Music::Theme);
    console.click(console.game.stack.panel().view().point() + vec2(56.0, 46.0));
    assert!(console.place() == "The song" && console.says("Aardvark"));
    assert!(matches!(console.game.stack.top().music(), Music::Preview(_)));
}
