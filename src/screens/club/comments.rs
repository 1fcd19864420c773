//! A show's comments, under the field for the player's own.

use super::folding_rows::{Action, FoldingRows, ground};
use super::join_form::JoinForm;
use super::paged_list::PagedList;
use super::parts::{ago, complain, field_and_button, remark};
use super::report::ReportForm;
use crate::art::sprite;
use crate::protocol::wire::{Comment, Comments};
use crate::protocol::{MAX_COMMENT, ShowLink};
use crate::render::{Rect, Style, theme};
use crate::screens::{Dialog, Step, push};
use crate::services::Services;
use crate::services::club_client::show_path;
use crate::services::club_errors::ClubError;
use crate::services::club_writes::{Status, Subject, Write};
use crate::ui::{Cell, Look, Rows, Ui, beside, padded, stacked};
use crate::words;

const MAX_LINES: usize = 24;

#[derive(Default)]
pub struct CommentList {
    list: PagedList<Comments>,
    join_form: JoinForm,
    /// The player's comment, from when it is sent until the list has it.
    sent: Option<String>,
    failure: Option<ClubError>,
}

/// A comment's row, laid out.
struct Card {
    area: Rect,
    /// For the name and the age, and for the text.
    lines: [Rect; 2],
    text: String,
}

impl Card {
    fn of(text: &str, ui: &mut Ui, rows: &mut Rows) -> Self {
        let (text, style) = (text.replace(char::is_whitespace, " "), Style::new(theme::BODY, theme::CREAM));
        let lines = [Cell::line(theme::BODY), ui.fit_paragraph(&text, style, padded(rows.0).w, MAX_LINES)];
        let area = rows.card(&lines);
        Self { area, lines: stacked(padded(area), lines), text }
    }

    fn draw(&self, ui: &mut Ui, name: &str, corner: &str, is_pending: bool) {
        if !ui.sees(self.area) {
            return;
        }
        let (ink, corner_ink) =
            if is_pending { (theme::LILAC, theme::SKY) } else { (theme::CREAM, theme::LILAC) };
        let [head, body] = self.lines;
        let [name_area, corner_area] = beside(head, [Cell::REST, ui.fit_text(corner, theme::SMALL)]);
        ui.label(&name, name_area, Style::new(theme::NOTE, theme::GOLD).left());
        ui.label(&corner, corner_area, Style::new(theme::SMALL, corner_ink).right());
        ui.paragraph(&self.text, body, Style::new(theme::BODY, ink).left(), MAX_LINES);
    }

    /// For one that waits for the club, and cannot be pressed.
    fn draw_pending(&self, ui: &mut Ui, name: &str, wait: &str) {
        ground(ui, self.area, false);
        self.draw(ui, name, wait, true);
    }
}

fn whether_to_delete(comment: &Comment, link: &ShowLink, ui: &Ui) -> Dialog {
    let texts =
        [words::club::delete_comment_question(), &words::club::delete_comment_consequence(&comment.name)];
    let (link, id) = (link.clone(), comment.id);
    Dialog::confirm(ui, texts, words::club::delete_yes(), move |services| {
        services.delete_at_club(&link, Some(id))
    })
}

impl CommentList {
    pub fn refresh(&mut self, link: &ShowLink, services: &Services) {
        self.list.refresh(&services.client(&link.club), show_path(&link.show, "/comments?"));
    }

    pub fn keep_up(&mut self) {
        if self.list.keep_up() || self.list.has_failed() {
            self.sent = None;
        }
    }

    fn own_comment(
        &mut self,
        name: &str,
        link: &ShowLink,
        ui: &mut Ui,
        rows: &mut Rows,
        services: &mut Services,
    ) {
        let (draft, [field, button]) = (services.club.posts.draft(link), field_and_button(rows));
        let label = words::club::comment_field();
        if let Some(typed) = ui.field(label, sprite::ICON_SPEECH, &draft.typed, MAX_COMMENT, field) {
            draft.retype(typed);
        }
        let look = Look::default().lit(draft.can_be_sent().then_some(theme::PINK));
        if ui.is_entered() | ui.styled_button(words::club::send(), button, look) {
            services.send_comment(link);
        }
        match services.club.writes.take_status(&link.club, &Write::Comment { show: link.show.clone() }) {
            Some(Status::Pending(_)) => {
                (self.sent, self.failure) = (services.club.posts.draft(link).sending.clone(), None);
            }
            Some(Status::Failed(error)) => (self.sent, self.failure) = (None, Some(error)),
            Some(Status::Done(_)) | None => {}
        }
        if let Some(error) = &self.failure {
            complain(ui, rows, error);
        }
        // One that has failed out of sight is back in the field.
        let draft = services.club.posts.draft(link);
        self.sent.take_if(|sent| draft.sending.is_none() && draft.typed.starts_with(sent.as_str()));
        if let Some(text) = &self.sent {
            Card::of(text, ui, rows).draw_pending(ui, name, words::club::sending());
        }
    }

    pub fn controls(
        &mut self,
        (link, folding): (&ShowLink, &mut FoldingRows),
        is_host: bool,
        ui: &mut Ui,
        rows: &mut Rows,
        services: &mut Services,
    ) -> Step {
        let (club, member) = (&link.club, services.member_at(&link.club).cloned());
        self.join_form.keep_up(club, services);
        match &member {
            Some(member) => self.own_comment(&member.name, link, ui, rows, services),
            None => self.join_form.controls(words::club::join_to_comment(), club, ui, rows, services),
        }
        let mut next = Step::Stay;
        for comment in self.list.items.iter().flatten() {
            let subject = Subject::Comment(comment.id);
            if services.club.posts.is_deleted(club, &subject) {
                continue;
            }
            let card = Card::of(&comment.text, ui, rows);
            if services.club.writes.is_pending(club, &Write::Delete(subject.clone())) {
                card.draw_pending(ui, &comment.name, words::club::deleting());
                continue;
            }
            let is_own = member.as_ref().is_some_and(|member| member.id == comment.player);
            let label = format!("{}: {}", comment.name, comment.text);
            folding.row(ui, &label, &subject, card.area, is_own);
            card.draw(ui, &comment.name, &ago(comment.at), false);
            let actions: &[_] = match (is_own, is_host) {
                (true, _) => &[Action::Delete],
                (false, true) => &[Action::Delete, Action::Report],
                (false, false) => &[Action::Report],
            };
            match folding.actions(ui, rows, &subject, actions) {
                Some(Action::Delete) => next = push(whether_to_delete(comment, link, ui)),
                Some(_) => next = push(ReportForm::about(club, subject, &label)),
                None => {}
            }
        }
        if self.sent.is_none() && self.list.items.as_ref().is_some_and(Vec::is_empty) {
            remark(ui, rows, words::club::no_comments());
        }
        self.list.footer(words::club::older_comments(), &services.client(club), ui, rows);
        next
    }
}
