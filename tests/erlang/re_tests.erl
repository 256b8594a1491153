-module(re_tests).
-compile([export_all, nowarn_export_all]).

quantifiers_test() ->
    ["aaab", "aaa"] = run("xaaab", "(a+)b"),
    ["<a>"] = run("<a><b>", "<.+?>"),
    nomatch = run("aaa", "a++a"),
    ["ababab", "ab"] = run("abababab", "(ab){2,3}"),
    ["aab", ""] = run("aab", "(a*)*b"),
    true = run("a{,2}", "a{,2}") =:= [dialect("a{,2}", "a")].

classes_test() ->
    ["]-^"] = run("a]-^b", "[]^-]+"),
    ["x_9"] = run(" x_9 ", "\\b[[:alpha:]]\\w\\d\\b"),
    true = run("\xe5", "(?i)\xc5") =:= dialect(["\xe5"], nomatch),
    ["a.b"] = run("axb a.b", "\\Qa.b\\E").

groups_test() ->
    ["b", "", "b"] = run("b", "(a)|(b)"),
    ["b", "b"] = run("b", "(?|(a)|(b))"),
    ["abab", "ab"] = run("aabab", "(?<pair>..)\\k<pair>"),
    ["(a(b)c)"] = run("x(a(b)c))", "\\((?:[^()]|(?R))*\\)"),
    ["<a>", "<"] = run("<a>", "(<)?a(?(1)>|!)"),
    nomatch = run("abc", "(?>a|ab)c").

assertions_test() ->
    {match, [{4, 1}]} = re:run("ab cb", "(?<!a)b"),
    ["b"] = run("abc", "(?<=a|xy)b(?=c)"),
    ["a", "a"] = run("zbaaz", "(?<=b(?1))(a)"),
    Unlimited = dialect("lookbehind assertion is not fixed length", "length of lookbehind assertion is not limited"),
    {error, {Unlimited, _}} = re:compile("(?<=(?1))(a+)"),
    ["b"] = run("ab", "a\\Kb"),
    ["b"] = run("a\r\nb\r\n", "(*CRLF)(?m)^b$"),
    nomatch = re:run("a", "^a", [notbol]).

verbs_test() ->
    nomatch = run("aac ab", "a+(*COMMIT)b"),
    nomatch = run("xa", "(*COMMIT)(a|b)"),
    ["c"] = run("xac", "(?<=a(*ACCEPT)b)c"),
    ["b"] = run("'a' b", "'.*'(*SKIP)(*F)|\\w"),
    ["ab", "b"] = run("abd", "a(b(*ACCEPT)c)d").

unicode_test() ->
    {match, ["ΣΑΣ"]} = re:run("xΣΑΣ", "σας", [unicode, caseless, {capture, all, list}]),
    {match, [{1, 4}]} = re:run(<<"aжя"/utf8>>, "\\p{Cyrillic}+", [unicode]),
    {match, [{0, 3}]} = re:run(<<"µμ"/utf8>>, "\\C\\C\\C", [unicode]),
    {match, [{0, 2}]} = re:run(<<"µ"/utf8>>, "\\x{39c}", [unicode, caseless]),
    {match, [{0, 3}]} = re:run([$e, 16#301, $x], "\\X", [unicode]),
    nomatch = re:run(<<"ж"/utf8>>, "\\w", [unicode]),
    {match, _} = re:run(<<"ж"/utf8>>, "\\w", [unicode, ucp]),
    {'EXIT', {badarg, _}} = catch re:run(<<255>>, <<"a">>, [unicode]).

capture_option_test() ->
    {ok, Pattern} = re:compile("(?<y>a)(?<x>b)?(c)"),
    {namelist, [<<"x">>, <<"y">>]} = re:inspect(Pattern, namelist),
    {match, [{-1, 0}, {0, 1}]} = re:run("ac", Pattern, [{capture, all_names}]),
    {match, [<<"c">>, <<"a">>, <<>>]} = re:run("ac", Pattern, [{capture, [3, y, "z"], binary}]),
    match = re:run("ac", binary_to_term(term_to_binary(Pattern)), [{capture, none}]).

global_test() ->
    {match, [[{0, 0}], [{1, 2}], [{3, 0}]]} = re:run("baa", "a*", [global]),
    "b-a d-c" = re:replace("a-b c-d", "(\\w)-(\\w)", "\\2-\\1", [global, {return, list}]),
    [<<"a">>, <<"b">>, <<>>] = re:split("a, b,", ",\\s*").

errors_test() ->
    {Missing, Repeated, Unmatched} =
        dialect({{"missing )", 2}, {"nothing to repeat", 2}, {"unmatched parentheses", 1}},
                {{"missing closing parenthesis", 2}, {"quantifier does not follow a repeatable item", 3},
                 {"unmatched closing parenthesis", 2}}),
    {error, Missing} = re:compile("(a"),
    {error, Repeated} = re:compile("a**"),
    {error, {compile, Unmatched}} = re:run("", "a)", [report_errors]),
    {error, {_TooDeep, _}} = re:compile(lists:duplicate(799, $() ++ lists:duplicate(799, $))),
    {error, {"regular expression is too large", _}} = re:compile("((ab){999}){999}"),
    {'EXIT', {badarg, _}} = catch re:run("a", {re_pattern, 0, 0, 0, <<"forged">>}).

long_search_test() ->
    Subject = binary:copy(<<"ab">>, 20000),
    {match, [{0, 40000}]} = re:run(Subject, "^(?:a|b)*$"),
    {error, match_limit} = re:run("aaaaaaaaaaaaaaaaaaaa!", "^(a+)+$", [{match_limit, 1000}, report_errors]).

%% A search passes over places where it knows that no match begins. These are where it must not.
start_optimizations_test() ->
    ["bx"] = run("aa\nbx", ".*[xy]"),
    ["ab1ab", "ab"] = run("xab1ab", "([a-z]+)1\\1"),
    ["aab"] = run("aaaab", "a{1,2}b"),
    ["ab"] = run("aab", "(?<=a)a+b"),
    ["b"] = run("ab", "[ab]+c|b"),
    ["b"] = run("ab", "(?:[ab]+c)?b"),
    nomatch = re:run("a\na b", "[a\n]*b", [firstline]),
    {match, [{0, 2}]} = re:run("aB", "(?i)a.*b"),
    {match, [{0, 4}]} = re:run(<<"a\x{212a}"/utf8>>, "(?i)a.*k", [unicode]),
    {match, [{0, 3}]} = re:run(<<"aé"/utf8>>, "a.*[é!]", [unicode]),
    {match, [{0, 3}]} = re:run(<<"aж"/utf8>>, "a.*[^\\x00-\\xff]", [unicode]),
    ["a"] = run("a", "a(?:x|y|)(?!z)z*").

%% Longer than what is scanned, compared or validated at once.
long_steps_test() ->
    Run = binary:copy(<<"aж"/utf8>>, 5000),
    Subject = <<"<", Run/binary, "|", Run/binary, ">">>,
    {match, [{0, 30003}, {1, 15000}]} = re:run(Subject, <<"<(.*)\\|\\1>">>, [unicode]),
    {match, [{0, 30003}, {1, 15000}]} = re:run(Subject, <<"(?i)<(.*)[|]\\1>">>),
    {match, [{15001, 1}]} = re:run(Subject, <<"(?<=<.{10000})\\|">>, [unicode]),
    {match, [{1, 13500}]} = re:run(Subject, <<"[^<]{9000}">>, [unicode]),
    {match, [{0, 10001}]} = re:run([$e, lists:duplicate(5000, 16#301), $x], "\\X", [unicode]),
    {'EXIT', {badarg, _}} = catch re:run(<<Subject/binary, 255, Run/binary>>, <<"a">>, [unicode]).

run(Subject, Pattern) ->
    case re:run(Subject, Pattern, [{capture, all, list}]) of
        {match, Captured} -> Captured;
        nomatch -> nomatch
    end.

%% A search skips the places where no match can start.
starts_test() ->
    ["cat"] = run("concat cat", "\\bcat\\b"),
    ["cat"] = run("cat", "\\bcat"),
    nomatch = run("concat", "\\bcat"),
    ["b.c@d"] = run("a b.c@d", "[a-z.]+@[a-z]+"),
    ["@d"] = run("a @d", "[a-z]*@d"),
    nomatch = run("abc def", "[a-z]+@"),
    ["12-3"] = run("12 12-x 12-3", "\\d+-\\d").

dialect(Pcre8, Pcre2) -> case erlang:system_info(otp_release) of "27" -> Pcre8; _ -> Pcre2 end.
