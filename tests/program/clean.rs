//! A game is clean unless the player says otherwise.

use std::collections::HashSet;

use boggle::{Boggle, Dice, Lexicon, Rules, find_words};

use crate::support::*;

/// The screened words in a text.
fn rude_words_in(text: &str) -> Vec<String> {
    let screened = [include_str!("../../data/words/rude.txt"), include_str!("../../data/words/slurs.txt")];
    let screened: HashSet<&str> = screened.iter().flat_map(|list| list.lines()).collect();
    text.split(|c: char| !c.is_alphabetic()).filter(|word| screened.contains(word)).map(String::from).collect()
}

/// The transcript of so many plain games of the library's.
fn games(builder: boggle::BoggleBuilder<'static>, count: usize, first: impl FnOnce(&mut Boggle<'_>)) -> String {
    let transcript = tempfile::NamedTempFile::new().unwrap();
    let mut game = builder.window(false).input(&b""[..]).output(transcript.reopen().unwrap()).build().unwrap();
    first(&mut game);
    (0..count).for_each(|_| drop(game.try_play_game().unwrap()));
    std::fs::read_to_string(transcript).unwrap()
}

#[test]
fn a_thousand_plain_games_print_no_screened_word() {
    let transcript = games(Boggle::builder().seed(2), 1000, |_| {});
    assert!(transcript.matches("The computer found").count() > 990);
    // A row of the board's written form can only spell a word that is on the board.
    assert_eq!(rude_words_in(&transcript), [""; 0]);
    assert!(!rude_words_in(&games(Boggle::builder().seed(2).clean(false), 10, |_| {})).is_empty());
}

#[test]
fn the_program_shakes_again_unless_it_is_told_not_to() {
    let sandbox = Sandbox::new();
    assert_eq!(rude_words_in(&sandbox.play("--seed 2", "")), [""; 0]);
    assert!(rude_words_in(&sandbox.play("--seed 2 --no-clean", "")).contains(&"sexpert".into()));
    let reviews = ["review", "stats", "review --no-clean"].map(|command| sandbox.run(command, "").ok());
    assert_eq!(reviews.map(|text| rude_words_in(&text).is_empty()), [true, true, false]);
    assert_eq!(sandbox.run("--clean --no-clean", "").status, Some(2));
}

#[test]
fn a_given_board_keeps_its_words_but_hides_offensive_senses() {
    let play = |flags| Sandbox::new().play(&format!("--board {RICH} {flags}"), "arse\n:define screw\n");
    let transcripts = ["", "--clean", "--no-clean"].map(play);
    assert_eq!(transcripts.each_ref().map(|text| text.contains("ARSE +1")), [true, false, true]);
    assert_eq!(transcripts.each_ref().map(|text| text.contains("sexual")), [false, false, true]);
}

#[test]
fn a_roll_by_hand_is_taken_as_it_falls_and_later_games_are_clean() {
    let mut has_rude_words = false;
    for seed in 0..8 {
        let transcript = games(Boggle::builder().seed(seed), 0, |game| {
            let roll = game.roll_dice_configuration().parse().unwrap();
            let all = find_words(&roll, &Lexicon::english(), Rules::SOLO).unwrap();
            assert_eq!(game.computer_turn().unwrap().words(), all.words());
            has_rude_words |= all.words().iter().any(|word| !rude_words_in(word.text()).is_empty());
            game.try_play_game().unwrap();
            let next = find_words(game.board(), &Lexicon::english(), Rules::SOLO).unwrap();
            assert!(next.words().iter().all(|word| rude_words_in(word.text()).is_empty()));
        });
        assert!(transcript.contains("The computer found"));
    }
    assert!(has_rude_words);
}

#[test]
fn a_clean_first_roll_is_the_roll_of_its_seed() {
    let is_same = |&seed: &u64| {
        let game = Boggle::builder().seed(seed).build().unwrap();
        *game.board() == Dice::default().roll(game.board().size(), seed)
    };
    assert!((12..32).contains(&(0..40).filter(is_same).count()));
}

#[test]
fn the_largest_board_and_a_long_ban_list_still_give_a_game() {
    let short_words: Vec<_> =
        Lexicon::english().words().filter(|word| word.len() == 3).step_by(5).map(String::from).collect();
    let sandbox = Sandbox::new().with("ban", short_words.join("\n"));
    for flags in ["--size 12", "--size 8", "--ban ban"] {
        assert_eq!(rude_words_in(&sandbox.play(&format!("--seed 1 {flags}"), "")), [""; 0]);
    }
}
