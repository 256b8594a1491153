//! Dependencies point one way, between crates and between the modules of the larger ones.

mod crates;
mod modules;
