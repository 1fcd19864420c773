//! The native game's input between two frames.

use toebeats::controls::Key;
use toebeats::platform::host::queue::{Queue, ROOM};
use toebeats::platform::{Event, EventKind, MOUSE, PointerPhase};
use toebeats::round::Moment;

#[test]
fn the_thread_that_empties_a_full_queue_can_add_to_it_and_loses_no_key() {
    let (queue, mut events) = (Queue::default(), Vec::new());
    let moved = EventKind::Pointer { id: MOUSE, phase: PointerPhase::Move, x: 1.0, y: 1.0 };
    let keys = [EventKind::KeyDown(Key::ENTER), EventKind::KeyUp(Key::ENTER)].repeat(ROOM);
    for kind in [vec![moved; 2 * ROOM], keys.clone(), vec![EventKind::Wheel(1.0)]].concat() {
        queue.add(Event { at: Moment(0), kind });
    }
    queue.drain(&mut events);
    let kinds: Vec<EventKind> = events.iter().map(|event| event.kind).collect();
    assert!(kinds == [vec![moved; ROOM], keys].concat());

    queue.add(Event { at: Moment(0), kind: moved });
    queue.drain(&mut events);
    assert_eq!(events.len(), kinds.len() + 1);
}
