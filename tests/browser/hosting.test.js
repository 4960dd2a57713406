// The files in packaging/, with a real Caddy on loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { PLAIN_NAME, click, guess, room, see } from "./support.js";

const packaged = (name) => readFileSync(`packaging/${name}`, "utf8").replaceAll("boggle.example.org", PLAIN_NAME);
/** Keeps Caddy on loopback, with a certificate of its own making. */
const LOCAL =
  "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";

/** The status of a request through the proxy, from one of loopback's addresses. */
function status({ port }, path, localAddress) {
  const options = { host: "127.0.0.1", port, path, localAddress, rejectUnauthorized: false };
  const request = get({ ...options, headers: { host: `${PLAIN_NAME}:${port}` } });
  return once(request, "response").then(([response]) => response.resume().statusCode);
}

/** The unit's own command, behind the Caddyfile. */
async function behindCaddy() {
  const game = await server(
    ...packaged("boggle.service")
      .match(/serve --port 8080 (.*)/)[1]
      .split(" "),
  );
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const site = packaged("Caddyfile").replace(`${PLAIN_NAME} {`, `${PLAIN_NAME}:${port} {`);
  writeFileSync(join(folder, "Caddyfile"), LOCAL + site.replace("127.0.0.1:8080", new URL(game.url).host));
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  while (!(await status({ port }, "/health", "127.0.0.1").catch(() => false))) {
    assert.equal(caddy.exitCode, null);
    await delay(100);
  }
  return {
    url: `https://${PLAIN_NAME}:${port}/`,
    port,
    skip: game.skip,
    async close() {
      await Promise.all([caddy.kill("SIGKILL") && once(caddy, "exit"), game.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}

test("a room plays over TLS, and each address has its own limits", async (t) => {
  const { open, host } = await start(t, behindCaddy);
  const openAnyway = (path, device) => open(path, { ...device, ignoreHTTPSErrors: true });
  const { pages, begin } = await room({ open: openAnyway, host }, ["Teacher", "Pupil"]);
  await click(pages[0], "Start");
  await begin();
  await guess(pages[1], "sting");
  for (const page of pages) await click(page, "Finish");
  await see(pages[0], "Pupil wins");

  const knock = (from) => status(host, "/api/v1/rooms/AAAAA", from);
  const statuses = [];
  for (let count = 0; count < 220; count++) statuses.push(await knock("127.0.0.2"));
  assert.ok(statuses.includes(429));
  assert.equal(await knock("127.0.0.3"), 404);
});
