//! The syntax that the files in `data/words/edits` share: `label: word word ...`, and `#` comments.

use anyhow::{Context, Result, ensure};

use super::is_word;

/// One word of an edit file, with the label and the number of its line.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    pub line: usize,
    pub label: &'a str,
    pub word: &'a str,
}

/// Lists the words of an edit file in order. What a label means is up to the caller.
pub fn parse(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut entries = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let content = content.split_once('#').map_or(content, |(before, _)| before).trim();
        if content.is_empty() {
            continue;
        }
        let (label, words) =
            content.split_once(':').with_context(|| format!("line {line}: expected `label: word word ...`"))?;
        for word in words.split_whitespace() {
            ensure!(is_word(word), "line {line}: `{word}` is not two or more of the letters a to z");
            entries.push(Entry { line, label, word });
        }
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_blank_lines_are_skipped_but_counted() {
        let entries = parse("# gaps: none\n\n35: zen # a note\n").unwrap();
        assert_eq!(entries, [Entry { line: 3, label: "35", word: "zen" }]);
    }

    #[test]
    fn errors_name_the_line() {
        for text in ["\nzen", "\n35: Zen", "\n35: don't"] {
            assert!(parse(text).unwrap_err().to_string().starts_with("line 2:"));
        }
    }
}
