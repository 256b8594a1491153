//! Ciphers without authentication: text that comes in parts, and the padding of its last block.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use chacha20::rand_core::Rng;
use sunbeam_term::{Context, Refusal, Term, TryVec, atom, fallible, work};

use super::Cipher;
use super::modes::Transform;
use crate::failure::{Failure, Outcome};
use crate::nif::{Argument, keep, record};
use crate::random;
use crate::secret::{Mask, publish};
use crate::steps::{self, Pieces};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Padding {
    /// A last block that is not full is dropped.
    Undefined,
    None,
    Zero,
    Random,
    Pkcs,
}

const PADDINGS: [(&str, Padding); 5] = [
    ("undefined", Padding::Undefined),
    ("none", Padding::None),
    ("zero", Padding::Zero),
    ("random", Padding::Random),
    ("pkcs_padding", Padding::Pkcs),
];

struct Session {
    transform: Transform,
    block_size: usize,
    encrypts: bool,
    padding: Padding,
    /// Input that does not fill a block, or a block that may turn out to be the padded one.
    held: Vec<u8>,
    input_size: usize,
    padding_size: Option<usize>,
}

impl Session {
    fn new(name: Argument, key: Argument, iv: Argument, options: Argument) -> Outcome<Session> {
        let (encrypts, padding) = read_options(options)?;
        let cipher = Cipher::named(name)?;
        if cipher.mode.is_aead() {
            return Err(name.bad("Missing arguments for this cipher"));
        }
        let (transform, block_size) = (cipher.transform(key, iv, encrypts)?, cipher.block_size());
        Ok(Session {
            transform,
            block_size,
            encrypts,
            padding,
            held: Vec::new(),
            input_size: 0,
            padding_size: None,
        })
    }

    /// The input that can be transformed now.
    fn admit(&mut self, mut input: Vec<u8>) -> Outcome<Vec<u8>> {
        let size = input.len();
        if !self.held.is_empty() {
            let mut joined = fallible::with_capacity(self.held.len() + size)?;
            [&self.held, &input].into_iter().try_for_each(|part| joined.try_append(part))?;
            input = joined;
        }
        self.input_size += size;
        if self.block_size == 1 {
            return Ok(input);
        }
        let may_end_in_padding = !self.encrypts && self.padding == Padding::Pkcs;
        let ready = input.len().saturating_sub(may_end_in_padding.into());
        self.held = input[ready & !(self.block_size - 1)..].to_vec();
        input.truncate(input.len() - self.held.len());
        Ok(input)
    }

    fn last_block(&mut self) -> Outcome<Vec<u8>> {
        let block = core::mem::take(&mut self.held);
        if self.encrypts { self.pad(block) } else { self.unpad(block) }
    }

    fn pad(&mut self, mut block: Vec<u8>) -> Outcome<Vec<u8>> {
        let (filled, missing) = (block.len(), self.block_size - block.len());
        let is_needed = filled > 0 || self.padding == Padding::Pkcs;
        self.padding_size = Some(if is_needed { missing } else { 0 });
        match self.padding {
            _ if !is_needed || self.block_size == 1 => {}
            Padding::Undefined => block.clear(),
            Padding::None => return Err(Failure::error("Padding 'none' but unfilled last block")),
            Padding::Zero => block.resize(self.block_size, 0),
            Padding::Pkcs => block.resize(self.block_size, missing as u8),
            Padding::Random => {
                block.resize(self.block_size, 0);
                random::generator()?.fill_bytes(&mut block[filled..]);
            }
        }
        (self.transform)(&mut block);
        Ok(block)
    }

    fn unpad(&mut self, mut block: Vec<u8>) -> Outcome<Vec<u8>> {
        let failure = Failure::error("Can't finalize");
        if self.padding != Padding::Pkcs || self.block_size == 1 {
            return if block.is_empty() || self.padding == Padding::Undefined {
                Ok(Vec::new())
            } else {
                Err(failure)
            };
        }
        if block.len() != self.block_size {
            return Err(failure);
        }
        (self.transform)(&mut block);
        // Every byte is looked at, so that the time does not tell what is wrong.
        let count = usize::from(block[self.block_size - 1]);
        let is_in_range = Mask::less(0, count) & !Mask::less(self.block_size, count);
        let is_sound = block.iter().rev().enumerate().fold(is_in_range, |is_sound, (place, &byte)| {
            is_sound & !(Mask::less(place, count) & !Mask::equal(byte.into(), count))
        });
        publish(&block);
        is_sound.reveal().then(|| block[..self.block_size - count].to_vec()).ok_or(failure)
    }
}

fn read_options(options: Argument) -> Outcome<(bool, Padding)> {
    if let Some(encrypts) = options.term.as_bool() {
        return Ok((encrypts, Padding::Undefined));
    }
    let (mut encrypts, mut padding) = (None, None);
    for option in options.elements()? {
        let [key, value] = option.pair()?;
        match key.name() {
            "encrypt" if encrypts.is_none() => encrypts = Some(value.flag()?),
            "padding" if padding.is_none() => {
                let known = PADDINGS.iter().find(|(name, _)| *name == value.name());
                padding = Some(known.ok_or(value.bad("Bad 'padding' option value"))?.1);
            }
            _ => return Err(option.bad("Unknown or repeated option")),
        }
    }
    Ok((encrypts.unwrap_or(true), padding.unwrap_or(Padding::Undefined)))
}

fn run(context: &mut Context, session: Rc<RefCell<Session>>, input: Argument, is_last: bool) -> Outcome {
    let input = input.bytes()?;
    let mut text = Pieces::new(work::lock(&session)?.admit(input)?);
    steps::repeat(context, Term::NIL, text.bytes(), move |context, _| {
        let mut session = work::lock(&session)?;
        if !text.advance(context, &mut session.transform) {
            return Ok(None);
        }
        let mut output = text.take();
        if is_last {
            let block = session.last_block()?;
            let length = output.len() + block.len();
            fallible::set_capacity(&mut output, length)?;
            output.try_append(&block)?;
        }
        let output = context.heap.binary_from_vec(output);
        Ok(Some(output.map_err(|fault| context.refused(fault, Refusal::AfterChanges))?))
    })
}

pub fn start(context: &mut Context, [name, key, iv, options]: [Argument; 4]) -> Outcome {
    keep(&mut context.heap, Session::new(name, key, iv, options)?)
}

pub fn update(context: &mut Context, [session, input]: [Argument; 2]) -> Outcome {
    run(context, session.state()?, input, false)
}

pub fn finish(context: &mut Context, [session]: [Argument; 1]) -> Outcome {
    Ok(context.heap.binary(&work::lock(&*session.state::<Session>()?)?.last_block()?)?)
}

pub fn whole(context: &mut Context, [name, key, iv, input, options]: [Argument; 5]) -> Outcome {
    run(context, Rc::new(RefCell::new(Session::new(name, key, iv, options)?)), input, true)
}

pub fn describe(context: &mut Context, [session]: [Argument; 1]) -> Outcome {
    let session = session.state::<Session>()?;
    let session = work::lock(&session)?;
    let fields = [
        ("size", session.input_size.into()),
        ("padding_size", session.padding_size.map_or(Term::small(-1), Into::into)),
        ("padding_type", atom::intern(PADDINGS[session.padding as usize].0)?),
        ("encrypt", session.encrypts.into()),
    ];
    Ok(record(&mut context.heap, &fields)?)
}
