%% The guest's side of `sunbeam bench`. A benchmark exports rounds/0, and run/1 which returns a checksum.
%% Results are printed as tab-separated lines that start with a tag.
-module(sunbeam_bench).
-export([measure/1, measure_curve/2, measure_cold/1, checksums/1, print_native_code/0]).

%% Prints N, the checksum, the instructions of run(N) and run(2N), and those spent compiling.
%% The plugin profiles what lies between the last two counts, so run(2N) comes last.
-spec measure(module()) -> ok.
measure(Module) ->
    N = Module:rounds(),
    #{instructions := CompilingBefore} = sunbeam_vm:compiler_statistics(),
    Checksum = isolated(Module, N),
    %% Every run must give the same checksum, whichever engine ran it.
    _ = sunbeam_warm_up:until_compiled(fun() -> {_, Checksum} = counted(Module, N) end),
    ok = sunbeam_vm:freeze_compiler(true),
    #{instructions := CompilingAfter} = sunbeam_vm:compiler_statistics(),
    {Single, Checksum} = counted(Module, N),
    {Double, _} = counted(Module, 2 * N),
    io:format("~nmeasured\t~w\t~w\t~w\t~w\t~w~n",
              [N, Checksum, Single, Double, CompilingAfter - CompilingBefore]).

%% Prints N, the checksum, the instructions spent compiling, and those of each run(N). The last is the one profiled.
-spec measure_curve(module(), pos_integer()) -> ok.
measure_curve(Module, Runs) ->
    N = Module:rounds(),
    {Counts, Checksums} = lists:unzip([counted(Module, N) || _ <- lists:seq(1, Runs)]),
    [Checksum] = lists:usort(Checksums),
    #{instructions := Compiling} = sunbeam_vm:compiler_statistics(),
    io:format("~ncurve~s~n", [[io_lib:format("\t~w", [Field]) || Field <- [N, Checksum, Compiling | Counts]]]).

%% Prints the instructions of the first run(N), with all that it loads and compiles.
-spec measure_cold(module()) -> ok.
measure_cold(Module) ->
    {Instructions, _} = counted(Module, Module:rounds()),
    io:format("~ncold\t~w~n", [Instructions]).

%% Prints the first three columns of peer.tsv. Each benchmark runs twice, cold and warm, with one result.
-spec checksums([module()]) -> ok.
checksums(Modules) ->
    lists:foreach(fun(Module) ->
                      N = Module:rounds(),
                      Checksum = isolated(Module, N),
                      Checksum = isolated(Module, N),
                      io:format("~w\t~w\t~w~n", [Module, N, Checksum])
                  end, Modules).

-spec print_native_code() -> ok.
print_native_code() ->
    io:put_chars([io_lib:format("native\t~w\t~w\t~tw:~tw/~w~n", [Address, Bytes, Module, Function, Arity])
                  || {{Module, Function, Arity}, Address, Bytes} <- sunbeam_vm:native_code()]).

counted(Module, N) ->
    Before = sunbeam_vm:instructions(),
    Checksum = isolated(Module, N),
    {sunbeam_vm:instructions() - Before, Checksum}.

isolated(Module, N) ->
    Parent = self(),
    {Pid, Monitor} = spawn_monitor(fun() -> Parent ! {self(), Module:run(N)} end),
    receive
        {'DOWN', Monitor, process, Pid, normal} -> receive {Pid, Checksum} -> Checksum end;
        {'DOWN', Monitor, process, Pid, Reason} -> exit({Module, Reason})
    end.
