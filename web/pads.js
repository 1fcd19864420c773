// Gamepads. The browser has no events for their buttons, so they are read between frames too.
/* exported PagePads */

class PagePads {
  /** As `src/controls.rs` numbers them. */
  static PADS = 8;
  static BUTTONS = 16;
  static POLL_MS = 4;
  /** @type {Record<number, [number, number] | undefined>} The left stick's axis and sign for each direction. */
  static STICK = { 12: [1, -1], 13: [1, 1], 14: [0, -1], 15: [0, 1] };

  /** @type {Map<number, boolean[]>} Which buttons are down, by the number of each pad that is plugged in. */
  down = new Map();
  timer = 0;

  /** @param {PageInput} events */
  constructor(events) {
    this.events = events;
    const watch = () => (this.timer ||= setInterval(() => this.poll(), PagePads.POLL_MS));
    addEventListener("gamepadconnected", watch);
    try {
      // One may have been connected before this script came.
      if (navigator.getGamepads().some(Boolean)) watch();
    } catch {
      // A frame may be denied gamepads.
    }
  }

  poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const pad of pads) this.read(pad.index, pad);
    for (const index of this.down.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.read(index);
      this.down.delete(index);
      this.events.send(["Unplugged", index % PagePads.PADS]);
    }
    if (pads.length > 0) return;
    clearInterval(this.timer);
    this.timer = 0;
  }

  /**
   * @param {number} index
   * @param {Gamepad} [pad] One that has gone has all its buttons up.
   */
  read(index, pad) {
    const down = this.down.get(index) ?? [];
    this.down.set(index, down);
    const firstKey = PageInput.FIRST_PAD_KEY + (index % PagePads.PADS) * PagePads.BUTTONS;
    const now = performance.now();
    // After a stall, a pad's own time is nearer to the press than this reading is.
    const changed = pad?.timestamp ?? now;
    const at = changed <= now && now - changed < 1000 ? changed : now;
    for (let button = 0; button < PagePads.BUTTONS; button++) {
      const [axis, sign] = PagePads.STICK[button] ?? [0, 0];
      // A stick must come some way back to let go, so that it cannot flutter.
      const threshold = down[button] ? 0.4 : 0.6;
      const isDown = Boolean(pad && (pad.buttons[button]?.pressed || sign * pad.axes[axis] > threshold));
      if (isDown === Boolean(down[button])) continue;
      down[button] = isDown;
      this.events.press(firstKey + button, isDown ? "KeyDown" : "KeyUp", at);
    }
  }
}
