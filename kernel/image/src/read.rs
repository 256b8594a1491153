//! Reading an archive in place.

use crate::checksum::checksum;
use crate::{HEADER_LENGTH, MAGIC, Method, VERSION};
use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotAnArchive,
    /// The archive has this format version, which is of a later release.
    Version(u32),
    Damaged,
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::NotAnArchive => f.write_str("the image has no payload"),
            Error::Version(found) => {
                write!(f, "the payload has format version {found}, and the latest known is {VERSION}")
            }
            Error::Damaged => f.write_str("the payload is damaged"),
            Error::OutOfMemory => f.write_str("there is no memory to unpack a file"),
        }
    }
}

impl core::error::Error for Error {}

#[derive(Clone, Debug)]
pub struct Archive<'a> {
    pub arguments: Vec<&'a str>,
    pub environment: Vec<(&'a str, &'a str)>,
    /// Sorted by path. Every directory but the root is listed, before what it holds.
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Archive<'a> {
    /// The length of the archive that starts with these [`HEADER_LENGTH`] bytes.
    pub fn length(header: &[u8]) -> Result<usize, Error> {
        Ok(Header::parse(header)?.total_length)
    }

    /// Checks and reads the index. Files are checked when they are read.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let header = Header::parse(bytes)?;
        let body = bytes.get(HEADER_LENGTH..header.total_length).ok_or(Error::Damaged)?;
        let (index, data) = body.split_at_checked(header.index_length).ok_or(Error::Damaged)?;
        if checksum(index) != header.index_checksum {
            return Err(Error::Damaged);
        }
        let mut index = Cursor(index);
        Ok(Archive {
            arguments: index.list(Cursor::string)?,
            environment: index.list(|index| Ok((index.string()?, index.string()?)))?,
            entries: index.list(|index| Entry::parse(index, data, header.version))?,
        })
    }
}

/// A file or a directory.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// Absolute, with no slash at the end.
    pub path: &'a str,
    /// As `chmod` takes them.
    pub permissions: u16,
    /// Unix time in seconds.
    pub modified: i64,
    /// Bytes when unpacked.
    pub size: usize,
    pub(crate) method: Method,
    pub(crate) stored: &'a [u8],
    pub(crate) checksum: u64,
}

impl<'a> Entry<'a> {
    fn parse(index: &mut Cursor<'a>, data: &'a [u8], version: u32) -> Result<Self, Error> {
        let path = index.string()?;
        let methods = [Method::Directory, Method::Stored, Method::Deflated];
        let method = *methods.get(index.number()?).ok_or(Error::Damaged)?;
        let permissions =
            if version == 1 { method.usual_permissions() } else { index.number()? as u16 & 0o777 };
        let modified = i64::from_be_bytes(index.array()?);
        let (size, offset, length) = (index.number()?, index.number()?, index.number()?);
        let stored = data.get(offset..offset + length).ok_or(Error::Damaged)?;
        Ok(Entry {
            path,
            permissions,
            modified,
            size,
            method,
            stored,
            checksum: u64::from_be_bytes(index.array()?),
        })
    }

    pub fn is_directory(&self) -> bool {
        self.method == Method::Directory
    }

    /// Whether someone besides its owner is kept from reading it.
    pub fn is_private(&self) -> bool {
        is_private(self.permissions.into())
    }

    /// Checks and unpacks the file.
    pub fn read(&self) -> Result<Cow<'a, [u8]>, Error> {
        if checksum(self.stored) != self.checksum {
            return Err(Error::Damaged);
        }
        self.unpack()
    }

    /// With no check, for a kernel whose loader has checked the whole image. A file that is not compressed is lent.
    pub fn unpack(&self) -> Result<Cow<'a, [u8]>, Error> {
        if self.method != Method::Deflated {
            return Ok(Cow::Borrowed(self.stored));
        }
        const BEST_DEFLATE_RATIO: usize = 1032;
        if self.size / BEST_DEFLATE_RATIO > self.stored.len() {
            return Err(Error::Damaged);
        }
        let mut contents = Vec::new();
        contents.try_reserve_exact(self.size).map_err(|_| Error::OutOfMemory)?;
        contents.resize(self.size, 0);
        inflate(&mut Box::default(), self.stored, &mut contents)?;
        Ok(Cow::Owned(contents))
    }

    /// The bytes that it takes up in the archive.
    pub fn stored(&self) -> &'a [u8] {
        self.stored
    }
}

/// Whether a file with this mode is closed to its group, or to others.
pub fn is_private(mode: u32) -> bool {
    mode & 0o044 != 0o044
}

/// Fills `to` exactly.
pub fn inflate(state: &mut DecompressorOxide, from: &[u8], to: &mut [u8]) -> Result<(), Error> {
    match decompress(state, from, to, 0, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF) {
        (TINFLStatus::Done, _, written) if written == to.len() => Ok(()),
        _ => Err(Error::Damaged),
    }
}

struct Header {
    version: u32,
    total_length: usize,
    index_length: usize,
    index_checksum: u64,
}

impl Header {
    fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut fields = Cursor(bytes.strip_prefix(MAGIC).ok_or(Error::NotAnArchive)?);
        let version = u32::from_be_bytes(fields.array()?);
        if !(1..=VERSION).contains(&version) {
            return Err(Error::Version(version));
        }
        let (total_length, index_length, _reserved) = (fields.number()?, fields.number()?, fields.number()?);
        Ok(Header {
            version,
            total_length,
            index_length,
            index_checksum: u64::from_be_bytes(fields.array()?),
        })
    }
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..length).ok_or(Error::Damaged)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.take(N)?.try_into().map_err(|_| Error::Damaged)
    }

    fn number(&mut self) -> Result<usize, Error> {
        Ok(u32::from_be_bytes(self.array()?) as usize)
    }

    fn string(&mut self) -> Result<&'a str, Error> {
        let length = self.number()?;
        str::from_utf8(self.take(length)?).map_err(|_| Error::Damaged)
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        (0..self.number()?).map(|_| item(self)).collect()
    }
}
