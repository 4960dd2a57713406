// Worksheets in the page, and on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { BOGGLE, server, site } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, NARROW, TOOLS, click, follow, heading, openFile, review, see, withTools } from "./support.js";

const LIST = "Week 6 spelling:\n\nclass\ngrass\nhello\ndon't\nbutter\nrabbit\nkitten\nsummer\nyellow\nlittle\nbecause";

const ready = (page) => page.locator(".made:not([data-stale]) svg").first().waitFor();
const texts = (page) => page.locator(".pages svg").evaluateAll((all) => all.map((svg) => svg.textContent));
const letters = (text) => [...text.normalize("NFKC").replace(/\s/g, "")].sort().join("");

/** Changes a choice, and waits for the pages that follow from it. */
async function choose(page, label, choice) {
  await page.getByLabel(label).selectOption(choice);
  await ready(page);
}

/** The SVG that the command writes for some stored sheets. */
function commandSheet({ list, title, level, hints, paper, settings }) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  writeFileSync(join(folder, "list.txt"), list);
  const options = { spelling: join(folder, "list.txt"), output: join(folder, "sheet.svg"), difficulty: level };
  const all = Object.entries({ ...options, title, hints, paper, seed: settings.seed });
  execFileSync(BOGGLE, ["print", ...all.map(([name, value]) => `--${name}=${value}`)], { stdio: "pipe" });
  const svg = readFileSync(options.output, "utf8");
  rmSync(folder, { recursive: true });
  return svg;
}

for (const hosting of [server, site]) {
  test(`${hosting.name}: a sheet is the command's SVG, and a teacher's text stays text`, async (t) => {
    const page = await (await start(t, hosting)).open("", DESKTOP, withTools);
    await follow(page, "Print sheets");
    await see(page, "The _______ & <i>moon</i> turn.");
    const [shown, written] = await page.evaluate(
      (svg) =>
        [document.querySelector(".pages svg"), new DOMParser().parseFromString(svg, "image/svg+xml").firstChild].map(
          (root) => new XMLSerializer().serializeToString(root),
        ),
      commandSheet(TOOLS["boggle.sheets.1"]),
    );
    assert.equal(shown, written);
    assert.equal(await page.locator(".pages :is(b, i)").count(), 0);
  });

  test(`${hosting.name}: a list or a level gives pages, which follow the form and outlast a reload`, async (t) => {
    const page = await (await start(t, hosting)).open("", NARROW);
    await follow(page, "Print sheets");
    await page.getByLabel("Number of boards").selectOption("3");
    await page.getByLabel("Answer key").uncheck();
    await click(page, "Make sheets");
    await heading(page, "3 pages");

    await page.getByLabel("Spelling list").fill("кошка");
    assert.deepEqual(await texts(page), []);
    await click(page, "Make sheets");
    await see(page, "tiles cannot spell it");
    await openFile(page, "long.txt", Buffer.from(LIST.repeat(1000)));
    await see(page, "That file cannot be read.");
    await openFile(page, "list.txt", Buffer.from(`\ufeff${LIST}`, "utf16le"));
    await page.waitForFunction((list) => document.querySelector("textarea").value === list, LIST);
    await page.getByRole("button", { name: "Make sheets" }).press("Enter");
    await see(page, `"don't" is on the board as DONT`);
    await ready(page);
    const first = await texts(page);
    assert.deepEqual(
      LIST.split("\n")
        .slice(2)
        .filter((word) => !first.join().includes(`☐ ${word}`)),
      [],
    );
    await page.reload();
    await ready(page);
    assert.deepEqual(await texts(page), first);
    if (hosting === site) await review(page, "sheets", NARROW);
    await click(page, "New boards");
    await ready(page);
    assert.notDeepEqual(await texts(page), first);

    await choose(page, "Hints", "Clues");
    assert.ok((await texts(page)).every((text) => !text.includes("kitten")));
    await see(page, "a baby cat");
    await choose(page, "Hints", "No hints");
    assert.doesNotMatch((await texts(page)).join(), /kitten|domestic cat/);
    const count = (await texts(page)).length;
    await choose(page, "Level", "All three levels");
    await heading(page, `${count * 3} pages`);
  });
}

test("each sheet prints on one page of the chosen paper, with nothing else, and fits in another font", async (t) => {
  const page = await (await start(t, server)).open("sheets", { ...DESKTOP, colorScheme: "dark" });
  await page.getByLabel("Spelling list").fill(LIST);
  await page.getByLabel("Level").selectOption("All three levels");
  await click(page, "Make sheets");
  await page.evaluate(() => (window.print = () => (window.printed = document.title)));
  await page.getByRole("button", { name: "Print or save as PDF" }).press("Enter");
  assert.match(await page.evaluate(() => window.printed), /^Week 6 spelling/);

  for (const paper of ["A4", "Letter"]) {
    await choose(page, "Paper", paper);
    const input = await page.pdf({ preferCSSPageSize: true });
    assert.match(String(execFileSync("pdfinfo", ["-"], { input })), new RegExp(`Page size:.*\\(${paper}\\)`, "i"));
    const printed = String(execFileSync("pdftotext", ["-raw", "-", "-"], { input }))
      .split("\f")
      .slice(0, -1);
    assert.deepEqual(printed.map(letters), (await texts(page)).map(letters));
  }

  const outside = await page.locator(".pages svg").evaluateAll((all) =>
    all.flatMap((svg) => {
      svg.setAttribute("font-family", "Liberation Sans, Arial");
      const sheet = svg.getBoundingClientRect();
      const margin = (sheet.width * 34) / svg.viewBox.baseVal.width;
      const isOutside = ({ left, right }) => left < sheet.left + margin || right > sheet.right - margin;
      const lines = [...svg.querySelectorAll("text")].filter((text) => text.textContent);
      return lines.filter((text) => isOutside(text.getBoundingClientRect())).map((text) => text.textContent);
    }),
  );
  assert.deepEqual(outside, []);
});
