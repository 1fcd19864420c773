// What the game keeps in the browser.
/* exported PageStorage */

class PageStorage {
  /** Other pages may share the origin. */
  static PREFIX = "toebeats/";
  static askedToPersist = false;
  static isPersistent = false;

  static {
    navigator.storage?.persisted?.().then((is) => (PageStorage.isPersistent = is), console.warn);
  }

  /**
   * @param {unknown} error
   * @returns {never}
   */
  static refuse(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw full ? new PageFault("StorageFull") : new PageFault("StorageBlocked");
  }

  /**
   * @param {string} name
   * @returns {Bytes | null}
   */
  static read(name) {
    try {
      const text = localStorage.getItem(PageStorage.PREFIX + name);
      return text === null ? null : new TextEncoder().encode(text);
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
  }

  /**
   * Each shelf is a database of its own, so that a new one upgrades nothing.
   * @template T
   * @param {"history" | "replays" | "charts" | "songs"} shelf
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>} The answer, once the transaction is stored.
   */
  static async ask(shelf, mode, ask) {
    /** @type {IDBDatabase} */
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(shelf === "replays" ? "toebeats" : `toebeats-${shelf}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(shelf, { autoIncrement: shelf === "history" });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    }).catch(PageStorage.refuse);
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(shelf, mode);
      const request = ask(transaction.objectStore(shelf));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).catch(PageStorage.refuse).finally(() => database.close());
  }

  /** @type {(shelf: "replays" | "charts" | "songs", key: string, value: unknown) => Promise<void>} */
  static async put(shelf, key, value) {
    await PageStorage.ask(shelf, "readwrite", (store) => store.put(value, key));
    // Firefox puts this question to the player, so it waits until there is something to lose.
    if (!PageStorage.askedToPersist) navigator.storage?.persist?.().then((is) => (PageStorage.isPersistent = is), console.warn);
    PageStorage.askedToPersist = true;
  }

  /** @type {(name: string) => "charts" | "songs"} */
  static shelfOf(name) {
    return name.endsWith(".json") ? "charts" : "songs";
  }

  /** @type {(name: string) => Promise<Bytes | null>} */
  static async ownFile(name) {
    const found = await PageStorage.ask(PageStorage.shelfOf(name), "readonly", (store) => store.get(name));
    return found?.data ?? null;
  }

  /** @type {(folder: string) => Promise<string[]>} */
  static async ownNames(folder) {
    const [shelves, range] = [/** @type {const} */ (["charts", "songs"]), IDBKeyRange.bound(folder, `${folder}\uffff`)];
    const names = await Promise.all(shelves.map((shelf) => PageStorage.ask(shelf, "readonly", (store) => store.getAllKeys(range))));
    return names.flat().map(String);
  }

  /** @type {(note: string, data: Bytes) => Promise<void>} */
  static keepChart(note, data) {
    const [listing] = JSON.parse(note);
    return PageStorage.put("charts", listing.name, { listing, data });
  }

  /**
   * It reads and writes in one transaction, so that an edit in another tab is not undone.
   * @param {string} note
   */
  static async renewNote(note) {
    const [listing] = JSON.parse(note);
    await PageStorage.ask("charts", "readwrite", (store) => {
      const reading = store.get(listing.name);
      reading.onsuccess = () => {
        const summary = reading.result?.listing.summary;
        if (summary && !summary.patterns) store.put({ ...reading.result, listing }, listing.name);
      };
      return reading;
    });
  }

  /**
   * Each addition is a record of its own, under a key that the database counts up for all tabs.
   * @param {Bytes} lines
   */
  static async addToHistory(lines) {
    await PageStorage.ask("history", "readwrite", (store) => store.add(lines));
  }

  /** @type {(limit: number) => Promise<Bytes>} */
  static async history(limit) {
    /** @type {Bytes[]} */
    const additions = await PageStorage.ask("history", "readonly", (store) => store.getAll());
    let [first, length] = [additions.length, 0];
    while (first > 0 && length + additions[first - 1].length <= limit) length += additions[--first].length;
    const joined = new Uint8Array(length);
    let end = 0;
    for (const lines of additions.slice(first)) {
      joined.set(lines, end);
      end += lines.length;
    }
    return joined;
  }

  static async ownNotes() {
    const charts = await PageStorage.ask("charts", "readonly", (store) => store.getAll());
    return JSON.stringify(charts.map(({ listing }) => listing));
  }
}
