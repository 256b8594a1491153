//! All that the time of a call can depend on, for the check that it is the same whatever the secrets.
//!
//! A call lies between two readings of the instruction count. Its report has these lines:
//!
//! | Line | Tells |
//! |---|---|
//! | `at ADDRESS EXECUTIONS HASH` | For an instruction that ran, a hash of the addresses that it read or wrote |
//! | `varies ADDRESS CALL` | An instruction whose time depends on its operands ran, after the call at that address |
//! | `path HASH` | A hash of the instructions in their order. It ends the report |

use crate::qemu::{Block, Processor};
use crate::settings;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering::Relaxed};
use sunbeam_wire::marker;

#[derive(Default)]
struct Site {
    address: u64,
    executions: AtomicU64,
    accesses: AtomicU64,
}

static SITES: Mutex<BTreeMap<u64, &'static Site>> = Mutex::new(BTreeMap::new());
static VARYING: Mutex<BTreeSet<(u64, u64)>> = Mutex::new(BTreeSet::new());
static IS_IN_CALL: AtomicBool = AtomicBool::new(false);
static IS_RECORDING: AtomicBool = AtomicBool::new(false);
static PATH: AtomicU64 = AtomicU64::new(0);
static LAST_CALL: AtomicU64 = AtomicU64::new(0);
static RUNNING: AtomicPtr<Site> = AtomicPtr::new(std::ptr::null_mut());

pub extern "C" fn instrument(_plugin: u64, block: Block) {
    let mut sites = SITES.lock().unwrap();
    for instruction in block.instructions() {
        let (address, word) = (instruction.address(), instruction.word());
        let site =
            *sites.entry(address).or_insert_with(|| Box::leak(Box::new(Site { address, ..Site::default() })));
        if word == marker::READING {
            instruction.call_before(reading, &());
        } else if Some(address) == settings().until {
            instruction.call_before(stop_recording, &());
        }
        instruction.call_before(executed, site);
        match word >> 30 {
            CALL => instruction.call_before(called, site),
            MEMORY => instruction.call_after_access(accessed, 0),
            _ if takes_varying_time(word) => instruction.call_before(varied, site),
            _ => {}
        }
    }
}

const CALL: u32 = 1;
const ARITHMETIC: u32 = 2;
const MEMORY: u32 = 3;

/// Any integer product or quotient, and a float's quotient or root.
fn takes_varying_time(word: u32) -> bool {
    word >> 30 == ARITHMETIC
        && match word >> 19 & 0x3f {
            0x09..=0x0b | 0x0d..=0x0f | 0x1a | 0x1b | 0x1e | 0x1f | 0x2d => true,
            0x34 => matches!(word >> 5 & 0x1ff, 0x29..=0x2b | 0x4d..=0x4f),
            _ => false,
        }
}

fn mix(hash: &AtomicU64, value: u64) {
    hash.store((hash.load(Relaxed) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29), Relaxed);
}

extern "C" fn executed(_: Processor, site: &'static Site) {
    if IS_RECORDING.load(Relaxed) {
        site.executions.store(site.executions.load(Relaxed) + 1, Relaxed);
        mix(&PATH, site.address);
        RUNNING.store(std::ptr::from_ref(site).cast_mut(), Relaxed);
    }
}

extern "C" fn accessed(_: Processor, _access: u32, address: u64, _: usize) {
    // SAFETY: sites are never freed, and are changed only through their atomics.
    if let Some(site) = unsafe { RUNNING.load(Relaxed).as_ref() }.filter(|_| IS_RECORDING.load(Relaxed)) {
        mix(&site.accesses, address);
    }
}

extern "C" fn called(_: Processor, site: &Site) {
    LAST_CALL.store(site.address, Relaxed);
}

extern "C" fn varied(_: Processor, site: &Site) {
    if IS_RECORDING.load(Relaxed) {
        VARYING.lock().unwrap().insert((site.address, LAST_CALL.load(Relaxed)));
    }
}

extern "C" fn stop_recording(_: Processor, _: &()) {
    IS_RECORDING.store(false, Relaxed);
}

extern "C" fn reading(_: Processor, _: &()) {
    let starts = !IS_IN_CALL.fetch_not(Relaxed);
    IS_RECORDING.store(starts, Relaxed);
    if let Some(mut file) = settings().footprints.as_ref().filter(|_| !starts)
        && let Err(error) = file.write_all(take_report().as_bytes())
    {
        eprintln!("sunbeam's plugin: {error}");
    }
}

fn take_report() -> String {
    let sites = SITES.lock().unwrap();
    let ran = sites.values().filter(|site| site.executions.load(Relaxed) > 0).map(|site| {
        format!(
            "at {} {} {}\n",
            site.address,
            site.executions.swap(0, Relaxed),
            site.accesses.swap(0, Relaxed)
        )
    });
    let varying = std::mem::take(&mut *VARYING.lock().unwrap());
    let varying = varying.into_iter().map(|(address, call)| format!("varies {address} {call}\n"));
    ran.chain(varying).chain([format!("path {}\n", PATH.swap(0, Relaxed))]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_products_of_integers_quotients_and_roots_vary() {
        let (mulx, umul, smulcc, udivx, sdivx, fdivd, fsqrtd) =
            (0x904A0009, 0x90520009, 0x90DA0009, 0x906A0009, 0x916A0009, 0x81A009C2, 0x81A00542);
        assert!([mulx, umul, smulcc, udivx, sdivx, fdivd, fsqrtd].into_iter().all(takes_varying_time));
        let (add, subc, fmuld, faddd, ldx) = (0x90022001, 0x90620009, 0x81A00942, 0x81A00842, 0xD05A2008);
        assert!(![add, subc, fmuld, faddd, ldx].into_iter().any(takes_varying_time));
    }
}
