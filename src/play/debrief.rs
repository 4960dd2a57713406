//! What follows the scores: a record, the rating and the review.

use super::puzzle;
use super::seats::opponent_of;
use super::turn::Turn;
use crate::console::Tone;
use crate::game::Opponent;
use crate::learn::{Review, beats_record, rating};
use crate::rules::Rules;

impl Turn<'_, '_> {
    /// The lines below the scores. The plain game has only that of a record.
    pub(super) fn debrief(&self) -> Vec<String> {
        let (look, Some((game, earlier))) = (self.console.look(), self.finished.split_last()) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if beats_record(&self.finished) {
            lines.push(look.paint(Tone::Good, "That is a new record for these rules."));
        }
        lines.extend(
            game.day.and_then(|_| self.diary.streak(&self.finished)).map(|streak| format!("Streak: {streak}.")),
        );
        if self.round.rules().name() == Rules::SOLO.name() && opponent_of(self.round) == Some(Opponent::Perfect) {
            return lines;
        }
        lines.extend(puzzle::to_share(game));
        lines.extend(match (rating(earlier), rating(&self.finished).filter(|_| self.diary.is_kept())) {
            (None, Some(first)) => Some(format!("Your rating is {first}.")),
            (Some(old), Some(new)) if old != new => Some(format!("Your rating goes from {old} to {new}.")),
            _ => None,
        });
        if let Some(lesson) = self.review().and_then(|review| review.lessons.into_iter().next()) {
            let words: Vec<&str> = lesson.words.iter().map(|example| example.answer.word.as_str()).collect();
            lines.push(look.wrapped(&format!("To learn: {} ({})", lesson.text, words.join(", "))));
            if self.diary.is_kept() {
                lines.push(look.paint(Tone::Faint, "For more: boggle review"));
            }
        }
        lines
    }

    /// The review of the round, once it is over.
    pub(super) fn review(&self) -> Option<Review> {
        let (game, earlier) = self.finished.split_last()?;
        Review::of(game, earlier, &self.round.vocabulary).ok()
    }
}
