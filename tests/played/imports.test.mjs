// Other games' charts and untidy songs in Chromium, whose decoder is not ours.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { touchAnywhere } from "./controls.mjs";
import { project, until } from "./desk.mjs";
import { openSite } from "./site.mjs";

const LIMIT = { timeout: 240_000 };
const fixture = (name) => readFileSync(project(`tests/fixtures/${name}`));
/** `burst.mp3` is a tag, an `Info` frame and then the sound, with a burst at 200 ms. */
const [TAG, INFO, SOUND] = [[0, 62], [62, 270], [270]].map((range) => fixture("burst.mp3").subarray(...range));
const PADDED = Buffer.concat([TAG, Buffer.alloc(8192), INFO, SOUND]);
/** `roof.sm` begins at 251 ms in StepMania, which plays that song 51.2 ms later than we do. */
const FIRST_NOTE_MS = 199.821;

function writeSteps(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, "roof.sm"), fixture("corrected/roof.sm"));
  writeFileSync(join(folder, "burst.mp3"), PADDED);
  return folder;
}

test("a drop takes StepMania's lag off an MP3, reads Shift-JIS names, and charts a song with two tags", LIMIT, async (context) => {
  const { folder, visit, drop, ownCharts } = await openSite(context);
  const dropped = async (path, count) => {
    await visit();
    await drop(path);
    await until(async () => (await ownCharts()).length === count, `${count} charts`);
    return ownCharts();
  };
  const [steps] = await dropped(writeSteps(join(folder, "steps")), 1);
  assert.ok(Math.abs(steps.offset_ms - FIRST_NOTE_MS) < 0.01 && steps.formerly.offset_ms === 251, JSON.stringify(steps));

  const charts = await dropped(project("tests/fixtures/imports/shift-jis.osz"), 3);
  assert.deepEqual(charts.map((chart) => chart.difficulty).sort(), ["Hard", "Mild", "Spicy"]);
  assert.ok(charts.every((chart) => !chart.left_out.includes("instead")));

  const cover = Buffer.concat([Buffer.from("ID3\x04\0\0\0\x01\0\0"), Buffer.alloc(1 << 14)]);
  writeFileSync(join(folder, "tags.mp3"), Buffer.concat([TAG, cover, ...Array(30).fill(SOUND)]));
  await dropped(join(folder, "tags.mp3"), 7);
});

test("a linked StepMania chart's first note lies on its sound, and stems start at their offsets", LIMIT, async (context) => {
  const { site, page, url, result } = await openSite(context);
  writeSteps(join(site, "steps"));
  await page.addInitScript(() => {
    window.onsetMs = (song) => (1000 * song.getChannelData(1).findIndex((sample) => Math.abs(sample) > 0.25)) / song.sampleRate;
    const decode = AudioContext.prototype.decodeAudioData;
    AudioContext.prototype.decodeAudioData = async function (bytes, ...rest) {
      const isMp3 = new Uint8Array(bytes)[0] !== "R".charCodeAt(0);
      const song = await decode.call(this, bytes, ...rest);
      if (isMp3) window.song = song;
      return song;
    };
  });
  await page.goto(`${url}?chart=steps/roof.sm&auto`);
  await touchAnywhere(page);
  assert.equal((await result()).notes[0].ms, FIRST_NOTE_MS);
  const onsets = await page.evaluate(`{
    const [silence, sound] = [new AudioBuffer({ length: 1, sampleRate: song.sampleRate }), song]
      .map((buffer) => new PageSong([{ stem: PageSong.BAND, at: 0, buffer }]));
    [0, 0.1, -0.1].map((at) => onsetMs(silence.with(sound, at, PageSong.BAND).parts[0].buffer));
  }`);
  assert.deepEqual(onsets.map(Math.round), [200, 300, 100]);
});
