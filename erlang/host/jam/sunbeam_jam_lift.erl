%% From Core Erlang to trees in which every variable has a number of its own, and no function is inside another.
%% A fun, a comprehension or a named fun takes the variables that it uses as more arguments.
-module(sunbeam_jam_lift).
-export([module/1]).
-export_type([definition/0, name/0, lambda/0, tree/0, pattern/0, variable/0, line/0]).

-type name() :: {atom(), arity()}.
%% With how many of its arguments are the environment.
-type lambda() :: {name(), non_neg_integer()}.
-type variable() :: non_neg_integer().
-type line() :: {string(), pos_integer()} | none.
-type definition() :: {name(), line(), [variable()], tree()}.
-type tree() :: {var, variable()} | {literal, term()} | {values, [tree()]}
              | {op, atom(), list(), [tree()], line()}
              | {bif, atom(), [tree()], line()}
              | {call, {local, name()} | {remote, mfa()} | 'fun' | named, [tree()], line()}
              | {function_clause, [tree()], line()}
              | {'let', [variable()], tree(), tree()} | {seq, tree(), tree()}
              | {'case', [tree()], [{[pattern()], tree(), tree()}]}
              | {'try', tree(), [variable()], tree(), [variable()], tree()} | {'catch', tree()}
              | {labels, [{variable(), [variable()], tree()}], tree()} | {goto, variable(), [tree()]}.
-type pattern() :: {bind, variable()} | {alias, variable(), pattern()} | {literal, term()}
                 | {cons, [pattern()]} | {tuple, [pattern()]} | {map, [{tree(), pattern()}]}
                 | {binary, [{atom(), term(), [atom()], tree(), pattern()}]}.

%% The operands of an instruction pass through the X registers.
-define(MOST_OPERANDS, 1000).

-record(state, {next = 0 :: variable(), within :: name() | undefined, count = 0 :: non_neg_integer(),
                functions = [] :: [definition()], lambdas = #{} :: #{lambda() => []}}).

-spec module(cerl:c_module()) -> {[definition()], [lambda()]}.
module(Core) ->
    Definitions = [{cerl:var_name(Name), Fun} || {Name, Fun} <- cerl:module_defs(Core)],
    Scope = #{Name => {function, Name, []} || {Name, _} <- Definitions},
    Define = fun({Name, Fun}, State) -> define(Name, Fun, [], Scope, State#state{within = Name, count = 0}) end,
    #state{functions = Functions, lambdas = Lambdas} = lists:foldl(Define, #state{}, Definitions),
    {lists:reverse(Functions), lists:sort(maps:keys(Lambdas))}.

define(Name, Fun, Free, Outer, State0) ->
    {Parameters, Scope, State1} = bind(cerl:fun_vars(Fun), Outer, State0),
    {Body, State} = tree(cerl:fun_body(Fun), Scope, State1),
    State#state{functions = [{Name, line(Fun), Parameters ++ Free, Body} | State#state.functions]}.

bind(Variables, Scope, #state{next = Next} = State) ->
    Numbered = lists:enumerate(Next, Variables),
    {[Number || {Number, _} <- Numbered],
     maps:merge(Scope, #{cerl:var_name(Variable) => {var, Number} || {Number, Variable} <- Numbered}),
     State#state{next = Next + length(Variables)}}.

line(Node) ->
    Notes = cerl:get_ann(Node),
    Lines = [case Note of {Line, _} -> Line; Line -> Line end || Note <- Notes],
    case {lists:keyfind(file, 1, Notes), [Line || Line <- Lines, is_integer(Line), Line > 0]} of
        {{file, File}, [First | _]} -> {File, First};
        _ -> none
    end.

trees(Nodes, Scope, State) ->
    lists:mapfoldl(fun(Node, Acc) -> tree(Node, Scope, Acc) end, State, Nodes).

tree(Node, Scope, State) ->
    tree(cerl:type(Node), Node, Scope, State).

%% Gives what `Make` makes of the trees of some nodes.
with_trees(Nodes, Scope, State0, Make) ->
    {Trees, State} = trees(Nodes, Scope, State0),
    {Make(Trees), State}.

tree(literal, Node, _, State) ->
    {{literal, cerl:concrete(Node)}, State};
tree(var, Node, Scope, State) ->
    case maps:get(cerl:var_name(Node), Scope) of
        {function, Name, Free} -> closure(Name, Free, State);
        Variable -> {Variable, State}
    end;
tree(values, Node, Scope, State) ->
    with_trees(cerl:values_es(Node), Scope, State, fun([One]) -> One; (Trees) -> {values, Trees} end);
tree(cons, Node, Scope, State) ->
    with_trees([cerl:cons_hd(Node), cerl:cons_tl(Node)], Scope, State, fun(Trees) -> {op, mkList, [], Trees, none} end);
tree(tuple, Node, Scope, State) ->
    with_trees(cerl:tuple_es(Node), Scope, State, fun(Trees) -> {op, mkTuple, [length(Trees)], Trees, none} end);
tree(map, Node, Scope, State0) ->
    {Map, State} = tree(cerl:map_arg(Node), Scope, State0),
    Change = fun([Pair | _] = Pairs, {Old, Acc}) ->
                     Op = maps:get(cerl:concrete(cerl:map_pair_op(Pair)), #{assoc => putMap, exact => updateMap}),
                     Parts = [Part || It <- Pairs, Part <- [cerl:map_pair_key(It), cerl:map_pair_val(It)]],
                     with_trees(Parts, Scope, Acc, fun(Trees) -> {op, Op, [1 + length(Trees)], [Old | Trees], line(Node)} end)
             end,
    lists:foldl(Change, {Map, State}, runs_of_pairs(cerl:map_es(Node)));
tree(binary, Node, Scope, State) ->
    {Segments, Parts} = lists:unzip([segment(Place, It) || {Place, It} <- lists:enumerate(cerl:binary_segments(Node))]),
    Operands = lists:append(Parts),
    length(Operands) =< ?MOST_OPERANDS orelse throw({stays_beam, "one of its binaries has too many segments for JAM"}),
    with_trees(Operands, Scope, State, fun(Trees) -> {op, mkBinary, [length(Trees), {link, Segments}], Trees, line(Node)} end);
tree('fun', Node, Scope, State0) ->
    Free = free([Node], Scope),
    {Name, State} = new_name("fun", cerl:fun_arity(Node) + length(Free), State0),
    closure(Name, Free, define(Name, Node, Free, Scope, State));
tree(seq, Node, Scope, State) ->
    with_trees([cerl:seq_arg(Node), cerl:seq_body(Node)], Scope, State, fun([First, Then]) -> {seq, First, Then} end);
tree('let', Node, Scope, State0) ->
    {Value, State1} = tree(cerl:let_arg(Node), Scope, State0),
    {{Variables, Body}, State} = body(cerl:let_vars(Node), cerl:let_body(Node), Scope, State1),
    {make_let(Variables, Value, Body), State};
tree(letrec, Node, Scope, State) ->
    Definitions = [{cerl:var_name(Name), Fun} || {Name, Fun} <- cerl:letrec_defs(Node)],
    case lists:member(letrec_goto, cerl:get_ann(Node)) of
        true -> labels(Node, Scope, State);
        false -> letrec(Definitions, cerl:letrec_body(Node), Scope, State)
    end;
tree('case', Node, Scope, State0) ->
    {Subject, State1} = tree(cerl:case_arg(Node), Scope, State0),
    {[{Patterns, _, _} | _] = Clauses, #state{next = Next} = State} =
        lists:mapfoldl(fun(Clause, Acc) -> clause(Clause, Scope, Acc) end, State1, cerl:case_clauses(Node)),
    Variables = lists:seq(Next, Next + length(Patterns) - 1),
    Case = case Subject of
               {var, _} -> {'case', [Subject], Clauses};
               _ -> make_let(Variables, Subject, {'case', variables(Variables), Clauses})
           end,
    {Case, State#state{next = Next + length(Patterns)}};
tree('try', Node, Scope, State0) ->
    {Tried, State1} = tree(cerl:try_arg(Node), Scope, State0),
    {{Variables, Body}, State2} = body(cerl:try_vars(Node), cerl:try_body(Node), Scope, State1),
    {{Caught, Handler}, State} = body(cerl:try_evars(Node), cerl:try_handler(Node), Scope, State2),
    {{'try', Tried, Variables, Body, Caught, Handler}, State};
tree('catch', Node, Scope, State) ->
    with_trees([cerl:catch_body(Node)], Scope, State, fun([Body]) -> {'catch', Body} end);
tree(apply, Node, Scope, State) ->
    {Callee, Arguments} = {cerl:apply_op(Node), cerl:apply_args(Node)},
    case cerl:is_c_var(Callee) andalso maps:get(cerl:var_name(Callee), Scope) of
        {label, Label} ->
            with_trees(Arguments, Scope, State, fun(Trees) -> {goto, Label, Trees} end);
        {function, {_, Arity} = Name, Free} when Arity =:= length(Arguments) + length(Free) ->
            with_trees(Arguments, Scope, State, fun(Trees) -> {call, {local, Name}, Trees ++ variables(Free), line(Node)} end);
        _ ->
            with_trees(Arguments ++ [Callee], Scope, State, fun(Trees) -> {call, 'fun', Trees, line(Node)} end)
    end;
tree(call, Node, Scope, State) ->
    with_trees([cerl:call_module(Node), cerl:call_name(Node) | cerl:call_args(Node)], Scope, State,
               fun([Module, Name | Arguments]) -> call(Module, Name, Arguments, line(Node)) end);
tree(primop, Node, Scope, State) ->
    with_trees(cerl:primop_args(Node), Scope, State,
               fun(Arguments) -> primop(cerl:atom_val(cerl:primop_name(Node)), Arguments, line(Node)) end);
tree(Type, _, _, _) ->
    throw({stays_beam, io_lib:format("JAM does not know Core Erlang's ~w", [Type])}).

variables(Numbers) ->
    [{var, Number} || Number <- Numbers].

body(Variables, Body, Outer, State0) ->
    {Numbers, Scope, State} = bind(Variables, Outer, State0),
    with_trees([Body], Scope, State, fun([Tree]) -> {Numbers, Tree} end).

make_let(Variables, {values, Values}, Body) ->
    lists:foldr(fun({Variable, Value}, Rest) -> {'let', [Variable], Value, Rest} end, Body, lists:zip(Variables, Values));
make_let(Variables, Value, Body) ->
    {'let', Variables, Value, Body}.

call({literal, Module}, {literal, Name}, Arguments, Line) when is_atom(Module), is_atom(Name) ->
    Arity = length(Arguments),
    Kinds = [guard_bif, arith_op, bool_op, comp_op],
    case Module =:= erlang andalso lists:any(fun(Kind) -> erl_internal:Kind(Name, Arity) end, Kinds) of
        true -> {bif, Name, Arguments, Line};
        false -> {call, {remote, {Module, Name, Arity}}, Arguments, Line}
    end;
call(Module, Name, Arguments, Line) ->
    {call, named, Arguments ++ [Module, Name], Line}.

primop(match_fail, [{op, mkTuple, _, [{literal, function_clause} | Arguments], _}], Line) ->
    {function_clause, Arguments, Line};
primop(match_fail, [{literal, Reason}], Line) when element(1, Reason) =:= function_clause ->
    {function_clause, [{literal, Argument} || Argument <- tl(tuple_to_list(Reason))], Line};
primop(Name, _, _) when Name =:= nif_start; Name =:= executable_line ->
    {literal, ok};
primop(Name, Arguments, Line) ->
    case #{match_fail => error, raise => reraise, raw_raise => rawRaise, build_stacktrace => buildTrace,
           bs_init_writable => mkWritable, recv_peek_message => peek, recv_next => nextMessage,
           remove_message => removeMessage, recv_wait_timeout => waitMessage} of
        #{Name := Op} -> {op, Op, [], Arguments, Line};
        _ -> throw({stays_beam, io_lib:format("JAM does not know Core Erlang's ~w", [Name])})
    end.

%% Neighbours that are alike, and whose keys are different constants, are one instruction.
runs_of_pairs([]) ->
    [];
runs_of_pairs([First | Pairs]) ->
    Key = fun(Pair) -> cerl:is_literal(cerl:map_pair_key(Pair)) andalso {cerl:concrete(cerl:map_pair_key(Pair))} end,
    Op = fun(Pair) -> cerl:concrete(cerl:map_pair_op(Pair)) end,
    Take = fun Take([Next | Rest] = All, Keys, Run) ->
                   case Op(Next) =:= Op(First) andalso Key(Next) =/= false andalso not is_map_key(false, Keys)
                       andalso not is_map_key(Key(Next), Keys) andalso 2 * map_size(Keys) + 3 < ?MOST_OPERANDS of
                       true -> Take(Rest, Keys#{Key(Next) => []}, [Next | Run]);
                       false -> [lists:reverse(Run) | runs_of_pairs(All)]
                   end;
               Take([], _, Run) ->
                   [lists:reverse(Run)]
           end,
    Take(Pairs, #{Key(First) => []}, [First]).

%% Its description for the linker, and the nodes of its operands.
segment(Place, Segment) ->
    [Type, Unit, Flags] = segment_options(Segment),
    {Value, Size} = {cerl:bitstr_val(Segment), cerl:bitstr_size(Segment)},
    {Kind, Bits} = case cerl:is_literal(Size) andalso cerl:concrete(Size) of
                       _ when Unit =:= undefined -> {Type, all};
                       all when Type =:= binary, Place =:= 1 -> {append, all};
                       all when Type =:= binary -> {binary, all};
                       Units when is_integer(Units), Units >= 0, Units < 1 bsl 32 -> {Type, Units * Unit};
                       _ -> {Type, dynamic}
                   end,
    Number = proplists:get_value(segment, cerl:get_ann(Segment), Place),
    {{Kind, case Unit of undefined -> 0; _ -> Unit end, lists:member(little, Flags), Bits, Number},
     [Value | [Size || Bits =:= dynamic]]}.

segment_options(Segment) ->
    [cerl:concrete(Part) || Part <- [cerl:bitstr_type(Segment), cerl:bitstr_unit(Segment), cerl:bitstr_flags(Segment)]].

%% The variables of the scope that some funs use, themselves or through other functions.
free(Funs, Scope) ->
    Use = fun(Node, Used) ->
                  case cerl:is_c_var(Node) andalso maps:get(cerl:var_name(Node), Scope, false) of
                      {var, Number} -> [Number | Used];
                      {function, _, Free} -> Free ++ Used;
                      _ -> Used
                  end
          end,
    lists:usort(lists:append([cerl_trees:fold(Use, [], Fun) || Fun <- Funs])).

new_name(What, Arity, #state{within = {Outer, OuterArity}, count = Count} = State) ->
    Text = lists:flatten(io_lib:format("-~ts/~w-~ts-~w-", [Outer, OuterArity, What, Count])),
    Arity =< 255 andalso length(Text) =< 255 orelse throw({stays_beam, "one of its funs is too large for JAM"}),
    {{list_to_atom(Text), Arity}, State#state{count = Count + 1}}.

closure(Name, Free, #state{lambdas = Lambdas} = State) ->
    Lambda = {Name, length(Free)},
    {{op, mkFun, [length(Free), {lambda, Lambda}], variables(Free), none}, State#state{lambdas = Lambdas#{Lambda => []}}}.

letrec(Definitions, Body, Outer, State0) ->
    Free = free([Fun || {_, Fun} <- Definitions], maps:without([Name || {Name, _} <- Definitions], Outer)),
    Rename = fun({{Atom, Arity} = Name, _}, Acc0) ->
                     {New, Acc} = new_name(io_lib:format("~ts/~w", [Atom, Arity]), Arity + length(Free), Acc0),
                     {{Name, {function, New, Free}}, Acc}
             end,
    {Bindings, State1} = lists:mapfoldl(Rename, State0, Definitions),
    Scope = maps:merge(Outer, maps:from_list(Bindings)),
    Define = fun({Name, Fun}, Acc) -> define(element(2, maps:get(Name, Scope)), Fun, Free, Scope, Acc) end,
    tree(Body, Scope, lists:foldl(Define, State1, Definitions)).

%% The loop of a receive, and what several clauses go on with, are only jumped to.
labels(Node, Outer, State0) ->
    {Names, Funs} = lists:unzip(cerl:letrec_defs(Node)),
    {Labels, _, State1} = bind(Names, Outer, State0),
    Scope = maps:merge(Outer, #{cerl:var_name(Name) => {label, Label} || {Name, Label} <- lists:zip(Names, Labels)}),
    {Bodies, State} =
        lists:mapfoldl(fun(Fun, Acc) -> body(cerl:fun_vars(Fun), cerl:fun_body(Fun), Scope, Acc) end, State1, Funs),
    Places = [{Label, Parameters, Body} || {Label, {Parameters, Body}} <- lists:zip(Labels, Bodies)],
    with_trees([cerl:letrec_body(Node)], Scope, State, fun([Start]) -> {labels, Places, Start} end).

clause(Clause, Outer, State0) ->
    {Patterns, {Scope, State}} = patterns(cerl:clause_pats(Clause), Outer, {Outer, State0}),
    with_trees([cerl:clause_guard(Clause), cerl:clause_body(Clause)], Scope, State,
               fun([Guard, Body]) -> {Patterns, Guard, Body} end).

%% A key of a map sees only the `Outer` scope, and the size of a segment also what is bound before it.
patterns(Nodes, Outer, Acc) ->
    lists:mapfoldl(fun(Node, Inner) -> pattern(cerl:type(Node), Node, Outer, Inner) end, Acc, Nodes).

pattern(literal, Node, _, Acc) ->
    {{literal, cerl:concrete(Node)}, Acc};
pattern(var, Node, _, {Scope0, State0}) ->
    {[Number], Scope, State} = bind([Node], Scope0, State0),
    {{bind, Number}, {Scope, State}};
pattern(alias, Node, Outer, Acc0) ->
    {[{bind, Number}, Pattern], Acc} = patterns([cerl:alias_var(Node), cerl:alias_pat(Node)], Outer, Acc0),
    {{alias, Number, Pattern}, Acc};
pattern(Type, Node, Outer, Acc0) when Type =:= cons; Type =:= tuple ->
    {Patterns, Acc} = patterns(cerl:data_es(Node), Outer, Acc0),
    {{Type, Patterns}, Acc};
pattern(map, Node, Outer, {Scope, State0}) ->
    {Keys, State} = trees([cerl:map_pair_key(Pair) || Pair <- cerl:map_es(Node)], Outer, State0),
    {Patterns, Acc} = patterns([cerl:map_pair_val(Pair) || Pair <- cerl:map_es(Node)], Outer, {Scope, State}),
    {{map, lists:zip(Keys, Patterns)}, Acc};
pattern(binary, Node, Outer, Acc0) ->
    Match = fun(Segment, {Scope, State0}) ->
                    [Type, Unit, Flags] = segment_options(Segment),
                    {Size, State} = tree(cerl:bitstr_size(Segment), Scope, State0),
                    {[Pattern], Inner} = patterns([cerl:bitstr_val(Segment)], Outer, {Scope, State}),
                    {{Type, Unit, Flags, Size, Pattern}, Inner}
            end,
    {Segments, Acc} = lists:mapfoldl(Match, Acc0, cerl:binary_segments(Node)),
    {{binary, Segments}, Acc}.
