//! Signals from the kernel to Sunbeam's QEMU plugin.
//!
//! A marker is the instruction `sethi N, %g0`, which does nothing on a processor or in QEMU without the
//! plugin. The constants here are whole instruction words, for `.word`.

const fn marker(number: u32) -> u32 {
    const SETHI_G0: u32 = 0x0100_0000;
    SETHI_G0 | 0x35_BE00 | number
}

/// The kernel's first instruction. Counting starts here, which leaves the firmware out.
pub const START: u32 = marker(1);

/// Asks for the number of instructions executed since [`START`].
///
/// The plugin stores it, big-endian, [`COUNT_OFFSET`] bytes after the marker. That slot starts as zero
/// and stays so without the plugin. Both must lie in one page, which aligning the marker ensures:
///
/// ```text
///         .balign 32
/// count:  .word COUNT
///         rd    %pc, %o0
///         retl
///          ldx  [%o0 + 12], %o0
///         .xword 0
/// ```
pub const COUNT: u32 = marker(2);
pub const COUNT_OFFSET: usize = 16;

/// One turn of the idle loop. The plugin sleeps briefly, unless guest time follows the instruction count.
pub const IDLE: u32 = marker(3);

/// Comes just before the exit frame is sent. The plugin writes its report.
pub const STOP: u32 = marker(4);
