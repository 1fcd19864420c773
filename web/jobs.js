// Work that the page does for the game, such as fetching. A dropped job is aborted and its result let go.
/* exported PageJobs */

/** @typedef {{abort: AbortController, failed: boolean, bytes?: Uint8Array, song?: AudioBuffer, blob?: Blob}} PageJob */
/** @typedef {string | ArrayBuffer | Uint8Array | AudioBuffer | Blob | null | void} Outcome `null` fails with no cause. */
/** @typedef {(subject: string, data: Uint8Array<ArrayBuffer>, signal: AbortSignal) => Outcome | Promise<Outcome>} Work */

class PageJobs {
  /** As `src/sharing/file.rs` and `src/platform/web/store.rs` have them. */
  static MAX_BYTES = 400 << 20;
  static OWN_FOLDER = "my-charts:/";

  /** @type {Map<string, Promise<ArrayBuffer>>} Files that the game is about to ask for. */
  static ahead = new Map();

  /** @type {Map<number, PageJob>} */
  jobs = new Map();
  lastId = 0;

  constructor() {
    /** @type {Record<string, Work>} */
    this.work = {
      ...PageStorage.work,
      fetch: (path, _, signal) => PageJobs.fetch(path, signal),
      parameter: (name) => new URLSearchParams(location.search).get(name),
      link: PageJobs.link,
      club: PageJobs.club,
      address: () => location.origin + location.pathname,
      framedBy: () => PageJobs.framedBy().join("\n"),
      randomBytes: () => crypto.getRandomValues(new Uint8Array(16)),
      stencil: PageScreen.stencil,
    };
  }

  /**
   * @param {string} name
   * @param {string} subject
   * @param {Uint8Array<ArrayBuffer>} data
   * @returns {number}
   */
  start(name, subject, data) {
    /** @type {PageJob} */
    const job = { abort: new AbortController(), failed: false };
    /** @param {Outcome} outcome */
    const end = (outcome) => {
      job.failed ||= outcome === null;
      if (outcome instanceof AudioBuffer) job.song = outcome;
      if (outcome instanceof Blob) job.blob = outcome;
      const said = job.song?.duration.toString() ?? job.blob?.size.toString() ?? outcome;
      const binary = outcome instanceof ArrayBuffer || outcome instanceof Uint8Array;
      job.bytes = binary ? new Uint8Array(outcome) : new TextEncoder().encode(typeof said === "string" ? said : "");
    };
    /** @param {unknown} error */
    const fail = (error) => {
      const { message } = /** @type {Error} */ (error);
      if (!job.abort.signal.aborted) console.error(`${subject}: ${message}`);
      job.failed = true;
      end(message);
    };
    try {
      const outcome = this.work[name](subject, data, job.abort.signal);
      if (outcome instanceof Promise) outcome.then(end, fail);
      else end(outcome);
    } catch (error) {
      fail(error);
    }
    this.jobs.set(++this.lastId, job);
    return this.lastId;
  }

  /** @returns {string[]} The origins of the pages around this one. */
  static framedBy() {
    /** @type {string[]} */
    const origins = [];
    for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
      try {
        origins.push(location.ancestorOrigins?.[origins.length] ?? frame.parent.location.origin);
      } catch {
        origins.push("null");
      }
    }
    return origins;
  }

  /** @returns {string | null} The club that the page's address names, or else the one that serves the page. */
  static club() {
    const own = document.querySelector("meta[name=toebeats-club]")?.getAttribute("content");
    return new URLSearchParams(location.search).get("club") || (own ? new URL(own, location.href).href : null);
  }

  /** @returns {string | null} The show that the page's address holds or names. */
  static link() {
    if (location.hash.startsWith("#show=")) return location.hash;
    const show = new URLSearchParams(location.search).get("show");
    return show === null ? null : `${PageJobs.club() ?? location.origin + location.pathname}?show=${show}`;
  }

  /** @type {(path: string) => string} The path under which the site has one of its own files. */
  static hashed(path) {
    return Object.hasOwn(SITE.hashes, path) ? path.replace(/\.\w+$/, `.${SITE.hashes[path]}$&`) : path;
  }

  /** @param {number} bytes */
  static checkSize(bytes) {
    if (bytes > PageJobs.MAX_BYTES) throw new Error(`is larger than ${PageJobs.MAX_BYTES >> 20} MB`);
  }

  /** @param {number} id */
  drop(id) {
    const job = this.jobs.get(id);
    if (job && !job.bytes) job.abort.abort();
    this.jobs.delete(id);
  }

  /** @type {(path: string) => Promise<ArrayBuffer>} The next `fetch` of the path gets this answer. */
  static fetchAhead(path) {
    const bytes = PageJobs.fetch(path);
    bytes.catch(() => {});
    PageJobs.ahead.set(path, bytes);
    return bytes;
  }

  /**
   * @param {string} path A file's path from the page. It is never read as a host, a query or a fragment.
   * @param {AbortSignal} [signal]
   * @returns {Promise<ArrayBuffer>}
   */
  static async fetch(path, signal) {
    const ahead = PageJobs.ahead.get(path);
    PageJobs.ahead.delete(path);
    if (ahead) return ahead;
    if (path.startsWith(PageJobs.OWN_FOLDER)) {
      const file = await PageStorage.ownFile(path.slice(PageJobs.OWN_FOLDER.length));
      if (!file) throw new Error("is no longer in this browser's storage");
      return file.buffer;
    }
    const url = new URL(PageJobs.hashed(path).replace(/^\/+/, "/").split("/").map(encodeURIComponent).join("/"), location.href);
    const response = await fetch(url, { signal }).catch(() => {
      throw new Error("cannot be fetched: check the connection");
    });
    if (!response.ok) throw new Error(`is missing: the server answers ${response.status}`);
    PageJobs.checkSize(Number(response.headers.get("Content-Length")));
    return response.arrayBuffer();
  }
}
