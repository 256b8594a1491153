//! Sends the `log` crate's records to the console's log channel.

use log::{LevelFilter, Log, Metadata, Record};

use crate::console;

struct Logger;

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= log::max_level()
    }

    fn log(&self, record: &Record) {
        console::log(format_args!("[{} {}] {}", record.level(), record.target(), record.args()));
    }

    fn flush(&self) {}
}

pub fn start(level: Option<&str>) {
    log::set_logger(&Logger).expect("the logger starts once");
    log::set_max_level(LevelFilter::Warn);
    if let Some(level) = level {
        match level.parse() {
            Ok(level) => log::set_max_level(level),
            Err(_) => log::warn!("there is no log level {level:?}"),
        }
    }
}
