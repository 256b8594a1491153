%% Debian's cowlib parses requests: headers, cookies, dates, query strings and multipart bodies.
-module(real_cowlib).
-export([run/1, rounds/0]).
rounds() -> 4.
run(N) -> lists:sum([erlang:phash2([one(I) || I <- lists:seq(1, 40)]) || _ <- lists:seq(1, N)]).
one(I) ->
    Id = integer_to_binary(I * 7919),
    {Headers, Body} = cow_http:parse_headers(
        <<"Accept: text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8\r\nHost: shop.example:8080\r\n"
          "Cookie: session=", Id/binary, "; theme=dark\r\nIf-Modified-Since: Sun, 06 Nov 1994 08:49:37 GMT\r\n\r\n"
          "--edge\r\nContent-Disposition: form-data; name=\"order\"\r\n\r\nitem ", Id/binary, "\r\n--edge--">>),
    Value = fun(Name) -> proplists:get_value(Name, Headers) end,
    Query = cow_qs:parse_qs(<<"page=", Id/binary, "&q=sm%C3%B6rg%C3%A5s+bord&sort=price">>),
    {ok, Part, Rest} = cow_multipart:parse_headers(Body, <<"edge">>),
    {cow_multipart:form_data(Part), cow_multipart:parse_body(Rest, <<"edge">>),
     cow_cookie:parse_cookie(Value(<<"cookie">>)), cow_date:rfc2109(cow_date:parse_date(Value(<<"if-modified-since">>))),
     cow_qs:qs(lists:reverse(Query)), iolist_to_binary(cow_cookie:setcookie(<<"seen">>, Id, [{path, <<"/">>}, {http_only, true}]))}.
