%% Prints where the cycles of the paper's larger programs go, for `make paper`.
-module(phases).
-export([main/0]).

-define(WARM_UPS, 5).
-define(COLUMNS, [{code, [emulator, native]}, {bifs, [bifs]}, {ets, [ets]}, {gc, [gc]}]).

main() ->
    Benchmarks = [eddie, scct],
    [Module:run(Module:rounds()) || Module <- Benchmarks, _ <- lists:seq(1, ?WARM_UPS)],
    ok = sunbeam_vm:freeze_compiler(true),
    print([benchmark, cycles | [Column || {Column, _} <- ?COLUMNS]]),
    [print([Module | cycles(Module)]) || Module <- Benchmarks].

cycles(Module) ->
    Parent = self(),
    Measure = fun() ->
        Parent ! sunbeam_perf:measure(fun() -> Module:run(Module:rounds()), measured end, [cycles],
                                      #{scope => offspring, phases => true})
    end,
    spawn_link(Measure),
    receive
        {measured, #{cycles := Total, phases := Phases}} ->
            [Total | [lists:sum([Cycles || _ := #{cycles := Cycles} <- maps:with(Names, Phases)])
                      || {_, Names} <- ?COLUMNS]]
    end.

print(Fields) ->
    io:put_chars([lists:join($\t, [io_lib:write(Field) || Field <- Fields]), $\n]).
