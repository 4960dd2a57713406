//! Finds every form of the words that `edits.txt` screens.

use std::collections::BTreeSet;

use super::edits::{Edits, Label};
use super::families::Families;
use super::tiles::{Tiles, length};

/// Shorter words would rule out too many boards.
const SHORTEST_SCREENED: usize = 3;
/// A longer form that does not count is left out: there are thousands, and chance hardly ever spells one.
const LONGEST_UNCOUNTED: usize = 7;

/// The tile letters of a language's rude words and of its slurs. No word is both.
pub struct Screen {
    pub rude: BTreeSet<String>,
    pub slurs: BTreeSet<String>,
}

impl Screen {
    /// The screened items of the edits with all their forms, given the tile letters of the words that count.
    pub fn new(edits: &Edits, words: &BTreeSet<&String>, families: &Families, tiles: &Tiles) -> Self {
        let [rude, mut slurs] = Label::SCREENING.map(|label| {
            let plain = edits.words(label).map(|(letters, _)| letters);
            let listed = words.iter().copied().chain(plain).filter(|letters| edits.has(label, letters));
            let mut screened: BTreeSet<String> = listed.cloned().collect();
            screened.retain(|letters| length(letters) >= SHORTEST_SCREENED);
            for form in forms(edits, label, families, tiles) {
                if words.contains(&form) || needs_listing(&form, &screened) {
                    screened.insert(form);
                }
            }
            screened
        });
        // A word that is listed as rude may be a form of a slur too, and then it still counts.
        slurs.retain(|letters| edits.has(Label::Slur, letters) || !edits.has_plain(Label::Rude, letters));
        Self { rude: &rude - &slurs, slurs }
    }
}

/// The tile letters of the forms of the base words with a label, but for the innocent. They are in order.
fn forms(edits: &Edits, label: Label, families: &Families, tiles: &Tiles) -> BTreeSet<String> {
    let forms =
        families.iter().filter(|(base, _)| edits.screens_forms_of(label, base, tiles)).flat_map(|(_, forms)| forms);
    let letters = forms.filter_map(|form| tiles.spell(form));
    letters.filter(|letters| length(letters) >= SHORTEST_SCREENED && !edits.has(Label::Innocent, letters)).collect()
}

/// Whether a form that does not count must be listed all the same, to keep it off a board.
///
/// One that holds a screened word need not be, as that word could be spelled too.
fn needs_listing(form: &str, screened: &BTreeSet<String>) -> bool {
    length(form) <= LONGEST_UNCOUNTED && !screened.iter().any(|word| form.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rude words and the slurs, each as a line.
    fn screened(edits: &str, words: &str, families: &[&str]) -> [String; 2] {
        let (tiles, words) = (Tiles::of("fr"), Vec::from_iter(words.split(' ').map(String::from)));
        let edits = Edits::parse(edits, &tiles).unwrap();
        let Screen { rude, slurs } = Screen::new(&edits, &words.iter().collect(), &Families::of(families), &tiles);
        [rude, slurs].map(|list| Vec::from_iter(list).join(" "))
    }

    #[test]
    fn a_stem_screens_the_words_that_it_starts_except_the_innocent() {
        let edits = "# Swearing\nrude: zut* Flûte ah zutiste # mild\ninnocent: zuti*\nrude: vil\nslur: vil";
        assert_eq!(screened(edits, "azut zut zutes zutique", &[]), ["flute zut zutes zutiste", "vil"]);
    }

    #[test]
    fn every_form_follows_its_base_but_a_base_does_not_follow_a_form() {
        let families = ["péter pète pétait", "piner pine pinait", "vil vile"];
        let lists = screened("rude: péter pine\nslur: vil", "pete petait pinait vile", &families);
        assert_eq!(lists, ["petait pete peter pine", "vil vile"]);
    }

    #[test]
    fn a_base_with_other_accents_is_another_word() {
        assert_eq!(screened("rude: pêché", "peche pechez", &["pêche pêchez"])[0], "peche");
    }

    #[test]
    fn an_innocent_word_stays_though_it_looks_like_a_form_or_is_the_base() {
        let edits = "rude: baiser\ninnocent: baiser baisers";
        assert_eq!(screened(edits, "baiser baisers baisait", &["baiser baisers baisait"])[0], "baisait");
    }

    #[test]
    fn a_form_that_does_not_count_is_listed_only_if_a_clean_board_could_spell_it() {
        assert_eq!(screened("rude: péter", "peter", &["péter pétez péterez pétaient"])[0], "peter petez");
    }
}
