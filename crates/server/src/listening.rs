//! Accepting connections, and what each path answers.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    extract::{Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{server::conn::http1, service::Service as _, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use ironwake_remote::{SOCKET_PATH, protocol::READ_BUFFER_BYTES};
use tokio::{
    net::TcpListener,
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tower_http::services::ServeDir;

use crate::{gate::ConnectionPermit, lobby::Lobby, visit};

const HEADER_BYTES: usize = 64 << 10;
const NO_PAGE: &str = "This Ironwake server has no browser game.\n\n\
    To join its battle, open the desktop game and paste the whole link under Files and links.\n";

/// What a connection holds, for as long as it or the WebSocket that it becomes is open.
struct ConnectionHold {
    peer: IpAddr,
    /// A proxy's own address is not limited.
    pass: Option<ConnectionPermit>,
    _permit: OwnedSemaphorePermit,
}

pub(crate) async fn listen(listener: TcpListener, lobby: Arc<Lobby>) {
    let (limits, routes) = (lobby.config.limits, TowerToHyperService::new(routes(&lobby)));
    let permits = Arc::new(Semaphore::new(limits.connections));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there are too many open files, until some connection closes.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(_permit) = Arc::clone(&permits).try_acquire_owned() else { continue };
        let pass = (!lobby.config.is_behind_proxy).then(|| lobby.gate.admit(peer.ip().into()));
        if matches!(pass, Some(None)) {
            continue;
        }
        _ = stream.set_nodelay(true);
        let connection =
            Arc::new(ConnectionHold { peer: peer.ip(), pass: pass.flatten(), _permit });
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(Arc::clone(&connection));
            routes.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(limits.greeting)
            .max_buf_size(HEADER_BYTES);
        let served = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(timeout(limits.download, served));
    }
}

fn routes(lobby: &Arc<Lobby>) -> Router {
    let routes = Router::new()
        .route("/health", get("ok\n"))
        .route(&format!("/{SOCKET_PATH}"), get(play))
        .with_state(Arc::clone(lobby));
    match &lobby.config.web {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route("/", get(NO_PAGE)),
    }
}

async fn play(
    State(lobby): State<Arc<Lobby>>,
    Extension(connection): Extension<Arc<ConnectionHold>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let Ok(upgrade) = upgrade else {
        let advice = "This address takes a WebSocket. A proxy has to pass the Upgrade header on.\n";
        return (StatusCode::BAD_REQUEST, advice).into_response();
    };
    let (from, proxied) = match &connection.pass {
        Some(pass) => (pass.address, None),
        None => match lobby.gate.admit(forwarded_for(&headers).unwrap_or(connection.peer).into()) {
            Some(pass) => (pass.address, Some(pass)),
            None => return StatusCode::TOO_MANY_REQUESTS.into_response(),
        },
    };
    let most = lobby.config.limits.message_kibibytes << 10;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER_BYTES);
    upgrade.max_message_size(most).max_frame_size(most).on_upgrade(move |socket| async move {
        visit::attend(socket, from, lobby).await;
        drop((connection, proxied));
    })
}

/// The last is the one that our proxy added. A client can forge any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").into_iter().next_back()?;
    header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}
