%% How late a 10 ms timer is, in instructions, while another process works on a million-element list.
%% Needs `--count`, and a gigabyte: the worker's heap is made so large that it is never collected.
-module(punctuality).
-export([main/0]).

-define(PERIOD_MS, 10).
-define(INSTRUCTIONS_PER_MS, 125_000).
-define(HEAP_WORDS, 64_000_000).

main() ->
    Jobs = [{sort, fun lists:sort/1}, {reverse, fun lists:reverse/1}, {encode, fun term_to_binary/1},
            {append, fun(List) -> List ++ List end},
            {unicode, fun(List) -> unicode:characters_to_binary(List, unicode) end}],
    [io:format("~w ~w~n", [Name, lateness(Job)]) || {Name, Job} <- Jobs].

lateness(Job) ->
    Parent = self(),
    Work = fun() ->
               garbage_collect(),
               List = scattered(1_000_000, []),
               Parent ! ready,
               exit({done, is_list(Job(List))})
           end,
    {_, Monitor} = spawn_opt(Work, [monitor, {min_heap_size, ?HEAP_WORDS}]),
    receive ready -> watch(Monitor, 0) end.

scattered(0, List) -> List;
scattered(N, List) -> scattered(N - 1, [N * 618_033 rem 50_021 | List]).

watch(Monitor, Worst) ->
    Start = sunbeam_vm:instructions(),
    timer:sleep(?PERIOD_MS),
    Late = max(Worst, sunbeam_vm:instructions() - Start - ?PERIOD_MS * ?INSTRUCTIONS_PER_MS),
    receive {'DOWN', Monitor, process, _, {done, _}} -> Late after 0 -> watch(Monitor, Late) end.
