%% Takes the place of erl_epmd. There is no daemon to register with, so a node that listens answers as
%% its own epmd. It asks other hosts' as erl_epmd does.
-module(sunbeam_epmd).
-behaviour(gen_server).
-export([start/0, start_link/0, stop/0, register_node/2, register_node/3, listen_port_please/2, address_please/3]).
-export([port_please/2, port_please/3, names/0, names/1, open/0, open/1, open/2]).
-export([add/1, entries/0]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2, terminate/2, code_change/3]).
-export_type([entry/0]).

-define(VERSION, 6).
%% Lower ones are those of nodes before OTP 23.
-define(LEAST_CREATION, 4).

%% The description is what a node says of itself when it registers, and what others are told of it.
-type entry() :: #{name := binary(), address := inet:ip_address(), port := inet:port_number(), description := binary()}.
%% An entry lasts as long as the process that added it.
-type state() :: #{reference() => entry()}.

-spec start() -> gen_server:start_ret().
start() ->
    gen_server:start({local, ?MODULE}, ?MODULE, [], []).

-spec stop() -> ok.
stop() ->
    gen_server:stop(?MODULE).

-spec start_link() -> gen_server:start_ret().
start_link() ->
    gen_server:start_link({local, ?MODULE}, ?MODULE, [], []).

-spec register_node(atom() | string(), inet:port_number()) -> {ok, pos_integer()} | {error, term()}.
register_node(Name, Port) ->
    register_node(Name, Port, inet).

-spec register_node(atom() | string(), inet:port_number(), atom()) -> {ok, pos_integer()} | {error, term()}.
register_node(Name, Port, Family) ->
    Loopback = case lists:member(Family, [inet6, inet6_tcp]) of true -> {0, 0, 0, 0, 0, 0, 0, 1}; false -> {127, 0, 0, 1} end,
    Text = unicode:characters_to_binary(lists:concat([Name])),
    Description = <<Port:16, $M, 0, ?VERSION:16, ?VERSION:16, (byte_size(Text)):16, Text/binary, 0:16>>,
    maybe
        {ok, Creation} ?= add(#{name => Text, address => Loopback, port => Port, description => Description}),
        ok ?= case is_wanted() of true -> gen_server:call(?MODULE, listen); false -> ok end,
        {ok, Creation}
    end.

%% A node that has registered here bears this node's host name, though it may run outside QEMU.
-spec address_please(string(), string() | inet:ip_address(), inet | inet6) ->
          {ok, inet:ip_address()} | {ok, inet:ip_address(), inet:port_number(), pos_integer()} | {error, term()}.
address_please(Name, Host, Family) ->
    Text = unicode:characters_to_binary(Name),
    [_, OwnHost] = string:split(atom_to_list(node()), "@"),
    case [Entry || Host =:= OwnHost, #{name := Known} = Entry <- entries(), Known =:= Text] of
        [#{address := Address, port := Port}] -> {ok, Address, Port, ?VERSION};
        [] -> erl_epmd:address_please(Name, Host, Family)
    end.

-spec listen_port_please(atom() | string(), inet:hostname() | inet:ip_address()) -> {ok, inet:port_number()}.
listen_port_please(Name, Host) ->
    erl_epmd:listen_port_please(Name, Host).

-spec port_please(atom() | string(), inet:hostname() | inet:ip_address()) -> term().
port_please(Name, Host) ->
    erl_epmd:port_please(Name, Host).

-spec port_please(atom() | string(), inet:hostname() | inet:ip_address(), timeout()) -> term().
port_please(Name, Host, Timeout) ->
    erl_epmd:port_please(Name, Host, Timeout).

-spec open() -> {ok, gen_tcp:socket()} | {error, term()}.
open() ->
    erl_epmd:open().

-spec open(inet:ip_address()) -> {ok, gen_tcp:socket()} | {error, term()}.
open(Address) ->
    erl_epmd:open(Address).

-spec open(inet:ip_address(), timeout()) -> {ok, gen_tcp:socket()} | {error, term()}.
open(Address, Timeout) ->
    erl_epmd:open(Address, Timeout).

-spec names() -> {ok, [{string(), inet:port_number()}]} | {error, term()}.
names() ->
    {ok, Host} = inet:gethostname(),
    names(Host).

%% Until this node listens, its host looks like one whose epmd has no names. Programs that find no epmd try to start one.
-spec names(inet:hostname() | inet:ip_address()) -> {ok, [{string(), inet:port_number()}]} | {error, term()}.
names(Host) ->
    case erl_epmd:names(Host) of
        {error, address} = Error -> case is_wanted() andalso is_own(Host) of true -> {ok, []}; false -> Error end;
        Answer -> Answer
    end.

is_own(Host) ->
    {ok, Name} = inet:gethostname(),
    lists:member(Host, [Name, list_to_atom(Name), "localhost", localhost, {127, 0, 0, 1}]).

is_wanted() ->
    case init:get_argument(start_epmd) of
        {ok, [["false" | _] | _]} -> false;
        _ -> true
    end.

%% Gives a creation, which tells this start of the node from its others.
-spec add(entry()) -> {ok, pos_integer()} | {error, already_registered}.
add(Entry) ->
    gen_server:call(?MODULE, {add, Entry}, infinity).

-spec entries() -> [entry()].
entries() ->
    gen_server:call(?MODULE, entries, infinity).

-spec init([]) -> {ok, state()}.
init([]) ->
    {ok, #{}}.

-spec handle_call(listen | entries | {add, entry()}, gen_server:from(), state()) -> {reply, term(), state()}.
handle_call(listen, _, Entries) ->
    {reply, sunbeam_epmd_server:listen(), Entries};
handle_call(entries, _, Entries) ->
    {reply, maps:values(Entries), Entries};
handle_call({add, #{name := Name} = Entry}, {Owner, _}, Entries) ->
    case [Known || _ := #{name := Known} <- Entries, Known =:= Name] of
        [] ->
            Creation = ?LEAST_CREATION + erlang:phash2(erlang:system_time(), (1 bsl 32) - ?LEAST_CREATION),
            {reply, {ok, Creation}, Entries#{monitor(process, Owner) => Entry}};
        [_] ->
            {reply, {error, already_registered}, Entries}
    end.

-spec handle_cast(term(), state()) -> {noreply, state()}.
handle_cast(_, Entries) ->
    {noreply, Entries}.

-spec handle_info(term(), state()) -> {noreply, state()}.
handle_info({'DOWN', Monitor, process, _, _}, Entries) ->
    {noreply, maps:remove(Monitor, Entries)};
handle_info(_, Entries) ->
    {noreply, Entries}.

-spec terminate(term(), state()) -> ok.
terminate(_Reason, _Entries) ->
    ok.

-spec code_change(term(), state(), term()) -> {ok, state()}.
code_change(_Version, Entries, _Extra) ->
    {ok, Entries}.
