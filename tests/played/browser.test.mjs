// Plays the site in Chromium, from a sub-path, with real touch events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { BINARY, FOUR_KINDS, assertFullCombo, openDesk, project, until, writeChart } from "./desk.mjs";

const LIMIT = { timeout: 120_000 };
const FIRST_LOAD_BYTES = 260_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = [
  "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
  "--disable-background-networking", "--disable-component-update", "--disable-sync",
];

async function openSite(context) {
  const desk = await openDesk(context);
  const site = join(desk.folder, "games/toebeats");
  cpSync(project("dist"), site, { recursive: true });
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    readFile(join(desk.folder, path)).then(
      (body) => response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body),
      () => response.writeHead(404).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid() !== 0,
    headless: false,
    args: FLAGS,
    env: desk.env,
  });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  context.after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(errors, []);
  });
  await page.addInitScript(() => {
    for (const name of ["result", "replay"]) addEventListener(`toebeats:${name}`, (event) => (window[name] = event.detail));
  });
  const devtools = await page.context().newCDPSession(page);
  /** `fingers` maps each finger's id to the lane that it is in. */
  const touch = (type, fingers = {}) => {
    const touchPoints = Object.entries(fingers).map(([id, lane]) => ({ id: Number(id), x: 60 + 120 * lane, y: 540 }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const result = (frame = page) => frame.waitForFunction(() => window.result, null, { polling: 100 }).then((found) => found.jsonValue());
  return { ...desk, site, page, touch, result, url: `http://127.0.0.1:${server.address().port}/games/toebeats/` };
}

test("thumbs complete all four kinds of note and a chord, across a suspended audio context", LIMIT, async (context) => {
  const { site, page, touch, result, url, beep, heard } = await openSite(context);
  const notes = [...FOUR_KINDS, { step: 15, lane: 0 }, { step: 15, lane: 2 }];
  const chart = writeChart(join(site, "my show"), notes);
  await page.goto(`${url}?chart=my show/chart.json`);
  await page.touchscreen.tap(180, 400);

  const strokes = [[0], [1, ...Array(10).fill(1.2)], [0, 1, 2], [1, 2, 1]];
  for (const [index, [first, ...rest]] of strokes.entries()) {
    await beep(index + 1);
    await touch("touchStart", { 1: first });
    for (const lane of rest) {
      await sleep(150);
      await touch("touchMove", { 1: lane });
    }
    await touch("touchEnd");
  }
  assert.ok(heard.softSounds > 4, "the taps have tones");

  await sleep(Math.max(0, heard.lastBeep + 3000 - Date.now()));
  await page.evaluate("audio_context.suspend()");
  // Past the chord's window, had the round gone on.
  await sleep(4500);
  assert.equal(heard.beeps, 4);
  await page.touchscreen.tap(180, 294);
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
  await page.route("**/toebeats.wasm", (route) => held.then(() => route.continue()));
  await page.goto(new URL("/host.html", url).href, { waitUntil: "commit" });
  await page.frameLocator("iframe").locator("canvas").press("x");
  release();
  await beep(2);
  assert.deepEqual((await result(page.frames()[1])).notes.map((note) => note.grade), ["tight", "tight"]);
});

test("the first load is within its budget, and taps lead from the title to a bundled song", LIMIT, async (context) => {
  const { page, url, heard } = await openSite(context);
  await page.addInitScript(() => {
    const draw = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (...args) {
      window.firstLoad ??= performance.getEntriesByType("resource").map((entry) => entry.name.split("/toebeats/")[1]);
      return draw.apply(this, args);
    };
  });
  const listed = page.waitForResponse("**/charts.json");
  await page.goto(url);
  await listed;
  const files = new Set(["index.html", "icon.svg", ...(await page.evaluate(() => window.firstLoad))]);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(project(`dist/${file}`))).length, 0);
  context.diagnostic(`first load: ${bytes} bytes`);
  assert.ok(files.has("toebeats.wasm") && bytes <= FIRST_LOAD_BYTES, `${[...files]}: ${bytes}`);

  await page.touchscreen.tap(180, 478);
  await sleep(1000);
  const synthesizer = page.waitForEvent("worker");
  await page.touchscreen.tap(60, 150);
  await synthesizer;
  await until(() => heard.softSounds > 50, "the song");
});
