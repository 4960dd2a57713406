// The stepper, and the test of a student's words.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE, server, site } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  RICH,
  click,
  cutOff,
  follow,
  heading,
  openFile,
  review,
  screenshot,
  see,
  wideFont,
} from "./support.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const solve = (...options) => execFileSync(BOGGLE, ["solve", "--clean", ...options], { encoding: "utf8" });
const calls = (page) => page.locator(".calls tbody code").allTextContents();
const atStep = (page, number) => see(page, new RegExp(`^Step ${number.toLocaleString("en")} of`));

async function openFromSolver(open, device, board, name) {
  const page = await open("", device);
  await follow(page, "Solve a board");
  await page.getByRole("textbox", { name: "Board" }).fill(board);
  await follow(page, name);
  await heading(page, name);
  return page;
}

test("the stepper's buttons fit the narrowest phone in every language", async (t) => {
  const { open } = await start(t, server);
  for (const file of readdirSync("web/text").filter((name) => name.endsWith(".json"))) {
    const page = await open("/search", { ...NARROW, locale: file.replace(".json", "") }, wideFont);
    await page.locator(".moves").waitFor();
    assert.deepEqual(await cutOff(page, ".moves .button"), [], file);
  }
});

for (const hosting of [server, site]) {
  test(`${hosting.name}: the stepper shows the steps of solve --trace, forwards and back, by keyboard`, async (t) => {
    const { open } = await start(t, hosting);
    const page = await openFromSolver(open, PROJECTOR, RICH, "Watch the search");
    const [lines, counts] = solve(RICH, "--trace").split("\n\n");
    const trace = lines.split("\n");
    const check = async (number) => {
      await atStep(page, number);
      const [, indent, place, said] = trace[number - 1].match(/^( *)(\d,\d)[^:]*: (.*)$/);
      const stack = await calls(page);
      assert.deepEqual([stack.length, stack.at(-1)], [indent.length / 2 + 1, `explore(${place})`]);
      assert.equal((await page.locator(".finding > span").innerText()).toLowerCase(), `${said}.`);
    };
    await see(page, `Step 1 of ${counts.split(" ")[0]}`);
    for (let number = 1; number < 40; number++) {
      await check(number);
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("ArrowLeft");
    await check(39);
    await page.keyboard.press("n");
    await check(trace.findIndex((line, place) => place >= 39 && line.includes("a new word")) + 1);
    await screenshot(page, "search-projector");
    assert.ok((await page.locator(".calls").boundingBox()).y < 360);

    await page.getByRole("slider", { name: /^Step/ }).press("End");
    await check(trace.length);
    await see(page, /^Words found: ([\d,]+) of \1$/);
    await click(page, "Back");
    await check(trace.length - 1);
    await page.reload();
    await check(1);
  });

  test(`${hosting.name}: without pruning it plays through twelve million paths to the same words`, async (t) => {
    const { open } = await start(t, hosting);
    const page = await open("", NARROW);
    await follow(page, "Solve a board");
    await follow(page, "Watch the search");
    await see(page, "12,029,640");
    await click(page, "Next word");
    const word = await page.locator(".prefix").innerText();
    await review(page, "search", NARROW);

    await page.getByLabel("Prune").uncheck();
    await click(page, "Next word");
    await see(page, "A new word");
    assert.equal(await page.locator(".prefix").innerText(), word);
    await page.getByRole("slider", { name: /a second$/ }).press("End");
    await click(page, "Play");
    await see(page, /^Step ([\d,]+) of \1$/);
    await see(page, /^Words found: (\d+) of \1$/);
    await page.getByRole("button", { name: "Play" }).waitFor();

    await page.getByRole("textbox", { name: "Board" }).fill("abcdefg/");
    await click(page, "Search this board");
    await see(page, /limit of 6 rows and columns/);
  });

  test(`${hosting.name}: a student's words get a diagnosis, with the game's list or the course's`, async (t) => {
    const { open } = await start(t, hosting);
    const page = await openFromSolver(open, hosting === site ? NARROW : DESKTOP, RICH, "Test your own solver");
    const paste = async (words) => {
      await page.getByLabel("The words that your solver printed").fill(words);
      await click(page, "Test my words");
    };
    await paste(solve(RICH, "--format", "words").toUpperCase());
    await see(page, /^Right: /);
    await paste(`${solve(RICH, "--format", "words")} <b>x</b>`);
    await see(page, 'It prints "<b>x</b>", which does not count.');

    const list = "data/words/english.tsv";
    const words = execFileSync("cut", ["-f1", list], { maxBuffer: 1 << 24 });
    await openFile(page, "course.txt", words);
    await see(page, "the words of course.txt");
    const input = RICH.replaceAll("/", "\n");
    await paste(execFileSync("node", ["tests/solvers/solver.js", list, "direction"], { input, encoding: "utf8" }));
    await see(page, "Your solver never steps diagonally.");
    assert.equal(await page.locator(".remark").count(), 1);
    assert.ok((await page.locator(".remark .die[data-order]").count()) >= 3);
    await review(page, "grade", NARROW);
  });
}
