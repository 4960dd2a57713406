//! The game as another crate calls it.

use boggle::{Boggle, BoggleBuilder, BoggleLayout, ErrorKind};

use crate::support::*;

fn scripted<'io>(input: &'static str) -> BoggleBuilder<'io> {
    Boggle::builder().input(input.as_bytes()).output(std::io::sink()).window(false)
}

#[test]
fn one_boggle_plays_twice_on_one_stream() {
    let mut boggle = scripted("sting\n\nrain\nsting\n").board(RICH).build().unwrap();
    let scores = [(); 2].map(|()| boggle.try_play_game().unwrap().player_score());
    assert_eq!(scores, [1, 2]);
}

#[test]
fn each_game_has_a_new_shake() {
    let mut boggle = scripted("").seed(3).build().unwrap();
    let first = boggle.board().clone();
    boggle.play_game();
    assert_ne!(boggle.board(), &first);
}

#[test]
fn the_turns_can_be_taken_apart() {
    let mut transcript = Vec::new();
    let mut boggle = scripted("sting\n").board(RICH).output(&mut transcript).build().unwrap();
    let total = boggle.computer_turn().unwrap().words().len() as u64;
    let outcome = boggle.user_turn().unwrap();
    drop(boggle);
    assert_eq!((outcome.words()[0].text(), outcome.computer_score()), ("sting", total - 1));
    assert!(!String::from_utf8(transcript).unwrap().contains("rain"));
}

#[test]
fn a_roll_gives_the_letters_of_the_board() {
    let sandbox = Sandbox::new().with("dice", "QQQQQQ\n".to_owned() + &"aaaaaa\n".repeat(15));
    let mut boggle = scripted("").build().unwrap();
    boggle.read_dice_file(sandbox.path("dice")).unwrap();
    let letters = boggle.roll_dice_configuration();
    assert_eq!((letters.len(), letters.matches('A').count()), (16, 15));
    assert_eq!(boggle.board(), &letters.parse().unwrap());
}

#[test]
fn errors_are_values() {
    assert_eq!(scripted("").board("abc").build().unwrap_err().kind(), ErrorKind::Board);
    assert_eq!(BoggleLayout::new(5, "STNGEIAEDRLSSEPO").unwrap_err().kind(), ErrorKind::Board);
    assert_eq!(scripted("").build().unwrap().read_dice_file("missing").unwrap_err().kind(), ErrorKind::Io);
}
