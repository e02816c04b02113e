//! Turning an HTTP request into a WebSocket. axum's own would need features of futures-util that
//! rebuild half of Bevy.

use axum::{
    extract::Request,
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use data_encoding::BASE64;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use tokio_websockets::{Limits, ServerBuilder, WebSocketStream};

pub(crate) type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// From RFC 6455.
const KEY_SUFFIX: &[u8] = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

pub(crate) fn upgrade<F: Future<Output = ()> + Send>(
    request: Request,
    message_bytes: usize,
    then: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Response {
    let value = |name: HeaderName| request.headers().get(name).map(|value| value.as_bytes());
    let is_wanted = value(header::UPGRADE).is_some_and(|it| it.eq_ignore_ascii_case(b"websocket"))
        && value(header::SEC_WEBSOCKET_VERSION) == Some(b"13");
    let Some(key) = value(header::SEC_WEBSOCKET_KEY).filter(|_| is_wanted) else {
        let advice = "This address takes a WebSocket. A proxy has to pass the Upgrade header on.\n";
        return (StatusCode::BAD_REQUEST, advice).into_response();
    };
    let accept =
        BASE64.encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, &[key, KEY_SUFFIX].concat()).as_ref());
    tokio::spawn(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            let limits = Limits::default().max_payload_len(Some(message_bytes));
            then(ServerBuilder::new().limits(limits).serve(TokioIo::new(stream))).await;
        }
    });
    let headers = [
        (header::CONNECTION, "upgrade"),
        (header::UPGRADE, "websocket"),
        (header::SEC_WEBSOCKET_ACCEPT, &accept),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}
