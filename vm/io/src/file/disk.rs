//! Processes that wait for the disk. They are suspended, as on a busy port, so that all others run on.

use alloc::vec::Vec;

use sunbeam_platform::{Errno, OpenMode, Ticket};
use sunbeam_process::SystemStep;
use sunbeam_term::{OrBadarg, Pending, Result, Term, TryVec, atom};

use super::handle::descriptor;
use super::{Failure, Outcome, conclude, prepare_file_change};
use crate::{Host, Io};

const PIECE: usize = 64 << 10;

#[derive(Default)]
pub struct Waiting {
    processes: Vec<(Ticket, Term)>,
    served: Ticket,
}

fn suspend_until(vm: &mut impl Host, ticket: Ticket) -> Result<()> {
    let pid = vm.pid();
    vm.io_mut().disk_waiting.processes.try_push((ticket, pid))?;
    vm.add_suspender(pid);
    vm.end_slice();
    Ok(())
}

fn pause_until<H: Host>(vm: &mut H, ticket: Ticket, step: SystemStep<H>, state: &[Term]) -> Failure {
    suspend_until(vm, ticket).err().unwrap_or_else(|| vm.pause_bif(step, state)).into()
}

/// If the file system has said `eagain`, the BIF goes on with `step` when the disk has caught up.
pub(super) fn or_wait<H: Host>(vm: &mut H, outcome: Outcome, step: SystemStep<H>, state: &[Term]) -> Outcome {
    match outcome {
        Err(Failure::Posix(Errno::Again)) => Err(pause_until(vm, vm.io().files.awaited(), step, state)),
        other => other,
    }
}

/// Ends a BIF that has changed something. If the disk has fallen behind, the process waits after it.
pub(super) fn keep_pace(vm: &mut impl Host, result: Result) -> Result {
    let (Ok(value), Some(ticket)) = (result, vm.io_mut().files.backlog()) else { return result };
    suspend_until(vm, ticket)?;
    Err(vm.context().end_with(Pending::Stop(value)))
}

pub(super) fn sync(vm: &mut impl Host, file: Term) -> Outcome {
    match vm.io_mut().files.sync(descriptor(file)?)? {
        Some(ticket) => Err(pause_until(vm, ticket, end_sync, &[Term::from(ticket.0 as usize)])),
        None => Ok(atom::OK),
    }
}

fn end_sync(vm: &mut impl Host, state: &[Term]) -> Result {
    let outcome = vm.io().files.outcome(Ticket(state[0].as_u64().or_badarg()?));
    conclude(vm.heap(), outcome.map(|()| atom::OK).map_err(Failure::from))
}

pub fn poll_disk(vm: &mut impl Host) {
    let (drive_is_due, now) = (vm.platform.poll_disks(), vm.platform.monotonic_time());
    let progress = vm.io_mut().files.poll(now);
    drive_is_due.into_iter().chain(progress.due).for_each(|due| vm.poll_io_by(due));
    let waiting = &mut vm.io_mut().disk_waiting;
    if core::mem::replace(&mut waiting.served, progress.served) != progress.served {
        let mut processes = core::mem::take(&mut waiting.processes);
        processes
            .extract_if(.., |(ticket, _)| *ticket <= progress.served)
            .for_each(|(_, pid)| vm.drop_suspender(pid));
        vm.io_mut().disk_waiting.processes = processes;
    }
}

/// Writes a crash dump where ERTS would, if that is on a disk. It holds up the machine.
pub fn save_crash_dump(vm: &mut impl Host, dump: &[u8]) -> core::result::Result<(), Errno> {
    prepare_file_change(vm);
    let Io { files, environment, .. } = vm.io_mut();
    let path = environment.get("ERL_CRASH_DUMP").unwrap_or("erl_crash.dump").as_bytes();
    let file = files.open(path, OpenMode { write: true, truncate: true, ..OpenMode::default() })?;
    let mut pieces = (0..).step_by(PIECE).zip(dump.chunks(PIECE));
    pieces.try_for_each(|(offset, piece)| files.waiting(|files| files.write_at(file, offset, piece)))
}
