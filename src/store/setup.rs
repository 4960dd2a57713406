//! How a game was set up, in the form that is stored, and which games compare.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::game::Spec;
use crate::rules::Rules;
use crate::system::WordFiles;
use crate::text::minutes;

/// All that it takes, with its events, to go on with a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// The round.
    pub spec: Spec,
    /// Where its words come from.
    pub files: WordFiles,
}

/// The name of the games whose scores compare: the rule set, and whatever differs from it.
pub(super) fn variant(Spec { board, rules, .. }: &Spec) -> String {
    let (rules, language) = (rules.with_size(board.size()), board.language());
    let usual: Rules = rules.name().parse().unwrap_or(rules);
    let differences = [
        (!language.is_english(), language.name().to_owned()),
        (rules.size() != usual.size(), rules.size().to_string()),
        (rules.min_length() != usual.min_length(), format!("{}+ letters", rules.min_length())),
        (rules.scoring_name() != usual.scoring_name(), format!("{} points", rules.scoring_name())),
        (rules.plain_q() != usual.plain_q(), if rules.plain_q() { "plain Q" } else { "Qu" }.to_owned()),
        (rules.time_limit() != usual.time_limit(), rules.time_limit().map_or("untimed".to_owned(), minutes)),
    ];
    differences
        .into_iter()
        .filter(|(differs, _)| *differs)
        .fold(rules.name().to_owned(), |name, (_, more)| name + ", " + &more)
}

/// A text that a board shares with its turns and mirror images, which have the same words.
pub(super) fn shape(board: &Board) -> String {
    let mut rows: Vec<Vec<&str>> = board.rows().map(|row| row.iter().map(|tile| tile.written()).collect()).collect();
    let images = (0..8).map(|step| {
        if step % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
        }
        rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/")
    });
    images.min().unwrap_or_default()
}
