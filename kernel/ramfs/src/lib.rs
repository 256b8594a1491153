//! The file system. It starts as the image's archive, whose files stay packed until they are read. Changes stay in
//! RAM, unless a disk is mounted.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod contents;
mod descriptors;
mod directory;
mod disk;
mod tree;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_image::{Archive, checksum};
use sunbeam_platform::{
    Change, Descriptor, DiskProgress, DiskSpace, Errno, FileSystem, Metadata, OpenMode, Ticket, Unpacker,
};

use contents::{Contents, Keeping, copy};
use descriptors::Descriptors;
use directory::Directory;
pub use disk::{SetAside, store};
use tree::{Body, Inode, Node, READ, ROOT, SEARCH, Tree, WRITE, check_path};

pub struct RamFs {
    tree: Tree,
    open_files: Descriptors,
    archive: &'static Archive<'static>,
    disk: Option<disk::Queue>,
    pub syncs_every_write: bool,
}

impl RamFs {
    /// Adds `/dev/null` to the archive's files. The working directory is the archive's `PWD`.
    pub fn from_archive(archive: &'static Archive<'static>) -> RamFs {
        const SPARE_NODES: usize = 32;
        let entries = &archive.entries;
        let mut tree = Tree::with_capacity(entries.len() + SPARE_NODES);
        // Neighbours mostly share their directory, so it is seldom looked up.
        let (mut folder, mut parent) = (&b"/"[..], Ok(ROOT));
        for entry in entries {
            let path = entry.path.as_bytes();
            let (before, name) =
                path.split_at(path.iter().rposition(|&byte| byte == b'/').map_or(0, |at| at + 1));
            if before != folder {
                (folder, parent) = (before, tree.find(before, false));
            }
            // An entry that is not in a directory cannot be reached, and is left out.
            let _ = parent.and_then(|parent| {
                let body = match entry.is_directory() {
                    true => Body::Directory(Directory::new(parent, name.into())),
                    false => {
                        Body::File(Contents::Packed { entry, unpacked: None, keeping: Keeping::NeverRead })
                    }
                };
                tree.append(
                    parent,
                    name,
                    Node { permissions: entry.permissions, ..Node::new(body, entry.modified) },
                )
            });
        }

        // Where these fail, the archive has something else of that name, or lacks the directory.
        let mut files =
            RamFs { tree, open_files: Descriptors::default(), archive, disk: None, syncs_every_write: false };
        let _ = files.make_directory(b"/dev");
        let _ = files.create(b"/dev/null", Body::Null);
        files.enter_first_directory();
        files
    }

    /// Lays a disk's files over the image's. From now on all changes go there, but for those under `/tmp`.
    pub fn mount(&mut self, saved: store::Saved, store: Box<dyn store::Store>) -> Vec<SetAside> {
        let sums =
            self.archive.entries.iter().map(|entry| checksum(entry.path.as_bytes()) ^ entry.size as u64);
        self.tree.journal.image = sums.fold(0, u64::wrapping_add) | 1;
        let (queue, set_aside) = disk::mount(&mut self.tree, saved, store);
        self.disk = Some(queue);
        // The disk may have removed or replaced it.
        self.enter_first_directory();
        set_aside
    }

    /// For a tool that must reach every file, as root would.
    pub fn ignore_permissions(&mut self) {
        self.tree.granted = READ | WRITE | SEARCH;
    }

    fn enter_first_directory(&mut self) {
        let given = self.archive.environment.iter().find(|(name, _)| *name == "PWD");
        _ = self.set_working_directory(b"/");
        _ = given.map(|(_, path)| self.set_working_directory(path.as_bytes()));
    }

    fn create(&mut self, path: &[u8], body: Body) -> Result<Inode, Errno> {
        let vacancy = self.vacancy(path, matches!(body, Body::Directory(_)))?;
        self.tree.create(vacancy, body)
    }

    fn vacancy(&self, path: &[u8], for_directory: bool) -> Result<(Inode, Vec<u8>), Errno> {
        let place = self.tree.locate(path, false)?;
        let vacancy = self.tree.vacancy(place)?;
        if place.wants_directory && !for_directory { Err(Errno::NoEntry) } else { Ok(vacancy) }
    }

    fn write(&mut self, inode: Inode, offset: u64, bytes: &[u8]) -> Result<(), Errno> {
        self.tree.will_change(inode)?;
        match (&mut self.tree[inode].body, &mut self.disk) {
            (Body::File(Contents::Stored(_)), Some(disk)) => {
                disk.write(&mut self.tree, inode, offset, bytes)?
            }
            (Body::File(contents), _) => contents.write_at(offset as usize, bytes)?,
            _ => return Ok(()),
        }
        self.tree.touch(inode);
        Ok(())
    }

    fn resize(&mut self, inode: Inode, size: u64) -> Result<(), Errno> {
        self.tree.will_change(inode)?;
        match &mut self.tree[inode].body {
            Body::File(Contents::Stored(_)) => disk::resize(&mut self.tree, inode, size)?,
            Body::File(contents) => contents.resize(size as usize)?,
            _ => return Ok(()),
        }
        self.tree.touch(inode);
        Ok(())
    }

    fn read_stored(&mut self, inode: Inode) -> Result<Vec<u8>, Errno> {
        let (mut bytes, size) = (Vec::new(), self.tree.metadata(inode).size as usize);
        bytes.try_reserve_exact(size).or(Err(Errno::NoMemory))?;
        while let (Some(disk), true) = (&mut self.disk, bytes.len() < size) {
            match disk.read(&self.tree, inode, bytes.len() as u64, size) {
                Err(Errno::Again) => _ = disk.settle(&mut self.tree),
                piece => bytes.extend_from_slice(piece?),
            }
        }
        Ok(bytes)
    }

    fn remove(&mut self, path: &[u8], check: fn(&Node) -> Result<(), Errno>) -> Result<(), Errno> {
        let place = self.tree.locate(path, false)?;
        let inode = place.existing()?;
        self.tree.allow(place.directory, WRITE)?;
        check(&self.tree[inode])?;
        if !place.is_listed() {
            return Err(Errno::Invalid);
        }
        let (directory, name) = (place.directory, place.name.to_vec());
        self.tree.unlink(directory, &name)
    }
}

fn empty_directory(node: &Node) -> Result<(), Errno> {
    if node.directory()?.count() == 0 { Ok(()) } else { Err(Errno::NotEmpty) }
}

fn not_directory(node: &Node) -> Result<(), Errno> {
    if node.is_directory() { Err(Errno::IsDirectory) } else { Ok(()) }
}

impl FileSystem for RamFs {
    fn set_clock(&mut self, now: i64) {
        self.tree.now = now;
    }

    fn read_file(&mut self, path: &[u8]) -> Result<Cow<'static, [u8]>, Errno> {
        let inode = self.tree.find(path, true)?;
        let node = &self.tree[inode];
        self.tree.allow(inode, READ)?;
        match &node.body {
            Body::File(Contents::Stored(_)) => self.read_stored(inode).map(Cow::Owned),
            Body::File(contents) => contents.read(),
            _ => not_directory(node).map(|()| Cow::default()),
        }
    }

    fn unpacker(&self, path: &[u8]) -> Option<Unpacker> {
        let inode = self.tree.find(path, true).ok()?;
        let Body::File(contents) = &self.tree[inode].body else { return None };
        self.tree.allow(inode, READ).ok().and_then(|()| contents.unpacker())
    }

    fn open(&mut self, path: &[u8], mode: OpenMode) -> Result<Descriptor, Errno> {
        self.open_files.reserve()?;
        let place = self.tree.locate(path, !mode.exclusive)?;
        let inode = match place.node {
            Some(_) if mode.exclusive => return Err(Errno::Exists),
            Some(inode) => {
                let node = &self.tree[inode];
                if mode.write {
                    not_directory(node).and(self.tree.allow(inode, WRITE))?;
                }
                if mode.read {
                    self.tree.allow(inode, READ)?;
                }
                if mode.write && mode.truncate {
                    self.resize(inode, 0)?;
                }
                inode
            }
            None if !mode.write => return Err(Errno::NoEntry),
            None if place.wants_directory => return Err(Errno::IsDirectory),
            None => self.tree.create(self.tree.vacancy(place)?, Body::File(Contents::Written(Vec::new())))?,
        };
        self.tree[inode].users += 1;
        Ok(self.open_files.add(inode, mode))
    }

    fn close(&mut self, file: Descriptor) -> Result<(), Errno> {
        self.tree.release(self.open_files.remove(file)?);
        Ok(())
    }

    fn read_at(&mut self, file: Descriptor, offset: u64, length: usize) -> Result<&[u8], Errno> {
        let (inode, OpenMode { read: true, .. }) = self.open_files.get(file)? else {
            return Err(Errno::BadDescriptor);
        };
        if let (Some(disk), true) = (&mut self.disk, self.tree[inode].blocks().is_some()) {
            return disk.read(&self.tree, inode, offset, length);
        }
        match &mut self.tree[inode].body {
            Body::File(contents) => {
                let rest = contents.bytes()?.get(offset as usize..).unwrap_or_default();
                Ok(&rest[..length.min(rest.len())])
            }
            Body::Directory(_) => Err(Errno::IsDirectory),
            _ => Ok(&[]),
        }
    }

    fn write_at(&mut self, file: Descriptor, offset: u64, bytes: &[u8]) -> Result<(), Errno> {
        let (inode, OpenMode { write: true, .. }) = self.open_files.get(file)? else {
            return Err(Errno::BadDescriptor);
        };
        if bytes.is_empty() {
            return Ok(());
        }
        self.write(inode, offset, bytes)
    }

    fn reserve(&mut self, file: Descriptor, size: u64) -> Result<(), Errno> {
        let (inode, OpenMode { write: true, .. }) = self.open_files.get(file)? else { return Ok(()) };
        self.tree.will_change(inode)?;
        match &mut self.tree[inode].body {
            Body::File(Contents::Stored(_)) => disk::check_room(&self.tree, inode, size),
            Body::File(contents) => contents.edit(size as usize, |_| ()),
            _ => Ok(()),
        }
    }

    fn set_size(&mut self, file: Descriptor, size: u64) -> Result<(), Errno> {
        let (inode, OpenMode { write: true, .. }) = self.open_files.get(file)? else {
            return Err(Errno::Invalid);
        };
        self.resize(inode, size)
    }

    fn file_metadata(&self, file: Descriptor) -> Result<Metadata, Errno> {
        Ok(self.tree.metadata(self.open_files.get(file)?.0))
    }

    fn metadata(&self, path: &[u8], follow_link: bool) -> Result<Metadata, Errno> {
        Ok(self.tree.metadata(self.tree.find(path, follow_link)?))
    }

    fn change(&mut self, path: &[u8], change: Change) -> Result<(), Errno> {
        let inode = self.tree.find(path, true)?;
        let (old, now) = (self.tree.metadata(inode), self.tree.now);
        self.tree.will_change(inode)?;
        let node = &mut self.tree[inode];
        match change {
            Change::Permissions(permissions) => node.permissions = permissions & 0o7777,
            Change::Times { accessed, modified } => (node.accessed, node.modified) = (accessed, modified),
            Change::Owner { user, group } => {
                if user.is_some_and(|user| user != old.user) || group.is_some_and(|group| group != old.group)
                {
                    return Err(Errno::NotPermitted);
                }
            }
        }
        node.changed = now;
        Ok(())
    }

    fn list(&self, path: &[u8]) -> Result<Vec<&[u8]>, Errno> {
        let inode = self.tree.find(path, true)?;
        let directory = self.tree[inode].directory()?;
        self.tree.allow(inode, READ)?;
        directory.sorted_names()
    }

    fn make_directory(&mut self, path: &[u8]) -> Result<(), Errno> {
        self.create(path, Body::Directory(Directory::default())).map(drop)
    }

    fn remove_directory(&mut self, path: &[u8]) -> Result<(), Errno> {
        match self.tree.locate(path, false)?.name {
            b"" => Err(Errno::Busy),
            b"." => Err(Errno::Invalid),
            _ => self.remove(path, empty_directory),
        }
    }

    fn remove_file(&mut self, path: &[u8]) -> Result<(), Errno> {
        self.remove(path, not_directory)
    }

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Errno> {
        let tree = &self.tree;
        let (from, to) = (tree.locate(from, false)?, tree.locate(to, false)?);
        if !from.is_listed() || !to.is_listed() {
            return Err(Errno::Busy);
        }
        let inode = from.existing()?;
        if to.node == from.node {
            return Ok(());
        }
        let is_directory = tree[inode].is_directory();
        if to.wants_directory && !is_directory {
            return Err(Errno::NotDirectory);
        }
        if tree.ancestry(to.directory).any(|above| above == inode) {
            return Err(Errno::Invalid);
        }
        tree.allow(from.directory, WRITE).and(tree.allow(to.directory, WRITE))?;
        if let Some(replaced) = to.node {
            if is_directory { empty_directory(&tree[replaced])? } else { not_directory(&tree[replaced])? }
        }
        let (old_directory, old_name) = (from.directory, copy(from.name)?);
        self.tree.link(to.directory, copy(to.name)?, inode)?;
        self.tree.unlink(old_directory, &old_name)
    }

    fn hard_link(&mut self, existing: &[u8], path: &[u8]) -> Result<(), Errno> {
        let inode = self.tree.find(existing, false)?;
        let (directory, name) = self.vacancy(path, false)?;
        if self.tree[inode].is_directory() {
            return Err(Errno::NotPermitted);
        }
        self.tree.link(directory, name, inode)
    }

    fn symlink(&mut self, target: &[u8], path: &[u8]) -> Result<(), Errno> {
        check_path(target)?;
        self.create(path, Body::Symlink(copy(target)?)).map(drop)
    }

    fn read_link(&self, path: &[u8]) -> Result<&[u8], Errno> {
        match &self.tree[self.tree.find(path, false)?].body {
            Body::Symlink(target) => Ok(target),
            _ => Err(Errno::Invalid),
        }
    }

    fn working_directory(&self) -> Result<Vec<u8>, Errno> {
        let tree = &self.tree;
        if tree[tree.working_directory].links == 0 {
            return Err(Errno::NoEntry);
        }
        let path = tree.path_of(tree.working_directory)?;
        Ok(if path.is_empty() { b"/".into() } else { path })
    }

    fn set_working_directory(&mut self, path: &[u8]) -> Result<(), Errno> {
        let inode = self.tree.find(path, true)?;
        self.tree[inode].directory().and(self.tree.allow(inode, SEARCH))?;
        self.tree[inode].users += 1;
        let old = core::mem::replace(&mut self.tree.working_directory, inode);
        self.tree.release(old);
        Ok(())
    }

    fn sync(&mut self, file: Descriptor) -> Result<Option<Ticket>, Errno> {
        let (inode, _) = self.open_files.get(file)?;
        Ok(self.disk.as_mut().filter(|_| self.tree.belongs_on_disk(inode)).map(disk::Queue::commit))
    }

    fn syncs_every_write(&self) -> bool {
        self.syncs_every_write
    }

    fn outcome(&self, sync: Ticket) -> Result<(), Errno> {
        self.disk.as_ref().map_or(Ok(()), |disk| disk.outcome(sync))
    }

    fn awaited(&self) -> Ticket {
        self.disk.as_ref().map(|disk| disk.awaited).unwrap_or_default()
    }

    fn backlog(&mut self) -> Option<Ticket> {
        self.disk.as_mut()?.backlog(&self.tree)
    }

    fn poll(&mut self, now: u64) -> DiskProgress {
        self.disk.as_mut().map(|disk| disk.poll(&mut self.tree, now)).unwrap_or_default()
    }

    fn settle(&mut self) -> Result<(), Errno> {
        self.disk.as_mut().map_or(Ok(()), |disk| disk.settle(&mut self.tree))
    }

    fn disk_space(&self, path: &[u8]) -> Result<Option<DiskSpace>, Errno> {
        let is_kept = self.tree.belongs_on_disk(self.tree.find(path, true)?);
        Ok(self.disk.as_ref().filter(|_| is_kept).map(|queue| disk::space(&self.tree, queue)))
    }
}
