//! The on-board hme as the TCP/IP stack's link. It takes no memory and no interrupt until it is started.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicBool, Ordering};

use spin::Once;
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::hme::{self, Bus, Chip, Hme, Mode, Stuck};
use sunbeam_drivers::machine::Machine;
use sunbeam_drivers::pci::Function;
use sunbeam_drivers::{clock, sabre};
use sunbeam_net::Link;
use sunbeam_platform::ATTENTION;

use crate::dma::Shared;
use crate::time;

/// In nanoseconds: how long the transceiver's last word is believed.
const LINK_CHECK_PERIOD: u64 = 250_000_000;

static REGISTERS: Once<Physical> = Once::new();
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct Ethernet {
    machine: &'static Machine,
    function: Function<Physical>,
    address: [u8; 6],
    /// `None` before the start, and if the chip is broken.
    hme: Option<Hme<Physical, Shared>>,
    mode: Option<Mode>,
    next_link_check: u64,
}

pub fn find(machine: &'static Machine) -> Option<Box<dyn Link>> {
    let function = pci_function(machine, machine.ethernet?);
    let ethernet = Ethernet { machine, function, address: [0; 6], hme: None, mode: None, next_link_check: 0 };
    (ethernet.function.identity() == hme::PCI_IDENTITY).then(|| Box::new(ethernet) as _)
}

fn pci_function(machine: &Machine, number: u32) -> Function<Physical> {
    // SAFETY: this is in the bridge's configuration space, which nothing else uses.
    Function(unsafe { Physical::new(machine.sabre + sabre::CONFIGURATION_SPACE + u64::from(number)) })
}

#[inline]
fn chip(registers: Physical) -> Chip<Physical> {
    Chip { registers, bus: Bus::Pci }
}

pub fn on_interrupt() {
    if REGISTERS.get().is_some_and(|&registers| chip(registers).acknowledge()) {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
    ATTENTION.store(true, Ordering::Relaxed);
}

fn own_address(machine: &Machine) -> [u8; 6] {
    // SAFETY: the device tree gave this address, and the calendar is read only at boot.
    let nvram = machine.clock.map(|clock| unsafe { Physical::new(clock) });
    nvram.and_then(|nvram| clock::ethernet_address(&nvram)).unwrap_or_else(|| {
        log::warn!("the machine has forgotten its Ethernet address, so it makes one up");
        let [_, _, _, a, b, c, d, e] = time::now().to_be_bytes();
        [0x02, a, b, c, d, e]
    })
}

impl Ethernet {
    #[cold]
    fn attend(&mut self, action: impl FnOnce(&mut Hme<Physical, Shared>) -> Result<Option<Mode>, Stuck>) {
        self.next_link_check = time::now() + LINK_CHECK_PERIOD;
        match self.hme.as_mut().map(action) {
            Some(Ok(mode)) if mode != self.mode => {
                log::info!("the Ethernet link is now {mode:?}");
                self.mode = mode;
            }
            Some(Err(Stuck)) => self.give_up(),
            _ => {}
        }
    }

    fn give_up(&mut self) {
        log::error!("the Ethernet chip does not answer");
        self.hme = None;
    }
}

impl Link for Ethernet {
    fn start(&mut self) {
        self.address = own_address(self.machine);
        let Some(memory) = Shared::new(hme::MEMORY_SIZE) else {
            return log::error!("there is no memory for the Ethernet chip's buffers");
        };
        pci_function(self.machine, sabre::ON_BOARD_BRIDGE).enable();
        self.function.enable();
        let base = self.machine.sabre + sabre::MEMORY_SPACE + u64::from(self.function.base_address());
        // SAFETY: the chip says that its registers are here.
        let registers = *REGISTERS.call_once(|| unsafe { Physical::new(base) });
        let Ok(hme) = Hme::new(chip(registers), memory, self.address) else { return self.give_up() };
        self.hme = Some(hme);
        self.attend(Hme::check_link);
        crate::sabre().enable(sabre::ETHERNET_INTERRUPT);
    }

    fn address(&self) -> [u8; 6] {
        self.address
    }

    fn receive(&mut self, frame: &mut [u8]) -> Option<usize> {
        if HAS_FAILED.load(Ordering::Relaxed) {
            log::warn!("the Ethernet chip has failed, and is reset");
            HAS_FAILED.store(false, Ordering::Relaxed);
            self.attend(|hme| hme.restart().and_then(|()| hme.check_link()));
        }
        self.hme.as_mut()?.receive(frame)
    }

    /// Only sending depends on the link's mode, so an idle machine never has to look at it.
    fn can_transmit(&mut self) -> bool {
        if time::now() >= self.next_link_check {
            self.attend(Hme::check_link);
        }
        self.hme.as_ref().is_some_and(Hme::can_transmit)
    }

    fn transmit(&mut self, frame: &[u8]) {
        if self.can_transmit()
            && let Some(hme) = &mut self.hme
        {
            hme.transmit(frame);
        }
    }
}
