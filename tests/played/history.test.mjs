// The browser's Back, Forward and address.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { control, lanesOn, tapOn } from "./controls.mjs";
import { BINARY, project, until } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 120_000 };
const FRAGMENT = `#${readFileSync(project("tests/fixtures/link-1.txt"), "utf8").trim().split("#")[1]}`;

/** Opens a page to come from, and gives the browser's own buttons for it. */
async function openBrowser(context) {
  const site = await openSite(context);
  const { page, url } = site;
  const elsewhere = `${url}elsewhere.html`;
  writeFileSync(join(site.site, "elsewhere.html"), `<body style="margin: 0">Elsewhere`);
  await page.goto(elsewhere);
  const devtools = await page.context().newCDPSession(page);
  const entries = () => devtools.send("Page.getNavigationHistory").catch(entries);
  /** Waits until the tab rests at that entry, where the page that it came from is 0. */
  const at = (place) => until(async () => (await entries()).currentIndex - 1 === place, `entry ${place}`);
  const step = async (by) => {
    const { currentIndex, entries: all } = await entries();
    await devtools.send("Page.navigateToHistoryEntry", { entryId: all[currentIndex + by].id });
  };
  const ids = async () => (await entries()).entries.map(({ id }) => id);
  return { ...site, elsewhere, at, ids, back: () => step(-1), forward: () => step(1) };
}

test("Back leads through the screens and pauses a round, and leaves only from the title", LIMIT, async (context) => {
  const { page, elsewhere, visit, tap, at, ids, back, forward } = await openBrowser(context);
  await visit();
  await tap("Songs", / Easy$/);
  await lanesOn(page);
  await at(2);
  const before = await ids();
  await back();
  await control(page, "Resume").waitFor();
  await at(2);
  // A browser would skip the site at the next Back, had this one been answered by a new entry.
  assert.deepEqual(await ids(), before);

  await tap("Quit");
  await control(page, / Easy$/).waitFor();
  await back();
  await control(page, "Settings").waitFor();
  await at(1);
  await forward();
  await at(2);
  await tap("Settings");
  await control(page, "Precise rules").waitFor();
  await page.keyboard.press("Escape");
  await at(1);
  await back();
  await page.waitForURL(elsewhere);
});

test("a reload leaves no dead step in the way back", LIMIT, async (context) => {
  const { page, elsewhere, visit, tap, at, back } = await openBrowser(context);
  await visit();
  await tap("Settings");
  await at(2);
  await page.reload();
  await control(page, "Settings").waitFor();
  await back();
  await page.waitForURL(elsewhere);
});

test("the address holds a link's show through its round and a reload, and no longer", LIMIT, async (context) => {
  const { page, url, visit, tap, at, back } = await openBrowser(context);
  await visit(page, `${url}?rules=precise${FRAGMENT}`);
  await tap("Play");
  await lanesOn(page);
  await at(2);
  assert.equal(page.url(), `${url}?rules=precise${FRAGMENT}`);
  await page.reload();
  await control(page, "More songs").waitFor();
  await back();
  await control(page, "Settings").waitFor();
  await at(1);
  await page.waitForURL(`${url}?rules=precise`);

  // Only the fragment changes.
  await page.goto(`${url}?rules=precise${FRAGMENT}`);
  await tap("More songs");
  await page.waitForURL(`${url}?rules=precise`);
});

test("the address names a club's show while it is open, and its club unless that is the page's own", LIMIT, async (context) => {
  const { site, url, page, start, visit, tap, back } = await openBrowser(context);
  const server = start(BINARY, ["serve", "--listen", "127.0.0.1:0", "--web", site], { stdio: ["ignore", "pipe", "ignore"] });
  const club = String(await once(server.stdout, "data")).trim();
  const post = async (path, body, headers) => (await fetch(`${club}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  const { token } = await post("players", { name: "Hostess" });
  const chart = { format: 1, title: "Encore", song: "slow-blink", bpm: 60, notes: [{ step: 4, lane: 0 }] };
  const replay = { format: 1, inputs: [{ ms: 2013, lane: 0, action: "down" }] };
  const { id } = await post("shows", { chart, replay }, { Authorization: `Bearer ${token}` });
  assert.ok(id);

  await visit(page, club);
  await tap("Club", /^Encore/);
  await page.waitForURL(`${club}/?show=${id}`);
  await back();
  await control(page, "Inbox").waitFor();
  await page.waitForURL(`${club}/`);

  await visit(page, url);
  page.once("dialog", (dialog) => dialog.accept(`${club}/?show=${id}`));
  await page.evaluate("delete Navigator.prototype.clipboard");
  await tap("Make", "Paste link");
  await page.waitForURL(`${url}?club=${encodeURIComponent(club)}&show=${id}`);
  await page.reload();
  await control(page, /^Comments/).waitFor();
});

test("in a frame Back is the game's too, and nothing else moves the page around it", LIMIT, async (context) => {
  const { site, url, page, elsewhere, at, back } = await openBrowser(context);
  writeFileSync(join(site, "blog.html"), `<body style="margin: 0"><iframe src="${url}" width="360" height="640" style="border: 0"></iframe>`);
  await page.goto(`${url}blog.html`);
  const frame = page.frames()[1];
  await tapOn(frame, "Settings");
  await at(2);
  await back();
  await control(frame, "Make").waitFor();
  await at(2);

  await tapOn(frame, "Settings");
  await page.evaluate(() => history.pushState(null, "", "#comments"));
  await page.keyboard.press("Escape");
  await tapOn(frame, "Settings");
  await page.keyboard.press("Escape");
  await control(frame, "Make").waitFor();
  assert.equal(page.url(), `${url}blog.html#comments`);
  await back();
  await at(2);
  await back();
  await page.waitForURL(elsewhere);
});
