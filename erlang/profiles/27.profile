sunbeam-profile 1
module Elixir.Access 2a782b8a7e420070e80f2f21b9edde9b
function Elixir.Access:get/2 inline
counts 0=0 3=1431
function Elixir.Access:get/3 inline
counts 0=0 3=1431 5=468 6=0 7=0 13=0 19=0 20=0 23=0 25=0 28=0 33=0 34=0 35=0 36=0 37=0 39=0 51=0 53=0 54=0 56=0 58=0 60=0 62=0 64=0 65=0 66=0 72=0 75=0 80=0 82=0 89=0 91=468 93=468 94=963 96=961 97=961 105=945 106=945 109=16 113=0 115=0 123=0 132=2 134=2 137=0 140=0
function Elixir.Access:get_and_update/3 inline
counts 0=0 3=560 5=560 6=0 7=0 14=0 20=0 25=0 26=0 27=0 28=0 29=0 31=0 43=0 45=0 46=0 48=0 50=0 52=0 54=0 56=0 58=0 59=0 60=0 61=0 67=0 70=0 75=0 77=0 84=0 86=560 89=0 91=0 92=0 94=0 96=0 104=0 113=0 115=0
module Elixir.Again acfb9de6244082902da899ddd7dba1af
module Elixir.Agent fd316e4942b15bf2c5f5e05b2caf14cc
function Elixir.Agent:update/2 inline
counts 0=0 3=468
function Elixir.Agent:update/3 inline
counts 0=0 3=468 5=468
module Elixir.Agent.Server 0fe5d13c3d4ea8d2198d785aa709aa8c
function Elixir.Agent.Server:handle_call/3 inline
counts 0=0 3=540 5=540 6=540 9=468 19=0 27=0 28=0 34=0 40=72
function Elixir.Agent.Server:run/2 inline
counts 0=0 3=612 5=612 6=0 16=612
module Elixir.Application 875452c0be2dbbb5a5eac068f8140812
module Elixir.Base cdcb6c46f45daa33d079676d03cb14de
function Elixir.Base:encode16/1 inline
counts 0=0 3=468
function Elixir.Base:encode16/2 inline
counts 0=0 3=468 5=468 13=468 19=0 25=0
function Elixir.Base:encode16upper/2 inline
counts 0=0 3=1207 7=739 9=526 11=373 13=26 33=347 47=153 57=213 65=468 68=468 70=0
function Elixir.Base:encode64/1 inline
counts 0=0 3=468
function Elixir.Base:encode64/2 inline
counts 0=0 3=468 5=468
function Elixir.Base:encode64base/3 inline
counts 0=0 3=2041 7=1964 9=1935 11=1876 13=1849 25=34 28=35 47=59 50=28 65=31 68=31 76=32 79=33 94=77 97=34 107=43 110=43 112=0
feedback 8=4 12=4 27=4 78=4
function Elixir.Base:maybe_pad/3 inline
counts 0=0 3=305 5=305 7=0 11=0 15=0 19=150 23=155 27=0
module Elixir.Calendar.ISO e56007ddcc247034556be9d9bf25da7b
function Elixir.Calendar.ISO:date_from_iso_days/1 inline
counts 0=0 3=468 14=97 16=371 18=468
function Elixir.Calendar.ISO:date_to_string/4 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468
function Elixir.Calendar.ISO:date_to_string_guarded/4 inline
counts 0=0 3=468 5=468 20=0
function Elixir.Calendar.ISO:days_in_previous_years/1 inline
counts 0=0 3=1068 5=0 6=1068 8=1068 23=0 25=0
function Elixir.Calendar.ISO:days_to_year/1 inline
counts 0=0 3=468 5=0 28=0 30=0 32=0 41=468
function Elixir.Calendar.ISO:days_to_year/3 inline
counts 0=0 3=1068 5=0 6=0 16=1068 18=600 28=468
function Elixir.Calendar.ISO:div_rem/2 inline
counts 0=0 3=1404 10=1404 13=0
function Elixir.Calendar.ISO:from_unix/2 inline
counts 0=0 3=468 5=468 13=468 14=468 15=468 39=0
function Elixir.Calendar.ISO:iso_seconds_to_datetime/1 inline
counts 0=0 3=468
function Elixir.Calendar.ISO:leap_year?/1 inline
counts 0=0 3=468 5=468 8=97 10=0 13=97 16=371
function Elixir.Calendar.ISO:offset_to_string/4 inline
counts 0=0 3=468 5=468 6=468 7=468 9=0
feedback 4=2
function Elixir.Calendar.ISO:precision_for_unit/1 inline
counts 0=0 3=468 11=0 15=0 19=0 23=0 27=0 31=468 35=0
function Elixir.Calendar.ISO:seconds_to_time/1 inline
counts 0=0 3=468 5=468 6=468
function Elixir.Calendar.ISO:time_to_string/5 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 9=468 10=468 11=468 12=468 13=468 14=468 15=468 17=468 18=468 19=468 21=468 22=468 23=468 24=468
function Elixir.Calendar.ISO:time_to_string_format/4 inline
counts 0=0 3=468 5=468 20=0
function Elixir.Calendar.ISO:time_to_string_guarded/5 inline
counts 0=0 3=468 7=468 9=0
function Elixir.Calendar.ISO:year_day_to_year_date/2 inline
counts 0=0 3=468 5=31 8=437 12=39 17=398 21=43 26=355 30=32 35=323 39=48 44=275 48=50 53=225 57=45 62=180 66=37 71=143 75=36 80=107 84=37 89=70 93=34 98=36
function Elixir.Calendar.ISO:zero_pad/2 inline
counts 0=0 3=2001 5=2001 19=0
module Elixir.Code d82c65f175ecff31a5bbb14283475d05
function Elixir.Code:can_await_module_compilation?/0 inline
counts 0=0 3=468
function Elixir.Code:ensure_compiled/1 inline
counts 0=0 3=2001 5=2001
function Elixir.Code:ensure_compiled/2 inline
counts 0=0 3=2001 12=55 15=0 22=0 26=0 31=0 35=55 39=1946 42=0
feedback 11=2
module Elixir.Code.Formatter b57323720472cb8bdbd31fceeeaccedd
module Elixir.Code.Identifier d217ca8b0a4af86c7a466ce525beb615
function Elixir.Code.Identifier:binary_op/1 inline
counts 0=0 3=1181 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=1181
function Elixir.Code.Identifier:escape/3 inline
counts 0=0 3=2001
function Elixir.Code.Identifier:escape/4 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=0 10=2001 12=2001 14=2001 15=2001
function Elixir.Code.Identifier:escape/5 inline
counts 0=0 3=2022 5=2022 7=1862 8=1862 9=0 14=1862 16=0 17=0 19=0 22=0 29=1862 31=0 32=0 33=0 35=0 38=0 44=2022 47=1862 48=1862 60=1855 62=1855 65=1855 78=7 83=0 85=7 88=7 96=160 99=0 100=0 102=0 104=0 107=0 110=0 112=0 115=0 118=0 123=160 126=160 129=0
callees 58=Elixir.Code.Identifier:#0
function Elixir.Code.Identifier:escape_char/2 inline
counts 0=0 3=1855 5=0 8=1855 10=0 11=0 12=1855 14=1855 16=0 17=0 19=0 20=0 21=0 22=0 23=1855 25=1855 27=0 28=0 29=0 34=0 35=0 38=0 41=0 43=0 46=0 49=0 51=0 54=0 57=0 59=0 62=0 65=0 69=1855 71=1855 72=7 73=7 74=0 75=0 77=0 78=1855 82=0 87=0 88=0 91=0 94=0 96=0 99=0 102=0 104=0 107=0 110=0 112=0 115=0 118=0 122=0 127=0 128=0 131=0 134=0 136=0 139=0 142=0 146=0 149=0 152=0
feedback 80=4
function Elixir.Code.Identifier:escape_map/1 inline
counts 0=0 3=1862 5=0 8=0 11=0 14=0 17=0 20=0 23=7 26=0 29=0 32=0 35=1855
function Elixir.Code.Identifier:unary_op/1 inline
counts 0=0 3=1186 5=0 8=0 11=0 14=1186
module Elixir.Code.Normalizer 756b26ccf5f5c6d99653a6ebe9321033
module Elixir.Collectable b15ed7f1531a19578cc46d238d941e4d
function Elixir.Collectable:impl_for/1 inline
counts 0=0 3=288 5=288 6=0 7=0 13=0 14=0 16=288 18=0 22=0 23=0 25=288 27=0 31=0 32=0 34=288 36=0 40=0 41=0 43=288 45=288 49=288 50=288 52=0 54=0 58=0 59=0 61=0 63=0 67=0 68=0 70=0 72=0 76=0 77=0 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=288 119=0 123=0 126=0
function Elixir.Collectable:impl_for!/1 inline
counts 0=0 3=288 9=0 17=288
function Elixir.Collectable:into/1 inline
counts 0=0 3=288
module Elixir.Collectable.Map 9629879806c6c2b346e4b507adfdb690
function Elixir.Collectable.Map:into/1 inline
counts 0=0 3=288
function Elixir.Collectable.Map:-into/1-fun-0-/2 inline
counts 0=0 3=1372 5=1084 6=1084 8=1084 9=1084 10=1084 14=0 19=0 28=288 30=0 33=288
module Elixir.DateTime 8436df9bce72361c1e5c96457f2d94c5
function Elixir.DateTime:convert/2 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 9=468 12=0 14=0 21=0 23=0 24=0 25=0 33=0 37=0
function Elixir.DateTime:datetime_to_string/8 inline
counts 0=0 3=468
function Elixir.DateTime:from_unix/3 inline
counts 0=0 3=468 5=468 10=468 11=468 14=468 16=468 17=468 19=468 20=468 30=0 33=0 35=0
function Elixir.DateTime:from_unix!/1 inline
counts 0=0 3=468
function Elixir.DateTime:from_unix!/3 inline
counts 0=0 3=468 11=468 14=0 16=0 17=0 19=0 24=0 28=0
function Elixir.DateTime:to_iso8601/1 inline
counts 0=0 3=468
function Elixir.DateTime:to_iso8601/3 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 9=468 11=468 36=0 38=0 39=0 40=0 41=0 42=0 43=0 51=0 52=0 54=0 55=0 77=0 79=0 86=0 87=0 92=0 94=0 96=0 97=0 103=0 104=0 106=0 107=0 139=0 144=0 146=0 156=0 159=0 162=0 165=0
module Elixir.Enum a3f435bbd4dfc36487752b2da0b5234c
function Elixir.Enum:aggregate/3 inline
counts 0=0 3=216 5=0 8=216 10=216 11=72 12=72 21=0 26=72 38=12 42=60 46=0 48=0 54=144 64=144 65=0 66=0 75=144 77=72 78=72 88=72 97=0 107=144 109=0 114=144 117=0
feedback 108=2
callees 36=erlang:>=/2
function Elixir.Enum:all?/2 inline
counts 0=0 3=514 5=298 8=216 10=216 11=72 12=72 17=144
function Elixir.Enum:amount_with_step/2 inline
counts 0=0 3=346 5=346 6=0
function Elixir.Enum:any?/2 inline
counts 0=0 3=404 5=188 8=216 10=216 11=72 12=72 17=144
function Elixir.Enum:at/2 inline
counts 0=0 3=288
function Elixir.Enum:at/3 inline
counts 0=0 3=294 5=294 12=246 14=246 17=48 19=48 22=0
function Elixir.Enum:chunk_every/2 inline
counts 0=0 3=288
function Elixir.Enum:chunk_every/4 inline
counts 0=0 3=288 5=288 6=288 7=288 8=288
function Elixir.Enum:chunk_while/4 inline
counts 0=0 3=288 13=288 14=288 16=288 17=288 24=288 25=150 28=150 33=138 36=138 39=0 42=0
callees 22=Elixir.Stream.Reducers:#3
function Elixir.Enum:count/1 inline
counts 0=0 3=288 5=72 8=216 14=216 15=216 18=216 20=216 23=0 37=0
function Elixir.Enum:drop/2 inline
counts 0=0 3=288 5=72 6=72 7=72 8=216 10=0 11=216 13=216 14=216 18=0 21=216 23=216 24=72 25=72 33=144 35=72 36=72 43=72 50=0 57=216 59=216 60=216 62=216 64=0 68=0 70=0 81=0 89=0 93=0
function Elixir.Enum:drop_exact/2 inline
counts 0=0 3=240 5=120 6=120 8=120
function Elixir.Enum:drop_list/2 inline
counts 0=0 3=394 5=156 6=156 10=0 12=238
function Elixir.Enum:each/2 inline
counts 0=0 3=344 5=128 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:filter/2 inline
counts 0=0 3=288 5=72 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:filter_list/2 inline
counts 0=0 3=540 5=468 12=0 16=468 27=72 29=72
callees 10=erlang:is_integer/1
function Elixir.Enum:find/2 inline
counts 0=0 3=288
function Elixir.Enum:find/3 inline
counts 0=0 3=288 5=72 6=216
function Elixir.Enum:find_list/3 inline
counts 0=0 3=540 5=468 14=468 19=0 23=72 25=72
callees 12=erlang:is_binary/1
function Elixir.Enum:flat_map/2 inline
counts 0=0 3=289 5=73 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:flat_map_list/2 inline
counts 0=0 3=541 5=468 13=468 15=0 25=0 27=0 30=468 32=468 41=0 55=73 57=73
callees 10=Elixir.Training:#22
function Elixir.Enum:flat_reverse/2 inline
counts 0=0 3=1350 5=1134 7=1134 9=0 12=1134 21=216 23=216
function Elixir.Enum:frequencies/1 inline
counts 0=0 3=288 7=72 10=216 12=216 13=72 14=72 19=144 21=72 22=72 30=72 38=0
function Elixir.Enum:into/2 inline
counts 0=0 3=288 5=0 6=288 8=288 9=288 10=288 11=0 13=0 14=0 15=0 16=0 20=0 21=0 23=0
function Elixir.Enum:into_protocol/2 inline
counts 0=0 3=288 11=288 12=288 15=288 28=0 45=0
callees 25=Elixir.Collectable.Map:#0
function Elixir.Enum:join/2 inline
counts 0=0 3=468 5=0 11=468 13=468 14=468 15=0 17=0 20=0 21=0 22=0 29=0 31=0 32=0 39=0 48=0 55=0 57=0 60=0
feedback 4=2
function Elixir.Enum:join_list/2 inline
counts 0=0 3=468 5=0 7=468
function Elixir.Enum:join_non_empty_list/3 inline
counts 0=0 3=936 5=936 7=468 8=0 11=468 21=468 28=468 30=0 34=468
function Elixir.Enum:map/2 inline
counts 0=0 3=1241 5=952 6=289 8=289 9=144 10=144 11=144 12=0 14=0 15=144 37=0 40=145 44=145 45=0 46=0 53=145 55=72 56=72 63=73 72=0 79=145
function Elixir.Enum:map_intersperse/3 inline
counts 0=0 3=936 5=936 6=0 10=0 11=0 12=0 19=0 21=0 22=0 29=0 38=0 45=0 47=0 50=0
function Elixir.Enum:map_intersperse_list/3 inline
counts 0=0 3=1404 5=1404 7=936 16=468 37=0 39=0
callees 11=Elixir.Enum:#111 24=Elixir.Enum:#111
function Elixir.Enum:map_join/3 inline
counts 0=0 3=936 5=936
function Elixir.Enum:map_range/4 inline
counts 0=0 3=504 5=504 6=72 8=0 9=432 22=432 23=72 25=0 26=360 45=72 50=72
function Elixir.Enum:map_reduce/3 inline
counts 0=0 3=886 5=454 6=432 12=432 13=144 14=144 22=288 24=144 25=144 32=144 39=0 46=432 48=432 49=432 58=0
function Elixir.Enum:max/1 inline
counts 0=0 3=288 5=72 6=216
function Elixir.Enum:max/3 inline
counts 0=0 3=216
function Elixir.Enum:max_sort_fun/1 inline
counts 0=0 3=216 5=216 6=0 8=0
function Elixir.Enum:member?/2 inline
counts 0=0 3=290 5=74 8=216 15=216 16=216 19=216 21=216 24=0 39=0
function Elixir.Enum:predicate_list/3 inline
counts 0=0 3=1780 5=1448 13=874 16=574 18=1448 20=1294 24=154 28=332 30=332
function Elixir.Enum:predicate_range/5 inline
counts 0=0 3=1080 5=1080 6=144 8=0 9=936 20=468 23=468 25=936 27=936 34=0 38=144
function Elixir.Enum:reduce/2 inline
counts 0=0 3=270 5=270 7=270 9=0 11=0 12=0 13=0 19=0 21=0 22=0 31=0 38=0 48=0 50=0 57=0 66=0 67=0 70=0 72=0 78=0
function Elixir.Enum:reduce/3 inline
counts 0=0 3=2001 5=1847 6=154 8=154 9=50 10=50 11=50 12=0 14=0 15=50 31=0 34=104 36=50 37=50 45=54 51=0
callees 24=Elixir.Training:#21
function Elixir.Enum:reduce_into_protocol/3 inline
counts 0=0 3=288 5=0 8=288
function Elixir.Enum:reduce_range/5 inline
counts 0=0 3=2001 5=2001 6=253 8=0 9=1748 22=1748 23=257 25=0 26=1491 40=257 43=253
function Elixir.Enum:reduce_while/3 inline
counts 0=0 3=328
function Elixir.Enum:reject/2 inline
counts 0=0 3=288 5=72 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:reject_list/2 inline
counts 0=0 3=540 5=468 12=468 23=0 27=72 29=72
callees 10=erlang:is_tuple/1
function Elixir.Enum:reverse/1 inline
counts 0=0 3=716 5=468 7=234 9=102 13=132 20=234 22=234 23=248 25=32 26=216 30=0 33=216 35=216 36=72 37=72 42=144 44=72 45=72 53=72 61=0
function Elixir.Enum:reverse_sort_merge/4 inline
counts 0=0 3=180 5=180 7=180 9=0 11=0 29=0 31=0 33=0 35=0 53=180 55=180 69=0 71=0
function Elixir.Enum:slice_forward/4 inline
counts 0=0 3=382 5=0 18=0 34=0 38=382 40=166 53=216 63=216 64=216 67=216 69=36 72=180 75=120 93=60 95=60 111=0 113=0 125=0 132=0 145=0 148=0 154=0
callees 108=Elixir.Enumerable.Range:#1
function Elixir.Enum:slice_list/4 inline
counts 0=0 3=166 5=166 11=0
function Elixir.Enum:sort/1 inline
counts 0=0 3=291 5=75 7=216
function Elixir.Enum:sort/2 inline
counts 0=0 3=216 5=0 6=0 11=0 14=0 22=216 33=216 34=72 35=72 44=144 46=72 47=72 56=72 65=0 74=216
function Elixir.Enum:sort_merge/3 inline
counts 0=0 3=180 5=180 10=0
function Elixir.Enum:sort_merge/4 inline
counts 0=0 3=180 5=180 7=0 9=0 11=0 29=0 31=0 33=0 51=180 53=180 54=180 56=0 71=0 73=0
function Elixir.Enum:sort_reducer/3 inline
counts 0=0 3=1134 5=180 7=180 18=954 20=954 21=0 24=0 40=0 45=0 52=0 57=0 65=0 72=0 80=738 83=738 98=738 103=0 111=0 116=0 118=0 123=0 128=216
callees 13=erlang:=</2 92=erlang:=</2
function Elixir.Enum:sort_terminator/2 inline
counts 0=0 3=216 5=216 6=0 9=0 23=180 26=180 37=36
function Elixir.Enum:take/2 inline
counts 0=0 3=1164 5=726 7=438 9=222 10=222 11=222 12=216 14=216 15=216 22=216 23=216 25=216 26=216 29=0 31=0 49=0
function Elixir.Enum:take_exact/2 inline
counts 0=0 3=184 5=92 7=92 9=92
function Elixir.Enum:take_list/2 inline
counts 0=0 3=674 5=214 7=460 9=286 19=174 21=174
function Elixir.Enum:to_sort_fun/1 inline
counts 0=0 3=216 5=216 6=0 8=0 11=0 14=0 16=0 19=0 21=0 22=0 25=0 27=0 30=0 32=0
function Elixir.Enum:uniq/1 inline
counts 0=0 3=302
function Elixir.Enum:uniq_by/2 inline
counts 0=0 3=302 5=86 8=216 12=216 13=72 14=72 21=144 23=72 24=72 31=72 40=0 47=216 49=216 50=216 53=0
function Elixir.Enum:uniq_list/3 inline
counts 0=0 3=554 5=468 14=8 18=460 30=86 32=86
callees 12=Elixir.Enum:#244
function Elixir.Enum:with_index/1 inline
counts 0=0 3=288
function Elixir.Enum:with_index/2 inline
counts 0=0 3=291 5=75 6=72 7=3 9=3 12=216 14=216 21=0 23=0
function Elixir.Enum:with_index_list/2 inline
counts 0=0 3=540 5=468 18=72 20=72
function Elixir.Enum:zip/1 inline
counts 0=0 3=216 5=0 6=216
function Elixir.Enum:zip/2 inline
counts 0=0 3=288 5=72 6=72 8=216
function Elixir.Enum:zip_list/3 inline
counts 0=0 3=540 5=468 7=468 13=72 15=72 18=0 20=0
function Elixir.Enum:zip_reduce/3 inline
counts 0=0 3=216 5=0 6=0 8=216 10=216
callees 21=Elixir.Stream.Reducers:#10
function Elixir.Enum:-zip_reduce/3-fun-1-/3 inline
counts 0=0 3=628
callees 5=Elixir.Enum:#255
function Elixir.Enum:-zip_reduce/3-fun-0-/1 inline
counts 0=0 3=628
function Elixir.Enum:-zip/1-fun-0-/2 inline
counts 0=0 3=628
function Elixir.Enum:-with_index/2-fun-0-/2 inline
counts 0=0 3=1134
function Elixir.Enum:-uniq_by/2-anonymous-3-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#245
function Elixir.Enum:-uniq_by/2-anonymous-2-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#245
function Elixir.Enum:-uniq_by/2-fun-0-/3 inline
counts 0=0 3=1134 5=1134 6=1134 14=0 17=1134 25=0
callees 10=Elixir.Enum:#244
function Elixir.Enum:-uniq/1-fun-0-/1 inline
counts 0=0 3=1602
function Elixir.Enum:-take/2-fun-0-/2 inline
counts 0=0 3=396 5=396 6=396 9=180 14=216
function Elixir.Enum:-sum/1-lists^foldl/2-0-/2 inline
counts 0=0 3=405 5=333 9=72 11=72 13=0
function Elixir.Enum:-split_with/2-lists^foldl/2-1-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 18=0
callees 9=Elixir.Enum:#212
function Elixir.Enum:-split_with/2-fun-0-/3 inline
counts 0=0 3=468 5=468 6=468 15=69 21=399 27=0
callees 11=Elixir.Training:#7
function Elixir.Enum:-sort_by/3-fun-0-/2 inline
counts 0=0 3=468
function Elixir.Enum:-sort_by/3-lists^foldl/2-0-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 18=0
callees 9=Elixir.Enum:#197
function Elixir.Enum:-sort_by/3-fun-1-/3 inline
counts 0=0 3=468
callees 8=Elixir.Training:#6
function Elixir.Enum:-sort/2-anonymous-2-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#193
function Elixir.Enum:-sort/2-anonymous-1-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#193
function Elixir.Enum:-sort/2-fun-0-/3 inline
counts 0=0 3=1134
function Elixir.Enum:-reverse/1-anonymous-2-/3 inline
counts 0=0 3=333
function Elixir.Enum:-reverse/1-anonymous-1-/4 inline
counts 0=0 3=333
function Elixir.Enum:-reverse/1-fun-0-/2 inline
counts 0=0 3=1134
function Elixir.Enum:-reject/2-anonymous-2-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#155
function Elixir.Enum:-reject/2-anonymous-1-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#155
function Elixir.Enum:-reject/2-fun-0-/3 inline
counts 0=0 3=1134 10=801 15=333
callees 8=erlang:is_tuple/1
function Elixir.Enum:-reduce_into_protocol/3-fun-1-/3 inline
counts 0=0 3=1084
callees 8=Elixir.Collectable.Map:#0
function Elixir.Enum:-reduce/3-anonymous-1-/3 inline
counts 0=0 3=333
callees 5=Elixir.Training:#21
function Elixir.Enum:-reduce/3-fun-0-/4 inline
counts 0=0 3=336
function Elixir.Enum:-reduce/3-lists^foldl/2-0-/3 inline
counts 0=0 3=2001 5=1199 14=802 16=802 17=802 19=0
function Elixir.Enum:-reduce/2-lists^foldl/2-1-/3 inline
counts 0=0 3=534 5=264 14=270 16=270 17=270 19=0
function Elixir.Enum:-map_reduce/3-anonymous-4-/3 inline
counts 0=0 3=666
callees 5=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-anonymous-3-/4 inline
counts 0=0 3=666
callees 8=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 12=2001 13=2001 20=0 22=0
function Elixir.Enum:-map_reduce/3-lists^mapfoldl/2-0-/3 inline
counts 0=0 3=1594 5=1140 12=1140 13=1140 27=454 29=454 30=454 33=0 40=0
function Elixir.Enum:-map_join/3-fun-0-/2 inline
counts 0=0 3=1404 7=468 9=936
function Elixir.Enum:-map/2-anonymous-3-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#99
function Elixir.Enum:-map/2-anonymous-2-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#99
function Elixir.Enum:-map/2-fun-0-/3 inline
counts 0=0 3=666
callees 7=Elixir.Training:#20
function Elixir.Enum:-map/2-lists^map/1-1-/2 inline
counts 0=0 3=2001 5=1566 20=435 22=435 23=435 25=0
function Elixir.Enum:-group_by/3-lists^foldl/2-0-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 18=0
callees 9=Elixir.Enum:#76
function Elixir.Enum:-group_by/3-fun-0-/4 inline
counts 0=0 3=468 17=468 18=135 24=333 30=0
callees 10=Elixir.Training:#5 15=Elixir.Enum:#75
function Elixir.Enum:-group_by/2-fun-0-/1 inline
counts 0=0 3=468
function Elixir.Enum:-frequencies/1-anonymous-2-/3 inline
counts 0=0 3=333
function Elixir.Enum:-frequencies/1-anonymous-1-/4 inline
counts 0=0 3=333
function Elixir.Enum:-frequencies/1-lists^foldl/2-0-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 18=0
function Elixir.Enum:-frequencies/1-fun-0-/2 inline
counts 0=0 3=1602 5=1602 6=8 10=1594 13=0
function Elixir.Enum:-flat_map/2-anonymous-2-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#62
function Elixir.Enum:-flat_map/2-anonymous-1-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#62
function Elixir.Enum:-flat_map/2-fun-0-/3 inline
counts 0=0 3=1134 10=0 13=1134 15=1134 19=0
callees 8=Elixir.Training:#22
function Elixir.Enum:-find/3-fun-0-/3 inline
counts 0=0 3=873 11=801 16=72
callees 9=erlang:is_binary/1
function Elixir.Enum:-filter/2-anonymous-2-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#50
function Elixir.Enum:-filter/2-anonymous-1-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#50
function Elixir.Enum:-filter/2-fun-0-/3 inline
counts 0=0 3=1134 10=666 14=468
callees 8=erlang:is_integer/1
function Elixir.Enum:-each/2-anonymous-3-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#45
function Elixir.Enum:-each/2-anonymous-2-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#45
function Elixir.Enum:-each/2-fun-0-/3 inline
counts 0=0 3=1134
callees 7=Elixir.Training:#25
function Elixir.Enum:-each/2-lists^foreach/1-0-/2 inline
counts 0=0 3=1606 5=1478 13=128 15=128 16=128 18=0
function Elixir.Enum:-drop/2-anonymous-3-/3 inline
counts 0=0 3=333
function Elixir.Enum:-drop/2-anonymous-2-/4 inline
counts 0=0 3=333
function Elixir.Enum:-drop/2-fun-0-/2 inline
counts 0=0 3=1134 5=1134 6=1134 9=216 13=918
function Elixir.Enum:-chunk_while/4-fun-0-/3 inline
counts 0=0 3=1602 5=1602 6=1602 12=1602 13=726 16=726 24=876 28=0 34=876 40=0 42=0
callees 10=Elixir.Stream.Reducers:#2
function Elixir.Enum:-any?/2-fun-0-/3 inline
counts 0=0 3=666 9=666 13=0
callees 7=Elixir.Training:#23
function Elixir.Enum:-all?/2-fun-0-/3 inline
counts 0=0 3=666 9=0 13=666
callees 7=Elixir.Training:#24
function Elixir.Enum:-aggregate/3-anonymous-2-/3 inline
counts 0=0 3=333
callees 5=Elixir.Enum:#0
function Elixir.Enum:-aggregate/3-anonymous-1-/4 inline
counts 0=0 3=333
callees 8=Elixir.Enum:#0
function Elixir.Enum:-aggregate/3-fun-0-/4 inline
counts 0=0 3=666 5=144 6=522 14=0 18=522 22=0
feedback 4=2
callees 12=erlang:>=/2
module Elixir.Enumerable 564c89e5ba65b2a54cb6bd89ee8a69d4
function Elixir.Enumerable:count/1 inline
counts 0=0 3=216
function Elixir.Enumerable:impl_for/1 inline
counts 0=0 3=2001 5=1746 6=1350 7=1350 13=1350 14=1350 16=651 18=0 22=0 23=0 25=651 27=0 31=0 32=0 34=651 36=255 40=255 41=255 43=396 45=396 49=396 50=396 52=0 54=0 58=0 59=0 61=0 63=0 67=0 68=0 70=0 72=0 76=0 77=0 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=2001 119=0 123=0 126=0
function Elixir.Enumerable:impl_for!/1 inline
counts 0=0 3=2001 9=0 17=2001
function Elixir.Enumerable:member?/2 inline
counts 0=0 3=216
function Elixir.Enumerable:reduce/3 inline
counts 0=0 3=2001
function Elixir.Enumerable:slice/1 inline
counts 0=0 3=216
module Elixir.Enumerable.List ba34b499e788628948646d5f6260325a
function Elixir.Enumerable.List:reduce/3 inline
counts 0=0 3=2004 5=2004 6=2004 9=215 14=65 18=1724 20=1384 22=1384 33=340 35=340 36=340
function Elixir.Enumerable.List:-reduce/3-fun-0-/3 inline
counts 0=0 3=1800
module Elixir.Enumerable.Map 8e5afd116e47f06a896eafbc0b2a1dd4
function Elixir.Enumerable.Map:reduce/3 inline
counts 0=0 3=576
module Elixir.Enumerable.MapSet 9f06bd39a94d2b40a6842555cef30503
function Elixir.Enumerable.MapSet:reduce/3 inline
counts 0=0 3=1584
module Elixir.Enumerable.Range e91b658f1cc064593fd7aab9368fb486
function Elixir.Enumerable.Range:reduce/3 inline
counts 0=0 3=432 5=432 6=432 7=432 8=432 14=0 16=0 18=0 20=0
function Elixir.Enumerable.Range:reduce/5 inline
counts 0=0 3=2001 5=2001 6=2001 9=292 14=53 18=1656 20=1656 21=228 23=0 24=1428 41=228
function Elixir.Enumerable.Range:-reduce/5-fun-0-/5 inline
counts 0=0 3=468
module Elixir.Enumerable.Stream e3b9e6087f4f4432c3e65dc84e2867e6
function Elixir.Enumerable.Stream:do_done/2 inline
counts 0=0 3=288 6=288 9=0 17=0 28=0 29=0 32=0 34=0 40=0 42=0 47=0 49=0 54=288 56=288 59=0 61=0
function Elixir.Enumerable.Stream:do_each/4 inline
counts 0=0 3=288 5=288 6=288 16=288 17=0 20=0 22=0 29=288 32=288 35=0
callees 14=Elixir.Enumerable.Stream:#3
function Elixir.Enumerable.Stream:do_reduce/3 inline
counts 0=0 3=288 5=288 6=288 7=288 21=288 24=0 28=288
function Elixir.Enumerable.Stream:reduce/3 inline
counts 0=0 3=288
function Elixir.Enumerable.Stream:-reduce/3-fun-0-/3 inline
counts 0=0 3=1084 5=1084 7=1084 12=1084 13=1084 20=0 22=0
callees 10=Elixir.Enum:#152
function Elixir.Enumerable.Stream:-do_reduce/3-fun-1-/3 inline
counts 0=0 3=288
function Elixir.Enumerable.Stream:-do_reduce/3-lists^foldl/2-0-/3 inline
counts 0=0 3=1152 5=864 14=288 16=288 18=0
function Elixir.Enumerable.Stream:-do_reduce/3-fun-0-/2 inline
counts 0=0 3=864
module Elixir.File 452d29ae73f98ec7e69f57758f7fe411
module Elixir.Function 4a77dd5e0e654fd2f0ee0a67f2cdcb21
module Elixir.GenServer 67dc0ad1e92ba4e722189c9a94c27e3e
function Elixir.GenServer:call/3 inline
counts 0=0 3=540 5=540 6=540 7=0 9=540 18=0 26=540 28=540 35=540 38=0 41=0 49=0 51=0
function Elixir.GenServer:whereis/1 inline
counts 0=0 3=612 5=612 6=0 8=0 10=0 12=0 13=0 16=0 23=0 25=0 27=0 28=0 32=0 37=0 39=0 41=0 45=0 47=0 49=0 52=0 54=0 55=0 58=0
module Elixir.IO 235c54d725fbd0f413adb57ed93776fa
function Elixir.IO:chardata_to_string/1 inline
counts 0=0 3=945 5=943 6=2 8=2
module Elixir.IO.ANSI b8521ff54d1d6e3728abecf921a08877
module Elixir.Inspect e641e9acce73fed8b8f65b0c62a4e82b
function Elixir.Inspect:impl_for/1 inline
counts 0=0 3=2001 5=236 6=118 7=118 13=118 14=118 16=1883 18=0 22=0 23=0 25=1883 27=118 31=118 32=118 34=1765 36=235 40=235 41=235 43=1530 45=118 49=118 50=118 52=1412 54=824 58=824 59=824 61=588 63=471 67=471 68=471 70=117 72=117 76=117 77=117 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=1883 119=118 123=0 126=0
function Elixir.Inspect:impl_for!/1 inline
counts 0=0 3=2001
function Elixir.Inspect:inspect/2 inline
counts 0=0 3=2001
module Elixir.Inspect.Algebra 1e6f1c62e69f3ce7ffb26f117e814366
function Elixir.Inspect.Algebra:apply_nesting/3 inline
counts 0=0 3=2001 5=0 8=0 11=2001
function Elixir.Inspect.Algebra:break/1 inline
counts 0=0 3=2001 5=2001
function Elixir.Inspect.Algebra:color_doc/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=1997 9=4 11=4 13=4 14=4 15=2001 25=2001 29=0
function Elixir.Inspect.Algebra:concat/2 inline
counts 0=0 3=2001 5=718 6=1283 8=1283 10=1283 11=1283 12=2001 14=863 15=1138 17=1136 19=1136 20=1136 21=2001
function Elixir.Inspect.Algebra:container_doc/6 inline
counts 0=0 3=1872 5=1872 6=0 8=0 10=0 11=0 12=1872 14=1872 15=1872 16=0 18=0 20=0 21=0 22=1872 24=1872 25=1872 26=0 28=1872 49=1872 50=1872 51=0 57=0 58=1872 68=468 70=1404 73=1872 81=468 95=1404 110=0
function Elixir.Inspect.Algebra:container_each/6 inline
counts 0=0 3=2001 5=533 14=1468 16=0 25=1468 28=1468 29=1468 30=1468 31=1468 46=1468 54=1468 55=1468 57=266 61=1202 63=1468 72=0 77=0 79=0 80=0 81=0 95=0 110=0 115=0 119=0 121=0 140=0
function Elixir.Inspect.Algebra:decrement/1 inline
counts 0=0 3=1468 5=0 6=1468
function Elixir.Inspect.Algebra:fits/4 inline
counts 0=0 3=2001 5=68 6=1933 8=1899 10=1899 11=1899 15=0 18=0 19=0 24=0 26=0 30=1899 32=0 34=0 39=0 41=0 42=0 43=0 44=0 51=0 54=0 57=0 59=0 60=0 62=0 69=0 71=1899 73=1248 74=1145 77=0 83=0 89=0 92=0 95=651 97=0 100=0 105=1899 107=651 112=1248 114=1248 115=103 118=103 121=0 125=103 144=1145 149=0 151=0 152=0 172=0 178=35 184=947 191=163 198=0 201=68 204=34 206=0 207=0 210=34 212=34
function Elixir.Inspect.Algebra:flex_break/1 inline
counts 0=0 3=182 5=182
function Elixir.Inspect.Algebra:flex_glue/2 inline
counts 0=0 3=182
function Elixir.Inspect.Algebra:flex_glue/3 inline
counts 0=0 3=182 5=182
function Elixir.Inspect.Algebra:fold/2 inline
counts 0=0 3=2001 5=2001 7=727 9=1274 11=1274 23=0 25=0
callees 20=Elixir.Inspect.Algebra:#1
function Elixir.Inspect.Algebra:format/2 inline
counts 0=0 3=939 5=0 6=939 8=939 10=939 11=939 12=939 14=468 15=468 16=939
function Elixir.Inspect.Algebra:format/3 inline
counts 0=0 3=2001 5=1966 10=1275 11=1205 15=4 26=881 33=0 44=691 46=2 49=0 68=1079 70=689 81=390 83=0 88=390 90=0 91=0 93=0 98=390 100=390 101=70 104=70 107=4 109=66 126=4 131=320 135=0 140=216 143=200 145=80 163=120 175=16 186=16 187=0 192=0 207=16 219=0 222=0 233=104 235=0 237=0 242=32 244=32 246=0 251=104 253=104 254=104 257=0 260=0 261=0 279=0 285=104 293=48 302=32 309=72 316=0 323=35
function Elixir.Inspect.Algebra:glue/2 inline
counts 0=0 3=1092
function Elixir.Inspect.Algebra:glue/3 inline
counts 0=0 3=2001 5=2001
function Elixir.Inspect.Algebra:group/1 inline
counts 0=0 3=2001
function Elixir.Inspect.Algebra:group/2 inline
counts 0=0 3=2001 5=1 6=2000 8=2000 10=2000 11=2000 12=2001
function Elixir.Inspect.Algebra:indent/1 inline
counts 0=0 3=2001 5=400 7=1601
function Elixir.Inspect.Algebra:join/4 inline
counts 0=0 3=1274 5=0 6=0 8=1274 10=0 11=1274 13=0 15=1274 17=182 24=1092
function Elixir.Inspect.Algebra:nest/2 inline
counts 0=0 3=1872
function Elixir.Inspect.Algebra:nest/3 inline
counts 0=0 3=1876 5=0 6=0 8=0 9=0 11=0 13=0 14=0 15=0 17=0 21=0 23=0 24=0 26=0 28=0 29=0 30=0 32=0 36=1876 38=0 39=0 40=0 42=0 44=0 45=0 46=0 48=1876 50=0 51=1876 53=1876 55=1876 56=1876 57=1876 59=1876 60=1876 61=1876
function Elixir.Inspect.Algebra:simple?/1 inline
counts 0=0 3=266 5=0 6=0 10=0 16=0 18=0 22=0 25=266 27=0 30=266
function Elixir.Inspect.Algebra:to_doc/2 inline
counts 0=0 3=2001 5=236 6=118 7=118 8=118 9=118 10=118 16=118 18=0 24=0 25=118 27=0 32=118 34=118 43=0 48=0 52=0 54=0 55=0 57=0 59=0 61=0 63=0 66=0 68=0 79=0 81=0 95=0 97=0 103=0 104=0 122=0 124=0 130=0 131=0 133=0 145=0 156=0 164=0 170=0 175=0 183=0 188=0 190=0 195=1883 197=1883 198=1883 199=1883
callees 39=Elixir.Inspect:inspect/2 202=Elixir.Inspect:inspect/2
function Elixir.Inspect.Algebra:-container_doc/6-fun-0-/4 inline
counts 0=0 3=1274
module Elixir.Inspect.Any 20d26c525ea069e886e787671ef43cc4
function Elixir.Inspect.Any:inspect/2 inline
counts 0=0 3=468 5=468 6=468 7=468 13=468 32=468 52=0 57=0 60=0 64=0
feedback 31=2
callees 16=Elixir.Training:__struct__/0
function Elixir.Inspect.Any:-inspect/2-fun-0-/2 inline
counts 0=0 3=1404 5=1404 6=1404 7=1404 11=0
module Elixir.Inspect.Atom 6942a04ec970366009aa824df70b6af1
function Elixir.Inspect.Atom:color_key/1 inline
counts 0=0 3=469 5=468 7=0 10=1
function Elixir.Inspect.Atom:inspect/2 inline
counts 0=0 3=469
module Elixir.Inspect.BitString dfe2d0934b00fbc97c3ee99e303325bc
function Elixir.Inspect.BitString:inspect/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 14=2001 19=2001 21=2001 22=0 26=2001 34=2001 35=2001 38=2001 42=0 46=2001 52=0 56=0 58=0 61=0
feedback 37=2
module Elixir.Inspect.Float a29b339ea8dbce49689afff603a92f0a
function Elixir.Inspect.Float:inspect/2 inline
counts 0=0 3=468 9=468 10=468 13=0 19=468 23=468
feedback 5=1 8=1 9=1 12=1
module Elixir.Inspect.Integer fb8b8fb4835055d6a2373c1796de6117
function Elixir.Inspect.Integer:base_to_value/1 inline
counts 0=0 3=1872 5=0 8=0 11=1872 14=0 17=0
function Elixir.Inspect.Integer:inspect/2 inline
counts 0=0 3=1872 5=1872 6=1872 7=1872
function Elixir.Inspect.Integer:prepend_prefix/2 inline
counts 0=0 3=1872 5=1872 6=0 8=0 9=0 15=0 17=0 20=0 23=0 25=0 29=0
module Elixir.Inspect.List 160d7128c5c9beef9a442c6f003ff1d7
function Elixir.Inspect.List:inspect/2 inline
counts 0=0 3=936 5=0 10=936 12=936 13=936 14=936 22=936 23=0 30=0 36=936 56=936 63=0 73=0 74=0 77=0 83=0 89=0 95=936 101=468 112=468 123=0 126=0
function Elixir.Inspect.List:keyword/2 inline
counts 0=0 3=2001 5=2001 6=2001
function Elixir.Inspect.List:keyword?/1 inline
counts 0=0 3=2001 5=1601 7=1601 8=1201 10=801 16=801 18=0 19=0 21=0 22=0 24=0 25=0 27=0 28=0 30=0 31=0 33=0 34=0 36=0 39=801 42=800 45=400
module Elixir.Inspect.Map 9f2fe7a6899e7f1d525cc21ce64e6072
function Elixir.Inspect.Map:inspect/2 inline
counts 0=0 3=468 8=468 9=468 10=0 16=0 17=468 21=468 28=0 35=468 40=468 49=0 51=468 56=0
function Elixir.Inspect.Map:inspect/4 inline
counts 0=0 3=468
function Elixir.Inspect.Map:map_container_doc/4 inline
counts 0=0 3=936
function Elixir.Inspect.Map:to_assoc/3 inline
counts 0=0 3=1872 5=1872 6=1872
function Elixir.Inspect.Map:-inspect/4-fun-0-/3 inline
counts 0=0 3=1404 5=1404 6=1404 16=0
function Elixir.Inspect.Map:-inspect/2-fun-0-/3 inline
counts 0=0 3=1872
module Elixir.Inspect.Opts abb316760d76fc9995609a065d9b22dd
function Elixir.Inspect.Opts:default_inspect_fun/0 inline
counts 0=0 3=937
function Elixir.Inspect.Opts:new/1 inline
counts 0=0 3=937
module Elixir.Integer e44a3d4037e5d1f984d88f0b5c318da1
function Elixir.Integer:count_digits/2 inline
counts 0=0 3=468 7=468 8=0 14=0 17=0 20=468
function Elixir.Integer:count_digits_nosign/3 inline
counts 0=0 3=561 6=527 7=0 9=0 10=0 12=0 13=0 15=0 16=0 18=0 19=0 21=0 22=0 24=0 25=28 27=0 28=89 30=0 31=33 33=0 34=0 36=0 37=0 39=0 40=0 42=0 43=33 45=0 46=44 48=0 49=0 51=0 52=62 54=0 55=0 57=0 58=0 60=0 61=32 63=0 64=0 66=0 67=0 69=0 70=0 72=0 73=26 75=0 76=0 78=0 79=36 81=0 82=26 84=0 85=0 87=0 88=0 90=0 91=25 93=25 94=0 96=0 97=0 99=0 100=34 102=34 103=0 105=0 106=34 108=34 109=0 111=0 112=0 114=93 118=468
function Elixir.Integer:floor_div/2 inline
counts 0=0 3=468 8=0 11=0 15=468
function Elixir.Integer:mod/2 inline
counts 0=0 3=468 9=0 12=468
function Elixir.Integer:parse/1 inline
counts 0=0 3=468
function Elixir.Integer:parse/2 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 14=409 17=59 25=59 26=59 36=0 44=0
module Elixir.JSON 19b36cca3c97aa4c3a593536d07a1313
function Elixir.JSON:decode/1 inline
counts 0=0 3=468 5=468 12=468 13=468 15=468 17=468 22=0 35=0
feedback 16=2
function Elixir.JSON:decode/3 inline
counts 0=0 3=468 5=468 6=468 16=468 26=0 29=0 30=0 31=0 34=0 45=0 56=0 58=0 65=0
function Elixir.JSON:decode!/1 inline
counts 0=0 3=468 5=468 11=468 12=468 15=468 19=0 21=0 22=0 27=0 34=0 36=0 39=0 51=0 53=0 54=0 60=0 62=0 64=0 67=0 79=0 82=0 84=0 86=0 90=0 102=0
function Elixir.JSON:encode!/1 inline
counts 0=0 3=468
function Elixir.JSON:encode!/2 inline
counts 0=0 3=468
callees 7=Elixir.JSON:#0
function Elixir.JSON:protocol_encode/2 inline
counts 0=0 3=2001 5=181 6=0 9=181 12=0 15=0 25=1820 27=1092 29=728 31=182 33=546 35=182 37=364 39=182 41=182 43=182 44=0 45=182 48=0
module Elixir.JSON.Encoder.Map 2bb1b144e9b8727139d6789107b362e5
function Elixir.JSON.Encoder.Map:encode/2 inline
counts 0=0 3=468 12=468 13=468 39=0 41=0 44=0
callees 23=Elixir.JSON:#0
function Elixir.JSON.Encoder.Map:key/2 inline
counts 0=0 3=1872 5=0 13=1872 15=1872 21=0
callees 18=Elixir.JSON:#0
function Elixir.JSON.Encoder.Map:next/2 inline
counts 0=0 3=1872 11=1404 12=1404 38=468 40=468 43=0
callees 22=Elixir.JSON:#0
module Elixir.Kernel 7258ca77a4b9a5bee200f11569b9045f
function Elixir.Kernel:get_in/2 inline
counts 0=0 3=468 5=0 6=0 8=468 10=468 12=468 13=0 23=0 25=0 35=468 37=468 40=0
function Elixir.Kernel:inspect/1 inline
counts 0=0 3=469
function Elixir.Kernel:inspect/2 inline
counts 0=0 3=937 5=937 13=937 14=937 15=0 21=0 22=937 24=468 26=468 27=468 29=0 35=0 38=0 42=469 44=937 57=0 62=0
function Elixir.Kernel:struct/2 inline
counts 0=0 3=1405
function Elixir.Kernel:struct/3 inline
counts 0=0 3=1873 5=469 6=0 14=1404 16=468 31=1405 33=1405 34=1405 35=469 36=469 37=936 39=936
function Elixir.Kernel:validate_struct!/3 inline
counts 0=0 3=468 5=468 6=468 7=468 8=0 10=0 30=0
function Elixir.Kernel:-struct/2-fun-0-/2 inline
counts 0=0 3=1404 5=1404 6=1404 8=1404 9=1404 10=468 14=936
module Elixir.Kernel.LexicalTracker b30ef5fd2c8b922961c1777d56fd1f26
function Elixir.Kernel.LexicalTracker:add_reference/3 inline
counts 0=0 3=275 5=227 7=227 8=227 9=201 10=26 13=48 15=48 16=48 18=0 23=0
function Elixir.Kernel.LexicalTracker:handle_cast/2 inline
counts 0=0 3=276 5=276 6=0 9=0 14=0 18=0 22=0 35=44 41=0 43=0 44=0 45=0 50=0 65=0 67=0 74=44 76=44 77=44 78=44 79=44 80=44 88=0 106=44 108=44 122=0 133=231 138=0 140=0 141=0 142=0 148=0 152=0 154=0 155=0 156=0 157=0 158=0 161=0 168=231 174=231 175=231 176=0 182=0 183=231 189=231 195=0 199=0 204=1 208=0 220=0 222=0 227=0 231=0 243=1 255=0 257=0 258=0 263=0 267=0 270=0 273=0 276=0 279=0
function Elixir.Kernel.LexicalTracker:remote_dispatch/3 inline
counts 0=0 3=231 5=231
module Elixir.Kernel.Typespec 1d0fe6ea101b31640f439e975fa7dfcd
module Elixir.Kernel.Utils c9394643faeae96882fe40a42b30fcf7
function Elixir.Kernel.Utils:destructure/2 inline
counts 0=0 3=936 5=936 6=936 7=936 8=0 10=0 11=0 12=0
function Elixir.Kernel.Utils:destructure_list/2 inline
counts 0=0 3=2001 5=0 7=2001 9=1716 19=285 21=285
function Elixir.Kernel.Utils:destructure_nil/1 inline
counts 0=0 3=1506 5=936 7=570
module Elixir.Keyword 3e32dbca25cabb274a93b9c159f33e31
function Elixir.Keyword:delete_key/2 inline
counts 0=0 3=1404 5=936 7=936 8=936 10=468 12=468 22=468 24=468
function Elixir.Keyword:fetch!/2 inline
counts 0=0 3=924 5=924 6=924 15=924 16=924 18=924 21=0 31=0
function Elixir.Keyword:get/2 inline
counts 0=0 3=2001
function Elixir.Keyword:get/3 inline
counts 0=0 3=2001 5=2001 6=2001 15=289 16=289 18=289 21=1712 25=0
function Elixir.Keyword:has_key?/2 inline
counts 0=0 3=950 5=950 6=950
function Elixir.Keyword:keyword?/1 inline
counts 0=0 3=937 5=468 7=468 8=468 10=468 11=0 14=469
function Elixir.Keyword:merge/2 inline
counts 0=0 3=469 5=1 6=1 7=468 9=0 10=0 12=468 14=468 15=468 22=468 31=0
function Elixir.Keyword:put/3 inline
counts 0=0 3=468 5=468 6=468 16=468 27=0
function Elixir.Keyword:put_new/3 inline
counts 0=0 3=471 5=471 6=471 16=0 17=0 19=0 22=471 28=0
function Elixir.Keyword:-merge/2-lists^filter/1-0-/2 inline
counts 0=0 3=1404 5=936 18=936 22=0 25=468 27=468 28=0
callees 10=Elixir.Keyword:#5
function Elixir.Keyword:-merge/2-fun-0-/3 inline
counts 0=0 3=936 5=936 6=936 8=936 16=0
module Elixir.List 2d6c88f83d61107175e619ae003fdbba
function Elixir.List:ascii_printable?/2 inline
counts 0=0 3=936 5=936 6=936 7=936 8=936
function Elixir.List:ascii_printable_guarded?/2 inline
counts 0=0 3=936 5=0 7=936 9=936 11=0 12=0 13=0 14=0 15=0 16=0 18=0 20=0 22=936 25=0
function Elixir.List:first/1 inline
counts 0=0 3=468
function Elixir.List:first/2 inline
counts 0=0 3=468 5=468 7=0 9=0
function Elixir.List:last/1 inline
counts 0=0 3=470 5=470 7=2 9=468 12=0 14=0 16=0
function Elixir.List:last/2 inline
counts 0=0 3=468 5=468 7=0 8=0 10=468 13=0 15=0 17=0
function Elixir.List:to_string/1 inline
counts 0=0 3=938 5=938 8=938 12=938 14=0 16=0 17=0 21=0 31=0 41=0 44=0 45=0 46=0 47=0 48=0 50=0 51=0 52=0 54=0 63=0 65=0
function Elixir.List:wrap/1 inline
counts 0=0 3=468 5=0 6=468 8=0 10=468
function Elixir.List:-foldl/3-lists^foldl/2-0-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 17=72 19=0
callees 9=Elixir.Enum:#201
module Elixir.List.Chars 1e4d9a8515528047e20d9c8b9b7a6e28
module Elixir.List.Chars.BitString e3c25cbc2e7efa01bb8213aa76b176c6
module Elixir.Logger 79f5dbeafd36fa21dd319dc6202c2665
module Elixir.Logger.App 1fd5843a4d7f45d02fb93f9617084413
module Elixir.Logger.Formatter bf5368c9f93d52a60e508cba022de95f
module Elixir.Logger.Utils 94834befb3379543c0d982eb155c1e54
module Elixir.Macro fb73afb151472f38d6d5ed6aaf3725ed
function Elixir.Macro:classify_atom/1 inline
counts 0=0 3=1716 8=0 12=1716 15=0
function Elixir.Macro:inner_classify/1 inline
counts 0=0 3=2001 5=2001 6=0 9=0 12=2001 19=2001 23=0 27=2001 36=287 39=1714 48=1714 49=1714 51=1714 53=1714 59=1714 65=1714 68=0 72=0
callees 46=Elixir.String.Tokenizer:tokenize/1
function Elixir.Macro:inspect_atom/2 inline
counts 0=0 3=2001
function Elixir.Macro:inspect_atom/3 inline
counts 0=0 3=2001 5=0 7=0 17=0 20=0 27=0 33=572 35=285 39=287 41=287 51=0 64=287 66=287 67=0 71=287 73=287 74=287 76=287 77=0 78=0 81=287 84=287 86=0 91=1429 93=1429 103=0 115=0 121=1429 126=0
feedback 65=2 66=2
function Elixir.Macro:operator?/2 inline
counts 0=0 3=2001 5=0 6=2001 8=999 10=999 15=999 18=0 22=1002 24=1002 30=0 32=0 34=0 37=0 39=0 40=0
function Elixir.Macro:trim_leading_while_valid_identifier/1 inline
counts 0=0 3=2001 5=1751 7=1751 8=1751 9=0 11=0 12=0 13=0 15=0 16=0 18=1751 21=250
function Elixir.Macro:valid_alias?/1 inline
counts 0=0 3=2001 5=2001 7=287 8=287 10=287 11=287 13=287 14=287 16=287 17=287 19=287 20=287 22=287 23=1714
function Elixir.Macro:valid_alias_piece?/1 inline
counts 0=0 3=938 5=469 7=469 8=469 10=469 11=469 15=0 18=469
module Elixir.Macro.Env c44e144b19b7cb855a8c20d0c4423ea8
module Elixir.Map e7a39df0606201711f9b160d07fad29d
function Elixir.Map:get/2 inline
counts 0=0 3=2001
function Elixir.Map:get/3 inline
counts 0=0 3=2001 5=2001 6=312 7=1689 10=0
function Elixir.Map:get_and_update/3 inline
counts 0=0 3=560 5=560 19=560 20=560 21=560 28=0 33=0 35=0 45=0
function Elixir.Map:new/1 inline
counts 0=0 3=471 5=471 6=0 8=0 9=0 10=0 11=0 13=0
function Elixir.Map:pop/2 inline
counts 0=0 3=468
function Elixir.Map:pop/3 inline
counts 0=0 3=734 11=472 13=262
function Elixir.Map:put_new/3 inline
counts 0=0 3=468 5=468 6=468 7=0 10=0
function Elixir.Map:take/2 inline
counts 0=0 3=468 5=468 6=468 9=0 23=0
function Elixir.Map:take/3 inline
counts 0=0 3=936 5=468 7=468 10=468 12=468 14=468
function Elixir.Map:update/4 inline
counts 0=0 3=556 5=556 6=556 7=474 17=82 20=0
module Elixir.MapSet d2640143e7226cde62228d00efa2d049
function Elixir.MapSet:member?/2 inline
counts 0=0 3=540 5=540 6=540 7=540
function Elixir.MapSet:put/2 inline
counts 0=0 3=468 5=468 6=468 7=468
function Elixir.MapSet:to_list/1 inline
counts 0=0 3=1644 5=1644 6=1644 7=1644
module Elixir.Module 543447d40e2ee7411ee41c53c90e8899
module Elixir.Module.Behaviour 322fa761dc48e3b3b33070bc517438a3
module Elixir.Module.ParallelChecker f3f5e28363445a3cacd2db4906d6f76c
function Elixir.Module.ParallelChecker:fetch_export/4 inline
counts 0=0 3=239 5=239 6=239 16=213 18=213 19=213 21=0 22=0 25=213 27=213 35=213 37=213 38=213 39=213 45=0 47=0 50=26 52=26 62=0 65=0
function Elixir.Module.ParallelChecker:-cache_chunk/3-fun-0-/3 inline
counts 0=0 3=920 5=920 6=920 8=920 9=920 16=920 17=920 18=920 19=0 22=0 23=917 26=917 29=3 31=920 41=0
module Elixir.Module.Types 1a3a7bbe554da61de0735804fb99cd81
module Elixir.Module.Types.Apply 93667802d18d03d3d1d3de1cf95a937f
function Elixir.Module.Types.Apply:apply_clauses/6 inline
counts 0=0 3=550 5=328 7=328 8=328 21=300 33=28 42=222 44=222
function Elixir.Module.Types.Apply:apply_remote/7 inline
counts 0=0 3=226 21=226 25=0
function Elixir.Module.Types.Apply:apply_signature/3 inline
counts 0=0 3=232 5=224 6=12 9=12 12=2 13=2 15=2 16=2 18=2 29=2 39=0 44=10 56=10 67=10 82=0 86=0 91=212 94=212 108=0 109=0 110=0 124=212 126=0 134=212 145=8 147=8
function Elixir.Module.Types.Apply:check_deprecated/8 inline
counts 0=0 3=213 5=4 20=4 21=0 24=0 26=0 28=0 37=0 39=0 43=0 52=0 55=0 57=0 68=4 72=209 74=209 77=0
function Elixir.Module.Types.Apply:export/6 inline
counts 0=0 3=217 5=0 6=0 17=217 19=217 20=217 29=217 30=217 32=0 38=0 39=217 41=217 42=217 44=0 50=0 51=217 53=108 56=213 58=213 60=0 66=0 67=213 74=213 75=213 78=213 80=4 86=213 103=0 107=0 115=0 128=4 133=0 138=0 143=0 148=0
function Elixir.Module.Types.Apply:remote/6 inline
counts 0=0 3=236 5=236 6=236 7=0 15=236 17=22 18=0 20=0 22=0 31=0 32=0 37=0 39=0 54=0 56=0 58=0 60=0 61=0 62=0 64=0 66=0 68=0 69=0 70=0 81=0 83=0 85=0 87=0 89=0 90=0 91=0 93=0 95=0 97=0 99=0 100=0 113=0 114=0 116=0 138=0 166=0 168=0 170=0 179=0 180=0 185=0 187=0 202=4 204=4 206=4 208=4 209=4 210=4 212=4 214=4 216=4 217=4 229=4 230=4 235=0 237=0 259=0 287=0 289=0 291=0 293=0 294=0 295=0 297=0 299=0 301=0 302=0 314=0 315=0 317=0 322=0 344=0 372=18 374=18 376=16 378=16 379=2 389=2 390=2 391=0 397=0 398=2 400=1 405=0 406=1 412=0 424=1 429=1 433=0 439=2 442=0 453=2 455=0 466=2 480=0 485=0 490=14 492=14 493=14 494=4 504=4 505=4 506=0 512=0 513=4 515=2 518=2 520=2 525=2 529=0 533=1 539=0 551=4 553=4 564=0 569=226 586=0 587=0 605=226 607=226 624=0 627=0 630=0 633=0 636=0 639=0
function Elixir.Module.Types.Apply:signature/3 inline
counts 0=0 3=237 5=20 7=0 9=0 11=0 13=0 15=0 17=0 20=0 23=0 25=0 28=0 31=0 33=0 35=0 37=0 39=0 41=0 43=0 45=0 47=0 49=0 51=0 53=0 56=0 59=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 80=0 83=0 85=0 87=0 89=0 91=2 93=2 95=0 97=0 99=0 101=0 104=8 106=8 109=0 111=0 114=0 117=0 119=0 122=0 125=0 127=0 129=0 131=0 133=0 135=0 137=0 139=0 142=0 145=0 148=0 150=0 152=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 167=0 169=0 172=0 175=0 177=0 179=0 181=0 183=0 185=0 187=0 189=0 191=0 193=0 195=0 197=0 199=0 201=0 203=0 205=0 207=0 209=0 210=0 212=0 214=0 216=0 218=0 220=0 222=0 224=0 226=6 228=0 231=4 233=10 236=0 238=0 239=0 241=217
function Elixir.Module.Types.Apply:signature/6 inline
counts 0=0 3=237 5=237 18=237 25=217 32=20 37=0
function Elixir.Module.Types.Apply:zip_not_disjoint?/2 inline
counts 0=0 3=906 5=606 7=606 14=28 18=578 22=0 25=300 27=300
module Elixir.Module.Types.Descr b0bbd354653ba34ebc93f9f3126a6d93
function Elixir.Module.Types.Descr:atom/1 inline
counts 0=0 3=322
function Elixir.Module.Types.Descr:atom_fetch/1 inline
counts 0=0 3=256 5=256 12=256 13=256 18=248 20=246 21=246 22=246 23=246 25=246 34=8 38=2 40=2 44=0 46=0 48=0 51=0
function Elixir.Module.Types.Descr:atom_new/1 inline
counts 0=0 3=322 5=322
function Elixir.Module.Types.Descr:atom_only?/1 inline
counts 0=0 3=256
function Elixir.Module.Types.Descr:disjoint?/2 inline
counts 0=0 3=609 5=2 8=2 9=0 10=0 11=0 14=0 20=0 27=2 29=0 34=607 36=0 39=0 40=0 41=0 42=0 45=0 51=0 58=0 60=0 66=607 68=607 69=317 70=267 73=267 74=222 75=46 76=0 79=0 85=0 92=267 94=0 99=340 101=340 102=308 103=270 106=270 107=44 108=44 109=0 112=0 118=0 125=270 127=0 133=539 135=539 137=70 149=6 150=0 151=0 159=0 164=64 166=38 168=32 169=32 177=0 182=38
function Elixir.Module.Types.Descr:dynamic/1 inline
counts 0=0 3=246 5=246 6=214 8=32
function Elixir.Module.Types.Descr:dynamic_union/2 inline
counts 0=0 3=238 5=210 6=26 7=0 8=0 9=0 11=26 13=0 14=28 16=24 17=24 18=0 19=0 20=0 22=24 24=0 25=234 28=4
function Elixir.Module.Types.Descr:empty?/1 inline
counts 0=0 3=1445 5=1222 13=982 14=649 17=502 18=366 19=136 21=0 22=136 24=72 25=72 27=0 33=0 34=72 37=0 41=0 45=64 47=40 48=40 50=0 56=0 57=40 60=865 64=0 68=0 72=24 74=24 75=24 77=0 83=0 84=24 86=0 90=333 94=223 96=223
feedback 13=2
function Elixir.Module.Types.Descr:gradual?/1 inline
counts 0=0 3=776 5=0 7=776
function Elixir.Module.Types.Descr:intersection/2 inline
counts 0=0 3=160 5=106 6=90 7=78 8=4 9=0 12=0 15=0 25=90 27=0 30=106 33=54 35=8 36=8 37=4 38=4 39=0 42=0 46=0 55=8 57=0 61=8 63=46 65=46 66=14 67=10 70=10 71=0 72=0 73=0 76=0 82=0 89=10 91=0 96=36 98=36 99=26 100=16 103=16 104=0 105=0 106=0 109=0 115=0 122=16 124=0 130=26 132=26 134=26 135=0 138=26 142=20 154=4 155=0 156=0 162=0 167=16 169=10 171=6 172=6 177=0 182=14
function Elixir.Module.Types.Descr:iterator_merge/3 inline
counts 0=0 3=556 5=282 6=282 13=278 20=4 23=282 31=274 33=274
function Elixir.Module.Types.Descr:none/0 inline
counts 0=0 3=165
function Elixir.Module.Types.Descr:symmetrical_merge/3 inline
counts 0=0 3=274 8=10 18=264
function Elixir.Module.Types.Descr:term/0 inline
counts 0=0 3=167
function Elixir.Module.Types.Descr:union/2 inline
counts 0=0 3=403 5=12 6=12 7=0 8=0 9=0 11=12 13=0 14=391 16=0 17=0 18=0 19=0 20=0 22=0 24=0 25=12 28=391 30=52 32=339 34=75 35=264 47=228 48=6 49=6 55=0 60=36 62=232 64=10 65=10 70=0 75=248
feedback 29=2 33=2
function Elixir.Module.Types.Descr:union/3 inline
counts 0=0 3=266 5=2 9=0 11=0 12=0 14=0 18=0 22=238 26=26 30=0
function Elixir.Module.Types.Descr:-map_empty?/3-fun-0-/1 inline
counts 0=0 3=206 5=206 6=206
module Elixir.Module.Types.Expr 6c89467d18d0c78d0f4343e6648af6a6
function Elixir.Module.Types.Expr:apply_many/6 inline
counts 0=0 3=236 5=236 7=236 10=0 12=0 19=0 27=0 28=0 38=0
function Elixir.Module.Types.Expr:of_expr/3 inline
counts 0=0 3=1207 5=305 14=902 16=72 24=830 26=2 34=828 36=41 44=787 46=0 54=787 56=55 64=732 66=37 74=37 75=37 84=37 85=37 94=37 95=37 97=37 98=37 99=0 105=0 106=37 109=0 116=37 130=0 135=695 137=695 138=675 143=272 144=272 146=272 148=272 150=272 151=47 152=3 153=44 155=44 166=44 167=44 175=0 189=0 190=0 198=44 205=228 217=228 218=228 226=228 227=228 242=228 243=228 251=0 253=0 264=0 265=0 274=0 275=0 282=0 291=0 312=403 314=12 326=12 327=12 328=12 329=12 330=0 336=0 337=12 340=0 347=12 356=0 361=0 363=0 372=0 373=0 375=0 377=0 400=0 402=0 404=0 406=0 407=0 416=0 417=0 423=0 426=0 428=0 439=0 441=0 453=0 454=0 463=0 464=0 471=0 473=0 475=0 491=10 493=10 502=10 503=10 505=10 507=10 509=10 510=10 531=10 540=10 541=10 548=0 563=0 564=0 571=46 573=46 575=46 577=46 579=46 581=46 607=46 608=46 615=0 617=0 619=0 621=0 622=0 623=0 639=1 641=1 643=1 645=1 647=1 648=1 649=1 660=1 661=1 666=0 676=1 693=8 695=0 704=8 714=8 715=8 717=8 719=8 731=0 733=0 736=0 738=0 741=13 743=13 745=13 747=13 764=13 765=13 766=0 768=0 770=13 780=4 796=10 798=10 800=10 802=10 804=10 805=10 808=10 810=10 812=10 814=10 816=10 817=10 819=10 820=10 821=10 822=10 832=10 833=10 846=10 847=10 856=0 858=0 860=0 861=0 868=14 870=12 872=2 874=2 876=2 878=2 879=2 886=2 890=2 891=2 906=0 911=0 925=0 927=12 933=1 935=1 937=1 939=1 941=1 943=0 946=0 948=0 950=0 951=0 952=0 967=0 968=0 982=0 983=0 990=0 1013=0 1032=1 1034=1 1042=284 1044=284 1045=6 1056=6 1057=6 1064=20 1075=20 1076=20 1085=20 1086=20 1087=20 1088=20 1089=0 1095=0 1096=20 1099=0 1106=20 1118=0 1123=278 1125=278 1127=278 1129=278 1134=278 1135=278 1136=0 1142=0 1143=278 1145=0 1153=278 1164=0 1169=0 1172=0 1175=0 1178=0 1181=0 1184=0 1187=0 1190=0 1193=0 1196=0 1199=0 1202=0 1205=0 1208=0 1211=0 1214=0 1217=0 1220=0 1223=0 1226=0 1229=0 1232=0 1235=0 1238=0 1241=0 1244=0 1247=0 1250=0 1253=0 1256=0 1259=0 1262=0
function Elixir.Module.Types.Expr:-of_expr/3-fun-22-/3 inline
counts 0=0 3=410
function Elixir.Module.Types.Expr:-of_expr/3-fun-0-/3 inline
counts 0=0 3=216
module Elixir.Module.Types.Helpers 38821fe5aebbc781f02f28c47bdee44e
function Elixir.Module.Types.Helpers:unpack_list/2 inline
counts 0=0 3=228 5=228 7=2 9=2 11=2 13=2 14=2 22=226 24=48 32=178
module Elixir.Module.Types.Of 4c80cc1cdfc5077cf9fd0cb1351038de
function Elixir.Module.Types.Of:modules/7 inline
counts 0=0 3=246
function Elixir.Module.Types.Of:modules/8 inline
counts 0=0 3=246 16=246 17=246 22=0 24=0 36=0
function Elixir.Module.Types.Of:var/2 inline
counts 0=0 3=280 5=280 6=280 13=280 14=280 15=280 16=280 17=280 18=280 20=0
module Elixir.Module.Types.Pattern 0203767fc11ac0cb8db9761720c0cf05
function Elixir.Module.Types.Pattern:of_pattern_tree/2 inline
counts 0=0 3=170 5=18 6=152 8=4 9=148 11=148 12=20 17=8 30=12 32=12 54=0 67=128 71=116 73=116 74=116 75=116 76=6 77=6 78=6 79=110 82=4 89=8
module Elixir.Path b45da45fffd27c862c9719d5a1b781e9
function Elixir.Path:do_join/3 inline
counts 0=0 3=468 5=0 7=468 9=468 11=0 19=468 22=0 25=468
feedback 4=2
function Elixir.Path:join/2 inline
counts 0=0 3=468
function Elixir.Path:major_os_type/0 inline
counts 0=0 3=470
function Elixir.Path:pathtype/2 inline
counts 0=0 3=468 5=0 6=468
function Elixir.Path:relative/2 inline
counts 0=0 3=468
function Elixir.Path:remove_dir_sep/2 inline
counts 0=0 3=936 5=936 7=0 9=936 12=0 14=936 23=936 24=0 25=0 32=936 36=0 43=0 44=0 45=0 52=0
function Elixir.Path:unix_pathtype/1 inline
counts 0=0 3=468 5=468 6=0 9=468 11=468 12=0 15=0 17=0 19=0 22=0 24=0 30=468
feedback 4=2
module Elixir.Process f8de9bc4933263491f260c681ec586b5
function Elixir.Process:info/2 inline
counts 0=0 3=468 5=468 10=0 11=0 12=468 14=468 17=0 22=0 26=0
function Elixir.Process:put/2 inline
counts 0=0 3=1476 8=1404 11=72
module Elixir.Protocol 5b61d20f277cd9a1b8d3636a8015be14
function Elixir.Protocol:__concat__/2 inline
counts 0=0 3=1818
function Elixir.Protocol:ensure_prefix/1 inline
counts 0=0 3=1818 5=1818 7=1818 10=0 16=0
function Elixir.Protocol:remove_prefix/1 inline
counts 0=0 3=1818 5=1818 7=1818 8=0 12=0
module Elixir.Range 13f0a237ac98f3a7355c4c149a0d0893
function Elixir.Range:size/1 inline
counts 0=0 3=216 5=216 6=216 7=216 8=216 9=216 10=216 12=0 13=0 16=216 23=0 25=0 27=0 29=0
module Elixir.Regex 6abed99515d50e70e4887dc0b371f239
function Elixir.Regex:apply_list/3 inline
counts 0=0 3=468
function Elixir.Regex:apply_list/5 inline
counts 0=0 3=2001 5=18 6=18 8=1983 10=1910 12=1910 14=1910 15=1910 17=955 21=955 31=955 33=955 36=955 62=73 64=73 66=0 69=0
feedback 4=2
function Elixir.Regex:apply_replace/3 inline
counts 0=0 3=956 5=956 7=956 8=956 10=0 12=0 21=0
function Elixir.Regex:precompile_replacement/1 inline
counts 0=0 3=936 5=0 11=0 16=936 18=936 19=468 21=468 23=468 25=0 26=0 28=0 30=0 33=0 41=0 50=0 52=0 59=0 62=0 63=0 64=0 85=468 88=468 93=0 95=0 100=468 106=0 109=0
function Elixir.Regex:replace/3 inline
counts 0=0 3=468
function Elixir.Regex:replace/4 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 9=468 18=0 20=468 22=468 31=468 32=468 34=468 36=468 47=0 60=0 62=0 65=0
function Elixir.Regex:run/2 inline
counts 0=0 3=1404
function Elixir.Regex:run/3 inline
counts 0=0 3=1404 5=1404 6=1404 7=1404 8=1404 41=1404 42=1404 45=0 47=0 51=0 55=0
function Elixir.Regex:safe_run/3 inline
counts 0=0 3=1873 5=1873 6=1873 16=0 21=1873 23=1873 33=0 35=0 45=0
feedback 15=2
function Elixir.Regex:version/0 inline
counts 0=0 3=1875
module Elixir.Stream c5b20284653e9d877d3d412e50bc2378
function Elixir.Stream:filter/2 inline
counts 0=0 3=288 5=288 8=288 9=288 10=288 11=288 16=0
function Elixir.Stream:map/2 inline
counts 0=0 3=288 5=288 8=216 9=0 10=0 11=0 16=288
function Elixir.Stream:take/2 inline
counts 0=0 3=288 5=288
function Elixir.Stream:take_after_guards/2 inline
counts 0=0 3=288 5=288 6=0 9=288 11=288 14=288 15=288 16=288 17=288 23=0 29=0 31=0 34=0
function Elixir.Stream:-take_after_guards/2-fun-1-/1 inline
counts 0=0 3=288
function Elixir.Stream:-take_after_guards/2-fun-0-/3 inline
counts 0=0 3=1084 5=1084 7=1084 9=94 14=94 15=94 17=94 24=0 28=990 34=990 35=990 37=990 46=0 48=0
callees 12=Elixir.Enumerable.Stream:#4 32=Elixir.Enumerable.Stream:#4
function Elixir.Stream:-map/2-fun-1-/2 inline
counts 0=0 3=288
function Elixir.Stream:-map/2-fun-0-/4 inline
counts 0=0 3=1084
callees 8=Elixir.Training:#28 11=Elixir.Stream:#87
function Elixir.Stream:-filter/2-fun-1-/2 inline
counts 0=0 3=288
function Elixir.Stream:-filter/2-fun-0-/4 inline
counts 0=0 3=1084 11=0 16=1084
callees 9=erlang:is_tuple/1 20=Elixir.Stream:#80
module Elixir.Stream.Reducers 2b9d097c2ae9f2fc6f317678559e382f
function Elixir.Stream.Reducers:chunk_every/5 inline
counts 0=0 3=288
callees 13=Elixir.Enum:#11
function Elixir.Stream.Reducers:do_zip_close/1 inline
counts 0=0 3=216
function Elixir.Stream.Reducers:do_zip_enum/4 inline
counts 0=0 3=1350 5=1350 6=1350 9=0 14=0 23=1350 25=0 26=0 30=1350 32=1350 39=1350 46=1134 53=216 56=0 71=0
function Elixir.Stream.Reducers:do_zip_next/6 inline
counts 0=0 3=2003 5=1375 7=1375 8=1375 12=1375 13=0 25=1375 39=1376 40=1253 43=1253 45=1253 57=123 60=0 71=123 73=123 83=0 85=0 92=628 94=628 116=0 119=0
callees 106=Elixir.Enum:#256 111=Elixir.Enum:#257
function Elixir.Stream.Reducers:zip_enum/4 inline
counts 0=0 3=216
function Elixir.Stream.Reducers:zip_with/2 inline
counts 0=0 3=216 5=216 9=216 14=0 18=216
function Elixir.Stream.Reducers:-zip_with/2-fun-0-/4 inline
counts 0=0 3=216
function Elixir.Stream.Reducers:-zip_enum/4-fun-2-/2 inline
counts 0=0 3=432
function Elixir.Stream.Reducers:-zip_enum/4-fun-1-/3 inline
counts 0=0 3=432
function Elixir.Stream.Reducers:-zip_enum/4-fun-0-/2 inline
counts 0=0 3=2001
function Elixir.Stream.Reducers:-do_zip_close/1-fun-0-/1 inline
counts 0=0 3=216 5=216 6=216
callees 10=Elixir.Enumerable.List:#0
function Elixir.Stream.Reducers:-chunk_every/5-fun-1-/3 inline
counts 0=0 3=288 5=288 6=288 8=288 10=150 11=138 14=150 29=0
function Elixir.Stream.Reducers:-chunk_every/5-fun-0-/5 inline
counts 0=0 3=1602 5=1602 6=1602 18=726 27=876 31=1602 33=726 42=876 47=0
module Elixir.String 252f8948de973230e0d92366ba33033a
function Elixir.String:build_filler/5 inline
counts 0=0 3=1404 5=468 7=936 9=468 11=468 17=0 25=468 27=468 46=468 54=0
function Elixir.String:byte_size_remaining_at/2 inline
counts 0=0 3=2003 5=363 6=1640 12=1640 14=1640 17=0 19=0 20=0 22=0 23=0 26=0 28=0 32=0
function Elixir.String:byte_size_unicode/1 inline
counts 0=0 3=363 5=363 7=0 9=0 11=0 13=0
function Elixir.String:capitalize/1 inline
counts 0=0 3=468
function Elixir.String:capitalize/2 inline
counts 0=0 3=468 5=468 7=468 9=468 10=0 13=0 14=0 18=0 20=0 28=468 30=0 32=0 35=0 37=0 39=0 45=468 49=468 55=468 57=0 59=0 65=0 69=0 71=0 78=0 88=468 90=0 94=0 98=468 104=0 108=468 110=468 117=468 127=0 129=0 130=0 132=0 133=0 141=0 143=0 149=0 151=0 153=0 159=0 163=0 165=0 172=0 182=0 184=0 188=0 192=0 194=0 200=0 206=0 210=0 212=0 219=0 229=0 231=0 233=0 234=0 236=0 237=0 245=0 247=0 250=0
function Elixir.String:contains?/2 inline
counts 0=0 3=468 5=468 6=0 11=468 13=0 15=468
feedback 12=2
function Elixir.String:decrement/1 inline
counts 0=0 3=2001 5=0 6=2001
function Elixir.String:do_graphemes/1 inline
counts 0=0 3=2001 9=1640 11=1640 15=0 17=0 24=1640 34=0 36=361 38=0 39=0 41=0 42=0 50=361 52=361 54=0
function Elixir.String:do_replace/4 inline
counts 0=0 3=2001 5=1818 7=1818 8=1818 21=1818 23=0 29=1818 44=183 46=183
function Elixir.String:do_slice/3 inline
counts 0=0 3=468
function Elixir.String:downcase/1 inline
counts 0=0 3=936
function Elixir.String:downcase/2 inline
counts 0=0 3=1404 5=0 6=1404 8=1404 10=1404 14=0 16=0 20=0 22=0 23=0
feedback 4=2
function Elixir.String:graphemes/1 inline
counts 0=0 3=468 5=468
function Elixir.String:length/1 inline
counts 0=0 3=940 5=940
function Elixir.String:length/2 inline
counts 0=0 3=2001 5=2001 7=794 8=718 9=718 10=642 11=642 28=1359 36=718 40=0 46=0 50=641 52=0 53=0 55=0 56=0 60=641 62=641 65=0
function Elixir.String:pad/4 inline
counts 0=0 3=468 13=0 16=468 26=0 29=468 32=468
function Elixir.String:pad_leading/2 inline
counts 0=0 3=468
function Elixir.String:pad_leading/3 inline
counts 0=0 3=468 5=0 15=468 17=468 18=468 19=468 20=468
function Elixir.String:printable?/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function Elixir.String:recur_printable?/2 inline
counts 0=0 3=2001 7=0 9=2001 11=156 13=1845 15=1845 16=1831 25=7 34=7 37=7 38=7 39=0 40=0 41=0 42=7 51=0
function Elixir.String:replace/3 inline
counts 0=0 3=469
function Elixir.String:replace/4 inline
counts 0=0 3=469 5=469 6=469 7=0 9=469 11=469
function Elixir.String:replace_guarded/4 inline
counts 0=0 3=469 5=469 6=0 7=0 8=0 17=0 22=0 28=0 38=0 47=0 57=469 70=469 78=0 85=0 87=0 91=469 98=469 106=0 116=0 118=0 120=0 130=0 132=0 133=0 134=0 137=0 139=0 141=0 154=0 162=0 169=0 171=0 175=0 182=0 190=0 200=0 202=0 204=0
function Elixir.String:replace_leading/3 inline
counts 0=0 3=468 5=468 6=468 7=468 8=0 13=468
feedback 7=2
function Elixir.String:replace_leading/6 inline
counts 0=0 3=468 5=468 7=468 9=0 16=468 24=468 25=0 32=468 36=0
feedback 8=2 23=2
function Elixir.String:replace_trailing/3 inline
counts 0=0 3=468 5=468 6=468 7=468 8=0 13=468
feedback 7=2
function Elixir.String:replace_trailing/6 inline
counts 0=0 3=468 5=468 7=468 9=0 16=468 24=468 25=0 32=468 36=0
feedback 8=2 23=2
function Elixir.String:skip_length/2 inline
counts 0=0 3=2003 6=1944 7=1935 8=1935 11=68
function Elixir.String:slice/3 inline
counts 0=0 3=468 5=0 7=468 9=468 10=468 11=468 12=468 13=468 14=0 16=0
function Elixir.String:split/1 inline
counts 0=0 3=468
function Elixir.String:split/3 inline
counts 0=0 3=468 5=0 6=0 7=0 23=0 24=0 34=0 39=468 41=0 42=0 43=0 44=0 45=0 48=468 50=0 51=0 52=0 55=0 61=0 65=0 70=468 72=468 73=468 90=468 91=468 92=468 98=0 104=0 106=0 107=0 111=0
feedback 4=2
function Elixir.String:starts_with?/2 inline
counts 0=0 3=468 5=468 6=468 11=468 15=0 18=0 20=0 27=0 40=0 41=0 45=0
function Elixir.String:trim/1 inline
counts 0=0 3=468 5=468
function Elixir.String:trim_leading/1 inline
counts 0=0 3=468
function Elixir.String:trim_leading/2 inline
counts 0=0 3=468 5=468 6=468
function Elixir.String:trim_trailing/1 inline
counts 0=0 3=468
function Elixir.String:trim_trailing/2 inline
counts 0=0 3=468 5=468 6=468
function Elixir.String:upcase/1 inline
counts 0=0 3=468
function Elixir.String:upcase/2 inline
counts 0=0 3=468 5=0 6=468 8=468 10=468 14=0 16=0 20=0 22=0 23=0
feedback 4=2
function Elixir.String:valid?/1 inline
counts 0=0 3=468
function Elixir.String:valid?/2 inline
counts 0=0 3=468 5=468 6=468 7=0 10=468 13=0
function Elixir.String:valid_utf8?/1 inline
counts 0=0 3=2004 6=1971 7=33 9=33 11=0
function Elixir.String:-capitalize/2-anonymous-2-/2 inline
counts 0=0 3=468 6=468 9=0
module Elixir.String.Break bc2e1c5211ad6a609ba57657ff6864e5
function Elixir.String.Break:do_trim_leading/1 inline
counts 0=0 3=468 5=468 7=468 8=0 10=0 12=0 14=0 15=0 17=0 19=0 21=0 22=0 25=468
function Elixir.String.Break:do_trim_trailing_l/1 inline
counts 0=0 3=576 6=576 8=0 10=0 12=0 14=0 15=0 17=0 19=0 21=0 23=576 26=0 27=0 29=0 31=576 33=110 35=0 37=576 40=576 42=0 43=0 45=576 48=0 50=576 52=0 54=0 56=576 59=576 61=0 62=0 64=576 67=0 69=576 71=0 73=0 75=576 78=576 80=0 81=0 83=576 86=108 88=468 90=0 92=0 94=468 97=468 99=0 100=0 102=468 105=0 107=468 109=0 111=0 113=468 116=468 118=0 119=0 121=468 124=0 126=468 128=0 130=0 132=468 135=468 137=0 138=0 140=468 143=0 145=468
function Elixir.String.Break:split/1 inline
counts 0=0 3=468
function Elixir.String.Break:trim_leading/1 inline
counts 0=0 3=468 5=468
function Elixir.String.Break:trim_trailing/1 inline
counts 0=0 3=468 5=468
function Elixir.String.Break:trim_trailing/2 inline
counts 0=0 3=576 5=0 6=576 16=468 19=108
module Elixir.String.Chars 76f1f176eeba5fa6940277e6d578d05f
function Elixir.String.Chars:impl_for/1 inline
counts 0=0 3=2001 5=0 6=0 7=0 13=0 14=0 16=2001 18=0 22=0 23=0 25=2001 27=1139 31=1139 32=1139 34=862 36=292 40=292 41=292 43=570 45=0 49=0 50=0 52=570 54=0 58=0 59=0 61=570 63=570 67=570 68=570 70=0 72=0 76=0 77=0 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=2001 119=0 123=0 126=0
function Elixir.String.Chars:impl_for!/1 inline
counts 0=0 3=2001 9=0 17=2001
function Elixir.String.Chars:to_string/1 inline
counts 0=0 3=2001
module Elixir.String.Chars.Atom c182333e50101988c8f14641e3ca4138
function Elixir.String.Chars.Atom:to_string/1 inline
counts 0=0 3=1872 5=0 7=1872
module Elixir.String.Chars.Integer 015c8b553797f662d199ca89b4835b41
function Elixir.String.Chars.Integer:to_string/1 inline
counts 0=0 3=936
module Elixir.String.Chars.List e1222a7e090788f2aecd00d4e639039f
function Elixir.String.Chars.List:to_string/1 inline
counts 0=0 3=468
module Elixir.String.Tokenizer a948bda721cc1f6dfea2294da415fd03
function Elixir.String.Tokenizer:continue/6 inline
counts 0=0 3=2021 5=2017 7=0 30=7 38=5 46=2005 48=1566 49=1559 50=439 52=55 53=1574 62=431 64=403 65=41 66=36 73=33 75=0 86=0 90=0 94=0 98=0 116=0 127=0 135=395 139=67 141=67
feedback 4=16
function Elixir.String.Tokenizer:tokenize/1 inline
counts 0=0 3=2001 5=2001 7=2001 8=92 18=1909 20=1908 21=1908 31=1 33=1 43=0 51=0 55=0 60=0 71=0 75=0 88=0 101=0 103=0
function Elixir.String.Tokenizer:validate/2 inline
counts 0=0 3=2001 5=2001 13=2001 26=0 42=0 50=0 52=0 57=0 65=0 67=0 72=0 74=0 76=0 81=0 97=0 102=0 105=0
module Elixir.String.Unicode fa1a67a6e94697fd4a73f85f2d220a39
function Elixir.String.Unicode:downcase/3 inline
counts 0=0 3=2001 5=2001 7=1950 9=0 11=0 12=0 14=0 15=0 18=0 21=0 24=0 27=0 30=0 33=0 36=0 39=0 42=0 45=0 48=0 51=0 54=0 57=0 60=0 63=0 66=0 69=0 72=0 75=0 78=0 81=0 84=0 87=0 90=0 93=0 96=0 99=0 102=0 105=0 108=0 111=0 114=0 117=0 121=0 123=0 124=0 127=0 130=0 133=0 136=0 139=0 142=0 145=0 148=0 151=0 154=0 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 217=0 220=0 223=0 225=0 226=0 229=0 232=0 235=0 238=0 241=0 244=0 247=0 250=0 253=0 256=0 259=0 262=0 265=0 268=0 271=0 274=0 277=0 280=0 283=0 286=0 289=0 292=0 295=0 298=0 301=0 304=0 307=0 310=0 313=0 316=0 319=0 322=0 325=0 327=0 328=0 331=0 334=0 337=0 340=0 343=0 346=0 349=0 352=0 355=0 358=0 361=0 364=0 367=0 370=0 373=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0 397=0 399=0 400=0 403=0 406=0 409=0 412=0 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0 442=0 445=0 448=0 451=0 454=0 457=0 460=0 463=0 466=0 469=0 472=0 475=0 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0 514=0 517=0 520=0 523=0 526=0 529=0 532=0 535=0 538=0 541=0 544=0 547=0 550=0 553=0 556=0 558=0 559=0 562=0 565=0 568=0 571=0 574=0 577=0 580=0 583=0 586=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0 613=0 616=0 619=0 622=0 624=0 625=0 628=0 631=0 634=0 637=0 640=0 643=0 646=0 649=0 652=0 655=0 658=0 661=0 664=0 667=0 670=0 673=0 675=0 676=0 679=0 682=0 685=0 688=0 691=0 694=0 697=0 700=0 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0 727=0 730=0 733=0 736=0 739=0 741=0 742=0 745=0 748=0 751=0 754=0 757=0 760=0 763=0 766=0 769=0 772=0 775=0 778=0 781=0 784=0 787=0 790=0 793=0 795=0 796=0 799=0 802=0 805=0 808=0 811=0 814=0 817=0 820=0 823=0 826=0 829=0 832=0 835=0 838=0 841=0 844=0 847=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0 874=0 877=0 880=0 883=0 886=0 889=0 892=0 895=0 898=0 901=0 904=0 907=0 910=0 913=0 916=0 919=0 921=0 922=0 925=0 928=0 931=0 934=0 937=0 940=0 943=0 946=0 949=0 952=0 955=0 958=0 961=0 964=0 967=0 970=0 973=0 976=0 979=0 982=0 985=0 988=0 991=0 994=0 997=0 1000=0 1003=0 1005=0 1006=0 1008=0 1009=0 1012=0 1015=0 1018=0 1021=0 1024=0 1027=0 1030=0 1033=0 1036=0 1039=0 1042=0 1045=0 1048=0 1051=0 1054=0 1057=0 1059=0 1060=0 1063=0 1066=0 1069=0 1072=0 1075=0 1078=0 1081=0 1084=0 1087=0 1090=0 1093=0 1096=0 1099=0 1102=0 1105=0 1108=0 1111=0 1114=0 1117=0 1120=0 1123=0 1126=0 1129=0 1132=0 1135=0 1138=0 1141=0 1144=0 1147=0 1150=0 1153=0 1156=0 1159=0 1162=0 1164=0 1165=0 1168=0 1171=0 1174=0 1177=0 1180=0 1183=0 1186=0 1189=0 1192=0 1195=0 1198=0 1201=0 1204=0 1207=0 1210=0 1213=0 1216=0 1219=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1254=0 1255=0 1258=0 1261=0 1264=0 1267=0 1270=0 1273=0 1276=0 1279=0 1282=0 1285=0 1288=0 1291=0 1294=0 1297=0 1300=0 1302=0 1303=0 1306=0 1309=0 1312=0 1315=0 1318=0 1321=0 1324=0 1327=0 1330=0 1333=0 1336=0 1339=0 1342=0 1345=0 1348=0 1350=0 1351=0 1354=0 1357=0 1360=0 1363=0 1366=0 1369=0 1372=0 1375=0 1378=0 1381=0 1384=0 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1425=0 1426=0 1428=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0 1492=0 1495=0 1497=0 1498=0 1501=0 1504=0 1507=0 1510=0 1513=0 1516=0 1519=0 1522=0 1525=0 1528=0 1531=0 1534=0 1537=0 1540=0 1543=0 1546=0 1549=0 1552=0 1555=0 1558=0 1561=0 1564=0 1567=0 1570=0 1573=0 1576=0 1579=0 1582=0 1585=0 1588=0 1591=0 1594=0 1597=0 1599=0 1600=0 1603=0 1606=0 1609=0 1612=0 1615=0 1618=0 1621=0 1624=0 1627=0 1630=0 1633=0 1636=0 1639=0 1642=0 1645=0 1648=0 1650=0 1651=0 1654=0 1657=0 1660=0 1663=0 1666=0 1669=0 1672=0 1675=0 1678=0 1681=0 1684=0 1687=0 1690=0 1693=0 1696=0 1699=0 1702=0 1705=0 1708=0 1711=0 1714=0 1717=0 1720=0 1723=0 1726=0 1729=0 1732=0 1735=0 1738=0 1741=0 1744=0 1747=0 1750=0 1753=0 1756=0 1759=0 1762=0 1765=0 1768=0 1771=0 1774=0 1777=0 1780=0 1783=0 1786=0 1789=0 1792=0 1795=0 1798=0 1800=0 1801=0 1804=0 1807=0 1810=0 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1854=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1879=0 1882=0 1885=0 1888=0 1890=0 1894=0 1896=0 1897=0 1900=0 1903=0 1906=0 1909=0 1912=0 1915=0 1918=0 1921=0 1924=0 1927=0 1930=0 1933=0 1936=0 1939=0 1942=0 1945=0 1948=0 1950=0 1951=0 1954=0 1957=0 1960=0 1962=0 1963=0 1965=0 1966=0 1969=0 1972=0 1975=0 1978=0 1981=0 1984=0 1987=0 1990=0 1993=0 1996=0 1999=0 2002=0 2005=0 2008=0 2011=0 2014=0 2017=0 2020=0 2023=0 2026=0 2028=0 2029=0 2032=0 2035=0 2038=0 2041=0 2044=0 2047=0 2050=0 2053=0 2056=0 2059=0 2062=0 2065=0 2068=0 2071=0 2074=0 2077=0 2080=0 2083=0 2086=0 2089=0 2092=0 2095=0 2098=0 2101=0 2104=0 2107=0 2110=0 2113=0 2116=0 2119=0 2121=0 2122=0 2125=0 2128=0 2131=0 2134=0 2137=0 2140=0 2143=0 2146=0 2149=0 2152=0 2155=0 2158=0 2161=0 2164=0 2167=0 2170=0 2173=0 2176=0 2179=0 2181=0 2182=0 2185=0 2188=0 2191=0 2194=0 2197=0 2200=0 2203=0 2206=0 2209=0 2212=0 2215=0 2218=0 2221=0 2224=0 2227=0 2230=0 2233=0 2236=0 2239=0 2242=0 2245=0 2248=0 2251=0 2254=0 2257=0 2260=0 2263=0 2266=0 2269=0 2272=0 2275=0 2277=0 2278=0 2281=0 2284=0 2287=0 2290=0 2293=0 2296=0 2299=0 2302=0 2305=0 2308=0 2311=0 2314=0 2317=0 2320=0 2323=0 2326=0 2329=0 2332=0 2335=0 2338=0 2341=0 2344=0 2347=0 2350=0 2353=0 2356=0 2359=0 2362=0 2365=0 2368=0 2371=0 2374=0 2377=0 2379=0 2380=0 2383=0 2386=0 2389=0 2392=0 2395=0 2398=0 2401=0 2404=0 2407=0 2410=0 2413=0 2416=0 2419=0 2422=0 2425=0 2428=0 2431=0 2434=0 2437=0 2440=0 2443=0 2446=0 2449=0 2452=0 2455=0 2458=0 2461=0 2464=0 2467=0 2469=0 2470=0 2473=0 2476=0 2479=0 2482=0 2485=0 2488=0 2491=0 2494=0 2497=0 2500=0 2503=0 2506=0 2509=0 2512=0 2515=0 2518=0 2521=0 2524=0 2527=0 2530=0 2533=0 2536=0 2539=0 2542=0 2545=0 2548=0 2551=0 2554=0 2557=0 2560=0 2563=0 2566=0 2569=0 2571=0 2572=0 2575=0 2578=0 2581=0 2584=0 2587=0 2590=0 2593=0 2596=0 2599=0 2602=0 2605=0 2608=0 2611=0 2614=0 2617=0 2620=0 2623=0 2626=0 2629=0 2632=0 2635=0 2638=0 2641=0 2644=0 2647=0 2650=0 2653=0 2656=0 2659=0 2662=0 2665=0 2668=0 2671=0 2673=0 2674=0 2677=0 2680=0 2683=0 2686=0 2689=0 2692=0 2695=0 2698=0 2701=0 2704=0 2707=0 2710=0 2713=0 2716=0 2719=0 2722=0 2725=0 2728=0 2731=0 2734=0 2737=0 2740=0 2743=0 2746=0 2749=0 2752=0 2755=0 2758=0 2761=0 2764=0 2767=0 2770=0 2773=0 2776=0 2779=0 2782=0 2785=0 2788=0 2791=0 2794=0 2797=0 2800=0 2803=0 2806=0 2809=0 2812=0 2815=0 2818=0 2820=0 2821=0 2824=0 2827=0 2830=0 2833=0 2836=0 2839=0 2842=0 2845=0 2848=0 2851=0 2854=0 2857=0 2860=0 2863=0 2866=0 2869=0 2872=0 2875=0 2878=0 2881=0 2884=0 2887=0 2890=0 2893=0 2896=0 2899=0 2902=0 2905=0 2908=0 2911=0 2914=0 2917=0 2920=0 2923=0 2926=0 2929=0 2932=0 2935=0 2938=0 2941=0 2944=0 2947=0 2950=0 2953=0 2956=0 2959=0 2962=0 2965=0 2968=0 2971=0 2974=0 2977=0 2980=0 2983=0 2986=0 2988=0 2989=0 2992=0 2995=0 2998=0 3001=0 3004=0 3007=0 3010=0 3013=0 3016=0 3019=0 3022=0 3025=0 3028=0 3031=0 3034=0 3037=0 3040=0 3043=0 3046=0 3049=0 3052=0 3055=0 3058=0 3061=0 3064=0 3067=0 3070=0 3073=0 3076=0 3079=0 3082=0 3085=0 3088=0 3090=0 3091=0 3094=0 3097=0 3100=0 3103=0 3106=0 3109=0 3112=0 3115=0 3118=0 3120=0 3121=0 3124=0 3127=0 3130=0 3133=0 3136=0 3139=0 3142=0 3145=0 3148=0 3151=0 3154=0 3157=0 3160=0 3163=0 3166=0 3169=0 3172=0 3175=0 3178=0 3181=0 3184=0 3187=0 3190=0 3193=0 3196=0 3199=0 3202=0 3205=0 3208=0 3211=0 3214=0 3217=0 3220=0 3222=0 3223=0 3226=0 3229=0 3232=0 3235=0 3238=0 3241=0 3244=0 3247=0 3250=0 3253=0 3256=0 3259=0 3262=0 3265=0 3268=0 3271=0 3274=0 3277=0 3280=0 3283=0 3286=0 3289=0 3292=0 3295=0 3297=0 3298=0 3301=0 3304=0 3307=0 3310=0 3313=0 3316=0 3319=0 3322=0 3325=0 3328=0 3331=0 3334=0 3337=0 3340=0 3343=0 3346=0 3349=0 3352=0 3355=0 3358=0 3361=0 3364=0 3367=0 3370=0 3373=0 3376=0 3379=0 3382=0 3385=0 3388=0 3391=0 3394=0 3397=0 3400=0 3403=0 3406=0 3409=0 3412=0 3415=0 3418=0 3420=0 3421=0 3424=0 3427=0 3430=0 3433=0 3436=0 3439=0 3442=0 3445=0 3448=0 3451=0 3454=0 3457=0 3460=0 3463=0 3466=0 3469=0 3472=0 3475=0 3478=0 3481=0 3484=0 3487=0 3490=0 3493=0 3496=0 3499=0 3502=0 3505=0 3508=0 3511=0 3514=0 3517=0 3520=0 3522=0 3523=0 3526=0 3529=0 3532=0 3535=0 3538=0 3541=0 3544=0 3547=0 3550=0 3553=0 3556=0 3559=0 3562=0 3565=0 3568=0 3571=0 3574=0 3577=0 3580=0 3583=0 3586=0 3589=0 3592=0 3595=0 3598=0 3601=0 3604=0 3607=0 3610=0 3612=0 3613=0 3616=0 3619=0 3622=0 3625=0 3628=0 3631=0 3634=0 3637=0 3640=0 3643=0 3646=0 3649=0 3652=0 3655=0 3658=0 3661=0 3664=0 3666=0 3667=0 3670=0 3673=0 3676=0 3679=0 3682=0 3685=0 3688=0 3691=0 3694=0 3697=0 3700=0 3703=0 3706=0 3709=0 3712=0 3715=0 3718=0 3721=0 3724=0 3727=0 3730=0 3733=0 3736=0 3739=0 3742=0 3745=0 3748=0 3751=0 3754=0 3757=0 3760=0 3763=0 3766=0 3769=0 3772=0 3775=0 3778=0 3781=0 3784=0 3787=0 3790=0 3793=0 3796=0 3799=0 3802=0 3805=0 3808=0 3811=0 3814=0 3816=0 3817=0 3820=0 3823=0 3826=0 3829=0 3832=0 3835=0 3838=0 3841=0 3844=0 3847=0 3850=0 3853=0 3856=0 3859=0 3862=0 3865=0 3868=0 3871=0 3874=0 3877=0 3879=0 3881=0 3884=0 3887=0 3890=0 3893=0 3896=0 3899=0 3902=0 3905=0 3912=0 3916=0 3919=0 3921=0 3923=0 3930=0 3933=0 3936=0 3939=0 3942=0 3945=0 3948=0 3951=0 3954=0 3957=0 3960=0 3963=0 3966=0 3969=0 3972=0 3975=0 3978=0 3981=0 3984=0 3987=0 3990=0 3993=0 3996=0 3999=0 4002=0 4006=0 4008=0 4009=0 4012=0 4015=0 4018=0 4021=0 4024=0 4026=0 4027=0 4030=0 4033=0 4036=0 4039=0 4042=0 4045=0 4048=0 4051=0 4054=0 4057=0 4059=0 4060=0 4063=0 4066=0 4069=0 4072=0 4075=0 4078=0 4081=0 4084=0 4087=0 4090=0 4093=0 4096=0 4099=0 4102=0 4105=0 4108=0 4111=0 4114=0 4117=0 4120=0 4123=0 4126=0 4129=0 4132=0 4135=0 4138=0 4141=0 4144=0 4147=0 4150=0 4153=0 4155=0 4156=0 4159=0 4162=0 4165=0 4168=0 4171=0 4174=0 4177=0 4180=0 4183=0 4186=0 4189=0 4192=0 4195=0 4198=0 4201=0 4204=0 4207=0 4210=0 4213=0 4216=0 4219=0 4222=0 4225=0 4228=0 4231=0 4234=0 4237=0 4240=0 4243=0 4245=0 4246=0 4249=0 4252=0 4255=0 4258=0 4261=0 4264=0 4267=0 4270=0 4273=0 4276=0 4279=0 4282=0 4285=0 4288=0 4291=0 4294=0 4297=0 4300=0 4303=0 4306=0 4309=0 4312=0 4315=0 4318=0 4321=0 4324=0 4327=0 4330=0 4333=0 4336=0 4339=0 4342=0 4345=0 4348=0 4351=0 4354=0 4357=0 4359=0 4360=0 4363=0 4366=0 4369=0 4372=0 4375=0 4378=0 4381=0 4384=0 4387=0 4390=0 4393=0 4396=0 4399=0 4402=0 4405=0 4408=0 4411=0 4414=0 4417=0 4420=0 4423=0 4426=0 4429=0 4432=0 4435=0 4438=0 4441=0 4444=0 4447=0 4450=0 4453=0 4456=0 4458=0 4459=0 4462=0 4465=0 4468=0 4471=0 4474=0 4477=0 4480=0 4482=0 4483=0 4486=0 4489=0 4492=0 4495=0 4498=0 4501=0 4504=0 4507=0 4510=0 4513=0 4516=0 4519=0 4522=0 4525=0 4528=0 4531=0 4534=0 4537=0 4540=0 4543=0 4546=0 4549=0 4552=0 4555=0 4558=10 4560=10 4561=0 4564=0 4567=0 4570=0 4573=0 4576=0 4579=0 4582=0 4585=0 4588=0 4591=0 4594=0 4597=0 4600=0 4603=0 4606=0 4609=0 4612=0 4615=0 4618=0 4621=0 4624=0 4627=0 4630=0 4633=0 4636=0 4639=0 4642=0 4645=0 4648=0 4651=10 4654=0 4656=0 4657=0 4658=0 4659=0 4662=0 4664=10 4669=0 4671=0 4673=0 4676=1940 4678=1362 4679=32 4686=1908 4692=51 4695=51 4700=0
function Elixir.String.Unicode:upcase/3 inline
counts 0=0 3=2003 5=2003 7=1971 9=0 11=0 12=0 14=0 15=0 18=0 21=0 24=0 27=0 31=0 33=0 34=0 37=0 40=0 43=0 46=0 49=0 52=0 55=0 58=0 61=0 64=0 67=0 70=0 73=0 76=0 79=0 82=0 85=0 88=0 91=0 94=0 97=0 100=0 103=0 106=0 109=0 112=0 115=0 118=0 121=0 124=0 127=0 129=0 130=0 133=0 136=0 139=0 142=0 145=0 148=0 151=0 154=0 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 217=0 220=0 223=0 226=0 229=0 231=0 232=0 235=0 238=0 241=0 244=0 247=0 250=0 253=0 256=0 259=0 262=0 265=0 268=0 271=0 274=0 277=0 280=0 283=0 286=0 289=0 292=0 295=0 298=0 301=0 304=0 307=0 310=0 313=0 316=0 319=0 322=0 325=0 328=0 331=0 333=0 334=0 337=0 340=0 343=0 346=0 349=0 352=0 355=0 357=0 358=0 361=0 364=0 367=0 370=0 373=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0 397=0 400=0 403=0 406=0 409=0 411=0 412=0 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0 442=0 445=0 448=0 451=0 454=0 457=0 460=0 463=0 466=0 469=0 472=0 475=0 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0 514=0 517=0 520=0 523=0 526=0 529=0 532=0 535=0 538=0 541=0 544=0 547=0 550=0 553=0 556=0 559=0 562=0 565=0 568=0 570=0 571=0 574=0 577=0 580=0 583=0 586=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0 613=0 616=0 619=0 622=0 625=0 628=0 631=0 634=0 637=0 640=0 643=0 646=0 649=0 652=0 655=0 658=0 661=0 664=0 667=0 670=0 673=0 676=0 679=0 681=0 682=0 685=0 688=0 691=0 694=0 697=0 700=0 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0 727=0 730=0 733=0 736=0 739=0 742=0 745=0 748=0 751=0 754=0 757=0 760=0 763=0 766=0 769=0 772=0 775=0 778=0 781=0 784=0 787=0 790=0 793=0 795=0 796=0 799=0 802=0 805=0 808=0 811=0 814=0 817=0 820=0 823=0 826=0 829=0 832=0 835=0 838=0 841=0 844=0 847=0 849=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0 874=0 877=0 880=0 883=0 886=0 889=0 892=0 895=0 898=0 901=0 904=0 907=0 910=0 913=0 916=0 919=0 922=0 925=0 927=0 928=0 930=0 931=0 934=0 937=0 940=0 943=0 946=0 949=0 952=0 955=0 958=0 961=0 964=0 967=0 970=0 973=0 976=0 979=0 982=0 985=0 988=0 991=0 994=0 997=0 1000=0 1003=0 1006=0 1009=0 1012=0 1014=0 1015=0 1018=0 1021=0 1024=0 1027=0 1030=0 1033=0 1036=0 1039=0 1042=0 1045=0 1048=0 1051=0 1053=0 1054=0 1056=0 1057=0 1060=0 1063=0 1066=0 1069=0 1072=0 1075=0 1078=0 1081=0 1084=0 1087=0 1090=0 1093=0 1096=0 1099=0 1102=0 1105=0 1108=0 1111=0 1114=0 1117=0 1120=0 1123=0 1126=0 1129=0 1132=0 1135=0 1138=0 1141=0 1144=0 1147=0 1150=0 1153=0 1156=0 1159=0 1162=0 1165=0 1168=0 1171=0 1174=0 1177=0 1180=0 1183=0 1186=0 1189=0 1192=0 1195=0 1198=0 1201=0 1204=0 1207=0 1210=0 1213=0 1216=0 1219=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1254=0 1255=0 1258=0 1261=0 1264=0 1267=0 1270=0 1273=0 1276=0 1279=0 1282=0 1285=0 1288=0 1291=0 1294=0 1297=0 1300=0 1303=0 1306=0 1309=0 1311=0 1312=0 1315=0 1318=0 1321=0 1324=0 1327=0 1330=0 1333=0 1336=0 1339=0 1342=0 1345=0 1347=0 1348=0 1351=0 1354=0 1357=0 1360=0 1363=0 1366=0 1369=0 1372=0 1375=0 1378=0 1381=0 1384=0 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1425=0 1426=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0 1492=0 1495=0 1498=0 1501=0 1504=0 1507=0 1510=0 1512=0 1513=0 1516=0 1519=0 1522=0 1525=0 1528=0 1531=0 1534=0 1537=0 1540=0 1543=0 1546=0 1549=0 1552=0 1555=0 1558=0 1560=0 1561=0 1564=0 1567=0 1570=0 1573=0 1576=0 1579=0 1582=0 1585=0 1588=0 1591=0 1594=0 1597=0 1600=0 1603=0 1606=0 1608=0 1609=0 1612=0 1615=0 1618=0 1621=0 1624=0 1627=0 1630=0 1633=0 1636=0 1639=0 1642=0 1645=0 1648=0 1651=0 1654=0 1657=0 1660=0 1663=0 1666=0 1669=0 1672=0 1675=0 1678=0 1680=0 1681=0 1683=0 1684=0 1687=0 1690=0 1693=0 1696=0 1699=0 1702=0 1705=0 1708=0 1711=0 1714=0 1717=0 1720=0 1723=0 1726=0 1729=0 1732=0 1735=0 1738=0 1741=0 1744=0 1747=0 1750=0 1753=0 1756=0 1759=0 1762=0 1765=0 1768=0 1771=0 1774=0 1777=0 1780=0 1783=0 1786=0 1789=0 1792=0 1795=0 1798=0 1801=0 1804=0 1807=0 1809=0 1810=0 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1878=0 1879=0 1882=0 1885=0 1888=0 1891=0 1894=0 1897=0 1900=0 1903=0 1906=0 1909=0 1912=0 1915=0 1918=0 1921=0 1924=0 1927=0 1930=0 1933=0 1936=0 1939=0 1942=0 1945=0 1948=0 1951=0 1954=0 1957=0 1960=0 1963=0 1966=0 1969=0 1972=0 1975=0 1978=0 1980=0 1981=0 1984=0 1987=0 1990=0 1993=0 1996=0 1999=0 2002=0 2005=0 2008=0 2011=0 2014=0 2017=0 2020=0 2023=0 2026=0 2029=0 2032=0 2035=0 2038=0 2041=0 2044=0 2047=0 2050=0 2053=0 2056=0 2059=0 2062=0 2065=0 2068=0 2071=0 2074=0 2077=0 2080=0 2083=0 2086=0 2089=0 2092=0 2095=0 2098=0 2101=0 2104=0 2106=0 2107=0 2110=0 2113=0 2116=0 2119=0 2122=0 2125=0 2128=0 2131=0 2134=0 2137=0 2140=0 2143=0 2146=0 2149=0 2152=0 2155=0 2158=0 2160=0 2161=0 2164=0 2167=0 2170=0 2173=0 2176=0 2179=0 2182=0 2185=0 2188=0 2191=0 2194=0 2197=0 2200=0 2203=0 2206=0 2209=0 2212=0 2215=0 2218=0 2221=0 2224=0 2227=0 2230=0 2233=0 2236=0 2239=0 2242=0 2244=0 2248=0 2250=0 2251=0 2254=0 2257=0 2260=0 2263=0 2266=0 2269=0 2272=0 2275=0 2278=0 2281=0 2284=0 2287=0 2290=0 2293=0 2296=0 2299=0 2302=0 2305=0 2307=0 2308=0 2310=0 2311=0 2314=0 2317=0 2320=0 2323=0 2326=0 2329=0 2332=0 2335=0 2338=0 2341=0 2344=0 2347=0 2350=0 2353=0 2356=0 2359=0 2362=0 2365=0 2368=0 2371=0 2374=0 2377=0 2380=0 2382=0 2383=0 2386=0 2389=0 2392=0 2395=0 2398=0 2401=0 2404=0 2407=0 2410=0 2413=0 2416=0 2419=0 2422=0 2425=0 2428=0 2431=0 2434=0 2437=0 2440=0 2443=0 2446=0 2449=0 2452=0 2455=0 2458=0 2461=0 2464=0 2467=0 2470=0 2473=0 2476=0 2479=0 2481=0 2482=0 2485=0 2488=0 2491=0 2494=0 2497=0 2500=0 2503=0 2506=0 2509=0 2512=0 2515=0 2518=0 2521=0 2524=0 2527=0 2530=0 2533=0 2536=0 2539=0 2542=0 2545=0 2548=0 2551=0 2554=0 2557=0 2560=0 2563=0 2566=0 2569=0 2572=0 2575=0 2578=0 2581=0 2584=0 2587=0 2590=0 2593=0 2595=0 2596=0 2599=0 2602=0 2605=0 2608=0 2611=0 2614=0 2617=0 2620=0 2623=0 2626=0 2629=0 2632=0 2635=0 2638=0 2641=0 2644=0 2647=0 2650=0 2653=0 2656=0 2659=0 2662=0 2665=0 2668=0 2671=0 2674=0 2677=0 2680=0 2683=0 2686=0 2689=0 2691=0 2692=0 2695=0 2698=0 2701=0 2704=0 2707=0 2710=0 2713=0 2716=0 2719=0 2722=0 2725=0 2728=0 2731=0 2734=0 2737=0 2740=0 2743=0 2746=0 2749=0 2752=0 2755=0 2758=0 2761=0 2764=0 2767=0 2770=0 2773=0 2776=0 2779=0 2782=0 2785=0 2788=0 2791=0 2793=0 2794=0 2797=0 2800=0 2803=0 2806=0 2809=0 2812=0 2815=0 2818=0 2821=0 2824=0 2827=0 2830=0 2833=0 2836=0 2839=0 2842=0 2845=0 2848=0 2851=0 2854=0 2857=0 2860=0 2863=0 2866=0 2869=0 2872=0 2875=0 2878=0 2881=0 2884=0 2887=0 2890=0 2893=0 2895=0 2896=0 2899=0 2902=0 2905=0 2908=0 2911=0 2914=0 2917=0 2920=0 2923=0 2926=0 2929=0 2932=0 2935=0 2938=0 2941=0 2944=0 2947=0 2950=0 2953=0 2956=0 2959=0 2962=0 2965=0 2968=0 2971=0 2974=0 2977=0 2980=0 2983=0 2986=0 2989=0 2992=0 2995=0 2997=0 2998=0 3001=0 3004=0 3007=0 3010=0 3013=0 3016=0 3019=0 3022=0 3025=0 3028=0 3031=0 3034=0 3037=0 3040=0 3043=0 3046=0 3049=0 3052=0 3055=0 3058=0 3061=0 3064=0 3067=0 3070=0 3073=0 3076=0 3079=0 3082=0 3085=0 3088=0 3091=0 3094=0 3097=0 3099=0 3103=0 3105=0 3106=0 3109=0 3112=0 3115=0 3117=0 3118=0 3121=0 3124=0 3127=0 3129=0 3130=0 3133=0 3136=0 3139=0 3142=0 3145=0 3148=0 3151=0 3153=0 3154=0 3157=0 3160=0 3163=0 3166=0 3169=0 3172=0 3175=0 3178=0 3181=0 3184=0 3187=0 3190=0 3193=0 3196=0 3199=0 3202=0 3205=0 3208=0 3211=0 3214=0 3217=0 3220=0 3223=0 3226=0 3229=0 3232=0 3235=0 3238=0 3241=0 3244=0 3247=0 3250=0 3253=0 3256=0 3259=0 3262=0 3265=0 3268=0 3271=0 3274=0 3277=0 3280=0 3283=0 3286=0 3289=0 3292=0 3295=0 3297=0 3298=0 3301=0 3304=0 3307=0 3310=0 3313=0 3316=0 3319=0 3322=0 3325=0 3327=0 3328=0 3331=0 3334=0 3337=0 3340=0 3343=0 3346=0 3349=0 3352=0 3355=0 3358=0 3361=0 3364=0 3367=0 3370=0 3373=0 3376=0 3379=0 3382=0 3385=0 3388=0 3391=0 3394=0 3397=0 3400=0 3403=0 3406=0 3409=0 3412=0 3415=0 3418=0 3421=0 3424=0 3426=0 3427=0 3430=0 3433=0 3436=0 3439=0 3442=0 3445=0 3448=0 3451=0 3454=0 3457=0 3460=0 3463=0 3466=0 3469=0 3472=0 3475=0 3478=0 3481=0 3484=0 3487=0 3490=0 3493=0 3496=0 3499=0 3502=0 3504=0 3505=0 3508=0 3511=0 3514=0 3517=0 3520=0 3523=0 3526=0 3529=0 3532=0 3535=0 3538=0 3541=0 3544=0 3547=0 3550=0 3553=0 3556=0 3559=0 3562=0 3565=0 3568=0 3571=0 3574=0 3577=0 3580=0 3583=0 3586=0 3589=0 3592=0 3595=0 3598=0 3601=0 3604=0 3606=0 3607=0 3610=0 3613=0 3616=0 3619=0 3622=0 3625=0 3628=0 3631=0 3634=0 3637=0 3640=0 3643=0 3646=0 3649=0 3652=0 3655=0 3658=0 3661=0 3664=0 3667=0 3670=0 3673=0 3676=0 3679=0 3682=0 3685=0 3688=0 3691=0 3694=0 3696=0 3697=0 3700=0 3703=0 3706=0 3709=0 3712=0 3715=0 3718=0 3721=0 3724=0 3727=0 3730=0 3733=0 3736=0 3739=0 3742=0 3745=0 3748=0 3751=0 3754=0 3757=0 3760=0 3763=0 3766=0 3769=0 3772=0 3775=0 3778=0 3781=0 3784=0 3787=0 3790=0 3793=0 3796=0 3799=0 3802=0 3805=0 3808=0 3811=0 3814=0 3817=0 3820=0 3823=0 3826=0 3829=0 3832=0 3835=0 3838=0 3841=0 3844=0 3846=0 3847=0 3850=0 3853=0 3856=0 3859=0 3862=0 3865=0 3868=0 3871=0 3874=0 3877=0 3880=0 3883=0 3886=0 3889=0 3892=0 3895=0 3898=0 3900=0 3901=0 3904=0 3907=0 3910=0 3913=0 3916=0 3919=0 3922=0 3925=0 3928=0 3931=0 3934=0 3937=0 3940=0 3943=0 3946=0 3949=0 3952=0 3955=0 3958=0 3961=0 3964=0 3967=0 3970=0 3973=0 3976=0 3979=0 3982=0 3985=0 3988=0 3991=0 3994=0 3997=0 3999=0 4000=0 4003=0 4006=0 4009=0 4012=0 4015=0 4018=0 4021=0 4024=0 4027=0 4030=0 4033=0 4036=0 4039=0 4042=0 4045=0 4048=0 4051=0 4054=0 4057=0 4060=0 4063=0 4065=0 4066=0 4069=0 4072=0 4075=0 4078=0 4081=0 4084=0 4087=0 4090=0 4092=0 4093=0 4096=0 4099=0 4102=0 4105=0 4108=0 4111=0 4114=0 4117=0 4120=0 4123=0 4126=0 4129=0 4132=0 4134=0 4135=0 4138=0 4141=0 4144=0 4147=0 4150=0 4153=0 4156=0 4159=0 4162=0 4165=0 4168=0 4171=0 4174=0 4177=0 4180=0 4183=0 4186=0 4189=0 4192=0 4195=0 4198=0 4201=0 4204=0 4207=0 4210=0 4213=0 4216=0 4219=0 4222=0 4225=0 4228=0 4231=0 4234=0 4237=0 4239=0 4240=0 4243=0 4246=0 4249=0 4252=0 4255=0 4258=0 4261=0 4264=0 4267=0 4270=0 4273=0 4276=0 4279=0 4282=0 4285=0 4288=0 4291=0 4294=0 4297=0 4300=0 4303=0 4306=0 4309=0 4312=0 4315=0 4318=0 4321=0 4324=0 4326=0 4327=0 4330=0 4333=0 4336=0 4339=0 4342=0 4345=0 4348=0 4351=0 4354=0 4357=0 4360=0 4363=0 4366=0 4369=0 4372=0 4375=0 4378=0 4381=0 4384=0 4387=0 4390=0 4393=0 4396=0 4399=0 4402=0 4405=0 4408=0 4411=0 4414=0 4416=0 4417=0 4420=0 4423=0 4426=0 4429=0 4432=0 4435=0 4438=0 4441=0 4444=0 4447=0 4450=0 4453=0 4456=0 4459=0 4462=0 4465=0 4468=0 4471=0 4474=0 4477=0 4480=0 4483=0 4486=0 4488=0 4489=0 4492=0 4495=0 4498=0 4501=0 4504=0 4507=0 4510=0 4513=0 4516=0 4519=0 4522=0 4525=0 4528=0 4531=0 4534=0 4537=0 4540=0 4543=0 4546=0 4549=0 4552=0 4555=0 4558=0 4561=0 4564=0 4567=0 4570=0 4573=0 4576=0 4579=0 4582=0 4585=0 4588=0 4591=0 4593=0 4594=0 4597=0 4600=0 4603=0 4606=0 4609=0 4612=0 4615=0 4618=0 4621=0 4624=0 4627=0 4630=0 4633=0 4636=0 4639=0 4642=0 4645=0 4648=0 4651=0 4654=0 4657=0 4660=0 4663=0 4666=0 4669=0 4672=0 4675=0 4678=0 4681=0 4684=0 4687=10 4689=10 4690=0 4693=0 4696=0 4699=0 4702=0 4705=0 4708=0 4711=0 4714=0 4717=0 4720=0 4723=0 4726=0 4729=0 4732=0 4735=0 4738=0 4741=0 4744=0 4747=0 4750=0 4753=10 4756=0 4759=0 4762=0 4765=0 4768=0 4771=0 4774=0 4777=0 4780=0 4783=0 4786=0 4789=0 4791=0 4795=26 4797=0 4799=26 4801=36 4806=1935 4808=1289 4809=1289 4816=646 4822=32 4825=32 4830=0
module Elixir.Supervisor 6b2c235ef7a51ff5eeca3875ce1b50bb
module Elixir.Supervisor.Default 6bd39893d9f117d50fa926b7fd7115f0
module Elixir.System 5d105ed0a7c0240be74c6b7454b31a6a
function Elixir.System:convert_time_unit/3 inline
counts 0=0 3=936
function Elixir.System:normalize_time_unit/1 inline
counts 0=0 3=1872 5=0 8=0 11=0 14=0 17=0 19=0 20=1872 22=0
module Elixir.Task 7687977b48599428a41368a2851a138d
function Elixir.Task:async/1 inline
counts 0=0 3=468 5=468
function Elixir.Task:async/3 inline
counts 0=0 3=468 5=468 6=468 7=468 20=468 41=0
function Elixir.Task:await/1 inline
counts 0=0 3=468
function Elixir.Task:await/2 inline
counts 0=0 3=468 5=468 6=468 7=468 8=468 9=468 10=468 13=468 17=0
function Elixir.Task:await_receive/3 inline
counts 0=0 3=468 9=540 11=468 12=468 13=0 17=0 18=0 32=468 35=468 45=0 47=72 49=0
feedback 34=2
function Elixir.Task:build_alias/1 inline
counts 0=0 3=468
function Elixir.Task:demonitor/1 inline
counts 0=0 3=468 5=468
function Elixir.Task:get_callers/1 inline
counts 0=0 3=468 6=0 9=468
function Elixir.Task:get_owner/1 inline
counts 0=0 3=468 10=468 12=0 17=468
module Elixir.Task.Supervised 72e8033655fef914eaa148bb58a76604
function Elixir.Task.Supervised:get_ancestors/0 inline
counts 0=0 3=468 6=0 10=468
function Elixir.Task.Supervised:get_initial_call/1 inline
counts 0=0 3=468 5=468 6=468 10=468 11=468 12=468 14=468 15=468 18=0
feedback 13=2
function Elixir.Task.Supervised:invoke_mfa/2 inline
counts 0=0 3=468 5=468 6=468 14=468 22=0 28=0 29=0 31=0 32=0 34=0 41=0
function Elixir.Task.Supervised:put_ancestors/1 inline
counts 0=0 3=468
function Elixir.Task.Supervised:put_callers/1 inline
counts 0=0 3=468
function Elixir.Task.Supervised:put_initial_call/1 inline
counts 0=0 3=468
function Elixir.Task.Supervised:reply/3 inline
counts 0=0 3=468 5=468 6=468 15=468 21=0 33=0
function Elixir.Task.Supervised:reply/4 inline
counts 0=0 3=468 10=468 12=468 13=468 14=468 18=468 29=0 34=468 45=0 47=0 48=0 55=0 57=0 59=0
function Elixir.Task.Supervised:start_link/2 inline
counts 0=0 3=468
module Elixir.Training 997a055c0d53fa7f3dcc2d6a92f8f0a3
function Elixir.Training:__info__/1 inline
counts 0=0 3=468 5=468 8=0 11=0 14=0 17=0 20=0 24=0
function Elixir.Training:__struct__/0 inline
counts 0=0 3=936
function Elixir.Training:-text/1-fun-1-/1 inline
counts 0=0 3=468 8=468 9=468 11=0 17=0 19=468 21=468 22=0 27=468 29=468 30=468 32=0 37=0 39=468 41=0 42=468 47=468 55=468 56=468 58=0 65=0 67=468 69=468 70=468 71=0 76=0 77=468 126=468 127=468 128=0 134=0 135=468 143=468 144=468 145=0 150=0 151=468 155=468 156=468 157=0 162=0 163=468 177=468 178=468 180=0 185=0 187=468 189=468 190=468 191=0 196=0 197=468 206=468 207=468 208=0 213=0 214=468 243=468 244=468 245=0 250=0 251=468 255=468 256=468 257=0 262=0 263=468 269=468 270=468 271=0 276=0 277=468 312=0 316=0 320=0 325=0 329=0 333=0 338=0 343=0 347=0 352=0
function Elixir.Training:-text/1-fun-0-/1 inline
counts 0=0 3=936
function Elixir.Training:-run/1-fun-0-/2 inline
counts 0=0 3=468 11=0 12=468 16=468
function Elixir.Training:-processes/1-fun-3-/2 inline
counts 0=0 3=468
function Elixir.Training:-processes/1-fun-2-/2 inline
counts 0=0 3=468
function Elixir.Training:-processes/1-fun-1-/2 inline
counts 0=0 3=468 8=468 9=468 10=0 15=0 16=468 20=0
function Elixir.Training:-collections/1-fun-4-/4 inline
counts 0=0 3=468 5=468 6=468 53=468 55=0 60=0 61=468 136=0 141=0
function Elixir.Training:-collections/1-fun-2-/1 inline
counts 0=0 3=468
function Elixir.Training:-collections/1-fun-3-/1 inline
counts 0=0 3=468
function Elixir.Training:-collections/1-fun-5-/1 inline
counts 0=0 3=468 5=468 6=468 8=0 14=0 18=0
function Elixir.Training:-collections/1-fun-6-/1 inline
counts 0=0 3=468 5=468 6=468 8=0 14=0 17=0
function Elixir.Training:-collections/1-fun-7-/1 inline
counts 0=0 3=468 5=468 6=468 8=0 14=0 17=0
function Elixir.Training:-collections/1-fun-17-/2 inline
counts 0=0 3=288
function Elixir.Training:-collections/1-fun-8-/1 inline
counts 0=0 3=1084
function Elixir.Training:-collections/1-fun-9-/2 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-10-/2 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-11-/1 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-12-/1 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-13-/1 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-14-/1 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-15-/2 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-16-/1 inline
counts 0=0 3=1602
function Elixir.Training:-collections/1-fun-18-/1 inline
counts 0=0 3=468 5=468 6=468 8=0 14=0 17=0
function Elixir.Training:-collections/1-fun-1-/1 inline
counts 0=0 3=468 5=468 6=468 8=0 14=0 17=0
function Elixir.Training:-collections/1-fun-0-/1 inline
counts 0=0 3=468 8=468 9=468 11=0 16=0 18=468 20=468 21=468 25=0 30=0 35=0 39=0
module Elixir.URI 8fe5fd668038a02fd2ca21f5e026e1b3
function Elixir.URI:char_unreserved?/1 inline
counts 0=0 3=1940 5=1940 6=1565 7=1412 8=1347 9=1331 10=65 12=27 13=1511 16=429
function Elixir.URI:default_port/1 inline
counts 0=0 3=468 5=468
function Elixir.URI:encode_kv_pair/2 inline
counts 0=0 3=468 5=468 6=468 8=0 15=468 18=0 25=468 27=468 32=0 34=468 39=468 43=468 45=0 49=468 54=0 59=0 61=0 66=0 72=0 74=0 79=0
function Elixir.URI:encode_query/1 inline
counts 0=0 3=468
function Elixir.URI:encode_query/2 inline
counts 0=0 3=468
function Elixir.URI:encode_www_form/1 inline
counts 0=0 3=936 5=936
function Elixir.URI:hex/1 inline
counts 0=0 3=774 5=712 7=62
function Elixir.URI:nilify/1 inline
counts 0=0 3=2001 5=400 7=1601
feedback 4=2
function Elixir.URI:nilify_query/1 inline
counts 0=0 3=468 5=468 6=468 7=0
function Elixir.URI:parse/1 inline
counts 0=0 3=468 5=0 6=0 7=0 8=468 10=468 20=468 22=468 24=468 26=468 28=468 30=468 32=468 34=468 36=468 38=468 40=468 54=468 60=468 63=468 65=0 68=468 74=0 76=468 83=0
function Elixir.URI:percent/2 inline
counts 0=0 3=1940 9=387 20=1553
callees 7=Elixir.URI:#2
function Elixir.URI:split_authority/1 inline
counts 0=0 3=468 5=468 7=468 8=0 10=468 12=468 23=468 25=468 27=468 29=468 31=468 33=468 35=468 43=0 46=468 54=468 59=468 62=0 66=468 71=0 74=0 76=0 80=0
function Elixir.URI:-encode_www_form/1-lbc$^0/2-0-/2 inline
counts 0=0 3=2001 6=1940 14=317 15=1941 20=61
feedback 13=2
function Elixir.URI:-encode_query/2-fun-0-/2 inline
counts 0=0 3=468
module application 9734db1e960fe83b81988a2b3e9cff4f
function application:get_env/2 inline
counts 0=0 3=1257
function application:get_env/3 inline
counts 0=0 3=950
module application_controller cf3911991b908db03ce00d1cdde820e3
function application_controller:get_env/2 inline
counts 0=0 3=1259 18=1252 21=7
function application_controller:get_env/3 inline
counts 0=0 3=950
function application_controller:-prim_parse/2-fun-0-/1 inline
counts 0=0 3=1247
module application_master 493ef282b9fcf2cc0e47c0156a845ad4
module array 198465123cf6246fdfa8499cf38c046a
function array:find_max/2 inline
counts 0=0 3=309 5=202 8=107
function array:set/3 inline
counts 0=0 3=1344 5=1344 6=1344 7=1344 9=1344 11=1344 14=1080 25=264 27=144 40=120 42=120 68=0 72=0
function array:set_1/4 inline
counts 0=0 3=2001 5=2001 6=1210 22=791 24=670 25=121
function array:expand/4 inline
counts 0=0 3=1280 5=402 34=878
function array:get/2 inline
counts 0=0 3=1344 5=1344 6=1344 7=1344 9=1344 11=1344 13=1249 16=95 18=95 20=0 24=0
function array:get_1/3 inline
counts 0=0 3=2001 5=2001 6=1298 14=703 16=478 18=225
function array:push/3 inline
counts 0=0 3=168 5=24 7=144
function array:push_tuple/3 inline
counts 0=0 3=1524 5=180 7=1344
function array:from_list_1/6 inline
counts 0=0 3=1980 5=180 15=72 23=108 25=108 26=84 30=24 36=0 40=1800 42=1344 49=456
function array:from_list_2/6 inline
counts 0=0 3=264 5=24 14=24 15=24 21=0 33=0 43=240 45=240 51=0
module atomics f524f2076564477fbf1d822bed3fd99c
module base64 276d8bf18012f3ec0277c0014310dad2
function base64:encode_binary/4 inline
counts 0=0 3=2025 7=1994 27=31 30=8 32=23 34=23 36=11 48=14 51=7 60=7 63=0 67=8 70=9 81=9 84=0 88=0
feedback 35=4 50=4 69=4
function base64:decode_binary/4 inline
counts 0=0 3=2004 7=2000 17=2000 18=2000 19=1997 20=1994 23=6 30=4 33=4 35=0 37=0 41=0 42=0 44=0
function base64:get_padding/1 inline
counts 0=0 3=192 5=192 6=0 7=0 8=192
module beam_a 51817592c396195498b05a0d39b268c5
function beam_a:function/1 inline
counts 0=0 3=176 5=176 11=176 25=0
function beam_a:rename_instrs/1 inline
counts 0=0 3=2001 5=1951 7=1951 8=307 14=61 16=5 17=5 19=5 21=5 22=5 24=2 26=1 28=1 31=4 33=0 34=0 36=0 49=0 63=1 78=23 93=840 98=5 110=13 122=2 136=646 139=0 141=1908 153=50 155=50
feedback 25=2 27=2 32=2 97=16
function beam_a:rename_instr/1 inline
counts 0=0 3=2025 5=1921 6=0 9=0 23=2 32=0 39=0 45=55 53=1 57=4 61=0 68=7 75=0 77=0 78=0 83=7 85=7 87=7 89=7 90=2 96=1 102=2 104=2 105=0 108=0 110=0 111=0 120=2 123=2 124=0 126=0 135=315 141=62 143=0 144=0 146=0 150=1 152=1 156=0 161=0 167=0 169=0 171=0 173=0 175=0 176=0 183=872 186=0 188=0 200=104 202=0 205=0 208=2017
feedback 3=4 89=16
function beam_a:coalesce_consecutive_labels/3 inline
counts 0=0 3=2003 5=1952 7=189 8=189 10=0 18=1952 22=51 24=51
function beam_a:-coalesce_consecutive_labels/3-anonymous-0-/1 inline
counts 0=0 3=469
function beam_a:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 14=10 16=10 17=0
module beam_asm ad0ad6950be7497e3839f8e9bdda76ba
function beam_asm:assemble_1/4 inline
counts 0=0 3=186 5=176 7=176 20=48 30=128 39=176 51=10 73=0
function beam_asm:assemble_function/3 inline
counts 0=0 3=2001 5=1946 17=55 19=55
function beam_asm:encode_line_items/2 inline
counts 0=0 3=239 5=229 7=229 8=229 11=227 26=2 48=10 50=10
function beam_asm:make_op/2 inline
counts 0=0 3=2025 5=2025 6=60 14=0 16=0 18=0 35=44 37=44 38=44 50=44 51=44 57=11 68=0 71=7 74=4 76=11 90=6 97=0 99=0 107=6 109=6 110=2 118=6 120=0 121=0 123=0 125=0 129=6 146=1 162=6 176=1 185=434 191=68 193=68 199=6 201=2 202=2 204=2 206=2 207=2 218=2 219=2 225=0 227=0 229=0 231=0 233=0 243=370 251=995 256=0 263=0 264=0 271=995 278=470 282=141 288=141 289=141 295=46 299=283 305=65 307=7 308=7 313=7 317=58 319=58 322=0 325=0 328=0 331=0 334=0 337=0 340=0
feedback 3=4 96=16 110=16 146=16 190=16 306=2
function beam_asm:encode_op/3 inline
counts 0=0 3=2001 5=2001
function beam_asm:encode_op_1/3 inline
counts 0=0 3=2003 5=1323 17=680
function beam_asm:encode_arg/2 inline
counts 0=0 3=2001 5=1437 6=122 9=122 19=122 20=122 29=15 32=15 34=15 35=15 39=12 41=12 42=12 60=12 61=12 79=3 81=3 82=3 100=3 101=3 119=1300 123=284 125=284 126=284 136=497 138=497 139=497 149=4 151=4 157=4 158=4 167=64 169=0 171=64 173=0 176=64 178=0 181=78 201=25 203=25 204=64 207=25 218=6 231=2 233=2 235=0 251=103 262=0 274=226 276=226 282=226 283=226 292=19 295=564 297=28 300=536 302=536 312=0 315=0 318=0 321=0 324=0
feedback 122=16 202=2 203=2
function beam_asm:encode_literal/2 inline
counts 0=0 3=173 9=173 10=173 21=0
function beam_asm:encode_list/3 inline
counts 0=0 3=1007 5=736 7=0 8=736 22=271 24=271
function beam_asm:encode_alloc_list_1/3 inline
counts 0=0 3=260 5=195 7=195 8=195 11=65 27=65 43=65 59=65 61=65
function beam_asm:encode/2 inline
counts 0=0 3=2001 5=2001 6=1 14=2001 16=1463 20=538 22=537 32=1
feedback 6=16
function beam_asm:-build_file/8-anonymous-4-/1 inline
counts 0=0 3=426 5=426 6=426
module beam_block 8460943e97762ad34c64947c1d42c569
function beam_block:function/1 inline
counts 0=0 3=176 5=176 11=176 28=0
function beam_block:swap_opt/1 inline
counts 0=0 3=2001 5=1950 7=479 8=479 12=4 15=0 16=0 22=4 24=1 25=1 31=482 33=334 34=138 36=32 37=32 49=10 60=22 70=1921 79=51 81=51
feedback 12=16 14=2 23=2 24=2 35=2 36=2
function beam_block:swap_opt_end/4 inline
counts 0=0 3=181 5=181 7=181 8=89 11=85 14=38 15=38 23=38 32=0 36=47 38=47 39=47 40=25 41=92 44=44 48=99
feedback 13=2 14=2 37=2 38=2 39=2
function beam_block:blockify/1 inline
counts 0=0 3=176
function beam_block:blockify/2 inline
counts 0=0 3=2002 5=1936 13=1480 17=456 29=456 35=0 39=457 45=66
function beam_block:collect_block/2 inline
counts 0=0 3=1622 5=1622 7=23 24=1599 33=456 41=1143 46=0
function beam_block:collect/1 inline
counts 0=0 3=2001 5=1912 6=9 9=7 11=7 13=7 25=41 33=29 35=29 41=12 43=12 49=8 52=7 54=7 62=268 68=0 75=98 82=42 89=8 95=869 100=117 106=19 112=29 114=29 119=502 125=2 131=3 137=2 143=2 149=0 153=11 159=89 161=0 163=1115
feedback 10=2 42=2 53=2 99=16
function beam_block:embed_lines/2 inline
counts 0=0 3=2002 5=1936 7=470 8=470 10=16 12=16 14=3 27=13 34=1920 38=66
function beam_block:sort_moves/1 inline
counts 0=0 3=2001 5=1395 8=1218 10=1218 11=1218 15=293 17=268 18=262 20=256 21=256 22=227 36=925 38=911 39=867 41=379 42=202 43=195 57=973 66=606
function beam_block:sort_moves_1/4 inline
counts 0=0 3=491 5=359 8=359 10=359 11=359 15=265 17=135 18=134 19=133 21=132 22=130 36=225 38=225 39=220 41=220 42=220 43=219 44=207 45=91 47=69 53=292
function beam_block:sort_on_yreg/1 inline
counts 0=0 3=602 7=602 9=602 11=602 13=602 14=602 15=602 17=340 19=340 23=262 25=262 29=0
function beam_block:swap_opt_block/2 inline
counts 0=0 3=1175 5=718 7=718 9=716 11=3 13=3 15=3 17=3 19=3 21=3 23=2 24=0 27=0 28=1 31=1 32=1 34=2 51=1 52=0 54=1 56=0 57=0 59=0 67=2 72=716 76=457
feedback 51=2 55=2
function beam_block:opt_maps/2 inline
counts 0=0 3=2001 5=1934 7=1934 8=176 13=85 15=0 25=0 28=24 40=1 43=23 48=1910 52=67
function beam_block:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 14=10 16=10 17=0
module beam_bounds c55e7348e38b4e0245bad1bae2de50fd
function beam_bounds:bounds/3 inline
counts 0=0 3=272 5=149 9=0 13=0 14=0 16=0 18=0 19=0 22=0 23=0 25=0 27=0 28=0 42=5 46=0 47=0 49=5 51=5 52=5 55=0 56=0 58=5 60=5 61=5 75=0 78=0 81=15 85=0 87=0 88=0 89=0 90=0 92=0 93=0 94=0 96=0 97=0 98=0 100=0 102=0 110=0 112=0 113=0 115=0 116=0 119=0 120=0 155=0 157=0 158=0 159=0 160=0 163=0 164=0 165=0 166=0 169=0 170=0 171=0 172=0 180=0 183=0 186=0 189=0 194=0 197=0 200=0 203=0 215=0 218=0 221=0 224=0 231=0 234=0 237=0 240=0 255=0 257=0 258=0 259=0 260=0 262=0 263=0 264=0 265=0 268=0 269=0 270=0 271=0 274=0 275=0 276=0 277=0 280=0 281=0 282=0 283=0 304=0 306=0 307=0 308=0 309=0 311=0 312=0 313=0 315=0 316=0 317=0 319=0 321=0 344=0 346=0 347=0 349=0 350=0 354=0 356=0 357=0 359=0 360=0 364=22 366=22 367=16 369=13 371=13 372=13 373=13 374=13 375=0 376=0 377=0 379=0 380=0 381=0 383=0 384=0 385=0 391=13 393=13 394=13 395=13 396=13 397=13 399=3 400=3 401=3 406=10 408=10 410=10 411=0 412=0 413=0 415=0 416=0 417=0 422=10 424=0 425=0 426=0 427=0 428=0 430=0 431=0 432=0 437=13 439=0 440=0 441=0 442=0 444=0 445=0 446=0 451=48 453=48 454=0 457=0 458=0 459=0 460=0 461=0 462=0 463=0 464=0 466=0 467=0 468=0 470=0 471=0 472=0 478=0 480=0 481=0 482=0 483=0 484=0 486=0 487=0 488=0 493=0 495=0 496=0 497=0 498=0 500=0 501=0 502=0 507=0 509=0 510=0 511=0 512=0 513=0 514=0 516=0 517=0 518=0 523=0 525=0 526=0 528=0 529=0 530=0 531=0 533=0 534=0 535=0 540=33 542=33 543=15 544=15 547=15 548=15 549=15 550=15 551=15 552=15 553=15 555=15 556=15 557=15 559=15 560=15 561=15 578=0 580=0 581=0 584=0 585=0 586=0 587=0 588=0 589=0 590=0 591=0 592=0 597=0 599=0 600=0 601=0 602=0 603=0 604=0 605=0 606=0 607=0 608=0 615=0 617=0 618=0 619=0 620=0 621=0 623=0 624=0 625=0 627=0 628=0 629=0 630=0 637=0 639=0 641=0 643=0 645=0 646=0 649=85
feedback 372=2 374=2 395=2 398=2 399=2 410=2 548=2 551=2 555=2 559=2
function beam_bounds:normalize/1 inline
counts 0=0 3=187 7=5 9=0 12=5 15=0 17=0 19=182 21=182 22=182 23=182 25=0
feedback 22=2
module beam_call_types 06e4c778d47c94b4c7a1d9a29991b40d
function beam_call_types:will_succeed/3 inline
counts 0=0 3=2001 5=253 6=253 8=146 10=138 11=14 27=14 29=14 30=8 31=8 33=8 34=8 35=8 36=8 38=8 39=0 42=0 43=8 47=6 49=6 53=0 57=71 67=8 69=8 72=63 74=0 75=115 77=0 79=0 81=0 83=0 97=0 99=0 100=0 101=0 103=0 104=0 105=0 106=0 108=0 109=0 111=0 115=0 117=0 119=0 121=0 134=0 136=0 137=0 138=0 139=0 141=0 142=0 144=0 146=0 150=0 152=0 154=0 156=0 159=12 161=12 163=12 165=12 171=0 172=156 174=156 176=49 178=41 179=0 183=0 191=115 193=0 195=0 197=0 199=0 206=0 208=0 210=0 217=0 218=0 220=0 222=0 228=0 229=0 231=0 233=0 244=0 245=0 247=0 249=0 251=0 253=0 267=0 268=0 269=0 271=0 272=0 273=0 279=0 283=0 285=0 287=0 290=0 295=0 297=0 299=0 301=0 308=0 309=0 310=0 312=0 314=0 316=0 323=0 325=0 327=0 336=0 337=0 339=0 341=0 347=0 348=0 350=0 352=0 358=0 359=30 361=30 363=30 369=24 370=0 372=0 374=0 376=0 382=0 383=0 385=0 387=0 389=0 396=0 398=0 399=0 400=0 402=0 403=0 406=0 411=0 415=7 417=7 419=7 425=0 426=15 428=15 430=15 432=15 440=0 443=0 450=0 453=0 455=0 456=0 459=15 464=0 466=0 468=0 474=0 475=0 477=0 479=0 485=24 489=25 491=0 495=88 499=0 501=0 503=0 505=0 512=1852 524=17 528=1846 536=45 540=1801 545=0 547=0
feedback 34=2 35=2 424=2
function beam_call_types:fails_on_conflict/3 inline
counts 0=0 3=1870 10=0 13=1871
function beam_call_types:fails_on_conflict_1/2 inline
counts 0=0 3=2004 5=1293 7=1293 14=0 17=1294 21=711 23=711 24=711
function beam_call_types:succeeds_if_smallish/1 inline
counts 0=0 3=340 5=121 7=121 8=109 10=109 11=109 12=109 14=109 15=109 16=109 18=231 25=29 28=202 30=0 33=202
feedback 10=2 14=2 24=2
function beam_call_types:types/3 inline
counts 0=0 3=2021 5=0 7=0 9=0 11=0 13=0 15=0 17=0 18=0 20=0 22=0 23=104 25=4 27=4 29=4 31=4 37=4 38=4 40=0 42=4 51=4 53=4 55=4 57=4 64=4 65=4 68=0 70=0 71=4 78=0 81=4 83=4 92=0 96=8 98=8 100=8 104=8 106=0 107=4 109=4 111=4 113=4 115=0 126=0 127=0 129=0 139=0 143=4 145=4 147=4 153=4 171=0 175=0 177=0 179=0 181=0 190=0 191=0 198=0 199=0 220=0 222=0 224=0 236=0 238=0 240=0 242=0 250=96 252=96 254=96 256=96 258=96 267=96 284=0 288=0 290=0 292=0 294=0 296=0 298=0 308=0 310=0 327=0 331=4 333=4 335=4 337=4 348=4 349=4 350=4 361=0 363=0 364=0 367=0 369=0 372=8 374=8 376=8 381=8 383=0 387=16 393=0 397=0 399=0 401=0 403=0 405=0 413=0 414=0 421=0 422=0 431=0 433=0 438=0 440=0 443=8 445=8 447=8 453=8 454=8 457=4 459=4 460=12 467=8 468=8 483=4 485=4 486=4 489=0 493=0 495=0 497=0 499=0 505=0 506=0 508=0 510=0 512=0 514=0 516=0 522=4 524=4 526=4 528=4 530=4 535=4 544=0 549=0 551=0 553=0 555=0 563=0 564=0 571=0 572=0 590=0 592=0 594=0 606=4 608=4 610=4 612=4 618=4 622=0 626=19 628=12 630=12 632=12 634=12 636=12 649=22 651=22 653=22 655=22 673=36 675=36 677=36 686=0 688=0 690=0 692=0 702=0 704=0 706=0 708=0 715=0 717=0 719=0 721=0 724=60 726=60 728=36 737=8 739=8 741=8 750=12 752=12 754=12 756=12 763=0 765=0 767=0 769=0 776=0 778=0 780=0 782=0 788=0 789=0 798=0 800=0 803=0 805=0 807=0 809=0 811=0 818=0 820=0 822=0 824=0 826=0 834=0 835=0 837=0 838=0 841=0 842=0 843=0 853=0 856=0 858=0 859=0 872=0 874=0 876=0 878=0 880=0 890=0 891=42 893=42 895=42 897=42 899=42 908=0 913=42 915=42 916=42 917=42 920=42 930=0 935=0 939=12 941=12 943=12 945=0 947=0 949=0 951=0 961=12 963=12 965=12 967=12 971=0 973=0 975=0 977=0 987=12 989=12 991=12 1000=12 1002=12 1004=0 1006=0 1009=12 1011=12 1013=0 1015=0 1017=0 1019=0 1026=0 1028=0 1030=0 1032=0 1039=240 1041=240 1043=152 1045=32 1047=24 1048=4 1058=216 1060=12 1062=12 1064=12 1073=0 1075=0 1077=0 1079=0 1092=0 1093=0 1099=0 1101=0 1103=0 1105=0 1124=0 1126=0 1128=0 1130=0 1159=0 1161=0 1163=0 1165=0 1189=603 1191=0 1193=0 1195=0 1197=0 1206=5 1208=5 1210=5 1217=5 1219=0 1221=5 1228=4 1230=4 1232=4 1237=4 1238=4 1245=0 1247=0 1248=0 1250=0 1252=0 1254=0 1263=0 1265=0 1267=0 1275=0 1277=0 1279=0 1281=8 1283=8 1285=8 1286=0 1288=8 1290=8 1296=4 1298=4 1300=4 1305=4 1306=4 1311=1 1313=1 1317=0 1319=0 1321=0 1323=0 1325=0 1327=0 1329=0 1338=582 1340=582 1342=215 1344=215 1345=10 1348=10 1349=2 1352=0 1355=10 1357=12 1359=12 1360=10 1363=10 1366=0 1369=3 1371=13 1376=13 1383=0 1390=367 1392=6 1402=5 1404=5 1406=5 1408=0 1410=0 1412=0 1414=0 1416=0 1418=0 1420=0 1422=0 1424=0 1426=0 1428=0 1430=0 1432=115 1434=115 1436=115 1438=0 1440=0 1442=0 1444=1 1446=1 1448=1 1450=0 1452=0 1454=0 1456=0 1463=0 1464=0 1466=0 1467=0 1470=0 1471=0 1472=0 1473=0 1478=0 1481=0 1483=0 1490=0 1497=0 1501=0 1508=0 1510=0 1514=0 1516=0 1518=0 1520=0 1522=0 1524=0 1526=0 1528=0 1533=0 1537=0 1544=0 1545=0 1547=0 1553=0 1559=0 1566=0 1568=0 1572=0 1574=0 1576=0 1578=13 1580=13 1582=13 1584=0 1586=0 1588=0 1590=0 1592=0 1594=0 1597=6 1599=6 1601=6 1603=6 1612=0 1614=0 1616=0 1618=0 1620=0 1622=0 1624=0 1633=0 1635=0 1637=0 1639=0 1648=0 1650=0 1652=0 1654=0 1663=0 1665=0 1667=0 1669=0 1678=0 1680=0 1682=0 1684=0 1686=0 1688=0 1690=0 1699=0 1701=0 1703=0 1705=0 1708=439 1710=439 1712=205 1714=205 1715=20 1733=20 1734=10 1736=10 1737=10 1740=10 1741=10 1748=0 1750=0 1752=0 1753=0 1760=10 1766=0 1772=234 1774=0 1776=0 1778=0 1780=2 1782=2 1784=2 1789=2 1791=0 1794=2 1798=0 1800=0 1802=0 1804=0 1806=0 1808=0 1810=0 1826=0 1828=0 1829=0 1830=0 1838=0 1840=0 1842=0 1844=0 1846=0 1862=0 1864=0 1880=0 1882=0 1898=0 1902=0 1904=0 1906=0 1908=0 1910=0 1912=0 1914=0 1916=0 1918=0 1920=0 1922=0 1924=0 1934=0 1936=0 1938=0 1940=0 1942=0 1949=0 1950=0 1952=0 1953=0 1956=0 1967=0 1976=0 1977=0 1982=0 1984=0 1985=0 1987=0 1991=0 1993=0 1995=0 1997=0 1999=0 2001=0 2003=0 2005=0 2007=0 2009=0 2011=0 2013=0 2015=0 2017=0 2019=0 2021=0 2023=0 2025=0 2027=0 2029=0 2031=0 2033=0 2035=0 2037=0 2039=0 2041=0 2049=0 2050=0 2053=0 2055=0 2057=0 2059=0 2061=0 2066=0 2067=0 2070=0 2073=0 2075=0 2077=0 2079=0 2086=0 2087=0 2089=0 2091=0 2094=0 2096=0 2097=0 2099=0 2103=0 2110=1 2112=1 2114=1 2116=1 2134=0 2140=1 2143=0 2148=1 2155=0 2156=0 2157=0 2160=0 2163=0 2164=0 2165=0 2167=0 2175=1 2177=1 2178=0 2180=0 2181=0 2183=0 2191=1 2198=0 2200=1 2205=118 2207=118 2209=118 2211=118 2219=6 2221=6 2223=6 2225=6 2227=6 2233=6 2235=6 2236=6 2239=6 2240=6 2241=6 2246=0 2250=0 2254=26 2256=26 2258=26 2262=14 2265=12 2269=0 2271=0 2273=0 2275=0 2277=0 2279=0 2281=0 2283=0 2285=0 2287=42 2289=42 2291=42 2293=8 2295=8 2297=8 2299=0 2301=0 2303=0 2305=0 2310=0 2317=0 2324=12 2326=12 2328=12 2338=0 2340=0 2342=0 2351=26 2353=26 2355=26 2357=24 2359=24 2361=24 2363=24 2370=24 2372=24 2373=24 2376=24 2377=24 2386=24 2387=24 2398=0 2400=0 2403=0 2407=0 2409=0 2411=0 2413=0 2415=0 2417=0 2419=0 2421=0 2423=0 2425=0 2427=0 2429=0 2431=0 2433=0 2435=0 2437=0 2439=0 2441=0 2459=0 2461=0 2463=0 2465=0 2467=0 2469=0 2471=0 2473=0 2475=0 2477=0 2479=0 2481=0 2483=0 2485=0 2490=0 2491=0 2494=0 2504=0 2514=0 2518=0 2522=0 2524=0 2526=0 2528=0 2537=6 2539=6 2541=6 2543=6 2557=16 2559=16 2561=16 2563=16 2580=16 2581=6 2583=6 2584=6 2589=6 2590=6 2592=6 2593=6 2596=0 2602=6 2608=16 2611=261 2623=217 2628=44 2634=20 2637=44 2644=44 2651=12 2656=32 2658=44 2668=0 2673=1523 2682=0 2687=0 2690=0 2693=0 2696=0 2699=0 2702=0 2705=0 2708=0 2711=0 2714=0 2717=0 2720=0 2723=0 2726=0 2729=0 2732=0 2735=0 2738=0 2741=0
feedback 24=16 452=16 627=16 1304=16 1344=16 1349=16 1358=16 1391=16 1714=16 1734=16 1773=16 2581=16
function beam_call_types:arith_type/2 inline
counts 0=0 3=354 5=354 7=0 9=0 11=0 17=0 18=0 26=0 28=0 30=12 32=12 34=3 39=351 41=345 43=256 45=256 46=27 50=78 54=246 57=0
function beam_call_types:mixed_arith_types/1 inline
counts 0=0 3=273 10=273 23=0
function beam_call_types:beam_bounds_type/3 inline
counts 0=0 3=245 5=245 7=245 9=245 29=245 31=0 35=245 38=78 47=167 56=0
function beam_call_types:get_range/2 inline
counts 0=0 3=532 5=532 6=532 8=182 10=179 15=0 17=0 19=353 21=353 24=0 27=0 29=353 31=353 32=353 35=10 38=0 40=353
function beam_call_types:erlang_map_get_type/2 inline
counts 0=0 3=192 12=192 13=192 20=192 23=0 25=0 28=0
function beam_call_types:sub_unsafe_type_test/2 inline
counts 0=0 3=272 9=31 12=241 14=0 17=241
feedback 8=2
function beam_call_types:copy_list/3 inline
counts 0=0 3=211 11=211 12=211 14=211 16=211 20=0 22=0 24=0 28=0 34=0 36=0 40=0
function beam_call_types:-mixed_arith_types/1-lc$^2/1-1-/1 inline
counts 0=0 3=806 5=533 12=273
function beam_call_types:-mixed_arith_types/1-anonymous-2-/2 inline
counts 0=0 3=533 5=533 6=533 8=361 10=361 11=361 13=162 15=162 16=162 18=523 21=0 24=10 26=10 27=10 29=10 32=0
function beam_call_types:-mixed_arith_types/1-lc$^0/1-0-/1 inline
counts 0=0 3=806 5=533 17=273 19=273 20=0
function beam_call_types:-types/3-lc$^2/1-0-/1 inline
counts 0=0 3=2001 5=1309 12=692 14=692 15=0
module beam_clean 68fa6b2548df9daf4103afd3ea5f7a98
function beam_clean:find_all_used/3 inline
counts 0=0 3=186 5=176 19=10 21=10
function beam_clean:update_work_list/2 inline
counts 0=0 3=2001 5=1929 7=1929 8=42 11=42 13=42 21=283 24=41 26=41 34=1846 36=72
function beam_clean:add_to_work_list/2 inline
counts 0=0 3=197 13=69 17=128 29=0
function beam_clean:move_out_funs/1 inline
counts 0=0 3=186 5=176 7=176 13=176 15=0 23=176 30=0 32=0 33=176 47=0 49=10 51=10
function beam_clean:move_out_funs_is/1 inline
counts 0=0 3=2001 5=1930 7=478 11=1452 20=71 22=71
function beam_clean:move_out_funs_block/3 inline
counts 0=0 3=2001 5=1461 7=1461 10=1281 12=1244 14=48 22=47 30=1 32=48 51=1413 55=540 57=540 61=507 69=33 71=540
function beam_clean:function_renumber/3 inline
counts 0=0 3=186 5=176 23=10
function beam_clean:renumber_labels/3 inline
counts 0=0 3=2001 5=1935 7=1935 8=175 11=67 16=1277 19=232 21=165 23=0 30=232 43=1636 47=66
function beam_clean:function_replace/3 inline
counts 0=0 3=186 5=176 13=176 27=0 30=0 31=0 33=0 45=0 47=10
function beam_clean:-rootset/3-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 17=10
function beam_clean:-module/2-lc$^0/1-2-/3 inline
counts 0=0 3=186 5=176 13=176 25=0 30=0 34=10
function beam_clean:-module/2-lc$^1/1-1-/1 inline
counts 0=0 3=186 5=176 14=10
function beam_clean:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 13=10
module beam_core_to_ssa c796eff43a777ae3aa73467e4c64e04b
function beam_core_to_ssa:get_anno/1 inline
counts 0=0 3=177 5=177 6=29 9=29 10=142 13=6 16=177
function beam_core_to_ssa:body/3 inline
counts 0=0 3=1207 5=11 17=1196
function beam_core_to_ssa:expr/3 inline
counts 0=0 3=2001 5=2006 6=5 9=5 69=432 76=5 83=200 104=0 111=200 116=200 139=227 154=0 174=0 195=209 207=209 209=209 220=21 222=21 249=10 254=11 260=267 266=14 296=9 298=9 300=9 301=9 303=9 307=4 328=4 340=1 345=4 352=53 354=53 364=54 379=54 386=112 406=19 410=93 415=112 419=18 423=112 426=130 449=63 479=0 489=63 493=63 511=12 518=1302 522=501 524=501 525=6 538=495 550=39 563=0 568=760 573=0 590=2 596=2 605=0 608=0 609=0 622=0 624=0 627=0 630=0 633=0 636=0
feedback 5=16 299=16 340=16 419=16
function beam_core_to_ssa:pre_seq/2 inline
counts 0=0 3=2001 5=1145 7=1097 17=48 26=856 28=856
function beam_core_to_ssa:atomic/3 inline
counts 0=0 3=2001 12=1189 16=812 21=2001
function beam_core_to_ssa:atomic_list/3 inline
counts 0=0 3=582
function beam_core_to_ssa:force_variable/2 inline
counts 0=0 3=2001 5=1204 8=797
function beam_core_to_ssa:pattern/3 inline
counts 0=0 3=1574 5=1574 6=25 9=25 21=94 26=88 49=6 82=1455 86=1275 88=1275 98=92 122=1183 133=62 146=118 151=0 164=0 167=0
function beam_core_to_ssa:pattern_list/3 inline
counts 0=0 3=828
function beam_core_to_ssa:subst_vsub/3 inline
counts 0=0 3=453
function beam_core_to_ssa:bimap_get/3 inline
counts 0=0 3=631 5=631 6=631 8=631 9=263 10=368 13=0
function beam_core_to_ssa:bimap_set/3 inline
counts 0=0 3=502 5=502 6=502 8=502 10=502
function beam_core_to_ssa:bm_update_inv_lookup/4 inline
counts 0=0 3=502 14=3 22=499
function beam_core_to_ssa:bm_cleanup_inv_lookup/3 inline
counts 0=0 3=502 5=0 6=0 7=0 13=0 17=0 22=502 25=0 28=0
function beam_core_to_ssa:bimap_rename/3 inline
counts 0=0 3=453 5=453 6=453 9=453 10=84 19=84 27=84 38=0 43=369 45=0
function beam_core_to_ssa:bimap_update_lookup/3 inline
counts 0=0 3=168 5=84 9=84 11=84
function beam_core_to_ssa:new_var_name/1 inline
counts 0=0 3=1208 5=1208
function beam_core_to_ssa:new_vars/2 inline
counts 0=0 3=237
function beam_core_to_ssa:new_vars/3 inline
counts 0=0 3=555 5=318 22=237 24=237
function beam_core_to_ssa:call_type/4 inline
counts 0=0 3=227 5=227 6=227 8=1 10=1 11=1 13=0 16=1 19=1 21=226 23=226 24=226 27=2 29=2 31=226 33=226 35=226 43=20 44=20 46=20 47=1 49=0 50=0 52=0 53=0 56=21 60=206 64=0 67=0 72=0
feedback 26=16 46=16
function beam_core_to_ssa:is_guard_bif/3 inline
counts 0=0 3=226 5=57 6=0 8=0 10=0 12=0 14=0 15=0 16=0 18=0 20=0 22=0 24=0 26=0 28=57 39=7 42=50 44=50 51=0 55=13 59=37 64=169 67=0 70=0
function beam_core_to_ssa:match/4 inline
counts 0=0 3=772 5=432 19=340 21=340
function beam_core_to_ssa:match_guard/3 inline
counts 0=0 3=340 12=330 16=10 20=4 24=6
function beam_core_to_ssa:match_guard_1/3 inline
counts 0=0 3=352 5=348 7=348 12=336 14=336 45=12 88=4 90=4
function beam_core_to_ssa:partition/1 inline
counts 0=0 3=1006 5=574 25=432 27=432
function beam_core_to_ssa:match_varcon/4 inline
counts 0=0 3=574 5=574 14=379 19=195
function beam_core_to_ssa:match_var/4 inline
counts 0=0 3=379
function beam_core_to_ssa:match_con/4 inline
counts 0=0 3=195 37=195 43=53 47=142 57=0
function beam_core_to_ssa:select_types/10 inline
counts 0=0 3=488 5=293 21=293 23=293 27=65 40=48 53=25 66=1 79=0 92=88 105=0 118=0 131=66 144=0 147=195 149=195 209=0
function beam_core_to_ssa:expand_pat_lit_clause/1 inline
counts 0=0 3=293 5=293 7=293 9=293 10=93 13=6 15=3 28=176 31=115 42=175
function beam_core_to_ssa:opt_single_valued/3 inline
counts 0=0 3=432 5=237 8=237 11=237 13=101 14=136 16=94 24=94 35=91 38=91 39=91 44=0 46=143 50=195 52=192 55=3 69=0 71=0 76=3
function beam_core_to_ssa:do_combine_lit_pat/1 inline
counts 0=0 3=203 5=203 6=8 10=8 25=172 29=63 40=0 49=41 51=91
function beam_core_to_ssa:handle_bin_con/1 inline
counts 0=0 3=195 9=195 19=0 27=0 29=0 33=195 36=195 37=195 39=0
function beam_core_to_ssa:handle_bin_con_not_possible/1 inline
counts 0=0 3=195 5=0 8=0 33=0 36=195
function beam_core_to_ssa:select_bin_int/1 inline
counts 0=0 3=195 5=0 8=0 10=0 13=0 15=0 17=0 19=0 21=0 24=0 29=0 53=0 58=0 80=195
function beam_core_to_ssa:match_value/5 inline
counts 0=0 3=237
function beam_core_to_ssa:partition_intersection/4 inline
counts 0=0 3=237 5=24 7=24 9=1 20=1 24=0 37=236
function beam_core_to_ssa:group_value/3 inline
counts 0=0 3=237 5=24 9=96 14=117 25=0 28=117
function beam_core_to_ssa:match_clause/4 inline
counts 0=0 3=252 5=252 7=252 9=252
function beam_core_to_ssa:get_con/1 inline
counts 0=0 3=252 6=252 8=252 10=6 12=246 14=0
function beam_core_to_ssa:get_match/2 inline
counts 0=0 3=252 5=252 6=0 9=0 11=0 13=0 20=0 22=0 24=0 31=0 39=0 41=0 43=0 49=0 52=0 66=25 69=25 71=25 96=48 99=48 105=48 107=48 109=48 115=179 118=61 131=0 145=118 149=0 152=0 155=0
function beam_core_to_ssa:new_clauses/2 inline
counts 0=0 3=252 5=252
function beam_core_to_ssa:squeeze_clauses/2 inline
counts 0=0 3=545 5=293 12=0 19=293 25=252
function beam_core_to_ssa:clause_count_segments/1 inline
counts 0=0 3=293 6=212 8=212 9=0 12=0 14=0 16=0 19=0 21=0 23=0 24=0 27=0 28=0 29=0 34=0 37=0 39=293
function beam_core_to_ssa:flat_reverse/2 inline
counts 0=0 3=545 5=293 12=252
function beam_core_to_ssa:is_var_clause/1 inline
counts 0=0 3=1456 5=1456 7=1456 14=0
function beam_core_to_ssa:arg_con/1 inline
counts 0=0 3=1749 5=15 6=1749 8=1749 9=0 12=0 14=74 17=74 19=224 22=224 24=1451 27=187 30=0 33=968 36=296 39=183 41=113 43=3 45=110 47=0 49=110 51=104 53=6 56=0 59=0 61=0
function beam_core_to_ssa:arg_val/2 inline
counts 0=0 3=160 5=5 6=160 8=160 9=0 12=0 14=0 15=0 20=0 35=0 39=28 42=28 44=28 53=132 57=62 61=70 64=0 67=0
function beam_core_to_ssa:maybe_add_warning/3 inline
counts 0=0 3=701 5=29 7=672 9=336 10=336 11=336 13=643 16=29 29=29 32=0 38=0 40=0 44=0 46=0 48=0 50=0 53=0 57=0
function beam_core_to_ssa:ubody/3 inline
counts 0=0 3=2001 5=2001 6=0 9=0 10=0 13=0 14=1132 17=1132 21=57 22=57 23=34 25=32 37=2 39=1098 76=494 80=102 82=84 83=6 94=90 96=90 106=302 108=302 109=302 110=302 112=246 118=56 122=0 125=149 128=0 129=0 140=393 142=90 144=86 146=86 150=2 153=84 157=86 169=4 186=303 190=56 193=247 197=303
feedback 79=16
function beam_core_to_ssa:uexpr/3 inline
counts 0=0 3=2001 5=2001 6=5 9=5 10=5 12=0 14=5 82=2 85=2 91=2 94=0 96=2 134=1583 139=4 141=4 163=888 165=196 167=196 168=196 203=692 205=692 217=692 244=691 246=691 247=691 250=685 252=685 264=6 282=6 294=69 300=0 302=0 346=69 348=69 380=69 381=69 383=69 384=69 389=0 394=69 435=231 440=14 442=14 444=14 454=203 459=55 462=148 464=203 476=0 478=0 516=14 518=14 519=14 552=111 555=111 557=111 569=0 573=0 575=0 577=0 579=0 580=0 581=0 583=0 588=0 590=0 596=0 598=0 601=0 604=0 607=0
function beam_core_to_ssa:is_defined/2 inline
counts 0=0 3=915 5=851 7=851 9=851 10=851 11=0 13=851 16=64 18=64 20=0
feedback 10=2
function beam_core_to_ssa:set_unused/2 inline
counts 0=0 3=762 5=0 10=762 12=762
function beam_core_to_ssa:get_free/3 inline
counts 0=0 3=210 5=210 7=210 10=100 11=110 14=0
function beam_core_to_ssa:ensure_return_vars/2 inline
counts 0=0 3=979 5=914 8=65 10=65
function beam_core_to_ssa:umatch/3 inline
counts 0=0 3=1861 5=1861 6=1576 11=397 62=378 76=286 78=286 97=226 127=31 131=14 162=12 176=548
function beam_core_to_ssa:umatch_list/3 inline
counts 0=0 3=676
function beam_core_to_ssa:pat_mark_unused/3 inline
counts 0=0 3=397 5=84 19=313
function beam_core_to_ssa:op_vars/1 inline
counts 0=0 3=692 5=680 11=12 13=12 14=12 16=12 21=0 24=0
function beam_core_to_ssa:atomic_list_vars/1 inline
counts 0=0 3=2001
function beam_core_to_ssa:pat_vars/1 inline
counts 0=0 3=857 5=857 6=0 10=0 25=0 35=0 39=0 48=0 55=0 60=27 63=27 65=125 70=26 83=26 93=99 98=705 102=84 105=0 108=410 113=0 116=211 119=0 122=0 125=0 128=0
function beam_core_to_ssa:pat_list_vars/1 inline
counts 0=0 3=210
function beam_core_to_ssa:make_ssa_function/5 inline
counts 0=0 3=299 5=180 6=180 29=0 31=180 33=180 34=180 41=119 45=0
function beam_core_to_ssa:cg_fun/2 inline
counts 0=0 3=180
function beam_core_to_ssa:make_exception_block/1 inline
counts 0=0 3=180
function beam_core_to_ssa:cg/2 inline
counts 0=0 3=2001 5=2002 6=0 9=0 22=1 25=1 26=1 51=0 56=1 58=1 59=1 81=1 87=747 94=2 109=366 115=381 117=381 118=0 119=0 121=0 137=381 150=1207 155=790 179=153 181=153 201=153 215=3 217=3 222=0 235=0 237=0 239=0 242=87 244=87 255=177 267=47 271=47 279=47 281=47 282=47 299=0 301=0 302=0 308=0 311=0 314=0 317=0 320=0 323=0
feedback 5=16 93=16 154=16
function beam_core_to_ssa:match_cg/3 inline
counts 0=0 3=824 5=824 6=345 11=196 13=196 27=149 64=479 67=10 72=469
function beam_core_to_ssa:select_cg/6 inline
counts 0=0 3=238 5=48 7=48 9=48 10=24 17=48 19=48 21=48 27=0 29=0 31=0 37=0 43=0 45=0 47=0 52=51 59=115
function beam_core_to_ssa:select_val_cg/7 inline
counts 0=0 3=177 5=115 6=115 8=52 9=52 10=52 13=1 14=1 23=1 26=1 27=1 30=1 31=1 32=1 54=51 56=1 57=1 65=1 68=1 69=1 72=1 73=1 81=62 83=62 126=113 134=113 137=0 144=113 146=113 150=108 180=5 193=0 196=0 199=0 202=0 205=0
feedback 25=2 29=2 67=2 71=2
function beam_core_to_ssa:combine/1 inline
counts 0=0 3=488 5=258 7=28 11=1 22=257 31=230
feedback 10=2
function beam_core_to_ssa:select_labels/4 inline
counts 0=0 3=243 5=128 35=115
function beam_core_to_ssa:add_vls/3 inline
counts 0=0 3=257 5=129 10=128
function beam_core_to_ssa:select_val/4 inline
counts 0=0 3=180 5=180 7=180 8=180 11=62 42=118
function beam_core_to_ssa:select_extract_tuple/3 inline
counts 0=0 3=196 5=134 7=134 8=134 10=113 25=21 28=21 31=62 33=62 34=0
function beam_core_to_ssa:match_fmf/4 inline
counts 0=0 3=326 5=326 7=281 14=45
function beam_core_to_ssa:fail_context/1 inline
counts 0=0 3=462 5=462 7=457 9=457 11=0 13=0 16=5 20=0
function beam_core_to_ssa:call_cg/5 inline
counts 0=0 3=366 5=366 7=366 19=0 20=0 22=0 24=0 31=366 58=0
function beam_core_to_ssa:make_cond_branch/4 inline
counts 0=0 3=1029
function beam_core_to_ssa:make_succeeded/3 inline
counts 0=0 3=487
function beam_core_to_ssa:ssa_arg/2 inline
counts 0=0 3=2001 5=2001 6=218 9=218 27=59 30=59 32=59 33=1724 36=908 38=908 40=908 42=0 44=1724 46=0
function beam_core_to_ssa:new_ssa_var/1 inline
counts 0=0 3=352 5=352
function beam_core_to_ssa:new_label/1 inline
counts 0=0 3=1630 5=1630
function beam_core_to_ssa:line_anno/1 inline
counts 0=0 3=677 5=673 7=673 9=426 10=409 11=17 13=17 14=8 18=392 20=392 21=392 23=392 25=392 27=392 28=392 32=264 40=264 42=32 46=232 50=4 52=13
function beam_core_to_ssa:find_loc/3 inline
counts 0=0 3=1082 5=818 7=59 9=759 11=759 12=622 15=205 16=205 18=417 20=264 22=290 24=264 26=264
function beam_core_to_ssa:fix_phis/1 inline
counts 0=0 3=180
function beam_core_to_ssa:fix_phis_1/3 inline
counts 0=0 3=2001 5=1958 7=1180 10=840 12=1 13=1 15=0 18=0 30=193 33=80 34=80 41=39 43=41 45=80 48=76 55=4 57=80 71=585 74=585 76=585 78=90 79=39 108=51 110=51 115=51 117=0 123=495 132=0 134=0 140=0 142=0 147=51 151=0 154=1294 163=43 167=43 169=0
feedback 12=16
function beam_core_to_ssa:build_graph_1/3 inline
counts 0=0 3=2001 5=1958 7=538 9=494 25=44 30=1420 34=43
function beam_core_to_ssa:make_blocks/2 inline
counts 0=0 3=674 5=674
function beam_core_to_ssa:-make_blocks/2-lc$^0/1-0-/2 inline
counts 0=0 3=1348 5=674 14=674
function beam_core_to_ssa:-call_cg/5-lc$^0/1-0-/2 inline
counts 0=0 3=1921 5=1239 19=682 21=682 22=0
function beam_core_to_ssa:-match_cg/3-anonymous-2-/5 inline
counts 0=0 3=238 5=238 13=0
function beam_core_to_ssa:-cg/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1373 19=628 21=628 22=0
function beam_core_to_ssa:-cg/2-lc$^0/1-2-/2 inline
counts 0=0 3=186 5=83 19=103 21=103 22=0
function beam_core_to_ssa:-pat_list_vars/1-anonymous-1-/2 inline
counts 0=0 3=408 5=408 6=408
function beam_core_to_ssa:-atomic_list_vars/1-anonymous-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1222 13=779 15=2001 17=0
function beam_core_to_ssa:-pat_mark_unused/3-lc$^0/1-0-/2 inline
counts 0=0 3=268 5=184 7=184 15=37 16=184 27=0 29=84 31=84 32=0
function beam_core_to_ssa:-umatch_list/3-anonymous-1-/3 inline
counts 0=0 3=789 5=789 6=789 28=0
function beam_core_to_ssa:-new_clauses/2-anonymous-4-/2 inline
counts 0=0 3=293 5=293 7=293 12=6 14=287 16=293 18=293 19=0 22=0 26=0 27=0 31=0 37=0 40=0 45=25 48=25 50=25 59=88 62=88 69=180 73=62 80=0 84=293 86=6 88=287 90=293 104=0
function beam_core_to_ssa:-group_value/3-lc$^0/1-0-/2 inline
counts 0=0 3=248 5=131 6=131 16=117 18=117 20=0
function beam_core_to_ssa:-match_value/5-anonymous-1-/3 inline
counts 0=0 3=252 5=252 6=252 11=0
function beam_core_to_ssa:-match_con/4-anonymous-2-/3 inline
counts 0=0 3=237 5=237 6=237 17=237 25=0 27=0
function beam_core_to_ssa:-match_con/4-lc$^0/1-0-/1 inline
counts 0=0 3=1755 5=1560 8=237 15=1323 17=195
function beam_core_to_ssa:-match_var/4-anonymous-3-/2 inline
counts 0=0 3=447 5=447 7=447 11=0 13=447 15=447 17=0 19=447 21=447 34=0
function beam_core_to_ssa:-match_var/4-anonymous-2-/3 inline
counts 0=0 3=447 5=447 6=447 10=0 12=0
function beam_core_to_ssa:-partition/1-anonymous-0-/2 inline
counts 0=0 3=308
function beam_core_to_ssa:-match/4-anonymous-1-/3 inline
counts 0=0 3=574 5=574 6=574 12=0
function beam_core_to_ssa:-match_pre/3-anonymous-1-/3 inline
counts 0=0 3=377 5=377 6=377 7=377 28=0
function beam_core_to_ssa:-pattern_list/3-anonymous-1-/2 inline
counts 0=0 3=1367 5=1367 6=1367
function beam_core_to_ssa:-atomic_list/3-anonymous-1-/3 inline
counts 0=0 3=2001 5=2001 6=2001 28=0
module beam_dict bad8525aa523e4ef13fd96ec0421d92e
function beam_dict:opcode/2 inline
counts 0=0 3=2001 5=2001 7=1992 9=9 13=0
function beam_dict:atom/2 inline
counts 0=0 3=1604 5=1604 6=1604 8=1604 9=928 12=676
function beam_dict:import/4 inline
counts 0=0 3=596 5=596 7=596 8=596 9=596 35=170 36=170 41=426 43=426 57=0
function beam_dict:literal/2 inline
counts 0=0 3=173 5=2 6=0 7=0 16=173
feedback 5=1
function beam_dict:literal1/2 inline
counts 0=0 3=173 5=173 7=173 8=28 11=145 20=0
function beam_dict:line/3 inline
counts 0=0 3=392 5=365 7=365 9=365 10=365 28=365 29=136 36=229 48=0 50=0 52=27 54=27 55=27 56=27
function beam_dict:fname/2 inline
counts 0=0 3=375 5=375 7=375 8=363 11=12
function beam_dict:-line_table/1-lc$^1/1-1-/1 inline
counts 0=0 3=239 5=229 7=229 8=229 16=0 18=10 20=10 21=0
function beam_dict:-literal_table/1-lc$^1/1-1-/1 inline
counts 0=0 3=155 5=145 7=145 8=145 21=0 23=10
function beam_dict:-import_table/1-lc$^0/1-0-/1 inline
counts 0=0 3=436 5=426 7=426 8=426 16=0 18=10 20=10 21=0
function beam_dict:-atom_table/1-lc$^0/1-0-/1 inline
counts 0=0 3=770 5=760 7=760 8=760 26=0 28=10 30=10 31=0
module beam_digraph fea7c3faa2b15c96957ec9a612f362bb
function beam_digraph:new/0 inline
counts 0=0 3=2001
function beam_digraph:add_vertex/3 inline
counts 0=0 3=2001 5=2001 7=2003 11=0 16=0
function beam_digraph:add_edge/4 inline
counts 0=0 3=2001 5=2001 24=0
function beam_digraph:edge_map_add/3 inline
counts 0=0 3=2001 5=2001 9=690 10=1311 12=2001 19=0
function beam_digraph:foldv/3 inline
counts 0=0 3=1315 5=1315
function beam_digraph:has_vertex/2 inline
counts 0=0 3=2001 5=2001
function beam_digraph:in_edges/2 inline
counts 0=0 3=2001 5=2001 7=2001 8=73 9=1928 12=0
function beam_digraph:out_edges/2 inline
counts 0=0 3=2001 5=2001 7=2001 8=557 9=1444 12=0
function beam_digraph:no_vertices/1 inline
counts 0=0 3=560 5=560
function beam_digraph:vertex/2 inline
counts 0=0 3=2001 5=2001
function beam_digraph:vertices/1 inline
counts 0=0 3=280 5=280
module beam_doc c732c620845f6a398e1d6ce41affa9e7
function beam_doc:-preprocessing/2-anonymous-0-/3 inline
counts 0=0 3=1470
module beam_flatten 83d48e3f81c5c56900e87878acc4de88
function beam_flatten:function/1 inline
counts 0=0 3=176 5=176
function beam_flatten:block/2 inline
counts 0=0 3=2001 5=1935 7=462 14=1473 18=66 20=66
function beam_flatten:norm_block/2 inline
counts 0=0 3=1605 5=1142 7=1142 9=144 11=144 13=128 27=1014 38=463 40=463
function beam_flatten:norm/1 inline
counts 0=0 3=2001 5=2001 9=1957 11=52 13=52 14=52 16=52 18=52 19=52 20=52 21=52 24=1905 26=1905 27=1905 28=58 32=16 36=42 38=35 43=1854 45=1854 47=418 49=374 50=330 54=1436 56=1436 57=1270 61=2 65=1 69=44 71=82 76=169 78=169 80=162 81=75 82=75 86=87 88=45 92=42 96=7 98=7 100=7 107=44 109=44 110=0 112=0 114=0 115=0 119=44 121=44 122=43 123=0 126=0 127=43 130=43 133=1 135=1
feedback 19=2
function beam_flatten:norm_allocate/2 inline
counts 0=0 3=302 5=302 6=302 10=206 11=206 15=96 18=96 19=83 23=13
function beam_flatten:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 14=10 16=10 17=0
module beam_jump 5985259713663df193ede236b7ae5464
function beam_jump:function/2 inline
counts 0=0 3=176 5=176 12=176 63=0
function beam_jump:eliminate_moves/1 inline
counts 0=0 3=176
function beam_jump:eliminate_moves/3 inline
counts 0=0 3=2002 5=1934 7=1934 8=1 11=1 13=1 15=1 30=181 33=88 36=13 38=13 40=13 51=4 66=9 81=13 83=13 85=13 87=13 88=13 90=6 107=3 109=3 111=6 125=326 128=326 132=1289 136=245 138=245 140=120 143=120 152=2 156=2 157=118 161=110 163=66 164=8 177=113 182=0 185=444 187=2 188=1466 207=68 209=68
function beam_jump:eliminate_moves_call/3 inline
counts 0=0 3=326 5=326 7=25 9=25 11=25 12=25 14=25 27=2 28=2 44=23 46=23 51=301 53=0
feedback 10=2
function beam_jump:update_unsafe_labels_1/2 inline
counts 0=0 3=1666 5=158 8=1508
function beam_jump:insert_labels/3 inline
counts 0=0 3=2001 5=1934 7=85 9=12 18=1922 22=67
function beam_jump:share/1 inline
counts 0=0 3=176 6=176 12=0 14=176
function beam_jump:share_1/1 inline
counts 0=0 3=230
function beam_jump:share_1/6 inline
counts 0=0 3=2002 5=2002 7=2002 8=198 11=61 12=61 13=53 15=8 18=61 23=350 26=0 32=1326 36=203 38=203 48=0 53=203 55=3 68=200 72=0 76=200 81=123 91=82 101=95 103=95 104=95 106=11 116=1727 129=216 137=1511
feedback 12=2
function beam_jump:unambigous_deallocation/1 inline
counts 0=0 3=700 5=636 7=636 8=5 11=0 13=0 14=141 17=141 19=500 21=64
feedback 7=16
function beam_jump:find_deallocation/1 inline
counts 0=0 3=1407 5=1407 7=1300 8=0 11=0 13=0 14=322 17=883 20=83 23=1041 25=107 27=107 29=176
function beam_jump:classify_labels/1 inline
counts 0=0 3=230
function beam_jump:classify_labels/3 inline
counts 0=0 3=2003 5=1944 7=1944 8=312 12=0 14=0 26=0 28=0 40=1317 43=0 47=0 51=0 55=0 59=1944 80=59 82=59 83=59 85=0
function beam_jump:classify_add_label/3 inline
counts 0=0 3=236 5=236 6=88 7=88 9=88 10=88 12=0 23=148 28=0
function beam_jump:eliminate_fallthroughs/2 inline
counts 0=0 3=2002 5=1933 7=190 15=149 19=41 28=1743 32=69
function beam_jump:move_1/3 inline
counts 0=0 3=2001 5=1935 7=1820 8=1322 10=115 12=6 23=6 29=0 35=1929 39=66
function beam_jump:opt/2 inline
counts 0=0 3=176
function beam_jump:find_fixpoint/2 inline
counts 0=0 3=449 11=352 13=97
feedback 10=2
function beam_jump:opt/3 inline
counts 0=0 3=2002 5=1946 7=1946 8=10 11=0 13=0 26=1 29=1 33=1 44=1 47=1 48=1 50=0 52=0 54=0 55=1 57=1 59=1 61=1 62=1 64=1 65=0 67=0 69=0 78=0 89=2 103=0 110=0 124=208 127=110 130=9 131=9 132=9 134=5 136=5 139=110 141=110 142=110 144=11 154=11 156=11 159=4 160=4 162=0 164=0 169=7 171=0 174=0 177=0 180=0 183=1 186=0 188=1 190=1 198=6 216=4 234=99 255=313 258=10 259=1311 263=266 265=266 267=1 274=64 276=64 278=64 280=64 281=64 283=1 285=63 288=25 290=39 315=536 319=1245 335=172 340=1073 346=56 348=56 350=55 353=1
feedback 7=16 64=18 267=16 284=2 349=2
function beam_jump:is_lt_to_is_ge/1 inline
counts 0=0 3=349 6=2 8=2 10=2 12=0 15=0 17=0 18=0 20=0 21=0 30=2 33=2 34=2 36=0 38=0 39=0 48=2 50=2 52=349 54=0
function beam_jump:skip_unreachable/3 inline
counts 0=0 3=226 5=167 7=163 10=41 12=41 14=0 16=163 27=160 32=4 37=4 40=59 42=59 43=0
function beam_jump:label_used/2 inline
counts 0=0 3=443 5=24 12=419 14=417 15=406 25=13
function beam_jump:is_unreachable_after/1 inline
counts 0=0 3=2001 5=1785 6=3 9=3 10=199 13=64 14=1167 17=216 19=1614 21=1613 22=1062 24=399 27=1601 30=1
function beam_jump:remove_unused_labels/1 inline
counts 0=0 3=176
function beam_jump:rem_unused/3 inline
counts 0=0 3=2004 5=1943 7=275 8=213 18=160 24=53 30=48 35=5 37=53 41=1730 45=61 47=61 50=0
function beam_jump:initial_labels/2 inline
counts 0=0 3=1713 5=1713 7=1713 8=571 11=571 12=571 14=571 20=1142 23=571 26=571
function beam_jump:drop_upto_label/1 inline
counts 0=0 3=326 5=163 7=0 8=163 11=163 13=163
function beam_jump:unshare_collect_short/2 inline
counts 0=0 3=2001 5=1932 7=253 8=253 11=241 12=0 13=0 15=0 20=12 22=12 25=1920 27=69 29=69
function beam_jump:unshare_short/2 inline
counts 0=0 3=2001 5=1933 7=21 9=21 11=0 18=21 27=1912 36=68 38=68
function beam_jump:ulbl/2 inline
counts 0=0 3=2001 10=98 12=97 15=1 24=1903
function beam_jump:instr_labels/1 inline
counts 0=0 3=2001 5=2001 6=6 10=23 14=0 17=0 19=0 20=2 23=1 26=1 28=0 30=1 33=1 36=0 39=0 42=0 43=0 45=0 50=235 54=74 57=74 59=1 60=0 62=0 66=599 71=20 73=20 75=4 76=0 79=986 83=43 85=43 87=126 91=0 93=1874 96=0
function beam_jump:-opt/2-anonymous-0-/2 inline
counts 0=0 3=219
function beam_jump:-classify_labels/3-anonymous-0-/3 inline
counts 0=0 3=236
function beam_jump:-share_1/6-anonymous-1-/3 inline
counts 0=0 3=162
function beam_jump:-share_1/6-anonymous-0-/1 inline
counts 0=0 3=228
function beam_jump:-share/1-anonymous-0-/1 inline
counts 0=0 3=230
module beam_lib 51ec687e28fd2ca3684e02a612e4aa87
function beam_lib:scan_beam/5 inline
counts 0=0 3=293 5=23 6=23 9=270 23=267 26=267 50=0 59=3 61=0 68=3 70=0 79=3
function beam_lib:get_data/8 inline
counts 0=0 3=267 5=267 7=52 8=52 10=52 11=52 13=0 15=0 18=26 20=26 23=241 25=0 33=241 47=23 62=218 64=241
feedback 19=2
function beam_lib:del_chunk/2 inline
counts 0=0 3=267 5=0 7=267
function beam_lib:pread/3 inline
counts 0=0 3=345 9=345 10=345 12=342 13=342 20=3 23=3 27=0 36=3
module beam_opcodes 555ee49ccdfb4094578ce33821c7f69b
function beam_opcodes:opcode/2 inline
counts 0=0 3=2001 5=0 7=0 9=1 11=1 13=0 15=0 17=0 19=0 21=0 23=0 25=0 27=0 29=0 31=0 33=9 35=9 37=0 39=0 41=89 43=89 45=2 47=2 49=20 51=20 53=0 55=0 57=1 59=1 61=1 63=1 65=0 67=0 69=51 71=51 73=1 75=1 77=0 79=0 81=0 83=0 85=0 87=0 89=0 91=0 93=0 95=0 97=0 99=0 101=37 103=37 105=1 107=1 109=4 111=4 113=179 115=179 117=0 119=0 121=0 123=0 125=584 127=584 129=48 131=48 133=1 135=1 137=1 139=1 141=145 143=145 145=197 147=197 149=21 151=21 153=2 155=2 157=23 159=23 161=0 163=0 165=0 167=0 169=0 171=0 173=0 175=0 177=4 179=4 181=4 183=4 185=1 187=1 189=0 191=0 193=23 195=23 197=1 199=1 201=0 203=0 205=0 207=0 209=0 211=0 213=0 215=0 217=0 219=0 221=0 223=0 225=2 227=2 229=1 231=1 233=0 235=0 237=0 239=0 241=3 243=3 245=0 247=0 249=3 251=3 253=36 255=36 257=0 259=0 261=0 263=0 265=32 267=32 269=1 271=1 273=23 275=23 277=5 279=5 281=0 283=0 285=0 287=0 289=7 291=7 293=4 295=4 297=57 299=57 301=0 303=0 305=0 307=0 309=1 311=1 313=2 315=2 317=0 319=0 321=1 323=1 325=0 327=0 329=0 331=0 333=22 335=22 337=0 339=0 341=0 343=0 345=1 347=1 349=5 351=5 353=2 355=2 357=31 359=31 361=2 363=2 365=13 367=13 369=21 371=21 373=233 375=233 377=17 379=17 381=0 383=0 385=0 387=0 389=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 441=0 443=0 445=0 447=0 449=0 451=0 453=0 455=0 457=0 459=0 461=0 463=0 465=0 467=0 469=0 471=0 473=0 475=0 477=0 479=0 481=0 483=0 485=0 487=0 489=0 491=0 493=0 495=0 497=0 499=0 501=0 503=0 505=0 507=0 509=0 511=0 513=2 515=2 517=0 519=0 521=0 523=0 525=5 527=5 529=1 531=1 533=2 535=2 537=0 539=0 541=5 543=5 545=2 547=2 549=1 551=1 553=8 555=8 557=16 559=16 561=0
feedback 4=16
module beam_ssa 57a7cbdb3f7411c5d64790086fb740a9
function beam_ssa:add_anno/3 inline
counts 0=0 3=2001 5=2001 6=1785 10=1 12=1 16=0 21=1351 23=1351 27=0 32=147 34=147 38=0 43=286 45=286 49=0 54=41 57=41 59=41 63=0 68=175 71=175 73=175 77=0
function beam_ssa:get_anno/2 inline
counts 0=0 3=2001
function beam_ssa:get_anno/3 inline
counts 0=0 3=450 11=450 12=256 14=194 18=0
function beam_ssa:get_anno/1 inline
counts 0=0 3=2001 5=2001 6=1781 9=29 12=29 13=191 16=2001
function beam_ssa:clobbers_xregs/1 inline
counts 0=0 3=2001 5=2001 7=597 10=1404
function beam_ssa:no_side_effect/1 inline
counts 0=0 3=2001 5=2001 7=296 8=296 11=198 14=3 17=1705 19=902 22=901
feedback 10=16
function beam_ssa:is_loop_header/1 inline
counts 0=0 3=2001 5=2001 7=5 9=5 11=5 12=0 14=5 17=2001
feedback 7=16 11=2
function beam_ssa:predecessors/1 inline
counts 0=0 3=921 9=0 12=921
function beam_ssa:successors/1 inline
counts 0=0 3=2021 5=2021 7=2021 8=1201 13=86 23=1200 26=197 28=197 32=0 36=1003 41=820 44=820 46=0
feedback 12=16
function beam_ssa:normalize/1 inline
counts 0=0 3=2001 5=2001 6=1687 12=5 14=5 15=5 17=5 19=0 22=5 32=0 37=574 39=55 46=34 47=34 49=5 50=5 52=1 53=1 55=1 56=0 57=0 58=0 61=0 63=1 70=54 74=1108 76=153 77=0 80=955 82=18 84=5 88=13 92=314 95=1923 97=0 100=0 103=0
feedback 76=2
function beam_ssa:def/2 inline
counts 0=0 3=193 5=193
function beam_ssa:dominators/2 inline
counts 0=0 3=217 5=217
function beam_ssa:dominators_from_predecessors/2 inline
counts 0=0 3=366 5=366 18=366 20=366 29=0
feedback 19=2
function beam_ssa:common_dominators/3 inline
counts 0=0 3=261 5=261
function beam_ssa:eval_instr/1 inline
counts 0=0 3=2001 5=2001 7=164 11=163 13=9 15=9 17=0 19=0 21=0 22=0 29=0 31=0 36=0 38=0 41=0 50=0 52=0 63=0 66=0 69=0 71=164 75=1837 78=0
function beam_ssa:fold_instrs/4 inline
counts 0=0 3=346 5=346
function beam_ssa:fold_blocks/4 inline
counts 0=0 3=1078 5=1078
function beam_ssa:linearize/1 inline
counts 0=0 3=2001 5=2001
function beam_ssa:rpo/1 inline
counts 0=0 3=2001
function beam_ssa:rpo/2 inline
counts 0=0 3=2001 5=2001
function beam_ssa:between/4 inline
counts 0=0 3=239 5=239 6=239
function beam_ssa:split_blocks/4 inline
counts 0=0 3=169 5=169
function beam_ssa:trim_unreachable/1 inline
counts 0=0 3=1210 5=345 9=865 11=865
function beam_ssa:used/1 inline
counts 0=0 3=2021 5=2021 6=1817 9=1229 13=40 17=1189 22=77 25=77 35=198 38=786 41=642 44=144
feedback 5=16
function beam_ssa:uses/2 inline
counts 0=0 3=217 5=217
function beam_ssa:fold_uses_block/3 inline
counts 0=0 3=2001 5=2001
function beam_ssa:merge_blocks/2 inline
counts 0=0 3=213
function beam_ssa:is_commutative/1 inline
counts 0=0 3=1998 5=1074 8=924
function beam_ssa:def_unused_1/4 inline
counts 0=0 3=1086 5=989 7=989 34=97
function beam_ssa:def_unused_is/4 inline
counts 0=0 3=2001 5=1370 7=1370 10=20 30=1350 49=631 51=631
function beam_ssa:def_1/2 inline
counts 0=0 3=2001 5=1823 7=1823 15=178
function beam_ssa:def_is/2 inline
counts 0=0 3=2002 5=1436 7=1436 12=566 14=566
function beam_ssa:dominators_1/3 inline
counts 0=0 3=2003 5=1889 23=114
function beam_ssa:dom_intersection/2 inline
counts 0=0 3=2001 5=2001 7=1629 9=372
function beam_ssa:dom_intersection/3 inline
counts 0=0 3=877 5=754 6=504 14=373
feedback 4=2
function beam_ssa:dom_intersection_1/3 inline
counts 0=0 3=504 5=504 7=504 9=504 10=504 11=504 12=57 15=447 17=447 20=0 22=0
function beam_ssa:dom_intersection_2/4 inline
counts 0=0 3=2002 5=2002 8=2002 9=1487 11=515 13=127 17=388 19=0
function beam_ssa:number/2 inline
counts 0=0 3=2001 5=1895 18=106 20=106
function beam_ssa:fold_blocks_1/4 inline
counts 0=0 3=2005 5=1831 23=174 25=174
function beam_ssa:fold_instrs_1/4 inline
counts 0=0 3=2002 5=1783 9=1783 30=219 32=219 34=0
function beam_ssa:linearize_1/4 inline
counts 0=0 3=2032 5=1131 16=332 22=799 49=901 53=0
function beam_ssa:fix_phis/2 inline
counts 0=0 3=2001 5=1799 8=1799 15=1457 17=1457 19=55 26=1799 42=202 44=0
function beam_ssa:fix_phis_1/3 inline
counts 0=0 3=730 5=607 7=607 9=365 30=365
function beam_ssa:trim_unreachable_1/2 inline
counts 0=0 3=2001 5=1856 7=1856 8=1856 23=1843 28=1507 30=458 47=1049 67=336 80=13 84=145 86=145 87=0
function beam_ssa:trim_phis/2 inline
counts 0=0 3=1856 5=1856 7=1493 9=1493 11=93 20=1763
function beam_ssa:trim_phis_1/2 inline
counts 0=0 3=288 5=222 7=222 9=144 28=144
function beam_ssa:between_make_filter/3 inline
counts 0=0 3=640 5=322 15=243 20=79 41=318 43=318 45=0
function beam_ssa:between_rpo/4 inline
counts 0=0 3=1269 5=712 16=318 44=394 50=557 54=0
function beam_ssa:rpo_1/4 inline
counts 0=0 3=2123 5=1054 16=215 22=839 50=1069 52=1069 55=0
function beam_ssa:rename_var/2 inline
counts 0=0 3=2001 5=2001 6=195 9=195 26=1775 29=1052 30=163 32=1643
function beam_ssa:map_instrs_1/3 inline
counts 0=0 3=819 5=753 9=753 32=66 34=66 36=0
callees 24=beam_ssa:#1
function beam_ssa:split_blocks_1/4 inline
counts 0=0 3=2001 5=1839 9=1839 22=228 51=1611 57=162 59=162 62=0
function beam_ssa:split_blocks_is/3 inline
counts 0=0 3=2002 5=1282 7=659 11=623 22=101 31=522 37=720 39=720 41=0
callees 20=beam_ssa_opt:#38
function beam_ssa:used_args/1 inline
counts 0=0 3=2009 5=1464 7=1464 8=167 11=167 17=1253 20=490 28=807 30=545 32=545
function beam_ssa:used_1/2 inline
counts 0=0 3=2001 5=1423 17=578 19=578
function beam_ssa:merge_blocks_1/3 inline
counts 0=0 3=2001 5=1852 7=1852 8=1703 10=1424 11=1424 12=1424 13=1424 28=169 29=169 30=169 76=1257 81=428 83=149 85=149 87=0 90=0 93=0
function beam_ssa:merge_update_preds/4 inline
counts 0=0 3=615 5=386 7=386 8=386 10=187 11=187 13=0 15=187 21=199 23=229
function beam_ssa:merge_fix_succeeded/2 inline
counts 0=0 3=169 6=169 9=67 11=67 17=67 19=0 21=0 23=0 24=0 26=0 28=0 30=67 34=102
feedback 18=2
function beam_ssa:verify_merge_is/1 inline
counts 0=0 3=169 5=153 7=153 9=0 11=153 14=16
function beam_ssa:is_merge_allowed/3 inline
counts 0=0 3=1424 5=31 6=31 7=31 9=1393 11=1393 13=1383 15=1383 17=0 18=0 20=1393 22=1393 24=1109 26=1109 28=0 30=1109 39=2 42=1109 47=284
function beam_ssa:is_merge_allowed_1/3 inline
counts 0=0 3=1393 5=1393 7=1393 8=1393 10=7 12=7 14=1386 16=1386 23=1386 25=169 26=169 28=153 30=153 32=0 34=0 36=169 40=1217 44=0
function beam_ssa:update_phi_labels/4 inline
counts 0=0 3=1299 5=842 7=842 8=842 10=713 12=713 14=16 32=826 34=457 37=0
function beam_ssa:-map_instrs_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1361 19=640 21=640 22=0
callees 8=beam_ssa:#1
function beam_ssa:-trim_phis_1/2-lc$^0/1-0-/2 inline
counts 0=0 3=450 5=306 7=306 8=306 15=306 25=0 29=0 33=0 35=144 37=144 38=0
function beam_ssa:-fix_phis_1/3-lc$^0/1-0-/3 inline
counts 0=0 3=1147 5=782 7=782 8=782 15=782 19=782 30=0 35=0 37=365 39=365 40=0
function beam_ssa:-dominators_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1211 7=1211 15=10 17=790 19=790 20=0
feedback 6=16
function beam_ssa:-fold_uses_block/3-anonymous-1-/3 inline
counts 0=0 3=2001
function beam_ssa:-fold_uses_block/3-anonymous-0-/4 inline
counts 0=0 3=2001 5=2001 6=702 7=1299 9=2001 16=0
function beam_ssa:-used/1-lc$^0/1-0-/1 inline
counts 0=0 3=975 5=662 7=662 8=662 10=649 17=13 19=313 21=313 22=0
function beam_ssa:-rename_vars/3-anonymous-2-/3 inline
counts 0=0 3=2001 5=2001 6=1854 10=0 19=1361 23=19 32=1342 41=493 50=147 53=147 61=0
function beam_ssa:-rename_vars/3-lc$^0/1-1-/2 inline
counts 0=0 3=2001 5=1327 19=674 21=674 22=0
function beam_ssa:-common_dominators/3-lc$^0/1-0-/2 inline
counts 0=0 3=729 5=468 14=261 16=261 17=0
function beam_ssa:-dominators_from_predecessors/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1895 16=106 18=106 19=0
function beam_ssa:-def_unused/3-lc$^0/1-0-/2 inline
counts 0=0 3=1086 5=989 14=97 16=97 17=0
function beam_ssa:-def/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1823 14=178 16=178 17=0
function beam_ssa:-successors/1-lc$^0/1-0-/1 inline
counts 0=0 3=909 5=767 7=767 8=767 16=0 18=142 20=142 21=0
function beam_ssa:-predecessors/1-lc$^0/1-0-/1 inline
counts 0=0 3=1724 5=1673 6=1673 14=51 16=47 18=4
function beam_ssa:-predecessors/1-lc$^1/1-1-/3 inline
counts 0=0 3=2006 5=1207 14=799
module beam_ssa_alias 2e2b06d69863527ca3ab3020322c93d1
function beam_ssa_alias:killsets_fun/1 inline
counts 0=0 3=169
function beam_ssa_alias:killsets_blks/4 inline
counts 0=0 3=1798 5=1629 7=1629 22=169
function beam_ssa_alias:killsets_blk/5 inline
counts 0=0 3=1629 5=1629
function beam_ssa_alias:killsets_is/4 inline
counts 0=0 3=2003 5=1440 7=878 9=19 38=1421 56=859 65=564 72=563
function beam_ssa_alias:killsets_update_live_and_last_use/2 inline
counts 0=0 3=1441
function beam_ssa_alias:killsets_phi_live_ins/1 inline
counts 0=0 3=169
function beam_ssa_alias:killsets_phi_live_ins/2 inline
counts 0=0 3=1798 5=1629 7=1629 9=1629 20=169
function beam_ssa_alias:killsets_phi_uses_in_block/3 inline
counts 0=0 3=1649 5=1442 7=1442 9=20 21=1629
function beam_ssa_alias:killsets_blk_live_outs/5 inline
counts 0=0 3=2001 5=1143 12=1143 18=1143 21=38 27=1105 29=1143 35=858 37=858 39=0
function beam_ssa_alias:aa_fixpoint/6 inline
counts 0=0 3=598 5=558 7=558 9=558 32=40 37=23 38=9 49=31 51=0 55=31 80=0
feedback 36=2 37=2
function beam_ssa_alias:aa_fun/3 inline
counts 0=0 3=558 14=558 15=558 17=558 34=389 35=169 37=558 41=256 44=212 46=346 49=346 50=346 51=346 64=558 69=0 72=0 75=0
feedback 40=2 43=2
function beam_ssa_alias:aa_blocks/5 inline
counts 0=0 3=2003 5=1848 7=1848 8=1848 10=124 12=1724 15=1724 17=1724 35=1725 63=155 65=155 68=0 71=0
function beam_ssa_alias:aa_is/4 inline
counts 0=0 3=2001 5=1213 7=1213 23=453 24=453 26=75 39=761 42=0 54=0 56=0 58=0 59=0 61=0 63=0 64=0 66=0 68=0 70=0 72=0 73=0 84=0 86=0 87=0 112=0 123=0 135=0 138=0 141=0 144=55 146=55 147=55 148=0 150=55 181=6 193=145 195=145 196=145 197=0 199=145 218=36 230=51 232=51 241=6 252=44 254=44 256=44 258=44 259=44 260=44 261=0 263=44 275=6 277=6 279=6 280=6 281=6 282=0 284=6 286=6 287=6 288=0 290=6 301=40 303=40 305=40 307=40 318=6 320=6 322=6 323=6 324=6 325=0 327=6 329=6 330=6 331=0 333=6 344=0 349=0 351=0 353=0 355=0 365=0 367=0 369=0 371=0 380=312 391=0 405=0 407=0 409=0 411=0 421=434 426=0 437=4 439=4 441=4 442=4 444=4 447=2 455=2 465=0 477=2 487=1222 495=0 504=1222 506=1222 511=0 516=788 518=788 521=0 524=0 527=0 530=0 533=0 536=0 539=0 542=0 545=0 548=0 551=0 554=0
feedback 41=16
function beam_ssa_alias:aa_terminator/3 inline
counts 0=0 3=2001 5=2001 6=1745 11=1 23=1744 25=581 29=1163 35=256 38=256 40=256 41=188 42=68 44=256 46=75 47=181 49=256 51=256 56=26 57=230 59=256 68=256 70=256 76=0 81=0 84=0
function beam_ssa_alias:aa_add_block_entry_ss/3 inline
counts 0=0 3=2003 5=1187 7=351 8=836 19=816
function beam_ssa_alias:aa_merge_ss/3 inline
counts 0=0 3=836 5=85 16=751
function beam_ssa_alias:aa_merge_ss_successor/3 inline
counts 0=0 3=1315 5=1315 14=0
function beam_ssa_alias:aa_get_status/2 inline
counts 0=0 3=1488 5=1488 6=1488 8=1413 11=75
function beam_ssa_alias:aa_get_status/3 inline
counts 0=0 3=780 8=780 11=3 14=777
function beam_ssa_alias:aa_get_element_extraction_status/2 inline
counts 0=0 3=169 5=169 6=169 8=169 10=0
function beam_ssa_alias:aa_set_status/3 inline
counts 0=0 3=2001 5=629 14=1372 16=889 17=889 19=838 22=483 24=0 25=0 26=483 28=534
function beam_ssa_alias:aa_derive_from/4 inline
counts 0=0 3=263 5=120 15=143 17=60 19=83
function beam_ssa_alias:aa_derive_from1/4 inline
counts 0=0 3=203 5=203 6=4 8=0 11=4 14=199 16=199 19=0 21=0
function beam_ssa_alias:aa_update_fun_annotation/3 inline
counts 0=0 3=169 5=169
function beam_ssa_alias:aa_update_annotation_blocks/4 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 10=148 14=1481 35=1481 36=1481 48=169 52=0
function beam_ssa_alias:aa_update_annotation_block/3 inline
counts 0=0 3=1481 5=1481
function beam_ssa_alias:aa_update_annotation/3 inline
counts 0=0 3=2001 5=2001 6=1898 9=1255 12=469 13=89 15=0 17=0 19=0 32=1 34=1 36=1 49=3 51=3 53=3 55=3 78=786 80=41 82=41 84=41 86=41 109=18 111=18 113=18 126=17 128=17 130=17 143=1175 146=1175 153=372 155=803 157=1175 178=0 183=103 186=103 188=82 197=664
function beam_ssa_alias:aa_update_annotation1/3 inline
counts 0=0 3=2001 5=1857 20=0 22=0 24=0 26=0 33=0 35=0 39=2 41=2 43=1 44=1 46=1 53=1 55=0 59=1856 61=1857 66=144 69=144
feedback 42=2
function beam_ssa_alias:aa_update_annotation_for_var/3 inline
counts 0=0 3=2001 5=2001 10=401 11=1600 13=2001 15=52 17=1949 19=2001 21=421 33=1580 44=2001 46=245 52=1756 54=2001 56=1545 60=456 64=0 69=0
function beam_ssa_alias:aa_get_status_by_type/2 inline
counts 0=0 3=419 5=0 7=419 15=0 18=419 23=0 26=419
function beam_ssa_alias:aa_alias_surviving_phi_args/4 inline
counts 0=0 3=2001
function beam_ssa_alias:aa_alias_surviving_phi_args1/3 inline
counts 0=0 3=2003 5=1260 7=988 17=566 20=422 28=988 32=272 34=743 36=743 38=0
function beam_ssa_alias:aa_alias_surviving_args/4 inline
counts 0=0 3=2001
function beam_ssa_alias:aa_alias_repeated_args/3 inline
counts 0=0 3=2001 5=1253 7=969 17=2 25=969 36=284 38=748 40=748 42=0
function beam_ssa_alias:aa_killset_for_instr/2 inline
counts 0=0 3=1494
function beam_ssa_alias:aa_dies/3 inline
counts 0=0 3=1196 11=1081 14=115 16=13 17=102 21=0
function beam_ssa_alias:aa_is_plain_type/1 inline
counts 0=0 3=1805 5=849 6=44 8=956 10=44 13=1761
function beam_ssa_alias:aa_map_arg_to_type/4 inline
counts 0=0 3=2001 5=1362 7=1362 8=599 9=1362 13=639 15=639 17=0
function beam_ssa_alias:aa_build_tuple_or_pair/6 inline
counts 0=0 3=2002 5=1362 7=1362 8=1362 11=244 13=163 14=81 16=2 17=79 19=4 20=79 22=8 23=79 25=2 26=77 28=248 34=1126 46=599 49=13 58=1113 66=1073 68=40 75=1113 84=640 86=640
feedback 19=16 22=16
function beam_ssa_alias:aa_construct_pair/5 inline
counts 0=0 3=1494 13=1494 15=1494 17=1494 28=0
function beam_ssa_alias:aa_bif/5 inline
counts 0=0 3=660 5=0 7=0 9=0 14=5 16=5 18=5 20=5 24=4 26=4 28=4 33=13 35=13 37=13 38=13 40=0 42=0 44=0 45=13 47=13 49=13 51=13 52=13 60=0 66=0 72=638 86=381 92=381 98=112 104=0 111=638 115=0 121=0 125=0 130=0 135=0 140=0
function beam_ssa_alias:aa_call/5 inline
counts 0=0 3=2001 5=2001 7=2001 8=1542 11=1542 13=205 15=0 17=0 18=439 21=439 23=439 25=348 51=348 52=348 53=348 54=348 55=0 57=348 59=348 60=289 61=59 63=348 78=348 79=348 86=0 91=91 95=1562 117=0 120=0 123=0 126=0
feedback 12=2 14=2
function beam_ssa_alias:aa_add_call_info/4 inline
counts 0=0 3=348 6=348 19=0
function beam_ssa_alias:aa_init_fun_ss/3 inline
counts 0=0 3=558 6=558 8=558 12=0 15=0
function beam_ssa_alias:aa_pair_extraction/5 inline
counts 0=0 3=390 5=390 6=390 8=390 15=386 16=200 20=0 21=186 26=28 30=362 37=0
function beam_ssa_alias:aa_tuple_extraction/5 inline
counts 0=0 3=282 5=282 6=282 8=282 10=282 11=282 12=269 13=13 15=282 25=247 27=247 28=8 31=0 34=282 41=0 46=0
function beam_ssa_alias:aa_make_fun/5 inline
counts 0=0 3=281 5=281 7=281 19=281 22=281 26=215 28=66 34=281 40=0 43=0
feedback 25=2
function beam_ssa_alias:aa_reverse_post_order/4 inline
counts 0=0 3=229 5=189 15=169 17=169 18=169 19=169 44=20 50=40 52=9 54=31 58=0 61=0
function beam_ssa_alias:expand_record_update/1 inline
counts 0=0 3=169 5=169 14=169 21=0
function beam_ssa_alias:eru_blocks/2 inline
counts 0=0 3=169
function beam_ssa_alias:eru_blocks/3 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 11=1629 28=169 30=169
function beam_ssa_alias:eru_is/3 inline
counts 0=0 3=2001 5=1222 7=1222 9=0 11=0 13=0 15=0 16=0 19=0 20=0 21=0 23=0 25=0 33=0 34=0 36=0 48=0 50=0 68=0 73=0 77=1222 81=779 83=779
function beam_ssa_alias:restore_update_record/1 inline
counts 0=0 3=169 5=169
function beam_ssa_alias:rur_blocks/2 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 11=1629 32=169 34=169
function beam_ssa_alias:rur_is/2 inline
counts 0=0 3=2001 5=1222 7=1222 10=1222 11=41 13=41 14=0 15=1222 17=0 19=0 21=0 23=0 58=1222 67=779 69=779
function beam_ssa_alias:forced_aliasing/1 inline
counts 0=0 3=169
function beam_ssa_alias:forced_aliasing/3 inline
counts 0=0 3=1798 5=1629 7=1629 9=1629 12=1629 45=169 48=0
function beam_ssa_alias:forced_aliasing_is/3 inline
counts 0=0 3=2001 5=1222 7=1222 11=19 23=41 25=41 27=41 29=41 32=41 41=0 42=0 54=41 67=1162 69=779 71=779 74=0
function beam_ssa_alias:fa_successors/1 inline
counts 0=0 3=1629 5=1629 6=1240 11=2 21=1238 26=389 29=389
function beam_ssa_alias:fa_merge/3 inline
counts 0=0 3=2001 5=2001 9=819 10=1182 12=2001 22=0
function beam_ssa_alias:-fa_merge/3-anonymous-0-/3 inline
counts 0=0 3=2001
function beam_ssa_alias:-forced_aliasing/3-anonymous-0-/3 inline
counts 0=0 3=2001
function beam_ssa_alias:-aa_reverse_post_order/2-lc$^3/1-1-/2 inline
counts 0=0 3=178 5=169 11=5 20=164 24=9
callees 9=beam_ssa_alias:#8
function beam_ssa_alias:-aa_reverse_post_order/2-anonymous-3-/2 inline
counts 0=0 3=169 5=169 6=169 7=169 9=44 13=125 16=0 21=0
function beam_ssa_alias:-aa_reverse_post_order/2-lc$^1/1-0-/2 inline
counts 0=0 3=178 5=169 11=39 20=130 24=9
callees 9=beam_ssa_alias:#7
function beam_ssa_alias:-aa_reverse_post_order/2-anonymous-2-/2 inline
counts 0=0 3=169 5=169 6=169 7=169 9=44 13=125 16=0 21=0
function beam_ssa_alias:-aa_make_fun/5-lc$^0/1-0-/1 inline
counts 0=0 3=700 5=419 12=281 14=281 15=0
function beam_ssa_alias:-aa_phi/4-lc$^0/1-0-/1 inline
counts 0=0 3=180 5=120 7=120 8=120 16=0 18=60 20=60 21=0
function beam_ssa_alias:-aa_construct_term/5-lc$^0/1-0-/2 inline
counts 0=0 3=276 5=246 12=30 14=30 15=0
function beam_ssa_alias:-aa_get_status_by_type/2-lc$^0/1-0-/2 inline
counts 0=0 3=1198 5=779 6=779 15=52 18=727 30=419 32=419 34=0
function beam_ssa_alias:-aa_update_annotation1/3-anonymous-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1947 12=54
function beam_ssa_alias:-aa_update_annotation/3-lc$^1/1-1-/3 inline
counts 0=0 3=2002 5=1315 7=780 27=535 29=687 31=687 32=0
function beam_ssa_alias:-aa_update_annotation/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1314 7=1314 8=1314 10=779 11=779 16=132 18=647 20=779 27=0 32=535 34=687 36=687 37=0
function beam_ssa_alias:-aa_update_annotation_block/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1255 21=746 23=746 24=0
function beam_ssa_alias:-aa_update_annotation_blocks/4-anonymous-0-/3 inline
counts 0=0 3=2001 5=686 7=1315 9=1315 10=1315 13=0
function beam_ssa_alias:-aa_update_annotations/2-anonymous-1-/3 inline
counts 0=0 3=169 5=169 6=169 8=169 9=169 11=169 12=169 13=169 15=169 32=0 34=0 37=0 40=0
function beam_ssa_alias:-aa_fixpoint/6-lc$^0/1-0-/2 inline
counts 0=0 3=565 5=534 11=389 21=145 25=0 29=31
function beam_ssa_alias:-aa/5-anonymous-2-/3 inline
counts 0=0 3=169 5=169 8=169 13=44 16=125 18=169 24=169 27=0 31=0 33=0 36=0
function beam_ssa_alias:-aa/5-lc$^0/1-1-/2 inline
counts 0=0 3=430 5=261 13=169 15=169 16=0
function beam_ssa_alias:-killsets_update_live_and_last_use/2-anonymous-1-/2 inline
counts 0=0 3=2001 5=2001 6=2001 15=649 19=1352 36=0
function beam_ssa_alias:-killsets/2-lc$^1/1-1-/1 inline
counts 0=0 3=178 5=169 19=9
function beam_ssa_alias:-killsets/2-lc$^0/1-0-/2 inline
counts 0=0 3=178 5=169 16=9
function beam_ssa_alias:-opt/2-lc$^3/1-2-/1 inline
counts 0=0 3=178 5=169 6=169 21=9 23=9 25=0
function beam_ssa_alias:-opt/2-anonymous-3-/3 inline
counts 0=0 3=169 13=169 16=0
function beam_ssa_alias:-opt/2-lc$^1/1-1-/1 inline
counts 0=0 3=178 5=169 6=169 21=9 23=9 25=0
function beam_ssa_alias:-opt/2-lc$^0/1-0-/2 inline
counts 0=0 3=178 5=169 7=169 8=169 15=0 17=9
module beam_ssa_bc_size 982e1812fc9b8e0bdf4acdb1fd86170e
function beam_ssa_bc_size:opt/2 inline
counts 0=0 3=178 5=169 12=9
function beam_ssa_bc_size:opt_function/2 inline
counts 0=0 3=169 7=169 9=169 15=169 16=0 18=169 20=169 29=0 37=169 41=0 47=0 49=0 64=0 69=0 72=0
function beam_ssa_bc_size:opt_blks/6 inline
counts 0=0 3=2001 5=1836 7=1836 8=1836 10=1836 12=1533 14=1533 17=0 18=0 35=0 52=0 55=0 56=0 64=0 66=1836 71=165 73=165 74=165 76=0
module beam_ssa_bool bf236da0a27822d0b40f4941e3513f5b
function beam_ssa_bool:function/1 inline
counts 0=0 3=169 5=169 9=169 14=0 20=0 21=0 22=0 23=0 38=0
function beam_ssa_bool:opt_function/1 inline
counts 0=0 3=169 22=44 59=125
function beam_ssa_bool:pre_opt/2 inline
counts 0=0 3=169
function beam_ssa_bool:get_phi_info/3 inline
counts 0=0 3=1872 5=1703 13=1703 18=169 20=169 22=0
function beam_ssa_bool:get_phi_info_is/3 inline
counts 0=0 3=2001 5=1291 14=710 16=710
function beam_ssa_bool:get_phi_info_instr/3 inline
counts 0=0 3=1291 5=1291 8=63 9=63 11=63 12=0 13=0 15=0 20=1228 22=40 23=40 28=0 29=0 30=0 34=0 36=0 40=40 43=40 47=0 53=40 56=1251 59=0
feedback 7=2 11=2
function beam_ssa_bool:pre_opt/5 inline
counts 0=0 3=1872 5=1703 17=1703 21=1703 36=1703 37=0 39=0 41=0 79=1703 103=0 116=169 118=169 121=0 124=0
function beam_ssa_bool:pre_opt_is/4 inline
counts 0=0 3=2003 5=1293 7=1293 11=519 12=352 25=352 27=352 34=0 39=352 52=774 54=40 72=0 75=0 76=0 82=40 88=0 90=0 100=0 105=40 113=901 131=122 137=0 139=0 140=0 142=0 144=0 146=0 148=0 149=0 150=0 157=0 163=122 171=779 176=0 177=0 182=779 184=0 186=0 188=0 190=0 192=0 194=0 195=0 196=0 206=779 213=710 215=710 224=0 227=0 230=0 233=0 236=0
function beam_ssa_bool:pre_opt_terminator/3 inline
counts 0=0 3=1703 5=1703 6=1232 10=5 25=5 29=5 31=5 32=5 35=3 36=3 38=3 39=3 42=3 43=3 49=3 53=0 60=2 64=0 68=1227 70=104 71=1123 83=1123 86=0 88=0 90=0 94=0 96=0 98=0 102=0 105=471 108=471 116=0 119=0
feedback 34=2 41=2 82=2
function beam_ssa_bool:pre_eval_op/2 inline
counts 0=0 3=261 6=261 13=0 15=0 17=0 19=0 20=0 22=0 24=0 26=0 28=0 30=0 31=0 34=0 36=0 38=0 39=0 43=0 45=0 47=0 48=0 50=0 52=0 54=0 56=0 58=0 60=0 62=0 63=0 66=0 68=0 70=0 71=0 73=0 75=0 77=0 78=0 82=261
function beam_ssa_bool:pre_is_safe_bool/2 inline
counts 0=0 3=352 5=0 7=352 9=0 10=0 12=0 15=0 16=0 18=0 20=0 21=0 22=0 24=0 27=0 29=0 40=0 44=0 47=0 51=352 54=0
function beam_ssa_bool:pre_are_args_bool/2 inline
counts 0=0 3=261 5=261 11=0 14=261 18=0
function beam_ssa_bool:pre_is_arg_bool/2 inline
counts 0=0 3=264 5=264 6=264 8=264 10=3 11=3 13=261 16=0
function beam_ssa_bool:interesting_defs/2 inline
counts 0=0 3=1872 5=1703 8=1703 18=169
function beam_ssa_bool:interesting_defs_is/3 inline
counts 0=0 3=2001 5=1292 7=1292 10=517 11=166 21=122 29=44 34=775 36=40 42=1086 45=709 47=709 49=0
function beam_ssa_bool:bool_opt/3 inline
counts 0=0 3=965 5=921 13=921 14=921 15=921 17=732 19=661 21=642 25=642 27=134 29=134 31=134 32=0 34=0 35=0 46=0 49=0 50=0 52=642 57=279 60=44 62=44 65=0 68=0
feedback 26=2 31=2
function beam_ssa_bool:sub_args/2 inline
counts 0=0 3=1294
function beam_ssa_bool:sub_arg/2 inline
counts 0=0 3=2001 5=2001 6=175 9=175 26=1795 29=70 30=70 32=70 41=1725 43=1400 44=356
function beam_ssa_bool:do_sub_arg/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1386 10=1386 11=116 12=116 13=0 15=0 18=2001 20=0
function beam_ssa_bool:is_bool_expr/1 inline
counts 0=0 3=2001 6=670 17=368 23=472 26=198 31=0 36=0 41=1331
function beam_ssa_bool:-sub_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1300 19=701 21=701 22=0
function beam_ssa_bool:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=178 5=169 14=9 16=9 17=0
module beam_ssa_bsm b304fc210f1547ea5bb6d16e017a896d
function beam_ssa_bsm:hbo_blocks/1 inline
counts 0=0 3=1885 5=1712 8=1712 14=0 18=1712 21=0 25=173
function beam_ssa_bsm:hbo_is/1 inline
counts 0=0 3=2002 5=1299 7=1299 9=0 12=0 15=1299 17=703 19=703
function beam_ssa_bsm:funcinfo_get/3 inline
counts 0=0 3=2002 5=2002 6=993 9=993 17=1009
function beam_ssa_bsm:funcinfo_set/4 inline
counts 0=0 3=692 5=346 14=346 16=346 20=346 21=0 23=346 34=0
function beam_ssa_bsm:get_fa/1 inline
counts 0=0 3=1512 8=1512 9=1512 14=0
function beam_ssa_bsm:combine_matches/2 inline
counts 0=0 3=346 5=346 13=0 24=0 25=0 41=0 42=0 44=0 61=0 62=0 64=0 69=0 74=346 78=0 81=0 84=0 87=0
function beam_ssa_bsm:accept_context_args/2 inline
counts 0=0 3=173 5=173 14=0 49=173 54=0
function beam_ssa_bsm:acp_1/4 inline
counts 0=0 3=526 5=500 7=500 8=500 10=144 12=134 14=54 15=54 25=6 28=48 34=472
function beam_ssa_bsm:skip_outgoing_tail_extraction/2 inline
counts 0=0 3=173 5=173 14=0 34=0 35=0 37=0 48=173 52=0 55=0 58=0
function beam_ssa_bsm:annotate_context_parameters/2 inline
counts 0=0 3=173
function beam_ssa_bsm:-skip_outgoing_tail_extraction/1-lc$^0/1-0-/2 inline
counts 0=0 3=183 5=173 19=10 21=10 22=0
function beam_ssa_bsm:-acp_forward_params/2-anonymous-2-/2 inline
counts 0=0 3=346 5=346 6=346 8=346
function beam_ssa_bsm:-acp_forward_params/2-anonymous-1-/4 inline
counts 0=0 3=526 5=526 6=500 7=26 9=526 12=0
function beam_ssa_bsm:-allow_context_passthrough/1-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 7=173 23=0 25=10 27=10 28=0
function beam_ssa_bsm:-combine_matches/1-lc$^0/1-0-/2 inline
counts 0=0 3=366 5=346 19=20 21=20 22=0
function beam_ssa_bsm:-analyze_module/1-anonymous-1-/2 inline
counts 0=0 3=173 5=173 20=173 23=0
module beam_ssa_codegen 7343508fd46b4f7c62bf219d85af71fb
function beam_ssa_codegen:function/3 inline
counts 0=0 3=176 5=176 7=176 8=176 9=176 10=176 16=169 20=7 22=176 26=176 35=176 55=176 94=0 99=0 117=0 120=0
function beam_ssa_codegen:assert_exception_block/1 inline
counts 0=0 3=176 5=176 6=107 7=107 9=107 11=107 13=107 15=107 17=107 19=107 21=107 22=107 23=107 25=107 28=176 31=0 34=0
feedback 18=2 20=2 21=2
function beam_ssa_codegen:add_parameter_annos/2 inline
counts 0=0 3=176 5=176 7=176 8=176 9=0 11=176 22=0 25=176
function beam_ssa_codegen:cg_fun/3 inline
counts 0=0 3=176 41=7 43=169
function beam_ssa_codegen:collect_catch_labels_1/1 inline
counts 0=0 3=1377 5=1201 10=1126 12=1030 14=0 22=1201 24=176
function beam_ssa_codegen:need_heap/1 inline
counts 0=0 3=176 15=176 18=0
feedback 14=2
function beam_ssa_codegen:need_heap_allocs/2 inline
counts 0=0 3=1377 5=1201 10=1025 14=176 16=1201 32=1025 33=833 44=192 50=11 52=181 55=192 68=176 79=176
function beam_ssa_codegen:need_heap_never/1 inline
counts 0=0 3=192 5=166 7=9 11=157 14=157 16=1 20=1 23=181
function beam_ssa_codegen:need_heap_blks/3 inline
counts 0=0 3=1377 5=1201 38=176
function beam_ssa_codegen:need_heap_is/3 inline
counts 0=0 3=2001 5=1513 7=105 10=105 24=1408 27=1408 29=2 35=2 37=2 39=2 41=0 45=2 47=0 49=0 53=2 55=2 58=2 65=0 70=1406 80=263 83=44 94=219 106=1147 108=1 119=832 125=314 128=314 130=314 132=314 134=1 138=315 148=488 152=0
feedback 127=16
function beam_ssa_codegen:need_heap_terminator/3 inline
counts 0=0 3=1201 5=1025 9=877 12=43 13=21 16=834 18=833 20=713 22=680 24=679 26=154 30=833 32=154 39=154 41=154 43=140 44=140 46=140 48=0 52=154 57=347 60=338 62=335 64=1014 67=12
function beam_ssa_codegen:add_heap_words/2 inline
counts 0=0 3=496 6=277 18=219 20=219
function beam_ssa_codegen:classify_heap_need/2 inline
counts 0=0 3=2001 5=105 6=105 9=8 11=2 13=6 16=105 22=17 25=88 29=1896 31=0 33=0 35=0 37=0 43=78 50=279 53=73 60=1466
feedback 8=16
function beam_ssa_codegen:classify_heap_need/1 inline
counts 0=0 3=1466 5=1248 8=218
function beam_ssa_codegen:prefer_xregs/2 inline
counts 0=0 3=176
function beam_ssa_codegen:prefer_xregs/3 inline
counts 0=0 3=1377 5=1201 52=176
function beam_ssa_codegen:prefer_xregs_successors/3 inline
counts 0=0 3=2001 5=1176 7=400 21=776 24=825 26=825
function beam_ssa_codegen:prefer_xregs_is/4 inline
counts 0=0 3=2002 5=1528 7=1528 8=167 11=167 13=143 15=113 17=167 22=1361 25=1361 29=358 31=358 33=358 55=360 57=360 59=360 60=24 62=336 64=360 71=278 88=725 90=0 106=725 131=474 133=474 142=0
feedback 14=2 59=2
function beam_ssa_codegen:prefer_xregs_terminator/3 inline
counts 0=0 3=1201 5=2 8=2 13=2 18=0 19=0 20=2 22=2 27=877 30=877 35=834 39=0 40=0 41=877 43=877 48=322 51=322 56=273 60=1 61=0 62=322 64=322
function beam_ssa_codegen:prefer_xregs_prune/3 inline
counts 0=0 3=2001 6=2001 7=2 8=2 10=1999 24=0 27=1999
function beam_ssa_codegen:prefer_xregs_call/3 inline
counts 0=0 3=694 6=694 13=694 14=563 17=563 19=20 24=18 25=3 26=563 29=2 33=2 34=2 35=561 37=563 42=6 45=6 49=6 50=3 51=694
function beam_ssa_codegen:merge_copies/2 inline
counts 0=0 3=682 7=400 13=0 16=400 22=282
function beam_ssa_codegen:liveness/2 inline
counts 0=0 3=176
function beam_ssa_codegen:liveness/4 inline
counts 0=0 3=1377 5=1201 45=176
function beam_ssa_codegen:liveness_successors/1 inline
counts 0=0 3=1201
function beam_ssa_codegen:liveness_is/4 inline
counts 0=0 3=2003 5=1527 7=167 10=167 26=1360 29=1360 70=476
function beam_ssa_codegen:liveness_terminator/2 inline
counts 0=0 3=1201 5=2 8=1199
function beam_ssa_codegen:liveness_terminator_1/2 inline
counts 0=0 3=1201 5=1201 6=1201 8=1109 11=92 14=0 16=0 18=0
function beam_ssa_codegen:liveness_args/2 inline
counts 0=0 3=2002 5=1380 7=1380 8=127 11=127 17=1227 20=651 28=602 30=0 38=602 40=622 42=622
function beam_ssa_codegen:liveness_anno/3 inline
counts 0=0 3=2001 6=127 7=127 8=1874 10=529 19=530 24=0 29=1472
function beam_ssa_codegen:liveness_yregs_anno/3 inline
counts 0=0 3=1360 6=56 7=56 8=1304 10=340 23=340 28=0 33=1020
function beam_ssa_codegen:liveness_clobber/3 inline
counts 0=0 3=1360 6=1360 7=277 8=277 11=1083
function beam_ssa_codegen:num_live/2 inline
counts 0=0 3=696
function beam_ssa_codegen:num_live_1/2 inline
counts 0=0 3=1764 5=1546 7=1546 8=1546 10=1065 13=839 17=226 21=1 24=218 26=699
feedback 9=16
function beam_ssa_codegen:defined/2 inline
counts 0=0 3=176
function beam_ssa_codegen:def/3 inline
counts 0=0 3=1377 5=1201 12=1025 13=176 15=1201 44=176
function beam_ssa_codegen:def_is/4 inline
counts 0=0 3=2001 5=1751 7=194 10=194 12=194 18=0 23=1557 26=1557 31=75 32=75 49=64 56=21 58=21 62=75 76=0 81=1482 83=304 85=304 87=304 88=304 108=0 110=0 112=0 113=0 127=0 129=0 131=0 145=324 147=324 148=324 159=251 169=73 171=325 206=0 211=854 224=7 226=7 231=0 236=855 250=250 260=0 263=0
function beam_ssa_codegen:def_add_yreg/3 inline
counts 0=0 3=1675 5=1675 6=1675 7=268 9=1407 12=0
function beam_ssa_codegen:def_successors/4 inline
counts 0=0 3=1201 5=877 7=834 29=367 31=367
function beam_ssa_codegen:def_successors/3 inline
counts 0=0 3=2001 5=927 7=327 21=600 24=1074 26=1074
function beam_ssa_codegen:need_y_init/1 inline
counts 0=0 3=1667 6=1667 7=2 9=1665 12=0 15=0 17=0 19=12 22=1653
function beam_ssa_codegen:opt_allocate_1/2 inline
counts 0=0 3=1377 5=1201 9=1152 11=443 13=96 30=96 31=28 46=68 77=1105 87=176
function beam_ssa_codegen:opt_allocate_defs/2 inline
counts 0=0 3=218 5=218 7=218 11=5 12=5 24=5 25=5 26=0 27=5 29=5 31=5 32=5 33=0 46=0 56=5 60=0 65=213 67=122 68=122 69=122 70=122 78=91 81=0 84=0
function beam_ssa_codegen:opt_alloc_def/3 inline
counts 0=0 3=903 5=835 15=81 21=9 36=72 38=72 43=754 48=68 52=0 55=0
function beam_ssa_codegen:opt_allocate_is/1 inline
counts 0=0 3=326 5=317 7=317 8=75 11=75 13=75 14=75 16=7 17=242 20=242 22=242 23=65 24=245 27=9 29=9 31=0
function beam_ssa_codegen:fix_wait_timeout/1 inline
counts 0=0 3=1375 5=1199 9=875 11=834 12=834 16=34 18=2 21=2 33=1 46=1 58=1197 67=176
function beam_ssa_codegen:cg_linear/2 inline
counts 0=0 3=1377 5=1201 11=1153 13=710 15=2 17=1 19=1 33=1 35=1 38=0 53=1200 61=1024 65=176 67=1200 107=176 111=0
function beam_ssa_codegen:cg_block/4 inline
counts 0=0 3=1200 5=1152 7=709 9=1 12=1 13=1 14=1 27=1 29=1 30=1 43=1198 45=2 48=874 52=853 53=21 56=853 58=20 59=0 76=20 104=833 107=832 120=1 136=1 138=1 160=322 174=0 177=0 180=0
feedback 11=2
function beam_ssa_codegen:ensure_label/2 inline
counts 0=0 3=220 5=220 6=220 8=0 10=220 13=0 17=220 19=0
function beam_ssa_codegen:cg_block/3 inline
counts 0=0 3=2001 5=1850 7=1850 8=251 11=251 36=1599 39=1599 44=102 45=102 48=4 50=1 51=1 53=1 55=1 56=1 57=1 58=1 61=1 63=1 64=1 66=1 68=1 80=1 82=1 100=0 102=102 104=38 106=38 108=17 109=17 110=17 111=17 114=17 141=17 142=17 144=17 147=0 149=17 152=17 154=5 156=22 162=18 164=18 165=18 188=4 201=21 203=16 204=16 206=16 207=16 209=16 211=16 213=16 214=16 215=16 216=16 217=16 218=16 221=16 236=16 252=0 270=69 272=64 273=64 274=56 276=56 296=56 308=0 333=13 369=5 379=5 380=5 403=0 406=8 408=0 409=0 411=0 413=0 414=0 421=8 428=1497 430=0 432=0 433=0 434=0 436=0 438=0 446=0 448=0 450=0 451=0 459=0 469=0 471=0 473=0 474=0 476=0 478=0 485=0 491=0 502=0 504=0 519=25 521=25 523=25 525=25 526=25 527=25 528=25 531=25 542=25 544=25 546=25 568=0 579=0 581=0 583=0 606=697 608=308 610=308 612=308 613=308 614=308 615=308 618=308 622=0 624=0 626=0 627=0 629=0 630=0 632=0 634=0 635=0 636=0 637=0 640=0 650=0 652=0 654=0 660=0 661=0 676=0 679=0 681=0 683=0 685=0 686=0 687=0 688=0 691=0 702=0 703=0 705=0 707=0 718=0 721=0 723=0 725=0 727=0 728=0 729=0 731=0 733=0 734=0 735=0 736=0 739=0 753=0 756=0 768=0 770=0 772=0 774=0 775=0 776=0 777=0 780=0 790=0 792=0 794=0 796=0 797=0 798=0 799=0 802=0 810=0 812=0 814=0 815=0 817=0 818=0 830=2 832=2 834=2 836=2 837=2 838=2 839=2 842=2 857=2 858=2 860=2 863=0 865=2 874=2 875=2 884=2 885=0 887=2 889=2 891=2 893=1 895=1 897=1 899=2 901=0 902=0 904=0 911=2 913=2 928=0 931=0 934=776 936=649 938=649 940=2 941=2 942=2 943=2 946=2 956=2 959=2 960=2 962=0 964=2 977=0 980=1163 982=0 984=0 985=0 986=0 988=0 996=0 998=0 999=0 1003=0 1005=0 1006=0 1008=0 1016=0 1034=0 1036=0 1038=0 1039=0 1060=12 1062=12 1063=0 1082=12 1090=12 1092=7 1095=5 1097=12 1127=51 1129=51 1131=51 1134=51 1147=51 1163=51 1164=32 1175=51 1194=23 1196=23 1197=23 1198=23 1200=23 1201=23 1203=0 1204=0 1214=0 1216=0 1218=0 1219=0 1221=0 1241=0 1251=0 1253=0 1255=0 1256=0 1258=0 1273=23 1284=23 1286=23 1288=23 1289=23 1291=23 1306=22 1308=22 1309=22 1310=22 1312=22 1339=22 1341=22 1342=22 1348=0 1350=0 1352=0 1353=0 1354=0 1363=0 1365=0 1366=0 1367=0 1369=0 1388=0 1390=0 1391=0 1393=0 1395=0 1402=0 1404=0 1406=0 1408=0 1419=0 1432=0 1434=0 1436=0 1459=271 1487=197 1496=74 1501=377 1503=377 1504=377 1505=0 1532=377 1542=69 1544=69 1549=308 1555=1 1584=0 1586=0 1587=0 1588=0 1590=0 1598=0 1600=0 1602=0 1603=0 1605=0 1606=0 1608=0 1610=0 1620=0 1622=407 1624=42 1625=0 1634=0 1644=407 1656=407 1679=151 1681=151 1682=110 1683=110 1686=110 1689=67 1700=43 1716=0 1726=0 1728=0 1735=41 1739=0 1742=0 1745=0 1748=0 1751=0 1754=0 1757=0 1760=0 1763=0 1766=0 1769=0 1772=0 1775=0 1778=0 1781=0 1784=0 1787=0 1790=0 1793=0 1796=0 1799=0 1802=0 1805=0 1808=0 1811=0 1814=0 1817=0 1820=0 1823=0
feedback 47=16 67=2 151=16 206=2 1340=2 1341=2 1502=16
function beam_ssa_codegen:cg_copy/2 inline
counts 0=0 3=272
function beam_ssa_codegen:cg_copy_1/2 inline
counts 0=0 3=1045 5=640 7=640 18=640 20=640 22=640 35=0 38=640 44=405 46=0
function beam_ssa_codegen:opt_call_moves/2 inline
counts 0=0 3=197
function beam_ssa_codegen:opt_call_moves_1/2 inline
counts 0=0 3=1204 5=908 7=901 9=575 10=394 12=394 14=374 18=374 20=97 33=97 45=0 56=20 59=20 61=20 62=19 64=19 66=19 68=19 69=19 70=1 81=1 87=0 93=791 103=315
feedback 19=2 67=2 69=2
function beam_ssa_codegen:cg_alloc/2 inline
counts 0=0 3=444 9=348 10=139 12=209 23=96 25=96 53=83 57=13 61=96
feedback 9=2
function beam_ssa_codegen:alloc/1 inline
counts 0=0 3=305 5=305 9=241 10=240 12=65
function beam_ssa_codegen:is_call/1 inline
counts 0=0 3=272 5=232 7=232 9=197 11=197 13=0 19=197 25=75
function beam_ssa_codegen:cg_call/4 inline
counts 0=0 3=694 6=694 10=694 11=563 14=563 26=563 40=543 41=541 69=37 77=504 79=541 99=22 135=125 138=125 150=125 156=125 199=125 200=106 213=19 218=6 258=6 285=6 286=1 300=5 305=0 308=0 311=0 314=0 317=0 320=0 323=0
function beam_ssa_codegen:build_call/5 inline
counts 0=0 3=666 5=541 6=194 7=194 9=18 11=1 13=1 14=0 15=0 17=0 19=0 24=1 34=665 36=125 38=73 40=73 41=49 43=24 45=73 50=0 52=0 53=0 55=0 64=0 69=592 71=52 72=52 75=52 76=52 77=34 79=18 81=52 86=0 88=0 107=540 121=0
function beam_ssa_codegen:cg_instr/4 inline
counts 0=0 3=671 5=9 7=9 9=9 11=0 13=0 16=0 17=0 34=9 36=9 39=9 40=9 45=0 48=0 49=0 50=0 54=0 56=0 58=0 59=0 71=0 73=0 75=0 77=0 79=0 81=0 83=0 84=0 88=0 90=0 92=0 101=0 102=0 109=0 112=0 114=0 116=0 118=0 119=0 123=0 125=0 127=0 129=0 130=0 134=0 136=0 138=0 140=0 142=0 143=0 145=0 146=0 148=0 149=0 151=0 152=0 170=0 172=0 173=0 174=0 176=0 177=0 179=0 180=0 185=0 188=662 190=0
function beam_ssa_codegen:cg_instr/3 inline
counts 0=0 3=662 5=2 6=2 8=2 10=2 12=2 16=660 18=0 20=0 22=0 24=0 26=0 27=0 32=0 34=0 36=0 38=0 42=1 44=1 46=0 48=0 52=0 54=0 56=0 60=0 62=0 64=0 66=0 70=0 84=85 90=366 92=366 94=366 96=366 100=40 102=40 104=0 106=0 108=75 110=75 112=75 114=75 115=75 120=93 122=93 124=93 128=0 142=0 144=0 146=0 148=0 152=0 166=0 168=0 170=0 172=0 174=0 176=0 177=0 180=0 182=0 184=0 185=0 186=0 187=0 194=0 196=0 197=0 199=0 200=0 201=0
function beam_ssa_codegen:copy/2 inline
counts 0=0 3=763 5=707 7=56
feedback 4=2
function beam_ssa_codegen:successors/1 inline
counts 0=0 3=2001 5=4 11=4 13=4 14=4 20=0 24=0 26=4 30=0 34=1427 42=570
function beam_ssa_codegen:linearize/1 inline
counts 0=0 3=176
function beam_ssa_codegen:linearize_1/2 inline
counts 0=0 3=1484 5=1308 7=1308 8=1308 10=107 12=1201 34=176 36=176
function beam_ssa_codegen:translate_block/3 inline
counts 0=0 3=1201 5=1201 25=1201 26=96 29=1201 34=0
function beam_ssa_codegen:translate_is/2 inline
counts 0=0 3=2001 5=1460 7=1460 9=19 11=1441 23=317 25=317 27=0 32=1124 34=1441 53=541 55=541 57=0
function beam_ssa_codegen:prune_arg_types/2 inline
counts 0=0 3=1441 5=1441 6=388 13=121 17=267 22=1053
feedback 12=2
function beam_ssa_codegen:prune_arg_types_1/3 inline
counts 0=0 3=1179 5=791 7=547 10=244 23=388 25=388
function beam_ssa_codegen:translate_terminator/1 inline
counts 0=0 3=1201 5=1201 6=879 12=2 17=877 19=43 22=834 26=322 29=322 31=322 33=149 36=173 40=0
feedback 18=2
function beam_ssa_codegen:translate_phis/3 inline
counts 0=0 3=1201 5=877 8=43 11=43 19=40 21=40 23=40 35=3 39=1158 42=0 45=0
function beam_ssa_codegen:opt_move_to_x0/2 inline
counts 0=0 3=231 5=154 7=113 9=60 17=37 21=23 26=94 30=77
feedback 8=2
function beam_ssa_codegen:setup_args/4 inline
counts 0=0 3=694 5=567 15=490 18=77 26=127
function beam_ssa_codegen:setup_args/1 inline
counts 0=0 3=704 5=660 12=44
function beam_ssa_codegen:kill_yregs/2 inline
counts 0=0 3=609 5=609 6=567 12=77 18=490 20=490 22=42 25=0
function beam_ssa_codegen:gen_moves/3 inline
counts 0=0 3=1882 5=1222 13=416 15=806 19=1222 26=660
feedback 12=2
function beam_ssa_codegen:order_moves/2 inline
counts 0=0 3=2001 5=1135 7=1135 26=866 28=866
function beam_ssa_codegen:collect_chain/3 inline
counts 0=0 3=2001 5=828 7=828 11=118 22=13 38=105 49=710 53=1173 55=1173
feedback 10=2
function beam_ssa_codegen:bs_translate/1 inline
counts 0=0 3=2001 5=1952 7=0 15=1952 24=0 53=1952 63=49
function beam_ssa_codegen:bs_translate_instr/1 inline
counts 0=0 3=1952 5=1952 6=0 9=0 11=0 13=0 31=6 34=0 42=315 48=61 50=0 52=0 54=0 56=0 60=0 62=0 64=0 66=0 68=0 69=0 71=0 72=0 74=0 78=0 80=0 82=0 84=0 86=0 90=0 95=968 98=0 104=1952 107=0
function beam_ssa_codegen:typed_args_1/4 inline
counts 0=0 3=672 5=448 7=448 8=98 9=98 10=53 34=395 56=224 58=224 59=0
function beam_ssa_codegen:beam_args/2 inline
counts 0=0 3=2001
function beam_ssa_codegen:beam_arg/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1523 13=268 16=190 19=78 21=2 24=78 26=18 29=60 31=16 33=44 37=210 39=210 40=0
feedback 21=16
function beam_ssa_codegen:def_block_label/2 inline
counts 0=0 3=1200 13=372 19=828 23=0
function beam_ssa_codegen:use_block_label/2 inline
counts 0=0 3=869 5=869 19=0 32=869 44=0
function beam_ssa_codegen:label_for_block/2 inline
counts 0=0 3=2001 6=2001 7=1009 10=992 25=0
function beam_ssa_codegen:local_func_label/2 inline
counts 0=0 3=375 6=375 7=199 10=176 18=176 26=0
function beam_ssa_codegen:is_gc_bif/2 inline
counts 0=0 3=637 5=0 7=0 9=0 10=8 12=8 13=64 15=64 17=64 18=24 20=24 22=24 24=96 27=541 36=541 42=148 46=393 56=0 61=0
function beam_ssa_codegen:new_label/1 inline
counts 0=0 3=1520
function beam_ssa_codegen:call_line/3 inline
counts 0=0 3=720 5=589 14=1 18=588 27=131 29=42 30=42 32=0 41=89 50=0
function beam_ssa_codegen:line/1 inline
counts 0=0 3=917 5=917 6=866 7=866 8=864 15=53
function beam_ssa_codegen:-beam_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1414 19=587 21=587 22=0
function beam_ssa_codegen:-kill_yregs/2-lc$^0/1-0-/2 inline
counts 0=0 3=692 5=125 14=567 16=567 17=0
function beam_ssa_codegen:-cg_alloc/2-lc$^1/1-1-/2 inline
counts 0=0 3=258 5=162 14=96 16=96 17=0
function beam_ssa_codegen:-cg_alloc/2-lc$^0/1-0-/1 inline
counts 0=0 3=489 5=393 13=96 15=96 16=0
function beam_ssa_codegen:-opt_call_moves/2-anonymous-0-/1 inline
counts 0=0 3=1356 5=1356 6=1018 10=338 14=0
function beam_ssa_codegen:-cg_copy/2-lc$^1/1-0-/1 inline
counts 0=0 3=912 5=578 9=24 10=554 18=334
feedback 8=2
function beam_ssa_codegen:-cg_copy/2-anonymous-1-/1 inline
counts 0=0 3=773 5=773 8=0
function beam_ssa_codegen:-def_is/4-lc$^1/1-1-/3 inline
counts 0=0 3=1028 5=639 16=263 21=376 32=0 35=389 37=389 38=0
function beam_ssa_codegen:-def_is/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1831 14=170 16=170 17=0
function beam_ssa_codegen:-num_live/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1759 9=0 11=1759 15=1759 22=242 24=242 25=0
function beam_ssa_codegen:-liveness_clobber/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1803 7=1803 8=1803 9=1605 16=198 18=198 20=198 21=0 25=0
function beam_ssa_codegen:-liveness_yregs_anno/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1777 7=1777 8=1777 9=1760 16=17 18=224 20=224 21=0 25=0
function beam_ssa_codegen:-liveness/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=965 9=963 11=2 13=965 19=1036
function beam_ssa_codegen:-merge_copies/2-lc$^0/1-0-/2 inline
counts 0=0 3=468 5=62 6=62 9=14 11=8 21=54 24=406 26=406 28=0
feedback 10=2
function beam_ssa_codegen:-prefer_xregs_call/3-lc$^0/1-0-/3 inline
counts 0=0 3=1849 5=1155 10=864 15=186 16=38 17=1155 29=694 31=694 32=0
function beam_ssa_codegen:-prefer_xregs_prune/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=860 6=860 16=76 20=785 34=1141 36=1141 38=0
feedback 15=2
function beam_ssa_codegen:-prefer_xregs_is/4-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1203 10=820 14=232 15=9 16=1203 28=798 30=798 31=0
function beam_ssa_codegen:-need_heap_allocs/2-anonymous-0-/3 inline
counts 0=0 3=1721 5=1721 6=589 10=1132 12=833 14=299 17=0
function beam_ssa_codegen:-add_parameter_annos/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1910 6=1910 10=1910 11=14 24=1896 26=91 28=78 30=13
function beam_ssa_codegen:-functions/2-anonymous-0-/3 inline
counts 0=0 3=176
module beam_ssa_dead 3381fe83853a616730f746a2bd8bd08e
function beam_ssa_dead:opt/1 inline
counts 0=0 3=258
function beam_ssa_dead:shortcut_opt/1 inline
counts 0=0 3=258
function beam_ssa_dead:shortcut_opt/2 inline
counts 0=0 3=2001 5=1852 8=1852 9=1852 22=1850 25=2 33=149 35=149 37=0 40=0
feedback 21=2
function beam_ssa_dead:shortcut_terminator/4 inline
counts 0=0 3=2001 5=2001 6=1585 11=1 38=1584 40=1584 41=1584 43=1077 90=1078 92=1078 95=1078 96=1 101=1078 105=507 108=507 112=416
feedback 96=16
function beam_ssa_dead:shortcut/4 inline
counts 0=0 3=2001 6=1560 8=1145 10=1145 13=856
function beam_ssa_dead:shortcut_1/5 inline
counts 0=0 3=1563 10=5 13=5 14=5 16=0 20=5 23=5 30=1558 35=0
function beam_ssa_dead:shortcut_2/5 inline
counts 0=0 3=2001 14=0 17=2001
function beam_ssa_dead:shortcut_3/5 inline
counts 0=0 3=2001 6=2001 7=2001 20=988 28=860 29=860 38=73 44=787 51=128 53=1141 56=0 59=0 62=0
function beam_ssa_dead:shortcut_test_br/5 inline
counts 0=0 3=926 16=7 23=919 30=0
function beam_ssa_dead:shortcut_unsafe_br/5 inline
counts 0=0 3=1071 6=1071 7=1071 11=376 14=289 15=0 17=289 19=250 21=39 23=39 25=695 28=695 29=0 31=782 34=0 37=0
function beam_ssa_dead:update_unset_vars/5 inline
counts 0=0 3=860 6=223 8=73 15=73 18=150 21=637 28=637 30=331 34=306 40=0
function beam_ssa_dead:shortcut_two_way/5 inline
counts 0=0 3=250 17=0 20=0 22=0 24=250 35=0 38=0 40=0 42=250 46=0 49=0
function beam_ssa_dead:is_br_safe/3 inline
counts 0=0 3=926 9=224 10=224 11=224 20=0 27=0 32=0 35=0 40=0 44=702 46=702 55=374 59=552 64=0 68=0 71=0
function beam_ssa_dead:is_forbidden/2 inline
counts 0=0 3=702 6=702 7=702 9=661 11=661 13=148 15=513 18=41 21=0 24=0
function beam_ssa_dead:eval_is/4 inline
counts 0=0 3=2002 5=1438 7=1438 11=258 12=258 14=141 17=94 18=94 20=94 21=94 22=0 23=0 25=117 40=7 48=110 54=1180 56=216 58=216 66=216 67=216 70=112 72=104 77=216 86=0 89=3 108=0 116=3 122=1011 132=424 138=587 142=564 144=658 147=0
feedback 55=16
function beam_ssa_dead:eval_terminator/3 inline
counts 0=0 3=988 5=988 6=860 10=0 20=0 28=0 30=0 32=0 36=0 41=860 43=860 44=860 46=272 54=265 58=7 61=7 65=0 69=588 72=128 75=128 77=0
function beam_ssa_dead:bind_var_if_used/4 inline
counts 0=0 3=2001 13=0 17=2001 21=0
function beam_ssa_dead:get_value/2 inline
counts 0=0 3=532 5=532 6=532 8=504 10=23 12=509
function beam_ssa_dead:eval_bif/2 inline
counts 0=0 3=426 6=426 20=426 25=426 29=0 31=0 42=0 45=0 46=0 50=0
function beam_ssa_dead:get_lit_args/1 inline
counts 0=0 3=426 5=426 7=0 9=0 11=0 13=0 15=0 16=0 22=0 27=0 31=426
function beam_ssa_dead:get_test/2 inline
counts 0=0 3=1077 5=1077 11=1077 13=1077 17=0 21=0 23=0 25=0
function beam_ssa_dead:normalize_test/2 inline
counts 0=0 3=2001 5=1465 6=346 7=346 10=132 12=132 19=117 23=214 25=214 32=187 37=42 41=536 43=108 45=108 47=108 49=108 50=108 52=108 53=108 55=108 57=108 61=53 63=53 65=53 68=1494 71=0 74=0
function beam_ssa_dead:normalize_test_1/2 inline
counts 0=0 3=453 6=453 7=453 9=453 11=453 13=453 14=453 16=26 18=26 19=16 28=427 30=437 34=0 36=0 38=0 39=0 41=0 43=0 52=0 54=0 56=0
feedback 18=2
function beam_ssa_dead:invert_test/1 inline
counts 0=0 3=1087 5=301 6=89 9=0 12=10 15=1 18=0 21=78 24=0 27=0 30=0 32=89 38=0 41=212 48=786
function beam_ssa_dead:eval_test/3 inline
counts 0=0 3=429 6=68 8=361 14=120 16=241 23=9 27=1 31=231
function beam_ssa_dead:will_succeed/2 inline
counts 0=0 3=241 5=31 7=27 8=29 13=29 14=29 16=0 18=0 20=0 22=0 27=29 29=25 31=19 33=1 38=28 40=22 41=22 42=4 44=0 50=0 54=0 58=210 62=60 63=9 66=53 69=3 72=200 74=0 75=0 77=0 79=0 81=0 83=228 85=228 88=0
feedback 7=2 32=2 43=2 62=2 68=2 73=2
function beam_ssa_dead:combine_eqs/1 inline
counts 0=0 3=258
function beam_ssa_dead:combine_eqs_1/2 inline
counts 0=0 3=2002 5=1853 14=67 22=2 25=0 34=0 46=69 48=69 50=69 51=69 56=1 58=0 70=1855 74=149 77=0
feedback 22=16 24=2 57=2
function beam_ssa_dead:comb_get_sw/2 inline
counts 0=0 3=2001 8=2001 12=2001 13=1596 20=1 22=1 33=1 38=1595 40=1047 53=1047 55=167 58=0 60=0 62=0 63=0 71=67 73=67 75=67 76=67 78=67 79=67 85=980 89=0 96=405 99=953 102=0 105=0 108=0
function beam_ssa_dead:comb_is/3 inline
counts 0=0 3=1987 5=1985 7=1985 9=1985 10=1047 11=1047 14=938 19=51 24=938 28=0 32=2 34=2
function beam_ssa_dead:opt_redundant_tests/1 inline
counts 0=0 3=258
function beam_ssa_dead:opt_redundant_tests/3 inline
counts 0=0 3=2001 5=1852 7=1852 8=1852 23=1852 29=281 34=0 36=0 38=0 46=0 50=0 70=281 92=1572 112=0 114=149 116=149 117=0 120=0
function beam_ssa_dead:opt_switch/2 inline
counts 0=0 3=1852 5=1852 7=1 8=1 9=0 23=1852
function beam_ssa_dead:opt_redundant_tests_is/3 inline
counts 0=0 3=2001 5=1851 7=1851 8=1021 18=160 20=160 22=0 24=160 31=160 34=160 39=0 45=0 60=862 64=830 68=150 70=150 72=0 75=0
function beam_ssa_dead:old_result_1/2 inline
counts 0=0 3=441 5=144 10=1 14=0 15=0 18=0 19=0 20=12 24=0 25=0 28=0 29=0 30=0 34=0 35=0 38=0 39=0 41=297 44=94 48=0 49=0 50=441
function beam_ssa_dead:canonical_test/2 inline
counts 0=0 3=1021 8=862 10=160 12=24 14=6 21=154
function beam_ssa_dead:update_successors/6 inline
counts 0=0 3=281 6=268 9=268 11=268 25=0 29=13
function beam_ssa_dead:update_successors/3 inline
counts 0=0 3=1585 6=1585 7=1209 10=1 27=376 30=376 32=1208
function beam_ssa_dead:update_successor/3 inline
counts 0=0 3=2001 5=602 7=1399 9=1399 10=126 20=1273 23=0
function beam_ssa_dead:maps_intersect_kv/2 inline
counts 0=0 3=186 5=7 6=179 8=179 9=179 10=2 11=177
feedback 4=2
function beam_ssa_dead:map_intersect_kv_1/2 inline
counts 0=0 3=179 16=25 19=154
function beam_ssa_dead:map_intersect_kv_2/3 inline
counts 0=0 3=353 5=199 6=199 14=199 16=158 18=37 23=162 27=154 29=154 32=0
function beam_ssa_dead:maps_is_subset_kv/2 inline
counts 0=0 3=219 5=194 6=194 13=194 15=161 17=40 19=154 23=25 25=25 27=0
function beam_ssa_dead:used_vars/1 inline
counts 0=0 3=258
function beam_ssa_dead:used_vars/3 inline
counts 0=0 3=2003 5=1854 7=1854 8=1854 11=1854 57=795 62=1059 67=149 71=0
function beam_ssa_dead:used_vars_succ/4 inline
counts 0=0 3=2002 5=1153 9=74 22=1079 24=1079 37=4 39=849 41=849
feedback 23=16
function beam_ssa_dead:used_vars_phis/4 inline
counts 0=0 3=2001 15=41 21=41 39=1960
function beam_ssa_dead:used_vars_blk/2 inline
counts 0=0 3=2001 11=1438 13=1438 20=563 22=0 30=2001
function beam_ssa_dead:used_vars_is/2 inline
counts 0=0 3=2002 5=1203 7=1203 10=37 12=1166 33=799
function beam_ssa_dead:list_set_union/2 inline
counts 0=0 3=1247 5=1165 7=963 10=82 12=82 14=202
function beam_ssa_dead:sub/2 inline
counts 0=0 3=429 6=331 7=98
function beam_ssa_dead:-sub/2-lc$^0/1-0-/2 inline
counts 0=0 3=219 5=121 19=98 21=98 22=0
function beam_ssa_dead:-used_vars_phis/4-anonymous-4-/1 inline
counts 0=0 3=1767 5=1767
function beam_ssa_dead:-used_vars/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1202 7=1202 15=0 17=799 19=799 20=0
function beam_ssa_dead:-update_successors/3-anonymous-0-/3 inline
counts 0=0 3=2001
function beam_ssa_dead:-update_unset_vars/5-lc$^0/1-0-/1 inline
counts 0=0 3=1807 5=1104 7=1104 15=0 17=703 19=703 20=0
module beam_ssa_destructive_update 63ca57ea7603512e473f7a3ca75c134c
function beam_ssa_destructive_update:fai/4 inline
counts 0=0 3=178 5=169 9=169 23=9 27=0
function beam_ssa_destructive_update:fai_blk/4 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 10=1629 21=169 23=169
function beam_ssa_destructive_update:fai_is/4 inline
counts 0=0 3=2002 5=1223 15=779 17=779
function beam_ssa_destructive_update:fai_i/4 inline
counts 0=0 3=1223 5=1223 9=2 10=2 12=1 13=1 15=1 17=0 30=1223 33=1223 34=1 35=1 36=1 37=1 39=1 40=1 42=1 55=0 61=0 76=1 81=0 86=1222 88=0 89=0 90=0 91=0 93=0 95=0 106=0 122=0 127=1222 131=0
feedback 11=2 16=2 38=2
function beam_ssa_destructive_update:-opt/2-lc$^0/1-0-/2 inline
counts 0=0 3=178 5=169 7=169 8=169 15=0 17=9
module beam_ssa_opt 1ff25e57dd740f0f08566b2841f10fd3
function beam_ssa_opt:phase/4 inline
counts 0=0 3=816 5=765 10=765 18=765 19=765 25=0 31=0 33=0 48=51 52=0 55=0
function beam_ssa_opt:changed_types/5 inline
counts 0=0 3=282 5=258 7=258 8=258 9=258 11=258 12=258 13=258 25=0 34=258 36=258 38=0 48=258 54=0 56=24
feedback 24=2 35=2
function beam_ssa_opt:get_func_id/1 inline
counts 0=0 3=169 10=169 11=169 18=0
function beam_ssa_opt:build_st_map_1/2 inline
counts 0=0 3=178 5=169 17=169 18=169 26=9 29=0
function beam_ssa_opt:finish_1/2 inline
counts 0=0 3=178 5=169 12=169 13=169 14=169 29=0 33=9 35=0
function beam_ssa_opt:fdb_fs/3 inline
counts 0=0 3=178 5=169 16=169 17=169 35=169 36=110 37=110 43=59 52=169 71=9 74=0 77=0 80=0
function beam_ssa_opt:fdb_is/3 inline
counts 0=0 3=2003 5=1295 7=1295 10=44 12=44 14=44 25=347 27=347 29=31 40=1220 42=708 44=708
function beam_ssa_opt:fdb_update/3 inline
counts 0=0 3=197 14=197 15=197 17=0 21=197 27=87 29=110 33=197 35=197 41=197 52=0 57=0 60=0
function beam_ssa_opt:gco_rpo/4 inline
counts 0=0 3=492 5=314 16=145 22=169 26=169 49=178 51=178 54=0 57=0
function beam_ssa_opt:ssa_opt_dead/1 inline
counts 0=0 3=258 5=258 6=258 9=258
function beam_ssa_opt:ssa_opt_linearize/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:ssa_opt_type_continue/1 inline
counts 0=0 3=258 5=258 6=258 8=258 20=258 21=258 28=0
function beam_ssa_opt:ssa_opt_type_finish/1 inline
counts 0=0 3=169 5=169 6=169 8=169 18=169 19=169 26=0
function beam_ssa_opt:ssa_opt_blockify/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:ssa_opt_trim_unreachable/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:ssa_opt_merge_blocks/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:ssa_opt_ranges/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:ssa_opt_merge_updates/1 inline
counts 0=0 3=258 5=258 6=258 9=258
function beam_ssa_opt:merge_updates_bs/1 inline
counts 0=0 3=2001 5=1852 7=1852 8=1852 10=1852 12=1602 14=1602 16=0 19=0 21=0 23=0 25=0 26=0 28=0 29=0 31=0 32=0 34=0 36=0 38=0 40=0 42=0 44=0 46=0 48=0 51=0 52=0 54=0 64=0 66=0 68=0 93=0 95=0 96=0 98=0 99=0 101=0 102=0 104=0 106=0 108=0 110=0 111=0 114=0 130=1852 132=1702 134=1702 135=1702 142=1702 144=1461 146=1461 149=0 151=0 153=0 155=0 157=0 158=0 160=0 162=0 164=0 167=0 172=0 174=0 176=0 181=0 183=0 184=0 196=0 198=0 201=0 217=0 221=1702 231=150 241=149 243=149
function beam_ssa_opt:ssa_opt_split_blocks/1 inline
counts 0=0 3=169 5=169 6=169 9=169 24=169 25=169 32=0
function beam_ssa_opt:ssa_opt_coalesce_phis/1 inline
counts 0=0 3=169 5=169 6=169 9=169 11=169
function beam_ssa_opt:c_phis_1/2 inline
counts 0=0 3=2001 5=1839 9=1839 11=1532 13=1532 15=41 25=1798 27=162 29=162 31=0
function beam_ssa_opt:ssa_opt_tail_phis/1 inline
counts 0=0 3=427 5=427 6=427 9=427
function beam_ssa_opt:opt_tail_phis/2 inline
counts 0=0 3=685 5=427 13=258 15=258
function beam_ssa_opt:opt_tail_phis/3 inline
counts 0=0 3=2001 5=1859 7=1859 9=1554 11=1554 13=79 15=79 17=79 19=2 21=2 37=2 50=0 55=1857 58=142
function beam_ssa_opt:ssa_opt_element/1 inline
counts 0=0 3=169 5=169 6=169 9=169 18=0 23=169
function beam_ssa_opt:collect_element_calls/1 inline
counts 0=0 3=2001 5=1838 7=1838 8=1838 10=1838 12=1537 14=1537 16=5 18=5 20=5 21=5 23=5 24=5 25=5 27=5 29=0 31=0 33=0 34=0 36=0 38=0 41=0 55=1838 58=163 60=163
feedback 15=2 28=2
function beam_ssa_opt:swap_element_calls/2 inline
counts 0=0 3=169 5=0 17=169
function beam_ssa_opt:ssa_opt_record/1 inline
counts 0=0 3=427 5=427 6=427 9=427
function beam_ssa_opt:record_opt/2 inline
counts 0=0 3=2001 5=1858 7=1858 8=1858 11=1858 35=143 37=143
function beam_ssa_opt:record_opt_is/3 inline
counts 0=0 3=2001 5=1216 7=1216 9=24 11=24 13=24 14=24 26=23 36=1 40=1192 42=1009 50=23 58=23 64=986 76=183 86=785 88=785 89=0
feedback 8=2
function beam_ssa_opt:is_tagged_tuple_1/3 inline
counts 0=0 3=1120 5=1120 7=1120 9=132 11=132 13=132 14=132 15=132 17=132 19=132 21=132 23=132 25=132 26=132 27=132 28=132 30=132 33=132 35=132 47=60 52=72 56=988
feedback 8=2 18=2
function beam_ssa_opt:is_tagged_tuple_2/3 inline
counts 0=0 3=216 5=216 7=210 9=152 11=88 15=128
function beam_ssa_opt:is_tagged_tuple_4/3 inline
counts 0=0 3=160 5=154 7=154 9=80 11=80 13=80 14=80 16=74 17=74 18=74 20=74 21=74 23=74 26=80 28=6 30=6
feedback 8=2
function beam_ssa_opt:ssa_opt_update_tuple/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:update_tuple_opt/2 inline
counts 0=0 3=2001 5=1838 7=1838 8=1838 11=1838 33=163 35=163
function beam_ssa_opt:update_tuple_opt_is/3 inline
counts 0=0 3=2002 5=1175 7=1175 9=307 11=307 13=274 15=100 17=0 18=0 20=0 21=0 23=0 25=0 27=0 28=0 62=1175 73=307 78=868 80=304 81=304 86=564 88=564 101=827 103=827 112=0
feedback 14=2 16=2
function beam_ssa_opt:ssa_opt_cse/1 inline
counts 0=0 3=427 5=427 6=427 9=427
function beam_ssa_opt:cse/3 inline
counts 0=0 3=2001 5=1858 7=1858 8=1858 10=1858 12=1858 63=0 66=143 68=143
function beam_ssa_opt:cse_successors/4 inline
counts 0=0 3=1861 5=1561 7=1561 9=787 11=787 13=787 14=787 23=119 25=119 40=668 49=1074 59=0
function beam_ssa_opt:cse_successors_1/3 inline
counts 0=0 3=2003 5=1148 7=407 10=378 11=29 26=741 29=855 31=855
function beam_ssa_opt:cse_successor_fail/4 inline
counts 0=0 3=192 5=178 8=178 10=0 21=0 24=0 41=14 51=0 54=14
function beam_ssa_opt:cse_intersection_1/3 inline
counts 0=0 3=162 5=87 8=38 10=38 11=49 23=75
function beam_ssa_opt:cse_is/4 inline
counts 0=0 3=2001 5=1185 7=1185 11=421 12=332 13=332 15=332 27=332 29=332 31=332 32=332 38=0 44=764 46=4 47=4 49=4 65=4 67=0 72=4 74=0 80=0 92=0 105=4 118=849 134=0 135=0 140=850 142=0 144=0 146=0 148=0 150=0 152=0 153=0 154=0 160=850 167=816 169=816 172=0 175=0 178=0
function beam_ssa_opt:cse_instr/5 inline
counts 0=0 3=850 5=850 14=321 21=529 26=307 29=0 34=307 47=228 54=0
function beam_ssa_opt:cse_add_inferred_exprs/2 inline
counts 0=0 3=328 5=328 9=50 11=50 13=49 22=20 24=20 26=20 36=133 38=133 40=133 42=133 49=126
function beam_ssa_opt:cse_expr/1 inline
counts 0=0 3=549 5=549 8=89 10=0 12=0 14=0 18=2 20=2 22=2 24=2 30=4 32=4 34=4 38=3 40=3 42=3 43=3 45=3 47=3 56=546 63=318 68=228
feedback 9=16
function beam_ssa_opt:cse_suitable/1 inline
counts 0=0 3=1333 5=1333 7=122 8=122 10=121 17=121 25=78 31=78 35=43 45=0 50=0 55=1211 57=394 60=818
function beam_ssa_opt:ssa_opt_float/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:float_can_optimize_blk/2 inline
counts 0=0 3=1628 5=1628 7=1237 9=901 13=727
function beam_ssa_opt:float_opt/3 inline
counts 0=0 3=1796 5=1627 7=1627 8=1627 19=680 26=947 41=169 43=169 46=0
function beam_ssa_opt:float_opt_1/5 inline
counts 0=0 3=680 5=680 18=1 55=679
function beam_ssa_opt:float_opt_is/4 inline
counts 0=0 3=1399 5=1399 7=1399 9=680 11=680 13=680 14=680 16=1 30=719 33=719 34=1 43=1 44=0 46=1 84=718 89=0 91=679 94=0
function beam_ssa_opt:ssa_opt_live/1 inline
counts 0=0 3=596 5=596 6=596 9=596
function beam_ssa_opt:live_opt/3 inline
counts 0=0 3=2003 5=1863 7=1863 8=1863 51=140
function beam_ssa_opt:live_opt_succ/4 inline
counts 0=0 3=2003 5=1164 9=83 22=1081 24=1081 37=8 39=839 41=839
feedback 23=16
function beam_ssa_opt:live_opt_phis/4 inline
counts 0=0 3=2001 15=76 26=76 44=1925
function beam_ssa_opt:live_opt_blk/2 inline
counts 0=0 3=2001 5=2001 12=1365 14=1365 21=636 23=0 31=2001
function beam_ssa_opt:live_opt_is/3 inline
counts 0=0 3=2003 5=1176 7=1176 10=35 12=35 14=35 15=35 17=35 19=35 38=35 40=35 52=0 55=0 56=0 58=0 65=0 72=0 74=0 81=0 84=0 86=0 87=0 89=0 95=0 113=0 115=0 120=0 125=1141 127=32 143=32 149=1109 159=1092 164=1007 166=828 173=94 175=94 177=179 185=1103 196=17 202=9 207=17 212=17 214=17 220=8 222=8 224=0 231=25 237=827 241=0 244=0 249=0 252=0 255=0
feedback 9=2 201=16 211=16
function beam_ssa_opt:ssa_opt_try/1 inline
counts 0=0 3=427 5=427 6=427 9=427
function beam_ssa_opt:opt_try/2 inline
counts 0=0 3=596 5=169 20=427 22=427
function beam_ssa_opt:shrink_try/3 inline
counts 0=0 3=2003 5=1839 7=1839 8=1839 10=1839 13=1572 15=1572 17=0 18=0 20=0 21=0 23=0 24=0 26=0 29=0 32=0 61=1839 77=164 79=164
function beam_ssa_opt:sink_try_is/1 inline
counts 0=0 3=1900 5=1614 7=1614 9=58 19=0 21=1842
function beam_ssa_opt:sink_try_is_1/2 inline
counts 0=0 3=2002 5=1367 7=1367 14=0 25=1367 30=826 35=544 40=0 43=635 45=635 48=0
function beam_ssa_opt:reduce_try/2 inline
counts 0=0 3=2002 5=1839 9=1573 11=1573 13=0 14=0 16=0 30=0 42=0 45=0 46=0 50=0 52=1839 56=163 59=0
function beam_ssa_opt:trim_try/4 inline
counts 0=0 3=2003 5=1840 10=1573 12=1573 14=0 38=1840 41=376 44=1464 58=0 63=0 65=0 68=0 70=0 84=0 106=1464 113=0 131=163 139=163 143=0 147=0 150=0 153=0 156=0
function beam_ssa_opt:ssa_opt_bsm/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:bsm_skip/2 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 11=1629 31=169 33=169
function beam_ssa_opt:bsm_skip_is/2 inline
counts 0=0 3=2001 5=1221 7=1221 9=0 11=0 13=0 14=0 17=0 28=0 33=0 48=1221 57=780 59=780 60=0 63=0
function beam_ssa_opt:bsm_extracted/1 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 10=1629 12=1431 14=1431 16=0 18=0 20=0 29=1629 32=169 34=169
function beam_ssa_opt:bsm_coalesce_skips/2 inline
counts 0=0 3=1798 5=1629 14=0 18=1629 29=169
function beam_ssa_opt:coalesce_skips/3 inline
counts 0=0 3=1629 9=1431 11=1431 13=0 24=0 36=0 40=1629 51=0 62=1629
function beam_ssa_opt:coalesce_skips_is/4 inline
counts 0=0 3=1629 5=1431 7=1431 9=0 11=0 13=0 14=0 16=0 18=0 20=0 22=0 23=0 25=0 26=0 27=0 29=0 31=0 32=0 33=0 35=0 36=0 40=0 42=0 51=0 53=0 55=0 57=0 58=0 59=0 60=0 61=0 62=0 64=0 65=0 66=0 68=0 87=0 89=0 91=0 92=0 94=0 96=0 98=0 100=0 101=0 103=0 104=0 105=0 107=0 109=0 110=0 111=0 112=0 113=0 115=0 117=0 118=0 119=0 121=0 141=1629
function beam_ssa_opt:ssa_opt_bsm_shortcut/1 inline
counts 0=0 3=169 5=169 6=169 9=169 21=169 24=0
function beam_ssa_opt:bsm_positions/2 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 11=1629 21=1431 23=1431 25=0 27=0 29=0 31=0 32=0 33=0 34=0 37=0 47=1629 51=169 53=169
function beam_ssa_opt:bsm_positions_is/2 inline
counts 0=0 3=2001 5=1212 7=1212 10=0 13=0 16=0 18=0 20=0 31=1212 33=789 35=789 37=0 40=0
function beam_ssa_opt:ssa_opt_bs_create_bin/1 inline
counts 0=0 3=258 5=258 6=258 9=258
function beam_ssa_opt:opt_create_bin_fs/1 inline
counts 0=0 3=2001 5=1852 7=1852 8=1852 11=1852 30=149 32=149
function beam_ssa_opt:opt_create_bin_is/1 inline
counts 0=0 3=2001 5=1202 7=1202 9=4 26=1198 35=799 37=799
function beam_ssa_opt:ssa_opt_tuple_size/1 inline
counts 0=0 3=427 5=427 6=427 9=427
function beam_ssa_opt:opt_tup_size/4 inline
counts 0=0 3=2001 5=1858 7=1858 8=1858 10=1858 12=1555 14=1555 16=24 18=24 20=24 21=24 23=24 24=24 25=24 27=22 30=22 32=18 33=18 51=1858 56=143 58=143
feedback 15=2 32=16
function beam_ssa_opt:ssa_opt_sw/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:opt_sw/3 inline
counts 0=0 3=1798 5=1629 7=1629 8=1629 10=1629 12=2 14=2 16=2 17=2 24=0 48=2 50=2 51=2 53=2 54=2 56=2 57=1 59=0 61=0 63=0 86=1629 91=169 93=169
function beam_ssa_opt:ssa_opt_ne/1 inline
counts 0=0 3=258 5=258 6=258 9=258
function beam_ssa_opt:opt_ne/2 inline
counts 0=0 3=2001 5=1852 7=1852 8=1852 10=1852 12=1617 14=1393 16=992 27=992 29=161 33=0 35=0 54=0 56=0 75=992 86=860 96=149 98=149
function beam_ssa_opt:ssa_opt_sink/1 inline
counts 0=0 3=427 5=427 6=427 9=427 16=427 18=427 19=427 22=427 23=387 25=387 26=387 29=387 40=40 42=427 48=0 51=0 53=427 55=149 68=278 72=0
function beam_ssa_opt:def_blocks/1 inline
counts 0=0 3=2001 5=1851 7=1851 8=1851 11=1851 22=150 24=150
function beam_ssa_opt:def_blocks_is/3 inline
counts 0=0 3=2002 5=1204 7=1204 9=47 11=47 13=47 15=47 21=1157 23=798 25=798
function beam_ssa_opt:used_blocks/3 inline
counts 0=0 3=2002 5=1900 7=1900 8=1900 27=102 29=102
function beam_ssa_opt:partition_deflocs_1/2 inline
counts 0=0 3=357 5=208 7=208 8=208 15=208 17=208 18=208 24=0 28=0 30=208 42=208 53=0 56=0 61=149 63=149
function beam_ssa_opt:partition_dl/2 inline
counts 0=0 3=249 5=208 7=167 10=41 12=41 13=41 15=41 16=41 39=41
function beam_ssa_opt:partition_dl_1/3 inline
counts 0=0 3=172 5=131 7=131 8=131 10=131 11=131 12=131 15=82 19=49 21=49 23=0 25=0 34=41
function beam_ssa_opt:filter_deflocs/3 inline
counts 0=0 3=357 5=208 9=208 11=208 12=208 14=208 15=208 72=149 74=0
function beam_ssa_opt:filter_gc_deflocs/5 inline
counts 0=0 3=208 5=9 9=9 10=9 11=9 21=9 31=9 35=0 39=0 41=0 42=199 44=0 46=0 49=0
function beam_ssa_opt:find_paths_to_check/2 inline
counts 0=0 3=249 5=41 7=41 8=41 10=41 11=41 25=208
function beam_ssa_opt:will_gc/5 inline
counts 0=0 3=239
function beam_ssa_opt:will_gc_1/5 inline
counts 0=0 3=318 5=318 7=239 10=79 14=79 24=15 27=64 32=79 45=0 50=0
function beam_ssa_opt:is_on_stack/4 inline
counts 0=0 3=219 5=210 9=210 22=0 25=210 38=9 40=9 42=0
function beam_ssa_opt:is_on_stack_is/3 inline
counts 0=0 3=711 5=501 7=501 9=6 10=495 15=486 23=0 26=486 29=9 34=495 38=0 43=210 45=210
function beam_ssa_opt:gc_update_successors/3 inline
counts 0=0 3=289
function beam_ssa_opt:unsuitable_1/1 inline
counts 0=0 3=2002 5=1900 7=1900 8=1900 11=1900 13=1666 15=1666 20=202 21=0 22=1464 24=1666 28=6 38=1666 41=234 44=102 46=102 47=0
feedback 27=16
function beam_ssa_opt:unsuitable_recv/3 inline
counts 0=0 3=2001 5=1899 7=1899 8=1899 10=1899 12=1665 14=1665 21=6 30=1665 32=1671 43=234 45=102 47=102
feedback 20=16
function beam_ssa_opt:new_def_locations/5 inline
counts 0=0 3=398 5=249 7=249 8=249 33=144 38=105 43=249 57=149 59=149
function beam_ssa_opt:common_dominator/4 inline
counts 0=0 3=261 12=261 18=12 22=12 24=12 26=12 32=249 36=0 38=0 41=0
function beam_ssa_opt:ssa_opt_get_tuple_element/1 inline
counts 0=0 3=169 5=169 6=169 9=169
function beam_ssa_opt:opt_get_tuple_element/2 inline
counts 0=0 3=1576 5=1407 9=1407 20=62 24=62 28=0 32=1345 36=169
function beam_ssa_opt:opt_get_tuple_element_is/3 inline
counts 0=0 3=2002 5=1304 7=1304 9=41 11=41 13=41 14=41 16=41 30=41 37=0 39=41 49=1263 53=698 55=698 56=40 64=658
function beam_ssa_opt:ssa_opt_unfold_literals/1 inline
counts 0=0 3=169 5=169 6=169 9=169 11=169 13=169 20=169 21=0 23=169 33=169 36=0 53=0 58=0 61=0
function beam_ssa_opt:collect_arg_literals/4 inline
counts 0=0 3=430 5=261 7=261 8=53 22=0 23=0 39=53 41=53 47=208 51=169 53=169 55=0 58=0
function beam_ssa_opt:ssa_opt_tail_literals/1 inline
counts 0=0 3=169 5=169 6=169 9=169 11=169 29=0 32=0
function beam_ssa_opt:opt_tail_literals/3 inline
counts 0=0 3=1576 5=1407 9=1407 21=0 26=0 37=1407 42=169 44=169 47=0 50=0
function beam_ssa_opt:is_tail_literal/3 inline
counts 0=0 3=2025 5=1523 7=1523 10=656 11=530 13=530 15=529 16=529 17=529 19=493 21=493 23=493 24=493 26=76 28=73 30=1 41=1 44=0 48=1 52=1030 54=830 55=1194
feedback 3=4 14=2
function beam_ssa_opt:ssa_opt_redundant_br/1 inline
counts 0=0 3=169 5=169 6=169 9=169 11=169
function beam_ssa_opt:redundant_br/2 inline
counts 0=0 3=1798 5=1629 9=1629 11=1238 13=901 15=901 17=901 18=901 20=26 22=26 24=1 27=1 28=1 30=1 32=1 35=1 37=1 39=1 50=0 61=25 64=25 66=0 67=0 69=0 71=0 73=0 84=0 90=1 94=25 96=25 98=0 100=0 101=0 113=0 115=0 117=0 119=0 121=0 122=0 124=0 135=0 139=1628 141=169 143=169 145=0
feedback 65=2
function beam_ssa_opt:ssa_opt_bs_ensure/1 inline
counts 0=0 3=169 5=169 6=169 9=169 11=169 32=169 40=0
function beam_ssa_opt:ssa_opt_bs_ensure/4 inline
counts 0=0 3=1576 5=1407 14=1407 20=0 48=1407 54=169 56=169 59=0
function beam_ssa_opt:is_bs_match_blk/2 inline
counts 0=0 3=1407 7=1407 9=1016 11=901 17=0 22=901 26=506 29=0
function beam_ssa_opt:is_bs_match_is/1 inline
counts 0=0 3=2001 5=1379 7=1379 9=0 10=0 12=0 14=0 16=0 18=0 19=0 21=0 27=0 30=0 31=0 39=0 43=1379 45=622 47=622
function beam_ssa_opt:non_guards_1/1 inline
counts 0=0 3=2002 5=1861 7=1861 8=1861 11=1861 13=1563 15=1563 17=0 26=1861 29=141 31=141
function beam_ssa_opt:sub/2 inline
counts 0=0 3=2001
function beam_ssa_opt:sub_1/2 inline
counts 0=0 3=2001 5=2001 6=1855 10=2 12=2 21=1183 25=34 34=1149 40=1149 52=11 54=11 55=1160 60=0 64=670 66=454 75=146 78=146 80=128 89=234
feedback 39=16
function beam_ssa_opt:sub_arg/2 inline
counts 0=0 3=2001 5=170 21=1831 23=12 25=1819
function beam_ssa_opt:map_module_instrs_f/2 inline
counts 0=0 3=338 5=338 13=0 16=338
function beam_ssa_opt:map_module_instrs_b/2 inline
counts 0=0 3=1808 5=1808
function beam_ssa_opt:is_nif/1 inline
counts 0=0 3=169 6=169 7=169 8=169 10=157 12=157 15=12
function beam_ssa_opt:-restore_nifs/2-anonymous-1-/2 inline
counts 0=0 3=2001 5=2001 7=597 9=597 11=493 19=0 28=493 32=1508 34=0
function beam_ssa_opt:-map_module_instrs_b/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1267 19=734 21=734 22=0
function beam_ssa_opt:-map_module_instrs_f/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1808 6=1808 24=193 26=189 28=4
function beam_ssa_opt:-map_module_instrs/2-lc$^0/1-0-/2 inline
counts 0=0 3=356 5=338 20=18 22=18 23=0
function beam_ssa_opt:-isolate_nifs/1-anonymous-6-/2 inline
counts 0=0 3=2001 5=2001 7=560 9=560 11=90 19=0 28=90 32=1911 34=0
function beam_ssa_opt:-isolate_nifs/1-anonymous-4-/2 inline
counts 0=0 3=169 5=169 11=0 17=169
function beam_ssa_opt:-sub_1/2-lc$^1/1-0-/2 inline
counts 0=0 3=2001 5=974 19=1027 21=1027 22=0
function beam_ssa_opt:-sub_1/2-lc$^0/1-1-/2 inline
counts 0=0 3=203 5=141 7=141 8=141 26=0 28=62 30=62 31=0
function beam_ssa_opt:-gc_update_successors/3-anonymous-0-/3 inline
counts 0=0 3=476 5=476 6=160 7=4 9=160 12=316 15=0
function beam_ssa_opt:-filter_deflocs/3-lc$^3/1-3-/2 inline
counts 0=0 3=448 5=240 9=240 10=240 13=96 20=144 22=208
function beam_ssa_opt:-filter_deflocs/3-anonymous-4-/2 inline
counts 0=0 3=249 5=249 6=249 8=249 9=249 12=0
function beam_ssa_opt:-filter_deflocs/3-lc$^1/1-1-/3 inline
counts 0=0 3=438 5=230 7=230 8=230 34=0 36=208 38=208 39=0
function beam_ssa_opt:-filter_deflocs/3-lc$^0/1-0-/1 inline
counts 0=0 3=457 5=249 13=208
function beam_ssa_opt:-partition_deflocs_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=208 5=0 14=208
function beam_ssa_opt:-partition_deflocs_1/2-lc$^0/1-0-/1 inline
counts 0=0 3=249 5=41 7=41 8=41 16=0 18=208 20=208 21=0
function beam_ssa_opt:-partition_deflocs/3-lc$^1/1-0-/2 inline
counts 0=0 3=398 5=249 25=149
function beam_ssa_opt:-partition_deflocs/3-anonymous-1-/2 inline
counts 0=0 3=2001
function beam_ssa_opt:-used_blocks/3-lc$^0/1-0-/4 inline
counts 0=0 3=2004 5=1410 7=54 16=1356 18=594 20=594 22=0
function beam_ssa_opt:-live_opt_phis/4-lc$^3/1-3-/3 inline
counts 0=0 3=258 5=176 7=176 8=176 16=176 18=176 24=0 26=0 28=0 35=176 50=0 52=82 54=82 55=0
function beam_ssa_opt:-live_opt_phis/4-lc$^2/1-2-/1 inline
counts 0=0 3=263 5=181 7=181 8=181 11=176 20=5 22=82 24=82 25=0
function beam_ssa_opt:-live_opt_phis/4-anonymous-4-/1 inline
counts 0=0 3=1690 5=1690
function beam_ssa_opt:-ssa_opt_split_blocks/1-anonymous-0-/1 inline
counts 0=0 3=623 5=623 7=623 8=101 11=522
feedback 6=2
function beam_ssa_opt:-get_call_order_po/2-lc$^0/1-0-/2 inline
counts 0=0 3=178 5=169 7=169 8=0 16=9
function beam_ssa_opt:-fdb_fs/3-anonymous-1-/4 inline
counts 0=0 3=1681 5=1681 8=0
function beam_ssa_opt:-passes_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=441 5=387 16=0 24=0 25=0 27=0 32=387 44=54 46=0 49=0
function beam_ssa_opt:-passes_1/2-lc$^0/1-0-/1 inline
counts 0=0 3=441 5=387 24=54
function beam_ssa_opt:-changed/5-anonymous-0-/4 inline
counts 0=0 3=258 12=258 17=169 21=89 26=0
feedback 16=2
function beam_ssa_opt:-fixpoint/6-lc$^0/1-0-/2 inline
counts 0=0 3=321 5=306 11=89 21=217 25=0 29=15
function beam_ssa_opt:-run_phases/3-lc$^0/1-0-/2 inline
counts 0=0 3=534 5=507 7=507 8=507 15=0 17=27
function beam_ssa_opt:-run_phases/3-lc$^0/1-1-/2 inline
counts 0=0 3=178 5=169 7=169 8=169 15=0 17=9
module beam_ssa_pre_codegen 5caef39a661d3c8fdd6e984bf0fb169b
function beam_ssa_pre_codegen:functions/2 inline
counts 0=0 3=183 5=173 20=10 22=10
function beam_ssa_pre_codegen:function/2 inline
counts 0=0 3=173 5=173 10=173 11=173 12=151 13=22 15=173 26=173 37=173 44=0 49=0 55=0 56=0 57=0 58=0 73=0 76=0 79=0
function beam_ssa_pre_codegen:add_extra_annos/2 inline
counts 0=0 3=173
function beam_ssa_pre_codegen:assert_no_critical_edges/1 inline
counts 0=0 3=346 5=346
function beam_ssa_pre_codegen:assert_no_ces/3 inline
counts 0=0 3=2001 5=2001 7=1771 9=1771 11=40 13=40 15=40 17=40 24=40 27=1961 30=0
function beam_ssa_pre_codegen:fix_bs/1 inline
counts 0=0 3=173 5=173 23=173 26=0
function beam_ssa_pre_codegen:sanitize/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:sanitize/5 inline
counts 0=0 3=1611 5=1438 7=1305 10=1305 29=808 53=497 72=133 74=173 76=173 79=0
function beam_ssa_pre_codegen:sanitize_reachable/2 inline
counts 0=0 3=1305
function beam_ssa_pre_codegen:sanitize_is/8 inline
counts 0=0 3=2001 5=1575 7=1575 11=25 28=25 30=0 31=0 33=0 51=25 53=25 55=25 56=25 66=0 78=468 80=408 82=408 84=408 86=408 88=408 89=408 90=408 92=408 93=408 96=376 98=376 99=376 101=51 103=48 105=46 115=1114 117=504 119=504 121=72 123=72 125=72 126=72 127=72 129=72 130=72 131=16 144=1158 146=547 147=413 148=413 150=413 151=413 152=413 154=381 166=381 167=381 169=381 182=0 193=32 197=32 199=32 200=32 220=0 222=611 224=0 226=0 228=0 230=0 232=0 234=0 235=0 236=0 237=0 240=0 258=0 260=0 261=0 264=0 268=0 279=0 296=0 298=0 300=0 302=0 304=0 305=0 307=0 308=0 310=0 312=0 314=0 316=0 317=0 319=0 334=0 346=1075 357=426 359=426 360=100 371=326 374=0 377=0 380=0 383=0 386=0 389=0
feedback 55=2 83=2 95=2 104=2 120=2 153=2
function beam_ssa_pre_codegen:do_sanitize_is/9 inline
counts 0=0 3=1200 28=20 31=0 41=20 52=1180 56=150 58=1030 60=1180
function beam_ssa_pre_codegen:sanitize_last/2 inline
counts 0=0 3=1305 8=1305 9=879 13=2 21=877 23=43 25=834 33=426 36=426 41=1305 43=1305 46=0 51=0
feedback 42=2
function beam_ssa_pre_codegen:sanitize_args/2 inline
counts 0=0 3=1225
function beam_ssa_pre_codegen:sanitize_arg/2 inline
counts 0=0 3=2001 5=2001 6=181 9=181 26=1788 30=36 31=36 40=1752 42=991 43=0 45=1784
function beam_ssa_pre_codegen:sanitize_instr/4 inline
counts 0=0 3=1837 5=20 16=0 17=0 23=20 29=1817 31=0
function beam_ssa_pre_codegen:sanitize_instr/3 inline
counts 0=0 3=1817 5=195 6=191 7=189 9=5 12=5 14=0 15=0 25=0 27=0 39=0 42=0 43=0 54=0 56=0 68=0 71=0 73=0 77=1622 79=0 81=0 83=0 84=0 85=37 87=37 89=0 90=0 92=0 93=0 95=0 96=0 98=0 100=0 102=0 103=0 104=0 105=0 108=44 110=44 112=0 113=0 115=0 117=0 120=75 122=75 124=0 125=0 127=0 128=0 130=0 132=0 139=48 141=48 143=0 145=0 147=0 148=45 150=45 152=0 154=0 156=0 161=0 166=1817 169=0 172=0
function beam_ssa_pre_codegen:expand_match_fail/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:expand_mf_bs/5 inline
counts 0=0 3=1478 5=1305 9=1305 23=31 27=31 34=0 38=1274 45=173
function beam_ssa_pre_codegen:expand_mf_is/5 inline
counts 0=0 3=2001 5=1333 7=1333 9=13 11=13 13=6 15=6 16=4 17=4 18=4 19=3 21=3 22=3 23=3 24=3 26=3 41=7 47=1320 51=671 54=0
feedback 12=2 16=2
function beam_ssa_pre_codegen:find_fc_errors/2 inline
counts 0=0 3=183 5=173 23=10
function beam_ssa_pre_codegen:expand_update_tuple/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:expand_update_tuple_1/3 inline
counts 0=0 3=1478 5=1305 7=1305 8=1305 11=1305 21=0 24=0 42=1305 51=173 53=173 56=0 59=0
function beam_ssa_pre_codegen:expand_update_tuple_is/3 inline
counts 0=0 3=2003 5=1327 7=1327 9=0 11=0 23=0 24=0 26=0 28=0 29=0 44=0 55=1327 59=676 61=676
function beam_ssa_pre_codegen:place_frames/1 inline
counts 0=0 3=173 5=173 18=173 19=173 34=0
function beam_ssa_pre_codegen:place_frames_1/5 inline
counts 0=0 3=1492 5=1319 20=576 35=743 37=743 48=14 53=14 54=14 61=6 76=8 82=0 84=173 86=173
function beam_ssa_pre_codegen:do_place_frame/5 inline
counts 0=0 3=582 14=6 19=576 35=96 41=474 46=6 53=0
function beam_ssa_pre_codegen:place_frame_here/4 inline
counts 0=0 3=576 14=474 17=102 46=96 49=96 52=6
function beam_ssa_pre_codegen:need_frame/1 inline
counts 0=0 3=1319 5=1319 8=426 13=893
function beam_ssa_pre_codegen:need_frame_1/2 inline
counts 0=0 3=2001 5=1607 7=1607 9=744 11=350 12=175 15=175 17=0 20=569 23=569 25=569 26=468 29=468 31=449 33=447 35=447 37=447 38=140 39=140 43=98 46=98 47=34 49=395 52=863 60=0 63=863 67=0 71=394 73=394
function beam_ssa_pre_codegen:is_trap_bif/3 inline
counts 0=0 3=190 5=170 6=0 9=0 12=190
function beam_ssa_pre_codegen:fix_receives/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:fix_receives_1/3 inline
counts 0=0 3=1478 5=1305 8=1305 10=1206 12=1206 14=1 90=1304 92=173 96=0
function beam_ssa_pre_codegen:find_yregs/1 inline
counts 0=0 3=173 5=173 7=92 13=80 15=80 21=0 26=12 28=12 29=92 55=0 60=81 62=81
function beam_ssa_pre_codegen:find_yregs_1/2 inline
counts 0=0 3=196 5=104 45=92
function beam_ssa_pre_codegen:find_yregs_2/4 inline
counts 0=0 3=1119 5=1015 9=1015 42=104 44=104 46=0
function beam_ssa_pre_codegen:find_defs_1/6 inline
counts 0=0 3=538 5=282 17=104 30=178 36=14 44=164 63=164 78=256 80=256 83=0 86=0 89=0
function beam_ssa_pre_codegen:find_defs_is/2 inline
counts 0=0 3=358 5=194 7=194 12=164 14=164
function beam_ssa_pre_codegen:find_update_succ/3 inline
counts 0=0 3=2002 5=1174 7=464 8=710 10=48 34=662 37=828 39=828
function beam_ssa_pre_codegen:find_yregs_is/3 inline
counts 0=0 3=2002 5=1364 7=1364 29=458 43=906 53=638 55=638 58=0
function beam_ssa_pre_codegen:find_yregs_terminator/3 inline
counts 0=0 3=1015
function beam_ssa_pre_codegen:intersect_used/2 inline
counts 0=0 3=2001 5=2001 6=1845 9=1363 13=20 18=1343 30=156 33=638 36=597 37=41
function beam_ssa_pre_codegen:intersect_used_keep_singleton/2 inline
counts 0=0 3=597 9=1 15=596 19=0
function beam_ssa_pre_codegen:used_args/1 inline
counts 0=0 3=2001 5=1466 7=1466 8=151 11=151 17=1281 20=561 28=754 30=535 32=535
function beam_ssa_pre_codegen:copy_retval/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:copy_retval_1/3 inline
counts 0=0 3=269 5=96 9=96 11=96 12=96 41=173 43=173 46=0
function beam_ssa_pre_codegen:collect_yregs/2 inline
counts 0=0 3=479 5=383 7=383 10=122 12=122 14=122 15=122 24=122 38=261 41=96 43=96 45=0
function beam_ssa_pre_codegen:copy_retval_2/5 inline
counts 0=0 3=1076 5=980 9=980 19=737 21=589 22=589 26=391 28=980 36=304 46=676 49=556 50=556 56=120 66=96 68=96 69=96 72=0 74=0
function beam_ssa_pre_codegen:copy_retval_is/6 inline
counts 0=0 3=2001 5=1570 7=1570 9=501 10=109 11=109 31=1461 33=918 35=918 37=423 38=423 39=19 42=1 43=1 46=18 48=18 49=19 57=543 59=543 60=139 63=12 64=12 67=127 69=127 70=139 78=0 81=1303 84=1303 85=391 108=220 123=171 132=912 151=1 153=0 154=0 157=1 159=1 160=1 169=0 173=912 182=431 184=431 185=224 186=224 187=224 197=0 208=207 210=207 219=0 222=0 225=0
feedback 150=16
function beam_ssa_pre_codegen:place_retval_copy/5 inline
counts 0=0 3=539 5=332 8=207 11=207 13=207 43=0
function beam_ssa_pre_codegen:copy_func_args_1/5 inline
counts 0=0 3=751 5=465 7=358 18=311 31=47 39=107 43=286 47=0
function beam_ssa_pre_codegen:copy_sub_args/2 inline
counts 0=0 3=912 5=280 6=280 8=280 10=280 13=632 15=632
function beam_ssa_pre_codegen:opt_get_list/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:opt_get_list_1/3 inline
counts 0=0 3=1478 5=1305 9=1305 21=14 29=1291 34=173 36=173 38=0
function beam_ssa_pre_codegen:opt_get_list_is/4 inline
counts 0=0 3=2001 5=1451 7=1451 9=11 11=11 13=11 14=11 16=11 18=9 20=9 22=9 23=9 25=3 26=3 30=6 33=2 34=2 39=1446 43=550 45=550 46=2 54=548
function beam_ssa_pre_codegen:number_instructions/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:number_is_1/3 inline
counts 0=0 3=1478 5=1305 9=1305 34=173 36=173 38=0
function beam_ssa_pre_codegen:number_is_2/3 inline
counts 0=0 3=2001 5=1451 7=1451 9=19 12=1432 27=550 29=550
function beam_ssa_pre_codegen:live_intervals/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:live_interval_blk/4 inline
counts 0=0 3=1478 5=1305 26=1305 41=866 49=439 51=439 52=1305 54=99 55=26 57=26 67=1279 110=0 115=173 118=0
feedback 56=2
function beam_ssa_pre_codegen:live_interval_blk_is/3 inline
counts 0=0 3=2001 5=1463 7=1463 10=19 23=19 28=0 35=1444 65=538 67=538 69=0
function beam_ssa_pre_codegen:update_def/3 inline
counts 0=0 3=1464 12=1465 13=1465 15=1465 16=1465 23=2 25=2 31=0
feedback 11=16
function beam_ssa_pre_codegen:update_used/4 inline
counts 0=0 3=2002 5=1014 15=288 21=727 35=988 37=988 39=0
function beam_ssa_pre_codegen:add_ranges/2 inline
counts 0=0 3=2004 5=1827 7=1827 8=1827 10=1827 11=1827 13=1443 19=1405 26=38 28=14 29=6 31=32 38=384 44=177 46=177
function beam_ssa_pre_codegen:first_number/2 inline
counts 0=0 3=1325 5=1226 7=1226 9=20 10=1206 19=99 21=99
function beam_ssa_pre_codegen:live_in_successors/4 inline
counts 0=0 3=1305
function beam_ssa_pre_codegen:live_in_successors/5 inline
counts 0=0 3=2001 5=1138 11=1138 12=2 14=1140 21=1140 35=863 37=863 39=0
feedback 10=16
function beam_ssa_pre_codegen:live_in_phis/3 inline
counts 0=0 3=1180 5=1109 7=1109 10=40 33=1140
function beam_ssa_pre_codegen:reserve_yregs/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:reserve_try_tags_1/4 inline
counts 0=0 3=2001 5=1167 16=406 22=761 32=761 33=686 34=75 36=761 64=834 66=834 69=0 72=0
function beam_ssa_pre_codegen:reserve_try_tags_is/2 inline
counts 0=0 3=2001 5=1391 7=1391 9=0 15=0 18=0 20=0 28=1391 30=610 32=610
function beam_ssa_pre_codegen:update_act_map/3 inline
counts 0=0 3=1854 5=1093 7=406 20=687 23=761 25=761
function beam_ssa_pre_codegen:frame_size/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:frame_deallocate/3 inline
counts 0=0 3=1076 5=980 9=980 17=243 24=737 26=980 32=96 34=96 36=0
function beam_ssa_pre_codegen:turn_yregs/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:reserve_regs/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:reserve_arg_regs/3 inline
counts 0=0 3=436 5=263 7=263 16=173 18=173
function beam_ssa_pre_codegen:reserve_zregs/4 inline
counts 0=0 3=173
function beam_ssa_pre_codegen:reserve_zreg/4 inline
counts 0=0 3=2001 5=1765 7=1765 10=85 12=11 13=11 15=11 17=11 19=11 21=11 23=11 24=11 25=11 26=11 27=11 30=11 32=11 33=11 34=0 36=0 37=0 39=11 43=1754 45=607 46=449 48=433 56=337 62=0 66=96 71=1321 82=2 89=1321 95=236 97=236
feedback 16=2 47=2 82=16
function beam_ssa_pre_codegen:use_zreg/1 inline
counts 0=0 3=1754 5=74 6=74 8=1680 10=501 13=337 16=916
function beam_ssa_pre_codegen:reserve_test_zreg/3 inline
counts 0=0 3=193 5=193 11=193 17=0 21=0
function beam_ssa_pre_codegen:reserve_fregs/3 inline
counts 0=0 3=173
function beam_ssa_pre_codegen:reserve_freg/2 inline
counts 0=0 3=2003 5=1452 7=1452 9=4 11=3 16=1453 18=551 20=551
feedback 9=16
function beam_ssa_pre_codegen:reserve_xregs/3 inline
counts 0=0 3=173
function beam_ssa_pre_codegen:reserve_xregs/4 inline
counts 0=0 3=1478 5=1305 9=1305 50=173 53=0
function beam_ssa_pre_codegen:res_place_gc_instrs/2 inline
counts 0=0 3=2002 5=1449 7=1449 9=19 14=341 16=257 21=84 26=1089 35=268 36=268 38=825 40=269 46=800 48=411 50=21 55=779 60=24 66=553 70=0
function beam_ssa_pre_codegen:res_place_gc_instrs_rev/2 inline
counts 0=0 3=2001 5=1558 7=221 9=141 11=221 15=214 17=199 19=0 21=1337 25=443
function beam_ssa_pre_codegen:res_place_allocate/2 inline
counts 0=0 3=1305 5=1305 6=96 10=1209
function beam_ssa_pre_codegen:reserve_xregs_is/4 inline
counts 0=0 3=2001 5=1558 7=1114 34=257 48=857 54=444 69=443
function beam_ssa_pre_codegen:reserve_terminator/6 inline
counts 0=0 3=1335 5=907 9=834 10=834 11=224 12=224 13=224 14=224 16=39 18=21 19=21 21=1 23=1 26=1 28=1 30=1 31=1 32=1 47=223 49=223 60=223 62=30 65=30 67=30 78=7 81=0 89=216 93=73 95=73 96=683 100=428 103=0 106=0
feedback 95=2
function beam_ssa_pre_codegen:reserve_terminator_1/6 inline
counts 0=0 3=683 5=683 6=683 8=645 10=645 12=40 17=643 19=641 20=2
function beam_ssa_pre_codegen:reserve_call_args/3 inline
counts 0=0 3=685 5=427 7=427 8=427 10=268 19=159 28=258 30=258
function beam_ssa_pre_codegen:reserve_xreg/3 inline
counts 0=0 3=1114 5=451 7=663 9=221 13=442
function beam_ssa_pre_codegen:res_xregs_prune/3 inline
counts 0=0 3=1278 6=573 7=705 34=0 37=705
function beam_ssa_pre_codegen:linear_scan/1 inline
counts 0=0 3=173 5=173
function beam_ssa_pre_codegen:init_interval/2 inline
counts 0=0 3=1922 5=1922 6=1922 8=1922 10=1922 11=1922 15=767 16=767 19=0 20=0 22=767 24=285 27=363 29=363 31=1155 33=453 36=702 39=3 41=1925 43=767 45=0 46=0 48=767 50=363 53=363 54=1443 56=1925 61=0
feedback 32=16
function beam_ssa_pre_codegen:init_free/1 inline
counts 0=0 3=173 20=173 28=0 31=173 39=0
function beam_ssa_pre_codegen:init_free_1/1 inline
counts 0=0 3=2001 5=1922 8=767 9=767 12=0 13=0 24=767 26=285 37=119 48=363 50=363 60=1155 62=453 71=702 74=3 83=79
feedback 61=16
function beam_ssa_pre_codegen:init_xregs/1 inline
counts 0=0 3=335 5=335 7=335 8=162 10=162 12=162 14=159 23=3 35=173 37=173
function beam_ssa_pre_codegen:do_linear/1 inline
counts 0=0 3=2002 9=79 12=1923
function beam_ssa_pre_codegen:set_next_current/1 inline
counts 0=0 3=2001 7=119 9=112 13=0 16=119 20=1882 22=1803 26=79
function beam_ssa_pre_codegen:expire_active/1 inline
counts 0=0 3=1923
function beam_ssa_pre_codegen:expire_active/4 inline
counts 0=0 3=2011 5=1681 8=1681 9=1681 20=1385 27=9 29=9 31=9 32=9 34=9 40=9 56=288 68=330 72=0
function beam_ssa_pre_codegen:check_inactive/1 inline
counts 0=0 3=1923
function beam_ssa_pre_codegen:check_inactive/4 inline
counts 0=0 3=2003 5=536 15=15 17=15 19=15 20=15 22=0 28=15 30=15 46=499 53=22 59=1467
function beam_ssa_pre_codegen:strip_before_current/2 inline
counts 0=0 3=208 5=208 7=208 8=208 10=73 12=135
function beam_ssa_pre_codegen:collect_available/1 inline
counts 0=0 3=2001 7=2001 8=409 10=319 12=319 13=319 26=172 30=147 34=90 38=1592
function beam_ssa_pre_codegen:collect_available/3 inline
counts 0=0 3=1592 5=0 9=0 11=0 12=0 22=0 32=0 37=0 40=1592
function beam_ssa_pre_codegen:select_register/2 inline
counts 0=0 3=1925 5=1708 7=1708 8=1708 17=217 19=217
function beam_ssa_pre_codegen:make_cur_active/1 inline
counts 0=0 3=2001
function beam_ssa_pre_codegen:overlap_status/2 inline
counts 0=0 3=2002 5=2002 7=2002 8=2002 11=1650 12=294 14=1356 16=124 17=352 19=150 21=202 23=1380 26=178
function beam_ssa_pre_codegen:reserve_reg/2 inline
counts 0=0 3=2001 6=2001 7=2001
function beam_ssa_pre_codegen:free_reg/2 inline
counts 0=0 3=423 6=423 7=423
function beam_ssa_pre_codegen:update_pool/3 inline
counts 0=0 3=2001
function beam_ssa_pre_codegen:get_next_free/2 inline
counts 0=0 3=382 16=305 20=77 22=77 26=0
function beam_ssa_pre_codegen:is_yreg/1 inline
counts 0=0 3=1941 5=1941 6=1941 8=348 11=1593
function beam_ssa_pre_codegen:-new_vars/2-lc$^0/1-0-/1 inline
counts 0=0 3=189 5=123 13=66 15=66 16=0
function beam_ssa_pre_codegen:-init_free/1-lc$^0/1-0-/1 inline
counts 0=0 3=552 5=379 6=379 20=173 22=173 24=0
function beam_ssa_pre_codegen:-linear_scan/1-anonymous-2-/1 inline
counts 0=0 3=2001 5=2001 7=512 8=512 10=377 12=377 13=377 15=135 18=1489 20=1489 22=0
function beam_ssa_pre_codegen:-linear_scan/1-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1922 19=79 21=79 22=0
function beam_ssa_pre_codegen:-res_xregs_prune/3-lc$^2/1-0-/2 inline
counts 0=0 3=1913 5=1208 6=1208 10=980 12=679 21=529 23=705 25=705 27=0
function beam_ssa_pre_codegen:-res_xregs_prune/3-anonymous-2-/3 inline
counts 0=0 3=884 7=85 8=85 11=799
function beam_ssa_pre_codegen:-res_xregs_prune/3-anonymous-1-/3 inline
counts 0=0 3=1117 5=437 6=204 9=233 12=680
function beam_ssa_pre_codegen:-reserve_fregs/3-anonymous-1-/3 inline
counts 0=0 3=1305 5=1305
function beam_ssa_pre_codegen:-reserve_zregs/4-anonymous-2-/4 inline
counts 0=0 3=1305 5=1305 9=0
function beam_ssa_pre_codegen:-reserve_zregs/4-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1922 7=1922 8=1922 11=1922 13=1922 14=1922 15=1816 17=1816 19=900 26=1022 28=79 30=79 31=0
function beam_ssa_pre_codegen:-turn_yregs_1/3-lc$^1/1-1-/2 inline
counts 0=0 3=489 5=393 7=393 8=393 11=393 24=0 26=96
function beam_ssa_pre_codegen:-turn_yregs_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1941 8=1941 9=1941 11=348 21=1593 23=0 26=60 28=60 29=0
function beam_ssa_pre_codegen:-frame_size_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1941 14=348 24=1593 28=60 30=60 31=0
function beam_ssa_pre_codegen:-rename_vars/5-lc$^0/1-0-/1 inline
counts 0=0 3=187 5=122 16=65
function beam_ssa_pre_codegen:-reserve_try_tags/2-lc$^0/1-0-/1 inline
counts 0=0 3=884 5=790 14=94
function beam_ssa_pre_codegen:-reserve_yregs_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=601 5=505 15=96 17=96 19=0
function beam_ssa_pre_codegen:-live_interval_blk/4-lc$^1/1-1-/2 inline
counts 0=0 3=2002 5=1841 7=1841 8=1841 11=1841 12=1841 14=1481 21=360 23=161 25=161 26=0
function beam_ssa_pre_codegen:-live_interval_blk/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1825 14=176 16=176 17=0
function beam_ssa_pre_codegen:-live_intervals/1-lc$^0/1-0-/1 inline
counts 0=0 3=436 5=263 7=263 15=0 17=173 19=173 20=0
function beam_ssa_pre_codegen:-copy_sub_args/2-lc$^0/1-0-/3 inline
counts 0=0 3=667 5=303 9=220 11=83 13=303 19=364 21=364 22=0
feedback 8=2
function beam_ssa_pre_codegen:-intersect_used/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1071 11=391 21=680 25=0 29=930
function beam_ssa_pre_codegen:-find_yregs/1-lc$^0/1-0-/1 inline
counts 0=0 3=162 5=82 7=82 14=0 16=80 18=80 19=0
function beam_ssa_pre_codegen:-phi_predecessors/2-lc$^0/1-0-/1 inline
counts 0=0 3=377 5=275 7=275 9=1 12=274 14=102 16=102 17=0
function beam_ssa_pre_codegen:-place_frame_here/4-anonymous-1-/3 inline
counts 0=0 3=993 5=100 7=893
function beam_ssa_pre_codegen:-place_frame_here/4-anonymous-0-/3 inline
counts 0=0 3=479
function beam_ssa_pre_codegen:-find_fc_errors/2-anonymous-0-/2 inline
counts 0=0 3=2001 5=1450 7=341 9=341 11=29 13=29 14=2 15=1 19=2 24=1999 27=0
feedback 15=16
function beam_ssa_pre_codegen:-sanitize_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1418 19=583 21=583 22=0
function beam_ssa_pre_codegen:-sanitize_reachable/2-anonymous-0-/2 inline
counts 0=0 3=1724 5=1724 6=592 8=1132 10=1132 12=0
function beam_ssa_pre_codegen:-fix_bs/1-anonymous-0-/2 inline
counts 0=0 3=2001 5=1326 9=0 11=0 15=0 20=0 22=0 24=0 26=0 28=0 33=0 35=0 37=0 39=0 44=2001
function beam_ssa_pre_codegen:-passes/1-lc$^0/1-0-/1 inline
counts 0=0 3=200 5=190 7=10 8=180 16=10
module beam_ssa_recv 23c459590e768eb8f9cd1dffab29dc9a
function beam_ssa_recv:scan_peek_message/1 inline
counts 0=0 3=183 5=173 7=173 17=1 30=172 33=10 35=10
function beam_ssa_recv:scan_peek_message_bs/1 inline
counts 0=0 3=1885 5=1712 9=1712 11=1396 13=1396 15=1 25=1711 27=173 29=0
function beam_ssa_recv:scan_is/6 inline
counts 0=0 3=178 5=118 7=118 9=10 10=10 12=10 14=10 22=108 25=0 27=0 29=0 31=0 39=32 42=32 44=32 45=25 48=25 49=18 51=18 53=18 54=18 56=18 58=18 59=18 61=5 63=5 65=5 69=13 87=7 105=7 108=7 109=7 111=7 113=7 115=7 117=7 118=7 120=7 121=7 123=7 124=7 126=2 128=2 130=2 136=5 156=76 158=60 160=60 162=27 168=33 180=0 183=0
feedback 8=2 52=2 112=2
function beam_ssa_recv:scan_add_vertex/2 inline
counts 0=0 3=271 5=271 14=169 18=102 29=0
module beam_ssa_share e151b2e9f65dd7ce052b93d40108b67c
function beam_ssa_share:block/2 inline
counts 0=0 3=2001 5=2001 6=2001 14=42 15=39 18=0 22=0 24=0 26=0 28=0 30=0 31=0 33=0 35=0 43=0 52=42 61=1978
function beam_ssa_share:function/1 inline
counts 0=0 3=173 5=173 7=173 13=173 23=7 28=166 30=173 36=0 42=0 43=0 44=0 45=0 60=0
function beam_ssa_share:blocks/3 inline
counts 0=0 3=1902 5=1729 9=1729 21=1716 25=13 31=173 35=0
feedback 20=2
function beam_ssa_share:share_terminator/2 inline
counts 0=0 3=2001 5=2001 6=1643 8=3 10=1640 13=1113 39=0 43=1132 45=1095 46=1093 49=39 54=885
function beam_ssa_share:are_equivalent/5 inline
counts 0=0 3=1113 5=435 7=435 9=383 12=383 14=383 15=383 17=220 21=211 23=156 26=9 37=8 47=8 49=8 50=8 55=163 58=163 61=160 63=57 66=6 69=6 87=6 91=0 92=0 93=0 94=6 96=6 100=6 101=6 102=15 106=0 124=52 127=52 129=5 131=5 132=5 136=5 138=0 157=0 159=0 160=0 171=1109 174=0 177=0
feedback 36=2 37=16 62=2 66=16 101=2 129=16
function beam_ssa_share:canonical_is/1 inline
counts 0=0 3=276
function beam_ssa_share:canonical_is/3 inline
counts 0=0 3=1017 5=737 7=737 8=681 14=669 33=0 40=669 42=389 44=357 46=276 48=276 50=276 51=276 58=393 60=669 66=12 68=12 69=12 81=0 83=0 87=56 91=20 93=20 105=20 107=20 109=20 111=20 113=18 115=18 116=18 118=18 125=2 131=36 133=36 144=280 146=280
feedback 45=2 106=2
function beam_ssa_share:canonical_arg/2 inline
counts 0=0 3=1489 5=1489 6=106 10=106 27=1281 30=804 31=395 33=988
function beam_ssa_share:shortcut_nonempty_block/2 inline
counts 0=0 3=2001 7=2001 9=315 11=170 13=170 22=138 27=32 31=1831 35=0 37=0
feedback 12=2
function beam_ssa_share:is_forbidden/2 inline
counts 0=0 3=304 7=304 9=279 11=279 13=179 15=100 18=25 21=0
function beam_ssa_share:-canonical_is/3-lc$^0/1-0-/2 inline
counts 0=0 3=1858 5=1189 19=669 21=669 22=0
function beam_ssa_share:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 14=10 16=10 17=0
module beam_ssa_ss 83a9cb260d88445ed773ada7b339b0c5
function beam_ssa_ss:add_var/3 inline
counts 0=0 3=1213
function beam_ssa_ss:derive_from/3 inline
counts 0=0 3=199 19=136 22=63 24=63 28=0 35=0 41=0
function beam_ssa_ss:embed_in/3 inline
counts 0=0 3=640
function beam_ssa_ss:add_embedding/4 inline
counts 0=0 3=2001 10=1614 11=12 17=387 19=387 25=1602 27=2001 40=2002 42=179 44=1999 48=3 50=0 53=3
function beam_ssa_ss:extract/4 inline
counts 0=0 3=644 13=212 24=432 29=0
function beam_ssa_ss:extract_element/5 inline
counts 0=0 3=299 5=87 7=87 8=87 11=87 13=0 23=87 26=212 28=212
function beam_ssa_ss:extract_status_for_element/4 inline
counts 0=0 3=230
function beam_ssa_ss:extract_status_for_element/5 inline
counts 0=0 3=310 5=232 7=232 8=232 10=232 11=232 15=18 31=18 33=18 37=0 44=214 46=134 57=80 59=78 61=78 65=0
function beam_ssa_ss:forward_status/2 inline
counts 0=0 3=1315
function beam_ssa_ss:get_status/2 inline
counts 0=0 3=1493 5=1493
function beam_ssa_ss:merge/2 inline
counts 0=0 3=280 15=246 16=280
function beam_ssa_ss:merge/5 inline
counts 0=0 3=2001 5=1744 7=1744 8=1744 47=1672 52=1744 54=1671 60=73 62=0 64=0 76=72 89=1 91=1 103=257 105=257 123=0 128=0
function beam_ssa_ss:merge1/5 inline
counts 0=0 3=383 5=103 7=103 8=103 12=0 27=103 51=99 58=4 60=1 74=3 82=3 95=0 119=280 121=280 133=0
function beam_ssa_ss:merge2/4 inline
counts 0=0 3=280 5=0 7=0 29=280 31=280
function beam_ssa_ss:prune/2 inline
counts 0=0 3=1725
function beam_ssa_ss:prune/4 inline
counts 0=0 3=2009 5=1741 17=3 23=1738 25=1738 62=0 66=268 72=0
function beam_ssa_ss:set_call_result/4 inline
counts 0=0 3=1330 5=439 6=439 13=891 15=330 19=561
function beam_ssa_ss:set_status/3 inline
counts 0=0 3=1571 5=1571 14=464 17=1107 19=1107 20=1107 33=0
function beam_ssa_ss:set_alias/2 inline
counts 0=0 3=2001 5=755 7=755 16=276 19=479 37=1246 39=1246
function beam_ssa_ss:get_alias_edges/2 inline
counts 0=0 3=1646
function beam_ssa_ss:initialize_in_args/1 inline
counts 0=0 3=169
function beam_ssa_ss:meet_in_args/1 inline
counts 0=0 3=419 5=419 7=220 9=199 12=0
function beam_ssa_ss:meet_in_args/2 inline
counts 0=0 3=383 5=369 6=266 8=82 10=287 12=134 13=134 14=35 16=0 17=0 27=35 29=35 30=153 32=4 34=0 36=0 37=0 40=0 42=0 45=149 47=149 49=0 51=0 53=35 56=103 58=117
function beam_ssa_ss:merge_in_args/3 inline
counts 0=0 3=2001 5=966 7=966 28=1035 30=1035 31=1035
function beam_ssa_ss:merge_in_arg/4 inline
counts 0=0 3=2001 5=346 7=1655 9=1598 10=1598 12=1310 14=98 18=1212 29=598 36=36 37=36 39=562 41=562 43=598 47=614 50=288 52=40 54=248 57=68 59=20 60=20 62=20 63=20 66=0 71=48 73=18 77=30 80=68 105=68 110=0 115=180 117=99 119=81 121=11 129=0 130=0 132=11 134=11 136=11 148=70 150=0 151=0 153=70 155=57 157=127 160=0 163=0 166=0 169=0
function beam_ssa_ss:merge_elements/4 inline
counts 0=0 3=1412 5=850 7=850 8=850 10=850 11=850 13=36 16=36 20=0 23=814 25=814 27=6 28=808 30=814 48=0 50=0 53=562 55=562 56=562 57=394 59=394 62=0 64=168
function beam_ssa_ss:new/3 inline
counts 0=0 3=558
function beam_ssa_ss:new/4 inline
counts 0=0 3=2001 8=1178 10=1178 12=133 15=855 17=988 29=190 31=190 50=823 52=823 53=823 57=0
function beam_ssa_ss:init_elements/4 inline
counts 0=0 3=190
function beam_ssa_ss:init_element/5 inline
counts 0=0 3=386
function beam_ssa_ss:-init_elements/4-anonymous-1-/4 inline
counts 0=0 3=386 5=386 6=386 10=0
function beam_ssa_ss:-get_alias_edges/2-lc$^1/1-1-/1 inline
counts 0=0 3=2001 5=310 7=310 8=310 10=292 12=292 13=179 14=0 16=179 24=131 26=1691 28=1691 29=0
function beam_ssa_ss:-get_alias_edges/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=281 7=281 8=281 11=281 18=0 20=1720 22=1720 23=0
function beam_ssa_ss:-set_call_result/4-anonymous-1-/4 inline
counts 0=0 3=911 5=911 6=911 32=0
function beam_ssa_ss:-prune/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=202 7=202 8=202 18=0 20=1799 22=1799 23=0
function beam_ssa_ss:-prune/4-anonymous-2-/2 inline
counts 0=0 3=2001 5=2001 6=2001
function beam_ssa_ss:-prune/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1731 13=270 15=270 16=0
function beam_ssa_ss:-merge2/4-lc$^1/1-0-/2 inline
counts 0=0 3=281 5=1 19=280 21=280 22=0
function beam_ssa_ss:-forward_status/2-anonymous-0-/4 inline
counts 0=0 3=2001 5=1983 6=215 15=80 21=10 25=215 29=1786
feedback 21=16
function beam_ssa_ss:-embed_in/3-anonymous-1-/3 inline
counts 0=0 3=2001 5=2001 6=2001 12=0
module beam_ssa_throw 8427fac16f7e8d79ff73afaae8c3a704
function beam_ssa_throw:scan_1/2 inline
counts 0=0 3=183 5=173 7=173 35=10 37=10 44=10 48=0 61=0
function beam_ssa_throw:scan_bs/4 inline
counts 0=0 3=1611 5=1438 7=1438 8=1438 10=151 12=1287 15=1287 29=173 31=173
function beam_ssa_throw:si_is/6 inline
counts 0=0 3=2001 5=1342 7=1342 10=0 12=0 14=0 16=0 17=0 19=0 21=0 23=0 25=0 30=0 32=0 34=0 36=0 41=0 43=0 45=0 51=1342 53=1342 55=102 56=49 67=1 68=1 74=49 76=49 80=50 91=1240 93=340 96=340 98=286 101=286 103=47 105=0 107=0 108=0 110=0 111=0 113=0 115=0 117=0 119=0 120=0 121=0 123=0 124=0 136=53 139=53 140=53 142=53 144=53 146=53 148=53 150=53 151=53 152=53 154=53 155=53 166=0 168=0 180=1240 183=659 185=659 188=0
feedback 67=16 102=2 104=2
function beam_ssa_throw:get_func_id/1 inline
counts 0=0 3=173 8=173 9=173 15=0
module beam_ssa_type b3d0d435551768b5638af59410ee3446
function beam_ssa_type:opt_start_1/5 inline
counts 0=0 3=178 5=169 7=169 10=169 45=0 69=9 73=0
function beam_ssa_type:signatures_1/3 inline
counts 0=0 3=405 12=396 23=9 27=9 31=0
feedback 26=2
function beam_ssa_type:sig_function/4 inline
counts 0=0 3=396 8=396 13=0 19=0 21=0 36=0
function beam_ssa_type:do_sig_function/4 inline
counts 0=0 3=396 15=219 16=27 19=192 25=219 29=219 48=177 50=80 54=97 67=0
function beam_ssa_type:sig_function_1/4 inline
counts 0=0 3=396 7=396 59=396 60=396 61=396 63=177 67=219 76=0 79=0
feedback 62=2
function beam_ssa_type:sig_init_metadata/4 inline
counts 0=0 3=396 6=227 9=169
function beam_ssa_type:sig_bs/8 inline
counts 0=0 3=2002 5=1884 7=1884 8=1884 10=1884 13=1437 14=1437 76=447 79=118 81=118 84=0
function beam_ssa_type:sig_is/7 inline
counts 0=0 3=2003 5=1237 7=1237 11=45 51=330 53=330 55=330 56=16 59=16 77=16 104=24 107=24 149=1176 163=1081 165=1081 173=97 175=97 183=766 185=766 188=0 191=0
feedback 55=16
function beam_ssa_type:sig_local_call/6 inline
counts 0=0 3=473
function beam_ssa_type:sig_make_fun/4 inline
counts 0=0 3=226 6=226 8=226
function beam_ssa_type:sig_local_return/4 inline
counts 0=0 3=699 7=699 14=85 17=614 23=0
function beam_ssa_type:sig_commit_args/2 inline
counts 0=0 3=396
function beam_ssa_type:sig_update_args/3 inline
counts 0=0 3=699 6=565 14=533 17=32 22=134
feedback 13=2
function beam_ssa_type:sig_update_args_1/3 inline
counts 0=0 3=166 9=41 14=125 17=166
function beam_ssa_type:opt_continue/4 inline
counts 0=0 3=258 5=0 31=258 42=258 43=258 44=258 46=50 58=208 70=0
feedback 4=2
function beam_ssa_type:join_arg_types/3 inline
counts 0=0 3=601 5=393 7=393 19=208 21=208 22=208
function beam_ssa_type:opt_function/5 inline
counts 0=0 3=258
function beam_ssa_type:opt_function/6 inline
counts 0=0 3=427 8=427 13=0 19=0 21=0 36=0
function beam_ssa_type:do_opt_function/6 inline
counts 0=0 3=427 22=169 24=258 32=427 45=427 47=427 48=427 57=0 62=0 65=0
function beam_ssa_type:get_func_id/1 inline
counts 0=0 3=427 5=427 6=427 7=427 8=427 14=0
function beam_ssa_type:opt_bs/8 inline
counts 0=0 3=2002 5=1858 7=1858 8=1858 10=1858 12=1782 13=1782 84=76 87=144 89=144 99=0
function beam_ssa_type:opt_is/8 inline
counts 0=0 3=2004 5=1207 7=1207 11=43 55=325 57=325 59=325 60=16 63=16 82=16 113=15 116=15 168=1148 184=1080 187=1080 204=70 206=70 215=797 217=797 229=0 232=0
feedback 59=16
function beam_ssa_type:opt_anno_types/2 inline
counts 0=0 3=2001 5=1842 7=2 14=2 17=0 21=0 26=0 31=1075 41=376 47=699 51=924
function beam_ssa_type:opt_anno_types_1/5 inline
counts 0=0 3=1209 5=832 7=505 18=282 25=223 34=327 38=377 40=377 42=377 43=126 44=126 45=0 47=0 56=251 61=0
feedback 43=2
function beam_ssa_type:benefits_from_type_anno/2 inline
counts 0=0 3=2001 5=745 6=745 8=4 12=1256 14=570 16=570 18=0 20=705 23=1296
feedback 7=16
function beam_ssa_type:opt_local_call/7 inline
counts 0=0 3=347 24=347 25=347 26=347 28=310 46=37 51=0
function beam_ssa_type:opt_make_fun/4 inline
counts 0=0 3=185 6=185 8=185 38=185 39=185 40=185 42=183 61=2 66=0
function beam_ssa_type:opt_local_return/4 inline
counts 0=0 3=532 5=0 6=532 10=532 17=101 20=431 26=0
feedback 4=2
function beam_ssa_type:update_arg_types/3 inline
counts 0=0 3=1499 5=1006 7=1006 9=1006 19=0 24=493 26=493
function beam_ssa_type:opt_finish/3 inline
counts 0=0 3=169 12=169 13=169 14=169 16=125 17=125 18=125 19=0 21=125 33=0 38=44 43=0
function beam_ssa_type:opt_finish_1/3 inline
counts 0=0 3=346 5=221 7=221 16=168 20=53 22=53 23=0 24=53 26=53 34=0 39=125 41=125 42=125
function beam_ssa_type:opt_ranges/1 inline
counts 0=0 3=169
function beam_ssa_type:ranges/3 inline
counts 0=0 3=1576 5=1407 9=1407 42=169 44=169 46=0
function beam_ssa_type:ranges_is/3 inline
counts 0=0 3=2001 5=1304 7=1304 17=459 31=849 37=697 39=697
function beam_ssa_type:ranges_successors/3 inline
counts 0=0 3=2001 5=1160 7=426 8=734 10=69 24=665 27=841 29=841
function beam_ssa_type:ranges_propagate_types/2 inline
counts 0=0 3=461 7=112 9=112 10=112 25=95 28=17 32=349 35=0
function beam_ssa_type:ranges_get_arg_types/3 inline
counts 0=0 3=480 5=294 7=294 8=294 10=202 12=202 13=61 23=141 33=92 53=186 55=186 56=0
function beam_ssa_type:update_anno_types/2 inline
counts 0=0 3=459 6=459 10=458 11=1 13=459 19=459 20=2 22=2 23=1 28=460 32=0
feedback 20=16
function beam_ssa_type:update_anno_types_1/4 inline
counts 0=0 3=1368 5=908 7=637 8=637 14=343 15=294 17=637 19=3 20=634 22=637 26=0 33=294 40=343 48=271 52=460 54=460 56=0
function beam_ssa_type:simplify_terminator/4 inline
counts 0=0 3=2001 5=2001 6=1685 10=3 34=3 35=3 37=3 45=0 51=3 55=0 61=1682 80=316 83=316 89=283 90=283 92=180 94=136 102=316 104=33 110=283 112=283 117=316 119=237 121=237 126=0 131=79 135=0 138=0
function beam_ssa_type:simplify/5 inline
counts 0=0 3=2001 5=2001 9=752 10=591 11=591 13=591 25=50 30=76 35=515 38=641 40=641 42=641 44=50 46=50 49=591 51=76 53=0 56=591 58=592 64=1249 66=45 87=3 88=3 93=45 102=0 116=0 118=0 120=0 122=0 124=0 125=0 127=0 128=0 130=0 132=0 134=0 136=0 137=0 139=0 146=0 148=0 155=0 166=5 178=5 180=2 181=2 183=2 185=2 187=2 188=2 190=2 191=0 193=0 196=7 209=7 211=0 219=7 221=7 232=1360 254=1367 255=1206 258=1206 270=161 273=161 277=0 280=0 283=0 286=0 289=0 292=0 295=0
feedback 24=16 87=16 179=2 180=16 190=2
function beam_ssa_type:simplify/3 inline
counts 0=0 3=2001 5=2001 7=232 10=4 12=4 14=4 21=4 23=24 28=4 32=0 34=0 36=0 44=0 48=0 50=0 52=0 60=0 61=0 64=0 68=0 71=0 73=0 74=0 79=0 89=0 91=0 93=0 95=0 97=0 99=0 102=0 104=0 106=0 108=0 117=0 123=0 127=8 129=8 131=8 139=0 143=8 148=7 150=7 152=7 153=7 155=7 165=4 167=4 168=4 170=4 180=0 190=0 192=0 193=0 195=0 197=0 198=0 199=0 202=0 207=0 212=0 214=0 216=0 217=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 241=0 244=0 248=221 250=221 252=110 254=110 255=6 269=6 270=4 271=0 272=2 274=2 276=0 278=2 285=111 287=0 289=0 291=0 301=0 303=0 304=0 310=0 312=0 317=11 322=82 324=82 326=82 328=82 329=65 331=17 352=0 355=17 366=0 367=0 369=0 371=0 373=0 376=0 378=0 384=17 389=133 391=133 393=111 394=0 403=0 406=0 410=133 425=5 439=134 444=1769 446=0 449=0 452=0 455=0
feedback 9=16 23=16 165=16 328=2 425=16
function beam_ssa_type:simplify/2 inline
counts 0=0 3=2001 5=2001 8=0 10=0 23=0 25=0 27=0 28=0 35=0 39=0 41=0 43=0 45=0 47=0 49=0 50=0 54=0 73=0 84=0 86=0 94=0 98=0 100=0 102=0 103=0 105=138 113=0 120=437 122=437 124=117 125=117 127=8 128=8 134=6 136=6 138=6 139=6 141=0 144=169 146=169 148=169 150=169 151=169 153=169 154=169 167=0 181=0 183=0 188=0 191=0 207=0 212=0 213=0 218=0 220=0 225=0 229=169 236=12 238=12 240=12 247=7 248=7 250=1 254=5 256=149 260=0 264=177 266=177 268=177 270=177 271=177 278=214 281=214 290=62 291=62 296=152 298=152 299=897 301=897 303=897 304=897 307=897 309=890 311=890 317=0 320=0 321=0 323=0 338=0 339=0 346=0 347=0 355=0 356=0 367=0 369=0 371=0 372=0 374=0 381=0 386=0 388=0 390=0 391=0 393=0 395=0 397=0 398=0 400=0 401=0 409=0 412=0 413=0 418=0 420=0 421=0 425=0 427=0 429=0 436=0 437=0 440=0 443=0 446=152 450=730 452=0 455=0 458=0 461=0 464=0 467=0 470=0 473=0 476=0 479=0
feedback 7=16 124=16
function beam_ssa_type:will_succeed/4 inline
counts 0=0 3=591 6=591 8=591 9=591 10=76 12=515 14=515 15=0 17=515 21=1 23=1 25=0
feedback 13=16
function beam_ssa_type:will_succeed_1/3 inline
counts 0=0 3=515 5=515 8=18 9=18 19=497 21=0 23=0 41=435 43=435 45=408 47=401 49=401 60=0 62=0 64=0 66=0 76=0 80=0 87=0 90=0 94=0 96=0 98=0 99=0 101=0 103=0 105=0 106=0 108=0 110=0 111=0 112=0 115=0 116=0 119=0 122=96 125=0
function beam_ssa_type:simplify_is_record/5 inline
counts 0=0 3=169 5=61 6=61 8=61 16=61 18=5 20=66 25=61 26=61 29=61 31=5 33=5 42=0 45=5 47=66 51=5 52=66 54=66 55=0 59=66 61=61 62=61 63=61 66=5 70=0 75=108 77=108 78=0 81=0
feedback 15=16
function beam_ssa_type:simplify_not/4 inline
counts 0=0 3=1685 5=1685 7=1685 8=1685 10=991 12=991 13=991 15=0 17=0 19=0 30=0 39=0 43=1685 45=0
feedback 14=2
function beam_ssa_type:simplify_phi_args/5 inline
counts 0=0 3=356 5=254 7=254 8=254 10=201 11=201 39=53 42=102 44=102 53=0
function beam_ssa_type:simplify_remote_call/5 inline
counts 0=0 3=890 5=248 6=0 8=0 10=0 22=23 24=23 26=0 27=0 29=0 31=913 42=71 48=890 52=0
feedback 5=16 25=2 41=16
function beam_ssa_type:make_literal_list/2 inline
counts 0=0 3=1757 5=1755 7=444 11=1311 14=2 16=2
function beam_ssa_type:eval_bif/3 inline
counts 0=0 3=891 5=891 7=891 22=877 29=876 34=1 36=1 47=1 50=0 51=15 55=0
function beam_ssa_type:eval_bif_1/4 inline
counts 0=0 3=876 14=876 16=167 17=167 19=153 21=153 22=153 24=20 26=20 27=20 28=0 31=0 33=0 35=0 36=0 40=876 42=556 44=292 46=292 47=284 50=52 52=32 53=32 54=0 60=0 63=0 65=0 67=0 68=30 70=30 71=30 72=0 78=0 81=0 83=0 85=0 89=292 91=153 92=153 96=723 100=0 103=0 106=0 109=0 112=0
function beam_ssa_type:reassociate/3 inline
counts 0=0 3=153 6=153 8=153 10=153 11=153 13=153 14=153 16=0 20=0 22=0 24=0 26=0 27=0 29=0 30=0 32=0 53=0 62=0 70=153 72=0
function beam_ssa_type:simplify_args/3 inline
counts 0=0 3=2001
function beam_ssa_type:simplify_arg/3 inline
counts 0=0 3=2001 5=2001 6=210 9=210 29=1733 32=945 40=945 41=945 43=915 51=31 52=31 57=887 59=917 63=846 65=0 67=0
function beam_ssa_type:sub_arg/2 inline
counts 0=0 3=945 5=30 7=915
function beam_ssa_type:is_float_op/2 inline
counts 0=0 3=519 5=0 7=0 9=0 11=0 12=14 14=14 16=0 17=519 19=505 21=0 22=0 24=505 26=192 28=5 29=5 31=5 34=514
function beam_ssa_type:return_type/2 inline
counts 0=0 3=1231
function beam_ssa_type:st_filter_reachable/4 inline
counts 0=0 3=2001 5=1148 7=1148 8=1148 10=133 21=133 32=0 39=1015 43=853 45=853 53=0 58=853
function beam_ssa_type:st_join_return_types/2 inline
counts 0=0 3=2001 5=1056 13=945
function beam_ssa_type:st_any_reachable/2 inline
counts 0=0 3=853 5=0 12=0 14=0 18=853
function beam_ssa_type:st_is_reachable/2 inline
counts 0=0 3=2001 5=1356 7=1356 14=57 17=1300 21=645 23=645 24=645
function beam_ssa_type:update_success_types/5 inline
counts 0=0 3=2001 5=316 12=283 13=283 15=180 17=180 20=5 28=311 34=316 42=0 46=316 51=1685
feedback 19=2
function beam_ssa_type:ust_unlimited/3 inline
counts 0=0 3=1477 5=1088 6=310 9=64 11=397 13=328 23=778
feedback 8=2 9=16 10=2
function beam_ssa_type:update_successors/5 inline
counts 0=0 3=2001 5=1685 11=3 12=3 38=3 48=0 50=0 53=0 61=0 62=0 64=0 66=0 67=0 68=0 75=0 82=1682 84=1682 85=1682 87=989 103=990 104=990 120=0 132=0 134=0 146=693 149=693 159=316 163=0 166=0 169=0
function beam_ssa_type:update_successor/3 inline
counts 0=0 3=2001 5=1415 6=130 8=586 11=130 25=1285
function beam_ssa_type:update_types/3 inline
counts 0=0 3=2001 5=2001
function beam_ssa_type:type/5 inline
counts 0=0 3=2001 5=166 6=166 20=167 21=167 23=8 24=8 25=8 27=8 29=0 30=0 32=0 33=0 37=1835 39=6 41=6 44=0 46=0 50=0 52=0 54=0 56=0 59=0 61=0 63=0 65=0 66=0 68=0 70=0 72=0 74=0 84=0 87=0 91=119 106=11 108=11 110=11 114=394 116=394 118=394 120=394 137=120 139=120 140=87 141=33 143=120 145=120 147=120 149=120 158=89 160=89 162=89 164=89 165=89 167=89 168=89 170=11 172=11 174=11 176=0 178=0 180=0 182=0 204=0 205=0 207=0 209=97 211=97 213=97 215=97 216=97 222=12 224=12 226=12 232=12 239=12 240=12 243=95 245=95 247=95 249=95 271=95 272=95 275=12 277=12 279=12 285=13 292=13 293=13 296=0 298=0 300=0 302=0 303=0 306=0 308=0 310=0 313=847 315=847 317=847 318=809 321=809 324=802 325=802 327=802 329=802 343=803 344=803 347=7 367=0 370=8 372=159 375=38 378=38 379=38 380=34 381=39 384=39 398=39 399=39 400=39 401=11 403=44 407=0 409=0 410=0 413=0 418=0 420=20 423=0 425=0 427=0 429=0 438=0 440=0 447=0 449=0 451=0 452=0 454=0 456=0 458=0 459=0 461=0 462=0 473=0 475=0 476=0 486=0 488=0 496=0 506=0 510=0 519=0 521=0 523=0 526=0 528=0 530=0 535=0 540=0 542=0 544=0 547=0 549=0 551=0 553=0 554=0 558=8 571=8 573=8 575=0 578=4 580=4 582=4 589=4 590=0 593=0 595=0 597=0 601=8 603=8 608=4 611=0 614=0 617=0 620=0 623=0 626=0 629=0 632=0 635=0 638=0 641=0 644=0 647=0 650=0 655=0 658=0 661=0 664=0
feedback 38=16 40=2 317=16
function beam_ssa_type:normalized_types/2 inline
counts 0=0 3=519
function beam_ssa_type:argument_types/2 inline
counts 0=0 3=1208
function beam_ssa_type:concrete_types/2 inline
counts 0=0 3=2001
function beam_ssa_type:concrete_type/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1631 10=1631 11=1631 12=18 18=1613 20=370 24=0
callees 15=beam_ssa_type:#1
function beam_ssa_type:infer_types_br/4 inline
counts 0=0 3=989 14=990 15=0 17=990 23=990 25=0 29=990 39=0
function beam_ssa_type:infer_types_br_1/3 inline
counts 0=0 3=2001 5=2001 6=2001 9=249 11=0 14=4 17=0 20=83 23=0 26=0 28=87 30=87 53=87 60=0 62=87 78=87 88=0 93=1918 119=0
feedback 10=16
function beam_ssa_type:infer_relop/4 inline
counts 0=0 3=721 5=373 7=373 9=373 11=373 12=373 14=0 15=0 17=0 18=0 21=0 22=0 37=0 39=0 42=0 44=0 46=0 50=0 59=373 61=373 63=373 85=340 87=340 89=340 91=340 92=340 94=340 96=340 119=8 127=0 130=0 133=0
function beam_ssa_type:infer_type/4 inline
counts 0=0 3=2001 5=1786 6=1786 8=1618 10=1618 12=1618 13=1618 16=1618 20=168 23=38 25=38 27=38 28=38 33=0 35=0 37=0 38=0 43=0 45=0 47=0 48=0 53=0 55=0 57=0 58=0 63=0 65=0 67=0 68=0 73=113 75=113 77=113 78=113 83=0 85=0 87=0 88=0 93=0 95=0 97=0 98=0 103=0 105=0 107=0 108=0 110=0 111=0 113=0 114=0 115=0 121=0 127=0 129=0 134=0 136=0 138=0 139=0 144=0 146=0 148=0 149=0 159=0 161=0 163=0 164=0 177=13 179=13 181=13 182=13 187=0 189=0 191=0 192=0 197=0 199=0 201=0 202=0 204=0 205=0 206=0 207=0 208=0 209=0 250=215 252=115 254=115 256=115 257=115 259=115 260=115 262=115 263=115 282=100 284=100 286=100 287=100 292=4 295=0 298=0
function beam_ssa_type:infer_success_type/4 inline
counts 0=0 3=1618 5=57 6=57 20=57 21=57 28=8 33=49 38=1561 40=1425 42=1425 44=11 52=0 54=0 56=0 58=0 59=0 64=0 66=0 68=0 69=0 71=0 73=0 75=0 76=0 78=0 79=0 86=1550 89=0 92=0
function beam_ssa_type:infer_eq_type/2 inline
counts 0=0 3=379 5=379 8=105 9=105 11=105 12=105 13=105 15=105 16=105 19=105 24=274 26=12 27=12 29=12 30=12 32=12 33=12 43=12 44=0 50=12 54=262 57=0
feedback 7=2
function beam_ssa_type:infer_ne_type/2 inline
counts 0=0 3=340 5=340 8=105 9=105 11=105 12=105 13=105 15=105 16=105 19=105 24=235 26=12 27=12 29=12 30=12 32=12 33=12 51=0 52=0 53=0 59=12 61=12 64=223 67=0
feedback 7=2
function beam_ssa_type:join_types/2 inline
counts 0=0 3=511 5=92 6=419 11=13 19=406
feedback 4=2
function beam_ssa_type:join_types_1/3 inline
counts 0=0 3=2002 5=1886 7=1848 8=1848 9=1737 10=111 19=0 25=111 27=0 34=111 36=111 46=38 48=38 59=116 62=0
feedback 8=2
function beam_ssa_type:meet_types/2 inline
counts 0=0 3=2004 5=521 8=521 9=521 12=438 27=0 29=440 31=26 34=414 39=83 53=0 55=83 59=1483
feedback 30=2
function beam_ssa_type:subtract_types/2 inline
counts 0=0 3=2001 5=348 8=348 9=348 12=348 26=0 28=349 30=313 33=36 38=0 52=0 54=0 58=1653
function beam_ssa_type:parallel_join/2 inline
counts 0=0 3=2001 5=1359 7=1359 21=642 23=642 24=642
function beam_ssa_type:init_metadata/3 inline
counts 0=0 3=427
function beam_ssa_type:init_metadata_1/3 inline
counts 0=0 3=2001 5=1863 7=1863 8=1863 11=1863 19=350 23=1513 25=1863 47=138
function beam_ssa_type:used_once_2/3 inline
counts 0=0 3=2001 5=1185 7=1185 21=1175 22=530 26=662 36=816
function beam_ssa_type:used_once_uses/3 inline
counts 0=0 3=2007 5=1058 7=531 8=485 9=573 12=949 14=949
function beam_ssa_type:used_once_last_uses/3 inline
counts 0=0 3=2001 5=835 7=2 8=2 9=0 13=833 16=1166 18=1166
function beam_ssa_type:wl_add/2 inline
counts 0=0 3=166 8=36 21=130
function beam_ssa_type:wl_add_1/4 inline
counts 0=0 3=166
function beam_ssa_type:wl_changed/2 inline
counts 0=0 3=396 7=289 9=107
function beam_ssa_type:wl_defer_list_1/4 inline
counts 0=0 3=545 5=317 7=158 8=159 28=228
function beam_ssa_type:wl_next/1 inline
counts 0=0 3=405 6=9 8=396 14=396 15=396 20=0
feedback 5=2
function beam_ssa_type:wl_pop/2 inline
counts 0=0 3=289 16=289 17=289 20=289 30=0
function beam_ssa_type:-infer_relop/4-lc$^0/1-0-/1 inline
counts 0=0 3=1020 5=680 12=328 27=352 30=0 35=340
function beam_ssa_type:-concrete_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1247 19=754 21=754 22=0
function beam_ssa_type:-argument_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1221 22=780 24=780 25=0
function beam_ssa_type:-normalized_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=1216 5=697 22=519 24=519 25=0
function beam_ssa_type:-type/5-anonymous-2-/3 inline
counts 0=0 3=2001 11=2001 13=2001 17=0 20=0
function beam_ssa_type:-type/5-anonymous-1-/3 inline
counts 0=0 3=988 5=988 6=988 23=0
function beam_ssa_type:-st_filter_reachable/4-lc$^0/1-0-/2 inline
counts 0=0 3=1949 5=1024 7=1024 8=1024 15=952 24=72 28=0 30=925
function beam_ssa_type:-simplify_args/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1382 21=619 23=619 24=0
function beam_ssa_type:-opt_make_fun/4-lc$^0/1-0-/2 inline
counts 0=0 3=236 5=51 19=185
function beam_ssa_type:-do_opt_function/6-lc$^0/1-0-/1 inline
counts 0=0 3=1133 5=706 7=706 16=0 18=427 20=427 21=0
function beam_ssa_type:-init_sig_st/2-lc$^0/1-0-/1 inline
counts 0=0 3=178 5=169 6=169 10=169 12=44 19=125 21=9 23=9 25=0
function beam_ssa_type:-sig_make_fun/4-lc$^0/1-0-/2 inline
counts 0=0 3=280 5=54 19=226
function beam_ssa_type:-sig_function_1/4-lc$^0/1-0-/1 inline
counts 0=0 3=1135 5=739 7=739 16=0 18=396 20=396 21=0
function beam_ssa_type:-do_sig_function/4-lc$^0/1-0-/2 inline
counts 0=0 3=496 5=277 7=273 14=4 16=219 18=219 19=0
module beam_trim f18f31a2ed9fe9f195ade82e0e637905
function beam_trim:function/1 inline
counts 0=0 3=176 5=176 11=176 28=0
function beam_trim:trim/3 inline
counts 0=0 3=2001 5=1935 7=67 8=32 18=19 24=13 36=35 39=35 40=35 63=23 74=12 96=1868 98=528 108=1340 110=1334 120=6 131=66 133=66
function beam_trim:is_not_recursive/1 inline
counts 0=0 3=269 5=269 7=269 8=96 11=59 13=59 20=165 23=161 25=49
function beam_trim:construct_recipes/4 inline
counts 0=0 3=546 5=485 7=485 8=485 11=87 13=87 15=87 24=40 34=47 38=248 40=248 42=248 48=150 50=150 52=150 58=61
function beam_trim:take_last_dead_1/1 inline
counts 0=0 3=290 5=243 7=243 8=243 11=203 13=39 22=1 31=47
function beam_trim:num_kills/2 inline
counts 0=0 3=403 5=317 7=66 10=251 12=86
function beam_trim:is_recipe_viable/2 inline
counts 0=0 3=438 31=92 38=86 39=86 42=352 46=0 51=0
feedback 38=2
function beam_trim:remap/2 inline
counts 0=0 3=379 5=379 7=333 8=0 11=0 13=0 47=0 55=0 57=0 89=0 117=0 119=0 147=0 175=0 182=0 210=0 237=1 243=0 264=0 266=0 292=1 307=1 317=0 344=75 347=38 357=37 367=0 395=257 399=0 421=0 443=73 453=8 455=8 476=46 489=0 499=95 519=2 529=33 531=33 534=0 555=33 565=46 567=46 568=0
feedback 306=2
function beam_trim:remap_block/2 inline
counts 0=0 3=427 5=332 7=332 11=291 13=280 14=280 35=52 60=95 62=95
function beam_trim:remap_args/2 inline
counts 0=0 3=392
function beam_trim:remap_arg/3 inline
counts 0=0 3=535 5=535 6=1 9=1 11=0 14=0 20=0 27=517 30=256 32=32 37=224 43=279
function beam_trim:safe_labels/2 inline
counts 0=0 3=2001 5=1935 7=232 14=12 20=220 24=1703 26=66 28=66 32=0
function beam_trim:is_safe_label/1 inline
counts 0=0 3=398 5=398 7=374 8=32 11=24 13=24 20=240 24=113 31=63 33=50 37=6 39=6 40=6 43=103 45=24 48=128
function beam_trim:is_safe_label_block/1 inline
counts 0=0 3=483 5=339 7=339 16=297 21=58 25=281 28=144 30=144
function beam_trim:usage_1/2 inline
counts 0=0 3=1947 5=1922 7=58 9=1864 13=25 15=25
function beam_trim:do_usage/5 inline
counts 0=0 3=1594 5=1527 7=1527 8=0 12=0 14=0 16=0 26=0 29=0 69=43 76=0 78=0 125=0 127=0 137=0 140=0 178=43 180=43 223=0 225=0 235=0 238=0 276=0 281=0 292=0 293=0 294=0 296=0 299=0 321=0 323=0 326=0 336=0 339=0 377=0 380=18 386=17 388=17 397=17 400=15 420=2 424=0 427=0 429=0 430=0 440=0 443=0 449=0 450=0 489=0 493=0 496=1 521=0 565=410 568=0 596=1056 600=0 625=0 650=49 652=49 675=490 692=927 697=0 700=67 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0
function beam_trim:do_usage_blk/3 inline
counts 0=0 3=1934 5=1444 7=1444 52=490 54=490
function beam_trim:yregs_1/1 inline
counts 0=0 3=2001 5=1031 7=1031 8=5 11=5 13=3 21=1010 24=323 32=705 34=970 36=970
function beam_trim:-frame_layout/3-lc$^4/1-4-/1 inline
counts 0=0 3=836 5=728 7=728 8=728 16=0 18=108 20=108 21=0
function beam_trim:-frame_layout/3-lc$^1/1-3-/1 inline
counts 0=0 3=395 5=287 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^2/1-2-/1 inline
counts 0=0 3=259 5=151 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^3/1-1-/1 inline
counts 0=0 3=398 5=290 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^0/1-0-/1 inline
counts 0=0 3=836 5=728 13=108 15=108 16=0
function beam_trim:-is_safe_label_block/1-anonymous-0-/1 inline
counts 0=0 3=480 5=480 6=1 9=1 11=0 13=470 17=10
function beam_trim:-remap_args/2-lc$^0/1-0-/3 inline
counts 0=0 3=926 5=534 22=392 24=392 25=0
function beam_trim:-expand_recipe/2-lc$^1/1-1-/1 inline
counts 0=0 3=202 5=156 7=2 15=154 17=46
function beam_trim:-is_recipe_viable/2-lc$^2/1-2-/1 inline
counts 0=0 3=2001 5=1757 13=244 15=244 16=0
function beam_trim:-is_recipe_viable/2-lc$^1/1-1-/1 inline
counts 0=0 3=493 5=55 13=438
function beam_trim:-is_recipe_viable/2-lc$^0/1-0-/1 inline
counts 0=0 3=493 5=55 13=438
function beam_trim:-trim_recipe/3-lc$^1/1-1-/4 inline
counts 0=0 3=546 5=438 15=86 21=86 33=352 39=108
function beam_trim:-trim_recipe/3-lc$^0/1-0-/1 inline
counts 0=0 3=836 5=728 7=287 14=441 16=108
function beam_trim:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 14=10 16=10 17=0
module beam_types eea66b6be3012365bde559060c2e3cc8
function beam_types:meet/2 inline
counts 0=0 3=2001 5=1446 6=253 8=1193 10=1341 12=407 14=2 15=405 17=10 19=405
feedback 4=2 17=16
function beam_types:join/1 inline
counts 0=0 3=620 5=620
function beam_types:join_list/2 inline
counts 0=0 3=1037 5=417 7=317 8=100 17=620 19=620
feedback 6=2
function beam_types:join/2 inline
counts 0=0 3=2021 5=1883 6=17 8=1866 10=1864 11=201 13=1803 15=1801 16=50 17=2 19=0 21=1798 23=139 25=1659 27=626 28=621 29=5 31=0 32=5 34=7 35=5 37=9 41=3 43=0 44=3 46=9 47=3 49=33 53=3 55=3 62=0 64=3 68=3 73=24 77=1033 79=5 81=1028 83=8 84=1020 86=16 87=1004 89=24 91=2 92=22 94=13 95=9 97=1004 99=5 100=1004 102=8 103=1004 105=15 107=0 108=15 110=0 111=15 113=8 117=1011 119=459 120=0 121=459 123=0 124=459 126=1 133=1 135=0 139=1 144=1010 146=5 147=1005 149=7 150=1005 152=13 156=1004 158=0 159=1004 161=0 162=1004 164=1004 165=26 166=1004 168=0 169=1004 171=572 173=0 174=572 176=0 177=572 179=572 180=458 182=458 183=0 184=458 186=0 187=458 189=0 196=0 198=0 202=0 207=458 209=0 210=458 212=0 213=458 215=0 219=458 221=0 222=458 224=0 225=458 227=1 230=458 232=458 233=458 244=458 245=458 246=447 250=11 256=26 264=11 273=19 280=19 282=0 286=19 291=162 293=19 295=739
feedback 4=2 16=16 34=16 46=16 49=16 54=16 99=16 102=16 105=16 149=16 163=16 165=16 231=16 232=16 243=2 256=16
function beam_types:join_unions/2 inline
counts 0=0 3=678 9=675 11=90 14=90 46=54 49=47 57=541 59=6 60=535 62=14 63=521 65=23 74=518 76=7 77=511 79=0 80=511 82=7 91=511 93=475 101=38 103=437 107=475 115=36
function beam_types:join_tuple_sets/2 inline
counts 0=0 3=589 5=0 6=589 8=31 9=31 10=7 11=24 14=558 16=31 18=527 20=24 22=503
function beam_types:jts_records/2 inline
counts 0=0 3=503
function beam_types:jts_records/4 inline
counts 0=0 3=2022 5=388 6=214 9=1808 11=13 29=13 31=1795 33=1634 35=1634 36=1634 37=1629 39=1629 40=1629 43=53 61=1576 74=1572 82=36 92=53 94=53 101=161 103=161 104=161 106=161 107=161 114=0
feedback 36=16 42=2 73=16
function beam_types:subtract/2 inline
counts 0=0 3=2001 5=1383 6=2 9=2 10=1 18=1 20=0 21=1 23=0 24=1 26=0 35=1 37=0 38=1 40=0 41=1 43=0 52=1 55=0 56=0 62=0 63=0 65=0 69=1 71=1 72=1 79=1 82=0 86=0 95=1214 100=211 102=193 103=193 119=193 120=193 123=0 127=18 129=18 132=0 134=0 135=0 138=0 140=0 141=0 144=0 145=81 149=0 151=0 152=0 155=0 157=0 159=0 161=0 163=80 165=80 166=80 167=80 169=80 170=80 173=80 176=0 177=0 179=0 186=80 188=0 194=80 196=0 198=0 199=0 201=0 205=1 207=0 208=0 210=0 216=0 220=0 222=0 225=618 227=0 229=0 231=618 233=558 234=6 236=6 242=60 244=60 246=1648 252=1003 255=645 259=0
feedback 234=16 251=2
function beam_types:get_singleton_value/1 inline
counts 0=0 3=2001 5=1651 6=63 9=38 11=37 19=10 25=27 29=125 32=19 34=2 36=2 38=1445 42=4 44=4 45=4 48=1 49=1440 51=986 53=793 57=350 59=33 61=1138
feedback 34=16
function beam_types:gsv_elements/3 inline
counts 0=0 3=1223 5=47 7=1176 9=1176 14=293 15=883 17=1176 21=94 29=1082 33=0
function beam_types:is_singleton_type/1 inline
counts 0=0 3=1256
function beam_types:is_boolean_type/1 inline
counts 0=0 3=353 5=353 6=1 9=1 13=133 16=0 18=0 20=0 22=0 23=0 25=0 27=0 29=352
function beam_types:set_tuple_element/3 inline
counts 0=0 3=2021 5=2021 6=0 9=30 13=2018 15=2018 17=0
feedback 5=16
function beam_types:get_tuple_element/2 inline
counts 0=0 3=2001 5=2001 6=979 7=1022 10=0
function beam_types:normalize/1 inline
counts 0=0 3=2001 5=46 20=1991
feedback 5=16
function beam_types:normalize_tuple_set/2 inline
counts 0=0 3=1582 5=1202 7=1202 8=1202 16=380 18=374 20=6
function beam_types:make_type_from_value/1 inline
counts 0=0 3=2001
function beam_types:mtfv_1/1 inline
counts 0=0 3=2021 5=797 9=1224 11=7 14=0 16=7 20=0 22=7 32=1217 34=9 38=1217 40=85 45=85 50=1215 52=548 54=667 56=135 57=34 59=101 62=532 64=7 77=525 79=525 96=0 99=0
feedback 34=16 40=16
function beam_types:mtfv_cons/2 inline
counts 0=0 3=2003 5=1786 17=217
function beam_types:make_atom/1 inline
counts 0=0 3=641 5=641
function beam_types:make_boolean/0 inline
counts 0=0 3=1674
function beam_types:make_cons/2 inline
counts 0=0 3=1126 13=947 33=179
function beam_types:make_integer/2 inline
counts 0=0 3=548 5=548 6=548 7=548
function beam_types:limit_depth/1 inline
counts 0=0 3=2001
function beam_types:limit_depth/2 inline
counts 0=0 3=2001 5=2001 6=9 9=9 33=101 36=31 38=70 40=290 43=43 45=244 47=1604
function beam_types:limit_depth_fun/2 inline
counts 0=0 3=396 7=396 12=0 14=396
function beam_types:limit_depth_list/2 inline
counts 0=0 3=1645 5=1523 6=1523 10=670 24=853 38=122 40=122
function beam_types:limit_depth_list_1/3 inline
counts 0=0 3=2001 5=1893 20=108
function beam_types:limit_depth_map/2 inline
counts 0=0 3=150 6=150 23=0
function beam_types:limit_depth_tuple/2 inline
counts 0=0 3=1111 5=282 7=282 8=282 10=282 11=282 12=3 16=279 36=829 38=620 39=620 40=620 57=0 60=209 62=97 63=97 64=112 66=112
function beam_types:glb/2 inline
counts 0=0 3=2045 5=2045 6=0 8=2045 10=74 12=2045 14=1944 15=200 18=84 20=84 21=116 23=116 28=44 29=40 39=76 41=40 42=40 45=36 47=20 49=12 52=56 54=0 55=0 58=56 60=56 62=56 65=1528 70=369 72=116 89=13 91=8 92=8 95=72 108=72 109=0 113=72 118=8 121=48 123=48 126=1146 128=1146 129=1141 133=20 146=0 147=1121 160=0 164=1141 166=0 168=1141 173=0 175=0 176=0 180=0 191=0 193=0 198=0 206=0 209=0 220=0 222=0 228=0 235=216 239=14 241=14 242=14 245=28 254=28 259=14 266=7 271=7 272=1 275=0 281=1 283=1 289=6 291=7 297=185 299=185 300=169 303=96 310=73 317=27 319=27 320=27 323=25 328=25 329=0 332=0 339=0 341=0 348=25 350=25 356=2 363=0 365=0 366=0 369=0 379=0 381=0 386=0 394=0 398=0 407=0 409=0 414=0 421=0 431=0 433=0 439=0 446=0 448=0 449=0 452=0 462=0 464=0 470=0 477=0 486=0 488=0 493=0 500=17 502=17 503=7 505=0 511=0 515=0 517=0 521=7 523=7 524=4 526=4 527=4 529=4 531=101 533=101 535=16 537=0 539=0 542=0 545=369 547=0 551=369 553=6 559=6 562=0 566=369 568=0 571=369 574=0
feedback 3=4 4=18 41=16 49=16 90=16 94=16 238=16 244=16 501=16 553=16
function beam_types:glb_ranges/2 inline
counts 0=0 3=1575 5=1345 6=1345 7=521 8=521 18=521 24=521 29=235 33=286 39=286 43=521 49=521 53=521 69=0 73=824 75=824 76=230 78=230 79=230 80=150 82=80 85=0 88=0
function beam_types:glb_tuples/2 inline
counts 0=0 3=570 9=234 10=570 13=350 14=0 17=570 45=2 47=568
function beam_types:glb_elements_1/4 inline
counts 0=0 3=882 5=314 7=314 8=211 9=211 10=34 21=2 23=32 29=177 32=103 34=103 35=103 37=568 40=0
function beam_types:lub/2 inline
counts 0=0 3=2021 5=2021 6=2 8=2019 10=9 12=2010 14=2010 15=0 17=2010 19=2008 20=646 26=646 28=646 31=645 45=31 56=111 58=111 61=111 63=8 74=103 85=0 95=36 100=16 102=16 119=11 121=11 122=11 124=6 141=10 144=12 146=12 148=25 150=12 151=12 155=12 171=26 187=13 189=13 192=14 194=14 195=14 198=14 206=7 208=7 213=14 221=0 225=0 229=0 231=0 238=0 242=0 251=1326 255=26 257=26 258=26 261=0 274=26 287=0 300=631 302=631 303=631 306=7 319=631 326=0 339=0 341=0 342=0 345=0 358=0 371=0 378=0 380=0 381=0 384=0 388=0 390=0 393=0 402=0 406=0 410=0 412=0 419=0 423=0 425=0 432=0 434=0 435=0 438=0 442=0 449=0 453=0 457=0 461=0 464=0 468=0 476=0 480=0 483=0 493=695 495=695 496=695 498=101 508=83 512=18 516=594 518=594 519=2 521=2 522=0 524=0 525=2 527=2 528=2 529=2 531=594 534=2 538=2 540=0 542=0 545=2 551=0 555=0 558=2
feedback 4=2 25=16 30=16 62=2 99=16 120=16 123=16 154=16 254=16 305=16 494=16
function beam_types:lub_ranges/2 inline
counts 0=0 3=664 5=664 6=638 8=638 9=631 25=33
function beam_types:lub_tuple_elements/3 inline
counts 0=0 3=676 15=0 18=677
function beam_types:lub_elements/2 inline
counts 0=0 3=676 8=676 9=676 10=652 14=24 16=24 17=24 18=24 21=676 26=0
function beam_types:lub_elements_1/4 inline
counts 0=0 3=2001 5=1334 7=1334 8=1334 29=0 31=667
function beam_types:gcd/2 inline
counts 0=0 3=625 7=341 9=284
function beam_types:integer_from_range/1 inline
counts 0=0 3=2001 5=1906 6=1906 9=0 10=0 16=1906 18=29 24=1906 32=95 34=0 36=95
feedback 18=16
function beam_types:inf_le/2 inline
counts 0=0 3=2021 5=0 7=2021 9=30 10=30 16=2012
feedback 9=16 17=4
function beam_types:inf_ge/2 inline
counts 0=0 3=807 5=0 7=807 9=0 11=807 13=0 14=0 20=807
function beam_types:inf_min/2 inline
counts 0=0 3=1152 5=1152 6=0 9=1152 11=0 12=0 18=0 21=0 25=1152
function beam_types:inf_max/2 inline
counts 0=0 3=1152 5=0 7=1152 9=0 10=1152 12=0 13=0 19=0 22=0 26=1152
function beam_types:record_key/1 inline
counts 0=0 3=1666 5=1666 8=1465 10=1465 11=1443 17=471 20=972 25=223
function beam_types:shrink_union/1 inline
counts 0=0 3=933 10=686 11=672 12=0 13=0 15=933 17=36 18=2 19=2 20=2 22=2 24=2 25=2 27=897 29=639 30=639 31=0 32=0 34=639 36=613 37=0 38=0 40=613 42=613 43=594 45=594 46=594 47=0 48=0 50=0 51=19 53=19 54=19 55=19 57=0 59=0 61=912 63=0
feedback 16=2 17=2 18=2
function beam_types:verified_type/1 inline
counts 0=0 3=2001 5=52 25=1949
function beam_types:verify_tuple_set/1 inline
counts 0=0 3=816 5=434 13=382 15=162 16=162 21=162 24=220 26=220 27=0
function beam_types:verify_tuple_set_1/2 inline
counts 0=0 3=1464 5=1030 7=1030 8=1030 9=1030 19=434 21=434 23=0
function beam_types:verified_normal_type/1 inline
counts 0=0 3=2001 5=1085 6=227 11=196 20=0 23=196 30=31 33=25 34=25 35=25 37=25 39=25 40=25 48=6 50=6 51=4 52=6 61=230 66=38 80=117 94=628 98=125 100=123 101=123 104=0 105=0 106=123 108=10 109=10 110=123 112=123 113=123 114=123 115=29 117=29 118=29 119=483 121=355 122=130 124=130 125=916 127=982
feedback 108=16
function beam_types:encode_ext_bits/4 inline
counts 0=0 3=744 11=552 14=192
function beam_types:-encode_ext/1-anonymous-1-/3 inline
counts 0=0 3=744 5=744 6=744 11=0
function beam_types:-verified_normal_type/1-lc$^0/1-0-/2 inline
counts 0=0 3=451 5=250 6=250 9=250 10=250 11=250 12=250 14=250 23=0 26=201 28=201 30=0
function beam_types:-lub_tuple_elements/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1288 6=1288 10=1288 19=0 21=713 23=713 25=0
function beam_types:-limit_depth_tuple/2-anonymous-1-/3 inline
counts 0=0 3=870 5=870 6=870 17=0
function beam_types:-mtfv_1/1-anonymous-3-/3 inline
counts 0=0 3=327 5=327 6=327
function beam_types:-mtfv_1/1-anonymous-2-/2 inline
counts 0=0 3=2001 5=2001 6=2001
module beam_utils a89fe83f4c72e5ed37fa69fc957993f8
function beam_utils:replace_labels/4 inline
counts 0=0 3=516
function beam_utils:replace_labels_1/4 inline
counts 0=0 3=2024 5=1955 7=1955 8=6 17=4 19=4 21=0 32=0 33=0 34=0 39=0 48=2 50=2 51=2 53=0 64=0 65=0 66=0 70=0 79=36 87=0 89=0 100=0 101=0 103=0 106=0 115=30 117=30 128=30 129=72 131=30 134=102 143=6 145=6 147=10 157=10 158=5 159=5 163=10 172=0 174=0 176=0 186=0 187=0 188=0 192=0 201=6 208=1 210=1 225=1 226=2 227=1 232=3 241=0 243=0 253=0 254=0 256=0 259=0 268=5 270=5 272=0 281=0 282=0 283=0 287=0 296=272 302=71 304=71 313=71 314=9 316=62 319=71 328=20 330=20 332=20 340=20 341=24 342=20 346=48 355=8 357=4 366=4 367=2 369=2 372=4 381=0 383=0 385=0 393=0 394=0 395=0 399=0 408=0 410=0 419=0 420=0 422=0 425=0 434=753 439=0 441=0 449=0 450=0 452=0 455=0 464=0 466=0 474=0 475=0 477=0 480=0 489=5 491=5 499=5 500=1 502=4 505=5 514=0 516=0 524=0 525=0 527=0 530=0 539=12 541=12 549=12 550=4 552=8 555=15 564=785 568=5 570=5 577=5 578=2 580=3 583=5 592=5 594=5 601=5 602=2 604=3 607=5 616=33 618=33 625=33 626=1 628=32 631=33 640=1792 644=69 646=69
feedback 129=16 147=16 226=16 301=16 341=16 345=4 438=16 554=4 567=16
callees 133=beam_a:#0 162=beam_a:#0 231=beam_a:#0 371=beam_a:#0
module beam_validator a94f24d1be2424b3206b2b7df5429525
function beam_validator:validate_0/4 inline
counts 0=0 3=372 5=352 7=352 17=352 29=0 35=0 47=0 61=20 63=20
function beam_validator:build_function_table/2 inline
counts 0=0 3=372 5=352 7=352 18=352 20=352 22=352 27=352 29=6 31=346 33=352 40=0 44=20 46=20
function beam_validator:find_parameter_info/2 inline
counts 0=0 3=458 5=458 7=106 9=106 13=0 15=352
function beam_validator:validate_1/5 inline
counts 0=0 3=352
function beam_validator:extract_header/5 inline
counts 0=0 3=1056 5=1056 7=1056 8=352 11=352 13=352 15=352 18=352 21=352 25=352 27=352 29=352 43=0 50=704 53=352 59=352 65=0 72=0
function beam_validator:init_vst/3 inline
counts 0=0 3=352
function beam_validator:init_function_args/2 inline
counts 0=0 3=888 5=352 7=536
function beam_validator:kill_heap_allocation/1 inline
counts 0=0 3=1218 5=1218 7=1218 11=0
function beam_validator:validate_branches/2 inline
counts 0=0 3=352 5=352 21=0 28=352 32=0
function beam_validator:validate_instrs/4 inline
counts 0=0 3=2005 5=1893 15=1893 29=0 32=0 39=0 41=112 43=112
function beam_validator:vi/2 inline
counts 0=0 3=2001 5=264 6=264 19=264 31=0 36=1737 38=1737 40=1572 42=1516 43=0 46=0 48=0 82=2 91=0 93=0 111=0 113=0 127=0 128=0 134=0 146=0 148=0 162=0 163=0 169=0 181=2 183=2 184=2 208=2 223=0 227=57 235=0 237=0 243=0 245=0 247=0 248=0 250=0 255=0 257=0 258=0 260=0 262=0 281=0 283=0 284=0 286=0 288=0 307=0 309=0 310=0 312=0 314=0 333=0 335=0 336=0 338=0 341=0 342=0 344=0 346=0 347=0 370=0 372=0 374=0 376=0 377=0 394=0 395=0 403=0 405=0 406=0 415=0 417=0 418=0 420=0 422=0 424=0 426=0 427=0 431=0 433=0 443=0 445=0 446=0 448=0 451=0 452=0 454=0 456=0 464=0 466=0 468=0 470=0 485=0 489=0 491=0 500=7 502=7 503=7 512=43 514=43 515=43 516=43 532=43 533=43 536=43 550=7 552=7 579=7 594=0 598=0 600=0 616=0 618=0 634=0 636=0 652=5 659=0 661=0 662=0 663=0 668=0 673=5 675=5 696=2 697=2 701=5 710=279 716=66 718=3 720=3 721=3 723=3 725=3 726=3 741=3 743=3 744=3 746=3 750=24 752=24 753=24 755=24 757=24 759=24 784=0 786=0 787=0 789=0 793=0 795=0 796=0 798=0 802=0 804=0 805=0 807=0 811=0 813=0 814=0 816=0 820=2 822=2 823=2 825=2 829=1 831=1 832=1 834=1 853=1 855=1 856=1 858=1 860=1 862=1 890=23 892=23 893=23 895=23 899=2 901=2 922=0 924=0 925=0 927=0 931=0 933=0 934=0 936=0 940=0 942=0 963=0 965=0 966=0 968=0 971=0 972=0 974=0 975=0 981=0 983=0 1001=0 1003=0 1004=0 1006=0 1010=0 1012=0 1013=0 1015=0 1019=4 1021=4 1022=4 1024=4 1026=4 1028=4 1056=0 1058=0 1059=0 1061=0 1072=0 1074=0 1075=0 1077=0 1081=3 1083=3 1084=3 1086=3 1090=0 1092=0 1093=0 1095=0 1099=0 1101=0 1102=0 1104=0 1106=0 1123=0 1125=0 1126=0 1128=0 1130=0 1132=0 1142=0 1144=0 1145=0 1147=0 1149=0 1151=0 1157=0 1159=0 1160=0 1162=0 1164=0 1166=0 1172=0 1174=0 1175=0 1177=0 1179=0 1181=0 1187=0 1189=0 1190=0 1192=0 1194=0 1196=0 1198=0 1217=0 1219=0 1220=0 1223=0 1226=0 1228=0 1233=0 1235=0 1236=0 1238=0 1240=0 1242=0 1243=0 1245=0 1250=2 1252=2 1262=0 1297=2 1299=2 1300=2 1321=0 1323=0 1324=0 1340=0 1342=0 1344=0 1345=0 1349=0 1351=0 1357=0 1363=116 1395=34 1407=0 1413=34 1433=24 1435=24 1436=24 1448=2 1459=0 1465=2 1484=2 1485=2 1494=2 1495=2 1514=4 1516=4 1517=4 1518=4 1520=4 1522=4 1538=8 1540=4 1541=4 1546=4 1547=4 1548=4 1550=4 1552=4 1553=4 1555=4 1557=4 1558=4 1568=4 1581=4 1583=4 1589=0 1596=25 1601=0 1603=0 1616=0 1618=0 1631=0 1633=0 1644=0 1646=0 1657=0 1659=0 1670=0 1672=0 1673=0 1684=0 1689=0 1706=0 1731=0 1732=0 1749=0 1774=0 1775=0 1801=0 1805=0 1807=0 1808=0 1810=0 1812=0 1814=0 1832=6 1839=837 1844=0 1846=0 1848=0 1869=0 1871=0 1873=0 1877=3 1879=3 1881=3 1883=3 1884=3 1885=3 1897=0 1899=0 1900=0 1903=0 1910=85 1915=3 1964=0 1981=0 1982=43 1984=43 2016=476 2021=2 2023=2 2025=2 2036=49 2045=49 2061=49 2062=49 2069=43 2078=0 2085=43 2102=43 2103=43 2110=4 2112=2 2123=2 2125=2 2142=2 2144=2 2160=0 2162=0 2164=0 2168=25 2174=187 2178=0 2198=0 2200=0 2213=0 2215=0 2217=4 2223=15 2230=336 2234=2 2236=2 2238=2 2249=0 2251=0 2253=0 2255=0 2262=0 2263=0 2266=0 2276=0 2278=0 2280=0 2282=0 2289=0 2290=0 2319=0 2329=0 2332=0 2339=0 2349=0 2356=0 2360=2 2362=2 2368=2 2372=23 2374=23 2376=0 2382=23 2386=31 2388=31 2395=0 2400=31 2402=31 2408=0 2414=20 2416=20 2418=20 2420=20 2427=0 2434=0 2436=0 2438=0 2440=0 2447=0 2448=0 2459=0 2466=2 2476=4 2489=0 2499=5 2509=1 2516=30 2518=30 2519=30 2522=30 2526=0 2529=0 2531=56 2533=0 2542=2 2546=56 2554=2 2560=0 2564=391 2567=0 2572=0 2599=0 2603=0 2609=0 2612=0 2615=0 2618=0 2621=0 2624=0 2627=0 2630=0 2633=0 2636=0 2639=0 2642=0 2645=0 2648=0 2651=0 2654=0 2657=0 2660=0
feedback 696=16 715=16 717=16 1843=16 2233=16 2401=2 2532=16
function beam_validator:validate_var_info/3 inline
counts 0=0 3=680 5=340 7=340 8=340 11=250 13=0 14=0 17=250 30=90 44=0 46=340 48=340 50=0
function beam_validator:validate_tail_call/4 inline
counts 0=0 3=251 5=251 7=251 33=0 35=0 40=79 46=172 48=172 57=0 59=0 61=0
function beam_validator:validate_body_call/3 inline
counts 0=0 3=1134 5=1134 7=1134 9=1134 34=2 39=0 45=1132 50=0 55=0
function beam_validator:extract_map_keys/2 inline
counts 0=0 3=225 5=156 7=156 23=69 25=69
function beam_validator:verify_return/1 inline
counts 0=0 3=488 5=488 7=488 9=488 11=0 15=0 19=488 25=488 29=0
function beam_validator:type_test/4 inline
counts 0=0 3=296 18=0 23=296
function beam_validator:vm_1/2 inline
counts 0=0 3=1893 5=1893 6=316 9=0 11=0 13=0 15=0 21=794 24=166 27=29 29=0 30=0 32=0 36=633 39=1126 41=1126 43=841 45=0 49=1893
feedback 28=2
function beam_validator:kill_state/1 inline
counts 0=0 3=209 5=209 8=0
function beam_validator:verify_call_args/3 inline
counts 0=0 3=1405 5=88 7=1317 9=226 11=226 13=226 14=226 15=226 16=226 22=0 26=1091 31=0 34=0
function beam_validator:verify_remote_args_1/2 inline
counts 0=0 3=2001 5=697 7=1304
function beam_validator:verify_local_args/4 inline
counts 0=0 3=738 5=226 7=512 25=0 31=0 37=0 52=512
function beam_validator:verify_arg_type/4 inline
counts 0=0 3=512 5=512 6=214 7=0 17=0 22=0 26=298 28=0 30=512 32=512 33=214 34=298 37=0
function beam_validator:verify_arg_type_1/4 inline
counts 0=0 3=214 20=214 22=107 24=107 25=0 27=214 31=0
feedback 23=2
function beam_validator:allocate/5 inline
counts 0=0 3=192 5=192 7=192 9=192 23=192 39=0 43=0
function beam_validator:deallocate/1 inline
counts 0=0 3=308 6=308 10=0
function beam_validator:init_stack/3 inline
counts 0=0 3=978 5=192 7=786
function beam_validator:trim_stack/4 inline
counts 0=0 3=262 6=46 14=0 17=46 27=216 32=216 33=216 40=0 47=0
function beam_validator:test_heap/3 inline
counts 0=0 3=415 16=415 25=0
function beam_validator:heap_alloc/2 inline
counts 0=0 3=635 5=635 11=635 19=0
function beam_validator:heap_alloc_1/1 inline
counts 0=0 3=635 5=130 10=505 12=505
function beam_validator:heap_alloc_2/4 inline
counts 0=0 3=520 5=390 7=390 8=390 11=130 13=130 16=130 18=130 21=130 23=130 26=130 28=130
function beam_validator:schedule_out/2 inline
counts 0=0 3=1134
function beam_validator:prune_x_regs/3 inline
counts 0=0 3=1849 5=1849 6=1849 8=1849 24=0 27=1849 41=0
function beam_validator:is_float_arith_bif/2 inline
counts 0=0 3=154 5=0 7=0 10=2 12=2 14=2 17=152
function beam_validator:kill_fregs/1 inline
counts 0=0 3=1134
function beam_validator:infer_types/4 inline
counts 0=0 3=440 5=440 6=440 8=216 22=224 24=224 25=136 27=8 41=216 43=216 45=216 47=216 48=216 49=8 76=208 78=208 91=0 93=0 106=0 109=0
function beam_validator:infer_types_1/4 inline
counts 0=0 3=224 5=224 7=12 10=0 12=0 14=0 16=0 17=0 19=0 20=0 22=0 23=0 35=0 37=0 39=0 40=0 42=0 43=0 45=0 46=0 51=0 53=0 55=0 56=0 61=0 63=0 65=0 67=0 68=0 70=0 71=0 73=0 74=0 86=0 88=0 90=0 92=0 93=0 95=0 96=0 98=0 99=0 101=0 102=0 104=0 106=0 108=0 109=0 111=0 112=0 114=0 115=0 120=0 122=0 127=12 129=12 131=12 133=12 134=0 136=0 138=0 139=0 141=0 142=0 155=0 157=0 166=0 169=0 172=0 175=0 177=0 183=0 185=0 187=0 189=0 190=0 194=0 199=0 205=0 207=0 209=0 214=0 216=0 218=0 223=0 225=0 227=0 232=0 234=0 236=0 241=0 243=0 245=0 250=0 252=0 254=0 259=0 261=0 263=0 268=0 270=0 272=0 277=0 279=0 281=0 283=0 284=0 286=0 287=0 293=0 295=0 296=0 298=0 299=0 301=0 302=0 308=0 310=0 315=0 317=0 319=0 324=0 326=0 328=0 340=0 342=0 344=0 349=0 351=0 353=0 358=0 360=0 362=0 367=12 369=12 371=12 372=12 374=12 376=6 377=6 390=2 398=2 399=2 406=4 410=6 412=6 432=212 435=0 438=0
function beam_validator:assign/3 inline
counts 0=0 3=498 5=498 6=490 8=124 9=3 17=0 22=3 27=487 29=297 31=198
function beam_validator:create_tag/5 inline
counts 0=0 3=1407 5=1407 6=1407 8=1407 10=1407 11=621 12=621 13=159 15=0 19=1407 36=0 41=0
function beam_validator:create_term/5 inline
counts 0=0 3=2001
function beam_validator:create_term/6 inline
counts 0=0 3=2001
function beam_validator:extract_term/5 inline
counts 0=0 3=375
function beam_validator:extract_term/6 inline
counts 0=0 3=538
function beam_validator:resolve_args/2 inline
counts 0=0 3=2001 5=906 7=869 8=869 10=473 27=396 29=396 32=115 34=115 35=0 37=0 38=183 40=183 41=37 43=433 52=0 57=1095
function beam_validator:update_type/4 inline
counts 0=0 3=2025 5=2025 6=1991 8=951 22=962 41=0 45=962 47=276 50=686 61=112 77=0 81=112
feedback 3=4 46=2
callees 75=beam_validator:#41
function beam_validator:update_container_type/3 inline
counts 0=0 3=686 5=686 7=686 9=686 10=686 11=686 13=6 15=6 17=6 18=6 20=6 22=6 23=0 24=0 26=0 28=0 34=6 50=680 53=0
feedback 12=2
function beam_validator:update_ne_types_1/3 inline
counts 0=0 3=216 16=104 31=0 36=216 40=0
function beam_validator:assign_1/3 inline
counts 0=0 3=327
function beam_validator:set_reg_vref/3 inline
counts 0=0 3=2001 5=2001 6=2001 8=324 11=324 21=324 22=324 23=324 24=39 26=0 30=324 37=0 41=1677 51=1677 53=1677 59=0 64=0 69=0 72=0
function beam_validator:get_reg_vref/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=680 10=680 12=680 19=680 20=680 21=680 22=680 24=0 26=0 31=0 33=1321 35=1321 37=1321 44=1321 45=1321 46=1321 48=0 53=0 57=0 60=0
function beam_validator:set_type/3 inline
counts 0=0 3=686 5=686 7=686 9=686 10=686 11=686 18=0
function beam_validator:new_value/4 inline
counts 0=0 3=2001 5=0 8=2001 10=2001 12=2001 17=2001 28=0
function beam_validator:check_try_catch_tags/3 inline
counts 0=0 3=1407 5=0 14=0 18=0 22=1407
function beam_validator:assert_term/2 inline
counts 0=0 3=2001
function beam_validator:assert_movable/2 inline
counts 0=0 3=473
function beam_validator:is_literal/1 inline
counts 0=0 3=444 5=444 6=444 9=8 12=0 15=0 18=96 21=340 24=0
function beam_validator:value_to_literal/1 inline
counts 0=0 3=208 5=88 7=120 9=76 12=44 14=0 17=44 19=32 22=12
function beam_validator:canonical_value/2 inline
counts 0=0 3=328 13=208 19=208 20=208 22=0 24=120 28=0 30=0
function beam_validator:join/2 inline
counts 0=0 3=252 5=69 6=183 8=0 10=0 11=0 13=0 20=0 22=0 26=0 32=0 37=183 39=0 43=183
feedback 4=2
function beam_validator:meet/2 inline
counts 0=0 3=1734 5=342 6=1392 8=0 10=0 11=0 13=0 23=0 25=0 29=0 37=0 42=1392 44=0 48=1392
feedback 4=2
function beam_validator:subtract/2 inline
counts 0=0 3=410 5=0 9=410 11=0 15=410
function beam_validator:assert_type/3 inline
counts 0=0 3=402 17=402 20=0
feedback 16=2
function beam_validator:unpack_typed_arg/2 inline
counts 0=0 3=1286 5=101 17=0 21=101 25=1185
function beam_validator:get_concrete_type/2 inline
counts 0=0 3=2001 5=2001 7=2001 12=32 18=1981
callees 15=beam_validator:#24
function beam_validator:get_term_type/2 inline
counts 0=0 3=2001 9=2007 10=669 12=0 17=0 21=2007
function beam_validator:get_movable_term_type/2 inline
counts 0=0 3=2001 9=1284 10=634 12=0 17=0 20=0 23=0 27=728 29=0 33=0 37=2012
function beam_validator:get_raw_type/2 inline
counts 0=0 3=2039 5=2039 6=1983 9=295 11=295 13=295 14=295 22=295 23=295 24=131 26=164 29=600 31=600 33=600 34=600 42=600 43=600 44=600 46=0 50=797 52=797 54=797 56=797 57=797 58=797 60=0 63=347 65=347 67=347 68=0 71=0 74=0
feedback 3=4
function beam_validator:get_literal_type/1 inline
counts 0=0 3=1288 5=1143 6=1143 9=318 13=270 15=270 18=6 20=6 23=555 25=555 28=145 30=145 33=0
feedback 8=16
function beam_validator:branch/4 inline
counts 0=0 3=2001 13=2001 14=2001 29=2001 37=0 40=0 41=0 42=0 45=0 46=0 49=0 54=0 57=0 58=0 59=0 62=0 68=0 71=0 77=0 79=0
function beam_validator:validate_branch/2 inline
counts 0=0 3=2001 5=2001 7=2001
function beam_validator:validate_branch_1/2 inline
counts 0=0 3=2001 5=0 7=0 14=0 19=0 23=0 25=2001 28=0
function beam_validator:branch/3 inline
counts 0=0 3=1533
function beam_validator:fork_state/2 inline
counts 0=0 3=2001 5=1475 6=1475 8=1475 17=0 19=0 20=0 22=0 24=0 25=0 26=0 28=0 31=0 33=0 43=1475 45=1475 48=0 52=526 54=526 64=526 71=0 76=0
function beam_validator:merge_states/4 inline
counts 0=0 3=813 5=813 6=813 7=235 10=578 14=0
function beam_validator:merge_states_1/3 inline
counts 0=0 3=529 5=0 8=529 10=351 13=178 15=178 16=178 47=176 49=2 51=178 76=0 81=178 96=0 99=0
function beam_validator:merge_regs/4 inline
counts 0=0 3=356 10=356 11=356 12=341 16=15 18=15 19=15 20=15 23=356 30=0
function beam_validator:merge_regs_1/6 inline
counts 0=0 3=2001 5=1800 7=1800 8=1039 9=1039 10=1032 30=768 32=768 33=768 52=0 54=201 58=0
function beam_validator:merge_tags/2 inline
counts 0=0 3=768 5=11 6=757 8=11 10=0 12=11 14=11 15=7 18=0 20=0 28=0 30=0 38=11
function beam_validator:merge_vrefs/4 inline
counts 0=0 3=1032 5=936 9=96 13=16 16=80
feedback 4=2
function beam_validator:merge_values/3 inline
counts 0=0 3=178
function beam_validator:mv_1/5 inline
counts 0=0 3=1298 5=1199 12=1199 13=1199 14=1199 15=1199 16=153 18=153 19=153 20=153 22=0 28=153 31=0 37=153 39=153 46=1199 48=1199 50=1199 55=0 60=99 62=99 63=99 67=99 71=99 78=32 84=99 87=0 93=99 95=99 101=99 106=0 110=0 113=0 118=0 121=0
feedback 4=2 15=2
callees 82=beam_validator:#24
function beam_validator:mv_args/4 inline
counts 0=0 3=1317 5=118 7=78 8=46 9=32 25=40 27=1199 29=1199
function beam_validator:merge_ms_positions/3 inline
counts 0=0 3=178 9=178 10=178 11=178 15=0 17=0 18=0 19=0 22=178 28=0
function beam_validator:merge_ms_positions_1/5 inline
counts 0=0 3=178 5=0 7=0 8=0 9=0 10=0 12=0 14=178
function beam_validator:merge_stk/4 inline
counts 0=0 3=178 5=178 7=0
function beam_validator:verify_y_init/1 inline
counts 0=0 3=2001 5=2001 7=2001 10=1676 18=1679 22=325 24=0 33=0 35=325 38=0 41=0
function beam_validator:verify_y_init_1/2 inline
counts 0=0 3=2011 5=194 7=1817 20=0 24=1825
function beam_validator:verify_live/2 inline
counts 0=0 3=2001 5=174 7=1827 9=1827 10=1827 11=1827 14=0
function beam_validator:verify_live_1/2 inline
counts 0=0 3=2001 5=747 7=1254 16=0 20=1254
function beam_validator:verify_no_ct/1 inline
counts 0=0 3=624 5=624 7=624 9=0 10=0 13=624 15=488 17=136 25=0 29=136 33=0
function beam_validator:collect_try_catch_tags/3 inline
counts 0=0 3=725 5=136 7=589 16=589 17=8 19=0 25=589 27=589
function beam_validator:eat_heap/2 inline
counts 0=0 3=899 5=899 7=899 11=0 19=899
function beam_validator:update_receive_state/2 inline
counts 0=0 3=1138 5=1138 7=1138 9=1136 11=2 14=0 16=2 18=1136 20=1138 25=0 30=0
function beam_validator:propagate_fragility/3 inline
counts 0=0 3=1011 5=1011 7=1011 21=1010 28=2 34=1012 40=0 43=0
function beam_validator:remove_fragility/2 inline
counts 0=0 3=2001 5=2001 7=2001 16=0 28=2001 32=0 35=0
function beam_validator:assert_durable_term/2 inline
counts 0=0 3=1674
function beam_validator:assert_not_fragile/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 15=2001 17=2001 23=0 28=2001 32=0 34=0 39=0 42=0 47=0 50=0
function beam_validator:bif_types/3 inline
counts 0=0 3=168 14=8 15=8 17=8 19=0 20=0 22=0 23=0 31=0 43=0 46=168 55=168 56=168 63=72 65=164 69=4 78=0
feedback 64=2
function beam_validator:call_types/3 inline
counts 0=0 3=1134 5=1080 6=914 8=914 20=54 22=0 37=220
function beam_validator:will_call_succeed/3 inline
counts 0=0 3=1385 5=1327 6=1077 9=1077 20=250 23=250 25=250 27=250 28=250 29=250 30=6 31=58 33=6 36=0 39=44 59=42 60=42 63=2 67=258 70=0
function beam_validator:get_call_args/2 inline
counts 0=0 3=2001
function beam_validator:get_call_args_1/3 inline
counts 0=0 3=2001 5=720 7=1281 9=1281
function beam_validator:check_limit/1 inline
counts 0=0 3=2001 7=842 8=842 9=842 10=842 11=1159 13=1159 14=1159 15=2001 18=0 22=0
function beam_validator:min/2 inline
counts 0=0 3=178 5=178 6=178 7=0 8=178
function beam_validator:-will_bif_succeed/3-lc$^0/1-0-/2 inline
counts 0=0 3=328 5=210 19=118
function beam_validator:-bif_types/3-lc$^0/1-0-/2 inline
counts 0=0 3=478 5=310 19=168
function beam_validator:-verify_y_init/1-anonymous-2-/3 inline
counts 0=0 3=2001 5=2001
function beam_validator:-merge_values/3-anonymous-0-/5 inline
counts 0=0 3=1266
function beam_validator:-branch/3-anonymous-0-/1 inline
counts 0=0 3=1533
function beam_validator:-validate_src/2-lc$^0/1-0-/2 inline
counts 0=0 3=340 5=218 12=122
function beam_validator:-prune_x_regs/3-lc$^1/1-1-/3 inline
counts 0=0 3=2001 5=1287 6=1287 10=1287 12=1001 13=286 23=1001 25=714 27=714 29=0
function beam_validator:-trim_stack/4-lc$^0/1-0-/2 inline
counts 0=0 3=348 5=302 6=302 10=302 12=216 21=86 23=46 25=46 27=0
function beam_validator:-type_test/4-anonymous-1-/3 inline
counts 0=0 3=296
function beam_validator:-type_test/4-anonymous-0-/3 inline
counts 0=0 3=296
function beam_validator:-validate_bif_1/7-anonymous-7-/2 inline
counts 0=0 3=162 5=162 6=162
function beam_validator:-verify_put_map/7-lc$^0/1-0-/2 inline
counts 0=0 3=232 5=212 12=20 14=20 15=0
function beam_validator:-validate_body_call/3-anonymous-0-/3 inline
counts 0=0 3=1134 12=1134 13=1134 15=0 17=1134 30=0
function beam_validator:-vi/2-anonymous-48-/2 inline
counts 0=0 3=621
function beam_validator:-vi/2-anonymous-46-/3 inline
counts 0=0 3=441 5=441 6=441 23=0
function beam_validator:-vi/2-lc$^10/1-0-/2 inline
counts 0=0 3=608 5=441 12=167 14=167 15=0
function beam_validator:-vi/2-anonymous-29-/3 inline
counts 0=0 3=818 7=818 11=0 16=818 18=818 20=0 24=818 28=818 32=0 35=0
function beam_validator:-vi/2-lc$^14/1-8-/2 inline
counts 0=0 3=184 5=40 12=144 14=144 15=0
function beam_validator:-vi/2-lc$^16/1-9-/2 inline
counts 0=0 3=238 5=154 19=84 21=84 22=0
function beam_validator:-build_function_table/2-anonymous-0-/2 inline
counts 0=0 3=1408 5=704 7=352 9=1056
module beam_z d98c1d8c8e3b9003691de77f30c8e0e2
function beam_z:function/1 inline
counts 0=0 3=176 5=176 11=176 22=0
function beam_z:undo_renames/1 inline
counts 0=0 3=2001 5=1950 7=1950 8=6 11=5 13=0 25=918 30=17 32=17 34=14 36=14 37=14 42=4 44=4 46=4 48=4 49=4 54=231 56=102 57=1 64=231 66=231 68=218 69=39 72=21 74=21 76=21 88=0 90=0 92=0 94=0 95=0 97=0 98=0 99=0 101=0 114=0 116=0 127=13 129=13 140=15 142=15 144=10 145=9 148=1 150=1 152=1 164=8 166=8 168=8 170=8 171=8 173=8 174=0 175=0 177=0 190=0 192=0 203=5 205=5 216=605 220=1 221=1 223=2 224=2 226=2 238=1909 250=51 252=51
feedback 29=16 36=2 48=2 57=16 223=16
function beam_z:undo_rename/1 inline
counts 0=0 3=1909 5=1909 6=7 9=5 16=1 20=4 24=51 27=0 29=0 34=0 36=0 38=0 40=0 47=0 52=0 53=0 55=0 57=0 60=0 62=0 64=0 67=0 69=0 71=6 78=1 83=5 85=0 87=0 89=0 92=0 94=0 96=0 98=0 100=0 101=0 108=316 114=63 116=5 118=5 120=3 124=0 126=0 131=0 133=0 134=0 136=0 138=0 140=0 146=0 148=0 150=0 155=1900
feedback 119=2
function beam_z:remove_redundant_lines_1/2 inline
counts 0=0 3=2001 5=1950 7=1950 8=892 11=0 20=605 23=312 25=191 27=121 37=1638 46=51
feedback 24=2
function beam_z:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=186 5=176 14=10 16=10 17=0
module binary 0471cea212947eb148adb8bc20705cc8
function binary:do_replace/4 inline
counts 0=0 3=2001 5=1939 7=1939 8=1939 42=62 44=62
callees 26=binary:#0
function binary:get_opts_replace/2 inline
counts 0=0 3=192 5=96 7=0 8=0 11=0 13=0 14=0 19=0 25=96 27=96 32=96 34=96 36=0
function binary:-decode_hex1/1-lbc$^0/2-0-/2 inline
counts 0=0 3=1056 6=960 18=96
function binary:-encode_hex1/2-lbc$^0/2-0-/3 inline
counts 0=0 3=576 6=480 41=96
function binary:-replace/4-fun-0-/2 inline
counts 0=0 3=1939
module c 18d1cde8565ac1f27ae4b1ea5780638d
module calendar 12ffb7a024e035fd79ae1b5426514168
function calendar:date_to_gregorian_days/3 inline
counts 0=0 3=960 5=960 6=960 14=960 32=0
function calendar:date_to_gregorian_days/1 inline
counts 0=0 3=960 5=960 6=960
function calendar:datetime_to_gregorian_seconds/1 inline
counts 0=0 3=960 5=960 6=960
function calendar:gregorian_days_to_date/1 inline
counts 0=0 3=864
function calendar:gregorian_seconds_to_datetime/1 inline
counts 0=0 3=864 5=864
function calendar:is_leap_year/1 inline
counts 0=0 3=2001 5=2001 6=2001
function calendar:is_leap_year1/1 inline
counts 0=0 3=2001 6=244 8=244 10=1757
function calendar:last_day_of_the_month/2 inline
counts 0=0 3=960 5=960 6=960
function calendar:last_day_of_the_month1/2 inline
counts 0=0 3=960 5=140 8=16 13=0 16=16 20=804 22=804 23=804 24=804
function calendar:seconds_to_time/1 inline
counts 0=0 3=864 5=864 6=864
function calendar:system_time_to_universal_time/2 inline
counts 0=0 3=480
function calendar:system_time_to_rfc3339/2 inline
counts 0=0 3=384 20=0 28=0 36=0 38=0 43=384
function calendar:system_time_to_rfc3339_do/4 inline
counts 0=0 3=384
function calendar:time_to_seconds/1 inline
counts 0=0 3=960 5=960 6=960 8=960 10=960 12=960
function calendar:day_to_year/1 inline
counts 0=0 3=864 5=864
function calendar:dty/5 inline
counts 0=0 3=864 5=0 8=864 29=78 31=786 33=864 38=0 50=864 52=864 53=0 66=864
function calendar:year_day_to_date/2 inline
counts 0=0 3=864 9=78 11=786 13=864
function calendar:year_day_to_date2/2 inline
counts 0=0 3=864 5=612 8=252 12=12 17=240 21=12 26=228 30=30 35=198 39=33 44=165 48=30 53=135 57=30 62=105 66=24 71=81 75=24 80=57 84=15 89=42 93=21 98=21
function calendar:dy/1 inline
counts 0=0 3=2001 5=0 7=2001
function calendar:dm/1 inline
counts 0=0 3=960 5=28 8=28 11=20 14=32 17=32 20=40 23=40 26=44 29=40 32=16 35=16 38=624
function calendar:df/2 inline
counts 0=0 3=960 5=640 7=320 12=88 15=232
function calendar:check/3 inline
counts 0=0 3=480 5=480 6=480 8=0
function calendar:system_time_to_datetime/1 inline
counts 0=0 3=864
function calendar:offset/2 inline
counts 0=0 3=384 5=0 6=384 8=0 10=384 12=384 37=0
function calendar:offset_adjustment/3 inline
counts 0=0 3=384 5=384 6=0 8=0 9=0 11=0
function calendar:local_offset/2 inline
counts 0=0 3=384
function calendar:fraction_str/2 inline
counts 0=0 3=384 5=96 7=288
function calendar:factor/1 inline
counts 0=0 3=384 5=96 8=0 14=0 17=0 20=288
function calendar:log10/1 inline
counts 0=0 3=288 5=0 8=288 11=0
function calendar:pad/2 inline
counts 0=0 3=318 5=288 7=30
function calendar:pad2/1 inline
counts 0=0 3=2001 5=1592 12=409
function calendar:pad4/1 inline
counts 0=0 3=384 5=0 14=384 16=0 24=384 26=0 33=384
module cerl 0b71587a3be37b828931f978c7129c82
function cerl:type/1 inline
counts 0=0 3=2001 5=2062 6=61 9=25 12=36 15=0 18=0 20=267 23=0 26=60 29=4 32=42 35=94 38=67 41=220 44=46 47=15 50=10 53=36 56=42 59=38 62=33 65=0 68=1514 71=351 74=8 77=33 80=0 83=1122 86=0 89=0
feedback 5=16
function cerl:get_ann/1 inline
counts 0=0 3=2001
function cerl:concrete/1 inline
counts 0=0 3=2001 5=2001
function cerl:is_literal/1 inline
counts 0=0 3=1868 5=300 7=1568
function cerl:is_c_atom/1 inline
counts 0=0 3=683 5=663 8=20
function cerl:ann_c_cons/3 inline
counts 0=0 3=2001 5=494 6=461 12=1540
function cerl:update_c_cons/3 inline
counts 0=0 3=536 5=536 6=536 14=0
function cerl:update_c_cons_skel/3 inline
counts 0=0 3=820
function cerl:cons_hd/1 inline
counts 0=0 3=2001 5=2001 6=1465 9=1465 11=536 14=536 16=536
function cerl:cons_tl/1 inline
counts 0=0 3=2001 5=2001 6=1465 9=1465 11=536 14=536 16=536
function cerl:update_map_literal/2 inline
counts 0=0 3=189 5=173 7=173 9=173 13=0 24=0 32=0 34=0 35=0 38=173 49=117 57=117 59=117 62=56 66=16 68=16 70=0 73=0
function cerl:update_c_map_pair/4 inline
counts 0=0 3=156
function cerl:map_pair_key/1 inline
counts 0=0 3=313 5=313
function cerl:map_pair_val/1 inline
counts 0=0 3=313 5=313
function cerl:map_pair_op/1 inline
counts 0=0 3=313 5=313
function cerl:ann_c_tuple/2 inline
counts 0=0 3=1450 11=455 20=995
function cerl:update_c_tuple/2 inline
counts 0=0 3=555 11=555 22=0
function cerl:update_c_tuple_skel/2 inline
counts 0=0 3=362
function cerl:tuple_es/1 inline
counts 0=0 3=1548 5=1548 6=1548 9=993 12=555
function cerl:is_c_var/1 inline
counts 0=0 3=609 5=435 7=174
function cerl:var_name/1 inline
counts 0=0 3=1398 5=1398 7=0
function cerl:is_c_values/1 inline
counts 0=0 3=701 5=155 7=546
function cerl:values_es/1 inline
counts 0=0 3=332 5=332 7=0
function cerl:update_c_fun/3 inline
counts 0=0 3=521
function cerl:fun_vars/1 inline
counts 0=0 3=869 5=869 7=0
function cerl:fun_body/1 inline
counts 0=0 3=869 5=869 7=0
function cerl:seq_arg/1 inline
counts 0=0 3=210 5=210 7=0
function cerl:seq_body/1 inline
counts 0=0 3=210 5=210 7=0
function cerl:c_let/3 inline
counts 0=0 3=238
function cerl:update_c_let/4 inline
counts 0=0 3=1903
function cerl:let_vars/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:let_arg/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:let_body/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:letrec_defs/1 inline
counts 0=0 3=204 5=204 7=0
function cerl:letrec_body/1 inline
counts 0=0 3=204 5=204 7=0
function cerl:update_c_case/3 inline
counts 0=0 3=538
function cerl:case_arg/1 inline
counts 0=0 3=938 5=938 7=0
function cerl:case_clauses/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:update_c_clause/4 inline
counts 0=0 3=2001
function cerl:clause_pats/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:clause_guard/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:clause_body/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:update_c_apply/3 inline
counts 0=0 3=486
function cerl:apply_op/1 inline
counts 0=0 3=812 5=812 7=0
function cerl:apply_args/1 inline
counts 0=0 3=812 5=812 7=0
function cerl:update_c_call/4 inline
counts 0=0 3=1330
function cerl:call_module/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:call_name/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:call_args/1 inline
counts 0=0 3=2001 5=2001 7=0
function cerl:primop_args/1 inline
counts 0=0 3=351 5=351 7=0
function cerl:is_data/1 inline
counts 0=0 3=2001 5=2001 6=347 10=1384 13=654 16=1000
function cerl:data_type/1 inline
counts 0=0 3=1245 5=1245 6=775 9=775 11=470 14=199 17=271 20=11 22=260 24=13 26=247
function cerl:data_es/1 inline
counts 0=0 3=1764 5=1764 6=939 9=939 15=825 19=374 22=451 24=11 31=440 33=14 38=426
function cerl:is_lit_list/1 inline
counts 0=0 3=2001 5=1368 7=1316 8=52 11=633 13=633
function cerl:lit_list_vals/1 inline
counts 0=0 3=2001 5=1334 7=1334 17=667 19=667
function cerl:make_lit_list/1 inline
counts 0=0 3=1825 5=1209 14=616
function cerl:-letrec_vars/1-lc$^0/1-0-/1 inline
counts 0=0 3=164 5=82 7=82 8=82 16=0 18=82 20=82 21=0
module cerl_clauses 85821cde9c75de5c624339f4da7d1319
function cerl_clauses:match/2 inline
counts 0=0 3=1803
function cerl_clauses:match/3 inline
counts 0=0 3=2001 11=1257 18=190 20=96 25=0 31=0 35=0 37=0 42=0 48=0 52=0 56=190 61=15 73=540
function cerl_clauses:match_1/3 inline
counts 0=0 3=847 12=847 14=540 28=540 33=307 38=1 56=1 70=0 74=307 79=0 84=0 87=0
feedback 37=16 55=2
function cerl_clauses:match_list/2 inline
counts 0=0 3=247 5=81 6=81 8=166 10=0 18=166
function cerl_clauses:match_list/3 inline
counts 0=0 3=1975 5=1142 7=1142 14=1142 17=951 21=191 29=191 34=0 38=833 40=833 41=833
function cerl_clauses:-match_1/3-lc$^0/1-0-/1 inline
counts 0=0 3=1629 5=749 12=880 14=880 15=0
module cerl_trees 1bd348e0f4ddedfd12192704c618d09b
function cerl_trees:map/2 inline
counts 0=0 3=2001
function cerl_trees:map_1/2 inline
counts 0=0 3=2001 12=2 24=15 36=5 81=13 102=0 131=6 152=0 189=31 218=3 237=1732 242=366 262=1366 264=363 265=362 276=1098 280=2 301=7 330=13 351=7 372=31 401=0 413=9 434=29 463=9 508=2 520=6 541=3 562=0
feedback 11=16 263=2
function cerl_trees:map_list/2 inline
counts 0=0 3=2001 5=1288 18=713 20=713
function cerl_trees:mapfold/4 inline
counts 0=0 3=2021 16=1575 17=1575 23=12 45=11 67=10 79=10 80=10 103=10 104=10 127=10 128=10 143=25 155=25 156=25 168=25 169=25 181=1 204=1 205=1 217=1 218=1 231=4 243=4 244=4 267=335 275=0 287=0 288=0 336=31 348=31 349=31 361=31 362=31 374=31 375=31 388=3 400=3 401=3 424=774 429=170 440=170 441=170 453=170 454=170 466=604 468=166 469=165 490=439 498=4 522=4 523=4 535=89 558=90 559=90 571=90 572=90 585=41 609=43 610=43 622=4 634=4 635=4 647=4 648=4 660=144 683=144 684=144 696=144 697=144 710=0 722=0 723=0 734=57 746=58 747=58 770=25 782=25 783=25 795=25 796=25 820=9 832=9 833=9 845=9 846=9 858=9 859=9 871=9 872=9 883=9 884=9 899=2 921=12 933=12 934=12 957=4 969=4 970=4 982=4 983=4 995=454 997=454 1001=0 1004=0 1007=0 1010=0 1013=0 1016=0 1019=0 1022=0 1025=0 1028=0 1031=0 1034=0 1037=0 1040=0 1043=0 1046=0 1049=0 1052=0 1055=0 1058=0 1061=0 1064=0 1067=0 1070=0 1073=0 1076=0 1079=0 1082=0 1085=0 1088=0 1091=0 1094=0 1097=0 1100=0 1103=0 1106=0 1109=0
feedback 22=16 42=4 467=2 992=4
callees 64=sys_core_alias:#1 228=v3_core:#2 264=sys_core_alias:#1 385=sys_core_alias:#1 421=sys_core_alias:#1 463=sys_core_alias:#1 487=sys_core_alias:#1 495=sys_core_alias:#1 657=sys_core_alias:#1 817=sys_core_alias:#1 896=sys_core_alias:#1 918=sys_core_alias:#1
function cerl_trees:mapfold_list/4 inline
counts 0=0 3=2001 5=1188 13=1190 14=1190 30=813 32=813 35=0
function cerl_trees:mapfold_pairs/4 inline
counts 0=0 3=162 5=81 7=81 8=81 18=81 19=81 28=81 29=81 47=81 49=81 52=0 55=0
function cerl_trees:variables/1 inline
counts 0=0 3=517
function cerl_trees:variables/2 inline
counts 0=0 3=840 11=600 20=0 29=62 38=0 52=0 59=0 66=0 80=0 87=0 94=0 113=0 129=0 160=0 169=0 196=0 200=0 205=2 221=3 232=84 236=0 260=0 264=0 269=0 283=0 290=0 297=0 308=0 321=0 325=0 330=88 346=0 371=0 375=0 380=0 388=0 406=0 437=0 453=0 462=0 480=1 496=0
function cerl_trees:vars_in_list/3 inline
counts 0=0 3=213 5=146 19=67 21=67
function cerl_trees:next_free/2 inline
counts 0=0 3=2008 11=518 17=334 20=11 28=62 36=10 70=25 83=0 105=38 113=0 121=67 137=10 147=954 151=4 171=107 191=36 204=71 216=114 238=0 246=45 259=114 284=18 296=4 304=12 317=4 330=0
feedback 10=16
function cerl_trees:next_free_in_list/2 inline
counts 0=0 3=2013 5=1274 12=739 14=739
function cerl_trees:next_free_in_defs/2 inline
counts 0=0 3=164 5=82 7=82 8=82 16=82 18=82
module code 1439ae4fcaf723c7f9405113204fd6e5
function code:ensure_loaded/1 inline
counts 0=0 3=2001 5=2001 11=310 15=310 21=310 22=264 32=0 41=264 45=46 48=0 51=1691 56=46 59=0 63=0 66=0 69=0
function code:ensure_prepare_loading/3 inline
counts 0=0 3=264 5=255 11=255 12=255 16=0 18=0 21=9 24=0
function code:get_mode/0 inline
counts 0=0 3=310
function code:call/1 inline
counts 0=0 3=613
module code_server 7eef3fa34a601eecaa9963b28ca9df2c
function code_server:get_mode/0 inline
counts 0=0 3=310
function code_server:call/1 inline
counts 0=0 3=613 19=1266 21=653 22=653 23=0 28=0 29=0 30=0 36=621 39=613 49=40 51=613
function code_server:reply/2 inline
counts 0=0 3=1036
function code_server:loop/1 inline
counts 0=0 3=1038 5=1038 9=2065 11=1037 12=1037 13=1 17=1 18=1 21=1 23=1 31=0 33=0 40=1036 45=0 52=1036 61=0 67=37 76=999 79=0 81=0 86=0 90=1028 92=0
function code_server:handle_call/3 inline
counts 0=0 3=1036 5=1032 6=2 9=2 11=2 18=2 23=0 27=2 37=0 42=264 45=264 67=0 73=0 93=0 112=0 132=0 137=0 156=0 173=0 184=766 188=0 199=0 210=0 221=3 232=0 234=0 243=0 245=0 254=733 256=733 260=26 262=26 269=26 278=0 281=0 286=3 298=1 300=1 304=1 307=1 310=1 320=0 325=0 341=0 351=0 359=4 361=0 365=4 375=0 380=0 390=0 401=0 404=0 407=0
function code_server:split2/4 inline
counts 0=0 3=210 5=180 14=36 24=144 31=30 33=30
function code_server:discard_after_hyphen/1 inline
counts 0=0 3=172 5=163 7=17 9=146 18=9 20=9
function code_server:get_mods/2 inline
counts 0=0 3=260 5=257 12=254 30=3 34=3 36=3
feedback 11=2
function code_server:is_sticky/2 inline
counts 0=0 3=266 10=0 19=266 22=0
function code_server:get_object_code/2 inline
counts 0=0 3=759 5=759 15=759 27=290 36=469 39=469 45=0 50=0 52=0
function code_server:mod_to_bin/3 inline
counts 0=0 3=2001 5=1999 7=1999 8=1999 11=544 24=10 25=10 35=536 37=536 41=1455 43=1455 57=265 69=1190 74=2 76=2 79=0
function code_server:with_cache/4 inline
counts 0=0 3=1455 5=1455 6=1447 11=8 20=8 21=8 37=0 39=0 43=0 46=0
function code_server:absname_when_relative/1 inline
counts 0=0 3=275 9=275 12=0
function code_server:schedule_or_run_loader/4 inline
counts 0=0 3=735 6=735 7=0 9=0 10=0 11=0 12=0 14=0 17=0 27=735 38=0
function code_server:run_loader/4 inline
counts 0=0 3=1000 11=735 22=265 26=0
function code_server:run_loader_next/2 inline
counts 0=0 3=735 5=735 7=735 8=735 9=0 11=0 12=0 21=735 23=735 32=0
function code_server:handle_loader/4 inline
counts 0=0 3=1000 5=267 6=266 9=266 16=264 21=0 27=266 33=0 44=266 52=1 53=1 56=1 57=1 59=1 60=1 65=0 67=0 69=0 70=0 83=265 85=265 89=0 94=1 98=1 109=1 113=0 124=733 126=733 135=0 141=733 149=264 174=469 177=469 182=0 185=0 188=0 191=0
function code_server:store_module_and_reply/3 inline
counts 0=0 3=266
function code_server:objfile_extension/0 inline
counts 0=0 3=762
function code_server:-stick_dir/3-fun-0-/2 inline
counts 0=0 3=254
module compile 4534a130d509c769d517d21b7558fd49
function compile:run_sub_passes/2 inline
counts 0=0 3=966 6=966 10=0 12=0 16=0
function compile:fold_comp/4 inline
counts 0=0 3=382 5=372 7=372 8=30 21=0 31=30 37=342 40=46 41=46 57=296 64=296 71=296 72=296 75=296 80=0 83=0 85=0 90=0 91=0 110=0 112=10 114=10 117=0 120=0 123=0
callees 68=compile:#11
function compile:run_sub_passes_1/3 inline
counts 0=0 3=2005 5=1817 7=1817 8=1817 10=1817 12=1817 18=1817 27=0 44=188 46=188
callees 21=compile:#1
function compile:select_passes/2 inline
counts 0=0 3=986 5=910 7=890 8=548 12=30 13=30 22=518 25=200 31=318 37=342 41=178 52=164 54=118 63=46 65=0 71=0 77=0 83=46 85=46 96=46 107=0 113=20 115=0 117=20 119=20 128=0 131=20 135=0 138=20 148=76 150=76
function compile:select_cond/5 inline
counts 0=0 3=518 14=184 18=334 20=334 23=0
function compile:select_list_passes_1/3 inline
counts 0=0 3=622 5=546 7=546 8=476 12=180 14=20 26=20 32=0 45=266 47=266 48=256 50=200 60=0 70=20 80=0 86=0 94=0 107=220 112=46 114=10 126=10 132=0 145=296 149=76 151=76
function compile:compile_options/1 inline
counts 0=0 3=212 5=196 7=100 9=0 11=0 18=0 27=196 29=16 31=16
function compile:-select_passes/2-anonymous-0-/3 inline
counts 0=0 3=178 5=178 15=178 16=40 19=40 30=138 34=138 39=0 49=0 66=0
function compile:-runner/1-anonymous-1-/3 inline
counts 0=0 3=296 5=296 6=296
function compile:-run_sub_passes/2-anonymous-0-/3 inline
counts 0=0 3=1817
module core_lib 2f3046b679d8d1e20041663311688e62
function core_lib:make_values/1 inline
counts 0=0 3=2001 5=1843 7=1784 9=59 19=158 21=158 23=0
function core_lib:is_var_used/2 inline
counts 0=0 3=1770
function core_lib:vu_expr/2 inline
counts 0=0 3=2037 5=2037 6=0 9=0 16=0 21=0 26=0 32=0 35=453 41=32 48=4 56=4 61=236 70=14 72=228 79=0 82=228 86=181 93=344 98=5 106=0 108=82 114=5 123=0 125=58 133=0 137=265 145=320 149=8 157=20 160=6 166=7 172=1240 176=615 179=15 184=44 189=581 192=0 195=108
feedback 97=16 175=16
function core_lib:vu_clause/2 inline
counts 0=0 3=2001 5=2001 13=2151 18=0 21=2153
function core_lib:vu_pattern/2 inline
counts 0=0 3=2001 5=2001 6=283 9=283 11=15 16=149 24=0 26=15 34=0 36=164 40=1703 44=1169 47=267 50=267 53=0
feedback 15=16
function core_lib:vu_pattern_list/2 inline
counts 0=0 3=279
function core_lib:vu_map_pairs/2 inline
counts 0=0 3=582 5=298 7=298 15=299 21=0 24=299 28=284 30=284
function core_lib:vu_var_list/2 inline
counts 0=0 3=2001
function core_lib:-vu_var_list/2-anonymous-1-/2 inline
counts 0=0 3=2001 5=2001 8=0
function core_lib:-vu_pattern_list/2-anonymous-0-/2 inline
counts 0=0 3=1417
function core_lib:-vu_clause/2-anonymous-0-/2 inline
counts 0=0 3=2001
function core_lib:-vu_seg_list/2-anonymous-1-/2 inline
counts 0=0 3=248 5=248 13=20 15=228 19=0
function core_lib:-vu_expr/2-anonymous-8-/2 inline
counts 0=0 3=2001
function core_lib:-vu_expr/2-anonymous-7-/2 inline
counts 0=0 3=533 5=533 6=533 9=0
function core_lib:-vu_expr/2-anonymous-6-/2 inline
counts 0=0 3=2021
function core_lib:-vu_expr/2-anonymous-5-/2 inline
counts 0=0 3=2001
function core_lib:-vu_expr/2-anonymous-3-/2 inline
counts 0=0 3=209
function core_lib:-vu_expr/2-anonymous-2-/2 inline
counts 0=0 3=418
function core_lib:-vu_expr/2-anonymous-1-/2 inline
counts 0=0 3=2001
module core_lint 42661f33dd14403a1ed99fb992f0b5d3
function core_lint:body/4 inline
counts 0=0 3=742 5=12 21=730 28=730 29=238 32=7 33=131 36=138 41=592
function core_lint:guard/3 inline
counts 0=0 3=249
function core_lint:gexpr/4 inline
counts 0=0 3=254 5=254 6=0 9=0 11=0 13=0 14=0 16=0 18=0 20=0 21=0 23=0 24=0 26=0 28=0 31=0 33=5 39=0 52=0 63=0 70=0 72=0 75=0 98=5 100=5 102=5 103=5 105=0 106=0 108=0 110=0 111=0 113=0 114=0 116=0 118=0 128=0 130=0 141=5 143=5 162=5 169=0 171=0 172=0 177=0 179=0 184=0 189=0 210=0 212=0 214=0 221=0 233=0 235=0 237=0 255=0 257=249 261=5 263=5 264=0 266=5 274=5 277=0 279=0 287=5 291=0 304=244 309=0 322=0 324=0 329=0 332=0 335=0 338=0 341=0 344=0
function core_lint:expr/4 inline
counts 0=0 3=2001 5=2001 6=0 9=0 16=0 18=0 20=0 22=0 24=0 26=0 33=0 36=0 38=0 41=0 85=402 91=0 115=39 128=5 139=172 146=0 148=172 151=172 174=186 176=186 178=43 179=43 181=43 198=21 202=22 207=143 229=308 234=12 248=89 250=89 252=89 262=0 267=89 270=0 275=0 297=0 298=0 305=40 335=73 348=91 350=91 352=91 370=0 372=3 386=1291 390=508 392=508 393=0 400=0 402=0 411=508 419=509 422=0 424=0 432=509 436=118 449=663 454=0 464=2 477=0 479=0 484=0 487=0 490=0 493=0 495=0 498=0 501=0 504=0 507=0
function core_lint:clause/5 inline
counts 0=0 3=249 5=249
function core_lint:variable/3 inline
counts 0=0 3=221 5=221 12=0 14=0 25=221 31=0 33=0 44=0 47=0 50=0
function core_lint:variable_list/3 inline
counts 0=0 3=214
function core_lint:pattern/4 inline
counts 0=0 3=351 5=351 6=47 11=24 14=24 16=24 31=23 34=4 39=0 44=4 68=300 72=239 74=25 76=36 80=0 93=0 95=0 106=0
function core_lint:pat_var/4 inline
counts 0=0 3=239 12=0 14=0 26=239 37=0 40=0
function core_lint:pattern_list/3 inline
counts 0=0 3=249
function core_lint:pattern_list/4 inline
counts 0=0 3=321
function core_lint:pattern_match/3 inline
counts 0=0 3=249 5=249 7=0 9=0 14=0
function core_lint:return_match/3 inline
counts 0=0 3=1914 5=1914 6=1914 9=0 11=0 16=0
function core_lint:-pattern_list/4-anonymous-1-/3 inline
counts 0=0 3=347 5=347 6=347 11=0
function core_lint:-variable_list/3-anonymous-1-/2 inline
counts 0=0 3=217 5=217 6=217
function core_lint:-clauses/5-anonymous-0-/5 inline
counts 0=0 3=249
function core_lint:-expr/4-anonymous-9-/3 inline
counts 0=0 3=275
function core_lint:-expr/4-anonymous-6-/3 inline
counts 0=0 3=200
function core_lint:-expr/4-anonymous-1-/3 inline
counts 0=0 3=279
module counters 2e453faef944373ed5a027617d2437c2
module dict b98b6d2e13650fdfe8a69cb58bae388d
function dict:new/0 inline
counts 0=0 3=216
function dict:is_key/2 inline
counts 0=0 3=1344
function dict:find_key/2 inline
counts 0=0 3=2002 5=1535 7=1535 9=51 11=1484 13=467 15=467
feedback 8=2
function dict:fetch/2 inline
counts 0=0 3=1344 16=1344 23=0 26=0 27=0 33=0
function dict:fetch_val/2 inline
counts 0=0 3=2001 5=2001 7=2001 9=834 11=1167 13=0 15=0
feedback 8=2
function dict:find/2 inline
counts 0=0 3=1344
function dict:find_val/2 inline
counts 0=0 3=2002 5=1534 7=1534 9=51 12=1483 14=468 16=468
feedback 8=2
function dict:erase/2 inline
counts 0=0 3=1344
function dict:erase_key/2 inline
counts 0=0 3=2001 5=1534 7=1534 9=51 12=1483 24=467 26=467
feedback 8=2
function dict:store/3 inline
counts 0=0 3=2001
function dict:store_bkt_val/3 inline
counts 0=0 3=2001 5=1185 7=1185 9=42 14=1143 26=816 28=816
feedback 8=2
function dict:update/4 inline
counts 0=0 3=1275
function dict:update_bkt/4 inline
counts 0=0 3=2001 5=1578 7=1578 9=42 21=1536 33=423 35=423 36=423
feedback 8=2
function dict:update_counter/3 inline
counts 0=0 3=1344 5=1344
function dict:counter_bkt/3 inline
counts 0=0 3=2001 5=1534 7=1534 9=51 16=1483 28=467 30=467
feedback 8=2
function dict:fold/3 inline
counts 0=0 3=216
function dict:get_slot/2 inline
counts 0=0 3=2001 5=2001 13=9 18=1992 21=0
function dict:get_bucket/2 inline
counts 0=0 3=2001 5=2001 7=0
function dict:on_bucket/3 inline
counts 0=0 3=2001 12=2001 45=0
function dict:fold_dict/3 inline
counts 0=0 3=324 5=324 7=0 8=0 10=324 15=0
function dict:fold_segs/4 inline
counts 0=0 3=648 5=324 21=324 23=324 24=324
function dict:fold_seg/4 inline
counts 0=0 3=2001 5=1884 18=117 20=117 21=117
function dict:fold_bucket/3 inline
counts 0=0 3=2002 5=769 7=769 19=1233 21=1233 22=1233
function dict:get_bucket_s/2 inline
counts 0=0 3=2001
function dict:maybe_expand/2 inline
counts 0=0 3=2001 5=2001
function dict:maybe_expand_aux/2 inline
counts 0=0 3=2001 6=2001 8=19 56=1982
function dict:maybe_contract/2 inline
counts 0=0 3=1344 6=1344 8=624 10=0 56=1344
function dict:rehash/4 inline
counts 0=0 3=359 5=299 7=299 24=152 29=147 31=147 36=60 38=60 40=0
function dict:mk_seg/1 inline
counts 0=0 3=216
function dict:-merge/3-fun-3-/4 inline
counts 0=0 3=962
function dict:-merge/3-fun-1-/4 inline
counts 0=0 3=313
function dict:-update_counter/3-fun-0-/3 inline
counts 0=0 3=1344
function dict:-update/4-fun-0-/4 inline
counts 0=0 3=1275
function dict:-store/3-fun-0-/3 inline
counts 0=0 3=2001
function dict:-erase/2-fun-0-/2 inline
counts 0=0 3=1344
function dict:-from_list/1-fun-0-/2 inline
counts 0=0 3=1344 5=1344 6=1344
function dict:-to_list/1-fun-0-/3 inline
counts 0=0 3=1287
module digraph 7d72601d484ad1e6e3afb5a09bd08736
function digraph:add_vertex/2 inline
counts 0=0 3=2001
function digraph:vertices/1 inline
counts 0=0 3=540 5=540 9=0
function digraph:in_degree/2 inline
counts 0=0 3=1913 5=1913 13=0
function digraph:in_neighbours/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:out_neighbours/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:add_edge/4 inline
counts 0=0 3=1344
function digraph:new_edge_id/1 inline
counts 0=0 3=1383 5=1383 13=1383 15=1383 16=1383 21=1383 31=1383 35=0 37=0 40=0 43=0
function digraph:collect_elems/3 inline
counts 0=0 3=2001
function digraph:collect_elems/4 inline
counts 0=0 3=2010 5=712 7=712 8=712 23=1298 25=1298
function digraph:do_add_vertex/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:do_add_edge/2 inline
counts 0=0 3=1383 5=1383 15=1383 22=1383 31=0 38=1383 42=0 48=1383 55=0 61=0 67=0 70=0 73=0
function digraph:other_edge_exists/4 inline
counts 0=0 3=1383 12=0 14=0 15=0 16=0 18=0 20=0 22=0 26=1383
function digraph:do_insert_edge/5 inline
counts 0=0 3=1383
module digraph_utils b625ddbb869b2551e26546da6270b812
function digraph_utils:forest/3 inline
counts 0=0 3=324
function digraph_utils:forest/4 inline
counts 0=0 3=440
function digraph_utils:pretraverse/6 inline
counts 0=0 3=2001 5=0 15=0 19=0 34=2001 42=0
function digraph_utils:ptraverse/6 inline
counts 0=0 3=2006 5=1273 17=528 25=745 45=733 47=733 48=133 50=600 54=0
function digraph_utils:revpostorder/1 inline
counts 0=0 3=216
function digraph_utils:posttraverse/4 inline
counts 0=0 3=2002 5=1197 15=425 18=772 36=1201 41=805 43=805 45=0
function digraph_utils:in/3 inline
counts 0=0 3=2001
function digraph_utils:out/3 inline
counts 0=0 3=2001
function digraph_utils:inout/3 inline
counts 0=0 3=2001
function digraph_utils:remove_singletons/3 inline
counts 0=0 3=2002 5=1914 7=1914 9=1913 18=4 23=1909 28=1 32=88 34=88
function digraph_utils:is_reflexive_vertex/2 inline
counts 0=0 3=1913
function digraph_utils:-forest/4-fun-0-/6 inline
counts 0=0 3=2001
module edlin 35f29ebd49a1c1637c28992830b5bcb0
module edlin_key 4823f2522615b1fef3ec803691b0ebd6
module elixir 3b5395f69f192156ff3b3c062ac3e4a3
module elixir_aliases a75a1b5110333b92c779082de546b31f
function elixir_aliases:do_concat/1 inline
counts 0=0 3=206 5=206 7=103 8=103 16=103 18=103 19=2 21=0 22=0 24=2 27=2 29=101
function elixir_aliases:do_concat/2 inline
counts 0=0 3=209 5=106 7=0 9=106 11=5 21=101 23=101 32=103 34=103
module elixir_bitstring 375b28d8fdeaa139b7921b870b5da49a
module elixir_bootstrap 73eaf50b47ce3844f3164e47587b2ce2
module elixir_clauses 149cafa3f016286418152bb2d6547b00
module elixir_code_server bf90b3a12f07c499bd43f21637e4a9e5
module elixir_compiler dd66fb699754f60f75814febf0f2967e
module elixir_config 0c26582cb2b1ae95e338055f9678a76e
function elixir_config:identifier_tokenizer/0 inline
counts 0=0 3=1715 10=1715 11=1715 13=0 17=0
function elixir_config:get/2 inline
counts 0=0 3=468 7=468 13=468 15=468 16=468 17=468 20=0 22=0 25=0 30=0
module elixir_def 0bbcb32d453429fc4e720107527de823
module elixir_dispatch 60124d7d0e13c1a3bb0a8f4abe8cb89e
function elixir_dispatch:check_deprecated/6 inline
counts 0=0 3=156 5=0 7=0 8=0 9=0 10=0 11=0 13=0 21=45 24=111 36=103 37=8 41=103 43=111 45=2 53=0 54=0 62=2 66=109 70=0
function elixir_dispatch:-find_import_by_name_arity/2-lc$^0/1-0-/2 inline
counts 0=0 3=200 5=100 7=100 8=100 16=45 26=55 30=0 34=0 36=100 38=100 39=0
module elixir_env 6f21fa0e7601ce5f81995b8685870aea
function elixir_env:trace/2 inline
counts 0=0 3=283 5=283 6=283
function elixir_env:reset_read/2 inline
counts 0=0 3=392 5=392 7=392 8=392 9=392 11=392 12=392
function elixir_env:prepare_write/2 inline
counts 0=0 3=155 5=155 6=155 7=155 8=0
function elixir_env:prepare_write/1 inline
counts 0=0 3=297 5=297 7=297 8=297
function elixir_env:close_write/2 inline
counts 0=0 3=294 5=294 7=294 8=294 9=294 11=294 12=294 15=40 19=254
function elixir_env:merge_vars/2 inline
counts 0=0 3=255 5=254 6=1
feedback 4=2
function elixir_env:-trace/2-lc$^0/1-0-/3 inline
counts 0=0 3=566 5=283 14=283 18=283 20=283 21=0 25=0
module elixir_erl 510960aea332169a022278ac1870003d
function elixir_erl:get_ann/1 inline
counts 0=0 3=511 5=511
function elixir_erl:get_ann/4 inline
counts 0=0 3=1740 5=1229 7=1229 8=1229 11=495 13=495 15=26 17=26 19=392 21=392 23=316 25=511 27=511 28=119 36=392
function elixir_erl:elixir_to_erl/2 inline
counts 0=0 3=1108 5=3 15=1105 17=0 20=1105 22=3 33=1102 35=5 38=1097 40=2 41=1095 43=646 46=449 48=416 51=33 53=1 54=0 58=0 60=0 62=0 67=1 71=32 73=30 84=2 86=0 96=2 98=0 106=0 111=0 117=0 123=0 130=0 141=0 148=2 150=2 151=0 153=0 154=0 156=2 171=0 178=0 181=0 184=0
feedback 16=3 53=1
module elixir_erl_clauses 086e57f0236ef6579982ed706b788f26
module elixir_erl_compiler efe13e0c64a66fb530a183ce9dde7431
module elixir_erl_for a49551f873d528b2226d83ebd9048d25
module elixir_erl_pass c2cd02bd7fbd5e849fa91b063d2d0a90
function elixir_erl_pass:translate/3 inline
counts 0=0 3=1816 5=1816 6=441 11=13 13=13 33=0 35=0 47=0 48=0 51=0 53=0 68=0 69=0 70=0 72=0 82=0 84=0 86=0 107=0 108=0 120=0 121=0 129=0 130=0 137=0 138=0 146=0 149=0 162=0 163=0 179=0 181=0 203=0 204=0 206=0 207=0 212=0 217=0 226=0 233=0 235=0 237=0 254=0 261=0 262=0 273=0 289=0 290=0 296=0 297=0 300=0 301=0 304=0 306=0 316=6 318=6 322=24 341=0 343=0 345=0 347=0 348=0 349=0 359=0 361=0 363=0 365=0 367=0 368=0 370=0 372=0 373=0 378=0 380=0 400=2 402=2 404=2 406=2 411=5 413=5 437=0 439=0 440=0 451=0 453=0 459=0 465=0 467=0 469=0 470=0 471=0 473=0 475=0 486=0 487=0 489=0 491=0 498=0 499=0 511=0 518=0 521=8 523=8 525=0 526=0 528=0 530=0 544=0 545=0 553=8 555=8 557=8 573=8 574=8 584=8 585=8 588=8 590=0 592=0 599=0 600=0 639=8 645=2 647=2 650=5 652=5 654=5 656=5 658=5 659=5 662=5 664=5 666=5 668=5 669=5 670=5 672=5 673=5 674=5 675=5 692=5 693=5 703=0 705=0 707=0 708=0 709=0 710=0 711=0 712=0 714=0 744=0 758=13 760=13 769=1 771=1 773=1 774=0 777=0 778=0 780=0 781=0 782=0 783=0 785=0 787=0 789=0 800=0 802=0 804=0 805=0 806=0 817=1 819=1 821=1 832=362 834=211 835=208 841=3 843=3 844=3 867=151 869=151 871=151 873=151 875=151 876=25 877=25 879=0 880=0 881=0 882=0 898=0 899=0 912=25 914=22 915=3 917=22 919=22 920=22 938=22 939=22 952=22 953=22 961=22 962=22 973=22 1017=0 1041=129 1043=0 1044=129 1046=129 1048=129 1049=129 1050=129 1055=0 1057=0 1058=0 1073=0 1074=0 1089=380 1100=380 1101=380 1110=380 1111=380 1120=995 1122=39 1125=956 1134=0 1137=0 1140=0 1143=0 1146=0 1149=0 1152=0 1155=0 1158=0 1161=0 1164=0 1167=0 1170=0 1173=0 1176=0 1179=0 1182=0 1185=0 1188=0 1191=0 1194=0 1197=0 1200=0 1203=0 1206=0 1209=0 1212=0 1215=0 1218=0 1221=0 1224=0 1227=0 1230=0 1233=0
function elixir_erl_pass:translate_list/4 inline
counts 0=0 3=527 5=463 7=1 9=1 11=1 13=1 14=1 24=1 25=1 33=1 34=1 48=462 58=462 59=462 66=64 68=64 79=0 82=0 85=0
function elixir_erl_pass:build_list/3 inline
counts 0=0 3=528 5=463 9=65
function elixir_erl_pass:translate_args/3 inline
counts 0=0 3=178
function elixir_erl_pass:-translate_args/3-fun-0-/3 inline
counts 0=0 3=321 5=20 9=301 11=216 13=85
module elixir_erl_var d1de9236fcf0abc9951ee1e541e06290
function elixir_erl_var:translate/4 inline
counts 0=0 3=212 5=3 14=209 16=209 28=209 29=209 31=209 33=153 44=56 46=40 51=16 57=0 60=0
module elixir_expand 1a6f7b5b121256f4106c6292e799543b
function elixir_expand:expand/3 inline
counts 0=0 3=649 5=649 6=542 11=0 13=0 15=0 17=0 23=6 37=5 39=5 41=0 43=0 45=0 48=5 50=5 66=97 69=8 71=8 73=8 75=8 76=8 77=8 78=1 84=7 105=7 106=7 120=7 121=7 131=3 139=0 141=0 143=0 145=0 151=0 153=0 155=0 157=0 163=9 170=1 172=1 174=1 176=1 183=413 185=200 187=200 188=178 190=24 192=24 194=0 195=0 198=0 200=0 214=0 219=0 228=0 230=0 237=413 239=133 240=133 242=133 244=0 245=0 247=0 248=0 250=0 251=0 270=0 276=0 288=280 290=0 292=0 294=0 296=0 317=0 318=0 341=0 342=0 344=0 357=0 359=0 360=0 361=0 365=0 367=0 374=0 376=0 403=0 408=0 416=0 418=0 422=0 424=0 426=0 428=0 448=0 449=0 461=0 462=0 471=0 488=0 489=0 493=0 495=0 503=0 510=0 511=0 513=0 514=0 516=0 518=0 519=0 520=0 534=0 545=0 547=0 553=0 558=0 561=0 567=0 569=0 573=0 575=0 577=0 579=0 600=0 601=0 617=0 618=0 627=0 638=0 641=0 648=0 651=0 653=0 654=0 661=0 669=0 674=0 676=0 680=0 682=0 688=0 690=0 700=0 702=0 711=0 714=0 716=0 721=0 723=0 742=0 744=0 754=0 756=0 766=0 768=0 776=0 781=0 784=413 786=200 788=98 789=0 797=315 799=0 801=0 818=0 820=0 822=0 842=0 843=0 852=0 854=0 874=0 875=0 904=0 906=0 908=0 928=0 929=0 938=0 940=0 942=0 944=0 945=0 957=0 958=0 961=0 969=0 983=0 984=0 996=0 1001=0 1003=0 1014=0 1021=0 1022=0 1024=0 1030=0 1033=0 1043=0 1045=0 1047=0 1048=0 1073=0 1074=0 1081=0 1082=0 1090=0 1091=0 1104=0 1105=0 1113=0 1115=0 1126=0 1130=0 1134=0 1147=0 1154=0 1156=0 1157=0 1167=0 1168=0 1170=0 1179=0 1181=0 1187=0 1194=6 1196=6 1198=23 1216=0 1218=0 1220=0 1244=0 1245=0 1254=1 1256=1 1258=1 1260=1 1278=2 1280=2 1281=2 1282=2 1287=0 1293=2 1298=0 1300=0 1302=0 1303=0 1305=0 1306=0 1308=0 1309=0 1315=0 1328=0 1329=0 1331=0 1332=0 1334=0 1336=0 1338=0 1346=0 1359=0 1364=0 1379=23 1381=23 1383=23 1384=18 1388=0 1390=0 1391=0 1410=0 1411=0 1413=0 1421=0 1427=6 1429=6 1431=0 1433=0 1435=0 1436=0 1438=0 1439=0 1462=0 1463=0 1465=0 1476=0 1482=23 1484=23 1500=358 1502=358 1503=358 1504=45 1505=45 1506=45 1507=45 1509=45 1510=45 1512=45 1513=45 1515=45 1516=45 1537=45 1538=0 1540=0 1555=0 1557=0 1559=0 1560=0 1571=0 1576=0 1587=0 1589=0 1591=0 1592=0 1606=0 1611=45 1621=45 1623=17 1625=28 1627=28 1628=45 1642=0 1647=0 1652=313 1654=180 1655=141 1656=141 1658=141 1659=141 1662=141 1663=141 1682=141 1683=141 1685=141 1686=0 1688=0 1690=0 1691=0 1693=0 1694=0 1697=0 1698=0 1701=141 1706=0 1708=0 1709=0 1710=0 1712=0 1715=0 1719=0 1721=141 1723=141 1749=0 1757=0 1758=0 1760=0 1773=0 1779=0 1781=0 1798=0 1817=0 1830=39 1832=39 1833=39 1855=133 1857=133 1859=133 1862=133 1864=133 1865=116 1866=17 1868=133 1870=133 1871=133 1872=133 1891=133 1892=133 1903=0 1905=0 1906=0 1930=0 1940=0 1942=0 1943=0 1950=47 1960=47 1962=47 1964=47 1971=60 1973=60 1974=60 1975=5 1976=0 1982=55 1984=36 2003=36 2004=36 2015=24 2017=24 2018=24 2019=5 2020=0 2021=0 2035=24 2037=1 2038=23 2040=23 2041=0 2043=0 2044=0 2046=0 2054=0 2059=0 2068=0 2077=0 2079=0 2082=24 2086=0 2101=0 2109=0 2112=0 2115=0 2118=0 2121=0 2124=0 2127=0 2130=0 2133=0 2136=0 2139=0 2142=0 2145=0 2148=0 2151=0 2154=0 2157=0 2160=0 2163=0 2166=0 2169=0 2172=0 2175=0 2178=0 2181=0 2184=0 2187=0 2190=0 2193=0 2196=0 2199=0 2202=0 2205=0 2208=0 2211=0
feedback 193=2
function elixir_expand:expand_list/5 inline
counts 0=0 3=181 5=129 7=1 10=1 12=1 14=1 15=1 34=128 45=128 46=128 54=52 56=52 66=0
callees 43=elixir_expand:#4
function elixir_expand:expand_arg/3 inline
counts 0=0 3=581 5=71 6=510 8=96 9=414 11=28 12=386 14=195 18=386 20=386 21=386 36=386 37=386 45=0
function elixir_expand:mapfold/4 inline
counts 0=0 3=260
function elixir_expand:mapfold/5 inline
counts 0=0 3=732 5=472 13=472 14=472 22=260 24=260 34=0
function elixir_expand:should_warn/1 inline
counts 0=0 3=156
function elixir_expand:expand_remote/8 inline
counts 0=0 3=152 5=152 6=152 7=130 8=22 10=152 12=0 13=0 27=0 37=0 46=152 48=152 76=152 77=152 98=0 100=0 101=0 103=0 105=0 106=0 111=0 113=0 115=0 116=0 121=0 150=0 151=0 154=0 161=0 168=0 180=0 183=0
function elixir_expand:attach_runtime_module/4 inline
counts 0=0 3=157 5=157 11=0 15=157 19=0
module elixir_fn 0e61ec3c2b2e4aa67e7198de40b74bed
module elixir_import 4a6a6ba3f3ae1dd63256b47ca4ea55b8
module elixir_interpolation 2229999fdeca29930533e27acba92f4e
function elixir_interpolation:extract/8 inline
counts 0=0 3=166 5=166 7=21 11=145 13=2 15=2 17=0 19=0 21=0 30=0 39=2 41=0 51=0 54=0 67=0 81=2 83=2 85=2 87=0 89=0 91=0 93=0 94=0 95=0 96=0 97=0 98=0 106=2 108=0 109=0 110=0 119=2 126=3 128=3 130=3 131=3 146=3 154=3 155=0 159=0 161=0 166=0 202=3 206=3 208=3 209=3 211=3 213=3 215=3 226=3 227=3 235=3 236=3 262=0 267=0 275=140 277=140 279=140 280=140 286=0 288=0 289=0 291=0 304=0 307=0 309=0 312=0 315=0 318=0 321=0
feedback 210=2
function elixir_interpolation:unescape_chars/3 inline
counts 0=0 3=165 5=165 7=142 9=2 10=2 12=0 14=0 22=0 27=0 33=0 35=0 43=0 48=0 54=0 56=0 64=0 70=0 72=0 80=0 85=0 91=2 94=2 104=2 110=0 117=140 120=140 125=23 128=23 130=0 134=0 137=0 140=0 143=0
callees 102=Elixir.Kernel:#17
module elixir_json 30b43d4d7aaaec5d6bf7761b70423517
function elixir_json:encode_integer/1 inline
counts 0=0 3=182
function elixir_json:encode_float/1 inline
counts 0=0 3=468
function elixir_json:encode_list/2 inline
counts 0=0 3=468 5=468
function elixir_json:do_encode_list/2 inline
counts 0=0 3=468 5=468 7=468 25=0
callees 13=Elixir.JSON:#0
function elixir_json:list_loop/2 inline
counts 0=0 3=936 5=468 22=468 24=468
callees 10=Elixir.JSON:#0
function elixir_json:encode_binary/1 inline
counts 0=0 3=1092 5=1092
function elixir_json:escape_binary_ascii/5 inline
counts 0=0 3=2001 7=1038 8=1038 10=1038 12=1038 14=1038 16=1038 18=1038 20=1036 22=1030 26=971
function elixir_json:escape_binary/5 inline
counts 0=0 3=2001 6=1615 7=0 10=0 13=1581 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=15 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 112=15 117=0 122=15 131=19 136=0 140=19 142=386 144=371 148=15 150=15 153=0
function elixir_json:decode/3 inline
counts 0=0 3=468 5=468 22=0 24=0 25=0 28=0 29=0 35=0 37=0 40=0 44=468
function elixir_json:parse_decoder/3 inline
counts 0=0 3=468 5=0 7=0 8=0 11=0 13=0 14=0 17=0 19=0 20=0 23=0 25=0 26=0 29=468 31=468 34=0 36=0 37=0 40=0 42=0 43=0 46=0 48=0 49=0 52=0 54=0 55=0 58=0 60=0 61=0 64=0 67=0 70=0 73=0 76=0 79=0 82=0 85=0 88=0 91=0
function elixir_json:value/6 inline
counts 0=0 3=2001 6=2001 7=286 10=0 12=285 14=0 16=286 19=572 22=0 25=0 27=572 32=0 36=0 40=0
function elixir_json:null/6 inline
counts 0=0 3=436 6=436 10=0
function elixir_json:number/7 inline
counts 0=0 3=975 7=975 8=403 9=403 12=0 14=0 20=572 22=286 25=286 28=0 49=286
callees 63=erlang:binary_to_integer/1
function elixir_json:number_frac/7 inline
counts 0=0 3=286 6=286 7=286 8=286 11=0
function elixir_json:number_frac_cont/7 inline
counts 0=0 3=286 7=286 8=0 9=0 12=0 14=0 18=286
function elixir_json:float_decode/8 inline
counts 0=0 3=286 6=0 16=0 31=0 43=286 55=286 69=0
callees 58=erlang:binary_to_float/1
function elixir_json:string_ascii/7 inline
counts 0=0 3=2001 7=2001 8=1934 10=1911 12=1869 14=1829 16=1293 18=1084 20=1062 22=1041 26=960
function elixir_json:string/7 inline
counts 0=0 3=2001 6=2001 7=15 34=374 42=374 44=0 64=1593 68=0 73=19 78=0 82=19 84=0
function elixir_json:array_start/7 inline
counts 0=0 3=286 7=286 8=0 20=0 21=0 24=0 26=0 35=0 37=0 44=0 53=0 55=0 56=0 66=0 70=286 73=0 82=286 85=286 92=0 114=0
function elixir_json:array_push/7 inline
counts 0=0 3=634 6=634 7=317 17=317 20=0 26=317 28=317 30=317 33=317 38=0 44=317 46=317 47=317 56=317 61=317 64=0 83=0 87=0 98=0 101=0
function elixir_json:object_start/7 inline
counts 0=0 3=286 6=286 7=0 19=0 20=0 23=0 25=0 34=0 36=0 43=0 52=0 54=0 55=0 65=286 74=286 77=0 96=0 100=0 110=0
function elixir_json:object_value/7 inline
counts 0=0 3=1872 6=1872 7=1872 13=0 17=0
function elixir_json:object_push/8 inline
counts 0=0 3=984 6=984 7=317 17=317 21=0 28=317 30=317 32=317 35=317 40=0 46=317 48=317 49=317 58=667 61=667 67=0 88=0 92=0 103=0 106=0
function elixir_json:object_key/6 inline
counts 0=0 3=667 6=667 7=667 12=0 16=0
function elixir_json:continue/7 inline
counts 0=0 3=2001 6=1684 8=259 10=602 12=823 15=317 17=317 19=0
function elixir_json:terminate/5 inline
counts 0=0 3=317 7=0 8=0 10=317 13=317 16=0 19=0 23=0
module elixir_lexical 6cfb370b90b3c23549fa9961f7ed6d1d
function elixir_lexical:trace/2 inline
counts 0=0 3=283 5=283 6=173 12=5 14=5 15=5 23=124 25=124 26=124 40=0 42=0 43=0 52=26 54=26 55=26 65=18 67=18 68=18 86=4 91=1 93=1 94=1 101=0 103=0 104=0 113=0 120=0 126=0 130=0 132=0 133=0 143=0 145=0 146=0 153=103 156=102 157=102 158=102 161=102 162=5 168=97 170=97 171=97 176=102 180=7
module elixir_map 61fe6d4cfc0513671517a65127520668
module elixir_module 37a40a0700157caf6bcd8469775d063d
function elixir_module:data_tables/1 inline
counts 0=0 3=186
module elixir_overridable ba8468ccfc045ec67c89d876bddc3a8d
module elixir_parser eb3b1eb085bf66b4a9015ae27c1fd0fb
function elixir_parser:meta_from_location/1 inline
counts 0=0 3=602 5=602 6=602 9=602 17=0 22=0
function elixir_parser:build_identifier/1 inline
counts 0=0 3=165 5=165 6=23 9=23 17=142 22=0 26=142
function elixir_parser:yeccpars1/7 inline
counts 0=0 3=1222 5=1218 15=4 17=4 19=0 27=4 30=4 54=0
function elixir_parser:yeccpars2/7 inline
counts 0=0 3=1226 5=0 7=0 9=90 11=2 13=0 15=0 17=0 19=0 21=0 23=3 25=0 27=9 29=0 31=0 33=0 35=9 37=0 39=0 41=0 43=4 45=3 47=0 49=1 51=0 53=0 55=0 57=0 59=0 61=0 63=1 65=0 67=21 69=0 71=0 73=3 75=0 77=0 79=0 81=3 83=0 85=0 87=4 89=0 91=0 93=0 95=0 97=0 99=68 101=101 103=6 105=1 107=1 109=18 111=0 113=0 115=0 117=4 119=0 121=0 123=0 125=0 127=0 129=15 131=5 133=0 135=9 137=0 139=0 141=91 143=0 145=23 147=0 149=0 151=0 153=0 155=0 157=0 159=0 161=0 163=0 165=0 167=0 169=0 171=0 173=0 175=0 177=0 179=0 181=0 183=0 185=0 187=0 189=0 191=0 193=0 195=1 197=0 199=1 201=2 203=0 205=1 207=0 209=8 211=8 213=0 215=6 217=3 219=0 221=2 223=1 225=9 227=0 229=114 231=0 233=0 235=0 237=0 239=10 241=0 243=3 245=0 247=2 249=0 251=16 253=0 255=1 257=0 259=0 261=39 263=152 265=3 267=1 269=0 271=33 273=0 275=0 277=2 279=0 281=23 283=21 285=3 287=19 289=0 291=0 293=0 295=0 297=14 299=2 301=92 303=21 305=0 307=0 309=110 311=3 313=1 315=4 317=0
function elixir_parser:yeccpars2_cont_2/7 inline
counts 0=0 3=270 5=0 8=3 11=0 14=2 17=0 20=4 23=0 26=0 29=0 32=0 35=31 38=126 41=3 44=1 47=0 50=0 53=2 56=0 59=23 62=18 65=1 68=15 71=0 74=0 77=0 80=0 83=12 86=1 89=25 92=0 95=2 98=1 101=0
function elixir_parser:yeccpars2_4/7 inline
counts 0=0 3=493
function elixir_parser:yeccpars2_10/7 inline
counts 0=0 3=162
function elixir_parser:yeccpars2_27/7 inline
counts 0=0 3=159 5=0 8=0 11=0 14=0 17=5 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=6 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=1 77=0 80=0 83=0 86=0 89=0 92=0 95=1 98=1 101=0 104=0 107=1 110=0 113=144
function elixir_parser:yeccpars2_38/7 inline
counts 0=0 3=336 5=0 8=0 11=336
function elixir_parser:yeccpars2_64/7 inline
counts 0=0 3=152 5=152 8=0
function elixir_parser:yeccpars2_171/7 inline
counts 0=0 3=212 5=0 8=0 11=0 14=0 17=0 20=1 23=0 26=1 29=0 32=0 35=0 38=0 41=0 44=1 47=0 50=0 53=0 56=6 59=0 62=75 65=128
function elixir_parser:yeccpars2_263/7 inline
counts 0=0 3=180 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=2 35=0 38=0 41=0 44=0 47=0 50=1 53=0 56=0 59=0 62=12 65=165
function elixir_parser:yeccpars2_267/7 inline
counts 0=0 3=165 5=68 7=97
function elixir_parser:yeccgoto_access_expr/7 inline
counts 0=0 3=336 5=0 8=336
function elixir_parser:yeccgoto_call_args_parens_base/7 inline
counts 0=0 3=165 5=165
function elixir_parser:yeccgoto_call_args_parens_expr/7 inline
counts 0=0 3=165 5=65 7=100
function elixir_parser:yeccgoto_dot_identifier/7 inline
counts 0=0 3=175 5=5 8=0 11=11 14=159
function elixir_parser:yeccgoto_matched_expr/7 inline
counts 0=0 3=565 5=0 8=0 11=0 14=0 17=0 20=6 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=3 74=1 77=1 80=0 83=6 86=1 89=0 92=0 95=7 98=0 101=1 104=0 107=0 110=0 113=0 116=1 119=0 122=0 125=1 128=0 131=0 134=0 137=0 139=0 142=0 145=0 148=7 151=0 154=180 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 216=0 219=0 222=0 225=0 228=0 231=12 234=0 237=4 240=4 243=0 246=0 249=9 252=8 255=0 258=1 261=0 264=1 267=1 270=0 273=0 276=0 279=0 282=0 285=0 288=2 290=34 293=24 296=212 299=29 302=0 305=9
function elixir_parser:yeccgoto_no_parens_zero_expr/7 inline
counts 0=0 3=162 5=162
function elixir_parser:yeccgoto_sub_matched_expr/7 inline
counts 0=0 3=498 5=5 7=493
module elixir_quote 835e4b1097bd550d641a01838fd77646
function elixir_quote:has_unquotes/1 inline
counts 0=0 3=477
function elixir_quote:has_unquotes/2 inline
counts 0=0 3=1367 5=1367 6=611 10=0 11=0 13=0 15=0 22=0 25=0 30=0 32=0 36=611 38=437 40=194 41=3 43=0 47=191 49=39 51=39 53=3 56=608 58=488 59=143 61=465 63=465 70=465 74=33 84=0 87=33 91=723 93=38 98=685
feedback 52=2
function elixir_quote:do_linify/3 inline
counts 0=0 3=1104 5=1104 6=271 11=0 12=0 13=0 14=0 15=0 29=0 35=0 40=0 61=271 63=271 64=271 66=26 67=26 68=26 69=23 81=23 86=23 108=245 110=203 111=203 112=34 125=21 130=34 152=214 154=214 176=54 197=779 199=247 201=532
callees 95=elixir_quote:#6 139=elixir_quote:#6 163=elixir_quote:#6
function elixir_quote:-do_linify/3-lc$^0/1-0-/3 inline
counts 0=0 3=670 5=423 22=247 24=247 25=0
function elixir_quote:-linify_with_context_counter/3-fun-2-/2 inline
counts 0=0 3=271 13=151 16=120
function elixir_quote:-has_unquotes/2-fun-0-/2 inline
counts 0=0 3=701
module elixir_rewrite 8d27cb165c55ce76164ee801ca55a4a0
function elixir_rewrite:inline/3 inline
counts 0=0 3=364 5=0 7=0 8=0 10=0 12=0 14=0 17=0 19=0 21=0 23=0 25=0 27=0 29=0 31=0 33=45 35=0 37=0 40=0 42=0 44=0 46=0 48=0 50=0 52=0 54=0 56=0 58=0 60=0 62=0 64=0 66=0 68=0 70=0 72=0 74=0 75=0 77=0 79=0 81=0 83=0 85=0 87=0 89=0 91=0 93=0 95=0 97=0 99=0 101=0 104=0 106=0 108=0 110=0 113=0 115=0 116=0 118=0 121=0 123=0 125=0 127=0 130=0 132=0 134=0 136=0 138=0 140=0 142=0 145=0 147=0 149=0 151=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 169=0 171=0 174=19 176=1 178=1 180=0 182=0 184=0 186=0 188=0 190=0 192=0 194=0 196=0 198=0 200=12 202=0 204=0 206=0 208=0 211=0 213=0 215=0 217=0 219=0 221=0 223=29 225=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 241=0 243=0 246=0 248=0 251=0 253=0 256=0 258=0 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=0 277=0 279=0 282=0 284=0 286=0 288=0 290=0 292=0 294=0 296=0 298=1 300=1 302=2 304=2 306=0 308=0 310=0 312=0 314=0 316=0 318=0 320=0 322=0 324=0 326=0 328=0 330=1 332=1 334=0 336=0 339=0 341=0 343=0 345=0 347=0 349=0 351=1 353=1 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 376=0 378=0 380=0 382=0 384=0 386=0 388=0 390=0 392=0 394=0 396=0 398=0 401=0 403=0 405=0 407=0 409=1 411=1 413=0 415=0 417=2 419=2 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 442=0 444=0 446=3 448=3 451=2 453=2 455=0 457=0 459=0 461=0 463=3 465=0 467=0 470=0 472=0 475=0 477=0 479=0 481=0 483=0 485=6 487=0 489=0 492=0 494=0 496=0 498=0 500=0 502=0 504=0 506=0 508=0 510=0 512=0 514=0 516=0 518=0 520=0 522=0 524=0 526=0 528=0 530=0 532=350
function elixir_rewrite:rewrite/5 inline
counts 0=0 3=152 5=10 7=0 9=0 11=0 12=0 15=3 17=3 19=0 20=0 23=4 25=4 26=4 28=4 37=0 40=4 46=148 52=0 54=0 56=0 58=0 60=0 62=0 70=0 72=0 74=0 76=0 81=0 83=0 85=0 87=0 96=0 98=0 100=0 102=0 104=0 106=0 108=0 114=0 116=0 122=0 124=0 126=0 128=0 129=0 131=0 136=0 138=0 140=0 142=0 147=0 149=0 150=0 152=0 156=6 158=0 160=0 162=0 164=0 166=0 172=0 174=0 176=0 178=0 180=0 186=0 188=0 190=0 192=0 197=0 199=0 201=0 203=0 208=0 210=0 212=0 214=0 219=0 221=0 223=0 225=0 230=5 232=0 234=0 236=0 238=0 240=0 248=0 250=0 252=0 254=0 259=1 261=1 263=1 265=1 274=0 276=0 278=0 280=0 284=0 286=0 288=0 292=147 295=148
module elixir_sup a5350660d209142ed964806225f1c515
module elixir_tokenizer 0511795b86d5a52cf0046700aa239587
function elixir_tokenizer:tokenize/5 inline
counts 0=0 3=1397 5=1396 7=2 9=2 11=2 12=2 13=2 14=2 16=7 18=7 20=0 21=0 23=0 24=0 25=0 35=0 37=0 39=0 40=0 52=0 53=0 56=0 73=0 75=0 76=0 77=0 79=0 80=0 95=0 97=0 112=0 123=0 140=0 142=0 156=12 158=12 160=4 184=7 186=7 188=0 189=0 191=0 193=0 195=0 196=0 198=0 199=0 200=0 210=0 212=0 214=0 215=0 217=0 218=0 220=0 221=0 223=0 224=0 241=12 243=12 245=0 247=0 249=0 258=0 260=0 262=0 263=0 265=0 266=0 268=0 277=0 279=0 281=0 282=0 284=0 285=0 287=0 296=0 298=0 300=0 301=0 303=0 312=0 322=12 324=12 326=12 328=0 329=0 330=12 332=0 334=0 335=12 337=0 338=0 339=12 341=0 342=0 343=12 345=0 346=0 347=12 349=0 351=0 352=12 354=0 355=0 356=0 358=0 360=12 362=0 363=0 364=12 366=0 367=0 368=12 370=0 371=0 372=12 374=0 375=0 376=0 400=12 402=0 403=0 424=12 426=0 427=12 429=0 431=12 433=0 434=12 436=0 438=0 439=0 441=12 443=0 444=12 446=0 447=12 449=0 450=12 452=0 453=12 455=0 456=12 458=0 459=12 461=0 462=12 464=0 465=0 488=12 490=0 512=8 514=8 516=0 518=0 520=0 521=0 522=0 523=0 524=0 525=0 551=0 553=0 555=0 556=0 581=0 583=0 585=0 586=0 611=113 613=113 615=0 617=0 618=0 628=2 630=2 632=0 633=0 635=0 636=0 638=0 639=0 640=0 650=0 663=0 665=0 679=0 686=0 688=0 690=0 691=0 693=0 710=0 718=44 720=44 722=0 723=0 724=0 734=4 736=4 738=3 740=3 742=1 743=1 745=0 746=0 747=0 757=0 759=0 760=0 770=0 785=0 791=0 812=15 814=15 816=0 817=0 819=0 824=15 832=1375 834=1374 836=1374 838=0 839=0 840=0 847=1374 849=113 850=2 851=0 858=1374 860=8 862=0 863=0 881=1374 883=44 884=0 885=0 906=1374 908=7 909=0 910=0 931=1374 933=0 934=0 935=0 956=1374 958=3 959=0 960=1374 962=3 963=0 964=0 1001=1374 1003=7 1004=0 1005=1374 1007=1 1009=0 1010=1374 1012=7 1013=0 1014=7 1016=0 1018=0 1039=1375 1041=7 1043=7 1045=0 1055=1 1057=1 1059=0 1079=7 1081=7 1083=0 1092=166 1102=1209 1104=137 1129=130 1150=942 1152=941 1154=6 1155=0 1179=941 1181=2 1182=0 1189=941 1191=113 1192=2 1199=939 1201=3 1202=939 1204=3 1205=939 1207=7 1209=6 1210=7 1212=2 1232=931 1234=5 1235=6 1255=931 1257=8 1258=931 1260=6 1262=0 1280=0 1282=0 1302=931 1304=44 1305=0 1312=931 1314=1 1315=0 1322=931 1324=5 1325=926 1327=0 1328=5 1348=926 1350=12 1351=0 1358=926 1360=3 1361=3 1368=924 1370=1 1378=0 1386=8 1394=1 1413=12 1415=12 1417=0 1436=0 1437=0 1445=0 1460=0 1472=0 1475=0 1477=0 1478=0 1488=0 1497=0 1499=0 1501=0 1504=0 1506=0 1516=0 1521=0 1524=0 1540=12 1555=12 1556=12 1587=0 1591=0 1604=0 1610=0 1612=0 1614=0 1620=0 1627=3 1646=8 1665=44 1678=44 1681=37 1682=34 1683=21 1685=10 1687=0 1693=0 1695=0 1698=23 1700=44 1713=0 1732=847 1734=453 1735=56 1749=56 1754=56 1756=7 1757=7 1758=4 1759=56 1761=0 1763=0 1764=0 1766=0 1767=0 1769=0 1775=0 1794=56 1797=55 1809=1 1822=0 1825=0 1837=397 1839=0 1841=0 1843=0 1845=0 1847=0 1849=0 1853=0 1855=0 1866=0 1868=0 1871=0 1880=0 1890=394 1892=111 1903=4 1905=4 1907=3 1919=0 1930=0 1941=1 1951=0 1953=0 1955=0 1969=49 1984=230 2003=1 2005=1 2006=1 2009=1 2010=0 2012=0 2013=0 2015=0 2016=0 2061=1 2075=0 2102=397 2121=397 2122=371 2141=371 2143=13 2144=13 2145=13 2158=0 2160=0 2161=0 2178=358 2181=0 2199=358 2201=0 2218=358 2220=270 2252=88 2264=0 2271=26 2274=26 2283=0 2287=0 2300=0 2306=0 2308=0 2310=0 2312=0 2314=0 2315=0 2317=0 2318=0 2319=0 2320=0 2321=0 2322=0 2324=0 2331=0 2338=0 2341=0 2343=0 2346=0 2349=0 2352=0
function elixir_tokenizer:previous_was_dot/1 inline
counts 0=0 3=422 5=419 7=114 9=308
function elixir_tokenizer:strip_horizontal_space/2 inline
counts 0=0 3=814 5=813 7=297 12=517
function elixir_tokenizer:handle_space_sensitive_tokens/5 inline
counts 0=0 3=254 5=254 7=254 9=3 10=3 12=0 14=254 16=254 18=36 19=2 21=1 23=1 24=0 49=0 51=0 52=0 53=0 55=0 57=0 66=254
function elixir_tokenizer:unsafe_to_atom/4 inline
counts 0=0 3=408 5=408 6=0 9=408 11=408 12=408 13=0 28=408 31=0 48=0 49=0 51=0 54=0 57=0 73=408 76=0 77=0 82=0 90=0 93=0 94=0 107=408 109=0 117=408 119=0 120=0 125=0 132=0 135=0 136=0 145=0 147=408 149=408 156=0
function elixir_tokenizer:tokenize_identifier/5 inline
counts 0=0 3=436 5=436 17=436 18=436 21=308 26=128 28=436 39=28 46=408 49=408 57=0 60=0 62=0 63=0 66=0 68=0 69=0 83=0 96=0 112=0 115=0 128=0 132=0 142=0 148=0 150=0 153=0 156=0 159=0 162=0
function elixir_tokenizer:maybe_keyword/1 inline
counts 0=0 3=308 5=308 7=15 8=15 11=0 14=293
function elixir_tokenizer:check_call_identifier/5 inline
counts 0=0 3=287 5=287 7=3 12=107 17=177
function elixir_tokenizer:add_token_with_eol/2 inline
counts 0=0 3=169 5=0 8=169 10=169 12=0 15=169
function elixir_tokenizer:previous_was_eol/1 inline
counts 0=0 3=190 5=190 7=54 9=1 13=1 14=189
function elixir_tokenizer:handle_terminator/6 inline
counts 0=0 3=309 5=110 6=110 8=0 10=0 40=309 42=309 44=0 47=309 64=306 71=3 84=0
function elixir_tokenizer:check_terminator/3 inline
counts 0=0 3=309 5=309 8=12 10=12 12=9 15=0 22=9 24=9 29=12 32=11 34=11 35=11 37=6 39=0 43=12 50=141 58=147 60=144 62=144 63=144 65=144 66=144 67=144 79=144 84=0 120=3 122=0 123=0 133=0 134=0 146=0 148=0 161=3 163=3 164=3 181=0 185=0
function elixir_tokenizer:keyword_or_unsafe_to_atom/5 inline
counts 0=0 3=436 5=293 6=293 8=0 10=0 12=18 14=3 16=8 18=0 20=0 22=0 24=21 26=16 28=0 30=0 32=1 34=1 36=46 38=0 40=9 42=9 44=3 46=3 48=0 50=0 52=13 54=13 56=12 58=12 60=1 62=0 64=15 66=9 68=2 70=0 72=4 74=4 76=0 78=0 80=0 82=0 84=408
feedback 13=2 17=2 33=2 37=2 57=2 61=2 65=2 69=2
function elixir_tokenizer:maybe_warn_for_ambiguous_bang_before_equals/6 inline
counts 0=0 3=301 5=301 7=0 13=0 16=0 21=0 27=0 49=0 53=301
function elixir_tokenizer:track_ascii/2 inline
counts 0=0 3=408 5=408 8=0 10=0 13=0
module elixir_utils 6a07ca087e5cda67154e47d8c9fb242d
function elixir_utils:var_context/2 inline
counts 0=0 3=201 12=57 13=57 16=144 20=0
module epp 71917fdea326fbd54493cc21b167fe8a
function epp:default_encoding/0 inline
counts 0=0 3=2001
function epp:com/4 inline
counts 0=0 3=431 5=431 7=426 8=9 10=9 12=15 14=15 17=407 20=402 22=5 25=5 31=5 32=5 38=0 41=0
callees 29=epp:#2
function epp:com_c/4 inline
counts 0=0 3=517 5=517 7=508 8=12 10=12 12=9 14=9 17=496 20=487 22=9 25=9 32=9 33=9 39=0 42=0
callees 30=epp:#2
function epp:file_name/1 inline
counts 0=0 3=159 5=151 7=151 8=151 16=0 27=8 29=8 30=0 32=0
function epp:expand_macros/2 inline
counts 0=0 3=2001 5=1984 7=1 8=1 10=1 11=1 14=1 17=0 38=0 49=0 50=0 56=0 58=0 62=0 71=0 82=0 83=0 89=0 91=0 95=0 104=1 110=0 119=0 120=0 122=0 132=0 145=1983 154=17 156=17 157=0 160=0 163=0
function epp:-keep_ftr_keywords/0-fun-1-/3 inline
counts 0=0 3=1915 5=463 6=463 8=7 11=1908
module erl_anno f3db6980460723c1d51228f69d7482af
function erl_anno:new/1 inline
counts 0=0 3=2001 5=1156 6=845 8=845 9=845 11=845 12=845 14=845 15=2001 17=0
function erl_anno:new_location/1 inline
counts 0=0 3=2001
function erl_anno:is_filename/1 inline
counts 0=0 3=1421 5=1421 7=0
function erl_anno:end_location/1 inline
counts 0=0 3=329 11=325 13=0 19=0 20=0 24=0
function erl_anno:generated/1 inline
counts 0=0 3=2001 5=1844 6=157 8=157 9=94 11=94 12=94 14=94 15=1938 18=63
function erl_anno:location/1 inline
counts 0=0 3=2001 5=1562 6=439 8=439 9=419 11=419 12=419 14=419 15=1981 17=20
function erl_anno:record/1 inline
counts 0=0 3=552 5=392 6=160 8=160 9=135 11=135 12=135 14=135 15=527 18=25
function erl_anno:text/1 inline
counts 0=0 3=329 5=42 6=287 8=287 9=283 11=283 12=283 14=283 15=325 18=4
function erl_anno:set_file/2 inline
counts 0=0 3=2001
function erl_anno:set_generated/2 inline
counts 0=0 3=639
function erl_anno:set/3 inline
counts 0=0 3=2001 11=2001 12=165 13=1836 15=1836 16=1801 18=1801 19=1801 21=1801 22=1966 29=35 31=35 32=35 36=0
function erl_anno:set_anno/3 inline
counts 0=0 3=2001 11=485 14=1516 20=1516 24=0 33=1516
function erl_anno:reset/2 inline
counts 0=0 3=485
function erl_anno:reset_simplify/1 inline
counts 0=0 3=2001
function erl_anno:simplify/1 inline
counts 0=0 3=2001 5=2001 7=485 8=485 10=1516
function erl_anno:anno_info/3 inline
counts 0=0 3=548 9=548 16=523 17=523 19=523 22=25 26=0 34=0
function erl_anno:anno_info/2 inline
counts 0=0 3=2001 8=2001 15=549 16=549 18=549 21=1444 25=8 33=0
function erl_anno:is_settable/2 inline
counts 0=0 3=2001 5=0 8=0 10=0 11=0 13=0 15=0 16=0 18=0 19=0 21=0 23=0 26=580 29=1421
function erl_anno:default/2 inline
counts 0=0 3=2001 5=580 8=1421
module erl_bifs 7ed428892f6032fb3cdbeeb0848571da
function erl_bifs:is_pure/3 inline
counts 0=0 3=2001 5=0 7=7 9=0 12=24 14=769 16=6 19=0 21=0 23=238 26=41 28=41 31=104 34=1612
function erl_bifs:is_safe/3 inline
counts 0=0 3=2001 5=232 6=33 9=0 11=0 14=16 17=24 20=1944
feedback 5=16
function erl_bifs:is_exit_bif/3 inline
counts 0=0 3=2001 5=496 6=0 9=331 11=331 14=1670
module erl_bits 047b2746d36019bba3decaa69859b30b
function erl_bits:as_list/1 inline
counts 0=0 3=507 5=507 16=0
function erl_bits:set_bit_type/2 inline
counts 0=0 3=1312 5=604 7=708 11=708 26=0 29=0 32=0
function erl_bits:set_bit/1 inline
counts 0=0 3=708 5=104 12=604 14=604
function erl_bits:apply_defaults/5 inline
counts 0=0 3=2001 5=0 7=0 9=346 12=1387 14=292 26=1095 28=54 31=108 33=27 45=81 47=0 50=160 52=32 55=128 57=32 60=1218 62=405 64=813 66=405 68=408
function erl_bits:check_size_unit/3 inline
counts 0=0 3=408 5=0 9=408
function erl_bits:check_unit/1 inline
counts 0=0 3=340 5=340 7=0
module erl_distribution 4efd883bb4176684056238de68025815
module erl_eval f2df3276cd17f509f5bea0194b5dd7d0
function erl_eval:empty_fun_used_vars/0 inline
counts 0=0 3=1874
function erl_eval:exprs/2 inline
counts 0=0 3=169 10=0 12=0 13=0 22=169 32=0
function erl_eval:exprs/6 inline
counts 0=0 3=1493 5=1493 7=1325 9=168 21=168 28=0
function erl_eval:check_command/2 inline
counts 0=0 3=241 15=241 16=0 19=0 21=0 23=0 24=0 26=0 28=0 32=241 35=241 38=0
function erl_eval:expr/5 inline
counts 0=0 3=1369
function erl_eval:expr/6 inline
counts 0=0 3=2001 5=2001 6=3 9=3 23=366 30=0 51=0 72=4 86=4 97=362 99=0 114=0 117=0 120=0 131=0 133=0 152=4 167=4 170=4 181=4 183=0 186=0 204=4 208=358 225=359 236=359 253=309 259=0 277=0 298=0 319=4 330=4 337=5 360=0 364=0 368=0 372=0 376=0 380=0 384=0 388=0 392=0 396=0 400=0 404=0 408=0 412=0 416=0 420=0 424=0 428=0 432=2 436=3 440=0 444=0 472=5 476=0 485=0 487=0 502=0 506=0 517=0 525=0 543=21 556=21 567=21 568=21 572=0 574=0 588=7 604=7 646=13 655=73 671=73 682=73 697=20 710=20 720=166 722=166 723=17 726=17 729=17 730=0 733=0 735=0 737=0 739=0 741=0 742=0 744=0 745=0 747=0 748=0 749=0 754=17 757=17 759=0 760=0 762=0 763=0 765=0 766=0 767=0 791=0 792=0 795=0 797=0 799=0 801=0 819=0 824=17 840=17 851=17 869=17 876=0 884=17 893=149 896=40 912=40 929=0 939=109 954=109 964=109 965=0 967=0 969=0 983=109 991=0 1000=1303 1005=651 1016=652 1020=0 1035=55 1051=0 1054=0 1065=11 1084=4 1093=13 1095=13 1096=0 1099=0 1114=0 1116=0 1118=0 1120=0 1127=0 1130=0 1144=0 1155=0 1181=13 1184=13 1205=0 1209=0 1213=0 1217=0 1221=0 1225=0 1229=0 1233=0 1237=0 1241=0 1245=0 1249=0 1253=0 1257=0 1261=0 1265=0 1269=0 1273=4 1277=4 1281=5 1285=0 1289=0 1316=13 1320=2 1326=2 1332=0 1337=2 1342=2 1347=0 1353=0 1362=0 1365=4 1374=4 1379=563 1383=20 1386=20 1389=0 1392=0 1395=0 1398=0 1401=0 1404=0 1407=0 1410=0 1413=0 1416=0 1419=0 1422=0 1425=0 1428=0 1431=0 1434=0 1437=0 1440=0 1443=0 1446=0 1449=0 1452=0 1455=0 1458=0
function erl_eval:bif/6 inline
counts 0=0 3=336 5=0 6=0 8=0 9=0 11=0 12=0 14=0 17=0 19=0 21=0 23=0 31=0 33=0 36=336
function erl_eval:do_apply/6 inline
counts 0=0 3=744 13=744 22=744 23=744 25=0 27=744 29=744 31=744 33=744 34=744 36=744 37=672 39=72 41=744 48=744 50=744 61=0 77=0 79=0 80=0 82=0 84=0 91=0 93=0 102=0 118=0 120=0 121=0 123=0 127=0 139=0 141=0 142=0 146=0 157=0
feedback 21=2
function erl_eval:do_apply/7 inline
counts 0=0 3=853 5=0 6=0 8=0 15=0 29=853 31=853 32=1 34=852 43=0
function erl_eval:eval_lc1/7 inline
counts 0=0 3=864 5=384 17=96 26=288 36=480 38=480 47=480 52=0
function erl_eval:eval_generate/8 inline
counts 0=0 3=408 5=336 26=336 27=336 46=0 48=0 57=72 59=72 61=0 80=0
callees 36=erl_eval:#49
function erl_eval:eval_b_generate/8 inline
counts 0=0 3=312 5=312 36=288 37=288 41=288 60=0 63=0 72=24 74=24 77=0 96=0
callees 50=erl_eval:#49
function erl_eval:eval_filter/7 inline
counts 0=0 3=288 15=288 25=144 31=0 42=0 44=0 51=144 55=0 70=0 73=0
callees 28=erl_eval:#50
function erl_eval:is_generator/1 inline
counts 0=0 3=384 5=384 6=96 8=96 11=288
function erl_eval:eval_map_fields/6 inline
counts 0=0 3=299 5=175 7=175 8=175 12=27 27=27 39=27 49=148 64=148 76=148 86=124 88=124 97=0 100=0 103=0 106=0
function erl_eval:ret_expr/3 inline
counts 0=0 3=2001 5=39 7=1850 11=112 13=56 14=56 16=112
function erl_eval:eval_fun/2 inline
counts 0=0 3=196
function erl_eval:eval_fun/8 inline
counts 0=0 3=196 5=196 7=196 30=196 42=196 50=0 60=0 62=0 82=0
function erl_eval:eval_named_fun/10 inline
counts 0=0 3=1320 5=1320 7=1320 38=744 51=744 59=576 71=0 73=0 93=0
function erl_eval:expr_list/4 inline
counts 0=0 3=336
function erl_eval:expr_list/5 inline
counts 0=0 3=1586
function erl_eval:expr_list/7 inline
counts 0=0 3=2001 5=1194 23=1195 42=807 44=807 53=0
function erl_eval:eval_op/7 inline
counts 0=0 3=371
function erl_eval:match_clause/5 inline
counts 0=0 3=396 5=396 7=396 23=204 31=168 37=228 44=0 46=0 48=0
function erl_eval:guard/4 inline
counts 0=0 3=1168 5=576 7=576 8=592
function erl_eval:guard1/4 inline
counts 0=0 3=612 5=576 7=576 16=540 19=36 25=36 27=36 29=0
function erl_eval:guard0/4 inline
counts 0=0 3=1756 5=624 14=624 24=588 29=36 33=0 47=1132 49=1132 51=0
function erl_eval:guard_test/4 inline
counts 0=0 3=912 5=48 7=48 10=0 14=0 16=0 18=0 20=0 40=48 44=48 61=864
function erl_eval:expr_guard_test/4 inline
counts 0=0 3=912 7=912 11=912 13=732 16=180 19=180 23=0 25=180
function erl_eval:match/6 inline
counts 0=0 3=1801 10=1801 15=1802 18=0 37=1802
function erl_eval:match1/5 inline
counts 0=0 3=2001 5=2001 6=0 10=0 14=0 15=0 16=0 19=0 21=0 22=0 24=0 31=0 34=0 49=0 52=0 54=0 67=0 69=0 71=0 73=0 75=0 78=0 84=48 90=0 102=0 104=0 106=0 108=0 111=0 117=12 127=12 133=36 135=36 144=36 150=0 154=1905 158=1194 160=1140 168=0 170=0 174=0 178=1140 189=237 191=237 192=165 193=165 198=72 202=0 204=0 207=36 209=36 210=0 214=336 216=261 219=0 221=0 224=0 226=0 229=12 231=12 250=0 254=90 256=24 259=48 262=48 263=207 267=36 271=0 275=0 278=0
feedback 191=2
function erl_eval:match_fun/2 inline
counts 0=0 3=336
function erl_eval:match_tuple/6 inline
counts 0=0 3=885 5=606 21=558 29=279 33=0
function erl_eval:match_list/6 inline
counts 0=0 3=2001 5=1321 7=1321 17=866 18=866 25=456 27=456 29=680 31=680 32=680 35=0 38=0
function erl_eval:bindings/1 inline
counts 0=0 3=446 5=180 6=266 8=266
function erl_eval:binding/2 inline
counts 0=0 3=2001 5=982 9=418 14=1019 16=1019 20=435 21=435 26=584 28=1148 32=0
function erl_eval:add_binding/3 inline
counts 0=0 3=2001 5=978 6=1023 8=1023
function erl_eval:add_bindings/2 inline
counts 0=0 3=1564 5=780 6=780 9=784
function erl_eval:merge_bindings/4 inline
counts 0=0 3=2001 5=987 6=987 11=1014
function erl_eval:new_bindings/1 inline
counts 0=0 3=2001 5=990 7=1011 9=1011
function erl_eval:partial_eval/1 inline
counts 0=0 3=528 11=528 14=528 17=96 21=432 23=0 27=432 29=48 33=384
function erl_eval:ev_expr/1 inline
counts 0=384 3=528 5=528 6=0 9=0 24=0 29=0 38=0 50=528 54=0 60=144 63=0 66=0
function erl_eval:anno/1 inline
counts 0=0 3=528
function erl_eval:-merge_bindings/4-fun-1-/5 inline
counts 0=0 3=2001 5=2001 6=2001 17=2003 18=2003 20=2003 23=0 39=0 41=0 46=0 48=0
function erl_eval:-merge_bindings/4-fun-0-/6 inline
counts 0=0 3=2001 5=2001 7=0
function erl_eval:-add_bindings/2-fun-0-/2 inline
counts 0=0 3=958 5=958 6=958
function erl_eval:-match_fun/2-fun-0-/4 inline
counts 0=0 3=1080 5=360 7=360 8=360 15=360 17=360 18=360 21=360 23=360 24=360 29=0
function erl_eval:-eval_b_generate/8-fun-0-/4 inline
counts 0=0 3=312
function erl_eval:-eval_lc1/7-fun-0-/7 inline
counts 0=0 3=624
function erl_eval:-fun_used_bindings/4-fun-0-/3 inline
counts 0=0 3=169
module erl_expand_records b6939be3c46a5157ce8123ab536eb1e2
function erl_expand_records:clauses/2 inline
counts 0=0 3=165 5=88 7=88 52=77 54=77
function erl_expand_records:pattern/2 inline
counts 0=0 3=311 5=311 6=0 9=0 29=11 35=0 56=0 87=0 101=1 123=0 145=10 167=293 172=38 185=0 198=0 211=7 214=262
function erl_expand_records:pattern_list/2 inline
counts 0=0 3=320 5=194 24=126 26=126
function erl_expand_records:exprs/2 inline
counts 0=0 3=267 5=172 24=95 26=95
function erl_expand_records:expr/2 inline
counts 0=0 3=2025 5=2025 6=0 9=0 39=48 46=0 60=0 82=0 111=48 113=2 130=2 132=2 140=0 163=46 186=663 192=0 211=0 238=2 240=0 252=2 266=0 270=0 294=0 316=0 318=0 341=47 363=0 385=4 407=0 429=32 453=265 475=1 497=312 499=312 500=240 504=240 507=220 509=0 510=0 512=0 513=0 515=0 517=0 518=0 523=0 525=0 527=0 528=0 530=0 531=240 542=240 550=72 554=0 556=0 558=0 560=0 561=0 563=0 565=0 566=0 567=0 569=0 571=0 572=0 576=67 578=0 580=0 582=0 584=0 593=0 595=0 597=0 599=0 600=0 604=0 606=0 608=0 609=0 611=0 612=0 617=67 633=67 636=67 637=45 638=15 639=15 647=30 649=22 655=22 663=30 669=5 683=0 707=1237 712=56 725=1 738=0 751=3 764=0 777=50 779=50 780=7 783=7 784=10 787=10 798=2 819=8 824=33 827=33 831=0 844=7 857=2 870=77 873=1202 877=0 880=0 882=0 885=0 888=0 891=0
feedback 3=4
function erl_expand_records:expr_list/2 inline
counts 0=0 3=1719 5=1248 24=471 26=471
module erl_features 1a0e465c84e5e0082cbce2b349069548
function erl_features:all/0 inline
counts 0=0 3=1610 12=0 16=1610 18=1610
function erl_features:configurable/0 inline
counts 0=0 3=378
function erl_features:is_valid/1 inline
counts 0=0 3=1199
function erl_features:info/1 inline
counts 0=0 3=805 9=0 14=805
function erl_features:keywords/1 inline
counts 0=0 3=394 9=0 14=394 20=394 21=394 24=0
function erl_features:ensure_init/0 inline
counts 0=0 3=2001 10=2000 14=1 16=0
function erl_features:keywords/0 inline
counts 0=0 3=1833
function erl_features:-add_feature_fun/2-fun-0-/3 inline
counts 0=0 3=1225 11=8 13=1217
callees 17=erl_scan:f_reserved_word/1
function erl_features:-configurable/0-lc$^0/1-0-/1 inline
counts 0=0 3=756 5=378 14=378 22=0 25=378
module erl_init 3d321237cef9eff5ba7dc90519925d3c
module erl_internal a9e7606775eb71fb1c1e9c86b020f8f9
function erl_internal:guard_bif/2 inline
counts 0=0 3=825 5=11 7=11 8=0 10=11 12=11 13=0 15=99 17=121 20=704
function erl_internal:new_type_test/2 inline
counts 0=0 3=2001 5=0 7=0 9=784 11=784 14=1217 16=1217 17=1217
function erl_internal:arith_op/2 inline
counts 0=0 3=673 5=0 7=0 8=68 10=57 12=125 15=548 17=548 18=548
function erl_internal:bool_op/2 inline
counts 0=0 3=1356 5=0 7=0 8=0 10=0 13=1356 15=1356 16=1356
function erl_internal:comp_op/2 inline
counts 0=0 3=2001 5=1262 7=1262 9=739 11=739 12=739
function erl_internal:op_type/2 inline
counts 0=104 3=1005 5=48 7=48 8=0 10=0 11=0 13=48 16=744 18=744 20=5 22=5 24=23 26=80 28=103 31=1 33=1
function erl_internal:bif/2 inline
counts 0=0 3=734 5=0 7=0 9=0 11=0 13=0 14=0 16=0 18=0 20=250 22=250 23=54 25=54 26=0 28=4 30=0 32=0 34=299 36=607 39=127 41=127 42=127
module erl_lint 7323750958b9552140bc8a4eb29eff41
function erl_lint:bool_option/4 inline
counts 0=0 3=2001
function erl_lint:value_option/7 inline
counts 0=0 3=370
function erl_lint:pseudolocals/0 inline
counts 0=0 3=1150
function erl_lint:exprs_opt/3 inline
counts 0=0 3=241
function erl_lint:start/2 inline
counts 0=0 3=370 244=370 250=0 252=370 305=0
function erl_lint:is_warn_enabled/2 inline
counts 0=0 3=2001 5=2001
function erl_lint:return_status/1 inline
counts 0=0 3=249 5=249 16=249 20=0 25=0
function erl_lint:pack_errors/1 inline
counts 0=0 3=249
function erl_lint:pack_warnings/1 inline
counts 0=0 3=498
function erl_lint:set_file/2 inline
counts 0=0 3=249 5=241 6=8
function erl_lint:anno_set_file/2 inline
counts 0=0 3=417
function erl_lint:nowarn_function/2 inline
counts 0=0 3=378
function erl_lint:imported/3 inline
counts 0=0 3=348 10=39 11=39 16=309 18=309 21=0
function erl_lint:head/3 inline
counts 0=0 3=269
function erl_lint:head/4 inline
counts 0=0 3=1495 5=856 40=639 42=639
function erl_lint:pattern/3 inline
counts 0=0 3=198
function erl_lint:pattern/4 inline
counts 0=0 3=1993 5=1993 6=0 9=0 11=0 13=0 15=0 18=0 20=0 21=0 23=0 29=0 32=0 33=0 36=0 39=83 45=0 60=0 62=0 75=0 77=0 78=0 98=0 110=25 147=58 184=1855 189=1284 191=1144 196=279 199=48 202=0 207=0 212=0 223=0 228=48 231=146 242=55 245=245 249=0 256=0 260=0 271=0 274=0 276=0
function erl_lint:pattern_list/4 inline
counts 0=0 3=280
function erl_lint:bit_type/4 inline
counts 0=0 3=201 13=201 14=201 17=201 23=0 27=0 33=0 46=0 49=0
function erl_lint:bit_size_check/4 inline
counts 0=0 3=201 5=0 9=0 11=0 13=0 17=24 19=24 21=24 24=0 34=177 36=177 37=177 39=177 51=0
function erl_lint:elemtype_check/4 inline
counts 0=0 3=177 5=24 6=0 10=177
function erl_lint:guard/3 inline
counts 0=0 3=765 5=126 7=126 37=639
function erl_lint:guard_tests/3 inline
counts 0=0 3=915 5=150 34=765 36=765
function erl_lint:guard_test/3 inline
counts 0=0 3=175
function erl_lint:guard_test2/3 inline
counts 0=0 3=175 5=24 7=24 11=0 12=0 14=0 16=0 21=24 43=24 44=24 45=24 53=24 56=0 70=0 75=151
function erl_lint:gexpr/3 inline
counts 0=0 3=655 5=655 6=204 13=0 41=204 43=24 48=30 67=150 82=0 93=24 99=0 105=0 111=24 125=0 136=0 163=0 168=0 170=0 171=0 174=0 176=0 178=0 180=0 182=0 183=0 185=0 187=0 189=0 190=0 192=0 196=0 215=0 221=0 225=0 237=0 242=0 245=0 247=0 248=0 250=0 252=0 253=0 271=0 273=0 291=0 293=0 294=0 296=0 297=0 310=174 314=0 326=0 328=0 330=0 348=0 368=0 374=0 381=0 384=0 386=0 393=0 400=0 414=0 426=0 431=0 436=427 441=176 447=0 450=0 464=0 469=72 479=0 482=179 486=0 496=0 499=0
function erl_lint:gexpr_list/3 inline
counts 0=0 3=228
function erl_lint:is_guard_test/1 inline
counts 0=0 3=912
function erl_lint:is_guard_test2/2 inline
counts 0=0 3=945 5=48 7=48 10=0 11=0 13=0 15=0 21=48 35=0 39=48 46=48 50=0 54=0 58=897 60=0
callees 33=erl_lint:#47
function erl_lint:is_gexpr/2 inline
counts 0=0 3=2001 5=2001 6=649 11=0 16=649 19=14 24=635 34=635 39=0 43=20 49=0 51=0 59=0 61=0 63=0 68=0 73=14 82=14 85=0 93=0 96=0 100=0 105=0 107=0 108=0 111=0 113=0 115=0 117=0 129=0 135=0 136=0 140=0 144=0 146=0 148=0 150=0 151=0 153=0 154=0 159=0 172=0 176=0 182=0 186=0 189=0 194=0 198=1332 202=0 204=0 206=0 212=1332 215=0 219=6 222=0
function erl_lint:is_gexpr_op/2 inline
counts 0=0 3=833 6=833 10=0 14=833 18=0 23=0
function erl_lint:is_gexpr_list/2 inline
counts 0=0 3=707
function erl_lint:exprs/3 inline
counts 0=0 3=2001 5=1099 34=902 36=902
function erl_lint:expr/3 inline
counts 0=0 3=2004 5=2004 6=6 9=6 99=76 106=0 137=0 167=0 184=0 195=6 243=70 245=2 294=1 313=69 318=685 324=0 338=0 344=0 350=2 353=16 355=0 357=16 409=0 413=0 415=0 483=49 518=7 555=274 560=6 594=290 596=290 597=180 600=180 603=162 605=0 606=0 608=0 609=0 611=0 613=0 616=162 618=160 646=20 665=2 672=18 674=20 682=110 687=0 689=0 691=0 693=0 694=0 696=0 698=0 699=0 703=82 705=0 706=0 708=0 710=0 711=0 728=82 751=82 787=64 789=62 790=62 794=62 806=0 811=20 813=2 824=2 826=2 839=18 841=0 842=0 853=18 857=18 858=0 859=0 865=0 875=0 885=18 887=18 890=1 894=17 906=0 910=28 925=41 931=1169 936=542 942=94 945=1 953=0 983=11 997=6 1005=75 1007=75 1008=7 1011=7 1019=9 1022=9 1025=0 1026=0 1035=9 1037=9 1047=2 1053=2 1061=2 1065=7 1077=0 1082=0 1086=59 1089=59 1091=4 1117=2 1120=7 1125=206 1135=68 1138=290 1142=0 1145=0 1148=0 1151=0 1154=0 1157=0
feedback 244=16 889=2 935=16
function erl_lint:expr_list/3 inline
counts 0=0 3=2001
function erl_lint:check_assoc_fields/2 inline
counts 0=0 3=156 5=96 7=96 8=96 10=0 21=96 24=60 26=60
function erl_lint:map_fields/4 inline
counts 0=0 3=230 5=145 7=145 8=145 10=145 41=85 43=85
callees 22=erl_lint:#58
function erl_lint:warn_invalid_call/3 inline
counts 0=0 3=150 11=150 14=0
function erl_lint:is_valid_call/1 inline
counts 0=0 3=150 5=150 6=0 9=150 12=0 15=0 17=0 20=0 23=150
function erl_lint:check_type_2/3 inline
counts 0=0 3=195 5=0 7=0 18=195 20=195 21=187 27=0 44=187 46=1 48=0 49=0 51=0 53=0 68=0 79=0 81=0 83=0 85=0 95=0 96=0 99=0 110=0 112=0 114=0 116=0 127=0 129=0 135=23 137=23 139=23 141=23 146=23 147=23 150=23 152=23 153=0 156=0 158=0 165=23 173=0 175=0 185=0 187=0 189=0 191=0 201=0 202=0 204=0 206=0 217=164 219=1 226=116 233=47 235=47 248=47 253=0 255=0 260=0 268=0 278=47 283=47 291=0 293=47 295=47 303=0 308=8 313=4 315=4 324=2 326=2 327=2 329=0 341=2 353=0 355=0 360=2 373=0 375=0 376=0 378=0 380=0 381=0 383=0 384=0 386=0 405=0 407=0 413=0 421=4 425=0 427=0 429=0 431=0 433=0 441=0 445=0 457=0 460=0 463=0 466=0
function erl_lint:check_module_name/3 inline
counts 0=0 3=433 14=433 15=0 19=0 21=0 25=433 30=0 38=433 44=0 48=433 52=0
function erl_lint:remove_non_visible/1 inline
counts 0=0 3=433
function erl_lint:any_control_characters/1 inline
counts 0=0 3=433
function erl_lint:icrt_clause/3 inline
counts 0=0 3=196 5=196
function erl_lint:icrt_export/5 inline
counts 0=0 3=421 5=323 7=323 8=323 11=323 12=323 14=0 15=0 17=0 18=0 20=0 21=0 24=0 26=0 58=323 60=273 62=273 63=273 66=273 67=273 68=75 88=198 90=101 92=147 117=1 119=146 122=147 125=147 127=0 129=147 139=98 141=98
feedback 89=2
function erl_lint:lc_quals/4 inline
counts 0=0 3=291 5=161 7=161 8=136 12=1 27=111 42=24 67=25 82=25 89=0 96=25 110=130 112=130
function erl_lint:fun_clauses/3 inline
counts 0=0 3=274 5=274 7=122 34=152
function erl_lint:fun_clauses1/3 inline
counts 0=0 3=274 5=274 26=274 32=0 35=0
function erl_lint:fun_clause/3 inline
counts 0=0 3=370 5=370
function erl_lint:pat_var/5 inline
counts 0=0 3=1240 14=0 15=0 17=0 32=1240 34=1240 40=1 41=1 43=1 44=1 47=0 48=0 51=0 67=0 90=1 92=1 106=1239 108=1239 109=1239 111=0 126=1239 135=0 138=0
function erl_lint:expr_var/4 inline
counts 0=0 3=736 5=736 7=736 8=0 10=0 21=0 27=0
function erl_lint:do_expr_var/4 inline
counts 0=0 3=736 13=736 14=736 16=736 17=736 20=0 21=0 24=0 40=0 46=0 62=0 70=736 72=0 88=736 96=0 98=0 113=0 116=0
function erl_lint:shadow_vars/4 inline
counts 0=0 3=602 14=602 32=0 36=0
function erl_lint:check_unused_vars/3 inline
counts 0=0 3=911
function erl_lint:check_old_unused_vars/3 inline
counts 0=0 3=636
function erl_lint:unused_vars/3 inline
counts 0=0 3=1547
function erl_lint:warn_unused_vars/3 inline
counts 0=0 3=1547 5=1547 8=0 18=0 27=0 44=0
function erl_lint:vtupdate/2 inline
counts 0=0 3=2001
function erl_lint:vtmerge/2 inline
counts 0=0 3=2001
function erl_lint:vtmerge_pat/3 inline
counts 0=0 3=2001
function erl_lint:merge_annos/2 inline
counts 0=0 3=2001
function erl_lint:merge_state/2 inline
counts 0=0 3=503 5=0 6=503 8=0 10=503 12=503 14=0 16=0 17=0 19=0 20=0
function erl_lint:merge_used/2 inline
counts 0=0 3=2001 5=1848 6=153 8=113 10=40 12=40 13=40
function erl_lint:vtnew/2 inline
counts 0=0 3=2001
function erl_lint:vtsubtract/2 inline
counts 0=0 3=1102
function erl_lint:vtold/2 inline
counts 0=0 3=2001
function erl_lint:vt_no_unsafe/1 inline
counts 0=0 3=1006
function erl_lint:vt_no_unused/1 inline
counts 0=0 3=404
function erl_lint:check_remote_function/5 inline
counts 0=0 3=459
function erl_lint:check_load_nif/5 inline
counts 0=0 3=459 5=0 6=0 7=0 9=0 11=0 12=0 21=0 25=0 29=459 32=0 34=0
function erl_lint:check_qlc_hrl/5 inline
counts 0=0 3=459 7=430 9=1 10=0 11=0 12=0 13=0 15=0 19=459
function erl_lint:deprecated_function/5 inline
counts 0=0 3=722 17=0 18=0 23=0 30=0 36=0 38=0 43=0 49=0 53=0 57=0 59=0 65=0 67=0 72=0 74=0 79=0 85=0 89=722 91=722 95=0 98=0 101=0 104=0 107=0
function erl_lint:obsolete_guard/2 inline
counts 0=0 3=175 5=24 8=24 24=0 31=0 42=0 44=0 49=24 56=151 59=0 62=0
function erl_lint:feature_keywords/0 inline
counts 0=0 3=370
function erl_lint:keyword_warning/3 inline
counts 0=0 3=1248 13=0 18=0 20=0 22=0 27=0 33=1250 37=0 40=0
function erl_lint:format_function/5 inline
counts 0=0 3=459 14=8 15=8 17=8 22=8 23=1 26=0 34=0 36=0 43=459 47=0
function erl_lint:is_format_function/2 inline
counts 0=0 3=459 5=10 7=8 10=451 12=451 13=451
function erl_lint:is_local_function/2 inline
counts 0=0 3=343 5=343 6=343
function erl_lint:is_autoimport_suppressed/2 inline
counts 0=0 3=335 5=0 7=335
function erl_lint:bif_clash_specifically_disabled/2 inline
counts 0=0 3=308 5=308 9=0
function erl_lint:-feature_keywords/0-fun-1-/2 inline
counts 0=0 3=370
function erl_lint:-feature_keywords/0-fun-0-/3 inline
counts 0=0 3=740
function erl_lint:-vt_no_unused/1-lc$^0/1-0-/1 inline
counts 0=0 3=1310 5=906 7=906 8=906 10=906 11=906 13=391 20=515 22=404 24=404 25=0
function erl_lint:-vt_no_unsafe/1-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1251 7=1251 8=1251 10=1251 11=1251 13=0 14=1251 22=0 24=750 26=750 27=0
function erl_lint:-vtold/2-fun-0-/3 inline
counts 0=0 3=2001
function erl_lint:-vtnew/2-fun-0-/3 inline
counts 0=0 3=2001
function erl_lint:-vtmerge_pat/3-fun-1-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001 11=0 27=2001
function erl_lint:-vtmerge_pat/3-fun-0-/3 inline
counts 0=0 3=310 5=310 6=310 7=310 8=310 22=0 23=0 27=0 32=310 34=0 38=310 40=310
function erl_lint:-vtmerge/1-fun-0-/2 inline
counts 0=0 3=387
function erl_lint:-vtmerge/2-fun-0-/3 inline
counts 0=0 3=193 5=193 6=193 7=193 8=193
function erl_lint:-vtunsafe/3-lc$^0/1-0-/3 inline
counts 0=0 3=170 5=72 7=72 8=72 11=72 12=72 28=0 30=98 32=98 33=0
function erl_lint:-vtupdate/2-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function erl_lint:-unused_vars/3-fun-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=627 12=627 14=3 17=624 21=1374
function erl_lint:-fun_clauses1/3-fun-0-/3 inline
counts 0=0 3=370 5=370 6=370 25=0
function erl_lint:-fun_clauses/3-lc$^0/1-0-/1 inline
counts 0=0 3=170 5=48 9=48 10=48 12=48 19=0 21=122
function erl_lint:-icrt_export/5-fun-3-/2 inline
counts 0=0 3=245 5=245 6=245 9=0
function erl_lint:-icrt_clauses/3-fun-0-/3 inline
counts 0=0 3=196
function erl_lint:-any_control_characters/1-fun-0-/1 inline
counts 0=0 3=2001 5=2001 6=2001 7=0 9=2001 11=0 13=2001
function erl_lint:-remove_non_visible/1-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1711 7=0 9=1711 17=290
function erl_lint:-expr_list/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 17=0
function erl_lint:-is_gexpr_list/2-fun-0-/2 inline
counts 0=0 3=1367
function erl_lint:-gexpr_list/3-fun-0-/3 inline
counts 0=0 3=432 5=432 6=432 25=0
function erl_lint:-pattern_list/4-fun-0-/4 inline
counts 0=0 3=590 5=590 6=590 35=0
function erl_lint:-nowarn_function/2-lc$^0/1-0-/2 inline
counts 0=0 3=876 5=498 7=498 8=0 10=0 20=498 22=378 24=378 25=0
function erl_lint:-check_option_functions/4-lc$^0/1-0-/2 inline
counts 0=0 3=318 5=294 7=150 10=0 22=294 24=24
function erl_lint:-anno_set_file/2-fun-0-/2 inline
counts 0=0 3=2001
function erl_lint:-set_file/2-lc$^0/1-0-/2 inline
counts 0=0 3=650 5=409 19=241 21=241 22=0
function erl_lint:-pack_warnings/1-lc$^0/1-2-/1 inline
counts 0=0 3=498 5=0 7=0 8=0 16=0 18=498 20=498 21=0
function erl_lint:-pack_warnings/1-lc$^1/1-0-/2 inline
counts 0=0 3=498 5=0 25=498
function erl_lint:-start/2-lc$^1/1-1-/1 inline
counts 0=0 3=1480 5=1110 13=370
function erl_lint:-start/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1925 9=1386 16=539 18=76
function erl_lint:-used_vars/2-fun-0-/2 inline
counts 0=0 3=168 5=168 6=168 8=0 10=168
function erl_lint:-exprs_opt/3-fun-0-/2 inline
counts 0=0 3=240 5=240 6=240 8=0 9=0 10=0 26=240 28=240 29=240
function erl_lint:-value_option/7-fun-0-/7 inline
counts 0=0 3=490 5=490 6=0 8=0 10=490 12=0 14=490 16=0 18=490
function erl_lint:-bool_option/4-fun-0-/4 inline
counts 0=0 3=2001 5=0 7=2001 9=0 11=2001
module erl_parse f9aad9d3f864e91a997454d6c4b8c24e
function erl_parse:parse_exprs/1 inline
counts 0=0 3=169 22=169 23=169 25=169 28=169 30=169 32=169 34=169 36=169 38=169 40=169 41=169 46=0 49=0
function erl_parse:build_function/1 inline
counts 0=0 3=251
function erl_parse:build_fun/2 inline
counts 0=0 3=152 18=104 23=48
function erl_parse:check_clauses/3 inline
counts 0=0 3=403
function erl_parse:first_anno/1 inline
counts 0=0 3=2001 9=2001 12=2001
function erl_parse:loc_lte/2 inline
counts 0=0 3=2001 5=611 8=1390 10=610 13=780
function erl_parse:normalise/1 inline
counts 0=0 3=1727 5=1727 6=723 11=0 13=0 15=0 16=0 19=0 23=0 27=0 31=0 33=0 34=0 36=0 39=723 51=948 55=93 61=12 68=0 70=0 72=0 74=0 76=0 82=12 90=12 93=831 96=56 99=56 101=0 106=0
function erl_parse:normalise_list/1 inline
counts 0=0 3=308 5=215 15=93 17=93
function erl_parse:map_anno/2 inline
counts 0=0 3=417 12=417 15=0
function erl_parse:fold_anno/3 inline
counts 0=0 3=2001
function erl_parse:modify_anno1/3 inline
counts 0=0 3=2021 5=318 26=1703 28=852 29=12 38=12 39=12 73=32 80=122 90=107 91=107 114=29 126=29 127=29 157=89 163=1 195=0 197=0 199=0 200=0 208=0 209=0 232=0 234=0 235=0 244=0 245=0 262=0 264=0 265=0 274=0 275=0 292=0 294=0 295=0 303=0 304=0 327=0 329=0 330=0 339=0 340=0 357=0 365=0 366=0 373=89 384=85 385=85 408=710 413=0 436=710 446=691 447=691 463=21 467=2 479=19 486=19 487=19 494=851 496=143 499=708 501=0 502=708 506=0 509=0 512=0 515=0 518=0 521=0 524=0 527=0 530=0 533=0 536=0 539=0
feedback 28=16 80=16 162=16
callees 36=erl_parse:#10
function erl_parse:parse/1 inline
counts 0=0 3=301
function erl_parse:yeccpars0/5 inline
counts 0=0 3=301 7=301 12=0 17=0 19=0 21=0 22=0 24=0 27=0 32=0 43=0 50=0
function erl_parse:yeccpars1/5 inline
counts 0=0 3=301 5=301 14=0 16=0 18=0 28=0 29=0 33=0 42=0 47=0 50=0 58=0 61=0 76=0 92=0
function erl_parse:yeccpars1/7 inline
counts 0=0 3=2001 5=1979 15=22 17=22 19=0 27=22 30=22 54=0
function erl_parse:yecc_end/1 inline
counts 0=0 3=301
function erl_parse:yecctoken_end_location/1 inline
counts 0=0 3=301 7=301 12=301 14=0 17=0
function erl_parse:yecctoken_location/1 inline
counts 0=0 3=301 7=301 12=0
function erl_parse:yeccpars2/7 inline
counts 0=0 3=2001 5=9 7=18 9=4 11=0 13=1 15=0 17=1 19=0 21=0 23=0 25=0 27=0 29=0 31=18 33=0 35=0 37=0 39=0 41=0 43=0 45=0 47=0 49=0 51=0 53=0 55=0 57=0 59=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 79=0 81=0 83=0 85=3 87=0 89=0 91=0 93=44 95=0 97=0 99=0 101=0 103=0 105=44 107=1 109=0 111=1 113=1 115=0 117=1 119=4 121=0 123=1 125=0 127=1 129=3 131=0 133=0 135=1 137=1 139=0 141=1 143=0 145=0 147=1 149=0 151=1 153=3 155=9 157=0 159=0 161=0 163=0 165=0 167=0 169=0 171=0 173=0 175=0 177=0 179=91 181=21 183=3 185=25 187=0 189=0 191=0 193=2 195=0 197=0 199=0 201=0 203=0 205=0 207=0 209=0 211=4 213=2 215=4 217=0 219=4 221=0 223=0 225=0 227=4 229=4 231=17 233=6 235=10 237=0 239=0 241=0 243=6 245=7 247=23 249=12 251=1 253=2 255=7 257=2 259=0 261=8 263=8 265=0 267=8 269=8 271=11 273=11 275=2 277=18 279=2 281=0 283=0 285=2 287=1 289=0 291=0 293=0 295=1 297=0 299=0 301=0 303=1 305=0 307=0 309=0 311=0 313=0 315=0 317=0 319=0 321=0 323=0 325=0 327=0 329=0 331=0 333=0 335=0 337=0 339=0 341=0 343=0 345=0 347=0 349=0 351=0 353=0 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 379=0 381=0 383=0 385=0 387=0 389=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 441=0 443=0 445=0 447=0 449=0 451=0 453=0 455=0 457=0 459=0 461=0 463=0 465=0 467=0 469=0 471=0 473=0 475=0 477=0 479=0 481=46 483=0 485=2 487=0 489=1 491=0 493=0 495=0 497=0 499=0 501=0 503=0 505=6 507=2 509=1 511=2 513=0 515=0 517=0 519=1 521=0 523=2 525=31 527=2 529=4 531=1 533=0 535=111 537=2 539=8 541=630 543=2 545=91 547=11 549=19 551=0 553=2 555=56 557=4 559=2 561=0 563=535 565=48 567=6 569=2 571=0 573=19 575=7 577=0 579=29 581=21 583=4 585=23 587=0
feedback 4=16
function erl_parse:yeccpars2_0/7 inline
counts 0=0 3=301 5=251 8=50 11=0
function erl_parse:yeccpars2_1/7 inline
counts 0=0 3=251
function erl_parse:yeccpars2_2/7 inline
counts 0=0 3=260 5=9 7=251
function erl_parse:yeccpars2_3/7 inline
counts 0=0 3=251 5=251 7=0
function erl_parse:yeccpars2_4/7 inline
counts 0=0 3=301 5=301 9=0
function erl_parse:yeccpars2_7/7 inline
counts 0=0 3=308 5=308 7=0
function erl_parse:yeccpars2_8/7 inline
counts 0=0 3=260
function erl_parse:yeccpars2_9/7 inline
counts 0=0 3=260 5=5 7=255
function erl_parse:yeccpars2_10/7 inline
counts 0=0 3=460 5=32 8=119 11=0 14=0 17=3 20=48 23=0 26=0 29=0 32=233 35=0 38=0 41=25
function erl_parse:yeccpars2_12/7 inline
counts 0=0 3=223
function erl_parse:yeccpars2_15/7 inline
counts 0=0 3=190 5=25 8=165 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0
function erl_parse:yeccpars2_16/7 inline
counts 0=0 3=227 5=227 7=0
function erl_parse:yeccpars2_17/7 inline
counts 0=0 3=417
function erl_parse:yeccpars2_18/7 inline
counts 0=0 3=393 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=166 74=0 77=0 80=0 83=227
function erl_parse:yeccpars2_25/7 inline
counts 0=0 3=233 5=233 7=233 9=233 19=0 22=0
function erl_parse:yeccpars2_cont_28/7 inline
counts 0=0 3=2001 5=1417 8=12 11=15 14=0 17=14 20=113 23=15 26=7 29=358 32=50 35=0
function erl_parse:yeccpars2_29/7 inline
counts 0=0 3=604 5=113 8=8 11=0 14=0 17=63 20=0 23=0 26=0 29=0 32=139 35=90 38=0 41=0 44=0 47=50 50=141
function erl_parse:yeccpars2_30/7 inline
counts 0=0 3=535 5=535 8=0
function erl_parse:yeccpars2_34/7 inline
counts 0=0 3=1057 5=1057 8=0
function erl_parse:yeccpars2_37/7 inline
counts 0=0 3=223 5=0 7=223 9=223 12=0
function erl_parse:yeccpars2_38/7 inline
counts 0=0 3=284 5=284 8=0
function erl_parse:yeccpars2_39/7 inline
counts 0=0 3=650 5=0 8=0 11=1 14=0 17=0 20=26 23=12 26=0 29=0 32=0 35=416 38=0 41=0 44=0 47=1 50=194
function erl_parse:yeccpars2_40/7 inline
counts 0=0 3=593
function erl_parse:yeccpars2_45/7 inline
counts 0=0 3=1003 5=68 8=41 11=0 14=2 17=272 20=25 23=2 26=24 29=0 32=411 35=1 38=0 41=24 44=2 47=158
feedback 4=16
function erl_parse:yeccpars2_50/7 inline
counts 0=0 3=426
function erl_parse:yeccpars2_52/7 inline
counts 0=0 3=779
function erl_parse:yeccpars2_53/7 inline
counts 0=0 3=171
function erl_parse:yeccpars2_54/7 inline
counts 0=0 3=650 5=650 7=0
function erl_parse:yeccpars2_55/7 inline
counts 0=0 3=2001 5=212 7=1789
function erl_parse:yeccpars2_56/7 inline
counts 0=0 3=1921 5=31 8=6 11=1884
function erl_parse:yeccpars2_57/7 inline
counts 0=0 3=954 5=0 8=6 11=0 14=0 17=1 20=0 23=0 26=0 29=0 32=0 35=3 38=0 41=0 44=10 47=0 50=1 53=5 56=0 59=40 62=0 65=0 68=0 71=0 74=4 77=378 80=1 83=7 86=9 89=4 92=485
function erl_parse:yeccpars2_61/7 inline
counts 0=0 3=1854
function erl_parse:yeccpars2_69/7 inline
counts 0=0 3=171 5=49 8=18 11=104 14=0
function erl_parse:yeccpars2_74/7 inline
counts 0=0 3=2001 5=2001 8=0
function erl_parse:yeccpars2_81/7 inline
counts 0=0 3=172 5=0 8=25 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=24 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=0 92=123
function erl_parse:yeccpars2_90/7 inline
counts 0=0 3=680 5=680 7=0
function erl_parse:yeccpars2_127/7 inline
counts 0=0 3=224 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=1 83=0 86=0 89=223 92=223 95=223 97=223 119=0 122=0
function erl_parse:yeccpars2_131/7 inline
counts 0=0 3=704 5=82 8=0 11=0 14=0 17=24 20=0 23=0 26=0 29=0 32=203 35=1 38=0 41=0 44=0 47=1 50=393
function erl_parse:yeccpars2_134/7 inline
counts 0=0 3=704
function erl_parse:yeccpars2_135/7 inline
counts 0=0 3=704 7=704 14=0
function erl_parse:yeccpars2_352/7 inline
counts 0=0 3=152 5=152 7=0
function erl_parse:yeccpars2_353/7 inline
counts 0=0 3=200 5=48 7=152
function erl_parse:yeccpars2_373/7 inline
counts 0=0 3=152 5=152 7=152 9=152 11=152 13=152 36=0 39=0
function erl_parse:yeccpars2_383/7 inline
counts 0=0 3=552 5=130 8=98 11=0 14=0 17=47 20=2 23=215 26=0 29=60
function erl_parse:yeccpars2_385/7 inline
counts 0=0 3=384 6=384 9=384 11=384 21=0 24=0
function erl_parse:yeccpars2_387/7 inline
counts 0=0 3=261 5=261 14=0
function erl_parse:yeccpars2_393/7 inline
counts 0=0 3=161 5=31 7=130
function erl_parse:yeccpars2_394/7 inline
counts 0=0 3=163 5=0 9=0 12=0 15=0 18=0 21=0 24=0 27=0 30=0 33=0 36=0 39=0 42=0 45=25 49=0 53=0 56=24 59=0 62=0 65=1 68=0 71=1 74=111 77=0 80=0 83=0 86=0 89=0 92=0 96=0 99=0 102=0 105=0 108=1
function erl_parse:yeccpars2_409/7 inline
counts 0=0 3=637 5=24 8=0 11=0 14=59 17=0 20=554 23=0 26=23
feedback 4=16
function erl_parse:yeccpars2_410/7 inline
counts 0=0 3=1175 6=1175 9=1175 11=1175 34=0 37=0
function erl_parse:yeccpars2_411/7 inline
counts 0=0 3=465 5=0 8=0 11=0 14=48 17=0 20=0 23=415 26=0 29=0 32=2
function erl_parse:yeccpars2_413/7 inline
counts 0=0 3=213 5=48 7=165
function erl_parse:yeccpars2_415/7 inline
counts 0=0 3=213 5=122 7=91
function erl_parse:yeccpars2_421/7 inline
counts 0=0 3=176 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=176
function erl_parse:yeccpars2_431/7 inline
counts 0=0 3=213 5=48 7=165
function erl_parse:yeccpars2_435/7 inline
counts 0=0 3=213 6=213 9=213 11=213 34=0 37=0
function erl_parse:yeccpars2_453/7 inline
counts 0=0 3=176 5=128 8=48 11=0
function erl_parse:yeccpars2_457/7 inline
counts 0=0 3=176 5=59 7=117
function erl_parse:yeccpars2_480/7 inline
counts 0=0 3=376 6=376 9=376 11=376 19=0 22=0
function erl_parse:yeccpars2_483/7 inline
counts 0=0 3=417 6=417 9=417 11=417 21=0 24=0
function erl_parse:yeccpars2_490/7 inline
counts 0=0 3=779 7=779 30=0
function erl_parse:yeccpars2_491/7 inline
counts 0=0 3=779 5=11 8=15 11=0 14=0 17=65 20=0 23=0 26=0 29=0 32=104 35=0 38=0 41=70 44=0 47=2 50=512
function erl_parse:yeccpars2_492/7 inline
counts 0=0 3=709 5=709 7=0
function erl_parse:yeccpars2_494/7 inline
counts 0=0 3=709 5=709 7=709 9=709 11=709 13=709 23=0 26=0
function erl_parse:yeccpars2_495/7 inline
counts 0=0 3=650 5=650 7=650 9=650 11=650 13=650 23=0 26=0
function erl_parse:yeccpars2_516/7 inline
counts 0=0 3=166 6=166 9=166 11=166 19=0 22=0
function erl_parse:yeccpars2_517/7 inline
counts 0=0 3=227 5=227 7=227 9=227 11=227 13=227 23=0 26=0
function erl_parse:yeccpars2_520/7 inline
counts 0=0 3=260 6=260 8=260 11=260 13=260 15=260 26=0 29=0
function erl_parse:yeccpars2_684/7 inline
counts 0=0 3=251 5=251 7=251 9=251 14=0 17=0
function erl_parse:yeccgoto_argument_list/7 inline
counts 0=0 3=779 5=779
function erl_parse:yeccgoto_atomic/7 inline
counts 0=0 3=1879 5=1854 7=25
function erl_parse:yeccgoto_bin_element/7 inline
counts 0=0 3=213 5=213
function erl_parse:yeccgoto_bin_elements/7 inline
counts 0=0 3=213 5=122 7=91
function erl_parse:yeccgoto_bit_expr/7 inline
counts 0=0 3=213 5=213
function erl_parse:yeccgoto_clause_args/7 inline
counts 0=0 3=260 5=260
function erl_parse:yeccgoto_clause_body/7 inline
counts 0=0 3=704 5=260 7=104 9=96 11=48 13=24 16=0 19=0 21=24 23=0 25=148
function erl_parse:yeccgoto_clause_body_exprs/7 inline
counts 0=0 3=704 5=704
function erl_parse:yeccgoto_expr/7 inline
counts 0=0 3=2001 5=0 8=7 11=4 14=0 17=0 20=15 23=21 26=7 29=1 32=34 35=4 38=43 41=17 44=613 47=0 50=3 53=0 56=0 59=3 62=43 65=4 68=15 71=22 74=4 77=19 79=24 82=0 85=2 88=4 91=126 94=6 97=4 99=954 102=2
function erl_parse:yeccgoto_expr_max/7 inline
counts 0=0 3=2001 5=15 7=12 9=0 11=21 14=1921 17=32
function erl_parse:yeccgoto_expr_remote/7 inline
counts 0=0 3=2001 5=2001
function erl_parse:yeccgoto_exprs/7 inline
counts 0=0 3=861 5=0 7=0 9=3 12=186 15=376 17=0 20=0 22=115 24=0 27=2 30=14 33=3 36=162
function erl_parse:yeccgoto_form/7 inline
counts 0=0 3=301 5=301
function erl_parse:yeccgoto_fun_clause/7 inline
counts 0=0 3=200 5=200
function erl_parse:yeccgoto_fun_clauses/7 inline
counts 0=0 3=200 5=48 7=152
function erl_parse:yeccgoto_fun_expr/7 inline
counts 0=0 3=171 5=171
function erl_parse:yeccgoto_function/7 inline
counts 0=0 3=251 5=251
function erl_parse:yeccgoto_function_call/7 inline
counts 0=0 3=779 5=779
function erl_parse:yeccgoto_function_clause/7 inline
counts 0=0 3=260 5=260
function erl_parse:yeccgoto_function_clauses/7 inline
counts 0=0 3=260 5=9 7=251
function erl_parse:yeccgoto_lc_expr/7 inline
counts 0=0 3=161 5=161
function erl_parse:yeccgoto_lc_exprs/7 inline
counts 0=0 3=161 5=0 8=0 11=31 13=130
function erl_parse:yeccgoto_list/7 inline
counts 0=0 3=474 5=426 7=48
function erl_parse:yeccgoto_map_field/7 inline
counts 0=0 3=176 5=176
function erl_parse:yeccgoto_map_fields/7 inline
counts 0=0 3=176 5=59 7=117
function erl_parse:yeccgoto_map_key/7 inline
counts 0=0 3=177 5=176 8=0 11=1
function erl_parse:yeccgoto_pat_argument_list/7 inline
counts 0=0 3=460 5=96 8=104 11=260
function erl_parse:yeccgoto_pat_expr/7 inline
counts 0=0 3=417 5=24 8=0 11=0 14=0 17=0 20=0 22=0 25=0 28=0 31=0 33=393
function erl_parse:yeccgoto_pat_expr_max/7 inline
counts 0=0 3=417 5=417
function erl_parse:yeccgoto_pat_exprs/7 inline
counts 0=0 3=393 5=166 7=227
function erl_parse:yeccgoto_strings/7 inline
counts 0=0 3=223 5=0 7=223
function erl_parse:yeccgoto_tail/7 inline
counts 0=0 3=1559 5=1175 7=384
function erl_parse:yeccgoto_tuple/7 inline
counts 0=0 3=650 5=593 7=57
function erl_parse:-new_anno/1-fun-0-/2 inline
counts 0=0 3=160
function erl_parse:-fold_anno/3-fun-0-/3 inline
counts 0=0 3=2001
function erl_parse:-map_anno/2-fun-0-/3 inline
counts 0=0 3=2001
callees 7=erl_lint:#8
function erl_parse:-first_anno/1-fun-0-/2 inline
counts 0=0 3=2001 20=1611 23=390
function erl_parse:-check_clauses/3-lc$^0/1-0-/3 inline
counts 0=0 3=863 5=460 7=460 11=460 12=460 13=460 22=0 38=0 55=403 57=403 58=0 63=0
module erl_prim_loader 1f5674d3f983c9457116faa2bd1882d1
function erl_prim_loader:get_loader_config/0 inline
counts 0=0 3=913
function erl_prim_loader:read_file/1 inline
counts 0=0 3=828
function erl_prim_loader:client_or_request/2 inline
counts 0=0 3=912 10=912 11=912 17=16 21=898 27=0 29=0 32=0 35=0
function erl_prim_loader:check_file_result/3 inline
counts 0=0 3=968 5=620 7=0 9=0 23=0 33=0 35=0 37=0 43=0 45=0 47=0 81=0 105=0 107=0 123=0 132=0 136=620 139=348
function erl_prim_loader:is_basename/1 inline
counts 0=0 3=772 11=771 15=0 16=0 18=0 20=1 24=0 33=771
function erl_prim_loader:deep_member/2 inline
counts 0=0 3=2001 5=1837 7=1 9=1836 11=0 18=0 20=1836 22=0 32=0 34=0 38=1836 40=164 42=164
function erl_prim_loader:reverse/1 inline
counts 0=0 3=981 5=981 7=981 9=0 13=981 20=0 22=0 23=0 25=0
function erl_prim_loader:name_split/2 inline
counts 0=0 3=965 5=16 7=949 9=949 20=935 24=16 27=0 40=0 45=0
function erl_prim_loader:archive_split/3 inline
counts 0=0 3=2001 5=1939 7=273 16=11 26=262 32=1666 36=62 38=62 45=0 54=62
function erl_prim_loader:is_prefix/2 inline
counts 0=0 3=1241 5=1230 7=1157 9=33 10=1197 13=11 15=11
function erl_prim_loader:normalize/2 inline
counts 0=0 3=359 5=343 7=0 15=343 17=0 28=343 30=0 37=0 41=0 46=343 50=16 52=16 54=0
module erl_scan 94b55bb9dbc4b2b20dd44c9f579da750
function erl_scan:string/2 inline
counts 0=0 3=169
function erl_scan:string/3 inline
counts 0=0 3=211 5=211 6=42 18=169 20=169 21=169 23=169 25=169 26=169
function erl_scan:tokens/4 inline
counts 0=0 3=237 5=146 6=146 18=91 20=91 21=0 36=91 38=91 39=91 41=91 43=91 44=91
function erl_scan:location/1 inline
counts 0=0 3=313
function erl_scan:options/1 inline
counts 0=0 3=302 5=302 19=0 24=302 26=302 28=302 61=0 64=302 66=211 69=91 72=302 77=0 81=0
function erl_scan:opts/3 inline
counts 0=0 3=604 5=302 15=91 16=91 18=91 21=0 25=211 31=302 38=302 42=0
function erl_scan:default_option/1 inline
counts 0=0 3=211
function erl_scan:expand_opt/2 inline
counts 0=0 3=182 5=0 9=182
function erl_scan:tokens1/7 inline
counts 0=0 3=237 5=229 6=8 8=237 15=237 16=91 19=91 24=8 25=8 35=0 51=83 64=146 68=0 69=0 73=146 75=146 76=146 77=146 89=0
function erl_scan:string1/5 inline
counts 0=0 3=211 10=4 13=4 18=0 24=4 39=207 42=0 45=207 47=207 49=207 50=207 64=207 65=207 68=207 81=0 84=0 86=0 89=0
function erl_scan:scan/6 inline
counts 0=0 3=326 5=326
function erl_scan:scan1/5 inline
counts 0=0 3=2003 5=1998 7=74 13=74 19=4 23=38 29=39 35=7 41=512 47=26 53=26 59=21 61=21 63=0 66=21 69=21 72=0 76=189 78=189 80=0 83=264 85=264 87=0 89=264 93=11 94=11 95=264 100=724 102=724 103=724 104=724 105=340 106=278 107=278 108=271 109=384 111=70 112=35 117=356 119=0 123=18 125=8 127=0 128=0 130=0 135=0 137=0 143=10 145=13 149=256 152=2 155=11 158=0 160=0 162=0 168=71 170=0 171=0 172=271 177=0 179=0 181=0 183=0 185=0 191=71 193=0 194=62 199=71 201=0 202=0 204=0 207=71 209=71 210=0 211=0 213=0 215=0 220=189 224=71 226=0 232=7 234=7 236=4 241=1 243=3 249=0 255=0 261=0 267=0 273=1 275=1 277=0 282=1 284=1 290=2 292=2 294=91 300=0 306=0 308=2 314=15 316=15 318=6 324=24 330=1 336=2 338=2 340=2 345=0 347=0 349=0 354=0 356=0 357=1 359=7 365=5 367=5 369=24 375=91 381=5 387=0 389=0 395=12 397=11 399=2 405=0 411=1 413=9 419=1 421=1 423=0 428=0 430=1 436=20 438=20 440=14 446=0 452=1 454=6 460=68 462=68 464=31 469=0 471=10 477=37 483=4 489=0 495=4 501=25 507=0 527=0 532=5 534=4 535=4 538=1 540=1 545=0 548=0 551=0 554=0
feedback 118=16 225=16 233=16 274=16 293=16 315=16 317=16 368=16 437=16
function erl_scan:scan_atom/6 inline
counts 0=0 3=326 16=3 22=326 28=328 33=328 39=22 48=306 58=0 63=0 65=0 67=0 69=0 76=0 79=0 81=0
function erl_scan:scan_variable/6 inline
counts 0=0 3=2001 16=26 22=1975 28=1975 40=0 45=0 47=0 49=0 51=0 58=0
function erl_scan:scan_name/2 inline
counts 0=0 3=2002 5=1998 7=1998 8=1998 9=1998 10=1670 11=1650 12=328 14=169 15=169 16=164 20=164 22=6 23=5 24=0 28=25 30=0 31=0 32=0 33=25 35=0 36=1651 41=4 43=2 46=185
function erl_scan:scan_dot/6 inline
counts 0=0 3=291 5=87 7=87 9=0 10=0 15=87 17=0 19=0 28=0 36=0 38=0 40=0 42=0 43=0 48=0 58=0 64=0 67=0 68=0 73=0 84=0 90=0 92=0 94=0 96=0 98=0 105=0 110=87 112=87 121=83 132=0 139=87 141=87 143=4 145=0 146=0 151=0 161=4 167=83 170=83 171=83 176=0 187=0 193=87 197=4 199=83 201=83 202=87 209=0 214=0 216=0 217=0 218=0 219=0 220=0 222=0 232=0 244=0 252=0 254=0 256=0 258=0 259=0 264=0 274=0 280=0 283=0 284=0 289=0 300=0 306=0 308=0 310=0 312=0 314=0 321=0 326=204 328=204 329=204 337=0 345=204 347=204 349=36 351=0 352=0 357=0 367=36 373=168 376=0 377=0 382=0 393=168 399=204 401=36 403=168 405=168 407=204 414=0 419=0 423=0 426=0 428=0 431=0 434=0 437=0 440=0 442=0 445=0 448=0
callees 130=epp:#4
function erl_scan:skip_white_space/6 inline
counts 0=0 3=2021 5=2021 7=1 10=0 11=0 12=1 17=2020 19=2020 20=2020 21=223 22=0 23=1797 28=18 30=18 35=223 37=223 38=69 39=69 41=272 43=0 47=0 50=0
feedback 4=16 38=16
function erl_scan:scan_string/6 inline
counts 0=0 3=216 5=216 7=216 8=215 10=3 11=3 13=0 16=0 18=0 19=1 21=1 27=215 29=0 32=0 35=0 38=0 41=215 43=215 46=0 53=0 55=0 56=0 62=0 64=0 69=0
function erl_scan:scan_qstring/8 inline
counts 0=0 3=215 5=0 6=215 8=39 10=176 12=176 14=215 19=0 21=0
function erl_scan:scan_qstring/6 inline
counts 0=0 3=225 5=225 6=225 19=0 21=225 24=215 26=215 27=215 29=56 45=215 47=215 51=39 53=0 54=0 59=0 68=39 74=176 77=56 78=56 84=0 95=120 102=215 115=10 117=10 118=10 130=0 132=0 133=0 135=0 137=0 139=0 143=0 152=0 153=0 155=0 164=0 167=0 170=0 173=0
callees 43=epp:#4
function erl_scan:scan_sigil_suffix/6 inline
counts 0=0 3=215 5=215 7=0 9=0 11=0 13=0 25=0 31=0 35=0 37=0 39=0 42=0 48=0 52=0 54=0 62=0 65=0 67=0 69=0 71=0 72=0 77=0 87=0 93=0 96=0 97=0 102=0 113=0 119=0 129=0 134=0 143=0 145=0 147=0
function erl_scan:scan_string_concat/6 inline
counts 0=0 3=216 5=216 6=215 8=0 14=1 16=1 21=215 23=0 25=0
function erl_scan:scan_qatom/5 inline
counts 0=0 3=256 7=1 8=1 10=256 12=0
function erl_scan:scan_qatom/6 inline
counts 0=0 3=262 5=262 6=262 18=0 20=262 23=262 25=262 26=262 33=262 42=7 56=262 58=262 60=255 62=0 63=0 68=0 78=255 84=7 87=7 88=7 93=0 104=0 110=262 119=0 128=0 130=0 131=0 143=0 145=0 146=0 154=0 155=0 157=0 166=0 169=0 171=0 174=0
callees 54=epp:#4
function erl_scan:scan_string0/7 inline
counts 0=0 3=487 6=73 7=10 13=477 15=294 19=183
function erl_scan:scan_string_no_col/4 inline
counts 0=0 3=2001 5=2001 7=95 11=1906 13=0 20=1906 22=1906 23=1906 24=0 25=0 26=0 27=0 28=1906 33=0
function erl_scan:scan_string_col/5 inline
counts 0=0 3=1319 5=1313 7=171 13=1142 15=0 23=1136 25=1136 26=1136 27=0 28=0 29=0 30=0 31=1136 38=12
function erl_scan:scan_string1/6 inline
counts 0=0 3=718 5=709 7=12 8=0 10=12 12=12 14=12 19=697 21=16 36=15 37=0 40=0 62=15 68=0 69=0 71=0 73=0 75=0 82=15 91=0 93=15 95=15 97=15 104=0 107=0 109=0 111=0 113=0 115=0 125=1 131=4 133=0 135=4 137=4 138=4 147=677 149=0 150=0 151=0 152=0 153=0 154=0 155=0 156=0 163=677 165=677 166=677 167=0 168=0 169=0 170=0 171=677 179=0 181=0 183=0 185=0 187=0 192=9 194=0 195=0 199=9 201=9 205=0 208=0 211=0
function erl_scan:scan_number/7 inline
counts 0=0 3=1434 5=1430 7=1430 8=542 9=295 13=1135 15=5 17=5 19=5 21=5 22=5 23=5 24=5 25=5 26=5 32=62 34=62 36=62 37=62 38=62 43=0 45=0 51=0 66=0 74=0 75=0 91=0 95=0 97=0 99=0 101=0 111=0 114=0 115=0 122=0 124=4 126=4 132=1068 146=1068 162=0 165=0 166=0 169=0 171=0 173=0 175=0 182=0 184=0 187=0
function erl_scan:remove_digit_separators/2 inline
counts 0=0 3=1130 5=2 7=1128
function erl_scan:skip_comment/6 inline
counts 0=0 3=1665 5=1662 7=1597 8=1597 9=1597 10=1597 11=0 12=0 13=0 14=1597 19=0 23=0 24=0 26=0 28=0 30=0 36=0 40=3 42=3 47=65 49=65 50=11 51=11 52=65 54=0 58=0
function erl_scan:tok2/7 inline
counts 0=0 3=792 6=672 7=0 24=792 35=120 43=0 46=792 48=792 50=0 52=0 53=0 58=0 67=0 73=792 76=120 77=120 82=0 92=672 98=792 102=0 104=792 106=792 108=792 117=0 122=0 124=0
callees 41=epp:#4
function erl_scan:tok2/8 inline
counts 0=0 3=2001 5=2001 7=1298 8=763 25=1238 36=703 44=1238 46=1238 48=0 50=0 51=0 56=0 65=0 71=1238 74=703 75=703 80=0 90=535 96=1242 98=0 100=1242 102=1242 104=1242 113=0 118=0 120=0
callees 42=epp:#4
function erl_scan:tok3/8 inline
counts 0=0 3=2001 5=2001 7=1057 8=299 26=1702 38=944 46=0 49=1702 51=1702 53=0 55=0 56=0 61=0 70=0 76=1702 79=944 80=944 85=0 95=758 101=1702 107=0 109=1702 111=1702 113=1702 121=0 126=0 128=0
callees 44=epp:#4
function erl_scan:location/2 inline
counts 0=0 3=302 5=42 6=260 8=260
function erl_scan:reserved_word/1 inline
counts 0=0 3=2001 9=168 11=1833
function erl_scan:f_reserved_word/1 inline
counts 0=0 3=2001 5=176 8=1825
module erl_signal_handler dd370ccb4c19508a37c967975c1d48e0
module erl_tracer ba367bd02a8a1dcb7537103a36e7de30
module erlang 87992677f521af1efbaa72c891d34609
function erlang:atom_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 22=0
function erlang:binary_to_atom/1 inline
counts 0=0 3=1822 7=1822 13=0 16=0 22=0
function erlang:binary_to_integer/1 inline
counts 0=0 3=948 10=948 12=0 14=0 20=0 22=0 28=0 35=0
function erlang:list_to_integer/1 inline
counts 0=0 3=1027 11=1027 12=1027 14=1027 17=0 19=0 20=0 28=0 30=0 36=0 39=0 45=0 47=0
function erlang:list_to_integer/2 inline
counts 0=0 3=1164 11=1164 12=1164 14=1164 17=0 19=0 20=0 28=0 30=0 37=0 40=0 47=0 49=0
function erlang:convert_time_unit/3 inline
counts 0=0 3=2001 10=2001 11=1406 14=0 19=331 24=0 27=0 30=264 33=0 35=0 36=2001 38=1011 41=0 45=0 49=0 52=0 55=990 58=0 60=0 61=2001 63=0 68=2001 71=2001 77=0 87=0 90=0
feedback 70=2
function erlang:prepare_loading/2 inline
counts 0=0 3=307 5=307 7=307 10=0 18=0 23=0 27=0 32=0 37=0 40=0
function erlang:prepare_loading_1/2 inline
counts 0=0 3=307 9=307 14=0 19=0 23=0 26=0 29=0 30=0 33=0 35=0 36=0 47=0 49=0 51=0
function erlang:port_command/3 inline
counts 0=0 3=480 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=480 28=480 30=480 33=0 42=0
function erlang:port_control/3 inline
counts 0=0 3=1087 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=1087 28=1087 30=0 38=1087
module erpc 7251fe3d1aa03b73294e3bb8dfc84e48
module error_handler c1caece4fe80cc04162b7482e566473c
function error_handler:undefined_function/3 inline
counts 0=0 3=263 11=263 13=263 19=254 25=9 30=0 35=0
function error_handler:ensure_loaded/1 inline
counts 0=0 3=263 11=0 23=263 25=249 28=14
module error_logger 9075ceea6e720ae5072e9e55c71ceff8
function error_logger:get_format_depth/0 inline
counts 0=0 3=576 11=0 14=576 16=576 18=0
module erts_code_purger 346aa67baa239e9a126b2e9f6be585bc
module erts_dirty_process_signal_handler ba517bdae30e7da1816f021790443d20
module erts_internal d282c6b9b562cf98c71d69683782389a
function erts_internal:mc_iterator/1 inline
counts 0=0 3=2001 5=2001 10=0 12=0 15=0 22=0 25=0 26=0 28=0 34=0 37=0
module erts_literal_area_collector 32ae5930debefaae931ea8785d93cf3b
module erts_trace_cleaner ff01c9f4c3a677be4aaebe736cca90ae
module ets d666b1ba6da2afeb1ebc1ac5d43fc4c6
function ets:match_spec_run/2 inline
counts 0=0 3=300
function ets:do_foldl/4 inline
counts 0=0 3=476 5=461 6=461 24=15 26=15
module eval_bits 90bb1c66caf1708c3e482eb076f66920
function eval_bits:expr_grp1/6 inline
counts 0=0 3=220 5=147 26=73 28=73
function eval_bits:create_binary/2 inline
counts 0=0 3=220 5=147 14=73
function eval_bits:bin_gen/7 inline
counts 0=0 3=312 5=312
function eval_bits:bin_gen/8 inline
counts 0=0 3=600 5=312 7=312 8=312 20=288 21=288 31=0 41=24 45=288 47=288 48=288 51=0 55=0
function eval_bits:bin_gen_field/7 inline
counts 0=0 3=312 5=312 10=0 13=0 14=0 20=0 25=0 28=0 32=0 33=0 35=0 39=0 44=0 48=0 65=0 66=0 68=0 70=0 72=0 73=0 75=0 77=0 79=0 84=0 87=0 96=312 112=312 113=312 116=312 118=312 120=312 121=312 123=312 125=312 134=312 140=312 143=312 154=0 158=0 161=0 164=0
callees 139=erl_eval:#56
function eval_bits:bin_gen_field1/10 inline
counts 0=0 3=312 5=0 16=0 19=0 22=0 23=0 25=0 29=0 34=0 37=0 49=0 54=0 56=0 65=0 68=0 69=0 71=0 75=0 79=312 86=312 88=312 91=312 92=312 94=288 98=288 102=288 105=288 117=0 122=24
callees 101=erl_eval:#61
function eval_bits:coerce_to_float/2 inline
counts 0=0 3=384 5=0 6=0 10=0 18=0 21=0 22=0 26=0 28=384
function eval_bits:add_bin_binding/4 inline
counts 0=0 3=360 5=360 7=360 17=360 26=0 29=0
callees 15=erl_eval:#61 23=erl_eval:#61
function eval_bits:get_value/6 inline
counts 0=0 3=384 5=0 7=0 8=0 9=0 13=0 15=0 16=0 18=0 19=0 23=0 25=0 26=0 30=0 32=0 33=0 37=0 39=0 40=0 42=0 43=0 47=0 49=0 50=0 54=0 56=0 57=0 61=360 67=0 72=24 74=24 78=24 81=0 85=0 86=0 90=0 93=0 96=0 99=0 102=0 105=0 108=0 111=0 114=0
function eval_bits:get_integer/4 inline
counts 0=0 3=360 5=360 7=0 9=0 10=0 14=0 16=0 17=0 21=360 23=360 24=336 28=0 30=0 32=0 33=0 37=0 39=0 40=0 44=0 46=0 47=0 51=0 54=0 57=24 60=0 63=0 66=0
function eval_bits:make_bit_type/4 inline
counts 0=0 3=459 5=408 15=408 16=408 19=408 22=0 31=24 40=384 49=0 52=0 63=51 75=51 76=51 79=51 81=51 90=0 93=0 106=0 109=0
function eval_bits:-eval_field/5-lc$^0/1-1-/1 inline
counts 0=0 3=328 5=292 14=36 16=36 17=0
function eval_bits:-eval_field/5-lc$^2/1-2-/1 inline
counts 0=0 3=192 5=156 14=36 16=36 17=0
module file c7888eff3d3f696676288123f4e87d22
function file:write/2 inline
counts 0=0 3=240 5=60 6=180 8=60 15=60 20=0 23=180 25=180 30=0
function file:file_name/1 inline
counts 0=0 3=296 5=1 6=295 10=295 19=0 22=0 26=0
function file:file_name_1/2 inline
counts 0=0 3=2001 5=1814 7=1814 9=1814 18=0 20=0 21=0 30=0 46=187 48=187 49=0 51=0 53=0
function file:call/2 inline
counts 0=0 3=392
function file:check_and_call/2 inline
counts 0=0 3=269 11=269 14=0
function file:check_args/1 inline
counts 0=0 3=589 5=305 7=0 9=305 11=284 13=284
module file_io_server 06a3985d365811f367f25ab447af1aec
function file_io_server:server_loop/1 inline
counts 0=0 3=298 5=298 9=596 11=298 12=298 13=0 17=0 18=0 22=298 28=268 30=268 38=0 49=268 54=268 61=0 69=30 71=30 79=11 90=19 95=19 102=0 110=0 114=298 116=0 119=0
function file_io_server:io_reply/3 inline
counts 0=0 3=268
function file_io_server:io_request/2 inline
counts 0=0 3=268 5=260 6=91 9=91 10=91 20=0 27=0 29=0 34=0 39=0 42=0 43=0 45=0 50=0 56=0 58=0 61=55 66=0 68=0 72=55 74=55 78=90 83=60 85=60 87=60 91=0 103=0 108=0 114=30 116=30 122=30 123=30 124=0 126=30 128=30 140=30 154=0 157=0 163=0 165=0 167=0 170=24 174=24 176=24 177=24 179=0 181=0 182=0 186=0 188=0 191=0 193=0 196=8 198=8 199=8 201=0 203=0 208=0
function file_io_server:get_chars_apply/7 inline
counts 0=0 3=237 5=0 7=0 14=0 15=0 21=0 23=0 25=0 31=0 34=0 35=0 39=0 49=0 53=0 65=0 73=237 85=237 86=237 88=229 94=229 95=0 99=0 100=0 104=0 109=0 111=0 118=229 120=229 123=0 125=0 132=0 133=0 137=0 138=0 139=0 141=0 143=0 146=0 148=0 152=0 154=0 161=0 163=0 165=229 168=8 171=237 173=237 178=237 181=237 182=91 186=91 188=0 199=91 201=83 212=8 214=91 219=146 223=0 233=146 244=237 248=0 253=0 266=0 279=0 281=0 284=0
function file_io_server:read_size/1 inline
counts 0=0 3=166 5=163 8=3
module file_server 033fb24e0f27c00fa12b7934d5072527
function file_server:handle_call/3 inline
counts 0=0 3=392 5=392 6=0 9=0 20=0 21=0 24=0 34=0 35=0 37=0 51=0 53=0 62=0 67=0 70=0 83=13 88=0 99=0 110=0 121=0 132=0 143=13 145=13 146=13 147=13 158=0 162=0 173=0 184=269 188=0 198=0 208=0 218=0 228=123 238=122 248=0 258=0 268=12 278=0 288=12 298=0 308=0 318=110 321=110 329=0 331=0 335=0 344=0 356=0 359=0
module filelib 3e847e04fe12c7de1961da7547c40ae2
function filelib:match_part/2 inline
counts 0=0 3=2001 5=1914 7=0 8=0 11=0 13=0 20=0 24=0 27=0 31=0 33=0 35=1914 37=99 40=0 42=0 45=0 47=1815 49=1804 51=1166 52=1166 55=638 57=638 58=638 60=11 62=11 64=87 66=87 67=0 69=87 71=87
function filelib:do_star/2 inline
counts 0=0 3=804 5=792 11=96 13=696 17=12 19=12
function filelib:compile_part/3 inline
counts 0=0 3=168 5=156 7=0 8=0 12=156 14=0 16=0 25=0 33=0 39=0 45=0 56=0 62=0 68=0 72=0 74=0 83=12 85=12 87=0 88=0 92=0 97=0 99=0 103=12 107=144 111=12 113=12 114=0 116=12
function filelib:convert_escapes/1 inline
counts 0=0 3=168 5=156 7=0 16=0 25=156 34=12 36=12
function filelib:wrap_escapes/1 inline
counts 0=0 3=168 5=156 7=0 8=0 10=0 12=0 21=0 23=0 25=0 34=156 43=12 45=12
module filename d223d86ab4d4cd565dbbfbb2dd30d619
function filename:basename1/3 inline
counts 0=0 3=366 5=340 7=25 8=0 13=0 16=25 20=315 22=0 23=0 27=315 29=315 31=26 33=26 35=0
function filename:skip_prefix/2 inline
counts 0=0 3=402 5=0 6=0 8=0 10=0 11=0 12=0 13=0 14=0 15=0 18=402
function filename:basename/2 inline
counts 0=0 3=376 5=0 6=0 14=376 16=376 17=0 23=0 25=0 26=0 40=0 45=0 46=0 48=0 51=0 54=376
function filename:basename/4 inline
counts 0=0 3=2023 5=172 8=1851 10=1835 12=47 13=0 15=47 19=1831 21=0 22=0 26=1831 28=1831 32=16 34=16
feedback 4=2 12=16
function filename:dirname/4 inline
counts 0=0 3=2001 5=1900 7=249 18=1651 21=0 22=0 33=1651 35=1550 37=545 38=18 40=0 41=0 42=0 43=0 44=0 45=0 46=0 53=1651 55=1651 59=101 61=101 62=83 64=0 67=83 69=83 71=0 73=0 80=0 82=0 87=0 93=83 97=18 103=18 105=0 108=18
function filename:extension/1 inline
counts 0=0 3=353 5=0 12=0 14=0 16=0 22=0 25=0 26=0 28=0 31=0 32=0 34=0 36=0 43=0 45=0 48=0 52=353 66=0 69=0 72=0
function filename:extension/3 inline
counts 0=0 3=2001 5=1886 7=0 9=0 11=0 12=0 13=116 15=116 17=0 21=115 25=1771 27=1312 28=1312 31=459 33=0 35=8 39=459 41=459 43=115 45=115
feedback 32=16
function filename:join/1 inline
counts 0=0 3=475 5=475 7=222 15=253 17=253 18=253 27=0 29=0 38=0 40=0
function filename:join/2 inline
counts 0=0 3=287 5=287 6=287 17=287 22=0 28=0 30=0 31=0 39=0 41=0 42=0 48=0 50=0 51=0 62=0 67=0 73=0 75=0 81=0 83=0
function filename:join1/4 inline
counts 0=0 3=2006 5=1935 7=1864 9=0 10=0 11=0 12=0 13=0 14=0 22=1935 24=0 36=1935 38=1935 39=0 41=0 43=0 44=0 45=0 51=0 53=0 57=239 59=235 61=0 62=0 63=0 66=239 68=179 70=24 72=0 74=0 77=0 79=0 82=1959 84=1959 88=0 90=0 105=71 107=71 108=60 111=11 113=11 115=0 117=4 121=12 123=0 125=0 129=19
feedback 69=16 114=16
function filename:maybe_remove_dirsep/2 inline
counts 0=0 3=540 5=540 7=0 8=0 10=0 12=0 14=0 15=0 18=0 20=0 21=0 23=0 27=0 30=540
function filename:append/2 inline
counts 0=0 3=877 5=0 6=0 9=0 18=877 20=0 26=877
function filename:pathtype/1 inline
counts 0=0 3=701 5=0 9=701 11=701 12=0 14=701 20=701 21=701 23=0 25=701 28=0
function filename:unix_pathtype/1 inline
counts 0=0 3=701 5=0 6=0 8=701 10=701 12=389 14=312 16=0 21=312 23=0 32=312
function filename:split/4 inline
counts 0=0 3=2001 5=1807 7=0 9=0 13=198 15=0 17=198 31=1609 33=1609 37=194 39=194 40=97 43=97
function filename:separators/0 inline
counts 0=0 3=516 8=0 11=516
function filename:major_os_type/0 inline
counts 0=0 3=893 8=893 9=893 12=0
function filename:flatten/1 inline
counts 0=0 3=1490 5=0 6=1490
function filename:do_flatten/2 inline
counts 0=0 3=2001 5=1854 7=0 14=1854 16=0 31=1854 40=147 42=147 44=0 46=0
module gb_sets ac227d86af394211673ffdb5733db511
function gb_sets:empty/0 inline
counts 0=0 3=2001
function gb_sets:new/0 inline
counts 0=0 3=377
function gb_sets:singleton/1 inline
counts 0=0 3=381
function gb_sets:is_element/2 inline
counts 0=0 3=2001
function gb_sets:is_member/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_sets:is_member_1/2 inline
counts 0=0 3=2013 5=1628 6=1628 8=790 10=838 12=773 14=65 17=385 19=385
feedback 7=2 11=2
function gb_sets:insert/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001
function gb_sets:insert_1/3 inline
counts 0=0 3=2001 5=1666 6=1666 10=359 19=359 21=10 23=10 41=4 42=349 47=1307 49=1307 57=1310 59=153 61=153 79=23 83=140 88=1157 93=335 95=335 96=23 100=312 104=0
feedback 9=2 48=2
function gb_sets:count/1 inline
counts 0=0 3=1217 5=363 6=363 9=243 10=239 12=124 34=854 36=854
function gb_sets:balance_list/2 inline
counts 0=0 3=2001
function gb_sets:balance_list_1/2 inline
counts 0=0 3=2001 5=775 19=778 32=1226 34=1069 36=864 41=157 43=362 47=0
function gb_sets:add_element/2 inline
counts 0=0 3=1483
function gb_sets:add/2 inline
counts 0=0 3=2001 10=646 13=1356
function gb_sets:from_list/1 inline
counts 0=0 3=2001
function gb_sets:from_ordset/1 inline
counts 0=0 3=2001
function gb_sets:del_element/2 inline
counts 0=0 3=1282
function gb_sets:delete_any/2 inline
counts 0=0 3=1282 10=92 13=1190
function gb_sets:delete_1/2 inline
counts 0=0 3=460 5=460 6=460 10=205 20=255 22=163 31=92
feedback 9=2 21=2
function gb_sets:to_list/1 inline
counts 0=0 3=195 5=195 6=195
function gb_sets:to_list_1/1 inline
counts 0=0 3=1044
function gb_sets:to_list/2 inline
counts 0=0 3=2001 5=956 6=956 16=1045 18=1045
function gb_sets:union_2/4 inline
counts 0=0 3=2001 5=1906 7=1903 9=909 13=994 15=913 20=81 28=3 40=95
feedback 8=2 14=2
function gb_sets:push/2 inline
counts 0=0 3=469 5=290 9=179
function gb_sets:balance_revlist/2 inline
counts 0=0 3=341
function gb_sets:balance_revlist_1/2 inline
counts 0=0 3=2001 5=922 19=922 32=1079 34=1002 36=698 41=77 43=381 47=0
function gb_sets:intersection_2/4 inline
counts 0=0 3=2001 5=1912 7=1909 9=910 11=999 13=918 16=81 24=3 35=89
feedback 8=2 12=2
function gb_sets:difference_2/4 inline
counts 0=0 3=2001 5=1958 7=1904 9=910 13=994 15=893 17=101 23=54 35=43
feedback 8=2 14=2
function gb_sets:is_subset_2/2 inline
counts 0=0 3=216 5=216 7=205 9=108 10=105 11=3 14=108 17=0
feedback 8=2 9=2
module gb_trees bede1c2af9e41006d3a4c2fd0eaac528
function gb_trees:lookup/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:lookup_1/2 inline
counts 0=0 3=2003 5=1958 6=1958 8=760 10=1198 12=682 14=516 19=45 21=45
feedback 7=2 11=2
function gb_trees:is_defined/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:is_defined_1/2 inline
counts 0=0 3=2008 5=1694 6=1694 8=723 10=971 12=819 14=152 17=314 19=314
feedback 7=2 11=2
function gb_trees:get/2 inline
counts 0=0 3=1344 5=1344 6=1344
function gb_trees:get_1/2 inline
counts 0=0 3=2002 5=2002 6=2002 8=798 10=1204 12=765 14=439
feedback 7=2 11=2
function gb_trees:update/3 inline
counts 0=0 3=1697 5=1697 6=1697
function gb_trees:update_1/3 inline
counts 0=0 3=2001 5=2001 6=2001 11=860 22=1141 24=594 34=547
feedback 10=2 23=2
function gb_trees:insert/3 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001
function gb_trees:insert_1/4 inline
counts 0=0 3=2001 5=1504 6=1504 11=654 21=661 22=8 24=8 26=8 44=2 45=653 50=850 52=850 61=851 62=39 64=39 66=39 84=7 88=40 93=812 98=497 100=497 101=7 105=490 109=0
feedback 10=2 51=2
function gb_trees:enter/3 inline
counts 0=0 3=2001 12=165 16=1836
function gb_trees:count/1 inline
counts 0=0 3=1427 5=498 6=498 9=338 10=283 12=215 34=929 36=929
function gb_trees:balance/2 inline
counts 0=0 3=251
function gb_trees:balance_list/2 inline
counts 0=0 3=1638 9=1638 12=0
function gb_trees:balance_list_1/2 inline
counts 0=0 3=2001 5=914 19=916 21=916 22=916 37=1087 39=973 41=973 42=973 43=693 50=114 52=394 56=0
function gb_trees:from_orddict/1 inline
counts 0=0 3=1387
function gb_trees:delete_any/2 inline
counts 0=0 3=1344 10=1344 13=0
function gb_trees:delete/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001
function gb_trees:delete_1/2 inline
counts 0=0 3=2001 5=2001 6=2001 11=647 22=1354 24=718 34=636
feedback 10=2 23=2
function gb_trees:merge/2 inline
counts 0=0 3=636 5=358 6=278 8=71 10=207
function gb_trees:take_smallest1/1 inline
counts 0=0 3=1323 5=1323 6=1323 11=590 14=733
function gb_trees:take_largest/1 inline
counts 0=0 3=289 5=289 6=289 8=289 9=289
function gb_trees:take_largest1/1 inline
counts 0=0 3=705 5=705 6=705 11=289 14=416
function gb_trees:largest/1 inline
counts 0=0 3=396 5=396 6=396
function gb_trees:largest_1/1 inline
counts 0=0 3=998 5=998 6=998 8=396 13=602
function gb_trees:to_list/1 inline
counts 0=0 3=1397 5=1397 6=1397
function gb_trees:to_list_1/1 inline
counts 0=0 3=251
function gb_trees:to_list/2 inline
counts 0=0 3=2007 5=936 6=936 18=1071 20=1071
function gb_trees:keys/2 inline
counts 0=0 3=2001 5=981 6=981 16=1020 18=1020
function gb_trees:values/2 inline
counts 0=0 3=2001 5=981 6=981 16=1020 18=1020
function gb_trees:iterator_1/2 inline
counts 0=0 3=498 5=442 6=442 8=160 11=282 16=56 18=56
module gen 00cde63a19aad7dc068cabb28e443b68
function gen:start/5 inline
counts 0=0 3=243
function gen:do_spawn/5 inline
counts 0=0 3=243 5=0 35=243 63=0
function gen:init_it/6 inline
counts 0=0 3=243
function gen:init_it2/7 inline
counts 0=0 3=271
function gen:call/3 inline
counts 0=0 3=369
function gen:call/4 inline
counts 0=0 3=2001 5=1420 6=609 7=609 8=1420 10=581 12=3 13=3 14=581
function gen:do_call/4 inline
counts 0=0 3=2001 6=0 9=2001 11=1389 12=1389 15=0 17=0 19=0 21=0 22=1389 42=2778 44=1389 45=1389 46=0 50=0 51=0 56=1389 59=1389 71=0 73=1389 75=612 77=0 78=612 103=1224 105=612 106=612 107=0 112=0 113=0 114=0 117=0 118=0 120=0 121=0 123=0 124=0 129=0 131=0 135=612 138=612 140=612 141=612 154=0 156=612 158=0 165=0 167=0 168=0 169=0 171=0 173=0 174=0 181=0 183=0 189=0
feedback 58=2 140=2
function gen:reply/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=575 10=4 12=4 13=4 21=571 23=571 24=571 32=1426 36=1428 43=0
function gen:do_for_proc/2 inline
counts 0=0 3=810 5=0 10=810 12=810 17=810 22=0 24=0 27=0 29=0 30=0 32=0 34=0 36=0 43=0 45=0 52=0 55=0 56=0 58=0 61=0 63=0 65=0 68=0 70=0 73=0 75=0 77=0 78=0 82=0 88=0 91=0
callees 19=gen:#0
function gen:name/1 inline
counts 0=0 3=258 5=258 6=0 9=0 11=27 14=27 17=231 19=231
function gen:timeout/1 inline
counts 0=0 3=271 11=5 12=5 15=266 19=0
function gen:spawn_opts/1 inline
counts 0=0 3=271 11=1 12=1 15=270 19=0
function gen:hibernate_after/1 inline
counts 0=0 3=276 11=0 12=0 15=276 19=0
function gen:debug_options/2 inline
counts 0=0 3=276 13=0 14=0 16=0 22=0 34=276 38=0
function gen:-call/4-fun-0-/4 inline
counts 0=0 3=810
module gen_event d599c7215e58846f49e2d34123b4a422
function gen_event:sync_notify/2 inline
counts 0=0 3=360
function gen_event:rpc/2 inline
counts 0=0 3=374 11=374 14=0
function gen_event:loop/6 inline
counts 0=0 3=388 5=0 15=388
function gen_event:fetch_msg/6 inline
counts 0=0 3=388 11=774 13=386 21=388 23=0
function gen_event:decode_msg/7 inline
counts 0=0 3=386 5=386 6=386 10=12 24=0 26=0 29=374 31=374 32=0
function gen_event:handle_msg/6 inline
counts 0=0 3=374 5=374 6=374 10=360 32=14 35=0 52=14 54=14 55=0 58=0 84=0 87=0 112=0 115=0 138=14 143=0 170=0 193=14 216=0 218=0 240=0 244=0 248=0 253=0 275=0 278=0 295=0
function gen_event:reply/2 inline
counts 0=0 3=374
function gen_event:server_notify/4 inline
counts 0=0 3=720 5=360 15=360 18=360 33=0 48=0 54=360 56=360
function gen_event:server_update/4 inline
counts 0=0 3=360 5=360 12=360 18=360 21=360 22=0 25=0 33=0 36=0 38=0 44=360 48=360 54=0 56=0 58=0 60=0 61=0 63=0 65=0 67=0 69=0 71=0 77=0 84=0 89=0 91=0 104=0 119=0 122=0
module gen_server 50484ef8529a47ce795118effcef04e7
function gen_server:call/2 inline
counts 0=0 3=369 8=369 12=369 15=369 16=369 19=369 23=0 31=0
function gen_server:call/3 inline
counts 0=0 3=1135 9=1135 14=1135 17=1135 18=1135 21=1135 25=0 34=0
function gen_server:cast/2 inline
counts 0=0 3=658 5=658 6=0 9=0 12=0 24=0 27=0 31=0 34=0 43=0 45=0 49=0 51=0 52=0 53=658 55=3 56=655 58=655
function gen_server:do_cast/2 inline
counts 0=0 3=658
function gen_server:cast_msg/1 inline
counts 0=0 3=658
function gen_server:reply/2 inline
counts 0=0 3=1416
function gen_server:init_it/6 inline
counts 0=0 3=244 5=0 7=244 37=0 48=244 51=244 52=8 55=8 58=8 59=0 60=0 61=8 63=8 82=0 84=0 102=236 106=0 115=236 134=0 145=0 147=0 156=0 166=0
function gen_server:init_it/2 inline
counts 0=0 3=244 7=244 16=0 22=0 26=0
function gen_server:loop/7 inline
counts 0=0 3=2001 5=0 6=0 21=0 29=0 49=2001 51=1798 59=2860 61=1707 71=1153 73=0 82=8 84=8 96=195 105=196 107=196 109=1 111=0 113=196 123=0
feedback 106=16
function gen_server:create_callback_cache/1 inline
counts 0=0 3=251
function gen_server:decode_msg/9 inline
counts 0=0 3=1905 5=1905 6=1210 10=42 25=12 27=0 28=0 48=1863 50=1863 52=0 73=0
function gen_server:do_send/2 inline
counts 0=0 3=658 6=658 10=0 13=658 17=0
function gen_server:try_dispatch/3 inline
counts 0=0 3=735 5=508 8=227
function gen_server:try_handle_info/3 inline
counts 0=0 3=380 5=380 11=380 21=0 27=0 32=0 34=0 41=0 48=0 55=0 62=0 68=0 75=0 77=0
function gen_server:try_handle_cast/3 inline
counts 0=0 3=508 5=508 9=508 18=0 24=0 28=0
function gen_server:try_handle_call/4 inline
counts 0=0 3=1266 5=1266 9=1266 19=0 25=0 29=0
function gen_server:handle_msg/6 inline
counts 0=0 3=2001 5=1266 20=1266 22=1266 23=2 29=2 31=2 32=2 60=2 70=0 72=0 73=0 74=0 75=0 77=0 93=0 95=0 110=1036 114=1036 128=228 137=735 157=0
function gen_server:handle_common_reply/8 inline
counts 0=0 3=1266 5=1266 7=0 19=1266 22=1266 23=361 28=1 49=360 51=360 52=360 53=360 54=0 56=360 65=0 67=0 75=905 78=905 86=0 109=0 112=0
module gen_statem 7519286575a2170d400faa47623d617a
function gen_statem:cast/2 inline
counts 0=0 3=360 5=360 8=0 10=0 13=0 15=0 16=0 19=0 22=0 31=0 36=0 40=0 43=0 50=0 55=0 57=0 58=0
function gen_statem:call/2 inline
counts 0=0 3=360
function gen_statem:call/3 inline
counts 0=0 3=360 5=0 6=0 9=0 15=0 22=0 25=0 28=0 29=0 35=0 41=0 44=0 47=0 48=0 56=360 58=360 62=360 69=360 72=0 75=0 85=0 87=0 93=0 100=0 103=0 106=0 118=0 120=0 123=0 126=0 129=0
function gen_statem:send/2 inline
counts 0=0 3=360 6=360 10=0 13=360 17=0
function gen_statem:loop/3 inline
counts 0=0 3=2000 5=2000 7=0 8=2000
function gen_statem:loop_receive/3 inline
counts 0=0 3=2000 5=2000 11=3656 13=1989 15=1989 16=332 21=0 23=0 25=0 26=0 27=0 28=0 31=0 32=0 42=0 44=0 55=1 58=0 70=331 78=1657 81=332 88=1326 95=1667 97=0 102=0 105=0 107=0
function gen_statem:loop_receive_result/4 inline
counts 0=0 3=2001 5=2001 7=0 9=0 11=0 12=0
function gen_statem:loop_event/5 inline
counts 0=0 3=2001 5=2001 7=0 28=2001 41=0
function gen_statem:loop_state_callback/11 inline
counts 0=0 3=2001 6=2001 8=2001 9=2001 10=2001 11=2001 29=2001 30=1336 38=665 40=665 47=2001 61=0 67=0 79=0 89=0
callees 46=training_servers:handle_event/4
function gen_statem:loop_state_callback_result/11 inline
counts 0=0 3=2001 5=1833 7=500 13=0 40=500 42=167 48=333 50=333 56=0 81=0 86=0 111=0 136=0 143=0 145=0 149=0 151=0 155=0 180=0 187=1333 191=0 214=0 219=0 224=0 229=1333 234=168 236=0 258=0 261=168 264=0
function gen_statem:loop_actions/12 inline
counts 0=0 3=500 5=0 6=500 8=499 9=1 12=500
function gen_statem:loop_actions/10 inline
counts 0=0 3=1501 5=0 7=0 10=0 11=0 16=0 18=1501 20=0
function gen_statem:loop_actions_list/12 inline
counts 0=0 3=1068 5=514 7=514 8=501 13=333 17=2 21=13 25=13 27=0 29=13 32=0 34=0 36=0 38=0 40=0 41=0 56=0 60=0 66=0 72=0 75=0 76=0 78=0 88=0 101=0 126=0 128=0 130=0 132=0 154=0 157=0 158=0 159=0 178=0 181=0 182=0 184=0 196=0 209=0 219=0 241=0 244=166 246=554 248=554 250=0 251=0 253=0 254=0 259=0 261=554 263=0 266=0
function gen_statem:loop_actions_list/13 inline
counts 0=0 3=180 5=180 6=0 9=0 10=0 11=0 13=0 16=0 17=0 20=0 24=0 26=0 28=0 30=0 31=0 32=0 34=0 35=0 37=0 39=0 40=0 41=0 43=0 48=0 70=0 72=0 73=0 75=0 90=0 92=0 93=0 94=0 96=0 112=0 131=0 156=180 159=0 160=0 161=180 163=180 166=180 167=180 168=0 170=180 174=0 199=0 202=0 204=0 205=0 206=0 208=0 213=0 238=0 240=0 241=0 242=0 244=0 249=0
function gen_statem:loop_actions_reply/14 inline
counts 0=0 3=360 5=360 6=360 8=360 28=360 30=0 39=360 52=0
function gen_statem:loop_state_transition/9 inline
counts 0=0 3=2001 6=2001 7=2001 10=0 12=2001 16=2001 17=1670 20=331 24=0 38=0 44=0 50=0 52=0 62=0
function gen_statem:loop_keep_state/9 inline
counts 0=0 3=1683 6=1683 7=0 8=0 9=0 22=0 37=0 41=0 43=0 44=0 46=0 48=0 50=0 52=0 58=0 69=1683
function gen_statem:loop_state_change/9 inline
counts 0=0 3=331 5=0 7=0 9=0 13=0 35=0 37=0 40=331 42=331 43=0
function gen_statem:loop_state_change/8 inline
counts 0=0 3=331 6=331 7=165 8=165 9=165 21=0 36=165 40=0 42=0 43=0 45=0 47=0 49=0 51=165 57=165 59=0 60=0 61=0 63=0 78=0 82=0 84=0 85=0 87=0 89=0 91=0 93=0 100=165 103=166 105=0 106=0 107=0 119=0 134=0 138=0 140=0 141=0 143=0 145=0 147=0 149=0 155=165 166=166
function gen_statem:loop_next_events/10 inline
counts 0=0 3=2001 5=1836 9=165
function gen_statem:loop_timeouts/12 inline
counts 0=0 3=360 5=180 8=0 9=180 11=0 14=0 16=0 19=0 25=180 32=180 34=0 35=0 36=0 58=180 63=0 66=0
function gen_statem:loop_timeouts_start/16 inline
counts 0=0 3=180 5=0 6=0 9=0 11=180 13=0 18=180
function gen_statem:loop_timeouts_register/17 inline
counts 0=0 3=180 5=180 7=0
function gen_statem:loop_timeouts_register/15 inline
counts 0=0 3=180 5=180 6=180 7=0 8=0 9=0 11=0 48=180 50=0 51=0 52=0 73=0 75=0 76=0 78=0 80=0 82=0 84=0 102=180 108=0
function gen_statem:loop_done/5 inline
counts 0=0 3=2001 5=2 7=0 9=0 13=0 27=2 31=1999
function gen_statem:loop_done/4 inline
counts 0=0 3=2001 5=2 7=1999 9=1999 11=1999 12=1999 13=0 15=0 16=0 17=0 20=0 47=1999 49=0 52=0 55=0
module gen_tcp 52e4c900894036bcbdd1cd591b0be6c3
function gen_tcp:send/2 inline
counts 0=0 3=480 5=0 7=0 11=480 13=480 19=480 26=0
function gen_tcp:recv/3 inline
counts 0=0 3=240 5=0 7=0 11=240 13=240 20=240 28=0
module global 42f610e4332e8aea38eae010d68a4c67
module global_group dbe76ca8d6026c979bb99f87cf771320
module group 52f3752033742d060abf834404bf456b
function group:server_loop/3 inline
counts 0=0 3=1442 8=4326 10=2883 11=2883 12=721 16=721 17=721 32=720 37=720 38=720 39=720 52=0 54=0 55=0 65=0 67=0 68=0 69=0 78=0 80=0 84=0 86=0 90=1442 93=0 105=1442 107=1442 109=1442 110=0 117=1443
function group:io_request/6 inline
counts 0=0 3=721 31=1 36=1 44=0 53=720 56=720 59=0 67=0
function group:io_request/5 inline
counts 0=0 3=721 5=721 6=0 9=0 22=360 29=360 31=360 39=360 44=360 47=0 58=360 60=360 63=360 66=360 77=0 85=0 90=0 93=0 108=0 110=0 113=0 116=0 127=0 133=0 137=0 143=0 147=0 157=360 162=360 164=360 171=360 175=360 178=360 189=0 191=0 210=0 217=0 221=0 224=0 235=0 241=0 251=0 255=1 259=1 261=1 263=0 270=0 274=0 279=0 283=0 285=0 292=0 293=0 298=0 305=0 306=0 311=0 316=0 318=0 322=0 325=0
function group:io_reply/3 inline
counts 0=0 3=721 5=0 7=721
function group:send_drv/2 inline
counts 0=0 3=720
function group:server_name/0 inline
counts 0=0 3=721 10=721 11=721 14=0 16=0 19=0
function group:log_io_request/3 inline
counts 0=0 3=723 16=0 21=0 40=0 44=723 48=0
function group:type/1 inline
counts 0=0 3=1446 5=1446 6=723 8=0 10=723 12=723 13=723 25=720 26=0 28=720 32=3 34=0 37=3 41=0
module heart df8b534d3cf1fa4e4d1d9883f599b5a4
module inet 87a04acb9f7c0076a744ea66d4051454
function inet:peername/1 inline
counts 0=0 3=240 5=0 7=0 11=240
function inet:setopts/2 inline
counts 0=0 3=240 5=0 7=0 11=240
function inet:-setopts/2-lc$^0/1-0-/1 inline
counts 0=0 3=480 5=240 8=0 15=240 24=240 26=240 27=0
module inet_config a007bff091b1e491f149a87da016354b
module inet_db 960feb1dbc95f8824ee4c09609188317
function inet_db:lookup_socket/1 inline
counts 0=0 3=744 5=744 7=744 11=744 15=0 18=0 19=0 23=0
module inet_parse 302e2aa6f074f49fa9b37e05af33943f
function inet_parse:ipv4_field/4 inline
counts 0=0 3=384 5=384 7=0 9=0 12=0 23=384 25=288 31=0 33=0 42=96 44=96
module inet_tcp 84a8e267b6cff36fb6defefebedb8b4f
function inet_tcp:send/2 inline
counts 0=0 3=480
function inet_tcp:recv/3 inline
counts 0=0 3=240
module inet_udp aeac9a1d107b1484f1e86d6d7ee7940a
module init 2bb46953bc7e0c94ae74e06aa584283e
function init:get_argument1/2 inline
counts 0=0 3=333 5=296 7=296 8=296 10=6 24=290 26=37 28=37
function init:objfile_extension/0 inline
counts 0=0 3=803
function init:archive_extension/0 inline
counts 0=0 3=975
module io de5275ac131ff65e9dedbcf53c531c20
function io:put_chars/1 inline
counts 0=0 3=360 22=360 23=0 26=0 39=0 41=0 54=360
function io:format/2 inline
counts 0=0 3=360 23=360 24=0 27=0 40=0 42=0 55=360
function io:request/2 inline
counts 0=0 3=271
function io:request/3 inline
counts 0=0 3=994 5=1 12=993 14=991 23=2 25=2 31=0 35=2
function io:execute_request/3 inline
counts 0=0 3=991 6=0 9=991 29=1982 31=991 32=991 33=0 37=0 38=0 40=0 42=0 43=0 45=0 47=0 49=0 51=0 56=991 60=991 61=991 72=0 73=991 76=0 78=991
feedback 60=2
function io:default_output/0 inline
counts 0=0 3=720
function io:bc_req/3 inline
counts 0=0 3=536 10=536 15=0 21=0 23=0 25=0 29=0 38=0 41=0
function io:io_request/2 inline
counts 0=0 3=991 5=983 6=91 9=91 10=55 13=55 14=810 19=420 21=360 24=360 28=360 32=360 35=360 40=0 45=0 54=0 56=0 62=0 65=0 70=0 75=0 77=0 83=0 86=0 91=0 97=0 104=0 110=360 117=27 120=0 127=176 130=8 132=0 141=95 145=0
module io_lib 6d97c2bee5654b27bc9e8ebbbe69b778
function io_lib:format/2 inline
counts 0=0 3=1549 9=1549 14=0
function io_lib:scan_format/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:build_text/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:write/1 inline
counts 0=0 3=523
function io_lib:write/2 inline
counts 0=0 3=720 5=720 33=720 34=0 38=720 40=720 41=720 42=720 47=0 49=0 62=0 67=0
function io_lib:write1/4 inline
counts 0=0 3=2001 5=0 7=2001 9=1060 11=941 13=243 15=698 17=698 18=154 19=0 21=0 22=544 24=0 25=544 27=198 29=346 31=196 32=150 34=22 35=128 37=0 39=128 41=38 43=0 45=38 70=90 72=11 74=79 76=0 78=79 80=13 81=66 83=66 84=0 86=66
feedback 36=2
function io_lib:write_tail/4 inline
counts 0=0 3=452 5=142 6=310 8=0 10=310 12=310 36=0
function io_lib:write_tuple/5 inline
counts 0=0 3=572 6=218 8=354 10=0 12=354
function io_lib:write_ref/1 inline
counts 0=0 3=662
function io_lib:write_binary/3 inline
counts 0=0 3=675 5=675
function io_lib:write_binary_body/4 inline
counts 0=0 3=2001 5=0 8=2001 10=1955 11=48 16=1953 18=1953 19=1953 20=604 29=1349 51=0 56=0 57=0 72=0
feedback 4=2
function io_lib:tsub/2 inline
counts 0=0 3=2001 5=1731 6=270 8=266 11=4
function io_lib:get_option/3 inline
counts 0=0 3=2001 12=2001 13=2001 15=2001 18=0
function io_lib:write_atom/1 inline
counts 0=0 3=1490
function io_lib:write_atom_as_latin1/1 inline
counts 0=0 3=1231
function io_lib:write_possibly_quoted_atom/2 inline
counts 0=0 3=2001 15=504 22=1506
function io_lib:quote_atom/2 inline
counts 0=0 3=2001 9=0 12=2003 14=2003 16=2003 17=1688 18=1688 25=0 27=0 28=0 29=0 36=0 38=315 42=0 45=0
function io_lib:name_chars/1 inline
counts 0=0 3=2013 5=1792 7=1792 13=1763 15=29 19=221 21=221
function io_lib:name_char/1 inline
counts 0=0 3=1792 5=1746 6=0 7=0 8=0 9=0 10=46 12=0 13=0 14=0 15=0 16=46 18=17 19=0 20=1763 23=29
function io_lib:write_string/2 inline
counts 0=0 3=1001
function io_lib:write_latin1_string/2 inline
counts 0=0 3=523
function io_lib:write_string_as_latin1/2 inline
counts 0=0 3=374
function io_lib:write_string1/3 inline
counts 0=0 3=2001 5=1791 7=1791 19=210 21=210
function io_lib:string_char/4 inline
counts 0=0 3=2001 5=0 9=2001 11=0 15=2001 17=2001 18=0 20=0 22=0 23=0 25=0 26=0 42=0 44=0 45=2001 49=0 52=0 54=0 59=0 64=0 69=0 74=0 79=0 84=0 89=0 94=0
function io_lib:latin1_char_list/1 inline
counts 0=0 3=2001 5=1711 7=1711 8=1711 9=1711 10=0 13=290
function io_lib:printable_latin1_list/1 inline
counts 0=0 3=2008 5=1921 7=1787 8=1786 9=1 10=1 11=0 12=135 14=1785 16=136 19=87
function io_lib:printable_list/1 inline
counts 0=0 3=567 9=0 12=567 15=0
function io_lib:printable_unicode_list/1 inline
counts 0=0 3=296 5=290 7=20 8=20 9=2 10=2 11=2 12=2 13=2 14=2 15=2 16=270 18=20 20=270 23=6
function io_lib:get_until/4 inline
counts 0=0 3=328 5=237 6=237 8=237 9=237 16=0 17=0 23=0 29=237 31=237 43=237 44=91 48=91 50=0 51=0 52=0 59=0 65=91 67=91 72=146 75=146 80=91 82=91 86=0
function io_lib:chars_length/1 inline
counts 0=0 3=2001 7=2001 12=0
module io_lib_format 142118b90065934bc00565e56218e802
function io_lib_format:fwrite/2 inline
counts 0=0 3=1549
function io_lib_format:build/1 inline
counts 0=0 3=1549
function io_lib_format:build/2 inline
counts 0=0 3=2001 24=0 27=2001
function io_lib_format:scan/2 inline
counts 0=0 3=2001 5=0 11=2001 13=0 19=2001
function io_lib_format:collect/2 inline
counts 0=0 3=2001 5=1782 7=682 21=1100 30=219 32=219 33=219
function io_lib_format:collect_cseq/2 inline
counts 0=0 3=682
function io_lib_format:modifiers/3 inline
counts 0=0 3=827 5=827 7=142 11=0 15=0 19=0 21=0 25=685
function io_lib_format:field_width/2 inline
counts 0=0 3=682 5=682 7=10 19=672
function io_lib_format:field_width/3 inline
counts 0=0 3=769 5=96 10=673
feedback 4=2
function io_lib_format:precision/2 inline
counts 0=0 3=684 5=684 7=143 9=541
function io_lib_format:field_value/2 inline
counts 0=0 3=2001 5=2001 7=0 8=0 10=0 13=2001 15=2001 16=912 17=431 19=1570
function io_lib_format:field_value/3 inline
counts 0=0 3=1046 5=1046 7=1046 8=913 9=606 15=440
function io_lib_format:pad_char/2 inline
counts 0=0 3=684 5=684 7=123 8=123 10=0 11=0 15=123 19=561
function io_lib_format:collect_cc/2 inline
counts 0=0 3=685 5=685 7=0 9=0 12=0 14=0 16=0 22=210 24=210 29=198 31=198 36=174 38=174 43=63 45=63 48=0 50=0 55=0 57=0 62=10 64=10 69=0 71=0 76=0 78=0 83=10 85=10 90=0 92=0 94=0 100=0 102=0 104=0 110=10 112=10 114=10 120=10 122=10 127=0 129=0 134=0 136=0
function io_lib_format:count_small/1 inline
counts 0=0 3=2001
function io_lib_format:count_small/2 inline
counts 0=0 3=2004 5=1802 7=531 8=531 9=192 11=192 16=172 18=172 23=158 25=158 30=0 32=0 37=9 39=9 44=1271 46=1271 47=0 48=1271 50=0 62=1271 64=1271 69=202 71=202
function io_lib_format:build_small/1 inline
counts 0=0 3=2001 5=1782 7=682 8=682 20=579 29=103 38=1100 47=219 49=219
function io_lib_format:build_limited/5 inline
counts 0=0 3=2002 5=1799 7=531 8=531 16=531 17=0 19=531 21=522 23=9 26=531 50=9 59=532 61=103 79=429 92=1268 94=73 103=0 114=1195 124=203
function io_lib_format:decr_pc/2 inline
counts 0=0 3=532 5=158 8=9 12=365
function io_lib_format:indentation/2 inline
counts 0=0 3=2063 5=1707 7=10 10=0 16=1697 18=1345 21=352 30=356 32=356
function io_lib_format:control_small/7 inline
counts 0=0 3=2001 5=0 7=0 13=0 15=0 17=0 19=0 20=0 21=0 40=0 52=0 65=571 67=571 69=571 70=170 72=0 85=401 87=29 101=179 103=179 108=0 110=0 112=0 113=0 115=0 117=0 118=0 123=29 125=29 127=29 128=29 133=0 135=0 137=0 138=0 143=0 145=0 147=0 148=0 149=0 154=0 156=0 163=29 165=29 167=29 168=29 183=0 185=0 187=0 189=0 190=0 191=0 210=0 222=0 235=29 237=29 239=29 240=29 255=0 257=0 259=0 260=0 281=0 283=0 285=0 286=0 307=1706 310=0 313=0
function io_lib_format:control_limited/11 inline
counts 0=0 3=2001 5=720 7=720 9=720 29=646 31=646 33=646 34=198 60=448 84=602 86=602 88=602 91=0 93=0 95=0 97=0 98=0 119=33 121=33 123=33 125=33 126=33
function io_lib_format:uniconv/1 inline
counts 0=0 3=202
function io_lib_format:base/1 inline
counts 0=0 3=192 5=96 7=96 9=96
function io_lib_format:term/5 inline
counts 0=0 3=1008 5=293 6=293 7=0 10=715 20=619 22=96 24=715 27=0 42=715 44=715 54=0
function io_lib_format:print/11 inline
counts 0=0 3=2001 5=514 7=1487 9=744 12=743 14=743
function io_lib_format:float_man/3 inline
counts 0=0 3=275 5=96 16=179 18=179 27=0 28=0 33=0 41=179 47=0
function io_lib_format:float_man/2 inline
counts 0=0 3=288 5=288 7=96 8=45 10=51 13=192 22=46 23=1 28=45 36=146 42=0
function io_lib_format:float_data/2 inline
counts 0=0 3=2001 5=2001 7=87 19=1914 21=1827 22=1827 25=87
function io_lib_format:fwrite_g/1 inline
counts 0=0 3=843
function io_lib_format:iolist_to_chars/3 inline
counts 0=0 3=1320 5=0 6=1320 8=0
function io_lib_format:iolist_to_chars/1 inline
counts 0=0 3=2001 5=1282 7=1282 8=1282 9=1282 17=0 29=719 31=670 32=49 34=49
function io_lib_format:cdata_to_chars/3 inline
counts 0=0 3=198 5=0 6=198 8=0
function io_lib_format:cdata_to_chars/1 inline
counts 0=0 3=2001 5=1927 7=1927 8=1927 16=4 28=74 30=74 31=0 33=0 36=0 38=0 41=0 43=0
feedback 6=16
function io_lib_format:limit_field/2 inline
counts 0=0 3=1903 5=0 6=1903 8=0
function io_lib_format:string/6 inline
counts 0=0 3=1999 5=1903 6=1903 7=96 9=96 24=0 26=0 40=0 42=0 52=0 53=0 70=0 72=0 87=0 98=0
function io_lib_format:unprefixed_integer/6 inline
counts 0=0 3=192 5=192 6=192 7=0 26=192
function io_lib_format:newline/4 inline
counts 0=0 3=179 5=179 7=0 9=0
function io_lib_format:adjust/3 inline
counts 0=0 3=811 5=258 6=553 8=457 12=96
function io_lib_format:chars/2 inline
counts 0=0 3=983 5=230 11=91 16=232 20=258 23=172 25=172 28=125 36=47
function io_lib_format:cond_lowercase/2 inline
counts 0=0 3=192 5=96 6=96
function io_lib_format:lowercase/1 inline
counts 0=0 3=373 5=277 7=277 8=0 9=0 18=277 27=96 29=96
function io_lib_format:sub/2 inline
counts 0=0 3=2001 5=1833 6=168 8=130 11=38
function io_lib_format:get_option/3 inline
counts 0=0 3=2001 11=2001 12=88 15=1913
module io_lib_fread 342ef6112cdd7740899e44aa41488c72
function io_lib_fread:fread/4 inline
counts 0=0 3=384 5=288 7=192 28=96 31=0 33=0 35=0 39=0 41=0 42=0 43=0 44=0 46=0 49=0 51=0 54=96 56=96
function io_lib_fread:fread_skip_white/4 inline
counts 0=0 3=192 5=192 7=96 12=96
function io_lib_fread:fread_field/1 inline
counts 0=0 3=192 5=192 7=0 11=192
function io_lib_fread:fread_field/3 inline
counts 0=0 3=192 5=192 7=192 8=0 15=192 17=0 20=192
function io_lib_fread:fread1/8 inline
counts 0=0 3=192 5=192 7=0 21=192 23=0 24=0 25=0 26=0 28=0 31=192 33=0 36=192
function io_lib_fread:fread1/7 inline
counts 0=0 3=192 5=192 7=0 9=0 11=0 16=0 18=0 19=0 37=0 39=0 40=0 41=0 60=96 62=96 80=0 101=0 103=0 104=0 119=0 121=0 139=96 141=96 142=96 158=0 160=0 179=0 181=0 201=0 222=0 224=0 240=0 242=0 260=0 262=0 268=0 270=0 271=0 277=0 285=0 286=0 305=0 308=0 310=0 313=0 315=0 323=0 335=0 336=0 346=0 349=0 351=0 354=0 357=0 360=0
function io_lib_fread:fread_skip_white/1 inline
counts 0=0 3=288 5=288 7=0 10=288
function io_lib_fread:fread_skip_white/2 inline
counts 0=0 3=192 5=192 7=0 12=192
function io_lib_fread:fread_skip_latin1_nonwhite/3 inline
counts 0=0 3=576 5=480 7=480 9=96 10=0 13=384 15=0 19=480 26=96 28=96
function io_lib_fread:fread_digits/3 inline
counts 0=0 3=288 5=288 7=192 8=192 14=96
function io_lib_fread:fread_result/3 inline
counts 0=0 3=192 5=0 7=192
module io_lib_pretty 9ea309f373dc51101214e3f56c2beebd
function io_lib_pretty:print/2 inline
counts 0=0 3=1854 5=1854 73=0
function io_lib_pretty:print/10 inline
counts 0=0 3=1854 5=1854 6=0 9=1854 11=0 13=1854 15=427 17=1427 19=444 20=983 22=535 23=448 25=216 26=232 28=1206 35=1110 45=96 55=1206 57=1206 58=1206 66=921 67=921 68=371 69=656 72=550 93=221 96=0
function io_lib_pretty:max_cs/2 inline
counts 0=0 3=1206 5=1206 7=0
function io_lib_pretty:pp/8 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=643 11=643 12=643 13=643 14=1358 17=1358 18=361 21=361 24=303 35=58 65=466 69=0 71=0 73=0 74=0 96=152 126=287 156=27 177=531
function io_lib_pretty:pp_tag_tuple/8 inline
counts 0=0 3=700 5=700 7=700 8=700 15=459 16=459 51=241 85=0 87=0
function io_lib_pretty:pp_map/8 inline
counts 0=0 3=375 5=375 47=0 49=0 50=0 52=0 54=0
function io_lib_pretty:pp_pairs_tail/9 inline
counts 0=0 3=1285 5=910 7=910 8=910 29=910 30=910 32=910 33=910 36=910 37=910 38=910 39=910 40=910 42=0 44=910 49=0 51=910 54=910 55=910 57=910 58=910 61=910 62=910 63=910 64=910 65=910 67=0 69=910 74=0 76=910 78=735 79=225 105=685 140=375 142=18 143=18 145=357 147=357
function io_lib_pretty:pp_pair/8 inline
counts 0=0 3=1060 5=1060 6=1060 7=1060 8=1060 10=624 11=624 12=624 13=624 21=624 22=624 23=624 24=624 25=624 26=407 30=217 35=436 38=436
function io_lib_pretty:pp_list/9 inline
counts 0=0 3=696 5=689 50=7 52=7
function io_lib_pretty:pp_tail/10 inline
counts 0=0 3=2001 5=1324 7=1324 8=1324 30=1324 31=1324 33=1324 34=1324 41=0 43=1324 46=1324 47=1324 49=1324 50=1324 57=0 59=1324 61=1252 62=94 89=1230 125=677 127=54 128=54 130=54 133=0 136=0 137=0 138=0 139=0 140=0 141=0 142=0 143=0 144=0 152=623 154=623 155=0
function io_lib_pretty:pp_element/8 inline
counts 0=0 3=1919 5=1919 6=1919 7=1919 8=1919 10=890 11=890 12=890 13=890 15=243 23=1676
function io_lib_pretty:pp_binary/4 inline
counts 0=0 3=195 5=195 7=127 9=0 11=0 13=0 14=0 15=0 18=0 19=0 24=127 31=0 45=127 56=68 64=10 70=58
function io_lib_pretty:write/1 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=460 12=362 23=98 25=204 29=0 31=0 33=0 34=0 46=48 58=94 69=62 72=1337
function io_lib_pretty:write_pair/1 inline
counts 0=0 3=1482 6=1482
function io_lib_pretty:write_list/2 inline
counts 0=0 3=2001 5=1995 20=6 22=6
function io_lib_pretty:write_tail/2 inline
counts 0=0 3=2001 5=1165 21=836 23=22 24=22 27=814 29=814 30=0
function io_lib_pretty:find_upper/11 inline
counts 0=0 3=184 7=184 10=0 14=184 34=184 35=184 37=122 39=62 42=122 44=88 45=88 46=88 58=34
function io_lib_pretty:print_length/7 inline
counts 0=0 3=2001 5=0 7=2001 9=67 12=0 14=1934 16=44 18=1957 20=806 32=1151 34=244 43=244 48=11 49=11 64=245 66=56 80=189 93=68 100=121 103=0 108=907 110=0 121=907 123=423 124=390 125=0 140=0 148=0 158=907 160=423 161=484 163=67 164=417 166=115 167=0 169=115 171=5 175=110 188=110 193=110 204=55 205=1 210=1 211=1 229=0 231=0 251=54 255=54 256=54 271=0 273=0 290=55 298=55 299=55 302=52 312=3 325=0 330=302 342=0 345=0 348=0
feedback 4=3 122=3 301=2
function io_lib_pretty:print_length_map/7 inline
counts 0=0 3=798 5=39 9=759
function io_lib_pretty:print_length_map_pairs/8 inline
counts 0=0 3=2001 5=491 7=1510 9=1469 10=59 15=1451 17=1451 18=1451 33=959 39=1451
function io_lib_pretty:print_length_map_pair/8 inline
counts 0=0 3=1451
function io_lib_pretty:print_length_tuple/7 inline
counts 0=0 3=2001 5=99 9=1902
function io_lib_pretty:print_length_tuple1/8 inline
counts 0=0 3=2001 6=524 8=1477 10=1425 11=58 16=1419 31=894 37=1419
function io_lib_pretty:print_length_list/7 inline
counts 0=0 3=189
function io_lib_pretty:print_length_list1/7 inline
counts 0=0 3=2001 5=452 6=1549 8=1486 9=74 14=1475 16=1475 25=1023 31=1475 62=0
function io_lib_pretty:list_length/3 inline
counts 0=0 3=2001 5=1968 7=1968 8=1968 16=33 18=33 19=33 27=0 29=0
function io_lib_pretty:list_length_tail/3 inline
counts 0=0 3=2002 5=1235 7=1235 8=1235 16=767 18=72 19=72 28=695 30=695
function io_lib_pretty:printable_list/4 inline
counts 0=0 3=244 5=12 7=232 9=210 10=148 12=62 26=3 29=59 31=11 37=11 38=11 43=59 47=22 49=0 57=0 65=0 71=0 76=0 80=0 86=0 91=0 94=0 99=0 103=0 108=22 111=0 114=0
feedback 31=16
function io_lib_pretty:printable_bin0/4 inline
counts 0=0 3=1213 5=278 10=205 12=73 15=935 17=935 19=1213
function io_lib_pretty:printable_bin/4 inline
counts 0=0 3=1293 5=3 7=1290 9=1106 24=510 27=499 31=11 33=11 37=0 46=0 49=0 57=0 59=0 60=0 61=0 71=0 73=0 76=596 78=596 79=137 80=137 81=0 91=596 95=184 103=104 113=104 121=0 123=0 125=0 126=0 136=0 140=80 146=0 149=0
feedback 112=2
function io_lib_pretty:printable_latin1_list/2 inline
counts 0=0 3=2001 5=1729 7=2 9=1727 11=1543 12=1278 13=1271 16=7 18=7 19=0 22=449 24=0 28=0 32=0 36=0 40=0 44=0 48=0 52=272 54=272 56=456
function io_lib_pretty:valid_utf8/2 inline
counts 0=0 3=767 5=663 6=104 9=663 12=583 13=583 16=80
feedback 4=2
function io_lib_pretty:printable_unicode/4 inline
counts 0=0 3=607 7=503 8=503 9=503 21=503 29=0 42=104
function io_lib_pretty:printable_char/2 inline
counts 0=0 3=503 5=503 7=0 9=0 10=0 11=0 12=0 13=0 14=0 16=503 18=503 19=503 22=0 24=0 26=0
function io_lib_pretty:write_atom/2 inline
counts 0=0 3=1233 5=724 7=509
function io_lib_pretty:write_string/2 inline
counts 0=0 3=623 5=523 8=100
function io_lib_pretty:expand/3 inline
counts 0=0 3=1115 5=1115 6=1115 9=419 10=419 11=696 14=696 15=0 18=0 19=0 34=0 35=0 45=245 50=177 52=177 65=68 67=68 84=68 85=68 101=68 102=68 113=335 117=0 119=0 121=0 122=0 123=0 139=56 141=56 153=395 162=0 165=0 168=0
function io_lib_pretty:expand_list/4 inline
counts 0=0 3=233
function io_lib_pretty:expand_list/3 inline
counts 0=0 3=924 5=691 10=585 16=691 25=691 26=691 42=233 44=127 45=127 53=106 55=106 56=0
function io_lib_pretty:tsub/2 inline
counts 0=0 3=2001 5=1596 6=405 8=396 11=9
function io_lib_pretty:cind/7 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=818 11=818 12=818 13=1183 16=1183 17=390 20=390 23=316 27=74 32=544 36=0 38=0 40=0 41=0 52=185 57=351 62=1075
function io_lib_pretty:cind_tag_tuple/7 inline
counts 0=0 3=316 5=316 7=316 8=316 14=97 15=97 18=97 19=97 21=97 22=14 31=83 35=219 37=219 38=219 40=219 41=130 47=89 51=0
function io_lib_pretty:cind_map/7 inline
counts 0=0 3=211 5=211 38=0
function io_lib_pretty:cind_pairs_tail/8 inline
counts 0=0 3=1137 5=840 7=840 8=840 26=840 27=840 29=840 30=840 33=840 34=840 35=840 36=840 37=840 39=0 41=840 46=0 48=840 51=840 52=840 54=840 55=840 58=840 59=840 60=840 61=840 62=840 64=0 66=840 71=0 73=840 75=666 76=224 88=616 110=297
function io_lib_pretty:cind_pair/7 inline
counts 0=0 3=827 5=827 6=827 8=827 11=827 12=827 14=535 15=535 16=535 17=535 18=535 19=535 20=535 21=339 22=196 25=292
function io_lib_pretty:map_value_indent/1 inline
counts 0=0 3=792 5=403 6=389
function io_lib_pretty:cind_list/7 inline
counts 0=0 3=760 5=760 38=2 40=2
feedback 4=16
function io_lib_pretty:cind_tail/8 inline
counts 0=0 3=2001 5=1411 7=1411 8=1411 27=1411 28=1411 30=1411 31=1411 38=0 40=1411 43=1411 44=1411 46=1411 47=1411 54=0 56=1411 58=1303 59=138 71=1273 93=590 95=4 96=4 98=0 100=0 101=0 102=0 103=0 104=0 105=0 106=0 107=0 108=0 110=586 112=590 115=0
function io_lib_pretty:cind_element/7 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=1261 11=1261 12=1261 13=1261 15=296 17=1705
function io_lib_pretty:last_depth/2 inline
counts 0=0 3=2001 5=1357 7=644
function io_lib_pretty:while_fail/3 inline
counts 0=0 3=850 5=704 9=704 14=300 17=300 21=0 23=146
callees 10=io_lib_pretty:#0
function io_lib_pretty:indent/1 inline
counts 0=0 3=550 5=550 6=550
function io_lib_pretty:indent/2 inline
counts 0=0 3=2001 5=161 10=1169 14=671 16=671 17=671
function io_lib_pretty:chars/2 inline
counts 0=0 3=2001 5=109 8=539 11=189 14=1164 18=598 26=566
function io_lib_pretty:get_option/3 inline
counts 0=0 3=2001 12=2001 13=1557 15=1557 18=444
function io_lib_pretty:-print_length/7-fun-0-/8 inline
counts 0=0 3=278
function io_lib_pretty:-print/10-fun-0-/5 inline
counts 0=0 3=704
module json 7be8da74522330cc4ed7b98821025469
function json:do_encode/2 inline
counts 0=0 3=2001 5=336 6=112 9=112 12=0 15=112 26=1665 28=1044 33=621 35=112 37=509 39=113 42=396 44=141 45=255 47=256 48=0
callees 23=json:#0
function json:do_encode_list/2 inline
counts 0=0 3=480 5=480 7=480 25=0
callees 13=json:#0
function json:list_loop/2 inline
counts 0=0 3=1536 5=1056 22=480 24=480
callees 10=json:#0
function json:do_encode_map/2 inline
counts 0=0 3=864 5=864 11=0 14=864 19=480 27=384
function json:key/2 inline
counts 0=0 3=1473 5=59 10=1414 12=1414 22=0 24=0 32=0 34=0
callees 7=json:#0 19=json:#0
function json:escape_binary_ascii/5 inline
counts 0=0 3=1647 7=471 8=471 10=471 12=471 14=471 16=471 18=471 20=464 22=455 26=1192
function json:escape_binary/5 inline
counts 0=0 3=2006 6=1613 7=0 10=0 13=1590 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=12 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 112=12 117=0 122=12 131=11 136=0 140=11 142=393 144=381 148=12 150=12 153=0
function json:value/6 inline
counts 0=0 3=2001 6=2001 7=489 10=209 12=147 14=0 16=238 19=337 22=23 25=0 27=558 32=0 36=0 40=0
function json:true/6 inline
counts 0=0 3=384 6=384 10=0
function json:null/6 inline
counts 0=0 3=384 6=384 10=0
function json:number/7 inline
counts 0=0 3=1774 7=1774 8=1074 9=1074 12=0 14=0 20=700 22=316 25=384 28=0 49=384
callees 63=erlang:binary_to_integer/1
function json:number_frac/7 inline
counts 0=0 3=384 6=384 7=384 8=384 11=0
function json:number_frac_cont/7 inline
counts 0=0 3=2001 7=2001 8=1871 9=1871 12=0 14=0 18=130
function json:float_decode/8 inline
counts 0=0 3=384 6=0 16=0 31=0 43=384 55=384 69=0
callees 58=erlang:binary_to_float/1
function json:string_ascii/7 inline
counts 0=0 3=2001 7=2001 8=1944 10=1916 12=1887 14=1703 16=1002 18=654 20=626 22=599 26=1402
function json:string/7 inline
counts 0=0 3=2004 6=2004 7=13 34=383 42=383 44=0 64=1597 68=0 73=11 78=0 82=11 84=0
function json:array_start/7 inline
counts 0=0 3=359 7=359 8=0 20=0 21=0 24=0 26=0 35=0 37=0 44=0 53=0 55=0 56=0 66=0 70=359 73=0 82=359 85=359 92=0 114=0
function json:array_push/7 inline
counts 0=0 3=773 6=773 7=261 17=261 20=0 26=261 28=261 30=261 33=261 38=0 44=261 46=261 47=261 56=512 61=512 64=0 83=0 87=0 98=0 101=0
function json:object_start/7 inline
counts 0=0 3=683 6=683 7=263 19=263 20=263 23=0 25=0 34=0 36=0 43=0 52=263 54=263 55=263 65=420 74=420 77=0 96=0 100=0 110=0
function json:object_value/7 inline
counts 0=0 3=1359 6=1359 7=1359 13=0 17=0
function json:object_push/8 inline
counts 0=0 3=1320 6=1320 7=261 17=261 21=0 28=261 30=261 32=261 35=261 40=0 46=261 48=261 49=261 58=1059 61=1059 67=0 88=0 92=0 103=0 106=0
function json:object_key/6 inline
counts 0=0 3=1059 6=1059 7=1059 12=0 16=0
function json:continue/7 inline
counts 0=0 3=2001 6=1949 8=267 10=668 12=1014 15=52 17=52 19=0
function json:-do_encode_map/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1473 6=1473 34=528 36=528 38=0
callees 18=json:#0
module kernel 164cc2b313b719bd816000b87775aab6
module kernel_config 6febb69153340a6b546e6f3931236440
module kernel_refc 177ed99ef699bac6625b6598bf8416b4
module lists b304826b48cbfb1cbf893eceb94e6813
function lists:append/1 inline
counts 0=0 3=2001 5=1971 7=308 9=1663 17=30 19=30
function lists:reverse/1 inline
counts 0=0 3=2001 5=1958 7=1873 9=67 13=1806 20=85 22=85 23=43 25=43
function lists:nth/2 inline
counts 0=0 3=2001 5=195 6=195 8=1806 10=1806 11=1806 12=1806
function lists:nth_1/2 inline
counts 0=0 3=2159 5=324 6=324 8=1835 10=1835
function lists:nthtail/2 inline
counts 0=0 3=204 5=108 7=108 9=0 11=0 13=0 15=0 17=96 19=96 20=96 21=96
function lists:nthtail_1/2 inline
counts 0=0 3=192 5=96 6=96 8=96 10=96
function lists:prefix/2 inline
counts 0=0 3=1452 5=1344 7=1344 9=1344 12=0 14=0 16=108 18=108 19=108
function lists:droplast/1 inline
counts 0=0 3=1582 5=1582 7=295 8=1287
function lists:last/1 inline
counts 0=0 3=2001 5=2001
function lists:last/2 inline
counts 0=0 3=2004 5=1056 7=948 9=948
function lists:seq/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function lists:seq_loop/3 inline
counts 0=0 3=2002 5=751 18=1251 20=321 29=930 31=567 35=363
function lists:seq_loop/4 inline
counts 0=0 3=480 5=324 19=156 21=48 31=108 33=60 37=48
function lists:sum/2 inline
counts 0=0 3=1452 5=1344 8=108 10=108
function lists:duplicate/2 inline
counts 0=0 3=1565 5=1565 6=1565
function lists:duplicate/3 inline
counts 0=0 3=2001 5=645 7=1356
function lists:min/2 inline
counts 0=0 3=1465 5=1326 7=160 9=1166 11=139 13=139
feedback 6=2
function lists:max/1 inline
counts 0=0 3=211 5=211
function lists:max/2 inline
counts 0=0 3=1933 5=1722 7=353 9=1369 11=211 13=211
function lists:sublist/2 inline
counts 0=0 3=216 5=216 6=216
function lists:sublist_2/2 inline
counts 0=0 3=708 5=648 7=492 17=216 19=36 20=36 21=216
function lists:delete/2 inline
counts 0=0 3=2001 5=1681 7=367 9=1314 18=320 20=320
feedback 6=2
function lists:zip/2 inline
counts 0=0 3=1151
function lists:zip/3 inline
counts 0=0 3=2001 5=1447 7=1447 18=0 20=0 21=0 22=0 24=0 25=0 27=554 29=554 30=0 31=0 32=0 34=0 35=0 38=0 40=0 41=554 43=554 44=0 45=0 47=0 48=0 50=554 52=554
function lists:unzip/1 inline
counts 0=0 3=229
function lists:unzip/3 inline
counts 0=0 3=1689 5=1460 7=1460 8=1460 15=229 17=229
function lists:zipwith/4 inline
counts 0=0 3=1452 5=1344 7=1344 28=0 30=0 31=0 32=0 34=0 35=0 38=108 40=108 41=0 42=0 43=0 45=0 46=0 50=0 52=0 53=108 55=108 56=0 57=0 59=0 60=0 61=0 63=108 65=108 67=108
callees 15=erlang:max/2
function lists:sort/1 inline
counts 0=0 3=2001 5=1750 7=577 9=347 10=255 12=94 13=15 14=5 19=10 25=92 27=161 29=0 35=161 41=230 43=189 45=28 46=8 50=20 52=5 57=15 63=41 65=41 69=161 75=1173 77=1173 78=251 80=422
feedback 8=2 12=2 13=2 28=2 45=2 51=2
function lists:merge/1 inline
counts 0=0 3=206
function lists:flatten/1 inline
counts 0=300 3=2001 5=1740
function lists:do_flatten/2 inline
counts 0=0 3=2002 5=1664 7=252 14=1412 23=338 25=338
function lists:keydelete/3 inline
counts 0=0 3=894 5=894 6=894
function lists:keydelete3/3 inline
counts 0=0 3=2001 5=1453 7=1453 8=41 10=1412 19=548 21=548
feedback 7=2
function lists:keyreplace/4 inline
counts 0=0 3=312 5=312 6=312 7=312
function lists:keyreplace3/4 inline
counts 0=0 3=2001 5=1904 7=1904 8=58 11=1846 20=97 22=97
feedback 7=2
function lists:keytake/3 inline
counts 0=0 3=320 5=320 6=320
function lists:keytake/4 inline
counts 0=0 3=2001 5=1902 7=1902 8=64 18=1838 22=99 24=99
feedback 7=2
function lists:keystore/4 inline
counts 0=0 3=314 5=314 6=314 7=314
function lists:keystore2/4 inline
counts 0=0 3=2001 5=1902 7=1902 8=58 11=1844 20=99 22=99
feedback 7=2
function lists:keysort/2 inline
counts 0=0 3=1541 5=1541 6=1541 7=1372 9=516 14=159 15=97 17=17 20=11 21=8 26=3 32=62 34=80 36=0 41=80 50=357 52=163 54=73 57=10 61=63 63=11 68=52 74=194 76=194 80=90 89=856 91=856 92=169 94=1093 97=0
feedback 13=2 19=2 20=2 35=2 56=2 62=2
function lists:ukeysort/2 inline
counts 0=0 3=252 5=252 6=252 7=252 9=240 14=0 17=240 19=143 20=83 22=12 25=0 29=12 31=0 35=12 37=0 41=12 43=6 48=6 54=60 56=71 65=97 67=85 69=12 72=0 76=12 78=5 82=7 84=0 88=7 90=3 95=4 101=12 103=12 107=73 113=12 115=12 116=0 118=72 121=0
feedback 13=2 18=2 24=2 30=2 36=2 42=2 71=2 77=2 83=2 89=2
function lists:enumerate/2 inline
counts 0=0 3=241
function lists:enumerate/3 inline
counts 0=0 3=1536 5=1536 6=1536
function lists:enumerate_1/3 inline
counts 0=0 3=2001 5=1375 18=626 20=626
function lists:sort/2 inline
counts 0=0 3=281 5=265 7=194 16=97 24=97 32=71 34=71 35=71 37=16 39=16 40=16 42=0
function lists:usort/1 inline
counts 0=0 3=2021 5=1614 7=542 9=305 10=136 12=51 13=10 14=1 18=10 20=4 25=6 27=2 31=6 37=169 39=85 45=237 47=228 48=109 50=23 51=82 55=22 57=0 61=22 63=5 68=17 70=1 74=16 80=119 82=119 86=86 92=9 96=1072 98=1072 99=407 101=617
feedback 8=2 12=2 13=2 14=16 19=2 26=2 27=16 46=2 50=2 51=16 56=2 62=2 69=2
function lists:usort_1/2 inline
counts 0=0 3=375 5=102 7=23 8=79 10=47 14=32 19=273 21=273
feedback 6=2 9=2
function lists:umerge/1 inline
counts 0=0 3=2001
function lists:all/2 inline
counts 0=0 3=2001 5=2001 6=1989 13=964 17=1026 20=12 22=12 24=0 26=0
function lists:all_1/2 inline
counts 0=0 3=2001 5=1478 12=1439 16=39 19=523 21=523 23=0
function lists:any/2 inline
counts 0=0 3=2001 5=2001 6=1954 13=80 16=2033 20=47 22=47 24=0 26=0
function lists:any_1/2 inline
counts 0=0 3=2018 5=1106 12=44 15=1076 19=912 21=912 23=0
function lists:map/2 inline
counts 0=0 3=2001 5=2001 6=1789 20=212 22=212 24=0
function lists:map_1/2 inline
counts 0=0 3=2001 5=1220 19=781 21=781
function lists:flatmap/2 inline
counts 0=0 3=163 5=163
function lists:flatmap_1/2 inline
counts 0=0 3=1586 5=1423 18=163 20=163
function lists:foldl/3 inline
counts 0=0 3=2001 5=2001 6=1463 16=538 18=538 20=0
function lists:foldl_1/3 inline
counts 0=0 3=2042 5=1815 15=227 17=227
function lists:foldr/3 inline
counts 0=0 3=2001 5=2001
function lists:foldr_1/3 inline
counts 0=0 3=2001 5=1331 16=670 18=670
function lists:filter/2 inline
counts 0=0 3=1004 5=1004
function lists:partition/2 inline
counts 0=0 3=1085 5=1085
function lists:partition_1/4 inline
counts 0=0 3=2003 5=1723 15=408 22=1318 29=280 31=280 42=0
function lists:filtermap/2 inline
counts 0=0 3=326 5=326
function lists:filtermap_1/2 inline
counts 0=0 3=2001 5=1840 15=0 16=0 27=1840 29=970 40=870 44=161 46=161 48=0
function lists:foreach/2 inline
counts 0=0 3=1593 5=1593
function lists:foreach_1/2 inline
counts 0=0 3=2002 5=1517 14=485 16=485
function lists:mapfoldl/3 inline
counts 0=0 3=2001 5=2001
function lists:mapfoldl_1/3 inline
counts 0=0 3=2001 5=1063 13=1074 14=1074 29=938 31=938 34=0
function lists:takewhile/2 inline
counts 0=0 3=2001 5=2001
function lists:takewhile_1/2 inline
counts 0=0 3=2001 5=1647 13=185 24=1463 28=354 30=354 32=0
function lists:dropwhile/2 inline
counts 0=0 3=751 5=751
function lists:dropwhile_1/2 inline
counts 0=0 3=2001 5=1931 13=1538 17=394 21=70 23=70 25=0
function lists:search/2 inline
counts 0=0 3=334 5=334
function lists:search_1/2 inline
counts 0=0 3=918 5=840 13=256 18=584 22=78 24=78 26=0
function lists:splitwith/2 inline
counts 0=0 3=2001 5=2001
function lists:splitwith_1/3 inline
counts 0=0 3=2001 5=1809 15=1644 21=167 31=192 33=192 41=0
function lists:split/2 inline
counts 0=0 3=347 5=347 6=347 7=347 14=347 16=0 23=0
function lists:split/3 inline
counts 0=0 3=2001 5=338 15=1663 17=1663 23=0 25=0
function lists:join/2 inline
counts 0=0 3=1920 5=1920 13=0 15=0
function lists:join_prepend/2 inline
counts 0=0 3=2001 5=1648 15=353 17=353
function lists:split_1/5 inline
counts 0=0 3=2003 5=1866 7=942 12=924 14=324 18=600 20=138 23=462 25=137 27=137
feedback 6=2 13=2
function lists:split_1_1/6 inline
counts 0=0 3=707 5=647 7=136 12=511 14=109 18=402 20=230 28=172 37=60 39=60
feedback 6=2 13=2 19=2
function lists:split_2/5 inline
counts 0=0 3=2001 5=1898 7=856 12=1042 14=373 18=669 20=156 23=513 25=103 27=103
feedback 6=2 13=2
function lists:split_2_1/6 inline
counts 0=0 3=791 5=754 7=157 12=597 14=121 18=476 20=256 28=220 37=37 39=37
feedback 6=2 13=2 19=2
function lists:mergel/2 inline
counts 0=0 3=1896 5=1804 7=1718 8=880 10=784 12=397 14=373 28=24 30=24 34=387 36=387 48=96 50=96 53=838 55=838 56=802 58=36 69=86 71=86 73=92 75=92 76=0 78=92
function lists:rmergel/2 inline
counts 0=0 3=1099 5=1034 7=1034 9=516 11=516 13=301 25=215 27=215 39=518 41=518 51=65
function lists:merge3_1/6 inline
counts 0=0 3=1737 5=1618 7=649 8=430 11=219 16=969 18=577 22=392 27=119 29=119 30=45 36=74
feedback 6=2 7=2 17=2 29=2
function lists:merge3_2/6 inline
counts 0=0 3=1907 5=1795 7=762 8=502 12=260 17=1033 19=656 22=377 27=112 29=112 30=54 35=58
feedback 6=2 7=2 18=2 29=2
function lists:merge3_12_3/6 inline
counts 0=0 3=653 5=606 7=432 11=174 15=47 17=47
feedback 6=2
function lists:merge3_21_3/6 inline
counts 0=0 3=1183 5=1088 7=674 11=414 15=95 17=95
feedback 6=2
function lists:rmerge3_1/6 inline
counts 0=0 3=2001 5=1913 7=988 8=224 12=764 17=925 19=196 23=729 27=88 29=88 30=37 36=51
feedback 6=2 7=2 18=2 29=2
function lists:rmerge3_2/6 inline
counts 0=0 3=1777 5=1687 7=826 8=183 12=643 16=861 18=269 22=592 27=90 29=90 30=46 34=44
feedback 6=2 7=2 17=2 29=2
function lists:rmerge3_12_3/6 inline
counts 0=0 3=566 5=513 7=153 10=360 15=53 17=53
feedback 6=2
function lists:rmerge3_21_3/6 inline
counts 0=0 3=604 5=542 7=131 10=411 15=62 17=62
feedback 6=2
function lists:merge2_1/4 inline
counts 0=0 3=2001 5=1789 7=862 10=927 12=212 14=212
feedback 6=2
function lists:merge2_2/5 inline
counts 0=0 3=2001 5=1758 7=678 12=1080 17=243 19=243
feedback 6=2
function lists:rmerge2_1/4 inline
counts 0=0 3=2001 5=1815 7=668 8=1147 12=186 14=186
feedback 6=2
function lists:rmerge2_2/5 inline
counts 0=0 3=1322 5=1113 7=515 11=598 17=209 19=209
feedback 6=2
function lists:usplit_1/5 inline
counts 0=0 3=2023 5=1925 7=957 12=968 14=9 15=959 17=302 21=657 23=70 24=657 26=138 29=519 31=98 33=98
feedback 6=2 13=2 16=2 22=2 23=16
function lists:usplit_1_1/6 inline
counts 0=0 3=959 5=924 7=172 12=752 14=57 15=695 17=129 21=566 23=34 24=552 26=362 34=190 36=48 37=142 46=35 48=35
feedback 6=2 13=2 16=2 22=2 23=16 25=2 35=2
function lists:usplit_2/5 inline
counts 0=0 3=2003 5=1923 7=817 12=1106 14=10 15=1096 17=405 21=691 23=8 24=683 26=88 29=595 31=80 33=80
feedback 6=2 13=2 16=2 22=2
function lists:usplit_2_1/6 inline
counts 0=0 3=1118 5=1058 7=126 12=932 14=34 15=898 17=243 21=655 23=37 24=618 26=297 34=321 36=81 37=240 46=60 48=60
feedback 6=2 13=2 16=2 22=2 25=2 35=2
function lists:umergel/1 inline
counts 0=0 3=2001
function lists:umergel/3 inline
counts 0=0 3=2002 5=1799 7=1041 9=452 11=183 13=115 15=115 17=109 33=6 50=0 52=0 56=68 58=32 72=36 87=269 89=269 92=589 94=589 95=583 97=6 110=758 112=758 114=203 116=203 117=91 119=112
function lists:rumergel/3 inline
counts 0=0 3=2002 5=1467 7=1467 9=923 11=923 13=567 15=507 30=416 32=416 34=416 36=60 38=60 40=60 56=356 58=356 60=265 74=91 76=91 78=91 92=544 105=535
function lists:umerge3_1/7 inline
counts 0=0 3=2001 5=1916 7=850 8=662 12=188 14=3 16=186 21=1066 23=32 25=1053 27=706 31=347 33=3 35=345 40=85 42=85 43=3 49=82 51=66 57=16 59=1 63=16
feedback 6=2 7=2 13=2 14=16 22=2 23=16 26=2 32=2 33=16 42=2 50=2 58=2 59=16
function lists:umerge3_2/7 inline
counts 0=0 3=2001 5=1964 7=815 8=533 12=282 14=2 16=280 21=1149 23=700 27=449 29=9 31=449 36=37 38=37 39=16 45=21 47=1 51=21
feedback 6=2 7=2 13=2 22=2 28=2 29=16 38=2 46=2 47=16
function lists:umerge3_12_3/6 inline
counts 0=0 3=1887 5=1780 7=1151 10=629 14=107 16=107
feedback 6=2
function lists:umerge3_21_3/6 inline
counts 0=0 3=2002 5=1844 7=1047 10=797 14=158 16=158
feedback 6=2
function lists:rumerge3_1/6 inline
counts 0=0 3=2003 5=1916 7=1028 8=265 9=763 11=888 13=200 14=688 18=87 20=87 21=54 27=33
feedback 6=2 7=2 12=2 20=2
function lists:rumerge3_2/7 inline
counts 0=0 3=2001 5=1901 7=951 8=190 12=761 17=950 19=13 23=937 25=283 29=654 35=100 37=100 38=3 43=97 45=43 51=54
feedback 6=2 7=2 18=2 24=2 37=2 44=2
function lists:rumerge3_12_3/7 inline
counts 0=0 3=2002 5=1676 7=946 11=730 13=18 15=712 20=326 22=326 23=20 26=321
feedback 6=2 12=2 22=2 23=16
function lists:rumerge3_21_3/7 inline
counts 0=0 3=1792 5=1652 7=704 11=948 13=8 17=944 23=140 25=140 26=3 30=137
feedback 6=2 12=2 13=16 25=2
function lists:umerge2_1/5 inline
counts 0=0 3=2003 5=1747 7=1199 11=548 13=9 15=539 20=256 22=256 23=15 27=241
feedback 6=2 12=2 22=2
function lists:umerge2_2/4 inline
counts 0=0 3=2004 5=1744 7=577 10=1167 14=260 16=260
feedback 6=2
function lists:rumerge2_1/4 inline
counts 0=0 3=2003 5=1845 7=663 8=1182 12=158 14=158
feedback 6=2
function lists:rumerge2_2/5 inline
counts 0=0 3=2003 5=1569 7=1003 11=566 13=5 17=561 23=434 25=434 26=10 30=424
feedback 6=2 12=2 25=2
function lists:keysplit_1/8 inline
counts 0=0 3=1186 5=1125 9=527 16=598 18=237 23=361 25=69 28=292 31=61 33=61
feedback 8=2 17=2
function lists:keysplit_1_1/10 inline
counts 0=0 3=450 5=431 9=78 16=353 18=80 23=273 25=148 36=125 48=19 50=19
feedback 8=2 17=2 24=2
function lists:keysplit_2/8 inline
counts 0=0 3=1034 5=965 9=370 16=595 18=254 23=341 25=68 28=273 31=69 33=69
feedback 8=2 17=2
function lists:keysplit_2_1/10 inline
counts 0=0 3=406 5=385 9=77 16=308 18=56 23=252 25=129 36=123 48=21 50=21
feedback 8=2 17=2 24=2
function lists:keymergel/4 inline
counts 0=0 3=442 5=357 7=172 9=172 11=101 13=101 15=15 36=86 38=86 40=86 61=71 63=27 82=44 84=44 86=44 104=185 106=185 107=170 109=15 124=85
function lists:rkeymergel/4 inline
counts 0=0 3=362 5=267 7=267 9=182 11=182 13=110 15=89 36=93 38=93 40=93 42=21 44=21 46=21 67=72 69=72 71=57 89=15 91=15 93=15 111=85 126=95
function lists:keymerge3_1/10 inline
counts 0=0 3=684 5=644 9=331 10=259 13=72 21=313 23=229 30=84 38=40 40=40 41=23 48=17
function lists:keymerge3_2/10 inline
counts 0=0 3=608 5=585 9=271 10=188 17=83 25=314 27=234 30=80 38=23 40=23 41=8 48=15
function lists:keymerge3_12_3/9 inline
counts 0=0 3=228 5=209 9=136 16=73 20=19 22=19
function lists:keymerge3_21_3/9 inline
counts 0=0 3=248 5=229 9=145 16=84 20=19 22=19
function lists:rkeymerge3_1/10 inline
counts 0=0 3=634 5=584 9=284 10=89 17=195 25=300 27=58 34=242 38=50 40=50 41=19 47=31
function lists:rkeymerge3_2/10 inline
counts 0=0 3=523 5=501 9=265 10=92 17=173 21=236 23=76 30=160 38=22 40=22 41=15 46=7
function lists:rkeymerge3_12_3/9 inline
counts 0=0 3=265 5=239 9=84 12=155 20=26 22=26
function lists:rkeymerge3_21_3/9 inline
counts 0=0 3=192 5=180 9=58 12=122 20=12 22=12
function lists:keymerge2_1/6 inline
counts 0=0 3=838 5=762 9=440 12=322 15=76 17=76
feedback 8=2
function lists:keymerge2_2/7 inline
counts 0=0 3=702 5=606 9=277 15=329 20=96 22=96
feedback 8=2
function lists:rkeymerge2_1/6 inline
counts 0=0 3=1106 5=1017 9=408 12=609 16=89 18=89
feedback 8=2
function lists:rkeymerge2_2/7 inline
counts 0=0 3=980 5=887 9=512 13=375 21=93 23=93
feedback 8=2
function lists:ukeysplit_1/8 inline
counts 0=0 3=1564 5=1465 9=2 10=1463 12=562 19=901 21=4 22=897 24=323 29=574 31=123 34=451 36=99 38=99
feedback 8=2 11=2 20=2 23=2
function lists:ukeysplit_1_1/10 inline
counts 0=0 3=730 5=685 9=4 10=681 12=152 19=529 21=1 22=528 24=121 29=407 31=1 32=406 34=233 44=173 55=45 57=45
feedback 8=2 11=2 20=2 23=2 30=2 33=2
function lists:ukeymergel/3 inline
counts 0=0 3=267 5=221 7=70 9=70 11=25 13=25 39=45 41=45 58=151 60=151 61=144 63=7 76=46
function lists:rukeymergel/3 inline
counts 0=0 3=455 5=316 7=316 9=258 11=258 13=171 36=87 52=58 54=58 66=139
function lists:ukeymerge3_1/11 inline
counts 0=0 3=187 5=172 9=50 10=27 14=23 16=1 21=22 29=122 31=7 37=115 39=75 47=40 49=1 54=39 62=15 64=15 65=0 71=15 73=6 81=9 83=0 89=9
feedback 8=2 9=2 15=2 30=2 38=2 48=2 64=2 72=2 82=2
function lists:ukeymerge3_2/11 inline
counts 0=0 3=313 5=309 9=114 10=70 18=44 20=7 25=37 33=195 35=102 39=93 41=9 46=84 54=4 56=4 57=2 65=2 67=1 71=1
feedback 8=2 9=2 19=2 34=2 40=2 56=2 66=2
function lists:ukeymerge3_21_3/9 inline
counts 0=0 3=213 5=209 9=129 15=80 19=4 21=4
feedback 8=2
function lists:rukeymerge3_1/11 inline
counts 0=0 3=702 5=619 9=318 10=69 14=249 20=301 22=60 26=241 30=83 32=83 33=30 41=53
feedback 8=2 9=2 21=2 32=2
function lists:rukeymerge3_2/11 inline
counts 0=0 3=531 5=489 9=227 10=66 16=161 22=262 24=5 31=257 33=90 39=167 48=42 50=42 51=1 58=41 60=24 69=17
feedback 8=2 9=2 23=2 32=2 50=2 59=2
function lists:rukeymerge3_12_3/11 inline
counts 0=0 3=170 5=156 9=35 14=121 16=4 20=117 27=14 29=14 30=0 37=14
feedback 8=2 15=2 29=2
function lists:rukeymerge3_21_3/11 inline
counts 0=0 3=221 5=189 9=71 14=118 16=2 22=116 30=32 32=32 33=0 40=32
feedback 8=2 15=2 32=2
function lists:ukeymerge2_1/7 inline
counts 0=0 3=433 5=396 9=189 13=207 15=12 18=195 24=37 26=37 27=2 31=35
feedback 8=2 14=2 26=2
function lists:ukeymerge2_2/6 inline
counts 0=0 3=539 5=506 9=234 14=272 18=33 20=33
feedback 8=2
function lists:rukeymerge2_1/6 inline
counts 0=0 3=1300 5=1154 9=446 13=708 17=146 19=146
feedback 8=2
function lists:rukeymerge2_2/8 inline
counts 0=0 3=764 5=652 9=250 14=402 16=44 21=358 28=112 30=112 31=3 36=109
feedback 8=2 15=2 30=2
function lists:fsplit_1/6 inline
counts 0=0 3=761 5=690 16=260 25=430 32=180 41=250 43=46 51=204 60=71 62=71 69=0 71=0
function lists:fsplit_1_1/7 inline
counts 0=0 3=323 5=297 17=64 27=233 34=55 44=178 51=101 62=77 73=26 75=26 84=0 86=0 89=0
function lists:fsplit_2/6 inline
counts 0=0 3=953 5=878 16=547 23=346 25=74 33=272 42=201 51=331 60=75 62=75 69=0 71=0
function lists:fsplit_2_1/7 inline
counts 0=0 3=437 5=415 17=321 24=250 31=113 42=137 53=71 63=94 73=22 75=22 84=0 86=0 89=0
function lists:fmergel/4 inline
counts 0=0 3=577 5=484 7=254 9=254 11=61 27=193 29=193 31=193 47=230 49=230 50=194 52=36 67=93
function lists:rfmergel/4 inline
counts 0=0 3=448 5=369 7=369 9=222 11=143 27=79 29=79 31=79 33=79 49=147 64=79
function lists:fmerge2_1/5 inline
counts 0=0 3=1912 5=1789 15=952 23=837 31=123 33=123 38=0
function lists:fmerge2_2/5 inline
counts 0=0 3=1589 5=1458 15=706 23=752 31=131 33=131 38=0
function lists:rfmerge2_1/5 inline
counts 0=0 3=1938 5=1820 15=853 23=967 31=118 33=118 38=0
function lists:rfmerge2_2/5 inline
counts 0=0 3=1486 5=1382 15=633 23=749 31=104 33=104 38=0
function lists:uniq_1/2 inline
counts 0=0 3=1454 5=1345 7=51 8=1294 18=109 20=109
function lists:-filter/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1494 11=781 21=715 25=0 29=507 31=507 32=0
module logger ead2020a109478f2bc604af612baa1e8
function logger:format_report/1 inline
counts 0=0 3=384 5=192 9=192 14=192 19=0 22=192 26=0 32=192 37=0 44=0
function logger:format_term_list/3 inline
counts 0=0 3=576 5=384 7=384 8=384 18=6 21=378 23=384 34=0 39=192 41=192 56=0
function logger:string_p/1 inline
counts 0=0 3=384 6=384 10=300
function logger:string_p1/1 inline
counts 0=0 3=276 5=0 7=276
function logger:timestamp/0 inline
counts 0=0 3=578
module logger_backend 07f4f3bbe632b6012c54a7b47a2dcab7
module logger_config 1d2cb5018514556334e705a7c7051bcc
function logger_config:-set/3-lc$^0/1-0-/2 inline
counts 0=0 3=172 5=160 7=160 8=160 10=54 12=34 13=22 15=22 24=138 26=12 28=12 29=0
module logger_filters 97617e74e4d74cb8bfce735b8105848e
module logger_formatter 337219dc8a9e08016fa7c5cae8f7edf4
function logger_formatter:format/2 inline
counts 0=0 3=576 5=576 6=576 7=576 33=576 35=576 38=0 41=576 59=576 62=576 64=0 72=0 73=0 75=576 85=288 103=288 106=0 108=576
function logger_formatter:linearize_template/2 inline
counts 0=0 3=2001 5=1668 7=1668 8=0 17=0 24=0 31=0 41=1668 50=333 52=333
function logger_formatter:trim/2 inline
counts 0=0 3=1560 5=1560 7=1176 8=1176 9=408 12=1152 14=576 15=288 23=0 26=288 33=576 35=288 42=0 45=288 50=576
feedback 6=2 7=2 8=2
function logger_formatter:do_format/4 inline
counts 0=0 3=2001 5=1335 7=167 29=1168 31=167 32=1001 34=1001 35=1001 36=334 47=334 55=0 57=334 70=834 79=666
function logger_formatter:value/2 inline
counts 0=0 3=668 5=501 6=167 11=501 13=334 15=334 16=334 19=167 21=167 24=0
function logger_formatter:to_string/3 inline
counts 0=0 3=501 5=167 9=0 13=334
function logger_formatter:to_string/2 inline
counts 0=0 3=455 5=288 7=167 9=0 11=167 13=0 15=167 17=0 19=167 21=167 28=167 31=0 39=0
function logger_formatter:printable_list/1 inline
counts 0=0 3=288 5=0 7=288
function logger_formatter:format_msg/3 inline
counts 0=0 3=1152 5=1152 6=1152 9=192 14=384 16=0 17=0 18=0 20=0 22=0 34=0 38=384 40=384 41=192 42=192 48=192 55=192 56=192 58=192 60=192 71=0 94=0 130=0 132=0 139=0 151=0 152=0 154=0 156=0 161=0 185=0 208=0 244=192 247=0 252=576 254=576
callees 51=logger:format_report/1
function logger_formatter:chars_limit_to_opts/1 inline
counts 0=0 3=576 5=576 7=0
function logger_formatter:format_msg/4 inline
counts 0=0 3=576 5=576 6=576 14=576 28=0 46=0 52=0
function logger_formatter:reformat/3 inline
counts 0=0 3=2001 5=2001 6=1847 8=1693 10=411 11=411 12=411 13=253 31=0 42=0 44=52 63=1388 72=154 74=308
function logger_formatter:limit_depth/2 inline
counts 0=0 3=349 5=349 6=0 8=0
function logger_formatter:truncate/4 inline
counts 0=0 3=576 5=576 10=0 23=0 24=0 25=0 33=0 46=0 49=0 60=0 62=0 70=0 79=0
function logger_formatter:format_time/2 inline
counts 0=0 3=288 5=288 6=288
function logger_formatter:timestamp_to_datetimemicro/2 inline
counts 0=0 3=288 5=288 20=0 23=288 29=288 31=288 32=288 38=0
function logger_formatter:maybe_add_legacy_header/3 inline
counts 0=0 3=576 5=576 6=576 7=576 8=288 17=288 25=288 26=288 28=288 29=288 58=288 61=0 64=0
function logger_formatter:add_legacy_title/3 inline
counts 0=0 3=288 5=0 6=0 7=0 9=288 11=0 12=288 14=288 16=288 17=0 19=288 25=133 29=0 32=288 34=288 42=288 45=0
function logger_formatter:month/1 inline
counts 0=0 3=288 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=288
function logger_formatter:add_default_config/1 inline
counts 0=0 3=576 8=0 9=576 11=576 16=0 17=576 19=576 24=0 25=576 27=576
function logger_formatter:add_default_template/1 inline
counts 0=0 3=576 5=0 6=576
function logger_formatter:default_template/1 inline
counts 0=0 3=576 5=576 6=288 8=288 10=288 11=288 13=0
function logger_formatter:get_max_size/1 inline
counts 0=0 3=576 5=576 7=0
function logger_formatter:get_depth/1 inline
counts 0=0 3=576 5=576 7=0
function logger_formatter:get_offset/1 inline
counts 0=0 3=576 5=576 9=0
function logger_formatter:utc_to_offset/1 inline
counts 0=0 3=576 5=0 7=576
function logger_formatter:get_utc_config/0 inline
counts 0=0 3=576 10=0 12=0 14=576 20=0 22=0 24=576
function logger_formatter:offset_to_utc/1 inline
counts 0=0 3=288 5=288 6=288 7=0 10=288 12=0 14=0 22=288
function logger_formatter:-format/2-fun-0-/1 inline
counts 0=0 3=2001 5=500 7=1501
module logger_h_common 076984ad58bcf012f56d9e55690ec4e7
module logger_handler_watcher f288ef1550daa71bbbd78b81edf56cf5
module logger_olp 82d78151f8604707b5d617bd0e7691cc
module logger_proxy c4d26f2d7950912ea819abbc66ecfa75
module logger_server 6d4b16e45f483ea0315bae4cbf4e75d4
module logger_simple_h 779b44d79d42191c0a26a9bdab8013dc
module logger_std_h 88b8be3a68ffef797e9b68d2af3753a0
module logger_sup fd5978bc21520e384abdf4ccee6a6f69
module maps 460cfd9c68365621b7c707e88bc4eca2
function maps:intersect_with_iterate/4 inline
counts 0=0 3=1380 5=1272 6=1272 18=130 32=1142 37=108 39=108
function maps:merge_with/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 11=368 24=1633 39=0
function maps:merge_with_1/4 inline
counts 0=0 3=2004 5=1172 6=1172 10=1084 30=88 51=832 53=832
function maps:to_list/1 inline
counts 0=0 3=2001 5=2001 12=0 16=0 22=0 25=0 31=0
function maps:to_list_internal/1 inline
counts 0=0 3=2001 5=1395 7=1016 9=0 15=2001
function maps:update_with/4 inline
counts 0=0 3=1347 5=1347 6=1347 7=187 16=1160 19=0
callees 12=training_collections:#18
function maps:filter/2 inline
counts 0=0 3=168 5=168 6=168 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:filter_1/3 inline
counts 0=0 3=1538 5=1370 6=1370 18=644 36=726 46=168 48=168 50=0
function maps:foreach_1/3 inline
counts 0=0 3=1406 5=1286 6=1286 25=120 27=120
callees 15=training_collections:#8
function maps:fold/3 inline
counts 0=0 3=2001 5=2001 6=2001 18=1 20=1 28=1 40=0 43=0 44=0 52=0 54=0
feedback 4=16
function maps:fold_1/4 inline
counts 0=0 3=2009 5=1531 6=1531 25=478 27=478
function maps:map/2 inline
counts 0=0 3=157 5=157 6=157 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:map_1/3 inline
counts 0=0 3=1737 5=1580 6=1580 32=157 34=157
function maps:iterator/1 inline
counts 0=0 3=2001 5=2001 7=0
function maps:iterator/2 inline
counts 0=0 3=2001 5=2001 7=2001 10=0 12=0 25=1 27=1 40=0 42=0 43=0 56=0
feedback 4=16
function maps:next/1 inline
counts 0=0 3=2001 5=801 7=801 8=1 10=802 12=802 15=802 23=0 26=0 27=0 33=0 35=1200 37=846 38=846 39=354 41=354 42=0
feedback 6=16
function maps:without/2 inline
counts 0=0 3=1105 5=1105 6=1105 10=0
function maps:with_1/2 inline
counts 0=0 3=1467 5=1347 7=156 17=1191 19=120 21=120
function maps:groups_from_list/2 inline
counts 0=0 3=225 5=225 9=225 17=0 20=0 27=0 29=0
function maps:groups_from_list_1/3 inline
counts 0=0 3=1701 5=1476 14=1082 19=394 23=1476 27=225
function maps:try_next/2 inline
counts 0=0 3=2001 5=1610 6=1610 7=391 9=391 10=1 12=0 13=1 17=1 22=0 25=0 26=0 29=0
feedback 8=16
function maps:-merge_with/3-fun-0-/4 inline
counts 0=0 3=2001
module mnesia a76c2fbe5954988c8da5f114bd8390c1
function mnesia:val/1 inline
counts 0=0 3=1201 7=1201 14=0 17=0 21=1201 23=0 27=1201 30=0
function mnesia:has_var/1 inline
counts 0=0 3=2001 5=0 6=0 8=0 10=2001 12=0 14=2001 16=757 21=0 23=757 26=1244
function mnesia:transaction/1 inline
counts 0=0 3=605
function mnesia:transaction/6 inline
counts 0=0 3=905 5=905 6=905 7=905 8=905 11=0 13=0 14=0 15=0 17=0
function mnesia:activity/2 inline
counts 0=0 3=300
function mnesia:activity/3 inline
counts 0=0 3=300 5=300 17=0
function mnesia:activity/4 inline
counts 0=0 3=300 6=0 7=0 10=0 16=0 22=300 24=300 30=0 36=0 40=0
function mnesia:wrap_trans/6 inline
counts 0=0 3=300 8=300 11=0
function mnesia:lock_record/5 inline
counts 0=0 3=300 5=300 6=300 10=0 14=0 18=300 22=0 25=0 29=0 33=0
function mnesia:write/1 inline
counts 0=0 3=727 5=727 7=727 12=0
function mnesia:write/3 inline
counts 0=0 3=727 6=727 7=727 11=727 16=0 25=0
function mnesia:write/5 inline
counts 0=0 3=727 5=727 6=727 7=727 9=727 12=727 14=727 22=727 28=0 33=727 39=0 43=0 52=0 57=0 61=0
function mnesia:write_to_store/4 inline
counts 0=0 3=727 13=727 14=727 18=727 20=178 27=549 39=727 43=0 46=0
feedback 17=2
function mnesia:read/1 inline
counts 0=0 3=300 5=300 6=300 11=0
function mnesia:wread/1 inline
counts 0=0 3=300 5=300 6=300 11=0
function mnesia:read/3 inline
counts 0=0 3=600 6=600 7=600 11=600 16=0 25=0
function mnesia:read/5 inline
counts 0=0 3=600 5=600 6=600 9=600 11=600 25=0 30=0 34=0 38=0
function mnesia:add_written/4 inline
counts 0=0 3=600 5=600 11=0 20=0 28=0 30=0 34=0
callees 8=mnesia:#0
function mnesia:match_object/1 inline
counts 0=0 3=300 5=300 7=300 12=0
function mnesia:match_object/3 inline
counts 0=0 3=300 6=300 7=300 11=300 16=0 25=0
function mnesia:match_object/5 inline
counts 0=0 3=300 5=300 6=300 7=300 9=300 12=300 26=0 34=300 43=300 49=300 55=0 61=0 65=0 69=0
function mnesia:add_written_match/4 inline
counts 0=0 3=300
function mnesia:find_ops/3 inline
counts 0=0 3=300
function mnesia:add_match/3 inline
counts 0=0 3=300 5=300 7=0 9=0 18=0 20=0 22=0 23=0 27=0 29=0 41=0 53=0 64=0
function mnesia:dirty_write/1 inline
counts 0=0 3=300 5=300 7=300 11=0
function mnesia:dirty_write/2 inline
counts 0=0 3=300
function mnesia:do_dirty_write/3 inline
counts 0=0 3=300 5=300 6=300 7=300 9=300 18=300 19=300 27=0 31=0
function mnesia:dirty_read/2 inline
counts 0=0 3=300 5=300 6=300 12=0
function mnesia:dirty_match_object/2 inline
counts 0=0 3=300 5=300 6=300 7=300 9=300 15=0
function mnesia:remote_dirty_match_object/2 inline
counts 0=0 3=300 13=0 20=300
function mnesia:dirty_index_read/3 inline
counts 0=0 3=300 5=300 6=300 19=0 22=300 28=0
function mnesia:dirty_rpc/4 inline
counts 0=0 3=900
function mnesia:do_dirty_rpc/5 inline
counts 0=0 3=900 5=0 9=900 12=900 15=900 23=0 26=0 29=0 34=0 50=0 54=0 59=0 61=0 67=0 76=0 79=0 80=0 83=0 87=0 90=0 92=0 96=0 103=0
function mnesia:-read/5-fun-0-/5 inline
counts 0=0 3=600 5=300 10=0 15=300 20=0
module mnesia_app 718d9c5812e41f894459a90588bb4784
module mnesia_bup 3f848802d086a546afc05ab3b77b25a4
module mnesia_checkpoint f0cb536bd21194fcabf7c5d6b327038f
function mnesia_checkpoint:tm_enter_pending/3 inline
counts 0=0 3=603
function mnesia_checkpoint:tm_enter_pending/1 inline
counts 0=0 3=603
function mnesia_checkpoint:tm_enter_pending/2 inline
counts 0=0 3=603 5=0 9=0 13=0 16=0 20=0 22=603 24=603
function mnesia_checkpoint:tm_exit_pending/1 inline
counts 0=0 3=905
function mnesia_checkpoint:tm_exit_pending/2 inline
counts 0=0 3=905 5=0 16=905 18=905
function mnesia_checkpoint:val/1 inline
counts 0=0 3=1514 7=1514 14=0 17=0 21=1514 23=0 27=1514 30=0
module mnesia_checkpoint_sup 48e342a595a04504267d3da1442f81c5
module mnesia_controller 54d61a2259d954e7663369bb895fc1ca
module mnesia_dumper 4d805d819a80651ae9f623e582bbccb8
function mnesia_dumper:update/3 inline
counts 0=0 3=903 5=900 7=3
module mnesia_event 0a9187e7b92a343a525f5a786e435192
module mnesia_ext_sup f5721408f6c025543d3ed2e6d716698f
module mnesia_frag eb44094bf1cfce86a73ee9d1baab8a4f
module mnesia_index a34f006a21af14ae1243378f36b584aa
function mnesia_index:add_index/6 inline
counts 0=0 3=249 5=249
function mnesia_index:add_index2/7 inline
counts 0=0 3=498 5=249 7=249 8=249 10=249 11=249 15=0 48=249 71=249 78=249 89=249 90=71 106=178 115=0 139=249 141=249
callees 68=mnesia_index:#11 82=mnesia_index:#11
function mnesia_index:dirty_read/3 inline
counts 0=0 3=300
function mnesia_index:dirty_read2/3 inline
counts 0=0 3=300 14=300 27=300 28=300 30=300 37=0 42=300 62=0 65=0 68=0
function mnesia_index:pick_index/3 inline
counts 0=0 3=300 5=300 7=300 8=300 10=300 11=300 15=300 16=0 17=0 18=0 20=300 22=300 26=0 28=0 30=0
function mnesia_index:db_select/2 inline
counts 0=0 3=300 5=300 6=300 9=0 10=0 15=300 17=300 21=0
function mnesia_index:index_vals_f/3 inline
counts 0=0 3=601 5=601 6=0 13=0 29=601 31=601 39=601 43=0 45=0 46=0 51=0 54=0
function mnesia_index:-index_vals_f/3-fun-1-/2 inline
counts 0=0 3=1186
function mnesia_index:-dirty_read2/3-fun-1-/6 inline
counts 0=0 3=459
function mnesia_index:-dirty_read2/3-fun-0-/4 inline
counts 0=0 3=459 16=459 20=0
callees 10=mnesia_index:#11
function mnesia_index:-add_index2/7-lc$^0/1-0-/3 inline
counts 0=0 3=427 5=178 13=178 17=0 28=249 30=249 31=0
feedback 12=2
callees 11=mnesia_index:#11
module mnesia_kernel_sup 3dc2d4b7f16e3e7569cb077e5d4b5085
module mnesia_late_loader bd6c5cdba2b8acb2c7d90dc1803ebb34
module mnesia_lib 59e7eed95d140e3e19fe1f63054fb973
function mnesia_lib:semantics/2 inline
counts 0=0 3=601 5=601 6=0 9=0 16=0 24=601 26=0 28=0 31=0 33=0 35=601 37=0 38=0 40=601 42=0 43=0 46=601
function mnesia_lib:validate_record/2 inline
counts 0=0 3=1027 9=1027 15=0 18=0 19=1027 21=1027 22=0 24=0 26=0 27=0 29=0 40=1027 42=1027 44=1027 45=1027 47=1027 49=0 52=0 56=0 61=0
function mnesia_lib:val/1 inline
counts 0=0 3=2001 7=2001 14=0 17=0 21=2001 23=0 26=2001 29=0
function mnesia_lib:set/2 inline
counts 0=0 3=391
function mnesia_lib:incr_counter/1 inline
counts 0=0 3=905
function mnesia_lib:db_get/2 inline
counts 0=0 3=1200
function mnesia_lib:db_get/3 inline
counts 0=0 3=1959 5=0 6=0 13=1959 15=0 20=1959
function mnesia_lib:db_put/3 inline
counts 0=0 3=1027 5=0 6=0 13=1027 15=1027 24=0 29=0
function mnesia_lib:db_match_object/2 inline
counts 0=0 3=300
function mnesia_lib:db_match_object/3 inline
counts 0=0 3=300 13=300 14=0 15=0 28=300 30=0 37=300 44=300 56=0
function mnesia_lib:db_fixtable/3 inline
counts 0=0 3=604 5=0 6=0 13=604 15=604 20=0
module mnesia_loader 0164bfe411ad0549a8bc7e7db55525a5
module mnesia_locker 7a8ea43e46bfed5626ec578be61ddfa3
function mnesia_locker:val/1 inline
counts 0=0 3=900 7=900 14=0 17=0 21=900 23=0 27=900 30=0
function mnesia_locker:reply/2 inline
counts 0=0 3=1269
function mnesia_locker:l_request/3 inline
counts 0=0 3=600
function mnesia_locker:l_req_rec/2 inline
counts 0=0 3=600 10=1200 12=600 13=600 14=600 18=600 19=600 23=0 27=0 28=0 34=0 36=600
function mnesia_locker:release_tid/1 inline
counts 0=0 3=905
function mnesia_locker:loop/1 inline
counts 0=0 3=2001 7=4002 9=2001 10=2001 11=0 16=0 28=0 36=0 38=0 39=0 50=0 65=0 67=0 69=0 71=2001 75=2001 76=2001 80=456 90=257 100=513 110=775 112=775 118=0 120=0 122=0 123=0 132=0 134=0 135=0 136=0 139=0 148=0 157=0 159=0 166=0 168=0 175=0 177=0 178=0 181=0 194=0 196=0 197=0 198=0 201=0 211=0 221=0 223=0 233=0 236=0 251=0 253=0 254=0 255=0 272=0 274=0 291=0 301=2001 303=0 306=0 309=0
function mnesia_locker:set_lock/3 inline
counts 0=0 3=1437
function mnesia_locker:try_sticky_lock/4 inline
counts 0=0 3=1226 5=1226 6=1226 16=0 18=0 19=0 20=0 23=0 35=1226 37=1226 43=0
function mnesia_locker:try_lock/4 inline
counts 0=0 3=1226 5=257 10=969
function mnesia_locker:try_lock/6 inline
counts 0=0 3=1269 17=0 20=0 34=0 41=1269
function mnesia_locker:grant_lock/4 inline
counts 0=0 3=1269 5=0 6=0 7=0 8=0 16=0 33=0 42=1269 44=456 52=813 54=813 55=813 57=813 59=813 60=813 65=813 72=0 79=0 94=0 102=0 110=0
function mnesia_locker:can_lock/4 inline
counts 0=0 3=1437 5=837 7=837 8=837 10=830 41=7 64=600 66=600 67=600 69=600 100=0
function mnesia_locker:check_lock/7 inline
counts 0=0 3=2001 5=295 18=0 20=295 29=1706 31=1706 32=1411 33=0 35=1411 37=0 39=1411 41=1411 43=589 45=822 50=589 62=589 67=0 72=0 78=0 83=295
feedback 32=2
function mnesia_locker:can_queue/4 inline
counts 0=0 3=295 5=295 7=0 9=0 16=0 17=0 18=0 21=0 34=0 42=0 47=0
feedback 4=2
function mnesia_locker:check_queue/4 inline
counts 0=0 3=1437 16=0 17=1437 21=0 27=0 31=0
function mnesia_locker:max/1 inline
counts 0=0 3=2001 5=0 7=0 8=0 10=2001 12=2001 14=0 19=0 21=0 24=0
function mnesia_locker:do_release_tid/1 inline
counts 0=0 3=905
function mnesia_locker:keyunique/2 inline
counts 0=0 3=2001 5=1226 7=1226 8=1226 9=451 11=451 12=451 15=257 16=969 20=775
feedback 14=2
function mnesia_locker:release_locks/1 inline
counts 0=0 3=2001 5=1226 11=775
function mnesia_locker:release_lock/1 inline
counts 0=0 3=1226 5=1226 6=1226 10=0 15=1226
function mnesia_locker:rearrange_queue/1 inline
counts 0=0 3=2001 5=1114 7=1114 8=1114 10=1114 11=1114 17=7 29=1107 46=0 50=1114 53=887
function mnesia_locker:rwlock/3 inline
counts 0=0 3=300 5=300 6=300 17=0 21=300 30=300 34=300 35=300 68=0 70=0 77=0 79=0 86=0 92=0 95=0
function mnesia_locker:w_nodes/1 inline
counts 0=0 3=836 8=836 14=0 17=0 18=836 20=836 21=836 23=836 25=0 30=0
function mnesia_locker:check_majority/3 inline
counts 0=0 3=833 5=0 9=833
function mnesia_locker:wlock/3 inline
counts 0=0 3=836
function mnesia_locker:wlock/4 inline
counts 0=0 3=836 5=836 6=836 21=533 25=533 26=533 28=533 34=533 52=303 54=300 55=3 63=300 67=0 70=0
function mnesia_locker:need_lock/4 inline
counts 0=0 3=1736 15=1733 23=1433 26=303
function mnesia_locker:add_debug/1 inline
counts 0=0 3=837
function mnesia_locker:del_debug/0 inline
counts 0=0 3=837
function mnesia_locker:get_wlocks_on_nodes/5 inline
counts 0=0 3=1374 5=537 29=537 35=0 48=837 50=837
function mnesia_locker:get_rwlocks_on_nodes/5 inline
counts 0=0 3=300 5=300 32=0 38=300 48=0 50=0
function mnesia_locker:receive_wlocks/4 inline
counts 0=0 3=1674 5=837 13=1674 15=837 16=837 17=837 22=837 23=300 24=0 27=0 50=0 61=0 71=300 75=0 82=300 92=0 97=300 109=537 111=537 122=0 126=0 127=0 134=0 136=837 138=837 140=837
function mnesia_locker:opt_lookup_in_client/3 inline
counts 0=0 3=900 5=900 11=900 17=0 20=0 25=0 27=0
function mnesia_locker:rlock/3 inline
counts 0=0 3=600 5=600 6=600 17=0 21=600 30=600 43=0 45=0 46=0 51=0 57=0
function mnesia_locker:rlock_get_reply/4 inline
counts 0=0 3=600 5=600 6=0 11=0 37=0 56=600 60=0 65=600 67=600 68=600 93=0 95=600 98=0 100=0 101=0 102=0 124=0 127=0
function mnesia_locker:-do_release_tid/1-lc$^1/1-1-/1 inline
counts 0=0 3=2001 5=1226 11=775
function mnesia_locker:-do_release_tid/1-fun-0-/1 inline
counts 0=0 3=1437 5=1437 6=1437
module mnesia_log cb243458ce91f7ec08073dfa013c3e5e
function mnesia_log:log/1 inline
counts 0=0 3=903 9=3 11=0 13=0 21=0 27=0 30=903 34=0
function mnesia_log:need_log/1 inline
counts 0=0 3=903 5=903 7=903 9=903 11=900 16=3
module mnesia_monitor 539e82da5e0140b1b0bdd500a6cf9069
function mnesia_monitor:get_env/1 inline
counts 0=0 3=390 7=390 14=33 17=33 18=390 20=33 25=0 26=0 29=33 31=33 37=357 40=0 42=0
module mnesia_recover a34a8a537051aa83c2858c6d0b30c522
function mnesia_recover:val/1 inline
counts 0=0 3=916 7=916 14=0 17=0 21=916 23=0 27=916 30=0
function mnesia_recover:note_decision/2 inline
counts 0=0 3=908
function mnesia_recover:incr_trans_tid_serial/0 inline
counts 0=0 3=905
module mnesia_rpc f7234b428204a90f79a1f3c48a6b3c60
module mnesia_schema 9e60ec2a5f9d76ffd7cb44aca68a0b1f
function mnesia_schema:val/1 inline
counts 0=0 3=314 7=314 14=3 17=3 21=314 23=3 27=311 30=0
function mnesia_schema:rec2list/4 inline
counts 0=0 3=200 5=190 7=10 9=10 11=10 35=10 37=10 39=10 40=10 52=170 54=170 56=170 70=0 74=0 77=10
function mnesia_schema:pick/4 inline
counts 0=0 3=201 14=155 15=155 17=155 18=155 20=155 23=0 28=46 30=46 31=0 35=46 39=0
function mnesia_schema:attr_tab_to_pos/2 inline
counts 0=0 3=300 5=0 7=300
function mnesia_schema:attr_to_pos/2 inline
counts 0=0 3=304 5=304 6=0 7=304 9=3 10=301 12=301 14=0
function mnesia_schema:attr_to_pos/3 inline
counts 0=0 3=602 5=602 7=301 9=301 13=0
function mnesia_schema:verify/3 inline
counts 0=0 3=187 5=2 9=2 15=0 20=2 24=185
callees 11=mnesia_schema:#63
function mnesia_schema:do_verify/3 inline
counts 0=0 3=187 5=86 12=86 15=0 19=101 21=101 23=0
module mnesia_snmp_hook 187ef6ff3a55e36d1bab10b6f1f07683
module mnesia_sp 2743e3e8e6d0e2a2f8a29a203bdd15d7
module mnesia_subscr 6d491d9b891af4b0bdd537d5ec8ef8f4
function mnesia_subscr:report_activity/1 inline
counts 0=0 3=903 5=300 7=603 11=603 18=0 21=0 22=603 24=0 27=603 32=0
function mnesia_subscr:deliver/2 inline
counts 0=0 3=603 5=603 6=0 14=603 16=603
module mnesia_sup b399f903e879fcbfb1d133967c516669
module mnesia_tm 8ee51112d5977ee035b74d482cd9812b
function mnesia_tm:val/1 inline
counts 0=0 3=1781 7=1781 14=0 17=0 21=1781 23=0 27=1781 30=0
function mnesia_tm:reply/2 inline
counts 0=0 3=905 5=905 6=905 14=0
function mnesia_tm:reply/3 inline
counts 0=0 3=905
function mnesia_tm:req/1 inline
counts 0=0 3=905 12=0 18=905
function mnesia_tm:rec/2 inline
counts 0=0 3=905 7=1810 9=905 10=905 11=905 14=905 16=905 20=0 22=0 29=0 31=905
feedback 15=2
function mnesia_tm:tmlink/1 inline
counts 0=0 3=905 5=905 6=905 8=905 12=0
function mnesia_tm:tmpid/1 inline
counts 0=0 3=905 5=905 6=905 8=905 10=0
function mnesia_tm:doit_loop/1 inline
counts 0=0 3=1811 5=1811 10=2733 12=1810 13=1810 14=0 19=0 38=0 44=1810 48=905 49=0 52=0 72=0 79=0 81=0 83=0 85=0 88=0 91=0 108=0 116=0 128=0 131=0 154=0 160=0 171=0 182=0 197=0 207=0 218=0 232=905 235=0 270=0 274=0 284=0 285=0 287=0 289=0 300=0 301=0 309=0 325=0 327=0 334=0 336=0 351=0 356=0 376=0 379=0 385=905 387=905 391=905 429=0 432=0 438=0 456=0 464=0 465=0 467=0 469=0 475=0 477=0 482=0 486=0 498=0 499=0 507=0 523=0 525=0 533=0 535=0 544=905 546=0 555=905 563=0 578=905 585=905 586=905 607=0 609=0 618=0 620=0 639=0 658=0 660=0 703=0 705=0 706=0 709=0 724=0 729=0 744=0 753=0 759=0 777=0 785=0 786=0 789=0 804=0 807=0 812=0 814=0 816=0 818=0 820=0 826=0 834=0 837=0 838=0 840=0 844=0 863=0 865=0 875=0 877=0 882=0 894=923 896=0 899=0 902=0 904=0 907=0 910=0 913=0 916=0 918=0 921=0 924=0 927=0
function mnesia_tm:erase_ets_tabs/1 inline
counts 0=0 3=1810 5=905 11=905 13=905
function mnesia_tm:clear_fixtable/1 inline
counts 0=0 3=905 5=905
function mnesia_tm:transaction_terminated/1 inline
counts 0=0 3=905 9=905 11=905 13=905 15=0 19=0
function mnesia_tm:transaction/6 inline
counts 0=0 3=905 5=0 6=0 8=0 23=0 35=905 37=905 41=0
function mnesia_tm:execute_outer/6 inline
counts 0=0 3=905 14=905 15=905 18=905 34=0 37=0 42=0
function mnesia_tm:execute_transaction/5 inline
counts 0=0 3=905 12=905 20=0 29=0 38=905 49=905 55=0 58=905 62=0 64=0 69=0 76=0 87=0
function mnesia_tm:apply_fun/3 inline
counts 0=0 3=905 12=0 14=0 19=0 22=905 24=0 28=905
function mnesia_tm:flush_downs/0 inline
counts 0=0 3=905 5=905 7=0 8=0 9=0 12=0 13=0 16=0 19=0 21=905
function mnesia_tm:get_elements/2 inline
counts 0=0 3=2001 6=2001 11=667 13=667 14=667 15=667 20=1334 22=1334 24=0 26=0 29=0 32=0
function mnesia_tm:intercept_friends/2 inline
counts 0=0 3=905
function mnesia_tm:intercept_best_friend/2 inline
counts 0=0 3=905 5=0 7=0 12=0 17=0 19=0 23=0 25=0 26=0 43=905
function mnesia_tm:dirty/2 inline
counts 0=0 3=300 5=300 6=300 8=300 9=300 24=300 26=0 38=300 56=0 61=0 64=0
function mnesia_tm:t_commit/1 inline
counts 0=0 3=905 6=905 7=905 9=905 13=905 30=603 39=302 49=0 52=0 54=0 55=0 78=0 81=0 84=0
function mnesia_tm:majority_attr/1 inline
counts 0=0 3=905
function mnesia_tm:arrange/3 inline
counts 0=0 3=905 20=0 24=905 27=905 38=905 46=0 48=0
function mnesia_tm:reverse/1 inline
counts 0=0 3=1810 5=905 7=905 40=905 42=905
function mnesia_tm:prep_recs/2 inline
counts 0=0 3=1810 5=905 10=905
function mnesia_tm:do_arrange/5 inline
counts 0=0 3=2001 5=2001 6=437 37=1564 39=0 41=0 57=0 68=0 70=0 71=0 74=0 91=3 118=481 120=481 122=3 124=0 128=481 132=1080 148=0 151=0 154=0
function mnesia_tm:prepare_items/5 inline
counts 0=0 3=737 5=737 7=0 20=737 33=0 34=0 40=0 46=737 48=0 52=737 65=737 82=0 85=0
function mnesia_tm:do_prepare_items/7 inline
counts 0=0 3=737
function mnesia_tm:needs_majority/2 inline
counts 0=0 3=737 5=737 14=737 17=737 23=0 26=0 27=737 29=0 30=0 33=737 35=0 45=737 49=0 51=0
function mnesia_tm:prepare_snmp/7 inline
counts 0=0 3=737 5=737 7=0 9=0 16=0 20=0 21=0 42=0
function mnesia_tm:check_prep/2 inline
counts 0=0 3=1129 7=1129 8=229 9=900 11=900 12=900 14=0 16=900 20=0
feedback 7=2
function mnesia_tm:prepare_nodes/5 inline
counts 0=0 3=1872 5=740 7=740 8=740 22=740 23=740 47=1132 49=1132 51=0
function mnesia_tm:pick_node/4 inline
counts 0=0 3=740 5=440 7=440 9=440 19=0 23=300 25=300 26=300 30=0 32=0
function mnesia_tm:prepare_node/5 inline
counts 0=0 3=1477 5=740 7=740 8=0 22=0 23=0 25=0 33=0 35=0 40=0 46=0 48=737 58=0 59=0 60=0 67=0 68=0 70=0 71=0 80=0 82=0 89=737 91=737 93=737 98=0 100=0 105=0 107=0 111=737 117=740 119=740 120=3 122=3 125=737 127=737 129=0 132=0 135=0 138=0 141=0 144=0 147=0
function mnesia_tm:multi_commit/5 inline
counts 0=0 3=905 5=0 7=0 47=0 75=0 81=0 83=0 111=0 115=600 117=600 158=600 182=0 188=600 190=600 208=600 212=302 214=302 260=3 262=3 288=0 293=3 314=3 323=0 329=3 340=0 363=3 365=3 366=3 367=3 371=3 378=3 397=0 401=0 426=0 429=0 432=0 435=0 438=0 441=0 444=0
function mnesia_tm:do_dirty/2 inline
counts 0=0 3=900 5=900 7=900
function mnesia_tm:do_commit/2 inline
counts 0=0 3=900 5=0 13=900
function mnesia_tm:do_commit/3 inline
counts 0=0 3=903 5=0 15=903 17=903 61=0
function mnesia_tm:do_update_ext/3 inline
counts 0=0 3=903 5=903 7=0 17=0 18=0 25=0 29=0
function mnesia_tm:do_update/4 inline
counts 0=0 3=2001 5=586 12=586 17=586 22=0 28=0 48=1415 50=1415
function mnesia_tm:do_update_op/3 inline
counts 0=0 3=1129 5=1129 6=1129 8=1129 9=1129 14=1027 23=1027 29=0 32=0 33=1027 50=102 59=102 65=0 68=0 69=102 86=0 88=0 89=0 90=0 99=0 106=0 107=0 117=0 120=0 121=0 133=0 145=0 149=0 155=0 158=0 159=0 173=0 175=0 177=0 186=0 192=0 195=0 196=0 212=0 221=0 227=0 230=0 231=0 247=0 249=0
function mnesia_tm:commit_write/7 inline
counts 0=0 3=1276 5=249 7=0 29=249 31=249 32=0 55=249 57=249 58=249 81=1027 83=1027
function mnesia_tm:commit_delete/7 inline
counts 0=0 3=153 5=51 7=0 29=51 31=51 32=0 56=51 58=51 59=51 81=102 83=102
function mnesia_tm:do_snmp/2 inline
counts 0=0 3=903 5=0 10=0 15=0 29=0 33=903 35=903
function mnesia_tm:commit_nodes/3 inline
counts 0=0 3=1804 5=902 8=902 10=902 12=902 23=902 29=0 36=0 41=902
function mnesia_tm:async_send_dirty/4 inline
counts 0=0 3=300 5=0 11=300
function mnesia_tm:async_send_dirty/6 inline
counts 0=0 3=600 5=300 7=300 9=300 11=300 27=0 53=0 75=300 77=300 80=0
function mnesia_tm:rec_dirty/2 inline
counts 0=0 3=300 5=0 8=0 16=300
function mnesia_tm:ask_commit/5 inline
counts 0=0 3=603
function mnesia_tm:ask_commit/7 inline
counts 0=0 3=1206 5=603 9=603 11=0 44=603
function mnesia_tm:rec_all/4 inline
counts 0=0 3=603 5=0 15=0 17=0 18=0 19=0 24=0 25=0 26=0 31=0 33=0 34=0 41=0 43=0 44=0 51=0 55=0 57=0 58=0 64=0 68=0 69=0 74=0 82=0 85=0 91=0 93=0 95=0 97=0 112=603
function mnesia_tm:-reverse/1-lc$^0/1-0-/1 inline
counts 0=0 3=905 5=0 7=0 8=0 20=0 22=905 24=905 25=0
module net_kernel daf217263ea799e24672eabe3a172708
module orddict cc510d5a4156a6a96689141685b7ad55
function orddict:new/0 inline
counts 0=0 3=1515
function orddict:is_key/2 inline
counts 0=0 3=2016 5=2007 7=2007 8=2007 10=1917 11=1904 13=13 16=9 18=99
feedback 9=2 10=2
function orddict:to_list/1 inline
counts 0=0 3=2001
function orddict:from_list/1 inline
counts 0=0 3=470 5=468 7=468 8=468 9=324 10=2 12=2 13=144
function orddict:fetch/2 inline
counts 0=0 3=2008 5=2008 7=2008 8=2008 10=1871 12=137 14=137
feedback 9=2
function orddict:find/2 inline
counts 0=0 3=2010 5=2003 7=2003 8=2003 10=1913 11=1896 13=17 18=7 20=97
feedback 9=2 10=2
function orddict:erase/2 inline
counts 0=0 3=2001 5=1995 7=1995 8=1995 10=90 12=1905 14=1892 23=13 26=6 28=6
feedback 9=2 13=2
function orddict:store/3 inline
counts 0=0 3=2001 5=1666 7=1666 8=1666 10=225 14=1441 16=1433 25=8 30=335 32=335
feedback 9=2 15=2
function orddict:update_counter/3 inline
counts 0=0 3=2001 5=1995 7=1995 8=1995 10=90 14=1905 16=1892 25=13 33=6 35=6
feedback 9=2 15=2
function orddict:fold/3 inline
counts 0=0 3=1395 5=1287 7=1287 8=1287 21=108 23=108 24=108
callees 16=training_collections:#16
function orddict:filter/2 inline
counts 0=0 3=2003 5=1304 7=1304 8=1304 18=582 29=727 33=699 35=699 36=699 38=0
function orddict:merge/3 inline
counts 0=0 3=2001 5=1159 7=1159 8=1159 9=810 11=810 12=810 15=216 24=594 26=302 35=292 60=842 62=842 63=842 65=349 67=349 68=349
feedback 14=2 25=2
function orddict:reverse_pairs/2 inline
counts 0=0 3=1572 5=1428 7=1428 8=1428 12=144 14=144
module ordsets 9881601c1c3f469758e6968a86538998
function ordsets:new/0 inline
counts 0=0 3=2001
function ordsets:size/1 inline
counts 0=0 3=1408
function ordsets:from_list/1 inline
counts 0=0 3=2001
function ordsets:is_element/2 inline
counts 0=0 3=2018 5=2013 7=1875 8=138 10=18 12=5 14=125
feedback 6=2 9=2
function ordsets:add_element/2 inline
counts 0=0 3=2001 5=1997 7=1905 15=92 17=85 20=7 23=4 25=4
feedback 6=2 16=2
function ordsets:del_element/2 inline
counts 0=0 3=2001 5=1902 7=1720 15=182 17=104 19=78 22=99 24=99
feedback 6=2 16=2
function ordsets:union/2 inline
counts 0=0 3=2001 5=1149 7=899 9=326 18=573 20=286 30=287 41=852 43=852 45=250 47=250
feedback 8=2 19=2
function ordsets:union/1 inline
counts 0=0 3=2001
function ordsets:intersection/2 inline
counts 0=0 3=2002 5=1624 7=1595 9=958 11=637 13=573 16=64 27=378 29=378 30=29 32=29
feedback 8=2 12=2
function ordsets:is_disjoint/2 inline
counts 0=0 3=336 5=250 7=250 9=174 11=76 13=70 16=6 19=86 21=0 23=86
feedback 8=2 12=2
function ordsets:subtract/2 inline
counts 0=0 3=2002 5=1521 7=1078 9=232 18=846 20=203 22=643 26=481 28=443 30=924
feedback 8=2 19=2
function ordsets:is_subset/2 inline
counts 0=0 3=704 5=612 7=260 9=158 10=105 11=53 14=92 16=92 18=352 20=454
feedback 8=2 9=2
module os 82fb1e3976414238024a8764f6448828
function os:type/0 inline
counts 0=0 3=2001
module otp_internal b5d53588a634174620a1f0def6073a4e
function otp_internal:obsolete/3 inline
counts 0=0 3=726 5=0 7=0 9=0 10=0 12=0 15=0 17=0 20=0 22=0 24=0 26=0 29=0 32=0 35=0 37=0 39=0 41=0 44=0 47=0 49=0 50=0 53=0 55=0 56=0 58=0 60=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 80=0 83=0 85=0 86=0 89=0 92=0 95=7 97=0 98=0 100=0 102=0 104=0 107=0 110=0 112=0 114=0 116=0 118=0 121=0 124=0 126=0 128=0 130=0 132=0 134=0 136=0 138=0 140=0 142=0 144=0 146=0 148=0 150=0 152=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 168=0 170=0 172=0 174=0 176=0 178=0 180=0 182=0 184=0 186=0 188=0 190=0 192=0 194=0 196=0 197=0 199=0 202=0 204=0 206=0 208=0 209=0 211=0 213=0 215=0 216=0 218=0 221=0 223=0 225=0 227=0 229=0 232=0 234=0 236=0 238=0 240=0 242=7 244=0 246=0 248=0 251=9 253=0 254=0 256=0 259=263 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=0 277=2 279=0 282=0 284=0 286=0 289=2 291=0 293=0 295=0 297=0 298=0 300=0 303=0 305=0 306=0 308=0 310=0 312=0 315=0 317=0 319=0 321=0 323=0 325=0 326=0 328=0 331=0 333=0 336=0 338=0 340=0 342=0 344=0 346=0 348=0 351=0 353=0 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 380=0 383=0 385=0 388=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=1 415=0 417=0 419=0 421=0 423=0 425=0 427=4 429=0 430=0 432=0 434=0 437=0 439=0 441=0 443=0 446=0 449=0 451=0 454=0 457=726
module peer 3fb904fbdbbf8e695ae8b35afc02b5da
module persistent_term b869e023cdc73308846e8a17a409c3a7
module prim_buffer 7cbcb9038362c2d19704d80dcc26e8b4
function prim_buffer:read/2 inline
counts 0=0 3=326 5=184 6=142
module prim_eval 6eba7c12068dc235e6b9eb22e626c1ae
module prim_file 948e70e3a72923b6f7145776590ec08c
function prim_file:read/2 inline
counts 0=0 3=264 8=264 11=264 24=0 27=0 28=0 31=0 33=0
function prim_file:read_1/5 inline
counts 0=0 3=272 5=228 14=44 16=8 37=0 39=0 45=0 48=8 53=36 55=36 63=20 64=20 66=20 69=20 70=9 88=11 90=11 91=11 93=16 95=16 98=0
function prim_file:write/2 inline
counts 0=0 3=240 9=240 12=240 27=0 30=0 31=0 34=0 36=0
function prim_file:write_1/2 inline
counts 0=0 3=240 9=0 10=0 12=0 16=240 18=240 21=0
function prim_file:reset_write_position/1 inline
counts 0=0 3=240 5=240 7=240 8=240 14=0 17=240 19=240 22=0 24=0 27=0
function prim_file:get_fd_data/1 inline
counts 0=0 3=650 5=650 7=650 8=650 10=650 11=0 15=0
function prim_file:read_file/1 inline
counts 0=0 3=2001 6=2001 12=0 15=0 16=0 19=0
function prim_file:list_dir_convert/3 inline
counts 0=0 3=1017 5=993 14=993 19=0 21=0 22=0 24=0 30=0 43=0 45=0 50=0 56=0 62=24 64=24 67=0
function prim_file:read_file_info/1 inline
counts 0=0 3=195
function prim_file:read_info_1/3 inline
counts 0=0 3=197 8=197 15=49 17=148 24=197 28=0 31=0 34=0
function prim_file:encode_path/1 inline
counts 0=0 3=2001
function prim_file:decode_path/1 inline
counts 0=0 3=1107 5=1107
function prim_file:from_posix_seconds/2 inline
counts 0=0 3=444 5=0 7=0 9=444 11=444
module prim_inet 1fab1a3da6cbbefde9a6063ed4e04904
function prim_inet:send/3 inline
counts 0=0 3=480 5=480 6=480 25=480 33=0
function prim_inet:send/4 inline
counts 0=0 3=480 10=480 14=480 16=480 18=480 19=480 20=0 24=0 25=0 26=480 31=480 32=480 33=480 45=0 50=0 51=0 52=0 54=0 56=0 57=0 58=0 62=0 63=0 69=0 75=0 76=0 77=0 78=0 84=0 86=0 88=0 90=0 92=0 97=0 101=0 104=0 112=0
feedback 32=2
function prim_inet:recv/3 inline
counts 0=0 3=240 5=0 7=240 9=240
function prim_inet:recv0/3 inline
counts 0=0 3=240 5=240 6=240 7=240 13=240 14=240 16=240 17=240 18=240 23=240 24=240 25=240 29=0 33=0 34=0 38=0 40=0 42=0
function prim_inet:async_recv/3 inline
counts 0=0 3=240 29=240 31=240 33=240 35=240 37=240 44=0 47=0
function prim_inet:peername/1 inline
counts 0=0 3=240 5=240 11=240 13=240 15=240 23=0 26=0
function prim_inet:setopts/2 inline
counts 0=0 3=338 5=338 11=338 18=338 20=338 23=0 26=0
function prim_inet:enc_opt/1 inline
counts 0=0 3=675 5=48 8=48 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=48 86=48 89=48 92=0 95=1 98=0 101=0 104=0 107=48 110=0 113=0 116=12 119=0 122=0 125=48 128=0 131=0 134=0 137=0 140=36 143=0 146=0 149=109 152=0 155=48 158=0 161=0 164=0 167=0 170=0 173=0 176=0 179=0 182=0 185=48 188=0 191=0 194=0 197=0 200=0 203=85
function prim_inet:dec_opt/1 inline
counts 0=0 3=325 5=0 8=0 11=0 14=0 17=24 20=24 23=0 26=0 29=24 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=24 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=24 92=0 95=0 98=0 101=0 104=0 107=0 110=0 113=0 116=0 119=0 122=0 125=24 128=24 131=24 134=0 137=0 140=0 143=85 146=0 149=24 152=24 155=0 157=0
function prim_inet:type_opt/2 inline
counts 0=0 3=1085 5=325 6=0 8=760 10=0 12=1085 14=325 15=0 18=0 21=1085
function prim_inet:type_opt_1/1 inline
counts 0=0 3=1085 5=0 7=0 10=0 13=0 16=0 19=0 22=0 25=0 28=0 31=0 34=0 37=0 40=0 43=24 46=0 49=72 52=194 55=0 58=0 61=218 64=432 67=0 70=0 73=145 76=0 78=0
function prim_inet:type_value/2 inline
counts 0=0 3=325 5=0 7=0 8=0 21=0 23=0 24=325 26=0 29=325
function prim_inet:type_value/3 inline
counts 0=0 3=520 5=0 7=0 9=520 11=303 12=0 14=217 16=520 18=520 19=0
function prim_inet:type_value_default/3 inline
counts 0=0 3=520 5=0 7=0 9=0 10=0 13=0 16=520
function prim_inet:type_value_1/3 inline
counts 0=0 3=520 5=0 7=0 20=0 22=0 23=0 24=0 27=520 29=217 30=24 31=24 33=496
feedback 28=2 29=2
function prim_inet:type_value_2/2 inline
counts 0=0 3=570 5=193 6=0 9=0 17=193 21=193 29=0 37=377 39=0 41=0 43=0 45=0 47=37 49=37 51=0 53=0 54=0 56=0 57=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 77=0 81=0 83=0 85=0 89=0 91=0 93=0 95=0 97=0 98=0 101=0 103=0 105=0 108=0 109=0 111=0 112=0 115=0 116=0 123=0 124=0 125=0 126=0 127=0 130=0 133=0 135=0 137=0 140=0 141=0 143=0 144=0 145=0 146=0 149=0 150=0 153=0 155=0 159=0 161=0 163=0 165=0 167=0 169=0 171=0 174=0 175=0 181=0 182=0 183=0 184=0 185=0 188=0 191=0 193=0 195=0 198=0 200=0 201=0 202=0 203=0 207=0 209=0 215=0 218=0 222=98 225=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 240=0 241=0 242=0 243=0 244=0 248=168 251=0 253=0 256=0 259=0 261=0 263=0 265=0 269=0 271=0 272=0 273=0 277=0 279=0 280=0 283=0 284=0 285=0 292=0 295=0 299=74 301=74 302=74 305=0 309=74 311=37 312=37 316=0 318=0 322=37 324=0 325=37 327=0 332=37 334=37 335=37 336=37 339=37 341=0 343=0 347=0 351=0 364=0 367=0 368=0 371=0 373=0 375=0 376=0 378=0 379=0 382=0 384=0 386=0 388=0 390=0 392=0 394=0 397=0 398=37 400=37 401=37 403=37 404=37 407=37 409=37 411=37 414=37 418=0 420=0 421=0 422=0 424=0 428=0 445=0 446=0 448=0 452=0 461=0 464=0
function prim_inet:enc_value/2 inline
counts 0=0 3=325 5=0 7=0 8=0 21=325
function prim_inet:enc_value/3 inline
counts 0=0 3=435 5=0 7=0 9=435 11=435 13=435 14=0
function prim_inet:enc_value_default/3 inline
counts 0=0 3=435 5=0 7=0 9=0 10=0 13=0 16=435
function prim_inet:enc_value_1/3 inline
counts 0=0 3=435 5=0 7=0 20=0 22=0 23=0 24=0 27=435 29=133 30=24 31=24 33=411
feedback 28=2 29=2
function prim_inet:enc_value_2/2 inline
counts 0=0 3=411 5=109 6=0 10=0 22=109 26=109 33=109 49=0 73=302 75=0 81=0 96=0 108=0 117=0 132=0 134=0 136=0 151=0 153=0 156=0 159=0 161=0 162=0 170=0 172=0 180=0 195=0 197=0 198=0 200=0 202=0 216=0 218=0 219=0 222=0 226=0 227=0 228=0 229=0 257=0 259=0 260=0 261=0 288=0 291=0 294=0 295=0 296=0 300=0 302=0 303=0 307=0 309=0 310=0 334=0 346=97 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 379=0 382=0 385=168 387=0 390=168 393=0 395=0 404=0 406=0 415=0 433=0 435=0 436=0 449=0 462=37 464=37 465=37 468=0 478=0 488=37 490=37 491=37 506=0 508=0 524=0 526=0 527=0 529=0 540=0 542=0 546=0 548=0 556=0 565=0 567=0 568=0 585=0 587=0 588=0 604=0 606=0 607=0 608=0 610=0 652=0 668=0
function prim_inet:dec_value/2 inline
counts 0=0 3=495 5=109 6=109 9=24 11=24 13=24 15=24 17=24 26=0 28=24 30=24 38=24 43=0 48=0 50=0 52=0 54=0 56=0 65=0 67=0 69=0 80=386 82=0 84=0 86=0 88=0 90=0 101=0 103=0 105=0 107=0 109=0 118=0 120=0 122=0 125=0 128=0 132=0 134=0 136=0 138=0 140=0 142=0 144=0 165=0 167=0 169=0 171=0 173=0 175=0 177=0 179=0 181=0 190=0 192=0 194=0 197=0 206=0 208=0 210=0 215=0 220=0 222=0 224=0 229=0 231=0 233=0 236=157 238=157 240=157 242=157 244=157 253=0 255=157 257=157 262=229 264=229 266=229 267=229 269=229 270=229 272=229 273=229 275=229 278=0 280=0 282=0 284=0 288=0 290=0 292=0 294=0 296=0 305=0 307=0 309=0 325=85 327=85 343=0 348=0
function prim_inet:dec_value_tuple/4 inline
counts 0=0 3=255 6=170 24=85
function prim_inet:enum_val/2 inline
counts 0=0 3=736 5=736 7=736 8=736 10=302 14=434 16=0 18=0
function prim_inet:encode_opt_val/1 inline
counts 0=0 3=338 6=338 14=0 17=0 21=0
function prim_inet:enc_opt_val/2 inline
counts 0=0 3=928 5=590 7=590 8=0 11=0 18=590 22=301 23=240 26=61 28=0 29=0 30=0 34=350 37=0 39=0 43=0 47=0 53=338 55=338
function prim_inet:enc_opt_val/4 inline
counts 0=0 3=350 5=350 22=350 37=0 43=0
function prim_inet:enc_opts/1 inline
counts 0=0 3=410 5=325 7=325 8=0 11=0 18=0 23=325 25=85 27=85
function prim_inet:enc_opts/2 inline
counts 0=0 3=325 5=325 18=325 34=0 40=0
function prim_inet:dec_opt_val/1 inline
counts 0=0 3=410 5=325 13=0 17=325 28=85 30=85
function prim_inet:dec_opt_val/3 inline
counts 0=0 3=325 5=0 14=0 15=0 26=24 36=0 37=0 39=0 47=0 57=24 65=301 82=0 85=0
function prim_inet:enc_time/1 inline
counts 0=0 3=288 5=48 7=240
function prim_inet:rev/2 inline
counts 0=0 3=255 5=170 9=85 11=85
function prim_inet:get_addr/2 inline
counts 0=0 3=252 5=0 9=0 11=0 27=0 31=252 33=252 35=252
function prim_inet:get_ip/2 inline
counts 0=0 3=252 5=0 8=252
function prim_inet:get_ip4/1 inline
counts 0=0 3=252 5=252 7=252 9=252 11=252
function prim_inet:ctl_cmd/3 inline
counts 0=0 3=1087 9=1087 12=1087 14=0 16=0 19=1087 24=0 32=0 35=0 38=0 40=0
module prim_tty 9a57bd5f75415e3e762685d2ad0f2899
function prim_tty:write/3 inline
counts 0=0 3=720 5=720 7=720 8=720
function prim_tty:writer_loop/2 inline
counts 0=0 3=722 8=1443 10=721 11=721 12=720 17=720 18=720 28=0 36=0 37=0 42=0 44=0 54=1 58=1 59=1 64=0 74=0 76=722 78=0
function prim_tty:handle_request/2 inline
counts 0=0 3=680 5=680 7=680 8=680 9=680 10=680 11=680 14=0 18=680 30=0 42=0 44=0 48=0 50=0 51=0 53=0 54=0 56=0 57=0 98=0 107=0 124=0 153=0 155=0 173=0 175=0 180=0 181=0 189=0 191=0 197=0 216=0 218=0 220=0 226=0 235=0 237=0 242=0 244=0 272=0 290=0 296=0 297=0 303=0 317=0 344=0 346=0 348=0 354=0 406=0 408=0 426=0 430=0 476=0 497=0 499=0 510=0 534=0 536=0 537=0 538=0 550=0 552=0 553=0 557=0 559=0 560=0 561=0 565=0 568=0 570=0 572=0 574=0 590=0 627=0 630=0 642=0 696=0 697=0 698=0 699=0 700=0 721=0 726=0 728=0 741=0 802=0 803=0 804=0 805=0 806=0 827=0 832=0 834=0 840=0 842=0 843=0 846=0 880=0 883=0 885=0 887=0 888=0 897=0 898=0 899=0 900=0 916=0 917=0 919=0 946=0 981=0 1011=0 1016=0 1018=0 1019=0 1020=0 1036=0 1037=0 1039=0 1069=0 1100=0 1130=0 1135=0 1137=0 1140=0 1142=0 1143=0 1146=0 1158=0 1182=0 1184=0 1195=0 1218=0 1220=0 1224=0 1226=0 1227=0 1228=0 1232=0 1244=0 1254=0 1282=0 1294=0 1349=0 1350=0 1352=0 1353=0 1358=0 1380=0 1382=0 1384=0 1389=0 1393=0 1403=0 1406=0 1409=0 1412=0 1415=0 1418=0 1421=0 1424=0 1427=0 1430=0 1433=0 1436=0 1439=0
function prim_tty:encode/3 inline
counts 0=0 3=721 5=721 8=0
module prim_zip e48eb6c48fe8b3c13ebe694026f92954
module proc_lib ba7abf1813fb0f0e0b5ade4654475419
function proc_lib:spawn_opt/4 inline
counts 0=0 3=285 5=285 6=285 7=285
function proc_lib:init_p/5 inline
counts 0=0 3=285 5=285 6=285 7=285
function proc_lib:init_p_do_apply/3 inline
counts 0=0 3=285 7=285 12=99
function proc_lib:sync_start/2 inline
counts 0=0 3=285 5=285 6=285 10=580 12=295 13=295 14=0 20=0 21=0 22=0 23=0 34=295 39=0 41=0 54=285 56=285 66=10 68=285 70=0
function proc_lib:start_link/5 inline
counts 0=0 3=270 5=270 6=270 7=270 18=0 26=270 32=0 33=0 41=270 54=0
function proc_lib:init_ack/2 inline
counts 0=0 3=285
function proc_lib:make_dummy_args/2 inline
counts 0=0 3=186 5=99 7=87
function proc_lib:trans_init/3 inline
counts 0=0 3=285 5=271 6=271 7=271 9=244 11=244 13=244 15=244 17=12 18=12 20=12 21=12 22=12 24=12 28=232 30=232 32=9 33=9 35=9 36=9 37=9 39=9 43=223 45=1 46=1 48=1 50=222 52=1 53=1 55=1 57=1 59=2 63=14 66=234 68=234 70=234 72=234 74=234 76=234 78=218 79=218 82=16 84=16 87=14
function proc_lib:get_my_name/0 inline
counts 0=0 3=285 10=37 13=248
function proc_lib:get_ancestors/0 inline
counts 0=0 3=285 6=182 7=103
function proc_lib:proc_info/2 inline
counts 0=0 3=285 5=285 7=285 9=0 22=0 32=0
module proplists 63da38d01de12c4ef3193c32826a403e
function proplists:property/1 inline
counts 0=0 3=150 5=150 6=6 8=0 10=0 12=150
function proplists:lookup/2 inline
counts 0=0 3=2003 5=1906 7=0 8=0 11=1906 13=1906 14=1906 15=1906 16=58 18=1848 20=97 22=97
feedback 15=2
function proplists:is_defined/2 inline
counts 0=0 3=2001 5=1892 7=20 8=1892 10=1872 11=1872 12=1872 13=57 16=1835 18=109 20=109
feedback 9=2 12=2
function proplists:get_value/2 inline
counts 0=0 3=478
function proplists:get_value/3 inline
counts 0=0 3=2004 5=1624 7=538 8=2 10=1622 12=1086 13=1086 14=1086 15=191 16=191 18=1431 20=380 22=380
feedback 11=2 14=2
function proplists:get_bool/2 inline
counts 0=0 3=2002 5=1533 7=123 8=3 10=1530 12=1410 13=1410 14=1410 15=37 16=37 19=1493 21=469 23=469
feedback 11=2 14=2
function proplists:get_keys/1 inline
counts 0=0 3=216
function proplists:get_keys/2 inline
counts 0=0 3=2001 5=1845 7=0 15=1845 17=1845 18=1845 27=0 29=156 31=156
function proplists:delete/2 inline
counts 0=0 3=2001 5=1830 7=57 8=1830 10=1773 11=1773 12=1773 13=66 15=1764 24=171 26=171
feedback 9=2 12=2
function proplists:substitute_negations_1/2 inline
counts 0=0 3=866 5=729 7=729 8=729 11=654 12=729 14=75 15=75 16=75 17=0 18=0 20=0 24=0 28=729 31=137 33=137
feedback 13=2
function proplists:expand_2/4 inline
counts 0=0 3=150 5=96 7=90 8=0 11=96 13=6 14=6 15=6 16=0 30=96 39=54 41=54
feedback 12=2
function proplists:flatten/1 inline
counts 0=0 3=150 5=96 7=0 14=96 23=54 25=54
function proplists:apply_stages/2 inline
counts 0=0 3=162 5=108 7=108 8=108 11=54 20=54 29=0 38=54 40=54
function proplists:-substitute_negations/2-lc$^0/1-0-/2 inline
counts 0=0 3=216 5=137 20=79 22=79 23=0
function proplists:-compact/1-lc$^0/1-0-/1 inline
counts 0=0 3=150 5=96 14=54 16=54 17=0
module queue 1408f1fed9dc0e945804616f3dd67d69
function queue:in/2 inline
counts 0=0 3=2001 5=2001 6=2001 9=1848 11=270 12=81 16=1920 18=1920 19=1920 23=0
function queue:out/1 inline
counts 0=0 3=2001 5=2001 6=2001 9=1228 11=96 12=0 16=1132 18=0 25=0 33=773 35=773 36=773 38=1228 40=1228 42=408 43=408 47=408 49=312 51=84 55=96 57=96 60=228 66=228 67=228 75=0 77=408 83=820 85=820 90=0 96=0 99=0
function queue:peek/1 inline
counts 0=0 3=829 5=829 6=829 9=721 10=721 12=108 14=108 16=108 19=0 21=0 23=0 24=0 27=0 29=0 37=0
module rand dc997e220f5195dd28b2d6d84297ba46
function rand:uniform/0 inline
counts 0=0 3=1880 10=1880 11=1880 18=0
function rand:uniform/1 inline
counts 0=0 3=2001 13=2009 14=2009 21=0
function rand:uniform_s/1 inline
counts 0=0 3=1880 5=1880 6=1880 8=1880 9=1880 15=0 18=0 26=0 27=0 41=0 43=0 51=0 52=0 65=0 68=0
callees 12=rand:#1
function rand:uniform_s/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001 10=2001 11=2001 17=0 20=0 21=0 22=0 31=0 32=0 38=0 39=0 46=0 49=0 50=0 56=0 61=0 67=0 69=0 70=0 71=0 80=0 81=0 84=0 92=0 110=0 113=0
feedback 10=2
callees 14=rand:#2
function rand:seed_put/1 inline
counts 0=0 3=2001
function rand:seed_get/0 inline
counts 0=0 3=2001 6=0 8=2001
function rand:exsss_uniform/1 inline
counts 0=0 3=1880 5=1880 6=1880 8=1880 47=0
function rand:exsss_uniform/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 40=2001 41=0 47=2001 51=2001 56=0 60=1 63=0
feedback 37=2 39=2
function rand:seed58/2 inline
counts 0=0 3=255 5=85 7=170
function rand:seed58/1 inline
counts 0=0 3=170 12=0 13=170
feedback 9=2
function rand:splitmix64_next/1 inline
counts 0=0 3=170
feedback 5=2 6=2 8=2 9=2 10=2 11=2 13=2 14=2 15=2 16=2 18=2 19=2
module raw_file_io 7bbbe22d17394c26f5d804f4c826ef3d
module re 78ee5ce2e0f6e1ea12ea7da4bc3c4f00
function re:split/3 inline
counts 0=0 3=192 10=192 34=192 46=177 47=177 59=0 65=177 67=177 75=15 77=15 78=0 88=15 97=192 101=0 104=0 107=0 110=0 112=0 121=0 123=0 132=0 134=0 137=0
function re:convert_any_split_result/4 inline
counts 0=0 3=192 5=0 6=192
function re:convert_split_result/3 inline
counts 0=0 3=192 5=100 6=100 7=0 9=92
function re:do_split/6 inline
counts 0=0 3=1126 5=0 6=0 7=0 8=0 9=0 12=1126 14=177 15=177 16=177 17=177 18=177 21=949 23=949 24=949 25=0 27=949 29=0 30=0 31=0 32=0 33=0 37=949 39=0 40=0 41=0 42=0 43=0 47=949 49=0 50=0 51=0 53=949 55=949 57=949 59=949 60=949 81=0 82=0 83=0 90=949 92=949 93=949 94=949 95=949 113=0 129=949 145=0 148=0 151=0 154=0 157=0
function re:empty_sub/1 inline
counts 0=0 3=949 5=0 7=0 8=0 10=0 11=0 14=949
function re:dig_subpatterns/3 inline
counts 0=0 3=949 5=0 7=0 8=0 11=0 12=0 16=0 19=0 20=0 21=0 25=949 28=0
function re:extend_subpatterns/2 inline
counts 0=0 3=949 5=949 7=0 9=0 19=0 21=0
function re:compile_split/2 inline
counts 0=0 3=192 5=0 9=192 11=0 14=192 27=192 28=192 30=192 33=192 44=0 47=0
function re:replace/4 inline
counts 0=0 3=480 11=480 41=288 43=288 48=0 54=192 57=0 59=0 64=0 68=480 72=0 75=0 77=0 87=0 89=0 99=0
function re:normalize_replacement/2 inline
counts 0=0 3=480 5=0 6=480
function re:do_replace/5 inline
counts 0=0 3=480 13=259 14=259 16=259 18=259 22=0 28=221 30=221 33=0
function re:process_repl_params/2 inline
counts 0=0 3=1728 5=1248 7=288 8=0 11=0 14=288 17=288 20=288 22=0 26=0 30=960 32=0 35=960 47=480 49=480 52=0
function re:process_split_params/5 inline
counts 0=0 3=576 5=384 7=192 8=0 11=0 14=192 18=192 20=100 23=0 26=92 29=0 33=0 35=0 36=0 37=0 41=0 43=0 46=0 50=0 54=192 56=0 60=0 63=0 67=192 82=192 84=192 87=0
function re:apply_mlist/3 inline
counts 0=0 3=259
function re:precomp_repl/1 inline
counts 0=0 3=700 5=700 7=259 9=441 11=441 13=77 15=77 17=0 18=0 19=0 20=0 23=0 31=0 40=0 43=0 47=0 65=77 68=77 69=77 70=0 78=0 80=0 85=0 91=77 94=77 98=77 116=86 118=86 126=278 129=278 136=182 138=96 143=182 149=0 153=0 155=0 156=0
function re:pick_int/1 inline
counts 0=0 3=154 7=77 8=77 9=77 20=77
function re:do_mlist/5 inline
counts 0=0 3=1431 5=0 6=0 8=1431 10=1172 12=1172 14=1172 15=1172 17=586 20=586 21=586 22=586 31=586 33=586 35=586 36=586 37=586 64=259 66=259 68=0 71=0
feedback 4=2
function re:do_replace/3 inline
counts 0=0 3=586 5=0 27=586 29=586 31=337 32=96 34=490
function re:check_for_unicode/2 inline
counts 0=0 3=2001 5=1329 7=864 10=465 13=672
function re:check_for_crlf/2 inline
counts 0=0 3=1333 5=1333 7=0 10=1333 13=0 21=0 23=0 25=0 29=0
function re:process_parameters/6 inline
counts 0=0 3=2001 5=1427 7=559 8=279 11=279 17=280 21=0 24=280 34=280 37=279 38=84 44=0 51=0 53=0 60=0 66=195 72=1 74=0 80=1 82=1 89=0 95=0 98=868 100=574 101=294 103=294 114=294 121=0 141=0 156=574 158=574 161=0 167=0
function re:postprocess/5 inline
counts 0=0 3=1422 6=238 8=1184 10=0 12=1184 14=0 24=89 32=1095 34=1 36=1 44=1094 46=1094
function re:ulistify/2 inline
counts 0=0 3=192 5=92 13=100
function re:process_uparams/2 inline
counts 0=0 3=1440 5=1248 7=384 8=192 14=864 16=672 21=384 33=192 35=192
function re:ucompile/2 inline
counts 0=0 3=192 9=192 17=0 22=0 26=0 29=0 32=0 34=0 36=0 38=0 39=0 49=0 51=0
function re:urun/3 inline
counts 0=0 3=864 10=864 15=0 20=0 25=0 28=0 31=0 33=0 35=0 37=0 38=0 48=0 50=0
function re:urun2/3 inline
counts 0=0 3=864 9=864 13=864 16=864 17=192 22=672 25=864 33=0 35=864 37=0 39=864 46=864 53=192 56=0 59=672
function re:grun/3 inline
counts 0=0 3=1333 5=1333 6=1141 13=1141 22=0 27=0 32=0 35=0 38=0 40=0 42=0 44=0 45=0 55=192 62=192 67=0 72=0 78=0 81=0 84=0 86=0 88=0 90=0 91=0 101=0 103=0 106=0
function re:grun2/3 inline
counts 0=0 3=1333
function re:do_grun/6 inline
counts 0=0 3=1333 12=1333 20=1333 24=0 31=1333 33=1333 34=1333 35=1333 56=0 59=0 62=0 64=0
function re:loopexec/8 inline
counts 0=0 3=2001 5=0 7=2001 24=1686 25=1686 27=1686 30=1686 32=1686 33=1686 36=1686 48=0 61=0 62=0 65=0 67=0 68=0 70=0 72=0 73=0 75=0 78=0 88=0 100=0 104=1687 111=0 117=315 119=315 122=0 125=0
function re:copt/1 inline
counts 0=0 3=486 5=486 8=0
function re:runopt/1 inline
counts 0=0 3=192 5=0 6=0 10=0 13=192 15=0 18=192
function re:to_binary/2 inline
counts 0=0 3=2001 5=1217 6=784 8=784 11=0
function re:-ulistify/2-lc$^0/1-0-/2 inline
counts 0=0 3=276 5=184 7=184 8=184 14=0 16=184 19=184 20=184 21=184 22=184 26=184 37=0 39=92 41=92 42=0 46=0
function re:-binarify/2-lc$^0/1-0-/2 inline
counts 0=0 3=613 5=524 19=89
function re:-binarify/2-lc$^1/1-1-/2 inline
counts 0=0 3=1048 5=524 7=524 8=524 13=0 14=0 16=524 19=524 20=524 21=524 22=524 28=0 30=524 32=524 33=0 37=0
function re:-do_replace/3-lc$^1/1-0-/3 inline
counts 0=0 3=1229 5=739 9=490 11=490 15=490 16=490 18=0 21=490 24=490 25=490 26=490 27=490 29=249 31=739 38=490 40=0 43=0
function re:-compile_split/2-fun-1-/1 inline
counts 0=0 3=192
function re:-compile_split/2-fun-0-/1 inline
counts 0=0 3=192
function re:-convert_split_result/3-lc$^0/1-0-/1 inline
counts 0=0 3=706 5=606 15=100 17=100 18=0
module rpc 1e8e2c8ec862aa64fedd9c24b91b66d2
function rpc:abcast/3 inline
counts 0=0 3=1804 5=0 11=0 16=0 19=0 24=0 26=1804 28=1804
module sets 783abf56328154020f58edd41699a3cc
function sets:new/0 inline
counts 0=0 3=2001
function sets:new/1 inline
counts 0=0 3=2001 5=2001 7=0 15=0 18=0 20=0
feedback 4=2
function sets:from_list/1 inline
counts 0=0 3=225
function sets:from_list/2 inline
counts 0=0 3=2001 5=2001 8=0 16=0 20=0 23=0
feedback 4=2
function sets:size/1 inline
counts 0=0 3=2001 5=76 6=76 8=1925 10=1925
function sets:is_empty/1 inline
counts 0=0 3=1926 5=0 6=0 9=1926 11=1926
function sets:to_list/1 inline
counts 0=0 3=2001 5=27 6=27 12=1974 14=1974
function sets:is_element/2 inline
counts 0=0 3=2001 5=424 6=424 21=1577 23=1577
function sets:add_element/2 inline
counts 0=0 3=2001 5=654 6=654 24=42 27=612 36=1347 38=1358
function sets:del_element/2 inline
counts 0=0 3=2001 5=105 6=105 24=10 37=95 41=1896 43=1896
function sets:update_bucket/3 inline
counts 0=0 3=820
function sets:union/2 inline
counts 0=0 3=2001 5=1991 6=1991 8=10 19=3 24=7
function sets:intersection/2 inline
counts 0=0 3=227 5=119 6=119 10=13 29=106 50=108 61=13 65=95
function sets:intersection_heuristic/6 inline
counts 0=0 3=1361 5=23 16=1338 18=1242 19=1242 30=92 40=1150 48=96 50=96
function sets:remove_keys/2 inline
counts 0=0 3=223 5=83 11=140
function sets:is_disjoint/2 inline
counts 0=0 3=2001 5=2001 6=2001 10=647 17=1354 26=0 37=0 42=0
function sets:is_disjoint_1/2 inline
counts 0=0 3=2001 10=1051 11=1051 13=726 16=325 20=950 22=950 25=0
function sets:subtract/2 inline
counts 0=0 3=229 5=121 6=121 13=4 23=117 41=108
function sets:subtract_heuristic/6 inline
counts 0=0 3=1111 5=117 16=994 18=994 19=994 30=83 37=911 48=0 50=0
function sets:subtract_decided/3 inline
counts 0=0 3=400 5=279 6=279 9=9 26=270 35=121 37=121
function sets:is_subset/2 inline
counts 0=0 3=216 5=108 6=108 10=12 12=96 20=108
function sets:fold/3 inline
counts 0=0 3=558 5=549 6=549 7=549 8=9 10=9 11=9
function sets:filter/2 inline
counts 0=0 3=2001 5=152 6=152 7=152 8=1849 10=1849 11=1849 18=0 21=1849
function sets:get_slot/2 inline
counts 0=0 3=2001 12=13 17=1988
function sets:get_bucket/2 inline
counts 0=0 3=2001
function sets:fold_set/3 inline
counts 0=0 3=549
function sets:fold_segs/4 inline
counts 0=0 3=1098 5=549 21=549
function sets:fold_seg/4 inline
counts 0=0 3=2002 5=1885 18=117
function sets:fold_bucket/3 inline
counts 0=0 3=2004 5=683 15=1321 17=1321
function sets:filter_set/2 inline
counts 0=0 3=216
function sets:filter_seg_list/4 inline
counts 0=0 3=432 5=216 30=216
function sets:filter_bkt_list/4 inline
counts 0=0 3=2001 5=1884 19=117
function sets:filter_bucket/4 inline
counts 0=0 3=2004 5=835 15=421 22=415 29=1169 31=1169 34=0
function sets:get_bucket_s/2 inline
counts 0=0 3=2001
function sets:put_bucket_s/3 inline
counts 0=0 3=260
function sets:maybe_expand/1 inline
counts 0=0 3=730 6=730 8=6 56=724
function sets:maybe_contract/2 inline
counts 0=0 3=308 6=308 8=229 10=0 56=308
function sets:rehash/4 inline
counts 0=0 3=885 5=755 21=383 26=372 28=372 33=130 35=130 37=0
function sets:mk_seg/1 inline
counts 0=0 3=2001
function sets:-filter/2-lc$^0/1-0-/2 inline
counts 0=0 3=1849 5=0 6=0 13=0 23=0 27=0 31=1849 33=1849 35=0
function sets:-is_subset/2-fun-0-/3 inline
counts 0=0 3=1273 5=113 8=1160 11=0
function sets:-subtract/2-fun-0-/2 inline
counts 0=0 3=1273
function sets:-intersection/2-fun-0-/2 inline
counts 0=0 3=439
function sets:-intersection/2-fun-1-/2 inline
counts 0=0 3=815
function sets:-union/2-fun-0-/2 inline
counts 0=0 3=441
function sets:-union/2-fun-1-/2 inline
counts 0=0 3=815
function sets:-to_list/1-fun-0-/2 inline
counts 0=0 3=2001
function sets:-from_list/1-fun-0-/2 inline
counts 0=0 3=2001
module sofs 4ac096e65a4367ea9b1da563f12ce197
function sofs:relation/1 inline
counts 0=0 3=1759 5=1630 7=1630 12=1630 24=0 29=129 31=129 33=0
function sofs:to_external/1 inline
counts 0=0 3=1753 5=1753 6=1753 8=1753
function sofs:rel2fam/1 inline
counts 0=0 3=1729 5=1729 7=1729 8=1729 21=0 23=0 24=0 28=0
function sofs:converse/1 inline
counts 0=0 3=212 5=212 7=212 8=212 21=0 23=0 24=0
function sofs:family_to_relation/1 inline
counts 0=0 3=212 5=212 7=212 8=212 11=212 13=212 25=0 27=0 28=0
function sofs:rel/3 inline
counts 0=0 3=1648 5=1648
function sofs:rel/4 inline
counts 0=0 3=2004 5=1879 7=1879 8=1879 10=125
function sofs:fam2/4 inline
counts 0=0 3=481 5=393 7=393 8=393 11=0 20=0 23=0 28=0 32=393 48=88
feedback 10=2
function sofs:rel2family/1 inline
counts 0=0 3=1737 5=1605 7=1605 8=1605 15=132 17=132
function sofs:rel2fam/4 inline
counts 0=0 3=2008 5=1865 7=1865 8=1865 11=632 15=1233 18=265 38=968 47=143 49=143
feedback 10=2
function sofs:dom/3 inline
counts 0=0 3=1290 5=1182 7=1182 8=1182 10=0 12=1182 18=108 20=108
feedback 9=2
function sofs:ran/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 13=108 15=108
function sofs:converse/2 inline
counts 0=0 3=2001 5=1790 7=1790 8=1790 15=211 17=211
function sofs:restrict_n/5 inline
counts 0=0 3=1381 5=1322 9=589 10=733 12=47 15=686 19=59
feedback 8=2 11=2
function sofs:restrict_n/6 inline
counts 0=0 3=1199 5=1150 7=513 8=637 10=64 15=573 19=49
feedback 6=2 9=2
function sofs:restrict/4 inline
counts 0=0 3=1560 5=1495 7=1495 8=1495 10=706 11=789 14=61 17=728 20=65
feedback 9=2 13=2
function sofs:restrict/5 inline
counts 0=0 3=1241 5=1188 7=513 8=675 10=98 14=577 17=53
feedback 6=2 9=2
function sofs:family2rel/2 inline
counts 0=0 3=1153 5=1016 7=1016 8=1016 13=137 15=137
function sofs:fam2rel/4 inline
counts 0=0 3=2002 5=1061 10=941
module standard_error 9535e4b76b0072af2594b86c28d0a096
module string 5307556846b9a3d064dae06c8ea41bd0
function string:is_empty/1 inline
counts 0=0 3=1830 5=86 7=1744 9=640 14=0 16=640 20=1104
feedback 4=2
function string:length/1 inline
counts 0=0 3=384 5=192 7=192 8=192 12=0 17=192
function string:equal/2 inline
counts 0=0 3=192 5=96 6=96 8=96
function string:slice/3 inline
counts 0=0 3=192 5=192 6=192 7=192 8=192 14=0 15=0 18=192 21=0 23=0 24=0 25=0 26=0 31=0 32=0 35=0 38=0 40=0 41=0 43=0
function string:pad/2 inline
counts 0=0 3=192
function string:pad/4 inline
counts 0=0 3=192 5=192 7=192 23=0 25=0 42=0 44=0 60=0 67=0
function string:trim/1 inline
counts 0=0 3=192
function string:trim/3 inline
counts 0=0 3=576 5=0 6=576 8=192 10=192 12=0 13=0 14=0 15=0 16=0 17=192 27=192 29=192 31=0 32=0 33=0 34=0 35=0 36=192 39=192 41=192
function string:take/2 inline
counts 0=0 3=193
function string:take/4 inline
counts 0=0 3=193 5=0 6=0 8=0 10=0 12=0 14=0 16=0 20=0 24=193 26=0 28=0 38=0 48=193 50=0 60=193 63=0
function string:uppercase/1 inline
counts 0=0 3=480 5=384 8=384 14=1 17=1 18=1 19=96 21=96 23=96 24=96 27=96 34=0 37=0 38=1 42=0 44=0 47=0 49=0
function string:lowercase/1 inline
counts 0=0 3=2001 5=1996 8=1996 14=1466 17=1466 18=1466 19=5 21=5 23=5 24=5 27=5 34=1 37=1 38=1467 42=0 44=0 47=0 49=0
function string:titlecase/1 inline
counts 0=0 3=468 5=468 9=468 11=0 12=0 13=0 17=0 19=0 22=468 24=0 29=468 31=468 35=0 37=0 40=0 43=0 46=0 48=0 53=0 55=0 59=0 71=0 73=0 76=0
function string:to_integer/1 inline
counts 0=0 3=193 8=193 18=170 21=23 30=23 31=23 33=0 35=23 41=0 46=0
function string:prefix/2 inline
counts 0=0 3=192 10=0 12=192 17=192 19=0 20=0 23=192
function string:split/3 inline
counts 0=0 3=384 12=384 25=384 27=45 32=339 34=0 38=339 44=0 46=0 48=0
function string:replace/4 inline
counts 0=0 3=192
function string:lexemes/2 inline
counts 0=0 3=2021 5=0 6=2021 8=0 11=2021 13=2021
function string:find/2 inline
counts 0=0 3=217
function string:find/3 inline
counts 0=0 3=217 5=217 6=0 8=217 10=0 20=217
function string:length_1/2 inline
counts 0=0 3=2001 5=1939 7=1877 9=1877 10=1877 11=1877 12=1877 13=1877 14=1877 15=1877 19=124 25=62 29=62 31=0 32=0 37=62 39=62 42=0
function string:length_b/3 inline
counts 0=0 3=2001 5=2001 7=1936 8=1936 9=1936 10=1936 11=1936 12=1936 13=1936 18=65 28=65 32=0 36=0 43=0 47=0 51=65 53=0 54=0 59=65 61=65 65=0 68=0
function string:equal_1/2 inline
counts 0=0 3=2001 5=1943 7=1943 9=1943 10=1943 11=1943 14=0 17=58 19=58 21=0 29=0 31=0 33=0 36=0 38=0 39=0 42=0 44=0 45=0 48=0
function string:slice_l0/2 inline
counts 0=0 3=192 5=96 7=96 8=96 9=96 13=0 17=96
function string:slice_l/2 inline
counts 0=0 3=288 5=288 7=288 9=288 10=288 11=288 12=288 13=288 14=288 15=288 16=192 20=0 22=0 27=0 31=0 33=0 34=0 39=0 41=0 43=96 45=96 46=0
function string:slice_lb/3 inline
counts 0=0 3=192 5=192 7=192 8=192 9=192 10=192 11=192 12=192 13=192 14=96 19=96 29=96 31=0 34=0 38=0 45=0 47=0 50=0 54=0 56=0 57=0 62=0 64=0 67=96 69=96 71=0 74=0 77=0
function string:slice_trail/2 inline
counts 0=0 3=192 5=96 8=96 22=96 24=0 26=0 30=0 33=96 35=96 36=0
function string:slice_list/2 inline
counts 0=0 3=908 5=894 7=879 9=879 10=879 11=879 12=879 13=879 14=879 15=879 16=798 26=29 28=27 34=14 40=14 44=0 46=0 50=0 54=13 56=0 57=0 62=13 64=13 66=83 68=83 70=0
function string:slice_bin/3 inline
counts 0=0 3=889 5=889 7=871 8=871 9=871 10=871 11=871 12=871 13=871 14=793 19=18 21=18 30=18 34=0 38=78 40=78 47=0 51=0 53=0 59=0 63=0 67=18 69=0 70=0 75=18 77=18 80=0 82=0 88=0 91=0
function string:uppercase_list/2 inline
counts 0=0 3=2001 5=1845 7=1689 9=1689 10=1409 11=1409 12=1409 13=1409 14=1409 25=280 27=280 29=280 30=280 31=280 32=280 41=156 43=156 44=155 46=1 52=156 60=156 62=156 63=32 72=124 78=124 82=0 84=0 88=0 92=0 94=0 96=0
function string:uppercase_bin/3 inline
counts 0=0 3=2001 5=2001 7=1932 8=1932 9=1456 10=1456 11=1456 23=0 25=476 27=476 37=69 49=69 51=52 55=0 57=0 58=0 68=17 73=0 75=0 76=0 85=0 94=0 96=0 100=0 102=0 103=0 113=52 115=0 116=0 121=52 123=52 124=52 128=0 134=0 139=0 141=0 142=0 151=17 153=0 154=0 159=17 161=17 165=0 168=0 171=0
function string:lowercase_list/2 inline
counts 0=0 3=2001 5=1809 7=1617 9=1617 10=1489 11=50 12=50 13=50 14=50 25=128 27=1567 29=1567 30=1567 31=1567 32=1567 41=192 43=192 44=47 46=145 52=192 60=197 62=197 63=197 72=0 78=0 82=0 84=0 88=0 92=0 94=0 96=0
function string:lowercase_bin/3 inline
counts 0=0 3=2001 5=2001 7=1932 8=1932 9=1500 10=44 11=44 23=1456 25=1888 27=1888 37=69 49=69 51=69 55=0 57=0 58=0 68=0 73=0 75=0 76=0 85=0 94=0 96=0 100=0 102=0 103=0 113=69 115=0 116=0 121=69 123=69 124=34 128=35 134=0 139=0 141=0 142=0 151=0 153=0 154=0 159=0 161=0 165=0 168=0 171=0
function string:trim_l/2 inline
counts 0=0 3=192 5=96 7=96 9=96 10=96 11=96 12=96 13=96 14=96 15=96 23=0 24=0 26=0 34=0 37=0 40=96 42=0 49=0 54=0 58=96 62=0 64=0 66=96 68=96 74=96 76=96 79=0 83=0 86=0
function string:trim_t/3 inline
counts 0=0 3=2001 5=1653 9=1653 20=256 25=256 32=256 42=13 45=243 47=0 48=0 49=0 53=0 55=0 58=243 60=0 65=243 67=243 71=0 73=0 77=0 81=0 89=0 90=0 91=0 95=0 97=0 100=0 102=0 107=0 109=0 113=0 115=0 119=0 123=1397 135=0 137=0 140=0 152=0 160=0 168=0 175=0 177=0 185=0 197=0 203=0 205=0 212=0 213=0 214=0 217=0 220=0 222=0 223=0 231=0 235=0 237=0 239=0 244=348 246=104 247=52 253=0 259=0 269=0 272=0 274=0 275=0 276=0 280=0 282=0 285=0 287=0 292=0 294=0 298=0 300=0 304=0 308=0 316=0 317=0 318=0 322=0 324=0 327=0 329=0 334=0 336=0 340=0 342=0 346=0 350=52 352=52 354=296 356=296 359=296 369=52 377=296 385=258 387=258 393=244 395=244 402=14 409=14 411=38 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0
function string:take_l/3 inline
counts 0=0 3=213 5=116 7=115 9=115 10=115 11=115 12=115 13=115 14=115 15=115 25=19 30=1 32=0 45=0 47=0 53=0 54=0 56=0 57=0 62=0 64=0 73=0 85=0 90=0 108=98 110=2 118=1 124=1 125=0 127=0 128=0 129=1 131=0 136=1 138=1 139=1 141=1 144=0 146=0 151=1 155=0 158=0 161=96 163=12 165=6 166=0 170=96 179=1 181=1 182=1 184=0 185=0 189=1 197=96 199=96 208=96 210=96 216=96 217=0 219=0 220=0 225=0 227=0 236=0 249=96 254=0 256=0 258=0 259=0 264=0 266=0 274=0 285=0 290=0 293=0 296=0 299=0 302=0
function string:prefix_1/2 inline
counts 0=0 3=1143 5=1143 7=951 12=951 14=951 16=0 20=192 22=96 23=96 24=96 25=96 27=8 29=96 31=96 33=96 35=96 36=7 39=177 42=0 44=0 49=0 51=0 53=0
function string:split_1/6 inline
counts 0=0 3=2002 5=1738 7=1738 9=1738 10=171 22=0 30=171 32=0 34=0 36=0 37=0 38=0 43=0 54=0 56=0 58=0 59=0 64=0 74=171 76=171 78=7 79=0 80=171 84=171 93=1567 99=0 101=0 118=0 120=0 128=0 130=0 136=0 138=0 139=0 140=0 145=0 147=0 148=0 150=0 154=0 165=0 167=0 169=0 170=0 175=0 184=0 186=0 188=0 189=0 191=0 194=0 203=264 205=264 207=52 218=0 220=0 227=0 228=0 231=0 233=0 240=0 244=0 246=0 248=0 250=0 251=0 252=0 257=0 268=0 270=0 272=0 273=0 278=0 287=0 289=0 291=0 292=0 293=0 297=0 306=0 308=0 311=0 313=0 318=0 325=0 328=52 330=52 331=52 333=5 334=0 338=52 348=212 364=52 365=52 366=52 367=52 370=52 374=0 384=160 387=160 389=160 391=0 394=0 399=0 401=0 402=0 405=0 407=0 412=0 421=0 423=0 433=0 437=0 442=0 452=160 459=160 463=160 465=0 469=160 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0
function string:lexemes_m/3 inline
counts 0=0 3=2315 5=2160 8=2160 19=0 23=0 29=0 31=0 41=0 55=2160 58=127 67=2175 81=0 83=0 94=0 98=0 101=0 110=0 123=155 126=145 135=0 141=0 146=0 149=0 159=0 173=155 175=155 178=146 180=146 189=146 191=146 193=93 202=146 222=0 226=0 229=0 232=0
feedback 125=16
function string:lexeme_pick/3 inline
counts 0=0 3=3334 5=3296 7=3296 18=592 23=592 29=0 30=0 32=0 33=0 34=0 36=0 41=0 43=0 44=0 46=0 49=0 51=0 57=2704 63=0 65=0 78=0 85=0 86=0 88=0 89=0 94=0 96=0 105=0 117=0 122=0 128=38 130=38 138=0 144=0 149=0 155=592 157=592 159=0 160=0 164=592 174=0 176=0 178=0 179=0 180=0 182=0 186=0 188=0 189=0 191=0 194=0 196=0 201=0 205=0 208=0 211=0 213=0 216=0 218=0 223=0 227=0 231=52 233=52 234=52 236=4 237=0 241=56 250=91 252=91 261=76 263=76 269=76 270=0 272=0 273=0 278=0 280=0 289=0 302=76 307=15 309=0 311=0 312=0 317=0 319=0 327=0 338=15 343=0 346=0 349=0 352=0 355=0 358=0
feedback 129=16 236=16
function string:find_l/2 inline
counts 0=0 3=1290 5=1170 7=1170 9=1170 10=97 17=0 20=97 24=1073 27=0 29=0 39=0 42=0 46=120 48=120 50=24 58=0 60=0 66=0 69=0 73=24 75=24 78=96 87=13 90=83 93=83 95=83 98=0 101=0
function string:add_non_empty/2 inline
counts 0=0 3=541 5=0 7=541
feedback 4=2
function string:bin_search/3 inline
counts 0=0 3=837
function string:search_pattern/1 inline
counts 0=0 3=2021 5=2021 6=0 7=2021
function string:search_cp/1 inline
counts 0=0 3=2001 5=1001 7=1001 15=61 23=61 33=1000 35=1000 36=0
feedback 6=16
function string:bin_pattern/1 inline
counts 0=0 3=2021 5=1017 15=1004 17=1004
feedback 7=4
function string:bin_search_loop/5 inline
counts 0=0 3=837 5=837 6=837 8=0 12=837 14=837 15=837 16=837 29=703 30=703 32=703 33=703 39=703 44=703 48=0 50=0 53=0 63=0 65=0 73=0 78=0 81=0 83=0 85=0 86=0 95=0 100=134 102=134 106=0 109=0 112=0 115=0 118=0 121=0
function string:bin_search_inv/3 inline
counts 0=0 3=991 5=0 8=991 10=991 12=0 14=991
feedback 4=2
function string:bin_search_inv_n/3 inline
counts 0=0 3=2001 5=2001 7=1979 9=1979 10=1909 11=1909 12=1909 13=1909 24=848 29=1061 36=70 38=70 47=70 52=22 56=48 61=0 73=0 78=0 79=0 81=0 82=0 85=0 90=0 95=22 98=22 101=0 107=0 109=0 112=0 116=0 119=0
function string:bin_search_str/4 inline
counts 0=0 3=308 5=308 18=0 20=0
function string:bin_search_str_1/4 inline
counts 0=0 3=308 5=308 7=308 8=308 20=243 21=243 26=243 27=243 32=0 33=0 34=0 46=243 48=0 53=243 59=0 64=65 66=65 73=0 78=0 81=0 84=0
function string:tokens/2 inline
counts 0=0 3=192 5=192 7=0 14=192 22=0 24=0 25=0 28=0 30=0 31=0 34=0
function string:tokens_multiple_1/3 inline
counts 0=0 3=608 5=608 13=47 17=561 24=0
function string:tokens_multiple_2/4 inline
counts 0=0 3=2003 5=1927 14=369 19=1558 26=76
function string:to_lower_char/1 inline
counts 0=0 3=904 5=904 6=817 7=22 10=795 12=0 13=0 16=0 18=0 19=0 22=882
function string:to_lower/1 inline
counts 0=0 3=192 5=192 6=0 8=0
function string:-to_lower/1-lc$^0/1-0-/1 inline
counts 0=0 3=1096 5=904 14=192 16=192 17=0
module sunbeam_elixir caa72e4bbb3b4471ab5c5e97c85e6d98
module sunbeam_job feb77f97f12dfe859b3fabd7ce0cb51a
module sunbeam_project 11fe656ebe32ace6b4f373cca76febad
module supervisor 553e45a222675eb1024c76ddbade1bf1
function supervisor:call/2 inline
counts 0=0 3=266
function supervisor:do_start_child_i/3 inline
counts 0=0 3=177 6=177 8=177 11=176 12=3 15=3 16=173 19=176 22=176 24=0 27=1 29=1 32=0
function supervisor:handle_call/3 inline
counts 0=0 3=266 5=266 6=266 9=120 11=120 12=120 13=0 16=120 25=120 26=120 40=146 42=146 44=144 52=144 54=144 55=144 70=0 82=144 85=144 87=0 91=144 102=2 110=2 121=0 127=0 129=0 131=0 141=0 143=0 145=0 146=0 153=0 165=0 168=0 179=0 184=0 186=0 190=0 195=0 200=0 208=0 216=0 221=0 223=0 225=0 229=0 238=0 240=0 242=0 251=0 253=0 257=0 262=0 267=0 269=0 271=0 273=0 279=0 290=0 301=0 303=0 305=0 313=0 321=0 332=0 342=0 366=0 369=0 372=0 375=0 378=0 381=0 384=0 387=0 390=0
function supervisor:get_dynamic_child/1 inline
counts 0=0 3=289 6=289 7=289 9=289 11=289 13=289 14=289 16=0
module supervisor_bridge 728e61c55e850698ba12f87512c4d5f5
module sys 8ef12f53ef97d09043f1ba22ca60b2ff
module sys_core_alias 7ff27602eec1be0621bdc8df94430e32
function sys_core_alias:pre/2 inline
counts 0=0 3=2001 5=2001 6=287 10=77 12=77 14=3 27=62 40=48 41=48 43=6 55=42 60=14 85=125 88=32 89=32 91=1 104=1935 106=1935 108=242 115=135 119=107 124=10 140=1 154=107 159=1693 163=0 166=0
feedback 140=16
function sys_core_alias:post/2 inline
counts 0=0 3=2001 5=2001 6=296 9=71 19=63 21=63 23=14 49=49 59=143 62=31 71=1836
function sys_core_alias:sub_fold/2 inline
counts 0=0 3=494 5=494 11=493 18=1 28=0
function sys_core_alias:sub_unfold/1 inline
counts 0=0 3=1177 5=1177 7=494 8=494 11=493 15=1 18=683 20=683
function sys_core_alias:sub_take_keys/3 inline
counts 0=0 3=283 5=150 12=150 15=149 19=1 26=133 28=133 31=0
function sys_core_alias:sub_cache_nodes/3 inline
counts 0=0 3=192 13=192 15=192 17=1 18=1 20=0 25=191 29=0
function sys_core_alias:get_variables/1 inline
counts 0=0 3=494
function sys_core_alias:get_pattern_keys/2 inline
counts 0=0 3=770 5=770 6=50 9=25 12=25 19=93 23=88 42=5 45=627 48=62 61=565
function sys_core_alias:accumulate_pattern_keys/3 inline
counts 0=0 3=150 13=150 18=0
function sys_core_alias:ntk_1/4 inline
counts 0=0 3=2002 5=0 7=2002 9=1259 11=1259 12=471 15=1 21=788 24=636 32=622 43=622 56=622 66=0 70=743 72=743 76=0
function sys_core_alias:-get_variables/1-lc$^0/1-0-/1 inline
counts 0=0 3=1011 5=517 10=494 12=494 13=0
function sys_core_alias:-get_variables/1-lc$^1/1-1-/2 inline
counts 0=0 3=1118 5=601 12=517 14=517 16=0
function sys_core_alias:-sub_add_keys/2-anonymous-0-/2 inline
counts 0=0 3=150 7=0 8=150
module sys_core_bsm 0c5456cfdc3a5768c8b9f50f6318970e
function sys_core_bsm:bsm_reorder/1 inline
counts 0=0 3=2001 5=9 7=9 8=7 10=5 15=2 19=1994
function sys_core_bsm:bsm_leftmost_1/2 inline
counts 0=0 3=369 5=277 7=0 9=277 11=277 15=92 17=92
function sys_core_bsm:bsm_leftmost_2/4 inline
counts 0=0 3=581 5=0 8=581 10=304 12=0 14=0 17=304 21=277 23=277
module sys_core_fold ed9bbe3595b1b136a23386589ec4f243
function sys_core_fold:body/3 inline
counts 0=0 3=2001 5=62 7=62 17=1939
function sys_core_fold:guard/2 inline
counts 0=0 3=1312 5=1312 9=0
function sys_core_fold:expr/3 inline
counts 0=0 3=2001 5=2011 6=10 9=10 14=10 16=10 17=10 18=10 19=10 21=10 24=10 36=0 40=10 49=10 54=0 58=10 63=0 67=0 95=0 102=0 120=350 125=7 132=0 136=7 159=173 171=170 196=0 200=170 206=266 212=29 233=29 238=24 240=5 242=1 246=5 252=1 256=27 261=14 263=14 265=0 266=14 277=6 279=0 280=0 287=6 309=54 311=0 318=54 330=6 332=48 334=54 345=70 372=70 378=1 391=75 439=18 459=0 461=0 463=0 464=0 485=18 491=0 496=1385 501=460 503=457 506=3 509=57 527=57 532=0 543=0 545=0 546=868 548=6 550=865 552=3 554=3 556=0 564=0 566=0 570=0 582=0 586=0 591=8 597=0 601=8 613=0 616=0 619=0 622=0 625=0 628=0 633=0 636=0 639=0 642=0 645=0 648=0 651=0
feedback 5=16 500=16
function sys_core_fold:is_safe_simple/1 inline
counts 0=0 3=209 5=209 6=111 9=95 11=93 13=16 15=16 17=16 29=0 35=16 43=0 49=0 54=0 59=16 62=0 67=85 71=0 77=0 80=0 83=0 87=13 90=0 97=0 104=13 107=180 110=0
function sys_core_fold:will_fail/1 inline
counts 0=0 3=373 5=373 6=213 11=11 18=0 21=11 24=0 28=199 31=196 32=196 38=103 41=12 43=12 45=0 47=0 50=170
feedback 10=16 41=16
function sys_core_fold:useless_call/2 inline
counts 0=0 3=2001 5=108 7=106 9=106 24=0 49=106 57=0 79=106 83=1895 86=0 89=0
function sys_core_fold:fold_apply/3 inline
counts 0=0 3=484 5=0 7=0 18=0 24=0 30=0 34=0 43=0 47=484 49=0 52=0 55=0
function sys_core_fold:call/4 inline
counts 0=0 3=2001 6=1941 7=1935 14=1856 25=79 27=79 28=1935 39=1935 40=1935 43=1934 47=0 56=1934 63=0 67=0 70=1 74=0 79=66 96=0 99=0
function sys_core_fold:simplify_call/4 inline
counts 0=0 3=2001 5=51 6=1 7=1 9=1 11=1 14=1 19=1 70=50 72=0 74=0 76=0 79=0 81=0 83=0 85=0 87=0 89=0 92=2000
feedback 11=16
function sys_core_fold:fold_call/5 inline
counts 0=0 3=2000 5=1940 6=1934 9=66
function sys_core_fold:fold_call_1/5 inline
counts 0=0 3=1934 5=554 6=0 7=0 9=0 11=0 13=0 17=0 19=0 22=1934 37=281 44=1653 48=0
function sys_core_fold:fold_call_2/5 inline
counts 0=0 3=281 15=13 20=268
function sys_core_fold:fold_non_lit_args/5 inline
counts 0=0 3=268 5=0 7=0 8=268 10=20 12=20 14=20 16=11 18=11 20=11 22=11 24=237
function sys_core_fold:clause/4 inline
counts 0=0 3=1312 5=1312 11=1312 22=0 25=0 26=0 30=0
function sys_core_fold:clause_1/5 inline
counts 0=0 3=1312 13=1273 15=39 17=20 18=20 20=14 21=14 25=14 34=25 36=1312 54=0
function sys_core_fold:let_substs/3 inline
counts 0=0 3=203
function sys_core_fold:let_substs_1/3 inline
counts 0=0 3=2001 5=114 7=1887 9=1887 11=1884 14=3
function sys_core_fold:let_subst_list/3 inline
counts 0=0 3=2001 5=1003 7=1003 19=1003 20=155 22=132 25=132 26=18 27=129 44=874 51=998 53=998
function sys_core_fold:pattern/3 inline
counts 0=0 3=2001 5=2001 6=92 9=92 25=41 30=34 58=7 82=1868 86=1633 94=0 118=1633 130=104 150=131 154=0 169=0
function sys_core_fold:pattern_list/2 inline
counts 0=0 3=1312
function sys_core_fold:pattern_list/3 inline
counts 0=0 3=1312
function sys_core_fold:var_list/2 inline
counts 0=0 3=670
function sys_core_fold:sub_get_var/2 inline
counts 0=0 3=2001 5=2001 12=143 13=143 16=1858 18=1858 21=0
function sys_core_fold:sub_set_name/3 inline
counts 0=0 3=262 5=262
function sys_core_fold:sub_subst_var/3 inline
counts 0=0 3=248 5=248
function sys_core_fold:sub_add_scope/2 inline
counts 0=0 3=2001 5=2001
function sys_core_fold:sub_is_in_scope/2 inline
counts 0=0 3=1633 5=1633
function sys_core_fold:propagate_compiler_generated/2 inline
counts 0=0 3=603 13=12 21=2 29=601
function sys_core_fold:warn_no_clause_match/2 inline
counts 0=0 3=582 21=373 28=0 31=582
function sys_core_fold:clauses/6 inline
counts 0=0 3=1327 5=1312 23=1275 25=1274 28=1 31=37 33=1312 35=592 36=567 38=566 50=567 55=720 57=1 70=744 85=15 88=0
function sys_core_fold:shadow_warning/3 inline
counts 0=0 3=747 5=178 7=5 18=173 29=173 30=67 32=67 33=67 41=106 49=173 54=569 56=569
function sys_core_fold:will_match/2 inline
counts 0=0 3=1312 5=128 11=128 12=128 14=1184 16=1184 18=1184 24=1184 25=1184 27=592 31=720 35=0
function sys_core_fold:opt_bool_case/2 inline
counts 0=0 3=589 5=589 7=0 9=589 17=9 19=9 24=0 27=0 28=0 30=580 34=0
function sys_core_fold:eval_case/2 inline
counts 0=0 3=582 6=582 9=549 11=549 12=119 22=63 27=56 30=119 41=119 42=119 45=119 79=0 83=463 85=0 88=0
function sys_core_fold:case_opt/3 inline
counts 0=0 3=582 16=92 22=490 26=582 50=0
function sys_core_fold:case_opt_args/5 inline
counts 0=0 3=1191 5=609 17=2 28=607 40=582 42=582 51=0
function sys_core_fold:case_opt_arg/4 inline
counts 0=0 3=609 12=435 17=156 21=279 32=174 37=0
function sys_core_fold:case_opt_arg_1/3 inline
counts 0=0 3=453 11=2 27=1 31=1 35=451 40=0 42=0
function sys_core_fold:case_will_var_match/1 inline
counts 0=0 3=435
function sys_core_fold:case_expand_var/2 inline
counts 0=0 3=279 5=279 12=279 13=0 15=279
function sys_core_fold:make_vars/3 inline
counts 0=0 3=235 5=115 29=120
function sys_core_fold:letify/2 inline
counts 0=0 3=2001
function sys_core_fold:opt_not_in_let/1 inline
counts 0=0 3=195 6=185 8=179 19=0 20=0 22=0 24=181 29=16
function sys_core_fold:opt_not_in_let_0/3 inline
counts 0=0 3=2001 6=2001 7=2001 18=1541 29=0 38=0 50=108 58=0 63=2001 68=0
function sys_core_fold:opt_not_in_let_1/3 inline
counts 0=0 3=1651 5=1159 7=1118 9=152 11=152 13=0 15=0 17=0 18=0 20=0 22=1651
function sys_core_fold:opt_bool_case_in_let/2 inline
counts 0=0 3=1749
function sys_core_fold:opt_bool_case_in_let_1/5 inline
counts 0=0 3=1749 5=1749 7=1746 8=36 10=22 13=22 14=22 15=7 18=7 19=15 22=0 25=7 39=6 43=1 47=1742 50=0
function sys_core_fold:is_bool_expr/1 inline
counts 0=0 3=589 5=589 6=0 9=0 11=0 13=0 14=0 16=0 18=0 20=0 23=0 25=179 29=0 32=179 35=179 37=9 39=9 48=0 54=9 57=0 62=0 67=0 72=0 75=0 77=410 80=1 83=579
function sys_core_fold:opt_fun_call/1 inline
counts 0=0 3=2001 5=1845 7=1845 9=1845 10=1842 12=228 17=228 23=0 25=0 28=0 29=228 33=0 35=1773
function sys_core_fold:do_opt_fun_call/3 inline
counts 0=0 3=228 5=228 6=198 9=164 11=2 13=2 15=0 36=30 41=9 43=0 45=0 47=0 67=16 69=16 71=0 83=228
function sys_core_fold:opt_build_stacktrace/1 inline
counts 0=0 3=1749 5=1748 7=1748 9=1745 11=3 13=3 15=0 17=0 19=0 21=0 23=0 29=0 31=0 33=0 34=0 36=0 45=0 56=0 58=0 60=0 61=0 63=0 64=0 66=0 68=0 70=0 71=0 73=0 83=0 90=0 94=0 104=0 108=0 119=0 135=0 139=0 150=1749 152=0 155=0 158=0 161=0
function sys_core_fold:opt_case_in_let/1 inline
counts 0=0 3=173 11=18 16=0 24=195
function sys_core_fold:matches_data/2 inline
counts 0=0 3=173 5=163 7=163 8=157 9=6 11=4 13=4 15=4 17=4 19=4 22=4 29=22 35=4 38=18 49=4 53=169 56=0
feedback 28=16
function sys_core_fold:opt_let/3 inline
counts 0=0 3=195 10=197 13=0
function sys_core_fold:opt_let_0/3 inline
counts 0=0 3=197 11=16 14=6 24=10 26=16 31=0 35=181 40=198 45=0 49=203 55=0
function sys_core_fold:opt_let_1/4 inline
counts 0=0 3=203 28=0 29=0 31=0 43=0 45=0 51=0 55=203 63=203
function sys_core_fold:opt_let_2/6 inline
counts 0=0 3=2001 5=1758 7=1755 9=0 11=0 13=1755 27=1746 32=9 44=243 46=243 48=243 50=3 55=0
function sys_core_fold:post_opt_let/2 inline
counts 0=0 3=1749
function sys_core_fold:move_case_into_arg/2 inline
counts 0=0 3=582 5=474 7=474 9=179 12=0 13=0 29=0 37=0 43=0 50=0 55=0 60=0 62=0 64=0 66=0 67=0 80=0 82=0 83=0 101=0 110=0 117=0 125=0 129=0 132=582 134=0 137=0 140=0 143=0
function sys_core_fold:update_let_types/3 inline
counts 0=0 3=2001 5=1998 6=1755 8=1755 18=243 20=0 22=246
function sys_core_fold:update_let_types_1/3 inline
counts 0=0 3=1755 5=0 7=0 17=1755 19=1755
function sys_core_fold:update_types/3 inline
counts 0=0 3=1755 5=0 7=0 11=0 16=1755
function sys_core_fold:kill_types/2 inline
counts 0=0 3=262 11=0 14=262
function sys_core_fold:copy_type/3 inline
counts 0=0 3=262 5=242 7=0 9=262
function sys_core_fold:descend/2 inline
counts 0=0 3=1691 5=1691 7=823 13=186 16=637 21=868
function sys_core_fold:add_warning/2 inline
counts 0=0 3=183 10=0 22=0 24=0 25=0 27=0 29=0 30=0 32=0 33=0 35=0 37=0 39=183 43=0
function sys_core_fold:get_line/1 inline
counts 0=0 3=805 5=571 7=39 9=532 11=532 12=293 14=293 16=239 18=234 20=234
function sys_core_fold:should_suppress_warning/1 inline
counts 0=0 3=1015 13=282 15=733
function sys_core_fold:is_compiler_generated/1 inline
counts 0=0 3=376
function sys_core_fold:-kill_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=262 5=0 6=0 9=0 11=0 22=0 26=0 39=0 43=262 45=262 47=0
function sys_core_fold:-case_will_var_match/1-anonymous-1-/1 inline
counts 0=0 3=611 5=611 6=611 8=611 14=332 17=279
function sys_core_fold:-case_opt_args/5-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1434 8=1434 21=0 23=567
function sys_core_fold:-case_opt/3-lc$^1/1-1-/1 inline
counts 0=0 3=2001 5=1436 8=1436 47=0 49=565
function sys_core_fold:-case_opt/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1436 16=565 18=565 19=0
function sys_core_fold:-warn_no_clause_match/2-anonymous-0-/1 inline
counts 0=0 3=844
function sys_core_fold:-sub_add_scope/2-anonymous-1-/2 inline
counts 0=0 3=1909 5=1461 6=448 8=1909
function sys_core_fold:-sub_subst_var/3-lc$^0/1-0-/3 inline
counts 0=0 3=450 5=202 7=202 8=202 11=189 13=0 22=202 24=248 26=248 27=0
function sys_core_fold:-var_list/2-anonymous-1-/2 inline
counts 0=0 3=2001 5=2001
function sys_core_fold:-pattern_list/3-anonymous-0-/3 inline
counts 0=0 3=1373
function sys_core_fold:-pattern/3-anonymous-1-/3 inline
counts 0=0 3=452
function sys_core_fold:-let_substs/3-anonymous-2-/2 inline
counts 0=0 3=248 5=248 6=248
function sys_core_fold:-let_substs/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=936 13=1065
function sys_core_fold:-call/4-lc$^0/1-0-/2 inline
counts 0=0 3=198 5=132 21=66 23=66 24=0
function sys_core_fold:-call/4-lc$^0/1-1-/2 inline
counts 0=0 3=2001 5=839 21=1162 23=1162 24=0
function sys_core_fold:-pair_list/2-lc$^0/1-0-/2 inline
counts 0=0 3=179 5=147 19=32 21=32 22=0
function sys_core_fold:-expr/3-lc$^0/1-0-/3 inline
counts 0=0 3=1701 5=1208 21=493 23=493 24=0
function sys_core_fold:-expr/3-lc$^0/1-2-/2 inline
counts 0=0 3=938 5=454 21=484 23=484 24=0
function sys_core_fold:-expr/3-lc$^0/1-3-/2 inline
counts 0=0 3=249 5=120 21=129 23=129 24=0
function sys_core_fold:-body/3-lc$^0/1-0-/2 inline
counts 0=0 3=209 5=117 21=92 23=92 24=0
module timer 40ac80d655ed5fa58ab60b76375e0bc9
function timer:tc/1 inline
counts 0=0 3=360
function timer:tc/2 inline
counts 0=0 3=360 5=0 7=360
callees 18=training_servers:#1
module training 42b298e97e3c568a7abdd39d6d223896
module training_collections e6044c1ffabf5adffe262a6e99a8a60c
function training_collections:-relations/2-lc$^3/1-3-/2 inline
counts 0=0 3=2001 5=1913 20=88 22=88 23=0
function training_collections:-relations/2-lc$^2/1-2-/2 inline
counts 0=0 3=1452 5=1344 26=108
function training_collections:-relations/2-lc$^0/1-1-/1 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 16=0 18=108 20=108 21=0
function training_collections:-relations/2-lc$^1/1-0-/1 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 16=0 18=108 20=108 21=0
function training_collections:-sequences/2-lc$^2/1-1-/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 21=0 23=108 25=108 26=0
function training_collections:-sequences/2-fun-1-/2 inline
counts 0=0 3=1344
function training_collections:-sequences/2-fun-0-/2 inline
counts 0=0 3=1344 5=1344 6=1344
function training_collections:-sets/2-fun-1-/1 inline
counts 0=0 3=216
function training_collections:-sets/2-lc$^2/1-1-/3 inline
counts 0=0 3=540 5=432 17=432 19=432 91=108 93=0
function training_collections:-sets/2-lc$^4/1-3-/3 inline
counts 0=0 3=2001 5=1830 31=171 33=171 34=0
function training_collections:-sets/2-lc$^3/1-2-/2 inline
counts 0=0 3=1296 5=864 19=432
function training_collections:-sets/2-lc$^0/1-0-/1 inline
counts 0=0 3=324 5=216 14=108
function training_collections:-dictionaries/2-lc$^1/1-5-/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 35=0 37=108 39=108 40=0
function training_collections:-dictionaries/2-lc$^2/1-1-/3 inline
counts 0=0 3=324 5=216 84=108
function training_collections:-dictionaries/2-fun-4-/3 inline
counts 0=0 3=228
function training_collections:-dictionaries/2-fun-5-/3 inline
counts 0=0 3=2001
function training_collections:-dictionaries/2-lc$^6/1-4-/3 inline
counts 0=0 3=2001 5=1845 7=1845 8=1845 27=0 29=156 31=156 32=0
function training_collections:-dictionaries/2-lc$^7/1-3-/3 inline
counts 0=0 3=2001 5=1845 7=1845 8=1845 54=0 56=156 58=156 59=0
function training_collections:-dictionaries/2-fun-3-/3 inline
counts 0=0 3=2001 5=2001 6=2001 14=0
function training_collections:-dictionaries/2-fun-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001
function training_collections:-maps/2-lc$^3/1-3-/2 inline
counts 0=0 3=1395 5=1287 6=1287 10=130 12=1157 14=1287 21=108 23=108 25=0
function training_collections:-maps/2-fun-4-/1 inline
counts 0=0 3=1344 5=1344 6=1344
function training_collections:-maps/2-fun-6-/2 inline
counts 0=0 3=1286
function training_collections:-maps/2-fun-7-/2 inline
counts 0=0 3=1286
function training_collections:-maps/2-fun-8-/2 inline
counts 0=0 3=1286
function training_collections:-maps/2-fun-9-/3 inline
counts 0=0 3=1286
function training_collections:-maps/2-fun-2-/2 inline
counts 0=0 3=1344 5=1344 6=1344
function training_collections:-maps/2-fun-1-/1 inline
counts 0=0 3=187
function training_collections:-maps/2-lc$^0/1-0-/1 inline
counts 0=0 3=324 5=216 14=108
function training_collections:-lists/2-lc$^1/1-5-/3 inline
counts 0=0 3=420 5=312 7=312 8=312 85=0 87=108
function training_collections:-lists/2-fun-2-/1 inline
counts 0=0 3=1344
function training_collections:-lists/2-fun-3-/2 inline
counts 0=0 3=1344
function training_collections:-lists/2-lc$^5/1-3-/2 inline
counts 0=0 3=324 5=216 11=108
function training_collections:-lists/2-fun-4-/2 inline
counts 0=0 3=2001
function training_collections:-lists/2-lc$^6/1-4-/4 inline
counts 0=0 3=648 5=432 27=216
function training_collections:-lists/2-lc$^9/1-1-/3 inline
counts 0=0 3=608 5=563 15=45
function training_collections:-lists/2-fun-7-/1 inline
counts 0=0 3=2001
function training_collections:-lists/2-fun-8-/1 inline
counts 0=0 3=2001
function training_collections:-lists/2-lc$^10/1-2-/5 inline
counts 0=0 3=2001 5=1501 28=500
function training_collections:-lists/2-fun-11-/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function training_collections:-lists/2-fun-0-/1 inline
counts 0=0 3=2001
function training_collections:-run/1-lc$^1/1-1-/4 inline
counts 0=0 3=756 5=648 42=108
module training_data f3e5156c47b238fba616fe1bb4d5f7a0
function training_data:pick/1 inline
counts 0=0 3=2001
function training_data:times/2 inline
counts 0=0 3=2001
function training_data:word/0 inline
counts 0=0 3=2001
function training_data:sentence/0 inline
counts 0=0 3=1536
function training_data:key/1 inline
counts 0=0 3=2001 5=2001 6=120 8=1881 10=1881 11=1665 23=216 25=216 26=72 38=144
function training_data:pairs/2 inline
counts 0=0 3=1308
function training_data:term/1 inline
counts 0=0 3=2001 5=1400 40=601
feedback 12=1
function training_data:-term/1-lc$^1/1-0-/1 inline
counts 0=0 3=2001 5=1496 16=505
function training_data:-term/1-fun-0-/1 inline
counts 0=0 3=2001
function training_data:-pairs/2-fun-0-/1 inline
counts 0=0 3=2001
function training_data:-times/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1777 20=224 22=224 23=0
module training_language 581c5a3da9cc66374d8279f78cc4038c
function training_language:-run/1-lc$^2/1-1-/4 inline
counts 0=0 3=252 5=168 15=168 19=168 38=84 42=0 45=0
module training_network 77429213c4e81d0601c55c650883d424
function training_network:-exchange/3-lc$^0/1-0-/4 inline
counts 0=0 3=264 5=240 20=240 25=240 27=240 28=240 30=240 36=240 42=240 50=0 52=0 54=24 56=24 57=0 62=0 65=0 68=0 71=0
module training_servers 4744141cd35d35e16ec4eb995c03a355
function training_servers:init/1 inline
counts 0=0 3=168 5=12 8=12 11=144
function training_servers:handle_call/3 inline
counts 0=0 3=720 5=720 6=360 10=360
function training_servers:handle_cast/2 inline
counts 0=0 3=360
function training_servers:handle_info/2 inline
counts 0=0 3=360
function training_servers:handle_event/2 inline
counts 0=0 3=360
function training_servers:handle_event/4 inline
counts 0=0 3=680 5=347 6=347 12=333 14=333 15=333 16=166 20=167
function training_servers:-run/1-lc$^2/1-1-/7 inline
counts 0=0 3=372 5=360 48=120 55=360 69=12 71=12 72=0
callees 51=training_servers:#0
function training_servers:-run/1-fun-3-/0 inline
counts 0=0 3=360
module training_storage 150801e19010dc25cba47adfa35a2a14
function training_storage:shop/0 inline
counts 0=0 3=300
function training_storage:-shop/0-fun-2-/1 inline
counts 0=0 3=300
function training_storage:-shop/0-fun-1-/1 inline
counts 0=0 3=300
function training_storage:-shop/0-fun-0-/2 inline
counts 0=0 3=300 11=229 13=229 14=229 15=229 17=178 26=51 28=51 37=71 39=71 46=0
function training_storage:-tables/1-fun-0-/2 inline
counts 0=0 3=467 5=467 6=467
function training_storage:-files/0-fun-0-/1 inline
counts 0=0 3=240
module training_text 29f6417cd3a65e2ac54fb69cd19097ba
function training_text:strings/1 inline
counts 0=0 3=192
function training_text:-encodings/0-fun-0-/0 inline
counts 0=0 3=384
feedback 17=1
function training_text:-logs/0-lc$^0/1-0-/2 inline
counts 0=0 3=384 5=288 8=96
function training_text:-logs/0-lc$^1/1-1-/4 inline
counts 0=0 3=864 5=576 36=288
function training_text:-formats/0-lc$^0/1-0-/7 inline
counts 0=0 3=576 5=480 33=96
module unicode 43427f334693f74716f3e7a770ebc94c
function unicode:characters_to_list/1 inline
counts 0=0 3=1552 7=1552 13=0 16=0 22=0
function unicode:characters_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 24=0
module unicode_util 0c5dd540ba6a4f3f5c6862e09b02452b
function unicode_util:uppercase/1 inline
counts 0=0 3=480 9=480 13=480 19=0 21=0 26=0 30=0
function unicode_util:lowercase/1 inline
counts 0=0 3=288 9=288 13=293 19=0 21=0 26=0 30=0
function unicode_util:titlecase/1 inline
counts 0=0 3=468 9=468 13=0 19=468 25=0 27=0 32=0 36=0
function unicode_util:whitespace/0 inline
counts 0=0 3=192
function unicode_util:cp/1 inline
counts 0=0 3=2021 5=42 7=6 8=6 11=36 14=36 16=0 18=0 21=0 25=2021 27=192 29=192 30=192 31=0 33=0 35=0 39=1829 41=2021
feedback 5=16
function unicode_util:cp_no_bin/1 inline
counts 0=0 3=306 5=0 7=0 8=0 10=0 12=0 16=306 18=0 19=306
function unicode_util:gc/1 inline
counts 0=0 3=2021 5=63 7=0 9=63 11=63 13=63 14=63 15=63 16=61 17=61 22=2 28=0 33=0 40=0 42=2016 44=343 46=1 47=1 48=1 49=1 50=342 52=0 57=0 59=0 63=0 68=342 70=342 71=342 72=342 73=342 74=340 76=340 77=340 78=12 86=0 88=0 89=0 90=0 94=12 96=12 98=0 102=0 104=1673 106=2013 108=0 113=0 115=0
feedback 5=16 73=16
function unicode_util:gc_1/1 inline
counts 0=0 3=1812 6=0 13=0 15=0 19=0 23=1603 25=1603 26=1603 27=1603 28=0 30=0 31=0 32=1603 42=0 44=0 45=0 47=0 48=0 49=0 50=0 51=0 52=0 53=0 54=0 55=0 56=0 57=0 58=0 59=0 60=0 61=0 62=0 63=0 64=0 65=0 66=0 67=209 69=0 71=0 73=0 74=0 75=0 77=0 78=0 79=0 80=0 82=0 83=0 86=0 88=0 89=0 90=0 91=0 96=0 98=0 100=0 101=0 106=0 108=0 110=0 111=0 116=0 118=0 120=0 123=0 125=0 126=0 128=0 130=0 132=0 133=0 134=0 136=0 137=0 138=0 140=0 141=0 142=0 144=0 145=0 146=0 148=0 149=0 150=0 151=0 153=0 154=0 155=0 156=0 158=0 159=0 160=0 162=0 163=0 164=0 165=0 167=0 168=0 170=0 171=0 172=0 174=0 175=0 176=0 178=0 179=0 180=0 181=0 183=0 184=0 185=0 186=0 188=0 189=0 190=0 192=0 193=0 194=0 195=0 197=0 198=0 200=0 201=0 202=0 204=0 205=0 206=0 208=0 209=0 210=0 212=0 213=0 214=0 215=0 217=0 218=0 219=0 220=0 222=0 223=0 224=0 226=0 227=0 228=0 229=0 231=0 232=0 234=0 235=0 236=0 238=0 239=0 240=0 242=0 243=0 244=0 245=0 247=0 248=0 249=0 250=0 252=0 253=0 254=0 256=0 257=0 258=0 259=0 261=0 262=0 267=0 277=0
function unicode_util:gc_extend/3 inline
counts 0=0 3=1603 5=96 13=96 17=0 28=1507 30=0 34=1507
function unicode_util:case_table/1 inline
counts 0=0 3=2001 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 113=0 116=0 119=0 122=0 125=0 128=0 131=0 134=0 137=0 140=0 143=0 146=0 149=0 152=0 155=0 158=0 161=0 164=0 167=0 170=0 173=0 176=0 179=0 182=0 185=0 188=0 191=0 194=0 197=0 200=0 203=0 206=0 209=0 212=0 215=0 218=0 221=0 224=0 227=0 230=0 233=0 236=0 239=0 242=0 245=0 248=0 251=0 254=0 257=0 260=0 263=0 266=0 269=0 272=0 275=0 278=0 281=0 284=0 287=0 290=0 293=0 296=0 299=0 302=0 305=0 308=0 311=0 314=0 317=0 320=0 323=0 326=0 329=0 332=0 335=0 338=0 341=0 344=0 347=0 350=0 353=0 356=0 359=0 362=0 365=0 368=0 371=0 374=0 377=0 380=0 383=0 386=0 389=0 392=0 395=0 398=0 401=0 404=0 407=0 410=0 413=0 416=0 419=0 422=0 425=0 428=0 431=0 434=0 437=0 440=0 443=0 446=0 449=0 452=0 455=0 458=0 461=0 464=0 467=0 470=0 473=0 476=0 479=0 482=0 485=0 488=0 491=0 494=0 497=0 500=0 503=0 506=0 509=0 512=0 515=0 518=0 521=0 524=0 527=0 530=0 533=0 536=0 539=0 542=0 545=0 548=0 551=0 554=0 557=0 560=0 563=0 566=0 569=0 572=0 575=0 578=0 581=0 584=0 587=0 590=0 593=0 596=0 599=0 602=0 605=0 608=0 611=0 614=0 617=0 620=0 623=0 626=0 629=0 632=0 635=0 638=0 641=0 644=0 647=0 650=0 653=0 656=0 659=0 662=0 665=0 668=0 671=0 674=0 677=0 680=0 683=0 686=0 689=0 692=0 695=0 698=0 701=0 704=0 707=0 710=0 713=0 716=0 719=0 722=0 725=0 728=0 731=0 734=0 737=0 740=0 743=0 746=0 749=0 752=0 755=0 758=0 761=0 764=0 767=0 770=0 773=0 776=0 779=0 782=0 785=0 788=0 791=0 794=0 797=0 800=0 803=0 806=0 809=0 812=0 815=0 818=0 821=0 824=0 827=0 830=0 833=0 836=0 839=0 842=0 845=0 848=0 851=0 854=0 857=0 860=0 863=0 866=0 869=0 872=0 875=0 878=0 881=0 884=0 887=0 890=0 893=0 896=0 899=0 902=0 905=0 908=0 911=0 914=0 917=0 920=0 923=0 926=0 929=0 932=0 935=0 938=0 941=0 944=0 947=0 950=0 953=0 956=0 959=0 962=0 965=0 968=0 971=0 974=0 977=0 980=0 983=0 986=0 989=0 992=0 995=0 998=0 1001=0 1004=0 1007=0 1010=0 1013=0 1016=0 1019=0 1022=0 1025=0 1028=0 1031=0 1034=0 1037=0 1040=0 1043=0 1046=0 1049=0 1052=0 1055=0 1058=0 1061=0 1064=0 1067=0 1070=0 1073=0 1076=0 1079=0 1082=0 1085=0 1088=0 1091=0 1094=0 1097=0 1100=0 1103=0 1106=0 1109=0 1112=0 1115=0 1118=0 1121=0 1124=0 1127=0 1130=0 1133=0 1136=0 1139=0 1142=0 1145=0 1148=0 1151=0 1154=0 1157=0 1160=0 1163=0 1166=0 1169=0 1172=0 1175=0 1178=0 1181=0 1184=0 1187=0 1190=0 1193=0 1196=0 1199=0 1202=0 1205=0 1208=0 1211=0 1214=0 1217=0 1220=0 1223=0 1226=0 1229=0 1232=0 1235=0 1238=0 1241=0 1244=0 1247=0 1250=0 1253=0 1256=0 1259=0 1262=0 1265=0 1268=0 1271=0 1274=0 1277=0 1280=0 1283=0 1286=0 1289=0 1292=0 1295=0 1298=0 1301=0 1304=0 1307=0 1310=0 1313=0 1316=0 1319=0 1322=0 1325=0 1328=0 1331=0 1334=0 1337=0 1340=0 1343=0 1346=0 1349=0 1352=0 1355=0 1358=0 1361=0 1364=0 1367=0 1370=0 1373=0 1376=0 1379=0 1382=0 1385=0 1388=0 1391=0 1394=0 1397=0 1400=0 1403=0 1406=0 1409=0 1412=0 1415=0 1418=0 1421=0 1424=0 1427=0 1430=0 1433=0 1436=0 1439=0 1442=0 1445=0 1448=0 1451=0 1454=0 1457=0 1460=0 1463=0 1466=0 1469=0 1472=0 1475=0 1478=0 1481=0 1484=0 1487=0 1490=0 1493=0 1496=0 1499=0 1502=0 1505=0 1508=0 1511=0 1514=0 1517=0 1520=0 1523=0 1526=0 1529=0 1532=0 1535=0 1538=0 1541=0 1544=0 1547=0 1550=0 1553=0 1556=0 1559=0 1562=0 1565=0 1568=0 1571=0 1574=0 1577=0 1580=0 1583=0 1586=0 1589=0 1592=0 1595=0 1598=0 1601=0 1604=0 1607=0 1610=0 1613=0 1616=0 1619=0 1622=0 1625=0 1628=0 1631=0 1634=0 1637=0 1640=0 1643=0 1646=0 1649=0 1652=0 1655=0 1658=0 1661=0 1664=0 1667=0 1670=0 1673=0 1676=0 1679=0 1682=0 1685=0 1688=0 1691=0 1694=0 1697=0 1700=0 1703=0 1706=0 1709=0 1712=0 1715=0 1718=0 1721=0 1724=0 1727=0 1730=0 1733=0 1736=0 1739=0 1742=0 1745=0 1748=0 1751=0 1754=0 1757=0 1760=0 1763=0 1766=0 1769=0 1772=0 1775=0 1778=0 1781=0 1784=0 1787=0 1790=0 1793=0 1796=0 1799=0 1802=0 1805=0 1808=0 1811=0 1814=0 1817=0 1820=0 1823=0 1826=0 1829=0 1832=0 1835=0 1838=0 1841=0 1844=0 1847=0 1850=0 1853=0 1856=0 1859=0 1862=0 1865=0 1868=0 1871=0 1874=0 1877=0 1880=0 1883=0 1886=0 1889=0 1892=0 1895=0 1898=0 1901=0 1904=0 1907=0 1910=0 1913=0 1916=0 1919=0 1922=0 1925=0 1928=0 1931=0 1934=0 1937=0 1940=0 1943=0 1946=0 1949=0 1952=0 1955=0 1958=0 1961=0 1964=0 1967=0 1970=0 1973=0 1976=0 1979=0 1982=0 1985=0 1988=0 1991=0 1994=0 1997=0 2000=0 2003=0 2006=0 2009=0 2012=0 2015=0 2018=0 2021=0 2024=0 2027=0 2030=0 2033=0 2036=0 2039=0 2042=0 2045=0 2048=0 2051=0 2054=0 2057=0 2060=0 2063=0 2066=0 2069=0 2072=0 2075=0 2078=0 2081=0 2084=0 2087=0 2090=0 2093=0 2096=0 2099=0 2102=0 2105=0 2108=0 2111=0 2114=0 2117=0 2120=0 2123=0 2126=0 2129=0 2132=0 2135=0 2138=0 2141=0 2144=0 2147=0 2150=0 2153=0 2156=0 2159=0 2162=0 2165=0 2168=0 2171=0 2174=0 2177=0 2180=0 2183=0 2186=0 2189=0 2192=0 2195=0 2198=0 2201=0 2204=0 2207=0 2210=0 2213=0 2216=0 2219=0 2222=0 2225=0 2228=0 2231=0 2234=0 2237=0 2240=0 2243=0 2246=0 2249=0 2252=0 2255=0 2258=0 2261=0 2264=0 2267=0 2270=0 2273=0 2276=0 2279=0 2282=0 2285=0 2288=0 2291=0 2294=0 2297=0 2300=0 2303=0 2306=0 2309=0 2312=0 2315=0 2318=0 2321=0 2324=0 2327=0 2330=0 2333=0 2336=0 2339=0 2342=0 2345=0 2348=0 2351=0 2354=0 2357=0 2360=0 2363=0 2366=0 2369=0 2372=0 2375=0 2378=0 2381=0 2384=0 2387=0 2390=0 2393=0 2396=0 2399=0 2402=0 2405=0 2408=0 2411=0 2414=0 2417=0 2420=0 2423=0 2426=0 2429=0 2432=0 2435=0 2438=0 2441=0 2444=0 2447=0 2450=0 2453=0 2456=0 2459=0 2462=0 2465=0 2468=0 2471=0 2474=0 2477=0 2480=0 2483=0 2486=0 2489=0 2492=0 2495=0 2498=0 2501=0 2504=0 2507=0 2510=0 2513=0 2516=0 2519=0 2522=0 2525=0 2528=0 2531=0 2534=0 2537=0 2540=0 2543=0 2546=0 2549=0 2552=0 2555=0 2558=0 2561=0 2564=0 2567=0 2570=0 2573=0 2576=0 2579=0 2582=0 2585=0 2588=0 2591=0 2594=0 2597=0 2600=0 2603=0 2606=0 2609=0 2612=0 2615=0 2618=0 2621=0 2624=0 2627=0 2630=0 2633=0 2636=0 2639=0 2642=0 2645=0 2648=0 2651=0 2654=0 2657=0 2660=0 2663=0 2666=0 2669=0 2672=0 2675=0 2678=0 2681=0 2684=0 2687=0 2690=0 2693=0 2696=0 2699=0 2702=0 2705=0 2708=0 2711=0 2714=0 2717=0 2720=0 2723=0 2726=0 2729=0 2732=0 2735=0 2738=0 2741=0 2744=0 2747=0 2750=0 2753=0 2756=0 2759=0 2762=0 2765=0 2768=0 2771=0 2774=0 2777=0 2780=0 2783=0 2786=0 2789=0 2792=0 2795=0 2798=0 2801=0 2804=0 2807=0 2810=0 2813=0 2816=0 2819=0 2822=0 2825=0 2828=0 2831=0 2834=0 2837=0 2840=0 2843=0 2846=0 2849=0 2852=0 2855=0 2858=0 2861=0 2864=0 2867=0 2870=0 2873=0 2876=0 2879=0 2882=0 2885=0 2888=0 2891=0 2894=0 2897=0 2900=0 2903=0 2906=0 2909=0 2912=0 2915=0 2918=0 2921=0 2924=0 2927=0 2930=0 2933=0 2936=0 2939=0 2942=0 2945=0 2948=0 2951=0 2954=0 2957=0 2960=0 2963=0 2966=0 2969=0 2972=0 2975=0 2978=0 2981=0 2984=0 2987=0 2990=0 2993=0 2996=0 2999=0 3002=0 3005=0 3008=0 3011=0 3014=0 3017=0 3020=0 3023=0 3026=0 3029=0 3032=0 3035=0 3038=0 3041=0 3044=0 3047=0 3050=0 3053=0 3056=0 3059=0 3062=0 3065=0 3068=0 3071=0 3074=0 3077=0 3080=0 3083=0 3086=0 3089=0 3092=0 3095=0 3098=0 3101=0 3104=0 3107=0 3110=0 3113=0 3116=0 3119=0 3122=0 3125=0 3128=0 3131=0 3134=0 3137=0 3140=0 3143=0 3146=0 3149=0 3152=0 3155=0 3158=0 3161=0 3164=0 3167=0 3170=0 3173=0 3176=0 3179=0 3182=0 3185=0 3188=0 3191=0 3194=0 3197=0 3200=0 3203=0 3206=0 3209=0 3212=0 3215=0 3218=0 3221=0 3224=0 3227=0 3230=0 3233=0 3236=0 3239=0 3242=0 3245=0 3248=0 3251=0 3254=0 3257=0 3260=0 3263=0 3266=0 3269=0 3272=0 3275=0 3278=0 3281=0 3284=0 3287=0 3290=0 3293=0 3296=0 3299=0 3302=0 3305=0 3308=0 3311=0 3314=0 3317=0 3320=0 3323=0 3326=0 3329=0 3332=0 3335=0 3338=0 3341=0 3344=0 3347=0 3350=0 3353=0 3356=0 3359=0 3362=0 3365=0 3368=0 3371=0 3374=0 3377=0 3380=0 3383=0 3386=0 3389=0 3392=0 3395=0 3398=0 3401=0 3404=0 3407=0 3410=0 3413=0 3416=0 3419=0 3422=0 3425=0 3428=0 3431=0 3434=0 3437=0 3440=0 3443=0 3446=0 3449=0 3452=0 3455=0 3458=0 3461=0 3464=0 3467=0 3470=0 3473=0 3476=0 3479=0 3482=0 3485=0 3488=0 3491=0 3494=0 3497=0 3500=0 3503=0 3506=0 3509=0 3512=0 3515=0 3518=0 3521=0 3524=0 3527=0 3530=0 3533=0 3536=0 3539=0 3542=0 3545=0 3548=0 3551=0 3554=0 3557=0 3560=0 3563=0 3566=0 3569=0 3572=0 3575=0 3578=0 3581=0 3584=0 3587=0 3590=0 3593=0 3596=0 3599=0 3602=0 3605=0 3608=0 3611=0 3614=0 3617=0 3620=0 3623=0 3626=0 3629=0 3632=0 3635=0 3638=0 3641=0 3644=0 3647=0 3650=0 3653=0 3656=0 3659=0 3662=0 3665=0 3668=0 3671=0 3674=0 3677=0 3680=0 3683=0 3686=0 3689=0 3692=0 3695=0 3698=0 3701=0 3704=0 3707=0 3710=0 3713=0 3716=0 3719=0 3722=0 3725=0 3728=0 3731=0 3734=0 3737=0 3740=0 3743=0 3746=0 3749=0 3752=0 3755=0 3758=0 3761=0 3764=0 3767=0 3770=0 3773=0 3776=0 3779=0 3782=0 3785=0 3788=0 3791=0 3794=0 3797=0 3800=0 3803=0 3806=0 3809=0 3812=0 3815=0 3818=0 3821=0 3824=0 3827=0 3830=0 3833=0 3836=0 3839=0 3842=0 3845=0 3848=0 3851=0 3854=0 3857=0 3860=0 3863=0 3866=0 3869=0 3872=0 3875=0 3878=0 3881=0 3884=0 3887=0 3890=0 3893=0 3896=0 3899=0 3902=0 3905=0 3908=0 3911=0 3914=0 3917=0 3920=0 3923=0 3926=0 3929=0 3932=0 3935=0 3938=0 3941=0 3944=0 3947=0 3950=0 3953=0 3956=0 3959=0 3962=0 3965=0 3968=0 3971=0 3974=0 3977=0 3980=0 3983=0 3986=0 3989=0 3992=0 3995=0 3998=0 4001=0 4004=0 4007=0 4010=0 4013=0 4016=0 4019=0 4022=0 4025=0 4028=0 4031=0 4034=0 4037=0 4040=0 4043=0 4046=0 4049=0 4052=0 4055=0 4058=0 4061=0 4064=0 4067=0 4070=0 4073=0 4076=0 4079=0 4082=0 4085=0 4088=0 4091=0 4094=0 4097=0 4100=0 4103=0 4106=0 4109=0 4112=0 4115=0 4118=0 4121=0 4124=0 4127=0 4130=0 4133=0 4136=0 4139=0 4142=0 4145=0 4148=0 4151=0 4154=0 4157=0 4160=0 4163=0 4166=0 4169=0 4172=0 4175=0 4178=0 4181=0 4184=0 4187=0 4190=0 4193=0 4196=0 4199=0 4202=0 4205=0 4208=0 4211=0 4214=0 4217=0 4220=0 4223=0 4226=0 4229=0 4232=0 4235=0 4238=0 4241=0 4244=0 4247=0 4250=0 4253=0 4256=0 4259=0 4262=0 4265=0 4268=0 4271=0 4274=0 4277=0 4280=0 4283=0 4286=0 4289=0 4292=0 4295=0 4298=0 4301=0 4304=0 4307=0 4310=0 4313=0 4316=0 4319=0 4322=0 4325=0 4328=0 4331=0 4334=0 4337=0 4340=0 4343=0 4346=0 4349=0 4352=0 4355=0 4358=0 4361=0 4364=0 4367=0 4370=0 4373=0 4376=0 4379=0 4382=0 4385=0 4388=0 4391=0 4394=0 4397=0 4400=0 4403=0 4406=0 4409=0 4412=0 4415=0 4418=0 4421=0 4424=0 4427=0 4430=0 4433=0 4436=0 4439=0 4442=0 4445=0 4448=0 4451=0 4454=0 4457=0 4460=0 4463=0 4466=0 4469=0 4472=0 4475=0 4478=0 4481=0 4484=0 4487=0 4490=0 4493=0 4496=0 4499=0 4502=0 4505=0 4508=0 4511=0 4514=0 4517=0 4520=0 4523=0 4526=0 4529=0 4532=8 4535=0 4538=0 4541=0 4544=0 4547=0 4550=0 4553=0 4556=0 4559=0 4562=0 4565=0 4568=0 4571=0 4574=132 4577=0 4580=0 4583=270 4586=0 4589=305 4592=0 4595=0 4598=0 4601=135 4604=0 4607=286 4610=0 4613=0 4616=0 4619=252 4622=0 4625=0 4628=241 4631=134 4634=0 4637=0 4640=0 4643=238
module uri_string ff67f2cf6fb6a45b476900fdad595ee4
function uri_string:parse_segment/2 inline
counts 0=0 3=708 7=708 9=96 30=96 32=0 50=516 53=516 60=516 63=0 69=0 71=0 73=0
function uri_string:is_pchar/1 inline
counts 0=0 3=2001 5=0 8=2001 14=1675 16=326
function uri_string:parse_scheme/2 inline
counts 0=0 3=384 7=384 9=96 21=288 24=288 31=288 34=0 40=0 42=0 45=0
function uri_string:is_scheme/1 inline
counts 0=0 3=672 5=0 8=672 14=672 16=0
function uri_string:parse_userinfo/2 inline
counts 0=0 3=1440 7=1440 9=0 10=0 14=0 37=1440 40=1440 47=1344 50=96 56=0 58=0 61=0
function uri_string:is_userinfo/1 inline
counts 0=0 3=1440 5=96 8=1344 14=1248 16=96
function uri_string:parse_reg_name/2 inline
counts 0=0 3=960 7=960 9=0 30=96 53=0 76=0 94=864 97=864 104=864 107=0 113=0 115=0 117=0
function uri_string:is_reg_name/1 inline
counts 0=0 3=1728 5=0 7=1728 13=1728 15=0
function uri_string:parse_port/2 inline
counts 0=0 3=480 7=480 9=0 30=96 53=0 71=384 74=384 81=384 84=0 90=0 92=0 94=0
function uri_string:parse_query/2 inline
counts 0=0 3=1056 7=1056 9=96 26=960 29=960 36=960 39=0 45=0 47=0 49=0
function uri_string:is_query/1 inline
counts 0=0 3=1920 5=0 8=1920
function uri_string:parse_fragment/2 inline
counts 0=0 3=384 6=288 13=288 16=0 22=96 24=96 26=0
function uri_string:is_fragment/1 inline
counts 0=0 3=576 5=0 8=576
function uri_string:is_sub_delim/1 inline
counts 0=0 3=422 5=326 8=96
function uri_string:is_unreserved/1 inline
counts 0=0 3=2001 5=93 8=1908 14=1463 16=445
function uri_string:is_alpha/1 inline
counts 0=0 3=2001 5=1584 6=2 8=1582 10=1582 12=417
function uri_string:is_digit/1 inline
counts 0=0 3=925 5=838 7=87
function uri_string:calculate_parsed_host_port/2 inline
counts 0=0 3=192 5=0 7=192
feedback 4=2
function uri_string:calculate_parsed_query_fragment/2 inline
counts 0=0 3=192 5=96 7=96
feedback 4=2
function uri_string:get_parsed_binary/2 inline
counts 0=0 3=480
function uri_string:byte_size_exl_head/1 inline
counts 0=0 3=480 5=0 7=480
feedback 4=2
function uri_string:is_path/1 inline
counts 0=0 3=708 5=192 7=516
function uri_string:encode/2 inline
counts 0=0 3=288 5=147 20=141 22=141
function uri_string:encode/3 inline
counts 0=0 3=2002 5=2002 7=1745 8=1745 20=257 23=0 27=257 30=257 32=0
function uri_string:encode_codepoint_binary/2 inline
counts 0=0 3=1745 9=1745 13=0
function uri_string:validate_scheme/1 inline
counts 0=0 3=480 5=235 7=47 9=188 11=188 16=188 17=0 21=245 23=196 28=384 31=0 35=49 37=49
function uri_string:classify_host_regname/1 inline
counts 0=0 3=960 5=864 10=864 12=0 16=96 18=96
function uri_string:concat/2 inline
counts 0=0 3=480 5=235 6=235 9=0 11=0 17=245 19=245
function uri_string:maybe_to_list/1 inline
counts 0=0 3=245 5=49 6=196
function uri_string:convert_to_list/2 inline
counts 0=0 3=196 8=196 9=0 11=0 17=196
function uri_string:dissect_query_key/5 inline
counts 0=0 3=672 5=672 7=672 9=192 11=192 13=0 15=0 16=0 17=0 21=0 24=0 25=0 29=480 32=480 37=0 40=0 41=0 44=0
function uri_string:dissect_query_value/5 inline
counts 0=0 3=384 7=288 8=96 9=96 38=192 40=192 43=96 46=96 64=0
function uri_string:form_urldecode/2 inline
counts 0=0 3=1440 5=0 7=1440 9=1056 11=384 13=672 15=672 16=0 21=0 23=0 32=0 35=0 36=0 37=0 40=0 42=0 43=0 45=0 47=0 48=0 49=0 52=0 53=0 55=0 57=0 58=0 60=0 62=0 63=0 64=0 70=0 73=0 85=672 88=672 92=0 94=0 101=384 103=196 115=188
function uri_string:base10_decode/1 inline
counts 0=0 3=384
function uri_string:base10_decode/2 inline
counts 0=0 3=1056 7=384 9=672 11=672 12=0 13=0 14=672 17=672 20=0 22=0 29=0
function uri_string:-all_fields_valid/1-fun-0-/3 inline
counts 0=0 3=576 5=576 8=0
function uri_string:-convert_mapfields_to_list/1-fun-0-/2 inline
counts 0=0 3=294 5=245 7=49
module user_drv 0ac7e1fc4ebf85d4030c1d0d513c4581
function user_drv:server/3 inline
counts 0=0 3=1443 5=0 6=0 7=0 9=0 11=0 20=0 24=0 26=0 29=0 30=0 31=0 33=0 36=0 37=0 39=0 43=0 44=0 45=0 47=0 52=0 54=0 55=0 62=0 69=0 73=0 76=0 77=0 85=0 91=0 92=0 95=0 96=0 97=0 100=0 108=0 114=0 118=0 121=0 129=0 135=0 138=0 141=0 143=0 151=0 160=0 163=0 170=0 177=0 179=0 182=0 190=0 192=0 197=0 205=1443 207=1443 208=1443 209=1 212=0 213=0 228=0 230=0 232=0 242=0 255=1442 259=721 260=0 263=0 265=0 267=0 278=0 280=0 289=0 297=0 309=0 311=0 313=0 316=0 325=0 333=0 344=0 349=0 356=0 361=0 365=721 367=0 369=0 375=0 384=0 392=0 396=0 398=0 412=0 438=1 440=1 442=1 454=1442 456=1442 458=1442 459=1442 461=721 463=721 465=721 466=0 468=721 483=721 485=721 486=0 489=0 490=0 492=0 493=0 495=0 496=0 499=0 512=0 520=0 524=1 527=1 530=0 531=0 533=1 535=1 537=0 555=1 558=0 561=0 571=0 583=0 592=0 594=0 608=0 613=1 625=1 626=0 632=0 637=0 645=0 647=0 652=0 654=0 661=0 666=0 675=0 677=0 681=0 683=0 689=1 693=0 697=0 702=0 707=0 712=0 713=0 716=0 718=0 730=0 732=0 759=0 765=0 780=0 791=720 795=0 796=0 804=720 806=720 807=720 809=720 810=720 812=720 813=720 815=720 844=0 847=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0
feedback 441=2 814=2
function user_drv:io_request/2 inline
counts 0=0 3=721 5=721 6=720 12=0 18=0 20=0 32=720 34=720 46=720 47=720 54=720 59=0 65=1 70=1 72=1 83=0 85=0 96=0 98=0 109=0 113=0 122=0 129=0 135=0 141=0 148=0 150=0 157=0 164=0 171=0 178=0 185=0 192=0 195=0
function user_drv:handle_req/3 inline
counts 0=0 3=1441 5=720 6=720 14=720 15=720 18=0 19=0 21=0 22=0 29=0 39=0 42=0 47=720 49=720 53=721 55=721 56=721 59=721 69=721 70=721 71=721 78=720 88=1 91=1 96=0 108=0 111=0 114=0 117=0 120=0
module user_sup 0d7fcc705a72b74ade3d1a77026c91e1
module v3_core 973844cf0a2477ea3ca0799136ff5701
function v3_core:clauses/2 inline
counts 0=0 3=448 5=261 24=187 26=187
function v3_core:clause/2 inline
counts 0=0 3=261 5=261 12=261 42=0 45=0 46=0 58=0 60=0 75=0
function v3_core:head/2 inline
counts 0=0 3=261
function v3_core:guard/2 inline
counts 0=0 3=261 5=251 8=10 25=10 32=10 38=0 41=0
function v3_core:exprs/2 inline
counts 0=0 3=682 5=385 27=297 29=297
function v3_core:expr/2 inline
counts 0=0 3=2001 5=2001 6=0 14=0 16=0 17=0 49=0 51=0 118=0 120=0 121=0 126=0 132=0 148=2 155=0 190=2 192=0 202=0 226=2 236=2 260=7 262=2 296=7 320=461 326=0 328=0 333=2 357=0 359=0 364=0 372=0 395=0 397=0 407=0 409=0 411=0 413=0 468=2 480=0 489=2 492=2 496=0 503=0 505=0 510=0 514=0 528=0 556=2 558=2 565=2 567=2 589=1 595=31 618=387 629=389 631=389 633=389 650=13 699=58 701=97 702=58 705=58 717=58 719=58 727=58 729=14 730=14 732=0 734=0 736=0 738=0 739=0 746=6 748=6 750=6 752=6 754=6 756=0 757=0 759=0 760=0 766=58 773=39 776=33 811=6 842=0 848=1496 853=83 865=392 886=50 898=1 919=0 937=8 949=382 961=0 987=8 989=29 990=13 993=13 1017=8 1020=8 1034=8 1037=8 1042=3 1054=0 1069=2 1081=0 1107=8 1134=7 1140=7 1151=0 1154=0 1155=0 1177=0 1179=616 1191=42 1194=42 1204=0 1207=0 1210=0 1213=0 1216=0 1218=0 1221=0 1223=0 1226=0 1229=0 1232=0
feedback 191=16 325=16 701=16 852=16 989=16
function v3_core:make_clause/5 inline
counts 0=0 3=160 5=39 7=121
function v3_core:safe_list/2 inline
counts 0=0 3=1561 19=251 21=190 25=61 32=1311
function v3_core:safe/2 inline
counts 0=0 3=2001
function v3_core:force_safe/2 inline
counts 0=0 3=2001 5=2 22=2 26=0 47=2001 54=1955 58=46 62=44 64=2 66=46 79=0
feedback 5=16
function v3_core:is_safe/1 inline
counts 0=0 3=2001 5=2001 6=28 10=1928 13=77 16=77 17=0 19=1928 22=45
function v3_core:pattern/2 inline
counts 0=0 3=573 5=573 6=0 9=0 11=0 13=0 15=0 18=0 25=0 28=0 38=0 41=0 43=0 50=16 56=0 63=5 86=11 119=549 124=396 136=64 158=0 170=23 191=2 203=0 215=0 227=0 248=64 260=8 263=8
function v3_core:pattern_list/2 inline
counts 0=0 3=737 5=412 24=325 26=325
function v3_core:new_var_name/1 inline
counts 0=0 3=1297 5=1297 7=1297
function v3_core:new_var/2 inline
counts 0=0 3=1227 5=1227
function v3_core:new_vars/2 inline
counts 0=0 3=277
function v3_core:new_vars_1/4 inline
counts 0=0 3=789 5=443 22=346 24=346
function v3_core:annotate_tuple/3 inline
counts 0=0 3=552 5=552 7=0 23=552 26=0
function v3_core:annotate_cons/4 inline
counts 0=0 3=843 5=843 7=0 29=843 32=0
function v3_core:known_end_body/1 inline
counts 0=0 3=258 5=258 7=258
function v3_core:known_union/2 inline
counts 0=0 3=2001 5=2001 14=0
function v3_core:known_bind/2 inline
counts 0=0 3=668 6=74 16=594
function v3_core:known_in_fun/2 inline
counts 0=0 3=173 7=59 10=59 24=0 32=59 34=59 39=114 41=0 52=114
function v3_core:ufun_clauses/3 inline
counts 0=0 3=173
function v3_core:ufun_clause/3 inline
counts 0=0 3=445
function v3_core:uclause/3 inline
counts 0=0 3=223
function v3_core:do_uclause/3 inline
counts 0=0 3=668 5=668 16=668 22=40 32=628 34=668 36=668 120=0 123=0
function v3_core:uguard/4 inline
counts 0=0 3=669 5=668 6=655 9=1 11=1 25=13
function v3_core:ulinearize_exprs/2 inline
counts 0=0 3=410 5=341 17=69 19=69
function v3_core:uexprs/3 inline
counts 0=0 3=2001 5=1393 7=1084 8=47 11=47 23=26 29=21 33=1 59=20 70=662 73=358 77=188 80=51 94=309 96=51 107=258 118=628 149=608 151=608
function v3_core:uexprs_iset/4 inline
counts 0=0 3=1129 5=1129 7=651 19=108 51=543 64=543 79=543 104=478 115=0 118=0
function v3_core:uexpr_need_known/1 inline
counts 0=0 3=651 5=651 6=484 9=454 10=89 13=14 16=525 19=126
function v3_core:uexpr/3 inline
counts 0=0 3=1738 5=1738 6=173 15=0 59=0 63=0 69=0 72=173 74=173 86=102 97=71 99=173 108=0 109=0 121=173 123=173 156=173 164=0 167=776 174=0 217=0 221=0 232=0 234=0 240=83 242=83 284=0 286=83 290=83 299=683 331=683 337=584 343=108 353=108 367=108 373=215 385=215 391=40 423=40 429=160 454=160 460=205 465=1 481=1 487=5 500=5 506=0 519=0 525=2 535=2 541=82 547=186 554=186 566=0 569=0 572=0 575=0 578=0 581=0 584=0 587=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0
function v3_core:upattern/3 inline
counts 0=0 3=1060 5=1060 6=47 10=24 13=24 15=24 50=23 66=93 71=88 113=5 155=920 159=0 175=743 177=69 191=674 193=674 203=1 231=673 237=0 240=63 256=114 260=0
function v3_core:upattern_list/3 inline
counts 0=0 3=1604 5=850 43=754 45=754
function v3_core:used_in_any/1 inline
counts 0=0 3=1721
function v3_core:new_in_any/1 inline
counts 0=0 3=668
function v3_core:rename_shadowing_clauses/3 inline
counts 0=0 3=284 5=182 26=102 28=102
function v3_core:rename_shadowing_clause/3 inline
counts 0=0 3=182 5=182 18=1 24=181 26=181 27=182 40=0
function v3_core:ren_pats/4 inline
counts 0=0 3=672 5=393 28=279 30=279
function v3_core:ren_pat/4 inline
counts 0=0 3=399 5=399 6=1 9=1 22=78 25=2 49=320 53=0 73=260 75=233 86=0 93=0 98=0 115=233 120=66 124=97
function v3_core:cclause/3 inline
counts 0=0 3=668 5=668 7=668
function v3_core:cclauses/3 inline
counts 0=0 3=257
function v3_core:cguard/2 inline
counts 0=0 3=668 5=655 8=13
function v3_core:cpattern_list/1 inline
counts 0=0 3=1557 5=826 15=731 17=731
function v3_core:cpattern/1 inline
counts 0=0 3=1031 5=1031 6=23 9=23 11=23 21=93 25=88 38=5 48=915 52=0 55=0 65=63 75=852
function v3_core:cexprs/3 inline
counts 0=0 3=1439 5=1439 7=651 9=651 10=0 18=788 20=750 36=750 52=0 87=689 89=651 91=651 126=38 145=38 156=0
function v3_core:cexpr/3 inline
counts 0=0 3=1630 5=1630 6=173 12=0 61=0 70=173 72=173 73=0 75=0 76=0 77=0 90=0 128=0 133=766 140=0 142=0 163=0 186=83 188=83 247=683 249=683 265=20 267=20 271=0 471=683 478=0 482=415 488=215 490=215 496=40 510=40 533=160 535=160 541=276 546=186 548=186 556=186 561=1 563=1 594=5 602=5 611=0 619=0 627=2 629=2 635=0 639=82 641=82 647=0 650=0 653=0 656=0 659=0 662=0 665=0 668=0 671=0 674=0 677=0 680=0 683=0 686=0 689=0
function v3_core:cfun/3 inline
counts 0=0 3=173 21=173 50=0
function v3_core:skip_lowering/2 inline
counts 0=0 3=2001 5=2001 6=714 9=315 12=972 15=705 18=1296
function v3_core:lexpr/2 inline
counts 0=0 3=2001 5=2001 6=674 10=1 14=0 23=0 28=0 41=0 43=0 45=0 47=0 49=0 81=0 86=0 91=1 103=1 108=0 121=1 123=1 125=1 127=0 129=1 202=0 207=1 212=297 215=138 216=1863
feedback 10=16
function v3_core:split_case/2 inline
counts 0=0 3=257 10=72 13=185 17=257 31=0 46=0 47=0 60=257 65=0
function v3_core:split_var_args/2 inline
counts 0=0 3=257
function v3_core:split_clauses/4 inline
counts 0=0 3=926 5=669 14=0 24=669 31=0 47=669 51=257 53=257
function v3_core:split_clause/2 inline
counts 0=0 3=669 5=669 10=0 12=669
function v3_core:split_pats/2 inline
counts 0=0 3=1359 5=690 12=0 20=690 27=0 35=690 39=669 41=669
function v3_core:split_pat/2 inline
counts 0=0 3=1036 5=1036 6=23 9=23 14=93 17=5 25=0 40=5 44=920 47=739 50=0 66=0 67=0 86=0 103=0 104=0 110=0 121=0 132=0 136=269 149=0 152=0
function v3_core:split_data/4 inline
counts 0=0 3=586 5=317 17=0 44=317 51=269 53=269
function v3_core:lit_vars/2 inline
counts 0=0 3=2001 5=2001 6=44 11=39 20=5 29=122 33=122 41=1835 45=738 48=139 50=958
function v3_core:lit_list_vars/2 inline
counts 0=0 3=305
function v3_core:record_anno/2 inline
counts 0=0 3=552 5=552 11=0 14=0 24=552 28=0 33=0
function v3_core:full_anno/2 inline
counts 0=0 3=2001 5=2001 7=320 9=1681
function v3_core:lineno_anno/2 inline
counts 0=0 3=2001 13=65 15=1938 17=2003 19=2003 28=0
function v3_core:is_simple/1 inline
counts 0=0 3=2001 5=2001 6=156 11=117 18=117 19=16 25=534 29=513 35=630 38=0 42=1249 45=56 52=1193 55=106
function v3_core:-lit_list_vars/2-anonymous-0-/2 inline
counts 0=0 3=741
function v3_core:-split_var_args/2-anonymous-0-/2 inline
counts 0=0 3=263 5=263 6=215 8=214 12=49
function v3_core:-cexprs/3-lc$^0/1-1-/1 inline
counts 0=0 3=651 5=0 13=651 15=651 16=0
function v3_core:-cexprs/3-lc$^0/1-2-/1 inline
counts 0=0 3=750 5=0 13=750 15=750 16=0
function v3_core:-cclauses/3-anonymous-0-/3 inline
counts 0=0 3=412
function v3_core:-new_in_any/1-anonymous-0-/2 inline
counts 0=0 3=1322 7=1322 10=0
function v3_core:-used_in_any/1-anonymous-0-/2 inline
counts 0=0 3=1949 7=1949 10=0
function v3_core:-uexpr/3-anonymous-6-/2 inline
counts 0=0 3=153
function v3_core:-uexpr/3-anonymous-5-/2 inline
counts 0=0 3=215
function v3_core:-uexpr/3-anonymous-3-/2 inline
counts 0=0 3=1099
function v3_core:-uexpr/3-anonymous-2-/2 inline
counts 0=0 3=180
function v3_core:-ufun_clauses/3-anonymous-0-/3 inline
counts 0=0 3=272
function v3_core:-safe_list/2-lc$^1/1-1-/1 inline
counts 0=0 3=2002 5=1342 7=1 14=1341 16=660 18=660 19=0
function v3_core:-safe_list/2-anonymous-2-/2 inline
counts 0=0 3=2001 5=2001 6=2001 18=1104 20=55 22=24 23=22 33=1980
function v3_core:-lc_tq/5-lc$^0/1-0-/1 inline
counts 0=0 3=200 5=160 7=39 8=121 16=40
module zlib 937e9d5246b333a554b282ac241d5e5b
