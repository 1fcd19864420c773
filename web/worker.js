// The worker: takes a bundled song's id, and answers with a WAV file or an error message.

/**
 * @typedef {object} WorkerExports See `src/platform/worker.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} exchange
 * @property {() => number} synthesize
 */

/**
 * @param {string} id
 * @returns {Promise<ArrayBuffer>}
 */
async function synthesizeSong(id) {
  const { instance } = await WebAssembly.instantiate(await (await fetch("worker.wasm")).arrayBuffer());
  const { memory, exchange, synthesize } = /** @type {WorkerExports} */ (instance.exports);
  /** @type {(length: number) => Uint8Array} */
  const exchanged = (length) => {
    // First, since it may grow the memory and so replace its buffer.
    const at = exchange(length);
    return new Uint8Array(memory.buffer, at, length);
  };
  const input = new TextEncoder().encode(id);
  exchanged(input.length).set(input);
  const length = synthesize();
  if (length < 0) throw new Error(new TextDecoder().decode(exchanged(-length)));
  return exchanged(length).slice().buffer;
}

onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
  synthesizeSong(data).then(
    (wav) => postMessage(wav, { transfer: [wav] }),
    (/** @type {Error} */ error) => postMessage(`cannot be played: ${error.message}`),
  );
};
