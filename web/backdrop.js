// The sound that keeps no time with a round: the house's sounds, and a song's preview. `src/audio/backdrop.rs` is its twin.
/* exported PageBackdrop */

/**
 * @typedef {object} Channel
 * @property {AudioBuffer} [buffer] Once it has been made.
 * @property {GainNode} [volume] While it sounds.
 * @property {number} [loopGain] What was last asked of a loop.
 */

class PageBackdrop {
  /** As `FADE_SECONDS` in `src/audio/mod.rs`. */
  static FADE = 0.08;
  /** After this many seconds a fade is past hearing. */
  static FADED = 12 * PageBackdrop.FADE;
  /** Seconds before the house's sounds are asked for again, after a failure. */
  static RETRY = 20;

  /** @type {Channel[]} By `HouseSound`. */
  channels = [];
  /** For the other sounds, and for the theme. */
  nextTry = [0, 0];
  /** @type {{deck: PageDeck, volume: GainNode} | null} */
  previewed = null;

  /** @type {(volume: GainNode, gain: number) => void} */
  static glide(volume, gain) {
    volume.gain.setTargetAtTime(gain, audio_context.currentTime, PageBackdrop.FADE);
  }

  /** @param {number} gain */
  static volume(gain) {
    const volume = new GainNode(audio_context, { gain });
    volume.connect(audio_context.destination);
    return volume;
  }

  /**
   * Has the worker make the theme or the other sounds, unless it has or is at it.
   * @param {number} isTheme
   */
  prepare(isTheme) {
    if (performance.now() < this.nextTry[isTheme]) return;
    this.nextTry[isTheme] = Infinity;
    const made = PageWorker.pieces("house", [isTheme], new ArrayBuffer(0), async ({ slot, bytes }) => {
      const channel = (this.channels[slot] ??= {});
      channel.buffer = await audio_context.decodeAudioData(bytes);
      if (channel.loopGain) this.sound(slot, channel.loopGain, true);
    });
    // The game plays on without them.
    made.catch(() => (this.nextTry[isTheme] = performance.now() + 1000 * PageBackdrop.RETRY));
  }

  /** @type {(sound: number, gain: number, loop: boolean) => void} */
  sound(sound, gain, loop) {
    const channel = (this.channels[sound] ??= {});
    if (loop) channel.loopGain = gain;
    if (!channel.volume && channel.buffer && gain > 0) {
      const source = new AudioBufferSourceNode(audio_context, { buffer: channel.buffer, loop });
      channel.volume = PageBackdrop.volume(loop ? 0 : gain);
      source.connect(channel.volume);
      source.onended = () => delete channel.volume;
      source.start();
    }
    if (channel.volume) PageBackdrop.glide(channel.volume, gain);
  }

  /** @type {(song: PageSong | null, position: number, gain: number) => void} */
  preview(song, position, gain) {
    const now = audio_context.currentTime;
    if (this.previewed) {
      PageBackdrop.glide(this.previewed.volume, 0);
      this.previewed.deck.stop(now + PageBackdrop.FADED);
      this.previewed = null;
    }
    if (!song) return;
    const [volume, start] = [PageBackdrop.volume(0), now + PageDeck.START_MARGIN];
    const how = { origin: start - position, speed: 1, stretches: false, gates: Array(PageSong.STEMS).fill(1) };
    volume.gain.setTargetAtTime(gain, start, PageBackdrop.FADE);
    this.previewed = { deck: new PageDeck(song, how, volume), volume };
  }
}
