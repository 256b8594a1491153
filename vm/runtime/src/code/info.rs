//! Questions about loaded code and `.beam` files.

use sunbeam_term::fun::LambdaSource;
use sunbeam_term::{Bif, Fault, Heap, OrBadarg, Result, Term, atom, bifs, external, work};

use super::{Function, Module, PRELOADED};
use crate::builtins::Mfa;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "loaded"/0 => |vm| {
            let loaded = vm.code.modules.values().filter_map(|versions| Some(versions.current.or(versions.old)?.name));
            vm.process.context.heap.list(loaded)
        },
        "pre_loaded"/0 => |vm| vm.heap().list_with(PRELOADED, |_, name| atom::intern(name)),
        "module_loaded"/1 => |vm, name| Ok(vm.code.current(module_name(name)?).is_some().into()),
        "check_old_code"/1 => |vm, name| Ok(vm.code.versions(module_name(name)?).old.is_some().into()),
        "function_exported"/3 => |vm, module, function, arity| {
            Ok(mfa(module, function, arity)?.and_then(|mfa| vm.code.exported(mfa)).is_some().into())
        },
        "is_builtin"/3 => |vm, module, function, arity| {
            Ok(mfa(module, function, arity)?.and_then(|mfa| vm.code.builtin_function(mfa)).is_some().into())
        },
        "get_module_info"/1 => all_module_info,
        "get_module_info"/2 => |vm, name, item| {
            let module = vm.code.current(name).or_badarg()?;
            module_info(vm.heap(), module, item)
        },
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
    let module = vm.code.current(name).or_badarg()?;
    vm.heap().list_with(
        [atom::MODULE, atom::EXPORTS, atom::ATTRIBUTES, atom::COMPILE, atom::MD5],
        |heap, item| {
            let value = module_info(heap, module, item)?;
            heap.tuple(&[item, value])
        },
    )
}

pub(super) fn module_info(heap: &mut Heap, module: &'static Module, item: Term) -> Result {
    let name_and_arity = |heap: &mut Heap, function: &Function| {
        heap.tuple(&[function.name, usize::from(function.arity).into()])
    };
    let stored = |heap: &mut Heap, chunk: &[u8]| match chunk {
        [] => Ok(Term::NIL),
        encoded => Ok(external::decode(heap, encoded)?.0),
    };
    match item {
        atom::MODULE => Ok(module.name),
        atom::MD5 => heap.binary(&module.md5()),
        atom::EXPORTS => {
            let exports = module.file.exports.iter().rev().map(|export| module.function_at(export.label));
            heap.list_with(exports, name_and_arity)
        }
        atom::FUNCTIONS => heap.list_with(module.functions(), name_and_arity),
        atom::NIFS => {
            let is_nif = |function: &&Function| {
                function.builtin.is_some() && module.layout.list[function.index as usize].has_nif_start
            };
            heap.list_with(module.functions().iter().filter(is_nif), name_and_arity)
        }
        atom::ATTRIBUTES => stored(heap, module.file.attributes),
        atom::COMPILE => stored(heap, module.file.compile_info),
        atom::NATIVE_ADDRESSES => Ok(Term::NIL),
        atom::NATIVE => Ok(atom::FALSE),
        _ => Err(Fault::Badarg),
    }
}

fn beamfile_chunk(heap: &mut Heap, file: Term, name: Term) -> Result {
    let (file, name) = (file.to_bytes()?, name.to_text()?);
    (name.len() == 4).or_badarg()?;
    match sunbeam_beam::chunk(&file, name.as_bytes()) {
        Ok(Some(chunk)) => heap.binary(chunk),
        _ => Ok(atom::UNDEFINED),
    }
}
