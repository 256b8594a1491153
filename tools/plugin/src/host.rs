//! Serving a guest that is being counted without letting it see how long the host takes.

use std::fs::File;
use std::io::Read;

/// The console is QEMU's standard output. When that is full, QEMU would show the guest a busy UART for as long as
/// the reader takes. A write that blocks stops the guest's time as well.
pub fn block_on_output() {
    // SAFETY: these calls take no pointer, and only change how a write waits.
    unsafe {
        let flags = libc::fcntl(libc::STDOUT_FILENO, libc::F_GETFL);
        libc::fcntl(libc::STDOUT_FILENO, libc::F_SETFL, flags & !libc::O_NONBLOCK);
    }
}

/// The guest makes keys of it, so QEMU ends rather than give a word that could be guessed.
pub fn random_word() -> u64 {
    let mut word = [0; 8];
    if let Err(error) = File::open("/dev/urandom").and_then(|mut source| source.read_exact(&mut word)) {
        eprintln!("sunbeam's plugin: /dev/urandom: {error}");
        std::process::exit(1);
    }
    u64::from_ne_bytes(word)
}
