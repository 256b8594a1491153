%% Wraps a module's byte code in a .beam file whose functions are stubs. So the runtime loads, links, traces and
%% purges it as it does any module. A stub has only the lines that its function's points name.
-module(sunbeam_jam_container).
-export([build/4]).

-spec build(binary(), cerl:c_module(), [sunbeam_jam_lift:lambda()], [sunbeam_jam_assemble:assembled()]) -> binary().
build(Original, Core, Lambdas, Functions) ->
    {ok, {Module, [{_, Attributes}, {_, Compiled}]}} = beam_lib:chunks(Original, ["Attr", "CInf"], [allow_missing_chunks]),
    {ok, {_, Digest}} = beam_lib:md5(Original),
    Entries = #{Name => 2 * Number || {Number, #{name := Name}} <- lists:enumerate(Functions)},
    %% The assembler numbers literals and lambdas as it meets them. The digest tells the funs of two versions apart.
    Tables = [{move, {literal, list_to_tuple([Constants || #{constants := Constants} <- Functions] ++ [Digest])}, {x, 0}}
              | [{make_fun3, {f, maps:get(Name, Entries)}, 0, 0, {x, 0}, {list, lists:duplicate(Free, nil)}}
                 || {Name, Free} <- Lambdas]],
    Marks = [{Name, Mark} || {Key, Value} <- cerl:module_attrs(Core),
                             Mark <- [maps:get(cerl:concrete(Key), #{on_load => on_load, nifs => nif_start}, none)],
                             Mark =/= none, Name <- cerl:concrete(Value)],
    Stubs = [stub(Module, Function, Entry, [It || Entry =:= 2, It <- Tables] ++ proplists:get_all_values(Name, Marks))
             || #{name := Name} = Function <- Functions, Entry <- [maps:get(Name, Entries)]],
    Exports = [cerl:var_name(Export) || Export <- cerl:module_exports(Core)],
    Notes = [#{} || erlang:system_info(otp_release) >= "29"],
    Listing = list_to_tuple([Module, Exports, decoded(Attributes)] ++ Notes ++ [Stubs, 2 * length(Functions) + 1]),
    {ok, Beam} = beam_asm:module(Listing, [{<<"JAM1">>, byte_code(Functions)}], lists:keydelete(version, 1, decoded(Compiled)), []),
    Beam.

decoded(missing_chunk) -> [];
decoded(Chunk) -> binary_to_term(Chunk).

stub(Module, #{name := {Name, Arity}, lines := Lines}, Entry, More) ->
    [Own | Others] = [{line, [{location, File, Line} || {File, Line} <- [Place]]} || Place <- Lines],
    Head = [{label, Entry - 1}, Own, {func_info, {atom, Module}, {atom, Name}, Arity}, {label, Entry}],
    {function, Name, Arity, Entry, Head ++ Others ++ More ++ [return]}.

byte_code(Functions) ->
    Bodies = [Bytes || #{bytes := Bytes} <- Functions],
    {Starts, End} = lists:mapfoldl(fun(Body, At) -> {<<At:32>>, At + byte_size(Body)} end, 4 * length(Bodies) + 4, Bodies),
    iolist_to_binary([Starts, <<End:32>>, Bodies]).
