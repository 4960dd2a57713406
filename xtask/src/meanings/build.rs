//! Gives each word its glosses: its own senses, what it is a form of, or else what it is made from.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use boggle::internal::Gloss;

use super::affixes::Affix;
use super::edits::{self, Selector};
use super::entries::Entries;
use super::forms::{self, Inflection};
use super::order::{self, Candidate};
use super::screen::screen;
use super::wordnet::{Sense, WordNet};

/// WordNet and the edit files.
pub struct Sources {
    wordnet: WordNet,
    written: BTreeMap<String, Vec<Gloss>>,
    first: BTreeMap<String, Vec<Selector>>,
    dropped: BTreeMap<String, Vec<Selector>>,
    affixes: Vec<Affix>,
    innocent: Vec<String>,
}

impl Sources {
    /// Reads them all.
    pub fn read() -> Result<Self> {
        let mut wordnet = WordNet::read()?;
        screen(&mut wordnet)?;
        let mut written = edits::read_by_word("plain.txt", edits::plain)?;
        for (word, glosses) in edits::read_by_word("written.txt", edits::written)? {
            written.entry(word).or_default().extend(glosses);
        }
        Ok(Self {
            wordnet,
            written,
            first: edits::read_by_word("first.txt", Selector::parse)?,
            dropped: edits::read_by_word("dropped.txt", Selector::parse)?,
            affixes: edits::read("affixes.txt", Affix::parse)?,
            innocent: edits::read("innocent.txt", |word| Ok(word.into()))?,
        })
    }

    /// Glosses every word that it can.
    pub fn explain(&self, entries: &mut Entries) -> Result<()> {
        entries.rude.retain(|word| !self.innocent.contains(word));
        let mut words: Vec<String> = entries.levels.keys().cloned().collect();
        // A base is nearly always shorter than what is made from it, and so is explained first.
        words.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        for word in &words {
            entries.set(word, order::choose(self.own_senses(word)));
        }
        for word in &words {
            entries.set(word, self.glosses(word, entries).with_context(|| format!("first.txt, at `{word}`"))?);
        }
        // This time, a base that is as long as its word has had its turn.
        for word in &words {
            if entries.of(word).is_empty() {
                let guess =
                    || self.first_fit(word, forms::inflection_by_spelling(word, entries).map(|it| it.gloss()), entries);
                let glosses = Some(self.glosses(word, entries)?).filter(|glosses| !glosses.is_empty());
                entries.set(word, glosses.unwrap_or_else(guess));
            }
        }
        Ok(())
    }

    /// A word's senses and inflections, or if it has neither, an explanation from its parts.
    fn glosses(&self, word: &str, entries: &Entries) -> Result<Vec<Gloss>> {
        let irregular = self.wordnet.irregular.get(word).map_or(&[][..], Vec::as_slice);
        let is_written = |form: &Inflection| {
            self.written.get(word).into_iter().flatten().any(|gloss| gloss.base == form.gloss().base)
        };
        let inflections = forms::inflections(word, irregular, entries).into_iter().filter(|form| !is_written(form));
        let mut candidates = self.own_senses(word);
        candidates.extend(self.weigh_all(word, inflections.collect(), entries));
        candidates.retain(|candidate| !self.is_dropped(word, &candidate.gloss));
        if candidates.is_empty() {
            return Ok(self.first_fit(
                word,
                self.affixes.iter().filter_map(|affix| affix.explain(word, entries)),
                entries,
            ));
        }
        for candidate in candidates.iter_mut() {
            entries.link(&mut candidate.gloss);
        }
        order::promote(&mut candidates, self.first.get(word).map_or(&[], Vec::as_slice))?;
        Ok(order::choose(candidates))
    }

    /// The first of some explanations that is not dropped, as all of a word's glosses.
    fn first_fit(&self, word: &str, explanations: impl IntoIterator<Item = Gloss>, entries: &Entries) -> Vec<Gloss> {
        let mut first = explanations.into_iter().find(|gloss| !self.is_dropped(word, gloss));
        for gloss in first.iter_mut() {
            entries.link(gloss);
        }
        first.into_iter().collect()
    }

    /// The senses that are written for a word, and then WordNet's.
    fn own_senses(&self, word: &str) -> Vec<Candidate> {
        let written = self.written.get(word).into_iter().flatten().cloned().map(Candidate::leading);
        let is_kept = |sense: &&Sense| !self.is_dropped(word, &Gloss::new(sense.part, &sense.definition));
        let senses: Vec<Sense> = self.senses(word).iter().filter(is_kept).cloned().collect();
        let mut others = order::candidates(&senses);
        if self.written.contains_key(word) {
            // The written senses are the usual ones, so what the word is a form of matters more than the rest.
            others = order::trailing(others);
        }
        written.chain(others).collect()
    }

    /// A word's inflections. The one that leads to a base's first written sense weighs most, as `run` is first a verb.
    fn weigh_all(&self, word: &str, inflections: Vec<Inflection>, entries: &Entries) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = inflections.iter().map(|form| self.weigh(word, form, entries)).collect();
        for (at, Inflection { form, base }) in inflections.iter().enumerate() {
            if self.written.get(base).is_some_and(|senses| senses[0].part == form.part()) {
                let of_base = inflections.iter().zip(&candidates).filter(|(other, _)| other.base == *base);
                candidates[at].weight = of_base.map(|(_, other)| other.weight + 1).max().unwrap_or_default();
            }
        }
        candidates
    }

    /// An inflection, weighed by its share of its base's uses. It wins a tie, unless its base is the rarer word.
    fn weigh(&self, word: &str, inflection: &Inflection, entries: &Entries) -> Candidate {
        let Inflection { form, base } = inflection;
        let uses: u32 =
            self.senses(base).iter().filter(|sense| sense.part == form.part()).map(|sense| sense.count).sum();
        let wins_tie = entries.levels[base] <= entries.levels[word];
        Candidate { gloss: inflection.gloss(), weight: uses * form.percentage() + u32::from(wins_tie), rank: 0 }
    }

    /// WordNet's senses of a word.
    fn senses(&self, word: &str) -> &[Sense] {
        self.wordnet.senses.get(word).map_or(&[], Vec::as_slice)
    }

    /// Whether `dropped.txt` takes a gloss from a word. It never takes a written one.
    fn is_dropped(&self, word: &str, gloss: &Gloss) -> bool {
        let is_written = self.written.get(word).is_some_and(|written| written.contains(gloss));
        !is_written && self.dropped.get(word).is_some_and(|selectors| selectors.iter().any(|it| it.picks(gloss)))
    }
}
