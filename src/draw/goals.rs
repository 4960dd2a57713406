//! How many words a sheet asks for.

/// Each goal is this share of the common words, but no more than this share of the most that is asked of anyone.
const SHARES: [(f32, f32); 3] = [(0.2, 1.0 / 3.0), (0.35, 2.0 / 3.0), (0.5, 1.0)];
/// The most words that a goal asks for.
const HIGHEST_GOAL: usize = 30;
/// For each level, how many words each goal asks for beyond the spelling words. The easiest starts with half of those.
const BEYOND: [[Option<usize>; 3]; 3] =
    [[None, Some(0), Some(2)], [Some(0), Some(3), Some(6)], [Some(3), Some(7), Some(12)]];

/// The three goals of a board with so many common words, on a sheet with so many lines.
pub(super) fn open_goals(common_words: usize, lines: usize) -> [usize; 3] {
    let most = lines.min(HIGHEST_GOAL) as f32;
    let goals = SHARES.map(|(share, of_highest)| (common_words as f32 * share).min(most * of_highest).round() as usize);
    rising(goals, common_words)
}

/// The three goals of a spelling sheet at a level from 1 to 3.
pub(super) fn spelling_goals(spelling_words: usize, known_words: usize, level: usize) -> [usize; 3] {
    let goals = BEYOND[level - 1].map(|beyond| beyond.map_or(spelling_words.div_ceil(2), |more| spelling_words + more));
    rising(goals, known_words)
}

/// Goals that each ask for more than the last, as far as there are words.
fn rising(goals: [usize; 3], words: usize) -> [usize; 3] {
    let mut below = 0;
    goals.map(|goal| {
        below = goal.max(below + 1).min(words);
        below
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_rise_and_fit_the_common_words_and_the_lines() {
        assert_eq!(
            [open_goals(40, 33), open_goals(400, 33), open_goals(400, 21), open_goals(2, 33)],
            [[8, 14, 20], [10, 20, 30], [7, 14, 21], [1, 2, 2]]
        );
    }

    #[test]
    fn every_goal_rises_with_the_level() {
        assert_eq!([1, 2, 3].map(|level| spelling_goals(10, 90, level)), [[5, 10, 12], [10, 13, 16], [13, 17, 22]]);
    }
}
