//! The drivers `tcp_inet` and `udp_inet`, which OTP's `prim_inet` speaks to, and the one under module `socket`.
//!
//! A socket's port is called only when the network has news of it or its time-out is due, so an idle
//! socket costs nothing.

mod endpoint;
mod interfaces;
mod options;
mod protocol;
mod sharing;
pub mod socket;
mod statistics;
pub mod tcp;
pub mod trace_ip;
pub mod udp;

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::Ordering;

use sunbeam_platform::network::Network;
use sunbeam_platform::{ATTENTION, Errno, Platform};
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Bif, Result, Term, atom, bifs};

use crate::port::time_out_port;
use crate::{Host, Io};

/// The resolver is Erlang code, in `sunbeam_resolver`.
pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        inet_gethost_native {
            "gethostbyname"/2 => |vm, name, family| ask_resolver(vm, "by_name", &[name, family]),
            "gethostbyaddr"/1 => |vm, address| ask_resolver(vm, "by_address", &[address]),
        }
        inet_db {
            "res_update_conf"/0 => |vm| ask_resolver(vm, "find_servers", &[]),
        }
        sunbeam_resolver {
            "name_servers"/0 => name_servers,
        }
    }
}

fn ask_resolver(vm: &mut impl Host, function: &str, arguments: &[Term]) -> Result {
    Err(vm.context().call(atom::SUNBEAM_RESOLVER, atom::intern(function)?, arguments))
}

fn name_servers(vm: &mut impl Host) -> Result {
    match vm.io_mut().network().name_servers() {
        Ok(servers) => List(servers).build(vm.heap()),
        Err(_) => atom::intern(Errno::Again.name()),
    }
}

pub struct Inet {
    network: Box<dyn Network>,
    /// Empty, but kept for its room: the numbers of the ports that the network has news of.
    ready: Vec<u64>,
    /// When a port wants its time-out, and its number.
    time_outs: BTreeSet<(u64, u64)>,
    /// The tag of each socket that has had several ports, with the number of each that it has.
    sharers: BTreeSet<(u64, u64)>,
}

impl Inet {
    pub fn new(network: Box<dyn Network>) -> Inet {
        Inet { network, ready: Vec::new(), time_outs: BTreeSet::new(), sharers: BTreeSet::new() }
    }
}

impl<H: Host> Io<H> {
    /// The sockets' ports that may have a time-out to come.
    pub fn timed_ports(&self) -> impl Iterator<Item = Term> {
        self.inet.time_outs.iter().map(|&(_, number)| Term::port(number))
    }

    /// Ends the connections as the machine stops, and waits a while for their output to arrive.
    pub fn wind_down_network(&mut self, platform: &dyn Platform) {
        loop {
            ATTENTION.store(false, Ordering::Relaxed);
            platform.heartbeat();
            let Some(due) = self.network().wind_down() else { return };
            platform.set_alarm(Some(due));
            platform.idle();
        }
    }

    #[inline]
    fn network(&mut self) -> &mut dyn Network {
        &mut *self.inet.network
    }
}

pub(super) fn poll_network(vm: &mut impl Host) {
    let inet = &mut vm.io_mut().inet;
    let mut ready = take(&mut inet.ready);
    if let Some(due) = inet.network.poll(&mut ready) {
        vm.poll_io_by(due);
    }
    for tag in ready.drain(..) {
        // Of ports that share a socket, the newest is likeliest to want its input.
        let mut number = u64::MAX;
        while !vm.io().inet.sharers.is_empty()
            && let Some(older) = vm.io().inet.sharer_before(tag, number)
        {
            vm.io_mut().queue_for_poll(older);
            number = older;
        }
        vm.io_mut().queue_for_poll(tag);
    }
    vm.io_mut().inet.ready = ready;
}

#[inline]
pub(super) fn fire_time_outs(vm: &mut impl Host) {
    if vm.io().inet.time_outs.is_empty() {
        return;
    }
    let now = vm.timer_time();
    while let Some(&(due, number)) = vm.io().inet.time_outs.first() {
        if due > now {
            let earliest = vm.earliest_for(due);
            return vm.poll_io_by(earliest);
        }
        vm.io_mut().inet.time_outs.pop_first();
        time_out_port(vm, Term::port(number), now);
    }
}
