//! Dates and times of day. Local time is UTC.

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
        "universaltime_to_localtime"/1 => |_, time| same_moment(time),
        "localtime_to_universaltime"/2 => |_, time, is_summer| {
            matches!(is_summer, atom::TRUE | atom::FALSE | atom::UNDEFINED).or_badarg()?;
            same_moment(time)
        },
    }
};

/// The start of 1902, before which ERTS knows no local time.
const FIRST_LOCAL_TIME: i64 = -2_145_916_800;

fn now(vm: &mut Vm) -> Result {
    date_and_time(vm, vm.system_time().div_euclid(SECOND))
}

fn date_and_time(vm: &mut Vm, seconds: i64) -> Result {
    let moment = DateTime::from_timestamp(seconds, 0).or_badarg()?.naive_utc();
    let date = (moment.year(), moment.month() as i32, moment.day() as i32);
    vm.answer((date, (moment.hour() as i32, moment.minute() as i32, moment.second() as i32)))
}

fn same_moment(time: Term) -> Result {
    unix_time(time).filter(|&seconds| seconds >= FIRST_LOCAL_TIME).and(Some(time)).or_badarg()
}

fn unix_time(moment: Term) -> Option<i64> {
    let numbers = |triple: Term| {
        let [first, second, third] = triple.as_array()?.map(|field| u32::try_from(field.as_small()?).ok());
        Some((first?, second?, third?))
    };
    let [date, time] = moment.as_array()?;
    let ((year, month, day), (hour, minute, second)) = (numbers(date)?, numbers(time)?);
    let date = NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?;
    Some(date.and_hms_opt(hour, minute, second)?.and_utc().timestamp())
}
