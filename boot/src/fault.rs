//! What the processor was doing when it took a trap that nothing serves.

use core::arch::{asm, global_asm};
use core::mem::{MaybeUninit, offset_of};
use core::{fmt, iter};

use crate::cpu::{PSTATE_KERNEL, STACK_BIAS};
use crate::memory_error::{ASI_ERROR_ADDRESS, ASI_ERROR_STATUS};
use crate::mmu::{self, MAIN_STACK, TASK_STACK, asi};
use crate::trap::HANDLERS;

const INSTRUCTION_MISS: u64 = 0x64;
const DATA_MISS: u64 = 0x68;
const SPILL: u64 = 0x80;
const ABORT: u64 = 0x110;

#[repr(C)]
pub struct Fault {
    /// The innermost trap and the outermost. They differ when a trap handler faulted.
    trap: u64,
    first_trap: u64,
    pc: u64,
    tstate: u64,
    missed_page: usize,
    fault_address: u64,
    /// AFSR and AFAR.
    error_status: u64,
    error_address: u64,
    /// `%g`, `%o`, `%l` and `%i`.
    registers: [[u64; 8]; 4],
    /// The return addresses of the windows that were in the processor, up to the first zero.
    recent_callers: [usize; 8],
    /// The frame pointer of the oldest of those windows.
    spilled_frames: usize,
}

static mut FAULT: MaybeUninit<Fault> = MaybeUninit::zeroed();

/// Stops with a report of registers and callers.
pub fn abort() -> ! {
    // SAFETY: the trap goes to the fault handler, which does not return.
    unsafe { asm!("ta {}", const ABORT - 0x100, options(noreturn, nostack)) }
}

impl Fault {
    pub fn pc(&self) -> usize {
        self.pc as usize
    }

    pub fn cause(&self) -> &'static str {
        let under_a_stack = (mmu::FRAME_SIZE / 8..MAIN_STACK.start).contains(&self.missed_page);
        match self.trap {
            DATA_MISS if self.first_trap == SPILL || under_a_stack => "stack overflow",
            DATA_MISS => "access to unmapped memory",
            INSTRUCTION_MISS => "jump to unmapped memory",
            0x08 | 0x0a => "instruction access error",
            0x10 => "illegal instruction",
            0x20..=0x22 => "floating-point exception",
            0x28 => "division by zero",
            0x30 | 0x32 => "data access error",
            0x34..=0x36 => "misaligned access",
            0x63 => "uncorrectable memory error",
            ABORT => "abort",
            _ => "unexpected trap",
        }
    }

    /// Return addresses, newest first.
    pub fn callers(&self) -> impl Iterator<Item = usize> {
        let mut frame_pointer = self.spilled_frames;
        let spilled = iter::from_fn(move || {
            let window = frame_pointer.wrapping_add(STACK_BIAS);
            let on_a_stack = MAIN_STACK.contains(&window) || TASK_STACK.contains(&window);
            if !on_a_stack || !window.is_multiple_of(16) {
                return None;
            }
            // SAFETY: the address is aligned, and on a stack that was in use.
            let [.., outer_frame, caller] = unsafe { (window as *const [usize; 16]).read() };
            frame_pointer = outer_frame;
            Some(caller)
        });
        self.recent_callers.into_iter().take_while(|&caller| caller != 0).chain(spilled)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} (trap {:#x}) at pc {:#x}", self.cause(), self.trap, self.pc)?;
        match self.trap {
            DATA_MISS => write!(out, ", page {:#x}", self.missed_page & !0x1fff)?,
            0x30 | 0x34..=0x36 => write!(out, ", address {:#x}", self.fault_address)?,
            // These traps come late, so only the error registers tell what went wrong.
            0x0a | 0x32 | 0x63 => write!(
                out,
                " or any time before, AFSR {:#x}, AFAR {:#x}",
                self.error_status, self.error_address
            )?,
            _ => {}
        }
        write!(out, ", tstate {:#x}", self.tstate)?;
        for number in 0..8 {
            writeln!(out)?;
            for (set, values) in "goli".chars().zip(&self.registers) {
                write!(out, "  %{set}{number} {:016x}", values[number])?;
            }
        }
        Ok(())
    }
}

extern "C" fn on_fault() -> ! {
    // SAFETY: the trap handler has filled it in, and any bits make a valid `Fault`.
    let fault = unsafe { (&raw const FAULT).cast::<Fault>().read() };
    (HANDLERS.wait().fault)(&fault)
}

global_asm!(
    r#"
    .section .text.fault, "ax"
    .global sunbeam_fault
sunbeam_fault:
    set     {fault}, %g1
    rdpr    %tt, %g2
    stx     %g2, [%g1 + {trap}]
    mov     {tag_access}, %g2
    ldxa    [%g2] {dmmu}, %g2
    stx     %g2, [%g1 + {missed_page}]
    mov     0x20, %g2
    ldxa    [%g2] {dmmu}, %g2
    stx     %g2, [%g1 + {fault_address}]
    ldxa    [%g0] {read_error_status}, %g2
    stx     %g2, [%g1 + {error_status}]
    ldxa    [%g0] {read_error_address}, %g2
    stx     %g2, [%g1 + {error_address}]

    ! Go back to the window of the code that took the first trap.
    wrpr    %g0, 1, %tl
    rdpr    %tt, %g2
    stx     %g2, [%g1 + {first_trap}]
    rdpr    %tpc, %g2
    stx     %g2, [%g1 + {pc}]
    rdpr    %tstate, %g2
    stx     %g2, [%g1 + {tstate}]
    and     %g2, 0x1f, %g2
    wrpr    %g2, 0, %cwp
    .irp    n, 0, 1, 2, 3, 4, 5, 6, 7
    stx     %o\n, [%g1 + {registers} + 64 + 8 * \n]
    stx     %l\n, [%g1 + {registers} + 128 + 8 * \n]
    stx     %i\n, [%g1 + {registers} + 192 + 8 * \n]
    .endr

    add     %g1, {recent_callers}, %g2
1:  stx     %i7, [%g2]
    rdpr    %canrestore, %g3
    brz     %g3, 2f
     add    %g2, 8, %g2
    ba      %xcc, 1b
     restore
2:  stx     %fp, [%g1 + {spilled_frames}]

    mov     %g1, %l0
    wrpr    %g0, 0, %tl
    wrpr    %g0, {pstate}, %pstate
    .irp    n, 1, 2, 3, 4, 5, 6, 7
    stx     %g\n, [%l0 + {registers} + 8 * \n]
    .endr
    set     sunbeam_boot_stack_top, %o0
    set     {on_fault}, %o1
    call    sunbeam_restart
     nop
    "#,
    fault = sym FAULT,
    on_fault = sym on_fault,
    pstate = const PSTATE_KERNEL,
    dmmu = const asi::DMMU,
    tag_access = const mmu::TAG_ACCESS,
    trap = const offset_of!(Fault, trap),
    first_trap = const offset_of!(Fault, first_trap),
    pc = const offset_of!(Fault, pc),
    tstate = const offset_of!(Fault, tstate),
    missed_page = const offset_of!(Fault, missed_page),
    fault_address = const offset_of!(Fault, fault_address),
    read_error_status = const ASI_ERROR_STATUS,
    read_error_address = const ASI_ERROR_ADDRESS,
    error_status = const offset_of!(Fault, error_status),
    error_address = const offset_of!(Fault, error_address),
    registers = const offset_of!(Fault, registers),
    recent_callers = const offset_of!(Fault, recent_callers),
    spilled_frames = const offset_of!(Fault, spilled_frames),
);
