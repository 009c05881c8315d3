//! The window on the display, and getting a frame into it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::window::animation::Animation;
use crate::window::layout::{DEFAULT_SIZE, Target};
use crate::window::paint;

/// The smallest window in which the text can still be read.
const MIN_SIZE: (u32, u32) = (300, 360);

/// An open window.
pub struct OpenWindow {
    /// The window and its pixels.
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// Its size in pixels. Asking the window would fail once something else has destroyed it.
    pub size: (u32, u32),
    /// Its title.
    title: String,
}

impl OpenWindow {
    /// Opens a window of the default size.
    pub fn open(event_loop: &ActiveEventLoop, title: String) -> Result<Self, Box<dyn Error>> {
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(LogicalSize::<u32>::from(DEFAULT_SIZE))
            .with_min_inner_size(LogicalSize::<u32>::from(MIN_SIZE));
        let window = Rc::new(event_loop.create_window(attributes)?);
        let size = window.inner_size().into();
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, window)?;
        Ok(Self {
            surface,
            size,
            title,
        })
    }

    /// Asks to be told when to draw again.
    pub fn request_redraw(&self) {
        self.surface.window().request_redraw();
    }

    /// Shows `animation`, in the window and in its title.
    pub fn show(
        &mut self,
        animation: &Animation,
        hover: Option<Target>,
    ) -> Result<(), SoftBufferError> {
        self.draw(animation, hover)?;
        let title = animation.scene().title();
        if title != self.title {
            self.surface.window().set_title(&title);
            self.title = title;
        }
        Ok(())
    }

    /// Paints one frame, unless the window has no size.
    fn draw(
        &mut self,
        animation: &Animation,
        hover: Option<Target>,
    ) -> Result<(), SoftBufferError> {
        let (width, height) = self.size;
        let (Some(pixmap), Some(width), Some(height)) = (
            paint::paint(animation, hover, self.size),
            NonZeroU32::new(width),
            NonZeroU32::new(height),
        ) else {
            return Ok(());
        };

        self.surface.resize(width, height)?;
        self.surface.window().pre_present_notify();
        let mut buffer = self.surface.buffer_mut()?;
        for (target, pixel) in buffer.iter_mut().zip(paint::screen_pixels(&pixmap)) {
            *target = pixel;
        }
        buffer.present()
    }
}
