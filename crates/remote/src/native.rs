//! Sockets where there are threads. The server reads and writes its own ends with these too.

use std::{
    error::Error,
    future::{pending, poll_fn},
    io,
    pin::Pin,
    sync::LazyLock,
    thread,
};

use futures_core::Stream;
use futures_sink::Sink;
use http::Uri;
use ironwake_content::save_envelope::MAX_MEBIBYTES;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    runtime::{Builder, Handle},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::timeout,
};
use tokio_websockets::{ClientBuilder, Connector, Limits, Message, WebSocketStream};

use crate::{protocol::PATIENCE, socket::Socket};

type Received = Result<String, String>;

/// One thread serves every socket.
static RUNTIME: LazyLock<io::Result<Handle>> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new()
        .name("sockets".into())
        .spawn(move || runtime.block_on(pending::<()>()))?;
    Ok(handle)
});

struct Channels {
    out: UnboundedSender<String>,
    back: UnboundedReceiver<Received>,
}

impl Socket for Channels {
    fn send(&mut self, text: String) {
        // If it has closed, `receive` says so.
        _ = self.out.send(text);
    }

    fn receive(&mut self) -> Option<Received> {
        self.back.try_recv().ok()
    }
}

pub fn dial(url: &str) -> Box<dyn Socket> {
    let ((out, to_send), (received, back)) = (unbounded_channel(), unbounded_channel());
    let url = url.to_owned();
    match &*RUNTIME {
        Ok(runtime) => drop(runtime.spawn(async move {
            let cause = match converse(&url, to_send, &received).await {
                Ok(()) => "The server closed the connection.".into(),
                Err(error) => format!("The connection failed: {error}."),
            };
            _ = received.send(Err(cause));
        })),
        Err(error) => _ = received.send(Err(format!("The network cannot be used: {error}."))),
    }
    Box::new(Channels { out, back })
}

async fn converse(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    received: &UnboundedSender<Received>,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut socket = timeout(PATIENCE, connect(url.parse()?)).await??;
    loop {
        tokio::select! {
            text = to_send.recv() => {
                let Some(text) = text else { return Ok(()) };
                timeout(PATIENCE, write(&mut socket, Message::text(text))).await??;
            }
            message = read(&mut socket) => {
                let Some(message) = message.transpose()? else { return Ok(()) };
                message.as_text().into_iter().for_each(|text| _ = received.send(Ok(text.into())));
            }
        }
    }
}

async fn connect(
    uri: Uri,
) -> Result<WebSocketStream<impl AsyncRead + AsyncWrite + Unpin>, tokio_websockets::Error> {
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let stream = TcpStream::connect((host, port)).await?;
    stream.set_nodelay(true)?;
    let connector = if is_secure { Connector::new()? } else { Connector::Plain };
    let stream = connector.wrap(host, stream).await?;
    let limits = Limits::default().max_payload_len(Some((MAX_MEBIBYTES << 20) as usize));
    Ok(ClientBuilder::from_uri(uri).limits(limits).connect_on(stream).await?.0)
}

// These two are futures-util's `next` and `send`. Turning those on would rebuild half of Bevy.

pub async fn read<S: Stream + Unpin>(socket: &mut S) -> Option<S::Item> {
    poll_fn(|cx| Pin::new(&mut *socket).poll_next(cx)).await
}

pub async fn write<T, S: Sink<T> + Unpin>(socket: &mut S, message: T) -> Result<(), S::Error> {
    poll_fn(|cx| Pin::new(&mut *socket).poll_ready(cx)).await?;
    Pin::new(&mut *socket).start_send(message)?;
    poll_fn(|cx| Pin::new(&mut *socket).poll_flush(cx)).await
}
