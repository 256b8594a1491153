//! As much of an AMQP 0-9-1 client as it takes to publish with confirms and to read a queue.

use std::io::{self, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

const METHOD: u8 = 1;
const HEADER: u8 = 2;
const BODY: u8 = 3;
const FRAME_END: u8 = 0xCE;
const LARGEST_FRAME: u32 = 128 << 10;

/// A class, and a method of it.
type Method = [u16; 2];
const START: Method = [10, 10];
const TUNE: Method = [10, 30];
const OPEN: Method = [10, 40];
const OPEN_CHANNEL: Method = [20, 10];
const DECLARE_QUEUE: Method = [50, 10];
const CONSUME: Method = [60, 20];
const PUBLISH: Method = [60, 40];
const DELIVER: Method = [60, 60];
const ACK: Method = [60, 80];
const SELECT_CONFIRMS: Method = [85, 10];

fn reply_to([class, method]: Method) -> Method {
    [class, method + 1]
}

fn short(text: &str) -> Vec<u8> {
    [&[text.len() as u8], text.as_bytes()].concat()
}

fn long(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

/// A connection with one channel, on one durable queue.
pub struct Queue {
    stream: BufReader<TcpStream>,
    channel: u16,
    name: &'static str,
}

impl Queue {
    /// The queue is named after its type.
    pub fn open(port: u16, kind: &'static str, patience: Duration) -> io::Result<Queue> {
        let mut stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_read_timeout(Some(patience))?;
        stream.set_nodelay(true)?;
        stream.write_all(b"AMQP\0\0\x09\x01")?;
        let mut queue = Queue { stream: BufReader::new(stream), channel: 0, name: kind };
        queue.expect(START)?;
        let login = [long(b""), short("PLAIN"), long(b"\0guest\0guest"), short("en_US")];
        queue.send_method(reply_to(START), &login.concat())?;
        queue.expect(TUNE)?;
        queue.send_method(reply_to(TUNE), &[&[0, 1], &LARGEST_FRAME.to_be_bytes()[..], &[0, 0]].concat())?;
        queue.call(OPEN, &[short("/"), vec![0, 0]].concat())?;
        queue.channel = 1;
        queue.call(OPEN_CHANNEL, &[0])?;
        queue.call(SELECT_CONFIRMS, &[0])?;
        let (durable, settings) = (2, [short("x-queue-type"), b"S".into(), long(kind.as_bytes())].concat());
        queue.call(DECLARE_QUEUE, &[vec![0, 0], short(kind), vec![durable], long(&settings)].concat())?;
        Ok(queue)
    }

    /// Returns once the broker has confirmed the message, which is persistent.
    pub fn publish(&mut self, body: &[u8]) -> io::Result<()> {
        let (mandatory, persistent) = (1, [0x10, 0, 2]);
        self.send_method(PUBLISH, &[vec![0, 0], short(""), short(self.name), vec![mandatory]].concat())?;
        self.send(HEADER, &[&[0, 60, 0, 0], &(body.len() as u64).to_be_bytes()[..], &persistent].concat())?;
        self.send(BODY, body)?;
        self.expect(ACK)
    }

    /// None of the messages is acknowledged, so all stay in the queue.
    pub fn messages(mut self) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
        self.call(CONSUME, &[vec![0, 0], short(self.name), short(""), vec![0], long(b"")].concat())?;
        Ok(std::iter::repeat_with(move || {
            self.expect(DELIVER)?;
            self.receive()?;
            self.receive()
        }))
    }

    fn call(&mut self, method: Method, arguments: &[u8]) -> io::Result<()> {
        self.send_method(method, arguments)?;
        self.expect(reply_to(method))
    }

    fn send_method(&mut self, method: Method, arguments: &[u8]) -> io::Result<()> {
        self.send(METHOD, &[method.map(u16::to_be_bytes).as_flattened(), arguments].concat())
    }

    fn send(&mut self, kind: u8, payload: &[u8]) -> io::Result<()> {
        let frame = [&[kind], &self.channel.to_be_bytes()[..], &long(payload), &[FRAME_END]];
        self.stream.get_mut().write_all(&frame.concat())
    }

    fn expect(&mut self, method: Method) -> io::Result<()> {
        let payload = self.receive()?;
        match payload.starts_with(method.map(u16::to_be_bytes).as_flattened()) {
            true => Ok(()),
            false => Err(io::Error::other(format!("expected {method:?}, got {}", payload.escape_ascii()))),
        }
    }

    fn receive(&mut self) -> io::Result<Vec<u8>> {
        let mut header = [0; 7];
        self.stream.read_exact(&mut header)?;
        let [_kind, _, _, size @ ..] = header;
        let mut payload = vec![0; u32::from_be_bytes(size) as usize + 1];
        self.stream.read_exact(&mut payload)?;
        assert_eq!(payload.pop(), Some(FRAME_END));
        Ok(payload)
    }
}
