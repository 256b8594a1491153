//! A cursor over bytes, with the compact encoding of operands.

use crate::Error;

/// The low three bits of an operand's first byte.
pub(crate) mod tag {
    pub const UNSIGNED: u8 = 0;
    pub const INTEGER: u8 = 1;
    pub const ATOM: u8 = 2;
    pub const X: u8 = 3;
    pub const Y: u8 = 4;
    pub const LABEL: u8 = 5;
    pub const CHARACTER: u8 = 6;
    pub const EXTENDED: u8 = 7;
}

/// The value of an operand whose tag is [`tag::EXTENDED`].
pub(crate) mod extended {
    pub const LIST: u64 = 1;
    pub const FLOAT_REGISTER: u64 = 2;
    pub const ALLOCATION: u64 = 3;
    pub const LITERAL: u64 = 4;
    pub const TYPED_REGISTER: u64 = 5;
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a [u8]) -> Self {
        Reader { rest }
    }

    #[inline(always)]
    pub fn byte(&mut self) -> Result<u8, Error> {
        let (&first, rest) = self.rest.split_first().ok_or(Error::Truncated)?;
        self.rest = rest;
        Ok(first)
    }

    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.rest.split_off(..count).ok_or(Error::Truncated)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (first, rest) = self.rest.split_first_chunk().ok_or(Error::Truncated)?;
        self.rest = rest;
        Ok(*first)
    }

    #[inline]
    pub fn word(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a count of items that each take at least `item_size` bytes, so it is safe to allocate for.
    pub fn count(&mut self, item_size: usize) -> Result<usize, Error> {
        let count = self.word()? as usize;
        if count > self.rest.len() / item_size { Err(Error::Truncated) } else { Ok(count) }
    }

    /// Reads a tag and a value. A value that needs more than 64 bits saturates.
    #[inline(always)]
    pub fn tagged(&mut self) -> Result<(u8, u64), Error> {
        let first = self.byte()?;
        let value = if first & 0x08 == 0 {
            u64::from(first >> 4)
        } else if first & 0x10 == 0 {
            u64::from(first & 0xe0) << 3 | u64::from(self.byte()?)
        } else {
            // The call works on a copy, so that the cursor itself can stay in registers.
            let mut copy = *self;
            let digits = copy.digits(first)?;
            *self = copy;
            digits.iter().fold(0u64, |value, &digit| value.saturating_mul(256) | u64::from(digit))
        };
        Ok((first & 7, value))
    }

    /// Reads the big-endian bytes of a value whose `first` byte announces the long form.
    pub fn digits(&mut self, first: u8) -> Result<&'a [u8], Error> {
        let count = match first >> 5 {
            7 => match self.byte()? {
                size if size & 0x0f == 0 => usize::from(size >> 4) + 9,
                size if size & 0x1f == 0x08 => {
                    (usize::from(size & 0xe0) << 3 | usize::from(self.byte()?)) + 9
                }
                size if size & 0x1f == 0x18 && size >> 5 < 3 => {
                    let digits = self.bytes(usize::from(size >> 5) + 2)?;
                    digits.iter().fold(0, |count, &digit| count << 8 | usize::from(digit)) + 9
                }
                _ => return Err(Error::Corrupt("integer")),
            },
            short => usize::from(short) + 2,
        };
        self.bytes(count)
    }

    #[inline(always)]
    pub fn unsigned(&mut self) -> Result<u32, Error> {
        match self.tagged()? {
            (tag::UNSIGNED, value) if value <= u64::from(u32::MAX) => Ok(value as u32),
            _ => Err(Error::Corrupt("operand")),
        }
    }

    /// Reads an allocation list as counts of words, floats and funs.
    pub fn allocation(&mut self) -> Result<[u32; 3], Error> {
        let mut counts = [0; 3];
        for _ in 0..self.unsigned()? {
            let (kind, count) = (self.unsigned()?, self.unsigned()?);
            *counts.get_mut(kind as usize).ok_or(Error::Corrupt("allocation list"))? = count;
        }
        Ok(counts)
    }
}
