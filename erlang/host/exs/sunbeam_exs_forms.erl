%% Sorts the top-level forms of an `.exs` file, by what can be seen without evaluating them.
-module(sunbeam_exs_forms).
-export([classify/2, hazards/1]).

-type quoted() :: term().

%% An assignment is one whose variable a definition uses. A call is to a function of Elixir's, with plain data.
-spec classify(quoted(), binary()) ->
          [{definition | lexical | assignment | evaluate, quoted()} | {require, binary()} | {call, module(), atom(), list()}].
classify({'__block__', _, Forms}, File) ->
    Used = [Name || Form <- Forms, is_definition(Form), {Name, _, Context} <- nodes_of(Form), is_atom(Context)],
    HasAliases = lists:keymember(alias, 1, Forms),
    [case kind(Form, Used, File) of {call, _, _, _} when HasAliases -> {evaluate, Form}; Step -> Step end || Form <- Forms];
classify(Form, File) ->
    classify({'__block__', [], [Form]}, File).

kind({Name, _, [_ | _]} = Form, _, _) when Name =:= alias; Name =:= import; Name =:= require ->
    {lexical, Form};
kind({'=', _, [{Name, _, Context}, _]} = Form, Used, _) when is_atom(Context) ->
    {case lists:member(Name, Used) of true -> assignment; false -> evaluate end, Form};
kind({{'.', _, [{'__aliases__', _, ['Code']}, require_file]}, _, [Path, {'__DIR__', _, _}]}, _, File) when is_binary(Path) ->
    {require, 'Elixir.Path':expand(Path, filename:dirname(File))};
kind({{'.', _, [{'__aliases__', _, ['ExUnit']}, Function]}, _, Arguments} = Form, _, _) ->
    case [Node || {_, _, _} = Node <- nodes_of(Arguments)] of
        [] -> {call, 'Elixir.ExUnit', Function, Arguments};
        _ -> {evaluate, Form}
    end;
kind(Form, _, _) ->
    {case is_definition(Form) of true -> definition; false -> evaluate end, Form}.

is_definition({Name, _, [_ | _] = Arguments}) when Name =:= for; Name =:= 'if'; Name =:= unless ->
    lists:keymember(defmodule, 1, nodes_of(Arguments));
is_definition({Name, _, [_ | _]}) ->
    lists:member(Name, [defmodule, defimpl, defprotocol]);
is_definition(_) ->
    false.

%% What would differ in the guest with no call to show it.
-spec hazards(quoted()) -> [{hazard, string()}].
hazards(Form) ->
    Nodes = nodes_of(Form),
    Attributes = [Inner || {'@', _, Value} <- Nodes, Inner <- nodes_of(Value)],
    [{hazard, "an attribute has the machine's byte order"} || lists:keymember(native, 1, Attributes)]
        ++ [{hazard, "it may look into a compiled regular expression"}
            || lists:keymember(sigil_r, 1, Nodes), {'.', _, [{'__aliases__', _, ['Regex']}, Function]} <- Nodes,
               lists:member(Function, [compile, 'compile!', recompile, 'recompile!', re_pattern, version])].

nodes_of(Quoted) ->
    'Elixir.Enum':to_list('Elixir.Macro':prewalker(Quoted)).
