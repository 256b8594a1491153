//! Operations on a file that is given by name.

use alloc::borrow::Cow;

use sunbeam_platform::{Change, Errno, FileSystem};
use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs};

use super::{LONGEST_NAME, Outcome, create, file_info, modify, ok, perform};
use crate::{Host, error};

pub const fn nifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        prim_file {
            "read_file_nif"/1 => super::read::whole_file,
            "read_info_nif"/2 => |vm, name, follow| perform(vm, |files, heap| {
                file_info(heap, files.metadata(&path(name)?, follow.as_small().or_badarg()? != 0)?)
            }),
            "read_link_nif"/1 => |vm, name| perform(vm, |files, heap| {
                let target = files.read_link(&path(name)?)?;
                ok(heap, |heap| heap.binary(target))
            }),
            "list_dir_nif"/1 => list_directory,
            "get_cwd_nif"/0 => |vm| perform(vm, |files, heap| {
                let directory = files.working_directory()?;
                ok(heap, |heap| heap.binary(&directory))
            }),
            "set_cwd_nif"/1 => |vm, name| modify(vm, |files| Ok(files.set_working_directory(&path(name)?)?)),
            "make_dir_nif"/1 => |vm, name| create(vm, |files| Ok(files.make_directory(&path(name)?)?)),
            "del_dir_nif"/1 => |vm, name| modify(vm, |files| remove_directory(files, &path(name)?)),
            "del_file_nif"/1 => |vm, name| modify(vm, |files| remove_file(files, &path(name)?)),
            "rename_nif"/2 => |vm, from, to| modify(vm, |files| rename(files, &path(from)?, &path(to)?)),
            "make_hard_link_nif"/2 =>
                |vm, existing, new| create(vm, |files| Ok(files.hard_link(&path(existing)?, &path(new)?)?)),
            "make_soft_link_nif"/2 =>
                |vm, target, new| create(vm, |files| Ok(files.symlink(&path(target)?, &path(new)?)?)),
            "set_permissions_nif"/2 => set_permissions,
            "set_owner_nif"/3 => set_owner,
            "set_time_nif"/4 => set_time,
            "altname_nif"/1 => |vm, _| error(vm.heap(), atom::ENOTSUP),
            "get_device_cwd_nif"/1 => |vm, _| error(vm.heap(), atom::ENOTSUP),
        }
        sunbeam_vm {
            "disk_space"/1 => |vm, name| perform(vm, |files, heap| {
                let space = files.disk_space(&path(name)?)?;
                ok(heap, |heap| match space {
                    Some(space) => heap.tuple(&[space.total, space.free, space.written].map(|bytes| Term::from(bytes as usize))),
                    None => atom::intern("in_ram"),
                })
            }),
        }
    }
}

/// A name as `internal_name2native/1` makes it, less the zero at its end.
pub(super) fn path<'heap>(name: Term) -> Outcome<Cow<'heap, [u8]>> {
    let bits = name.binary_bits().or(Err(Errno::Invalid))?;
    match bits.size / 8 {
        length if length > LONGEST_NAME => Err(Errno::NameTooLong.into()),
        length @ 1.. if bits.byte(length - 1) == 0 => Ok(bits.part(0, bits.size - 8).to_bytes()?),
        _ => Err(Errno::Invalid.into()),
    }
}

fn list_directory(vm: &mut impl Host, name: Term) -> Result {
    let mut count = 0;
    let result = perform(vm, |files, heap| {
        // `prim_file` reverses the list.
        let names = files.list(&path(name)?)?.into_iter().rev();
        count = names.len();
        ok(heap, |heap| heap.list_with(names, |heap, name| heap.binary(name)))
    });
    vm.context().spend(count);
    result
}

fn remove_file(files: &mut dyn FileSystem, path: &[u8]) -> Outcome<()> {
    match files.remove_file(path) {
        Err(Errno::IsDirectory) => Err(Errno::NotPermitted.into()),
        other => Ok(other?),
    }
}

fn remove_directory(files: &mut dyn FileSystem, path: &[u8]) -> Outcome<()> {
    match files.remove_directory(path) {
        Err(Errno::NotEmpty) => {
            let inode = |path| files.metadata(path, true).map(|metadata| metadata.inode);
            Err(if inode(path) == inode(b".") { Errno::Invalid } else { Errno::Exists }.into())
        }
        other => Ok(other?),
    }
}

fn rename(files: &mut dyn FileSystem, from: &[u8], to: &[u8]) -> Outcome<()> {
    match files.rename(from, to) {
        Err(Errno::NotEmpty) => Err(Errno::Exists.into()),
        Err(_) if from == b"/" => Err(Errno::Invalid.into()),
        other => Ok(other?),
    }
}

fn change(vm: &mut impl Host, name: Term, change: Change) -> Result {
    modify(vm, |files| Ok(files.change(&path(name)?, change)?))
}

fn set_permissions(vm: &mut impl Host, name: Term, mode: Term) -> Result {
    const ALL_BUT_STICKY: usize = 0o6777;
    change(vm, name, Change::Permissions((mode.as_usize().or_badarg()? & ALL_BUT_STICKY) as u16))
}

fn set_owner(vm: &mut impl Host, name: Term, user: Term, group: Term) -> Result {
    let id = |id: Term| id.as_small().map(|id| u32::try_from(id).ok()).or_badarg();
    change(vm, name, Change::Owner { user: id(user)?, group: id(group)? })
}

fn set_time(vm: &mut impl Host, name: Term, accessed: Term, modified: Term, _created: Term) -> Result {
    let (accessed, modified) = accessed.as_small().zip(modified.as_small()).or_badarg()?;
    change(vm, name, Change::Times { accessed, modified })
}
