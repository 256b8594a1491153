//! The native half of `prim_file`.

pub mod disk;
pub mod handle;
pub mod name;
pub mod path;
mod read;
mod write;

use sunbeam_platform::{Errno, FileKind, FileSystem, Metadata};
use sunbeam_term::{Fault, Heap, Result, Term, atom, check_headroom};

use crate::Host;

/// No file system takes a name of more bytes.
const LONGEST_NAME: usize = 16 << 10;

const NANOSECONDS: i64 = 1_000_000_000;

/// The times that `calendar` can convert.
const EARLIEST: i64 = -2_145_916_800;
const LATEST: i64 = 253_402_300_799;

/// An exception, or an `{error, Posix}` result.
enum Failure {
    Fault(Fault),
    Posix(Errno),
}

type Outcome<T = Term> = core::result::Result<T, Failure>;

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Fault(fault)
    }
}

impl From<Errno> for Failure {
    fn from(errno: Errno) -> Failure {
        Failure::Posix(errno)
    }
}

/// Runs a file operation, and makes Erlang's result of it.
fn perform(vm: &mut impl Host, operation: impl FnOnce(&mut dyn FileSystem, &mut Heap) -> Outcome) -> Result {
    let (io, context) = vm.io_and_context();
    let outcome = operation(&mut *io.files, &mut context.heap);
    conclude(&mut context.heap, outcome)
}

fn run<H: Host>(vm: &mut H, operation: impl FnOnce(&mut H) -> Outcome) -> Result {
    let outcome = operation(vm);
    conclude(vm.heap(), outcome)
}

fn conclude(heap: &mut Heap, outcome: Outcome) -> Result {
    let errno = match outcome {
        Ok(value) => return Ok(value),
        Err(Failure::Posix(errno)) => errno,
        Err(Failure::Fault(Fault::OutOfMemory)) => Errno::NoMemory,
        Err(Failure::Fault(fault)) => return Err(fault),
    };
    super::error(heap, atom::intern(errno.name())?)
}

/// Runs an operation that changes something, and whose result is `ok`.
fn modify(vm: &mut impl Host, operation: impl FnOnce(&mut dyn FileSystem) -> Outcome<()>) -> Result {
    prepare_file_change(vm);
    let result = perform(vm, |files, _| operation(files).map(|()| atom::OK));
    disk::keep_pace(vm, result)
}

/// Like [`modify`], for an operation that adds a name and so needs memory.
fn create(vm: &mut impl Host, operation: impl FnOnce(&mut dyn FileSystem) -> Outcome<()>) -> Result {
    modify(vm, |files| check_headroom().or(Err(Errno::NoSpace.into())).and_then(|()| operation(files)))
}

pub(crate) fn prepare_file_change(vm: &mut impl Host) {
    vm.io_mut().close_abandoned_files();
    let now = vm.system_time() / NANOSECONDS;
    vm.io_mut().files.set_clock(now);
}

fn ok(heap: &mut Heap, value: impl FnOnce(&mut Heap) -> Result) -> Outcome {
    Ok(super::ok(heap, value)?)
}

/// A `#file_info{}`.
fn file_info(heap: &mut Heap, metadata: Metadata) -> Outcome {
    let (kind, format) = match metadata.kind {
        FileKind::Regular => (atom::REGULAR, 0o100000),
        FileKind::Directory => (atom::DIRECTORY, 0o040000),
        FileKind::Symlink => (atom::SYMLINK, 0o120000),
        FileKind::Device => (atom::DEVICE, 0o020000),
    };
    let access = [atom::NONE, atom::WRITE, atom::READ, atom::READ_WRITE];
    let time = |seconds: i64| Term::small(seconds.clamp(EARLIEST, LATEST));
    let number = |value: u32| Term::small(value.into());
    let (major_device, minor_device) = (number(1), number(0));
    Ok(heap.tuple(&[
        atom::FILE_INFO,
        Term::from(metadata.size as usize),
        kind,
        access[usize::from(metadata.permissions >> 7 & 3)],
        time(metadata.accessed),
        time(metadata.modified),
        time(metadata.changed),
        number(format | u32::from(metadata.permissions)),
        number(metadata.links),
        major_device,
        minor_device,
        number(metadata.inode),
        number(metadata.user),
        number(metadata.group),
    ])?)
}
