//! Converting Latin-1 and UTF-8 chardata. The other encodings are left to `unicode.erl`.

use alloc::vec::Vec;
use core::mem::take;

use sunbeam_term::bits::Bits;
use sunbeam_term::{
    Bif, Context, Fault, Footprint, Heap, OrBadarg, Reserved, Result, Term, TryVec, WorkStack, atom, bifs,
    fallible, work,
};

use crate::pace::{self, CELLS, SCANNED};

/// In cells: what a character costs beyond one in a run of ASCII.
const LONE_CHARACTER_SURCHARGE: usize = 3;

const SHALLOW: usize = 1024;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    unicode {
        "characters_to_binary"/2 => |context, data, encoding| convert(context, data, encoding, false),
        "characters_to_list"/2 => |context, data, encoding| convert(context, data, encoding, true),
        "bin_is_7bit"/1 => |_, term| Ok(term.binary_bits().is_ok_and(is_ascii).into()),
    }
};

fn convert(context: &mut Context, mut data: Term, encoding: Term, to_list: bool) -> Result {
    if !matches!(encoding, atom::LATIN1 | atom::UNICODE | atom::UTF8) {
        let function = if to_list { atom::CHARACTERS_TO_LIST_INT } else { atom::CHARACTERS_TO_BINARY_INT };
        return Err(context.call(atom::UNICODE, function, &[data, encoding]));
    }
    if let Some((only, Term::NIL)) = data.as_cons()
        && !to_list
        && only.is_binary()
    {
        data = only;
    }
    let latin1 = encoding == atom::LATIN1;
    if let Some(bytes) = data.as_bits().and_then(|bits| bits.aligned())
        && bytes.len() <= if to_list { CELLS } else { SCANNED }.budget(context)
        && let Ok(text) = str::from_utf8(bytes)
        && (!latin1 || text.is_ascii())
    {
        if to_list { CELLS } else { SCANNED }.charge(context, text.len());
        return if to_list { characters(&mut context.heap, text) } else { Ok(data) };
    }
    Conversion { latin1, to_list, ..Conversion::default() }.run(context, data)
}

fn is_ascii(bits: Bits) -> bool {
    bits.pieces(8).all(|piece| {
        piece.aligned().map_or_else(|| piece.padded_bytes().all(|byte| byte.is_ascii()), <[u8]>::is_ascii)
    })
}

fn characters(heap: &mut Heap, text: &str) -> Result {
    if text.is_ascii() { heap.byte_list(text.as_bytes(), Term::NIL) } else { heap.string(text) }
}

/// Builds from the back, a piece at a time.
fn long_characters(heap: &mut Heap, mut text: &[u8]) -> Result {
    const PIECE: usize = 4096;
    let mut list = Term::NIL;
    while !text.is_empty() {
        let cut = text.len().saturating_sub(PIECE);
        let piece;
        (text, piece) =
            text.split_at(cut + text[cut..].iter().take_while(|byte| is_continuation(byte)).count());
        list = match str::from_utf8(piece).ok().or_badarg()? {
            piece if piece.is_ascii() => heap.byte_list(piece.as_bytes(), list)?,
            piece => work::paying::<32, _>(piece.chars().rev())
                .try_fold(list, |list, character| heap.cons((character as usize).into(), list))?,
        };
    }
    Ok(list)
}

fn is_continuation(byte: &u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Whether a UTF-8 sequence is shorter than its first byte says.
fn is_unfinished(sequence: &[u8]) -> bool {
    let length = match sequence.first() {
        Some(0xc0..0xe0) => 2,
        Some(0xe0..0xf0) => 3,
        Some(0xf0..0xf8) => 4,
        _ => 0,
    };
    sequence.len() < length
}

#[derive(Default)]
struct Conversion {
    latin1: bool,
    to_list: bool,
    /// The result so far, as UTF-8.
    text: Vec<u8>,
    /// The start of a character that the next binary must complete.
    unfinished: Vec<u8>,
    failed: bool,
}

impl Footprint for Conversion {
    fn footprint(&self) -> usize {
        self.text.footprint()
    }
}

impl Conversion {
    fn run(mut self, context: &mut Context, data: Term) -> Result {
        let budget = CELLS.budget(context);
        let mut fuel = budget;
        let rest = self.walk(&mut context.heap, data, &mut fuel)?;
        CELLS.charge(context, budget.saturating_sub(fuel));
        if let (Some(rest), false) = (rest, self.failed) {
            let state = [pace::keep(&mut context.heap, self)?, rest];
            let resume = |context: &mut Context, state: &[Term]| {
                take(&mut *pace::kept::<Conversion>(state[0])?).run(context, state[1])
            };
            return Err(context.pause(resume, &state));
        }
        let heap = &mut context.heap;
        let converted = if self.to_list {
            long_characters(heap, &self.text)?
        } else {
            pace::fitted_binary(heap, self.text)?
        };
        let unfinished = if self.unfinished.is_empty() { None } else { Some(heap.binary(&self.unfinished)?) };
        let (tag, rest) = match (unfinished, rest) {
            (None, None) => return Ok(converted),
            (Some(unfinished), None) if self.unfinished[1..].iter().all(is_continuation) => {
                (atom::INCOMPLETE, unfinished)
            }
            (Some(unfinished), None) => (atom::ERROR, unfinished),
            (Some(unfinished), Some(rest)) => (atom::ERROR, heap.list([unfinished, rest])?),
            (None, Some(rest)) => (atom::ERROR, rest),
        };
        check_types(rest)?;
        heap.tuple(&[tag, converted, rest])
    }

    /// Converts until the end, a failure or the last of the fuel. Returns what is left, nested as it was.
    fn walk(&mut self, heap: &mut Heap, mut next: Term, fuel: &mut usize) -> Result<Option<Term>> {
        let mut tails = WorkStack::default();
        while *fuel != 0 {
            next = self.ascii_run(next, fuel, &mut tails);
            let (leaf, tail) = match next.as_cons() {
                // Going down earns fuel, since a pause and its end cost as much as the list is deep.
                Some((head, tail)) if head.is_cons() => {
                    tails.push(tail)?;
                    work::pay(16);
                    *fuel += usize::from(tails.depth() > SHALLOW) * 2;
                    next = head;
                    continue;
                }
                Some((head, tail)) => (head, Some(tail)),
                None if next.is_nil() => {
                    let Some(tail) = tails.pop() else { return Ok(None) };
                    work::pay(16);
                    (next, *fuel) = (tail, *fuel - 1);
                    continue;
                }
                None => (next, None),
            };
            *fuel -= 1;
            if leaf.is_integer() && tail.is_some() {
                if !self.character(leaf)? {
                    self.failed = true;
                    break;
                }
                *fuel = fuel.saturating_sub(LONE_CHARACTER_SURCHARGE);
            } else if !leaf.is_nil()
                && let Some(rest) = self.binary(heap, leaf, fuel)?
            {
                next = tail.map_or(Ok(rest), |tail| heap.cons(rest, tail))?;
                break;
            }
            next = tail.unwrap_or(Term::NIL);
        }
        work::paying::<16, _>(core::iter::from_fn(|| tails.pop()))
            .try_fold(next, |inner, tail| heap.cons(inner, tail))
            .map(Some)
    }

    /// Takes the ASCII characters at the front of a deep list, as far as there is room, and leaves some fuel.
    #[inline(never)]
    fn ascii_run(&mut self, mut list: Term, fuel: &mut usize, tails: &mut WorkStack<Term>) -> Term {
        /// Deeper lists are left to the caller, which gives fuel for them.
        const FEW_LEVELS: usize = 24;
        let room = self.text.spare_capacity_mut();
        let most = if self.unfinished.is_empty() { room.len().min(*fuel - 1) } else { 0 };
        let (mut taken, mut end) = (0, most);
        while taken < end {
            list = match list.as_cons() {
                Some((head, tail)) if head.raw() & !Term::small(0x7f).raw() == 0 => {
                    // SAFETY: `end` is within the room.
                    unsafe { room.get_unchecked_mut(taken).write((head.raw() >> Term::SMALL_SHIFT) as u8) };
                    (list, taken) = (tail, taken + 1);
                    continue;
                }
                Some((Term::NIL, tail)) => tail,
                Some((head, tail))
                    if head.is_cons() && tails.depth() < FEW_LEVELS && tails.push(tail).is_ok() =>
                {
                    head
                }
                None if list.is_nil()
                    && let Some(tail) = tails.pop() =>
                {
                    tail
                }
                _ => break,
            };
            // A step into a list or out of one takes fuel, as a character does.
            end -= 1;
        }
        // SAFETY: that many more bytes have been written.
        unsafe { self.text.set_len(self.text.len() + taken) };
        *fuel -= taken + most - end;
        list
    }

    /// Tells whether it is a character, in a place for one.
    #[inline(always)]
    fn character(&mut self, code: Term) -> Result<bool> {
        if self.text.capacity() - self.text.len() < 4 {
            self.text.try_grow(self.text.len().max(256))?;
        }
        match code.as_char().filter(|_| self.unfinished.is_empty()) {
            Some(ascii @ ..='\x7f') => self.text.push_reserved(ascii as u8),
            Some(wide) if !self.latin1 || wide <= '\u{ff}' => {
                self.text.extend_reserved(wide.encode_utf8(&mut [0; 4]).bytes())
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Returns the part of the binary that was not converted, if any.
    fn binary(&mut self, heap: &mut Heap, binary: Term, fuel: &mut usize) -> Result<Option<Term>> {
        let bits = binary.binary_bits()?;
        // Always room for a whole character more than an unfinished one.
        let bytes = bits.part(0, bits.size.min((*fuel + 8) * 8)).to_bytes()?;
        *fuel = fuel.saturating_sub(bytes.len());
        let is_all = bytes.len() * 8 == bits.size;
        let used = if self.latin1 { self.widen(&bytes)? } else { self.utf8(&bytes, is_all)? };
        if used * 8 == bits.size {
            Ok(None)
        } else {
            heap.sub_bits(binary, used * 8, bits.size - used * 8).map(Some)
        }
    }

    fn widen(&mut self, bytes: &[u8]) -> Result<usize> {
        if bytes.is_ascii() {
            self.text.try_append(bytes)?;
        } else {
            bytes.iter().try_for_each(|&byte| self.character(usize::from(byte).into()).map(drop))?;
        }
        Ok(bytes.len())
    }

    /// Returns how many of the bytes it has taken.
    fn utf8(&mut self, bytes: &[u8], is_all: bool) -> Result<usize> {
        let mut used = 0;
        while is_unfinished(&self.unfinished) {
            let Some(&byte) = bytes.get(used) else { return Ok(used) };
            self.unfinished.try_push(byte)?;
            used += 1;
        }
        if str::from_utf8(&self.unfinished).is_err() {
            self.unfinished.truncate(self.unfinished.len() - used);
            self.failed = true;
            return Ok(0);
        }
        let rest = &bytes[used..];
        let (valid, invalid) =
            rest.split_at(str::from_utf8(rest).map_or_else(|error| error.valid_up_to(), str::len));
        self.text.try_append(&take(&mut self.unfinished))?;
        self.text.try_append(valid)?;
        if !is_unfinished(invalid) {
            self.failed = !invalid.is_empty();
        } else if is_all {
            self.unfinished = fallible::copied(invalid)?;
            return Ok(bytes.len());
        }
        Ok(used + valid.len())
    }
}

/// What is not chardata gives `badarg` even after a bad character. Only so much is looked at as may be
/// without a pause.
fn check_types(rest: Term) -> Result<()> {
    let mut lists = WorkStack::default();
    let mut next = rest;
    for _ in 0..1 << 16 {
        next = match next.as_cons() {
            Some((head, tail)) if head.is_integer() => tail,
            Some((head, tail)) => lists.push(tail).map(|()| head)?,
            None if !next.is_nil() && !next.is_binary() => return Err(Fault::Badarg),
            None => match lists.pop() {
                Some(tail) => tail,
                None => break,
            },
        };
    }
    Ok(())
}
