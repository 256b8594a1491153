//! Parsing graphs. `vm/compiler/tests` has the round trip of real ones, and the tests of passes.

use sunbeam_ir::text::{Listing, parse};

const GRAPH: &str = "\
sunbeam-ir 1
unit arity 1 free 0 x 3 heap 0
function m:f/1
plan 0x6162,8,big,all,1 integer,1,little,dynamic,2
b0: weight 1024
    v0:pointer = argument(0)
    s0 = f0@3 x0=v0
    check_frame s0
    v1:word = mul v0 -16
    jump
      -> b1 v1
b1: weight 4096 cold
    v2:word = phi
    s1 = f0@3 feedback=5 caller=s0 x2=v2 y1=atom:a%20b y0=nil
    header(none) s1
    loop
      -> b1 v2
";

#[test]
fn a_graph_prints_as_it_was_written() {
    let (graph, names) = parse(&format!("; A comment.\r\n\r\n{}", GRAPH.replace('\n', "\r\n"))).unwrap();
    assert_eq!(Listing { graph: &graph, names: &names, analysis: None }.to_string(), GRAPH);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (from, to, expected) in [
        ("ir 1", "ir 2", "line 1: expected `sunbeam-ir 1`"),
        ("mul v0 -16", "mul v0", "line 9: cannot read"),
        ("mul v0", "mul v7", "line 9: cannot read"),
        ("check_frame s0", "check_frame", "line 8: cannot read"),
        ("v2:word", "v1:word", "line 13: the value is already defined"),
        ("y1=", "y2=", "line 14: cannot read"),
        ("    loop\n", "", "line 12: the block has no terminator"),
        ("-> b1 v1", "-> b1", "line 5: an edge does not have a value for each phi"),
        ("-> b1 v2", "-> b2 v2", "line 12: an edge leads to no block"),
        ("header(none) s1", "", "line 12: a loop goes back to a block that is not a header"),
    ] {
        let error = parse(&GRAPH.replace(from, to)).err().expect(to).to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_graph_that_is_cut_short_is_refused() {
    let last_edge = GRAPH.rfind(" v2").unwrap();
    (0..=last_edge).for_each(|end| assert!(parse(&GRAPH[..end]).is_err(), "{}", &GRAPH[..end]));
}
