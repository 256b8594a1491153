//! Writing to a file, and growing it. `prim_file` calls again with what a write has left over.

use sunbeam_platform::{Descriptor, Errno, FileKind};
use sunbeam_process::SystemStep;
use sunbeam_term::{OrBadarg, Result, Term, atom};

use super::handle::{amount, descriptor, handle};
use super::{Outcome, disk, prepare_file_change, run};
use crate::Host;
use crate::pace::{CELLS_PER_REDUCTION, COPIED_AT_ONCE, COPIED_PER_REDUCTION};

const REDUCTIONS_AT_ONCE: usize = COPIED_AT_ONCE / COPIED_PER_REDUCTION;

fn change<H: Host>(vm: &mut H, operation: impl FnOnce(&mut H) -> Outcome) -> Result {
    prepare_file_change(vm);
    run(vm, operation)
}

/// The state is the file and the binaries.
pub fn at_position(vm: &mut impl Host, state: &[Term]) -> Result {
    let [file, binaries] = *state.first_chunk().or_badarg()?;
    change(vm, |vm| {
        let position = &handle(file)?.position;
        let outcome = write_some(vm, file, position.get(), binaries).and_then(|(end, rest)| {
            position.set(end);
            if rest.is_nil() { finish(vm, file) } else { Ok(vm.heap().tuple(&[atom::CONTINUE, rest])?) }
        });
        disk::or_wait(vm, outcome, at_position, state)
    })
}

/// The state is the file, the offset and the binaries.
pub fn at_offset(vm: &mut impl Host, state: &[Term]) -> Result {
    let [file, offset, binaries] = *state.first_chunk().or_badarg()?;
    change(vm, |vm| {
        let offset = amount(offset)?;
        let outcome = write_some(vm, file, offset, binaries).and_then(|(end, rest)| {
            let count = (end.saturating_sub(offset) as usize).into();
            if rest.is_nil() {
                finish(vm, file)
            } else {
                Ok(vm.heap().tuple(&[atom::CONTINUE, count, rest])?)
            }
        });
        disk::or_wait(vm, outcome, at_offset, state)
    })
}

fn finish(vm: &mut impl Host, file: Term) -> Outcome {
    if handle(file)?.is_synced || vm.io().files.syncs_every_write() {
        disk::sync(vm, file)
    } else {
        Ok(atom::OK)
    }
}

/// Tells where the bytes that it wrote end, and gives the binaries that are left.
fn write_some(vm: &mut impl Host, file: Term, mut offset: u64, mut binaries: Term) -> Outcome<(u64, Term)> {
    let (descriptor, mut budget) = (descriptor(file)?, REDUCTIONS_AT_ONCE);
    let mut seeks_end = handle(file)?.append;
    while let (Some((binary, rest)), 1..) = (binaries.as_cons(), budget) {
        let bits = binary.binary_bits()?;
        // Writing nothing leaves the position where it is.
        if bits.size > 0 && core::mem::take(&mut seeks_end) {
            offset = vm.io().files.file_metadata(descriptor)?.size;
        }
        // Bytes that must be shifted are copied one by one.
        let rate = if bits.offset == 0 { COPIED_PER_REDUCTION } else { CELLS_PER_REDUCTION };
        let (length, end) = (bits.size / 8, offset.saturating_add(bits.size as u64 / 8));
        let count = length.min(budget * rate);
        if count < length {
            vm.io_mut().files.reserve(descriptor, end)?;
        }
        if length > 0 && !come_near(vm, descriptor, offset, end)? {
            break;
        }
        match vm.io_mut().files.write_at(descriptor, offset, &bits.part(0, count * 8).to_bytes()?) {
            // What has been written must not be written again. The next call does the waiting.
            Err(Errno::Again) if budget < REDUCTIONS_AT_ONCE => break,
            other => other?,
        }
        vm.context().spend(1 + count / rate);
        (offset, budget) = (offset.saturating_add(count as u64), budget.saturating_sub(1 + count / rate));
        binaries = match count < length {
            true => vm
                .heap()
                .sub_bits(binary, count * 8, bits.size - count * 8)
                .and_then(|it| vm.heap().cons(it, rest))?,
            false => rest,
        };
    }
    Ok((offset, binaries.is_list().then_some(binaries).or_badarg()?))
}

/// Tells whether the file ends within a step of `offset`. If not, it grows by a step, with room to reach `end`.
fn come_near(vm: &mut impl Host, file: Descriptor, offset: u64, end: u64) -> Outcome<bool> {
    if offset <= COPIED_AT_ONCE as u64 {
        return Ok(true);
    }
    let metadata = vm.io().files.file_metadata(file)?;
    let next = metadata.size + COPIED_AT_ONCE as u64;
    if metadata.kind != FileKind::Regular || offset <= next {
        return Ok(true);
    }
    vm.io_mut().files.reserve(file, end)?;
    vm.context().spend(REDUCTIONS_AT_ONCE);
    // A file that refuses will also refuse what was asked for, and with the right error.
    Ok(vm.io_mut().files.set_size(file, next).is_err())
}

fn resize<H: Host>(vm: &mut H, size: u64, step: SystemStep<H>, state: &[Term]) -> Outcome {
    let file = descriptor(state[0])?;
    if !come_near(vm, file, size, size)? {
        return Err(vm.pause_bif(step, state).into());
    }
    vm.io_mut().files.set_size(file, size)?;
    Ok(atom::OK)
}

/// The state is the file.
pub fn truncate(vm: &mut impl Host, state: &[Term]) -> Result {
    change(vm, |vm| resize(vm, handle(state[0])?.position.get(), truncate, state))
}

/// The state is the file, an offset and a length.
pub fn allocate(vm: &mut impl Host, state: &[Term]) -> Result {
    change(vm, |vm| {
        let (file, end) = (descriptor(state[0])?, amount(state[1])? + amount(state[2])?);
        if end > vm.io().files.file_metadata(file)?.size {
            resize(vm, end, allocate, state)
        } else {
            Ok(atom::OK)
        }
    })
}
