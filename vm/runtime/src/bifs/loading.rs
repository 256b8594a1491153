//! Loading, replacing and purging modules.

use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_code::LoadError;
use sunbeam_engine::{ModuleRef, Prepared};
use sunbeam_observe::trace;
use sunbeam_platform::memory;
use sunbeam_process as process;
use sunbeam_term::{
    Bif, Fault, OrBadarg, Resource, Result, Term, TryVec, WordMap, atom, bifs, check_limit, work,
};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erts_internal {
        "prepare_loading"/2 => prepare_loading,
        "purge_module"/2 => purge_module,
        "check_process_code"/1 => |vm, name| {
            name.is_atom().or_badarg()?;
            Ok(vm.engine.process_uses_old_code(vm.pid(), name).into())
        },
    }
    erlang {
        "finish_loading"/1 => finish_loading,
        "has_prepared_code_on_load"/1 => |_, code| Ok(slot(code)?.borrow().as_ref().or_badarg()?.has_on_load().into()),
        "call_on_load_function"/1 => call_on_load_function,
        "finish_after_on_load"/2 => finish_after_on_load,
        "delete_module"/1 => delete_module,
        "load_nif"/2 => load_nif,
    }
};

/// Emptied when the code is loaded.
type PreparedSlot = RefCell<Option<Prepared>>;

fn slot<'heap>(code: Term) -> Result<&'heap PreparedSlot> {
    code.as_resource().or_badarg()
}

fn prepare_loading(vm: &mut Vm, name: Term, code: Term) -> Result {
    name.is_atom().or_badarg()?;
    // No process holds code, so a lot of it needs memory to spare.
    check_limit(vm.engine.code.bytes() + vm.engine.threaded_bytes(), memory::ram() / 4)?;
    let has_jam = vm.options.has_jam;
    let prepared = vm.may_yield(|_| {
        let bytes = match code.as_lasting_bytes() {
            Some(file) => Cow::Borrowed(file),
            None => Cow::Owned(code.binary_bits()?.to_vec()?),
        };
        Ok(Prepared::new(name, bytes, code.is_image_file(), has_jam))
    });
    match prepared? {
        Ok(prepared) => vm.heap().resource(Resource::new(PreparedSlot::new(Some(prepared)))),
        Err(LoadError::Fault(Fault::OutOfMemory)) => Err(Fault::OutOfMemory),
        Err(error) => {
            process::log_error(vm, &format!("Error loading module {name}:\n  {error}\n"));
            vm.heap().tuple(&[atom::ERROR, atom::BADFILE])
        }
    }
}

/// The slots in a list, the names of the modules that have `on_load`, and each name that has come before.
fn survey<'heap>(list: Term) -> Result<(Vec<&'heap PreparedSlot>, Vec<Term>, Vec<Term>)> {
    let (mut slots, mut on_load, mut duplicated) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen = WordMap::default();
    for code in list.elements()? {
        let slot = slot(code)?;
        let (name, has_on_load) = slot.borrow().as_ref().map(|it| (it.name, it.has_on_load())).or_badarg()?;
        seen.try_reserve(1)?;
        duplicated.try_extend(seen.insert(name, ()).map(|()| name))?;
        on_load.try_extend(has_on_load.then_some(name))?;
        slots.try_push(slot)?;
    }
    if slots.len() > 1 && !on_load.is_empty() {
        return Err(Fault::SystemLimit);
    }
    Ok((slots, on_load, duplicated))
}

fn finish_loading(vm: &mut Vm, list: Term) -> Result {
    let (slots, on_load, duplicated) = vm.may_yield(|_| survey(list))?;
    let mut not_purged = Vec::new();
    for slot in &slots {
        // Another process may have loaded it meanwhile.
        let name = slot.borrow().as_ref().or_badarg()?.name;
        let versions = vm.engine.code.versions(name);
        not_purged.try_extend(versions.current.and(versions.old).map(|_| name))?;
    }
    for (reason, names) in [(atom::DUPLICATED, duplicated), (atom::NOT_PURGED, not_purged)] {
        if !names.is_empty() {
            return tagged_list(vm, reason, names);
        }
    }
    for prepared in slots.iter().filter_map(|slot| slot.take()) {
        let module = vm.engine.code.admit(prepared);
        if on_load.is_empty() {
            vm.replace_module(module.name, Some(module));
        } else if let Some(abandoned) = vm.engine.code.start_trial(module) {
            vm.engine.discard_module(abandoned);
        }
    }
    if on_load.is_empty() { Ok(atom::OK) } else { tagged_list(vm, atom::ON_LOAD, on_load) }
}

fn tagged_list(vm: &mut Vm, tag: Term, elements: Vec<Term>) -> Result {
    let list = vm.heap().list(elements)?;
    vm.heap().tuple(&[tag, list])
}

fn call_on_load_function(vm: &mut Vm, name: Term) -> Result {
    let module = vm.engine.code.versions(name).on_trial.or_badarg()?;
    let function = module.function(module.layout.on_load.or_badarg()?);
    (function.arity == 0).or_badarg()?;
    Err(vm.engine.hand_over_to(function))
}

fn finish_after_on_load(vm: &mut Vm, name: Term, keep: Term) -> Result {
    let keep = keep.as_bool().or_badarg()?;
    let module = vm.engine.code.end_trial(name).or_badarg()?;
    let unwanted = if keep {
        // Code that became old while `on_load` ran has no place left.
        let versions = vm.engine.code.versions(name);
        vm.replace_module(name, Some(module));
        versions.current.and(versions.old)
    } else {
        vm.engine.unbind(module);
        vm.engine.code.reject(module)
    };
    unwanted.into_iter().for_each(|module| vm.engine.discard_unless_being_purged(module));
    Ok(atom::TRUE)
}

fn delete_module(vm: &mut Vm, name: Term) -> Result {
    name.is_atom().or_badarg()?;
    // ERTS waits for leave to change code, and a process that was about to enter the module does so meanwhile.
    vm.engine.yield_to_all();
    work::check()?;
    if vm.engine.code.versions(name).old.is_some() {
        process::log_error(vm, &format!("Module {name} must be purged before deleting\n"));
        return Err(Fault::Badarg);
    }
    let is_known = vm.engine.code.knows(name);
    vm.replace_module(name, None);
    Ok(if is_known { atom::TRUE } else { atom::UNDEFINED })
}

/// The NIFs that exist were bound when their module was loaded, and there can be no others.
fn load_nif(vm: &mut Vm, _path: Term, _load_info: Term) -> Result {
    let caller = vm.engine.newest_frame(vm.process().context.pid).or_badarg()?.function.module_name;
    if vm.engine.code.has_builtins(caller) {
        return Ok(atom::OK);
    }
    let text = vm.heap().string("Failed to load NIF library: Sunbeam cannot load foreign code")?;
    let reason = vm.heap().tuple(&[atom::LOAD_FAILED, text])?;
    vm.heap().tuple(&[atom::ERROR, reason])
}

fn purge_module(vm: &mut Vm, name: Term, step: Term) -> Result {
    name.is_atom().or_badarg()?;
    match step {
        atom::PREPARE | atom::PREPARE_ON_LOAD => {
            let module = vm.engine.code.start_purge(name, step == atom::PREPARE_ON_LOAD)?;
            Ok(module.inspect(|&module| vm.engine.detach(module)).is_some().into())
        }
        atom::ABORT | atom::COMPLETE => {
            let purge = vm.engine.code.end_purge(name).or_badarg()?;
            purge.suspended.into_iter().for_each(|pid| vm.drop_suspender(pid));
            if step == atom::COMPLETE {
                vm.engine.discard_module(purge.module);
            } else {
                purge.module.adopt_lambdas();
                vm.engine.code.current(name).into_iter().for_each(ModuleRef::adopt_lambdas);
            }
            Ok((step == atom::COMPLETE).into())
        }
        _ => Err(Fault::Badarg),
    }
}

impl Vm {
    /// Makes `module` the current version of `name`, and the current one old.
    pub fn replace_module(&mut self, name: Term, module: Option<ModuleRef>) {
        log::info!(
            "{} module {}",
            if module.is_some() { "loaded" } else { "deleted" },
            name.as_atom().unwrap_or_default()
        );
        if let Some(replaced) = self.engine.code.make_current(name, module) {
            self.engine.unbind(replaced);
            trace::untrace_module(self, replaced);
        }
        module.into_iter().for_each(|module| trace::trace_new_module(self, module));
    }
}
