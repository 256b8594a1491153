//! Where an image's bytes go.

use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use sunbeam_image::bootable::{Image, deflate};
use sunbeam_image::{Archive, Entry};

pub struct Part {
    pub name: String,
    /// As if it were compressed by itself, so the parts do not quite add up to the file.
    pub packed: usize,
    pub in_memory: usize,
}

impl Part {
    pub fn is_application(&self, name: &str) -> bool {
        let folder = self.name.split_once("/lib/").map(|(_, folder)| folder);
        folder.and_then(|folder| folder.split('-').next()) == Some(name)
    }
}

/// The kernel, each application, and each other file or folder two levels down. The largest is first.
pub fn of(image: &Image) -> Result<Vec<Part>> {
    let mut contents = BTreeMap::from([("Sunbeam's kernel", image.kernel.clone())]);
    for entry in Archive::parse(&image.payload)?.entries.iter().filter(|entry| !entry.is_directory()) {
        contents.entry(part_of(entry)).or_default().extend(entry.stored());
    }
    let mut parts = Vec::from_iter(contents.into_iter().map(|(name, bytes)| Part {
        name: name.into(),
        packed: deflate(&bytes).len(),
        in_memory: bytes.len(),
    }));
    parts.sort_by_key(|part| Reverse(part.packed));
    Ok(parts)
}

fn part_of<'a>(entry: &Entry<'a>) -> &'a str {
    let depth = if entry.path.starts_with("/otp/lib/") { 3 } else { 2 };
    entry.path.match_indices('/').nth(depth).map_or(entry.path, |(end, _)| &entry.path[..end])
}

pub fn table(parts: &[Part]) -> String {
    let row = |packed: &str, in_memory: &str, name: &str| format!("{packed:>11} {in_memory:>11}  {name}\n");
    let rows =
        parts.iter().map(|part| row(&grouped(part.packed), &grouped(part.in_memory), &printable(&part.name)));
    row("in the file", "in memory", "part") + &String::from_iter(rows)
}

/// An image may come from anyone, so its names do not get to steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_debug().collect() } else { String::from(c) }).collect()
}

pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}
