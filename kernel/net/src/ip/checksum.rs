//! The Internet checksum. smoltcp's own loads a byte at a time on a processor that traps on unaligned access.

use smoltcp::wire::IpProtocol;

use super::{Envelope, Ip};

#[inline]
pub fn is_right(envelope: &Envelope, payload: &[u8]) -> bool {
    payload_sum(envelope, payload) == 0xffff
}

/// Completes a payload whose checksum is zero so far.
pub fn fill(envelope: &Envelope, payload: &mut [u8]) {
    let (place, checksum) = match (envelope.protocol, !payload_sum(envelope, payload)) {
        (IpProtocol::Tcp, checksum) => (16, checksum),
        // Zero would mean that it has none.
        (IpProtocol::Udp, 0) => (6, 0xffff),
        (IpProtocol::Udp, checksum) => (6, checksum),
        (_, checksum) => (2, checksum),
    };
    payload[place..][..2].copy_from_slice(&checksum.to_be_bytes());
}

fn payload_sum(envelope: &Envelope, payload: &[u8]) -> u16 {
    // The 0xffff before an address of IPv4 adds nothing to such a sum.
    let address = |ip: Ip| [0, 32, 64, 96].iter().map(|shift| u64::from((ip.0 >> shift) as u32)).sum::<u64>();
    let pseudo_header = match envelope.protocol {
        IpProtocol::Icmp | IpProtocol::Igmp => 0,
        protocol => {
            address(envelope.from)
                + address(envelope.to)
                + u64::from(u8::from(protocol))
                + payload.len() as u64
        }
    };
    fold(pseudo_header + u64::from(sum(payload)))
}

/// The ones' complement sum of big-endian pairs of bytes. As RFC 1071 shows, it can be taken over wider
/// words, and in the other byte order.
pub fn sum(bytes: &[u8]) -> u16 {
    let (head, words, tail) = bytemuck::pod_align_to::<u8, u32>(bytes);
    let add = |words: &[u32]| words.iter().map(|&word| u64::from(word)).sum::<u64>();
    let (blocks, rest) = words.as_chunks::<8>();
    let middle = u16::from_be(fold(blocks.iter().map(|block| add(block)).sum::<u64>() + add(rest)));
    let after_head = u64::from(middle) + sum_of_few(tail);
    fold(sum_of_few(head) + (after_head << (head.len() % 2 * 8)))
}

/// Of at most three.
#[inline(always)]
fn sum_of_few(bytes: &[u8]) -> u64 {
    match *bytes {
        [] => 0,
        [a] => u64::from(a) << 8,
        [a, b] => u16::from_be_bytes([a, b]).into(),
        [a, b, c, ..] => u64::from(u16::from_be_bytes([a, b])) + (u64::from(c) << 8),
    }
}

/// For sums below 2⁴⁸.
fn fold(sum: u64) -> u16 {
    (0..3).fold((sum >> 32) + (sum & 0xffff_ffff), |sum, _| (sum >> 16) + (sum & 0xffff)) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use core::net::IpAddr;
    use smoltcp::wire::TcpPacket;

    #[test]
    fn agrees_with_smoltcp_at_every_alignment() {
        let varied = Vec::from_iter((0..1600_u32).map(|index| (index.wrapping_mul(0x9e37_79b9) >> 24) as u8));
        let pairs = [["10.1.2.3", "192.168.255.254"], ["fe80::1234:5678", "2001:db8:ffff::9"]];
        for (mut bytes, start, length) in (0..4)
            .flat_map(|start| (20..100).chain([1479, 1480]).map(move |length| (start, length)))
            .flat_map(|(start, length)| [varied.clone(), [0xff; 1600].into()].map(|it| (it, start, length)))
        {
            let [from, to] = pairs[length / 4 % 2].map(|text| text.parse::<IpAddr>().unwrap());
            let (envelope, segment) =
                (Envelope::new(from.into(), to.into(), IpProtocol::Tcp), &mut bytes[start..][..length]);
            TcpPacket::new_unchecked(&mut *segment).set_checksum(0);
            fill(&envelope, segment);
            assert!(TcpPacket::new_unchecked(&*segment).verify_checksum(&from.into(), &to.into()));
            assert!(is_right(&envelope, segment));
            segment[length - 1] ^= 1;
            assert!(!is_right(&envelope, segment));
        }
    }
}
