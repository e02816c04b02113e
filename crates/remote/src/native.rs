//! Sockets where there are threads.

use std::{error::Error, future::pending, io, sync::LazyLock, thread};

use futures_util::{SinkExt, StreamExt};
use ironwake_content::save_envelope::MAX_MEBIBYTES;
use tokio::{
    runtime::{Builder, Handle},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::timeout,
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::{
    protocol::{PATIENCE, READ_BUFFER_BYTES},
    socket::Socket,
};

type Inbox = Result<String, String>;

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
    back: UnboundedReceiver<Inbox>,
}

impl Socket for Channels {
    fn send(&mut self, text: String) {
        // If it has closed, `receive` says so.
        _ = self.out.send(text);
    }

    fn receive(&mut self) -> Option<Inbox> {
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
    received: &UnboundedSender<Inbox>,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    // The longest message is a replay.
    let most = Some((MAX_MEBIBYTES << 20) as usize);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let config = config.max_message_size(most).max_frame_size(most);
    let (mut socket, _) =
        timeout(PATIENCE, connect_async_with_config(url, Some(config), true)).await??;
    loop {
        tokio::select! {
            text = to_send.recv() => {
                let Some(text) = text else { return Ok(()) };
                timeout(PATIENCE, socket.send(Message::text(text))).await??;
            }
            message = socket.next() => match message.transpose()? {
                None | Some(Message::Close(_)) => return Ok(()),
                Some(Message::Text(text)) => _ = received.send(Ok(text.as_str().into())),
                Some(_) => {}
            }
        }
    }
}
