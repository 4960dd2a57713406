//! Finds what an inflected word is a form of.

use boggle::internal::{Gloss, Part};

use super::entries::{Entries, explanation};
use super::spelling::{bases, bases_before_s};

/// The endings of plurals that do not just add `s`, each with that of its singular.
const PLURALS: [(&str, &str); 13] = [
    ("men", "man"),
    ("children", "child"),
    ("feet", "foot"),
    ("teeth", "tooth"),
    ("ves", "fe"),
    ("ves", "f"),
    ("ses", "sis"),
    ("ae", "a"),
    ("mata", "ma"),
    ("eaux", "eau"),
    ("trices", "trix"),
    ("i", "us"),
    ("a", "um"),
];
/// Below this length, a word that looks like one of those plurals seldom is one.
const SHORTEST_ODD_PLURAL: usize = 6;

/// A kind of inflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plural,
    Present,
    Past,
    /// A past tense or a past participle, for WordNet does not say which.
    IrregularPast,
    Participle,
    Comparative,
    Superlative,
}

/// A word as a form of its base.
#[derive(Debug, PartialEq, Eq)]
pub struct Inflection {
    pub form: Form,
    pub base: String,
}

impl Form {
    const REGULAR: [Self; 6] =
        [Self::Plural, Self::Present, Self::Past, Self::Participle, Self::Comparative, Self::Superlative];

    /// Its part of speech.
    pub fn part(self) -> Part {
        match self {
            Self::Plural => Part::Noun,
            Self::Present | Self::Past | Self::IrregularPast | Self::Participle => Part::Verb,
            Self::Comparative | Self::Superlative => Part::Adjective,
        }
    }

    /// Roughly how many in a hundred uses of a word take this form.
    pub fn percentage(self) -> u32 {
        match self {
            Self::Plural | Self::Past | Self::IrregularPast => 30,
            Self::Present | Self::Participle => 10,
            Self::Comparative | Self::Superlative => 3,
        }
    }

    /// The form of an irregular word, by its ending.
    fn of_irregular(word: &str, part: Part) -> Option<Self> {
        match part {
            Part::Noun => Some(Self::Plural),
            Part::Verb if word.ends_with("ing") => Some(Self::Participle),
            Part::Verb if word.ends_with('s') => Some(Self::Present),
            Part::Verb if word.ends_with("ed") => Some(Self::Past),
            Part::Verb => Some(Self::IrregularPast),
            Part::Adjective if word.ends_with("st") => Some(Self::Superlative),
            Part::Adjective => Some(Self::Comparative),
            _ => None,
        }
    }

    /// The ending, and that of the form which goes with it. `forest` is no superlative, as there is no `forer`.
    fn endings(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Plural | Self::Present | Self::IrregularPast => None,
            Self::Past => Some(("ed", "ing")),
            Self::Participle => Some(("ing", "ed")),
            Self::Comparative => Some(("er", "est")),
            Self::Superlative => Some(("est", "er")),
        }
    }

    /// The words that this word would be a regular form of.
    fn bases(self, word: &str) -> Vec<String> {
        self.endings().map_or_else(|| bases_before_s(word), |(ending, _)| bases(word, ending))
    }

    /// Whether the form that goes with this one is a word too.
    fn has_partner(self, word: &str, base: &str, entries: &Entries) -> bool {
        let Some((ending, other)) = self.endings() else { return true };
        let stem = &word[..word.len() - ending.len()];
        let with_i = stem.strip_suffix('y').map(|start| format!("{start}i"));
        let stems = [stem, base, stem.trim_end_matches('e'), with_i.as_deref().unwrap_or(stem)];
        let mut partners = stems.into_iter().map(|stem| format!("{stem}{other}"));
        partners.any(|partner| entries.is_word(&partner) && bases(&partner, other).iter().any(|its| its == base))
    }
}

impl Inflection {
    /// Such as "plural of doll".
    pub fn gloss(&self) -> Gloss {
        let text = match self.form {
            Form::Plural => "plural of *",
            Form::Present => "present tense of *",
            Form::Past => "past tense of *",
            Form::IrregularPast => "past form of *",
            Form::Participle => "-ing form of *",
            Form::Comparative => "comparative of *",
            Form::Superlative => "superlative of *",
        };
        Gloss { is_inflection: true, ..explanation(self.form.part(), text, &self.base, self.form.part()) }
    }
}

/// The ways in which a word is a form of a base that has senses to suit, given WordNet's irregular bases for it.
pub fn inflections(word: &str, irregular: &[(Part, String)], entries: &Entries) -> Vec<Inflection> {
    let has_own_sense = entries.own(word).next().is_some();
    let mut found: Vec<Inflection> = irregular
        .iter()
        .filter(|(part, base)| base != word && entries.is(base, *part))
        .filter_map(|(part, base)| Some(Inflection { form: Form::of_irregular(word, *part)?, base: base.clone() }))
        .collect();
    for form in Form::REGULAR {
        let part = form.part();
        // `seed` is a verb itself, and no form of `see`.
        if irregular.iter().any(|(other, _)| *other == part) || part == Part::Verb && entries.is(word, part) {
            continue;
        }
        let fits = |base: &String| {
            // `his` is no plural of `hi`.
            let is_chance = base.len() < 3 && has_own_sense;
            entries.is(base, part) && !is_chance && (part == Part::Verb || form.has_partner(word, base, entries))
        };
        let best = form.bases(word).into_iter().filter(fits).min_by_key(|base| entries.levels[base]);
        found.extend(best.map(|base| Inflection { form, base }));
    }
    if found.is_empty() && !has_own_sense {
        found.extend(odd_plural(word, entries).filter(|plural| entries.is(&plural.base, Part::Noun)));
    }
    found.dedup();
    found
}

/// What a word with no meaning is a form of, going by the word list alone. Of two bases it takes the common one, or none.
pub fn inflection_by_spelling(word: &str, entries: &Entries) -> Option<Inflection> {
    let only_base = |form: Form| {
        let fits = |base: &String| {
            // A participle can be a noun, as in `lacings`, but no other form has forms.
            let is_form = !entries.of(base).is_empty() && entries.own(base).next().is_none();
            entries.is_word(base) && (!is_form || base.ends_with("ing")) && form.has_partner(word, base, entries)
        };
        let mut bases: Vec<String> = form.bases(word).into_iter().filter(fits).collect();
        if bases.len() > 1 {
            bases.retain(|base| entries.is_common(base));
        }
        bases.pop().filter(|_| bases.is_empty()).map(|base| Inflection { form, base })
    };
    if let Some(plural) = odd_plural(word, entries).filter(|_| only_base(Form::Plural).is_none()) {
        return Some(plural).filter(|_| !word.ends_with(['a', 'i']) || word.ends_with("ia"));
    }
    let Inflection { form, base } = Form::REGULAR.into_iter().find_map(only_base)?;
    match form {
        // These are nouns of their own: `biceps` has a plural, and `aerobics` has no singular.
        Form::Plural if entries.is_word(&format!("{word}es")) || word.ends_with("ics") => None,
        Form::Plural if is_verb(&base, entries) => Some(Inflection { form: Form::Present, base }),
        _ => Some(Inflection { form, base }),
    }
}

/// Whether the word list has a present participle for a word.
pub fn is_verb(word: &str, entries: &Entries) -> bool {
    let doubled = format!("{word}{}", &word[word.len() - 1..]);
    let participles = [word, word.trim_end_matches('e'), &doubled].map(|stem| format!("{stem}ing"));
    participles.iter().any(|form| entries.is_word(form) && bases(form, "ing").iter().any(|base| base == word))
}

/// A word as one of the [`PLURALS`], if it has no plural of its own.
fn odd_plural(word: &str, entries: &Entries) -> Option<Inflection> {
    let singulars =
        PLURALS.iter().filter_map(|(plural, singular)| Some([word.strip_suffix(plural)?, singular].concat()));
    let base = singulars.into_iter().find(|base| entries.is_word(base))?;
    (word.len() >= SHORTEST_ODD_PLURAL && !entries.is_word(&format!("{word}s")))
        .then_some(Inflection { form: Form::Plural, base })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explained(word: &str, irregular: &[(Part, String)], words: &[&str]) -> Vec<String> {
        inflections(word, irregular, &Entries::sample(words)).iter().map(|form| form.gloss().full_text()).collect()
    }

    fn guessed(word: &str, words: &[&str]) -> Option<String> {
        inflection_by_spelling(word, &Entries::sample(words)).map(|form| form.gloss().full_text())
    }

    #[test]
    fn a_form_has_a_base_of_the_right_part_of_speech() {
        assert_eq!(explained("balls", &[], &["ball n x", "ball v x"]), ["plural of ball", "present tense of ball"]);
        assert_eq!(explained("called", &[], &["call v x", "cal v x"]), ["past tense of call"]);
        assert_eq!(explained("mice", &[(Part::Noun, "mouse".into())], &["mouse n x"]), ["plural of mouse"]);
        assert_eq!(explained("boatmen", &[], &["boatman n x"]), ["plural of boatman"]);
        assert!(explained("news", &[], &["new adj x"]).is_empty());
    }

    #[test]
    fn a_likeness_is_no_form() {
        assert!(explained("his", &[], &["hi n x", "his det x"]).is_empty());
        assert!(explained("seed", &[], &["see v x", "seed v x"]).is_empty());
        assert!(explained("forest", &[], &["fore adj x"]).is_empty());
        assert_eq!(explained("sorest", &[], &["sore adj x", "sorer"]), ["superlative of sore"]);
    }

    #[test]
    fn a_base_with_no_meaning_is_told_by_its_other_forms() {
        assert_eq!(guessed("tyees", &["tyee"]).unwrap(), "plural of tyee");
        assert_eq!(guessed("kerns", &["kern", "kerning"]).unwrap(), "present tense of kern");
        assert_eq!(guessed("kerned", &["kern", "kerning"]).unwrap(), "past tense of kern");
        assert_eq!(guessed("kerned", &["kern"]), None);
        assert_eq!(guessed("kerned", &["kern", "kerne", "kerning"]), None);
        assert_eq!(guessed("biceps", &["bicep", "bicepses"]), None);
    }
}
