//! Fails a test whose fault would keep it running for hours. Sound code needs under a second.

use std::sync::mpsc::channel;
use std::time::Duration;

pub fn unless_endless<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    receiver.recv_timeout(Duration::from_secs(120)).expect("it panicked, or does not end")
}
