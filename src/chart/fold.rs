//! Folds any chart onto three lanes for two thumbs. Stored replays name the fold, so its result must not change.

use super::{Chart, Kind, Lane, Micros, Note, SAME_TIME, TempoMap, rounded};

pub const FOLD_VERSION: u32 = 1;
const LANES: Lane = 3;
/// Every row that comes this long after the last such row is kept. It is 120 ms, less rounding.
const SURE_GAP: Micros = Micros(119_990);
/// Other rows need this much on both sides.
const LEAST_GAP: Micros = Micros::from_ms(70);
/// Sooner than this, a thumb can neither strike its lane again nor join a chord.
const REPEAT_GAP: Micros = Micros::from_ms(140);
/// For a thumb to leave a hold. What is left of a hold must be as long, or it is a tap.
const RELEASE: Micros = Micros::from_ms(90);
/// Positions across are in these parts of a folded lane.
const PARTS: i32 = 100;

struct Row<'a> {
    time: Micros,
    /// The leftmost and the rightmost, which may be one.
    ends: [&'a Note; 2],
}

fn rows<'a>(chart: &'a Chart, tempo: &TempoMap) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for note in &chart.notes {
        let time = tempo.time_at(note.step);
        match rows.last_mut().filter(|row| time - row.time < SAME_TIME) {
            Some(Row { ends: [left, _], .. }) if note.lane < left.lane => *left = note,
            Some(Row { ends: [_, right], .. }) if note.lane > right.lane => *right = note,
            Some(_) => {}
            None => rows.push(Row { time, ends: [note; 2] }),
        }
    }
    rows
}

fn thinned(rows: Vec<Row>) -> Vec<Row> {
    let (mut kept, mut last_sure): (Vec<Row>, _) = (Vec::new(), Micros::LONG_AGO);
    for row in rows {
        let is_near = |last: &Row| row.time - last.time < LEAST_GAP;
        if row.time - last_sure >= SURE_GAP {
            kept.pop_if(|last| is_near(last));
            last_sure = row.time;
        } else if kept.last().is_some_and(is_near) {
            continue;
        }
        kept.push(row);
    }
    kept
}

struct Thumbs<'a> {
    tempo: &'a TempoMap,
    notes: Vec<Note>,
    /// For each lane, its latest note and when that begins and ends.
    latest: [Option<(usize, Micros, Micros)>; LANES as usize],
}

impl Thumbs<'_> {
    fn is_held(&self, lane: Lane, time: Micros) -> bool {
        self.latest[usize::from(lane)].is_some_and(|(_, start, end)| end > start && end + RELEASE > time)
    }

    fn let_go(&mut self, lane: Lane, time: Micros) {
        let is_held = self.is_held(lane, time);
        let Some((index, start, end)) = self.latest[usize::from(lane)].as_mut().filter(|_| is_held) else {
            return;
        };
        let note = &mut self.notes[*index];
        let steps = rounded(self.tempo.step_at(time - RELEASE) - note.step);
        let is_long = self.tempo.time_at(note.step + steps) - *start >= RELEASE;
        (note.kind, note.steps) = if is_long { (note.kind, steps) } else { (Kind::Tap, 0.0) };
        *end = *start;
    }

    /// How badly a lane suits a note that belongs at `place`.
    fn cost(&self, lane: Lane, place: i32, time: Micros, is_repeat: bool) -> i32 {
        let too_soon = self.latest[usize::from(lane)].is_some_and(|(_, start, _)| time - start < REPEAT_GAP)
            && !is_repeat;
        (i32::from(lane) * PARTS - place).abs()
            + 3 * PARTS * i32::from(too_soon)
            + PARTS * i32::from(self.is_held(lane, time))
    }

    fn strike(&mut self, struck: &[(Lane, &Note)], time: Micros) {
        for &(lane, _) in struck {
            self.let_go(lane, time);
        }
        for lane in 0..LANES {
            if (0..LANES).filter(|&lane| self.is_held(lane, time)).count() + struck.len() > 2 {
                self.let_go(lane, time);
            }
        }
        for &(lane, source) in struck {
            let (kind, steps) =
                if source.kind.is_sustained() { (source.kind, source.steps) } else { (Kind::Tap, 0.0) };
            let note = Note { step: source.step, lane, kind, steps, extra: Vec::new() };
            self.latest[usize::from(lane)] =
                Some((self.notes.len(), time, self.tempo.time_at(note.end_step()).max(time)));
            self.notes.push(note);
        }
    }
}

impl Chart {
    /// Whether two thumbs can play it as it is.
    pub fn suits_thumbs(&self) -> bool {
        let tempo = self.tempo_map();
        let mut free_from = [Micros::LONG_AGO; LANES as usize];
        self.lanes == LANES
            && self.notes.iter().all(|note| {
                let time = tempo.time_at(note.step);
                free_from[usize::from(note.lane)] =
                    (tempo.time_at(note.end_step()) - SAME_TIME).max(time + SAME_TIME);
                free_from.iter().any(|&free| free <= time)
            })
    }

    pub fn folded(&self) -> Self {
        let tempo = self.tempo_map();
        if self.suits_thumbs() {
            return self.clone();
        }
        let rows = thinned(rows(self, &tempo));
        let place = |lane: Lane| {
            if self.lanes == 1 { PARTS } else { 2 * PARTS * i32::from(lane) / i32::from(self.lanes - 1) }
        };
        let mut thumbs = Thumbs { tempo: &tempo, notes: Vec::new(), latest: [None; LANES as usize] };
        // Where the row before was, and where it went.
        let mut before: Option<(i32, i32)> = None;
        for (index, &Row { time, ends: [left, right] }) in rows.iter().enumerate() {
            let middle = place(left.lane).midpoint(place(right.lane));
            let is_repeat = before.is_some_and(|(was, _)| was == middle);
            // A run that goes right should still go right, and a repeat should stay.
            let turn = |across: i32| {
                before
                    .map_or(0, |(was, went)| 70 * ((middle - was).signum() - (across - went).signum()).abs())
            };
            let neighbours =
                [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| rows.get(other));
            let has_room = neighbours.map(|other| (other.time - time).abs()).all(|gap| gap >= REPEAT_GAP);
            let cost = |lane, place| thumbs.cost(lane, place, time, is_repeat);
            let across = |a: Lane, b: Lane| PARTS * i32::from(a + b) / 2;
            let (a, b) = if left.lane != right.lane && has_room {
                [(0, 1), (0, 2), (1, 2)].into_iter().min_by_key(|&(a, b)| {
                    cost(a, place(left.lane)) + cost(b, place(right.lane)) + turn(across(a, b))
                })
            } else {
                (0..LANES)
                    .map(|lane| (lane, lane))
                    .min_by_key(|&(lane, _)| cost(lane, middle) + turn(across(lane, lane)))
            }
            .unwrap_or_default();
            let longer = if right.steps > left.steps { right } else { left };
            thumbs.strike(&if a == b { vec![(a, longer)] } else { vec![(a, left), (b, right)] }, time);
            before = Some((middle, across(a, b)));
        }
        let mut notes = thumbs.notes;
        notes.sort_by(Note::order);
        let mines = self.mines_among(&notes, LANES);
        let mut fold = Self { lanes: LANES, notes, mines, is_folded: true, formerly: None, ..self.clone() };
        if let Some(former) = self.former() {
            fold.set_former(former.folded());
        }
        fold
    }
}
