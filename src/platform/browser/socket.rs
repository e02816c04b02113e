//! The page's WebSockets.

use ironwake_remote::Socket;

use super::page;

struct PageSocket(u32);

pub(crate) fn dial(url: &str) -> Box<dyn Socket> {
    Box::new(PageSocket(page::open_socket(url)))
}

impl Socket for PageSocket {
    fn send(&mut self, text: String) {
        page::send_message(self.0, &text);
    }

    fn receive(&mut self) -> Option<Result<String, String>> {
        page::take_message(self.0).map(Ok).or_else(|| page::why_closed(self.0).map(Err))
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        page::close_socket(self.0);
    }
}
