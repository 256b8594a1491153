//! The commonest bitstring to be built is a short binary made of whole bytes. One pass does for that.

use super::construct::{Segment, SegmentKind, Size};
use super::{HEAP_LIMIT, Slice};
use crate::words::gather_bytes;
use crate::{Header, Heap, Kind, Term};

/// `None` if it is any other, if an operand is wrong, or if the heap is nearly full.
#[inline(never)]
pub fn short_binary(heap: &mut Heap, segments: &[Segment], operands: &[Term]) -> Option<Term> {
    (heap.room() >= 2 + HEAP_LIMIT / size_of::<Term>()).then_some(())?;
    let (object, mut operands, mut length) = (heap.top, operands.iter(), 0);
    let bytes = object.wrapping_add(2).cast::<u8>();
    for segment in segments {
        let (from, count) = match (segment.kind, segment.size) {
            (SegmentKind::String(text), _) => (text.as_ptr(), text.len()),
            (SegmentKind::Binary | SegmentKind::Append | SegmentKind::PrivateAppend, Size::All) => {
                let Slice { owner, base, start, end, .. } = operands.next()?.as_slice()?;
                // A buffer may have room to be appended to in place.
                let is_copied = matches!(segment.kind, SegmentKind::Binary) || owner.is(Kind::HeapBits);
                (is_copied && (start | end) % 8 == 0 && matches!(segment.unit, 1 | 8)).then_some(())?;
                (base.wrapping_add(start / 8), (end - start) / 8)
            }
            (kind @ SegmentKind::Integer, Size::Bits(8)) | (kind @ SegmentKind::Utf8, Size::All) => {
                let value = operands.next()?.as_small()?;
                (length < HEAP_LIMIT && (matches!(kind, SegmentKind::Integer) || value >> 7 == 0))
                    .then_some(())?;
                // SAFETY: the heap has room for the longest such binary.
                unsafe { bytes.add(length).write(value as u8) };
                length += 1;
                continue;
            }
            _ => return None,
        };
        (count <= HEAP_LIMIT - length).then_some(())?;
        // SAFETY: the same, and the source has that many. Volatile, or the loop becomes a call.
        unsafe {
            if length % 8 == 0 {
                gather_bytes(from, bytes.add(length).cast(), count);
            } else {
                (0..count).for_each(|index| bytes.add(length + index).write_volatile(*from.add(index)));
            }
        }
        length += count;
    }
    let words = length.div_ceil(size_of::<Term>());
    // SAFETY: the object is whole, and lies in the room that was checked.
    unsafe {
        object.cast::<[u64; 2]>().write([Header::new(Kind::HeapBits, 1 + words).raw(), 8 * length as u64]);
        heap.top = object.add(2 + words);
        Some(Term::from_boxed_address(object))
    }
}
