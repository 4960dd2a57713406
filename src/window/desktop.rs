//! What differs between desktops: how to make the event loop, and how to open a window without taking the keyboard.

use winit::error::OsError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

/// Makes an event loop on this thread.
pub(super) fn event_loop<T>() -> Result<EventLoop<T>, String> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(all(unix, not(target_os = "macos")))]
    unix::choose_display(&mut builder)?;
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    #[cfg(target_os = "macos")]
    {
        use winit::platform::macos::EventLoopBuilderExtMacOS;
        // The default menu's Quit would end the game with the window.
        builder.with_activate_ignoring_other_apps(false).with_default_menu(false);
    }
    builder.build().map_err(|_| "the display cannot be opened".into())
}

/// Opens a window.
pub(super) fn create_window(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Window, OsError> {
    let window = event_loop.create_window(attributes.with_visible(false))?;
    #[cfg(all(unix, not(target_os = "macos")))]
    unix::decline_focus(&window);
    window.set_visible(true);
    Ok(window)
}

#[cfg(all(unix, not(target_os = "macos")))]
mod unix {
    use std::env;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use winit::event_loop::EventLoopBuilder;
    use winit::platform::wayland::EventLoopBuilderExtWayland;
    use winit::platform::x11::EventLoopBuilderExtX11;
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use winit::window::Window;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
    use x11rb::wrapper::ConnectionExt as _;

    /// Picks Wayland or X11. There is no second try, so whatever would fail or panic is looked for first.
    pub(super) fn choose_display<T>(builder: &mut EventLoopBuilder<T>) -> Result<(), String> {
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let socket = setting("WAYLAND_DISPLAY")
            .map(|name| PathBuf::from(setting("XDG_RUNTIME_DIR").unwrap_or_default()).join(name));
        let has_wayland = socket.is_some_and(|socket| UnixStream::connect(socket).is_ok());
        if !has_wayland && setting("DISPLAY").is_none() {
            return Err("there is no display".into());
        }
        if xkbcommon_dl::xkbcommon_option().is_none()
            || !has_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
        {
            return Err("the library libxkbcommon-x11 is not installed".into());
        }
        if has_wayland {
            builder.with_wayland();
        } else {
            builder.with_x11();
        }
        EventLoopBuilderExtX11::with_any_thread(builder, true);
        Ok(())
    }

    /// Asks an X11 window manager not to focus the window when it appears, which winit cannot ask.
    pub(super) fn decline_focus(window: &Window) -> Option<()> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let (connection, _) = x11rb::connect(None).ok()?;
        let user_time = connection.intern_atom(false, b"_NET_WM_USER_TIME").ok()?.reply().ok()?.atom;
        let id = u32::try_from(handle.window).ok()?;
        connection.change_property32(PropMode::REPLACE, id, user_time, AtomEnum::CARDINAL, &[0]).ok()?.check().ok()
    }
}
