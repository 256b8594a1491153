//! The server's side of the Network Block Device protocol, as far as QEMU needs it for one disk.

use std::io::{self, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use sunbeam_block::{Disk, SECTOR};

const FIXED_NEWSTYLE_AND_NO_ZEROES: u16 = 3;
const OPTION_EXPORT_NAME: u32 = 1;
const OPTION_REPLY: u64 = 0x0003_e889_0455_65a9;
const UNSUPPORTED: u32 = 0x8000_0001;
const HAS_FLAGS_AND_FLUSH: u16 = 5;
const SIMPLE_REPLY: u32 = 0x6744_6698;
const READ: u16 = 0;
const WRITE: u16 = 1;
const FLUSH: u16 = 3;
const EIO: u32 = 5;

fn take<const N: usize>(from: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    from.read_exact(&mut bytes).map(|()| bytes)
}

/// Returns when QEMU has gone.
pub fn serve(mut socket: &UnixStream, disk: &mut dyn Disk) -> io::Result<()> {
    let input = &mut BufReader::new(socket);
    socket.write_all(&[&b"NBDMAGICIHAVEOPT"[..], &FIXED_NEWSTYLE_AND_NO_ZEROES.to_be_bytes()].concat())?;
    take::<4>(input)?;
    loop {
        let (_magic, option, length) = (take::<8>(input)?, take(input)?, u32::from_be_bytes(take(input)?));
        io::copy(&mut input.take(length.into()), &mut io::sink())?;
        if u32::from_be_bytes(option) == OPTION_EXPORT_NAME {
            break;
        }
        socket.write_all(
            &[&OPTION_REPLY.to_be_bytes()[..], &option, &UNSUPPORTED.to_be_bytes(), &[0; 4]].concat(),
        )?;
    }
    let size = disk.sectors() * SECTOR as u64;
    socket.write_all(&[&size.to_be_bytes()[..], &HAS_FLAGS_AND_FLUSH.to_be_bytes()].concat())?;
    loop {
        let (_magic_and_flags, command, cookie) =
            (take::<6>(input)?, u16::from_be_bytes(take(input)?), take::<8>(input)?);
        let sector = u64::from_be_bytes(take(input)?) / SECTOR as u64;
        let mut bytes = vec![0; u32::from_be_bytes(take(input)?) as usize];
        let outcome = match command {
            READ => disk.read(sector, &mut bytes),
            WRITE => input.read_exact(&mut bytes).map(|()| disk.write(sector, &bytes))?,
            FLUSH => disk.flush(),
            _ => return Ok(()),
        };
        let (error, data) = if outcome.is_err() {
            (EIO, &[][..])
        } else {
            (0, if command == READ { &bytes[..] } else { &[] })
        };
        socket.write_all(&[&SIMPLE_REPLY.to_be_bytes()[..], &error.to_be_bytes(), &cookie, data].concat())?;
    }
}
