//! Operations on an open file.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, Descriptor, Errno, FileKind, FileSystem, OpenMode};
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Resource, Result, Term, atom, bifs, check_headroom};

use super::path::path;
use super::{Outcome, file_info, modify, ok, perform};
use crate::io::error;
use crate::vm::Vm;

pub static NIFS: &[Bif<Vm>] = bifs! { Vm;
    prim_file {
        "open_nif"/2 => open,
        "close_nif"/1 => close,
        "delayed_close_nif"/1 => close,
        "read_nif"/2 => read,
        "pread_nif"/3 => |vm, file, offset, size| perform(vm, |files, heap| {
            data_or_eof(heap, files.read_at(descriptor(file)?, amount(offset)?, amount(size)? as usize)?)
        }),
        "ipread_s32bu_p32bu_nif"/3 => read_indirect,
        "write_nif"/2 => |vm, file, data| modify(vm, |files| {
            let file = handle(file)?;
            file.position.set(file.write(files, file.position.get(), data)?);
            Ok(())
        }),
        "pwrite_nif"/3 => |vm, file, offset, data| modify(vm, |files| {
            handle(file)?.write(files, amount(offset)?, data).map(drop)
        }),
        "seek_nif"/3 => seek,
        "truncate_nif"/1 => |vm, file| modify(vm, |files| {
            Ok(files.set_size(descriptor(file)?, handle(file)?.position.get())?)
        }),
        "allocate_nif"/3 => allocate,
        "sync_nif"/2 => |vm, file, _| perform(vm, |_, _| descriptor(file).map(|_| atom::OK)),
        "advise_nif"/4 => advise,
        "read_handle_info_nif"/1 =>
            |vm, file| perform(vm, |files, heap| file_info(heap, files.file_metadata(descriptor(file)?)?)),
        "get_handle_nif"/1 =>
            |vm, file| perform(vm, |_, heap| Ok(heap.binary(&descriptor(file)?.0.to_ne_bytes())?)),
        "file_desc_to_ref_nif"/1 => |vm, _| error(vm.heap(), atom::ENOTSUP),
    }
};

/// Files that were collected while open, and wait to be closed.
pub type Abandoned = Rc<RefCell<Vec<Descriptor>>>;

struct Handle {
    /// None once it is closed.
    descriptor: Cell<Option<Descriptor>>,
    position: Cell<u64>,
    append: bool,
    abandoned: Abandoned,
}

impl Drop for Handle {
    fn drop(&mut self) {
        if let Some(file) = self.descriptor.get() {
            self.abandoned.borrow_mut().push(file);
            // A deleted file keeps its memory until it is closed.
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }
}

impl Vm {
    pub(in crate::io) fn close_abandoned_files(&mut self) {
        while let Some(file) = self.io.abandoned_files.borrow_mut().pop() {
            let _ = self.io.files.close(file);
        }
    }
}

impl Handle {
    /// Writes a list of binaries, and tells where they end.
    fn write(&self, files: &mut dyn FileSystem, mut offset: u64, binaries: Term) -> Outcome<u64> {
        let file = self.descriptor.get().ok_or(Errno::Invalid)?;
        if self.append {
            offset = files.file_metadata(file)?.size;
        }
        for binary in binaries.elements()? {
            let bytes = binary.to_bytes()?;
            files.write_at(file, offset, &bytes)?;
            offset = offset.saturating_add(bytes.len() as u64);
        }
        Ok(offset)
    }
}

fn handle<'heap>(file: Term) -> Result<&'heap Handle> {
    file.as_resource().or_badarg()
}

fn descriptor(file: Term) -> Outcome<Descriptor> {
    Ok(handle(file)?.descriptor.get().ok_or(Errno::Invalid)?)
}

/// An offset or a size.
fn amount(number: Term) -> Outcome<u64> {
    number.is_number().or_badarg()?;
    Ok(number.as_i64().and_then(|value| value.try_into().ok()).ok_or(Errno::Invalid)?)
}

fn open(vm: &mut Vm, name: Term, modes: Term) -> Result {
    modes.is_list().or_badarg()?;
    let has = |mode| modes.heads().any(|given| given == mode);
    let (append, exclusive, directory) = (has(atom::APPEND), has(atom::EXCLUSIVE), has(atom::DIRECTORY));
    let write = has(atom::WRITE) || append || exclusive;
    let read = has(atom::READ) || !write;
    let mode = OpenMode { read, write: write && !directory, truncate: !read && !append, exclusive };

    vm.prepare_file_change();
    let abandoned = vm.io.abandoned_files.clone();
    perform(vm, |files, heap| {
        check_headroom()?;
        let file = files.open(&path(name)?, mode)?;
        // From here on, a failure abandons the file.
        let handle = Handle { descriptor: Cell::new(Some(file)), position: Cell::new(0), append, abandoned };
        match (files.file_metadata(file)?.kind == FileKind::Directory, directory) {
            (true, false) if !has(atom::SKIP_TYPE_CHECK) => Err(Errno::IsDirectory.into()),
            (false, true) => Err(Errno::NotDirectory.into()),
            _ => ok(heap, |heap| heap.resource(Resource::new(handle))),
        }
    })
}

fn close(vm: &mut Vm, file: Term) -> Result {
    perform(vm, |files, _| {
        files.close(handle(file)?.descriptor.take().ok_or(Errno::Invalid)?)?;
        Ok(atom::OK)
    })
}

fn data_or_eof(heap: &mut Heap, bytes: &[u8]) -> Outcome {
    if bytes.is_empty() { Ok(atom::EOF) } else { ok(heap, |heap| heap.binary(bytes)) }
}

fn read(vm: &mut Vm, file: Term, size: Term) -> Result {
    let position = &handle(file)?.position;
    perform(vm, |files, heap| {
        let bytes = files.read_at(descriptor(file)?, position.get(), amount(size)? as usize)?;
        let result = data_or_eof(heap, bytes)?;
        position.set(position.get() + bytes.len() as u64);
        Ok(result)
    })
}

/// Reads a size and a pointer, then what they describe.
fn read_indirect(vm: &mut Vm, file: Term, offset: Term, max_size: Term) -> Result {
    perform(vm, |files, heap| {
        let (file, offset) = (descriptor(file)?, amount(offset)?);
        let max_size = i32::try_from(amount(max_size)?).map_err(|_| Errno::Invalid)? as usize;
        let (&[size, pointer], _) = files.read_at(file, offset, 8)?.as_chunks() else { return Ok(atom::EOF) };
        let [size, pointer] = [size, pointer].map(|bytes| u32::from_be_bytes(bytes) as usize);
        if size > max_size {
            return Ok(atom::EOF);
        }
        let data = match files.read_at(file, pointer as u64, size)? {
            [] => atom::EOF,
            bytes => heap.binary(bytes)?,
        };
        ok(heap, |heap| heap.tuple(&[size.into(), pointer.into(), data]))
    })
}

fn seek(vm: &mut Vm, file: Term, origin: Term, offset: Term) -> Result {
    let position = &handle(file)?.position;
    perform(vm, |files, heap| {
        let (file, offset) = (descriptor(file)?, offset.as_i64().or_badarg()?);
        let origin = match origin {
            atom::BOF => 0,
            atom::CUR => position.get(),
            atom::EOF => files.file_metadata(file)?.size,
            _ => return Err(Fault::Badarg.into()),
        };
        let target = origin.checked_add_signed(offset).filter(|&target| target <= i64::MAX as u64);
        position.set(target.ok_or(Errno::Invalid)?);
        ok(heap, |heap| heap.integer(position.get()))
    })
}

fn allocate(vm: &mut Vm, file: Term, offset: Term, length: Term) -> Result {
    modify(vm, |files| {
        let (file, end) = (descriptor(file)?, amount(offset)? + amount(length)?);
        if end > files.file_metadata(file)?.size {
            files.set_size(file, end)?;
        }
        Ok(())
    })
}

/// Advice is checked, but RAM has no use for it.
fn advise(vm: &mut Vm, file: Term, offset: Term, length: Term, advice: Term) -> Result {
    perform(vm, |_, _| {
        descriptor(file).and(amount(offset)).and(amount(length))?;
        match advice.as_atom() {
            Some("normal" | "random" | "sequential" | "will_need" | "dont_need" | "no_reuse") => Ok(atom::OK),
            _ => Err(Errno::Invalid.into()),
        }
    })
}
