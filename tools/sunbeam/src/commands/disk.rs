//! `sunbeam disk`: the files on a disk, from the host.

use crate::machine::disk::{DiskFile, volume_of};
use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use sunbeam_image::{Archive, Builder};
use sunbeam_platform::{Change, Errno, FileKind, FileSystem, Metadata, OpenMode};
use sunbeam_ramfs::RamFs;
use sunbeam_store::{Area, DiskStore, Immediate};
use walkdir::WalkDir;

/// A relative GUEST_PATH is in /home
#[derive(Subcommand, Debug)]
pub enum DiskCommand {
    /// List a folder and all that is in it, with kinds, modes and sizes
    Ls {
        file: PathBuf,
        #[arg(default_value = "/")]
        guest_path: PathBuf,
    },
    /// Print a file, or copy a file or a folder to HOST_PATH
    Get { file: PathBuf, guest_path: PathBuf, host_path: Option<PathBuf> },
    /// Copy a file or a folder onto the disk, which is made if it is missing
    Put { file: PathBuf, host_path: PathBuf, guest_path: Option<PathBuf> },
    /// Remove a file, or a folder with all that is in it
    Rm { file: PathBuf, guest_path: PathBuf },
    /// Read everything and verify its checksum. The status is 0 only for a sound disk
    Check { file: PathBuf },
    /// Make the disk boot this image. It keeps its files, and is made if it is missing
    Install { file: PathBuf, image: PathBuf },
}

const HOME: &str = "/home";
const PIECE: usize = 1 << 20;

pub fn run(command: DiskCommand) -> Result<u8> {
    use DiskCommand::{Check, Get, Install, Ls, Put, Rm};
    let file = match &command {
        Install { file, image } => return super::disk_install::run(file, image).map(|()| 0),
        Ls { file, .. } | Get { file, .. } | Put { file, .. } | Rm { file, .. } | Check { file } => file,
    };
    let mut disk =
        if matches!(command, Put { .. }) { DiskFile::open_or_blank(file) } else { DiskFile::open(file) }?;
    let refusal = disk.refusal(|| ());
    let outcome = Mounted::on(disk).with_context(|| file.display().to_string()).and_then(|mut mounted| {
        match &command {
            Ls { guest_path, .. } => mounted.list(&in_home(guest_path)),
            Get { guest_path, host_path: None, .. } => {
                mounted.read(&in_home(guest_path), &mut io::stdout().lock())
            }
            Get { guest_path, host_path: Some(host_path), .. } => {
                mounted.get(&in_home(guest_path), host_path)
            }
            Put { host_path, guest_path, .. } => {
                let own_name = host_path.file_name().map(Path::new).context("give a GUEST_PATH");
                mounted.put(host_path, &in_home(guest_path.as_deref().map_or(own_name, Ok)?))
            }
            Rm { guest_path, .. } => mounted.remove(&in_home(guest_path)),
            Install { .. } => Ok(()),
            Check { .. } => mounted.check().with_context(|| file.display().to_string()),
        }?;
        mounted.files.settle().with_context(|| file.display().to_string())
    });
    refusal.try_recv().map_or(outcome, Err).map(|()| 0)
}

fn in_home(path: &Path) -> PathBuf {
    Path::new(HOME).join(path).components().collect()
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_bytes()
}

/// A guest's names may hold anything, and must not steer the terminal.
fn shown(path: &Path) -> String {
    let plain = |it: char| if it.is_control() { it.escape_default().to_string() } else { it.into() };
    path.to_string_lossy().chars().map(plain).collect()
}

fn within(top: &Path, path: &Path, other_top: &Path) -> PathBuf {
    other_top.components().chain(path.strip_prefix(top).unwrap_or(path).components()).collect()
}

struct Mounted {
    files: Box<dyn FileSystem>,
    store: DiskStore,
}

impl Mounted {
    fn on(mut disk: DiskFile) -> Result<Mounted> {
        let sectors = volume_of(&mut disk)?.files;
        let (store, saved) = DiskStore::open(Area::new(Box::new(disk), sectors, || ()))?;
        // What every image has.
        let mut image = Builder::default();
        [HOME, "/tmp"].into_iter().for_each(|path| image.add_directory(path, 0));
        let mut files = RamFs::from_archive(Box::leak(Box::new(Archive::parse(image.finish()?.leak())?)));
        files.mount(saved, Box::new(Immediate::from(store.unopened())));
        files.ignore_permissions();
        files.set_clock(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() as i64);
        Ok(Mounted { files: Box::new(files), store })
    }

    /// Each folder comes before what it holds.
    fn walk(&mut self, top: &Path) -> Result<Vec<(PathBuf, Metadata)>> {
        let (mut found, mut paths) = (Vec::new(), vec![top.to_path_buf()]);
        while let Some(path) = paths.pop() {
            let about = self.files.metadata(bytes(&path), false).with_context(|| shown(&path))?;
            if ["/tmp", "/dev"].iter().any(|in_ram| path == Path::new(in_ram)) {
                continue;
            }
            if about.kind == FileKind::Directory {
                let names = self.files.list(bytes(&path)).with_context(|| shown(&path))?;
                paths.extend(names.iter().rev().map(|name| path.join(OsStr::from_bytes(name))));
            }
            found.push((path, about));
        }
        Ok(found)
    }

    fn list(&mut self, top: &Path) -> Result<()> {
        for (path, about) in self.walk(top)? {
            let (kind, size, target) = match about.kind {
                FileKind::Directory if path == top => continue,
                FileKind::Directory => ('d', 0, String::new()),
                FileKind::Symlink => ('l', 0, format!(" -> {}", shown(&self.target(&path)?))),
                _ => ('-', about.size, String::new()),
            };
            writeln!(io::stdout(), "{kind} {:04o} {size:>12} {}{target}", about.permissions, shown(&path))?;
        }
        Ok(())
    }

    fn target(&self, link: &Path) -> Result<PathBuf> {
        Ok(OsStr::from_bytes(self.files.read_link(bytes(link))?).into())
    }

    fn read(&mut self, path: &Path, into: &mut dyn Write) -> Result<()> {
        let mode = OpenMode { read: true, ..OpenMode::default() };
        let (file, mut offset) = (self.files.open(bytes(path), mode).with_context(|| shown(path))?, 0);
        loop {
            let piece = self.files.waiting(|files| files.read_at(file, offset, PIECE).map(Vec::from));
            match &piece.with_context(|| shown(path))?[..] {
                [] => return Ok(self.files.close(file)?),
                piece => offset += into.write_all(piece).map(|()| piece.len() as u64)?,
            }
        }
    }

    /// It replaces nothing, so no link on the disk can lead a later file out of `host_top`.
    fn get(&mut self, top: &Path, host_top: &Path) -> Result<()> {
        for (path, about) in self.walk(top)? {
            let to = within(top, &path, host_top);
            let (name, mode) = (|| to.display().to_string(), u32::from(about.permissions & 0o777));
            match about.kind {
                FileKind::Directory => fs::create_dir(&to)
                    .and_then(|()| fs::set_permissions(&to, Permissions::from_mode(mode | 0o700)))
                    .with_context(name)?,
                FileKind::Symlink => symlink(self.target(&path)?, &to).with_context(name)?,
                _ => {
                    let file = File::options().write(true).create_new(true).mode(mode).open(&to);
                    self.read(&path, &mut file.with_context(name)?)?
                }
            }
        }
        Ok(())
    }

    fn put(&mut self, host_top: &Path, top: &Path) -> Result<()> {
        ensure!(
            !top.starts_with("/tmp") && !top.starts_with("/dev"),
            "{}: that folder is in RAM",
            shown(top)
        );
        Vec::from_iter(top.ancestors().skip(1))
            .into_iter()
            .rev()
            .try_for_each(|above| self.make_folder(above))?;
        for entry in WalkDir::new(host_top).sort_by_file_name() {
            let (entry, files) = (entry?, &mut self.files);
            let (from, to) = (entry.path(), within(host_top, entry.path(), top));
            if entry.depth() > 0 && entry.path_is_symlink() {
                _ = files.remove_file(bytes(&to));
                files.symlink(bytes(&fs::read_link(from)?), bytes(&to)).with_context(|| shown(&to))?;
                continue;
            }
            if from.is_dir() {
                self.make_folder(&to)
            } else {
                self.write(from, &to).with_context(|| shown(&to))
            }?;
            let mode = fs::metadata(from)?.permissions().mode() & 0o777;
            self.files.change(bytes(&to), Change::Permissions(mode as u16))?;
        }
        Ok(())
    }

    fn make_folder(&mut self, path: &Path) -> Result<()> {
        match self.files.metadata(bytes(path), true) {
            Ok(about) if about.kind == FileKind::Directory => Ok(()),
            _ => self.files.make_directory(bytes(path)).with_context(|| shown(path)),
        }
    }

    /// The old file stays until the new one is whole.
    fn write(&mut self, from: &Path, to: &Path) -> Result<()> {
        let from = File::open(from).with_context(|| from.display().to_string())?;
        let draft = to.with_file_name(".sunbeam-put");
        let file = self
            .files
            .open(bytes(&draft), OpenMode { write: true, truncate: true, ..OpenMode::default() })?;
        let mut copy = || -> Result<()> {
            for offset in (0..).step_by(PIECE) {
                let mut piece = Vec::new();
                if (&from).take(PIECE as u64).read_to_end(&mut piece)? == 0 {
                    break;
                }
                self.files.waiting(|files| files.write_at(file, offset, &piece))?;
            }
            Ok(self.files.close(file).and(self.files.rename(bytes(&draft), bytes(to)))?)
        };
        copy().inspect_err(|_| _ = self.files.remove_file(bytes(&draft)).map(|()| self.files.settle()))
    }

    fn remove(&mut self, top: &Path) -> Result<()> {
        for (path, about) in self.walk(top)?.into_iter().rev() {
            match about.kind {
                FileKind::Directory if [Path::new("/"), Path::new(HOME)].contains(&&*path) => Ok(()),
                FileKind::Directory => self.files.remove_directory(bytes(&path)),
                _ => self.files.remove_file(bytes(&path)),
            }
            .with_context(|| shown(&path))?;
        }
        Ok(())
    }

    fn check(&mut self) -> Result<()> {
        let (mut files, mut size, mut damaged) = (0, 0, 0);
        for (path, about) in
            self.walk("/".as_ref())?.iter().filter(|(_, about)| about.kind == FileKind::Regular)
        {
            (files, size) = (files + 1, size + about.size);
            if let Err(error) = self.read(path, &mut io::sink()) {
                ensure!(error.downcast_ref() == Some(&Errno::Io), error);
                writeln!(io::stderr(), "sunbeam: {error:#}")?;
                damaged += 1;
            }
        }
        if damaged > 0 {
            bail!("{damaged} of {files} files are damaged");
        }
        ensure!(
            self.store.damaged_copies()? == 0,
            "one of the index's two copies is damaged; the next write mends it"
        );
        Ok(writeln!(io::stdout(), "sound: {files} files, {size} bytes")?)
    }
}
