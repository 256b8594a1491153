%% Core Erlang names every intermediate value. A stack machine leaves it on the stack, so this puts each value that is
%% used once in the place of its use, where that keeps the order of effects.
-module(sunbeam_jam_nest).
-export([function/1, uses/1]).

-spec function(sunbeam_jam_lift:definition()) -> sunbeam_jam_lift:definition().
function({Name, Line, Parameters, Body}) ->
    {Name, Line, Parameters, nest(Body, uses(Body))}.

%% How often each variable is read.
-spec uses(sunbeam_jam_lift:tree()) -> #{sunbeam_jam_lift:variable() => pos_integer()}.
uses(Tree) ->
    count(Tree, #{}).

count({var, Variable}, Uses) when is_integer(Variable) -> Uses#{Variable => maps:get(Variable, Uses, 0) + 1};
count({literal, _}, Uses) -> Uses;
count({op, _, _, Arguments, _}, Uses) -> count(Arguments, Uses);
count({call, _, Arguments, _}, Uses) -> count(Arguments, Uses);
count(Tuple, Uses) when is_tuple(Tuple) -> count(tuple_to_list(Tuple), Uses);
count(List, Uses) when is_list(List) -> lists:foldl(fun count/2, Uses, List);
count(_, Uses) -> Uses.

nest({'let', [Variable] = Variables, Value0, Body0}, Uses) ->
    {Value, Body} = {nest(Value0, Uses), nest(Body0, Uses)},
    case maps:get(Variable, Uses, 0) =:= 1 andalso place(Variable, Value, Body) of
        {placed, Tree} -> Tree;
        _ -> {'let', Variables, Value, Body}
    end;
nest({'let', Variables, Value, Body}, Uses) ->
    {'let', Variables, nest(Value, Uses), nest(Body, Uses)};
nest({seq, First, Then}, Uses) ->
    {seq, nest(First, Uses), nest(Then, Uses)};
nest({'case', Subjects, Clauses}, Uses) ->
    {'case', Subjects, [{Patterns, nest(Guard, Uses), nest(Body, Uses)} || {Patterns, Guard, Body} <- Clauses]};
nest({'try', Tried, Variables, Body, Caught, Handler}, Uses) ->
    {'try', nest(Tried, Uses), Variables, nest(Body, Uses), Caught, nest(Handler, Uses)};
nest({'catch', Body}, Uses) ->
    {'catch', nest(Body, Uses)};
nest({labels, Places, Start}, Uses) ->
    {labels, [{Label, Parameters, nest(Body, Uses)} || {Label, Parameters, Body} <- Places], nest(Start, Uses)};
nest(Tree, _) ->
    Tree.

%% Looks through the tree in the order of evaluation. It is `pure` if it has neither the use nor an effect.
place(Variable, Value, Tree) ->
    Within = fun(Trees, Otherwise, Make) ->
                     case place_in_list(Variable, Value, Trees, []) of
                         {placed, New} -> {placed, Make(New)};
                         pure -> Otherwise;
                         blocked -> blocked
                     end
             end,
    case Tree of
        {var, Variable} -> {placed, Value};
        {Simple, _} when Simple =:= var; Simple =:= literal -> pure;
        {values, Trees} -> Within(Trees, pure, fun(New) -> {values, New} end);
        {op, Op, Operands, Trees, Line} ->
            Kind = case lists:member(Op, [mkList, mkTuple, mkFun]) of true -> pure; false -> blocked end,
            Within(Trees, Kind, fun(New) -> {op, Op, Operands, New, Line} end);
        {Call, Callee, Trees, Line} when Call =:= call; Call =:= bif ->
            Within(Trees, blocked, fun(New) -> {Call, Callee, New, Line} end);
        {'let', Variables, First, Body} -> Within([First], blocked, fun([New]) -> {'let', Variables, New, Body} end);
        {seq, First, Then} -> Within([First], blocked, fun([New]) -> {seq, New, Then} end);
        _ -> blocked
    end.

place_in_list(_, _, [], _) ->
    pure;
place_in_list(Variable, Value, [Tree | Rest], Passed) ->
    case place(Variable, Value, Tree) of
        {placed, New} -> {placed, lists:reverse(Passed, [New | Rest])};
        pure -> place_in_list(Variable, Value, Rest, [Tree | Passed]);
        blocked -> blocked
    end.
