// Stands in for the server's routes. `backend/worker.js` calls it.

import { openGame, refusalOf, serve } from "./games.js";
import { classroom, decoder, withMeanings, withWords } from "./modules.js";
import { keepPack, meaningsPack, puzzlesPack, wordsPack } from "./packs.js";
import init, * as session from "./session.js";

// A browser without vector instructions cannot compile the usual module.
const ready = init().catch((failure) => {
  if (!(failure instanceof WebAssembly.CompileError)) throw failure;
  return init({ module_or_path: new URL("session_plain.wasm", import.meta.url) });
});
// A failure is told to each caller.
ready.catch(() => {});

/**
 * The answer of a tool, from whichever module has it.
 * @param {string} request
 * @param {string} name
 * @returns {Promise<unknown>}
 */
async function useTool(request, name) {
  if (name === "text") return JSON.parse((await decoder()).file_text(request));
  const answer = await withMeanings(session, () => session.tool(name, request));
  if (answer) return answer;
  const module = await classroom();
  return withWords(module, () => withMeanings(module, () => module.tool(name, request)));
}

/** @type {Record<string, (request: string, name: string) => unknown>} */
const CALLS = {
  options: () => JSON.parse(session.options()),
  prepare: session.prepare,
  open: openGame,
  define: (request) => withMeanings(session, () => session.define(request)),
  tool: useTool,
  async keep(request) {
    const { language, withMeanings, puzzlesFrom } = JSON.parse(request);
    await keepPack(wordsPack(language));
    if (withMeanings) await keepPack(meaningsPack(language));
    if (language !== "en" || !puzzlesFrom) return;
    for (const ahead of [0, 1, 2]) await keepPack(puzzlesPack(session.volume_of(puzzlesFrom) + ahead));
  },
};

addEventListener("message", async ({ data: { call, request, name }, ports: [port] }) => {
  try {
    await ready;
    if (call === "link") serve(port);
    else port.postMessage({ answer: await withWords(session, () => CALLS[call](request, name)) });
  } catch (thrown) {
    port.postMessage({ refused: refusalOf(thrown) });
  }
});
