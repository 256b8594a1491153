//! Numbers that a peer must not guess: ports, sequence numbers and identifiers.

use siphasher::sip::SipHasher24;

use crate::Stack;

/// It has no key at first. That will do for the loopback, and a seed takes milliseconds to gather.
#[derive(Default)]
pub struct Secret {
    hasher: SipHasher24,
    drawn: u64,
    pub has_key: bool,
}

impl Secret {
    pub fn draw(&mut self) -> u64 {
        self.drawn += 1;
        self.hasher.hash(&self.drawn.to_ne_bytes())
    }

    pub fn derive(&mut self) -> Secret {
        Secret {
            hasher: SipHasher24::new_with_keys(self.draw(), self.draw()),
            drawn: 0,
            has_key: self.has_key,
        }
    }
}

impl Stack {
    pub(crate) fn ensure_key(&mut self) {
        if !self.secret.has_key {
            self.secret =
                Secret { hasher: SipHasher24::new_with_key(&(self.setup.seed)()), drawn: 0, has_key: true };
            self.flows.rehash(self.secret.draw());
        }
    }
}
