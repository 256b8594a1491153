//! The text of a graph says all that the back end needs.

use crate::support::{Subject, compile_text, core_of_otp, stage};
use sunbeam_compiler::Options;

/// Between them, these have every operation.
const MODULES: [&str; 10] =
    ["lists", "maps", "gen_server", "erl_eval", "json", "rand", "base64", "io_lib_format", "zip", "beam_asm"];

#[test]
fn a_printed_graph_parses_to_one_that_prints_and_compiles_alike() {
    let is_chosen = |path: &String| MODULES.iter().any(|module| path.ends_with(&format!("/{module}.beam")));
    let mut all = String::new();
    for path in core_of_otp().into_iter().filter(is_chosen) {
        let mut subject = Subject::new(std::fs::read(path).unwrap(), true);
        for index in 0..subject.names().len() {
            let mut first = String::new();
            subject.compile(index, index % 4 != 0, &|_| Ok(()), Some(&mut first)).unwrap();
            let (_, second) = compile_text(stage(&first, "SSA"), Options::default());
            for title in ["SSA", "SPARC", "points"] {
                assert!(stage(&first, title) == stage(&second, title), "{title} differs:\n{first}\n{second}");
            }
            all += stage(&first, "SSA");
        }
    }
    let features = "plan sorted hoisted virtual( switch( sign_extend32 to_float float( fits, catch( caller= finished \
        feedback= fr0= tail_call(indirect) helper(bif: literal: entry: field_address( store_field( header(helper)";
    features
        .split_whitespace()
        .for_each(|feature| assert!(all.contains(feature), "no graph had `{feature}`"));
}
