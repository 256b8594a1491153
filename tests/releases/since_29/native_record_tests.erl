-module(native_record_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_catch]).
-include("../../erlang/check.hrl").
-include("../../erlang/messages.hrl").

-record #point{y = 0, x, tags = [a, 1.5], far = 1 bsl 70}.
-record #empty{}.

%% Often enough for it to be compiled.
often(Fun) -> [Fun(N) || N <- lists:seq(1, 600)].

make_match_and_update_test() ->
    often(fun(N) ->
              #point{x = N, y = 0, tags = [a, 1.5], far = 1 bsl 70} = Point = ?opaque(#point{x = N}),
              #point{x = N, y = {N}} = Moved = Point#point{y = {N}},
              {0, {N}, N} = {Point#point.y, Moved#_.y, (Moved#_{tags = N})#point.tags},
              [point, {any, N}, other, other] = [kind(?opaque(Term)) || Term <- [Point, wide(N), #empty{}, {point, N}]]
          end).

wide(X) -> records:create(elsewhere, point, [{x, X}], #{is_exported => true}).

kind(#point{}) -> point;
kind(#_{x = X}) -> {any, X};
kind(_) -> other.

other_modules_test() ->
    Secret = shapes:secret(1),
    often(fun(N) ->
              #shapes:circle{radius = N, colour = red} = Circle = ?opaque(#shapes:circle{radius = N}),
              blue = (Circle#shapes:circle{colour = blue})#shapes:circle.colour,
              hidden = case Secret of #_{value = _} -> seen; _ -> hidden end
          end),
    ?fails({badrecord, {shapes, secret}}, #shapes:secret{value = 1}),
    ?fails({badrecord, Secret}, Secret#shapes:secret.value),
    ?fails({novalue, {{shapes, circle}, radius}}, #shapes:circle{}),
    ?fails({badfield, {{shapes, circle}, edge}}, #shapes:circle{radius = 1, edge = 2}).

errors_test() ->
    often(fun(N) ->
              ?fails({badrecord, N}, (?opaque(N))#point.x),
              ?fails({badrecord, #empty{}}, (?opaque(#empty{}))#point{x = 1}),
              ?fails({badfield, {{?MODULE, empty}, x}}, (?opaque(#empty{}))#_{x = 1}),
              no = case ?opaque(#empty{}) of Record when Record#_.x =:= 1 -> yes; _ -> no end
          end).

guards_test() ->
    often(fun(N) ->
              Point = ?opaque(#point{x = N}),
              [true, true, true, false, false, false] =
                  [is_record(Point), is_record(Point, point), is_record(Point, ?MODULE, point),
                   is_record(?opaque({point})), is_tuple(Point), is_map(Point)],
              true = is_integer(?opaque(N), ?opaque(1), ?opaque(300)) =:= (N =< 300)
          end),
    ?fails(badarg, is_integer(1, ?opaque(0.0), 2)).

order_test() ->
    Sorted = [{z, z}, wide(9), #empty{}, #point{y = 0, x = 2}, #point{y = 1, x = 1}, shapes:secret(0), #{}],
    Sorted = lists:sort(?opaque(lists:reverse(Sorted))),
    [Whole, Float] = ?opaque([#point{x = 1}, #point{x = 1.0}]),
    {true, false} = {Whole == Float, Whole =:= Float}.

copies_are_equal_and_hash_alike_test() ->
    Point = #point{x = maps:from_keys(lists:seq(1, 50), #empty{})},
    Table = ets:new(?MODULE, [set]),
    true = ets:insert(Table, {Point, found}),
    Large = maps:from_keys([Point | lists:seq(1, 50)], found),
    Self = self(),
    spawn_link(fun() -> Self ! Point end),
    [begin
         Point = Copy,
         true = erlang:phash2(Copy) =:= erlang:phash2(Point),
         {found, found} = {ets:lookup_element(Table, Copy, 2), map_get(Copy, Large)},
         [[found]] = ets:match(Table, {Copy, '$1'})
     end || Copy <- [next(), binary_to_term(term_to_binary(Point)), ets:first(Table)]].

external_format_test() ->
    Bytes = <<131, 67, 2:32, 1, 119, 1, "m", 119, 1, "r", 119, 1, "b", 119, 1, "a", 97, 1, 97, 2>>,
    Record = records:create(m, r, [{b, 1}, {a, 2}], #{is_exported => true}),
    {Bytes, Record} = {term_to_binary(Record), binary_to_term(Bytes)},
    "#m:r{b = 1,a = 2}" = lists:flatten(io_lib:format("~p", [Record])),
    [?fails(badarg, binary_to_term(Bad))
     || Bad <- [binary:part(Bytes, 0, 21), <<131, 67, -1:32, 0, 119, 0, 119, 0>>]].

reflection_test() ->
    Point = #point{x = 1},
    {?MODULE, point, [y, x, tags, far], false, 1} =
        {records:get_module(Point), records:get_name(Point), records:get_field_names(Point), records:is_exported(Point),
         records:get(x, Point)},
    #point{x = 2, y = 3} = records:update(Point, ?MODULE, point, #{x => 2, y => 3}),
    {module, shapes} = code:ensure_loaded(shapes),
    {#{is_exported := true}, [radius, {colour, red}]} = records:get_definition(shapes, circle),
    ?fails({badfield, {{?MODULE, point}, z}}, records:update(Point, ?MODULE, point, #{z => 1})),
    ?fails(badarg, records:get(z, Point)).

a_record_outlives_its_module_test() ->
    Secret = shapes:secret("kept"),
    true = code:delete(shapes),
    _ = code:purge(shapes),
    garbage_collect(),
    {[value], "kept"} = {records:get_field_names(Secret), records:get(value, Secret)},
    Secret = shapes:secret("kept").
