// A newcomer's first visit: the tutorial, the first box, a hat, a name, a song, and a restart.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { BINARY, openDesk, until } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 240_000 };
const NAME = "Zoë Мур 猫";
/** The lessons and the song go to a metronome at 100 BPM. */
const STEP_MS = 300;
/** Presses aim at the middle of their windows, which reach further early than late. */
const EARLY_MS = 140;
const SONG = {
  format: 1, title: "A first song", bpm: 100, fall_speed: 100,
  notes: Array.from({ length: 24 }, (_, note) => ({ step: 12 + 2 * note, lane: note % 3 })),
};

/** A stroke is its first step, how many steps it lasts, and the lanes that it passes through. */
const strokes = (apart, steps, paths) => paths.map((lanes, note) => ({ step: 16 + apart * note, steps, lanes }));
const LESSONS = [
  strokes(4, 0, [[1], [1], [0], [2]]),
  strokes(6, 3, [[1], [0], [2], [1]]),
  strokes(6, 2, [[0, 1], [1, 2], [2, 1], [1, 0]]),
  strokes(8, 4, [[0, 1, 0], [1, 2, 1], [2, 1, 2], [1, 0, 1]]),
];

/** Finds beat 0 by ear, as the first of three sounds that are a beat apart, and plays from there. */
async function perform(heard, hands, notes) {
  // Sooner than this it is the button's own sound.
  const earliest = Date.now() + 420;
  const follows = (onset, beats) => heard.onsets.some((later) => Math.abs(later - onset - 2 * STEP_MS * beats) < 45);
  const first = () => heard.onsets.find((onset) => onset > earliest && follows(onset, 1) && follows(onset, 2));
  await until(first, "the metronome");
  const start = first();
  const reach = (step) => sleep(Math.max(0, start + step * STEP_MS - EARLY_MS - Date.now()));
  for (const { step, steps, lanes } of notes) {
    await reach(step);
    await hands.press(lanes[0]);
    for (let leg = 1; leg < lanes.length; leg++) {
      await reach(step + leg);
      await hands.cross(lanes[leg - 1], lanes[leg]);
    }
    await reach(step + steps + 0.5);
    await hands.release(lanes.at(-1));
  }
  await sleep(400);
}

async function learn(heard, hands) {
  for (const lesson of LESSONS) await perform(heard, hands, lesson);
  await sleep(1500);
}

async function sing(heard, hands) {
  await perform(heard, hands, SONG.notes.map(({ step, lane }) => ({ step, steps: 0, lanes: [lane] })));
  await sleep(3000);
}

function assertAllThere(save) {
  const [hat, ...others] = Object.keys(save.found);
  assert.deepEqual([save.band.seats[1].wears.head, save.band.seats[1].name, others], [hat, NAME, []]);
  assert.ok(save.coins > 0 && Object.values(save.records)[0].accuracy > 0.5, JSON.stringify(save));
}

test("natively, by keyboard", LIMIT, async (context) => {
  const { folder, env, start, heard } = await openDesk(context);
  mkdirSync(join(folder, "charts"));
  writeFileSync(join(folder, "charts/song.json"), JSON.stringify(SONG));
  const send = (...words) => promisify(execFile)("xdotool", words, { env: { ...env, LC_ALL: "C.UTF-8" } });
  const keys = (names) => send("key", "--delay", "400", ...names.split(" "));
  const hands = {
    press: (lane) => send("keydown", "jkl"[lane]),
    cross: (from, to) => send("keyup", "jkl"[from], "keydown", "jkl"[to]),
    release: (lane) => send("keyup", "jkl"[lane]),
  };
  const open = async () => {
    const game = start(BINARY, ["--fps", "30"]);
    await send("mousemove", "20", "700", "search", "--sync", "--name", "^Toebeats$");
    await sleep(1500);
    return game;
  };
  const stored = () => JSON.parse(readFileSync(join(folder, "save.json")));

  const game = await open();
  await keys("Return");
  await send("key", "Return");
  await learn(heard, hands);
  await keys("Return");
  await until(() => Object.keys(stored().found).length, "the gift");
  await sleep(2500);
  await keys("Return slash");
  await send("key", "--repeat", "8", "BackSpace");
  await send("type", "--delay", "300", NAME);
  await keys("Return Escape");
  await send("key", "Return");
  await sing(heard, hands);
  const before = stored();
  game.kill("SIGKILL");
  await once(game, "exit");

  await open();
  assertAllThere(before);
  const [[key, record]] = Object.entries(before.records);
  const replayed = execFileSync(BINARY, ["score", "charts/song.json", `replays/${key}.json`], { cwd: folder });
  assert.equal(JSON.parse(replayed).score, record.score);
  // A change is written with all that the game has loaded.
  await keys("Tab Tab Tab Tab Return Down Return");
  await until(() => stored().settings.switches.precise_rules, "a setting");
  assert.deepEqual({ ...stored(), settings: null }, { ...before, settings: null });
});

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
  await download.saveAs(join(folder, "export.json"));
  execFileSync(BINARY, ["save", "import", join(folder, "export.json")], { env });
  const native = JSON.parse(execFileSync(BINARY, ["save", "export"], { env }));
  assertAllThere(native);
  assert.ok(existsSync(join(folder, "replays", `${Object.keys(native.records)[0]}.json`)));

  writeFileSync(join(folder, "richer.json"), JSON.stringify({ ...native, coins: 5000 }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("importSave")]);
  await chooser.setFiles(join(folder, "richer.json"));
  await until(async () => (await stored()).coins === 5000, "the import");
});
