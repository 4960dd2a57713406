//! Cuts a sense of Wiktionary down to a line or two.

/// The most characters that are kept.
const LONGEST: usize = 120;
/// A full stop after so few letters marks an abbreviation, as in `z. B.`.
const LONGEST_ABBREVIATION: usize = 3;

/// The first sentence or clause of a sense, unless it is empty, is damaged, or points to another sense by number.
pub fn shorten(sense: &str) -> Option<String> {
    let is_sentence_end = |&at: &usize| {
        sense[..at].chars().rev().take_while(|c| c.is_alphanumeric() || *c == ')').count() > LONGEST_ABBREVIATION
    };
    let full_stop = sense.match_indices(". ").map(|(at, _)| at).find(is_sentence_end);
    let end = [full_stop, sense.find("; "), sense.find(" — ")].into_iter().flatten().min().unwrap_or(sense.len());
    let text = sense[..end].trim_matches([' ', '\u{a0}', '.', ',', ':']);
    if !text.contains(char::is_alphabetic) || text.contains(['[', ']', '{', '}', '|', '*', '<']) {
        return None;
    }
    let Some((limit, _)) = text.char_indices().nth(LONGEST) else { return Some(text.into()) };
    let (whole_words, _) = text[..limit].rsplit_once(' ')?;
    Some(format!("{}…", whole_words.trim_end_matches([' ', ',', ':'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_sentence_or_clause_is_kept() {
        for sense in ["Petit félin.", "Petit félin. Il miaule.", "Petit félin ; matou.", "Petit félin. — Note"] {
            assert_eq!(shorten(sense).unwrap(), "Petit félin");
        }
        assert_eq!(shorten("Obst, z. B. Äpfel").unwrap(), "Obst, z. B. Äpfel");
    }

    #[test]
    fn a_long_sense_is_cut_after_a_word() {
        assert_eq!(shorten(&"été, ".repeat(40)).unwrap(), "été, ".repeat(23) + "été…");
    }

    #[test]
    fn a_sense_that_cannot_stand_alone_is_dropped() {
        assert_eq!(["", ".", "Teil von [1]", "a {{b}}"].map(shorten), [None, None, None, None]);
    }
}
