// Adds gamepads, and the work that the title screen does without.
/* exported joinLater */

/**
 * @param {PageJobs} jobs
 * @param {PageInput} input
 */
function joinLater(jobs, input) {
  new PagePads(input);
  const fields = new PageFields(input);
  const songOf = (/** @type {string} */ job) => /** @type {AudioBuffer} */ (jobs.jobs.get(Number(job))?.song);
  /** @type {Record<string, Work>} */
  const work = {
    ...new PageFiles(() => input.signal(PageInput.KIND.dropped)).work,
    showFields: (json) => fields.show(JSON.parse(json)),
    decodeFile: (name, data) => PageSongs.decode(name, data.buffer),
    mix: (stems) => PageSongs.mix(stems.split(" ").map(songOf)),
    synthesizeSong: (id, _, signal) => PageSongs.synthesize(id, signal),
    study: (job, [study], signal) => PageSongs.study(songOf(job), study, signal),
    work: (task, data, signal) => PageSongs.inWorker("work", [Number(task)], data.buffer, signal),
  };
  Object.assign(jobs.work, work);
}
