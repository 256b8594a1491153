//! The start line and header fields of HTTP/1.

use sunbeam_term::{Heap, Result, Term, atom};

use super::{Extent, exceeds};

/// These are given as atoms, and fields also by their place here, from 1.
const METHODS: [&str; 7] = ["OPTIONS", "GET", "HEAD", "POST", "PUT", "DELETE", "TRACE"];
#[rustfmt::skip]
const FIELDS: [&str; 52] = [
    "Cache-Control", "Connection", "Date", "Pragma", "Transfer-Encoding", "Upgrade", "Via", "Accept",
    "Accept-Charset", "Accept-Encoding", "Accept-Language", "Authorization", "From", "Host",
    "If-Modified-Since", "If-Match", "If-None-Match", "If-Range", "If-Unmodified-Since", "Max-Forwards",
    "Proxy-Authorization", "Range", "Referer", "User-Agent", "Age", "Location", "Proxy-Authenticate",
    "Public", "Retry-After", "Server", "Vary", "Warning", "Www-Authenticate", "Allow", "Content-Base",
    "Content-Encoding", "Content-Language", "Content-Length", "Content-Location", "Content-Md5",
    "Content-Range", "Content-Type", "Etag", "Expires", "Last-Modified", "Accept-Ranges", "Set-Cookie",
    "Set-Cookie2", "X-Forwarded-For", "Cookie", "Keep-Alive", "Proxy-Connection",
];

/// Longer field names keep their case.
const LONGEST_CAPITALISED: usize = 50;

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn is_token(byte: u8) -> bool {
    matches!(byte, b'!' | b'#'..=b'\'' | b'*' | b'+' | b'-' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'^'..=b'z' | b'|' | b'~' | 0x7f)
}

/// A field goes on over lines that start with a blank, so its end is known only from the next byte.
pub fn extent(bytes: &[u8], in_headers: bool, limit: usize) -> Extent {
    if matches!(bytes, b"\n" | b"\r\n") {
        return Extent::Known(bytes.len());
    }
    for end in memchr::memchr_iter(b'\n', bytes).map(|index| index + 1) {
        match bytes.get(end) {
            Some(&next) if in_headers && is_blank(next) && end > 2 => {}
            _ if exceeds(end, limit) => return Extent::Invalid,
            None if in_headers => return Extent::Unknown,
            _ => return Extent::Known(end),
        }
    }
    if exceeds(bytes.len() + 1, limit) { Extent::Invalid } else { Extent::Unknown }
}

/// What is left of a line.
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.iter().take_while(|&&byte| wanted(byte)).count());
        taken
    }

    fn expect(&mut self, text: &[u8]) -> Option<()> {
        self.0.strip_prefix(text).map(|rest| self.0 = rest)
    }

    fn blanks(&mut self) -> Option<()> {
        self.take_while(is_blank).first().map(drop)
    }

    fn number(&mut self) -> Option<Term> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        let value = digits
            .iter()
            .fold(0_i32, |value, digit| value.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        digits.first().map(|_| Term::small(value.into()))
    }

    fn version(&mut self) -> Option<[Term; 2]> {
        self.expect(b"HTTP/")?;
        let major = self.number()?;
        self.expect(b".")?;
        Some([major, self.number()?])
    }
}

enum Line<'a> {
    Request { method: &'a [u8], target: &'a [u8], version: [Term; 2] },
    Response { version: [Term; 2], status: Term, phrase: &'a [u8] },
    Field { name: &'a [u8], value: &'a [u8] },
    End,
}

fn read(mut line: Cursor, in_headers: bool) -> Option<Line> {
    if in_headers {
        if line.0.is_empty() {
            return Some(Line::End);
        }
        let name = line.take_while(is_token);
        line.expect(b":")?;
        line.blanks();
        Some(Line::Field { name, value: line.0 })
    } else if line.0.starts_with(b"HTTP/") {
        let version = line.version()?;
        line.blanks()?;
        let status = line.number().unwrap_or(0.into());
        (line.blanks().is_some() || line.0.is_empty()).then_some(Line::Response {
            version,
            status,
            phrase: line.0,
        })
    } else {
        let method = line.take_while(is_token);
        line.blanks()?;
        let target = line.take_while(|byte| !is_blank(byte));
        line.blanks();
        let version = if line.0.is_empty() { [0.into(), 9.into()] } else { line.version()? };
        (!method.is_empty() && !target.is_empty()).then_some(Line::Request { method, target, version })
    }
}

pub fn parse(heap: &mut Heap, packet: &[u8], in_headers: &mut bool, binaries: bool) -> Result {
    let text = packet.strip_suffix(b"\r\n").or(packet.strip_suffix(b"\n")).unwrap_or(packet);
    let mut terms = Terms { heap, binaries };
    let Some(line) = read(Cursor(text), *in_headers) else {
        let packet = terms.string(packet)?;
        return heap.tuple(&[atom::HTTP_ERROR, packet]);
    };
    *in_headers = !matches!(line, Line::End);
    match line {
        Line::End => Ok(atom::HTTP_EOH),
        Line::Field { name, value } => terms.field(name, value),
        Line::Response { version, status, phrase } => {
            let response = [atom::HTTP_RESPONSE, terms.heap.tuple(&version)?, status, terms.string(phrase)?];
            heap.tuple(&response)
        }
        Line::Request { method, target, version } => {
            let method = terms.name(&METHODS, method)?.1;
            let request = [atom::HTTP_REQUEST, method, terms.target(target)?, heap.tuple(&version)?];
            heap.tuple(&request)
        }
    }
}

struct Terms<'a> {
    heap: &'a mut Heap,
    binaries: bool,
}

impl Terms<'_> {
    fn string(&mut self, bytes: &[u8]) -> Result {
        if self.binaries { self.heap.binary(bytes) } else { self.heap.byte_list(bytes, Term::NIL) }
    }

    /// A known name's number and atom, or 0 and a string.
    fn name(&mut self, known: &[&str], name: &[u8]) -> Result<(usize, Term)> {
        match known.iter().position(|known| known.as_bytes() == name) {
            Some(index) => Ok((index + 1, atom::intern(known[index])?)),
            None => Ok((0, self.string(name)?)),
        }
    }

    fn field(&mut self, written: &[u8], value: &[u8]) -> Result {
        let mut room = [0; LONGEST_CAPITALISED];
        let name = room.get_mut(..written.len()).map_or(written, |name| {
            let mut starts_word = true;
            for (to, byte) in name.iter_mut().zip(written) {
                *to = if starts_word { byte.to_ascii_uppercase() } else { byte.to_ascii_lowercase() };
                starts_word = !starts_word && *byte == b'-';
            }
            name
        });
        let (number, name) = self.name(&FIELDS, name)?;
        let field = [atom::HTTP_HEADER, number.into(), name, self.string(written)?, self.string(value)?];
        self.heap.tuple(&field)
    }

    fn target(&mut self, target: &[u8]) -> Result {
        if target == b"*" {
            return atom::intern("*");
        }
        if target.len() == 1 || target.starts_with(b"/") {
            let path = self.string(target)?;
            return self.heap.tuple(&[atom::ABS_PATH, path]);
        }
        let mut rest = Cursor(target);
        let scheme = rest.take_while(|byte| byte != b':');
        if rest.expect(b":").is_none() {
            return self.string(target);
        }
        let web = [(&b"http"[..], atom::HTTP), (b"https", atom::HTTPS)];
        if let Some(&(_, scheme)) = web.iter().find(|(name, _)| name.eq_ignore_ascii_case(scheme))
            && rest.expect(b"//").is_some()
        {
            return self.absolute_uri(scheme, rest);
        }
        let uri = [atom::SCHEME, self.string(scheme)?, self.string(rest.0)?];
        self.heap.tuple(&uri)
    }

    fn absolute_uri(&mut self, scheme: Term, mut rest: Cursor) -> Result {
        let authority = rest.take_while(|byte| byte != b'/');
        let path = if rest.0.is_empty() { b"/" } else { rest.0 };
        let host_end = match (memchr::memchr(b':', authority), memchr::memchr(b']', authority)) {
            (Some(_), Some(bracket)) if authority[0] == b'[' => bracket + 1,
            (colon, _) => colon.unwrap_or(authority.len()),
        };
        let mut after = Cursor(&authority[host_end..]);
        let port = after
            .expect(b":")
            .and_then(|()| after.number())
            .filter(|&port| after.0.is_empty() && port != 0.into());
        let (host, path) = (self.string(&authority[..host_end])?, self.string(path)?);
        self.heap.tuple(&[atom::ABSOLUTE_URI, scheme, host, port.unwrap_or(atom::UNDEFINED), path])
    }
}
