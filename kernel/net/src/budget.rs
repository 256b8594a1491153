//! What the connections' buffers may come to. A buffer takes memory only for what it holds, but its size is a promise.

use sunbeam_platform::Errno;

const SMALLEST: usize = 4 << 10;
const USUAL: usize = 16 << 10;
pub const LARGEST: usize = 2 << 20;

pub struct Budget {
    promised: usize,
    /// A quarter of RAM.
    allowance: usize,
}

pub struct Buffer {
    size: usize,
    /// Programs count on the loopback to take much before the peer reads.
    slack: usize,
    is_chosen: bool,
}

impl Buffer {
    #[inline]
    pub fn capacity(&self) -> usize {
        self.size + self.slack
    }

    #[inline]
    pub fn may_grow(&self) -> bool {
        !self.is_chosen && self.slack == 0
    }
}

impl Budget {
    pub fn new(memory: usize) -> Budget {
        Budget { promised: 0, allowance: memory / 4 }
    }

    /// The two buffers of a new connection. The second half of the allowance goes further in small ones.
    pub fn promise(&mut self) -> Result<[Buffer; 2], Errno> {
        let size = if self.promised < self.allowance / 2 { USUAL } else { SMALLEST };
        if self.promised + 2 * size > self.allowance {
            return Err(Errno::NoBuffers);
        }
        self.promised += 2 * size;
        Ok([(); 2].map(|()| Buffer { size, slack: 0, is_chosen: false }))
    }

    pub fn release(&mut self, buffer: &Buffer) {
        self.promised -= buffer.size;
    }

    pub fn choose(&mut self, buffer: &mut Buffer, size: Option<usize>, slack: usize) {
        (buffer.is_chosen, buffer.slack) = (size.is_some(), if size.is_some() { 0 } else { slack });
        if let Some(size) = size {
            self.resize(buffer, size, self.allowance / 2);
        }
    }

    /// Growth that nobody has asked for stops early, so that new connections still get the usual size.
    pub fn double(&mut self, buffer: &mut Buffer) {
        self.resize(buffer, 2 * buffer.size, self.allowance / 4);
    }

    fn resize(&mut self, buffer: &mut Buffer, wanted: usize, limit: usize) {
        let room = limit.saturating_sub(self.promised) / 2;
        let size = wanted.clamp(SMALLEST, LARGEST).min(buffer.size + room);
        self.promised = self.promised - buffer.size + size;
        buffer.size = size;
    }
}
