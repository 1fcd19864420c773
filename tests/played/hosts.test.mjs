// The site on hosts that give it less: a line that breaks off, no page at a folder's URL, and no TLS.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { control } from "./controls.mjs";
import { project } from "./desk.mjs";
import { PLAIN_HOST, openSite } from "./site.mjs";

const LIMIT = { timeout: 120_000 };
const told = (page, words) => page.locator("#mirror").getByText(words).waitFor({ state: "attached" });

test("offline play is tried until it is ready and says so, on a host that refuses a folder's URL", LIMIT, async (context) => {
  const { line, url, page, visit, tap } = await openSite(context);
  line.refused = /\/$|synth\./;
  await visit(page, `${url}index.html`);
  await tap("Settings", ["tab", "Save"]);
  await told(page, "Not ready to play offline yet");
  line.refused = /\/$/;
  await told(page, /^Ready to play offline/);

  // As the installed app opens it.
  await visit(page, url);
  await control(page, "Play").waitFor();
  line.isDown = true;
  await visit(page, `${url}index.html`);
  await tap("Settings", ["tab", "Save"]);
  await told(page, /^Ready to play offline/);
});

test("files that the browser has cleared are kept again", LIMIT, async (context) => {
  const { page, visit, tap } = await openSite(context);
  const clear = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))).length);
  for (let visits = 0; visits < 2; visits++) {
    await visit();
    await tap("Settings", ["tab", "Save"]);
    await told(page, /^Ready to play offline/);
    assert.equal(await clear(), 1);
  }
});

test("on plain HTTP a link is pasted into a dialog, and offline play says that it cannot be had", LIMIT, async (context) => {
  const { url, page, visit, tap } = await openSite(context);
  await visit(page, url.replace("127.0.0.1", PLAIN_HOST));
  assert.equal(await page.evaluate("isSecureContext"), false);
  await tap("Settings", ["tab", "Save"]);
  await told(page, "cannot be played offline");
  await page.keyboard.press("Escape");

  page.once("dialog", (dialog) => dialog.dismiss());
  await tap("Make", "Paste link");
  await told(page, "Copy the link to a show or a room first");
  page.once("dialog", (dialog) => dialog.accept(readFileSync(project("tests/fixtures/link-1.txt"), "utf8").trim()));
  await tap("Paste link");
  await control(page, "More songs").waitFor();
});
