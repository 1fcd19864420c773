//! Sending a chart: as a link, or as a file.

use crate::art::sprite;
use crate::progress::Text;
use crate::render::{Style, theme};
use crate::screens::Frame;
use crate::screens::editor::Editor;
use crate::services::own_charts;
use crate::sharing::link::{Invitation, SAFE_LENGTH};
use crate::ui::{Look, Rows, Ui};

const MAX_ADDRESS: usize = 200;

pub struct SharePage {
    fragment: Result<String, &'static str>,
    /// `None` where it is a setting.
    address: Option<String>,
}

impl SharePage {
    pub fn of(editor: &Editor, frame: &Frame) -> Self {
        let invitation =
            Invitation { chart: editor.document.chart().clone(), band: frame.services.save().band.clone() };
        let fragment = if invitation.chart.notes.is_empty() {
            Err("Place some notes, and a link will be here.")
        } else {
            invitation.fragment()
        };
        Self { fragment, address: frame.services.desktop.page_address() }
    }

    fn link(&self, fragment: &str, title: &str, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) {
        let set = frame.services.settings().text(Text::PAGE_ADDRESS).to_owned();
        let address = self.address.as_ref().unwrap_or(&set);
        let link = [address.split('#').next().unwrap_or_default(), fragment].concat();
        let label = if self.address.is_some() { "Share a link" } else { "Copy a link" };
        if ui.styled_button(label, rows.take(54.0), Look::icon(sprite::ICON_LINK).lit(Some(theme::PINK))) {
            frame.services.share_link(title, &link);
        }
        ui.suggest();
        let caution = if link.len() > SAFE_LENGTH { " Some chat apps cut a link so long." } else { "" };
        ui.note(
            rows,
            &format!(
                "Its {} characters hold the chart, your band and your venue, so it needs no server.{caution}",
                link.len()
            ),
        );
        if self.address.is_none() {
            if let Some(address) = ui.entry(rows, ("Game's page", "https://…"), &set, MAX_ADDRESS) {
                frame.services.set(move |settings| settings.write(Text::PAGE_ADDRESS, &address));
            }
            ui.note(rows, "With the address of a Toebeats page here, the link opens in a browser. Without one, a friend pastes it under Make.");
        }
    }

    /// Says whether the player wants to host it.
    pub fn controls(&self, editor: &Editor, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) -> bool {
        let chart = editor.document.chart();
        if !editor.survey.snags.is_empty() {
            ui.words(
                rows,
                "Some notes cannot be played. They have red rings.",
                Style::new(theme::BODY, theme::CORAL).left(),
            );
        }
        match &self.fragment {
            Ok(fragment) => self.link(fragment, &chart.title, ui, rows, frame),
            Err(reason) => ui.note(rows, reason),
        }
        if ui.icon_button("Export a file", sprite::ICON_EXPORT, rows.take(54.0)) {
            let export = own_charts::export(
                chart.clone(),
                editor.autosave.song_files(),
                frame.services.desktop.clone(),
            );
            frame.services.chore(async { Some(export.await) });
        }
        ui.suggest_if(false);
        ui.note(rows, "A friend drops it on the game, or opens it under Make.");
        !chart.notes.is_empty() && ui.icon_button("Host at a club", sprite::ICON_TICKET, rows.take(54.0))
    }
}
