//! A safe stream over zlib-rs's C-shaped interface.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_term::{Footprint, Result, TryVec, work};
use zlib_rs::c_api::z_stream;
use zlib_rs::deflate::{self, DeflateStream, DeflateStreamPartiallyInit};
use zlib_rs::inflate::{self, InflateStream};
use zlib_rs::{DeflateConfig, DeflateFlush, InflateConfig, InflateFlush, ReturnCode, Strategy};

/// The most that a dictionary can hold.
const WINDOW: usize = 1 << zlib_rs::MAX_WBITS;

/// What the library allocates for a stream with the usual settings.
const DEFLATE_STATE_BYTES: usize = 344 << 10;
const INFLATE_STATE_BYTES: usize = 48 << 10;
const INSTRUCTIONS_PER_DEFLATED_BYTE: usize = 64;
const INSTRUCTIONS_PER_BYTE: usize = 8;

pub struct Codec {
    stream: Box<z_stream>,
    pub deflates: bool,
}

impl Footprint for Codec {
    fn footprint(&self) -> usize {
        match self.deflates {
            _ if self.stream.state.is_null() => 0,
            true => DEFLATE_STATE_BYTES,
            false => INFLATE_STATE_BYTES,
        }
    }
}

type Opened = core::result::Result<Codec, ReturnCode>;

enum Direction<'a> {
    Deflate(&'a mut DeflateStream<'a>),
    Inflate(&'a mut InflateStream<'a>),
    Ended,
}

impl Codec {
    fn open(deflates: bool, init: impl FnOnce(&mut z_stream) -> ReturnCode) -> Opened {
        let mut stream = Box::default();
        match init(&mut stream) {
            ReturnCode::Ok => Ok(Codec { stream, deflates }),
            code => Err(code),
        }
    }

    pub fn deflate(config: DeflateConfig) -> Opened {
        Codec::open(true, |stream| deflate::init(stream, config))
    }

    pub fn inflate(window_bits: i32) -> Opened {
        Codec::open(false, |stream| inflate::init(stream, InflateConfig { window_bits }))
    }

    fn direction(&mut self) -> Direction<'_> {
        // SAFETY: the stream was initialised for this direction. Once it has ended, these give `None`.
        let direction = unsafe {
            if self.deflates {
                DeflateStream::from_stream_mut(&mut *self.stream).map(Direction::Deflate)
            } else {
                InflateStream::from_stream_mut(&mut *self.stream).map(Direction::Inflate)
            }
        };
        direction.unwrap_or(Direction::Ended)
    }

    /// Runs `action` with these buffers. Returns also how many bytes it consumed.
    fn with_buffers(
        &mut self,
        input: &[u8],
        output: &mut Vec<u8>,
        room: usize,
        action: impl FnOnce(Direction) -> ReturnCode,
    ) -> Result<(ReturnCode, usize)> {
        output.try_grow(room)?;
        let [offered, room] = [input.len(), room].map(|length| length.min(u32::MAX as usize) as u32);
        (self.stream.next_in, self.stream.avail_in) = (input.as_ptr(), offered);
        (self.stream.next_out, self.stream.avail_out) =
            (output.spare_capacity_mut().as_mut_ptr().cast(), room);
        let code = action(self.direction());
        let (consumed, produced) = (offered - self.stream.avail_in, room - self.stream.avail_out);
        (self.stream.avail_in, self.stream.avail_out) = (0, 0);
        // SAFETY: zlib has written that many bytes of the spare capacity.
        unsafe { output.set_len(output.len() + produced as usize) };
        let cost = if self.deflates { INSTRUCTIONS_PER_DEFLATED_BYTE } else { INSTRUCTIONS_PER_BYTE };
        work::pay(consumed as usize * cost + produced as usize * INSTRUCTIONS_PER_BYTE);
        Ok((code, consumed as usize))
    }

    /// Appends at most `room` bytes to `output`. Returns also how many of `input` it consumed.
    pub fn step(
        &mut self,
        input: &[u8],
        output: &mut Vec<u8>,
        room: usize,
        flush: DeflateFlush,
    ) -> Result<(ReturnCode, usize)> {
        self.with_buffers(input, output, room, |direction| match direction {
            Direction::Deflate(stream) => deflate::deflate(stream, flush),
            // SAFETY: the buffers were just set.
            Direction::Inflate(stream) => unsafe { inflate::inflate(stream, InflateFlush::NoFlush) },
            Direction::Ended => ReturnCode::StreamError,
        })
    }

    /// The stream must have been flushed.
    pub fn set_parameters(&mut self, level: i32, strategy: Strategy) -> Result<ReturnCode> {
        let mut unflushed = Vec::new();
        let (code, _) = self.with_buffers(&[], &mut unflushed, 1, |direction| match direction {
            Direction::Deflate(stream) => deflate::params(stream, level, strategy),
            _ => ReturnCode::StreamError,
        })?;
        Ok(if unflushed.is_empty() { code } else { ReturnCode::StreamError })
    }

    pub fn set_dictionary(&mut self, dictionary: &[u8]) -> ReturnCode {
        let before = self.checksum();
        match self.direction() {
            Direction::Deflate(stream) => {
                // Only the end is used, but the library would sum all of it without a pause.
                let code =
                    deflate::set_dictionary(stream, &dictionary[dictionary.len().saturating_sub(WINDOW)..]);
                if self.checksum() != before {
                    self.stream.adler = adler32(before, dictionary).into();
                }
                code
            }
            Direction::Inflate(stream) => inflate::set_dictionary(stream, dictionary),
            Direction::Ended => ReturnCode::StreamError,
        }
    }

    /// The window of a stream that inflates.
    pub fn dictionary(&mut self) -> Result<Vec<u8>> {
        let mut window = Vec::new();
        if let Direction::Inflate(stream) = self.direction() {
            window.try_reserve_exact(WINDOW)?;
            // SAFETY: there is room for any window, and zlib returns how much it wrote.
            unsafe {
                let length = inflate::get_dictionary(stream, window.as_mut_ptr());
                window.set_len(length);
            }
        }
        Ok(window)
    }

    pub fn checksum(&self) -> u32 {
        self.stream.adler as u32
    }

    pub fn reset(&mut self) -> ReturnCode {
        if let Direction::Inflate(stream) = self.direction() {
            return inflate::reset(stream);
        }
        // SAFETY: it was initialised to deflate, or has ended.
        unsafe { DeflateStreamPartiallyInit::from_stream_mut(&mut *self.stream) }
            .map_or(ReturnCode::StreamError, deflate::reset)
    }

    /// Frees the stream's memory.
    pub fn end(&mut self) -> ReturnCode {
        if self.stream.state.is_null() {
            return ReturnCode::StreamError;
        }
        let mut stream = core::mem::MaybeUninit::new(core::mem::take(&mut *self.stream));
        if self.deflates { deflate::end(&mut stream) } else { inflate::end(&mut stream) }
    }
}

pub fn adler32(start: u32, bytes: &[u8]) -> u32 {
    let pieces = work::pieces(bytes.len(), INSTRUCTIONS_PER_BYTE);
    pieces.fold(start, |sum, piece| zlib_rs::adler32::adler32(sum, &bytes[piece]))
}

impl Drop for Codec {
    fn drop(&mut self) {
        self.end();
    }
}
