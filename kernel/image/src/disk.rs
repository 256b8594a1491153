//! What makes a file both a Sun disk and an ISO 9660 CD.

use crate::label;
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

pub const SECTOR: usize = 512;
/// A disk is whole cylinders.
pub const CYLINDER: usize = label::TRACK * SECTOR;
/// A PROM reads this much at a time, and gets nothing from a read that passes the end of a CD. So a disk ends with
/// as many bytes that the stub never asks for.
pub const READ_AHEAD: usize = 64 << 10;

const BLOCK: usize = 2048;
/// Two volume descriptors, two path tables and the root directory.
pub const CATALOGUE: Range<usize> = 16 * BLOCK..21 * BLOCK;
const VOLUME: &str = "SUNBEAM";

pub fn put(bytes: &mut [u8], at: usize, field: &[u8]) {
    bytes[at..][..field.len()].copy_from_slice(field);
}

pub fn label(length: usize) -> Vec<u8> {
    label::covering(VOLUME, (length / SECTOR) as u64).into()
}

/// Lists one file, which is the rest of the volume. Nothing has a date.
pub fn catalogue(length: usize) -> Vec<u8> {
    let first = CATALOGUE.start / BLOCK;
    let (little_table, big_table, root) = (first + 2, first + 3, first + 4);
    let directory = |name| record(&[name], root, BLOCK, true);
    let mut blocks = [[0; BLOCK]; 5];
    let [volume, terminator, little, big, listing] = &mut blocks;

    put(little, 0, &[&[1, 0], &(root as u32).to_le_bytes()[..], &[1, 0, 0, 0]].concat());
    put(big, 0, &[&[1, 0], &(root as u32).to_be_bytes()[..], &[0, 1, 0, 0]].concat());
    let file = record(b"SUNBEAM.BIN;1", CATALOGUE.end / BLOCK, length - CATALOGUE.end, false);
    put(listing, 0, &[directory(0), directory(1), file].concat());

    put(volume, 0, b"\x01CD001\x01");
    put(volume, 8, format!("{:32}{VOLUME:32}", "").as_bytes());
    put(volume, 80, &both_orders(length / BLOCK, 4));
    put(
        volume,
        120,
        &[both_orders(1, 2), both_orders(1, 2), both_orders(BLOCK, 2), both_orders(10, 4)].concat(),
    );
    put(volume, 140, &(little_table as u32).to_le_bytes());
    put(volume, 148, &(big_table as u32).to_be_bytes());
    put(volume, 156, &directory(0));
    volume[190..813].fill(b' ');
    put(volume, 813, &[&b"0000000000000000\0".repeat(4)[..], &[1]].concat());
    put(terminator, 0, b"\xffCD001\x01");
    blocks.concat()
}

/// The name's length must be odd, or it would need padding.
fn record(name: &[u8], block: usize, length: usize, is_directory: bool) -> Vec<u8> {
    let (own_length, flags) = (33 + name.len() as u8, u8::from(is_directory) << 1);
    let (place, disk) = ([both_orders(block, 4), both_orders(length, 4)].concat(), both_orders(1, 2));
    [&[own_length, 0], &place[..], &[0; 7], &[flags, 0, 0], &disk, &[name.len() as u8], name].concat()
}

fn both_orders(number: usize, width: usize) -> Vec<u8> {
    let little = &(number as u32).to_le_bytes()[..width];
    little.iter().chain(little.iter().rev()).copied().collect()
}
