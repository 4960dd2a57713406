//! Chooses which of a word's glosses to keep, and puts the one that people mean first.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use boggle::internal::{Gloss, MAX_GLOSSES};

use super::edits::Selector;
use super::wordnet::{Sense, Tone};

/// The most innocent glosses that a word keeps, which leaves room for an offensive one.
const MAX_INNOCENT: usize = MAX_GLOSSES - 1;

/// A gloss that a word may keep.
pub struct Candidate {
    pub gloss: Gloss,
    /// A hundred times how often the word is used so.
    pub weight: u32,
    /// How many senses of the same part of speech come before it.
    pub rank: usize,
}

impl Candidate {
    /// A gloss that comes before any that is not also of this kind.
    pub fn leading(gloss: Gloss) -> Self {
        Self { gloss, weight: u32::MAX, rank: 0 }
    }

    /// What orders candidates: the first sense of each part of speech leads, and then the heaviest.
    fn precedence(&self) -> (bool, Reverse<u32>, usize) {
        (self.rank > 0, Reverse(self.weight), self.rank)
    }
}

/// A word's senses in WordNet. The first of each part of speech weighs as much as that whole part.
///
/// A slur is left out unless an innocent sense of the same part of speech can come before it.
pub fn candidates(senses: &[Sense]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for senses in senses.chunk_by(|one, other| one.part == other.part) {
        let has_innocent = senses.iter().any(|sense| !sense.tone.is_offensive());
        let mut senses: Vec<&Sense> = senses.iter().filter(|sense| has_innocent || sense.tone != Tone::Slur).collect();
        senses.sort_by_key(|sense| sense.tone);
        let total = senses.iter().map(|sense| sense.count).sum();
        candidates.extend(senses.into_iter().enumerate().map(|(rank, sense)| Candidate {
            gloss: Gloss { is_offensive: sense.tone.is_offensive(), ..Gloss::new(sense.part, &sense.definition) },
            weight: 100 * if rank == 0 { total } else { sense.count },
            rank,
        }));
    }
    candidates
}

/// The same candidates in the same order, but after any other.
pub fn trailing(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by_key(Candidate::precedence);
    candidates.into_iter().zip(1..).map(|(candidate, rank)| Candidate { weight: 0, rank, ..candidate }).collect()
}

/// Moves the first candidate that each selector picks to the front.
pub fn promote(candidates: &mut Vec<Candidate>, selectors: &[Selector]) -> Result<()> {
    for selector in selectors.iter().rev() {
        let found = candidates.iter().position(|candidate| selector.picks(&candidate.gloss));
        let Candidate { gloss, .. } =
            candidates.remove(found.with_context(|| format!("nothing matches {selector:?}"))?);
        candidates.insert(0, Candidate::leading(gloss));
    }
    Ok(())
}

/// The glosses to keep, in order. The first sense of each part of speech is kept before the second of any.
pub fn choose(mut candidates: Vec<Candidate>) -> Vec<Gloss> {
    candidates.sort_by_key(Candidate::precedence);
    let (offensive, mut innocent): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.gloss.is_offensive);
    innocent.truncate(MAX_INNOCENT);
    innocent.sort_by_key(|candidate| (Reverse(candidate.weight), candidate.rank));
    innocent.into_iter().chain(offensive).take(MAX_GLOSSES).map(|candidate| candidate.gloss).collect()
}

#[cfg(test)]
mod tests {
    use boggle::internal::Part::{self, Noun, Verb};

    use super::Tone::{Innocent, Minor, Offensive, Slur};
    use super::*;

    fn of(senses: &[(Part, &str, u32, Tone)]) -> Vec<Candidate> {
        let sense = |&(part, text, count, tone): &(_, &str, _, _)| Sense { part, definition: text.into(), count, tone };
        candidates(&senses.iter().map(sense).collect::<Vec<_>>())
    }

    fn chosen(candidates: Vec<Candidate>) -> String {
        choose(candidates).into_iter().map(|gloss| gloss.text).collect()
    }

    #[test]
    fn counts_order_senses_across_parts_of_speech_unless_an_edit_says_otherwise() {
        let senses =
            [(Noun, "a", 5, Innocent), (Noun, "b", 0, Innocent), (Verb, "c", 4, Innocent), (Verb, "d", 3, Innocent)];
        assert_eq!(chosen(of(&senses)), "cadb");
        let mut edited = of(&senses);
        promote(&mut edited, &[Selector::parse("n b").unwrap()]).unwrap();
        assert!(promote(&mut edited, &[Selector::parse("v b").unwrap()]).is_err());
        assert_eq!(chosen(edited), "bcad");
    }

    #[test]
    fn every_part_of_speech_keeps_a_sense() {
        let mut senses = vec![(Noun, "n", 9, Innocent); 7];
        senses.push((Verb, "v", 0, Innocent));
        assert_eq!(chosen(of(&senses)), "nnnnv");
    }

    #[test]
    fn a_minor_sense_gives_way_but_is_not_hidden() {
        let glosses = choose(of(&[(Noun, "wood", 2, Minor), (Noun, "tree", 1, Innocent)]));
        assert_eq!(glosses, [Gloss::new(Noun, "tree"), Gloss::new(Noun, "wood")]);
    }

    #[test]
    fn offensive_senses_come_last_and_a_slur_never_leads() {
        assert_eq!(chosen(of(&[(Noun, "s", 9, Slur), (Noun, "o", 9, Offensive), (Noun, "i", 0, Innocent)])), "ios");
        assert_eq!(chosen(of(&[(Noun, "s", 9, Slur), (Verb, "i", 0, Innocent)])), "i");
    }
}
