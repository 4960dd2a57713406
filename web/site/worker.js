// Stands in for the server: it runs the session, tells the page, and stores each change. ../local.js calls it.

import { loadPack } from "./packs.js";
import init, {
  Game,
  NeedsWords,
  add_meanings,
  add_words,
  define,
  lacked_meanings,
  options,
  prepare,
  tool,
} from "./session.js";
import { update } from "./shelf.js";

/** A timer that is set for longer goes off at once, and a puzzle can wait that long. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

// A browser without vector instructions cannot compile the usual module.
const ready = init().catch((failure) => {
  if (!(failure instanceof WebAssembly.CompileError)) throw failure;
  return init({ module_or_path: new URL("session_plain.wasm", import.meta.url) });
});
// A failure is told to each caller.
ready.catch(() => {});
/** Tells the other tabs which game has changed. */
const tabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("boggle") : undefined;

/** @type {Game | undefined} The game that was played last. */
let game;
/** @type {{code: string, port: MessagePort} | undefined} The page's link to a game. */
let link;
let timer = 0;

/**
 * Stores a game, and tells the page if that cannot be done.
 * @param {string} code
 * @param {import("./shelf.js").Change} change
 */
async function save(code, change) {
  if (!(await update(code, change))) postMessage("unsaved");
}

/**
 * Makes another game the one that is played.
 * @param {Game} next
 * @returns {Game}
 */
function take(next) {
  game?.free();
  return (game = next);
}

/**
 * Does something, and if it lacks a language's words, fetches them and does it again.
 * @template T
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T>}
 */
async function withWords(action) {
  try {
    return await action();
  } catch (failure) {
    if (!(failure instanceof NeedsWords)) throw failure;
    await loadPack(failure.language, (pack) => add_words(failure.language, pack));
    return withWords(action);
  }
}

/**
 * Does something in a game as it is stored now, since another tab may have played in it. It throws if that fails.
 * @param {{code: string, port: MessagePort}} link
 * @param {(game: Game) => void} action
 */
async function playStored({ code, port }, action) {
  let isChanged = false;
  /** @type {unknown} */
  let failure;
  await save(code, (saved) => {
    if (saved === undefined) return void refuse(port, "no_seat", "This game is over or has expired.");
    try {
      const isCurrent = game?.code() === code && game.saved() === saved;
      const current = game && isCurrent ? game : take(Game.restore(code, saved));
      if (!isCurrent) current.connect();
      action(current);
      current.take_messages().forEach((message) => port.postMessage(message));
      clearTimeout(timer);
      timer = setTimeout(keepTime, Math.min(current.wake_at() - Date.now(), LONGEST_WAIT_MS));
      isChanged = current.saved() !== saved;
      return current.saved();
    } catch (thrown) {
      // What it had begun to do is forgotten with it.
      game?.free();
      [game, failure] = [undefined, thrown];
      return saved;
    }
  });
  if (failure) throw failure;
  if (isChanged) tabs?.postMessage(code);
}

/**
 * Tells the page that what it asked cannot be done.
 * @param {MessagePort} port
 * @param {string} cause
 * @param {string} message
 */
function refuse(port, cause, message) {
  port.postMessage(JSON.stringify({ type: "error", cause, message }));
}

/**
 * Does something in the linked game.
 * @param {(game: Game) => void} action
 */
function play(action) {
  const linked = link;
  if (linked)
    withWords(() => playStored(linked, action)).catch((why) => refuse(linked.port, "unavailable", String(why)));
}

/** Lets the game do what the time calls for, and catch up with the other tabs. */
function keepTime() {
  play((game) => game.keep_time());
}

/**
 * Serves the page's link as the server does a socket. `null` closes it.
 * @param {MessagePort} port
 */
function listen(port) {
  port.onmessage = ({ data }) => {
    const request = JSON.parse(data);
    if (request?.type === "hello") link = { code: request.code, port };
    if (link?.port !== port) return;
    // A sign of life needs no look at the store.
    if (request?.type === "ping") port.postMessage('{"type": "pong"}');
    else if (request) play((game) => (request.type === "hello" ? game.connect() : game.receive(data)));
    else link = undefined;
  };
}

/**
 * An answer, with the meanings fetched if it needs them. If they do not come, it says so.
 * @param {() => string} ask
 * @returns {Promise<unknown>}
 */
async function withMeanings(ask) {
  const answer = JSON.parse(ask());
  const language = lacked_meanings();
  if (!language) return answer;
  const again = () => JSON.parse(ask());
  // The English pack has the name under which browsers have kept it.
  const name = language === "en" ? "meanings" : `meanings-${language}`;
  const loading = loadPack(name, (pack) => add_meanings(language, pack));
  return loading.then(again, () => ({ ...answer, meanings_failed: true }));
}

/**
 * The text of a file. The decoder is fetched only now.
 * @param {string} request
 * @returns {Promise<unknown>}
 */
async function decoded(request) {
  const decoder = await import("./decoder.js");
  await decoder.default();
  return JSON.parse(decoder.file_text(request));
}

/** @type {Record<string, (request: string, name: string) => unknown>} What stands in for the server's routes. */
const CALLS = {
  options: () => JSON.parse(options()),
  prepare,
  define: (request) => withMeanings(() => define(request)),
  tool: (request, name) => (name === "text" ? decoded(request) : withMeanings(() => tool(name, request))),
  async open(request) {
    const opened = take(Game.open(request));
    const code = opened.code();
    const saved = opened.saved();
    await save(code, () => saved);
    return { code, token: "" };
  },
};

tabs?.addEventListener("message", ({ data }) => data === link?.code && keepTime());

addEventListener("message", async ({ data: { call, request, name }, ports: [port] }) => {
  try {
    await ready;
    if (call === "link") listen(port);
    else port.postMessage({ answer: await withWords(() => CALLS[call](request, name)) });
  } catch (failure) {
    // The session throws sentences. Anything else means that it did not load.
    port.postMessage({ sentence: typeof failure === "string" ? failure : null });
  }
});
