//! A process that fills the memory ends, and the machine goes on.

use crate::support::{Drive, Folder, sunbeam};

const HOARDER: &str = r#"
main() ->
    Hoards = [fun(N) -> ets:insert(rows, {N, lists:seq(1, 200)}) end,
              fun(_) -> ets:new(table, []) end,
              fun(N) -> put(N, atomics:new(200, [])) end],
    [begin
         {_, Monitor} = spawn_monitor(fun() -> ets:new(rows, [named_table]), hoard(Keep, 1) end),
         receive {'DOWN', Monitor, _, _, Reason} -> io:format("~w ", [Reason]) end
     end
     || Keep <- Hoards].

hoard(Keep, N) -> Keep(N), hoard(Keep, N + 1).
"#;

#[test]
fn many_small_things_end_only_their_owner() {
    let folder = Folder::new();
    let mut command = sunbeam("run");
    command.arg(folder.module("hoarder", HOARDER)).args(["--memory", "40"]);
    command.finish().prints("enomem enomem enomem ");
}
