use super::arguments::Arguments;
use crate::basics::Result;
use crate::import::companion::Click;
use crate::import::http::{self, Refusal, Status};
use crate::terminal::report::say;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Mutex;
use std::thread;

pub const HELP: &str = "\
Usage: listen.sh [--port N]

Makes a problem, with its limits and samples, from each click on the browser extension Competitive
Companion. A second click only adds the samples that are new. It listens until Ctrl-C, on the
loopback addresses alone, and refuses requests from web pages. A problem is named after its address,
as in abc192-e or cf-1915-g, with -2 added if another problem has that name.

  --port N   default 10043. Add any other to the extension's options as a custom port
  --help     show this text";

pub fn run(root: &Path, mut arguments: Arguments) -> Result<bool> {
    let port: u16 = arguments.value("--port")?.unwrap_or(10043);
    if let Some(name) = arguments.names()?.first() {
        return Err(format!("unexpected {name}: see --help").into());
    }
    let listeners = bind(port).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {port} is in use, likely by another listen.sh or an editor's contest plugin. \
             Close that, or pass --port 10045, which the extension also sends to"
        ),
        _ => format!("can't listen on port {port}: {error}. Try another with --port"),
    })?;
    let port = listeners[0].local_addr()?.port();
    say(format!("listening on port {port}: click Competitive Companion on a problem or a contest"));
    let workspace = &Mutex::new(root);
    thread::scope(|threads| {
        for listener in &listeners {
            threads.spawn(move || {
                // Each connection has a thread, so that a silent one holds up no other.
                for stream in listener.incoming().flatten() {
                    let _ = thread::Builder::new()
                        .spawn_scoped(threads, move || serve(stream, workspace));
                }
            });
        }
    });
    Ok(true)
}

// To the browser, `localhost` may be either address. A machine may lack the second.
// On macOS this succeeds even where another program listens on the port on all addresses.
fn bind(port: u16) -> std::io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        second => Ok([first].into_iter().chain(second).collect()),
    }
}

fn serve(stream: TcpStream, workspace: &Mutex<&Path>) {
    let Some(body) = http::read_body(&stream).transpose() else { return };
    let news = body.and_then(|body| {
        let click =
            Click::parse(&body).map_err(|it| Refusal(Status::BadRequest, it.to_string()))?;
        let root = workspace.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        click.import(&root).map_err(|error| Refusal(Status::ServerError, error.to_string()))
    });
    // The answer comes first, as the extension soon gives up and the terminal may be slow.
    let _ = http::answer(&stream, news.as_ref().err());
    match news {
        Ok(news) => say(news),
        Err(Refusal(_, cause)) => eprintln!("refused a request: {cause}"),
    }
    http::close(stream);
}
