//! The processor's two performance counters, PIC0 and PIC1, and the events that they can count.

/// Where counts come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Hardware,
    /// QEMU's plugin, which models an UltraSPARC-I.
    Model,
}

impl Source {
    pub const fn name(self) -> &'static str {
        match self {
            Source::Hardware => "hardware",
            Source::Model => "model",
        }
    }
}

macro_rules! events {
    ($($event:ident $name:ident $manual_name:ident $codes:tt $description:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Event {
            $(#[doc = $description] $event,)*
        }

        impl Event {
            /// In the order of `event as usize`.
            pub const ALL: [Event; [$(Event::$event),*].len()] = [$(Event::$event),*];

            /// The event's name in Erlang code and on the command line.
            pub const fn name(self) -> &'static str {
                match self { $(Event::$event => stringify!($name),)* }
            }

            /// The event's name in the UltraSPARC User's Manual.
            pub const fn manual_name(self) -> &'static str {
                match self { $(Event::$event => stringify!($manual_name),)* }
            }

            pub const fn description(self) -> &'static str {
                match self { $(Event::$event => $description,)* }
            }

            /// What selects it for PIC0 and for PIC1. Most events are wired to only one of them.
            pub const fn codes(self) -> [Option<u8>; 2] {
                match self { $(Event::$event => events!(@codes $codes),)* }
            }
        }
    };
    (@codes [$pic0:literal _]) => { [Some($pic0), None] };
    (@codes [$pic0:literal $pic1:literal]) => { [Some($pic0), Some($pic1)] };
    (@codes [_ $pic1:literal]) => { [None, Some($pic1)] };
}

events! {
    Cycles               cycles                  Cycle_cnt          [0x0 0x0] "Cycles"
    Instructions         instructions            Instr_cnt          [0x1 0x1] "Instructions executed"
    IcMissStalls         ic_miss_stalls          Dispatch0_IC_miss  [0x2 _]   "Cycles with nothing to issue after an I-cache miss"
    MispredictStalls     mispredict_stalls       Dispatch0_mispred  [_ 0x2]   "Cycles with nothing to issue after a misprediction: about half of what it loses"
    StoreBufferStalls    store_buffer_stalls     Dispatch0_storeBuf [0x3 _]   "Cycles that a store waits for room in the store buffer"
    FpUseStalls          fp_use_stalls           Dispatch0_FP_use   [_ 0x3]   "Cycles spent waiting for a floating-point result"
    IcReferences         ic_references           IC_ref             [0x8 _]   "I-cache fetches, of up to four instructions each"
    IcHits               ic_hits                 IC_hit             [_ 0x8]   "I-cache fetches that hit"
    DcReads              dc_reads                DC_rd              [0x9 _]   "D-cache reads"
    DcReadHits           dc_read_hits            DC_rd_hit          [_ 0x9]   "D-cache reads that hit"
    DcWrites             dc_writes               DC_wr              [0xa _]   "D-cache writes"
    DcWriteHits          dc_write_hits           DC_wr_hit          [_ 0xa]   "D-cache writes that hit"
    LoadUseStalls        load_use_stalls         Load_use           [0xb _]   "Cycles spent waiting for a load"
    LoadUseRawStalls     load_use_raw_stalls     Load_use_RAW       [_ 0xb]   "Cycles spent waiting for a load that an earlier store holds up"
    EcReferences         ec_references           EC_ref             [0xc _]   "E-cache accesses"
    EcHits               ec_hits                 EC_hit             [_ 0xc]   "E-cache accesses that hit"
    EcOwnershipWrites    ec_ownership_writes     EC_write_hit_RDO   [0xd _]   "E-cache write hits that must first ask for ownership"
    EcWritebacks         ec_writebacks           EC_wb              [_ 0xd]   "Changed E-cache lines written back to memory"
    EcSnoopInvalidations ec_snoop_invalidations  EC_snoop_inv       [0xe _]   "E-cache lines invalidated by another bus master"
    EcSnoopCopybacks     ec_snoop_copybacks      EC_snoop_cb        [_ 0xe]   "E-cache lines copied out for another bus master"
    EcReadHits           ec_read_hits            EC_rd_hit          [0xf _]   "D-cache read misses that hit the E-cache"
    EcIcHits             ec_ic_hits              EC_ic_hit          [_ 0xf]   "I-cache misses that hit the E-cache"
}

impl Event {
    pub fn named(name: &str) -> Option<Event> {
        Event::ALL.into_iter().find(|event| event.name() == name)
    }
}

/// An event for PIC0 and one for PIC1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair([Event; 2]);

impl Pair {
    /// `None` unless each counter can count its event. `Instructions` and `Cycles` suit both.
    pub const fn new(pic0: Event, pic1: Event) -> Option<Pair> {
        if pic0.codes()[0].is_some() && pic1.codes()[1].is_some() { Some(Pair([pic0, pic1])) } else { None }
    }

    pub const fn events(self) -> [Event; 2] {
        self.0
    }

    pub fn codes(self) -> [u8; 2] {
        [0, 1].map(|counter| self.0[counter].codes()[counter].unwrap_or_default())
    }
}

/// The totals have 64 bits and never go back, whatever is selected: a count is the difference of two readings.
pub trait Counters {
    fn source(&self) -> Source;

    /// The plugin's cheap mode has only `Instructions`. An event that is not available stays at zero.
    fn is_available(&self, event: Event) -> bool;

    /// Counts these events from now on.
    fn select(&self, pair: Pair);

    /// The totals stand still until the next selection.
    fn stop(&self);

    /// The totals of PIC0 and PIC1 outside interrupt handlers. It takes about twenty instructions.
    fn read(&self) -> [u64; 2];

    /// The totals inside interrupt handlers.
    fn read_interrupts(&self) -> [u64; 2];

    /// Holds interrupts back, except while the machine idles or a task runs, or lets them in again.
    /// While they are held, `read` must be called at least once in 2³¹ events, which any time slice does.
    fn hold_interrupts(&self, hold: bool);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_counter_has_twelve_events_with_codes_of_their_own() {
        for counter in 0..2 {
            let codes = Event::ALL.iter().filter_map(|event| event.codes()[counter]);
            assert!(codes.eq((0..4).chain(8..16)));
        }
    }

    #[test]
    fn a_pair_needs_an_event_for_each_counter() {
        assert_eq!(Pair::new(Event::DcReads, Event::Instructions).map(Pair::codes), Some([9, 1]));
        assert_eq!(Pair::new(Event::DcReadHits, Event::DcReads), None);
        assert_eq!(Event::named("load_use_stalls"), Some(Event::LoadUseStalls));
    }
}
