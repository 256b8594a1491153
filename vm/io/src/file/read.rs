//! Reading from a file. A long read is copied in steps, with pauses between them, and so is one that waits for the disk.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_platform::{Errno, OpenMode};
use sunbeam_term::{Fault, Footprint, Heap, OrBadarg, Reserved, Resource, Result, Term, atom};

use super::handle::{Handle, amount, descriptor, handle};
use super::path::path;
use super::{Outcome, conclude, disk, ok, run};
use crate::Host;
use crate::pace::{COPIED_AT_ONCE, COPIED_PER_REDUCTION};

/// A larger file of the image is inflated on a stack of its own.
const UNPACKED_AT_ONCE: u64 = 128 << 10;

#[derive(Clone, Copy)]
enum Kind {
    /// It moves the file's position.
    AtPosition,
    AtOffset,
    /// The answer repeats where it read, and this size.
    Indirect(usize),
    /// The file was opened for it, and is closed after it.
    WholeFile,
}

struct LongRead {
    kind: Kind,
    offset: u64,
    size: usize,
    bytes: Vec<u8>,
}

pub fn at_position(vm: &mut impl Host, file: Term, size: Term) -> Result {
    run(vm, |vm| read(vm, file, Kind::AtPosition, handle(file)?.position.get(), amount(size)? as usize))
}

pub fn at_offset(vm: &mut impl Host, file: Term, offset: Term, size: Term) -> Result {
    run(vm, |vm| {
        descriptor(file).and_then(|_| read(vm, file, Kind::AtOffset, amount(offset)?, amount(size)? as usize))
    })
}

/// Reads a size and a pointer, then what they describe. The state is the file, their offset and the largest size.
pub fn indirectly(vm: &mut impl Host, state: &[Term]) -> Result {
    let [file, offset, max_size] = *state.first_chunk().or_badarg()?;
    run(vm, |vm| {
        let (descriptor, offset) = (descriptor(file)?, amount(offset)?);
        let max_size = i32::try_from(amount(max_size)?).map_err(|_| Errno::Invalid)? as usize;
        let (mut header, mut length) = ([[0; 4]; 2], 0);
        while let rest @ [_, ..] = &mut header.as_flattened_mut()[length..] {
            match vm.io_mut().files.read_at(descriptor, offset + length as u64, rest.len()) {
                Ok([]) => return Ok(atom::EOF),
                Ok(piece) => {
                    rest[..piece.len()].copy_from_slice(piece);
                    length += piece.len();
                }
                Err(errno) => return disk::or_wait(vm, Err(errno.into()), indirectly, state),
            }
        }
        let [size, pointer] = header;
        let (size, pointer) = (u32::from_be_bytes(size) as usize, u32::from_be_bytes(pointer));
        if size > max_size {
            Ok(atom::EOF)
        } else {
            read(vm, file, Kind::Indirect(size), pointer.into(), size)
        }
    })
}

pub fn whole_file(vm: &mut impl Host, name: Term) -> Result {
    run(vm, |vm| {
        let (path, (io, context)) = (path(name)?, vm.io_and_context());
        let files = &mut *io.files;
        let size = files.metadata(&path, true)?.size;
        if let Some(unpack) = files.unpacker(&path) {
            if size <= UNPACKED_AT_ONCE {
                context.spend(size as usize / COPIED_PER_REDUCTION);
                return with_contents(&mut context.heap, unpack());
            }
            let finish = |context: &mut sunbeam_term::Context, contents| {
                let outcome = with_contents(&mut context.heap, contents);
                conclude(&mut context.heap, outcome)
            };
            return Err(context.long_call(unpack, finish).into());
        }
        let mode = OpenMode { read: true, ..OpenMode::default() };
        let file = Handle::open(files, name, mode, io.abandoned_files.clone())?;
        let file = context.heap.resource(Resource::new(file))?;
        read(vm, file, Kind::WholeFile, 0, size as usize)
    })
}

fn with_contents(heap: &mut Heap, contents: core::result::Result<Cow<'static, [u8]>, Errno>) -> Outcome {
    match contents? {
        Cow::Borrowed(in_image) => ok(heap, |heap| heap.lasting_binary(in_image)),
        Cow::Owned(bytes) => ok(heap, |heap| heap.unpacked_binary(bytes)),
    }
}

fn read(vm: &mut impl Host, file: Term, kind: Kind, offset: u64, size: usize) -> Outcome {
    let ((io, context), descriptor) = (vm.io_and_context(), descriptor(file)?);
    let size = size.min(io.files.file_metadata(descriptor)?.size.saturating_sub(offset) as usize);
    match io.files.read_at(descriptor, offset, size) {
        Ok(bytes) if bytes.len() == size && size <= COPIED_AT_ONCE => {
            context.spend(size / COPIED_PER_REDUCTION);
            let data = context.heap.binary(bytes)?;
            answer(vm, file, kind, offset, data)
        }
        first @ (Ok(_) | Err(Errno::Again)) => {
            let (first, mut read) = (first.map(drop), LongRead { kind, offset, size, bytes: Vec::new() });
            read.bytes.try_reserve_exact(size).map_err(Fault::from)?;
            let state = [file, vm.heap().resource(Resource::new(RefCell::new(read)))?];
            let outcome = first.map_err(Into::into).and_then(|()| read_some(vm, &state));
            disk::or_wait(vm, outcome, read_on, &state)
        }
        Err(errno) => Err(errno.into()),
    }
}

fn read_on(vm: &mut impl Host, state: &[Term]) -> Result {
    run(vm, |vm| {
        let outcome = read_some(vm, state);
        disk::or_wait(vm, outcome, read_on, state)
    })
}

fn read_some(vm: &mut impl Host, state: &[Term]) -> Outcome {
    let [file, read] = *state.first_chunk().or_badarg()?;
    let LongRead { kind, offset, size, bytes } =
        &mut *read.as_resource::<RefCell<_>>().or_badarg()?.borrow_mut();
    let ((io, context), end) = (vm.io_and_context(), (*size).min(bytes.len() + COPIED_AT_ONCE));
    while bytes.len() < end {
        let more = io.files.read_at(descriptor(file)?, *offset + bytes.len() as u64, end - bytes.len())?;
        if more.is_empty() {
            // The file has shrunk meanwhile.
            *size = bytes.len();
            break;
        }
        context.spend(more.len() / COPIED_PER_REDUCTION);
        bytes.append_reserved(more);
    }
    if bytes.len() < *size {
        return Err(vm.pause_bif(read_on, state).into());
    }
    let data = vm.heap().binary_from_vec(core::mem::take(bytes))?;
    answer(vm, file, *kind, *offset, data)
}

fn answer(vm: &mut impl Host, file: Term, kind: Kind, offset: u64, data: Term) -> Outcome {
    let (io, context) = vm.io_and_context();
    let (heap, length) = (&mut context.heap, data.binary_bits()?.size / 8);
    match kind {
        Kind::WholeFile => handle(file)?.close(&mut *io.files).and_then(|()| ok(heap, |_| Ok(data))),
        Kind::Indirect(size) => {
            let data = if length == 0 { atom::EOF } else { data };
            ok(heap, |heap| heap.tuple(&[size.into(), (offset as usize).into(), data]))
        }
        _ if length == 0 => Ok(atom::EOF),
        Kind::AtOffset => ok(heap, |_| Ok(data)),
        Kind::AtPosition => {
            let result = ok(heap, |_| Ok(data))?;
            handle(file)?.position.set(offset + length as u64);
            Ok(result)
        }
    }
}

impl Footprint for LongRead {
    fn footprint(&self) -> usize {
        self.bytes.footprint()
    }
}
