//! Microstate accounting: where the scheduler's time goes, for `msacc`. It uses the probes while the lab does not.

use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::ATTENTION;

use crate::{Engine, Moment};

#[derive(Clone, Copy, Default)]
enum State {
    /// Timers, the network and input.
    CheckIo,
    #[default]
    Emulator,
    Gc,
    /// Choosing a process, and ending one.
    Other,
    Port,
    Sleep,
}

#[derive(Default)]
pub struct Microstates {
    is_on: bool,
    state: State,
    /// What [`Moment::Back`] returns to.
    interrupted: State,
    since: u64,
    nanoseconds: [u64; 6],
}

impl Engine {
    /// Tells whether it was on.
    pub fn account_microstates(&mut self, is_on: bool) -> bool {
        self.enter_microstate(State::Emulator);
        let was_on = core::mem::replace(&mut self.probes.microstates.is_on, is_on);
        if !self.probes.are_the_labs {
            self.probe_microstates();
        }
        was_on
    }

    /// Tells whether it is on.
    pub fn reset_microstates(&mut self) -> bool {
        self.enter_microstate(State::Emulator);
        self.probes.microstates.nanoseconds = Default::default();
        self.probes.microstates.is_on
    }

    /// ERTS's states, with the nanoseconds of each. What a port does at once for a caller is in that process's turn.
    pub fn microstates(&mut self) -> [(&'static str, u64); 7] {
        self.enter_microstate(State::Emulator);
        let [io, emulator, gc, other, port, sleep] = self.probes.microstates.nanoseconds;
        [
            ("aux", 0),
            ("check_io", io),
            ("emulator", emulator),
            ("gc", gc),
            ("other", other),
            ("port", port),
            ("sleep", sleep),
        ]
    }

    /// The scheduler starts or stops polling ports.
    #[inline]
    pub fn note_port_polling(&mut self, starts: bool) {
        if self.probes.microstates.is_on && !self.probes.are_the_labs {
            self.enter_microstate(if starts { State::Port } else { State::CheckIo });
        }
    }

    /// Sets the probes as accounting wants them. The lab calls this when it has no use for them.
    pub fn probe_microstates(&mut self) {
        let probes = &mut self.probes;
        let is_on = probes.microstates.is_on;
        (probes.are_wanted, probes.follow_turns, probes.follow_collections) = (is_on, is_on, is_on);
        probes.call = probe;
        ATTENTION.store(true, Relaxed);
    }

    fn enter_microstate(&mut self, state: State) {
        let (now, account) = (self.platform.monotonic_time(), &mut self.probes.microstates);
        if account.is_on {
            account.nanoseconds[account.state as usize] += now - account.since;
        }
        (account.interrupted, account.state, account.since) = (account.state, state, now);
    }
}

extern "C" fn probe(vm: &mut Engine, moment: Moment) {
    vm.enter_microstate(match moment {
        Moment::Chosen | Moment::TurnEnd => State::Other,
        Moment::Housekeeping => State::CheckIo,
        Moment::Idle => State::Sleep,
        Moment::Collecting => State::Gc,
        Moment::Back => vm.probes.microstates.interrupted,
        _ => State::Emulator,
    });
}
