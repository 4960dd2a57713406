//! Turns a lemmatizer's tables into forms.

use std::collections::HashSet;

use super::{Form, Role};
use crate::languages::tiles::Tiles;

/// A form, and the base word that it belongs to.
#[derive(Debug, PartialEq)]
pub struct Pair {
    pub form: String,
    pub lemma: String,
    /// Whether the table rules out that it is a noun.
    pub is_no_noun: bool,
}

/// The forms and the lemmas of some pairs.
///
/// Some tables have names in small letters. For those, `uninflected` lists the true nouns that have only one form, and
/// any other such noun gets its capital back.
pub fn forms(pairs: Vec<Pair>, uninflected: Option<&[String]>, tiles: &Tiles) -> Vec<Form> {
    let words = pairs.iter().filter(|pair| pair.is_no_noun || pair.form != pair.lemma);
    let words = words.flat_map(|pair| [&pair.form, &pair.lemma]);
    let words: Option<HashSet<&String>> = uninflected.map(|nouns| words.chain(nouns).collect());
    let form = |spelling: &String, role| {
        let is_name = words.as_ref().is_some_and(|words| !words.contains(spelling));
        Form { spelling: if is_name { tiles.capitalise(spelling) } else { spelling.clone() }, role }
    };
    let lemmas: HashSet<&String> = pairs.iter().map(|pair| &pair.lemma).collect();
    let inflected = pairs.iter().map(|pair| form(&pair.form, Role::Inflected));
    inflected.chain(lemmas.into_iter().map(|lemma| form(lemma, Role::Base))).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_noun_with_one_form_is_a_name_only_where_the_recipe_says_so() {
        let spellings = |uninflected| {
            let pairs = [("cases", "casa"), ("girona", "girona"), ("temps", "temps"), ("amb", "amb")];
            let pairs =
                pairs.map(|(form, lemma)| Pair { form: form.into(), lemma: lemma.into(), is_no_noun: form == "amb" });
            let forms = forms(pairs.into(), uninflected, &Tiles::of("ca"));
            Vec::from_iter(forms.into_iter().map(|form| form.spelling).collect::<BTreeSet<_>>())
        };
        assert_eq!(spellings(None), ["amb", "casa", "cases", "girona", "temps"]);
        assert_eq!(spellings(Some(&["temps".into()])), ["Girona", "amb", "casa", "cases", "temps"]);
    }
}
