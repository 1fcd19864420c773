"""compose.py FOLDER COUNT: writes short random scores in many styles, for the network to learn from."""

import random
import sys
from dataclasses import dataclass
from pathlib import Path

NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
SCALES = [[0, 2, 4, 5, 7, 9, 11], [0, 2, 3, 5, 7, 8, 10], [0, 2, 3, 5, 7, 8, 10], [0, 1, 3, 5, 7, 8, 10]]
LEADS = ["singer"] * 9 + ["choir", "saw", "supersaw", "square", "chip", "pluck", "fuzz", "fuzz", "electric", "sax"]
LEADS += ["trumpet", "brass", "violin", "strings", "flute", "piano", "piano", "reed", "organ", "mallet", "bell", "meow"]
SYNTHS = "supersaw saw pluck pad square chip piano organ strings choir keys"
GUITARS = "fuzz fuzz fuzz fuzz electric electric organ strings acoustic"
PLAYERS = "piano piano acoustic guitar banjo keys clav harp strings brass reed pizzicato vibes harpsichord"
PERCUSSION = ["shaker", "tambourine", "cowbell", "block", "conga", "bongo", "rim", "snap", "tom", "tom", "brush"]
SYLLABLES = [first + vowels for first in ["", *"mnlwyrph"] for vowels in ["a", "e", "i", "o", "u", "ai", "ou"]]
SECONDS = 24


@dataclass
class Style:
    """Patterns are parted by spaces, and loop to fill a bar. A ? stands for a new random one."""

    weight: float
    bpm: tuple[int, int]
    kicks: str
    snares: str
    hats: str
    basses: str
    comps: str
    band: str
    beats: int = 4
    cells_per_beat: int = 4
    feel: str = ""


BACKBEAT = "....X... ....X... ....X... ....X..o.o..X... ....X.......X.x."
ROCK_KICKS = "X....... X.......X.x..... X.....x.X....... X.....x...x..... X.x...x.X.x..... X..x..x...x..x.. X... ? ?"
STYLES = [
    Style(5, (112, 185), "X...", BACKBEAT + " . X...", "..X. ..X. xoXo x.X. ..Xx .",
          "..r- ..r- ..r- .rrr r.R. ..rr r--r--r- r-r- r ?", "..x- x--x--x- x ..x. .xxx ? ?", SYNTHS),
    Style(4, (80, 190), ROCK_KICKS, BACKBEAT, "X.x. x.x. X... Xoxo", "r-r- r-r- r--- r-----r- r ?",
          "x-x- x x--x--x- x-.xx-.x x-xx ? ?", GUITARS),
    Style(2.5, (95, 205), "xxxx X.xx x.x. X.x...x. X... X....x.. ? ?", BACKBEAT + " ..X. X... ........X.......",
          "X... x.x. X.......", "r-rr rrrr r-r- ?", "x-xx xxxx x-x- x ? ?", GUITARS),
    Style(2, (72, 112), "X......x..x..... X..x..x...x..... X.x....x.xx..... X..x....X..x.... ? ?", BACKBEAT,
          "x.x. xoxo x.xx ? .", "r-----.r..r----- r ? ?", "x ..x- ? ?", SYNTHS + " " + PLAYERS, feel="swing"),
    Style(1.2, (135, 180), "X.........x..... X.x.......x..... X............... ?",
          "....X... ....X..o.o..X..o ........X.......", "x.x. xoxo ..x.", "r r-----r- r-r-rrrr ?", "x ? ?", SYNTHS),
    Style(1.5, (95, 190), "X... X....... X.....x.", "..X. ....X... ...x..x. .", "..x. x.x. .",
          "r-..f-.. r.f. r..rf..r r-------f-------", "..x. ..x. ....x-.. ..xx x..x..x.", PLAYERS),
    Style(1.5, (65, 180), ". . X............... X....... ?", ". . . ....X... X.xxX.x. ?", ". . x.x.",
          "r r------- r--- r-r- ?", "x x------- x--- x-x- x-xx ?", PLAYERS),
    Style(1.5, (90, 200), "X.. X..... X....xX..... X.x...", "...X.. ...X.. ...X.o .", "X.x X..x.x xxx X..",
          "r-- r-r r--f-- ..r ?", "x-x ..x ...x-. x x----x------ ?", PLAYERS + " " + GUITARS + " saw", 4, 3),
    Style(0.6, (60, 130), "X..... X.. X....x", "...X.. .", "Xxx .", "r----- r-- r-r ?", "xxx x-- .xx x ?", PLAYERS, 4, 3),
    Style(1, (85, 200), "X........... X.........x. .", "....x...x... ........X... .", "x.x. ....x...x... .",
          "r---........ r r-------f---", "....x-..x-.. x x-x- ?", PLAYERS, 3),
]  # fmt: skip


def note(pitch: int) -> str:
    return NAMES[pitch % 12] + str(pitch // 12 - 1)


class Song:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.style = self.random.choices(STYLES, [style.weight for style in STYLES])[0]
        self.cells = self.style.beats * self.style.cells_per_beat
        self.bpm = self.random.uniform(*self.style.bpm)
        self.tonic, self.scale = self.random.randrange(12), self.random.choice(SCALES)
        self.has_drums = self.chance(0.9)
        self.is_sung = False

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pick(self, choices: str) -> str:
        return self.random.choice(choices.split())

    def pitch(self, degree: int) -> int:
        return self.tonic + self.scale[degree % 7] + 12 * (degree // 7)

    def rhythm(self, busy: float, syncopation: float) -> list[bool]:
        per_beat = self.style.cells_per_beat
        fine = busy * busy * min(1, (125 / self.bpm) ** 3)
        odds = [busy + 0.35 - syncopation, fine, busy, fine] if per_beat == 4 else [busy + 0.35, fine / 2, busy]
        return [self.chance(odds[cell % per_beat] + 0.25 * (cell == 0)) for cell in range(self.cells)]

    def pattern(self, choices: str, hit: str, between: str) -> str:
        pattern = self.pick(choices)
        if pattern == "?":
            struck = self.rhythm(self.random.uniform(0.15, 0.65), self.random.uniform(0, 0.4))
            return hit + "".join(hit if is_struck else between for is_struck in struck[1:])
        return pattern if len(pattern) == 1 else (pattern * self.cells)[: self.cells]

    def tune(self, chords: list[int]) -> list[list[str]]:
        busy, syncopation = self.random.uniform(0.15, 0.9), self.random.uniform(0, 0.5)
        motifs = [self.rhythm(busy, syncopation) for _ in range(3)]
        degree, legato, repeats = self.random.randrange(7), self.random.uniform(0.6, 1), self.random.uniform(0, 4)
        bars = []
        for bar, chord in enumerate(chords):
            cells = []
            ends = self.random.randrange(1, self.cells) if bar % 2 and self.chance(0.5) else self.cells
            for cell, is_struck in enumerate(motifs[[0, 1, 0, 2][bar % 4]]):
                if is_struck and cell < ends:
                    degree += self.random.choices([0, 1, -1, 2, -2, 4, -3], [repeats, 3, 3, 1, 1, 0.4, 0.4])[0]
                    degree = max(-2, min(10, degree + (cell == 0 and (degree - chord) % 7 % 2)))
                    glide, force = "~" * self.chance(0.12), self.random.choice(["", "", "!", "?"])
                    cells.append(glide + note(60 + self.pitch(degree)) + force)
                else:
                    cells.append("-" if self.chance(legato) else ".")
            bars.append(cells)
        return bars

    def voice(self, name: str, instrument: str, levels: tuple[float, float], more: str = "") -> str:
        uniform = self.random.uniform
        options = (
            f"level={uniform(*levels):.1f} bright={2 ** uniform(-0.9, 0.9):.2f} reverb={uniform(0, 0.85) ** 2:.2f}"
        )
        drive = f" drive={uniform(0, 0.8):.2f}" * self.chance(0.25)
        return f"voice {name} {instrument} {options}{drive} {more}"

    def voices(self) -> list[str]:
        is_machine = self.style.band.startswith(SYNTHS) and self.chance(0.85)
        duck = f"duck={self.random.uniform(0.3, 0.9):.2f}" * (is_machine and self.chance(0.5))
        drums = self.random.uniform(-9, 2)

        def drum(name: str, instruments: str, level: float) -> str:
            tuning = f"transpose={self.random.randint(-4, 5)}"
            return self.voice(name, self.pick(instruments), (drums + level - 4, drums + level + 3), tuning)

        lead = (
            f"transpose={self.random.randint(-1, 1) * 12 * self.chance(0.6)} size={self.random.uniform(0.7, 1.6):.2f}"
        )
        lead += f" human={self.random.random():.2f} echo={self.random.uniform(0, 0.6) ** 2:.2f}"
        basses = "bass sub growl saw square" if is_machine else "finger finger slap upright tuba bass cello"
        return [
            self.voice("lead", self.random.choice(LEADS), (-3, 4), lead),
            self.voice("consonants", self.pick("shaker brush hat"), (-20, -6)),
            self.voice("comp", self.pick(self.style.band), (-11, 0), f"{duck} transpose={self.pick('0 0 -12 12')}"),
            self.voice("wall", self.pick("pad strings choir organ supersaw fuzz"), (-16, -3), duck),
            self.voice("arp", self.pick(self.style.band), (-16, -5), f"transpose={self.pick('0 12')}"),
            self.voice("bass", self.pick(basses), (-7, 3), duck),
            drum("kick", "kick" if is_machine else "kitkick", 0),
            drum("snare", "snare clap clap" if is_machine else "kitsnare kitsnare snare", -1),
            drum("hat", "hat hat openhat openhat ride tambourine", -7),
            drum("extra", " ".join(PERCUSSION), -8),
            drum("crash", "crash", -7),
            drum("riser", "riser", -6),
        ]

    def parts(self, chords: list[int]) -> dict[str, str]:
        style, last = self.style, len(chords) - 1
        parts = {
            "comp": self.pattern(style.comps, "x", self.pick("- - .")),
            "bass": self.pattern(style.basses, "r", self.pick("- - .")),
            "wall": "x",
            "arp": "".join(self.random.choices("1234", k=self.cells // self.random.choice([1, 2, 2]))),
        }
        if style.cells_per_beat == 3:
            parts["arp"] = (parts["arp"] * 2)[: self.cells]
        odds = {"comp": 0.85, "bass": 0.85, "wall": 0.5, "arp": 0.3}
        parts = {name: part for name, part in parts.items() if self.chance(odds[name])} or {"comp": parts["comp"]}
        if self.chance(0.8):
            tune = self.tune(chords)
            parts["lead"] = " | ".join(" ".join(bar) for bar in tune)
            if self.chance(0.4):
                hisses = ("".join("x" if len(c) > 1 and self.chance(0.4) else "." for c in bar) for bar in tune)
                parts["consonants"] = " | ".join(hisses)
        if self.has_drums and self.chance(0.85):
            snare, kick = self.pattern(style.snares, "x", "."), self.pattern(style.kicks, "X", ".")
            fill = (snare * self.cells)[: self.cells // 2] + "".join(self.random.choices("Xxx.", k=self.cells // 2))
            drums = {
                "kick": f"{kick} | {self.pattern(style.kicks, 'X', '.') if self.chance(0.25) else kick}",
                "snare": f"{snare} *{last} | {fill if self.chance(0.4) else snare}",
                "hat": self.pattern(style.hats, "x", "."),
                "extra": self.pattern("? . .", "x", "."),
                "crash": f"{self.pick('X .')} | . *{last}",
                "riser": f". *{last} | {self.pick('x . . .')}",
            }
            parts |= {name: part for name, part in drums.items() if self.chance(0.88)}
        return parts

    def section(self, name: str, bars: int) -> list[str]:
        roots = [self.random.choice([0, 0, 0, 3, 4, 5, 5, 2, 6]) for _ in range(bars)]
        roots = self.random.choice([roots, roots, roots, [roots[bar // 2] for bar in range(bars)], roots[:1] * bars])
        # A chord may change in mid-bar, or come an eighth early.
        shapes = ["c{0}"] * 5 + ["c{0} c{2}", "c{0} - - - - - - c{1}"] * (self.cells == 16)
        shape = self.random.choice(shapes)
        harmony = (shape.format(root, roots[(bar + 1) % bars], (root + 3) % 7) for bar, root in enumerate(roots))
        lines = [f"section {name} {bars}", "chords " + " | ".join(harmony)]
        before = self.bpm
        if self.chance(0.2):
            self.bpm *= self.random.uniform(0.94, 1.06)
        lines.append(f"bpm {before:.2f} to {self.bpm:.2f}")
        parts = self.parts(roots)
        return lines + [f"{voice} {part}" for voice, part in parts.items()] + self.lyrics("lead" in parts)

    def lyrics(self, has_tune: bool) -> list[str]:
        return ["lyrics lead " + " ".join(self.random.choices(SYLLABLES, k=13))] * (has_tune and self.is_sung)

    def text(self) -> str:
        lines = [f"bpm {self.bpm:.2f}", f"metre {self.style.beats}/4", "gain -5", *self.voices()]
        self.is_sung = any(line.startswith(("voice lead singer", "voice lead choir")) for line in lines)
        if self.style.feel and self.chance(0.4):
            lines.append(f"{self.style.feel} {self.random.randint(54, 66)}")
        has_thirds = self.style.band != GUITARS or self.chance(0.4)
        for root in range(7):
            upper = sorted(53 + (self.pitch(root + by) - 53) % 12 for by in ([0, 2, 4] if has_thirds else [0, 4]))
            lines.append(f"chord c{root} {note(31 + (self.pitch(root) - 31) % 12)} {' '.join(map(note, upper))}")
        names = [f"part{number}" for number in range(max(2, round(SECONDS * self.bpm / 240 / self.style.beats)))]
        for name in names:
            lines += self.section(name, 4)
        return "\n".join([*lines, "play " + " ".join(names), ""])


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(sys.argv[2])):
        (folder / f"{seed}.song").write_text(Song(seed).text())


if __name__ == "__main__":
    main()
