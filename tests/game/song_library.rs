//! Songs: what belongs to one, whose it is, how it is found, and how it is deleted.

use std::fs;
use std::path::Path;

use toebeats::chart::{Chart, Music};
use toebeats::controls::Key;
use toebeats::library::{self, Library, Listing, Origin, Query, folders};
use toebeats::platform::{Device, EventKind};
use toebeats::progress::lineup::Lineup;
use toebeats::render::{Surface, vec2};
use toebeats::services::Arrival;
use toebeats::sharing::link::Invitation;

use crate::console::*;
use crate::kit::*;
use crate::library::put;
use crate::packs::steady;

pub fn chart_of(title: &str, difficulty: &str) -> Chart {
    let (title, difficulty) = (title.into(), Some(difficulty.into()));
    Chart { title, difficulty, music: Music::File("song.wav".into()), ..chart().tap(0, 500).0 }
}

/// Songs with another `seconds` sound different.
pub fn write_song(folder: &Path, title: &str, difficulties: &[&str], seconds: u32) {
    put(folder, "song.wav", steady(8000, seconds, 100));
    for (number, difficulty) in difficulties.iter().enumerate() {
        put(folder, &format!("{number}.json"), chart_of(title, difficulty).to_json());
    }
}

/// Of each song beside the album: its title, its origin and how many charts it has.
pub fn songs_in(library: &Library) -> Vec<(&str, Origin, usize)> {
    let songs = library.songs().filter(|song| song.origin != Origin::Album);
    let mut songs: Vec<_> =
        songs.map(|song| (&*song.title, song.origin.clone(), song.charts.len())).collect();
    songs.sort();
    songs
}

pub fn pack(name: &str) -> Origin {
    Origin::Pack(name.into())
}

fn library_of(listings: Vec<Listing>) -> Library {
    let mut library = Library::default();
    library.renew(listings);
    library
}

/// On the song list, with what `fill` puts in a `charts` folder.
fn listing(device: Device, fill: impl Fn(&Path)) -> Console {
    let mut console = Console::new(phone(), device);
    let folder = console.home.path().join("charts");
    fill(&folder);
    console.list(&folder);
    console.change(|save| save.welcomed = true);
    console.press("Songs");
    console
}

fn cards_of(console: &Console, title: &str) -> usize {
    console.labels().iter().filter(|label| **label == format!("More of {title}")).count()
}

const EIGHT: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

#[test]
fn a_song_has_one_card_however_many_charts_it_has() {
    for device in DEVICES {
        let mut console = listing(device, |folder| {
            write_song(&folder.join("five"), "Aa", &EIGHT[..5], 1);
            write_song(&folder.join("eight"), "Ab", &EIGHT, 2);
        });
        assert_eq!([cards_of(&console, "Aa"), cards_of(&console, "Ab")], [1, 1]);
        assert!(console.shows("Aa E") && console.shows("Ab D") && !console.shows("Ab E"));
        console.follow(&["4 more charts of Ab", "H", "Play"]);
        console.wait_for(|console| console.speaker.playing.is_some());
    }
}

#[test]
fn two_sounds_with_one_title_are_two_songs_on_the_disk_and_on_a_site() {
    let folder = tempfile::tempdir().unwrap();
    for (name, seconds) in [("a", 1), ("b", 2)] {
        put(folder.path(), &format!("{name}.wav"), steady(8000, seconds, 1));
        let chart = Chart { music: Music::File(format!("{name}.wav")), ..chart_of("Track 01", "Easy") };
        put(folder.path(), &format!("{name}.json"), chart.to_json());
    }
    let listings = folders::scan(&[folder.path().into()]);
    let on_a_site = library::read_index(library::write_index(&listings).as_bytes(), "charts").unwrap();
    for library in [listings, on_a_site].map(library_of) {
        assert_eq!(songs_in(&library), vec![("Track 01", Origin::Loose, 1); 2]);
    }
}

#[test]
fn a_renamed_chart_stays_with_its_song_and_every_id_holds() {
    let folder = tempfile::tempdir().unwrap();
    write_song(&folder.path().join("Pack/roof"), "Roof", &["Easy", "Hard", "Wild"], 1);
    let mut library = library_of(folders::scan(&[folder.path().into()]));
    let before = library.songs().last().unwrap().clone();
    put(folder.path(), "Pack/roof/0.json", chart_of("Gutter", "Easy").to_json());
    write_song(&folder.path().join("Earlier"), "Other", &["Easy"], 2);
    library.renew(folders::scan(&[folder.path().into()]));
    assert_eq!(songs_in(&library), [("Other", Origin::Loose, 1), ("Roof", pack("Pack"), 3)]);
    assert_eq!(library.song(before.id).unwrap().charts, before.charts);
    assert_eq!(library.summary(before.charts[0]).unwrap().title, "Gutter");

    fs::remove_dir_all(folder.path().join("Pack")).unwrap();
    library.renew(folders::scan(&[folder.path().into()]));
    assert!(library.song(before.id).is_none() && library.chart(before.charts[0]).is_none());
}

#[test]
fn charts_of_one_song_have_different_names() {
    let console = listing(Device::Touch, |folder| {
        write_song(folder, "Aa", &["Easy", "Hard"], 1);
        put(folder, "2.json", chart_of("Remix", "Easy").to_json());
        put(
            folder,
            "3.json",
            Chart { notes: chart().tap(1, 500).0.notes, ..chart_of("Aa", "Hard") }.to_json(),
        );
    });
    for name in ["Aa Easy", "Aa Hard", "Aa Easy: Remix", "Aa Hard 2"] {
        assert!(console.shows(name), "{name} in {:?}", console.labels());
    }
}

#[test]
fn the_listings_of_the_first_release_group_by_their_folders() {
    let fixture = |name| fs::read(project("tests/fixtures").join(name)).unwrap();
    let site = library_of(library::read_index(&fixture("site-index-1.json"), "charts").unwrap());
    let loose = |title, charts| (title, Origin::Loose, charts);
    assert_eq!(songs_in(&site), [loose("Mod A", 2), loose("Mod B", 1), loose("Roof", 1), loose("Roof", 2)]);
    assert!(site.songs().any(|song| song.origin == Origin::Album && song.charts.len() == 2));

    let mut console = Console::new(phone(), Device::Touch);
    let services = &mut console.game.services;
    let folder = services.store.own_folder();
    services
        .library
        .renew(library::read_own_index(&fixture("own-notes-1.json"), folder.to_str().unwrap()).unwrap());
    let chart = Chart { music: Music::File("track-01.mp3".into()), ..chart_of("Track 01", "New") };
    services.library.put(services.store.own_listing("track-01-0a1b2c3d4e/new.json", Ok(&chart)));
    let own = |title, charts| (title, Origin::Own, charts);
    assert_eq!(
        songs_in(&services.library),
        [own("Etude", 1), own("Ship's Cat", 1), own("Track 01", 1), own("Track 01", 3), own("Untitled", 1)]
    );
}

#[test]
fn a_search_minds_no_case_accent_or_punctuation_and_knows_the_packs() {
    let folder = tempfile::tempdir().unwrap();
    write_song(&folder.path().join("Night Moves.v2/a"), "Café Straße", &["Easy"], 1);
    write_song(&folder.path().join("b"), "Don’t ねこ", &["Easy"], 2);
    let library = library_of(folders::scan(&[folder.path().into()]));
    let cases = [
        ("ships cat", "The Ship's Cat"),
        ("Ship’s", "The Ship's Cat"),
        ("cafe strasse", "Café Straße"),
        ("CAFE\u{301}", "Café Straße"),
        ("ｃａｆｅ", "Café Straße"),
        ("night moves", "Café Straße"),
        ("don't ねこ", "Don’t ねこ"),
    ];
    for (typed, title) in cases {
        let found = library.songs().filter(|song| library.answers(song.charts[0], &Query::of(typed)));
        assert_eq!(found.map(|song| &song.title).collect::<Vec<_>>(), [title], "{typed}");
    }
}

#[test]
fn by_keys_a_search_leads_straight_to_its_first_song() {
    for surface in [phone(), Surface::new(vec2(1024.0, 720.0), 1.0)] {
        for way_out in [EventKind::KeyDown(Key::ENTER), EventKind::KeyDown(Key::DOWN), EventKind::Typed('\r')]
        {
            let mut console = listing(Device::Keys, |_| {});
            console.surface = surface;
            console.wait(500);
            console.key(Key(b'/'));
            console.send(&"link".chars().map(EventKind::Typed).collect::<Vec<_>>());
            console.send(&[way_out, EventKind::KeyUp(Key::DOWN)]);
            let focus = console.game.stack.panel().widgets().find(|widget| widget.focused).unwrap();
            assert_eq!(focus.label, "Slow Blink Easy", "{way_out:?}");
        }
    }
}

fn signed(folder: &Path) {
    write_song(folder, "Aa", &[], 1);
    let (artist, author) = (Some("The Band".into()), Some("Somebody".into()));
    put(folder, "a.json", Chart { artist, author, ..chart_of("Aa", "Easy") }.to_json());
}

#[test]
fn a_copy_says_that_it_is_one_and_its_song_is_marked_as_the_players() {
    let mut console = listing(Device::Keys, signed);
    assert!(!console.says("Yours"));
    console.follow(&["More of Aa", "Edit"]);
    console.wait_for(|console| console.shows("Test"));
    console.key(Key(b'K'));
    assert_eq!(console.stored().author.as_deref(), Some("Somebody"));
    console.device = Device::Touch;
    console.follow(&["Back", "Back"]);
    assert_eq!(cards_of(&console, "Aa"), 2, "{:?}", console.labels());
    assert!(console.shows("Aa Easy") && console.shows("Aa Easy (copy)") && console.says("Yours"));
}

#[test]
fn a_chart_from_scratch_has_the_songs_names_and_not_the_other_charters() {
    for is_dropped in [true, false] {
        let mut console = listing(Device::Keys, signed);
        if is_dropped {
            console.drop_paths(vec![console.home.path().join("charts/a.json")]);
        } else {
            console.press("More of Aa");
        }
        console.press("Chart it from scratch");
        console.wait_for(|console| console.shows("Test"));
        console.key(Key(b'K'));
        console.wait_for(|console| console.own_files().iter().any(|path| path.ends_with("chart.json")));
        let path = console.own_files()[0].with_file_name("chart.json");
        let chart = toebeats::chart::read(&fs::read(path).unwrap()).unwrap().chart;
        assert_eq!((chart.artist.as_deref(), chart.author, chart.notes.len()), (Some("The Band"), None, 1));
    }
}

#[test]
fn a_links_chart_is_kept_once_and_only_said_to_be_when_it_is() {
    let chart = Chart { music: Music::Song("slow-blink".into()), ..chart_of("For You", "Easy") };
    let link = Invitation { chart, band: Lineup::default() }.fragment().unwrap();
    let mut console = Console::new(phone(), Device::Touch);
    for is_full in [true, false, false] {
        console.platform.fill_disk(is_full);
        console.game.services.arrival = Some(Arrival::Link(link.clone()));
        console.wait(600);
        console.press("Keep it");
        console.wait_for(|console| console.game.services.is_idle());
        console.wait(100);
        assert!(if is_full { console.told("storage is full") } else { console.shows("In your songs") });
        assert_eq!(console.shows("Keep it"), is_full);
    }
    let mut console = console.restarted();
    console.list(&project("tests/none"));
    assert_eq!(songs_in(&console.game.services.library), [("For You", Origin::Own, 1)]);
}

#[test]
fn a_song_or_a_pack_is_deleted_at_once_after_one_question_and_nothing_of_a_charts_folder_is() {
    let mut console = listing(Device::Touch, |folder| write_song(&folder.join("Pack/z"), "Az", &["Easy"], 9));
    let dropped = console.home.path().join("Pack");
    for (title, seconds) in [("Aa", 1), ("Ab", 2), ("Ac", 3)] {
        write_song(&dropped.join(title), title, &EIGHT[..5], seconds);
    }
    console.drop_paths(vec![dropped.clone()]);
    console.follow(&["Back", "More of Az"]);
    assert!(!console.labels().iter().any(|label| label.starts_with("Delete")));
    console.follow(&["Back", "More of Aa", "Delete song", "Delete it"]);
    console.wait_for(|console| console.game.services.is_idle());
    assert_eq!((console.place(), cards_of(&console, "Aa"), console.own_files().len()), ("Songs", 0, 10));

    console.follow(&["Back", "Make"]);
    console.double_tap("Delete Pack");
    assert!(console.says("Its 2 songs go for good") && console.own_files().len() == 10);
    console.press("Delete it");
    console.wait_for(|console| console.game.services.is_idle());
    assert_eq!(songs_in(&console.game.services.library), [("Az", pack("Pack"), 1)]);
    assert_eq!(fs::read_dir(console.game.services.store.own_folder()).unwrap().count(), 0);
    assert!(
        console.home.path().join("charts/Pack/z/0.json").exists() && dropped.join("Aa/song.wav").exists()
    );
}

#[cfg(unix)]
#[test]
fn nothing_is_deleted_through_a_link_out_of_the_players_folder() {
    let mut console = Console::new(phone(), Device::Touch);
    let (elsewhere, own) = (console.home.path().join("elsewhere"), console.game.services.store.own_folder());
    write_song(&elsewhere.join("a"), "Aa", &["Easy"], 1);
    fs::create_dir_all(&own).unwrap();
    std::os::unix::fs::symlink(&elsewhere, own.join("Linked")).unwrap();
    console.list(&project("tests/none"));
    console.follow(&["Make", "Delete Linked", "Delete it"]);
    console.wait_for(|console| console.told("could not be deleted"));
    assert_eq!(fs::read_dir(elsewhere.join("a")).unwrap().count(), 2);
    assert_eq!(songs_in(&console.game.services.library), [("Aa", pack("Linked"), 1)]);
}
