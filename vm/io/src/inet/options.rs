//! A socket's options. Each is a word, kept at the number that `prim_inet` knows it by.

use core::ops::{Index, IndexMut};

use sunbeam_platform::network::{Protocol, Tuning};

use super::protocol::{Answer, INVALID, Operands, Outcome, family};

pub const FOREVER: u32 = u32::MAX;
const LARGEST_DATAGRAM_BUFFER: u32 = 1 << 16;

macro_rules! options {
    ($($name:ident $number:literal = $default:expr,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Opt {
            $($name = $number,)*
        }

        impl Opt {
            fn numbered(number: u8) -> Outcome<Opt> {
                match number {
                    $($number => Ok(Opt::$name),)*
                    DEBUG => Ok(Opt::Debug),
                    _ => Err(INVALID),
                }
            }
        }

        const DEFAULTS: [u32; COUNT] = {
            let mut defaults = [0; COUNT];
            $(defaults[$number] = $default;)*
            defaults
        };
    };
}

const COUNT: usize = 51;
/// It is kept in a gap among the others.
const DEBUG: u8 = 99;

options! {
    ReuseAddress 0 = 0,
    KeepAlive 1 = 0,
    DoNotRoute 2 = 0,
    Linger 3 = 0,
    Broadcast 4 = 0,
    SendBuffer 6 = 0,
    ReceiveBuffer 7 = 0,
    Priority 8 = 0,
    TypeOfService 9 = 0,
    NoDelay 10 = 0,
    MulticastInterface 11 = 0,
    MulticastTimeToLive 12 = 1,
    MulticastLoop 13 = 1,
    AddMembership 14 = 0,
    DropMembership 15 = 0,
    OnlyIpv6 16 = 0,
    ReusePort 17 = 0,
    BalancePort 18 = 0,
    ExclusiveAddress 19 = 0,
    Buffer 20 = 1460,
    Header 21 = 0,
    Active 22 = 0,
    Packet 23 = 0,
    Binary 24 = 0,
    DeliverTerms 25 = 1,
    ExitOnClose 26 = 1,
    HighWatermark 27 = 8192,
    LowWatermark 28 = 4096,
    Debug 29 = 0,
    SendTimeout 30 = FOREVER,
    DelaySend 31 = 0,
    PacketSize 32 = 0,
    ReadPackets 33 = 5,
    Raw 34 = 0,
    SendTimeoutClose 35 = 0,
    HighMessageWatermark 36 = 8192,
    LowMessageWatermark 37 = 4096,
    Namespace 38 = 0,
    ShowReset 39 = 0,
    LineDelimiter 40 = b'\n' as u32,
    TrafficClass 41 = 0,
    BindToDevice 42 = 0,
    ReceiveTypeOfService 43 = 0,
    ReceiveTrafficClass 44 = 0,
    PacketOptions 45 = 0,
    TimeToLive 46 = 64,
    ReceiveTimeToLive 47 = 0,
    NoPush 48 = 0,
    ReadAhead 49 = 1,
    NonBlockingSend 50 = 0,
}

/// The values of [`Opt::Active`], after false and true.
const ONCE: u32 = 2;
const COUNTED: u32 = 3;

#[derive(Clone)]
pub struct Options {
    values: [u32; COUNT],
    /// How many more messages `{active, N}` allows.
    allowance: i16,
    linger_seconds: u32,
    pub buffer_is_chosen: bool,
}

/// What setting options has brought about.
#[derive(Default)]
pub struct Changes {
    pub allowance_ended: bool,
    pub needs_tuning: bool,
}

impl Index<Opt> for Options {
    type Output = u32;

    #[inline(always)]
    fn index(&self, option: Opt) -> &u32 {
        &self.values[option as usize]
    }
}

impl IndexMut<Opt> for Options {
    #[inline(always)]
    fn index_mut(&mut self, option: Opt) -> &mut u32 {
        &mut self.values[option as usize]
    }
}

impl Options {
    pub fn new(protocol: Protocol) -> Options {
        let mut options =
            Options { values: DEFAULTS, allowance: 0, linger_seconds: 0, buffer_is_chosen: false };
        options[Opt::SendBuffer] = Tuning::usual(protocol).send_buffer as u32;
        options[Opt::ReceiveBuffer] = Tuning::usual(protocol).receive_buffer as u32;
        options
    }

    /// `prim_inet` makes an accepted socket active later, if its listener is.
    pub fn inherited(&self) -> Options {
        let mut options = Options { allowance: 0, ..self.clone() };
        options[Opt::Active] = 0;
        options
    }

    #[inline(always)]
    pub fn is(&self, option: Opt) -> bool {
        self[option] != 0
    }

    pub fn tuning(&self) -> Tuning {
        Tuning {
            send_buffer: self[Opt::SendBuffer] as usize,
            receive_buffer: self[Opt::ReceiveBuffer] as usize,
            no_delay: self.is(Opt::NoDelay),
            keep_alive: self.is(Opt::KeepAlive),
            resets_on_close: self.is(Opt::Linger) && self.linger_seconds == 0,
            reuse_address: self.is(Opt::ReuseAddress),
            broadcast: self.is(Opt::Broadcast),
            time_to_live: self[Opt::TimeToLive] as u8,
        }
    }

    /// Counts a message to the owner, and tells whether it was the last of `{active, N}`.
    #[inline]
    pub fn spend_allowance(&mut self) -> bool {
        let is_counted = self[Opt::Active] == COUNTED;
        self.allowance -= i16::from(is_counted);
        if self[Opt::Active] >= ONCE && self.allowance == 0 {
            self[Opt::Active] = 0;
        }
        is_counted && self.allowance == 0
    }

    pub fn set(&mut self, protocol: Protocol, operands: &mut Operands, changes: &mut Changes) -> Outcome {
        while let Ok(number) = operands.byte() {
            let (option, word) = (Opt::numbered(number)?, operands.word()?);
            let size = word.cast_signed().max(0).cast_unsigned();
            self[option] = match option {
                Opt::Active => self.activate(word, operands, changes)?,
                Opt::Linger => operands.word().map(|seconds| self.linger_seconds = seconds).map(|()| word)?,
                Opt::Buffer => {
                    self.buffer_is_chosen = true;
                    size.max(1)
                }
                Opt::ReceiveBuffer if !self.buffer_is_chosen => {
                    let largest = if protocol == Protocol::Udp { LARGEST_DATAGRAM_BUFFER } else { size };
                    self[Opt::Buffer] = self[Opt::Buffer].max(size.min(largest));
                    size
                }
                Opt::HighWatermark => {
                    self[Opt::LowWatermark] = self[Opt::LowWatermark].min(size);
                    size
                }
                Opt::LowWatermark => {
                    self[Opt::HighWatermark] = self[Opt::HighWatermark].max(size);
                    size
                }
                Opt::SendBuffer | Opt::ReceiveBuffer => size,
                Opt::ReadPackets | Opt::HighMessageWatermark | Opt::LowMessageWatermark if size == 0 => {
                    return Err(INVALID);
                }
                Opt::TimeToLive if !(1..=255).contains(&word) => return Err(INVALID),
                // ERTS too says nothing of a raw option that the system refuses.
                Opt::Raw => operands.word().and_then(|_| operands.counted()).map(|_| 0)?,
                Opt::AddMembership | Opt::DropMembership | Opt::Namespace | Opt::BindToDevice => {
                    return Err(INVALID);
                }
                _ => word,
            };
            changes.needs_tuning |= option != Opt::Active && option != Opt::Packet;
        }
        Ok(())
    }

    fn activate(&mut self, mode: u32, operands: &mut Operands, changes: &mut Changes) -> Outcome<u32> {
        if mode != COUNTED {
            self.allowance = 0;
            return Ok(mode);
        }
        self.allowance = self.allowance.checked_add(operands.short()?.cast_signed()).ok_or(INVALID)?.max(0);
        changes.allowance_ended |= self.allowance == 0;
        Ok(if self.allowance == 0 { 0 } else { COUNTED })
    }

    /// An option that has no value here is left out of the answer.
    pub fn get(&self, operands: &mut Operands, answer: &mut Answer) -> Outcome {
        while let Ok(number) = operands.byte() {
            let option = Opt::numbered(number)?;
            match option {
                Opt::Raw => {
                    let [.., has_bytes] = operands.array::<9>()?;
                    _ = if has_bytes == 0 { operands.bytes(4) } else { operands.counted() }?;
                    continue;
                }
                Opt::AddMembership | Opt::DropMembership | Opt::Namespace | Opt::BindToDevice => continue,
                _ => answer.put_item(number, &self[option].to_be_bytes())?,
            }
            match option {
                Opt::Active if self[option] == COUNTED => answer.put(&self.allowance.to_be_bytes())?,
                Opt::Linger => answer.put(&self.linger_seconds.to_be_bytes())?,
                Opt::MulticastInterface => answer.put(&u32::from(family::INET).to_be_bytes())?,
                _ => {}
            }
        }
        Ok(())
    }
}
