//! The parsers that Erlang code does not reach. Where a checksum would hide the damage, it is put right.

#[path = "../../../../drivers/tests/boards/prtconf.rs"]
mod prtconf;

use crate::{assert_reaches_inside, inputs};
use fastrand::Rng;
use smoltcp::wire::EthernetAddress;
use std::cell::RefCell;
use std::ffi::CStr;
use sunbeam::commands::netboot::server::{Server, Station};
use sunbeam_drivers::machine::{self, Machine};
use sunbeam_drivers::tree::{DeviceTree, Node, Property};
use sunbeam_image::bootable::{Image, deflate};
use sunbeam_image::header::{self, field};
use sunbeam_image::second_stage::{Client, Source};
use sunbeam_image::{Archive, Builder, HEADER_LENGTH, Packing};

fn fuzz(mut is_accepted: impl FnMut(&mut Rng) -> bool) {
    let mut random = Rng::with_seed(1);
    assert_reaches_inside((0..inputs()).filter(|_| is_accepted(&mut random)).count(), inputs());
}

fn damaged(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while !bytes.is_empty() {
        let at = random.usize(..bytes.len());
        match random.u8(..10) {
            0..3 => bytes[at] ^= 1 << random.u8(..8),
            3..5 => bytes[at] = random.u8(..),
            5..8 => {
                bytes[at..].iter_mut().take(random.usize(1..9)).for_each(|byte| *byte = [0, 0xff][at % 2])
            }
            8 => bytes.truncate(at),
            _ => bytes.insert(at, random.u8(..)),
        }
        if random.u8(..3) > 0 {
            break;
        }
    }
    bytes
}

fn put(bytes: &mut [u8], at: usize, field: &[u8]) {
    bytes.iter_mut().skip(at).zip(field).for_each(|(place, byte)| *place = *byte);
}

#[test]
fn archives() {
    let mut builder = Builder::default();
    builder.arguments = vec!["-noshell".into(), "é".into()];
    builder.environment = vec![("HOME".into(), "/home".into())];
    builder.add_file("/app/a", &[7; 300], 0, Packing::Compressed);
    builder.add_file("/app/b/c", b"text", 0, Packing::Plain);
    let sound = builder.finish().unwrap();
    fuzz(|random| {
        let mut bytes = damaged(&sound, random);
        let length = bytes.get(16..20).map_or(0, |length| u32::from_be_bytes(length.try_into().unwrap()));
        let checksum = sunbeam_image::checksum(
            bytes.get(HEADER_LENGTH..HEADER_LENGTH + length as usize).unwrap_or_default(),
        );
        put(&mut bytes, 24, &checksum.to_be_bytes());
        Archive::parse(&bytes)
            .map(|archive| archive.entries.iter().for_each(|entry| _ = entry.read()))
            .is_ok()
    });
}

#[test]
fn bootable_files() {
    let packed = deflate(&b"kernel and payload".repeat(9));
    let mut sound = [&[0; header::LENGTH][..], &packed].concat();
    sound.resize(sound.len().next_multiple_of(8), 0xff);
    let numbers = [
        (field::BRANCH, 0x3080_0000 | (header::LENGTH / 4)),
        (field::VERSION, 1),
        (field::LENGTH, sound.len()),
        (field::PACKED_OFFSET, header::LENGTH),
        (field::UNPACKED_LENGTH, 162),
        (field::PAYLOAD_OFFSET, 6),
    ];
    numbers.iter().for_each(|&(at, number)| put(&mut sound, at, &(number as u32).to_be_bytes()));
    put(&mut sound, field::MAGIC, b"SUNBOOT\0");
    fuzz(|random| {
        let mut rest = damaged(&sound, random);
        let words = rest.get(header::SUMMED..).unwrap_or_default().as_chunks().0.iter();
        let sums = words.fold([1u64, 0], |[sum, weighted], &word| {
            let sum = sum + u64::from(u32::from_be_bytes(word));
            [sum, weighted + sum]
        });
        put(&mut rest, field::SUM, &sums.map(u64::to_be_bytes).concat());
        let aout = [0x0103_0107, rest.len() as u32, 0, 0, 0, 0x4000, 0, 0].map(u32::to_be_bytes).concat();
        Image::open(&[aout, rest].concat()).is_ok()
    });
}

/// A firmware that now and then gives a wrong answer, or none.
struct Unsound<'a>(&'a prtconf::Dump, RefCell<&'a mut Rng>);

impl Unsound<'_> {
    fn slips(&self) -> bool {
        self.1.borrow_mut().u8(..24) == 0
    }
}

impl DeviceTree for Unsound<'_> {
    fn find(&self, path: &CStr) -> Option<Node> {
        self.0.find(path).filter(|_| !self.slips())
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.0.parent(node).filter(|_| !self.slips())
    }

    fn first_child(&self, node: Node) -> Option<Node> {
        self.0.first_child(node)
    }

    fn next_sibling(&self, node: Node) -> Option<Node> {
        self.0.next_sibling(node)
    }

    fn property(&self, node: Node, name: &CStr) -> Option<Property> {
        let value = self.0.property(node, name)?;
        if self.slips() || self.slips() {
            Property::from_slice(&damaged(&value, &mut self.1.borrow_mut())).ok()
        } else {
            Some(value)
        }
    }

    fn instance_path(&self, instance: u32) -> Option<Property> {
        self.0.instance_path(instance)
    }
}

#[test]
fn device_trees() {
    let trees = [
        include_str!("../../../../drivers/tests/boards/ultra1.txt"),
        include_str!("../../../../drivers/tests/boards/ultra5.txt"),
    ];
    let trees = trees.map(prtconf::Dump::parse);
    fuzz(|random| {
        let tree = Unsound(&trees[random.usize(..2)], RefCell::new(random));
        machine::console_is_elsewhere(&tree);
        Machine::discover(&tree).is_ok()
    });
}

#[test]
fn rarp_and_tftp() {
    let [own, client] = [1, 2]
        .map(|host| Station { mac: EthernetAddress([8, 0, 32, 0, 0, host]), ip: [10, 0, 0, host].into() });
    let frame =
        |protocol: [u8; 2], payload: &[u8]| [&own.mac.0[..], &client.mac.0, &protocol, payload].concat();
    let datagram = |port: u8, message: &[u8]| {
        let length = message.len() as u8;
        let ip = [0x45, 0, 0, 28 + length, 0, 0, 0, 0, 64, 17, 0, 0, 10, 0, 0, 2, 10, 0, 0, 1];
        frame([8, 0], &[&ip[..], &[0, 99, 0, port, 0, 8 + length, 0, 0], message].concat())
    };
    let rarp = [&[0, 1, 8, 0, 6, 4, 0, 3][..], &client.mac.0, &[0; 4], &client.mac.0, &[0; 4]].concat();
    let mut sound = vec![frame([0x80, 0x35], &rarp), datagram(69, b"\0\x010A000002\0octet\0")];
    sound.extend((1..4).map(|block| datagram(70, &[0, 4, 0, block])));
    let source = Source::new(&[9; 30_000]).unwrap();
    let mut hole = source.with_hole();
    let request = Client::new(&mut hole[HEADER_LENGTH..]).unwrap().request(client.mac.0, true);
    sound.push(request.into());
    let mut server = Server::new(&[7; 1024], Some(source), own, client, 70);
    fuzz(|random| {
        if random.u8(..8) == 0 {
            server.time_out();
        }
        server.receive(&damaged(&sound[random.usize(..sound.len())], random)).is_some()
    });
}
