// Joins the page to the game: gives the module the functions of `src/platform/web/page.rs`.
/* exported joinPage */

/** @returns {{functions: WebAssembly.ModuleImports, display: PageScreen, input: PageInput}} */
function joinPage() {
  const speaker = new PageSpeaker(() => input.signal(PageInput.KIND.soundInterrupted));
  /** @type {PageInput} */
  const input = new PageInput(speaker);
  const work = new PageJobs();
  addWork(work, input);
  new PagePads(input);
  const mirror = new PageMirror(input);
  work.work.showOutline = (json) => mirror.show(JSON.parse(json));
  const display = new PageScreen(() => input.signal(PageInput.KIND.leftFullScreen));
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for it back.
    event.preventDefault();
    input.signal(PageInput.KIND.focusLost);
    showFailure("The browser has taken the picture away for a moment. If it stays away, reload.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    input.signal(PageInput.KIND.newPicture);
    showGame();
  });
  if (window.touchedEarly) speaker.wake();

  /** @type {(at: number, length: number) => Uint8Array} */
  const bytes = (at, length) => new Uint8Array(wasm_memory.buffer, at, length);
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  /** @type {(name: string, json: string) => void} */
  const announce = (name, json) => {
    // Not from inside the module's frame, which a listener that throws or blocks would break.
    setTimeout(() => dispatchEvent(new CustomEvent(name, { detail: JSON.parse(json) })));
  };

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const functions = {
    // In miniquad's place. On each frame macroquad asks for black, the date and a free pointer, and the game needs none.
    glClearColor: (red, green, blue, alpha) => red + green + blue > 0 && gl.clearColor(red, green, blue, alpha),
    now: () => 0,
    sapp_set_cursor_grab() {},
    // Nothing is drawn twice, so this needs no extension.
    glDrawElementsInstanced: (mode, count, type, offset) => gl.drawElements(mode, count, type, offset),
    page_now: () => performance.now(),
    page_today: () => Math.max(0, Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440)),
    page_wall_clock: () => Date.now() / 1000,
    page_set_up(song, tones, framesPerSecond, fullScreen) {
      speaker.volumes = { song, tones };
      display.set(framesPerSecond, Boolean(fullScreen));
    },
    page_warn_on_leaving(warns) {
      input.warnsOnLeaving = Boolean(warns);
    },
    page_publish(report, reportLength, replay, replayLength) {
      announce("toebeats:replay", text(replay, replayLength));
      announce("toebeats:result", text(report, reportLength));
    },
    job_start: (name, nameLength, subject, subjectLength, data, dataLength) =>
      work.start(text(name, nameLength), text(subject, subjectLength), bytes(data, dataLength).slice()),
    job_size: (id) => work.jobs.get(id)?.bytes?.length ?? -1,
    job_failed: (id) => work.jobs.get(id)?.failed,
    job_copy: (id, at) => new Uint8Array(wasm_memory.buffer).set(work.jobs.get(id)?.bytes ?? [], at),
    job_drop: (id) => work.drop(id),
    input_drain: (at, capacity) =>
      input.queue.length && input.drain(new Float64Array(wasm_memory.buffer, at, capacity * PageInput.NUMBERS_PER_EVENT)),
    input_arm(lanes, top, left, width, keys, firstTone) {
      input.laneMap = lanes ? { lanes, top, left, width, keys: bytes(keys, 256).slice(), firstTone } : null;
    },
    speaker_output: () => speaker.output(),
    speaker_load: (id, toneCount) => speaker.load(work.jobs.get(id)?.song ?? null, toneCount),
    speaker_play: (position, at, speed) => speaker.play(position, at, speed),
    speaker_stop: () => speaker.stop(),
    speaker_fade_out: (seconds) => speaker.fadeOut(seconds),
    speaker_schedule: (tone, position) => speaker.schedule(tone, position),
    speaker_heard(at) {
      const heard = speaker.heard();
      if (heard) new Float64Array(wasm_memory.buffer, at, 2).set(heard);
      return heard !== null;
    },
  };
  return { functions, display, input };
}
