//! Writes `docs/reference.md` from `--help`, and fails when that page is out of date.

use std::fs;

use crate::support::*;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
const HEADING: &str = "<!-- Generated from --help by: UPDATE_REFERENCE=1 cargo test --test program help -->\n\n\
                       # Commands and options\n\n\
                       `boggle COMMAND --help` prints the same. With no command, `boggle` is `boggle play`.\n";

/// The help of a command, in paragraphs.
fn help(command: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let mut program = sandbox.command(&format!("{command} -h"));
    program.env("COLUMNS", "100");
    finish(program, "").ok().replace("boggle.exe", "boggle").trim().split("\n\n").map(str::to_owned).collect()
}

/// The title of a paragraph of options that several commands take.
fn shared_title(paragraph: &str) -> Option<&str> {
    let (title, rest) = paragraph.split_once(":\n")?;
    (title != "Options" && rest.trim_start().starts_with('-')).then_some(title)
}

#[test]
fn the_reference_page_is_the_help() {
    let list = help("").into_iter().find(|paragraph| paragraph.starts_with("Commands:")).unwrap();
    let commands = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let (mut page, mut shared) = (HEADING.to_owned(), Vec::<String>::new());
    for command in commands.filter(|&command| !["", "help"].contains(&command)) {
        let (mut own, mut links) = (Vec::new(), Vec::new());
        for paragraph in help(command) {
            let first = shared.iter().find(|first| shared_title(first) == shared_title(&paragraph));
            match shared_title(&paragraph).filter(|_| first.is_none_or(|first| *first == paragraph)) {
                Some(title) => {
                    links.push(format!("[{title}](#{})", title.to_lowercase().replace(' ', "-")));
                    shared.extend(first.is_none().then_some(paragraph));
                }
                None => own.push(paragraph),
            }
        }
        page += &format!("\n## boggle {command}\n\n{}.\n\n```text\n{}\n```\n", own[0], own[1..].join("\n\n"));
        if !links.is_empty() {
            page += &format!("\nIt also takes these options: {}.\n", links.join(", "));
        }
    }
    for (title, options) in shared.iter().filter_map(|paragraph| paragraph.split_once(":\n")) {
        page += &format!("\n## {title}\n\n```text\n{options}\n```\n");
    }
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        fs::write(FILE, &page).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == page, "docs/reference.md is out of date; see its first line");
}
