%% From JAM's instructions to the bytes that vm/jam/src/format.rs describes, by the table of vm/jam/src/opcode.rs.
-module(sunbeam_jam_assemble).
-export([opcodes/1, has/3, module/3]).
-export_type([opcodes/0, assembled/0]).

%% For each mnemonic, its rows in order: the opcode and the kinds of its operands.
-opaque opcodes() :: #{atom() => [{byte(), [atom() | {named, atom()}]}]}.
%% `lines` are those of its points, the function's own first. `constants` has its terms and its links.
-type assembled() :: #{name := sunbeam_jam_lift:name(), lines := [sunbeam_jam_lift:line()],
                       constants := {tuple(), tuple()}, bytes := binary()}.

%% Terms, links and lines are numbered as they are first used. The points are reversed. `line` is the last that
%% was named, and `marked` that of the last point that marks one.
-record(state, {offset = 0 :: non_neg_integer(), labels = #{} :: map(), terms = #{} :: map(), links = #{} :: map(),
                lines = #{} :: map(), points = [] :: list(), count = 0 :: non_neg_integer(),
                line :: sunbeam_jam_lift:line(), marked :: sunbeam_jam_lift:line(), functions :: map(), lambdas :: map()}).

%% In a stub, a label, a line, func_info and another label come before the other lines.
-define(FIRST_SITE, 3).
-define(IS_SMALL(Term), (is_integer(Term) andalso Term >= -(1 bsl 59) andalso Term < 1 bsl 59)).

%% Each row is the mnemonic and the kinds, with spaces between. A named operand is `=NAME`.
-spec opcodes([binary()]) -> opcodes().
opcodes(Rows) ->
    Kind = fun(<<$=, Name/binary>>) -> {named, binary_to_atom(Name)}; (Name) -> binary_to_atom(Name) end,
    Parsed = [{Number, lists:map(Kind, binary:split(Row, <<" ">>, [global]))} || {Number, Row} <- lists:enumerate(0, Rows)],
    maps:groups_from_list(fun({_, Words}) -> hd(Words) end, fun({Number, Words}) -> {Number, tl(Words)} end, Parsed).

%% Whether that instruction has an opcode for the BIF.
-spec has(atom(), atom(), opcodes()) -> boolean().
has(Op, Bif, Opcodes) ->
    lists:any(fun({_, Kinds}) -> lists:member({named, Bif}, Kinds) end, maps:get(Op, Opcodes)).

-spec module([sunbeam_jam_generate:code()], [sunbeam_jam_lift:lambda()], opcodes()) -> [assembled()].
module(Functions, Lambdas, Opcodes) ->
    Numbers = fun(Keys) -> #{Key => Number || {Number, Key} <- lists:enumerate(0, Keys)} end,
    Start = #state{functions = Numbers([Name || {Name, _, _, _} <- Functions]), lambdas = Numbers(Lambdas),
                   line = none, marked = none},
    [function(Function, Opcodes, Start) || Function <- Functions].

function({Name, Line, Highest, Instructions}, Opcodes, Start) ->
    {Placed, #state{labels = Labels, points = Points} = State} =
        lists:mapfoldl(fun(Instruction, Acc) -> place(Instruction, Opcodes, Acc) end, mark(Line, Start), Instructions),
    Code = [[Opcode | [encode(Operand, Offset, Labels) || Operand <- Operands]]
            || {Offset, Opcode, Operands} <- Placed],
    Table = [[Fields, number(maps:get(Where, Labels, Where), 32)] || {Fields, Where} <- lists:reverse(Points)],
    #{name => Name, lines => in_order(State#state.lines),
      constants => {list_to_tuple(in_order(State#state.terms)), list_to_tuple(in_order(State#state.links))},
      bytes => iolist_to_binary([number(Highest, 16), number(State#state.count, 16), Table, Code])}.

in_order(Numbers) ->
    [Key || {Key, _} <- lists:keysort(2, maps:to_list(Numbers))].

intern(Key, Numbers) ->
    case Numbers of
        #{Key := Number} -> {Number, Numbers};
        _ -> {map_size(Numbers), Numbers#{Key => map_size(Numbers)}}
    end.

number(Number, Bits) when Number >= 0, Number < 1 bsl Bits -> <<Number:Bits>>;
number(_, _) -> too_large().

-spec too_large() -> no_return().
too_large() ->
    throw({stays_beam, "one of its functions is too large for JAM"}).

encode({label, _} = Label, Offset, Labels) ->
    Distance = maps:get(Label, Labels) - Offset,
    abs(Distance) < 1 bsl 23 orelse too_large(),
    <<Distance:24>>;
encode(Bytes, _, _) ->
    Bytes.

%% Gives the instruction's offset, its opcode and its operands, which are bytes unless they are labels.
place({label, [Label]}, _, #state{offset = Offset, labels = Labels} = State) ->
    {none, State#state{labels = Labels#{Label => Offset}}};
place({line, [Line]}, _, #state{marked = Marked} = State) when Line =:= none; Line =:= Marked ->
    {none, State};
place({line, [Line]}, _, State) ->
    {none, mark(Line, State)};
place({Op, Given}, Opcodes, #state{offset = Offset} = State0) ->
    {Operands, State} = lists:mapfoldl(fun operand/2, State0, Given),
    case [{Opcode, Encoded} || {Opcode, Kinds} <- maps:get(Op, Opcodes),
                               Encoded <- [lists:zipwith(fun fit/2, Kinds, Operands)], not lists:member(no, Encoded)] of
        [{Opcode, Encoded} | _] ->
            End = Offset + 1 + lists:sum([case Part of {label, _} -> 3; _ -> byte_size(Part) end || Part <- Encoded]),
            Points = case State#state.points of [{Fields, next} | Older] -> [{Fields, End} | Older]; All -> All end,
            {{Offset, Opcode, Encoded}, State#state{offset = End, points = Points}};
        [] ->
            too_large()
    end.

operand({literal, Term}, State) ->
    {Number, Terms} = intern(Term, State#state.terms),
    {{term, Number, is_atom(Term) orelse Term =:= [] orelse ?IS_SMALL(Term)}, State#state{terms = Terms}};
operand({lambda, Lambda}, State) ->
    operand({link, maps:get(Lambda, State#state.lambdas)}, State);
operand({link, Description}, State) ->
    {Number, Links} = intern(Description, State#state.links),
    {Number, State#state{links = Links}};
operand({point, #{kind := Kind, height := Height, line := Given} = Point}, State0) ->
    Line = case Given of none -> State0#state.line; _ -> Given end,
    {Number, {Detail, State}, Where} = case Kind of
                                           {local, Name} -> {1, {maps:get(Name, State0#state.functions), State0}, next};
                                           {remote, Callee} -> {2, operand({link, Callee}, State0), next};
                                           other -> {3, {0, State0}, next};
                                           wait -> {4, {0, State0}, next};
                                           {'try', Slot, Label} -> {5, {Slot, State0}, Label};
                                           {'catch', Slot, Label} -> {6, {Slot, State0}, Label}
                                       end,
    {State#state.count, point(Number, maps:get(arguments, Point, 0), Height, Line, Detail, Where, State)};
operand(Operand, State) ->
    {Operand, State}.

mark(Line, State) ->
    point(0, 0, 0, Line, 0, State#state.offset, State#state{marked = Line}).

point(Kind, Arguments, Height, Line, Detail, Where, #state{points = Points, count = Count} = State) ->
    {Number, Lines} = intern(Line, State#state.lines),
    Fields = [Kind, number(Arguments, 8) | [number(Field, 16) || Field <- [Height, ?FIRST_SITE + Number, Detail]]],
    State#state{points = [{Fields, Where} | Points], count = Count + 1, lines = Lines, line = Line}.

fit({named, Name}, {named, Name}) -> <<>>;
fit(label, {label, _} = Label) -> Label;
fit(byte, Number) when Number < 1 bsl 8 -> <<Number>>;
fit(term, {term, Number, _}) -> fit(byte, Number);
fit(immediate, {term, Number, true}) -> fit(byte, Number);
fit(farterm, {term, Number, _}) -> fit(short, Number);
fit(Kind, Number) when Kind =:= short orelse Kind =:= link orelse Kind =:= point, Number < 1 bsl 16 -> <<Number:16>>;
fit(_, _) -> no.
