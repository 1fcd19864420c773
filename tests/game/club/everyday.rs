//! A member's own rounds of the album and of the song of the day, as the game takes them to the club.

use toebeats::chart::Chart;
use toebeats::platform::host;
use toebeats::progress::{Daily, Engagement, Record, record_key};
use toebeats::protocol::ShowLink;
use toebeats::protocol::standing::StandingShow;
use toebeats::round::{Modifiers, Sheet};
use toebeats::screens::Occasion;
use toebeats::screens::round::{Mode, RoundScreen};
use toebeats::services::{Show, outbox};

use super::standing::human_run;
use super::*;

pub fn album_chart(song: &str, difficulty: &str) -> Chart {
    let text = toebeats::bundled::find(toebeats::bundled::CHARTS, &format!("album/{song}/{difficulty}.json"));
    toebeats::chart::read(text.unwrap()).unwrap().chart
}

fn board_of(chart: &Chart, daily: Option<Daily>) -> String {
    StandingShow { hash: Sheet::new(chart).content_hash(), daily }.id()
}

impl Club {
    fn member_with_album(&self, who: &Joined) -> Console {
        let mut console = self.console_of(who, Device::Keys);
        console.list(&console.home.path().join("charts"));
        console
    }
}

impl Console {
    /// With no sound, and in few frames. Gives the score.
    pub(super) fn pass(&mut self, chart: &Chart, daily: Option<Daily>, seed: u64) -> u64 {
        let occasion = Occasion { engagement: daily.map(Engagement::Daily), ..Occasion::default() };
        let show = Show::silent(chart.clone(), Vec::new());
        self.open(RoundScreen::new(show, Mode::Live { ghost: None }, occasion, &self.game.services));
        let report = self.finish(&self.events(&human_run(chart, seed).inputs));
        assert!(report.passed);
        self.wait(600);
        report.score
    }
}

#[test]
fn a_members_pass_of_the_album_is_ranked_and_friends_see_it_on_the_songs_page() {
    let (mut club, chart) = (Club::open(""), album_chart("fur-elise", "easy"));
    let (mia, bo) = (club.server.join("Mia"), club.server.join("Bo"));
    club.show = board_of(&chart, None);
    let mut console = club.member_with_album(&mia);
    let score = console.pass(&chart, None, 1);
    console.wait_for(|console| console.mentions("You top the board!"));
    assert_eq!((club.board().entries[0].score, club.inbox(&mia)), (score, Inbox::default()));
    console.press("Club board");
    console.wait_for(|console| console.shows("1. Mia") && !console.shows("Report the show"));
    console.press("Hard");
    console.wait_for(|console| console.says("Nobody is on the board"));

    club.follow("PUT", &bo, &mia);
    let mut console = club.member_with_album(&bo);
    console.press("Songs");
    console.enter("Search", "elise");
    console.meet("More of Fur Elise");
    console.press("Easy");
    console.wait_for(|console| {
        console.mentions("Mia") && console.mentions(&toebeats::words::Grouped(score).to_string())
    });
    console.press("Medium");
    console.wait_for(|console| console.mentions("Nobody is on it yet"));
}

#[test]
fn only_a_members_pass_on_the_boards_own_terms_is_sent() {
    let (club, chart) = (Club::open(""), album_chart("fur-elise", "easy"));
    let mut console = club.member_with_album(&club.host);
    let (sheet, run) = (Sheet::new(&chart), human_run(&chart, 1));
    let board = |console: &Console, chart: &Chart, run: &Replay| {
        let sheet = Sheet::new(chart);
        let (report, played) = (run.score(sheet.clone()), sheet.modified(run.modifiers));
        console.game.services.board_of_round((chart, &played), None, (&report, run)).map(|link| link.show)
    };
    assert_eq!(board(&console, &chart, &run), Some(board_of(&chart, None)));
    let shorter = Chart { notes: chart.notes[1..].to_vec(), ..chart.clone() };
    assert_eq!(board(&console, &shorter, &human_run(&shorter, 1)), None);
    let slower = Modifiers { rate: toebeats::round::Rate::of(0.9), ..Modifiers::default() };
    for run in [
        Replay { rules: Rules::Precise, ..run.clone() },
        Replay { modifiers: slower, ..run.clone() },
        Replay { inputs: run.inputs[..sheet.notes().len() / 4].to_vec(), ..run.clone() },
    ] {
        assert_eq!(board(&console, &chart, &run), None);
    }
    console.game.services.keep_runs_from(club.host.token.clone(), true);
    assert_eq!(board(&console, &chart, &run), None);
    console.change(|save| save.memberships.clear());
    console.pass(&chart, None, 1);
    console.idle(7);
    assert!(
        console.save().unsent.is_empty()
            && !console.shows("Club board")
            && club.requests("POST", "/plays") == 0
    );
}

#[test]
fn the_song_of_the_day_goes_on_the_board_of_the_players_own_date() {
    let (mut club, daily) = (Club::open(""), Daily { day: host::today() });
    let mut chart = album_chart(daily.song(), "easy");
    club.show = board_of(&chart, Some(daily));
    daily.twist().change(&mut chart);
    let mut console = club.member_with_album(&club.server.join("Mia"));
    let score = console.pass(&chart, Some(daily), 1);
    console.wait_for(|console| console.mentions("You top the board!"));
    assert_eq!(club.board().entries[0].score, score);

    let mut console = club.member_with_album(&club.host);
    console.press("Club");
    console.wait_for(|console| console.mentions("1 on Easy") && console.shows("Tin Roof"));
    console.press("Song of the day");
    console.wait_for(|console| console.shows("1. Mia"));
    console.follow(&["Back", "The album", "Bossa Meowva"]);
    console.wait_for(|console| console.says("From the album") && console.shows("Insane"));
}

#[test]
fn earlier_bests_reach_the_boards_one_by_one_and_once() {
    let mut club = Club::open("");
    let mut console = club.member_with_album(&club.host);
    let charts = ["fur-elise", "greenpaws", "habanyara"].map(|song| album_chart(song, "easy"));
    for (place, chart) in charts.iter().enumerate() {
        let (sheet, mut run) = (Sheet::new(chart), human_run(chart, 1));
        run.modifiers.sudden_death = place == 0;
        let (key, record) = (record_key(&sheet.content_hash(), Rules::Stage), Record::of(&run.score(sheet)));
        // The last has lost its replay.
        if place < 2 {
            console.game.services.keep_replay(key.clone(), run.to_json());
        }
        console.change(move |save| _ = save.records.insert(key.clone(), record));
    }
    for count in 1..=3 {
        while console.save().memberships[0].offered.len() < count {
            console.idle(1);
        }
        console.wait_for(|console| console.save().unsent.is_empty());
        assert_eq!(club.requests("POST", "/plays"), count.min(2));
    }
    assert!(!console.told("run"));
    for (chart, players) in charts.iter().zip([1, 1, 0]) {
        club.show = board_of(chart, None);
        assert_eq!(club.board().players, players);
    }
    console.wait(3000);
    let mut console = console.restarted();
    console.list(&console.home.path().join("charts"));
    console.idle(20);
    assert_eq!(club.requests("POST", "/plays"), 2);
}

#[test]
fn rounds_that_have_waited_go_at_a_pace_and_make_way_for_a_visits_run() {
    let (club, chart) = (Club::open(""), album_chart("fur-elise", "easy"));
    let mut console = club.console_of(&club.server.join("Mia"), Device::Keys);
    let link = |show: &str| ShowLink::to(Address::read(&club.server.address).unwrap(), show);
    let services = &mut console.game.services;
    outbox::send_run(services, &link(&club.show), &run_of(&song(), 0, 1), None);
    for seed in 0..4 {
        services.send_round(&link(&board_of(&chart, None)), &human_run(&chart, seed), 1);
    }
    outbox::drop_runs(services, link("").club.as_str(), 4);
    // The latest goes first, then one that has waited, and the visit's does not wait for the third.
    console.wait_for(|console| console.save().unsent.len() == 1);
    console.idle(3);
    assert_eq!((club.names()[0].as_str(), club.requests("POST", "/plays")), ("Mia", 3));
    console.idle(4);
    console.wait_for(|console| console.save().unsent.is_empty());
}
