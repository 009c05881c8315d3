//! The event loop: it turns the desktop's events into clicks and keys, and asks for frames.

use std::error::Error;
use std::io;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{
    ElementState, Ime, KeyEvent, MouseButton, StartCause, Touch, TouchPhase, WindowEvent,
};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::errors::NoWindow;
use super::keys;
use super::leaving::last_words;
use super::surface::{NameEntry, OpenWindow};
use crate::cli::ctrl_c::CtrlC;
use crate::cli::exit::tell;
use crate::cli::resume::ResumeLine;
use crate::frontend::Failure;
use crate::window::app::App;
use crate::window::controls::Key;
use crate::window::layout::{self, LARGEST_SIZE, Layout, Size};
use crate::window::memory::{Folder, Saver, Setup, Store, Trouble};
use crate::window::paint::Painter;

/// The time between frames while the turtle walks.
const FRAME: Duration = Duration::from_micros(1_000_000 / 60);

/// Shows a window until it closes, and keeps the saved file and `resume` up to date.
///
/// It opens as it was left, unless it is set up `from_flags`.
pub fn run(
    from_flags: Option<Setup>,
    painter: Painter,
    resume: &ResumeLine,
) -> Result<(), Box<dyn Error>> {
    let event_loop = NoWindow::catch(|| EventLoop::with_user_event().build())?;
    let (mut store, memory) = Store::open(Folder::of_this_user(), from_flags);
    let mut app = App::new(memory, store.keeps_the_game());
    app.start()?;
    for trouble in store.take_news() {
        app.report(&trouble, Instant::now());
    }
    let proxy = event_loop.create_proxy();
    let saver = Saver::start(store, move |troubles| {
        // If the window has closed, the last save tells of any failure instead.
        let _ = proxy.send_event(troubles);
    });
    let mut handler = Handler::new(app, painter, resume.clone(), saver.clone());
    handler.record_changes();

    let resume = resume.clone();
    let ctrl_c = CtrlC::catch(move || last_words(&saver, resume.take()));
    let ended = event_loop.run_app(&mut handler);
    if let Some(ctrl_c) = ctrl_c {
        ctrl_c.wait_if_pressed();
    }
    ended.map_err(NoWindow::because)?;
    handler.error.map_or(Ok(()), Err)
}

/// Receives the desktop's events, and paints the app's frames.
struct Handler {
    app: App,
    resume: ResumeLine,
    saver: Saver,
    painter: Painter,
    window: Option<OpenWindow>,
    /// The window's size. It is kept here because a window that was destroyed cannot be asked.
    size: Size,
    /// Which of Shift, Ctrl and the like are held.
    held: ModifiersState,
    /// What went wrong, if that is why the event loop stopped.
    error: Option<Box<dyn Error>>,
}

impl Handler {
    /// A handler whose window is not yet open.
    fn new(app: App, painter: Painter, resume: ResumeLine, saver: Saver) -> Self {
        Self {
            app,
            resume,
            saver,
            painter,
            window: None,
            size: (0, 0),
            held: ModifiersState::empty(),
            error: None,
        }
    }

    /// Passes `event` on to the app, and returns whether it may have changed what is on show.
    fn pass_to_app(&mut self, event: WindowEvent) -> Result<bool, Failure> {
        match event {
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::ScaleFactorChanged {
                scale_factor,
                mut inner_size_writer,
            } => {
                if let Some(size) = self
                    .window
                    .as_mut()
                    .and_then(|open| open.size_at_first_scale(scale_factor))
                {
                    // If the desktop refuses, the window just keeps the size that it has.
                    let _ = inner_size_writer.request_inner_size(size);
                }
            }
            WindowEvent::CursorMoved { position, .. } => return Ok(self.point_at(Some(position))),
            WindowEvent::CursorLeft { .. } => return Ok(self.point_at(None)),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                self.app.click(Instant::now())?;
            }
            WindowEvent::Touch(Touch {
                phase: TouchPhase::Ended,
                location,
                ..
            }) => {
                self.point_at(Some(location));
                self.app.click(Instant::now())?;
                // A finger that has lifted hovers over nothing.
                self.point_at(None);
            }
            // A disk may not report a change to the saved file, so the window looks on its return.
            WindowEvent::Focused(true) => {}
            WindowEvent::ModifiersChanged(modifiers) => self.held = modifiers.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => self.press(&event)?,
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.app.compose(&text),
            WindowEvent::Ime(Ime::Disabled) => self.app.compose(""),
            WindowEvent::Ime(Ime::Commit(text)) if self.app.name_for_letters().is_some() => {
                self.app
                    .press(keys::passed_on(&text), &text, Instant::now())?;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.app.is_closed = true,
            _ => return Ok(false),
        }
        self.record_changes();
        Ok(true)
    }

    /// Brings the saved file and the resume line up to date.
    fn record_changes(&mut self) {
        self.app
            .forget_if_asked(|| self.saver.forget(), Instant::now());
        self.resume.update_for_game(self.app.series());
        self.saver.keep(self.app.take_changes());
    }

    /// Shows what another window, or a file that was put back, has changed.
    fn take_in_the_file(&mut self) -> Result<(), Failure> {
        let (name_changes, people) = self.saver.take_people();
        self.app.take_in(&name_changes, people)?;
        // Only these change the seats. Recording after every look would lead to another look.
        if !name_changes.is_empty() {
            self.record_changes();
        }
        Ok(())
    }

    /// Follows the window's size. Not every desktop keeps it within the largest.
    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = (
            size.width.min(LARGEST_SIZE.0),
            size.height.min(LARGEST_SIZE.1),
        );
        self.app.layout = Layout::for_window(self.size);
    }

    /// Follows the pointer, and returns whether it is now on something else.
    fn point_at(&mut self, pixel: Option<PhysicalPosition<f64>>) -> bool {
        let controls = self.app.scene().controls;
        let before = self.app.input.hovered(&controls);
        self.app.input.pointer = pixel.and_then(|pixel| layout::point_at(pixel.into(), self.size));
        self.app.input.hovered(&controls) != before
    }

    /// Acts on a key. Holding one down repeats only typing and moving about.
    fn press(&mut self, event: &KeyEvent) -> Result<(), Failure> {
        let key = keys::meaning(&event.logical_key, event.physical_key, self.held);
        let text = match &event.text {
            Some(text) if keys::types_text(self.held, std::env::consts::OS) => text,
            _ => "",
        };
        let may_repeat = match key {
            Some(Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab | Key::ShiftTab) => true,
            _ => self.app.typing().is_some(),
        };
        if event.repeat && !may_repeat {
            return Ok(());
        }
        self.app.press(key, text, Instant::now())
    }

    /// Draws a frame, then sleeps until the next is due or, if the turtle rests, until an event.
    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), NoWindow> {
        let (Some(window), now) = (&mut self.window, Instant::now()) else {
            return Ok(());
        };
        self.app.animation.advance(now);
        event_loop.set_control_flow(match self.app.animation.in_progress() {
            Some(_) => ControlFlow::WaitUntil(now + FRAME),
            None => ControlFlow::Wait,
        });
        let scene = self.app.scene();
        let pixels = self.painter.frame(&scene, self.size);
        window.show(pixels, self.size).map_err(NoWindow::because)?;
        window.set_title(scene.title);
        let entry = self.app.name_for_letters().and_then(|action| {
            let name_box = scene
                .controls
                .iter()
                .find(|control| control.action == action)?;
            Some(NameEntry {
                pixels: layout::pixels_of(name_box.area, self.size)?,
                is_open: self.app.typing().is_some(),
            })
        });
        window.send_letters_to(entry);
        Ok(())
    }

    /// Asks for a frame if one `is_needed`, or stops if the app has closed or failed.
    fn redraw_or_stop(
        &mut self,
        event_loop: &ActiveEventLoop,
        is_needed: Result<bool, Box<dyn Error>>,
    ) {
        match (is_needed, &self.window) {
            (Err(error), _) => self.error = Some(error),
            (Ok(true), Some(open)) if !self.app.is_closed => open.window().request_redraw(),
            (Ok(_), _) => {}
        }
        if self.app.is_closed || self.error.is_some() {
            self.window = None;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Vec<Trouble>> for Handler {
    /// The saver has written or read the file, and has met these `troubles`.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, troubles: Vec<Trouble>) {
        for trouble in troubles {
            self.app.report(&trouble, Instant::now());
        }
        let taken_in = self.take_in_the_file().map(|()| true);
        self.redraw_or_stop(event_loop, taken_in.map_err(Into::into));
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened =
            OpenWindow::open(event_loop, self.app.scene().title, &mut self.painter).map(|open| {
                self.resize(open.window().inner_size());
                self.window = Some(open);
                true
            });
        self.redraw_or_stop(
            event_loop,
            opened.map_err(|error| NoWindow::because(error).into()),
        );
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            // A hidden window may not be redrawn for a long time, and must not spin meanwhile.
            event_loop.set_control_flow(ControlFlow::Wait);
            self.redraw_or_stop(event_loop, Ok(true));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_frame_needed = match event {
            WindowEvent::RedrawRequested => {
                self.redraw(event_loop).map(|()| false).map_err(Into::into)
            }
            event => self.pass_to_app(event).map_err(Into::into),
        };
        self.redraw_or_stop(event_loop, is_frame_needed);
    }

    /// Says the last words here, because after Cmd-Q on macOS the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After an error, the resume line is given with its message instead.
        let resume = if self.error.is_none() {
            self.resume.take()
        } else {
            None
        };
        if let Some(words) = last_words(&self.saver, resume) {
            tell(&words, io::stderr());
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;
    use crate::settings::Seat;

    /// A handler that has no window, and nowhere to save.
    fn handler() -> Handler {
        let (store, memory) = Store::open(None, None);
        let saver = Saver::start(store, |_| {});
        Handler::new(
            App::new(memory, true),
            Painter::default(),
            ResumeLine::default(),
            saver,
        )
    }

    #[test]
    fn an_input_method_can_start_a_name_and_its_half_made_letter_goes_when_it_stops() {
        let mut handler = handler();
        handler
            .app
            .press(Some(Key::Symbol('P')), "p", Instant::now())
            .unwrap();
        let half_made = |text: &str| Ime::Preedit(text.to_owned(), None);
        let made = |text: &str| Ime::Commit(text.to_owned());
        for event in [
            made("3"),
            half_made("´"),
            half_made(""),
            made("É"),
            made("mile"),
            half_made("^"),
            Ime::Disabled,
        ] {
            handler.pass_to_app(WindowEvent::Ime(event)).unwrap();
        }
        for _ in 0..2 {
            handler
                .app
                .press(Some(Key::Enter), "", Instant::now())
                .unwrap();
        }
        assert_eq!(handler.app.series().name(Seat::One), "Émile");
        assert_eq!(handler.app.series().opponent().to_string(), "medium");
    }

    #[test]
    fn a_tap_plays_and_no_more_than_the_largest_size_is_painted() {
        let mut handler = handler();
        handler
            .pass_to_app(WindowEvent::Resized((600, 720).into()))
            .unwrap();
        for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
            let device_id = DeviceId::dummy();
            let location = (170.0, 230.0).into();
            let touch = Touch {
                device_id,
                phase,
                location,
                force: None,
                id: 0,
            };
            handler.pass_to_app(WindowEvent::Touch(touch)).unwrap();
        }
        assert_eq!(handler.resume.take().unwrap(), "To go on, use --moves 1");

        handler
            .pass_to_app(WindowEvent::Resized((32_767, 32_767).into()))
            .unwrap();
        assert_eq!(handler.size, LARGEST_SIZE);
    }
}
