//! The NIFs of OTP's `crypto` and `asn1rt_nif`. Hashes and ciphers are RustCrypto's. All that multiplies
//! secrets is built on [`arithmetic`].
//!
//! Work that grows with its input is done in [`steps`]. Public-key arithmetic is one long library call.

#![no_std]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![deny(unsafe_code)]

extern crate alloc;

#[expect(clippy::disallowed_methods, reason = "numbers have a longest length")]
mod arithmetic;
mod ber;
#[expect(clippy::disallowed_methods, reason = "blocks of a cipher")]
mod cipher;
mod failure;
#[expect(clippy::disallowed_methods, reason = "digests")]
mod hash;
mod library;
#[expect(clippy::disallowed_methods, reason = "digests, and pieces of input")]
mod mac;
mod nif;
#[expect(clippy::disallowed_methods, reason = "numbers have a longest length")]
mod number;
#[expect(clippy::disallowed_methods, reason = "keys have a longest length")]
mod public_key;
mod random;
mod secret;
mod steps;

use sunbeam_platform::Platform;
use sunbeam_term::{Bif, Context};

static FAMILIES: &[&[Bif<Context>]] =
    &[ber::NIFS, cipher::NIFS, hash::NIFS, library::NIFS, mac::NIFS, public_key::NIFS, random::NIFS];

/// The NIFs. They ask `platform` for a seed when they first need one.
pub fn start(platform: &'static dyn Platform) -> &'static [&'static [Bif<Context>]] {
    random::take_seeds_from(platform);
    // Every UltraSPARC has counters. An emulator that stands in for them is meant to show what the chip would do.
    arithmetic::note_emulation(platform.counters().is_none());
    FAMILIES
}
