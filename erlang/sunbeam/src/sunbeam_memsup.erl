%% The server behind os_mon's `memsup`, with the machine's own figures.
-module(sunbeam_memsup).
-behaviour(gen_server).
-export([start_link/0, set_alarm/3]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2, terminate/2]).

-type state() :: #{atom() => term()}.

-spec start_link() -> gen_server:start_ret().
start_link() ->
    gen_server:start_link({local, memsup}, ?MODULE, [], []).

-spec init([]) -> {ok, state()}.
init([]) ->
    process_flag(trap_exit, true),
    Setting = fun(Key) -> os_mon:get_env(memsup, Key) end,
    {ok, check(#{interval => round(60_000 * Setting(memory_check_interval)),
                 helper_timeout => Setting(memsup_helper_timeout),
                 system_only => Setting(memsup_system_only),
                 system => Setting(system_memory_high_watermark),
                 process => Setting(process_memory_high_watermark)})}.

-spec handle_call(term(), gen_server:from(), state()) -> {reply, term(), state()}.
handle_call(get_system_memory_data, _, State) ->
    #{total := Total, free := Free} = sunbeam_vm:memory_statistics(),
    {reply, [{available_memory, Free}, {free_memory, Free}, {system_total_memory, Total}, {total_memory, Total}], State};
handle_call(get_memory_data, _, #{data := Data} = State) -> {reply, Data, State};
handle_call(get_os_wordsize, _, State) -> {reply, 8 * erlang:system_info(wordsize), State};
handle_call(get_check_interval, _, #{interval := Interval} = State) -> {reply, Interval, State};
handle_call(get_helper_timeout, _, #{helper_timeout := Seconds} = State) -> {reply, Seconds, State};
handle_call(get_sysmem_high_watermark, _, #{system := Share} = State) -> {reply, trunc(100 * Share), State};
handle_call(get_procmem_high_watermark, _, #{process := Share} = State) -> {reply, trunc(100 * Share), State};
handle_call({set_check_interval, Interval}, _, State) -> {reply, ok, State#{interval := Interval}};
handle_call({set_helper_timeout, Seconds}, _, State) -> {reply, ok, State#{helper_timeout := Seconds}};
handle_call({set_sysmem_high_watermark, Share}, _, State) -> {reply, ok, State#{system := Share}};
handle_call({set_procmem_high_watermark, Share}, _, State) -> {reply, ok, State#{process := Share}}.

-spec handle_cast(term(), state()) -> {noreply, state()}.
handle_cast(_, State) -> {noreply, State}.

-spec handle_info(term(), state()) -> {noreply, state()}.
handle_info(time_to_collect, State) -> {noreply, check(State)};
handle_info(_, State) -> {noreply, State}.

-spec terminate(term(), state()) -> ok.
terminate(_Reason, _State) ->
    lists:foreach(fun(Id) -> set_alarm(Id, [], false) end, [system_memory_high_watermark, process_memory_high_watermark]).

check(#{interval := Interval, system_only := IsSystemOnly, system := System, process := Process} = State) ->
    #{total := Total, free := Free} = sunbeam_vm:memory_statistics(),
    Sizes = [{Bytes, Pid} || not IsSystemOnly, Pid <- processes(), {memory, Bytes} <- [process_info(Pid, memory)]],
    {Most, Largest} = lists:max([{0, undefined} | Sizes]),
    set_alarm(system_memory_high_watermark, [], Total - Free > System * Total),
    set_alarm(process_memory_high_watermark, Largest, Most > Process * Total),
    _ = erlang:send_after(Interval, self(), time_to_collect),
    State#{data => {Total, Total - Free, case Sizes of [] -> undefined; _ -> {Largest, Most} end}}.

%% Tells the alarm handler only of a change. The calling process remembers which alarms are on.
-spec set_alarm(term(), term(), boolean()) -> ok.
set_alarm(Id, Description, IsOn) ->
    case {put({alarm, Id}, IsOn) =:= true, IsOn} of
        {false, true} -> alarm_handler:set_alarm({Id, Description});
        {true, false} -> alarm_handler:clear_alarm(Id);
        _ -> ok
    end.
