%% The trace paper's example: a table of keys is searched with each key's own equality, which hides the inner loop.
%% A query is a tuple of characters. The programs beside this one differ in how a key leads to its equality.
-module(key).
-export([table/1, query/0]).

-callback new(string()) -> term().
-callback equals(Key :: term(), Query :: tuple()) -> boolean().

%% The paper's strings, given to the modules in turn. Only the last is the query.
table(Modules) ->
    Strings = ["xx", "yy", "zz", "123x", "123y", "123z", "a234", "b234", "1234"],
    [{Module, Module:new(String)} || {Index, String} <- lists:enumerate(0, Strings),
                                     Module <- [lists:nth(Index rem length(Modules) + 1, Modules)]].

query() -> array_key:new("1234").
