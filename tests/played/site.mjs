// The built site in Chromium on a phone's screen, served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { openDesk, project } from "./desk.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** Where the game's buttons are on this screen. */
const PLACES = {
  play: [180, 470], settings: [300, 545], teachMe: [180, 410], skip: [260, 468], back: [36, 32], resume: [180, 274],
  openIt: [180, 500], wearIt: [180, 472], name: [180, 266], firstChart: [64, 204], firstMore: [318, 148],
  saveTab: [310, 84], exportSave: [180, 170], importSave: [180, 280],
  details: [280, 30], justThisVisit: [90, 460],
  firstSwitch: [180, 142],
  make: [300, 470], ourSongs: [180, 100], firstRow: [180, 92], firstOwn: [150, 280], test: [310, 610], share: [330, 30],
  exportChart: [180, 145], firstBrought: [150, 300],
  club: [50, 470], inboxTab: [310, 84], collect: [180, 144], hostIt: [180, 330], hostName: [140, 165], openDoors: [180, 185],
  playShow: [180, 285], shareShow: [315, 285], visitorName: [140, 362], toBoard: [90, 608], commentsTab: [260, 340], comment: [140, 395],
};
const FLAGS = [
  "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
  "--disable-background-networking", "--disable-component-update", "--disable-sync",
];

export async function openSite(context) {
  const desk = await openDesk(context);
  const site = join(desk.folder, "games/toebeats");
  cpSync(project("dist"), site, { recursive: true });
  const line = { isDown: false, asked: [] };
  const server = createServer((request, response) => {
    if (line.isDown) return response.destroy();
    line.asked.push(request.url);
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
  const errors = [];
  context.after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(errors, []);
  });
  /** A page in a profile of its own. */
  const stranger = async () => {
    const profile = await browser.newContext({ viewport: { width: 360, height: 640 }, hasTouch: true });
    const page = await profile.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript(() => {
      for (const name of ["result", "replay"]) addEventListener(`toebeats:${name}`, (event) => (window[name] = event.detail));
    });
    return page;
  };
  const page = await stranger();
  const devtools = await page.context().newCDPSession(page);
  /** `fingers` maps each finger's id to the lane that it is in. */
  const touch = (type, fingers = {}) => {
    const touchPoints = Object.entries(fingers).map(([id, lane]) => ({ id: Number(id), x: 60 + 120 * lane, y: 540 }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const stroke = async ([first, ...rest]) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest) await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await touch("touchEnd");
  };
  const drop = async (path, tab = page) => {
    const [session, data] = [await tab.context().newCDPSession(tab), { items: [], files: [path].flat(), dragOperationsMask: 1 }];
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 180, y: 300, data });
  };
  const ownCharts = (tab = page) => tab.evaluate(`PageStorage.ask("charts", "readonly", (charts) => charts.getAll())
    .then((charts) => charts.map(({ data }) => JSON.parse(new TextDecoder().decode(data))))`);
  const result = (frame = page) => frame.waitForFunction(() => window.result, null, { polling: 100 }).then((found) => found.jsonValue());
  const url = `http://127.0.0.1:${server.address().port}/games/toebeats/`;
  const visit = async (tab = page, address = url) => {
    await tab.goto(address);
    await tab.locator("#status").waitFor({ state: "hidden" });
    await sleep(1000);
  };
  const tapOn = async (tab, ...names) => {
    for (const name of names) {
      await tab.touchscreen.tap(...PLACES[name]);
      await sleep(600);
    }
  };
  const tap = (...names) => tapOn(page, ...names);
  const stored = (tab = page) => tab.evaluate(() => JSON.parse(localStorage.getItem("toebeats/save.json")));
  return { ...desk, line, site, page, touch, result, url, visit, tap, tapOn, stored, stroke, drop, ownCharts, stranger };
}
