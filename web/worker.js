// The worker: runs one export of its module on some bytes, and answers with bytes or an error message.

/**
 * @typedef {object} WorkerExports See `src/worker.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} exchange
 */

/** @typedef {{module: WebAssembly.Module, name: string, numbers: number[], input: ArrayBuffer}} Order */

/**
 * @param {Order} order
 * @returns {Promise<ArrayBuffer | string>}
 */
async function fill({ module, name, numbers, input }) {
  const instance = await WebAssembly.instantiate(module);
  const { memory, exchange } = /** @type {WorkerExports} */ (instance.exports);
  /** @type {(length: number) => Uint8Array} */
  const exchanged = (length) => {
    // First, since it may grow the memory and so replace its buffer.
    const at = exchange(length) >>> 0;
    return new Uint8Array(memory.buffer, at, length);
  };
  exchanged(input.byteLength).set(new Uint8Array(input));
  const length = /** @type {(...numbers: number[]) => number} */ (instance.exports[name])(...numbers);
  return length < 0 ? new TextDecoder().decode(exchanged(-length)) : exchanged(length).slice().buffer;
}

onmessage = (/** @type {MessageEvent<Order>} */ { data }) => {
  fill(data).then(
    (answer) => postMessage(answer, { transfer: typeof answer === "string" ? [] : [answer] }),
    (/** @type {Error} */ error) => postMessage(`cannot be worked on: ${error.message}`),
  );
};
