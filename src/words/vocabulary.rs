//! The one policy for which words count.

use std::sync::Arc;

use super::{Lexicon, rude_words};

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
    /// In a clean game, the banned words, which a chosen board may trace no more than a rude one.
    avoided: Option<Arc<[String]>>,
}

impl Vocabulary {
    /// A word list with a house's changes.
    pub fn new(list: &Lexicon, house: HouseWords) -> Self {
        Self::remembering(list, HouseWords::default(), house)
    }

    /// The same for a player who has allowed and banned words in earlier games.
    pub fn remembering(list: &Lexicon, earlier: HouseWords, house: HouseWords) -> Self {
        let rude = rude_words(list.language()).filter(|_| house.is_clean).map(String::from);
        let barred = Lexicon::unranked(list.language(), rude.chain(house.banned.iter().cloned()));
        let list = list.with_words(&earlier.allowed).without_words(&earlier.banned);
        Self {
            lexicon: list.with_words(&house.allowed).without_words(barred.words()),
            barred,
            avoided: house.is_clean.then(|| [house.banned, earlier.banned].concat().into()),
        }
    }

    /// The words, to search with.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Whether rude words are kept out.
    pub fn is_clean(&self) -> bool {
        self.avoided.is_some()
    }

    /// Whether the house takes a word out, so that nothing but a stored round can bring it back.
    pub fn bars(&self, word: &str) -> bool {
        self.barred.contains(word)
    }

    /// The words that a board of a clean game should not be able to trace. Any other game has none.
    pub fn screened(&self) -> Lexicon {
        let words = self.barred.words().chain(self.avoided().iter().map(String::as_str));
        Lexicon::unranked(self.lexicon.language(), words.filter(|_| self.is_clean()))
    }

    /// Those of the screened words that were banned.
    pub(crate) fn avoided(&self) -> &[String] {
        self.avoided.as_deref().unwrap_or_default()
    }

    /// The same with more words, but for any that the house bars.
    #[must_use]
    pub fn allowing(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.keeping(words.into_iter().filter(|word| !self.bars(word.as_ref())))
    }

    /// The same without a word.
    pub(crate) fn banning(&self, word: &str) -> Self {
        Self { lexicon: self.lexicon.without_words([word]), ..self.clone() }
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
    fn only_a_clean_game_screens_its_boards() {
        let screened = |is_clean| {
            Vocabulary::remembering(&Lexicon::english(), house("", "ant", false), house("", "bee", is_clean)).screened()
        };
        assert!(["ant", "bee", "crap"].iter().all(|word| screened(true).contains(word)));
        assert_eq!(words(&screened(false)), "");
    }
}
