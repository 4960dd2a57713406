//! `generate`, `print` and `check`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

fn check(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("check {arguments} --format json"), "").ok()).unwrap()
}

fn points(report: &Value) -> Vec<u64> {
    report["players"].as_array().unwrap().iter().map(|player| player["points"].as_u64().unwrap()).collect()
}

/// Prints a PDF, and gives the text of each page.
pub fn pages(sandbox: &Sandbox, arguments: &str, input: &str) -> Vec<String> {
    sandbox.run(&format!("print -o out.pdf {arguments}"), input).ok();
    let text = Command::new("pdftotext").arg("-layout").arg(sandbox.path("out.pdf")).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_terminator('\x0c').map(String::from).collect()
}

#[test]
fn generated_boards_are_in_range_or_none_is_printed() {
    let sandbox = Sandbox::new().with("spelling.txt", "1. Planet\n2. garden, zorb\n");
    let boards = sandbox.run("generate --count 50 --words 80..120 --seed 2", "").ok();
    let scores = sandbox.run("score", &boards).ok();
    let counts: Vec<usize> = scores.lines().map(|line| line.split('\t').nth(1).unwrap().parse().unwrap()).collect();
    assert!(counts.len() == 50 && counts.iter().all(|count| (80..=120).contains(count)));

    let run = sandbox.run("generate --include spelling.txt --seed 1", "");
    assert!(run.err.contains("not a roll"));
    assert_eq!(
        sandbox
            .run("solve --file - --format words --dictionary spelling.txt --dictionary-form words", run.ok())
            .ok()
            .lines()
            .count(),
        3
    );
    sandbox.run("generate --size 1 --count 30", "").refused("only 26 different boards");
    assert_eq!(sandbox.run("generate --words 120..80", "").status, Some(2));
}

#[test]
fn a_game_takes_the_same_conditions() {
    assert!(
        Sandbox::new().play("--include zorb,planet --difficulty easy --seed 1", "zorb\nplanet\n").contains("Score: 2")
    );
}

#[test]
fn a_shared_word_cancels_unless_a_player_has_a_handicap() {
    let sandbox = Sandbox::new().with("a.txt", "cat\ndog\nat").with("b.txt", "CAT, bird, at");
    let tie = check(&sandbox, "catx/dogx/ribx a.txt b.txt");
    assert_eq!(
        (points(&tie), &tie["winners"], &tie["players"][1]["name"]),
        (vec![1, 1], &json!(["a", "b"]), &json!("b"))
    );
    assert_eq!(tie["players"][0]["words"][0]["verdict"], "cancelled");
    assert_eq!(points(&check(&sandbox, "catx/dogx/ribx a.txt b.txt --handicap B")), [1, 3]);
    assert_eq!(points(&check(&sandbox, "catx/dogx/ribx a.txt b.txt --rules word-hunt")), [200, 500]);
    sandbox.run("check catx/dogx/ribx a.txt b.txt --handicap c", "").refused("choose from a, b");
}

#[test]
fn a_class_reads_the_same_from_any_kind_of_table() {
    for table in [
        "Name,Words\nAda,\"sting, rain\"\nBo,rain pose zebra\n",
        "\u{feff}Name;Word 1;Word 2;Word 3\r\nAda;sting;rain;\r\nBo;rain;pose;zebra\r\n",
        "Ada\tBo\nsting\train\nrain\tpose\n\tzebra\n",
        "Name,Word\nAda,sting\nBo,rain\nAda,rain\nBo,pose\nBo,zebra\n",
    ] {
        let report = check(&Sandbox::new().with("class.csv", table), &format!("{RICH} --table class.csv"));
        let names = [0, 1].map(|player| report["players"][player]["name"].clone());
        assert_eq!((points(&report), names), (vec![2, 1], [json!("Ada"), json!("Bo")]), "{table:?}");
    }
}

#[test]
fn a_table_is_never_scored_as_one_player_and_a_large_class_is_ranked() {
    let rows: String =
        (0..9).map(|pupil| format!("P{pupil},sting{}\n", if pupil == 0 { " rain" } else { "" })).collect();
    let sandbox = Sandbox::new().with("class.csv", format!("Name,Words\n{rows}"));
    assert_eq!(points(&check(&sandbox, &format!("{RICH} class.csv")))[..2], [4, 2]);
    assert_eq!(points(&check(&sandbox, &format!("{RICH} --table class.csv --shared cancel")))[..2], [1, 0]);
    assert!(sandbox.run(&format!("check {RICH} --table class.csv"), "").ok().contains("scores double"));
}

#[test]
fn a_list_may_be_typed_any_way() {
    for list in [
        "1. Sting\r\n2. rain\r\n3. POSE\r\n",
        "1)sting 2)rain 3)pose.",
        "\u{feff}\"sting\";\"rain\"\tpose,",
        "- sting\n* rain\n• pose",
    ] {
        let report = check(&Sandbox::new().with("a", list), &format!("{RICH} a"));
        assert_eq!(
            (points(&report), report["players"][0]["words"].as_array().unwrap().len()),
            (vec![4], 3),
            "{list:?}"
        );
    }
}

#[test]
fn the_referee_explains_each_word_and_names_the_winner() {
    let sandbox = Sandbox::new().with("a.txt", "sting sting zebra s'ting at").with("b.txt", "");
    let report = sandbox.run(&format!("check {RICH} a.txt b.txt"), "").ok();
    for expected in [
        "sting   +2",
        "already found",
        "no die shows Z",
        "s'ting  not in the dictionary",
        "too short",
        "all missed: ",
        "b: 0 points\na wins.",
    ] {
        assert!(report.contains(expected), "{expected}: {report}");
    }
}

#[test]
fn a_picture_keeps_its_title_as_text() {
    let sandbox = Sandbox::new();
    sandbox.run("print qi/e. -o out.svg --title </text><script>&\x1b", "").ok();
    let svg = fs::read_to_string(sandbox.path("out.svg")).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;\u{fffd}<") && svg.contains(">Qu<"));
    sandbox.run("print qi/e. -o out.PNG --title <&>", "").ok();
    assert!(fs::read(sandbox.path("out.PNG")).unwrap().starts_with(b"\x89PNG"));
    sandbox.run("print --count 2 -o out.png", "").refused("holds one board");
    assert_eq!(sandbox.run("print -o out.doc", "").status, Some(2));
}

#[test]
fn a_given_board_that_traces_a_rude_word_gets_a_warning() {
    let warning = |arguments| Sandbox::new().run(&format!("print sh/it -o out.pdf {arguments}"), "").err;
    assert!(warning("").starts_with("warning: sh/it can spell a rude"));
    assert_eq!(warning("--no-clean"), "");
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_old_file_and_leaves_no_other() {
    let sandbox = Sandbox::new().with("out.pdf", "old");
    finish(sandbox.shell("ulimit -f 2; \"$0\" print -o out.pdf"), "").refused("out.pdf cannot be written");
    assert_eq!(
        (fs::read(sandbox.path("out.pdf")).unwrap(), fs::read_dir(sandbox.path("")).unwrap().count()),
        (b"old".into(), 1)
    );
    sandbox.run("print -o missing/out.pdf", "").refused("cannot be written");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_class_set_has_clean_boards_and_a_key_on_its_own_pages() {
    let sandbox = Sandbox::new();
    let pages = pages(&sandbox, "--count 9 --per-page 4 --paper letter --seed 1 --include planet --title <Week&3>", "");
    assert!(
        pages[..3].iter().all(|page| page.contains("<Week&3>") && page.contains("Name:") && !page.contains("planet"))
    );
    let key = pages[3..].concat();
    assert_eq!((key.matches("planet*").count(), key.contains("Name:")), (9, false));
    let boards: Vec<&str> = key.split_whitespace().filter(|word| word.matches('/').count() == 3).collect();
    let rude = concat!(env!("CARGO_MANIFEST_DIR"), "/data/words/rude.txt");
    let sandbox = sandbox.with("rude", fs::read(rude).unwrap());
    assert_eq!(sandbox.run("score --dictionary rude", boards.join("\n")).ok().matches("\t0\t0\n").count(), 9);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_key_has_every_word_with_the_common_ones_first() {
    let sandbox = Sandbox::new().with("list", "ёлка\nяма\n");
    let key = pages(&sandbox, "--file - --no-clean", "PERS\nLATG\nSINE\nTERS\n")[1..].concat();
    let listed: Vec<&str> = key.split_whitespace().collect();
    assert!(sandbox.run("solve perslatgsineters --format words", "").ok().lines().all(|word| listed.contains(&word)));
    assert!(key.find("strange") < key.find("Rarer words"));
    let russian = pages(&sandbox, "--file - --language ru --dictionary list --per-page 2", "елка/ххмя\nяма/\n");
    assert!(russian.len() == 2 && russian[0].contains("Имя") && russian[1].contains("ёлка"));
}

#[test]
fn a_word_that_is_included_and_banned_counts_nowhere() {
    let sandbox = Sandbox::new().with("ban", "planet\n");
    let transcript = sandbox.play("--include planet,zorb --ban ban --seed 1", "planet\nzorb\n");
    assert_eq!(answers(&transcript), ["PLANET: not in the dictionary; it is banned here.", "ZORB +1  Score: 1"]);
}

#[test]
fn an_error_names_the_flag_that_cures_it() {
    let sandbox = Sandbox::new().with("pairs", "dog hound\ncat feline\n").with("dice", "aaaaaa\n".repeat(3));
    for (arguments, cure) in [
        ("solve abc", "give the size with --size"),
        ("solve ab/cd --dictionary pairs", "pairs, line 1: cannot tell whether \"dog hound\""),
        ("solve ab/cd --dictionary pairs", "--dictionary-form words, first or last"),
        ("generate --dice dice", "give the size with --size"),
        ("generate --longest 40", "meets --longest 40; try a shorter length"),
        ("generate --size 2 --words 5000..", "meets --words 5000..; try a wider range, another --size"),
        ("generate --include iraq", "--include cannot use \"iraq\": its Q has no U; add --plain-q"),
        ("generate --include shit --clean", "--spelling"),
    ] {
        sandbox.run(arguments, "").refused(cure);
    }
    assert!(sandbox.run("score", "abc\n").err.contains("--size"));
}

#[test]
fn the_report_of_a_class_grows_with_the_players_and_not_with_their_square() {
    let sandbox =
        (0..100).fold(Sandbox::new(), |sandbox, pupil| sandbox.with(&format!("p{pupil:02}"), "sting rain pose"));
    let report = |pupils| {
        let lists: Vec<String> = (0..pupils).map(|pupil| format!("p{pupil:02}")).collect();
        sandbox.run(&format!("check {RICH} {}", lists.join(" ")), "").ok()
    };
    assert!(report(100).len() < 10 * report(10).len() && report(10).contains("p01, p02, p03 and others found it too"));
}

#[test]
fn the_credits_have_the_notices_of_the_crates() {
    let credits = Sandbox::new().run("credits", "").ok();
    assert!(["rusqlite", "winit", "Tokio Contributors", "WHATWG", "DejaVu"].iter().all(|name| credits.contains(name)));
}
