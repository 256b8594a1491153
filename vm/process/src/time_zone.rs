//! The zone of local time. As in ERTS it is settled at the start, and `os:putenv/2` does not change it.

use sunbeam_platform::FileSystem;
use tz::{LocalTimeType, TimeZone};

/// In the TZif format. The command puts there the zone that `TZ` names.
const ZONE_FILE: &[u8] = b"/etc/localtime";
const HOUR: i64 = 3600;
const WEEK: i64 = 7 * 24 * HOUR;

/// UTC by default. Times are in seconds since 1970 began, in UTC or on the zone's clocks.
#[derive(Default)]
pub struct Zone(Option<TimeZone>);

impl Zone {
    pub fn read(files: &mut dyn FileSystem) -> Result<Zone, &'static str> {
        let zone = files.read_file(ZONE_FILE).ok().map(|bytes| TimeZone::from_tz_data(&bytes));
        zone.transpose().map(Zone).or(Err("/etc/localtime is not a time zone"))
    }

    pub fn to_local(&self, universal: i64) -> i64 {
        universal + offset(self.kind_at(universal))
    }

    /// `is_summer` says which of the zone's two clocks was read, even at a time of year when it is not in use.
    pub fn to_universal(&self, local: i64, is_summer: Option<bool>) -> i64 {
        let guess = self.kind_at(local - offset(self.kind_at(local)));
        let check = self.kind_at(local - offset(guess));
        // They differ in the hour that the clocks skip, which is read as if they had not yet moved.
        let found = core::cmp::min_by_key(guess, check, LocalTimeType::ut_offset);
        let universal = local - offset(found);
        let Some(is_summer) = is_summer.filter(|&is_summer| is_summer != found.is_dst()) else {
            return universal;
        };
        let nearby = (1..=52).flat_map(|weeks| [universal - weeks * WEEK, universal + weeks * WEEK]);
        match nearby.map(|time| self.kind_at(time)).find(|kind| kind.is_dst() == is_summer) {
            Some(kind) => local - offset(kind),
            None if is_summer => universal - HOUR,
            None => universal + HOUR,
        }
    }

    fn kind_at(&self, universal: i64) -> LocalTimeType {
        let Some(zone) = &self.0 else { return LocalTimeType::utc() };
        // A file may give no rule for the time after its last change.
        let last = || {
            let zone = zone.as_ref();
            zone.local_time_types().get(zone.transitions().last()?.local_time_type_index())
        };
        zone.find_local_time_type(universal).ok().or_else(last).copied().unwrap_or(LocalTimeType::utc())
    }
}

fn offset(kind: LocalTimeType) -> i64 {
    kind.ut_offset().into()
}
