//! A QEMU plugin that counts the guest's instructions and answers the kernel's markers.
//!
//! With no settings it only sleeps while the guest idles. `report=FILE` counts instead, and writes the
//! total when the guest stops. `profile=all` adds executions by address; `profile=last` does so for the
//! time between the guest's last two readings of the count.

mod profile;
mod qemu;

use qemu::{Block, Instruction};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use sunbeam_wire::marker;

/// Also the longest that an interrupt waits for an idle guest.
const IDLE_SLEEP: Duration = Duration::from_micros(250);

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    All,
    Last,
}

#[derive(Default)]
struct Settings {
    report: Option<String>,
    profile: Option<Profile>,
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();
static INSTRUCTIONS: AtomicU64 = AtomicU64::new(0);
static STARTED: AtomicBool = AtomicBool::new(false);

#[unsafe(export_name = "qemu_plugin_version")]
static VERSION: c_int = qemu::VERSION;

/// # Safety
/// `arguments` points to `count` C strings.
#[unsafe(no_mangle)]
unsafe extern "C" fn qemu_plugin_install(
    plugin: u64,
    _: *const c_void,
    count: c_int,
    arguments: *const *const c_char,
) -> c_int {
    let mut settings = Settings::default();
    for index in 0..count as usize {
        // SAFETY: the caller's promise.
        let argument = unsafe { CStr::from_ptr(*arguments.add(index)) }.to_string_lossy();
        match argument.split_once('=') {
            Some(("report", path)) => settings.report = Some(path.into()),
            Some(("profile", "all")) => settings.profile = Some(Profile::All),
            Some(("profile", "last")) => settings.profile = Some(Profile::Last),
            _ => {
                eprintln!("sunbeam's plugin: unknown setting {argument}");
                return -1;
            }
        }
    }
    SETTINGS.get_or_init(|| settings);
    qemu::qemu_plugin_register_vcpu_tb_trans_cb(plugin, instrument);
    0
}

fn settings() -> &'static Settings {
    SETTINGS.get().expect("the plugin is installed before it is called")
}

extern "C" fn instrument(_plugin: u64, block: Block) {
    let instructions = block.instructions();
    let counting = settings().report.is_some();
    for &instruction in &instructions {
        match instruction.word() {
            marker::IDLE if !counting => instruction.call_before(idle, &()),
            marker::START if counting => instruction.call_before(start, &()),
            marker::STOP if counting => instruction.call_before(stop, &()),
            marker::COUNT if counting => {
                if let Some(slot) = instruction.word_nearby(marker::COUNT_OFFSET) {
                    instruction.call_before(tell_count, slot);
                }
            }
            _ => {}
        }
    }
    if counting {
        instructions.chunk_by(|a, b| !may_trap(a.word()) && !is_marker(b.word())).for_each(count_run);
    }
}

/// Counts, with one addition, instructions that are all reached if the first is. QEMU ends a block at a
/// branch that may annul its delay slot, so an annulled instruction is never part of a run.
fn count_run(run: &[Instruction]) {
    let (first, length) = (run[0], run.len() as u64);
    first.add_before(&INSTRUCTIONS, length);
    if settings().profile.is_some() {
        first.call_before(profile::executed, profile::Run::at(first.address(), length));
    }
}

fn is_marker(word: u32) -> bool {
    [marker::START, marker::COUNT, marker::STOP].contains(&word)
}

/// Whether a block can be left at this instruction. Only branches and plain arithmetic are ruled out.
fn may_trap(word: u32) -> bool {
    const ARITHMETIC: u32 = 2;
    const MEMORY: u32 = 3;
    let (op, op3) = (word >> 30, word >> 19 & 0x3F);
    let is_division = matches!(op3 & 0x2F, 0x0D..=0x0F);
    let is_shift_or_move = matches!(op3, 0x25..=0x27 | 0x2C | 0x2F);
    op == MEMORY || op == ARITHMETIC && (is_division || op3 >= 0x20 && !is_shift_or_move)
}

extern "C" fn idle(_processor: c_uint, _: &()) {
    std::thread::sleep(IDLE_SLEEP);
}

extern "C" fn start(_processor: c_uint, _: &()) {
    if !STARTED.swap(true, Relaxed) {
        INSTRUCTIONS.store(0, Relaxed);
        profile::end_period();
    }
}

extern "C" fn tell_count(_processor: c_uint, slot: &AtomicU64) {
    slot.store(INSTRUCTIONS.load(Relaxed).to_be(), Relaxed);
    if settings().profile == Some(Profile::Last) {
        profile::end_period();
    }
}

extern "C" fn stop(_processor: c_uint, _: &()) {
    let Settings { report: Some(path), profile } = settings() else { return };
    if *profile == Some(Profile::All) {
        profile::end_period();
    }
    if let Err(error) =
        std::fs::write(path, format!("{}\n{}", INSTRUCTIONS.load(Relaxed), profile::last_period()))
    {
        eprintln!("sunbeam's plugin: {path}: {error}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_end_at_instructions_that_can_trap() {
        let (ldx, save, sdivx, udivx, ta, faddd) =
            (0xD05A2008, 0x9DE3BF50, 0x916A0009, 0x906A0009, 0x91D02001, 0x81A00842);
        assert!([ldx, save, sdivx, udivx, ta, faddd].into_iter().all(may_trap));
        let (add, subcc, sllx, mulx, nop, call) =
            (0x90022001, 0x80A22001, 0x912A3003, 0x904A0009, 0x01000000, 0x40000002);
        assert!(![add, subcc, sllx, mulx, nop, call].into_iter().any(may_trap));
    }
}
