// Makes the browser's Back the game's, by one entry of history on top of the page's own: the guard.
//
// A browser's Back skips the entries of a page that has added one without a gesture. So the guard is added only
// after a gesture, and when Back has stepped off it the page goes forward to it again, which adds nothing.
/* exported PageHistory */

class PageHistory {
  static GUARD = "toebeats guard";
  static BASE = "toebeats base";
  /** A frame shares its history with its host, which a step back that nobody has asked for could move. */
  static IS_FRAMED = window !== window.parent;

  /** The guard outlasts a reload. */
  isOnGuard = history.state === PageHistory.GUARD;
  /** Whether a step of the page's own is under way. */
  isMoving = false;
  takesBack = false;
  /** Whether the game has just come to its title, from where one Back should leave. */
  dropsGuard = false;
  /** Whether there has been a gesture since the page came, or since the last Back. */
  isTouched = Boolean(window.touchedEarly);
  address = new URL(location.href);

  /** @param {() => void} onBack */
  constructor(onBack) {
    this.onBack = onBack;
    addEventListener("popstate", () => this.arrive());
    for (const name of ["pointerup", "keydown", "click"]) {
      addEventListener(name, () => {
        // Not every key counts.
        this.isTouched ||= navigator.userActivation?.isActive ?? true;
        this.settle();
      }, true);
    }
    this.settle();
  }

  /** @param {boolean} takes */
  takeBack(takes) {
    this.dropsGuard = !takes && (this.takesBack || this.dropsGuard) && !PageHistory.IS_FRAMED;
    this.takesBack = takes;
    this.settle();
  }

  /** @param {URL} address */
  show(address) {
    this.address = address;
    this.settle();
  }

  arrive() {
    const [wasOnGuard, wasMoving] = [this.isOnGuard, this.isMoving];
    this.isOnGuard = history.state === PageHistory.GUARD;
    this.isMoving = false;
    // A link that is opened in this tab changes only the fragment, in an entry that has no state.
    if (history.state === null && location.hash.startsWith(PageAddress.LINK)) return location.reload();
    if (wasMoving || !wasOnGuard || history.state !== PageHistory.BASE) return this.settle();
    // A chart that waits for its first gesture has no answer to Back.
    const isWaiting = PageAddress.parameter("chart") !== null && !(navigator.userActivation?.hasBeenActive ?? true);
    this.isTouched = false;
    if (this.takesBack && !isWaiting) {
      this.onBack();
      this.move(1);
    } else {
      this.settle();
      history.back();
    }
  }

  /** @param {1 | -1} step */
  move(step) {
    this.isMoving = true;
    history.go(step);
  }

  settle() {
    if (this.isMoving) return;
    try {
      const state = this.isOnGuard ? PageHistory.GUARD : PageHistory.BASE;
      if (history.state !== state || location.href !== this.address.href) history.replaceState(state, "", this.address);
      if (this.takesBack && !this.isOnGuard && this.isTouched) {
        history.pushState(PageHistory.GUARD, "", this.address);
        this.isOnGuard = true;
      }
      if (this.dropsGuard && this.isOnGuard) this.move(-1);
      this.dropsGuard = false;
    } catch (error) {
      // A sandbox may deny it, and Safari limits how often.
      console.warn(error);
    }
  }
}
