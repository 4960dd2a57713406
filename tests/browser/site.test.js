// What only the site has to do: work offline, take new versions, and keep its games in the browser.

import assert from "node:assert/strict";
import { appendFileSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { site } from "./hosts.js";
import { start } from "./start.js";
import {
  PHONE,
  RICH,
  chip,
  click,
  guess,
  heading,
  installed,
  isKept,
  pastPrimer,
  review,
  savesData,
  see,
} from "./support.js";

const CHALLENGE = `?board=${RICH}&seconds=900`;

test("one visit is under 1.2 MB, and after it the game plays with the network off", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE);
  await see(page, "Daily puzzle");
  assert.equal(await page.getByRole("button", { name: "New room" }).count(), 0);
  await review(page, "site-home");
  await installed(page);
  await isKept(page, "words/en.pack");
  const bytes = host.sent.reduce((sum, body) => sum + gzipSync(body).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 500_000 && bytes <= 1_200_000, `${bytes} bytes`);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  host.kill();
  await page.context().setOffline(true);
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await guess(page, "sting");
  await page.reload();
  await guess(page, "rain");
  await click(page, "Finish");
  await heading(page, "3 points");
  await page.goto(`${host.url}index.html#/past`);
  await see(page, "2 words");
});

test("a browser that cannot compile the vector module plays with the plain one, offline too", async (t) => {
  const { open, host } = await start(t, site);
  const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
  // A section of an unknown kind is refused just as an unknown instruction is.
  appendFileSync(join(host.folder, version, "site/session_bg.wasm"), Uint8Array.of(99, 0));
  const page = await open("", PHONE);
  await installed(page);
  await isKept(page, "words/en.pack");
  host.kill();
  await page.context().setOffline(true);
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await guess(page, "sting");
  await click(page, "Finish");
  await heading(page, "2 points");
});

test("to save data, a language and the meanings are fetched when first wanted, and then work offline", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE, savesData);
  await installed(page);
  const packs = () =>
    readdirSync(join(host.folder, "words")).filter(
      (name) => name.endsWith(".pack") && host.asked.some((path) => path.endsWith(name)),
    );
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await click(page, "Finish");
  assert.deepEqual(packs(), ["en.pack"]);
  const lookUp = async () => {
    await (await chip(page, "sting")).click();
    await see(page, "sting (");
  };
  await lookUp();
  const spanish = `${host.url}?board=casa/xxxs/xxxx/xxxx&language=es`;
  await page.goto(spanish);
  await click(page, "Start");
  await guess(page, "casas");
  assert.deepEqual(packs(), ["en.pack", "es.pack", "meanings.pack"]);

  host.kill();
  await page.goto(spanish);
  await click(page, "Start");
  await guess(page, "casa");
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await click(page, "Finish");
  await lookUp();
  await page.goto(`${host.url}?board=casa/xxxs/xxxx/xxxx&language=fr`);
  await click(page, "Start");
  await see(page, "The words did not load");
});

test("to save data, French meanings are fetched when first wanted, and then work offline", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE, savesData);
  await installed(page);
  const finishRound = async () => {
    await page.goto(`${host.url}?board=arbr/xxse/xxxx/xxxx&language=fr`);
    await click(page, "Start");
    await click(page, "Finish");
    await see(page, "Tap any word for its path and its meaning.");
  };
  const lookUp = async () => {
    await page
      .getByRole("button", { name: /^arbres\b/ })
      .first()
      .click();
    await see(page, "arbres: forme de arbre");
    await page.locator('p[lang="fr"]', { hasText: "arbre: Végétal" }).waitFor();
  };
  const meanings = () => host.asked.filter((path) => path.includes("words/meanings"));
  await finishRound();
  assert.deepEqual(meanings(), []);
  await lookUp();
  assert.ok(meanings().length === 1 && meanings()[0].endsWith("meanings-fr.pack"), String(meanings()));

  host.kill();
  await finishRound();
  await lookUp();
});

test("a new version waits for the next load, and keeps the round and the history", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open(CHALLENGE, PHONE);
  await click(page, "Start");
  await click(page, "Finish");
  await heading(page, "0 points");
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await guess(page, "sting");
  await installed(page);

  let version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
  for (const next of ["web-0000000000000001", "web-0000000000000002"]) {
    renameSync(join(host.folder, version), join(host.folder, next));
    for (const file of ["index.html", "service-worker.js"].map((name) => join(host.folder, name))) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, next));
    }
    version = next;
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
  }
  await guess(page, "rain");
  host.kill();
  await page.reload();
  assert.match(await page.locator("script").getAttribute("src"), new RegExp(`^${version}/`));
  await guess(page, "sting", "STING: already found.");
  await click(page, "Finish");
  await heading(page, "3 points");
  await page.goto(`${host.url}#/past`);
  await see(page, "0 words");
  assert.equal((await page.evaluate(() => caches.keys())).filter((name) => name.includes("web-")).length, 2);
});

test("the clock runs on in a closed tab, and the round is over when the player is back", async (t) => {
  const page = await (await start(t, site)).open(CHALLENGE, PHONE);
  await click(page, "Start");
  await guess(page, "sting");
  await page.route("**/site/worker.js", async (route) => {
    const later = "const now = Date.now; Date.now = () => now() + 30 * 3600_000;\n";
    await route.fulfill({ contentType: "text/javascript", body: later + (await (await route.fetch()).text()) });
  });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await heading(page, "2 points");
});

for (const version of [1, 2])
  test(`a game in saved format ${version} goes on`, async (t) => {
    const { open, host } = await start(t, site);
    const page = await open(CHALLENGE, PHONE);
    await click(page, "Start");
    await guess(page, "rain");
    await page.evaluate(
      (game) =>
        new Promise((resolve) => {
          indexedDB.open("boggle").onsuccess = ({ target }) =>
            (target.result.transaction("games", "readwrite").objectStore("games").put(game).onsuccess = resolve);
        }).then(() => {}),
      JSON.parse(readFileSync(`tests/fixtures/site-game-${version}.json`, "utf8")),
    );
    await page.goto(`${host.url}#/r/BCDFG`);
    await see(page, "Expert bot");
    await guess(page, "relating", "RELATING: already found.");
    await see(page, "13 points");
  });

/** Ways to spoil the storage of a page that is still to be loaded. */
const SPOILERS = {
  async blocked(context, host) {
    const block = `for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(self, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`;
    const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
    appendFileSync(join(host.folder, version, "store/shelf.js"), block);
    await context.addInitScript(block);
  },
  async full(context, host) {
    const session = await context.newCDPSession(await context.newPage());
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  },
};

for (const [name, spoil] of Object.entries(SPOILERS)) {
  test(`storage that is ${name} gets one notice, and play goes on`, async (t) => {
    const { open, host } = await start(t, site);
    const page = await open(CHALLENGE, PHONE, (context) => spoil(context, host));
    await page.evaluate(() => {
      window.notices = [];
      const notice = document.getElementById("notice");
      const note = () => notice.textContent && window.notices.push(notice.textContent);
      new MutationObserver(note).observe(notice, { childList: true });
    });
    await click(page, "Start");
    await pastPrimer(page);
    await see(page, "storage is full or blocked");
    await guess(page, "sting");
    await click(page, "Finish");
    await click(page, "Play again");
    await see(page, "0 words");
    assert.equal((await page.evaluate(() => window.notices)).length, 1);
  });
}

test("a browser that cannot run it gets a sentence", async (t) => {
  const { open } = await start(t, site);
  const sentence = "try a current Firefox, Chrome or Safari";
  await see(await open("", { ...PHONE, javaScriptEnabled: false }), sentence);
  const old = await open("", PHONE, (context) => context.addInitScript("delete window.WebAssembly"));
  await see(old, "This browser cannot run Boggle");
  for (const file of ["**/*.wasm", "**/site/worker.js"]) {
    await see(await open("", PHONE, (context) => context.route(file, (route) => route.abort())), "did not load");
  }
});
