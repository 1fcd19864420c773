//! On a song's page: the button that syncs its charts, and what has come of that.

use crate::art::sprite;
use crate::library::SongId;
use crate::render::{Style, theme};
use crate::services::Services;
use crate::services::syncing::SyncStatus;
use crate::ui::{Cell, Look, Rows, Ui, beside};
use crate::words;

/// The finding and the buttons. Any finding has room, so nothing moves under the finger when one comes.
const CARD: [Cell; 2] = [Cell::Fixed(58.0), Cell::Fixed(theme::TOUCH_TARGET)];

pub fn show(ui: &mut Ui, rows: &mut Rows, song: SongId, services: &mut Services) {
    services.syncing.watched = Some(song);
    let status = services.sync_status(song);
    let Some(status @ (SyncStatus::Measuring | SyncStatus::Found { .. })) = status else {
        let card = Rows(rows.0).card(&CARD);
        if ui.icon_button(words::songs::sync(), sprite::ICON_MAGNET, rows.control()) {
            services.begin_sync(song);
            ui.reveal(card);
        }
        if let Some(failure) = status {
            ui.words(rows, &failure.to_string(), Style::new(theme::NOTE, theme::CORAL).left().announced());
        }
        return;
    };
    let [finding, buttons] = ui.card_of(rows, CARD);
    let [sign, finding] = beside(finding, [Cell::Fixed(theme::ICON + theme::SPACING), Cell::REST]);
    let (icon, colour) = match status {
        SyncStatus::Found { shift, .. } if !shift.is_sure => (sprite::ICON_HELP, theme::GOLD),
        SyncStatus::Found { is_met: true, .. } => (sprite::ICON_CHECK, theme::MINT),
        SyncStatus::Found { .. } => (sprite::ICON_WARNING, theme::GOLD),
        _ => (sprite::ICON_HEADPHONES, theme::MINT.faded(1.0 - 0.7 * ui.canvas.pulse(1.5 * ui.seconds()))),
    };
    ui.icon(icon, sign, colour);
    ui.paragraph(
        &status.to_string(),
        finding,
        Style::new(theme::BODY - 1.0, theme::CREAM).left().announced(),
        3,
    );
    // The buttons are there while it listens too, so that the focus has a harmless place to go.
    let (is_sure, is_met, can_undo) = match status {
        SyncStatus::Found { shift, is_met, can_undo } => (shift.is_sure, is_met, can_undo),
        _ => (true, true, false),
    };
    // Each has a place of its own, so that a double tap cannot do both.
    let [correct, undo] = beside(buttons, [Cell::REST; 2]);
    let label = if is_sure { words::songs::sync_correct() } else { words::songs::sync_try() };
    let look = Look::icon(sprite::ICON_MAGNET).lit((is_sure && !is_met).then_some(theme::GOLD));
    if ui.tool(label, label, look, !is_met, correct) {
        services.correct_sync(song);
    }
    let label = words::songs::sync_undo();
    if ui.tool(label, label, Look::icon(sprite::ICON_UNDO), can_undo, undo) {
        services.undo_sync(song);
    }
}
