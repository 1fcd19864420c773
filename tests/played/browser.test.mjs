// Plays the site in Chromium, with real touch events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { boxOf, nextFrame, tapOn, touchAnywhere } from "./controls.mjs";
import { BINARY, FOUR_KINDS, assertFullCombo, until, writeChart } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 120_000 };

/** Clear of the corners, behind which the stage moves. */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 });
const pixels = async (page, clip) => page.evaluate(async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return [...pen.getImageData(0, 0, picture.width, picture.height).data];
}, [...await page.screenshot({ clip })]);

test("thumbs complete all four kinds of note and a chord, across a suspended audio context and a lost picture", LIMIT, async (context) => {
  const { site, page, findLanes, touch, result, url, beep, heard, tap } = await openSite(context);
  const notes = [...FOUR_KINDS, { step: 15, lane: 0 }, { step: 15, lane: 2 }];
  const chart = writeChart(join(site, "my show"), notes);
  await page.goto(`${url}?chart=my show/chart.json`);
  await touchAnywhere(page);
  await findLanes();

  const strokes = [[0], [1, ...Array(10).fill(1.2)], [0, 1, 2], [1, 2, 1]];
  for (const [index, [first, ...rest]] of strokes.entries()) {
    await beep(index + 1);
    await touch("touchStart", { 1: first });
    for (const [leg, lane] of rest.entries()) {
      await Promise.all([beep(index + 1, 0.15 * (leg + 1)), nextFrame(page)]);
      await touch("touchMove", { 1: lane });
    }
    await touch("touchEnd");
  }
  assert.ok(heard.softSounds > 4, "the taps have tones");

  // To the end of the last stroke's note.
  await beep(4, 3);
  await page.evaluate("window.picture = gl.getExtension('WEBGL_lose_context'), audio_context.suspend()");
  const resume = middleOf(await boxOf(page, "Resume"));
  const paused = await pixels(page, resume);
  await page.evaluate("picture.loseContext()");
  await page.getByText("taken the picture away").waitFor();
  await page.evaluate("picture.restoreContext()");
  // Its glyphs lie elsewhere in the new texture, and round differently.
  const isAsItWas = async () => (await pixels(page, resume)).every((level, at) => Math.abs(level - paused[at]) <= 2);
  await until(isAsItWas, "the picture as it was");
  // Past the chord, had the round gone on.
  await beep(4, 7);
  assert.equal(heard.beeps, 4);
  await tap("Resume");
  await beep(5);
  await touch("touchStart", { 1: 0, 2: 2 });
  await touch("touchEnd");

  const report = await result();
  assertFullCombo(report, notes);
  writeFileSync(join(site, "replay.json"), JSON.stringify(await page.evaluate(() => window.replay)));
  assert.deepEqual(JSON.parse(execFileSync(BINARY, ["score", chart, join(site, "replay.json")])), report);
});

test("in a frame, a key pressed during loading starts autoplay under the rules asked for", LIMIT, async (context) => {
  const { folder, site, page, result, url, beep } = await openSite(context);
  writeChart(site, FOUR_KINDS.slice(0, 2));
  writeFileSync(join(folder, "host.html"), `<iframe src="${url}?chart=chart.json&rules=precise&auto" width="300" height="500"></iframe>`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/toebeats.*.lzma", (route) => held.then(() => route.continue()));
  await page.goto(new URL("/host.html", url).href, { waitUntil: "commit" });
  await page.frameLocator("iframe").locator("canvas").press("x");
  release();
  await beep(2);
  assert.deepEqual((await result(page.frames()[1])).notes.map((note) => note.grade), ["tight", "tight"]);
});

test("the menus have music, and taps lead from the title to a bundled song", LIMIT, async (context) => {
  const { visit, heard, tap, hearSong } = await openSite(context);
  await visit();
  await tap("Settings");
  await until(() => heard.softSounds > 80, "the theme");
  await tap("Back", "Songs", / Easy$/);
  await hearSong();
});

test("two tabs keep each other's progress", LIMIT, async (context) => {
  const { page, visit, tap, stored } = await openSite(context);
  const other = await page.context().newPage();
  await visit(other);
  await page.bringToFront();
  await visit();
  await tap("Settings", "Precise rules");
  await other.bringToFront();
  await tapOn(other, "Play", "Skip");
  await until(async () => (await stored()).welcomed, "the other tab's change");
  assert.deepEqual((await stored()).settings.switches, { precise_rules: true });
});

test("with storage blocked, a simulated gamepad still plays a round", LIMIT, async (context) => {
  const { site, page, result, url, beep } = await openSite(context);
  const notes = FOUR_KINDS.slice(0, 3);
  writeChart(site, notes);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  await page.goto(`${url}?chart=chart.json`);
  await touchAnywhere(page);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const set = (button, pressed) => page.evaluate(([button, pressed]) => {
    window.pad.buttons[button] = { pressed, value: Number(pressed) };
    window.pad.timestamp = performance.now();
  }, [button, pressed]);
  const [A, B, X] = [0, 1, 2];
  // Each button is down until so many seconds past the beep, and for at least a frame.
  for (const [index, presses] of [[[X, 0.2]], [[A, 1.6]], [[X, 0.2], [B, 0.4]]].entries()) {
    await beep(index + 1);
    for (const [button, seconds] of presses) {
      await set(button, true);
      await Promise.all([beep(index + 1, seconds), nextFrame(page)]);
      await set(button, false);
    }
  }
  assertFullCombo(await result(), notes);
});

test("an .osz that is dropped on the page is played by thumbs, and only then are the readers fetched", LIMIT, async (context) => {
  const { folder, page, visit, drop, tap, findLanes, touch, beep, result, ownCharts } = await openSite(context);
  const notes = [{ step: 2, lane: 0 }, { step: 4, lane: 2 }];
  writeChart(folder, notes);
  const objects = notes.map(({ step, lane }) => `${64 + 192 * lane},192,${1000 * step},1,0,0:0:0:0:`);
  const osu = ["osu file format v14", "[General]", "AudioFilename: CUE #1.WAV", "Mode: 3", "[Difficulty]", "CircleSize:4", "[HitObjects]", ...objects];
  writeFileSync(join(folder, "cues.osu"), osu.join("\r\n"));
  execFileSync("zip", ["-q", "cues.osz", "cues.osu", "cue #1.wav"], { cwd: folder });
  let fetches = 0;
  page.on("request", (request) => (fetches += /worker\.\w+\.lzma/.test(request.url())));
  await visit();
  assert.equal(fetches, 0);
  await drop(join(folder, "cues.osz"));
  await until(async () => (await ownCharts()).length, "the chart");
  await tap(/^4K/);
  await findLanes();
  for (const [index, { lane }] of notes.entries()) {
    // The windows are the usual ones here, so a thumb drums until one press lands. It does not wait for the
    // browser's answers, which come only with a frame.
    const touches = [];
    for (let seconds = 0; seconds < 0.4; seconds += 0.05) {
      await beep(index + 1, seconds);
      touches.push(touch("touchStart", { 1: lane }), touch("touchEnd"));
    }
    await Promise.all(touches);
  }
  const played = (await result()).notes.map(({ ms, lane, fault }) => [ms, lane, fault]);
  assert.deepEqual([played, fetches, await page.evaluate("replay.fold")], [[[2000, 0, undefined], [4000, 2, undefined]], 1, 1]);
});
