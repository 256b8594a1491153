//! The VM's diagnostics, on standard error.

use log::{LevelFilter, Log, Metadata, Record};

struct Logger;

impl Log for Logger {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        eprintln!("[{}] {}", record.level(), record.args());
    }

    fn flush(&self) {}
}

pub fn start(level: Option<&str>) {
    log::set_logger(&Logger).expect("there is one logger");
    log::set_max_level(level.and_then(|level| level.parse().ok()).unwrap_or(LevelFilter::Warn));
}
