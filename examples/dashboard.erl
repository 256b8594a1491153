%% A web page of the node's live processes and counters, served by OTP's inets:
%%     sunbeam run examples/dashboard.erl --forward 8080:80      # then open http://127.0.0.1:8080/
-module(dashboard).
-export([main/0, start/1, do/1]).

-include_lib("inets/include/httpd.hrl").

-spec main() -> no_return().
main() ->
    {ok, _} = start(80),
    io:put_chars("Serving on the guest's port 80.\n"),
    receive after infinity -> ok end.

-spec start(inet:port_number()) -> {ok, pid()} | {error, term()}.
start(Port) ->
    {ok, _} = application:ensure_all_started(inets),
    inets:start(httpd, [{port, Port}, {server_name, "sunbeam"}, {modules, [?MODULE]},
                        {server_root, "/tmp"}, {document_root, "/tmp"}]).

%% httpd calls this for each request.
-spec do(#mod{}) -> {proceed, list()}.
do(#mod{request_uri = "/"}) -> respond(200, "text/html", page());
do(#mod{}) -> respond(404, "text/plain", "The only page is /\n").

respond(Code, Type, Text) ->
    Body = unicode:characters_to_binary(Text),
    Head = [{code, Code},
            {content_type, Type ++ "; charset=utf-8"},
            {content_length, integer_to_list(byte_size(Body))}],
    {proceed, [{response, {response, Head, [Body]}}]}.

page() ->
    ["<!DOCTYPE html><html lang=en><meta http-equiv=refresh content=2>", tag("title", text(node())),
     "<style>body { font: 14px system-ui; margin: 2em } th, td { padding: .1em 1em; text-align: left }"
     " tr:nth-child(even) { background: #8882 } table { border-collapse: collapse }</style>\n",
     tag("h1", [text(node()), " on ", erlang:system_info(system_architecture)]),
     tag("h2", "Counters"), table(["Counter", "Value"], counters()),
     tag("h2", "Processes"), table(["Process", "Name", "In", "Reductions", "Bytes", "Messages"], busiest())].

counters() ->
    {{input, Input}, {output, Output}} = statistics(io),
    [[uptime_seconds, element(1, statistics(wall_clock)) div 1000],
     [processes, erlang:system_info(process_count)],
     [ports, erlang:system_info(port_count)],
     [reductions, element(1, statistics(reductions))],
     [collections, element(1, statistics(garbage_collection))],
     [memory_bytes, erlang:memory(total)],
     [bytes_in, Input],
     [bytes_out, Output]].

%% A process may end while it is listed, and then matches nothing.
busiest() ->
    Items = [reductions, current_function, memory, message_queue_len],
    Rows = [{-Reductions, [Pid, name(Pid), Function, Reductions, Bytes, Messages]}
            || Pid <- processes(),
               [{_, Reductions}, {_, Function}, {_, Bytes}, {_, Messages}] <- [process_info(Pid, Items)]],
    [Row || {_, Row} <- lists:sort(Rows)].

name(Pid) ->
    case process_info(Pid, registered_name) of
        {registered_name, Name} -> Name;
        _ -> proc_lib:get_label(Pid)
    end.

table(Headings, Rows) ->
    tag("table", [tag("tr", [tag("th", Heading) || Heading <- Headings])
                  | [tag("tr", [tag("td", text(Term)) || Term <- Row]) || Row <- Rows]]).

tag(Name, Contents) ->
    [$<, Name, $>, Contents, "</", Name, ">\n"].

%% A name or a label can be any term, so none of it may be taken for markup.
text(undefined) -> "";
text(Term) -> [escape(Char) || Char <- lists:flatten(io_lib:format("~0tp", [Term], [{chars_limit, 200}]))].

escape($&) -> "&amp;";
escape($<) -> "&lt;";
escape($>) -> "&gt;";
escape(Char) -> Char.
