//! Requests and WebSockets, by the browser's own means.

use std::pin::Pin;

use super::page;
use super::wire::{PageSocket, take_bytes_into};
use crate::platform::{Job, Network, NetworkError, Request, Socket};
use crate::round::Moment;

pub struct PageNetwork;

struct OpenSocket(PageSocket);

impl Socket for OpenSocket {
    fn send_text(&mut self, text: &str) {
        page::send_text(&self.0, text);
    }

    fn send_bytes(&mut self, bytes: &[u8]) {
        page::send_bytes(&self.0, bytes);
    }

    fn take_text(&mut self) -> Option<String> {
        page::take_text(&self.0)
    }

    fn take_bytes(&mut self, room: &mut [u8]) -> Option<(usize, Moment)> {
        page::page_next_bytes(self.0.id()).then(|| {
            page::take_list();
            let arrived = super::moment_of(page::take_number());
            (take_bytes_into(room), arrived)
        })
    }

    fn is_closed(&self) -> bool {
        page::is_closed(&self.0)
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        page::close_socket(&self.0);
    }
}

impl Network for PageNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        Box::new(OpenSocket(page::open_socket(url)))
    }

    fn request(&self, request: Request) -> Job<Result<(u16, Vec<u8>), NetworkError>> {
        Job::new(async move {
            let Request { method, url, token, body, seconds, upload, download, .. } = request;
            let mut asked = page::request(method, &url, &token, seconds, &body);
            drop(body);
            let answer = std::future::poll_fn(|context| {
                let [sent, received] = asked.progress();
                upload.set(sent);
                download.set(received);
                Pin::new(&mut asked).poll(context)
            });
            let (status, body) = answer.await?;
            Ok((status as u16, body))
        })
    }
}
