//! Binary search over a lexicon's sorted text.
//!
//! The text has one line a word: `letters<TAB>level`, then `<TAB>spelling` where that differs from the letters, and
//! then the same for each further spelling. A tab sorts before every letter, so the words that start alike stand
//! together, with the shortest first. Searching the text itself means that the embedded words cost nothing to load.

use std::fmt::Write;
use std::ops::Range;

/// How common a word is, on SCOWL's scale: 10 is the most common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(pub(crate) u8);

impl Level {
    /// The highest level that a child knows.
    pub(crate) const EVERYDAY: Self = Self(20);
    /// The highest level of a common word that a player can be asked to find.
    pub(crate) const COMMON: Self = Self(35);
    /// The level of a common word that is never asked for: it is regional, informal, unfit for a child, or unread.
    const BONUS: Self = Self(36);
    /// The level of a word that no source ranks.
    pub(crate) const UNRANKED: Self = Self(99);

    /// The level of a word by its place in a list that starts with the commonest, in about the shares of English.
    pub(super) fn of_rank(rank: usize, count: usize) -> Self {
        match rank {
            _ if rank < count.div_ceil(16).min(11_000) => Self::EVERYDAY,
            _ if rank < count.div_ceil(4).min(40_000) => Self::COMMON,
            _ => Self::UNRANKED,
        }
    }

    /// Whether a child knows a word of this level.
    pub(crate) fn is_everyday(self) -> bool {
        self <= Self::EVERYDAY
    }

    /// Whether most players know a word of this level.
    pub(crate) fn is_common(self) -> bool {
        self <= Self::BONUS
    }

    /// Whether it is fair to ask a player for a word of this level, as a puzzle or a drill does.
    pub(crate) fn is_fair(self) -> bool {
        self <= Self::COMMON
    }
}

/// One word of a lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry<'a> {
    /// The word as tiles spell it, such as `strasse`.
    pub(crate) letters: &'a str,
    /// The word as people write it, such as `Straße`.
    pub(crate) spelling: &'a str,
    /// The other words that the tiles spell alike, such as `côté` beside `côte`, parted by tabs.
    pub(crate) others: &'a str,
    pub(crate) level: Level,
}

impl<'a> Entry<'a> {
    /// How many letters the tiles spell.
    pub(crate) fn length(self) -> usize {
        if self.letters.is_ascii() { self.letters.len() } else { self.letters.chars().count() }
    }

    /// Splits the first line off a lexicon's text.
    pub(super) fn split_first(lines: &'a str) -> Option<(Self, &'a str)> {
        let bytes = lines.as_bytes();
        let tab = bytes.iter().position(|&byte| byte == b'\t')?;
        let letters = &lines[..tab];
        let level = Level((bytes[tab + 1] - b'0') * 10 + (bytes[tab + 2] - b'0'));
        let rest = &lines[tab + 4..];
        if bytes[tab + 3] == b'\n' {
            return Some((Self { letters, spelling: letters, others: "", level }, rest));
        }
        let (spellings, rest) = rest.split_once('\n')?;
        let (spelling, others) = spellings.split_once('\t').unwrap_or((spellings, ""));
        Some((Self { letters, spelling, others, level }, rest))
    }

    /// The same word under the spelling that was typed, if that is one of its own. Letter case only breaks a tie.
    pub(crate) fn as_typed(self, typed: &str, lower: impl Fn(&str) -> String) -> Self {
        let spellings = || [self.spelling].into_iter().chain(self.others.split('\t'));
        let exact = spellings().find(|spelling| *spelling == typed);
        let alike = || spellings().find(|spelling| lower(spelling) == lower(typed));
        Self { spelling: exact.or_else(alike).unwrap_or(self.spelling), ..self }
    }

    /// Appends this word's line to a lexicon's text.
    pub(super) fn write_line(self, lines: &mut String) {
        lines.push_str(self.letters);
        lines.extend(['\t', char::from(b'0' + self.level.0 / 10), char::from(b'0' + self.level.0 % 10)]);
        if !self.others.is_empty() {
            let _ = write!(lines, "\t{}\t{}", self.spelling, self.others);
        } else if self.spelling != self.letters {
            let _ = write!(lines, "\t{}", self.spelling);
        }
        lines.push('\n');
    }
}

/// The words that start with the letters spelled so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prefix<'a> {
    lines: &'a str,
    /// The bytes that every line starts with.
    shared: usize,
}

impl<'a> Prefix<'a> {
    /// No letters yet: every word of the text.
    pub(super) fn empty(lines: &'a str) -> Self {
        Self { lines, shared: 0 }
    }

    /// This prefix with more letters, which may leave it dead.
    pub(crate) fn extended(self, letters: &str) -> Self {
        let mut prefix = self;
        for byte in letters.bytes() {
            prefix.lines = &prefix.lines[prefix.partition_point(|next| next < byte)..];
            if prefix.lines.as_bytes().get(prefix.shared) != Some(&byte) {
                return Self::empty("");
            }
            prefix.lines = &prefix.lines[..prefix.partition_point(|next| next == byte)];
            prefix.shared += 1;
        }
        prefix
    }

    /// This prefix with more letters, or `None` if no word starts that way.
    pub(crate) fn followed_by(self, letters: &str) -> Option<Self> {
        Some(self.extended(letters)).filter(|prefix| !prefix.is_dead())
    }

    /// Whether no word starts this way.
    pub(crate) fn is_dead(self) -> bool {
        self.lines.is_empty()
    }

    /// How many words start this way.
    pub(crate) fn word_count(self) -> usize {
        memchr::memchr_iter(b'\n', self.lines.as_bytes()).count()
    }

    /// The word that these letters spell, if they spell one.
    pub(crate) fn word(self) -> Option<Entry<'a>> {
        if self.lines.as_bytes().get(self.shared) != Some(&b'\t') {
            return None;
        }
        Entry::split_first(self.lines).map(|(entry, _)| entry)
    }

    /// What follows the tab on the line of exactly these letters, in a text whose lines hold other things than words.
    pub(super) fn label(self) -> Option<&'a str> {
        self.lines.lines().next()?[self.shared..].strip_prefix('\t')
    }

    /// Where the line of that word lies in the whole text, if there is such a word.
    pub(super) fn line_within(self, text: &str) -> Option<Range<usize>> {
        self.word()?;
        // These lines are a slice of the text, so their address gives their place.
        let start = self.lines.as_ptr().addr() - text.as_ptr().addr();
        Some(start..start + self.lines.find('\n')? + 1)
    }

    /// Where the first line starts whose next byte fails the test.
    fn partition_point(self, is_before: impl Fn(u8) -> bool) -> usize {
        let text = self.lines.as_bytes();
        let is_line_end = |&byte: &u8| byte == b'\n';
        let (mut low, mut high) = (0, text.len());
        while low < high {
            let middle = low.midpoint(high);
            let line = text[low..middle].iter().rposition(is_line_end).map_or(low, |end| low + end + 1);
            if is_before(text[line + self.shared]) {
                low = text[middle..].iter().position(is_line_end).map_or(high, |end| middle + end + 1);
            } else {
                high = line;
            }
        }
        low
    }
}
