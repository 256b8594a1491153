//! The `math` module. `fpmath` gives the nearest float in all but about one case in a thousand, as glibc does for the
//! common functions. `libm` has the exact operations, and `sinh` and `atanh`, where it gives glibc's very bits.

#[cfg(target_arch = "sparc64")]
use core::f64::math::sqrt;

#[cfg(not(target_arch = "sparc64"))]
use libm::sqrt;
use sunbeam_term::{Bif, Context, Fault, Result, Term, bifs, number};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    math {
        "acos"/1 => |context, x| finite(context, fpmath::acos(float(x)?)),
        "acosh"/1 => |context, x| finite(context, fpmath::acosh(float(x)?)),
        "asin"/1 => |context, x| finite(context, fpmath::asin(float(x)?)),
        "asinh"/1 => |context, x| finite(context, fpmath::asinh(float(x)?)),
        "atan"/1 => |context, x| finite(context, fpmath::atan(float(x)?)),
        "atan2"/2 => |context, y, x| finite(context, fpmath::atan2(float(y)?, float(x)?)),
        "atanh"/1 => |context, x| finite(context, libm::atanh(float(x)?)),
        "ceil"/1 => |context, x| finite(context, libm::ceil(float(x)?)),
        "cos"/1 => |context, x| finite(context, fpmath::cos(float(x)?)),
        "cosh"/1 => |context, x| finite(context, fpmath::cosh(float(x)?)),
        "erf"/1 => |context, x| finite(context, fpmath::erf(float(x)?)),
        "erfc"/1 => |context, x| finite(context, fpmath::erfc(float(x)?)),
        "exp"/1 => |context, x| finite(context, fpmath::exp(float(x)?)),
        "floor"/1 => |context, x| finite(context, libm::floor(float(x)?)),
        "fmod"/2 => |context, x, y| finite(context, libm::fmod(float(x)?, float(y)?)),
        "log"/1 => |context, x| finite(context, fpmath::ln(float(x)?)),
        "log10"/1 => |context, x| finite(context, fpmath::log10(float(x)?)),
        "log2"/1 => |context, x| finite(context, fpmath::log2(float(x)?)),
        "pow"/2 => |context, x, y| finite(context, fpmath::pow(float(x)?, float(y)?)),
        "sin"/1 => |context, x| finite(context, fpmath::sin(float(x)?)),
        "sinh"/1 => |context, x| finite(context, libm::sinh(float(x)?)),
        "sqrt"/1 => |context, x| finite(context, sqrt(float(x)?)),
        "tan"/1 => |context, x| finite(context, fpmath::tan(float(x)?)),
        "tanh"/1 => |context, x| finite(context, fpmath::tanh(float(x)?)),
    }
};

#[inline(always)]
fn float(term: Term) -> Result<f64> {
    number::to_float(term).ok_or(if term.is_big() { Fault::Badarith } else { Fault::Badarg })
}

#[inline(always)]
fn finite(context: &mut Context, value: f64) -> Result {
    if value.is_finite() { context.heap.float(value) } else { Err(Fault::Badarith) }
}
