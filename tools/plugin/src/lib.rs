//! A QEMU plugin that counts the guest's instructions and answers the kernel's markers.
//!
//! With no settings it only sleeps while the guest idles. `counters=MODE` counts. `report=FILE` writes the
//! total when the guest stops. `profile=all` adds executions by address; `profile=last` does so for the
//! time between the guest's last two readings of the count, and `profile=counted` for that between its
//! last two writes to PCR.

mod pic;
mod profile;
mod qemu;

use qemu::{Block, Instruction};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use sunbeam_platform::counters::Event;
use sunbeam_wire::marker::{self, Mode};

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    All,
    Last,
    Counted,
}

#[derive(Default)]
struct Settings {
    mode: Option<Mode>,
    report: Option<String>,
    profile: Option<Profile>,
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();
static INSTRUCTIONS: AtomicU64 = AtomicU64::new(0);
static MAILBOX: OnceLock<&AtomicU64> = OnceLock::new();
static PIC: Mutex<pic::Registers> = Mutex::new(pic::Registers::new());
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
            Some(("counters", "instructions")) => settings.mode = Some(Mode::Instructions),
            Some(("report", path)) => settings.report = Some(path.into()),
            Some(("profile", "all")) => settings.profile = Some(Profile::All),
            Some(("profile", "last")) => settings.profile = Some(Profile::Last),
            Some(("profile", "counted")) => settings.profile = Some(Profile::Counted),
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
    let counting = settings().mode.is_some();
    for &instruction in &instructions {
        match instruction.word() {
            marker::IDLE => instruction.call_before(idle, &()),
            marker::START if counting => instruction.call_before(start, &()),
            marker::STOP if counting => instruction.call_before(stop, &()),
            marker::COUNT if counting => instruction.call_before(tell_count, &()),
            marker::READ_PIC if counting => instruction.call_before(access_pic, &marker::READ_PIC),
            marker::WRITE_PIC if counting => instruction.call_before(access_pic, &marker::WRITE_PIC),
            marker::WRITE_PCR if counting => instruction.call_before(access_pic, &marker::WRITE_PCR),
            marker::MAILBOX if counting => {
                if let Some(mailbox) = instruction.word_nearby(marker::MAILBOX_OFFSET) {
                    MAILBOX.get_or_init(|| mailbox);
                    instruction.call_before(tell_mode, &());
                }
            }
            _ => {}
        }
    }
    if counting {
        instructions.chunk_by(|a, b| !may_trap(a.word()) && !marker::is_marker(b.word())).for_each(count_run);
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
    std::thread::sleep(Duration::from_nanos(marker::IDLE_NANOSECONDS));
}

extern "C" fn start(_processor: c_uint, _: &()) {
    if !STARTED.swap(true, Relaxed) {
        INSTRUCTIONS.store(0, Relaxed);
        profile::end_period();
    }
}

fn answer(value: u64) {
    MAILBOX.get().inspect(|mailbox| mailbox.store(value.to_be(), Relaxed));
}

extern "C" fn tell_mode(_processor: c_uint, _: &()) {
    answer(settings().mode.map_or(0, |mode| mode as u64));
}

extern "C" fn access_pic(_processor: c_uint, &access: &u32) {
    let total = |event| if event == Event::Instructions { INSTRUCTIONS.load(Relaxed) } else { 0 };
    let value = MAILBOX.get().map_or(0, |mailbox| u64::from_be(mailbox.load(Relaxed)));
    if access == marker::WRITE_PCR && settings().profile == Some(Profile::Counted) {
        profile::end_period();
    }
    let mut registers = PIC.lock().unwrap();
    match access {
        marker::WRITE_PIC => registers.write_pic(value, total),
        marker::WRITE_PCR => registers.write_pcr(value, total),
        _ => answer(registers.read_pic(total)),
    }
}

extern "C" fn tell_count(_processor: c_uint, _: &()) {
    answer(INSTRUCTIONS.load(Relaxed));
    if settings().profile == Some(Profile::Last) {
        profile::end_period();
    }
}

extern "C" fn stop(_processor: c_uint, _: &()) {
    let Settings { report: Some(path), profile, .. } = settings() else { return };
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
