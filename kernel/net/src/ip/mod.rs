//! IPv4 and IPv6, as one protocol wherever they agree.

mod address;
pub mod checksum;
mod fragments;
pub mod icmp;
mod packet;

pub use address::{End, Ip, Prefix};
pub use fragments::Reassembly;
pub use icmp::Report;
pub use packet::{Envelope, Fragment, Packet};
