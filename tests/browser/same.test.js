// The site's WebAssembly against the program: the same boards, words and scores.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BOGGLE, SITE } from "./hosts.js";

const folder = join(
  SITE,
  readdirSync(SITE).find((name) => name.startsWith("web-")),
  "site",
);
const script = readFileSync(join(folder, "session.js")).toString("base64");
const { initSync, add_words, Game } = await import(`data:text/javascript;base64,${script}`);
initSync({ module: readFileSync(join(folder, "session_bg.wasm")) });
add_words("en", readFileSync(join(SITE, "words/en.pack")));

const boggle = (line, input = "") => execFileSync(BOGGLE, line.split(" "), { input, encoding: "utf8" });

/** A round that the player ends at once. */
function played(request) {
  const game = Game.open(JSON.stringify(request));
  game.connect();
  game.receive('{"type": "done"}');
  const { round } = JSON.parse(game.take_messages().at(-1));
  game.free();
  return round;
}

/** Checks a round's words, points and paths against `solve`. */
function assertSolvedAlike({ challenge, result }, options) {
  const { words } = JSON.parse(boggle(`solve ${challenge.board} --format json ${options}`));
  assert.deepEqual(
    result.answers
      .map(({ word, points, common, path }) => ({ word, points, common, path }))
      .sort((one, other) => (one.word < other.word ? -1 : 1)),
    words,
  );
}

test("a seed gives the board, the words and the opponent of the console game", () => {
  let seed = 0;
  for (const rules of ["solo", "classic", "big", "super-big", "stanford", "word-hunt"]) {
    for (const [difficulty, opponent, clean] of [
      [null, "beginner", false],
      ["easy", "casual", true],
      ["medium", "expert", true],
      ["hard", "perfect", false],
    ]) {
      const round = played({ kind: "solo", settings: { seed: ++seed, rules, difficulty, opponent, clean } });
      const options = `--rules ${rules}${clean ? " --clean" : ""}`;
      const game = `--no-window --no-history --seed ${seed} --opponent ${opponent} ${options}${clean ? "" : " --no-clean"}`;
      const transcript = boggle(game + (difficulty ? ` --difficulty ${difficulty}` : ""));
      assert.ok(transcript.includes(`  ${round.challenge.board}\n`), game);
      assert.ok(transcript.includes(`Computer: ${round.result.players[1].points.toLocaleString("en")} point`), game);
      assertSolvedAlike(round, options);
    }
  }
});

test("each date has the daily board that the server deals", (t) => {
  const days = readFileSync("tests/fixtures/daily-boards.tsv", "utf8").trim().split("\n").slice(1);
  const clock = t.mock.method(Date, "now");
  for (const [day, board] of days.map((line) => line.split("\t"))) {
    clock.mock.mockImplementation(() => day * 86_400_000);
    const round = played({ kind: "daily" });
    assert.equal(round.challenge.board, board, `day ${day}`);
    if (day % 40 === 0) assertSolvedAlike(round, "--clean");
  }
});
