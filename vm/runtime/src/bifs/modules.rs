//! Questions about loaded code and `.beam` files.

use sunbeam_code::{Mfa, module_info, otp};
use sunbeam_engine::Engine;
use sunbeam_term::build::Map;
use sunbeam_term::record::Template;
use sunbeam_term::{Bif, Heap, OrBadarg, Result, Term, atom, bifs, work};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "loaded"/0 => |vm| {
            let Engine { scheduler, code, .. } = &mut vm.engine;
            scheduler.heap().list(code.loaded_names())
        },
        "pre_loaded"/0 => |vm| vm.heap().list_with(otp::PRELOADED, |_, name| atom::intern(name)),
        "module_loaded"/1 => |vm, name| Ok(vm.engine.code.current(module_name(name)?).is_some().into()),
        "check_old_code"/1 => |vm, name| Ok(vm.engine.code.versions(module_name(name)?).old.is_some().into()),
        "function_exported"/3 => |vm, module, function, arity| {
            Ok(mfa(module, function, arity)?.and_then(|mfa| vm.engine.code.exported(mfa)).is_some().into())
        },
        "is_builtin"/3 => |vm, module, function, arity| {
            // ERTS has these two as instructions.
            let is_instruction = module == atom::ERLANG && matches!(function.as_atom(), Some("apply" | "yield"));
            Ok(implemented(vm, module, function, arity)?.is_some_and(|mfa| is_instruction || otp::is_bif(mfa)).into())
        },
        "get_module_info"/1 => all_module_info,
        "get_module_info"/2 => |vm, name, item| {
            let module = vm.engine.code.current(name).or_badarg()?;
            module_info(vm.heap(), module, item)
        },
    }
    sunbeam_vm {
        "implements"/3 => |vm, module, function, arity| Ok(implemented(vm, module, function, arity)?.is_some().into()),
    }
    records {
        "get_definition"/2 since 29 => record_definition,
    }
    erts_internal {
        "beamfile_chunk"/2 => |vm, file, name| vm.may_yield(|process| beamfile_chunk(&mut process.context.heap, file, name)),
        "beamfile_module_md5"/1 => |vm, file| vm.may_yield(|process| {
            let md5 = sunbeam_beam::module_md5(&file.to_bytes()?, work::pay);
            md5.map_or(Ok(atom::UNDEFINED), |md5| process.context.heap.binary(&md5))
        }),
    }
    code {
        "coverage_support"/0 => |_| Ok(atom::FALSE),
    }
};

fn module_name(name: Term) -> Result {
    name.is_atom().then_some(name).or_badarg()
}

/// `None` for an arity that no function can have.
fn mfa(module: Term, function: Term, arity: Term) -> Result<Option<Mfa>> {
    (module.is_atom() && function.is_atom()).or_badarg()?;
    Ok(u8::try_from(arity.as_small().or_badarg()?).ok().map(|arity| (module, function, arity)))
}

fn all_module_info(vm: &mut Vm, name: Term) -> Result {
    let module = vm.engine.code.current(name).or_badarg()?;
    vm.heap().list_with(
        [atom::MODULE, atom::EXPORTS, atom::ATTRIBUTES, atom::COMPILE, atom::MD5],
        |heap, item| {
            let value = module_info(heap, module, item)?;
            heap.tuple(&[item, value])
        },
    )
}

fn beamfile_chunk(heap: &mut Heap, file: Term, name: Term) -> Result {
    let (file, name) = (file.to_bytes()?, name.to_text()?);
    (name.len() == 4).or_badarg()?;
    match sunbeam_beam::chunk(&file, name.as_bytes()) {
        Ok(Some(chunk)) => heap.binary(chunk),
        _ => Ok(atom::UNDEFINED),
    }
}

fn record_definition(vm: &mut Vm, module: Term, name: Term) -> Result {
    let Template { definition, defaults } =
        vm.engine.code.record_template(module, name).and_then(Template::of).or_badarg()?;
    let fields = vm.heap().list_with(definition.fields.iter().zip(defaults), |heap, (&field, default)| {
        default.as_cons().map_or(Ok(field), |(value, _)| heap.tuple(&[field, value]))
    })?;
    vm.answer((Map(&[("is_exported", definition.is_exported.into())]), fields))
}

/// A BIF, a NIF, or a function of OTP that is replaced.
fn implemented(vm: &Vm, module: Term, function: Term, arity: Term) -> Result<Option<Mfa>> {
    Ok(mfa(module, function, arity)?.filter(|&mfa| vm.engine.code.builtin_function(mfa).is_some()))
}
