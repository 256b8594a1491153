//! The open ports. The low bits of a port's number are its slot, so a number whose slot is taken is skipped.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{Fault, Reserved, Result, Term};

use super::Port;

const FEWEST_SLOTS: usize = 8;

pub struct Table<H> {
    /// A power of two of them, at most half of which are taken.
    slots: Vec<Option<Box<Port<H>>>>,
    count: usize,
    /// Numbers are never used twice.
    next_number: u64,
}

impl<H> Default for Table<H> {
    fn default() -> Self {
        Table { slots: Vec::new(), count: 0, next_number: 0 }
    }
}

impl<H> Table<H> {
    #[inline(always)]
    fn slot(&self, number: u64) -> usize {
        number as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub fn contains(&self, number: u64) -> bool {
        matches!(self.slots.get(self.slot(number)), Some(Some(port)) if port.number == number)
    }

    #[inline(always)]
    pub fn get(&mut self, number: u64) -> Option<&mut Port<H>> {
        let slot = self.slot(number);
        self.slots.get_mut(slot)?.as_deref_mut().filter(|port| port.number == number)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn find(&self, number: u64) -> Option<&Port<H>> {
        self.slots.get(self.slot(number))?.as_deref().filter(|port| port.number == number)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Port<H>> {
        self.slots.iter().flatten().map(|port| &**port)
    }

    /// The slot and the number of the owner's first port from a slot on.
    pub fn next_owned_by(&self, owner: Term, from: usize) -> Option<(usize, u64)> {
        let mut slots = self.slots.iter().enumerate().skip(from);
        slots.find_map(|(slot, port)| {
            port.as_ref().filter(|port| port.owner == owner).map(|port| (slot, port.number))
        })
    }

    pub fn next_number(&self) -> u64 {
        self.next_number
    }

    /// Makes room for the next port, and settles its number.
    pub fn reserve(&mut self, limit: usize) -> Result<u64> {
        if self.count >= limit {
            return Err(Fault::SystemLimit);
        } else if 2 * self.count >= self.slots.len() {
            self.grow()?;
        }
        while self.slots[self.slot(self.next_number)].is_some() {
            self.next_number += 1;
        }
        Ok(self.next_number)
    }

    fn grow(&mut self) -> Result<()> {
        let (mut slots, length) = (Vec::new(), FEWEST_SLOTS.max(2 * self.slots.len()));
        slots.try_reserve_exact(length)?;
        slots.extend_reserved((0..length).map(|_| None));
        core::mem::replace(&mut self.slots, slots).into_iter().flatten().for_each(|port| self.place(port));
        Ok(())
    }

    fn place(&mut self, port: Box<Port<H>>) {
        let slot = self.slot(port.number);
        self.slots[slot] = Some(port);
    }

    /// The port must have the number that was reserved.
    pub fn add(&mut self, port: Box<Port<H>>) {
        (self.count, self.next_number) = (self.count + 1, port.number + 1);
        self.place(port);
    }

    pub fn remove(&mut self, number: u64) -> Option<Box<Port<H>>> {
        let slot = self.slot(number);
        self.slots.get_mut(slot)?.take_if(|port| port.number == number).inspect(|_| self.count -= 1)
    }
}
