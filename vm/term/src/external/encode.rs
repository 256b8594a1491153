//! Writing terms, or only counting their bytes.

use alloc::format;
use alloc::vec::Vec;

use super::{FIRST_REFERENCE_BITS, FLOAT_TEXT, LOCAL_HEADER, VERSION, local_checksum, tag};
use crate::bits::Bits;
use crate::fun::{Fun, Origin};
use crate::identifier::External;
use crate::record::Record;
use crate::{
    Fault, Footprint, Kind, OrBadarg, Reserved, Resource, Result, Term, TryVec, WorkStack, map, node, work,
};

const INSTRUCTIONS_PER_PAIR: usize = 96;

#[derive(Clone, Copy)]
pub struct EncodeOptions {
    /// 0 writes floats as text, and below 2 atoms are Latin-1 where they can be.
    pub minor_version: u8,
    pub deterministic: bool,
    /// Leave this node's name out, so that the bytes outlive a change of it.
    pub local: bool,
}

impl Default for EncodeOptions {
    fn default() -> EncodeOptions {
        EncodeOptions { minor_version: 2, deterministic: false, local: false }
    }
}

/// Where an encoding goes.
pub trait Output {
    fn position(&self) -> usize;
    fn put(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<()>;
    fn put_bits(&mut self, bits: Bits) -> Result<()>;
    /// Sets the four bytes at `position` to what `value` makes of those after them.
    fn patch(&mut self, position: usize, value: fn(&[u8]) -> u32);

    /// The bits of a term, which an output may share instead of copying them.
    #[inline(always)]
    fn put_bitstring(&mut self, _term: Term, bits: Bits) -> Result<()> {
        self.put_bits(bits)
    }

    #[inline(always)]
    fn put_array<const N: usize>(&mut self, bytes: [u8; N]) -> Result<()> {
        self.put(bytes.into_iter())
    }

    #[inline(always)]
    fn put_u32(&mut self, value: u32) -> Result<()> {
        self.put_array(value.to_be_bytes())
    }

    #[inline(always)]
    fn put_tagged(&mut self, tag: u8, value: u32) -> Result<()> {
        let [a, b, c, d] = value.to_be_bytes();
        self.put_array([tag, a, b, c, d])
    }

    /// A count after the first tag if it fits a byte, else after the second.
    #[inline(always)]
    fn put_count(&mut self, short_tag: u8, long_tag: u8, count: usize) -> Result<()> {
        match u8::try_from(count) {
            Ok(count) => self.put_array([short_tag, count]),
            Err(_) => self.put_tagged(long_tag, count as u32),
        }
    }
}

impl Output for Vec<u8> {
    #[inline(always)]
    fn position(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn put(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<()> {
        if self.capacity() - self.len() < bytes.len() {
            grow(self, bytes.len())?;
        }
        self.extend_reserved(bytes);
        Ok(())
    }

    #[inline(always)]
    fn put_bits(&mut self, bits: Bits) -> Result<()> {
        bits.append_to(self)
    }

    fn patch(&mut self, position: usize, value: fn(&[u8]) -> u32) {
        let (field, after) = self[position..].split_at_mut(4);
        field.copy_from_slice(&value(after).to_be_bytes());
    }
}

#[cold]
fn grow(bytes: &mut Vec<u8>, more: usize) -> Result<()> {
    bytes.try_grow(more.max(256))
}

#[derive(Default)]
pub struct ByteCount(pub usize);

impl Footprint for ByteCount {
    fn footprint(&self) -> usize {
        0
    }
}

impl Output for ByteCount {
    fn position(&self) -> usize {
        self.0
    }

    fn put(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<()> {
        self.0 += bytes.len();
        Ok(())
    }

    fn put_bits(&mut self, bits: Bits) -> Result<()> {
        self.put(bits.padded_bytes())
    }

    fn patch(&mut self, _: usize, _: fn(&[u8]) -> u32) {}
}

/// What is left to do with a term: one of these, or the index of a tuple's next element.
type Step = i64;
const WHOLE: Step = -1;
const LIST_REST: Step = -2;
/// The term is the position of a field that depends on all that has been written since.
const FUN_SIZE: Step = -3;
const CHECKSUM: Step = -4;
/// From here down: the term is the rest of a long list, after `COUNTED - step` cells. Its header comes next.
const COUNTED: Step = -5;

/// How many cells of a list are counted at once. A string is shorter.
const STRETCH: usize = 1 << 16;

const INSTRUCTIONS_PER_TASK: usize = 32;
const MOST_SUSPENDED: usize = 1024;

pub struct Encoder {
    options: EncodeOptions,
    tasks: WorkStack<(Term, Step)>,
}

impl Encoder {
    /// Writes the version byte to an empty output.
    #[inline(always)]
    pub fn start(term: Term, options: EncodeOptions, output: &mut impl Output) -> Result<Encoder> {
        let mut encoder = Encoder { options, tasks: WorkStack::default() };
        output.put_array([VERSION])?;
        if options.local {
            output.put_tagged(tag::LOCAL, 0)?;
            encoder.tasks.push((Term::from(output.position() + 1 - LOCAL_HEADER), CHECKSUM))?;
        }
        encoder.tasks.push((term, WHOLE))?;
        Ok(encoder)
    }

    #[inline(always)]
    pub fn bare(term: Term) -> Result<Encoder> {
        let mut encoder = Encoder { options: EncodeOptions::default(), tasks: WorkStack::default() };
        encoder.tasks.push((term, WHOLE))?;
        Ok(encoder)
    }

    /// Appends what is left to do, as terms that a collection may move.
    pub fn suspend(&mut self, state: &mut Vec<Term>) -> Result<()> {
        while let Some((term, step)) = self.tasks.pop() {
            state.try_append(&[term, Term::small(step)])?;
        }
        Ok(())
    }

    pub fn resume(options: EncodeOptions, state: &[Term]) -> Result<Encoder> {
        let mut tasks = WorkStack::default();
        for &[term, step] in state.as_chunks().0.iter().rev() {
            tasks.push((term, step.as_small().or_badarg()?))?;
        }
        Ok(Encoder { options, tasks })
    }

    /// Writes about `budget` more bytes, and tells whether that was all.
    pub fn run(&mut self, output: &mut impl Output, budget: usize) -> Result<bool> {
        let mut stop_at = output.position().saturating_add(budget);
        let Some(mut task) = self.tasks.pop() else { return Ok(true) };
        let mut meter = work::Meter::<INSTRUCTIONS_PER_TASK>::default();
        // Suspending copies the tasks, so with many of them it goes on, and yields instead.
        while output.position() <= stop_at || self.tasks.depth() > MOST_SUSPENDED {
            meter.step()?;
            let (term, step) = task;
            let (next, afterwards) = match step {
                WHOLE => (term, None),
                LIST_REST => {
                    term.as_cons().map_or((term, None), |(head, tail)| (head, Some((tail, LIST_REST))))
                }
                FUN_SIZE | CHECKSUM => {
                    let size = |after: &[u8]| after.len() as u32 + 4;
                    output.patch(
                        term.as_usize().or_badarg()?,
                        if step == CHECKSUM { local_checksum } else { size },
                    );
                    (Term::NONE, None)
                }
                ..=COUNTED => {
                    stop_at = stop_at.saturating_sub(STRETCH);
                    task = self.count_cells(output, term, step)?;
                    continue;
                }
                index => match term.as_tuple().and_then(|elements| elements.get(index as usize..)) {
                    Some(&[last]) => (last, None),
                    Some(&[element, ..]) => (element, Some((term, index + 1))),
                    _ => (Term::NONE, None),
                },
            };
            task = match afterwards {
                // Most elements are leaves, which need not touch the stack.
                Some(afterwards) if next.is_immediate() => {
                    self.immediate(output, next)?;
                    afterwards
                }
                _ => {
                    if let Some(afterwards) = afterwards {
                        self.tasks.push(afterwards)?;
                    }
                    match self.open(output, next)?.or_else(|| self.tasks.pop()) {
                        Some(task) => task,
                        None => return Ok(true),
                    }
                }
            };
        }
        self.tasks.push(task).map(|()| false)
    }

    /// Writes a leaf, or the front of a container and returns the task that goes on with it.
    #[inline(always)]
    fn open(&mut self, output: &mut impl Output, term: Term) -> Result<Option<(Term, Step)>> {
        if term.is_cons() {
            return self.list(output, term);
        } else if let Some(elements) = term.as_tuple() {
            output.put_count(tag::SMALL_TUPLE, tag::LARGE_TUPLE, elements.len())?;
            return Ok(Some((term, 0)));
        } else if term.is_boxed() {
            self.boxed(output, term)?;
        } else if !term.is_none() {
            self.immediate(output, term)?;
        }
        Ok(None)
    }

    #[inline(always)]
    fn list(&mut self, output: &mut impl Output, list: Term) -> Result<Option<(Term, Step)>> {
        let mut heads = list.heads();
        let (length, all_bits) = heads
            .by_ref()
            .take(STRETCH)
            .fold((0_usize, 0), |(length, bits), head| (length + 1, bits | head.raw()));
        work::pay_if_long(length, INSTRUCTIONS_PER_TASK / 2);
        if length == STRETCH {
            self.tasks.push((list, LIST_REST))?;
            return Ok(Some((heads.rest, COUNTED - STRETCH as Step)));
        }
        let only_bytes = all_bits & !(0xff << Term::SMALL_SHIFT) == 0;
        if only_bytes && heads.rest.is_nil() {
            output.put_array([tag::STRING, (length >> 8) as u8, length as u8])?;
            let mut heads = list.heads();
            output.put(
                (0..length).map(|_| heads.next().map_or(0, |head| (head.raw() >> Term::SMALL_SHIFT) as u8)),
            )?;
            return Ok(None);
        }
        output.put_tagged(tag::LIST, length as u32)?;
        Ok(Some((list, LIST_REST)))
    }

    /// Counts one more stretch, and returns the next task.
    #[cold]
    fn count_cells(&mut self, output: &mut impl Output, rest: Term, step: Step) -> Result<(Term, Step)> {
        let mut heads = rest.heads();
        let step = step - heads.by_ref().take(STRETCH).count() as Step;
        if heads.rest.is_cons() {
            return Ok((heads.rest, step));
        }
        output.put_tagged(tag::LIST, (COUNTED - step) as u32)?;
        self.tasks.pop().or_badarg()
    }

    #[inline(always)]
    fn immediate(&self, output: &mut impl Output, term: Term) -> Result<()> {
        match term.as_small() {
            Some(value) => integer(output, value),
            None if term.is_nil() => output.put_array([tag::NIL]),
            None if term.is_atom() => self.atom(output, term),
            None => self.identifier(output, term),
        }
    }

    fn boxed(&mut self, output: &mut impl Output, term: Term) -> Result<()> {
        if let Some(bits) = term.as_bits() {
            let length = u32::try_from(bits.size.div_ceil(8)).map_err(|_| Fault::SystemLimit)?;
            if bits.size.is_multiple_of(8) {
                output.put_tagged(tag::BINARY, length)?;
            } else {
                output.put_tagged(tag::BIT_BINARY, length)?;
                output.put_array([bits.size as u8 % 8])?;
            }
            output.put_bitstring(term, bits)
        } else if let Some(value) = term.as_float() {
            if self.options.minor_version == 0 {
                return float_text(output, value);
            }
            output.put_array([tag::NEW_FLOAT])?;
            output.put_array(value.to_be_bytes())
        } else if let Some(big) = term.as_big() {
            bignum(output, big.negative, big.magnitude)
        } else if term.is_map() {
            output.put_tagged(tag::MAP, map::size(term) as u32)?;
            self.push_pairs(term)
        } else if let Some(fun) = term.as_fun() {
            self.fun(output, fun)
        } else if let Some(record) = term.as_record() {
            self.record(output, record)
        } else {
            self.identifier(output, term)
        }
    }

    #[inline(never)]
    fn record(&mut self, output: &mut impl Output, Record { definition, values }: Record) -> Result<()> {
        output.put_tagged(tag::RECORD, values.len() as u32)?;
        output.put_array([definition.is_exported.into()])?;
        let names = [definition.module, definition.name].into_iter().chain(definition.fields.iter().copied());
        work::paying::<INSTRUCTIONS_PER_PAIR, _>(names).try_for_each(|name| self.atom(output, name))?;
        values.iter().rev().try_for_each(|&value| self.tasks.push((value, WHOLE)))
    }

    fn push_pairs(&mut self, map: Term) -> Result<()> {
        let push =
            |(key, value)| self.tasks.push((value, WHOLE)).and_then(|()| self.tasks.push((key, WHOLE)));
        if let Some([keys, values @ ..]) = map.fields(Kind::FlatMap) {
            let keys = keys.as_tuple().unwrap_or_default();
            keys.iter().copied().zip(values.iter().copied()).rev().try_for_each(push)
        } else if self.options.deterministic {
            work::paying::<INSTRUCTIONS_PER_PAIR, _>(map::sorted_pairs(map)?.into_iter().rev())
                .try_for_each(push)
        } else {
            work::paying::<INSTRUCTIONS_PER_PAIR, _>(map::pairs(map)).try_for_each(push)
        }
    }

    fn atom(&self, output: &mut impl Output, atom: Term) -> Result<()> {
        let text = atom.as_atom().or_badarg()?;
        if self.options.minor_version < 2 && text.chars().all(|character| character <= '\u{ff}') {
            output.put_array([tag::ATOM, 0, text.chars().count() as u8])?;
            return text.chars().try_for_each(|character| output.put_array([character as u8]));
        }
        match (text.len() as u16).to_be_bytes() {
            [0, length] => output.put_array([tag::SMALL_ATOM_UTF8, length])?,
            [high, low] => output.put_array([tag::ATOM_UTF8, high, low])?,
        }
        output.put_bits(text.as_bytes().into())
    }

    #[inline(never)]
    fn fun(&mut self, output: &mut impl Output, Fun { entry, environment }: Fun) -> Result<()> {
        match &entry.origin {
            Origin::Export { function } => {
                output.put_array([tag::EXPORT])?;
                self.atom(output, entry.module)?;
                self.atom(output, *function)?;
                integer(output, entry.arity.into())
            }
            Origin::Lambda(lambda) => {
                self.tasks.push((Term::from(output.position() + 1), FUN_SIZE))?;
                output.put_tagged(tag::NEW_FUN, 0)?;
                output.put_array([entry.arity])?;
                output.put_array(lambda.md5())?;
                output.put_u32(lambda.id.index)?;
                output.put_u32(environment.len() as u32)?;
                self.atom(output, entry.module)?;
                integer(output, lambda.id.index.into())?;
                integer(output, (lambda.id.uniq as i32).into())?;
                // Funs no longer record who made them, and all name the first process.
                self.identifier(output, Term::pid(0))?;
                environment.iter().rev().try_for_each(|&free| self.tasks.push((free, WHOLE)))
            }
        }
    }

    #[inline(never)]
    fn identifier(&self, output: &mut impl Output, term: Term) -> Result<()> {
        let (node, creation) =
            if self.options.local { (Term::NIL, 0) } else { (node::name(), node::creation()) };
        let here = |number| External { node, creation, number };
        let (pid, port) = (term.as_pid().map(|number| [number]), term.as_port().map(|number| [number]));
        let parts;
        let (tag, identifier) =
            if let Some(pid) = pid.as_ref().map(|pid| here(&pid[..])).or(term.as_external_pid()) {
                (tag::NEW_PID, pid)
            } else if let Some(port) = port.as_ref().map(|port| here(port)).or(term.as_external_port()) {
                (tag::V4_PORT, port)
            } else if let Some(reference) = term.as_reference() {
                term.share_resource().inspect(Resource::publish);
                let (upper, owner) = (reference.number >> FIRST_REFERENCE_BITS, reference.owner.as_pid());
                let low = reference.number & ((1 << FIRST_REFERENCE_BITS) - 1);
                parts = [low, upper, upper >> 32, owner.unwrap_or(0), owner.unwrap_or(0) >> 32];
                (tag::NEWER_REFERENCE, here(&parts[..if owner.is_some() { 5 } else { 3 }]))
            } else {
                (tag::NEWER_REFERENCE, term.as_external_reference().or_badarg()?)
            };
        output.put_array([tag])?;
        if tag == tag::NEWER_REFERENCE {
            output.put_array((identifier.number.len() as u16).to_be_bytes())?;
        }
        if identifier.node.is_nil() {
            output.put_array([tag::NIL])
        } else {
            self.atom(output, identifier.node)
        }?;
        if tag == tag::NEWER_REFERENCE {
            output.put_u32(identifier.creation)?;
            return identifier.number.iter().try_for_each(|&part| output.put_u32(part as u32));
        }
        // A pid's id, the low half of its number, comes before its serial.
        output.put_array(
            identifier.number[0].rotate_left(if tag == tag::NEW_PID { 32 } else { 0 }).to_be_bytes(),
        )?;
        output.put_u32(identifier.creation)
    }
}

#[inline(always)]
fn integer(output: &mut impl Output, value: i64) -> Result<()> {
    if let Ok(byte) = u8::try_from(value) {
        output.put_array([tag::SMALL_INTEGER, byte])
    } else if let Ok(word) = i32::try_from(value) {
        output.put_tagged(tag::INTEGER, word as u32)
    } else {
        bignum(output, value < 0, &[value.unsigned_abs()])
    }
}

#[inline(never)]
fn bignum(output: &mut impl Output, negative: bool, magnitude: &[u64]) -> Result<()> {
    let unused = magnitude.last().map_or(0, |top| top.leading_zeros() as usize / 8);
    let length = magnitude.len() * 8 - unused;
    work::pay_if_long(length, 8);
    output.put_count(tag::SMALL_BIG, tag::LARGE_BIG, length)?;
    output.put_array([negative.into()])?;
    output.put((0..length).map(|index| (magnitude[index / 8] >> (index % 8 * 8)) as u8))
}

#[cold]
fn float_text(output: &mut impl Output, value: f64) -> Result<()> {
    let text = format!("{value:.20e}");
    let (digits, exponent) = text.split_once('e').or_badarg()?;
    let text = format!("{digits}e{:+03}", exponent.parse::<i32>().ok().or_badarg()?);
    output.put_array([tag::FLOAT])?;
    output.put((0..FLOAT_TEXT).map(|index| text.as_bytes().get(index).copied().unwrap_or(0)))
}
