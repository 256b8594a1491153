//! Reading from a file. A long read is copied in steps, with pauses between them.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_platform::{Errno, OpenMode};
use sunbeam_term::{Fault, Footprint, Heap, OrBadarg, Reserved, Resource, Result, Term, atom};

use super::handle::{Handle, amount, descriptor, handle};
use super::path::path;
use super::{Outcome, conclude, ok};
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

fn run<H: Host>(vm: &mut H, operation: impl FnOnce(&mut H) -> Outcome) -> Result {
    let outcome = operation(vm);
    conclude(vm.heap(), outcome)
}

pub fn at_position(vm: &mut impl Host, file: Term, size: Term) -> Result {
    run(vm, |vm| read(vm, file, Kind::AtPosition, handle(file)?.position.get(), amount(size)? as usize))
}

pub fn at_offset(vm: &mut impl Host, file: Term, offset: Term, size: Term) -> Result {
    run(vm, |vm| {
        descriptor(file).and_then(|_| read(vm, file, Kind::AtOffset, amount(offset)?, amount(size)? as usize))
    })
}

/// Reads a size and a pointer, then what they describe.
pub fn indirectly(vm: &mut impl Host, file: Term, offset: Term, max_size: Term) -> Result {
    run(vm, |vm| {
        let (descriptor, offset) = (descriptor(file)?, amount(offset)?);
        let max_size = i32::try_from(amount(max_size)?).map_err(|_| Errno::Invalid)? as usize;
        let (&[size, pointer], _) = vm.io_mut().files.read_at(descriptor, offset, 8)?.as_chunks() else {
            return Ok(atom::EOF);
        };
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
                return with_contents(&mut context.heap, unpack(), Heap::unpacked_binary);
            }
            let finish = |context: &mut sunbeam_term::Context, contents| {
                let outcome = with_contents(&mut context.heap, contents, Heap::unpacked_binary);
                conclude(&mut context.heap, outcome)
            };
            return Err(context.long_call(unpack, finish).into());
        } else if size <= COPIED_AT_ONCE as u64 {
            context.spend(size as usize / COPIED_PER_REDUCTION);
            return with_contents(&mut context.heap, files.read_file(&path), Heap::binary_from_vec);
        }
        let mode = OpenMode { read: true, ..OpenMode::default() };
        let file = Handle::open(files, name, mode, io.abandoned_files.clone())?;
        let file = context.heap.resource(Resource::new(file))?;
        read(vm, file, Kind::WholeFile, 0, size as usize)
    })
}

fn with_contents(
    heap: &mut Heap,
    contents: core::result::Result<Cow<'static, [u8]>, Errno>,
    binary: fn(&mut Heap, Vec<u8>) -> Result,
) -> Outcome {
    match contents? {
        Cow::Borrowed(in_image) => ok(heap, |heap| heap.lasting_binary(in_image)),
        Cow::Owned(bytes) => ok(heap, |heap| binary(heap, bytes)),
    }
}

fn read(vm: &mut impl Host, file: Term, kind: Kind, offset: u64, size: usize) -> Outcome {
    let (io, context) = vm.io_and_context();
    let bytes = io.files.read_at(descriptor(file)?, offset, size)?;
    if bytes.len() <= COPIED_AT_ONCE {
        context.spend(bytes.len() / COPIED_PER_REDUCTION);
        let data = context.heap.binary(bytes)?;
        return answer(vm, file, kind, offset, data);
    }
    let mut read = LongRead { kind, offset, size: bytes.len(), bytes: Vec::new() };
    read.bytes.try_reserve_exact(read.size).map_err(Fault::from)?;
    let read = vm.heap().resource(Resource::new(RefCell::new(read)))?;
    Err(vm.pause_bif(read_on, &[file, read]).into())
}

fn read_on(vm: &mut impl Host, state: &[Term]) -> Result {
    let [file, read] = *state.first_chunk().or_badarg()?;
    let LongRead { kind, offset, size, bytes } =
        &mut *read.as_resource::<RefCell<_>>().or_badarg()?.borrow_mut();
    run(vm, |vm| {
        let wanted = COPIED_AT_ONCE.min(*size - bytes.len());
        let (io, context) = vm.io_and_context();
        let more = io.files.read_at(descriptor(file)?, *offset + bytes.len() as u64, wanted)?;
        context.spend(more.len() / COPIED_PER_REDUCTION);
        bytes.append_reserved(more);
        // The file may have shrunk meanwhile.
        if more.len() == wanted && bytes.len() < *size {
            return Err(vm.pause_bif(read_on, state).into());
        }
        let data = vm.heap().binary_from_vec(core::mem::take(bytes))?;
        answer(vm, file, *kind, *offset, data)
    })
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
