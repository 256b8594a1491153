//! `get_module_info/2`.

use sunbeam_term::fun::LambdaSource;
use sunbeam_term::{Fault, Heap, Result, Term, atom, external};

use crate::{EngineState, Function, Handle, Module};

pub fn module_info<E: EngineState>(heap: &mut Heap, module: Handle<Module<E>>, item: Term) -> Result {
    let name_and_arity = |heap: &mut Heap, function: Handle<Function<E>>| {
        heap.tuple(&[function.name, usize::from(function.arity).into()])
    };
    let stored = |heap: &mut Heap, chunk: &[u8]| match chunk {
        [] => Ok(Term::NIL),
        encoded => Ok(external::decode(heap, encoded)?.0),
    };
    match item {
        atom::MODULE => Ok(module.name),
        atom::MD5 => heap.binary(&module.md5()),
        atom::EXPORTS => heap.list_with(module.exports().rev(), name_and_arity),
        atom::FUNCTIONS => heap.list_with(module.functions(), name_and_arity),
        atom::NIFS => {
            let is_nif = |function: &Handle<Function<E>>| {
                function.builtin.is_some() && module.layout.list[function.index as usize].has_nif_start
            };
            heap.list_with(module.functions().filter(is_nif), name_and_arity)
        }
        atom::ATTRIBUTES => stored(heap, module.file.attributes),
        atom::COMPILE => stored(heap, module.file.compile_info),
        atom::NATIVE_ADDRESSES => Ok(Term::NIL),
        atom::NATIVE => Ok(atom::FALSE),
        _ => Err(Fault::Badarg),
    }
}
