//! Which groups a number or a name means.

use alloc::vec::Vec;
use core::mem::take;

use sunbeam_term::{TryVec, WordMap, fallible, work};

use super::{Compiler, Result, Target};
use crate::program::Name;

#[derive(Default)]
pub struct Names<'a> {
    /// Each group's name and number, in the pattern's order.
    all: Vec<(&'a [u8], u16)>,
    first_groups: WordMap<&'a [u8], u16>,
    by_group: Vec<Option<&'a [u8]>>,
}

impl<'a> Names<'a> {
    pub fn add(&mut self, name: &'a [u8], group: u16) -> sunbeam_term::Result<()> {
        self.by_group.try_pad(usize::from(group) + 1, None)?;
        self.by_group[usize::from(group)] = Some(name);
        self.first_groups.try_reserve(1)?;
        self.first_groups.get_or_insert_with(name, || group);
        self.all.try_push((name, group))
    }

    pub fn of_group(&self, group: u16) -> Option<&'a [u8]> {
        *self.by_group.get(usize::from(group))?
    }

    pub fn first_group(&self, name: &[u8]) -> Option<u16> {
        self.first_groups.get(&name).copied()
    }

    pub fn means(&self, target: Target, group: u16) -> bool {
        match target {
            Target::Number(number) => number == group.into(),
            Target::Name(name) => self.of_group(group) == Some(name),
        }
    }
}

impl Compiler<'_> {
    /// The first group seen so far that answers to a reference.
    pub(super) fn resolve(&self, target: Target) -> Option<u16> {
        match target {
            Target::Number(number) => ((number as usize) < self.widths.len()).then_some(number as u16),
            Target::Name(name) => self.names.first_group(name),
        }
    }

    /// Fills in the program's names, groups and references.
    pub(super) fn resolve_all(&mut self) -> Result {
        let (all, mut meter) = (&self.names.all, work::Meter::<128>::default());
        let mut order = fallible::collected(0..all.len())?;
        order.sort_unstable_by_key(|&index| {
            meter.pay();
            (all[index].0, index)
        });
        self.program.names = fallible::collected(order.iter().filter_map(|&index| Name::new(all[index].0)))?;
        self.program.groups = fallible::collected(order.iter().map(|&index| all[index].1))?;
        for (target, offset) in work::paying::<1024, _>(take(&mut self.references)) {
            let Some(first) = self.resolve(target) else {
                return self.fail_at(offset, "reference to non-existent subpattern");
            };
            let program = &mut self.program;
            let groups = match target {
                Target::Name(name) => program.find_name(name),
                Target::Number(_) => {
                    program.groups.try_push(first).map(|()| program.groups.len() - 1..program.groups.len())?
                }
            };
            program.references.try_push(groups)?;
        }
        Ok(())
    }
}
