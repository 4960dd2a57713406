//! Does the engine's work as Python expects: other threads go on, Ctrl-C stops it, and a failure is an exception.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// How often Python gets to look for Ctrl-C.
const WATCH_EVERY: Duration = Duration::from_millis(50);

pyo3::create_exception!(boggle, Error, PyValueError, "Bad input. The message names the cause and the cure.");

/// An error of the engine as an exception.
pub fn raised(error: boggle::Error) -> PyErr {
    Error::new_err(error.to_string())
}

/// Whether the caller still waits for some work.
#[derive(Clone, Default)]
pub struct Caller(Arc<AtomicBool>);

impl Caller {
    /// Whether it has been interrupted, so that the work can end early.
    pub fn has_left(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Waits for some work on another thread, without the interpreter's lock. Ctrl-C ends the wait at once.
pub fn interruptible<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Caller) -> boggle::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (sender, outcome) = mpsc::channel();
    let caller = Caller::default();
    let watched = caller.clone();
    thread::Builder::new().spawn(move || sender.send(work(&watched)).is_ok())?;
    py.detach(move || {
        loop {
            match outcome.recv_timeout(WATCH_EVERY) {
                Ok(outcome) => return outcome.map_err(raised),
                Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("the engine has failed")),
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals()).inspect_err(|_| caller.0.store(true, Relaxed))?;
                }
            }
        }
    })
}
