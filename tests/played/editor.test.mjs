// Making a chart in Chromium, by touch, and sending it to a friend.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { gridOn, tapOn } from "./controls.mjs";
import { BINARY, until, wav } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 240_000 };
/** Its tempo is 138 BPM. */
const SONG = "Bossa Meowva";

test("each kind of note is drawn, test played, recovered after a reload, and played from its link", LIMIT, async (context) => {
  const { page, visit, tap, stroke, ownCharts, stranger, result, heard } = await openSite(context);
  const notes = async () => (await ownCharts())[0]?.notes ?? [];
  const drawn = [
    { step: 0, lane: 0 },
    { step: 1, lane: 1, kind: "hold", steps: 2 },
    { step: 3, lane: 0, kind: "slide", to: 2 },
    { step: 5, lane: 2, kind: "return", to: 1 },
  ];
  await visit();
  await tap("Make", "Our songs", SONG);
  let spot = await gridOn(page);
  await stroke([spot(0, 0)]);
  await stroke([spot(1, 1), spot(1, 2), spot(1, 3)]);
  await stroke([spot(0, 3), spot(1, 3), spot(2, 3)]);
  await stroke([spot(2, 5), spot(1, 5), spot(2, 5)]);
  await until(async () => (await notes()).length === 4, "four notes");
  assert.deepEqual(await notes(), drawn);

  // The song starts by itself, and the editor comes back where the chart ends.
  const began = Date.now();
  await tap("Test");
  await page.getByRole("group", { name: "Beat from the cursor" }).waitFor({ state: "detached" });
  spot = await gridOn(page);
  assert.ok(heard.lastSound > began + 2200, "the song has played");
  await stroke([spot(2, 0)]);
  await until(async () => (await notes()).length === 5, "a note drawn after it");

  await visit();
  await tap("Make", "Not now", /^Go on/);
  spot = await gridOn(page);
  await stroke([spot(2, 0)]);
  await until(async () => (await notes()).length === 4, "the recovered note to be removed");
  assert.deepEqual((await ownCharts()).map((chart) => chart.notes), [drawn]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tap("Share", "Share a link");
  await page.getByRole("status").getByText("copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  const friend = await stranger();
  await friend.goto(link);
  await tapOn(friend, "Play");
  const played = (await result(friend)).notes.map(({ ms, lane }) => [Math.round(ms), lane]);
  assert.deepEqual(played, drawn.map(({ step, lane }) => [Math.round((step * 30_000) / 138), lane]));
});

test("a dropped song is charted, kept and timed, a cut-off one is refused, and its exports open elsewhere", LIMIT, async (context) => {
  const { folder, page, visit, tap, stroke, drop, ownCharts, stranger } = await openSite(context);
  const [rate, bpm, first] = [22_050, 127.37, 0.213];
  const samples = new Int16Array(20 * rate);
  for (let seconds = first; seconds < 19; seconds += 60 / bpm) {
    samples.set(Int16Array.from({ length: 600 }, (_, frame) => 20_000 * Math.sin(frame / 3)), Math.round(seconds * rate));
  }
  const [song, cut] = ["Тук-тук #1.wav", "cut.wav"].map((name) => join(folder, name));
  writeFileSync(song, wav(rate, samples));
  writeFileSync(cut, readFileSync(song).subarray(0, 500_000));

  await visit();
  await drop(cut);
  await page.getByText("cut short").waitFor();
  await drop(song);
  await until(async () => (await ownCharts()).length === 4, "four charts");
  // Any of these clicks could begin a bar.
  const beatMs = 60_000 / bpm;
  const offsetMs = 1000 * first + beatMs * Math.round(((await ownCharts())[0].offset_ms - 1000 * first) / beatMs);
  for (const chart of await ownCharts()) {
    assert.ok(chart.title === "Тук-тук #1" && Math.abs(chart.bpm - bpm) <= 0.05 && Math.abs(chart.offset_ms - offsetMs) < 8, JSON.stringify(chart));
  }

  await visit();
  await tap("Make", /^Edit .*Easy/);
  const download = async (...controls) => {
    const [file] = await Promise.all([page.waitForEvent("download"), tap(...controls)]);
    await file.saveAs(join(folder, file.suggestedFilename()));
    return join(folder, file.suggestedFilename());
  };
  await tap("Timing");
  const spot = await gridOn(page);
  await stroke([spot(2, 2), spot(2, 2.25), spot(2, 2.5)]);
  const isLater = (chart) => Math.abs(chart.offset_ms - offsetMs - beatMs / 4) < 16;
  await until(async () => (await ownCharts()).every(isLater), "all four to follow the grid");

  // The page has to take a WAV file's sound back from the browser.
  const osz = await download("Share", "osu!mania");
  const converted = execFileSync(BINARY, ["convert", osz, "--out", join(folder, "osu")], { encoding: "utf8" });
  const sound = readFileSync(join(folder, "osu", JSON.parse(readFileSync(converted.split("\n")[0])).audio));
  const onset = new Int16Array(new Uint8Array(sound.subarray(44)).buffer).findIndex((sample) => sample > 5000) / 2;
  assert.equal(converted.trim().split("\n").length, 4);
  assert.ok(Math.abs(onset / sound.readUInt32LE(24) - first) < 0.001, `the first beat is at frame ${onset}`);

  const exported = await download("Export a file");
  const [easy] = await ownCharts();
  await page.close();
  const friend = await stranger();
  await visit(friend);
  await drop(exported, friend);
  await until(async () => (await ownCharts(friend)).length, "the chart");
  assert.deepEqual(await ownCharts(friend), [easy]);
});
