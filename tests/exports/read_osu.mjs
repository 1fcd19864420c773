// Prints what `osu-parsers` reads in each `.osu` file that is named.

import { BeatmapDecoder } from "osu-parsers";

const FIELD_WIDTH = 512;

async function read(path) {
  const { metadata, general, difficulty, hitObjects, originalMode } = await new BeatmapDecoder().decodeFromPath(path, false);
  const note = ({ startTime, endTime = startTime, startPosition }) => [startTime, Math.floor((startPosition.x * difficulty.circleSize) / FIELD_WIDTH), endTime];
  return {
    mode: originalMode,
    title: metadata.title,
    name: metadata.version,
    song: general.audioFilename,
    columns: difficulty.circleSize,
    notes: hitObjects.map(note),
  };
}

console.log(JSON.stringify(await Promise.all(process.argv.slice(2).map(read))));
