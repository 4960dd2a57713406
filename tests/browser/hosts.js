// The two ways to host the page, each of a test's own. BOGGLE names the program, and SITE the site's folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";

export const BOGGLE = process.env.BOGGLE ?? "target/debug/boggle";
export const SITE = process.env.SITE ?? "target/site";
/** As the plainest of hosts, it knows no type for WebAssembly. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** `boggle serve`, with some options, on a clock that `skip` moves on. */
export async function server(...options) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  const clock = join(folder, "clock");
  const env = {
    ...process.env,
    BOGGLE_DATA_DIR: folder,
    LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
    FAKETIME_TIMESTAMP_FILE: clock,
    FAKETIME_NO_CACHE: "1",
  };
  let child = undefined;
  let ahead = 0;
  writeFileSync(clock, "+0");
  const host = {
    url: "http://127.0.0.1:0/",
    async serve() {
      child = spawn(BOGGLE, ["serve", "--port", new URL(host.url).port, ...options], {
        env,
        stdio: ["ignore", "pipe", "ignore"],
      });
      host.url = `${String(await once(child.stdout, "data")).match(/http:\S+/)[0]}/`;
    },
    kill: async () => child.kill("SIGKILL") && (await once(child, "exit")),
    async skip(seconds) {
      writeFileSync(`${clock}.next`, `+${(ahead += seconds)}`);
      renameSync(`${clock}.next`, clock);
      // Any request makes the server look at its timers.
      await fetch(`${host.url}health`, { headers: { connection: "close" } });
    },
    async close() {
      await host.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await host.serve();
  return host;
}

/** A copy of the site, in a subfolder of a plain file server. `asked` and `sent` list its paths and bodies. */
export async function site() {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  cpSync(SITE, join(folder, "games/boggle"), { recursive: true });
  const asked = [];
  const sent = [];
  let isStalled = false;
  const files = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    asked.push(path);
    if (isStalled) return;
    try {
      const body = readFileSync(join(folder, path));
      sent.push(body);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(files.listen(0, "127.0.0.1"), "listening");
  const kill = () => files.close().closeAllConnections();
  return {
    url: `http://127.0.0.1:${files.address().port}/games/boggle/`,
    folder: join(folder, "games/boggle"),
    asked,
    sent,
    kill,
    /** From now on it accepts requests and never answers. */
    stall: () => (isStalled = true),
    close() {
      kill();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The site, on a clock that `skip` moves on. A page sees that once it is loaded again. */
export async function siteWithClock() {
  const host = await site();
  const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
  const clock = join(host.folder, "clock");
  appendFileSync(
    join(host.folder, version, "site/worker.js"),
    `const [request, now] = [new XMLHttpRequest(), Date.now];
    request.open("GET", "../../clock", false);
    request.send();
    Date.now = () => now() + 1000 * request.responseText;`,
  );
  let ahead = 0;
  writeFileSync(clock, "0");
  return { ...host, skip: (seconds) => writeFileSync(clock, String((ahead += seconds))) };
}

/** Runs a test on the server and on the site. */
export function onBothHosts(name, body, hosts = [server, site]) {
  for (const host of hosts) test(`${host === server ? "server" : "site"}: ${name}`, (t) => body(t, host));
}
