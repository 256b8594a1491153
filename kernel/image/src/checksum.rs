//! Fletcher's two sums over big-endian 32-bit words: about one instruction a byte.

pub fn checksum(bytes: &[u8]) -> u64 {
    folded(sums(bytes))
}

pub fn folded([sum, weighted]: [u64; 2]) -> u64 {
    weighted ^ sum.rotate_left(32)
}

/// From the sums of some whole words, those of the same words followed by `bytes`.
pub fn continued([sum, weighted]: [u64; 2], bytes: &[u8]) -> [u64; 2] {
    let ([more, more_weighted], head_start) = (sums(bytes), sum.wrapping_sub(1));
    let steps = (bytes.len() / 4 + bytes.len() % 4) as u64;
    [
        more.wrapping_add(head_start),
        weighted.wrapping_add(more_weighted).wrapping_add(head_start.wrapping_mul(steps)),
    ]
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
