//! The card with the skill rating, its rank and the totals.

use super::{PLOT_HEIGHT, remark};
use crate::platform::host;
use crate::progress::history::{Play, Profile};
use crate::render::figures::{self, Figure};
use crate::render::hud::Rating;
use crate::render::{Colour, Rect, Style, Vec2, portrait, theme, vec2};
use crate::screens::Frame;
use crate::ui::{Cell, Rows, Ui, beside, middle, stacked};
use crate::words::{Grouped, Message, profile};

/// Each with the least rating that has it.
const RANKS: [(u32, Message, Colour); 7] = [
    (0, profile::rank_kitten, theme::LILAC),
    (150, profile::rank_tapper, theme::SKY),
    (300, profile::rank_alley, theme::MINT),
    (500, profile::rank_rooftop, theme::GOLD),
    (750, profile::rank_headliner, theme::PINK),
    (1100, profile::rank_big_cat, theme::CORAL),
    (1600, profile::rank_legend, theme::GOLD),
];
const HEIGHT: f32 = 264.0;
const TOTALS_HEIGHT: f32 = 60.0;
const WEEK: u32 = 7;

/// The band's middle cat, in a ring of the rank's colour.
fn medal(ui: &mut Ui, room: Rect, colour: Colour, frame: &Frame) {
    let (centre, radius) = (room.center(), 0.46 * room.size().min_element());
    ui.canvas.glow(centre, Vec2::splat(1.7 * radius), colour.glow(0.35));
    ui.canvas.disc(centre, radius, colour);
    ui.canvas.disc(centre, radius - 4.0, theme::RAISED.mix(colour, 0.15));
    let (corner, seconds) = (centre - radius * vec2(0.88, 0.98), ui.canvas.lively(frame.seconds()));
    let place = Rect::new(corner.x, corner.y, 1.76 * radius, 1.76 * radius);
    portrait::model(ui.canvas, &frame.services.stage.band().0[1], place, seconds, Colour::WHITE);
}

/// `is_beside_a_plot` makes it as high as one.
pub fn card(
    ui: &mut Ui,
    rows: &mut Rows,
    (plays, facts): (&[Play], &Profile),
    is_beside_a_plot: bool,
    frame: &Frame,
) {
    let skill = &frame.services.save().skill;
    let rating = skill.rating();
    let rank = RANKS.partition_point(|&(least, ..)| least <= rating) - 1;
    let (least, name, colour) = RANKS[rank];
    let height = if is_beside_a_plot { PLOT_HEIGHT + theme::TOUCH_TARGET } else { HEIGHT };
    let [card] = ui.card_of(rows, [Cell::Fixed(height)]);
    let advice = match skill.free_places() {
        0 => profile::how_it_rises().into(),
        count => profile::settling(count),
    };
    let [top, totals] = stacked(remark(ui, card, &advice), [Cell::REST, Cell::Fixed(TOTALS_HEIGHT)]);
    let [picture, text] = beside(top, [Cell::Fixed(top.h.min(0.42 * top.w)), Cell::REST]);
    medal(ui, picture, colour, frame);

    let size = (0.3 * text.h).min(0.28 * text.w);
    let lines = [
        Cell::line(theme::NOTE),
        Cell::Fixed(1.1 * size),
        Cell::line(theme::LABEL),
        Cell::line(theme::SMALL),
    ];
    let all = 1.1 * size + Rows::line_height(theme::NOTE + theme::LABEL + 2.0 * theme::SMALL);
    let [label, number, title, meter, next] =
        stacked(middle(text, all), [lines[0], lines[1], lines[2], lines[3], lines[3]]);
    let small = Style::new(theme::NOTE, theme::LILAC).left();
    ui.label(&profile::rating(), label, small.ornament());
    ui.label(&Rating(rating), number, Style::new(size, theme::CREAM).left().ornament());
    ui.say_at(&profile::rating_is(Rating(rating)), number);
    ui.label(&name(), title, Style::new(theme::LABEL, colour).left());
    if let Some(&(goal, name, _)) = RANKS.get(rank + 1) {
        ui.meter(meter, (rating - least) as f32 / (goal - least) as f32, colour);
        ui.label(
            &profile::to_rank(Rating(goal - rating), name()),
            next,
            Style { size: theme::SMALL, ..small },
        );
    }
    let today = host::today();
    let before = plays.iter().rposition(|play| today.saturating_sub(play.day) >= WEEK);
    let gain = before.map_or(0, |play| rating.saturating_sub(facts.ratings[play]));
    if gain > 0 {
        let taken = ui.canvas.text_width(profile::rating(), theme::NOTE) + theme::SPACING;
        let rest = Rect { x: label.x + taken, w: label.w - taken, ..label };
        ui.label(&profile::gain_this_week(Rating(gain)), rest, Style::new(theme::NOTE, theme::MINT).right());
    }

    let counts = [plays.len() as u64, facts.days as u64, facts.presses].map(Grouped);
    let totalled: [Figure; 3] = [
        (&counts[0], (profile::shows(), theme::LILAC)),
        (&counts[1], (profile::days(), theme::LILAC)),
        (&counts[2], (profile::notes_hit(), theme::LILAC)),
    ];
    figures::row(ui.canvas, totals, theme::LABEL, &totalled);
}
