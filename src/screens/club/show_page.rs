//! A show at a club: the host's band, Play, the board and the comments.

use super::guest_book::{Deed, GuestBook, Subject};
use super::join_form::{JoinForm, field_and_button};
use super::question;
use super::remote::{Remote, complain, remark};
use crate::art::sprite;
use crate::json::Value;
use crate::progress::lineup::Lineup;
use crate::protocol::wire::{Bill, Board, Comments, Failure, Player};
use crate::protocol::{MAX_COMMENT, ShowLink, escaped};
use crate::render::{Canvas, Rect, Surface, stage, theme};
use crate::round::Rules;
use crate::screens::loading::{Loading, Wish};
use crate::screens::poster::{draw_guests, facts_of};
use crate::screens::{ClubShow, Frame, Screen, SongList, Step, push, replace};
use crate::services::club_client::show_path;
use crate::services::outbox::fresh_key;
use crate::services::{Services, ShowDownload};
use crate::ui::{Look, Rows, Ui, columns};
use crate::words;

const COMMENTS_AT_ONCE: usize = 30;
/// From this width on, the two lists stand side by side.
const WIDE: f32 = 760.0;

pub struct ShowPage {
    link: ShowLink,
    /// The outbox's count when all was last asked for.
    asked_at: Option<u32>,
    bill: Remote<Bill>,
    board: Remote<Board>,
    comments: Remote<Comments>,
    book: GuestBook,
    download: ShowDownload,
    is_invited: bool,
    has_shown: bool,
    shows_comments: bool,
    join_form: JoinForm,
    /// What is being typed, and the key that makes sending it twice harmless.
    draft: (String, String),
    sending: Remote<Comments>,
    /// A deed that waits for the player to confirm it, and one that is under way.
    question: Option<(Deed, Subject)>,
    doing: (Option<(Deed, Subject)>, Remote<Failure>),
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
                poster: below(surface.column(if size.x < WIDE { 420.0 } else { 780.0 })),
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
        let (bill, board, comments, book, join_form, draft, sending, doing) = Default::default();
        Self {
            link,
            asked_at: None,
            bill,
            board,
            comments,
            book,
            download: ShowDownload::default(),
            is_invited: false,
            has_shown: false,
            shows_comments: false,
            join_form,
            draft,
            sending,
            question: None,
            doing,
        }
    }

    /// One who opens a link has come to play, so the song is fetched while they read.
    pub fn invited_to(link: ShowLink) -> Self {
        Self { is_invited: true, ..Self::to(link) }
    }

    /// For one that comes from its comment in the inbox.
    pub(super) fn on_comments(self, shows_comments: bool) -> Self {
        Self { shows_comments, ..self }
    }

    fn path(&self, rest: &str) -> String {
        show_path(&self.link.show, rest)
    }

    fn ask_for_comments(&mut self, offset: usize, services: &Services) {
        let path = self.path(&format!("/comments?limit={COMMENTS_AT_ONCE}&offset={offset}"));
        self.comments.ask(services.client(&self.link.club).get(&path));
    }

    fn ask(&mut self, services: &mut Services) {
        let client = services.client(&self.link.club);
        self.book.own =
            services.member_at(&self.link.club).map(|member| member.id.clone()).unwrap_or_default();
        self.bill.ask(client.get(&self.path("")));
        self.board.ask(
            client.get(&self.path(&format!("/leaderboard?limit=10&player={}", escaped(&self.book.own)))),
        );
        self.comments.value = None;
        self.ask_for_comments(0, services);
        self.asked_at = Some(services.club.outbox.deliveries);
    }

    fn arrive(&mut self, services: &mut Services) {
        let Some(bill) = &self.bill.value else { return };
        if std::mem::take(&mut self.is_invited) {
            self.download.begin(&services.client(&self.link.club), &self.link.show);
        }
        services.club.named = Some(self.link.club.as_str().into());
        services.club.outbox.hurry();
        self.book.is_host = bill.host.id == self.book.own;
    }

    fn take_comments(&mut self, services: &mut Services) {
        if let Some(page) = self.comments.poll() {
            let known = self.comments.value.get_or_insert_default();
            let oldest = known.comments.last().map_or(u64::MAX, |comment| comment.id);
            known.comments.extend(page.comments.into_iter().filter(|comment| comment.id < oldest));
            known.more = page.more;
        }
        if let Some(comments) = self.sending.poll() {
            (self.comments.value, self.draft) = (Some(comments), Default::default());
            self.bill.ask(services.client(&self.link.club).get(&self.path("")));
        }
        services.note_refusal(&self.link.club, &mut self.sending.trouble);
    }

    fn poster(&mut self, bill: &Bill, ui: &mut Ui, rows: &mut Rows, services: &mut Services) -> Step {
        let host = words::club::hosts(&bill.host.name);
        let facts = words::club::rules(facts_of(&bill.chart), &bill.rules);
        let lines = [
            (&host, theme::BODY - 1.0, theme::GOLD),
            (&bill.chart.title, theme::HEADING - 3.0, theme::CREAM),
            (&facts, theme::BODY - 2.0, theme::LILAC),
        ];
        for (text, size, colour) in lines {
            let row = rows.take(0.7 * size);
            ui.caption(text, row.center(), size, colour, row.w);
        }
        rows.skip(3.0);
        let row = rows.take(52.0);
        let row = Rect { x: row.center().x - row.w.min(388.0) / 2.0, w: row.w.min(388.0), ..row };
        let [left, right] = [row.x, row.right() - 60.0].map(|x| Rect { x, w: 60.0, ..row });
        let (name, label, icon, deed) = match self.book.is_host {
            true => {
                (words::club::delete_the_show(), words::club::delete_too(), sprite::ICON_BIN, Deed::Delete)
            }
            false => (words::club::report_the_show(), words::club::report(), sprite::ICON_FLAG, Deed::Report),
        };
        if ui.tool(name, label, Look::icon(icon), true, left) {
            self.book.wish = Some((deed, Subject::Show));
        }
        let plays =
            ui.main_button(words::club::play(), Rect { x: left.right() + 8.0, w: row.w - 136.0, ..row });
        if ui.tool(
            words::club::share(),
            words::club::share(),
            Look::icon(sprite::ICON_SHARE).lit(self.book.is_host.then_some(theme::GOLD)),
            true,
            right,
        ) {
            services.share_link(&bill.chart.title, &self.link.url());
        }
        if plays { self.round(bill, Wish::Play, None, services) } else { Step::Stay }
    }

    fn comments(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
        let club = &self.link.club;
        if services.member_at(club).is_none() {
            self.join_form.controls(words::club::pick_name_leave(), club, ui, rows, services);
        } else {
            let [field, button] = field_and_button(rows);
            if let Some(typed) = ui.field(
                words::club::say_something_nice(),
                sprite::ICON_SPEECH,
                &self.draft.0,
                MAX_COMMENT,
                field,
            ) {
                self.draft = (typed, fresh_key(services.save()));
            }
            let (text, key) = (self.draft.0.trim(), self.draft.1.as_str());
            let look = Look::default().lit((!text.is_empty()).then_some(theme::PINK));
            if (ui.is_entered() | ui.styled_button(words::club::send(), button, look)) && !text.is_empty() {
                let body = Value::object([("text", text.into()), ("key", key.into())]);
                self.sending.ask(
                    services
                        .client(club)
                        .post(&self.path(&format!("/comments?limit={COMMENTS_AT_ONCE}")), body),
                );
            }
            self.sending.trouble.as_ref().inspect(|trouble| complain(ui, rows, &trouble.cause));
        }
        let (mut count, mut more) = (0, false);
        if let Some(known) = &self.comments.value {
            known.comments.iter().for_each(|comment| self.book.comment(ui, rows, comment));
            known.comments.is_empty().then(|| remark(ui, rows, words::club::no_comments_yet()));
            (count, more) = (
                known.comments.len(),
                known.more && ui.button(words::club::older_comments(), rows.control()),
            );
        }
        if self.comments.status(ui, rows) || more {
            self.ask_for_comments(count, services);
        }
    }

    fn board(&mut self, ui: &mut Ui, rows: &mut Rows) {
        self.board.value.as_ref().inspect(|board| self.book.board(ui, rows, board));
        if self.board.status(ui, rows) {
            self.asked_at = None;
        }
    }

    fn lists(&mut self, bill: &Bill, ui: &mut Ui, mut rows: Rows, services: &mut Services) {
        if rows.0.w < WIDE - 2.0 * theme::MARGIN {
            let comments = if bill.comments == 0 {
                words::club::comments().into()
            } else {
                words::club::comments_too(&bill.comments)
            };
            let tabs =
                [(words::club::top_ten(), Some(sprite::ICON_TROPHY)), (&comments, Some(sprite::ICON_SPEECH))];
            if let Some(tab) = ui.tabs(&tabs, self.shows_comments.into(), rows.take(theme::TOUCH_TARGET)) {
                self.shows_comments = tab == 1;
                ui.scroll_to(0.0);
            }
            return ui.scroll(rows.0, |ui, rows| {
                if self.shows_comments { self.comments(ui, rows, services) } else { self.board(ui, rows) }
            });
        }
        ui.scroll(rows.0, |ui, rows| {
            let mut sides: Vec<Rows> = columns(rows.0, 2, theme::MARGIN).map(Rows).collect();
            self.board(ui, &mut sides[0]);
            self.comments(ui, &mut sides[1], services);
            rows.skip(sides[0].0.y.max(sides[1].0.y) - rows.0.y);
        });
    }

    /// Takes the lists' place until it is answered.
    fn question(&mut self, ui: &mut Ui, rows: &mut Rows, services: &Services) {
        let client = services.client(&self.link.club);
        let job =
            self.question.as_ref().and_then(|asked| question::ask(asked, &self.link.show, &client, ui, rows));
        if ui.main_button(words::club::never_mind(), rows.take(theme::TOUCH_TARGET)) || job.is_some() {
            self.doing.0 = self.question.take();
            job.into_iter().for_each(|job| self.doing.1.ask(job));
            ui.turn_page();
        }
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

    fn player(&self, id: String) -> Player {
        let mut entries = self.board.value.iter().flat_map(|board| board.entries.iter().chain(&board.own));
        let name =
            entries.find(|entry| entry.player == id).map(|entry| entry.name.clone()).unwrap_or_default();
        Player { id, name }
    }

    fn grant_wish(&mut self, bill: &Bill, ui: &mut Ui, services: &mut Services) -> Step {
        match self.book.wish.take() {
            Some((Deed::Watch, Subject::Player(id))) => {
                self.round(bill, Wish::Watch, Some(self.player(id)), services)
            }
            Some((Deed::Race, Subject::Player(id))) => {
                self.round(bill, Wish::Race, Some(self.player(id)), services)
            }
            Some(question) => {
                self.question = Some(question);
                ui.turn_page();
                Step::Stay
            }
            None => Step::Stay,
        }
    }
}

impl Screen for ShowPage {
    fn name(&self) -> &'static str {
        words::club::the_board()
    }

    fn appear(&mut self, _frame: &mut Frame) -> Step {
        self.asked_at = None;
        Step::Stay
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        frame.pet_cats(Places::on(frame.surface).stage);
        let services = &mut *frame.services;
        services.stage.goal = 0.7;
        if self.asked_at != Some(services.club.outbox.deliveries) {
            self.ask(services);
        }
        self.bill.keep_up().then(|| self.arrive(services));
        if let Some(bill) = &self.bill.value {
            services.visit(bill.chart.venue());
        }
        // A failure is told when the player presses Play, and it is tried again.
        let _ = self.download.look_in();
        self.board.keep_up();
        self.take_comments(services);
        let (deed, doing) = &mut self.doing;
        let done = doing.poll();
        doing.trouble.take().into_iter().for_each(|trouble| services.notices.replace(trouble.cause));
        match done.and_then(|_| deed.take()) {
            Some((Deed::Delete, Subject::Show)) => return Step::Pop,
            Some((Deed::Delete, _)) => self.asked_at = None,
            Some(_) => services.notices.replace(words::club::thank_clubs_operator()),
            None => {}
        }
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
            let mut rows =
                Rows(places.lists.unwrap_or(Rect { y: rows.0.y + 24.0, ..frame.surface.column(340.0) }));
            self.asked_at = self.asked_at.filter(|_| !self.bill.status(ui, &mut rows));
            let leaves =
                self.bill.trouble.is_some() && ui.button(words::club::on_to_the_game(), rows.control());
            ui.suggest_if(false);
            return if leaves { replace(SongList::default()) } else { Step::Stay };
        };
        // Until the show is here, there is only Back to rest on.
        (!std::mem::replace(&mut self.has_shown, true)).then(|| ui.refocus());
        let next = self.poster(&bill, ui, &mut rows, services);
        let rows = places.lists.map_or(rows, Rows);
        if self.question.is_some() {
            let column =
                Rect { x: rows.0.center().x - rows.0.w.min(388.0) / 2.0, w: rows.0.w.min(388.0), ..rows.0 };
            ui.scroll(column, |ui, rows| self.question(ui, rows, services));
        } else {
            self.lists(&bill, ui, rows, services);
        }
        next.or(self.grant_wish(&bill, ui, services))
    }

    fn back(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        if self.question.take().is_none() {
            return Step::Pop;
        }
        ui.turn_page();
        Step::Stay
    }

    fn guests(&self) -> Option<&Lineup> {
        self.bill.value.as_ref().map(|bill| &bill.band)
    }
}
