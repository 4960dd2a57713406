//! Gives a language's common words one short meaning each, from Wiktionary.

mod choices;
mod shorten;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use boggle::internal::{Base, Gloss, Glossary, Part};

use self::choices::Choice;
pub use self::choices::Choices;
use self::shorten::shorten;
use super::families::Families;
use super::recipe::Wiktionary;
use super::tiles::Tiles;

/// What a language's meanings are made from.
pub struct Definer<'a> {
    pub recipe: &'a Wiktionary,
    /// Each headword's senses, parted by ` | `.
    pub senses: HashMap<&'a str, &'a str>,
    pub choices: Choices,
    /// The tile letters of the rude words and the slurs.
    pub screened: BTreeSet<String>,
    pub tiles: &'a Tiles,
}

/// The senses of each headword in a file of lines that are a headword, a tab and its senses.
pub fn senses(text: &str) -> Result<HashMap<&str, &str>> {
    text.lines().map(|line| line.split_once('\t').with_context(|| format!("`{line}` has no senses"))).collect()
}

impl Definer<'_> {
    /// The lines of a pack for some spellings and their bases. Where tiles spell several alike, their order is kept.
    pub fn lines(&self, spellings: &[&str], families: &Families) -> String {
        let bases: HashMap<&str, &str> =
            families.iter().flat_map(|(base, forms)| forms.iter().map(|form| (form.as_str(), base.as_str()))).collect();
        let step = |word: &str| bases.get(word).copied().filter(|&base| base != word);
        // A base may be a form itself, with no sense of its own, as `né` is between `nés` and `naître`.
        let base_of = |word: &str| step(word).and_then(|base| self.own_sense(base).map_or(step(base), |_| Some(base)));
        let mut lines = BTreeMap::<String, Vec<(&str, Vec<Gloss>)>>::new();
        let defined = spellings.iter().map(|&word| (word, self.glosses(word, base_of(word))));
        let needed = spellings.iter().filter_map(|word| base_of(word)).map(|base| (base, self.glosses(base, None)));
        for (word, glosses) in defined.chain(needed).filter(|(_, glosses)| !glosses.is_empty()) {
            let Some(letters) = self.tiles.spell(word) else { continue };
            let alike = lines.entry(letters).or_default();
            if alike.iter().all(|(other, _)| *other != word) {
                alike.push((word, glosses));
            }
        }
        lines.values().flatten().map(|(word, glosses)| Glossary::line(word, glosses)).collect()
    }

    /// A word's own sense, and what it is a form of. The form leads, unless a reader chose the sense.
    fn glosses(&self, word: &str, base: Option<&str>) -> Vec<Gloss> {
        let form = base.filter(|_| !self.is_screened(word)).and_then(|base| {
            let Gloss { is_read, .. } = self.own_sense(base)?;
            let base = Some(Base { word: base.into(), part: Part::Unstated });
            Some(Gloss { base, is_read, is_inflection: true, ..Gloss::new(Part::Unstated, &self.recipe.form) })
        });
        let own = self.own_sense(word).filter(|own| own.is_read || form.is_none());
        own.into_iter().chain(form).collect()
    }

    /// The sense that a reader chose, or else the first, unless it may offend.
    fn own_sense(&self, word: &str) -> Option<Gloss> {
        let (place, is_read) = match self.choices.of(word) {
            Some(Choice::Sense(place)) => (place, true),
            Some(Choice::None) => return None,
            None => (0, false),
        };
        let text = shorten(self.senses.get(word)?.split(" | ").nth(place)?)?;
        let is_unfit = self.is_screened(word) || self.may_offend(&text);
        (!is_unfit).then(|| Gloss { is_read, ..Gloss::new(Part::Unstated, text) })
    }

    /// Whether a sense has a screened word, or one that starts with a marker.
    fn may_offend(&self, text: &str) -> bool {
        let is_marked = |word: &str| self.recipe.markers.iter().any(|marker| word.starts_with(marker));
        self.tiles.lower(text).split(|c: char| !c.is_alphabetic()).any(|word| is_marked(word) || self.is_screened(word))
    }

    /// Whether a word is rude or a slur.
    fn is_screened(&self, word: &str) -> bool {
        self.tiles.spell(word).is_some_and(|letters| self.screened.contains(&letters))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SENSES: &str = "avion\tAéronef.\navions\tSigle rare.\navoir\tPosséder. | Duper.\ncôte\tOs. | Bord de mer.\n\
                          côté\tFlanc.\nest\tOrient.\nêtre\tExister.\nflirt\tJeu sexuel.\nzut\tJuron.\nflûte\tZut !";

    /// The meanings of some letters, in a pack of these spellings.
    fn meanings(spellings: &str, choices: &str, letters: &str) -> Vec<String> {
        let recipe = Wiktionary { form: "forme de *".into(), markers: vec!["sexu".into()], ..Wiktionary::default() };
        let (senses, choices) = (senses(SENSES).unwrap(), Choices::parse(choices).unwrap());
        let definer =
            Definer { recipe: &recipe, senses, choices, screened: ["zut".into()].into(), tiles: &Tiles::of("fr") };
        let families = Families::of(&["avoir avions", "être est été", "été étés", "zut zuts"]);
        let lines = definer.lines(&Vec::from_iter(spellings.split(' ')), &families);
        let glossary = Glossary::of_lines("fr".parse().unwrap(), lines);
        glossary.meanings(letters).iter().filter(|meaning| meaning.is_clean()).map(ToString::to_string).collect()
    }

    #[test]
    fn a_form_leads_to_its_base_unless_a_reader_chose_its_own_sense() {
        assert_eq!(meanings("avions", "", "avions"), ["avions: forme de avoir", "avoir: Posséder"]);
        assert_eq!(meanings("est", "1: est être", "est"), ["est: Orient", "est: forme de être", "être: Exister"]);
    }

    #[test]
    fn a_base_with_no_sense_is_passed_over() {
        assert_eq!(meanings("étés", "", "etes"), ["étés: forme de être", "être: Exister"]);
    }

    #[test]
    fn each_spelling_has_its_chosen_sense_in_the_order_given() {
        assert_eq!(meanings("côté côte", "2: côte", "cote"), ["côté: Flanc", "côte: Bord de mer"]);
        assert_eq!(meanings("côté côte", "none: côté", "cote"), ["côte: Os"]);
    }

    #[test]
    fn nothing_that_may_offend_is_kept() {
        for letters in ["flirt", "zut", "zuts", "flute"] {
            assert!(meanings("flirt zut zuts flûte", "1: flirt flûte", letters).is_empty(), "{letters}");
        }
    }
}
