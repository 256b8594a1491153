//! Writing and checking the files that a real machine boots. [`header`](crate::header) draws their layout.

use crate::aout::{self, BOOT_BLOCK_LENGTH, LOAD_BASE};
use crate::checksum::{checksum, sums};
use crate::disk::{self, put};
use crate::flat::{Flat, JoinError, flatten};
use crate::header::{self, BRANCH, Header, MAGIC, QEMU_PHYSICAL, field};
use crate::{elf, inflate, join};
use alloc::vec::Vec;
use core::fmt;
use libdeflater::{CompressionLvl, Compressor};

/// The most that OpenBoot can load as one file: it maps from [`LOAD_BASE`] up to 10 MB.
pub const LOAD_WINDOW: usize = (10 << 20) - LOAD_BASE;
/// The stub's addresses leave this much for the file, and for what it unpacks to.
const MOST_BYTES: usize = 240 << 20;
const FRAME: u64 = 4 << 20;

/// Not zero, which is what memory or a disk has in place of bytes that were cut off.
const FILLER: u8 = 0xFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Elf,
    Aout,
    Iso,
}

impl Format {
    pub const ALL: [Format; 3] = [Format::Elf, Format::Aout, Format::Iso];

    pub const fn name(self) -> &'static str {
        match self {
            Format::Elf => "elf",
            Format::Aout => "aout",
            Format::Iso => "iso",
        }
    }

    pub const fn header_offset(self) -> usize {
        match self {
            Format::Elf => elf::HEADERS_LENGTH,
            Format::Aout => aout::LENGTH,
            Format::Iso => disk::SECTOR + aout::LENGTH,
        }
    }

    /// The filler that follows what the header describes.
    pub const fn tail(self) -> usize {
        if matches!(self, Format::Iso) { disk::READ_AHEAD } else { 0 }
    }

    /// What precedes the header in a file of this length.
    fn prefix(self, length: usize) -> Vec<u8> {
        let aout = |length| aout::header(length).concat();
        match self {
            Format::Elf => elf::headers(LOAD_BASE as u64, QEMU_PHYSICAL as u64, length - elf::HEADERS_LENGTH),
            Format::Aout => aout(length),
            Format::Iso => [disk::label(length), aout(BOOT_BLOCK_LENGTH)].concat(),
        }
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    /// The first level that searches for the best parse. Higher ones take twice as long, and gain nothing.
    const LEVEL: i32 = 10;
    let mut compressor = Compressor::new(CompressionLvl::new(LEVEL).expect("there is such a level"));
    let mut packed = alloc::vec![0; compressor.deflate_compress_bound(bytes.len())];
    let length = compressor.deflate_compress(bytes, &mut packed).expect("that is room enough");
    packed.truncate(length);
    packed
}

/// Makes an image from the ELF files of the loader and the kernel. It may be too large for [`LOAD_WINDOW`].
pub fn build(format: Format, loader: &[u8], kernel: &[u8], payload: &[u8]) -> Result<Vec<u8>, JoinError> {
    wrap(format, &flatten("loader", loader, "__stub_end", "__end")?, &join::lay_out(kernel, payload)?)
}

/// A file that [`Image::open`] has accepted, with another payload. It must not be a disk.
pub fn with_payload(file: &[u8], image: &Image, payload: &[u8]) -> Result<Vec<u8>, JoinError> {
    let rest = &file[image.format.header_offset()..];
    let (mark, start) =
        (image.header.number(field::LOADER_OFFSET), image.header.number(field::FRAME_OFFSET) as u64);
    let loader =
        rest.get(mark..image.header.number(field::PACKED_OFFSET)).filter(|loader| loader.len() >= mark);
    let loader =
        loader.filter(|_| mark >= header::LENGTH).ok_or(JoinError("image", "has no loader".into()))?;
    let memory = Flat { start, bytes: [&image.kernel, payload].concat(), mark: image.kernel.len() };
    wrap(image.format, &Flat { start: 0, bytes: loader.into(), mark }, &memory)
}

fn wrap(format: Format, loader: &Flat, memory: &Flat) -> Result<Vec<u8>, JoinError> {
    if aout::LENGTH + loader.mark > BOOT_BLOCK_LENGTH {
        return Err(JoinError("entry stub", "is too large for a boot block".into()));
    }
    if memory.bytes.len() > MOST_BYTES {
        return Err(JoinError("image", "would unpack to more than 240 MB".into()));
    }
    let (start, is_disk) = (format.header_offset(), format == Format::Iso);
    let mut file = [&alloc::vec![0; start], &loader.bytes[..loader.mark]].concat();
    if is_disk {
        file.resize(disk::CATALOGUE.end, 0);
    }
    let (loader_offset, packed) = (file.len() - start, deflate(&memory.bytes));
    file.extend([&loader.bytes[..], &packed].concat());
    let length = (file.len() + 1).next_multiple_of(if is_disk { disk::CYLINDER } else { 8 });
    file.resize(length, FILLER);
    put(&mut file, 0, &format.prefix(length + format.tail()));
    if is_disk {
        put(&mut file, disk::CATALOGUE.start, &disk::catalogue(length + format.tail()));
    }

    let rest = &mut file[start..];
    for (at, number) in [
        (field::VERSION, header::VERSION as usize),
        (field::LENGTH, length - start),
        (field::DISK_OFFSET, if is_disk { start } else { 0 }),
        (field::LOADER_OFFSET, loader_offset),
        (field::PACKED_OFFSET, loader_offset + loader.bytes.len()),
        (field::PACKED_LENGTH, packed.len()),
        (field::UNPACKED_LENGTH, memory.bytes.len()),
        (field::PAYLOAD_OFFSET, memory.mark),
        (field::FRAME_OFFSET, (memory.start % FRAME) as usize),
    ] {
        put(rest, at, &(number as u32).to_be_bytes());
    }
    put(rest, field::BRANCH, &BRANCH);
    put(rest, field::MAGIC, MAGIC);
    put(rest, field::UNPACKED_CHECKSUM, &checksum(&memory.bytes).to_be_bytes());
    put(rest, field::SUM, &stored_sums(rest));
    file.resize(length + format.tail(), FILLER);
    Ok(file)
}

fn stored_sums(from_header: &[u8]) -> Vec<u8> {
    sums(&from_header[header::SUMMED..]).map(u64::to_be_bytes).concat()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAnImage,
    Version(usize),
    Length { found: usize, expected: usize },
    Damaged,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::NotAnImage => f.write_str("not a Sunbeam image, or one whose header is damaged"),
            Refusal::Version(found) => {
                write!(f, "the image has format version {found}, not {}", header::VERSION)
            }
            Refusal::Length { found, expected } => {
                let fault = if found < expected { "cut short" } else { "damaged" };
                write!(f, "the image is {fault}: it has {found} bytes, and its header says {expected}")
            }
            Refusal::Damaged => f.write_str("the image is damaged: its checksum is wrong"),
        }
    }
}

impl core::error::Error for Refusal {}

/// A built image, every byte of which has been checked.
pub struct Image {
    pub format: Format,
    pub header: Header,
    pub checksum: u64,
    pub kernel: Vec<u8>,
    pub payload: Vec<u8>,
}

impl Image {
    pub fn open(file: &[u8]) -> Result<Image, Refusal> {
        let header_of = |format: Format| Some((format, Header::at(file.get(format.header_offset()..)?)?));
        let (format, header) = Format::ALL.into_iter().find_map(header_of).ok_or(Refusal::NotAnImage)?;
        let (prefix, rest) = file.split_at(format.header_offset());
        let number = |at| header.number(at);
        if !(1..=header::VERSION as usize).contains(&number(field::VERSION)) {
            return Err(Refusal::Version(number(field::VERSION)));
        }
        // Format 1 allows a disk without a tail, if its label agrees.
        if ![0, format.tail()].iter().any(|tail| number(field::LENGTH) + tail == rest.len()) {
            return Err(Refusal::Length {
                found: file.len(),
                expected: prefix.len() + number(field::LENGTH) + format.tail(),
            });
        }
        let (rest, tail) = rest.split_at(number(field::LENGTH));
        let is_sound = prefix == format.prefix(file.len())
            && rest.len() >= header::LENGTH
            && tail.iter().all(|&byte| byte == FILLER)
            && rest.starts_with(&BRANCH)
            && rest[field::SUM..header::SUMMED] == stored_sums(rest)
            && number(field::UNPACKED_LENGTH) <= MOST_BYTES
            && number(field::PAYLOAD_OFFSET) <= number(field::UNPACKED_LENGTH);
        let packed = rest.get(number(field::PACKED_OFFSET)..).filter(|_| is_sound).ok_or(Refusal::Damaged)?;

        let mut kernel = alloc::vec![0; number(field::UNPACKED_LENGTH)];
        inflate(&mut Default::default(), packed, &mut kernel).map_err(|_| Refusal::Damaged)?;
        let payload = kernel.split_off(number(field::PAYLOAD_OFFSET));
        Ok(Image { format, header, checksum: checksum(&rest[header::SUMMED..]), kernel, payload })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(format: Format, stub_length: usize) -> Result<Vec<u8>, JoinError> {
        let loader = Flat { start: 0, bytes: alloc::vec![1; stub_length + 40], mark: stub_length };
        wrap(format, &loader, &Flat { start: 0x40_8000, bytes: b"kernelpayload".into(), mark: 6 })
    }

    #[test]
    fn any_changed_or_missing_or_added_byte_is_refused() {
        for format in Format::ALL {
            let mut file = sample(format, 96).unwrap();
            let image = Image::open(&file).unwrap();
            assert_eq!(
                (image.format, &*image.kernel, &*image.payload),
                (format, &b"kernel"[..], &b"payload"[..])
            );
            // Beyond its first sectors, a disk is sampled.
            for at in (0..file.len()).filter(|at| *at < 1024 || at % 61 == 0).chain([file.len() - 1]) {
                for change in [0x01, 0x80, 0xFF] {
                    file[at] ^= change;
                    assert!(Image::open(&file).is_err(), "{format:?}, byte {at}");
                    file[at] ^= change;
                }
                assert!(Image::open(&file[..at]).is_err(), "{format:?}, cut at {at}");
            }
            assert!(Image::open(&[&file[..], &[0]].concat()).is_err());
            file[format.header_offset() + field::VERSION + 3] = 9;
            assert_eq!(Image::open(&file).err(), Some(Refusal::Version(9)));
        }
    }

    #[test]
    fn a_prom_can_read_a_disk_in_whole_buffers_and_one_without_a_tail_opens_too() {
        let mut file = sample(Format::Iso, 96).unwrap();
        let header = &file[Format::Iso.header_offset()..];
        let read = Format::Iso.header_offset()
            + u32::from_be_bytes(header[field::LENGTH..].as_chunks().0[0]) as usize;
        assert!(read + (64 << 10) <= file.len());
        file.truncate(read);
        assert!(Image::open(&file).is_err());
        put(&mut file, 0, &Format::Iso.prefix(read));
        assert_eq!(Image::open(&file).unwrap().payload, b"payload");
    }

    #[test]
    fn an_image_of_version_1_opens() {
        let mut file = sample(Format::Aout, 96).unwrap();
        file[aout::LENGTH + field::VERSION + 3] = 1;
        assert_eq!(Image::open(&file).unwrap().payload, b"payload");
    }

    #[test]
    fn what_was_unpacked_makes_an_image_again_unless_it_has_changed() {
        for length in [13, 32_748, 32_749, 100_001] {
            let mut bytes = Vec::from_iter((0..length).map(|index: usize| (index * index / 7) as u8));
            let loader = Flat { start: 0, bytes: alloc::vec![1; 200], mark: 96 };
            let file = wrap(Format::Iso, &loader, &Flat { start: 0, bytes: bytes.clone(), mark: 6 }).unwrap();
            let header = Header::at(&file[Format::Iso.header_offset()..]).unwrap();
            let repack = |bytes: &[u8]| {
                let memory = &|at: usize, into: &mut [u8]| into.copy_from_slice(&bytes[at..][..into.len()]);
                let unpacked = crate::repack::Unpacked { header, loader: &[1; _], memory };
                let mut again = Format::Aout.prefix(aout::LENGTH + unpacked.length());
                again.resize(aout::LENGTH + unpacked.length(), 0);
                let is_same = unpacked.repack(|at, piece| {
                    put(&mut again, aout::LENGTH + at, piece);
                    Ok::<_, ()>(())
                });
                (
                    is_same.unwrap(),
                    Image::open(&again).ok().map(|image| [image.kernel, image.payload].concat()),
                )
            };
            assert!(repack(&bytes) == (true, Some(bytes.clone())));
            bytes[length - 1] ^= 1;
            assert!(repack(&bytes) == (false, None));
        }
    }

    #[test]
    fn the_boot_block_has_a_limit() {
        assert!(sample(Format::Iso, 7680 - 32).is_ok() && sample(Format::Iso, 7680 - 24).is_err());
    }

    #[test]
    fn a_disk_has_a_label_whose_halves_cancel_and_a_volume_of_its_own_size() {
        let file = sample(Format::Iso, 96).unwrap();
        let halves = file[..512].as_chunks().0.iter().map(|&half| u16::from_be_bytes(half));
        assert_eq!((halves.fold(0, |a, b| a ^ b), &file[508..510]), (0, &[0xDA, 0xBE][..]));
        assert_eq!(file[0x8001..0x8006], *b"CD001");
        assert_eq!(file[0x8054..0x8058], (file.len() as u32 / 2048).to_be_bytes());
    }
}
