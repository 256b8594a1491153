//! Gives ports that have something to do their turns, a few at a time so that processes get theirs.

use core::mem::replace;
use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::{Reserved, Term, atom};

use super::{close_port, with_driver};
use crate::{Host, Io};

/// The bytes that ports may move before processes get a turn.
const WORK_AT_ONCE: usize = 128 << 10;
/// A poll counts for this many bytes, even if it moves none.
const WORK_OF_A_POLL: usize = 1024;

impl<H: Host> Io<H> {
    #[inline]
    pub(crate) fn queue_for_poll(&mut self, number: u64) {
        let ports = &mut self.ports;
        if ports.open.get(number).is_some_and(|port| !replace(&mut port.is_due, true)) {
            // Room was made when the port opened.
            ports.due.push_reserved(number);
        }
    }

    /// For a port that has more to do, after processes have had a turn.
    pub(crate) fn poll_again(&mut self, number: u64) {
        self.queue_for_poll(number);
        ATTENTION.store(true, Ordering::Relaxed);
    }

    /// Counts bytes that a port has moved, and tells whether it should leave the rest for another poll.
    #[inline]
    pub(crate) fn note_port_work(&mut self, bytes: usize) -> bool {
        self.ports.work += bytes;
        self.ports.work >= WORK_AT_ONCE
    }
}

pub(super) fn poll_port(vm: &mut impl Host, port: Term) {
    if with_driver(vm, port, |driver, vm| driver.poll(vm, port)).is_err() {
        close_port(vm, port, atom::ENOMEM);
    }
}

pub(crate) fn poll_ports(vm: &mut impl Host) {
    let mut next = 0;
    while let Some(&number) = vm.io().ports.descriptors.range(next..).next() {
        vm.io_mut().queue_for_poll(number);
        next = number + 1;
    }
    vm.io_mut().ports.work = 0;
    for _ in 0..vm.io().ports.due.len() {
        if vm.io_mut().note_port_work(WORK_OF_A_POLL) {
            return ATTENTION.store(true, Ordering::Relaxed);
        }
        let Some(number) = vm.io_mut().ports.due.pop_front() else { return };
        if let Some(port) = vm.io_mut().ports.open.get(number) {
            port.is_due = false;
            poll_port(vm, Term::port(number));
        }
    }
}
