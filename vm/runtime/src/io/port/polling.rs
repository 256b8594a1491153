//! Gives ports that have something to do their turns, a few at a time so that processes get theirs.

use core::mem::replace;
use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::{Reserved, Term, atom};

use crate::vm::Vm;

/// The bytes that ports may move before processes get a turn.
const WORK_AT_ONCE: usize = 128 << 10;
/// What a poll counts for by itself.
const WORK_OF_A_POLL: usize = 1024;

impl Vm {
    #[inline]
    pub(in crate::io) fn queue_for_poll(&mut self, number: u64) {
        let ports = &mut self.io.ports;
        if ports.open.get(number).is_some_and(|port| !replace(&mut port.is_due, true)) {
            // Room was made when the port opened.
            ports.due.push_reserved(number);
        }
    }

    /// For a port that has more to do, after processes have had a turn.
    pub(in crate::io) fn poll_again(&mut self, number: u64) {
        self.queue_for_poll(number);
        ATTENTION.store(true, Ordering::Relaxed);
    }

    /// Counts bytes that a port has moved, and tells whether it should leave the rest for another poll.
    #[inline]
    pub(in crate::io) fn note_port_work(&mut self, bytes: usize) -> bool {
        self.io.ports.work += bytes;
        self.io.ports.work >= WORK_AT_ONCE
    }

    pub(super) fn poll_port(&mut self, port: Term) {
        if self.with_driver(port, |driver, vm| driver.poll(vm, port)).is_err() {
            self.close_port(port, atom::ENOMEM);
        }
    }

    pub(in crate::io) fn poll_ports(&mut self) {
        let mut next = 0;
        while let Some(&number) = self.io.ports.descriptors.range(next..).next() {
            self.queue_for_poll(number);
            next = number + 1;
        }
        self.io.ports.work = 0;
        for _ in 0..self.io.ports.due.len() {
            if self.note_port_work(WORK_OF_A_POLL) {
                return ATTENTION.store(true, Ordering::Relaxed);
            }
            let Some(number) = self.io.ports.due.pop_front() else { return };
            if let Some(port) = self.io.ports.open.get(number) {
                port.is_due = false;
                self.poll_port(Term::port(number));
            }
        }
    }
}
