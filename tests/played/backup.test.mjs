// Nothing is lost between the native game and the page, nor when the page closes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { fillIn, gridOn } from "./controls.mjs";
import { BINARY, FOUR_KINDS, project, until, writeChart } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 240_000 };
const BESTS = 1500;

/** Its replays are as large as those of hard charts, and together more than one JSON file may be. */
function liveIn(home) {
  const save = JSON.parse(readFileSync(project("tests/fixtures/save-1-club.json"), "utf8"));
  Object.assign(save, { welcomed: true, unsent: [], records: {} });
  Object.assign(save.memberships[0], { claims: {}, keeps_runs: true, offered: { album0123456789: 4200 } });
  mkdirSync(join(home, "replays"), { recursive: true });
  for (let best = 0; best < BESTS; best++) {
    const key = `${best.toString(16).padStart(16, "0")}-stage`;
    const inputs = Array.from({ length: 2200 }, (_, at) => ({ ms: best + 97.125 * at, lane: at % 3, action: at % 2 ? "up" : "down" }));
    save.records[key] = { score: 1 + best, accuracy: 0.5, max_combo: best, full_combo: false };
    writeFileSync(join(home, "replays", `${key}.json`), JSON.stringify({ format: 1, inputs }));
  }
  writeFileSync(join(home, "save.json"), JSON.stringify(save));
  writeChart(join(home, "my-charts/cues"), FOUR_KINDS);
  mkdirSync(join(home, "my-charts/café"));
  copyFileSync(project("tests/fixtures/chart-1-wide.json"), join(home, "my-charts/café/wide.json"));
  return save;
}

function assertSameFiles(one, other) {
  const names = (folder) => readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile()).sort();
  assert.deepEqual(names(other), names(one));
  for (const name of names(one)) assert.ok(readFileSync(join(one, name)).equals(readFileSync(join(other, name))), name);
}

test("own charts, 1,500 bests and a club name go to a fresh browser and back, whole", LIMIT, async (context) => {
  const { folder, env, page, visit, tap, drop, stored, ownCharts } = await openSite(context);
  const [first, second, there, back] = ["first", "second", "there.backup", "back.backup"].map((name) => join(folder, name));
  const native = (home, ...words) => execFileSync(BINARY, ["save", ...words], { env: { ...env, TOEBEATS_HOME: home } });
  const original = liveIn(first);
  native(first, "export", "--out", there);

  await visit();
  await drop(there);
  await until(async () => (await stored())?.backup_mark, "the import", 120);
  assert.equal((await ownCharts()).length, 2);
  await visit();
  await tap("Settings", "Save");
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), tap("Export")]);
  await download.saveAs(back);

  native(second, "import", back);
  const { coins, records, memberships } = JSON.parse(readFileSync(join(second, "save.json"), "utf8"));
  assert.deepEqual([coins, records, memberships], [original.coins, original.records, original.memberships]);
  for (const part of ["replays", "my-charts"]) assertSameFiles(join(first, part), join(second, part));
});

test("a tab that is closed keeps the text that was being typed", LIMIT, async (context) => {
  const { page, visit, tap, stroke, ownCharts } = await openSite(context);
  await visit();
  await tap("Make", "Our songs", "Just a metronome");
  await stroke([(await gridOn(page))(0, 0)]);
  await until(async () => (await ownCharts()).length, "the chart");
  await tap("Details");
  await fillIn(page, "Artist", "The Last Word");
  const next = await page.context().newPage();
  await page.close();

  await visit(next);
  await until(async () => (await ownCharts(next))[0].artist === "The Last Word", "the text");
  assert.deepEqual((await ownCharts(next)).map((chart) => chart.notes.length), [1]);
});
