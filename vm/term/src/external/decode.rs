//! Building terms from the top down: a container is allocated first, and its slots are filled after.

use super::leaf::Reader;
use super::{LOCAL_HEADER, local_checksum, tag};
use crate::fun::FunEntry;
use crate::{Heap, Kind, OrBadarg, Result, Term, WorkStack, map, work};

#[derive(Clone, Copy, Default)]
pub struct DecodeOptions {
    /// Refuse to make atoms and references to functions.
    pub safe: bool,
    /// The term is part of a module, whose atoms are made even when others are refused.
    pub is_code: bool,
}

const INSTRUCTIONS_PER_SLOT: usize = 64;

/// `count` places for terms, `stride` words apart.
#[derive(Clone, Copy)]
struct Slots {
    next: *mut Term,
    count: usize,
    stride: usize,
}

#[derive(Clone, Copy)]
enum Task {
    Fill(Slots),
    /// Make a map in `slot`, now that its keys and values are read.
    Map {
        slot: *mut Term,
        pairs: *mut [Term; 2],
        count: usize,
    },
    Fun {
        slot: *mut Term,
        entry: &'static FunEntry,
        environment: *const Term,
    },
}

/// It points into its heap, which must stay the same and not be collected until the term is complete.
pub struct Decoder {
    options: DecodeOptions,
    root: *mut Term,
    tasks: WorkStack<Task>,
    /// Slots not yet filled. Each needs a byte of input, which bounds what false counts can allocate.
    unfilled: usize,
}

impl Decoder {
    #[inline(always)]
    pub fn new(heap: &mut Heap, options: DecodeOptions) -> Result<Decoder> {
        let root = heap.allocate(1)?;
        let mut decoder = Decoder { options, root, tasks: WorkStack::default(), unfilled: 1 };
        decoder.tasks.push(Task::Fill(Slots { next: root, count: 1, stride: 1 }))?;
        Ok(decoder)
    }

    /// Gives the term at the front of `body`, and its length.
    pub fn run(&mut self, heap: &mut Heap, body: &[u8]) -> Result<(Term, usize)> {
        let local = body.first() == Some(&tag::LOCAL);
        let position = if local { LOCAL_HEADER } else { 0 };
        let mut reader = Reader { rest: body.get(position..).or_badarg()?, options: self.options, local };
        let mut meter = work::Meter::<INSTRUCTIONS_PER_SLOT>::default();
        while let Some(task) = self.tasks.pop() {
            // SAFETY: every pointer in a task is to words that `open` allocated, and the tasks that
            // fill a map's or fun's parts are done before the task that reads them.
            unsafe {
                match task {
                    Task::Fill(mut slots) => {
                        while slots.count != 0 {
                            meter.step()?;
                            slots = self.fill_first(heap, &mut reader, slots)?;
                        }
                    }
                    Task::Map { slot, pairs, count } => {
                        for index in work::paying::<8, _>(0..count) {
                            let [key, value] = *pairs.add(index);
                            pairs.add(index).cast::<(Term, Term)>().write((key, value));
                        }
                        *slot = map::from_pairs(heap, core::slice::from_raw_parts_mut(pairs.cast(), count))?;
                        (map::size(*slot) == count).or_badarg()?;
                    }
                    Task::Fun { slot, entry, environment } => {
                        *slot =
                            heap.fun(entry, core::slice::from_raw_parts(environment, entry.free_count()))?;
                    }
                }
            }
        }
        let used = body.len() - reader.rest.len();
        (!local || body[1..LOCAL_HEADER] == local_checksum(&body[LOCAL_HEADER..used]).to_be_bytes())
            .or_badarg()?;
        // SAFETY: with no task left, every slot is filled.
        Ok((unsafe { *self.root }, used))
    }

    /// Reads one tag into the first of the slots, and returns those to fill next.
    ///
    /// # Safety
    /// There must be at least one slot, and it must be writable.
    #[inline(always)]
    unsafe fn fill_first(&mut self, heap: &mut Heap, reader: &mut Reader, slots: Slots) -> Result<Slots> {
        let slot = slots.next;
        let later = Slots { next: slot.wrapping_add(slots.stride), count: slots.count - 1, ..slots };
        self.unfilled -= 1;
        // SAFETY: the caller vouches for the slot, and the rest are within what is allocated here.
        unsafe {
            Ok(match reader.u8()? {
                tag @ (tag::SMALL_TUPLE | tag::LARGE_TUPLE) => {
                    let count =
                        if tag == tag::SMALL_TUPLE { reader.count::<1>() } else { reader.count::<4>() }?;
                    let start = self.open(heap, reader, later, count, 1 + count)?;
                    start.cast::<crate::Header>().write(crate::Header::new(Kind::Tuple, count));
                    *slot = Term::from_boxed_address(start);
                    Slots { next: start.add(1), count, stride: 1 }
                }
                tag::LIST => {
                    let count = reader.count::<4>()?;
                    let cells = self.open(heap, reader, later, count + 1, 2 * count)?;
                    let mut tail = slot;
                    for index in work::paying::<8, _>(0..count) {
                        *tail = Term::from_cons_address(cells.add(2 * index));
                        tail = cells.add(2 * index + 1);
                    }
                    self.tasks.push(Task::Fill(Slots { next: tail, count: 1, stride: 1 }))?;
                    Slots { next: cells, count, stride: 2 }
                }
                tag::MAP => {
                    let count = reader.count::<4>()?;
                    let parts = self.open(heap, reader, later, 2 * count, 2 * count)?;
                    self.tasks.push(Task::Map { slot, pairs: parts.cast(), count })?;
                    Slots { next: parts, count: 2 * count, stride: 1 }
                }
                tag::NEW_FUN => {
                    let entry = reader.lambda(heap)?;
                    let count = entry.free_count();
                    let environment = self.open(heap, reader, later, count, count)?;
                    self.tasks.push(Task::Fun { slot, entry, environment })?;
                    Slots { next: environment, count, stride: 1 }
                }
                tag::RECORD => {
                    let definition = reader.definition(heap)?;
                    let count = definition.fields.len();
                    let start = self.open(heap, reader, later, count, 2 + count)?;
                    start.cast::<crate::Header>().write(crate::Header::new(Kind::Record, 1 + count));
                    start.add(1).write(definition.term);
                    *slot = Term::from_boxed_address(start);
                    Slots { next: start.add(2), count, stride: 1 }
                }
                tag => {
                    *slot = reader.leaf(heap, tag)?;
                    later
                }
            })
        }
    }

    /// Puts off the `later` slots, and allocates `words` for a container of `count` terms.
    #[inline(always)]
    fn open(
        &mut self,
        heap: &mut Heap,
        reader: &Reader,
        later: Slots,
        count: usize,
        words: usize,
    ) -> Result<*mut Term> {
        self.unfilled += count;
        (self.unfilled <= reader.rest.len()).or_badarg()?;
        if later.count != 0 {
            self.tasks.push(Task::Fill(later))?;
        }
        heap.allocate(words)
    }
}
