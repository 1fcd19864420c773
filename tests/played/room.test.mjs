// A live room from the host's own song to its podium, through 200 ms of delay each way, jitter, and a cut of 5 s.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { enter, lanesOn, tapOn } from "./controls.mjs";
import { BINARY, until, writeChart } from "./desk.mjs";
import { openClub } from "./room.mjs";
import { openSite } from "./site.mjs";

const NOTES = [0, 2, 1, 0, 2].map((lane, index) => ({ step: 1 + 2 * index, lane }));
const PLACE = /^\d\. /;

test("two browsers and the native game play a room through a cut line, and agree on its podium", { timeout: 240_000 }, async (context) => {
  const site = await openSite(context);
  const { folder, beep, heard } = site;
  const { lines, tab, joinByPhone, joinNatively } = await openClub(context, site);
  const [{ page: host, club }, chart] = [await tab("127.0.0.1"), writeChart(join(folder, "song"), NOTES)];
  await site.visit(host, club);
  await site.drop([chart, join(folder, "song/cue #1.wav")], host);
  await until(async () => (await site.ownCharts(host)).length, "the chart");
  await tapOn(host, "Back", "More of Cues", "Open a room", "Open a room");
  await enter(host, "Your name", "Hostess");
  await host.waitForURL(/room=/);
  const code = new URL(host.url()).searchParams.get("room");

  const [phone, game] = [await joinByPhone(code, "ねこ"), await joinNatively(code, "Tom")];
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await Promise.all([phone.press("Ready"), game.click("button", "Ready")]);
  await host.getByText("Everyone is ready!").waitFor({ state: "attached" });
  const beeps = heard.beeps;
  await tapOn(host, "Start");
  const [hosts, phones] = await Promise.all([lanesOn(host), lanesOn(phone.page)]);

  // The phone plays all, the desktop all but one, and the host all but two.
  let cuts;
  for (const [index, { lane }] of NOTES.entries()) {
    await beep(beeps + index + 1);
    await Promise.all([
      phone.page.touchscreen.tap(phones(lane).x, phones(lane).y),
      index < 4 && game.click("group", `Lane ${lane + 1}`),
      index < 3 && host.touchscreen.tap(hosts(lane).x, hosts(lane).y),
    ]);
    if (index === 0) cuts = Promise.all(lines.map((line) => line.cut(5)));
  }
  assert.ok((await cuts).every((broken) => broken > 0));

  const scored = (replay) => JSON.parse(execFileSync(BINARY, ["score", chart, replay]));
  const reportOf = async (page) => {
    const [report, path] = [await site.result(page), join(folder, "replay.json")];
    writeFileSync(path, JSON.stringify(await page.evaluate(() => window.replay)));
    assert.deepEqual(scored(path), report);
    return report;
  };
  await game.reads("wins!");
  const best = readdirSync(join(folder, "replays")).find((name) => !name.startsWith("unsent"));
  const reports = [await reportOf(phone.page), scored(join(folder, "replays", best)), await reportOf(host)];
  assert.deepEqual(reports.map((report) => report.max_combo), [5, 4, 3]);

  const podium = game.names().filter((name) => PLACE.test(name));
  const places = ["ねこ", "Tom", "Hostess"].map((name, index) => [`${index + 1}. ${name}`, String(reports[index].score)]);
  assert.deepEqual(podium.map((row) => row.split(" · ").slice(0, 2)), places);
  for (const page of [host, phone.page]) {
    await page.getByText("ねこ wins!").first().waitFor({ state: "attached" });
    assert.deepEqual(await page.locator("#mirror").getByText(PLACE).allTextContents(), podium);
  }
});
