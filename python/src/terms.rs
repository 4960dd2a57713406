//! A word list with its rules, and all that needs no index to be kept.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use boggle::internal::{
    Definition, HouseWords, Meanings, Vocabulary, WordFiles, boards_while, failure, fresh_seed, list_notes, solve_once,
};
use boggle::{
    BestSearch, Board, Dice, ErrorKind, Generator, Language, Lexicon, ListReader, Rules, Scorer, Solution, Word,
};
use pyo3::prelude::*;

use crate::conditions::Conditions;
use crate::work::{interruptible, raised};

/// The text, the points, the path and the commonness of each word of a board.
pub type Found = Vec<(String, u32, Vec<(usize, usize)>, bool)>;

/// The words of a solution in that form.
pub fn found(solution: &Solution) -> Found {
    let path = |word: &Word| word.path().iter().map(|cell| (cell.row(), cell.column())).collect();
    solution.words().iter().map(|word| (word.text().into(), word.points(), path(word), word.is_common())).collect()
}

/// The words that count, and the rules.
#[pyclass(frozen, module = "boggle._engine")]
pub struct Terms {
    pub lexicon: Lexicon,
    pub rules: Rules,
    files: WordFiles,
    /// What was left out of the list.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Terms {
    /// Loads the words of a file, or some given ones, or else the built-in ones.
    #[new]
    #[pyo3(signature = (language, rules, path = None, words = None))]
    fn new(
        py: Python<'_>,
        language: &str,
        rules: &str,
        path: Option<PathBuf>,
        words: Option<Vec<String>>,
    ) -> PyResult<Self> {
        let language: Language = language.parse().map_err(raised)?;
        let rules = rules.parse().map_err(raised)?;
        let files = WordFiles { dictionary: path, ..WordFiles::default() };
        interruptible(py, move |_| {
            let (lexicon, notes) = match (&files.dictionary, words) {
                (Some(path), _) => read_list(path, language)?,
                (None, Some(words)) => given_list(&words, language)?,
                (None, None) => (files.list(language, |_, _| ())?, Vec::new()),
            };
            Ok(Self { lexicon, rules, files, notes })
        })
    }

    /// Every word of a board.
    fn solve(&self, py: Python<'_>, board: String) -> PyResult<Found> {
        let (lexicon, rules) = (self.lexicon.clone(), self.rules);
        interruptible(py, move |_| {
            let board = Board::parse(&board, lexicon.language(), None)?;
            Ok(found(&solve_once(&board, &lexicon, rules)?))
        })
    }

    /// A word's spelling, whether it counts, whether it is common, the reason, and its meanings.
    fn define(&self, py: Python<'_>, word: String) -> PyResult<(String, bool, bool, &'static str, Vec<String>)> {
        let (lexicon, min_length) = (self.lexicon.clone(), self.rules.min_length());
        let meanings = Meanings::new(lexicon.language(), &self.files);
        interruptible(py, move |_| {
            let vocabulary = Vocabulary::new(&lexicon, HouseWords::default());
            let Definition { word, counts, common, reason, meanings, .. } =
                Definition::new(&word, &vocabulary, min_length, |letters| meanings.of(letters, lexicon.language()))?;
            Ok((word, counts, common, reason, meanings))
        })
    }

    /// So many different boards.
    fn generate(
        &self,
        py: Python<'_>,
        count: usize,
        size: Option<&str>,
        conditions: &Conditions,
        seed: Option<u64>,
    ) -> PyResult<Vec<String>> {
        let (lexicon, rules, conditions) = (self.lexicon.clone(), self.rules_of_size(size)?, conditions.0.clone());
        let seed = seed.unwrap_or_else(fresh_seed);
        interruptible(py, move |caller| {
            let generator = Generator::new(&lexicon, rules, &Dice::suited_to(rules.size(), &lexicon), &conditions)?;
            let boards = boards_while(&generator, seed, count, NonZeroUsize::MIN, || !caller.has_left())?;
            Ok(boards.iter().map(|generated| generated.board().to_string()).collect())
        })
    }

    /// The best board that a search finds, with its words and its points.
    fn best(
        &self,
        py: Python<'_>,
        size: Option<&str>,
        seconds: f64,
        target: u64,
        threads: NonZeroUsize,
        seed: Option<u64>,
    ) -> PyResult<(String, usize, u64)> {
        let (lexicon, rules, start) = (self.lexicon.clone(), self.rules_of_size(size)?, Instant::now());
        let seed = seed.unwrap_or_else(fresh_seed);
        interruptible(py, move |caller| {
            let scorer = Scorer::new(&lexicon, rules)?;
            let best = BestSearch::new(&scorer, rules.size()).seed(seed).target(target).threads(threads).run(|_| {
                let is_over = caller.has_left() || start.elapsed().as_secs_f64() >= seconds;
                if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            Ok((best.board().to_string(), best.score().words(), best.score().points()))
        })
    }
}

impl Terms {
    /// The rules, with a size if one is given.
    fn rules_of_size(&self, size: Option<&str>) -> PyResult<Rules> {
        let size = size.map(str::parse).transpose().map_err(raised)?;
        Ok(self.rules.with_size(size.unwrap_or(self.rules.size())))
    }
}

/// The words of a file, and what the user should know of it.
fn read_list(path: &Path, language: Language) -> boggle::Result<(Lexicon, Vec<String>)> {
    let (lexicon, report) = ListReader::new().language(language).read(path).map_err(|error| {
        // The reader may ask how to take a line, which only the caller's own code can answer.
        let is_doubt = error.kind() == ErrorKind::WordList;
        if is_doubt {
            failure(format!("{error} (in Python, read the file and give its words as the dictionary)"))
        } else {
            error
        }
    })?;
    Ok((lexicon, list_notes(&report).map(|note| format!("{}: {note}", path.display())).collect()))
}

/// The same for words that are given one by one.
fn given_list(words: &[String], language: Language) -> boggle::Result<(Lexicon, Vec<String>)> {
    let lexicon = Lexicon::from_words(language, words);
    if lexicon.words().next().is_none() {
        return Err(failure(format!("the dictionary has no {} word; give some, or set the language", language.name())));
    }
    let skipped = words.iter().map(|word| word.trim()).filter(|word| !word.is_empty() && !lexicon.contains(word));
    let skipped: Vec<&str> = skipped.collect();
    let note = |first| format!("skipped {} of the words, which no dice can spell, such as {first:?}", skipped.len());
    Ok((lexicon.clone(), skipped.first().map(note).into_iter().collect()))
}
