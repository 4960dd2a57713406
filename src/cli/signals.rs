//! Signals.

use std::io;

/// Calls a function on Ctrl-C, SIGTERM or SIGHUP.
///
/// If the program was started with any of them ignored, as by `nohup`, SIGTERM is the only one that is handled.
pub(super) fn on_stop(stop: impl Fn() + Clone + Send + 'static) -> io::Result<()> {
    match ctrlc::try_set_handler(stop.clone()) {
        #[cfg(unix)]
        Err(ctrlc::Error::MultipleHandlers) => {
            let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?;
            std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop())).map(drop)
        }
        handled => handled.map_err(io::Error::other),
    }
}

/// Makes a write past the system's limit on the size of a file fail, where it would kill the program.
pub(super) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
