//! The whole machine's state, and how it starts.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_flags::Flags;
use sunbeam_platform::network::Network;
use sunbeam_platform::{FileSystem, Platform, Stream};
use sunbeam_term::{Context, Heap, Term};

use crate::builtins::Families;
use crate::code::Code;
use crate::distribution::Distribution;
use crate::io::Io;
use crate::native::Native;
use crate::options::Options;
use crate::process::{Process, Scheduler, emulator_version};
use crate::tables::Tables;
use crate::trace::Tracing;

pub const REGISTERS: usize = sunbeam_beam::REGISTERS as usize;

/// Hot fields come first, within reach of a 13-bit offset.
#[repr(C)]
pub struct Vm {
    /// The running process. The scheduler holds the others.
    pub process: Box<Process>,
    pub platform: &'static dyn Platform,
    pub scheduler: Scheduler,
    pub engine: crate::emulator::State,
    pub native: Native,
    pub x: [Term; REGISTERS],
    pub floats: [f64; REGISTERS],
    pub code: Code,
    pub tables: Tables,
    pub tracing: Tracing,
    pub io: Io,
    pub distribution: Distribution,
    pub options: Options,
}

impl Vm {
    #[inline(always)]
    pub fn context(&mut self) -> &mut Context {
        &mut self.process.context
    }

    #[inline(always)]
    pub fn heap(&mut self) -> &mut Heap {
        &mut self.process.context.heap
    }
}

impl AsMut<Context> for Vm {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Context {
        self.context()
    }
}

/// Loads the preloaded modules and runs `erl_init:start/2`, until Erlang code halts the machine.
/// `nifs` are those that not every image has.
#[expect(clippy::disallowed_methods, reason = "at boot")]
pub fn boot(
    platform: &'static dyn Platform,
    files: Box<dyn FileSystem>,
    network: Box<dyn Network>,
    nifs: Families,
    arguments: &[&str],
    environment: &[(&str, &str)],
) -> ! {
    let fail = |reason: &dyn core::fmt::Display| -> ! {
        platform.write(Stream::Error, format!("sunbeam: cannot start: {reason}\n").as_bytes());
        platform.exit(1)
    };
    let options = Options::new(Flags::parse(arguments, environment).unwrap_or_else(|reason| fail(&reason)));
    if options.wants_version {
        platform.write(Stream::Error, emulator_version().as_bytes());
        platform.exit(0)
    }
    let decode = |text: &str| -> String {
        if options.latin1_names { text.bytes().map(char::from).collect() } else { text.into() }
    };
    let decoded = Vec::from_iter(environment.iter().map(|&(name, value)| (name, decode(value))));
    let environment = &Vec::from_iter(decoded.iter().map(|(name, value)| (*name, &**value)));
    sunbeam_term::set_nursery_budget(platform.memory_use().free / 8);
    let vm = Box::leak(Box::new(Vm {
        process: Process::idle(),
        platform,
        scheduler: Scheduler::default(),
        engine: Default::default(),
        native: Native::new(&options, platform.memory_use().total),
        x: [Term::NIL; REGISTERS],
        floats: [0.0; REGISTERS],
        code: Code::new(nifs),
        tables: Tables::default(),
        tracing: Tracing::default(),
        io: Io::new(files, network, environment),
        distribution: Distribution::default(),
        options,
    }));
    vm.leave_address();
    vm.obey_options().unwrap_or_else(|reason| fail(&reason));
    vm.preload().unwrap_or_else(|reason| fail(&reason));
    vm.spawn_first_processes().unwrap_or_else(|fault| fail(&format_args!("{fault:?}")));
    vm.schedule()
}
