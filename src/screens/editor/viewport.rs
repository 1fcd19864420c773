//! Where times and lanes lie in the editor's field. Later is higher, as in a round.

use super::{Editor, Tool};
use crate::art::skin::Division;
use crate::chart::{Lane, Micros, Note, TempoMap};
use crate::controls::KeyLanes;
use crate::platform::LaneMap;
use crate::render::notes::Figure;
use crate::render::{Rect, Surface};

const MAP_WIDTH: f32 = 26.0;
/// With the sections' names, in a field that is at least as wide as the second.
const NAMED_MAP_WIDTH: f32 = 72.0;
const ROOMY: f32 = 440.0;
const NOTE_SIZE: f32 = 44.0;

/// In points a second.
pub fn within_zooms(zoom: f32) -> f32 {
    zoom.clamp(30.0, 3000.0)
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub field: Rect,
    /// From the left: the waveform, the lanes, and a map of the whole song.
    pub wave: Rect,
    pub band: Rect,
    pub map: Rect,
    pub line_y: f32,
    pub lane_width: f32,
    pub note_size: f32,
    pub zoom: f32,
    lanes: Lane,
    cursor: Micros,
}

impl Viewport {
    pub(super) fn of(editor: &Editor, field: Rect, surface: Surface) -> Self {
        let (lanes, cursor, zoom) = (editor.document.chart().lanes, editor.cursor, editor.zoom);
        let wave =
            Rect { w: (field.w * if editor.tool == Tool::Time { 0.47 } else { 0.23 }).round(), ..field };
        let map_width =
            if editor.sections.is_empty() || field.w < ROOMY { MAP_WIDTH } else { NAMED_MAP_WIDTH };
        let map = Rect { x: field.right() - map_width, w: map_width, ..field };
        let band = Rect { x: wave.right(), w: map.x - wave.right(), ..field };
        let lane_width = band.w / f32::from(lanes);
        // By the screen, so that it stays put when another row of tools comes up.
        let line_y = (surface.size.y * if field.w < surface.size.x { 0.8 } else { 0.68 }).round();
        let note_size = NOTE_SIZE.min(lane_width).min(14.0 + zoom / 6.0);
        Self { field, wave, band, map, line_y, lane_width, note_size, zoom, lanes, cursor }
    }

    pub fn y_of(&self, time: Micros) -> f32 {
        self.line_y - (time - self.cursor).seconds() as f32 * self.zoom
    }

    pub fn time_at(&self, y: f32) -> Micros {
        self.cursor + self.length_of(self.line_y - y)
    }

    pub fn length_of(&self, points: f32) -> Micros {
        Micros::from_seconds((points / self.zoom).into())
    }

    pub fn lane_x(&self, lane: Lane) -> f32 {
        self.band.x + (f32::from(lane) + 0.5) * self.lane_width
    }

    /// In lanes, with each lane's centre at its number.
    pub fn across(&self, x: f32) -> f32 {
        (x - self.band.x) / self.lane_width - 0.5
    }

    pub fn lane_map(&self, keys: KeyLanes) -> LaneMap {
        LaneMap::alone(self.lanes, keys, self.band.y, self.band.x, self.lane_width)
    }

    pub fn figure(&self, note: &Note, tempo: &TempoMap) -> Figure {
        let start = self.y_of(tempo.time_at(note.step));
        let end = if note.steps > 0.0 { self.y_of(tempo.time_at(note.end_step())) } else { start };
        let figure =
            Figure::new(note.lane, note.kind, |lane| self.lane_x(lane), [start, start.midpoint(end), end]);
        Figure { division: Division::of(note.step, tempo), ..figure }
    }
}
