// The start of a test. All the tests of a file share one browser, in which each player has a profile of their own.

import assert from "node:assert/strict";
import { after } from "node:test";

import { PLAIN_NAME, isNewcomer, knowsRules, launch, openTab } from "./support.js";

let launched;
after(async () => (await launched)?.close());

/** Starts one of the hosts. It ends with the test, and so do the players that `open` gives. */
export async function start(test, startHost) {
  const host = await startHost();
  const browser = await (launched ??= launch());
  const faults = [];
  const isOurs = (url) =>
    [host.url, host.direct, host.url.replace("127.0.0.1", PLAIN_NAME)].some((own) => url.startsWith(own));
  test.after(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await host.close();
    assert.deepEqual(faults, []);
  });
  /** A new player's page, past the first word. It may load nothing from elsewhere, and must throw nothing. */
  const open = async (path, device, prepare) => {
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    context.on("weberror", (failure) => faults.push(failure.error().message));
    context.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    context.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    context.on("dialog", (dialog) => dialog.accept());
    if (prepare !== isNewcomer) await knowsRules(context);
    await prepare?.(context);
    return openTab(context, new URL(path, host.url).href);
  };
  return { open, host };
}
