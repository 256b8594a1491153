//! Booting a payload on QEMU's sun4u, or handing it to a board.

mod board;
pub mod cluster;
mod console;
pub mod disk;
pub mod inbox;
mod lasting_input;
pub mod observation;
pub mod profile;

use crate::host::files::UnnamedFile;
use crate::host::installation::Installation;
use crate::host::{self, terminal};
use crate::image::{ImageFile, payload};
use crate::machine::profile::Report;
use crate::options::{Common, CounterMode, DiskChoice, MOST_MEMORY};
use crate::status::TimedOut;
use anyhow::{Context, Result, bail, ensure};
use console::Exit;
pub use console::Streams;
use lasting_input::LastingInput;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};
use std::{fs, io};
use sunbeam_image::bootable::{Format, Image};
use sunbeam_wire::{
    DEBUGGER_ARGUMENT, FRAMED_ARGUMENT, LENT_ARGUMENT, LOG_ARGUMENT, NO_INPUT_ARGUMENT, SELF_TEST_ARGUMENT,
    TERMINAL_ARGUMENT,
};

pub const QEMU: &str = "qemu-system-sparc64";
pub const QEMU_ADVICE: &str = "install QEMU (on Debian, the package qemu-system-sparc)";
/// While counting, an instruction takes 2³ ns, and the date is fixed: runs repeat exactly.
const COUNTED_TIME: [&str; 4] = ["-icount", "shift=3,sleep=off", "-rtc", "base=2025-01-01,clock=vm"];
/// The clock chip has run on during the firmware's start, which takes longer on a busy host.
const COUNTED_DATE: &str = "time=2025-01-01T00:00";
/// RAM that the firmware keeps, at the bottom and the top.
const FIRMWARE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Nothing,
    Count,
    /// Count, and profile from boot to exit.
    ProfileAll,
    /// Count, and profile between the guest's last two readings of the count.
    ProfileLast,
    /// Count, and profile the last stretch for which the guest had its counters on.
    ProfileCounted,
    /// Have the model observe the guest's last measured call.
    Observe,
}

pub struct Outcome {
    pub status: u8,
    /// Present if something was measured and the guest stopped in good order.
    pub report: Option<Report>,
    /// If something was measured under the model: every event's total at each reading of the count.
    pub readings: String,
}

/// What QEMU boots.
struct Medium<'a> {
    file: &'a [u8],
    /// With none it boots its disk.
    format: Option<Format>,
    payload: &'a [u8],
    /// The bytes of RAM that it takes to start.
    memory: usize,
}

/// A message on this channel switches a machine off.
pub type Stop = (Sender<()>, Receiver<()>);

/// What lasts from a machine's first boot through its reboots, for each of which QEMU is started anew.
struct Life {
    stop: (Sender<()>, Mutex<Receiver<()>>),
    start: Instant,
    /// If the last boot has asked for another, the arguments that are for that one alone.
    reboot: Option<String>,
}

pub struct Machine<'a> {
    pub installation: &'a Installation,
}

impl<'a> Machine<'a> {
    /// Fails if QEMU is needed and missing.
    pub fn new(installation: &'a Installation, options: &Common) -> Result<Self> {
        match Command::new(QEMU).arg("--version").output() {
            _ if options.serial.is_some() => Ok(Machine { installation }),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!("{QEMU} is not on PATH: {QEMU_ADVICE}")
            }
            started => {
                started.map(|_| Machine { installation }).with_context(|| format!("cannot start {QEMU}"))
            }
        }
    }

    pub fn boot(
        &self,
        payload: &[u8],
        options: &Common,
        measure: Measure,
        streams: Streams,
    ) -> Result<Outcome> {
        if let Some(device) = &options.serial {
            let status = board::run(device, payload, options, streams)?;
            return Ok(Outcome { status, report: None, readings: String::new() });
        }
        self.boot_until(mpsc::channel(), payload, options, measure, streams)
    }

    pub fn boot_until(
        &self,
        stop: Stop,
        payload: &[u8],
        options: &Common,
        measure: Measure,
        streams: Streams,
    ) -> Result<Outcome> {
        let image = sunbeam_image::join(&fs::read(self.installation.kernel()?)?, payload)?;
        let medium = Medium { file: &image, format: Some(Format::Elf), payload, memory: image.len() };
        self.start(stop, medium, options, measure, streams)
    }

    pub fn boot_image(
        &self,
        file: &ImageFile,
        options: &Common,
        measure: Measure,
        streams: Streams,
    ) -> Result<Outcome> {
        let ImageFile { bytes, image: Image { format, kernel, payload, .. } } = file;
        let memory = bytes.len() + kernel.len() + payload.len();
        self.start(
            mpsc::channel(),
            Medium { file: bytes, format: Some(*format), payload, memory },
            options,
            measure,
            streams,
        )
    }

    /// Boots the image that is installed on the disk.
    pub fn boot_disk(&self, options: &Common, measure: Measure, streams: Streams) -> Result<Outcome> {
        let Some(DiskChoice::Given(path)) = &options.disk else {
            bail!("give a program, or a disk that has one")
        };
        let volume =
            disk::volume_of(&mut disk::DiskFile::open(path)?).with_context(|| path.display().to_string())?;
        ensure!(
            volume.slots().is_some() && volume.start == 0,
            "{}: no image is installed at its start: give a program, or see `sunbeam disk install`",
            path.display()
        );
        let payload = &sunbeam_image::Builder::default().finish()?;
        self.start(
            mpsc::channel(),
            Medium { file: &[], format: None, payload, memory: 0 },
            options,
            measure,
            streams,
        )
    }

    fn start(
        &self,
        stop: Stop,
        medium: Medium,
        options: &Common,
        measure: Measure,
        mut streams: Streams,
    ) -> Result<Outcome> {
        let follows_reboots = streams.follows_reboots && measure == Measure::Nothing;
        let mut input = streams.input.take_if(|_| follows_reboots).map(LastingInput::new);
        let mut life = Life { stop: (stop.0, Mutex::new(stop.1)), start: Instant::now(), reboot: None };
        loop {
            if let Some(input) = &mut input {
                input.begin_next_boot();
                streams.input = Some(Box::new(input.clone()));
            }
            let outcome = self.start_once(&mut life, &medium, options, measure, &mut streams)?;
            if !follows_reboots || life.reboot.is_none() {
                return Ok(outcome);
            }
        }
    }

    fn start_once(
        &self,
        life: &mut Life,
        medium: &Medium,
        options: &Common,
        measure: Measure,
        streams: &mut Streams,
    ) -> Result<Outcome> {
        let (installation, payload) = (self.installation, medium.payload);
        let counters = match options.counters {
            None if payload::wants_counters(payload)? => Some(CounterMode::Model),
            None if measure != Measure::Nothing => Some(CounterMode::Instructions),
            chosen => chosen,
        };

        // What only the command brings takes none of the RAM that was asked for.
        let lent = payload::surplus_megabytes(payload)?;
        let needed = (medium.memory + FIRMWARE_BYTES).div_ceil(1 << 20) - lent as usize;
        ensure!(needed <= options.memory as usize, "the image alone needs {needed} MB: raise --memory");
        let (image_file, report_file) = (UnnamedFile::new(medium.file)?, UnnamedFile::new(&[])?);

        // The end of the input would otherwise interrupt a count whenever the host got round to sending it.
        let has_no_input = streams.input.take_if(|_| counters.is_some() && is_input_null()).is_some();
        let extra = [
            (has_no_input, NO_INPUT_ARGUMENT),
            (streams.terminal.is_some(), TERMINAL_ARGUMENT),
            (counters.is_some(), COUNTED_DATE),
            (true, disk::boot_argument(options.disk.as_ref())),
            (lent > 0, &format!("{LENT_ARGUMENT}{lent}")),
        ];
        let mut qemu =
            qemu_command(&image_file.path(), medium.format, life.reboot.as_deref(), options, &extra);
        qemu.args(["-m", &(options.memory + lent).min(MOST_MEMORY).to_string()]);
        options.network.attach(&mut qemu)?;
        let marks =
            (measure == Measure::Observe).then(|| host::symbols::kernel_marks(installation)).transpose()?;
        let marks_file = UnnamedFile::new(marks.unwrap_or_default().as_bytes())?;
        let mut settings = match measure {
            Measure::Observe => format!(",report={},marks={}", report_file.path(), marks_file.path()),
            Measure::Nothing => String::new(),
            Measure::Count => format!(",report={}", report_file.path()),
            Measure::ProfileAll => format!(",report={},profile=all", report_file.path()),
            Measure::ProfileLast => format!(",report={},profile=last", report_file.path()),
            Measure::ProfileCounted => format!(",report={},profile=counted", report_file.path()),
        };
        let readings_file = UnnamedFile::new(&[])?;
        if measure != Measure::Nothing && counters != Some(CounterMode::Instructions) {
            settings += &format!(",readings={}", readings_file.path());
        }
        if options.strict {
            qemu.args(["-cpu", "TI UltraSparc I"]);
            settings += ",strict=on";
        }
        let plugin = installation.plugin()?.to_string_lossy().replace(',', ",,");
        let mode = counters.map(|mode| format!(",counters={}", mode.name())).unwrap_or_default();
        qemu.args(["-plugin", &format!("file={plugin}{mode}{settings}")]);
        if counters.is_some() {
            qemu.args(COUNTED_TIME);
        }
        if let Some(port) = options.gdb {
            qemu.args(["-S", "-gdb", &format!("tcp:127.0.0.1:{port}")]);
            let kernel = crate::options::node::quoted(&installation.kernel()?.to_string_lossy());
            writeln!(
                streams.error,
                "sunbeam: waiting for: gdb-multiarch -ex 'target remote 127.0.0.1:{port}' {kernel}"
            )?;
        }
        let disk = disk::attach(options.disk.as_ref(), &mut qemu, &life.stop.0)?;
        let exit = supervise(qemu.args(&options.qemu_arguments), options.timeout, life, streams);
        disk.map(disk::Attached::detach).transpose()?;
        let Exit { status, reboot } = exit?;
        life.reboot = reboot;
        let report = Report::parse(&fs::read_to_string(report_file.path())?);
        Ok(Outcome { status, report, readings: fs::read_to_string(readings_file.path())? })
    }
}

fn is_input_null() -> bool {
    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    let input = io::stdin().as_fd().try_clone_to_owned().and_then(|input| fs::File::from(input).metadata());
    input.is_ok_and(|input| fs::metadata("/dev/null").is_ok_and(|null| identity(null) == identity(input)))
}

/// `extra` are boot arguments, each with whether to give it. The kernel takes the first of a name, so they follow the user's.
fn qemu_command(
    image: &str,
    format: Option<Format>,
    first: Option<&str>,
    options: &Common,
    extra: &[(bool, &str)],
) -> Command {
    let log = options.log.as_ref().map(|level| format!(" {LOG_ARGUMENT}{level}")).unwrap_or_default();
    let mut qemu = host::tethered(QEMU);
    qemu.args(["-M", "sun4u", "-no-reboot"]);
    qemu.args(["-nographic", "-vga", "none", "-monitor", "none"]);
    qemu.args(["-chardev", "stdio,id=wire,signal=off", "-serial", "chardev:wire"]);
    let switches = [
        (first.is_some_and(|first| !first.is_empty()), first.unwrap_or_default()),
        (true, FRAMED_ARGUMENT),
        (options.self_test, SELF_TEST_ARGUMENT),
        (options.gdb.is_some(), DEBUGGER_ARGUMENT),
    ];
    let given = options.boot_arguments.iter().map(|word| (true, &**word));
    let words = switches.into_iter().chain(given).chain(extra.iter().copied());
    let words = Vec::from_iter(words.filter_map(|(is_on, word)| is_on.then_some(word)));
    let arguments = format!("{}{log}{}", words.join(" "), options.network.boot_arguments());
    let boot_file = format!("boot-file={arguments}");
    match format {
        Some(Format::Iso) => {
            qemu.args(["-drive", &format!("file={image},format=raw,media=cdrom,index=2")]);
            qemu.args(["-boot", "d", "-prom-env", &boot_file])
        }
        Some(_) => qemu.args(["-kernel", image, "-append", &arguments]),
        None => qemu.args(["-boot", "c", "-prom-env", &boot_file]),
    };
    qemu
}

/// Runs QEMU until the guest exits, something fails or time is up. QEMU is gone on return.
fn supervise(
    qemu: &mut Command,
    timeout: Option<Duration>,
    life: &Life,
    streams: &mut Streams,
) -> Result<Exit> {
    let ((from_guest, guest_output), (guest_input, to_guest)) = (io::pipe()?, io::pipe()?);
    let mut child = qemu
        .stdin(guest_input)
        .stdout(guest_output)
        .spawn()
        .with_context(|| format!("cannot start {QEMU}"))?;
    // The command holds QEMU's ends of the pipes, which would hide its death.
    qemu.stdin(Stdio::null()).stdout(Stdio::null());

    let (finished, finish) = &life.stop;
    let limit = timeout.unwrap_or(Duration::MAX);
    thread::scope(|scope| {
        let watchdog = scope.spawn(move || {
            let left = limit.saturating_sub(life.start.elapsed());
            let timed_out = finish.lock().unwrap().recv_timeout(left) == Err(RecvTimeoutError::Timeout);
            child.kill().and_then(|()| child.wait()).map(|_| timed_out)
        });
        let exit = console::serve(from_guest, to_guest, streams);
        terminal::restore();
        _ = finished.send(());
        let timed_out = watchdog.join().expect("the watchdog does not panic")?;
        if timed_out && !matches!(exit, Ok(Exit { reboot: None, .. })) {
            Err(TimedOut(limit).into())
        } else {
            exit
        }
    })
}
