// Plays the native game in a real window, with keys and clicks sent through the X server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { BINARY, FOUR_KINDS, assertFullCombo, openDesk, until, writeChart } from "./desk.mjs";
import { openGame } from "./window.mjs";

const LIMIT = { timeout: 90_000 };

async function startRound(context, notes, flags = [], env = {}) {
  const desk = await openDesk(context);
  const chart = writeChart(desk.folder, notes);
  const args = ["play", chart, "--fps", "30", "--report", "report.json", "--replay", "replay.json", ...flags];
  const game = openGame(desk, args, env);
  const exit = once(game.process, "exit");
  const round = { ...desk, ...game, messages: "" };
  game.process.stderr.on("data", (text) => (round.messages += text));
  round.report = async () => {
    assert.deepEqual(await exit, [0, null], round.messages);
    const report = readFileSync(join(desk.folder, "report.json"), "utf8");
    assert.equal(execFileSync(BINARY, ["score", chart, "replay.json"], { cwd: desk.folder, encoding: "utf8" }), report);
    return JSON.parse(report);
  };
  await game.focus();
  return round;
}

test("keys complete all four kinds of note, and sound their tones", LIMIT, async (context) => {
  const { beep, send, report, heard } = await startRound(context, FOUR_KINDS);
  // The beep has died away by then, and its note is 100 ms off.
  await beep(1, 0.2);
  const before = heard.softSounds;
  await send("key j");
  await until(() => heard.softSounds > before, "the tap's tone");
  await beep(2);
  // Long enough for auto-repeat to start.
  await send("keydown 2 sleep 1.6 keyup 2");
  await beep(3);
  await send("key Left sleep 0.2 key Right");
  await beep(4);
  await send("key k sleep 0.2 key l sleep 0.2 key k");
  assertFullCombo(await report(), FOUR_KINDS);
});

test("the mouse completes all four kinds of note", LIMIT, async (context) => {
  const { beep, send, wayTo, report } = await startRound(context, FOUR_KINDS);
  const ways = await Promise.all([1, 2, 3].map((number) => wayTo("group", `Lane ${number}`)));
  const to = (lane) => ways[lane];
  const strokes = [
    `${to(0)} click 1`,
    `${to(1)} mousedown 1 sleep 1.6 mouseup 1`,
    `${to(0)} mousedown 1 sleep 0.1 ${to(2)} mouseup 1`,
    `${to(1)} mousedown 1 sleep 0.1 ${to(2)} sleep 0.1 ${to(1)} mouseup 1`,
  ];
  for (const [index, stroke] of strokes.entries()) {
    await beep(index + 1);
    await send(stroke);
  }
  assertFullCombo(await report(), FOUR_KINDS);
});

test("losing the focus pauses, and a key let go meanwhile is not stuck", LIMIT, async (context) => {
  const notes = [{ step: 1, lane: 0 }, { step: 6, lane: 0 }];
  const { beep, send, find, focus, report, heard, start } = await startRound(context, notes);
  await beep(1);
  await send("keydown j");
  // So far on that the count-in does not play the first beep again.
  await beep(1, 2.6);
  start("xev", [], { stdio: "ignore" });
  await send("search --sync --onlyvisible --name Tester windowfocus --sync keyup j");
  await find("button", "Resume");
  // Past the next beep, had the round gone on.
  await beep(1, 5.6);
  assert.equal(heard.beeps, 1);
  await focus();
  await send("key Escape");
  await beep(2);
  await send("key j");
  assertFullCombo(await report(), notes);
});

test("the round goes on when the sound device is unplugged", LIMIT, async (context) => {
  const round = await startRound(context, FOUR_KINDS.slice(0, 2), ["--auto"]);
  await round.beep(1);
  round.soundServer.kill("SIGKILL");
  assert.equal((await round.report()).accuracy, 1);
  assert.match(round.messages, /the sound device was lost/);
});

// A machine with a sound card would fall back on that.
const NO_CARD = { PULSE_SERVER: "unix:absent", ALSA_CONFIG_PATH: "/dev/null" };

test("the round plays with no sound device, and says so", LIMIT, async (context) => {
  const round = await startRound(context, FOUR_KINDS.slice(0, 1), ["--auto"], NO_CARD);
  assert.equal((await round.report()).accuracy, 1);
  assert.match(round.messages, /no sound device/);
});
