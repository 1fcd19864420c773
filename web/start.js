// Loads the game's modules, with progress, and starts it.

/** After this many milliseconds the first show has had the line to itself. */
const OFFLINE_DELAY = 10_000;
const progress = { loaded: 0, wanted: 0 };

/**
 * @param {"toebeats.wasm" | "scenes.wasm"} name
 * @returns {Promise<WebAssembly.Module>} It is compiled as it comes, whatever type the server gives it.
 */
async function fetchModule(name) {
  progress.wanted += SITE.sizes[name] ?? 0;
  const bar = /** @type {HTMLElement} */ (document.querySelector("#bar"));
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.ariaValueNow = String(Math.round((100 * (progress.loaded += chunk.length)) / progress.wanted));
      bar.style.backgroundSize = `${bar.ariaValueNow}%`;
      next.enqueue(chunk);
    },
  });
  const response = await fetch(PageJobs.hashed(name));
  if (!response.ok) throw new TypeError(`${name}: the server answers ${response.status}`);
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } }));
}

/** @returns {Promise<[WebAssembly.Module | null, unknown]>} What the title screen does without. */
function fetchScenes() {
  const script = new Promise((onload, reject) => {
    const onerror = () => reject(new TypeError("later.js did not load"));
    document.head.append(Object.assign(document.createElement("script"), { src: PageJobs.hashed("later.js"), onload, onerror }));
  });
  // What is wrong with a link is for the game to say.
  if (PageJobs.link()) script.then(() => PageSongs.makeAhead()).catch(() => {});
  return Promise.all([SITE.sizes["scenes.wasm"] ? fetchModule("scenes.wasm") : null, script]);
}

/**
 * The build may have moved all but the title screen into `scenes.wasm`, and left stand-ins that it overwrites.
 * @param {WebAssembly.Module} module
 * @returns {Record<string, WebAssembly.ModuleImports>}
 */
function standIns(module) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const found = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module).filter((wanted) => wanted.module !== "env")) {
    (found[group] ??= {})[name] = () => {
      throw new Error("scenes.wasm is needed before it has loaded");
    };
  }
  return found;
}

/** miniquad's own `load` would leave a blank page on any failure. */
async function startGame() {
  // The first request decides the options. Edges are smoothed by the shader, so multisampling is only a cost.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    return showStatus("Toebeats needs WebGL, which is missing or switched off in this browser.");
  }
  const { functions, display, input, work } = joinPage();
  miniquad_add_plugin({ name: "toebeats", version: 1, register_plugin: () => Object.assign(importObject.env, functions) });
  register_plugins(plugins);
  // A link that is opened in this tab changes only the fragment.
  addEventListener("hashchange", () => PageJobs.link() && location.reload());
  const skipsTitle = new URLSearchParams(location.search).has("chart") || PageJobs.link() !== null;
  const [module, scenes] = await Promise.all([fetchModule("toebeats.wasm"), skipsTitle ? fetchScenes() : null]);
  const instance = await WebAssembly.instantiate(module, { ...importObject, ...standIns(module) });
  /** @param {[WebAssembly.Module | null, unknown]} scenes */
  const addScenes = async ([module]) => {
    if (module) await WebAssembly.instantiate(module, { primary: instance.exports });
    joinLater(work, input);
    input.release();
  };
  if (scenes) await addScenes(scenes);
  const frame = /** @type {() => void} */ (instance.exports.frame);
  animation = (now) => {
    try {
      if (display.takeFrame(now)) frame();
      requestAnimationFrame(animation);
    } catch (error) {
      showStatus("Toebeats has tripped over its own tail. Your progress is saved: reload to play on.");
      throw error;
    }
  };
  // Input goes through `PageInput`, so miniquad's handlers are left out of the first load.
  const unused = Object.keys(instance.exports).filter((name) => /^(mouse|raw_mouse|key|touch|focus|on|file)(_|$)/.test(name));
  wasm_exports = { ...instance.exports, ...Object.fromEntries(unused.map((name) => [name, () => {}])) };
  wasm_memory = /** @type {WebAssembly.Memory} */ (wasm_exports.memory);
  init_plugins(plugins);
  /** @type {() => void} */ (wasm_exports.main)();
  showStatus(null);
  await new Promise(requestAnimationFrame);
  if (!scenes) await addScenes(await fetchScenes());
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
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  // A frame may be denied a worker, and a page without TLS has none.
  setTimeout(async () => navigator.serviceWorker?.register("offline.js").catch(console.warn), OFFLINE_DELAY);
}

// A fetch fails with a `TypeError`.
startGame().catch((/** @type {Error} */ error) => {
  showStatus(error instanceof TypeError ? UNFETCHED : `Toebeats cannot start: ${error.message}`);
  console.error(error);
});
