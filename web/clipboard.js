// Texts that the player copies, pastes and shares. A page without TLS has no `navigator.clipboard`, and a frame may be denied it.
/* exported PageClipboard */

class PageClipboard {
  /** @type {(text: string) => Promise<boolean>} Says whether it could. */
  static async copy(text) {
    addEventListener("copy", (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true, signal: AbortSignal.timeout(0) });
    if (document.execCommand("copy")) return true;
    return navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false;
  }

  /** @type {(question: string) => Promise<string | null>} */
  static async paste(question) {
    return (await navigator.clipboard?.readText().catch(() => null)) ?? prompt(question);
  }

  /**
   * By the share sheet, or else the clipboard, or else a dialog to copy it from.
   * @type {(title: string, url: string, plea: string) => Promise<boolean>} Says whether it is on the clipboard.
   */
  static async share(title, url, plea) {
    try {
      await navigator.share({ title, url });
      return false;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
    const isCopied = await PageClipboard.copy(url);
    if (!isCopied) prompt(plea, url);
    return isCopied;
  }
}
