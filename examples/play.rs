//! The whole game in two lines: `cargo run --release --example play`

fn main() {
    let mut boggle = boggle::Boggle::new();
    boggle.play_game();
}
