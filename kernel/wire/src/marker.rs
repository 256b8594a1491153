//! Signals from the kernel to Sunbeam's QEMU plugin.
//!
//! A marker is the instruction `sethi N, %g0`, which does nothing on a processor or in QEMU without the
//! plugin. The constants here are whole instruction words, for `.word`.

const fn marker(number: u32) -> u32 {
    const SETHI_G0: u32 = 0x0100_0000;
    SETHI_G0 | 0x35_BE00 | number
}

pub const fn is_marker(word: u32) -> bool {
    word & !0xFF == marker(0)
}

/// The kernel's first instruction. Counting starts here, which leaves the firmware out.
pub const START: u32 = marker(1);

/// Shows the plugin the mailbox: a big-endian 64-bit word, [`MAILBOX_OFFSET`] bytes after the marker and
/// in the same page. The plugin leaves its [`Mode`] there. The markers that pass a value need this first.
pub const MAILBOX: u32 = marker(5);
pub const MAILBOX_OFFSET: usize = 16;

/// Asks for the number of instructions executed since [`START`].
pub const COUNT: u32 = marker(10);
/// The same, where a measurement starts or ends. The plugin notes every event's total.
pub const READING: u32 = marker(2);

/// One turn of the idle loop: the plugin sleeps for up to [`IDLE_NANOSECONDS`], and all of it while counting.
pub const IDLE: u32 = marker(3);
pub const IDLE_NANOSECONDS: u64 = 1_000_000;

/// Comes just before the exit frame is sent. The plugin writes its report.
pub const STOP: u32 = marker(4);

/// These stand for the instructions that QEMU lacks.
pub const READ_PIC: u32 = marker(6);
pub const WRITE_PIC: u32 = marker(7);
pub const WRITE_PCR: u32 = marker(8);

/// Asks for a word from the host's random generator. Asking on the console would take the host's time.
pub const RANDOM: u32 = marker(9);

/// The instructions themselves. The driver passes every value in `%o0`, so there are only four.
pub const RD_PCR_TO_O0: u32 = 0x9144_0000;
pub const RD_PIC_TO_O0: u32 = 0x9144_4000;
pub const WR_O0_TO_PCR: u32 = 0xA182_2000;
pub const WR_O0_TO_PIC: u32 = 0xA382_2000;

pub const fn is_counter_access(word: u32) -> bool {
    matches!(word, RD_PCR_TO_O0 | RD_PIC_TO_O0 | WR_O0_TO_PCR | WR_O0_TO_PIC)
}

/// What the plugin counts. In each mode, guest time follows the instruction count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Instructions = 1,
    /// Every event, from a model of the processor.
    Model,
    /// As `Model`, but the kernel drives PCR and PIC as on hardware. Its illegal-instruction handler
    /// turns each access into a marker, and the plugin counts nothing from the trap to its `done`.
    Trap,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Instructions, Mode::Model, Mode::Trap];

    pub const fn name(self) -> &'static str {
        match self {
            Mode::Instructions => "instructions",
            Mode::Model => "model",
            Mode::Trap => "trap",
        }
    }

    pub fn named(name: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| mode.name() == name)
    }
}
