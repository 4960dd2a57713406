//! The browser game as static files.
//!
//! All but the page and its service worker lie in a folder that is named after its contents. So no cache, in a browser
//! or on a host, can mix the files of two versions. The packs lie beside it, in `words`, since an open page of an older
//! version may still ask for one.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use boggle::Language;
use boggle::internal::{DAYS_PER_VOLUME, PACK_HEADING, PUZZLES_HEADING, Standing, pack_records, word_notices};
use serde_json::json;

use crate::generated::{compress, put, repository};
use crate::toolchain::require_target;

#[path = "../../web/files.rs"]
mod web;

/// What the site is compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";
const SERVICE_WORKER: &str = "service-worker.js";
/// The module that turns an opened file into text.
const DECODER: &str = "decoder";
/// The module with the sheets, the homework and the referee.
const CLASSROOM: &str = "classroom";
/// The session for a browser that has no vector instructions, such as Safari before 16.4.
const PLAIN_SESSION: &str = "site/session_plain.wasm";
/// The picture that a chat program shows beside a link.
const PREVIEW: &str = "preview.png";
const CREDITS: &str = "credits.txt";
/// What play does not need, or only some players do, and so is not fetched for every first visit.
const FETCHED_LATER: [&str; 6] = [DECODER, CLASSROOM, PLAIN_SESSION, CREDITS, ".json", ".png"];

/// Contents by their paths.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Writes the site into a folder, in place of any that was written there before.
pub fn write(folder: &Path, address: Option<&str>) -> Result<()> {
    let picture = preview_address(address)?;
    ensure!(
        !folder.join("index.html").exists() || folder.join(SERVICE_WORKER).exists(),
        "{} has an index.html of its own; name an empty folder, or a new one",
        folder.display()
    );
    let mut assets = read_page()?;
    assets.extend(modules()?);
    assets.insert(CREDITS.into(), credits()?.into());
    let files = arrange(assets, packs()?, &picture)?;

    for old in fs::read_dir(folder).into_iter().flatten().flatten() {
        if old.file_name().to_str().is_some_and(is_version) {
            fs::remove_dir_all(old.path())?;
        }
    }
    for (name, content) in files {
        put(&folder.join(name), &content)?;
    }
    eprintln!("Wrote the site to {}. Any web server can serve that folder.", folder.display());
    Ok(())
}

/// Where the picture is, on a site with some address. Most chat programs follow only a whole address.
fn preview_address(address: Option<&str>) -> Result<String> {
    let Some(address) = address else { return Ok(PREVIEW.into()) };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%".contains(c);
    ensure!(
        ["https://", "http://"].iter().any(|start| address.starts_with(start)) && address.chars().all(is_plain),
        "give the whole address of the site's folder, such as https://example.org/boggle"
    );
    Ok(format!("{}/{PREVIEW}", address.trim_end_matches('/')))
}

/// Whether a name is that of a version's folder.
fn is_version(name: &str) -> bool {
    name.strip_prefix("web-").is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
}

/// The files of `web` that the site needs.
fn read_page() -> Result<Files> {
    let folder = repository().join("web");
    let mut files = Files::from([("index.html".into(), web::page(&folder)?.into())]);
    for name in web::files(&folder)?.into_iter().chain(["site/head.html".into(), "site/manifest.webmanifest".into()]) {
        let path = folder.join(&name);
        let content = if [".js", ".css", ".json"].iter().any(|ending| name.ends_with(ending)) {
            web::without_comments(&fs::read_to_string(path)?).into()
        } else {
            fs::read(path)?
        };
        files.insert(name, content);
    }
    Ok(files)
}

/// The WebAssembly modules and their scripts.
fn modules() -> Result<Files> {
    let (plain, vector) = (build_wasm(false, &[])?, build_wasm(true, &["--package", "boggle-wasm"])?);
    let mut files = bind(&vector.join("boggle_wasm.wasm"), "session")?;
    let mut plain_files = bind(&plain.join("boggle_wasm.wasm"), "session")?;
    ensure!(files["site/session.js"] == plain_files["site/session.js"], "the two sessions need different scripts");
    files.extend(plain_files.remove("site/session_bg.wasm").map(|module| (PLAIN_SESSION.into(), module)));
    files.extend(bind(&plain.join("boggle_decoder.wasm"), DECODER)?);
    files.extend(bind(&plain.join("boggle_classroom.wasm"), CLASSROOM)?);
    Ok(files)
}

/// Compiles the modules with the `cargo` on the path and some more of its options, and gives their folder.
pub fn build_wasm(has_vectors: bool, options: &[&str]) -> Result<PathBuf> {
    require_target(TARGET)?;
    let mut built = env::var_os("CARGO_TARGET_DIR").map_or(repository().join("wasm/target"), PathBuf::from);
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--locked", "--target", TARGET]).args(options);
    if has_vectors {
        // In one folder, each build would undo the other.
        built.push("vectors");
        let flags = env::var("RUSTFLAGS").unwrap_or_default() + " -C target-feature=+simd128";
        cargo.env("RUSTFLAGS", flags);
    }
    cargo.arg("--manifest-path").arg(repository().join("wasm/Cargo.toml")).arg("--target-dir").arg(&built);
    ensure!(cargo.status()?.success(), "the WebAssembly did not build; the compiler's messages are above");
    Ok(built.join(TARGET).join("release"))
}

/// The module that a browser loads, and the script that loads it.
pub fn bind(wasm: &Path, name: &str) -> Result<Files> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    let bindgen = bindgen.input_path(wasm).out_name(name).web(true)?.omit_default_module_path(false);
    let mut output = bindgen.typescript(false).remove_name_section(true).generate_output()?;
    let (script, module) = (output.js().into(), output.wasm_mut().emit_wasm());
    Ok([(format!("site/{name}.js"), script), (format!("site/{name}_bg.wasm"), module)].into())
}

/// The notices that must travel with the words and the WebAssembly.
fn credits() -> Result<String> {
    let read = |name| fs::read_to_string(repository().join(name));
    let crates = crate::notices::of(&repository().join("wasm/Cargo.toml"), TARGET)?;
    // The mark makes a browser read it as UTF-8, whatever the host says.
    Ok(format!("\u{feff}# boggle\n\n{}\n{}\n{crates}", read("LICENSE")?, word_notices()))
}

/// The words and the meanings of each language, and the daily puzzles, under the names that `web/site/packs.js` asks for.
fn packs() -> Result<Files> {
    let mut packs = Files::from([("words/en.pack".into(), english_pack()?)]);
    for code in Language::all().map(Language::code) {
        let meanings = if code == "en" { "meanings".into() } else { format!("meanings-{code}") };
        for (file, name) in [("words.pack", code), ("meanings.pack", &meanings)] {
            let path = repository().join("data/languages").join(code).join(file);
            if path.exists() {
                packs.insert(format!("words/{name}.pack"), fs::read(path)?);
            }
        }
    }
    for (day, line) in crate::puzzles::dealt()? {
        let volume = packs.entry(format!("words/puzzles-{}.txt", day / DAYS_PER_VOLUME));
        volume.or_insert(PUZZLES_HEADING.into()).extend(format!("{line}\n").bytes());
    }
    Ok(packs)
}

/// The English words as a pack. The program has them as plain text instead, which costs it no time to load.
fn english_pack() -> Result<Vec<u8>> {
    let read = |name| fs::read_to_string(repository().join("data/words").join(name));
    let text = read("english.tsv")? + &read("non-words.tsv")?;
    let standing = |label: &str| match label {
        "name" => Ok(Standing::Name),
        "abbreviation" => Ok(Standing::Abbreviation),
        level => level.parse().map(Standing::Word),
    };
    let lines = text.lines().filter_map(|line| line.split_once('\t'));
    let spellings = lines.map(|(word, label)| Ok((word, standing(label)?))).collect::<Result<Vec<_>>>()?;
    Ok(compress(PACK_HEADING, &pack_records(Language::default(), spellings)))
}

/// Sixteen digits that tell some contents from any others.
fn hash(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Lays the assets and the packs out as a site.
fn arrange(mut assets: Files, packs: Files, picture: &str) -> Result<Files> {
    // A pack that has not changed keeps its address, so no browser fetches it again.
    let hashes: BTreeMap<_, _> = packs.iter().map(|(path, pack)| (path, hash(pack))).collect();
    assets.insert("site/hashes.js".into(), format!("export const HASHES = {};\n", json!(hashes)).into());
    let version = format!("web-{}", hash(&assets));
    let preview = assets.remove(&format!("site/{PREVIEW}")).context("the picture for links is missing")?;

    let mut take = |name: &str| {
        let text = String::from_utf8(assets.remove(name).with_context(|| format!("web/{name} is missing"))?)?;
        anyhow::Ok(text.replace("\"/web/", &format!("\"{version}/")))
    };
    let page = take("index.html")?.replace("<html ", "<html data-site ");
    let page = page.replace(&format!("\"/{PREVIEW}\""), &format!("\"{picture}\""));
    let page = page.replace("<title>", &(take("site/head.html")? + "<title>"));
    let (manifest, script) = (take("site/manifest.webmanifest")?, take(&format!("site/{SERVICE_WORKER}"))?);

    let mut files: Files = assets.into_iter().map(|(name, content)| (format!("{version}/{name}"), content)).collect();
    let kept: Vec<_> = files.keys().filter(|name| !FETCHED_LATER.iter().any(|later| name.contains(later))).collect();
    let later: Vec<_> = files.keys().filter(|name| !kept.contains(name)).collect();
    let site = json!({"version": version, "page": page, "files": kept, "later": later});
    files.insert(SERVICE_WORKER.into(), format!("const SITE = {site};\n\n{script}").into());
    files.extend([("index.html".into(), page.into()), ("manifest.webmanifest".into(), manifest.into())]);
    files.insert(PREVIEW.into(), preview);
    files.extend(packs);
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(change: &str) -> Files {
        let mut assets = read_page().unwrap();
        assets.get_mut("ui/base.css").unwrap().extend(change.bytes());
        arrange(assets, Files::new(), &preview_address(Some("https://example.org/boggle/")).unwrap()).unwrap()
    }

    #[test]
    fn the_page_and_the_manifest_name_only_files_of_the_site_and_from_any_folder() {
        let files = site("");
        let text = String::from_utf8([&files["index.html"][..], &files["manifest.webmanifest"]].concat()).unwrap();
        let starts = ["href=\"", "src=\"", "\"src\": \""];
        let named = starts.iter().flat_map(|start| text.split(start).skip(1)).filter_map(|rest| rest.split('"').next());
        assert!(named.inspect(|name| assert!(files.contains_key(*name), "{name}")).count() >= 9);
    }

    #[test]
    fn the_picture_for_links_has_a_whole_address_if_the_site_was_given_one() {
        let files = site("");
        assert!(String::from_utf8_lossy(&files["index.html"]).contains("\"https://example.org/boggle/preview.png\""));
        assert!(files[PREVIEW].starts_with(b"\x89PNG"));
        assert!(["example.org", "https://example.org/\"><b>"].iter().all(|bad| preview_address(Some(bad)).is_err()));
    }

    #[test]
    fn only_lines_that_are_all_comment_are_left_out() {
        let code = "const a = 2\n* 3;\n/** @type {B} */ (b).go(); // Why\n/** @type {C} */ c /** C */\n";
        assert_eq!(web::without_comments(&format!("// A\n/**\n * B\n */\n  /** C */\n/* D */\n\n  {code}")), code);
    }

    #[test]
    fn any_change_makes_a_new_version() {
        let version = |files: Files| files.into_keys().last().unwrap().split('/').next().unwrap().to_owned();
        assert!(is_version(&version(site(""))) && !is_version("web-design"));
        assert!(version(site("")) == version(site("")) && version(site("")) != version(site(" ")));
    }
}
