// Fetches the site's files, and makes the game's requests.
/* exported PageNetwork */

class PageNetwork {
  /** As `src/sharing/file.rs` and `src/platform/web/store.rs` have them. */
  static MAX_BYTES = 400 << 20;
  static OWN_FOLDER = "my-charts:/";
  /** A body of more bytes than this takes long enough for its progress to be shown. */
  static LARGE_BODY = 64 << 10;

  /** @type {Map<string, Promise<Bytes>>} Files that the game is about to ask for. */
  static ahead = new Map();

  /** @type {(path: string) => string} The path under which the site has one of its own files. */
  static hashed(path) {
    return Object.hasOwn(SITE.hashes, path) ? path.replace(/\.\w+$/, `.${SITE.hashes[path]}$&`) : path;
  }

  /** @param {number} bytes */
  static checkSize(bytes) {
    if (bytes > PageNetwork.MAX_BYTES) throw new PageFault("TooLarge", PageNetwork.MAX_BYTES >> 20);
  }

  /** @type {(path: string) => Promise<Bytes>} The next `fetch` of the path gets this answer. */
  static fetchAhead(path) {
    const bytes = PageNetwork.fetch(path);
    bytes.catch(() => {});
    PageNetwork.ahead.set(path, bytes);
    return bytes;
  }

  /**
   * @param {string} path A file's path from the page. It is never read as a host, a query or a fragment.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Bytes>}
   */
  static async fetch(path, signal) {
    const ahead = PageNetwork.ahead.get(path);
    PageNetwork.ahead.delete(path);
    if (ahead) return ahead.catch(() => PageNetwork.fetch(path, signal));
    if (path.startsWith(PageNetwork.OWN_FOLDER)) {
      const file = await PageStorage.ownFile(path.slice(PageNetwork.OWN_FOLDER.length));
      if (!file) throw new PageFault("NoLongerStored");
      return file;
    }
    const url = new URL(PageNetwork.hashed(path).replace(/^\/+/, "/").split("/").map(encodeURIComponent).join("/"), location.href);
    const unreachable = () => Promise.reject(new PageFault("Unreachable"));
    const response = await fetch(url, { signal }).catch(unreachable);
    if (!response.ok) throw new PageFault("Missing", response.status);
    PageNetwork.checkSize(Number(response.headers.get("Content-Length")));
    return new Uint8Array(await response.arrayBuffer().catch(unreachable));
  }

  /** @type {PageJobs["request"]} */
  static async request(method, url, token, seconds, body, job) {
    const abort = new AbortController();
    job.signal.onabort = () => abort.abort();
    const timer = setTimeout(() => abort.abort(), 1000 * seconds);
    const request = { method, url, headers: token ? { Authorization: `Bearer ${token}` } : undefined, body, signal: abort.signal };
    try {
      return await (body.length > PageNetwork.LARGE_BODY ? PageNetwork.upload(request, job) : PageNetwork.download(request, job));
    } catch {
      throw abort.signal.aborted ? new PageFault("TimedOut") : new PageFault("Unreachable");
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @typedef {{method: string, url: string, headers?: Record<string, string>, body: Bytes, signal: AbortSignal}} Asking
   */

  /** @type {(request: Asking, job: PageJob) => Promise<[number, Bytes]>} */
  static async download({ method, url, headers, body, signal }, job) {
    const response = await fetch(url, { method, headers, body: body.length ? body : null, credentials: "omit", redirect: "error", signal });
    const [length, reader, parts] = [Number(response.headers.get("Content-Length")), response.body?.getReader(), /** @type {BlobPart[]} */ ([])];
    job.sent = 100;
    for (let part, size = 0; (part = (await reader?.read())?.value); ) {
      PageNetwork.checkSize(Math.max(length, (size += part.length)));
      parts.push(part);
      job.received = length && Math.min(100, (100 * size) / length);
    }
    return [response.status, new Uint8Array(await new Blob(parts).arrayBuffer())];
  }

  /** @type {(request: Asking, job: PageJob) => Promise<[number, Bytes]>} `fetch` cannot tell how much it has sent. */
  static upload({ method, url, headers, body, signal }, job) {
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open(method, url);
      request.responseType = "arraybuffer";
      for (const [name, value] of Object.entries(headers ?? {})) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded }) => (job.sent = (100 * loaded) / body.length);
      request.onloadend = () => {
        // An answer from anywhere else is not the club's.
        if (request.status && request.responseURL === new URL(url).href) resolve([request.status, new Uint8Array(request.response)]);
        else reject(new Error("no answer"));
      };
      signal.onabort = () => request.abort();
      request.send(body);
    });
  }
}
