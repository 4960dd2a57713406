// Stands in for the server's routes. `backend/worker.js` calls it.

import { Failure } from "../base/failure.js";
import { download } from "../base/network.js";
import { openGame, refusalOf, serve, withWords } from "./games.js";
import { keepPack, loadPack, meaningsPack, wordsPack } from "./packs.js";
import init, { add_meanings, define, lacked_meanings, options, prepare, tool } from "./session.js";

// A browser without vector instructions cannot compile the usual module.
const ready = init().catch((failure) => {
  if (!(failure instanceof WebAssembly.CompileError)) throw failure;
  return init({ module_or_path: new URL("session_plain.wasm", import.meta.url) });
});
// A failure is told to each caller.
ready.catch(() => {});

/**
 * An answer, with the meanings fetched if it needs them. If they do not come, it says so.
 * @param {() => string} ask
 * @returns {Promise<unknown>}
 */
async function withMeanings(ask) {
  const answer = JSON.parse(ask());
  const language = lacked_meanings();
  if (!language) return answer;
  return loadPack(meaningsPack(language), (pack) => add_meanings(language, pack)).then(
    () => JSON.parse(ask()),
    () => ({ ...answer, meanings_failed: true }),
  );
}

/**
 * The text of a file. The decoder is loaded only now.
 * @param {string} request
 * @returns {Promise<unknown>}
 */
async function decoded(request) {
  // A browser remembers an import that has failed, and an import can hang. So both files are first fetched.
  const files = ["decoder.js", "decoder_bg.wasm"].map((name) => download(new URL(name, import.meta.url)));
  const [script, module] = await Promise.all(files);
  if (script?.status !== 200 || module?.status !== 200) {
    throw new Failure({ key: "error.no_decoder" });
  }
  const decoder = await import("./decoder.js");
  await decoder.default({ module_or_path: await module.body.arrayBuffer() });
  return JSON.parse(decoder.file_text(request));
}

/** @type {Record<string, (request: string, name: string) => unknown>} */
const CALLS = {
  options: () => JSON.parse(options()),
  prepare,
  open: openGame,
  define: (request) => withMeanings(() => define(request)),
  tool: (request, name) => (name === "text" ? decoded(request) : withMeanings(() => tool(name, request))),
  async keep(request) {
    const { language, withMeanings } = JSON.parse(request);
    await keepPack(wordsPack(language));
    if (withMeanings) await keepPack(meaningsPack(language));
  },
};

addEventListener("message", async ({ data: { call, request, name }, ports: [port] }) => {
  try {
    await ready;
    if (call === "link") serve(port);
    else port.postMessage({ answer: await withWords(() => CALLS[call](request, name)) });
  } catch (thrown) {
    port.postMessage({ refused: refusalOf(thrown) });
  }
});
