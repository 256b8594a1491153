//! Probes that cost nothing while they are off, because they are then not there.
//!
//! The first instruction of a BIF or a crossing is replaced by a branch to a *slot* of its own:
//!
//! ```text
//! save   %sp, -192, %sp
//! call   sunbeam_lab_probe     ! Calls `hit`, and restores every register
//!  sethi SLOT, %l0
//! ba     ADDRESS + 4
//!  THE REPLACED INSTRUCTION
//! ```
//!
//! A BIF's probe also changes the return address, so that the BIF returns through a slot too.

use alloc::vec::Vec;
use core::cell::UnsafeCell;

use sunbeam_engine::{Code, Crossed, FunctionRef, crossing_addresses, patch};
use sunbeam_platform::Platform;
use sunbeam_term::{Fault, Reserved, Result};

use super::ledger::phase_of;
use super::tally::Phase;

const SAVE: u32 = 0x9de3_bf40;
const CALL: u32 = 0x4000_0000;
const SETHI_TO_L0: u32 = 0x2100_0000;
const BRANCH: u32 = 0x1080_0000;
const ANNUL: u32 = 1 << 29;
const RETURN: u32 = 0x81c3_e008;
const NOP: u32 = 0x0100_0000;
/// A function returns this far past its return address.
const RETURN_OFFSET: u32 = 8;

type Slot = [u32; 5];
const PAGE: usize = 8192;
const SLOT_COUNT: usize = 3 * PAGE / size_of::<Slot>();
const RETURN_SLOT: usize = 0;
const DUMMY_SLOT: usize = 1;

/// In the kernel's image, to be within a branch's reach, and in pages that hold no data.
#[repr(align(8192))]
struct Slots(UnsafeCell<[Slot; SLOT_COUNT]>);

// SAFETY: only the VM's one thread patches.
unsafe impl Sync for Slots {}

static SLOTS: Slots = Slots(UnsafeCell::new([[0; _]; _]));

#[derive(Clone, Copy)]
pub enum Site {
    /// Into this phase.
    Crossing(Phase),
    /// Native code is about to rebuild the emulator's frames.
    Exit,
    /// The dummy has no function.
    Bif(Phase, Option<FunctionRef>),
    BifReturn,
}

#[derive(Clone, Copy)]
struct Patch {
    address: u32,
    replaced: u32,
    site: Site,
}

/// The patches that are in place, by slot.
#[derive(Default)]
pub struct Patches(Vec<Option<Patch>>);

fn slot_address(slot: usize) -> u32 {
    (SLOTS.0.get() as usize + slot * size_of::<Slot>()) as u32
}

fn displacement(from: u32, to: u32, bits: u32) -> u32 {
    to.wrapping_sub(from) >> 2 & ((1 << bits) - 1)
}

/// Such an instruction cannot stand in a delay slot.
fn is_transfer(word: u32) -> bool {
    match word >> 30 {
        0 => word >> 22 & 7 != 4,
        1 => true,
        2 => matches!(word >> 19 & 0x3f, 0x38 | 0x39),
        _ => false,
    }
}

fn write_slot(platform: &dyn Platform, slot: usize, [leave, last]: [u32; 2]) {
    let start = slot_address(slot);
    let call = CALL | displacement(start + 4, machine::probe_address(), 30);
    assert!(slot < SLOT_COUNT);
    // SAFETY: it lies in `SLOTS`, and nothing leads to it yet.
    unsafe { patch(platform, start, &[SAVE, call, SETHI_TO_L0 | slot as u32, leave, last]) };
}

impl Patches {
    /// The return address that a BIF's probe gives the BIF, so that it returns through a probe too.
    pub fn bif_return_address() -> u64 {
        (slot_address(RETURN_SLOT) - RETURN_OFFSET).into()
    }

    #[inline(always)]
    pub fn site(&self, slot: usize) -> Site {
        self.0[slot].map_or(Site::BifReturn, |patch| patch.site)
    }

    pub fn are_in_place(&self) -> bool {
        self.0.len() > DUMMY_SLOT + 1
    }

    /// Makes room, so that [`Patches::apply`] cannot fail.
    pub fn reserve(&mut self, platform: &dyn Platform, code: &Code) -> Result<()> {
        if self.0.is_empty() && cfg!(target_arch = "sparc64") {
            if sites(code).count() + DUMMY_SLOT >= SLOT_COUNT {
                return Err(Fault::SystemLimit);
            }
            self.0.try_reserve_exact(SLOT_COUNT)?;
            self.0.extend_reserved([None; DUMMY_SLOT + 1]);
            write_slot(platform, RETURN_SLOT, [RETURN, NOP]);
        }
        Ok(())
    }

    pub fn apply(&mut self, platform: &dyn Platform, code: &Code) {
        if !self.0.is_empty() && !self.are_in_place() {
            for (address, site) in sites(code) {
                let patch = Patch::apply(platform, self.0.len(), address, site);
                self.0.push_reserved(patch);
            }
        }
    }

    /// No BIF that was entered through a probe may be running.
    pub fn remove(&mut self, platform: &dyn Platform) {
        if self.are_in_place() {
            self.0.drain(DUMMY_SLOT + 1..).flatten().for_each(|patch| patch.remove(platform));
        }
    }

    /// Patches [`dummy`] as this kind of site, or takes its patch away.
    pub fn set_dummy(&mut self, platform: &dyn Platform, site: Option<Site>) {
        if let Some(patch) = self.0.get_mut(DUMMY_SLOT) {
            patch.take().into_iter().for_each(|patch| patch.remove(platform));
            *patch =
                site.and_then(|site| Patch::apply(platform, DUMMY_SLOT, dummy as *const () as u32, site));
        }
    }
}

impl Patch {
    /// A function that starts by jumping away gets no probe. Nor does one that two BIFs share get a second.
    fn apply(platform: &dyn Platform, slot: usize, address: u32, site: Site) -> Option<Patch> {
        // SAFETY: it is the address of the kernel's code.
        let replaced =
            Some(unsafe { *(address as usize as *const u32) }).filter(|&word| !is_transfer(word))?;
        let start = slot_address(slot);
        write_slot(platform, slot, [BRANCH | displacement(start + 12, address + 4, 22), replaced]);
        // SAFETY: it is no delay slot, and the slot leaves all as the replaced instruction would have.
        unsafe { patch(platform, address, &[BRANCH | ANNUL | displacement(address, start, 22)]) };
        Some(Patch { address, replaced, site })
    }

    fn remove(self, platform: &dyn Platform) {
        // SAFETY: this is what stood there.
        unsafe { patch(platform, self.address, &[self.replaced]) };
    }
}

fn sites(code: &Code) -> impl Iterator<Item = (u32, Site)> {
    let crossings = crossing_addresses().map(|(address, crossed)| match crossed {
        Crossed::ToNative => (address, Site::Crossing(Phase::Native)),
        Crossed::ToEmulator => (address, Site::Crossing(Phase::Emulator)),
        Crossed::Exit => (address, Site::Exit),
    });
    let is_own = |address| super::BIFS.iter().any(|own| own.entry as usize == address);
    let bifs = code.builtin_functions().filter_map(move |bif| {
        let address = Some(bif.builtin?.address()).filter(|&address| !is_own(address))?;
        Some((address as u32, Site::Bif(phase_of(bif), Some(bif))))
    });
    crossings.into_iter().chain(bifs)
}

pub use machine::dummy;

#[cfg(target_arch = "sparc64")]
mod machine {
    unsafe extern "C" {
        fn sunbeam_lab_probe();
        /// Does nothing, and has room for a patch.
        #[link_name = "sunbeam_lab_dummy"]
        pub safe fn dummy();
    }

    pub fn probe_address() -> u32 {
        sunbeam_lab_probe as *const () as u32
    }

    /// Gives the return address that the patched function is to have.
    extern "C" fn hit(slot: usize, mut return_address: u64) -> u64 {
        crate::lab::unobserved(|lab, now| return_address = lab.pass(slot, return_address, now));
        return_address
    }

    core::arch::global_asm!(
        r#"
        .section .text.sunbeam_lab, "ax"
        .balign 32
        .global sunbeam_lab_probe
    sunbeam_lab_probe:
        .irp    n, 1,2,3,4,5
        mov     %g\n, %l\n
        .endr
        mov     %o7, %l7
        srl     %l0, 10, %o0
        call    {hit}
         mov    %i7, %o1
        mov     %o0, %i7
        mov     %l7, %o7
        .irp    n, 1,2,3,4,5
        mov     %l\n, %g\n
        .endr
        retl
         restore

        .global sunbeam_lab_dummy
    sunbeam_lab_dummy:
        nop
        retl
         nop
        .text
        "#,
        hit = sym hit,
    );
}

/// The host has no counters, and patches nothing.
#[cfg(not(target_arch = "sparc64"))]
mod machine {
    pub fn dummy() {}

    pub fn probe_address() -> u32 {
        0
    }
}
