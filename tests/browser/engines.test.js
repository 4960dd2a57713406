// A round on the site in Firefox and in WebKit, each driven by its own WebDriver. WebKit needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { site } from "./hosts.js";
import { RICH, onPath } from "./support.js";

const ENGINES = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] } }],
  // The newer of WebKitGTK 2.50's two interpreters of WebAssembly can crash on a busy machine, so it uses the older.
  WebKit: ["WebKitWebDriver", {}, { JSC_useWasmIPInt: "0" }],
};

/** Tries something until it works, for up to a minute. */
async function eventually(attempt) {
  for (let tries = 600; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(100);
    }
  }
}

/** Starts a browser, which ends with the test, and gives the function that sends it a command. */
async function drive(t, [program, alwaysMatch, settings]) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...settings } });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  let session;
  t.after(async () => {
    if (session) await call("DELETE", session);
    driver.kill();
  });
  await eventually(() => call("GET", "status"));
  session = `session/${(await call("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
  return (path, body = {}) => call("POST", `${session}/${path}`, body);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`the site plays a round in ${name}, across a reload`, async (t) => {
    const host = await site();
    t.after(host.close);
    const command = await drive(t, engine);
    const find = (value) =>
      eventually(async () => Object.values(await command("element", { using: "xpath", value }))[0]);
    const click = async (label) => {
      // Any sooner, it could be the second half of a double tap.
      await setTimeout(450);
      await command(`element/${await find(`//button[.="${label}"]`)}/click`);
    };
    const guess = async (word, answer) => {
      await command(`element/${await find('//input[@aria-label="Your word"]')}/value`, { text: `${word}\uE007` });
      await find(`//*[@role="status"][contains(., "${answer}")]`);
    };

    await command("url", { url: `${host.url}?board=${RICH}&seconds=900` });
    await click("Start");
    await click("Skip");
    await click("Start");
    await guess("sting", "STING +2");
    await command("refresh");
    await guess("sting", "already found");
    await guess("relating", "RELATING +11");
    await command("execute/sync", { script: "window.confirm = () => true", args: [] });
    await click("Finish");
    await find('//h1[.="13 points"]');
    await command("url", { url: host.url });
    await click("Play");
    await find('//bdi[.="Casual bot"]');
  });
}
