// Records what the game plays, and says when each part of it was heard, by `performance.now()`.
//
// The song's clicks are opposite in the two channels and the game's tones are not. So the difference of the
// channels has the clicks, and their sum has none.

import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";

export const RATE = 48_000;
const FRAME_BYTES = 4;
const MOST_SECONDS = 120;
const framesIn = (ms) => Math.round((ms * RATE) / 1000);

export class Ear extends EventEmitter {
  sum = new Float32Array(RATE * MOST_SECONDS);
  difference = new Float32Array(RATE * MOST_SECONDS);
  length = 0;
  /** The frame of each click. */
  clicks = [];
  /** For each piece of the recording, the frame at its end and the time at which frame 0 would then have been. */
  arrivals = [];
  rest = Buffer.alloc(0);

  /** Listens on a sink of its own, since the desk's rewrites what it has already played. */
  static async open({ env, start }) {
    execFileSync("pactl", ["load-module", "module-null-sink", "sink_name=ear", `rate=${RATE}`, "norewinds=1"], { env });
    execFileSync("pactl", ["set-default-sink", "ear"], { env });
    const ear = new Ear();
    const { stdout } = start("parec", ["-d", "ear.monitor", "--format=s16le", `--rate=${RATE}`, "--channels=2", "--latency-msec=2"]);
    stdout.on("data", (bytes) => ear.take(bytes, performance.now()));
    await once(stdout, "data");
    return ear;
  }

  take(bytes, now) {
    const [all, heard] = [Buffer.concat([this.rest, bytes]), this.clicks.length];
    let at = 0;
    for (; at + FRAME_BYTES <= all.length; at += FRAME_BYTES) {
      const [left, right] = [all.readInt16LE(at) / 65_536, all.readInt16LE(at + 2) / 65_536];
      const isFresh = this.length - (this.clicks.at(-1) ?? -Infinity) > framesIn(100);
      if (isFresh && Math.abs(left - right) > 0.15) this.clicks.push(this.length);
      this.difference[this.length] = left - right;
      this.sum[this.length++] = left + right;
    }
    this.rest = all.subarray(at);
    this.arrivals.push([this.length, now - (1000 * this.length) / RATE]);
    if (this.clicks.length > heard) this.emit("click");
  }

  /** A piece can only come late, so the promptest one nearby says how frames and time are related. */
  timeOf(frame) {
    const near = this.arrivals.filter(([end]) => Math.abs(end - frame) < framesIn(150));
    return Math.min(...near.map(([, origin]) => origin)) + (1000 * frame) / RATE;
  }

  /** Waits for a click, counted from 0, and gives its time. */
  async click(index) {
    while (this.clicks.length <= index) await once(this, "click");
    return this.timeOf(this.clicks[index]);
  }

  /** The milliseconds from a time near a click to the next tone's start, or `null` if none came soon. */
  toneAfter(time, click) {
    const from = this.clicks[click] + framesIn(time - this.timeOf(this.clicks[click]));
    const ringing = Math.max(...this.sum.subarray(from - framesIn(20), from).map(Math.abs));
    const frames = this.sum.subarray(from, from + framesIn(250)).findIndex((sample) => Math.abs(sample) > 2 * ringing + 0.005);
    return frames < 0 ? null : (1000 * frames) / RATE;
  }
}
