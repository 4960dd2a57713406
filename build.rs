//! Lists the folders of `data/languages` for `src/words/embedded.rs`, so that a new language needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LANGUAGES: &str = "data/languages";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut codes: Vec<String> =
        fs::read_dir(LANGUAGES)?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    codes.retain(|code| Path::new(LANGUAGES).join(code).join("language.txt").exists());
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for file in ["language.txt", "rude.txt", "slurs.txt", "words.pack", "NOTICE.txt"] {
        let include = if file.ends_with(".txt") { "include_str" } else { "include_bytes" };
        let pair = |code: &String| {
            let path = format!("/{LANGUAGES}/{code}/{file}");
            let content = format!("{include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            Path::new(&path[1..]).exists().then(|| format!("({code:?}, {content}),\n"))
        };
        fs::write(out.join(file), format!("&[\n{}]", codes.iter().filter_map(pair).collect::<String>()))?;
    }
    codes.retain(|code| Path::new(LANGUAGES).join(code).join("words.pack").exists());
    fs::write(out.join("packed"), format!("{codes:?}"))
}
