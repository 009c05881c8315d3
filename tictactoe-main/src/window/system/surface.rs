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
    letters_go_to: Option<NameEntry>,
}

impl OpenWindow {
    /// Opens a window in the middle of the screen, of the default size or smaller if the screen is.
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: String,
        painter: &mut Painter,
    ) -> Result<Self, Box<dyn Error>> {
        let screen = screen_to_fit(event_loop);
        let room = screen
            .as_ref()
            .map(|screen| screen.size().to_logical(screen.scale_factor()));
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
        attributes.position = screen.map(|screen| centred(size, &screen).into());
        #[cfg(target_os = "linux")]
        let attributes = WindowAttributesExtWayland::with_name(attributes, APP_ID, APP_ID);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, window)?;
        Ok(Self {
            surface,
            title,
            letters_go_to: None,
        })
    }

    /// The window itself.
    pub fn window(&self) -> &Window {
        self.surface.window()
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

/// The screen that the window must be fitted to, if that is this program's job.
fn screen_to_fit(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    // Wayland rounds a screen's scale up, so 125% reads as 2 and the screen seems small. There the
    // desktop gives the largest size that fits, and winit keeps a new window within it.
    #[cfg(target_os = "linux")]
    if event_loop.is_wayland() {
        return None;
    }
    event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next())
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
