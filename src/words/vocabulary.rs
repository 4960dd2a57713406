//! The one policy for which words count.

use super::screen::slurs;
use super::{Entry, Lexicon, Ruling, rude_words};
use crate::text::is_blank;

/// A household's changes to a word list.
#[derive(Clone, Debug, Default)]
pub struct HouseWords {
    /// Words to add.
    pub allowed: Vec<String>,
    /// Words to take out.
    pub banned: Vec<String>,
    /// Whether rude words go too, and a chosen board may trace none that is taken out.
    pub is_clean: bool,
}

/// The words that count. Where its sources disagree, the later in this list wins:
///
/// 1. the word list;
/// 2. what the player has allowed or banned at the prompt, in this game or an earlier one;
/// 3. the words that the house allows, and those that a board was made to include;
/// 4. the words that the house bans, and the rude ones if it is clean;
/// 5. the words that a stored round has confirmed already.
///
/// A word that is allowed or banned in mid-game overrules the first three.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    lexicon: Lexicon,
    /// What the house takes out.
    barred: Lexicon,
    /// What the house or the player has banned by name.
    banned: Lexicon,
    is_clean: bool,
}

impl Vocabulary {
    /// A word list with a house's changes.
    pub fn new(list: &Lexicon, house: HouseWords) -> Self {
        Self::remembering(list, HouseWords::default(), house)
    }

    /// The same for a player who has allowed and banned words in earlier games.
    pub fn remembering(list: &Lexicon, earlier: HouseWords, house: HouseWords) -> Self {
        let list = list.with_words(&earlier.allowed).without_words(&earlier.banned);
        let words = Self {
            lexicon: list.with_words(&house.allowed).without_words(&house.banned),
            barred: Lexicon::unranked(list.language(), &house.banned),
            banned: Lexicon::unranked(list.language(), house.banned.iter().chain(&earlier.banned)),
            is_clean: false,
        };
        if house.is_clean { words.cleaned() } else { words }
    }

    /// The same for a clean game, with no rude word.
    #[must_use]
    pub fn cleaned(&self) -> Self {
        if self.is_clean {
            return self.clone();
        }
        let barred = self.barred.with_words(rude_words(self.lexicon.language()));
        Self {
            lexicon: self.lexicon.without_words(barred.words()),
            barred,
            banned: self.banned.clone(),
            is_clean: true,
        }
    }

    /// The words, to search with.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The letters that tiles would spell for something typed, if they can spell it.
    pub(crate) fn letters(&self, typed: &str) -> Option<String> {
        self.lexicon.language().fold(&typed.replace(is_blank, ""))
    }

    /// The word that something typed stands for, in the spelling that was typed, or else why it does not count.
    pub(crate) fn rule(&self, typed: &str, min_length: usize) -> Result<Entry<'_>, Ruling> {
        let (language, letters, typed) = (self.lexicon.language(), self.letters(typed), typed.replace(is_blank, ""));
        if letters.as_ref().unwrap_or(&typed).chars().count() < min_length {
            return Err(Ruling::TooShort(min_length));
        }
        let letters = letters.ok_or(Ruling::Unknown)?;
        match self.lexicon.entry(&letters) {
            Some(entry) => Ok(entry.as_typed(&typed, |spelling| language.lower(spelling))),
            None if self.banned.entry(&letters).is_some() => Err(Ruling::Banned),
            None if slurs(language).any(|slur| slur == letters) => Err(Ruling::Slur),
            None if self.barred.entry(&letters).is_some() => Err(Ruling::Rude),
            None => Err(self.lexicon.non_word(&letters).unwrap_or(Ruling::Unknown)),
        }
    }

    /// Whether rude words are kept out.
    pub fn is_clean(&self) -> bool {
        self.is_clean
    }

    /// Whether the house takes a word out, so that nothing but a stored round can bring it back.
    pub fn bars(&self, word: &str) -> bool {
        self.barred.contains(word)
    }

    /// The words that a board of a clean game should not be able to trace. Any other game has none.
    pub fn screened(&self) -> Lexicon {
        let words = self.barred.words().chain(self.avoided());
        Lexicon::unranked(self.lexicon.language(), words.filter(|_| self.is_clean()))
    }

    /// Those of the screened words that were banned.
    pub(crate) fn avoided(&self) -> impl Iterator<Item = &str> {
        self.banned.words().filter(|word| self.is_clean && !self.lexicon.contains(word))
    }

    /// The same with more words, but for any that the house bars.
    #[must_use]
    pub fn allowing(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.keeping(words.into_iter().filter(|word| !self.bars(word.as_ref())))
    }

    /// The same without a word.
    pub(crate) fn banning(&self, word: &str) -> Self {
        Self { lexicon: self.lexicon.without_words([word]), banned: self.banned.with_words([word]), ..self.clone() }
    }

    /// The same with the words that a stored round has confirmed, whatever has become of them since.
    pub(crate) fn keeping(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { lexicon: self.lexicon.with_words(words), ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    fn house(allowed: &str, banned: &str, is_clean: bool) -> HouseWords {
        let words = |text: &str| text.split_whitespace().map(String::from).collect();
        HouseWords { allowed: words(allowed), banned: words(banned), is_clean }
    }

    fn words(lexicon: &Lexicon) -> String {
        lexicon.words().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_source_overrules_those_before_it() {
        let list = Lexicon::from_words(Language::default(), ["ant", "bee", "cat", "crap"]);
        let vocabulary =
            Vocabulary::remembering(&list, house("dog eel", "ant bee", false), house("bee", "Eel cat", true));
        assert_eq!(words(vocabulary.lexicon()), "bee dog");
        assert_eq!(words(vocabulary.allowing(["ant", "CAT", "crap", "fox"]).lexicon()), "ant bee dog fox");
        assert_eq!(words(vocabulary.keeping(["cat"]).banning("bee").lexicon()), "cat dog");
    }

    #[test]
    fn every_string_gets_a_ruling() {
        let vocabulary = Vocabulary::remembering(&Lexicon::english(), house("", "ant", false), house("", "bee", true))
            .banning("cow");
        for (typed, ruling) in [
            ("at", Ruling::TooShort(3)),
            ("", Ruling::TooShort(3)),
            ("London", Ruling::Name),
            ("DNA", Ruling::Abbreviation),
            ("wetback", Ruling::Slur),
            ("crap", Ruling::Rude),
            ("ant", Ruling::Banned),
            ("bee", Ruling::Banned),
            ("cow", Ruling::Banned),
            ("londo", Ruling::Unknown),
            ("r2d2", Ruling::Unknown),
        ] {
            assert_eq!(vocabulary.rule(typed, 3), Err(ruling), "{typed}");
        }
        assert_eq!(vocabulary.rule(" Café ", 3).map(|entry| entry.letters), Ok("cafe"));
        assert!(vocabulary.allowing(["London", "cow"]).rule("london", 3).is_ok());
    }

    #[test]
    fn only_a_clean_game_screens_its_boards() {
        let screened = |is_clean| {
            Vocabulary::remembering(&Lexicon::english(), house("", "ant", false), house("", "bee", is_clean)).screened()
        };
        assert!(["ant", "bee", "crap"].iter().all(|word| screened(true).contains(word)));
        assert_eq!(words(&screened(false)), "");
    }
}
