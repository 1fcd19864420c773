//! The title screen: the band warming up under the logo.

use std::f32::consts::TAU;

use super::song_list::SongList;
use super::{Frame, Next, Scene};
use crate::art::sprite;
use crate::platform::host;
use crate::render::stage::{CATS, Mood, Stage};
use crate::render::{Canvas, Rect, Screen, Style, Vec2, pulse, theme, vec2};
use crate::ui::{Button, Menu, row_or_column};

const BEATS_PER_SECOND: f64 = 1.75;

#[derive(Clone, Copy)]
enum Action {
    Play,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    stage: Stage,
    last_sung: u64,
}

fn stage_area(screen: Screen) -> Rect {
    let height = (screen.size.y * 0.46).min(screen.size.x * 0.72);
    Rect::new(0.0, 0.0, screen.size.x, height.round())
}

/// The logo's centre and size.
fn logo_place(screen: Screen) -> (Vec2, f32) {
    let top = stage_area(screen).h;
    let room = screen.size.y - top;
    (vec2(screen.size.x / 2.0, top + room * 0.26), (room * 0.27).min(screen.size.x * 0.19))
}

fn buttons(screen: Screen) -> Vec<Button<Action>> {
    let (logo, size) = logo_place(screen);
    let top = vec2(logo.x, logo.y + size * if screen.is_short() { 1.2 } else { 1.45 });
    let all = row_or_column([("Play", Action::Play), ("Quit", Action::Quit)], top, None);
    all[..if host::CAN_QUIT && !screen.is_short() { 2 } else { 1 }].to_vec()
}

impl Scene for Title {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let beat = (frame.seconds() * BEATS_PER_SECOND) as u64;
        if std::mem::replace(&mut self.last_sung, beat) != beat && beat % 8 < CATS as u64 {
            self.stage.react(beat as usize % 8, Mood::Meow, frame.seconds());
        }
        let buttons = buttons(frame.screen);
        match frame.events.iter().find_map(|event| self.menu.handle(event.kind, &buttons)) {
            Some(Action::Play) => SongList::default().into(),
            Some(Action::Quit) => Next::Quit,
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let beat = frame.seconds() * BEATS_PER_SECOND;
        self.stage.draw(canvas, stage_area(frame.screen), frame.seconds(), beat);
        let (centre, size) = logo_place(frame.screen);
        logo(canvas, centre, size, beat);
        let tagline = "Three cats. Three lanes. One more song.";
        canvas.text(&tagline, centre + vec2(0.0, 0.78 * size), Style::new(theme::BODY, theme::LILAC));
        self.menu.draw(canvas, &buttons(frame.screen));
    }
}

/// The name, bouncing a letter at a time, with a paw for its `o`.
fn logo(canvas: &mut Canvas, centre: Vec2, size: f32, beat: f64) {
    const NAME: &str = "Toebeats";
    const PAW_ROOM: f32 = 0.2;
    let left = centre.x - (canvas.text_width(NAME, size) + PAW_ROOM * size) / 2.0;
    canvas.glow(centre, vec2(3.2, 1.3) * size, theme::PINK.glow(0.16));
    for index in 0..NAME.len() {
        let wave = (TAU * ((beat / 4.0).fract() as f32 - index as f32 / 8.0)).sin();
        let right =
            left + canvas.text_width(&NAME[..=index], size) + if index > 0 { PAW_ROOM * size } else { 0.0 };
        let at = vec2(right, centre.y - 0.04 * size * wave);
        let colour = if index < 3 { theme::PINK } else { theme::CREAM };
        for (drop, colour) in [(0.07, colour.mix(theme::INK, 0.55)), (0.0, colour)] {
            let at = at + vec2(0.0, drop * size);
            if index == 1 {
                let paw = Vec2::splat(size * (0.74 + 0.06 * pulse(beat)));
                canvas.turned(sprite::PAW, at + vec2(-0.35, 0.08) * size, paw, 0.15 * wave, colour);
            } else {
                canvas.text(&&NAME[index..=index], at, Style::new(size, colour).right());
            }
        }
    }
}
