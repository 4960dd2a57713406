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
fn words_of_one_length_show_their_own_points_where_those_differ() {
    let text =
        Sandbox::new().with("list", "tax\ntie").run("solve cat/xie --dictionary list --scoring letters", "").ok();
    assert!(
        text.contains("3 letters, with their points") && text.contains("tie +") && !text.contains("each"),
        "{text}"
    );
}

#[test]
fn remarks_above_a_board_are_skipped_with_a_note() {
    for remarks in ["# Exported: 2026-10-20\n# by a form\n", "Class: 4B\nDate: 1/5\n\nOur board\n"] {
        let run = sandbox().run("solve --file - --dictionary list --format words", format!("{remarks}c a\nt x\n"));
        assert!(run.err.contains("on line 2 as a title"), "{run:?}");
        assert_eq!(run.ok(), "act\ncat\n");
    }
}

#[test]
fn score_keeps_a_closing_quote_and_notes_what_looks_like_one_grid() {
    assert_eq!(sandbox().run("score --dictionary list", "\"qi/et\",2,3\n").ok(), "\"qi/et\"\t2\t3\n");
    for command in ["score", "solve --each"] {
        let note = |input| sandbox().run(&format!("{command} --dictionary list"), input).err;
        assert!(note("stng\neiae\ndrls\nsepo\n").contains("a board of its own"));
        assert!(!note("st/ng\nei/ae\ndr/ls\nse/po\n").contains("a board of its own"));
    }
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

#[test]
fn solve_each_has_its_formats_and_goes_on_past_a_bad_line() {
    let each = |format| {
        let run =
            sandbox().run(&format!("solve --each --dictionary list --format {format}"), "qiet\n\nabc\nth,a/t,.\n");
        assert!(run.status == Some(1) && run.err.contains("error: line 3: found 3 tiles"), "{run:?}");
        run.out
    };
    assert_eq!(each("words"), "qi/et\tquite tie\nth,a/t,.\tthat\n");
    assert!(each("csv").starts_with("board,word,points,path\n\"qi/et\",quite,2,0:0 0:1 1:1 1:0\n"));
    let one = |board| sandbox().run(&format!("solve {board} --dictionary list --format json"), "").ok();
    assert_eq!(each("json"), one("qiet") + &one("th,a/t,."));
}

#[test]
fn solve_each_answers_a_slow_pipe_line_by_line() {
    let sandbox = sandbox();
    let mut command = sandbox.command("solve --each --format words --dictionary list");
    let mut solve = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(solve.stdout.take().unwrap()).lines();
    for (board, answer) in [("catx", "ca/tx\tact cat"), ("xxxx", "xx/xx\t")] {
        writeln!(solve.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(solve.wait().unwrap().success());
}

#[test]
fn best_meets_any_mix_of_conditions() {
    let sandbox = sandbox().with("dice", "CCCCCQ\nAAAAAI\nTTTTTT\nEEEEEX\n");
    let best = |options| sandbox.run(&format!("best --dictionary list --seed 1 --seconds 30 {options}"), "");
    let letters = |options| {
        let line = best(options).ok();
        let (board, figures) = line.trim().split_once('\t').unwrap();
        let mut letters: Vec<_> = board.chars().filter(|&letter| letter != '/').collect();
        letters.sort_unstable();
        format!("{} {figures}", String::from_iter(letters))
    };
    assert_eq!(letters("--dice dice --target 3"), "eiqt 2\t3");
    assert_eq!(letters("--dice dice --goal words --target 2 --template x?/??"), "actx 2\t2");
    assert_eq!(letters("--size 2 --include teak --target 0"), "aekt 0\t0");
    assert!(best("--template .?/?? --include cat --target 2").ok().starts_with('.'));
    best("--dice dice --template qc/??").refused("dice");
    best("--dice dice --include aqua").refused("--include");
    best("--template xx/?? --include cat").refused("--include");
}

#[test]
fn best_counts_what_its_goal_names() {
    let sandbox = Sandbox::new().with("list", "quite\ncat\nact\ntae\neta\nate\nait\n");
    let best = |goal, target| {
        sandbox
            .run(&format!("best --dictionary list --size 2 --seed 1 --goal {goal} --target {target} --seconds 1"), "")
    };
    assert!(best("words", 5).ok().ends_with("\t5\t5\n"));
    assert!(best("common-words", 3).err.contains("it has 3 common words"));
    assert!(best("common-words", 4).err.contains("short of the target"));
}

#[test]
fn a_kernel_can_be_forced_if_the_processor_has_it() {
    let score = |kernel| {
        let sandbox = sandbox();
        let mut command = sandbox.command("score --dictionary list");
        command.env("BOGGLE_KERNEL", kernel);
        finish(command, "qiet")
    };
    assert_eq!(score("portable").ok(), "qiet\t2\t3\n");
    score("wasm").refused("BOGGLE_KERNEL");
}

#[test]
fn a_trace_has_a_line_for_each_step_indented_by_its_depth_and_then_the_counts() {
    let sandbox = Sandbox::new().with("words.txt", "at\ncat\ncats\n");
    let trace = "\
1,1 C: 2 words begin so
  1,2 CA: 2 words begin so
    1,1: the path has used this die, so turn back
    2,1 CAT: a new word; 2 words begin so
      1,1: the path has used this die, so turn back
      1,2: the path has used this die, so turn back
      2,2: there is no die here, so turn back
    2,2: there is no die here, so turn back
  2,1 CT: no word begins so; turn back
  2,2: there is no die here, so turn back
1,2 A: 1 word begins so
  1,1 AC: no word begins so; turn back
  2,1 AT: a word, but too short; 1 word begins so
    1,1 ATC: no word begins so; turn back
    1,2: the path has used this die, so turn back
    2,2: there is no die here, so turn back
  2,2: there is no die here, so turn back
2,1 T: no word begins so; turn back
2,2: there is no die here, so turn back

19 steps tried 9 paths, and found 1 word.
Without pruning, 49 steps would try 15 paths.
";
    assert_eq!(sandbox.run("solve ca/t. --trace --dictionary words.txt", "").ok(), trace);
    sandbox.run("solve aaaaaaa/ --trace", "").refused("past the limit of 6 rows and columns");
    assert_eq!(sandbox.run("solve ca/ts --trace --format json", "").status, Some(2));
}
