// Plays a song faster in Chromium, without TLS, and listens to it.

import assert from "node:assert/strict";
import test from "node:test";

import { touchAnywhere } from "./controls.mjs";
import { HELD_HZ, centsFrom, writeClicksOverATone } from "./pitch.mjs";
import { PLAIN_HOST, openSite } from "./site.mjs";

const RATE = 48_000;

test("a rate in the address plays with its pitch kept, and one beyond the limits is refused", { timeout: 60_000 }, async (context) => {
  const { site, page, url, visit, start, result } = await openSite(context);
  const address = `${url.replace("127.0.0.1", PLAIN_HOST)}?chart=${writeClicksOverATone(site, 4)}&auto&mirror`;
  const pieces = [];
  start("parec", ["-d", "out.monitor", "--format=s16le", `--rate=${RATE}`, "--channels=2", "--latency-msec=20"]).stdout.on("data", (bytes) => pieces.push(bytes));
  await visit(page, `${address}&rate=1.5`);
  await touchAnywhere(page);
  const { notes } = await result();
  assert.deepEqual(notes.map(({ lane }) => lane), [2, 1, 0, 2]);

  const bytes = Buffer.concat(pieces);
  const song = Float32Array.from({ length: bytes.length >> 2 }, (_, frame) => bytes.readInt16LE(4 * frame) - bytes.readInt16LE(4 * frame + 2));
  const isClick = (sample) => sample > 25_000;
  const clicks = song.subarray(song.findIndex(isClick), song.findLastIndex(isClick));
  // At its own speed, 1.8 s lie between the first click and the last.
  assert.ok(clicks.length > 1.1 * RATE && clicks.length < 1.6 * RATE, `${clicks.length} frames`);
  const cents = centsFrom(HELD_HZ, clicks, RATE);
  assert.ok(Math.abs(cents) < 5, `${cents} cents`);

  await page.goto(`${address}&rate=3`);
  await page.getByText(/is no rate/).first().waitFor({ state: "attached" });
});
