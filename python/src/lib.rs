//! The engine of the Python package. The package's own files give it keywords, types and docstrings.

mod conditions;
mod index;
mod terms;
mod work;

use pyo3::prelude::*;

/// The engine. None of it is promised.
#[pymodule]
mod _engine {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::conditions::Conditions;
    #[pymodule_export]
    use crate::index::Index;
    #[pymodule_export]
    use crate::terms::Terms;
    #[pymodule_export]
    use crate::work::Error;

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The licences of the package, its words and its libraries.
    #[pyfunction]
    fn credits() -> String {
        let (own, crates) = (include_str!("../../LICENSE"), include_str!("../CRATE-LICENSES.txt"));
        format!("# boggle\n\n{own}\n{}\n{crates}", boggle::internal::word_notices())
    }
}
