// Measures the native game on a song of 30 minutes. It needs ffmpeg, and Linux.
// node --test-name-pattern=FORMAT benches/long_song.mjs

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, openDesk, until } from "../tests/played/desk.mjs";
import { openGame } from "../tests/played/window.mjs";

const SECONDS = 1800;
/** The highest bit rates that are in common use. */
const FORMATS = { mp3: ["-b:a", "320k"], m4a: ["-b:a", "256k"], ogg: ["-q:a", "8"], opus: ["-b:a", "192k"], flac: [], wav: [] };

for (const [format, quality] of Object.entries(FORMATS)) {
  test(format, async (context) => {
    const desk = await openDesk(context);
    const [source, piece, song] = ["source.wav", `piece.${format}`, `long.${format}`].map((name) => join(desk.folder, name));
    const ffmpeg = (...words) => execFileSync("ffmpeg", ["-v", "error", ...words]);
    const loop = (file) => ["-stream_loop", "-1", "-i", file, "-t", SECONDS];
    execFileSync(BINARY, ["render", "red-dot-disco", "--out", source]);
    ffmpeg("-ss", "20", "-i", source, "-t", "30", ...quality, piece);
    // Encoding all of it would take minutes. A FLAC file's frames are numbered, so they cannot be repeated.
    ffmpeg(...loop(piece), ...(format === "flac" ? [] : ["-c", "copy"]), song);
    const notes = Array.from({ length: 4 * SECONDS - 20 }, (_, index) => ({ step: index + 8, lane: index % 3 }));
    writeFileSync(join(desk.folder, "long.json"), JSON.stringify({ format: 1, title: "Long", audio: `long.${format}`, bpm: 120, notes }));

    for (const rate of ["1", "1.5"]) {
      const began = performance.now();
      const game = openGame(desk, ["play", "long.json", "--auto", "--rate", rate, "--fps", "30"]);
      await until(() => desk.heard.lastSound > Date.now() - 50, "the song", 300);
      const loaded = (performance.now() - began) / 1000;
      await sleep(8000);
      const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${game.process.pid}/status`, "utf8"))[1] / 1024;
      game.process.kill();
      await sleep(1000);
      console.log(`${statSync(song).size >> 20} MB at rate ${rate}: heard after ${loaded.toFixed(1)} s, with a peak of ${peak.toFixed()} MB`);
    }
  });
}
