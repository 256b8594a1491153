%% The longest turn, in instructions, of a process at work on a million elements. Run it with --count.
%% A timer fires between turns, so this bounds how late it can be. Nothing is collected meanwhile.
-module(longest_turn).
-export([main/0]).

main() ->
    persistent_term:put(?MODULE, [(N * 7919) band 16#7fff || N <- lists:seq(1, 1_000_000)]),
    List = persistent_term:get(?MODULE),
    Jobs = [{sort, fun() -> lists:sort(List) end},
            {reverse, fun() -> lists:reverse(List) end},
            {append, fun() -> List ++ List end},
            {member, fun() -> lists:member(none, List) end},
            {term_to_binary, fun() -> term_to_binary(List) end},
            {characters_to_binary, fun() -> unicode:characters_to_binary(List) end}],
    [io:format("~w ~w~n", [Name, measure(Job)]) || {Name, Job} <- Jobs].

measure(Job) ->
    Work = fun() -> garbage_collect(), exit({done, is_atom(Job())}) end,
    {_, Monitor} = spawn_opt(Work, [monitor, {min_heap_size, 45_000_000}]),
    longest_turn(Monitor, 0).

longest_turn(Monitor, Longest) ->
    Before = sunbeam_vm:instructions(),
    erlang:yield(),
    Longer = max(Longest, sunbeam_vm:instructions() - Before),
    receive
        {'DOWN', Monitor, process, _, Reason} -> {done, _} = Reason, Longer
    after 0 -> longest_turn(Monitor, Longer)
    end.
