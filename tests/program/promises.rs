//! The commands and flags of the first release, and the manual's own examples.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

const WORDS: &str = "language dictionary dictionary-form allow ban clean";
const RULES: &str = "rules size min-length scoring plain-q";
const BOARDS: &str = "dice seed difficulty words common-words points longest no-dead-tiles include";
const GAME: &str = "opponent time resume no-window clock no-clean";
const PLAY: &str = "board no-history daily";
/// Only ever add to this.
const FLAGS: [(&str, &[&str]); 19] = [
    ("", &[GAME, PLAY, BOARDS, RULES, WORDS]),
    ("play", &[GAME, PLAY, BOARDS, RULES, WORDS]),
    ("solve", &["file format each trace", RULES, WORDS]),
    ("score", &["threads", RULES, WORDS]),
    ("best", &["target seconds seed threads goal template include dice", RULES, WORDS]),
    ("prove", &["points goal shard output threads", RULES, WORDS]),
    ("generate", &["count threads spelling", BOARDS, RULES, WORDS]),
    (
        "print",
        &["file output title paper per-page no-key no-clean count threads spelling levels hints", BOARDS, RULES, WORDS],
    ),
    ("check", &["handicap format table shared", RULES, WORDS]),
    ("grade", &["seconds format", RULES, WORDS]),
    ("define", &["format", RULES, WORDS]),
    ("languages", &["format"]),
    ("stats", &["format export import"]),
    ("review", &["format no-clean"]),
    ("drill", &[GAME, BOARDS, RULES, WORDS]),
    ("serve", &["port lan host proxy address", WORDS]),
    ("completions", &[]),
    ("man", &[]),
    ("credits", &[]),
];

#[test]
fn every_promised_flag_is_in_the_help_the_man_page_the_completions_and_the_reference() {
    let sandbox = Sandbox::new();
    let (man, completions) =
        (sandbox.run("man", "").ok().replace("\\-", "-"), sandbox.run("completions bash", "").ok());
    for (command, groups) in FLAGS {
        let help = sandbox.run(&format!("{command} --help"), "").ok();
        assert!(groups.is_empty() || help.contains("Example"), "{command}");
        for flag in groups.iter().flat_map(|group| group.split(' ')).map(|name| format!("--{name}")) {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
            assert!(
                [&man, &completions, include_str!("../../docs/reference.md")].iter().all(|text| text.contains(&flag)),
                "{flag}"
            );
        }
    }
}

/// Each page of the manual, with its text.
fn manual() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    pages.filter(|page| page.is_file()).chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name))).map(|page| {
        let text = fs::read_to_string(&page).unwrap();
        (page, text)
    })
}

#[test]
fn the_links_of_the_manual_lead_somewhere() {
    let anchor = |heading: &str| {
        heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (page, text) in manual() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            let has_part = |text: String| {
                text.lines().filter_map(|line| line.split_once("# ")).any(|(_, heading)| anchor(heading) == part)
            };
            let is_found = if part.is_empty() { file.exists() } else { fs::read_to_string(file).is_ok_and(has_part) };
            assert!(is_found, "{}: {link}", page.display());
        }
    }
}

/// Every `sh` block is run. What installs, builds or serves is in a `text` block.
#[cfg(unix)]
#[test]
fn the_commands_of_the_manual_work() {
    let texts: Vec<String> = manual().map(|(_, text)| text).collect();
    let blocks = texts.iter().flat_map(|text| text.split("```sh\n").skip(1));
    let scripts: Vec<&str> = blocks.filter_map(|rest| rest.split("```").next()).collect();
    assert!(scripts.len() >= 8);
    for script in scripts {
        let sandbox = Sandbox::new();
        finish(sandbox.shell(&format!("set -e; boggle() {{ \"$0\" \"$@\"; }}\n{script}")), "").ok();
    }
}
