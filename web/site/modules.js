// Gives a module of WebAssembly the words and the meanings that it asks for, and loads those that are seldom wanted.

import { Failure } from "../base/failure.js";
import { download } from "../base/network.js";
import { hasPack, loadPack, meaningsPack, puzzlesPack, wordsPack } from "./packs.js";

/** @typedef {Pick<typeof import("./session.js"), "NeedsWords" | "NeedsPuzzles" | "add_words" | "add_puzzles" | "add_meanings" | "lacked_meanings">} Wordy */

/** @type {Map<string, Promise<any>>} The modules that have been loaded, or are on their way, by name. */
const modules = new Map();

/**
 * Gives a module a volume of puzzles. If the site has no such one, its days were not dealt ahead.
 * @param {Wordy} module
 * @param {number} volume
 */
async function addPuzzles(module, volume) {
  const path = puzzlesPack(volume);
  if (hasPack(path)) await loadPack(module, path, (pack) => module.add_puzzles(volume, new TextDecoder().decode(pack)));
  else module.add_puzzles(volume, "");
}

/**
 * Does something, and if a module lacks a language's words or some puzzles for it, fetches them and does it again.
 * @template T
 * @param {Wordy} module
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T>}
 */
export async function withWords(module, action) {
  try {
    return await action();
  } catch (thrown) {
    if (thrown instanceof module.NeedsPuzzles) await addPuzzles(module, thrown.volume);
    else if (thrown instanceof module.NeedsWords)
      await loadPack(module, wordsPack(thrown.language), (pack) => module.add_words(thrown.language, pack));
    else throw thrown;
    return withWords(module, action);
  }
}

/**
 * A module's answer, if it has one, with the meanings fetched if it needs them. If they do not come, it says so.
 * @param {Wordy} module
 * @param {() => string | undefined} ask
 * @returns {Promise<unknown>}
 */
export async function withMeanings(module, ask) {
  const answer = JSON.parse(ask() ?? "null");
  const language = module.lacked_meanings();
  if (!language) return answer;
  return loadPack(module, meaningsPack(language), (pack) => module.add_meanings(language, pack)).then(
    () => JSON.parse(ask() ?? "null"),
    () => ({ ...answer, meanings_failed: true }),
  );
}

/**
 * Fetches a module and starts it.
 * @param {string} name
 * @param {TextKey} key what to say if it does not come
 * @returns {Promise<any>}
 */
async function started(name, key) {
  // A browser remembers an import that has failed, and an import can hang. So both files are first fetched.
  const files = [`${name}.js`, `${name}_bg.wasm`].map((file) => download(new URL(file, import.meta.url)));
  const [script, code] = await Promise.all(files);
  if (script?.status !== 200 || code?.status !== 200) throw new Failure({ key });
  const module = await import(`./${name}.js`);
  await module.default({ module_or_path: await code.body.arrayBuffer() });
  return module;
}

/**
 * Loads a module once, or tries again if that failed.
 * @param {string} name
 * @param {TextKey} key what to say if it does not come
 * @returns {Promise<any>}
 */
async function loaded(name, key) {
  if (!modules.has(name)) modules.set(name, started(name, key));
  try {
    return await modules.get(name);
  } catch (thrown) {
    modules.delete(name);
    throw thrown;
  }
}

/** @type {() => Promise<typeof import("./decoder.js")>} The module that turns a file into text. */
export const decoder = () => loaded("decoder", "error.no_decoder");
/** @type {() => Promise<typeof import("./classroom.js")>} The module with the teachers' tools. */
export const classroom = () => loaded("classroom", "error.no_tools");
