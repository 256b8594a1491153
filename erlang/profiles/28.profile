sunbeam-profile 1
module Elixir.Access 2a782b8a7e420070e80f2f21b9edde9b
function Elixir.Access:get/2 inline
counts 0=0 3=1431
function Elixir.Access:get/3 inline
counts 0=0 3=1431 5=468 6=0 7=0 13=0 19=0 20=0 23=0 25=0 28=0 33=0 34=0 35=0 36=0 37=0 39=0 51=0 53=0 54=0 56=0 58=0 60=0 62=0 64=0 65=0 66=0 72=0 75=0 80=0 82=0 89=0 91=468 93=468 94=963 96=961 97=961 105=945 106=945 109=16 113=0 115=0 123=0 132=2 134=2 137=0 140=0
function Elixir.Access:get_and_update/3 inline
counts 0=0 3=560 5=560 6=0 7=0 14=0 20=0 25=0 26=0 27=0 28=0 29=0 31=0 43=0 45=0 46=0 48=0 50=0 52=0 54=0 56=0 58=0 59=0 60=0 61=0 67=0 70=0 75=0 77=0 84=0 86=560 89=0 91=0 92=0 94=0 96=0 104=0 113=0 115=0
module Elixir.Again c53bc1e14fad8f07220424d76cc2494e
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
counts 0=0 3=2021 5=2021 7=1861 8=1861 9=0 14=1861 16=0 17=0 19=0 22=0 29=1861 31=0 32=0 33=0 35=0 38=0 44=2021 47=1861 48=1861 60=1854 62=1854 65=1854 78=7 83=0 85=7 88=7 96=160 99=0 100=0 102=0 104=0 107=0 110=0 112=0 115=0 118=0 123=160 126=160 129=0
callees 58=Elixir.Code.Identifier:#0
function Elixir.Code.Identifier:escape_char/2 inline
counts 0=0 3=1854 5=0 8=1854 10=0 11=0 12=1854 14=1854 16=0 17=0 19=0 20=0 21=0 22=0 23=1854 25=1854 27=0 28=0 29=0 34=0 35=0 38=0 41=0 43=0 46=0 49=0 51=0 54=0 57=0 59=0 62=0 65=0 69=1854 71=1854 72=7 73=7 74=0 75=0 77=0 78=1854 82=0 87=0 88=0 91=0 94=0 96=0 99=0 102=0 104=0 107=0 110=0 112=0 115=0 118=0 122=0 127=0 128=0 131=0 134=0 136=0 139=0 142=0 146=0 149=0 152=0
feedback 80=4
function Elixir.Code.Identifier:escape_map/1 inline
counts 0=0 3=1861 5=0 8=0 11=0 14=0 17=0 20=0 23=7 26=0 29=0 32=0 35=1854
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
counts 0=0 3=502 5=286 8=216 10=216 11=72 12=72 17=144
function Elixir.Enum:amount_with_step/2 inline
counts 0=0 3=346 5=346 6=0
function Elixir.Enum:any?/2 inline
counts 0=0 3=392 5=176 8=216 10=216 11=72 12=72 17=144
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
callees 23=Elixir.Training:#15 23=Elixir.Training:#20
function Elixir.Enum:map_intersperse/3 inline
counts 0=0 3=936 5=936 6=0 10=0 11=0 12=0 19=0 21=0 22=0 29=0 38=0 45=0 47=0 50=0
function Elixir.Enum:map_intersperse_list/3 inline
counts 0=0 3=1404 5=1404 7=936 16=468 37=0 39=0
callees 11=Elixir.Enum:#111 24=Elixir.Enum:#111
function Elixir.Enum:map_join/3 inline
counts 0=0 3=936 5=936
function Elixir.Enum:map_range/4 inline
counts 0=0 3=504 5=504 6=72 8=0 9=432 22=432 23=72 25=0 26=360 45=72 50=72
callees 18=Elixir.Training:#15 18=Elixir.Training:#20 29=Elixir.Training:#15 29=Elixir.Training:#20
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
counts 0=0 3=1708 5=1388 13=814 16=574 18=1388 20=1246 24=142 28=320 30=320
function Elixir.Enum:predicate_range/5 inline
counts 0=0 3=1080 5=1080 6=144 8=0 9=936 20=468 23=468 25=936 27=936 34=0 38=144
callees 18=Elixir.Training:#23 18=Elixir.Training:#24
function Elixir.Enum:reduce/2 inline
counts 0=0 3=274 5=274 7=274 9=0 11=0 12=0 13=0 19=0 21=0 22=0 31=0 38=0 48=0 50=0 57=0 66=0 67=0 70=0 72=0 78=0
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
counts 0=0 3=708 5=464 7=230 9=102 13=128 20=234 22=234 23=244 25=28 26=216 30=0 33=216 35=216 36=72 37=72 42=144 44=72 45=72 53=72 61=0
function Elixir.Enum:reverse_sort_merge/4 inline
counts 0=0 3=180 5=180 7=180 9=0 11=0 29=0 31=0 33=0 35=0 53=180 55=180 69=0 71=0
function Elixir.Enum:slice_forward/4 inline
counts 0=0 3=382 5=0 18=0 34=0 38=382 40=166 53=216 63=216 64=216 67=216 69=36 72=180 75=120 93=60 95=60 111=0 113=0 125=0 132=0 145=0 148=0 154=0
callees 87=maps:to_list/1 87=Elixir.MapSet:to_list/1 108=Elixir.Enumerable.Range:#1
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
counts 0=0 3=298
function Elixir.Enum:uniq_by/2 inline
counts 0=0 3=298 5=82 8=216 12=216 13=72 14=72 21=144 23=72 24=72 31=72 40=0 47=216 49=216 50=216 53=0
function Elixir.Enum:uniq_list/3 inline
counts 0=0 3=550 5=468 14=8 18=460 30=82 32=82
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
counts 0=0 3=627
callees 5=Elixir.Enum:#255
function Elixir.Enum:-zip_reduce/3-fun-0-/1 inline
counts 0=0 3=627
function Elixir.Enum:-zip/1-fun-0-/2 inline
counts 0=0 3=1134
function Elixir.Enum:-with_index/2-fun-0-/2 inline
counts 0=0 3=1006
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
callees 8=Elixir.Training:#21 8=Elixir.Module.Types:#8
function Elixir.Enum:-reduce/3-lists^foldl/2-0-/3 inline
counts 0=0 3=2001 5=1194 14=807 16=807 17=807 19=0
function Elixir.Enum:-reduce/2-lists^foldl/2-1-/3 inline
counts 0=0 3=538 5=264 14=274 16=274 17=274 19=0
callees 9=Elixir.Module.Types.Descr:union/2 9=Elixir.Module.Types.Descr:intersection/2
function Elixir.Enum:-map_reduce/3-anonymous-4-/3 inline
counts 0=0 3=666
callees 5=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-anonymous-3-/4 inline
counts 0=0 3=666
callees 8=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 12=2001 13=2001 20=0 22=0
callees 10=Elixir.Enum:#253 10=Elixir.Training:#27
function Elixir.Enum:-map_reduce/3-lists^mapfoldl/2-0-/3 inline
counts 0=0 3=1582 5=1128 12=1128 13=1128 27=454 29=454 30=454 33=0 40=0
function Elixir.Enum:-map_join/3-fun-0-/2 inline
counts 0=0 3=1404 7=468 9=936
callees 5=Elixir.Training:#14 5=Elixir.URI:#3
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
callees 9=Elixir.Module.ParallelChecker:#0 9=Elixir.Training:#25 9=Elixir.Module.ParallelChecker:#2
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
counts 0=0 3=2003 5=2003 6=2003 9=214 14=65 18=1724 20=1383 22=1383 33=341 35=341 36=341
function Elixir.Enumerable.List:-reduce/3-fun-0-/3 inline
counts 0=0 3=1075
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
counts 0=0 3=2001 5=2001 6=2001 9=276 14=55 18=1670 20=1670 21=223 23=0 24=1447 41=223
function Elixir.Enumerable.Range:-reduce/5-fun-0-/5 inline
counts 0=0 3=269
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
callees 6=Elixir.Stream:#57 6=Elixir.Stream:#39 6=Elixir.Stream:#49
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
callees 51=Elixir.Inspect.Map:#0 51=Elixir.Inspect.Map:#1 51=Elixir.Inspect.List:#0 51=Elixir.Inspect.Algebra:to_doc/2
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
counts 0=0 3=532 5=532 6=532
function Elixir.Inspect.Map:-inspect/4-fun-0-/3 inline
counts 0=0 3=402 5=402 6=402 16=0
function Elixir.Inspect.Map:-inspect/2-fun-0-/3 inline
counts 0=0 3=532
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
counts 0=0 3=279 5=231 7=231 8=231 9=205 10=26 13=48 15=48 16=48 18=0 23=0
function Elixir.Kernel.LexicalTracker:handle_cast/2 inline
counts 0=0 3=280 5=280 6=0 9=0 14=0 18=0 22=0 35=44 41=0 43=0 44=0 45=0 50=0 65=0 67=0 74=44 76=44 77=44 78=44 79=44 80=44 88=0 106=44 108=44 122=0 133=235 138=0 140=0 141=0 142=0 148=0 152=0 154=0 155=0 156=0 157=0 158=0 161=0 168=235 174=235 175=235 176=0 182=0 183=235 189=235 195=0 199=0 204=1 208=0 220=0 222=0 227=0 231=0 243=1 255=0 257=0 258=0 263=0 267=0 270=0 273=0 276=0 279=0
function Elixir.Kernel.LexicalTracker:remote_dispatch/3 inline
counts 0=0 3=235 5=235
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
counts 0=0 3=1880
function Elixir.Map:get/3 inline
counts 0=0 3=2001 5=2001 6=329 7=1672 10=0
function Elixir.Map:get_and_update/3 inline
counts 0=0 3=560 5=560 19=560 20=560 21=560 28=0 33=0 35=0 45=0
callees 17=Elixir.Training:#19 17=Elixir.Module.Types.Of:#11 17=Elixir.Module.Types.Apply:#15 17=Elixir.Kernel.LexicalTracker:#9
function Elixir.Map:new/1 inline
counts 0=0 3=471 5=471 6=0 8=0 9=0 10=0 11=0 13=0
function Elixir.Map:pop/2 inline
counts 0=0 3=468
function Elixir.Map:pop/3 inline
counts 0=0 3=738 11=472 13=266
function Elixir.Map:put_new/3 inline
counts 0=0 3=468 5=468 6=468 7=0 10=0
function Elixir.Map:take/2 inline
counts 0=0 3=468 5=468 6=468 9=0 23=0
function Elixir.Map:take/3 inline
counts 0=0 3=936 5=468 7=468 10=468 12=468 14=468
function Elixir.Map:update/4 inline
counts 0=0 3=556 5=556 6=556 7=474 17=82 20=0
callees 13=Elixir.Training:#18 13=Elixir.Module.Types.Pattern:#17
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
counts 0=0 3=243 5=243 6=243 16=217 18=217 19=217 21=0 22=0 25=217 27=217 35=217 37=217 38=217 39=217 45=0 47=0 50=26 52=26 62=0 65=0
function Elixir.Module.ParallelChecker:-cache_chunk/3-fun-0-/3 inline
counts 0=0 3=920 5=920 6=920 8=920 9=920 16=920 17=920 18=920 19=0 22=0 23=917 26=917 29=3 31=920 41=0
module Elixir.Module.Types 1a3a7bbe554da61de0735804fb99cd81
module Elixir.Module.Types.Apply 93667802d18d03d3d1d3de1cf95a937f
function Elixir.Module.Types.Apply:apply_clauses/6 inline
counts 0=0 3=558 5=332 7=332 8=332 21=304 33=28 42=226 44=226
function Elixir.Module.Types.Apply:apply_remote/7 inline
counts 0=0 3=230 21=230 25=0
function Elixir.Module.Types.Apply:apply_signature/3 inline
counts 0=0 3=236 5=228 6=12 9=12 12=2 13=2 15=2 16=2 18=2 29=2 39=0 44=10 56=10 67=10 82=0 86=0 91=216 94=216 108=0 109=0 110=0 124=216 126=0 134=216 145=8 147=8
function Elixir.Module.Types.Apply:check_deprecated/8 inline
counts 0=0 3=217 5=4 20=4 21=0 24=0 26=0 28=0 37=0 39=0 43=0 52=0 55=0 57=0 68=4 72=213 74=213 77=0
function Elixir.Module.Types.Apply:export/6 inline
counts 0=0 3=221 5=0 6=0 17=221 19=221 20=221 29=221 30=221 32=0 38=0 39=221 41=221 42=221 44=0 50=0 51=221 53=110 56=217 58=217 60=0 66=0 67=217 74=217 75=217 78=217 80=4 86=217 103=0 107=0 115=0 128=4 133=0 138=0 143=0 148=0
function Elixir.Module.Types.Apply:remote/6 inline
counts 0=0 3=240 5=240 6=240 7=0 15=240 17=22 18=0 20=0 22=0 31=0 32=0 37=0 39=0 54=0 56=0 58=0 60=0 61=0 62=0 64=0 66=0 68=0 69=0 70=0 81=0 83=0 85=0 87=0 89=0 90=0 91=0 93=0 95=0 97=0 99=0 100=0 113=0 114=0 116=0 138=0 166=0 168=0 170=0 179=0 180=0 185=0 187=0 202=4 204=4 206=4 208=4 209=4 210=4 212=4 214=4 216=4 217=4 229=4 230=4 235=0 237=0 259=0 287=0 289=0 291=0 293=0 294=0 295=0 297=0 299=0 301=0 302=0 314=0 315=0 317=0 322=0 344=0 372=18 374=18 376=16 378=16 379=2 389=2 390=2 391=0 397=0 398=2 400=1 405=0 406=1 412=0 424=1 429=1 433=0 439=2 442=0 453=2 455=0 466=2 480=0 485=0 490=14 492=14 493=14 494=4 504=4 505=4 506=0 512=0 513=4 515=2 518=2 520=2 525=2 529=0 533=1 539=0 551=4 553=4 564=0 569=230 586=0 587=0 605=230 607=230 624=0 627=0 630=0 633=0 636=0 639=0
function Elixir.Module.Types.Apply:signature/3 inline
counts 0=0 3=241 5=20 7=0 9=0 11=0 13=0 15=0 17=0 20=0 23=0 25=0 28=0 31=0 33=0 35=0 37=0 39=0 41=0 43=0 45=0 47=0 49=0 51=0 53=0 56=0 59=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 80=0 83=0 85=0 87=0 89=0 91=2 93=2 95=0 97=0 99=0 101=0 104=8 106=8 109=0 111=0 114=0 117=0 119=0 122=0 125=0 127=0 129=0 131=0 133=0 135=0 137=0 139=0 142=0 145=0 148=0 150=0 152=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 167=0 169=0 172=0 175=0 177=0 179=0 181=0 183=0 185=0 187=0 189=0 191=0 193=0 195=0 197=0 199=0 201=0 203=0 205=0 207=0 209=0 210=0 212=0 214=0 216=0 218=0 220=0 222=0 224=0 226=6 228=0 231=4 233=10 236=0 238=0 239=0 241=221
function Elixir.Module.Types.Apply:signature/6 inline
counts 0=0 3=241 5=241 18=241 25=221 32=20 37=0
function Elixir.Module.Types.Apply:zip_not_disjoint?/2 inline
counts 0=0 3=918 5=614 7=614 14=28 18=586 22=0 25=304 27=304
module Elixir.Module.Types.Descr b0bbd354653ba34ebc93f9f3126a6d93
function Elixir.Module.Types.Descr:atom/1 inline
counts 0=0 3=314
function Elixir.Module.Types.Descr:atom_fetch/1 inline
counts 0=0 3=260 5=260 12=260 13=260 18=252 20=250 21=250 22=250 23=250 25=250 34=8 38=2 40=2 44=0 46=0 48=0 51=0
function Elixir.Module.Types.Descr:atom_new/1 inline
counts 0=0 3=314 5=314
function Elixir.Module.Types.Descr:atom_only?/1 inline
counts 0=0 3=260
function Elixir.Module.Types.Descr:disjoint?/2 inline
counts 0=0 3=617 5=2 8=2 9=0 10=0 11=0 14=0 20=0 27=2 29=0 34=615 36=0 39=0 40=0 41=0 42=0 45=0 51=0 58=0 60=0 66=615 68=615 69=321 70=271 73=271 74=226 75=46 76=0 79=0 85=0 92=271 94=0 99=344 101=344 102=312 103=274 106=274 107=44 108=44 109=0 112=0 118=0 125=274 127=0 133=547 135=547 137=70 149=6 150=0 151=0 159=0 164=64 166=38 168=32 169=32 177=0 182=38
function Elixir.Module.Types.Descr:dynamic/1 inline
counts 0=0 3=250 5=250 6=218 8=32
function Elixir.Module.Types.Descr:dynamic_union/2 inline
counts 0=0 3=238 5=210 6=26 7=0 8=0 9=0 11=26 13=0 14=28 16=24 17=24 18=0 19=0 20=0 22=24 24=0 25=234 28=4
function Elixir.Module.Types.Descr:empty?/1 inline
counts 0=0 3=1409 5=1186 13=942 14=605 17=470 18=346 19=124 21=0 22=124 24=68 25=68 27=0 33=0 34=68 37=0 41=0 45=56 47=40 48=40 50=0 56=0 57=40 60=833 64=0 68=0 72=16 74=16 75=16 77=0 83=0 84=16 86=0 90=337 94=223 96=223
feedback 13=2
function Elixir.Module.Types.Descr:gradual?/1 inline
counts 0=0 3=756 5=0 7=756
function Elixir.Module.Types.Descr:intersection/2 inline
counts 0=0 3=160 5=106 6=90 7=78 8=4 9=0 12=0 15=0 25=90 27=0 30=106 33=54 35=8 36=8 37=4 38=4 39=0 42=0 46=0 55=8 57=0 61=8 63=46 65=46 66=14 67=10 70=10 71=0 72=0 73=0 76=0 82=0 89=10 91=0 96=36 98=36 99=26 100=16 103=16 104=0 105=0 106=0 109=0 115=0 122=16 124=0 130=26 132=26 134=26 135=0 138=26 142=20 154=4 155=0 156=0 162=0 167=16 169=10 171=6 172=6 177=0 182=14
function Elixir.Module.Types.Descr:iterator_merge/3 inline
counts 0=0 3=556 5=282 6=282 13=278 20=4 23=282 31=274 33=274
callees 16=Elixir.Module.Types.Descr:#3 16=Elixir.Module.Types.Descr:#31
function Elixir.Module.Types.Descr:none/0 inline
counts 0=0 3=157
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
counts 0=0 3=186 5=186 6=186
module Elixir.Module.Types.Expr 6c89467d18d0c78d0f4343e6648af6a6
function Elixir.Module.Types.Expr:apply_many/6 inline
counts 0=0 3=240 5=240 7=240 10=0 12=0 19=0 27=0 28=0 38=0
function Elixir.Module.Types.Expr:of_expr/3 inline
counts 0=0 3=1171 5=297 14=874 16=60 24=814 26=2 34=812 36=37 44=775 46=0 54=775 56=51 64=724 66=37 74=37 75=37 84=37 85=37 94=37 95=37 97=37 98=37 99=0 105=0 106=37 109=0 116=37 130=0 135=687 137=687 138=671 143=276 144=276 146=276 148=276 150=276 151=47 152=3 153=44 155=44 166=44 167=44 175=0 189=0 190=0 198=44 205=232 217=232 218=232 226=232 227=232 242=232 243=232 251=0 253=0 264=0 265=0 274=0 275=0 282=0 291=0 312=395 314=8 326=8 327=8 328=8 329=8 330=0 336=0 337=8 340=0 347=8 356=0 361=0 363=0 372=0 373=0 375=0 377=0 400=0 402=0 404=0 406=0 407=0 416=0 417=0 423=0 426=0 428=0 439=0 441=0 453=0 454=0 463=0 464=0 471=0 473=0 475=0 491=10 493=10 502=10 503=10 505=10 507=10 509=10 510=10 531=10 540=10 541=10 548=0 563=0 564=0 571=46 573=46 575=46 577=46 579=46 581=46 607=46 608=46 615=0 617=0 619=0 621=0 622=0 623=0 639=1 641=1 643=1 645=1 647=1 648=1 649=1 660=1 661=1 666=0 676=1 693=8 695=0 704=8 714=8 715=8 717=8 719=8 731=0 733=0 736=0 738=0 741=13 743=13 745=13 747=13 764=13 765=13 766=0 768=0 770=13 780=4 796=10 798=10 800=10 802=10 804=10 805=10 808=10 810=10 812=10 814=10 816=10 817=10 819=10 820=10 821=10 822=10 832=10 833=10 846=10 847=10 856=0 858=0 860=0 861=0 868=10 870=8 872=2 874=2 876=2 878=2 879=2 886=2 890=2 891=2 906=0 911=0 925=0 927=8 933=1 935=1 937=1 939=1 941=1 943=0 946=0 948=0 950=0 951=0 952=0 967=0 968=0 982=0 983=0 990=0 1013=0 1032=1 1034=1 1042=284 1044=284 1045=6 1056=6 1057=6 1064=16 1075=16 1076=16 1085=16 1086=16 1087=16 1088=16 1089=0 1095=0 1096=16 1099=0 1106=16 1118=0 1123=278 1125=278 1127=278 1129=278 1134=278 1135=278 1136=0 1142=0 1143=278 1145=0 1153=278 1164=0 1169=0 1172=0 1175=0 1178=0 1181=0 1184=0 1187=0 1190=0 1193=0 1196=0 1199=0 1202=0 1205=0 1208=0 1211=0 1214=0 1217=0 1220=0 1223=0 1226=0 1229=0 1232=0 1235=0 1238=0 1241=0 1244=0 1247=0 1250=0 1253=0 1256=0 1259=0 1262=0
function Elixir.Module.Types.Expr:-of_expr/3-fun-22-/3 inline
counts 0=0 3=418
function Elixir.Module.Types.Expr:-of_expr/3-fun-0-/3 inline
counts 0=0 3=216
module Elixir.Module.Types.Helpers 38821fe5aebbc781f02f28c47bdee44e
function Elixir.Module.Types.Helpers:unpack_list/2 inline
counts 0=0 3=228 5=228 7=2 9=2 11=2 13=2 14=2 22=226 24=48 32=178
module Elixir.Module.Types.Of 4c80cc1cdfc5077cf9fd0cb1351038de
function Elixir.Module.Types.Of:modules/7 inline
counts 0=0 3=250
function Elixir.Module.Types.Of:modules/8 inline
counts 0=0 3=250 16=250 17=250 22=0 24=0 36=0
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
counts 0=0 3=955 5=955 7=955 8=955 10=0 12=0 21=0
function Elixir.Regex:compile/2 inline
counts 0=0 3=936 5=936
function Elixir.Regex:compile/3 inline
counts 0=0 3=1872 5=936 13=0 19=936 24=936 26=936 33=936 39=0
function Elixir.Regex:compile!/2 inline
counts 0=0 3=936 5=936 10=936 11=936 14=936 18=0 20=0 21=0 24=0 25=0 31=0 33=0 35=0 39=0 44=0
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
counts 0=0 3=1873 5=1873 6=1873 16=936 21=937 23=937 33=0 35=0 45=0
feedback 15=2
function Elixir.Regex:translate_options/2 inline
counts 0=0 3=936 7=0 8=0 12=0 17=0 22=0 33=0 37=0 41=0 45=0 49=936 52=936 54=0
function Elixir.Regex:version/0 inline
counts 0=0 3=2001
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
counts 0=0 3=2003 5=1377 7=1377 8=1377 12=1377 13=0 25=1377 39=1377 40=1254 43=1254 45=1254 57=123 60=0 71=123 73=123 83=0 85=0 92=626 94=626 116=0 119=0
callees 37=Elixir.Enumerable.List:#0 37=Elixir.Enumerable.Range:#0 37=Elixir.Stream.Reducers:#11 106=Elixir.Enum:#256 111=Elixir.Enum:#257
function Elixir.Stream.Reducers:zip_enum/4 inline
counts 0=0 3=216
function Elixir.Stream.Reducers:zip_with/2 inline
counts 0=0 3=216 5=216 9=216 14=0 18=216
function Elixir.Stream.Reducers:-zip_with/2-fun-0-/4 inline
counts 0=0 3=216
function Elixir.Stream.Reducers:-zip_enum/4-fun-2-/2 inline
counts 0=0 3=432
function Elixir.Stream.Reducers:-zip_enum/4-fun-1-/3 inline
counts 0=0 3=249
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
counts 0=0 3=2002 5=363 6=1639 12=1640 14=1640 17=0 19=0 20=0 22=0 23=0 26=0 28=0 32=0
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
counts 0=0 3=2002 6=1943 7=1934 8=1934 11=68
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
counts 0=0 3=2007 6=1974 7=33 9=33 11=0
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
counts 0=0 3=2003 5=2003 7=1970 9=0 11=0 12=0 14=0 15=0 18=0 21=0 24=0 27=0 31=0 33=0 34=0 37=0 40=0 43=0 46=0 49=0 52=0 55=0 58=0 61=0 64=0 67=0 70=0 73=0 76=0 79=0 82=0 85=0 88=0 91=0 94=0 97=0 100=0 103=0 106=0 109=0 112=0 115=0 118=0 121=0 124=0 127=0 129=0 130=0 133=0 136=0 139=0 142=0 145=0 148=0 151=0 154=0 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 217=0 220=0 223=0 226=0 229=0 231=0 232=0 235=0 238=0 241=0 244=0 247=0 250=0 253=0 256=0 259=0 262=0 265=0 268=0 271=0 274=0 277=0 280=0 283=0 286=0 289=0 292=0 295=0 298=0 301=0 304=0 307=0 310=0 313=0 316=0 319=0 322=0 325=0 328=0 331=0 333=0 334=0 337=0 340=0 343=0 346=0 349=0 352=0 355=0 357=0 358=0 361=0 364=0 367=0 370=0 373=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0 397=0 400=0 403=0 406=0 409=0 411=0 412=0 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0 442=0 445=0 448=0 451=0 454=0 457=0 460=0 463=0 466=0 469=0 472=0 475=0 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0 514=0 517=0 520=0 523=0 526=0 529=0 532=0 535=0 538=0 541=0 544=0 547=0 550=0 553=0 556=0 559=0 562=0 565=0 568=0 570=0 571=0 574=0 577=0 580=0 583=0 586=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0 613=0 616=0 619=0 622=0 625=0 628=0 631=0 634=0 637=0 640=0 643=0 646=0 649=0 652=0 655=0 658=0 661=0 664=0 667=0 670=0 673=0 676=0 679=0 681=0 682=0 685=0 688=0 691=0 694=0 697=0 700=0 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0 727=0 730=0 733=0 736=0 739=0 742=0 745=0 748=0 751=0 754=0 757=0 760=0 763=0 766=0 769=0 772=0 775=0 778=0 781=0 784=0 787=0 790=0 793=0 795=0 796=0 799=0 802=0 805=0 808=0 811=0 814=0 817=0 820=0 823=0 826=0 829=0 832=0 835=0 838=0 841=0 844=0 847=0 849=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0 874=0 877=0 880=0 883=0 886=0 889=0 892=0 895=0 898=0 901=0 904=0 907=0 910=0 913=0 916=0 919=0 922=0 925=0 927=0 928=0 930=0 931=0 934=0 937=0 940=0 943=0 946=0 949=0 952=0 955=0 958=0 961=0 964=0 967=0 970=0 973=0 976=0 979=0 982=0 985=0 988=0 991=0 994=0 997=0 1000=0 1003=0 1006=0 1009=0 1012=0 1014=0 1015=0 1018=0 1021=0 1024=0 1027=0 1030=0 1033=0 1036=0 1039=0 1042=0 1045=0 1048=0 1051=0 1053=0 1054=0 1056=0 1057=0 1060=0 1063=0 1066=0 1069=0 1072=0 1075=0 1078=0 1081=0 1084=0 1087=0 1090=0 1093=0 1096=0 1099=0 1102=0 1105=0 1108=0 1111=0 1114=0 1117=0 1120=0 1123=0 1126=0 1129=0 1132=0 1135=0 1138=0 1141=0 1144=0 1147=0 1150=0 1153=0 1156=0 1159=0 1162=0 1165=0 1168=0 1171=0 1174=0 1177=0 1180=0 1183=0 1186=0 1189=0 1192=0 1195=0 1198=0 1201=0 1204=0 1207=0 1210=0 1213=0 1216=0 1219=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1254=0 1255=0 1258=0 1261=0 1264=0 1267=0 1270=0 1273=0 1276=0 1279=0 1282=0 1285=0 1288=0 1291=0 1294=0 1297=0 1300=0 1303=0 1306=0 1309=0 1311=0 1312=0 1315=0 1318=0 1321=0 1324=0 1327=0 1330=0 1333=0 1336=0 1339=0 1342=0 1345=0 1347=0 1348=0 1351=0 1354=0 1357=0 1360=0 1363=0 1366=0 1369=0 1372=0 1375=0 1378=0 1381=0 1384=0 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1425=0 1426=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0 1492=0 1495=0 1498=0 1501=0 1504=0 1507=0 1510=0 1512=0 1513=0 1516=0 1519=0 1522=0 1525=0 1528=0 1531=0 1534=0 1537=0 1540=0 1543=0 1546=0 1549=0 1552=0 1555=0 1558=0 1560=0 1561=0 1564=0 1567=0 1570=0 1573=0 1576=0 1579=0 1582=0 1585=0 1588=0 1591=0 1594=0 1597=0 1600=0 1603=0 1606=0 1608=0 1609=0 1612=0 1615=0 1618=0 1621=0 1624=0 1627=0 1630=0 1633=0 1636=0 1639=0 1642=0 1645=0 1648=0 1651=0 1654=0 1657=0 1660=0 1663=0 1666=0 1669=0 1672=0 1675=0 1678=0 1680=0 1681=0 1683=0 1684=0 1687=0 1690=0 1693=0 1696=0 1699=0 1702=0 1705=0 1708=0 1711=0 1714=0 1717=0 1720=0 1723=0 1726=0 1729=0 1732=0 1735=0 1738=0 1741=0 1744=0 1747=0 1750=0 1753=0 1756=0 1759=0 1762=0 1765=0 1768=0 1771=0 1774=0 1777=0 1780=0 1783=0 1786=0 1789=0 1792=0 1795=0 1798=0 1801=0 1804=0 1807=0 1809=0 1810=0 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1878=0 1879=0 1882=0 1885=0 1888=0 1891=0 1894=0 1897=0 1900=0 1903=0 1906=0 1909=0 1912=0 1915=0 1918=0 1921=0 1924=0 1927=0 1930=0 1933=0 1936=0 1939=0 1942=0 1945=0 1948=0 1951=0 1954=0 1957=0 1960=0 1963=0 1966=0 1969=0 1972=0 1975=0 1978=0 1980=0 1981=0 1984=0 1987=0 1990=0 1993=0 1996=0 1999=0 2002=0 2005=0 2008=0 2011=0 2014=0 2017=0 2020=0 2023=0 2026=0 2029=0 2032=0 2035=0 2038=0 2041=0 2044=0 2047=0 2050=0 2053=0 2056=0 2059=0 2062=0 2065=0 2068=0 2071=0 2074=0 2077=0 2080=0 2083=0 2086=0 2089=0 2092=0 2095=0 2098=0 2101=0 2104=0 2106=0 2107=0 2110=0 2113=0 2116=0 2119=0 2122=0 2125=0 2128=0 2131=0 2134=0 2137=0 2140=0 2143=0 2146=0 2149=0 2152=0 2155=0 2158=0 2160=0 2161=0 2164=0 2167=0 2170=0 2173=0 2176=0 2179=0 2182=0 2185=0 2188=0 2191=0 2194=0 2197=0 2200=0 2203=0 2206=0 2209=0 2212=0 2215=0 2218=0 2221=0 2224=0 2227=0 2230=0 2233=0 2236=0 2239=0 2242=0 2244=0 2248=0 2250=0 2251=0 2254=0 2257=0 2260=0 2263=0 2266=0 2269=0 2272=0 2275=0 2278=0 2281=0 2284=0 2287=0 2290=0 2293=0 2296=0 2299=0 2302=0 2305=0 2307=0 2308=0 2310=0 2311=0 2314=0 2317=0 2320=0 2323=0 2326=0 2329=0 2332=0 2335=0 2338=0 2341=0 2344=0 2347=0 2350=0 2353=0 2356=0 2359=0 2362=0 2365=0 2368=0 2371=0 2374=0 2377=0 2380=0 2382=0 2383=0 2386=0 2389=0 2392=0 2395=0 2398=0 2401=0 2404=0 2407=0 2410=0 2413=0 2416=0 2419=0 2422=0 2425=0 2428=0 2431=0 2434=0 2437=0 2440=0 2443=0 2446=0 2449=0 2452=0 2455=0 2458=0 2461=0 2464=0 2467=0 2470=0 2473=0 2476=0 2479=0 2481=0 2482=0 2485=0 2488=0 2491=0 2494=0 2497=0 2500=0 2503=0 2506=0 2509=0 2512=0 2515=0 2518=0 2521=0 2524=0 2527=0 2530=0 2533=0 2536=0 2539=0 2542=0 2545=0 2548=0 2551=0 2554=0 2557=0 2560=0 2563=0 2566=0 2569=0 2572=0 2575=0 2578=0 2581=0 2584=0 2587=0 2590=0 2593=0 2595=0 2596=0 2599=0 2602=0 2605=0 2608=0 2611=0 2614=0 2617=0 2620=0 2623=0 2626=0 2629=0 2632=0 2635=0 2638=0 2641=0 2644=0 2647=0 2650=0 2653=0 2656=0 2659=0 2662=0 2665=0 2668=0 2671=0 2674=0 2677=0 2680=0 2683=0 2686=0 2689=0 2691=0 2692=0 2695=0 2698=0 2701=0 2704=0 2707=0 2710=0 2713=0 2716=0 2719=0 2722=0 2725=0 2728=0 2731=0 2734=0 2737=0 2740=0 2743=0 2746=0 2749=0 2752=0 2755=0 2758=0 2761=0 2764=0 2767=0 2770=0 2773=0 2776=0 2779=0 2782=0 2785=0 2788=0 2791=0 2793=0 2794=0 2797=0 2800=0 2803=0 2806=0 2809=0 2812=0 2815=0 2818=0 2821=0 2824=0 2827=0 2830=0 2833=0 2836=0 2839=0 2842=0 2845=0 2848=0 2851=0 2854=0 2857=0 2860=0 2863=0 2866=0 2869=0 2872=0 2875=0 2878=0 2881=0 2884=0 2887=0 2890=0 2893=0 2895=0 2896=0 2899=0 2902=0 2905=0 2908=0 2911=0 2914=0 2917=0 2920=0 2923=0 2926=0 2929=0 2932=0 2935=0 2938=0 2941=0 2944=0 2947=0 2950=0 2953=0 2956=0 2959=0 2962=0 2965=0 2968=0 2971=0 2974=0 2977=0 2980=0 2983=0 2986=0 2989=0 2992=0 2995=0 2997=0 2998=0 3001=0 3004=0 3007=0 3010=0 3013=0 3016=0 3019=0 3022=0 3025=0 3028=0 3031=0 3034=0 3037=0 3040=0 3043=0 3046=0 3049=0 3052=0 3055=0 3058=0 3061=0 3064=0 3067=0 3070=0 3073=0 3076=0 3079=0 3082=0 3085=0 3088=0 3091=0 3094=0 3097=0 3099=0 3103=0 3105=0 3106=0 3109=0 3112=0 3115=0 3117=0 3118=0 3121=0 3124=0 3127=0 3129=0 3130=0 3133=0 3136=0 3139=0 3142=0 3145=0 3148=0 3151=0 3153=0 3154=0 3157=0 3160=0 3163=0 3166=0 3169=0 3172=0 3175=0 3178=0 3181=0 3184=0 3187=0 3190=0 3193=0 3196=0 3199=0 3202=0 3205=0 3208=0 3211=0 3214=0 3217=0 3220=0 3223=0 3226=0 3229=0 3232=0 3235=0 3238=0 3241=0 3244=0 3247=0 3250=0 3253=0 3256=0 3259=0 3262=0 3265=0 3268=0 3271=0 3274=0 3277=0 3280=0 3283=0 3286=0 3289=0 3292=0 3295=0 3297=0 3298=0 3301=0 3304=0 3307=0 3310=0 3313=0 3316=0 3319=0 3322=0 3325=0 3327=0 3328=0 3331=0 3334=0 3337=0 3340=0 3343=0 3346=0 3349=0 3352=0 3355=0 3358=0 3361=0 3364=0 3367=0 3370=0 3373=0 3376=0 3379=0 3382=0 3385=0 3388=0 3391=0 3394=0 3397=0 3400=0 3403=0 3406=0 3409=0 3412=0 3415=0 3418=0 3421=0 3424=0 3426=0 3427=0 3430=0 3433=0 3436=0 3439=0 3442=0 3445=0 3448=0 3451=0 3454=0 3457=0 3460=0 3463=0 3466=0 3469=0 3472=0 3475=0 3478=0 3481=0 3484=0 3487=0 3490=0 3493=0 3496=0 3499=0 3502=0 3504=0 3505=0 3508=0 3511=0 3514=0 3517=0 3520=0 3523=0 3526=0 3529=0 3532=0 3535=0 3538=0 3541=0 3544=0 3547=0 3550=0 3553=0 3556=0 3559=0 3562=0 3565=0 3568=0 3571=0 3574=0 3577=0 3580=0 3583=0 3586=0 3589=0 3592=0 3595=0 3598=0 3601=0 3604=0 3606=0 3607=0 3610=0 3613=0 3616=0 3619=0 3622=0 3625=0 3628=0 3631=0 3634=0 3637=0 3640=0 3643=0 3646=0 3649=0 3652=0 3655=0 3658=0 3661=0 3664=0 3667=0 3670=0 3673=0 3676=0 3679=0 3682=0 3685=0 3688=0 3691=0 3694=0 3696=0 3697=0 3700=0 3703=0 3706=0 3709=0 3712=0 3715=0 3718=0 3721=0 3724=0 3727=0 3730=0 3733=0 3736=0 3739=0 3742=0 3745=0 3748=0 3751=0 3754=0 3757=0 3760=0 3763=0 3766=0 3769=0 3772=0 3775=0 3778=0 3781=0 3784=0 3787=0 3790=0 3793=0 3796=0 3799=0 3802=0 3805=0 3808=0 3811=0 3814=0 3817=0 3820=0 3823=0 3826=0 3829=0 3832=0 3835=0 3838=0 3841=0 3844=0 3846=0 3847=0 3850=0 3853=0 3856=0 3859=0 3862=0 3865=0 3868=0 3871=0 3874=0 3877=0 3880=0 3883=0 3886=0 3889=0 3892=0 3895=0 3898=0 3900=0 3901=0 3904=0 3907=0 3910=0 3913=0 3916=0 3919=0 3922=0 3925=0 3928=0 3931=0 3934=0 3937=0 3940=0 3943=0 3946=0 3949=0 3952=0 3955=0 3958=0 3961=0 3964=0 3967=0 3970=0 3973=0 3976=0 3979=0 3982=0 3985=0 3988=0 3991=0 3994=0 3997=0 3999=0 4000=0 4003=0 4006=0 4009=0 4012=0 4015=0 4018=0 4021=0 4024=0 4027=0 4030=0 4033=0 4036=0 4039=0 4042=0 4045=0 4048=0 4051=0 4054=0 4057=0 4060=0 4063=0 4065=0 4066=0 4069=0 4072=0 4075=0 4078=0 4081=0 4084=0 4087=0 4090=0 4092=0 4093=0 4096=0 4099=0 4102=0 4105=0 4108=0 4111=0 4114=0 4117=0 4120=0 4123=0 4126=0 4129=0 4132=0 4134=0 4135=0 4138=0 4141=0 4144=0 4147=0 4150=0 4153=0 4156=0 4159=0 4162=0 4165=0 4168=0 4171=0 4174=0 4177=0 4180=0 4183=0 4186=0 4189=0 4192=0 4195=0 4198=0 4201=0 4204=0 4207=0 4210=0 4213=0 4216=0 4219=0 4222=0 4225=0 4228=0 4231=0 4234=0 4237=0 4239=0 4240=0 4243=0 4246=0 4249=0 4252=0 4255=0 4258=0 4261=0 4264=0 4267=0 4270=0 4273=0 4276=0 4279=0 4282=0 4285=0 4288=0 4291=0 4294=0 4297=0 4300=0 4303=0 4306=0 4309=0 4312=0 4315=0 4318=0 4321=0 4324=0 4326=0 4327=0 4330=0 4333=0 4336=0 4339=0 4342=0 4345=0 4348=0 4351=0 4354=0 4357=0 4360=0 4363=0 4366=0 4369=0 4372=0 4375=0 4378=0 4381=0 4384=0 4387=0 4390=0 4393=0 4396=0 4399=0 4402=0 4405=0 4408=0 4411=0 4414=0 4416=0 4417=0 4420=0 4423=0 4426=0 4429=0 4432=0 4435=0 4438=0 4441=0 4444=0 4447=0 4450=0 4453=0 4456=0 4459=0 4462=0 4465=0 4468=0 4471=0 4474=0 4477=0 4480=0 4483=0 4486=0 4488=0 4489=0 4492=0 4495=0 4498=0 4501=0 4504=0 4507=0 4510=0 4513=0 4516=0 4519=0 4522=0 4525=0 4528=0 4531=0 4534=0 4537=0 4540=0 4543=0 4546=0 4549=0 4552=0 4555=0 4558=0 4561=0 4564=0 4567=0 4570=0 4573=0 4576=0 4579=0 4582=0 4585=0 4588=0 4591=0 4593=0 4594=0 4597=0 4600=0 4603=0 4606=0 4609=0 4612=0 4615=0 4618=0 4621=0 4624=0 4627=0 4630=0 4633=0 4636=0 4639=0 4642=0 4645=0 4648=0 4651=0 4654=0 4657=0 4660=0 4663=0 4666=0 4669=0 4672=0 4675=0 4678=0 4681=0 4684=0 4687=11 4689=11 4690=0 4693=0 4696=0 4699=0 4702=0 4705=0 4708=0 4711=0 4714=0 4717=0 4720=0 4723=0 4726=0 4729=0 4732=0 4735=0 4738=0 4741=0 4744=0 4747=0 4750=0 4753=11 4756=0 4759=0 4762=0 4765=0 4768=0 4771=0 4774=0 4777=0 4780=0 4783=0 4786=0 4789=0 4791=0 4795=26 4797=0 4799=26 4801=37 4806=1933 4808=1289 4809=1289 4816=644 4822=33 4825=33 4830=0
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
counts 0=0 3=468 9=541 11=468 12=468 13=0 17=0 18=0 32=468 35=468 45=0 47=73 49=0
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
module Elixir.Training 8d8bd54d561cd736fd3e35724ae2c431
function Elixir.Training:__info__/1 inline
counts 0=0 3=468 5=468 8=0 11=0 14=0 17=0 20=0 24=0
function Elixir.Training:__struct__/0 inline
counts 0=0 3=936
function Elixir.Training:-text/1-fun-1-/1 inline
counts 0=0 3=468 8=468 9=468 11=0 17=0 19=468 21=468 22=0 27=468 29=468 30=468 32=0 37=0 39=468 41=0 42=468 47=468 55=468 56=468 58=0 65=0 67=468 69=468 70=468 71=0 76=0 77=468 126=468 127=468 128=0 134=0 135=468 143=468 144=468 145=0 150=0 151=468 155=468 156=468 157=0 162=0 163=468 181=468 182=468 184=0 189=0 191=468 193=468 194=468 195=0 200=0 201=468 210=468 211=468 212=0 217=0 218=468 247=468 248=468 249=0 254=0 255=468 259=468 260=468 261=0 266=0 267=468 273=468 274=468 275=0 280=0 281=468 316=0 320=0 324=0 329=0 333=0 337=0 342=0 347=0 351=0 356=0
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
counts 0=0 3=1463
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
counts 0=0 3=2001 6=1940 14=317 15=1940 20=61
feedback 13=2
function Elixir.URI:-encode_query/2-fun-0-/2 inline
counts 0=0 3=468
module application d989198108c4487c413cf9678c3270b3
function application:get_env/2 inline
counts 0=0 3=1258
function application:get_env/3 inline
counts 0=0 3=951
module application_controller 9a4d22d9444e03cd6f7ac706ba1f0abf
function application_controller:get_env/2 inline
counts 0=0 3=1260 18=1253 21=7
function application_controller:get_env/3 inline
counts 0=0 3=951
function application_controller:-prim_parse/2-fun-0-/1 inline
counts 0=0 3=1247
module application_master 6ff108201d4d4eae17f70d19f7545d3a
module array 79f4d9661d916ddad8a75a7c6c0cbe4b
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
module atomics 27f78463ad6f3ee87dff0b28785303cc
module base64 a2bfb523d2521668dcd0d7a855d05114
function base64:encode_binary/4 inline
counts 0=0 3=2022 7=1991 27=31 30=8 32=23 34=23 36=11 48=14 51=7 60=7 63=0 67=8 70=9 81=9 84=0 88=0
feedback 35=4 50=4 69=4
function base64:decode_binary/4 inline
counts 0=0 3=2008 7=2004 17=2004 18=2004 19=2001 20=1998 23=6 30=4 33=4 35=0 37=0 41=0 42=0 44=0
function base64:get_padding/1 inline
counts 0=0 3=192 5=192 6=0 7=0 8=192
module beam_a f482e8bf8b5946d41ae8be8ec6a4f247
function beam_a:function/1 inline
counts 0=0 3=173 5=173 11=173 25=0
function beam_a:rename_instrs/1 inline
counts 0=0 3=2021 5=1971 7=1971 8=325 14=61 16=5 17=5 19=5 21=5 22=5 24=2 26=1 28=1 31=4 33=0 34=0 36=0 49=0 63=1 78=23 93=842 98=5 110=13 122=2 136=647 139=0 141=1928 153=50 155=50
feedback 25=2 27=2 32=2 97=16
function beam_a:rename_instr/1 inline
counts 0=0 3=1934 5=1832 6=48 14=1 18=4 22=7 29=0 31=0 32=0 37=7 39=7 41=7 43=7 44=2 50=1 56=2 58=2 59=0 62=0 64=0 65=0 74=2 77=2 78=0 80=0 89=304 95=60 97=0 98=0 100=0 104=1 106=1 110=102 112=0 114=1926
feedback 3=4 43=16
function beam_a:coalesce_consecutive_labels/3 inline
counts 0=0 3=2002 5=1951 7=190 8=190 10=0 18=1951 22=51 24=51
function beam_a:-coalesce_consecutive_labels/3-anonymous-0-/1 inline
counts 0=0 3=467
function beam_a:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 14=10 16=10 17=0
module beam_asm a563e6399dff84924c2caba07cf723ad
function beam_asm:assemble/4 inline
counts 0=0 3=183 5=173 7=173 20=48 30=125 39=173 51=10 73=0
function beam_asm:assemble_function/3 inline
counts 0=0 3=2001 5=1946 17=55 19=55
function beam_asm:encode_line_items/2 inline
counts 0=0 3=239 5=229 7=229 8=229 11=227 26=2 48=10 50=10
function beam_asm:make_op/2 inline
counts 0=0 3=2025 5=2025 6=59 14=0 16=0 18=0 35=43 37=43 38=43 50=43 51=43 57=11 68=0 71=7 74=4 76=11 90=0 102=0 103=0 119=6 126=0 128=0 136=6 138=6 139=2 147=6 149=0 150=0 152=0 154=0 158=6 175=1 191=6 205=1 214=431 220=65 222=65 228=6 230=2 231=2 233=2 235=2 236=2 247=2 248=2 254=370 262=1007 267=0 274=0 275=0 282=1007 289=467 293=142 299=142 300=142 306=45 310=280 316=60 318=7 319=7 324=7 328=53 330=53 333=0 336=0 339=0 342=0 345=0 348=0 351=0 354=0
feedback 3=4 125=16 139=16 175=16 219=16 317=2
function beam_asm:encode_op/3 inline
counts 0=0 3=2001 5=2001
function beam_asm:encode_op_1/3 inline
counts 0=0 3=2001 5=1320 17=681
function beam_asm:encode_arg/2 inline
counts 0=0 3=2001 5=1436 6=124 9=124 19=124 20=124 29=15 32=15 34=15 35=15 39=12 41=12 42=12 60=12 61=12 79=3 81=3 82=3 100=3 101=3 119=1297 123=283 125=283 126=283 136=495 138=495 139=495 149=4 151=4 157=4 158=4 167=66 169=0 171=66 173=0 176=66 178=0 181=77 201=24 203=24 204=66 207=24 218=6 231=2 233=2 235=0 251=103 262=0 274=226 276=226 282=226 283=226 292=19 295=565 297=28 300=537 302=537 312=0 315=0 318=0 321=0 324=0
feedback 122=16 202=2 203=2
function beam_asm:encode_literal/2 inline
counts 0=0 3=177 9=177 10=177 21=0
function beam_asm:encode_list/3 inline
counts 0=0 3=1007 5=738 7=0 8=738 22=269 24=269
function beam_asm:encode_alloc_list_1/3 inline
counts 0=0 3=252 5=189 7=189 8=189 11=63 27=63 43=63 59=63 61=63
function beam_asm:encode/2 inline
counts 0=0 3=2001 5=2001 6=1 14=2001 16=1473 20=528 22=527 32=1
feedback 6=16
function beam_asm:-build_atom_table/2-lc$^0/1-0-/1 inline
counts 0=0 3=766 5=756 7=756 9=756 11=756 24=0 28=10 30=10 31=0
function beam_asm:-build_file/8-anonymous-4-/1 inline
counts 0=0 3=425 5=425 6=425
module beam_block e4f22b15a24cbb3e2acb9055e3dacd5b
function beam_block:function/1 inline
counts 0=0 3=173 5=173 11=173 28=0
function beam_block:swap_opt/1 inline
counts 0=0 3=2001 5=1950 7=480 8=480 12=4 15=0 16=0 22=4 24=1 25=1 31=483 33=335 34=137 36=31 37=31 49=10 60=21 70=1922 79=51 81=51
feedback 12=16 14=2 23=2 24=2 35=2 36=2
function beam_block:swap_opt_end/4 inline
counts 0=0 3=180 5=180 7=180 8=89 11=85 14=38 15=38 23=38 32=0 36=47 38=47 39=47 40=25 41=91 44=44 48=98
feedback 13=2 14=2 37=2 38=2 39=2
function beam_block:blockify/1 inline
counts 0=0 3=173
function beam_block:blockify/2 inline
counts 0=0 3=2001 5=1935 13=1479 17=456 29=457 35=0 39=457 45=66
function beam_block:collect_block/2 inline
counts 0=0 3=1621 5=1621 7=23 24=1598 33=457 41=1141 46=0
function beam_block:collect/1 inline
counts 0=0 3=2001 5=1914 6=9 9=7 11=7 13=7 25=39 33=29 35=29 41=10 43=10 49=8 52=0 54=7 57=7 65=267 71=0 78=98 85=42 92=8 98=874 103=116 109=19 115=29 117=29 122=506 128=2 134=3 140=2 146=2 152=0 156=11 162=87 164=0 166=1114
feedback 10=2 42=2 56=2 102=16
function beam_block:embed_lines/2 inline
counts 0=0 3=2001 5=1935 7=469 8=469 10=16 12=16 14=3 27=13 34=1919 38=66
function beam_block:sort_moves/1 inline
counts 0=0 3=2001 5=1395 8=1218 10=1218 11=1218 15=293 17=268 18=262 20=256 21=256 22=227 36=925 38=911 39=869 41=379 42=202 43=195 57=973 66=606
function beam_block:sort_moves_1/4 inline
counts 0=0 3=491 5=357 8=357 10=357 11=357 15=263 17=134 18=133 19=132 21=131 22=129 36=224 38=224 39=219 41=219 42=219 43=218 44=206 45=90 47=69 53=293
function beam_block:sort_on_yreg/1 inline
counts 0=0 3=602 7=602 9=602 11=602 13=602 14=602 15=602 17=340 19=340 23=262 25=262 29=0
function beam_block:swap_opt_block/2 inline
counts 0=0 3=1165 5=708 7=708 9=706 11=3 13=3 15=3 17=3 19=3 21=3 23=2 24=0 27=0 28=1 31=1 32=1 34=2 51=1 52=0 54=1 56=0 57=0 59=0 67=2 72=706 76=457
feedback 51=2 55=2
function beam_block:opt_maps/2 inline
counts 0=0 3=2003 5=1937 7=1937 8=176 13=85 15=0 25=0 28=24 40=1 43=23 48=1913 52=66
function beam_block:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 14=10 16=10 17=0
module beam_bounds 3de2090011b065bb1369767aee600150
function beam_bounds:bounds/3 inline
counts 0=0 3=272 5=149 9=0 13=0 14=0 16=0 18=0 19=0 22=0 23=0 25=0 27=0 28=0 42=5 46=0 47=0 49=5 51=5 52=5 55=0 56=0 58=5 60=5 61=5 75=0 78=0 81=15 85=0 87=0 88=0 89=0 90=0 92=0 93=0 94=0 96=0 97=0 98=0 100=0 102=0 110=0 112=0 113=0 115=0 116=0 119=0 120=0 155=0 157=0 158=0 159=0 160=0 163=0 164=0 165=0 166=0 169=0 170=0 171=0 172=0 180=0 183=0 186=0 189=0 194=0 197=0 200=0 203=0 215=0 218=0 221=0 224=0 231=0 234=0 237=0 240=0 255=0 257=0 258=0 259=0 260=0 262=0 263=0 264=0 265=0 268=0 269=0 270=0 271=0 274=0 275=0 276=0 277=0 280=0 281=0 282=0 283=0 304=0 306=0 307=0 308=0 309=0 311=0 312=0 313=0 315=0 316=0 317=0 319=0 321=0 344=0 346=0 347=0 349=0 350=0 354=0 356=0 357=0 359=0 360=0 364=22 366=22 367=16 369=13 371=13 372=13 373=13 374=13 375=0 376=0 377=0 379=0 380=0 381=0 383=0 384=0 385=0 391=13 393=13 394=13 395=13 396=13 397=13 399=3 400=3 401=3 406=10 408=10 410=10 411=0 412=0 413=0 415=0 416=0 417=0 422=10 424=0 425=0 426=0 427=0 428=0 430=0 431=0 432=0 437=13 439=0 440=0 441=0 442=0 444=0 445=0 446=0 451=48 453=48 454=0 457=0 458=0 459=0 460=0 461=0 462=0 463=0 464=0 466=0 467=0 468=0 470=0 471=0 472=0 478=0 480=0 481=0 482=0 483=0 484=0 486=0 487=0 488=0 493=0 495=0 496=0 497=0 498=0 500=0 501=0 502=0 507=0 509=0 510=0 511=0 512=0 513=0 514=0 516=0 517=0 518=0 523=0 525=0 526=0 528=0 529=0 530=0 531=0 533=0 534=0 535=0 540=33 542=33 543=15 544=15 547=15 548=15 549=15 550=15 551=15 552=15 553=15 555=15 556=15 557=15 559=15 560=15 561=15 578=0 580=0 581=0 584=0 585=0 586=0 587=0 588=0 589=0 590=0 591=0 592=0 597=0 599=0 600=0 601=0 602=0 603=0 604=0 605=0 606=0 607=0 608=0 615=0 617=0 618=0 619=0 620=0 621=0 623=0 624=0 625=0 627=0 628=0 629=0 630=0 637=0 639=0 641=0 643=0 645=0 646=0 649=85
feedback 372=2 374=2 395=2 398=2 399=2 410=2 548=2 551=2 555=2 559=2
function beam_bounds:normalize/1 inline
counts 0=0 3=187 7=5 9=0 12=5 15=0 17=0 19=182 21=182 22=182 23=182 25=0
feedback 22=2
module beam_call_types e5a2de06182a5a4867e0a665e53b2482
function beam_call_types:will_succeed/3 inline
counts 0=0 3=2001 5=250 6=250 8=146 10=138 11=14 27=14 29=14 30=8 31=8 33=8 34=8 35=8 36=8 38=8 39=0 42=0 43=8 47=6 49=6 53=0 57=71 67=8 69=8 72=63 74=0 75=112 77=0 79=0 81=0 83=0 97=0 99=0 100=0 101=0 103=0 104=0 105=0 106=0 108=0 109=0 111=0 115=0 117=0 119=0 121=0 134=0 136=0 137=0 138=0 139=0 141=0 142=0 144=0 146=0 150=0 152=0 154=0 156=0 159=12 161=12 163=12 165=12 171=0 172=153 174=153 176=49 178=41 179=0 183=0 191=112 193=0 195=0 197=0 199=0 206=0 208=0 210=0 217=0 218=0 220=0 222=0 228=0 229=0 231=0 233=0 244=0 245=0 247=0 249=0 251=0 253=0 267=0 268=0 269=0 271=0 272=0 273=0 278=0 282=0 284=0 286=0 289=0 294=0 296=0 298=0 300=0 307=0 308=0 309=0 311=0 313=0 315=0 322=0 324=0 326=0 335=0 336=0 338=0 340=0 346=0 347=0 349=0 351=0 357=0 358=30 360=30 362=30 368=24 369=0 371=0 373=0 375=0 381=0 382=0 384=0 386=0 388=0 395=0 397=0 398=0 399=0 401=0 402=0 405=0 410=0 414=7 416=7 418=7 424=0 425=15 427=15 429=15 431=15 439=0 442=0 449=0 452=0 454=0 455=0 458=15 463=0 465=0 467=0 473=0 474=0 476=0 478=0 484=24 488=25 490=0 494=88 498=0 500=0 502=0 504=0 511=1852 523=17 527=1846 535=45 539=1801 544=0 546=0
feedback 34=2 35=2 423=2
function beam_call_types:fails_on_conflict/3 inline
counts 0=0 3=1870 10=0 13=1870
function beam_call_types:fails_on_conflict_1/2 inline
counts 0=0 3=2003 5=1296 7=1296 14=0 17=1298 21=707 23=707 24=707
function beam_call_types:succeeds_if_smallish/1 inline
counts 0=0 3=338 5=120 7=120 8=108 10=108 11=108 12=108 14=108 15=108 16=108 18=230 25=29 28=201 30=0 33=201
feedback 10=2 14=2 24=2
function beam_call_types:types/3 inline
counts 0=0 3=2021 5=0 7=0 9=0 11=0 13=0 15=0 17=0 18=0 20=0 22=0 23=104 25=8 27=8 29=8 31=8 37=8 38=8 40=0 42=8 51=8 53=8 55=8 57=8 64=8 65=8 68=0 70=0 71=8 78=0 81=8 83=8 92=0 96=8 98=8 100=8 104=8 106=0 107=6 109=6 111=6 113=6 115=0 126=0 127=0 129=0 139=0 143=8 145=8 147=8 153=8 171=0 175=0 177=0 179=0 181=0 190=0 191=0 198=0 199=0 220=0 222=0 224=0 236=0 238=0 240=0 242=0 250=96 252=96 254=96 256=96 258=96 267=96 284=0 288=0 290=0 292=0 294=0 296=0 298=0 308=0 310=0 327=0 331=8 333=8 335=8 337=8 348=8 349=8 350=8 361=0 363=0 364=0 367=0 369=0 372=16 374=16 376=16 381=16 383=0 387=24 393=0 397=0 399=0 401=0 403=0 405=0 413=0 414=0 421=0 422=0 431=0 433=0 438=0 440=0 443=10 445=10 447=10 453=10 454=10 456=4 458=14 464=10 465=10 480=4 482=4 485=0 487=0 489=0 491=0 497=0 498=0 500=0 502=0 504=0 506=0 508=0 514=8 516=8 518=8 520=8 522=8 527=8 536=0 541=0 543=0 545=0 547=0 555=0 556=0 563=0 564=0 582=0 584=0 586=0 598=8 600=8 602=8 604=8 610=8 614=0 618=28 620=18 622=18 624=18 626=18 628=18 641=32 643=32 645=32 647=32 665=54 667=54 669=54 678=0 680=0 682=0 684=0 694=0 696=0 698=0 700=0 707=0 709=0 711=0 713=0 716=90 718=90 720=54 729=8 731=8 733=8 742=18 744=18 746=18 748=18 755=0 757=0 759=0 761=0 768=0 770=0 772=0 774=0 780=0 781=0 790=0 792=0 795=0 797=0 799=0 801=0 803=0 810=0 812=0 814=0 816=0 818=0 826=0 827=0 829=0 830=0 833=0 834=0 835=0 845=0 848=0 850=0 851=0 864=0 866=0 868=0 870=0 872=0 882=0 883=66 885=66 887=66 889=66 891=66 900=0 905=66 907=66 908=66 909=66 912=66 922=0 927=0 931=18 933=18 935=18 937=0 939=0 941=0 943=0 953=18 955=18 957=18 959=18 963=0 965=0 967=0 969=0 979=18 981=18 983=18 992=18 994=18 996=0 998=0 1001=18 1003=18 1005=0 1007=0 1009=0 1011=0 1018=0 1020=0 1022=0 1024=0 1031=54 1033=54 1035=48 1037=60 1039=44 1040=10 1050=66 1052=18 1054=18 1056=18 1065=0 1067=0 1069=0 1071=0 1084=0 1085=0 1091=0 1093=0 1095=0 1097=0 1116=0 1118=0 1120=0 1122=0 1151=0 1153=0 1155=0 1157=0 1181=582 1183=0 1185=0 1187=0 1189=0 1198=4 1200=4 1202=4 1209=4 1211=0 1213=4 1220=5 1222=5 1224=5 1229=5 1230=5 1237=0 1239=0 1240=0 1242=0 1244=0 1246=0 1255=0 1257=0 1259=0 1267=0 1269=0 1271=0 1273=9 1275=9 1277=9 1278=0 1280=9 1282=9 1288=5 1290=5 1292=5 1297=5 1298=5 1303=1 1305=1 1309=0 1311=0 1313=0 1315=0 1317=0 1319=0 1321=0 1330=559 1332=559 1334=209 1336=209 1337=8 1340=8 1341=2 1344=0 1347=8 1349=10 1351=10 1352=8 1355=8 1358=0 1361=4 1363=12 1368=12 1375=0 1382=350 1384=12 1394=4 1396=4 1398=4 1400=0 1402=0 1404=0 1406=0 1408=0 1410=0 1412=0 1414=0 1416=0 1418=0 1420=0 1422=0 1424=109 1426=109 1428=109 1430=0 1432=0 1434=0 1436=0 1438=0 1440=0 1442=0 1444=0 1446=0 1448=0 1455=0 1456=0 1458=0 1459=0 1462=0 1463=0 1464=0 1465=0 1470=0 1473=0 1475=0 1482=0 1489=0 1493=0 1500=0 1502=0 1506=0 1508=0 1510=0 1512=0 1514=0 1516=0 1518=0 1520=0 1525=0 1529=0 1536=0 1537=0 1539=0 1544=0 1550=0 1557=0 1559=0 1563=0 1565=0 1567=0 1569=13 1571=13 1573=13 1575=0 1577=0 1579=0 1581=0 1583=0 1585=0 1588=9 1590=9 1592=9 1594=9 1603=0 1605=0 1607=0 1609=0 1611=0 1613=0 1615=0 1624=0 1626=0 1628=0 1630=0 1639=0 1641=0 1643=0 1645=0 1654=0 1656=0 1658=0 1660=0 1669=0 1671=0 1673=0 1675=0 1677=0 1679=0 1681=0 1690=0 1692=0 1694=0 1696=0 1699=425 1701=425 1703=201 1705=201 1706=20 1724=20 1725=10 1727=10 1728=10 1731=10 1732=10 1739=0 1741=0 1743=0 1744=0 1751=10 1757=0 1763=224 1765=0 1767=0 1769=0 1771=0 1773=0 1775=0 1780=0 1782=0 1785=0 1789=0 1791=0 1793=0 1795=0 1797=0 1799=0 1801=0 1817=0 1819=0 1820=0 1821=0 1829=0 1831=0 1833=0 1835=0 1837=0 1853=0 1855=0 1871=0 1873=0 1889=0 1893=0 1895=0 1897=0 1899=0 1901=0 1903=0 1905=0 1907=0 1909=0 1911=0 1913=0 1915=0 1925=0 1927=0 1929=0 1931=0 1933=0 1940=0 1941=0 1943=0 1944=0 1947=0 1958=0 1967=0 1968=0 1973=0 1975=0 1976=0 1978=0 1982=0 1984=0 1986=0 1988=0 1990=0 1992=0 1994=0 1996=0 1998=0 2000=0 2002=0 2004=0 2006=0 2008=0 2010=0 2012=0 2014=0 2016=0 2018=0 2020=0 2022=0 2024=0 2026=0 2028=0 2030=0 2032=0 2040=0 2041=0 2044=0 2046=0 2048=0 2050=0 2052=0 2057=0 2058=0 2061=0 2064=0 2066=0 2068=0 2070=0 2077=0 2078=0 2080=0 2082=0 2085=0 2087=0 2088=0 2090=0 2094=0 2101=2 2103=2 2105=2 2107=2 2125=0 2131=2 2134=0 2139=2 2146=0 2147=0 2148=0 2151=0 2154=0 2155=0 2156=0 2158=0 2166=2 2168=2 2169=0 2171=0 2172=0 2174=0 2182=2 2189=0 2191=2 2196=112 2198=112 2200=112 2202=112 2210=14 2212=14 2214=14 2216=14 2218=14 2224=14 2226=14 2227=14 2230=14 2231=14 2232=14 2237=0 2241=0 2245=26 2247=26 2249=26 2253=14 2256=12 2260=0 2262=0 2264=0 2266=0 2268=0 2270=0 2272=0 2274=0 2276=0 2278=34 2280=34 2282=34 2284=8 2286=8 2288=8 2290=0 2292=0 2294=0 2296=0 2301=0 2308=0 2315=12 2317=12 2319=12 2329=0 2331=0 2333=0 2342=26 2344=26 2346=26 2348=24 2350=24 2352=24 2354=24 2361=24 2363=24 2364=24 2367=24 2368=24 2377=24 2378=24 2389=0 2391=0 2394=0 2398=0 2400=0 2402=0 2404=0 2406=0 2408=0 2410=0 2412=0 2414=0 2416=0 2418=0 2420=0 2422=0 2424=0 2426=0 2428=0 2430=0 2432=0 2450=0 2452=0 2454=0 2456=0 2458=0 2460=0 2462=0 2464=0 2466=0 2468=0 2470=0 2472=0 2474=0 2476=0 2481=0 2482=0 2485=0 2495=0 2505=0 2509=0 2513=0 2515=0 2517=0 2519=0 2528=10 2530=10 2532=10 2534=10 2548=17 2550=17 2552=17 2554=17 2571=17 2572=9 2574=9 2575=9 2580=9 2581=9 2583=9 2584=9 2587=0 2593=9 2599=16 2602=251 2614=206 2619=45 2625=20 2628=45 2635=45 2642=11 2647=34 2649=45 2659=0 2664=1413 2673=0 2678=0 2681=0 2684=0 2687=0 2690=0 2693=0 2696=0 2699=0 2702=0 2705=0 2708=0 2711=0 2714=0 2717=0 2720=0 2723=0 2726=0 2729=0 2732=0
feedback 24=16 452=16 619=16 1037=16 1051=16 1296=16 1336=16 1341=16 1350=16 1705=16 1725=16 1764=16 2572=16
function beam_call_types:arith_type/2 inline
counts 0=0 3=351 5=351 7=0 9=0 11=0 17=0 18=0 26=0 28=0 30=12 32=12 34=3 39=348 41=342 43=256 45=256 46=27 50=78 54=243 57=0
function beam_call_types:mixed_arith_types/1 inline
counts 0=0 3=271 10=271 23=0
function beam_call_types:beam_bounds_type/3 inline
counts 0=0 3=245 5=245 7=245 9=245 29=245 31=0 35=245 38=78 47=167 56=0
function beam_call_types:get_range/2 inline
counts 0=0 3=530 5=530 6=530 8=182 10=179 15=0 17=0 19=351 21=351 24=0 27=0 29=351 31=351 32=351 35=10 38=0 40=351
function beam_call_types:erlang_map_get_type/2 inline
counts 0=0 3=189 12=189 13=189 20=189 23=0 25=0 28=0
function beam_call_types:sub_unsafe_type_test/2 inline
counts 0=0 3=267 9=31 12=236 14=0 17=236
feedback 8=2
function beam_call_types:copy_list/3 inline
counts 0=0 3=210 11=210 12=210 14=210 16=210 20=0 22=0 24=0 28=0 34=0 36=0 40=0
function beam_call_types:-mixed_arith_types/1-lc$^2/1-1-/1 inline
counts 0=0 3=800 5=529 12=271
function beam_call_types:-mixed_arith_types/1-anonymous-2-/2 inline
counts 0=0 3=529 5=529 6=529 8=359 10=359 11=359 13=160 15=160 16=160 18=519 21=0 24=10 26=10 27=10 29=10 32=0
function beam_call_types:-mixed_arith_types/1-lc$^0/1-0-/1 inline
counts 0=0 3=800 5=529 17=271 19=271 20=0
function beam_call_types:-types/3-lc$^1/1-0-/1 inline
counts 0=0 3=2001 5=1308 12=693 14=693 15=0
module beam_clean 2deb53243ca7921329f002c7775d75b6
function beam_clean:find_all_used/3 inline
counts 0=0 3=183 5=173 19=10 21=10
function beam_clean:update_work_list/2 inline
counts 0=0 3=2002 5=1930 7=1930 8=42 11=42 13=42 21=285 24=41 26=41 34=1847 36=72
function beam_clean:add_to_work_list/2 inline
counts 0=0 3=194 13=69 17=125 29=0
function beam_clean:move_out_funs/1 inline
counts 0=0 3=183 5=173 7=173 13=173 15=0 23=173 30=0 32=0 33=173 47=0 49=10 51=10
function beam_clean:move_out_funs_is/1 inline
counts 0=0 3=2001 5=1930 7=478 11=1452 20=71 22=71
function beam_clean:move_out_funs_block/3 inline
counts 0=0 3=2001 5=1460 7=1460 10=1280 12=1244 14=47 22=46 30=1 32=47 51=1413 55=541 57=541 61=509 69=32 71=541
function beam_clean:function_renumber/3 inline
counts 0=0 3=183 5=173 23=10
function beam_clean:renumber_labels/3 inline
counts 0=0 3=2001 5=1935 7=1935 8=175 11=67 16=1276 19=231 21=164 23=0 30=231 43=1637 47=66
function beam_clean:function_replace/3 inline
counts 0=0 3=183 5=173 13=173 27=0 30=0 31=0 33=0 45=0 47=10
function beam_clean:-rootset/3-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 17=10
function beam_clean:-module/2-lc$^0/1-2-/3 inline
counts 0=0 3=183 5=173 13=173 25=0 30=0 34=10
function beam_clean:-module/2-lc$^1/1-1-/1 inline
counts 0=0 3=183 5=173 14=10
function beam_clean:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 13=10
module beam_core_to_ssa c0eec4cec58d27450f5dfe783ac347af
function beam_core_to_ssa:get_anno/1 inline
counts 0=0 3=177 5=177 6=29 9=29 10=142 13=6 16=177
function beam_core_to_ssa:handle_debug_line/2 inline
counts 0=0 3=239 5=0 7=0 9=0 10=0 11=0 12=0 22=239
function beam_core_to_ssa:body/3 inline
counts 0=0 3=1209 5=11 17=1198
function beam_core_to_ssa:expr/3 inline
counts 0=0 3=2001 5=2006 6=5 9=5 69=435 76=5 83=202 104=0 110=202 115=202 138=228 153=0 173=0 194=210 206=210 208=210 219=21 221=21 248=10 253=11 259=262 265=14 295=9 297=9 299=9 301=9 303=9 307=0 323=0 324=0 329=0 332=0 345=0 351=4 372=4 384=1 389=4 396=53 398=53 413=53 421=53 436=53 443=107 463=16 467=91 472=107 476=19 480=107 483=126 506=63 536=0 546=63 550=63 568=12 575=1304 579=500 581=500 582=6 595=494 607=39 620=0 625=763 630=0 647=2 653=2 662=0 665=0 666=0 679=0 681=0 684=0 687=0 690=0 693=0 696=0 699=0 702=0
feedback 5=16 298=16 384=16 476=16
function beam_core_to_ssa:pre_seq/2 inline
counts 0=0 3=2001 5=1146 7=1098 17=48 26=855 28=855
function beam_core_to_ssa:atomic/3 inline
counts 0=0 3=2001 12=1192 16=810 21=2002
function beam_core_to_ssa:atomic_list/3 inline
counts 0=0 3=583
function beam_core_to_ssa:force_variable/2 inline
counts 0=0 3=1937 5=1252 8=685
function beam_core_to_ssa:pattern/3 inline
counts 0=0 3=1575 5=1575 6=25 9=25 21=96 26=89 49=7 82=1454 86=1274 88=1274 98=93 122=1181 133=62 150=118 155=0 168=0 171=0
function beam_core_to_ssa:pattern_list/3 inline
counts 0=0 3=829
function beam_core_to_ssa:subst_vsub/3 inline
counts 0=0 3=456
function beam_core_to_ssa:bimap_get/3 inline
counts 0=0 3=630 5=630 6=630 8=630 9=261 10=369 13=0
function beam_core_to_ssa:bimap_set/3 inline
counts 0=0 3=505 5=505 6=505 8=505 10=505
function beam_core_to_ssa:bm_update_inv_lookup/4 inline
counts 0=0 3=505 14=3 22=502
function beam_core_to_ssa:bm_cleanup_inv_lookup/3 inline
counts 0=0 3=505 5=0 6=0 7=0 13=0 17=0 22=505 25=0 28=0
function beam_core_to_ssa:bimap_rename/3 inline
counts 0=0 3=456 5=456 6=456 9=456 10=85 19=85 27=85 38=0 43=371 45=0
function beam_core_to_ssa:bimap_update_lookup/3 inline
counts 0=0 3=170 5=85 9=85 11=85
function beam_core_to_ssa:new_var_name/1 inline
counts 0=0 3=1277 5=1277
function beam_core_to_ssa:new_vars/2 inline
counts 0=0 3=238
function beam_core_to_ssa:new_vars/3 inline
counts 0=0 3=558 5=320 22=238 24=238
function beam_core_to_ssa:call_type/4 inline
counts 0=0 3=228 5=228 6=228 8=1 10=1 11=1 13=0 16=1 19=1 21=227 23=227 24=227 27=2 29=2 31=227 33=227 35=227 43=20 44=20 46=20 47=1 49=0 50=0 52=0 53=0 56=21 60=207 64=0 67=0 72=0
feedback 26=16 46=16
function beam_core_to_ssa:is_guard_bif/3 inline
counts 0=0 3=227 5=57 6=0 8=0 10=0 12=0 14=0 15=0 16=0 18=0 20=0 22=0 24=0 26=0 28=57 39=7 42=50 44=50 51=0 55=13 59=37 64=170 67=0 70=0
function beam_core_to_ssa:match/4 inline
counts 0=0 3=775 5=434 19=341 21=341
function beam_core_to_ssa:match_guard/3 inline
counts 0=0 3=341 12=331 16=10 20=4 24=6
function beam_core_to_ssa:match_guard_1/3 inline
counts 0=0 3=353 5=349 7=349 12=337 14=337 45=12 88=4 90=4
function beam_core_to_ssa:partition/1 inline
counts 0=0 3=1010 5=576 25=434 27=434
function beam_core_to_ssa:match_varcon/4 inline
counts 0=0 3=576 5=576 14=381 19=195
function beam_core_to_ssa:match_var/4 inline
counts 0=0 3=381
function beam_core_to_ssa:match_con/4 inline
counts 0=0 3=195 37=195 43=53 47=142 57=0
function beam_core_to_ssa:select_types/10 inline
counts 0=0 3=489 5=294 21=294 23=294 27=65 40=48 53=25 66=1 79=0 92=89 105=0 118=0 131=66 144=0 147=195 149=195 209=0
function beam_core_to_ssa:expand_pat_lit_clause/1 inline
counts 0=0 3=294 5=294 7=294 9=294 10=155 13=7 15=3 28=115 31=115 42=176
function beam_core_to_ssa:opt_single_valued/3 inline
counts 0=0 3=433 5=238 8=238 11=238 13=101 14=137 16=95 24=95 35=92 38=92 39=92 44=0 46=143 50=195 52=192 55=3 69=0 71=0 76=3
function beam_core_to_ssa:do_combine_lit_pat/1 inline
counts 0=0 3=205 5=205 6=72 11=63 22=9 38=110 41=0 50=41 52=92
function beam_core_to_ssa:handle_bin_con/1 inline
counts 0=0 3=195 9=195 19=0 27=0 29=0 33=195 36=195 37=195 39=0
function beam_core_to_ssa:handle_bin_con_not_possible/1 inline
counts 0=0 3=195 5=0 8=0 33=0 36=195
function beam_core_to_ssa:select_bin_int/1 inline
counts 0=0 3=195 5=0 8=0 10=0 13=0 15=0 17=0 19=0 21=0 24=0 29=0 53=0 58=0 80=195
function beam_core_to_ssa:match_value/5 inline
counts 0=0 3=238 5=24 24=214
function beam_core_to_ssa:do_match_value/5 inline
counts 0=0 3=238
function beam_core_to_ssa:group_value/3 inline
counts 0=0 3=238 5=24 9=97 14=117 25=0 28=117
function beam_core_to_ssa:match_clause/4 inline
counts 0=0 3=253 5=253 7=253 9=253
function beam_core_to_ssa:get_con/1 inline
counts 0=0 3=253 6=253 8=253 10=7 12=246 14=0
function beam_core_to_ssa:get_match/2 inline
counts 0=0 3=253 5=253 6=0 9=0 11=0 13=0 20=0 22=0 24=0 31=0 39=0 41=0 43=0 49=0 52=0 66=25 69=25 71=25 96=110 99=61 101=61 114=0 123=61 125=61 131=49 138=49 140=49 142=49 148=118 151=0 164=118 168=0 171=0 174=0 177=0
function beam_core_to_ssa:new_clauses/2 inline
counts 0=0 3=253 5=253
function beam_core_to_ssa:squeeze_clauses/2 inline
counts 0=0 3=547 5=294 12=0 19=294 25=253
function beam_core_to_ssa:clause_count_segments/1 inline
counts 0=0 3=294 6=213 8=213 9=0 12=0 14=0 16=0 19=0 21=0 23=0 24=0 27=0 28=0 29=0 34=0 37=0 39=294
function beam_core_to_ssa:flat_reverse/2 inline
counts 0=0 3=547 5=294 12=253
function beam_core_to_ssa:is_var_clause/1 inline
counts 0=0 3=1461 5=1461 7=1461 14=0
function beam_core_to_ssa:arg_con/1 inline
counts 0=0 3=1755 5=17 6=1755 8=1755 9=0 12=0 14=74 17=74 19=413 22=187 25=226 28=1268 31=0 34=972 37=296 40=183 42=113 44=3 46=110 48=0 50=110 52=104 54=6 57=0 60=0 62=0
function beam_core_to_ssa:arg_val/2 inline
counts 0=0 3=160 5=5 6=160 8=160 9=0 12=0 14=0 15=0 20=0 35=0 39=28 42=28 44=28 53=62 56=62 60=70 63=70 65=0 68=0
function beam_core_to_ssa:maybe_add_warning/3 inline
counts 0=0 3=704 5=29 7=675 9=337 10=337 11=338 13=646 16=29 29=29 32=0 38=0 40=0 44=0 46=0 48=0 50=0 53=0 57=0
function beam_core_to_ssa:ubody/3 inline
counts 0=0 3=2001 5=2001 6=0 9=0 10=0 13=0 14=1133 17=1133 21=57 22=57 23=34 25=32 37=2 39=1099 76=494 80=102 82=84 83=6 94=90 96=90 106=302 108=302 109=302 110=302 112=246 118=56 122=0 125=149 128=0 129=0 140=392 142=90 144=86 146=86 150=2 153=84 157=86 169=4 186=302 190=56 193=246 197=302
feedback 79=16
function beam_core_to_ssa:uexpr/3 inline
counts 0=0 3=2001 5=2001 6=5 9=5 10=5 12=0 14=5 82=2 85=2 91=2 94=0 96=2 134=1586 139=4 141=4 163=891 165=196 167=196 168=196 203=695 205=695 217=695 244=691 246=691 247=691 250=685 252=685 264=6 282=6 294=66 300=0 302=0 346=66 348=66 380=66 381=66 383=66 384=66 389=0 394=66 435=231 440=14 442=14 444=14 454=203 459=55 462=148 464=203 476=0 478=0 516=14 518=14 519=14 552=111 555=111 557=111 569=0 573=0 575=0 577=0 579=0 580=0 581=0 583=0 588=0 590=0 596=0 598=0 601=0 604=0 607=0
function beam_core_to_ssa:is_defined/2 inline
counts 0=0 3=857 5=796 7=796 9=796 10=796 11=0 13=796 16=61 18=61 20=0
feedback 10=2
function beam_core_to_ssa:set_unused/2 inline
counts 0=0 3=764 5=0 10=764 12=764
function beam_core_to_ssa:get_free/3 inline
counts 0=0 3=210 5=210 7=210 10=100 11=110 14=0
function beam_core_to_ssa:ensure_return_vars/2 inline
counts 0=0 3=978 5=913 8=65 10=65
function beam_core_to_ssa:umatch/3 inline
counts 0=0 3=1867 5=1867 6=1582 11=399 62=380 76=286 78=286 97=226 127=31 131=14 162=12 176=550
function beam_core_to_ssa:umatch_list/3 inline
counts 0=0 3=678
function beam_core_to_ssa:pat_mark_unused/3 inline
counts 0=0 3=399 5=84 24=315
function beam_core_to_ssa:op_vars/1 inline
counts 0=0 3=695 5=683 11=12 13=12 14=12 16=12 21=0 24=0
function beam_core_to_ssa:atomic_list_vars/1 inline
counts 0=0 3=2001
function beam_core_to_ssa:pat_vars/1 inline
counts 0=0 3=863 5=863 6=0 10=0 25=0 35=0 39=0 48=0 55=0 60=27 63=27 65=211 70=84 73=26 86=26 96=101 101=625 105=0 108=414 113=0 116=211 119=0 122=0 125=0 128=0
function beam_core_to_ssa:pat_list_vars/1 inline
counts 0=0 3=212
function beam_core_to_ssa:make_ssa_function/5 inline
counts 0=0 3=291 5=176 6=176 29=0 31=176 33=176 34=176 41=115 45=0
function beam_core_to_ssa:cg_fun/2 inline
counts 0=0 3=176
function beam_core_to_ssa:make_exception_block/1 inline
counts 0=0 3=176
function beam_core_to_ssa:cg/2 inline
counts 0=0 3=2001 5=2002 6=0 9=0 22=1 25=1 26=1 51=0 56=1 58=1 59=1 81=1 87=748 94=2 109=369 115=379 117=379 118=0 119=0 121=0 137=379 139=0 149=0 154=0 157=0 161=0 167=0 170=0 174=0 175=0 176=0 178=0 193=0 200=0 205=379 218=1206 223=791 247=151 249=151 269=151 283=3 285=3 290=0 303=0 305=0 307=0 310=87 312=87 323=177 335=47 339=47 347=47 349=47 350=47 367=0 369=0 370=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0
feedback 5=16 93=16 222=16
function beam_core_to_ssa:match_cg/3 inline
counts 0=0 3=821 5=821 6=345 11=196 13=196 27=149 75=476 78=10 83=466
function beam_core_to_ssa:select_cg/6 inline
counts 0=0 3=239 5=48 7=48 9=48 10=24 17=49 19=49 21=49 27=0 29=0 31=0 37=0 43=0 45=0 47=0 52=51 59=115
function beam_core_to_ssa:select_val_cg/7 inline
counts 0=0 3=177 5=115 6=115 8=52 9=52 10=52 13=1 14=1 23=1 26=1 27=1 30=1 31=1 32=1 54=51 56=1 57=1 65=1 68=1 69=1 72=1 73=1 81=62 83=62 126=113 134=113 137=0 144=113 146=113 150=108 180=5 193=0 196=0 199=0 202=0 205=0
feedback 25=2 29=2 67=2 71=2
function beam_core_to_ssa:combine/1 inline
counts 0=0 3=488 5=258 11=28 15=1 25=257 30=230
feedback 14=2
function beam_core_to_ssa:select_labels/4 inline
counts 0=0 3=243 5=128 35=115
function beam_core_to_ssa:add_vls/3 inline
counts 0=0 3=257 5=129 10=128
function beam_core_to_ssa:select_val/4 inline
counts 0=0 3=180 5=180 7=180 9=62 12=62 42=118 45=118
function beam_core_to_ssa:select_extract_tuple/3 inline
counts 0=0 3=196 5=134 7=134 8=134 10=113 25=21 28=21 31=62 33=62 34=0
function beam_core_to_ssa:match_fmf/4 inline
counts 0=0 3=327 5=327 7=281 25=46
callees 13=beam_core_to_ssa:#39 13=beam_core_to_ssa:#42 13=beam_core_to_ssa:#44 13=beam_core_to_ssa:#40 43=beam_core_to_ssa:#39 43=beam_core_to_ssa:#40 43=beam_core_to_ssa:#44
function beam_core_to_ssa:restore_vars/2 inline
counts 0=0 3=754 5=754 6=754 10=0 13=0
function beam_core_to_ssa:fail_context/1 inline
counts 0=0 3=460 5=460 7=460 9=460 11=0 13=0 16=0 20=0
function beam_core_to_ssa:call_cg/5 inline
counts 0=0 3=369 5=369 7=369 19=0 20=0 22=0 24=0 31=369 58=0
function beam_core_to_ssa:make_cond_branch/4 inline
counts 0=0 3=1031
function beam_core_to_ssa:make_succeeded/3 inline
counts 0=0 3=490
function beam_core_to_ssa:ssa_arg/2 inline
counts 0=0 3=2001 5=2001 6=219 9=219 27=58 30=58 32=58 33=1724 36=903 38=903 40=903 42=0 44=1724 46=0
function beam_core_to_ssa:new_ssa_var/1 inline
counts 0=0 3=348 5=348
function beam_core_to_ssa:new_label/1 inline
counts 0=0 3=1629 5=1629
function beam_core_to_ssa:line_anno/1 inline
counts 0=0 3=675 5=670 7=670 9=427 10=410 11=19 13=19 14=10 18=391 20=391 21=391 23=391 25=391 27=391 28=391 32=260 40=260 42=32 46=228 50=5 52=14
function beam_core_to_ssa:find_loc/3 inline
counts 0=0 3=1066 5=806 7=59 9=747 11=747 12=610 15=201 16=201 18=409 20=260 22=286 24=260 26=260
function beam_core_to_ssa:fix_phis/1 inline
counts 0=0 3=176
function beam_core_to_ssa:fix_phis_1/3 inline
counts 0=0 3=2002 5=1959 7=1181 10=840 12=1 13=1 15=0 18=0 30=192 33=79 34=79 41=39 43=40 45=79 48=75 55=4 57=79 71=586 74=586 76=586 78=90 79=39 108=51 110=51 115=51 117=0 123=496 132=0 134=0 140=0 142=0 147=51 151=0 154=1295 163=43 167=43 169=0
feedback 12=16
function beam_core_to_ssa:build_graph_1/3 inline
counts 0=0 3=2002 5=1959 7=539 9=495 25=44 30=1420 34=43
function beam_core_to_ssa:make_blocks/2 inline
counts 0=0 3=671 5=671
function beam_core_to_ssa:-make_blocks/2-lc$^0/1-0-/2 inline
counts 0=0 3=1342 5=671 14=671
function beam_core_to_ssa:-call_cg/5-lc$^0/1-0-/2 inline
counts 0=0 3=1930 5=1247 19=683 21=683 22=0
function beam_core_to_ssa:-match_cg/3-anonymous-2-/5 inline
counts 0=0 3=239 5=239 13=0
function beam_core_to_ssa:-cg/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1374 19=627 21=627 22=0
function beam_core_to_ssa:-cg/2-lc$^0/1-6-/2 inline
counts 0=0 3=186 5=83 19=103 21=103 22=0
function beam_core_to_ssa:-pat_list_vars/1-anonymous-1-/2 inline
counts 0=0 3=412 5=412 6=412
function beam_core_to_ssa:-atomic_list_vars/1-anonymous-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1220 13=781 15=2001 17=0
function beam_core_to_ssa:-pat_mark_unused/3-lc$^0/1-0-/2 inline
counts 0=0 3=268 5=184 7=184 15=37 16=184 27=0 29=84 31=84 32=0
function beam_core_to_ssa:-umatch_list/3-anonymous-1-/3 inline
counts 0=0 3=793 5=793 6=793 28=0
function beam_core_to_ssa:-new_clauses/2-anonymous-4-/2 inline
counts 0=0 3=294 5=294 7=294 12=7 14=287 16=294 18=294 19=0 22=0 26=0 27=0 31=0 37=0 40=0 45=25 48=25 50=25 59=151 63=62 71=89 78=118 81=0 85=294 87=7 89=287 91=294 105=0
function beam_core_to_ssa:-group_value/3-lc$^0/1-0-/2 inline
counts 0=0 3=248 5=0 10=248 12=131 13=131 23=117 25=117 27=0
function beam_core_to_ssa:-do_match_value/5-anonymous-1-/3 inline
counts 0=0 3=253 5=253 6=253 11=0
function beam_core_to_ssa:-match_con/4-anonymous-2-/3 inline
counts 0=0 3=238 5=238 6=238 17=238 25=0 27=0
function beam_core_to_ssa:-match_con/4-lc$^0/1-0-/1 inline
counts 0=0 3=1755 5=1560 8=238 15=1322 17=195
function beam_core_to_ssa:-match_var/4-anonymous-3-/2 inline
counts 0=0 3=449 5=449 7=449 11=0 13=449 15=449 17=0 19=449 21=449 34=0
function beam_core_to_ssa:-match_var/4-anonymous-2-/3 inline
counts 0=0 3=449 5=449 6=449 10=0 12=0
function beam_core_to_ssa:-partition/1-anonymous-0-/2 inline
counts 0=0 3=309
function beam_core_to_ssa:-match/4-anonymous-1-/3 inline
counts 0=0 3=576 5=576 6=576 12=0
function beam_core_to_ssa:-match_pre/3-anonymous-1-/3 inline
counts 0=0 3=378 5=378 6=378 7=378 28=0
function beam_core_to_ssa:-pattern_list/3-anonymous-1-/2 inline
counts 0=0 3=1365 5=1365 6=1365
function beam_core_to_ssa:-atomic_list/3-anonymous-1-/3 inline
counts 0=0 3=2001 5=2001 6=2001 28=0
function beam_core_to_ssa:-expr/3-lc$^0/1-0-/1 inline
counts 0=0 3=607 5=437 7=0 14=437 16=170 18=170 19=0
module beam_dict 3c7c2c64deb6b96c44edd92245127805
function beam_dict:opcode/2 inline
counts 0=0 3=2001 5=2001 7=1995 9=6 13=0
function beam_dict:atom/2 inline
counts 0=0 3=1601 5=1601 6=1601 8=1601 9=929 12=672
function beam_dict:import/4 inline
counts 0=0 3=596 5=596 7=596 8=596 9=596 35=171 36=171 41=425 43=425 57=0
function beam_dict:literal/2 inline
counts 0=0 3=177 5=2 6=0 7=0 16=177
feedback 5=1
function beam_dict:literal1/2 inline
counts 0=0 3=177 5=177 7=177 8=29 11=148 20=0
function beam_dict:line/3 inline
counts 0=0 3=390 5=362 7=362 9=362 10=362 28=362 29=133 36=229 48=0 50=0 52=28 54=28 55=28 56=28
function beam_dict:fname/2 inline
counts 0=0 3=372 5=372 7=372 8=360 11=12
function beam_dict:-line_table/1-lc$^1/1-1-/1 inline
counts 0=0 3=239 5=229 7=229 8=229 16=0 20=10 22=10 23=0
function beam_dict:-literal_table/1-lc$^1/1-1-/1 inline
counts 0=0 3=158 5=148 7=148 8=148 21=0 25=10
function beam_dict:-import_table/1-lc$^0/1-0-/1 inline
counts 0=0 3=435 5=425 7=425 8=425 16=0 20=10 22=10 23=0
function beam_dict:-atom_table/1-lc$^0/1-0-/1 inline
counts 0=0 3=766 5=756 7=756 8=756 26=0 30=10 32=10 33=0
module beam_digraph e1b20e0b5a0ca415fd2e090c1a63bdbd
function beam_digraph:new/0 inline
counts 0=0 3=1116
function beam_digraph:add_vertex/3 inline
counts 0=0 3=2001 5=2001 7=2001 11=0 16=0
function beam_digraph:del_vertex/2 inline
counts 0=0 3=2001 5=2001 7=2001 13=152 15=1849 17=2001 33=2001 34=245 36=1756 38=2001 62=0 67=0 71=0
function beam_digraph:add_edge/4 inline
counts 0=0 3=2001 5=2001 24=0
function beam_digraph:edge_map_add/3 inline
counts 0=0 3=2001 5=2001 9=576 10=1425 12=2001 19=0
function beam_digraph:edge_map_del/3 inline
counts 0=0 3=382 5=382 9=382 10=0 12=382 21=0
function beam_digraph:foldv/3 inline
counts 0=0 3=1318 5=1318
function beam_digraph:has_vertex/2 inline
counts 0=0 3=2001 5=2001
function beam_digraph:in_edges/2 inline
counts 0=0 3=2001 5=2001 7=2001 8=328 9=1673 12=0
function beam_digraph:in_neighbours/2 inline
counts 0=0 3=1525 5=1525 7=1525 8=78 9=1447 11=1525 13=0
function beam_digraph:out_edges/2 inline
counts 0=0 3=2001 5=2001 7=2001 8=591 9=1410 12=0
function beam_digraph:out_neighbours/2 inline
counts 0=0 3=1739 5=1739 7=1739 8=855 9=884 11=1739 13=0
function beam_digraph:no_vertices/1 inline
counts 0=0 3=2001 5=2001
function beam_digraph:vertex/2 inline
counts 0=0 3=306 5=306
function beam_digraph:vertex/3 inline
counts 0=0 3=2001 5=2001 7=2001 8=1866 9=135 12=0
function beam_digraph:vertices/1 inline
counts 0=0 3=161 5=161
function beam_digraph:-out_neighbours/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=426 7=426 8=426 16=0 20=1575 22=1575 23=0
function beam_digraph:-in_neighbours/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=197 7=197 8=197 16=0 20=1804 22=1804 23=0
function beam_digraph:-del_vertex/2-anonymous-2-/2 inline
counts 0=0 3=294 5=294 6=294
module beam_doc bd5f13020ccacaf5452125df37aed740
function beam_doc:-preprocessing/2-anonymous-0-/3 inline
counts 0=0 3=1372
module beam_flatten edcd037390092f6f89755d7e0ae1b759
function beam_flatten:function/1 inline
counts 0=0 3=173 5=173
function beam_flatten:block/2 inline
counts 0=0 3=2003 5=1937 7=463 14=1474 18=66 20=66
function beam_flatten:norm_block/2 inline
counts 0=0 3=1601 5=1137 7=1137 9=143 11=143 13=127 27=1010 38=464 40=464
function beam_flatten:norm/1 inline
counts 0=0 3=2001 5=2001 9=1957 11=52 13=52 14=52 16=52 18=52 19=52 20=52 21=52 24=1905 26=1905 27=1905 28=57 32=15 36=42 38=35 43=1855 45=1855 47=419 49=375 50=330 54=1436 56=1436 57=1270 61=2 65=1 69=44 71=83 76=169 78=169 80=162 81=75 82=75 86=87 88=45 92=42 96=7 98=7 100=7 107=44 109=44 110=0 112=0 114=0 115=0 119=44 121=44 122=43 123=0 126=0 127=43 130=43 133=1 135=1 137=0 139=0
feedback 19=2
function beam_flatten:norm_allocate/2 inline
counts 0=0 3=301 5=301 6=301 10=205 11=205 15=96 18=96 19=83 23=13
function beam_flatten:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 14=10 16=10 17=0
module beam_jump ca9597219fb7504f865224b5494e6f96
function beam_jump:function/2 inline
counts 0=0 3=173 5=173 12=173 63=0
function beam_jump:eliminate_moves/1 inline
counts 0=0 3=173
function beam_jump:eliminate_moves/3 inline
counts 0=0 3=2003 5=1935 7=1935 8=1 11=1 13=1 15=1 30=181 33=88 36=13 38=13 40=13 51=4 66=9 81=13 83=13 85=13 87=13 88=13 90=6 107=3 109=3 111=6 125=327 128=327 132=1289 136=244 138=244 140=119 143=119 152=2 156=2 157=117 161=108 163=65 164=7 177=112 182=0 185=445 187=2 188=1467 207=68 209=68
function beam_jump:eliminate_moves_call/3 inline
counts 0=0 3=327 5=327 7=24 9=24 11=24 12=24 14=24 27=2 28=2 44=22 46=22 51=303 53=0
feedback 10=2
function beam_jump:update_unsafe_labels_1/2 inline
counts 0=0 3=1669 5=159 8=1510
function beam_jump:insert_labels/3 inline
counts 0=0 3=2003 5=1936 7=85 9=12 18=1924 22=67
function beam_jump:share/1 inline
counts 0=0 3=173 6=173 12=0 14=173
function beam_jump:share_1/1 inline
counts 0=0 3=227
function beam_jump:share_1/6 inline
counts 0=0 3=2002 5=2002 7=2002 8=198 11=61 12=61 13=53 15=8 18=61 23=352 26=0 32=1325 36=203 38=203 48=0 53=203 55=3 68=200 72=0 76=200 79=195 80=2 82=0 87=0 88=2 93=2 94=5 96=0 100=0 101=198 106=118 117=82 127=95 129=95 130=95 132=11 142=1727 155=215 163=1512
feedback 12=2
function beam_jump:unambigous_deallocation/1 inline
counts 0=0 3=485 5=426 7=399 8=139 10=27 12=139 14=287 16=59
function beam_jump:find_deallocation/1 inline
counts 0=0 3=1427 5=1427 7=1320 8=328 11=897 14=83 17=107 19=107 22=1061 24=176
function beam_jump:classify_labels/1 inline
counts 0=0 3=227
function beam_jump:classify_labels/3 inline
counts 0=0 3=2002 5=1943 7=1943 8=313 12=0 14=0 26=0 28=0 40=1316 43=0 47=0 51=0 55=0 59=1943 80=59 82=59 83=59 85=0
function beam_jump:classify_add_label/3 inline
counts 0=0 3=235 5=235 6=88 7=88 9=88 10=88 12=0 23=147 28=0
function beam_jump:eliminate_fallthroughs/2 inline
counts 0=0 3=2001 5=1932 7=190 15=149 19=41 28=1742 32=69
function beam_jump:move_1/3 inline
counts 0=0 3=2002 5=1936 7=1821 8=1321 10=115 12=5 23=5 29=0 35=1931 39=66
function beam_jump:opt/2 inline
counts 0=0 3=173
function beam_jump:find_fixpoint/2 inline
counts 0=0 3=443 11=346 13=97
feedback 10=2
callees 9=beam_jump:#2 9=beam_jump:#5
function beam_jump:opt/3 inline
counts 0=0 3=2003 5=1948 7=1948 8=10 11=0 13=0 26=1 29=1 33=1 44=1 47=1 48=1 50=0 52=0 54=0 55=1 57=1 59=1 61=1 62=1 64=1 65=0 67=0 69=0 78=0 89=2 103=0 110=0 124=204 127=107 130=9 131=9 132=9 134=5 136=5 139=107 141=107 142=107 144=11 154=11 156=11 159=4 160=4 162=0 164=0 169=7 171=0 174=0 177=0 180=0 183=1 186=0 188=1 190=1 198=6 216=4 234=96 255=316 258=10 259=1315 263=264 265=264 267=1 274=64 276=64 278=64 280=64 281=64 283=1 285=63 288=25 290=39 315=538 319=1248 335=170 340=1078 346=55 348=55 350=54 353=1
feedback 7=16 64=18 267=16 284=2 349=2
function beam_jump:is_lt_to_is_ge/1 inline
counts 0=0 3=351 6=2 8=2 10=2 12=0 15=0 17=0 18=0 20=0 21=0 30=2 33=2 34=2 36=0 38=0 39=0 48=2 50=2 52=351 54=0
function beam_jump:skip_unreachable/3 inline
counts 0=0 3=224 5=166 7=162 10=41 12=41 14=0 16=162 27=158 32=4 37=4 40=58 42=58 43=0
function beam_jump:label_used/2 inline
counts 0=0 3=445 5=24 12=421 14=419 15=408 25=13
function beam_jump:is_unreachable_after/1 inline
counts 0=0 3=2001 5=1786 6=3 9=3 10=198 13=63 14=1165 17=215 19=1616 21=1615 22=1060 24=397 27=1603 30=1
function beam_jump:remove_unused_labels/1 inline
counts 0=0 3=173
function beam_jump:rem_unused/3 inline
counts 0=0 3=2002 5=1942 7=274 8=213 18=160 24=53 30=48 35=5 37=53 41=1729 45=60 47=60 50=0
function beam_jump:initial_labels/2 inline
counts 0=0 3=1686 5=1686 7=1686 8=562 11=562 12=562 14=562 19=1124 22=562 25=562
function beam_jump:drop_upto_label/1 inline
counts 0=0 3=322 5=161 7=0 8=161 11=161 13=161
function beam_jump:unshare_collect_short/2 inline
counts 0=0 3=2001 5=1933 7=251 8=251 11=240 12=0 13=0 15=0 20=11 22=11 25=1922 27=68 29=68
function beam_jump:unshare_short/2 inline
counts 0=0 3=2001 5=1933 7=21 9=21 11=0 18=21 27=1912 36=68 38=68
function beam_jump:ulbl/2 inline
counts 0=0 3=2001 10=98 12=97 15=1 24=1903
function beam_jump:instr_labels/1 inline
counts 0=0 3=2001 5=2001 6=6 10=23 14=2 17=1 20=1 22=0 24=1 27=1 30=0 33=0 36=0 37=0 39=0 44=235 48=74 51=74 53=1 54=0 56=0 60=598 65=16 67=16 69=0 70=0 73=987 77=47 79=47 81=126 85=0 87=1874 90=0
function beam_jump:-opt/2-anonymous-0-/2 inline
counts 0=0 3=216
function beam_jump:-classify_labels/3-anonymous-0-/3 inline
counts 0=0 3=235
function beam_jump:-share_1/6-anonymous-1-/3 inline
counts 0=0 3=162
function beam_jump:-share_1/6-anonymous-0-/1 inline
counts 0=0 3=228
function beam_jump:-share/1-anonymous-0-/1 inline
counts 0=0 3=227
module beam_lib c141d2766e3207841063a9075732672a
function beam_lib:scan_beam/5 inline
counts 0=0 3=366 5=23 6=23 9=343 23=340 26=340 50=0 59=3 61=0 68=3 70=0 79=3
function beam_lib:get_data/8 inline
counts 0=0 3=340 5=340 7=52 8=52 10=52 11=52 13=0 15=0 18=26 20=26 23=314 25=0 33=314 47=23 62=291 64=314
feedback 19=2
function beam_lib:del_chunk/2 inline
counts 0=0 3=340 5=0 7=340
function beam_lib:pread/3 inline
counts 0=0 3=418 9=418 10=418 12=415 13=415 20=3 23=3 27=0 36=3
module beam_opcodes add88bfcfd0357f9f232a45c9fd571eb
function beam_opcodes:opcode/2 inline
counts 0=0 3=2001 5=0 7=0 9=1 11=1 13=0 15=0 17=0 19=0 21=0 23=0 25=0 27=0 29=0 31=0 33=9 35=9 37=0 39=0 41=88 43=88 45=2 47=2 49=20 51=20 53=0 55=0 57=1 59=1 61=1 63=1 65=0 67=0 69=51 71=51 73=1 75=1 77=0 79=0 81=0 83=0 85=0 87=0 89=0 91=0 93=0 95=0 97=0 99=0 101=37 103=37 105=1 107=1 109=4 111=4 113=179 115=179 117=0 119=0 121=0 123=0 125=585 127=585 129=43 131=43 133=1 135=1 137=1 139=1 141=145 143=145 145=197 147=197 149=21 151=21 153=2 155=2 157=23 159=23 161=0 163=0 165=0 167=0 169=0 171=0 173=0 175=0 177=4 179=4 181=4 183=4 185=1 187=1 189=0 191=0 193=23 195=23 197=1 199=1 201=0 203=0 205=0 207=0 209=0 211=0 213=0 215=0 217=0 219=0 221=0 223=0 225=2 227=2 229=1 231=1 233=0 235=0 237=0 239=0 241=3 243=3 245=0 247=0 249=3 251=3 253=36 255=36 257=0 259=0 261=0 263=0 265=32 267=32 269=1 271=1 273=23 275=23 277=5 279=5 281=0 283=0 285=0 287=0 289=7 291=7 293=4 295=4 297=56 299=56 301=0 303=0 305=0 307=0 309=1 311=1 313=2 315=2 317=0 319=0 321=1 323=1 325=0 327=0 329=0 331=0 333=0 335=0 337=22 339=22 341=0 343=0 345=0 347=0 349=1 351=1 353=5 355=5 357=2 359=2 361=31 363=31 365=2 367=2 369=13 371=13 373=21 375=21 377=235 379=235 381=17 383=17 385=0 387=0 389=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 441=0 443=0 445=0 447=0 449=0 451=0 453=0 455=0 457=0 459=0 461=0 463=0 465=0 467=0 469=6 471=6 473=5 475=5 477=1 479=1 481=2 483=2 485=0 487=0 489=5 491=5 493=2 495=2 497=1 499=1 501=8 503=8 505=16 507=16 509=0
feedback 4=16
module beam_ssa cf7c0569cf127745678ef2348810456f
function beam_ssa:add_anno/3 inline
counts 0=0 3=2001 5=2001 6=1785 10=1 12=1 16=0 21=1351 23=1352 27=0 32=145 34=145 38=0 43=288 45=288 49=0 54=41 57=41 59=41 63=0 68=175 71=175 73=175 77=0
function beam_ssa:get_anno/2 inline
counts 0=0 3=2001
function beam_ssa:get_anno/3 inline
counts 0=0 3=447 11=447 12=256 14=191 18=0
function beam_ssa:get_anno/1 inline
counts 0=0 3=2001 5=2001 6=1781 9=29 12=29 13=191 16=2001
function beam_ssa:clobbers_xregs/1 inline
counts 0=0 3=2001 5=2001 7=602 10=1399
function beam_ssa:no_side_effect/1 inline
counts 0=0 3=2001 5=2001 7=294 8=294 11=197 14=3 17=1707 19=901 22=903
feedback 10=16
function beam_ssa:is_loop_header/1 inline
counts 0=0 3=2001 5=2001 7=5 9=5 11=5 12=0 14=5 17=2001
feedback 7=16 11=2
function beam_ssa:predecessors/1 inline
counts 0=0 3=909 9=0 12=909
function beam_ssa:successors/1 inline
counts 0=0 3=2001 5=2001 7=2001 8=1192 13=58 23=1192 26=196 28=196 32=0 36=996 41=809 44=809 46=0
feedback 12=16
function beam_ssa:normalize/1 inline
counts 0=0 3=2001 5=2001 6=1687 12=5 14=5 15=5 17=5 19=0 22=5 32=0 37=572 39=55 46=34 47=34 49=5 50=5 52=1 53=1 55=1 56=0 57=0 58=0 61=0 63=1 70=54 74=1110 76=152 77=0 80=958 82=18 84=5 88=13 92=314 95=1923 97=0 100=0 103=0
feedback 76=2
function beam_ssa:def/2 inline
counts 0=0 3=193 5=193
function beam_ssa:dominators/2 inline
counts 0=0 3=214 5=214
function beam_ssa:dominators_from_predecessors/2 inline
counts 0=0 3=363 5=363 18=363 20=363 29=0
feedback 19=2
function beam_ssa:common_dominators/3 inline
counts 0=0 3=261 5=261
function beam_ssa:eval_instr/1 inline
counts 0=0 3=2001 5=2001 7=164 11=163 13=9 15=9 17=0 19=0 21=0 22=0 29=0 31=0 36=0 38=0 41=0 50=0 52=0 63=0 66=0 69=0 71=164 75=1837 78=0
function beam_ssa:fold_instrs/4 inline
counts 0=0 3=340 5=340
function beam_ssa:fold_blocks/4 inline
counts 0=0 3=1060 5=1060
function beam_ssa:linearize/1 inline
counts 0=0 3=2001 5=2001
function beam_ssa:rpo/1 inline
counts 0=0 3=2001
function beam_ssa:rpo/2 inline
counts 0=0 3=2001 5=2001
function beam_ssa:between/4 inline
counts 0=0 3=239 5=239 6=239
function beam_ssa:split_blocks_before/4 inline
counts 0=0 3=166 5=166
function beam_ssa:trim_unreachable/1 inline
counts 0=0 3=1191 5=339 9=852 11=852
function beam_ssa:used/1 inline
counts 0=0 3=2021 5=2021 6=1819 9=1229 13=40 17=1189 22=77 25=77 35=196 38=786 41=642 44=144
feedback 5=16
function beam_ssa:uses/2 inline
counts 0=0 3=214 5=214
function beam_ssa:fold_uses_block/3 inline
counts 0=0 3=2001 5=2001
function beam_ssa:merge_blocks/2 inline
counts 0=0 3=210
function beam_ssa:is_commutative/1 inline
counts 0=0 3=1990 5=1072 8=918
function beam_ssa:def_unused_1/4 inline
counts 0=0 3=1088 5=991 7=991 34=97
function beam_ssa:def_unused_is/4 inline
counts 0=0 3=2001 5=1369 7=1369 10=20 30=1349 49=632 51=632
function beam_ssa:def_1/2 inline
counts 0=0 3=2001 5=1823 7=1823 15=178
function beam_ssa:def_is/2 inline
counts 0=0 3=2001 5=1432 7=1432 12=569 14=569
function beam_ssa:dominators_1/3 inline
counts 0=0 3=2003 5=1891 23=112
function beam_ssa:dom_intersection/2 inline
counts 0=0 3=2001 5=2001 7=1634 9=367
function beam_ssa:dom_intersection/3 inline
counts 0=0 3=873 5=755 6=505 14=368
feedback 4=2
function beam_ssa:dom_intersection_1/3 inline
counts 0=0 3=505 5=505 7=505 9=505 10=505 11=505 12=55 15=450 17=450 20=0 22=0
function beam_ssa:dom_intersection_2/4 inline
counts 0=0 3=2002 5=2002 8=2002 9=1487 11=515 13=127 17=388 19=0
function beam_ssa:number/2 inline
counts 0=0 3=2001 5=1896 18=105 20=105
function beam_ssa:fold_blocks_1/4 inline
counts 0=0 3=2003 5=1829 23=174 25=174
function beam_ssa:fold_instrs_1/4 inline
counts 0=0 3=2001 5=1786 9=1786 30=215 32=215 34=0
callees 24=beam_ssa_pre_codegen:#23 24=beam_ssa_pre_codegen:#25
function beam_ssa:linearize_1/4 inline
counts 0=0 3=2049 5=1129 16=333 22=796 49=920 53=0
function beam_ssa:fix_phis/2 inline
counts 0=0 3=2001 5=1799 8=1799 15=1458 17=1458 19=55 26=1799 42=202 44=0
function beam_ssa:fix_phis_1/3 inline
counts 0=0 3=730 5=607 7=607 9=365 30=365
function beam_ssa:trim_unreachable_1/2 inline
counts 0=0 3=2001 5=1856 7=1856 8=1856 23=1843 28=1507 30=457 47=1050 66=336 79=13 83=145 85=145 86=0
function beam_ssa:trim_phis/2 inline
counts 0=0 3=1856 5=1856 7=1493 9=1493 11=93 20=1763
function beam_ssa:trim_phis_1/2 inline
counts 0=0 3=288 5=222 7=222 9=144 28=144
function beam_ssa:between_make_filter/3 inline
counts 0=0 3=640 5=322 15=243 20=79 41=318 43=318 45=0
function beam_ssa:between_rpo/4 inline
counts 0=0 3=1269 5=712 16=318 44=394 50=557 54=0
function beam_ssa:rpo_1/4 inline
counts 0=0 3=2075 5=1058 16=215 22=843 50=1017 52=1017 55=0
function beam_ssa:rename_var/2 inline
counts 0=0 3=2001 5=2001 6=195 9=195 26=1775 29=1051 30=163 32=1643
function beam_ssa:map_instrs_1/3 inline
counts 0=0 3=821 5=755 9=755 32=66 34=66 36=0
callees 24=beam_ssa:#1
function beam_ssa:split_blocks_1/5 inline
counts 0=0 3=2001 5=1841 9=1841 24=228 54=1614 61=160 63=160 66=0
callees 22=beam_ssa:#2
function beam_ssa:split_blocks_before_is/3 inline
counts 0=0 3=2004 5=1286 7=658 11=628 22=102 31=526 37=718 39=718 41=0
callees 20=beam_ssa_opt:#39
function beam_ssa:used_args/1 inline
counts 0=0 3=2009 5=1464 7=1464 8=167 11=167 17=1253 20=488 28=809 30=545 32=545
function beam_ssa:used_1/2 inline
counts 0=0 3=2003 5=1425 17=578 19=578
function beam_ssa:merge_blocks_1/3 inline
counts 0=0 3=2002 5=1856 7=1856 8=1710 10=1430 11=1430 12=1430 13=1430 28=168 29=168 30=168 76=1264 81=426 83=146 85=146 87=0 90=0 93=0
function beam_ssa:merge_update_preds/4 inline
counts 0=0 3=609 5=382 7=382 8=382 10=184 11=184 13=0 15=184 21=198 23=227
function beam_ssa:merge_fix_succeeded/2 inline
counts 0=0 3=168 6=168 9=67 11=67 17=67 19=0 21=0 23=0 24=0 26=0 28=0 30=67 34=101
feedback 18=2
function beam_ssa:verify_merge_is/1 inline
counts 0=0 3=168 5=152 7=152 9=0 11=152 14=16
function beam_ssa:is_merge_allowed/3 inline
counts 0=0 3=1430 5=30 6=30 7=30 9=1400 11=1400 13=1390 15=1390 17=0 18=0 20=1400 22=1400 24=1116 26=1116 28=0 30=1116 39=2 42=1116 47=284
function beam_ssa:is_merge_allowed_1/3 inline
counts 0=0 3=1400 5=1400 7=1400 8=1400 10=7 12=7 14=1393 16=1393 23=1393 25=168 26=168 28=152 30=152 32=0 34=0 36=168 40=1225 44=0
function beam_ssa:update_phi_labels/4 inline
counts 0=0 3=1293 5=838 7=838 8=838 10=709 12=709 14=16 32=822 34=455 37=0
function beam_ssa:-map_instrs_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1360 19=641 21=641 22=0
callees 8=beam_ssa:#1
function beam_ssa:-trim_phis_1/2-lc$^0/1-0-/2 inline
counts 0=0 3=450 5=306 7=306 8=306 15=306 25=0 29=0 33=0 37=144 39=144 40=0
function beam_ssa:-fix_phis_1/3-lc$^0/1-0-/3 inline
counts 0=0 3=1147 5=782 7=782 8=782 15=782 19=782 30=0 35=0 39=365 41=365 42=0
function beam_ssa:-dominators_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1212 7=1212 15=10 17=789 19=789 20=0
feedback 6=16
function beam_ssa:-fold_uses_block/3-anonymous-1-/3 inline
counts 0=0 3=2001
function beam_ssa:-fold_uses_block/3-anonymous-0-/4 inline
counts 0=0 3=2001 5=2001 6=700 7=1301 9=2001 15=0
function beam_ssa:-used/1-lc$^0/1-0-/1 inline
counts 0=0 3=975 5=662 7=662 8=662 10=649 17=13 19=313 21=313 22=0
function beam_ssa:-rename_vars/3-anonymous-2-/3 inline
counts 0=0 3=2001 5=2001 6=1855 10=0 19=1360 23=19 32=1341 41=495 50=146 53=146 61=0
function beam_ssa:-rename_vars/3-lc$^0/1-1-/2 inline
counts 0=0 3=2001 5=1327 19=674 21=674 22=0
function beam_ssa:-common_dominators/3-lc$^0/1-0-/2 inline
counts 0=0 3=729 5=468 14=261 16=261 17=0
function beam_ssa:-dominators_from_predecessors/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1896 16=105 18=105 19=0
function beam_ssa:-def_unused/3-lc$^0/1-0-/2 inline
counts 0=0 3=1088 5=991 14=97 16=97 17=0
function beam_ssa:-def/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1823 14=178 16=178 17=0
function beam_ssa:-successors/1-lc$^0/1-0-/1 inline
counts 0=0 3=909 5=767 7=767 8=767 16=0 20=142 22=142 23=0
function beam_ssa:-predecessors/1-lc$^0/1-0-/1 inline
counts 0=0 3=1710 5=4 8=1706 10=1659 11=1659 19=47 21=47 23=0
function beam_ssa:-predecessors/1-lc$^1/1-1-/3 inline
counts 0=0 3=2004 5=1207 14=797
module beam_ssa_alias 9351a66ae624d439766f8e8a0af5267f
function beam_ssa_alias:killsets_fun/1 inline
counts 0=0 3=166
function beam_ssa_alias:killsets_blks/4 inline
counts 0=0 3=1790 5=1624 7=1624 22=166
function beam_ssa_alias:killsets_blk/5 inline
counts 0=0 3=1624 5=1624
function beam_ssa_alias:killsets_is/5 inline
counts 0=0 3=2002 5=1431 7=860 9=19 47=1412 73=844 86=571 95=571
function beam_ssa_alias:killsets_update_live_and_last_use/2 inline
counts 0=0 3=1433
function beam_ssa_alias:killsets_phi_live_ins/1 inline
counts 0=0 3=166
function beam_ssa_alias:killsets_phi_live_ins/2 inline
counts 0=0 3=1790 5=1624 7=1624 9=1624 20=166
function beam_ssa_alias:killsets_phi_uses_in_block/3 inline
counts 0=0 3=1644 5=1439 7=1439 9=20 21=1624
function beam_ssa_alias:killsets_blk_live_outs/5 inline
counts 0=0 3=2001 5=1139 12=1139 18=1139 21=39 27=1100 29=1139 35=862 37=862 39=0
function beam_ssa_alias:aa_fixpoint/4 inline
counts 0=0 3=328 5=297 21=297 27=131 28=166 30=297 32=0 37=297 47=31 59=9 71=22 86=0
function beam_ssa_alias:aa_fun/3 inline
counts 0=0 3=297 14=297 15=297 17=297 18=297 19=297 20=297 22=297 23=131 24=166 26=297 48=131 49=166 51=297 53=131 54=166 56=297 59=297 60=0 62=297 65=231 71=297 80=297 84=0 89=0 92=0 95=0
feedback 64=2
function beam_ssa_alias:aa_blocks/8 inline
counts 0=0 3=2002 5=1853 7=1853 8=1853 10=131 12=1722 15=1722 17=1722 36=1722 39=1722 52=1722 53=101 55=1621 57=1722 59=1622 63=1622 69=100 75=1724 82=223 83=132 86=1501 88=9 90=1724 112=0 117=149 119=149 122=0 125=0 128=0 131=0
function beam_ssa_alias:aa_is/4 inline
counts 0=0 3=2004 5=1234 7=1234 18=447 19=447 21=64 23=64 24=64 25=0 27=64 40=787 42=0 54=0 63=0 65=0 66=0 68=0 70=0 71=0 73=0 75=0 77=0 79=0 80=0 91=0 93=0 94=0 120=0 131=0 143=0 146=0 149=0 151=48 160=48 161=48 162=0 164=48 196=4 208=181 217=181 218=181 219=0 221=181 240=35 250=54 258=54 267=3 278=40 280=40 282=40 284=40 285=40 286=40 287=0 289=40 300=6 302=6 304=6 305=6 306=6 307=0 309=6 311=6 312=6 313=0 315=6 327=40 329=40 331=40 333=40 344=5 346=5 348=5 349=5 350=5 351=0 353=5 355=5 356=5 357=0 359=5 371=0 376=0 380=0 382=0 384=0 386=0 396=0 398=0 400=0 402=0 411=320 428=0 447=0 449=0 451=0 453=0 463=433 468=0 479=4 481=4 483=4 484=4 486=4 489=2 497=2 507=0 519=2 529=1239 537=0 546=1239 548=1239 553=770 555=770 558=0 561=0 564=0 567=0 570=0 573=0 576=0 579=0 582=0 585=0 588=0 591=0 594=0
feedback 41=16
function beam_ssa_alias:aa_terminator/3 inline
counts 0=0 3=2001 5=2001 6=1703 11=1 23=1702 25=508 29=1194 35=298 38=298 40=298 41=249 42=49 44=298 46=119 47=179 49=298 51=298 56=15 57=283 59=298 68=298 70=298 76=0 81=0 84=0
function beam_ssa_alias:aa_add_block_entry_ss/7 inline
counts 0=0 3=2001 5=1191 7=362 8=829 10=829 11=829 12=829 25=70 27=759 31=829 63=810 66=0 69=0
function beam_ssa_alias:aa_merge_ss/3 inline
counts 0=0 3=2001 5=128 16=1873
function beam_ssa_alias:aa_merge_ss_successor/3 inline
counts 0=0 3=1318 5=1318 14=0
function beam_ssa_alias:aa_get_status/2 inline
counts 0=0 3=1468 5=1468 6=1468 8=1393 11=75
function beam_ssa_alias:aa_get_status/3 inline
counts 0=0 3=782 8=782 11=3 14=779
function beam_ssa_alias:aa_get_element_extraction_status/2 inline
counts 0=0 3=169 5=169 6=169 8=169 10=0
function beam_ssa_alias:aa_set_status/3 inline
counts 0=0 3=2001 5=605 14=1396 16=900 17=900 19=862 22=496 24=0 25=0 26=496 28=534
function beam_ssa_alias:aa_update_fun_annotation/3 inline
counts 0=0 3=166 5=166
function beam_ssa_alias:aa_update_annotation_blocks/4 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 10=146 14=1478 35=1478 36=1478 48=166 52=0
function beam_ssa_alias:aa_update_annotation_block/3 inline
counts 0=0 3=1478 5=1478
function beam_ssa_alias:aa_update_annotation/3 inline
counts 0=0 3=2001 5=2001 6=1899 9=1255 12=467 13=87 15=0 17=0 19=0 32=1 34=1 36=1 49=3 51=3 53=3 55=3 78=788 80=41 82=41 84=41 86=41 109=18 111=18 113=18 126=17 128=17 130=17 143=1175 146=1175 153=371 155=804 157=1175 178=0 183=102 186=102 188=81 197=665
function beam_ssa_alias:aa_update_annotation1/3 inline
counts 0=0 3=2001 5=1859 20=0 22=0 24=0 26=0 33=0 35=0 39=2 41=2 43=1 44=1 46=1 54=1 61=1 63=1 65=0 70=0 75=1858 77=1859 82=142 85=142
feedback 42=2
function beam_ssa_alias:aa_update_annotation_for_var/3 inline
counts 0=0 3=2001 5=2001 10=404 11=1597 13=2001 15=51 17=1950 19=2001 21=422 33=0 45=1579 56=2001 58=246 64=1755 66=2001 68=1545 72=456 76=0 81=0
function beam_ssa_alias:aa_get_status_by_type/2 inline
counts 0=0 3=230 5=0 7=230 15=0 18=230 23=0 26=230
function beam_ssa_alias:aa_alias_surviving_phi_args/4 inline
counts 0=0 3=1469
function beam_ssa_alias:aa_alias_surviving_phi_args1/3 inline
counts 0=0 3=2002 5=1288 7=1081 17=660 20=421 28=1081 32=207 34=714 36=714 38=0
function beam_ssa_alias:aa_alias_surviving_args/4 inline
counts 0=0 3=1431
function beam_ssa_alias:aa_alias_repeated_args/3 inline
counts 0=0 3=2002 5=1284 7=1064 17=2 25=1064 36=220 38=718 40=718 42=0
function beam_ssa_alias:aa_killset_for_instr/2 inline
counts 0=0 3=1837 9=1837 10=1837 14=0
function beam_ssa_alias:aa_dies/3 inline
counts 0=0 3=1174 11=1091 14=83 16=16 17=67 21=0
function beam_ssa_alias:aa_is_plain_type/1 inline
counts 0=0 3=1746 5=872 6=35 8=874 10=41 13=1705
function beam_ssa_alias:aa_map_arg_to_type/4 inline
counts 0=0 3=1058 5=736 7=736 8=234 9=736 13=322 15=322 17=0
function beam_ssa_alias:aa_build_tuple_or_pair/6 inline
counts 0=0 3=2002 5=1357 7=1357 8=1357 11=220 13=127 14=93 16=4 17=89 19=2 20=89 22=3 23=86 25=6 26=80 28=214 34=1145 46=669 49=17 58=1128 66=1088 68=40 75=1128 84=645 86=645
feedback 19=16
function beam_ssa_alias:aa_construct_pair/5 inline
counts 0=0 3=181 13=181 15=181 17=181 28=0
function beam_ssa_alias:aa_bif/6 inline
counts 0=0 3=350 5=0 7=0 9=0 13=1 15=1 17=1 19=1 23=2 25=2 27=2 31=5 33=5 35=5 36=5 38=0 40=0 42=0 43=5 45=5 47=5 49=5 50=5 57=0 63=0 77=342 92=206 98=206 104=151 111=69 117=14 124=328 128=14 134=0 138=0 143=0 148=0 153=0
function beam_ssa_alias:comp_bif_can_avoid_aliasing/2 inline
counts 0=0 3=151 5=151 7=151 9=151 10=151 15=59 16=92 18=151 20=92 21=0 27=151 31=151 33=0 34=151 36=151 38=151 39=144 45=7 49=151 51=50 54=101 58=0
function beam_ssa_alias:to_general_type/1 inline
counts 0=0 3=302 5=151 6=0 9=0 11=0 13=0 15=0 18=7 21=7 22=9 25=135 28=0 29=151 31=108 33=187
function beam_ssa_alias:aa_call/5 inline
counts 0=0 3=1431 5=1431 7=1431 8=1084 11=1084 13=138 15=0 17=0 20=330 23=330 45=330 48=330 53=230 58=230 59=230 60=230 61=230 62=230 63=230 64=0 66=230 68=230 69=196 70=34 72=230 88=230 89=230 96=0 101=100 113=1101 135=0 138=0 141=0 144=0 147=0
feedback 12=2 14=2
function beam_ssa_alias:aa_add_call_info/4 inline
counts 0=0 3=330 6=330 7=330 17=273 20=57 26=0
feedback 16=2
function beam_ssa_alias:aa_init_fun_ss/3 inline
counts 0=0 3=297 6=297 7=297 9=297 10=297 11=297 15=0 18=0
function beam_ssa_alias:aa_pair_extraction/5 inline
counts 0=0 3=275 5=275 6=275 8=275 15=273 16=141 20=0 21=132 26=21 30=254 37=0
function beam_ssa_alias:aa_tuple_extraction/5 inline
counts 0=0 3=154 5=154 6=154 8=154 10=154 11=154 12=149 13=5 15=154 25=133 27=133 28=4 29=4 32=0 35=154 42=0 47=0
function beam_ssa_alias:aa_make_fun/5 inline
counts 0=0 3=152 5=152 7=152 19=152 20=152 23=152 26=89 28=63 34=152 36=152 41=0 44=0 47=0
feedback 25=2
function beam_ssa_alias:aa_reverse_post_order/4 inline
counts 0=0 3=250 5=212 15=166 17=166 18=166 19=166 44=46 50=38 52=9 54=29 58=0 61=0
function beam_ssa_alias:aa_schedule_revisit/2 inline
counts 0=0 3=404 5=404 7=404 8=404 10=404 11=404 20=0
function beam_ssa_alias:aa_schedule_revisit_callers/2 inline
counts 0=0 3=231 6=231 7=231 8=231 14=0
function beam_ssa_alias:expand_record_update/1 inline
counts 0=0 3=166 5=166 14=166 21=0
function beam_ssa_alias:eru_blocks/2 inline
counts 0=0 3=166
function beam_ssa_alias:eru_blocks/3 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 11=1624 28=166 30=166
function beam_ssa_alias:eru_is/3 inline
counts 0=0 3=2001 5=1217 7=1217 9=1217 10=425 12=0 14=0 16=0 18=0 19=0 21=0 28=0 29=0 31=0 56=0 61=1217 65=784 67=784
function beam_ssa_alias:restore_update_record/1 inline
counts 0=0 3=166 5=166
function beam_ssa_alias:rur_blocks/2 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 11=1624 32=166 34=166
function beam_ssa_alias:rur_is/2 inline
counts 0=0 3=2001 5=1217 7=1217 10=1217 11=43 13=43 14=0 15=1217 17=0 19=0 21=0 23=0 58=1217 67=784 69=784
function beam_ssa_alias:forced_aliasing/1 inline
counts 0=0 3=166
function beam_ssa_alias:forced_aliasing/3 inline
counts 0=0 3=1790 5=1624 7=1624 9=1624 12=1624 45=166 48=0
function beam_ssa_alias:forced_aliasing_is/3 inline
counts 0=0 3=2001 5=1217 7=1217 11=20 23=43 25=43 27=43 29=43 32=43 41=0 42=0 54=43 67=1154 69=784 71=784 74=0
function beam_ssa_alias:fa_successors/1 inline
counts 0=0 3=1624 5=1624 6=1240 11=2 21=1238 26=384 29=384
function beam_ssa_alias:fa_merge/3 inline
counts 0=0 3=2001 5=2001 9=820 10=1181 12=2001 22=0
function beam_ssa_alias:-fa_merge/3-anonymous-0-/3 inline
counts 0=0 3=1154
function beam_ssa_alias:-forced_aliasing/3-anonymous-0-/3 inline
counts 0=0 3=2001
function beam_ssa_alias:-aa_order/2-lc$^4/1-2-/2 inline
counts 0=0 3=175 5=166 11=5 20=161 24=9
callees 9=beam_ssa_alias:#8
function beam_ssa_alias:-aa_order/2-lc$^3/1-1-/1 inline
counts 0=0 3=166 5=157 7=157 9=25 16=132 18=9
function beam_ssa_alias:-aa_order/2-anonymous-4-/2 inline
counts 0=0 3=166 5=166 6=166 7=166 9=44 13=122 16=0 21=0
function beam_ssa_alias:-aa_order/2-lc$^1/1-0-/2 inline
counts 0=0 3=175 5=166 11=39 20=127 24=9
callees 9=beam_ssa_alias:#7
function beam_ssa_alias:-aa_order/2-anonymous-3-/2 inline
counts 0=0 3=166 5=166 6=166 7=166 9=44 13=122 16=0 21=0
function beam_ssa_alias:-aa_make_fun/5-lc$^0/1-0-/1 inline
counts 0=0 3=389 5=237 12=152 14=152 15=0
function beam_ssa_alias:-aa_get_status_by_type/2-lc$^0/1-0-/2 inline
counts 0=0 3=677 5=0 10=677 12=447 13=447 22=18 25=429 37=230 39=230 41=0
function beam_ssa_alias:-aa_update_annotation1/3-anonymous-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1947 12=54
function beam_ssa_alias:-aa_update_annotation/3-lc$^1/1-1-/3 inline
counts 0=0 3=2002 5=1316 7=782 27=534 29=686 31=686 32=0
function beam_ssa_alias:-aa_update_annotation/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1316 7=1316 8=1316 10=782 11=782 16=131 18=651 20=782 27=0 32=534 34=685 36=685 37=0
function beam_ssa_alias:-aa_update_annotation_block/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1255 21=746 23=746 24=0
function beam_ssa_alias:-aa_update_annotation_blocks/4-anonymous-0-/3 inline
counts 0=0 3=2001 5=683 7=1318 9=1318 10=1318 13=0
function beam_ssa_alias:-aa_update_annotations/2-anonymous-1-/3 inline
counts 0=0 3=166 5=166 6=166 8=166 9=166 11=166 12=166 29=0 31=0 34=0
function beam_ssa_alias:-aa_fixpoint/4-lc$^0/1-0-/2 inline
counts 0=0 3=586 5=555 11=131 21=424 25=0 29=31
function beam_ssa_alias:-aa/5-anonymous-2-/3 inline
counts 0=0 3=166 5=166 8=166 13=44 16=122 18=166 24=166 27=0 31=0 33=0 36=0
function beam_ssa_alias:-aa/5-lc$^0/1-1-/2 inline
counts 0=0 3=424 5=258 13=166 15=166 16=0
function beam_ssa_alias:-killsets_update_live_and_last_use/2-anonymous-1-/2 inline
counts 0=0 3=1381 5=1381 6=1381 15=444 19=937 36=0
function beam_ssa_alias:-killsets/2-lc$^1/1-1-/1 inline
counts 0=0 3=175 5=166 19=9
function beam_ssa_alias:-killsets/2-lc$^0/1-0-/2 inline
counts 0=0 3=175 5=166 16=9
function beam_ssa_alias:-opt/2-lc$^3/1-2-/1 inline
counts 0=0 3=175 5=0 8=175 10=166 11=166 26=9 28=9 30=0
function beam_ssa_alias:-opt/2-anonymous-3-/3 inline
counts 0=0 3=166 13=166 16=0
function beam_ssa_alias:-opt/2-lc$^1/1-1-/1 inline
counts 0=0 3=175 5=0 8=175 10=166 11=166 26=9 28=9 30=0
function beam_ssa_alias:-opt/2-lc$^0/1-0-/2 inline
counts 0=0 3=175 5=166 7=166 8=166 15=0 17=9
module beam_ssa_bc_size 29b65fbe5d268be126228fa6c37fa690
function beam_ssa_bc_size:opt/2 inline
counts 0=0 3=175 5=166 12=9
function beam_ssa_bc_size:opt_function/2 inline
counts 0=0 3=166 7=166 9=166 15=166 16=0 18=166 20=166 29=0 37=166 41=0 47=0 49=0 64=0 69=0 72=0
function beam_ssa_bc_size:opt_blks/6 inline
counts 0=0 3=2001 5=1838 7=1838 8=1838 10=1838 12=1536 14=1536 17=0 18=0 35=0 52=0 55=0 56=0 64=0 66=1838 71=163 73=163 74=163 76=0
module beam_ssa_bool 8fa90f50f6e2fefb2d2962050c90644d
function beam_ssa_bool:function/1 inline
counts 0=0 3=166 5=166 9=166 14=0 20=0 21=0 22=0 23=0 38=0
function beam_ssa_bool:opt_function/1 inline
counts 0=0 3=166 22=44 59=122
function beam_ssa_bool:pre_opt/2 inline
counts 0=0 3=166
function beam_ssa_bool:get_phi_info/3 inline
counts 0=0 3=1867 5=1701 13=1701 18=166 20=166 22=0
function beam_ssa_bool:get_phi_info_is/3 inline
counts 0=0 3=2001 5=1292 14=709 16=709
function beam_ssa_bool:get_phi_info_instr/3 inline
counts 0=0 3=1294 5=1294 8=63 9=63 11=63 12=0 13=0 15=0 20=1231 22=40 23=40 28=0 29=0 30=0 34=0 36=0 40=40 43=40 47=0 53=40 56=1254 59=0
feedback 7=2 11=2
function beam_ssa_bool:pre_opt/5 inline
counts 0=0 3=1867 5=1701 17=1701 21=1701 36=1701 37=0 39=0 41=0 78=1701 101=0 114=166 116=166 119=0 122=0
function beam_ssa_bool:pre_opt_is/4 inline
counts 0=0 3=2001 5=1292 7=1292 11=518 12=352 25=352 27=352 34=0 39=352 52=774 54=40 72=0 75=0 76=0 82=40 88=0 90=0 100=0 105=40 113=900 131=122 137=0 139=0 140=0 142=0 144=0 146=0 148=0 149=0 150=0 157=0 163=122 171=780 176=0 177=0 182=780 184=0 186=0 188=0 190=0 192=0 194=0 195=0 196=0 206=780 213=709 215=709 224=0 227=0 230=0 233=0 236=0
function beam_ssa_bool:pre_opt_terminator/3 inline
counts 0=0 3=1701 5=1701 6=1234 10=5 25=5 29=5 31=5 32=5 35=3 36=3 38=3 39=3 42=3 43=3 49=3 53=0 60=2 64=0 68=1229 70=104 71=1125 83=1125 86=0 88=0 90=0 94=0 96=0 98=0 102=0 105=467 108=467 116=0 119=0
feedback 34=2 41=2 82=2
function beam_ssa_bool:pre_eval_op/2 inline
counts 0=0 3=260 6=260 13=0 15=0 17=0 19=0 20=0 22=0 24=0 26=0 28=0 30=0 31=0 34=0 36=0 38=0 39=0 43=0 45=0 47=0 48=0 50=0 52=0 54=0 56=0 58=0 60=0 62=0 63=0 66=0 68=0 70=0 71=0 73=0 75=0 77=0 78=0 82=260
function beam_ssa_bool:pre_is_safe_bool/2 inline
counts 0=0 3=352 5=0 7=352 9=0 10=0 12=0 15=0 16=0 18=0 20=0 21=0 22=0 24=0 27=0 29=0 40=0 44=0 47=0 51=352 54=0
function beam_ssa_bool:pre_are_args_bool/2 inline
counts 0=0 3=260 5=260 11=0 14=260 18=0
function beam_ssa_bool:pre_is_arg_bool/2 inline
counts 0=0 3=263 5=263 6=263 8=263 10=3 11=3 13=260 16=0
function beam_ssa_bool:interesting_defs/2 inline
counts 0=0 3=1867 5=1701 8=1701 18=166
function beam_ssa_bool:interesting_defs_is/3 inline
counts 0=0 3=2001 5=1292 7=1292 10=518 11=166 21=122 29=44 34=774 36=40 42=1086 45=709 47=709 49=0
function beam_ssa_bool:bool_opt/3 inline
counts 0=0 3=970 5=926 13=926 14=926 15=926 17=736 19=665 21=646 25=646 27=134 29=134 31=134 32=0 34=0 35=0 46=0 49=0 50=0 52=646 57=280 60=44 62=44 65=0 68=0
feedback 26=2 31=2
function beam_ssa_bool:sub_args/2 inline
counts 0=0 3=1293
function beam_ssa_bool:sub_arg/2 inline
counts 0=0 3=2001 5=2001 6=175 9=175 26=1796 29=70 30=70 32=70 41=1726 43=1400 44=356
function beam_ssa_bool:do_sub_arg/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1384 10=1384 11=115 12=115 13=0 15=0 18=2001 20=0
function beam_ssa_bool:is_bool_expr/1 inline
counts 0=0 3=2001 6=668 17=366 23=470 26=198 31=0 36=0 41=1333
function beam_ssa_bool:-sub_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1300 19=701 21=701 22=0
function beam_ssa_bool:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=175 5=166 14=9 16=9 17=0
module beam_ssa_bsm a3160b62afe20343401109b9d69b6f42
function beam_ssa_bsm:hbo_blocks/1 inline
counts 0=0 3=1880 5=1710 8=1710 14=0 18=1710 21=0 25=170
function beam_ssa_bsm:hbo_is/1 inline
counts 0=0 3=2003 5=1300 7=1300 9=0 12=0 15=1300 17=703 19=703
function beam_ssa_bsm:funcinfo_get/3 inline
counts 0=0 3=2025 5=2025 6=1007 9=1007 17=1018
feedback 3=4
function beam_ssa_bsm:funcinfo_set/4 inline
counts 0=0 3=680 5=340 14=340 16=340 20=340 21=0 23=340 32=0
function beam_ssa_bsm:get_fa/1 inline
counts 0=0 3=1517 8=1517 9=1517 14=0
function beam_ssa_bsm:combine_matches/2 inline
counts 0=0 3=340 5=340 13=0 24=0 25=0 41=0 42=0 44=0 61=0 62=0 64=0 69=0 74=340 78=0 81=0 84=0 87=0
function beam_ssa_bsm:accept_context_args/2 inline
counts 0=0 3=170 5=170 14=0 49=170 54=0
function beam_ssa_bsm:acp_1/4 inline
counts 0=0 3=520 5=494 7=494 8=494 10=138 12=128 14=50 15=50 25=6 28=44 34=470
function beam_ssa_bsm:skip_outgoing_tail_extraction/2 inline
counts 0=0 3=170 5=170 14=0 34=0 35=0 37=0 48=170 52=0 55=0 58=0
function beam_ssa_bsm:annotate_context_parameters/2 inline
counts 0=0 3=170
function beam_ssa_bsm:-skip_outgoing_tail_extraction/1-lc$^0/1-0-/2 inline
counts 0=0 3=180 5=170 19=10 21=10 22=0
function beam_ssa_bsm:-acp_forward_params/2-anonymous-2-/2 inline
counts 0=0 3=340 5=340 6=340 8=340
function beam_ssa_bsm:-acp_forward_params/2-anonymous-1-/4 inline
counts 0=0 3=520 5=520 6=494 7=26 9=520 12=0
function beam_ssa_bsm:-allow_context_passthrough/1-lc$^0/1-0-/1 inline
counts 0=0 3=180 5=170 7=170 23=0 27=10 29=10 30=0
function beam_ssa_bsm:-combine_matches/1-lc$^0/1-0-/2 inline
counts 0=0 3=360 5=340 19=20 21=20 22=0
function beam_ssa_bsm:-analyze_module/1-anonymous-1-/2 inline
counts 0=0 3=170 5=170 20=170 23=0
module beam_ssa_codegen 887e4108e4d3d95634e20cc80a043c3d
function beam_ssa_codegen:function/3 inline
counts 0=0 3=173 5=173 8=173 9=173 10=173 11=173 18=166 22=7 24=173 28=173 37=173 57=173 103=0 108=0 126=0 129=0
function beam_ssa_codegen:fix_debug_line/3 inline
counts 0=0 3=173 6=0 9=0 10=0 12=0 13=0 15=0 16=0 18=0 19=0 21=0 23=0 25=0 59=173
function beam_ssa_codegen:assert_exception_block/1 inline
counts 0=0 3=173 5=173 6=107 7=107 9=107 11=107 13=107 15=107 17=107 19=107 21=107 22=107 23=107 25=107 28=173 31=0 34=0
feedback 18=2 20=2 21=2
function beam_ssa_codegen:add_parameter_annos/2 inline
counts 0=0 3=173 5=173 7=173 8=173 9=0 11=173 22=0 25=173
function beam_ssa_codegen:cg_fun/4 inline
counts 0=0 3=173 47=7 49=166
function beam_ssa_codegen:collect_catch_labels_1/1 inline
counts 0=0 3=1375 5=1202 10=1127 12=1031 14=0 22=1202 24=173
function beam_ssa_codegen:need_heap/1 inline
counts 0=0 3=173 15=173 18=0
feedback 14=2
function beam_ssa_codegen:need_heap_allocs/2 inline
counts 0=0 3=1375 5=1202 10=1029 14=173 16=1202 32=1029 33=836 44=193 50=10 52=183 55=193 68=173 79=173
function beam_ssa_codegen:need_heap_never/1 inline
counts 0=0 3=193 5=167 7=8 11=159 14=159 16=1 20=1 23=183
function beam_ssa_codegen:need_heap_blks/3 inline
counts 0=0 3=1375 5=1202 34=1153 37=443 38=417 40=417 42=0 50=1202 52=1202 60=173
function beam_ssa_codegen:need_heap_is/3 inline
counts 0=0 3=2001 5=1512 7=105 10=105 24=1407 27=1407 29=2 35=2 37=2 39=2 41=0 45=2 47=0 49=0 53=2 55=2 58=2 65=0 70=1405 80=262 83=43 94=219 106=1147 108=1 119=831 125=315 128=315 130=315 132=315 134=1 138=316 148=489 152=0
feedback 127=16
function beam_ssa_codegen:need_heap_terminator/3 inline
counts 0=0 3=1202 5=1029 9=880 12=43 13=21 16=837 18=836 20=717 22=685 24=684 26=152 30=836 32=152 39=152 41=152 43=138 44=138 46=138 48=0 52=152 57=345 60=336 62=333 64=1017 67=12
function beam_ssa_codegen:add_heap_words/2 inline
counts 0=0 3=498 6=279 18=219 20=219
function beam_ssa_codegen:classify_heap_need/2 inline
counts 0=0 3=2001 5=105 6=105 9=8 11=2 13=6 16=105 22=17 25=88 29=1896 31=0 33=0 35=0 37=0 43=78 50=279 53=72 60=1467
feedback 8=16
function beam_ssa_codegen:classify_heap_need/1 inline
counts 0=0 3=1467 5=1247 8=220
function beam_ssa_codegen:prefer_xregs/2 inline
counts 0=0 3=173
function beam_ssa_codegen:prefer_xregs/3 inline
counts 0=0 3=1375 5=1202 52=173
function beam_ssa_codegen:prefer_xregs_successors/3 inline
counts 0=0 3=2001 5=1177 7=401 21=776 24=824 26=824
function beam_ssa_codegen:prefer_xregs_is/4 inline
counts 0=0 3=2001 5=1525 7=1525 8=166 11=166 13=142 15=112 18=1359 21=1359 25=356 27=356 29=356 51=356 53=356 55=356 56=24 58=332 60=356 67=279 84=724 86=166 91=0 107=724 132=476 134=476 143=0
feedback 14=2 55=2
function beam_ssa_codegen:prefer_xregs_terminator/3 inline
counts 0=0 3=1202 5=2 8=2 13=2 18=0 19=0 20=2 22=2 27=880 30=880 35=837 39=0 40=0 41=880 43=880 48=320 51=320 56=271 60=1 61=0 62=320 64=320
function beam_ssa_codegen:prefer_xregs_prune/3 inline
counts 0=0 3=2001 6=2001 7=2 8=2 10=1999 24=0 27=1999
function beam_ssa_codegen:prefer_xregs_call/3 inline
counts 0=0 3=695 6=695 13=695 14=564 17=564 19=20 24=18 25=3 26=564 29=2 33=2 34=2 35=562 37=564 42=6 45=6 49=6 50=3 51=695
function beam_ssa_codegen:merge_copies/2 inline
counts 0=0 3=685 7=401 13=0 16=401 22=284
function beam_ssa_codegen:liveness/2 inline
counts 0=0 3=173
function beam_ssa_codegen:liveness/4 inline
counts 0=0 3=1375 5=1202 47=173
function beam_ssa_codegen:liveness_is/4 inline
counts 0=0 3=2002 5=1526 7=166 10=166 26=1360 29=1360 70=476
function beam_ssa_codegen:liveness_terminator/2 inline
counts 0=0 3=1202 5=2 8=1200
function beam_ssa_codegen:liveness_terminator_1/2 inline
counts 0=0 3=1202 5=1202 6=1202 8=1110 11=92 14=0 16=0 18=0
function beam_ssa_codegen:liveness_args/2 inline
counts 0=0 3=2004 5=1381 7=1381 8=128 11=128 17=1227 20=647 28=606 30=0 38=606 40=623 42=623
function beam_ssa_codegen:liveness_anno/3 inline
counts 0=0 3=2001 12=529 19=530 24=0 29=1472
function beam_ssa_codegen:liveness_yregs_anno/3 inline
counts 0=0 3=1360 12=341 24=341 29=0 34=1019
function beam_ssa_codegen:liveness_clobber/3 inline
counts 0=0 3=1360 6=1360 7=278 8=278 11=1082
function beam_ssa_codegen:num_live/2 inline
counts 0=0 3=973
function beam_ssa_codegen:num_live_1/2 inline
counts 0=0 3=2002 5=1714 7=1714 8=1714 10=1210 13=983 17=227 21=1 24=288 26=792
feedback 9=16
function beam_ssa_codegen:need_live_anno/1 inline
counts 0=0 3=2001 5=96 6=96 8=1905 10=418 13=1487
function beam_ssa_codegen:defined/2 inline
counts 0=0 3=173
function beam_ssa_codegen:def/3 inline
counts 0=0 3=1375 5=1202 12=1029 13=173 15=1202 44=173
function beam_ssa_codegen:def_is/4 inline
counts 0=0 3=2001 5=1751 7=193 10=193 12=193 18=0 23=1558 26=1558 31=75 32=75 49=64 56=21 58=21 62=75 76=0 81=1483 83=306 85=306 87=306 88=306 108=0 110=0 112=0 113=0 127=0 129=0 131=0 145=326 147=326 148=326 159=253 169=73 171=326 206=0 211=851 224=7 226=7 231=0 236=852 250=250 260=0 263=0
function beam_ssa_codegen:def_add_yreg/3 inline
counts 0=0 3=1674 5=1674 6=1674 7=268 9=1406 12=0
function beam_ssa_codegen:def_successors/4 inline
counts 0=0 3=1202 5=880 7=837 29=365 31=365
function beam_ssa_codegen:def_successors/3 inline
counts 0=0 3=2002 5=928 7=328 21=600 24=1074 26=1074
function beam_ssa_codegen:need_y_init/1 inline
counts 0=0 3=1663 6=1663 7=2 9=1661 12=0 15=0 17=0 19=12 22=1649
function beam_ssa_codegen:opt_allocate_1/2 inline
counts 0=0 3=1375 5=1202 9=1153 11=443 13=96 30=96 31=28 46=68 77=1106 87=173
function beam_ssa_codegen:opt_allocate_defs/2 inline
counts 0=0 3=218 5=218 7=218 11=5 12=5 24=5 25=5 26=0 27=5 29=5 31=5 32=5 33=0 46=0 56=5 60=0 65=213 67=122 68=122 69=122 70=122 78=91 81=0 84=0
function beam_ssa_codegen:opt_alloc_def/3 inline
counts 0=0 3=904 5=836 15=81 21=9 36=72 38=72 43=755 48=68 52=0 55=0
function beam_ssa_codegen:opt_allocate_is/1 inline
counts 0=0 3=326 5=317 7=317 8=75 11=75 13=75 14=75 16=7 17=242 20=242 22=242 23=65 24=245 27=9 29=9 31=0
function beam_ssa_codegen:fix_wait_timeout/1 inline
counts 0=0 3=1373 5=1200 9=878 11=837 12=837 16=34 18=2 21=2 33=1 46=1 58=1198 67=173
function beam_ssa_codegen:add_debug_info/3 inline
counts 0=0 3=173 7=0 25=173
function beam_ssa_codegen:cg_linear/2 inline
counts 0=0 3=1375 5=1202 11=1154 13=711 15=2 17=1 19=1 33=1 35=1 38=0 53=1201 61=1028 65=173 67=1201 107=173 111=0
function beam_ssa_codegen:cg_block/4 inline
counts 0=0 3=1201 5=1153 7=710 9=1 12=1 13=1 14=1 27=1 29=1 30=1 43=1199 45=2 48=877 52=856 53=21 56=856 58=20 59=0 76=20 104=836 107=835 120=1 136=1 138=1 160=320 174=0 177=0 180=0
feedback 11=2
function beam_ssa_codegen:ensure_label/2 inline
counts 0=0 3=221 5=221 6=221 8=0 10=221 13=0 17=221 19=0
function beam_ssa_codegen:cg_block/3 inline
counts 0=0 3=2001 5=1849 7=1849 8=252 11=252 36=1597 39=1597 44=103 45=103 47=39 49=39 51=18 52=18 53=18 54=18 57=18 84=18 85=18 87=18 90=0 92=18 95=18 97=5 99=23 105=19 107=19 108=19 131=4 144=21 146=16 147=16 149=16 150=16 152=16 154=16 156=16 157=16 158=16 159=16 160=16 161=16 164=16 179=16 195=0 213=69 215=64 216=64 217=56 219=56 239=56 251=0 276=13 312=5 322=5 323=5 346=0 349=8 351=0 352=0 354=0 356=0 357=0 364=8 371=1494 373=0 375=0 376=0 377=0 379=0 381=0 389=0 391=0 393=0 394=0 402=2 404=2 406=2 408=2 409=2 410=2 411=2 414=2 429=2 430=2 432=2 435=0 437=2 446=2 447=2 456=2 457=0 459=2 461=2 463=2 465=1 467=1 469=1 471=2 473=0 474=0 476=0 483=2 485=2 500=0 503=0 506=1492 508=1492 509=0 510=0 511=0 540=0 541=0 573=0 576=1492 578=0 580=0 582=0 583=0 585=0 586=0 588=0 590=0 591=0 592=0 593=0 596=0 606=0 608=0 610=0 616=0 617=0 632=0 635=0 637=0 639=0 641=0 642=0 643=0 644=0 647=0 657=0 659=0 661=0 663=0 664=0 665=0 666=0 669=0 677=0 679=0 681=0 682=0 684=0 685=0 697=1492 699=1452 701=1042 703=201 704=115 705=105 707=105 709=26 710=26 711=26 712=26 715=26 716=0 732=0 735=0 747=1492 749=1 750=1 752=1 754=1 755=1 756=1 757=1 760=1 762=1 763=1 765=1 767=1 779=1 781=1 799=0 801=1492 803=0 813=0 815=0 817=0 818=0 820=0 822=0 829=0 835=0 846=0 848=0 863=25 865=25 867=25 869=25 870=25 871=25 872=25 875=25 886=25 888=25 890=25 912=0 923=0 925=0 927=0 950=687 952=302 954=302 956=302 957=302 958=302 959=302 962=302 966=0 968=0 970=0 972=0 973=0 974=0 975=0 978=0 989=0 990=0 992=0 994=0 1005=0 1008=780 1010=651 1012=651 1014=1 1015=1 1016=1 1017=1 1020=1 1030=1 1033=1 1034=1 1036=0 1038=1 1051=0 1054=1164 1056=0 1058=0 1059=0 1060=0 1062=0 1070=0 1072=0 1073=0 1077=0 1079=0 1080=0 1082=0 1090=0 1108=0 1110=0 1112=0 1113=0 1134=13 1136=13 1137=0 1156=13 1164=13 1166=8 1169=5 1171=13 1201=55 1203=55 1205=55 1208=55 1221=55 1237=55 1238=36 1249=55 1268=23 1270=23 1271=23 1272=23 1274=23 1275=23 1277=0 1278=0 1288=0 1290=0 1292=0 1293=0 1295=0 1315=0 1325=0 1327=0 1329=0 1330=0 1332=0 1347=23 1358=23 1360=23 1362=23 1363=23 1365=23 1380=24 1382=24 1383=24 1384=24 1386=24 1413=24 1415=24 1416=24 1422=0 1424=0 1426=0 1427=0 1428=0 1437=0 1439=0 1440=0 1441=0 1443=0 1462=0 1464=0 1465=0 1467=0 1469=0 1476=0 1478=0 1480=0 1482=0 1493=0 1506=0 1508=0 1510=0 1533=271 1561=197 1570=74 1575=372 1577=372 1578=372 1579=0 1606=372 1616=69 1618=69 1623=303 1629=1 1658=0 1660=0 1661=0 1662=0 1664=0 1672=0 1674=0 1676=0 1677=0 1679=0 1680=0 1682=0 1684=0 1694=0 1696=406 1698=42 1699=0 1708=0 1718=406 1730=406 1753=152 1755=152 1756=111 1757=111 1760=111 1763=68 1774=43 1790=0 1800=0 1802=0 1809=41 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1879=0 1882=0 1885=0 1888=0 1891=0 1894=0 1897=0
feedback 94=16 149=2 749=16 766=2 1414=2 1415=2 1576=16
function beam_ssa_codegen:cg_copy/2 inline
counts 0=0 3=272
function beam_ssa_codegen:cg_copy_1/2 inline
counts 0=0 3=1043 5=638 7=638 18=638 20=638 22=638 35=0 38=638 44=405 46=0
function beam_ssa_codegen:opt_call_moves/2 inline
counts 0=0 3=197
function beam_ssa_codegen:opt_call_moves_1/2 inline
counts 0=0 3=1202 5=906 7=899 9=573 10=392 12=392 14=372 18=372 20=97 33=97 45=0 56=20 59=20 61=20 62=19 64=19 66=19 68=19 69=19 70=1 81=1 87=0 93=789 103=315
feedback 19=2 67=2 69=2
function beam_ssa_codegen:cg_alloc/2 inline
counts 0=0 3=444 9=348 10=140 12=208 23=96 25=96 53=83 57=13 61=96
feedback 9=2
function beam_ssa_codegen:alloc/1 inline
counts 0=0 3=304 5=304 9=242 10=241 12=63
function beam_ssa_codegen:is_call/1 inline
counts 0=0 3=272 5=232 7=232 9=197 11=197 13=0 19=197 25=75
function beam_ssa_codegen:cg_call/4 inline
counts 0=0 3=695 6=695 10=695 11=564 14=564 26=564 40=544 41=542 69=38 77=504 79=542 99=22 135=125 138=125 150=125 156=125 199=125 200=106 213=19 218=6 258=6 285=6 286=1 300=5 305=0 308=0 311=0 314=0 317=0 320=0 323=0
function beam_ssa_codegen:build_call/5 inline
counts 0=0 3=667 5=542 6=196 7=196 9=18 11=1 13=1 14=0 15=0 17=0 19=0 24=1 34=666 36=124 38=72 40=72 41=48 43=24 45=72 50=0 52=0 53=0 55=0 64=0 69=594 71=52 72=52 75=52 76=52 77=34 79=18 81=52 86=0 88=0 107=542 121=0
function beam_ssa_codegen:cg_instr/4 inline
counts 0=0 3=671 5=9 7=9 9=9 11=0 13=0 16=0 17=0 34=9 36=9 39=9 40=9 45=0 48=0 49=0 50=0 54=0 56=0 58=0 59=0 71=0 73=0 75=0 76=0 78=0 79=0 81=0 82=0 91=0 93=0 102=0 104=0 106=0 108=0 110=0 112=0 114=0 115=0 119=0 121=0 123=0 132=0 133=0 140=0 143=0 145=0 147=0 149=0 150=0 154=0 156=0 158=0 160=0 161=0 165=0 167=0 169=0 171=0 173=0 174=0 176=0 177=0 179=0 180=0 182=0 183=0 201=0 203=0 204=0 205=0 207=0 208=0 210=0 211=0 216=0 219=662 221=0
function beam_ssa_codegen:cg_instr/3 inline
counts 0=0 3=662 5=2 6=2 8=2 10=2 12=2 16=660 18=0 20=0 22=0 24=0 26=0 27=0 32=0 34=0 36=0 38=0 42=1 44=1 46=0 48=0 52=0 54=0 56=0 60=0 62=0 64=0 66=0 70=0 84=86 90=365 92=365 94=365 96=365 100=40 102=40 105=0 107=0 109=75 111=75 113=75 115=75 116=75 121=93 123=93 125=93 129=0 143=0 145=0 147=0 149=0 153=0 167=0 169=0 171=0 173=0 175=0 177=0 178=0 181=0 183=0 185=0 186=0 187=0 188=0 195=0 197=0 198=0 200=0 201=0 202=0
function beam_ssa_codegen:copy/2 inline
counts 0=0 3=764 5=708 7=56
feedback 4=2
function beam_ssa_codegen:successors/1 inline
counts 0=0 3=2001 5=4 14=1431 22=566
function beam_ssa_codegen:linearize/1 inline
counts 0=0 3=173
function beam_ssa_codegen:linearize_1/2 inline
counts 0=0 3=1482 5=1309 7=1309 8=1309 10=107 12=1202 34=173 36=173
function beam_ssa_codegen:translate_block/3 inline
counts 0=0 3=1202 5=1202 25=1202 26=96 29=1202 34=0
function beam_ssa_codegen:translate_is/2 inline
counts 0=0 3=2001 5=1459 7=1459 9=19 11=1440 23=318 25=318 27=0 32=1122 34=1440 53=542 55=542 57=0
function beam_ssa_codegen:prune_arg_types/2 inline
counts 0=0 3=1440 5=1440 6=387 13=120 17=267 22=1053
feedback 12=2
function beam_ssa_codegen:prune_arg_types_1/3 inline
counts 0=0 3=1177 5=790 7=546 10=244 23=387 25=387
function beam_ssa_codegen:translate_terminator/1 inline
counts 0=0 3=1202 5=1202 6=882 12=2 17=880 19=43 22=837 26=320 29=320 31=320 33=149 36=171 40=0
feedback 18=2
function beam_ssa_codegen:translate_phis/3 inline
counts 0=0 3=1202 5=880 8=43 11=43 19=40 21=40 23=40 35=3 39=1159 42=0 45=0
function beam_ssa_codegen:opt_move_to_x0/2 inline
counts 0=0 3=231 5=154 7=113 9=60 17=37 21=23 26=94 30=77
feedback 8=2
function beam_ssa_codegen:setup_args/4 inline
counts 0=0 3=695 5=569 15=492 18=77 26=126
function beam_ssa_codegen:setup_args/1 inline
counts 0=0 3=705 5=661 12=44
function beam_ssa_codegen:kill_yregs/2 inline
counts 0=0 3=611 5=611 6=569 12=77 18=492 20=492 22=42 25=0
function beam_ssa_codegen:gen_moves/3 inline
counts 0=0 3=1886 5=1225 13=415 15=810 19=1225 26=661
feedback 12=2
function beam_ssa_codegen:order_moves/2 inline
counts 0=0 3=2001 5=1135 7=1135 26=866 28=866
function beam_ssa_codegen:collect_chain/3 inline
counts 0=0 3=2001 5=827 7=827 11=117 22=13 38=104 49=710 53=1174 55=1174
feedback 10=2
function beam_ssa_codegen:bs_translate/1 inline
counts 0=0 3=2001 5=1952 7=0 15=1952 24=0 53=1952 63=49
function beam_ssa_codegen:bs_translate_instr/1 inline
counts 0=0 3=1952 5=1952 6=0 9=0 11=0 13=0 31=6 34=0 42=315 48=61 50=0 52=0 54=0 56=0 60=0 62=0 64=0 66=0 68=0 69=0 71=0 72=0 76=0 78=0 80=0 82=0 84=0 88=0 93=969 96=0 102=1952 105=0
function beam_ssa_codegen:typed_args_1/4 inline
counts 0=0 3=670 5=447 7=447 8=98 9=98 10=53 34=394 56=223 58=223 59=0
function beam_ssa_codegen:beam_args/2 inline
counts 0=0 3=2001
function beam_ssa_codegen:beam_arg/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1523 13=268 16=190 19=78 21=2 24=78 26=18 29=60 31=16 33=44 37=210 39=210 40=0
feedback 21=16
function beam_ssa_codegen:def_block_label/2 inline
counts 0=0 3=1201 13=370 19=831 23=0
function beam_ssa_codegen:use_block_label/2 inline
counts 0=0 3=872 5=872 19=0 32=872 44=0
function beam_ssa_codegen:label_for_block/2 inline
counts 0=0 3=2001 6=2001 7=1007 10=994 25=0
function beam_ssa_codegen:local_func_label/2 inline
counts 0=0 3=369 6=369 7=196 10=173 18=173 26=0
function beam_ssa_codegen:is_gc_bif/2 inline
counts 0=0 3=633 5=0 7=0 9=0 10=8 12=8 13=64 15=64 17=64 18=24 20=24 22=24 24=96 27=537 36=537 42=144 46=393 56=0 61=0
function beam_ssa_codegen:new_label/1 inline
counts 0=0 3=1513
function beam_ssa_codegen:call_line/3 inline
counts 0=0 3=721 5=590 14=1 18=589 27=131 29=42 30=42 32=0 41=89 50=0
function beam_ssa_codegen:line/1 inline
counts 0=0 3=915 5=915 6=863 7=863 8=861 15=54
function beam_ssa_codegen:-beam_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1414 19=587 21=587 22=0
function beam_ssa_codegen:-kill_yregs/2-lc$^0/1-0-/2 inline
counts 0=0 3=694 5=125 14=569 16=569 17=0
function beam_ssa_codegen:-cg_alloc/2-lc$^1/1-1-/2 inline
counts 0=0 3=258 5=162 14=96 16=96 17=0
function beam_ssa_codegen:-cg_alloc/2-lc$^0/1-0-/1 inline
counts 0=0 3=489 5=393 13=96 15=96 16=0
function beam_ssa_codegen:-opt_call_moves/2-anonymous-0-/1 inline
counts 0=0 3=1354 5=1354 6=1016 10=338 14=0
function beam_ssa_codegen:-cg_copy/2-lc$^1/1-0-/1 inline
counts 0=0 3=910 5=576 9=24 10=552 18=334
feedback 8=2
function beam_ssa_codegen:-cg_copy/2-anonymous-1-/1 inline
counts 0=0 3=771 5=771 8=0
function beam_ssa_codegen:-def_is/4-lc$^1/1-1-/3 inline
counts 0=0 3=1033 5=643 16=267 21=376 32=0 35=390 37=390 38=0
function beam_ssa_codegen:-def_is/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1830 14=171 16=171 17=0
function beam_ssa_codegen:-num_live/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1767 9=0 11=1767 15=1767 22=234 24=234 25=0
function beam_ssa_codegen:-liveness_clobber/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1802 7=1802 8=1802 9=1602 16=200 18=199 20=199 21=0 25=0
function beam_ssa_codegen:-liveness_yregs_anno/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1779 7=1779 8=1779 9=1762 16=17 18=222 20=222 21=0 25=0
function beam_ssa_codegen:-liveness/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=966 9=964 11=2 13=966 19=1035
function beam_ssa_codegen:-merge_copies/2-lc$^0/1-0-/2 inline
counts 0=0 3=468 5=0 10=468 12=61 13=61 16=14 18=8 28=53 31=407 33=407 35=0
feedback 17=2
function beam_ssa_codegen:-prefer_xregs_call/3-lc$^0/1-0-/3 inline
counts 0=0 3=1853 5=1158 10=863 15=188 16=38 17=1158 29=695 31=695 32=0
function beam_ssa_codegen:-prefer_xregs_prune/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=0 12=2001 14=861 15=861 25=76 29=785 43=1140 45=1140 47=0
feedback 24=2
function beam_ssa_codegen:-prefer_xregs_is/4-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1202 10=821 14=232 15=9 16=1202 28=799 30=799 31=0
function beam_ssa_codegen:-need_heap_allocs/2-anonymous-0-/3 inline
counts 0=0 3=1727 5=1727 6=591 10=1136 12=836 14=300 17=0
function beam_ssa_codegen:-add_parameter_annos/2-lc$^0/1-0-/2 inline
counts 0=0 3=2002 5=13 10=1989 12=1911 13=1911 17=1911 18=14 31=1897 33=78 35=78 37=0
function beam_ssa_codegen:-functions/3-anonymous-0-/3 inline
counts 0=0 3=173
module beam_ssa_dead 6ba7bae735896bbcaaae96d69ecb2bf7
function beam_ssa_dead:opt/1 inline
counts 0=0 3=255
function beam_ssa_dead:shortcut_opt/1 inline
counts 0=0 3=255
function beam_ssa_dead:shortcut_opt/2 inline
counts 0=0 3=2001 5=1854 8=1854 9=1854 22=1852 25=2 33=147 35=147 37=0 40=0
feedback 21=2
function beam_ssa_dead:shortcut_terminator/4 inline
counts 0=0 3=2001 5=2001 6=1590 11=1 38=1589 40=1589 41=1589 43=1082 90=1082 92=1082 95=1082 96=1 101=1082 105=507 108=507 112=411
feedback 96=16
function beam_ssa_dead:shortcut/4 inline
counts 0=0 3=2001 6=1559 8=1146 10=1146 13=855
function beam_ssa_dead:shortcut_1/5 inline
counts 0=0 3=857 10=2 13=2 14=2 16=0 20=2 23=2 30=856 35=0
function beam_ssa_dead:shortcut_2/5 inline
counts 0=0 3=2001 14=0 17=2001
function beam_ssa_dead:shortcut_3/5 inline
counts 0=0 3=2001 6=2001 7=2001 20=973 28=848 29=848 38=768 44=80 51=125 53=1154 56=0 59=0 62=0
function beam_ssa_dead:shortcut_test_br/5 inline
counts 0=0 3=907 16=5 23=902 30=0
function beam_ssa_dead:shortcut_unsafe_br/5 inline
counts 0=0 3=1086 6=1086 7=1086 11=385 14=298 15=0 17=298 19=253 21=45 23=45 25=701 28=701 29=0 31=788 34=0 37=0
function beam_ssa_dead:update_unset_vars/5 inline
counts 0=0 3=924 6=245 8=91 15=91 18=154 22=679 29=679 31=345 40=334 50=0
function beam_ssa_dead:shortcut_two_way/5 inline
counts 0=0 3=253 17=0 20=0 22=0 24=253 35=0 38=0 40=0 42=253 46=0 49=0
function beam_ssa_dead:is_br_safe/3 inline
counts 0=0 3=932 9=224 10=224 11=224 20=0 27=0 32=0 35=0 40=0 44=708 46=708 55=374 59=558 64=0 68=0 71=0
function beam_ssa_dead:is_forbidden/2 inline
counts 0=0 3=708 6=708 7=708 9=667 11=667 13=148 15=519 18=41 21=0 24=0
function beam_ssa_dead:eval_is/4 inline
counts 0=0 3=2003 5=1438 7=1438 11=258 12=258 14=141 17=94 18=94 20=94 21=94 22=0 23=0 25=117 40=7 48=110 54=1180 56=216 58=216 66=216 67=216 70=112 72=104 77=216 86=0 89=3 108=0 116=3 122=1011 132=424 138=587 142=565 144=659 147=0
feedback 55=16
function beam_ssa_dead:eval_terminator/3 inline
counts 0=0 3=973 5=973 6=848 10=0 20=0 28=0 30=0 32=0 36=0 41=848 43=848 44=848 46=275 54=268 58=7 61=7 65=0 69=573 72=125 75=125 77=0
function beam_ssa_dead:bind_var_if_used/4 inline
counts 0=0 3=2001 13=0 17=2001 21=0
function beam_ssa_dead:get_value/2 inline
counts 0=0 3=628 5=628 6=628 8=599 10=24 12=604
function beam_ssa_dead:eval_bif/2 inline
counts 0=0 3=438 6=438 20=438 25=438 29=0 31=0 42=0 45=0 46=0 50=0
function beam_ssa_dead:get_lit_args/1 inline
counts 0=0 3=438 5=438 7=0 9=0 11=0 13=0 15=0 16=0 22=0 27=0 31=438
function beam_ssa_dead:get_test/2 inline
counts 0=0 3=1082 5=1082 11=1082 13=1082 17=0 21=0 23=0 25=0
function beam_ssa_dead:normalize_test/2 inline
counts 0=0 3=2001 5=1466 6=341 7=341 10=130 12=130 19=115 23=211 25=211 32=185 37=41 41=535 43=108 45=108 47=108 49=108 50=108 52=108 53=108 55=108 57=108 61=54 63=54 65=54 68=1498 71=0 74=0
function beam_ssa_dead:normalize_test_1/2 inline
counts 0=0 3=459 6=459 7=459 9=459 11=459 13=459 14=459 16=26 18=26 19=16 28=433 30=443 34=0 36=0 38=0 39=0 41=0 43=0 52=0 54=0 56=0
feedback 18=2
function beam_ssa_dead:invert_test/1 inline
counts 0=0 3=1636 5=441 6=142 9=0 12=12 15=1 18=0 21=129 24=0 27=0 30=0 32=142 38=0 41=299 48=1195
function beam_ssa_dead:eval_test/3 inline
counts 0=0 3=441 6=68 8=373 14=123 16=250 23=9 27=1 31=240
function beam_ssa_dead:will_succeed/2 inline
counts 0=0 3=250 5=31 7=27 8=29 13=29 14=29 16=0 18=0 20=0 22=0 27=29 29=25 31=19 33=1 38=28 40=22 41=22 42=4 44=0 50=0 54=0 58=219 62=63 63=9 66=56 69=6 72=206 74=0 75=0 77=0 79=0 81=0 83=234 85=234 88=0
feedback 7=2 32=2 43=2 62=2 68=2 73=2
function beam_ssa_dead:combine_eqs/1 inline
counts 0=0 3=255
function beam_ssa_dead:combine_eqs_1/2 inline
counts 0=0 3=2001 5=1854 14=67 22=2 25=0 34=0 46=69 48=69 50=69 51=69 56=1 58=0 70=1856 74=147 77=0
feedback 22=16 24=2 57=2
function beam_ssa_dead:comb_get_sw/2 inline
counts 0=0 3=2001 8=2001 12=2001 13=1602 20=1 22=1 33=1 38=1601 40=1045 53=1045 55=167 58=0 60=0 62=0 63=0 71=67 73=67 75=67 76=67 78=67 79=67 85=978 89=0 96=399 99=955 102=0 105=0 108=0
function beam_ssa_dead:comb_is/3 inline
counts 0=0 3=1980 5=1978 7=1978 9=1978 10=1045 11=1045 14=933 19=51 24=933 28=0 32=2 34=2
function beam_ssa_dead:opt_redundant_tests/1 inline
counts 0=0 3=255
function beam_ssa_dead:opt_redundant_tests/3 inline
counts 0=0 3=2001 5=1854 7=1854 8=1854 23=1854 29=282 34=0 36=0 38=0 46=0 50=0 70=282 92=1573 112=0 114=147 116=147 117=0 120=0
function beam_ssa_dead:opt_switch/2 inline
counts 0=0 3=1854 5=1854 7=1 8=1 9=0 23=1854
function beam_ssa_dead:opt_redundant_tests_is/3 inline
counts 0=0 3=2002 5=1852 7=1852 8=1022 18=157 20=157 22=0 24=157 31=157 34=157 39=0 45=0 60=868 64=830 68=150 70=150 72=0 75=0
function beam_ssa_dead:old_result_1/2 inline
counts 0=0 3=282 5=79 10=1 14=0 15=0 18=0 19=0 20=10 24=0 25=0 28=0 29=0 30=0 34=0 35=0 38=0 39=0 41=203 44=55 48=0 49=0 50=282
function beam_ssa_dead:canonical_test/2 inline
counts 0=0 3=1022 8=868 10=157 12=23 14=6 21=151
function beam_ssa_dead:update_successors/6 inline
counts 0=0 3=282 6=270 9=270 11=270 25=0 29=12
function beam_ssa_dead:update_successors/3 inline
counts 0=0 3=1585 6=1585 7=1213 10=1 27=372 30=372 32=1212
function beam_ssa_dead:update_successor/3 inline
counts 0=0 3=2001 5=603 7=1398 9=1398 10=126 20=1272 23=0
function beam_ssa_dead:maps_intersect_kv/2 inline
counts 0=0 3=186 5=7 6=179 8=179 9=179 10=2 11=177
feedback 4=2
function beam_ssa_dead:map_intersect_kv_1/2 inline
counts 0=0 3=179 16=25 19=154
function beam_ssa_dead:map_intersect_kv_2/3 inline
counts 0=0 3=356 5=202 6=202 14=202 16=161 18=40 23=162 27=154 29=154 32=0
function beam_ssa_dead:maps_is_subset_kv/2 inline
counts 0=0 3=222 5=197 6=197 13=197 15=164 17=43 19=154 23=25 25=25 27=0
function beam_ssa_dead:used_vars/1 inline
counts 0=0 3=255
function beam_ssa_dead:used_vars/3 inline
counts 0=0 3=2001 5=1854 7=1854 8=1854 11=1854 55=801 60=1059 65=147 69=0
function beam_ssa_dead:used_vars_succ/4 inline
counts 0=0 3=2001 5=1155 9=74 22=1082 24=1082 37=4 39=846 41=846
feedback 23=16
function beam_ssa_dead:used_vars_phis/4 inline
counts 0=0 3=2001 15=41 21=41 39=1960
function beam_ssa_dead:used_vars_blk/2 inline
counts 0=0 3=1859 11=1316 13=1316 20=543 22=0 29=1859
function beam_ssa_dead:used_vars_is/2 inline
counts 0=0 3=2002 5=1205 7=1205 10=36 12=1169 21=1088 23=882 30=84 32=84 34=206 41=1172 50=797
function beam_ssa_dead:sub/2 inline
counts 0=0 3=441 6=343 7=98
function beam_ssa_dead:-sub/2-lc$^0/1-0-/2 inline
counts 0=0 3=219 5=121 19=98 21=98 22=0
function beam_ssa_dead:-used_vars_phis/4-anonymous-4-/1 inline
counts 0=0 3=1768 5=1768
function beam_ssa_dead:-used_vars/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1204 7=1204 15=0 19=797 21=797 22=0
function beam_ssa_dead:-update_successors/3-anonymous-0-/3 inline
counts 0=0 3=2001
function beam_ssa_dead:-update_unset_vars/5-lc$^0/1-0-/1 inline
counts 0=0 3=1885 5=1170 7=1170 15=0 19=715 21=715 22=0
module beam_ssa_destructive_update 4e063500f1b28bce8911970929e4e5a5
function beam_ssa_destructive_update:fai/4 inline
counts 0=0 3=175 5=166 9=166 23=9 27=0
function beam_ssa_destructive_update:fai_blk/4 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 10=1624 21=166 23=166
function beam_ssa_destructive_update:fai_is/4 inline
counts 0=0 3=2002 5=1217 15=785 17=785
function beam_ssa_destructive_update:fai_i/4 inline
counts 0=0 3=1217 5=1217 9=2 10=2 12=1 13=1 15=1 17=0 30=1217 33=1217 34=1 35=1 36=1 37=1 39=1 40=1 42=1 55=0 61=0 76=1 81=0 86=1216 88=0 89=0 90=0 91=0 93=0 95=0 106=0 122=0 127=1216 131=0
feedback 11=2 16=2 38=2
function beam_ssa_destructive_update:-opt/2-lc$^0/1-0-/2 inline
counts 0=0 3=175 5=166 7=166 8=166 15=0 17=9
module beam_ssa_opt 654555d4c712c581c0cede50f15071e4
function beam_ssa_opt:phase/4 inline
counts 0=0 3=804 5=753 10=753 18=753 19=753 25=0 31=0 33=0 48=51 52=0 55=0
function beam_ssa_opt:changed_types/5 inline
counts 0=0 3=279 5=255 7=255 8=255 9=255 11=255 12=255 13=255 25=0 34=255 36=255 38=0 48=255 54=0 56=24
feedback 24=2 35=2
function beam_ssa_opt:get_func_id/1 inline
counts 0=0 3=166 10=166 11=166 18=0
function beam_ssa_opt:build_st_map_1/2 inline
counts 0=0 3=175 5=166 17=166 18=166 26=9 29=0
function beam_ssa_opt:finish_1/2 inline
counts 0=0 3=175 5=166 12=166 13=166 14=166 29=0 33=9 35=0
function beam_ssa_opt:fdb_fs/3 inline
counts 0=0 3=175 5=166 16=166 17=166 35=166 36=107 37=107 43=59 52=166 71=9 74=0 77=0 80=0
function beam_ssa_opt:fdb_is/3 inline
counts 0=0 3=2001 5=1294 7=1294 10=43 12=43 14=43 25=347 27=347 29=31 40=1220 42=707 44=707
function beam_ssa_opt:fdb_update/3 inline
counts 0=0 3=194 14=194 15=194 17=0 21=194 27=87 29=107 33=194 35=194 41=194 52=0 57=0 60=0
function beam_ssa_opt:gco_rpo/4 inline
counts 0=0 3=483 5=308 16=142 22=166 26=166 49=175 51=175 54=0 57=0
function beam_ssa_opt:ssa_opt_dead/1 inline
counts 0=0 3=255 5=255 6=255 9=255
function beam_ssa_opt:ssa_opt_linearize/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:ssa_opt_type_continue/1 inline
counts 0=0 3=255 5=255 6=255 8=255 20=255 21=255 28=0
function beam_ssa_opt:ssa_opt_type_finish/1 inline
counts 0=0 3=166 5=166 6=166 8=166 18=166 19=166 26=0
function beam_ssa_opt:ssa_opt_blockify/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:ssa_opt_trim_unreachable/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:ssa_opt_merge_blocks/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:ssa_opt_ranges/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:ssa_opt_merge_updates/1 inline
counts 0=0 3=255 5=255 6=255 9=255
function beam_ssa_opt:merge_updates_bs/1 inline
counts 0=0 3=2001 5=1854 7=1854 8=1854 10=1854 12=1605 14=1605 16=0 19=0 21=0 23=0 25=0 26=0 28=0 29=0 31=0 32=0 34=0 36=0 38=0 40=0 42=0 44=0 46=0 48=0 51=0 52=0 54=0 64=0 66=0 68=0 93=0 95=0 96=0 98=0 99=0 101=0 102=0 104=0 106=0 108=0 110=0 111=0 114=0 130=1854 132=1707 134=1707 135=1707 142=1707 144=1467 146=1467 149=0 151=0 153=0 155=0 157=0 158=0 160=0 162=0 164=0 167=0 172=0 174=0 176=0 181=0 183=0 184=0 196=0 198=0 201=0 217=0 221=1707 231=147 241=147 243=147
function beam_ssa_opt:ssa_opt_split_blocks/1 inline
counts 0=0 3=166 5=166 6=166 9=166 24=166 25=166 32=0
function beam_ssa_opt:ssa_opt_coalesce_phis/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166
function beam_ssa_opt:c_phis_1/2 inline
counts 0=0 3=2001 5=1841 9=1841 11=1535 13=1535 15=41 25=1800 27=160 29=160 31=0
function beam_ssa_opt:ssa_opt_tail_phis/1 inline
counts 0=0 3=421 5=421 6=421 9=421
function beam_ssa_opt:opt_tail_phis/2 inline
counts 0=0 3=676 5=421 13=255 15=255
function beam_ssa_opt:opt_tail_phis/3 inline
counts 0=0 3=2002 5=1862 7=1862 9=1556 11=1556 13=79 15=79 17=79 19=2 21=2 37=2 50=0 55=1860 58=140
function beam_ssa_opt:ssa_opt_element/1 inline
counts 0=0 3=166 5=166 6=166 9=166 18=0 23=166
function beam_ssa_opt:collect_element_calls/1 inline
counts 0=0 3=2001 5=1841 7=1841 8=1841 10=1841 12=1541 14=1541 16=5 18=5 20=5 21=5 23=5 24=5 25=5 27=5 29=0 31=0 33=0 34=0 36=0 38=0 41=0 55=1841 58=160 60=160
feedback 15=2 28=2
function beam_ssa_opt:swap_element_calls/2 inline
counts 0=0 3=166 5=0 17=166
function beam_ssa_opt:ssa_opt_record/1 inline
counts 0=0 3=421 5=421 6=421 9=421
function beam_ssa_opt:record_opt/2 inline
counts 0=0 3=2001 5=1860 7=1860 8=1860 11=1860 35=141 37=141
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
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:update_tuple_opt/2 inline
counts 0=0 3=2001 5=1841 7=1841 8=1841 11=1841 33=160 35=160
function beam_ssa_opt:update_tuple_opt_is/3 inline
counts 0=0 3=2001 5=1177 7=1177 9=307 11=307 13=274 15=98 17=0 18=0 20=0 21=0 23=0 25=0 27=0 28=0 62=1177 73=307 78=870 80=306 81=306 86=564 88=564 101=824 103=824 112=0
feedback 14=2 16=2
function beam_ssa_opt:ssa_opt_cse/1 inline
counts 0=0 3=421 5=421 6=421 9=421
function beam_ssa_opt:cse/3 inline
counts 0=0 3=2001 5=1860 7=1860 8=1860 10=1860 12=1860 63=0 66=141 68=141
function beam_ssa_opt:cse_successors/4 inline
counts 0=0 3=1860 5=1560 7=1560 9=790 11=790 13=790 14=790 23=119 25=119 40=671 49=1070 59=0
function beam_ssa_opt:cse_successors_1/3 inline
counts 0=0 3=2003 5=1152 7=410 10=381 11=29 26=742 29=851 31=851
function beam_ssa_opt:cse_successor_fail/4 inline
counts 0=0 3=192 5=178 8=178 10=0 21=0 24=0 41=14 51=0 54=14
function beam_ssa_opt:cse_intersection_1/3 inline
counts 0=0 3=162 5=87 8=38 10=38 11=49 23=75
function beam_ssa_opt:cse_is/4 inline
counts 0=0 3=2003 5=1185 7=1185 11=424 12=335 13=335 15=335 27=335 29=335 31=335 32=335 38=0 44=761 46=4 47=4 49=4 65=4 67=0 72=4 74=0 80=0 92=0 105=4 118=846 134=0 135=0 140=847 142=0 144=0 146=0 148=0 150=0 152=0 153=0 154=0 160=847 167=818 169=818 172=0 175=0 178=0
function beam_ssa_opt:cse_instr/5 inline
counts 0=0 3=847 5=847 14=323 21=524 26=304 29=0 34=304 47=226 54=0
function beam_ssa_opt:cse_add_inferred_exprs/2 inline
counts 0=0 3=324 5=324 9=49 11=49 13=48 22=20 24=20 26=20 36=130 38=130 40=130 42=130 49=126
function beam_ssa_opt:cse_expr/1 inline
counts 0=0 3=544 5=544 8=89 10=0 12=0 14=0 18=2 20=2 22=2 24=2 30=4 32=4 34=4 38=3 40=3 42=3 43=3 45=3 47=3 56=541 63=315 68=226
feedback 9=16
function beam_ssa_opt:cse_suitable/1 inline
counts 0=0 3=1331 5=1331 7=122 8=122 10=121 17=121 25=78 31=78 35=43 45=0 50=0 55=1209 57=391 60=819
function beam_ssa_opt:ssa_opt_float/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:float_can_optimize_blk/2 inline
counts 0=0 3=1623 5=1623 7=1237 9=902 13=721
function beam_ssa_opt:float_opt/3 inline
counts 0=0 3=1788 5=1622 7=1622 8=1622 19=680 26=942 41=166 43=166 46=0
function beam_ssa_opt:float_opt_1/5 inline
counts 0=0 3=680 5=680 18=1 55=679
function beam_ssa_opt:float_opt_is/4 inline
counts 0=0 3=1399 5=1399 7=1399 9=680 11=680 13=680 14=680 16=1 30=719 33=719 34=1 43=1 44=0 46=1 84=718 89=0 91=679 94=0
function beam_ssa_opt:ssa_opt_live/1 inline
counts 0=0 3=587 5=587 6=587 9=587
function beam_ssa_opt:live_opt/3 inline
counts 0=0 3=2001 5=1862 7=1862 8=1862 50=139
function beam_ssa_opt:live_opt_succ/4 inline
counts 0=0 3=2003 5=1166 9=82 22=1084 24=1084 37=8 39=837 41=837
feedback 23=16
function beam_ssa_opt:live_opt_phis/4 inline
counts 0=0 3=2001 15=76 21=76 39=1925
function beam_ssa_opt:live_opt_blk/2 inline
counts 0=0 3=2001 5=2001 12=1366 14=1366 21=635 23=0 30=2001
function beam_ssa_opt:live_opt_is/3 inline
counts 0=0 3=2003 5=1179 7=1179 10=35 12=35 14=35 15=35 17=35 19=35 38=35 40=35 52=0 55=0 56=0 58=0 65=0 72=0 74=0 81=0 84=0 86=0 87=0 89=0 95=0 113=0 115=0 120=0 125=1144 127=31 143=31 149=1113 159=1097 164=1002 166=820 173=99 175=99 177=182 184=1101 195=16 201=11 206=16 211=16 213=16 219=8 221=8 223=0 229=24 235=824 239=0 242=0 247=0 250=0 253=0
feedback 9=2 200=16 210=16
function beam_ssa_opt:ssa_opt_try/1 inline
counts 0=0 3=421 5=421 6=421 9=421
function beam_ssa_opt:opt_try/2 inline
counts 0=0 3=587 5=166 20=421 22=421
function beam_ssa_opt:shrink_try/3 inline
counts 0=0 3=2002 5=1841 7=1841 8=1841 10=1841 13=1576 15=1576 17=0 18=0 20=0 21=0 23=0 24=0 26=0 29=0 32=0 61=1841 77=161 79=161
function beam_ssa_opt:sink_try_is/1 inline
counts 0=0 3=1902 5=1618 7=1618 9=58 19=0 21=1844
function beam_ssa_opt:sink_try_is_1/2 inline
counts 0=0 3=2001 5=1369 7=1369 14=0 25=1369 30=823 35=549 40=0 43=632 45=632 48=0
function beam_ssa_opt:reduce_try/2 inline
counts 0=0 3=2002 5=1841 9=1576 11=1576 13=0 14=0 16=0 29=0 41=0 44=0 45=0 49=0 51=1841 55=161 58=0
function beam_ssa_opt:trim_try/4 inline
counts 0=0 3=2001 5=1840 10=1575 12=1575 14=0 38=1840 41=371 44=1469 58=0 63=0 65=0 68=0 70=0 84=0 106=1469 113=0 131=161 139=161 143=0 147=0 150=0 153=0 156=0
function beam_ssa_opt:ssa_opt_bsm/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:bsm_skip/2 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 11=1624 31=166 33=166
function beam_ssa_opt:bsm_skip_is/2 inline
counts 0=0 3=2001 5=1222 7=1222 9=0 11=0 13=0 14=0 17=0 28=0 33=0 42=1222 51=779 53=779 54=0 57=0
function beam_ssa_opt:bsm_extracted/1 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 10=1624 12=1428 14=1428 16=0 18=0 20=0 29=1624 32=166 34=166
function beam_ssa_opt:bsm_coalesce_skips/2 inline
counts 0=0 3=1790 5=1624 14=0 18=1624 29=166
function beam_ssa_opt:coalesce_skips/3 inline
counts 0=0 3=1624 9=1428 11=1428 13=0 24=0 36=0 40=1624 51=0 62=1624
function beam_ssa_opt:coalesce_skips_is/4 inline
counts 0=0 3=1624 5=1428 7=1428 9=0 11=0 13=0 14=0 16=0 18=0 20=0 22=0 23=0 25=0 26=0 27=0 29=0 31=0 32=0 33=0 35=0 36=0 40=0 42=0 51=0 53=0 55=0 57=0 58=0 59=0 60=0 61=0 62=0 64=0 65=0 66=0 68=0 87=0 89=0 91=0 92=0 94=0 96=0 98=0 100=0 101=0 103=0 104=0 105=0 107=0 109=0 110=0 111=0 112=0 113=0 115=0 117=0 118=0 119=0 121=0 141=1624
function beam_ssa_opt:ssa_opt_bsm_shortcut/1 inline
counts 0=0 3=166 5=166 6=166 9=166 21=166 24=0
function beam_ssa_opt:bsm_positions/2 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 11=1624 21=1428 23=1428 25=0 27=0 29=0 31=0 32=0 33=0 34=0 37=0 47=1624 51=166 53=166
function beam_ssa_opt:bsm_positions_is/2 inline
counts 0=0 3=2003 5=1214 7=1214 10=0 13=0 16=0 18=0 20=0 31=1214 33=789 35=789 37=0 40=0
function beam_ssa_opt:ssa_opt_bs_create_bin/1 inline
counts 0=0 3=255 5=255 6=255 9=255
function beam_ssa_opt:opt_create_bin_fs/1 inline
counts 0=0 3=2001 5=1854 7=1854 8=1854 11=1854 30=147 32=147
function beam_ssa_opt:opt_create_bin_is/1 inline
counts 0=0 3=2001 5=1202 7=1202 9=4 26=1198 35=799 37=799
function beam_ssa_opt:ssa_opt_tuple_size/1 inline
counts 0=0 3=421 5=421 6=421 9=421
function beam_ssa_opt:opt_tup_size/4 inline
counts 0=0 3=2001 5=1860 7=1860 8=1860 10=1860 12=1557 14=1557 16=24 18=24 20=24 21=24 23=24 24=24 25=24 27=22 30=22 32=18 33=18 51=1860 56=141 58=141
feedback 15=2 32=16
function beam_ssa_opt:ssa_opt_sw/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:opt_sw/3 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 10=1624 12=2 14=2 16=2 17=2 24=0 48=2 50=2 51=2 53=2 54=2 56=2 57=1 59=0 61=0 63=0 86=1624 91=166 93=166
function beam_ssa_opt:ssa_opt_ne/1 inline
counts 0=0 3=255 5=255 6=255 9=255
function beam_ssa_opt:opt_ne/2 inline
counts 0=0 3=2001 5=1854 7=1854 8=1854 10=1854 12=1620 14=1398 16=997 27=997 29=160 33=0 35=0 54=0 56=0 75=997 86=857 96=147 98=147
function beam_ssa_opt:ssa_opt_sink/1 inline
counts 0=0 3=421 5=421 6=421 9=421 16=421 18=421 19=421 22=421 23=383 25=383 26=383 29=383 40=38 42=421 48=0 51=0 53=421 55=149 68=272 72=0
function beam_ssa_opt:def_blocks/1 inline
counts 0=0 3=2001 5=1853 7=1853 8=1853 11=1853 22=148 24=148
function beam_ssa_opt:def_blocks_is/3 inline
counts 0=0 3=2004 5=1206 7=1206 9=46 11=46 13=46 15=46 21=1160 23=798 25=798
function beam_ssa_opt:used_blocks/3 inline
counts 0=0 3=2001 5=1900 7=1900 8=1900 27=101 29=101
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
counts 0=0 3=216 5=207 9=207 22=0 25=207 38=9 40=9 42=0
function beam_ssa_opt:is_on_stack_is/3 inline
counts 0=0 3=705 5=498 7=498 9=6 10=492 15=483 23=0 26=483 29=9 34=492 38=0 43=207 45=207
function beam_ssa_opt:gc_update_successors/3 inline
counts 0=0 3=286
function beam_ssa_opt:unsuitable_1/1 inline
counts 0=0 3=2001 5=1900 7=1900 8=1900 11=1900 13=1666 15=1666 20=201 21=0 22=1465 24=1666 28=6 38=1666 41=234 44=101 46=101 47=0
feedback 27=16
function beam_ssa_opt:unsuitable_recv/3 inline
counts 0=0 3=2001 5=1900 7=1900 8=1900 10=1900 12=1666 14=1666 21=6 30=1666 32=1672 43=234 45=101 47=101
feedback 20=16
function beam_ssa_opt:new_def_locations/5 inline
counts 0=0 3=398 5=249 7=249 8=249 33=144 38=105 43=249 57=149 59=149
function beam_ssa_opt:common_dominator/4 inline
counts 0=0 3=261 12=261 18=12 22=12 24=12 26=12 32=249 36=0 38=0 41=0
function beam_ssa_opt:ssa_opt_get_tuple_element/1 inline
counts 0=0 3=166 5=166 6=166 9=166
function beam_ssa_opt:opt_get_tuple_element/2 inline
counts 0=0 3=1570 5=1404 9=1404 20=62 24=62 28=0 32=1342 36=166
function beam_ssa_opt:opt_get_tuple_element_is/3 inline
counts 0=0 3=2004 5=1305 7=1305 9=41 11=41 13=41 14=41 16=41 40=1264 44=699 46=699 47=40 55=659
function beam_ssa_opt:ssa_opt_unfold_literals/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166 13=166 20=166 21=0 23=166 33=166 36=0 53=0 58=0 61=0
function beam_ssa_opt:collect_arg_literals/4 inline
counts 0=0 3=424 5=258 7=258 8=53 22=0 23=0 39=53 41=53 47=205 51=166 53=166 55=0 58=0
function beam_ssa_opt:ssa_opt_tail_literals/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166 29=0 32=0
function beam_ssa_opt:opt_tail_literals/3 inline
counts 0=0 3=1570 5=1404 9=1404 21=0 26=0 37=1404 42=166 44=166 47=0 50=0
function beam_ssa_opt:is_tail_literal/3 inline
counts 0=0 3=2025 5=1523 7=1523 10=656 11=531 13=531 15=530 16=530 17=530 19=493 21=493 23=493 24=493 26=74 28=71 30=1 41=1 44=0 48=1 52=1030 54=832 55=1192
feedback 3=4 14=2
function beam_ssa_opt:ssa_opt_redundant_br/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166
function beam_ssa_opt:redundant_br/2 inline
counts 0=0 3=1790 5=1624 9=1624 11=1238 13=902 15=902 17=902 18=902 20=26 22=26 24=1 27=1 28=1 30=1 32=1 35=1 37=1 39=1 50=0 61=25 64=25 66=0 67=0 69=0 71=0 73=0 84=0 90=1 94=25 96=25 98=0 100=0 101=0 113=0 115=0 117=0 119=0 121=0 122=0 124=0 135=0 139=1623 141=166 143=166 145=0
feedback 65=2
function beam_ssa_opt:ssa_opt_bs_ensure/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166 32=166 40=0
function beam_ssa_opt:ssa_opt_bs_ensure/4 inline
counts 0=0 3=1570 5=1404 14=1404 20=0 48=1404 54=166 56=166 59=0
function beam_ssa_opt:is_bs_match_blk/2 inline
counts 0=0 3=1404 7=1404 9=1018 11=902 18=0 23=902 27=502 30=0
function beam_ssa_opt:is_bs_match_is/2 inline
counts 0=0 3=2001 5=1377 7=1377 9=0 12=0 14=0 16=0 18=0 20=0 22=0 23=0 25=0 26=0 32=0 35=0 36=0 44=0 48=0 50=1377 53=624 55=624
function beam_ssa_opt:ssa_opt_no_reuse/1 inline
counts 0=0 3=166 5=166 6=166 9=166 11=166
function beam_ssa_opt:ssa_opt_no_reuse_blks/2 inline
counts 0=0 3=1790 5=1624 7=1624 8=1624 11=1624 33=166 35=166
function beam_ssa_opt:ssa_opt_no_reuse_is/3 inline
counts 0=0 3=2002 5=1214 7=1214 9=0 11=0 13=0 15=0 25=0 33=0 39=1214 49=226 60=988 66=788 68=788 77=0
function beam_ssa_opt:inhibits_reuse/2 inline
counts 0=0 3=1214 7=461 8=109 9=109 11=107 12=48 14=39 15=39 17=753 19=3 21=3 23=20 29=355 31=355 33=315 35=96 37=96 39=1092 41=224 44=967
feedback 34=2
function beam_ssa_opt:non_guards_1/1 inline
counts 0=0 3=2001 5=1862 7=1862 8=1862 11=1862 13=1564 15=1564 17=0 26=1862 29=139 31=139
function beam_ssa_opt:sub/2 inline
counts 0=0 3=2001
function beam_ssa_opt:sub_1/2 inline
counts 0=0 3=2001 5=2001 6=1855 10=2 12=2 21=1184 25=34 34=1150 40=1150 52=11 54=11 55=1162 60=0 64=669 66=454 75=146 78=146 80=128 89=233
feedback 39=16
function beam_ssa_opt:sub_arg/2 inline
counts 0=0 3=2001 5=170 21=1831 23=12 25=1819
function beam_ssa_opt:map_module_instrs_f/2 inline
counts 0=0 3=332 5=332 13=0 16=332
function beam_ssa_opt:map_module_instrs_b/2 inline
counts 0=0 3=1811 5=1811
function beam_ssa_opt:is_nif/1 inline
counts 0=0 3=166 6=166 7=166 8=166 10=154 12=154 15=12
function beam_ssa_opt:-restore_nifs/2-anonymous-1-/2 inline
counts 0=0 3=668 5=668 7=282 9=282 11=257 19=0 28=257 32=411 34=0
function beam_ssa_opt:-map_module_instrs_b/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1268 19=733 21=733 22=0
callees 8=beam_ssa_opt:#60 8=beam_ssa_opt:#62
function beam_ssa_opt:-map_module_instrs_f/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=4 10=1997 12=1811 13=1811 31=186 33=186 35=0
function beam_ssa_opt:-map_module_instrs/2-lc$^0/1-0-/2 inline
counts 0=0 3=350 5=332 20=18 22=18 23=0
function beam_ssa_opt:-isolate_nifs/1-anonymous-6-/2 inline
counts 0=0 3=848 5=848 7=209 9=209 11=7 19=0 28=7 32=841 34=0
function beam_ssa_opt:-isolate_nifs/1-anonymous-4-/2 inline
counts 0=0 3=166 5=166 11=0 17=166
function beam_ssa_opt:-sub_1/2-lc$^1/1-0-/2 inline
counts 0=0 3=2001 5=976 19=1025 21=1025 22=0
function beam_ssa_opt:-sub_1/2-lc$^0/1-1-/2 inline
counts 0=0 3=203 5=141 7=141 8=141 26=0 30=62 32=62 33=0
function beam_ssa_opt:-gc_update_successors/3-anonymous-0-/3 inline
counts 0=0 3=473 5=473 6=160 7=4 9=160 12=313 15=0
function beam_ssa_opt:-filter_deflocs/3-lc$^3/1-3-/2 inline
counts 0=0 3=448 5=240 9=240 10=240 13=144 14=96 22=0 26=208
function beam_ssa_opt:-filter_deflocs/3-anonymous-4-/2 inline
counts 0=0 3=249 5=249 6=249 8=249 9=249 12=0
function beam_ssa_opt:-filter_deflocs/3-lc$^1/1-1-/3 inline
counts 0=0 3=438 5=230 7=230 8=230 34=0 38=208 40=208 41=0
function beam_ssa_opt:-filter_deflocs/3-lc$^0/1-0-/1 inline
counts 0=0 3=457 5=249 13=208
function beam_ssa_opt:-partition_deflocs_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=208 5=0 14=208
function beam_ssa_opt:-partition_deflocs_1/2-lc$^0/1-0-/1 inline
counts 0=0 3=249 5=41 7=41 8=41 16=0 20=208 22=208 23=0
function beam_ssa_opt:-partition_deflocs/3-lc$^1/1-0-/2 inline
counts 0=0 3=398 5=249 25=149
function beam_ssa_opt:-partition_deflocs/3-anonymous-1-/2 inline
counts 0=0 3=2001
function beam_ssa_opt:-used_blocks/3-lc$^0/1-0-/4 inline
counts 0=0 3=2002 5=1405 7=54 16=1351 18=597 20=597 22=0
function beam_ssa_opt:-live_opt_phis/4-lc$^3/1-3-/3 inline
counts 0=0 3=258 5=176 7=176 8=176 16=176 18=176 24=0 26=0 28=0 34=176 49=0 53=82 55=82 56=0
function beam_ssa_opt:-live_opt_phis/4-lc$^2/1-2-/1 inline
counts 0=0 3=263 5=181 7=181 8=181 11=176 20=5 22=82 24=82 25=0
function beam_ssa_opt:-live_opt_phis/4-lc$^1/1-1-/1 inline
counts 0=0 3=164 5=82 13=82
function beam_ssa_opt:-live_opt_phis/4-anonymous-4-/1 inline
counts 0=0 3=1690 5=1690
function beam_ssa_opt:-ssa_opt_split_blocks/1-anonymous-0-/1 inline
counts 0=0 3=628 5=628 7=628 8=102 11=526
feedback 6=2
function beam_ssa_opt:-get_call_order_po/2-lc$^0/1-0-/2 inline
counts 0=0 3=175 5=166 7=166 8=0 16=9
function beam_ssa_opt:-fdb_fs/3-anonymous-1-/4 inline
counts 0=0 3=1679 5=1679 8=0
function beam_ssa_opt:-passes_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=450 5=396 16=0 24=0 25=0 27=0 32=396 44=54 46=0 49=0
function beam_ssa_opt:-passes_1/2-lc$^0/1-0-/1 inline
counts 0=0 3=450 5=396 24=54
function beam_ssa_opt:-changed/5-anonymous-0-/4 inline
counts 0=0 3=255 12=255 17=166 21=89 26=0
feedback 16=2
function beam_ssa_opt:-fixpoint/6-lc$^0/1-0-/2 inline
counts 0=0 3=316 5=301 11=89 21=212 25=0 29=15
function beam_ssa_opt:-run_phases/3-lc$^0/1-0-/2 inline
counts 0=0 3=525 5=498 7=498 8=498 15=0 17=27
function beam_ssa_opt:-run_phases/3-lc$^0/1-1-/2 inline
counts 0=0 3=175 5=166 7=166 8=166 15=0 17=9
module beam_ssa_pre_codegen d31462d7e7fc3bafa071ab0387c3b3aa
function beam_ssa_pre_codegen:functions/2 inline
counts 0=0 3=180 5=170 20=10 22=10
function beam_ssa_pre_codegen:function/2 inline
counts 0=0 3=170 5=170 10=170 11=170 12=148 13=22 15=170 26=170 37=170 44=0 49=0 55=0 56=0 57=0 58=0 73=0 76=0 79=0
function beam_ssa_pre_codegen:add_extra_annos/2 inline
counts 0=0 3=170
function beam_ssa_pre_codegen:assert_no_critical_edges/1 inline
counts 0=0 3=340 5=340
function beam_ssa_pre_codegen:assert_no_ces/3 inline
counts 0=0 3=2001 5=2001 7=1773 9=1773 11=40 13=40 15=40 17=40 24=40 27=1961 30=0
function beam_ssa_pre_codegen:fix_bs/1 inline
counts 0=0 3=170 5=170 23=170 26=0
function beam_ssa_pre_codegen:sanitize/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:sanitize/5 inline
counts 0=0 3=1605 5=1435 7=1306 10=1306 29=809 53=497 72=129 74=170 76=170 79=0
function beam_ssa_pre_codegen:sanitize_reachable/2 inline
counts 0=0 3=1306
function beam_ssa_pre_codegen:sanitize_is/8 inline
counts 0=0 3=2001 5=1576 7=1576 11=25 28=25 30=0 31=0 33=0 51=25 53=25 55=25 56=25 66=0 78=470 80=410 82=410 84=410 86=410 88=410 89=410 90=410 92=410 93=410 96=377 98=377 99=377 101=50 103=47 105=45 115=1114 117=503 119=503 121=73 123=73 125=73 126=73 127=73 129=73 130=73 131=16 144=1158 146=546 147=415 148=415 150=415 151=415 152=415 154=382 166=382 167=382 169=382 182=0 193=33 197=33 199=33 200=33 220=0 222=612 224=0 226=0 228=0 230=0 232=0 234=0 235=0 236=0 237=0 240=0 258=0 260=0 261=0 264=0 268=0 279=0 296=0 298=0 300=0 302=0 304=0 305=0 307=0 308=0 310=0 312=0 314=0 316=0 317=0 319=0 334=0 346=1075 357=425 359=425 360=99 371=326 374=0 377=0 380=0 383=0 386=0 389=0
feedback 55=2 83=2 95=2 104=2 120=2 153=2
function beam_ssa_pre_codegen:do_sanitize_is/9 inline
counts 0=0 3=1198 7=0 24=0 25=0 38=0 41=0 44=0 50=0 52=0 64=1198 89=20 92=0 102=20 113=1179 117=148 119=1031 121=1179 132=0
function beam_ssa_pre_codegen:sanitize_last/2 inline
counts 0=0 3=1306 8=1306 9=882 13=2 21=880 23=43 25=837 33=424 36=424 41=1306 43=1306 46=0 51=0
feedback 42=2
function beam_ssa_pre_codegen:sanitize_args/2 inline
counts 0=0 3=1223
function beam_ssa_pre_codegen:sanitize_arg/2 inline
counts 0=0 3=2001 5=2001 6=181 9=181 26=1789 30=36 31=36 40=1753 42=989 43=0 45=1784
function beam_ssa_pre_codegen:sanitize_instr/4 inline
counts 0=0 3=1835 5=20 16=0 17=0 23=20 29=1815 31=0
function beam_ssa_pre_codegen:sanitize_instr/3 inline
counts 0=0 3=1815 5=194 6=190 7=188 9=5 12=5 14=0 15=0 25=0 32=0 35=0 47=0 50=0 51=0 56=0 67=0 69=0 81=0 84=0 86=0 90=1621 92=0 94=0 96=0 97=0 98=37 100=37 102=0 103=0 105=0 106=0 108=0 109=0 111=0 113=0 115=0 116=0 117=0 118=0 121=45 123=45 125=0 126=0 128=0 130=0 133=75 135=75 137=0 138=0 140=0 141=0 143=0 145=0 152=48 154=48 156=0 158=0 160=0 161=45 163=45 165=0 167=0 169=0 174=0 179=1815 182=0 185=0
function beam_ssa_pre_codegen:expand_match_fail/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:expand_mf_bs/5 inline
counts 0=0 3=1476 5=1306 9=1306 23=31 27=31 34=0 38=1275 45=170
function beam_ssa_pre_codegen:expand_mf_is/5 inline
counts 0=0 3=2001 5=1333 7=1333 9=13 11=13 13=6 15=6 16=4 17=4 18=4 19=3 21=3 22=3 23=3 24=3 26=3 41=7 47=1320 51=671 54=0
feedback 12=2 16=2
function beam_ssa_pre_codegen:find_fc_errors/2 inline
counts 0=0 3=180 5=170 23=10
function beam_ssa_pre_codegen:expand_update_tuple/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:expand_update_tuple_1/3 inline
counts 0=0 3=1476 5=1306 7=1306 8=1306 11=1306 21=0 24=0 42=1306 51=170 53=170 56=0 59=0
function beam_ssa_pre_codegen:expand_update_tuple_is/3 inline
counts 0=0 3=2003 5=1328 7=1328 9=0 11=0 23=0 24=0 26=0 28=0 29=0 44=0 55=1328 59=675 61=675
function beam_ssa_pre_codegen:place_frames/1 inline
counts 0=0 3=170 5=170 18=170 19=170 34=0
function beam_ssa_pre_codegen:place_frames_1/5 inline
counts 0=0 3=1490 5=1320 20=578 35=742 37=742 48=14 52=14 53=14 60=6 75=8 79=0 81=170 83=170
function beam_ssa_pre_codegen:do_place_frame/5 inline
counts 0=0 3=584 14=6 19=578 35=96 41=476 46=6 51=0
function beam_ssa_pre_codegen:place_frame_here/4 inline
counts 0=0 3=578 14=476 17=102 46=96 49=96 52=6
function beam_ssa_pre_codegen:need_frame/1 inline
counts 0=0 3=1320 5=1320 8=424 13=896
function beam_ssa_pre_codegen:need_frame_1/2 inline
counts 0=0 3=2001 5=1608 7=1608 9=746 11=350 12=175 15=175 17=0 20=571 23=571 25=571 26=470 29=470 31=451 33=449 35=449 37=449 38=140 39=140 43=98 46=98 47=34 49=397 52=862 60=0 63=862 67=0 71=393 73=393
function beam_ssa_pre_codegen:is_trap_bif/3 inline
counts 0=0 3=189 5=169 6=0 9=0 12=189
function beam_ssa_pre_codegen:fix_receives/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:fix_receives_1/3 inline
counts 0=0 3=1476 5=1306 8=1306 10=1207 12=1207 14=1 90=1305 92=170 96=0
function beam_ssa_pre_codegen:find_yregs/1 inline
counts 0=0 3=170 5=170 7=92 13=80 15=80 21=0 26=12 28=12 29=92 55=0 60=78 62=78
function beam_ssa_pre_codegen:find_yregs_1/2 inline
counts 0=0 3=195 5=103 43=92
function beam_ssa_pre_codegen:find_yregs_2/4 inline
counts 0=0 3=1117 5=1014 9=1014 42=103 44=103 46=0
function beam_ssa_pre_codegen:find_defs_1/6 inline
counts 0=0 3=542 5=284 17=103 30=181 36=15 44=166 63=166 78=258 80=258 83=0 86=0 89=0
function beam_ssa_pre_codegen:find_defs_is/2 inline
counts 0=0 3=363 5=197 7=197 12=166 14=166
function beam_ssa_pre_codegen:find_update_succ/3 inline
counts 0=0 3=2001 5=1174 7=465 8=709 10=48 34=661 37=827 39=827
function beam_ssa_pre_codegen:find_yregs_is/3 inline
counts 0=0 3=2001 5=1364 7=1364 29=458 42=907 52=637 54=637 57=0
function beam_ssa_pre_codegen:find_yregs_terminator/3 inline
counts 0=0 3=1014
function beam_ssa_pre_codegen:intersect_used/2 inline
counts 0=0 3=2001 5=2001 6=1847 10=0 12=0 18=1364 22=20 26=1344 37=483 39=443 45=154 48=154 50=153 54=1 59=596 62=41 65=0
function beam_ssa_pre_codegen:used_args/1 inline
counts 0=0 3=2002 5=1467 7=1467 8=152 11=152 17=1281 20=559 28=756 30=535 32=535
function beam_ssa_pre_codegen:copy_retval/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:copy_retval_1/3 inline
counts 0=0 3=266 5=96 9=96 11=96 12=96 41=170 43=170 46=0
function beam_ssa_pre_codegen:collect_yregs/2 inline
counts 0=0 3=479 5=383 7=383 10=122 12=122 14=122 15=122 24=122 38=261 41=96 43=96 45=0
function beam_ssa_pre_codegen:copy_retval_2/5 inline
counts 0=0 3=1078 5=982 9=982 19=739 21=591 22=591 26=391 28=982 36=304 46=678 49=556 50=556 56=122 66=96 68=96 69=96 72=0 74=0
function beam_ssa_pre_codegen:copy_retval_is/6 inline
counts 0=0 3=2001 5=1569 7=1569 9=502 10=108 11=108 31=1461 33=917 35=917 37=425 38=425 39=19 42=1 43=1 46=18 48=18 49=19 57=544 59=544 60=138 63=12 64=12 67=126 69=126 70=138 78=0 81=1304 85=1304 86=393 110=220 125=173 134=0 136=0 138=0 140=0 154=0 155=0 158=0 160=0 161=0 169=0 173=911 192=1 194=0 195=0 198=1 200=1 201=1 210=0 214=911 223=432 225=432 226=224 227=224 228=224 238=0 249=208 251=208 260=0 263=0 266=0
feedback 191=16
function beam_ssa_pre_codegen:place_retval_copy/5 inline
counts 0=0 3=541 5=334 8=207 11=207 13=207 43=0
function beam_ssa_pre_codegen:copy_func_args_1/5 inline
counts 0=0 3=750 5=464 7=355 18=309 31=46 39=109 43=286 47=0
function beam_ssa_pre_codegen:copy_sub_args/2 inline
counts 0=0 3=911 5=279 6=279 8=279 10=279 13=632 15=632
function beam_ssa_pre_codegen:opt_get_list/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:opt_get_list_1/3 inline
counts 0=0 3=1476 5=1306 9=1306 21=14 29=1292 34=170 36=170 38=0
function beam_ssa_pre_codegen:opt_get_list_is/4 inline
counts 0=0 3=2001 5=1450 7=1450 9=11 11=11 13=11 14=11 16=11 18=9 20=9 22=9 23=9 25=3 26=3 30=6 33=2 34=2 39=1445 43=551 45=551 46=2 54=549
function beam_ssa_pre_codegen:number_instructions/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:number_is_1/3 inline
counts 0=0 3=1476 5=1306 9=1306 34=170 36=170 38=0
function beam_ssa_pre_codegen:number_is_2/3 inline
counts 0=0 3=2001 5=1450 7=1450 9=19 12=1431 27=551 29=551
function beam_ssa_pre_codegen:live_intervals/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:live_interval_blk/4 inline
counts 0=0 3=1476 5=1306 26=1306 41=869 49=437 51=437 52=1306 54=99 55=26 57=26 67=1280 110=0 115=170 118=0
feedback 56=2
function beam_ssa_pre_codegen:live_interval_blk_is/3 inline
counts 0=0 3=2001 5=1463 7=1463 10=19 23=19 28=0 35=1444 65=538 67=538 69=0
function beam_ssa_pre_codegen:update_def/3 inline
counts 0=0 3=1464 12=1466 13=1466 15=1466 16=1466 23=2 25=2 31=0
feedback 11=16
function beam_ssa_pre_codegen:update_used/4 inline
counts 0=0 3=2001 5=1014 15=288 21=729 35=987 37=987 39=0
function beam_ssa_pre_codegen:add_ranges/2 inline
counts 0=0 3=2003 5=1827 7=1827 8=1827 10=1827 11=1827 13=1445 19=1407 26=38 28=14 29=6 31=32 38=382 44=176 46=176
function beam_ssa_pre_codegen:first_number/2 inline
counts 0=0 3=1326 5=1227 7=1227 9=20 10=1207 19=99 21=99
function beam_ssa_pre_codegen:live_in_successors/4 inline
counts 0=0 3=1306
function beam_ssa_pre_codegen:live_in_successors/5 inline
counts 0=0 3=2001 5=1142 11=1142 12=2 14=1144 21=1144 35=859 37=859 39=0
feedback 10=16
function beam_ssa_pre_codegen:live_in_phis/3 inline
counts 0=0 3=1184 5=1114 7=1114 10=40 33=1144
function beam_ssa_pre_codegen:reserve_yregs/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:reserve_try_tags_1/4 inline
counts 0=0 3=2001 5=1167 16=406 22=761 32=761 33=686 34=75 36=761 64=834 66=834 69=0 72=0
function beam_ssa_pre_codegen:reserve_try_tags_is/2 inline
counts 0=0 3=2001 5=1391 7=1391 9=0 15=0 18=0 20=0 28=1391 30=610 32=610
function beam_ssa_pre_codegen:update_act_map/3 inline
counts 0=0 3=1855 5=1093 7=406 20=687 23=762 25=762
function beam_ssa_pre_codegen:frame_size/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:frame_deallocate/3 inline
counts 0=0 3=1078 5=982 9=982 17=243 24=739 26=982 32=96 34=96 36=0
function beam_ssa_pre_codegen:turn_yregs/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:reserve_regs/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:reserve_arg_regs/3 inline
counts 0=0 3=430 5=260 7=260 16=170 18=170
function beam_ssa_pre_codegen:reserve_zregs/4 inline
counts 0=0 3=170
function beam_ssa_pre_codegen:reserve_zreg/4 inline
counts 0=0 3=2001 5=1765 7=1765 10=84 12=11 13=11 15=11 17=11 19=11 21=11 23=11 24=11 25=11 26=11 27=11 30=11 32=11 33=11 44=0 46=0 47=0 49=0 52=1754 54=608 55=450 57=434 65=339 71=0 75=95 80=1320 91=2 98=1320 104=236 106=236
feedback 16=2 56=2 91=16
function beam_ssa_pre_codegen:use_zreg/1 inline
counts 0=0 3=1754 5=73 6=73 8=1681 10=503 13=339 16=912
function beam_ssa_pre_codegen:reserve_test_zreg/3 inline
counts 0=0 3=214 5=214 11=214 17=0 21=0
function beam_ssa_pre_codegen:reserve_fregs/3 inline
counts 0=0 3=170
function beam_ssa_pre_codegen:reserve_freg/2 inline
counts 0=0 3=2001 5=1450 7=1450 9=4 11=3 16=1451 18=551 20=551
feedback 9=16
function beam_ssa_pre_codegen:reserve_xregs/3 inline
counts 0=0 3=170
function beam_ssa_pre_codegen:reserve_xregs/4 inline
counts 0=0 3=1476 5=1306 9=1306 50=170 53=0
function beam_ssa_pre_codegen:res_place_gc_instrs/2 inline
counts 0=0 3=2001 5=1449 7=1449 9=19 14=342 16=259 21=83 26=1088 35=267 36=267 38=825 40=268 46=800 48=409 50=21 55=779 60=24 66=552 70=0
function beam_ssa_pre_codegen:res_place_gc_instrs_rev/2 inline
counts 0=0 3=2001 5=1556 7=218 9=139 11=218 15=216 17=201 19=0 21=1338 25=445
function beam_ssa_pre_codegen:res_place_allocate/2 inline
counts 0=0 3=1306 5=1306 6=96 10=1210
function beam_ssa_pre_codegen:reserve_xregs_is/4 inline
counts 0=0 3=2003 5=1558 7=1115 34=0 36=0 38=0 40=0 41=0 49=261 63=854 69=443 84=445 88=0
function beam_ssa_pre_codegen:reserve_terminator/6 inline
counts 0=0 3=1336 5=910 9=837 10=837 11=225 12=225 13=225 14=225 16=39 18=21 19=21 21=1 23=1 26=1 28=1 30=1 31=1 32=1 47=224 49=224 60=224 62=30 65=30 67=30 78=7 81=0 89=217 93=73 95=73 96=685 100=426 103=0 106=0
feedback 95=2
function beam_ssa_pre_codegen:reserve_terminator_1/6 inline
counts 0=0 3=685 5=685 6=685 8=647 10=647 12=40 17=645 19=643 20=2
function beam_ssa_pre_codegen:reserve_call_args/3 inline
counts 0=0 3=696 5=434 7=434 8=434 10=272 19=162 28=262 30=262
function beam_ssa_pre_codegen:reserve_xreg/3 inline
counts 0=0 3=1115 5=455 7=660 9=221 13=439
function beam_ssa_pre_codegen:res_xregs_prune/3 inline
counts 0=0 3=1277 6=572 7=705 34=0 37=705
function beam_ssa_pre_codegen:linear_scan/1 inline
counts 0=0 3=170 5=170
function beam_ssa_pre_codegen:init_interval/2 inline
counts 0=0 3=1923 5=1923 6=1923 8=1923 10=1923 11=1923 15=767 16=767 19=0 20=0 22=767 24=285 27=363 29=363 31=1156 33=468 36=688 39=3 41=1926 43=767 45=0 46=0 48=767 50=363 53=363 54=1444 56=1926 61=0
feedback 32=16
function beam_ssa_pre_codegen:init_free/1 inline
counts 0=0 3=170 20=170 28=0 31=170 39=0
function beam_ssa_pre_codegen:init_free_1/1 inline
counts 0=0 3=2001 5=1923 8=767 9=767 12=0 13=0 24=767 26=285 37=119 48=363 50=363 60=1156 62=468 71=688 74=3 83=78
feedback 61=16
function beam_ssa_pre_codegen:init_xregs/1 inline
counts 0=0 3=332 5=332 7=332 8=162 10=162 12=162 14=159 23=3 35=170 37=170
function beam_ssa_pre_codegen:do_linear/1 inline
counts 0=0 3=2002 9=78 12=1925
function beam_ssa_pre_codegen:set_next_current/1 inline
counts 0=0 3=2001 7=119 9=112 13=0 16=119 20=1882 22=1804 26=78
function beam_ssa_pre_codegen:expire_active/1 inline
counts 0=0 3=1925
function beam_ssa_pre_codegen:expire_active/4 inline
counts 0=0 3=2006 5=1677 8=1677 9=1677 20=1381 27=8 29=8 31=8 32=8 34=8 40=8 56=288 68=329 72=0
function beam_ssa_pre_codegen:check_inactive/1 inline
counts 0=0 3=1925
function beam_ssa_pre_codegen:check_inactive/4 inline
counts 0=0 3=2002 5=536 15=15 17=15 19=15 20=15 22=0 28=15 30=15 46=499 53=22 59=1466
function beam_ssa_pre_codegen:strip_before_current/2 inline
counts 0=0 3=209 5=209 7=209 8=209 10=73 12=136
function beam_ssa_pre_codegen:collect_available/1 inline
counts 0=0 3=2001 7=2001 8=408 10=318 12=318 13=318 26=173 30=145 34=90 38=1593
function beam_ssa_pre_codegen:collect_available/3 inline
counts 0=0 3=1593 5=0 9=0 11=0 12=0 22=0 32=0 37=0 40=1593
function beam_ssa_pre_codegen:select_register/2 inline
counts 0=0 3=1926 5=1717 7=1717 8=1717 17=209 19=209
function beam_ssa_pre_codegen:make_cur_active/1 inline
counts 0=0 3=2001
function beam_ssa_pre_codegen:overlap_status/2 inline
counts 0=0 3=2001 5=2001 7=2001 8=2001 11=1650 12=294 14=1356 16=124 17=351 19=149 21=202 23=1380 26=178
function beam_ssa_pre_codegen:reserve_reg/2 inline
counts 0=0 3=2001 6=2001 7=2001
function beam_ssa_pre_codegen:free_reg/2 inline
counts 0=0 3=424 6=424 7=424
function beam_ssa_pre_codegen:update_pool/3 inline
counts 0=0 3=2001
function beam_ssa_pre_codegen:get_next_free/2 inline
counts 0=0 3=371 16=305 20=66 22=66 26=0
function beam_ssa_pre_codegen:is_yreg/1 inline
counts 0=0 3=1941 5=1941 6=1941 8=348 11=1593
function beam_ssa_pre_codegen:-new_vars/2-lc$^0/1-0-/1 inline
counts 0=0 3=189 5=123 13=66 15=66 16=0
function beam_ssa_pre_codegen:-init_free/1-lc$^0/1-0-/1 inline
counts 0=0 3=546 5=0 8=546 10=376 11=376 25=170 27=170 29=0
function beam_ssa_pre_codegen:-linear_scan/1-anonymous-2-/1 inline
counts 0=0 3=2001 5=2001 7=511 8=511 10=376 12=376 13=376 15=135 18=1490 20=1490 22=0
function beam_ssa_pre_codegen:-linear_scan/1-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1923 19=78 21=78 22=0
function beam_ssa_pre_codegen:-res_xregs_prune/3-lc$^2/1-0-/2 inline
counts 0=0 3=1911 5=0 10=1911 12=1206 13=1206 17=974 19=674 28=532 30=705 32=705 34=0
function beam_ssa_pre_codegen:-res_xregs_prune/3-anonymous-2-/3 inline
counts 0=0 3=879 7=87 8=87 11=792
function beam_ssa_pre_codegen:-res_xregs_prune/3-anonymous-1-/3 inline
counts 0=0 3=1111 5=435 6=203 9=232 12=676
function beam_ssa_pre_codegen:-reserve_fregs/3-anonymous-1-/3 inline
counts 0=0 3=1306 5=1306
function beam_ssa_pre_codegen:-reserve_zregs/4-anonymous-2-/4 inline
counts 0=0 3=1306 5=1306 9=0
function beam_ssa_pre_codegen:-reserve_zregs/4-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1923 7=1923 8=1923 11=1923 13=1923 14=1923 15=1817 17=1817 19=903 26=1020 28=78 30=78 31=0
function beam_ssa_pre_codegen:-turn_yregs_1/3-lc$^1/1-1-/2 inline
counts 0=0 3=489 5=393 7=393 8=393 11=393 24=0 26=96
function beam_ssa_pre_codegen:-turn_yregs_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1941 8=1941 9=1941 11=348 21=1593 23=0 26=60 28=60 29=0
function beam_ssa_pre_codegen:-frame_size_1/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1941 14=348 24=1593 28=60 30=60 31=0
function beam_ssa_pre_codegen:-rename_vars/5-lc$^0/1-0-/1 inline
counts 0=0 3=187 5=122 16=65
function beam_ssa_pre_codegen:-reserve_try_tags/2-lc$^0/1-0-/1 inline
counts 0=0 3=886 5=792 14=94
function beam_ssa_pre_codegen:-reserve_yregs_1/2-lc$^1/1-1-/3 inline
counts 0=0 3=601 5=505 15=96 17=96 19=0
function beam_ssa_pre_codegen:-live_interval_blk/4-lc$^1/1-1-/2 inline
counts 0=0 3=2001 5=1841 7=1841 8=1841 11=1841 12=1841 14=1483 21=358 23=0 27=160 29=160 30=0
function beam_ssa_pre_codegen:-live_interval_blk/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1841 14=160 16=160 17=0
function beam_ssa_pre_codegen:-live_intervals/1-lc$^0/1-0-/1 inline
counts 0=0 3=430 5=260 7=260 15=0 17=170 19=170 20=0
function beam_ssa_pre_codegen:-copy_sub_args/2-lc$^0/1-0-/3 inline
counts 0=0 3=665 5=302 9=220 11=82 13=302 19=363 21=363 22=0
feedback 8=2
function beam_ssa_pre_codegen:-intersect_used/2-lc$^0/1-0-/2 inline
counts 0=0 3=2004 5=1071 11=390 21=681 25=0 29=933
function beam_ssa_pre_codegen:-find_yregs/1-lc$^0/1-0-/1 inline
counts 0=0 3=162 5=82 7=82 14=0 16=80 18=80 19=0
function beam_ssa_pre_codegen:-phi_predecessors/2-lc$^0/1-0-/1 inline
counts 0=0 3=377 5=275 7=275 9=1 12=274 14=102 16=102 17=0
function beam_ssa_pre_codegen:-place_frame_here/4-anonymous-1-/3 inline
counts 0=0 3=995 5=100 7=895
function beam_ssa_pre_codegen:-place_frame_here/4-anonymous-0-/3 inline
counts 0=0 3=482
function beam_ssa_pre_codegen:-find_fc_errors/2-anonymous-0-/2 inline
counts 0=0 3=2001 5=1449 7=342 9=342 11=28 13=28 14=2 15=1 19=2 24=1999 27=0
feedback 15=16
function beam_ssa_pre_codegen:-sanitize_args/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1419 19=582 21=582 22=0
function beam_ssa_pre_codegen:-sanitize_reachable/2-anonymous-0-/2 inline
counts 0=0 3=1730 5=1730 6=594 8=1136 10=1136 12=0
function beam_ssa_pre_codegen:-fix_bs/1-anonymous-0-/2 inline
counts 0=0 3=2001 5=1326 9=0 11=0 15=0 20=0 22=0 24=0 26=0 28=0 33=0 35=0 37=0 39=0 44=2001
function beam_ssa_pre_codegen:-passes/1-lc$^0/1-0-/1 inline
counts 0=0 3=220 5=210 7=30 8=180 16=10
module beam_ssa_recv ac063d0b76ecfd66c7b7c04c7a4af843
function beam_ssa_recv:scan_peek_message/1 inline
counts 0=0 3=180 5=170 7=170 17=1 30=169 33=10 35=10
function beam_ssa_recv:scan_peek_message_bs/1 inline
counts 0=0 3=1880 5=1710 9=1710 11=1395 13=1395 15=1 25=1709 27=170 29=0
function beam_ssa_recv:scan_is/6 inline
counts 0=0 3=178 5=118 7=118 9=10 10=10 12=10 14=10 22=108 25=0 27=0 29=0 31=0 39=32 42=32 44=32 45=25 48=25 49=18 51=18 53=18 54=18 56=18 58=18 59=18 61=5 63=5 65=5 69=13 87=7 105=7 108=7 109=7 111=7 113=7 115=7 117=7 118=7 120=7 121=7 123=7 124=7 126=2 128=2 130=2 136=5 156=76 158=60 160=60 162=27 168=33 180=0 183=0
feedback 8=2 52=2 112=2
function beam_ssa_recv:scan_add_vertex/2 inline
counts 0=0 3=271 5=271 14=169 18=102 29=0
module beam_ssa_share 2ee09491acfe9837d0a7c019fe9aa85a
function beam_ssa_share:block/2 inline
counts 0=0 3=2001 5=2001 6=2001 14=42 15=39 18=0 22=0 24=0 26=0 28=0 30=0 31=0 33=0 35=0 43=0 52=42 61=1978
function beam_ssa_share:function/1 inline
counts 0=0 3=170 5=170 7=170 12=170 22=7 27=163 29=170 35=0 41=0 42=0 43=0 44=0 59=0
function beam_ssa_share:blocks/3 inline
counts 0=0 3=1897 5=1727 9=1727 21=1714 25=13 31=170 35=0
feedback 20=2
function beam_ssa_share:share_terminator/2 inline
counts 0=0 3=2001 5=2001 6=1645 8=3 10=1642 13=1117 39=0 43=1136 45=1099 46=1097 49=39 54=881
function beam_ssa_share:are_equivalent/5 inline
counts 0=0 3=1117 5=432 7=432 9=382 12=382 14=382 15=382 17=219 21=210 23=155 26=9 37=8 47=8 49=8 50=8 55=163 58=163 61=160 63=57 66=6 69=6 87=6 91=0 92=0 93=0 94=6 96=6 100=6 101=6 102=15 106=0 124=50 127=50 129=5 131=5 132=5 136=5 138=0 157=0 159=0 160=0 171=1113 174=0 177=0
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
counts 0=0 3=305 7=305 9=280 11=280 13=179 15=101 18=25 21=0
function beam_ssa_share:-canonical_is/3-lc$^0/1-0-/2 inline
counts 0=0 3=1858 5=1189 19=669 21=669 22=0
function beam_ssa_share:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=180 5=170 14=10 16=10 17=0
module beam_ssa_ss 6ae4cc555b0da26f61df0c029a5215bb
function beam_ssa_ss:add_var/3 inline
counts 0=0 3=925
function beam_ssa_ss:embed_in/3 inline
counts 0=0 3=645
function beam_ssa_ss:add_embedding/4 inline
counts 0=0 3=1651 10=1363 11=18 17=288 19=288 25=1345 30=1345 33=0 40=1651 53=1651 55=125 57=1649 61=2 63=0 66=2 71=0
function beam_ssa_ss:extract/4 inline
counts 0=0 3=408 14=131 25=15 30=262 35=0
function beam_ssa_ss:extract_element/5 inline
counts 0=0 3=184 5=53 7=53 8=53 11=53 13=0 23=53 26=131 28=131
function beam_ssa_ss:forward_status/2 inline
counts 0=0 3=1318
function beam_ssa_ss:get_status/2 inline
counts 0=0 3=1437 5=1437
function beam_ssa_ss:merge/2 inline
counts 0=0 3=161 15=152 16=161
function beam_ssa_ss:merge/5 inline
counts 0=0 3=1171 5=1010 7=1010 8=1010 48=35 49=0 51=0 63=0 65=0 77=35 90=0 92=0 105=975 112=161 114=161 131=0
function beam_ssa_ss:merge1/5 inline
counts 0=0 3=171 5=10 7=10 8=10 12=0 27=10 51=10 58=0 60=0 74=0 82=0 95=0 119=161 121=161 133=0
function beam_ssa_ss:merge2/4 inline
counts 0=0 3=161 5=0 7=0 29=161 31=161
function beam_ssa_ss:prune/3 inline
counts 0=0 3=2001 11=200 14=1801 23=0
function beam_ssa_ss:prune/4 inline
counts 0=0 3=2003 5=952 8=0 11=952 25=910 45=42 51=1051
function beam_ssa_ss:is_safe_to_prune/3 inline
counts 0=0 3=1939 11=357 15=1582 22=964 25=618 31=0
function beam_ssa_ss:prune_by_add/2 inline
counts 0=0 3=244
function beam_ssa_ss:prune_by_add/4 inline
counts 0=0 3=550 5=306 17=0 23=306 25=306 62=0 66=244 72=0
function beam_ssa_ss:set_call_result/4 inline
counts 0=0 3=692 5=220 6=220 13=472 15=171 19=301
function beam_ssa_ss:set_status/3 inline
counts 0=0 3=1383 5=1383 15=465 18=918 20=916 22=115 28=801 41=2 43=2 48=0
function beam_ssa_ss:set_alias/2 inline
counts 0=0 3=2001 5=536 7=536 17=196 20=340 38=1465 40=1465
function beam_ssa_ss:get_alias_edges/2 inline
counts 0=0 3=1149
function beam_ssa_ss:size/1 inline
counts 0=0 3=2001
function beam_ssa_ss:initialize_in_args/1 inline
counts 0=0 3=166
function beam_ssa_ss:meet_in_args/1 inline
counts 0=0 3=230 5=230 7=98 9=132 12=0
function beam_ssa_ss:meet_in_args/2 inline
counts 0=0 3=256 5=246 6=169 8=45 10=201 12=99 13=99 14=30 16=0 17=0 27=30 29=12 30=102 32=0 34=0 36=0 37=0 40=0 42=0 45=102 47=94 49=18 51=18 53=30 56=77 58=87
function beam_ssa_ss:merge_in_args/3 inline
counts 0=0 3=1630 5=1002 7=1002 28=628 30=628 31=628
function beam_ssa_ss:merge_in_arg/4 inline
counts 0=0 3=2001 5=415 7=1586 9=1548 10=1548 12=1324 14=62 22=60 23=0 24=0 28=62 31=1262 33=128 40=14 43=114 46=1134 58=578 65=265 66=265 68=313 70=313 71=578 75=118 79=438 82=224 84=192 86=54 88=18 89=18 91=18 92=18 95=0 100=36 102=0 106=36 109=54 134=54 139=0 144=138 146=110 149=60 151=14 152=0 154=46 156=8 164=2 165=2 167=6 169=6 170=8 182=52 184=0 185=0 187=52 189=38 191=90 194=0 199=0 202=0 205=0 208=0
function beam_ssa_ss:merge_elements/4 inline
counts 0=0 3=2001 5=1293 7=1293 8=1293 11=1293 12=1293 16=63 18=63 33=62 35=62 41=1 43=1 48=0 52=1230 54=1230 55=534 56=696 58=1230 76=0 78=0 81=708 83=708 84=708 85=639 87=639 90=0 92=69 95=0
function beam_ssa_ss:new/3 inline
counts 0=0 3=297
function beam_ssa_ss:new/4 inline
counts 0=0 3=2001 5=1114 7=1114 9=825 24=289 26=289 50=887 52=887 53=887
function beam_ssa_ss:init_elements/4 inline
counts 0=0 3=289
function beam_ssa_ss:init_element/5 inline
counts 0=0 3=584
function beam_ssa_ss:-init_elements/4-anonymous-1-/4 inline
counts 0=0 3=584 5=584 6=584 10=0
function beam_ssa_ss:-merge_elements/4-lc$^0/1-0-/2 inline
counts 0=0 3=215 5=143 7=143 8=143 11=142 13=71 20=72 22=72 24=72 25=0
function beam_ssa_ss:-get_alias_edges/2-lc$^1/1-1-/1 inline
counts 0=0 3=1387 5=166 7=166 8=166 10=162 12=162 13=122 14=0 16=122 24=44 26=1221 28=1221 29=0
function beam_ssa_ss:-get_alias_edges/2-lc$^0/1-0-/1 inline
counts 0=0 3=1449 5=195 7=195 8=195 11=195 18=0 20=1254 22=1254 23=0
function beam_ssa_ss:-set_call_result/4-anonymous-1-/4 inline
counts 0=0 3=462 5=462 6=462 32=0
function beam_ssa_ss:-prune_by_add/4-lc$^0/1-0-/2 inline
counts 0=0 3=468 5=162 7=162 8=162 18=0 22=306 24=306 25=0
function beam_ssa_ss:-prune_by_add/4-anonymous-2-/2 inline
counts 0=0 3=162 5=162 6=162
function beam_ssa_ss:-prune_by_add/2-lc$^0/1-0-/2 inline
counts 0=0 3=388 5=144 13=144 25=0 29=0 34=244 36=244 37=0
function beam_ssa_ss:-is_safe_to_prune/3-anonymous-0-/3 inline
counts 0=0 3=987
function beam_ssa_ss:-prune/4-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=197 18=1804 20=1804 21=0
function beam_ssa_ss:-prune/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=916 13=1085 15=1085 16=0
function beam_ssa_ss:-merge2/4-lc$^1/1-0-/2 inline
counts 0=0 3=161 5=0 19=161 21=161 22=0
function beam_ssa_ss:-forward_status/2-anonymous-0-/4 inline
counts 0=0 3=2001 5=1981 6=94 15=66 22=9 26=95 30=1907
feedback 22=16
function beam_ssa_ss:-extract_status_for_element/4-lc$^1/1-1-/1 inline
counts 0=0 3=377 5=246 7=246 8=246 10=16 17=230 19=131 21=131 22=0
function beam_ssa_ss:-extract_status_for_element/4-lc$^0/1-0-/2 inline
counts 0=0 3=377 5=246 7=246 8=246 11=230 13=115 20=131 22=131 24=131 25=0
function beam_ssa_ss:-embed_in/3-anonymous-1-/3 inline
counts 0=0 3=1358 5=1358 6=1358 12=0
module beam_ssa_throw 9196c616baffa9ab1b6e607cf1a7ffa9
function beam_ssa_throw:scan_1/2 inline
counts 0=0 3=180 5=170 7=170 35=10 37=10 44=10 48=0 61=0
function beam_ssa_throw:scan_bs/4 inline
counts 0=0 3=1605 5=1435 7=1435 8=1435 10=149 12=1286 15=1286 29=170 31=170
function beam_ssa_throw:si_is/6 inline
counts 0=0 3=2002 5=1345 7=1345 10=0 12=0 14=0 16=0 17=0 19=0 21=0 23=0 25=0 30=0 32=0 34=0 36=0 41=0 43=0 45=0 51=1345 53=1345 55=102 56=48 67=1 68=1 74=48 76=48 80=49 91=1243 93=344 96=344 98=289 101=289 103=47 105=0 107=0 108=0 110=0 111=0 113=0 115=0 117=0 119=0 120=0 121=0 123=0 124=0 136=54 139=54 140=54 142=54 144=54 146=54 148=54 150=54 151=54 152=54 154=54 155=54 166=0 168=0 180=1243 183=657 185=657 188=0
feedback 67=16 102=2 104=2
function beam_ssa_throw:get_func_id/1 inline
counts 0=0 3=170 8=170 9=170 15=0
module beam_ssa_type 73bb75229f05c207856c0d66a09e6151
function beam_ssa_type:opt_start_1/5 inline
counts 0=0 3=175 5=166 7=166 10=166 46=0 70=9 74=0
function beam_ssa_type:signatures_1/3 inline
counts 0=0 3=400 12=391 23=9 27=9 31=0
feedback 26=2
function beam_ssa_type:sig_function/4 inline
counts 0=0 3=391 8=391 13=0 19=0 21=0 36=0
function beam_ssa_type:do_sig_function/4 inline
counts 0=0 3=391 15=216 16=26 19=190 25=216 29=216 48=175 50=79 54=96 67=0
function beam_ssa_type:sig_function_1/4 inline
counts 0=0 3=391 7=391 60=391 61=391 62=391 64=175 68=216 77=0 80=0
feedback 63=2
function beam_ssa_type:sig_init_metadata/4 inline
counts 0=0 3=391 6=225 9=166
function beam_ssa_type:sig_bs/8 inline
counts 0=0 3=2002 5=1885 7=1885 8=1885 10=1885 13=1434 14=1434 76=451 79=117 81=117 84=0
function beam_ssa_type:sig_is/7 inline
counts 0=0 3=2002 5=1238 7=1238 11=45 51=335 53=335 55=335 56=16 59=16 77=16 104=23 107=23 149=1177 163=1083 165=1083 173=96 175=96 183=764 185=764 188=0 191=0
feedback 55=16
function beam_ssa_type:sig_local_call/6 inline
counts 0=0 3=472
function beam_ssa_type:sig_make_fun/4 inline
counts 0=0 3=213 6=213 8=213
function beam_ssa_type:sig_local_return/4 inline
counts 0=0 3=685 7=685 14=85 17=600 23=0
function beam_ssa_type:sig_commit_args/2 inline
counts 0=0 3=391
function beam_ssa_type:sig_update_args/3 inline
counts 0=0 3=685 6=555 14=524 17=31 22=130
feedback 13=2
function beam_ssa_type:sig_update_args_1/3 inline
counts 0=0 3=161 9=39 14=122 17=161
function beam_ssa_type:opt_continue/4 inline
counts 0=0 3=255 5=0 31=255 42=255 43=255 44=255 46=50 58=205 71=0
feedback 4=2
function beam_ssa_type:opt_function/5 inline
counts 0=0 3=255
function beam_ssa_type:opt_function/6 inline
counts 0=0 3=421 8=421 13=0 19=0 21=0 36=0
function beam_ssa_type:do_opt_function/6 inline
counts 0=0 3=421 22=166 24=255 32=421 45=421 47=421 48=421 57=0 62=0 65=0
function beam_ssa_type:get_func_id/1 inline
counts 0=0 3=421 5=421 6=421 7=421 8=421 14=0
function beam_ssa_type:opt_bs/8 inline
counts 0=0 3=2004 5=1861 7=1861 8=1861 10=1861 12=1780 13=1780 84=81 87=143 89=143 99=0
function beam_ssa_type:opt_is/8 inline
counts 0=0 3=2001 5=1204 7=1204 11=41 55=327 57=327 59=327 60=16 63=16 82=16 113=15 116=15 168=1147 184=1079 187=1079 204=70 206=70 215=797 217=797 229=0 232=0
feedback 59=16
function beam_ssa_type:opt_anno_types/2 inline
counts 0=0 3=2001 5=1843 8=2 16=2 19=0 22=0 27=0 32=1077 43=374 49=703 51=703 52=0 61=703 65=922
function beam_ssa_type:opt_anno_types_1/5 inline
counts 0=0 3=1203 5=828 7=502 18=280 25=222 34=326 38=375 40=375 42=375 43=124 44=124 45=251 50=0
feedback 43=2
function beam_ssa_type:benefits_from_type_anno/2 inline
counts 0=0 3=2001 5=749 6=749 8=4 12=1252 14=574 16=574 18=0 20=699 23=1302
feedback 7=16
function beam_ssa_type:opt_local_call/7 inline
counts 0=0 3=347 24=347 25=347 26=347 28=310 46=37 51=0
function beam_ssa_type:opt_make_fun/4 inline
counts 0=0 3=177 6=177 8=177 38=177 39=177 40=177 42=175 61=2 66=0
function beam_ssa_type:opt_local_return/4 inline
counts 0=0 3=524 5=0 6=524 10=524 17=101 20=423 26=0
feedback 4=2
function beam_ssa_type:update_arg_types/3 inline
counts 0=0 3=1483 5=998 7=998 9=998 19=0 24=485 26=485
function beam_ssa_type:opt_finish/3 inline
counts 0=0 3=166 12=166 13=166 14=166 16=122 17=122 18=122 19=0 21=122 33=0 38=44 43=0
function beam_ssa_type:opt_finish_1/3 inline
counts 0=0 3=340 5=218 7=218 16=165 20=53 22=53 23=0 24=53 26=53 34=0 39=122 41=122 42=122
function beam_ssa_type:opt_ranges/1 inline
counts 0=0 3=166
function beam_ssa_type:ranges/3 inline
counts 0=0 3=1570 5=1404 9=1404 42=166 44=166 46=0
function beam_ssa_type:ranges_is/3 inline
counts 0=0 3=2003 5=1306 7=1306 17=459 31=851 37=697 39=697
function beam_ssa_type:ranges_successors/3 inline
counts 0=0 3=2001 5=1161 7=426 8=735 10=69 24=666 27=840 29=840
function beam_ssa_type:ranges_propagate_types/2 inline
counts 0=0 3=462 7=111 9=111 10=111 25=94 28=17 32=351 35=0
function beam_ssa_type:ranges_get_arg_types/3 inline
counts 0=0 3=478 5=293 7=293 8=293 10=201 12=201 13=61 23=140 33=92 53=185 55=185 56=0
function beam_ssa_type:update_anno_types/2 inline
counts 0=0 3=459 6=459 10=458 11=1 13=459 19=460 20=2 22=2 23=1 28=461 32=0
feedback 20=16
function beam_ssa_type:update_anno_types_1/4 inline
counts 0=0 3=1370 5=909 7=635 8=635 14=342 15=293 17=635 19=3 20=632 22=635 26=0 33=294 40=343 48=274 52=461 54=461 56=0
function beam_ssa_type:simplify_terminator/4 inline
counts 0=0 3=2001 5=2001 6=1686 10=3 34=3 35=3 37=3 45=0 51=3 55=0 61=1683 80=315 83=315 89=282 90=282 92=180 94=135 102=315 104=33 110=282 112=282 117=315 119=236 121=236 126=0 131=79 135=0 138=0
function beam_ssa_type:simplify/5 inline
counts 0=0 3=2001 5=2001 9=743 10=580 11=580 13=580 25=50 30=80 35=501 38=631 40=631 42=631 44=50 46=50 49=581 51=80 53=0 56=581 58=581 64=1258 66=53 87=3 88=3 93=53 102=0 116=0 118=0 120=0 122=0 124=0 125=0 127=0 128=0 130=0 132=0 134=0 136=0 137=0 139=0 146=0 148=0 155=0 166=6 178=6 180=2 181=2 183=2 185=2 187=2 188=2 190=2 191=0 193=0 196=8 209=8 211=0 219=8 221=8 232=1362 254=1369 255=1190 258=1190 270=179 273=179 277=0 280=0 283=0 286=0 289=0 292=0 295=0
feedback 24=16 87=16 179=2 180=16 190=2
function beam_ssa_type:simplify/3 inline
counts 0=0 3=2001 5=2001 7=232 10=4 12=4 14=4 21=4 23=24 28=4 32=0 34=0 36=0 44=0 48=0 50=0 52=0 60=0 61=0 64=0 68=0 71=0 73=0 74=0 79=0 89=0 91=0 93=0 95=0 97=0 99=0 102=0 104=0 106=0 108=0 117=0 123=0 127=8 129=8 131=8 139=0 143=8 148=7 150=7 152=7 153=7 155=7 165=4 167=4 168=4 170=4 180=0 190=0 192=0 193=0 195=0 197=0 198=0 199=0 202=0 207=0 212=0 214=0 216=0 217=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 241=0 244=0 248=221 250=221 252=110 254=110 255=6 269=6 270=4 271=0 272=2 274=2 276=0 278=2 285=111 287=0 289=0 291=0 301=0 303=0 304=0 310=0 312=0 317=11 322=82 324=82 326=82 328=82 329=65 331=17 352=0 355=17 366=0 367=0 369=0 371=0 373=0 376=0 378=0 384=17 389=133 391=133 393=111 394=0 403=0 406=0 410=133 425=5 439=133 444=1769 446=0 449=0 452=0 455=0
feedback 9=16 23=16 165=16 328=2 425=16
function beam_ssa_type:simplify/2 inline
counts 0=0 3=2001 5=2001 8=0 10=0 23=0 25=0 27=0 28=0 35=0 39=0 41=0 43=0 45=0 47=0 49=0 50=0 54=0 73=0 84=0 86=0 94=0 98=0 100=0 102=0 103=0 105=138 113=0 120=434 122=434 124=124 125=124 127=8 128=8 134=6 136=6 138=6 139=6 141=0 144=169 146=169 148=169 150=169 151=169 153=169 154=169 167=0 181=0 183=0 188=0 191=0 207=0 212=0 213=0 218=0 220=0 225=0 229=169 236=12 238=12 240=12 247=8 248=8 250=1 254=5 256=150 260=0 264=177 266=177 268=177 270=177 271=177 278=213 281=213 290=61 291=61 296=152 298=152 299=902 301=902 303=902 304=902 307=902 309=895 311=895 317=0 320=0 321=0 323=0 338=0 339=0 346=0 347=0 355=0 356=0 367=0 369=0 371=0 372=0 374=0 381=0 386=0 388=0 390=0 391=0 393=0 395=0 397=0 398=0 400=0 401=0 409=0 412=0 413=0 418=0 420=0 421=0 425=0 427=0 429=0 436=0 437=0 440=0 443=0 446=152 450=732 452=0 455=0 458=0 461=0 464=0 467=0 470=0 473=0 476=0 479=0
feedback 7=16 124=16
function beam_ssa_type:will_succeed/4 inline
counts 0=0 3=580 6=580 8=580 9=580 10=80 12=500 14=500 15=0 17=500 21=1 23=1 25=0
feedback 13=16
function beam_ssa_type:will_succeed_1/3 inline
counts 0=0 3=500 5=500 8=15 9=15 19=485 21=0 23=0 41=1 43=1 45=0 46=417 48=417 50=393 52=386 54=386 65=0 67=0 69=0 71=0 81=0 85=0 92=0 95=0 99=0 101=0 103=0 104=0 106=0 108=0 110=0 111=0 113=0 115=0 116=0 117=0 120=0 121=0 124=0 127=99 130=0
feedback 44=2
function beam_ssa_type:simplify_is_record/5 inline
counts 0=0 3=169 5=61 6=61 8=61 16=61 18=5 20=66 25=61 26=61 29=61 31=5 33=5 42=0 45=5 47=66 51=5 52=66 54=66 55=0 59=66 61=61 62=61 63=61 66=5 70=0 75=108 77=108 78=0 81=0
feedback 15=16
function beam_ssa_type:simplify_not/4 inline
counts 0=0 3=1683 5=1683 7=1683 8=1683 10=990 12=990 13=990 15=0 17=0 19=0 30=0 39=0 43=1683 45=0
feedback 14=2
function beam_ssa_type:simplify_phi_args/5 inline
counts 0=0 3=356 5=254 7=254 8=254 10=201 11=201 39=53 42=102 44=102 53=0
function beam_ssa_type:simplify_remote_call/5 inline
counts 0=0 3=895 5=4 7=0 8=0 10=0 12=0 14=0 25=0 33=0 39=247 41=0 43=0 45=0 57=22 59=22 61=0 62=0 64=0 66=917 77=64 83=895 87=0
feedback 40=16 60=2 76=16
function beam_ssa_type:make_literal_list/2 inline
counts 0=0 3=1758 5=1756 7=450 11=1306 14=2 16=2
function beam_ssa_type:eval_bif/3 inline
counts 0=0 3=886 5=886 7=886 22=872 29=871 34=1 36=1 47=1 50=0 51=15 55=0
function beam_ssa_type:eval_bif_1/4 inline
counts 0=0 3=871 14=871 16=167 17=167 19=153 21=153 22=153 24=20 26=20 27=20 28=0 31=0 33=0 35=0 36=0 40=871 42=554 44=291 46=291 47=283 50=52 52=32 53=32 54=0 60=0 63=0 65=0 67=0 68=30 70=30 71=30 72=0 78=0 81=0 83=0 85=0 89=291 91=153 92=153 96=718 100=0 103=0 106=0 109=0 112=0
function beam_ssa_type:reassociate/3 inline
counts 0=0 3=153 6=153 8=153 10=153 11=153 13=153 14=153 16=0 20=0 22=0 24=0 26=0 27=0 29=0 30=0 32=0 53=0 62=0 70=153 72=0
function beam_ssa_type:simplify_args/3 inline
counts 0=0 3=2001
function beam_ssa_type:simplify_arg/3 inline
counts 0=0 3=2001 5=2001 6=213 9=213 29=1730 32=937 40=937 41=937 43=908 51=31 52=31 57=879 59=908 63=851 65=0 67=0
function beam_ssa_type:sub_arg/2 inline
counts 0=0 3=937 5=29 7=908
function beam_ssa_type:is_float_op/2 inline
counts 0=0 3=514 5=0 7=0 9=0 11=0 12=14 14=14 16=0 17=514 19=500 21=0 22=0 24=500 26=190 28=5 29=5 31=5 34=509
function beam_ssa_type:return_type/2 inline
counts 0=0 3=1209
function beam_ssa_type:st_filter_reachable/4 inline
counts 0=0 3=2003 5=1154 7=1154 8=1154 10=133 21=133 32=0 39=1021 43=849 45=849 53=0 58=849
function beam_ssa_type:st_join_return_types/2 inline
counts 0=0 3=2001 5=1063 13=938
function beam_ssa_type:st_any_reachable/2 inline
counts 0=0 3=849 5=0 12=0 14=0 18=849
function beam_ssa_type:st_is_reachable/2 inline
counts 0=0 3=2002 5=1360 7=1360 14=57 17=1303 21=642 23=642 24=642
function beam_ssa_type:update_success_types/5 inline
counts 0=0 3=2001 5=315 12=282 13=282 15=180 17=180 20=5 28=310 34=315 42=0 46=315 51=1686
feedback 19=2
function beam_ssa_type:ust_unlimited/3 inline
counts 0=0 3=1461 5=1079 6=307 9=64 11=390 13=325 23=772
feedback 8=2 9=16 10=2
function beam_ssa_type:update_successors/5 inline
counts 0=0 3=2001 5=1686 11=3 12=3 38=3 48=0 50=0 53=0 61=0 62=0 64=0 66=0 67=0 68=0 75=0 82=1683 84=1683 85=1683 87=990 103=991 104=991 120=0 132=0 134=0 146=693 149=693 159=315 163=0 166=0 169=0
function beam_ssa_type:update_successor/3 inline
counts 0=0 3=2001 5=1410 6=127 8=591 11=127 25=1283
function beam_ssa_type:update_types/3 inline
counts 0=0 3=2001 5=2001
function beam_ssa_type:type/5 inline
counts 0=0 3=2001 5=166 6=166 20=166 21=166 23=8 24=8 25=8 27=8 29=0 30=0 32=0 33=0 37=1835 39=6 41=6 44=0 46=0 50=0 52=0 54=0 56=0 59=0 61=0 63=0 65=0 66=0 68=0 70=0 72=0 74=0 84=0 87=0 91=119 106=11 108=11 110=11 114=386 116=386 118=386 120=386 137=120 139=120 140=87 141=33 143=120 145=120 147=120 149=120 158=89 160=89 162=89 164=89 165=89 167=89 168=89 170=11 172=11 174=11 176=0 178=0 180=0 182=0 204=0 205=0 207=0 209=97 211=97 213=97 215=97 216=97 222=12 224=12 226=12 232=12 239=12 240=12 243=95 245=95 247=95 249=95 271=95 272=95 275=12 277=12 279=12 285=12 292=12 293=12 296=0 298=0 300=0 302=0 303=0 306=0 308=0 310=0 313=855 315=855 317=855 318=817 321=817 324=810 325=810 327=810 329=810 343=810 344=810 347=7 367=0 370=7 372=158 375=38 378=38 379=38 380=34 381=38 384=38 398=38 399=38 400=38 401=11 403=42 407=0 409=0 410=0 413=0 418=0 420=20 423=0 425=0 427=0 429=0 438=0 440=0 447=0 449=0 451=0 452=0 454=0 456=0 458=0 459=0 461=0 462=0 473=0 475=0 476=0 486=0 488=0 496=0 506=0 510=0 519=0 521=0 523=0 526=0 528=0 530=0 535=0 540=0 542=0 544=0 547=0 549=0 551=0 553=0 554=0 558=8 571=8 573=8 575=0 578=4 580=4 582=4 589=4 590=0 593=0 595=0 597=0 601=8 603=8 608=4 611=0 614=0 617=0 620=0 623=0 626=0 629=0 632=0 635=0 638=0 641=0 644=0 647=0 650=0 655=0 658=0 661=0 664=0
feedback 38=16 40=2 317=16
function beam_ssa_type:normalized_types/2 inline
counts 0=0 3=514
function beam_ssa_type:argument_types/2 inline
counts 0=0 3=1206
function beam_ssa_type:concrete_types/2 inline
counts 0=0 3=2001
function beam_ssa_type:concrete_type/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=1625 10=1625 11=1625 12=18 18=1607 20=376 24=0
callees 15=beam_ssa_type:#1
function beam_ssa_type:infer_types_br/4 inline
counts 0=0 3=990 14=991 15=0 17=991 23=991 25=0 29=991 39=0
function beam_ssa_type:infer_types_br_1/3 inline
counts 0=0 3=2001 5=2001 6=2001 9=249 11=0 14=4 17=0 20=83 23=0 26=0 28=87 30=87 53=87 60=0 62=87 78=87 88=0 93=1918 119=0
feedback 10=16
function beam_ssa_type:infer_relop/4 inline
counts 0=0 3=721 5=373 7=373 9=373 11=373 12=373 14=0 15=0 17=0 18=0 21=0 22=0 37=0 39=0 42=0 44=0 46=0 50=0 59=373 61=373 63=373 85=340 87=340 89=340 91=340 92=340 94=340 96=340 119=8 127=0 130=0 133=0
function beam_ssa_type:infer_type/4 inline
counts 0=0 3=2001 5=1781 6=1781 8=1611 10=1611 12=1611 13=1611 16=1611 20=170 23=40 25=40 27=40 28=40 33=0 35=0 37=0 38=0 43=0 45=0 47=0 48=0 53=0 55=0 57=0 58=0 63=0 65=0 67=0 68=0 73=113 75=113 77=113 78=113 83=0 85=0 87=0 88=0 93=0 95=0 97=0 98=0 103=0 105=0 107=0 108=0 110=0 111=0 113=0 114=0 115=0 121=0 127=0 129=0 134=0 136=0 138=0 139=0 144=0 146=0 148=0 149=0 159=0 161=0 163=0 164=0 177=13 179=13 181=13 182=13 187=0 189=0 191=0 192=0 197=0 199=0 201=0 202=0 204=0 205=0 206=0 207=0 208=0 209=0 250=220 252=115 254=115 256=115 257=115 259=115 260=115 262=115 263=115 282=105 284=105 286=105 287=105 292=4 295=0 298=0
function beam_ssa_type:infer_success_type/4 inline
counts 0=0 3=1611 5=59 6=59 20=59 21=59 28=7 33=52 38=1552 40=1416 42=1416 44=11 52=0 54=0 56=0 58=0 59=0 64=0 66=0 68=0 69=0 71=0 73=0 75=0 76=0 78=0 79=0 86=1541 89=0 92=0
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
counts 0=0 3=2004 5=1905 7=1869 8=1869 9=1773 10=96 19=0 25=96 27=0 34=96 36=96 46=36 48=36 59=99 62=0
feedback 8=2
function beam_ssa_type:meet_types/2 inline
counts 0=0 3=2003 5=519 8=519 9=519 12=437 27=0 29=440 31=26 34=414 39=82 53=0 55=82 59=1484
feedback 30=2
function beam_ssa_type:subtract_types/2 inline
counts 0=0 3=2002 5=345 8=345 9=345 12=345 26=0 28=345 30=310 33=35 38=0 52=0 54=0 58=1657
function beam_ssa_type:init_metadata/3 inline
counts 0=0 3=421
function beam_ssa_type:init_metadata_1/3 inline
counts 0=0 3=2001 5=1863 7=1863 8=1863 11=1863 19=351 23=1512 25=1863 47=138
function beam_ssa_type:used_once_2/3 inline
counts 0=0 3=2003 5=1187 7=1187 21=1176 22=528 26=665 36=816
function beam_ssa_type:used_once_uses/3 inline
counts 0=0 3=2004 5=1055 7=532 8=486 9=569 12=949 14=949
function beam_ssa_type:used_once_last_uses/3 inline
counts 0=0 3=2001 5=835 7=2 8=2 9=0 13=833 16=1166 18=1166
function beam_ssa_type:wl_add/2 inline
counts 0=0 3=161 8=35 21=126
function beam_ssa_type:wl_add_1/4 inline
counts 0=0 3=161
function beam_ssa_type:wl_changed/2 inline
counts 0=0 3=391 7=286 9=105
function beam_ssa_type:wl_defer_list_1/4 inline
counts 0=0 3=539 5=314 7=154 8=160 28=225
function beam_ssa_type:wl_next/1 inline
counts 0=0 3=400 6=9 8=391 14=391 15=391 20=0
feedback 5=2
function beam_ssa_type:wl_pop/2 inline
counts 0=0 3=286 16=286 17=286 20=286 30=0
function beam_ssa_type:-infer_relop/4-lc$^0/1-0-/1 inline
counts 0=0 3=1020 5=680 12=328 27=352 30=0 35=340
function beam_ssa_type:-concrete_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1247 19=754 21=754 22=0
function beam_ssa_type:-argument_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1220 22=781 24=781 25=0
function beam_ssa_type:-normalized_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=1204 5=690 22=514 24=514 25=0
function beam_ssa_type:-type/5-anonymous-2-/3 inline
counts 0=0 3=2001 11=2001 13=2001 17=0 20=0
function beam_ssa_type:-type/5-anonymous-1-/3 inline
counts 0=0 3=1002 5=1002 6=1002 23=0
function beam_ssa_type:-st_filter_reachable/4-zlc$^0/2-0-/2 inline
counts 0=0 3=572 5=409 7=409 20=163 22=163 23=163 25=0
function beam_ssa_type:-st_filter_reachable/4-lc$^0/1-1-/2 inline
counts 0=0 3=1944 5=1029 7=1029 8=1029 15=958 24=71 28=0 32=915
function beam_ssa_type:-simplify_args/3-lc$^0/1-0-/3 inline
counts 0=0 3=2001 5=1378 21=623 23=623 24=0
function beam_ssa_type:-opt_make_fun/4-lc$^0/1-0-/2 inline
counts 0=0 3=228 5=51 19=177
function beam_ssa_type:-do_opt_function/6-lc$^0/1-0-/1 inline
counts 0=0 3=1121 5=700 7=700 16=0 18=421 20=421 21=0
function beam_ssa_type:-opt_continue/4-zlc$^0/2-0-/2 inline
counts 0=0 3=595 5=390 7=390 24=205 26=205 27=205 29=0
function beam_ssa_type:-sig_update_args/3-zlc$^0/2-0-/2 inline
counts 0=0 3=1691 5=1136 7=1136 20=555 22=555 24=0
function beam_ssa_type:-init_sig_st/2-lc$^0/1-0-/1 inline
counts 0=0 3=175 5=0 8=175 10=166 11=166 15=166 17=44 24=122 26=9 28=9 30=0
function beam_ssa_type:-sig_make_fun/4-lc$^0/1-0-/2 inline
counts 0=0 3=267 5=54 19=213
function beam_ssa_type:-sig_function_1/4-lc$^1/1-1-/1 inline
counts 0=0 3=1124 5=733 7=733 16=0 18=391 20=391 21=0
function beam_ssa_type:-sig_function_1/4-zlc$^0/2-0-/2 inline
counts 0=0 3=1124 5=733 7=733 17=391 19=391 20=391 22=0
function beam_ssa_type:-do_sig_function/4-lc$^0/1-0-/2 inline
counts 0=0 3=490 5=274 7=270 14=4 16=216 18=216 19=0
function beam_ssa_type:-opt_start_1/5-zlc$^0/2-0-/2 inline
counts 0=0 3=424 5=258 7=258 17=166 19=166 20=166 22=0
module beam_trim fd707b001e673e7c6a76bc8e5fc09cdb
function beam_trim:function/1 inline
counts 0=0 3=173 5=173 11=173 28=0
function beam_trim:trim/3 inline
counts 0=0 3=2001 5=1935 7=67 8=32 18=19 24=13 36=35 39=35 40=35 63=23 74=12 96=1868 98=522 108=1346 110=1340 120=6 131=66 133=66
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
counts 0=0 3=427 5=332 7=332 11=291 13=280 14=280 35=41 37=41 38=0 70=52 95=95 97=95
function beam_trim:remap_args/2 inline
counts 0=0 3=392
function beam_trim:remap_arg/3 inline
counts 0=0 3=535 5=535 6=1 9=1 11=0 14=0 20=0 27=517 30=256 32=32 37=224 43=279
function beam_trim:safe_labels/2 inline
counts 0=0 3=2001 5=1935 7=231 14=11 20=220 24=1704 26=66 28=66 31=0
function beam_trim:is_safe_label/1 inline
counts 0=0 3=396 5=396 7=372 8=32 11=24 13=24 20=238 24=113 31=63 33=50 37=5 39=5 40=5 43=102 45=24 48=128
function beam_trim:is_safe_label_block/1 inline
counts 0=0 3=482 5=338 7=338 9=128 11=0 13=338 23=296 28=57 32=281 35=144 37=144
function beam_trim:usage_1/2 inline
counts 0=0 3=1941 5=1916 7=58 9=1858 13=25 15=25
function beam_trim:do_usage/5 inline
counts 0=0 3=1588 5=1521 7=1521 8=0 12=0 14=0 16=0 26=0 29=0 69=41 76=0 78=0 125=0 127=0 137=0 140=0 178=41 180=41 223=0 225=0 235=0 238=0 276=0 281=0 292=0 293=0 294=0 296=0 299=0 321=0 323=0 326=0 336=0 339=0 377=0 380=18 386=17 388=17 397=17 400=15 420=2 424=0 427=0 429=0 430=0 440=0 443=0 449=0 450=0 489=0 493=0 496=1 521=0 565=410 568=0 596=1052 600=0 625=0 650=49 652=49 675=488 692=925 697=0 700=67 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0
function beam_trim:do_usage_blk/3 inline
counts 0=0 3=1929 5=1441 7=1441 52=488 54=488
function beam_trim:yregs_1/1 inline
counts 0=0 3=2001 5=1034 7=1034 8=5 11=5 13=3 21=1013 24=326 32=705 34=967 36=967
function beam_trim:-frame_layout/3-lc$^4/1-4-/1 inline
counts 0=0 3=836 5=728 7=728 8=728 16=0 20=108 22=108 23=0
function beam_trim:-frame_layout/3-lc$^1/1-3-/1 inline
counts 0=0 3=395 5=287 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^2/1-2-/1 inline
counts 0=0 3=259 5=151 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^3/1-1-/1 inline
counts 0=0 3=398 5=290 14=108 16=108 17=0
function beam_trim:-frame_layout/3-lc$^0/1-0-/1 inline
counts 0=0 3=836 5=728 13=108 15=108 16=0
function beam_trim:-is_safe_label_block/1-anonymous-0-/1 inline
counts 0=0 3=479 5=479 6=1 9=1 11=0 13=469 17=10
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
counts 0=0 3=183 5=173 14=10 16=10 17=0
module beam_types 1afe0f6b8d62330832c22ba5a5e28744
function beam_types:meet/2 inline
counts 0=0 3=2001 5=1446 6=250 8=1196 10=1344 12=407 14=2 15=405 17=13 19=405
feedback 4=2 17=16
function beam_types:join/1 inline
counts 0=0 3=614 5=614
function beam_types:join_list/2 inline
counts 0=0 3=1031 5=417 7=317 8=100 17=614 19=614
feedback 6=2
function beam_types:join/2 inline
counts 0=0 3=2021 5=1883 6=17 8=1866 10=1864 11=201 13=1803 15=1801 16=103 17=2 19=0 21=1798 23=139 25=1659 27=626 28=622 29=5 31=0 32=5 34=7 35=5 37=9 41=3 43=0 44=3 46=9 47=3 49=9 53=3 55=3 62=0 64=3 68=3 73=0 77=1033 79=5 81=1028 83=8 84=1020 86=16 87=1004 89=24 91=2 92=22 94=13 95=9 97=1004 99=5 100=1004 102=8 103=1004 105=15 107=0 108=15 110=0 111=15 113=8 117=1011 119=459 120=0 121=459 123=0 124=459 126=1 133=1 135=0 139=1 144=1010 146=5 147=1005 149=7 150=1005 152=13 156=1004 158=0 159=1004 161=0 162=1004 164=1004 165=26 166=1004 168=0 169=1004 171=572 173=0 174=572 176=0 177=572 179=572 180=458 182=458 183=0 184=458 186=0 187=458 189=0 196=0 198=0 202=0 207=458 209=0 210=458 212=0 213=458 215=0 219=458 221=0 222=458 224=0 225=458 227=1 230=458 232=458 233=458 244=458 245=458 246=447 250=11 256=30 264=11 273=19 280=19 282=0 286=19 291=158 293=19 295=735
feedback 4=2 16=16 34=16 46=16 99=16 102=16 105=16 149=16 163=16 165=16 231=16 232=16 243=2 256=16
function beam_types:join_unions/2 inline
counts 0=0 3=606 9=603 11=90 14=90 46=54 49=47 57=469 59=6 60=463 62=14 63=449 65=23 74=446 76=7 77=439 79=0 80=439 82=7 91=439 93=427 101=14 103=413 107=427 115=12
function beam_types:join_tuple_sets/2 inline
counts 0=0 3=517 5=0 6=517 8=7 9=7 10=7 11=0 14=510 16=7 18=503 20=0 22=503
function beam_types:jts_records/2 inline
counts 0=0 3=503
function beam_types:jts_records/4 inline
counts 0=0 3=2021 5=388 6=214 9=1807 11=13 29=13 31=1794 33=1633 35=1633 36=1633 37=1628 39=1628 40=1628 43=53 61=1575 74=1572 82=35 92=53 94=53 101=161 103=161 104=161 106=161 107=161 114=0
feedback 36=16 42=2 73=16
function beam_types:subtract/2 inline
counts 0=0 3=2001 5=1378 6=3 9=3 10=1 18=2 20=0 21=2 23=0 24=2 26=0 35=2 37=0 38=2 40=1 41=1 43=1 52=1 55=0 56=0 62=0 63=0 65=0 69=1 71=1 72=1 79=1 82=0 86=0 95=1208 100=206 102=189 103=189 119=189 120=189 123=0 127=17 129=17 132=0 134=0 135=0 138=0 140=0 141=0 144=0 145=81 149=0 151=0 152=0 155=0 157=0 159=0 161=0 163=80 165=80 166=80 167=80 169=80 170=80 173=80 176=0 177=0 179=0 186=80 188=0 194=80 196=0 198=0 199=0 201=0 205=1 207=0 208=0 210=0 216=0 220=0 222=0 225=623 227=0 229=0 231=623 233=563 234=6 236=6 242=60 244=60 246=1652 252=1003 255=650 259=0
feedback 234=16 251=2
function beam_types:get_singleton_value/1 inline
counts 0=0 3=2001 5=1656 6=63 9=38 11=37 19=10 25=28 29=119 32=19 34=2 36=2 38=1456 42=4 44=4 45=4 48=1 49=1451 51=997 53=802 57=345 59=33 61=1129
feedback 34=16
function beam_types:gsv_elements/3 inline
counts 0=0 3=1230 5=47 7=1183 9=1183 14=294 15=889 17=1183 21=94 29=1089 33=0
function beam_types:is_singleton_type/1 inline
counts 0=0 3=1289
function beam_types:is_boolean_type/1 inline
counts 0=0 3=353 5=353 6=1 9=1 13=133 16=0 18=0 20=0 22=0 23=0 25=0 27=0 29=352
function beam_types:set_tuple_element/3 inline
counts 0=0 3=2021 5=2021 6=0 9=31 13=2017 15=2017 17=0
feedback 5=16
function beam_types:get_tuple_element/2 inline
counts 0=0 3=2001 5=2001 6=979 7=1022 10=0
function beam_types:normalize/1 inline
counts 0=0 3=2001 5=47 20=1990
feedback 5=16
function beam_types:normalize_tuple_set/2 inline
counts 0=0 3=1583 5=1202 7=1202 8=1202 16=381 18=374 20=7
function beam_types:make_type_from_value/1 inline
counts 0=0 3=2001
function beam_types:mtfv_1/1 inline
counts 0=0 3=2021 5=805 9=1216 11=7 14=0 16=7 20=0 22=7 32=1209 34=9 38=1209 40=85 45=85 50=1207 52=542 54=665 56=133 57=32 59=101 62=532 64=7 77=525 79=525 96=0 99=0
feedback 34=16 40=16
function beam_types:mtfv_cons/2 inline
counts 0=0 3=2005 5=1788 17=217
function beam_types:make_atom/1 inline
counts 0=0 3=647 5=647
function beam_types:make_boolean/0 inline
counts 0=0 3=1661
function beam_types:make_cons/2 inline
counts 0=0 3=1116 13=938 33=179
function beam_types:make_integer/2 inline
counts 0=0 3=542 5=542 6=542 7=542
function beam_types:limit_depth/1 inline
counts 0=0 3=2001
function beam_types:limit_depth/2 inline
counts 0=0 3=2001 5=2001 6=9 9=9 33=97 36=31 38=66 40=287 43=42 45=242 47=1611
function beam_types:limit_depth_fun/2 inline
counts 0=0 3=392 7=392 12=0 14=392
function beam_types:limit_depth_list/2 inline
counts 0=0 3=1642 5=1520 6=1520 10=661 24=859 38=122 40=122
function beam_types:limit_depth_list_1/3 inline
counts 0=0 3=2001 5=1893 20=108
function beam_types:limit_depth_map/2 inline
counts 0=0 3=150 6=150 23=0
function beam_types:limit_depth_tuple/2 inline
counts 0=0 3=1111 5=282 7=282 8=282 10=282 11=282 12=3 16=279 36=829 38=620 39=620 40=620 57=0 60=209 62=97 63=97 64=112 66=112
function beam_types:glb/2 inline
counts 0=0 3=2046 5=2045 6=0 8=2045 10=80 12=2045 14=1941 15=200 18=84 20=84 21=116 23=116 28=44 29=40 39=76 41=40 42=40 45=36 47=20 49=12 52=56 54=0 55=0 58=56 60=56 62=56 65=1525 70=369 72=116 89=2 91=2 92=2 95=72 108=72 109=0 113=72 118=2 121=38 123=38 126=1154 128=1154 129=1152 133=16 146=0 147=1136 160=0 164=1153 166=0 168=1153 173=0 175=0 176=0 180=0 191=0 193=0 198=0 206=0 209=0 220=0 222=0 228=0 235=216 239=14 241=14 242=14 245=28 254=28 259=14 266=7 271=7 272=1 275=0 281=1 283=1 289=6 291=7 297=185 299=185 300=169 303=96 310=73 317=27 319=27 320=27 323=25 328=25 329=0 332=0 339=0 341=0 348=25 350=25 356=2 363=0 365=0 366=0 369=0 379=0 381=0 386=0 394=0 398=0 407=0 409=0 414=0 421=0 431=0 433=0 439=0 446=0 448=0 449=0 452=0 462=0 464=0 470=0 477=0 486=0 488=0 493=0 500=17 502=17 503=7 505=0 511=0 515=0 517=0 521=7 523=7 524=4 526=4 527=4 529=4 531=104 533=104 535=17 537=0 539=0 542=0 545=368 547=0 551=368 553=6 559=6 562=0 566=368 568=0 571=368 574=0
feedback 3=4 4=18 41=16 49=16 90=16 94=16 238=16 244=16 501=16 553=16
function beam_types:glb_ranges/2 inline
counts 0=0 3=1570 5=1341 6=1341 7=521 8=521 18=521 24=521 29=235 33=286 39=286 43=521 49=521 53=521 69=0 73=820 75=820 76=229 78=229 79=229 80=149 82=80 85=0 88=0
function beam_types:glb_tuples/2 inline
counts 0=0 3=570 9=234 10=570 13=350 14=0 17=570 45=2 47=568
function beam_types:glb_elements_1/4 inline
counts 0=0 3=882 5=314 7=314 8=211 9=211 10=34 21=2 23=32 29=177 32=103 34=103 35=103 37=568 40=0
function beam_types:lub/2 inline
counts 0=0 3=2021 5=2011 6=2 8=2009 10=20 12=1999 14=1999 15=0 17=1999 19=1997 20=648 26=648 28=648 31=648 45=7 56=109 58=109 61=109 63=8 74=101 85=0 95=37 100=16 102=16 119=10 121=10 122=10 124=5 141=10 144=12 146=12 148=27 150=15 151=15 155=12 171=56 187=12 189=12 192=14 194=14 195=14 198=14 206=7 208=7 213=14 221=0 225=0 229=0 231=0 238=0 242=0 251=1312 255=26 257=26 258=26 261=0 274=26 287=0 300=616 302=616 303=616 306=7 319=616 326=0 339=0 341=0 342=0 345=0 358=0 371=0 378=0 380=0 381=0 384=0 388=0 390=0 393=0 402=0 406=0 410=0 412=0 419=0 423=0 425=0 432=0 434=0 435=0 438=0 442=0 449=0 453=0 457=0 461=0 464=0 468=0 476=0 480=0 483=0 493=696 495=696 496=696 498=102 508=85 512=18 516=594 518=594 519=3 521=3 522=0 524=0 525=2 527=2 528=2 529=2 531=594 534=2 538=3 540=0 542=0 545=3 551=0 555=0 558=3
feedback 4=2 25=16 30=16 62=2 99=16 120=16 123=16 154=16 254=16 305=16 494=16
function beam_types:lub_ranges/2 inline
counts 0=0 3=649 5=649 6=623 8=623 9=616 25=33
function beam_types:lub_tuple_elements/3 inline
counts 0=0 3=655 15=0 18=658
function beam_types:lub_elements/2 inline
counts 0=0 3=655 8=655 9=655 10=655 14=0 16=0 17=0 18=0 21=655 26=0
function beam_types:lub_elements_1/4 inline
counts 0=0 3=1953 5=1295 7=1295 8=1295 29=0 31=658
function beam_types:gcd/2 inline
counts 0=0 3=469 7=293 9=176
function beam_types:integer_from_range/1 inline
counts 0=0 3=2001 5=1901 6=1901 9=0 10=0 16=1901 18=29 24=1901 32=100 34=0 36=100
feedback 18=16
function beam_types:inf_le/2 inline
counts 0=0 3=2021 5=0 7=2021 9=30 10=30 16=2012
feedback 9=16 17=4
function beam_types:inf_ge/2 inline
counts 0=0 3=807 5=0 7=807 9=0 11=807 13=0 14=0 20=807
function beam_types:inf_min/2 inline
counts 0=0 3=1137 5=1137 6=0 9=1137 11=0 12=0 18=0 21=0 25=1137
function beam_types:inf_max/2 inline
counts 0=0 3=1137 5=0 7=1137 9=0 10=1137 12=0 13=0 19=0 22=0 26=1137
function beam_types:record_key/1 inline
counts 0=0 3=1613 5=1613 8=1417 10=1417 11=1395 17=447 20=948 25=218
function beam_types:shrink_union/1 inline
counts 0=0 3=862 10=690 11=672 12=0 13=0 15=862 17=37 18=2 19=2 20=2 22=2 24=2 25=2 27=825 29=639 30=639 31=0 32=0 34=639 36=613 37=0 38=0 40=613 42=613 43=594 45=594 46=594 47=0 48=0 50=0 51=19 53=19 54=19 55=19 57=0 59=0 61=841 63=0
feedback 16=2 17=2 18=2
function beam_types:verified_type/1 inline
counts 0=0 3=2001 5=52 25=1949
function beam_types:verify_tuple_set/1 inline
counts 0=0 3=811 5=434 13=377 15=157 16=157 21=157 24=220 26=220 27=0
function beam_types:verify_tuple_set_1/2 inline
counts 0=0 3=1464 5=1030 7=1030 8=1030 9=1030 19=434 21=434 23=0
function beam_types:verified_normal_type/1 inline
counts 0=0 3=2001 5=1087 6=227 11=196 20=0 23=196 30=31 33=25 34=25 35=25 37=25 39=25 40=25 48=6 50=6 51=4 52=6 61=230 66=38 80=117 94=630 98=125 100=123 101=123 104=0 105=0 106=123 108=10 109=10 110=123 112=123 113=123 114=123 115=29 117=29 118=29 119=485 121=357 122=130 124=130 125=914 127=980
feedback 108=16
function beam_types:encode_ext_bits/4 inline
counts 0=0 3=744 11=552 14=192
function beam_types:-encode_ext/1-anonymous-1-/3 inline
counts 0=0 3=744 5=744 6=744 11=0
function beam_types:-verified_normal_type/1-lc$^0/1-0-/2 inline
counts 0=0 3=452 5=0 10=452 12=250 13=250 16=250 17=250 18=250 19=250 21=250 30=0 33=202 35=202 37=0
function beam_types:-lub_tuple_elements/3-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=0 10=2001 12=1288 13=1288 17=1288 26=0 28=713 30=713 32=0
function beam_types:-limit_depth_tuple/2-anonymous-1-/3 inline
counts 0=0 3=870 5=870 6=870 17=0
function beam_types:-mtfv_1/1-anonymous-3-/3 inline
counts 0=0 3=207 5=207 6=207
function beam_types:-mtfv_1/1-anonymous-2-/2 inline
counts 0=0 3=2001 5=2001 6=2001
module beam_utils 47d93a9c26788e4418722b62bd0536ec
function beam_utils:replace_labels/4 inline
counts 0=0 3=510
function beam_utils:replace_labels_1/4 inline
counts 0=0 3=2002 5=1934 7=1934 8=6 17=4 19=4 21=0 32=0 33=0 34=0 39=0 48=2 50=2 51=2 53=0 64=0 65=0 66=0 70=0 79=35 87=0 89=0 100=0 101=0 103=0 106=0 115=29 117=29 128=29 129=69 131=29 134=98 143=6 145=6 147=10 157=10 158=5 159=5 163=10 172=6 179=1 181=1 196=1 197=2 198=1 203=3 212=0 214=0 224=0 225=0 227=0 230=0 239=5 241=5 243=0 252=0 253=0 254=0 258=0 267=271 273=70 275=70 284=70 285=9 287=61 290=71 299=20 301=20 303=20 311=20 312=24 313=20 317=70 326=8 328=4 337=4 338=2 340=2 343=4 352=0 354=0 363=0 364=0 366=0 369=0 378=749 383=0 385=0 393=0 394=0 396=0 399=0 408=0 410=0 418=0 419=0 421=0 424=0 433=5 435=5 443=5 444=1 446=4 449=5 458=0 460=0 468=0 469=0 471=0 474=0 483=12 485=12 493=12 494=4 496=8 499=15 508=771 512=5 514=5 521=5 522=2 524=3 527=5 536=5 538=5 545=5 546=2 548=3 551=5 560=31 562=31 569=31 570=1 572=30 575=31 584=1775 588=68 590=68
feedback 129=16 147=16 197=16 272=16 312=16 316=16 382=16 498=16 511=16
callees 133=beam_a:#0 162=beam_a:#0 202=beam_a:#0 289=beam_a:#0 289=beam_jump:#7 289=beam_jump:#6 316=beam_jump:#7 316=beam_a:#0 342=beam_a:#0 448=beam_jump:#7 448=beam_a:#0 448=beam_jump:#6 498=beam_a:#0 498=beam_jump:#7 498=beam_jump:#6 526=beam_jump:#7 526=beam_a:#0 550=beam_jump:#7 550=beam_a:#0 574=beam_a:#0 574=beam_jump:#7 574=beam_jump:#6
module beam_validator 13d5b520e71da47423c146e3fbea93aa
function beam_validator:validate_0/4 inline
counts 0=0 3=366 5=346 7=346 17=346 29=0 35=0 47=0 61=20 63=20
function beam_validator:build_function_table/2 inline
counts 0=0 3=366 5=346 7=346 18=346 20=346 22=346 27=346 29=6 31=340 33=346 40=0 44=20 46=20
function beam_validator:find_parameter_info/2 inline
counts 0=0 3=452 5=452 7=106 9=106 13=0 15=346
function beam_validator:validate_1/5 inline
counts 0=0 3=346
function beam_validator:extract_header/5 inline
counts 0=0 3=1038 5=1038 7=1038 8=346 11=346 13=346 15=346 16=346 18=346 21=346 24=346 26=346 30=346 43=0 50=692 53=346 59=346 65=0
function beam_validator:init_vst/3 inline
counts 0=0 3=346
function beam_validator:init_function_args/2 inline
counts 0=0 3=876 5=346 7=530
function beam_validator:kill_heap_allocation/1 inline
counts 0=0 3=1222 5=1222 7=1222 11=0
function beam_validator:validate_branches/2 inline
counts 0=0 3=346 5=346 21=0 28=346 32=0
function beam_validator:validate_instrs/4 inline
counts 0=0 3=2004 5=1894 15=1894 29=0 32=0 39=0 41=110 43=110
function beam_validator:vi/2 inline
counts 0=0 3=2001 5=261 6=261 19=261 31=0 36=1740 38=1740 40=1576 42=1520 43=2 46=2 48=2 50=2 72=2 89=0 93=56 101=0 103=0 109=0 111=0 113=0 114=0 116=0 121=0 123=0 124=0 126=0 128=0 147=0 149=0 150=0 152=0 154=0 173=0 175=0 176=0 178=0 180=0 199=0 201=0 202=0 204=0 207=0 208=0 210=0 212=0 213=0 236=0 238=0 240=0 242=0 243=0 260=0 261=0 269=0 271=0 272=0 281=0 283=0 284=0 286=0 288=0 290=0 292=0 293=0 297=0 299=0 309=0 311=0 312=0 314=0 317=0 318=0 320=0 322=0 330=0 332=0 334=0 336=0 351=0 355=0 357=0 366=7 368=7 369=7 378=42 380=42 381=42 382=42 398=42 399=42 402=42 416=7 418=7 445=7 460=0 464=0 466=0 467=0 470=5 477=0 479=0 480=0 481=0 486=0 488=0 489=0 492=0 497=5 499=5 520=2 521=2 525=5 534=279 540=66 542=3 544=3 545=3 547=3 549=3 550=3 565=3 567=3 568=3 570=3 574=24 576=24 577=24 579=24 581=24 583=24 608=0 610=0 611=0 613=0 617=0 619=0 620=0 622=0 626=0 628=0 629=0 631=0 635=0 637=0 638=0 640=0 644=2 646=2 647=2 649=2 653=1 655=1 656=1 658=1 677=1 679=1 680=1 682=1 684=1 686=1 714=23 716=23 717=23 719=23 723=2 725=2 746=0 748=0 749=0 751=0 755=0 757=0 758=0 760=0 764=0 766=0 787=0 789=0 790=0 792=0 795=0 796=0 798=0 799=0 805=0 807=0 825=0 827=0 828=0 830=0 834=0 836=0 837=0 839=0 843=4 845=4 846=4 848=4 850=4 852=4 880=0 882=0 883=0 885=0 896=0 898=0 899=0 901=0 905=3 907=3 908=3 910=3 914=0 916=0 917=0 919=0 923=0 925=0 926=0 928=0 930=0 952=0 954=0 955=0 957=0 959=0 967=0 972=0 981=0 983=0 984=0 986=0 988=0 990=0 996=0 998=0 999=0 1001=0 1003=0 1005=0 1011=0 1013=0 1014=0 1016=0 1018=0 1020=0 1026=0 1028=0 1029=0 1031=0 1033=0 1035=0 1037=0 1056=0 1058=0 1059=0 1062=0 1065=0 1067=0 1072=0 1074=0 1075=0 1077=0 1079=0 1081=0 1082=0 1084=0 1089=2 1091=2 1101=0 1136=2 1138=2 1139=2 1160=0 1162=0 1163=0 1179=0 1181=0 1183=0 1184=0 1188=0 1190=0 1196=0 1202=116 1234=34 1246=0 1252=34 1272=24 1274=24 1275=24 1287=2 1298=0 1304=2 1323=2 1324=2 1333=2 1334=2 1353=4 1355=4 1356=4 1357=4 1359=4 1361=4 1377=8 1379=4 1380=4 1385=4 1386=4 1387=4 1389=4 1391=4 1392=4 1394=4 1396=4 1397=4 1407=4 1420=4 1422=4 1428=0 1435=25 1440=0 1442=0 1443=0 1454=0 1459=0 1476=0 1501=0 1502=0 1519=0 1544=0 1545=0 1571=0 1575=6 1582=841 1587=0 1589=0 1591=0 1612=0 1614=0 1616=0 1620=3 1622=3 1624=3 1626=3 1627=3 1628=3 1640=0 1642=0 1643=0 1646=0 1653=84 1658=3 1707=0 1724=0 1725=43 1727=43 1759=480 1764=2 1766=2 1768=2 1779=49 1788=49 1804=49 1805=49 1812=43 1821=0 1828=43 1845=43 1846=43 1853=4 1855=2 1866=2 1868=2 1885=2 1887=2 1903=0 1905=0 1907=0 1909=0 1911=0 1915=23 1921=189 1925=0 1945=0 1947=0 1960=4 1966=16 1973=337 1977=2 1979=2 1981=2 1992=0 1994=0 1996=0 1998=0 2005=0 2006=0 2009=0 2019=0 2021=0 2023=0 2025=0 2032=0 2033=0 2062=0 2072=0 2075=0 2082=0 2092=0 2099=0 2103=2 2105=2 2111=2 2115=23 2117=23 2119=0 2125=23 2129=31 2131=31 2138=0 2143=31 2145=31 2151=0 2157=20 2159=20 2161=20 2163=20 2170=0 2177=0 2179=0 2181=0 2183=0 2190=0 2191=0 2202=0 2209=2 2219=4 2232=0 2242=5 2252=2 2259=29 2261=29 2262=29 2265=29 2269=0 2272=0 2274=56 2276=0 2285=2 2289=56 2297=2 2303=0 2307=391 2310=0 2315=0 2342=0 2346=0 2352=0 2355=0 2358=0 2361=0 2364=0 2367=0 2370=0 2373=0 2376=0 2379=0 2382=0 2385=0 2388=0 2391=0 2394=0 2397=0 2400=0 2403=0
feedback 520=16 539=16 541=16 1586=16 1976=16 2144=2 2275=16
function beam_validator:validate_var_info/3 inline
counts 0=0 3=668 5=334 7=334 8=334 11=250 13=0 14=0 17=250 30=84 44=0 46=334 48=334 50=0
function beam_validator:validate_tail_call/4 inline
counts 0=0 3=249 5=249 7=249 33=0 35=0 40=81 46=168 48=168 57=0 59=0 61=0
function beam_validator:validate_body_call/3 inline
counts 0=0 3=1138 5=1138 7=1138 9=1138 34=2 39=0 45=1136 50=0 55=0
function beam_validator:extract_map_keys/2 inline
counts 0=0 3=225 5=156 7=156 23=69 25=69
function beam_validator:verify_return/1 inline
counts 0=0 3=482 5=482 7=482 9=482 11=0 15=0 19=482 25=482 29=0
function beam_validator:type_test/4 inline
counts 0=0 3=298 18=0 23=298
function beam_validator:vm_1/2 inline
counts 0=0 3=1894 5=1894 6=315 9=0 11=0 13=0 15=0 21=795 24=167 27=29 29=0 30=0 32=0 36=632 39=1126 41=1126 43=843 45=0 49=1894
feedback 28=2
function beam_validator:kill_state/1 inline
counts 0=0 3=211 5=211 8=0
function beam_validator:verify_call_args/3 inline
counts 0=0 3=1407 5=88 7=1319 9=226 11=226 13=226 14=226 15=226 16=226 22=0 26=1093 31=0 34=0
function beam_validator:verify_remote_args_1/2 inline
counts 0=0 3=2001 5=695 7=1306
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
counts 0=0 3=304 6=304 10=0
function beam_validator:init_stack/3 inline
counts 0=0 3=978 5=192 7=786
function beam_validator:trim_stack/4 inline
counts 0=0 3=262 6=46 14=0 17=46 27=216 32=216 33=216 40=0 47=0
function beam_validator:test_heap/3 inline
counts 0=0 3=413 16=413 25=0
function beam_validator:heap_alloc/2 inline
counts 0=0 3=633 5=633 11=633 19=0
function beam_validator:heap_alloc_1/1 inline
counts 0=0 3=633 5=126 10=507 12=507
function beam_validator:heap_alloc_2/4 inline
counts 0=0 3=504 5=378 7=378 8=378 11=126 13=126 16=126 18=126 21=126 23=126 26=126 28=126
function beam_validator:schedule_out/2 inline
counts 0=0 3=1138
function beam_validator:prune_x_regs/3 inline
counts 0=0 3=1851 5=1851 6=1851 8=1851 24=0 27=1851 41=0
function beam_validator:is_float_arith_bif/2 inline
counts 0=0 3=150 5=0 7=0 10=2 12=2 14=2 17=148
function beam_validator:kill_fregs/1 inline
counts 0=0 3=1138
function beam_validator:infer_types/4 inline
counts 0=0 3=440 5=440 6=440 8=216 22=224 24=224 25=136 27=8 41=216 43=216 45=216 47=216 48=216 49=8 76=208 78=208 91=0 93=0 106=0 109=0
function beam_validator:infer_types_1/4 inline
counts 0=0 3=224 5=224 7=12 10=0 12=0 14=0 16=0 17=0 19=0 20=0 22=0 23=0 35=0 37=0 39=0 40=0 42=0 43=0 45=0 46=0 51=0 53=0 55=0 56=0 61=0 63=0 65=0 67=0 68=0 70=0 71=0 73=0 74=0 86=0 88=0 90=0 92=0 93=0 95=0 96=0 98=0 99=0 101=0 102=0 104=0 106=0 108=0 109=0 111=0 112=0 114=0 115=0 120=0 122=0 127=12 129=12 131=12 133=12 134=0 136=0 138=0 139=0 141=0 142=0 155=0 157=0 166=0 169=0 172=0 175=0 177=0 183=0 185=0 187=0 189=0 190=0 194=0 199=0 205=0 207=0 209=0 214=0 216=0 218=0 223=0 225=0 227=0 232=0 234=0 236=0 241=0 243=0 245=0 250=0 252=0 254=0 259=0 261=0 263=0 268=0 270=0 272=0 277=0 279=0 281=0 283=0 284=0 286=0 287=0 293=0 295=0 296=0 298=0 299=0 301=0 302=0 308=0 310=0 315=0 317=0 319=0 324=0 326=0 328=0 340=0 342=0 344=0 349=0 351=0 353=0 358=0 360=0 362=0 367=12 369=12 371=12 372=12 374=12 376=6 377=6 390=2 398=2 399=2 406=4 410=6 412=6 432=212 435=0 438=0
function beam_validator:assign/3 inline
counts 0=0 3=496 5=496 6=488 8=124 9=3 17=0 22=3 27=485 29=296 31=197
function beam_validator:create_tag/5 inline
counts 0=0 3=1407 5=1407 6=1407 8=1407 10=1407 11=621 12=621 13=159 15=0 19=1407 36=0 41=0
function beam_validator:create_term/5 inline
counts 0=0 3=2001
function beam_validator:create_term/6 inline
counts 0=0 3=2001
function beam_validator:extract_term/5 inline
counts 0=0 3=375
function beam_validator:extract_term/6 inline
counts 0=0 3=536
function beam_validator:resolve_args/2 inline
counts 0=0 3=2001 5=907 7=870 8=870 10=473 27=397 29=397 32=113 34=113 35=0 37=0 38=183 40=183 41=37 43=434 52=0 57=1094
function beam_validator:update_type/4 inline
counts 0=0 3=2025 5=2025 6=1991 8=951 22=962 41=0 45=962 47=276 50=686 61=112 77=0 81=112
feedback 3=4 46=2
callees 38=beam_validator:#28 38=beam_validator:#40 75=beam_validator:#28
function beam_validator:update_container_type/3 inline
counts 0=0 3=980 5=980 7=980 9=980 10=980 11=980 13=14 15=14 17=14 18=14 20=14 22=14 23=0 24=0 26=0 28=0 34=14 50=966 53=0
feedback 12=2
function beam_validator:update_ne_types_1/3 inline
counts 0=0 3=216 16=104 31=0 36=216 40=0
function beam_validator:assign_1/3 inline
counts 0=0 3=326
function beam_validator:set_reg_vref/3 inline
counts 0=0 3=2001 5=2001 6=2001 8=324 11=324 21=324 22=324 23=324 24=39 26=0 30=324 37=0 41=1677 51=1677 53=1677 59=0 64=0 69=0 72=0
function beam_validator:get_reg_vref/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=681 10=681 12=681 19=681 20=681 21=681 22=681 24=0 26=0 31=0 33=1320 35=1320 37=1320 44=1320 45=1320 46=1320 48=0 53=0 57=0 60=0
function beam_validator:set_type/3 inline
counts 0=0 3=980 5=980 7=980 9=980 10=980 11=980 18=0
function beam_validator:new_value/4 inline
counts 0=0 3=2001 5=0 8=2001 10=2001 12=2001 17=2001 28=0
function beam_validator:check_try_catch_tags/3 inline
counts 0=0 3=1407 5=0 14=0 18=0 22=1407
function beam_validator:assert_term/2 inline
counts 0=0 3=2001
function beam_validator:assert_movable/2 inline
counts 0=0 3=472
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
counts 0=0 3=1456 5=334 6=1122 8=0 10=0 11=0 13=0 23=0 25=0 29=0 37=0 42=1122 44=0 48=1122
feedback 4=2
function beam_validator:subtract/2 inline
counts 0=0 3=302 5=0 9=302 11=0 15=302
function beam_validator:assert_type/3 inline
counts 0=0 3=402 17=402 20=0
feedback 16=2
function beam_validator:unpack_typed_arg/2 inline
counts 0=0 3=1284 5=101 17=0 21=101 25=1183
function beam_validator:get_concrete_type/2 inline
counts 0=0 3=2001 5=2001 7=2001 12=32 18=1979
callees 15=beam_validator:#17
function beam_validator:get_term_type/2 inline
counts 0=0 3=2001 9=2008 10=670 12=0 17=0 21=2008
function beam_validator:get_movable_term_type/2 inline
counts 0=0 3=2001 9=1289 10=633 12=0 17=0 20=0 23=0 27=722 29=0 33=0 37=2011
function beam_validator:get_raw_type/2 inline
counts 0=0 3=2036 5=2036 6=1980 9=295 11=295 13=295 14=295 22=295 23=295 24=131 26=164 29=600 31=600 33=600 34=600 42=602 43=602 44=602 46=0 50=794 52=794 54=794 56=794 57=794 58=794 60=0 63=347 65=347 67=347 68=0 71=0 74=0
feedback 3=4
function beam_validator:get_literal_type/1 inline
counts 0=0 3=1296 5=1151 6=1151 9=326 13=270 15=270 18=6 20=6 23=555 25=555 28=145 30=145 33=0
feedback 8=16
function beam_validator:branch/4 inline
counts 0=0 3=2001 13=2001 14=2001 29=2002 37=0 40=0 41=0 42=0 45=0 46=0 49=0 54=0 57=0 58=0 59=0 62=0 68=0 71=0 77=0 79=0
function beam_validator:validate_branch/2 inline
counts 0=0 3=2001 5=2001 7=2001
function beam_validator:validate_branch_1/2 inline
counts 0=0 3=2001 5=0 7=0 14=0 19=0 23=0 25=2001 28=0
function beam_validator:branch/3 inline
counts 0=0 3=1535
function beam_validator:fork_state/2 inline
counts 0=0 3=2001 5=1473 6=1473 8=1473 17=0 19=0 20=0 22=0 24=0 25=0 26=0 28=0 31=0 33=0 43=1474 45=1474 48=0 52=528 54=528 64=528 71=0 76=0
function beam_validator:merge_states/4 inline
counts 0=0 3=808 5=808 6=808 7=235 10=573 14=0
function beam_validator:merge_states_1/3 inline
counts 0=0 3=531 5=0 8=531 10=353 13=178 15=178 16=178 47=176 49=2 51=178 76=0 81=178 96=0 99=0
function beam_validator:merge_regs/4 inline
counts 0=0 3=356 10=356 11=356 12=341 16=15 18=15 19=15 20=15 23=356 30=0
function beam_validator:merge_regs_1/6 inline
counts 0=0 3=2002 5=1801 7=1801 8=1040 9=1040 10=1033 30=768 32=768 33=768 52=0 54=201 58=0
function beam_validator:merge_tags/2 inline
counts 0=0 3=768 5=11 6=757 8=11 10=0 12=11 14=11 15=7 18=0 20=0 28=0 30=0 38=11
function beam_validator:merge_vrefs/4 inline
counts 0=0 3=1033 5=937 9=96 13=16 16=80
feedback 4=2
function beam_validator:merge_values/3 inline
counts 0=0 3=178
function beam_validator:mv_1/5 inline
counts 0=0 3=1298 5=1199 12=1199 13=1199 14=1199 15=1199 16=153 18=153 19=153 20=153 22=0 28=153 31=0 37=153 39=153 46=1199 48=1199 50=1199 55=0 60=99 62=99 63=99 67=99 71=99 78=32 84=99 87=0 93=99 95=99 101=99 106=0 110=0 113=0 118=0 121=0
feedback 4=2 15=2
callees 82=beam_validator:#17
function beam_validator:mv_args/4 inline
counts 0=0 3=1317 5=118 7=78 8=46 9=32 25=40 27=1199 29=1199
function beam_validator:merge_ms_positions/3 inline
counts 0=0 3=178 9=178 10=178 11=178 15=0 17=0 18=0 19=0 22=178 28=0
function beam_validator:merge_ms_positions_1/5 inline
counts 0=0 3=178 5=0 7=0 8=0 9=0 10=0 12=0 14=178
function beam_validator:merge_stk/4 inline
counts 0=0 3=178 5=178 7=0
function beam_validator:verify_y_init/1 inline
counts 0=0 3=2001 5=2001 7=2001 10=1674 18=1676 22=327 24=0 33=0 35=327 38=0 41=0
function beam_validator:verify_y_init_1/2 inline
counts 0=0 3=2011 5=196 7=1815 20=0 24=1821
function beam_validator:verify_live/2 inline
counts 0=0 3=2001 5=173 7=1828 9=1828 10=1828 11=1828 14=0
function beam_validator:verify_live_1/2 inline
counts 0=0 3=2001 5=748 7=1253 16=0 20=1255
function beam_validator:verify_no_ct/1 inline
counts 0=0 3=618 5=618 7=618 9=0 10=0 13=618 15=482 17=136 25=0 29=136 33=0
function beam_validator:collect_try_catch_tags/3 inline
counts 0=0 3=725 5=136 7=589 16=589 17=8 19=0 25=589 27=589
function beam_validator:eat_heap/2 inline
counts 0=0 3=899 5=899 7=899 11=0 19=899
function beam_validator:update_receive_state/2 inline
counts 0=0 3=1142 5=1142 7=1142 9=1140 11=2 14=0 16=2 18=1140 20=1142 25=0 30=0
function beam_validator:propagate_fragility/3 inline
counts 0=0 3=1009 5=1009 7=1009 20=1007 27=2 33=1009 39=0 42=0
function beam_validator:remove_fragility/2 inline
counts 0=0 3=2001 5=2001 7=2001 16=0 28=2001 32=0 35=0
function beam_validator:assert_durable_term/2 inline
counts 0=0 3=1674
function beam_validator:assert_not_fragile/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 15=2001 17=2001 23=0 28=2001 32=0 34=0 39=0 42=0 47=0 50=0
function beam_validator:bif_types/3 inline
counts 0=0 3=166 14=8 15=8 17=8 19=0 20=0 22=0 23=0 31=0 43=0 46=166 55=166 56=166 63=72 65=162 69=4 78=0
feedback 64=2
function beam_validator:call_types/3 inline
counts 0=0 3=1138 5=1084 6=918 8=918 20=54 22=0 37=220
function beam_validator:will_call_succeed/3 inline
counts 0=0 3=1387 5=1329 6=1079 9=1079 20=250 23=250 25=250 27=250 28=250 29=250 30=6 31=58 33=6 36=0 39=44 59=42 60=42 63=2 67=258 70=0
function beam_validator:get_call_args/2 inline
counts 0=0 3=2001
function beam_validator:get_call_args_1/3 inline
counts 0=0 3=2001 5=718 7=1283 9=1283
function beam_validator:check_limit/1 inline
counts 0=0 3=2001 7=842 8=842 9=842 10=842 11=1159 13=1159 14=1159 15=2001 18=0 22=0
function beam_validator:min/2 inline
counts 0=0 3=178 5=178 6=178 7=0 8=178
function beam_validator:-will_bif_succeed/3-lc$^0/1-0-/2 inline
counts 0=0 3=324 5=208 19=116
function beam_validator:-bif_types/3-lc$^0/1-0-/2 inline
counts 0=0 3=474 5=308 19=166
function beam_validator:-verify_y_init/1-anonymous-2-/3 inline
counts 0=0 3=2001 5=2001
function beam_validator:-merge_values/3-anonymous-0-/5 inline
counts 0=0 3=1266
function beam_validator:-branch/3-anonymous-0-/1 inline
counts 0=0 3=1535
function beam_validator:-validate_src/2-lc$^0/1-0-/2 inline
counts 0=0 3=336 5=216 12=120
function beam_validator:-prune_x_regs/3-lc$^1/1-1-/3 inline
counts 0=0 3=2002 5=0 12=2002 14=1285 15=1285 19=1285 21=1000 22=285 32=1000 34=717 36=717 38=0
function beam_validator:-trim_stack/4-lc$^0/1-0-/2 inline
counts 0=0 3=348 5=0 10=348 12=302 13=302 17=302 19=216 28=86 30=46 32=46 34=0
function beam_validator:-type_test/4-anonymous-1-/3 inline
counts 0=0 3=298
function beam_validator:-type_test/4-anonymous-0-/3 inline
counts 0=0 3=298
function beam_validator:-validate_bif_1/7-anonymous-7-/2 inline
counts 0=0 3=162 5=162 6=162
function beam_validator:-verify_put_map/7-lc$^0/1-0-/2 inline
counts 0=0 3=232 5=212 12=20 14=20 15=0
function beam_validator:-validate_body_call/3-anonymous-0-/3 inline
counts 0=0 3=1138 12=1138 13=1138 15=0 17=1138 30=0
function beam_validator:-vi/2-anonymous-35-/2 inline
counts 0=0 3=621
function beam_validator:-vi/2-anonymous-33-/3 inline
counts 0=0 3=445 5=445 6=445 23=0
function beam_validator:-vi/2-lc$^10/1-0-/2 inline
counts 0=0 3=614 5=445 12=169 14=169 15=0
function beam_validator:-vi/2-lc$^14/1-3-/2 inline
counts 0=0 3=178 5=40 12=138 14=138 15=0
function beam_validator:-vi/2-lc$^16/1-4-/2 inline
counts 0=0 3=238 5=154 19=84 21=84 22=0
function beam_validator:-vi/2-anonymous-16-/3 inline
counts 0=0 3=818 7=818 11=0 16=818 18=818 20=0 24=818 28=818 32=0 35=0
function beam_validator:-build_function_table/2-anonymous-0-/2 inline
counts 0=0 3=1384 5=692 7=346 9=1038
module beam_z 38a3dd21931aeca99595cdd7e4ce469c
function beam_z:function/1 inline
counts 0=0 3=173 5=173 11=173 22=0
function beam_z:undo_renames/1 inline
counts 0=0 3=2001 5=1950 7=1950 8=6 11=5 13=0 25=920 30=17 32=17 34=14 36=14 37=14 42=4 44=4 46=4 48=4 49=4 54=233 56=104 57=1 64=233 66=233 68=220 69=39 72=21 74=21 76=21 88=0 90=0 92=0 94=0 95=0 97=0 98=0 99=0 101=0 114=0 116=0 127=13 129=13 140=15 142=15 144=10 145=9 148=1 150=1 152=1 164=8 166=8 168=8 170=8 171=8 173=8 174=0 175=0 177=0 190=0 192=0 203=5 205=5 216=606 220=1 221=1 223=2 224=2 226=2 238=1909 250=51 252=51
feedback 29=16 36=2 48=2 57=16 223=16
function beam_z:undo_rename/1 inline
counts 0=0 3=1909 5=1909 6=7 9=5 16=1 20=4 24=6 27=1 35=314 38=63 42=5 44=5 46=3 50=0 52=0 57=1900
feedback 45=2
function beam_z:remove_redundant_lines_1/2 inline
counts 0=0 3=2001 5=1950 7=1950 8=5 11=0 20=894 23=0 32=606 35=314 37=193 39=121 49=1636 58=51
feedback 36=2
function beam_z:-module/2-lc$^0/1-0-/1 inline
counts 0=0 3=183 5=173 14=10 16=10 17=0
module binary 61629516159ac072875add9caa861b94
function binary:do_replace/4 inline
counts 0=0 3=2001 5=1939 7=1939 8=1939 43=62 45=62
callees 26=binary:#0
function binary:get_opts_replace/2 inline
counts 0=0 3=192 5=96 7=0 8=0 11=0 13=0 14=0 19=0 25=96 27=96 32=96 34=96 36=0
function binary:-decode_hex1/1-lbc$^0/2-0-/2 inline
counts 0=0 3=1056 6=960 18=96
function binary:-encode_hex1/2-lbc$^0/2-0-/3 inline
counts 0=0 3=576 6=480 26=96
function binary:-replace/4-fun-0-/2 inline
counts 0=0 3=1939
module c f0273ee92c50fb1713a4a693e4ee6e2c
module calendar 92e46a001f45b62ca00bf70b0d8b7907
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
counts 0=0 3=384 41=384 42=0 46=384 48=384 114=384 118=0 122=0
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
function calendar:mod/2 inline
counts 0=0 3=288 7=0 10=288
function calendar:fraction_str/2 inline
counts 0=0 3=384 5=96 7=288
function calendar:factor/1 inline
counts 0=0 3=384 5=96 8=0 14=0 17=0 20=288
function calendar:log10/1 inline
counts 0=0 3=288 5=0 8=288 11=0
function calendar:pad/2 inline
counts 0=0 3=306 5=288 7=18
function calendar:pad2/1 inline
counts 0=0 3=2001 5=1592 12=409
function calendar:pad4/1 inline
counts 0=0 3=384 5=0 14=384 16=0 24=384 26=0 33=384
module cerl 8f172bbc430e38dd9830fdee6168e279
function cerl:type/1 inline
counts 0=0 3=2001 5=2062 6=61 9=25 12=36 15=0 18=0 20=267 23=0 26=60 29=4 32=42 35=94 38=67 41=220 44=46 47=15 50=10 53=36 56=42 59=38 62=33 65=0 68=1514 71=351 74=8 77=33 80=0 83=1122 86=0 89=0
feedback 5=16
function cerl:get_ann/1 inline
counts 0=0 3=2001
function cerl:concrete/1 inline
counts 0=0 3=2001 5=2001
function cerl:is_literal/1 inline
counts 0=0 3=1849 5=299 7=1550
function cerl:is_c_atom/1 inline
counts 0=0 3=685 5=665 8=20
function cerl:ann_c_cons/3 inline
counts 0=0 3=2001 5=496 6=460 12=1541
function cerl:update_c_cons/3 inline
counts 0=0 3=539 5=539 6=539 14=0
function cerl:update_c_cons_skel/3 inline
counts 0=0 3=819
function cerl:cons_hd/1 inline
counts 0=0 3=2001 5=2001 6=1465 9=1465 11=536 14=536 16=536
function cerl:cons_tl/1 inline
counts 0=0 3=2001 5=2001 6=1462 9=1462 11=539 14=539 16=539
function cerl:update_map_literal/2 inline
counts 0=0 3=177 5=163 7=163 9=163 13=0 24=0 32=0 34=0 35=0 38=163 49=107 57=107 59=107 62=56 66=14 68=14 70=0 73=0
function cerl:update_c_map_pair/4 inline
counts 0=0 3=156
function cerl:map_pair_key/1 inline
counts 0=0 3=313 5=313
function cerl:map_pair_val/1 inline
counts 0=0 3=313 5=313
function cerl:map_pair_op/1 inline
counts 0=0 3=313 5=313
function cerl:ann_c_tuple/2 inline
counts 0=0 3=1446 11=451 20=995
function cerl:update_c_tuple/2 inline
counts 0=0 3=588 11=588 22=0
function cerl:update_c_tuple_skel/2 inline
counts 0=0 3=364
function cerl:tuple_es/1 inline
counts 0=0 3=1548 5=1548 6=1548 9=993 12=555
function cerl:is_c_var/1 inline
counts 0=0 3=606 5=432 7=174
function cerl:var_name/1 inline
counts 0=0 3=1396 5=1396 7=0
function cerl:is_c_values/1 inline
counts 0=0 3=695 5=155 7=540
function cerl:values_es/1 inline
counts 0=0 3=332 5=332 7=0
function cerl:update_c_fun/3 inline
counts 0=0 3=512
function cerl:fun_vars/1 inline
counts 0=0 3=854 5=854 7=0
function cerl:fun_body/1 inline
counts 0=0 3=854 5=854 7=0
function cerl:seq_arg/1 inline
counts 0=0 3=210 5=210 7=0
function cerl:seq_body/1 inline
counts 0=0 3=210 5=210 7=0
function cerl:c_let/3 inline
counts 0=0 3=232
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
counts 0=0 3=535
function cerl:case_arg/1 inline
counts 0=0 3=932 5=932 7=0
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
counts 0=0 3=348 5=348 7=0
function cerl:is_data/1 inline
counts 0=0 3=2001 5=2001 6=353 10=1378 13=653 16=995
function cerl:data_type/1 inline
counts 0=0 3=1251 5=1251 6=777 9=777 11=474 14=200 17=274 20=11 22=263 24=13 26=250
function cerl:data_es/1 inline
counts 0=0 3=1772 5=1772 6=944 9=944 15=828 19=374 22=454 24=11 31=443 33=14 38=429
function cerl:is_lit_list/1 inline
counts 0=0 3=2002 5=1369 7=1317 8=52 11=633 13=633
function cerl:lit_list_vals/1 inline
counts 0=0 3=2001 5=1334 7=1334 17=667 19=667
function cerl:make_lit_list/1 inline
counts 0=0 3=1825 5=1209 14=616
function cerl:-letrec_vars/1-lc$^0/1-0-/1 inline
counts 0=0 3=164 5=82 7=82 8=82 16=0 20=82 22=82 23=0
module cerl_clauses bfdc7bc6fa3d904805244cd2e2ff4fcb
function cerl_clauses:match/2 inline
counts 0=0 3=1797
function cerl_clauses:match/3 inline
counts 0=0 3=2001 11=1255 18=190 20=96 25=0 31=0 35=0 37=0 42=0 48=0 52=0 56=190 61=15 73=542
function cerl_clauses:match_1/3 inline
counts 0=0 3=852 12=852 14=542 28=542 33=310 38=1 56=1 70=0 74=310 79=0 84=0 87=0
feedback 37=16 55=2
function cerl_clauses:match_list/2 inline
counts 0=0 3=244 5=81 6=81 8=163 10=0 18=163
function cerl_clauses:match_list/3 inline
counts 0=0 3=1975 5=1143 7=1143 14=1143 17=952 21=191 29=191 34=0 38=832 40=832 41=832
function cerl_clauses:-match_1/3-lc$^0/1-0-/1 inline
counts 0=0 3=1636 5=753 12=883 14=883 15=0
module cerl_trees 3edb820adafa0ce599dcab712b6a355e
function cerl_trees:map/2 inline
counts 0=0 3=2001
callees 9=sys_core_bsm:#0 9=sys_core_fold:#15
function cerl_trees:map_1/2 inline
counts 0=0 3=2001 12=2 24=15 36=5 81=13 102=0 131=6 152=0 189=31 218=3 237=1733 242=366 262=1367 264=363 265=362 276=1100 280=2 301=7 330=13 351=7 372=30 401=0 413=9 434=29 463=9 508=2 520=6 541=3 562=0
feedback 11=16 263=2
function cerl_trees:map_list/2 inline
counts 0=0 3=2001 5=1288 18=713 20=713
function cerl_trees:mapfold/4 inline
counts 0=0 3=2001 16=1558 17=1558 23=11 45=10 67=10 79=10 80=10 103=10 104=10 127=10 128=10 143=25 156=25 157=25 168=25 169=25 181=1 205=1 206=1 217=1 218=1 231=3 244=3 245=3 267=330 275=0 288=0 289=0 336=30 349=30 350=30 362=30 363=30 374=30 375=30 388=2 401=2 402=2 424=772 429=170 441=172 442=172 453=172 454=172 466=602 468=166 469=165 490=437 498=4 522=4 523=4 535=89 559=90 560=90 571=90 572=90 585=41 609=41 610=41 622=3 635=3 636=3 647=3 648=3 660=141 684=141 685=141 696=141 697=141 710=0 722=0 723=0 734=56 747=56 748=56 770=25 783=25 784=25 796=25 797=25 820=9 832=9 833=9 845=9 846=9 858=9 859=9 871=9 872=9 883=9 884=9 899=2 921=12 934=12 935=12 957=4 970=4 971=4 982=4 983=4 995=445 997=445 1001=0 1004=0 1007=0 1010=0 1013=0 1016=0 1019=0 1022=0 1025=0 1028=0 1031=0 1034=0 1037=0 1040=0 1043=0 1046=0 1049=0 1052=0 1055=0 1058=0 1061=0 1064=0 1067=0 1070=0 1073=0 1076=0 1079=0 1082=0 1085=0 1088=0 1091=0 1094=0 1097=0 1100=0 1103=0 1106=0 1109=0
feedback 22=16 42=16 467=2 992=16
callees 14=sys_core_alias:#0 14=v3_core:#1 42=v3_core:#2 42=sys_core_alias:#1 64=sys_core_alias:#1 140=v3_core:#2 140=sys_core_alias:#1 178=sys_core_alias:#1 178=v3_core:#2 228=v3_core:#2 264=sys_core_alias:#1 272=v3_core:#2 272=sys_core_alias:#1 385=sys_core_alias:#1 421=sys_core_alias:#1 463=sys_core_alias:#1 487=sys_core_alias:#1 495=sys_core_alias:#1 532=v3_core:#2 532=sys_core_alias:#1 582=v3_core:#2 582=sys_core_alias:#1 619=v3_core:#2 619=sys_core_alias:#1 657=sys_core_alias:#1 707=v3_core:#2 707=sys_core_alias:#1 767=v3_core:#2 767=sys_core_alias:#1 817=sys_core_alias:#1 896=sys_core_alias:#1 918=sys_core_alias:#1 954=v3_core:#2 954=sys_core_alias:#1 992=v3_core:#2 992=sys_core_alias:#1
function cerl_trees:mapfold_list/4 inline
counts 0=0 3=2001 5=1188 13=1189 14=1189 30=813 32=813 35=0
function cerl_trees:mapfold_pairs/4 inline
counts 0=0 3=162 5=81 7=81 8=81 18=81 19=81 28=81 29=81 47=81 49=81 52=0 55=0
function cerl_trees:variables/1 inline
counts 0=0 3=514
function cerl_trees:variables/2 inline
counts 0=0 3=839 11=598 20=0 29=62 38=0 52=0 59=0 66=0 80=0 87=0 94=0 113=0 129=0 160=0 169=0 196=0 200=0 205=2 221=3 232=84 236=0 260=0 264=0 269=0 283=0 290=0 297=0 308=0 321=0 325=0 330=89 346=0 371=0 375=0 380=0 388=0 406=0 437=0 453=0 462=0 480=1 496=0
function cerl_trees:vars_in_list/3 inline
counts 0=0 3=213 5=146 19=67 21=67
function cerl_trees:next_free/2 inline
counts 0=0 3=2001 11=518 17=335 20=10 28=61 36=10 70=25 83=0 105=38 113=0 121=67 137=10 147=951 151=4 171=107 191=36 204=71 216=114 238=0 246=45 259=111 284=18 296=4 304=12 317=4 330=0
feedback 10=16
function cerl_trees:next_free_in_list/2 inline
counts 0=0 3=2004 5=1274 12=730 14=730
function cerl_trees:next_free_in_defs/2 inline
counts 0=0 3=164 5=82 7=82 8=82 16=82 18=82
module code 9716dd7a4da7bcb6e2b586492d07a9c2
function code:ensure_loaded/1 inline
counts 0=0 3=2001 5=2001 11=311 15=311 21=311 22=265 32=0 41=265 54=46 57=0 60=1690 65=46 68=0 72=0 75=0 78=0
function code:ensure_prepare_loading/3 inline
counts 0=0 3=265 5=256 11=256 12=256 16=0 18=0 21=9 24=0
function code:get_mode/0 inline
counts 0=0 3=311
function code:call/1 inline
counts 0=0 3=615
module code_server 62001b48a177d41d128101d0ff288f25
function code_server:get_mode/0 inline
counts 0=0 3=311
function code_server:call/1 inline
counts 0=0 3=615 19=1258 21=643 22=643 23=0 28=0 29=0 30=0 36=617 39=615 49=28 51=615
function code_server:reply/2 inline
counts 0=0 3=1038
function code_server:loop/1 inline
counts 0=0 3=1039 5=1039 9=2070 11=1038 12=1038 13=0 17=0 18=0 21=0 23=0 31=0 33=0 40=1038 45=0 52=1038 61=0 67=37 76=1001 79=0 81=0 86=0 90=1032 92=0
function code_server:handle_call/3 inline
counts 0=0 3=1038 5=1038 6=2 9=2 11=2 18=2 23=0 27=2 37=0 42=265 45=265 67=0 73=0 93=0 112=0 132=0 137=0 156=0 173=0 184=771 188=4 203=0 214=0 225=0 236=3 247=0 249=0 258=0 260=0 269=734 271=734 275=26 277=26 284=26 293=0 296=0 301=3 313=1 315=1 319=1 322=1 325=1 335=0 340=0 356=0 366=0 374=0 376=0 380=0 390=0 395=0 405=0 416=0 419=0 422=0
function code_server:split2/4 inline
counts 0=0 3=197 5=168 14=32 24=136 31=29 33=29
function code_server:discard_after_hyphen/1 inline
counts 0=0 3=172 5=163 7=17 9=146 18=9 20=9
function code_server:get_mods/2 inline
counts 0=0 3=265 5=262 12=259 30=3 34=3 36=3
feedback 11=2
function code_server:is_sticky/2 inline
counts 0=0 3=267 10=0 19=267 22=0
function code_server:get_object_code/2 inline
counts 0=0 3=760 5=760 15=760 27=291 36=469 39=469 45=0 50=0 52=0
function code_server:mod_to_bin/3 inline
counts 0=0 3=2001 5=1999 7=1999 8=1999 11=546 24=10 25=10 35=538 37=538 41=1453 43=1453 57=265 69=1188 74=2 76=2 79=0
function code_server:with_cache/4 inline
counts 0=0 3=1477 5=1477 6=1469 11=8 20=8 21=8 31=0 33=0 37=0 40=0
function code_server:absname_when_relative/1 inline
counts 0=0 3=275 9=275 12=0
function code_server:schedule_or_run_loader/4 inline
counts 0=0 3=736 6=736 7=0 9=0 10=0 11=0 12=0 14=0 17=0 27=736 38=0
function code_server:run_loader/4 inline
counts 0=0 3=1001 11=736 22=265 26=0
function code_server:run_loader_next/2 inline
counts 0=0 3=736 5=736 7=736 8=736 9=0 11=0 12=0 21=736 23=736 32=0
function code_server:handle_loader/4 inline
counts 0=0 3=1001 5=267 6=267 9=267 16=265 21=0 27=267 33=0 44=267 52=0 53=0 56=0 57=0 59=0 60=0 65=0 67=0 69=0 70=0 83=267 85=267 89=0 94=0 98=0 109=0 113=0 124=734 126=734 135=0 141=734 149=265 174=469 177=469 182=0 185=0 188=0 191=0
function code_server:store_module_and_reply/3 inline
counts 0=0 3=267
function code_server:objfile_extension/0 inline
counts 0=0 3=763
function code_server:-stick_dir/3-fun-0-/2 inline
counts 0=0 3=259
module compile 3a285f96e2a79637d4be2479cfb2f132
function compile:run_sub_passes/2 inline
counts 0=0 3=951 6=951 10=0 12=0 16=0
function compile:fold_comp/4 inline
counts 0=0 3=384 5=374 7=374 8=30 21=0 31=30 37=344 40=46 41=46 57=298 64=298 71=298 72=298 75=298 80=0 83=0 85=0 89=0 90=0 109=0 111=10 113=10 116=0 119=0 122=0
callees 19=compile:#46 19=compile:#48 19=compile:#50 68=compile:#11
function compile:run_sub_passes_1/3 inline
counts 0=0 3=2008 5=1824 7=1824 8=1824 10=1824 12=1824 17=1824 26=0 43=184 45=184
callees 20=compile:#1
function compile:select_passes/2 inline
counts 0=0 3=1014 5=938 7=918 8=574 12=30 13=30 22=544 25=200 31=344 37=344 41=178 52=166 54=120 63=46 65=0 71=0 77=0 83=46 85=46 96=46 107=0 113=20 115=0 117=20 119=20 128=0 131=20 135=0 138=20 148=76 150=76
function compile:select_cond/5 inline
counts 0=0 3=544 14=184 18=360 20=360 23=0
function compile:select_list_passes_1/3 inline
counts 0=0 3=640 5=564 7=564 8=494 12=180 14=20 26=20 32=0 45=284 47=284 48=274 50=200 60=0 70=20 80=0 86=0 94=0 107=220 112=64 114=10 126=10 132=0 145=314 149=76 151=76
function compile:compile_options/1 inline
counts 0=0 3=212 5=196 7=100 9=0 11=0 18=0 27=196 29=16 31=16
function compile:-select_passes/2-anonymous-0-/3 inline
counts 0=0 3=178 5=178 15=178 16=40 19=40 30=138 34=138 39=0 49=0 66=0
function compile:-runner/1-anonymous-1-/3 inline
counts 0=0 3=298 5=298 6=298
function compile:-run_sub_passes/2-anonymous-0-/3 inline
counts 0=0 3=1824
module core_lib 621d15a79ca11a30fc02f54b915e5842
function core_lib:make_values/1 inline
counts 0=0 3=2001 5=1845 7=1786 9=59 19=156 21=156 23=0
function core_lib:is_var_used/2 inline
counts 0=0 3=1772
function core_lib:vu_expr/2 inline
counts 0=0 3=2031 5=2031 6=0 9=0 16=0 21=0 26=0 32=0 35=450 41=32 48=4 56=4 61=234 70=14 72=230 79=0 82=230 86=180 93=342 98=5 106=0 108=82 114=5 123=0 125=58 133=0 137=263 145=319 149=8 157=18 160=6 166=7 172=1239 176=615 179=15 184=44 189=580 192=0 195=108
feedback 97=16 175=16
function core_lib:vu_clause/2 inline
counts 0=0 3=2001 5=2001 13=2150 18=0 21=2150
function core_lib:vu_pattern/2 inline
counts 0=0 3=2001 5=2001 6=283 9=283 11=15 16=149 24=0 26=15 34=0 36=164 40=1703 44=1169 47=267 50=267 53=0
feedback 15=16
function core_lib:vu_pattern_list/2 inline
counts 0=0 3=279
function core_lib:vu_map_pairs/2 inline
counts 0=0 3=581 5=298 7=298 15=298 21=0 24=298 28=283 30=283
function core_lib:vu_var_list/2 inline
counts 0=0 3=1968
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
module core_lint c4187b857fc0c66cfe87b8af85e6208a
function core_lint:body/4 inline
counts 0=0 3=744 5=12 21=732 28=732 29=238 32=7 33=131 36=138 41=594
function core_lint:guard/3 inline
counts 0=0 3=249
function core_lint:gexpr/4 inline
counts 0=0 3=254 5=254 6=0 9=0 11=0 13=0 14=0 16=0 18=0 20=0 21=0 23=0 24=0 26=0 28=0 31=0 33=5 39=0 52=0 63=0 70=0 72=0 75=0 98=5 100=5 102=5 103=5 105=0 106=0 108=0 110=0 111=0 113=0 114=0 116=0 118=0 128=0 130=0 141=5 143=5 162=5 169=0 171=0 172=0 177=0 179=0 184=0 189=0 210=0 212=0 214=0 221=0 233=0 235=0 237=0 255=0 257=249 261=5 263=5 264=0 266=5 274=5 277=0 279=0 287=5 291=0 304=244 309=0 322=0 324=0 329=0 332=0 335=0 338=0 341=0 344=0
function core_lint:expr/4 inline
counts 0=0 3=2001 5=2001 6=0 9=0 16=0 18=0 20=0 22=0 24=0 26=0 33=0 36=0 38=0 41=0 85=405 91=0 115=39 128=5 139=173 146=0 148=173 151=173 174=188 176=188 178=43 179=43 181=43 198=21 202=22 207=145 229=306 234=12 248=87 250=87 252=87 262=0 267=87 270=0 275=0 297=0 298=0 305=40 335=73 348=91 350=91 352=91 370=0 372=3 386=1290 390=507 392=507 393=0 400=0 402=0 411=507 419=508 422=0 424=0 432=508 436=116 449=665 454=0 464=2 477=0 479=0 484=0 487=0 490=0 493=0 495=0 498=0 501=0 504=0 507=0
function core_lint:clause/5 inline
counts 0=0 3=249 5=249
function core_lint:variable/3 inline
counts 0=0 3=223 5=223 12=0 14=0 25=223 31=0 33=0 44=0 47=0 50=0
function core_lint:variable_list/3 inline
counts 0=0 3=215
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
counts 0=0 3=1915 5=1915 6=1915 9=0 11=0 16=0
function core_lint:-pattern_list/4-anonymous-1-/3 inline
counts 0=0 3=347 5=347 6=347 11=0
function core_lint:-variable_list/3-anonymous-1-/2 inline
counts 0=0 3=219 5=219 6=219
function core_lint:-clauses/5-anonymous-0-/5 inline
counts 0=0 3=249
function core_lint:-expr/4-anonymous-9-/3 inline
counts 0=0 3=275
function core_lint:-expr/4-anonymous-6-/3 inline
counts 0=0 3=200
function core_lint:-expr/4-anonymous-1-/3 inline
counts 0=0 3=283
module counters c773cb64c4d718cdeb41af5223ee4d0c
module dict d8e5d9d2d8eea7419da288126a17978c
function dict:new/0 inline
counts 0=0 3=216
function dict:is_key/2 inline
counts 0=0 3=1344
function dict:find_key/2 inline
counts 0=0 3=2003 5=1536 7=1536 9=51 11=1485 13=467 15=467
feedback 8=2
function dict:fetch/2 inline
counts 0=0 3=1344 16=1344 23=0 26=0 27=0 33=0
function dict:fetch_val/2 inline
counts 0=0 3=2001 5=2001 7=2001 9=834 11=1167 13=0 15=0
feedback 8=2
function dict:find/2 inline
counts 0=0 3=1344
function dict:find_val/2 inline
counts 0=0 3=2001 5=1534 7=1534 9=51 12=1483 14=467 16=467
feedback 8=2
function dict:erase/2 inline
counts 0=0 3=1344
function dict:erase_key/2 inline
counts 0=0 3=2001 5=1545 7=1545 9=48 12=1497 24=456 26=456
feedback 8=2
function dict:store/3 inline
counts 0=0 3=2001
function dict:store_bkt_val/3 inline
counts 0=0 3=2001 5=1188 7=1188 9=42 14=1146 26=813 28=813
feedback 8=2
function dict:update/4 inline
counts 0=0 3=667
function dict:update_bkt/4 inline
counts 0=0 3=2003 5=1584 7=1584 9=37 21=1547 33=419 35=419 36=419
feedback 8=2
callees 14=dict:#13 14=dict:#14
function dict:update_counter/3 inline
counts 0=0 3=1344 5=1344
function dict:counter_bkt/3 inline
counts 0=0 3=2001 5=1544 7=1544 9=48 16=1496 28=457 30=457
feedback 8=2
function dict:fold/3 inline
counts 0=0 3=216
function dict:get_slot/2 inline
counts 0=0 3=2001 5=2001 13=9 18=1992 21=0
function dict:get_bucket/2 inline
counts 0=0 3=2001 5=2001 7=0
function dict:on_bucket/3 inline
counts 0=0 3=2001 12=2001 45=0
callees 26=dict:#5 26=dict:#3 26=dict:#10 26=dict:#9
function dict:fold_dict/3 inline
counts 0=0 3=324 5=324 7=0 8=0 10=324 15=0
function dict:fold_segs/4 inline
counts 0=0 3=648 5=324 21=324 23=324 24=324
function dict:fold_seg/4 inline
counts 0=0 3=2002 5=1884 18=118 20=118 21=118
function dict:fold_bucket/3 inline
counts 0=0 3=2001 5=768 7=768 19=1233 21=1233 22=1233
callees 14=training_collections:#15 14=dict:#0 14=dict:#12 14=dict:#11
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
counts 0=0 3=354
function dict:-update_counter/3-fun-0-/3 inline
counts 0=0 3=399
function dict:-update/4-fun-0-/4 inline
counts 0=0 3=366
function dict:-store/3-fun-0-/3 inline
counts 0=0 3=836
function dict:-erase/2-fun-0-/2 inline
counts 0=0 3=400
function dict:-from_list/1-fun-0-/2 inline
counts 0=0 3=1344 5=1344 6=1344
function dict:-to_list/1-fun-0-/3 inline
counts 0=0 3=263
module digraph e19d4726c725a1add09bde3e1f12aa13
function digraph:add_vertex/2 inline
counts 0=0 3=2001
function digraph:vertices/1 inline
counts 0=0 3=540 5=540 9=0
function digraph:in_degree/2 inline
counts 0=0 3=1913 5=1913 13=0
function digraph:in_neighbours/2 inline
counts 0=0 3=717 5=717 14=0
function digraph:out_neighbours/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:add_edge/4 inline
counts 0=0 3=1344
function digraph:new_edge_id/1 inline
counts 0=0 3=1383 5=1383 13=1383 15=1383 16=1383 21=1383 31=1383 35=0 37=0 40=0 43=0
function digraph:collect_elems/3 inline
counts 0=0 3=2001
function digraph:collect_elems/4 inline
counts 0=0 3=2003 5=712 7=712 8=712 23=1291 25=1291
function digraph:do_add_vertex/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:do_add_edge/2 inline
counts 0=0 3=1383 5=1383 15=1383 22=1383 31=0 38=1383 42=0 48=1383 55=0 61=0 67=0 70=0 73=0
function digraph:other_edge_exists/4 inline
counts 0=0 3=1383 12=0 14=0 15=0 16=0 18=0 20=0 22=0 26=1383
function digraph:do_insert_edge/5 inline
counts 0=0 3=1383
module digraph_utils f459ee5a0a1ea999cb781821efdc7f83
function digraph_utils:forest/3 inline
counts 0=0 3=324
function digraph_utils:forest/4 inline
counts 0=0 3=440
function digraph_utils:pretraverse/6 inline
counts 0=0 3=2001 5=0 16=0 21=0 36=2001 44=0
function digraph_utils:ptraverse/6 inline
counts 0=0 3=2001 5=1271 17=527 25=744 47=730 49=730 50=132 53=598 58=0
callees 39=digraph_utils:#1 39=digraph_utils:#0 39=digraph_utils:#2
function digraph_utils:revpostorder/1 inline
counts 0=0 3=216
function digraph_utils:posttraverse/4 inline
counts 0=0 3=2004 5=1198 15=425 21=773 48=806 50=806 53=0
function digraph_utils:in/3 inline
counts 0=0 3=717
function digraph_utils:out/3 inline
counts 0=0 3=1043
function digraph_utils:inout/3 inline
counts 0=0 3=242
function digraph_utils:remove_singletons/3 inline
counts 0=0 3=2001 5=1913 7=1913 9=1912 18=4 23=1908 28=1 32=88 34=88
function digraph_utils:is_reflexive_vertex/2 inline
counts 0=0 3=1912
function digraph_utils:-forest/4-fun-0-/5 inline
counts 0=0 3=2001 5=2001 6=2001 13=0
module edlin 525ae8d7742baa2cd18d586445354cb4
module edlin_key 75e645c63601ce2b7e82bbda464e6acc
module elixir 3b5395f69f192156ff3b3c062ac3e4a3
module elixir_aliases a75a1b5110333b92c779082de546b31f
function elixir_aliases:do_concat/1 inline
counts 0=0 3=210 5=210 7=105 8=105 16=105 18=105 19=2 21=0 22=0 24=2 27=2 29=103
function elixir_aliases:do_concat/2 inline
counts 0=0 3=213 5=108 7=0 9=108 11=5 21=103 23=103 32=105 34=105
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
counts 0=0 3=158 5=0 7=0 8=0 9=0 10=0 11=0 13=0 21=45 24=113 36=105 37=8 41=105 43=113 45=2 53=0 54=0 62=2 66=111 70=0
function elixir_dispatch:-find_import_by_name_arity/2-lc$^0/1-0-/2 inline
counts 0=0 3=200 5=100 7=100 8=100 16=45 26=55 30=0 34=0 36=100 38=100 39=0
module elixir_env 6f21fa0e7601ce5f81995b8685870aea
function elixir_env:trace/2 inline
counts 0=0 3=287 5=287 6=287
function elixir_env:reset_read/2 inline
counts 0=0 3=376 5=376 7=376 8=376 9=376 11=376 12=376
function elixir_env:prepare_write/2 inline
counts 0=0 3=157 5=157 6=157 7=157 8=0
function elixir_env:prepare_write/1 inline
counts 0=0 3=281 5=281 7=281 8=281
function elixir_env:close_write/2 inline
counts 0=0 3=278 5=278 7=278 8=278 9=278 11=278 12=278 15=40 19=238
function elixir_env:merge_vars/2 inline
counts 0=0 3=239 5=238 6=1
feedback 4=2
function elixir_env:-trace/2-lc$^0/1-0-/3 inline
counts 0=0 3=574 5=287 14=287 18=287 20=287 21=0 25=0
module elixir_erl 510960aea332169a022278ac1870003d
function elixir_erl:get_ann/1 inline
counts 0=0 3=509 5=509
function elixir_erl:get_ann/4 inline
counts 0=0 3=1736 5=1227 7=1227 8=1227 11=493 13=493 15=26 17=26 19=392 21=392 23=316 25=509 27=509 28=117 36=392
function elixir_erl:elixir_to_erl/2 inline
counts 0=0 3=1086 5=3 15=1083 17=2 20=1081 22=3 33=1078 35=5 38=1073 40=2 41=1071 43=632 46=439 48=410 51=29 53=1 54=0 58=0 60=0 62=0 67=1 71=28 73=26 84=2 86=0 96=2 98=0 106=0 111=0 117=0 123=0 130=0 141=0 148=2 150=2 151=0 153=0 154=0 156=2 171=0 178=0 181=0 184=0
feedback 16=3 53=1
module elixir_erl_clauses 086e57f0236ef6579982ed706b788f26
module elixir_erl_compiler efe13e0c64a66fb530a183ce9dde7431
module elixir_erl_for a49551f873d528b2226d83ebd9048d25
module elixir_erl_pass c2cd02bd7fbd5e849fa91b063d2d0a90
function elixir_erl_pass:translate/3 inline
counts 0=0 3=1794 5=1794 6=439 11=11 13=11 33=0 35=0 47=0 48=0 51=0 53=0 68=0 69=0 70=0 72=0 82=0 84=0 86=0 107=0 108=0 120=0 121=0 129=0 130=0 137=0 138=0 146=0 149=0 162=0 163=0 179=0 181=0 203=0 204=0 206=0 207=0 212=0 217=0 226=0 233=0 235=0 237=0 254=0 261=0 262=0 273=0 289=0 290=0 296=0 297=0 300=0 301=0 304=0 306=0 316=6 318=6 322=24 341=0 343=0 345=0 347=0 348=0 349=0 359=0 361=0 363=0 365=0 367=0 368=0 370=0 372=0 373=0 378=0 380=0 400=2 402=2 404=2 406=2 411=5 413=5 437=0 439=0 440=0 451=0 453=0 459=0 465=0 467=0 469=0 470=0 471=0 473=0 475=0 486=0 487=0 489=0 491=0 498=0 499=0 511=0 518=0 521=8 523=8 525=0 526=0 528=0 530=0 544=0 545=0 553=8 555=8 557=8 573=8 574=8 584=8 585=8 588=8 590=0 592=0 599=0 600=0 639=8 645=2 647=2 650=5 652=5 654=5 656=5 658=5 659=5 662=5 664=5 666=5 668=5 669=5 670=5 672=5 673=5 674=5 675=5 692=5 693=5 703=0 705=0 707=0 708=0 709=0 710=0 711=0 712=0 714=0 744=0 758=11 760=11 769=1 771=1 773=1 774=0 777=0 778=0 780=0 781=0 782=0 783=0 785=0 787=0 789=0 800=0 802=0 804=0 805=0 806=0 817=1 819=1 821=1 832=364 834=211 835=208 841=3 843=3 844=3 867=153 869=153 871=153 873=153 875=153 876=25 877=25 879=0 880=0 881=0 882=0 898=0 899=0 912=25 914=22 915=3 917=22 919=22 920=22 938=22 939=22 952=22 953=22 961=22 962=22 973=22 1017=0 1041=131 1043=0 1044=131 1046=131 1048=131 1049=131 1050=131 1055=0 1057=0 1058=0 1073=0 1074=0 1089=378 1100=378 1101=378 1110=378 1111=378 1120=977 1122=37 1125=940 1134=0 1137=0 1140=0 1143=0 1146=0 1149=0 1152=0 1155=0 1158=0 1161=0 1164=0 1167=0 1170=0 1173=0 1176=0 1179=0 1182=0 1185=0 1188=0 1191=0 1194=0 1197=0 1200=0 1203=0 1206=0 1209=0 1212=0 1215=0 1218=0 1221=0 1224=0 1227=0 1230=0 1233=0
function elixir_erl_pass:translate_list/4 inline
counts 0=0 3=525 5=463 7=1 9=1 11=1 13=1 14=1 24=1 25=1 33=1 34=1 48=462 58=462 59=462 66=62 68=62 79=0 82=0 85=0
function elixir_erl_pass:build_list/3 inline
counts 0=0 3=526 5=463 9=63
function elixir_erl_pass:translate_args/3 inline
counts 0=0 3=178
function elixir_erl_pass:-translate_args/3-fun-0-/3 inline
counts 0=0 3=315 5=20 9=295 11=216 13=79
module elixir_erl_var d1de9236fcf0abc9951ee1e541e06290
function elixir_erl_var:translate/4 inline
counts 0=0 3=212 5=3 14=209 16=209 28=209 29=209 31=209 33=153 44=56 46=40 51=16 57=0 60=0
module elixir_expand 1a6f7b5b121256f4106c6292e799543b
function elixir_expand:expand/3 inline
counts 0=0 3=635 5=635 6=542 11=0 13=0 15=0 17=0 23=4 37=5 39=5 41=0 43=0 45=0 48=5 50=5 66=99 69=8 71=8 73=8 75=8 76=8 77=8 78=1 84=7 105=7 106=7 120=7 121=7 131=3 139=0 141=0 143=0 145=0 151=0 153=0 155=0 157=0 163=7 170=1 172=1 174=1 176=1 183=415 185=202 187=202 188=178 190=24 192=24 194=0 195=0 198=0 200=0 214=0 219=0 228=0 230=0 237=415 239=135 240=135 242=135 244=0 245=0 247=0 248=0 250=0 251=0 270=0 276=0 288=280 290=0 292=0 294=0 296=0 317=0 318=0 341=0 342=0 344=0 357=0 359=0 360=0 361=0 365=0 367=0 374=0 376=0 403=0 408=0 416=0 418=0 422=0 424=0 426=0 428=0 448=0 449=0 461=0 462=0 471=0 488=0 489=0 493=0 495=0 503=0 510=0 511=0 513=0 514=0 516=0 518=0 519=0 520=0 534=0 545=0 547=0 553=0 558=0 561=0 567=0 569=0 573=0 575=0 577=0 579=0 600=0 601=0 617=0 618=0 627=0 638=0 641=0 648=0 651=0 653=0 654=0 661=0 669=0 674=0 676=0 680=0 682=0 688=0 690=0 700=0 702=0 711=0 714=0 716=0 721=0 723=0 742=0 744=0 754=0 756=0 766=0 768=0 776=0 781=0 784=415 786=202 788=98 789=0 797=317 799=0 801=0 818=0 820=0 822=0 842=0 843=0 852=0 854=0 874=0 875=0 904=0 906=0 908=0 928=0 929=0 938=0 940=0 942=0 944=0 945=0 957=0 958=0 961=0 969=0 983=0 984=0 996=0 1001=0 1003=0 1014=0 1021=0 1022=0 1024=0 1030=0 1033=0 1043=0 1045=0 1047=0 1048=0 1073=0 1074=0 1081=0 1082=0 1090=0 1091=0 1104=0 1105=0 1113=0 1115=0 1126=0 1130=0 1134=0 1147=0 1154=0 1156=0 1157=0 1167=0 1168=0 1170=0 1179=0 1181=0 1187=0 1194=6 1196=6 1198=23 1216=0 1218=0 1220=0 1244=0 1245=0 1254=1 1256=1 1258=1 1260=1 1278=2 1280=2 1281=2 1282=2 1287=0 1293=2 1298=0 1300=0 1302=0 1303=0 1305=0 1306=0 1308=0 1309=0 1315=0 1328=0 1329=0 1331=0 1332=0 1334=0 1336=0 1338=0 1346=0 1359=0 1364=0 1379=23 1381=23 1383=23 1384=18 1388=0 1390=0 1391=0 1410=0 1411=0 1413=0 1421=0 1427=6 1429=6 1431=0 1433=0 1435=0 1436=0 1438=0 1439=0 1462=0 1463=0 1465=0 1476=0 1482=23 1484=23 1500=360 1502=360 1503=360 1504=45 1505=45 1506=45 1507=45 1509=45 1510=45 1512=45 1513=45 1515=45 1516=45 1537=45 1538=0 1540=0 1555=0 1557=0 1559=0 1560=0 1571=0 1576=0 1587=0 1589=0 1591=0 1592=0 1606=0 1611=45 1621=45 1623=17 1625=28 1627=28 1628=45 1642=0 1647=0 1652=315 1654=180 1655=141 1656=141 1658=141 1659=141 1662=141 1663=141 1682=141 1683=141 1685=141 1686=0 1688=0 1690=0 1691=0 1693=0 1694=0 1697=0 1698=0 1701=141 1706=0 1708=0 1709=0 1710=0 1712=0 1715=0 1719=0 1721=141 1723=141 1749=0 1757=0 1758=0 1760=0 1773=0 1779=0 1781=0 1798=0 1817=0 1830=39 1832=39 1833=39 1855=135 1857=135 1859=135 1862=135 1864=135 1865=118 1866=17 1868=135 1870=135 1871=135 1872=135 1891=135 1892=135 1903=0 1905=0 1906=0 1930=0 1940=0 1942=0 1943=0 1950=35 1960=35 1962=35 1964=35 1971=58 1973=58 1974=58 1975=5 1976=0 1982=53 1984=34 2003=34 2004=34 2015=24 2017=24 2018=24 2019=5 2020=0 2021=0 2035=24 2037=1 2038=23 2040=23 2041=0 2043=0 2044=0 2046=0 2054=0 2059=0 2068=0 2077=0 2079=0 2082=24 2086=0 2101=0 2109=0 2112=0 2115=0 2118=0 2121=0 2124=0 2127=0 2130=0 2133=0 2136=0 2139=0 2142=0 2145=0 2148=0 2151=0 2154=0 2157=0 2160=0 2163=0 2166=0 2169=0 2172=0 2175=0 2178=0 2181=0 2184=0 2187=0 2190=0 2193=0 2196=0 2199=0 2202=0 2205=0 2208=0 2211=0
feedback 193=2
function elixir_expand:expand_list/5 inline
counts 0=0 3=179 5=129 7=1 10=1 12=1 14=1 15=1 34=128 45=128 46=128 54=50 56=50 66=0
callees 43=elixir_expand:#4
function elixir_expand:expand_arg/3 inline
counts 0=0 3=541 5=65 6=476 8=80 9=396 11=26 12=370 14=171 18=370 20=370 21=370 36=370 37=370 45=0
function elixir_expand:mapfold/4 inline
counts 0=0 3=246
function elixir_expand:mapfold/5 inline
counts 0=0 3=678 5=432 13=432 14=432 22=246 24=246 34=0
callees 11=elixir_expand:#4 11=elixir_expand:#0 11=elixir_expand:#6
function elixir_expand:should_warn/1 inline
counts 0=0 3=156
function elixir_expand:expand_remote/8 inline
counts 0=0 3=154 5=154 6=154 7=132 8=22 10=154 12=0 13=0 27=0 37=0 46=154 48=154 76=154 77=154 98=0 100=0 101=0 103=0 105=0 106=0 111=0 113=0 115=0 116=0 121=0 150=0 151=0 154=0 161=0 168=0 180=0 183=0
function elixir_expand:attach_runtime_module/4 inline
counts 0=0 3=159 5=159 11=0 15=159 19=0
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
counts 0=0 3=2001 6=2001 7=453 10=0 12=311 14=0 16=295 19=606 22=0 25=0 27=336 32=0 36=0 40=0
function elixir_json:null/6 inline
counts 0=0 3=468 6=468 10=0
function elixir_json:number/7 inline
counts 0=0 3=1589 7=1589 8=668 9=668 12=0 14=0 20=921 22=453 25=468 28=0 49=468
callees 63=erlang:binary_to_integer/1
function elixir_json:number_frac/7 inline
counts 0=0 3=453 6=453 7=453 8=453 11=0
function elixir_json:number_frac_cont/7 inline
counts 0=0 3=453 7=453 8=0 9=0 12=0 14=0 18=453
function elixir_json:float_decode/8 inline
counts 0=0 3=453 6=0 16=0 31=0 43=453 55=453 69=0
callees 58=erlang:binary_to_float/1
function elixir_json:string_ascii/7 inline
counts 0=0 3=2001 7=2001 8=1934 10=1911 12=1869 14=1829 16=1293 18=1084 20=1062 22=1041 26=960
function elixir_json:string/7 inline
counts 0=0 3=2001 6=2001 7=15 34=374 42=374 44=0 64=1593 68=0 73=19 78=0 82=19 84=0
function elixir_json:array_start/7 inline
counts 0=0 3=453 7=453 8=0 20=0 21=0 24=0 26=0 35=0 37=0 44=0 53=0 55=0 56=0 66=0 70=453 73=0 82=453 85=453 92=0 114=0
function elixir_json:array_push/7 inline
counts 0=0 3=622 6=622 7=311 17=311 20=0 26=311 28=311 30=311 33=311 38=0 44=311 46=311 47=311 56=311 61=311 64=0 83=0 87=0 98=0 101=0
function elixir_json:object_start/7 inline
counts 0=0 3=453 6=453 7=0 19=0 20=0 23=0 25=0 34=0 36=0 43=0 52=0 54=0 55=0 65=453 74=453 77=0 96=0 100=0 110=0
function elixir_json:object_value/7 inline
counts 0=0 3=820 6=820 7=820 13=0 17=0
function elixir_json:object_push/8 inline
counts 0=0 3=971 6=971 7=311 17=311 21=0 28=311 30=311 32=311 35=311 40=0 46=311 48=311 49=311 58=660 61=660 67=0 88=0 92=0 103=0 106=0
function elixir_json:object_key/6 inline
counts 0=0 3=660 6=660 7=660 12=0 16=0
function elixir_json:continue/7 inline
counts 0=0 3=2001 6=1691 8=259 10=622 12=810 15=310 17=310 19=0
function elixir_json:terminate/5 inline
counts 0=0 3=310 7=0 8=0 10=310 13=310 16=0 19=0 23=0
module elixir_lexical 6cfb370b90b3c23549fa9961f7ed6d1d
function elixir_lexical:trace/2 inline
counts 0=0 3=287 5=287 6=175 12=5 14=5 15=5 23=126 25=126 26=126 40=0 42=0 43=0 52=26 54=26 55=26 65=18 67=18 68=18 86=4 91=1 93=1 94=1 101=0 103=0 104=0 113=0 120=0 126=0 130=0 132=0 133=0 143=0 145=0 146=0 153=105 156=104 157=104 158=104 161=104 162=5 168=99 170=99 171=99 176=104 180=7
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
counts 0=0 3=1074 5=1074 6=273 11=0 12=0 13=0 14=0 15=0 29=0 35=0 40=0 61=273 63=273 64=273 66=26 67=26 68=26 69=23 81=23 86=23 108=247 110=205 111=205 112=36 125=23 130=36 152=214 154=214 176=42 197=759 199=247 201=512
callees 95=elixir_quote:#6 139=elixir_quote:#6 163=elixir_quote:#6
function elixir_quote:-do_linify/3-lc$^0/1-0-/3 inline
counts 0=0 3=660 5=413 22=247 24=247 25=0
function elixir_quote:-linify_with_context_counter/3-fun-2-/2 inline
counts 0=0 3=273 13=151 16=122
function elixir_quote:-has_unquotes/2-fun-0-/2 inline
counts 0=0 3=701
module elixir_rewrite 8d27cb165c55ce76164ee801ca55a4a0
function elixir_rewrite:inline/3 inline
counts 0=0 3=370 5=0 7=0 8=0 10=0 12=0 14=0 17=0 19=0 21=0 23=0 25=0 27=0 29=0 31=0 33=45 35=0 37=0 40=0 42=0 44=0 46=0 48=0 50=0 52=0 54=0 56=0 58=0 60=0 62=0 64=0 66=0 68=0 70=0 72=0 74=0 75=0 77=0 79=0 81=0 83=0 85=0 87=0 89=0 91=0 93=0 95=0 97=0 99=0 101=0 104=0 106=0 108=0 110=0 113=0 115=0 116=0 118=0 121=0 123=0 125=0 127=0 130=0 132=0 134=0 136=0 138=0 140=0 142=0 145=0 147=0 149=0 151=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 169=0 171=0 174=19 176=1 178=1 180=0 182=0 184=0 186=0 188=0 190=0 192=0 194=0 196=0 198=0 200=12 202=0 204=0 206=0 208=0 211=0 213=0 215=0 217=0 219=0 221=0 223=29 225=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 241=0 243=0 246=0 248=0 251=0 253=0 256=0 258=0 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=0 277=0 279=0 282=0 284=0 286=0 288=0 290=0 292=0 294=0 296=0 298=1 300=1 302=2 304=2 306=0 308=0 310=0 312=0 314=0 316=0 318=0 320=0 322=0 324=0 326=0 328=0 330=1 332=1 334=0 336=0 339=0 341=0 343=0 345=0 347=0 349=0 351=1 353=1 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 376=0 378=0 380=0 382=0 384=0 386=0 388=0 390=0 392=0 394=0 396=0 398=0 401=0 403=0 405=0 407=0 409=1 411=1 413=0 415=0 417=2 419=2 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 442=0 444=0 446=3 448=3 451=2 453=2 455=0 457=0 459=0 461=0 463=3 465=0 467=0 470=0 472=0 475=0 477=0 479=0 481=0 483=0 485=6 487=0 489=0 492=0 494=0 496=0 498=0 500=0 502=0 504=0 506=0 508=0 510=0 512=0 514=0 516=0 518=0 520=0 522=0 524=0 526=0 528=0 530=0 532=356
function elixir_rewrite:rewrite/5 inline
counts 0=0 3=154 5=10 7=0 9=0 11=0 12=0 15=3 17=3 19=0 20=0 23=4 25=4 26=4 28=4 37=0 40=4 46=150 52=0 54=0 56=0 58=0 60=0 62=0 70=0 72=0 74=0 76=0 81=0 83=0 85=0 87=0 96=0 98=0 100=0 102=0 104=0 106=0 108=0 114=0 116=0 122=0 124=0 126=0 128=0 129=0 131=0 136=0 138=0 140=0 142=0 147=0 149=0 150=0 152=0 156=6 158=0 160=0 162=0 164=0 166=0 172=0 174=0 176=0 178=0 180=0 186=0 188=0 190=0 192=0 197=0 199=0 201=0 203=0 208=0 210=0 212=0 214=0 219=0 221=0 223=0 225=0 230=5 232=0 234=0 236=0 238=0 240=0 248=0 250=0 252=0 254=0 259=1 261=1 263=1 265=1 274=0 276=0 278=0 280=0 284=0 286=0 288=0 292=149 295=150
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
module epp 250e5c0271acd7494e0058b48d947d70
function epp:default_encoding/0 inline
counts 0=0 3=1858
function epp:com/4 inline
counts 0=0 3=372 5=372 7=367 8=11 10=11 12=13 14=13 17=348 20=343 22=5 25=5 31=5 32=5 38=0 41=0
callees 29=epp:#2
function epp:com_c/4 inline
counts 0=0 3=538 5=538 7=529 8=12 10=12 12=11 14=11 17=515 20=506 22=9 25=9 32=9 33=9 39=0 42=0
callees 30=epp:#2
function epp:file_name/1 inline
counts 0=0 3=159 5=151 7=151 8=151 16=0 27=8 29=8 30=0 32=0
function epp:expand_macros/2 inline
counts 0=0 3=2001 5=1984 7=1 8=1 10=1 11=1 14=1 17=0 38=0 49=0 50=0 56=0 58=0 62=0 71=0 82=0 83=0 89=0 91=0 95=0 104=1 110=0 119=0 120=0 122=0 132=0 145=1983 154=17 156=17 157=0 160=0 163=0
function epp:-keep_ftr_keywords/0-fun-1-/3 inline
counts 0=0 3=1915 5=463 6=463 8=7 11=1908
module erl_anno 297db57dc8627e1a7c64bb4843a64a1d
function erl_anno:new/1 inline
counts 0=0 3=2001 5=1157 6=844 8=844 9=844 11=844 12=844 14=844 15=2001 17=0
function erl_anno:new_location/1 inline
counts 0=0 3=2001
function erl_anno:is_filename/1 inline
counts 0=0 3=1415 5=1415 7=0
function erl_anno:end_location/1 inline
counts 0=0 3=329 5=42 6=287 8=287 9=283 11=283 12=283 14=283 15=325 18=4 26=0 31=0 36=0 37=0 41=0 45=0
function erl_anno:generated/1 inline
counts 0=0 3=2001 5=1844 6=157 8=157 9=94 11=94 12=94 14=94 15=1938 18=63
function erl_anno:location/1 inline
counts 0=0 3=2001 5=1726 6=275 8=275 9=255 11=255 12=255 14=255 15=1981 17=20
function erl_anno:record/1 inline
counts 0=0 3=548 5=388 6=160 8=160 9=135 11=135 12=135 14=135 15=523 18=25
function erl_anno:set_file/2 inline
counts 0=0 3=2001
function erl_anno:set_generated/2 inline
counts 0=0 3=637
function erl_anno:set/3 inline
counts 0=0 3=2001 11=2001 12=171 13=1830 15=1830 16=1787 18=1787 19=1787 21=1787 22=1958 29=43 31=43 32=43 36=0
function erl_anno:set_anno/3 inline
counts 0=0 3=2001 11=483 14=1518 20=1518 24=0 33=1518
function erl_anno:reset/2 inline
counts 0=0 3=483
function erl_anno:reset_simplify/1 inline
counts 0=0 3=2001
function erl_anno:simplify/1 inline
counts 0=0 3=2001 5=2001 7=483 8=483 10=1518
function erl_anno:anno_info/3 inline
counts 0=0 3=1267 9=1267 16=1238 17=1238 19=1238 22=25 26=4 35=0
function erl_anno:anno_info/2 inline
counts 0=0 3=1618 8=1618 15=96 16=96 18=96 21=1518 25=4 33=0
function erl_anno:is_settable/2 inline
counts 0=0 3=2001 5=0 8=586 11=1415 14=0 16=0 17=0 19=0 21=0 22=0 24=0 25=0 27=0 29=0
function erl_anno:default/2 inline
counts 0=0 3=2001 5=586 8=1415
module erl_bifs fff223731b539edf3d3b7173411d021c
function erl_bifs:is_pure/3 inline
counts 0=0 3=2001 5=0 7=7 9=0 12=16 14=763 16=5 19=0 21=0 23=238 26=41 28=41 31=100 34=1617
function erl_bifs:is_safe/3 inline
counts 0=0 3=2001 5=229 6=32 9=0 11=0 14=16 17=24 20=1945
feedback 5=16
function erl_bifs:is_exit_bif/3 inline
counts 0=0 3=2001 5=485 6=0 9=320 11=320 14=1681
module erl_bits 11cd8fe97b6a228842bf74f7c6f7ffcd
function erl_bits:as_list/1 inline
counts 0=0 3=503 5=503 16=0
function erl_bits:set_bit_type/2 inline
counts 0=0 3=1304 5=600 7=704 11=704 26=0 29=0 32=0
function erl_bits:set_bit/1 inline
counts 0=0 3=704 5=104 12=600 14=600
function erl_bits:apply_defaults/5 inline
counts 0=0 3=2001 5=0 7=0 9=346 12=1383 14=290 26=1093 28=55 31=112 33=28 45=84 47=0 50=160 52=32 55=128 57=32 60=1218 62=405 64=813 66=405 68=408
function erl_bits:check_size_unit/3 inline
counts 0=0 3=408 5=0 9=408
function erl_bits:check_unit/1 inline
counts 0=0 3=338 5=338 7=0
module erl_distribution e9b067b6459e8de618b1eb99802ddb96
module erl_eval d5042c67d4497840b53b275c6a55eac6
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
counts 0=0 3=2001 5=2001 6=3 9=3 23=366 30=0 51=0 72=4 86=4 97=362 99=0 114=0 117=0 120=0 131=0 133=0 152=4 167=4 170=4 181=4 183=0 186=0 204=4 208=358 225=360 236=360 253=309 259=0 277=0 298=0 319=4 330=4 337=5 360=0 364=0 368=0 372=0 376=0 380=0 384=0 388=0 392=0 396=0 400=0 404=0 408=0 412=0 416=0 420=0 424=0 428=0 432=2 436=3 440=0 444=0 472=5 476=0 485=0 487=0 502=0 506=0 517=0 525=0 543=21 556=21 567=21 568=21 572=0 574=0 588=7 604=7 646=13 655=73 671=74 682=74 697=20 710=20 720=166 722=166 723=17 726=17 729=17 730=0 733=0 735=0 737=0 739=0 741=0 742=0 744=0 745=0 747=0 748=0 749=0 754=17 757=17 759=0 760=0 762=0 763=0 765=0 766=0 767=0 791=0 792=0 795=0 797=0 799=0 801=0 819=0 824=17 840=17 851=17 869=17 876=0 884=17 893=149 896=40 912=40 929=0 939=109 954=109 964=109 965=0 967=0 969=0 983=109 991=0 1000=1303 1005=651 1016=652 1020=0 1035=55 1051=0 1054=0 1065=11 1084=4 1093=13 1095=13 1096=0 1099=0 1114=0 1116=0 1118=0 1120=0 1127=0 1130=0 1144=0 1155=0 1181=13 1184=13 1205=0 1209=0 1213=0 1217=0 1221=0 1225=0 1229=0 1233=0 1237=0 1241=0 1245=0 1249=0 1253=0 1257=0 1261=0 1265=0 1269=0 1273=4 1277=4 1281=5 1285=0 1289=0 1316=13 1320=2 1325=2 1331=0 1336=2 1340=2 1345=0 1351=0 1360=0 1363=4 1372=4 1377=563 1381=20 1384=20 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1426=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0
function erl_eval:bif/6 inline
counts 0=0 3=336 5=0 6=0 8=0 9=0 11=0 12=0 14=0 17=0 19=0 21=0 23=0 31=0 33=0 36=336
function erl_eval:do_apply/6 inline
counts 0=0 3=744 13=744 22=744 23=744 25=0 27=744 29=744 31=744 33=744 34=744 36=744 37=672 39=72 41=744 48=744 50=744 61=0 77=0 79=0 80=0 82=0 84=0 91=0 93=0 102=0 118=0 120=0 121=0 123=0 127=0 139=0 141=0 142=0 146=0 157=0
feedback 21=2
function erl_eval:do_apply/7 inline
counts 0=0 3=854 5=0 6=0 8=0 15=0 29=854 31=854 32=1 34=853 43=0
function erl_eval:eval_lc1/7 inline
counts 0=0 3=864 5=384 7=0 33=384 47=96 56=288 66=480 68=480 77=480 82=0
function erl_eval:eval_generate/9 inline
counts 0=0 3=408 5=336 26=336 27=336 49=0 51=0 52=0 62=0 79=72 81=72 83=0 102=0
callees 38=erl_eval:#50
function erl_eval:eval_b_generate/9 inline
counts 0=0 3=312 5=312 38=288 39=288 43=288 63=0 66=0 67=0 77=0 94=24 96=24 97=0 98=24 102=0 119=0 138=0
callees 52=erl_eval:#50
function erl_eval:eval_filter/7 inline
counts 0=0 3=288 15=288 25=144 31=0 42=0 44=0 51=144 55=0 70=0 73=0
callees 28=erl_eval:#51
function erl_eval:is_generator/1 inline
counts 0=0 3=384 5=384 6=96 8=96 11=288
function erl_eval:eval_map_fields/6 inline
counts 0=0 3=299 5=175 7=175 8=175 12=27 27=27 39=27 49=148 64=148 76=148 86=124 88=124 97=0 100=0 103=0 106=0
function erl_eval:ret_expr/3 inline
counts 0=0 3=2001 5=35 7=1855 11=111 13=56 14=55 16=111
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
counts 0=0 3=372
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
counts 0=0 3=2001 5=990 9=680 14=1011 16=1011 20=691 21=691 26=320 28=630 32=0
function erl_eval:add_binding/3 inline
counts 0=0 3=2001 5=978 7=1023 9=1023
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
counts 0=0 3=2001 5=2001 6=2001 17=2004 18=2004 20=2004 23=0 39=0 41=0 46=0 48=0
function erl_eval:-merge_bindings/4-fun-0-/6 inline
counts 0=0 3=576 5=576 7=0
function erl_eval:-add_bindings/2-fun-0-/2 inline
counts 0=0 3=958 5=958 6=958
function erl_eval:-match_fun/2-fun-0-/4 inline
counts 0=0 3=1080 5=360 7=360 8=360 15=360 17=360 18=360 21=360 23=360 24=360 29=0
function erl_eval:-eval_b_generate/9-fun-0-/4 inline
counts 0=0 3=312
function erl_eval:-eval_lc1/7-fun-0-/7 inline
counts 0=0 3=624
function erl_eval:-fun_used_bindings/4-fun-0-/3 inline
counts 0=0 3=169
module erl_expand_records 51114c5d300f025f2b815cda7fe991e2
function erl_expand_records:clauses/2 inline
counts 0=0 3=159 5=85 7=85 52=74 54=74
function erl_expand_records:pattern/2 inline
counts 0=0 3=308 5=308 6=0 9=0 29=11 35=0 56=0 87=0 101=1 123=0 145=10 167=290 172=38 185=0 198=0 211=7 214=259
function erl_expand_records:pattern_list/2 inline
counts 0=0 3=314 5=191 24=123 26=123
function erl_expand_records:exprs/2 inline
counts 0=0 3=261 5=169 24=92 26=92
function erl_expand_records:expr/2 inline
counts 0=0 3=2001 5=2001 6=0 9=0 39=48 46=0 60=0 82=0 111=48 113=2 130=2 132=2 140=0 163=46 186=655 192=0 211=0 238=2 240=0 252=2 266=0 270=0 294=0 316=0 318=0 341=47 363=0 385=4 407=0 429=32 453=262 475=1 497=307 499=307 500=237 504=237 507=217 509=0 510=0 512=0 513=0 515=0 517=0 518=0 523=0 525=0 527=0 528=0 530=0 531=237 542=237 550=70 554=0 556=0 558=0 560=0 561=0 563=0 565=0 566=0 567=0 569=0 571=0 572=0 576=65 578=0 580=0 582=0 584=0 593=0 595=0 597=0 599=0 600=0 604=0 606=0 608=0 609=0 611=0 612=0 617=65 633=65 636=65 637=45 638=15 639=15 647=30 649=20 655=20 663=30 669=5 683=0 707=1221 712=56 725=1 738=0 751=3 764=0 777=48 779=48 780=7 783=7 784=10 787=10 792=10 794=10 795=8 796=0 797=0 806=8 808=2 819=2 829=0 849=31 852=31 856=0 869=7 882=2 895=77 898=1196 902=0 905=0 907=0 910=0 913=0 916=0 919=0
function erl_expand_records:expr_list/2 inline
counts 0=0 3=1707 5=1239 24=468 26=468
module erl_features 4f24a8cf955b1f228595801212a84e07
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
module erl_init 6c41f01413d49a601ace834d4b06a444
module erl_internal a4063d6f4ea07198b9730a4687b0c34e
function erl_internal:guard_bif/2 inline
counts 0=0 3=527 5=8 7=8 8=0 10=8 12=8 13=0 15=55 17=71 20=456
function erl_internal:new_type_test/2 inline
counts 0=0 3=2001 5=0 7=0 9=709 11=709 14=1292 16=1292 17=1292
function erl_internal:arith_op/2 inline
counts 0=0 3=630 5=0 7=0 8=39 10=29 12=68 15=562 17=562 18=562
function erl_internal:bool_op/2 inline
counts 0=0 3=1177 5=0 7=0 8=0 10=0 13=1177 15=1177 16=1177
function erl_internal:comp_op/2 inline
counts 0=0 3=2001 5=1280 7=1280 9=721 11=721 12=721
function erl_internal:op_type/2 inline
counts 0=103 3=1004 5=48 7=48 8=0 10=0 11=0 13=48 16=744 18=744 20=5 22=5 24=23 26=80 28=103 31=1 33=1
function erl_internal:bif/2 inline
counts 0=0 3=695 5=0 7=0 9=0 11=0 13=0 14=0 16=0 18=0 20=250 22=250 23=54 25=54 26=0 28=4 30=0 32=0 34=299 36=607 39=88 41=88 42=88
module erl_lint 530c7cb875e147258a3dbe85eba59150
function erl_lint:value_option/7 inline
counts 0=0 3=370
function erl_lint:pseudolocals/0 inline
counts 0=0 3=1150
function erl_lint:exprs_opt/3 inline
counts 0=0 3=241
function erl_lint:start/2 inline
counts 0=0 3=370 23=370 29=0 31=370 85=0
function erl_lint:parse_options/2 inline
counts 0=0 3=860 5=490 7=490 16=490 17=0 19=0 21=0 23=0 25=490 28=490 30=490 35=0 42=0 43=0 51=0 59=490 61=490 63=490 66=0 68=370 70=370 72=0
function erl_lint:bool_options/0 inline
counts 0=0 3=370
function erl_lint:is_warn_enabled/2 inline
counts 0=0 3=1990 5=1990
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
counts 0=0 3=359 5=359 11=39 12=39 17=320 19=320 22=0 24=0
function erl_lint:head/3 inline
counts 0=0 3=269
function erl_lint:head/4 inline
counts 0=0 3=1495 5=856 40=639 42=639
function erl_lint:pattern/3 inline
counts 0=0 3=198
function erl_lint:pattern/4 inline
counts 0=0 3=1993 5=1993 6=0 9=0 11=0 13=0 15=0 18=0 20=0 21=0 23=0 29=0 32=0 33=0 36=0 39=83 45=0 60=0 62=0 75=0 77=0 78=0 98=0 109=0 120=0 132=25 169=58 206=1855 211=1284 213=1144 218=279 221=48 224=0 226=0 236=48 239=146 250=55 253=245 257=0 264=0 268=0 279=0 282=0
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
counts 0=0 3=945 5=48 7=48 10=0 13=0 15=0 17=0 19=0 21=0 22=0 24=0 26=0 29=48 32=48 34=0 35=0 37=0 39=0 44=48 58=48 64=48 66=0 67=0 68=0 70=0 72=0 73=0 77=48 81=0 85=0 89=897 91=0
callees 56=erl_lint:#47
function erl_lint:is_gexpr/2 inline
counts 0=0 3=2001 5=2001 6=649 11=0 16=649 19=14 24=635 34=635 39=0 43=20 49=0 51=0 59=0 61=0 63=0 68=0 73=14 82=14 85=0 93=0 96=0 100=0 105=0 107=0 108=0 111=0 113=0 115=0 117=0 129=0 135=0 136=0 140=0 144=0 146=0 148=0 150=0 151=0 153=0 154=0 159=0 172=0 176=0 182=0 186=0 189=0 194=0 198=1332 202=0 204=0 206=0 212=1332 215=0 219=6 222=0
function erl_lint:is_gexpr_op/2 inline
counts 0=0 3=833 6=833 10=0 14=833 18=0 23=0
function erl_lint:is_gexpr_list/2 inline
counts 0=0 3=707
function erl_lint:exprs/3 inline
counts 0=0 3=2001 5=1099 34=902 36=902
function erl_lint:expr/3 inline
counts 0=0 3=2001 5=2001 6=6 9=6 99=79 106=0 137=0 167=0 184=0 195=6 243=73 245=2 294=1 313=72 318=691 324=0 338=0 344=0 350=2 353=18 355=0 357=18 409=0 413=0 415=0 483=50 518=7 555=273 560=6 594=293 596=293 597=181 600=181 603=163 605=0 606=0 608=0 609=0 611=0 613=0 616=163 618=161 652=20 671=2 678=18 680=20 688=112 693=0 695=0 697=0 699=0 700=0 702=0 704=0 705=0 709=82 711=0 712=0 714=0 716=0 717=0 734=82 764=30 779=42 785=1158 790=546 796=93 799=1 807=0 837=11 851=6 859=75 861=75 862=7 865=7 869=6 870=6 871=6 885=1 891=9 894=9 897=0 898=0 907=9 909=9 919=0 929=9 943=9 945=9 951=2 958=2 963=2 971=2 976=7 988=0 993=0 997=59 1000=59 1002=4 1017=0 1025=4 1042=2 1045=7 1050=194 1060=67 1063=287 1067=0 1070=0 1073=0 1076=0
feedback 244=16 789=16
function erl_lint:check_call/5 inline
counts 0=0 3=319 5=0 6=0 8=0 10=0 13=319 29=39 40=39 42=39 55=280 57=280 76=242 77=242 78=242 84=38 88=0 89=0 90=0 96=0 102=0 111=38 113=38 116=1 118=37 124=0 127=0 130=0
feedback 115=2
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
function erl_lint:check_remote_self_call/5 inline
counts 0=0 3=427 5=427 7=0 18=0 24=0 31=0 37=0 38=0 39=0 41=0 54=0 59=0 63=0 68=427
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
counts 0=0 3=291 5=161 7=161 8=136 13=0 28=1 43=0 58=111 73=0 98=24 123=0 126=0 138=0 141=0 149=0 155=25 170=25 177=0 184=25 198=130 200=130
function erl_lint:fun_clauses/3 inline
counts 0=0 3=274 5=274 7=122 28=152
function erl_lint:fun_clauses1/3 inline
counts 0=0 3=274 5=274 26=274 32=0 35=0
function erl_lint:fun_clause/3 inline
counts 0=0 3=370 5=370
function erl_lint:pat_var/5 inline
counts 0=0 3=1240 14=0 15=0 17=0 32=1240 34=1240 40=1 41=1 43=1 44=1 47=0 48=0 51=0 67=0 90=1 92=1 106=1239 108=1239 109=1239 111=0 126=1239 135=0 138=0
function erl_lint:expr_var/4 inline
counts 0=0 3=734 5=734 7=734 8=0 10=0 21=0 27=0
function erl_lint:do_expr_var/4 inline
counts 0=0 3=734 14=735 15=735 17=735 18=735 21=0 22=0 25=0 41=0 47=0 63=0 71=735 73=0 89=735 97=0 99=0 108=0 123=0 139=0 142=0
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
counts 0=0 3=725 17=0 18=0 23=0 30=0 36=0 38=0 43=0 49=0 53=0 57=0 59=0 65=0 67=0 72=0 74=0 79=0 85=0 89=725 91=725 95=0 98=0 101=0 104=0 107=0
function erl_lint:obsolete_guard/2 inline
counts 0=0 3=175 5=24 8=24 24=0 41=24 48=151 51=0
function erl_lint:feature_keywords/0 inline
counts 0=0 3=370
function erl_lint:keyword_warning/3 inline
counts 0=0 3=1236 13=0 18=0 20=0 22=0 27=0 33=1237 37=0 40=0
function erl_lint:format_function/5 inline
counts 0=0 3=459 14=8 15=8 17=8 22=8 23=1 26=0 34=0 36=0 43=459 47=0
function erl_lint:is_format_function/2 inline
counts 0=0 3=459 5=10 7=8 10=451 12=451 13=451
function erl_lint:is_local_function/2 inline
counts 0=0 3=315 5=315 6=315
function erl_lint:is_autoimport_suppressed/2 inline
counts 0=0 3=307 5=307 6=307 10=0 12=0
function erl_lint:-feature_keywords/0-fun-1-/2 inline
counts 0=0 3=370
function erl_lint:-feature_keywords/0-fun-0-/3 inline
counts 0=0 3=740
function erl_lint:-vt_no_unused/1-lc$^0/1-0-/1 inline
counts 0=0 3=1310 5=906 7=906 8=906 10=906 11=906 13=391 20=515 22=404 24=404 25=0
function erl_lint:-vt_no_unsafe/1-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1251 7=1251 8=1251 10=1251 11=1251 13=0 14=1251 22=0 24=750 26=750 27=0
function erl_lint:-vtold/2-fun-0-/3 inline
counts 0=0 3=672
function erl_lint:-vtnew/2-fun-0-/3 inline
counts 0=0 3=409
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
counts 0=0 3=221 5=221 6=221 9=0
function erl_lint:-icrt_clauses/3-fun-0-/3 inline
counts 0=0 3=196
function erl_lint:-any_control_characters/1-fun-0-/1 inline
counts 0=0 3=2001 5=2001 6=2001 7=0 9=2001 11=0 13=2001
function erl_lint:-remove_non_visible/1-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1711 7=0 9=1711 17=290
function erl_lint:-expr_list/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 17=0
function erl_lint:-is_gexpr_list/2-fun-0-/2 inline
counts 0=0 3=1366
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
counts 0=0 3=2001 5=1943 9=1471 16=472 18=58
function erl_lint:-used_vars/2-fun-0-/2 inline
counts 0=0 3=168 5=168 6=168 8=0 10=168
function erl_lint:-exprs_opt/3-fun-0-/2 inline
counts 0=0 3=240 5=240 6=240 8=0 9=0 10=0 26=240 28=240 29=240
function erl_lint:-value_option/7-fun-0-/7 inline
counts 0=0 3=490 5=490 6=0 8=0 10=490 12=0 14=490 16=0 18=490
module erl_parse 9ac009e137c5fdaa6ae2fab210a17031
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
counts 0=0 3=2001 5=551 8=1450 10=551 13=899
function erl_parse:normalise/1 inline
counts 0=0 3=1727 5=1727 6=723 11=0 13=0 15=0 16=0 19=0 23=0 27=0 31=0 33=0 34=0 36=0 39=723 51=948 55=93 61=12 68=0 70=0 72=0 74=0 76=0 82=12 90=12 93=831 96=56 99=56 101=0 106=0
function erl_parse:normalise_list/1 inline
counts 0=0 3=308 5=215 15=93 17=93
function erl_parse:map_anno/2 inline
counts 0=0 3=417 12=417 15=0
function erl_parse:fold_anno/3 inline
counts 0=0 3=2001
function erl_parse:modify_anno1/3 inline
counts 0=0 3=2004 5=315 26=1689 28=844 29=24 38=24 39=24 73=29 80=218 90=192 91=192 114=29 126=100 127=100 157=88 163=3 195=0 197=0 199=0 200=0 208=0 209=0 232=0 234=0 235=0 244=0 245=0 262=0 264=0 265=0 274=0 275=0 292=0 294=0 295=0 303=0 304=0 327=0 329=0 330=0 338=0 339=0 362=0 364=0 365=0 374=0 375=0 392=0 400=0 401=0 408=88 419=84 420=84 443=705 448=0 471=705 481=707 482=707 498=21 502=2 514=19 521=19 522=19 529=845 531=143 534=702 536=0 537=702 541=0 544=0 547=0 550=0 553=0 556=0 559=0 562=0 565=0 568=0 571=0 574=0 577=0
feedback 28=16 80=16 124=16 162=16
callees 36=erl_parse:#10 88=erl_parse:#10 88=erl_parse:#11 124=erl_parse:#11 124=erl_parse:#10 124=erl_parse:#12 417=erl_parse:#10 417=erl_parse:#11 417=erl_parse:#12 479=erl_parse:#11 479=erl_parse:#10 479=erl_parse:#12 519=erl_parse:#11 519=erl_parse:#10
function erl_parse:parse/1 inline
counts 0=0 3=301
function erl_parse:yeccpars0/5 inline
counts 0=0 3=301 7=301 12=0 16=0 18=0 20=0 21=0 23=0 26=0 31=0 42=0 49=0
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
function erl_parse:yeccpars2_394/7 inline
counts 0=0 3=161 5=31 8=0 11=130
function erl_parse:yeccpars2_395/7 inline
counts 0=0 3=163 5=0 9=0 12=0 15=0 18=0 21=0 24=0 27=0 30=0 33=0 36=0 39=0 42=0 45=25 49=0 53=0 56=24 59=0 62=0 65=1 68=0 71=1 74=0 77=111 80=0 83=0 86=0 89=0 92=0 95=0 99=0 102=0 105=0 108=0 112=0 115=1
function erl_parse:yeccpars2_421/7 inline
counts 0=0 3=637 5=24 8=0 11=0 14=59 17=0 20=554 23=0 26=23
feedback 4=16
function erl_parse:yeccpars2_422/7 inline
counts 0=0 3=1175 6=1175 9=1175 11=1175 34=0 37=0
function erl_parse:yeccpars2_423/7 inline
counts 0=0 3=465 5=0 8=0 11=0 14=48 17=0 20=0 23=415 26=0 29=0 32=2
function erl_parse:yeccpars2_425/7 inline
counts 0=0 3=213 5=48 7=165
function erl_parse:yeccpars2_427/7 inline
counts 0=0 3=213 5=122 7=91
function erl_parse:yeccpars2_433/7 inline
counts 0=0 3=176 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=176
function erl_parse:yeccpars2_443/7 inline
counts 0=0 3=213 5=48 7=165
function erl_parse:yeccpars2_447/7 inline
counts 0=0 3=213 6=213 9=213 11=213 34=0 37=0
function erl_parse:yeccpars2_465/7 inline
counts 0=0 3=176 5=128 8=48 11=0
function erl_parse:yeccpars2_469/7 inline
counts 0=0 3=176 5=59 7=117
function erl_parse:yeccpars2_492/7 inline
counts 0=0 3=376 6=376 9=376 11=376 19=0 22=0
function erl_parse:yeccpars2_495/7 inline
counts 0=0 3=417 6=417 9=417 11=417 21=0 24=0
function erl_parse:yeccpars2_502/7 inline
counts 0=0 3=779 7=779 30=0
function erl_parse:yeccpars2_503/7 inline
counts 0=0 3=779 5=11 8=15 11=0 14=0 17=65 20=0 23=0 26=0 29=0 32=104 35=0 38=0 41=70 44=0 47=2 50=512
function erl_parse:yeccpars2_504/7 inline
counts 0=0 3=709 5=709 7=0
function erl_parse:yeccpars2_506/7 inline
counts 0=0 3=709 5=709 7=709 9=709 11=709 13=709 23=0 26=0
function erl_parse:yeccpars2_507/7 inline
counts 0=0 3=650 5=650 7=650 9=650 11=650 13=650 23=0 26=0
function erl_parse:yeccpars2_528/7 inline
counts 0=0 3=166 6=166 9=166 11=166 19=0 22=0
function erl_parse:yeccpars2_529/7 inline
counts 0=0 3=227 5=227 7=227 9=227 11=227 13=227 23=0 26=0
function erl_parse:yeccpars2_532/7 inline
counts 0=0 3=260 6=260 8=260 11=260 13=260 15=260 26=0 29=0
function erl_parse:yeccpars2_696/7 inline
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
counts 0=0 3=2001 5=0 8=7 11=4 14=0 17=0 20=15 23=21 26=7 29=0 32=1 35=0 38=34 41=4 44=0 47=43 50=17 53=613 56=0 59=3 62=0 65=0 68=3 71=43 74=4 77=15 80=22 83=4 86=19 88=24 91=0 94=2 97=4 100=126 103=6 106=4 108=954 111=2
function erl_parse:yeccgoto_expr_max/7 inline
counts 0=0 3=2001 5=15 7=12 9=0 11=21 14=1921 17=32
function erl_parse:yeccgoto_expr_remote/7 inline
counts 0=0 3=2001 5=2001
function erl_parse:yeccgoto_exprs/7 inline
counts 0=0 3=862 5=0 7=0 9=3 12=187 15=376 17=0 20=0 22=115 24=0 27=2 30=14 33=3 36=162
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
counts 0=0 3=161 5=0 8=161
function erl_parse:yeccgoto_lc_exprs/7 inline
counts 0=0 3=161 5=0 8=0 11=0 13=31 15=130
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
function erl_parse:-fold_anno/3-fun-0-/3 inline
counts 0=0 3=1460
feedback 6=16
callees 6=erl_parse:#3 6=erl_parse:#4
function erl_parse:-map_anno/2-fun-0-/3 inline
counts 0=0 3=2001
callees 7=erl_lint:#8
function erl_parse:-first_anno/1-fun-0-/2 inline
counts 0=0 3=1460 20=1282 23=178
function erl_parse:-check_clauses/3-lc$^0/1-0-/3 inline
counts 0=0 3=863 5=460 7=460 11=460 12=460 13=460 22=0 38=0 55=403 57=403 58=0 63=0
module erl_prim_loader ffdaa6f58851f5bc4d97852ab3ebe572
function erl_prim_loader:get_loader_config/0 inline
counts 0=0 3=891
function erl_prim_loader:read_file/1 inline
counts 0=0 3=831
function erl_prim_loader:client_or_request/2 inline
counts 0=0 3=890 10=890 11=890 17=15 21=877 27=0 29=0 32=0 35=0
function erl_prim_loader:check_file_result/3 inline
counts 0=0 3=946 5=601 7=0 9=0 23=0 33=0 35=0 37=0 43=0 45=0 47=0 81=0 105=0 107=0 123=0 132=0 136=601 139=345
function erl_prim_loader:is_basename/1 inline
counts 0=0 3=773 11=772 15=0 16=0 18=0 20=1 24=0 33=772
function erl_prim_loader:deep_member/2 inline
counts 0=0 3=2001 5=1838 7=1 9=1837 11=0 18=0 20=1837 22=0 32=0 34=0 38=1837 40=163 42=163
function erl_prim_loader:reverse/1 inline
counts 0=0 3=957 5=957 7=957 9=0 13=957 20=0 22=0 23=0 25=0
function erl_prim_loader:name_split/2 inline
counts 0=0 3=942 5=15 7=927 9=927 20=914 24=15 27=0 40=0 45=0
function erl_prim_loader:archive_split/3 inline
counts 0=0 3=2001 5=1939 7=280 16=13 26=267 32=1659 36=62 38=62 45=0 54=62
function erl_prim_loader:is_prefix/2 inline
counts 0=0 3=1233 5=1220 7=1145 9=39 10=1181 13=13 15=13
function erl_prim_loader:normalize/2 inline
counts 0=0 3=346 5=331 7=0 15=331 17=0 28=331 30=0 37=0 41=0 46=331 50=15 52=15 54=0
module erl_scan 8da54dab4595a31cfba783d3f3860e2a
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
callees 61=erl_scan:#0 61=erl_scan:#4
function erl_scan:scan/6 inline
counts 0=0 3=326 5=326
function erl_scan:scan1/5 inline
counts 0=0 3=2002 5=1997 7=74 13=74 19=4 23=38 29=40 35=6 41=512 47=26 53=26 59=23 61=23 63=0 66=23 69=23 72=0 76=187 78=187 80=0 83=266 85=266 87=0 89=266 93=11 94=11 95=266 100=721 102=721 103=721 104=721 105=338 106=277 107=277 108=270 109=383 111=69 112=34 117=356 119=0 123=18 125=8 127=0 128=0 130=0 135=0 137=0 143=10 145=13 149=256 152=0 154=0 156=0 161=0 163=0 169=2 172=11 175=0 177=0 179=0 185=71 187=0 188=0 189=270 194=0 196=0 198=0 200=0 202=0 208=71 210=0 211=61 216=71 218=0 219=0 221=0 224=71 226=71 227=0 228=0 230=0 232=0 237=187 241=71 243=0 249=7 251=7 253=4 258=1 260=3 266=0 272=0 278=0 284=0 290=1 292=1 294=0 299=1 301=1 307=2 309=2 311=91 317=0 323=0 325=2 331=15 333=15 335=6 341=24 347=1 353=2 355=2 357=2 362=0 364=0 366=0 371=0 373=0 374=1 376=7 382=5 384=5 386=24 392=91 398=0 400=0 402=0 408=0 414=0 416=0 417=5 423=0 425=0 431=12 433=11 435=2 441=0 447=1 449=9 455=1 457=1 459=0 464=0 466=1 472=20 474=20 476=14 482=0 488=1 490=6 496=68 498=68 500=31 505=0 507=10 513=37 519=4 525=4 531=25 537=0 557=0 562=5 564=4 565=4 568=1 570=1 575=0 578=0 581=0 584=0
feedback 118=16 242=16 250=16 291=16 310=16 332=16 334=16 385=16 473=16
function erl_scan:scan_atom/6 inline
counts 0=0 3=325 16=3 22=324 28=326 29=326 35=23 44=304 54=0 58=0 60=0 62=0 64=0 71=0 74=0 76=0
callees 33=erl_scan:#3 33=erl_features:#3
function erl_scan:scan_variable/6 inline
counts 0=0 3=2001 16=26 22=1975 27=1975 35=0 39=0 41=0 43=0 45=0 52=0
function erl_scan:scan_name/2 inline
counts 0=0 3=2002 5=1998 7=1998 8=1998 9=1998 10=1670 11=1650 12=328 14=169 15=169 16=164 20=164 22=6 23=5 24=0 28=25 30=0 31=0 32=0 33=25 35=0 36=1651 41=4 43=2 46=185
function erl_scan:scan_dot/6 inline
counts 0=0 3=291 5=87 7=87 9=0 10=0 15=87 17=0 19=0 28=0 36=0 38=0 40=0 42=0 43=0 48=0 58=0 64=0 67=0 68=0 73=0 84=0 90=0 92=0 94=0 96=0 98=0 105=0 110=87 112=87 121=83 132=0 139=87 141=87 143=4 145=0 146=0 151=0 161=4 167=83 170=83 171=83 176=0 187=0 193=87 197=4 199=83 201=83 202=87 209=0 214=0 216=0 217=0 218=0 219=0 220=0 222=0 232=0 244=0 252=0 254=0 256=0 258=0 259=0 264=0 274=0 280=0 283=0 284=0 289=0 300=0 306=0 308=0 310=0 312=0 314=0 321=0 326=204 328=204 329=204 337=0 345=204 347=204 349=36 351=0 352=0 357=0 367=36 373=168 376=0 377=0 382=0 393=168 399=204 401=36 403=168 405=168 407=204 414=0 419=0 423=0 426=0 428=0 431=0 434=0 437=0 440=0 442=0 445=0 448=0
callees 130=epp:#4
function erl_scan:skip_white_space/6 inline
counts 0=0 3=2021 5=2021 7=1 10=0 11=0 12=1 17=2020 19=2020 20=2020 21=224 22=0 23=1796 28=18 30=18 35=224 37=224 38=69 39=69 41=273 43=0 47=0 50=0
feedback 4=16 38=16
function erl_scan:scan_string/6 inline
counts 0=0 3=216 5=216 7=216 8=215 10=3 11=3 13=0 16=0 18=0 19=1 21=1 27=215 29=0 32=0 35=0 38=0 41=215 43=215 46=0 53=0 55=0 56=0 62=0 64=0 69=0
function erl_scan:scan_qstring/8 inline
counts 0=0 3=215 5=0 6=215 8=39 10=176 12=176 14=215 19=0 21=0
function erl_scan:scan_qstring/6 inline
counts 0=0 3=225 5=225 6=225 19=0 21=225 24=215 26=215 27=215 29=56 45=215 47=215 51=39 53=0 54=0 59=0 68=39 74=176 77=56 78=56 84=0 95=120 102=215 115=10 117=10 118=10 130=0 132=0 133=0 135=0 137=0 139=0 143=0 152=0 153=0 155=0 164=0 167=0 170=0 173=0
callees 43=epp:#4
function erl_scan:scan_sigil_suffix/6 inline
counts 0=0 3=215 5=215 7=0 9=0 11=0 13=0 25=0 31=0 35=0 37=0 39=0 42=0 48=0 49=0 51=0 59=0 62=0 64=0 66=0 68=0 69=0 74=0 84=0 90=0 93=0 94=0 99=0 110=0 116=0 126=0 131=0 139=0 141=0 143=0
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
counts 0=0 3=1434 5=1430 7=1430 8=542 9=295 13=1135 15=5 17=5 19=5 21=5 22=5 23=5 24=5 25=5 26=5 32=62 34=62 36=62 37=62 38=62 43=0 45=0 46=0 47=0 49=0 50=0 51=0 52=0 54=0 58=0 60=0 62=0 64=0 70=0 72=0 78=0 93=0 101=0 102=0 118=0 122=0 124=0 126=0 128=0 138=0 141=0 142=0 149=0 151=1068 153=1068 154=115 155=0 156=953 158=102 159=102 160=953 162=127 163=127 164=0 168=0 170=0 172=0 174=0 180=4 182=4 188=1068 202=1068 218=0 221=0 222=0 225=0 227=0 229=0 231=0 238=0 240=0 243=0 246=0 249=0
function erl_scan:remove_digit_separators/2 inline
counts 0=0 3=1130 5=2 7=1128
function erl_scan:skip_comment/6 inline
counts 0=0 3=1841 5=1838 7=1764 8=1764 9=1764 10=1764 11=0 12=0 13=0 14=1764 19=0 23=0 24=0 26=0 28=0 30=0 36=0 40=3 42=3 47=74 49=74 50=11 51=11 52=74 54=0 58=0
function erl_scan:tok2/7 inline
counts 0=0 3=792 6=672 7=0 24=792 35=120 43=0 46=792 48=792 50=0 52=0 53=0 58=0 67=0 73=792 76=120 77=120 82=0 92=672 98=792 102=0 104=792 106=792 108=792 117=0 122=0 124=0
callees 41=epp:#4
function erl_scan:tok2/8 inline
counts 0=0 3=2001 5=2001 7=1298 8=763 25=1238 36=703 44=1238 46=1238 48=0 50=0 51=0 56=0 65=0 71=1238 74=703 75=703 80=0 90=535 96=1240 98=0 100=1240 102=1240 104=1240 113=0 118=0 120=0
callees 42=epp:#4
function erl_scan:tok3/8 inline
counts 0=0 3=2001 5=2001 7=1057 8=299 26=1702 38=944 46=0 49=1702 51=1702 53=0 55=0 56=0 61=0 70=0 76=1702 79=944 80=944 85=0 95=758 101=1702 107=0 109=1703 111=1703 113=1703 121=0 126=0 128=0
callees 44=epp:#4
function erl_scan:location/2 inline
counts 0=0 3=302 5=42 6=260 8=260
function erl_scan:reserved_word/1 inline
counts 0=0 3=2001 9=168 11=1833
function erl_scan:f_reserved_word/1 inline
counts 0=0 3=2001 5=176 8=1825
module erl_signal_handler baa598f82137b908bff08d0f3fb1f422
module erl_tracer 404c8a1a0a4d529da0609293ee70efde
module erlang 830a2f84beae946b2535deb7722aa4b3
function erlang:atom_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 22=0
function erlang:binary_to_atom/1 inline
counts 0=0 3=1822 7=1822 13=0 16=0 22=0
function erlang:binary_to_existing_atom/1 inline
counts 0=0 3=490 7=490 13=490 16=490 22=0
function erlang:binary_to_integer/1 inline
counts 0=0 3=948 10=948 12=0 14=0 20=0 22=0 28=0 35=0
function erlang:garbage_collect/0 inline
counts 0=0 3=296
function erlang:list_to_integer/1 inline
counts 0=0 3=1025 11=1025 12=1025 14=1025 17=0 19=0 20=0 28=0 30=0 36=0 39=0 45=0 47=0
function erlang:list_to_integer/2 inline
counts 0=0 3=1164 11=1164 12=1164 14=1164 17=0 19=0 20=0 28=0 30=0 37=0 40=0 47=0 49=0
function erlang:convert_time_unit/3 inline
counts 0=0 3=2001 10=2001 11=1406 14=0 19=331 24=0 27=0 30=264 33=0 35=0 36=2001 38=1011 41=0 45=0 49=0 52=0 55=990 58=0 60=0 61=2001 63=0 68=2001 71=2001 77=0 87=0 90=0
feedback 70=2
function erlang:prepare_loading/2 inline
counts 0=0 3=308 5=308 7=308 10=0 18=0 23=0 27=0 32=0 37=0 40=0
function erlang:prepare_loading_1/2 inline
counts 0=0 3=308 9=308 14=0 18=0 22=0 25=0 28=0 29=0 32=0 34=0 35=0 46=0 48=0
function erlang:port_command/3 inline
counts 0=0 3=480 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=480 28=480 30=480 33=0 42=0
function erlang:port_control/3 inline
counts 0=0 3=1087 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=1087 28=1087 30=0 38=1087
module erpc bf6a616cef01890131fb447fc985b37e
module error_handler accc7ba15ed8418db6009a8da11f92b8
function error_handler:undefined_function/3 inline
counts 0=0 3=264 11=264 13=264 19=255 25=9 30=0 35=0
function error_handler:ensure_loaded/1 inline
counts 0=0 3=264 11=0 23=264 25=250 28=14
module error_logger 79cf64be50fb7e0aa7e6f08e1084fa54
function error_logger:get_format_depth/0 inline
counts 0=0 3=576 11=0 14=576 16=576 18=0
module erts_code_purger 6dd0c3d605702da41845983e434de445
module erts_dirty_process_signal_handler 1dad7810195c56d770c941127727878b
module erts_internal 0e649710a2912618f1d88fe104249f00
function erts_internal:mc_iterator/1 inline
counts 0=0 3=2001 5=2001 10=0 12=0 15=0 22=0 25=0 26=0 28=0 34=0 37=0
module erts_literal_area_collector 67d50b921bdba0e33fd1380da36632dc
module erts_trace_cleaner ef339251a6bc967ca68c56a98eb43609
module ets 571ea3248c13946ed86cdf6f74ab50f9
function ets:match_spec_run/2 inline
counts 0=0 3=300
function ets:do_foldl/4 inline
counts 0=0 3=476 5=461 6=461 24=15 26=15
module eval_bits 2bd4a2a43b21a0fffa3ea4c1701ba2f8
function eval_bits:expr_grp1/6 inline
counts 0=0 3=214 5=143 26=71 28=71
function eval_bits:create_binary/2 inline
counts 0=0 3=214 5=143 14=71
callees 9=eval_bits:#4 9=eval_bits:#2 9=eval_bits:#1
function eval_bits:bin_gen/7 inline
counts 0=0 3=312 5=312
function eval_bits:bin_gen/8 inline
counts 0=0 3=600 5=312 7=312 8=312 20=288 21=288 31=0 41=24 45=288 47=288 48=288 51=0 55=0
function eval_bits:bin_gen_field/7 inline
counts 0=0 3=312 5=312 10=0 13=0 14=0 20=0 25=0 28=0 32=0 33=0 35=0 39=0 44=0 48=0 65=0 66=0 68=0 70=0 72=0 73=0 75=0 77=0 79=0 84=0 87=0 96=312 112=312 113=312 116=312 118=312 120=312 121=312 123=312 125=312 134=312 140=312 143=312 154=0 158=0 161=0 164=0
callees 139=erl_eval:#67
function eval_bits:bin_gen_field1/10 inline
counts 0=0 3=312 5=0 16=0 19=0 22=0 23=0 25=0 29=0 34=0 37=0 49=0 54=0 56=0 65=0 68=0 69=0 71=0 75=0 79=312 86=312 88=312 91=312 92=312 94=288 98=288 102=288 105=288 117=0 122=24
callees 101=erl_eval:#72
function eval_bits:coerce_to_float/2 inline
counts 0=0 3=384 5=0 6=0 10=0 18=0 21=0 22=0 26=0 28=384
function eval_bits:add_bin_binding/4 inline
counts 0=0 3=360 5=360 7=360 17=360 26=0 29=0
callees 15=erl_eval:#72 23=erl_eval:#72
function eval_bits:get_value/6 inline
counts 0=0 3=384 5=0 7=0 8=0 9=0 13=0 15=0 16=0 18=0 19=0 23=0 25=0 26=0 30=0 32=0 33=0 37=0 39=0 40=0 42=0 43=0 47=0 49=0 50=0 54=0 56=0 57=0 61=360 67=0 72=24 74=24 78=24 81=0 85=0 86=0 90=0 93=0 96=0 99=0 102=0 105=0 108=0 111=0 114=0
function eval_bits:get_integer/4 inline
counts 0=0 3=360 5=360 7=0 9=0 10=0 14=0 16=0 17=0 21=360 23=360 24=336 28=0 30=0 32=0 33=0 37=0 39=0 40=0 44=0 46=0 47=0 51=0 54=0 57=24 60=0 63=0 66=0
function eval_bits:make_bit_type/4 inline
counts 0=0 3=459 5=408 15=408 16=408 19=408 22=0 31=24 40=384 49=0 52=0 63=51 75=51 76=51 79=51 81=51 90=0 93=0 106=0 109=0
function eval_bits:-eval_field/5-lc$^0/1-1-/1 inline
counts 0=0 3=265 5=233 14=32 16=32 17=0
function eval_bits:-eval_field/5-lc$^2/1-2-/1 inline
counts 0=0 3=192 5=156 14=36 16=36 17=0
module file c24eb792b154eb0a27f5a10c94d57598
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
module file_io_server ff1684616d305d04a0fd5a27d7eff2e2
function file_io_server:server_loop/1 inline
counts 0=0 3=298 5=298 9=596 11=298 12=298 13=0 17=0 18=0 22=298 28=268 30=268 38=0 49=268 54=268 61=0 69=30 71=30 79=11 90=19 95=19 102=0 110=0 114=298 116=0 119=0
function file_io_server:io_reply/3 inline
counts 0=0 3=268
function file_io_server:io_request/2 inline
counts 0=0 3=268 5=260 6=91 9=91 10=91 20=0 27=0 29=0 34=0 39=0 42=0 43=0 45=0 50=0 56=0 58=0 61=55 66=0 68=0 72=55 74=55 78=90 83=60 85=60 87=60 91=0 103=0 108=0 114=30 116=30 122=30 123=30 124=0 126=30 128=30 140=30 154=0 157=0 163=0 165=0 167=0 170=24 174=24 176=24 177=24 179=0 181=0 182=0 186=0 188=0 191=0 193=0 196=8 198=8 199=8 201=0 203=0 208=0
function file_io_server:get_chars_apply/7 inline
counts 0=0 3=237 5=0 7=0 14=0 15=0 21=0 23=0 25=0 31=0 34=0 35=0 39=0 49=0 53=0 65=0 73=237 85=237 86=237 88=229 94=229 95=0 99=0 100=0 104=0 109=0 111=0 118=229 120=229 123=0 125=0 132=0 133=0 137=0 138=0 139=0 141=0 143=0 146=0 148=0 152=0 154=0 161=0 163=0 165=229 168=8 171=237 173=237 178=237 181=237 182=91 186=91 188=0 199=91 201=83 212=8 214=91 219=146 223=0 233=146 244=237 248=0 252=0 265=0 278=0 280=0 283=0
function file_io_server:read_size/1 inline
counts 0=0 3=166 5=163 8=3
module file_server 93dc49d1c2bf134897338c7479836a1c
function file_server:handle_call/3 inline
counts 0=0 3=392 5=392 6=0 9=0 20=0 21=0 24=0 34=0 35=0 37=0 51=0 53=0 62=0 67=0 70=0 83=13 88=0 99=0 110=0 121=0 132=0 143=13 145=13 146=13 147=13 158=0 162=0 173=0 184=269 188=0 198=0 208=0 218=0 228=123 238=122 248=0 258=0 268=12 278=0 288=12 298=0 308=0 318=110 321=110 329=0 331=0 335=0 344=0 356=0 359=0
module filelib e1777bd8b8e908f560f52624cd1a72e8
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
module filename ad9dec9eb98437eab43afd56b7aac32c
function filename:basename1/3 inline
counts 0=0 3=360 5=335 7=25 8=0 13=0 16=25 20=310 22=0 23=0 27=310 29=310 31=25 33=25 35=0
function filename:skip_prefix/2 inline
counts 0=0 3=406 5=0 6=0 8=0 10=0 11=0 12=0 13=0 14=0 15=0 18=406
function filename:basename/2 inline
counts 0=0 3=381 5=0 6=0 14=381 16=381 17=0 23=0 25=0 26=0 40=0 45=0 46=0 48=0 51=0 54=381
function filename:basename/4 inline
counts 0=0 3=2022 5=173 8=1849 10=1833 12=47 13=0 15=47 19=1829 21=0 22=0 26=1829 28=1829 32=16 34=16
feedback 4=2 12=16
function filename:dirname/4 inline
counts 0=0 3=2001 5=1900 7=249 18=1651 21=0 22=0 33=1651 35=1550 37=545 38=18 40=0 41=0 42=0 43=0 44=0 45=0 46=0 53=1651 55=1651 59=101 61=101 62=83 64=0 67=83 69=83 71=0 73=0 80=0 82=0 87=0 93=83 97=18 103=18 105=0 108=18
function filename:extension/1 inline
counts 0=0 3=358 5=0 12=0 14=0 16=0 22=0 25=0 26=0 28=0 31=0 32=0 34=0 36=0 43=0 45=0 48=0 52=358 66=0 69=0 72=0
function filename:extension/3 inline
counts 0=0 3=2001 5=1886 7=0 9=0 11=0 12=0 13=116 15=116 17=0 21=115 25=1771 27=1312 28=1312 31=459 33=0 35=8 39=459 41=459 43=115 45=115
feedback 32=16
function filename:join/1 inline
counts 0=0 3=475 5=475 7=222 15=253 17=253 18=253 27=0 29=0 38=0 40=0
function filename:join/2 inline
counts 0=0 3=287 5=287 6=287 17=287 22=0 28=0 30=0 31=0 39=0 41=0 42=0 48=0 50=0 51=0 62=0 67=0 73=0 75=0 81=0 83=0
function filename:join1/4 inline
counts 0=0 3=2004 5=1925 7=1848 9=0 10=0 11=0 12=0 13=0 14=0 22=1925 24=0 36=1925 38=1925 39=0 41=0 43=0 44=0 45=0 51=0 53=0 57=246 59=241 61=0 62=0 63=0 66=246 68=182 70=24 72=0 74=0 77=0 79=0 82=1949 84=1949 88=0 90=0 105=79 107=79 108=65 111=14 113=14 115=0 117=5 121=12 123=0 125=0 129=21
feedback 69=16 114=16
function filename:maybe_remove_dirsep/2 inline
counts 0=0 3=540 5=540 7=0 8=0 10=0 12=0 14=0 15=0 18=0 20=0 21=0 23=0 27=0 30=540
function filename:append/2 inline
counts 0=0 3=858 5=0 6=0 9=0 18=858 20=0 26=858
function filename:pathtype/1 inline
counts 0=0 3=686 5=0 9=686 11=686 12=0 14=686 20=686 21=686 23=0 25=686 28=0
function filename:unix_pathtype/1 inline
counts 0=0 3=702 5=0 6=0 8=702 10=702 12=390 14=312 16=0 21=312 23=0 32=312
function filename:split/4 inline
counts 0=0 3=2001 5=1807 7=0 9=0 13=198 15=0 17=198 31=1609 33=1609 37=194 39=194 40=97 43=97
function filename:separators/0 inline
counts 0=0 3=520 8=0 11=520
function filename:major_os_type/0 inline
counts 0=0 3=898 8=898 9=898 12=0
function filename:flatten/1 inline
counts 0=0 3=1504 5=0 6=1504
function filename:do_flatten/2 inline
counts 0=0 3=2001 5=1855 7=0 14=1855 16=0 31=1855 40=146 42=146 44=0 46=0
module gb_sets 49d42348d1ac42ef749ca66b74cee099
function gb_sets:empty/0 inline
counts 0=0 3=2001
function gb_sets:new/0 inline
counts 0=0 3=377
function gb_sets:singleton/1 inline
counts 0=0 3=376
function gb_sets:is_element/2 inline
counts 0=0 3=2001
function gb_sets:is_member/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_sets:is_member_1/2 inline
counts 0=0 3=2012 5=1640 6=1640 8=764 10=876 12=809 14=67 17=372 19=372
feedback 7=2 11=2
function gb_sets:insert/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001
function gb_sets:insert_1/3 inline
counts 0=0 3=2001 5=1668 6=1668 10=335 19=337 21=9 23=9 41=4 42=328 47=1333 49=1333 57=1337 59=160 61=160 79=24 83=145 88=1177 93=333 95=333 96=24 100=309 104=0
feedback 9=2 48=2
function gb_sets:count/1 inline
counts 0=0 3=1185 5=309 6=309 9=218 10=212 12=97 34=876 36=876
function gb_sets:balance/2 inline
counts 0=0 3=150
function gb_sets:balance_list/2 inline
counts 0=0 3=2001
function gb_sets:balance_list_1/2 inline
counts 0=0 3=2004 5=774 19=774 32=1230 34=1071 36=877 41=159 43=353 47=0
function gb_sets:add_element/2 inline
counts 0=0 3=1483
function gb_sets:add/2 inline
counts 0=0 3=2001 10=644 13=1358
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
counts 0=0 3=203 5=203 6=203
function gb_sets:to_list_1/1 inline
counts 0=0 3=1048
function gb_sets:to_list/2 inline
counts 0=0 3=2005 5=956 6=956 16=1049 18=1049
function gb_sets:union_2/4 inline
counts 0=0 3=2001 5=1906 7=1903 9=909 13=994 15=913 20=81 28=3 40=95
feedback 8=2 14=2
function gb_sets:push/2 inline
counts 0=0 3=469 5=290 9=179
function gb_sets:balance_revlist/2 inline
counts 0=0 3=341
function gb_sets:balance_revlist_1/2 inline
counts 0=0 3=2001 5=922 19=927 32=1079 34=1002 36=698 41=77 43=381 47=0
function gb_sets:intersection_2/4 inline
counts 0=0 3=2001 5=1912 7=1909 9=910 11=999 13=918 16=81 24=3 35=89
feedback 8=2 12=2
function gb_sets:difference_2/4 inline
counts 0=0 3=2001 5=1958 7=1904 9=910 13=994 15=893 17=101 23=54 35=43
feedback 8=2 14=2
function gb_sets:is_subset_2/2 inline
counts 0=0 3=216 5=216 7=205 9=108 10=105 11=3 14=108 17=0
feedback 8=2 9=2
module gb_trees dbfb4fc0a9921a8483c6e5728657c243
function gb_trees:lookup/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:lookup_1/2 inline
counts 0=0 3=2006 5=1961 6=1961 8=763 10=1198 12=681 14=517 19=45 21=45
feedback 7=2 11=2
function gb_trees:is_defined/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:is_defined_1/2 inline
counts 0=0 3=2010 5=1698 6=1698 8=724 10=974 12=822 14=152 17=312 19=312
feedback 7=2 11=2
function gb_trees:get/2 inline
counts 0=0 3=1344 5=1344 6=1344
function gb_trees:get_1/2 inline
counts 0=0 3=2002 5=2002 6=2002 8=797 10=1205 12=765 14=440
feedback 7=2 11=2
function gb_trees:update/3 inline
counts 0=0 3=1698 5=1698 6=1698
function gb_trees:update_1/3 inline
counts 0=0 3=2001 5=2001 6=2001 11=862 22=1139 24=593 34=546
feedback 10=2 23=2
function gb_trees:insert/3 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001
function gb_trees:insert_1/4 inline
counts 0=0 3=2001 5=1503 6=1503 11=655 21=658 22=8 24=8 26=8 44=2 45=650 50=848 52=848 61=852 62=38 64=38 66=38 84=7 88=39 93=814 98=498 100=498 101=7 105=491 109=0
feedback 10=2 51=2
function gb_trees:enter/3 inline
counts 0=0 3=2001 12=165 16=1837
function gb_trees:count/1 inline
counts 0=0 3=1407 5=486 6=486 9=329 10=273 12=213 34=921 36=921
function gb_trees:balance/2 inline
counts 0=0 3=249
function gb_trees:balance_list/2 inline
counts 0=0 3=1637 9=1637 12=0
function gb_trees:balance_list_1/2 inline
counts 0=0 3=2001 5=914 19=914 21=914 22=914 37=1087 39=973 41=973 42=973 43=689 50=114 52=398 56=0
function gb_trees:from_orddict/1 inline
counts 0=0 3=1388
function gb_trees:delete_any/2 inline
counts 0=0 3=1344 10=1344 13=0
function gb_trees:delete/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001
function gb_trees:delete_1/2 inline
counts 0=0 3=2001 5=2001 6=2001 11=655 22=1346 24=711 34=635
feedback 10=2 23=2
function gb_trees:merge/2 inline
counts 0=0 3=635 5=359 6=276 8=69 10=207
function gb_trees:take_smallest1/1 inline
counts 0=0 3=1323 5=1323 6=1323 11=590 14=733
function gb_trees:take_largest/1 inline
counts 0=0 3=286 5=286 6=286 8=286 9=286
function gb_trees:take_largest1/1 inline
counts 0=0 3=692 5=692 6=692 11=286 14=406
function gb_trees:largest/1 inline
counts 0=0 3=391 5=391 6=391
function gb_trees:largest_1/1 inline
counts 0=0 3=977 5=977 6=977 8=391 13=586
function gb_trees:to_list/1 inline
counts 0=0 3=1398 5=1398 6=1398
function gb_trees:to_list_1/1 inline
counts 0=0 3=249
function gb_trees:to_list/2 inline
counts 0=0 3=2006 5=933 6=933 18=1073 20=1073
function gb_trees:keys/2 inline
counts 0=0 3=2001 5=981 6=981 16=1020 18=1020
function gb_trees:values/2 inline
counts 0=0 3=2002 5=982 6=982 16=1020 18=1020
function gb_trees:iterator_1/2 inline
counts 0=0 3=498 5=442 6=442 8=160 11=282 16=56 18=56
module gen ac060dfcda6a1a66ec42784bd3c43508
function gen:start/5 inline
counts 0=0 3=243
function gen:do_spawn/5 inline
counts 0=0 3=243 5=0 35=243 63=0
function gen:init_it/6 inline
counts 0=0 3=243
function gen:init_it2/7 inline
counts 0=0 3=272
function gen:call/3 inline
counts 0=0 3=369
function gen:call/4 inline
counts 0=0 3=2001 5=1418 6=609 7=609 8=1418 10=583 12=3 13=3 14=583
function gen:do_call/4 inline
counts 0=0 3=2001 6=0 9=2001 11=1389 12=1389 15=0 17=0 19=0 21=0 22=1389 42=2778 44=1389 45=1389 46=0 50=0 51=0 56=1389 59=1389 71=0 73=1389 75=612 77=0 78=612 103=1224 105=612 106=612 107=0 112=0 113=0 114=0 117=0 118=0 120=0 121=0 123=0 124=0 129=0 131=0 135=612 138=612 140=612 141=612 154=0 156=612 158=0 165=0 167=0 168=0 169=0 171=0 173=0 174=0 181=0 183=0 189=0
feedback 58=2 140=2
function gen:reply/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=565 10=4 12=4 13=4 21=561 23=561 24=561 32=1436 36=1439 43=0
function gen:do_for_proc/2 inline
counts 0=0 3=812 5=0 10=812 12=812 17=812 22=0 24=0 27=0 29=0 30=0 32=0 34=0 36=0 43=0 45=0 52=0 55=0 56=0 58=0 61=0 63=0 65=0 68=0 70=0 73=0 75=0 77=0 78=0 82=0 88=0 91=0
callees 19=gen:#0
function gen:name/1 inline
counts 0=0 3=258 5=258 6=0 9=0 11=27 14=27 17=231 19=231
function gen:timeout/1 inline
counts 0=0 3=272 11=5 12=5 15=267 19=0
function gen:spawn_opts/1 inline
counts 0=0 3=272 11=1 12=1 15=271 19=0
function gen:hibernate_after/1 inline
counts 0=0 3=277 11=0 12=0 15=277 19=0
function gen:debug_options/2 inline
counts 0=0 3=277 13=0 14=0 16=0 22=0 34=277 38=0
function gen:-call/4-fun-0-/4 inline
counts 0=0 3=812
module gen_event 4c23da9c87289f5c440352f999a384b6
function gen_event:sync_notify/2 inline
counts 0=0 3=360
function gen_event:rpc/2 inline
counts 0=0 3=375 11=375 14=0
function gen_event:loop/6 inline
counts 0=0 3=389 5=0 15=389
function gen_event:fetch_msg/6 inline
counts 0=0 3=389 11=776 13=387 21=389 23=0
function gen_event:decode_msg/7 inline
counts 0=0 3=387 5=387 6=387 10=12 24=0 26=0 29=375 31=375 32=0
function gen_event:handle_msg/6 inline
counts 0=0 3=375 5=375 6=375 10=360 32=15 35=0 52=15 54=15 55=0 58=0 84=0 87=0 112=0 115=0 138=15 143=0 170=0 193=15 216=0 218=0 240=0 244=0 248=0 253=0 275=0 278=0 295=0
function gen_event:reply/2 inline
counts 0=0 3=375
function gen_event:server_notify/4 inline
counts 0=0 3=720 5=360 15=360 18=360 33=0 48=0 54=360 56=360
function gen_event:server_update/4 inline
counts 0=0 3=360 5=360 12=360 18=360 21=360 22=0 25=0 33=0 36=0 38=0 44=360 48=360 54=0 56=0 58=0 60=0 61=0 63=0 65=0 67=0 69=0 71=0 77=0 84=0 89=0 91=0 104=0 119=0 122=0
module gen_server 680851e00d365ad4fe2b9e2c7c72ea8a
function gen_server:call/2 inline
counts 0=0 3=369 8=369 12=369 15=369 16=369 19=369 23=0 31=0
function gen_server:call/3 inline
counts 0=0 3=1136 9=1136 14=1136 17=1136 18=1136 21=1136 25=0 34=0
function gen_server:cast/2 inline
counts 0=0 3=662 5=662 6=0 9=0 12=0 24=0 27=0 31=0 34=0 43=0 45=0 49=0 51=0 52=0 53=662 55=3 56=659 58=659
function gen_server:do_cast/2 inline
counts 0=0 3=662
function gen_server:cast_msg/1 inline
counts 0=0 3=662
function gen_server:reply/2 inline
counts 0=0 3=1514
function gen_server:init_it/6 inline
counts 0=0 3=244 5=0 7=244 67=0 78=244 81=244 82=21 85=21 91=0 100=21 115=223 119=0 128=223 143=0 154=0 156=0 165=0 175=0
function gen_server:init_it/2 inline
counts 0=0 3=244 7=244 16=0 21=0 25=0
function gen_server:loop/4 inline
counts 0=0 3=2001 5=0 16=0 22=0 39=2001 41=2001 42=12 46=0 51=1989
function gen_server:loop/5 inline
counts 0=0 3=2001 5=1800 12=2865 14=1712 22=1153 24=0 30=8 38=0 49=8 56=193 58=193 59=193 65=193 67=193 75=0 77=0
function gen_server:cancel_timer/1 inline
counts 0=0 3=1855 5=4 11=4 13=1851 15=1851 17=0
function gen_server:decode_msg/6 inline
counts 0=0 3=1905 5=1905 6=1212 11=8 14=8 15=8 16=8 18=0 20=42 36=12 38=0 56=1855
feedback 13=2 15=2
function gen_server:decode_msg/4 inline
counts 0=0 3=1863 5=1863 6=0
function gen_server:do_send/2 inline
counts 0=0 3=662 6=662 10=0 13=662 17=0
function gen_server:try_handle_info/3 inline
counts 0=0 3=235 10=235 19=0 25=0 30=0 32=0 39=0 46=0 53=0 60=0 66=0 73=0 75=0
function gen_server:try_handle_cast/3 inline
counts 0=0 3=512 8=512 16=0 21=0 25=0
function gen_server:try_handle_call/4 inline
counts 0=0 3=1254 8=1254 18=0 23=0 27=0
function gen_server:handle_msg/3 inline
counts 0=0 3=2001 5=1254 16=1254 18=1254 19=158 25=2 28=2 54=2 63=156 71=0 87=156 100=868 104=868 115=228 122=747 128=512 133=235 137=752
function gen_server:handle_common_reply/5 inline
counts 0=0 3=1428 5=0 13=1428 16=1428 17=371 22=1 41=370 53=0 68=370 74=1057 77=1057 81=0 102=0
function gen_server:handle_action/2 inline
counts 0=0 3=662 5=289 6=0 8=373 10=8 13=649 15=360 16=365 19=289 21=289 22=0 28=0 30=0 31=0 34=0 41=0 43=0 44=0 47=0 54=289 59=289 64=0 69=0
function gen_server:handle_timeout/4 inline
counts 0=0 3=289 5=12 6=12 7=289 10=0
function gen_server:handle_timer/5 inline
counts 0=0 3=289 5=277 7=12 9=0 10=0 13=0 15=0 20=12 26=0 33=12 39=12
module gen_statem 59a8a2b036a27d0626361b8edfd0dead
function gen_statem:cast/2 inline
counts 0=0 3=360 5=360 8=0 10=0 13=0 15=0 16=0 19=0 22=0 31=0 36=0 40=0 43=0 50=0 55=0 57=0 58=0
function gen_statem:call/2 inline
counts 0=0 3=360
function gen_statem:call/3 inline
counts 0=0 3=360 5=0 6=0 9=0 15=0 22=0 25=0 28=0 29=0 35=0 41=0 44=0 47=0 48=0 56=360 58=360 62=360 69=360 72=0 75=0 85=0 87=0 93=0 100=0 103=0 106=0 118=0 120=0 123=0 126=0 129=0
function gen_statem:send/2 inline
counts 0=0 3=360 6=360 10=0 13=360 17=0
function gen_statem:loop/3 inline
counts 0=0 3=1999 5=1999 7=0 14=0 23=0 29=1999 35=3792 37=1993 43=1799 45=0 50=0
function gen_statem:loop_msg/4 inline
counts 0=0 3=2001 5=2001 6=600 11=0 13=0 15=0 16=0 17=0 18=0 21=0 39=0 41=0 54=0 67=0 70=0 87=199 93=1000 96=201 101=1601 106=0
function gen_statem:loop_msg_event/5 inline
counts 0=0 3=2001 5=2001 9=0 12=0 13=0
function gen_statem:loop_event/5 inline
counts 0=0 3=2001 7=0 28=2001
function gen_statem:loop_state_callback/11 inline
counts 0=0 3=2001 6=2001 8=2001 9=2001 10=2001 11=2001 29=2001 30=1602 38=399 40=399 47=2001 61=0 66=0 78=0 89=0
callees 46=training_servers:handle_event/4
function gen_statem:loop_state_callback_result/11 inline
counts 0=0 3=2001 5=1103 7=301 13=0 40=301 42=100 48=201 50=201 56=0 81=1 86=0 111=0 136=0 143=1 145=0 149=1 151=1 155=0 180=0 187=801 191=0 214=0 219=0 224=0 229=801 234=898 236=0 258=0 261=898 264=0
function gen_statem:loop_actions/10 inline
counts 0=0 3=2007 5=215 7=0 10=0 11=0 16=0 18=2007 20=0
function gen_statem:loop_actions/12 inline
counts 0=0 3=381 5=380 6=1 9=381
function gen_statem:loop_actions_list/12 inline
counts 0=0 3=952 5=397 7=397 8=383 13=280 17=3 21=14 25=14 27=0 29=14 32=0 34=0 36=0 38=0 40=0 41=0 56=0 60=0 66=0 72=0 75=0 76=0 78=0 88=0 101=0 126=0 128=0 130=0 132=0 154=0 157=0 158=0 159=0 178=0 181=0 182=0 184=0 196=0 209=0 219=0 241=0 244=100 246=555 248=555 249=0 252=0
function gen_statem:loop_actions_list/13 inline
counts 0=0 3=180 5=180 6=0 9=0 10=0 11=0 13=0 16=0 17=0 20=0 24=0 26=0 28=0 30=0 31=0 32=0 34=0 35=0 37=0 39=0 40=0 41=0 43=0 48=0 70=0 72=0 73=0 75=0 90=0 92=0 93=0 94=0 96=0 112=0 131=0 156=180 159=0 160=0 161=180 163=180 166=180 167=180 168=0 170=180 174=0 199=0 202=0 204=0 205=0 206=0 208=0 213=0 238=0 240=0 241=0 242=0 244=0 249=0 274=0
function gen_statem:loop_actions_reply/14 inline
counts 0=0 3=360 5=360 6=360 8=360 28=360 30=0 39=360 52=0
function gen_statem:loop_state_transition/9 inline
counts 0=0 3=2001 6=2001 7=2001 10=0 12=2001 16=2001 17=1801 20=200 24=0 38=0 44=0 50=0 52=0 62=0
function gen_statem:loop_keep_state/9 inline
counts 0=0 3=1807 6=1807 7=0 8=0 9=0 25=0 27=0 29=0 44=1807
function gen_statem:loop_state_change/9 inline
counts 0=0 3=200 5=0 7=0 9=0 13=0 35=0 37=0 40=200 42=200 43=0
function gen_statem:loop_state_change/8 inline
counts 0=0 3=200 6=200 7=99 8=99 9=99 24=0 26=99 28=99 34=0 35=0 36=0 41=0 43=0 45=0 51=99 53=99 64=101 66=0 67=0 68=0 83=0 85=0 87=0 102=101
function gen_statem:loop_next_events/10 inline
counts 0=0 3=2001 5=1902 9=99
function gen_statem:loop_timeouts/12 inline
counts 0=0 3=360 5=180 8=0 9=180 11=0 14=0 16=0 19=0 25=180 32=180 34=0 47=0 52=0 54=0 55=0 63=180 68=0 71=0
function gen_statem:loop_timeouts/16 inline
counts 0=0 3=180 5=0 6=0 9=0 11=180 13=0 50=180
function gen_statem:loop_timeouts_register/17 inline
counts 0=0 3=180 5=180 7=0
function gen_statem:loop_timeouts_register/15 inline
counts 0=0 3=180 5=180 6=0 7=0 8=0 41=180 47=0
function gen_statem:loop_done/5 inline
counts 0=0 3=2001 5=3 7=0 9=0 13=0 27=3 31=1998
function gen_statem:loop_done/4 inline
counts 0=0 3=2001 5=3 7=1998 9=1998 11=1998 12=0 16=0
module gen_tcp 0b2aa9f50904a739dc5b73d19f26c9d8
function gen_tcp:send/2 inline
counts 0=0 3=480 5=0 7=0 11=480 13=480 19=480 26=0
function gen_tcp:recv/3 inline
counts 0=0 3=240 5=0 7=0 11=240 13=240 20=240 28=0
module global 36f69b9a41c4b091a94037feddb779ee
module global_group d90bbb7c081328d2484a07cc6472f8c3
module group 51348e1e61a755662903e7914cfa7672
function group:server/3 inline
counts 0=0 3=1442 5=1442 6=1442 7=721 10=721 12=721 14=721 15=0 17=0 30=0 31=0 33=0 36=0 38=0 47=0 49=0 52=0 54=1442 57=0
function group:handle_info/3 inline
counts 0=0 3=1442 5=1442 6=721 9=721 13=721 14=1 17=1 38=0 40=0 48=0 49=0 50=0 58=0 66=0 73=0 77=0 79=0 93=720 95=720 96=720 100=0 109=721 114=1 116=1 118=1 120=1 128=1 133=0 135=0 137=0 141=720 143=720 145=720 146=720 155=0 157=0 158=0 161=0 162=0 165=0 168=0 172=0 174=0 183=0 185=0 188=0 190=0 192=0 196=0 200=0 202=0 208=0 212=0 213=0 215=0 217=0 219=0 227=0 229=0 231=0 238=0 240=0 241=0 243=0 250=0 252=0 254=0 263=0 266=0 269=0 272=0 275=0
function group:putc_request/4 inline
counts 0=0 3=720 5=720 26=0 27=0 36=720 40=0 43=0
function group:putc_request/3 inline
counts 0=0 3=720 5=720 6=360 9=360 14=360 21=360 26=360 29=0 38=360 40=360 43=360 46=360 55=0 61=0 67=0 72=0 75=0 76=0 78=0 88=0 94=0 97=0 103=360 106=360 109=360 115=360 119=360 122=360 131=0 137=0 146=0 150=0 155=0 159=0
function group:io_reply/3 inline
counts 0=0 3=721 5=0 7=721
function group:send_drv/2 inline
counts 0=0 3=720
function group:server_name/0 inline
counts 0=0 3=720 10=720 11=720 14=0 16=0 20=0 23=0 26=0
function group:log_io_request/3 inline
counts 0=0 3=722 16=0 21=0 40=0 44=722 48=0
function group:type/1 inline
counts 0=0 3=1444 5=1444 6=722 8=0 10=722 12=722 13=722 25=720 26=0 28=720 32=2 34=0 37=2 41=0
module heart 10d7e5b310dfa69bb025b4a76bdac446
module inet becb8fd7a3eb68a65a61057e3c1ed442
function inet:peername/1 inline
counts 0=0 3=240 5=0 7=0 11=240
function inet:setopts/2 inline
counts 0=0 3=240 5=0 7=0 11=240
function inet:-setopts/2-lc$^0/1-0-/1 inline
counts 0=0 3=480 5=240 8=0 15=240 24=240 26=240 27=0
module inet_config 08dec4a6a6b94dc5410b50211485b360
module inet_db 62542bb39bfafb13405c224c1568b9a3
function inet_db:lookup_socket/1 inline
counts 0=0 3=744 5=744 7=744 11=744 15=0 18=0 19=0 23=0
module inet_parse aaf02c029b931ae3b27eadb9803dcbb6
function inet_parse:ipv4_field/4 inline
counts 0=0 3=384 5=384 7=0 9=0 12=0 23=384 25=288 31=0 33=0 42=96 44=96
module inet_tcp aa971682f10f9d37930b5e56773abc93
function inet_tcp:send/2 inline
counts 0=0 3=480
function inet_tcp:recv/3 inline
counts 0=0 3=240
module inet_udp ed2e36654fe29af0abafff054bd412d2
module init b347b3388f134df702fea8e2a1edee42
function init:get_argument1/2 inline
counts 0=0 3=333 5=296 7=296 8=296 10=6 24=290 26=37 28=37
function init:objfile_extension/0 inline
counts 0=0 3=804
function init:archive_extension/0 inline
counts 0=0 3=952
module io 03b889fe24e2f521bf4c42ae93db6935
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
module io_lib 0530767cbf486794494d609fb24b089a
function io_lib:format/2 inline
counts 0=0 3=1549 9=1549 14=0
function io_lib:scan_format/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:build_text/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:write/1 inline
counts 0=0 3=2001
function io_lib:write/5 inline
counts 0=0 3=720 5=720 6=0 9=720 11=720 12=720 13=720 14=0 16=0 26=0
function io_lib:write1/4 inline
counts 0=0 3=2001 5=0 7=2001 9=1060 11=941 13=243 15=698 17=698 18=154 19=0 21=0 22=544 24=0 26=544 28=198 30=346 32=196 34=150 36=22 37=128 39=0 41=128 43=11 45=117 47=0 49=117 51=38 53=0 55=38 80=79 82=13 83=66 85=66 86=0 88=66
feedback 38=2
function io_lib:write_tail/4 inline
counts 0=0 3=452 5=142 6=310 8=0 10=310 12=310 36=0
function io_lib:write_tuple/5 inline
counts 0=0 3=572 6=218 8=354 10=0 12=354
function io_lib:write_binary/3 inline
counts 0=0 3=675 5=675
function io_lib:write_binary_body/4 inline
counts 0=0 3=2001 5=0 8=2001 10=1955 11=48 16=1953 18=1953 19=1953 20=604 29=1349 51=0 56=0 57=0 72=0
feedback 4=2
function io_lib:tsub/2 inline
counts 0=0 3=2001 5=1731 6=270 8=266 11=4
function io_lib:write_atom/1 inline
counts 0=0 3=1490
function io_lib:write_atom_as_latin1/1 inline
counts 0=0 3=1231
function io_lib:write_possibly_quoted_atom/2 inline
counts 0=0 3=2001 15=504 22=1507
callees 19=io_lib:#3 19=io_lib:#2
function io_lib:quote_atom/2 inline
counts 0=0 3=2001 9=0 12=2003 14=2003 16=2003 17=1689 18=1689 25=0 27=0 28=0 29=0 36=0 38=314 42=0 45=0
function io_lib:name_chars/1 inline
counts 0=0 3=2010 5=1790 7=1790 13=1761 15=29 19=220 21=220
function io_lib:name_char/1 inline
counts 0=0 3=1790 5=1744 6=0 7=0 8=0 9=0 10=46 12=0 13=0 14=0 15=0 16=46 18=17 19=0 20=1761 23=29
function io_lib:write_string/2 inline
counts 0=0 3=899
function io_lib:write_latin1_string/2 inline
counts 0=0 3=523
function io_lib:write_string_as_latin1/2 inline
counts 0=0 3=319
function io_lib:write_string1/3 inline
counts 0=0 3=2001 5=1791 7=1791 19=210 21=210
function io_lib:string_char/4 inline
counts 0=0 3=2001 5=0 9=2001 11=0 15=2001 17=2001 18=0 20=0 22=0 23=0 25=0 26=0 42=0 44=0 45=2001 49=0 52=0 54=0 59=0 64=0 69=0 74=0 79=0 84=0 89=0 94=0
function io_lib:latin1_char_list/1 inline
counts 0=0 3=2001 5=1711 7=1711 8=1711 9=1711 10=0 13=290
function io_lib:printable_latin1_list/1 inline
counts 0=0 3=2003 5=1916 7=1782 8=1781 9=1 10=1 11=0 12=135 14=1780 16=136 19=87
function io_lib:printable_list/1 inline
counts 0=0 3=567 9=0 12=567 15=0
function io_lib:printable_unicode_list/1 inline
counts 0=0 3=296 5=290 7=20 8=20 9=2 10=2 11=2 12=2 13=2 14=2 15=2 16=270 18=20 20=270 23=6
function io_lib:get_until/4 inline
counts 0=0 3=328 5=237 6=237 8=237 9=237 16=0 17=0 23=0 29=237 31=237 43=237 44=91 48=91 50=0 51=0 52=0 59=0 65=91 67=91 72=146 75=146 80=91 82=91 86=0
function io_lib:chars_length/1 inline
counts 0=0 3=2001 7=2001 12=0
module io_lib_format f8e1f7f97551d4c20c468ff2db4fa87c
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
counts 0=0 3=828 5=828 7=143 11=0 15=0 19=0 21=0 25=685
function io_lib_format:field_width/2 inline
counts 0=0 3=682 5=682 7=10 19=672
function io_lib_format:field_width/3 inline
counts 0=0 3=769 5=96 10=673
feedback 4=2
function io_lib_format:precision/2 inline
counts 0=0 3=683 5=683 7=142 9=541
function io_lib_format:field_value/2 inline
counts 0=0 3=2001 5=2001 7=0 8=0 10=0 13=2001 15=2001 16=912 17=431 19=1570
function io_lib_format:field_value/3 inline
counts 0=0 3=1045 5=1045 7=1045 8=913 9=606 15=439
function io_lib_format:pad_char/2 inline
counts 0=0 3=684 5=684 7=122 8=122 10=0 11=0 15=122 19=562
function io_lib_format:collect_cc/2 inline
counts 0=0 3=685 5=685 7=0 9=0 12=0 14=0 16=0 22=210 24=210 29=197 31=197 36=175 38=175 43=63 45=63 48=0 50=0 55=0 57=0 62=10 64=10 69=0 71=0 76=0 78=0 83=10 85=10 90=0 92=0 94=0 100=0 102=0 104=0 110=10 112=10 114=10 120=10 122=10 127=0 129=0 134=0 136=0
function io_lib_format:count_small/1 inline
counts 0=0 3=2001
function io_lib_format:count_small/2 inline
counts 0=0 3=2005 5=1803 7=532 8=532 9=192 11=192 16=172 18=172 23=159 25=159 30=0 32=0 37=9 39=9 44=1271 46=1271 47=0 58=1271 60=0 71=1271 73=1271 78=202 80=202
function io_lib_format:build_small/1 inline
counts 0=0 3=2001 5=1782 7=682 8=682 20=582 29=104 38=1100 47=219 49=219
function io_lib_format:build_limited/5 inline
counts 0=0 3=2002 5=1799 7=531 8=531 16=531 17=0 19=531 21=522 23=9 26=531 50=10 59=535 61=104 78=431 91=1268 93=73 102=0 113=1195 123=203
function io_lib_format:decr_pc/2 inline
counts 0=0 3=535 5=160 8=9 12=366
function io_lib_format:indentation/2 inline
counts 0=0 3=2060 5=1704 7=9 10=0 16=1695 18=1344 21=351 30=356 32=0 33=356 35=356
function io_lib_format:control_small/7 inline
counts 0=0 3=2001 5=0 7=0 13=0 15=0 17=0 19=0 20=0 21=0 40=0 52=0 65=571 67=571 69=571 70=170 72=0 85=401 87=29 101=179 103=179 108=0 110=0 112=0 113=0 115=0 117=0 118=0 123=29 125=29 127=29 128=29 133=0 135=0 137=0 138=0 143=0 145=0 147=0 148=0 149=0 154=0 156=0 163=29 165=29 167=29 168=29 183=0 185=0 187=0 189=0 190=0 191=0 210=0 222=0 235=29 237=29 239=29 240=29 255=0 257=0 259=0 260=0 281=0 283=0 285=0 286=0 307=1706 310=0 313=0
function io_lib_format:control_limited/11 inline
counts 0=0 3=2001 5=720 7=720 9=720 28=646 30=646 32=646 33=198 59=448 83=602 85=602 87=602 95=0 97=0 99=0 101=0 102=0 121=33 123=33 125=33 127=33 128=33 136=0
function io_lib_format:uniconv/1 inline
counts 0=0 3=203
function io_lib_format:base/1 inline
counts 0=0 3=192 5=96 7=96 9=96
function io_lib_format:term/6 inline
counts 0=0 3=1008 5=293 6=293 7=0 10=715 18=715 21=0 24=715 26=619 28=96 30=715 33=0 48=715 50=715 60=0
function io_lib_format:print/12 inline
counts 0=0 3=2001 5=514 7=1487 9=744 12=743 14=743 15=743 32=0 39=0 40=0 42=0 44=0 53=0
function io_lib_format:float_man/3 inline
counts 0=0 3=275 5=96 16=179 18=179 27=0 28=0 33=0 41=179 47=0
function io_lib_format:float_man/2 inline
counts 0=0 3=288 5=288 7=96 8=45 10=51 13=192 22=46 23=1 28=45 36=146 42=0
function io_lib_format:float_data/2 inline
counts 0=0 3=2001 5=2001 7=87 19=1914 21=1827 22=1827 25=87
function io_lib_format:fwrite_g/1 inline
counts 0=0 3=843
function io_lib_format:iolist_to_chars/3 inline
counts 0=0 3=448 5=0 6=448 8=0
function io_lib_format:iolist_to_chars/1 inline
counts 0=0 3=2001 5=1295 7=1295 8=1295 9=1295 17=0 29=706 31=673 32=33 34=33
function io_lib_format:cdata_to_chars/3 inline
counts 0=0 3=198 5=0 6=198 8=0
function io_lib_format:cdata_to_chars/1 inline
counts 0=0 3=2001 5=1927 7=1927 8=1927 16=4 28=74 30=74 31=0 33=0 36=0 38=0 41=0 43=0
feedback 6=16
function io_lib_format:limit_field/2 inline
counts 0=0 3=651 5=0 6=651 8=0
function io_lib_format:string/6 inline
counts 0=0 3=1619 5=1523 6=1523 7=96 9=96 24=0 26=0 40=0 42=0 52=0 53=0 70=0 72=0 87=0 98=0
function io_lib_format:unprefixed_integer/6 inline
counts 0=0 3=192 5=192 6=192 7=0 27=192
function io_lib_format:newline/4 inline
counts 0=0 3=179 5=179 7=0 9=0
function io_lib_format:adjust/3 inline
counts 0=0 3=811 5=264 6=547 8=451 12=96
function io_lib_format:chars/2 inline
counts 0=0 3=983 5=230 11=91 16=226 20=264 23=172 25=172 28=125 36=47
function io_lib_format:cond_lowercase/2 inline
counts 0=0 3=192 5=96 6=96
function io_lib_format:lowercase/1 inline
counts 0=0 3=373 5=277 7=277 8=0 9=0 18=277 27=96 29=96
function io_lib_format:sub/2 inline
counts 0=0 3=2001 5=1833 6=168 8=130 11=38
function io_lib_format:get_option/3 inline
counts 0=0 3=2001 11=2001 12=88 15=1913
module io_lib_fread 5d6a2fb3cc452e4968cb60b57a06b873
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
module io_lib_pretty 03846c40c575ce879a5f69745726d367
function io_lib_pretty:print/2 inline
counts 0=0 3=1854 5=1854 73=0
function io_lib_pretty:print/10 inline
counts 0=0 3=1854 5=1854 6=0 9=1854 11=0 13=1854 15=427 17=1427 19=444 20=983 22=535 23=448 25=216 26=232 28=1206 36=1110 46=96 56=1206 58=1206 59=1206 67=921 68=921 69=371 70=656 74=550 96=221 99=0
function io_lib_pretty:max_cs/2 inline
counts 0=0 3=1206 5=1206 7=0
function io_lib_pretty:pp/8 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=643 11=643 12=643 13=643 14=1358 17=1358 18=361 21=361 24=303 35=58 65=466 69=0 71=0 73=0 74=0 96=152 126=287 156=27 177=531
function io_lib_pretty:pp_tag_tuple/8 inline
counts 0=0 3=700 5=700 7=700 8=700 15=459 16=459 51=241 85=0 87=0
function io_lib_pretty:pp_map/8 inline
counts 0=0 3=375 5=375 47=0 49=0 50=0 52=0 54=0
function io_lib_pretty:pp_pairs_tail/9 inline
counts 0=0 3=1285 5=910 7=910 8=910 29=910 30=910 32=910 33=910 36=910 37=910 38=910 39=0 41=910 43=910 44=910 45=613 47=297 50=0 52=910 57=0 59=910 62=910 63=910 65=910 66=910 69=910 70=910 71=910 72=0 74=910 76=910 77=910 78=613 80=297 83=0 85=910 90=0 92=910 94=735 95=225 121=685 156=375 158=18 159=18 161=357 163=357
function io_lib_pretty:pp_pair/8 inline
counts 0=0 3=1060 5=1060 6=1060 7=1060 8=1060 10=624 11=624 12=624 13=624 21=624 22=624 23=624 24=0 26=624 28=624 29=624 30=407 31=217 33=407 38=217 43=436 46=436
function io_lib_pretty:pp_list/9 inline
counts 0=0 3=696 5=689 50=7 52=7
function io_lib_pretty:pp_tail/10 inline
counts 0=0 3=2001 5=1324 7=1324 8=1324 30=1324 31=1324 33=1324 34=1324 37=523 39=801 41=1324 46=0 48=1324 51=1324 52=1324 54=1324 55=1324 58=523 60=801 62=1324 67=0 69=1324 71=1252 72=94 99=1230 135=677 137=54 138=54 140=54 143=0 146=0 147=0 148=0 149=0 150=0 151=0 152=0 153=0 154=0 155=0 157=0 166=623 168=623 169=0
function io_lib_pretty:pp_element/8 inline
counts 0=0 3=1919 5=1919 6=1919 7=1919 8=1919 10=890 11=890 12=890 13=890 15=243 16=647 18=243 27=1676
function io_lib_pretty:pp_binary/4 inline
counts 0=0 3=195 5=195 7=127 9=0 11=0 13=0 14=0 15=0 18=0 19=0 24=127 31=0 45=127 56=68 64=10 70=58
function io_lib_pretty:write/2 inline
counts 0=0 3=656 5=656 6=0 8=0 10=656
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
counts 0=0 3=2001 5=0 7=2001 9=67 12=0 14=1934 16=44 18=1957 20=806 32=1151 34=244 43=244 48=11 49=11 55=11 56=11 65=245 67=57 74=57 75=57 81=188 94=68 101=120 104=0 109=907 111=0 122=907 124=423 125=390 126=0 141=0 149=0 159=907 161=425 162=484 164=67 165=417 167=115 168=0 170=115 172=5 176=110 178=302 190=0 193=0 196=0
feedback 4=3 123=3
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
counts 0=0 3=188
function io_lib_pretty:print_length_list1/7 inline
counts 0=0 3=2001 5=452 6=1549 8=1486 9=74 14=1475 16=1475 25=1023 31=1475 62=0
function io_lib_pretty:list_length/3 inline
counts 0=0 3=2001 5=1968 7=1968 8=1968 16=33 18=33 19=33 27=0 29=0
function io_lib_pretty:list_length_tail/3 inline
counts 0=0 3=2007 5=1239 7=1239 8=1239 16=768 18=72 19=72 28=696 30=696
function io_lib_pretty:print_length_binary/7 inline
counts 0=0 3=1213 5=1213 6=0 8=0 20=0 25=0 37=0 38=0 43=0 44=0 52=0 53=0 67=0 69=0 77=0 78=0 92=0 95=0 102=0 103=0 115=0 123=0 124=0 136=0 145=0 146=0 149=0 159=0 172=0 177=1213 190=1213 195=1213 207=614 208=11 213=11 214=11 232=0 234=0 254=603 258=603 259=603 274=0 276=0 293=599 301=599 302=599 305=551 315=48 328=0 333=0 336=0 339=0 342=0 345=0 348=0 351=0 354=0
feedback 304=2
function io_lib_pretty:printable_list/4 inline
counts 0=0 3=244 5=12 7=232 9=0 10=0 12=232 14=210 15=148 17=62 31=4 34=59 36=11 42=11 43=11 48=59 52=22 54=0 62=0 70=0 76=0 81=0 85=0 91=0 96=0 99=0 104=0 108=0 113=22 116=0 119=0
feedback 36=16
function io_lib_pretty:printable_bin0/5 inline
counts 0=0 3=1213 5=278 10=205 12=73 15=935 17=935 19=1213
function io_lib_pretty:printable_bin/5 inline
counts 0=0 3=1213 5=3 7=1210 9=1026 10=1026 18=499 21=499 22=499 30=0 35=0 37=0 47=0 58=527 60=527 61=148 62=148 63=11 64=11 74=0 85=516 89=184 103=184 107=104 108=104 111=104 112=104 120=0 125=0 127=0 135=0 140=80 142=0 143=0 144=0 155=0 164=0 172=80 176=0 183=0
function io_lib_pretty:printable_latin1_list/2 inline
counts 0=0 3=1181 5=1053 7=11 9=1042 11=589 12=573 13=564 16=9 18=9 19=0 22=469 24=0 28=0 32=0 36=0 40=0 44=0 48=0 52=128 54=128 56=478
function io_lib_pretty:printable_latin1_bin/2 inline
counts 0=0 3=2002 5=292 7=1710 9=5 11=1705 14=1705 22=1409 26=296
feedback 4=2
function io_lib_pretty:printable_unicode_bin/3 inline
counts 0=0 3=687 7=583 8=583 9=583 19=503 24=80 31=0 37=104 40=104 43=0
function io_lib_pretty:printable_char/2 inline
counts 0=0 3=2001 5=2001 7=0 9=0 10=0 11=0 12=0 13=0 14=0 16=2001 18=1673 19=1673 22=0 24=0 26=328
function io_lib_pretty:write_atom/2 inline
counts 0=0 3=1233 5=0 6=0 8=1233 10=724 12=509
function io_lib_pretty:write_string/2 inline
counts 0=0 3=623 5=0 6=0 10=623 12=523 24=100
function io_lib_pretty:expand/3 inline
counts 0=0 3=1115 5=1115 6=1115 9=419 10=419 11=696 14=696 15=0 18=0 19=0 34=0 35=0 45=245 50=177 52=177 65=68 67=68 84=68 85=68 101=68 102=68 113=335 117=0 119=0 121=0 122=0 123=0 139=56 141=56 153=395 162=0 165=0 168=0
function io_lib_pretty:expand_list/4 inline
counts 0=0 3=233
function io_lib_pretty:expand_list/3 inline
counts 0=0 3=924 5=691 10=585 16=691 25=691 26=691 42=233 44=127 45=127 53=106 55=106 56=0
callees 50=io_lib_pretty:#7 50=io_lib_pretty:#5
function io_lib_pretty:tsub/2 inline
counts 0=0 3=2001 5=1596 6=405 8=396 11=9
function io_lib_pretty:cind/7 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=818 11=818 12=818 13=1183 16=1183 17=390 20=390 23=316 27=74 32=544 36=0 38=0 40=0 41=0 52=185 57=351 62=1075
function io_lib_pretty:cind_tag_tuple/7 inline
counts 0=0 3=316 5=316 7=316 8=316 14=97 15=97 18=97 19=97 21=97 22=14 31=83 35=219 37=219 38=219 40=219 41=130 47=89 51=0
function io_lib_pretty:cind_map/7 inline
counts 0=0 3=211 5=211 38=0
function io_lib_pretty:cind_pairs_tail/8 inline
counts 0=0 3=1137 5=840 7=840 8=840 26=840 27=840 29=840 30=840 33=840 34=840 35=840 36=0 38=840 40=840 41=840 42=549 44=291 47=0 49=840 54=0 56=840 59=840 60=840 62=840 63=840 66=840 67=840 68=840 69=0 71=840 73=840 74=840 75=549 77=291 80=0 82=840 87=0 89=840 91=666 92=224 104=616 126=297
function io_lib_pretty:cind_pair/7 inline
counts 0=0 3=827 5=827 6=827 8=827 11=827 12=827 14=535 15=535 16=535 17=535 18=535 19=535 20=0 22=535 24=535 25=339 26=196 28=0 29=196 32=292
function io_lib_pretty:map_value_indent/1 inline
counts 0=0 3=792 5=403 6=389
function io_lib_pretty:cind_list/7 inline
counts 0=0 3=760 5=760 38=2 40=2
feedback 4=16
function io_lib_pretty:cind_tail/8 inline
counts 0=0 3=2001 5=1411 7=1411 8=1411 27=1411 28=1411 30=1411 31=1411 34=409 36=1002 38=1411 43=0 45=1411 48=1411 49=1411 51=1411 52=1411 55=409 57=1002 59=1411 64=0 66=1411 68=1303 69=138 81=1273 103=590 105=4 106=4 108=0 110=0 111=0 112=0 113=0 114=0 115=0 116=0 117=0 118=0 119=0 121=0 122=586 124=590 127=0
function io_lib_pretty:cind_element/7 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 10=1261 11=1261 12=1261 13=1261 15=296 16=965 18=296 21=1705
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
module json aa6fd3302f14ccea4482c4530e6092d2
function json:do_encode/2 inline
counts 0=0 3=2002 5=336 6=112 9=112 12=0 15=112 26=1666 28=1045 33=621 35=112 37=509 39=113 42=396 44=142 45=255 47=255 48=0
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
counts 0=0 3=1652 7=476 8=476 10=476 12=476 14=476 16=476 18=476 20=469 22=460 26=1192
function json:escape_binary/5 inline
counts 0=0 3=2005 6=1613 7=0 10=0 13=1590 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=12 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 112=12 117=0 122=12 131=11 136=0 140=11 142=392 144=380 148=12 150=12 153=0
function json:value/6 inline
counts 0=0 3=2001 6=2001 7=489 10=209 12=147 14=0 16=237 19=336 22=23 25=0 27=560 32=0 36=0 40=0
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
counts 0=0 3=2002 7=2002 8=1872 9=1872 12=0 14=0 18=130
function json:float_decode/8 inline
counts 0=0 3=384 6=0 16=0 31=0 43=384 55=384 69=0
callees 58=erlang:binary_to_float/1
function json:string_ascii/7 inline
counts 0=0 3=2001 7=2001 8=1944 10=1916 12=1887 14=1703 16=1002 18=654 20=626 22=599 26=1402
function json:string/7 inline
counts 0=0 3=2004 6=2004 7=13 34=382 42=382 44=0 64=1598 68=0 73=11 78=0 82=11 84=0
function json:array_start/7 inline
counts 0=0 3=328 7=328 8=0 20=0 21=0 24=0 26=0 35=0 37=0 44=0 53=0 55=0 56=0 66=0 70=328 73=0 82=328 85=328 92=0 114=0
function json:array_push/7 inline
counts 0=0 3=774 6=774 7=261 17=261 20=0 26=261 28=261 30=261 33=261 38=0 44=261 46=261 47=261 56=513 61=513 64=0 83=0 87=0 98=0 101=0
function json:object_start/7 inline
counts 0=0 3=682 6=682 7=262 19=262 20=262 23=0 25=0 34=0 36=0 43=0 52=262 54=262 55=262 65=420 74=420 77=0 96=0 100=0 110=0
function json:object_value/7 inline
counts 0=0 3=1420 6=1420 7=1420 13=0 17=0
function json:object_push/8 inline
counts 0=0 3=1320 6=1320 7=261 17=261 21=0 28=261 30=261 32=261 35=261 40=0 46=261 48=261 49=261 58=1059 61=1059 67=0 88=0 92=0 103=0 106=0
function json:object_key/6 inline
counts 0=0 3=1059 6=1059 7=1059 12=0 16=0
function json:continue/7 inline
counts 0=0 3=2001 6=1949 8=267 10=669 12=1013 15=52 17=52 19=0
function json:-do_encode_map/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=0 10=2001 12=1473 13=1473 41=528 43=528 45=0
callees 25=json:#0
module kernel 80145587bee11a65e907fae3e3e15991
module kernel_config 11efdeaea776c9ddeb87b068912ab82d
module kernel_refc aca51b5f0e674534dc9c2eb8a6629d75
module lists 0d21d22661f27a815506240822a4ab16
function lists:append/1 inline
counts 0=0 3=2001 5=1971 7=308 9=1663 17=30 19=30
function lists:reverse/1 inline
counts 0=0 3=2001 5=1958 7=1878 9=70 13=1808 20=80 22=80 23=43 25=43
function lists:nth/2 inline
counts 0=0 3=2001 5=195 6=195 8=1806 10=1806 11=1806 12=1806
function lists:nth_1/2 inline
counts 0=0 3=2145 5=324 6=324 8=1821 10=1821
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
counts 0=0 3=2002 5=1056 7=946 9=946
function lists:seq/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function lists:seq_loop/3 inline
counts 0=0 3=2002 5=750 18=1252 20=320 29=932 31=569 35=363
function lists:seq_loop/4 inline
counts 0=0 3=480 5=324 19=156 21=48 31=108 33=60 37=48
function lists:sum/2 inline
counts 0=0 3=1452 5=1344 8=108 10=108
function lists:duplicate/2 inline
counts 0=0 3=1554 5=1554 6=1554
function lists:duplicate/3 inline
counts 0=0 3=2001 5=641 7=1360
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
counts 0=0 3=2001 5=1618 7=319 9=1299 18=383 20=383
feedback 6=2
function lists:zip/2 inline
counts 0=0 3=582
function lists:zip/3 inline
counts 0=0 3=2001 5=1641 7=1641 18=0 20=0 21=0 22=0 24=0 25=0 27=360 29=360 30=0 31=0 32=0 34=0 35=0 38=0 40=0 41=360 43=360 44=0 45=0 47=0 48=0 50=360 52=360
function lists:unzip/1 inline
counts 0=0 3=226
function lists:unzip/3 inline
counts 0=0 3=1683 5=1457 7=1457 8=1457 15=226 17=226
function lists:zipwith/4 inline
counts 0=0 3=1452 5=1344 7=1344 28=0 30=0 31=0 32=0 34=0 35=0 38=108 40=108 41=0 42=0 43=0 45=0 46=0 50=0 52=0 53=108 55=108 56=0 57=0 59=0 60=0 61=0 63=108 65=108 67=108
callees 15=erlang:max/2
function lists:sort/1 inline
counts 0=0 3=2001 5=1752 7=577 9=350 10=258 12=96 13=16 14=5 19=11 25=92 27=162 29=0 35=162 41=227 43=186 45=28 46=8 50=20 52=5 57=15 63=41 65=41 69=158 75=1175 77=1175 78=249 80=421
feedback 8=2 12=2 13=2 28=2 45=2 51=2
function lists:merge/1 inline
counts 0=0 3=206
function lists:flatten/1 inline
counts 0=300 3=2001 5=1740
function lists:do_flatten/2 inline
counts 0=0 3=2002 5=1664 7=253 14=1411 23=338 25=338
function lists:keydelete/3 inline
counts 0=0 3=891 5=891 6=891
function lists:keydelete3/3 inline
counts 0=0 3=2001 5=1456 7=1456 8=41 10=1415 19=545 21=545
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
counts 0=0 3=1542 5=1542 6=1542 7=1375 9=517 14=163 15=101 17=17 20=11 21=8 26=3 32=62 34=84 36=0 41=84 50=354 52=159 54=73 57=10 61=63 63=11 68=52 74=195 76=195 80=86 89=858 91=858 92=167 94=1093 97=0
feedback 13=2 19=2 20=2 35=2 56=2 62=2
function lists:ukeysort/2 inline
counts 0=0 3=252 5=252 6=252 7=252 9=240 14=0 17=240 19=143 20=83 22=12 25=0 29=12 31=0 35=12 37=0 41=12 43=6 48=6 54=60 56=71 65=97 67=85 69=12 72=0 76=12 78=5 82=7 84=0 88=7 90=3 95=4 101=12 103=12 107=73 113=12 115=12 116=0 118=72 121=0
feedback 13=2 18=2 24=2 30=2 36=2 42=2 71=2 77=2 83=2 89=2
function lists:enumerate/3 inline
counts 0=0 3=1436 5=1436 6=1436
function lists:enumerate_1/3 inline
counts 0=0 3=2001 5=1364 18=637 20=637
function lists:sort/2 inline
counts 0=0 3=281 5=265 7=194 16=97 24=97 32=71 34=71 35=71 37=16 39=16 40=16 42=0
callees 14=erlang:>=/2 14=training_collections:#1 14=beam_core_to_ssa:#10 14=beam_core_to_ssa:#31
function lists:usort/1 inline
counts 0=0 3=2021 5=1616 7=545 9=319 10=149 12=57 13=8 14=1 18=8 20=4 25=4 27=2 31=4 37=170 39=92 45=226 47=217 48=98 50=21 51=82 55=20 57=0 61=20 63=5 68=15 70=1 74=14 80=119 82=119 86=77 92=9 96=1071 98=1071 99=405 101=624
feedback 8=2 12=2 13=2 14=16 19=2 26=2 27=16 46=2 50=2 51=16 56=2 62=2 69=2
function lists:usort_1/2 inline
counts 0=0 3=375 5=105 7=22 8=83 10=52 14=31 19=270 21=270
feedback 6=2 9=2
function lists:umerge/1 inline
counts 0=0 3=2001
function lists:all/2 inline
counts 0=0 3=2001 5=2001 6=1994 13=609 17=1385 20=7 22=7 24=0 26=0
function lists:all_1/2 inline
counts 0=0 3=2001 5=1428 12=1386 16=42 19=573 21=573 23=0
function lists:any/2 inline
counts 0=0 3=2001 5=2001 6=1954 13=80 16=2035 20=47 22=47 24=0 26=0
function lists:any_1/2 inline
counts 0=0 3=2017 5=1109 12=45 15=1072 19=908 21=908 23=0
function lists:map/2 inline
counts 0=0 3=2001 5=2001 6=1789 20=212 22=212 24=0
function lists:map_1/2 inline
counts 0=0 3=2001 5=1217 19=784 21=784
function lists:flatmap/2 inline
counts 0=0 3=163 5=163
function lists:flatmap_1/2 inline
counts 0=0 3=1586 5=1423 14=1392 16=13 26=31 28=31 31=1379 41=163 43=163
function lists:foldl/3 inline
counts 0=0 3=2001 5=2001 6=1437 16=564 18=564 20=0
function lists:foldl_1/3 inline
counts 0=0 3=2029 5=1843 15=186 17=186
function lists:foldr/3 inline
counts 0=0 3=2001 5=2001
function lists:foldr_1/3 inline
counts 0=0 3=2001 5=1331 16=670 18=670
function lists:filter/2 inline
counts 0=0 3=1005 5=1005
function lists:partition/2 inline
counts 0=0 3=935 5=935
function lists:partition_1/4 inline
counts 0=0 3=2005 5=1731 15=400 22=1334 29=274 31=274 42=0
function lists:filtermap/2 inline
counts 0=0 3=326 5=326
function lists:filtermap_1/2 inline
counts 0=0 3=2001 5=1840 15=0 16=0 27=1841 29=971 40=870 44=161 46=161 48=0
callees 12=training_collections:#0 12=erlang:is_integer/1 12=training_collections:#19
function lists:foreach/2 inline
counts 0=0 3=1593 5=1593
function lists:foreach_1/2 inline
counts 0=0 3=2003 5=1519 14=484 16=484
function lists:mapfoldl/3 inline
counts 0=0 3=2001 5=2001
function lists:mapfoldl_1/3 inline
counts 0=0 3=2001 5=1059 13=1070 14=1070 29=942 31=942 34=0
function lists:takewhile/2 inline
counts 0=0 3=2001 5=2001
function lists:takewhile_1/2 inline
counts 0=0 3=2001 5=1648 13=185 24=1464 28=353 30=353 32=0
function lists:dropwhile/2 inline
counts 0=0 3=745 5=745
function lists:dropwhile_1/2 inline
counts 0=0 3=2001 5=1931 13=1538 17=394 21=70 23=70 25=0
function lists:search/2 inline
counts 0=0 3=334 5=334
function lists:search_1/2 inline
counts 0=0 3=918 5=840 13=256 18=584 22=78 24=78 26=0
callees 11=training_collections:#19 11=training_collections:#0 11=erlang:is_integer/1 11=application_controller:#10
function lists:splitwith/2 inline
counts 0=0 3=2001 5=2001
function lists:splitwith_1/3 inline
counts 0=0 3=2003 5=1812 15=1648 21=173 31=191 33=191 41=0
function lists:split/2 inline
counts 0=0 3=347 5=347 6=347 7=347 14=347 16=0 23=0
function lists:split/3 inline
counts 0=0 3=2001 5=338 15=1663 17=1663 23=0 25=0
function lists:join/2 inline
counts 0=0 3=1920 5=1920 13=0 15=0
function lists:join_prepend/2 inline
counts 0=0 3=2001 5=1648 15=353 17=353
function lists:uniq_1/2 inline
counts 0=0 3=1454 5=1345 7=51 8=1294 18=109 20=109
function lists:split_1/5 inline
counts 0=0 3=2001 5=1883 7=892 12=991 14=356 18=635 20=139 23=496 25=118 27=118
feedback 6=2 13=2
function lists:split_1_1/6 inline
counts 0=0 3=756 5=708 7=141 12=567 14=119 18=448 20=270 28=178 37=48 39=48
feedback 6=2 13=2 19=2
function lists:split_2/5 inline
counts 0=0 3=2002 5=1887 7=856 12=1031 14=366 18=665 20=159 23=506 25=115 27=115
feedback 6=2 13=2
function lists:split_2_1/6 inline
counts 0=0 3=796 5=755 7=140 12=615 14=150 18=465 20=225 28=240 37=41 39=41
feedback 6=2 13=2 19=2
function lists:mergel/2 inline
counts 0=0 3=1869 5=1775 7=1689 8=854 10=758 12=369 14=345 28=24 30=24 34=389 36=389 48=96 50=96 53=835 55=835 56=802 58=33 69=86 71=86 73=94 75=94 76=0 78=94
function lists:rmergel/2 inline
counts 0=0 3=1141 5=1080 7=1080 9=550 11=550 13=335 25=215 27=215 39=530 41=530 51=61
function lists:merge3_1/6 inline
counts 0=0 3=1827 5=1685 7=787 8=568 11=219 16=898 18=664 22=234 27=142 29=142 30=94 36=48
feedback 6=2 7=2 17=2 29=2
function lists:merge3_2/6 inline
counts 0=0 3=1791 5=1680 7=739 8=431 12=308 17=941 19=612 22=329 27=111 29=111 30=44 35=67
feedback 6=2 7=2 18=2 29=2
function lists:merge3_12_3/6 inline
counts 0=0 3=737 5=693 7=483 11=210 15=44 17=44
feedback 6=2
function lists:merge3_21_3/6 inline
counts 0=0 3=844 5=796 7=515 11=281 15=48 17=48
feedback 6=2
function lists:rmerge3_1/6 inline
counts 0=0 3=2001 5=1912 7=948 8=229 12=719 17=964 19=205 23=759 27=89 29=89 30=32 36=57
feedback 6=2 7=2 18=2 29=2
function lists:rmerge3_2/6 inline
counts 0=0 3=1726 5=1633 7=796 8=182 12=614 16=837 18=253 22=584 27=93 29=93 30=41 34=52
feedback 6=2 7=2 17=2 29=2
function lists:rmerge3_12_3/6 inline
counts 0=0 3=576 5=525 7=149 10=376 15=51 17=51
feedback 6=2
function lists:rmerge3_21_3/6 inline
counts 0=0 3=612 5=541 7=154 10=387 15=71 17=71
feedback 6=2
function lists:merge2_1/4 inline
counts 0=0 3=2002 5=1790 7=946 10=844 12=212 14=212
feedback 6=2
function lists:merge2_2/5 inline
counts 0=0 3=2001 5=1809 7=697 12=1112 17=192 19=192
feedback 6=2
function lists:rmerge2_1/4 inline
counts 0=0 3=2001 5=1785 7=723 8=1062 12=216 14=216
feedback 6=2
function lists:rmerge2_2/5 inline
counts 0=0 3=1437 5=1203 7=576 11=627 17=234 19=234
feedback 6=2
function lists:usplit_1/5 inline
counts 0=0 3=2024 5=1920 7=1023 12=897 14=14 15=883 17=291 21=592 23=69 24=591 26=109 29=482 31=104 33=104
feedback 6=2 13=2 16=2 22=2 23=16
function lists:usplit_1_1/6 inline
counts 0=0 3=1029 5=995 7=173 12=822 14=117 15=705 17=142 21=563 23=66 24=519 26=338 34=181 36=48 37=133 46=34 48=34
feedback 6=2 13=2 16=2 22=2 23=16 25=2 35=2
function lists:usplit_2/5 inline
counts 0=0 3=2005 5=1938 7=795 12=1143 14=5 15=1138 17=466 21=672 23=2 24=670 26=86 29=584 31=67 33=67
feedback 6=2 13=2 16=2 22=2
function lists:usplit_2_1/6 inline
counts 0=0 3=1071 5=1000 7=143 12=857 14=73 15=812 17=206 21=606 23=53 24=578 26=326 34=252 36=10 37=242 46=71 48=71
feedback 6=2 13=2 14=16 16=2 22=2 23=16 25=2 35=2
function lists:umergel/1 inline
counts 0=0 3=2001
function lists:umergel/3 inline
counts 0=0 3=2003 5=1839 7=1078 9=452 11=179 13=118 15=118 17=114 33=4 50=0 52=0 56=61 58=28 72=33 87=273 89=273 92=626 94=626 95=587 97=39 110=761 112=761 114=164 116=164 117=91 119=73
function lists:rumergel/3 inline
counts 0=0 3=2001 5=1480 7=1480 9=903 11=903 13=594 15=497 30=406 32=406 34=406 36=97 38=97 40=97 56=309 58=309 60=256 74=53 76=53 78=53 92=577 105=521
function lists:umerge3_1/7 inline
counts 0=0 3=2003 5=1947 7=909 8=679 12=230 14=3 16=228 21=1038 23=25 25=1030 27=751 31=279 33=4 35=276 40=56 42=56 43=2 49=54 51=37 57=17 59=1 63=17
feedback 6=2 7=2 13=2 14=16 22=2 23=16 26=2 32=2 33=16 42=2 50=2 58=2 59=16
function lists:umerge3_2/7 inline
counts 0=0 3=2003 5=1933 7=754 8=503 12=251 14=2 16=249 21=1179 23=834 27=345 29=9 31=345 36=70 38=70 39=25 45=45 47=1 51=45
feedback 6=2 7=2 13=2 22=2 28=2 29=16 38=2 46=2 47=16
function lists:umerge3_12_3/6 inline
counts 0=0 3=1039 5=966 7=599 10=367 14=73 16=73
feedback 6=2
function lists:umerge3_21_3/6 inline
counts 0=0 3=1200 5=1127 7=668 10=459 14=73 16=73
feedback 6=2
function lists:rumerge3_1/6 inline
counts 0=0 3=2002 5=1906 7=1052 8=329 9=723 11=854 13=216 14=638 18=96 20=96 21=38 27=58
feedback 6=2 7=2 12=2 20=2
function lists:rumerge3_2/7 inline
counts 0=0 3=2004 5=1890 7=1046 8=222 12=824 17=844 19=4 23=840 25=272 29=568 35=114 37=114 38=1 43=113 45=48 51=65
feedback 6=2 7=2 18=2 24=2 37=2 44=2
function lists:rumerge3_12_3/7 inline
counts 0=0 3=2002 5=1747 7=715 11=1032 13=11 15=1021 20=255 22=255 23=9 26=246
feedback 6=2 12=2 22=2
function lists:rumerge3_21_3/7 inline
counts 0=0 3=1203 5=1112 7=372 11=740 13=6 17=740 23=91 25=91 26=4 30=88
feedback 6=2 12=2 13=16 25=2 26=16
function lists:umerge2_1/5 inline
counts 0=0 3=2002 5=1777 7=1210 11=567 13=15 15=552 20=225 22=225 23=16 27=209
feedback 6=2 12=2 22=2
function lists:umerge2_2/4 inline
counts 0=0 3=2004 5=1717 7=559 10=1158 14=287 16=287
feedback 6=2
function lists:rumerge2_1/4 inline
counts 0=0 3=2004 5=1824 7=594 8=1230 12=180 14=180
feedback 6=2
function lists:rumerge2_2/5 inline
counts 0=0 3=2003 5=1581 7=1056 11=525 13=8 17=517 23=422 25=422 26=10 30=412
feedback 6=2 12=2 25=2
function lists:keysplit_1/8 inline
counts 0=0 3=1516 5=1453 9=654 16=799 18=314 23=485 25=92 28=393 31=63 33=63
feedback 8=2 17=2
function lists:keysplit_1_1/10 inline
counts 0=0 3=618 5=597 9=111 16=486 18=114 23=372 25=207 36=165 48=21 50=21
feedback 8=2 17=2 24=2
function lists:keysplit_2/8 inline
counts 0=0 3=691 5=623 9=238 16=385 18=169 23=216 25=48 28=168 31=68 33=68
feedback 8=2 17=2
function lists:keysplit_2_1/10 inline
counts 0=0 3=246 5=228 9=47 16=181 18=31 23=150 25=74 36=76 48=18 50=18
feedback 8=2 17=2 24=2
function lists:keymergel/4 inline
counts 0=0 3=412 5=332 7=143 9=143 11=74 13=74 15=26 36=48 38=48 40=48 61=69 63=29 82=40 84=40 86=40 104=189 106=189 107=170 109=19 124=80
function lists:rkeymergel/4 inline
counts 0=0 3=391 5=295 7=295 9=208 11=208 13=136 15=126 36=82 38=82 40=82 42=10 44=10 46=10 67=72 69=72 71=60 89=12 91=12 93=12 111=87 126=96
function lists:keymerge3_1/10 inline
counts 0=0 3=520 5=490 9=246 10=187 13=59 21=244 23=171 30=73 38=30 40=30 41=18 48=12
function lists:keymerge3_2/10 inline
counts 0=0 3=518 5=499 9=214 10=134 17=80 25=285 27=208 30=77 38=19 40=19 41=5 48=14
function lists:keymerge3_12_3/9 inline
counts 0=0 3=207 5=193 9=125 16=68 20=14 22=14
function lists:keymerge3_21_3/9 inline
counts 0=0 3=259 5=248 9=139 16=109 20=11 22=11
function lists:rkeymerge3_1/10 inline
counts 0=0 3=767 5=711 9=362 10=89 17=273 25=349 27=66 34=283 38=56 40=56 41=22 47=34
function lists:rkeymerge3_2/10 inline
counts 0=0 3=624 5=594 9=289 10=87 17=202 21=305 23=92 30=213 38=30 40=30 41=17 46=13
function lists:rkeymerge3_12_3/9 inline
counts 0=0 3=252 5=225 9=76 12=149 20=27 22=27
function lists:rkeymerge3_21_3/9 inline
counts 0=0 3=216 5=193 9=58 12=135 20=23 22=23
function lists:keymerge2_1/6 inline
counts 0=0 3=884 5=817 9=460 12=357 15=67 17=67
feedback 8=2
function lists:keymerge2_2/7 inline
counts 0=0 3=782 5=706 9=318 15=388 20=76 22=76
feedback 8=2
function lists:rkeymerge2_1/6 inline
counts 0=0 3=1080 5=978 9=377 12=601 16=102 18=102
feedback 8=2
function lists:rkeymerge2_2/7 inline
counts 0=0 3=885 5=779 9=442 13=337 21=106 23=106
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
callees 14=training_collections:#1 14=erlang:>=/2 30=training_collections:#1 30=erlang:>=/2
function lists:fsplit_1_1/7 inline
counts 0=0 3=323 5=297 17=64 27=233 34=55 44=178 51=101 62=77 73=26 75=26 84=0 86=0 89=0
callees 15=training_collections:#1 15=erlang:>=/2 32=training_collections:#1 32=erlang:>=/2 49=training_collections:#1 49=erlang:>=/2
function lists:fsplit_2/6 inline
counts 0=0 3=953 5=878 16=547 23=346 25=74 33=272 42=201 51=331 60=75 62=75 69=0 71=0
callees 14=erlang:>=/2 14=training_collections:#1 21=erlang:>=/2 21=training_collections:#1
function lists:fsplit_2_1/7 inline
counts 0=0 3=437 5=415 17=321 24=250 31=113 42=137 53=71 63=94 73=22 75=22 84=0 86=0 89=0
callees 15=erlang:>=/2 15=training_collections:#1 22=erlang:>=/2 22=training_collections:#1 29=erlang:>=/2 29=training_collections:#1
function lists:fmergel/4 inline
counts 0=0 3=577 5=484 7=254 9=254 11=61 27=193 29=193 31=193 47=230 49=230 50=194 52=36 67=93
function lists:rfmergel/4 inline
counts 0=0 3=448 5=369 7=369 9=222 11=143 27=79 29=79 31=79 33=79 49=147 64=79
function lists:fmerge2_1/5 inline
counts 0=0 3=1912 5=1789 15=952 23=837 31=123 33=123 38=0
callees 13=erlang:>=/2 13=training_collections:#1
function lists:fmerge2_2/5 inline
counts 0=0 3=1589 5=1458 15=706 23=752 31=131 33=131 38=0
callees 13=training_collections:#1 13=erlang:>=/2
function lists:rfmerge2_1/5 inline
counts 0=0 3=1938 5=1820 15=853 23=967 31=118 33=118 38=0
callees 13=training_collections:#1 13=erlang:>=/2
function lists:rfmerge2_2/5 inline
counts 0=0 3=1486 5=1382 15=633 23=749 31=104 33=104 38=0
callees 13=erlang:>=/2 13=training_collections:#1
function lists:-filter/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1494 11=780 21=714 25=0 29=507 31=507 32=0
module logger 3bd248c0d42814f959d6d95fb03ab5c7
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
module logger_backend adeec4edd43472e7642d74b131e17d72
module logger_config 42bd2198d509cbb7bf43aca960dac6cf
function logger_config:-set/3-lc$^0/1-0-/2 inline
counts 0=0 3=172 5=160 7=160 8=160 10=54 12=34 13=22 15=22 24=138 26=12 28=12 29=0
module logger_filters e8bd082e81bad90c08b9a1f174be808c
module logger_formatter ab296d21ac5f12d1d0aaab2197ec4b1a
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
counts 0=0 3=1152 5=1152 6=1152 9=192 14=384 16=0 17=0 18=0 20=0 22=0 34=0 38=384 40=384 41=192 42=192 48=192 55=192 56=192 58=192 60=192 71=0 94=0 131=0 133=0 140=0 152=0 153=0 155=0 157=0 162=0 186=0 209=0 246=192 249=0 254=576 256=576
callees 51=logger:format_report/1
function logger_formatter:chars_limit_to_opts/1 inline
counts 0=0 3=576 5=576 7=0
function logger_formatter:format_msg/4 inline
counts 0=0 3=576 5=576 6=576 14=576 28=0 46=0 52=0
function logger_formatter:reformat/3 inline
counts 0=0 3=2001 5=2001 6=1847 8=1693 10=411 11=411 12=411 13=253 31=0 42=0 44=52 63=1388 72=154 74=308
function logger_formatter:limit_depth/2 inline
counts 0=0 3=350 5=350 6=0 8=0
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
module logger_h_common 37797f6696e48a2ad4ba8bd4170dd0ec
module logger_handler_watcher 66ea6ee1b8a8124cd9928c0acca50f08
module logger_olp d6997dc5b52355c92caac244b0efd469
module logger_proxy 04807b36859f8a3adfb2e40ca46d18c1
module logger_server dcac49c6ff61059a41234e30d9326817
module logger_simple_h ee3ded1e46ca5e9041772553909fab63
module logger_std_h 854523fed3e225d40d2e4712624d464d
module logger_sup 6ad5389068744e44b3a834ba60bae75a
module maps 53319ab6728b927fcd058c81fb27a537
function maps:intersect_with_iterate/4 inline
counts 0=0 3=1380 5=1272 6=1272 18=130 32=1142 37=108 39=108
callees 24=maps:#0 24=maps:#1
function maps:merge_with/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 11=1935 22=66 35=0
function maps:merge_with_1/3 inline
counts 0=0 3=2021 5=1515 6=1515 10=1428 29=87 40=506 42=506
callees 20=beam_ssa_alias:#12 20=erl_eval:#74 20=maps:#3 20=training_collections:#8
function maps:to_list/1 inline
counts 0=0 3=2001 5=2001 12=0 16=0 22=0 25=0 31=0
function maps:to_list_internal/1 inline
counts 0=0 3=2001 5=1357 7=978 9=0 15=2001
function maps:update_with/4 inline
counts 0=0 3=1347 5=1347 6=1347 7=187 16=1160 19=0
callees 12=training_collections:#17
function maps:filter/2 inline
counts 0=0 3=168 5=168 6=168 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:filter_1/3 inline
counts 0=0 3=1538 5=1370 6=1370 18=644 36=726 46=168 48=168 50=0
callees 16=training_collections:#6 16=erl_eval:#47
function maps:foreach_1/3 inline
counts 0=0 3=1406 5=1286 6=1286 25=120 27=120
callees 15=training_collections:#7
function maps:fold/3 inline
counts 0=0 3=2001 5=2001 6=2001 18=1 20=1 28=1 40=0 43=0 44=0 52=0 54=0
feedback 4=16
function maps:fold_1/4 inline
counts 0=0 3=2018 5=1547 6=1547 25=471 27=471
function maps:map/2 inline
counts 0=0 3=157 5=157 6=157 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:map_1/3 inline
counts 0=0 3=1737 5=1580 6=1580 32=157 34=157
callees 16=training_collections:#5 16=uri_string:#13
function maps:iterator/1 inline
counts 0=0 3=2001 5=2001 7=0
function maps:iterator/2 inline
counts 0=0 3=2001 5=2001 7=2001 10=0 12=0 25=1 27=1 40=0 42=0 43=0 56=0
feedback 4=16
function maps:next/1 inline
counts 0=0 3=2001 5=628 7=628 8=1 10=629 12=629 15=629 23=0 26=0 27=0 33=0 35=1373 37=1010 38=1010 39=363 41=363 42=0
feedback 6=16
function maps:without/2 inline
counts 0=0 3=1098 5=1098 6=1098 10=0
function maps:with_1/2 inline
counts 0=0 3=1467 5=1347 7=156 17=1191 19=120 21=120
function maps:groups_from_list/2 inline
counts 0=0 3=225 5=225 9=225 17=0 20=0 27=0 29=0
function maps:groups_from_list_1/3 inline
counts 0=0 3=1701 5=1476 14=1082 19=394 23=1476 27=225
callees 12=training_collections:#9 12=beam_core_to_ssa:#27
function maps:try_next/2 inline
counts 0=0 3=2001 5=1619 6=1619 7=382 9=382 10=1 12=0 13=1 17=1 22=0 25=0 26=0 29=0
feedback 8=16
module mnesia 594b22b9aea2396c711e14512e95bbc6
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
module mnesia_app d839ad259301e2fc69b3964f2e9091e3
module mnesia_bup be4cfddcda4603a0031862759b1c0e94
module mnesia_checkpoint 7f81db278268d73861ab098cfe626731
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
module mnesia_checkpoint_sup ccaeecb34179e6aab6557f52f6392a16
module mnesia_controller 6adb4b6707cc4b30d6e8c126c89953bd
module mnesia_dumper 7946eaa371142a73bdb9db8ef1de4c7e
function mnesia_dumper:update/3 inline
counts 0=0 3=903 5=900 7=3
module mnesia_event a4dd708e5018ff86a0000fe3cbc2fe70
module mnesia_ext_sup 8618bbfc42d656d8549264a6515175c6
module mnesia_frag 0cc9b1aa28a532a3f4f78af2476acbc8
module mnesia_index 09bcf5e4eef8970c4e91bbcbcb169795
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
module mnesia_kernel_sup 97168fb3cf334087bcbd8c4e76e82423
module mnesia_late_loader 08a03cd13a5cf570ebadac5aa59ed18a
module mnesia_lib 458bbca6d54ff658e13e87b77953fa1c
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
module mnesia_loader 163c31e374f4306eb8d13b6f01ffd284
module mnesia_locker f9e4e724e39f392b629d015e80b5cf32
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
module mnesia_log 2cb273c5e989fe6ce92062aa4a8e5fdd
function mnesia_log:log/1 inline
counts 0=0 3=903 9=3 11=0 13=0 21=0 27=0 30=903 34=0
function mnesia_log:need_log/1 inline
counts 0=0 3=903 5=903 7=903 9=903 11=900 16=3
module mnesia_monitor cb5c616efeeca5828e79c185ce977e5c
function mnesia_monitor:get_env/1 inline
counts 0=0 3=390 7=390 14=33 17=33 18=390 20=33 25=0 26=0 29=33 31=33 37=357 40=0 42=0
module mnesia_recover d9d49b7bc60673b88c3bcf096c150151
function mnesia_recover:val/1 inline
counts 0=0 3=916 7=916 14=0 17=0 21=916 23=0 27=916 30=0
function mnesia_recover:note_decision/2 inline
counts 0=0 3=908
function mnesia_recover:incr_trans_tid_serial/0 inline
counts 0=0 3=905
module mnesia_rpc b07dac0d662d0d2f6815f13985dc9c00
module mnesia_schema 8a747133fd17cbbb3880c235cfaf22e9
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
counts 0=0 3=187 5=2 9=2 15=0 19=2 23=185
callees 11=mnesia_schema:#63
function mnesia_schema:do_verify/3 inline
counts 0=0 3=187 5=86 12=86 15=0 19=101 21=101 23=0
module mnesia_snmp_hook ae04327fd4846b56fd795262d7eaf37c
module mnesia_sp 127d9af35351a3f375e74d070de2cbf5
module mnesia_subscr cc6d94ceb1e28171796b02ee151e30f4
function mnesia_subscr:report_activity/1 inline
counts 0=0 3=903 5=300 7=603 11=603 18=0 21=0 22=603 24=0 27=603 32=0
function mnesia_subscr:deliver/2 inline
counts 0=0 3=603 5=603 6=0 14=603 16=603
module mnesia_sup 43719ae07249d682d0eb0741a417df2c
module mnesia_tm f7ac525c032163486dad5e2c45a06d19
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
counts 0=0 3=905 12=905 20=0 29=0 39=905 50=905 56=0 59=905 63=0 65=0 69=0 76=0 78=0 88=0 99=0
function mnesia_tm:apply_fun/3 inline
counts 0=0 3=905 12=0 14=0 19=0 22=905 24=0 28=905
function mnesia_tm:flush_downs/0 inline
counts 0=0 3=905 5=905 7=0 8=0 9=0 12=0 13=0 16=0 19=0 21=905
function mnesia_tm:get_elements/2 inline
counts 0=0 3=2001 6=2001 11=667 13=667 14=667 15=667 20=1334 22=1334 24=0 26=0 29=0 32=0
function mnesia_tm:intercept_friends/2 inline
counts 0=0 3=905
function mnesia_tm:intercept_best_friend/2 inline
counts 0=0 3=905 5=0 7=0 12=0 17=0 19=0 23=0 25=0 26=0 48=0 50=0 51=0 53=0 55=0 57=0 59=0 61=0 62=0 64=0 66=0 68=0 70=0 74=905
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
counts 0=0 3=905 5=0 7=0 47=0 75=0 81=0 83=0 111=0 115=600 117=600 158=600 182=0 188=600 190=600 208=600 212=302 214=302 260=3 262=3 288=0 293=3 314=3 323=0 328=3 339=0 362=3 364=3 365=3 366=3 370=3 377=3 396=0 400=0 425=0 428=0 431=0 434=0 437=0 440=0 443=0
function mnesia_tm:do_dirty/2 inline
counts 0=0 3=900 5=900 7=900
function mnesia_tm:do_commit/2 inline
counts 0=0 3=900 5=0 13=900
function mnesia_tm:do_commit/3 inline
counts 0=0 3=903 5=0 15=903 17=903 61=0
function mnesia_tm:do_update_ext/3 inline
counts 0=0 3=903 5=903 7=0 17=0 18=0 25=0 29=0
function mnesia_tm:do_update/4 inline
counts 0=0 3=2001 5=586 11=586 16=586 21=0 27=0 47=1415 49=1415
function mnesia_tm:do_update_op/3 inline
counts 0=0 3=1129 5=1129 6=1129 8=1129 9=1129 14=1027 23=1027 29=0 32=0 33=1027 50=102 59=102 65=0 68=0 69=102 86=0 88=0 89=0 90=0 99=0 106=0 107=0 117=0 120=0 121=0 133=0 145=0 149=0 155=0 158=0 159=0 173=0 175=0 177=0 186=0 192=0 195=0 196=0 212=0 221=0 227=0 230=0 231=0 247=0 249=0
function mnesia_tm:commit_write/7 inline
counts 0=0 3=1276 5=249 7=0 29=249 31=249 32=0 55=249 57=249 58=249 81=1027 83=1027
function mnesia_tm:commit_delete/7 inline
counts 0=0 3=153 5=51 7=0 29=51 31=51 32=0 56=51 58=51 59=51 81=102 83=102
function mnesia_tm:do_snmp/2 inline
counts 0=0 3=903 5=0 9=0 14=0 28=0 32=903 34=903
function mnesia_tm:commit_nodes/3 inline
counts 0=0 3=1804 5=902 8=902 10=902 12=902 23=902 29=0 36=0 41=902
function mnesia_tm:async_send_dirty/4 inline
counts 0=0 3=300 5=0 11=300
function mnesia_tm:async_send_dirty/6 inline
counts 0=0 3=600 5=300 7=300 9=300 11=300 27=0 60=0 82=300 84=300 87=0
function mnesia_tm:rec_dirty/2 inline
counts 0=0 3=300 5=0 9=0 15=0 24=0 26=0 27=0 30=0 31=0 33=0 35=0 37=0 39=0 40=0 43=0 44=0 46=0 48=0 50=0 52=0 53=0 55=0 57=0 59=0 61=0 65=0 72=0 74=0 75=0 78=0 79=0 81=0 83=0 85=0 87=0 88=0 91=0 92=0 94=0 96=0 98=0 100=0 101=0 103=0 105=0 107=0 109=0 111=300
function mnesia_tm:ask_commit/5 inline
counts 0=0 3=603
function mnesia_tm:ask_commit/7 inline
counts 0=0 3=1206 5=603 9=603 11=0 44=603
function mnesia_tm:rec_all/4 inline
counts 0=0 3=603 5=0 15=0 17=0 18=0 19=0 24=0 25=0 26=0 31=0 33=0 34=0 41=0 43=0 44=0 51=0 55=0 57=0 58=0 64=0 68=0 69=0 74=0 82=0 85=0 91=0 93=0 95=0 97=0 112=603
function mnesia_tm:-reverse/1-lc$^0/1-0-/1 inline
counts 0=0 3=905 5=0 7=0 8=0 20=0 22=905 24=905 25=0
module net_kernel f6a925a34cba605008cec820e094f346
module orddict f88ffabd96bd1140c5fb61ddb4cfac83
function orddict:new/0 inline
counts 0=0 3=1507
function orddict:is_key/2 inline
counts 0=0 3=2004 5=1998 7=1998 8=1998 10=1908 11=1895 13=13 16=6 18=96
feedback 9=2 10=2
function orddict:to_list/1 inline
counts 0=0 3=2001
function orddict:from_list/1 inline
counts 0=0 3=470 5=468 7=468 8=468 9=324 10=2 12=2 13=144
function orddict:fetch/2 inline
counts 0=0 3=2005 5=2005 7=2005 8=2005 10=1868 12=137 14=137
feedback 9=2
function orddict:find/2 inline
counts 0=0 3=2013 5=2007 7=2007 8=2007 10=1917 11=1901 13=16 18=6 20=96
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
callees 16=training_collections:#15
function orddict:filter/2 inline
counts 0=0 3=2002 5=1303 7=1303 8=1303 18=580 29=724 33=699 35=699 36=699 38=0
callees 16=erl_lint:#101 16=erl_lint:#100 16=erl_lint:#92 16=erl_eval:#47
function orddict:merge/3 inline
counts 0=0 3=2001 5=1159 7=1159 8=1159 9=810 11=810 12=810 15=216 24=594 26=302 35=292 60=842 62=842 63=842 65=349 67=349 68=349
feedback 14=2 25=2
callees 46=erl_lint:#95 46=erl_lint:#96 46=training_collections:#16 46=erl_lint:#98
function orddict:reverse_pairs/2 inline
counts 0=0 3=1572 5=1428 7=1428 8=1428 12=144 14=144
module ordsets e00dc0e682765a7ad015a1ccea4e69c2
function ordsets:new/0 inline
counts 0=0 3=2001
function ordsets:size/1 inline
counts 0=0 3=1312
function ordsets:from_list/1 inline
counts 0=0 3=2001
function ordsets:is_element/2 inline
counts 0=0 3=2017 5=2013 7=1887 8=126 10=16 12=4 14=114
feedback 6=2 9=2
function ordsets:add_element/2 inline
counts 0=0 3=2001 5=1997 7=1908 15=89 17=81 20=8 23=4 25=4
feedback 6=2 16=2
function ordsets:del_element/2 inline
counts 0=0 3=2001 5=1903 7=1720 15=183 17=105 19=78 22=98 24=98
feedback 6=2 16=2
function ordsets:union/2 inline
counts 0=0 3=2001 5=1148 7=897 9=325 18=572 20=285 30=287 41=853 43=853 45=251 47=251
feedback 8=2 19=2
function ordsets:union/1 inline
counts 0=0 3=2001
function ordsets:intersection/2 inline
counts 0=0 3=2004 5=1626 7=1597 9=959 11=638 13=574 16=64 27=378 29=378 30=29 32=29
feedback 8=2 12=2
function ordsets:is_disjoint/2 inline
counts 0=0 3=336 5=250 7=250 9=174 11=76 13=70 16=6 19=86 21=0 23=86
feedback 8=2 12=2
function ordsets:subtract/2 inline
counts 0=0 3=2003 5=1522 7=1079 9=231 18=848 20=203 22=645 26=481 28=443 30=924
feedback 8=2 19=2
function ordsets:is_subset/2 inline
counts 0=0 3=704 5=612 7=260 9=158 10=105 11=53 14=92 16=92 18=352 20=454
feedback 8=2 9=2
module os f3ca0bcb61876e20bb6e1c29ae120ca9
function os:type/0 inline
counts 0=0 3=2001
module otp_internal 533d60f4cb15f7c7a96709c91fdc615d
function otp_internal:obsolete/3 inline
counts 0=0 3=729 5=0 7=0 9=0 10=0 12=0 15=0 17=0 20=0 22=0 24=0 26=0 29=0 32=0 35=0 37=0 39=0 41=0 44=0 47=0 49=0 50=0 53=0 55=0 56=0 58=0 60=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 80=0 83=0 85=0 86=0 89=0 92=0 95=7 97=0 98=0 100=0 102=0 104=0 107=0 110=0 112=0 114=0 116=0 118=0 121=0 124=0 126=0 128=0 130=0 132=0 134=0 136=0 138=0 140=0 142=0 144=0 146=0 148=0 150=0 152=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 168=0 170=0 172=0 174=0 176=0 178=0 180=0 182=0 184=0 186=0 188=0 190=0 192=0 194=0 196=0 197=0 199=0 202=0 204=0 206=0 208=0 209=0 211=0 213=0 215=0 216=0 218=0 221=0 223=0 225=0 227=0 229=0 232=0 234=0 236=0 238=0 240=0 242=7 244=0 246=0 248=0 251=9 253=0 254=0 256=0 259=266 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=0 277=2 279=0 282=0 284=0 286=0 289=2 291=0 293=0 295=0 297=0 298=0 300=0 303=0 305=0 306=0 308=0 310=0 312=0 315=0 317=0 319=0 321=0 323=0 325=0 326=0 328=0 331=0 333=0 336=0 338=0 340=0 342=0 344=0 346=0 348=0 350=0 352=0 354=0 356=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 379=0 381=0 383=0 385=0 387=0 389=0 392=0 395=0 397=0 400=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=1 427=0 429=0 431=0 433=0 435=0 437=0 439=4 441=0 442=0 444=0 446=0 449=0 451=0 453=0 455=0 458=0 461=0 463=0 466=0 469=729
module peer 4e039bb388943741ad472bd927c81269
module persistent_term 41b6cba7fb5367421ca8fd702780a63b
module prim_buffer 6b9b8bedb52cccafed70feb084ebeb33
function prim_buffer:read/2 inline
counts 0=0 3=326 5=184 6=142
module prim_eval 30fb9ee0acd1920b03a15f0478846fba
module prim_file 8cd3de1f0a266b30a63b92c7b3dd1ad8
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
counts 0=0 3=1049 5=1025 14=1025 19=0 21=0 22=0 24=0 30=0 43=0 45=0 50=0 56=0 62=24 64=24 67=0
function prim_file:read_file_info/1 inline
counts 0=0 3=170
function prim_file:read_info_1/3 inline
counts 0=0 3=172 8=172 15=28 17=144 24=172 28=0 31=0 34=0
function prim_file:encode_path/1 inline
counts 0=0 3=2001
function prim_file:decode_path/1 inline
counts 0=0 3=1138 5=1138
function prim_file:from_posix_seconds/2 inline
counts 0=0 3=432 5=0 7=0 9=432 11=432
module prim_inet 2b262f988f1247961a64ef332ab405ab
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
counts 0=0 3=674 5=0 8=48 11=48 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=48 89=48 92=48 95=0 98=0 101=0 104=0 107=0 110=48 113=0 116=0 119=12 122=0 125=0 128=48 131=0 134=0 137=0 140=0 143=36 146=0 149=0 152=109 155=0 158=0 161=0 164=0 167=48 170=0 173=0 176=0 179=0 182=0 185=0 188=0 191=0 194=0 197=48 200=0 203=0 206=0 209=0 212=0 215=85
function prim_inet:dec_opt/1 inline
counts 0=0 3=325 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=24 32=24 35=0 38=0 41=24 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=24 80=0 83=0 86=0 89=0 92=0 95=0 98=0 101=24 104=0 107=0 110=0 113=0 116=0 119=0 122=0 125=0 128=0 131=0 134=0 137=24 140=24 143=24 146=0 149=0 152=0 155=85 158=0 161=24 164=24 167=0 169=0
function prim_inet:type_opt/2 inline
counts 0=0 3=1083 5=325 6=0 8=758 10=0 12=1083 14=325 15=0 18=0 21=1083
function prim_inet:type_opt_1/1 inline
counts 0=0 3=1083 5=0 7=0 10=0 13=0 16=0 19=0 22=0 25=0 28=0 31=0 34=0 37=0 40=0 43=24 46=0 49=72 52=194 55=0 58=0 61=216 64=432 67=0 70=0 73=145 76=0 78=0
function prim_inet:type_value/2 inline
counts 0=0 3=325 5=0 7=0 8=0 21=0 23=0 24=325 26=0 29=325
function prim_inet:type_value/3 inline
counts 0=0 3=518 5=0 7=0 9=518 11=301 12=0 14=217 16=518 18=518 19=0
function prim_inet:type_value_default/3 inline
counts 0=0 3=518 5=0 7=0 9=0 10=0 13=0 16=518
function prim_inet:type_value_1/3 inline
counts 0=0 3=518 5=0 7=0 20=0 22=0 23=0 24=0 27=518 29=217 30=24 31=24 33=494
feedback 28=2 29=2
function prim_inet:type_value_2/2 inline
counts 0=0 3=568 5=193 6=0 9=0 17=193 21=193 29=0 37=375 39=0 41=0 43=0 45=0 47=37 49=37 51=0 53=0 54=0 56=0 57=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 77=0 81=0 83=0 85=0 89=0 91=0 93=0 95=0 97=0 98=0 101=0 103=0 105=0 108=0 109=0 111=0 112=0 115=0 116=0 123=0 124=0 125=0 126=0 127=0 130=0 133=0 135=0 137=0 140=0 141=0 143=0 144=0 145=0 146=0 149=0 150=0 153=0 155=0 159=0 161=0 163=0 165=0 167=0 169=0 171=0 174=0 175=0 181=0 182=0 183=0 184=0 185=0 188=0 191=0 193=0 195=0 198=0 200=0 201=0 202=0 203=0 207=0 209=0 215=0 218=0 222=96 225=0 227=0 229=0 231=0 233=0 235=0 237=0 239=0 240=0 241=0 242=0 243=0 244=0 248=168 251=0 253=0 256=0 259=0 261=0 263=0 265=0 269=0 271=0 272=0 273=0 277=0 279=0 280=0 283=0 284=0 285=0 292=0 295=0 299=74 301=74 302=74 305=0 309=74 311=37 312=37 316=0 318=0 322=37 324=0 325=37 327=0 332=37 334=37 335=37 336=37 339=37 341=0 343=0 347=0 351=0 364=0 367=0 368=0 371=0 373=0 375=0 376=0 378=0 379=0 382=0 384=0 386=0 388=0 390=0 392=0 394=0 397=0 398=37 400=37 401=37 403=37 404=37 407=37 409=37 411=37 414=37 418=0 420=0 421=0 422=0 424=0 428=0 445=0 446=0 448=0 452=0 461=0 464=0
function prim_inet:enc_value/2 inline
counts 0=0 3=325 5=0 7=0 8=0 21=325
function prim_inet:enc_value/3 inline
counts 0=0 3=434 5=0 7=0 9=434 11=434 13=434 14=0
function prim_inet:enc_value_default/3 inline
counts 0=0 3=434 5=0 7=0 9=0 10=0 13=0 16=434
function prim_inet:enc_value_1/3 inline
counts 0=0 3=434 5=0 7=0 20=0 22=0 23=0 24=0 27=434 29=133 30=24 31=24 33=410
feedback 28=2 29=2
function prim_inet:enc_value_2/2 inline
counts 0=0 3=410 5=109 6=0 10=0 22=109 26=109 33=109 49=0 73=301 75=0 81=0 96=0 108=0 117=0 132=0 134=0 136=0 151=0 153=0 156=0 159=0 161=0 162=0 170=0 172=0 180=0 195=0 197=0 198=0 200=0 202=0 216=0 218=0 219=0 222=0 226=0 227=0 228=0 229=0 257=0 259=0 260=0 261=0 288=0 291=0 294=0 295=0 296=0 300=0 302=0 303=0 307=0 309=0 310=0 334=0 346=96 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 379=0 382=0 385=168 387=0 390=168 393=0 395=0 404=0 406=0 415=0 433=0 435=0 436=0 449=0 462=37 464=37 465=37 468=0 478=0 488=37 490=37 491=37 506=0 508=0 524=0 526=0 527=0 529=0 540=0 542=0 546=0 548=0 556=0 565=0 567=0 568=0 585=0 587=0 588=0 604=0 606=0 607=0 608=0 610=0 652=0 668=0
function prim_inet:dec_value/2 inline
counts 0=0 3=495 5=109 6=109 9=24 11=24 13=24 15=24 17=24 26=0 28=24 30=24 38=24 43=0 48=0 50=0 52=0 54=0 56=0 65=0 67=0 69=0 80=386 82=0 84=0 86=0 88=0 90=0 101=0 103=0 105=0 107=0 109=0 118=0 120=0 122=0 125=0 128=0 132=0 134=0 136=0 138=0 140=0 142=0 144=0 165=0 167=0 169=0 171=0 173=0 175=0 177=0 179=0 181=0 190=0 192=0 194=0 197=0 206=0 208=0 210=0 215=0 220=0 222=0 224=0 229=0 231=0 233=0 236=157 238=157 240=157 242=157 244=157 253=0 255=157 257=157 262=229 264=229 266=229 267=229 269=229 270=229 272=229 273=229 275=229 278=0 280=0 282=0 284=0 288=0 290=0 292=0 294=0 296=0 305=0 307=0 309=0 325=85 327=85 343=0 348=0
function prim_inet:dec_value_tuple/4 inline
counts 0=0 3=255 6=170 24=85
function prim_inet:enum_val/2 inline
counts 0=0 3=736 5=736 7=736 8=736 10=302 14=434 16=0 18=0
function prim_inet:encode_opt_val/1 inline
counts 0=0 3=338 6=338 14=0 17=0 21=0
function prim_inet:enc_opt_val/2 inline
counts 0=0 3=927 5=589 7=589 8=0 11=0 18=589 22=301 23=240 26=61 28=0 29=0 30=0 34=349 37=0 39=0 43=0 47=0 53=338 55=338
function prim_inet:enc_opt_val/4 inline
counts 0=0 3=349 5=349 22=349 37=0 43=0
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
module prim_tty 1269fa264d69ad62fdd8ad839ce5021e
function prim_tty:write/3 inline
counts 0=0 3=720 5=720 7=720 8=720
function prim_tty:writer_loop/2 inline
counts 0=0 3=723 8=1444 10=721 11=721 12=720 17=720 18=720 28=0 36=0 37=0 42=0 44=0 54=1 58=1 59=1 64=0 74=0 76=723 78=0
function prim_tty:handle_request/2 inline
counts 0=0 3=680 5=680 7=680 8=680 9=680 10=680 11=680 14=0 18=680 30=0 42=0 44=0 48=0 50=0 51=0 53=0 54=0 56=0 57=0 98=0 107=0 124=0 153=0 155=0 173=0 175=0 180=0 181=0 189=0 191=0 197=0 216=0 218=0 220=0 226=0 235=0 237=0 242=0 244=0 272=0 290=0 296=0 297=0 303=0 317=0 344=0 346=0 348=0 354=0 406=0 408=0 426=0 430=0 476=0 497=0 499=0 510=0 534=0 536=0 537=0 538=0 550=0 552=0 553=0 557=0 559=0 560=0 561=0 565=0 578=0 581=0 586=0 588=0 590=0 592=0 608=0 616=0 618=0 626=0 627=0 632=0 637=0 639=0 642=0 671=0 674=0 686=0 740=0 741=0 742=0 743=0 744=0 765=0 770=0 772=0 785=0 806=0 808=0 846=0 850=0 852=0 853=0 854=0 855=0 856=0 877=0 882=0 884=0 890=0 892=0 893=0 896=0 930=0 933=0 935=0 937=0 938=0 947=0 948=0 949=0 950=0 966=0 967=0 969=0 996=0 1031=0 1061=0 1066=0 1068=0 1069=0 1070=0 1086=0 1087=0 1089=0 1119=0 1150=0 1180=0 1185=0 1187=0 1190=0 1192=0 1193=0 1196=0 1208=0 1232=0 1234=0 1245=0 1268=0 1270=0 1274=0 1276=0 1277=0 1278=0 1282=0 1294=0 1304=0 1332=0 1344=0 1399=0 1400=0 1402=0 1403=0 1408=0 1430=0 1432=0 1434=0 1439=0 1443=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0
function prim_tty:encode/3 inline
counts 0=0 3=721 5=721 8=0
module prim_tty_sighandler b9e1e525fb7c2e74faa2153d38466d48
module prim_zip ba065461f5cdecda88e43284482b0b3b
module proc_lib 75796a1879f2a031207866b9d553a340
function proc_lib:spawn_opt/4 inline
counts 0=0 3=287 5=287 6=287 7=287
function proc_lib:init_p/5 inline
counts 0=0 3=287 5=287 6=287 7=287
function proc_lib:init_p_do_apply/3 inline
counts 0=0 3=287 7=287 12=99
function proc_lib:sync_start/2 inline
counts 0=0 3=287 5=287 6=287 10=584 12=297 13=297 14=0 20=0 21=0 22=0 23=0 34=297 39=0 41=0 54=287 56=287 66=10 68=287 70=0
function proc_lib:start_link/5 inline
counts 0=0 3=270 5=270 6=270 7=270 18=0 26=270 32=0 33=0 41=270 54=0
function proc_lib:init_ack/2 inline
counts 0=0 3=287
function proc_lib:make_dummy_args/2 inline
counts 0=0 3=186 5=99 7=87
function proc_lib:trans_init/3 inline
counts 0=0 3=287 5=272 6=272 7=272 9=244 11=244 13=244 15=244 17=12 18=12 20=12 21=12 22=12 24=12 28=232 30=232 32=9 33=9 35=9 36=9 37=9 39=9 43=223 45=1 46=1 48=1 50=222 52=1 53=1 55=1 57=1 59=2 63=14 66=235 68=235 70=235 72=235 74=235 76=235 78=218 79=218 82=17 84=17 87=15
function proc_lib:get_my_name/0 inline
counts 0=0 3=287 10=39 13=248
function proc_lib:get_ancestors/0 inline
counts 0=0 3=287 6=183 7=104
function proc_lib:proc_info/2 inline
counts 0=0 3=287 5=287 7=287 9=0 22=0 32=0
module proplists 5d8a1d08538b1dbbf1d74b65f9e68698
function proplists:property/1 inline
counts 0=0 3=156 5=156 6=6 8=0 10=0 12=156
function proplists:lookup/2 inline
counts 0=0 3=2002 5=1904 7=0 8=0 11=1904 13=1904 14=1904 15=1904 16=58 18=1846 20=98 22=98
feedback 15=2
function proplists:is_defined/2 inline
counts 0=0 3=2001 5=1890 7=22 8=1890 10=1868 11=1868 12=1868 13=57 16=1833 18=111 20=111
feedback 9=2 12=2
function proplists:get_value/2 inline
counts 0=0 3=485
function proplists:get_value/3 inline
counts 0=0 3=2003 5=1596 7=598 8=2 10=1594 12=998 13=998 14=998 15=161 16=161 18=1433 20=407 22=407
feedback 11=2 14=2
function proplists:get_bool/2 inline
counts 0=0 3=2001 5=1532 7=135 8=3 10=1529 12=1397 13=1397 14=1397 15=37 16=37 19=1492 21=469 23=469
feedback 11=2 14=2
function proplists:get_keys/1 inline
counts 0=0 3=216
function proplists:get_keys/2 inline
counts 0=0 3=2002 5=1846 7=0 15=1846 17=1846 18=1846 27=0 29=156 31=156
function proplists:delete/2 inline
counts 0=0 3=2001 5=1830 7=57 8=1830 10=1773 11=1773 12=1773 13=66 15=1764 24=171 26=171
feedback 9=2 12=2
function proplists:substitute_negations_1/2 inline
counts 0=0 3=932 5=789 7=789 8=789 11=713 12=789 14=76 15=76 16=76 17=0 18=0 20=0 24=0 28=789 31=143 33=143
feedback 13=2
function proplists:expand_2/4 inline
counts 0=0 3=156 5=102 7=96 8=0 11=102 13=6 14=6 15=6 16=0 30=102 39=54 41=54
feedback 12=2
function proplists:flatten/1 inline
counts 0=0 3=156 5=102 7=0 14=102 23=54 25=54
function proplists:apply_stages/2 inline
counts 0=0 3=162 5=108 7=108 8=108 11=54 20=54 29=0 38=54 40=54
function proplists:-substitute_negations/2-lc$^0/1-0-/2 inline
counts 0=0 3=222 5=143 20=79 22=79 23=0
function proplists:-compact/1-lc$^0/1-0-/1 inline
counts 0=0 3=156 5=102 14=54 16=54 17=0
module queue 4aac0ae53f83945cf97fe4e3aaa22250
function queue:in/2 inline
counts 0=0 3=2001 5=2001 6=2001 9=1848 11=270 12=81 16=1920 18=1920 19=1920 23=0
function queue:out/1 inline
counts 0=0 3=2001 5=2001 6=2001 9=1228 11=96 12=0 16=1132 18=0 25=0 33=773 35=773 36=773 38=1228 40=1228 42=408 43=408 47=408 49=312 51=84 55=96 57=96 60=228 66=228 67=228 75=0 77=408 83=820 85=820 90=0 96=0 99=0
function queue:peek/1 inline
counts 0=0 3=829 5=829 6=829 9=721 10=721 12=108 14=108 16=108 19=0 21=0 23=0 24=0 27=0 29=0 37=0
module rand e4cbe163e3a75fa846f51d088e459886
function rand:uniform/0 inline
counts 0=0 3=1880 10=1880 11=1880 18=0
function rand:uniform/1 inline
counts 0=0 3=2001 13=2016 14=2016 21=0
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
counts 0=0 3=2001 5=2001 6=2001 8=2001 40=2004 41=0 47=2004 51=2004 56=0 60=1 63=0
feedback 37=2 39=2
function rand:seed58/2 inline
counts 0=0 3=255 5=85 7=170
function rand:seed58/1 inline
counts 0=0 3=170 12=0 13=170
feedback 9=2
function rand:splitmix64_next/1 inline
counts 0=0 3=170
feedback 5=2 6=2 8=2 9=2 10=2 11=2 13=2 14=2 15=2 16=2 18=2 19=2
module raw_file_io 6c231edf0c9f2c12ffec0c6d4497ae23
module re 78b07e4e2622b64e5fa6829a7ddb2358
function re:split/3 inline
counts 0=0 3=192 10=192 34=192 36=0 38=192 50=177 51=177 63=0 69=177 71=177 79=15 81=15 82=0 92=15 101=192 105=0 108=0 111=0 114=0 116=0 125=0 127=0 136=0 138=0 141=0
feedback 35=2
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
counts 0=0 3=1333 5=1333 7=0 10=1333
function re:process_parameters/6 inline
counts 0=0 3=2001 5=1427 7=559 8=279 11=279 17=280 21=0 24=280 34=280 37=279 38=84 44=0 51=0 53=0 60=0 66=195 72=1 74=0 80=1 82=1 89=0 95=0 98=868 100=574 101=294 103=294 114=294 121=0 141=0 156=574 158=574 161=0 167=0
function re:postprocess/5 inline
counts 0=0 3=1422 6=238 8=1184 10=0 12=1184 14=0 24=89 32=1095 34=1 36=1 44=1094 46=1094
function re:ulistify/2 inline
counts 0=0 3=192 5=92 13=100
function re:process_uparams/2 inline
counts 0=0 3=1440 5=1248 7=384 8=192 14=864 16=672 21=384 33=192 35=192
function re:ucompile/2 inline
counts 0=0 3=192 9=192 17=0 21=0 25=0 28=0 31=0 33=0 35=0 37=0 38=0 48=0 50=0
function re:urun/3 inline
counts 0=0 3=864 10=864 15=0 19=0 24=0 27=0 30=0 32=0 34=0 36=0 37=0 47=0 49=0
function re:urun2/3 inline
counts 0=0 3=864 9=864 13=864 16=864 17=192 22=672 25=864 33=0 35=864 37=0 39=864 46=864 53=192 56=0 59=672
function re:grun/3 inline
counts 0=0 3=1333 5=1333 6=673 13=673 22=0 26=0 31=0 34=0 37=0 39=0 41=0 43=0 44=0 54=660 61=660 66=0 70=0 76=0 79=0 82=0 84=0 86=0 88=0 89=0 99=0 101=0 104=0
function re:grun2/3 inline
counts 0=0 3=1333
function re:do_grun/6 inline
counts 0=0 3=1333 12=1333 20=1333 24=0 31=1333 33=1333 34=1333 35=1333 56=0 59=0 62=0 64=0
function re:loopexec/8 inline
counts 0=0 3=2002 5=0 7=2002 24=1687 25=1687 27=1687 30=1687 32=1687 33=1687 36=1687 48=0 60=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 74=0 76=0 79=0 81=0 82=0 83=0 94=0 104=0 116=0 120=1688 123=1435 125=0 130=1688 136=0 142=315 144=315 147=0 150=0
feedback 124=2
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
module rpc fd43d1677ace7810e585c2fd411b3b5a
function rpc:abcast/3 inline
counts 0=0 3=1804 5=0 11=0 16=0 19=0 24=0 26=1804 28=1804
module sets 1b03e9a03503d3c7e0c0231b695b3863
function sets:new/0 inline
counts 0=0 3=2001
function sets:new/1 inline
counts 0=0 3=462 5=462 6=0 14=0 16=0 25=0
feedback 4=2
function sets:from_list/1 inline
counts 0=0 3=2001
function sets:from_list/2 inline
counts 0=0 3=602 5=602 6=0 15=0 18=0 29=0
feedback 4=2
function sets:size/1 inline
counts 0=0 3=2001 5=0 6=0 8=2001 10=2001
function sets:is_empty/1 inline
counts 0=0 3=2001 5=0 6=0 9=2001 11=2001
function sets:to_list/1 inline
counts 0=0 3=2001 5=0 6=0 12=2001 14=2001
function sets:is_element/2 inline
counts 0=0 3=2001 5=0 6=0 21=2001 23=2001
function sets:add_element/2 inline
counts 0=0 3=2001 5=0 6=0 24=0 27=0 36=2001 38=2017
function sets:del_element/2 inline
counts 0=0 3=2001 5=0 6=0 24=0 37=0 41=2001 43=2001
function sets:union/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=0 19=0 24=0
function sets:intersection/2 inline
counts 0=0 3=227 5=227 6=227 10=26 29=201 50=0 61=0 65=0
function sets:intersection_heuristic/6 inline
counts 0=0 3=2001 5=29 16=1972 18=1829 19=1829 30=136 40=1693 48=143 50=143
function sets:remove_keys/2 inline
counts 0=0 3=596 5=184 11=412
function sets:is_disjoint/2 inline
counts 0=0 3=2001 5=2001 6=2001 10=764 17=1237 26=0 37=0 42=0
function sets:is_disjoint_1/2 inline
counts 0=0 3=2002 10=1055 11=1055 13=730 16=325 20=947 22=947 25=0
function sets:subtract/2 inline
counts 0=0 3=1058 5=1058 6=1058 13=45 23=1013 41=0
function sets:subtract_heuristic/6 inline
counts 0=0 3=2006 5=71 16=1935 18=1748 19=1748 30=1588 37=160 48=187 50=187
function sets:subtract_decided/3 inline
counts 0=0 3=1366 5=767 6=767 9=227 26=540 35=599 37=599
function sets:is_subset/2 inline
counts 0=0 3=216 5=216 6=216 10=24 12=192 20=0
function sets:is_subset_1/2 inline
counts 0=0 3=196 10=196 11=196 13=4 16=192 20=0 22=0 25=0
function sets:filter/2 inline
counts 0=0 3=1851 5=0 6=0 7=0 8=1851 10=1851 11=1851 18=0 21=1851
function sets:-filter/2-lc$^0/1-0-/2 inline
counts 0=0 3=1851 5=0 10=1851 12=0 13=0 20=0 30=0 34=0 38=1851 40=1851 42=0
module sofs 832a6bbe4f493b5549040216e5363844
function sofs:relation/1 inline
counts 0=0 3=1744 5=1621 7=1621 12=1621 24=0 29=123 31=123 33=0
function sofs:to_external/1 inline
counts 0=0 3=1746 5=1746 6=1746 8=1746
function sofs:rel2fam/1 inline
counts 0=0 3=1714 5=1714 7=1714 8=1714 21=0 23=0 24=0 28=0
function sofs:converse/1 inline
counts 0=0 3=212 5=212 7=212 8=212 21=0 23=0 24=0
function sofs:family_to_relation/1 inline
counts 0=0 3=212 5=212 7=212 8=212 11=212 13=212 25=0 27=0 28=0
function sofs:rel/3 inline
counts 0=0 3=1639 5=1639
function sofs:rel/4 inline
counts 0=0 3=2002 5=1877 7=1877 8=1877 10=125
function sofs:fam2/4 inline
counts 0=0 3=481 5=393 7=393 8=393 11=0 20=0 23=0 28=0 32=393 48=88
feedback 10=2
function sofs:rel2family/1 inline
counts 0=0 3=1722 5=1596 7=1596 8=1596 15=126 17=126
function sofs:rel2fam/4 inline
counts 0=0 3=2004 5=1861 7=1861 8=1861 11=638 15=1223 18=264 38=959 47=143 49=143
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
counts 0=0 3=1557 5=1492 7=1492 8=1492 10=703 11=789 14=61 17=728 20=65
feedback 9=2 13=2
function sofs:restrict/5 inline
counts 0=0 3=1241 5=1188 7=513 8=675 10=98 14=577 17=53
feedback 6=2 9=2
function sofs:family2rel/2 inline
counts 0=0 3=1152 5=1016 7=1016 8=1016 13=136 15=136
function sofs:fam2rel/4 inline
counts 0=0 3=2001 5=1061 10=940
module standard_error fb8ee5877a66d37e574765bf35fcdb0b
module string c29fb463f4fd6a975194f341ffb1890a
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
counts 0=0 3=2001 5=1996 8=1996 14=1458 17=1458 18=1458 19=5 21=5 23=5 24=5 27=5 34=1 37=1 38=1459 42=0 44=0 47=0 49=0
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
counts 0=0 3=1496 5=1496 7=644 8=644 9=644 10=644 11=644 12=644 13=644 14=644 15=644 16=644 27=628 32=868 35=676 36=676 37=676 38=676 39=676 40=676 41=676 46=192 56=192 60=0 64=0 71=0 75=0 79=192 81=0 82=0 87=192 89=192 93=0 96=0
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
counts 0=0 3=2001 5=1738 7=1738 9=1738 10=171 22=0 30=171 32=0 34=0 36=0 37=0 38=0 43=0 54=0 56=0 58=0 59=0 64=0 74=171 76=171 78=7 79=0 80=171 84=171 93=1567 99=0 101=0 118=0 120=0 128=0 130=0 136=0 138=0 139=0 140=0 145=0 147=0 148=0 150=0 154=0 165=0 167=0 169=0 170=0 175=0 184=0 186=0 188=0 189=0 191=0 194=0 203=263 205=263 207=52 218=0 220=0 227=0 228=0 231=0 233=0 240=0 244=0 246=0 248=0 250=0 251=0 252=0 257=0 268=0 270=0 272=0 273=0 278=0 287=0 289=0 291=0 292=0 293=0 297=0 306=0 308=0 311=0 313=0 318=0 325=0 328=52 330=52 331=52 333=5 334=0 338=52 348=211 364=52 365=52 366=52 367=52 370=52 374=0 384=159 387=159 389=159 391=0 394=0 399=0 401=0 402=0 405=0 407=0 412=0 421=0 423=0 433=0 437=0 442=0 452=159 459=159 463=159 465=0 469=159 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0
function string:lexemes_m/3 inline
counts 0=0 3=2312 5=2150 8=2150 19=0 23=0 29=0 31=0 41=0 55=2150 58=127 67=2163 81=0 83=0 94=0 98=0 101=0 110=0 123=162 126=152 135=0 141=0 146=0 149=0 159=0 173=158 175=158 178=146 180=146 189=146 191=146 193=93 202=146 222=0 226=0 229=0 232=0
feedback 125=16
function string:lexeme_pick/3 inline
counts 0=0 3=3360 5=3317 7=3317 18=619 23=619 29=0 30=0 32=0 33=0 34=0 36=0 41=0 43=0 44=0 46=0 49=0 51=0 57=2698 63=0 65=0 78=0 85=0 86=0 88=0 89=0 94=0 96=0 105=0 117=0 122=0 128=43 130=43 138=0 144=0 149=0 155=619 157=619 159=0 160=0 164=619 174=0 176=0 178=0 179=0 180=0 182=0 186=0 188=0 189=0 191=0 194=0 196=0 201=0 205=0 208=0 211=0 213=0 216=0 218=0 223=0 227=0 231=59 233=59 234=59 236=4 237=0 241=63 250=91 252=91 261=76 263=76 269=76 270=0 272=0 273=0 278=0 280=0 289=0 302=76 307=15 309=0 311=0 312=0 317=0 319=0 327=0 338=15 343=0 346=0 349=0 352=0 355=0 358=0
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
counts 0=0 3=307 5=307 18=0 20=0
function string:bin_search_str_1/4 inline
counts 0=0 3=307 5=307 7=307 8=307 20=242 21=242 26=242 27=242 32=0 33=0 34=0 46=242 48=0 53=242 59=0 64=65 66=65 73=0 78=0 81=0 84=0
function string:tokens/2 inline
counts 0=0 3=192 5=192 7=0 14=192 22=0 24=0 25=0 28=0 30=0 31=0 34=0
function string:tokens_multiple_1/3 inline
counts 0=0 3=607 5=607 13=47 17=560 24=0
function string:tokens_multiple_2/4 inline
counts 0=0 3=2001 5=1925 14=368 19=1557 26=76
function string:to_lower_char/1 inline
counts 0=0 3=904 5=904 6=817 7=22 10=795 12=0 13=0 16=0 18=0 19=0 22=882
function string:to_lower/1 inline
counts 0=0 3=192 5=192 6=0 8=0
function string:-to_lower/1-lc$^0/1-0-/1 inline
counts 0=0 3=1096 5=904 14=192 16=192 17=0
module sunbeam_elixir c636fe70ef65acb095de84a62013f679
module sunbeam_job 66f31e4dd767da28b37a7c28459e21bf
module sunbeam_project 159d911f5275d4e84f735e66aa672b98
module supervisor db3f2e4bd86fdb8922b8ea3b3043c6c8
function supervisor:call/2 inline
counts 0=0 3=266
function supervisor:do_start_child_i/3 inline
counts 0=0 3=177 6=177 8=177 11=176 12=3 15=3 16=173 19=176 22=176 24=0 27=1 29=1 32=0
function supervisor:handle_call/3 inline
counts 0=0 3=266 5=266 6=266 9=0 11=0 12=0 13=0 16=0 19=0 27=0 32=0 36=0 38=0 42=0 45=0 54=0 56=0 60=0 64=0 69=0 71=0 73=0 81=120 83=120 84=120 85=0 88=120 97=120 98=120 116=146 118=146 120=144 128=144 130=144 131=144 146=0 162=144 165=144 167=0 175=144 190=2 198=2 212=0 222=0 224=0 226=0 236=0 238=0 240=0 241=0 248=0 264=0 267=0 282=0 291=0 293=0 294=0 302=0 304=0 312=0 314=0 322=0 325=0 333=0 337=0 346=0 348=0 356=0 359=0 361=0 363=0 371=0 380=0 382=0 384=0 390=0 398=0 400=0 401=0 409=0 411=0 419=0 421=0 429=0 432=0 434=0 436=0 438=0 444=0 459=0 474=0 476=0 478=0 486=0 494=0 503=0 510=0 519=0 547=0 550=0 553=0 556=0 559=0 562=0 565=0 568=0 571=0 574=0 577=0
function supervisor:get_dynamic_child/1 inline
counts 0=0 3=289 6=289 7=289 9=289 11=289 13=289 14=289 16=0
module supervisor_bridge b143537f892c4bb101803c18b87f8945
module sys bc3a8ace4c277f60a09c5a345fe2f304
module sys_core_alias 349434a1c859a2407d4afead99041c77
function sys_core_alias:pre/2 inline
counts 0=0 3=2001 5=2001 6=287 10=77 12=77 14=3 27=62 40=48 41=48 43=6 55=42 60=14 85=125 88=32 89=32 91=1 104=1935 106=1935 108=242 115=135 119=107 124=10 140=2 154=107 159=1693 163=0 166=0
feedback 140=16
function sys_core_alias:post/2 inline
counts 0=0 3=2001 5=2001 6=296 9=71 19=63 21=63 23=14 49=49 59=143 62=31 71=1836
function sys_core_alias:sub_fold/2 inline
counts 0=0 3=491 5=491 11=490 18=1 27=0
function sys_core_alias:sub_unfold/1 inline
counts 0=0 3=1174 5=1174 7=491 8=491 11=490 15=1 18=683 20=683
function sys_core_alias:sub_take_keys/3 inline
counts 0=0 3=285 5=151 12=151 15=149 19=2 26=134 28=134 31=0
function sys_core_alias:sub_cache_nodes/3 inline
counts 0=0 3=194 13=194 15=194 17=2 18=2 20=0 25=192 29=0
function sys_core_alias:get_variables/1 inline
counts 0=0 3=491
function sys_core_alias:get_pattern_keys/2 inline
counts 0=0 3=773 5=773 6=50 9=25 12=25 19=94 23=89 42=5 45=629 48=62 61=567
function sys_core_alias:accumulate_pattern_keys/3 inline
counts 0=0 3=151 13=151 18=0
function sys_core_alias:ntk_1/4 inline
counts 0=0 3=2002 5=0 7=2002 9=1257 11=1257 12=470 15=1 21=787 24=632 32=624 43=624 56=625 66=0 70=745 72=745 76=0
function sys_core_alias:-get_variables/1-lc$^0/1-0-/1 inline
counts 0=0 3=1005 5=514 10=491 12=491 13=0
function sys_core_alias:-get_variables/1-lc$^1/1-1-/2 inline
counts 0=0 3=1113 5=599 12=514 14=514 16=0
function sys_core_alias:-sub_add_keys/2-anonymous-0-/2 inline
counts 0=0 3=151 7=0 8=151
module sys_core_bsm 3940645a447a1c0482614c1b2659e8cc
function sys_core_bsm:bsm_reorder/1 inline
counts 0=0 3=2001 5=9 7=9 8=7 10=5 15=2 19=1994
function sys_core_bsm:bsm_leftmost_1/2 inline
counts 0=0 3=370 5=278 7=0 9=278 11=278 15=92 17=92
function sys_core_bsm:bsm_leftmost_2/4 inline
counts 0=0 3=583 5=0 8=583 10=305 12=0 14=0 17=305 21=278 23=278
module sys_core_fold bad2d902e3e9f7541c84a48f77183cf5
function sys_core_fold:body/3 inline
counts 0=0 3=2001 5=62 7=62 17=1939
function sys_core_fold:guard/2 inline
counts 0=0 3=1312 5=1312 9=0
function sys_core_fold:expr/3 inline
counts 0=0 3=2001 5=2011 6=10 9=10 14=10 16=10 17=10 18=10 19=10 21=10 24=10 36=0 40=10 48=10 53=0 57=10 62=0 66=0 94=0 101=0 119=350 124=7 131=0 135=7 158=173 170=170 195=0 199=170 205=266 211=29 232=29 237=24 239=5 241=1 245=5 251=1 255=27 260=14 262=14 264=0 265=14 276=6 278=0 279=0 286=6 308=54 310=0 317=54 329=6 331=48 333=54 344=70 371=70 377=1 390=75 438=18 458=0 460=0 462=0 463=0 484=18 490=0 495=1385 500=460 502=457 505=3 508=57 526=57 531=0 542=0 544=0 545=868 547=6 549=865 551=3 553=3 555=0 563=0 565=0 569=0 581=0 585=0 590=8 596=0 600=8 612=0 615=0 618=0 621=0 624=0 627=0 632=0 635=0 638=0 641=0 644=0 647=0 650=0
feedback 5=16 499=16
function sys_core_fold:is_safe_simple/1 inline
counts 0=0 3=209 5=209 6=111 9=95 11=93 13=16 15=16 17=16 29=0 35=16 43=0 49=0 54=0 59=16 62=0 67=85 71=0 77=0 80=0 83=0 87=13 90=0 97=0 104=13 107=180 110=0
function sys_core_fold:will_fail/1 inline
counts 0=0 3=371 5=371 6=212 11=11 18=0 21=11 24=0 28=198 31=195 32=195 38=102 41=12 43=12 45=0 47=0 50=169
feedback 10=16 41=16
function sys_core_fold:useless_call/2 inline
counts 0=0 3=2001 5=108 7=106 9=106 24=0 48=106 56=0 78=106 82=1895 85=0 88=0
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
counts 0=0 3=1934 5=550 6=0 7=0 9=0 11=0 13=0 17=0 19=0 22=1934 37=275 44=1659 48=0
function sys_core_fold:fold_call_2/5 inline
counts 0=0 3=275 15=15 20=260
function sys_core_fold:fold_non_lit_args/5 inline
counts 0=0 3=260 5=0 7=0 8=260 10=20 12=20 14=20 16=11 18=11 20=11 22=11 24=229
function sys_core_fold:clause/4 inline
counts 0=0 3=1312 5=1312 11=1312 22=0 25=0 26=0 30=0
function sys_core_fold:clause_1/5 inline
counts 0=0 3=1312 13=1273 15=39 17=20 18=20 20=14 21=14 25=14 34=25 36=1312 54=0
function sys_core_fold:let_substs/3 inline
counts 0=0 3=200
function sys_core_fold:let_substs_1/3 inline
counts 0=0 3=2001 5=114 7=1887 9=1887 11=1884 14=3
function sys_core_fold:let_subst_list/3 inline
counts 0=0 3=2001 5=1003 7=1003 19=1003 20=153 22=128 25=128 26=18 27=127 44=876 51=998 53=998
function sys_core_fold:pattern/3 inline
counts 0=0 3=2001 5=2001 6=92 9=92 25=41 30=34 58=7 82=1868 86=1633 94=0 118=1633 130=104 150=131 154=0 169=0
function sys_core_fold:pattern_list/2 inline
counts 0=0 3=1312
function sys_core_fold:pattern_list/3 inline
counts 0=0 3=1312
function sys_core_fold:var_list/2 inline
counts 0=0 3=658
function sys_core_fold:sub_get_var/2 inline
counts 0=0 3=2001 5=2001 12=142 13=142 16=1859 18=1859 21=0
function sys_core_fold:sub_set_name/3 inline
counts 0=0 3=259 5=259
function sys_core_fold:sub_subst_var/3 inline
counts 0=0 3=245 5=245
function sys_core_fold:sub_add_scope/2 inline
counts 0=0 3=2001 5=2001
function sys_core_fold:sub_is_in_scope/2 inline
counts 0=0 3=1633 5=1633
function sys_core_fold:propagate_compiler_generated/2 inline
counts 0=0 3=597 13=12 21=2 29=595
function sys_core_fold:warn_no_clause_match/2 inline
counts 0=0 3=579 21=370 28=0 31=579
function sys_core_fold:clauses/6 inline
counts 0=0 3=1327 5=1312 23=1275 25=1274 28=1 31=37 33=1312 35=589 36=564 38=563 50=564 55=723 57=1 70=747 85=15 88=0
function sys_core_fold:shadow_warning/3 inline
counts 0=0 3=740 5=174 7=5 18=169 29=169 30=67 32=67 33=67 41=102 49=169 54=566 56=566
function sys_core_fold:will_match/2 inline
counts 0=0 3=1312 5=128 11=128 12=128 14=1184 16=1184 18=1184 24=1184 25=1184 27=589 31=723 35=0
function sys_core_fold:opt_bool_case/2 inline
counts 0=0 3=586 5=586 7=0 9=586 17=9 19=9 24=0 27=0 28=0 30=577 34=0
function sys_core_fold:eval_case/2 inline
counts 0=0 3=579 6=579 9=546 11=546 12=116 22=63 27=53 30=116 41=116 42=116 45=116 79=0 83=463 85=0 88=0
function sys_core_fold:case_opt/3 inline
counts 0=0 3=579 16=92 22=487 26=579 50=0
function sys_core_fold:case_opt_args/5 inline
counts 0=0 3=1185 5=606 17=2 28=604 40=579 42=579 51=0
function sys_core_fold:case_opt_arg/4 inline
counts 0=0 3=606 12=432 17=153 21=279 32=174 37=0
function sys_core_fold:case_opt_arg_1/3 inline
counts 0=0 3=453 11=2 27=1 31=1 35=451 40=0 42=0
function sys_core_fold:case_will_var_match/1 inline
counts 0=0 3=432
function sys_core_fold:case_expand_var/2 inline
counts 0=0 3=279 5=279 12=279 13=0 15=279
function sys_core_fold:make_vars/3 inline
counts 0=0 3=229 5=112 29=117
function sys_core_fold:letify/2 inline
counts 0=0 3=2001
function sys_core_fold:opt_not_in_let/1 inline
counts 0=0 3=195 6=185 8=179 19=0 20=0 22=0 24=179 29=16
function sys_core_fold:opt_not_in_let_0/3 inline
counts 0=0 3=2001 6=2001 7=2001 18=1543 29=0 38=0 50=106 58=0 63=2001 68=0
function sys_core_fold:opt_not_in_let_1/3 inline
counts 0=0 3=1650 5=1165 7=1124 9=150 11=150 13=0 15=0 17=0 18=0 20=0 22=1650
function sys_core_fold:opt_bool_case_in_let/2 inline
counts 0=0 3=1752
function sys_core_fold:opt_bool_case_in_let_1/5 inline
counts 0=0 3=1752 5=1752 7=1749 8=36 10=22 13=22 14=22 15=7 18=7 19=15 22=0 25=7 39=6 43=1 47=1745 50=0
function sys_core_fold:is_bool_expr/1 inline
counts 0=0 3=586 5=586 6=0 9=0 11=0 13=0 14=0 16=0 18=0 20=0 23=0 25=179 29=0 32=179 35=179 37=9 39=9 48=0 54=9 57=0 62=0 67=0 72=0 75=0 77=407 80=1 83=576
function sys_core_fold:opt_fun_call/1 inline
counts 0=0 3=2001 5=1849 7=1849 9=1849 10=1846 12=223 17=223 23=0 25=0 28=0 29=223 33=0 35=1778
function sys_core_fold:do_opt_fun_call/3 inline
counts 0=0 3=223 5=223 6=192 9=158 11=2 13=2 15=0 36=31 41=9 43=0 45=0 47=0 67=17 69=17 71=0 83=223
function sys_core_fold:opt_build_stacktrace/1 inline
counts 0=0 3=1752 5=1751 7=1751 9=1748 11=3 13=3 15=0 17=0 19=0 21=0 23=0 29=0 31=0 33=0 34=0 36=0 45=0 56=0 58=0 60=0 61=0 63=0 64=0 66=0 68=0 70=0 71=0 73=0 83=0 90=0 94=0 104=0 108=0 119=0 135=0 139=0 150=1752 152=0 155=0 158=0 161=0
function sys_core_fold:opt_case_in_let/1 inline
counts 0=0 3=173 11=18 16=0 24=195
function sys_core_fold:matches_data/2 inline
counts 0=0 3=173 5=163 7=163 8=157 9=6 11=4 13=4 15=4 17=4 19=4 22=4 29=22 35=4 38=18 49=4 53=169 56=0
feedback 28=16
function sys_core_fold:opt_let/3 inline
counts 0=0 3=195 10=195 13=0
function sys_core_fold:opt_let_0/3 inline
counts 0=0 3=195 11=16 14=6 24=10 26=16 31=0 35=179 40=196 45=0 49=200 55=0
function sys_core_fold:opt_let_1/4 inline
counts 0=0 3=200 27=0 28=0 30=0 42=0 44=0 50=0 54=200 62=200
function sys_core_fold:opt_let_2/6 inline
counts 0=0 3=2001 5=1760 7=1757 9=0 11=0 13=1757 27=1749 32=9 44=241 46=241 48=241 50=3 55=0
function sys_core_fold:post_opt_let/2 inline
counts 0=0 3=1752
function sys_core_fold:move_case_into_arg/2 inline
counts 0=0 3=579 5=474 7=474 9=179 12=0 13=0 29=0 37=0 43=0 50=0 55=0 60=0 62=0 64=0 66=0 67=0 80=0 82=0 83=0 101=0 110=0 117=0 125=0 129=0 132=579 134=0 137=0 140=0 143=0
function sys_core_fold:update_let_types/3 inline
counts 0=0 3=2001 5=1998 6=1757 8=1757 18=241 20=0 22=244
function sys_core_fold:update_let_types_1/3 inline
counts 0=0 3=1757 5=0 7=0 17=1757 19=1757
function sys_core_fold:update_types/3 inline
counts 0=0 3=1757 5=0 7=0 11=0 16=1757
function sys_core_fold:kill_types/2 inline
counts 0=0 3=259 11=0 14=259
function sys_core_fold:copy_type/3 inline
counts 0=0 3=259 5=236 7=0 9=259
function sys_core_fold:descend/2 inline
counts 0=0 3=1695 5=1695 7=827 13=186 16=641 21=868
function sys_core_fold:add_warning/2 inline
counts 0=0 3=179 10=0 22=0 24=0 25=0 27=0 29=0 30=0 32=0 33=0 35=0 37=0 39=179 43=0
function sys_core_fold:get_line/1 inline
counts 0=0 3=805 5=568 7=39 9=529 11=529 12=287 14=287 16=242 18=237 20=237
function sys_core_fold:should_suppress_warning/1 inline
counts 0=0 3=1015 13=278 15=737
function sys_core_fold:is_compiler_generated/1 inline
counts 0=0 3=373
function sys_core_fold:-kill_types/2-lc$^0/1-0-/2 inline
counts 0=0 3=259 5=0 10=259 12=0 13=0 16=0 18=0 29=0 33=0 46=0 50=259 52=259 54=0
function sys_core_fold:-case_will_var_match/1-anonymous-1-/1 inline
counts 0=0 3=605 5=605 6=605 8=605 14=326 17=279
function sys_core_fold:-case_opt_args/5-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1435 8=1435 21=0 25=566
function sys_core_fold:-case_opt/3-lc$^1/1-1-/1 inline
counts 0=0 3=2001 5=1437 8=1437 47=0 51=564
function sys_core_fold:-case_opt/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1437 16=564 18=564 19=0
function sys_core_fold:-warn_no_clause_match/2-anonymous-0-/1 inline
counts 0=0 3=841
function sys_core_fold:-sub_add_scope/2-anonymous-1-/2 inline
counts 0=0 3=1909 5=1469 6=440 8=1909
function sys_core_fold:-sub_subst_var/3-lc$^0/1-0-/3 inline
counts 0=0 3=449 5=204 7=204 8=204 11=186 13=0 22=204 24=245 26=245 27=0
function sys_core_fold:-var_list/2-anonymous-1-/2 inline
counts 0=0 3=2001 5=2001
function sys_core_fold:-pattern_list/3-anonymous-0-/3 inline
counts 0=0 3=1373
function sys_core_fold:-pattern/3-anonymous-1-/3 inline
counts 0=0 3=452
function sys_core_fold:-let_substs/3-anonymous-2-/2 inline
counts 0=0 3=245 5=245 6=245
function sys_core_fold:-let_substs/3-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=937 13=1064
function sys_core_fold:-call/4-lc$^0/1-0-/2 inline
counts 0=0 3=198 5=132 21=66 23=66 24=0
function sys_core_fold:-call/4-lc$^0/1-1-/2 inline
counts 0=0 3=2001 5=847 21=1154 23=1154 24=0
function sys_core_fold:-pair_list/2-lc$^0/1-0-/2 inline
counts 0=0 3=179 5=147 19=32 21=32 22=0
function sys_core_fold:-expr/3-lc$^0/1-0-/3 inline
counts 0=0 3=1710 5=1214 21=496 23=496 24=0
function sys_core_fold:-expr/3-lc$^0/1-2-/2 inline
counts 0=0 3=938 5=454 21=484 23=484 24=0
function sys_core_fold:-expr/3-lc$^0/1-3-/2 inline
counts 0=0 3=249 5=120 21=129 23=129 24=0
function sys_core_fold:-body/3-lc$^0/1-0-/2 inline
counts 0=0 3=209 5=117 21=92 23=92 24=0
module timer 78c37348640eec3ba325a888c4126eb1
function timer:tc/1 inline
counts 0=0 3=360
function timer:tc/2 inline
counts 0=0 3=360 5=0 7=360
callees 18=training_servers:#1
module training 6a5769122c374ce0594f6dcd24ca9561
module training_collections 73e66940b029813cf6078bf5e3b5cfd1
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
callees 8=sets:from_list/1 8=training_collections:#11 8=ordsets:from_list/1 8=gb_sets:from_list/1
function training_collections:-sets/2-lc$^0/1-0-/1 inline
counts 0=0 3=324 5=216 14=108
function training_collections:-dictionaries/2-lc$^1/1-5-/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 35=0 37=108 39=108 40=0
function training_collections:-dictionaries/2-lc$^2/1-1-/3 inline
counts 0=0 3=324 5=216 84=108
function training_collections:-dictionaries/2-fun-4-/3 inline
counts 0=0 3=228
function training_collections:-dictionaries/2-fun-5-/3 inline
counts 0=0 3=1550
function training_collections:-dictionaries/2-lc$^6/1-4-/3 inline
counts 0=0 3=2001 5=1845 7=1845 8=1845 27=0 29=156 31=156 32=0
function training_collections:-dictionaries/2-lc$^7/1-3-/3 inline
counts 0=0 3=2001 5=1845 7=1845 8=1845 54=0 56=156 58=156 59=0
function training_collections:-dictionaries/2-fun-3-/3 inline
counts 0=0 3=2001 5=2001 6=2001 14=0
function training_collections:-dictionaries/2-fun-0-/2 inline
counts 0=0 3=2001 5=2001 6=2001
function training_collections:-maps/2-lc$^3/1-3-/2 inline
counts 0=0 3=1395 5=0 10=1395 12=1287 13=1287 17=130 19=1157 21=1287 28=108 30=108 32=0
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
function training_collections:-lists/2-fun-2-/2 inline
counts 0=0 3=1344
function training_collections:-lists/2-lc$^4/1-3-/2 inline
counts 0=0 3=324 5=216 11=108
function training_collections:-lists/2-fun-3-/2 inline
counts 0=0 3=2001
function training_collections:-lists/2-lc$^5/1-4-/4 inline
counts 0=0 3=648 5=432 27=216
callees 14=lists:foldl/3 14=lists:foldr/3
function training_collections:-lists/2-lc$^7/1-1-/3 inline
counts 0=0 3=608 5=563 14=45
function training_collections:-lists/2-fun-6-/1 inline
counts 0=0 3=2001
function training_collections:-lists/2-lc$^8/1-2-/5 inline
counts 0=0 3=2001 5=1501 28=500
function training_collections:-lists/2-fun-9-/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function training_collections:-lists/2-fun-0-/1 inline
counts 0=0 3=2001
function training_collections:-run/1-lc$^1/1-1-/4 inline
counts 0=0 3=756 5=648 42=108
module training_data fe07c9f995fef222726d3925112e7252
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
module training_language 019f9d6ff5d275b280710db95d41c3e9
function training_language:-run/1-lc$^2/1-1-/4 inline
counts 0=0 3=252 5=168 15=168 19=168 38=84 42=0 45=0
module training_network 63f12e92fbecb4d965a00cc94a2a93f3
function training_network:-exchange/3-lc$^0/1-0-/4 inline
counts 0=0 3=264 5=240 20=240 25=240 27=240 28=240 30=240 36=240 42=240 50=0 52=0 54=24 56=24 57=0 62=0 65=0 68=0 71=0
module training_servers b72ad73b13d963b7d427dd3ed7031fb8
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
counts 0=0 3=634 5=355 6=355 12=279 14=279 15=279 16=179 20=100
function training_servers:-run/1-lc$^2/1-1-/7 inline
counts 0=0 3=372 5=360 48=120 55=360 69=12 71=12 72=0
callees 51=training_servers:#0
function training_servers:-run/1-fun-3-/0 inline
counts 0=0 3=360
module training_storage a12dcc3f62761fc83b13c89d8c0d3f19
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
module training_text e8d19588eff66d72654406c22cd8f73e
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
module unicode a8b2d29ecda0be9e23f6e2f89a9443af
function unicode:characters_to_list/1 inline
counts 0=0 3=1552 7=1552 13=0 16=0 22=0
function unicode:characters_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 24=0
module unicode_util 2ca771476b718263817518da8c0abb97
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
counts 0=0 3=2021 5=64 7=0 9=64 11=64 13=64 14=64 15=64 16=62 17=62 22=2 28=0 33=0 40=0 42=2016 44=348 46=1 47=1 48=1 49=1 50=347 52=0 57=0 59=0 63=0 68=347 70=347 71=347 72=347 73=347 74=345 76=345 77=345 78=12 86=0 88=0 89=0 90=0 94=12 96=12 98=0 102=0 104=1668 106=2013 108=0 113=0 115=0
feedback 5=16 73=16
function unicode_util:gc_1/1 inline
counts 0=0 3=1812 6=0 13=0 15=0 19=0 23=1603 25=1603 26=1603 27=1603 28=0 30=0 31=0 32=1603 42=0 44=0 45=0 47=0 48=0 49=0 50=0 51=0 52=0 53=0 54=0 55=0 56=0 57=0 58=0 59=0 60=0 61=0 62=0 63=0 64=0 65=0 66=0 67=209 69=0 71=0 73=0 74=0 75=0 77=0 78=0 79=0 80=0 82=0 83=0 86=0 88=0 89=0 90=0 91=0 96=0 98=0 101=0 103=0 104=0 105=0 106=0 107=0 112=0 114=0 115=0 116=0 121=0 123=0 125=0 128=0 130=0 131=0 133=0 135=0 137=0 138=0 139=0 141=0 142=0 143=0 145=0 146=0 147=0 149=0 150=0 151=0 153=0 154=0 155=0 156=0 158=0 159=0 160=0 161=0 163=0 164=0 165=0 167=0 168=0 169=0 170=0 172=0 173=0 175=0 176=0 177=0 179=0 180=0 181=0 183=0 184=0 185=0 186=0 188=0 189=0 190=0 191=0 193=0 194=0 195=0 197=0 198=0 199=0 200=0 202=0 203=0 205=0 206=0 207=0 209=0 210=0 211=0 213=0 214=0 215=0 217=0 218=0 219=0 220=0 222=0 223=0 224=0 225=0 227=0 228=0 229=0 231=0 232=0 233=0 234=0 236=0 237=0 239=0 240=0 241=0 243=0 244=0 245=0 247=0 248=0 249=0 250=0 252=0 253=0 254=0 255=0 257=0 258=0 259=0 261=0 262=0 263=0 264=0 266=0 267=0 272=0 280=0 288=0 295=0
function unicode_util:gc_extend/3 inline
counts 0=0 3=1603 5=96 13=96 17=0 28=1507 30=0 34=1507
function unicode_util:case_table/1 inline
counts 0=0 3=2001 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 113=0 116=0 119=0 122=0 125=0 128=0 131=0 134=0 137=0 140=0 143=0 146=0 149=0 152=0 155=0 158=0 161=0 164=0 167=0 170=0 173=0 176=0 179=0 182=0 185=0 188=0 191=0 194=0 197=0 200=0 203=0 206=0 209=0 212=0 215=0 218=0 221=0 224=0 227=0 230=0 233=0 236=0 239=0 242=0 245=0 248=0 251=0 254=0 257=0 260=0 263=0 266=0 269=0 272=0 275=0 278=0 281=0 284=0 287=0 290=0 293=0 296=0 299=0 302=0 305=0 308=0 311=0 314=0 317=0 320=0 323=0 326=0 329=0 332=0 335=0 338=0 341=0 344=0 347=0 350=0 353=0 356=0 359=0 362=0 365=0 368=0 371=0 374=0 377=0 380=0 383=0 386=0 389=0 392=0 395=0 398=0 401=0 404=0 407=0 410=0 413=0 416=0 419=0 422=0 425=0 428=0 431=0 434=0 437=0 440=0 443=0 446=0 449=0 452=0 455=0 458=0 461=0 464=0 467=0 470=0 473=0 476=0 479=0 482=0 485=0 488=0 491=0 494=0 497=0 500=0 503=0 506=0 509=0 512=0 515=0 518=0 521=0 524=0 527=0 530=0 533=0 536=0 539=0 542=0 545=0 548=0 551=0 554=0 557=0 560=0 563=0 566=0 569=0 572=0 575=0 578=0 581=0 584=0 587=0 590=0 593=0 596=0 599=0 602=0 605=0 608=0 611=0 614=0 617=0 620=0 623=0 626=0 629=0 632=0 635=0 638=0 641=0 644=0 647=0 650=0 653=0 656=0 659=0 662=0 665=0 668=0 671=0 674=0 677=0 680=0 683=0 686=0 689=0 692=0 695=0 698=0 701=0 704=0 707=0 710=0 713=0 716=0 719=0 722=0 725=0 728=0 731=0 734=0 737=0 740=0 743=0 746=0 749=0 752=0 755=0 758=0 761=0 764=0 767=0 770=0 773=0 776=0 779=0 782=0 785=0 788=0 791=0 794=0 797=0 800=0 803=0 806=0 809=0 812=0 815=0 818=0 821=0 824=0 827=0 830=0 833=0 836=0 839=0 842=0 845=0 848=0 851=0 854=0 857=0 860=0 863=0 866=0 869=0 872=0 875=0 878=0 881=0 884=0 887=0 890=0 893=0 896=0 899=0 902=0 905=0 908=0 911=0 914=0 917=0 920=0 923=0 926=0 929=0 932=0 935=0 938=0 941=0 944=0 947=0 950=0 953=0 956=0 959=0 962=0 965=0 968=0 971=0 974=0 977=0 980=0 983=0 986=0 989=0 992=0 995=0 998=0 1001=0 1004=0 1007=0 1010=0 1013=0 1016=0 1019=0 1022=0 1025=0 1028=0 1031=0 1034=0 1037=0 1040=0 1043=0 1046=0 1049=0 1052=0 1055=0 1058=0 1061=0 1064=0 1067=0 1070=0 1073=0 1076=0 1079=0 1082=0 1085=0 1088=0 1091=0 1094=0 1097=0 1100=0 1103=0 1106=0 1109=0 1112=0 1115=0 1118=0 1121=0 1124=0 1127=0 1130=0 1133=0 1136=0 1139=0 1142=0 1145=0 1148=0 1151=0 1154=0 1157=0 1160=0 1163=0 1166=0 1169=0 1172=0 1175=0 1178=0 1181=0 1184=0 1187=0 1190=0 1193=0 1196=0 1199=0 1202=0 1205=0 1208=0 1211=0 1214=0 1217=0 1220=0 1223=0 1226=0 1229=0 1232=0 1235=0 1238=0 1241=0 1244=0 1247=0 1250=0 1253=0 1256=0 1259=0 1262=0 1265=0 1268=0 1271=0 1274=0 1277=0 1280=0 1283=0 1286=0 1289=0 1292=0 1295=0 1298=0 1301=0 1304=0 1307=0 1310=0 1313=0 1316=0 1319=0 1322=0 1325=0 1328=0 1331=0 1334=0 1337=0 1340=0 1343=0 1346=0 1349=0 1352=0 1355=0 1358=0 1361=0 1364=0 1367=0 1370=0 1373=0 1376=0 1379=0 1382=0 1385=0 1388=0 1391=0 1394=0 1397=0 1400=0 1403=0 1406=0 1409=0 1412=0 1415=0 1418=0 1421=0 1424=0 1427=0 1430=0 1433=0 1436=0 1439=0 1442=0 1445=0 1448=0 1451=0 1454=0 1457=0 1460=0 1463=0 1466=0 1469=0 1472=0 1475=0 1478=0 1481=0 1484=0 1487=0 1490=0 1493=0 1496=0 1499=0 1502=0 1505=0 1508=0 1511=0 1514=0 1517=0 1520=0 1523=0 1526=0 1529=0 1532=0 1535=0 1538=0 1541=0 1544=0 1547=0 1550=0 1553=0 1556=0 1559=0 1562=0 1565=0 1568=0 1571=0 1574=0 1577=0 1580=0 1583=0 1586=0 1589=0 1592=0 1595=0 1598=0 1601=0 1604=0 1607=0 1610=0 1613=0 1616=0 1619=0 1622=0 1625=0 1628=0 1631=0 1634=0 1637=0 1640=0 1643=0 1646=0 1649=0 1652=0 1655=0 1658=0 1661=0 1664=0 1667=0 1670=0 1673=0 1676=0 1679=0 1682=0 1685=0 1688=0 1691=0 1694=0 1697=0 1700=0 1703=0 1706=0 1709=0 1712=0 1715=0 1718=0 1721=0 1724=0 1727=0 1730=0 1733=0 1736=0 1739=0 1742=0 1745=0 1748=0 1751=0 1754=0 1757=0 1760=0 1763=0 1766=0 1769=0 1772=0 1775=0 1778=0 1781=0 1784=0 1787=0 1790=0 1793=0 1796=0 1799=0 1802=0 1805=0 1808=0 1811=0 1814=0 1817=0 1820=0 1823=0 1826=0 1829=0 1832=0 1835=0 1838=0 1841=0 1844=0 1847=0 1850=0 1853=0 1856=0 1859=0 1862=0 1865=0 1868=0 1871=0 1874=0 1877=0 1880=0 1883=0 1886=0 1889=0 1892=0 1895=0 1898=0 1901=0 1904=0 1907=0 1910=0 1913=0 1916=0 1919=0 1922=0 1925=0 1928=0 1931=0 1934=0 1937=0 1940=0 1943=0 1946=0 1949=0 1952=0 1955=0 1958=0 1961=0 1964=0 1967=0 1970=0 1973=0 1976=0 1979=0 1982=0 1985=0 1988=0 1991=0 1994=0 1997=0 2000=0 2003=0 2006=0 2009=0 2012=0 2015=0 2018=0 2021=0 2024=0 2027=0 2030=0 2033=0 2036=0 2039=0 2042=0 2045=0 2048=0 2051=0 2054=0 2057=0 2060=0 2063=0 2066=0 2069=0 2072=0 2075=0 2078=0 2081=0 2084=0 2087=0 2090=0 2093=0 2096=0 2099=0 2102=0 2105=0 2108=0 2111=0 2114=0 2117=0 2120=0 2123=0 2126=0 2129=0 2132=0 2135=0 2138=0 2141=0 2144=0 2147=0 2150=0 2153=0 2156=0 2159=0 2162=0 2165=0 2168=0 2171=0 2174=0 2177=0 2180=0 2183=0 2186=0 2189=0 2192=0 2195=0 2198=0 2201=0 2204=0 2207=0 2210=0 2213=0 2216=0 2219=0 2222=0 2225=0 2228=0 2231=0 2234=0 2237=0 2240=0 2243=0 2246=0 2249=0 2252=0 2255=0 2258=0 2261=0 2264=0 2267=0 2270=0 2273=0 2276=0 2279=0 2282=0 2285=0 2288=0 2291=0 2294=0 2297=0 2300=0 2303=0 2306=0 2309=0 2312=0 2315=0 2318=0 2321=0 2324=0 2327=0 2330=0 2333=0 2336=0 2339=0 2342=0 2345=0 2348=0 2351=0 2354=0 2357=0 2360=0 2363=0 2366=0 2369=0 2372=0 2375=0 2378=0 2381=0 2384=0 2387=0 2390=0 2393=0 2396=0 2399=0 2402=0 2405=0 2408=0 2411=0 2414=0 2417=0 2420=0 2423=0 2426=0 2429=0 2432=0 2435=0 2438=0 2441=0 2444=0 2447=0 2450=0 2453=0 2456=0 2459=0 2462=0 2465=0 2468=0 2471=0 2474=0 2477=0 2480=0 2483=0 2486=0 2489=0 2492=0 2495=0 2498=0 2501=0 2504=0 2507=0 2510=0 2513=0 2516=0 2519=0 2522=0 2525=0 2528=0 2531=0 2534=0 2537=0 2540=0 2543=0 2546=0 2549=0 2552=0 2555=0 2558=0 2561=0 2564=0 2567=0 2570=0 2573=0 2576=0 2579=0 2582=0 2585=0 2588=0 2591=0 2594=0 2597=0 2600=0 2603=0 2606=0 2609=0 2612=0 2615=0 2618=0 2621=0 2624=0 2627=0 2630=0 2633=0 2636=0 2639=0 2642=0 2645=0 2648=0 2651=0 2654=0 2657=0 2660=0 2663=0 2666=0 2669=0 2672=0 2675=0 2678=0 2681=0 2684=0 2687=0 2690=0 2693=0 2696=0 2699=0 2702=0 2705=0 2708=0 2711=0 2714=0 2717=0 2720=0 2723=0 2726=0 2729=0 2732=0 2735=0 2738=0 2741=0 2744=0 2747=0 2750=0 2753=0 2756=0 2759=0 2762=0 2765=0 2768=0 2771=0 2774=0 2777=0 2780=0 2783=0 2786=0 2789=0 2792=0 2795=0 2798=0 2801=0 2804=0 2807=0 2810=0 2813=0 2816=0 2819=0 2822=0 2825=0 2828=0 2831=0 2834=0 2837=0 2840=0 2843=0 2846=0 2849=0 2852=0 2855=0 2858=0 2861=0 2864=0 2867=0 2870=0 2873=0 2876=0 2879=0 2882=0 2885=0 2888=0 2891=0 2894=0 2897=0 2900=0 2903=0 2906=0 2909=0 2912=0 2915=0 2918=0 2921=0 2924=0 2927=0 2930=0 2933=0 2936=0 2939=0 2942=0 2945=0 2948=0 2951=0 2954=0 2957=0 2960=0 2963=0 2966=0 2969=0 2972=0 2975=0 2978=0 2981=0 2984=0 2987=0 2990=0 2993=0 2996=0 2999=0 3002=0 3005=0 3008=0 3011=0 3014=0 3017=0 3020=0 3023=0 3026=0 3029=0 3032=0 3035=0 3038=0 3041=0 3044=0 3047=0 3050=0 3053=0 3056=0 3059=0 3062=0 3065=0 3068=0 3071=0 3074=0 3077=0 3080=0 3083=0 3086=0 3089=0 3092=0 3095=0 3098=0 3101=0 3104=0 3107=0 3110=0 3113=0 3116=0 3119=0 3122=0 3125=0 3128=0 3131=0 3134=0 3137=0 3140=0 3143=0 3146=0 3149=0 3152=0 3155=0 3158=0 3161=0 3164=0 3167=0 3170=0 3173=0 3176=0 3179=0 3182=0 3185=0 3188=0 3191=0 3194=0 3197=0 3200=0 3203=0 3206=0 3209=0 3212=0 3215=0 3218=0 3221=0 3224=0 3227=0 3230=0 3233=0 3236=0 3239=0 3242=0 3245=0 3248=0 3251=0 3254=0 3257=0 3260=0 3263=0 3266=0 3269=0 3272=0 3275=0 3278=0 3281=0 3284=0 3287=0 3290=0 3293=0 3296=0 3299=0 3302=0 3305=0 3308=0 3311=0 3314=0 3317=0 3320=0 3323=0 3326=0 3329=0 3332=0 3335=0 3338=0 3341=0 3344=0 3347=0 3350=0 3353=0 3356=0 3359=0 3362=0 3365=0 3368=0 3371=0 3374=0 3377=0 3380=0 3383=0 3386=0 3389=0 3392=0 3395=0 3398=0 3401=0 3404=0 3407=0 3410=0 3413=0 3416=0 3419=0 3422=0 3425=0 3428=0 3431=0 3434=0 3437=0 3440=0 3443=0 3446=0 3449=0 3452=0 3455=0 3458=0 3461=0 3464=0 3467=0 3470=0 3473=0 3476=0 3479=0 3482=0 3485=0 3488=0 3491=0 3494=0 3497=0 3500=0 3503=0 3506=0 3509=0 3512=0 3515=0 3518=0 3521=0 3524=0 3527=0 3530=0 3533=0 3536=0 3539=0 3542=0 3545=0 3548=0 3551=0 3554=0 3557=0 3560=0 3563=0 3566=0 3569=0 3572=0 3575=0 3578=0 3581=0 3584=0 3587=0 3590=0 3593=0 3596=0 3599=0 3602=0 3605=0 3608=0 3611=0 3614=0 3617=0 3620=0 3623=0 3626=0 3629=0 3632=0 3635=0 3638=0 3641=0 3644=0 3647=0 3650=0 3653=0 3656=0 3659=0 3662=0 3665=0 3668=0 3671=0 3674=0 3677=0 3680=0 3683=0 3686=0 3689=0 3692=0 3695=0 3698=0 3701=0 3704=0 3707=0 3710=0 3713=0 3716=0 3719=0 3722=0 3725=0 3728=0 3731=0 3734=0 3737=0 3740=0 3743=0 3746=0 3749=0 3752=0 3755=0 3758=0 3761=0 3764=0 3767=0 3770=0 3773=0 3776=0 3779=0 3782=0 3785=0 3788=0 3791=0 3794=0 3797=0 3800=0 3803=0 3806=0 3809=0 3812=0 3815=0 3818=0 3821=0 3824=0 3827=0 3830=0 3833=0 3836=0 3839=0 3842=0 3845=0 3848=0 3851=0 3854=0 3857=0 3860=0 3863=0 3866=0 3869=0 3872=0 3875=0 3878=0 3881=0 3884=0 3887=0 3890=0 3893=0 3896=0 3899=0 3902=0 3905=0 3908=0 3911=0 3914=0 3917=0 3920=0 3923=0 3926=0 3929=0 3932=0 3935=0 3938=0 3941=0 3944=0 3947=0 3950=0 3953=0 3956=0 3959=0 3962=0 3965=0 3968=0 3971=0 3974=0 3977=0 3980=0 3983=0 3986=0 3989=0 3992=0 3995=0 3998=0 4001=0 4004=0 4007=0 4010=0 4013=0 4016=0 4019=0 4022=0 4025=0 4028=0 4031=0 4034=0 4037=0 4040=0 4043=0 4046=0 4049=0 4052=0 4055=0 4058=0 4061=0 4064=0 4067=0 4070=0 4073=0 4076=0 4079=0 4082=0 4085=0 4088=0 4091=0 4094=0 4097=0 4100=0 4103=0 4106=0 4109=0 4112=0 4115=0 4118=0 4121=0 4124=0 4127=0 4130=0 4133=0 4136=0 4139=0 4142=0 4145=0 4148=0 4151=0 4154=0 4157=0 4160=0 4163=0 4166=0 4169=0 4172=0 4175=0 4178=0 4181=0 4184=0 4187=0 4190=0 4193=0 4196=0 4199=0 4202=0 4205=0 4208=0 4211=0 4214=0 4217=0 4220=0 4223=0 4226=0 4229=0 4232=0 4235=0 4238=0 4241=0 4244=0 4247=0 4250=0 4253=0 4256=0 4259=0 4262=0 4265=0 4268=0 4271=0 4274=0 4277=0 4280=0 4283=0 4286=0 4289=0 4292=0 4295=0 4298=0 4301=0 4304=0 4307=0 4310=0 4313=0 4316=0 4319=0 4322=0 4325=0 4328=0 4331=0 4334=0 4337=0 4340=0 4343=0 4346=0 4349=0 4352=0 4355=0 4358=0 4361=0 4364=0 4367=0 4370=0 4373=0 4376=0 4379=0 4382=0 4385=0 4388=0 4391=0 4394=0 4397=0 4400=0 4403=0 4406=0 4409=0 4412=0 4415=0 4418=0 4421=0 4424=0 4427=0 4430=0 4433=0 4436=0 4439=0 4442=0 4445=0 4448=0 4451=0 4454=0 4457=0 4460=0 4463=0 4466=0 4469=0 4472=0 4475=0 4478=0 4481=0 4484=0 4487=0 4490=0 4493=0 4496=0 4499=0 4502=0 4505=0 4508=0 4511=0 4514=0 4517=0 4520=0 4523=0 4526=0 4529=0 4532=0 4535=0 4538=0 4541=0 4544=0 4547=0 4550=0 4553=0 4556=0 4559=0 4562=0 4565=0 4568=0 4571=0 4574=0 4577=0 4580=0 4583=0 4586=0 4589=0 4592=0 4595=0 4598=0 4601=0 4604=0 4607=0 4610=0 4613=8 4616=0 4619=0 4622=0 4625=0 4628=0 4631=0 4634=0 4637=0 4640=0 4643=0 4646=0 4649=0 4652=0 4655=133 4658=0 4661=0 4664=268 4667=0 4670=304 4673=0 4676=0 4679=0 4682=134 4685=0 4688=288 4691=0 4694=0 4697=0 4700=254 4703=0 4706=0 4709=243 4712=132 4715=0 4718=0 4721=0 4724=237
module uri_string 4e3cff1f6daaf76d3727199af96b1461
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
counts 0=0 3=1816 5=0 8=1816
function uri_string:parse_fragment/2 inline
counts 0=0 3=384 6=288 13=288 16=0 22=96 24=96 26=0
function uri_string:is_fragment/1 inline
counts 0=0 3=543 5=0 8=543
function uri_string:is_sub_delim/1 inline
counts 0=0 3=453 5=357 8=96
function uri_string:is_unreserved/1 inline
counts 0=0 3=2001 5=93 8=1908 14=1463 16=445
function uri_string:is_alpha/1 inline
counts 0=0 3=2001 5=1584 6=2 8=1582 10=1582 12=417
function uri_string:is_digit/1 inline
counts 0=0 3=929 5=842 7=87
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
counts 0=0 3=635 5=172 7=463
function uri_string:encode/2 inline
counts 0=0 3=288 5=147 20=141 22=141
function uri_string:encode/3 inline
counts 0=0 3=2002 5=2002 7=1746 8=1746 20=256 23=0 27=256 30=256 32=0
function uri_string:encode_codepoint_binary/2 inline
counts 0=0 3=1746 9=1746 13=0
callees 7=uri_string:#7 7=uri_string:#6 7=uri_string:#8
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
counts 0=0 3=384 7=288 8=96 9=96 35=192 37=192 40=96 43=96 61=0
function uri_string:form_urldecode/2 inline
counts 0=0 3=1440 5=0 7=1440 9=1056 11=384 13=672 15=672 16=0 21=0 23=0 32=0 35=0 36=0 37=0 40=0 42=0 43=0 45=0 47=0 48=0 49=0 52=0 53=0 55=0 57=0 58=0 60=0 62=0 63=0 64=0 70=0 73=0 85=672 88=672 92=0 94=0 101=384 103=196 111=188
function uri_string:base10_decode/1 inline
counts 0=0 3=384
function uri_string:base10_decode/2 inline
counts 0=0 3=1056 7=384 9=672 11=672 12=0 13=0 14=672 17=672 20=0 22=0 29=0
function uri_string:-all_fields_valid/1-fun-0-/3 inline
counts 0=0 3=576 5=576 8=0
function uri_string:-convert_mapfields_to_list/1-fun-0-/2 inline
counts 0=0 3=294 5=245 7=49
module user_drv 81724d24ba85487632ddd46c44ae4cad
function user_drv:server/3 inline
counts 0=0 3=1441 5=0 6=0 7=0 9=0 11=0 20=0 24=0 26=0 29=0 30=0 31=0 33=0 36=0 37=0 39=0 43=0 44=0 45=0 47=0 52=0 54=0 55=0 62=0 64=0 66=0 70=0 71=0 75=0 82=0 86=0 89=0 90=0 96=0 98=0 100=0 104=0 110=0 111=0 114=0 115=0 116=0 119=0 127=0 133=0 137=0 140=0 148=0 154=0 158=0 160=0 165=0 171=0 177=0 180=0 189=0 192=0 199=0 206=0 208=0 211=0 219=0 221=0 226=0 234=1441 236=1441 237=1441 238=0 243=0 245=0 260=0 262=0 264=0 274=0 286=0 288=0 290=0 292=0 298=0 301=0 310=1441 314=721 315=0 318=0 320=0 322=0 333=0 335=0 344=0 352=0 364=0 366=0 368=0 371=0 380=0 388=0 399=0 404=0 411=0 416=0 420=720 422=0 424=0 430=0 439=0 447=0 451=0 453=0 467=0 493=0 495=0 497=0 509=1441 511=1441 513=1441 514=1441 516=720 518=721 520=721 521=0 523=721 538=720 540=720 541=0 544=0 545=0 547=0 548=0 550=0 551=0 554=0 567=0 575=0 579=0 582=0 585=0 586=0 588=0 590=0 592=0 610=0 613=0 616=0 626=0 638=0 647=0 649=0 663=0 668=0 680=0 681=0 687=0 692=0 700=0 702=0 707=0 709=0 716=0 721=0 730=0 732=0 736=0 738=0 744=0 748=0 752=0 757=0 762=0 767=0 768=0 771=0 773=0 785=0 787=0 814=0 820=0 823=0 836=0 838=0 839=0 840=0 843=0 844=0 846=0 848=0 850=0 851=0 856=0 871=0 882=720 886=0 887=0 895=720 897=720 898=720 900=720 901=720 903=720 904=720 906=720 935=0 938=0 941=0 944=0 947=0 950=0 953=0 956=0 959=0 962=0 965=0 968=0
feedback 905=2
function user_drv:io_request/2 inline
counts 0=0 3=721 5=721 6=720 12=0 18=0 20=0 32=720 34=720 47=720 48=720 55=720 60=0 67=0 74=0 75=0 76=0 78=0 83=0 91=0 92=0 99=0 103=0 114=0 118=0 126=0 132=1 137=1 139=1 150=0 152=0 163=0 165=0 176=0 180=0 189=0 196=0 202=0 208=0 215=0 217=0 224=0 231=0 238=0 245=0 252=0 259=0 262=0 265=0 268=0
function user_drv:handle_req/3 inline
counts 0=0 3=1441 5=720 6=720 14=720 15=720 18=0 19=0 21=0 22=0 28=0 38=0 42=0 48=0 50=0 62=720 64=720 68=721 70=721 71=721 74=721 84=721 85=721 86=721 93=720 103=1 107=1 111=0 113=0 124=0 136=0 139=0 142=0 145=0 148=0
module user_sup b59c93d3060a3cfa5ddcbabf280eceee
module v3_core 38b40ac16ae3090fae5fa18a36fc1cd5
function v3_core:clauses/2 inline
counts 0=0 3=442 5=258 24=184 26=184
function v3_core:clause/2 inline
counts 0=0 3=258 5=258 12=258 42=0 45=0 46=0 58=0 60=0 75=0
function v3_core:head/2 inline
counts 0=0 3=258
function v3_core:guard/2 inline
counts 0=0 3=258 5=248 8=10 25=10 32=10 38=0 41=0
function v3_core:exprs/2 inline
counts 0=0 3=676 5=382 27=294 29=294
function v3_core:expr/2 inline
counts 0=0 3=2001 5=2001 6=0 14=0 16=0 17=0 49=0 51=0 118=0 120=0 121=0 126=0 132=0 148=2 155=0 190=2 192=0 202=0 226=2 236=2 260=7 262=2 296=7 320=461 326=0 328=0 333=2 357=0 359=0 364=0 372=0 395=0 397=0 407=0 409=0 411=0 413=0 468=2 480=0 489=2 492=2 496=0 503=0 505=0 510=0 514=0 528=0 556=2 558=2 565=2 567=2 589=1 595=31 618=387 629=388 631=388 633=388 650=13 699=58 701=97 702=58 705=58 717=58 719=58 727=58 729=14 730=14 732=0 734=0 736=0 738=0 739=0 746=6 748=6 750=6 752=6 754=6 756=0 757=0 759=0 760=0 766=58 773=39 776=33 811=6 842=0 848=1496 853=83 865=392 886=50 898=1 919=0 937=8 949=382 961=0 987=8 989=32 990=16 993=16 1017=8 1020=8 1034=8 1037=8 1042=3 1054=2 1066=0 1092=8 1119=7 1125=7 1136=0 1139=0 1140=0 1162=0 1164=616 1176=0 1178=0 1195=42 1198=42 1208=0 1211=0 1214=0 1217=0 1220=0 1222=0 1225=0 1227=0 1230=0 1233=0 1236=0
feedback 191=16 325=16 701=16 852=16 989=16
function v3_core:make_clause/5 inline
counts 0=0 3=160 5=39 7=121 19=0 22=121
function v3_core:safe_list/2 inline
counts 0=0 3=1558 19=252 21=192 25=60 32=1307
function v3_core:safe/2 inline
counts 0=0 3=2001
function v3_core:force_safe/2 inline
counts 0=0 3=2001 5=2 22=2 26=0 47=2001 54=1955 58=46 62=44 64=2 66=46 79=0
feedback 5=16
function v3_core:is_safe/1 inline
counts 0=0 3=2001 5=2001 6=28 10=1928 13=77 16=77 17=0 19=1928 22=45
function v3_core:pattern/2 inline
counts 0=0 3=570 5=570 6=0 9=0 11=0 13=0 15=0 18=0 25=0 28=0 38=0 41=0 43=0 50=16 56=0 63=5 86=11 119=546 124=393 136=64 158=0 170=23 191=2 203=0 215=0 227=0 248=64 260=8 263=8
function v3_core:pattern_list/2 inline
counts 0=0 3=731 5=409 24=322 26=322
function v3_core:new_var_name/1 inline
counts 0=0 3=1294 5=1294 7=1294
function v3_core:new_var/2 inline
counts 0=0 3=1224 5=1224
function v3_core:new_vars/2 inline
counts 0=0 3=271
function v3_core:new_vars_1/4 inline
counts 0=0 3=777 5=437 22=340 24=340
function v3_core:annotate_tuple/3 inline
counts 0=0 3=548 5=548 7=0 23=548 26=0
function v3_core:annotate_cons/4 inline
counts 0=0 3=843 5=843 7=0 29=843 32=0
function v3_core:known_end_body/1 inline
counts 0=0 3=258 5=258 7=258
function v3_core:known_union/2 inline
counts 0=0 3=2001 5=2001 14=0
function v3_core:known_bind/2 inline
counts 0=0 3=662 6=74 16=588
function v3_core:known_in_fun/2 inline
counts 0=0 3=170 7=56 10=56 24=0 32=56 34=56 39=114 41=0 52=114
function v3_core:ufun_clauses/3 inline
counts 0=0 3=170
function v3_core:ufun_clause/3 inline
counts 0=0 3=439
function v3_core:uclause/3 inline
counts 0=0 3=223
function v3_core:do_uclause/3 inline
counts 0=0 3=662 5=662 16=662 22=40 32=622 34=662 36=662 120=0 123=0
function v3_core:uguard/4 inline
counts 0=0 3=663 5=662 6=649 9=1 11=1 25=13
function v3_core:ulinearize_exprs/2 inline
counts 0=0 3=410 5=341 17=69 19=69
function v3_core:uexprs/3 inline
counts 0=0 3=2001 5=1397 7=1088 8=49 11=49 23=26 24=26 26=1 40=25 47=23 51=1 77=22 88=661 91=358 95=188 98=51 112=309 114=51 125=258 136=630 167=604 169=604
function v3_core:uexprs_iset/4 inline
counts 0=0 3=1131 5=1131 7=653 19=105 51=548 64=548 79=548 104=478 115=0 118=0
function v3_core:uexpr_need_known/1 inline
counts 0=0 3=653 5=653 6=489 9=459 10=89 13=14 16=530 19=123
function v3_core:uexpr/3 inline
counts 0=0 3=1731 5=1731 6=170 15=0 59=0 63=0 69=0 72=170 74=170 86=99 97=71 99=170 108=0 109=0 121=170 123=170 156=170 164=0 167=778 174=0 217=0 221=0 232=0 234=0 240=83 242=83 284=0 286=83 290=83 299=685 331=685 337=578 343=105 353=105 367=105 373=212 385=212 391=40 423=40 429=160 454=160 460=205 465=1 481=1 487=5 500=5 506=0 519=0 525=2 535=2 541=82 547=186 554=186 566=0 569=0 572=0 575=0 578=0 581=0 584=0 587=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0
function v3_core:upattern/3 inline
counts 0=0 3=1056 5=1056 6=47 10=24 13=24 15=24 50=23 66=94 71=89 113=5 155=915 159=0 175=738 177=69 191=669 193=669 203=1 231=668 237=0 240=63 256=114 260=0
function v3_core:upattern_list/3 inline
counts 0=0 3=1592 5=844 43=748 45=748
function v3_core:used_in_any/1 inline
counts 0=0 3=1706
function v3_core:new_in_any/1 inline
counts 0=0 3=662
function v3_core:rename_shadowing_clauses/3 inline
counts 0=0 3=278 5=179 26=99 28=99
function v3_core:rename_shadowing_clause/3 inline
counts 0=0 3=179 5=179 18=1 24=178 26=178 27=179 40=0
function v3_core:ren_pats/4 inline
counts 0=0 3=669 5=392 28=277 30=277
function v3_core:ren_pat/4 inline
counts 0=0 3=398 5=398 6=1 9=1 22=79 25=2 49=318 53=0 73=258 75=231 86=0 93=0 98=0 115=231 120=66 124=98
function v3_core:cclause/3 inline
counts 0=0 3=662 5=662 7=662
function v3_core:cclauses/3 inline
counts 0=0 3=254
function v3_core:cguard/2 inline
counts 0=0 3=662 5=649 8=13
function v3_core:cpattern_list/1 inline
counts 0=0 3=1545 5=820 15=725 17=725
function v3_core:cpattern/1 inline
counts 0=0 3=1027 5=1027 6=23 9=23 11=23 21=94 25=89 38=5 48=910 52=0 55=0 65=63 75=847
function v3_core:cexprs/3 inline
counts 0=0 3=1435 5=1435 7=653 9=653 10=0 18=782 20=744 36=744 52=0 87=691 89=653 91=653 126=38 145=38 156=0
function v3_core:cexpr/3 inline
counts 0=0 3=1626 5=1626 6=170 12=0 61=0 70=170 72=170 73=0 75=0 76=0 77=0 90=0 128=0 133=768 140=0 142=0 163=0 186=83 188=83 247=685 249=685 265=20 267=20 271=0 471=685 478=0 482=412 488=212 490=212 496=40 510=40 533=160 535=160 541=276 546=186 548=186 556=186 561=1 563=1 594=5 602=5 611=0 619=0 627=2 629=2 635=0 639=82 641=82 647=0 650=0 653=0 656=0 659=0 662=0 665=0 668=0 671=0 674=0 677=0 680=0 683=0 686=0 689=0
function v3_core:cfun/3 inline
counts 0=0 3=170 21=170 50=0
function v3_core:skip_lowering/2 inline
counts 0=0 3=926 5=926 6=312 9=160 12=454 15=325 18=601
function v3_core:lexpr/2 inline
counts 0=0 3=2001 5=2001 6=680 10=1 14=0 23=0 28=0 41=0 43=0 45=0 47=0 49=0 81=0 86=0 91=1 103=1 108=0 121=1 123=1 125=1 127=0 129=1 202=0 207=1 212=295 215=136 216=1865
feedback 10=16
function v3_core:split_case/2 inline
counts 0=0 3=254 10=72 13=182 17=254 31=0 46=0 47=0 60=254 65=0
function v3_core:split_var_args/2 inline
counts 0=0 3=254
function v3_core:split_clauses/4 inline
counts 0=0 3=917 5=663 14=0 24=663 31=0 47=663 51=254 53=254
function v3_core:split_clause/2 inline
counts 0=0 3=663 5=663 10=0 12=663
function v3_core:split_pats/2 inline
counts 0=0 3=1347 5=684 12=0 20=684 27=0 35=684 39=663 41=663
function v3_core:split_pat/2 inline
counts 0=0 3=1032 5=1032 6=23 9=23 14=94 17=5 25=0 40=5 44=915 47=734 50=0 66=0 67=0 86=0 103=0 104=0 110=0 121=0 132=0 136=270 149=0 152=0
function v3_core:split_data/4 inline
counts 0=0 3=589 5=319 17=0 44=319 51=270 53=270
function v3_core:lit_vars/2 inline
counts 0=0 3=2001 5=2001 6=44 12=0 23=0 28=39 36=5 46=120 50=120 58=1837 62=734 65=138 71=965
function v3_core:record_anno/2 inline
counts 0=0 3=548 5=548 11=0 14=0 24=548 28=0 33=0
function v3_core:full_anno/2 inline
counts 0=0 3=2001 5=2001 7=320 9=1681
function v3_core:lineno_anno/2 inline
counts 0=0 3=2001 13=63 15=1938 17=2001 19=2001 28=0
function v3_core:is_simple/1 inline
counts 0=0 3=2001 5=2001 6=156 11=117 18=117 19=16 25=534 29=513 35=630 38=0 42=1251 45=56 52=1195 55=104
function v3_core:-lit_vars/2-anonymous-3-/2 inline
counts 0=0 3=682
function v3_core:-split_var_args/2-anonymous-0-/2 inline
counts 0=0 3=260 5=260 6=212 8=211 12=49
function v3_core:-cexprs/3-lc$^0/1-1-/1 inline
counts 0=0 3=653 5=0 13=653 15=653 16=0
function v3_core:-cexprs/3-lc$^0/1-2-/1 inline
counts 0=0 3=744 5=0 13=744 15=744 16=0
function v3_core:-cclauses/3-anonymous-0-/3 inline
counts 0=0 3=409
function v3_core:-new_in_any/1-anonymous-0-/2 inline
counts 0=0 3=1318 7=1318 10=0
function v3_core:-used_in_any/1-anonymous-0-/2 inline
counts 0=0 3=1942 7=1942 10=0
function v3_core:-uexpr/3-anonymous-6-/2 inline
counts 0=0 3=153
function v3_core:-uexpr/3-anonymous-5-/2 inline
counts 0=0 3=212
function v3_core:-uexpr/3-anonymous-3-/2 inline
counts 0=0 3=1109
function v3_core:-uexpr/3-anonymous-2-/2 inline
counts 0=0 3=177
function v3_core:-ufun_clauses/3-anonymous-0-/3 inline
counts 0=0 3=269
function v3_core:-safe_list/2-lc$^1/1-1-/1 inline
counts 0=0 3=2002 5=1341 7=1 14=1340 16=661 18=661 19=0
function v3_core:-safe_list/2-anonymous-2-/2 inline
counts 0=0 3=2001 5=2001 6=2001 18=1103 20=54 22=23 23=21 33=1980
function v3_core:-lc_tq1/5-lc$^0/1-0-/1 inline
counts 0=0 3=240 5=200 7=79 8=121 16=40
module zlib eb2f6917cf355b703f5778924446cd80
