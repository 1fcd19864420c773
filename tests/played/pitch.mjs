// A song of clicks over a held tone, and the pitch of a recording.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { wav } from "./desk.mjs";

export const HELD_HZ = 440;
const RATE = 44_100;
const BEAT_MS = 600;
const FIRST_MS = 1800;

/** Gives the chart's name. All of its song is opposite in the two channels, and each click has a note. */
export function writeClicksOverATone(folder, count) {
  const frameOf = (beat) => (RATE * (FIRST_MS + BEAT_MS * beat)) / 1000;
  const wave = Float32Array.from({ length: frameOf(count + 1) }, (_, frame) => 2500 * Math.sin((2 * Math.PI * HELD_HZ * frame) / RATE));
  for (let beat = 0; beat < count; beat++) for (let frame = 0; frame < 88; frame++) wave[frameOf(beat) + frame] += 22_000;
  const samples = Int16Array.from({ length: 2 * wave.length }, (_, at) => (at % 2 ? -1 : 1) * wave[at >> 1]);
  writeFileSync(join(folder, "held.wav"), wav(RATE, samples, 2));
  const notes = Array.from({ length: count }, (_, beat) => ({ step: 2 * beat, lane: beat % 3 }));
  const chart = { format: 1, title: "Held", audio: "held.wav", bpm: 60_000 / BEAT_MS, offset_ms: FIRST_MS, notes };
  writeFileSync(join(folder, "held.json"), JSON.stringify(chart));
  return "held.json";
}

/** Of a plain tone, by the times at which it rises through zero. */
export function centsFrom(hz, samples, rate) {
  const rises = [];
  for (let at = 1; at < samples.length; at++) {
    if (samples[at - 1] < 0 && samples[at] >= 0) rises.push(at - samples[at] / (samples[at] - samples[at - 1]));
  }
  const periods = rises.slice(1).map((rise, index) => rise - rises[index]).sort((a, b) => a - b);
  // The middle half, which a click or a gap does not reach.
  const usual = periods.slice(periods.length / 4, (3 * periods.length) / 4);
  return 1200 * Math.log2((rate * usual.length) / usual.reduce((sum, period) => sum + period, 0) / hz);
}
