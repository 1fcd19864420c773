//! Requests, by the browser's own means.

use std::pin::Pin;

use super::page;
use crate::platform::{Job, Network, NetworkError, Request};

pub struct PageNetwork;

impl Network for PageNetwork {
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
