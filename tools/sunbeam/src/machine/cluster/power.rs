//! The power switch of one guest.

use crate::machine::Stop;
use std::sync::mpsc::{self, Sender};
use std::sync::{Condvar, Mutex};

#[derive(Default)]
pub struct Power {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
enum State {
    #[default]
    Wanted,
    On(Sender<()>),
    /// It is being switched off.
    Cut,
    Off,
    Over,
}

impl Power {
    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock().unwrap());
        self.changed.notify_all();
    }

    /// Waits until the guest is to start, and gives what stops it. `None` once the tests are over.
    pub fn await_start(&self) -> Option<Stop> {
        let is_off = |state: &mut State| matches!(state, State::Off);
        let mut state = self.changed.wait_while(self.state.lock().unwrap(), is_off).unwrap();
        let stop = matches!(*state, State::Wanted).then(mpsc::channel)?;
        *state = State::On(stop.0.clone());
        Some(stop)
    }

    /// Notes that the guest has ended. Tells whether it did so by itself.
    pub fn note_end(&self) -> bool {
        let mut was_on = false;
        self.change(|state| {
            was_on = matches!(state, State::On(_));
            if !matches!(state, State::Over) {
                *state = State::Off;
            }
        });
        was_on
    }

    pub fn switch_on(&self) {
        self.change(|state| {
            if matches!(state, State::Off) {
                *state = State::Wanted;
            }
        });
    }

    /// Returns when the guest is gone.
    pub fn switch_off(&self) {
        self.stop(State::Cut);
        drop(self.changed.wait_while(self.state.lock().unwrap(), |state| matches!(state, State::Cut)));
    }

    pub fn end(&self) {
        self.stop(State::Over);
        self.change(|state| *state = State::Over);
    }

    fn stop(&self, next: State) {
        self.change(|state| {
            if let State::On(stop) = state {
                _ = stop.send(());
                *state = next;
            }
        });
    }
}
