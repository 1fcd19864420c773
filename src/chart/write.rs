//! Writes a chart file, a note to a line, with the fields that this release does not know.

use nanoserde::SerJson;

use super::effects::without_rolls;
use super::{COMMON_TIME, Chart, FORMAT, Kind, Mine, Music, Note, ScrollChange, Section, TempoChange, Zoom};
use crate::json::{Members, Value};

impl Chart {
    pub fn to_json(&self) -> String {
        let (audio, song) = match &self.music {
            Music::Metronome => (None, None),
            Music::File(path) => (Some(path.as_str()), None),
            Music::Song(id) => (None, Some(id.as_str())),
        };
        let header = [
            ("format", f64::from(FORMAT).into()),
            ("title", self.title.as_str().into()),
            ("artist", self.artist.as_deref().into()),
            ("author", self.author.as_deref().into()),
            ("difficulty", self.difficulty.as_deref().into()),
            ("audio", audio.into()),
            (
                "stems",
                (!self.stems.is_empty())
                    .then(|| Value::List(self.stems.iter().map(|stem| stem.as_str().into()).collect()))
                    .into(),
            ),
            (
                "stem_offsets_ms",
                (!self.stems.is_empty() && !self.stem_offsets_ms.is_empty())
                    .then(|| Value::List(self.stem_offsets_ms.iter().map(|&ms| ms.into()).collect()))
                    .into(),
            ),
            ("song", song.into()),
            ("preview_ms", self.preview_ms.into()),
            ("cover_in_audio", self.cover_in_audio.then_some(Value::Bool(true)).into()),
            ("cover", self.cover.as_deref().into()),
            ("background", self.background.as_deref().into()),
            ("left_out", self.left_out.as_deref().into()),
            ("vibe", self.vibe.name().into()),
            ("key", self.key.map(|key| key.to_string()).as_deref().into()),
            ("venue", self.venue.as_deref().into()),
            ("lanes", f64::from(self.lanes).into()),
            ("fall_speed", self.fall_speed.into()),
            ("bpm", self.bpm.into()),
            ("beats_per_bar", (self.beats_per_bar != COMMON_TIME).then_some(self.beats_per_bar).into()),
            ("offset_ms", self.offset_ms.into()),
        ];
        let mut lines: Vec<String> = members(header, &self.extra)
            .iter()
            .map(|(name, value)| format!("  {}: {}", name.serialize_json(), value.serialize_json()))
            .collect();
        lines.extend(list_if_any("tempo", &self.tempo, tempo_change));
        lines.extend(list_if_any("sections", &self.sections, section));
        lines.extend(list_if_any("scroll", &self.scroll, ScrollChange::members));
        lines.extend(list_if_any("zoom", &self.zoom, Zoom::members));
        lines.push(list("notes", self.notes.iter().map(note)));
        lines.extend(list_if_any("mines", &self.mines, Mine::members));
        if let Some(formerly) = self.formerly_value() {
            lines.push(format!("  \"formerly\": {}", formerly.serialize_json()));
        }
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// The fields that say how its song goes. Those that say nothing are left out.
    pub fn song_members(&self) -> Members {
        let list = |items: Vec<Members>| {
            (!items.is_empty()).then(|| Value::List(items.into_iter().map(Value::Object).collect()))
        };
        let known = [
            ("bpm", self.bpm.into()),
            ("offset_ms", self.offset_ms.into()),
            ("beats_per_bar", self.beats_per_bar.into()),
            ("tempo", list(self.tempo.iter().map(tempo_change).collect()).into()),
            ("key", self.key.map(|key| key.to_string()).as_deref().into()),
            ("sections", list(self.sections.iter().map(section).collect()).into()),
        ];
        members(known, &Members::new())
    }

    /// Most corrections move the whole chart, so the lists are left out where they are the chart's own.
    fn formerly_value(&self) -> Option<Value> {
        let (of, former) = (&self.formerly.as_ref()?.of, self.former()?);
        let tempo = former.tempo.iter().map(tempo_change).map(Value::Object);
        let notes = former.notes.iter().map(note).map(Value::Object);
        let known = [
            ("of", of.as_str().into()),
            ("bpm", former.bpm.into()),
            ("offset_ms", former.offset_ms.into()),
            ("tempo", (former.tempo != self.tempo).then(|| Value::List(tempo.collect())).into()),
            (
                "notes",
                (former.notes != without_rolls(&self.notes)).then(|| Value::List(notes.collect())).into(),
            ),
        ];
        Some(Value::Object(members(known, &Members::new())))
    }
}

fn members<const N: usize>(known: [(&str, Value); N], extra: &Members) -> Members {
    let given = known.into_iter().filter(|(_, value)| *value != Value::Null);
    given.map(|(name, value)| (name.to_owned(), value)).chain(extra.iter().cloned()).collect()
}

fn list(name: &str, items: impl Iterator<Item = Members>) -> String {
    let lines: Vec<String> =
        items.map(|item| format!("\n    {}", Value::Object(item).serialize_json())).collect();
    format!("  \"{name}\": [{}\n  ]", lines.join(","))
}

fn list_if_any<T>(name: &str, items: &[T], members: fn(&T) -> Members) -> Option<String> {
    (!items.is_empty()).then(|| list(name, items.iter().map(members)))
}

fn tempo_change(change: &TempoChange) -> Members {
    // Earlier releases refuse a change that has neither a tempo nor a pause.
    let pause_ms = (change.pause_ms > 0.0 || change.bpm.is_none()).then_some(change.pause_ms);
    members(
        [
            ("step", change.step.into()),
            ("bpm", change.bpm.into()),
            ("pause_ms", pause_ms.into()),
            ("beats_per_bar", change.beats_per_bar.into()),
        ],
        &change.extra,
    )
}

fn section(Section { ms, mood, name }: &Section) -> Members {
    members(
        [("ms", (*ms).into()), ("mood", mood.name().into()), ("name", name.as_deref().into())],
        &Members::new(),
    )
}

fn note(note: &Note) -> Members {
    let known = [
        ("step", note.step.into()),
        ("lane", f64::from(note.lane).into()),
        ("kind", (note.kind != Kind::Tap).then(|| note.kind.name()).into()),
        ("to", note.kind.target().map(f64::from).into()),
        ("steps", (note.kind.default_steps() != Some(note.steps)).then_some(note.steps).into()),
    ];
    members(known, &note.extra)
}
