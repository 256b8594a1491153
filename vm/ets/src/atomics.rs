//! `atomics` and `counters`: arrays of 64-bit words. With one processor, plain cells are atomic.

use alloc::vec::Vec;
use core::cell::Cell;

use sunbeam_term::{Bif, Context, Fault, Footprint, Heap, OrBadarg, Resource, Result, Term, atom, bifs, map};

use sunbeam_term::fallible;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    atomics {
        "get"/2 => get,
        "put"/3 => put,
        "add"/3 => add,
        "add_get"/3 => |context, array, index, amount| {
            add(context, array, index, amount).and_then(|_| get(context, array, index))
        },
        "exchange"/3 => |context, array, index, value| {
            let old = get(context, array, index)?;
            put(context, array, index, value).map(|_| old)
        },
        "compare_exchange"/4 => compare_exchange,
        "info"/1 => |context, array| info(&mut context.heap, array, true),
    }
    erts_internal {
        "atomics_new"/2 => |context, size, options| {
            new(context, size, options.as_usize().or_badarg()? & SIGNED_OPTION != 0)
        },
        "counters_new"/1 => |context, size| new(context, size, true),
        "counters_get"/2 => get,
        "counters_put"/3 => put,
        "counters_add"/3 => add,
        "counters_info"/1 => |context, array| info(&mut context.heap, array, false),
    }
};

const SIGNED_OPTION: usize = 1;

struct Array {
    signed: bool,
    cells: Vec<Cell<u64>>,
}

impl Footprint for Array {
    fn footprint(&self) -> usize {
        self.cells.footprint()
    }
}

impl Array {
    #[inline(always)]
    fn locate<'heap>(array: Term, index: Term) -> Result<(&'heap Array, &'heap Cell<u64>)> {
        let array: &Array = array.as_resource().or_badarg()?;
        Ok((array, array.cells.get(index.as_usize().or_badarg()?.wrapping_sub(1)).or_badarg()?))
    }

    #[inline(always)]
    fn encode(&self, value: Term) -> Result<u64> {
        if self.signed { value.as_i64().map(i64::cast_unsigned) } else { value.as_u64() }.or_badarg()
    }

    #[inline(always)]
    fn decode(&self, heap: &mut Heap, word: u64) -> Result {
        if self.signed { heap.integer(word.cast_signed()) } else { heap.integer(word) }
    }
}

fn new(context: &mut Context, size: Term, signed: bool) -> Result {
    if size.is(sunbeam_term::Kind::PositiveBig) {
        return Err(Fault::SystemLimit);
    }
    let size = size.as_usize().filter(|&size| size > 0).or_badarg()?;
    let cells = fallible::filled(Cell::new(0), size).map_err(|_| Fault::SystemLimit)?;
    context.heap.resource(Resource::new(Array { signed, cells }))
}

fn get(context: &mut Context, array: Term, index: Term) -> Result {
    let (array, cell) = Array::locate(array, index)?;
    array.decode(&mut context.heap, cell.get())
}

fn put(_: &mut Context, array: Term, index: Term, value: Term) -> Result {
    let (array, cell) = Array::locate(array, index)?;
    cell.set(array.encode(value)?);
    Ok(atom::OK)
}

fn add(_: &mut Context, array: Term, index: Term, amount: Term) -> Result {
    let (_, cell) = Array::locate(array, index)?;
    let amount = amount.as_i64().map(i64::cast_unsigned).or_else(|| amount.as_u64()).or_badarg()?;
    cell.set(cell.get().wrapping_add(amount));
    Ok(atom::OK)
}

fn compare_exchange(
    context: &mut Context,
    array: Term,
    index: Term,
    expected: Term,
    desired: Term,
) -> Result {
    let (array, cell) = Array::locate(array, index)?;
    let (expected, desired) = (array.encode(expected)?, array.encode(desired)?);
    if cell.get() != expected {
        return array.decode(&mut context.heap, cell.get());
    }
    cell.set(desired);
    Ok(atom::OK)
}

fn info(heap: &mut Heap, array: Term, with_range: bool) -> Result {
    let array: &Array = array.as_resource().or_badarg()?;
    let lowest = if array.signed { i64::MIN.cast_unsigned() } else { 0 };
    let mut pairs = [
        (atom::SIZE, array.cells.len().into()),
        (atom::MEMORY, (size_of::<Array>() + size_of_val(&array.cells[..])).into()),
        (atom::MIN, array.decode(heap, lowest)?),
        (atom::MAX, array.decode(heap, !lowest)?),
    ];
    map::from_pairs(heap, &mut pairs[..if with_range { 4 } else { 2 }])
}
