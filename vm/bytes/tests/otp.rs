//! Compares the BIFs with the installed OTP's, in ample time slices and in the shortest.

use std::process::Command;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::order::exact_equal;
use sunbeam_term::{Collection, Context, Exception, Fault, Heap, Pending, Term, atom, external};

/// Calls a BIF, with a collection at each pause. An error gives its reason.
fn call(context: &mut Context, slice: isize, name: (&str, &str), arguments: &[Term]) -> Result<Term, Term> {
    let mut bifs = sunbeam_bytes::FAMILIES.iter().copied().flatten();
    let bif = bifs.find(|bif| (bif.module, bif.name) == name && usize::from(bif.arity) == arguments.len());
    context.reductions = slice;
    // SAFETY: the arity was just checked.
    let value = unsafe { (bif.expect("a known BIF").entry)(context, arguments.as_ptr()) };
    let mut result = if value.is_none() { Err(context.fault) } else { Ok(value) };
    loop {
        match (result, context.pending.take().map(|pending| *pending)) {
            (Ok(value), _) => return Ok(value),
            (Err(Fault::Badarg), _) => return Err(atom::BADARG),
            (
                _,
                Some(Pending::Raise(Exception::InBif { reason, .. } | Exception::InCaller { reason, .. })),
            ) => return Err(reason),
            (_, Some(Pending::Continue { step, mut state })) => {
                // SAFETY: a paused BIF keeps its terms in its state.
                unsafe {
                    context.heap.collect(Collection::Routine, 0, &mut |collector| collector.roots(&mut state))
                }
                .unwrap();
                context.reductions = slice;
                result = step(context, &state);
            }
            (Err(fault), _) => panic!("{name:?} ended with {fault:?}"),
        }
    }
}

fn new_context() -> Context {
    Context::new(Term::pid(1), Heap::default())
}

/// A copy on the context's heap. A bitstring's copy starts `offset` bits into a byte.
fn shifted(context: &mut Context, term: Term, offset: usize) -> Term {
    let Some(bits) = term.as_bits() else { return context.heap.copy(term).unwrap() };
    let padded = context.heap.write_bits(offset + bits.size, |writer| {
        writer.integer(0, offset);
        writer.bits(bits);
        Ok(())
    });
    context.heap.sub_bits(padded.unwrap(), offset, bits.size).unwrap()
}

#[test]
fn every_call_gives_what_otp_gives() {
    let output = Command::new("escript").arg("tests/cases.escript").output().expect("escript is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut heap = Heap::default();
    let cases = external::decode(&mut heap, &output.stdout).unwrap().0.to_vec().unwrap();
    assert!(cases.len() > 5000);
    let mut wrong = Vec::new();
    for (index, case) in cases.into_iter().enumerate() {
        let [module, function, arguments, answer] = case.as_array().unwrap();
        let name = (module.as_atom().unwrap(), function.as_atom().unwrap());
        for (slice, offset) in [(4000, 0), (0, 0), (0, 3)] {
            let mut context = new_context();
            let arguments: Vec<_> =
                arguments.heads().map(|term| shifted(&mut context, term, offset)).collect();
            let result = call(&mut context, slice, name, &arguments);
            let result = context
                .heap
                .tuple(&result.map_or_else(|reason| [atom::ERROR, reason], |value| [atom::OK, value]));
            if !exact_equal(result.unwrap(), answer) {
                wrong.push((index, name, slice, offset));
            }
        }
    }
    assert!(wrong.is_empty(), "{} differ, first {:?}", wrong.len(), &wrong[..wrong.len().min(30)]);
}

#[test]
fn compressed_and_local_encodings_come_back() {
    let mut heap = Heap::default();
    let term = heap
        .list((0..100_000).map(|index| if index % 9 == 0 { Term::pid(index) } else { atom::OK }))
        .unwrap();
    let options = heap.list([atom::COMPRESSED, atom::LOCAL]).unwrap();
    let mut context = new_context();
    let arguments = [term, options].map(|term| context.heap.copy(term).unwrap());
    let packed = call(&mut context, 0, ("erlang", "term_to_binary"), &arguments).unwrap();
    assert!(packed.to_bytes().unwrap().len() < 100_000);
    assert!(exact_equal(call(&mut context, 0, ("erlang", "binary_to_term"), &[packed]).unwrap(), term));
}

#[test]
fn a_stream_inflates_what_it_deflated() {
    let mut context = new_context();
    let plain: Vec<u8> = (0..50_000_u32).flat_map(|number| number.to_string().into_bytes()).collect();
    let stream = call(&mut context, 0, ("zlib", "open_nif"), &[]).unwrap();
    let mut pass = |direction: &str, settings: &[i64], input: &[u8]| {
        let input = context.heap.list_with(input.chunks(10_000), Heap::binary).unwrap();
        let mut nif = |name: &str, arguments: &[Term]| {
            call(&mut context, 0, ("zlib", name), &[&[stream], arguments].concat()).unwrap()
        };
        nif(&format!("{direction}Init_nif"), &settings.iter().copied().map(Term::small).collect::<Vec<_>>());
        nif("enqueue_nif", &[input]);
        let (mut output, mut status) = (Vec::new(), atom::CONTINUE);
        while status == atom::CONTINUE {
            let chunk;
            [status, chunk] =
                nif(&format!("{direction}_nif"), &[8192, 8192, 4].map(Term::small)).as_array().unwrap();
            output.extend(iodata_to_vec(chunk).unwrap());
        }
        assert_eq!(nif(&format!("{direction}End_nif"), &[]), atom::OK);
        output
    };
    let packed = pass("deflate", &[6, 8, 31, 8, 0], &plain);
    assert!(packed.len() < plain.len() / 2);
    assert_eq!(pass("inflate", &[31, 0], &packed), plain);
}
