//! Drives `target/release/sunbeam` as a user would. All but the host's refusals boot sun4u.

mod bad_input;
mod benchmarks;
mod boards;
mod crypto;
mod differential;
mod erlang;
mod exhaustion;
mod failure;
mod images;
mod installation;
mod lifetime;
mod model;
mod network;
mod perf;
mod projects;
mod qemu;
mod run;
mod serial;
mod shell;
mod size;
mod soak;
mod sockets;
mod strict;
mod support;
mod terminal;
mod testing;
