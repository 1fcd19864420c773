// Slow work for the game: fetching, decoding and synthesis. A dropped job is aborted and its result let go.
/* exported PageJobs */

/** @typedef {{abort: AbortController, failed: boolean, bytes?: Uint8Array, song?: AudioBuffer}} PageJob */

class PageJobs {
  static MAX_BYTES = 256 << 20;

  /** @type {Map<number, PageJob>} */
  jobs = new Map();
  lastId = 0;

  /**
   * @param {number} kind As `Work` in `src/platform/web/page.rs` numbers them.
   * @param {string} subject
   * @returns {number}
   */
  start(kind, subject) {
    /** @type {PageJob} */
    const job = { abort: new AbortController(), failed: false };
    this.jobs.set(++this.lastId, job);
    const work = [PageJobs.fetch, PageJobs.fetchSong, PageJobs.synthesize][kind];
    if (!work) {
      const value = new URLSearchParams(location.search).get(subject);
      Object.assign(job, { failed: value === null, bytes: new TextEncoder().encode(value ?? "") });
      return this.lastId;
    }
    work(subject, job.abort.signal).then(
      (result) => {
        if (result instanceof AudioBuffer) job.song = result;
        job.bytes = new Uint8Array(result instanceof AudioBuffer ? [] : result);
      },
      (/** @type {Error} */ error) => {
        if (!job.abort.signal.aborted) console.error(`${subject}: ${error.message}`);
        Object.assign(job, { failed: true, bytes: new TextEncoder().encode(error.message) });
      },
    );
    return this.lastId;
  }

  /** @param {number} id */
  drop(id) {
    const job = this.jobs.get(id);
    if (job && !job.bytes) job.abort.abort();
    this.jobs.delete(id);
  }

  /**
   * @param {string} path A file's path from the page. It is never read as a host, a query or a fragment.
   * @param {AbortSignal} signal
   * @returns {Promise<ArrayBuffer>}
   */
  static async fetch(path, signal) {
    const url = new URL(path.replace(/^\/+/, "/").split("/").map(encodeURIComponent).join("/"), location.href);
    const response = await fetch(url, { signal }).catch(() => {
      throw new Error("cannot be fetched: check the connection");
    });
    if (!response.ok) throw new Error(`is missing: the server answers ${response.status}`);
    if (Number(response.headers.get("Content-Length")) > PageJobs.MAX_BYTES) {
      throw new Error(`is larger than ${PageJobs.MAX_BYTES >> 20} MB`);
    }
    return response.arrayBuffer();
  }

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   * @returns {Promise<AudioBuffer>}
   */
  static async fetchSong(path, signal) {
    return audio_context.decodeAudioData(await PageJobs.fetch(path, signal)).catch(() => {
      throw new Error("is damaged, or in a format that this browser cannot play");
    });
  }

  /**
   * Each song gets a worker of its own, since a wasm module never gives memory back.
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<AudioBuffer>}
   */
  static async synthesize(id, signal) {
    const worker = new Worker("worker.js");
    /** @type {Promise<ArrayBuffer>} */
    const wav = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (typeof data === "string" ? reject(new Error(data)) : resolve(data));
      worker.onerror = signal.onabort = () => reject(new Error("cannot be played: the synthesizer did not load"));
    });
    worker.postMessage(id);
    return audio_context.decodeAudioData(await wav.finally(() => worker.terminate()));
  }
}
