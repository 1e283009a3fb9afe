//! `listen.sh`

use super::arguments::Arguments;
use crate::basics::{Error, Result};
use crate::import::companion::{Click, Imported};
use crate::import::http::{self, Refusal, Status};
use crate::problem::workspace::Workspace;
use crate::terminal::say;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;

pub const HELP: &str = "\
Usage: listen.sh [--port N]

Makes a problem, with its limits and samples, from each click on the browser extension Competitive
Companion. A second click only adds the samples that are new. It listens until Ctrl-C, on the
loopback addresses alone, and refuses requests from web pages. A problem is named after its address,
as in abc192-e or cf-1915-g, with -2 added if another problem has that name.

  --port N   default 10043. Add any other to the extension's options as a custom port
  --help     show this text";

const USUAL_PORT: u16 = 10043;

pub fn run(workspace: &Workspace, mut arguments: Arguments) -> Result<bool> {
    let port = arguments.value("--port")?.unwrap_or(USUAL_PORT);
    if let Some(name) = arguments.names()?.first() {
        return Err(format!("unexpected {name}: see --help").into());
    }
    let listeners = bind(port).map_err(|error| explain_bind_error(port, &error))?;
    // For port 0, the system has chosen one.
    let port = listeners[0].local_addr()?.port();
    say(format!("listening on port {port}: click Competitive Companion on a problem or a contest"));

    // One click at a time may change the workspace.
    let root = Mutex::new(workspace.root.as_path());
    thread::scope(|scope| {
        for listener in &listeners {
            scope.spawn(|| accept_for_ever(listener, &root));
        }
    });
    Ok(true)
}

/// To the browser, `localhost` may be either address. A machine may lack the second.
/// On macOS this succeeds even where another program listens on the port on all addresses.
fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Ok(second) => Ok(vec![first, second]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        Err(_) => Ok(vec![first]),
    }
}

fn explain_bind_error(port: u16, error: &io::Error) -> Error {
    if error.kind() != ErrorKind::AddrInUse {
        return format!("can't listen on port {port}: {error}. Try another with --port").into();
    }
    let cause = "likely by another listen.sh or an editor's contest plugin";
    let advice = "Close that, or pass --port 10045, which the extension also sends to";
    format!("port {port} is in use, {cause}. {advice}").into()
}

/// Each connection gets a thread, so that a silent one holds up no other.
fn accept_for_ever(listener: &TcpListener, root: &Mutex<&Path>) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // Where the system has no thread left, only this connection is lost.
            let _ = thread::Builder::new().spawn_scoped(scope, move || serve(stream, root));
        }
    });
}

fn serve(stream: TcpStream, root: &Mutex<&Path>) {
    if !http::has_request(&stream) {
        return;
    }
    let outcome = import(&stream, root);
    // The answer comes first, as the extension soon gives up and the terminal may be slow.
    let _ = http::answer(&stream, outcome.as_ref().err());
    match outcome {
        Ok(imported) => say(describe(&imported)),
        Err(refusal) => eprintln!("refused a request: {}", refusal.cause),
    }
    http::close(stream);
}

fn import(stream: &TcpStream, root: &Mutex<&Path>) -> Result<Imported, Refusal> {
    let body = http::read_body(stream)?;
    let click = Click::parse(&body).map_err(|error| Refusal::new(Status::BadRequest, error))?;
    let root = root.lock().unwrap_or_else(PoisonError::into_inner);
    click.import(&root).map_err(|error| Refusal::new(Status::ServerError, error))
}

fn describe(imported: &Imported) -> String {
    let state = if imported.is_new { "made" } else { "there already" };
    let count = imported.new_case_count;
    let cases = if count == 1 { "case" } else { "cases" };
    let mut text =
        format!("{}\n    {state}, with {count} new {cases}", imported.solution.display());
    for note in &imported.notes {
        text += &format!("\n    {note}");
    }
    text
}
