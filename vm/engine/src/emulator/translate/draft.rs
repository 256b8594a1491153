//! One function's translation, in steps of bounded length. Any of them may be refused memory.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::Cell;
use core::mem::take;
use core::task::Poll;

use sunbeam_beam::{Body, Site};
use sunbeam_platform::memory;
use sunbeam_term::{Fault, Result};

use super::Translator;
use super::emitter::Emitter;
use crate::emulator::Threaded;
use crate::emulator::fusion::Fusions;
use crate::emulator::record::Record;
use crate::machine::Ip;
use crate::{Code, FunctionRef, ModuleRef};

/// A function with more bytes of BEAM code than this is translated over several turns.
pub const LARGE: usize = 4096;
const SITES_PER_STEP: usize = 512;
/// About, in instructions.
const WORK_PER_BYTE: usize = 120;
/// An upper bound on what translating an instruction allocates, beside its code, for each item of its list.
const BYTES_PER_ITEM: usize = 96;
/// So few fit in the memory that is kept for the runtime's small blocks.
const FEW_ITEMS: usize = 32;

/// Kept between translations.
#[derive(Default)]
pub struct Buffers {
    body: Body,
    emitter: Emitter,
}

/// The code points into its boxes and lists, whose contents do not move with them.
pub struct Draft {
    function: FunctionRef,
    records: bool,
    /// How many bytes have been decoded, and how many of their instructions translated.
    decoded: usize,
    site: Site,
    feedback: Box<[Cell<u8>]>,
    record: Record,
    lists: Vec<Box<dyn Any>>,
}

/// About how many instructions it takes.
pub fn translation_work(function: FunctionRef) -> usize {
    function.code_bytes() * WORK_PER_BYTE
}

/// Whether a block of this size can be had just now. It is for code whose own allocations cannot fail.
pub fn has_room(bytes: usize) -> bool {
    core::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
}

pub fn boxed<T>(count: usize, items: impl Iterator<Item = T>) -> Result<Box<[T]>> {
    let mut list = Vec::new();
    list.try_reserve_exact(count)?;
    list.extend(items.take(count));
    Ok(list.into())
}

impl Draft {
    pub const WORK_OF_A_STEP: usize = LARGE * WORK_PER_BYTE / 2;

    pub fn new(function: FunctionRef, records: bool) -> Draft {
        let (feedback, record, lists) = Default::default();
        Draft { function, records, decoded: 0, site: 0, feedback, record, lists }
    }

    pub fn is_of(&self, function: FunctionRef) -> bool {
        self.function == function
    }
}

impl Buffers {
    pub fn without_fusion() -> Buffers {
        let mut buffers = Buffers::default();
        buffers.emitter.fusions = Fusions::none();
        buffers
    }

    pub fn translate(&mut self, code: &Code, function: FunctionRef, records: bool) -> Result<Box<Threaded>> {
        let mut draft = Draft::new(function, records);
        loop {
            if let Poll::Ready(threaded) = self.advance(code, &mut draft)? {
                return Ok(threaded);
            }
        }
    }

    /// The buffers must have been used for nothing else since the draft's last step.
    pub fn advance(&mut self, code: &Code, draft: &mut Draft) -> Result<Poll<Box<Threaded>>> {
        let module = draft.function.module.ok_or(Fault::Badarg)?;
        // Small blocks are not asked for one by one, so it stops short of the very last of memory.
        if memory::with_loan(|| memory::is_exhausted(LARGE)) {
            return Err(Fault::OutOfMemory);
        }
        if draft.decoded < draft.function.code_bytes() {
            self.decode_part(module, draft)?;
        } else if !self.translate_part(code, module, draft)? {
            return self.finish(draft).map(Poll::Ready);
        }
        Ok(Poll::Pending)
    }

    fn decode_part(&mut self, module: ModuleRef, draft: &mut Draft) -> Result<()> {
        let (function, body) = (draft.function, &mut self.body);
        if draft.decoded == 0 {
            body.make_room(&module.layout.list[function.index as usize])?;
        }
        draft.decoded = module.decode_part(&function, body, draft.decoded..draft.decoded + LARGE);
        if draft.decoded == function.code_bytes() {
            let sites = body.sites().len();
            draft.feedback = boxed(sites, core::iter::repeat(Cell::new(0)))?;
            draft.record = if draft.records { Record::new(body)? } else { Record::default() };
            self.emitter.restart(sites)?;
        }
        Ok(())
    }

    /// Tells whether there is more.
    fn translate_part(&mut self, code: &Code, module: ModuleRef, draft: &mut Draft) -> Result<bool> {
        let body = &self.body;
        if body.item_count() > FEW_ITEMS && !has_room(body.item_count() * BYTES_PER_ITEM) {
            return Err(Fault::OutOfMemory);
        }
        let sites = draft.site..body.sites().end.min(draft.site + SITES_PER_STEP);
        // SAFETY: their contents do not move with their boxes, which are kept with the code that points at them.
        let (feedback, record) =
            unsafe { (&*core::ptr::from_ref(&*draft.feedback), &*core::ptr::from_ref(&draft.record)) };
        let (out, lists) = (&mut self.emitter, &mut draft.lists);
        let mut translator = Translator { code, module, body, out, site: 0, feedback, lists, fault: None };
        for site in sites.clone() {
            translator.site = site;
            translator.out.start_site();
            let (opcode, operands) = body.instruction(site);
            if draft.records {
                translator.record(record, opcode, operands);
            }
            translator.instruction(opcode, operands);
        }
        draft.site = sites.end;
        let has_more = sites.end < body.sites().end;
        if !has_more {
            translator.end();
        }
        translator.fault.map_or(Ok(has_more), Err)
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<Box<Threaded>> {
        let (code, offsets) = (self.emitter.finish()?, self.emitter.offsets()?);
        let entry = Ip::of(code.as_ptr()).offset(offsets[self.body.entry_site()] as isize);
        Ok(Box::new(Threaded {
            entry: Cell::new(entry),
            code,
            offsets,
            feedback: take(&mut draft.feedback),
            _lists: take(&mut draft.lists),
            record: take(&mut draft.record),
            recording: Default::default(),
        }))
    }
}
