//! Lists the forms that a Hunspell dictionary accepts.
//!
//! The affix rules propose the short forms, and the corpus proposes the long ones and the compounds. `spellbook` has
//! the last word on each, so it alone needs to know of FORBIDDENWORD, NEEDAFFIX, CIRCUMFIX and the rest.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};
use encoding_rs::Encoding;
use spellbook::Dictionary;

use super::affixes::Affixes;
use super::lemmas::Pair;
use super::{Form, Role};
use crate::frequency::Zipf;
use crate::languages::families::LONGEST_ON_DICE;
use crate::languages::recipe::Recipe;
use crate::languages::tiles::{Tiles, length};
use crate::languages::usage::Usage;

/// A shorter string that passes as a compound is mostly a name or a slip.
const SHORTEST_COMPOUND: usize = 7;
/// Rarer strings are not tried as names, since a pack keeps only frequent ones.
const RAREST_NAME: Zipf = 300;
/// The highest number that Hunspell allows for a flag.
const SPARE_FLAG: &str = "65000";

/// The base words of a dictionary, and its short, everyday and attested forms.
pub fn forms(aff: &[u8], dic: &[u8], recipe: &Recipe, tiles: &Tiles, usage: &Usage) -> Result<Vec<Form>> {
    let [aff, dic] = mend(decode(aff, dic)?);
    let checker = Dictionary::new(&aff, &dic).map_err(|error| anyhow!("{error}"))?;
    let mut forms = candidates(&aff, &dic, recipe, tiles);
    for spelling in &usage.everyday_forms {
        forms.entry(spelling.clone()).or_insert(Role::Inflected);
    }
    forms.retain(|spelling, _| checker.check(spelling));
    for (word, zipf) in usage.ranked().take_while(|&(_, zipf)| zipf >= recipe.rarest) {
        if forms.contains_key(&word) || tiles.spell(&word).is_none() {
            continue;
        }
        let accepted = if checker.check(&word) {
            (length(&word) > recipe.longest || length(&word) >= SHORTEST_COMPOUND).then_some(word)
        } else if zipf >= RAREST_NAME {
            Some(tiles.capitalise(&word)).filter(|name| checker.check(name))
        } else {
            None
        };
        if let Some(spelling) = accepted {
            forms.entry(spelling).or_insert(Role::Inflected);
        }
    }
    Ok(forms.into_iter().map(|(spelling, role)| Form { spelling, role }).collect())
}

/// Each base word that passes a test, paired with each form that suffixes make of it. A prefix makes another word.
pub fn inflections(aff: &[u8], dic: &[u8], tiles: &Tiles, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Pair>> {
    let [aff, dic] = mend(decode(aff, dic)?);
    let affixes = Affixes::parse(&aff, |added| tiles.spell(added).is_some());
    let mut pairs = Vec::new();
    for (stem, flags) in entries(&dic).filter(|(stem, _)| !stem.starts_with(char::is_uppercase) && is_wanted(stem)) {
        for (form, _) in affixes.with_suffixes(stem, &affixes.flags(flags), LONGEST_ON_DICE) {
            pairs.push(Pair { form, lemma: stem.into(), is_no_noun: false });
        }
    }
    Ok(pairs)
}

/// The stem and the flags of each entry of a `.dic` file.
fn entries(dic: &str) -> impl Iterator<Item = (&str, &str)> {
    let entries = dic.lines().skip(1).filter_map(|line| line.split_whitespace().next());
    entries.map(|entry| entry.split_once('/').unwrap_or((entry, "")))
}

/// The text of both files, in the encoding that the first names.
fn decode(aff: &[u8], dic: &[u8]) -> Result<[String; 2]> {
    let start = String::from_utf8_lossy(aff);
    let label = start.lines().find_map(|line| line.trim_start_matches('\u{feff}').strip_prefix("SET "));
    let label = label.unwrap_or("ISO8859-1").trim();
    let encoding = Encoding::for_label(label.as_bytes()).with_context(|| format!("{label} is no known encoding"))?;
    Ok([aff, dic].map(|bytes| encoding.decode(bytes).0.into_owned()))
}

/// Both files without the two things that Hunspell allows and `spellbook` refuses.
///
/// The Danish dictionary quotes such entries as "A/S", and the Turkish one numbers its suffixes from 0.
fn mend([aff, dic]: [String; 2]) -> [String; 2] {
    let has_zero = aff.contains("\nFLAG num") && aff.contains("\nSFX 0 ");
    let entries = dic.lines().filter(|line| !line.starts_with('"')).map(|line| match line.split_once('/') {
        Some((stem, flags)) if has_zero => {
            let flags: Vec<&str> = flags.split(',').map(|flag| if flag == "0" { SPARE_FLAG } else { flag }).collect();
            format!("{stem}/{}\n", flags.join(","))
        }
        _ => format!("{line}\n"),
    });
    [if has_zero { aff.replace("\nSFX 0 ", &format!("\nSFX {SPARE_FLAG} ")) } else { aff }, entries.collect()]
}

/// Every stem, and the short forms that the affix rules make of it.
fn candidates(aff: &str, dic: &str, recipe: &Recipe, tiles: &Tiles) -> HashMap<String, Role> {
    let affixes = Affixes::parse(aff, |added| tiles.spell(added).is_some());
    let symbol_flags = affixes.split_flags(&recipe.symbol_flags);
    let mut forms = HashMap::new();
    let mut propose = |spelling, role: Role| {
        forms.entry(spelling).and_modify(|best: &mut Role| *best = role.min(*best)).or_insert(role);
    };
    for (stem, flags) in entries(dic) {
        if tiles.spell(stem.trim_end_matches('.')).is_none() {
            continue;
        }
        let flags = affixes.flags(flags);
        let is_symbol = flags.iter().any(|flag| symbol_flags.contains(flag));
        propose(stem.into(), if is_symbol { Role::Symbol } else { Role::Base });
        if !stem.starts_with(char::is_uppercase) || tiles.nouns_have_capitals {
            for form in affixes.expand(stem, &flags, recipe.longest) {
                propose(form, if is_symbol { Role::Symbol } else { Role::Inflected });
            }
        }
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "SET UTF-8\nNEEDAFFIX N\nFORBIDDENWORD F\nONLYINCOMPOUND O\nCOMPOUNDFLAG C\nCOMPOUNDMIN 2\n\
                       SFX S Y 1\nSFX S 0 s .\nPFX L Y 1\nPFX L 0 l' .\n";

    /// The sorted forms of some entries, where those of up to six letters are short.
    fn accepted(entries: &str, attested: &[&str]) -> Vec<Form> {
        let tiles = Tiles::of("fr");
        let usage = Usage::of(&attested.iter().map(|&word| (word, 400)).collect::<Vec<_>>(), &tiles);
        let recipe = Recipe { longest: 6, symbol_flags: "U".into(), ..Recipe::default() };
        let dic = format!("9\n{}\n", entries.replace(' ', "\n"));
        let mut forms = forms(AFF.as_bytes(), dic.as_bytes(), &recipe, &tiles, &usage).unwrap();
        forms.sort();
        forms
    }

    /// The spellings of some forms.
    fn spellings(forms: Vec<Form>) -> Vec<String> {
        forms.into_iter().map(|form| form.spelling).collect()
    }

    #[test]
    fn forbidden_bound_and_elided_forms_are_left_out() {
        assert_eq!(spellings(accepted("eau/SL eaus/F gen/NS ex/OC", &["l'eau"])), ["eau", "gens"]);
    }

    #[test]
    fn long_forms_compounds_and_inflected_names_must_be_attested() {
        let forms = accepted("jardin/S maison/SC or/C Alpe/S", &["maisons", "ormaison", "oror", "alpes", "zzz"]);
        assert_eq!(spellings(forms), ["Alpe", "Alpes", "jardin", "maison", "maisons", "or", "ormaison"]);
    }

    #[test]
    fn a_base_is_inflected_by_its_suffixes_alone() {
        let dic = b"3\neau/SL\nEau/S\nor/S\n";
        let pairs = inflections(AFF.as_bytes(), dic, &Tiles::of("fr"), |base| base != "or").unwrap();
        assert_eq!(Vec::from_iter(pairs.iter().map(|pair| &pair.form)), ["eau", "eaus"]);
    }

    #[test]
    fn quoted_entries_go_and_flag_zero_gets_another_number() {
        let files = ["\nFLAG num\nSFX 0 N 1\nSFX 0 0 de .", "2\n\"c/o\"\nev/0,10"].map(String::from);
        assert_eq!(mend(files), ["\nFLAG num\nSFX 65000 N 1\nSFX 65000 0 de .", "2\nev/65000,10\n"]);
    }

    #[test]
    fn a_symbol_is_marked_unless_it_is_also_a_word() {
        let roles: Vec<_> = accepted("bar/U bar/S mol/U", &["mol"]).into_iter().map(|form| form.role).collect();
        assert_eq!(roles, [Role::Base, Role::Inflected, Role::Symbol]);
    }

    #[test]
    fn the_affix_file_names_the_encoding() {
        assert_eq!(decode(b"SET ISO8859-2\n", b"\xbeena").unwrap()[1], "žena");
        assert!(decode(b"SET EBCDIC\n", b"").is_err());
    }
}
