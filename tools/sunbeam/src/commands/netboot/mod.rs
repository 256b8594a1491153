//! `sunbeam netboot`: serves one image to one machine's `boot net`.

mod interface;
mod prompt;
pub mod server;

use crate::image::ImageFile;
use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use interface::Interface;
use server::{Event, Server, Station};
use smoltcp::wire::{EthernetAddress, Ipv4Cidr};
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use sunbeam_image::bootable::{self, Format, LOAD_WINDOW};
use sunbeam_image::second_stage::Source;

/// How long an acknowledgement may take. The last one, if it is lost, is given up on after five seconds.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Args, Debug)]
pub struct Netboot {
    /// What `sunbeam build` wrote, as a.out or ELF
    image: PathBuf,

    /// The network interface that the machine is on
    #[arg(long, value_name = "NAME")]
    interface: String,

    /// The machine's Ethernet address, which its banner shows
    #[arg(long, value_name = "ADDRESS", value_parser = ethernet_address)]
    mac: EthernetAddress,

    /// The address to give it, in the interface's network
    #[arg(long, value_name = "A.B.C.D")]
    ip: Ipv4Addr,

    /// Add this to the line that is printed for the ok prompt, and check that the firmware has room for it
    #[arg(long, value_name = "ARGUMENT")]
    boot_arg: Vec<String>,

    /// End when the image has been sent once
    #[arg(long)]
    once: bool,
}

fn ethernet_address(text: &str) -> Result<EthernetAddress, String> {
    const EXAMPLE: [u8; 6] = [8, 0, 0x20, 0x12, 0x34, 0x56];
    let address = sunbeam_drivers::clock::parse_ethernet_address(text);
    let is_forgotten = ["0", "f"].iter().any(|digit| text.to_lowercase().replace(digit, "") == ":::::");
    address.map(EthernetAddress).ok_or_else(|| {
        let advice =
            if is_forgotten { format!(". {}", prompt::idprom_advice(EXAMPLE)) } else { String::new() };
        format!("expected one machine's address, such as 8:0:20:12:34:56{advice}")
    })
}

pub fn run(options: &Netboot) -> Result<u8> {
    let &Netboot { mac, ip, .. } = options;
    let ImageFile { bytes, image } = ImageFile::open(&options.image)?;
    ensure!(image.format != Format::Iso, "a PROM cannot load an ISO from the network: use --format aout");
    let interface = Interface::open(&options.interface).with_context(|| options.interface.clone())?;
    let (own, network) = (interface.network.address(), interface.network);
    ensure!(is_neighbour(network, ip), "--ip must be another machine's address in {}", network.network());

    let line = prompt::boot_line(Ipv4Cidr::new(ip, network.prefix_len()), &options.boot_arg)?;

    let second_stage = Source::new(&image.payload).filter(|_| bytes.len() > LOAD_WINDOW);
    let file = match &second_stage {
        Some(source) => bootable::with_payload(&bytes, &image, &source.with_hole())?,
        None => bytes,
    };
    let mut server = Server::new(
        &file,
        second_stage,
        Station { mac: interface.mac, ip: own },
        Station { mac, ip },
        interface.port,
    );
    writeln!(
        io::stdout(),
        "Serving {} on {}. At the machine's ok prompt, type:\n\n    {line}\n",
        options.image.display(),
        options.interface,
    )?;
    let style = ProgressStyle::with_template("{bytes}/{total_bytes} {wide_bar} {eta}")?;
    let (mut bar, mut last_sent) = (ProgressBar::hidden(), Instant::now());
    loop {
        let frame = interface.receive(PATIENCE)?;
        let mut step = frame.and_then(|frame| server.receive(&frame));
        if step.is_none() && last_sent.elapsed() >= PATIENCE {
            step = server.time_out();
        }
        let Some((event, answer)) = step else { continue };
        answer.iter().try_for_each(|frame| interface.send(frame))?;
        if !matches!(event, Event::Ignored(_) | Event::UnnamedFile | Event::OtherImage) {
            last_sent = Instant::now();
        }
        let news = match &event {
            Event::Sent(position) => {
                bar.set_position(*position as u64);
                continue;
            }
            Event::Addressed => format!("Told it its address, {ip}"),
            Event::UnnamedFile => prompt::idprom_advice(mac.0),
            Event::Ignored(name) => format!("Not serving \"{name}\", which it asked for"),
            Event::OtherImage => "It wants the rest of another image: boot it again".into(),
            &Event::Started(length) => {
                bar = ProgressBar::new(length as u64).with_style(style.clone());
                format!("Sending {length} bytes")
            }
            Event::FirstStageFinished => "Sent the kernel, which will ask for the rest".into(),
            Event::Finished => "Sent the whole image".into(),
            Event::Abandoned => "It has stopped answering".into(),
        };
        if matches!(event, Event::FirstStageFinished | Event::Finished | Event::Abandoned) {
            bar.finish_and_clear();
        }
        bar.suspend(|| writeln!(io::stdout(), "{news}"))?;
        if options.once && event == Event::Finished {
            return Ok(0);
        }
    }
}

fn is_neighbour(own: Ipv4Cidr, other: Ipv4Addr) -> bool {
    let taken = [Some(own.address()), Some(own.network().address()), own.broadcast()];
    own.contains_addr(&other) && !taken.contains(&Some(other))
}
