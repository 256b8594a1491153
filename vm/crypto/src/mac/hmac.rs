//! HMAC (RFC 2104), on a hash that is chosen at run time.

use alloc::vec;

use crate::cipher::xor;
use crate::hash::{Hash, Hasher};
use crate::secret::Secret;

/// Both hashers have absorbed the key.
pub struct Hmac {
    inner: Hasher,
    outer: Hasher,
}

impl Hmac {
    pub fn new(hash: &Hash, key: &[u8]) -> Hmac {
        let digest = (key.len() > hash.block_size).then(|| hash.digest(&[key]));
        let keyed = |pad: u8| {
            let (mut hasher, mut block) = (hash.start(), Secret::from(vec![pad; hash.block_size]));
            xor(&mut block, digest.as_ref().map_or(key, |digest| digest));
            hasher.absorb(&block);
            hasher
        };
        Hmac { inner: keyed(0x36), outer: keyed(0x5c) }
    }

    pub fn absorb(&mut self, bytes: &[u8]) {
        self.inner.absorb(bytes);
    }

    /// The tag of what has been absorbed, followed by `more`.
    pub fn tag(&self, more: &[&[u8]]) -> Secret {
        let (mut inner, mut outer) = (self.inner.fork(), self.outer.fork());
        more.iter().for_each(|part| inner.absorb(part));
        outer.absorb(&inner.finish());
        outer.finish()
    }
}
