//! Operations on an open file.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, Descriptor, Errno, FileKind, FileSystem, OpenMode};
use sunbeam_term::{
    Bif, Fault, Footprint, OrBadarg, Resource, Result, Term, TryVec, atom, bifs, check_headroom,
};

use super::path::path;
use super::{Outcome, disk, file_info, ok, perform, prepare_file_change, read, run, write};
use crate::pace::short_list;
use crate::{Host, Io, error};

pub const fn nifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        prim_file {
            "open_nif"/2 => open,
            "close_nif"/1 => close,
            "delayed_close_nif"/1 => close,
            "read_nif"/2 => read::at_position,
            "pread_nif"/3 => read::at_offset,
            "ipread_s32bu_p32bu_nif"/3 => |vm, file, offset, max_size| read::indirectly(vm, &[file, offset, max_size]),
            "write_nif"/2 => |vm, file, binaries| write::at_position(vm, &[file, binaries]),
            "pwrite_nif"/3 => |vm, file, offset, binaries| write::at_offset(vm, &[file, offset, binaries]),
            "seek_nif"/3 => seek,
            "truncate_nif"/1 => |vm, file| write::truncate(vm, &[file]),
            "allocate_nif"/3 => |vm, file, offset, length| write::allocate(vm, &[file, offset, length]),
            "sync_nif"/2 => |vm, file, _| run(vm, |vm| disk::sync(vm, file)),
            "advise_nif"/4 => advise,
            "read_handle_info_nif"/1 =>
                |vm, file| perform(vm, |files, heap| file_info(heap, files.file_metadata(descriptor(file)?)?)),
            "get_handle_nif"/1 =>
                |vm, file| perform(vm, |_, heap| Ok(heap.binary(&descriptor(file)?.0.to_ne_bytes())?)),
            "file_desc_to_ref_nif"/1 => |vm, _| error(vm.heap(), atom::ENOTSUP),
        }
    }
}

/// Files that were collected while open, and wait to be closed.
pub type Abandoned = Rc<RefCell<Vec<Descriptor>>>;

pub(super) struct Handle {
    /// None once it is closed.
    descriptor: Cell<Option<Descriptor>>,
    pub position: Cell<u64>,
    pub append: bool,
    /// Each write waits until it is on the disk.
    pub is_synced: bool,
    abandoned: Abandoned,
}

impl Drop for Handle {
    fn drop(&mut self) {
        if let Some(file) = self.descriptor.get() {
            // Without memory to note it, the file stays open.
            _ = self.abandoned.borrow_mut().try_push(file);
            // A deleted file keeps its memory until it is closed.
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }
}

impl<H: Host> Io<H> {
    pub(crate) fn close_abandoned_files(&mut self) {
        while let Some(file) = self.abandoned_files.borrow_mut().pop() {
            let _ = self.files.close(file);
        }
    }
}

impl Handle {
    /// If it is dropped while open, the file is closed.
    pub fn open(
        files: &mut dyn FileSystem,
        name: Term,
        mode: OpenMode,
        abandoned: Abandoned,
    ) -> Outcome<Handle> {
        check_headroom()?;
        let descriptor = Cell::new(Some(files.open(&path(name)?, mode)?));
        Ok(Handle { descriptor, position: Cell::new(0), append: false, is_synced: false, abandoned })
    }

    pub fn descriptor(&self) -> Outcome<Descriptor> {
        Ok(self.descriptor.get().ok_or(Errno::Invalid)?)
    }

    pub fn close(&self, files: &mut dyn FileSystem) -> Outcome<()> {
        Ok(files.close(self.descriptor.take().ok_or(Errno::Invalid)?)?)
    }
}

pub(super) fn handle<'heap>(file: Term) -> Result<&'heap Handle> {
    file.as_resource().or_badarg()
}

pub(super) fn descriptor(file: Term) -> Outcome<Descriptor> {
    handle(file)?.descriptor()
}

/// An offset or a size.
pub(super) fn amount(number: Term) -> Outcome<u64> {
    number.is_number().or_badarg()?;
    Ok(number.as_i64().and_then(|value| value.try_into().ok()).ok_or(Errno::Invalid)?)
}

fn open(vm: &mut impl Host, name: Term, modes: Term) -> Result {
    short_list(modes)?;
    let has = |mode| modes.heads().any(|given| given == mode);
    let (append, exclusive, directory) = (has(atom::APPEND), has(atom::EXCLUSIVE), has(atom::DIRECTORY));
    let write = has(atom::WRITE) || append || exclusive;
    let read = has(atom::READ) || !write;
    let mode = OpenMode { read, write: write && !directory, truncate: !read && !append, exclusive };

    prepare_file_change(vm);
    let abandoned = vm.io().abandoned_files.clone();
    let result = perform(vm, |files, heap| {
        let mut handle = Handle::open(files, name, mode, abandoned)?;
        (handle.append, handle.is_synced) = (append, modes.heads().any(|it| it.as_atom() == Some("sync")));
        match (files.file_metadata(handle.descriptor()?)?.kind == FileKind::Directory, directory) {
            (true, false) if !has(atom::SKIP_TYPE_CHECK) => Err(Errno::IsDirectory.into()),
            (false, true) => Err(Errno::NotDirectory.into()),
            _ => ok(heap, |heap| heap.resource(Resource::new(handle))),
        }
    });
    if mode.write { disk::keep_pace(vm, result) } else { result }
}

fn close(vm: &mut impl Host, file: Term) -> Result {
    perform(vm, |files, _| handle(file)?.close(files).map(|()| atom::OK))
}

fn seek(vm: &mut impl Host, file: Term, origin: Term, offset: Term) -> Result {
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

/// Advice is checked, but not taken.
fn advise(vm: &mut impl Host, file: Term, offset: Term, length: Term, advice: Term) -> Result {
    perform(vm, |_, _| {
        descriptor(file).and(amount(offset)).and(amount(length))?;
        match advice.as_atom() {
            Some("normal" | "random" | "sequential" | "will_need" | "dont_need" | "no_reuse") => Ok(atom::OK),
            _ => Err(Errno::Invalid.into()),
        }
    })
}

impl Footprint for Handle {
    fn footprint(&self) -> usize {
        // The file system has a record for each descriptor.
        size_of::<Handle>()
    }
}
