// What wasm/src/lib.rs exports. `cargo xtask site` writes the script itself.

export default function init(): Promise<unknown>;
export function options(): string;
export function prepare(request: string): void;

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
  const SITE: { version: string; page: string; files: string[] };
}
