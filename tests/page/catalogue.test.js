// The catalogues against each other and against the source. `cargo test` holds the English to the game's phrases.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { Failure } from "../../web/base/failure.js";
import { explain, parts, say, t, useCatalogue } from "../../web/text/translate.js";

const CODES = readdirSync("web/text").flatMap((name) => name.match(/^(.+)\.json$/)?.[1] ?? []);
const catalogue = (code) => JSON.parse(readFileSync(`web/text/${code}.json`, "utf8"));
const ENGLISH = catalogue("en");
const KEYS = Object.keys(ENGLISH);

/** The text of the files with some ending under some folders, less any tests. */
const source = (ending, ...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(ending) && !/\btests\b/.test(path))
    .map((path) => readFileSync(path, "utf8").split(/#\[cfg\(test\)\]\s+mod \w+ \{/)[0])
    .join("\n");
const forms = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("every key of the page's own is used, and every one that is used is there", () => {
  const groups = new Set(KEYS.filter((key) => key.includes(".")).map((key) => key.split(".")[0]));
  const literals = [...source(".js", "web").matchAll(/"(([a-z]+)\.[a-z_]+)"/g)];
  const used = new Set(literals.filter(([, , group]) => groups.has(group)).map(([, key]) => key));
  assert.ok(used.size > 300);
  assert.deepEqual([...used].sort(), KEYS.filter((key) => key.includes(".")).sort());
});

test("the game says every phrase that it has", () => {
  const said = new Set(source(".rs", "src", "wasm/src").match(/(?<=\b(?:Phrase|Self)::)\w+/g));
  const variant = (key) => key.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
  assert.deepEqual(
    KEYS.filter((key) => !key.includes(".") && !said.has(variant(key))),
    [],
  );
});

for (const code of CODES.filter((code) => code !== "en")) {
  test(`${code}.json has every key and no other, with the placeholders of the English but for a detail`, () => {
    const entries = catalogue(code);
    assert.match(code, /^[a-z]{2,3}$/);
    assert.deepEqual(Object.keys(entries).sort(), [...KEYS].sort());
    for (const [key, entry] of Object.entries(entries)) {
      const wanted = placeholders(forms(ENGLISH[key]).at(-1)).filter((name) => name !== "{detail}");
      assert.ok(typeof entry === "string" || entry.other, key);
      for (const form of forms(entry)) assert.deepEqual(placeholders(form), wanted, `${key}: ${form}`);
    }
  });
}

test("plurals and numbers follow the language", () => {
  const points = (tag) => {
    useCatalogue(catalogue(tag.slice(0, 2)), tag);
    return [0, 1, 12345].map((count) => t("points", { count }));
  };
  assert.deepEqual(points("en"), ["0 points", "1 point", "12,345 points"]);
  assert.deepEqual(points("de"), ["0 Punkte", "1 Punkt", "12.345 Punkte"]);
  assert.deepEqual(points("fr"), ["0 point", "1 point", "12\u202f345 points"]);
  assert.deepEqual(points("pt-BR"), ["0 pontos", "1 ponto", "12.345 pontos"]);
});

test("a phrase holds phrases, languages and lists, and a person's text stays as it is", () => {
  useCatalogue(catalogue("de"), "de");
  assert.equal(
    say({ key: "tie", names: ["{count} $&", { key: "casual_bot" }] }),
    "Gleichstand: {count} $& und Hobby-Bot",
  );
  assert.match(say({ key: "no_words", language: { code: "fr", name: "French" } }), /Französisch/);
  useCatalogue(ENGLISH, "en");
  const marked = parts("not_on_board", { reason: { key: "no_such_die", letter: "Z" } }, { letter: (z) => `<${z}>` });
  assert.equal(marked.join(""), "not on the board; no die shows <Z>");
  assert.equal(say({ key: "wins", names: { tag: "script" } }), " wins");
  assert.equal(explain(new Failure({ key: "from_a_newer_server" }, { message: "Its English." })), "Its English.");
});
