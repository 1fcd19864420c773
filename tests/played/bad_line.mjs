// A TCP proxy to a club on this machine that delays all it carries, and can be cut.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Each way takes `delayMs`, give or take up to `jitterMs`. As on a real line, nothing overtakes. */
export async function openBadLine(context, clubPort, { delayMs = 200, jitterMs = 50 } = {}) {
  const sockets = new Set();
  let isCut = false;

  function carry(from, to) {
    let last = Promise.resolve();
    const later = (deed) => {
      const due = sleep(delayMs + jitterMs * (2 * Math.random() - 1));
      last = Promise.all([last, due]).then(deed);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => sockets.delete(from));
  }

  const proxy = createServer({ allowHalfOpen: true }, (player) => {
    if (isCut) return player.resetAndDestroy();
    const club = connect({ port: clubPort, host: "127.0.0.1", allowHalfOpen: true });
    carry(player, club);
    carry(club, player);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  context.after(() => {
    proxy.close();
    dropAll();
  });

  /** Every connection breaks, and no other can be made for so long. Gives how many there were. */
  async function cut(seconds) {
    const broken = sockets.size / 2;
    isCut = true;
    dropAll();
    await sleep(1000 * seconds);
    isCut = false;
    return broken;
  }
  return { port: proxy.address().port, cut };
}
