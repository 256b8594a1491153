//! Dispatch: in order, a group each cycle, as soon as operands and buffers allow.

use crate::group::{Group, Unit};

/// Something that an instruction can wait for. The first 32 are the integer registers. They need no
/// renaming, since nothing is in flight when the window changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Resource(pub u8);

impl Resource {
    /// Always ready: `%g0`.
    pub const NONE: Resource = Resource(0);
    pub const FLOATS: u8 = 32;
    pub const FLOAT_FLAGS: Resource = Resource(96);
    pub const FLOAT_DIVIDER: Resource = Resource(97);
    pub const LOAD_BUFFER_ROOM: Resource = Resource(98);
    pub const STORE_BUFFER_ROOM: Resource = Resource(99);
    pub const ALL_LOADS: Resource = Resource(100);
    /// Takes results that nothing reads.
    pub const DISCARD: Resource = Resource(101);
}

/// Which counter a stall goes to.
#[derive(Clone, Copy)]
pub enum Cause {
    Other,
    StoreBuffer,
    Float,
    Load,
    LoadAfterStore,
}

const CAUSE_BITS: u32 = 3;

pub struct Pipeline {
    /// When the newest group was dispatched.
    pub cycle: u64,
    group: Group,
    /// When each resource is ready, above its cause, so that one comparison picks both.
    ready: [u64; 256],
    stalls: [u64; 1 << CAUSE_BITS],
}

impl Pipeline {
    pub fn new() -> Self {
        Pipeline { cycle: 0, group: Group::CLOSED, ready: [0; _], stalls: [0; _] }
    }

    #[inline(always)]
    pub fn dispatch(&mut self, unit: Unit, needs: [Resource; 4]) {
        let [a, b, c, d] = needs.map(|need| self.ready[usize::from(need.0)]);
        let last = a.max(b).max(c.max(d));
        let cycle = (last >> CAUSE_BITS).max(self.cycle + u64::from(!self.group.admits(unit)));
        if cycle > self.cycle + 1 {
            self.stalls[last as usize % (1 << CAUSE_BITS)] += cycle - self.cycle - 1;
        }
        self.group =
            std::hint::select_unpredictable(cycle == self.cycle, self.group, Group::EMPTY).with(unit);
        self.cycle = cycle;
    }

    #[inline]
    pub fn set_ready(&mut self, resource: Resource, cycle: u64, cause: Cause) {
        self.ready[usize::from(resource.0)] = cycle << CAUSE_BITS | cause as u64;
    }

    #[inline]
    pub fn ready(&self, resource: Resource) -> u64 {
        self.ready[usize::from(resource.0)] >> CAUSE_BITS
    }

    /// Dispatches nothing more before `cycle`. Tells how many cycles that leaves empty.
    #[inline]
    pub fn hold_until(&mut self, cycle: u64) -> u64 {
        let Some(empty) = cycle.checked_sub(self.cycle + 1) else { return 0 };
        self.cycle += empty;
        self.group = Group::CLOSED;
        empty
    }

    #[inline]
    pub fn insert_bubbles(&mut self, count: u64) {
        self.hold_until(self.cycle + count + 1);
    }

    pub fn stalls(&self, cause: Cause) -> u64 {
        self.stalls[cause as usize]
    }
}
