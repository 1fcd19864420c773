// A newcomer on the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { control, enter } from "./controls.mjs";
import { BINARY, until } from "./desk.mjs";
import { LIMIT, NAME, SONG, assertAllThere, learn, sing } from "./newcomer.mjs";
import { openSite } from "./site.mjs";

test("in Chromium, by touch, and on to the native game by an export", LIMIT, async (context) => {
  const { folder, env, site, page, findLanes, touch, heard, visit, tap, stored } = await openSite(context);
  writeFileSync(join(site, "charts/song.json"), JSON.stringify(SONG));
  writeFileSync(join(site, "charts.json"), JSON.stringify([{ name: "song.json", summary: { title: SONG.title, lanes: 3 } }]));
  const hands = {
    // Playwright's own waiting would slow down to twice a second, and miss the first beat.
    async awaitRound(name) {
      await until(() => page.getByRole("heading", { name }).count(), name);
      this.lanes = findLanes();
    },
    async press(lane) {
      await this.lanes;
      await touch("touchStart", { 1: lane });
    },
    cross: (_, to) => touch("touchMove", { 1: to }),
    release: () => touch("touchEnd"),
  };

  await visit();
  await tap("Play", "Teach me");
  await learn(heard, hands);
  await tap("Open it");
  await until(async () => Object.keys((await stored()).found).length, "the gift");
  await tap("Wear it");
  await enter(page, "Name", NAME);
  await tap("Back", "Skip", "Back", "Songs", new RegExp(`^${SONG.title}`));
  await sing(heard, hands);
  await control(page, "Retry").waitFor();
  assertAllThere(await stored());

  await visit();
  await tap("Profile", "History");
  await control(page, new RegExp(`^${SONG.title}, .* Today`)).waitFor();
  await tap("Back", "Settings", "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Export")]);
  await download.saveAs(join(folder, "toebeats.backup"));
  execFileSync(BINARY, ["save", "import", join(folder, "toebeats.backup")], { env });
  const native = JSON.parse(execFileSync(BINARY, ["save", "export"], { env }));
  assertAllThere(native);
  assert.ok(existsSync(join(folder, "replays", `${Object.keys(native.records)[0]}.json`)));
  assert.equal(JSON.parse(readFileSync(join(folder, "history.jsonl"), "utf8")).title, SONG.title);

  writeFileSync(join(folder, "richer.json"), JSON.stringify({ ...native, coins: 5000 }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Import")]);
  await chooser.setFiles(join(folder, "richer.json"));
  await until(async () => (await stored()).coins === 5000, "the import");
});
