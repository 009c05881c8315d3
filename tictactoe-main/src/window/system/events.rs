//! The main thread: it turns clicks and keys into inputs, and scenes into frames.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{ModifiersState, NamedKey};
use winit::window::WindowId;

use super::errors::WindowError;
use super::keys;
use super::surface::OpenWindow;
use crate::cli::resume::ResumeLine;
use crate::series::Series;
use crate::window::animation::Animation;
use crate::window::frontend::{self, Input};
use crate::window::layout::{Target, target_at};

/// The time between frames while the turtle walks.
const FRAME: Duration = Duration::from_micros(1_000_000 / 60);

/// Plays `series` in a window, until the window closes.
pub fn run(series: Series, animation: Animation, resume: ResumeLine) -> Result<(), WindowError> {
    let event_loop = WindowError::catch(EventLoop::new)?;
    let mut app = App {
        animation,
        series,
        resume,
        screen: None,
        pointer: None,
        modifiers: ModifiersState::empty(),
        error: None,
    };
    event_loop
        .run_app(&mut app)
        .map_err(WindowError::no_window)?;
    app.error.map_or(Ok(()), Err)
}

/// All that the main thread keeps between events.
struct App {
    /// What is on show.
    animation: Animation,
    series: Series,
    resume: ResumeLine,
    /// The window, while it is open.
    screen: Option<OpenWindow>,
    /// The pixel under the pointer, if that is in the window.
    pointer: Option<(f32, f32)>,
    /// Which of Shift, Ctrl and the like are held.
    modifiers: ModifiersState,
    /// What went wrong, if that is why the event loop stopped.
    error: Option<WindowError>,
}

impl App {
    /// What is under the pointer.
    fn hover(&self) -> Option<Target> {
        target_at(self.pointer?, self.screen.as_ref()?.size)
    }

    /// Asks for a new frame.
    fn request_redraw(&self) {
        if let Some(screen) = &self.screen {
            screen.request_redraw();
        }
    }

    /// Draws a frame, then sleeps until the next is due or, if the turtle rests, until an event.
    fn redraw(&mut self, event_loop: &ActiveEventLoop) {
        let (now, hover) = (Instant::now(), self.hover());
        self.animation.advance(now);
        event_loop.set_control_flow(match self.animation.in_progress() {
            Some(_) => ControlFlow::WaitUntil(now + FRAME),
            None => ControlFlow::Wait,
        });
        if let Some(Err(error)) = self
            .screen
            .as_mut()
            .map(|screen| screen.show(&self.animation, hover))
        {
            self.fail(event_loop, WindowError::no_window(error));
        }
    }

    /// Follows the pointer, redrawing only if it is now on something else.
    fn point_at(&mut self, pointer: Option<(f32, f32)>) {
        let before = self.hover();
        self.pointer = pointer;
        if self.hover() != before {
            self.request_redraw();
        }
    }

    /// Acts on whatever is under the pointer.
    fn click(&mut self) {
        self.send(self.hover().map(|target| match target {
            Target::Square(square) => {
                Input::Digit(self.animation.scene().series.locations().digit(square))
            }
            Target::Button(command) => Input::Command(command),
        }));
    }

    /// Acts on a key, unless it is being let go, held down, or used in a shortcut of the desktop.
    fn press(&mut self, event_loop: &ActiveEventLoop, key: &KeyEvent) {
        let is_shortcut = !self.modifiers.difference(ModifiersState::SHIFT).is_empty();
        if !key.state.is_pressed() || key.repeat || is_shortcut {
            return;
        }
        if key.logical_key == NamedKey::Escape {
            self.close(event_loop);
        } else {
            self.send(keys::input(key));
        }
    }

    /// Passes any input straight to the game loop, even while the turtle is drawing.
    fn send(&mut self, input: Option<Input>) {
        let scenes = input.and_then(|input| frontend::play(input, &mut self.series).ok());
        for scene in scenes.into_iter().flatten() {
            self.animation.push(scene);
        }
        self.resume.follow(&self.series);
        self.request_redraw();
    }

    /// Closes the window and stops.
    fn close(&mut self, event_loop: &ActiveEventLoop) {
        self.screen = None;
        event_loop.exit();
    }

    /// Stops because of `error`.
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: WindowError) {
        self.error = Some(error);
        self.close(event_loop);
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match OpenWindow::open(event_loop, self.animation.scene().title()) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(event_loop, WindowError::no_window(error)),
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            // A hidden window may not be redrawn for a long time, and must not spin meanwhile.
            event_loop.set_control_flow(ControlFlow::Wait);
            self.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested => self.redraw(event_loop),
            WindowEvent::Resized(size) => {
                if let Some(screen) = &mut self.screen {
                    screen.size = size.into();
                    screen.request_redraw();
                }
            }
            WindowEvent::CursorMoved { position, .. } => self.point_at(Some(position.into())),
            WindowEvent::CursorLeft { .. } => self.point_at(None),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => self.click(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.press(event_loop, &event),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(event_loop),
            _ => {}
        }
    }
}
