//! Lists, boards and dice as people have them: read rightly, or named in a note or a message.

use serde_json::Value;

use crate::support::*;

fn run(arguments: &str, file: &str) -> Run {
    Sandbox::new().with("in", file).run(arguments, "")
}

/// The output of a run that has a note with some text.
#[track_caller]
fn noted(run: Run, note: &str) -> String {
    assert!(run.err.starts_with("note: ") && run.err.contains(note), "{run:?}");
    run.ok()
}

#[test]
fn a_dictionary_may_be_json_or_a_table_with_its_words_anywhere() {
    let solve = |list| run("solve oath/peax/rain --dictionary in --format words", list);
    for list in [r#"["oath","pea","eat","rain"]"#, r#"{"oath": 1, "pea": 1, "eat": 1, "rain": 1}"#] {
        assert_eq!(solve(list).ok(), "eat\noath\npea\nrain\n");
    }
    assert_eq!(noted(solve("ID,Level,Word,Definition\n1,pea,rain,falling water"), "header"), "rain\n");
    solve(r#"["oath","pea""#).refused("starts as JSON, but is not");
    solve(r#"{"food": ["pea"], "weather": ["rain"]}"#).refused(r#"a word list is like ["cat", "dog"]"#);
    assert_eq!(noted(solve("3\noath/S\npea\nrain/DGS\n"), "Hunspell dictionary"), "pea\n");
}

#[test]
fn a_title_a_meaning_or_a_number_is_no_word_to_ban_or_to_include() {
    let left = |ban| {
        let sandbox = Sandbox::new().with("in", ban).with("all", "body\ngarden\nlist\nplanet\n");
        sandbox.run("solve planetgardenlistbody/ --dictionary all --ban in --format words", "")
    };
    assert_eq!(noted(left("Spelling list\nplanet\ngarden"), "\"Spelling list\", line 1"), "body\nlist\n");
    assert_eq!(noted(left("Word,Definition\nplanet,a large body"), "header"), "body\ngarden\nlist\n");
    assert_eq!(noted(left("planet - a large body\ngarden"), "as the meaning of a word"), "body\nlist\n");
    assert_eq!(left("1.planet\n2.garden.").ok(), "body\nlist\n");
    assert_eq!(left("list planet\ngarden").ok(), "body\n");

    let board = run("generate --include in --size 5 --seed 1", "Spelling list\n1.planet\n2.garden").ok();
    assert_eq!(
        run(&format!("solve {board} --dictionary in --format words"), "garden\nplanet").ok(),
        "garden\nplanet\n"
    );
}

#[test]
fn a_player_is_named_by_a_line_of_their_list() {
    let report = run(&format!("check {RICH} in --handicap sal --format json"), "Name: Sal\nrain").ok();
    let player = &serde_json::from_str::<Value>(&report).unwrap()["players"][0];
    assert!(player["name"] == "Sal" && player["handicap"] == true && player["points"] == 1, "{player}");
    assert_eq!(player["words"].as_array().unwrap().len(), 1);
}

#[test]
fn every_reader_names_a_code_page_that_it_had_to_guess() {
    for (arguments, bytes) in [
        ("solve ca/fe --ban in", &b"caf\xe9\n"[..]),
        ("solve --file in --language fr --dictionary list", b"ca\nf\xe9\n"),
        ("score in --language fr --dictionary list", b"caf\xe9\n"),
        ("generate --dice in", b"abcd\xe9f\n"),
        ("check ca/fe in", b"caf\xe9\nna\xefve\n"),
    ] {
        noted(Sandbox::new().with("in", bytes).with("list", "café").run(arguments, ""), "in: is not all UTF-8");
    }
}

#[test]
fn a_board_file_may_have_a_title_and_one_with_several_boards_says_so() {
    let solve = |file: &str| run("solve --file in --format json", file);
    let is_rich = |report: String| report.starts_with(&format!(r#"{{"board":"{RICH}""#));
    for title in ["Game", "todays board", "# Round 2", "Friday,,,", "A B C D", "1 2 3 4"] {
        assert!(is_rich(noted(solve(&format!("{title}\nstng\neiae\ndrls\nsepo")), "line 1 as a title")), "{title}");
    }
    for file in ["Stng\neiae\ndrls\nsepo", "stng,,\neiae,,\ndrls,,\nsepo,,", "stng\n\neiae\n\ndrls\n\nsepo"] {
        assert!(solve(file).err.is_empty() && is_rich(solve(file).ok()), "{file}");
    }
    solve("stn\neiae\ndrls\nsepo").refused("row 1 has 3 tiles");
    let grid = "stng\neiae\ndrls\nsepo\n";
    for two in [Sandbox::new().run("generate --count 2", "").ok(), format!("{grid}\n{grid}")] {
        solve(&two).refused("holds 2 boards, but only one was expected; use boggle solve --each");
    }
    noted(solve(&grid.repeat(2)), "was read as one board of 8x4");
    assert!(run("solve --file in --size 8x4", &format!("{grid}\n{grid}")).err.is_empty());
}

#[test]
fn print_takes_each_board_of_a_file() {
    for two in [
        "STNG EIAE DRLS SEPO\nPERS LATG SINE TERS",
        "STNG\nEIAE\nDRLS\nSEPO\n\nPERS\nLATG\nSINE\nTERS",
        "stngeiaedrlssepo\nperslatgsineters",
        "stng/eiae/drls/sepo,,\npers/latg/sine/ters\t1045\t3625",
    ] {
        run("print --file in -o out.svg", two).refused("a picture holds one board, and there are 2");
    }
}

#[test]
fn score_reads_its_own_output_and_a_spreadsheets() {
    let scored = run("score in", "stng/eiae/drls/sepo\nth,/e\na/th,\n").ok();
    assert_eq!(run("score in", &scored).ok(), scored);
    assert!(scored.starts_with(&run("score in", "stng/eiae/drls/sepo,,").ok()));
}

#[test]
fn a_letter_that_english_lacks_gets_a_note() {
    for arguments in ["solve bä/re", "solve --file in", "score in", "check bä/re in", "--no-window --board bä/re"] {
        noted(run(arguments, "bä/re"), "ä is read as a; if the board is not English, add --language");
    }
}

#[test]
fn dice_may_be_numbered_headed_or_one_of_several_sets() {
    let roll = |size, dice: &str| run(&format!("generate --dice in --seed 1 {size}"), dice);
    let two = "AAAAAA\n".repeat(16) + "\nBig Boggle dice\n" + &"BBBBBB\n".repeat(25);
    assert_eq!(noted(roll("", &two), "holds sets of 16 and 25 dice"), "aaaa/aaaa/aaaa/aaaa\n");
    assert_eq!(roll("--rules big", &two).ok(), "bbbbb/bbbbb/bbbbb/bbbbb/bbbbb\n");
    roll("--size 6", &two).refused("none fills a 6x6 board");
    let plain = roll("", "AAEEGN\nABBJOO\nACHOPS\nAFFKPS").ok();
    for dice in [
        "1. AAEEGN\n2. ABBJOO\n\n3) ACHOPS\nDie 4: AFFKPS",
        "Die,Face 1,Face 2,Face 3,Face 4,Face 5,Face 6\n1,A,A,E,E,G,N\n2,A,B,B,J,O,O\n3,A,C,H,O,P,S\n4,A,F,F,K,P,S",
        r#"["AAEEGN", "ABBJOO", "ACHOPS", ["A", "F", "F", "K", "P", "S"]]"#,
    ] {
        assert_eq!(roll("", dice).ok(), plain, "{dice}");
    }
}

#[test]
fn an_unused_file_of_course_dice_gets_one_line() {
    let sandbox = Sandbox::new().with("cubes16.txt", "AAEEGN\n".repeat(16));
    noted(sandbox.run("--no-window", ""), "add --dice cubes16.txt");
    assert_eq!(sandbox.run("--no-window --dice cubes16.txt", "").err, "");
}
