//! The file of readings: a line of the events' names, then a line of their totals for each reading.

use std::fs::File;
use std::io::{self, Write};
use sunbeam_model::Counts;
use sunbeam_platform::counters::Event;

pub struct Readings(File);

impl Readings {
    pub fn create(path: &str) -> io::Result<Self> {
        let readings = Readings(File::create(path)?);
        readings.write_line(Event::ALL.map(|event| event.name().into()))?;
        Ok(readings)
    }

    pub fn add(&self, counts: &Counts) {
        if let Err(error) = self.write_line(Event::ALL.map(|event| counts[event].to_string())) {
            eprintln!("sunbeam's plugin: cannot write a reading: {error}");
        }
    }

    fn write_line(&self, fields: [String; Event::ALL.len()]) -> io::Result<()> {
        (&self.0).write_all((fields.join("\t") + "\n").as_bytes())
    }
}
