//! The machine's Ethernet chip as the TCP/IP stack's link. It takes no memory and no interrupt until it is started.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicBool, Ordering};

use spin::Once;
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::ethernet::{Card, Mode, Stuck};
use sunbeam_drivers::hme::{self, Bus, Hme};
use sunbeam_drivers::lance::{self, Lance};
use sunbeam_drivers::machine::{EthernetChip, Machine};
use sunbeam_drivers::pci::Function;
use sunbeam_drivers::sabre;
use sunbeam_net::Link;
use sunbeam_platform::ATTENTION;

use crate::dma::Shared;
use crate::{bridge, nvram, time};

/// In nanoseconds: how long the transceiver's last word is believed.
const LINK_CHECK_PERIOD: u64 = 250_000_000;

/// And how long a chip that does not answer is left alone before it is opened again.
const RETRY_PERIOD: u64 = 2_000_000_000;

/// The part of a driver that its interrupt handler has.
enum Chip {
    Hme(hme::Chip<Physical>),
    Lance(lance::Chip<Physical>),
}

static CHIP: Once<Chip> = Once::new();
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

type Open<C> = Box<dyn Fn(Shared, [u8; 6]) -> Result<C, Stuck>>;

struct Ethernet<C> {
    open: Open<C>,
    interrupt: u8,
    address: [u8; 6],
    memory: Option<Shared>,
    /// `None` before the start, and while the chip does not answer.
    card: Option<C>,
    mode: Option<Mode>,
    /// When to look at the link, or to open the chip again.
    next_link_check: u64,
}

fn registers(address: u64) -> Physical {
    // SAFETY: the addresses in this file are those that the device tree or the chip itself gave.
    unsafe { Physical::new(address) }
}

pub fn find(machine: &Machine) -> Option<Box<dyn Link>> {
    let ethernet = machine.devices.ethernet?;
    Some(match ethernet.chip {
        EthernetChip::PciHme { bridge, function } => {
            let at =
                move |number| Function(registers(bridge + sabre::CONFIGURATION_SPACE + u64::from(number)));
            if at(function).identity() != hme::PCI_IDENTITY {
                return None;
            }
            link(ethernet.interrupt, move |memory, own| {
                at(sabre::ON_BOARD_BRIDGE).enable();
                at(function).enable();
                let address = bridge + sabre::MEMORY_SPACE + u64::from(at(function).base_address());
                open_hme(address, Bus::Pci, memory, own)
            })
        }
        EthernetChip::SBusHme { address } => {
            link(ethernet.interrupt, move |memory, own| open_hme(address, Bus::SBus, memory, own))
        }
        EthernetChip::Lance { address, channel } => link(ethernet.interrupt, move |memory, own| {
            let chip = lance::Chip { ports: registers(address), channel: registers(channel) };
            CHIP.call_once(|| Chip::Lance(chip));
            Lance::new(chip, memory, own, wait)
        }),
    })
}

fn wait(nanoseconds: u64) {
    let end = time::now() + nanoseconds;
    while time::now() < end {}
}

fn open_hme(address: u64, bus: Bus, memory: Shared, own: [u8; 6]) -> Result<Hme<Physical, Shared>, Stuck> {
    let chip = hme::Chip { registers: registers(address), bus };
    CHIP.call_once(|| Chip::Hme(chip));
    Hme::new(chip, memory, own)
}

fn link<C: Card + 'static>(
    interrupt: u8,
    open: impl Fn(Shared, [u8; 6]) -> Result<C, Stuck> + 'static,
) -> Box<dyn Link> {
    let open = Box::new(open);
    Box::new(Ethernet {
        open,
        interrupt,
        address: [0; 6],
        memory: None,
        card: None,
        mode: None,
        next_link_check: 0,
    })
}

#[inline]
pub fn on_interrupt() {
    let has_failed = match CHIP.get() {
        Some(Chip::Hme(chip)) => chip.acknowledge(),
        Some(Chip::Lance(chip)) => chip.acknowledge(),
        None => false,
    };
    if has_failed {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
    ATTENTION.store(true, Ordering::Relaxed);
}

impl<C: Card> Ethernet<C> {
    #[cold]
    fn do_housekeeping(&mut self, action: impl FnOnce(&mut C) -> Result<Option<Mode>, Stuck>) {
        self.next_link_check = time::now() + LINK_CHECK_PERIOD;
        match self.card.as_mut().map(action) {
            Some(Ok(mode)) if mode != self.mode => {
                log::info!("the Ethernet link is now {mode:?}");
                self.mode = mode;
            }
            Some(Err(Stuck)) => self.give_up(),
            _ => {}
        }
    }

    fn give_up(&mut self) {
        log::error!("the Ethernet chip does not answer, and will be tried again");
        bridge::route(self.interrupt, false);
        (self.card, self.next_link_check) = (None, time::now() + RETRY_PERIOD);
    }

    #[cold]
    fn open(&mut self) {
        self.card = self.memory.and_then(|memory| (self.open)(memory, self.address).ok());
        self.next_link_check = time::now() + RETRY_PERIOD;
        if self.card.is_some() {
            bridge::route(self.interrupt, true);
            self.do_housekeeping(C::check_link);
        }
    }

    /// Only its own interrupt is held back, since the console's cannot wait as long as a LANCE takes.
    #[cold]
    fn recover(&mut self) {
        log::warn!("the Ethernet chip has failed, and is reset");
        let interrupt = self.interrupt;
        bridge::route(interrupt, false);
        HAS_FAILED.store(false, Ordering::Relaxed);
        self.do_housekeeping(|card| {
            card.restart()?;
            bridge::route(interrupt, true);
            card.check_link()
        });
    }
}

impl<C: Card> Link for Ethernet<C> {
    /// A netboot in two stages has started it before the stack does.
    fn start(&mut self) {
        if self.memory.is_some() {
            return;
        }
        (self.address, self.memory) = (nvram::ethernet_address(), Shared::new(C::MEMORY_SIZE));
        if self.memory.is_none() {
            return log::error!("there is no memory for the Ethernet chip's buffers");
        }
        self.open();
        if self.card.is_none() {
            self.give_up();
        }
    }

    fn address(&self) -> [u8; 6] {
        self.address
    }

    fn receive(&mut self, frame: &mut [u8]) -> Option<usize> {
        if HAS_FAILED.load(Ordering::Relaxed) {
            self.recover();
        } else if self.card.is_none() && time::now() >= self.next_link_check {
            self.open();
        }
        self.card.as_mut()?.receive(frame)
    }

    /// Only sending depends on the link's mode, so an idle machine never has to look at it.
    fn can_transmit(&mut self) -> bool {
        if time::now() >= self.next_link_check {
            if self.card.is_some() { self.do_housekeeping(C::check_link) } else { self.open() }
        }
        self.card.as_ref().is_some_and(C::can_transmit)
    }

    fn transmit(&mut self, frame: &[u8]) {
        if self.can_transmit()
            && let Some(card) = &mut self.card
        {
            card.transmit(frame);
        }
    }
}
