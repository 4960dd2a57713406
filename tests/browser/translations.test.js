// The page in other languages, and boards in other scripts.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { t as translate, useCatalogue } from "../../web/text/translate.js";
import { server, site } from "./hosts.js";
import { start } from "./start.js";
import {
  PHONE,
  RICH,
  click,
  copied,
  cutOff,
  daily,
  finger,
  guess,
  heading,
  isNewcomer,
  review,
  screenshot,
  see,
  stored,
  unfolded,
} from "./support.js";

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const wordsOf = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const languageOf = (locator) => locator.getAttribute("lang");
const keep = (kept) => (context) =>
  context.addInitScript(
    (text) => location.protocol === "about:" || localStorage.length > 1 || localStorage.setItem("boggle.1", text),
    JSON.stringify(kept),
  );

/** All that a page shows or tells a screen reader, but for what is marked with a language of its own. */
const everythingSaid = (page) =>
  page.locator("body *").evaluateAll((elements) =>
    elements
      .filter((element) => !element.closest("body [lang]:not(input)"))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        ...["aria-label", "placeholder", "alt", "title"].map((name) => element.getAttribute(name)),
      ])
      .join(" "),
  );

/** What a test does on a page in one language. */
function speaker(page, code) {
  const catalogue = JSON.parse(readFileSync(`web/text/${code}.json`, "utf8"));
  const say = (key, values) => {
    useCatalogue(catalogue, code);
    return translate(key, values);
  };
  const translations = Object.values(catalogue).map((entry) =>
    JSON.stringify(typeof entry === "string" ? entry : Object.values(entry)).replace(/\{\w+\}/g, " "),
  );
  const named = new Intl.DisplayNames(code, { type: "language" });
  const dates = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleDateString(code, { dateStyle: "medium" }),
  );
  const known = new Set(wordsOf([...translations, ...dates, named.of("en"), named.of(code), "Stanford Qu"].join(" ")));
  return {
    say,
    press: (key) => click(page, say(key)),
    /** Checks that each word on the screen is of this language, or a player's, and that the screen fits. */
    async check(name, ...others) {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await screenshot(page, `${code}-${name}-${colorScheme}`);
      }
      const allowed = wordsOf(others.join(" "));
      const foreign = wordsOf(await everythingSaid(page)).filter((word) => !known.has(word) && !allowed.includes(word));
      assert.deepEqual(foreign, [], name);
      const tooWide = await page
        .locator("html, .button, .card, .status")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));
      assert.deepEqual(tooWide, [], name);
    },
  };
}

for (const locale of ["fr-FR", "de-AT", "es-MX", "pt-BR", "nl", "ru"]) {
  const code = locale.slice(0, 2);
  test(`in ${code}, a round with each kind of verdict and hint shows no English`, async (t) => {
    const { open, host } = await start(t, server);
    const page = await open("?board=stng/eiae/drls/sepq&seconds=900&opponent=perfect&beat=3", { ...SMALL, locale });
    const { say, press, check } = speaker(page, code);
    await see(page, say("challenge.title"));
    assert.equal(await languageOf(page.locator("html")), code);
    await check("challenge");
    await press("common.start");

    const apart = (reason) => say("not_on_board", { reason });
    const traced = (letters, reason) => apart(say("traced_so_far", { letters, reason }));
    for (const [word, verdict] of [
      ["sting", "STING +2"],
      ["sting", say("already_found")],
      ["st", say("too_short", { count: 3 })],
      ["stn", say("not_in_dictionary")],
      ["spain", say("not_a_word", { reason: say("is_name") })],
      ["zoo", apart(say("no_such_die", { letter: "Z" }))],
      ["use", apart(say("only_within_face", { letter: "U", face: "Qu" }))],
      ["tint", traced("TIN", say("die_is_used", { letter: "T" }))],
      ["grain", traced("G", say("die_is_apart", { letter: "R" }))],
    ]) {
      await page.getByLabel(say("play.your_word")).fill(word);
      await page.keyboard.press("Enter");
      await see(page, verdict);
      await check(`verdict-${word}`);
    }
    assert.equal(await languageOf(page.locator(".status").getByText("GRAIN")), "en");
    for (let stage = 1; stage <= 3; stage++) {
      const before = await page.locator(".status").textContent();
      await press("play.hint");
      await page.locator(".status", { hasNotText: before }).waitFor();
      await check(`hint-${stage}`);
    }

    await press("play.finish");
    await heading(page, say("challenge.missed", { score: say("points", { count: 3 }) }));
    await check("result");
    await page.locator("button.chip:visible").first().click();
    await page.locator(".explanation [lang=en]").first().waitFor();
    await check("meaning");
    await page.goto(host.url);
    await see(page, say("daily.board"));
    await check("home");
    await unfolded(page.locator("#seconds"));
    for (const index of [0, 1, 2, 3, 4]) {
      await page.locator("#rules").selectOption({ index });
      await check("settings");
    }
    await click(page, new RegExp(`^${say("daily.board")}`));
    await page.locator("button.die").first().waitFor();
    await check("daily-play", ...(await page.locator(".die").allTextContents()));
    await press("play.finish");
    await press("result.share");
    await check("daily", host.url);
    assert.ok((await copied(page)).includes(say("points", { count: 0 })));
    await page.goto(`${host.url}past`);
    await page.locator("summary").first().click();
    await see(page, say("past.again"));
    await check("past", host.url);
    await page.goto(`${host.url}words`);
    await page.getByLabel(say("words.word")).fill("zzzzq");
    await press("words.look_up");
    await see(page, say("is_unknown"));
    await check("look-up");
    await page.goto(`${host.url}r/BCDFG`);
    await page.locator(".card [role=alert]").waitFor();
    await check("no-room", "BCDFG");
  });
}

test("in every language, the first screen, the first word and a round fit the narrowest phone", async (t) => {
  const { open, host } = await start(t, server);
  const misfits = [];
  for (const code of readdirSync("web/text").flatMap((name) => name.match(/^(.+)\.json$/)?.[1] ?? [])) {
    const page = await open("", { ...SMALL, locale: code }, isNewcomer);
    const { say, press } = speaker(page, code);
    const check = async (selector) => {
      await page.locator(selector).first().waitFor();
      misfits.push(...(await cutOff(page, selector)).map((what) => `${code}: ${what}`));
    };
    await check(".door");
    await page.evaluate(() =>
      document.querySelectorAll(".door").forEach((door) => (door.style.overflowWrap = "normal")),
    );
    await check(".door");
    await page.goto(`${host.url}?board=${RICH}`);
    await press("common.start");
    await check(".prompt, .tray, .primer .button");
    await page.getByRole("button", { name: say("primer.skip") }).press("Enter");
    await page.locator(".primer .huge").press("Enter");
    await page.locator(".entry").waitFor();
    await check(".tray, .clock, .score, .status, .top .button, .speller .button, .actions .button");
    await page.context().close();
  }
  assert.deepEqual(misfits, []);
});

test("each player of a room reads it in their own language, and no name of theirs is translated", async (t) => {
  const { open, host } = await start(t, server);
  const settings = { board: RICH, language: "en", seconds: 180, seed: 1 };
  const first = await open("", { ...SMALL, locale: "de" }, keep({ settings }));
  const german = speaker(first, "de");
  await first.getByLabel(german.say("door.name")).fill("Expert bot");
  await german.press("home.new_room");
  await german.press("lobby.add_computer");
  await see(first, german.say("beginner_bot"));
  const second = await open(first.url(), { ...SMALL, locale: "fr" });
  const french = speaker(second, "fr");
  await second.getByLabel(french.say("door.name")).fill("You");
  await french.press("door.join");
  await see(second, french.say("beginner_bot"));
  assert.deepEqual(await second.locator(".seats bdi").allTextContents(), ["Expert bot", "Robot débutant", "You"]);
  const others = ["Expert bot You", first.url()];
  await german.check("lobby", ...others);
  await french.check("lobby", ...others);

  await german.press("common.start");
  await see(first, "Mach dich bereit");
  await host.skip(3);
  for (const word of ["delegate", "delegates", "deranges", "destines", "earliest", "entailed"]) {
    await first.getByLabel(german.say("play.your_word")).fill(word);
    await first.keyboard.press("Enter");
  }
  await german.press("play.finish");
  await german.check("done", ...others);
  await french.press("play.finish");
  await heading(second, "Expert bot gagne");
  await french.check("room-result", ...others);
  await second.goto(`${host.url}past`);
  await see(second, "Expert bot gagne");
});

for (const hosting of [server, site]) {
  test(`${hosting.name}: the page and the boards follow the browser, until the player chooses`, async (t) => {
    const { open } = await start(t, hosting);
    const page = await open("", { ...PHONE, locale: "fr-CA" });
    await unfolded(page.locator("#seconds"));
    assert.equal(await page.locator("#language").inputValue(), "fr");
    await page.locator("#seconds").selectOption("1:00");
    assert.equal((await stored(page, "settings.1")).language, undefined);
    await review(page, "fr-settings");

    await page.locator("#language").selectOption("Deutsch");
    await see(page, "Classique · 1:00 · Allemand");
    await page.locator("#page-language").focus();
    await page.locator("#page-language").selectOption("Nederlands");
    await see(page, "Klassiek · 1:00 · Duits");
    assert.equal(await page.evaluate(() => document.activeElement.id), "page-language");
    await page.reload();
    await click(page, "Spelen");
    assert.equal(await languageOf(page.getByLabel("Je woord")), "de");
    assert.equal(await languageOf(page.locator("html")), "nl");
  });
}

test("of two languages that are chosen, the later holds, though the earlier arrives after it", async (t) => {
  const page = await (await start(t, server)).open("", PHONE);
  const held = [];
  await page.route("**/de.json", (route) => held.push(route));
  await unfolded(page.locator("#seconds"));
  await page.locator("#page-language").selectOption("Deutsch");
  await page.locator("#page-language").selectOption("Nederlands");
  await see(page, "Klassiek");
  await Promise.all([
    page.waitForEvent("requestfinished", (request) => request.url().endsWith("de.json")),
    held[0].fallback(),
  ]);
  await page.locator("#seconds").selectOption("1:00");
  await see(page, "Klassiek · 1:00");
  assert.equal((await stored(page, "profile.1")).pageLanguage, "nl");
});

test("a language that is not played has English boards and texts", async (t) => {
  const { open } = await start(t, server);
  const page = await open("", { ...PHONE, locale: "ja" });
  await daily(page, "board");
  assert.equal(await languageOf(page.getByLabel("Your word")), "en");
  await see(await open(`?board=${RICH}&language=xx`, PHONE), "in a language that cannot be played here");
});

test("a server that was given a language keeps it for the boards", async (t) => {
  const page = await (await start(t, () => server("--language", "en"))).open("", { ...PHONE, locale: "de" });
  await click(page, "Spielen");
  assert.equal(await languageOf(page.getByLabel("Dein Wort")), "en");
});

test("what the first format stored is shown in the page's language, and its chosen language holds", async (t) => {
  const old = JSON.parse(readFileSync("tests/fixtures/browser-1.json", "utf8"));
  const bars = "Boggle 1970-01-02\n2 points, 1 word\n■□□□□ 3\n□□□□□ 4\n□□□□□ 5\n□□□□□ 6+";
  const past = [
    { ...old.past[0], id: "1", kind: "daily", day: 1, bars },
    { ...old.past[0], id: "2", kind: "solo", outcome: "You and Casual bot tie" },
    { ...old.past[0], id: "3", kind: "room", outcome: "Tom and Jerry wins round 2" },
  ];
  const { open } = await start(t, server);
  const page = await open("past", { ...PHONE, locale: "de" }, keep({ ...old, past, settings: { language: "en" } }));
  await page.getByText("Spielfeld des Tages").click();
  assert.deepEqual(await page.locator("summary bdi").allTextContents(), [
    "Spielfeld des Tages",
    "Gleichstand: Du und Hobby-Bot",
    "Tom and Jerry gewinnt Runde 2",
  ]);
  assert.match(
    await page.locator("pre").textContent(),
    /^Boggle 02\.01\.1970 · Englisch\n\d+ Punkte?, \d+ W.*\n🟩⬜⬜⬜⬜ 3\n/,
  );
  await page.getByRole("link", { name: "Startseite" }).click();
  await click(page, "Spielen");
  assert.equal(await languageOf(page.getByLabel("Dein Wort")), "en");
});

test("Greek and Cyrillic words can be traced, and typed with or without their marks", async (t) => {
  const { open } = await start(t, server);
  for (const [language, board, traced, typed] of [
    ["el", "φιλο/ρενσ/οκμα/τιπη", "ΦΙΛΟΣ", ["φίλος", "φιλοσ", "ΦΊΛΟΣ", "φι\u0301λος"]],
    ["ru", "самол/хххте/ххххх/ххххх", "САМОЛЕТ", ["самолёт", "самолет", "САМОЛЁТ"]],
  ]) {
    const page = await open(`?board=${board}&language=${language}`, PHONE);
    await click(page, "Start");
    const drag = await finger(page);
    await drag(...(language === "el" ? [0, 1, 2, 3, 7] : [0, 1, 2, 3, 4, 9, 8]));
    await page.locator(".status[data-tone=good]").waitFor();
    for (const word of typed) {
      await page.getByLabel("Your word").fill(word);
      assert.equal(await page.locator("[data-order]").count(), traced.length, word);
      await screenshot(page, `script-${language}`);
      await guess(page, "я", "too short");
      await guess(page, word, "already found");
    }
  }
});
