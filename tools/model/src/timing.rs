//! Every size and time of the model. Times are in cycles. Sections are those of the UltraSPARC User's Manual.

pub const I_CACHE_BYTES: usize = 16 << 10;
pub const I_CACHE_LINE: usize = 32;
pub const D_CACHE_BYTES: usize = 16 << 10;
/// Half a line. A miss brings in only this much.
pub const D_CACHE_BLOCK: usize = 16;
pub const E_CACHE_BYTES: usize = 512 << 10;
pub const E_CACHE_LINE: usize = 64;
pub const TLB_ENTRIES: usize = 64;
pub const SMALL_PAGE: u64 = 8 << 10;

/// Four instructions.
pub const FETCH_BYTES: u64 = 16;
/// The F and D stages.
pub const FETCH_TO_DISPATCH: u64 = 2;
/// 16.2.4
pub const I_CACHE_MISS: u64 = 6;
/// 16.2.5
pub const TLB_MISS: u64 = 32;
/// 16.2.6.2
pub const MISPREDICTION: u64 = 4;
/// B.4.2: the counter sees about half of the loss.
pub const MISPREDICTION_COUNTED: u64 = 2;
/// 16.2.10
pub const RETURN_STACK: usize = 4;
/// 17.6, for `done` and `retry`. A trap flushes the pipeline from the same stage.
pub const PIPELINE_FLUSH: u64 = 9;

/// From a load to its first use, 16.3.
pub const LOAD: u8 = 2;
pub const SIGNED_LOAD: u8 = 3;
pub const E_CACHE_LOAD: u64 = 8;
/// Not in the manual, since it depends on the board: about 270 ns.
pub const MEMORY: u64 = 45;
/// 16.3.6.1
pub const LOAD_BUFFER: usize = 9;
/// 17.7.1: how long `save`, `movcc` and their like wait after the last load has returned.
pub const AFTER_LOADS: u64 = 3;

pub const STORE_BUFFER: usize = 8;
/// 17.7.2: from a store until its data leaves the buffer, and one more if it hits the D-cache.
pub const STORE: u64 = 8;
/// 17.7.2: from then until its entry is free.
pub const STORE_RELEASE: u64 = 2;
/// Between two writes to the E-cache.
pub const STORE_INTERVAL: u64 = 2;

/// 16.2.6.2
pub const CONDITIONAL_MOVE: u8 = 2;
/// It takes 5 to 35 cycles, by the first operand's size. This is the time for 32 bits.
pub const MULTIPLY: u8 = 18;
pub const DIVIDE_32: u8 = 37;
pub const DIVIDE_64: u8 = 68;
pub const FLOAT: u8 = 3;
pub const FLOAT_DIVIDE_SINGLE: u8 = 12;
pub const FLOAT_DIVIDE_DOUBLE: u8 = 22;
