//! What generated boards must be like.

use pyo3::prelude::*;

use crate::work::raised;

/// The conditions of one request.
#[pyclass(frozen, module = "boggle._engine")]
pub struct Conditions(pub boggle::Conditions);

#[pymethods]
impl Conditions {
    /// A range has both its ends.
    #[new]
    fn new(
        words: Option<(u64, u64)>,
        points: Option<(u64, u64)>,
        difficulty: Option<&str>,
        include: Vec<String>,
        clean: bool,
    ) -> PyResult<Self> {
        let mut conditions = boggle::Conditions::new().include(include);
        if let Some((least, most)) = words {
            conditions = conditions.words(least..=most);
        }
        if let Some((least, most)) = points {
            conditions = conditions.points(least..=most);
        }
        if let Some(name) = difficulty {
            conditions = conditions.difficulty(name.parse().map_err(raised)?);
        }
        Ok(Self(if clean { conditions.clean() } else { conditions }))
    }
}
