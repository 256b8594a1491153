//! Linux's own TCP, joined to a guest's tap, or to another Linux, by a cable that loses and reorders frames.

use super::namespace::ip;
use std::ffi::CStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

const LOST_PERCENT: u8 = 5;
const LATE_PERCENT: u8 = 5;
/// A late frame is overtaken by up to this many.
const MOST_OVERTAKERS: u8 = 4;

/// What became of the frames that went one way.
#[derive(Debug, Default)]
pub struct Tally {
    pub frames: AtomicUsize,
    pub lost: AtomicUsize,
    pub late: AtomicUsize,
}

/// The far end of a cable to a guest.
pub fn guest_end(tap: &CStr) -> File {
    // Otherwise Linux would answer the guest directly.
    ip(&format!("link set {} arp off", tap.to_str().unwrap()));
    listen_on(tap)
}

/// The far end of a cable to a thread that has a network of its own, and then runs `serve`.
pub fn linux_end(address: &'static str, serve: impl FnOnce() + Send + 'static) -> File {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // SAFETY: the call takes no pointer.
        check(unsafe { libc::unshare(libc::CLONE_NEWNET) });
        sender.send(tap_with_address(c"far", address)).unwrap();
        serve();
    });
    receiver.recv().unwrap()
}

fn tap_with_address(name: &CStr, address: &str) -> File {
    let (tap, name) = (new_tap(name), name.to_str().unwrap());
    ip(&format!("address add {address} dev {name}"));
    ip(&format!("link set {name} up"));
    tap
}

/// Gives Linux `address`, on a new device. The tallies are for the way to the far end, and back.
pub fn lay(device: &CStr, address: &str, far: File) -> [Arc<Tally>; 2] {
    let (linux, far) = (Arc::new(tap_with_address(device, address)), Arc::new(far));
    [(1, linux.clone(), far.clone()), (2, far, linux)].map(|(seed, from, to)| {
        let tally = Arc::new(Tally::default());
        let shared = tally.clone();
        thread::spawn(move || carry(&from, &to, fastrand::Rng::with_seed(seed), &shared));
        tally
    })
}

fn carry(mut from: &File, mut to: &File, mut random: fastrand::Rng, tally: &Tally) {
    let mut buffer = [0; 2048];
    // Each frame, with the number of frames that it still waits for.
    let mut waiting: Vec<(u8, Vec<u8>)> = Vec::new();
    while let Ok(length) = from.read(&mut buffer) {
        tally.frames.fetch_add(1, Relaxed);
        let frame = buffer[..length].to_vec();
        match random.u8(..100) {
            fate if fate < LOST_PERCENT => _ = tally.lost.fetch_add(1, Relaxed),
            fate if fate < LOST_PERCENT + LATE_PERCENT => {
                tally.late.fetch_add(1, Relaxed);
                waiting.push((random.u8(1..=MOST_OVERTAKERS), frame));
            }
            _ => waiting.insert(0, (0, frame)),
        }
        waiting.extract_if(.., |(turns, _)| *turns == 0).for_each(|(_, frame)| _ = to.write(&frame));
        waiting.iter_mut().for_each(|(turns, _)| *turns -= 1);
    }
}

/// Linux's end of it is a network device, and ours is a file of frames.
pub fn new_tap(name: &CStr) -> File {
    let file = File::options().read(true).write(true).open("/dev/net/tun").unwrap();
    let flags = libc::__c_anonymous_ifr_ifru { ifru_flags: (libc::IFF_TAP | libc::IFF_NO_PI) as _ };
    let ifr_name = std::array::from_fn(|index| name.to_bytes().get(index).map_or(0, |&byte| byte as _));
    // SAFETY: this request takes an `ifreq`.
    check(unsafe {
        libc::ioctl(file.as_raw_fd(), libc::TUNSETIFF, &mut libc::ifreq { ifr_name, ifr_ifru: flags })
    });
    file
}

/// The frames that arrive on a device. What is written leaves by it.
fn listen_on(device: &CStr) -> File {
    // SAFETY: the socket is new, zeros are a valid address, and the calls read what they are given.
    unsafe {
        let socket = check(libc::socket(libc::AF_PACKET, libc::SOCK_RAW | libc::SOCK_CLOEXEC, 0));
        let address = libc::sockaddr_ll {
            sll_family: libc::AF_PACKET as _,
            sll_protocol: (libc::ETH_P_ALL as u16).to_be(),
            sll_ifindex: libc::if_nametoindex(device.as_ptr()) as _,
            ..std::mem::zeroed()
        };
        check(libc::bind(socket, (&raw const address).cast(), size_of_val(&address) as _));
        File::from_raw_fd(socket)
    }
}

#[track_caller]
fn check(result: i32) -> i32 {
    assert!(result >= 0, "{}", io::Error::last_os_error());
    result
}
