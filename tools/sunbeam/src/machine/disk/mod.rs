//! The guest's disk. QEMU is not given the file: the command serves it, and so sees the first write coming.

mod file;
mod nbd;

use crate::host::hand_down;
use crate::options::DiskChoice;
use anyhow::{Result, bail};
pub use file::DiskFile;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::{self, JoinHandle};
use sunbeam_volume::{Survey, Volume, survey};
use sunbeam_wire::DiskUse;

pub struct Attached {
    qemus_end: UnixStream,
    server: JoinHandle<()>,
    refusal: Receiver<anyhow::Error>,
}

pub fn boot_argument(choice: Option<&DiskChoice>) -> &'static str {
    match choice {
        None | Some(DiskChoice::None) => DiskUse::None,
        Some(DiskChoice::Given(_)) => DiskUse::Given,
        Some(DiskChoice::Usual(_)) => DiskUse::Usual,
    }
    .argument()
}

/// Fails, and says what the disk holds, unless that is ours.
pub fn volume_of(disk: &mut DiskFile) -> Result<Volume> {
    match survey(disk).map_err(sunbeam_store::Error::from)? {
        Survey::Ours(volume) => Ok(volume),
        other => bail!("it is no disk of Sunbeam's, and is left alone: it holds {other}"),
    }
}

/// Makes the file QEMU's first IDE disk. `stop` switches the machine off, should it have no right to write.
pub fn attach(
    choice: Option<&DiskChoice>,
    qemu: &mut Command,
    stop: &Sender<()>,
) -> Result<Option<Attached>> {
    let Some(choice @ (DiskChoice::Given(path) | DiskChoice::Usual(path))) = choice else { return Ok(None) };
    let mut file = DiskFile::open_or_blank(path)?;
    volume_of(&mut file).map_err(|error| error.context(path.display().to_string()))?;
    file.is_known = matches!(choice, DiskChoice::Given(_));
    let ((socket, qemus_end), stop) = (UnixStream::pair()?, stop.clone());
    let refusal = file.refusal(move || _ = stop.send(()));
    let server =
        format!("file.driver=nbd,file.server.type=fd,file.server.str={}", hand_down(&qemus_end, qemu));
    // QEMU would otherwise pause the machine at an error.
    qemu.args(["-drive", &format!("index=0,driver=raw,{server},werror=report,rerror=report")]);
    let server = thread::spawn(move || {
        _ = nbd::serve(&socket, &mut file);
    });
    Ok(Some(Attached { qemus_end, server, refusal }))
}

impl Attached {
    /// QEMU must be gone. Fails if the guest was refused a write, which is then why it ended.
    pub fn detach(self) -> Result<()> {
        _ = self.qemus_end.shutdown(Shutdown::Both);
        self.server.join().expect("the server does not panic");
        self.refusal.try_recv().map_or(Ok(()), Err)
    }
}
