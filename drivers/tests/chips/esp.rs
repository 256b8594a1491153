//! The SCSI driver, against QEMU's ESP, its DMA channel and its disks.

use std::cell::Cell;
use std::fs;
use std::os::unix::fs::FileExt;

use sunbeam_block::{Disk, DiskError};
use sunbeam_drivers::Registers;
use sunbeam_drivers::disk::{Clock, Controller, Unit};
use sunbeam_drivers::scsi::{Esp, Scsi};

use crate::station::{Station, eventually};

const ESP: u64 = 0x7880_0000;
const CHANNEL: u64 = 0x7840_0000;
const ESP_INTERRUPT: u32 = 18;
const SIZE: u64 = 9 << 30;

/// Time passes only in a sleep. While a command is under way, nothing but the interrupt ends a wait.
struct Interrupts<'s> {
    station: &'s Station,
    now: Cell<u64>,
    is_connected: &'s Cell<bool>,
}

impl Clock for Interrupts<'_> {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn wait(&self, deadline: u64) {
        match self.is_connected.get() {
            true => eventually(|| self.station.interrupts(ESP_INTERRUPT).then_some(())),
            false => self.now.set(deadline),
        }
    }
}

/// Notes whether the chip owes an interrupt.
struct Watched<'s, R>(R, &'s Cell<bool>);

impl<R: Registers> Registers for Watched<'_, R> {
    fn read8(&self, offset: u64) -> u8 {
        self.1.set(self.1.get() && offset != 0x14);
        self.0.read8(offset)
    }

    fn write8(&self, offset: u64, value: u8) {
        self.1.set(self.1.get() || offset == 0xc && [0x10, 0x11, 0x12, 0x42].contains(&(value & 0x7f)));
        self.0.write8(offset, value);
    }

    fn read32(&self, offset: u64) -> u32 {
        self.0.read32(offset)
    }

    fn write32(&self, offset: u64, value: u32) {
        self.0.write32(offset, value);
    }
}

#[test]
fn the_esp_finds_its_disks_moves_their_data_and_tells_their_errors() {
    let path = format!("{}/esp-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let file = fs::File::options().read(true).write(true).create(true).truncate(true).open(&path).unwrap();
    file.set_len(SIZE).unwrap();
    let drive = |unit, options: &str| ["-drive".into(), format!("if=scsi,unit={unit},{options}")];
    let failing = |errno| {
        let rule = ["event=write_aio", "iotype=write", &format!("errno={errno}")]
            .map(|part| format!("file.inject-error.0.{part}"))
            .join(",");
        format!("driver=raw,werror=report,file.driver=blkdebug,file.image.driver=null-co,{rule}")
    };
    let drives = [
        drive(0, &format!("format=raw,file={}", path.replace(',', ",,"))),
        drive(1, "driver=null-co,readonly=on"),
        drive(3, &failing(28)),
        drive(4, &failing(5)),
        drive(6, "media=cdrom"),
    ];
    let (station, is_connected) = (&Station::with(drives.as_flattened()), &Cell::new(false));
    let clock = &Interrupts { station, now: Cell::new(0), is_connected };
    let [chip, channel] = [ESP, CHANNEL].map(|address| Watched(station.at(address), is_connected));
    let esp = Esp { chip, channel, is_fas: false, hertz: 40_000_000 };
    let scsi = &mut Scsi::new(esp, station.shared_memory(), clock);

    let disks =
        Vec::from_iter((0..scsi.units()).filter_map(|unit| Some((unit, scsi.identify(unit, clock)?))));
    assert_eq!(Vec::from_iter(disks.iter().map(|(unit, _)| *unit)), [0, 1, 3, 4]);
    assert_eq!((disks[0].1.sectors, disks[0].1.model.as_str()), (SIZE / 512, "QEMU QEMU HARDDISK"));

    for (sector, count) in [(0, 1), (7, 128), (SIZE / 512 - 131, 131)] {
        let written = Vec::from_iter((0..count * 512).map(|at| (at % 251 + count) as u8));
        let (mut read, mut stored) = (vec![0; written.len()], vec![0; written.len()]);
        let mut disk = Unit { controller: scsi, number: 0, sectors: SIZE / 512, clock };
        disk.write(sector, &written).unwrap();
        // The disk tells of this at its next command.
        disk.controller.reset(0, clock);
        disk.flush().and(disk.write(500, &[0; 1 << 16])).and(disk.read(sector, &mut read)).unwrap();
        file.read_exact_at(&mut stored, sector * 512).unwrap();
        assert!(read == written && stored == written);
    }
    for (number, error) in [(1, DiskError::Failed), (3, DiskError::Full), (4, DiskError::Failed)] {
        let mut disk = Unit { controller: scsi, number, sectors: 8, clock };
        assert_eq!((disk.write(0, &[1; 1024]), disk.read(0, &mut [0; 512])), (Err(error), Ok(())));
    }
    fs::remove_file(path).unwrap();
}
