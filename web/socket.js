// A WebSocket whose messages wait, each with the time of its arrival, until the game takes them.
/* exported PageSocket */

class PageSocket {
  /** Of each kind. The oldest are dropped. */
  static MAX_WAITING = 256;

  /** @type {string[]} */
  texts = [];
  /** @type {[number, Bytes][]} */
  pulses = [];
  /** @type {string[]} Until it is open. */
  unsent = [];

  /** @param {string} url */
  constructor(url) {
    try {
      this.socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
    } catch {
      // A page on HTTPS may open none on plain HTTP. It counts as closed.
      return;
    }
    this.socket.onopen = () => this.unsent.splice(0).forEach((text) => this.send(text));
    this.socket.onmessage = ({ data, timeStamp }) => {
      if (typeof data === "string") this.texts.push(data);
      else this.pulses.push([timeStamp, new Uint8Array(data)]);
      for (const queue of [this.texts, this.pulses]) queue.splice(0, queue.length - PageSocket.MAX_WAITING);
    };
  }

  /** @param {string | Bytes} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
    else if (typeof message === "string") this.unsent.push(message);
  }

  isClosed() {
    return (this.socket?.readyState ?? WebSocket.CLOSED) > WebSocket.OPEN;
  }
}
