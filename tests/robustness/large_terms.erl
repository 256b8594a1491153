%% Arguments by kind. Those that take long to build are made once, as persistent terms.
-module(large_terms).
-export([prepare/0, large/0, small/0, get/1, shared/2]).
-compile({no_auto_import, [get/1]}).

large() ->
    [shared_tuple, shared_twin, shared_iolist, shared_closure, shared_binaries, count, huge_count, unaligned, integer_twin
     | [Kind || {Kind, _} <- lasting()]].

small() -> [one, ten, nil, atom, unicode, self, pair, bytes, empty_map, table, ordered_table, bag, everything].

lasting() ->
    [{list, fun() -> lists:seq(1, 300_000) end},
     {string, fun() -> lists:duplicate(300_000, $1) end},
     {pairs, fun() -> [{N, N} || N <- lists:seq(1, 60_000)] end},
     {tuple, fun() -> erlang:make_tuple(600_000, 7) end},
     {map, fun() -> maps:from_keys(lists:seq(1, 60_000), a) end},
     {deep, fun() -> lists:foldl(fun(_, Inner) -> [Inner, 1] end, [], lists:seq(1, 100_000)) end},
     {binary, fun() -> binary:copy(<<"1">>, 4_000_000) end},
     {binaries, fun() -> [<<N:64>> || N <- lists:seq(1, 50_000)] end},
     {encoded, fun() -> term_to_binary([{N, <<N>>} || N <- lists:seq(1, 60_000)]) end},
     {integer, fun() -> binary:decode_unsigned(binary:copy(<<"abcdefgh">>, 30_000)) end}].

prepare() -> [persistent_term:put({?MODULE, Kind}, Make()) || {Kind, Make} <- lasting()].

%% Forty levels, of which each holds the one below twice.
shared(Wrap, Core) -> lists:foldl(fun(_, Inner) -> Wrap(Inner) end, Core, lists:seq(1, 40)).

get(Kind) when Kind =:= shared_tuple; Kind =:= shared_twin -> shared(fun(Inner) -> {Inner, Inner} end, a);
get(shared_iolist) -> shared(fun(Inner) -> [Inner | Inner] end, "a");
get(shared_closure) -> Term = get(shared_tuple), fun() -> Term end;
get(shared_binaries) -> lists:duplicate(1000, get(binary));
get(count) -> 1_000_000;
get(huge_count) -> 1 bsl 40;
get(unaligned) -> <<_:3, Bytes:3_999_999/binary, _/bits>> = get(binary), Bytes;
get(integer_twin) -> get(integer) bsr 1_000_000;
get(one) -> 1;
get(ten) -> 10;
get(nil) -> [];
get(atom) -> an_atom;
get(unicode) -> unicode;
get(self) -> self();
get(pair) -> {1, 2};
get(bytes) -> <<"1">>;
get(empty_map) -> #{};
get(table) -> table(set);
get(ordered_table) -> table(ordered_set);
get(bag) -> table(bag);
get(everything) -> [{'_', [], ['$_']}];
get(Kind) -> persistent_term:get({?MODULE, Kind}).

table(Kind) -> Table = ets:new(own, [Kind]), ets:insert(Table, {1, 2}), Table.
