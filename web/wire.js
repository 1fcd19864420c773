// Carries the messages of `messages.d.ts` between the game and the page. `src/platform/web/wire.rs` is the other side.
/* exported PageWire, PageFault */

/**
 * @typedef {object} PageJob
 * @property {AbortSignal} signal Says that the game has called it off.
 * @property {number} sent Of a request's body, in percent.
 * @property {number} received Of its answer.
 */

/** A failure that the game has words for. */
class PageFault extends Error {
  /** @param {Fault} fault */
  constructor(...fault) {
    super(fault.join(" "));
    this.fault = fault;
  }
}

class PageWire {
  static DECODER = new TextDecoder("utf-8", { ignoreBOM: true });
  static ENCODER = new TextEncoder();

  /** @type {unknown[]} The arguments of the next message. */
  given = [];
  /** @type {unknown[]} What the game has yet to take, with the next at the end. */
  offered = [];
  /** @type {Map<number, unknown>} */
  held = new Map();
  /** @type {Map<number, PageJob & {abort: AbortController, ending?: {answer: unknown}}>} */
  jobs = new Map();
  lastId = 0;

  /** @param {PageQuestions & PageJobs} answers */
  constructor(answers) {
    this.answers = /** @type {Record<string, (...given: unknown[]) => unknown>} */ (/** @type {unknown} */ (answers));
  }

  /** @type {(name: string, error: unknown) => PageFault} */
  static faultOf(name, error) {
    if (error instanceof PageFault) return error;
    console.error(name, error);
    return new PageFault("Unexpected", error instanceof Error ? error.message : String(error));
  }

  /** @type {(value: unknown) => boolean} Says whether there was anything. */
  offer(value) {
    if (value) this.offered.push(value);
    return Boolean(value);
  }

  ask() {
    const [name, given] = [String(this.given.pop()), this.given.splice(0)];
    try {
      this.offered.push(this.answers[name](...given));
    } catch (error) {
      this.offered.push(PageWire.faultOf(name, error));
    }
  }

  start() {
    const [name, given, abort, id] = [String(this.given.pop()), this.given.splice(0), new AbortController(), ++this.lastId];
    const job = { abort, signal: abort.signal, sent: 0, received: 0 };
    this.jobs.set(id, job);
    new Promise((resolve) => resolve(this.answers[name](...given, job)))
      .catch((error) => abort.signal.aborted || PageWire.faultOf(name, error))
      .then((answer) => Object.assign(job, { ending: { answer } }));
    return id;
  }

  /** @returns {Omit<PageImports, `${"page" | "speaker"}_${string}`>} */
  imports() {
    const { given, offered, held, jobs } = this;
    /** @type {(at: number, length: number) => Bytes} An address past 2 GB comes as a negative number. */
    const memory = (at, length) => new Uint8Array(wasm_memory.buffer, at >>> 0, length);
    return {
      give_nothing: () => given.push(null),
      give_number: (number) => given.push(number),
      give_truth: (truth) => given.push(Boolean(truth)),
      give_held: (id) => given.push(held.get(id)),
      give_list: (count) => given.push(given.splice(given.length - count)),
      give_text: (at, length) => given.push(PageWire.DECODER.decode(memory(at, length))),
      give_bytes: (at, length) => given.push(memory(at, length).slice()),
      ask: () => this.ask(),
      job_start: () => this.start(),
      job_is_done(id) {
        const ending = jobs.get(id)?.ending;
        if (ending) offered.push(ending.answer);
        return Boolean(ending);
      },
      job_sent: (id) => jobs.get(id)?.sent ?? 0,
      job_received: (id) => jobs.get(id)?.received ?? 0,
      job_drop(id) {
        const job = jobs.get(id);
        if (!job?.ending) job?.abort.abort();
        jobs.delete(id);
      },
      take_if_nothing() {
        const isNothing = (offered.at(-1) ?? null) === null || offered.at(-1) instanceof PageFault;
        if (isNothing) offered.pop();
        return isNothing;
      },
      take_if_fault() {
        const next = offered.at(-1);
        if (next instanceof PageFault) offered.splice(-1, 1, next.fault);
        return next instanceof PageFault;
      },
      take_number: () => Number(offered.pop()),
      take_held: () => {
        held.set(++this.lastId, offered.pop());
        return this.lastId;
      },
      take_list() {
        const list = /** @type {unknown[]} */ (offered.pop());
        for (let index = list.length - 1; index >= 0; index--) offered.push(list[index]);
        return list.length;
      },
      next_length() {
        const next = offered.pop();
        const bytes = next instanceof Uint8Array ? next : PageWire.ENCODER.encode(String(next));
        offered.push(bytes);
        return bytes.length;
      },
      take_bytes(into) {
        const bytes = /** @type {Bytes} */ (offered.pop());
        memory(into, bytes.length).set(bytes);
      },
      let_go: (id) => held.delete(id),
    };
  }
}
