// A student's solver, with any mistakes that are named: solver.js WORDS [MISTAKE...]
//
// It keeps a trie and one flat list of marks, tries the neighbours clockwise, and prints capitals on one line. Each
// mistake has another form than in `solver.py`.

import { readFileSync } from "node:fs";

const mistakes = new Set(process.argv.slice(3));
const rows = readFileSync(0, "utf8").trim().split("\n");
const tiles = [...rows.join("")];
const width = rows[0].length;
const shortest = mistakes.has("min_length") ? 1 : 3;

const root = {};
for (const word of readFileSync(process.argv[2], "utf8").toLowerCase().split(/\s+/)) {
  if (![...word].every((letter) => tiles.includes(letter) || (letter === "u" && tiles.includes("q")))) continue;
  [...word].reduce((node, letter) => (node[letter] ??= {}), root).isWord = true;
}

const clockwise = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
].filter(([down, right]) => !(mistakes.has("direction") && down && right));
const used = tiles.map(() => false);
const found = [];

function explore(at, parent, before) {
  const face = tiles[at] === "q" && !mistakes.has("qu") ? "qu" : tiles[at];
  const node = [...face].reduce((node, letter) => node?.[letter], parent);
  if (!node) return;
  const word = before + face;
  if (node.isWord && word.length >= shortest) found.push(word);
  if (node.isWord && mistakes.has("stops_at_word")) return;
  if (before || !mistakes.has("reuse")) used[at] = true;
  for (const [down, right] of clockwise) {
    const next = at + down * width + right;
    const column = (at % width) + right;
    const isInside = next >= 0 && next < tiles.length && (mistakes.has("wraps") || (column >= 0 && column < width));
    if (isInside && !used[next]) explore(next, node, word);
  }
  if (!mistakes.has("no_backtrack")) used[at] = false;
}

for (let start = 0; start < (mistakes.has("start_cells") ? width : tiles.length); start++) explore(start, root, "");

while (mistakes.has("too_slow")) explore(0, {}, "");
if (mistakes.has("failed")) throw new Error("out of range");
const kept = found.filter((word) => !(mistakes.has("unknown") && /(.)\1/.test(word)));
console.log((mistakes.has("repeats") ? kept : [...new Set(kept)]).join(" ").toUpperCase());
