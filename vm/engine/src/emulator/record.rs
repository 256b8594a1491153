//! Recording the paths that a warm function takes, and where its dynamic calls lead, for the compiler.

use alloc::boxed::Box;
use core::cell::Cell;

use sunbeam_beam::{Body, Kind, Opcode, Operand, Site};
use sunbeam_compiler::UNCOUNTED;
use sunbeam_ir::MOST_CALLEES;
use sunbeam_term::Result;
use sunbeam_term::fun::FunEntry;

use super::translate::boxed;

/// The targets of one call, the commonest first.
#[derive(Clone, Copy, Default)]
pub struct Callees {
    entries: [Option<&'static FunEntry>; MOST_CALLEES],
    counts: [u16; MOST_CALLEES],
    has_others: bool,
}

/// Recording code points into its boxes.
#[derive(Default)]
pub struct Record {
    /// How often each site that starts a basic block has been reached.
    pub counts: Box<[Cell<u32>]>,
    /// The targets seen at each dynamic call, sorted by site.
    callees: Box<[(Site, Cell<Callees>)]>,
}

impl Record {
    pub fn new(body: &Body) -> Result<Record> {
        let may_branch = |(opcode, operands): (Opcode, &[Operand])| {
            let is_branch = |(kind, operand): (&Kind, &Operand)| {
                *kind != Kind::Callee && matches!(operand, Operand::Label(1..))
            };
            opcode.operands().iter().zip(operands).any(is_branch)
        };
        let starts_block = |site: Site| {
            body.instruction(site).0 == Opcode::Label || (site > 0 && may_branch(body.instruction(site - 1)))
        };
        let is_dynamic = |site: &Site| {
            matches!(
                body.instruction(*site).0,
                Opcode::CallFun | Opcode::CallFun2 | Opcode::Apply | Opcode::ApplyLast
            )
        };
        let counts = body.sites().map(|site| Cell::new(if starts_block(site) { 0 } else { UNCOUNTED }));
        let callees = body.sites().filter(is_dynamic).map(|site| (site, Cell::new(Callees::default())));
        Ok(Record {
            counts: boxed(body.sites().len(), counts)?,
            callees: boxed(callees.clone().count(), callees)?,
        })
    }

    pub fn count(&self, site: Site) -> Option<&Cell<u32>> {
        self.counts.get(site).filter(|count| count.get() != UNCOUNTED)
    }

    pub fn callees(&self, site: Site) -> Option<&Cell<Callees>> {
        self.callees.binary_search_by_key(&site, |known| known.0).ok().map(|index| &self.callees[index].1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.counts) + size_of_val(&*self.callees)
    }
}

impl Callees {
    pub fn with(mut self, callee: Option<&'static FunEntry>) -> Callees {
        let fits = |callee: &FunEntry| {
            self.entries.iter().position(|it| it.is_none_or(|it| core::ptr::eq(it, callee)))
        };
        let Some(index) = callee.and_then(fits) else { return Callees { has_others: true, ..self } };
        (self.entries[index], self.counts[index]) = (callee, self.counts[index].saturating_add(1));
        if index > 0 && self.counts[index] > self.counts[index - 1] {
            self.entries.swap(index - 1, index);
            self.counts.swap(index - 1, index);
        }
        self
    }

    /// There are none if there were too many.
    pub fn entries(self) -> impl Iterator<Item = &'static FunEntry> {
        self.entries.into_iter().flatten().filter(move |_| !self.has_others)
    }
}
