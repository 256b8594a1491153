//! Clocks. Monotonic time counts nanoseconds from boot, and its offset from Unix time never changes.

use sunbeam_term::build::name;
use sunbeam_term::{Bif, OrBadarg, Result, Term, bifs};

use super::each_option;
use crate::vm::Vm;

pub const SECOND: i64 = 1_000_000_000;
/// The last monotonic time, which is 285 years after boot.
pub const END_TIME: u64 = 9_000_000_000 * SECOND as u64;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "monotonic_time"/0 => |vm| vm.answer(monotonic_time(vm)),
        "monotonic_time"/1 => |vm, unit| convert(vm, monotonic_time(vm), unit),
        "system_time"/0 => system_time,
        "system_time"/1 => system_time_in,
        "time_offset"/0 => |vm| vm.answer(vm.platform.boot_time()),
        "time_offset"/1 => |vm, unit| convert(vm, vm.platform.boot_time(), unit),
        "timestamp"/0 => timestamp,
        "now"/0 => |vm| {
            let now = vm.unique_microseconds();
            split_microseconds(vm, now)
        },
        "unique_integer"/0 => unique_integer,
        "unique_integer"/1 => |vm, options| {
            each_option(options, |option| matches!(name(option), "positive" | "monotonic").then_some(())).or_badarg()?;
            unique_integer(vm)
        },
    }
    os {
        "system_time"/0 => system_time,
        "system_time"/1 => system_time_in,
        "timestamp"/0 => timestamp,
        "perf_counter"/0 => |vm| vm.answer(monotonic_time(vm)),
    }
    erts_internal {
        "time_unit"/0 => |_| Ok(Term::small(SECOND)),
        "perf_counter_unit"/0 => |_| Ok(Term::small(SECOND)),
    }
};

fn monotonic_time(vm: &Vm) -> i64 {
    vm.platform.monotonic_time() as i64
}

fn system_time(vm: &mut Vm) -> Result {
    vm.answer(vm.system_time())
}

fn system_time_in(vm: &mut Vm, unit: Term) -> Result {
    convert(vm, vm.system_time(), unit)
}

fn convert(vm: &mut Vm, nanoseconds: i64, unit: Term) -> Result {
    let divisor = match name(unit) {
        "millisecond" | "milli_seconds" => 1_000_000,
        "microsecond" | "micro_seconds" => 1_000,
        "second" | "seconds" => SECOND,
        "nanosecond" | "nano_seconds" | "native" | "perf_counter" => return vm.answer(nanoseconds),
        _ => {
            let per_second = unit.as_i64().filter(|&parts| parts > 0).or_badarg()?;
            return vm
                .heap()
                .integer((i128::from(nanoseconds) * i128::from(per_second)).div_euclid(SECOND.into()));
        }
    };
    vm.answer(nanoseconds.div_euclid(divisor))
}

fn timestamp(vm: &mut Vm) -> Result {
    split_microseconds(vm, vm.system_time() / 1000)
}

fn split_microseconds(vm: &mut Vm, time: i64) -> Result {
    const MILLION: i64 = 1_000_000;
    let seconds = time / MILLION;
    vm.answer((seconds / MILLION, seconds % MILLION, time % MILLION))
}

/// Every integer is positive and monotonic, whatever was asked for.
fn unique_integer(vm: &mut Vm) -> Result {
    let integer = vm.next_unique_integer();
    vm.answer(integer)
}
