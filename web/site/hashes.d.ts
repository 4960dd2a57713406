// `cargo xtask site` writes the script itself.

/** What tells each pack, by its path, from its other versions. */
export const HASHES: Record<string, string>;
