//! A walk through the screens, with a screenshot wherever it asks for one: `walk,360x640,stop=4,Play,wait=4,lines`.

use std::path::Path;
use std::thread;

use toebeats::bundled;
use toebeats::chart::Micros;
use toebeats::charter::Difficulty;
use toebeats::concert::{Feats, Skill};
use toebeats::library;
use toebeats::platform::{Event, EventKind, PointerPhase, host};
use toebeats::progress::tour::{Due, Gig, Leg, Scene};
use toebeats::progress::{Daily, Save, Switch};
use toebeats::round::{Action, Input, Sheet, autoplay};
use toebeats::services::library::Watcher;

use crate::game::{Game, Outcome};

/// Long enough for a transition, and for the guard against double taps.
const SETTLE: Micros = Micros::from_ms(600);

/// Clears the tour until `is_there`.
fn advance(save: &mut Save, is_there: impl Fn(Due) -> bool) {
    let feats = Feats {
        passed: true,
        accuracy: 0.98,
        combo: 60,
        fevers: 1,
        skills: Skill::ALL.into(),
        ..Feats::default()
    };
    while let Some(due) = save.tour.due().filter(|&due| !is_there(due)) {
        match due {
            Due::Scene(scene) => save.tour.see(scene),
            Due::Gig(gig) => drop(save.finish_gig(&save.tour.book(gig, Difficulty::Easy), &feats)),
        }
    }
}

fn press(game: &mut Game, label: &str) -> Outcome {
    let widget = game.app.stack.panel().widgets().find(|widget| widget.label.starts_with(label));
    let at = widget.ok_or(format!("no {label:?} on {}", game.app.stack.top().name()))?.area.center();
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        game.frame(&[Event {
            at: game.speaker.now,
            kind: EventKind::Pointer { id: 1, phase, x: at.x, y: at.y },
        }]);
    }
    game.wait(SETTLE);
    while game.app.stack.top().name() == toebeats::words::songs::loading() {
        thread::sleep(std::time::Duration::from_millis(50));
        game.frame(&[]);
    }
    Ok(())
}

/// Flawless on the Easy chart of the tour's next song, or else of the day's, but for one note in every `slips`.
fn inputs(game: &Game, is_daily: bool, slips: usize) -> Outcome<Vec<Input>> {
    let gig = Gig::all().find(|&gig| !game.app.services.save().tour.is_cleared(gig)).filter(|_| !is_daily);
    let song = gig.map_or(Daily { day: host::today() }.song(), Gig::song);
    let bytes =
        bundled::find(bundled::CHARTS, &format!("album/{song}/easy.json")).ok_or("the chart is gone")?;
    let mut inputs =
        autoplay(&Sheet::new(&library::read_chart(bytes).map_err(|problem| problem.to_string())?.chart));
    let mut presses = 0;
    inputs.retain(|input| {
        presses += usize::from(input.action == Action::Down);
        input.action != Action::Down || presses % slips != 0
    });
    Ok(inputs)
}

/// The shots are called `name` and a number.
pub fn walk(game: &mut Game, steps: &[&str], name: &Path) -> Outcome {
    let (watcher, services) =
        (Watcher::new(Vec::new(), game.app.services.store.clone()), &mut game.app.services);
    while !services.library.complete {
        thread::yield_now();
        watcher.stock(&mut services.library);
    }
    services.save_store.change(|save| save.welcomed = true);
    services.set(|settings| settings.turn(Switch::QUIET_MENUS, true));
    game.wait(SETTLE);
    let (mut shots, mut slips) = (0, usize::MAX);
    let mut shoot = |game: &mut Game| {
        shots += 1;
        game.shoot(Path::new(&format!("{}-{shots:02}.png", name.display())))
    };
    for (taken, &step) in steps.iter().enumerate() {
        let (verb, number) = step.split_once('=').unwrap_or((step, "0"));
        let (number, store): (usize, _) = (number.parse()?, &mut game.app.services.save_store);
        let (leg, seconds) = (
            Leg::all().nth(number.saturating_sub(1)).unwrap_or_default(),
            Micros::from_seconds(number as f64),
        );
        match verb {
            "stop" => store.change(move |save| advance(save, |due| due == Due::Scene(Scene::Arrival(leg)))),
            "duel" => store.change(move |save| advance(save, |due| due == Due::Gig(leg.duel()))),
            "farewell" => {
                store.change(move |save| advance(save, |due| due == Due::Scene(Scene::Farewell(leg))))
            }
            "slips" => slips = number,
            "play" => game.play(&inputs(game, steps[..taken].contains(&"Today"), slips)?, 3, seconds)?,
            "wait" => game.wait(seconds),
            "shot" => shoot(game)?,
            "lines" => {
                while game
                    .app
                    .stack
                    .panel()
                    .widgets()
                    .any(|widget| widget.label == toebeats::words::tour::skip())
                {
                    game.wait(Micros::from_ms(1500));
                    shoot(game)?;
                    press(game, toebeats::words::tour::next())?;
                }
            }
            label => press(game, label)?,
        }
    }
    Ok(())
}
