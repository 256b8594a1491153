//! CRC-32, Adler-32 and MD5 of iodata.

use md5::digest::common::hazmat::SerializableState;
use md5::{Digest, Md5};
use sunbeam_term::bits::Piece;
use sunbeam_term::{Bif, Context, Fault, ListBuilder, OrBadarg, Result, Term, bifs};
use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::crc32::{crc32, crc32_combine};

use crate::iolist;
use crate::pace::{self, SCANNED};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "crc32"/1 => |context, iodata| sum::<CRC>(context, &[0.into(), iodata]),
        "crc32"/2 => |context, before, iodata| sum::<CRC>(context, &[before, iodata]),
        "crc32_combine"/3 => |_, first, second, length| combine(crc32_combine, first, second, length),
        "adler32"/1 => |context, iodata| sum::<ADLER>(context, &[1.into(), iodata]),
        "adler32"/2 => |context, before, iodata| sum::<ADLER>(context, &[before, iodata]),
        "adler32_combine"/3 => |_, first, second, length| combine(join_adler, first, second, length),
        "md5"/1 => |context, iodata| md5::<true>(context, Md5::new(), iodata),
        "md5_init"/0 => |context| context.heap.binary(&Md5::new().serialize()),
        "md5_update"/2 => |context, digest, iodata| md5::<false>(context, read_md5(digest)?, iodata),
        "md5_final"/1 => |context, digest| context.heap.binary(&read_md5(digest)?.finalize()),
    }
};

const INSTRUCTIONS_PER_BYTE: usize = 16;

const CRC: bool = true;
const ADLER: bool = false;

/// Shows bytes to `consume` for the rest of the time slice. Returns what is left, if anything.
fn feed(context: &mut Context, iodata: Term, consume: &mut dyn FnMut(&[u8])) -> Result<Option<Term>> {
    let (budget, mut spent) = (SCANNED.budget(context), 0);
    let (mut batch, mut batched) = ([0; 64], 0);
    let mut put_off: Option<ListBuilder> = None;
    let rest = iolist::walk(context, iodata, |heap, piece| {
        match (piece, &mut put_off) {
            (Piece::Byte(byte), Some(later)) => return later.push(heap, usize::from(byte).into()),
            (Piece::Bits(binary, _), Some(later)) => return later.push(heap, binary),
            (Piece::Byte(byte), None) => {
                if batched == batch.len() {
                    consume(&batch[..core::mem::take(&mut batched)]);
                }
                (batch[batched], batched) = (byte, batched + 1);
            }
            (Piece::Bits(binary, bits), None) => {
                bits.size.is_multiple_of(8).or_badarg()?;
                if batched != 0 {
                    consume(&batch[..core::mem::take(&mut batched)]);
                }
                let now = bits.size.min((budget - spent) * 8);
                for piece in bits.part(0, now).pieces(INSTRUCTIONS_PER_BYTE) {
                    consume(&piece.to_bytes()?);
                }
                spent += now / 8;
                if now < bits.size {
                    let later = heap.sub_bits(binary, now, bits.size - now)?;
                    put_off.insert(ListBuilder::default()).push(heap, later)?;
                }
            }
        }
        Ok(())
    })?;
    if batched != 0 {
        consume(&batch[..batched]);
    }
    Ok(put_off.map(|later| later.finish(rest.unwrap_or(Term::NIL))).or(rest))
}

fn as_u32(term: Term) -> Result<u32> {
    term.as_usize().and_then(|value| value.try_into().ok()).or_badarg()
}

fn sum<const IS_CRC: bool>(context: &mut Context, state: &[Term]) -> Result {
    let [before, iodata] = pace::state(state)?;
    let (mut value, update) = (as_u32(before)?, if IS_CRC { crc32 } else { adler32 });
    let rest = feed(context, iodata, &mut |bytes| value = update(value, bytes))?;
    let value = Term::small(value.into());
    rest.map_or(Ok(value), |rest| Err(context.pause(sum::<IS_CRC>, &[value, rest])))
}

fn combine(combine: fn(u32, u32, u64) -> u32, first: Term, second: Term, length: Term) -> Result {
    let (first, second, length) = (as_u32(first)?, as_u32(second)?, as_u32(length)?);
    Ok(Term::small(combine(first, second, length.into()).into()))
}

fn join_adler(first: u32, second: u32, length: u64) -> u32 {
    if length == 0 { first } else { adler32_combine(first, second, length) }
}

fn read_md5(digest: Term) -> Result<Md5> {
    let bytes = digest.to_bytes()?;
    Md5::deserialize(bytes.as_ref().try_into().map_err(|_| Fault::Badarg)?).map_err(|_| Fault::Badarg)
}

fn md5<const FINISH: bool>(context: &mut Context, mut digest: Md5, iodata: Term) -> Result {
    let rest = feed(context, iodata, &mut |bytes| digest.update(bytes))?;
    if FINISH && rest.is_none() {
        return context.heap.binary(&digest.finalize());
    }
    let digest = context.heap.binary(&digest.serialize())?;
    let resume =
        |context: &mut Context, state: &[Term]| md5::<FINISH>(context, read_md5(state[0])?, state[1]);
    rest.map_or(Ok(digest), |rest| Err(context.pause(resume, &[digest, rest])))
}
