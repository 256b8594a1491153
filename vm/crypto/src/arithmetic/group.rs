//! Multiples of a point, which are also the powers of a residue, four bits at a time.

use crate::secret::Mask;

pub trait Group: Clone {
    /// [`multiple`] never gives it equal or opposite elements, other than the identity.
    fn combined(&self, other: &Self) -> Self;
    fn doubled(&self) -> Self;
    fn replace_if(&mut self, condition: Mask, other: &Self);

    /// For any two elements that are no secret.
    fn combined_in_public(&self, other: &Self) -> Self {
        self.combined(other)
    }
}

fn first_multiples<G: Group>(identity: &G, base: &G) -> [G; 16] {
    let mut table = core::array::from_fn(|at| if at == 0 { identity.clone() } else { base.clone() });
    for half in 1..8 {
        table[2 * half] = table[half].doubled();
        table[2 * half + 1] = table[2 * half].combined(base);
    }
    table
}

fn nibbles(number: &[u8]) -> impl Iterator<Item = usize> {
    number.iter().flat_map(|&byte| [byte >> 4, byte & 15]).map(usize::from)
}

fn times_sixteen<G: Group>(element: &G) -> G {
    element.doubled().doubled().doubled().doubled()
}

/// What it runs and reads depends only on the length of `factor`, which is big-endian.
pub fn multiple<G: Group>(identity: &G, base: &G, factor: &[u8]) -> G {
    let table = first_multiples(identity, base);
    let entries = nibbles(factor).map(|nibble| {
        let mut chosen = identity.clone();
        for (at, entry) in table.iter().enumerate().skip(1) {
            chosen.replace_if(Mask::equal(at, nibble), entry);
        }
        chosen
    });
    entries.reduce(|sum, entry| times_sixteen(&sum).combined(&entry)).unwrap_or_else(|| identity.clone())
}

/// For verifying a signature. The factors have the same length, and share their doublings.
pub fn sum_of_public_multiples<G: Group>(identity: &G, terms: [(&G, &[u8]); 2]) -> G {
    let tables = terms.map(|(base, _)| first_multiples(identity, base));
    nibbles(terms[0].1).zip(nibbles(terms[1].1)).fold(identity.clone(), |sum, (first, second)| {
        let entries = tables.iter().zip([first, second]).filter(|(_, nibble)| *nibble != 0);
        entries.fold(times_sixteen(&sum), |sum, (table, nibble)| sum.combined_in_public(&table[nibble]))
    })
}
