//! A native window that shows a scene.
//!
//! winit allows one event loop in a process, even after a failed try, so the loop is made once and kept. It has a
//! thread of its own, except on macOS, where it must run on the main thread and the caller's work moves instead.

mod app;
mod desktop;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

use self::app::{App, Request};
use crate::draw::Scene;

const NEEDS_MAIN_THREAD: bool = cfg!(target_os = "macos");
/// How long a display may take to answer before the game goes on without it.
const PATIENCE: Duration = Duration::from_secs(2);
const NO_ANSWER: &str = "the display does not answer";

thread_local! {
    /// The event loop, where it has to live on the main thread.
    static MAIN_LOOP: RefCell<Option<(EventLoop<Request>, App)>> = const { RefCell::new(None) };
}

/// An open window. Dropping it closes it; if the user closes it first, it ignores what it is shown.
#[derive(Debug)]
pub(crate) struct Window {
    id: u64,
    event_loop: EventLoopProxy<Request>,
    /// Gets the outcome of opening, and hangs up when the window is gone.
    news: Mutex<Receiver<Result<(), String>>>,
}

impl Window {
    /// Opens a window, or says in a few words why there is none.
    pub(crate) fn open(scene: Scene) -> Result<Self, String> {
        static EVENT_LOOP: OnceLock<Result<EventLoopProxy<Request>, String>> = OnceLock::new();
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        if NEEDS_MAIN_THREAD && thread::current().name() != Some("main") {
            return Err("only the main thread can open one".into());
        }
        let event_loop = EVENT_LOOP.get_or_init(start_event_loop).clone()?;
        let (reply, news) = mpsc::channel();
        let window = Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), event_loop, news: Mutex::new(news) };
        window.send(Request::Open(window.id, scene, reply));
        if !NEEDS_MAIN_THREAD {
            window.next_news(PATIENCE).map_err(|_| NO_ANSWER)??;
        }
        Ok(window)
    }

    /// Changes the picture.
    pub(crate) fn show(&self, scene: Scene) {
        self.send(Request::Show(self.id, scene));
    }

    /// Does blocking work while the window stays alive.
    pub(crate) fn attend<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let Some((mut event_loop, mut app)) = MAIN_LOOP.take() else { return work() };
        /// Lets the main thread go, even if the work panics.
        struct Release<'a>(&'a Window);
        impl Drop for Release<'_> {
            fn drop(&mut self) {
                self.0.send(Request::Yield);
            }
        }
        let outcome = thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let _release = Release(self);
                work()
            });
            let _ = event_loop.run_app_on_demand(&mut app);
            worker.join()
        });
        MAIN_LOOP.set(Some((event_loop, app)));
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Blocks until the user closes the window.
    pub(crate) fn wait_until_closed(&self) {
        self.attend(|| while self.next_news(Duration::MAX).is_ok() {});
    }

    /// Waits for word from the event loop.
    fn next_news(&self, patience: Duration) -> Result<Result<(), String>, RecvTimeoutError> {
        self.news.lock().map_err(|_| RecvTimeoutError::Disconnected)?.recv_timeout(patience)
    }

    /// Sends a request. A loop that has died has no windows left to change.
    fn send(&self, request: Request) {
        let _ = self.event_loop.send_event(request);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.send(Request::Close(self.id));
        self.attend(|| while self.next_news(PATIENCE).is_ok() {});
    }
}

/// Makes the process's one event loop.
fn start_event_loop() -> Result<EventLoopProxy<Request>, String> {
    if NEEDS_MAIN_THREAD {
        let event_loop = desktop::event_loop()?;
        let proxy = event_loop.create_proxy();
        MAIN_LOOP.set(Some((event_loop, App::default())));
        return Ok(proxy);
    }
    let (reply, answer) = mpsc::channel();
    let run = move || match desktop::event_loop() {
        Ok(event_loop) => {
            let _ = reply.send(Ok(event_loop.create_proxy()));
            let _ = event_loop.run_app(&mut App::default());
        }
        Err(reason) => drop(reply.send(Err(reason))),
    };
    thread::Builder::new().name("window".into()).spawn(run).map_err(|error| error.to_string())?;
    answer.recv_timeout(PATIENCE).map_err(|_| NO_ANSWER)?
}
