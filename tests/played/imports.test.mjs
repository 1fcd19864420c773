// Other games' charts and untidy songs in Chromium, whose decoder is not ours.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { control, touchAnywhere } from "./controls.mjs";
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

test("a drop takes StepMania's lag off an MP3, reads Shift-JIS names, and charts songs by their tags", LIMIT, async (context) => {
  const { folder, page, visit, drop, ownCharts } = await openSite(context);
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

  const tagged = fixture("tagged.mp3");
  const tagLength = 10 + tagged.subarray(6, 10).reduce((size, byte) => (size << 7) | byte);
  writeFileSync(join(folder, "b.mp3"), Buffer.concat([tagged.subarray(0, tagLength), ...Array(20).fill(SOUND)]));
  writeFileSync(join(folder, "a.m4a"), fixture("burst.m4a").subarray(0, 1000));
  await drop(["a.m4a", "b.mp3"].map((name) => join(folder, name)));
  await page.getByText('"a.m4a" is cut short').waitFor({ state: "attached" });
  await until(async () => (await ownCharts()).length === 11, "the second song's charts");
  const named = (await ownCharts()).filter((chart) => chart.title === "Töst 猫" && chart.artist === "Miso & <b>" && chart.cover_in_audio);
  assert.equal(named.length, 4);

  // The cover is an orange square between two blue stripes.
  const png = fixture("tagged.flac").subarray(fixture("tagged.flac").indexOf("PNG") - 1);
  for (const [bytes, found] of [[png, [24, 24 * 16, 255, 128, 0, 255]], [png.subarray(0, 40), null]]) {
    assert.deepEqual(await page.evaluate(`PageSongs.cover(Uint8Array.from([${[...bytes]}]), 24, 24)
      .then((read) => read && [read[0], read[1].length / 4, ...read[1].subarray(4 * 12, 4 * 13)])`), found);
  }
  for (const name of ["burst.m4a", "burst-fragments.m4a", "burst.opus"]) {
    const onset = await page.evaluate(`PageSongs.decode("", Uint8Array.from([${[...fixture(name)]}])).then(([{ parts: [{ buffer }] }]) =>
      (1000 * buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.25)) / buffer.sampleRate)`);
    assert.ok(Math.abs(onset - 200) < 0.5, `${name}: ${onset} ms`);
  }
});

test("a dropped 7z pack brings a MIDI chart, and one with a mine whose song lies in a sibling folder", LIMIT, async (context) => {
  const { visit, drop, ownCharts } = await openSite(context);
  await visit();
  await drop(project("tests/fixtures/imports/pack.7z"));
  await until(async () => (await ownCharts()).length === 4, "the pack's charts");
  const charts = (await ownCharts()).map((chart) => [chart.difficulty, chart.notes.length, chart.mines?.length ?? 0]);
  assert.deepEqual(charts.sort(), [["Double Hard", 2, 0], ["EasySingle", 1, 0], ["ExpertSingle", 6, 0], ["Hard", 5, 1]]);
});

test("a dropped pack keeps its pictures, and keys alone find a song, mark it and learn of a damaged one", LIMIT, async (context) => {
  const { folder, page, visit, drop, tap, stored, ownCharts } = await openSite(context);
  const png = fixture("tagged.flac").subarray(fixture("tagged.flac").indexOf("PNG") - 1);
  for (const [title, banner] of [["Whole", png], ["Torn", png.subarray(0, 40)]]) {
    const song = join(folder, "Pack", title);
    mkdirSync(song, { recursive: true });
    writeFileSync(join(song, "song.sm"), `#TITLE:${title};#MUSIC:${title}.mp3;#BANNER:bn.png;#BPMS:0=120;#NOTES:dance-single::Easy:1::\n1000\n;`);
    writeFileSync(join(song, `${title}.mp3`), fixture("burst.mp3"));
    writeFileSync(join(song, "bn.png"), banner);
  }
  await page.setViewportSize({ width: 960, height: 540 });
  await visit();
  await drop(join(folder, "Pack"));
  await until(async () => (await ownCharts()).length === 2, "the pack's charts");
  await visit();
  await tap("Songs");
  await control(page, "Search").waitFor();
  await page.keyboard.type("torn keys=4", { delay: 40 });
  await page.getByText(/bn.*is a damaged picture/).waitFor({ state: "attached" });
  assert.equal(await control(page, "Search").inputValue(), "torn keys=4");
  await page.keyboard.press("F3");
  await until(async () => Object.keys((await stored())?.picks.favourites.changes ?? {}).length === 1, "the favourite");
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
