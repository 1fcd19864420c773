//! The search's filters: what passes each, however it is spelled, and what is said of a bad one.

use toebeats::library::{Library, Listing, Mistake, Origin, Query, Source, Standing, Summary};
use toebeats::progress::Record;

/// Titles, lanes, levels in tenths, tempos, seconds and packs.
const CHARTS: [(&str, u32, u32, u32, u32, &str); 5] = [
    ("Alley", 4, 50, 120, 90, "Summer Mix"),
    ("Basket", 4, 57, 180, 150, "Summer Mix"),
    ("Cream", 7, 112, 200, 179, "Winter"),
    ("E=MC2", 3, 21, 90, 60, "Winter"),
    ("Passed Away", 6, 60, 140, 200, "Winter"),
];

fn library() -> Library {
    let mut library = Library::default();
    for (title, lanes, level, bpm, seconds, pack) in CHARTS {
        let (artist, notes) = (format!("Mötley {lanes}"), 10 * seconds);
        let summary =
            Summary { title: title.into(), artist, lanes, level, bpm, seconds, notes, ..Summary::default() };
        let (source, origin) = (Source::File(title.into()), Origin::Pack(pack.into()));
        library.put(Listing {
            source,
            name: title.into(),
            origin,
            sound: title.into(),
            summary: Ok(summary),
        });
    }
    library
}

/// Alley has an A, Basket has failed, and Cream is a favourite that was played at another rate.
fn standing(title: &str) -> Standing {
    let best = |accuracy| Some(Record { accuracy, ..Record::default() });
    match title {
        "Alley" => Standing { is_played: true, best: best(0.9), is_favourite: false },
        "Basket" => Standing { is_played: true, best: best(0.3), is_favourite: false },
        "Cream" => Standing { is_played: true, best: None, is_favourite: true },
        _ => Standing::default(),
    }
}

/// The first letters of what is found.
fn found(typed: &str) -> String {
    let (library, query) = (library(), Query::of(typed));
    let songs = library.songs().filter(|song| library.answers(song.charts[0], &query));
    songs.filter(|song| query.admits(standing(&song.title))).map(|song| &song.title[..1]).collect()
}

#[test]
fn each_filter_passes_what_it_says() {
    let cases = [
        ("keys=4", "AB"),
        ("keys!=4", "CEP"),
        ("keys=4 level>5", "B"),
        ("level>=5", "ABCP"),
        ("level<=5", "AE"),
        ("level<5", "E"),
        ("level=5", "AB"),
        ("level=5.7", "B"),
        ("level!=5", "CEP"),
        ("bpm>=180", "BC"),
        ("length<=90", "AE"),
        ("length>2:30", "CP"),
        ("length=2m", "BC"),
        ("notes>1,500", "CP"),
        ("pack=summer", "AB"),
        ("pack!=\"summer mix\"", "CEP"),
        ("artist=\"motley 7\"", "C"),
        ("title=winter", ""),
        ("played", "ABC"),
        ("keys>4 unplayed", "P"),
        ("passed", "A"),
        ("played !passed", "BC"),
        ("favourite", "C"),
        ("grade>=B", "A"),
        ("grade<c", "B"),
        ("grade!=A", "BCEP"),
        ("\"passed away\"", "P"),
        ("e=mc2", "E"),
        ("7k", "C"),
        ("basket keys=4", "B"),
    ];
    for (typed, expected) in cases {
        assert_eq!(found(typed), expected, "{typed}");
    }
}

#[test]
fn a_filter_may_be_spelled_as_people_type_it() {
    let spellings: [&[&str]; 5] = [
        &["level>=5.7", "LEVEL >= 5.7", "level >=5,7", "level=> 5.7", "level≥5.7", "ｌｅｖｅｌ＞＝５.７"],
        &["keys=4", "keys:4", "key==4", "lanes=4K", "  keys = 4  "],
        &["length>150", "length>150s", "length>2:30", "length>2m30s", "length>2.5min"],
        &["pack=\"summer mix\"", "pack=“Summer Mix”", "pack = \"summer mix"],
        &["unplayed", "-played", "played=no", "played!=yes"],
    ];
    for alike in spellings {
        for typed in alike {
            assert_eq!((found(typed), Query::of(typed).mistake(false)), (found(alike[0]), None), "{typed}");
        }
    }
}

#[test]
fn a_bad_filter_is_explained_and_left_out() {
    let cases = [
        ("level>", Mistake::NoNumber("level".into())),
        ("bpm=fast", Mistake::NoNumber("bpm".into())),
        ("keys=nan", Mistake::NoNumber("keys".into())),
        ("length<1:xx", Mistake::NoLength),
        ("grade=F", Mistake::NoGrade),
        ("pack>a", Mistake::NoText("pack".into())),
        ("played=3", Mistake::NoYesOrNo("played".into())),
    ];
    for (typed, mistake) in cases {
        assert_eq!((&*found(typed), Query::of(typed).mistake(true)), ("ABCEP", Some(&mistake)), "{typed}");
    }
    let unknown = Query::of("stars>5");
    assert!(
        unknown.mistake(true).is_none() && unknown.mistake(false).unwrap().to_string().contains("\"stars\"")
    );
}

#[test]
fn a_filter_that_is_picked_takes_its_rivals_place_and_leaves_the_words() {
    assert_eq!(Query::flipped("cat keys : 4 unplayed", "keys=7", &["keys=4"]), "cat unplayed keys=7");
    assert_eq!(Query::flipped("cat KEYS=7", "keys=7", &["keys=4"]), "cat");
}

#[test]
fn no_search_is_too_odd_to_answer() {
    let pieces = [
        "level", "length", "pack", "grade", "played", "=", "!", "<", "≥", ":", "\"", " ", "5", ",", "m",
        "猫", "İ",
    ];
    let (library, mut random) = (library(), fastrand::Rng::with_seed(18));
    for _ in 0..5000 {
        let typed: String = (0..random.usize(..9)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let count = |typed: &str| {
            library.songs().filter(|it| library.answers(it.charts[0], &Query::of(typed))).count()
        };
        assert!(count(&format!("keys=4 {typed}")) <= count(&typed).min(2), "{typed}");
    }
}
