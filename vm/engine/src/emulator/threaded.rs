//! One function's threaded code, and its correspondence with the BEAM code.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::{Cell, OnceCell};

use sunbeam_beam::Site;

use super::record::Record;
use crate::machine::Ip;

/// What the slow path of an arithmetic or comparing instruction has seen, for the compiler.
pub mod feedback {
    pub const FLOAT: u8 = 1;
    /// A bignum operand or result, or something that is not a number.
    pub const OTHER: u8 = 2;
}

pub struct Threaded {
    /// Where calls enter: in this code, or in the `recording` code once there is any.
    pub(super) entry: Cell<Ip>,
    pub(super) code: Box<[core::mem::MaybeUninit<u64>]>,
    /// For each site, where its code starts, in bytes.
    pub(super) offsets: Box<[u32]>,
    /// For each site, [`feedback`] bits.
    pub feedback: Box<[Cell<u8>]>,
    /// The operand lists that the code points at.
    pub(super) _lists: Vec<Box<dyn Any>>,
    /// Empty unless this code records.
    pub record: Record,
    /// The function again, as it runs when it is close to being compiled.
    pub recording: OnceCell<Box<Threaded>>,
}

impl Threaded {
    #[inline(always)]
    pub fn entry(&self) -> Ip {
        self.entry.get()
    }

    #[inline]
    pub fn newest(&self) -> &Threaded {
        self.recording.get().map_or(self, |recording| recording)
    }

    pub fn versions(&self) -> impl Iterator<Item = &Threaded> {
        core::iter::once(self).chain(self.recording.get().map(|recording| &**recording))
    }

    pub fn start(&self) -> Ip {
        Ip::of(self.code.as_ptr())
    }

    pub fn bytes(&self) -> usize {
        size_of::<Threaded>()
            + size_of_val(&*self.code)
            + size_of_val(&*self.offsets)
            + self.feedback.len()
            + self.record.bytes()
    }

    /// Where the emulator carries out any site, given the registers and frame that BEAM has there.
    /// A call's continuation is the next site.
    pub fn at(&self, site: Site) -> Ip {
        self.start().offset(self.offsets[site] as isize)
    }

    /// The site whose code holds the byte before `address`.
    pub fn site_before(&self, address: usize) -> Option<Site> {
        let offset = address
            .checked_sub(self.start().address())
            .filter(|&offset| offset <= size_of_val(&*self.code))?;
        self.offsets.partition_point(|&start| (start as usize) < offset).checked_sub(1)
    }
}
