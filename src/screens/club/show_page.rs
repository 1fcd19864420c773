//! A show at a club: the host's band, Play, the board and the comments.

use super::board::BoardList;
use super::comments::CommentList;
use super::fetch::Fetch;
use super::folding_rows::{Action, FoldingRows};
use super::parts::{pending, wait};
use super::report::ReportForm;
use crate::art::sprite;
use crate::platform::PageAddress;
use crate::progress::lineup::Lineup;
use crate::protocol::ShowLink;
use crate::protocol::wire::{Bill, Player};
use crate::render::{Canvas, Rect, Style, Surface, stage, theme};
use crate::round::Rules;
use crate::screens::loading::{Loading, Wish};
use crate::screens::poster::{draw_guests, facts_of};
use crate::screens::{ClubShow, Dialog, Frame, Screen, SongList, Step, push, replace, showcase};
use crate::services::club_client::show_path;
use crate::services::club_writes::{Subject, Write};
use crate::services::{Services, ShowDownload};
use crate::ui::{Cell, Look, Rows, Ui, beside};
use crate::words;

/// From this width on, the two lists stand side by side.
const WIDE: f32 = 760.0;
/// The most that Play and the tool on each side of it take together.
const BUTTONS: f32 = 388.0;
const JACKET: f32 = 60.0;
const TOOL: Cell = Cell::Fixed(60.0);

pub struct ShowPage {
    link: ShowLink,
    /// The count of changes when all was last asked for.
    asked_at: Option<u32>,
    bill: Fetch<Bill>,
    board: BoardList,
    comments: CommentList,
    folding: FoldingRows,
    download: ShowDownload,
    is_invited: bool,
    has_shown: bool,
    shows_comments: bool,
}

struct Places {
    stage: Rect,
    poster: Rect,
    /// `None` where they follow the poster.
    lists: Option<Rect>,
}

impl Places {
    fn on(surface: Surface) -> Self {
        let size = surface.size;
        let width = if surface.is_short() { (0.46 * size.x).round() } else { size.x };
        let wanted = size.y * if surface.is_short() { 0.5 } else { 0.28 };
        let stage = Rect::new(0.0, 0.0, width, stage::height_for(width, wanted));
        let below = |column: Rect| Rect { y: stage.h + 16.0, h: size.y - stage.h - 16.0, ..column };
        if !surface.is_short() {
            return Self {
                stage,
                poster: below(surface.column(if size.x < WIDE { theme::CARD } else { 780.0 })),
                lists: None,
            };
        }
        let lists = Rect::new(width + theme::MARGIN, 8.0, size.x - width - 2.0 * theme::MARGIN, size.y - 8.0);
        Self {
            stage,
            poster: below(Rect { x: theme::MARGIN, w: width - theme::MARGIN, ..stage }),
            lists: Some(lists),
        }
    }
}

impl ShowPage {
    pub fn to(link: ShowLink) -> Self {
        let (bill, board, comments, folding, download) = Default::default();
        let (is_invited, has_shown, shows_comments) = (false, false, false);
        Self {
            link,
            asked_at: None,
            bill,
            board,
            comments,
            folding,
            download,
            is_invited,
            has_shown,
            shows_comments,
        }
    }

    /// One who opens a link has come to play, so the song is fetched while they read.
    pub fn address_of(link: &ShowLink) -> PageAddress {
        PageAddress::Query { server: link.club.as_str().into(), parameter: "show", value: link.show.clone() }
    }

    pub fn invited_to(link: ShowLink) -> Self {
        Self { is_invited: true, ..Self::to(link) }
    }

    /// For one that comes from its comment in the inbox.
    pub(super) fn on_comments(self, shows_comments: bool) -> Self {
        Self { shows_comments, ..self }
    }

    fn subject(&self) -> Subject {
        Subject::Show(self.link.show.clone())
    }

    fn is_host(&self, bill: &Bill, services: &Services) -> bool {
        services.member_at(&self.link.club).is_some_and(|member| member.id == bill.host.id)
    }

    fn refresh(&mut self, services: &Services) {
        self.bill.ask(services.client(&self.link.club).get(&show_path(&self.link.show, "")));
        self.board.refresh(&self.link, services);
        self.comments.refresh(&self.link, services);
        self.asked_at = Some(services.club.changes);
    }

    fn arrive(&mut self, services: &mut Services) {
        if std::mem::take(&mut self.is_invited) {
            self.download.begin(&services.client(&self.link.club), &self.link.show);
        }
        services.club.named = Some(self.link.club.as_str().into());
        services.club.outbox.hurry();
    }

    fn whether_to_delete(&self, ui: &Ui) -> Dialog {
        let texts = [words::club::delete_show_question(), words::club::delete_show_consequence()];
        let link = self.link.clone();
        Dialog::confirm(ui, texts, words::club::delete_yes(), move |services| {
            services.delete_at_club(&link, None)
        })
    }

    fn poster(&mut self, bill: &Bill, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
        let host = words::club::hosted_by(&bill.host.name);
        let facts = words::club::chart_and_rules(facts_of(&bill.chart), &bill.rules);
        let lines = [
            (host.as_str(), Style::new(theme::SMALL + 1.0, theme::GOLD)),
            (&bill.chart.title, Style::new(theme::LABEL + 2.0, theme::CREAM)),
            (&facts, Style::new(theme::SMALL, theme::LILAC)),
        ];
        showcase::song_in_a_row(ui, rows.take(JACKET), services.library.jacket_of_show(&bill.chart), &lines);
        let row = rows.take(theme::TALL_BUTTON_HEIGHT);
        let row = Rect { x: row.center().x - row.w.min(BUTTONS) / 2.0, w: row.w.min(BUTTONS), ..row };
        let [left, play, right] = beside(row, [TOOL, Cell::REST, TOOL]);
        let (is_host, mut next) = (self.is_host(bill, services), Step::Stay);
        if is_host {
            if ui.tool(
                words::club::delete_show(),
                words::club::delete(),
                Look::icon(sprite::ICON_BIN),
                true,
                left,
            ) {
                next = push(self.whether_to_delete(ui));
            }
        } else if ui.tool(
            words::club::report_show(),
            words::club::report(),
            Look::icon(sprite::ICON_FLAG),
            true,
            left,
        ) {
            next = push(ReportForm::about(&self.link.club, self.subject(), &bill.chart.title));
        }
        if ui.main_button(words::club::play(), play) {
            next = self.round(bill, Wish::Play, None, services);
        }
        let look = Look::icon(sprite::ICON_SHARE).lit(is_host.then_some(theme::GOLD));
        if ui.tool(words::club::share(), words::club::share(), look, true, right) {
            services.share_link(&bill.chart.title, &self.link.url());
        }
        next
    }

    fn board(&mut self, bill: &Bill, ui: &mut Ui, rows: &mut Rows, services: &Services) -> Step {
        match self.board.controls((&self.link, &mut self.folding), ui, rows, services) {
            Some((Action::Watch, player)) => self.round(bill, Wish::Watch, Some(player), services),
            Some((Action::Race, player)) => self.round(bill, Wish::Race, Some(player), services),
            Some((_, Player { id, name })) => {
                push(ReportForm::about(&self.link.club, Subject::Player(id), &name))
            }
            None => Step::Stay,
        }
    }

    fn comments(&mut self, bill: &Bill, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
        let is_host = self.is_host(bill, services);
        self.comments.controls((&self.link, &mut self.folding), is_host, ui, rows, services)
    }

    fn lists(&mut self, bill: &Bill, ui: &mut Ui, mut rows: Rows, services: &mut Services) -> Step {
        if rows.0.w < WIDE - 2.0 * theme::MARGIN {
            let comments = words::club::comments(bill.comments as usize);
            let tabs =
                [(words::club::top_ten(), Some(sprite::ICON_TROPHY)), (&comments, Some(sprite::ICON_SPEECH))];
            if let Some(tab) = ui.tabs(&tabs, self.shows_comments.into(), rows.take(theme::TOUCH_TARGET)) {
                self.shows_comments = tab == 1;
                ui.scroll_to(0.0);
            }
            return ui.scroll(rows.0, |ui, rows| {
                if self.shows_comments {
                    self.comments(bill, ui, rows, services)
                } else {
                    self.board(bill, ui, rows, services)
                }
            });
        }
        ui.scroll(rows.0, |ui, rows| {
            rows.sides(2, |sides| {
                let next = self.board(bill, ui, &mut sides[0], services);
                next.or(self.comments(bill, ui, &mut sides[1], services))
            })
        })
    }

    fn round(&self, bill: &Bill, wish: Wish, rival: Option<Player>, services: &Services) -> Step {
        let show = ClubShow { link: self.link.clone(), rules: Rules::named(&bill.rules).unwrap_or_default() };
        push(Loading::visited(
            (&bill.chart, self.download.clone()),
            (wish, rival),
            (bill.band.clone(), show),
            services,
        ))
    }
}

impl Screen for ShowPage {
    fn name(&self) -> &'static str {
        words::club::show_page()
    }

    fn appear(&mut self, _frame: &mut Frame) -> Step {
        self.asked_at = None;
        Step::Stay
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        frame.pet_cats(Places::on(frame.surface).stage);
        let services = &mut *frame.services;
        services.stage.goal = 0.7;
        if services.club.posts.is_deleted(&self.link.club, &self.subject()) {
            return Step::Pop;
        }
        if self.asked_at != Some(services.club.changes) {
            self.refresh(services);
        }
        if self.bill.keep_up() {
            self.arrive(services);
        }
        if let Some(bill) = &self.bill.value {
            services.visit(bill.chart.venue());
        }
        // A failure is told when the player presses Play, and it is tried again.
        let _ = self.download.look_in();
        self.board.keep_up();
        self.comments.keep_up();
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let Places { stage, poster, lists } = Places::on(frame.surface);
        if lists.is_none() {
            let hall = Rect { y: stage.h, h: frame.surface.size.y - stage.h, ..stage };
            frame.services.stage.draw_hall(
                canvas,
                hall,
                Some(frame.surface.column(poster.w + 24.0)),
                frame.menu_beat(),
            );
        }
        draw_guests(canvas, stage, frame, self.bill.value.is_some());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let (places, services) = (Places::on(frame.surface), &mut *frame.services);
        ui.back_in_the_corner();
        let mut rows = Rows(places.poster);
        let Some(bill) = self.bill.value.clone() else {
            let mut rows = Rows(
                places.lists.unwrap_or(Rect { y: rows.0.y + 24.0, ..frame.surface.column(theme::MENU) }),
            );
            if self.bill.status(ui, &mut rows) {
                self.asked_at = None;
            }
            let leaves = self.bill.error.is_some() && ui.button(words::club::skip_show(), rows.control());
            ui.suggest_if(false);
            return if leaves { replace(SongList::default()) } else { Step::Stay };
        };
        // Until the show is here, there is only Back to rest on.
        if !std::mem::replace(&mut self.has_shown, true) {
            ui.refocus();
        }
        if services.club.writes.is_pending(&self.link.club, &Write::Delete(self.subject())) {
            wait(ui, &mut rows);
            pending(ui, &mut rows, words::club::deleting_show());
            return Step::Stay;
        }
        let next = self.poster(&bill, ui, &mut rows, services);
        next.or(self.lists(&bill, ui, places.lists.map_or(rows, Rows), services))
    }

    fn address(&self) -> Option<PageAddress> {
        Some(Self::address_of(&self.link))
    }

    fn guests(&self) -> Option<&Lineup> {
        self.bill.value.as_ref().map(|bill| &bill.band)
    }
}
