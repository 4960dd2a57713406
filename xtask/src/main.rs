//! Maintenance tasks, run as `cargo xtask <task>`.

mod dist;
mod frequency;
mod generated;
mod labelled;
mod languages;
mod meanings;
mod notices;
mod packages;
mod puzzles;
mod site;
mod speed;
mod toolchain;
mod unread;
mod verdicts;
mod words;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask site DIR [ADDRESS]
       cargo xtask speed [LIST]
       cargo xtask dist DIR [TARGET...]
       cargo xtask words [--check]
       cargo xtask meanings [--check | --list]
       cargo xtask languages [--check] [CODE...]
       cargo xtask puzzles
       cargo xtask unread [CODE...]
       cargo xtask notices [--check]

`site` writes the browser game into DIR as static files, for any web host. With the ADDRESS that it will have,
every chat program shows a picture beside a link to it.

`speed` times the site's WebAssembly under Node, on rolls of 4x4: with a LIST of words, or with the built-in ones.

`dist` writes the files of a release into DIR: for these targets, or for all that this machine can build.

`words` rebuilds english.tsv, non-words.tsv, rude.txt and slurs.txt in data/words.

`meanings` rebuilds the English meanings. With --list, it prints every word's meanings instead.

`languages` rebuilds the packs in data/languages: those of these codes, or all.

`puzzles` deals the English daily puzzles of 15 more weeks. It changes none that are there.

`unread` says how much of what players meet has been read. Given codes, it lists the words to read next.

`notices` rebuilds data/CRATE-LICENSES.txt, which `boggle credits` prints, and the same for the Python package.

With --check, a task writes nothing, and exits 1 if a file is out of date.";

/// Runs the task that the arguments name. Exits 1 if it fails, and 2 if there is no such task.
fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome = match args[..] {
        ["site", folder] if !folder.starts_with('-') => site::write(folder.as_ref(), None),
        ["site", folder, address] if !folder.starts_with('-') => site::write(folder.as_ref(), Some(address)),
        ["speed"] => speed::report(None),
        ["speed", list] if !list.starts_with('-') => speed::report(Some(list)),
        ["puzzles"] => puzzles::extend(),
        ["dist", folder, ref targets @ ..] if !folder.starts_with('-') => dist::write(folder.as_ref(), targets),
        ["meanings"] => meanings::rebuild(),
        ["meanings", "--check"] => meanings::check(),
        ["meanings", "--list"] => meanings::list(),
        ["languages", "--check", ref codes @ ..] => languages::check(codes),
        ["languages", ref codes @ ..] if !codes.iter().any(|code| code.starts_with('-')) => languages::rebuild(codes),
        ["unread", ref codes @ ..] if !codes.iter().any(|code| code.starts_with('-')) => unread::report(codes),
        ["notices"] => notices::rebuild(),
        ["notices", "--check"] => notices::check(),
        ["words"] => words::rebuild(),
        ["words", "--check"] => words::check(),
        ["-h" | "--help"]
        | [
            "site" | "speed" | "dist" | "words" | "meanings" | "languages" | "puzzles" | "unread" | "notices",
            "-h" | "--help",
        ] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
