//! A module's byte code. It has no version, as only the kernel of the same image reads it.
//!
//! ```text
//! module    for each function and then for the end, where it starts (4) | functions
//! function  its greatest height (2) | count of points (2) | points | code
//! point     kind (1) | arguments (1) | height (2) | site (2) | detail (2) | place in the code (4)
//! ```
//!
//! Numbers are big-endian. A height counts the words on the stack from VARS on. The module's first literal has
//! `{Terms, Links}` for each function, both tuples.

const POINT_BYTES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    /// The code from here to the next of these is on one line of the source.
    Line,
    /// The detail is the callee's index in the module.
    LocalCall,
    /// The detail is the index of a link.
    RemoteCall,
    OtherCall,
    Wait,
    /// The detail of a handler is the variable that holds its mark.
    Try,
    Catch,
}

/// A place where code goes on after a call, a wait or an exception, or that a stack trace names.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub kind: PointKind,
    pub arguments: u8,
    /// Before the values that it goes on with are pushed.
    pub height: u16,
    /// A `line` instruction in the function's BEAM code, which has nothing else.
    pub site: u16,
    pub detail: u16,
    pub offset: u32,
}

#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub greatest_height: u16,
    points: &'a [[u8; POINT_BYTES]],
    pub code: &'a [u8],
}

impl<'a> Function<'a> {
    pub fn read(module: &'a [u8], index: usize) -> Option<Function<'a>> {
        let [start, end] = module.as_chunks().0.get(index..)?.first_chunk()?.map(u32::from_be_bytes);
        let (&[a, b, c, d], rest) = module.get(start as usize..end as usize)?.split_first_chunk()?;
        let (points, code) = rest.split_at_checked(usize::from(u16::from_be_bytes([c, d])) * POINT_BYTES)?;
        Some(Function { greatest_height: u16::from_be_bytes([a, b]), points: points.as_chunks().0, code })
    }

    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    pub fn point(&self, index: usize) -> Option<Point> {
        use PointKind::*;
        let [kind, arguments, ref numbers @ .., a, b, c, d] = *self.points.get(index)?;
        let kind = *[Line, LocalCall, RemoteCall, OtherCall, Wait, Try, Catch].get(usize::from(kind))?;
        let [height, site, detail] = numbers.as_chunks().0.first_chunk()?.map(u16::from_be_bytes);
        Some(Point { kind, arguments, height, site, detail, offset: u32::from_be_bytes([a, b, c, d]) })
    }
}
