//! The prefix and suffix rules of a Hunspell `.aff` file, run forwards to make forms.

use std::collections::HashMap;

use crate::languages::tiles::length;

/// A second suffix may strip this many letters from a form that is too long, and so bring it within bounds.
const MOST_STRIPPED: usize = 2;

/// The name of a class of rules, or of a property of a word.
pub type Flag = String;

/// The characters that one place of a condition allows, or rules out.
struct Class {
    characters: String,
    is_negated: bool,
}

/// One way to change the start or the end of a word.
struct Rule {
    strip: String,
    add: String,
    /// How many letters longer it makes a word.
    growth: isize,
    /// The classes that may follow this rule.
    flags: Vec<Flag>,
    condition: Vec<Class>,
}

impl Rule {
    /// A word with this suffix, if the rule fits it.
    fn suffix(&self, word: &str) -> Option<String> {
        let kept = word.strip_suffix(&self.strip)?;
        fits(self.condition.iter().rev(), word.chars().rev()).then(|| [kept, &self.add].concat())
    }

    /// A word with this prefix, if the rule fits it.
    fn prefix(&self, word: &str) -> Option<String> {
        let kept = word.strip_prefix(&self.strip)?;
        fits(self.condition.iter(), word.chars()).then(|| [&self.add, kept].concat())
    }
}

/// Whether each class allows the character in its place.
fn fits<'a>(mut condition: impl Iterator<Item = &'a Class>, mut word: impl Iterator<Item = char>) -> bool {
    condition.all(|class| word.next().is_some_and(|c| class.characters.contains(c) != class.is_negated))
}

/// The classes of a condition such as `[^aeiou].y`.
fn parse_condition(text: &str) -> Vec<Class> {
    let mut rest = text.chars();
    let next_class = || {
        let written: String = match rest.next()? {
            '[' => rest.by_ref().take_while(|&c| c != ']').collect(),
            '.' => "^".into(),
            c => c.into(),
        };
        Some(Class { is_negated: written.starts_with('^'), characters: written.trim_start_matches('^').into() })
    };
    std::iter::from_fn(next_class).collect()
}

/// The rules of a dictionary, and how it writes flags.
#[derive(Default)]
pub struct Affixes {
    flag_type: String,
    /// The sets of flags that are written as their number, from 1.
    aliases: Vec<Vec<Flag>>,
    /// Each class has the rules that add least first, so that the rest can be skipped.
    prefixes: HashMap<Flag, Vec<Rule>>,
    suffixes: HashMap<Flag, Vec<Rule>>,
}

impl Affixes {
    /// Reads an `.aff` file, keeping the rules whose added text `is_wanted`.
    pub fn parse(text: &str, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut affixes = Self::default();
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
        let values = |key| lines.iter().filter(move |line| line.len() > 1 && line[0] == key).map(|line| line[1]);
        affixes.flag_type = values("FLAG").next().unwrap_or_default().into();
        affixes.aliases = values("AF").skip(1).map(|flags| affixes.split_flags(flags)).collect();
        for line in &lines {
            let [kind @ ("PFX" | "SFX"), flag, strip, add, ref rest @ ..] = line[..] else { continue };
            let (add, flags) = add.split_once('/').unwrap_or((add, ""));
            let [strip, add] = [strip, add].map(|text| if text == "0" { String::new() } else { text.into() });
            let condition = parse_condition(rest.first().unwrap_or(&"."));
            let growth = length(&add) as isize - length(&strip) as isize;
            let rule = Rule { strip, add, growth, flags: affixes.flags(flags), condition };
            let classes = if kind == "PFX" { &mut affixes.prefixes } else { &mut affixes.suffixes };
            match classes.get_mut(flag) {
                // The first line of a class is its heading.
                None => drop(classes.insert(flag.into(), Vec::new())),
                Some(rules) if is_wanted(&rule.add) => rules.push(rule),
                Some(_) => {}
            }
        }
        let classes = affixes.prefixes.values_mut().chain(affixes.suffixes.values_mut());
        for rules in classes {
            rules.sort_by_key(|rule| rule.growth);
        }
        affixes
    }

    /// The flags that follow the slash of a word or an affix.
    pub fn flags(&self, text: &str) -> Vec<Flag> {
        let alias = text.parse::<usize>().ok().and_then(|number| self.aliases.get(number.checked_sub(1)?));
        alias.cloned().unwrap_or_else(|| self.split_flags(text))
    }

    /// Flags that are written out in full.
    pub fn split_flags(&self, text: &str) -> Vec<Flag> {
        match self.flag_type.as_str() {
            "num" => text.split_terminator(',').map(Flag::from).collect(),
            "long" => text.chars().collect::<Vec<_>>().chunks(2).map(Flag::from_iter).collect(),
            _ => text.chars().map(Flag::from).collect(),
        }
    }

    /// The forms of a stem with up to two suffixes and a prefix, and at most `longest` letters.
    ///
    /// These are only candidates. Flags that forbid a form, or a pair of affixes, are left to a checker.
    pub fn expand(&self, stem: &str, flags: &[Flag], longest: usize) -> Vec<String> {
        let suffixed = self.with_suffixes(stem, flags, longest);
        let mut forms = Vec::new();
        for (form, own_flags) in &suffixed {
            let prefixes = [flags, own_flags].into_iter().flat_map(|flags| rules(&self.prefixes, flags, form, longest));
            forms.extend(prefixes.filter_map(|rule| rule.prefix(form)));
        }
        for rule in rules(&self.prefixes, flags, stem, longest + MOST_STRIPPED).filter(|rule| !rule.flags.is_empty()) {
            forms.extend(
                self.with_suffixes(stem, &rule.flags, longest).iter().filter_map(|(form, _)| rule.prefix(form)),
            );
        }
        forms.extend(suffixed.into_iter().map(|(form, _)| form));
        forms.retain(|form| length(form) <= longest);
        forms
    }

    /// A stem with no suffix, one or two, each with the flags of its last.
    pub fn with_suffixes(&self, stem: &str, flags: &[Flag], longest: usize) -> Vec<(String, &[Flag])> {
        let suffixed = |word: &str, flags: &[Flag], longest: usize| -> Vec<(String, &[Flag])> {
            let rules = rules(&self.suffixes, flags, word, longest);
            rules.filter_map(|rule| Some((rule.suffix(word)?, &rule.flags[..]))).collect()
        };
        let once = suffixed(stem, flags, longest + MOST_STRIPPED);
        let twice: Vec<_> = once.iter().flat_map(|(form, flags)| suffixed(form, flags, longest)).collect();
        [vec![(stem.into(), &[][..])], once, twice].concat()
    }
}

/// Those rules of the classes that some flags name which leave a word at most `longest` letters long.
fn rules<'a>(
    classes: &'a HashMap<Flag, Vec<Rule>>,
    flags: &[Flag],
    word: &str,
    longest: usize,
) -> impl Iterator<Item = &'a Rule> {
    let room = longest as isize - length(word) as isize;
    let classes = flags.iter().filter_map(|flag| classes.get(flag));
    classes.flat_map(move |rules| rules.iter().take_while(move |rule| rule.growth <= room))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sorted forms of an entry.
    fn forms(aff: &str, entry: &str, longest: usize) -> String {
        let affixes = Affixes::parse(aff, |added| !added.contains('\''));
        let (stem, flags) = entry.split_once('/').unwrap();
        let mut forms = affixes.expand(stem, &affixes.flags(flags), longest);
        forms.sort();
        forms.dedup();
        forms.join(" ")
    }

    #[test]
    fn a_rule_needs_its_condition_and_its_letters_to_strip() {
        let aff = "SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou].\nSFX S 0 's .";
        assert_eq!([forms(aff, "fly/S", 9), forms(aff, "day/S", 9)], ["flies fly", "day days"]);
    }

    #[test]
    fn affixes_combine_up_to_a_length() {
        let aff = "PFX U Y 1\nPFX U 0 un .\nSFX A Y 1\nSFX A 0 able/SU .\nSFX S Y 1\nSFX S 0 s .\n\
                   PFX G Y 1\nPFX G 0 ge/S .";
        assert_eq!(forms(aff, "do/A", 9), "do doable doables undoable");
        assert_eq!(forms(aff, "do/A", 6), "do doable");
        assert_eq!(forms(aff, "do/US", 9), "do dos undo undos");
        assert_eq!(forms(aff, "do/G", 9), "do gedo gedos");
    }

    #[test]
    fn flags_are_letters_pairs_numbers_or_aliases() {
        let flags = |aff, text| Affixes::parse(aff, |_| true).flags(text);
        assert_eq!(flags("", "Aé"), ["A", "é"]);
        assert_eq!(flags("FLAG long", "AaBb"), ["Aa", "Bb"]);
        assert_eq!(flags("FLAG num", "1,20"), ["1", "20"]);
        assert_eq!(flags("FLAG long\nAF 2\nAF Aa\nAF BbCc # 2", "2"), ["Bb", "Cc"]);
    }
}
