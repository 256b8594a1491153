-module(pcre2_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_catch]).
-include("../../erlang/check.hrl").

matches_test() ->
    [{Pattern, Expected} = {Pattern, case re:run(Subject, Pattern, [{capture, first, list} | Options]) of
                                         {match, [Found]} -> Found;
                                         nomatch -> nomatch
                                     end}
     || {Pattern, Options, Subject, Expected} <-
            [{"\\w+", [], "åsa", "sa"}, {"\\bsa", [], "åsa", "sa"}, {"å", [caseless], "Å", nomatch},
             {"å", [caseless, unicode], "Å", "Å"}, {"\\w+", [ucp, unicode], "a\x{301}‿", "a\x{301}‿"},
             {"a{,2}", [], "aaa", "aa"}, {"a{ 1, 2 }", [], "aaa", "aa"}, {"a\0b", [], "a\0b", "a\0b"},
             {"(?<=ab?c|d{1,3})x.", [], "x1acx2", "x2"}, {"(?<!a{2,3})x.", [], "aax1ax2", "x2"},
             {"^(a|ab)(?1)c", [], "aabc", "aabc"}, {"^((.)(?1)\\2|.?)$", [], "abcdcba", "abcdcba"},
             {"(*pla:a)(*atomic:a+)(*plb:a)b", [], "aab", "aab"}, {"^(?*.*(\\d)).*?\\1\\1", [], "11 2", "11"},
             {"(?xx)[a b]+", [], " ab ", "ab"}, {"(?xxx:[a b]+)", [], " ab ", "ab"}, {"(?xx)(?x)[a b]+", [], " ab ", " ab "},
             {"(?i)a(?^)b", [], "AB Ab", "Ab"}, {"(?n)(a)(?<x>b)\\1", [], "abb", "abb"},
             {"\\N{U+65e5}", [unicode], "日", "日"}, {"\\p{ old_italic }|\\p{sc:Grek}", [unicode], "aα", "α"},
             {"\\p{Lu}", [caseless, unicode], "a", "a"}, {"(?ri)k", [unicode], "\x{212a}K", "K"},
             {"(*NOTEMPTY)a*", [], "baa", "aa"}, {"(?(VERSION>=10.4)a|b)", [], "ba", "a"}, {"a(*COMMIT:x)b", [], "ac ab", nomatch}]].

errors_test() ->
    Wrong = [{Pattern, Found}
             || {Pattern, Message, Offset} <-
                    [{"a\\M", "unrecognized character follows \\", 3}, {"*", "quantifier does not follow a repeatable item", 1},
                     {"(a", "missing closing parenthesis", 2}, {"a)", "unmatched closing parenthesis", 2},
                     {"[a", "missing terminating ] for character class", 2}, {"[b-a]", "range out of order in character class", 4},
                     {"[\\d-a]", "invalid range in character class", 4}, {"[\\B]", "escape sequence is invalid in character class", 3},
                     {"a\\", "\\ at end of pattern", 2}, {"\\p{Nope}", "unknown property after \\P or \\p", 8},
                     {"(?z)", "unrecognized character after (? or (?-", 3}, {"a{2,1}", "numbers out of order in {} quantifier", 5}],
                Found <- [re:compile(Pattern)], Found =/= {error, {Message, Offset}}],
    [] = Wrong,
    [{error, _} = re:compile(Pattern) || Pattern <- ["\\8", "\\x", "(?=a\\K)", "(?<=a+)b", "(?''a)"]].

a_compiled_pattern_keeps_its_newline_test() ->
    {ok, Pattern} = re:compile("a$", [{newline, cr}]),
    {match, _} = re:run("a\r", Pattern, [{newline, cr}]),
    ?fails(badarg, re:run("a\n", Pattern, [{newline, lf}])).

export_and_import_test() ->
    {ok, Exported} = re:compile("(?<x>é)", [export, unicode, caseless]),
    {match, ["É"]} = re:run("É", re:import(Exported), [{capture, [x], list}]),
    ?fails(badarg, re:run("É", Exported)),
    ?fails(badarg, re:import(setelement(2, Exported, <<"other">>))).

a_negative_condition_keeps_its_captures_test() ->
    {match, ["y", "y"]} = re:run("y", "(?(?!(y))x|y)", [{capture, all, list}]).

extended_classes_test() ->
    Subject = "aZ5 é_ΩωЖ日",
    Members = fun(Expression) -> [C || C <- Subject, re:run([C], "(?[" ++ Expression ++ "])", [unicode]) =/= nomatch] end,
    [{Expression, Expected} = {Expression, Members(Expression)}
     || {Expression, Expected} <-
            [{"\\p{L} - \\p{Lu}", "aéω日"}, {"\\p{Greek} & \\p{Ll} + \\d", "5ω"}, {"\\p{Greek} & (\\p{Ll} | \\d)", "ω"},
             {"![:alpha:] & !\\p{L}", "5 _"}, {"!(\\p{Lu} ^ [Ω a])", "5 é_Ωω日"}, {"[^\\p{L}] + \\x{65e5} - \\x20", "5_日"},
             {"!!([^Ж] & [^日]) - \\p{Latin}", "5 _Ωω"}]],
    {match, [{1, 2}]} = re:run("abCd", "(?i)(?[[a-c] - [a]])+"),
    Nested = fun(Depth) -> lists:duplicate(Depth, $() ++ "\\n" ++ lists:duplicate(Depth, $)) ++ "])" end,
    {ok, _} = re:compile("(?[" ++ Nested(14)),
    [{Rest, {error, {_, Offset}}} = {Rest, re:compile("(?[" ++ Rest)}
     || {Rest, Offset} <- [{"])", 4}, {"\\n", 5}, {"\\n]z)", 6}, {"a])", 4}, {"(\\n])", 6}, {"\\n)])", 6}, {"^\\n])", 4},
                           {"\\n + ])", 9}, {"\\n [a]])", 7}, {Nested(15), 17}]].
