//! The `notes.mid` of Clone Hero and of Frets on Fire.

use midly::{EventIter, MetaMessage, MidiMessage, Timing, TrackEventKind};

use super::{FRETS, Gem, Parts};
use crate::chart::Lane;
use crate::import::Finding;
use crate::import::score::{Score, check_size};
use crate::import::songs::Beside;
use crate::json::Problem;
use crate::words::imports;

const GUITARS: [&str; 2] = ["PART GUITAR", "T1 GEMS"];
/// Under the names that `.chart` gives them, each with the key of its first fret and its number in a marker.
const DIFFICULTIES: [(&str, u8, u8); 4] =
    [("ExpertSingle", 96, 3), ("HardSingle", 84, 2), ("MediumSingle", 72, 1), ("EasySingle", 60, 0)];
const ALL_DIFFICULTIES: u8 = 0xff;
/// Of a beat. Every MIDI note has a length, so one that is shorter is no sustain.
const LEAST_SUSTAIN: u16 = 3;

#[derive(Default)]
struct Track {
    /// In upper case.
    name: String,
    /// Each a tick and a tempo.
    tempos: Vec<(f64, f64)>,
    /// Each a tick, a key and a length.
    notes: Vec<(f64, u8, f64)>,
    /// Phase Shift's markers: a tick, a difficulty, and whether its notes are open from there on.
    markers: Vec<(f64, u8, bool)>,
    /// Whether the key below the first fret is an open note.
    has_open_key: bool,
    /// Whether all of it could be read, up to its end marker.
    is_whole: bool,
}

impl Track {
    fn of(mut events: EventIter) -> Result<Self, Problem> {
        let (mut track, mut tick, mut status) = (Self::default(), 0.0, None);
        // For each key, the note that is sounding.
        let mut sounding = [None::<usize>; 128];
        while let Some(Ok(event)) = events.next() {
            // Rock Band's files keep a running status across other events, though the standard forbids it.
            status = events.running_status().or(status);
            *events.running_status_mut() = status;
            tick += f64::from(event.delta.as_int());
            match event.kind {
                TrackEventKind::Midi {
                    message: message @ (MidiMessage::NoteOn { key, vel } | MidiMessage::NoteOff { key, vel }),
                    ..
                } => {
                    let sounding = &mut sounding[usize::from(key.as_int())];
                    let begins = matches!(message, MidiMessage::NoteOn { .. }) && vel.as_int() > 0;
                    if let Some(note) = sounding.take().map(|index| &mut track.notes[index]) {
                        note.2 = tick - note.0;
                    }
                    if begins {
                        *sounding = Some(track.notes.len());
                        track.notes.push((tick, key.as_int(), 0.0));
                    }
                }
                TrackEventKind::Meta(MetaMessage::Tempo(micros)) if micros.as_int() > 0 => {
                    track.tempos.push((tick, 6e7 / f64::from(micros.as_int())));
                }
                TrackEventKind::Meta(MetaMessage::TrackName(name)) if track.name.is_empty() => {
                    track.name = String::from_utf8_lossy(name).trim().to_ascii_uppercase();
                }
                TrackEventKind::Meta(MetaMessage::Text(b"ENHANCED_OPENS" | b"[ENHANCED_OPENS]")) => {
                    track.has_open_key = true;
                }
                TrackEventKind::SysEx(&[b'P', b'S', 0, 0, difficulty, 1, is_on, ..]) => {
                    track.markers.push((tick, difficulty, is_on != 0));
                }
                TrackEventKind::Meta(MetaMessage::EndOfTrack) => {
                    track.is_whole = true;
                    break;
                }
                _ => {}
            }
            check_size(0, track.notes.len().max(track.tempos.len()).max(track.markers.len()))?;
        }
        Ok(track)
    }

    fn gems(&self, first_key: u8, difficulty: u8) -> impl Iterator<Item = Gem> {
        let mut markers = self.markers.clone();
        markers.retain(|marker| [difficulty, ALL_DIFFICULTIES].contains(&marker.1));
        self.notes.iter().filter_map(move |&(tick, key, length)| {
            let is_marked = markers[..markers.partition_point(|marker| marker.0 <= tick)].last();
            let fret: Option<Lane> = key.checked_sub(first_key).filter(|&fret| fret < FRETS);
            let is_note = fret.is_some() || self.has_open_key && key + 1 == first_key;
            is_note.then_some((tick, fret.filter(|_| is_marked.is_none_or(|marker| !marker.2)), length))
        })
    }

    fn is_a_part(&self) -> bool {
        self.name.starts_with("PART ") || GUITARS.contains(&self.name.as_str())
    }
}

pub fn read(bytes: &[u8], beside: Beside) -> Result<Vec<Score>, Problem> {
    let (header, listed) = midly::parse(bytes).map_err(|_| Finding::NotMidi)?;
    let Timing::Metrical(resolution) = header.timing else { return Err(Finding::MidiInFrames.into()) };
    let (promised, mut tracks, mut size) = (listed.size_hint().0, Vec::new(), 0);
    for events in listed.flatten().take(usize::from(u16::MAX)) {
        let track = Track::of(events)?;
        size += track.notes.len() + track.tempos.len() + track.markers.len();
        check_size(0, size)?;
        tracks.push(track);
    }
    // The first songs for Frets on Fire have only a guitar, on tracks of any name.
    let has_parts = tracks.iter().any(Track::is_a_part);
    let guitar = GUITARS.iter().find_map(|name| tracks.iter().position(|track| track.name == *name));
    // It reads no more of them than the header counts, and some of its songs have a spare copy.
    tracks.truncate(if has_parts { usize::MAX } else { promised });
    let is_played = |index: usize| !has_parts || Some(index) == guitar;
    let is_lost = |index: usize| match tracks.get(index) {
        Some(track) => !track.is_whole && (index == 0 || is_played(index) || guitar.is_none()),
        None => guitar.is_none(),
    };
    if let Some(index) = (0..promised.max(tracks.len())).find(|&index| is_lost(index)) {
        return Err(Problem::new(imports::track(index + 1), Finding::BrokenTrack));
    }

    let mut parts = Parts::new();
    parts.resolution = resolution.as_int().into();
    parts.least_sustain = Some((resolution.as_int() / LEAST_SUSTAIN).into());
    let timed = tracks.iter().take(if has_parts { 1 } else { usize::MAX });
    parts.tempos = timed.flat_map(|track| track.tempos.iter().copied()).collect();
    parts.others = tracks.iter().filter(|track| track.is_a_part()).count() - usize::from(guitar.is_some());
    for (name, first_key, difficulty) in DIFFICULTIES {
        let played = tracks.iter().enumerate().filter(|(index, _)| is_played(*index));
        let gems: Vec<Gem> = played.flat_map(|(_, track)| track.gems(first_key, difficulty)).collect();
        parts.tracks.extend((!gems.is_empty()).then_some((name, gems)));
    }
    if parts.tracks.is_empty() {
        return Err(Finding::NoGuitarTrack.into());
    }
    parts.scores(beside)
}
