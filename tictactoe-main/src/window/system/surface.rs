//! The window on the display, and getting a frame into it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use tiny_skia::IntRect;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
#[cfg(target_os = "linux")]
use winit::platform::wayland::{ActiveEventLoopExtWayland, WindowAttributesExtWayland};
use winit::window::{Icon, Window};

use crate::window::layout::{DEFAULT_SIZE, LARGEST_SIZE, SMALLEST_SIZE, Size};
use crate::window::paint::Painter;

/// The room to leave on the screen for a title bar and a task bar, before any scale factor.
const BARS: f64 = 80.0;

/// The name by which a desktop groups the game's windows, under Wayland and X11 alike.
#[cfg(target_os = "linux")]
const APP_ID: &str = "tictactoe-turtle";

/// The width and the height of the icon, in pixels.
const ICON_SIDE: u32 = 64;

/// The box that letters would go into.
#[derive(Clone, Copy, PartialEq)]
pub struct NameEntry {
    pub pixels: IntRect,
    /// Whether the box is open. If not, the first letter will open it.
    pub is_open: bool,
}

/// An open window.
pub struct OpenWindow {
    surface: Surface<Rc<Window>, Rc<Window>>,
    title: String,
    /// The size of the screen, while the window is waiting for its scale to be fitted to it.
    screen_to_fit: Option<PhysicalSize<u32>>,
    letters_go_to: Option<NameEntry>,
}

impl OpenWindow {
    /// Opens a window in the middle of the screen, of the default size or smaller if the screen is.
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: String,
        painter: &mut Painter,
    ) -> Result<Self, Box<dyn Error>> {
        let screen = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let scale_is_known = knows_the_scale(event_loop);
        let room = screen.as_ref().map(|screen| {
            let scale = if scale_is_known {
                screen.scale_factor()
            } else {
                1.0
            };
            screen.size().to_logical(scale)
        });
        let size = fitted(DEFAULT_SIZE, room);
        let icon = painter
            .icon(ICON_SIDE)
            .and_then(|icon| Icon::from_rgba(icon.take(), ICON_SIDE, ICON_SIDE).ok());
        let mut attributes = Window::default_attributes()
            .with_title(&title)
            .with_window_icon(icon)
            .with_inner_size(size)
            .with_min_inner_size(fitted(SMALLEST_SIZE, room))
            .with_max_inner_size(PhysicalSize::<u32>::from(LARGEST_SIZE));
        attributes.position = screen.as_ref().map(|screen| centred(size, screen).into());
        #[cfg(target_os = "linux")]
        let attributes = WindowAttributesExtWayland::with_name(attributes, APP_ID, APP_ID);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, window)?;
        Ok(Self {
            surface,
            title,
            screen_to_fit: match screen {
                Some(screen) if !scale_is_known => Some(screen.size()),
                _ => None,
            },
            letters_go_to: None,
        })
    }

    /// The window itself.
    pub fn window(&self) -> &Window {
        self.surface.window()
    }

    /// The size at which the window fits its screen, if it was waiting to be told this `scale`.
    pub fn size_at_first_scale(&mut self, scale: f64) -> Option<PhysicalSize<u32>> {
        let screen = self.screen_to_fit.take()?;
        let opened_at = fitted(DEFAULT_SIZE, Some(screen.to_logical(1.0))).cast::<u32>();
        if self.window().inner_size().to_logical::<u32>(scale) != opened_at {
            // The players or the desktop have chosen a size since then.
            return None;
        }
        Some(fitted(DEFAULT_SIZE, Some(screen.to_logical(scale))).to_physical(scale))
    }

    /// Shows `pixels`, which are of this size, unless the window has no size.
    pub fn show(&mut self, pixels: &[u32], (width, height): Size) -> Result<(), SoftBufferError> {
        let (Some(width), Some(height)) = (NonZeroU32::new(width), NonZeroU32::new(height)) else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        self.window().pre_present_notify();
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(pixels);
        buffer.present()
    }

    /// Changes the title, if it is new.
    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window().set_title(&title);
            self.title = title;
        }
    }

    /// Lets an input method, as for Korean or for accents, have the keys while there is an `entry`.
    pub fn send_letters_to(&mut self, entry: Option<NameEntry>) {
        if entry == self.letters_go_to {
            return;
        }
        if entry.is_none() || self.letters_go_to.is_some_and(|last| last.is_open) {
            // Turning it off drops any half-made letter, which belongs to the box that was open.
            self.window().set_ime_allowed(false);
        }
        if let Some(NameEntry { pixels, .. }) = entry {
            self.window().set_ime_allowed(true);
            // X11 puts the popup's corner at the place given, and takes no notice of the size.
            let place = PhysicalPosition::new(pixels.left(), pixels.bottom());
            self.window()
                .set_ime_cursor_area(place, PhysicalSize::new(pixels.width(), 1));
        }
        self.letters_go_to = entry;
    }
}

/// Whether a screen's scale can be trusted before the window is open.
///
/// Wayland rounds it up, so 125% reads as 2. It tells the true scale only to an open window.
#[cfg(target_os = "linux")]
fn knows_the_scale(event_loop: &ActiveEventLoop) -> bool {
    !event_loop.is_wayland()
}

/// Whether a screen's scale can be trusted before the window is open.
#[cfg(not(target_os = "linux"))]
const fn knows_the_scale(_: &ActiveEventLoop) -> bool {
    true
}

/// Where a window of this `size` is in the middle of `screen`, and clear of a task bar below.
fn centred(size: LogicalSize<f64>, screen: &MonitorHandle) -> PhysicalPosition<f64> {
    let corner = screen.position().cast::<f64>();
    let room = screen.size().cast::<f64>();
    let size = size.to_physical::<f64>(screen.scale_factor());
    let bars = BARS * screen.scale_factor();
    let across = room.width - size.width;
    let down = room.height - size.height;
    PhysicalPosition::new(
        corner.x + across.max(0.0) / 2.0,
        corner.y + (down / 2.0).min(down - bars).max(0.0),
    )
}

/// `size`, shrunk evenly until it fits `screen` if that is known.
fn fitted((width, height): Size, screen: Option<LogicalSize<f64>>) -> LogicalSize<f64> {
    let width = f64::from(width);
    let height = f64::from(height);
    let room = screen.filter(|screen| screen.width > 0.0 && screen.height > 2.0 * BARS);
    let share = room.map_or(1.0, |room| {
        (room.width / width)
            .min((room.height - BARS) / height)
            .min(1.0)
    });
    LogicalSize::new(width * share, height * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_shrunk_only_at_a_scale_that_leaves_it_no_room() {
        let on_1080p = |scale| {
            fitted(
                DEFAULT_SIZE,
                Some(PhysicalSize::new(1_920, 1_080).to_logical(scale)),
            )
            .cast::<u32>()
        };
        assert_eq!(on_1080p(1.25), LogicalSize::new(600, 720));
        assert_eq!(on_1080p(2.0), LogicalSize::new(383, 460));
    }
}
