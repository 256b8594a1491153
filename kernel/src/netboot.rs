//! Fetches the rest of an image that `sunbeam netboot` serves in two stages.

use sunbeam_image::second_stage::Client;
use sunbeam_net::{LONGEST_FRAME, Link};
use sunbeam_wire::FAULT_STATUS;

use crate::halt::{self, Ending};
use crate::{console, time};

/// In nanoseconds: how long a silence must be to mean that a frame was lost.
const PATIENCE: u64 = 50_000_000;
/// A switch can take a minute to let a link through that has just come up.
const LONGEST_SILENCE: u64 = 180_000_000_000;
/// Nothing answers the last request, so it is repeated.
const FAREWELLS: usize = 3;

#[cold]
pub fn fetch(mut client: Client, link: Option<&mut (dyn Link + 'static)>) {
    let Some(link) = link else {
        give_up("this machine has no Ethernet chip that can fetch the rest of the image")
    };
    console::log("sunbeam: fetching the rest of the image");
    link.start();
    let (mut frame, mut heard) = ([0; LONGEST_FRAME], time::now());
    let mut is_silent = true;
    while !client.is_complete() {
        if time::now() - heard > LONGEST_SILENCE {
            give_up("`sunbeam netboot` does not answer. It must run until the machine has the whole image");
        }
        link.transmit(&client.request(link.address(), is_silent));
        let asked = time::now();
        is_silent = loop {
            match link.receive(&mut frame).map(|length| client.receive(&frame[..length])) {
                Some(Some(is_last)) => {
                    heard = time::now();
                    if is_last {
                        break false;
                    }
                }
                _ if time::now() - heard.max(asked) > PATIENCE => break true,
                Some(None) => {}
                None => time::idle(),
            }
        };
    }
    if !client.is_sound() {
        give_up("the image was damaged on its way");
    }
    crate::origin::note_second_stage();
    (0..FAREWELLS).for_each(|_| link.transmit(&client.request(link.address(), false)));
}

/// As the entry stub does, it leaves for the prompt.
fn give_up(reason: &str) -> ! {
    console::log(format_args!("sunbeam: {reason}"));
    halt::end(FAULT_STATUS, Ending::Prompt)
}
