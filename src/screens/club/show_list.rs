//! A club's foyer: its new and its popular shows, the player's own, and the inbox.

use super::account::Account;
use super::inbox::Mailbox;
use super::join_form::{AddressForm, JoinForm};
use super::remote::{Remote, heading, remark};
use super::{ShowPage, former};
use crate::art::sprite;
use crate::protocol::wire::{Bill, Bills};
use crate::protocol::{Address, MAX_SEARCH, ShowLink, escaped};
use crate::render::hud::Level;
use crate::render::{Style, theme, vec2};
use crate::screens::{Frame, Screen, SongList, Step, push};
use crate::services::Services;
use crate::ui::{Look, POSTCARD_ROW, Rows, Ui};
use crate::words;

/// A search waits this long for the next letter.
const TYPING_SECONDS: f64 = 0.3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    New,
    Popular,
    Mine,
    Inbox,
}

#[derive(Default)]
pub struct ShowList {
    tab: Tab,
    query: String,
    /// When the list is to be asked for again, in the frames' seconds.
    stale_at: Option<f64>,
    /// The token that all here has been asked for with.
    token: Option<String>,
    shows: Remote<Bills>,
    mailbox: Mailbox,
    account: Account,
    address_form: AddressForm,
    join_form: JoinForm,
}

impl ShowList {
    fn ask_for_shows(&mut self, club: &Address, services: &Services) {
        let filter = match (self.tab, services.member_at(club)) {
            (Tab::New, _) => format!("q={}", escaped(&self.query)),
            (Tab::Popular, _) => format!("sort=popular&q={}", escaped(&self.query)),
            (Tab::Mine, Some(member)) => format!("host={}", escaped(&member.id)),
            _ => return,
        };
        let offset = self.shows.value.as_ref().map_or(0, |known| known.shows.len());
        self.shows.ask(services.client(club).get(&format!("shows?{filter}&offset={offset}")));
    }

    fn shows(&mut self, club: &Address, ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
        let (mut next, mut more) = (Step::Stay, false);
        if let Some(known) = &self.shows.value {
            for (index, area) in ui.grid(rows, known.shows.len(), 1, POSTCARD_ROW) {
                let Bill { id, host, chart, band, visitors, .. } = &known.shows[index];
                let facts = words::club::level(
                    &host.name,
                    Level(chart.level),
                    words::club::visitors(*visitors as usize),
                );
                if ui.postcard_row(
                    area,
                    band.venue().or(Some(chart.venue())),
                    [&chart.title, &chart.title, &facts],
                ) {
                    next = push(ShowPage::to(ShowLink::to(club.clone(), id)));
                }
            }
            let nothing = match self.tab {
                Tab::Mine => words::club::no_shows_yet(),
                _ if self.query.is_empty() => words::club::stage_empty_first(),
                _ => words::club::no_show_those(),
            };
            known.shows.is_empty().then(|| remark(ui, rows, nothing));
            more = known.more && ui.button(words::club::more_shows(), rows.control());
        }
        if self.shows.status(ui, rows) || more {
            self.ask_for_shows(club, services);
        }
        next
    }

    fn body(&mut self, club: &Address, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
        let mut next = Step::Stay;
        match (self.tab, services.member_at(club).cloned()) {
            (Tab::New | Tab::Popular, _) => next = self.shows(club, ui, rows, services),
            (Tab::Inbox, Some(member)) => return self.mailbox.controls(&member, club, ui, rows, services),
            (Tab::Mine, Some(member)) => {
                if ui.styled_button(
                    words::club::host_a_show(),
                    rows.control(),
                    Look::icon(sprite::ICON_PLUS).lit(Some(theme::PINK)),
                ) {
                    services.notices.replace(words::club::pass_any_song());
                    return push(SongList::default());
                }
                next = self.shows(club, ui, rows, services);
                // What follows would move under a finger when the list comes.
                if self.shows.value.is_none() && self.shows.trouble.is_none() {
                    return next;
                }
                next = next.or(self.account.controls(member, club, ui, rows, services));
            }
            (_, None) => self.join_form.controls(words::club::pick_name_host(), club, ui, rows, services),
        }
        if self.tab == Tab::Mine {
            next = next.or(former::controls(club, ui, rows, services));
        }
        // From a club that is not there, the way on is another address.
        if self.tab == Tab::Mine || self.shows.trouble.is_some() {
            heading(ui, rows, words::club::another_club());
            ui.note(rows, &words::club::you_are_at(club.without_scheme()));
            if self.address_form.controls(ui, rows, services) {
                *self = Self::default();
                ui.turn_page();
            }
        }
        next
    }

    fn tabs(&mut self, club: &Address, ui: &mut Ui, rows: &mut Rows, frame: &Frame) {
        let row = rows.take(theme::TOUCH_TARGET);
        let tabs = [words::club::new(), words::club::popular(), words::club::mine(), words::club::inbox()]
            .map(|label| (label, None));
        if let Some(tab) = ui.tabs(&tabs, self.tab as usize, row) {
            (self.tab, self.stale_at) = ([Tab::New, Tab::Popular, Tab::Mine, Tab::Inbox][tab], Some(0.0));
            self.account = Account::default();
            self.mailbox.ask_again();
            ui.scroll_to(0.0);
        }
        if frame.services.member_at(club).is_some_and(|member| self.mailbox.beckons(member)) {
            ui.canvas.disc(vec2(row.right() - 5.0, row.y + 3.0), 7.0, theme::PINK);
        }
        if matches!(self.tab, Tab::New | Tab::Popular) {
            let area = rows.take(theme::TOUCH_TARGET);
            if let Some(query) = ui.field(
                words::club::search_shows_and_hosts(),
                sprite::ICON_SEARCH,
                &self.query,
                MAX_SEARCH,
                area,
            ) {
                (self.query, self.stale_at) = (query, Some(frame.seconds() + TYPING_SECONDS));
            }
        }
    }
}

impl Screen for ShowList {
    fn name(&self) -> &'static str {
        words::club::club()
    }

    /// The player may have hosted or deleted a show meanwhile.
    fn appear(&mut self, _frame: &mut Frame) -> Step {
        if self.tab == Tab::Mine {
            self.stale_at = Some(0.0);
        }
        Step::Stay
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let Some(club) = frame.services.club_address() else { return Step::Stay };
        let seconds = frame.seconds();
        let services = &mut *frame.services;
        let token = Some(services.client(&club).token);
        if self.account.keep_up(&club, services) || self.token != token {
            *self = Self { tab: self.tab, token, stale_at: Some(seconds), ..Self::default() };
        }
        if self.stale_at.take_if(|at| *at <= seconds).is_some() {
            self.shows = Remote::default();
            self.ask_for_shows(&club, services);
            services.club.outbox.hurry();
        }
        if let Some(page) = self.shows.poll() {
            let known = self.shows.value.get_or_insert_default();
            let fresh: Vec<Bill> = page
                .shows
                .into_iter()
                .filter(|show| known.shows.iter().all(|old| old.id != show.id))
                .collect();
            known.more = page.more && !fresh.is_empty();
            known.shows.extend(fresh);
        }
        if let Some(member) = services.member_at(&club).cloned() {
            self.mailbox.keep_up(&member, &club, services);
        }
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let mut rows = ui.page(words::club::club(), 480.0, Some(frame.services.save().coins));
        let mut next = Step::Stay;
        if let Some(club) = frame.services.club_address() {
            self.tabs(&club, ui, &mut rows, frame);
            next = ui.scroll(rows.0, |ui, rows| self.body(&club, ui, rows, frame.services));
        } else {
            frame.band_below(ui, &mut rows);
            ui.scroll(rows.0, |ui, rows| {
                let welcome = words::club::club_host_shows();
                ui.words(rows, welcome, Style::new(theme::BODY + 1.0, theme::CREAM).left());
                self.address_form.controls(ui, rows, frame.services).then(|| ui.turn_page());
                ui.note(rows, words::club::ask_friend_address());
            });
        }
        next
    }
}
