// Spelling a word on a board, by keys, taps and drags.

import { seeded } from "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Board } from "../../web/board/board.js";
import { cellsOf, touches } from "../../web/board/cells.js";
import { Entry } from "../../web/board/entry.js";
import { cellsAlong } from "../../web/board/finger.js";

const LANGUAGE = {
  code: "en",
  folding: Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [letter, letter.toUpperCase()])),
};
const facesOf = (board) => board.split("/").map((row) => [...row].map((face) => ({ Q: "Qu", ".": "" })[face] ?? face));
const entryOn = (board) => new Entry(facesOf(board), LANGUAGE);
const places = (cells) => cells.map((cell) => cell.join("")).join(" ");

test("typing lights as much as can be traced, and Qu is one die", () => {
  const entry = entryOn("QIT/E.S");
  for (const [typed, lit] of Object.entries({ q: "00", quit: "00 01 02", QUITE: "00 01 02", sit: "12 01 02", z: "" })) {
    entry.type(typed);
    assert.equal(places(entry.path), lit, typed);
  }
});

test("a tap goes on, goes back, or starts anew, and taking back follows the dice", () => {
  const entry = entryOn("QIT/EAS");
  const after = (...cell) => (entry.press(cell), entry.text);
  assert.deepEqual(
    [after(0, 0), after(0, 1), after(0, 2), after(0, 1), after(1, 2)],
    ["QU", "QUI", "QUIT", "QUI", "QUIS"],
  );
  assert.equal(after(1, 0), "E");
  entry.type("quiz");
  assert.deepEqual(
    [1, 2, 3].map(() => (entry.undo(), entry.text)),
    ["qui", "QU", ""],
  );
});

test("typed letters take another path to reach a die that is tapped", () => {
  const entry = entryOn("OSTX/XXOX/XXNX");
  entry.type("sto");
  entry.press([2, 2]);
  assert.deepEqual([entry.text, places(entry.path)], ["STON", "01 02 12 22"]);
});

test("a fast diagonal drag takes every die on it and none beside it, and going back undoes a step", () => {
  const board = new Board(facesOf("STNG/EIAE/DRLS/SEPO"), "en");
  const entry = entryOn("STNG/EIAE/DRLS/SEPO");
  entry.press([0, 0]);
  for (const cell of cellsAlong(board, [0.5, 0.5], [3.5, 3.5])) entry.drag(cell);
  assert.equal(entry.text, "SILO");
  assert.ok(entry.drag([2, 2]) && !entry.drag([0, 3]));
  assert.equal(entry.text, "SIL");
});

test("after any presses, drags and keys, the lit dice are a path", () => {
  const below = seeded(9);
  const entry = entryOn("AAQ/ABA/BAA");
  const cells = cellsOf(facesOf("AAQ/ABA/BAA")).flat();
  const moves = [
    () => entry.press(cells[below(9)]),
    () => entry.drag(cells[below(9)]),
    () => entry.undo(),
    () => entry.type(entry.text + "abqu"[below(4)]),
  ];
  for (let count = 0; count < 2000; count++) {
    moves[below(4)]();
    assert.equal(new Set(entry.path.map(String)).size, entry.path.length);
    assert.ok(entry.path.every((cell, place) => place === 0 || touches(cell, entry.path[place - 1])));
  }
});

test("a turned board names its places, its neighbours and its arrows as it is shown", () => {
  const board = new Board(facesOf("A.C/DEF"), "en");
  board.moveCursor([0, 0], "ArrowRight");
  assert.deepEqual(board.cursor, [0, 2]);
  board.turn();
  assert.deepEqual(
    [board.place([0, 0]), board.neighbours([1, 1])],
    [
      [0, 1],
      ["D", "A", "F", "C"],
    ],
  );
  assert.ok(board.moveCursor([0, 0], "ArrowLeft") && !board.moveCursor([0, 0], "a"));
  assert.deepEqual(board.cursor, [1, 0]);
});
