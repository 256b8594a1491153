//! Nodes, the names that lead to them, and how long they live.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use sunbeam_platform::{Errno, FileKind, Metadata};

use crate::contents::{Contents, copy};
use crate::directory::Directory;
use crate::disk::blocks::Blocks;
use crate::disk::journal::Journal;
use crate::disk::store::Id;

pub type Inode = u32;

pub const ROOT: Inode = 0;

/// Permission bits. There is one user, who owns every file and is bound by them.
pub const READ: u16 = 0o400;
pub const WRITE: u16 = 0o200;
pub const SEARCH: u16 = 0o100;

const USER: u32 = 1000;
pub const MAX_NAME: usize = 255;
const MAX_PATH: usize = 4095;
const MAX_SYMLINKS: u32 = 40;

pub enum Body {
    File(Contents),
    Directory(Directory),
    Symlink(Vec<u8>),
    /// `/dev/null`.
    Null,
    Free {
        next: Option<Inode>,
    },
}

pub struct Node {
    pub body: Body,
    /// Zero unless it is on the disk, or will be.
    pub id: Id,
    /// Whether it is where the image put it, and for a file, as the image has it.
    pub is_from_image: bool,
    pub permissions: u16,
    /// The names that it has.
    pub links: u32,
    /// Descriptors, and the working directory.
    pub users: u32,
    pub accessed: i64,
    pub modified: i64,
    pub changed: i64,
}

impl Node {
    pub fn new(body: Body, now: i64) -> Node {
        let permissions = match body {
            Body::Directory(_) => 0o755,
            Body::Symlink(_) => 0o777,
            Body::Null => 0o666,
            _ => 0o644,
        };
        let (accessed, modified, changed) = (now, now, now);
        Node {
            body,
            id: 0,
            is_from_image: false,
            permissions,
            links: 0,
            users: 0,
            accessed,
            modified,
            changed,
        }
    }

    pub fn is_directory(&self) -> bool {
        matches!(self.body, Body::Directory(_))
    }

    pub fn directory(&self) -> Result<&Directory, Errno> {
        match &self.body {
            Body::Directory(directory) => Ok(directory),
            _ => Err(Errno::NotDirectory),
        }
    }

    pub fn directory_mut(&mut self) -> Result<&mut Directory, Errno> {
        match &mut self.body {
            Body::Directory(directory) => Ok(directory),
            _ => Err(Errno::NotDirectory),
        }
    }

    pub fn blocks(&self) -> Option<&Blocks> {
        let Body::File(Contents::Stored(file)) = &self.body else { return None };
        Some(file)
    }

    pub fn blocks_mut(&mut self) -> Option<&mut Blocks> {
        let Body::File(Contents::Stored(file)) = &mut self.body else { return None };
        Some(file)
    }
}

/// Where a path leads: a name in a directory, and what has that name.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub directory: Inode,
    pub name: &'a [u8],
    pub node: Option<Inode>,
    /// The path ends in a slash.
    pub wants_directory: bool,
}

impl Place<'_> {
    pub fn existing(&self) -> Result<Inode, Errno> {
        self.node.ok_or(Errno::NoEntry)
    }

    /// Whether the name is one that a directory lists, and so can be taken away.
    pub fn is_listed(&self) -> bool {
        !matches!(self.name, b"" | b"." | b"..")
    }
}

pub struct Tree {
    pub nodes: Vec<Node>,
    pub journal: Journal,
    first_free: Option<Inode>,
    pub working_directory: Inode,
    pub now: i64,
    /// Permissions that every node is taken to have.
    pub granted: u16,
    /// The size of the image's files that stay unpacked while they are closed.
    kept_unpacked: usize,
}

impl Index<Inode> for Tree {
    type Output = Node;

    fn index(&self, inode: Inode) -> &Node {
        &self.nodes[inode as usize]
    }
}

impl IndexMut<Inode> for Tree {
    fn index_mut(&mut self, inode: Inode) -> &mut Node {
        &mut self.nodes[inode as usize]
    }
}

impl Tree {
    pub fn with_capacity(capacity: usize) -> Tree {
        let mut nodes = Vec::with_capacity(capacity);
        nodes.push(Node { links: 1, users: 1, ..Node::new(Body::Directory(Directory::default()), 0) });
        Tree {
            nodes,
            journal: Journal::default(),
            first_free: None,
            working_directory: ROOT,
            now: 0,
            granted: 0,
            kept_unpacked: 0,
        }
    }

    /// Adds a node of the image.
    pub fn append(&mut self, directory: Inode, name: &'static [u8], node: Node) -> Result<(), Errno> {
        let inode = self.nodes.len() as Inode;
        self[directory].directory_mut()?.insert(Cow::Borrowed(name), inode)?;
        self.nodes.push(Node { links: 1, is_from_image: true, ..node });
        Ok(())
    }

    pub fn allow(&self, inode: Inode, access: u16) -> Result<(), Errno> {
        if (self[inode].permissions | self.granted) & access == access { Ok(()) } else { Err(Errno::Access) }
    }

    pub fn find(&self, path: &[u8], follow_link: bool) -> Result<Inode, Errno> {
        self.locate(path, follow_link || path.ends_with(b"/"))?.existing()
    }

    /// Follows symbolic links, but one in the last place only if asked.
    pub fn locate<'a>(&'a self, path: &'a [u8], follow_link: bool) -> Result<Place<'a>, Errno> {
        check_path(path)?;
        let mut directory = if path[0] == b'/' { ROOT } else { self.working_directory };
        let mut wants_directory = false;
        let mut rest = path;
        // What is left of the paths that a link has interrupted.
        let mut interrupted = Vec::new();
        let mut links_followed = 0;
        loop {
            let (name, after) = first_name(rest);
            let is_last = after.is_empty() && interrupted.is_empty();
            wants_directory |= is_last && rest.ends_with(b"/");
            let node = self.child(directory, name)?;
            rest = after;
            match node.map(|inode| &self[inode].body) {
                Some(Body::Symlink(target)) if follow_link || !is_last => {
                    links_followed += 1;
                    if links_followed > MAX_SYMLINKS {
                        return Err(Errno::Loop);
                    }
                    interrupted.extend((!rest.is_empty()).then_some(rest));
                    rest = target;
                    if target[0] == b'/' {
                        directory = ROOT;
                    }
                }
                Some(Body::File(_) | Body::Symlink(_) | Body::Null) if wants_directory => {
                    return Err(Errno::NotDirectory);
                }
                _ if is_last => return Ok(Place { directory, name, node, wants_directory }),
                _ => {
                    directory = node.ok_or(Errno::NoEntry)?;
                    if rest.is_empty() {
                        rest = interrupted.pop().unwrap_or_default();
                    }
                }
            }
        }
    }

    fn child(&self, inode: Inode, name: &[u8]) -> Result<Option<Inode>, Errno> {
        let node = &self[inode];
        let directory = node.directory()?;
        self.allow(inode, SEARCH)?;
        match name {
            b"" | b"." => Ok(Some(inode)),
            _ if node.links == 0 => Err(Errno::NoEntry),
            b".." => Ok(Some(directory.parent)),
            _ if name.len() > MAX_NAME => Err(Errno::NameTooLong),
            _ => Ok(directory.get(name)),
        }
    }

    /// Checks that nothing is at the place, and gives its directory and name.
    pub fn vacancy(&self, place: Place) -> Result<(Inode, Vec<u8>), Errno> {
        if place.node.is_some() {
            return Err(Errno::Exists);
        }
        self.allow(place.directory, WRITE)?;
        sunbeam_platform::memory::can_spare(0).then_some(()).ok_or(Errno::NoSpace)?;
        Ok((place.directory, copy(place.name)?))
    }

    pub fn create(&mut self, (directory, name): (Inode, Vec<u8>), body: Body) -> Result<Inode, Errno> {
        let node = Node::new(body, self.now);
        let inode = match self.first_free {
            Some(inode) => {
                if let Body::Free { next } = core::mem::replace(&mut self[inode], node).body {
                    self.first_free = next;
                }
                inode
            }
            None => {
                self.nodes.try_reserve(1)?;
                self.nodes.push(node);
                self.nodes.len() as Inode - 1
            }
        };
        self.link(directory, name, inode).inspect_err(|_| self.reclaim(inode))?;
        Ok(inode)
    }

    /// Gives a node a name, which any other node loses.
    pub fn link(&mut self, directory: Inode, name: Vec<u8>, inode: Inode) -> Result<(), Errno> {
        let now = self.now;
        let own_name = if self[inode].is_directory() { copy(&name)? } else { Vec::new() };
        self.will_link(directory, &name, inode)?;
        if let Some(replaced) = self[directory].directory_mut()?.insert(Cow::Owned(name), inode)? {
            self.lose_name(replaced);
        }
        self.touch(directory);
        let node = &mut self[inode];
        node.links += 1;
        node.changed = now;
        if let Body::Directory(moved) = &mut node.body {
            (moved.parent, moved.name) = (directory, Cow::Owned(own_name));
        }
        Ok(())
    }

    pub fn unlink(&mut self, directory: Inode, name: &[u8]) -> Result<(), Errno> {
        self.will_unlink(directory, name)?;
        let inode = self[directory].directory_mut()?.remove(name).ok_or(Errno::NoEntry)?;
        self.touch(directory);
        self.lose_name(inode);
        Ok(())
    }

    pub fn touch(&mut self, inode: Inode) {
        (self[inode].modified, self[inode].changed) = (self.now, self.now);
    }

    fn lose_name(&mut self, inode: Inode) {
        self[inode].links -= 1;
        self[inode].changed = self.now;
        self.reclaim(inode);
    }

    pub fn release(&mut self, inode: Inode) {
        self[inode].users -= 1;
        self.reclaim(inode);
    }

    fn reclaim(&mut self, inode: Inode) {
        if self[inode].users == 0 && self[inode].links == 0 {
            self.will_free(inode);
        }
        let node = &mut self.nodes[inode as usize];
        match (node.users, node.links, &mut node.body) {
            (0, 0, body) => *body = Body::Free { next: self.first_free.replace(inode) },
            (0, _, Body::File(contents)) => contents.close(&mut self.kept_unpacked),
            _ => {}
        }
    }

    /// A directory and those above it, without the root.
    pub fn ancestry(&self, directory: Inode) -> impl Iterator<Item = Inode> {
        core::iter::successors(Some(directory), |&inode| Some(self[inode].directory().ok()?.parent))
            .take_while(|&inode| inode != ROOT)
    }

    /// Of a directory. The root's is empty.
    pub fn path_of(&self, directory: Inode) -> Result<Vec<u8>, Errno> {
        // Backwards, as the directories are met from the innermost.
        let mut path = Vec::new();
        for inode in self.ancestry(directory) {
            path.extend(self[inode].directory()?.name.iter().rev().chain(b"/"));
            check_path(&path)?;
        }
        path.reverse();
        Ok(path)
    }

    pub fn metadata(&self, inode: Inode) -> Metadata {
        let Node { ref body, permissions, links, accessed, modified, changed, .. } = self[inode];
        let (kind, size) = match body {
            Body::File(contents) => (FileKind::Regular, contents.size()),
            Body::Directory(directory) => (FileKind::Directory, directory.count() as u64),
            Body::Symlink(target) => (FileKind::Symlink, target.len() as u64),
            Body::Null | Body::Free { .. } => (FileKind::Device, 0),
        };
        let (inode, user, group) = (inode + 1, USER, USER);
        Metadata { kind, size, permissions, links, inode, user, group, accessed, modified, changed }
    }
}

pub fn check_path(path: &[u8]) -> Result<(), Errno> {
    match path.len() {
        0 => Err(Errno::NoEntry),
        1..=MAX_PATH => Ok(()),
        _ => Err(Errno::NameTooLong),
    }
}

/// The first name in a path, and what follows its slashes.
fn first_name(path: &[u8]) -> (&[u8], &[u8]) {
    fn skip_slashes(mut path: &[u8]) -> &[u8] {
        while let [b'/', rest @ ..] = path {
            path = rest;
        }
        path
    }
    let path = skip_slashes(path);
    let (name, rest) = path.split_at(path.iter().position(|&byte| byte == b'/').unwrap_or(path.len()));
    (name, skip_slashes(rest))
}
