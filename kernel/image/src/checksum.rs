//! Fletcher's two sums over big-endian 32-bit words: about one instruction a byte.

pub fn checksum(bytes: &[u8]) -> u64 {
    let [sum, weighted] = sums(bytes);
    weighted ^ sum.rotate_left(32)
}

/// The first changes with any one word.
#[inline]
pub fn sums(bytes: &[u8]) -> [u64; 2] {
    let (words, tail) = bytes.as_chunks::<4>();
    let (mut sum, mut weighted) = (1u64, 0u64);
    let mut add = |word: u32| {
        sum = sum.wrapping_add(word.into());
        weighted = weighted.wrapping_add(sum);
    };
    // SPARC loads a word in one instruction only where it is known to be aligned.
    match bytemuck::try_cast_slice::<_, u32>(words) {
        Ok(aligned) => aligned.iter().for_each(|&word| add(u32::from_be(word))),
        Err(_) => words.iter().for_each(|&word| add(u32::from_be_bytes(word))),
    }
    tail.iter().for_each(|&byte| add(byte.into()));
    [sum, weighted]
}
