// A player's own skin in Chromium, whose decoder of pictures is not ours.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { control } from "./controls.mjs";
import { project, until } from "./desk.mjs";
import { openSite } from "./site.mjs";

/** Its `note.png` is red and half clear, and its `mine.png` is cut short. */
const SKIN = project("tests/fixtures/glass-skin.zip");

test("a dropped skin is stored see-through, names its damaged picture, outlasts a reload and can be deleted", { timeout: 120_000 }, async (context) => {
  const { folder, page, visit, tap, drop, stored } = await openSite(context);
  const lastPixel = () => page.evaluate(`PageStorage.ownFile("skin.glass-skin/pictures").then((bytes) => bytes && [...bytes.slice(-4)])`);
  const says = (words) => page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
  await visit();
  await drop(SKIN);
  await says(/"mine\.png" /);
  await until(async () => (await stored())?.settings.texts.skin === "glass-skin", "the skin");
  assert.deepEqual(await lastPixel(), [128, 0, 0, 128]);

  await visit();
  await tap("Settings", "Screen", "Note skins");
  await control(page, "glass-skin").waitFor({ state: "attached" });
  writeFileSync(join(folder, "cut.osk"), "PK");
  await drop(join(folder, "cut.osk"));
  await says(/"cut\.osk" is cut short/);
  await tap("Delete glass-skin", "Delete it");
  await until(async () => (await lastPixel()) === null, "the deletion");
});
