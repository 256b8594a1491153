//! One module for each subcommand. Each takes its input through the stages, and presents what comes out.

pub mod bench;
pub mod build;
pub mod disk;
mod disk_install;
pub mod doctor;
pub mod inspect;
pub mod netboot;
pub mod perf;
pub mod remsh;
pub mod run;
pub mod self_test;
pub mod test;
mod training;
pub mod upgrade;
mod usual_disk;
