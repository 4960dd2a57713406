//! Which forms belong to which base word.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::sources;
use super::tiles::length;

/// Dice hardly ever spell a longer word.
pub const LONGEST_ON_DICE: usize = 9;

/// The forms of each base word of a language.
#[derive(Default)]
pub struct Families(BTreeMap<String, Vec<String>>);

impl Families {
    /// Reads Simplemma's table with this code.
    pub fn read(code: &str) -> Result<Self> {
        let mut families = Self::default();
        for pair in sources::lemma_table(code)? {
            families.add(pair.lemma, pair.form);
        }
        Ok(families)
    }

    /// Adds a form of a base word.
    pub fn add(&mut self, base: String, form: String) {
        self.0.entry(base).or_default().push(form);
    }

    /// Each base word with its forms.
    pub fn iter(&self) -> impl Iterator<Item = (&String, &Vec<String>)> {
        self.0.iter()
    }

    /// The forms that dice may spell of the base words that pass a test.
    pub fn short_forms(&self, is_wanted: impl Fn(&str) -> bool) -> HashSet<String> {
        let forms = self.iter().filter(|(base, _)| is_wanted(base)).flat_map(|(_, forms)| forms);
        forms.filter(|form| length(form) <= LONGEST_ON_DICE).cloned().collect()
    }
}

#[cfg(test)]
impl Families {
    /// Families that are each written as a base word and then its forms.
    pub fn of(families: &[&str]) -> Self {
        let family = |(base, forms): (&str, &str)| (base.into(), forms.split(' ').map(String::from).collect());
        Self(families.iter().filter_map(|line| line.split_once(' ')).map(family).collect())
    }
}
