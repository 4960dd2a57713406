//! The syntax that the lists of edits share: lines of `label: word word ...`, and `#` comments.

use anyhow::{Context, Result};

/// The number, the label and the words of each line that is more than a comment.
pub fn lines(text: &str) -> Result<Vec<(usize, &str, &str)>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let content = line.split('#').next().unwrap_or_default().trim();
        if !content.is_empty() {
            let parts = content.split_once(':');
            let (label, words) = parts.with_context(|| format!("line {number}: expected `label: word word ...`"))?;
            lines.push((number, label, words));
        }
    }
    Ok(lines)
}
