//! How much of a board each opponent finds in three minutes: `cargo bench --bench opponents`

use boggle::{Boggle, Opponent, Rules};

const BOARDS: u64 = 1000;

fn main() {
    println!("| Opponent | Words | Classic points | Share of all words |\n|---|--:|--:|--:|");
    for opponent in [Opponent::Beginner, Opponent::Casual, Opponent::Expert, Opponent::Perfect] {
        let (mut words, mut points, mut all) = (0, 0, 0);
        for seed in 0..BOARDS {
            let game = |rules| {
                let builder = Boggle::builder().rules(rules).opponent(opponent).seed(seed).window(false);
                builder.input(&b""[..]).output(std::io::sink()).build().unwrap()
            };
            // Against a player who finds nothing, and at a point a word, the computer's score is its count.
            words += game(Rules::SOLO).user_turn().unwrap().computer_score();
            points += game(Rules::CLASSIC).user_turn().unwrap().computer_score();
            all += game(Rules::SOLO).computer_turn().unwrap().words().len();
        }
        let mean = |total| total as f64 / BOARDS as f64;
        let share = 100.0 * words as f64 / all as f64;
        println!("| `{}` | {:.1} | {:.1} | {share:.0}% |", opponent.name(), mean(words), mean(points));
    }
}
