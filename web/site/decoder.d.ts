// What wasm/decoder/src/lib.rs exports. `cargo xtask site` writes the script itself.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export function file_text(request: string): string;
