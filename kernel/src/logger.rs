//! Sends the `log` crate's records to the console's log channel, and keeps the last few for a report of failure.

use core::fmt::Write;

use heapless::{HistoryBuffer, String};
use log::{Level, LevelFilter, Log, Metadata, Record};
use spin::Once;
use sunbeam_boot::lock::InterruptLock;

use crate::{console, time};

const LEAST_KEPT: Level = Level::Info;

static SHOWN: Once<LevelFilter> = Once::new();
/// Each with its time, in nanoseconds.
static LAST_EVENTS: InterruptLock<HistoryBuffer<(u64, String<96>), 8>> =
    InterruptLock::new(HistoryBuffer::new());

struct Logger;

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= log::max_level()
    }

    fn log(&self, record: &Record) {
        if record.level() <= LEAST_KEPT {
            let mut text = String::new();
            _ = text.write_fmt(*record.args());
            LAST_EVENTS.with(|events| events.write((time::now(), text)));
        }
        if record.level() <= *SHOWN.wait() {
            console::log(format_args!("[{} {}] {}", record.level(), record.target(), record.args()));
        }
    }

    fn flush(&self) {}
}

/// The clock must have started.
pub fn start(level: Option<&str>) {
    let parsed = level.map_or(Ok(LevelFilter::Warn), str::parse);
    let shown = *SHOWN.call_once(|| *parsed.as_ref().unwrap_or(&LevelFilter::Warn));
    log::set_logger(&Logger).expect("the logger starts once");
    log::set_max_level(shown.max(LEAST_KEPT.to_level_filter()));
    if parsed.is_err() {
        log::warn!("there is no log level {:?}", level.unwrap_or_default());
    }
}

pub fn show_last_events() {
    let show = |time: u64, text: &str| console::log(format_args!("  {:>9} ms  {text}", time / 1_000_000));
    console::log("last events:");
    LAST_EVENTS.with(|events| events.oldest_ordered().for_each(|(time, text)| show(*time, text)));
    show(time::now(), "the failure");
}
