//! The `sunbeam` command: packs OTP and a program into an image, boots it in QEMU, and stands at the
//! host's end of the wire.
//!
//! It is a pipeline, and each stage uses only those before it:
//!
//! ```text
//! options ─> sources ─> program ─> image ─> machine
//! ```
//!
//! [`commands`] drives the stages, and [`host`] is what they all ask of the build machine. The hosted runner
//! shares the stages up to [`image`].

pub mod commands;
mod guest;
pub mod host;
pub mod image;
pub mod machine;
pub mod options;
pub mod program;
pub mod sources;
pub mod status;
