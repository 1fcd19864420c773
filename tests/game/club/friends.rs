//! Following players, telling them apart, and lists that refresh by themselves.

use toebeats::protocol::wire::{Bills, Follows};
use toebeats::protocol::{MAX_FOLLOWS, names};
use toebeats::render::{Rect, Surface, vec2};
use toebeats::screens::round::Mode;

use crate::command_line::run;
use crate::platforms::Line;

use super::*;

impl Club {
    pub(super) fn follow(&self, method: &str, who: &Joined, whom: &Joined) -> Reply {
        self.server.ask(&format!("{method} /api/me/follows/{}", whom.id), &who.token, "")
    }

    fn followed_by(&self, who: &Joined) -> Vec<String> {
        let Follows { players } = self.server.ask("GET /api/me/follows", &who.token, "").value();
        players.into_iter().map(|friend| friend.name).collect()
    }

    /// Joins, and plays with so many misses.
    fn entrant(&self, name: &str, misses: usize) -> Joined {
        let player = self.server.join(name);
        assert!(self.play(&player, &run_of(&song(), misses, 100 + misses as u64)).ranked);
        player
    }
}

impl Console {
    fn area_of(&self, label: &str) -> Option<Rect> {
        let widget =
            self.game.stack.panel().widgets().find(|widget| widget.label == label && widget.in_sight);
        widget.map(|widget| widget.area)
    }

    fn focused(&self) -> String {
        self.game.stack.panel().widgets().find(|widget| widget.focused).unwrap().label.into()
    }

    /// Lets the game's clock pass, with little real time for an answer to come in.
    pub(super) fn idle(&mut self, seconds: i64) {
        for _ in 0..4 * seconds {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.frame(self.now() + ms(250), &[]);
        }
    }
}

#[test]
fn look_alikes_have_one_likeness_and_other_names_do_not() {
    let doubles = [
        "hostess",
        "HÓSTESS",
        "Ho\u{301}stess",
        "Host ess.",
        "Ｈｏｓｔｅｓｓ",
        "Hоstеss",
        "H0stess\u{200b}\u{3164}",
        "Hostess #7k2f",
    ];
    for name in doubles {
        assert_eq!(names::likeness(name), names::likeness("Hostess"), "{name}");
    }
    let others = ["Hostess", "Hostess2", "Host", "ねこ", "ネコ", "🐱", "🐶", "#1", "#2"].map(names::likeness);
    assert_eq!(std::collections::BTreeSet::from(others.clone()).len(), others.len());
    let room = [("aaaa1", "Mia"), ("bbbb2", "MIA"), ("cccc3", "Bo")];
    assert_eq!(room.map(|player| names::among(player, room)), ["Mia #aaaa", "MIA #bbbb", "Bo"]);
    assert_eq!(names::tagged(&format!("Mia{}.", " \u{3164}".repeat(18)), "bbbb"), "Mia . #bbbb");
}

#[test]
fn whoever_takes_a_name_later_has_a_tag_everywhere_and_only_the_host_is_marked() {
    let club = Club::open("");
    let (early, double) = (club.entrant("Early", 1), club.entrant("hóstess", 0));
    club.comment(&double, "I host this");
    club.server.ask("PUT /api/me", &club.host.token, object("name", "HOSTESS"));
    let tags = || Vec::from_iter(club.board().entries.into_iter().map(|entry| entry.tag));
    assert_eq!(tags(), [&double.id[..4], "", ""]);
    assert_eq!(club.inbox(&club.host).news[0].tag, double.id[..4]);

    let mut console = club.console_of(&early, Device::Keys);
    console.open_show(&club);
    let outline = console.game.outline();
    let rows = outline
        .nodes()
        .iter()
        .filter(|node| outline.detail_of(node).split([' ', ',', '.']).any(|word| word == "Host"));
    assert_eq!(Vec::from_iter(rows.map(|node| outline.name_of(node))), ["3. HOSTESS"]);
    let name = format!("hóstess #{}", &double.id[..4]);
    console.follow(&[&format!("1. {name}"), &format!("Watch {name}")]);
    console.wait_for(|console| console.says(&format!("Watching {name}")));

    club.server.ask("PUT /api/me", &early.token, object("name", "Hostess"));
    club.server.ask("PUT /api/me", &double.token, object("name", "Honest"));
    assert_eq!(tags(), ["", &early.id[..4], ""]);
}

#[test]
fn a_board_of_friends_has_their_ranks_on_the_whole_and_follows_have_a_limit() {
    let club = Club::open("");
    let [ace, _, me, troll] =
        [("Ace", 0), ("Bo", 1), ("Me", 2), ("Troll", 3)].map(|(name, misses)| club.entrant(name, misses));
    for whom in [&club.host, &ace, &ace, &troll] {
        club.follow("PUT", &me, whom).value::<Follows>();
    }
    club.follow("PUT", &me, &me).is_refusal(400, "themselves");
    club.follow("PUT", &me, &Joined { id: "club".into(), ..me.clone() }).is_refusal(404, "no such player");
    run(club.home.path(), &format!("club ban {}", troll.id));
    let board: Board = club.server.ask(&format!("GET /api/me/boards/{}", club.show), &me.token, "").value();
    let places = board.entries.iter().map(|entry| (entry.rank, entry.name.as_str()));
    assert_eq!(Vec::from_iter(places), [(1, "Ace"), (3, "Me"), (4, "Hostess")]);
    club.server.ask("DELETE /api/me", &ace.token, "");
    assert_eq!(club.followed_by(&me), ["Hostess"]);

    for _ in 1..MAX_FOLLOWS {
        club.follow("PUT", &me, &club.server.join("Fan")).value::<Follows>();
    }
    let last = club.server.join("Last");
    club.follow("PUT", &me, &last).is_refusal(409, "unfollow one first");
    club.follow("DELETE", &me, &club.host);
    assert_eq!(club.follow("PUT", &me, &last).value::<Follows>().players.len(), MAX_FOLLOWS);
}

#[test]
fn a_member_follows_from_a_show_a_board_and_a_comment_and_a_double_tap_does_it_once() {
    let club = Club::open("");
    let (me, _ace, _stranger) = (club.entrant("Me", 3), club.entrant("Ace", 0), club.entrant("Stranger", 1));
    club.comment(&club.server.join("Bo"), "Hello");
    let mut console = club.console_of(&me, Device::Touch);
    console.open_show(&club);
    console.double_tap("Follow Hostess");
    console.wait_for(|console| console.shows("Unfollow Hostess"));
    for (tab, row) in [("Top ten", "1. Ace"), ("Comments (1)", "Bo: Hello")] {
        console.press(tab);
        console.meet(row);
        console.wait(500);
        console.press("Follow");
        console.wait_for(|console| console.shows("Unfollow"));
    }
    console.press("Friends");
    console.wait_for(|console| console.shows("4. Hostess"));
    assert!(console.shows("1. Ace") && console.shows("3. Me") && !console.shows("2. Stranger"));

    console.follow(&["Back", "Club", "Mine"]);
    console.meet("Players I follow");
    console.wait(500);
    console.meet("Unfollow Bo");
    console.wait_for(|console| console.shows("Follow Bo"));
    assert_eq!(club.followed_by(&me), ["Ace", "Hostess"]);
}

#[test]
fn a_board_refreshes_by_itself_but_not_under_a_rows_buttons_and_the_focus_keeps_its_row() {
    let club = Club::open("");
    let mut console = club.console_of(&club.server.join("Me"), Device::Keys);
    console.open_show(&club);
    console.press("1. Hostess");
    club.entrant("Ace", 0);
    console.idle(25);
    assert!(!console.shows("1. Ace"));
    console.press("1. Hostess");
    console.wait_for(|console| console.shows("1. Ace"));
    assert_eq!(console.focused(), "2. Hostess");

    console.platform.line.set(Line::Down);
    club.entrant("Bo", 1);
    console.idle(100);
    assert!(console.shows("1. Ace") && !console.shows("Try again"));
    // By now it rests for over a minute.
    console.platform.line.set(Line::Up);
    console.idle(15);
    assert!(!console.shows("2. Bo"));
    console.idle(80);
    console.wait_for(|console| console.shows("2. Bo"));
}

#[test]
fn the_title_marks_waiting_coins_and_the_inbox_takes_news_without_moving() {
    let club = Club::open("");
    let mut console = club.console_of(&club.host, Device::Touch);
    console.idle(1);
    assert!(!console.mentions("at the club"));
    club.entrant("Ace", 0);
    console.idle(31);
    console.wait_for(|console| console.mentions("15 coins wait at the club"));

    for number in 0..20 {
        club.comment(&club.server.join(&format!("Fan{}", "s".repeat(number))), "Hi");
    }
    console.follow(&["Club", "Inbox"]);
    console.wait_for(|console| console.shows("Fan: Hi"));
    console.send(&[toebeats::platform::EventKind::Wheel(3.0)]);
    console.wait(1000);
    let label = console.labels().into_iter().rfind(|label| console.area_of(label).is_some()).unwrap();
    let before = console.area_of(&label);
    club.comment(&club.server.join("Late"), "Hi");
    console.idle(11);
    console.wait_for(|console| console.shows("Late: Hi"));
    assert!(label.starts_with("Fan") && console.area_of(&label) == before);
}

impl Console {
    /// In any name or description.
    pub(super) fn mentions(&self, words: &str) -> bool {
        let outline = self.game.outline();
        outline
            .nodes()
            .iter()
            .any(|node| outline.name_of(node).contains(words) || outline.detail_of(node).contains(words))
    }
}

#[test]
fn a_rows_buttons_unfold_into_sight_and_a_report_of_cheating_leads_to_the_score() {
    let club = Club::open("");
    let [.., cheat] = [("Ace", 0), ("Bo", 1), ("Cy", 2), ("Di", 3), ("Cheat", 6)]
        .map(|(name, misses)| club.entrant(name, misses));
    let mut console = club.console_of(&club.host, Device::Touch);
    console.surface = Surface::new(vec2(640.0, 360.0), 1.0);
    console.open_show(&club);
    console.press("6. Cheat");
    console.wait(1000);
    for label in ["Watch Cheat", "Race Cheat", "Report"] {
        assert!(console.area_of(label).unwrap().bottom() <= console.surface.size.y, "{label}");
    }
    console.follow(&["Report", "Cheating"]);
    console.wait_for(|console| console.told("your report"));

    let listed = run(club.home.path(), "club reports").1;
    let subject = format!("score {} {}", club.show, cheat.id);
    assert!(listed.contains(&subject) && listed.contains(r#""Tin Roof""#), "{listed}");
    assert_eq!(run(club.home.path(), &format!("club remove {subject}")).0, 0);
    assert_eq!((club.names().len(), run(club.home.path(), "club reports").1), (5, String::new()));
}

#[test]
fn hosting_a_better_run_puts_it_on_the_first_shows_board() {
    let club = Club::open("");
    let (before, mut console) = (club.board().entries[0].score, club.console_of(&club.host, Device::Keys));
    console.game.services.overrides.rules = Some(Rules::Precise);
    console.start(&song(), Mode::Live { ghost: None });
    let score = console.perform(&song(), 1).score;
    console.press("Host it");
    console.meet("Put it on the board");
    console.wait_for(|_| club.board().entries[0].score == score);
    assert!(score > before);

    // The club sees to it too. Other rules or another title make another show.
    let publish =
        |chart: &Written, run: Replay| club.server.publish(&club.host, &chart.0.to_json(), &run.to_json());
    assert_eq!(publish(&song(), run_of(&song(), 2, 2)), club.show);
    assert_eq!(club.server.get::<Bills>("shows").shows.len(), 1);
    let mut renamed = song();
    renamed.0.title = "Tin Roof!".into();
    assert_ne!(publish(&renamed, run_of(&song(), 0, 3)), club.show);
    assert_ne!(publish(&song(), Replay { rules: Rules::Stage, ..run_of(&song(), 0, 4) }), club.show);
}
