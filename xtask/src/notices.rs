//! The licences of the crates that a program is built from, which must travel with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::generated::repository;

/// Each file of notices, after the package whose crates it names: the program, and the Python package.
const FILES: [(&str, &str); 2] =
    [("Cargo.toml", "data/CRATE-LICENSES.txt"), ("python/Cargo.toml", "python/CRATE-LICENSES.txt")];
const HEADING: &str = "# Libraries\n\nboggle is built from these crates, and from Rust's standard library (MIT, copyright The Rust Project\n\
                       Contributors). Where a crate offers a choice of licences, this is the MIT one.\n";

/// Rewrites those files. Each holds for any system.
pub fn rebuild() -> Result<()> {
    for (manifest, file) in FILES {
        fs::write(repository().join(file), of(&repository().join(manifest), "all")?)?;
    }
    Ok(())
}

/// Fails if one is out of date.
pub fn check() -> Result<()> {
    for (manifest, file) in FILES {
        let is_current = fs::read_to_string(repository().join(file))? == of(&repository().join(manifest), "all")?;
        ensure!(is_current, "{file} is out of date; run cargo xtask notices");
    }
    Ok(())
}

/// What a command of Cargo prints about a package.
fn cargo(manifest: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new("cargo").args(arguments).args(["--locked", "--manifest-path"]).arg(manifest).output()?;
    ensure!(output.status.success(), "cargo failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The notices of all that a package links on a target. Each text stands once, below the crates that have it.
pub fn of(manifest: &Path, target: &str) -> Result<String> {
    let tree = cargo(manifest, &["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target])?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(&cargo(manifest, &["metadata", "--format-version=1"])?)?;
    let mut notices = BTreeMap::<String, (String, BTreeSet<&str>)>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        if package["source"].is_null() || !linked.contains(&vec![field("name"), &format!("v{}", field("version"))]) {
            continue;
        }
        let mut texts = licence_files(Path::new(field("manifest_path")), field("license"))?;
        if texts.is_empty() {
            let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let authors: Vec<&str> = authors.filter_map(|author| author.split(" <").next()).collect();
            let by = if authors.is_empty() { "its authors".into() } else { authors.join(", ") };
            texts.push(format!(
                "By {by}, under the licence {}. The crate carries no notice of its own.",
                field("license")
            ));
        }
        for text in texts {
            let key = text.split_whitespace().collect();
            notices.entry(key).or_insert((text, BTreeSet::new())).1.insert(field("name"));
        }
    }
    let mut sections: Vec<_> =
        notices.into_values().map(|(text, names)| (Vec::from_iter(names).join(", "), text)).collect();
    sections.sort();
    Ok(sections.iter().fold(HEADING.into(), |all, (names, text)| format!("{all}\n## {names}\n\n{text}\n")))
}

/// The texts of a crate's licences and notices. If MIT is one of its choices, the other choices are left out.
fn licence_files(manifest: &Path, licence: &str) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for path in
        fs::read_dir(manifest.with_file_name(""))?.flatten().map(|entry| entry.path()).filter(|path| path.is_file())
    {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            let text =
                String::from_utf8_lossy(&fs::read(&path)?).lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            files.insert(name, text.trim_matches('\n').to_owned());
        }
    }
    let has_choice = files.keys().any(|name| name.contains("MIT")) && !licence.contains("AND Apache");
    Ok(files.into_iter().filter(|(name, _)| !(has_choice && name.contains("APACHE"))).map(|(_, text)| text).collect())
}
