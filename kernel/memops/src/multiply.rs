//! The 128-bit product, which the compiler calls for every `checked_mul`, as when a vector grows.

const LOW_HALF: u64 = 0xffff_ffff;

#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub extern "C" fn __multi3(a: u128, b: u128) -> u128 {
    let [a_low, a_high, b_low, b_high] = [a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64];
    // Sizes are nearly always this small, and a multiplication takes up to 34 cycles.
    if (a_low | b_low) >> 32 | a_high | b_high == 0 {
        return a_low.wrapping_mul(b_low).into();
    }
    let [a0, a1, b0, b1] = [a_low & LOW_HALF, a_low >> 32, b_low & LOW_HALF, b_low >> 32];
    let second = a1 * b0 + ((a0 * b0) >> 32);
    let third = a0 * b1 + (second & LOW_HALF);
    let carry = a1 * b1 + (second >> 32) + (third >> 32);
    let high = carry.wrapping_add(a_high.wrapping_mul(b_low)).wrapping_add(a_low.wrapping_mul(b_high));
    u128::from(high) << 64 | u128::from(third << 32 | (a0 * b0) & LOW_HALF)
}

#[cfg(test)]
mod tests {
    #[test]
    fn products_wrap_as_the_languages_do() {
        let edges = [
            0,
            1,
            3,
            0xffff_ffff,
            1 << 32,
            0x9e37_79b9_7f4a_7c15,
            u64::MAX.into(),
            1 << 64,
            u128::MAX / 7,
            u128::MAX,
        ];
        for (a, b) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
            assert_eq!(super::__multi3(a, b), a.wrapping_mul(b), "{a} * {b}");
        }
    }
}
