// The work that needs more of the page than `jobs.js` knows: files, fields, songs and clubs.
/* exported addWork */

/** @type {WeakMap<AbortSignal, number>} How much of each job's answer has come, in percent. */
const arrived = new WeakMap();

/**
 * @param {string} request Its method, address, seconds of patience and token.
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {AbortSignal} dropped
 * @returns {Promise<ArrayBuffer>} The answer's body, and then its status.
 */
async function askClub(request, body, dropped) {
  const [method, url, seconds, token] = request.split(" ");
  const abort = new AbortController();
  dropped.onabort = () => abort.abort();
  const timer = setTimeout(() => abort.abort(), 1000 * Number(seconds));
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  try {
    const response = await fetch(url, { method, headers, body: body.length ? body : null, credentials: "omit", redirect: "error", signal: abort.signal });
    const [length, reader, parts] = [Number(response.headers.get("Content-Length")), response.body?.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let part, size = 0; (part = (await reader?.read())?.value); ) {
      PageJobs.checkSize(Math.max(length, (size += part.length)));
      parts.push(part);
      arrived.set(dropped, length && Math.min(100, Math.floor((100 * size) / length)));
    }
    return await new Blob([...parts, Uint16Array.of(response.status)]).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {PageJobs} jobs
 * @param {PageInput} input
 */
function addWork(jobs, input) {
  const songOf = (/** @type {string} */ job) => /** @type {AudioBuffer} */ (jobs.jobs.get(Number(job))?.song);
  const blobOf = (/** @type {string} */ job) => /** @type {Blob} */ (jobs.jobs.get(Number(job))?.blob);
  /** @type {Record<string, Work>} */
  const work = {
    ...new PageFiles(() => input.signal(PageInput.KIND.dropped)).work,
    // A failure is not logged, since its subject holds the token.
    request: (request, body, signal) => askClub(request, body, signal).catch(() => null),
    arrived: (job) => Uint8Array.of(arrived.get(/** @type {PageJob} */ (jobs.jobs.get(Number(job))).abort.signal) ?? 0),
    readBlob(subject) {
      const [job, start, end] = subject.split(" ");
      return blobOf(job).slice(Number(start), Number(end)).arrayBuffer();
    },
    downloadBlobs: (name, list) => PageFiles.download(name, new TextDecoder().decode(list).split(" ").map(blobOf)),
    decodeFile: (name, data) => PageSongs.decode(name, data.buffer),
    mix(subject) {
      const [song, stem, offsetMs] = subject.split(" ");
      return PageSongs.mix(songOf(song), songOf(stem), Number(offsetMs));
    },
    synthesizeSong: (id, _, signal) => PageSongs.synthesize(id, signal),
    study: (job, [study], signal) => PageSongs.study(songOf(job), study, signal),
    work: (task, data, signal) => PageSongs.inWorker("work", [Number(task)], data.buffer, signal),
  };
  Object.assign(jobs.work, work);
}
