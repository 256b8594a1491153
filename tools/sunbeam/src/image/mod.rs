//! From a program to what a machine boots: the archive that is its payload, and the bootable file.

pub mod check;
mod file;
mod jam;
mod otp;
pub mod parts;
pub mod payload;
mod precompiled;
mod scan;
pub mod secrets;
mod strip;

pub use file::ImageFile;
