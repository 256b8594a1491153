//! The build machine: the command's own parts, other programs, files and the terminal.

mod cache;
mod erlang;
pub mod files;
pub mod installation;
pub mod privacy;
mod process;
pub mod seed;
pub mod symbols;
pub mod terminal;
pub mod tool;

pub use cache::cached;
pub use erlang::{
    ERL_FLAGS, ask, ask_about_files, ask_program, boot_modules, compiled, program_sources, rows, sized,
};
pub use process::{at_once, hand_down, names, paths, run, tethered, text};
