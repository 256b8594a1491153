%% Makes the source of random Erlang programs from the process's `rand` seed.
%%
%% Expressions are made for a type, so that most run to their end, but now and then one of another type is
%% put in. Nothing depends on what Erlang leaves open, such as the order of a map's keys.
-module(random_program).
-export([program/1, arguments/1]).

-define(TYPES, [int, int, int, int, float, bool, atom, list, tuple, map, bits]).

%% Returns the types of Name's parameters, and the source of Name and of the functions that it calls.
program(Name) ->
    put(variables, 0),
    Helper = {Name ++ "_helper", types(), type()},
    Loop = {Name ++ "_loop", [list, pick([int, int, float, bits, map, tuple])]},
    Types = types(),
    {Types, [record_definitions(Name), "-compile({nowarn_unused_function, ", signatures(Helper, Loop), "}).\n",
             function(Helper, []),
             case rand:uniform(2) of 1 -> loop(Loop, [Helper]); 2 -> walk(Loop, [Helper]) end,
             function({Name, Types, type()}, [Helper, callable(Loop)])]}.

signatures({Helper, Types, _}, {Loop, _}) -> io_lib:format("[~s/~w, ~s/2]", [Helper, length(Types), Loop]).

callable({Name, [_, State] = Types}) -> {Name, Types, State}.

%% Mostly of the right types, so that the compiler's guesses hold for a while and then fail.
arguments(Types) -> [value(stray(Type, 12), 2) || Type <- Types].

type() -> pick(?TYPES).
types() -> [type() || _ <- lists:seq(1, rand:uniform(4))].
pick(Choices) -> lists:nth(rand:uniform(length(Choices)), Choices).
stray(Type, OneIn) -> case rand:uniform(OneIn) of 1 -> type(); _ -> Type end.
some(Most, Make) -> [Make() || _ <- lists:seq(1, rand:uniform(Most + 1) - 1)].
commas(Items) -> lists:join(", ", Items).

value(int, _) ->
    case rand:uniform(5) of
        1 -> pick([1, -1]) * (1 bsl pick([8, 12, 16, 27, 29, 31, 32, 58, 59, 59, 60, 63, 64, 130])) + rand:uniform(3) - 2;
        2 -> rand:uniform(1 bsl pick([13, 30, 59])) - 4096;
        _ -> rand:uniform(13) - 4
    end;
value(float, _) -> pick([0.0, -0.0, 1.0, -2.5, 0.1, 3.0, 1.0e-300, 1.0e300, 576460752303423488.0, rand:normal()]);
value(bool, _) -> pick([true, false]);
value(atom, _) -> pick([a, b, ok, error, 'ö']);
value(bits, _) ->
    Size = pick([0, 8, 13, 16, 32, 64, 71, 520, 8 * rand:uniform(12)]),
    <<(binary:decode_unsigned(rand:bytes(66))):Size>>;
value(_, 0) -> value(int, 0);
value(list, Depth) -> some(6, fun() -> value(stray(int, 6), Depth - 1) end);
value(tuple, Depth) -> list_to_tuple([value(atom, 0) | some(3, fun() -> value(stray(int, 2), Depth - 1) end)]);
value(map, Depth) -> maps:from_list([{key(), value(stray(int, 4), Depth - 1)} || _ <- lists:seq(1, pick([0, 3, 6, 90]))]).

key() -> pick([a, b, 1, 2, 1.0, {a}, <<"k">>, rand:uniform(200), rand:uniform(200)]).

literal(Term) -> ["(", io_lib:format("~tw", [Term]), ")"].

variable(Type) ->
    Number = put(variables, get(variables) + 1),
    {"V" ++ integer_to_list(Number), Type}.

%% A scope holds {Variable, Type} and {Function, ParameterTypes, Type}.
function({Name, Types, Result}, Scope) ->
    Clause = fun(Guarded) ->
                 Parameters = [variable(Type) || Type <- Types],
                 Inner = Parameters ++ Scope,
                 [Name, "(", commas([Variable || {Variable, _} <- Parameters]), ")",
                  [[" when ", guard(Inner)] || Guarded], " -> ", expression(Result, 4, Inner)]
             end,
    [lists:join(";\n", some(1, fun() -> Clause(true) end) ++ [Clause(false)]), ".\n"].

loop({Name, [list, Type]}, Scope) ->
    [{Head, _}, {State, _}] = Variables = [variable(int), variable(Type)],
    Step = fun(Inner) -> expression(Type, 2, Inner ++ Variables ++ Scope) end,
    Body = case rand:uniform(2) of
               1 -> [Name, "(Rest, ", Step([]), ")"];
               2 -> {Folded, _} = Result = variable(Type), [Folded, " = ", Name, "(Rest, ", State, "), ", Step([Result])]
           end,
    [Name, "([", Head, " | Rest], ", State, ") -> ", Body, ";\n", Name, "([], State) -> State.\n"].

%% A loop or a recursion over a pair, with a value that does not change and two funs that take turns.
walk({Name, [list, Type]}, Scope) ->
    {Walk, Other, FixedType} = {Name ++ "_walk", pick([int, int, float, list]), type()},
    [{Head, _}, {A, _}, {B, _}, {Fixed, _}] = Variables = [variable(It) || It <- [int, Type, Other, FixedType]],
    [{X, _}, {Y, _}] = Results = [variable(Type), variable(Other)],
    Pair = fun(Inner) -> ["{", expression(Type, 2, Inner), ", ", pick([["F(", B, ")"], expression(Other, 1, Inner)]), "}"] end,
    Fun = fun() -> {Z, _} = It = variable(Other), ["fun(", Z, ") -> ", expression(Other, 1, [It | Scope]), " end"] end,
    Call = fun(State) -> [Walk, "(Rest, ", State, ", ", Fixed, ", G, F)"] end,
    Body = case rand:uniform(3) of
               1 -> Call(Pair(Variables ++ Scope));
               N -> ["{", X, ", ", Y, "} = ", Call(case N of 2 -> ["{", A, ", ", B, "}"]; 3 -> Pair(Variables ++ Scope) end),
                     ", ", Pair(Results ++ Results ++ Variables ++ Scope)]
           end,
    [Name, "(List, State) -> {Result, Other} = ", Walk, "(List, {State, ", leaf(Other, []), "}, ",
     case FixedType of Type -> "State"; list -> "List"; _ -> leaf(FixedType, []) end, ", ", Fun(), ", ", Fun(),
     "), self() ! Other, Result.\n",
     Walk, "([", Head, " | Rest], {", A, ", ", B, "}, ", Fixed, ", F, G) -> ", Body, ";\n",
     Walk, "([], {", A, ", ", B, "}, _, _, _) -> {", A, ", ", B, "}.\n"].

guard(Scope) ->
    Test = fun() -> operation(bool, fun(Type) -> guard_expression(Type, 2, Scope) end) end,
    [Test(), some(1, fun() -> [pick([", ", "; "]), Test()] end)].

guard_expression(Type, Depth, Scope) ->
    case Depth > 0 andalso rand:uniform(2) of
        1 -> operation(stray(Type, 30), fun(Inner) -> guard_expression(Inner, Depth - 1, Scope) end);
        _ -> leaf(Type, Scope)
    end.

leaf(Type, Scope) ->
    case [Name || {Name, Known} <- Scope, Known =:= Type] of
        [] -> literal(value(Type, 1));
        Names -> case rand:uniform(5) of 1 -> literal(value(Type, 1)); _ -> pick(Names) end
    end.

expression(Type, 0, Scope) -> leaf(stray(Type, 80), Scope);
expression(Type, Depth, Scope) ->
    Sub = fun(Inner) -> expression(Inner, rand:uniform(Depth) - 1, Scope) end,
    Within = fun(Variables) -> expression(Type, Depth - 1, Variables ++ Scope) end,
    case rand:uniform(case has_native_records() of true -> 24; false -> 20 end) of
        N when N > 20 -> with_record(Type, Sub, Within, Scope);
        N when N =< 9 -> operation(Type, Sub);
        N when N =< 11 -> library_call(Type, Sub);
        N when N =< 14 ->
            Matched = type(),
            ["case ", Sub(Matched), " of ", clauses(Matched, Within, Scope), " end"];
        15 ->
            {Name, Bound} = Variable = variable(type()),
            ["begin ", Name, " = ", Sub(Bound), ", ", Within([Variable]), " end"];
        16 -> guarded_by_try(Type, Sub, Within);
        17 ->
            Sent = type(),
            ["begin self() ! ", Sub(Sent), ", receive ", clauses(Sent, Within, Scope), " after 0 -> ", Within([]), " end end"];
        18 ->
            {Element, _} = First = variable(int),
            {State, _} = Second = variable(Type),
            ["lists:foldl(fun(", Element, ", ", State, ") -> ", expression(Type, 1, [First, Second | Scope]), " end, ",
             Sub(Type), ", ", Sub(list), ")"];
        _ ->
            case [{Name, Types} || {Name, Types, Result} <- Scope, Result =:= Type] of
                [] -> ["if ", guard(Scope), " -> ", Within([]), "; true -> ", Within([]), " end"];
                Known -> {Name, Types} = pick(Known), [Name, "(", commas(lists:map(Sub, Types)), ")"]
            end
    end.

has_native_records() -> list_to_integer(erlang:system_info(otp_release)) >= 29.

record_definitions(Program) ->
    put(program, Program),
    [["-compile(nowarn_unused_record).\n-record #", Program, "_a{x = 1, y = 2, z = 3}.\n-record #", Program, "_b{y = 4, x = 5}.\n"]
     || has_native_records()].

record_name() -> [get(program), pick(["_a", "_a", "_a", "_b"])].
tag() -> ["#", pick([record_name(), record_name(), "_"])].
field() -> pick(["x", "y"]).

%% A record leaves a program only through `seen`, since its hash depends on the order in which atoms were made.
with_record(Type, Sub, Within, Scope) ->
    [{Name, _} = Record, {A, _} = First, {B, _} = Second] = [variable(It) || It <- [record, int, int]],
    Other = fun() -> record(Sub, Scope, 1) end,
    ["begin ", Name, " = ", record(Sub, Scope, 2), ", ", some(1, fun() -> ["put(seen, [", Name, " | get(seen)]), "] end),
     case rand:uniform(4) of
         1 -> [A, " = ", Name, tag(), ".", pick([field(), field(), "z"]), ", ", Within([Record, First])];
         2 -> ["case ", Name, " of ", tag(), "{x = ", A, ", y = ", B, "} when ", guard([First, Second | Scope]), " -> ",
               Within([Record, First, Second]), "; #_{z = ", A, "} -> ", Within([First]), "; _ -> ", Within([Record]), " end"];
         3 -> ["if ", pick([["is_record(", Name, ", ", record_name(), ")"], [Name, "#", record_name(), ".", field(), " > 1"]]),
               " -> ", Within([Record]), "; true -> ", Within([]), " end"];
         4 -> ["case ", Name, pick([" =:= ", " == ", " < "]), Other(), " of true -> ", Within([Record]), "; false -> ",
               Sub(Type), " end"]
     end, " end"].

record(Sub, Scope, Depth) ->
    Known = [Name || {Name, record} <- Scope],
    case rand:uniform(4) of
        1 when Depth > 0 -> ["(", record(Sub, Scope, Depth - 1), ")", tag(), "{", field(), " = ", Sub(int), "}"];
        2 when Known =/= [] -> pick(Known);
        3 -> ["(case ", Sub(bool), " of true -> #", record_name(), "{}; _ -> #", record_name(), "{x = ", Sub(int), "} end)"];
        _ -> ["#", record_name(), "{y = ", Sub(int), some(1, fun() -> [", x = ", Sub(stray(int, 5))] end), "}"]
    end.

guarded_by_try(Type, Sub, Within) ->
    Risky = pick([Within([]), [pick(["throw", "error", "exit"]), "(", Sub(Type), ")"]]),
    {Name, _} = Thrown = variable(Type),
    ["try ", Risky, " catch throw:", Name, " -> ", Within([Thrown]), "; ", pick(["error", "_"]), ":_ -> ", Within([]),
     some(1, fun() -> [" after put(seen, [", Sub(int), " | get(seen)])"] end), " end"].

clauses(Type, Within, Scope) ->
    Clause = fun() ->
                 {Pattern, Bound} = pattern(stray(Type, 10)),
                 [Pattern, [[" when ", guard(Bound ++ Scope)] || rand:uniform(4) =:= 1], " -> ", Within(Bound), "; "]
             end,
    [Clause(), some(pick([1, 1, 2, 7]), Clause), "_ -> ", Within([])].

pattern(Type) ->
    [{A, _} = First, {B, _} = Second] = [variable(int), variable(int)],
    {Rest, _} = Tail = variable(Type),
    pick(case Type of
             list -> [{"[]", []}, {["[", A, " | ", Rest, "]"], [First, Tail]}, {["[", A, ", ", B, " | _]"], [First, Second]}];
             tuple -> [{["{", literal(value(atom, 0)), ", ", A, "}"], [First]}, {["{_, ", A, ", ", B, "}"], [First, Second]}];
             map -> [{["#{", literal(key()), " := ", A, "}"], [First]}, {["#{a := ", A, ", 1 := ", B, "}"], [First, Second]}];
             bits -> [{["<<", A, integer_field(), ", ", B, integer_field(), ", ", Rest, "/bits>>"], [First, Second, Tail]},
                      {["<<", A, ":3, ", B, ":", A, "/unit:3, ", Rest, "/bits>>"], [First, Second, Tail]},
                      {["<<", A, ":2, _:6, ", Rest, ":", A, "/binary, _/bits>>"], [First, Tail]},
                      {["<<", literal(rand:uniform(4) - 1), ":2, ", A, integer_field(), ", ", Rest, "/bits>>"], [First, Tail]},
                      {["<<", A, pick(["/utf8", "/utf16", "/utf16-little", ""]), ", ", Rest, "/binary>>"], [First, Tail]},
                      {["<<", A, pick([":32", ":64", ":16"]), "/float, _/bits>>"], [{A, float}]},
                      {"<<>>", []}];
             _ -> [{literal(value(Type, 0)), []}]
         end).

integer_field() ->
    [":", integer_to_list(pick([1, 3, 8, 8, 13, 16, 24, 32, 59, 60, 64, 70])), pick(["", "", "/signed", "/little", "/little-signed"])].

%% What a guard may hold too.
operation(Type, Sub) ->
    ["(", [case Part of _ when is_atom(Part) -> Sub(Part); _ -> Part end || Part <- form(Type)], ")"].

form(int) ->
    pick([[int, pick([" + ", " - ", " * ", " div ", " rem ", " band ", " bor ", " bxor "]), int],
          [int, pick([" + ", " - ", " * ", " div ", " rem ", " band "]), literal(value(int, 0))],
          [int, pick([" + ", " - "]), int],
          [int, pick([" bsl (", " bsr ("]), int, " rem 70)"],
          [int, pick([" bsl ", " bsr "]), literal(pick([1, 4, 31, 59, 64]))],
          [pick(["-", "bnot ", "abs"]), "(", int, ")"],
          [pick(["min", "max"]), "(", int, ", ", int, ")"],
          pick([["length(", list, ")"], ["hd(", list, ")"], ["tuple_size(", tuple, ")"], ["map_size(", map, ")"],
                [pick(["byte_size(", "bit_size("]), bits, ")"], [pick(["trunc(", "round(", "floor("]), float, ")"],
                ["element(2 + ", int, " band 1, ", tuple, ")"], ["map_get(", literal(key()), ", ", map, ")"]])]);
form(float) ->
    pick([[float, pick([" + ", " - ", " * ", " / "]), pick([float, float, int])], [int, " / ", int],
          [pick(["-", "abs"]), "(", float, ")"], ["float(", int, ")"]]);
form(bool) ->
    Compared = type(),
    pick([[Compared, pick([" < ", " > ", " =< ", " >= ", " == ", " /= ", " =:= ", " =/= "]), stray(Compared, 4)],
          [int, pick([" < ", " >= ", " =:= "]), pick([int, int, float])],
          [bool, pick([" andalso ", " orelse ", " and ", " xor "]), bool], ["not ", bool],
          ["is_", pick(["integer", "float", "number", "atom", "list", "tuple", "map", "binary", "bitstring"]), "(", type(), ")"],
          ["is_map_key(", int, ", ", map, ")"]]);
form(atom) -> pick([[atom], ["element(1, ", tuple, ")"]]);
form(list) -> pick([["[", int, " | ", list, "]"], ["[", int, ", ", type(), "]"], ["tl(", list, ")"]]);
form(tuple) -> pick([["{", atom, ", ", int, "}"], ["{", atom, ", ", type(), ", ", type(), "}"]]);
form(map) ->
    pick([["#{a => ", int, ", ", type(), " => ", int, "}"], ["(", map, ")#{", literal(key()), pick([" => ", " := "]), int, "}"],
          ["(", map, ")#{", int, " => ", type(), ", b => ", int, "}"]]);
form(bits) ->
    pick([["<<(", int, ")", integer_field(), ", (", int, ")", integer_field(), ">>"],
          ["<<(", bits, ")/bits, (", int, ")", integer_field(), ">>"],
          ["<<(", int, "):(", int, " band 127), (", bits, ")/", pick(["bits", "binary"]), ">>"],
          ["<<(", float, ")", pick([":16", ":32", ":64"]), "/float, (", int, " band 16#1ffff)/", pick(["utf8", "utf16"]), ">>"]]).

library_call(list, Sub) ->
    {Element, _} = variable(int),
    pick([["[", Element, " * 3 || ", Element, " <- ", Sub(list), ", ", Element, " > ", Sub(int), "]"],
          ["lists:", pick(["reverse", "sort"]), "(", Sub(list), ")"], ["lists:sublist(", Sub(list), " ++ ", Sub(list), ", 8)"]]);
library_call(tuple, Sub) -> ["setelement(", pick(["1", "2", "3"]), ", ", Sub(tuple), ", ", Sub(type()), ")"];
library_call(map, Sub) -> pick([["maps:remove(", literal(key()), ", ", Sub(map), ")"], ["maps:merge(", Sub(map), ", ", Sub(map), ")"]]);
library_call(int, Sub) -> pick([["erlang:phash2(", Sub(type()), ")"], ["lists:sum(", Sub(list), ")"]]);
library_call(bits, Sub) ->
    {Element, _} = variable(int),
    ["<< <<", Element, integer_field(), ">> || ", Element, " <- ", Sub(list), " >>"];
library_call(Type, Sub) -> operation(Type, Sub).
