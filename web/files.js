// Files and links that the player brings in or takes out.
/* exported PageFiles */

class PageFiles {
  static MAX_FILES = 100_000;

  /** @type {(File | FileSystemEntry)[]} */
  dropped = [];

  /** @type {Record<string, Work>} */
  work = {
    droppedFiles: async () => PageFiles.join(await PageFiles.walk(this.dropped.splice(0))),
    droppedFile: (extension) => this.dropped.filter((file) => file instanceof File).find(({ name }) => name.toLowerCase().endsWith(`.${extension}`)) ?? null,
    chooseFiles: async () => PageFiles.join(await PageFiles.choose(true)),
    chooseFile: async () => (await PageFiles.choose(false))[0] ?? null,
    download: (name, bytes) => PageFiles.download(name, [bytes]),
    makeBlob: (_, bytes) => new Blob([bytes]),
    copy: (_, text) => PageFiles.copy(new TextDecoder().decode(text)),
    share: (title, link) => PageFiles.share(title, new TextDecoder().decode(link)),
    paste: () => navigator.clipboard.readText().catch(() => prompt("Paste the link here")),
  };

  /** @param {() => void} onDrop */
  constructor(onDrop) {
    addEventListener("drop", (event) => {
      event.preventDefault();
      // miniquad would read the files too, and cut their names short.
      event.stopImmediatePropagation();
      this.dropped = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
        const entry = item.webkitGetAsEntry();
        return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
      });
      if (this.dropped.length) onDrop();
    }, true);
  }

  /**
   * @param {(File | FileSystemEntry)[]} waiting
   * @returns {Promise<File[]>} Each under its path. Pictures and films, which fill a song pack, are left out.
   */
  static async walk(waiting) {
    const files = [];
    for (const entry of waiting) {
      if (waiting.length > PageFiles.MAX_FILES) throw new Error(`That is more than ${PageFiles.MAX_FILES} files.`);
      if (entry instanceof File) {
        files.push(entry);
      } else if (entry.isDirectory) {
        const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
        /** @type {() => Promise<FileSystemEntry[]>} */
        const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        for (let batch = await more(); batch.length; batch = await more()) waiting.push(...batch);
      } else if (!/\.(png|jpe?g|gif|bmp|avi|mp4|mpe?g|webm)$/i.test(entry.name)) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
      }
    }
    return files;
  }

  /**
   * @param {File[]} files
   * @returns {Promise<ArrayBuffer>} As `File::split` reads them.
   */
  static async join(files) {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (size > PageJobs.MAX_BYTES) throw new Error(`That is more than the ${PageJobs.MAX_BYTES >> 20} MB that can be opened at once.`);
    const parts = files.flatMap((file) => [new Blob([file.name]), file]);
    return new Blob(parts.flatMap((part) => [Uint32Array.of(part.size), part])).arrayBuffer().catch(() => {
      throw new Error("That cannot be read.");
    });
  }

  /**
   * @param {string} name
   * @param {BlobPart[]} parts
   */
  static download(name, parts) {
    const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * A frame or a page without TLS has only the old way.
   * @param {string} text
   * @returns {Promise<string | null>} `null` if it is not allowed.
   */
  static async copy(text) {
    addEventListener("copy", (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true, signal: AbortSignal.timeout(0) });
    if (document.execCommand("copy")) return "";
    return navigator.clipboard?.writeText(text).then(() => "", () => null) ?? null;
  }

  /**
   * @param {boolean} multiple
   * @returns {Promise<File[]>}
   */
  static async choose(multiple) {
    // With a list of kinds, an iPhone would refuse ours.
    const input = Object.assign(document.createElement("input"), { type: "file", multiple, hidden: true });
    // An iPhone loses the answer of one that is not in the page.
    document.body.append(input);
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      try {
        // Safari takes a click only within the gesture's own event, and this comes a frame later.
        input.showPicker();
      } catch {
        // Which a frame of another origin is denied.
        input.click();
      }
    });
    input.remove();
    return [...(input.files ?? [])];
  }

  /**
   * By the share sheet, or else the clipboard. A frame or a page without TLS may be allowed neither.
   * @param {string} title
   * @param {string} url
   * @returns {Promise<string>} Empty unless it is on the clipboard.
   */
  static async share(title, url) {
    try {
      await navigator.share({ title, url });
      return "";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "";
    }
    try {
      await navigator.clipboard.writeText(url);
      return "copied";
    } catch {
      prompt("Copy this link", url);
      return "";
    }
  }
}
