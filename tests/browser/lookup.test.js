// Rulings and meanings on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { server, site } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, PHONE, RICH, allowsRudeWords, choose, click, follow, guess, review, see } from "./support.js";

const DEFINE = "**/api/v1/define?*";

/** Looks a word up, and gives the ruling and the meanings. */
async function lookUp(page, word) {
  await page.getByLabel("Word to look up").fill(word);
  await page.keyboard.press("Enter");
  const ruling = await page.locator(".answer .ruling").textContent();
  return { ruling, meanings: await page.locator(".answer .ruling ~ p").allTextContents() };
}

for (const hosting of [server, site]) {
  test(`${hosting.name}: any string gets a ruling, by the player's settings`, async (t) => {
    const page = await (await start(t, hosting)).open("", PHONE);
    await follow(page, "Look up a word");
    for (const [word, ruling] of Object.entries({
      tyee: "counts, and is a rare word.",
      Spain: "does not count: it is a name.",
      mph: "does not count: it is an abbreviation.",
      shit: "does not count: it is rude, and banned here.",
      at: "does not count: it is too short; a word needs 3 letters or more.",
      zzzzq: "does not count: it is unknown to this word list.",
      "<b>1 & 2": "does not count: it is unknown to this word list.",
    }))
      assert.equal((await lookUp(page, word)).ruling, ruling, word);
    const { ruling, meanings } = await lookUp(page, "dolls");
    assert.equal(ruling, "counts, and is a common word.");
    assert.match(meanings.join(), /doll/);
    await review(page, "look-up");

    await choose(page, "Language", "Español");
    assert.equal(await page.getByLabel("Word to look up").inputValue(), "dolls");
    assert.deepEqual(await lookUp(page, "casas"), { ruling: "counts, and is a common word.", meanings: [] });

    await page.getByRole("link", { name: "Home" }).click();
    await page.getByText("Settings").click();
    await choose(page, "Rude words", "Allowed");
    await choose(page, "Rules", "Big, 5×5");
    await follow(page, "Look up a word");
    await page.reload();
    assert.match((await lookUp(page, "shit")).ruling, /^counts/);
    assert.match((await lookUp(page, "cat")).ruling, /needs 4 letters/);
  });
}

test("nothing is looked up in play or unasked, and the result judges by its round's rules", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`?board=${RICH}&min_length=5&clean=false`, DESKTOP, allowsRudeWords);
  const asked = [];
  page.on("request", (request) => request.url().includes("/define") && asked.push(request.url()));
  await click(page, "Start");
  await guess(page, "spain", "SPAIN: not in the dictionary; it is a name.");
  assert.equal(await page.getByText("Look up").count(), 0);
  assert.equal((await page.goto(`${host.url}words`)).status(), 200);
  await see(page, "once your round is over");
  assert.equal(await page.locator("input").count(), 0);
  await page.getByText("Go on with your round").click();
  await click(page, "Finish");
  await page.getByText("Look up a word").click();
  assert.deepEqual(asked, []);
  assert.match((await lookUp(page, "rain")).ruling, /needs 5 letters/);
  assert.match((await lookUp(page, "shitty")).ruling, /^counts/);
  await review(page, "result-look-up");
});

test("a tapped word of another language has its ruling, and no word of meanings", async (t) => {
  const page = await (await start(t, server)).open("?board=casa/xxxs&language=es", PHONE);
  await click(page, "Start");
  await click(page, "Finish");
  await see(page, "Tap any word for its path.");
  await page.getByRole("button", { name: "casas", exact: true }).last().click();
  await see(page, "counts, and is a common word.");
  assert.equal(await page.locator(".explanation p").count(), 1);
});

test("a slow answer shows as loading and yields to a later one, and a failure can be tried again", async (t) => {
  const page = await (await start(t, server)).open("words", PHONE);
  const ask = async (word, answer) => {
    await page.route(DEFINE, answer, { times: 1 });
    await page.getByLabel("Word to look up").fill(word);
    await click(page, "Look up");
  };
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await ask("cat", hold);
  await see(page, "Loading the dictionary…");
  const slow = await held;
  await lookUp(page, "zzzzq");
  await Promise.all([page.waitForEvent("requestfinished"), slow.continue()]);
  assert.match(await page.locator(".answer").textContent(), /^zzzzqdoes not count[^.]*\.$/);

  await ask("cat", (route) => route.abort());
  await see(page, "The server cannot be reached.");
  const json = { counts: true, phrase: { key: "counts_as_common" }, meanings: [], meanings_failed: true };
  await ask("cat", (route) => route.fulfill({ json }));
  await see(page, "counts, and is a common word.");
  await see(page, "The meanings did not load.");
  assert.ok((await lookUp(page, "cat")).meanings.length > 0);
});
