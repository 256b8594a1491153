//! The registers and the commands of ATA, and the registers of the CMD646.

// The command block.
pub const DATA: u64 = 0;
pub const ERROR: u64 = 1;
pub const FEATURE: u64 = 1;
pub const COUNT: u64 = 2;
pub const ADDRESS: [u64; 3] = [3, 4, 5];
pub const DEVICE: u64 = 6;
pub const STATUS: u64 = 7;
pub const COMMAND: u64 = 7;

/// In the control block. It reads as the status.
pub const CONTROL: u64 = 2;
pub const RESET: u8 = 1 << 2;

pub const BY_SECTOR_NUMBER: u8 = 0xe0;

pub const BUSY: u8 = 1 << 7;
pub const READY: u8 = 1 << 6;
pub const DEVICE_FAULT: u8 = 1 << 5;
pub const WANTS_DATA: u8 = 1 << 3;
pub const HAS_ERROR: u8 = 1;
/// The status of an empty cable, whose top line may be pulled down.
pub const FLOATING: u8 = 0x7f;

/// The data cannot be corrected, or the sector or its address mark was not found.
pub const MEDIUM_ERRORS: u8 = 0x51;

// Where there are two, they are for addresses of 28 bits and of 48.
pub const READ_DMA: [u8; 2] = [0xc8, 0x25];
pub const WRITE_DMA: [u8; 2] = [0xca, 0x35];
pub const FLUSH_CACHE: [u8; 2] = [0xe7, 0xea];
pub const IDENTIFY: u8 = 0xec;
pub const SET_FEATURES: u8 = 0xef;

pub const TRANSFER_MODE: u8 = 3;
pub const MULTIWORD_DMA: u8 = 0x20;
pub const WRITE_CACHE_OFF: u8 = 0x82;

// The bus master's registers for a cable.
pub const MASTER_COMMAND: u64 = 0;
pub const MASTER_STATUS: u64 = 2;
pub const ULTRA_DMA: u64 = 3;
pub const REGION_TABLE: u64 = 4;

pub const START: u8 = 1;
pub const TO_MEMORY: u8 = 1 << 3;
pub const MASTER_ACTIVE: u8 = 1;
pub const MASTER_ERROR: u8 = 1 << 1;
pub const MASTER_INTERRUPT: u8 = 1 << 2;
pub const LAST_REGION: u32 = 1 << 31;

/// Among the first cable's, but for both. Its other bits would block their interrupts.
pub const READ_MODE: u64 = 1;
pub const READ_WHOLE_LINES: u8 = 2;
/// Writing one clears it.
pub const INTERRUPT_PENDING: [u8; 2] = [1 << 2, 1 << 3];

// The configuration space.
pub const CHIP_CONTROL: u64 = 0x51;
pub const SECOND_CABLE: u8 = 1 << 3;
/// For each unit, the PCI cycles for which a strobe is active and for which it recovers.
pub const TIMING: [u64; 4] = [0x54, 0x56, 0x58, 0x5b];
/// For multiword DMA's three modes.
pub const DMA_TIMINGS: [u8; 3] = [0x87, 0x32, 0x3f];
