//! The NIFs of OTP's `crypto` and `asn1rt_nif`, on the RustCrypto and dalek crates.
//!
//! Work that grows with its input is done in [`steps`]. Public-key arithmetic is one long library call.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod ber;
mod cipher;
mod failure;
mod hash;
mod library;
mod mac;
mod nif;
mod number;
mod public_key;
mod random;
mod steps;

use sunbeam_platform::Platform;
use sunbeam_term::{Bif, Context};

static FAMILIES: &[&[Bif<Context>]] =
    &[ber::NIFS, cipher::NIFS, hash::NIFS, library::NIFS, mac::NIFS, public_key::NIFS, random::NIFS];

/// The NIFs. They ask `platform` for a seed when they first need one.
pub fn start(platform: &'static dyn Platform) -> &'static [&'static [Bif<Context>]] {
    random::take_seeds_from(platform);
    FAMILIES
}
