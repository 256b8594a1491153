//! TCP's checksum. smoltcp's own loads a byte at a time on a processor that traps on unaligned access.

use smoltcp::wire::{EthernetFrame, EthernetProtocol, IpProtocol, Ipv4Packet, TcpPacket};

pub fn is_right(packet: &Ipv4Packet<&[u8]>) -> bool {
    segment_sum(packet) == 0xffff
}

/// Completes a frame of ours, if it holds a segment. Its checksum is zero until then.
pub fn fill(frame: &mut [u8]) {
    let mut frame = EthernetFrame::new_unchecked(frame);
    let is_ip = frame.ethertype() == EthernetProtocol::Ipv4;
    let mut packet = Ipv4Packet::new_unchecked(frame.payload_mut());
    if is_ip && packet.next_header() == IpProtocol::Tcp {
        let sum = segment_sum(&Ipv4Packet::new_unchecked(packet.as_ref()));
        TcpPacket::new_unchecked(packet.payload_mut()).set_checksum(!sum);
    }
}

fn segment_sum(packet: &Ipv4Packet<&[u8]>) -> u16 {
    let segment = packet.payload();
    let addresses = u64::from(packet.src_addr().to_bits()) + u64::from(packet.dst_addr().to_bits());
    fold(addresses + u64::from(u8::from(IpProtocol::Tcp)) + segment.len() as u64 + u64::from(sum(segment)))
}

/// The ones' complement sum of big-endian pairs of bytes. As RFC 1071 shows, it can be taken over wider
/// words, and in the other byte order.
fn sum(bytes: &[u8]) -> u16 {
    let (head, words, tail) = bytemuck::pod_align_to::<u8, u32>(bytes);
    let add = |words: &[u32]| words.iter().map(|&word| u64::from(word)).sum::<u64>();
    let (blocks, rest) = words.as_chunks::<8>();
    let middle = u16::from_be(fold(blocks.iter().map(|block| add(block)).sum::<u64>() + add(rest)));
    let after_head = u64::from(middle) + sum_of_few(tail);
    fold(sum_of_few(head) + (after_head << (head.len() % 2 * 8)))
}

fn sum_of_few(bytes: &[u8]) -> u64 {
    bytes.iter().enumerate().map(|(index, &byte)| u64::from(byte) << (8 - index % 2 * 8)).sum()
}

/// For sums below 2⁴⁸.
fn fold(sum: u64) -> u16 {
    (0..3).fold((sum >> 32) + (sum & 0xffff_ffff), |sum, _| (sum >> 16) + (sum & 0xffff)) as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    #[test]
    fn agrees_with_smoltcp_at_every_alignment() {
        let varied = Vec::from_iter((0..1600_u32).map(|index| (index.wrapping_mul(0x9e37_79b9) >> 24) as u8));
        for (mut bytes, start, length) in (0..4)
            .flat_map(|start| (20..100).chain([1479, 1480]).map(move |length| (start, length)))
            .flat_map(|(start, length)| [varied.clone(), [0xff; 1600].into()].map(|it| (it, start, length)))
        {
            let frame = &mut bytes[start..][..34 + length];
            frame[12..15].copy_from_slice(&[8, 0, 0x45]);
            let mut packet = Ipv4Packet::new_unchecked(&mut frame[14..]);
            packet.set_total_len(20 + length as u16);
            packet.set_next_header(IpProtocol::Tcp);
            TcpPacket::new_unchecked(packet.payload_mut()).set_checksum(0);
            fill(frame);

            let packet = Ipv4Packet::new_unchecked(&frame[14..]);
            let (source, destination) = (packet.src_addr().into(), packet.dst_addr().into());
            assert!(TcpPacket::new_unchecked(packet.payload()).verify_checksum(&source, &destination));
            assert!(is_right(&packet));
            frame[33 + length] ^= 1;
            assert!(!is_right(&Ipv4Packet::new_unchecked(&frame[14..])));
        }
    }
}
