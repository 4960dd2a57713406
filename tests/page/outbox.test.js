// The link and its outbox, against a backend that the test plays.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Link } from "../../web/backend/link.js";
import { Room } from "../../web/backend/room.js";
import { post, tooLate, unanswered } from "../../web/store/outbox.js";

const CODE = "BCDFG";
const PLAYING = {
  type: "state",
  you: 0,
  settings: {},
  round: { phase: "playing", number: 1, counts: [], words: [], left_ms: 60_000 },
};
const waiting = () => unanswered(CODE).map(({ word }) => word ?? "Finish");

/** A link whose clock, and whose other end, are the test's. */
function linked(t) {
  localStorage.clear();
  t.mock.timers.enable({ apis: ["setInterval", "Date"], now: 1e12 });
  t.mock.method(performance, "now", () => Date.now());
  const far = { connections: 0, sent: [], changes: [] };
  const connect = (events) => {
    far.connections++;
    far.say = (message) => events.message(JSON.stringify(message));
    far.drop = events.close;
    return { send: (text) => far.sent.push(JSON.parse(text)), close() {} };
  };
  const link = new Link(
    { code: CODE, token: "" },
    { connect },
    { receive() {}, change: (...news) => far.changes.push(news) },
  );
  t.after(() => link.close());
  far.take = () => far.sent.splice(0).filter(({ type }) => type !== "ping");
  return { link, far, wait: (milliseconds) => t.mock.timers.tick(milliseconds) };
}

test("a word waits for the room, is sent again with its id after a drop, and a Finish goes last", (t) => {
  const { link, far, wait } = linked(t);
  link.post(1, "sting");
  link.post(1);
  assert.deepEqual(far.take(), []);
  far.say(PLAYING);
  const [guess, ...others] = far.take();
  assert.deepEqual([guess.word, others], ["sting", []]);
  far.drop();
  wait(500);
  far.say(PLAYING);
  assert.deepEqual(far.take(), [guess]);
  far.say({ type: "verdict", id: guess.id, good: {} });
  assert.deepEqual([far.take(), waiting()], [[{ type: "done" }], ["Finish"]]);
  far.say({ ...PLAYING, round: { phase: "over", number: 1 } });
  assert.deepEqual(waiting(), []);
});

test("only a word that came too late is kept as such", (t) => {
  const { link, far } = linked(t);
  far.say(PLAYING);
  for (const [word, key] of Object.entries({ zzz: "not_in_dictionary", rain: "time_is_up" })) {
    link.post(1, word);
    far.say({ type: "verdict", id: far.take()[0].id, phrase: { key } });
  }
  assert.deepEqual([waiting(), tooLate(CODE, 1).map(({ word }) => word), tooLate(CODE, 2)], [[], ["rain"], []]);
});

test("another tab's word is left to it for a while, and a word that could not be stored is sent again", (t) => {
  const { far, wait } = linked(t);
  far.say(PLAYING);
  post(CODE, 1, "theirs");
  wait(1000);
  assert.deepEqual(far.take(), []);
  far.say({ type: "pong" });
  wait(2250);
  const sent = far.take();
  assert.equal(sent[0].word, "theirs");
  far.say({ type: "error", cause: "unavailable" });
  wait(250);
  assert.deepEqual(far.take(), sent);
});

test("silence, or a room that cannot be opened, makes a new connection; a seat that is gone makes none", (t) => {
  const { link, far, wait } = linked(t);
  for (let ticks = 0; ticks < 14; ticks++) wait(250);
  assert.equal(far.connections, 2);
  far.say({ type: "error", cause: "unavailable" });
  wait(500);
  assert.equal(far.connections, 3);
  far.say({ type: "error", cause: "no_seat" });
  wait(60_000);
  assert.ok(far.connections === 3 && link.isClosed && !Link.isOpen(CODE));
});

test("a request says whether it was carried out, and its loss is told once the link is back", async (t) => {
  const { link, far, wait } = linked(t);
  assert.throws(() => link.send({ type: "start" }), { message: "error.no_link" });
  far.say(PLAYING);
  const answers = [1, 2, 3].map(() => link.send({ type: "start" }));
  for (const message of [{ type: "error", cause: "not_now" }, { type: "pong" }, { type: "pong" }]) far.say(message);
  far.drop();
  assert.deepEqual(await Promise.all(answers), [false, true, false]);
  wait(500);
  far.say(PLAYING);
  assert.deepEqual(far.changes.at(-1), [true, true]);
});

test("a room keeps its clock and its words through news, and a second setting builds on a first", async (t) => {
  const { link, far, wait } = linked(t);
  far.say(PLAYING);
  const room = new Room(link, PLAYING);
  room.hear(PLAYING);
  wait(1000);
  const verdict = { type: "verdict", good: { word: "sting" }, score: 2 };
  for (const message of [verdict, verdict, { type: "seats", seats: [7] }]) room.hear(message);
  assert.ok(room.tick() && room.seconds === 59);
  assert.deepEqual([room.state.round.words, room.state.seats], [[{ word: "sting", seat: 0 }], [7]]);

  const changes = [room.changeSettings({ coop: true }), room.changeSettings({ seconds: 60 })];
  assert.deepEqual(far.take().at(-1).settings, { coop: true, seconds: 60 });
  far.drop();
  await Promise.all(changes);
  assert.deepEqual(room.settings, {});
});
