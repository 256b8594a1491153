%% Code that was compiled into the image behaves as the kernel's own does. `scale:by/1' is inlined in `sum/2'.
-module(precompiled).
-export([train/0, is_used/0, main/0]).

train() -> [total(lists:seq(1, N)) || N <- lists:seq(1, 40)].

total(Numbers) -> {sum(Numbers, 0)}.

sum([], Sum) -> Sum;
sum([Number | Rest], Sum) -> sum(Rest, Sum + scale:by(Number)).

code_of(Name) -> [Address || {{?MODULE, Known, _}, Address, _} <- sunbeam_vm:native_code(), Known =:= Name].

%% A single call is far too few for the kernel's compiler.
is_used() ->
    {module, _} = code:ensure_loaded(scale),
    io:write({total([1, 2, 3]), code_of(total) ++ code_of(sum) =/= []}).

main() ->
    {module, _} = code:ensure_loaded(scale),
    {12} = total([1, 2, 3]),
    [Image] = code_of(total),
    #{precompiled := Units} = sunbeam_vm:compiler_statistics(),
    true = Units > 0,
    Check = list_to_atom(hd(init:get_plain_arguments())),
    check(Check),
    io:write({Check, code_of(total) =:= [Image]}).

check(stack_trace) ->
    {'EXIT', {badarith, Frames}} = catch total([1, a]),
    [{scale, by, 3}, {?MODULE, sum, 10}, {?MODULE, total, 7} | _] =
        [{Module, Name, proplists:get_value(line, Place)} || {Module, Name, _, Place} <- Frames, Module =/= erlang];
check(wrong_guess) ->
    [{3.0} = total([0.5, 1.0]) || _ <- lists:seq(1, 20000)],
    [_ | _] = code_of(total) ++ code_of(sum);
check(tracing) ->
    Tracer = self(),
    1 = erlang:trace_pattern({scale, by, 1}, true, [local]),
    spawn(fun() -> erlang:trace(self(), true, [call, {tracer, Tracer}]), total([7]) end),
    receive {trace, _, call, Call} -> {scale, by, [7]} = Call end;
check(reload) ->
    {ok, Tripling} = file:read_file("tripling"),
    {module, _} = code:load_binary(scale, "", Tripling),
    {18} = total([1, 2, 3]),
    true = code:soft_purge(scale),
    {18} = total([1, 2, 3]).
