%% Scanning, parsing, evaluating and compiling Erlang, as the shell and configuration files need.
-module(training_language).
-export([run/1]).

-spec run(integer()) -> term().
run(Round) ->
    compile(Round),
    Bindings = erl_eval:add_binding('Round', Round, erl_eval:new_bindings()),
    [[begin
          {ok, Tokens, _} = erl_scan:string(Text, {1, 1}),
          {ok, Expressions} = erl_parse:parse_exprs(Tokens),
          erl_eval:exprs(Expressions, Known)
      end || Text <- expressions(), Known <- [Bindings, maps:from_list(erl_eval:bindings(Bindings))]],
     [begin
          {ok, Tokens, _} = erl_scan:string(lists:flatten(io_lib:format("% saved~n~p.", [Setting]))),
          erl_parse:parse_term(Tokens)
      end || Setting <- [{port, Round, "text"}, [{Round * 1.5, <<"bytes">>, #{on => true}}], lists:seq(1, 20)]]].

%% One of the workloads' own sources, which are in the working directory.
compile(Round) ->
    [{ok, _, _} = compile:file(File, [binary]) || {Nth, File} <- lists:enumerate(filelib:wildcard("training*.erl")), Nth =:= Round].

expressions() ->
    ["Fact = fun F(0) -> 1; F(N) when N > 0 -> N * F(N - 1) end, [Fact(N) || N <- lists:seq(1, 6)].",
     "Stock = #{rope => Round, sail => 2}, maps:fold(fun(Name, Count, Lines) -> [{Name, Count * 2.5} | Lines] end, [], Stock#{mast => 1, rope := 3}).",
     "[case Item of {ok, N} when is_integer(N), N rem 2 =:= 0 -> even; {ok, _} -> odd; {error, Why} -> Why; _ -> other end
       || Item <- [{ok, 1}, {ok, Round}, {error, closed}, \"text\", [1 | 2]]].",
     "Packet = <<1, Round:16, \"body\", 2.5/float>>, <<Kind, Size:16, Rest/binary>> = Packet, {Kind, Size, [Byte + 1 || <<Byte>> <= Rest, Byte > 0]}.",
     "Self = self(), Self ! {total, length(lists:map(fun({Key, Value}) -> [Key | Value] end, [{a, \"b\"}, {c, \"d\"}]))},
      receive {total, Total} -> if Total > 1 andalso not (Round == 0) -> many; true -> few end after 0 -> none end.",
     "try lists:foldl(fun(N, {Low, High}) -> {min(N, Low), max(N, High)} end, {99, 0}, [4, Round, 9]) of {Low, _} = Range -> {Low, Range}
      catch error:Reason -> Reason end.",
     "Walk = fun Walk([], Seen) -> lists:reverse(Seen); Walk([#{name := Name} | Rest], Seen) -> Walk(Rest, [atom_to_list(Name) ++ \"!\" | Seen]) end,
      {Walk([#{name => Name} || Name <- [keel, bow, stern]], []), catch throw(done)}."].
