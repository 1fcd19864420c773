// A real input for each of the game's text fields, which is what raises a phone's keyboard and its IME.
/* exported PageFields */

class PageFields {
  /** As `src/platform/input.rs` has them. */
  static CLEAR = "\x18";
  static DONE = "\r";

  /** @param {PageInput} events */
  constructor(events) {
    this.events = events;
  }

  /**
   * @param {() => void} onfocus
   * @returns {HTMLInputElement}
   */
  make(onfocus) {
    const input = Object.assign(document.createElement("input"), { autocomplete: "off", enterKeyHint: "done", onfocus });
    input.spellcheck = false;
    input.oninput = () => this.type(PageFields.CLEAR + input.value);
    input.onblur = () => this.type(PageFields.DONE);
    input.onkeydown = ({ key, keyCode, isComposing }) => {
      // Safari tells of the Enter that ends a composition only by its code.
      if (isComposing || keyCode === 229) return;
      if (key === "Enter") this.events.send(["KeyDown", PageInput.ENTER_KEY]);
      if (["Enter", "Escape", "ArrowUp", "ArrowDown"].includes(key)) canvas.focus();
    };
    // miniquad would swallow the paste, and the game would take the press for its own.
    for (const name of ["paste", "pointerdown"]) input.addEventListener(name, (event) => event.stopPropagation());
    return input;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {OutlineNode} node
   */
  static update(input, { name, detail, limit }) {
    Object.assign(input, { placeholder: name, maxLength: limit });
    if (input !== document.activeElement) input.value = detail;
  }

  /** @param {string} text */
  type(text) {
    for (const character of text) this.events.send(["Typed", character]);
  }
}
