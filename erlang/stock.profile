sunbeam-profile 1
module Elixir.Access 2a782b8a7e420070e80f2f21b9edde9b
function Elixir.Access:get/2 inline
counts 0=0 3=1409
function Elixir.Access:get/3 inline
counts 0=0 3=1409 5=468 6=0 7=0 13=0 19=0 20=0 23=0 25=0 28=0 33=0 34=0 35=0 36=0 37=0 39=0 51=0 53=0 54=0 56=0 58=0 60=0 62=0 64=0 65=0 66=0 72=0 75=0 80=0 82=0 89=0 91=468 93=468 94=941 96=941 97=941 105=937 106=937 109=4 113=0 115=0 123=0 132=0 134=0 137=0 140=0
function Elixir.Access:get_and_update/3 inline
counts 0=0 3=468 5=468 6=0 7=0 14=0 20=0 25=0 26=0 27=0 28=0 29=0 31=0 43=0 45=0 46=0 48=0 50=0 52=0 54=0 56=0 58=0 59=0 60=0 61=0 67=0 70=0 75=0 77=0 84=0 86=468 89=0 91=0 92=0 94=0 96=0 104=0 113=0 115=0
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
counts 0=0 3=2001 12=57 15=0 22=0 26=0 31=0 35=57 39=1945 42=0
feedback 11=2
module Elixir.Code.Identifier d217ca8b0a4af86c7a466ce525beb615
function Elixir.Code.Identifier:binary_op/1 inline
counts 0=0 3=1182 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=1182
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
counts 0=0 3=1183 5=0 8=0 11=0 14=1183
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
counts 0=0 3=288 5=72 8=216 10=216 11=72 12=72 17=144
function Elixir.Enum:amount_with_step/2 inline
counts 0=0 3=252 5=252 6=0
function Elixir.Enum:any?/2 inline
counts 0=0 3=288 5=72 8=216 10=216 11=72 12=72 17=144
function Elixir.Enum:at/2 inline
counts 0=0 3=288
function Elixir.Enum:at/3 inline
counts 0=0 3=288 5=288 12=240 14=240 17=48 19=48 22=0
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
counts 0=0 3=288 5=144 6=144 10=0 12=144
function Elixir.Enum:each/2 inline
counts 0=0 3=288 5=72 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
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
counts 0=0 3=288 5=72 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:flat_map_list/2 inline
counts 0=0 3=540 5=468 13=468 15=0 25=0 27=0 30=468 32=468 41=0 55=72 57=72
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
counts 0=0 3=1094 5=806 6=288 8=288 9=144 10=144 11=144 12=0 14=0 15=144 37=0 40=144 44=144 45=0 46=0 53=144 55=72 56=72 63=72 72=0 79=144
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
counts 0=0 3=504 5=72 6=432 12=432 13=144 14=144 22=288 24=144 25=144 32=144 39=0 46=432 48=432 49=432 58=0
function Elixir.Enum:max/1 inline
counts 0=0 3=288 5=72 6=216
function Elixir.Enum:max/3 inline
counts 0=0 3=216
function Elixir.Enum:max_sort_fun/1 inline
counts 0=0 3=216 5=216 6=0 8=0
function Elixir.Enum:member?/2 inline
counts 0=0 3=290 5=74 8=216 15=216 16=216 19=216 21=216 24=0 39=0
function Elixir.Enum:predicate_list/3 inline
counts 0=0 3=1080 5=936 13=468 16=468 18=936 20=936 24=0 28=144 30=144
function Elixir.Enum:predicate_range/5 inline
counts 0=0 3=1080 5=1080 6=144 8=0 9=936 20=468 23=468 25=936 27=936 34=0 38=144
function Elixir.Enum:reduce/3 inline
counts 0=0 3=2001 5=1803 6=198 8=198 9=66 10=66 11=66 12=0 14=0 15=66 31=0 34=132 36=66 37=66 45=66 51=0
callees 24=Elixir.Training:#21
function Elixir.Enum:reduce_into_protocol/3 inline
counts 0=0 3=288 5=0 8=288
function Elixir.Enum:reduce_range/5 inline
counts 0=0 3=2001 5=2001 6=253 8=0 9=1748 22=1748 23=257 25=0 26=1491 40=257 43=253
function Elixir.Enum:reduce_while/3 inline
counts 0=0 3=288
function Elixir.Enum:reject/2 inline
counts 0=0 3=288 5=72 6=216 10=216 11=72 12=72 19=144 21=72 22=72 29=72 38=0 45=216
function Elixir.Enum:reject_list/2 inline
counts 0=0 3=540 5=468 12=468 23=0 27=72 29=72
callees 10=erlang:is_tuple/1
function Elixir.Enum:reverse/1 inline
counts 0=0 3=360 5=144 7=120 9=24 13=96 20=24 22=24 23=216 25=0 26=216 30=0 33=216 35=216 36=72 37=72 42=144 44=72 45=72 53=72 61=0
function Elixir.Enum:reverse_sort_merge/4 inline
counts 0=0 3=180 5=180 7=180 9=0 11=0 29=0 31=0 33=0 35=0 53=180 55=180 69=0 71=0
function Elixir.Enum:slice_exact/5 inline
counts 0=0 3=120 5=0 7=120 9=120 10=120 11=28 12=92 19=0
function Elixir.Enum:slice_forward/4 inline
counts 0=0 3=288 5=0 18=0 34=0 38=288 40=72 53=216 63=216 64=216 67=216 69=36 72=180 75=120 93=60 95=60 111=0 113=0 125=0 132=0 145=0 148=0 154=0
callees 108=Elixir.Enumerable.Range:#1
function Elixir.Enum:sort/1 inline
counts 0=0 3=288 5=72 7=216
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
counts 0=0 3=486 5=120 7=366 9=192 19=174 21=174
function Elixir.Enum:to_sort_fun/1 inline
counts 0=0 3=216 5=216 6=0 8=0 11=0 14=0 16=0 19=0 21=0 22=0 25=0 27=0 30=0 32=0
function Elixir.Enum:uniq/1 inline
counts 0=0 3=288
function Elixir.Enum:uniq_by/2 inline
counts 0=0 3=288 5=72 8=216 12=216 13=72 14=72 21=144 23=72 24=72 31=72 40=0 47=216 49=216 50=216 53=0
function Elixir.Enum:uniq_list/3 inline
counts 0=0 3=540 5=468 14=8 18=460 30=72 32=72
callees 12=Elixir.Enum:#244
function Elixir.Enum:with_index/1 inline
counts 0=0 3=288
function Elixir.Enum:with_index/2 inline
counts 0=0 3=288 5=72 6=72 7=0 9=0 12=216 14=216 21=0 23=0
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
counts 0=0 3=627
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
counts 0=0 3=333
callees 8=Elixir.Training:#21
function Elixir.Enum:-reduce/3-lists^foldl/2-0-/3 inline
counts 0=0 3=2003 5=1358 14=645 16=645 17=645 19=0
function Elixir.Enum:-map_reduce/3-anonymous-4-/3 inline
counts 0=0 3=666
callees 5=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-anonymous-3-/4 inline
counts 0=0 3=666
callees 8=Elixir.Enum:#112
function Elixir.Enum:-map_reduce/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 12=2001 13=2001 20=0 22=0
function Elixir.Enum:-map_reduce/3-lists^mapfoldl/2-0-/3 inline
counts 0=0 3=540 5=468 12=468 13=468 27=72 29=72 30=72 33=0 40=0
callees 10=Elixir.Training:#27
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
counts 0=0 3=2001 5=1667 20=334 22=334 23=334 25=0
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
counts 0=0 3=540 5=468 13=72 15=72 16=72 18=0
callees 9=Elixir.Training:#25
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
counts 0=0 3=2001 5=1781 6=1379 7=1379 13=1379 14=1379 16=622 18=0 22=0 23=0 25=622 27=0 31=0 32=0 34=622 36=220 40=220 41=220 43=402 45=402 49=402 50=402 52=0 54=0 58=0 59=0 61=0 63=0 67=0 68=0 70=0 72=0 76=0 77=0 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=2001 119=0 123=0 126=0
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
counts 0=0 3=2005 5=2005 6=2005 9=225 14=65 18=1715 20=1412 22=1412 33=303 35=303 36=303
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
function Elixir.Enumerable.Range:slice/3 inline
counts 0=0 3=120 5=60 7=60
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
module Elixir.Function 4a77dd5e0e654fd2f0ee0a67f2cdcb21
function Elixir.Function:identity/1 inline
counts 0=0 3=144
module Elixir.GenServer 67dc0ad1e92ba4e722189c9a94c27e3e
function Elixir.GenServer:call/3 inline
counts 0=0 3=540 5=540 6=540 7=0 9=540 18=0 26=540 28=540 35=540 38=0 41=0 49=0 51=0
function Elixir.GenServer:whereis/1 inline
counts 0=0 3=612 5=612 6=0 8=0 10=0 12=0 13=0 16=0 23=0 25=0 27=0 28=0 32=0 37=0 39=0 41=0 45=0 47=0 49=0 52=0 54=0 55=0 58=0
module Elixir.IO 235c54d725fbd0f413adb57ed93776fa
function Elixir.IO:chardata_to_string/1 inline
counts 0=0 3=936 5=936 6=0 8=0
module Elixir.IO.ANSI b8521ff54d1d6e3728abecf921a08877
module Elixir.Inspect e641e9acce73fed8b8f65b0c62a4e82b
function Elixir.Inspect:impl_for/1 inline
counts 0=0 3=2001 5=236 6=118 7=118 13=118 14=118 16=1883 18=0 22=0 23=0 25=1883 27=117 31=117 32=117 34=1766 36=235 40=235 41=235 43=1531 45=118 49=118 50=118 52=1413 54=825 58=825 59=825 61=588 63=471 67=471 68=471 70=117 72=117 76=117 77=117 79=0 81=0 85=0 86=0 88=0 90=0 94=0 95=0 97=0 99=0 103=0 104=0 106=0 108=0 112=0 113=0 115=1883 119=118 123=0 126=0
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
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001 9=0 11=0 13=0 14=0 15=2001 25=2001 29=0
function Elixir.Inspect.Algebra:concat/2 inline
counts 0=0 3=2001 5=721 6=1280 8=1280 10=1280 11=1280 12=2001 14=870 15=1131 17=1131 19=1131 20=1131 21=2001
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
counts 0=0 3=936 5=0 6=936 8=936 10=936 11=936 12=936 14=468 15=468 16=936
function Elixir.Inspect.Algebra:format/3 inline
counts 0=0 3=2001 5=1968 10=1270 11=1203 15=0 26=885 33=0 44=698 46=0 49=0 68=1083 70=698 81=385 83=0 88=385 90=0 91=0 93=0 98=385 100=385 101=67 104=67 107=0 109=67 126=0 131=318 135=0 140=217 143=201 145=82 163=119 175=16 186=16 187=0 192=0 207=16 219=0 222=0 233=101 235=0 237=0 242=33 244=33 246=0 251=101 253=101 254=101 257=0 260=0 261=0 279=0 285=101 293=50 302=34 309=67 316=0 323=33
function Elixir.Inspect.Algebra:glue/2 inline
counts 0=0 3=1092
function Elixir.Inspect.Algebra:glue/3 inline
counts 0=0 3=2001 5=2001
function Elixir.Inspect.Algebra:group/1 inline
counts 0=0 3=2001
function Elixir.Inspect.Algebra:group/2 inline
counts 0=0 3=2001 5=0 6=2001 8=2001 10=2001 11=2001 12=2001
function Elixir.Inspect.Algebra:indent/1 inline
counts 0=0 3=2001 5=400 7=1601
function Elixir.Inspect.Algebra:join/4 inline
counts 0=0 3=1274 5=0 6=0 8=1274 10=0 11=1274 13=0 15=1274 17=182 24=1092
function Elixir.Inspect.Algebra:nest/2 inline
counts 0=0 3=1872
function Elixir.Inspect.Algebra:nest/3 inline
counts 0=0 3=1872 5=0 6=0 8=0 9=0 11=0 13=0 14=0 15=0 17=0 21=0 23=0 24=0 26=0 28=0 29=0 30=0 32=0 36=1872 38=0 39=0 40=0 42=0 44=0 45=0 46=0 48=1872 50=0 51=1872 53=1872 55=1872 56=1872 57=1872 59=1872 60=1872 61=1872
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
counts 0=0 3=468 5=468 7=0 10=0
function Elixir.Inspect.Atom:inspect/2 inline
counts 0=0 3=468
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
counts 0=0 3=936
function Elixir.Inspect.Opts:new/1 inline
counts 0=0 3=936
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
counts 0=0 3=468
function Elixir.Kernel:inspect/2 inline
counts 0=0 3=936 5=936 13=936 14=936 15=0 21=0 22=936 24=468 26=468 27=468 29=0 35=0 38=0 42=468 44=936 57=0 62=0
function Elixir.Kernel:struct/2 inline
counts 0=0 3=1404
function Elixir.Kernel:struct/3 inline
counts 0=0 3=1872 5=468 6=0 14=1404 16=468 31=1404 33=1404 34=1404 35=468 36=468 37=936 39=936
function Elixir.Kernel:validate_struct!/3 inline
counts 0=0 3=468 5=468 6=468 7=468 8=0 10=0 30=0
function Elixir.Kernel:-struct/2-fun-0-/2 inline
counts 0=0 3=1404 5=1404 6=1404 8=1404 9=1404 10=468 14=936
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
counts 0=0 3=468 5=468 6=468 15=468 16=468 18=468 21=0 31=0
function Elixir.Keyword:get/2 inline
counts 0=0 3=2001
function Elixir.Keyword:get/3 inline
counts 0=0 3=2001 5=2001 6=2001 15=282 16=282 18=282 21=1719 25=0
function Elixir.Keyword:has_key?/2 inline
counts 0=0 3=936 5=936 6=936
function Elixir.Keyword:keyword?/1 inline
counts 0=0 3=936 5=468 7=468 8=468 10=468 11=0 14=468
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
counts 0=0 3=468 5=468 7=0 9=468 12=0 14=0 16=0
function Elixir.List:last/2 inline
counts 0=0 3=468 5=468 7=0 8=0 10=468 13=0 15=0 17=0
function Elixir.List:to_string/1 inline
counts 0=0 3=936 5=936 8=936 12=936 14=0 16=0 17=0 21=0 31=0 41=0 44=0 45=0 46=0 47=0 48=0 50=0 51=0 52=0 54=0 63=0 65=0
function Elixir.List:wrap/1 inline
counts 0=0 3=468 5=0 6=468 8=0 10=468
function Elixir.List:-foldl/3-lists^foldl/2-0-/3 inline
counts 0=0 3=540 5=468 14=72 16=72 17=72 19=0
callees 9=Elixir.Enum:#201
module Elixir.Logger 79f5dbeafd36fa21dd319dc6202c2665
module Elixir.Logger.App 1fd5843a4d7f45d02fb93f9617084413
module Elixir.Logger.Formatter bf5368c9f93d52a60e508cba022de95f
module Elixir.Logger.Utils 94834befb3379543c0d982eb155c1e54
module Elixir.Macro fb73afb151472f38d6d5ed6aaf3725ed
function Elixir.Macro:classify_atom/1 inline
counts 0=0 3=1716 8=0 12=1716 15=0
function Elixir.Macro:inner_classify/1 inline
counts 0=0 3=2001 5=2001 6=0 9=0 12=2001 19=2001 23=0 27=2001 36=286 39=1715 48=1715 49=1715 51=1715 53=1715 59=1715 65=1715 68=0 72=0
function Elixir.Macro:inspect_atom/2 inline
counts 0=0 3=2001
function Elixir.Macro:inspect_atom/3 inline
counts 0=0 3=2001 5=0 7=0 17=0 20=0 27=0 33=571 35=285 39=286 41=286 51=0 64=286 66=286 67=0 71=286 73=286 74=286 76=286 77=0 78=0 81=286 84=286 86=0 91=1430 93=1430 103=0 115=0 121=1430 126=0
feedback 65=2 66=2
function Elixir.Macro:operator?/2 inline
counts 0=0 3=2001 5=0 6=2001 8=1000 10=1000 15=1000 18=0 22=1001 24=1001 30=0 32=0 34=0 37=0 39=0 40=0
function Elixir.Macro:trim_leading_while_valid_identifier/1 inline
counts 0=0 3=2001 5=1751 7=1751 8=1751 9=0 11=0 12=0 13=0 15=0 16=0 18=1751 21=250
function Elixir.Macro:valid_alias?/1 inline
counts 0=0 3=2001 5=2001 7=286 8=286 10=286 11=286 13=286 14=286 16=286 17=286 19=286 20=286 22=286 23=1715
function Elixir.Macro:valid_alias_piece?/1 inline
counts 0=0 3=936 5=468 7=468 8=468 10=468 11=468 15=0 18=468
module Elixir.Macro.Env c44e144b19b7cb855a8c20d0c4423ea8
module Elixir.Map e7a39df0606201711f9b160d07fad29d
function Elixir.Map:get/2 inline
counts 0=0 3=1872
function Elixir.Map:get/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=0 10=0
function Elixir.Map:get_and_update/3 inline
counts 0=0 3=468 5=468 19=468 20=468 21=468 28=0 33=0 35=0 45=0
callees 17=Elixir.Training:#19
function Elixir.Map:new/1 inline
counts 0=0 3=469 5=469 6=0 8=0 9=0 10=0 11=0 13=0
function Elixir.Map:pop/2 inline
counts 0=0 3=468
function Elixir.Map:pop/3 inline
counts 0=0 3=468 11=468 13=0
function Elixir.Map:put_new/3 inline
counts 0=0 3=468 5=468 6=468 7=0 10=0
function Elixir.Map:take/2 inline
counts 0=0 3=468 5=468 6=468 9=0 23=0
function Elixir.Map:take/3 inline
counts 0=0 3=936 5=468 7=468 10=468 12=468 14=468
function Elixir.Map:update/4 inline
counts 0=0 3=468 5=468 6=468 7=468 17=0 20=0
callees 13=Elixir.Training:#18
module Elixir.MapSet d2640143e7226cde62228d00efa2d049
function Elixir.MapSet:member?/2 inline
counts 0=0 3=540 5=540 6=540 7=540
function Elixir.MapSet:put/2 inline
counts 0=0 3=468 5=468 6=468 7=468
function Elixir.MapSet:size/1 inline
counts 0=0 3=144 5=144 6=144 7=144
function Elixir.MapSet:to_list/1 inline
counts 0=0 3=1644 5=1644 6=1644 7=1644
module Elixir.Path b45da45fffd27c862c9719d5a1b781e9
function Elixir.Path:do_join/3 inline
counts 0=0 3=468 5=0 7=468 9=468 11=0 19=468 22=0 25=468
feedback 4=2
function Elixir.Path:join/2 inline
counts 0=0 3=468
function Elixir.Path:major_os_type/0 inline
counts 0=0 3=468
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
counts 0=0 3=1847
function Elixir.Protocol:ensure_prefix/1 inline
counts 0=0 3=1847 5=1847 7=1847 10=0 16=0
function Elixir.Protocol:remove_prefix/1 inline
counts 0=0 3=1847 5=1847 7=1847 8=0 12=0
module Elixir.Range 13f0a237ac98f3a7355c4c149a0d0893
function Elixir.Range:new/2 inline
counts 0=0 3=144 5=144 6=144 10=144 12=0 20=144 24=0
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
counts 0=0 3=1873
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
counts 0=0 3=2003 5=1376 7=1376 8=1376 12=1376 13=0 25=1376 39=1379 40=1255 43=1255 45=1255 57=124 60=0 71=124 73=124 83=0 85=0 92=627 94=627 116=0 119=0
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
counts 0=0 3=2001 5=363 6=1638 12=1638 14=1638 17=0 19=0 20=0 22=0 23=0 26=0 28=0 32=0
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
counts 0=0 3=936 5=936
function Elixir.String:length/2 inline
counts 0=0 3=2001 5=2001 7=796 8=719 9=719 10=642 11=642 28=1359 36=718 40=0 46=0 50=641 52=0 53=0 55=0 56=0 60=641 62=641 65=0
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
counts 0=0 3=468
function Elixir.String:replace/4 inline
counts 0=0 3=468 5=468 6=468 7=0 9=468 11=468
function Elixir.String:replace_guarded/4 inline
counts 0=0 3=468 5=468 6=0 7=0 8=0 17=0 22=0 28=0 38=0 47=0 57=468 70=468 78=0 85=0 87=0 91=468 98=468 106=0 116=0 118=0 120=0 130=0 132=0 133=0 134=0 137=0 139=0 141=0 154=0 162=0 169=0 171=0 175=0 182=0 190=0 200=0 202=0 204=0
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
counts 0=0 3=2003 6=1948 7=1939 8=1939 11=64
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
counts 0=0 3=2001 5=1547 7=0 30=0 38=0 46=1547 48=1547 49=1547 50=0 52=0 53=1547 62=0 64=0 65=0 66=0 73=0 75=0 86=0 90=0 94=0 98=0 116=0 127=0 135=0 139=454 141=454
function Elixir.String.Tokenizer:tokenize/1 inline
counts 0=0 3=2001 5=2001 7=2001 8=0 18=2001 20=2001 21=2001 31=0 33=0 43=0 51=0 55=0 60=0 71=0 75=0 88=0 101=0 103=0
function Elixir.String.Tokenizer:validate/2 inline
counts 0=0 3=2001 5=2001 13=2001 26=0 42=0 50=0 52=0 57=0 65=0 67=0 72=0 74=0 76=0 81=0 97=0 102=0 105=0
module Elixir.String.Unicode fa1a67a6e94697fd4a73f85f2d220a39
function Elixir.String.Unicode:downcase/3 inline
counts 0=0 3=2002 5=2002 7=1951 9=0 11=0 12=0 14=0 15=0 18=0 21=0 24=0 27=0 30=0 33=0 36=0 39=0 42=0 45=0 48=0 51=0 54=0 57=0 60=0 63=0 66=0 69=0 72=0 75=0 78=0 81=0 84=0 87=0 90=0 93=0 96=0 99=0 102=0 105=0 108=0 111=0 114=0 117=0 121=0 123=0 124=0 127=0 130=0 133=0 136=0 139=0 142=0 145=0 148=0 151=0 154=0 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 217=0 220=0 223=0 225=0 226=0 229=0 232=0 235=0 238=0 241=0 244=0 247=0 250=0 253=0 256=0 259=0 262=0 265=0 268=0 271=0 274=0 277=0 280=0 283=0 286=0 289=0 292=0 295=0 298=0 301=0 304=0 307=0 310=0 313=0 316=0 319=0 322=0 325=0 327=0 328=0 331=0 334=0 337=0 340=0 343=0 346=0 349=0 352=0 355=0 358=0 361=0 364=0 367=0 370=0 373=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0 397=0 399=0 400=0 403=0 406=0 409=0 412=0 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0 442=0 445=0 448=0 451=0 454=0 457=0 460=0 463=0 466=0 469=0 472=0 475=0 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0 514=0 517=0 520=0 523=0 526=0 529=0 532=0 535=0 538=0 541=0 544=0 547=0 550=0 553=0 556=0 558=0 559=0 562=0 565=0 568=0 571=0 574=0 577=0 580=0 583=0 586=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0 613=0 616=0 619=0 622=0 624=0 625=0 628=0 631=0 634=0 637=0 640=0 643=0 646=0 649=0 652=0 655=0 658=0 661=0 664=0 667=0 670=0 673=0 675=0 676=0 679=0 682=0 685=0 688=0 691=0 694=0 697=0 700=0 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0 727=0 730=0 733=0 736=0 739=0 741=0 742=0 745=0 748=0 751=0 754=0 757=0 760=0 763=0 766=0 769=0 772=0 775=0 778=0 781=0 784=0 787=0 790=0 793=0 795=0 796=0 799=0 802=0 805=0 808=0 811=0 814=0 817=0 820=0 823=0 826=0 829=0 832=0 835=0 838=0 841=0 844=0 847=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0 874=0 877=0 880=0 883=0 886=0 889=0 892=0 895=0 898=0 901=0 904=0 907=0 910=0 913=0 916=0 919=0 921=0 922=0 925=0 928=0 931=0 934=0 937=0 940=0 943=0 946=0 949=0 952=0 955=0 958=0 961=0 964=0 967=0 970=0 973=0 976=0 979=0 982=0 985=0 988=0 991=0 994=0 997=0 1000=0 1003=0 1005=0 1006=0 1008=0 1009=0 1012=0 1015=0 1018=0 1021=0 1024=0 1027=0 1030=0 1033=0 1036=0 1039=0 1042=0 1045=0 1048=0 1051=0 1054=0 1057=0 1059=0 1060=0 1063=0 1066=0 1069=0 1072=0 1075=0 1078=0 1081=0 1084=0 1087=0 1090=0 1093=0 1096=0 1099=0 1102=0 1105=0 1108=0 1111=0 1114=0 1117=0 1120=0 1123=0 1126=0 1129=0 1132=0 1135=0 1138=0 1141=0 1144=0 1147=0 1150=0 1153=0 1156=0 1159=0 1162=0 1164=0 1165=0 1168=0 1171=0 1174=0 1177=0 1180=0 1183=0 1186=0 1189=0 1192=0 1195=0 1198=0 1201=0 1204=0 1207=0 1210=0 1213=0 1216=0 1219=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1254=0 1255=0 1258=0 1261=0 1264=0 1267=0 1270=0 1273=0 1276=0 1279=0 1282=0 1285=0 1288=0 1291=0 1294=0 1297=0 1300=0 1302=0 1303=0 1306=0 1309=0 1312=0 1315=0 1318=0 1321=0 1324=0 1327=0 1330=0 1333=0 1336=0 1339=0 1342=0 1345=0 1348=0 1350=0 1351=0 1354=0 1357=0 1360=0 1363=0 1366=0 1369=0 1372=0 1375=0 1378=0 1381=0 1384=0 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1425=0 1426=0 1428=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0 1492=0 1495=0 1497=0 1498=0 1501=0 1504=0 1507=0 1510=0 1513=0 1516=0 1519=0 1522=0 1525=0 1528=0 1531=0 1534=0 1537=0 1540=0 1543=0 1546=0 1549=0 1552=0 1555=0 1558=0 1561=0 1564=0 1567=0 1570=0 1573=0 1576=0 1579=0 1582=0 1585=0 1588=0 1591=0 1594=0 1597=0 1599=0 1600=0 1603=0 1606=0 1609=0 1612=0 1615=0 1618=0 1621=0 1624=0 1627=0 1630=0 1633=0 1636=0 1639=0 1642=0 1645=0 1648=0 1650=0 1651=0 1654=0 1657=0 1660=0 1663=0 1666=0 1669=0 1672=0 1675=0 1678=0 1681=0 1684=0 1687=0 1690=0 1693=0 1696=0 1699=0 1702=0 1705=0 1708=0 1711=0 1714=0 1717=0 1720=0 1723=0 1726=0 1729=0 1732=0 1735=0 1738=0 1741=0 1744=0 1747=0 1750=0 1753=0 1756=0 1759=0 1762=0 1765=0 1768=0 1771=0 1774=0 1777=0 1780=0 1783=0 1786=0 1789=0 1792=0 1795=0 1798=0 1800=0 1801=0 1804=0 1807=0 1810=0 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1854=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1879=0 1882=0 1885=0 1888=0 1890=0 1894=0 1896=0 1897=0 1900=0 1903=0 1906=0 1909=0 1912=0 1915=0 1918=0 1921=0 1924=0 1927=0 1930=0 1933=0 1936=0 1939=0 1942=0 1945=0 1948=0 1950=0 1951=0 1954=0 1957=0 1960=0 1962=0 1963=0 1965=0 1966=0 1969=0 1972=0 1975=0 1978=0 1981=0 1984=0 1987=0 1990=0 1993=0 1996=0 1999=0 2002=0 2005=0 2008=0 2011=0 2014=0 2017=0 2020=0 2023=0 2026=0 2028=0 2029=0 2032=0 2035=0 2038=0 2041=0 2044=0 2047=0 2050=0 2053=0 2056=0 2059=0 2062=0 2065=0 2068=0 2071=0 2074=0 2077=0 2080=0 2083=0 2086=0 2089=0 2092=0 2095=0 2098=0 2101=0 2104=0 2107=0 2110=0 2113=0 2116=0 2119=0 2121=0 2122=0 2125=0 2128=0 2131=0 2134=0 2137=0 2140=0 2143=0 2146=0 2149=0 2152=0 2155=0 2158=0 2161=0 2164=0 2167=0 2170=0 2173=0 2176=0 2179=0 2181=0 2182=0 2185=0 2188=0 2191=0 2194=0 2197=0 2200=0 2203=0 2206=0 2209=0 2212=0 2215=0 2218=0 2221=0 2224=0 2227=0 2230=0 2233=0 2236=0 2239=0 2242=0 2245=0 2248=0 2251=0 2254=0 2257=0 2260=0 2263=0 2266=0 2269=0 2272=0 2275=0 2277=0 2278=0 2281=0 2284=0 2287=0 2290=0 2293=0 2296=0 2299=0 2302=0 2305=0 2308=0 2311=0 2314=0 2317=0 2320=0 2323=0 2326=0 2329=0 2332=0 2335=0 2338=0 2341=0 2344=0 2347=0 2350=0 2353=0 2356=0 2359=0 2362=0 2365=0 2368=0 2371=0 2374=0 2377=0 2379=0 2380=0 2383=0 2386=0 2389=0 2392=0 2395=0 2398=0 2401=0 2404=0 2407=0 2410=0 2413=0 2416=0 2419=0 2422=0 2425=0 2428=0 2431=0 2434=0 2437=0 2440=0 2443=0 2446=0 2449=0 2452=0 2455=0 2458=0 2461=0 2464=0 2467=0 2469=0 2470=0 2473=0 2476=0 2479=0 2482=0 2485=0 2488=0 2491=0 2494=0 2497=0 2500=0 2503=0 2506=0 2509=0 2512=0 2515=0 2518=0 2521=0 2524=0 2527=0 2530=0 2533=0 2536=0 2539=0 2542=0 2545=0 2548=0 2551=0 2554=0 2557=0 2560=0 2563=0 2566=0 2569=0 2571=0 2572=0 2575=0 2578=0 2581=0 2584=0 2587=0 2590=0 2593=0 2596=0 2599=0 2602=0 2605=0 2608=0 2611=0 2614=0 2617=0 2620=0 2623=0 2626=0 2629=0 2632=0 2635=0 2638=0 2641=0 2644=0 2647=0 2650=0 2653=0 2656=0 2659=0 2662=0 2665=0 2668=0 2671=0 2673=0 2674=0 2677=0 2680=0 2683=0 2686=0 2689=0 2692=0 2695=0 2698=0 2701=0 2704=0 2707=0 2710=0 2713=0 2716=0 2719=0 2722=0 2725=0 2728=0 2731=0 2734=0 2737=0 2740=0 2743=0 2746=0 2749=0 2752=0 2755=0 2758=0 2761=0 2764=0 2767=0 2770=0 2773=0 2776=0 2779=0 2782=0 2785=0 2788=0 2791=0 2794=0 2797=0 2800=0 2803=0 2806=0 2809=0 2812=0 2815=0 2818=0 2820=0 2821=0 2824=0 2827=0 2830=0 2833=0 2836=0 2839=0 2842=0 2845=0 2848=0 2851=0 2854=0 2857=0 2860=0 2863=0 2866=0 2869=0 2872=0 2875=0 2878=0 2881=0 2884=0 2887=0 2890=0 2893=0 2896=0 2899=0 2902=0 2905=0 2908=0 2911=0 2914=0 2917=0 2920=0 2923=0 2926=0 2929=0 2932=0 2935=0 2938=0 2941=0 2944=0 2947=0 2950=0 2953=0 2956=0 2959=0 2962=0 2965=0 2968=0 2971=0 2974=0 2977=0 2980=0 2983=0 2986=0 2988=0 2989=0 2992=0 2995=0 2998=0 3001=0 3004=0 3007=0 3010=0 3013=0 3016=0 3019=0 3022=0 3025=0 3028=0 3031=0 3034=0 3037=0 3040=0 3043=0 3046=0 3049=0 3052=0 3055=0 3058=0 3061=0 3064=0 3067=0 3070=0 3073=0 3076=0 3079=0 3082=0 3085=0 3088=0 3090=0 3091=0 3094=0 3097=0 3100=0 3103=0 3106=0 3109=0 3112=0 3115=0 3118=0 3120=0 3121=0 3124=0 3127=0 3130=0 3133=0 3136=0 3139=0 3142=0 3145=0 3148=0 3151=0 3154=0 3157=0 3160=0 3163=0 3166=0 3169=0 3172=0 3175=0 3178=0 3181=0 3184=0 3187=0 3190=0 3193=0 3196=0 3199=0 3202=0 3205=0 3208=0 3211=0 3214=0 3217=0 3220=0 3222=0 3223=0 3226=0 3229=0 3232=0 3235=0 3238=0 3241=0 3244=0 3247=0 3250=0 3253=0 3256=0 3259=0 3262=0 3265=0 3268=0 3271=0 3274=0 3277=0 3280=0 3283=0 3286=0 3289=0 3292=0 3295=0 3297=0 3298=0 3301=0 3304=0 3307=0 3310=0 3313=0 3316=0 3319=0 3322=0 3325=0 3328=0 3331=0 3334=0 3337=0 3340=0 3343=0 3346=0 3349=0 3352=0 3355=0 3358=0 3361=0 3364=0 3367=0 3370=0 3373=0 3376=0 3379=0 3382=0 3385=0 3388=0 3391=0 3394=0 3397=0 3400=0 3403=0 3406=0 3409=0 3412=0 3415=0 3418=0 3420=0 3421=0 3424=0 3427=0 3430=0 3433=0 3436=0 3439=0 3442=0 3445=0 3448=0 3451=0 3454=0 3457=0 3460=0 3463=0 3466=0 3469=0 3472=0 3475=0 3478=0 3481=0 3484=0 3487=0 3490=0 3493=0 3496=0 3499=0 3502=0 3505=0 3508=0 3511=0 3514=0 3517=0 3520=0 3522=0 3523=0 3526=0 3529=0 3532=0 3535=0 3538=0 3541=0 3544=0 3547=0 3550=0 3553=0 3556=0 3559=0 3562=0 3565=0 3568=0 3571=0 3574=0 3577=0 3580=0 3583=0 3586=0 3589=0 3592=0 3595=0 3598=0 3601=0 3604=0 3607=0 3610=0 3612=0 3613=0 3616=0 3619=0 3622=0 3625=0 3628=0 3631=0 3634=0 3637=0 3640=0 3643=0 3646=0 3649=0 3652=0 3655=0 3658=0 3661=0 3664=0 3666=0 3667=0 3670=0 3673=0 3676=0 3679=0 3682=0 3685=0 3688=0 3691=0 3694=0 3697=0 3700=0 3703=0 3706=0 3709=0 3712=0 3715=0 3718=0 3721=0 3724=0 3727=0 3730=0 3733=0 3736=0 3739=0 3742=0 3745=0 3748=0 3751=0 3754=0 3757=0 3760=0 3763=0 3766=0 3769=0 3772=0 3775=0 3778=0 3781=0 3784=0 3787=0 3790=0 3793=0 3796=0 3799=0 3802=0 3805=0 3808=0 3811=0 3814=0 3816=0 3817=0 3820=0 3823=0 3826=0 3829=0 3832=0 3835=0 3838=0 3841=0 3844=0 3847=0 3850=0 3853=0 3856=0 3859=0 3862=0 3865=0 3868=0 3871=0 3874=0 3877=0 3879=0 3881=0 3884=0 3887=0 3890=0 3893=0 3896=0 3899=0 3902=0 3905=0 3912=0 3916=0 3919=0 3921=0 3923=0 3930=0 3933=0 3936=0 3939=0 3942=0 3945=0 3948=0 3951=0 3954=0 3957=0 3960=0 3963=0 3966=0 3969=0 3972=0 3975=0 3978=0 3981=0 3984=0 3987=0 3990=0 3993=0 3996=0 3999=0 4002=0 4006=0 4008=0 4009=0 4012=0 4015=0 4018=0 4021=0 4024=0 4026=0 4027=0 4030=0 4033=0 4036=0 4039=0 4042=0 4045=0 4048=0 4051=0 4054=0 4057=0 4059=0 4060=0 4063=0 4066=0 4069=0 4072=0 4075=0 4078=0 4081=0 4084=0 4087=0 4090=0 4093=0 4096=0 4099=0 4102=0 4105=0 4108=0 4111=0 4114=0 4117=0 4120=0 4123=0 4126=0 4129=0 4132=0 4135=0 4138=0 4141=0 4144=0 4147=0 4150=0 4153=0 4155=0 4156=0 4159=0 4162=0 4165=0 4168=0 4171=0 4174=0 4177=0 4180=0 4183=0 4186=0 4189=0 4192=0 4195=0 4198=0 4201=0 4204=0 4207=0 4210=0 4213=0 4216=0 4219=0 4222=0 4225=0 4228=0 4231=0 4234=0 4237=0 4240=0 4243=0 4245=0 4246=0 4249=0 4252=0 4255=0 4258=0 4261=0 4264=0 4267=0 4270=0 4273=0 4276=0 4279=0 4282=0 4285=0 4288=0 4291=0 4294=0 4297=0 4300=0 4303=0 4306=0 4309=0 4312=0 4315=0 4318=0 4321=0 4324=0 4327=0 4330=0 4333=0 4336=0 4339=0 4342=0 4345=0 4348=0 4351=0 4354=0 4357=0 4359=0 4360=0 4363=0 4366=0 4369=0 4372=0 4375=0 4378=0 4381=0 4384=0 4387=0 4390=0 4393=0 4396=0 4399=0 4402=0 4405=0 4408=0 4411=0 4414=0 4417=0 4420=0 4423=0 4426=0 4429=0 4432=0 4435=0 4438=0 4441=0 4444=0 4447=0 4450=0 4453=0 4456=0 4458=0 4459=0 4462=0 4465=0 4468=0 4471=0 4474=0 4477=0 4480=0 4482=0 4483=0 4486=0 4489=0 4492=0 4495=0 4498=0 4501=0 4504=0 4507=0 4510=0 4513=0 4516=0 4519=0 4522=0 4525=0 4528=0 4531=0 4534=0 4537=0 4540=0 4543=0 4546=0 4549=0 4552=0 4555=0 4558=10 4560=10 4561=0 4564=0 4567=0 4570=0 4573=0 4576=0 4579=0 4582=0 4585=0 4588=0 4591=0 4594=0 4597=0 4600=0 4603=0 4606=0 4609=0 4612=0 4615=0 4618=0 4621=0 4624=0 4627=0 4630=0 4633=0 4636=0 4639=0 4642=0 4645=0 4648=0 4651=10 4654=0 4656=0 4657=0 4658=0 4659=0 4662=0 4664=10 4669=0 4671=0 4673=0 4676=1941 4678=1362 4679=32 4686=1909 4692=51 4695=51 4700=0
function Elixir.String.Unicode:upcase/3 inline
counts 0=0 3=2002 5=2002 7=1970 9=0 11=0 12=0 14=0 15=0 18=0 21=0 24=0 27=0 31=0 33=0 34=0 37=0 40=0 43=0 46=0 49=0 52=0 55=0 58=0 61=0 64=0 67=0 70=0 73=0 76=0 79=0 82=0 85=0 88=0 91=0 94=0 97=0 100=0 103=0 106=0 109=0 112=0 115=0 118=0 121=0 124=0 127=0 129=0 130=0 133=0 136=0 139=0 142=0 145=0 148=0 151=0 154=0 157=0 160=0 163=0 166=0 169=0 172=0 175=0 178=0 181=0 184=0 187=0 190=0 193=0 196=0 199=0 202=0 205=0 208=0 211=0 214=0 217=0 220=0 223=0 226=0 229=0 231=0 232=0 235=0 238=0 241=0 244=0 247=0 250=0 253=0 256=0 259=0 262=0 265=0 268=0 271=0 274=0 277=0 280=0 283=0 286=0 289=0 292=0 295=0 298=0 301=0 304=0 307=0 310=0 313=0 316=0 319=0 322=0 325=0 328=0 331=0 333=0 334=0 337=0 340=0 343=0 346=0 349=0 352=0 355=0 357=0 358=0 361=0 364=0 367=0 370=0 373=0 376=0 379=0 382=0 385=0 388=0 391=0 394=0 397=0 400=0 403=0 406=0 409=0 411=0 412=0 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0 442=0 445=0 448=0 451=0 454=0 457=0 460=0 463=0 466=0 469=0 472=0 475=0 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0 514=0 517=0 520=0 523=0 526=0 529=0 532=0 535=0 538=0 541=0 544=0 547=0 550=0 553=0 556=0 559=0 562=0 565=0 568=0 570=0 571=0 574=0 577=0 580=0 583=0 586=0 589=0 592=0 595=0 598=0 601=0 604=0 607=0 610=0 613=0 616=0 619=0 622=0 625=0 628=0 631=0 634=0 637=0 640=0 643=0 646=0 649=0 652=0 655=0 658=0 661=0 664=0 667=0 670=0 673=0 676=0 679=0 681=0 682=0 685=0 688=0 691=0 694=0 697=0 700=0 703=0 706=0 709=0 712=0 715=0 718=0 721=0 724=0 727=0 730=0 733=0 736=0 739=0 742=0 745=0 748=0 751=0 754=0 757=0 760=0 763=0 766=0 769=0 772=0 775=0 778=0 781=0 784=0 787=0 790=0 793=0 795=0 796=0 799=0 802=0 805=0 808=0 811=0 814=0 817=0 820=0 823=0 826=0 829=0 832=0 835=0 838=0 841=0 844=0 847=0 849=0 850=0 853=0 856=0 859=0 862=0 865=0 868=0 871=0 874=0 877=0 880=0 883=0 886=0 889=0 892=0 895=0 898=0 901=0 904=0 907=0 910=0 913=0 916=0 919=0 922=0 925=0 927=0 928=0 930=0 931=0 934=0 937=0 940=0 943=0 946=0 949=0 952=0 955=0 958=0 961=0 964=0 967=0 970=0 973=0 976=0 979=0 982=0 985=0 988=0 991=0 994=0 997=0 1000=0 1003=0 1006=0 1009=0 1012=0 1014=0 1015=0 1018=0 1021=0 1024=0 1027=0 1030=0 1033=0 1036=0 1039=0 1042=0 1045=0 1048=0 1051=0 1053=0 1054=0 1056=0 1057=0 1060=0 1063=0 1066=0 1069=0 1072=0 1075=0 1078=0 1081=0 1084=0 1087=0 1090=0 1093=0 1096=0 1099=0 1102=0 1105=0 1108=0 1111=0 1114=0 1117=0 1120=0 1123=0 1126=0 1129=0 1132=0 1135=0 1138=0 1141=0 1144=0 1147=0 1150=0 1153=0 1156=0 1159=0 1162=0 1165=0 1168=0 1171=0 1174=0 1177=0 1180=0 1183=0 1186=0 1189=0 1192=0 1195=0 1198=0 1201=0 1204=0 1207=0 1210=0 1213=0 1216=0 1219=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1254=0 1255=0 1258=0 1261=0 1264=0 1267=0 1270=0 1273=0 1276=0 1279=0 1282=0 1285=0 1288=0 1291=0 1294=0 1297=0 1300=0 1303=0 1306=0 1309=0 1311=0 1312=0 1315=0 1318=0 1321=0 1324=0 1327=0 1330=0 1333=0 1336=0 1339=0 1342=0 1345=0 1347=0 1348=0 1351=0 1354=0 1357=0 1360=0 1363=0 1366=0 1369=0 1372=0 1375=0 1378=0 1381=0 1384=0 1387=0 1390=0 1393=0 1396=0 1399=0 1402=0 1405=0 1408=0 1411=0 1414=0 1417=0 1420=0 1423=0 1425=0 1426=0 1429=0 1432=0 1435=0 1438=0 1441=0 1444=0 1447=0 1450=0 1453=0 1456=0 1459=0 1462=0 1465=0 1468=0 1471=0 1474=0 1477=0 1480=0 1483=0 1486=0 1489=0 1492=0 1495=0 1498=0 1501=0 1504=0 1507=0 1510=0 1512=0 1513=0 1516=0 1519=0 1522=0 1525=0 1528=0 1531=0 1534=0 1537=0 1540=0 1543=0 1546=0 1549=0 1552=0 1555=0 1558=0 1560=0 1561=0 1564=0 1567=0 1570=0 1573=0 1576=0 1579=0 1582=0 1585=0 1588=0 1591=0 1594=0 1597=0 1600=0 1603=0 1606=0 1608=0 1609=0 1612=0 1615=0 1618=0 1621=0 1624=0 1627=0 1630=0 1633=0 1636=0 1639=0 1642=0 1645=0 1648=0 1651=0 1654=0 1657=0 1660=0 1663=0 1666=0 1669=0 1672=0 1675=0 1678=0 1680=0 1681=0 1683=0 1684=0 1687=0 1690=0 1693=0 1696=0 1699=0 1702=0 1705=0 1708=0 1711=0 1714=0 1717=0 1720=0 1723=0 1726=0 1729=0 1732=0 1735=0 1738=0 1741=0 1744=0 1747=0 1750=0 1753=0 1756=0 1759=0 1762=0 1765=0 1768=0 1771=0 1774=0 1777=0 1780=0 1783=0 1786=0 1789=0 1792=0 1795=0 1798=0 1801=0 1804=0 1807=0 1809=0 1810=0 1813=0 1816=0 1819=0 1822=0 1825=0 1828=0 1831=0 1834=0 1837=0 1840=0 1843=0 1846=0 1849=0 1852=0 1855=0 1858=0 1861=0 1864=0 1867=0 1870=0 1873=0 1876=0 1878=0 1879=0 1882=0 1885=0 1888=0 1891=0 1894=0 1897=0 1900=0 1903=0 1906=0 1909=0 1912=0 1915=0 1918=0 1921=0 1924=0 1927=0 1930=0 1933=0 1936=0 1939=0 1942=0 1945=0 1948=0 1951=0 1954=0 1957=0 1960=0 1963=0 1966=0 1969=0 1972=0 1975=0 1978=0 1980=0 1981=0 1984=0 1987=0 1990=0 1993=0 1996=0 1999=0 2002=0 2005=0 2008=0 2011=0 2014=0 2017=0 2020=0 2023=0 2026=0 2029=0 2032=0 2035=0 2038=0 2041=0 2044=0 2047=0 2050=0 2053=0 2056=0 2059=0 2062=0 2065=0 2068=0 2071=0 2074=0 2077=0 2080=0 2083=0 2086=0 2089=0 2092=0 2095=0 2098=0 2101=0 2104=0 2106=0 2107=0 2110=0 2113=0 2116=0 2119=0 2122=0 2125=0 2128=0 2131=0 2134=0 2137=0 2140=0 2143=0 2146=0 2149=0 2152=0 2155=0 2158=0 2160=0 2161=0 2164=0 2167=0 2170=0 2173=0 2176=0 2179=0 2182=0 2185=0 2188=0 2191=0 2194=0 2197=0 2200=0 2203=0 2206=0 2209=0 2212=0 2215=0 2218=0 2221=0 2224=0 2227=0 2230=0 2233=0 2236=0 2239=0 2242=0 2244=0 2248=0 2250=0 2251=0 2254=0 2257=0 2260=0 2263=0 2266=0 2269=0 2272=0 2275=0 2278=0 2281=0 2284=0 2287=0 2290=0 2293=0 2296=0 2299=0 2302=0 2305=0 2307=0 2308=0 2310=0 2311=0 2314=0 2317=0 2320=0 2323=0 2326=0 2329=0 2332=0 2335=0 2338=0 2341=0 2344=0 2347=0 2350=0 2353=0 2356=0 2359=0 2362=0 2365=0 2368=0 2371=0 2374=0 2377=0 2380=0 2382=0 2383=0 2386=0 2389=0 2392=0 2395=0 2398=0 2401=0 2404=0 2407=0 2410=0 2413=0 2416=0 2419=0 2422=0 2425=0 2428=0 2431=0 2434=0 2437=0 2440=0 2443=0 2446=0 2449=0 2452=0 2455=0 2458=0 2461=0 2464=0 2467=0 2470=0 2473=0 2476=0 2479=0 2481=0 2482=0 2485=0 2488=0 2491=0 2494=0 2497=0 2500=0 2503=0 2506=0 2509=0 2512=0 2515=0 2518=0 2521=0 2524=0 2527=0 2530=0 2533=0 2536=0 2539=0 2542=0 2545=0 2548=0 2551=0 2554=0 2557=0 2560=0 2563=0 2566=0 2569=0 2572=0 2575=0 2578=0 2581=0 2584=0 2587=0 2590=0 2593=0 2595=0 2596=0 2599=0 2602=0 2605=0 2608=0 2611=0 2614=0 2617=0 2620=0 2623=0 2626=0 2629=0 2632=0 2635=0 2638=0 2641=0 2644=0 2647=0 2650=0 2653=0 2656=0 2659=0 2662=0 2665=0 2668=0 2671=0 2674=0 2677=0 2680=0 2683=0 2686=0 2689=0 2691=0 2692=0 2695=0 2698=0 2701=0 2704=0 2707=0 2710=0 2713=0 2716=0 2719=0 2722=0 2725=0 2728=0 2731=0 2734=0 2737=0 2740=0 2743=0 2746=0 2749=0 2752=0 2755=0 2758=0 2761=0 2764=0 2767=0 2770=0 2773=0 2776=0 2779=0 2782=0 2785=0 2788=0 2791=0 2793=0 2794=0 2797=0 2800=0 2803=0 2806=0 2809=0 2812=0 2815=0 2818=0 2821=0 2824=0 2827=0 2830=0 2833=0 2836=0 2839=0 2842=0 2845=0 2848=0 2851=0 2854=0 2857=0 2860=0 2863=0 2866=0 2869=0 2872=0 2875=0 2878=0 2881=0 2884=0 2887=0 2890=0 2893=0 2895=0 2896=0 2899=0 2902=0 2905=0 2908=0 2911=0 2914=0 2917=0 2920=0 2923=0 2926=0 2929=0 2932=0 2935=0 2938=0 2941=0 2944=0 2947=0 2950=0 2953=0 2956=0 2959=0 2962=0 2965=0 2968=0 2971=0 2974=0 2977=0 2980=0 2983=0 2986=0 2989=0 2992=0 2995=0 2997=0 2998=0 3001=0 3004=0 3007=0 3010=0 3013=0 3016=0 3019=0 3022=0 3025=0 3028=0 3031=0 3034=0 3037=0 3040=0 3043=0 3046=0 3049=0 3052=0 3055=0 3058=0 3061=0 3064=0 3067=0 3070=0 3073=0 3076=0 3079=0 3082=0 3085=0 3088=0 3091=0 3094=0 3097=0 3099=0 3103=0 3105=0 3106=0 3109=0 3112=0 3115=0 3117=0 3118=0 3121=0 3124=0 3127=0 3129=0 3130=0 3133=0 3136=0 3139=0 3142=0 3145=0 3148=0 3151=0 3153=0 3154=0 3157=0 3160=0 3163=0 3166=0 3169=0 3172=0 3175=0 3178=0 3181=0 3184=0 3187=0 3190=0 3193=0 3196=0 3199=0 3202=0 3205=0 3208=0 3211=0 3214=0 3217=0 3220=0 3223=0 3226=0 3229=0 3232=0 3235=0 3238=0 3241=0 3244=0 3247=0 3250=0 3253=0 3256=0 3259=0 3262=0 3265=0 3268=0 3271=0 3274=0 3277=0 3280=0 3283=0 3286=0 3289=0 3292=0 3295=0 3297=0 3298=0 3301=0 3304=0 3307=0 3310=0 3313=0 3316=0 3319=0 3322=0 3325=0 3327=0 3328=0 3331=0 3334=0 3337=0 3340=0 3343=0 3346=0 3349=0 3352=0 3355=0 3358=0 3361=0 3364=0 3367=0 3370=0 3373=0 3376=0 3379=0 3382=0 3385=0 3388=0 3391=0 3394=0 3397=0 3400=0 3403=0 3406=0 3409=0 3412=0 3415=0 3418=0 3421=0 3424=0 3426=0 3427=0 3430=0 3433=0 3436=0 3439=0 3442=0 3445=0 3448=0 3451=0 3454=0 3457=0 3460=0 3463=0 3466=0 3469=0 3472=0 3475=0 3478=0 3481=0 3484=0 3487=0 3490=0 3493=0 3496=0 3499=0 3502=0 3504=0 3505=0 3508=0 3511=0 3514=0 3517=0 3520=0 3523=0 3526=0 3529=0 3532=0 3535=0 3538=0 3541=0 3544=0 3547=0 3550=0 3553=0 3556=0 3559=0 3562=0 3565=0 3568=0 3571=0 3574=0 3577=0 3580=0 3583=0 3586=0 3589=0 3592=0 3595=0 3598=0 3601=0 3604=0 3606=0 3607=0 3610=0 3613=0 3616=0 3619=0 3622=0 3625=0 3628=0 3631=0 3634=0 3637=0 3640=0 3643=0 3646=0 3649=0 3652=0 3655=0 3658=0 3661=0 3664=0 3667=0 3670=0 3673=0 3676=0 3679=0 3682=0 3685=0 3688=0 3691=0 3694=0 3696=0 3697=0 3700=0 3703=0 3706=0 3709=0 3712=0 3715=0 3718=0 3721=0 3724=0 3727=0 3730=0 3733=0 3736=0 3739=0 3742=0 3745=0 3748=0 3751=0 3754=0 3757=0 3760=0 3763=0 3766=0 3769=0 3772=0 3775=0 3778=0 3781=0 3784=0 3787=0 3790=0 3793=0 3796=0 3799=0 3802=0 3805=0 3808=0 3811=0 3814=0 3817=0 3820=0 3823=0 3826=0 3829=0 3832=0 3835=0 3838=0 3841=0 3844=0 3846=0 3847=0 3850=0 3853=0 3856=0 3859=0 3862=0 3865=0 3868=0 3871=0 3874=0 3877=0 3880=0 3883=0 3886=0 3889=0 3892=0 3895=0 3898=0 3900=0 3901=0 3904=0 3907=0 3910=0 3913=0 3916=0 3919=0 3922=0 3925=0 3928=0 3931=0 3934=0 3937=0 3940=0 3943=0 3946=0 3949=0 3952=0 3955=0 3958=0 3961=0 3964=0 3967=0 3970=0 3973=0 3976=0 3979=0 3982=0 3985=0 3988=0 3991=0 3994=0 3997=0 3999=0 4000=0 4003=0 4006=0 4009=0 4012=0 4015=0 4018=0 4021=0 4024=0 4027=0 4030=0 4033=0 4036=0 4039=0 4042=0 4045=0 4048=0 4051=0 4054=0 4057=0 4060=0 4063=0 4065=0 4066=0 4069=0 4072=0 4075=0 4078=0 4081=0 4084=0 4087=0 4090=0 4092=0 4093=0 4096=0 4099=0 4102=0 4105=0 4108=0 4111=0 4114=0 4117=0 4120=0 4123=0 4126=0 4129=0 4132=0 4134=0 4135=0 4138=0 4141=0 4144=0 4147=0 4150=0 4153=0 4156=0 4159=0 4162=0 4165=0 4168=0 4171=0 4174=0 4177=0 4180=0 4183=0 4186=0 4189=0 4192=0 4195=0 4198=0 4201=0 4204=0 4207=0 4210=0 4213=0 4216=0 4219=0 4222=0 4225=0 4228=0 4231=0 4234=0 4237=0 4239=0 4240=0 4243=0 4246=0 4249=0 4252=0 4255=0 4258=0 4261=0 4264=0 4267=0 4270=0 4273=0 4276=0 4279=0 4282=0 4285=0 4288=0 4291=0 4294=0 4297=0 4300=0 4303=0 4306=0 4309=0 4312=0 4315=0 4318=0 4321=0 4324=0 4326=0 4327=0 4330=0 4333=0 4336=0 4339=0 4342=0 4345=0 4348=0 4351=0 4354=0 4357=0 4360=0 4363=0 4366=0 4369=0 4372=0 4375=0 4378=0 4381=0 4384=0 4387=0 4390=0 4393=0 4396=0 4399=0 4402=0 4405=0 4408=0 4411=0 4414=0 4416=0 4417=0 4420=0 4423=0 4426=0 4429=0 4432=0 4435=0 4438=0 4441=0 4444=0 4447=0 4450=0 4453=0 4456=0 4459=0 4462=0 4465=0 4468=0 4471=0 4474=0 4477=0 4480=0 4483=0 4486=0 4488=0 4489=0 4492=0 4495=0 4498=0 4501=0 4504=0 4507=0 4510=0 4513=0 4516=0 4519=0 4522=0 4525=0 4528=0 4531=0 4534=0 4537=0 4540=0 4543=0 4546=0 4549=0 4552=0 4555=0 4558=0 4561=0 4564=0 4567=0 4570=0 4573=0 4576=0 4579=0 4582=0 4585=0 4588=0 4591=0 4593=0 4594=0 4597=0 4600=0 4603=0 4606=0 4609=0 4612=0 4615=0 4618=0 4621=0 4624=0 4627=0 4630=0 4633=0 4636=0 4639=0 4642=0 4645=0 4648=0 4651=0 4654=0 4657=0 4660=0 4663=0 4666=0 4669=0 4672=0 4675=0 4678=0 4681=0 4684=0 4687=10 4689=10 4690=0 4693=0 4696=0 4699=0 4702=0 4705=0 4708=0 4711=0 4714=0 4717=0 4720=0 4723=0 4726=0 4729=0 4732=0 4735=0 4738=0 4741=0 4744=0 4747=0 4750=0 4753=10 4756=0 4759=0 4762=0 4765=0 4768=0 4771=0 4774=0 4777=0 4780=0 4783=0 4786=0 4789=0 4791=0 4795=26 4797=0 4799=26 4801=36 4806=1934 4808=1289 4809=1289 4816=645 4822=32 4825=32 4830=0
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
function array:new/0 inline
counts 0=0 3=108
function array:new/1 inline
counts 0=0 3=108
function array:new_0/3 inline
counts 0=0 3=108 5=108 7=0
function array:new_1/4 inline
counts 0=0 3=108 5=0 7=0 8=0 11=0 13=0 14=0 17=0 19=0 21=0 24=0 26=0 28=0 30=0 31=0 34=108 36=108 40=0
function array:new/3 inline
counts 0=0 3=108 5=108 6=108 7=108 9=0 20=0 22=0 24=0
function array:find_max/2 inline
counts 0=0 3=309 5=202 8=107
function array:set/3 inline
counts 0=0 3=1344 5=1344 6=1344 7=1344 9=1344 11=1344 14=1080 25=264 27=144 40=120 42=120 68=0 72=0
function array:set_1/4 inline
counts 0=0 3=2001 5=2001 6=1210 22=791 24=670 25=121
function array:grow/3 inline
counts 0=0 3=120 5=107 12=13
function array:expand/4 inline
counts 0=0 3=1280 5=402 34=878
function array:get/2 inline
counts 0=0 3=1344 5=1344 6=1344 7=1344 9=1344 11=1344 13=1249 16=95 18=95 20=0 24=0
function array:get_1/3 inline
counts 0=0 3=2002 5=2002 6=1298 14=704 16=479 18=225
function array:to_list/1 inline
counts 0=0 3=108 5=108 7=0 9=108 11=108 16=0
function array:to_list_1/3 inline
counts 0=0 3=132 5=132 6=24 24=108 26=0 30=108
function array:push/3 inline
counts 0=0 3=168 5=24 7=144
function array:push_tuple/3 inline
counts 0=0 3=1524 5=180 7=1344
function array:from_list/1 inline
counts 0=0 3=108
function array:from_list/2 inline
counts 0=0 3=108 5=0 8=108 10=108 27=0
function array:from_list_1/6 inline
counts 0=0 3=1980 5=180 15=72 23=108 25=108 26=84 30=24 36=0 40=1800 42=1344 49=456
function array:from_list_2/6 inline
counts 0=0 3=264 5=24 14=24 15=24 21=0 33=0 43=240 45=240 51=0
module atomics f524f2076564477fbf1d822bed3fd99c
module base64 276d8bf18012f3ec0277c0014310dad2
function base64:encode_binary/4 inline
counts 0=0 3=2021 7=1990 27=31 30=8 32=23 34=23 36=11 48=14 51=7 60=7 63=0 67=8 70=9 81=9 84=0 88=0
feedback 35=4 50=4 69=4
function base64:decode_binary/4 inline
counts 0=0 3=2003 7=1999 17=1999 18=1999 19=1996 20=1993 23=6 30=4 33=4 35=0 37=0 41=0 42=0 44=0
function base64:get_padding/1 inline
counts 0=0 3=192 5=192 6=0 7=0 8=192
module beam_lib 51ec687e28fd2ca3684e02a612e4aa87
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
counts 0=0 3=321 5=288 7=33
function calendar:pad2/1 inline
counts 0=0 3=2001 5=1685 12=316
function calendar:pad4/1 inline
counts 0=0 3=384 5=0 14=384 16=0 24=384 26=0 33=384
module code 1439ae4fcaf723c7f9405113204fd6e5
function code:ensure_loaded/1 inline
counts 0=0 3=2001 5=2001 11=225 15=225 21=225 22=175 32=0 41=175 45=50 48=0 51=1776 56=50 59=0 63=0 66=0 69=0
function code:ensure_prepare_loading/3 inline
counts 0=0 3=175 5=166 11=166 12=166 16=0 18=0 21=9 24=0
function code:get_mode/0 inline
counts 0=0 3=225
function code:call/1 inline
counts 0=0 3=410
module code_server 7eef3fa34a601eecaa9963b28ca9df2c
function code_server:get_mode/0 inline
counts 0=0 3=225
function code_server:call/1 inline
counts 0=0 3=410 19=860 21=450 22=450 23=0 28=0 29=0 30=0 36=418 39=410 49=40 51=410
function code_server:reply/2 inline
counts 0=0 3=830
function code_server:loop/1 inline
counts 0=0 3=832 5=832 9=1653 11=831 12=831 13=1 17=1 18=1 21=1 23=1 31=0 33=0 40=830 45=0 52=830 61=0 67=10 76=820 79=0 81=0 86=0 90=822 92=0
function code_server:handle_call/3 inline
counts 0=0 3=830 5=826 6=0 9=0 11=0 18=0 23=0 27=0 37=0 42=176 45=176 67=0 73=0 93=0 112=0 132=0 137=0 156=0 173=0 184=650 188=0 199=0 210=0 221=3 232=0 234=0 243=0 245=0 254=644 256=644 260=0 262=0 269=0 278=0 281=0 286=3 298=0 300=0 304=0 307=0 310=0 320=0 325=0 341=0 351=0 359=4 361=0 365=4 375=0 380=0 390=0 401=0 404=0 407=0
function code_server:split2/4 inline
counts 0=0 3=210 5=180 14=36 24=144 31=30 33=30
function code_server:discard_after_hyphen/1 inline
counts 0=0 3=172 5=163 7=17 9=146 18=9 20=9
function code_server:get_mods/2 inline
counts 0=0 3=260 5=257 12=254 30=3 34=3 36=3
feedback 11=2
function code_server:is_sticky/2 inline
counts 0=0 3=176 10=0 19=176 22=0
function code_server:get_object_code/2 inline
counts 0=0 3=644 5=644 15=644 27=176 36=468 39=468 45=0 50=0 52=0
function code_server:mod_to_bin/3 inline
counts 0=0 3=2001 5=1916 7=1916 8=1916 11=513 24=9 25=9 35=506 37=506 41=1403 43=1403 57=166 69=1237 74=85 76=85 79=0
function code_server:with_cache/4 inline
counts 0=0 3=1403 5=1403 6=1395 11=8 20=8 21=8 37=0 39=0 43=0 46=0
function code_server:absname_when_relative/1 inline
counts 0=0 3=176 9=176 12=0
function code_server:schedule_or_run_loader/4 inline
counts 0=0 3=644 6=644 7=0 9=0 10=0 11=0 12=0 14=0 17=0 27=644 38=0
function code_server:run_loader/4 inline
counts 0=0 3=821 11=644 22=177 26=0
function code_server:run_loader_next/2 inline
counts 0=0 3=644 5=644 7=644 8=644 9=0 11=0 12=0 21=644 23=644 32=0
function code_server:handle_loader/4 inline
counts 0=0 3=821 5=177 6=176 9=176 16=176 21=0 27=176 33=0 44=176 52=1 53=1 56=1 57=1 59=1 60=1 65=0 67=0 69=0 70=0 83=175 85=175 89=0 94=1 98=1 109=1 113=0 124=644 126=644 135=0 141=644 149=176 174=468 177=468 182=0 185=0 188=0 191=0
function code_server:store_module_and_reply/3 inline
counts 0=0 3=176
function code_server:objfile_extension/0 inline
counts 0=0 3=647
function code_server:-stick_dir/3-fun-0-/2 inline
counts 0=0 3=254
module counters 2e453faef944373ed5a027617d2437c2
module dict b98b6d2e13650fdfe8a69cb58bae388d
function dict:new/0 inline
counts 0=0 3=216
function dict:is_key/2 inline
counts 0=0 3=1344
function dict:find_key/2 inline
counts 0=0 3=2001 5=1534 7=1534 9=51 11=1483 13=467 15=467
feedback 8=2
function dict:to_list/1 inline
counts 0=0 3=108
function dict:from_list/1 inline
counts 0=0 3=108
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
function dict:merge/3 inline
counts 0=0 3=108 5=108 6=108 9=8 13=100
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
counts 0=0 3=2003 5=1886 18=117 20=117 21=117
function dict:fold_bucket/3 inline
counts 0=0 3=2001 5=768 7=768 19=1233 21=1233 22=1233
function dict:get_bucket_s/2 inline
counts 0=0 3=2001
function dict:put_bucket_s/3 inline
counts 0=0 3=120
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
function digraph:new/0 inline
counts 0=0 3=108
function digraph:new/1 inline
counts 0=0 3=108 11=108 41=0
function digraph:check_type/3 inline
counts 0=0 3=108 5=0 7=0 10=0 13=0 17=0 21=108 23=108 26=0
function digraph:set_type/2 inline
counts 0=0 3=108 5=0 10=108
function digraph:delete/1 inline
counts 0=0 3=108 5=108 16=0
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
counts 0=0 3=1344 5=1344 13=1344 15=1344 16=1344 21=1344 31=1344 35=0 37=0 40=0 43=0
function digraph:collect_elems/3 inline
counts 0=0 3=2001
function digraph:collect_elems/4 inline
counts 0=0 3=2008 5=712 7=712 8=712 23=1296 25=1296
function digraph:do_add_vertex/2 inline
counts 0=0 3=2001 5=2001 14=0
function digraph:do_add_edge/2 inline
counts 0=0 3=1344 5=1344 15=1344 22=1344 31=0 38=1344 42=0 48=1344 55=0 61=0 67=0 70=0 73=0
function digraph:other_edge_exists/4 inline
counts 0=0 3=1344 12=0 14=0 15=0 16=0 18=0 20=0 22=0 26=1344
function digraph:do_insert_edge/5 inline
counts 0=0 3=1344
module digraph_utils b625ddbb869b2551e26546da6270b812
function digraph_utils:components/1 inline
counts 0=0 3=108
function digraph_utils:strong_components/1 inline
counts 0=0 3=108
function digraph_utils:cyclic_strong_components/1 inline
counts 0=0 3=108
function digraph_utils:reachable/2 inline
counts 0=0 3=108 5=108
function digraph_utils:topsort/1 inline
counts 0=0 3=108 22=107 25=1
function digraph_utils:forest/2 inline
counts 0=0 3=108
function digraph_utils:forest/3 inline
counts 0=0 3=324
function digraph_utils:forest/4 inline
counts 0=0 3=432
function digraph_utils:pretraverse/6 inline
counts 0=0 3=2001 5=0 15=0 19=0 34=2001 42=0
function digraph_utils:ptraverse/6 inline
counts 0=0 3=2005 5=1273 17=529 25=744 45=732 47=732 48=133 50=599 54=0
function digraph_utils:revpostorder/1 inline
counts 0=0 3=216
function digraph_utils:posttraverse/4 inline
counts 0=0 3=2002 5=1197 15=425 18=772 36=1200 41=805 43=805 45=0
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
module elixir_code_server bf90b3a12f07c499bd43f21637e4a9e5
module elixir_config 0c26582cb2b1ae95e338055f9678a76e
function elixir_config:identifier_tokenizer/0 inline
counts 0=0 3=1715 10=1715 11=1715 13=0 17=0
function elixir_config:get/2 inline
counts 0=0 3=468 7=468 13=468 15=468 16=468 17=468 20=0 22=0 25=0 30=0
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
function elixir_json:escape_binary_utf8/6 inline
counts 0=0 3=110 6=110 13=0 19=110 23=0 27=0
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
function elixir_json:string_utf8/8 inline
counts 0=0 3=110 6=110 13=0 19=110 23=0 27=0
function elixir_json:string_ascii/9 inline
counts 0=0 3=108 7=108 8=0 10=0 12=0 14=0 16=0 18=0 20=0 22=0 26=108
function elixir_json:string/9 inline
counts 0=0 3=108 6=108 7=0 13=108 23=108 24=0 44=0 48=0 53=0 58=0 62=0 64=0
function elixir_json:unescape/9 inline
counts 0=0 3=108 6=108 7=0 9=0 12=0 15=108 18=0 21=0 23=108 30=0 36=0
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
module elixir_sup a5350660d209142ed964806225f1c515
module epp 71917fdea326fbd54493cc21b167fe8a
function epp:default_encoding/0 inline
counts 0=0 3=2001
function epp:com/4 inline
counts 0=0 3=195 5=195 7=195 8=2 10=2 12=6 14=6 17=187 20=187 22=0 25=0 31=0 32=0 38=0 41=0
module erl_anno f3db6980460723c1d51228f69d7482af
function erl_anno:new/1 inline
counts 0=0 3=2001 5=1143 6=858 8=858 9=858 11=858 12=858 14=858 15=2001 17=0
function erl_anno:new_location/1 inline
counts 0=0 3=2001
function erl_anno:is_filename/1 inline
counts 0=0 3=2001 5=2001 7=0
function erl_anno:end_location/1 inline
counts 0=0 3=235 11=235 13=0 19=0 20=0 24=0
function erl_anno:location/1 inline
counts 0=0 3=2001 5=1328 6=673 8=673 9=641 11=641 12=641 14=641 15=1969 17=32
function erl_anno:text/1 inline
counts 0=0 3=235 5=42 6=193 8=193 9=193 11=193 12=193 14=193 15=235 18=0
function erl_anno:set_file/2 inline
counts 0=0 3=2001
function erl_anno:set/3 inline
counts 0=0 3=2001 11=2001 12=0 13=2001 15=2001 16=2001 18=2001 19=2001 21=2001 22=2001 29=0 31=0 32=0 36=0
function erl_anno:set_anno/3 inline
counts 0=0 3=2001 11=0 14=2001 20=2001 24=0 33=2001
function erl_anno:reset_simplify/1 inline
counts 0=0 3=2001
function erl_anno:simplify/1 inline
counts 0=0 3=2001 5=2001 7=0 8=0 10=2001
function erl_anno:anno_info/2 inline
counts 0=0 3=2001 8=2001 15=72 16=72 18=72 21=1929 25=0 33=0
function erl_anno:is_settable/2 inline
counts 0=0 3=2001 5=0 8=0 10=0 11=0 13=0 15=0 16=0 18=0 19=0 21=0 23=0 26=0 29=2001
function erl_anno:default/2 inline
counts 0=0 3=2001 5=0 8=2001
module erl_bits 047b2746d36019bba3decaa69859b30b
function erl_bits:as_list/1 inline
counts 0=0 3=456 5=456 16=0
function erl_bits:set_bit_type/2 inline
counts 0=0 3=1200 5=552 7=648 11=648 26=0 29=0 32=0
function erl_bits:set_bit/1 inline
counts 0=0 3=648 5=96 12=552 14=552
function erl_bits:apply_defaults/5 inline
counts 0=0 3=2001 5=0 7=0 9=347 12=1384 14=286 26=1098 28=60 31=120 33=30 45=90 47=0 50=150 52=30 55=120 57=30 60=1218 62=406 64=812 66=406 68=406
function erl_bits:check_size_unit/3 inline
counts 0=0 3=406 5=0 9=406
function erl_bits:check_unit/1 inline
counts 0=0 3=334 5=334 7=0
module erl_distribution 4efd883bb4176684056238de68025815
module erl_eval f2df3276cd17f509f5bea0194b5dd7d0
function erl_eval:empty_fun_used_vars/0 inline
counts 0=0 3=1873
function erl_eval:exprs/2 inline
counts 0=0 3=169 10=0 12=0 13=0 22=169 32=0
function erl_eval:exprs/6 inline
counts 0=0 3=1489 5=1489 7=1321 9=168 21=168 28=0
function erl_eval:check_command/2 inline
counts 0=0 3=241 15=241 16=0 19=0 21=0 23=0 24=0 26=0 28=0 32=241 35=241 38=0
function erl_eval:expr/5 inline
counts 0=0 3=1368
function erl_eval:expr/6 inline
counts 0=0 3=2001 5=2001 6=4 9=4 23=366 30=0 51=0 72=4 86=4 97=362 99=0 114=0 117=0 120=0 131=0 133=0 152=4 167=4 170=4 181=4 183=0 186=0 204=4 208=358 225=358 236=358 253=311 259=0 277=0 298=0 319=4 330=4 337=5 360=0 364=0 368=0 372=0 376=0 380=0 384=0 388=0 392=0 396=0 400=0 404=0 408=0 412=0 416=0 420=0 424=0 428=0 432=2 436=3 440=0 444=0 472=5 476=0 485=0 487=0 502=0 506=0 517=0 525=0 543=21 556=21 567=21 568=21 572=0 574=0 588=4 604=4 646=13 655=76 671=77 682=77 697=20 710=20 720=168 722=168 723=17 726=17 729=17 730=0 733=0 735=0 737=0 739=0 741=0 742=0 744=0 745=0 747=0 748=0 749=0 754=17 757=17 759=0 760=0 762=0 763=0 765=0 766=0 767=0 791=0 792=0 795=0 797=0 799=0 801=0 819=0 824=17 840=17 851=17 869=17 876=0 884=17 893=151 896=42 912=42 929=0 939=109 954=109 964=109 965=0 967=0 969=0 983=109 991=0 1000=1300 1005=650 1016=651 1020=0 1035=58 1051=0 1054=0 1065=10 1084=4 1093=12 1095=12 1096=0 1099=0 1114=0 1116=0 1118=0 1120=0 1127=0 1130=0 1144=0 1155=0 1181=12 1184=12 1205=0 1209=0 1213=0 1217=0 1221=0 1225=0 1229=0 1233=0 1237=0 1241=0 1245=0 1249=0 1253=0 1257=0 1261=0 1265=0 1269=0 1273=4 1277=4 1281=4 1285=0 1289=0 1316=12 1320=2 1326=2 1332=0 1337=24 1342=24 1347=0 1353=0 1362=0 1365=4 1374=4 1379=560 1383=20 1386=20 1389=0 1392=0 1395=0 1398=0 1401=0 1404=0 1407=0 1410=0 1413=0 1416=0 1419=0 1422=0 1425=0 1428=0 1431=0 1434=0 1437=0 1440=0 1443=0 1446=0 1449=0 1452=0 1455=0 1458=0
function erl_eval:fun_used_bindings/4 inline
counts 0=0 3=120 5=120 10=0 12=120 24=120 27=120 28=120 30=120 31=120 43=0 46=0 49=0
function erl_eval:bif/6 inline
counts 0=0 3=336 5=0 6=0 8=0 9=0 11=0 12=0 14=0 17=0 19=0 21=0 23=0 31=0 33=0 36=336
function erl_eval:do_apply/6 inline
counts 0=0 3=744 13=744 22=744 23=744 25=0 27=744 29=744 31=744 33=744 34=744 36=744 37=672 39=72 41=744 48=744 50=744 61=0 77=0 79=0 80=0 82=0 84=0 91=0 93=0 102=0 118=0 120=0 121=0 123=0 127=0 139=0 141=0 142=0 146=0 157=0
feedback 21=2
function erl_eval:do_apply/7 inline
counts 0=0 3=852 5=0 6=0 8=0 15=0 29=852 31=852 32=0 34=852 43=0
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
function erl_eval:eval_map_fields/5 inline
counts 0=0 3=120
function erl_eval:eval_map_fields/6 inline
counts 0=0 3=288 5=168 7=168 8=168 12=24 27=24 39=24 49=144 64=144 76=144 86=120 88=120 97=0 100=0 103=0 106=0
function erl_eval:ret_expr/3 inline
counts 0=0 3=2001 5=32 7=1858 11=111 13=56 14=55 16=111
function erl_eval:eval_fun/2 inline
counts 0=0 3=192
function erl_eval:eval_fun/8 inline
counts 0=0 3=192 5=192 7=192 30=192 42=192 50=0 60=0 62=0 82=0
function erl_eval:eval_named_fun/10 inline
counts 0=0 3=1320 5=1320 7=1320 38=744 51=744 59=576 71=0 73=0 93=0
function erl_eval:expr_list/4 inline
counts 0=0 3=336
function erl_eval:expr_list/5 inline
counts 0=0 3=1585
function erl_eval:expr_list/7 inline
counts 0=0 3=2003 5=1195 23=1195 42=808 44=808 53=0
function erl_eval:eval_op/7 inline
counts 0=0 3=371
function erl_eval:case_clauses/8 inline
counts 0=0 3=120 20=120 28=0
function erl_eval:match_clause/5 inline
counts 0=0 3=396 5=396 7=396 23=204 31=168 37=228 44=0 46=0 48=0
function erl_eval:guard/4 inline
counts 0=0 3=1164 5=576 7=576 8=588
function erl_eval:guard1/4 inline
counts 0=0 3=612 5=576 7=576 16=540 19=36 25=36 27=36 29=0
function erl_eval:guard0/4 inline
counts 0=0 3=1752 5=624 14=624 24=588 29=36 33=0 47=1128 49=1128 51=0
function erl_eval:guard_test/4 inline
counts 0=0 3=912 5=48 7=48 10=0 14=0 16=0 18=0 20=0 40=48 44=48 61=864
function erl_eval:expr_guard_test/4 inline
counts 0=0 3=912 7=912 11=912 13=732 16=180 19=180 23=0 25=180
function erl_eval:match/6 inline
counts 0=0 3=1801 10=1801 15=2110 18=0 37=2110
function erl_eval:match1/5 inline
counts 0=0 3=2001 5=2001 6=0 10=0 14=0 15=0 16=0 19=0 21=0 22=0 24=0 31=0 34=0 49=0 52=0 54=0 67=0 69=0 71=0 73=0 75=0 78=0 84=48 90=0 102=0 104=0 106=0 108=0 111=0 117=12 127=12 133=36 135=36 144=36 150=0 154=1905 158=1190 160=1136 168=0 170=0 174=0 178=1136 189=234 191=234 192=162 193=162 198=72 202=0 204=0 207=36 209=36 210=0 214=343 216=267 219=0 221=0 224=0 226=0 229=12 231=12 250=0 254=90 256=24 259=48 262=48 263=208 267=36 271=0 275=0 278=0
feedback 191=2
function erl_eval:match_fun/2 inline
counts 0=0 3=336
function erl_eval:match_tuple/6 inline
counts 0=0 3=876 5=600 21=552 29=276 33=0
function erl_eval:match_map/5 inline
counts 0=0 3=144 5=72 7=72 15=72 20=72 35=72 41=0 44=0 47=0 49=72 51=72 54=0 57=0
function erl_eval:match_list/6 inline
counts 0=0 3=2001 5=1321 7=1321 17=862 18=862 25=768 27=768 29=680 31=680 32=680 35=0 38=0
function erl_eval:bindings/1 inline
counts 0=0 3=445 5=180 6=265 8=265
function erl_eval:binding/2 inline
counts 0=0 3=2001 5=991 9=681 14=1010 16=1010 20=690 21=690 26=320 28=630 32=0
function erl_eval:add_binding/3 inline
counts 0=0 3=2001 5=978 6=1023 8=1023
function erl_eval:add_bindings/2 inline
counts 0=0 3=1560 5=780 6=780 9=780
function erl_eval:merge_bindings/4 inline
counts 0=0 3=2001 5=991 6=991 11=1010
function erl_eval:new_bindings/1 inline
counts 0=0 3=2001 5=990 7=1011 9=1011
function erl_eval:filter_bindings/2 inline
counts 0=0 3=120 5=60 6=60 8=60
function erl_eval:partial_eval/1 inline
counts 0=0 3=504 11=504 14=504 17=96 21=408 23=0 27=408 29=24 33=384
function erl_eval:ev_expr/1 inline
counts 0=384 3=504 5=504 6=0 9=0 24=0 29=0 38=0 50=504 54=0 60=120 63=0 66=0
function erl_eval:ret_expr/2 inline
counts 0=0 3=120
function erl_eval:anno/1 inline
counts 0=0 3=504
function erl_eval:-merge_bindings/4-fun-1-/5 inline
counts 0=0 3=2001 5=2001 6=2001 17=2003 18=2003 20=2003 23=0 39=0 41=0 46=0 48=0
function erl_eval:-merge_bindings/4-fun-0-/6 inline
counts 0=0 3=2001 5=2001 7=0
function erl_eval:-add_bindings/2-fun-0-/2 inline
counts 0=0 3=948 5=948 6=948
function erl_eval:-match_fun/2-fun-0-/4 inline
counts 0=0 3=1080 5=360 7=360 8=360 15=360 17=360 18=360 21=360 23=360 24=360 29=0
function erl_eval:-eval_b_generate/8-fun-0-/4 inline
counts 0=0 3=312
function erl_eval:-eval_lc1/7-fun-0-/7 inline
counts 0=0 3=624
function erl_eval:-eval_lc1/7-fun-1-/7 inline
counts 0=0 3=144
function erl_eval:-fun_used_bindings/4-fun-0-/3 inline
counts 0=0 3=168
function erl_eval:-expr/6-fun-1-/2 inline
counts 0=0 3=120 5=120
function erl_eval:-expr/6-fun-45-/5 inline
counts 0=0 3=144
module erl_features 1a0e465c84e5e0082cbce2b349069548
function erl_features:all/0 inline
counts 0=0 3=1446 12=0 16=1446 18=1446
function erl_features:configurable/0 inline
counts 0=0 3=361
function erl_features:is_valid/1 inline
counts 0=0 3=1084
function erl_features:info/1 inline
counts 0=0 3=723 9=0 14=723
function erl_features:keywords/1 inline
counts 0=0 3=361 9=0 14=361 20=361 21=361 24=0
function erl_features:ensure_init/0 inline
counts 0=0 3=2001 10=2000 14=1 16=0
function erl_features:keywords/0 inline
counts 0=0 3=1833
function erl_features:-configurable/0-lc$^0/1-0-/1 inline
counts 0=0 3=722 5=361 14=361 22=0 25=361
module erl_init 3d321237cef9eff5ba7dc90519925d3c
module erl_internal a9e7606775eb71fb1c1e9c86b020f8f9
function erl_internal:op_type/2 inline
counts 0=0 3=828 5=48 7=48 8=0 10=0 11=0 13=48 16=724 18=724 20=0 22=0 24=0 26=56 28=56 31=0 33=0
function erl_internal:bif/3 inline
counts 0=0 3=151 5=0 8=151 10=151 11=151 12=151
function erl_internal:bif/2 inline
counts 0=0 3=552 5=0 7=0 9=0 11=0 13=0 14=0 16=0 18=0 20=240 22=240 23=48 25=48 26=0 28=0 30=0 32=0 34=264 36=552 39=0 41=0 42=0
module erl_lint 7323750958b9552140bc8a4eb29eff41
function erl_lint:bool_option/4 inline
counts 0=0 3=2001
function erl_lint:value_option/7 inline
counts 0=0 3=361
function erl_lint:pseudolocals/0 inline
counts 0=0 3=1083
function erl_lint:exprs_opt/3 inline
counts 0=0 3=241
function erl_lint:used_vars/2 inline
counts 0=0 3=120 26=120 29=0
function erl_lint:start/0 inline
counts 0=0 3=120
function erl_lint:start/2 inline
counts 0=0 3=361 244=361 250=0 252=361 305=0
function erl_lint:is_warn_enabled/2 inline
counts 0=0 3=1547 5=1547
function erl_lint:return_status/1 inline
counts 0=0 3=241 5=241 16=241 20=0 25=0
function erl_lint:pack_errors/1 inline
counts 0=0 3=241
function erl_lint:pack_warnings/1 inline
counts 0=0 3=482
function erl_lint:set_file/2 inline
counts 0=0 3=241 5=241 6=0
function erl_lint:anno_set_file/2 inline
counts 0=0 3=409
function erl_lint:nowarn_function/2 inline
counts 0=0 3=361
function erl_lint:imported/3 inline
counts 0=0 3=216 10=0 11=0 16=216 18=216 21=0
function erl_lint:head/3 inline
counts 0=0 3=216
function erl_lint:head/4 inline
counts 0=0 3=1296 5=744 40=552 42=552
function erl_lint:pattern/3 inline
counts 0=0 3=144
function erl_lint:pattern/4 inline
counts 0=0 3=1680 5=1680 6=0 9=0 11=0 13=0 15=0 18=0 20=0 21=0 23=0 29=0 32=0 33=0 36=0 39=72 45=0 60=0 62=0 75=0 77=0 78=0 98=0 110=24 147=48 184=1560 189=1056 191=960 196=240 199=48 202=0 207=0 212=0 223=0 228=48 231=120 242=48 245=192 249=0 256=0 260=0 271=0 274=0 276=0
function erl_lint:pattern_list/4 inline
counts 0=0 3=240
function erl_lint:bit_type/4 inline
counts 0=0 3=192 13=192 14=192 17=192 23=0 27=0 33=0 46=0 49=0
function erl_lint:bit_size_check/4 inline
counts 0=0 3=192 5=0 9=0 11=0 13=0 17=24 19=24 21=24 24=0 34=168 36=168 37=168 39=168 51=0
function erl_lint:elemtype_check/4 inline
counts 0=0 3=168 5=24 6=0 10=168
function erl_lint:guard/3 inline
counts 0=0 3=672 5=120 7=120 37=552
function erl_lint:guard_tests/3 inline
counts 0=0 3=816 5=144 34=672 36=672
function erl_lint:guard_test/3 inline
counts 0=0 3=168
function erl_lint:guard_test2/3 inline
counts 0=0 3=168 5=24 7=24 11=0 12=0 14=0 16=0 21=24 43=24 44=24 45=24 53=24 56=0 70=0 75=144
function erl_lint:gexpr/3 inline
counts 0=0 3=624 5=624 6=192 13=0 41=192 43=24 48=24 67=144 82=0 93=24 99=0 105=0 111=24 125=0 136=0 163=0 168=0 170=0 171=0 174=0 176=0 178=0 180=0 182=0 183=0 185=0 187=0 189=0 190=0 192=0 196=0 215=0 221=0 225=0 237=0 242=0 245=0 247=0 248=0 250=0 252=0 253=0 271=0 273=0 291=0 293=0 294=0 296=0 297=0 310=168 314=0 326=0 328=0 330=0 348=0 368=0 374=0 381=0 384=0 386=0 393=0 400=0 414=0 426=0 431=0 436=408 441=168 447=0 450=0 464=0 469=72 479=0 482=168 486=0 496=0 499=0
function erl_lint:gexpr_list/3 inline
counts 0=0 3=216
function erl_lint:is_guard_test/1 inline
counts 0=0 3=912
function erl_lint:is_guard_test2/2 inline
counts 0=0 3=936 5=48 7=48 10=0 11=0 13=0 15=0 21=48 35=0 39=48 46=48 50=0 54=0 58=888 60=0
callees 33=erl_lint:#47
function erl_lint:is_gexpr/2 inline
counts 0=0 3=2001 5=2001 6=651 11=0 16=651 19=15 24=636 34=636 39=0 43=14 49=0 51=0 59=0 61=0 63=0 68=0 73=14 82=14 85=0 93=0 96=0 100=0 105=0 107=0 108=0 111=0 113=0 115=0 117=0 129=0 135=0 136=0 140=0 144=0 146=0 148=0 150=0 151=0 153=0 154=0 159=0 172=0 176=0 182=0 186=0 189=0 194=0 198=1336 202=0 204=0 206=0 212=1336 215=0 219=0 222=0
function erl_lint:is_gexpr_op/2 inline
counts 0=0 3=828 6=828 10=0 14=828 18=0 23=0
function erl_lint:is_gexpr_list/2 inline
counts 0=0 3=708
function erl_lint:exprs/3 inline
counts 0=0 3=2001 5=1069 34=932 36=932
function erl_lint:expr/3 inline
counts 0=0 3=2001 5=2001 6=10 9=10 99=102 106=0 137=0 167=0 184=0 195=10 243=92 245=0 294=0 313=92 318=554 324=0 338=0 344=0 350=0 353=37 355=0 357=37 409=0 413=0 415=0 483=58 518=9 555=198 560=10 594=203 596=203 597=58 600=58 603=58 605=0 606=0 608=0 609=0 611=0 613=0 616=58 618=58 646=0 665=0 672=0 674=0 682=145 687=0 689=0 691=0 693=0 694=0 696=0 698=0 699=0 703=90 705=0 706=0 708=0 710=0 711=0 728=90 751=90 787=90 789=90 790=90 794=90 806=0 811=0 813=0 824=0 826=0 839=0 841=0 842=0 853=0 857=0 858=0 859=0 865=0 875=0 885=0 887=0 890=0 894=0 906=0 910=55 925=39 931=1276 936=519 942=138 945=0 953=0 983=19 997=10 1005=58 1007=58 1008=0 1011=0 1019=0 1022=0 1025=0 1026=0 1035=0 1037=0 1047=0 1053=0 1061=0 1065=0 1077=0 1082=0 1086=58 1089=58 1091=10 1117=0 1120=10 1125=246 1135=59 1138=325 1142=0 1145=0 1148=0 1151=0 1154=0 1157=0
function erl_lint:expr_list/3 inline
counts 0=0 3=1401
function erl_lint:check_assoc_fields/2 inline
counts 0=0 3=120 5=72 7=72 8=72 10=0 21=72 24=48 26=48
function erl_lint:map_fields/4 inline
counts 0=0 3=192 5=120 7=120 8=120 10=120 41=72 43=72
callees 22=erl_lint:#58
function erl_lint:warn_invalid_call/3 inline
counts 0=0 3=144 11=144 14=0
function erl_lint:is_valid_call/1 inline
counts 0=0 3=144 5=144 6=0 9=144 12=0 15=0 17=0 20=0 23=144
function erl_lint:check_module_name/3 inline
counts 0=0 3=145 14=145 15=0 19=0 21=0 25=145 30=0 38=145 44=0 48=145 52=0
function erl_lint:remove_non_visible/1 inline
counts 0=0 3=145
function erl_lint:any_control_characters/1 inline
counts 0=0 3=145
function erl_lint:icrt_clause/3 inline
counts 0=0 3=192 5=192
function erl_lint:icrt_export/5 inline
counts 0=0 3=408 5=312 7=312 8=312 11=312 12=312 14=0 15=0 17=0 18=0 20=0 21=0 24=0 26=0 58=312 60=264 62=264 63=264 66=264 67=264 68=72 88=192 90=96 92=144 117=0 119=144 122=144 125=144 127=0 129=144 139=96 141=96
feedback 89=2
function erl_lint:lc_quals/4 inline
counts 0=0 3=216 5=120 7=120 8=96 12=0 27=72 42=24 67=24 82=24 89=0 96=24 110=96 112=96
function erl_lint:fun_clauses/3 inline
counts 0=0 3=240 5=240 7=120 34=120
function erl_lint:fun_clauses1/3 inline
counts 0=0 3=240 5=240 26=240 32=0 35=0
function erl_lint:fun_clause/3 inline
counts 0=0 3=336 5=336
function erl_lint:pat_var/5 inline
counts 0=0 3=1056 14=0 15=0 17=0 32=1056 34=1056 40=0 41=0 43=0 44=0 47=0 48=0 51=0 67=0 90=0 92=0 106=1056 108=1056 109=1056 111=0 126=1056 135=0 138=0
function erl_lint:expr_var/4 inline
counts 0=0 3=711 5=711 7=711 8=0 10=0 21=0 27=0
function erl_lint:do_expr_var/4 inline
counts 0=0 3=711 13=711 14=711 16=711 17=711 20=0 21=0 24=0 40=0 46=0 62=0 70=711 72=0 88=711 96=0 98=0 113=0 116=0
function erl_lint:shadow_vars/4 inline
counts 0=0 3=528 14=528 32=0 36=0
function erl_lint:check_unused_vars/3 inline
counts 0=0 3=720
function erl_lint:check_old_unused_vars/3 inline
counts 0=0 3=528
function erl_lint:unused_vars/3 inline
counts 0=0 3=1248
function erl_lint:warn_unused_vars/3 inline
counts 0=0 3=1248 5=1248 8=0 18=0 27=0 44=0
function erl_lint:vtupdate/2 inline
counts 0=0 3=2001
function erl_lint:vtmerge/2 inline
counts 0=0 3=2001
function erl_lint:vtmerge/1 inline
counts 0=0 3=120
function erl_lint:vtmerge_pat/3 inline
counts 0=0 3=2001
function erl_lint:merge_annos/2 inline
counts 0=0 3=2001
function erl_lint:merge_state/2 inline
counts 0=0 3=288 5=0 6=288 8=0 10=288 12=288 14=0 16=0 17=0 19=0 20=0
function erl_lint:merge_used/2 inline
counts 0=0 3=2001 5=1836 6=165 8=111 10=54 12=54 13=54
function erl_lint:vtnew/2 inline
counts 0=0 3=2001
function erl_lint:vtsubtract/2 inline
counts 0=0 3=960
function erl_lint:vtold/2 inline
counts 0=0 3=2001
function erl_lint:vt_no_unsafe/1 inline
counts 0=0 3=864
function erl_lint:vt_no_unused/1 inline
counts 0=0 3=336
function erl_lint:check_remote_function/5 inline
counts 0=0 3=145
function erl_lint:check_load_nif/5 inline
counts 0=0 3=145 5=0 6=0 7=0 9=0 11=0 12=0 21=0 25=0 29=145 32=0 34=0
function erl_lint:check_qlc_hrl/5 inline
counts 0=0 3=145 7=144 9=0 10=0 11=0 12=0 13=0 15=0 19=145
function erl_lint:deprecated_function/5 inline
counts 0=0 3=385 17=0 18=0 23=0 30=0 36=0 38=0 43=0 49=0 53=0 57=0 59=0 65=0 67=0 72=0 74=0 79=0 85=0 89=385 91=385 95=0 98=0 101=0 104=0 107=0
function erl_lint:obsolete_guard/2 inline
counts 0=0 3=168 5=24 8=24 24=0 31=0 42=0 44=0 49=24 56=144 59=0 62=0
function erl_lint:feature_keywords/0 inline
counts 0=0 3=361
function erl_lint:keyword_warning/3 inline
counts 0=0 3=803 13=0 18=0 20=0 22=0 27=0 33=803 37=0 40=0
function erl_lint:format_function/5 inline
counts 0=0 3=145 14=0 15=0 17=0 22=0 23=0 26=0 34=0 36=0 43=145 47=0
function erl_lint:is_format_function/2 inline
counts 0=0 3=145 5=0 7=0 10=145 12=145 13=145
function erl_lint:is_local_function/2 inline
counts 0=0 3=240 5=240 6=240
function erl_lint:is_autoimport_suppressed/2 inline
counts 0=0 3=240 5=0 7=240
function erl_lint:bif_clash_specifically_disabled/2 inline
counts 0=0 3=216 5=216 9=0
function erl_lint:-feature_keywords/0-fun-1-/2 inline
counts 0=0 3=361
function erl_lint:-feature_keywords/0-fun-0-/3 inline
counts 0=0 3=722
function erl_lint:-vt_no_unused/1-lc$^0/1-0-/1 inline
counts 0=0 3=1008 5=672 7=672 8=672 10=672 11=672 13=240 20=432 22=336 24=336 25=0
function erl_lint:-vt_no_unsafe/1-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1167 7=1167 8=1167 10=1167 11=1167 13=0 14=1167 22=0 24=834 26=834 27=0
function erl_lint:-vtold/2-fun-0-/3 inline
counts 0=0 3=2001
function erl_lint:-vtnew/2-fun-0-/3 inline
counts 0=0 3=2001
function erl_lint:-vtmerge_pat/3-fun-1-/2 inline
counts 0=0 3=1864 5=1864 6=1864 8=1864 9=1864 11=0 27=1864
function erl_lint:-vtmerge/1-fun-0-/2 inline
counts 0=0 3=360
function erl_lint:-vtmerge/2-fun-0-/3 inline
counts 0=0 3=192 5=192 6=192 7=192 8=192
function erl_lint:-vtunsafe/3-lc$^0/1-0-/3 inline
counts 0=0 3=168 5=72 7=72 8=72 11=72 12=72 28=0 30=96 32=96 33=0
function erl_lint:-vtupdate/2-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function erl_lint:-unused_vars/3-fun-0-/2 inline
counts 0=0 3=1776 5=1776 6=1776 8=624 12=624 14=0 17=624 21=1152
function erl_lint:-fun_clauses1/3-fun-0-/3 inline
counts 0=0 3=336 5=336 6=336 25=0
function erl_lint:-fun_clauses/3-lc$^0/1-0-/1 inline
counts 0=0 3=168 5=48 9=48 10=48 12=48 19=0 21=120
function erl_lint:-icrt_export/5-fun-4-/3 inline
counts 0=0 3=144 5=144 6=144 8=144 9=144 10=144 11=144 17=0 18=0 22=0 25=144 27=144 31=144 34=0 40=144 47=0 49=0
function erl_lint:-icrt_export/5-fun-3-/2 inline
counts 0=0 3=240 5=240 6=240 9=0
function erl_lint:-icrt_clauses/3-fun-0-/3 inline
counts 0=0 3=192
function erl_lint:-any_control_characters/1-fun-0-/1 inline
counts 0=0 3=704 5=704 6=704 7=0 9=704 11=0 13=704
function erl_lint:-remove_non_visible/1-lc$^0/1-0-/1 inline
counts 0=0 3=849 5=704 7=0 9=704 17=145
function erl_lint:-expr_list/3-fun-0-/3 inline
counts 0=0 3=2001 5=2001 6=2001 17=0
function erl_lint:-is_gexpr_list/2-fun-0-/2 inline
counts 0=0 3=1368
function erl_lint:-gexpr_list/3-fun-0-/3 inline
counts 0=0 3=408 5=408 6=408 25=0
function erl_lint:-pattern_list/4-fun-0-/4 inline
counts 0=0 3=504 5=504 6=504 35=0
function erl_lint:-nowarn_function/2-lc$^0/1-0-/2 inline
counts 0=0 3=843 5=482 7=482 8=0 10=0 20=482 22=361 24=361 25=0
function erl_lint:-anno_set_file/2-fun-0-/2 inline
counts 0=0 3=2001
function erl_lint:-set_file/2-lc$^0/1-0-/2 inline
counts 0=0 3=650 5=409 19=241 21=241 22=0
function erl_lint:-pack_warnings/1-lc$^0/1-2-/1 inline
counts 0=0 3=482 5=0 7=0 8=0 16=0 18=482 20=482 21=0
function erl_lint:-pack_warnings/1-lc$^1/1-0-/2 inline
counts 0=0 3=482 5=0 25=482
function erl_lint:-start/2-lc$^1/1-1-/1 inline
counts 0=0 3=1444 5=1083 13=361
function erl_lint:-start/2-lc$^0/1-0-/1 inline
counts 0=0 3=2001 5=1925 9=1386 16=539 18=76
function erl_lint:-used_vars/2-fun-0-/2 inline
counts 0=0 3=168 5=168 6=168 8=0 10=168
function erl_lint:-exprs_opt/3-fun-0-/2 inline
counts 0=0 3=240 5=240 6=240 8=0 9=0 10=0 26=240 28=240 29=240
function erl_lint:-value_option/7-fun-0-/7 inline
counts 0=0 3=482 5=482 6=0 8=0 10=482 12=0 14=482 16=0 18=482
function erl_lint:-bool_option/4-fun-0-/4 inline
counts 0=0 3=2001 5=0 7=2001 9=0 11=2001
module erl_parse f9aad9d3f864e91a997454d6c4b8c24e
function erl_parse:parse_exprs/1 inline
counts 0=0 3=169 22=169 23=169 25=169 28=169 30=169 32=169 34=169 36=169 38=169 40=169 41=169 46=0 49=0
function erl_parse:build_function/1 inline
counts 0=0 3=211
function erl_parse:build_fun/2 inline
counts 0=0 3=120 18=72 23=48
function erl_parse:check_clauses/3 inline
counts 0=0 3=331
function erl_parse:first_anno/1 inline
counts 0=0 3=1843 9=1843 12=1843
function erl_parse:loc_lte/2 inline
counts 0=0 3=2002 5=618 8=1384 10=618 13=766
function erl_parse:normalise/1 inline
counts 0=0 3=1727 5=1727 6=723 11=0 13=0 15=0 16=0 19=0 23=0 27=0 31=0 33=0 34=0 36=0 39=723 51=948 55=93 61=12 68=0 70=0 72=0 74=0 76=0 82=12 90=12 93=831 96=56 99=56 101=0 106=0
function erl_parse:normalise_list/1 inline
counts 0=0 3=308 5=215 15=93 17=93
function erl_parse:inop_prec/1 inline
counts 0=0 3=156 5=0 8=6 11=30 14=30 17=0 20=6 23=12 26=18 29=6 32=48
function erl_parse:map_anno/2 inline
counts 0=0 3=409 12=409 15=0
function erl_parse:fold_anno/3 inline
counts 0=0 3=1867
function erl_parse:modify_anno1/3 inline
counts 0=0 3=2021 5=328 26=1693 28=842 29=24 38=24 39=24 73=27 80=18 90=16 91=16 114=27 126=32 127=32 157=88 163=0 195=0 197=0 199=0 200=0 208=0 209=0 232=0 234=0 235=0 244=0 245=0 262=0 264=0 265=0 274=0 275=0 292=0 294=0 295=0 303=0 304=0 327=0 329=0 330=0 339=0 340=0 357=0 365=0 366=0 373=88 384=85 385=85 408=705 413=0 436=705 446=686 447=686 463=22 467=2 479=20 486=20 487=20 494=851 496=147 499=704 501=0 502=704 506=0 509=0 512=0 515=0 518=0 521=0 524=0 527=0 530=0 533=0 536=0 539=0
feedback 28=16 80=16 124=4
callees 36=erl_parse:#10
function erl_parse:parse/1 inline
counts 0=0 3=211
function erl_parse:yeccpars0/5 inline
counts 0=0 3=211 7=211 12=0 17=0 19=0 21=0 22=0 24=0 27=0 32=0 43=0 50=0
function erl_parse:yeccpars1/5 inline
counts 0=0 3=211 5=211 14=0 16=0 18=0 28=0 29=0 33=0 42=0 47=0 50=0 58=0 61=0 76=0 92=0
function erl_parse:yeccpars1/7 inline
counts 0=0 3=2001 5=1983 15=18 17=18 19=0 27=18 30=18 54=0
function erl_parse:yecc_end/1 inline
counts 0=0 3=211
function erl_parse:yecctoken_end_location/1 inline
counts 0=0 3=211 7=211 12=211 14=0 17=0
function erl_parse:yecctoken_location/1 inline
counts 0=0 3=211 7=211 12=0
function erl_parse:yeccpars2/7 inline
counts 0=0 3=2001 5=0 7=18 9=0 11=0 13=0 15=0 17=0 19=0 21=0 23=0 25=0 27=0 29=0 31=0 33=0 35=0 37=0 39=0 41=0 43=0 45=0 47=0 49=0 51=0 53=0 55=0 57=0 59=0 61=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 79=0 81=0 83=0 85=0 87=0 89=0 91=0 93=0 95=0 97=0 99=0 101=0 103=0 105=0 107=0 109=0 111=0 113=0 115=0 117=0 119=0 121=0 123=0 125=0 127=0 129=0 131=0 133=0 135=0 137=0 139=0 141=0 143=0 145=0 147=0 149=0 151=0 153=0 155=12 157=0 159=0 161=0 163=0 165=0 167=0 169=0 171=0 173=0 175=0 177=0 179=96 181=22 183=3 185=26 187=0 189=0 191=0 193=2 195=0 197=0 199=0 201=0 203=0 205=0 207=0 209=0 211=5 213=0 215=5 217=0 219=2 221=0 223=0 225=0 227=4 229=4 231=14 233=6 235=10 237=0 239=0 241=0 243=7 245=6 247=22 249=13 251=0 253=2 255=8 257=3 259=0 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=3 277=0 279=2 281=0 283=0 285=2 287=0 289=0 291=0 293=0 295=2 297=0 299=0 301=0 303=2 305=0 307=0 309=0 311=0 313=0 315=0 317=0 319=0 321=0 323=0 325=0 327=0 329=0 331=0 333=0 335=0 337=0 339=0 341=0 343=0 345=0 347=0 349=0 351=0 353=0 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 379=0 381=0 383=0 385=0 387=0 389=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=0 427=0 429=0 431=0 433=0 435=0 437=0 439=0 441=0 443=0 445=0 447=0 449=0 451=0 453=0 455=0 457=0 459=0 461=0 463=0 465=0 467=0 469=0 471=0 473=0 475=0 477=0 479=0 481=51 483=0 485=2 487=0 489=0 491=0 493=0 495=0 497=0 499=0 501=0 503=0 505=6 507=2 509=0 511=2 513=0 515=0 517=0 519=0 521=0 523=2 525=1 527=2 529=4 531=2 533=0 535=123 537=2 539=9 541=623 543=3 545=96 547=14 549=18 551=0 553=2 555=56 557=4 559=0 561=0 563=520 565=49 567=6 569=0 571=0 573=19 575=10 577=0 579=31 581=22 583=0 585=19 587=0
function erl_parse:yeccpars2_0/7 inline
counts 0=0 3=211 5=211 8=0 11=0
function erl_parse:yeccpars2_1/7 inline
counts 0=0 3=211
function erl_parse:yeccpars2_2/7 inline
counts 0=0 3=211 5=0 7=211
function erl_parse:yeccpars2_3/7 inline
counts 0=0 3=211 5=211 7=0
function erl_parse:yeccpars2_4/7 inline
counts 0=0 3=211 5=211 9=0
function erl_parse:yeccpars2_7/7 inline
counts 0=0 3=259 5=259 7=0
function erl_parse:yeccpars2_8/7 inline
counts 0=0 3=211
function erl_parse:yeccpars2_9/7 inline
counts 0=0 3=211 5=0 7=211
function erl_parse:yeccpars2_10/7 inline
counts 0=0 3=379 5=24 8=72 11=0 14=0 17=0 20=48 23=0 26=0 29=0 32=211 35=0 38=0 41=24
function erl_parse:yeccpars2_12/7 inline
counts 0=0 3=159
function erl_parse:yeccpars2_15/7 inline
counts 0=0 3=144 5=24 8=120 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0
function erl_parse:yeccpars2_16/7 inline
counts 0=0 3=168 5=168 7=0
function erl_parse:yeccpars2_17/7 inline
counts 0=0 3=312
function erl_parse:yeccpars2_18/7 inline
counts 0=0 3=288 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=120 74=0 77=0 80=0 83=168
function erl_parse:yeccpars2_25/7 inline
counts 0=0 3=211 5=211 7=211 9=211 19=0 22=0
function erl_parse:yeccpars2_cont_28/7 inline
counts 0=0 3=2001 5=1408 8=20 11=20 14=0 17=20 20=104 23=20 26=0 29=339 32=70 35=0
function erl_parse:yeccpars2_29/7 inline
counts 0=0 3=440 5=92 8=2 11=0 14=0 17=60 20=0 23=0 26=0 29=0 32=59 35=83 38=0 41=0 44=0 47=48 50=96
function erl_parse:yeccpars2_30/7 inline
counts 0=0 3=520 5=520 8=0
function erl_parse:yeccpars2_34/7 inline
counts 0=0 3=880 5=880 8=0
function erl_parse:yeccpars2_37/7 inline
counts 0=0 3=159 5=0 7=159 9=159 12=0
function erl_parse:yeccpars2_38/7 inline
counts 0=0 3=192 5=192 8=0
function erl_parse:yeccpars2_39/7 inline
counts 0=0 3=549 5=0 8=0 11=0 14=0 17=0 20=24 23=12 26=0 29=0 32=0 35=345 38=0 41=0 44=0 47=0 50=168
function erl_parse:yeccpars2_40/7 inline
counts 0=0 3=501
function erl_parse:yeccpars2_45/7 inline
counts 0=0 3=911 5=70 8=39 11=0 14=2 17=214 20=24 23=0 26=24 29=0 32=396 35=0 38=0 41=24 44=2 47=140
feedback 4=16
function erl_parse:yeccpars2_47/7 inline
counts 0=0 3=108 5=0 7=108
function erl_parse:yeccpars2_50/7 inline
counts 0=0 3=296
function erl_parse:yeccpars2_52/7 inline
counts 0=0 3=385
function erl_parse:yeccpars2_53/7 inline
counts 0=0 3=120
function erl_parse:yeccpars2_54/7 inline
counts 0=0 3=549 5=549 7=0
function erl_parse:yeccpars2_55/7 inline
counts 0=0 3=2001 5=116 7=1885
function erl_parse:yeccpars2_56/7 inline
counts 0=0 3=1907 5=10 8=10 11=1887
function erl_parse:yeccpars2_57/7 inline
counts 0=0 3=923 5=0 8=6 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=6 38=0 41=0 44=14 47=0 50=0 53=6 56=0 59=40 62=0 65=0 68=0 71=0 74=8 77=328 80=0 83=0 86=16 89=6 92=493
function erl_parse:yeccpars2_61/7 inline
counts 0=0 3=1595
function erl_parse:yeccpars2_69/7 inline
counts 0=0 3=120 5=48 8=0 11=72 14=0
function erl_parse:yeccpars2_74/7 inline
counts 0=0 3=1656 5=1656 8=0
function erl_parse:yeccpars2_81/7 inline
counts 0=0 3=168 5=0 8=24 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=24 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=0 92=120
function erl_parse:yeccpars2_83/7 inline
counts 0=0 3=144 5=72 7=72
function erl_parse:yeccpars2_90/7 inline
counts 0=0 3=595 5=595 7=0
function erl_parse:yeccpars2_127/7 inline
counts 0=0 3=168 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=168 92=168 95=168 97=168 119=0 122=0
function erl_parse:yeccpars2_130/7 inline
counts 0=0 3=144 6=144 9=144 11=144 35=0 38=0
function erl_parse:yeccpars2_131/7 inline
counts 0=0 3=619 5=64 8=0 11=0 14=0 17=24 20=0 23=0 26=0 29=0 32=171 35=0 38=0 41=0 44=0 47=0 50=360
function erl_parse:yeccpars2_134/7 inline
counts 0=0 3=619
function erl_parse:yeccpars2_135/7 inline
counts 0=0 3=619 7=619 14=0
function erl_parse:yeccpars2_281/7 inline
counts 0=0 3=120 5=0 8=0 11=0 13=0 15=0 16=0 27=0 30=0 33=0 35=0 37=0 38=0 49=0 52=0 55=0 57=0 59=0 60=0 71=0 74=0 77=0 80=0 82=0 84=0 85=0 96=0 99=0 102=0 105=0 107=0 109=0 110=0 121=0 124=0 127=0 130=0 132=0 134=0 135=0 146=0 149=0 152=0 154=0 156=0 157=0 168=0 171=0 174=0 176=0 178=0 179=0 190=0 193=0 196=0 198=0 200=0 201=0 212=0 215=0 218=0 221=0 223=0 225=0 226=0 237=0 240=0 243=0 246=0 249=0 252=24 255=24 258=24 260=24 262=24 263=24 274=0 277=0 280=0 283=0 285=0 287=0 288=0 299=24 302=24 305=24 307=24 309=24 310=24 321=0 324=0 327=0 329=0 331=0 332=0 343=0 346=0 349=0 351=0 353=0 354=0 365=0 368=0 371=0 373=0 375=0 376=0 387=0 390=0 393=0 395=0 397=0 398=0 409=0 412=0 415=0 417=0 419=0 420=0 431=0 434=0 437=0 439=0 441=0 442=0 453=0 456=0 459=0 461=0 463=0 464=0 475=0 478=0 481=0 483=0 485=0 486=0 497=0 500=48 503=48 506=48 508=48 510=48 511=48 522=0 525=0 528=0 531=0 534=0 536=0 538=0 539=0 550=0 553=0 556=0 559=24 562=24 565=24 567=24 569=24 570=24 581=0 584=0 587=0 589=0 591=0 592=0 603=0 606=0 609=0 612=0 615=0 618=0 621=0 624=0 627=0 630=0 633=0 636=0 639=0 642=0 645=0 648=0 651=0 654=0 657=0 660=0 663=0 666=0 669=0 672=0 675=0 678=0 681=0 684=0
function erl_parse:yeccpars2_352/7 inline
counts 0=0 3=120 5=120 7=0
function erl_parse:yeccpars2_353/7 inline
counts 0=0 3=168 5=48 7=120
function erl_parse:yeccpars2_373/7 inline
counts 0=0 3=120 5=120 7=120 9=120 11=120 13=120 36=0 39=0
function erl_parse:yeccpars2_383/7 inline
counts 0=0 3=381 5=96 8=96 11=0 14=0 17=13 20=0 23=128 26=0 29=48
function erl_parse:yeccpars2_385/7 inline
counts 0=0 3=261 6=261 9=261 11=261 21=0 24=0
function erl_parse:yeccpars2_387/7 inline
counts 0=0 3=141 5=141 14=0
function erl_parse:yeccpars2_393/7 inline
counts 0=0 3=120 5=24 7=96
function erl_parse:yeccpars2_394/7 inline
counts 0=0 3=120 5=0 9=0 12=0 15=0 18=0 21=0 24=0 27=0 30=0 33=0 36=0 39=0 42=0 45=24 49=0 53=0 56=24 59=0 62=0 65=0 68=0 71=0 74=72 77=0 80=0 83=0 86=0 89=0 92=0 96=0 99=0 102=0 105=0 108=0
function erl_parse:yeccpars2_407/7 inline
counts 0=0 3=120 5=0 8=0 11=120 14=0 17=0 20=0
function erl_parse:yeccpars2_408/7 inline
counts 0=0 3=120 5=120 7=120 9=120 11=120 13=120 20=0 23=0
function erl_parse:yeccpars2_409/7 inline
counts 0=0 3=585 5=24 8=0 11=0 14=47 17=0 20=514 23=0 26=0
function erl_parse:yeccpars2_410/7 inline
counts 0=0 3=894 6=894 9=894 11=894 34=0 37=0
function erl_parse:yeccpars2_411/7 inline
counts 0=0 3=169 5=0 8=0 11=0 14=48 17=0 20=0 23=121 26=0 29=0 32=0
function erl_parse:yeccpars2_413/7 inline
counts 0=0 3=204 5=48 7=156
function erl_parse:yeccpars2_415/7 inline
counts 0=0 3=204 5=120 7=84
function erl_parse:yeccpars2_421/7 inline
counts 0=0 3=156 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=156
function erl_parse:yeccpars2_426/7 inline
counts 0=0 3=108 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=0 83=0 86=0 89=108 92=108 95=108 97=108 107=0 110=0
function erl_parse:yeccpars2_427/7 inline
counts 0=0 3=120 5=0 8=24 11=0 14=0 17=0 20=24 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=72
function erl_parse:yeccpars2_428/7 inline
counts 0=0 3=120
function erl_parse:yeccpars2_429/7 inline
counts 0=0 3=120 6=120 9=120 11=120 19=0 22=0
function erl_parse:yeccpars2_431/7 inline
counts 0=0 3=204 5=48 7=156
function erl_parse:yeccpars2_435/7 inline
counts 0=0 3=204 6=204 9=204 11=204 34=0 37=0
function erl_parse:yeccpars2_452/7 inline
counts 0=0 3=108 5=0 8=0 11=0 14=0 17=0 20=0 23=0 26=0 29=0 32=0 35=108 38=0 41=0 44=0 47=0 50=0
function erl_parse:yeccpars2_453/7 inline
counts 0=0 3=156 5=108 8=48 11=0
function erl_parse:yeccpars2_454/7 inline
counts 0=0 3=108 5=108 7=0
function erl_parse:yeccpars2_457/7 inline
counts 0=0 3=156 5=48 7=108
function erl_parse:yeccpars2_462/7 inline
counts 0=0 3=108 5=108 7=108 9=108 11=108 13=108 20=0 23=0
function erl_parse:yeccpars2_480/7 inline
counts 0=0 3=327 6=327 9=327 11=327 19=0 22=0
function erl_parse:yeccpars2_483/7 inline
counts 0=0 3=121 6=121 9=121 11=121 21=0 24=0
function erl_parse:yeccpars2_490/7 inline
counts 0=0 3=385 7=385 30=0
function erl_parse:yeccpars2_491/7 inline
counts 0=0 3=385 5=0 8=0 11=0 14=0 17=24 20=0 23=0 26=0 29=0 32=48 35=0 38=0 41=25 44=0 47=0 50=288
function erl_parse:yeccpars2_492/7 inline
counts 0=0 3=360 5=360 7=0
function erl_parse:yeccpars2_494/7 inline
counts 0=0 3=360 5=360 7=360 9=360 11=360 13=360 23=0 26=0
function erl_parse:yeccpars2_495/7 inline
counts 0=0 3=549 5=549 7=549 9=549 11=549 13=549 23=0 26=0
function erl_parse:yeccpars2_516/7 inline
counts 0=0 3=120 6=120 9=120 11=120 19=0 22=0
function erl_parse:yeccpars2_517/7 inline
counts 0=0 3=168 5=168 7=168 9=168 11=168 13=168 23=0 26=0
function erl_parse:yeccpars2_520/7 inline
counts 0=0 3=211 6=211 8=211 11=211 13=211 15=211 26=0 29=0
function erl_parse:yeccpars2_684/7 inline
counts 0=0 3=211 5=211 7=211 9=211 14=0 17=0
function erl_parse:yeccgoto_argument_list/7 inline
counts 0=0 3=385 5=385
function erl_parse:yeccgoto_atomic/7 inline
counts 0=0 3=1619 5=1595 7=24
function erl_parse:yeccgoto_bin_element/7 inline
counts 0=0 3=204 5=204
function erl_parse:yeccgoto_bin_elements/7 inline
counts 0=0 3=204 5=120 7=84
function erl_parse:yeccgoto_bit_expr/7 inline
counts 0=0 3=204 5=204
function erl_parse:yeccgoto_clause_args/7 inline
counts 0=0 3=211 5=211
function erl_parse:yeccgoto_clause_body/7 inline
counts 0=0 3=619 5=211 7=72 9=96 11=48 13=24 16=0 19=0 21=24 23=0 25=144
function erl_parse:yeccgoto_clause_body_exprs/7 inline
counts 0=0 3=619 5=619
function erl_parse:yeccgoto_comp_op/7 inline
counts 0=0 3=120 5=120 8=0
function erl_parse:yeccgoto_cr_clause/7 inline
counts 0=0 3=144 5=144
function erl_parse:yeccgoto_cr_clauses/7 inline
counts 0=0 3=144 5=24 8=0 11=72 13=24 16=24
function erl_parse:yeccgoto_expr/7 inline
counts 0=0 3=2001 5=0 8=0 11=0 14=0 17=0 20=33 23=47 26=14 29=0 32=20 35=6 38=32 41=32 44=561 47=0 50=6 53=0 56=0 59=6 62=46 65=6 68=14 71=32 74=6 77=22 79=43 82=0 85=6 88=7 91=115 94=12 97=6 99=923 102=6
function erl_parse:yeccgoto_expr_max/7 inline
counts 0=0 3=2001 5=10 7=16 9=0 11=28 14=1907 17=40
function erl_parse:yeccgoto_expr_remote/7 inline
counts 0=0 3=2001 5=2001
function erl_parse:yeccgoto_exprs/7 inline
counts 0=0 3=820 5=0 7=0 9=0 12=99 15=327 17=0 20=0 22=170 24=0 27=6 30=26 33=0 36=192
function erl_parse:yeccgoto_form/7 inline
counts 0=0 3=211 5=211
function erl_parse:yeccgoto_fun_clause/7 inline
counts 0=0 3=168 5=168
function erl_parse:yeccgoto_fun_clauses/7 inline
counts 0=0 3=168 5=48 7=120
function erl_parse:yeccgoto_fun_expr/7 inline
counts 0=0 3=120 5=120
function erl_parse:yeccgoto_function/7 inline
counts 0=0 3=211 5=211
function erl_parse:yeccgoto_function_call/7 inline
counts 0=0 3=385 5=385
function erl_parse:yeccgoto_function_clause/7 inline
counts 0=0 3=211 5=211
function erl_parse:yeccgoto_function_clauses/7 inline
counts 0=0 3=211 5=0 7=211
function erl_parse:yeccgoto_lc_expr/7 inline
counts 0=0 3=120 5=120
function erl_parse:yeccgoto_lc_exprs/7 inline
counts 0=0 3=120 5=0 8=0 11=24 13=96
function erl_parse:yeccgoto_list/7 inline
counts 0=0 3=344 5=296 7=48
function erl_parse:yeccgoto_map_expr/7 inline
counts 0=0 3=108 5=108
function erl_parse:yeccgoto_map_field/7 inline
counts 0=0 3=156 5=156
function erl_parse:yeccgoto_map_field_assoc/7 inline
counts 0=0 3=108 5=48 7=60 10=0
function erl_parse:yeccgoto_map_fields/7 inline
counts 0=0 3=156 5=48 7=108
function erl_parse:yeccgoto_map_key/7 inline
counts 0=0 3=156 5=156 8=0 11=0
function erl_parse:yeccgoto_map_tuple/7 inline
counts 0=0 3=108 5=0 7=24 9=84 11=0
function erl_parse:yeccgoto_pat_argument_list/7 inline
counts 0=0 3=379 5=96 8=72 11=211
function erl_parse:yeccgoto_pat_expr/7 inline
counts 0=0 3=312 5=24 8=0 11=0 14=0 17=0 20=0 22=0 25=0 28=0 31=0 33=288
function erl_parse:yeccgoto_pat_expr_max/7 inline
counts 0=0 3=312 5=312
function erl_parse:yeccgoto_pat_exprs/7 inline
counts 0=0 3=288 5=120 7=168
function erl_parse:yeccgoto_strings/7 inline
counts 0=0 3=159 5=0 7=159
function erl_parse:yeccgoto_tail/7 inline
counts 0=0 3=1155 5=894 7=261
function erl_parse:yeccgoto_tuple/7 inline
counts 0=0 3=549 5=501 7=48
function erl_parse:-fold_anno/3-fun-0-/3 inline
counts 0=0 3=2001
function erl_parse:-map_anno/2-fun-0-/3 inline
counts 0=0 3=2001
callees 7=erl_lint:#8
function erl_parse:-first_anno/1-fun-0-/2 inline
counts 0=0 3=2001 20=1705 23=296
function erl_parse:-check_clauses/3-lc$^0/1-0-/3 inline
counts 0=0 3=710 5=379 7=379 11=379 12=379 13=379 22=0 38=0 55=331 57=331 58=0 63=0
module erl_pp 0c0b0800557e8ad2653ae0e194c952ff
function erl_pp:body/2 inline
counts 0=0 3=108 5=108 7=108 9=0
function erl_pp:lexpr/2 inline
counts 0=0 3=864
function erl_pp:lexpr/3 inline
counts 0=0 3=1450 5=1450 6=6 9=6 16=0 24=6 38=6 41=0 43=6 51=6 54=0 61=6 75=78 81=0 94=0 95=0 123=0 135=0 136=0 165=6 196=72 198=6 211=6 212=6 244=66 257=66 258=66 290=0 314=260 320=28 332=28 333=28 356=0 368=0 369=0 391=0 393=0 395=0 404=0 405=0 419=0 431=0 432=0 454=0 466=0 467=0 485=6 487=0 499=0 500=0 522=6 534=6 535=6 559=10 573=0 611=0 639=0 641=0 663=39 675=39 676=39 700=6 711=6 712=6 736=22 774=0 776=0 777=0 780=0 801=0 805=0 826=54 831=6 855=89 857=27 859=27 861=27 875=0 877=0 882=27 888=62 894=0 936=1088 940=442 942=0 948=442 955=0 959=114 963=30 967=0 979=0 991=17 1002=17 1003=17 1014=143 1020=6 1032=18 1034=18 1035=0 1038=0 1071=0 1074=0 1095=18 1098=18 1110=12 1116=0 1125=0 1144=0 1148=6 1158=6 1159=6 1174=0 1186=18 1190=282 1194=18 1197=18 1199=0 1201=0 1203=0 1204=0 1206=0 1209=0 1211=0 1217=0 1222=0 1225=0 1228=0 1231=0 1234=0 1237=0 1240=0 1243=0 1246=0 1249=0 1252=0 1255=0 1258=0 1261=0 1264=0 1267=0
function erl_pp:list/3 inline
counts 0=0 3=108 5=108 6=54 9=54 14=24 17=24 24=30
function erl_pp:tuple/2 inline
counts 0=0 3=114
function erl_pp:tuple/3 inline
counts 0=0 3=138 5=0 7=138
function erl_pp:args/2 inline
counts 0=0 3=138
function erl_pp:lexprs/2 inline
counts 0=0 3=234
function erl_pp:lexprs/3 inline
counts 0=0 3=522
function erl_pp:maybe_paren/3 inline
counts 0=0 3=282 5=6 9=276
function erl_pp:leaf/1 inline
counts 0=0 3=1746
function erl_pp:f/5 inline
counts 0=0 3=2001 5=377 7=1624 9=238 12=1386 14=624 29=762 31=762 32=216 39=216 84=208 85=208 91=8 93=216 102=150 103=89 110=61 112=150 122=66 152=0 169=0 172=0 174=0 175=0 196=308 201=23 203=0 206=23 225=0 228=23 249=253 253=6 255=0 257=6 263=26 268=162 272=0 287=6 302=0 317=1 320=96 324=0 339=59 354=76 356=76
function erl_pp:fl/7 inline
counts 0=0 3=1152 5=6 18=1146
function erl_pp:sep/1 inline
counts 0=0 3=1146 5=1092 7=1092 8=30 9=30 16=54 18=54 19=0 20=1116
function erl_pp:fl1/5 inline
counts 0=0 3=1332 5=1332 7=708 9=522 31=624 33=624 43=186
callees 17=erl_pp:#26 25=erl_pp:#26 38=erl_pp:#26 53=erl_pp:#26
function erl_pp:consecutive/6 inline
counts 0=0 3=2001
function erl_pp:unz/1 inline
counts 0=0 3=1152
function erl_pp:unz1/1 inline
counts 0=0 3=2001
function erl_pp:nonzero/1 inline
counts 0=0 3=2001
function erl_pp:maybe_newlines/6 inline
counts 0=0 3=312 6=150 7=0 9=312 11=312
function erl_pp:maybe_sep/6 inline
counts 0=0 3=312 6=312 18=18 21=294 25=312
function erl_pp:maybe_sep1/9 inline
counts 0=0 3=522 5=210 7=210 22=18 24=18 30=6 31=6 35=0 38=6 49=12 64=192 80=312
function erl_pp:insert_newlines/4 inline
counts 0=0 3=114 5=114
function erl_pp:handle_step/4 inline
counts 0=0 3=426
function erl_pp:insert_nl/3 inline
counts 0=0 3=288
function erl_pp:insert_sep/2 inline
counts 0=0 3=702 5=702
function erl_pp:nl_indent/2 inline
counts 0=0 3=600 5=90 7=510 9=510
function erl_pp:classify_item/1 inline
counts 0=0 3=522 5=522 6=174 8=6 11=516 13=12 15=504 17=18 19=486
function erl_pp:same_line/4 inline
counts 0=0 3=1038 9=1038 20=726 25=312 30=0
function erl_pp:line_size/1 inline
counts 0=0 3=2001
function erl_pp:line_size/3 inline
counts 0=0 3=2003 5=1142 7=136 10=1006 14=861 16=132 19=729
function erl_pp:nsz/2 inline
counts 0=0 3=426 5=180 6=246 8=246
function erl_pp:indent/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=121 10=1880
function erl_pp:incr/2 inline
counts 0=0 3=2001 5=0 6=2001
function erl_pp:write_an_atom/2 inline
counts 0=0 3=288
function erl_pp:flat_leaf/1 inline
counts 0=0 3=318
function erl_pp:write_atom/2 inline
counts 0=0 3=288
callees 7=erl_pp:#3
function erl_pp:spaces/2 inline
counts 0=0 3=510 5=510 8=0
function erl_pp:word/2 inline
counts 0=0 3=378 5=12 9=6 13=6 17=12 21=0 25=6 29=30 33=54 37=0 41=12 45=6 49=0 53=6 57=18 61=18 65=18 69=0 73=0 77=30 81=42 85=0 89=102
function erl_pp:-wordtable/0-lc$^0/1-0-/1 inline
counts 0=0 3=966 5=924 19=42
function erl_pp:-spacetab/0-fun-0-/2 inline
counts 0=0 3=1302
function erl_pp:-insert_sep/2-lc$^0/1-0-/2 inline
counts 0=0 3=1476 5=774 15=702
function erl_pp:-handle_step/4-fun-0-/4 inline
counts 0=0 3=714 5=714 7=714 8=714 10=0 11=0 13=0 14=0 16=0 17=0 19=714 21=714 23=714 24=714 26=540 27=540 29=174 31=174 32=174 54=0
feedback 31=2
function erl_pp:-nonzero/1-fun-0-/1 inline
counts 0=0 3=2001 5=2001 6=2001
function erl_pp:-consecutive/6-fun-0-/5 inline
counts 0=0 3=1598
function erl_pp:-fl/7-fun-0-/6 inline
counts 0=0 3=1854 5=1854 6=1008 11=336 44=42 62=42 63=42 65=42 67=0 86=42 107=480 110=144 124=1332 138=0
function erl_pp:-lexprs/3-lc$^0/1-0-/3 inline
counts 0=0 3=1464 5=942 22=522 24=522 25=0
function erl_pp:-latin1_state/1-fun-0-/1 inline
counts 0=0 3=288
module erl_prim_loader 1f5674d3f983c9457116faa2bd1882d1
function erl_prim_loader:debug/2 inline
counts 0=0 3=132 5=132 7=0 11=132 14=0
function erl_prim_loader:get_loader_config/0 inline
counts 0=0 3=769
function erl_prim_loader:read_file/1 inline
counts 0=0 3=684
function erl_prim_loader:client_or_request/2 inline
counts 0=0 3=768 10=768 11=768 17=16 21=754 27=0 29=0 32=0 35=0
function erl_prim_loader:check_file_result/3 inline
counts 0=0 3=824 5=590 7=0 9=0 23=0 33=0 35=0 37=0 43=0 45=0 47=0 81=0 105=0 107=0 123=0 132=0 136=590 139=234
function erl_prim_loader:is_basename/1 inline
counts 0=0 3=657 11=656 15=0 16=0 18=0 20=1 24=0 33=656
function erl_prim_loader:join/2 inline
counts 0=0 3=102
function erl_prim_loader:deep_member/2 inline
counts 0=0 3=2001 5=1848 7=1 9=1847 11=0 18=0 20=1847 22=0 32=0 34=0 38=1847 40=153 42=153
function erl_prim_loader:reverse/1 inline
counts 0=0 3=837 5=837 7=837 9=0 13=837 20=0 22=0 23=0 25=0
function erl_prim_loader:path_split/3 inline
counts 0=0 3=145 5=129 7=0 11=129 15=16 17=16
function erl_prim_loader:name_split/2 inline
counts 0=0 3=821 5=16 7=805 9=805 20=791 24=16 27=0 40=0 45=0
function erl_prim_loader:archive_split/3 inline
counts 0=0 3=2001 5=1939 7=273 16=11 26=262 32=1666 36=62 38=62 45=0 54=62
function erl_prim_loader:is_prefix/2 inline
counts 0=0 3=1097 5=1086 7=1013 9=33 10=1053 13=11 15=11
function erl_prim_loader:normalize/2 inline
counts 0=0 3=359 5=343 7=0 15=343 17=0 28=343 30=0 37=0 41=0 46=343 50=16 52=16 54=0
module erl_scan 94b55bb9dbc4b2b20dd44c9f579da750
function erl_scan:string/2 inline
counts 0=0 3=169
function erl_scan:string/3 inline
counts 0=0 3=211 5=211 6=42 18=169 20=169 21=169 23=169 25=169 26=169
function erl_scan:location/1 inline
counts 0=0 3=211
function erl_scan:options/1 inline
counts 0=0 3=211 5=211 19=0 24=211 26=211 28=211 61=0 64=211 66=211 69=0 72=211 77=0 81=0
function erl_scan:opts/3 inline
counts 0=0 3=422 5=211 15=0 16=0 18=0 21=0 25=211 31=211 38=211 42=0
function erl_scan:default_option/1 inline
counts 0=0 3=211
function erl_scan:string1/5 inline
counts 0=0 3=211 10=4 13=4 18=0 24=4 39=207 42=0 45=207 47=207 49=207 50=207 64=207 65=207 68=207 81=0 84=0 86=0 89=0
function erl_scan:scan/6 inline
counts 0=0 3=205 5=205
function erl_scan:scan1/5 inline
counts 0=0 3=2021 5=2017 7=79 13=81 19=4 23=40 29=40 35=8 41=517 47=18 53=18 59=18 61=18 63=0 66=18 69=18 72=0 76=209 78=209 80=0 83=256 85=256 87=0 89=256 93=3 94=3 95=256 100=729 102=729 103=729 104=729 105=335 106=263 107=263 108=253 109=394 111=80 112=41 117=363 119=0 123=17 125=3 127=0 128=0 130=0 135=0 137=0 143=14 145=10 149=255 152=0 155=14 158=0 160=0 162=0 168=77 170=0 171=0 172=253 177=0 179=0 181=0 183=0 185=0 191=77 193=0 194=72 199=77 201=0 202=0 204=0 207=77 209=77 210=0 211=0 213=0 215=0 220=209 224=77 226=0 232=10 234=10 236=5 241=0 243=5 249=0 255=0 261=0 267=0 273=0 275=0 277=0 282=0 284=0 290=6 292=6 294=3 300=0 306=0 308=3 314=15 316=15 318=6 324=20 330=0 336=2 338=2 340=2 345=0 347=0 349=0 354=0 356=0 357=0 359=7 365=9 367=9 369=1 375=4 381=4 387=0 389=0 395=9 397=9 399=2 405=0 411=0 413=7 419=2 421=2 423=0 428=0 430=2 436=16 438=16 440=14 446=0 452=0 454=2 460=1 462=1 464=19 469=0 471=7 477=1 483=4 489=0 495=5 501=20 507=0 527=0 532=4 534=3 535=3 538=1 540=1 545=0 548=0 551=0 554=0
feedback 225=16 317=16 464=16
function erl_scan:scan_atom/6 inline
counts 0=0 3=2001 16=2 22=1999 28=1999 33=1999 39=634 48=1365 58=0 63=0 65=0 67=0 69=0 76=0 79=0 81=0
callees 37=erl_scan:#3
function erl_scan:scan_variable/6 inline
counts 0=0 3=1944 16=0 22=1944 28=1944 40=0 45=0 47=0 49=0 51=0 58=0
function erl_scan:scan_name/2 inline
counts 0=0 3=2004 5=2000 7=2000 8=2000 9=2000 10=1671 11=1651 12=329 14=169 15=169 16=164 20=165 22=7 23=6 24=0 28=26 30=0 31=0 32=0 33=26 35=0 36=1652 41=4 43=2 46=186
function erl_scan:scan_dot/6 inline
counts 0=0 3=208 5=4 7=4 9=0 10=0 15=4 17=0 19=0 28=0 36=0 38=0 40=0 42=0 43=0 48=0 58=0 64=0 67=0 68=0 73=0 84=0 90=0 92=0 94=0 96=0 98=0 105=0 110=4 112=4 121=0 132=0 139=4 141=4 143=4 145=0 146=0 151=0 161=4 167=0 170=0 171=0 176=0 187=0 193=4 197=4 199=0 201=0 202=4 209=0 214=0 216=0 217=0 218=0 219=0 220=0 222=0 232=0 244=0 252=0 254=0 256=0 258=0 259=0 264=0 274=0 280=0 283=0 284=0 289=0 300=0 306=0 308=0 310=0 312=0 314=0 321=0 326=204 328=204 329=204 337=0 345=204 347=204 349=36 351=0 352=0 357=0 367=36 373=168 376=0 377=0 382=0 393=168 399=204 401=36 403=168 405=168 407=204 414=0 419=0 423=0 426=0 428=0 431=0 434=0 437=0 440=0 442=0 445=0 448=0
function erl_scan:skip_white_space/6 inline
counts 0=0 3=2022 5=2022 7=1 10=0 11=0 12=1 17=2021 19=2021 20=2021 21=223 22=0 23=1798 28=0 30=0 35=223 37=223 38=33 39=33 41=236 43=0 47=0 50=0
feedback 38=16
function erl_scan:scan_string/6 inline
counts 0=0 3=159 5=159 7=159 8=159 10=0 11=0 13=0 16=0 18=0 19=0 21=0 27=159 29=0 32=0 35=0 38=0 41=159 43=159 46=0 53=0 55=0 56=0 62=0 64=0 69=0
function erl_scan:scan_qstring/8 inline
counts 0=0 3=159 5=0 6=159 8=39 10=120 12=120 14=159 19=0 21=0
function erl_scan:scan_qstring/6 inline
counts 0=0 3=159 5=159 6=159 19=0 21=159 24=159 26=159 27=159 29=0 45=159 47=159 51=39 53=0 54=0 59=0 68=39 74=120 77=0 78=0 84=0 95=120 102=159 115=0 117=0 118=0 130=0 132=0 133=0 135=0 137=0 139=0 143=0 152=0 153=0 155=0 164=0 167=0 170=0 173=0
function erl_scan:scan_sigil_suffix/6 inline
counts 0=0 3=159 5=159 7=0 9=0 11=0 13=0 25=0 31=0 35=0 37=0 39=0 42=0 48=0 52=0 54=0 62=0 65=0 67=0 69=0 71=0 72=0 77=0 87=0 93=0 96=0 97=0 102=0 113=0 119=0 129=0 134=0 143=0 145=0 147=0
function erl_scan:scan_string_concat/6 inline
counts 0=0 3=159 5=159 6=159 8=0 14=0 16=0 21=159 23=0 25=0
function erl_scan:scan_qatom/5 inline
counts 0=0 3=255 7=0 8=0 10=255 12=0
function erl_scan:scan_qatom/6 inline
counts 0=0 3=255 5=255 6=255 18=0 20=255 23=255 25=255 26=255 33=255 42=0 56=255 58=255 60=255 62=0 63=0 68=0 78=255 84=0 87=0 88=0 93=0 104=0 110=255 119=0 128=0 130=0 131=0 143=0 145=0 146=0 154=0 155=0 157=0 166=0 169=0 171=0 174=0
function erl_scan:scan_string0/7 inline
counts 0=0 3=414 6=0 7=0 13=414 15=294 19=120
function erl_scan:scan_string_no_col/4 inline
counts 0=0 3=2001 5=2001 7=95 11=1906 13=0 20=1906 22=1906 23=1906 24=0 25=0 26=0 27=0 28=1906 33=0
function erl_scan:scan_string_col/5 inline
counts 0=0 3=384 5=384 7=120 13=264 15=0 23=264 25=264 26=264 27=0 28=0 29=0 30=0 31=264 38=0
function erl_scan:scan_number/7 inline
counts 0=0 3=1163 5=1163 7=1163 8=431 9=223 13=940 15=0 17=0 19=0 21=0 22=0 23=0 24=0 25=0 26=0 32=60 34=60 36=60 37=60 38=60 43=0 45=0 51=0 66=0 74=0 75=0 91=0 95=0 97=0 99=0 101=0 111=0 114=0 115=0 122=0 124=0 126=0 132=880 146=880 162=0 165=0 166=0 169=0 171=0 173=0 175=0 182=0 184=0 187=0
function erl_scan:remove_digit_separators/2 inline
counts 0=0 3=940 5=0 7=940
function erl_scan:skip_comment/6 inline
counts 0=0 3=927 5=927 7=873 8=873 9=873 10=873 11=0 12=0 13=0 14=873 19=0 23=0 24=0 26=0 28=0 30=0 36=0 40=0 42=0 47=54 49=54 50=0 51=0 52=54 54=0 58=0
function erl_scan:tok2/7 inline
counts 0=0 3=634 6=634 7=0 24=634 35=0 43=0 46=634 48=634 50=0 52=0 53=0 58=0 67=0 73=634 76=0 77=0 82=0 92=634 98=634 102=0 104=634 106=634 108=634 117=0 122=0 124=0
function erl_scan:tok2/8 inline
counts 0=0 3=2001 5=2001 7=2001 8=707 25=1294 36=0 44=1294 46=1294 48=0 50=0 51=0 56=0 65=0 71=1294 74=0 75=0 80=0 90=1294 96=1294 98=0 100=1294 102=1294 104=1294 113=0 118=0 120=0
function erl_scan:tok3/8 inline
counts 0=0 3=2001 5=2001 7=2001 8=374 26=1627 38=0 46=0 49=1627 51=1627 53=0 55=0 56=0 61=0 70=0 76=1627 79=0 80=0 85=0 95=1627 101=1627 107=0 109=1627 111=1627 113=1627 121=0 126=0 128=0
function erl_scan:location/2 inline
counts 0=0 3=211 5=42 6=169 8=169
function erl_scan:reserved_word/1 inline
counts 0=0 3=2001 9=168 11=1833
function erl_scan:f_reserved_word/1 inline
counts 0=0 3=2001 5=168 8=1833
module erl_signal_handler dd370ccb4c19508a37c967975c1d48e0
module erl_tracer ba367bd02a8a1dcb7537103a36e7de30
module erlang 87992677f521af1efbaa72c891d34609
function erlang:atom_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 22=0
function erlang:binary_to_atom/1 inline
counts 0=0 3=1851 7=1851 13=0 16=0 22=0
function erlang:binary_to_integer/1 inline
counts 0=0 3=948 10=948 12=0 14=0 20=0 22=0 28=0 35=0
function erlang:list_to_integer/1 inline
counts 0=0 3=959 11=959 12=959 14=959 17=0 19=0 20=0 28=0 30=0 36=0 39=0 45=0 47=0
function erlang:list_to_integer/2 inline
counts 0=0 3=976 11=976 12=976 14=976 17=0 19=0 20=0 28=0 30=0 37=0 40=0 47=0 49=0
function erlang:convert_time_unit/3 inline
counts 0=0 3=2001 10=2001 11=1406 14=0 19=331 24=0 27=0 30=264 33=0 35=0 36=2001 38=1011 41=0 45=0 49=0 52=0 55=990 58=0 60=0 61=2001 63=0 68=2001 71=2001 77=0 87=0 90=0
feedback 70=2
function erlang:prepare_loading/2 inline
counts 0=0 3=217 5=217 7=217 10=0 18=0 23=0 27=0 32=0 37=0 40=0
function erlang:prepare_loading_1/2 inline
counts 0=0 3=217 9=217 14=0 19=0 23=0 26=0 29=0 30=0 33=0 35=0 36=0 47=0 49=0 51=0
function erlang:port_command/3 inline
counts 0=0 3=480 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=480 28=480 30=480 33=0 42=0
function erlang:port_control/3 inline
counts 0=0 3=1087 13=0 15=0 16=0 17=0 20=0 22=0 24=0 26=1087 28=1087 30=0 38=1087
module erpc 7251fe3d1aa03b73294e3bb8dfc84e48
module error_handler c1caece4fe80cc04162b7482e566473c
function error_handler:undefined_function/3 inline
counts 0=0 3=174 11=174 13=174 19=171 25=3 30=0 35=0
function error_handler:ensure_loaded/1 inline
counts 0=0 3=174 11=0 23=174 25=160 28=14
module error_logger 9075ceea6e720ae5072e9e55c71ceff8
function error_logger:get_format_depth/0 inline
counts 0=0 3=576 11=0 14=576 16=576 18=0
module erts_code_purger 346aa67baa239e9a126b2e9f6be585bc
module erts_dirty_process_signal_handler ba517bdae30e7da1816f021790443d20
module erts_internal d282c6b9b562cf98c71d69683782389a
function erts_internal:mc_iterator/1 inline
counts 0=0 3=972 5=972 10=0 12=0 15=0 22=0 25=0 26=0 28=0 34=0 37=0
module erts_literal_area_collector 32ae5930debefaae931ea8785d93cf3b
module erts_trace_cleaner ff01c9f4c3a677be4aaebe736cca90ae
module ets d666b1ba6da2afeb1ebc1ac5d43fc4c6
function ets:match_spec_run/2 inline
counts 0=0 3=300
function ets:do_foldl/4 inline
counts 0=0 3=476 5=461 6=461 24=15 26=15
module eval_bits 90bb1c66caf1708c3e482eb076f66920
function eval_bits:expr_grp1/6 inline
counts 0=0 3=144 5=108 26=36 28=36
function eval_bits:create_binary/2 inline
counts 0=0 3=144 5=108 14=36
function eval_bits:eval_field/5 inline
counts 0=0 3=108 5=108 10=36 12=0 13=0 15=0 16=0 26=36 28=36 29=36 39=0 54=0 55=0 57=0 59=0 61=0 62=0 64=0 66=0 75=0 83=72 97=72 106=72 107=72 109=72 111=72 113=72 114=72 116=72 118=72 127=72 135=0 138=0 141=0 144=0 147=0
callees 94=erl_eval:#44 125=erl_eval:#44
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
counts 0=0 3=456 5=408 15=408 16=408 19=408 22=0 31=24 40=384 49=0 52=0 63=48 75=48 76=48 79=48 81=48 90=0 93=0 106=0 109=0
function eval_bits:-eval_field/5-lc$^2/1-2-/1 inline
counts 0=0 3=192 5=156 14=36 16=36 17=0
module file c7888eff3d3f696676288123f4e87d22
function file:read_file_info/1 inline
counts 0=0 3=123 5=0 6=123 8=0 11=123
function file:read_file/1 inline
counts 0=0 3=121
function file:read/2 inline
counts 0=0 3=120 5=30 6=90 8=30 10=30 11=30 16=0 17=30 19=30 24=0 27=90 29=90 30=90 31=90 36=0
function file:read_line/1 inline
counts 0=0 3=120 5=30 6=90 8=30 14=0 15=30 17=30 22=0 25=90 27=90 32=0
function file:write/2 inline
counts 0=0 3=240 5=60 6=180 8=60 15=60 20=0 23=180 25=180 30=0
function file:file_name/1 inline
counts 0=0 3=275 5=0 6=275 10=275 19=0 22=0 26=0
function file:file_name_1/2 inline
counts 0=0 3=2001 5=1811 7=1811 9=1811 18=0 20=0 21=0 30=0 46=190 48=190 49=0 51=0 53=0
function file:call/2 inline
counts 0=0 3=359
function file:check_and_call/2 inline
counts 0=0 3=256 11=256 14=0
function file:check_args/1 inline
counts 0=0 3=539 5=276 7=0 9=276 11=263 13=263
module file_io_server 06a3985d365811f367f25ab447af1aec
function file_io_server:server_loop/1 inline
counts 0=0 3=126 5=126 9=252 11=126 12=126 13=0 17=0 18=0 22=126 28=120 30=120 38=0 49=120 54=120 61=0 69=6 71=6 79=3 90=3 95=3 102=0 110=0 114=126 116=0 119=0
function file_io_server:io_reply/3 inline
counts 0=0 3=120
function file_io_server:io_request/2 inline
counts 0=0 3=120 5=120 6=0 9=0 10=0 20=0 27=0 29=0 34=0 39=0 42=0 43=0 45=0 50=0 56=0 58=0 61=30 66=0 68=0 72=30 74=30 78=90 83=60 85=60 87=60 91=0 103=0 108=0 114=30 116=30 122=30 123=30 124=0 126=30 128=30 140=30 154=0 157=0 163=0 165=0 167=0 170=0 174=0 176=0 177=0 179=0 181=0 182=0 186=0 188=0 191=0 193=0 196=0 198=0 199=0 201=0 203=0 208=0
module file_server 033fb24e0f27c00fa12b7934d5072527
function file_server:handle_call/3 inline
counts 0=0 3=359 5=359 6=0 9=0 20=0 21=0 24=0 34=0 35=0 37=0 51=0 53=0 62=0 67=0 70=0 83=5 88=0 99=0 110=0 121=0 132=0 143=5 145=5 146=5 147=5 158=0 162=0 173=0 184=256 188=0 198=0 208=0 218=0 228=123 238=121 248=0 258=0 268=0 278=0 288=12 298=0 308=0 318=98 321=98 329=0 331=0 335=0 344=0 356=0 359=0
module filelib 3e847e04fe12c7de1961da7547c40ae2
module filename d223d86ab4d4cd565dbbfbb2dd30d619
function filename:basename1/3 inline
counts 0=0 3=207 5=189 7=25 8=0 13=0 16=25 20=164 22=0 23=0 27=164 29=164 31=18 33=18 35=0
function filename:skip_prefix/2 inline
counts 0=0 3=384 5=0 6=0 8=0 10=0 11=0 12=0 13=0 14=0 15=0 18=384
function filename:basename/2 inline
counts 0=0 3=366 5=0 6=0 14=366 16=366 17=0 23=0 25=0 26=0 40=0 45=0 46=0 48=0 51=0 54=366
function filename:basename/4 inline
counts 0=0 3=2024 5=173 8=1851 10=1835 12=16 13=0 15=16 19=1831 21=0 22=0 26=1831 28=1831 32=16 34=16
feedback 4=2 12=16
function filename:dirname/4 inline
counts 0=0 3=1931 5=1835 7=288 18=1547 21=0 22=0 33=1547 35=1451 37=288 38=0 40=0 41=0 42=0 43=0 44=0 45=0 46=0 53=1547 55=1547 59=96 61=96 62=96 64=0 67=96 69=96 71=0 73=0 80=0 82=0 87=0 93=96 97=0 103=0 105=0 108=0
function filename:extension/1 inline
counts 0=0 3=353 5=0 12=0 14=0 16=0 22=0 25=0 26=0 28=0 31=0 32=0 34=0 36=0 43=0 45=0 48=0 52=353 66=0 69=0 72=0
function filename:extension/3 inline
counts 0=0 3=2001 5=1886 7=0 9=0 11=0 12=0 13=116 15=116 17=0 21=115 25=1771 27=1312 28=1312 31=459 33=0 35=8 39=459 41=459 43=115 45=115
feedback 32=16
function filename:join/1 inline
counts 0=0 3=475 5=475 7=222 15=253 17=253 18=253 27=0 29=0 38=0 40=0
function filename:join/2 inline
counts 0=0 3=241 5=241 6=241 17=241 22=0 28=0 30=0 31=0 39=0 41=0 42=0 48=0 50=0 51=0 62=0 67=0 73=0 75=0 81=0 83=0
function filename:join1/4 inline
counts 0=0 3=2003 5=1933 7=1863 9=0 10=0 11=0 12=0 13=0 14=0 22=1933 24=0 36=1933 38=1933 39=0 41=0 43=0 44=0 45=0 51=0 53=0 57=239 59=235 61=0 62=0 63=0 66=239 68=179 70=0 72=0 74=0 77=0 79=0 82=1933 84=1933 88=0 90=0 105=70 107=70 108=59 111=11 113=11 115=0 117=4 121=0 123=0 125=0 129=7
function filename:maybe_remove_dirsep/2 inline
counts 0=0 3=494 5=494 7=0 8=0 10=0 12=0 14=0 15=0 18=0 20=0 21=0 23=0 27=0 30=494
function filename:append/2 inline
counts 0=0 3=748 5=0 6=0 9=0 18=748 20=0 26=748
function filename:pathtype/1 inline
counts 0=0 3=519 5=0 9=519 11=519 12=0 14=519 20=519 21=519 23=0 25=519 28=0
function filename:unix_pathtype/1 inline
counts 0=0 3=519 5=0 6=0 8=519 10=519 12=275 14=244 16=0 21=244 23=0 32=244
function filename:split/1 inline
counts 0=0 3=122 5=0 10=0 12=0 15=122 24=0 26=122
function filename:unix_split/1 inline
counts 0=0 3=122
function filename:split/3 inline
counts 0=0 3=122 5=122 7=0 9=0 15=121 23=1
function filename:split/4 inline
counts 0=0 3=2001 5=1811 7=0 9=0 13=209 15=0 17=209 31=1602 33=1602 37=190 39=190 40=95 43=95
function filename:separators/0 inline
counts 0=0 3=480 8=0 11=480
function filename:major_os_type/0 inline
counts 0=0 3=847 8=847 9=847 12=0
function filename:flatten/1 inline
counts 0=0 3=1422 5=0 6=1422
function filename:do_flatten/2 inline
counts 0=0 3=2001 5=1854 7=0 14=1854 16=0 31=1854 40=147 42=147 44=0 46=0
module gb_sets ac227d86af394211673ffdb5733db511
function gb_sets:empty/0 inline
counts 0=0 3=1805
function gb_sets:new/0 inline
counts 0=0 3=361
function gb_sets:is_element/2 inline
counts 0=0 3=1762
function gb_sets:is_member/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_sets:is_member_1/2 inline
counts 0=0 3=2008 5=1627 6=1627 8=865 10=762 12=732 14=30 17=381 19=381
feedback 7=2 11=2
function gb_sets:insert/2 inline
counts 0=0 3=1190 5=1190 6=1190 8=1190 9=1190
function gb_sets:insert_1/3 inline
counts 0=0 3=2001 5=1675 6=1675 10=912 19=912 21=0 23=0 41=0 42=912 47=763 49=763 57=764 59=0 61=0 79=0 83=0 88=764 93=326 95=326 96=0 100=326 104=0
feedback 9=2 48=2
function gb_sets:balance_list/2 inline
counts 0=0 3=939
function gb_sets:balance_list_1/2 inline
counts 0=0 3=2001 5=831 19=831 32=1170 34=1016 36=847 41=154 43=323 47=0
function gb_sets:add_element/2 inline
counts 0=0 3=1282
function gb_sets:add/2 inline
counts 0=0 3=1282 10=92 13=1190
function gb_sets:from_list/1 inline
counts 0=0 3=938
function gb_sets:from_ordset/1 inline
counts 0=0 3=939
function gb_sets:del_element/2 inline
counts 0=0 3=1282
function gb_sets:delete_any/2 inline
counts 0=0 3=1282 10=92 13=1190
function gb_sets:delete_1/2 inline
counts 0=0 3=460 5=460 6=460 10=205 20=255 22=163 31=92
feedback 9=2 21=2
function gb_sets:to_list/1 inline
counts 0=0 3=108 5=108 6=108
function gb_sets:to_list_1/1 inline
counts 0=0 3=864
function gb_sets:to_list/2 inline
counts 0=0 3=2002 5=950 6=950 16=1052 18=1052
function gb_sets:union/2 inline
counts 0=0 3=108 5=108 6=108 7=108 8=108 10=108 12=108 15=12 26=96
function gb_sets:union/4 inline
counts 0=0 3=108 5=72 16=36 33=36 42=0
function gb_sets:union_2/3 inline
counts 0=0 3=108
function gb_sets:union_2/4 inline
counts 0=0 3=2001 5=1912 7=1909 9=910 13=999 15=918 20=81 28=3 40=89
feedback 8=2 14=2
function gb_sets:push/2 inline
counts 0=0 3=415 5=253 9=162
function gb_sets:balance_revlist/2 inline
counts 0=0 3=324
function gb_sets:balance_revlist_1/2 inline
counts 0=0 3=2001 5=925 19=926 32=1076 34=998 36=689 41=78 43=387 47=0
function gb_sets:intersection/2 inline
counts 0=0 3=108 5=108 6=108 7=108 8=108 10=108 12=108 15=12 26=96
function gb_sets:intersection/4 inline
counts 0=0 3=108 5=72 13=36 30=36 37=0
function gb_sets:intersection_2/2 inline
counts 0=0 3=108
function gb_sets:intersection_2/4 inline
counts 0=0 3=2001 5=1912 7=1909 9=910 11=999 13=918 16=81 24=3 35=89
feedback 8=2 12=2
function gb_sets:subtract/2 inline
counts 0=0 3=108
function gb_sets:difference/2 inline
counts 0=0 3=108 5=108 6=108 7=108 8=108 11=108 12=108 14=108 15=108
function gb_sets:difference/4 inline
counts 0=0 3=108 5=76 15=32 32=32 40=0
function gb_sets:difference_2/3 inline
counts 0=0 3=108
function gb_sets:difference_2/4 inline
counts 0=0 3=2001 5=1957 7=1909 9=906 13=1003 15=922 17=81 23=48 35=44
feedback 8=2 14=2
function gb_sets:is_subset/2 inline
counts 0=0 3=108 5=108 6=108 7=108 8=108 11=108 12=108 14=108 15=108
function gb_sets:is_subset/4 inline
counts 0=0 3=108 5=76 13=32 30=32 37=0
function gb_sets:is_subset_2/2 inline
counts 0=0 3=216 5=216 7=205 9=108 10=105 11=3 14=108 17=0
feedback 8=2 9=2
module gb_trees bede1c2af9e41006d3a4c2fd0eaac528
function gb_trees:empty/0 inline
counts 0=0 3=111
function gb_trees:lookup/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:lookup_1/2 inline
counts 0=0 3=2003 5=2003 6=2003 8=690 10=1313 12=683 14=630 19=0 21=0
feedback 7=2 11=2
function gb_trees:is_defined/2 inline
counts 0=0 3=2001 5=2001 6=2001
function gb_trees:is_defined_1/2 inline
counts 0=0 3=2005 5=1701 6=1701 8=720 10=981 12=826 14=155 17=304 19=304
feedback 7=2 11=2
function gb_trees:get/2 inline
counts 0=0 3=1344 5=1344 6=1344
function gb_trees:get_1/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=797 10=1204 12=765 14=439
feedback 7=2 11=2
function gb_trees:update/3 inline
counts 0=0 3=183 5=183 6=183
function gb_trees:update_1/3 inline
counts 0=0 3=1344 5=1344 6=1344 11=582 22=762 24=533 34=229
feedback 10=2 23=2
function gb_trees:insert/3 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001
function gb_trees:insert_1/4 inline
counts 0=0 3=2001 5=1562 6=1562 11=761 21=763 22=8 24=8 26=8 44=2 45=755 50=801 52=801 61=802 62=9 64=9 66=9 84=2 88=15 93=793 98=439 100=439 101=2 105=437 109=0
feedback 10=2 51=2
function gb_trees:enter/3 inline
counts 0=0 3=2001 12=183 16=1818
function gb_trees:count/1 inline
counts 0=0 3=206 5=114 6=114 9=72 10=47 12=67 34=92 36=92
function gb_trees:balance/1 inline
counts 0=0 3=108 5=108 6=108 8=108 9=108
function gb_trees:balance/2 inline
counts 0=0 3=117
function gb_trees:balance_list/2 inline
counts 0=0 3=225 9=225 12=0
function gb_trees:balance_list_1/2 inline
counts 0=0 3=2001 5=964 19=964 21=964 22=964 37=1037 39=1007 41=1007 42=1007 43=672 50=30 52=365 56=0
function gb_trees:from_orddict/1 inline
counts 0=0 3=108
function gb_trees:delete_any/2 inline
counts 0=0 3=1344 10=1344 13=0
function gb_trees:delete/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=2001 9=2001
function gb_trees:delete_1/2 inline
counts 0=0 3=2001 5=2001 6=2001 11=690 22=1311 24=682 34=629
feedback 10=2 23=2
function gb_trees:merge/2 inline
counts 0=0 3=629 5=351 6=278 8=63 10=215
function gb_trees:take_smallest/1 inline
counts 0=0 3=108 5=108 6=108 8=108 9=108
function gb_trees:take_smallest1/1 inline
counts 0=0 3=1331 5=1331 6=1331 11=593 14=738
function gb_trees:to_list/1 inline
counts 0=0 3=108 5=108 6=108
function gb_trees:to_list_1/1 inline
counts 0=0 3=117
function gb_trees:to_list/2 inline
counts 0=0 3=2001 5=976 6=976 18=1025 20=1025
function gb_trees:keys/1 inline
counts 0=0 3=108 5=108 6=108
function gb_trees:keys/2 inline
counts 0=0 3=2001 5=981 6=981 16=1020 18=1020
function gb_trees:values/1 inline
counts 0=0 3=108 5=108 6=108
function gb_trees:values/2 inline
counts 0=0 3=2002 5=982 6=982 16=1020 18=1020
function gb_trees:iterator/1 inline
counts 0=0 3=108
function gb_trees:iterator/2 inline
counts 0=0 3=108 5=108 6=108 8=0 18=108
function gb_trees:iterator_1/2 inline
counts 0=0 3=498 5=442 6=442 8=160 11=282 16=56 18=56
function gb_trees:next/1 inline
counts 0=0 3=108 5=108 6=108 9=0 11=0 13=0 14=0 27=108 29=108 31=108 32=108 45=0 47=0
module gen 00cde63a19aad7dc068cabb28e443b68
function gen:start/5 inline
counts 0=0 3=242
function gen:do_spawn/5 inline
counts 0=0 3=242 5=0 35=242 63=0
function gen:init_it/6 inline
counts 0=0 3=242
function gen:init_it2/7 inline
counts 0=0 3=270
function gen:call/3 inline
counts 0=0 3=368
function gen:call/4 inline
counts 0=0 3=2001 5=1434 6=627 7=627 8=1434 10=567 12=3 13=3 14=567
function gen:do_call/4 inline
counts 0=0 3=2001 6=0 9=2001 11=1371 12=1371 15=0 17=0 19=0 21=0 22=1371 42=2742 44=1371 45=1371 46=0 50=0 51=0 56=1371 59=1371 71=0 73=1371 75=630 77=0 78=630 103=1260 105=630 106=630 107=0 112=0 113=0 114=0 117=0 118=0 120=0 121=0 123=0 124=0 129=0 131=0 135=630 138=630 140=630 141=630 154=0 156=630 158=0 165=0 167=0 168=0 169=0 171=0 173=0 174=0 181=0 183=0 189=0
feedback 58=2 140=2
function gen:reply/2 inline
counts 0=0 3=2001 5=2001 6=2001 8=634 10=4 12=4 13=4 21=630 23=630 24=630 32=1367 36=1370 43=0
function gen:do_for_proc/2 inline
counts 0=0 3=774 5=0 10=774 12=774 17=774 22=0 24=0 27=0 29=0 30=0 32=0 34=0 36=0 43=0 45=0 52=0 55=0 56=0 58=0 61=0 63=0 65=0 68=0 70=0 73=0 75=0 77=0 78=0 82=0 88=0 91=0
callees 19=gen:#0
function gen:name/1 inline
counts 0=0 3=257 5=257 6=0 9=0 11=27 14=27 17=230 19=230
function gen:timeout/1 inline
counts 0=0 3=270 11=5 12=5 15=265 19=0
function gen:spawn_opts/1 inline
counts 0=0 3=270 11=1 12=1 15=269 19=0
function gen:hibernate_after/1 inline
counts 0=0 3=274 11=0 12=0 15=274 19=0
function gen:debug_options/2 inline
counts 0=0 3=274 13=0 14=0 16=0 22=0 34=274 38=0
function gen:-call/4-fun-0-/4 inline
counts 0=0 3=774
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
function gen_server:start_link/3 inline
counts 0=0 3=146 5=146 6=146 13=0
function gen_server:call/2 inline
counts 0=0 3=368 8=368 12=368 15=368 16=368 19=368 23=0 31=0
function gen_server:call/3 inline
counts 0=0 3=1044 9=1044 14=1044 17=1044 18=1044 21=1044 25=0 34=0
function gen_server:cast/2 inline
counts 0=0 3=380 5=380 6=0 9=0 12=0 24=0 27=0 31=0 34=0 43=0 45=0 49=0 51=0 52=0 53=380 55=2 56=378 58=378
function gen_server:do_cast/2 inline
counts 0=0 3=380
function gen_server:cast_msg/1 inline
counts 0=0 3=380
function gen_server:reply/2 inline
counts 0=0 3=1523
function gen_server:init_it/6 inline
counts 0=0 3=243 5=0 7=243 37=0 48=243 51=243 52=8 55=8 58=8 59=0 60=0 61=8 63=8 82=0 84=0 102=235 106=0 115=235 134=0 145=0 147=0 156=0 166=0
function gen_server:init_it/2 inline
counts 0=0 3=243 7=243 16=0 22=0 26=0
function gen_server:loop/7 inline
counts 0=0 3=2001 5=0 6=0 21=0 29=0 49=2001 51=1753 59=2891 61=1644 71=1247 73=0 82=8 84=8 96=240 105=240 107=240 109=0 111=0 113=240 123=0
function gen_server:create_callback_cache/1 inline
counts 0=0 3=249
function gen_server:decode_msg/9 inline
counts 0=0 3=1886 5=1886 6=1384 10=55 25=6 27=0 28=0 48=1831 50=1831 52=0 73=0
function gen_server:do_send/2 inline
counts 0=0 3=380 6=380 10=0 13=380 17=0
function gen_server:try_dispatch/3 inline
counts 0=0 3=568 5=290 8=278
function gen_server:try_handle_info/3 inline
counts 0=0 3=278 5=278 11=278 21=0 27=0 32=0 34=0 41=0 48=0 55=0 62=0 68=0 75=0 77=0
function gen_server:try_handle_cast/3 inline
counts 0=0 3=290 5=290 9=290 18=0 24=0 28=0
function gen_server:try_handle_call/4 inline
counts 0=0 3=1433 5=1433 9=1433 19=0 25=0 29=0
function gen_server:handle_msg/6 inline
counts 0=0 3=2001 5=1433 20=1433 22=1433 23=1 29=1 31=1 32=1 60=1 70=0 72=0 73=0 74=0 75=0 77=0 93=0 95=0 110=1144 114=1144 128=288 137=568 157=0
function gen_server:handle_common_reply/8 inline
counts 0=0 3=1037 5=1037 7=0 19=1037 22=1037 23=360 28=0 49=360 51=360 52=360 53=360 54=0 56=360 65=0 67=0 75=677 78=677 86=0 109=0 112=0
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
function inet:mod/6 inline
counts 0=0 3=132 5=96 7=96 8=60 10=0 13=60 15=12 20=84 22=36 23=0 25=84 29=36 31=36 32=36 37=36 39=0 40=0 41=0 48=36 50=36 51=0 52=0 56=0 57=0 58=36 60=0 61=0 62=0 63=0 67=0 68=0 71=36 77=36 86=0 96=0 99=0 102=0 105=0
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
counts 0=0 3=688
function init:archive_extension/0 inline
counts 0=0 3=831
module io de5275ac131ff65e9dedbcf53c531c20
function io:put_chars/1 inline
counts 0=0 3=360 22=360 23=0 26=0 39=0 41=0 54=360
function io:format/2 inline
counts 0=0 3=360 23=360 24=0 27=0 40=0 42=0 55=360
function io:request/2 inline
counts 0=0 3=123
function io:request/3 inline
counts 0=0 3=846 5=1 12=845 14=843 23=2 25=2 31=0 35=2
function io:execute_request/3 inline
counts 0=0 3=843 6=0 9=843 29=1686 31=843 32=843 33=0 37=0 38=0 40=0 42=0 43=0 45=0 47=0 49=0 51=0 56=843 60=843 61=843 72=0 73=843 76=0 78=843
feedback 60=2
function io:default_output/0 inline
counts 0=0 3=720
function io:bc_req/3 inline
counts 0=0 3=420 10=420 15=0 21=0 23=0 25=0 29=0 38=0 41=0
function io:io_request/2 inline
counts 0=0 3=843 5=843 6=0 9=0 10=30 13=30 14=810 19=420 21=360 24=360 28=360 32=360 35=360 40=0 45=0 54=0 56=0 62=0 65=0 70=0 75=0 77=0 83=0 86=0 91=0 97=0 104=0 110=360 117=3 120=0 127=60 130=0 132=0 141=63 145=0
module io_lib 6d97c2bee5654b27bc9e8ebbbe69b778
function io_lib:format/2 inline
counts 0=0 3=2001 9=2001 14=0
function io_lib:scan_format/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:build_text/2 inline
counts 0=0 3=576 9=576 14=0
function io_lib:write/1 inline
counts 0=0 3=691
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
function io_lib:write_map_body/5 inline
counts 0=0 3=133 5=0 7=133 17=86 18=86 43=47 45=47 48=0
function io_lib:write_map_assoc/5 inline
counts 0=0 3=133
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
counts 0=0 3=1480
function io_lib:write_atom_as_latin1/1 inline
counts 0=0 3=1422
function io_lib:write_possibly_quoted_atom/2 inline
counts 0=0 3=2001 15=487 22=1524
function io_lib:quote_atom/2 inline
counts 0=0 3=2001 9=0 12=2003 14=2003 16=2003 17=1701 18=1701 25=0 27=0 28=0 29=0 36=0 38=302 42=0 45=0
function io_lib:name_chars/1 inline
counts 0=0 3=2013 5=1792 7=1792 13=1769 15=29 19=221 21=221
function io_lib:name_char/1 inline
counts 0=0 3=1792 5=1745 6=0 7=0 8=0 9=0 10=47 12=6 13=6 14=0 15=0 16=53 18=24 19=6 20=1769 23=29
feedback 12=16
function io_lib:write_string/2 inline
counts 0=0 3=1001
function io_lib:write_latin1_string/2 inline
counts 0=0 3=523
function io_lib:write_string_as_latin1/2 inline
counts 0=0 3=406
function io_lib:write_string1/3 inline
counts 0=0 3=2001 5=1791 7=1791 19=210 21=210
function io_lib:string_char/4 inline
counts 0=0 3=2001 5=0 9=2001 11=0 15=2001 17=2001 18=0 20=0 22=0 23=0 25=0 26=0 42=0 44=0 45=2001 49=0 52=0 54=0 59=0 64=0 69=0 74=0 79=0 84=0 89=0 94=0
function io_lib:latin1_char_list/1 inline
counts 0=0 3=849 5=704 7=704 8=704 9=704 10=0 13=145
function io_lib:printable_latin1_list/1 inline
counts 0=0 3=2005 5=1918 7=1784 8=1783 9=1 10=1 11=0 12=135 14=1782 16=136 19=87
function io_lib:printable_list/1 inline
counts 0=0 3=567 9=0 12=567 15=0
function io_lib:printable_unicode_list/1 inline
counts 0=0 3=296 5=290 7=20 8=20 9=2 10=2 11=2 12=2 13=2 14=2 15=2 16=270 18=20 20=270 23=6
function io_lib:chars_length/1 inline
counts 0=0 3=2001 7=2001 12=0
module io_lib_format 142118b90065934bc00565e56218e802
function io_lib_format:fwrite/2 inline
counts 0=0 3=2001
function io_lib_format:build/1 inline
counts 0=0 3=2001
function io_lib_format:build/2 inline
counts 0=0 3=2001 24=364 27=1637
function io_lib_format:scan/2 inline
counts 0=0 3=2001 5=0 11=2001 13=0 19=2001
function io_lib_format:collect/2 inline
counts 0=0 3=2001 5=1782 7=682 21=1100 30=219 32=219 33=219
function io_lib_format:collect_cseq/2 inline
counts 0=0 3=682
function io_lib_format:modifiers/3 inline
counts 0=0 3=826 5=826 7=143 11=0 15=0 19=0 21=0 25=683
function io_lib_format:field_width/2 inline
counts 0=0 3=682 5=682 7=10 19=672
function io_lib_format:field_width/3 inline
counts 0=0 3=768 5=96 10=672
feedback 4=2
function io_lib_format:precision/2 inline
counts 0=0 3=682 5=682 7=142 9=540
function io_lib_format:field_value/2 inline
counts 0=0 3=2001 5=2001 7=0 8=0 10=0 13=2001 15=2001 16=912 17=431 19=1570
function io_lib_format:field_value/3 inline
counts 0=0 3=1077 5=1077 7=1077 8=945 9=622 15=455
function io_lib_format:pad_char/2 inline
counts 0=0 3=682 5=682 7=122 8=122 10=0 11=0 15=122 19=560
function io_lib_format:collect_cc/2 inline
counts 0=0 3=683 5=683 7=0 9=0 12=0 14=0 16=0 22=209 24=209 29=196 31=196 36=175 38=175 43=63 45=63 48=0 50=0 55=0 57=0 62=10 64=10 69=0 71=0 76=0 78=0 83=10 85=10 90=0 92=0 94=0 100=0 102=0 104=0 110=10 112=10 114=10 120=10 122=10 127=0 129=0 134=0 136=0
function io_lib_format:count_small/1 inline
counts 0=0 3=2001
function io_lib_format:count_small/2 inline
counts 0=0 3=2005 5=1803 7=531 8=531 9=192 11=192 16=172 18=172 23=158 25=158 30=0 32=0 37=9 39=9 44=1272 46=1272 47=0 48=1272 50=0 62=1272 64=1272 69=202 71=202
function io_lib_format:build_small/1 inline
counts 0=0 3=2001 5=1782 7=682 8=682 20=583 29=103 38=1100 47=219 49=219
function io_lib_format:build_limited/5 inline
counts 0=0 3=2002 5=1799 7=531 8=531 16=531 17=0 19=531 21=522 23=9 26=531 50=9 59=533 61=104 79=429 92=1268 94=73 103=0 114=1195 124=203
function io_lib_format:decr_pc/2 inline
counts 0=0 3=533 5=159 8=9 12=365
function io_lib_format:indentation/2 inline
counts 0=0 3=2043 5=1691 7=10 10=0 16=1681 18=1335 21=346 30=352 32=352
function io_lib_format:control_small/7 inline
counts 0=0 3=2021 5=0 7=0 13=0 15=0 17=0 19=0 20=0 21=0 40=0 52=0 65=591 67=591 69=591 70=188 72=34 85=403 87=31 101=179 103=179 108=0 110=0 112=0 113=0 115=0 117=0 118=0 123=29 125=29 127=29 128=29 133=0 135=0 137=0 138=0 143=0 145=0 147=0 148=0 149=0 154=0 156=0 163=29 165=29 167=29 168=29 183=0 185=0 187=0 189=0 190=0 191=0 210=0 222=0 235=29 237=29 239=29 240=29 255=0 257=0 259=0 260=0 281=0 283=0 285=0 286=0 307=1706 310=0 313=0
feedback 72=16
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
counts 0=0 3=855
function io_lib_format:iolist_to_chars/3 inline
counts 0=0 3=1320 5=0 6=1320 8=0
function io_lib_format:iolist_to_chars/1 inline
counts 0=0 3=2001 5=1300 7=1300 8=1300 9=1300 17=0 29=701 31=653 32=48 34=48
function io_lib_format:cdata_to_chars/3 inline
counts 0=0 3=198 5=0 6=198 8=0
function io_lib_format:cdata_to_chars/1 inline
counts 0=0 3=2001 5=1927 7=1927 8=1927 16=4 28=74 30=74 31=0 33=0 36=0 38=0 41=0 43=0
feedback 6=16
function io_lib_format:limit_field/2 inline
counts 0=0 3=1903 5=0 6=1903 8=0
function io_lib_format:string/6 inline
counts 0=0 3=2001 5=1921 6=1921 7=80 9=80 24=0 26=0 40=0 42=0 52=0 53=0 70=0 72=0 87=0 98=0
function io_lib_format:unprefixed_integer/6 inline
counts 0=0 3=192 5=192 6=192 7=0 26=192
function io_lib_format:newline/4 inline
counts 0=0 3=179 5=179 7=0 9=0
function io_lib_format:adjust/3 inline
counts 0=0 3=811 5=184 6=627 8=531 12=96
function io_lib_format:chars/2 inline
counts 0=0 3=983 5=231 11=94 16=302 20=184 23=172 25=172 28=125 36=47
function io_lib_format:cond_lowercase/2 inline
counts 0=0 3=192 5=96 6=96
function io_lib_format:lowercase/1 inline
counts 0=0 3=373 5=277 7=277 8=0 9=0 18=277 27=96 29=96
function io_lib_format:sub/2 inline
counts 0=0 3=1733 5=1565 6=168 8=123 11=45
function io_lib_format:get_option/3 inline
counts 0=0 3=2001 11=2001 12=72 15=1929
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
counts 0=0 3=2001 5=2001 73=0
function io_lib_pretty:print/10 inline
counts 0=0 3=2001 5=2001 6=0 9=2001 11=0 13=2001 15=608 17=1393 19=428 20=965 22=529 23=436 25=210 26=226 28=1178 35=1084 45=94 55=1178 57=1178 58=1178 66=899 67=899 68=361 69=640 72=538 93=215 96=0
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
function io_lib_pretty:search_depth/10 inline
counts 0=0 3=138 5=138 6=34 7=34 8=34 10=0 11=34 14=104 36=104 37=104 39=66 50=38
function io_lib_pretty:print_length/7 inline
counts 0=0 3=2001 5=0 7=2001 9=67 12=0 14=1934 16=44 18=1957 20=806 32=1151 34=244 43=244 48=11 49=11 64=244 66=56 80=188 93=68 100=120 103=0 108=907 110=0 121=907 123=423 124=390 125=0 140=0 148=0 158=907 160=424 161=484 163=67 164=417 166=115 167=0 169=115 171=5 175=110 188=110 193=110 204=56 205=1 210=1 211=1 229=0 231=0 251=55 255=55 256=55 271=0 273=0 290=55 298=56 299=56 302=53 312=3 325=0 330=302 342=0 345=0 348=0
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
counts 0=0 3=188
function io_lib_pretty:print_length_list1/7 inline
counts 0=0 3=2001 5=452 6=1549 8=1486 9=74 14=1475 16=1475 25=1023 31=1475 62=0
function io_lib_pretty:list_length/3 inline
counts 0=0 3=2001 5=1968 7=1968 8=1968 16=33 18=33 19=33 27=0 29=0
function io_lib_pretty:list_length_tail/3 inline
counts 0=0 3=2006 5=1237 7=1237 8=1237 16=769 18=73 19=73 28=696 30=696
function io_lib_pretty:printable_list/4 inline
counts 0=0 3=244 5=12 7=232 9=210 10=148 12=62 26=3 29=59 31=11 37=11 38=11 43=59 47=22 49=0 57=0 65=0 71=0 76=0 80=0 86=0 91=0 94=0 99=0 103=0 108=22 111=0 114=0
feedback 31=16
function io_lib_pretty:printable_bin0/4 inline
counts 0=0 3=1213 5=278 10=205 12=73 15=935 17=935 19=1213
function io_lib_pretty:printable_bin/4 inline
counts 0=0 3=1293 5=3 7=1290 9=1106 24=510 27=499 31=11 33=11 37=0 46=0 49=0 57=0 59=0 60=0 61=0 71=0 73=0 76=596 78=596 79=137 80=137 81=0 91=596 95=184 103=104 113=104 121=0 123=0 125=0 126=0 136=0 140=80 146=0 149=0
feedback 112=2
function io_lib_pretty:printable_latin1_list/2 inline
counts 0=0 3=2002 5=1730 7=2 9=1728 11=1544 12=1279 13=1272 16=7 18=7 19=0 22=449 24=0 28=0 32=0 36=0 40=0 44=0 48=0 52=272 54=272 56=456
function io_lib_pretty:valid_utf8/2 inline
counts 0=0 3=767 5=663 6=104 9=663 12=583 13=583 16=80
feedback 4=2
function io_lib_pretty:printable_unicode/4 inline
counts 0=0 3=607 7=503 8=503 9=503 21=503 29=0 42=104
function io_lib_pretty:printable_char/2 inline
counts 0=0 3=503 5=503 7=0 9=0 10=0 11=0 12=0 13=0 14=0 16=503 18=503 19=503 22=0 24=0 26=0
function io_lib_pretty:write_atom/2 inline
counts 0=0 3=1414 5=915 7=499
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
function io_lib_pretty:-print_length_tuple1/8-fun-0-/9 inline
counts 0=0 3=100
function io_lib_pretty:-print_length/7-fun-0-/8 inline
counts 0=0 3=278
function io_lib_pretty:-print/10-fun-0-/5 inline
counts 0=0 3=704
module json 7be8da74522330cc4ed7b98821025469
function json:do_encode/2 inline
counts 0=0 3=2001 5=336 6=112 9=112 12=0 15=112 26=1665 28=1044 33=621 35=112 37=509 39=113 42=396 44=141 45=255 47=255 48=0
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
counts 0=0 3=1645 7=470 8=470 10=470 12=470 14=470 16=470 18=470 20=463 22=454 26=1191
function json:escape_binary/5 inline
counts 0=0 3=2007 6=1613 7=0 10=0 13=1590 17=0 20=0 23=0 26=0 29=0 32=0 35=0 38=0 41=0 44=0 47=0 50=0 53=0 56=0 59=0 62=0 65=0 68=0 71=0 74=0 77=0 80=12 83=0 86=0 89=0 92=0 95=0 98=0 101=0 104=0 107=0 110=0 112=12 117=0 122=12 131=11 136=0 140=11 142=394 144=382 148=12 150=12 153=0
function json:value/6 inline
counts 0=0 3=2001 6=2001 7=490 10=209 12=147 14=0 16=237 19=337 22=23 25=0 27=558 32=0 36=0 40=0
function json:true/6 inline
counts 0=0 3=384 6=384 10=0
function json:null/6 inline
counts 0=0 3=384 6=384 10=0
function json:number/7 inline
counts 0=0 3=1773 7=1773 8=1074 9=1074 12=0 14=0 20=699 22=315 25=384 28=0 49=384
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
counts 0=0 3=2002 6=2002 7=13 34=382 42=382 44=0 64=1596 68=0 73=11 78=0 82=11 84=0
function json:array_start/7 inline
counts 0=0 3=358 7=358 8=0 20=0 21=0 24=0 26=0 35=0 37=0 44=0 53=0 55=0 56=0 66=0 70=358 73=0 82=358 85=358 92=0 114=0
function json:array_push/7 inline
counts 0=0 3=774 6=774 7=261 17=261 20=0 26=261 28=261 30=261 33=261 38=0 44=261 46=261 47=261 56=513 61=513 64=0 83=0 87=0 98=0 101=0
function json:object_start/7 inline
counts 0=0 3=683 6=683 7=263 19=263 20=263 23=0 25=0 34=0 36=0 43=0 52=263 54=263 55=263 65=420 74=420 77=0 96=0 100=0 110=0
function json:object_value/7 inline
counts 0=0 3=1360 6=1360 7=1360 13=0 17=0
function json:object_push/8 inline
counts 0=0 3=1319 6=1319 7=261 17=261 21=0 28=261 30=261 32=261 35=261 40=0 46=261 48=261 49=261 58=1058 61=1058 67=0 88=0 92=0 103=0 106=0
function json:object_key/6 inline
counts 0=0 3=1058 6=1058 7=1058 12=0 16=0
function json:continue/7 inline
counts 0=0 3=2001 6=1949 8=267 10=669 12=1013 15=52 17=52 19=0
function json:-do_encode_map/2-lc$^0/1-0-/2 inline
counts 0=0 3=2001 5=1473 6=1473 34=528 36=528 38=0
callees 18=json:#0
module kernel 164cc2b313b719bd816000b87775aab6
module kernel_config 6febb69153340a6b546e6f3931236440
module kernel_refc 177ed99ef699bac6625b6598bf8416b4
module lists b304826b48cbfb1cbf893eceb94e6813
function lists:append/1 inline
counts 0=0 3=2001 5=1994 7=201 9=1793 17=7 19=7
function lists:reverse/1 inline
counts 0=0 3=2001 5=1958 7=1873 9=67 13=1806 20=85 22=85 23=43 25=43
function lists:nth/2 inline
counts 0=0 3=2001 5=195 6=195 8=1806 10=1806 11=1806 12=1806
function lists:nth_1/2 inline
counts 0=0 3=2151 5=322 6=322 8=1829 10=1829
function lists:nthtail/2 inline
counts 0=0 3=108 5=108 7=108 9=0 11=0 13=0 15=0 17=0 19=0 20=0 21=0
function lists:prefix/2 inline
counts 0=0 3=1452 5=1344 7=1344 9=1344 12=0 14=0 16=108 18=108 19=108
function lists:droplast/1 inline
counts 0=0 3=1368 5=1368 7=120 8=1248
function lists:last/1 inline
counts 0=0 3=366 5=366
function lists:last/2 inline
counts 0=0 3=2001 5=1764 7=237 9=237
function lists:seq/2 inline
counts 0=0 3=2001 5=2001 6=2001 7=2001 8=2001
function lists:seq_loop/3 inline
counts 0=0 3=2003 5=981 18=1022 20=312 29=710 31=349 35=361
function lists:seq/3 inline
counts 0=0 3=108 5=108 6=108 7=108 8=108 9=108 10=0 12=0 13=0 14=108 26=0 28=0 29=0 32=0
function lists:seq_loop/4 inline
counts 0=0 3=480 5=324 19=156 21=48 31=108 33=60 37=48
function lists:sum/1 inline
counts 0=0 3=1146
function lists:sum/2 inline
counts 0=0 3=2001 5=1670 8=331 10=331
feedback 6=2
function lists:duplicate/2 inline
counts 0=0 3=309 5=309 6=309
function lists:duplicate/3 inline
counts 0=0 3=2001 5=212 7=1789
function lists:min/1 inline
counts 0=0 3=108 5=108
function lists:min/2 inline
counts 0=0 3=1344 5=1236 7=160 9=1076 11=108 13=108
feedback 6=2
function lists:max/1 inline
counts 0=0 3=181 5=181
function lists:max/2 inline
counts 0=0 3=1813 5=1632 7=323 9=1309 11=181 13=181
function lists:sublist/2 inline
counts 0=0 3=216 5=216 6=216
function lists:sublist_2/2 inline
counts 0=0 3=708 5=648 7=492 17=216 19=36 20=36 21=216
function lists:delete/2 inline
counts 0=0 3=2001 5=1906 7=461 9=1445 18=95 20=95
feedback 6=2
function lists:zip/2 inline
counts 0=0 3=216
function lists:zip/3 inline
counts 0=0 3=2001 5=1845 7=1845 18=0 20=0 21=0 22=0 24=0 25=0 27=156 29=156 30=0 31=0 32=0 34=0 35=0 38=0 40=0 41=156 43=156 44=0 45=0 47=0 48=0 50=156 52=156
function lists:unzip/1 inline
counts 0=0 3=2001
function lists:unzip/3 inline
counts 0=0 3=2002 5=1290 7=1290 8=1290 15=712 17=712
function lists:zipwith/3 inline
counts 0=0 3=108
function lists:zipwith/4 inline
counts 0=0 3=1452 5=1344 7=1344 28=0 30=0 31=0 32=0 34=0 35=0 38=108 40=108 41=0 42=0 43=0 45=0 46=0 50=0 52=0 53=108 55=108 56=0 57=0 59=0 60=0 61=0 63=108 65=108 67=108
callees 15=erlang:max/2
function lists:sort/1 inline
counts 0=0 3=2001 5=1968 7=532 9=361 10=286 12=175 13=22 14=11 19=11 25=75 27=111 29=0 35=111 41=171 43=149 45=19 46=4 50=15 52=3 57=12 63=22 65=22 69=130 75=1436 77=1436 78=33 80=261
feedback 8=2 12=2 13=2 28=2 45=2 51=2
function lists:merge/2 inline
counts 0=0 3=108 5=108 6=108 14=0 16=0 17=0 19=0 20=0 22=0 24=0
function lists:flatten/1 inline
counts 0=300 3=2001 5=1805
function lists:do_flatten/2 inline
counts 0=0 3=2001 5=1663 7=250 14=1413 23=338 25=338
function lists:keydelete/3 inline
counts 0=0 3=408 5=408 6=408
function lists:keydelete3/3 inline
counts 0=0 3=2001 5=1880 7=1880 8=79 10=1801 19=121 21=121
feedback 7=2
function lists:keyreplace/4 inline
counts 0=0 3=312 5=312 6=312 7=312
function lists:keyreplace3/4 inline
counts 0=0 3=2001 5=1904 7=1904 8=58 11=1846 20=97 22=97
feedback 7=2
function lists:keytake/3 inline
counts 0=0 3=313 5=313 6=313
function lists:keytake/4 inline
counts 0=0 3=2003 5=1904 7=1904 8=58 18=1846 22=99 24=99
feedback 7=2
function lists:keystore/4 inline
counts 0=0 3=314 5=314 6=314 7=314
function lists:keystore2/4 inline
counts 0=0 3=2001 5=1902 7=1902 8=58 11=1844 20=99 22=99
feedback 7=2
function lists:keysort/2 inline
counts 0=0 3=187 5=187 6=187 7=180 9=156 14=77 15=69 17=12 20=8 21=6 26=2 32=8 34=57 36=0 41=57 50=79 52=63 54=12 57=3 61=9 63=4 68=5 74=16 76=16 80=51 89=24 91=24 92=7 94=43 97=0
feedback 35=2
function lists:ukeysort/2 inline
counts 0=0 3=252 5=252 6=252 7=252 9=240 14=0 17=240 19=143 20=83 22=12 25=0 29=12 31=0 35=12 37=0 41=12 43=6 48=6 54=60 56=71 65=97 67=85 69=12 72=0 76=12 78=5 82=7 84=0 88=7 90=3 95=4 101=12 103=12 107=73 113=12 115=12 116=0 118=72 121=0
feedback 13=2 18=2 24=2 30=2 36=2 42=2 71=2 77=2 83=2 89=2
function lists:enumerate/1 inline
counts 0=0 3=108
function lists:enumerate/3 inline
counts 0=0 3=108 5=108 6=108
function lists:enumerate_1/3 inline
counts 0=0 3=1452 5=1344 18=108 20=108
function lists:sort/2 inline
counts 0=0 3=216 5=216 7=192 16=95 24=97 32=24 34=24 35=24 37=0 39=0 40=0 42=0
function lists:usort/1 inline
counts 0=0 3=2001 5=1387 7=1307 9=765 10=483 12=283 13=37 14=0 18=37 20=20 25=17 27=0 31=17 37=282 39=200 45=542 47=542 48=511 50=30 51=6 55=24 57=0 61=24 63=16 68=8 70=0 74=8 80=31 82=31 86=481 92=0 96=80 98=80 99=614 101=1142
feedback 8=2 12=2 13=2 19=2 26=2 46=2 50=2 56=2 62=2 69=2
function lists:umerge/2 inline
counts 0=0 3=108 5=108 7=108 15=0 17=0 18=0 20=0 21=0 23=0 25=0
function lists:all/2 inline
counts 0=0 3=1272 5=1272 6=1272 13=900 17=372 20=0 22=0 24=0 26=0
function lists:all_1/2 inline
counts 0=0 3=2003 5=1335 12=1308 16=27 19=668 21=668 23=0
function lists:any/2 inline
counts 0=0 3=541 5=541 6=541 13=168 16=373 20=0 22=0 24=0 26=0
function lists:any_1/2 inline
counts 0=0 3=1503 5=1244 12=114 15=1130 19=259 21=259 23=0
function lists:map/2 inline
counts 0=0 3=1956 5=1956 6=1699 20=257 22=257 24=0
function lists:map_1/2 inline
counts 0=0 3=2001 5=1479 19=522 21=522
function lists:flatmap/2 inline
counts 0=0 3=141 5=141
function lists:flatmap_1/2 inline
counts 0=0 3=1523 5=1382 18=141 20=141
function lists:foldl/3 inline
counts 0=0 3=2001 5=2001 6=1654 16=347 18=347 20=0
function lists:foldl_1/3 inline
counts 0=0 3=2018 5=1801 15=217 17=217
function lists:foldr/3 inline
counts 0=0 3=427 5=427
function lists:foldr_1/3 inline
counts 0=0 3=2001 5=1732 16=269 18=269
function lists:filter/2 inline
counts 0=0 3=2001 5=2001
function lists:partition/2 inline
counts 0=0 3=468 5=468
function lists:partition_1/4 inline
counts 0=0 3=2001 5=1798 15=951 22=847 29=203 31=203 42=0
function lists:filtermap/2 inline
counts 0=0 3=326 5=326
function lists:filtermap_1/2 inline
counts 0=0 3=2001 5=1840 15=0 16=0 27=1841 29=970 40=871 44=161 46=161 48=0
function lists:foreach/2 inline
counts 0=0 3=1556 5=1556
function lists:foreach_1/2 inline
counts 0=0 3=2002 5=1529 14=473 16=473
function lists:mapfoldl/3 inline
counts 0=0 3=2001 5=2001
function lists:mapfoldl_1/3 inline
counts 0=0 3=2001 5=993 13=995 14=995 29=1008 31=1008 34=0
function lists:takewhile/2 inline
counts 0=0 3=324 5=324
function lists:takewhile_1/2 inline
counts 0=0 3=1773 5=1655 13=1449 24=206 28=118 30=118 32=0
function lists:dropwhile/2 inline
counts 0=0 3=396 5=396
function lists:dropwhile_1/2 inline
counts 0=0 3=1845 5=1703 13=1449 17=254 21=142 23=142 25=0
function lists:search/2 inline
counts 0=0 3=334 5=334
function lists:search_1/2 inline
counts 0=0 3=918 5=840 13=256 18=584 22=78 24=78 26=0
function lists:splitwith/2 inline
counts 0=0 3=1005 5=1005
function lists:splitwith_1/3 inline
counts 0=0 3=2001 5=1968 15=1812 21=159 31=33 33=33 41=0
function lists:split/2 inline
counts 0=0 3=347 5=347 6=347 7=347 14=347 16=0 23=0
function lists:split/3 inline
counts 0=0 3=2001 5=338 15=1663 17=1663 23=0 25=0
function lists:join/2 inline
counts 0=0 3=1920 5=1920 13=0 15=0
function lists:join_prepend/2 inline
counts 0=0 3=2001 5=1648 15=353 17=353
function lists:split_1/5 inline
counts 0=0 3=1532 5=1435 7=545 12=890 14=346 18=544 20=101 23=443 25=97 27=97
feedback 6=2 13=2
function lists:split_1_1/6 inline
counts 0=0 3=694 5=639 7=146 12=493 14=105 18=388 20=233 28=155 37=55 39=55
feedback 6=2 13=2 19=2
function lists:split_2/5 inline
counts 0=0 3=2001 5=1898 7=711 12=1187 14=425 18=762 20=173 23=589 25=103 27=103
feedback 6=2 13=2
function lists:split_2_1/6 inline
counts 0=0 3=925 5=856 7=183 12=673 14=153 18=520 20=277 28=243 37=69 39=69
feedback 6=2 13=2 19=2
function lists:mergel/2 inline
counts 0=0 3=994 5=952 7=928 8=488 10=440 12=221 14=197 28=24 30=24 34=219 36=219 48=48 50=48 53=440 55=440 56=421 58=19 69=24 71=24 73=42 75=42 76=0 78=42
function lists:rmergel/2 inline
counts 0=0 3=592 5=559 7=559 9=311 11=311 13=160 25=151 27=151 39=248 41=248 51=33
function lists:merge3_1/6 inline
counts 0=0 3=796 5=737 7=270 8=172 11=98 16=467 18=276 22=191 27=59 29=59 30=21 36=38
feedback 6=2 7=2 17=2 29=2
function lists:merge3_2/6 inline
counts 0=0 3=859 5=812 7=358 8=234 12=124 17=454 19=264 22=190 27=47 29=47 30=26 35=21
feedback 6=2 7=2 18=2 29=2
function lists:merge3_12_3/6 inline
counts 0=0 3=313 5=284 7=193 11=91 15=29 17=29
feedback 6=2
function lists:merge3_21_3/6 inline
counts 0=0 3=605 5=543 7=319 11=224 15=62 17=62
feedback 6=2
function lists:rmerge3_1/6 inline
counts 0=0 3=977 5=919 7=468 8=107 12=361 17=451 19=89 23=362 27=58 29=58 30=27 36=31
feedback 6=2 7=2 18=2 29=2
function lists:rmerge3_2/6 inline
counts 0=0 3=821 5=776 7=373 8=89 12=284 16=403 18=127 22=276 27=45 29=45 30=25 34=20
feedback 6=2 7=2 17=2 29=2
function lists:rmerge3_12_3/6 inline
counts 0=0 3=258 5=238 7=62 10=176 15=20 17=20
feedback 6=2
function lists:rmerge3_21_3/6 inline
counts 0=0 3=285 5=248 7=69 10=179 15=37 17=37
feedback 6=2
function lists:merge2_1/4 inline
counts 0=0 3=1998 5=1807 7=814 10=993 12=191 14=191
feedback 6=2
function lists:merge2_2/5 inline
counts 0=0 3=2002 5=1841 7=781 12=1060 17=161 19=161
feedback 6=2
function lists:rmerge2_1/4 inline
counts 0=0 3=1915 5=1766 7=663 8=1103 12=149 14=149
feedback 6=2
function lists:rmerge2_2/5 inline
counts 0=0 3=1177 5=1015 7=442 11=573 17=162 19=162
feedback 6=2
function lists:usplit_1/5 inline
counts 0=0 3=2002 5=1880 7=693 12=1187 14=0 15=1187 17=415 21=772 23=1 24=771 26=166 29=605 31=122 33=122
feedback 6=2 13=2 16=2 22=2
function lists:usplit_1_1/6 inline
counts 0=0 3=1088 5=987 7=206 12=781 14=1 15=780 17=191 21=589 23=0 24=589 26=349 34=240 36=1 37=240 46=101 48=101
feedback 6=2 13=2 16=2 22=2 25=2 35=2 36=16
function lists:usplit_2/5 inline
counts 0=0 3=2001 5=1948 7=822 12=1126 14=4 15=1122 17=292 21=830 23=1 24=830 26=77 29=753 31=53 33=53
feedback 6=2 13=2 16=2 22=2 23=16
function lists:usplit_2_1/6 inline
counts 0=0 3=990 5=863 7=75 12=788 14=1 15=788 17=158 21=630 23=1 24=630 26=225 34=405 36=1 37=404 46=127 48=127
feedback 6=2 13=2 14=16 16=2 22=2 23=16 25=2 35=2
function lists:umergel/3 inline
counts 0=0 3=2001 5=1533 7=1533 9=881 11=881 13=671 15=671 17=647 33=24 50=0 52=0 56=210 58=173 72=37 87=0 89=0 92=652 94=652 95=619 97=33 110=0 112=0 114=468 116=468 117=0 119=468
function lists:rumergel/3 inline
counts 0=0 3=2001 5=1307 7=1307 9=944 11=944 13=319 15=262 30=682 32=682 34=682 36=57 38=57 40=57 56=625 58=625 60=201 74=424 76=424 78=424 92=363 105=694
function lists:umerge3_1/7 inline
counts 0=0 3=2003 5=1777 7=811 8=713 12=98 14=1 16=97 21=966 23=2 25=964 27=847 31=117 33=0 35=117 40=226 42=226 43=1 49=225 51=191 57=34 59=0 63=34
feedback 6=2 7=2 13=2 22=2 26=2 32=2 42=2 50=2 58=2
function lists:umerge3_2/7 inline
counts 0=0 3=1864 5=1800 7=1054 8=595 12=459 14=9 16=450 21=746 23=311 27=435 29=1 31=434 36=64 38=64 39=24 45=40 47=1 51=39
feedback 6=2 7=2 13=2 22=2 28=2 38=2 46=2
function lists:umerge3_12_3/6 inline
counts 0=0 3=1049 5=976 7=804 10=172 14=73 16=73
feedback 6=2
function lists:umerge3_21_3/6 inline
counts 0=0 3=1035 5=867 7=701 10=166 14=168 16=168
feedback 6=2
function lists:rumerge3_1/6 inline
counts 0=0 3=1760 5=1627 7=924 8=243 9=681 11=703 13=204 14=499 18=133 20=133 21=57 27=76
feedback 6=2 7=2 12=2 20=2
function lists:rumerge3_2/7 inline
counts 0=0 3=1742 5=1654 7=859 8=305 12=554 17=795 19=4 23=791 25=303 29=488 35=88 37=88 38=0 43=88 45=48 51=40
feedback 6=2 7=2 18=2 24=2 37=2 44=2
function lists:rumerge3_12_3/7 inline
counts 0=0 3=795 5=744 7=246 11=498 13=7 15=491 20=51 22=51 23=0 26=51
feedback 6=2 12=2 22=2
function lists:rumerge3_21_3/7 inline
counts 0=0 3=736 5=668 7=226 11=442 13=3 17=439 23=68 25=68 26=1 30=67
feedback 6=2 12=2 25=2
function lists:umerge2_1/5 inline
counts 0=0 3=2002 5=1730 7=1000 11=730 13=13 15=717 20=272 22=272 23=1 27=271
feedback 6=2 12=2 22=2
function lists:umerge2_2/4 inline
counts 0=0 3=2002 5=1639 7=928 10=711 14=363 16=363
feedback 6=2
function lists:rumerge2_1/4 inline
counts 0=0 3=2001 5=1884 7=772 8=1112 12=117 14=117
feedback 6=2
function lists:rumerge2_2/5 inline
counts 0=0 3=1785 5=1494 7=851 11=643 13=5 17=638 23=291 25=291 26=0 30=291
feedback 6=2 12=2 25=2
function lists:keysplit_1/8 inline
counts 0=0 3=659 5=617 9=211 16=406 18=147 23=259 25=55 28=204 31=42 33=42
function lists:keysplit_1_1/10 inline
counts 0=0 3=313 5=298 9=57 16=241 18=52 23=189 25=95 36=94 48=15 50=15
function lists:keysplit_2/8 inline
counts 0=0 3=425 5=390 9=145 16=245 18=121 23=124 25=19 28=105 31=35 33=35
function lists:keysplit_2_1/10 inline
counts 0=0 3=163 5=147 9=38 16=109 18=20 23=89 25=51 36=38 48=16 50=16
function lists:keymergel/4 inline
counts 0=0 3=266 5=206 7=89 9=89 11=38 13=38 15=9 36=29 38=29 40=29 61=51 63=21 82=30 84=30 86=30 104=117 106=117 107=108 109=9 124=60
function lists:rkeymergel/4 inline
counts 0=0 3=243 5=177 7=177 9=117 11=117 13=65 15=61 36=56 38=56 40=56 42=4 44=4 46=4 67=52 69=52 71=43 89=9 91=9 93=9 111=60 126=66
function lists:keymerge3_1/10 inline
counts 0=0 3=227 5=211 9=103 10=73 13=30 21=108 23=74 30=34 38=16 40=16 41=8 48=8
function lists:keymerge3_2/10 inline
counts 0=0 3=193 5=184 9=93 10=68 17=25 25=91 27=58 30=33 38=9 40=9 41=2 48=7
function lists:keymerge3_21_3/9 inline
counts 0=0 3=101 5=95 9=61 16=34 20=6 22=6
function lists:rkeymerge3_1/10 inline
counts 0=0 3=321 5=285 9=138 10=37 17=101 25=147 27=26 34=121 38=36 40=36 41=13 47=23
function lists:rkeymerge3_2/10 inline
counts 0=0 3=228 5=214 9=96 10=30 17=66 21=118 23=39 30=79 38=14 40=14 41=11 46=3
function lists:keymerge2_1/6 inline
counts 0=0 3=497 5=457 9=252 12=205 15=40 17=40
function lists:keymerge2_2/7 inline
counts 0=0 3=408 5=359 9=177 15=182 20=49 22=49
function lists:rkeymerge2_1/6 inline
counts 0=0 3=631 5=565 9=213 12=352 16=66 18=66
function lists:rkeymerge2_2/7 inline
counts 0=0 3=419 5=368 9=176 13=192 21=51 23=51
function lists:ukeysplit_1/8 inline
counts 0=0 3=1564 5=1465 9=2 10=1463 12=562 19=901 21=4 22=897 24=323 29=574 31=123 34=451 36=99 38=99
feedback 8=2 11=2 20=2 23=2
function lists:ukeysplit_1_1/10 inline
counts 0=0 3=730 5=685 9=4 10=681 12=152 19=529 21=1 22=528 24=121 29=407 31=1 32=406 34=233 44=173 55=45 57=45
feedback 8=2 11=2 20=2 23=2 30=2 33=2
function lists:ukeysplit_2/5 inline
counts 0=0 3=106 5=106 9=0 10=106 12=73 33=33 39=0 41=0
feedback 8=2 11=2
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
counts 0=0 3=759 5=690 16=260 25=430 32=180 41=250 43=46 51=204 60=69 62=69 69=0 71=0
function lists:fsplit_1_1/7 inline
counts 0=0 3=323 5=297 17=64 27=233 34=55 44=178 51=101 62=77 73=26 75=26 84=0 86=0 89=0
function lists:fsplit_2/6 inline
counts 0=0 3=953 5=878 16=547 23=346 25=74 33=272 42=201 51=331 60=75 62=75 69=0 71=0
function lists:fsplit_2_1/7 inline
counts 0=0 3=437 5=415 17=321 24=250 31=113 42=137 53=71 63=94 73=22 75=22 84=0 86=0 89=0
function lists:fmergel/4 inline
counts 0=0 3=575 5=482 7=254 9=254 11=61 27=193 29=193 31=193 47=228 49=228 50=192 52=36 67=93
function lists:rfmergel/4 inline
counts 0=0 3=446 5=367 7=367 9=222 11=143 27=79 29=79 31=79 33=79 49=145 64=79
function lists:fmerge2_1/5 inline
counts 0=0 3=1912 5=1789 15=952 23=837 31=123 33=123 38=0
function lists:fmerge2_2/5 inline
counts 0=0 3=1589 5=1458 15=706 23=752 31=131 33=131 38=0
function lists:rfmerge2_1/5 inline
counts 0=0 3=1938 5=1820 15=853 23=967 31=118 33=118 38=0
function lists:rfmerge2_2/5 inline
counts 0=0 3=1486 5=1382 15=633 23=749 31=104 33=104 38=0
function lists:uniq/1 inline
counts 0=0 3=109
function lists:uniq_1/2 inline
counts 0=0 3=1454 5=1345 7=51 8=1294 18=109 20=109
function lists:-filter/2-lc$^0/1-0-/2 inline
counts 0=0 3=2002 5=1548 11=821 21=730 25=0 29=454 31=454 32=0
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
function logger_config:less_or_equal_level/2 inline
counts 0=0 3=136 5=0 8=0 11=38 14=0 17=0 20=98 23=0 26=0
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
counts 0=0 3=2001 5=1335 7=167 29=1168 31=167 32=1001 34=1001 35=1001 36=334 47=335 55=0 57=335 70=834 79=666
function logger_formatter:value/2 inline
counts 0=0 3=668 5=501 6=167 11=501 13=334 15=334 16=334 19=167 21=167 24=0
function logger_formatter:to_string/3 inline
counts 0=0 3=502 5=168 9=0 13=334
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
function maps:intersect/2 inline
counts 0=0 3=108 5=108 6=108 10=96 15=12 20=0
function maps:intersect_with_small_map_first/3 inline
counts 0=0 3=108
function maps:intersect_with_iterate/4 inline
counts 0=0 3=1380 5=1272 6=1272 18=130 32=1142 37=108 39=108
function maps:merge_with/3 inline
counts 0=0 3=1099 5=1099 6=1099 7=1099 11=12 24=1087 39=0
function maps:merge_with_1/4 inline
counts 0=0 3=2004 5=1515 6=1515 10=1229 30=286 51=489 53=489
function maps:to_list/1 inline
counts 0=0 3=1715 5=1715 12=0 16=0 22=0 25=0 31=0
function maps:to_list_internal/1 inline
counts 0=0 3=1715 5=1714 7=1326 9=0 15=1715
function maps:update_with/4 inline
counts 0=0 3=1344 5=1344 6=1344 7=187 16=1157 19=0
callees 12=training_collections:#18
function maps:filter/2 inline
counts 0=0 3=168 5=168 6=168 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:filter_1/3 inline
counts 0=0 3=1538 5=1370 6=1370 18=644 36=726 46=168 48=168 50=0
function maps:foreach/2 inline
counts 0=0 3=120 5=120 6=120 16=0 18=0 25=0 36=0 39=0 40=0 47=0 49=0
function maps:foreach_1/3 inline
counts 0=0 3=1406 5=1286 6=1286 25=120 27=120
callees 15=training_collections:#8
function maps:fold/3 inline
counts 0=0 3=1718 5=1718 6=1718 18=0 20=0 28=0 40=0 43=0 44=0 52=0 54=0
function maps:fold_1/4 inline
counts 0=0 3=2001 5=1605 6=1605 25=396 27=396
function maps:map/2 inline
counts 0=0 3=157 5=157 6=157 18=0 20=0 27=0 38=0 41=0 42=0 49=0 51=0
function maps:map_1/3 inline
counts 0=0 3=1737 5=1580 6=1580 32=157 34=157
function maps:iterator/1 inline
counts 0=0 3=2001 5=2001 7=0
function maps:iterator/2 inline
counts 0=0 3=2001 5=2001 7=2001 10=0 12=0 25=0 27=0 40=0 42=0 43=0 56=0
function maps:next/1 inline
counts 0=0 3=2001 5=604 7=604 8=0 10=604 12=604 15=604 23=0 26=0 27=0 33=0 35=1397 37=1022 38=1022 39=375 41=375 42=0
function maps:without/2 inline
counts 0=0 3=112 5=112 6=112 10=0
function maps:with/2 inline
counts 0=0 3=120 5=120 6=120 10=0
function maps:with_1/2 inline
counts 0=0 3=1467 5=1347 7=156 17=1191 19=120 21=120
function maps:groups_from_list/2 inline
counts 0=0 3=108 5=108 9=108 17=0 20=0 27=0 29=0
function maps:groups_from_list_1/3 inline
counts 0=0 3=1452 5=1344 14=1081 19=263 23=1344 27=108
callees 12=training_collections:#10
function maps:try_next/2 inline
counts 0=0 3=2001 5=1618 6=1618 7=383 9=383 10=0 12=0 13=0 17=0 22=0 25=0 26=0 29=0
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
function mnesia:delete/1 inline
counts 0=0 3=102 5=102 6=102 11=0
function mnesia:delete/3 inline
counts 0=0 3=102 6=102 7=102 11=102 16=0 25=0
function mnesia:delete/5 inline
counts 0=0 3=102 5=102 6=102 9=102 11=102 15=102 21=0 26=102 40=0 44=0 53=0 58=0 62=0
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
function mnesia_index:delete_index2/4 inline
counts 0=0 3=102 5=51 7=51 8=51 11=51 12=51 45=51 47=51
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
function mnesia_index:-del_ixes/5-lc$^1/1-1-/3 inline
counts 0=0 3=102 5=51 23=51 25=51 26=0
function mnesia_index:-put_index_vals/4-lc$^0/1-0-/3 inline
counts 0=0 3=142 5=71 24=71 26=71 27=0
function mnesia_index:-delete_index2/4-lc$^0/1-0-/5 inline
counts 0=0 3=102 5=51 21=51 23=51 24=0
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
counts 0=0 3=390
function mnesia_lib:etype/1 inline
counts 0=0 3=122 5=6 7=116 9=54 11=62 13=26 15=36 17=0 19=36 21=36 23=0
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
function mnesia_lib:db_erase/3 inline
counts 0=0 3=102 5=0 6=0 16=102 18=102 27=0 32=0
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
function mnesia_schema:check_keys/3 inline
counts 0=0 3=136 5=124 7=124 8=124 14=0 17=124 19=124 24=124 35=0 40=12 42=12 44=0
function mnesia_schema:has_duplicates/1 inline
counts 0=0 3=148 5=130 11=0 13=130 16=18 18=18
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
counts 0=0 3=1134
function orddict:is_key/2 inline
counts 0=0 3=2006 5=2000 7=2000 8=2000 10=1910 11=1896 13=14 16=6 18=96
feedback 9=2 10=2
function orddict:to_list/1 inline
counts 0=0 3=2001
function orddict:from_list/1 inline
counts 0=0 3=469 5=468 7=468 8=468 9=324 10=1 12=1 13=144
function orddict:fetch/2 inline
counts 0=0 3=2009 5=2009 7=2009 8=2009 10=1872 12=137 14=137
feedback 9=2
function orddict:find/2 inline
counts 0=0 3=2011 5=2005 7=2005 8=2005 10=1915 11=1900 13=15 18=6 20=96
feedback 9=2 10=2
function orddict:erase/2 inline
counts 0=0 3=2001 5=1995 7=1995 8=1995 10=90 12=1905 14=1892 23=13 26=6 28=6
feedback 9=2 13=2
function orddict:store/3 inline
counts 0=0 3=2001 5=1787 7=1787 8=1787 10=221 14=1566 16=1556 25=10 30=214 32=214
feedback 9=2 15=2
function orddict:update_counter/3 inline
counts 0=0 3=2001 5=1995 7=1995 8=1995 10=90 14=1905 16=1892 25=13 33=6 35=6
feedback 9=2 15=2
function orddict:fold/3 inline
counts 0=0 3=1395 5=1287 7=1287 8=1287 21=108 23=108 24=108
callees 16=training_collections:#16
function orddict:filter/2 inline
counts 0=0 3=2002 5=1261 7=1261 8=1261 18=548 29=715 33=741 35=741 36=741 38=0
function orddict:merge/3 inline
counts 0=0 3=2001 5=1174 7=1174 8=1174 9=823 11=823 12=823 15=221 24=602 26=308 35=294 60=827 62=827 63=827 65=351 67=351 68=351
feedback 14=2 25=2
function orddict:reverse_pairs/2 inline
counts 0=0 3=1572 5=1428 7=1428 8=1428 12=144 14=144
module ordsets 9881601c1c3f469758e6968a86538998
function ordsets:to_list/1 inline
counts 0=0 3=108
function ordsets:from_list/1 inline
counts 0=0 3=1876
function ordsets:is_element/2 inline
counts 0=0 3=2006 5=2002 7=1875 8=127 10=30 12=4 14=101
feedback 6=2 9=2
function ordsets:add_element/2 inline
counts 0=0 3=2001 5=1997 7=1905 15=92 17=85 20=7 23=4 25=4
feedback 6=2 16=2
function ordsets:del_element/2 inline
counts 0=0 3=2001 5=1994 7=1845 15=149 17=138 19=11 22=7 24=7
feedback 6=2 16=2
function ordsets:union/2 inline
counts 0=0 3=2001 5=1206 7=1206 9=277 18=929 20=274 30=655 41=795 43=795 45=0 47=0
feedback 8=2 19=2
function ordsets:intersection/2 inline
counts 0=0 3=2001 5=1912 7=1909 9=910 11=999 13=918 16=81 27=89 29=89 30=3 32=3
feedback 8=2 12=2
function ordsets:subtract/2 inline
counts 0=0 3=2001 5=1957 7=1909 9=906 18=1003 20=922 22=81 26=44 28=48 30=92
feedback 8=2 19=2
function ordsets:is_subset/2 inline
counts 0=0 3=216 5=216 7=205 9=108 10=105 11=3 14=0 16=0 18=11 20=108
feedback 8=2 9=2
module os 82fb1e3976414238024a8764f6448828
function os:type/0 inline
counts 0=0 3=2001
module otp_internal b5d53588a634174620a1f0def6073a4e
function otp_internal:obsolete/3 inline
counts 0=0 3=385 5=0 7=0 9=0 10=0 12=0 15=0 17=0 20=0 22=0 24=0 26=0 29=0 32=0 35=0 37=0 39=0 41=0 44=0 47=0 49=0 50=0 53=0 55=0 56=0 58=0 60=0 63=0 65=0 67=0 69=0 71=0 73=0 75=0 77=0 80=0 83=0 85=0 86=0 89=0 92=0 95=0 97=0 98=0 100=0 102=0 104=0 107=0 110=0 112=0 114=0 116=0 118=0 121=0 124=0 126=0 128=0 130=0 132=0 134=0 136=0 138=0 140=0 142=0 144=0 146=0 148=0 150=0 152=0 154=0 156=0 158=0 160=0 162=0 164=0 166=0 168=0 170=0 172=0 174=0 176=0 178=0 180=0 182=0 184=0 186=0 188=0 190=0 192=0 194=0 196=0 197=0 199=0 202=0 204=0 206=0 208=0 209=0 211=0 213=0 215=0 216=0 218=0 221=0 223=0 225=0 227=0 229=0 232=0 234=0 236=0 238=0 240=0 242=0 244=0 246=0 248=0 251=0 253=0 254=0 256=0 259=240 261=0 263=0 265=0 267=0 269=0 271=0 273=0 275=0 277=0 279=0 282=0 284=0 286=0 289=0 291=0 293=0 295=0 297=0 298=0 300=0 303=0 305=0 306=0 308=0 310=0 312=0 315=0 317=0 319=0 321=0 323=0 325=0 326=0 328=0 331=0 333=0 336=0 338=0 340=0 342=0 344=0 346=0 348=0 351=0 353=0 355=0 357=0 359=0 361=0 363=0 365=0 367=0 369=0 371=0 373=0 375=0 377=0 380=0 383=0 385=0 388=0 391=0 393=0 395=0 397=0 399=0 401=0 403=0 405=0 407=0 409=0 411=0 413=0 415=0 417=0 419=0 421=0 423=0 425=0 427=0 429=0 430=0 432=0 434=0 437=0 439=0 441=0 443=0 446=0 449=0 451=0 454=0 457=385
module peer 3fb904fbdbbf8e695ae8b35afc02b5da
module persistent_term b869e023cdc73308846e8a17a409c3a7
module prim_buffer 7cbcb9038362c2d19704d80dcc26e8b4
function prim_buffer:read/2 inline
counts 0=0 3=180 5=180 6=0
module prim_eval 6eba7c12068dc235e6b9eb22e626c1ae
module prim_file 948e70e3a72923b6f7145776590ec08c
function prim_file:write/2 inline
counts 0=0 3=240 9=240 12=240 27=0 30=0 31=0 34=0 36=0
function prim_file:write_1/2 inline
counts 0=0 3=240 9=0 10=0 12=0 16=240 18=240 21=0
function prim_file:reset_write_position/1 inline
counts 0=0 3=240 5=240 7=240 8=240 14=0 17=240 19=240 22=0 24=0 27=0
function prim_file:get_fd_data/1 inline
counts 0=0 3=447 5=447 7=447 8=447 10=447 11=0 15=0
function prim_file:read_file/1 inline
counts 0=0 3=1675 6=1675 12=0 15=0 16=0 19=0
function prim_file:list_dir_convert/3 inline
counts 0=0 3=897 5=885 14=885 19=0 21=0 22=0 24=0 30=0 43=0 45=0 50=0 56=0 62=12 64=12 67=0
function prim_file:read_file_info/1 inline
counts 0=0 3=195
function prim_file:read_info_1/3 inline
counts 0=0 3=197 8=197 15=49 17=148 24=197 28=0 31=0 34=0
function prim_file:adjust_times/2 inline
counts 0=0 3=148 5=0 6=148 8=148 33=0
function prim_file:get_cwd/0 inline
counts 0=0 3=102 6=102 10=102 11=102 13=102 21=0 24=0 27=0 28=0 31=0 33=0
function prim_file:encode_path/1 inline
counts 0=0 3=1910
function prim_file:decode_path/1 inline
counts 0=0 3=987 5=987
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
function prim_inet:enc_subs/1 inline
counts 0=0 3=122 5=61 13=61
function prim_inet:dec_subs/1 inline
counts 0=0 3=122 5=61 7=61 9=61 11=61 13=61 22=61 32=0 38=61 40=61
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
counts 0=0 3=283 5=283 6=283 7=283
function proc_lib:init_p/5 inline
counts 0=0 3=283 5=283 6=283 7=283
function proc_lib:init_p_do_apply/3 inline
counts 0=0 3=283 7=283 12=97
function proc_lib:sync_start/2 inline
counts 0=0 3=283 5=283 6=283 10=576 12=293 13=293 14=0 20=0 21=0 22=0 23=0 34=293 39=0 41=0 54=283 56=283 66=10 68=283 70=0
function proc_lib:start_link/5 inline
counts 0=0 3=269 5=269 6=269 7=269 18=0 26=269 32=0 33=0 41=269 54=0
function proc_lib:init_ack/2 inline
counts 0=0 3=283
function proc_lib:make_dummy_args/2 inline
counts 0=0 3=182 5=97 7=85
function proc_lib:trans_init/3 inline
counts 0=0 3=283 5=270 6=270 7=270 9=243 11=243 13=243 15=243 17=12 18=12 20=12 21=12 22=12 24=12 28=231 30=231 32=9 33=9 35=9 36=9 37=9 39=9 43=222 45=1 46=1 48=1 50=221 52=1 53=1 55=1 57=1 59=2 63=14 66=233 68=233 70=233 72=233 74=233 76=233 78=217 79=217 82=16 84=16 87=13
function proc_lib:get_my_name/0 inline
counts 0=0 3=283 10=37 13=246
function proc_lib:get_ancestors/0 inline
counts 0=0 3=283 6=182 7=101
function proc_lib:proc_info/2 inline
counts 0=0 3=283 5=283 7=283 9=0 22=0 32=0
module proplists 63da38d01de12c4ef3193c32826a403e
function proplists:lookup/2 inline
counts 0=0 3=2001 5=1904 7=0 8=0 11=1904 13=1904 14=1904 15=1904 16=58 18=1846 20=97 22=97
feedback 15=2
function proplists:is_defined/2 inline
counts 0=0 3=2001 5=1904 7=0 8=1904 10=1904 11=1904 12=1904 13=58 16=1846 18=97 20=97
feedback 12=2
function proplists:get_value/2 inline
counts 0=0 3=313
function proplists:get_value/3 inline
counts 0=0 3=2001 5=1520 7=78 8=0 10=1520 12=1442 13=1442 14=1442 15=250 16=250 18=1270 20=481 22=481
feedback 11=2 14=2
function proplists:get_bool/2 inline
counts 0=0 3=2001 5=1620 7=0 8=0 10=1620 12=1620 13=1620 14=1620 15=48 16=48 19=1572 21=381 23=381
feedback 14=2
function proplists:get_keys/1 inline
counts 0=0 3=216
function proplists:get_keys/2 inline
counts 0=0 3=2002 5=1846 7=0 15=1846 17=1846 18=1846 27=0 29=156 31=156
function proplists:delete/2 inline
counts 0=0 3=2001 5=1848 7=0 8=1848 10=1848 11=1848 12=1848 13=59 15=1789 24=153 26=153
feedback 12=2
module queue 1408f1fed9dc0e945804616f3dd67d69
function queue:new/0 inline
counts 0=0 3=110
function queue:len/1 inline
counts 0=0 3=108 5=108 6=108 8=108 10=108 15=0
function queue:to_list/1 inline
counts 0=0 3=108 5=108 6=108 8=108 10=108 19=0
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
counts 0=0 3=2001 13=2011 14=2011 21=0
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
counts 0=0 3=2001 5=2001 6=2001 8=2001 40=2002 41=0 47=2002 51=2002 56=0 60=1 63=0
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
counts 0=0 3=2001 5=0 7=2001 24=1686 25=1686 27=1686 30=1686 32=1686 33=1686 36=1686 48=0 61=0 62=0 65=0 67=0 68=0 70=0 72=0 73=0 75=0 78=0 88=0 100=0 104=1688 111=0 117=315 119=315 122=0 125=0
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
counts 0=0 3=793
function sets:from_list/1 inline
counts 0=0 3=216
function sets:from_list/2 inline
counts 0=0 3=288 5=288 8=0 16=0 20=0 23=0
feedback 4=2
function sets:size/1 inline
counts 0=0 3=576 5=432 6=432 8=144 10=144
function sets:to_list/1 inline
counts 0=0 3=2001 5=324 6=324 12=1677 14=1677
function sets:is_element/2 inline
counts 0=0 3=2001 5=1372 6=1372 21=629 23=629
function sets:add_element/2 inline
counts 0=0 3=2001 5=1661 6=1661 24=71 27=1590 36=340 38=340
function sets:del_element/2 inline
counts 0=0 3=2001 5=1010 6=1010 24=74 37=936 41=991 43=991
function sets:update_bucket/3 inline
counts 0=0 3=1682
function sets:union/2 inline
counts 0=0 3=216 5=108 6=108 8=108 19=13 24=95
function sets:intersection/2 inline
counts 0=0 3=216 5=108 6=108 10=13 29=95 50=108 61=13 65=95
function sets:intersection_heuristic/6 inline
counts 0=0 3=1350 5=12 16=1338 18=1242 19=1242 30=92 40=1150 48=96 50=96
function sets:remove_keys/2 inline
counts 0=0 3=203 5=83 11=120
function sets:subtract/2 inline
counts 0=0 3=216 5=108 6=108 13=0 23=108 41=108
function sets:subtract_heuristic/6 inline
counts 0=0 3=1102 5=108 16=994 18=994 19=994 30=83 37=911 48=0 50=0
function sets:subtract_decided/3 inline
counts 0=0 3=387 5=279 6=279 9=9 26=270 35=108 37=108
function sets:is_subset/2 inline
counts 0=0 3=216 5=108 6=108 10=12 12=96 20=108
function sets:fold/3 inline
counts 0=0 3=540 5=540 6=540 7=540 8=0 10=0 11=0
function sets:filter/2 inline
counts 0=0 3=216 5=216 6=216 7=216 8=0 10=0 11=0 18=0 21=0
function sets:get_slot/2 inline
counts 0=0 3=2001 12=32 17=1969
function sets:get_bucket/2 inline
counts 0=0 3=2001
function sets:fold_set/3 inline
counts 0=0 3=540
function sets:fold_segs/4 inline
counts 0=0 3=1080 5=540 21=540
function sets:fold_seg/4 inline
counts 0=0 3=2002 5=1885 18=117
function sets:fold_bucket/3 inline
counts 0=0 3=2003 5=692 15=1311 17=1311
function sets:filter_set/2 inline
counts 0=0 3=216
function sets:filter_seg_list/4 inline
counts 0=0 3=432 5=216 30=216
function sets:filter_bkt_list/4 inline
counts 0=0 3=2001 5=1884 19=117
function sets:filter_bucket/4 inline
counts 0=0 3=2001 5=834 15=420 22=415 29=1167 31=1167 34=0
function sets:get_bucket_s/2 inline
counts 0=0 3=2001
function sets:put_bucket_s/3 inline
counts 0=0 3=260
function sets:maybe_expand/1 inline
counts 0=0 3=1590 6=1590 8=18 56=1572
function sets:maybe_expand_segs/1 inline
counts 0=0 3=130 7=24 24=106
function sets:maybe_contract/2 inline
counts 0=0 3=308 6=308 8=229 10=0 56=308
function sets:rehash/4 inline
counts 0=0 3=885 5=755 21=383 26=372 28=372 33=130 35=130 37=0
function sets:mk_seg/1 inline
counts 0=0 3=793
function sets:-is_subset/2-fun-0-/3 inline
counts 0=0 3=1273 5=113 8=1160 11=0
function sets:-subtract/2-fun-0-/2 inline
counts 0=0 3=1273
function sets:-intersection/2-fun-0-/2 inline
counts 0=0 3=439
function sets:-intersection/2-fun-1-/2 inline
counts 0=0 3=815
function sets:-union/2-fun-0-/2 inline
counts 0=0 3=439
function sets:-union/2-fun-1-/2 inline
counts 0=0 3=815
function sets:-to_list/1-fun-0-/2 inline
counts 0=0 3=2001
function sets:-from_list/1-fun-0-/2 inline
counts 0=0 3=2001
module sofs 4ac096e65a4367ea9b1da563f12ce197
function sofs:relation/1 inline
counts 0=0 3=108 5=108 7=108 12=108 24=0 29=0 31=0 33=0
function sofs:rel2fam/1 inline
counts 0=0 3=108 5=108 7=108 8=108 21=0 23=0 24=0 28=0
function sofs:domain/1 inline
counts 0=0 3=108 5=108 7=108 8=108 18=0 20=0 21=0
function sofs:range/1 inline
counts 0=0 3=108 5=108 7=108 8=108 19=0 21=0 22=0
function sofs:converse/1 inline
counts 0=0 3=108 5=108 7=108 8=108 21=0 23=0 24=0
function sofs:image/2 inline
counts 0=0 3=108 5=108 6=108 8=108 9=108 16=0 20=108 32=0 36=0 38=0 39=0
function sofs:restriction/2 inline
counts 0=0 3=108
function sofs:restriction/3 inline
counts 0=0 3=108 5=108 6=108 7=108 19=0 23=108 29=0 32=108 34=0 38=108 41=108 43=0 61=108 76=0 78=0 82=0 86=0 91=0 93=0 94=0 96=0 97=0 99=0 101=0 104=0 118=0 126=0 132=0 155=0 159=0 164=0 166=0 168=0 175=0 177=0 179=0 187=0 190=0 195=0 211=0 215=0 218=0
function sofs:family_to_relation/1 inline
counts 0=0 3=108 5=108 7=108 8=108 11=108 13=108 25=0 27=0 28=0
function sofs:rel/3 inline
counts 0=0 3=108 5=108
function sofs:rel/4 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 10=108
function sofs:rel2family/1 inline
counts 0=0 3=108 5=108 7=108 8=108 15=0 17=0
function sofs:rel2fam/4 inline
counts 0=0 3=1344 5=1236 7=1236 8=1236 11=54 15=1182 18=48 38=1134 47=108 49=108
feedback 10=2
function sofs:dom/1 inline
counts 0=0 3=108 5=108 7=108 8=108 11=0 13=0
function sofs:dom/3 inline
counts 0=0 3=1290 5=1182 7=1182 8=1182 10=0 12=1182 18=108 20=108
feedback 9=2
function sofs:ran/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 13=108 15=108
function sofs:converse/2 inline
counts 0=0 3=1452 5=1344 7=1344 8=1344 15=108 17=108
function sofs:restrict_n/5 inline
counts 0=0 3=1381 5=1322 9=589 10=733 12=47 15=686 19=59
feedback 8=2 11=2
function sofs:restrict_n/6 inline
counts 0=0 3=1199 5=1150 7=513 8=637 10=64 15=573 19=49
feedback 6=2 9=2
function sofs:restrict/2 inline
counts 0=0 3=108 5=108 10=0
function sofs:restrict/4 inline
counts 0=0 3=1381 5=1322 7=1322 8=1322 10=589 11=733 14=47 17=686 20=59
feedback 9=2 13=2
function sofs:restrict/5 inline
counts 0=0 3=1199 5=1150 7=513 8=637 10=64 14=573 17=49
feedback 6=2 9=2
function sofs:family2rel/2 inline
counts 0=0 3=1084 5=998 7=998 8=998 13=86 15=86
function sofs:fam2rel/4 inline
counts 0=0 3=2001 5=1025 10=976
function sofs:check_for_sort/2 inline
counts 0=0 3=108 5=0 7=108 9=108 11=108 12=108 14=0
module standard_error 9535e4b76b0072af2594b86c28d0a096
module string 5307556846b9a3d064dae06c8ea41bd0
function string:is_empty/1 inline
counts 0=0 3=1830 5=86 7=1744 9=640 14=0 16=640 20=1104
feedback 4=2
function string:length/1 inline
counts 0=0 3=2001 5=192 7=192 8=192 12=0 17=1809
function string:equal/2 inline
counts 0=0 3=192 5=96 6=96 8=96
function string:slice/3 inline
counts 0=0 3=222 5=222 6=222 7=222 8=222 14=0 15=0 18=222 21=0 23=0 24=0 25=0 26=0 31=0 32=0 35=0 38=0 40=0 41=0 43=0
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
counts 0=0 3=2001 5=1996 8=1996 14=19040 17=19040 18=19040 19=5 21=5 23=5 24=5 27=5 34=45 37=45 38=19085 42=0 44=0 47=0 49=0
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
counts 0=0 3=192
function string:find/3 inline
counts 0=0 3=192 5=192 6=0 8=192 10=0 20=192
function string:length_1/2 inline
counts 0=0 3=2002 5=1940 7=1877 9=1877 10=1877 11=1877 12=1877 13=1877 14=1877 15=1877 19=125 25=64 29=62 31=0 32=0 37=62 39=62 42=0
function string:length_b/3 inline
counts 0=0 3=2001 5=2001 7=1936 8=1936 9=1936 10=1936 11=1936 12=1936 13=1936 18=65 28=65 32=0 36=0 43=0 47=0 51=65 53=0 54=0 59=65 61=65 65=0 68=0
function string:equal_1/2 inline
counts 0=0 3=2001 5=1943 7=1943 9=1943 10=1943 11=1943 14=0 17=58 19=58 21=0 29=0 31=0 33=0 36=0 38=0 39=0 42=0 44=0 45=0 48=0
function string:slice_l0/2 inline
counts 0=0 3=252 5=96 7=96 8=96 9=96 13=0 17=156
function string:slice_l/2 inline
counts 0=0 3=414 5=384 7=336 9=336 10=336 11=336 12=336 13=336 14=336 15=336 16=228 20=78 22=30 27=30 31=0 33=0 34=0 39=0 41=0 43=156 45=156 46=0
function string:slice_lb/3 inline
counts 0=0 3=192 5=192 7=192 8=192 9=192 10=192 11=192 12=192 13=192 14=96 19=96 29=96 31=0 34=0 38=0 45=0 47=0 50=0 54=0 56=0 57=0 62=0 64=0 67=96 69=96 71=0 74=0 77=0
function string:slice_trail/2 inline
counts 0=0 3=222 5=96 8=96 22=96 24=0 26=0 30=0 33=126 35=126 36=0
function string:slice_list/2 inline
counts 0=0 3=1004 5=960 7=915 9=915 10=915 11=915 12=915 13=915 14=915 15=915 16=834 26=89 28=87 34=44 40=44 44=0 46=0 50=0 54=43 56=0 57=0 62=43 64=43 66=83 68=83 70=0
function string:slice_bin/3 inline
counts 0=0 3=889 5=889 7=871 8=871 9=871 10=871 11=871 12=871 13=871 14=793 19=18 21=18 30=18 34=0 38=78 40=78 47=0 51=0 53=0 59=0 63=0 67=18 69=0 70=0 75=18 77=18 80=0 82=0 88=0 91=0
function string:uppercase_list/2 inline
counts 0=0 3=2001 5=1845 7=1689 9=1689 10=1409 11=1409 12=1409 13=1409 14=1409 25=280 27=280 29=280 30=280 31=280 32=280 41=156 43=156 44=155 46=1 52=156 60=156 62=156 63=32 72=124 78=124 82=0 84=0 88=0 92=0 94=0 96=0
function string:uppercase_bin/3 inline
counts 0=0 3=2001 5=2001 7=1932 8=1932 9=1456 10=1456 11=1456 23=0 25=476 27=476 37=69 49=69 51=52 55=0 57=0 58=0 68=17 73=0 75=0 76=0 85=0 94=0 96=0 100=0 102=0 103=0 113=52 115=0 116=0 121=52 123=52 124=52 128=0 134=0 139=0 141=0 142=0 151=17 153=0 154=0 159=17 161=17 165=0 168=0 171=0
function string:lowercase_list/2 inline
counts 0=0 3=2001 5=1809 7=1617 9=1617 10=1489 11=50 12=50 13=50 14=50 25=128 27=1567 29=1567 30=1567 31=1567 32=1567 41=192 43=192 44=47 46=145 52=192 60=198 62=198 63=198 72=0 78=0 82=0 84=0 88=0 92=0 94=0 96=0
function string:lowercase_bin/3 inline
counts 0=0 3=2001 5=2001 7=1932 8=1932 9=1500 10=44 11=44 23=1456 25=1888 27=1888 37=69 49=69 51=69 55=0 57=0 58=0 68=0 73=0 75=0 76=0 85=0 94=0 96=0 100=0 102=0 103=0 113=69 115=0 116=0 121=69 123=69 124=34 128=35 134=0 139=0 141=0 142=0 151=0 153=0 154=0 159=0 161=0 165=0 168=0 171=0
function string:trim_l/2 inline
counts 0=0 3=192 5=96 7=96 9=96 10=96 11=96 12=96 13=96 14=96 15=96 23=0 24=0 26=0 34=0 37=0 40=96 42=0 49=0 54=0 58=96 62=0 64=0 66=96 68=96 74=96 76=96 79=0 83=0 86=0
function string:trim_t/3 inline
counts 0=0 3=2001 5=1653 9=1653 20=256 25=256 32=256 42=13 45=243 47=0 48=0 49=0 53=0 55=0 58=243 60=0 65=243 67=243 71=0 73=0 77=0 81=0 89=0 90=0 91=0 95=0 97=0 100=0 102=0 107=0 109=0 113=0 115=0 119=0 123=1397 135=0 137=0 140=0 152=0 160=0 168=0 175=0 177=0 185=0 197=0 203=0 205=0 212=0 213=0 214=0 217=0 220=0 222=0 223=0 231=0 235=0 237=0 239=0 244=348 246=104 247=52 253=0 259=0 269=0 272=0 274=0 275=0 276=0 280=0 282=0 285=0 287=0 292=0 294=0 298=0 300=0 304=0 308=0 316=0 317=0 318=0 322=0 324=0 327=0 329=0 334=0 336=0 340=0 342=0 346=0 350=52 352=52 354=296 356=296 359=296 369=52 377=296 385=258 387=258 393=244 395=244 402=14 409=14 411=38 415=0 418=0 421=0 424=0 427=0 430=0 433=0 436=0 439=0
function string:take_l/3 inline
counts 0=0 3=213 5=116 7=115 9=115 10=115 11=115 12=115 13=115 14=115 15=115 25=19 30=1 32=0 45=0 47=0 53=0 54=0 56=0 57=0 62=0 64=0 73=0 85=0 90=0 108=98 110=2 118=1 124=1 125=0 127=0 128=0 129=1 131=0 136=1 138=1 139=1 141=1 144=0 146=0 151=1 155=0 158=0 161=96 163=12 165=6 166=0 170=96 179=1 181=1 182=1 184=0 185=0 189=1 197=96 199=96 208=96 210=96 216=96 217=0 219=0 220=0 225=0 227=0 236=0 249=96 254=0 256=0 258=0 259=0 264=0 266=0 274=0 285=0 290=0 293=0 296=0 299=0 302=0
function string:prefix_1/2 inline
counts 0=0 3=1125 5=1125 7=933 12=933 14=933 16=0 20=192 22=96 23=96 24=96 25=96 27=8 29=96 31=96 33=96 35=96 36=7 39=177 42=0 44=0 49=0 51=0 53=0
function string:split_1/6 inline
counts 0=0 3=2002 5=1739 7=1739 9=1739 10=171 22=0 30=171 32=0 34=0 36=0 37=0 38=0 43=0 54=0 56=0 58=0 59=0 64=0 74=171 76=171 78=7 79=0 80=171 84=171 93=1568 99=0 101=0 118=0 120=0 128=0 130=0 136=0 138=0 139=0 140=0 145=0 147=0 148=0 150=0 154=0 165=0 167=0 169=0 170=0 175=0 184=0 186=0 188=0 189=0 191=0 194=0 203=263 205=263 207=52 218=0 220=0 227=0 228=0 231=0 233=0 240=0 244=0 246=0 248=0 250=0 251=0 252=0 257=0 268=0 270=0 272=0 273=0 278=0 287=0 289=0 291=0 292=0 293=0 297=0 306=0 308=0 311=0 313=0 318=0 325=0 328=52 330=52 331=52 333=5 334=0 338=52 348=211 364=52 365=52 366=52 367=52 370=52 374=0 384=159 387=159 389=159 391=0 394=0 399=0 401=0 402=0 405=0 407=0 412=0 421=0 423=0 433=0 437=0 442=0 452=159 459=159 463=159 465=0 469=159 478=0 481=0 484=0 487=0 490=0 493=0 496=0 499=0 502=0 505=0 508=0 511=0
function string:lexemes_m/3 inline
counts 0=0 3=2323 5=2165 8=2165 19=0 23=0 29=0 31=0 41=0 55=2165 58=127 67=2183 81=0 83=0 94=0 98=0 101=0 110=0 123=158 126=153 135=0 141=0 146=0 149=0 159=0 173=163 175=163 178=35 180=35 189=35 191=35 193=18 202=35 222=0 226=0 229=0 232=0
feedback 125=16
function string:lexeme_pick/3 inline
counts 0=0 3=3347 5=3296 7=3296 18=605 23=605 29=0 30=0 32=0 33=0 34=0 36=0 41=0 43=0 44=0 46=0 49=0 51=0 57=2691 63=0 65=0 78=0 85=0 86=0 88=0 89=0 94=0 96=0 105=0 117=0 122=0 128=51 130=45 138=0 144=0 149=0 155=605 157=605 159=0 160=0 164=605 174=0 176=0 178=0 179=0 180=0 182=0 186=0 188=0 189=0 191=0 194=0 196=0 201=0 205=0 208=0 211=0 213=0 216=0 218=0 223=0 227=0 231=65 233=65 234=65 236=3 237=0 241=68 250=21 252=21 261=17 263=17 269=17 270=0 272=0 273=0 278=0 280=0 289=0 302=17 307=4 309=0 311=0 312=0 317=0 319=0 327=0 338=4 343=0 346=0 349=0 352=0 355=0 358=0
feedback 129=16 236=16
function string:find_l/2 inline
counts 0=0 3=1244 5=1131 7=1131 9=1131 10=79 17=0 20=79 24=1052 27=0 29=0 39=0 42=0 46=113 48=113 50=17 58=0 60=0 66=0 69=0 73=17 75=17 78=96 87=13 90=83 93=83 95=83 98=0 101=0
function string:add_non_empty/2 inline
counts 0=0 3=541 5=0 7=541
feedback 4=2
function string:bin_search/3 inline
counts 0=0 3=837
function string:search_pattern/1 inline
counts 0=0 3=2021 5=2021 6=0 7=2021
function string:search_cp/1 inline
counts 0=0 3=2021 5=1019 7=1018 15=24 23=24 33=1002 35=1002 36=0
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
counts 0=0 3=2002 5=1926 14=368 19=1558 26=76
function string:to_lower_char/1 inline
counts 0=0 3=904 5=904 6=817 7=22 10=795 12=0 13=0 16=0 18=0 19=0 22=882
function string:to_lower/1 inline
counts 0=0 3=192 5=192 6=0 8=0
function string:-to_lower/1-lc$^0/1-0-/1 inline
counts 0=0 3=1096 5=904 14=192 16=192 17=0
module supervisor 553e45a222675eb1024c76ddbade1bf1
function supervisor:start_child/2 inline
counts 0=0 3=146
function supervisor:terminate_child/2 inline
counts 0=0 3=120
function supervisor:call/2 inline
counts 0=0 3=266
function supervisor:do_start_child_i/3 inline
counts 0=0 3=177 6=177 8=177 11=176 12=3 15=3 16=173 19=176 22=176 24=0 27=1 29=1 32=0
function supervisor:handle_call/3 inline
counts 0=0 3=266 5=266 6=266 9=120 11=120 12=120 13=0 16=120 25=120 26=120 40=146 42=146 44=144 52=144 54=144 55=144 70=0 82=144 85=144 87=0 91=144 102=2 110=2 121=0 127=0 129=0 131=0 141=0 143=0 145=0 146=0 153=0 165=0 168=0 179=0 184=0 186=0 190=0 195=0 200=0 208=0 216=0 221=0 223=0 225=0 229=0 238=0 240=0 242=0 251=0 253=0 257=0 262=0 267=0 269=0 271=0 273=0 279=0 290=0 301=0 303=0 305=0 313=0 321=0 332=0 342=0 366=0 369=0 372=0 375=0 378=0 381=0 384=0 387=0 390=0
function supervisor:do_terminate/2 inline
counts 0=0 3=120 5=120 7=120 15=0 20=0 39=120 43=0 46=0
function supervisor:shutdown/1 inline
counts 0=0 3=120 7=0 21=0 23=0 24=0 28=0 29=0 30=0 38=0 39=0 41=0 42=0 44=0 47=0 51=0 56=0 58=0 60=120 76=360 78=240 79=120 83=120 84=120 85=120 93=0 94=0 96=0 97=120 99=120 101=0 108=0 110=0 111=0 115=0 116=0 117=0 125=0 126=0 128=0 129=120 131=0 134=120 138=0 143=0 145=0
feedback 83=2
function supervisor:unlink_flush/2 inline
counts 0=0 3=144 5=0 13=0 18=0 20=0 22=0 24=0 25=0 27=0 31=0 33=0 35=0 39=144 45=144 47=144 48=144 50=144 52=0 54=0 56=144 60=0
function supervisor:del_child/2 inline
counts 0=0 3=124 5=122 6=122 8=120 10=2 21=2 23=2 24=2 28=2 31=1 44=1 51=0
function supervisor:find_child/2 inline
counts 0=0 3=122 5=122 6=120 8=120 14=0 20=0 25=0 29=0 38=120 41=2 44=2 45=2 48=0
function supervisor:find_dynamic_child/2 inline
counts 0=0 3=120 10=120 15=120 20=0 24=0
function supervisor:get_dynamic_child/1 inline
counts 0=0 3=289 6=289 7=289 9=289 11=289 13=289 14=289 16=0
function supervisor:dyn_erase/2 inline
counts 0=0 3=120 6=120 7=120
function supervisor:dyn_store/3 inline
counts 0=0 3=144 6=144 7=144 10=0 12=0 17=0 22=144 24=144 29=0 34=0
function supervisor:dyn_exists/2 inline
counts 0=0 3=120 6=120 7=120
module supervisor_bridge 728e61c55e850698ba12f87512c4d5f5
module sys 8ef12f53ef97d09043f1ba22ca60b2ff
module timer 40ac80d655ed5fa58ab60b76375e0bc9
function timer:tc/1 inline
counts 0=0 3=360
function timer:tc/2 inline
counts 0=0 3=360 5=0 7=360
callees 18=training_servers:#1
module unicode 43427f334693f74716f3e7a770ebc94c
function unicode:characters_to_list/1 inline
counts 0=0 3=1521 7=1521 13=0 16=0 22=0
function unicode:characters_to_binary/1 inline
counts 0=0 3=2001 7=2001 13=0 16=0 24=0
module unicode_util 0c5dd540ba6a4f3f5c6862e09b02452b
function unicode_util:uppercase/1 inline
counts 0=0 3=480 9=480 13=480 19=0 21=0 26=0 30=0
function unicode_util:lowercase/1 inline
counts 0=0 3=288 9=288 13=294 19=0 21=0 26=0 30=0
function unicode_util:titlecase/1 inline
counts 0=0 3=468 9=468 13=0 19=468 25=0 27=0 32=0 36=0
function unicode_util:whitespace/0 inline
counts 0=0 3=192
function unicode_util:cp/1 inline
counts 0=0 3=2021 5=14 7=2 8=2 11=12 14=12 16=0 18=0 21=0 25=2019 27=192 29=192 30=192 31=0 33=0 35=0 39=1827 41=2019
feedback 5=16
function unicode_util:cp_no_bin/1 inline
counts 0=0 3=306 5=0 7=0 8=0 10=0 12=0 16=306 18=0 19=306
function unicode_util:gc/1 inline
counts 0=0 3=2041 5=33 7=3 9=30 11=30 13=30 14=30 15=30 16=27 17=27 22=45 28=0 33=0 40=0 42=2019 44=354 46=2 47=2 48=2 49=2 50=352 52=0 57=0 59=0 63=0 68=352 70=352 71=352 72=352 73=352 74=350 76=350 77=350 78=6 86=0 88=0 89=0 90=0 94=6 96=6 98=0 102=0 104=1665 106=2015 108=0 113=0 115=0
feedback 5=16 15=16 73=16
function unicode_util:gc_1/1 inline
counts 0=0 3=1808 6=0 13=0 15=0 19=0 23=1599 25=1599 26=1599 27=1599 28=0 30=0 31=0 32=1599 42=0 44=0 45=0 47=0 48=0 49=0 50=0 51=0 52=0 53=0 54=0 55=0 56=0 57=0 58=0 59=0 60=0 61=0 62=0 63=0 64=0 65=0 66=0 67=209 69=0 71=0 73=0 74=0 75=0 77=0 78=0 79=0 80=0 82=0 83=0 86=0 88=0 89=0 90=0 91=0 96=0 98=0 100=0 101=0 106=0 108=0 110=0 111=0 116=0 118=0 120=0 123=0 125=0 126=0 128=0 130=0 132=0 133=0 134=0 136=0 137=0 138=0 140=0 141=0 142=0 144=0 145=0 146=0 148=0 149=0 150=0 151=0 153=0 154=0 155=0 156=0 158=0 159=0 160=0 162=0 163=0 164=0 165=0 167=0 168=0 170=0 171=0 172=0 174=0 175=0 176=0 178=0 179=0 180=0 181=0 183=0 184=0 185=0 186=0 188=0 189=0 190=0 192=0 193=0 194=0 195=0 197=0 198=0 200=0 201=0 202=0 204=0 205=0 206=0 208=0 209=0 210=0 212=0 213=0 214=0 215=0 217=0 218=0 219=0 220=0 222=0 223=0 224=0 226=0 227=0 228=0 229=0 231=0 232=0 234=0 235=0 236=0 238=0 239=0 240=0 242=0 243=0 244=0 245=0 247=0 248=0 249=0 250=0 252=0 253=0 254=0 256=0 257=0 258=0 259=0 261=0 262=0 267=0 277=0
function unicode_util:gc_extend/3 inline
counts 0=0 3=1599 5=96 13=96 17=0 28=1503 30=0 34=1503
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
counts 0=0 3=2001 5=2001 7=1745 8=1745 20=256 23=0 27=256 30=256 32=0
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
module zlib 937e9d5246b333a554b282ac241d5e5b
