//! What to play next, and why.

use super::strengths;
use crate::art::{Sprite, sprite};
use crate::library::ChartId;
use crate::render::hud::{Level, Percent};
use crate::render::{Colour, Style, inset, jacket, theme};
use crate::services::Services;
use crate::services::suggestions::{Reason, Suggestion};
use crate::ui::{Cell, Rows, Ui, beside, stacked};
use crate::words::profile;

const HEIGHT: f32 = 92.0;

fn look_of(reason: Reason) -> (String, Sprite, Colour) {
    match reason {
        Reason::Weakness { pattern, share } => {
            (profile::for_weakness(strengths::name(pattern), share), sprite::ICON_METRONOME, theme::SKY)
        }
        Reason::StepUp => (profile::for_step_up().into(), sprite::ICON_FLAME, theme::PINK),
        Reason::NearMiss { letter, gap } => {
            // Rounded up, so that it is enough.
            let gap = Percent((gap * 1e3).ceil() / 1e3);
            (profile::for_near_miss(gap, letter.name()), sprite::ICON_TROPHY, theme::GOLD)
        }
        Reason::Unplayed => (profile::for_unplayed().into(), sprite::ICON_SPARKLES, theme::MINT),
        Reason::Start => (profile::for_start().into(), sprite::ICON_HEART, theme::MINT),
    }
}

/// A chart need not have a name.
pub fn name_of_chart(difficulty: &str, level: u32) -> String {
    profile::chart(difficulty, Level(level)).trim_start_matches([' ', '·']).into()
}

/// Gives the chart that has just been picked.
pub fn list(
    ui: &mut Ui,
    rows: &mut Rows,
    suggestions: &[Suggestion],
    across: usize,
    services: &Services,
) -> Option<ChartId> {
    if suggestions.is_empty() && services.library.complete {
        ui.note(rows, profile::no_suggestions());
    }
    let (library, mut picked) = (&services.library, None);
    for (index, area) in ui.grid(rows, suggestions.len(), across, HEIGHT) {
        let Suggestion { chart, reason } = suggestions[index];
        let Some((song, summary)) = library.song_of(chart).zip(library.summary(chart)) else { continue };
        let ((why, icon, colour), name) =
            (look_of(reason), name_of_chart(summary.short_difficulty(), summary.level));
        let response = ui.target(&profile::suggestion(&song.title, &name, &why), area);
        let (top, ink) = ui.key_cap(area, None, response);
        let inner = inset(top, theme::SPACING + 2.0);
        let [picture, text] = beside(inner, [Cell::Fixed(inner.h), Cell::REST]);
        if ui.sees(area) {
            jacket::draw(ui.canvas, library.jacket(song), picture);
        }
        let [title, facts, last] =
            stacked(text, [Cell::line(theme::SUBHEADING), Cell::line(theme::NOTE), Cell::REST]);
        ui.label(&song.title, title, Style::new(theme::SUBHEADING, ink).left().ornament());
        ui.label(&name, facts, Style::new(theme::NOTE, theme::LILAC).left().ornament());
        let [badge, words] = beside(last, [Cell::Fixed(theme::SUBHEADING), Cell::REST]);
        ui.icon(icon, badge, colour);
        ui.label(&why, words, Style::new(theme::NOTE, colour).left().ornament());
        picked = picked.or(response.clicked().then_some(chart));
    }
    picked
}
