// A question that is asked again after each change.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { Question } from "../../web/ui/question.js";

for (const ending of ["resolve", "reject"]) {
  test(`changes during an answer make one more question, if that answer comes to ${ending}`, async () => {
    const question = new Question();
    const asked = [];
    let change;
    question.keepAsking(
      () => new Promise((resolve, reject) => asked.push({ resolve, reject })),
      (again) => (change = again),
    );
    change();
    change();
    asked[0][ending]("stale");
    await settled();
    assert.deepEqual([asked.length, question.isWaiting], [2, true]);
    asked[1].resolve("fresh");
    await settled();
    assert.deepEqual([asked.length, question.answer, question.failure], [2, "fresh", undefined]);
  });
}
