// Files that the player brings in or takes out.
/* exported PageFiles */

class PageFiles {
  static MAX_FILES = 100_000;

  /** @type {(File | FileSystemEntry)[]} */
  dropped = [];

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

  /** @type {(extension: string) => File | undefined} */
  droppedOfKind(extension) {
    return this.dropped.filter((file) => file instanceof File).find(({ name }) => name.toLowerCase().endsWith(`.${extension}`));
  }

  /** @type {(file?: File) => [Blob, number] | null} */
  static sized(file) {
    return file ? [file, file.size] : null;
  }

  /**
   * @param {(File | FileSystemEntry)[]} waiting
   * @returns {Promise<File[]>} Each under its path. Films, which fill a song pack, are left out, and so are the
   *   pictures that the rest leaves no room for.
   */
  static async walk(waiting) {
    const files = [];
    for (const entry of waiting) {
      if (waiting.length > PageFiles.MAX_FILES) throw new PageFault("TooManyFiles", PageFiles.MAX_FILES);
      if (entry instanceof File) {
        files.push(entry);
      } else if (entry.isDirectory) {
        const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
        /** @type {() => Promise<FileSystemEntry[]>} */
        const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        for (let batch = await more(); batch.length; batch = await more()) waiting.push(...batch);
      } else if (!/\.(gif|bmp|avi|mp4|mpe?g|webm)$/i.test(entry.name)) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
      }
    }
    const pictures = new Set(files.filter(({ name }) => /\/.*\.(png|jpe?g)$/i.test(name)).sort((a, b) => a.size - b.size));
    let room = files.reduce((left, file) => left - (pictures.has(file) ? 0 : file.size), PageNetwork.MAX_BYTES);
    for (const picture of pictures) if ((room -= picture.size) >= 0) pictures.delete(picture);
    return files.filter((file) => !pictures.has(file));
  }

  /** @type {(blob: Blob) => Promise<Bytes>} */
  static bytesOf(blob) {
    return blob.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => Promise.reject(new PageFault("Unreadable")));
  }

  /** @type {(files: File[]) => Promise<[string, Bytes][]>} In one go, since a pack has thousands. */
  static async read(files) {
    const all = new Blob(files);
    PageNetwork.checkSize(all.size);
    const bytes = await PageFiles.bytesOf(all);
    let end = 0;
    return files.map(({ name, size }) => [name, bytes.subarray(end, (end += size))]);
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
}
