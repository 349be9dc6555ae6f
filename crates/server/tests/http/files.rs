//! The browser client's files.

use std::borrow::Cow;

use anygo_server::ClientFiles;

use crate::harness::{Server, hear_out};

fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    let files = [("index.html", "the page"), ("assets/main-1.js", "the script"), ("assets/main-1.js.gz", "packed")];
    files.into_iter().find(|file| file.0 == path).map(|file| file.1.as_bytes().into())
}

#[test]
fn every_page_is_the_one_page_under_a_strict_policy() {
    let server = Server::with(|config| config.client = ClientFiles::Embedded(file));
    for path in ["/", "/game/abc/12", "/new?variant=bid", "/apiary"] {
        let page = server.get(path);
        assert_eq!((page.text.as_str(), page.header("content-type")), ("the page", "text/html; charset=utf-8"));
        assert_eq!(page.header("cache-control"), "no-cache");
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        assert!(policy.contains(&format!("connect-src 'self' ws://{}", server.address)));
    }
    let strange = server.ask("GET", "/", &[("host", "a;script-src")], "");
    assert!(!strange.header("content-security-policy").contains("script-src"));
    let head = server.ask("HEAD", "/", &[], "");
    assert_eq!((head.status, head.header("content-length"), head.text.as_str()), (200, "8", ""));
    assert_eq!(server.ask("GET", "/", &[("if-none-match", head.header("etag"))], "").status, 304);
    assert_eq!(server.ask("GET", "/", &[("if-none-match", "\"older\"")], "").status, 200);
}

#[test]
fn an_asset_is_kept_for_good_and_packed_for_those_who_ask() {
    let server = Server::with(|config| config.client = ClientFiles::Embedded(file));
    let fetch = |path: &str, codings: &str| {
        hear_out(server.connect(&format!("GET {path} HTTP/1.0\r\nAccept-Encoding: {codings}\r\n\r\n")))
    };
    let packed = fetch("/assets/main-1.js", "br, GZIP;q=0.5");
    assert!(packed.ends_with("packed") && packed.contains("content-encoding: gzip"), "{packed}");
    assert!(packed.contains("immutable") && packed.contains("content-type: text/javascript"), "{packed}");
    for codings in ["identity", "gzip; q=0"] {
        assert!(fetch("/assets/main-1.js", codings).ends_with("the script"));
    }
    assert!(fetch("/api/openapi.json", "gzip").contains("content-encoding: gzip"));
}

#[test]
fn a_folder_is_read_afresh_and_never_left() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("client");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(outer.path().join("beside.txt"), "private").unwrap();
    std::fs::write(folder.join(".env"), "private").unwrap();
    let server = Server::with(|config| config.client = ClientFiles::Folder(folder.clone()));
    for page in ["first", "second"] {
        std::fs::write(folder.join("index.html"), page).unwrap();
        assert_eq!(server.get("/learn").text, page);
    }
    for path in ["/../beside.txt", "/.env", "/%2Eenv", &format!("/{}", outer.path().join("beside.txt").display())] {
        assert!(hear_out(server.connect(&format!("GET {path} HTTP/1.0\r\n\r\n"))).ends_with("second"));
    }
}
