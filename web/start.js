// Loads the game, with progress, and starts it.

/** After this many milliseconds the first show has had the line to itself. */
const OFFLINE_DELAY = 10_000;

/** @param {number} share */
function showProgress(share) {
  const bar = /** @type {HTMLElement} */ (document.querySelector("#bar"));
  bar.ariaValueNow = String(Math.round(100 * share));
  /** @type {HTMLElement} */ (bar.firstElementChild).style.translate = `${97 * (share - 1)}%`;
}

function showGame() {
  /** @type {HTMLElement} */ (document.querySelector("#status")).hidden = true;
}

/** Asks for what the address leads to beside the module, which saves the round trips that would follow it. */
function fetchAhead() {
  const chart = new URLSearchParams(location.search).get("chart");
  if (chart || PageJobs.link()) PageJobs.fetchAhead("assets/round.page");
  // What is wrong with either is for the game to say.
  if (chart) PageJobs.fetchAhead(chart).then((bytes) => PageSongs.makeAhead(new Blob([bytes]).stream())).catch(() => {});
  else if (PageJobs.link()) PageSongs.linkedChart().then(PageSongs.makeAhead).catch(() => {});
}

/**
 * @param {() => void} frame
 * @param {PageInput} input
 */
function putAwayOnLeaving(frame, input) {
  // A page that is hidden or closing gets no more frames, so it takes one to store what is in hand.
  const putAway = () => {
    input.signal(PageInput.KIND.left);
    frame();
  };
  document.addEventListener("visibilitychange", () => document.hidden && putAway());
  addEventListener("pagehide", putAway);
  addEventListener("beforeunload", (event) => {
    putAway();
    if (input.warnsOnLeaving) event.preventDefault();
  });
}

/** miniquad's own `load` would leave a blank page on any failure. */
async function startGame() {
  // First, since the browser may take long to set up WebGL.
  fetchAhead();
  const module = PageModules.get("toebeats.lzma", showProgress);
  module.catch(() => {});
  // The first request decides the options. Edges are smoothed by the shader, so multisampling is only a cost.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return showFailure("Toebeats needs WebGL, which is missing or switched off in this browser.");
  }
  const { functions, display, input } = joinPage();
  miniquad_add_plugin({ name: "toebeats", version: 1, register_plugin: () => Object.assign(importObject.env, functions) });
  register_plugins(plugins);
  // A link that is opened in this tab changes only the fragment.
  addEventListener("hashchange", () => PageJobs.link() && location.reload());
  const { exports } = await WebAssembly.instantiate(await module, importObject);
  const frame = /** @type {() => void} */ (exports.frame);
  animation = (now) => {
    try {
      if (display.takeFrame(now)) frame();
      requestAnimationFrame(animation);
    } catch (error) {
      showFailure("Toebeats has tripped over its own tail. Your progress is saved: reload to play on.");
      throw error;
    }
  };
  // Input goes through `PageInput`, so miniquad's handlers would only cost time.
  const unused = Object.keys(exports).filter((name) => /^(mouse|raw_mouse|key|touch|focus|on|file)(_|$)/.test(name));
  wasm_exports = { ...exports, ...Object.fromEntries(unused.map((name) => [name, () => {}])) };
  wasm_memory = /** @type {WebAssembly.Memory} */ (wasm_exports.memory);
  init_plugins(plugins);
  input.forgetPresses();
  /** @type {() => void} */ (wasm_exports.main)();
  await new Promise(requestAnimationFrame);
  showGame();
  putAwayOnLeaving(frame, input);
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // A frame may be denied a worker, and a page without TLS has none.
  setTimeout(async () => navigator.serviceWorker?.register("offline.js").catch(console.warn), OFFLINE_DELAY);
}

// A fetch fails with a `TypeError`.
startGame().catch((/** @type {Error} */ error) => {
  showFailure(error instanceof TypeError ? UNFETCHED : `Toebeats cannot start: ${error.message}`);
  console.error(error);
});
