//! A file of the host's as a disk. It is made at the first write, and any number of runs may read it while one writes.
//!
//! Each run sees the disk as it was when the run began. Whichever of a reader and a writer comes second takes a copy.

use crate::host::files::DISK_SIZE;
use anyhow::{Context, Result, bail, ensure};
use nix::errno::Errno::ENXIO;
use nix::fcntl::{FcntlArg, fcntl};
use nix::unistd::{Whence, lseek};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use sunbeam_block::{Disk, DiskError, SECTOR};
use sunbeam_volume::{Place, take};
use tempfile::NamedTempFile;

/// The bytes whose locks say who does what.
#[derive(Clone, Copy)]
enum Lock {
    /// Shared by readers. A writer has it alone.
    Use,
    /// Held by the one run that is allowed to write.
    Claim,
    /// A writer has it for each write, and a reader while it copies.
    Pen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// There is no such file yet.
    Blank,
    Reading,
    /// Another run is writing, and this is a copy.
    Copy,
    Writing,
    /// The first write was refused, and no other is tried.
    Refused,
}

pub struct DiskFile {
    file: File,
    path: Option<PathBuf>,
    sectors: u64,
    state: State,
    /// Whether the user chose the path, and so need not be told of it.
    pub is_known: bool,
    on_refusal: Option<Box<dyn FnOnce(anyhow::Error) + Send>>,
    has_complained: bool,
}

fn lock(file: &File, which: Lock, kind: libc::c_int, waits: bool) -> bool {
    let (l_type, l_whence) = (kind as libc::c_short, libc::SEEK_SET as libc::c_short);
    let range = libc::flock { l_type, l_whence, l_start: which as libc::off_t, l_len: 1, l_pid: 0 };
    fcntl(file, if waits { FcntlArg::F_OFD_SETLKW(&range) } else { FcntlArg::F_OFD_SETLK(&range) }).is_ok()
}

/// It keeps the holes.
fn copy(mut from: &File, mut to: &File) -> io::Result<()> {
    to.set_len(from.metadata()?.len())?;
    let mut end = 0;
    loop {
        let start = match lseek(from, end, Whence::SeekData) {
            Err(ENXIO) => return Ok(()),
            start => start?,
        };
        end = lseek(from, start, Whence::SeekHole)?;
        from.seek(SeekFrom::Start(start as u64)).and(to.seek(SeekFrom::Start(start as u64)))?;
        io::copy(&mut from.take((end - start) as u64), &mut to)?;
    }
}

impl DiskFile {
    /// One that ends with the command.
    pub fn temporary() -> Result<DiskFile> {
        let file = tempfile::tempfile()?;
        file.set_len(DISK_SIZE)?;
        let mut disk = DiskFile::over(file, State::Writing)?;
        take(&mut disk, Place::Whole, 0)?;
        Ok(disk)
    }

    /// Where the reason arrives if the first write is refused. `then` is called after that.
    pub fn refusal(&mut self, then: impl FnOnce() + Send + 'static) -> Receiver<anyhow::Error> {
        let (sender, receiver) = mpsc::channel();
        self.on_refusal = Some(Box::new(move |error| {
            _ = sender.send(error);
            then();
        }));
        receiver
    }

    /// A name by which this process can open it again.
    pub fn own_path(&self) -> PathBuf {
        format!("/proc/self/fd/{}", self.file.as_raw_fd()).into()
    }

    fn over(mut file: File, state: State) -> io::Result<DiskFile> {
        // A device's metadata has no size.
        let sectors = file.seek(SeekFrom::End(0))? / SECTOR as u64;
        Ok(DiskFile {
            file,
            path: None,
            sectors,
            state,
            is_known: true,
            on_refusal: None,
            has_complained: false,
        })
    }

    pub fn open_or_blank(path: &Path) -> Result<DiskFile> {
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(DiskFile { path: Some(path.into()), state: State::Blank, ..DiskFile::temporary()? })
            }
            // As `mktemp` or `truncate` leaves it.
            Ok(about) if about.is_file() && lseek(File::open(path)?, 0, Whence::SeekData) == Err(ENXIO) => {
                let mut disk = DiskFile::open(path)?;
                disk.claim(path).with_context(|| path.display().to_string())?;
                if about.len() == 0 {
                    disk.file.set_len(DISK_SIZE)?;
                    disk.sectors = DISK_SIZE / SECTOR as u64;
                }
                take(&mut disk, Place::Whole, 0).with_context(|| path.display().to_string())?;
                Ok(disk)
            }
            _ => DiskFile::open(path),
        }
    }

    pub fn open(path: &Path) -> Result<DiskFile> {
        let open = || -> Result<DiskFile> {
            let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path))?;
            let kind = file.metadata()?.file_type();
            ensure!(kind.is_file() || kind.is_block_device(), "it is not a file");
            if lock(&file, Lock::Use, libc::F_RDLCK, false) {
                return Ok(DiskFile::over(file, State::Reading)?);
            }
            ensure!(kind.is_file(), "another run is writing to it");
            let own = tempfile::tempfile()?;
            lock(&file, Lock::Pen, libc::F_RDLCK, true);
            copy(&file, &own)?;
            Ok(DiskFile::over(own, State::Copy)?)
        };
        Ok(DiskFile {
            path: Some(path.canonicalize().unwrap_or(path.into())),
            ..open().with_context(|| path.display().to_string())?
        })
    }

    /// Makes the file this run's to write.
    fn claim(&mut self, path: &Path) -> Result<()> {
        const TAKEN: &str = "another run is writing to this disk, or has since this one began: \
            give each its own node name or --disk FILE, or use --disk none";
        match self.state {
            State::Writing => return Ok(()),
            State::Copy | State::Refused => bail!(TAKEN),
            State::Reading => {
                File::options().write(true).open(path)?;
                let is_free = lock(&self.file, Lock::Claim, libc::F_WRLCK, false);
                ensure!(is_free && is_same_file(&self.file, path), TAKEN);
                if !lock(&self.file, Lock::Use, libc::F_WRLCK, false) {
                    ensure!(self.file.metadata()?.is_file(), "another run is reading it");
                    let own = self.copy_beside(path)?;
                    own.as_file().set_permissions(self.file.metadata()?.permissions())?;
                    self.file = own.persist(path)?;
                }
            }
            State::Blank => {
                let own = self
                    .copy_beside(path)
                    .context("the disk cannot be made: give --disk FILE, or --disk none")?;
                self.file = match own.persist_noclobber(path) {
                    Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => bail!(TAKEN),
                    made => made?,
                };
                if !self.is_known {
                    tell(format_args!("the guest's files are kept in {}", path.display()));
                }
            }
        }
        self.state = State::Writing;
        // So that a new name outlasts the host's power too. Not every folder can be synced.
        _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// It is locked before anyone can find it, and only its owner may read it.
    fn copy_beside(&self, path: &Path) -> io::Result<NamedTempFile> {
        fs::create_dir_all(folder_of(path))?;
        let own = NamedTempFile::new_in(folder_of(path))?;
        [Lock::Use, Lock::Claim]
            .into_iter()
            .for_each(|which| _ = lock(own.as_file(), which, libc::F_WRLCK, false));
        copy(&self.file, own.as_file()).and_then(|()| own.as_file().sync_data()).map(|()| own)
    }

    fn offset(&self, sector: u64, length: usize) -> Result<u64, DiskError> {
        let end = sector.checked_add(length.div_ceil(SECTOR) as u64).filter(|&end| end <= self.sectors);
        end.map(|_| sector * SECTOR as u64).ok_or(DiskError::OutOfRange)
    }

    /// The guest learns only that something failed, so the cause is told here.
    fn report(&mut self, outcome: io::Result<()>) -> Result<(), DiskError> {
        outcome.map_err(|error| {
            if !std::mem::replace(&mut self.has_complained, true) {
                let path = self.path.as_deref().unwrap_or("the disk".as_ref());
                tell(format_args!("{}: {error}", path.display()));
            }
            if error.kind() == io::ErrorKind::StorageFull { DiskError::Full } else { DiskError::BadBlock }
        })
    }
}

/// A terminal may be the guest's by now, and then does not return the carriage by itself.
fn tell(news: fmt::Arguments) {
    let line_end = if io::stderr().is_terminal() { "\r\n" } else { "\n" };
    _ = io::stderr().write_all(format!("sunbeam: {news}{line_end}").as_bytes());
}

fn is_same_file(file: &File, path: &Path) -> bool {
    let identity = |about: fs::Metadata| (about.dev(), about.ino());
    file.metadata()
        .map(identity)
        .is_ok_and(|own| fs::metadata(path).map(identity).is_ok_and(|named| own == named))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

impl Disk for DiskFile {
    fn sectors(&self) -> u64 {
        self.sectors
    }

    fn read(&mut self, sector: u64, into: &mut [u8]) -> Result<(), DiskError> {
        let outcome = self.file.read_exact_at(into, self.offset(sector, into.len())?);
        self.report(outcome)
    }

    fn write(&mut self, sector: u64, from: &[u8]) -> Result<(), DiskError> {
        let offset = self.offset(sector, from.len())?;
        if let Some(path) = self.path.clone()
            && let Err(error) = self.claim(&path).with_context(|| path.display().to_string())
        {
            self.state = State::Refused;
            self.on_refusal.take().into_iter().zip([error]).for_each(|(refuse, error)| refuse(error));
            return Err(DiskError::Failed);
        }
        lock(&self.file, Lock::Pen, libc::F_WRLCK, true);
        let outcome = self.file.write_all_at(from, offset);
        lock(&self.file, Lock::Pen, libc::F_UNLCK, false);
        self.report(outcome)
    }

    fn flush(&mut self) -> Result<(), DiskError> {
        let outcome =
            if self.path.is_some() && self.state == State::Writing { self.file.sync_data() } else { Ok(()) };
        self.report(outcome)
    }
}
