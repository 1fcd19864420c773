"""Checks that `toebeats notes` prints the notes that `mido` reads in a `.mid` file, and PyYAML in a `.qua` file.

With no arguments it takes the fixtures. A MIDI file's `song.ini` must set no delay and no cutoff for sustains.
"""

import json
import sys
from pathlib import Path

import mido
import yaml
from read_back import BINARY, FIXTURES, Note, run

TOLERANCE_MS = 0.01
FIRST_KEYS = {"ExpertSingle": 96, "HardSingle": 84, "MediumSingle": 72, "EasySingle": 60}
MARKED = {3: "ExpertSingle", 2: "HardSingle", 1: "MediumSingle", 0: "EasySingle"}
# An open note may be in any lane.
OPEN = -1

Charts = dict[str, list[Note]]


def midi_notes(path: Path) -> Charts:
    song = mido.MidiFile(path, clip=True)
    if guitar := [track for track in song.tracks if track.name == "PART GUITAR"]:
        song.tracks = [song.tracks[0], *guitar]
    # Iterating a file gives seconds, through its changes of tempo.
    ms, tick, has_open_key = 0.0, 0, False
    sounding: dict[int, tuple[int, float]] = {}
    played: list[tuple[int, int, float, float]] = []
    markers: list[tuple[int, str, bool]] = []
    for timed, counted in zip(song, mido.merge_tracks(song.tracks), strict=True):
        ms, tick = ms + 1000 * timed.time, tick + counted.time
        has_open_key |= timed.type == "text" and "ENHANCED_OPENS" in timed.text
        if timed.type == "sysex" and timed.data[:2] == tuple(b"PS") and timed.data[5] == 1:
            names = [MARKED[timed.data[4]]] if timed.data[4] in MARKED else FIRST_KEYS
            markers += [(tick, name, bool(timed.data[6])) for name in names]
        if timed.type in ("note_on", "note_off"):
            if begun := sounding.pop(timed.note, None):
                is_sustained = tick - begun[0] >= song.ticks_per_beat // 3
                played.append((timed.note, *begun, ms if is_sustained else begun[1]))
            if timed.type == "note_on" and timed.velocity:
                sounding[timed.note] = tick, ms
    charts: Charts = {}
    for name, first in FIRST_KEYS.items():
        for key, tick, start, end in played:
            if first - has_open_key <= key < first + 5:
                states = [is_open for at, whose, is_open in markers if whose == name and at <= tick]
                charts.setdefault(name, []).append(Note(OPEN if any(states[-1:]) else key - first, start, end))
    return charts


def quaver_notes(path: Path) -> Charts:
    song = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    notes = []
    for note in song["HitObjects"]:
        start = float(note.get("StartTime", 0))
        if note.get("Type") != "Mine":
            notes.append(Note(int(note["Lane"]) - 1, start, float(note.get("EndTime", start))))
    return {song["DifficultyName"]: notes}


def check(path: Path) -> None:
    expected = midi_notes(path) if path.suffix == ".mid" else quaver_notes(path)
    charts = json.loads(run(BINARY, "notes", path))["charts"]
    assert [chart["name"] for chart in charts] == list(expected)
    for chart in charts:
        left = [Note(lane, ms, ms + length) for ms, lane, length in chart["notes"]]
        for note in sorted(expected[chart["name"]], key=lambda note: (note.start, note.column == OPEN)):
            near = (it for it in left if max(abs(it.start - note.start), abs(it.end - note.end)) <= TOLERANCE_MS)
            found = next((it for it in near if note.column in (it.column, OPEN)), None)
            assert found, f"{chart['name']} lacks {note}"
            left.remove(found)
        assert not left, f"{chart['name']} also has {left[0]}"
    print(f"{path.name}: {sum(map(len, expected.values()))} notes in {len(charts)} charts match")


if __name__ == "__main__":
    for name in sys.argv[1:] or [FIXTURES / "imports/notes.mid", FIXTURES / "imports/tin-roof.qua"]:
        check(Path(name))
