//! What runs inside the event loop: opening, painting and closing windows.

use std::collections::HashMap;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::desktop;
use crate::draw::Scene;
use crate::export::{paint, parse_svg};

/// What the rest of the program asks of the event loop. The number names a window.
#[derive(Debug)]
pub(super) enum Request {
    /// Opens a window, and replies whether that worked.
    Open(u64, Scene, Sender<Result<(), String>>),
    Show(u64, Scene),
    Close(u64),
    /// Returns from the loop, to give the main thread back.
    Yield,
}

/// One open window.
struct View {
    surface: Surface<Rc<Window>, Rc<Window>>,
    scene: Scene,
    /// Dropped with the window, which tells its owner that it is gone.
    _owner: Sender<Result<(), String>>,
}

impl View {
    /// Opens a window, and leaves the keyboard with the console.
    fn open(
        event_loop: &ActiveEventLoop,
        scene: Scene,
        owner: Sender<Result<(), String>>,
    ) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title("Boggle")
            .with_inner_size(LogicalSize::new(480, 572))
            .with_min_inner_size(LogicalSize::new(160, 190))
            .with_active(false);
        let window = Rc::new(desktop::create_window(event_loop, attributes)?);
        let surface = Surface::new(&Context::new(window.clone())?, window)?;
        Ok(Self { surface, scene, _owner: owner })
    }

    /// Paints the scene afresh at the window's size, so it is sharp at any.
    fn redraw(&mut self) -> Option<()> {
        let size = self.surface.window().inner_size();
        let pixels = paint(&parse_svg(&self.scene.svg()), size.width, size.height, Scene::BACKGROUND)?;
        self.surface.resize(NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?).ok()?;
        let mut buffer = self.surface.buffer_mut().ok()?;
        for (out, pixel) in buffer.iter_mut().zip(pixels.pixels()) {
            *out = u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]);
        }
        buffer.present().ok()
    }
}

/// The open windows.
#[derive(Default)]
pub(super) struct App {
    views: HashMap<u64, View>,
}

impl ApplicationHandler<Request> for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // winit lets no window outlive a run of the loop.
        self.views.clear();
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        match request {
            Request::Open(id, scene, reply) => {
                let opened = View::open(event_loop, scene, reply.clone()).map(|view| drop(self.views.insert(id, view)));
                let _ = reply.send(opened.map_err(|_| "the display would not make one".into()));
            }
            Request::Show(id, scene) => {
                if let Some(view) = self.views.get_mut(&id).filter(|view| view.scene != scene) {
                    view.scene = scene;
                    view.surface.window().request_redraw();
                }
            }
            Request::Close(id) => drop(self.views.remove(&id)),
            Request::Yield => event_loop.exit(),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let Some((&id, view)) = self.views.iter_mut().find(|(_, view)| view.surface.window().id() == window) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => drop(self.views.remove(&id)),
            WindowEvent::Resized(_) => view.surface.window().request_redraw(),
            WindowEvent::RedrawRequested => drop(view.redraw()),
            _ => {}
        }
    }
}
