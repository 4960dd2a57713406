//! What people call their columns. A label supports what the shape of a text suggests, and never overrules it.

/// A kind of label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Words,
    /// What a player found.
    Answers,
    Name,
    Clue,
    /// What is neither a word nor a clue.
    Other,
}

impl Label {
    /// Every label of this kind, between spaces.
    fn all(self) -> &'static str {
        match self {
            Self::Words => {
                "word words wordlist spelling spellings vocabulary term entry lemma headword mot mots wort wörter \
                 lernwörter palabra palabras palavra palavras parola parole woord woorden kelime слово слова"
            }
            Self::Answers => "answer answers found guesses réponses antworten respuestas respostas antwoorden",
            Self::Name => {
                "name names surname first last player players team teams group pupil pupils student students child nom prénom élève \
                 nombre apellido alumno nome aluno vorname nachname schüler naam voornaam leerling ad имя"
            }
            Self::Clue => "definition meaning sentence example clue hint translation phrase satz frase zin",
            Self::Other => "id no number rank level week count frequency score points type kind class date note notes",
        }
    }

    /// Whether a text is one of these labels, and no more.
    pub(crate) fn is(self, text: &str) -> bool {
        let text = text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        self.all().split(' ').any(|label| label == text)
    }

    /// Whether a text has one of these labels in it, as `Bonus words` has.
    pub(crate) fn is_in(self, text: &str) -> bool {
        text.split(|c: char| !c.is_alphabetic()).any(|word| self.is(word))
    }
}
