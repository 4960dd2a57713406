//! Writes the tables that the code includes: the languages, the widths of the font, and the files of the page.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "web/files.rs"]
mod web;

const LANGUAGES: &str = "data/languages";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    // Only the program carries the page, so a change to it rebuilds nothing else.
    if env::var_os("CARGO_FEATURE_CLI").is_some() {
        list_page(&out)?;
    }
    list_languages(&out).and(measure_font(&out))
}

/// Writes the page, and lists its files, for `src/server/assets.rs`.
fn list_page(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    fs::write(out.join("index.html"), web::page(Path::new("web"))?)?;
    let mut names = web::files(Path::new("web"))?;
    names.retain(|name| !name.starts_with("site/"));
    let pair = |name: &String| {
        let text = web::without_comments(&fs::read_to_string(format!("web/{name}"))?);
        Ok(format!("({name:?}, {text:?}),\n"))
    };
    fs::write(out.join("web"), format!("&[\n{}]", names.iter().map(pair).collect::<io::Result<String>>()?))
}

/// The names of what a folder holds, in order.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names: Vec<_> =
        fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    Ok(names)
}

/// A call of a macro that includes a file of the package.
fn included(include: &str, path: &str) -> String {
    format!("{include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
}

/// Lists the width of each character for `src/draw/font.rs`, so that the WebAssembly can lay out text without the font.
fn measure_font(out: &Path) -> io::Result<()> {
    let faces = [dejavu::sans::regular(), dejavu::sans::bold()].map(|file| ttf_parser::Face::parse(file, 0));
    let [Ok(regular), Ok(bold)] = faces else { return Err(io::Error::other("the font cannot be read")) };
    let width = |face: &ttf_parser::Face, c| face.glyph_hor_advance(face.glyph_index(c)?);
    // Asking the font about every character there is would add seconds to the build.
    let mut known = BTreeSet::new();
    for table in regular.tables().cmap.iter().flat_map(|map| map.subtables).filter(|table| table.is_unicode()) {
        table.codepoints(|code| known.extend(char::from_u32(code)));
    }
    let mut runs: Vec<(u32, Vec<[u16; 2]>)> = Vec::new();
    for (c, widths) in known.into_iter().filter_map(|c| Some((c as u32, [width(&regular, c)?, width(&bold, c)?]))) {
        match runs.last_mut().filter(|(first, run)| first + run.len() as u32 == c) {
            Some((_, run)) => run.push(widths),
            None => runs.push((c, vec![widths])),
        }
    }
    let runs: String = runs.iter().map(|(first, run)| format!("({first}, &{run:?}),\n")).collect();
    fs::write(out.join("font"), format!("Widths {{ em: {}, runs: &[{runs}] }}", regular.units_per_em()))
}

/// Lists the folders of `data/languages` for `src/words/embedded.rs`, so that a new language needs no Rust.
fn list_languages(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut codes = names_in(LANGUAGES)?;
    codes.retain(|code| Path::new(LANGUAGES).join(code).join("language.txt").exists());
    codes.sort_by_key(|code| code != "en");

    for file in ["language.txt", "words.pack", "meanings.pack", "NOTICE.txt"] {
        let include = if file.ends_with(".txt") { "include_str" } else { "include_bytes" };
        let pair = |code: &String| {
            let path = format!("{LANGUAGES}/{code}/{file}");
            Path::new(&path).exists().then(|| format!("({code:?}, {}),\n", included(include, &path)))
        };
        fs::write(out.join(file), format!("&[\n{}]", codes.iter().filter_map(pair).collect::<String>()))?;
    }
    for file in ["rude.txt", "slurs.txt"] {
        let pair = |code: &String| {
            let words = fs::read_to_string(format!("{LANGUAGES}/{code}/{file}")).ok()?;
            Some(format!("({code:?}, {:?}),\n", abridged(&words)))
        };
        fs::write(out.join(file), format!("&[\n{}]", codes.iter().filter_map(pair).collect::<String>()))?;
    }
    for (list, file) in [("packed", "words.pack"), ("defined", "meanings.pack")] {
        let holders: Vec<_> = codes.iter().filter(|code| Path::new(LANGUAGES).join(code).join(file).exists()).collect();
        fs::write(out.join(list), format!("{holders:?}"))?;
    }
    Ok(())
}

/// Sorted words, with a `-` for each letter to drop from the word before, and then the letters to add, on each line.
///
/// Most are forms of the word before, so this halves what the site's first visit has to fetch of them.
fn abridged(words: &str) -> String {
    let (mut lines, mut before) = (String::new(), "");
    for word in words.lines() {
        let shared = before.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
        lines.extend(before.chars().skip(shared).map(|_| '-').chain(word.chars().skip(shared)));
        lines.push('\n');
        before = word;
    }
    lines
}
