//! Reads the one request that the browser extension sends, and answers it. No general server.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MAX_HEAD: u64 = 64 << 10;
const MAX_BODY: u64 = 64 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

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

pub struct Refusal(pub Status, pub String);

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self(Status::BadRequest, format!("the request is not whole: {error}"))
    }
}

/// `None` if nothing comes, as where a browser connects ahead of need.
pub fn read_body(stream: &TcpStream) -> Result<Option<String>, Refusal> {
    let refusal = |status, cause: &str| Err(Refusal(status, cause.to_owned()));
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream);
    if reader.fill_buf().map_or(true, <[u8]>::is_empty) {
        return Ok(None);
    }
    let is_end = |line: &io::Result<String>| line.as_ref().is_ok_and(String::is_empty);
    let lines = reader.by_ref().take(MAX_HEAD).lines().take_while(|line| !is_end(line));
    let head = lines.collect::<io::Result<Vec<_>>>()?;
    let header = |name: &str| {
        let mut pairs = head.iter().filter_map(|line| line.split_once(':'));
        Some(pairs.find(|pair| pair.0.eq_ignore_ascii_case(name))?.1.trim().to_ascii_lowercase())
    };
    let kind = header("content-type").unwrap_or_default();
    // Any web page can post to this machine. It can't hide its origin and send JSON as such.
    if header("origin").is_some_and(|origin| origin.starts_with("http")) {
        return refusal(Status::Forbidden, "it comes from a web page");
    } else if !head.first().is_some_and(|line| line.starts_with("POST ")) {
        return refusal(Status::MethodNotAllowed, "it is no POST");
    } else if kind.split([';', ' ']).next() != Some("application/json") {
        return refusal(Status::UnsupportedType, "its type is not application/json");
    }
    let Some(length) = header("content-length").and_then(|length| length.parse().ok()) else {
        return refusal(Status::LengthRequired, "it gives no Content-Length");
    };
    if length > MAX_BODY {
        return refusal(Status::TooLarge, "its body is over 64 MB");
    }
    let body = io::read_to_string(reader.take(length))?;
    if body.len() as u64 == length {
        Ok(Some(body))
    } else {
        refusal(Status::BadRequest, "its body ends early")
    }
}

pub fn answer(mut stream: &TcpStream, refusal: Option<&Refusal>) -> io::Result<()> {
    let (code, reason, text) =
        refusal.map_or((200, "OK", ""), |it| (it.0 as u16, "Refused", &it.1));
    let headers =
        format!("Content-Type: text/plain\r\nContent-Length: {}\r\nConnection: close", text.len());
    stream.write_all(format!("HTTP/1.1 {code} {reason}\r\n{headers}\r\n\r\n{text}").as_bytes())?;
    stream.shutdown(Shutdown::Write)
}

/// To close with bytes unread would reset the connection, and the client might lose our answer.
pub fn close(stream: TcpStream) {
    let _ = io::copy(&mut stream.take(2 * MAX_BODY), &mut io::sink());
}
