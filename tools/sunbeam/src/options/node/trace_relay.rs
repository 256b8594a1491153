//! etop has the node listen on a fixed port, and connects to it. The first guest on a host gets that port.
//!
//! QEMU would fail to start if another had taken the port meanwhile, so the command holds it and passes the bytes on.

use crate::options::network::Forward;
use std::io;
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::num::NonZeroU16;
use std::thread;

const ETOP_PORT: NonZeroU16 = NonZeroU16::new(8415).unwrap();

pub fn offer(forwards: &mut Vec<Forward>, free_port: NonZeroU16) {
    let is_forwarded = forwards.iter().any(|forward| forward.host == ETOP_PORT);
    if !is_forwarded && let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, ETOP_PORT.get())) {
        forwards.push(Forward { host: free_port, guest: ETOP_PORT });
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                thread::spawn(move || relay(&client, free_port));
            }
        });
    }
}

/// A trace goes only from the guest to the client.
fn relay(mut client: &TcpStream, port: NonZeroU16) -> io::Result<()> {
    io::copy(&mut TcpStream::connect((Ipv4Addr::LOCALHOST, port.get()))?, &mut client)?;
    client.shutdown(Shutdown::Both)
}
