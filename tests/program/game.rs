//! The plain game, through a pipe.

use crate::support::*;

fn play(board: &str, input: impl AsRef<[u8]>) -> String {
    Sandbox::new().play(&format!("--board {board}"), input)
}

#[test]
fn each_refusal_has_its_message_and_adds_nothing() {
    let transcript = play(RICH, "sting\nat\nstng\n  STi ng \r\nzebra\nrain\n\n");
    assert_eq!(
        answers(&transcript),
        [
            "STING +1  Score: 1",
            "AT: too short; a word needs 3 letters or more.",
            "STNG: not in the dictionary.",
            "STI NG: already found.",
            "ZEBRA: not on the board; no die shows Z.",
            "RAIN +1  Score: 2",
        ]
    );
}

#[test]
fn refusals_come_in_their_order() {
    let transcript = play(RICH, "zq\nzqx\nzoo\nzoo\n");
    let phrases = ["too short", "not in the dictionary", "not on the board", "not on the board"];
    assert_eq!(answers(&transcript).len(), phrases.len());
    assert!(answers(&transcript).iter().zip(phrases).all(|(answer, phrase)| answer.contains(phrase)), "{transcript}");
}

#[test]
fn a_word_off_the_board_says_how_far_it_goes() {
    assert_eq!(
        answers(&play("catq/xxxx/sxxx", "cats\ntact\ncab\nqat\n")),
        [
            "CATS: not on the board; you can trace CAT, but no S touches its end.",
            "TACT: not on the board; you can trace TAC, but the T is used already.",
            "CAB: not on the board; you can trace CA, but no die shows B.",
            "QAT: not on the board; Q comes only as Qu.",
        ]
    );
}

#[test]
fn a_guess_of_any_bytes_or_length_is_refused() {
    let input = [b"\xff\xfe\0\x1b[2J\n", &b"a".repeat(3_000_000)[..], b"\n", &b" ".repeat(9000), b"x\nsting"].concat();
    let transcript = play(RICH, input);
    let answers = answers(&transcript);
    assert!(answers[..3].iter().all(|answer| answer.len() < 100 && !answer.contains("Score")), "{answers:?}");
    assert_eq!(answers[3], "STING +1  Score: 1");
    assert!(!transcript.contains(['\x1b', '\0']));
}

#[test]
fn the_answers_come_only_at_the_end_with_the_scores() {
    let sandbox = Sandbox::new().with("list", "zoa\nzoo\nzoos\nazo\nzebra\n");
    let transcript = sandbox.play("--board zo/ao/s. --dictionary list", "zoo\n\nzoos\n");
    let (before, after) = transcript.split_once("The computer found").unwrap();
    assert!(!before.to_lowercase().contains("zoa"));
    assert_eq!(
        after,
        " 4 words. Yours are marked *.\n\n\
         3 letters (3)\n  common  zoo*\n  rare    azo  zoa\n4 letters (1)\n  common  zoos\n\n\
         You:      1 point\nComputer: 3 points, for the 3 words that you missed\n\
         The computer wins. You found 1 of the 2 common words (50%).\n"
    );
}

#[test]
fn a_rich_board_fits_eighty_columns_and_lists_each_word_once() {
    let transcript = play(RICH, "");
    assert!(transcript.lines().all(|line| line.chars().count() <= 80));
    let rows = transcript.split_once("marked *.").unwrap().1.lines().filter(|line| line.starts_with("  "));
    let mut listed: Vec<&str> = rows.flat_map(|line| line[10..].split_whitespace()).collect();
    listed.sort_unstable();
    let solution =
        boggle::find_words(&RICH.parse().unwrap(), &boggle::Lexicon::english(), boggle::Rules::SOLO).unwrap();
    assert_eq!(listed, solution.words().iter().map(|word| word.text()).collect::<Vec<_>>());
}

#[test]
fn a_board_with_no_words_says_so_at_once() {
    let transcript = play("xxxx/xxxx/xxxx/xxxx", "cat\n");
    assert!(transcript.contains("No words") && !transcript.contains('>'));
}

#[test]
fn a_seed_repeats_the_board_and_no_seed_does_not() {
    let game = |arguments| Sandbox::new().play(arguments, "");
    assert_eq!(game("--seed 5"), game("--seed 5"));
    assert_ne!(game(""), game(""));
}

#[test]
fn bad_input_gets_one_message() {
    let sandbox = Sandbox::new().with("empty", "").with("five", "AAEEGN\nABBJO\n").with("few", "AAEEGN\nABBJOO\n");
    for (arguments, cause) in [
        ("--dictionary missing", "missing: cannot be read"),
        ("--dictionary empty", "empty: holds no words"),
        ("--dictionary .", ".: cannot be read"),
        ("--dice empty", "empty: holds no dice"),
        ("--dice five", "five, line 2: this die has 5 faces"),
        ("--dice few", "few: 2 dice do not fill a square"),
        ("--board STNGEIAEDRLSSEP", "found 15 tiles"),
        ("--board abcdefghijklm/", "limit of 12 rows and columns"),
    ] {
        sandbox.run(&format!("play {arguments}"), "").refused(cause);
    }
    assert_eq!(sandbox.run("play --seed x", "").status, Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_a_broken_one_it_notes_that_and_plays_on() {
    let sandbox = Sandbox::new();
    for (name, value) in [("DISPLAY", ""), ("DISPLAY", "nonsense"), ("WAYLAND_DISPLAY", "/nonexistent/wayland")] {
        let mut command = sandbox.command(&format!("--board {RICH}"));
        command.env(name, value);
        let run = finish(command, "sting\n");
        assert!(run.err.starts_with("note: no window") && run.err.lines().count() == 1, "{run:?}");
        assert!(run.ok().contains("Score: 1"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Sandbox::new().command("--no-window").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_list_of_another_language_folds_its_letters_and_says_what_it_lacks() {
    let sandbox = Sandbox::new().with("list", "kır\nkir\n");
    let run = sandbox.run("--no-window --language tr --dictionary list --board KIR/ --clean", "kir\nKIR\n");
    assert!(run.err.contains("up to five letters"), "{run:?}");
    assert_eq!(answers(&run.ok()), ["KİR: not on the board; you can trace K, but no die shows İ.", "KIR +1  Score: 1"]);
}

#[test]
fn a_line_may_hold_several_guesses_or_one_that_is_spread_out() {
    assert_eq!(
        answers(&play("po/et", "pot top,poet\nt o e\n").replace("\nTOP", "\n> TOP").replace("\nPOET", "\n> POET")),
        ["POT +1  Score: 1", "TOP +1  Score: 2", "POET +1  Score: 3", "TOE +1  Score: 4"]
    );
}

#[test]
fn the_game_says_when_every_word_is_found_and_waits_for_the_empty_line() {
    let transcript =
        Sandbox::new().with("list", "bee\nfee\n").play("--board ebe/efe --dictionary list", "bee\nfee\nfee\n");
    let (before, after) = transcript.split_once("That is every word on this board!").unwrap();
    assert!(before.ends_with("Score: 2\n") && after.contains("FEE: already found") && !after.contains("That is every"));
}

#[test]
fn a_word_is_echoed_as_it_was_spelled_with_ss_for_a_sharp_s() {
    let play = |language, board, list, input| {
        let arguments = format!("--language {language} --dictionary list --board {board}");
        Sandbox::new().with("list", list).play(&arguments, input)
    };
    assert_eq!(answers(&play("de", "strasse/", "Straße", "straße\n")), ["STRASSE +1  Score: 1"]);
    let french = play("fr", "foret/presx/cotex", "foret\nforêt\nprès\nprés\ncôte\ncôté\n", "forêt\nPRÈS\ncôté\ncôte\n");
    let expected = ["FORÊT +1  Score: 1", "PRÈS +1  Score: 2", "CÔTÉ +1  Score: 3", "CÔTE: already found."];
    assert_eq!(answers(&french), expected);
}

#[test]
fn a_turned_board_turns_its_paths_and_its_hints_too() {
    let sandbox = Sandbox::new().with("list", "cat\n");
    let transcript =
        sandbox.play("--board cat/xyz --dictionary list", ":turn\n:hint\n:show cat\n:turn\n:turn\n:turn\n");
    for expected in ["  xc/ya/zt\n", "the C in row 1, column 2.", "column: 1,2 2,2 3,2", "  zyx/tac\n", "  tz/ay/cx\n"]
    {
        assert!(transcript.contains(expected), "{expected}: {transcript}");
    }
    assert_eq!(transcript.matches("  cat/xyz\n").count(), 2);
}
