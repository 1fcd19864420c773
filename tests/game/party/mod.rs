//! Two or three players on one device.

mod rounds;
mod screens;

use std::cell::Cell;
use std::rc::Rc;

use toebeats::chart::Micros;
use toebeats::controls::Key;
use toebeats::platform::{Event, EventKind, LaneMap, PointerPhase};
use toebeats::progress::party::Party;
use toebeats::render::{Surface, vec2};
use toebeats::round::{Action, Input, LANE_WIDTH, Modifiers, Moment, Part, Sheet};
use toebeats::screens::party::{Controller, Game, PartyRound, Plan, Sofa};
use toebeats::screens::{Frame, push};
use toebeats::services::Show;

use crate::console::Console;
use crate::kit::*;

pub fn desktop() -> Surface {
    Surface::new(vec2(1280.0, 720.0), 1.0)
}

/// Each place, with what it is played on.
pub type Seats = [(usize, Controller)];

pub fn round_of(console: &mut Console, game: Game, seats: &Seats, charts: &[&Written]) -> PartyRound {
    let mut sofa = Sofa::default();
    for &(place, controller) in seats {
        sofa.places[place] = Cell::new(Some(controller));
    }
    let plan = Plan {
        game,
        sofa: Rc::new(sofa),
        show: Show::silent(charts[0].0.clone(), Vec::new()),
        charts: charts.iter().cycle().take(seats.len()).map(|written| written.0.clone()).collect(),
        lineup: console.save().party_lineup(),
    };
    let (now, surface, services) = (console.now(), console.surface, &mut console.game.services);
    PartyRound::new(plan, &Frame { now, surface, events: &[], speaker: &mut console.speaker, services })
}

pub fn start(console: &mut Console, game: Game, seats: &Seats, charts: &[&Written]) {
    let (round, now) = (round_of(console, game, seats, charts), console.now());
    console.game.go(push(round), now, console.surface, &mut console.speaker);
    console.settle();
}

pub fn sheet_of(written: &Written, game: Game, player: usize, players: usize) -> Sheet {
    let part = Part::new(player as u32, players as u32).filter(|_| game == Game::Band);
    written.sheet().modified(Modifiers { part, ..Modifiers::default() })
}

/// Each player's inputs as their controller makes them, all in order of time. A lane has a finger of its own.
pub fn events(
    seats: &Seats,
    inputs: &[Vec<Input>],
    map: &LaneMap,
    moment_of: impl Fn(Micros) -> Moment,
) -> Vec<Event> {
    let kind = |player: usize, input: &Input| {
        let ((place, controller), lane) = (seats[player], usize::from(input.lane));
        let key = match controller {
            Controller::Keys => Party::default().keys()[place][lane],
            Controller::Pad(pad) => [Key::PAD_X, Key::PAD_A, Key::PAD_B][lane].on_pad(pad),
            Controller::Touch => {
                let (zone, id) = (map.zones[player].unwrap(), (1 + 3 * player + lane) as u32);
                let (phase, by) = match input.action {
                    Action::Down => (PointerPhase::Down, 0),
                    Action::Drag { by } => (PointerPhase::Move, by),
                    Action::Up => (PointerPhase::Up, 0),
                };
                let x = zone.origin + zone.lane_width * (lane as f32 + 0.5 + by as f32 / LANE_WIDTH as f32);
                return EventKind::Pointer { id, phase, x, y: zone.edges[1] + 80.0 };
            }
        };
        if input.action == Action::Down { EventKind::KeyDown(key) } else { EventKind::KeyUp(key) }
    };
    let all = inputs
        .iter()
        .enumerate()
        .flat_map(|(player, inputs)| inputs.iter().map(move |input| (player, input)));
    let mut events: Vec<_> =
        all.map(|(player, input)| Event { at: moment_of(input.time), kind: kind(player, input) }).collect();
    events.sort_by_key(|event| event.at);
    events
}

/// For the round that is on the console's screen.
pub fn events_on(console: &Console, seats: &Seats, inputs: &[Vec<Input>]) -> Vec<Event> {
    let map = console.game.stack.top().lanes(console.surface).unwrap();
    events(seats, inputs, &map, |time| console.moment_of(time))
}
