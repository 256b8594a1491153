//! What the caches and TLBs hold. A tag is its address's number of lines plus one, so zero is an empty line.

use crate::Counts;
use crate::timing::{self, *};
use sunbeam_platform::counters::Event;

fn tag(address: u64, line: usize) -> u64 {
    address / line as u64 + 1
}

fn index(address: u64, line: usize, lines: usize) -> usize {
    address as usize / line % lines
}

/// Two ways, of which the one less lately used is replaced.
pub struct InstructionCache {
    sets: [[u64; 2]; Self::LINES / 2],
    newer_way: [u8; Self::LINES / 2],
}

impl InstructionCache {
    pub const LINES: usize = I_CACHE_BYTES / I_CACHE_LINE;

    pub fn new() -> Self {
        InstructionCache { sets: [[0; _]; _], newer_way: [0; _] }
    }

    /// Tells which line holds the address now, and whether it did before.
    #[inline]
    pub fn read(&mut self, address: u64) -> (usize, bool) {
        let (set, tag) = (index(address, I_CACHE_LINE, self.sets.len()), tag(address, I_CACHE_LINE));
        let ways = &mut self.sets[set];
        let mut way = usize::from(ways[1] == tag);
        let hit = ways[way] == tag;
        if !hit {
            way = usize::from(self.newer_way[set] == 0);
            ways[way] = tag;
        }
        self.newer_way[set] = way as u8;
        (2 * set + way, hit)
    }
}

/// Direct-mapped. The two blocks of a line share their tag, but are filled one by one.
pub struct DataCache([u64; Self::BLOCKS]);

impl DataCache {
    pub const BLOCKS: usize = D_CACHE_BYTES / D_CACHE_BLOCK;

    pub fn new() -> Self {
        DataCache([0; _])
    }

    #[inline]
    pub fn block(address: u64) -> usize {
        index(address, D_CACHE_BLOCK, Self::BLOCKS)
    }

    #[inline]
    pub fn holds(&self, address: u64) -> bool {
        self.0[Self::block(address)] == tag(address, 2 * D_CACHE_BLOCK)
    }

    pub fn fill(&mut self, address: u64) {
        let (block, tag) = (Self::block(address), tag(address, 2 * D_CACHE_BLOCK));
        self.0[block] = tag;
        if self.0[block ^ 1] != tag {
            self.0[block ^ 1] = 0;
        }
    }
}

#[derive(Clone, Copy)]
pub enum Request {
    Fetch,
    Load,
    Store,
}

/// Direct-mapped and write-back, in front of a memory that serves one miss at a time.
pub struct ExternalCache {
    tags: [u64; Self::LINES],
    changed: [bool; Self::LINES],
    memory_free: u64,
}

impl ExternalCache {
    const LINES: usize = E_CACHE_BYTES / E_CACHE_LINE;

    pub fn new() -> Self {
        ExternalCache { tags: [0; _], changed: [false; _], memory_free: 0 }
    }

    /// Tells when a request that is made at `cycle` has been served.
    #[inline]
    pub fn serve(&mut self, request: Request, address: u64, cycle: u64, counts: &mut Counts) -> u64 {
        let (line, tag) = (index(address, E_CACHE_LINE, Self::LINES), tag(address, E_CACHE_LINE));
        let writes = matches!(request, Request::Store);
        counts[Event::EcReferences] += 1;
        if self.tags[line] != tag {
            self.tags[line] = tag;
            counts[Event::EcWritebacks] += u64::from(std::mem::replace(&mut self.changed[line], writes));
            self.memory_free = self.memory_free.max(cycle) + timing::MEMORY;
            return self.memory_free;
        }
        counts[Event::EcHits] += 1;
        self.changed[line] |= writes;
        match request {
            Request::Fetch => {
                counts[Event::EcIcHits] += 1;
                cycle + I_CACHE_MISS
            }
            Request::Load => {
                counts[Event::EcReadHits] += 1;
                cycle + E_CACHE_LOAD
            }
            Request::Store => cycle,
        }
    }
}

/// Fully associative. A miss replaces the first entry that is not marked as used.
pub struct Tlb {
    tags: [u64; TLB_ENTRIES],
    used: u64,
    /// Where a page was last found, to save searching.
    hints: [u8; 1024],
}

impl Tlb {
    pub fn new() -> Self {
        Tlb { tags: [0; _], used: 0, hints: [0; _] }
    }

    /// Tells whether the page was there.
    pub fn translate(&mut self, address: u64) -> bool {
        let tag = address / SMALL_PAGE + 1;
        let hint = &mut self.hints[tag as usize % 1024];
        let found = Some(usize::from(*hint))
            .filter(|&entry| self.tags[entry] == tag)
            .or_else(|| self.tags.iter().position(|&held| held == tag));
        if found.is_none() && self.used == u64::MAX {
            self.used = 0;
        }
        let entry = found.unwrap_or(self.used.trailing_ones() as usize);
        (self.tags[entry], *hint) = (tag, entry as u8);
        self.used |= 1 << entry;
        found.is_some()
    }
}
