//! A board in which some cells are still to be filled.

use super::{Board, Size, Tile};
use crate::error::{Problem, Result};
use crate::words::Language;

/// The tiles that a board must keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub(crate) size: Size,
    /// Row by row, with `None` for a free cell.
    pub(crate) tiles: Vec<Option<Tile>>,
}

impl Template {
    /// Reads any form of board text, in which `?` is a free cell.
    pub fn parse(text: &str, language: Language, size: Option<Size>) -> Result<Self> {
        // It is read twice, with two different letters for the mark. The cells that differ are the free ones.
        let filled = |letter: char| Board::parse(&text.replace('?', &letter.to_string()), language, size);
        let (one, other) = (filled(language.letters()[0])?, filled(language.letters()[1])?);
        let tile = |(&one, &other): (&Tile, &Tile)| match one == other {
            true => Ok(Some(one)),
            false if one.letters().chars().count() == 1 => Ok(None),
            false => Err(Problem::JoinedFreeCell.into()),
        };
        Ok(Self { size: one.size(), tiles: one.tiles().iter().zip(other.tiles()).map(tile).collect::<Result<_>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_mark_is_a_free_cell_in_every_form_of_board() {
        let read = |text| {
            let template = Template::parse(text, Language::default(), None).map_err(|error| error.to_string())?;
            Ok::<_, String>(
                template.tiles.iter().map(|tile| tile.as_ref().map_or("?", Tile::written)).collect::<String>(),
            )
        };
        for text in ["a?qu./", "A?Q.", "a?/qu#", "a,?/q,.", "A ? / Qu _"] {
            assert_eq!(read(text).unwrap().replace("qu", "q"), "a?q.", "{text}");
        }
        assert!(read("a,t?/e,?").unwrap_err().contains("a cell of its own"));
    }
}
