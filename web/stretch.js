// Plays a song at another speed and its own pitch. A worker makes the sound, some seconds ahead.
/* exported PageStretch */

/** The one worker that stretches. It stays, so that a seek or a retry starts at once. */
class PageStretcher {
  /** @type {PageStretcher | null} */
  static shared = null;

  worker = new Worker(PageNetwork.hashed("worker.js"));
  module = PageModules.get("synth.lzma");
  /** @type {((answer: ArrayBuffer | null) => void)[]} Answers come in the order of their questions. */
  waiting = [];

  constructor() {
    this.worker.onmessage = (/** @type {MessageEvent<Outcome>} */ { data }) => (data instanceof ArrayBuffer ? this.waiting.shift()?.(data) : this.giveUp());
    this.worker.onerror = () => this.giveUp();
  }

  giveUp() {
    if (PageStretcher.shared === this) PageStretcher.shared = null;
    this.worker.terminate();
    for (const answer of this.waiting.splice(0)) answer(null);
  }

  /**
   * See `stretch` in `src/worker/sounds.rs`.
   * @type {(numbers: [stem: number, speed: number], input: ArrayBuffer) => Promise<ArrayBuffer | null>} `null` after a failure.
   */
  static ask(numbers, input) {
    const stretcher = (PageStretcher.shared ??= new PageStretcher());
    stretcher.module.then((module) => stretcher.worker.postMessage({ module, name: "stretch", numbers, input }, [input]), () => stretcher.giveUp());
    return new Promise((resolve) => stretcher.waiting.push(resolve));
  }
}

/** One stem of a deck's song. */
class PageStretch {
  /** All of these are in seconds. So much is kept scheduled, which a page that stalls for less plays through. */
  static AHEAD = 6;
  /** How much is made in one go. The first holds up the start. */
  static FIRST_PIECE = 0.4;
  static PIECE = 1;
  /** How far the stretcher looks ahead in the song. */
  static LOOK_AHEAD = 0.3;
  /** The least time between scheduling a piece and its start. */
  static MARGIN = 0.03;
  static PAUSE = 0.1;
  /** The stretcher is made for no more frames a second than this. */
  static MAX_RATE = 50_000;

  /** So many of the context's frames make one of the stretcher's. */
  stride = Math.ceil(audio_context.sampleRate / PageStretch.MAX_RATE);
  rate = audio_context.sampleRate / this.stride;

  /**
   * @param {PageDeck} deck
   * @param {number} stem
   */
  constructor(deck, stem) {
    this.deck = deck;
    this.stem = stem;
  }

  /** @returns {Promise<boolean>} Whether the worker has done its part, until the deck stopped or the song ended. */
  async play() {
    const { deck, rate } = this;
    const { song, origin, speed } = deck;
    /** The next frame to make, on the context's clock, and the next to give, in the song. */
    let [made, given] = [-Infinity, 0];
    while (!deck.isStopped) {
      const now = audio_context.currentTime;
      // At first, and after a stall that has outlasted what was scheduled.
      const startsOver = made / rate < now;
      const first = startsOver ? Math.ceil(Math.max(origin, now + PageDeck.START_MARGIN) * rate) : made;
      if (startsOver) given = Math.round((first - origin * rate) * speed);
      if (song.isWhole && (first / rate - origin) * speed > song.seconds) break;
      const piece = Math.round(speed * PageStretch.PIECE * rate);
      const length = startsOver ? Math.round((speed * PageStretch.FIRST_PIECE + PageStretch.LOOK_AHEAD) * rate) : piece;
      if (first / rate > now + PageStretch.AHEAD || !this.hasCome(given + length)) {
        await new Promise((resolve) => setTimeout(resolve, 1000 * PageStretch.PAUSE));
        continue;
      }
      const answers = [this.ask(given, length, startsOver)];
      [made, given] = [first, given + length];
      // The second piece follows the other stems' first, and does not wait for a page that is busy with a start.
      await Promise.resolve();
      if (startsOver && !deck.isStopped && this.hasCome(given + piece)) {
        answers.push(this.ask(given, piece, false));
        given += piece;
      }
      for (const answer of answers) {
        const bytes = await answer;
        if (!bytes) return false;
        const sides = new Float32Array(bytes);
        if (!deck.isStopped) this.schedule(sides, made);
        made += sides.length / 2;
      }
    }
    return true;
  }

  /** @type {(frame: number) => boolean} The end of a score's last stretch still lacks the next, which fades in there. */
  hasCome(frame) {
    return this.deck.song.isWhole || frame / this.rate < this.deck.song.seconds - PageStretch.PAUSE;
  }

  /** @type {(first: number, length: number, startsOver: boolean) => Promise<ArrayBuffer | null>} */
  ask(first, length, startsOver) {
    const all = this.deck.song.excerpt(this.stem, first * this.stride, length * this.stride);
    const sides = this.stride === 1 ? all : all.filter((_, frame) => frame % this.stride === 0);
    return PageStretcher.ask([this.stem, startsOver ? this.deck.speed : 0], sides.buffer);
  }

  /** @type {(sides: Float32Array<ArrayBuffer>, first: number) => void} */
  schedule(sides, first) {
    const length = sides.length / 2;
    const late = Math.max(0, Math.ceil((audio_context.currentTime + PageStretch.MARGIN) * this.rate) - first);
    if (late >= length || sides.every((sample) => sample === 0)) return;
    const buffer = new AudioBuffer({ length: length - late, numberOfChannels: 2, sampleRate: this.rate });
    for (const side of [0, 1]) buffer.copyToChannel(sides.subarray(side * length + late, (side + 1) * length), side);
    this.deck.sound(this.stem, new AudioBufferSourceNode(audio_context, { buffer }), (first + late) / this.rate, 0);
  }
}
