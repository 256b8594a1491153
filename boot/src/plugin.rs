//! Signals to the QEMU plugin. Anywhere else they do nothing.

use core::arch::{asm, global_asm};
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sunbeam_drivers::counters::CounterRegisters;
use sunbeam_wire::marker::{self, Mode};

use crate::cpu::without_interrupts;

unsafe extern "C" {
    safe fn sunbeam_show_mailbox();
    safe static sunbeam_mailbox: AtomicU64;
}

global_asm!(
    r#"
    .section .text.mailbox, "ax"
    .balign 32
    .global sunbeam_show_mailbox, sunbeam_mailbox
sunbeam_show_mailbox:
    .word   {mailbox}
    retl
     nop
    .org    {offset}
sunbeam_mailbox:
    .xword  0
    "#,
    mailbox = const marker::MAILBOX,
    offset = const marker::MAILBOX_OFFSET,
);

#[inline]
fn signal<const MARKER: u32>() {
    // SAFETY: a marker is a no-op, apart from the mailbox.
    unsafe { asm!(".word {}", const MARKER, options(nostack, preserves_flags)) }
}

/// `None` unless the plugin is there and counts.
pub fn mode() -> Option<Mode> {
    let answer = without_interrupts(|| {
        sunbeam_show_mailbox();
        sunbeam_mailbox.load(Relaxed)
    });
    Mode::ALL.into_iter().find(|&mode| mode as u64 == answer)
}

pub fn instruction_count() -> Option<u64> {
    ask::<{ marker::COUNT }>()
}

pub fn take_reading() -> Option<u64> {
    ask::<{ marker::READING }>()
}

pub fn random_word() -> Option<u64> {
    ask::<{ marker::RANDOM }>()
}

fn ask<const MARKER: u32>() -> Option<u64> {
    mode()?;
    Some(without_interrupts(|| {
        signal::<MARKER>();
        sunbeam_mailbox.load(Relaxed)
    }))
}

#[inline]
pub fn idle() {
    signal::<{ marker::IDLE }>();
}

pub fn stop() {
    signal::<{ marker::STOP }>();
}

/// The plugin's PCR and PIC, which work once [`mode`] has found it.
pub struct Markers;

impl CounterRegisters for Markers {
    #[inline]
    fn read_pic(&self) -> u64 {
        signal::<{ marker::READ_PIC }>();
        sunbeam_mailbox.load(Relaxed)
    }

    fn write_pic(&self, value: u64) {
        sunbeam_mailbox.store(value, Relaxed);
        signal::<{ marker::WRITE_PIC }>();
    }

    fn write_pcr(&self, value: u64) {
        sunbeam_mailbox.store(value, Relaxed);
        signal::<{ marker::WRITE_PCR }>();
    }
}
