//! Rule sets, the clock, opponents, hints and house words.

use std::io::Read;
use std::process::Stdio;

use boggle::{Boggle, Opponent, Rules};

use crate::support::*;

/// A board with CAT, ACT, TEA, TEAM and the rare ZOA, and no other word of its list.
fn play(arguments: &str, input: &str) -> String {
    sandbox().play(&format!("--board cat/zoe/.am --dictionary list {arguments}"), input)
}

fn sandbox() -> Sandbox {
    Sandbox::new().with("list", "cat\ncoat\ntea\nteam\nzoa\nzebra\n").with("tea", "Tea\n").with("more", "Zom, tac\n")
}

#[test]
fn each_rule_set_has_its_board_and_its_shortest_word() {
    for (rules, rows, letters) in
        [("solo", 4, 3), ("classic", 4, 3), ("big", 5, 4), ("super-big", 6, 4), ("stanford", 4, 4), ("word-hunt", 4, 3)]
    {
        let transcript = Sandbox::new().play(&format!("--rules {rules} --seed 1"), "a\n");
        assert_eq!(transcript.lines().filter(|line| line.starts_with("  │")).count(), rows, "{rules}");
        assert!(answers(&transcript)[0].contains(&format!("needs {letters} letters")), "{rules}");
    }
    assert_eq!(Sandbox::new().play("--dice master-5x5 --seed 1", "").matches("  │ ").count(), 5);
    assert_eq!(Sandbox::new().play("--dice master-5x5 --size 3x7 --seed 1", "").matches("  │ ").count(), 3);
    Sandbox::new().run("--dice big", "").refused("choose from new-4x4");
}

#[test]
fn a_shared_word_goes_by_the_rule_set() {
    let ending = |rules| play(&format!("--rules {rules} --opponent perfect"), "cat\nteam\n");
    assert!(ending("classic").contains("both found them: cat, team\nYou:      0 points\nComputer: 3 points"));
    assert!(
        ending("stanford").contains("You:      1 point\nComputer: 1 point,") && ending("stanford").contains("a tie")
    );
    assert!(ending("word-hunt").contains("You:      500 points\nComputer: 1,100 points"));
    assert!(play("", "cat\ncoat\ntea\n").contains("You win!"));
    assert!(!play("--opponent none", "cat\n").contains("omputer"));
}

#[test]
fn the_clock_ends_the_round_by_itself_and_zero_is_untimed() {
    let sandbox = sandbox();
    let mut game =
        sandbox.command("--no-window --time 0.001").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut transcript = String::new();
    game.stdout.take().unwrap().read_to_string(&mut transcript).unwrap();
    assert!(game.wait().unwrap().success() && transcript.contains("time is up") && transcript.contains("You:"));
    assert!(play("--rules classic --time 0", "cat\n").contains("Score: 1"));
    assert_eq!(sandbox.run("--time soon", "").status, Some(2));
}

#[test]
fn an_empty_line_ends_a_pause_and_not_the_turn() {
    let transcript = play("--rules classic", ":pause\n\ncat\n:pause\ntea\n");
    assert!(transcript.contains("Paused") && transcript.contains("Score: 2"));
}

#[test]
fn better_opponents_find_more_and_the_lower_ones_only_common_words() {
    let words = |opponent, seed| {
        let game = Boggle::builder().rules(Rules::SOLO).opponent(opponent).seed(seed).window(false);
        game.input(&b""[..]).output(std::io::sink()).build().unwrap().user_turn().unwrap().computer_score()
    };
    let totals = [Opponent::None, Opponent::Beginner, Opponent::Casual, Opponent::Expert, Opponent::Perfect]
        .map(|opponent| (0..20).map(|seed| words(opponent, seed)).sum::<u64>());
    assert!(totals[0] == 0 && totals.windows(2).all(|pair| pair[0] * 3 < pair[1] * 2), "{totals:?}");
    let transcript = Sandbox::new().play(&format!("--board {RICH} --rules classic --seed 1"), "");
    let blocks = transcript.split("  rare  ").skip(1).map(|rest| rest.split("letters (").next().unwrap());
    assert!(transcript.contains("+ ") && blocks.map(|rare| rare.matches('+').count()).sum::<usize>() == 0);
}

#[test]
fn hints_go_from_the_start_to_the_word_and_need_no_rare_word() {
    let transcript = play("", &(":hint\n".repeat(3) + "team\n" + &":hint\n".repeat(10) + ":progress\n:words\n"));
    assert_eq!(
        answers(&transcript)[..4],
        [
            "Hint: A word of 4 letters starts at the T in row 1, column 3.",
            "Hint: The word of 4 letters starts with TE.",
            "Hint: The word is TEAM.",
            "TEAM +1 (hinted)  Score: 1",
        ]
    );
    assert!(!transcript.contains("ZO") && answers(&transcript)[13].starts_with("No common word is left"));
    assert!(transcript.contains("You have 1 word for 1 point: team?\n") && transcript.contains("coat  team?"));
}

#[test]
fn found_and_left_add_up_by_length() {
    let transcript = play("", "cat\nzoa\nteam\n:progress\n");
    let rows = transcript.split_once("Common left\n").unwrap().1.lines().take(3);
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows, [["3", "2", "1", "1"], ["4", "1", "1", "1"], ["All", "3", "2", "2"]]);
}

#[test]
fn commands_show_things_and_explain_themselves() {
    let transcript = play("", "?\n:show coat\ncoat\n:show cot\n:show\n:frob\n:board\nhint\n");
    for expected in [
        ":progress ",
        "COAT, by row and column: 1,1 2,2 1,2 1,3",
        "COAT +1 (hinted)",
        "Give one word",
        "no command :frob",
        "HINT: not in the dictionary",
    ] {
        assert!(transcript.contains(expected), "{expected}: {transcript}");
    }
}

#[test]
fn a_banned_word_is_gone_from_everything() {
    let transcript =
        play("--ban tea --allow more --allow tea", &("tea\nzom\n:allow tea\n".to_owned() + &":hint\n".repeat(20)));
    assert_eq!(
        answers(&transcript)[..3],
        [
            "TEA: not in the dictionary; it is banned here.",
            "ZOM +1  Score: 1",
            "TEA stays out, because it is rude or in a --ban file."
        ]
    );
    assert!(!transcript.contains("is TEA.") && !transcript.contains("tea ") && transcript.contains("found 6 words"));
    assert!(transcript.contains("Computer: 5 points"));
    assert_eq!(sandbox().run("score --dictionary list --ban tea", "cat/zoe/.am").ok(), "cat/zoe/.am\t4\t4\n");
}

#[test]
fn house_words_are_remembered() {
    let sandbox = sandbox();
    let play = |arguments, input| sandbox.play(&format!("--board cat/zoe/.am --dictionary list {arguments}"), input);
    let first = play("", "cat\n:ban CAT\n:allow zom\nzom\n");
    assert!(first.contains("ZOM +1  Score: 1") && !first.contains("cat*"));
    assert_eq!(
        answers(&play("", "cat\nzom\n")),
        ["CAT: not in the dictionary; it is banned here.", "ZOM +1  Score: 1"]
    );
    assert!(answers(&play("--no-history", "cat\n"))[0].contains("Score: 1"));
}

#[test]
fn clean_takes_rude_words_out_of_answers_and_off_chosen_boards() {
    let sandbox = Sandbox::new().with("ban", "tea\nare\n");
    let words = |arguments| sandbox.run(&format!("solve sh/it --format words {arguments}"), "").ok();
    assert!(words("").contains("shit") && !words("--clean").contains("shit") && words("--clean").contains("this"));
    for seed in 0..8 {
        let transcript = sandbox.play(&format!("--clean --ban ban --seed {seed}"), ":show tea\n:show are\n:show ass\n");
        assert_eq!(transcript.matches("not on the board").count(), 3, "{transcript}");
    }
}
