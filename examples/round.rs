//! A round against the computer with no console, window or clock: `cargo run --example round`

use std::time::Duration;

use boggle::{Lexicon, Opponent, Round, Rules};

fn main() -> boggle::Result<()> {
    let mut round = Round::new(&"stng/eiae/drls/sepo".parse()?, &Lexicon::english(), Rules::CLASSIC)?;
    let (me, computer) = (round.seat_player(), round.seat_opponent(Opponent::Beginner, 7));

    for (second, guess) in [(5, "relating"), (20, "gore"), (30, "at"), (200, "sting")] {
        match round.guess(me, guess, Duration::from_secs(second)) {
            Ok(word) => println!("{guess}: +{}", word.points()),
            Err(refusal) => println!("{guess}: {refusal}"),
        }
    }
    if let Some(hint) = round.hint(me, Duration::from_secs(40)) {
        println!("{hint}");
    }
    println!("You {}, the computer {}", round.score(me), round.score(computer));
    Ok(())
}
