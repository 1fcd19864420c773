// What the game keeps in the browser, and files that the player takes out or brings in.
/* exported PageStorage */

class PageStorage {
  /** Other pages may share the origin. */
  static PREFIX = "toebeats/";
  static askedToPersist = false;

  /**
   * @param {unknown} error
   * @returns {never}
   */
  static refuse(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(`the browser's storage is ${full ? "full" : "blocked"}`, { cause: error });
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  static read(name) {
    try {
      return localStorage.getItem(PageStorage.PREFIX + name);
    } catch (error) {
      return PageStorage.refuse(error);
    }
  }

  /**
   * @param {string} name
   * @param {BufferSource} bytes
   */
  static write(name, bytes) {
    try {
      localStorage.setItem(PageStorage.PREFIX + name, new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
    } catch (error) {
      PageStorage.refuse(error);
    }
    if (!PageStorage.askedToPersist) navigator.storage?.persist?.().catch(console.warn);
    PageStorage.askedToPersist = true;
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(replays: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<Uint8Array | undefined>} The answer, once the transaction is stored.
   */
  static async replays(mode, ask) {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open("toebeats", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    }).catch(PageStorage.refuse);
    return new Promise((resolve, reject) => {
      const transaction = database.transaction("replays", mode);
      const request = ask(transaction.objectStore("replays"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).catch(PageStorage.refuse).finally(() => database.close());
  }

  /**
   * @param {string} name
   * @param {BlobPart} bytes
   */
  static download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @returns {Promise<ArrayBuffer>} */
  static async chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    const file = input.files?.[0];
    if (!file) throw new Error("no file was chosen");
    PageJobs.checkSize(file.size);
    return file.arrayBuffer();
  }
}
