// The page's accessibility tree: what a screen reader finds there, and what it can do.

import assert from "node:assert/strict";
import test from "node:test";

import { control, enter, nextFrame, settled, tapOn, touchAnywhere } from "./controls.mjs";
import { until, writeChart } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 120_000 };

/** As a screen reader does that sends no pointer. */
const activate = (page, wanted) => control(page, wanted).evaluate((element) => element.click());

test("controls have their roles and states, and each way of using one counts once", LIMIT, async (context) => {
  const { page, visit, stored } = await openSite(context);
  await visit();
  await page.getByRole("button", { name: "Play" }).waitFor();
  await activate(page, ["button", "Settings"]);
  await page.getByRole("tablist").getByRole("tab", { name: "Play", selected: true }).waitFor();

  // It lies out of sight at first. A second flip would undo the first.
  const errorBar = control(page, ["switch", "Error bar"]);
  const ways = [() => errorBar.click(), () => tapOn(page, "Error bar"), () => activate(page, "Error bar"), () => errorBar.press("Enter"), () => errorBar.press("Space")];
  for (const [flips, flip] of ways.entries()) {
    assert.equal(await errorBar.isChecked(), flips % 2 === 1, `after ${flips} flips`);
    await flip();
    await nextFrame(page);
  }
  assert.ok((await errorBar.isChecked()) && (await stored()).settings.switches.error_bar);

  await activate(page, ["tab", "Sound"]);
  const music = control(page, ["slider", "Music"]);
  const before = Number(await music.getAttribute("aria-valuenow"));
  await music.press("ArrowLeft");
  await activate(page, "Less: Music");
  await until(async () => (await music.getAttribute("aria-valuetext")) === `${before - 10}%`, "two steps down");

  await activate(page, "Calibrate");
  await activate(page, /^Remove/);
  await page.getByRole("dialog", { name: /^Remove/ }).waitFor();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Never mind");
  await page.keyboard.press("Tab");
  await page.locator("[aria-label='Remove it']:focus").waitFor();
});

test("a cat's name stays text, and what the cat says is announced", LIMIT, async (context) => {
  const { page, visit, tap } = await openSite(context);
  await visit();
  await tap("Band");
  await enter(page, "Name", "<i>Tom</i>");
  await tap("Back", "Play");
  await page.getByRole("status").getByText("New here?").waitFor();
  await tap("Teach me");
  await page.getByRole("status").getByText("Tap a lane").waitFor();
  await activate(page, "Skip tutorial");
  await page.getByText("<i>Tom</i> has left you something").waitFor();
});

test("a round leaves the tree alone until it is paused there", LIMIT, async (context) => {
  const { site, page, url, beep, findLanes, touch } = await openSite(context);
  writeChart(site, [{ step: 1, lane: 0 }, { step: 3, lane: 1 }, { step: 30, lane: 1 }]);
  await page.goto(`${url}?chart=chart.json`);
  await touchAnywhere(page);
  await findLanes();
  await settled(page).waitFor({ state: "attached" });
  await page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(({ length }) => (window.changes += length)).observe(document.querySelector("#mirror"), everything);
  });
  await beep(1);
  await touch("touchStart", { 1: 0 });
  await touch("touchEnd");
  await beep(2);
  assert.equal(await page.evaluate("changes"), 0);
  await activate(page, "Pause");
  await page.getByRole("dialog").getByRole("button", { name: "Resume" }).waitFor();
  assert.ok(await page.evaluate("changes"));
});
