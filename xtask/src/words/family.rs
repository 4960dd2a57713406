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
/// Up to this size, SCOWL lists every standard inflection of its words.
const THOROUGH_SIZE: u8 = 35;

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
        for (spelling, is_used) in inflections(word, sources) {
            if let Some(form) = words.get(&spelling) {
                let is_used = is_used && is_standard(form, word, sources);
                bases.entry(form).or_default().push(Base { word, is_used });
            }
        }
    }
    bases
}

/// Each spelling that an inflection of `base` may have, and whether it is as frequent as one in use would be.
fn inflections(base: &str, sources: &Sources) -> Vec<(String, bool)> {
    let base_zipf = sources.zipf(base);
    let keeps_pace = |zipf: Zipf| zipf >= FAMILIAR || zipf.max(FLOOR) + WIDEST_GAP >= base_zipf;
    let mut forms = Vec::new();
    for form in inflect::s_forms(base) {
        let zipf = sources.zipf(&form);
        forms.push((form, keeps_pace(zipf)));
    }
    // Dictionaries give participles and comparatives that nobody writes, so those need to be seen.
    for form in inflect::suffixed(base, &["ed", "ing"]) {
        let zipf = sources.zipf(&form);
        forms.push((form, keeps_pace(zipf) && (zipf >= FLOOR || base_zipf < FAMILIAR)));
    }
    if sources.wordnet.adjectives.contains(base) {
        // A word in -er may be a noun, as homer is not more home, so only one in -ier is evidence.
        let (endings, least) = if base.ends_with('y') { (&["er", "est"][..], FLOOR) } else { (&["est"][..], ATTESTED) };
        let is_compared = inflect::suffixed(base, endings).iter().any(|form| sources.zipf(form) >= least);
        forms.extend(inflect::suffixed(base, &["er", "est"]).into_iter().map(|form| (form, is_compared)));
    }
    forms
}

/// Whether a form is standard English. Slips such as childs are frequent too, and so are names.
fn is_standard(form: &str, base: &str, sources: &Sources) -> bool {
    let is_too_new = sources.size(base) > THOROUGH_SIZE && sources.zipf(form) >= ATTESTED;
    sources.size(form) <= CHECKER_SIZE || is_too_new && !sources.is_name_or_abbreviation(form)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the second entry is an inflection in use of the first, if it is an inflection at all.
    fn link(base: (&str, u8, Zipf), form: (&str, u8, Zipf)) -> Option<bool> {
        let mut sources = Sources::of(&[base, form]);
        sources.wordnet.adjectives.extend(["hale", "nosy"].map(String::from));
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
    fn scowl_may_lack_the_plural_of_a_new_word_but_not_of_an_old_one() {
        assert_eq!(link(("euro", 50, 420), ("euros", 80, 380)), Some(true));
        assert_eq!(link(("child", 10, 530), ("childs", 95, 300)), Some(false));
    }

    #[test]
    fn a_participle_of_a_frequent_word_must_be_seen() {
        assert_eq!(link(("sauna", 35, 320), ("saunaed", 35, 0)), Some(false));
        assert_eq!(link(("mislay", 35, 130), ("mislaying", 35, 0)), Some(true));
    }

    #[test]
    fn two_letters_are_no_base() {
        assert_eq!(link(("on", 10, 690), ("ons", 80, 300)), None);
    }

    #[test]
    fn only_adjectives_are_compared_and_only_if_someone_does_so() {
        assert_eq!(link(("hale", 35, 300), ("halest", 35, 0)), Some(false));
        assert_eq!(link(("hale", 35, 300), ("haler", 35, 300)), Some(false));
        assert_eq!(link(("hale", 35, 300), ("halest", 35, 200)), Some(true));
        assert_eq!(link(("nosy", 35, 300), ("nosier", 35, 130)), Some(true));
        assert_eq!(link(("corn", 20, 400), ("corner", 10, 470)), None);
    }
}
