//! The song of the day, with its twist.

use super::club::{FRIENDS_CARD, FriendsCard};
use super::loading::Loading;
use super::tour::parts;
use super::{Frame, Screen, Step, push, showcase};
use crate::art::sprite;
use crate::charter::Difficulty;
use crate::platform::host;
use crate::progress::{DAILY_COINS, Daily};
use crate::render::figures::paws;
use crate::render::hud::Percent;
use crate::render::jacket::Record;
use crate::render::{Style, theme, vec2};
use crate::services::Music;
use crate::ui::{Cell, Ui, beside};
use crate::words;

/// The controls' width, and the same on a phone that lies on its side.
const WIDTHS: [f32; 2] = [440.0, 370.0];
/// What the jacket leaves for all that is below it, where there is no room beside that.
const CARDS_HEIGHT: f32 = 196.0;
/// The club's card takes no room from the jacket below this height.
const LEAST_JACKET: f32 = 180.0;
/// The twist makes any chart harder, so the one that is suggested is chosen as for this accuracy.
const CAUTION_PERCENT: u32 = 90;

#[derive(Default)]
pub struct Today {
    /// Until the player picks one, it is the one that is suggested.
    difficulty: Option<Difficulty>,
    music: Music,
    friends: FriendsCard,
}

impl Screen for Today {
    fn name(&self) -> &'static str {
        words::today::today()
    }

    fn music(&self) -> Music {
        self.music
    }

    fn appear(&mut self, _frame: &mut Frame) -> Step {
        self.friends.ask_again();
        Step::Stay
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let (services, daily) = (&*frame.services, Daily { day: host::today() });
        let width = WIDTHS[usize::from(frame.surface.is_short())];
        let (rows, aside) = ui.page_with_aside(words::today::song_of_the_day(), width, None);
        let mut rows = rows.with_foot();
        let Some(album) = services.album_song(daily.song()) else {
            paws(ui.canvas, frame.surface.rect().center(), frame.seconds());
            return Step::Stay;
        };
        self.music = Music::Preview(album.song.id);
        let best = services.save().daily_best(daily);
        let played = if services.jukebox.is_previewing(album.song.id) { frame.seconds() } else { 0.0 };
        let (jacket, record) =
            (services.library.jacket(album.song), Record { out: 1.0, played, is_gold: best.is_some() });
        let lines = [
            showcase::title_line(&album.song.title),
            (&album.song.artist, Style::new(theme::BODY, theme::GOLD)),
        ];

        let suggested = services.save().form.suggest(album.levels(), CAUTION_PERCENT);
        let chosen = self.difficulty.unwrap_or(suggested);
        let cards = CARDS_HEIGHT + services.home_club().map_or(0.0, |_| FRIENDS_CARD + theme::SPACING);
        if aside.is_some() && !frame.surface.is_short() {
            rows.skip(0.16 * rows.0.h);
            rows.0.h = cards + 2.0 * (theme::BUTTON_HEIGHT + theme::GAP);
        }
        let [play, tabs] = [theme::BUTTON_HEIGHT; 2].map(|height| rows.take_last(height));
        let room = aside.unwrap_or_else(|| {
            rows.take((rows.0.h - cards).max((rows.0.h - CARDS_HEIGHT).min(LEAST_JACKET)) - theme::SPACING)
        });
        showcase::song(ui, room, jacket, record, &lines);
        let next = ui.scroll(rows.0, |ui, rows| {
            let [name, means] = daily.twist().words();
            let [first, second] = ui.card_of(rows, [Cell::line(theme::LABEL), Cell::Fixed(38.0)]);
            let [icon, first] = beside(first, [Cell::ICON, Cell::REST]);
            ui.icon(sprite::ICON_SPARKLES, icon, theme::PINK);
            ui.label(&name, first, Style::new(theme::LABEL, theme::PINK).left().heading());
            ui.paragraph(means, second, Style::new(theme::BODY, theme::CREAM).left(), 2);
            let [line] = ui.card_of(rows, [Cell::line(theme::SUBHEADING)]);
            let style =
                Style::new(theme::BODY, if best.is_some() { theme::MINT } else { theme::CREAM }).left();
            match best {
                Some(best) => {
                    ui.label(&words::today::cleared(Percent(best)), line, style);
                    ui.canvas.sprite(
                        sprite::ICON_CHECK,
                        vec2(line.right() - 12.0, line.center().y),
                        theme::ICON,
                        theme::MINT,
                    );
                }
                None => {
                    ui.label(&words::today::first_pass_pays(), line, style);
                    ui.coins(DAILY_COINS, vec2(line.right(), line.center().y));
                }
            }
            let next = self.friends.controls((&album.chart(chosen).1.hash, Some(daily)), ui, rows, services);
            let tomorrow = words::today::tomorrow(Daily { day: daily.day + 1 }.twist().words()[0]);
            ui.note(rows, &format!("{} {tomorrow}", words::today::same_for_all()));
            next
        });
        self.difficulty =
            parts::difficulties(ui, tabs, album.levels(), chosen, suggested).or(self.difficulty);
        let plays = ui.main_button(words::songs::play(), play);
        if plays { Loading::daily(daily, chosen, services).map_or(Step::Stay, push) } else { next }
    }
}
