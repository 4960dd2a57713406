//! Links words to their regular inflections, and says which of those people use.

use std::collections::{BTreeSet, HashMap};

use super::inflect;
use super::scowl::CHECKER_SIZE;
use super::sources::Sources;
use crate::frequency::Zipf;

/// wordfreq lists nothing rarer than this.
const FLOOR: Zipf = 100;
/// A form this frequent is more than a slip of the pen.
const ATTESTED: Zipf = 150;
/// A form this frequent is in use, however much commoner its base is.
const FAMILIAR: Zipf = 215;
/// How much rarer than its base any other form may be: about 300 times.
const WIDEST_GAP: Zipf = 250;
/// Anything shorter has too many look-alikes: bes, hing and ons are no kin to be, hi and on.
const SHORTEST_BASE: usize = 3;

/// What an inflection does to its base.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    S,
    EdOrIng,
    ErOrEst,
}

/// A word that another is an inflection of.
pub struct Base<'a> {
    pub word: &'a str,
    /// Whether people inflect it in this way: they do for pubs, and not for halest.
    pub is_used: bool,
}

/// The bases of each word that is an inflection of others in the list.
pub fn bases<'a>(words: &'a BTreeSet<String>, sources: &Sources) -> HashMap<&'a str, Vec<Base<'a>>> {
    let mut bases: HashMap<&str, Vec<Base>> = HashMap::new();
    for word in words.iter().filter(|word| word.len() >= SHORTEST_BASE) {
        let mut forms =
            vec![(Ending::S, inflect::s_forms(word)), (Ending::EdOrIng, inflect::suffixed(word, ["ed", "ing"]))];
        if sources.wordnet.adjectives.contains(word) {
            forms.push((Ending::ErOrEst, inflect::suffixed(word, ["er", "est"])));
        }
        for (ending, spellings) in forms {
            for form in spellings.iter().filter_map(|spelling| words.get(spelling)) {
                bases.entry(form).or_default().push(Base { word, is_used: is_used(form, ending, word, sources) });
            }
        }
    }
    bases
}

/// Whether people use a form, going by its frequency and that of its base.
fn is_used(form: &str, ending: Ending, base: &str, sources: &Sources) -> bool {
    let (zipf, base_zipf) = (sources.zipf(form), sources.zipf(base));
    let keeps_pace = zipf >= FAMILIAR || zipf.max(FLOOR) + WIDEST_GAP >= base_zipf;
    if sources.size(form) > CHECKER_SIZE {
        // An obscure form may owe its frequency to a name.
        return ending != Ending::ErOrEst && zipf >= ATTESTED && keeps_pace && !sources.is_name_or_abbreviation(form);
    }
    match ending {
        Ending::S => keeps_pace,
        // Dictionaries give participles and comparatives that nobody writes.
        Ending::EdOrIng => keeps_pace && (zipf >= FLOOR || base_zipf < FAMILIAR),
        Ending::ErOrEst => zipf >= ATTESTED || zipf >= FLOOR && base.ends_with('y'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the second entry is an inflection in use of the first, if it is an inflection at all.
    fn link(base: (&str, u8, Zipf), form: (&str, u8, Zipf)) -> Option<bool> {
        let mut sources = Sources::of(&[base, form]);
        sources.wordnet.adjectives.insert("hale".into());
        let words = sources.scowl.words.keys().cloned().collect();
        bases(&words, &sources).get(form.0).map(|bases| bases[0].is_used)
    }

    #[test]
    fn a_plural_is_used_if_it_is_written_or_too_rare_to_be_seen() {
        assert_eq!(link(("pub", 20, 430), ("pubs", 40, 360)), Some(true));
        assert_eq!(link(("bellboy", 35, 190), ("bellboys", 35, 0)), Some(true));
        assert_eq!(link(("music", 10, 550), ("musics", 35, 200)), Some(false));
        assert_eq!(link(("coziness", 35, 190), ("cozinesses", 80, 0)), Some(false));
    }

    #[test]
    fn two_letters_are_no_base() {
        assert_eq!(link(("on", 10, 690), ("ons", 80, 300)), None);
    }

    #[test]
    fn only_adjectives_are_compared_and_only_if_someone_does_so() {
        assert_eq!(link(("hale", 35, 300), ("halest", 35, 0)), Some(false));
        assert_eq!(link(("corn", 20, 400), ("corner", 10, 470)), None);
    }
}
