// A whole profile of the site, as each generation of the page has stored it, opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { site } from "./hosts.js";
import { start } from "./start.js";
import { PHONE, follow, guess, heading, openFile, pastRounds, see } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`);

/** Runs in the page: stores all that a profile holds. */
async function fill({ keys, databases }) {
  Object.assign(localStorage, keys);
  for (const { name, keyPath, index, entries } of databases) {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
      const games = opening.result.createObjectStore("games", { keyPath });
      games.createIndex(...index);
      entries.forEach((entry) => games.put(entry));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }
}

/** Checks the rounds, the streak, the settings, the referee's totals, the spelling list and the open puzzle. */
async function assertWhole(page, wordsOfPuzzle) {
  await see(page, "Streak: 1 day");
  await see(page, "Settings: Big");
  await pastRounds(page);
  assert.deepEqual(await page.locator("summary bdi").allTextContents(), [
    "Daily board",
    "Perfect bot wins",
    "2 points",
  ]);
  await page.getByText("Perfect bot wins").click();
  await page.getByRole("button", { name: "cats (cancelled)" }).waitFor();
  await follow(page, "Home");
  await follow(page, "Referee a game");
  await heading(page, "Totals after round 1");
  assert.deepEqual(await page.locator(".totals li").allTextContents(), ["Ann2"]);
  await follow(page, "Home");
  await follow(page, "Print sheets");
  assert.equal(await page.getByLabel("Spelling list").inputValue(), "grass\nhello");
  await follow(page, "Home");
  await follow(page, "Go on with your puzzle: 1 of 4");
  await heading(page, wordsOfPuzzle);
  await guess(page, "cats", "already found");
}

for (const generation of [1, 2]) {
  test(`a profile of generation ${generation} opens whole, and its waiting word is sent`, async (t) => {
    const profile = JSON.parse(fixture(`site-profile-${generation}`));
    const { open, host } = await start(t, site);
    const page = await open("manifest.webmanifest/", { ...PHONE, timezoneId: "UTC" }, async (context) => {
      await context.clock.install({ time: profile.now });
      await context.route("**/manifest.webmanifest/", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    });
    await page.evaluate(fill, profile);
    await page.goto(host.url);
    await assertWhole(page, "2 words");
  });
}

test("the first version of the page's part of an export opens whole", async (t) => {
  const time = JSON.parse(fixture("site-profile-2")).now;
  const page = await (
    await start(t, site)
  ).open("#/past", { ...PHONE, timezoneId: "UTC" }, (context) => context.clock.install({ time }));
  await see(page, "None yet.");
  await openFile(page, "history.json", fixture("history-export-2-browser-1"));
  await see(page, "4 rounds added.");
  await follow(page, "Home");
  await assertWhole(page, "1 word");
});
