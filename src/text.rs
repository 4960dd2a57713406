//! Text that is safe to show, and small pieces of English.

/// The most characters of a user's text that a message repeats.
const EXCERPT_CHARS: usize = 48;

/// Replaces whatever could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// The printable start of a user's text, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A cell of a spreadsheet in a form that none takes for a formula.
pub(crate) fn no_formula(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.into() }
}

/// White space, and the invisible marks that come along when text is pasted.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// The marks that spreadsheets and word processors put round a field.
pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// Whether a character parts tiles, or a number from the entry behind it.
pub fn is_separator(c: char) -> bool {
    is_blank(c) || is_quote(c) || c == ',' || c == ';'
}

/// A line without the number or the bullet that a list puts before it, such as `1.`, `2)`, `3,` or `•`.
pub(crate) fn without_numbering(line: &str) -> &str {
    let start = line.trim_start_matches(|c| is_blank(c) || is_quote(c));
    let rest = match start.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.len() < start.len() => rest.strip_prefix(|c| is_separator(c) || matches!(c, '.' | ')' | ':')),
        rest => rest.strip_prefix(['•', '-', '*']).filter(|rest| rest.starts_with(is_blank)),
    };
    rest.filter(|rest| rest.contains(char::is_alphabetic)).map_or(line, |rest| rest.trim_start_matches(is_separator))
}

/// The lines of a text whose line ends are `\n`. On short lines this is quicker than [`str::lines`].
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let last_end = (!text.is_empty() && !text.ends_with('\n')).then_some(text.len());
    let mut start = 0;
    memchr::memchr_iter(b'\n', text.as_bytes())
        .chain(last_end)
        .map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// A count with its noun: "1 word", "1,079 words".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A count with commas: "1,079".
pub(crate) fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A time as `2:05`, rounded up, so that it reads `0:00` only when none is left.
pub(crate) fn minutes(time: std::time::Duration) -> String {
    let seconds = time.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(excerpt("a\x1b[2J\u{202e}é"), "a�[2J�é");
        assert_eq!(excerpt(&"é".repeat(1000)), "é".repeat(48) + "...");
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!([0, 1, 1079].map(|n| counted(n, "word")), ["0 words", "1 word", "1,079 words"]);
    }
}
