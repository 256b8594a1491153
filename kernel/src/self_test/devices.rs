//! Checks of the timer, the interrupts and the Ethernet chip.

use core::net::Ipv4Addr;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_drivers::clock;
use sunbeam_drivers::machine::Machine;
use sunbeam_net::LONGEST_FRAME;
use sunbeam_platform::ATTENTION;

use super::{Matched, Report};
use crate::console::{self, PORT};
use crate::{ethernet, interrupts, nvram, time};

const MILLISECOND: u64 = 1_000_000;
const SECOND: u64 = 1000 * MILLISECOND;
/// QEMU's.
const USUAL_GATEWAY: Ipv4Addr = Ipv4Addr::new(10, 0, 2, 2);

/// Tells when it happened.
fn wait(patience: u64, mut has_happened: impl FnMut() -> bool) -> Option<u64> {
    let deadline = time::now() + patience;
    while !has_happened() {
        if time::now() > deadline {
            return None;
        }
        (0..1000).for_each(|turn| _ = core::hint::black_box(turn));
    }
    Some(time::now())
}

/// Holds the processor's clock against the NVRAM's.
pub fn check_timer(report: &mut Report) {
    let date = || clock::unix_time(&nvram::chip()?);
    let next_second = || date().and_then(|first| wait(2 * SECOND, || date() != Some(first)));
    match next_second().and_then(|start| Some(next_second()? - start)) {
        Some(length) => {
            let finding = format_args!("a second of the NVRAM's takes {} us", length / 1000);
            report.add(length.abs_diff(SECOND) < SECOND / 50, "timer", finding);
        }
        None => report.add(Matched::Untested, "timer", "the NVRAM's clock does not run"),
    }
}

pub fn check_interrupts(report: &mut Report) {
    for (name, deadline) in [("alarm", time::now() + 10 * MILLISECOND), ("alarm in the past", 0)] {
        ATTENTION.store(false, Relaxed);
        let due = deadline.max(time::now());
        time::set_alarm(Some(deadline));
        match wait(SECOND, || ATTENTION.load(Relaxed)) {
            Some(came) => {
                report.add(came >= due, name, format_args!("{} ns late", came.wrapping_sub(due) as i64))
            }
            None => report.add(false, name, "no interrupt"),
        }
    }
    let Some(interrupt) = PORT.wait().interrupt() else {
        return report.add(Matched::Untested, "console interrupt", "the firmware has the console");
    };
    console::ask_for_interrupt();
    let came = wait(SECOND, || interrupts::has_come(interrupt));
    report.add(came.is_some(), "console interrupt", format_args!("number {interrupt:#x}"));
}

/// Asks for the gateway's address, and takes any frame as proof of the way back.
pub fn check_ethernet(report: &mut Report, machine: &Machine) {
    let Some((mut link, chip)) = ethernet::find(machine).zip(machine.devices.ethernet) else {
        return report.add(Matched::Untested, "Ethernet", "no chip that has a driver");
    };
    link.start();
    if wait(5 * SECOND, || link.can_transmit()).is_none() {
        return report.add(false, "Ethernet", "the chip does not start, or has no link");
    }
    let gateway = machine.argument("gateway=").and_then(|text| text.parse().ok()).unwrap_or(USUAL_GATEWAY);
    let (own, arp_request) = (link.address(), [8, 6, 0, 1, 8, 0, 6, 4, 0, 1]);
    let probe = [&[0xff; 6][..], &own, &arp_request, &own, &[0; 10], &gateway.octets()].concat();
    let answered = (0..5).any(|_| {
        link.transmit(&probe);
        wait(SECOND, || link.receive(&mut [0; LONGEST_FRAME]).is_some()).is_some()
    });
    let (matched, finding) = match answered.then(|| wait(SECOND, || interrupts::has_come(chip.interrupt))) {
        Some(Some(_)) => (Matched::Ok, "sends, receives and interrupts"),
        Some(None) => (Matched::Wrong, "receives, but does not interrupt"),
        None => (Matched::Untested, "heard nothing: name a neighbour with gateway=A.B.C.D"),
    };
    report.add(matched, "Ethernet", format_args!("{own:02x?} {finding}"));
}
