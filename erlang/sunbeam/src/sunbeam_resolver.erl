%% The system's resolver. OTP would ask an external program; here the runtime hands its calls of
%% inet_gethost_native to this module, which looks in /etc/hosts and then asks inet_res.
-module(sunbeam_resolver).
-export([by_name/2, by_address/1, find_servers/0, name_servers/0]).

-include_lib("kernel/include/inet.hrl").

-define(LOOPBACK_V6, {0, 0, 0, 0, 0, 0, 0, 1}).
-define(DNS_PORT, 53).
-define(LEASE_POLL_MS, 20).

-type answer() :: {ok, inet:hostent()} | {error, atom()}.

-spec by_name(inet:hostname(), inet:address_family()) -> answer().
by_name(Name, Family) ->
    first([fun() -> inet:gethostbyname_string(Name, Family) end,
           fun() -> inet_hosts:gethostbyname(Name, Family) end,
           fun() -> localhost(Name, Family) end,
           fun() -> inet:gethostbyname_self(Name, Family) end,
           fun() -> inet_res:gethostbyname(Name, Family) end]).

-spec by_address(inet:ip_address() | inet:hostname()) -> answer().
by_address(Address) ->
    first([fun() -> inet_hosts:gethostbyaddr(Address) end,
           fun() when Address =:= {127, 0, 0, 1}; Address =:= "127.0.0.1" -> localhost("localhost", inet);
              () when Address =:= ?LOOPBACK_V6; Address =:= "::1" -> localhost("localhost", inet6);
              () -> inet_res:gethostbyaddr(Address)
           end]).

first([]) ->
    {error, notfound};
first([Source | Others]) ->
    case Source() of
        {error, nxdomain} -> first(Others);
        Answer -> Answer
    end.

localhost(Name, Family) when is_atom(Name) ->
    localhost(atom_to_list(Name), Family);
localhost(Name, Family) ->
    case inet_db:tolower(Name) of
        "localhost" when Family =:= inet ->
            {ok, #hostent{h_name = "localhost", h_addrtype = inet, h_length = 4, h_addr_list = [{127, 0, 0, 1}]}};
        "localhost" when Family =:= inet6 ->
            {ok, #hostent{h_name = "localhost", h_addrtype = inet6, h_length = 16, h_addr_list = [?LOOPBACK_V6]}};
        _ ->
            {error, nxdomain}
    end.

%% Called before each query. The program's own choice of servers comes first, then /etc/resolv.conf,
%% then those of the boot arguments, of DHCP or of a router.
-spec find_servers() -> ok.
find_servers() ->
    case inet_db:res_option(nameservers) of
        [] -> find_servers(inet_db:res_option(resolv_conf));
        [_ | _] -> ok
    end.

find_servers(File) ->
    _ = case is_list(File) andalso filelib:is_regular(File) of
            true -> inet_db:set_resolv_conf(File);
            false -> inet_db:res_option(nameservers, [{Server, ?DNS_PORT} || Server <- await_servers()])
        end,
    ok.

await_servers() ->
    case ?MODULE:name_servers() of
        eagain -> receive after ?LEASE_POLL_MS -> await_servers() end;
        Servers -> Servers
    end.

%% A BIF. It gives eagain while a DHCP server may still answer.
-spec name_servers() -> [inet:ip_address()] | eagain.
name_servers() -> erlang:nif_error(undefined).
