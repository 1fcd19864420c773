// A show's life at a real club: a host and a visitor in two browser profiles, and a third player in the native game.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { BINARY, until, writeChart } from "./desk.mjs";
import { openSite } from "./site.mjs";

const NOTES = [{ step: 1, lane: 0 }, { step: 3, lane: 2 }];

/** Passes requests on to the club, and lists those that it has answered. */
async function eavesdrop(context, club) {
  const answers = [];
  const proxy = createServer((asked, answer) => {
    asked.pipe(request(club + asked.url, { method: asked.method, headers: asked.headers }, async (reply) => {
      const body = Buffer.concat(await reply.toArray());
      answers.push(asked.url);
      answer.writeHead(reply.statusCode, reply.headers).end(body);
    }));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  context.after(() => proxy.close());
  return { address: `http://127.0.0.1:${proxy.address().port}`, answers };
}

test("a show is made, hosted, visited in a frame and natively, and pays its host", { timeout: 240_000 }, async (context) => {
  const { folder, env, site, url, start, page, stranger, beep, result, stored, drop, ownCharts, tapOn, visit } = await openSite(context);
  const server = start(BINARY, ["serve", "--listen", "127.0.0.1:0", "--web", site], { stdio: ["ignore", "pipe", "ignore"] });
  const club = String(await once(server.stdout, "data")).trim();
  const ask = async (path) => (await fetch(`${club}/api/${path}`)).json();
  let beeps = 0;
  const thumbs = async (tab) => {
    for (const { lane } of NOTES) {
      await beep(++beeps);
      await tab.touchscreen.tap(60 + 120 * lane, 540);
    }
  };
  const type = async (tab, frame, place, text) => {
    await tapOn(tab, place);
    await frame.locator("input:focus").fill(text);
    await tab.keyboard.press("Enter");
  };

  await visit(page, club);
  await drop([writeChart(folder, NOTES), join(folder, "cue #1.wav")]);
  await until(async () => (await ownCharts()).length, "the chart");
  await sleep(800);
  await Promise.all([tapOn(page, "firstBrought"), thumbs(page)]);
  assert.ok((await result()).passed);
  await sleep(800);
  await tapOn(page, "hostIt");
  await type(page, page, "hostName", "Hostess");
  await until(async () => (await stored()).memberships.length, "the host's name");
  await sleep(400);
  await tapOn(page, "openDoors");
  await until(async () => (await ask("shows")).shows.length, "the show");
  await sleep(800);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tapOn(page, "shareShow");
  const [link, [{ id }]] = [await page.evaluate(() => navigator.clipboard.readText()), (await ask("shows")).shows];
  assert.equal(link, `${club}/?show=${id}`);
  const before = (await stored()).coins;
  await page.goto("about:blank");

  const friend = await stranger();
  writeFileSync(join(site, "blog.html"), `<body style="margin: 0"><iframe src="${link}" width="360" height="640" style="border: 0; display: block"></iframe>`);
  await Promise.all([friend.waitForResponse("**/leaderboard*"), friend.goto(`${url}blog.html`)]);
  const frame = friend.frames()[1];
  assert.equal(await frame.title(), "Cues · Toebeats");
  await sleep(800);
  await Promise.all([tapOn(friend, "playShow"), thumbs(friend)]);
  const { score } = await result(frame);
  await sleep(800);
  await type(friend, frame, "visitorName", "ねこ");
  await sleep(1500);
  await tapOn(friend, "justThisVisit");
  assert.deepEqual((await stored(frame)).memberships, []);
  await until(async () => (await ask(`shows/${id}/leaderboard`)).entries.some((entry) => entry.name === "ねこ" && entry.score === score), "the visitor's score");
  await tapOn(friend, "toBoard", "commentsTab");
  await type(friend, frame, "comment", "Encore <3");
  await until(async () => (await ask(`shows/${id}/comments`)).comments[0]?.text === "Encore <3", "the comment");
  await friend.close();

  // Each row that the native game shows leads to that player's replay.
  const { address, answers } = await eavesdrop(context, club);
  const { entries } = await ask(`shows/${id}/leaderboard`);
  const game = start(BINARY, ["open", `${address}/?show=${id}`, "--fps", "30"]);
  const send = (words) => promisify(execFile)("xdotool", words.split(" "), { env });
  const answered = (path) => answers.filter((answer) => answer.includes(path)).length;
  assert.deepEqual(entries.map((entry) => entry.name).sort(), ["Hostess", "ねこ"]);
  for (const [row, { player }] of entries.entries()) {
    await until(() => answered("/leaderboard") > row, "the native game's board");
    await send(`search --sync --name ^Toebeats$ windowraise windowfocus sleep 1 mousemove 300 ${376 + 52 * row} click 1 sleep 0.4`);
    await send(`mousemove 180 ${428 + 52 * row} click 1`);
    await until(() => answered(`/replays/${player}`), "the row's replay");
    await beep(++beeps);
    await send("key --delay 300 Escape Down Down Return");
  }
  game.kill();

  await visit(page, club);
  await tapOn(page, "club", "inboxTab", "collect");
  await until(async () => (await stored()).coins === before + 1, "the host's coin");
});
