//! The `sunbeam` command: packs OTP and a program into an image, boots it in QEMU, and stands at the
//! host's end of the wire. The hosted runner shares its [`options`] and its [`payload`].

pub mod bench;
mod board;
mod cluster;
mod console;
mod erl_flags;
mod host;
pub mod image;
pub mod inbox;
pub mod installation;
pub mod machine;
mod module;
pub mod netboot;
pub mod network;
pub mod node;
pub mod options;
mod otp;
pub mod payload;
pub mod perf;
mod privacy;
pub mod profile;
pub mod program;
mod project;
pub mod running;
pub mod seed;
pub mod self_test;
pub mod status;
pub mod terminal;
pub mod testing;
mod tool;
