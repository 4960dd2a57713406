// The links that people pass on.

import { seeded } from "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { challengeIn, challengeRoute, partsOf } from "../../web/base/links.js";

const CHALLENGE = { board: "ca/t.", rules: "big", seconds: 90, clean: true, opponent: "casual" };
const read = (route) => challengeIn(partsOf(route).query);

test("a challenge reads back, with any punctuation stuck to its end, and a cut one is known", () => {
  const route = challengeRoute(CHALLENGE, 12);
  for (const end of ["", ".", "!", ").", ",", "?", "%22", "…", "%E2%80%A6"]) {
    assert.deepEqual(read(route + end), { settings: CHALLENGE, toBeat: 12, isCut: false }, end);
  }
  for (let length = "/?link".length; length < route.length; length++) assert.ok(read(route.slice(0, length)).isCut);
});

test("other links lose their punctuation too, but a board keeps a blocked last cell", () => {
  assert.deepEqual(
    ["/r/BCDFG.", "/BCDFG/", "/past)", "/"].map((route) => partsOf(route).path),
    ["/r/bcdfg", "/bcdfg", "/past", "/"],
  );
  assert.equal(partsOf("/r/BCDFG#key=a1.").key, "a1");
  const boards = ["cat/stx.", "cat/st.", "cat/st%2E."].map((board) =>
    partsOf(`/solve?board=${board}`).query.get("board"),
  );
  assert.deepEqual(boards, ["cat/stx", "cat/st.", "cat/st."]);
  assert.equal(read("/?board=ca/ts&seconds=90.").settings.seconds, 90);
});

test("any text is read as some route, and a number in it is a number or the link is cut", () => {
  const below = seeded(1);
  const pieces = ["/", "?", "&", "=", "#", ".", "%", "%2F", "board", "link", "seconds", "end", "1", "r", "é", "\0"];
  for (let count = 0; count < 5000; count++) {
    const route = `/${Array.from({ length: below(12) }, () => pieces[below(pieces.length)]).join("")}`;
    const challenge = read(route);
    assert.ok(partsOf(route).path.startsWith("/"), route);
    assert.ok(!challenge || challenge.isCut || Number.isInteger(challenge.settings.seconds ?? 0), route);
  }
});
