// A made-up language, in which every text of the catalogue is marked: no screen and no error shows any other text.
//
// Its letters are all ж, and its code is that of Japanese, so that the browser's own dates and names of languages have
// no Latin letter either.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { server, site } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, RICH, click, copied, openFile, see } from "./support.js";

const ENGLISH = JSON.parse(readFileSync("web/text/en.json", "utf8"));
const KEYS = Object.keys(ENGLISH);
/** Each text has its key's number in it, by which a test finds it. */
const tag = (key) => `⟦${KEYS.indexOf(key)}⟧`;
const marked = (key) => {
  const text = (ENGLISH[key].other ?? ENGLISH[key]).replace("{detail}", "");
  return tag(key) + text.replace(/\{\w+\}|\p{L}/gu, (piece) => (piece.length > 1 ? piece : "ж"));
};
/** The game's name, the names of papers, and what the tests type. */
const UNMARKED =
  /^(Boggle|A4|Letter|Qu|[a-z]|Ann|Bo|zz+|cat|stx|sting|rain|grass|Iraq|don|DONT|x+\d?|http|list|txt|windows|chess)$/i;

/** A player with that language, and what a test does as them. */
async function player({ open }, path) {
  const catalogue = Object.fromEntries(KEYS.map((key) => [key, marked(key)]));
  const page = await open(path, { ...DESKTOP, locale: "ja", serviceWorkers: "block" }, async (context) => {
    await context.route("**/text/ja.json", (route) => route.fulfill({ json: catalogue }));
    await context.addInitScript(() => {
      document.addEventListener("readystatechange", () => (document.documentElement.dataset.languages += " ja"));
    });
  });
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.message()));
  const control = (key) =>
    page.locator(`:is(button, a, summary):is([aria-label^="${tag(key)}"], :has-text("${tag(key)}"))`).first();
  return {
    page,
    /** A button that is still busy would ignore the press. */
    press: (key) => control(key).and(page.locator(":not([aria-busy])")).press("Enter"),
    fill: (key, text) => page.getByLabel(tag(key)).first().fill(text),
    /** Waits for a text, and checks all that is shown or said, but for words, names and meanings. */
    async check(key, ...allowed) {
      await page.getByText(tag(key)).first().waitFor({ state: "attached" });
      const said = await page
        .locator("body *")
        .evaluateAll((elements) =>
          elements
            .filter((element) => !element.closest("body [lang]:not(input), .pages svg"))
            .flatMap((element) => [
              ...[...element.childNodes].map((node) => node.nodeValue),
              ...["aria-label", "placeholder", "alt", "title"].map((name) => element.getAttribute(name)),
            ]),
        );
      const text = [...said, ...asked].join(" ").replace(/\b[B-DF-HJ-NP-TV-XZ]{5}\b/g, "");
      const words = text.match(/[a-z][a-z\d]*/gi) ?? [];
      const strays = words.filter((word) => !UNMARKED.test(word) && !allowed.join(" ").split(/\W/).includes(word));
      assert.deepEqual([...new Set(strays)], [], `beside ${key}`);
    },
  };
}

for (const hosting of [server, site]) {
  test(`${hosting.name}: a lone player's screens and errors show only marked text`, async (t) => {
    const started = await start(t, hosting);
    const { page, press, fill, check } = await player(started, "");
    const visit = (route) =>
      page.goto(started.host.url + (hosting === site && route[0] !== "?" ? `#/${route}` : route));
    const guess = async (word, key) => {
      await fill("play.your_word", word);
      await page.keyboard.press("Enter");
      await check(key);
    };
    await check("daily.board");
    await press("settings.summary");
    await press("settings.more");
    for (const [id, count] of Object.entries({ course: 3, rules: 4, clock: 4, opponent: 7 })) {
      for (let index = 0; index < count; index++) {
        await page.locator(`#${id}`).selectOption({ index });
        await check("settings.rules");
      }
    }
    for (const [route, key, ...allowed] of [
      ["?board=ca7/stx", "not_a_letter"],
      ["?board=cat/stx&rules=chess", "unknown_name", "solo classic big super-big stanford word-hunt puzzle"],
      ["?board=cat/stx&seconds=9999", "round_too_long"],
      ["?board=cat/stx&opponent_seed=x", "bad_opponent_seed"],
      [`?board=${"x".repeat(81)}`, "board_too_wide"],
      ["?board=cat/st", "challenge.incomplete"],
    ]) {
      await visit(route);
      await press("common.start");
      await check(key, ...allowed);
    }

    await visit(`?board=${RICH}&seconds=900&clock=strikes&scoring=letters&min_length=4&opponent=perfect&beat=3`);
    await check("challenge.to_beat");
    await press("common.start");
    await guess("sting", "common.word_count");
    await guess("sting", "already_found");
    await guess("st", "too_short");
    await guess("spain", "is_name");
    await guess("grain", "die_is_apart");
    for (const hint of ["hint_of_start", "hint_of_letters", "hint_of_word"])
      await press("play.hint").then(() => check(hint));
    await guess("zzzz", "result.struck_out");
    await check("review.title");
    await page.locator("button.chip").first().click();
    await check("viewer.path");
    for (const [key, next] of [
      ["daily.board", "round.time_left"],
      ["daily.puzzle", "puzzle.left"],
    ]) {
      await page.goto(started.host.url);
      await press(key);
      await check(next === "puzzle.left" ? next : "play.how");
      await press("play.finish");
      await check("result.share", "games");
    }
    await press("duel.start");
    await fill("door.name", "Ann");
    await press("duel.send");
    await check("duel.sent", "lan");
    await page.goto(
      `${started.host.url}#/duel?d=${JSON.parse(readFileSync("tests/fixtures/duel-links-1.json")).reply}`,
    );
    await check("duel.reply_to", "Zo");
    await press("duel.i_am");
    await check("duel.tally");
    await press("common.start");
    await press("help.title");
    await check("help.touch");
    await press("help.go_on");
    await press("play.finish");
    await check("duel.play_next", "Th");
    await visit("duel");
    await check("duel.how");
    await visit("days");
    await check("calendar.about");
    await visit("progress");
    await check("progress.shares");
    await press("drill.start");
    await check("drill.title");
    await press("play.finish");
    await check("words.drilled");
    await visit("past");
    await page.locator(".player > summary").last().click();
    await check("past.again");
    const damaged = JSON.stringify({ format: "boggle-history", version: 2, games: [7] });
    for (const [text, key] of [
      ["", "file.foreign"],
      [damaged, "damaged_history"],
    ]) {
      await openFile(page, "history.json", Buffer.from(text));
      await check(key);
    }
    for (const [route, key] of Object.entries({
      zzz: "error.no_page",
      marks: "marks.none",
      "referee?timer": "timer.reset",
    })) {
      await visit(route);
      await check(key);
    }
    await visit("words");
    await fill("words.word", "zzzz");
    await press("words.look_up");
    await check("is_unknown");
  });

  test(`${hosting.name}: the tools' notes and errors show only marked text`, async (t) => {
    const started = await start(t, hosting);
    const { page, press, fill, check } = await player(started, "");
    const tryEach = async (route, label, button, cases) => {
      await page.goto(started.host.url + (hosting === site ? `#/${route}` : route));
      for (const [text, key, ...allowed] of cases) {
        await page
          .getByLabel(tag(label))
          .first()
          .evaluate((field) => field.closest("details")?.setAttribute("open", ""));
        await fill(label, text);
        await press(button);
        await check(key, ...allowed);
        if (await page.getByText(tag("referee.edit")).count()) await press("referee.edit");
      }
    };
    await tryEach("solve", "tool.board", "solve.solve", [
      ["", "empty_board"],
      ["cat\nst", "ragged_row"],
      ["a,,b/c,d,e", "empty_cell"],
      ["abcde", "not_square"],
      ['["x', "bad_json"],
      ['{"x":7}', "unknown_json"],
      ["cat\nstx\n\ncat\nstx", "several_boards"],
      [`${"x".repeat(99)},a/b,c`, "tile_too_long"],
      ["x".repeat(300_000), "too_much_text"],
      ["Ann's board:\ncat\nstx\ncat", "skipped_title", "board"],
      ["café", "folded_letter"],
    ]);
    await tryEach("search?board=cat/stx", "tool.board", "search.watch", [
      ["cat\nstx", "search.stack", "CA"],
      ["xxxxxxx/", "board_too_wide"],
    ]);
    await tryEach("grade?board=cat/stx", "grade.printed", "grade.test", [
      ["", "solver_finds_nothing", "act at"],
      ["cat cat zzz", "solver_repeats", "act"],
    ]);
    await tryEach("sheets", "lesson.list", "sheets.make", [
      ["кошка", "cannot_be_spelled"],
      ["x".repeat(5001), "line_too_long"],
      [
        `Week 6 spelling:\n\ncat\ndon't\nIraq\n7\n${"x".repeat(99)}\ngrass - ${"The grass. ".repeat(40)}`,
        "has_bare_q",
        "Week spelling",
      ],
    ]);
    await openFile(page, "list.txt", Buffer.from("caf\xe9 na\xefve", "latin1"));
    await check("guessed_encoding");
    await openFile(page, "list.txt", Buffer.from("PK\0\0"));
    await check("tool.unreadable");
    await tryEach("referee", "tool.board", "referee.score", [[RICH, "no_players_words"]]);
    await tryEach("referee", "common.words", "referee.score", [["sting\nzzz", "referee.allow"]]);
    await tryEach("referee", "referee.cells", "referee.score", [
      ["Name,Words", "no_players"],
      ["Ann,Bo\nBo,Ann", "referee.answer_first"],
      ["Name,Words,Age\nAnn,sting rain,7\n,rain zzz,8", "nameless_words", "Age Words"],
    ]);
    await press("picker.open");
    await fill("picker.first_letters", "zz");
    await check("picker.none");

    await tryEach("homework", "lesson.list", "homework.make", [
      ["Cat\nrain\ngrass", "asks_first_line"],
      ["cat rain\nsting grass", "asks_spaces"],
      ["cat\train\nsting\tgrass", "asks_column"],
      ["cat\nrain", "homework.give"],
    ]);
    await fill("homework.paste", "zzz");
    await press("homework.add");
    await check("homework.no_link");
    await press("homework.try");
    for (const [word, key] of Object.entries({ zzz: "homework.not_listed", cat: "homework.good" })) {
      await fill("play.your_word", word);
      await page.keyboard.press("Enter");
      await check(key);
    }
    await fill("door.name", "Ann");
    await press("homework.hand_in");
    await page.locator(".qr svg").waitFor();
    await check("homework.hand_in_about");
    await press("common.copy_link");
    await page.goto(await copied(page));
    await check("homework.added");
    await page.goto(`${started.host.url}#/homework?d=zzz`);
    await check("damaged_link");
  });
}

test("a room's screens and refusals show only marked text", async (t) => {
  const started = await start(t, server);
  const host = await player(started, "");
  await host.press("home.new_room");
  await host.fill("door.name", " ");
  await host.press("home.new_room");
  await host.check("name_length");
  await host.fill("door.name", "Ann");
  await host.press("home.new_room");
  await host.press("lobby.add_computer");
  await host.press("lobby.add_computer");
  await host.check("numbered");
  await host.press("host.title");
  await host.fill("lesson.list", "grass\ndon't");
  await host.press("lesson.use_list");
  await host.check("spelled_otherwise");
  await host.page.locator("#teams").selectOption({ index: 1 });

  const guest = await player(started, host.page.url());
  await guest.fill("door.name", "Ann");
  await guest.press("door.join");
  await guest.check("name_is_taken");
  await guest.fill("door.name", "Bo");
  await guest.press("door.join");
  await guest.check("round.your_team");
  for (const round of [1, 2]) {
    await host.press(round === 1 ? "common.start" : "common.next_round");
    await guest.check("round.get_ready");
    await started.host.skip(3);
    await guest.check("round.spelling_count");
    await guest.press("play.finish");
    await guest.check("play.done");
    await host.press("play.finish");
    await host.check(round === 1 ? "words.spelling" : "standings.lead");
  }
  const address = host.page.url();
  await host.page.goto(`${address}/screen`);
  await host.check("big.spelling");
  for (const [tab, key] of [
    ["standings.title", "standings.lead"],
    ["invite.code", "invite.scan"],
  ])
    await host.press(tab).then(() => host.check(key));
  await host.page.goto(address);
  await host.press("round.room_about");
  await host.press("leave.button");
  await host.check("leave.heir");
  await host.press("leave.close");
  await guest.check("room_is_ended");
  await host.check("marks.delete");
  await guest.page.goto(address);
  await guest.check("no_room");
  await started.host.kill();
  await guest.fill("invite.code", "BCDFG");
  await click(guest.page, marked("door.join"));
  await see(guest.page, tag("error.no_server"));
  await guest.check("door.again");
});
