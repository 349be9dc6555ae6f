//! A way to a server that keeps its address when the server is restarted, and that can lose answers.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

#[derive(Default)]
pub struct Faults {
    /// Where the server is, while there is one.
    pub server: Option<String>,
    /// Whether every other POST reaches the server, but its answer is lost.
    pub loses_answers: bool,
    pub refuses_sockets: bool,
    pub posts: usize,
    pub lost: usize,
}

pub struct Relay {
    pub address: String,
    faults: Arc<Mutex<Faults>>,
}

impl Relay {
    pub fn new(faults: Faults) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let address = listener.local_addr().expect("an address").to_string();
        let relay = Self { address, faults: Arc::new(Mutex::new(faults)) };
        let faults = relay.faults.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let faults = faults.clone();
                thread::spawn(move || carry(&client, &faults));
            }
        });
        relay
    }

    pub fn faults(&self) -> MutexGuard<'_, Faults> {
        lock(&self.faults)
    }
}

fn lock(faults: &Mutex<Faults>) -> MutexGuard<'_, Faults> {
    faults.lock().expect("nobody panics with the lock")
}

fn carry(client: &TcpStream, faults: &Mutex<Faults>) -> io::Result<()> {
    let server = lock(faults).server.as_ref().map(TcpStream::connect).ok_or(io::ErrorKind::NotConnected)??;
    let is_doomed = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            pump(client, &server, |bytes| {
                let mut faults = lock(faults);
                if bytes.starts_with(b"POST ") {
                    faults.posts += 1;
                    is_doomed.store(faults.loses_answers && faults.posts % 2 == 1, Ordering::SeqCst);
                }
                !(faults.refuses_sockets && String::from_utf8_lossy(bytes).contains("/live HTTP"))
            });
        });
        pump(&server, client, |_| {
            let is_lost = is_doomed.load(Ordering::SeqCst);
            lock(faults).lost += usize::from(is_lost);
            !is_lost
        });
    });
    Ok(())
}

/// Copies for as long as both ends are open and `passes` says yes, and then closes both.
fn pump(mut from: &TcpStream, mut to: &TcpStream, passes: impl Fn(&[u8]) -> bool) {
    let mut buffer = [0; 16384];
    _ = to.set_nodelay(true);
    while let Ok(length @ 1..) = from.read(&mut buffer)
        && passes(&buffer[..length])
        && to.write_all(&buffer[..length]).is_ok()
    {}
    _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
