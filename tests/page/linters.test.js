// The linters catch what the manual says that they do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

test("ESLint refuses an import the wrong way, storage outside the store, and what an old browser lacks", async () => {
  const eslint = new ESLint();
  for (const [filePath, code, rule] of [
    ["web/ui/a.js", 'import "../backend/link.js";', "no-restricted-imports"],
    ["web/store/a.js", 'import "../main.js";', "no-restricted-imports"],
    ["web/screens/round/a.js", 'import "../room/lobby.js";', "no-restricted-imports"],
    ["web/site/a.js", 'import "../ui/render.js";', "no-restricted-imports"],
    ["web/screens/home/a.js", "localStorage.clear();", "no-restricted-globals"],
    ["web/ui/a.js", "requestIdleCallback(print);", "compat/compat"],
    ["web/ui/a.js", "print(/(?<=a)b/);", "escompat/no-regexp-lookbehind"],
    ["web/screens/room/a.js", 'import "../round/play.js";', undefined],
  ]) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    assert.equal(messages[0]?.ruleId, rule, code);
  }
});

test("stylelint refuses what an old browser lacks", async () => {
  for (const code of ["a { height: 1cqh; }", "a:has(b) { top: 0; }"])
    assert.ok((await stylelint.lint({ code })).errored, code);
});

test("the manual names the browsers that the linters are given", () => {
  const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
  const manual = readFileSync("docs/browser.md", "utf8").toLowerCase().replace(/\s+/g, " ");
  for (const query of browserslist)
    assert.ok(manual.includes(query.replace("ios_saf", "safari").replace(">= ", "")), query);
});
