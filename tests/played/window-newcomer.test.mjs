// A newcomer in the native game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { BINARY, openDesk, until } from "./desk.mjs";
import { LIMIT, NAME, SONG, assertAllThere, learn, sing } from "./newcomer.mjs";
import { openGame } from "./window.mjs";

test("natively, by keyboard", LIMIT, async (context) => {
  const desk = await openDesk(context);
  const { folder, heard } = desk;
  mkdirSync(join(folder, "charts"));
  writeFileSync(join(folder, "charts/song.json"), JSON.stringify(SONG));
  let game;
  const open = () => (game = openGame(desk, ["--fps", "30"])).focus();
  const hands = {
    awaitRound: (heading) => game.find("heading", heading),
    press: (lane) => game.send("keydown", "jkl"[lane]),
    cross: (from, to) => game.send("keyup", "jkl"[from], "keydown", "jkl"[to]),
    release: (lane) => game.send("keyup", "jkl"[lane]),
  };
  const stored = () => JSON.parse(readFileSync(join(folder, "save.json")));

  await open();
  await game.press("button", "Play");
  await game.press("button", "Teach me");
  await learn(heard, hands);
  await game.press("button", "Open it");
  await until(() => Object.keys(stored().found).length, "the gift");
  await game.press("button", "Wear it");
  await game.key("slash");
  await game.send("key --repeat 8 BackSpace");
  await game.type(NAME);
  await game.key("Return");
  for (const name of ["Back", "Skip", "Back", "Songs"]) await game.press("button", name);
  await game.press("button", new RegExp(`^${SONG.title}`));
  await sing(heard, hands);
  await game.find("button", "Retry");
  const before = stored();
  game.process.kill("SIGKILL");
  await once(game.process, "exit");

  await open();
  assertAllThere(before);
  const [[key, record]] = Object.entries(before.records);
  const replayed = execFileSync(BINARY, ["score", "charts/song.json", `replays/${key}.json`], { cwd: folder });
  assert.equal(JSON.parse(replayed).score, record.score);
  // A change is written with all that the game has loaded.
  await game.press("button", "Settings");
  await game.press("switch", "Precise rules");
  await until(() => stored().settings.switches.precise_rules, "a setting");
  assert.deepEqual({ ...stored(), settings: null }, { ...before, settings: null });
});
