//! The title screen: the band warming up under the logo.

use super::song_list::SongList;
use super::{Frame, Next, Scene};
use crate::art::Venue;
use crate::art::band::{Band, Member, SEATS};
use crate::art::pose::Animation;
use crate::platform::{EventKind, PointerPhase, host};
use crate::render::{Canvas, Rect, Screen, Style, logo, scatter, stage, theme, vec2};
use crate::ui::{Button, Menu, row_or_column};

const BEATS_PER_SECOND: f64 = 1.75;

#[derive(Clone, Copy)]
enum Action {
    Play,
    Shuffle,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
    last_beat: u64,
}

struct Places {
    sign: Rect,
    stage: Rect,
    hall: Rect,
    buttons: Vec<Button<Action>>,
}

impl Places {
    fn on(screen: Screen) -> Self {
        let size = screen.size;
        let stage_height = stage::height_for(size.x, 0.48 * size.y);
        let sign = Rect::new(0.0, 0.0, size.x, ((size.y - stage_height) * 0.42).round());
        let stage = Rect::new(0.0, sign.h, size.x, stage_height);
        let hall = Rect::new(0.0, stage.bottom(), size.x, size.y - stage.bottom());
        let items = [("Play", Action::Play), ("New band", Action::Shuffle), ("Quit", Action::Quit)];
        let count = if host::CAN_QUIT { 3 } else { 2 };
        let in_a_row = hall.h < 240.0;
        let step = if in_a_row {
            vec2(160.0 + theme::GAP, 0.0)
        } else {
            vec2(0.0, theme::BUTTON_HEIGHT + theme::GAP)
        };
        let top = hall.center() - vec2(0.0, theme::BUTTON_HEIGHT / 2.0);
        let top = top + step / 2.0 * if in_a_row { (3 - count) as f32 } else { 1.0 - count as f32 };
        let buttons =
            row_or_column(items, top, in_a_row.then_some(3.0 * step.x - theme::GAP))[..count].to_vec();
        Self { sign, stage, hall, buttons }
    }
}

fn shuffle(frame: &mut Frame) {
    let mut seed = frame.now.0 as u32;
    let roll = &mut |count: usize| {
        seed = seed.wrapping_add(1);
        (scatter(seed) * count as f32) as usize
    };
    let stage = &mut frame.session.stage;
    stage.set_band(Band(std::array::from_fn(|_| Member::random(roll))));
    stage.venue = Venue::all().nth(roll(Venue::all().count())).unwrap_or_default();
}

impl Scene for Title {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let (places, beat) = (Places::on(frame.screen), (frame.seconds() * BEATS_PER_SECOND) as u64);
        frame.session.stage.goal = 0.55;
        if std::mem::replace(&mut self.last_beat, beat) != beat {
            match beat % 16 {
                seat @ 2..5 => frame.session.stage.react(seat as usize - 2, Animation::Meow),
                9 => frame.session.stage.react((beat / 16) as usize % SEATS, Animation::Lick),
                _ => {}
            }
        }
        for event in frame.events {
            if let EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } = event.kind
                && let Some(seat) = stage::seat_at(places.stage, vec2(x, y))
            {
                frame.session.stage.react(seat, Animation::Meow);
            }
            match self.menu.handle(event.kind, &places.buttons) {
                Some(Action::Play) => return SongList::default().into(),
                Some(Action::Shuffle) => shuffle(frame),
                Some(Action::Quit) => return Next::Quit,
                None => {}
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (places, beat) = (Places::on(frame.screen), frame.seconds() * BEATS_PER_SECOND);
        frame.session.stage.draw(canvas, places.stage, beat);
        frame.session.stage.draw_hall(canvas, places.hall, None, beat);
        let size = (0.5 * places.sign.h).min(0.19 * places.sign.w);
        let centre = places.sign.center() - vec2(0.0, 0.12 * size);
        logo::draw(canvas, centre, size, beat);
        logo::bulbs(canvas, places.stage, beat);
        if !frame.screen.is_short() {
            let tagline = "Three cats. Three lanes. One more song.";
            canvas.text(&tagline, centre + vec2(0.0, 0.74 * size), Style::new(theme::BODY, theme::LILAC));
        }
        self.menu.draw(canvas, &places.buttons);
    }
}
