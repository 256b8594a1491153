//! Files, as POSIX has them. Paths are bytes, and times are Unix seconds.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use core::fmt;

macro_rules! errors {
    ($($error:ident $name:literal $text:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Errno {
            $($error,)*
        }

        impl Errno {
            /// The atom by which Erlang knows it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Errno::$error => $name,)*
                }
            }
        }

        impl fmt::Display for Errno {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(match self {
                    $(Errno::$error => $text,)*
                })
            }
        }
    };
}

errors! {
    Access "eacces" "permission denied",
    BadDescriptor "ebadf" "the file is not open for that",
    Busy "ebusy" "the file is in use",
    Exists "eexist" "the file exists",
    Invalid "einval" "invalid argument",
    Io "eio" "the file is damaged",
    IsDirectory "eisdir" "it is a directory",
    Loop "eloop" "too many symbolic links",
    NameTooLong "enametoolong" "the name is too long",
    NoEntry "enoent" "no such file or directory",
    NoMemory "enomem" "not enough memory",
    NoSpace "enospc" "no space left",
    NotDirectory "enotdir" "not a directory",
    NotEmpty "enotempty" "the directory is not empty",
    NotPermitted "eperm" "not permitted",
    NotSupported "enotsup" "not supported",

    AddressInUse "eaddrinuse" "the address is in use",
    AddressNotAvailable "eaddrnotavail" "the address is not this machine's",
    Again "eagain" "not yet",
    Already "ealready" "that is already under way",
    BrokenPipe "epipe" "the connection is closed for writing",
    ConnectionRefused "econnrefused" "the connection was refused",
    ConnectionReset "econnreset" "the connection was reset",
    FamilyNotSupported "eafnosupport" "the address family is not supported",
    HostUnreachable "ehostunreach" "the host cannot be reached",
    IsConnected "eisconn" "the socket is connected",
    MessageSize "emsgsize" "the message is too long",
    NetworkUnreachable "enetunreach" "the network cannot be reached",
    NoBuffers "enobufs" "no memory for buffers",
    NoDevice "enodev" "there is no such interface",
    NotConnected "enotconn" "the socket is not connected",
    TimedOut "etimedout" "the peer does not answer",
    TooManyOpen "emfile" "too many are open",
}

impl core::error::Error for Errno {}

impl From<TryReserveError> for Errno {
    fn from(_: TryReserveError) -> Errno {
        Errno::NoSpace
    }
}

/// An open file. It has no position: whoever opened it keeps that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descriptor(pub u32);

#[derive(Clone, Copy, Debug, Default)]
pub struct OpenMode {
    pub read: bool,
    /// Creates the file if it is missing.
    pub write: bool,
    pub truncate: bool,
    /// Fails unless the file is created.
    pub exclusive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Regular,
    Directory,
    Symlink,
    Device,
}

#[derive(Clone, Copy, Debug)]
pub struct Metadata {
    pub kind: FileKind,
    pub size: u64,
    /// The low twelve bits of a POSIX mode.
    pub permissions: u16,
    pub links: u32,
    pub inode: u32,
    pub user: u32,
    pub group: u32,
    pub accessed: i64,
    pub modified: i64,
    pub changed: i64,
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Permissions(u16),
    Owner { user: Option<u32>, group: Option<u32> },
    Times { accessed: i64, modified: i64 },
}

/// Gives the contents of a file of the image. It needs no file system, so it can be preempted.
pub type Unpacker = Box<dyn Fn() -> Result<Cow<'static, [u8]>, Errno> + Send>;

/// Stands for some work of the disk's. Tickets ascend, and are served in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(pub u64);

#[derive(Clone, Copy, Debug, Default)]
pub struct DiskProgress {
    pub served: Ticket,
    /// The monotonic time by which it wants to be polled again.
    pub due: Option<u64>,
}

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskSpace {
    pub total: u64,
    pub free: u64,
    /// Since boot, with all that the file system adds.
    pub written: u64,
}

/// A call that would have to wait for the disk fails with [`Errno::Again`], and is to be repeated once
/// [`FileSystem::awaited`] is served. Only reads and writes do so.
pub trait FileSystem {
    /// Sets the time with which later changes are stamped.
    fn set_clock(&mut self, now: i64);

    /// Lends a file that lies in the image as it is. It waits for the disk, so it is for boot.
    fn read_file(&mut self, path: &[u8]) -> Result<Cow<'static, [u8]>, Errno>;

    /// What does the work of `read_file`, if the file is readable and still lies in the image.
    fn unpacker(&self, path: &[u8]) -> Option<Unpacker>;

    /// A directory can be opened, but not for writing.
    fn open(&mut self, path: &[u8], mode: OpenMode) -> Result<Descriptor, Errno>;

    fn close(&mut self, file: Descriptor) -> Result<(), Errno>;

    /// Lends up to `length` bytes, and none only at the end of the file.
    fn read_at(&mut self, file: Descriptor, offset: u64, length: usize) -> Result<&[u8], Errno>;

    /// Writes all the bytes or none, unless memory runs out.
    fn write_at(&mut self, file: Descriptor, offset: u64, bytes: &[u8]) -> Result<(), Errno>;

    /// Makes room for a file to grow to `size` in steps. Does nothing unless it is open for writing.
    fn reserve(&mut self, file: Descriptor, size: u64) -> Result<(), Errno>;

    fn set_size(&mut self, file: Descriptor, size: u64) -> Result<(), Errno>;

    fn file_metadata(&self, file: Descriptor) -> Result<Metadata, Errno>;

    fn metadata(&self, path: &[u8], follow_link: bool) -> Result<Metadata, Errno>;

    fn change(&mut self, path: &[u8], change: Change) -> Result<(), Errno>;

    /// The names in a directory, without `.` and `..`.
    fn list(&self, path: &[u8]) -> Result<Vec<&[u8]>, Errno>;

    fn make_directory(&mut self, path: &[u8]) -> Result<(), Errno>;

    fn remove_directory(&mut self, path: &[u8]) -> Result<(), Errno>;

    fn remove_file(&mut self, path: &[u8]) -> Result<(), Errno>;

    fn rename(&mut self, from: &[u8], to: &[u8]) -> Result<(), Errno>;

    fn hard_link(&mut self, existing: &[u8], path: &[u8]) -> Result<(), Errno>;

    fn symlink(&mut self, target: &[u8], path: &[u8]) -> Result<(), Errno>;

    fn read_link(&self, path: &[u8]) -> Result<&[u8], Errno>;

    fn working_directory(&self) -> Result<Vec<u8>, Errno>;

    fn set_working_directory(&mut self, path: &[u8]) -> Result<(), Errno>;

    /// Starts to put all that has changed on the disk, if the file belongs there.
    fn sync(&mut self, file: Descriptor) -> Result<Option<Ticket>, Errno>;

    /// Whether every file is to be written as if it were opened with `sync`.
    fn syncs_every_write(&self) -> bool;

    /// How a sync went, once it is served.
    fn outcome(&self, sync: Ticket) -> Result<(), Errno>;

    /// What the last [`Errno::Again`] waits for.
    fn awaited(&self) -> Ticket;

    /// What to wait for before the next change, if the disk has fallen behind.
    fn backlog(&mut self) -> Option<Ticket>;

    /// Moves the disk's work along. `now` is the monotonic time.
    fn poll(&mut self, now: u64) -> DiskProgress;

    /// Holds up the whole machine until every ticket is served, and all that has changed is on the disk.
    fn settle(&mut self) -> Result<(), Errno>;

    /// `None` if the file lives in RAM.
    fn disk_space(&self, path: &[u8]) -> Result<Option<DiskSpace>, Errno>;
}

impl dyn FileSystem + '_ {
    /// Repeats a call until the disk is ready for it. It holds up the whole machine meanwhile.
    pub fn waiting<T>(&mut self, mut call: impl FnMut(&mut Self) -> Result<T, Errno>) -> Result<T, Errno> {
        loop {
            match call(self) {
                // If that fails, so will the call.
                Err(Errno::Again) => _ = self.settle(),
                other => return other,
            }
        }
    }
}
