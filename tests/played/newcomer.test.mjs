// A newcomer on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BINARY, until } from "./desk.mjs";
import { LIMIT, NAME, SONG, assertAllThere, learn, sing } from "./newcomer.mjs";
import { openSite } from "./site.mjs";

test("in Chromium, by touch, and on to the native game by an export", LIMIT, async (context) => {
  const { folder, env, site, page, touch, heard, visit, tap, stored } = await openSite(context);
  writeFileSync(join(site, "charts/song.json"), JSON.stringify(SONG));
  writeFileSync(join(site, "charts.json"), JSON.stringify([{ name: "song.json", summary: { title: SONG.title, lanes: 3 } }]));
  const hands = {
    press: (lane) => touch("touchStart", { 1: lane }),
    cross: (_, to) => touch("touchMove", { 1: to }),
    release: () => touch("touchEnd"),
  };

  await visit();
  await tap("play");
  await Promise.all([tap("teachMe"), learn(heard, hands)]);
  await tap("openIt");
  await until(async () => Object.keys((await stored()).found).length, "the gift");
  await sleep(2500);
  await tap("wearIt", "name");
  // A real input has the focus, which is what raises a phone's keyboard.
  await page.locator("input:focus").fill(NAME);
  await page.keyboard.press("Enter");
  await tap("back");
  await Promise.all([tap("firstChart"), sing(heard, hands)]);
  assertAllThere(await stored());

  await visit();
  await tap("settings", "saveTab");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("exportSave")]);
  await download.saveAs(join(folder, "toebeats.backup"));
  execFileSync(BINARY, ["save", "import", join(folder, "toebeats.backup")], { env });
  const native = JSON.parse(execFileSync(BINARY, ["save", "export"], { env }));
  assertAllThere(native);
  assert.ok(existsSync(join(folder, "replays", `${Object.keys(native.records)[0]}.json`)));

  writeFileSync(join(folder, "richer.json"), JSON.stringify({ ...native, coins: 5000 }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("importSave")]);
  await chooser.setFiles(join(folder, "richer.json"));
  await until(async () => (await stored()).coins === 5000, "the import");
});
