//! Where this kernel came from: what an image's stub hands over, and what it takes to make that image again.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use core::{ptr, slice};

use spin::Once;
use sunbeam_image::header::{self, HANDED_OVER, Header, MOST_LOADER, field};
use sunbeam_image::repack::Unpacked;
use sunbeam_volume::record;

unsafe extern "C" {
    safe static _start: u8;
    static mut __data: u8;
    safe static __data_end: u8;
    safe static __bss_end: u8;
    static mut __first_data: u8;
    static mut __loader: [u8; MOST_LOADER];
}

/// What a disk's boot block chose.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Choice {
    slot: usize,
    record: [u8; 512],
}

static HEADER: Once<Header> = Once::new();
static CHOICE: Once<Choice> = Once::new();
static HAD_SECOND_STAGE: AtomicBool = AtomicBool::new(false);

fn data_length() -> usize {
    (&raw const __data_end).addr() - (&raw const __data).addr()
}

/// # Safety
/// These must be the registers with which the kernel was entered, and nothing may have run since.
pub unsafe fn remember(mark: usize, header: *const u8, choice: *const Choice) {
    if mark != HANDED_OVER {
        return;
    }
    // SAFETY: the firmware still maps the whole file, which the stub has checked. Nothing else uses the two copies yet.
    unsafe {
        ptr::copy_nonoverlapping(&raw const __data, &raw mut __first_data, data_length());
        let copy = HEADER.call_once(|| Header(header.cast::<[u8; header::LENGTH]>().read()));
        ptr::copy_nonoverlapping(header.add(copy.number(field::LOADER_OFFSET)).cast(), &raw mut __loader, 1);
        choice.as_ref().map(|choice| CHOICE.call_once(|| *choice));
    }
}

/// The header is then the first stage's, whose checksum is of a payload with a hole in it.
pub fn note_second_stage() {
    HAD_SECOND_STAGE.store(true, Relaxed);
}

/// The slot that this kernel was read from, and its image's identity.
pub fn slot() -> Option<(usize, u64)> {
    Some((CHOICE.get()?.slot, HEADER.get()?.identity()))
}

/// That disk's boot record, as the boot block read it.
pub fn record() -> Option<&'static [u8; 512]> {
    CHOICE.get().map(|choice| &choice.record)
}

/// Whether that slot was not the good one.
pub fn began_on_trial() -> bool {
    CHOICE.get().is_some_and(|choice| record::good(&choice.record) != choice.slot)
}

/// The boot arguments that were kept on that disk.
pub fn settings() -> &'static str {
    CHOICE.get().and_then(|choice| record::settings(&choice.record)).unwrap_or_default()
}

/// `None` under `sunbeam run`, unless it was given a built image.
pub fn image() -> Option<Unpacked<'static>> {
    let header = *HEADER.get()?;
    // SAFETY: it was written with `HEADER`, and never is again.
    let loader = unsafe { &*ptr::addr_of!(__loader) };
    let image = Unpacked { header, loader, memory: &read_as_unpacked };
    Some(if HAD_SECOND_STAGE.load(Relaxed) { image.with_checksum_of_memory() } else { image })
}

fn read_as_unpacked(offset: usize, into: &mut [u8]) {
    let start = &raw const _start;
    let [data, bss_end] = [&raw const __data, &raw const __bss_end].map(|place| place.addr() - start.addr());
    let end = HEADER.wait().number(field::UNPACKED_LENGTH);
    into.fill(0);
    for (range, source) in [
        (0..data, start),
        (data..data + data_length(), &raw const __first_data),
        (bss_end..end, &raw const __bss_end),
    ] {
        let wanted = range.start.max(offset)..range.end.min(offset + into.len());
        if !wanted.is_empty() {
            // SAFETY: these are the code, the constants, the copy of the data and the payload, none of which changes.
            let bytes =
                unsafe { slice::from_raw_parts(source.add(wanted.start - range.start), wanted.len()) };
            into[wanted.start - offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
}
