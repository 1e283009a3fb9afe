//! Reads the one kind of request that the browser extension sends, and answers it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 64 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

/// The codes of HTTP with which a request is refused.
#[derive(Clone, Copy)]
pub enum Status {
    BadRequest = 400,
    Forbidden = 403,
    MethodNotAllowed = 405,
    LengthRequired = 411,
    TooLarge = 413,
    UnsupportedType = 415,
    ServerError = 500,
}

/// Why a request was not carried out.
pub struct Refusal {
    status: Status,
    pub cause: String,
}

impl Refusal {
    pub fn new(status: Status, cause: impl std::fmt::Display) -> Self {
        Self { status, cause: cause.to_string() }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::new(Status::BadRequest, format!("the request is not whole: {error}"))
    }
}

/// The lines of a request before its body.
struct Head {
    lines: Vec<String>,
}

impl Head {
    fn read(reader: &mut impl BufRead) -> io::Result<Self> {
        let mut lines = Vec::new();
        for line in reader.take(MAX_HEAD_BYTES).lines() {
            let line = line?;
            if line.is_empty() {
                break;
            }
            lines.push(line);
        }
        Ok(Self { lines })
    }

    /// The value of a header, in lower case.
    fn header(&self, name: &str) -> Option<String> {
        let mut headers = self.lines.iter().filter_map(|line| line.split_once(':'));
        let (_, value) = headers.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value.trim().to_ascii_lowercase())
    }

    /// Any web page can post to this machine, but it can't both hide its origin and declare JSON.
    fn check_sender(&self) -> Result<(), Refusal> {
        if self.header("origin").is_some_and(|origin| origin.starts_with("http")) {
            return Err(Refusal::new(Status::Forbidden, "it comes from a web page"));
        }
        if !self.lines.first().is_some_and(|line| line.starts_with("POST ")) {
            return Err(Refusal::new(Status::MethodNotAllowed, "it is no POST"));
        }
        let content_type = self.header("content-type").unwrap_or_default();
        if content_type.split([';', ' ']).next() != Some("application/json") {
            return Err(Refusal::new(Status::UnsupportedType, "its type is not application/json"));
        }
        Ok(())
    }

    fn body_length(&self) -> Result<u64, Refusal> {
        match self.header("content-length").and_then(|length| length.parse().ok()) {
            None => Err(Refusal::new(Status::LengthRequired, "it gives no Content-Length")),
            Some(length) if length > MAX_BODY_BYTES => {
                Err(Refusal::new(Status::TooLarge, "its body is over 64 MB"))
            }
            Some(length) => Ok(length),
        }
    }
}

/// Waits for a request to start. None may come, as a browser connects ahead of need.
pub fn has_request(stream: &TcpStream) -> bool {
    stream.set_read_timeout(Some(PATIENCE)).is_ok()
        && stream.peek(&mut [0]).is_ok_and(|length| length > 0)
}

pub fn read_body(stream: &TcpStream) -> Result<String, Refusal> {
    let mut reader = BufReader::new(stream);
    let head = Head::read(&mut reader)?;
    head.check_sender()?;
    let length = head.body_length()?;
    let body = io::read_to_string(reader.take(length))?;
    if body.len() as u64 != length {
        return Err(Refusal::new(Status::BadRequest, "its body ends early"));
    }
    Ok(body)
}

/// Sends the `refusal`, or with none says that all went well.
pub fn answer(mut stream: &TcpStream, refusal: Option<&Refusal>) -> io::Result<()> {
    let (status, body) = match refusal {
        Some(refusal) => (format!("{} Refused", refusal.status as u16), refusal.cause.as_str()),
        None => ("200 OK".to_owned(), ""),
    };
    let length = body.len();
    let headers =
        format!("Content-Type: text/plain\r\nContent-Length: {length}\r\nConnection: close");
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}").as_bytes())?;
    stream.shutdown(Shutdown::Write)
}

/// Reads what is left of the request, even of a body that was refused as too large. To close with
/// bytes unread would reset the connection, and the client might lose our answer.
pub fn close(stream: TcpStream) {
    let _ = io::copy(&mut stream.take(2 * MAX_BODY_BYTES), &mut io::sink());
}
