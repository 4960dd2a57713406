//! What `cargo xtask speed` times. It is part of this module, so that the search is compiled as the site's is.

use boggle::internal::Kernel;
use boggle::{Board, Dice, Language, Lexicon, Rules, Score, Scorer};
use wasm_bindgen::prelude::wasm_bindgen;

/// Rolls of 4x4, as in the solver's benchmark, and a scorer for them.
#[wasm_bindgen]
pub struct Rolls {
    boards: Vec<Board>,
    scorer: Scorer,
}

#[wasm_bindgen]
impl Rolls {
    /// So many rolls, for some words, one a line, or else for the built-in ones.
    #[wasm_bindgen(constructor)]
    pub fn new(count: u32, words: Option<String>) -> Self {
        let (language, rules) = (Language::default(), Rules::CLASSIC);
        let lexicon = words.map_or_else(Lexicon::english, |words| Lexicon::from_words(language, words.lines()));
        let dice = Dice::named("new-4x4", language).expect("these dice are built in");
        Self {
            boards: (0..count).map(|seed| dice.roll(rules.size(), seed.into())).collect(),
            scorer: Scorer::new(&lexicon, rules).expect("the list is within the limit"),
        }
    }

    /// The name of the kernel that scores them.
    pub fn kernel() -> String {
        Kernel::default().name().into()
    }

    /// Scores them, and gives the points of them all.
    pub fn score(&self) -> u64 {
        self.scorer.score_all(&self.boards).flatten().map(Score::points).sum()
    }
}
