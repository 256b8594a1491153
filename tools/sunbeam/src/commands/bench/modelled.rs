//! What the model adds to a benchmark's figures.

/// Cycles, then the stalls among them.
pub const EVENTS: [&str; 7] = [
    "cycles",
    "ic_miss_stalls",
    "mispredict_stalls",
    "load_use_stalls",
    "load_use_raw_stalls",
    "store_buffer_stalls",
    "fp_use_stalls",
];

/// A count of each of [`EVENTS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modelled(pub [u64; EVENTS.len()]);

impl Modelled {
    pub fn columns() -> [String; EVENTS.len()] {
        EVENTS.map(|event| format!("modelled_{event}"))
    }

    /// Picks them out of a tab-separated row, by the `names` that they have in its heading.
    pub fn from_row(heading: &str, row: &str, names: &[impl AsRef<str>; EVENTS.len()]) -> Option<Self> {
        let field = |name: &str| heading.split('\t').zip(row.split('\t')).find(|&(above, _)| above == name);
        let counts: Option<Vec<_>> = names.iter().map(|name| field(name.as_ref())?.1.parse().ok()).collect();
        Some(Modelled(counts?.try_into().ok()?))
    }

    /// The totals of the plugin's last `N` readings. The very last is from the guest's exit.
    pub fn last_readings<const N: usize>(readings: &str) -> Option<[Self; N]> {
        let (heading, rows) = readings.split_once('\n')?;
        let rows = Vec::from_iter(rows.lines());
        let totals: Option<Vec<_>> =
            rows.last_chunk::<N>()?.iter().map(|row| Modelled::from_row(heading, row, &EVENTS)).collect();
        totals?.try_into().ok()
    }

    pub fn cycles(self) -> u64 {
        self.0[0]
    }
}
