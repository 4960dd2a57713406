//! `solve`, `score` and `best`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

fn sandbox() -> Sandbox {
    Sandbox::new().with("list", "quite\ntie\nqat\ncat\nact\nthat\n")
}

#[test]
fn solve_has_its_formats() {
    let solve = |format| sandbox().run(&format!("solve qi/et --dictionary list --format {format}"), "").ok();
    assert_eq!(solve("words"), "quite\ntie\n");
    assert_eq!(solve("csv"), "word,points,path\nquite,2,0:0 0:1 1:1 1:0\ntie,1,1:1 0:1 1:0\n");
    let expected = serde_json::json!({"board": "qi/et", "word_count": 2, "points": 3, "words": [
        {"word": "quite", "points": 2, "path": [[0, 0], [0, 1], [1, 1], [1, 0]], "common": true},
        {"word": "tie", "points": 1, "path": [[1, 1], [0, 1], [1, 0]], "common": true},
    ]});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&solve("json")).unwrap(), expected);
    assert!(solve("text").contains("quite  1,1 1,2 2,2 2,1") && solve("text").contains("2 words, 3 points"));
}

#[test]
fn solve_takes_its_board_and_its_rules_in_every_way() {
    let sandbox = sandbox().with("board.csv", "\u{feff}\"TH\";\"A\"\r\n\"T\";\"#\"\r\n;\r\n");
    let words =
        |arguments, input| sandbox.run(&format!("solve --dictionary list --format words {arguments}"), input).ok();
    assert_eq!(words("--file board.csv", ""), "that\n");
    assert_eq!(words("--file -", "2 2\nC A\nT X\n"), "act\ncat\n");
    assert_eq!(words("CAT XXX XXX", ""), "cat\n");
    assert_eq!(words("catxxx --size 2x3", ""), "cat\n");
    assert_eq!(words("qa/t. --plain-q", ""), "qat\n");
    assert_eq!(words("qi/et --min-length 4", ""), "quite\n");
    assert_eq!(words(&format!("{}cat/", "x".repeat(200)), ""), "cat\n");
    sandbox.run("solve --file list", "").refused("list, line 1: row 1 has 5 tiles");
}

#[test]
fn no_words_is_no_failure() {
    assert!(Sandbox::new().run("solve xxxx/xxxx/xxxx/xxxx", "").ok().contains("No words"));
    let run = Sandbox::new().run("solve xx/xx --format words", "");
    assert!(run.err.contains("no words"));
    assert_eq!(run.ok(), "");
}

#[test]
fn score_echoes_in_order_and_goes_on_past_a_bad_line() {
    let run =
        sandbox().run("score --dictionary list --scoring word-hunt", "QI/ET\r\n\r\nabc\r\nc\ta\tt\tx\r\nth,a/t,.");
    assert_eq!(run.out, "QI/ET\t2\t900\nc a t x\t2\t200\nth,a/t,.\t1\t400\n");
    assert!(run.err.starts_with("error: line 3: found 3 tiles") && run.err.lines().count() == 1, "{run:?}");
    assert_eq!(run.status, Some(1));
    sandbox().run("score missing", "").refused("missing: cannot be read");
}

#[test]
fn score_gives_the_same_on_any_number_of_threads() {
    let input = "catx\nqiet\nxxxxxxxxx\n".repeat(40_000) + "bad\n";
    let expected = "catx\t2\t2\nqiet\t2\t3\nxxxxxxxxx\t0\t0\n".repeat(40_000);
    for threads in [1, 5] {
        let run = sandbox().run(&format!("score --dictionary list --threads {threads}"), &input);
        assert!(run.out == expected && run.err.contains("line 120001:"), "{}", run.err);
    }
}

#[test]
fn score_reads_files_as_people_save_them() {
    let utf16: Vec<u8> = "\u{feff}catx\r\nqiet\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&utf16).unwrap();
    for bytes in [packer.finish().unwrap(), utf16, "\u{feff}catx\rqiet".into()] {
        assert_eq!(sandbox().with("in", bytes).run("score in --dictionary list", "").ok(), "catx\t2\t2\nqiet\t2\t3\n");
    }
}

#[test]
fn every_reader_passes_over_the_line_that_names_a_separator() {
    for (arguments, text) in [
        ("solve --file in", "c;a\nt;s\n"),
        ("solve ca/ts --dictionary in", "cat\nact\n"),
        ("solve ca/ts --ban in", "cat\n"),
        ("score in", "c;a;t;s\n"),
        ("generate --seed 1 --dice in", "a;b;c;d;e;f\n"),
        ("check ca/ts in", "cat;act\n"),
    ] {
        let run = |text: &str| Sandbox::new().with("in", text).run(arguments, "").ok();
        assert_eq!(run(&format!("\u{feff}sep=;\r\n{text}")), run(text), "{arguments}");
    }
}

#[test]
fn score_answers_a_slow_pipe_line_by_line() {
    let sandbox = sandbox();
    let mut score =
        sandbox.command("score --dictionary list").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(score.stdout.take().unwrap()).lines();
    for (board, answer) in [("catx", "catx\t2\t2"), ("qiet", "qiet\t2\t3"), ("x", "x\t0\t0")] {
        writeln!(score.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(score.wait().unwrap().success());
}

#[test]
fn best_is_repeatable_and_claims_no_proof() {
    let best = |threads| {
        sandbox().run(&format!("best --dictionary list --size 2 --target 3 --seed 1 --threads {threads}"), "")
    };
    assert!(best(1).err.contains("not a proof"));
    let line = best(1).ok();
    assert_eq!(line, best(3).ok());
    assert_eq!(sandbox().run("score --dictionary list", line.split('\t').next().unwrap()).ok(), line);
    assert!(sandbox().run("best --dictionary list --target 999 --seconds 0", "").err.contains("short of the target"));
}

#[cfg(unix)]
#[test]
fn best_shows_progress_and_prints_its_best_on_ctrl_c() {
    let sandbox = sandbox();
    let mut session =
        rexpect::session::spawn_command(sandbox.command("best --dictionary list --target 999"), Some(30_000)).unwrap();
    session.exp_string("best ").unwrap();
    session.send_control('c').unwrap();
    session.exp_regex(r"[a-z/]{19}\t\d+\t\d+").unwrap();
}

#[test]
fn a_note_names_the_code_page_that_a_list_was_taken_to_be_in() {
    let solve = |list: &[u8]| Sandbox::new().with("in", list).run("solve ca/fe --dictionary in --format words", "");
    let run = solve(b"caf\xe9\nna\xefve\n");
    assert!(run.err.contains("in: is not all UTF-8, and was read as windows-1252") && run.ok() == "café\n");
    assert_eq!(solve("café\n".as_bytes()).err, "");
}

#[test]
fn the_best_clean_board_traces_no_rude_or_banned_word() {
    let rude = concat!(include_str!("../../data/words/rude.txt"), include_str!("../../data/words/slurs.txt"), "tea\n");
    let sandbox = Sandbox::new().with("rude", rude).with("ban", "tea");
    let traces_none = |options| {
        let best = sandbox.run(&format!("best --target 2000 --seed 1 --ban ban {options}"), "").ok();
        sandbox.run("score --dictionary rude", best).ok().ends_with("\t0\t0\n")
    };
    assert!(traces_none("--clean") && !traces_none(""));
    sandbox.run("best --size 30 --seconds 0 --clean", "").refused("meets --clean");
}
