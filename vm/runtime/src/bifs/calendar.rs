//! Dates and times of day.

use sunbeam_term::{Bif, OrBadarg, Result, Term, atom, bifs};
use tz::UtcDateTime;

use super::time::SECOND;
use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "universaltime"/0 => |vm| date_and_time(vm, now(vm)),
        "localtime"/0 => local_now,
        "date"/0 => |vm| Ok(local_now(vm)?.as_array::<2>().or_badarg()?[0]),
        "time"/0 => |vm| Ok(local_now(vm)?.as_array::<2>().or_badarg()?[1]),
        "posixtime_to_universaltime"/1 => |vm, seconds| date_and_time(vm, seconds.as_i64().or_badarg()?),
        "universaltime_to_posixtime"/1 => |vm, time| vm.answer(unix_time(time).or_badarg()?),
        "universaltime_to_localtime"/1 => |vm, time| local_time(vm, convertible(time)?),
        "localtime_to_universaltime"/2 => |vm, time, is_summer| {
            (is_summer == atom::UNDEFINED || is_summer.as_bool().is_some()).or_badarg()?;
            let universal = vm.system.zone.to_universal(convertible(time)?, is_summer.as_bool());
            date_and_time(vm, universal)
        },
    }
};

/// The start of 1902, before which ERTS knows no local time.
const FIRST_LOCAL_TIME: i64 = -2_145_916_800;

fn now(vm: &Vm) -> i64 {
    vm.system_time().div_euclid(SECOND)
}

fn local_now(vm: &mut Vm) -> Result {
    local_time(vm, now(vm))
}

fn local_time(vm: &mut Vm, universal: i64) -> Result {
    date_and_time(vm, vm.system.zone.to_local(universal))
}

fn date_and_time(vm: &mut Vm, seconds: i64) -> Result {
    let moment = UtcDateTime::from_timespec(seconds, 0).ok().or_badarg()?;
    let [month, day, hour, minute, second] =
        [moment.month(), moment.month_day(), moment.hour(), moment.minute(), moment.second()].map(i32::from);
    vm.answer(((moment.year(), month, day), (hour, minute, second)))
}

fn convertible(time: Term) -> Result<i64> {
    unix_time(time).filter(|&seconds| seconds >= FIRST_LOCAL_TIME).or_badarg()
}

fn unix_time(moment: Term) -> Option<i64> {
    let [date, time] = moment.as_array()?;
    let ([year, month, day], [hour, minute, second]) = (date.as_array()?, time.as_array()?);
    let year = year.as_usize()?.try_into().ok()?;
    // The library would take a leap second.
    let field = |field: Term| u8::try_from(field.as_small()?).ok().filter(|&number| number < 60);
    let moment =
        UtcDateTime::new(year, field(month)?, field(day)?, field(hour)?, field(minute)?, field(second)?, 0);
    Some(moment.ok()?.unix_time())
}
