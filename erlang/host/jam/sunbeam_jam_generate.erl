%% From a function's tree to JAM's instructions. Clauses are matched one after the other, each from its start.
-module(sunbeam_jam_generate).
-export([function/2]).
-export_type([code/0]).

%% The name, the line, the greatest height of the stack, and the instructions and labels.
-type code() :: {sunbeam_jam_lift:name(), sunbeam_jam_lift:line(), non_neg_integer(), [{atom(), list()}]}.

%% Where each variable is, the first slot that is free, and the fail point.
-record(scope, {places :: map(), free = 0 :: non_neg_integer(), fail = none :: none | last_clause | {term(), term()},
                parameters :: list(), uses :: map(), opcodes :: sunbeam_jam_assemble:opcodes()}).
%% The code is reversed. Heights leave the slots out, until `with_slots` knows how many there are.
-record(out, {code = [] :: list(), height = 0 :: integer(), highest = 0 :: integer(), slots = 0 :: non_neg_integer(),
              labels = 0 :: non_neg_integer()}).

%% A continuation and the place of an error may be pushed on top of all else.
-define(MARGIN, 2).

-spec function(sunbeam_jam_lift:definition(), sunbeam_jam_assemble:opcodes()) -> code().
function({Name, Line, Parameters, Body}, Opcodes) ->
    Places = #{Variable => {arg, Number} || {Number, Variable} <- lists:enumerate(0, Parameters)},
    Scope = #scope{places = Places, parameters = [maps:get(Variable, Places) || Variable <- Parameters],
                   uses = sunbeam_jam_nest:uses(Body), opcodes = Opcodes},
    #out{code = Code, highest = Highest} = body(Body, Scope, emit(info, [], 0, #out{})),
    {Name, Line, Highest + ?MARGIN, lists:reverse(Code)}.

%% Each clause of the function's own allocates only the slots that it needs.
body({'let', [Variable], {var, _} = Value, Body}, Scope, Out) ->
    body(Body, alias(Variable, place(Value, Scope), Scope), Out);
body({'case', Subjects, Clauses}, Scope, Out) ->
    clauses(Clauses, [place(Subject, Scope) || Subject <- Subjects], tail, function, Scope, Out);
body(Tree, Scope, Out) ->
    with_slots(fun(Start) -> tree(Tree, tail, Scope, Start) end, Out).

with_slots(Generate, #out{code = Before, highest = Highest} = Out) ->
    #out{code = Code, slots = Slots, highest = Higher} = Done = Generate(Out#out{code = [], slots = 0, highest = 0}),
    Raise = fun({height, Height}) -> Height + Slots;
               ({point, #{height := Height} = Point}) -> {point, Point#{height := Height + Slots}};
               (Operand) -> Operand
            end,
    Raised = [{Op, lists:map(Raise, Operands)} || {Op, Operands} <- Code],
    Done#out{code = Raised ++ [{alloc, [Slots]} || Slots > 0] ++ Before, highest = max(Highest, Higher + Slots)}.

emit(pop, [], -1, #out{code = [{pop, []} | Code]} = Out) ->
    emit(popMany, [2], -1, Out#out{code = Code});
emit(pop, [], -1, #out{code = [{popMany, [Count]} | Code]} = Out) ->
    emit(popMany, [Count + 1], -1, Out#out{code = Code});
emit(Op, Operands, Change, #out{code = Code, height = Height} = Out) ->
    at_height(Height + Change, Out#out{code = [{Op, Operands} | Code]}).

at_height(Height, #out{highest = Highest} = Out) ->
    Out#out{height = Height, highest = max(Height, Highest)}.

new_label(#out{labels = Label} = Out) ->
    {{label, Label}, Out#out{labels = Label + 1}}.

label(Label, Height, Out) ->
    at_height(Height, emit(label, [Label], 0, Out)).

pop(Count, Out) ->
    lists:foldl(fun(_, Acc) -> emit(pop, [], -1, Acc) end, Out, lists:seq(1, Count)).

place({var, Variable}, #scope{places = Places}) -> maps:get(Variable, Places);
place({literal, _} = Literal, _) -> Literal.

alias(Variable, Place, #scope{places = Places} = Scope) ->
    Scope#scope{places = Places#{Variable => Place}}.

push({arg, Number}, Out) -> emit(arg, [Number], 1, Out);
push({slot, Number}, Out) -> emit(pushVar, [Number], 1, Out);
push({literal, _} = Literal, Out) -> emit(push, [Literal], 1, Out).

new_slot(#scope{free = Slot} = Scope, #out{slots = Slots} = Out) ->
    {Slot, Scope#scope{free = Slot + 1}, Out#out{slots = max(Slots, Slot + 1)}}.

%% Pops values into variables. The last is on top.
bind(Variables, Scope, Out) ->
    lists:foldr(fun(Variable, Acc) -> match({bind, Variable}, Acc) end, {Scope, Out}, Variables).

values(Trees, Scope, Out) ->
    lists:foldl(fun(Tree, Acc) -> tree(Tree, 1, Scope, Acc) end, Out, Trees).

%% Turns the values that there are into those that are wanted. Where they cannot be, the code does not get here.
deliver(1, tail, Out) -> emit(ret, [], -1, Out);
deliver(Count, 0, Out) -> pop(Count, Out);
deliver(_, tail, Out) -> Out;
deliver(Count, Wanted, Out) -> at_height(Out#out.height - Count + Wanted, Out).

%% `Wanted` is how many values to leave on the stack, or `tail` to return one.
tree({Simple, _} = Tree, Wanted, Scope, Out) when Simple =:= var; Simple =:= literal ->
    case Wanted of
        0 -> Out;
        _ -> deliver(1, Wanted, push(place(Tree, Scope), Out))
    end;
tree({values, Trees}, Wanted, Scope, Out) ->
    deliver(length(Trees), Wanted, values(Trees, Scope, Out));
tree({op, Op, Operands, Trees, Line}, Wanted, Scope, #out{height = Height} = Out) ->
    Waits = [{point, #{kind => wait, height => Height, line => Line}} || Op =:= nextMessage orelse Op =:= waitMessage],
    Count = case Op of peek -> 2; _ -> 1 end,
    Pushed = emit(line, [Line], 0, values(Trees, Scope, Out)),
    deliver(Count, Wanted, emit(Op, Operands ++ Waits, Count - length(Trees), Pushed));
tree({bif, Name, Trees, Line}, Wanted, Scope, Out) ->
    Link = {link, {erlang, Name, length(Trees)}},
    Op = maps:get(length(Trees), #{1 => unop, 2 => binop}, callbif),
    IsNamed = sunbeam_jam_assemble:has(Op, Name, Scope#scope.opcodes),
    deliver(1, Wanted, case IsNamed of
                           true -> operate(Op, [{named, Name}, Link], Trees, Line, Scope, Out);
                           false -> operate(callbif, [Link], Trees, Line, Scope, Out)
                       end);
%% All that a guard calls, besides the guard BIFs, is what raises its errors, and is_record/3.
tree({call, {remote, {erlang, is_record, 3}}, Trees, Line}, Wanted, #scope{fail = Fail} = Scope, Out) when Fail =/= none ->
    tree({bif, is_record, Trees, Line}, Wanted, Scope, Out);
tree({call, _, _, _}, Wanted, #scope{fail = Fail}, Out) when Fail =/= none ->
    deliver(0, Wanted, emit(fail, [], 0, Out));
tree({call, Callee, Trees, Line}, Wanted, Scope, #out{height = Height} = Out) ->
    {Kind, Extra, Call, Enter} = case Callee of
                                     {local, _} -> {Callee, 0, calllocal, enterlocal};
                                     {remote, _} -> {Callee, 0, callremote, enterremote};
                                     'fun' -> {other, 1, callfun, enterfun};
                                     named -> {other, 2, callnamed, enternamed}
                                 end,
    Point = {point, #{kind => Kind, arguments => length(Trees) - Extra, height => Height, line => Line}},
    case Wanted of
        tail -> emit(Enter, [Point], 1 - length(Trees), values(Trees, Scope, Out));
        _ -> deliver(1, Wanted, emit(Call, [Point], 1 - length(Trees), values(Trees, Scope, Out)))
    end;
tree({function_clause, Trees, Line}, Wanted, Scope, Out) ->
    List = lists:foldr(fun(Head, Tail) -> {op, mkList, [], [Head, Tail], none} end, {literal, []}, Trees),
    case are_parameters(Trees, Scope) of
        true -> deliver(0, Wanted, emit(functionClause, [], 0, Out));
        false -> tree({call, {remote, {erlang, error, 2}}, [{literal, function_clause}, List], Line}, Wanted, Scope, Out)
    end;
tree({seq, First, Then}, Wanted, Scope, Out) ->
    tree(Then, Wanted, Scope, tree(First, 0, Scope, Out));
tree({'let', Variables, Value, Body}, Wanted, Outer, Out0) ->
    {Scope, Out} = define(Variables, Value, Outer, Out0),
    tree(Body, Wanted, Scope, Out);
tree({'case', Subjects, Clauses}, Wanted, Scope, Out) ->
    clauses(Clauses, [place(Subject, Scope) || Subject <- Subjects], Wanted, inner, Scope, Out);
%% In a guard an error is a failure, so a fail point catches it.
tree({'try', Tried, Variables, Body, _, Handler}, Wanted, #scope{fail = Fail} = Scope, #out{height = Height} = Out0)
  when Fail =/= none ->
    {Else, Out1} = new_label(Out0),
    Done = tree(Tried, length(Variables), Scope#scope{fail = {Else, {height, Height}}}, emit(try_me_else, [Else], 0, Out1)),
    {Inner, Out} = bind(Variables, Scope, restore(Fail, Done)),
    join([fun(Acc) -> tree(Body, Wanted, Inner, Acc) end,
          fun(Acc) -> tree(Handler, Wanted, Scope, restore(Fail, label(Else, Height, Acc))) end], Wanted, Out);
tree({'try', Tried, Variables, Body, Caught, Handler}, Wanted, Scope, #out{height = Height} = Out0) ->
    {Label, Out1} = catching('try', Tried, length(Variables), Scope, Out0),
    Go = fun(Bound, Tree, Acc0) -> {Inner, Acc} = bind(Bound, Scope, Acc0), tree(Tree, Wanted, Inner, Acc) end,
    Handle = fun(Acc) -> Go(Caught, Handler, pop(3 - length(Caught), label(Label, Height + 3, Acc))) end,
    join([fun(Acc) -> Go(Variables, Body, Acc) end, Handle], Wanted, Out1);
tree({'catch', Tried}, Wanted, Scope, Out0) ->
    {Label, Out} = catching('catch', Tried, 1, Scope, Out0),
    deliver(1, Wanted, label(Label, Out#out.height, Out));
tree({labels, Places, Start}, Wanted, Outer, #out{height = Height} = Out0) ->
    Declare = fun({Label, Parameters, _}, {Scope0, Acc0}) ->
                      {Slots, {Scope, Acc}} = lists:mapfoldl(fun parameter/2, {Scope0, Acc0}, Parameters),
                      {alias(Label, {jump, Slots, Height}, Scope), Acc}
              end,
    {Scope, Out} = lists:foldl(Declare, {Outer, Out0}, Places),
    Others = [fun(Acc) -> tree(Body, Wanted, Scope, label({label, {Label}}, Height, Acc)) end || {Label, _, Body} <- Places],
    join([fun(Acc) -> tree(Start, Wanted, Scope, Acc) end | Others], Wanted, Out);
tree({goto, Label, Trees}, Wanted, Scope, #out{height = Height} = Out) ->
    {jump, Slots, There} = place({var, Label}, Scope),
    Stored = lists:foldr(fun(Slot, Acc) -> emit(storeVar, [Slot], -1, Acc) end, values(Trees, Scope, Out), Slots),
    deliver(0, Wanted, at_height(Height, emit(goto, [{label, {Label}}], 0, pop(Height - There, Stored)))).

operate(Op, Operands, Trees, Line, Scope, Out) ->
    emit(Op, Operands, 1 - length(Trees), emit(line, [Line], 0, values(Trees, Scope, Out))).

parameter(Variable, {Outer, Out0}) ->
    {Slot, Scope, Out} = new_slot(Outer, Out0),
    {Slot, {alias(Variable, {slot, Slot}, Scope), Out}}.

define([Variable], {Simple, _} = Value, Scope, Out) when Simple =:= var; Simple =:= literal ->
    {alias(Variable, place(Value, Scope), Scope), Out};
define(Variables, Value, Scope, Out) ->
    bind(Variables, Scope, tree(Value, length(Variables), Scope, Out)).

are_parameters(Trees, #scope{parameters = Parameters, places = Places}) ->
    [case Tree of {var, Variable} -> maps:get(Variable, Places); _ -> other end || Tree <- Trees] =:= Parameters.

%% Gives the label of the handler. An inner handler's slot is nearer to the top, where an exception finds it first.
catching(Kind, Tried, Count, Outer, #out{height = Height} = Out0) ->
    {Label, Out1} = new_label(Out0),
    {Slot, Scope, Out} = new_slot(Outer, Out1),
    Point = {point, #{kind => {Kind, Slot, Label}, height => Height, line => none}},
    {Label, emit(popCatch, [Slot], 0, tree(Tried, Count, Scope, emit(pushCatch, [Slot, Point], 0, Out)))}.

%% Generates alternatives that all end in the same place.
join(Alternatives, tail, Out) ->
    lists:foldl(fun(Generate, Acc) -> Generate(Acc) end, Out, Alternatives);
join([First | Rest], _, Out0) ->
    {End, Out1} = new_label(Out0),
    Out = lists:foldl(fun(Generate, Acc) -> Generate(emit(goto, [End], 0, Acc)) end, First(Out1), Rest),
    label(End, Out#out.height, Out).

restore(none, Out) -> emit(commit, [], 0, Out);
restore(last_clause, Out) -> emit(try_me_else_fail, [], 0, Out);
restore({Label, Height}, Out) -> emit(retry, [Label, Height], 0, Out).

%% The `Level` is `function` for the function's own clauses, whose fail points are under their slots.
clauses(Clauses, Subjects, Wanted, Level, Scope, #out{height = Height, labels = First} = Out) ->
    Tried = reachable(Clauses, Subjects, Scope),
    Base = case Level of function -> 0; inner -> {height, Height} end,
    Generate = fun({Number, {Clause, IsLast}}) ->
                       Else = case IsLast of true -> last_clause; false -> {{label, Number + 1}, Base} end,
                       fun(Acc) -> clause(Clause, Subjects, Wanted, Else, Level, Scope, label({label, Number}, Height, Acc)) end
               end,
    join(lists:map(Generate, lists:enumerate(First, Tried)), Wanted, Out#out{labels = First + length(Tried)}).

%% Each with whether its failure is the function's. Then the clause that only raises that error is left out.
reachable([{Patterns, Guard, _} = Clause | Rest], Subjects, #scope{fail = Fail} = Scope) ->
    case {always_matches(Patterns, Guard), Rest} of
        {true, _} ->
            [{Clause, false}];
        {false, []} when Fail =:= none ->
            [{Clause, true}];
        {false, []} ->
            [{Clause, false}, {{[], {literal, true}, {op, fail, [], [], none}}, false}];
        {false, [{Others, {literal, true}, {function_clause, Trees, _}}]} when Fail =:= none ->
            case always_matches(Others, {literal, true})
                andalso are_parameters(Trees, element(1, match_places(Others, Subjects, {Scope, #out{}}))) of
                true -> [{Clause, true}];
                false -> [{Clause, false} | reachable(Rest, Subjects, Scope)]
            end;
        {false, _} ->
            [{Clause, false} | reachable(Rest, Subjects, Scope)]
    end.

always_matches(Patterns, Guard) ->
    Guard =:= {literal, true} andalso lists:all(fun(Pattern) -> element(1, Pattern) =:= bind end, Patterns).

clause({Patterns, Guard, Body}, Subjects, Wanted, Else, Level, #scope{fail = Fail} = Outer, Out) ->
    Matches = always_matches(Patterns, Guard),
    Start = case Else of
                %% A failure removes the fail point.
                _ when Matches, Fail =:= none -> Out;
                _ when Matches -> restore(Fail, Out);
                last_clause -> emit(try_me_else_fail, [], 0, Out);
                {Label, _} -> emit(try_me_else, [Label], 0, Out)
            end,
    Rest = fun(Acc0) ->
                   {Scope, Acc1} = match_places(Patterns, Subjects, {Outer#scope{fail = Else}, Acc0}),
                   Acc = case Matches of true -> Acc1; false -> restore(Fail, test(Guard, Scope, Acc1)) end,
                   tree(Body, Wanted, Scope#scope{fail = Fail}, Acc)
           end,
    case Level of function -> with_slots(Rest, Start); inner -> Rest(Start) end.

%% Fails unless the guard is true. Here an error may be a failure of the whole.
test({literal, true}, _, Out) ->
    Out;
test({'try', Tried, [Variable], {var, Variable}, _, {literal, false}}, Scope, Out) ->
    test(Tried, Scope, Out);
test({'let', Variables, Value, Body}, Outer, Out0) ->
    {Scope, Out} = define(Variables, Value, Outer, Out0),
    test(Body, Scope, Out);
test({bif, 'and', [First, Second], _}, Scope, Out) ->
    test(Second, Scope, test(First, Scope, Out));
test({bif, '=:=', [Tree, {literal, true}], _}, Scope, Out) ->
    test(Tree, Scope, Out);
test({'case', [Subject], [{[{literal, true}], {literal, true}, Then}, {[_], {literal, true}, {literal, false}} | _]}, Scope, Out) ->
    test(Then, Scope, test(Subject, Scope, Out));
test(Tree, Scope, Out) ->
    case Tree of
        {bif, Name, Trees, _} when Name =/= is_function; length(Trees) =:= 1 ->
            case sunbeam_jam_assemble:has(test, Name, Scope#scope.opcodes) of
                true -> emit(test, [{named, Name}], -length(Trees), values(Trees, Scope, Out));
                false -> is_true(Tree, Scope, Out)
            end;
        _ ->
            is_true(Tree, Scope, Out)
    end.

is_true(Tree, Scope, Out) ->
    emit(get, [{literal, true}], -1, tree(Tree, 1, Scope, Out)).

match_places(Patterns, Places, Acc) ->
    lists:foldl(fun({Pattern, Place}, Inner) -> match_place(Pattern, Place, Inner) end, Acc, lists:zip(Patterns, Places, trim)).

match_place({bind, Variable}, Place, {Scope, Out}) -> {alias(Variable, Place, Scope), Out};
match_place({alias, Variable, Pattern}, Place, {Scope, Out}) -> match_place(Pattern, Place, {alias(Variable, Place, Scope), Out});
match_place(Pattern, Place, {Scope, Out}) -> match(Pattern, {Scope, push(Place, Out)}).

%% Pops the top of the stack.
match({bind, Variable}, {#scope{uses = Uses} = Scope, Out}) when not is_map_key(Variable, Uses) ->
    {Scope, pop(1, Out)};
match({bind, Variable}, Acc) ->
    {Slot, {Scope, Out}} = parameter(Variable, Acc),
    {Scope, emit(storeVar, [Slot], -1, Out)};
match({alias, Variable, Pattern}, {#scope{uses = Uses}, _} = Acc) when not is_map_key(Variable, Uses) ->
    match(Pattern, Acc);
match({alias, Variable, Pattern}, Acc0) ->
    {Scope, _} = Acc = match({bind, Variable}, Acc0),
    match_place(Pattern, place({var, Variable}, Scope), Acc);
match({literal, _} = Literal, {Scope, Out}) ->
    {Scope, emit(get, [Literal], -1, Out)};
match({cons, Patterns}, {Scope, Out}) ->
    lists:foldl(fun match/2, {Scope, emit(unpkList, [], 1, Out)}, Patterns);
match({tuple, Patterns}, {Scope, Out}) ->
    lists:foldl(fun match/2, {Scope, emit(unpkTuple, [length(Patterns)], length(Patterns) - 1, Out)}, Patterns);
match({map, Pairs}, {Outer, Out0}) ->
    Match = fun({Key, Pattern}, {Inner, Acc}) -> match(Pattern, {Inner, emit(getKey, [], 0, tree(Key, 1, Inner, Acc))}) end,
    {Scope, Out} = lists:foldl(Match, {Outer, emit(unpkMap, [], 0, Out0)}, Pairs),
    {Scope, pop(1, Out)};
match({binary, Segments}, {Outer, Out0}) ->
    {Scope, Out} = lists:foldl(fun segment/2, {Outer, emit(unpkBinary, [], 0, Out0)}, Segments),
    {Scope, emit(endBinary, [], -1, Out)}.

segment({Type, Unit, Flags, Size, Pattern}, {#scope{uses = Uses} = Scope, Out}) ->
    Bits = lists:sum([maps:get(Flag, #{little => 1, signed => 2}, 0) || Flag <- Flags]),
    case {Type, Pattern} of
        _ when Unit =:= undefined ->
            match(Pattern, {Scope, emit(getUtf, [maps:get(Type, #{utf8 => 8, utf16 => 16, utf32 => 32}), Bits], 1, Out)});
        {_, {bind, Variable}} when Type =/= float, not is_map_key(Variable, Uses) ->
            {Scope, emit(skipBits, [Unit, Bits], -1, size(Size, Scope, Out))};
        _ ->
            Op = maps:get(Type, #{integer => getInteger, float => getFloat, binary => getBits}),
            match(Pattern, {Scope, emit(Op, [Unit, Bits], 0, size(Size, Scope, Out))})
    end.

%% Only as a constant does `all` mean the rest.
size({literal, _} = Size, Scope, Out) ->
    tree(Size, 1, Scope, Out);
size(Size, Scope, Out) ->
    tree(Size, 1, Scope, test({bif, is_integer, [Size], none}, Scope, Out)).
