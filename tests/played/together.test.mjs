// Two players' fingers on one screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";

import { boxOf, centreOf, nextFrame, settled } from "./controls.mjs";
import { until, writeChart } from "./desk.mjs";
import { openSite } from "./site.mjs";

test("a band of two touches at once, and one drags a slide across the other's lane", { timeout: 120_000 }, async (context) => {
  const { folder, page, visit, drop, ownCharts, tap, beep, heard } = await openSite(context);
  // A preview would beep too.
  const save = JSON.stringify({ toebeats_save: 1, welcomed: true, settings: { switches: { quiet_menus: true } } });
  await page.addInitScript((save) => (localStorage["toebeats/save.json"] ??= save), save);
  writeChart(join(folder, "cues"), [
    { step: 1, lane: 0 }, { step: 1, lane: 2 }, { step: 3, lane: 0, kind: "slide", to: 2 }, { step: 3, lane: 2 },
  ]);
  await visit();
  await drop(join(folder, "cues"));
  await until(async () => (await ownCharts()).length === 1, "the import");
  await visit();
  await tap("Together");
  // The title has a Band too.
  await boxOf(page, "Versus");
  await tap("Band", "Join as Mochi", "Join as Miso", "Choose a song", "Pick Cues", "Start");

  const lane = async (name) => centreOf(await boxOf(page, ["group", name]));
  const [left, across, right] = [await lane("Mochi: Lane 1"), await lane("Miso: Lane 2"), await lane("Miso: Lane 3")];
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((at, id) => ({ id, ...at })) });
  const before = heard.beeps;
  for (const [index, end] of [left, across].entries()) {
    await beep(before + index + 1);
    await touch("touchStart", left, right);
    await nextFrame(page);
    await touch("touchMove", end, right);
    await touch("touchEnd");
  }
  await settled(page).getByText("ENCORE!").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Again" }).waitFor({ state: "attached" });
  assert.equal(await page.getByText("Hit 2 of 2 notes").count(), 2);
});
