//! QEMU's SPARCstation 5, which has the Ultra 1's Zilog, LANCE and ESP. Its processor only spins, and the drivers
//! run here and reach it through QEMU's test protocol.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use sunbeam_drivers::Registers;
use sunbeam_drivers::dma::SharedMemory;

/// Only there to end a hang.
const TIMEOUT: Duration = Duration::from_secs(120);

const BRANCH_TO_ITSELF: [u8; 8] = [0x10, 0x80, 0, 0, 1, 0, 0, 0];
const PENDING_INTERRUPTS: u64 = 0x71e1_0000;

const IOMMU: u64 = 0x1000_0000;
const IOMMU_TABLE: u64 = 0x10_0000;
const IOMMU_WINDOW: u32 = 0xff00_0000;
/// Where the shared memory is for the processor, and for devices: the place that SYSIO gives it.
const SHARED: (u64, u32) = (0x20_0000, 0xff80_0000);

pub struct Station {
    qemu: Child,
    control: RefCell<BufReader<TcpStream>>,
    pub serial: TcpStream,
    /// Each frame follows its length, in four bytes.
    pub cable: TcpStream,
}

/// Waits for something that QEMU does in its own time.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(result) => return result,
            None => assert!(start.elapsed() < TIMEOUT),
        }
        std::thread::sleep(Duration::from_micros(200));
    }
}

impl Station {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// Gives QEMU more arguments.
    pub fn with(arguments: &[String]) -> Self {
        let listeners = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [control, serial, cable] = listeners.each_ref().map(|listener| listener.local_addr().unwrap());
        let rom = format!("{}/spin-{}.rom", env!("CARGO_TARGET_TMPDIR"), control.port());
        std::fs::write(&rom, BRANCH_TO_ITSELF).unwrap();
        let qemu = Command::new("qemu-system-sparc")
            .args(["-M", "SS-5", "-accel", "tcg", "-display", "none", "-monitor", "none", "-bios", &rom])
            .args(["-qtest", &format!("tcp:{control},nodelay=on"), "-qtest-log", "none"])
            .args(["-serial", &format!("tcp:{serial}"), "-nic", &format!("socket,connect={cable}")])
            .args(arguments)
            .stdin(Stdio::null())
            .spawn()
            .expect("`make setup` installs QEMU");
        let [control, serial, cable] = listeners.map(|listener| {
            listener.set_nonblocking(true).unwrap();
            let (stream, _) = eventually(|| listener.accept().ok());
            stream.set_read_timeout(Some(TIMEOUT)).and(stream.set_nodelay(true)).unwrap();
            stream
        });
        let station = Station { qemu, control: RefCell::new(BufReader::new(control)), serial, cable };
        station.start_iommu();
        std::fs::remove_file(rom).unwrap();
        station
    }

    fn start_iommu(&self) {
        let entries = (0..128).flat_map(|page| ((SHARED.0 as u32 / 4096 + page) << 8 | 6).to_be_bytes());
        self.write(IOMMU_TABLE + u64::from(SHARED.1 - IOMMU_WINDOW) / 1024, &Vec::from_iter(entries));
        self.at(IOMMU).write32(4, IOMMU_TABLE as u32 >> 4);
        self.at(IOMMU).write32(0, 1);
    }

    fn ask(&self, request: String) -> String {
        let (mut control, mut answer) = (self.control.borrow_mut(), String::new());
        control.get_mut().write_all((request + "\n").as_bytes()).unwrap();
        control.read_line(&mut answer).unwrap();
        answer.strip_prefix("OK").expect(&answer).trim().trim_start_matches("0x").into()
    }

    fn write(&self, address: u64, bytes: &[u8]) {
        if !bytes.is_empty() {
            let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
            self.ask(format!("write {address} {} 0x{digits}", bytes.len()));
        }
    }

    pub fn at(&self, address: u64) -> Place<'_> {
        Place(self, address)
    }

    pub fn shared_memory(&self) -> Place<'_> {
        self.at(SHARED.0)
    }

    pub fn interrupts(&self, line: u32) -> bool {
        self.at(PENDING_INTERRUPTS).read32(0) >> line & 1 == 1
    }
}

impl Drop for Station {
    fn drop(&mut self) {
        self.qemu.kill().and_then(|()| self.qemu.wait()).unwrap();
    }
}

#[derive(Clone, Copy)]
pub struct Place<'s>(&'s Station, u64);

macro_rules! access {
    ($read:ident, $write:ident, $type:ty, $letter:literal) => {
        fn $read(&self, offset: u64) -> $type {
            <$type>::from_str_radix(&self.0.ask(format!("read{} {}", $letter, self.1 + offset)), 16).unwrap()
        }

        fn $write(&self, offset: u64, value: $type) {
            self.0.ask(format!("write{} {} {value}", $letter, self.1 + offset));
        }
    };
}

impl Registers for Place<'_> {
    access!(read8, write8, u8, 'b');
    access!(read16, write16, u16, 'w');
    access!(read32, write32, u32, 'l');
}

impl SharedMemory for Place<'_> {
    fn device_address(&self) -> u32 {
        SHARED.1
    }

    fn load(&self, offset: usize) -> u32 {
        self.read32(offset as u64)
    }

    fn store(&self, offset: usize, word: u32) {
        self.write32(offset as u64, word);
    }

    fn read(&self, offset: usize, bytes: &mut [u8]) {
        let digits = self.0.ask(format!("read {} {}", self.1 + offset as u64, bytes.len()));
        for (index, byte) in bytes.iter_mut().enumerate() {
            *byte = u8::from_str_radix(&digits[2 * index..][..2], 16).unwrap();
        }
    }

    fn write(&self, offset: usize, bytes: &[u8]) {
        self.0.write(self.1 + offset as u64, bytes);
    }

    fn drain(&self) {}
}
