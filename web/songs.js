// Decodes songs, and takes them to the worker to be made or studied.
/* exported PageSongs */

class PageSongs {
  static TYPES = { ogg: "audio/ogg; codecs=vorbis", mp3: "audio/mpeg", flac: "audio/flac", wav: "audio/wav" };
  /** Frames that are mixed between two chances for the page to draw. */
  static STRETCH = 1 << 20;
  /** @type {{id: string, wav: Promise<Bytes | null>} | null} */
  static ahead = null;

  /** @type {(name: string, bytes: Bytes) => Promise<[AudioBuffer, number]>} With its length in seconds. */
  static async decode(name, bytes) {
    const song = await audio_context.decodeAudioData(bytes.buffer).catch(() => {
      const others = Object.entries(PageSongs.TYPES).filter(([format, type]) => !name.endsWith(format) && new Audio().canPlayType(type));
      throw new PageFault("Undecodable", others.map(([format]) => format));
    });
    return [song, song.duration];
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<AudioBuffer>}
   */
  static async synthesize(id, signal) {
    const { ahead } = PageSongs;
    PageSongs.ahead = null;
    const made = ahead?.id === id ? await ahead.wav : null;
    return audio_context.decodeAudioData((made ?? (await PageSongs.wav(id, signal))).buffer);
  }

  /** @type {(id: string, signal: AbortSignal) => Promise<Bytes>} */
  static wav(id, signal) {
    return PageSongs.inWorker("synthesize", [], new TextEncoder().encode(id).buffer, signal);
  }

  /** @returns {Promise<ReadableStream<Uint8Array> | null>} The chart that the page's link holds or names. */
  static async linkedChart() {
    const packed = /^#show=1([\w-]+)/.exec(PageAddress.first.hash)?.[1].replaceAll("-", "+").replaceAll("_", "/");
    if (packed) {
      const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
      return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    }
    const show = encodeURIComponent(PageAddress.parameter("show") ?? "");
    const address = `${PageAddress.club()?.replace(/\/$/, "") ?? "."}/api/shows/${show}/chart`;
    return (await fetch(address, { credentials: "omit", redirect: "error" })).body;
  }

  /**
   * Makes the bundled song that a chart names, while the game is still on its way.
   * @param {ReadableStream<Uint8Array> | null} chart
   */
  static async makeAhead(chart) {
    const reader = chart?.getReader();
    const id = /"song": "([\w-]+)"/.exec(new TextDecoder().decode((await reader?.read())?.value))?.[1];
    if (id) PageSongs.ahead = { id, wav: PageSongs.wav(id, new AbortController().signal).catch(() => null) };
    await reader?.cancel();
  }

  /**
   * @param {AudioBuffer} song
   * @param {number} study
   * @param {AbortSignal} signal
   * @returns {Promise<Bytes>}
   */
  static async study(song, study, signal) {
    const mono = new Int16Array(song.length);
    const [left, right] = [0, 1].map(() => new Float32Array(PageSongs.STRETCH));
    for (let from = 0; from < mono.length; from += PageSongs.STRETCH) {
      song.copyFromChannel(left, 0, from);
      song.copyFromChannel(right, Math.min(1, song.numberOfChannels - 1), from);
      const part = mono.subarray(from, from + PageSongs.STRETCH);
      for (let frame = 0; frame < part.length; frame++) {
        part[frame] = Math.max(-32767, Math.min(32767, 16384 * (left[frame] + right[frame])));
      }
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    return PageSongs.inWorker("study", [study, song.sampleRate], mono.buffer, signal);
  }

  /**
   * @param {AudioBuffer} song
   * @param {AudioBuffer} stem
   * @param {number} offsetMs How much later than the song the stem starts.
   * @returns {AudioBuffer}
   */
  static mix(song, stem, offsetMs) {
    const { sampleRate } = song;
    const delay = Math.round((offsetMs * sampleRate) / 1000);
    const both = new AudioBuffer({ length: Math.max(song.length, stem.length + delay), numberOfChannels: 2, sampleRate });
    for (const side of [0, 1]) {
      const [sum, first, added] = [both, song, stem].map((part) => part.getChannelData(Math.min(side, part.numberOfChannels - 1)));
      sum.set(first);
      for (let frame = Math.max(0, -delay); frame < added.length; frame++) sum[frame + delay] += added[frame];
    }
    return both;
  }

  /**
   * Each job gets a worker of its own, since a wasm module never gives memory back.
   * @param {string} name An export of `src/worker.rs`.
   * @param {number[]} numbers
   * @param {ArrayBuffer} input
   * @param {AbortSignal} signal
   * @returns {Promise<Bytes>}
   */
  static inWorker(name, numbers, input, signal) {
    const worker = new Worker(PageNetwork.hashed("worker.js"));
    return new Promise((resolve, reject) => {
      const fail = () => reject(new PageFault("WorkerMissing"));
      worker.onmessage = (/** @type {MessageEvent<Outcome>} */ { data }) => {
        if (data instanceof ArrayBuffer) resolve(new Uint8Array(data));
        else reject(new PageFault(...data));
      };
      worker.onerror = signal.onabort = fail;
      const order = (/** @type {WebAssembly.Module} */ module) => worker.postMessage({ module, name, numbers, input }, [input]);
      PageModules.get(name === "synthesize" ? "synth.lzma" : "worker.lzma").then(order, fail);
    }).finally(() => worker.terminate());
  }
}
