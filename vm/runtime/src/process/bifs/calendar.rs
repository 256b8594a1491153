//! Dates and times of day. Local time is UTC.

use core::ops::RangeFrom;

use chrono::{DateTime, Datelike, NaiveDate, Timelike};
use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs};

use super::time::SECOND;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "universaltime"/0 => now,
        "localtime"/0 => now,
        "date"/0 => |vm| Ok(now(vm)?.as_array::<2>().or_badarg()?[0]),
        "time"/0 => |vm| Ok(now(vm)?.as_array::<2>().or_badarg()?[1]),
        "posixtime_to_universaltime"/1 => |vm, seconds| date_and_time(vm, seconds.as_i64().or_badarg()?),
        "universaltime_to_posixtime"/1 => |vm, time| vm.answer(unix_time(time).or_badarg()?),
        "universaltime_to_localtime"/1 => |_, time| unix_time(time).and(Some(time)).or_badarg(),
        "localtime_to_universaltime"/2 => |_, time, is_summer| {
            matches!(is_summer, atom::TRUE | atom::FALSE | atom::UNDEFINED).or_badarg()?;
            unix_time(time).and(Some(time)).or_badarg()
        },
    }
};

/// Those that ERTS converts.
const YEARS: RangeFrom<u32> = 1902..;

fn now(vm: &mut Vm) -> Result {
    date_and_time(vm, vm.system_time().div_euclid(SECOND))
}

fn date_and_time(vm: &mut Vm, seconds: i64) -> Result {
    let moment = DateTime::from_timestamp(seconds, 0).or_badarg()?.naive_utc();
    let date = (moment.year(), moment.month() as i32, moment.day() as i32);
    vm.answer((date, (moment.hour() as i32, moment.minute() as i32, moment.second() as i32)))
}

fn unix_time(moment: Term) -> Option<i64> {
    let numbers = |triple: Term| {
        let [first, second, third] = triple.as_array()?.map(|field| u32::try_from(field.as_small()?).ok());
        Some((first?, second?, third?))
    };
    let [date, time] = moment.as_array()?;
    let ((year, month, day), (hour, minute, second)) = (numbers(date)?, numbers(time)?);
    let date = NaiveDate::from_ymd_opt(year.try_into().ok().filter(|_| YEARS.contains(&year))?, month, day)?;
    Some(date.and_hms_opt(hour, minute, second)?.and_utc().timestamp())
}
