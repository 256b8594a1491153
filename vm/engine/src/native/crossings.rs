//! The ways between the emulator, native code and BIFs.
//!
//! Native code runs in a register window of its own, opened on the way in and closed on the way out.
//! When the emulator calls it, the return address is `ReturnToEmulator`. When it calls the emulator, it
//! pushes its return address and then the *bridge*, a continuation that leads back. A tail call that
//! finds the opposite crossing on the stack takes that off instead of adding its own.

use crate::machine::{BRIDGE, Handler};

/// The frame of the native window, which has room for an exit to save 64 registers.
pub const WINDOW_BYTES: usize = 192 + 512;

pub fn prepare() {
    if cfg!(target_arch = "sparc64") {
        BRIDGE.0.set(Crossing::Resume.handler());
    }
}

macro_rules! crossings {
    ($($(#[$doc:meta])* $name:ident $symbol:ident,)*) => {
        #[derive(Clone, Copy)]
        pub enum Crossing {
            $($(#[$doc])* $name,)*
        }

        impl Crossing {
            #[inline(always)]
            pub fn address(self) -> u32 {
                self.pointer() as u32
            }

            #[cfg(target_arch = "sparc64")]
            #[inline(always)]
            pub const fn pointer(self) -> *const () {
                unsafe extern "C" {
                    $(fn $symbol();)*
                }
                match self {
                    $(Crossing::$name => $symbol as *const (),)*
                }
            }

            /// The host can print native code, but not run it.
            #[cfg(not(target_arch = "sparc64"))]
            pub const fn pointer(self) -> *const () {
                core::ptr::without_provenance(0x1000 + 0x100 * self as usize)
            }
        }
    };
}

crossings! {
    /// The handler of a compiled function's head.
    Enter sunbeam_native_enter,
    /// The handler of the bridge.
    Resume sunbeam_native_resume,
    /// A return address: its code starts eight bytes on.
    ReturnToEmulator sunbeam_native_return,
    /// Calls the function in `CALLEE`.
    ToEmulator sunbeam_native_to_emulator,
    /// Like `ToEmulator`, and passes the environment of the fun in `FUN`.
    FunToEmulator sunbeam_native_fun_to_emulator,
    CallLocalBif sunbeam_native_call_local_bif,
    CallSystemBif sunbeam_native_call_system_bif,
    /// Where that BIF returns to.
    AfterLocalBif sunbeam_native_after_local_bif,
    /// Where an abandoned operation returns to instead.
    Abandon sunbeam_native_abandon,
    /// These three are shortcuts past `CallLocalBif`.
    Reverse sunbeam_native_reverse,
    Member sunbeam_native_member,
    Keyfind sunbeam_native_keyfind,
    /// A shortcut past the routine of that name.
    Compare sunbeam_native_compare,
    /// Where exits and unusual BIFs go on in the emulator.
    Emulate sunbeam_native_emulate,
    Wait sunbeam_native_wait,
    Exit sunbeam_native_exit,
    ExitWithFloats sunbeam_native_exit_with_floats,
}

/// Where a crossing leads.
#[derive(Clone, Copy)]
pub enum Crossed {
    ToNative,
    ToEmulator,
    /// Native code is about to rebuild the emulator's frames.
    Exit,
}

/// The first instruction of each way between the engines, for those who count what each engine does.
pub fn crossing_addresses() -> [(u32, Crossed); 7] {
    [
        (Crossing::Enter.address(), Crossed::ToNative),
        (Crossing::Resume.address(), Crossed::ToNative),
        (Crossing::ReturnToEmulator.address() + 8, Crossed::ToEmulator),
        (Crossing::ToEmulator.address(), Crossed::ToEmulator),
        (Crossing::FunToEmulator.address(), Crossed::ToEmulator),
        (Crossing::Emulate.address(), Crossed::ToEmulator),
        (Crossing::Exit.address(), Crossed::Exit),
    ]
}

impl Crossing {
    pub fn handler(self) -> Handler {
        // SAFETY: the address is not 0, and only the crossings that are handlers are ever run as one.
        unsafe { core::mem::transmute(self.address() as usize) }
    }
}

#[cfg(target_arch = "sparc64")]
mod machine {
    use core::mem::offset_of;

    use sunbeam_compiler::convention::{MAX_SLOTS, STACK_MARGIN};
    use sunbeam_process::{Process, RED_ZONE, UNCHECKED_GROWTH, offset};
    use sunbeam_term::{Header, Kind, Term, atom};

    use super::super::deoptimize::Registers;
    use crate::function::Function;
    use crate::machine::Ip;
    use crate::{Engine, FunctionRef, Stop};

    extern "C" fn grow_stack(vm: &mut Engine, function: FunctionRef) -> Ip {
        if vm.reserve_stack(STACK_MARGIN).is_ok() { function.engine.entry.get() } else { vm.out_of_memory() }
    }

    extern "C" fn finish_bif(vm: &mut Engine, function: FunctionRef, value: Term) -> Ip {
        if vm.process_mut().stack.reserve(0).is_ok() {
            vm.finish_bif(function, value)
        } else {
            vm.out_of_memory()
        }
    }

    extern "C" fn abandon(vm: &mut Engine) -> Ip {
        vm.process_mut().stack.clear();
        vm.stop(Stop::OutOfMemory)
    }

    /// Takes the place of a handler, and so returns to the scheduler.
    extern "C" fn wait(_: Ip, vm: &mut Engine) {
        vm.stop = Stop::Waiting;
    }

    extern "C" fn exit(vm: &mut Engine, registers: &Registers, from: u32, point: i64) -> Ip {
        vm.leave_native_code(registers, from, u32::try_from(point >> 10).ok())
    }

    core::arch::global_asm!(
            include_str!("crossings.s"),
            include_str!("shortcuts.s"),
    include_str!("order.s"),
            process = const offset_of!(Engine, scheduler) + offset::RUNNING,
            native_phase = const sunbeam_platform::marks::Mark::Native as u8,
            emulator_phase = const sunbeam_platform::marks::Mark::Emulator as u8,
            x = const offset_of!(Engine, x),
            heap_top = const offset_of!(Process, context.heap.top),
            heap_limit = const offset_of!(Process, context.heap.limit),
            wants_collection = const offset_of!(Process, context.heap.wants_collection),
            reductions = const offset_of!(Process, context.reductions),
            stack_pointer = const offset::STACK_POINTER,
            stack_limit = const offset::STACK_LIMIT,
            margin = const (STACK_MARGIN - RED_ZONE) * size_of::<Term>(),
            entry = const offset_of!(Function, engine.entry),
            arity = const offset_of!(Function, arity),
            entry_point = const offset_of!(Function, engine.native.plain),
            none = const Term::NONE.raw(),
            pointer = const Term::POINTER_MASK,
            immediate = const Term::IMMEDIATE_MASK,
            atom = const Term::ATOM_TAG,
            one = const Term::small(1).raw(),
            yes = const atom::TRUE.raw(),
            no = const atom::FALSE.raw(),
            kind = const Header::KIND_MASK - Header::TAG,
            empty_tuple = const Header::new(Kind::Tuple, 0).raw(),
            nil = const Term::NIL.raw(),
            cons = const Term::CONS_TAG,
            boxed = const Term::BOXED_TAG,
            continuation = const Header::TAG,
            size_shift = const Header::SIZE_SHIFT,
            facts = sym sunbeam_term::atom_facts::FACTS,
    pair = const Header::new(Kind::Tuple, 2).raw(),
    heap_bits = const Header::new(Kind::HeapBits, 0).raw(),
    kind_mask = const Header::KIND_MASK,
            compare = sym super::super::routines::compare,
            bridge = sym super::BRIDGE,
            grow_stack = sym grow_stack,
            finish_bif = sym finish_bif,
            abandon = sym abandon,
            window = const super::WINDOW_BYTES,
            wait = sym wait,
            exit = sym exit,
        );

    const _: () = assert!(MAX_SLOTS + STACK_MARGIN <= UNCHECKED_GROWTH);
    const _: () =
        assert!(offset_of!(Engine, x) < 3000, "the first X registers must be within an offset's reach");
}
