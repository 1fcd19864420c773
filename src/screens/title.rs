//! The title screen: the band warming up under the logo.

use super::band::DressingRoom;
use super::club::ShowList;
use super::quests::Quests;
use super::settings::SettingsPage;
use super::shop::{self, Shop};
use super::studio::Studio;
use super::welcome::Welcome;
use super::{Frame, Screen, SongList, Step, push};
use crate::art::band::SEATS;
use crate::art::pose::Animation;
use crate::art::{Sprite, sprite};
use crate::platform::host;
use crate::render::{Canvas, Rect, Style, Surface, logo, stage, theme, vec2};
use crate::ui::{Cell, Look, Rows, Ui, beside, columns, middle, stacked};
use crate::words;

/// Of the height: the most that the stage takes, and the sign's share of the rest. `web/style.css` has them too.
const STAGE_SHARE: f32 = 0.48;
const SIGN_SHARE: f32 = 0.42;

type Tile = (&'static str, Sprite, fn() -> Step);

fn menu_tiles() -> [Tile; 4] {
    [
        (words::title::band(), sprite::ICON_BAND, || push(DressingRoom::default())),
        (words::title::boxes(), sprite::ICON_BOX, || push(Shop::default())),
        (words::title::quests(), sprite::ICON_QUESTS, || push(Quests::default())),
        (words::title::settings(), sprite::ICON_SETTINGS, || push(SettingsPage::default())),
    ]
}

#[derive(Default)]
pub struct Title {
    last_beat: u64,
    /// Whether the songs follow, once the welcome is over.
    is_welcoming: bool,
}

struct Places {
    sign: Rect,
    stage: Rect,
    hall: Rect,
    club: Rect,
    play: Rect,
    make: Rect,
    tiles: Rect,
}

impl Places {
    fn on(surface: Surface) -> Self {
        let height = stage::height_for(surface.size.x, STAGE_SHARE * surface.size.y);
        let sign = (SIGN_SHARE * (surface.size.y - height)).round();
        let [sign, stage, hall] =
            stacked(surface.rect(), [Cell::Fixed(sign), Cell::Fixed(height), Cell::REST]);
        let in_hall = |width| Rows::below(surface.column(width), hall.y).0;
        let [ways, tiles] = if surface.is_short() {
            beside(middle(in_hall(theme::WIDE_PAGE), theme::TILE_HEIGHT), [Cell::REST; 2])
        } else {
            let heights = [theme::TILE_HEIGHT; 2];
            let mut rows = Rows(middle(in_hall(theme::MENU), Rows::height_of(&heights)));
            heights.map(|height| rows.take(height))
        };
        let [tile, ..] = beside(tiles, [Cell::REST; 4]);
        let [club, play, make] = beside(ways, [Cell::Fixed(tile.w), Cell::REST, Cell::Fixed(tile.w)]);
        Self { sign, stage, hall, club, play, make, tiles }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        words::title::title()
    }

    fn appear(&mut self, frame: &mut Frame) -> Step {
        let goes_on = std::mem::take(&mut self.is_welcoming) && frame.services.save().welcomed;
        if goes_on { push(SongList::default()) } else { Step::Stay }
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let (places, beat) = (Places::on(frame.surface), frame.menu_beat() as u64);
        frame.services.stage.goal = 0.55;
        if std::mem::replace(&mut self.last_beat, beat) != beat {
            match beat % 16 {
                seat @ 2..5 => frame.services.stage.react(seat as usize - 2, Animation::Meow),
                9 => frame.services.stage.react((beat / 16) as usize % SEATS, Animation::Lick),
                _ => {}
            }
        }
        frame.pet_cats(places.stage);
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (places, beat) = (Places::on(frame.surface), frame.menu_beat());
        frame.services.stage.draw(canvas, places.stage, beat);
        frame.services.stage.draw_hall(canvas, places.hall, None, beat);
        let size = (0.5 * places.sign.h).min(0.19 * places.sign.w);
        let centre = places.sign.center() - vec2(0.0, 0.12 * size);
        logo::draw(canvas, centre, size, beat);
        logo::bulbs(canvas, places.stage, beat);
        if !frame.surface.is_short() {
            let tagline = words::title::tagline();
            canvas.text(&tagline, centre + vec2(0.0, 0.74 * size), Style::new(theme::BODY, theme::LILAC));
        }
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let (places, save, mut next) = (Places::on(frame.surface), frame.services.save(), Step::Stay);
        if ui.main_button(words::title::play(), places.play) {
            self.is_welcoming = !save.welcomed;
            next = if save.welcomed { push(SongList::default()) } else { push(Welcome) };
        }
        for ((label, icon, open), area) in
            menu_tiles().into_iter().zip(columns(places.tiles, menu_tiles().len(), theme::SPACING))
        {
            let beckons = icon == sprite::ICON_BOX && save.welcomed && shop::affordable(save);
            if ui.styled_button(label, area, Look::icon(icon).lit(beckons.then_some(theme::GOLD))) {
                next = open();
            }
        }
        if ui.icon_button(words::title::club(), sprite::ICON_TICKET, places.club) {
            next = push(ShowList::default());
        }
        if ui.icon_button(words::title::make(), sprite::ICON_PENCIL, places.make) {
            next = push(Studio::default());
        }
        if save.welcomed {
            ui.purse_in_the_corner(save.coins);
        }
        frame.services.quits |= host::CAN_QUIT && ui.corner_button(words::title::quit(), sprite::ICON_CLOSE);
        next
    }
}
