// What wasm/src/lib.rs exports. `cargo xtask site` writes the script itself.

export default function init(options?: { module_or_path: URL }): Promise<unknown>;
export function options(): string;
export function prepare(request: string): void;
export function waits(saved: string): boolean;
export function define(request: string): string;
export function tool(name: string, request: string): string | undefined;
export function lacked_meanings(): string | undefined;
export function add_words(code: string, pack: Uint8Array): void;
export function add_meanings(code: string, pack: Uint8Array): void;
export function add_puzzles(volume: number, text: string): void;
export function volume_of(day: number): number;

export class NeedsPuzzles {
  volume: number;
}

export class NeedsWords {
  language: string;
}

export class Game {
  static open(request: string): Game;
  static restore(code: string, saved: string): Game;
  code(): string;
  connect(): void;
  receive(message: string): void;
  keep_time(): void;
  wake_at(): number;
  saved(): string | undefined;
  take_messages(): string[];
  free(): void;
}

declare global {
  /** What `cargo xtask site` tells the service worker. */
  const SITE: { version: string; page: string; files: string[]; later: string[] };
}
