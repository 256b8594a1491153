//! Counting for a whole machine, and answering its kernel's markers.

use crate::qemu::{Block, Counter, Instruction, Processor};
use crate::trace::{Code, TRACERS, Tracer};
use crate::{Profile, firmware, host, idle, pic, profile, runs, settings, strict};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, OnceLock};
use sunbeam_model::{Counts, Mapping};
use sunbeam_platform::LITERAL_ALIAS;
use sunbeam_platform::counters::Event;
use sunbeam_wire::marker::{self, Mode};

const DONE: u32 = 0x81F0_0000;

static INSTRUCTIONS: LazyLock<Counter> = LazyLock::new(Counter::new);
/// The count when the running block began.
static BLOCK_START: AtomicU64 = AtomicU64::new(0);
static STARTED: AtomicBool = AtomicBool::new(false);
/// Set while the kernel's trap handler stands in for an access to PCR or PIC.
static STANDING_IN: AtomicBool = AtomicBool::new(false);
static MAILBOX: OnceLock<&AtomicU64> = OnceLock::new();
static PIC: Mutex<pic::Registers> = Mutex::new(pic::Registers::new());

pub extern "C" fn instrument(_plugin: u64, block: Block) {
    let instructions = block.instructions();
    firmware::mend(instructions[0]);
    for instruction in instructions.iter().filter(|instruction| instruction.word() == marker::IDLE) {
        instruction.call_before(if settings().mode.is_some() { idle::longest_nap } else { idle::nap }, &());
    }
    if settings().is_strict {
        instructions.iter().for_each(|&instruction| strict::watch(instruction));
    }
    let Some(mode) = settings().mode else { return };
    instructions.iter().for_each(|&instruction| watch_for_marker(instruction, mode));
    for run in runs::of(&instructions) {
        let (first, length) = (run[0], run.len() as u64);
        INSTRUCTIONS.add_before(first, length);
        if settings().profile.is_some() {
            first.call_before(profile::executed, profile::Run::at(first.address(), length));
        }
    }
    if mode != Mode::Instructions {
        block.call_before(enter, Code::watch(&instructions));
    }
}

fn watch_for_marker(instruction: Instruction, mode: Mode) {
    match instruction.word() {
        marker::START => instruction.call_before(start, &()),
        marker::STOP => instruction.call_before(stop, &()),
        marker::COUNT => instruction.call_before(tell_count, &()),
        marker::READING => instruction.call_before(tell_reading, &()),
        marker::RANDOM => instruction.call_before(tell_random_word, &()),
        marker::READ_PIC => instruction.call_before(access_pic, &marker::READ_PIC),
        marker::WRITE_PIC => instruction.call_before(access_pic, &marker::WRITE_PIC),
        marker::WRITE_PCR => instruction.call_before(access_pic, &marker::WRITE_PCR),
        marker::MAILBOX => {
            if let Some(mailbox) = instruction.word_nearby(marker::MAILBOX_OFFSET) {
                MAILBOX.get_or_init(|| mailbox);
                instruction.call_before(tell_mode, &());
            }
        }
        word if mode == Mode::Trap && marker::is_counter_access(word) => {
            instruction.call_before(stand_in, &())
        }
        DONE if mode == Mode::Trap => instruction.call_before(stand_down, &()),
        _ => {}
    }
}

#[inline]
fn instructions() -> u64 {
    INSTRUCTIONS.value.load(Relaxed)
}

/// How much of the running block has been executed.
#[inline]
fn progress() -> usize {
    instructions().wrapping_sub(BLOCK_START.load(Relaxed)) as usize
}

extern "C" fn enter(mut processor: Processor, code: &'static Code) {
    if let Some(tracer) = TRACERS.of(&mut processor) {
        tracer.catch_up(progress());
        tracer.enter(Some(code).filter(|_| !STANDING_IN.load(Relaxed)));
        BLOCK_START.store(instructions(), Relaxed);
    }
}

/// The model sees the access as the one instruction that it is on hardware, and nothing of its trap.
extern "C" fn stand_in(mut processor: Processor, _: &()) {
    if let Some(tracer) = TRACERS.of(&mut processor) {
        tracer.catch_up(progress() + 1);
        STANDING_IN.store(true, Relaxed);
    }
}

extern "C" fn stand_down(_: Processor, _: &()) {
    STANDING_IN.store(false, Relaxed);
}

fn totals(processor: &mut Processor) -> Counts {
    match TRACERS.of(processor) {
        Some(tracer) => {
            tracer.catch_up(progress());
            tracer.model.counts()
        }
        None => Counts::from_fn(|event| if event == Event::Instructions { instructions() } else { 0 }),
    }
}

fn take_reading(processor: &mut Processor) {
    if let Some(readings) = &settings().readings {
        readings.add(&totals(processor));
    }
}

extern "C" fn start(mut processor: Processor, _: &()) {
    if !STARTED.swap(true, Relaxed) {
        host::block_on_output();
        INSTRUCTIONS.value.store(0, Relaxed);
        profile::end_period();
        if settings().mode != Some(Mode::Instructions) {
            *TRACERS.of(&mut processor) =
                Some(Tracer::new(Mapping::Traced { alias_bits: LITERAL_ALIAS as u64 }));
        }
    }
}

fn answer(value: u64) {
    MAILBOX.get().inspect(|mailbox| mailbox.store(value.to_be(), Relaxed));
}

extern "C" fn tell_mode(_: Processor, _: &()) {
    answer(settings().mode.map_or(0, |mode| mode as u64));
}

extern "C" fn tell_random_word(_: Processor, _: &()) {
    answer(host::random_word());
}

extern "C" fn access_pic(mut processor: Processor, &access: &u32) {
    let totals = totals(&mut processor);
    let value = MAILBOX.get().map_or(0, |mailbox| u64::from_be(mailbox.load(Relaxed)));
    if access == marker::WRITE_PCR && settings().profile == Some(Profile::Counted) {
        profile::end_period();
    }
    let mut registers = PIC.lock().unwrap();
    match access {
        marker::WRITE_PIC => registers.write_pic(value, &totals),
        marker::WRITE_PCR => registers.write_pcr(value, &totals),
        _ => answer(registers.read_pic(&totals)),
    }
}

extern "C" fn tell_count(_: Processor, _: &()) {
    answer(instructions());
}

extern "C" fn tell_reading(mut processor: Processor, _: &()) {
    answer(instructions());
    take_reading(&mut processor);
    if settings().profile == Some(Profile::Last) {
        profile::end_period();
    }
}

extern "C" fn stop(mut processor: Processor, _: &()) {
    take_reading(&mut processor);
    let Some(path) = &settings().report else { return };
    if settings().profile == Some(Profile::All) {
        profile::end_period();
    }
    let observer = TRACERS.of(&mut processor).as_ref().and_then(|tracer| tracer.observer.as_ref());
    let details = observer.map_or_else(profile::last_period, |observer| observer.report());
    if let Err(error) = std::fs::write(path, format!("{}\n{details}", instructions())) {
        eprintln!("sunbeam's plugin: {path}: {error}");
    }
}
