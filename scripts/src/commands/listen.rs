use super::arguments::Arguments;
use crate::basics::Result;
use crate::import::companion::{Click, Imported};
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
Companion. A second click only adds the samples that are new. It listens until Ctrl-C.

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
    say(format!(
        "listening on port {}: click Competitive Companion on a problem or a contest",
        listeners[0].local_addr()?.port()
    ));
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
fn bind(port: u16) -> std::io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        second => Ok([first].into_iter().chain(second).collect()),
    }
}

fn serve(stream: TcpStream, workspace: &Mutex<&Path>) {
    // The answer comes first, as the extension soon gives up and the terminal may be slow.
    match http::read_body(&stream)
        .and_then(|body| body.map(|body| import(&body, workspace)).transpose())
    {
        Ok(None) => return,
        Ok(Some(news)) => {
            let _ = http::answer(&stream, Status::Ok, "");
            say(news);
        }
        Err(Refusal(status, cause)) => {
            let _ = http::answer(&stream, status, &cause);
            eprintln!("refused a request: {cause}");
        }
    }
    http::close(stream);
}

fn import(body: &str, workspace: &Mutex<&Path>) -> std::result::Result<String, Refusal> {
    let click =
        Click::parse(body).map_err(|error| Refusal(Status::BadRequest, error.to_string()))?;
    let root = workspace.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let imported =
        click.import(&root).map_err(|error| Refusal(Status::ServerError, error.to_string()));
    let Imported { name, is_new, new_cases } = imported?;
    let source = root.join("problems").join(name).join("src/main.rs");
    let cases = format!("{new_cases} new case{}", if new_cases == 1 { "" } else { "s" });
    let news = format!(
        "{}\n    {}, with {cases}",
        source.display(),
        if is_new { "made" } else { "there already" }
    );
    Ok(click.notes.iter().fold(news, |news, note| format!("{news}\n    {note}")))
}
