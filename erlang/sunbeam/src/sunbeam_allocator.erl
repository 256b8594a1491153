%% What `erlang:system_info/1` says of allocators, in the shapes that ERTS has.
%%
%% There is one allocator, which goes by the name `std_alloc`. Its slabs are the multiblock carriers, and a block
%% with pages to itself is a singleblock carrier. The other names are there for tools that expect them, and hold nothing.
-module(sunbeam_allocator).
-export([info/1]).

-define(NAMES, [temp_alloc, sl_alloc, std_alloc, ll_alloc, eheap_alloc, ets_alloc, fix_alloc, literal_alloc,
                binary_alloc, driver_alloc]).
%% The largest block that shares a slab.
-define(OPTIONS, [{e, true}, {t, false}, {sbct, 32 * 1024}]).

-spec info(atom() | {allocator | allocator_sizes, term()} | {memory_internal, reference(), [atom()]}) -> term().
info(alloc_util_allocators) ->
    ?NAMES;
info(allocator) ->
    {undefined, [], ?NAMES, [{Name, ?OPTIONS} || Name <- ?NAMES]};
info(allocated_areas) ->
    [{atom, Atoms}, {code, Code}] = erlang:memory([atom, code]),
    [{atom_table, Atoms}, {loaded_code, Code}];
%% No scheduler has allocators of its own.
info({memory_internal, Ref, Names}) ->
    self() ! {Ref, 1, [{Name, false} || Name <- Names]},
    ok;
info({Kind, Names}) when is_list(Names) ->
    [{Name, info({Kind, Name})} || Name <- Names];
info({allocator, erts_mmap}) ->
    Used = lists:sum([Bytes || {_, _, _, [Bytes, _]} <- sunbeam_vm:block_statistics()]),
    [{default_mmap, [{options, [{scs, 0}]}, {os, [{sizes, [{used, Used}]}]}]}];
info({Kind, std_alloc}) ->
    instance(Kind, std_alloc, sunbeam_vm:block_statistics());
info({Kind, Name}) ->
    lists:member(Name, ?NAMES) andalso instance(Kind, Name, lists:duplicate(2, erlang:make_tuple(4, [0, 0]))).

instance(allocator, Name, [Small, Large]) ->
    [{instance, 0, [{versions, "0.9", "3.0"}, {options, ?OPTIONS}, {mbcs, carriers(Name, Small)}, {sbcs, carriers(Name, Large)},
                    {calls, []}]}];
instance(allocator_sizes, Name, [Small, Large]) ->
    [{instance, 0, [{mbcs, sizes(Name, Small)}, {sbcs, sizes(Name, Large)}]}].

carriers(Name, {Blocks, Bytes, Carriers, CarrierBytes}) ->
    [{blocks, [{Name, [figure(count, Blocks), figure(size, Bytes)]}]}, figure(carriers, Carriers),
     figure(carriers_size, CarrierBytes)].

sizes(Name, {_, Bytes, _, CarrierBytes}) ->
    [{blocks, [{Name, [figure(size, Bytes)]}]}, figure(carriers_size, CarrierBytes)].

figure(Key, [Now, Most]) ->
    {Key, Now, Most, Most}.
