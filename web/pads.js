// Gamepads. The browser has no events for their buttons, so they are read between frames too.
/* exported PagePads */

class PagePads {
  static BUTTONS = 16;
  static POLL_MS = 4;
  /** @type {Record<number, [number, number] | undefined>} The left stick's axis and sign for each direction. */
  static STICK = { 12: [1, -1], 13: [1, 1], 14: [0, -1], 15: [0, 1] };

  /** @type {boolean[]} */
  down = [];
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
    const now = performance.now();
    for (let button = 0; button < PagePads.BUTTONS; button++) {
      const [axis, sign] = PagePads.STICK[button] ?? [0, 0];
      // A stick must come some way back to let go, so that it cannot flutter.
      const threshold = this.down[button] ? 0.4 : 0.6;
      const holder = pads.find((pad) => pad.buttons[button]?.pressed || sign * pad.axes[axis] > threshold);
      if (Boolean(holder) === Boolean(this.down[button])) continue;
      this.down[button] = Boolean(holder);
      // After a stall, a pad's own time is nearer to the press than this reading is.
      const changed = (holder ?? pads[0])?.timestamp ?? now;
      const at = changed <= now && now - changed < 1000 ? changed : now;
      this.events.press(PageInput.FIRST_PAD_KEY + button, holder ? "KeyDown" : "KeyUp", at);
    }
    if (pads.length > 0) return;
    clearInterval(this.timer);
    this.timer = 0;
  }
}
