//! A socket's options. Each is a word, kept at the number that `prim_inet` knows it by.

use core::net::{IpAddr, Ipv4Addr};
use core::ops::{Index, IndexMut};

use sunbeam_platform::network::{
    ETHERNET_INDEX, Family, INTERFACE_NAMES, KeepAlive, LOOPBACK_INDEX, Marks, Protocol, Tuning,
};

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
            pub fn numbered(number: u8) -> Outcome<Opt> {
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

const COUNT: usize = 55;
/// It is kept in a gap among the others.
const DEBUG: u8 = 99;

options! {
    ReuseAddress 0 = 0,
    KeepAlive 1 = 0,
    DoNotRoute 2 = 0,
    Linger 3 = 0,
    Broadcast 4 = 0,
    ReceiveErrors 5 = 0,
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
    KeepCount 51 = 4,
    KeepIdle 52 = 30,
    KeepInterval 53 = 30,
    UserTimeout 54 = 0,
}

/// The raw options that are known, by Linux's levels and numbers.
const RAW: [([u32; 2], Opt); 11] = [
    ([0, 1], Opt::TypeOfService),
    ([0, 2], Opt::TimeToLive),
    ([0, 11], Opt::ReceiveErrors),
    ([1, 2], Opt::ReuseAddress),
    ([1, 9], Opt::KeepAlive),
    ([1, 15], Opt::ReusePort),
    ([6, 1], Opt::NoDelay),
    ([6, 3], Opt::NoPush),
    ([6, 4], Opt::KeepIdle),
    ([6, 5], Opt::KeepInterval),
    ([6, 6], Opt::KeepCount),
];

/// What `sndbuf` and `recbuf` read as until they are set.
const USUAL_SEND_BUFFER: u32 = 16 << 10;
const USUAL_RECEIVE_BUFFER: u32 = 128 << 10;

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
    /// A group, the index of an interface, and whether the socket joins.
    pub membership: Option<(IpAddr, u32, bool)>,
}

/// IPv4's options name an interface by its address.
fn interface_index(address: Ipv4Addr) -> u32 {
    match address {
        Ipv4Addr::UNSPECIFIED => 0,
        _ if address.is_loopback() => LOOPBACK_INDEX,
        _ => ETHERNET_INDEX,
    }
}

fn raw_option(key: [u32; 2]) -> Option<Opt> {
    RAW.into_iter().find(|(known, _)| *known == key).map(|(_, option)| option)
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
    pub const DEFAULT: Options =
        Options { values: DEFAULTS, allowance: 0, linger_seconds: 0, buffer_is_chosen: false };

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
    pub fn tuning(&self, family: Family) -> Tuning {
        let size = |option| self.is(option).then_some(self[option] as usize);
        let multicast_interface = self[Opt::MulticastInterface];
        Tuning {
            send_buffer: size(Opt::SendBuffer),
            receive_buffer: size(Opt::ReceiveBuffer),
            no_delay: self.is(Opt::NoDelay),
            no_push: self.is(Opt::NoPush),
            keep_alive: self.is(Opt::KeepAlive).then_some(KeepAlive {
                idle_seconds: self[Opt::KeepIdle] as u16,
                interval_seconds: self[Opt::KeepInterval] as u16,
                probes: self[Opt::KeepCount] as u8,
            }),
            resets_on_close: self.is(Opt::Linger) && self.linger_seconds == 0,
            reuse_address: self.is(Opt::ReuseAddress),
            reuse_port: self.is(Opt::ReusePort),
            only_ipv6: self.is(Opt::OnlyIpv6),
            broadcast: self.is(Opt::Broadcast),
            do_not_route: self.is(Opt::DoNotRoute),
            device: self[Opt::BindToDevice],
            marks: Some(self.marks(family == Family::Inet, false)),
            multicast_interface: match family {
                Family::Inet => interface_index(multicast_interface.into()),
                Family::Inet6 => multicast_interface,
            },
            skips_own_members: !self.is(Opt::MulticastLoop),
            keeps_refusals: self.is(Opt::ReceiveErrors),
        }
    }

    pub fn marks(&self, is_ipv4: bool, is_multicast: bool) -> Marks {
        Marks {
            time_to_live: self[if is_multicast { Opt::MulticastTimeToLive } else { Opt::TimeToLive }] as u8,
            type_of_service: self[if is_ipv4 { Opt::TypeOfService } else { Opt::TrafficClass }] as u8,
        }
    }

    /// The ancillary data that a socket has asked for, if it has asked for any.
    pub fn ancillary(
        &self,
        is_ipv4: bool,
        marks: Marks,
    ) -> Option<impl Iterator<Item = (Opt, u8)> + Clone + use<>> {
        let items = [
            (Opt::ReceiveTimeToLive, is_ipv4, Opt::TimeToLive, marks.time_to_live),
            (Opt::ReceiveTypeOfService, is_ipv4, Opt::TypeOfService, marks.type_of_service),
            (Opt::ReceiveTrafficClass, !is_ipv4, Opt::TrafficClass, marks.type_of_service),
        ];
        let given = items
            .map(|(switch, applies, option, value)| (self.is(switch) && applies).then_some((option, value)));
        items.iter().any(|item| self.is(item.0)).then(|| given.into_iter().flatten())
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
    /// Sets the first option of the operands.
    pub fn set(
        &mut self,
        kind: (Family, Protocol),
        operands: &mut Operands,
        changes: &mut Changes,
    ) -> Outcome {
        let (option, word) = (Opt::numbered(operands.byte()?)?, operands.word()?);
        changes.needs_tuning |= option != Opt::Active && option != Opt::Packet;
        match option {
            Opt::Active => self[option] = self.activate(word, operands, changes)?,
            Opt::Linger => (self[option], self.linger_seconds) = (word, operands.word()?),
            Opt::Raw => {
                // ERTS too says nothing of a raw option that the system refuses.
                if let (Some(option), Some(&value)) =
                    (raw_option([word, operands.word()?]), operands.counted()?.first_chunk())
                {
                    _ = self.set_word(kind.1, option, u32::from_ne_bytes(value));
                }
            }
            Opt::AddMembership | Opt::DropMembership => {
                let (index, joins) = (operands.word()?, option == Opt::AddMembership);
                changes.membership = Some(match (word as u8, kind.0) {
                    (family::INET, Family::Inet) => {
                        let (group, address) = (operands.array::<4>()?, operands.array::<4>()?);
                        (
                            group.into(),
                            if index == 0 { interface_index(address.into()) } else { index },
                            joins,
                        )
                    }
                    (family::INET6, Family::Inet6) => (operands.array::<16>()?.into(), index, joins),
                    _ => return Err(INVALID),
                });
            }
            Opt::BindToDevice => {
                let name = operands.bytes(word as usize)?;
                let place = INTERFACE_NAMES.iter().position(|known| known.as_bytes() == name);
                self[option] = if name.is_empty() { 0 } else { place.ok_or(INVALID)? as u32 + 1 };
            }
            Opt::Namespace | Opt::PacketOptions => return Err(INVALID),
            _ => self.set_word(kind.1, option, word)?,
        }
        Ok(())
    }

    fn set_word(&mut self, protocol: Protocol, option: Opt, word: u32) -> Outcome {
        let size = word.cast_signed().max(0).cast_unsigned();
        let within =
            |range: core::ops::RangeInclusive<u32>| range.contains(&word).then_some(word).ok_or(INVALID);
        let option = if option == Opt::BalancePort { Opt::ReusePort } else { option };
        self[option] = match option {
            Opt::Buffer => {
                self.buffer_is_chosen = true;
                size.max(1)
            }
            Opt::ReceiveBuffer if !self.buffer_is_chosen => {
                let largest = if protocol == Protocol::Udp { LARGEST_DATAGRAM_BUFFER } else { size };
                self[Opt::Buffer] = self[Opt::Buffer].max(size.min(largest));
                size.max(1)
            }
            Opt::HighWatermark => {
                self[Opt::LowWatermark] = self[Opt::LowWatermark].min(size);
                size
            }
            Opt::LowWatermark => {
                self[Opt::HighWatermark] = self[Opt::HighWatermark].max(size);
                size
            }
            Opt::SendBuffer | Opt::ReceiveBuffer => size.max(1),
            Opt::ReadPackets | Opt::HighMessageWatermark | Opt::LowMessageWatermark => {
                within(1..=i32::MAX as u32)?
            }
            Opt::TimeToLive => within(1..=255)?,
            Opt::MulticastTimeToLive => within(0..=255)?,
            Opt::KeepIdle | Opt::KeepInterval => within(1..=32767)?,
            Opt::KeepCount => within(1..=127)?,
            // The two low bits are for TCP's own use.
            Opt::TypeOfService | Opt::TrafficClass => {
                word & if protocol == Protocol::Tcp { 0xfc } else { 0xff }
            }
            _ => word,
        };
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

    /// An option that has no value here is left out of the answer. `peer` are the marks of a connection.
    pub fn get(
        &self,
        family: Family,
        peer: Option<Marks>,
        operands: &mut Operands,
        answer: &mut Answer,
    ) -> Outcome {
        while let Ok(number) = operands.byte() {
            let option = Opt::numbered(number)?;
            let name = INTERFACE_NAMES.get((self[Opt::BindToDevice] as usize).wrapping_sub(1)).unwrap_or(&"");
            let ancillary =
                peer.and_then(|marks| self.ancillary(family == Family::Inet, marks)).into_iter().flatten();
            let word = match option {
                Opt::Raw => {
                    self.get_raw(operands, answer)?;
                    continue;
                }
                Opt::AddMembership | Opt::DropMembership | Opt::Namespace => continue,
                Opt::OnlyIpv6 | Opt::TrafficClass | Opt::ReceiveTrafficClass if family == Family::Inet => {
                    continue;
                }
                Opt::SendBuffer if !self.is(option) => USUAL_SEND_BUFFER,
                Opt::ReceiveBuffer if !self.is(option) => USUAL_RECEIVE_BUFFER,
                Opt::BalancePort => self[Opt::ReusePort],
                Opt::BindToDevice => name.len() as u32,
                Opt::PacketOptions => 5 * ancillary.clone().count() as u32,
                _ => self[option],
            };
            answer.put_item(number, &word.to_be_bytes())?;
            match option {
                Opt::BindToDevice => answer.put(name.as_bytes())?,
                Opt::PacketOptions => ancillary
                    .clone()
                    .try_for_each(|(option, value)| answer.put_item(option as u8, &[0, 0, 0, value]))?,
                Opt::Active if self[option] == COUNTED => answer.put(&self.allowance.to_be_bytes())?,
                Opt::Linger => answer.put(&self.linger_seconds.to_be_bytes())?,
                Opt::MulticastInterface => answer.put(&[0, 0, 0, family::INET + family as u8])?,
                _ => {}
            }
        }
        Ok(())
    }

    fn get_raw(&self, operands: &mut Operands, answer: &mut Answer) -> Outcome {
        let key = [operands.word()?, operands.word()?];
        let size = if operands.byte()? == 0 { operands.word()? as usize } else { operands.counted()?.len() };
        let Some(option) = raw_option(key) else { return Ok(()) };
        let value = &self[option].to_ne_bytes()[..size.min(4)];
        answer.put_item(
            Opt::Raw as u8,
            [key[0], key[1], value.len() as u32].map(u32::to_be_bytes).as_flattened(),
        )?;
        answer.put(value)
    }
}
