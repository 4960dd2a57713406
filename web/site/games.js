// Runs the sessions of the page's links. Each move is made on the game as it is stored, since any tab may play in it.

import { Failure } from "../base/failure.js";
import { update } from "../store/shelf.js";
import { withWords } from "./modules.js";
import * as session from "./session.js";
import { Game, waits } from "./session.js";

/** A timer that is set for longer goes off at once, and a puzzle can wait that long. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** @typedef {{code: string, port: MessagePort, timer?: number}} Link one of the page's, to one game */

/** Tells the other tabs which game has changed. */
const tabs = new BroadcastChannel("boggle");
/** @type {Set<Link>} */
const links = new Set();
/** @type {Game | undefined} The game that was played last. */
let latest;

/**
 * What was thrown, as a refusal for the page. The session throws its own as JSON.
 * @param {unknown} thrown
 * @returns {object}
 */
export function refusalOf(thrown) {
  if (typeof thrown === "string") return JSON.parse(thrown);
  const phrase = thrown instanceof Failure ? thrown.said : { key: "error.did_not_load" };
  return { type: "error", cause: "unavailable", phrase };
}

/**
 * Stores a game, and tells the page if that cannot be done.
 * @param {string} code
 * @param {import("../store/shelf.js").Change} change
 */
async function save(code, change) {
  if (!(await update(code, change, waits))) postMessage("unsaved");
}

/**
 * Makes another game the one that was played last.
 * @template {Game | undefined} Next
 * @param {Next} next
 * @returns {Next}
 */
function take(next) {
  latest?.free();
  latest = next;
  return next;
}

/**
 * Opens a game, and stores it.
 * @param {string} request
 * @returns {Promise<Ticket>}
 */
export async function openGame(request) {
  const game = take(Game.open(request));
  const code = game.code();
  const saved = game.saved();
  await save(code, () => saved);
  return { code, token: "" };
}

/**
 * Does something in a saved game, tells its link, and gives the text to keep.
 * @param {Link} link
 * @param {string} saved
 * @param {(game: Game) => void} action
 * @returns {string | undefined}
 */
function playSaved(link, saved, action) {
  const current = latest?.code() === link.code && latest.saved() === saved ? latest : undefined;
  const game = current ?? take(Game.restore(link.code, saved));
  if (!current) game.connect();
  action(game);
  for (const message of game.take_messages()) link.port.postMessage(message);
  clearTimeout(link.timer);
  link.timer = setTimeout(keepTime, Math.min(game.wake_at() - Date.now(), LONGEST_WAIT_MS), link);
  return game.saved();
}

/**
 * Does something in a game as it is stored now. It throws if that fails.
 * @param {Link} link
 * @param {(game: Game) => void} action
 */
async function playStored(link, action) {
  let isChanged = false;
  /** @type {unknown} */
  let failure;
  await save(link.code, (saved) => {
    try {
      if (saved === undefined) throw JSON.stringify({ type: "error", cause: "no_seat", phrase: { key: "no_seat" } });
      const next = playSaved(link, saved, action);
      isChanged = next !== saved;
      return next;
    } catch (thrown) {
      // What it had begun to do is forgotten with it.
      take(undefined);
      failure = thrown;
      return saved;
    }
  });
  if (failure) throw failure;
  if (isChanged) tabs.postMessage(link.code);
}

/**
 * Does something in the game of a link, and tells it of any failure.
 * @param {Link} link
 * @param {(game: Game) => void} action
 */
function play(link, action) {
  withWords(session, () => playStored(link, action)).catch((thrown) =>
    link.port.postMessage(JSON.stringify(refusalOf(thrown))),
  );
}

/**
 * Lets a game do what the time calls for, and catch up with the other tabs.
 * @param {Link} link
 */
function keepTime(link) {
  if (links.has(link)) play(link, (game) => game.keep_time());
}

/**
 * Serves a link of the page's as the server does a socket. `null` closes it.
 * @param {MessagePort} port
 */
export function serve(port) {
  /** @type {Link} */
  const link = { code: "", port };
  port.onmessage = ({ data }) => {
    const request = JSON.parse(data);
    if (request === null) {
      links.delete(link);
    } else if (request.type === "ping") {
      // A sign of life needs no look at the store.
      port.postMessage('{"type": "pong"}');
    } else if (request.type === "hello") {
      link.code = request.code;
      links.add(link);
      play(link, (game) => game.connect());
    } else {
      play(link, (game) => game.receive(data));
    }
  };
}

tabs.addEventListener("message", ({ data: code }) => {
  for (const link of links) if (link.code === code) keepTime(link);
});
