//! Hosting a show: the club, the host's name and passing run, and then the doors open.

use super::ShowPage;
use super::join_form::{AddressForm, JoinForm};
use super::remote::{Remote, complain, heading, wait};
use crate::platform::Job;
use crate::progress::record_key;
use crate::protocol::{Address, ShowLink};
use crate::render::{Style, theme};
use crate::round::{Replay, Sheet};
use crate::screens::round::{Mode, RoundScreen};
use crate::screens::{Frame, Occasion, Screen, Step, replace};
use crate::services::{Services, Show};
use crate::ui::{Rows, Ui};
use crate::words;
use crate::words::Grouped;

pub struct Hosting {
    show: Show,
    /// The host's best pass, with its score.
    run: Option<(Replay, u64)>,
    search: Job<Option<(Replay, u64)>>,
    address_form: AddressForm,
    join_form: JoinForm,
    publishing: Remote<String>,
}

impl Hosting {
    /// `latest` is a run that has just been played, which may not be in the store.
    pub fn new(show: Show, latest: Option<Replay>, services: &Services) -> Self {
        let (chart, sheet) = (show.chart.clone(), Sheet::new(&show.chart));
        let key = record_key(&sheet.content_hash(), services.rules());
        let best = services.best_replay(&key);
        let search = Job::new(async move {
            let stored = best.await.ok().and_then(|bytes| Replay::read(&bytes, &chart).ok());
            let runs = stored.map(|(replay, _)| replay).into_iter().chain(latest);
            let scored = runs.map(|replay| (replay.score(sheet.clone()), replay));
            scored
                .filter(|(report, _)| report.passed)
                .map(|(report, replay)| (replay, report.score))
                .max_by_key(|run| run.1)
        });
        let (address_form, join_form, publishing) = Default::default();
        Self { show, run: None, search, address_form, join_form, publishing }
    }

    fn last_step(&mut self, club: &Address, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) -> Step {
        let centred = Style::new(theme::BODY, theme::LILAC);
        if self.search.is_running() || self.publishing.is_waiting() {
            wait(ui, rows);
            return Step::Stay;
        }
        let Some((replay, score)) = &self.run else {
            ui.words(rows, words::club::host_passes_show(), centred);
            if ui.main_button(words::club::play(), rows.take(54.0)) {
                let mode = Mode::Live { ghost: None };
                return replace(RoundScreen::new(
                    self.show.clone(),
                    mode,
                    Occasion::default(),
                    frame.services,
                ));
            }
            return Step::Stay;
        };
        let (score, rules, place) = (Grouped(*score), replay.rules.name(), club.without_scheme());
        ui.words(rows, &words::club::opens_board_under(score, place, rules), centred);
        self.publishing.trouble.as_ref().inspect(|trouble| complain(ui, rows, &trouble.cause));
        if ui.main_button(words::club::open_the_doors(), rows.take(54.0)) {
            let (client, band) = (frame.services.client(club), frame.services.save().band.clone());
            self.publishing.ask(Job::new(client.publish(self.show.clone(), replay.clone(), band)));
        }
        let song = if self.show.files.is_empty() { "" } else { words::club::its_song_goes() };
        ui.note(rows, &words::club::anyone_club_can(song));
        Step::Stay
    }
}

impl Screen for Hosting {
    fn name(&self) -> &'static str {
        words::club::host_a_show()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let services = &mut *frame.services;
        services.stage.goal = 0.7;
        self.run = self.search.poll().unwrap_or(self.run.take());
        let Some(club) = services.club_address() else { return Step::Stay };
        let published = self.publishing.poll();
        services.note_refusal(&club, &mut self.publishing.trouble);
        let Some(id) = published else { return Step::Stay };
        services.notices.replace(words::club::doors_are_open());
        replace(ShowPage::to(ShowLink::to(club, &id)))
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let mut rows = ui.page(words::club::host_a_show(), 440.0, None);
        frame.band_below(ui, &mut rows);
        ui.scroll(rows.0, |ui, rows| {
            let (row, mut next) = (rows.take(34.0), Step::Stay);
            ui.caption(&self.show.chart.title, row.center(), theme::HEADING - 2.0, theme::GOLD, row.w);
            match frame.services.club_address() {
                None => {
                    ui.note(rows, words::club::show_hosted_club());
                    self.address_form.controls(ui, rows, frame.services);
                }
                Some(club) if frame.services.member_at(&club).is_none() => {
                    self.join_form.controls(words::club::pick_name_goes(), &club, ui, rows, frame.services);
                }
                Some(club) => next = self.last_step(&club, ui, rows, frame),
            }
            if self.join_form.has_trouble() || self.publishing.trouble.is_some() {
                heading(ui, rows, words::club::another_club());
                if self.address_form.controls(ui, rows, frame.services) {
                    (self.join_form, self.publishing) = Default::default();
                }
            }
            next
        })
    }
}
