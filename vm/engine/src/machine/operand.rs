//! The kinds of operand that an operation can be specialised for.

use core::mem::offset_of;

use sunbeam_term::Term;

use super::{Ip, Machine};
use crate::Engine;

pub trait Source: Copy + 'static {
    fn read(self, machine: &Machine) -> Term;
}

pub trait Register: Source {
    fn address(self, machine: &Machine) -> *mut Term;
}

/// A register by its distance from the start of the VM.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct X(pub u16);

/// A register by its distance from the stack pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Y(pub u16);

/// A constant.
#[derive(Clone, Copy)]
pub struct K(pub Term);

/// A float register by its distance from the start of the VM.
#[derive(Clone, Copy)]
pub struct Float(pub(super) u16);

/// Either kind of register, for operations that are not worth specialising.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    X(X),
    Y(Y),
}

/// Any register or constant, for operations that are not worth specialising.
#[derive(Clone, Copy)]
pub enum Value {
    X(X),
    Y(Y),
    K(K),
}

impl X {
    pub const fn numbered(number: usize) -> X {
        X((offset_of!(Engine, x) + number * size_of::<Term>()) as u16)
    }
}

impl Float {
    pub const fn numbered(number: usize) -> Float {
        Float((offset_of!(Engine, floats) + number * size_of::<f64>()) as u16)
    }
}

impl Register for X {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        machine.vm.wrapping_byte_add(self.0.into()).cast()
    }
}

impl Register for Y {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        machine.sp.wrapping_byte_add(self.0.into())
    }
}

impl Register for Place {
    #[inline(always)]
    fn address(self, machine: &Machine) -> *mut Term {
        match self {
            Place::X(x) => x.address(machine),
            Place::Y(y) => y.address(machine),
        }
    }
}

macro_rules! registers_are_sources {
    ($($register:ty),*) => {$(
        impl Source for $register {
            #[inline(always)]
            fn read(self, machine: &Machine) -> Term {
                // SAFETY: as in `Machine::set`.
                unsafe { self.address(machine).read() }
            }
        }
    )*};
}
registers_are_sources!(X, Y, Place);

impl Source for K {
    #[inline(always)]
    fn read(self, _: &Machine) -> Term {
        self.0
    }
}

impl Source for Value {
    #[inline(always)]
    fn read(self, machine: &Machine) -> Term {
        match self {
            Value::X(x) => x.read(machine),
            Value::Y(y) => y.read(machine),
            Value::K(k) => k.0,
        }
    }
}

/// Operands as the slow half of an operation reaches them.
impl Engine {
    #[inline(always)]
    pub(crate) fn get(&mut self, source: impl Source) -> Term {
        Machine::load(self, Ip::NOWHERE).get(source)
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, register: impl Register, value: Term) {
        Machine::load(self, Ip::NOWHERE).set(register, value);
    }
}
