//! The files of the browser client.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;

use anygo_wire::ErrorCode;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::answers::Gzip;
use super::frame::POLICY;
use super::links::asked_host;
use crate::app::Shared;
use crate::config::{Client, ClientFile};
use crate::failure::{Failure, Outcome};

const PAGE: &str = "index.html";

pub enum Files {
    Built(HashMap<&'static str, File>),
    Folder(PathBuf),
}

#[derive(Clone)]
pub struct File {
    bytes: Bytes,
    gzipped: Option<Bytes>,
    media_type: String,
    tag: String,
}

impl File {
    fn new(path: &str, bytes: Bytes, gzipped: Option<Bytes>) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let media_type = mime_guess::from_path(path).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
        Self { bytes, gzipped, media_type: format!("{media_type}{charset}"), tag: format!("\"{:x}\"", hasher.finish()) }
    }

    fn answer(self, lasting: bool, request: &HeaderMap) -> Response {
        let cache = if lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
        // The tag is weak because both encodings have it.
        let headers = [
            (header::ETAG, format!("W/{}", self.tag)),
            (header::CACHE_CONTROL, cache.to_owned()),
            (header::VARY, "accept-encoding".to_owned()),
        ];
        let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
        if known.is_some_and(|tags| tags.contains(&self.tag)) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let media_type = [(header::CONTENT_TYPE, self.media_type)];
        match self.gzipped.filter(|_| Gzip::of(request).0) {
            Some(bytes) => (headers, media_type, [(header::CONTENT_ENCODING, "gzip")], bytes).into_response(),
            None => (headers, media_type, self.bytes).into_response(),
        }
    }
}

impl Files {
    pub fn new(client: &Client) -> Self {
        let built =
            |file: &ClientFile| (file.path, File::new(file.path, file.bytes.into(), file.gzipped.map(Bytes::from)));
        match client {
            Client::Built(files) => Self::Built(files.iter().map(built).collect()),
            Client::Folder(folder) => Self::Folder(folder.clone()),
        }
    }

    async fn find(&self, path: &str) -> Option<File> {
        let folder = match self {
            Self::Built(files) => return files.get(path).cloned(),
            Self::Folder(folder) => folder,
        };
        if path.split('/').any(|name| name.is_empty() || name.starts_with('.') || name.contains(['\\', ':'])) {
            return None;
        }
        let (file, path) = (folder.join(path), path.to_owned());
        let read = move || std::fs::read(file).ok().map(|bytes| File::new(&path, bytes.into(), None));
        tokio::task::spawn_blocking(read).await.ok()?
    }
}

/// Answers whatever no route does: a file, or else the client's one page, which reads the path itself.
pub async fn serve(State(app): Shared, method: Method, uri: Uri, request: HeaderMap) -> Outcome<Response> {
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    let folder = path.split('/').next().unwrap_or_default();
    if folder == "api" || !matches!(method, Method::GET | Method::HEAD) {
        return Err(Failure::new(ErrorCode::NotFound, "there is no such route; /api/openapi.json lists them"));
    }
    // The names of assets hold a hash of their content.
    let is_asset = folder == "assets";
    let file = match app.files.find(path).await {
        None if !is_asset => app.files.find(PAGE).await,
        found => found,
    };
    let file = file.ok_or_else(|| Failure::new(ErrorCode::NotFound, "the client has no such file"))?;
    let mut response = file.answer(is_asset, &request);
    // Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
    if let Some(host) = asked_host(&request).filter(|host| !is_asset && !host.as_str().contains(['[', '_']))
        && let Ok(policy) = HeaderValue::try_from(format!("{POLICY}; connect-src 'self' ws://{host} wss://{host}"))
    {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    Ok(response)
}
