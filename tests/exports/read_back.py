"""Exports charts, and checks that `simfile` and `osu-parsers` read the notes that `toebeats notes` prints.

With no arguments it takes charts of its own. Others must have no notes that touch in a lane, and no MP3.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import simfile
from simfile.notes import NoteData, NoteType
from simfile.timing import TimingData
from simfile.timing.engine import TimingEngine

PROJECT = Path(__file__).resolve().parents[2]
FIXTURES = PROJECT / "tests/fixtures"
BINARY = os.environ.get("TOEBEATS_BINARY", PROJECT / "target/debug/toebeats")
# The promised millisecond, and the rounding of the numbers in a file.
TOLERANCE_MS = 1.1
PANELS = {1: [1], 2: [0, 3], 3: [0, 1, 3]}


class Note(NamedTuple):
    column: int
    start: float
    end: float


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def convert(source: Path, out: Path, to: str) -> list[Path]:
    return [Path(line) for line in run(BINARY, "convert", source, "--out", out, "--to", to).splitlines()]


def stepmania_notes(song: simfile.types.Simfile, chart: simfile.types.Chart) -> list[Note]:
    engine = TimingEngine(TimingData(song, chart))
    notes: list[Note] = []
    heads: dict[int, int] = {}
    for note in NoteData(chart):
        ms = 1000 * engine.time_at(note.beat)
        if note.note_type == NoteType.TAIL:
            head = heads.pop(note.column)
            notes[head] = notes[head]._replace(end=ms)
            continue
        assert engine.hittable(note.beat) and note.column not in heads, note
        if note.note_type == NoteType.HOLD_HEAD:
            heads[note.column] = len(notes)
        notes.append(Note(note.column, ms, ms))
    assert not heads, "a hold has no tail"
    return notes


def worst_error(expected: list[Note], read: list[Note]) -> float:
    pairs = list(zip(sorted(expected), sorted(read), strict=True))
    assert all(ours.column == theirs.column for ours, theirs in pairs)
    return max(max(abs(ours.start - theirs.start), abs(ours.end - theirs.end)) for ours, theirs in pairs)


def check(source: Path, out: Path) -> None:
    """`source` holds the charts of one song."""
    charts = json.loads(run(BINARY, "notes", source))["charts"]
    maps = json.loads(run("node", PROJECT / "tests/exports/read_osu.mjs", *convert(source, out, "osu")))
    [sm_path] = convert(source, out, "sm")
    song = simfile.open(str(sm_path))
    assert (out / str(song.music)).is_file()
    worst = [0.0, 0.0]
    for chart, beatmap, steps in zip(charts, maps, song.charts, strict=True):
        expected = [Note(lane, ms, ms + length) for ms, lane, length in chart["notes"]]
        assert (beatmap["mode"], beatmap["columns"], beatmap["song"]) == (3, chart["columns"], song.music)
        assert beatmap["name"] == steps.description == chart["name"] and beatmap["title"] == song.title
        in_osu = [Note(column, start, end) for start, column, end in beatmap["notes"]]
        panels = PANELS.get(chart["columns"], range(10))
        on_panels = [note._replace(column=panels[note.column]) for note in expected]
        errors = worst_error(expected, in_osu), worst_error(on_panels, stepmania_notes(song, steps))
        worst = [max(pair) for pair in zip(worst, errors, strict=True)]
    count = sum(len(chart["notes"]) for chart in charts)
    print(f"{source.name}: {count} notes, off by {worst[0]:.2f} ms in .osu and {worst[1]:.2f} ms in .sm")
    assert max(worst) <= TOLERANCE_MS


def live_band(folder: Path) -> None:
    """Charts of every lane count, under a tempo that drifts, with half of their notes off the grid."""
    chance = random.Random(1)
    tempo = [{"step": 8 * bar, "bpm": round(chance.uniform(118, 126), 3)} for bar in range(1, 60)]
    for lanes in range(1, 11):
        notes = []
        for step in range(0, 480, 2):
            note = {
                "step": step + chance.choice([0, round(chance.random(), 6)]),
                "lane": chance.randrange(lanes),
            }
            notes.append(note | chance.choice([{}, {"kind": "hold", "steps": 0.75}]))
        chart = {
            "format": 1,
            "title": "Live",
            "difficulty": f"{lanes} keys",
            "audio": "burst.ogg",
            "lanes": lanes,
        }
        timing = {"bpm": 120, "offset_ms": 37.5, "tempo": tempo}
        (folder / f"{lanes}.json").write_text(json.dumps(chart | timing | {"notes": notes}))


def own_sources(folder: Path) -> list[Path]:
    awkward, live = shutil.copytree(FIXTURES / "exports", folder / "awkward"), folder / "live"
    live.mkdir()
    live_band(live)
    for song in awkward, live:
        shutil.copy(FIXTURES / "burst.ogg", song)
    return [awkward, live, PROJECT / "charts/album/slow-blink"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for number, source in enumerate([Path(path) for path in sys.argv[1:]] or own_sources(Path(folder))):
            check(source, Path(folder, str(number)))


if __name__ == "__main__":
    main()
