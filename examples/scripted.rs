//! Takes the two turns apart, with guesses from a script: `cargo run --example scripted`

fn main() -> boggle::Result<()> {
    let guesses = "sting\nstinger\nparties\n\n";
    let mut boggle =
        boggle::Boggle::builder().board("STNGEIAEDRLSSEPO").input(guesses.as_bytes()).window(false).build()?;
    let on_the_board = boggle.computer_turn()?.words().len();
    let found = boggle.user_turn()?.words().len();
    println!("The script found {found} of {on_the_board} words.");
    Ok(())
}
