//! The machine's disks. They take no memory and no interrupt until they are looked for.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use spin::{Mutex, Once};
use sunbeam_block::{Disk, DiskError};
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::disk::{Clock, Controller, Identity, Unit};
use sunbeam_drivers::ide::{self, Ide};
use sunbeam_drivers::machine::Bridge;
use sunbeam_drivers::machine::disks::{self, ScsiHost};
use sunbeam_drivers::pci::Function;
use sunbeam_drivers::sabre;
use sunbeam_drivers::scsi::{self, Esp, Scsi};
use sunbeam_platform::ATTENTION;

use crate::dma::Shared;
use crate::firmware::{FIRMWARE, MACHINE};
use crate::{bridge, time};

/// In nanoseconds: how often a call that finds the controller taken tries again.
const TURN_PERIOD: u64 = 200_000;

/// What is needed of a controller without its lock.
enum Host {
    Ide(ide::Chip<Physical>),
    Scsi(ScsiHost),
}

static HOST: Once<Host> = Once::new();
/// It stays locked while a command waits, so it is only ever tried.
static CONTROLLER: Mutex<Option<Box<dyn Controller + Send>>> = Mutex::new(None);
/// Each disk's unit.
static DISKS: Once<Vec<(u8, Identity)>> = Once::new();
static HAS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
struct Waiter(fn(u64));

impl Clock for Waiter {
    fn now(&self) -> u64 {
        time::now()
    }

    fn wait(&self, deadline: u64) {
        if let Some(Host::Scsi(host)) = HOST.get() {
            bridge::finish(host.interrupt);
        }
        self.0(deadline);
        HAS_INTERRUPTED.store(false, Relaxed);
    }
}

impl Waiter {
    fn take_controller(self) -> spin::MutexGuard<'static, Option<Box<dyn Controller + Send>>> {
        loop {
            match CONTROLLER.try_lock() {
                Some(controller) => return controller,
                None => self.0(time::now() + TURN_PERIOD),
            }
        }
    }
}

/// Calls on any number of them take turns. One that has begun must be left to return, since it has the controller.
#[derive(Clone)]
pub struct Drive {
    unit: u8,
    identity: &'static Identity,
    waiter: Waiter,
}

/// The drivers wait by calling `wait` with a deadline. It may return at any time, and must once that has passed or
/// [`has_interrupted`] holds. Only the first call asks the hardware, and none writes to a disk.
pub fn find(wait: fn(u64)) -> Vec<Drive> {
    let waiter = Waiter(wait);
    let disks = DISKS.get().or_else(|| identify_all(waiter)).map_or(&[][..], Vec::as_slice);
    disks.iter().map(|&(unit, ref identity)| Drive { unit, identity, waiter }).collect()
}

fn identify_all(waiter: Waiter) -> Option<&'static Vec<(u8, Identity)>> {
    let mut controller = waiter.take_controller();
    if controller.is_none() {
        let controller = controller.insert(open(waiter)?);
        let disks =
            (0..controller.units()).filter_map(|unit| Some((unit, controller.identify(unit, &waiter)?)));
        let disks = disks.collect();
        DISKS.call_once(|| disks);
    }
    DISKS.get()
}

fn registers(address: u64) -> Physical {
    // SAFETY: the addresses in this file are those that the device tree or the chip itself gave.
    unsafe { Physical::new(address) }
}

fn open(waiter: Waiter) -> Option<Box<dyn Controller + Send>> {
    let (host, controller) = match MACHINE.wait().devices.bridge? {
        Bridge::Sabre { address } => open_ide(address)?,
        Bridge::Sysio { .. } => open_scsi(waiter)?,
    };
    HOST.call_once(|| host);
    bridge::route(interrupt()?, true);
    Some(controller)
}

fn open_scsi(waiter: Waiter) -> Option<(Host, Box<dyn Controller + Send>)> {
    let host @ ScsiHost { chip, channel, is_fas, hertz, .. } = ScsiHost::find(FIRMWARE.wait())?;
    let esp = Esp { chip: registers(chip), channel: registers(channel), is_fas, hertz };
    Some((Host::Scsi(host), Box::new(Scsi::new(esp, Shared::new(scsi::MEMORY_SIZE)?, &waiter))))
}

fn open_ide(address: u64) -> Option<(Host, Box<dyn Controller + Send>)> {
    let at = |number| Function(registers(address + sabre::CONFIGURATION_SPACE + u64::from(number)));
    if at(sabre::IDE).identity() != ide::PCI_IDENTITY {
        return None;
    }
    at(sabre::ON_BOARD_BRIDGE).enable();
    at(sabre::ON_BOARD_BRIDGE).enable_io();
    let chip = ide::Chip::new(&at(sabre::IDE), registers(address + sabre::IO_SPACE));
    Some((Host::Ide(chip), Box::new(Ide::new(chip, at(sabre::IDE), Shared::new(ide::MEMORY_SIZE)?))))
}

/// `None` until a controller has been found.
#[inline]
pub fn interrupt() -> Option<u8> {
    HOST.get().map(|host| match host {
        Host::Ide(_) => sabre::IDE_INTERRUPT,
        Host::Scsi(host) => host.interrupt,
    })
}

/// Acknowledging an ESP would wipe what its driver must read. So the bridge holds that interrupt until the next wait.
pub fn on_interrupt() {
    if let Host::Ide(chip) = HOST.wait() {
        chip.acknowledge();
        bridge::finish(sabre::IDE_INTERRUPT);
    }
    HAS_INTERRUPTED.store(true, Relaxed);
    ATTENTION.store(true, Relaxed);
}

/// Whether a call that waits has news. It stays so until that call has gone on.
pub fn has_interrupted() -> bool {
    HAS_INTERRUPTED.load(Relaxed) && CONTROLLER.is_locked()
}

impl Drive {
    pub fn name(&self) -> String {
        format!("{}{}", if let Host::Ide(_) = HOST.wait() { "ide" } else { "scsi" }, self.unit)
    }

    pub fn model(&self) -> &str {
        &self.identity.model
    }

    /// What the firmware's `boot` takes, without a slice. Asking the firmware is slow.
    pub fn path(&self) -> String {
        let path = match HOST.wait() {
            Host::Ide(_) => disks::ide_path(FIRMWARE.wait(), self.unit),
            Host::Scsi(host) => host.path(self.unit),
        };
        path.as_str().into()
    }

    fn with_unit(&self, action: &mut dyn FnMut(Unit) -> Result<(), DiskError>) -> Result<(), DiskError> {
        let mut controller = self.waiter.take_controller();
        let controller = controller.as_deref_mut().ok_or(DiskError::Failed)?;
        HAS_INTERRUPTED.store(false, Relaxed);
        action(Unit { controller, number: self.unit, sectors: self.identity.sectors, clock: &self.waiter })
    }
}

impl Disk for Drive {
    fn sectors(&self) -> u64 {
        self.identity.sectors
    }

    fn read(&mut self, sector: u64, into: &mut [u8]) -> Result<(), DiskError> {
        self.with_unit(&mut |mut unit| unit.read(sector, into))
    }

    fn write(&mut self, sector: u64, from: &[u8]) -> Result<(), DiskError> {
        self.with_unit(&mut |mut unit| unit.write(sector, from))
    }

    fn flush(&mut self) -> Result<(), DiskError> {
        self.with_unit(&mut |mut unit| unit.flush())
    }
}
