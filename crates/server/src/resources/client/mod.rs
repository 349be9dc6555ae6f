//! The files of the browser client.

mod embedded;

use anygo_wire::ServerReason;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::Response;
use tower_http::services::ServeDir;

use crate::app::AppState;
use crate::common::config::ClientFiles;
use crate::common::error::{ApiError, ApiResult};
use crate::http::links::asked_host;
use crate::http::middleware::POLICY;
use embedded::Embedded;

/// Answers whatever no route does: a file, or else the client's one page, which reads the path itself.
pub async fn serve(State(app): AppState, request: Request) -> ApiResult<Response> {
    let (mut head, _) = request.into_parts();
    let folder = head.uri.path().split('/').nth(1).unwrap_or_default();
    if folder == "api" || !matches!(head.method, Method::GET | Method::HEAD) {
        return Err(ServerReason::NoSuchRoute {}.into());
    }
    // The names of assets hold a hash of their content.
    let (is_asset, host) = (folder == "assets", asked_host(&head.headers));
    let mut response = fetch(&app.config.client, Request::from_parts(head.clone(), ())).await;
    if response.is_none() && !is_asset {
        head.uri = Uri::from_static("/index.html");
        response = fetch(&app.config.client, Request::from_parts(head, ())).await;
    }
    let mut response = response.ok_or(ServerReason::NoSuchFile {})?;
    let headers = response.headers_mut();
    let cache = if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(CACHE_CONTROL, HeaderValue::from_static(cache));
    // Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
    if let Some(host) = host.filter(|host| !is_asset && !host.as_str().contains(['[', '_']))
        && let Ok(policy) = HeaderValue::try_from(format!("{POLICY}; connect-src 'self' ws://{host} wss://{host}"))
    {
        headers.insert(CONTENT_SECURITY_POLICY, policy);
    }
    if let Some(media_type) = headers.get_mut(CONTENT_TYPE).filter(|value| value.as_bytes().starts_with(b"text/")) {
        let named = [media_type.as_bytes(), b"; charset=utf-8"].concat();
        *media_type = named.try_into().map_err(|_| ApiError::internal())?;
    }
    Ok(response)
}

async fn fetch(files: &ClientFiles, request: Request<()>) -> Option<Response> {
    let response = match files {
        ClientFiles::Embedded(find) => {
            let files = ServeDir::with_backend("", Embedded(*find)).precompressed_gzip();
            files.append_index_html_on_directories(false).try_call(request).await
        }
        // A working folder may hold hidden files with secrets, and an escape could spell their dot.
        ClientFiles::Folder(_) if request.uri().path().contains("/.") || request.uri().path().contains('%') => {
            return None;
        }
        ClientFiles::Folder(folder) => {
            ServeDir::new(folder).append_index_html_on_directories(false).try_call(request).await
        }
    };
    response.ok().filter(|response| response.status() != StatusCode::NOT_FOUND).map(|response| response.map(Body::new))
}
