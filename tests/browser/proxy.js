// `boggle serve` behind a proxy that spoils its WebSockets on demand. Plain requests always pass.

import { once } from "node:events";
import { connect, createServer } from "node:net";

import { server } from "./hosts.js";

/** A second address of a server. Its links are `"up"`, `"down"`, `"silent"`, or late by so many milliseconds. */
export async function proxy(host) {
  const links = new Set();
  let state = "up";
  const listener = createServer((near) => {
    const far = connect(new URL(host.url).port, "127.0.0.1");
    const link = { isSocket: false, isDead: false, cut: () => [near, far].forEach((end) => end.destroy()) };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let queue = Promise.resolve();
      from.on("data", (bytes) => {
        link.isSocket ||= bytes.includes("GET /api/v1/socket");
        if (link.isSocket && state === "down") return link.cut();
        // Once bytes are lost, the link is no use even if later ones would pass.
        link.isDead ||= link.isSocket && state === "silent";
        if (link.isDead) return;
        const due = new Promise((resolve) => setTimeout(resolve, (link.isSocket && Number(state)) || 0));
        queue = Promise.all([queue, due]).then(() => to.write(bytes));
      });
      from.on("error", () => {});
      from.on("close", () => link.isDead || queue.then(link.cut));
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${listener.address().port}/`,
    set(next) {
      state = next;
      if (next === "down") links.forEach((link) => link.isSocket && link.cut());
    },
    close() {
      listener.close();
      links.forEach((link) => link.cut());
    },
  };
}

/** A host whose pages all come through a proxy, which is its `link`. */
export async function flakyServer() {
  const direct = await server();
  const link = await proxy(direct);
  return { ...direct, url: link.url, direct: direct.url, link, close: () => (link.close(), direct.close()) };
}
