//! Checks the machine part by part, without Erlang, and prints a report that its owner can send in.

mod counters;
mod devices;
mod disks;
mod memory;

use alloc::format;
use core::fmt::Display;

use sunbeam_boot::{cpu, subnormal};
use sunbeam_drivers::machine::{self, Machine};
use sunbeam_floats::trial;
use sunbeam_wire::Kind;

use crate::console;
use crate::firmware::FIRMWARE;

#[derive(Clone, Copy, PartialEq)]
enum Matched {
    Ok,
    Wrong,
    /// There is no such part, or nothing to hold it against.
    Untested,
}

impl From<bool> for Matched {
    fn from(is_right: bool) -> Self {
        if is_right { Matched::Ok } else { Matched::Wrong }
    }
}

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn add(&mut self, matched: impl Into<Matched>, part: &str, finding: impl Display) {
        let word = match matched.into() {
            Matched::Ok => "ok",
            Matched::Untested => "-",
            Matched::Wrong => {
                self.failures += 1;
                "WRONG"
            }
        };
        print(format_args!("{word:<6}{part:<20}{finding}"));
    }
}

fn print(line: impl Display) {
    console::write(Kind::Output, format!("{line}\n").as_bytes());
}

/// Gives the exit status.
pub fn run(machine: &Machine) -> u8 {
    describe(machine);
    let report = &mut Report::default();
    memory::check(report);
    devices::check_timer(report);
    devices::check_interrupts(report);
    check_floats(report);
    counters::check(report);
    devices::check_ethernet(report, machine);
    disks::check(report);
    print(format_args!("failures: {}", report.failures));
    u8::from(report.failures > 0)
}

fn describe(machine: &Machine) {
    let text = |path, name| machine::text(FIRMWARE.wait(), path, name).unwrap_or_default();
    print(format_args!("Sunbeam {} self-test", env!("CARGO_PKG_VERSION")));
    print(format_args!("machine: {}, firmware {}", text(c"/", c"name"), text(c"/openprom", c"version")));
    print(format_args!("processor: {:#018x} at {} Hz", cpu::version(), machine.ticks_per_second));
    print(format_args!("banks: {:x?}", machine.memory));
    print(format_args!("devices: {:x?}", machine.devices));
    print(format_args!("arguments: {}", machine.boot_arguments));
}

fn check_floats(report: &mut Report) {
    let checksum = trial::checksum(subnormal::compute_with_traps);
    let finding = format_args!("{} operations, {} finished in software", trial::CASES, subnormal::finished());
    report.add(checksum == trial::CHECKSUM, "subnormal floats", finding);
}
