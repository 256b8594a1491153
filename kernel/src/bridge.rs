//! The bridge between the processor and its devices, whichever the machine has.

use spin::Once;
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::dma::{Iommu, Table};
use sunbeam_drivers::machine::Bridge;
use sunbeam_drivers::sabre::Sabre;
use sunbeam_drivers::sysio::{Sysio, TimerLimits};

use crate::firmware::MACHINE;

static FIRMWARE_TIMER: Once<TimerLimits> = Once::new();

enum Driver {
    Sabre(Sabre<Physical>),
    /// With the processor's port.
    Sysio(Sysio<Physical>, u8),
}

#[inline]
fn driver() -> Option<Driver> {
    // SAFETY: the device tree gave this address for the bridge.
    let registers = |address| unsafe { Physical::new(address) };
    Some(match MACHINE.get()?.devices.bridge? {
        Bridge::Sabre { address } => Driver::Sabre(Sabre(registers(address))),
        Bridge::Sysio { address, processor_port } => Driver::Sysio(Sysio(registers(address)), processor_port),
    })
}

pub fn route(interrupt: u8, is_enabled: bool) {
    match driver() {
        Some(Driver::Sabre(sabre)) => sabre.route(interrupt, is_enabled),
        Some(Driver::Sysio(sysio, port)) => sysio.route(interrupt, is_enabled.then_some(port)),
        None => {}
    }
}

/// Lets a device that has been served interrupt again.
#[inline]
pub fn finish(interrupt: u8) {
    match driver() {
        Some(Driver::Sabre(sabre)) => sabre.finish(interrupt),
        Some(Driver::Sysio(sysio, _)) => sysio.finish(interrupt),
        None => {}
    }
}

pub fn start_iommu(table: &Table, table_address: u64) -> Option<Iommu<'_, Physical>> {
    Some(match driver()? {
        Driver::Sabre(sabre) => sabre.start_iommu(table, table_address),
        Driver::Sysio(sysio, _) => sysio.start_iommu(table, table_address),
    })
}

/// Behind a Sabre the firmware's timer is the processor's, which the kernel has taken.
pub fn stop_firmware_timer() {
    if let Some(Driver::Sysio(sysio, _)) = driver() {
        FIRMWARE_TIMER.call_once(|| sysio.stop_timers());
    }
}

/// The firmware polls its keyboard by it.
pub fn restart_firmware_timer() {
    if let (Some(Driver::Sysio(sysio, _)), Some(&limits)) = (driver(), FIRMWARE_TIMER.get()) {
        sysio.restart_timers(limits);
    }
}

/// Tells whether this bridge can.
pub fn reset_machine() -> bool {
    let Some(Driver::Sabre(sabre)) = driver() else { return false };
    sabre.reset_machine();
    true
}
