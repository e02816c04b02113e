//! A WebSocket, as much of one as the desktop and a browser have in common.

/// It never blocks, and dropping it closes it.
pub trait Socket: Send + Sync {
    /// What is sent before it has opened waits until then.
    fn send(&mut self, text: String);

    /// The next message, or after the last one the cause of its closing.
    fn receive(&mut self) -> Option<Result<String, String>>;
}

/// Starts to open a socket to a `ws:` or `wss:` URL.
pub trait Dial: Fn(&str) -> Box<dyn Socket> + Send + 'static {}

impl<T: Fn(&str) -> Box<dyn Socket> + Send + 'static> Dial for T {}
