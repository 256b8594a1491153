//! The drivers of the Zilog, the LANCE and the ESP, against QEMU's models of those chips.

mod esp;
mod settling;
mod station;

use std::io::{Read, Write};
use std::iter::from_fn;

use station::{Place, Station, eventually};
use sunbeam_drivers::Registers;
use sunbeam_drivers::ethernet::{Card, Stuck};
use sunbeam_drivers::lance::{Chip, Lance};
use sunbeam_drivers::uart::{Uart, Zilog};

const ZILOG: u64 = 0x7110_0000;
const ZILOG_INTERRUPT: u32 = 15;
const LANCE: u64 = 0x78c0_0000;
const LEDMA: u64 = 0x7840_0010;
const LANCE_INTERRUPT: u32 = 16;

const ADDRESS: [u8; 6] = [8, 0, 0x20, 0x12, 0x34, 0x56];

#[test]
fn the_zilog_exchanges_every_byte() {
    let (station, bytes) = (Station::start(), Vec::from_iter(0..=255));
    let mut uart = Uart::new(Zilog::new(station.at(ZILOG), 9600));
    uart.write(&bytes);
    uart.flush();
    let mut sent = [0; 256];
    (&station.serial).read_exact(&mut sent).unwrap();
    assert_eq!(sent[..], bytes);
    assert!(!station.interrupts(ZILOG_INTERRUPT));

    (&station.serial).write_all(&bytes).unwrap();
    let mut received = Vec::new();
    while received.len() < bytes.len() {
        eventually(|| station.interrupts(ZILOG_INTERRUPT).then(|| uart.serve()));
        received.extend(from_fn(|| uart.read()));
    }
    assert_eq!(received, bytes);
    assert!(!station.interrupts(ZILOG_INTERRUPT));
}

struct Bench<'s> {
    station: &'s Station,
    chip: Chip<Place<'s>>,
    lance: Lance<Place<'s>, Place<'s>, fn(u64)>,
}

impl Bench<'_> {
    fn arrive(&self, frame: &[u8]) {
        (&self.station.cable).write_all(&[&(frame.len() as u32).to_be_bytes(), frame].concat()).unwrap();
    }

    fn departed(&self) -> Vec<u8> {
        let (mut cable, mut length) = (&self.station.cable, [0; 4]);
        cable.read_exact(&mut length).unwrap();
        let mut frame = vec![0; u32::from_be_bytes(length) as usize];
        cable.read_exact(&mut frame).unwrap();
        frame
    }

    /// Looks at the ring only after an interrupt.
    fn received(&mut self) -> Vec<u8> {
        let mut room = [0; 2048];
        let length = eventually(|| {
            self.station.interrupts(LANCE_INTERRUPT).then(|| assert!(!self.chip.acknowledge()))?;
            self.lance.receive(&mut room)
        });
        room[..length].into()
    }

    fn assert_carries(&mut self, length: usize) {
        let frame = frame(ADDRESS, length);
        self.lance.transmit(&frame);
        assert_eq!(self.departed(), frame);
        assert!(!self.chip.acknowledge() && !self.station.interrupts(LANCE_INTERRUPT));
        self.arrive(&frame);
        assert_eq!(self.received(), frame);
    }
}

fn frame(to: [u8; 6], length: usize) -> Vec<u8> {
    to.into_iter().chain((length..).map(|count| count as u8)).take(length).collect()
}

#[test]
fn the_lance_exchanges_frames() {
    let station = &Station::start();
    let chip = Chip { ports: station.at(LANCE), channel: station.at(LEDMA) };
    let lance = Lance::new(chip, station.shared_memory(), ADDRESS, drop as fn(u64)).unwrap();
    let mut bench = Bench { station, chip, lance };

    // Both rings go round.
    (60..200).chain([1513, 1514]).for_each(|length| bench.assert_carries(length));

    bench.lance.transmit(&[2; 1515]);
    bench.lance.transmit(&[2; 42]);
    assert_eq!(bench.departed(), [&[2; 42][..], &[0; 18]].concat());

    let (other, group, all) = ([8, 0, 0x20, 0x12, 0x56, 0x34], [1, 0, 0x5e, 0, 0, 1], [0xff; 6]);
    for (to, length) in [(ADDRESS, 1515), (ADDRESS, 4000), (other, 60), (all, 61)] {
        bench.arrive(&frame(to, length));
    }
    assert_eq!(bench.received(), frame(all, 61));
    bench.arrive(&frame(group, 60));
    assert_eq!(bench.received(), frame(group, 60));

    const STOP: u16 = 4;
    chip.ports.write16(0, STOP);
    assert!(chip.acknowledge());
    bench.lance.restart().unwrap();
    bench.assert_carries(100);

    let nothing = Chip { ports: station.at(0x30_0000), ..chip };
    assert_eq!(Lance::new(nothing, station.shared_memory(), ADDRESS, drop).err(), Some(Stuck));
}
