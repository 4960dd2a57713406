//! A language's `source.txt`: where its words come from, and how many of them to keep.

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use crate::frequency::Zipf;

/// How a package stores its words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    /// An `.aff` file and a `.dic` file.
    Hunspell,
    /// A word a line.
    #[default]
    List,
    /// The JSON tables of spaCy's lemmatizer.
    Spacy,
    /// The dictionaries of Simplemma.
    Simplemma,
}

/// The lines of a `source.txt`. `docs/languages.md` says what each means.
#[derive(Debug, Default)]
pub struct Recipe {
    pub package: String,
    pub format: Format,
    pub files: Vec<String>,
    pub credit: String,
    pub licence: String,
    pub licence_file: Option<String>,
    pub exhibit: Option<String>,
    pub changed: Option<String>,
    pub home: String,
    pub frequencies: String,
    pub lemmas: Option<String>,
    pub longest: usize,
    pub longest_base: usize,
    pub rarest: Zipf,
    pub doubtful: Vec<String>,
    pub symbol_flags: String,
    pub syllabic: String,
    pub uninflected: Option<Vec<String>>,
    pub meanings: Option<Wiktionary>,
}

/// Where a language's meanings come from.
#[derive(Debug, Default)]
pub struct Wiktionary {
    pub package: String,
    pub file: String,
    /// How a form is explained, with `*` for its base.
    pub form: String,
    /// How the words start that make a sense unfit for a child.
    pub markers: Vec<String>,
}

impl Recipe {
    /// Reads lines of a key, a space and a value. A repeated key continues its value.
    pub fn parse(text: &str) -> Result<Self> {
        let mut fields = Fields::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (key, value) = line.split_once(' ').with_context(|| format!("`{line}` has no value"))?;
            fields.0.entry(key).or_default().push(value);
        }
        let words = |value: String| value.split_whitespace().map(String::from).collect();
        let longest = fields.required("longest")?;
        let meanings = match fields.optional("meanings-package")? {
            Some(package) => Some(Wiktionary {
                package,
                file: fields.required("meanings-file")?,
                form: fields.required("meanings-form")?,
                markers: words(fields.required("meanings-markers")?),
            }),
            None => None,
        };
        let recipe = Self {
            meanings,
            package: fields.required("package")?,
            format: match fields.required::<String>("format")?.as_str() {
                "hunspell" => Format::Hunspell,
                "list" => Format::List,
                "spacy" => Format::Spacy,
                "simplemma" => Format::Simplemma,
                other => bail!("the format is hunspell, list, spacy or simplemma, not {other}"),
            },
            files: words(fields.required("files")?),
            credit: fields.required("credit")?,
            licence: fields.required("licence")?,
            licence_file: fields.optional("licence-file")?,
            exhibit: fields.optional("exhibit")?,
            changed: fields.optional("changed")?,
            home: fields.required("home")?,
            frequencies: fields.required("frequencies")?,
            lemmas: fields.optional("lemmas")?,
            longest,
            longest_base: fields.optional("longest-base")?.unwrap_or(longest),
            rarest: fields.optional("rarest")?.unwrap_or_default(),
            doubtful: fields.optional("doubtful")?.map(words).unwrap_or_default(),
            symbol_flags: fields.optional("symbol-flags")?.unwrap_or_default(),
            syllabic: fields.optional("syllabic")?.unwrap_or_default(),
            uninflected: fields.optional("uninflected")?.map(words),
        };
        ensure!(fields.0.is_empty(), "unknown keys: {:?}", fields.0.keys());
        Ok(recipe)
    }
}

/// The values of the keys that are not yet taken.
#[derive(Default)]
struct Fields<'a>(BTreeMap<&'a str, Vec<&'a str>>);

impl Fields<'_> {
    /// Takes a key's value, if it has one.
    fn optional<T: FromStr>(&mut self, key: &str) -> Result<Option<T>> {
        let value = self.0.remove(key).map(|lines| lines.join(" "));
        value.map(|value| value.parse().ok().with_context(|| format!("`{key}` cannot be {value}"))).transpose()
    }

    /// Takes a key's value.
    fn required<T: FromStr>(&mut self, key: &str) -> Result<T> {
        self.optional(key)?.with_context(|| format!("`{key}` is missing"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECIPE: &str = "# A comment\npackage npm:a@1\nformat hunspell\nfiles a.aff\nfiles a.dic\n\n\
                          credit By A.\nlicence MIT\nhome a.example\nfrequencies fr\nlongest 9\n";

    #[test]
    fn a_repeated_key_continues_and_base_words_default_to_the_same_length() {
        let recipe = Recipe::parse(RECIPE).unwrap();
        assert_eq!(recipe.files, ["a.aff", "a.dic"]);
        assert_eq!((recipe.format, recipe.longest_base, recipe.rarest), (Format::Hunspell, 9, 0));
    }

    #[test]
    fn a_mistake_is_named() {
        let error = |from, to| Recipe::parse(&RECIPE.replace(from, to)).unwrap_err().to_string();
        assert_eq!(error("licence MIT", ""), "`licence` is missing");
        assert_eq!(error("longest 9", "longest nine"), "`longest` cannot be nine");
        assert_eq!(error("# A comment", "rare 200"), "unknown keys: [\"rare\"]");
        assert!(error("hunspell", "aspell").ends_with("not aspell"));
    }
}
