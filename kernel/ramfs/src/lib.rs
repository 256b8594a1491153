//! A writable file system in RAM. It starts as the image's archive, whose files stay packed until
//! they are read.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod contents;
mod descriptors;
mod directory;
mod tree;

use alloc::borrow::Cow;
use alloc::vec::Vec;

use sunbeam_image::Archive;
use sunbeam_platform::{Change, Descriptor, Errno, FileSystem, Metadata, OpenMode, Unpacker};

use contents::{Contents, Keeping, copy};
use descriptors::Descriptors;
use directory::Directory;
use tree::{Body, Inode, Node, READ, ROOT, SEARCH, Tree, WRITE, check_path};

pub struct RamFs {
    tree: Tree,
    open_files: Descriptors,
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
        let mut files = RamFs { tree, open_files: Descriptors::default() };
        let _ = files.make_directory(b"/dev");
        let _ = files.create(b"/dev/null", Body::Null);
        if let Some((_, path)) = archive.environment.iter().find(|(name, _)| *name == "PWD") {
            let _ = files.set_working_directory(path.as_bytes());
        }
        files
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

    fn edit(
        &mut self,
        inode: Inode,
        edit: impl FnOnce(&mut Contents) -> Result<(), Errno>,
    ) -> Result<(), Errno> {
        let now = self.tree.now;
        let node = &mut self.tree[inode];
        if let Body::File(contents) = &mut node.body {
            edit(contents)?;
            node.touch(now);
        }
        Ok(())
    }

    fn remove(&mut self, path: &[u8], check: fn(&Node) -> Result<(), Errno>) -> Result<(), Errno> {
        let place = self.tree.locate(path, false)?;
        let inode = place.existing()?;
        self.tree[place.directory].allow(WRITE)?;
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
        let node = &self.tree[self.tree.find(path, true)?];
        node.allow(READ)?;
        match &node.body {
            Body::File(contents) => contents.read(),
            _ => not_directory(node).map(|()| Cow::default()),
        }
    }

    fn unpacker(&self, path: &[u8]) -> Option<Unpacker> {
        let node = &self.tree[self.tree.find(path, true).ok()?];
        let Body::File(contents) = &node.body else { return None };
        node.allow(READ).ok().and_then(|()| contents.unpacker())
    }

    fn open(&mut self, path: &[u8], mode: OpenMode) -> Result<Descriptor, Errno> {
        self.open_files.reserve()?;
        let place = self.tree.locate(path, !mode.exclusive)?;
        let inode = match place.node {
            Some(_) if mode.exclusive => return Err(Errno::Exists),
            Some(inode) => {
                let node = &self.tree[inode];
                if mode.write {
                    not_directory(node).and(node.allow(WRITE))?;
                }
                if mode.read {
                    node.allow(READ)?;
                }
                if mode.write && mode.truncate {
                    self.edit(inode, |contents| contents.resize(0))?;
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
        self.edit(inode, |contents| contents.write_at(offset as usize, bytes))
    }

    fn reserve(&mut self, file: Descriptor, size: u64) -> Result<(), Errno> {
        let (inode, OpenMode { write: true, .. }) = self.open_files.get(file)? else { return Ok(()) };
        self.edit(inode, |contents| contents.edit(size as usize, |_| ()))
    }

    fn set_size(&mut self, file: Descriptor, size: u64) -> Result<(), Errno> {
        let (inode, OpenMode { write: true, .. }) = self.open_files.get(file)? else {
            return Err(Errno::Invalid);
        };
        self.edit(inode, |contents| contents.resize(size as usize))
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
        let node = &self.tree[self.tree.find(path, true)?];
        let directory = node.directory()?;
        node.allow(READ)?;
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
        tree[from.directory].allow(WRITE).and(tree[to.directory].allow(WRITE))?;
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
        // Backwards, as the directories are met from the innermost.
        let mut path = Vec::new();
        for inode in tree.ancestry(tree.working_directory) {
            path.extend(tree[inode].directory()?.name.iter().rev().chain(b"/"));
            check_path(&path)?;
        }
        path.reverse();
        Ok(if path.is_empty() { b"/".into() } else { path })
    }

    fn set_working_directory(&mut self, path: &[u8]) -> Result<(), Errno> {
        let inode = self.tree.find(path, true)?;
        let node = &mut self.tree[inode];
        node.directory().and(node.allow(SEARCH))?;
        node.users += 1;
        let old = core::mem::replace(&mut self.tree.working_directory, inode);
        self.tree.release(old);
        Ok(())
    }
}
