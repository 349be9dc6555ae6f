//! Real nginx, with `packaging/nginx.conf` and a certificate of its own, in front of two processes.

use std::fs;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;

use anygo_testkit::{free_port, program};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::harness::{Database, PATIENCE, Server, eventually};

/// What the system's `nginx.conf` would say, with every file in the test's folder.
const AROUND: &str = "
    daemon off; master_process off; pid nginx.pid; events {}
    http {
        log_format upstream $upstream_addr; access_log access.log upstream;
        client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp;
        scgi_temp_path temp; include anygo.conf;
    }";

const SELF_SIGNED: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=anygo \
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE -keyout key.pem -out certificate.pem";

type Socket = WebSocket<StreamOwned<ClientConnection, TcpStream>>;

struct Nginx {
    process: Child,
    address: String,
    curl: PathBuf,
    folder: TempDir,
}

impl Nginx {
    fn start(servers: &[Server; 2]) -> Option<Self> {
        let (nginx, openssl, curl) = (program("nginx")?, program("openssl")?, program("curl")?);
        let (folder, address) = (tempfile::tempdir().expect("a folder"), format!("127.0.0.1:{}", free_port()));
        let made = Command::new(openssl).args(SELF_SIGNED.split_whitespace()).current_dir(&folder).output();
        assert!(made.as_ref().is_ok_and(|made| made.status.success()), "{made:?}");
        let shipped = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging/nginx.conf"));
        let site = shipped.expect("the file is there").replace("/etc/ssl/anygo/", "");
        let site = site.replace("127.0.0.1:4646 ", "FIRST ").replace("127.0.0.1:4647 ", "SECOND ");
        let site = site.replace("FIRST", &servers[0].address).replace("SECOND", &servers[1].address);
        let site = site.replace("listen 443", &format!("listen {address}"));
        for (name, text) in [("anygo.conf", site.as_str()), ("nginx.conf", AROUND)] {
            fs::write(folder.path().join(name), text).expect("a file");
        }
        let mut command = Command::new(nginx);
        let process = command.arg("-p").arg(folder.path()).args(["-c", "nginx.conf", "-e", "error.log"]).spawn();
        let mut nginx = Self { process: process.expect("nginx starts"), address, curl, folder };
        eventually("nginx", || {
            assert!(matches!(nginx.process.try_wait(), Ok(None)), "{}", nginx.read("error.log"));
            TcpStream::connect(&nginx.address).ok()
        });
        Some(nginx)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).expect("a file of text")
    }

    /// The status and the answer to a request from the loopback address `client`.
    fn ask(&self, client: &str, path: &str, flags: &[&str]) -> (u16, Value) {
        let mut curl = Command::new(&self.curl);
        curl.args(["-q", "-sS", "--noproxy", "*", "--cacert", "certificate.pem", "-w", "%{http_code}", "-m", "60"]);
        curl.args(["--interface", client, &format!("https://{}{path}", self.address)]).args(flags);
        let output = curl.current_dir(&self.folder).output().expect("curl runs");
        assert!(output.status.success(), "{output:?}");
        let (body, status) = output.stdout.split_at(output.stdout.len() - 3);
        (String::from_utf8_lossy(status).parse().expect("a status"), serde_json::from_slice(body).unwrap_or_default())
    }

    #[expect(deprecated, reason = "as in `anygo connect`, ring is the provider that is built in")]
    fn watch(&self, game: &str) -> Socket {
        let mut roots = RootCertStore::empty();
        let certificate = CertificateDer::from_pem_slice(self.read("certificate.pem").as_bytes());
        roots.add(certificate.expect("a certificate")).expect("a sound one");
        let config = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().expect("ring has them");
        let config = Arc::new(config.with_root_certificates(roots).with_no_client_auth());
        let tls = ClientConnection::new(config, "127.0.0.1".try_into().expect("an address")).expect("a client");
        let stream = TcpStream::connect(&self.address).expect("nginx listens");
        stream.set_read_timeout(Some(PATIENCE)).expect("an open stream");
        let url = format!("wss://{}{game}/live", self.address);
        let (mut socket, _) = tungstenite::client(url, StreamOwned::new(tls, stream)).expect("a handshake");
        socket.send(Message::text(json!({"type": "hello"}).to_string())).expect("an open socket");
        socket
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn hear_of(socket: &mut Socket, point: &str) {
    while !socket.read().expect("an open socket").to_string().contains(&format!("\"{point}\"")) {}
}

#[test]
fn a_game_goes_through_nginx_and_either_of_two_processes() {
    const HOST: &str = "127.0.0.2";
    let Some(database) = Database::postgres() else { return };
    let flags = ["--trusted-proxy", "127.0.0.1", "--games-per-hour", "2"];
    let mut servers = [(); 2].map(|()| Server::with_flags(&database, &flags));
    let Some(nginx) = Nginx::start(&servers) else { return };

    let (_, created) = nginx.ask(HOST, "/api/games", &["--json", r#"{"board": 9}"#]);
    let game = format!("/api/games/{}", created["id"].as_str().unwrap());
    let play = |seat: usize, point: &str| {
        let (token, action) =
            (created["seats"][seat]["token"].as_str().unwrap(), json!({"do": "play", "point": point}));
        nginx.ask(HOST, &format!("{game}/actions"), &["--oauth2-bearer", token, "--json", &action.to_string()]).0
    };
    let mut sockets = [nginx.watch(&game), nginx.watch(&game)];
    for (seat, point) in [(0, "E5"), (1, "C3")] {
        assert_eq!(play(seat, point), 200);
        sockets.iter_mut().for_each(|socket| hear_of(socket, point));
    }
    let used = nginx.read("access.log");
    assert!(servers.iter().all(|server| used.contains(&server.address)), "{used}");
    assert_eq!(nginx.ask(HOST, "/api/server", &[]).1["public_url"], format!("https://{}", nginx.address));
    assert_eq!(nginx.ask(HOST, "/metrics", &[]).0, 404);
    let from = |origin: &str| nginx.ask(HOST, "/api/preview", &["--json", "{}", "-H", &format!("Origin: {origin}")]).0;
    assert_eq!([from(&format!("https://{}", nginx.address)), from("https://other.example")], [200, 403]);
    assert_eq!(nginx.ask(HOST, "/api/games", &["-H", "Host: other.example"]).0, 403);

    servers[0].kill();
    let mut socket = nginx.watch(&game);
    assert_eq!([play(0, "G7"), play(1, "G3")], [200, 200]);
    hear_of(&mut socket, "G3");

    // Limits count each client behind the proxy, whatever address it claims to have.
    let create = |client: &str, claim: u8| {
        nginx.ask(client, "/api/games", &["--json", "{}", "-H", &format!("X-Forwarded-For: 127.0.1.{claim}")]).0
    };
    assert_eq!([1, 2, 3].map(|claim| create("127.0.0.3", claim)), [200, 200, 429]);
    assert_eq!(create("127.0.0.4", 1), 200);
}
