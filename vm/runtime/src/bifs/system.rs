//! `system_info`, `system_flag` and `halt`.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use sunbeam_ets::registry;
use sunbeam_flags::{BreakHandling, Flags, MOST_PROCESSES, TimeWarp};
use sunbeam_observe::trace::sequential;
use sunbeam_observe::{post_mortem, system_monitor};
use sunbeam_process::SLICE;
use sunbeam_term::build::{Build, List, Text, name};
use sunbeam_term::release;
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, atom, bifs, fallible, node, number};

use super::each_option;
use super::time::{END_TIME, SECOND};
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "system_info"/1 => system_info,
        "system_flag"/2 => system_flag,
        "system_monitor"/0 until 27 => system_monitor::get,
        "system_monitor"/1 until 27 => |vm, settings| {
            let [receiver, options] = settings.as_array().unwrap_or([settings, atom::UNDEFINED]);
            system_monitor::set(vm, receiver, options)
        },
        "system_monitor"/2 until 27 => system_monitor::set,
        "halt"/2 => halt,
    }
    erts_internal {
        "system_monitor"/1 since 28 => |vm, session| match session {
            atom::LEGACY => system_monitor::get(vm),
            _ => system_monitor::get_of_session(vm, session),
        },
        "system_monitor"/3 since 28 => |vm, session, receiver, options| match session {
            atom::LEGACY => system_monitor::set(vm, receiver, options),
            _ => system_monitor::set_in_session(vm, session, receiver, options),
        },
        "term_to_string"/2 => term_to_string,
        "system_check"/1 => |_, kind| (name(kind) == "schedulers").then_some(atom::OK).or_badarg(),
    }
};

const MAX_BACKTRACE_DEPTH: usize = 64;
/// What a shell reports for a program that called `abort`.
const ABORT_STATUS: u8 = 134;

fn system_info(vm: &mut Vm, item: Term) -> Result {
    if let Some([kind, detail]) = item.as_array() {
        return match (name(kind), name(detail)) {
            ("wordsize", "internal" | "external") => Ok(size_of::<Term>().into()),
            ("cpu_topology", "defined" | "detected" | "used") => Ok(atom::UNDEFINED),
            ("allocator" | "allocator_sizes", _) => vm.hand_over("sunbeam_allocator", "info", &[item]),
            _ => Err(Fault::Badarg),
        };
    }
    if item.as_array().is_some_and(|[kind, _, _]| name(kind) == "memory_internal") {
        return vm.hand_over("sunbeam_allocator", "info", &[item]);
    }
    let flags = *vm.default_flags();
    match name(item) {
        "process_count" => vm.answer(vm.process_count()),
        "port_count" => vm.answer(vm.io.port_count()),
        "ets_count" => vm.answer(registry::count()),
        "atom_count" => vm.answer(atom::count()),
        "creation" => vm.answer(u64::from(node::creation())),
        "dist_ctrl" => List(vm.distribution.controllers()).build(vm.engine.heap()),
        "backtrace_depth" => vm.answer(vm.engine.backtrace_depth),
        "system_logger" => Ok(vm.system_logger()),
        "trace_control_word" | "outstanding_system_requests_limit" => Ok(numeric_flag(vm, item)),
        "max_heap_size" | "message_queue_data" | "async_dist" => flags.get(vm.heap(), name(item)),
        "min_heap_size" | "min_bin_vheap_size" | "fullsweep_after" => {
            (item, flags.get(vm.heap(), name(item))?).build(vm.heap())
        }
        "garbage_collection" => vm.answer([
            ("max_heap_size", flags.heap_limit.size),
            ("min_bin_vheap_size", flags.min_bin_vheap_size),
            ("min_heap_size", flags.min_heap_size),
            ("fullsweep_after", flags.fullsweep_after),
        ]),
        "max_integer" => max_integer(vm.heap()),
        "snifs" => {
            let all = fallible::collected(
                vm.engine.code.builtin_functions().filter(|it| sunbeam_code::otp::is_bif(it.mfa())),
            )?;
            vm.answer(List(all.iter().map(|bif| (bif.module_name, bif.name, usize::from(bif.arity)))))
        }
        "os_monotonic_time_source" => clock_source(vm, vm.platform.monotonic_time() as i64),
        "os_system_time_source" => clock_source(vm, vm.system_time()),
        "time_offset" => vm.answer(time_offset_state(vm)),
        "sequential_tracer" => vm.answer((item, sequential::tracer(vm))),
        "allocator" | "alloc_util_allocators" | "allocated_areas" => {
            vm.hand_over("sunbeam_allocator", "info", &[item])
        }
        section @ ("info" | "procs" | "loaded" | "dist") => {
            let text = post_mortem::dump_section(vm, section)?;
            vm.heap().binary_from_vec(text.into_bytes())
        }
        item => chosen_info(vm, item),
    }
}

/// What the `+` flags have settled.
fn chosen_info(vm: &mut Vm, item: &str) -> Result {
    let (options, limits) = (&vm.options, vm.options.limits);
    match item {
        "process_limit" => vm.answer(limits.processes),
        "port_limit" => vm.answer(limits.ports),
        "ets_limit" => vm.answer(limits.tables),
        "atom_limit" => vm.answer(limits.atoms),
        "dist_buf_busy_limit" => vm.answer(limits.distribution_buffer),
        "break_ignored" => vm.answer(options.break_handling == BreakHandling::Ignored),
        "compat_rel" => vm.answer(options.compatible_release.unwrap_or(release::running().number().into())),
        "ets_always_compress" => vm.answer(options.compresses_tables),
        "halt_flush_timeout" => Ok(options.halt_flush_timeout.map_or(atom::INFINITY, Term::from)),
        "time_correction" => vm.answer(!options.no_time_correction),
        // Time never warps, which suits each mode.
        "time_warp_mode" => vm.answer(match options.time_warp {
            TimeWarp::None => "no_time_warp",
            TimeWarp::Single => "single_time_warp",
            TimeWarp::Multiple => "multi_time_warp",
        }),
        _ => fixed_info(vm, item),
    }
}

fn time_offset_state(vm: &Vm) -> &'static str {
    match vm.options.time_warp {
        TimeWarp::Multiple => "volatile",
        TimeWarp::Single if !vm.system.is_offset_final => "preliminary",
        _ => "final",
    }
}

fn fixed_info(vm: &mut Vm, item: &str) -> Result {
    match item {
        "machine" => vm.answer(Text("BEAM")),
        "otp_release" => vm.answer(Text(&format!("{}", release::running()))),
        "version" => vm.answer(Text(vm.options.erts_version())),
        "system_version" => vm.answer(Text(&system_version(vm.options))),
        "system_architecture" => vm.answer(Text(if cfg!(target_arch = "sparc64") {
            "sparc64-sun-sunbeam"
        } else {
            "hosted-unknown-sunbeam"
        })),
        "nif_version" => vm.answer(Text("2.17")),
        "driver_version" => vm.answer(Text("3.3")),
        "os_type" => vm.answer(("unix", "sunbeam")),
        "os_version" => {
            let mut parts = env!("CARGO_PKG_VERSION").split('.').map(|part| part.parse().unwrap_or(0));
            let [major, minor, patch]: [usize; 3] = core::array::from_fn(|_| parts.next().unwrap_or(0));
            vm.answer((major, minor, patch))
        }
        "endian" => Ok(if cfg!(target_endian = "big") { atom::BIG } else { atom::LITTLE }),
        "wordsize" => vm.answer(size_of::<Term>()),
        "build_type" | "emu_type" => vm.answer("opt"),
        "emu_flavor" => vm.answer("emu"),
        "heap_sizes" => vm.answer(List((5..=50).map(|power| 1_usize << power))),
        "compile_info" => vm.answer(["ldflags", "cflags", "config_h"].map(|key| (key, Term::NIL))),
        "heap_type" => vm.answer("private"),
        "c_compiler_used" => vm.answer((atom::UNDEFINED, atom::UNDEFINED)),
        "context_reductions" => vm.answer(SLICE as usize),
        "schedulers" | "schedulers_online" | "scheduler_id" | "run_queues" => vm.answer(1),
        "logical_processors" | "logical_processors_available" | "logical_processors_online" => vm.answer(1),
        "schedulers_state" | "all_schedulers_state" => vm.answer((1, 1, 1)),
        "dirty_cpu_schedulers" | "dirty_cpu_schedulers_online" | "dirty_io_schedulers" => vm.answer(0),
        "thread_pool_size" | "start_time" | "delayed_node_table_gc" => vm.answer(0),
        "end_time" => vm.answer(END_TIME),
        "multi_scheduling" | "tolerant_timeofday" => vm.answer("disabled"),
        "scheduler_bind_type" => vm.answer("unbound"),
        "scheduler_bindings" => "unbound".build(vm.heap()).and_then(|unbound| vm.heap().tuple(&[unbound])),
        "dynamic_trace" => Ok(atom::NONE),
        "update_cpu_info" => vm.answer("unchanged"),
        "eager_check_io" | "smp_support" | "threads" | "beam_jump_table" => Ok(atom::TRUE),
        "debug_compiled"
        | "lock_checking"
        | "lock_counting"
        | "kernel_poll"
        | "port_parallelism"
        | "dynamic_trace_probes" => Ok(atom::FALSE),
        "cpu_topology" | "hipe_architecture" | "modified_timing_level" => Ok(atom::UNDEFINED),
        "ethread_info" => {
            let atomics = [
                ("32-bit native atomics", "yes"),
                ("64-bit native atomics", "yes"),
                ("Double word native atomics", "no"),
            ];
            vm.answer(atomics.map(|(kind, is_there)| (Text(kind), Text(is_there), Term::NIL)))
        }
        "cpu_quota" => vm.answer("unknown"),
        "multi_scheduling_blockers"
        | "normal_multi_scheduling_blockers"
        | "check_io"
        | "emu_args"
        | "taints" => Ok(Term::NIL),
        _ => Err(Fault::Badarg),
    }
}

fn max_integer(heap: &mut Heap) -> Result {
    let half = number::shift_left(heap, Term::small(1), (64 * number::MAX_WORDS - 1).into())?;
    let rest = number::subtract(heap, half, Term::small(1))?;
    number::add(heap, half, rest)
}

fn clock_source(vm: &mut Vm, time: i64) -> Result {
    let time = vm.answer(time)?;
    let function = vm.answer("tick")?;
    let no = vm.answer("no")?;
    vm.answer([
        ("function", function),
        ("resolution", Term::small(SECOND)),
        ("extended", no),
        ("parallel", no),
        ("time", time),
    ])
}

fn numeric_flag(vm: &Vm, flag: Term) -> Term {
    let default =
        if name(flag) == "outstanding_system_requests_limit" { vm.options.limits.system_requests } else { 0 };
    vm.system.flag(flag).unwrap_or(default.into())
}

/// Returns the flag's old value.
fn system_flag(vm: &mut Vm, flag: Term, value: Term) -> Result {
    let store = |vm: &mut Vm, is_valid: bool, old: Term| {
        is_valid.or_badarg()?;
        vm.system.flags.insert(flag, value);
        Ok(old)
    };
    let is_within =
        |range: core::ops::RangeInclusive<usize>| value.as_usize().is_some_and(|n| range.contains(&n));
    match name(flag) {
        "backtrace_depth" => {
            let depth = value.as_usize().or_badarg()?.min(MAX_BACKTRACE_DEPTH);
            Ok(core::mem::replace(&mut vm.engine.backtrace_depth, depth).into())
        }
        "system_logger" => {
            let is_valid = matches!(value, atom::LOGGER | atom::UNDEFINED) || value.as_pid().is_some();
            store(vm, is_valid, vm.system_logger())
        }
        "trace_control_word" => vm.set_trace_control_word(value),
        "outstanding_system_requests_limit" => {
            store(vm, is_within(1..=MOST_PROCESSES), numeric_flag(vm, flag))
        }
        "min_heap_size" | "min_bin_vheap_size" | "fullsweep_after" | "max_heap_size" => {
            let mut flags = *vm.default_flags();
            let old = flags.get(vm.heap(), name(flag))?;
            flags.set(name(flag), value).or_badarg()?;
            vm.set_default_flags(flags);
            Ok(old)
        }
        "schedulers_online" => is_within(1..=1).then_some(value).or_badarg(),
        "multi_scheduling" => {
            matches!(name(value), "block" | "unblock" | "block_normal" | "unblock_normal").or_badarg()?;
            vm.answer("disabled")
        }
        "scheduler_wall_time" => {
            value.as_bool().or_badarg()?;
            let (module, function) = (atom::ERTS_INTERNAL, atom::intern("system_flag_scheduler_wall_time")?);
            Err(vm.context().call(module, function, &[value]))
        }
        "time_offset" => {
            (name(value) == "finalize").or_badarg()?;
            let old = time_offset_state(vm);
            vm.system.is_offset_final = true;
            vm.answer(old)
        }
        "reset_seq_trace" => {
            sequential::reset(vm);
            Ok(atom::TRUE)
        }
        "sequential_tracer" => sequential::set_tracer(vm, value),
        "microstate_accounting" if name(value) == "reset" => Ok(vm.engine.reset_microstates().into()),
        "microstate_accounting" => Ok(vm.engine.account_microstates(value.as_bool().or_badarg()?).into()),
        "scheduler_bind_type" | "cpu_topology" | "erts_alloc" | "dirty_cpu_schedulers_online" => {
            Err(vm.not_supported())
        }
        _ => Err(vm.bad_option()),
    }
}

/// Text that stops growing at a length, or where memory ends.
struct Bounded {
    text: String,
    limit: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let part = &piece[..piece.floor_char_boundary(self.limit - self.text.len())];
        self.text.try_reserve(part.len()).or(Err(fmt::Error))?;
        self.text.push_str(part);
        if part.len() == piece.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

fn term_to_string(vm: &mut Vm, term: Term, limit: Term) -> Result {
    let limit = if limit == atom::UNDEFINED { usize::MAX } else { limit.as_usize().or_badarg()? };
    let mut output = Bounded { text: String::new(), limit };
    _ = write!(output, "{term}");
    vm.answer(Text(&output.text))
}

pub fn system_version(options: &Flags) -> String {
    let (release, erts) = (release::running(), options.erts_version());
    format!("Erlang/OTP {release} [erts-{erts}] [64-bit] [sunbeam-{}]\n", env!("CARGO_PKG_VERSION"))
}

/// What `+V` prints.
pub fn emulator_version(options: &Flags) -> String {
    format!(
        "Erlang (sunbeam-{}) (BEAM) emulator version {}\n",
        env!("CARGO_PKG_VERSION"),
        options.erts_version()
    )
}

/// Ports hold no output back, so the options change nothing. What a socket has taken is the network's to deliver.
fn halt(vm: &mut Vm, status: Term, options: Term) -> Result {
    let understood = each_option(options, |option| {
        let [key, value] = option.as_array()?;
        match name(key) {
            "flush" => value.as_bool().map(drop),
            "flush_timeout" => (value == atom::INFINITY || value.as_usize().is_some()).then_some(()),
            _ => None,
        }
    });
    understood.ok_or_else(|| vm.bad_option())?;
    let code = if name(status) == "abort" {
        ABORT_STATUS
    } else if let Some(code) = status.as_u64() {
        code as u8
    } else {
        post_mortem::halt_with_dump(vm, &status.to_text()?)
    };
    vm.io.wind_down_network(vm.engine.platform);
    vm.engine.send_profile();
    post_mortem::halt(vm, code)
}
