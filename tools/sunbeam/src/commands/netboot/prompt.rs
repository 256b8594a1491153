//! What the user is to type at the machine's `ok` prompt.

use anyhow::{Result, ensure};
use smoltcp::wire::Ipv4Cidr;

/// The firmware keeps them in 128 bytes, with a zero at their end, and does not check that they fit.
const LONGEST_ARGUMENTS: usize = 127;

pub fn boot_line(address: Ipv4Cidr, more: &[String]) -> Result<String> {
    let arguments = more.iter().fold(format!("ip={address}"), |line, argument| line + " " + argument);
    ensure!(
        arguments.len() <= LONGEST_ARGUMENTS,
        "the boot arguments take {} bytes, and the firmware keeps {LONGEST_ARGUMENTS}: {arguments}",
        arguments.len()
    );
    Ok(format!("boot net {arguments}"))
}

/// How to write an IDPROM that has this Ethernet address, whose end is the serial number too.
pub fn idprom_advice(address: [u8; 6]) -> String {
    const FORMAT: u8 = 1;
    const SUN4U: u8 = 0x80;
    let mut bytes = [&[FORMAT, SUN4U][..], &address, &[0; 4], &address[3..]].concat();
    bytes.push(bytes.iter().fold(0, |checksum, byte| checksum ^ byte));
    let words: Vec<_> = bytes.iter().enumerate().map(|(at, byte)| format!("{byte:x} {at:x} mkp")).collect();
    let lines: String = words.chunks(4).map(|words| format!("    {}\n", words.join("  "))).collect();
    format!(
        "A machine whose banner shows an Ethernet address of all ones or zeros has a dead NVRAM, and cannot boot from the \
         network. To give it an address until it is switched off, type this at its ok prompt:\n\n{lines}    reset-all\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_shows_the_advice() {
        let advice = idprom_advice([8, 0, 0x20, 0x12, 0x34, 0x56]);
        let commands = advice.split_once("\n\n").unwrap().1.replace("    ", "");
        assert!(commands.ends_with("12 c mkp  34 d mkp  56 e mkp  a9 f mkp\nreset-all\n"), "{commands}");
        assert!(include_str!("../../../../../docs/boards.md").contains(&commands));
    }
}
