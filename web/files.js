// Files and links that the player brings in or takes out.
/* exported PageFiles */

class PageFiles {
  /** @type {File[]} */
  dropped = [];

  /** @type {Record<string, Work>} */
  work = {
    droppedFiles: () => PageFiles.join(this.dropped.splice(0)),
    chooseFiles: PageFiles.choose,
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    share: (title, link) => PageFiles.share(title, new TextDecoder().decode(link)),
    paste: () => navigator.clipboard.readText().catch(() => prompt("Paste the link here")),
  };

  /** @param {() => void} onDrop */
  constructor(onDrop) {
    addEventListener("drop", (event) => {
      event.preventDefault();
      // miniquad would read the files too, and cut their names short.
      event.stopImmediatePropagation();
      this.dropped = [...(event.dataTransfer?.files ?? [])];
      if (this.dropped.length) onDrop();
    }, true);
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
      throw new Error("That cannot be read. A folder has to be zipped first.");
    });
  }

  /** @returns {Promise<ArrayBuffer>} */
  static async choose() {
    // With a list of kinds, an iPhone would refuse ours.
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    return PageFiles.join([...(input.files ?? [])]);
  }

  /**
   * By the share sheet, or else the clipboard. A frame or a page without TLS may be allowed neither.
   * @param {string} title
   * @param {string} url
   * @returns {Promise<string>} What to tell the player.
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
      return "The link is copied.";
    } catch {
      prompt("Copy this link", url);
      return "";
    }
  }
}
