//! A club's show on its way here. Its page and each round share the one download.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use super::Show;
use super::club_client::{Answer, Client};
use crate::platform::{Job, Transfer};

#[derive(Clone, Default)]
pub struct ShowDownload {
    state: Rc<RefCell<State>>,
    /// Of the song.
    pub progress: Transfer,
}

#[derive(Default)]
enum State {
    #[default]
    Unasked,
    Coming(Job<Answer<Show>>),
    Here(Box<Show>),
}

impl ShowDownload {
    /// Does nothing if it is here or on its way.
    pub fn begin(&self, client: &Client, id: &str) {
        let mut state = self.state.borrow_mut();
        if matches!(*state, State::Unasked) {
            *state = State::Coming(Job::new(client.clone().fetch_show(id.into(), self.progress.clone())));
        }
    }

    /// A failure is given once, and the next `begin` tries again.
    pub fn look_in(&self) -> Answer<()> {
        let mut state = self.state.borrow_mut();
        if let State::Coming(job) = &mut *state
            && let Some(answer) = job.poll()
        {
            *state = State::Unasked;
            *state = State::Here(Box::new(answer?));
        }
        Ok(())
    }

    pub async fn finish(self, client: Client, id: String) -> Answer<Show> {
        std::future::poll_fn(|_| {
            self.begin(&client, &id);
            self.look_in()?;
            match &*self.state.borrow() {
                State::Here(show) => Poll::Ready(Ok(Show::clone(show))),
                _ => Poll::Pending,
            }
        })
        .await
    }
}
