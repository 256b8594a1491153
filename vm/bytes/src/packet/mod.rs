//! Cutting a stream of bytes into packets, for `decode_packet` and for sockets.

mod http;

use sunbeam_term::{Bif, Context, Fault, Heap, OrBadarg, Result, Term, atom, bifs};

pub(crate) static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "decode_packet"/3 => decode_packet,
    }
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PacketType {
    Raw,
    /// Each packet follows its length, which takes this many bytes.
    Prefixed(u8),
    Asn1,
    Cdr,
    SunRm,
    FastCgi,
    Line,
    Tpkt,
    Tls,
    /// A start line, or what follows it, with strings as lists or binaries.
    Http {
        in_headers: bool,
        binaries: bool,
    },
}

impl PacketType {
    pub fn from_term(name: Term) -> Option<PacketType> {
        Some(match (name, name.as_small()) {
            (atom::RAW, _) | (_, Some(0)) => PacketType::Raw,
            (_, Some(width @ (1 | 2 | 4))) => PacketType::Prefixed(width as u8),
            (atom::ASN1, _) => PacketType::Asn1,
            (atom::CDR, _) => PacketType::Cdr,
            (atom::SUNRM, _) => PacketType::SunRm,
            (atom::FCGI, _) => PacketType::FastCgi,
            (atom::LINE, _) => PacketType::Line,
            (atom::TPKT, _) => PacketType::Tpkt,
            (atom::SSL_TLS, _) => PacketType::Tls,
            (atom::HTTP | atom::HTTPH | atom::HTTP_BIN | atom::HTTPH_BIN, _) => PacketType::Http {
                in_headers: matches!(name, atom::HTTPH | atom::HTTPH_BIN),
                binaries: matches!(name, atom::HTTP_BIN | atom::HTTPH_BIN),
            },
            _ => return None,
        })
    }
}

/// What the bytes so far say about the first packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Its length with its header, which may be more than has arrived.
    Known(usize),
    Unknown,
    Invalid,
}

#[derive(Clone, Copy, Debug)]
pub struct Parser {
    pub kind: PacketType,
    /// The longest body, or 0 for any.
    pub packet_size: usize,
    /// Where long lines are cut, or 0 for nowhere.
    pub line_length: usize,
    pub delimiter: u8,
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

fn exceeds(length: usize, limit: usize) -> bool {
    limit != 0 && length > limit
}

fn is_ssl2_hello(packet: &[u8]) -> bool {
    matches!(packet, [0x80..=0xff, _, 1, ..])
}

impl Parser {
    pub fn new(kind: PacketType) -> Parser {
        Parser { kind, packet_size: 0, line_length: 0, delimiter: b'\n' }
    }

    pub fn extent(&self, bytes: &[u8]) -> Extent {
        self.try_extent(bytes).unwrap_or(Extent::Unknown)
    }

    fn try_extent(&self, bytes: &[u8]) -> Option<Extent> {
        let (header, body) = match self.kind {
            PacketType::Raw => return bytes.first().map(|_| Extent::Known(bytes.len())),
            PacketType::Line => return Some(self.line_extent(bytes)),
            PacketType::Http { in_headers, .. } => {
                let limit = if self.packet_size == 0 { self.line_length } else { self.packet_size };
                return Some(http::extent(bytes, in_headers, limit));
            }
            PacketType::Prefixed(width) => (width.into(), Some(big_endian(bytes.get(..width.into())?))),
            PacketType::SunRm => (4, Some(big_endian(bytes.get(..4)?) & 0x7fff_ffff)),
            PacketType::Asn1 => {
                let long_tag = bytes.first()? & 0x1f == 0x1f;
                let at = if long_tag { 2 + bytes[1..].iter().position(|&byte| byte < 0x80)? } else { 1 };
                match usize::from(*bytes.get(at)?) {
                    length @ ..0x80 => (at + 1, Some(length)),
                    form => {
                        let length = bytes.get(at + 1..at + 1 + form - 0x80)?;
                        (at + 1 + length.len(), (length.len() <= 4).then(|| big_endian(length)))
                    }
                }
            }
            PacketType::Cdr => {
                let &[.., flags, _, a, b, c, d] = bytes.first_chunk::<12>()?;
                let length = big_endian(&if flags & 1 == 0 { [a, b, c, d] } else { [d, c, b, a] });
                (12, bytes.starts_with(b"GIOP").then_some(length))
            }
            PacketType::FastCgi => {
                let &[version, .., high, low, padding, _] = bytes.first_chunk::<8>()?;
                (8, (version == 1).then(|| big_endian(&[high, low]) + usize::from(padding)))
            }
            PacketType::Tpkt => (4, big_endian(bytes.get(2..4)?).checked_sub(4).filter(|_| bytes[0] == 3)),
            PacketType::Tls if is_ssl2_hello(bytes.get(..5)?) => {
                (5, (big_endian(&bytes[..2]) & 0x7fff).checked_sub(3))
            }
            PacketType::Tls => (5, Some(big_endian(&bytes[3..5]))),
        };
        let allowed = |&body: &usize| !exceeds(body, self.packet_size) && header + body <= i32::MAX as usize;
        Some(body.filter(allowed).map_or(Extent::Invalid, |body| Extent::Known(header + body)))
    }

    fn line_extent(&self, bytes: &[u8]) -> Extent {
        let end = memchr::memchr(self.delimiter, bytes).map(|index| index + 1);
        let length = end.unwrap_or(bytes.len());
        if exceeds(length, self.packet_size) {
            Extent::Invalid
        } else if exceeds(length + 1, self.line_length) {
            Extent::Known(self.line_length)
        } else {
            end.map_or(Extent::Unknown, Extent::Known)
        }
    }

    /// The part of a whole packet that is delivered, for a type that [`Parser::parse`] leaves as bytes.
    pub fn body(&self, packet: &[u8]) -> core::ops::Range<usize> {
        match self.kind {
            PacketType::Prefixed(width) => width.into()..packet.len(),
            PacketType::FastCgi => 0..packet.len() - usize::from(packet[6]),
            _ => 0..packet.len(),
        }
    }

    /// The term for a whole HTTP or TLS packet, where `port` is the socket or nil. An HTTP parser
    /// moves on to what it expects next.
    pub fn parse(&mut self, heap: &mut Heap, packet: &[u8], port: Term) -> Result<Option<Term>> {
        match &mut self.kind {
            PacketType::Http { in_headers, binaries } => {
                http::parse(heap, packet, in_headers, *binaries).map(Some)
            }
            PacketType::Tls => tls_record(heap, packet, port).map(Some),
            _ => Ok(None),
        }
    }
}

fn tls_record(heap: &mut Heap, packet: &[u8], port: Term) -> Result {
    const HANDSHAKE: u8 = 22;
    let (content_type, version, fragment) = if is_ssl2_hello(packet) {
        // It is given the header of a later version's client hello.
        let hello = &packet[3..];
        let fragment = heap.write_bits((4 + hello.len()) * 8, |writer| {
            writer.integer(1 << 24 | hello.len() as u64, 32);
            writer.bits(hello.into());
            Ok(())
        })?;
        (HANDSHAKE, &packet[3..5], fragment)
    } else {
        (packet[0], &packet[1..3], heap.binary(&packet[5..])?)
    };
    let [content_type, major, minor] =
        [content_type, version[0], version[1]].map(|byte| usize::from(byte).into());
    let version = heap.tuple(&[major, minor])?;
    heap.tuple(&[atom::SSL_TLS, port, content_type, version, fragment])
}

fn decode_packet(context: &mut Context, kind: Term, binary: Term, options: Term) -> Result {
    let mut parser =
        Parser::new(PacketType::from_term(kind).ok_or_else(|| context.badarg_because(atom::BADOPT))?);
    for option in options.elements()? {
        let [name, value] = option.as_array().or_badarg()?;
        match (name, value.as_usize().or_badarg()?) {
            (atom::PACKET_SIZE, size @ ..=0xffff_ffff) => parser.packet_size = size,
            (atom::LINE_LENGTH, length @ ..=0xffff_ffff) => parser.line_length = length,
            (atom::LINE_DELIMITER, byte @ ..=255) if parser.kind == PacketType::Line => {
                parser.delimiter = byte as u8
            }
            _ => return Err(Fault::Badarg),
        }
    }
    let (bytes, heap) = (binary.to_bytes()?, &mut context.heap);
    match parser.extent(&bytes) {
        Extent::Invalid => heap.tuple(&[atom::ERROR, atom::INVALID]),
        Extent::Unknown => heap.tuple(&[atom::MORE, atom::UNDEFINED]),
        Extent::Known(length) if length > bytes.len() => heap.tuple(&[atom::MORE, length.into()]),
        Extent::Known(length) => {
            let body = parser.body(&bytes[..length]);
            let packet = match parser.parse(heap, &bytes[..length], Term::NIL)? {
                Some(parsed) => parsed,
                None => heap.sub_bits(binary, body.start * 8, body.len() * 8)?,
            };
            let rest = heap.sub_bits(binary, length * 8, (bytes.len() - length) * 8)?;
            heap.tuple(&[atom::OK, packet, rest])
        }
    }
}
