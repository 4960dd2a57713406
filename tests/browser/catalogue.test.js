// The catalogue against the page's source, and against what the game says.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { ARRIVING, OWN } from "../../web/catalogue.js";
import { PAGE_LANGUAGES, PATTERNS, parts, translated, translatedParts } from "../../web/translate.js";
import { server } from "./hosts.js";

const ENTRIES = { ...OWN, ...ARRIVING };
const PROMISED = ["fr", "de", "es", "pt", "nl"];
const LITERAL = /"((?:[^"\\\n]|\\.)*)"/g;
/** The starts of the refusals that only a program, or whoever runs the server, can meet. */
const NOT_FOR_PLAYERS = [
  "A link may have",
  "A lone player's opponent",
  "A message may have",
  "A page holds",
  "A request may have",
  "Ask for 1 to",
  "Choose how well",
  "Pages of other sites",
  "The first message",
  "The meanings are damaged",
  "The message cannot be read",
  "The server cannot read the meanings",
  "The server has all the players",
  "The server has no source",
  "There is no such",
  "This server does not go by",
];

const BOARD = "cat/stx";
/** Requests that bring out what the tools commonly say, when they refuse and in their notes. */
const FAULTS = {
  solve: [
    "",
    "ca7/stx",
    "cat\nst",
    "cat/s",
    "a,,b/c,d,e",
    "abcde",
    "a".repeat(169),
    "Today's board:\ncat\nstx\nabc",
    "café",
  ].map((board) => ({ board })),
  referee: [
    { players: [] },
    { players: [{ name: "Ann", words: "My words:\n\ncat\nact" }] },
    { table: "Name,Words" },
    { table: "Name,Words\nAnn,cat\nBo,cat zzz" },
    { table: "Name,Words\nA,cat\nB,cat\nC,cat\nD,cat\nE,cat" },
    { table: `Name,Words${Array.from({ length: 101 }, (_, place) => `\nP${place},cat`).join("")}` },
  ].map((request) => ({ board: BOARD, players: [], ...request })),
  spelling: [
    "",
    "кошка",
    `Week 6 spelling:\n\ncat\ndon't\nIraq\nкошка\n${"a".repeat(99)}\nhen - ${"The hen ran. ".repeat(40)}`,
    Array.from({ length: 676 }, (_, place) => String.fromCharCode(97 + (place % 26), 97 + place / 26, 115)).join("\n"),
  ].map((list) => ({ list })),
};

/** The text of the files with some ending under some folders, less any unit tests. */
const source = (ending, ...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(ending) && !/catalogue|translate\.js|\btests\b/.test(path))
    .map((path) => readFileSync(path, "utf8").split(/#\[cfg\(test\)\]\s+mod \w+ \{/)[0])
    .join("\n")
    .replace(/\\\n */g, "");
const literals = (text) => [...text.matchAll(LITERAL)].map(([, literal]) => literal.replaceAll('\\"', '"'));
const forms = (translation) => (typeof translation === "string" ? [translation] : Object.values(translation));
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
const keyOf = (sentence) => PATTERNS.find(({ pattern }) => pattern.test(sentence))?.key;

/** The keys that some English is translated by, with those of its reasons. One that is missing is undefined. */
function keysOf(text) {
  const clause = keyOf(text) ? text : text[0].toLowerCase() + text.slice(1, -1);
  const { key, pattern } = PATTERNS.find(({ pattern }) => pattern.test(clause)) ?? {};
  const reason = key && clause.match(pattern).groups?.reason;
  return [key, ...(reason ? keysOf(reason) : [])];
}

/** All that the tools say about the faults. */
async function saidByTools(host) {
  const said = [];
  for (const [name, requests] of Object.entries(FAULTS)) {
    for (const request of requests) {
      const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
      const { message, notes = [], report } = await (await fetch(`${host.url}api/v1/tools/${name}`, post)).json();
      const reasons = report?.players.flatMap(({ words }) => words.map(({ reason }) => reason)) ?? [];
      const sentences = [message, ...notes, ...reasons].filter(Boolean);
      assert.ok(sentences.length > 0, post.body);
      said.push(...sentences);
    }
  }
  return said;
}

const calls = [...source(".js", "web").matchAll(/\b(t|parts|english)\(\s*(?:"([^"]*)")?/g)];
const asked = new Set(calls.map(([, , key]) => key));

test("the page asks only for literals that are in the catalogue, and for all of its own", () => {
  assert.ok(asked.size > 150 && !asked.has(undefined));
  assert.deepEqual(
    [...asked].filter((key) => !ENTRIES[key]),
    [],
  );
  assert.deepEqual(
    Object.keys(OWN).filter((key) => !asked.has(key) || key in ARRIVING),
    [],
  );
  const stored = calls.filter(([, name]) => name === "english").map(([, , key]) => key);
  assert.deepEqual(
    stored.filter((key) => !ARRIVING[key]),
    [],
  );
});

test("every entry is in five languages, and each form has the placeholders of its key", () => {
  for (const [key, entry] of Object.entries(ENTRIES)) {
    assert.deepEqual(
      PROMISED.filter((code) => !entry[code]),
      [],
      key,
    );
    for (const [code, translation] of Object.entries(entry)) {
      assert.ok(typeof translation === "string" || translation.other, `${key} in ${code}`);
      for (const form of forms(translation)) assert.deepEqual(placeholders(form), placeholders(key), form);
    }
  }
  assert.deepEqual(
    PAGE_LANGUAGES.filter((code) => !/^[a-z]{2,3}$/.test(code)),
    [],
  );
});

test("no entry that arrives is hidden by an earlier one", () => {
  for (const [key, { en }] of Object.entries(ARRIVING)) {
    for (const form of forms(en ?? key)) assert.equal(keyOf(form.replace(/\{\w+\}/g, "7")), key);
  }
});

test("every entry that arrives is still what the game says", async (t) => {
  const host = await server();
  t.after(host.close);
  const { rules, clocks } = await (await fetch(`${host.url}api/v1/options`)).json();
  const summaries = [...rules, ...clocks].flatMap(({ about }) => (about ? about.split(/(?<=\.) /) : []));
  assert.deepEqual(
    summaries.filter((sentence) => !keyOf(sentence)),
    [],
  );
  const names = rules.map(({ name }) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " "));
  const ruling = async (word) => (await (await fetch(`${host.url}api/v1/define?word=${word}`)).json()).ruling;
  const rulings = (await Promise.all(["cat", "qoph", "at"].map(ruling))).map((text) => text.split(": ").at(-1));
  const said = await saidByTools(host);
  assert.deepEqual(
    said.filter((sentence) => keysOf(sentence).includes(undefined)),
    [],
  );
  const offered = new Set([...summaries, ...names, ...rulings, ...said].flatMap(keysOf));

  const rust = source(".rs", "src", "wasm/src");
  const written = new Set(literals(`${rust}\n${source(".js", "web")}`).map((text) => text.replace(/\{\w*\}/g, "{}")));
  /** The game puts a sentence together from clauses, and a count from a number and a noun. */
  const isWritten = (key) => {
    if (written.has(key.replace("{count} words", "{}").replace(/\{\w+\}/g, "{}"))) return true;
    const text = key.replace(/\{count\} (letters|points)/, "{}").replace(/\{\w+\}/g, "{}");
    const bot = text.match(/^(\w+) bot$/)?.[1].toLowerCase();
    if (bot) return written.has(bot) && written.has("{} bot");
    const clauses = text.replace(/\.$/, "").split(/; |: | in row /);
    const isClause = (clause) =>
      [clause, `{} in row ${clause}.`, `${clause}: {}`].some((form) => written.has(form)) || clause === "{}";
    // An error of the core is a clause, which the session makes a sentence of.
    if (written.has(text[0].toLowerCase() + text.slice(1, -1))) return true;
    return written.has(text) || clauses.every(isClause);
  };
  assert.deepEqual(
    Object.keys(ARRIVING).filter((key) => !asked.has(key) && !offered.has(key) && !isWritten(key)),
    [],
  );
});

test("every refusal that a player can meet is in the catalogue", () => {
  const backends = ["local.js", "server.js"].map((name) => readFileSync(`web/${name}`, "utf8")).join("\n");
  const text = [
    source(".rs", "src/session", "src/server", "src/tools", "wasm/src"),
    source(".js", "web/site"),
    backends,
  ].join("\n");
  const sentences = literals(text).filter((literal) => /^[A-Z]\S* .*\.$/.test(literal));
  assert.ok(sentences.length > 40);
  const isTranslated = (text) => keyOf(text) || text.split(/(?<=\.) /).every(keyOf);
  const isKnown = (sentence) =>
    isTranslated(sentence.replace(/\{\w*\}/g, "7")) || NOT_FOR_PLAYERS.some((start) => sentence.startsWith(start));
  assert.deepEqual(
    sentences.filter((sentence) => !isKnown(sentence)),
    [],
  );
});

test("every lesson of a review is in the catalogue", () => {
  const sentences = literals(readFileSync("src/learn/lessons.rs", "utf8")).filter((text) =>
    /^[A-Z].* .*\.$/.test(text),
  );
  const examples = sentences.map((text) => text.replace("missed {}", "missed 7 words").replace(/\{\w*\}/g, "7"));
  assert.ok(examples.length >= 6);
  assert.deepEqual(
    examples.filter((text) => !keyOf(text)),
    [],
  );
});

test("plurals and numbers follow the language, and what is missing stays English", () => {
  const points = (tag) => [0, 1, 12345].map((count) => parts("{count} points", { count }, tag).join(""));
  assert.deepEqual(points("en"), ["0 points", "1 point", "12,345 points"]);
  assert.deepEqual(points("de"), ["0 Punkte", "1 Punkt", "12.345 Punkte"]);
  assert.deepEqual(points("fr"), ["0 point", "1 point", "12\u202f345 points"]);
  assert.deepEqual(points("pt-BR"), ["0 pontos", "1 ponto", "12.345 pontos"]);
  assert.deepEqual(points("ja"), points("en"));
  assert.equal(parts("New to {name}", { name: "{count} $&" }, "fr").join(""), "New to {count} $&");
  assert.equal(translated("Something new. Q has no U. More."), "Something new. Q has no U. More.");
  const marked = translatedParts("not on the board; you can trace G, but no die shows Z", { letter: (z) => `<${z}>` });
  assert.equal(marked.join(""), "not on the board; you can trace G, but no die shows <Z>");
});
