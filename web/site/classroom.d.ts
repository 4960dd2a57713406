// What wasm/classroom/src/lib.rs exports. `cargo xtask site` writes the script itself.

export { NeedsPuzzles, NeedsWords, add_meanings, add_puzzles, add_words, lacked_meanings } from "./session.js";
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function tool(name: string, request: string): string;
