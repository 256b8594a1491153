//! How the machine starts.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_code::otp;
use sunbeam_distribution::Distribution;
use sunbeam_engine::{Engine, Prepared};
use sunbeam_flags::Flags;
use sunbeam_io::Io;
use sunbeam_observe::trace::Tracing;
use sunbeam_platform::network::Network;
use sunbeam_platform::{FileSystem, Platform, Stream};
use sunbeam_process::{self as process, Priority, Scheduler, Start, Zone};
use sunbeam_term::{Heap, Result, Term, atom, release};

use crate::bifs::emulator_version;
use crate::vm::Vm;
use crate::{Families, builtins, failed_vm};

/// The modules whose `start/0` runs beside `init`.
const SYSTEM_PROCESSES: [Term; 3] =
    [atom::ERTS_CODE_PURGER, atom::ERTS_LITERAL_AREA_COLLECTOR, atom::ERTS_TRACE_CLEANER];

/// Loads the preloaded modules and runs `erl_init:start/2`, until Erlang code halts the machine.
/// `nifs` are those that not every image has.
#[expect(clippy::disallowed_methods, reason = "at boot")]
pub fn boot(
    platform: &'static dyn Platform,
    mut files: Box<dyn FileSystem>,
    network: Box<dyn Network>,
    nifs: &[Families],
    arguments: &[&str],
    environment: &[(&str, &str)],
) -> ! {
    let fail = |reason: &dyn core::fmt::Display| -> ! {
        platform.write(Stream::Error, format!("sunbeam: cannot start: {reason}\n").as_bytes());
        platform.exit(1)
    };
    let options =
        &*Box::leak(Box::new(Flags::parse(arguments, environment).unwrap_or_else(|reason| fail(&reason))));
    let unknown =
        || fail(&format_args!("{} is not of a release of OTP that is supported", options.preloaded));
    release::set_running(options.release().unwrap_or_else(unknown));
    if options.wants_version {
        platform.write(Stream::Error, emulator_version(options).as_bytes());
        platform.exit(0)
    } // Before any other atom is made.
    platform.ordered_atoms().split_terminator('\0').for_each(|text| _ = atom::intern_lasting(text));
    let decode = |text: &str| -> String {
        if options.latin1_names { text.bytes().map(char::from).collect() } else { text.into() }
    };
    let decoded = Vec::from_iter(environment.iter().map(|&(name, value)| (name, decode(value))));
    let environment = &Vec::from_iter(decoded.iter().map(|(name, value)| (*name, &**value)));
    sunbeam_term::set_nursery_budget(platform.memory_use().free / 8);
    sunbeam_ets::take_guards_from(builtins::CONTEXT_FAMILIES);
    atom::set_limit(options.limits.atoms);
    let zone = Zone::read(&mut *files).unwrap_or_else(|reason| fail(&reason));
    let vm = Box::leak(Box::new(Vm {
        // SAFETY: it becomes the first field of the VM, which never moves.
        engine: unsafe { Engine::new::<Vm>(Scheduler::new(platform, options, zone), builtins::all(nifs)) },
        io: Io::new(files, network, environment),
        distribution: Distribution::default(),
        tracing: Tracing::default(),
        system_monitors: Vec::new(),
        is_short: false,
    }));
    failed_vm::leave_address(vm);
    vm.preload().unwrap_or_else(|reason| fail(&reason));
    vm.spawn_first_processes().unwrap_or_else(|fault| fail(&format_args!("{fault:?}")));
    vm.schedule()
}

impl Vm {
    fn preload(&mut self) -> core::result::Result<(), String> {
        for text in otp::PRELOADED {
            let path = format!("{}/{text}.beam", self.options.preloaded);
            let bytes =
                self.io.files.read_file(path.as_bytes()).map_err(|error| format!("{path}: {error:?}"))?;
            let name = atom::intern(text).map_err(|fault| format!("{fault:?}"))?;
            let prepared = Prepared::new(name, bytes, true, self.options.has_jam)
                .map_err(|error| format!("{path}: {error}"))?;
            let module = self.engine.code.admit(prepared);
            self.replace_module(name, Some(module));
        }
        Ok(())
    }

    fn spawn_first_processes(&mut self) -> Result<()> {
        let mut heap = Heap::default();
        let flags =
            heap.list_with(&self.options.init_arguments, |heap, flag| heap.binary(flag.as_bytes()))?;
        let start = Start::new(atom::ERL_INIT, atom::START, heap.list([atom::INIT, flags])?)?;
        process::spawn_system_process(self, start, Priority::Normal)?;
        for module in SYSTEM_PROCESSES {
            process::spawn_system_process(self, Start::new(module, atom::START, Term::NIL)?, Priority::High)?;
        }
        Ok(())
    }
}
