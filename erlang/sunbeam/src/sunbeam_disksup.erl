%% The server behind os_mon's `disksup`. Files that are not on a disk have as much room as RAM has.
-module(sunbeam_disksup).
-behaviour(gen_server).
-export([start_link/0]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2, terminate/2]).

-define(ROOT, "/").

-type state() :: #{atom() => term()}.

-spec start_link() -> gen_server:start_ret().
start_link() ->
    gen_server:start_link({local, disksup}, ?MODULE, [], []).

-spec init([]) -> {ok, state()}.
init([]) ->
    process_flag(trap_exit, true),
    {ok, check(#{interval => milliseconds(os_mon:get_env(disksup, disk_space_check_interval)),
                 threshold => round(100 * os_mon:get_env(disksup, disk_almost_full_threshold))})}.

-spec handle_call(term(), gen_server:from(), state()) -> {reply, term(), state()}.
handle_call({get_disk_info, Path}, _, State) ->
    {reply, [usage(Path)], State};
handle_call(get_disk_info, _, State) -> {reply, [usage(?ROOT)], State};
handle_call(get_disk_data, _, #{data := Data} = State) -> {reply, Data, State};
handle_call(get_check_interval, _, #{interval := Interval} = State) -> {reply, Interval, State};
handle_call(get_almost_full_threshold, _, #{threshold := Percent} = State) -> {reply, Percent, State};
handle_call({set_check_interval, Time}, _, State) -> {reply, ok, State#{interval := milliseconds(Time)}};
handle_call({set_almost_full_threshold, Share}, _, State) -> {reply, ok, State#{threshold := round(100 * Share)}}.

-spec handle_cast(term(), state()) -> {noreply, state()}.
handle_cast(_, State) -> {noreply, State}.

-spec handle_info(term(), state()) -> {noreply, state()}.
handle_info(timeout, State) -> {noreply, check(State)};
handle_info(_, State) -> {noreply, State}.

-spec terminate(term(), state()) -> ok.
terminate(_Reason, _State) ->
    sunbeam_memsup:set_alarm({disk_almost_full, ?ROOT}, [], false).

check(#{interval := Interval, threshold := Threshold} = State) ->
    {Root, Kilobytes, _, Percent} = usage(?ROOT),
    sunbeam_memsup:set_alarm({disk_almost_full, Root}, [], Percent >= Threshold),
    _ = erlang:send_after(Interval, self(), timeout),
    State#{data => [{Root, Kilobytes, Percent}]}.

usage(Path) ->
    case sunbeam_vm:disk_statistics(Path) of
        {ok, in_ram} -> figures(sunbeam_vm:memory_statistics());
        {ok, Disk} -> figures(Disk);
        {error, _} -> {Path, 0, 0, 0}
    end.

figures(#{total := Total, free := Free}) ->
    {?ROOT, Total div 1024, Free div 1024, ceil(100 * (Total - Free) / Total)}.

milliseconds({Unit, Time}) -> erlang:convert_time_unit(Time, Unit, millisecond);
milliseconds(Minutes) -> round(60_000 * Minutes).
