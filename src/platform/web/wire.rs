//! How each type crosses to the page and back. `web/wire.js` is the other side.

use std::marker::PhantomData;
use std::pin::Pin;
use std::task::{Context, Poll};

use super::page::{self, Fault};

pub trait Argument {
    fn give(self);
}

pub trait Answer {
    fn take() -> Self;
}

/// An object that stays on the page, until this is dropped.
#[derive(Debug)]
pub struct Held<Kind>(u32, PhantomData<Kind>);

#[derive(Debug)]
pub enum Sound {}
pub enum Data {}
pub enum Line {}
pub type PageSong = Held<Sound>;
pub type Blob = Held<Data>;
pub type PageSocket = Held<Line>;

impl<Kind> Held<Kind> {
    pub fn id(&self) -> u32 {
        self.0
    }
}

impl<Kind> Drop for Held<Kind> {
    fn drop(&mut self) {
        page::let_go(self.0);
    }
}

/// A job that the page is doing.
pub struct Asked<T>(u32, PhantomData<fn() -> T>);

impl<T> Asked<T> {
    pub(super) fn start() -> Self {
        Self(page::job_start(), PhantomData)
    }

    /// Of a request's body and of its answer, in percent.
    pub fn progress(&self) -> [u8; 2] {
        [page::job_sent(self.0) as u8, page::job_received(self.0) as u8]
    }
}

impl<T: Answer> Future for Asked<T> {
    type Output = T;

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<T> {
        if page::job_is_done(self.0) { Poll::Ready(T::take()) } else { Poll::Pending }
    }
}

impl<T> Drop for Asked<T> {
    fn drop(&mut self) {
        page::job_drop(self.0);
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn give(self) {
                page::give_number(self.into());
            }
        }

        impl Answer for $kind {
            fn take() -> Self {
                page::take_number() as Self
            }
        }
    )*};
}
numbers!(u32, f32, f64);

impl Argument for bool {
    fn give(self) {
        page::give_truth(self);
    }
}

impl Argument for &str {
    fn give(self) {
        // SAFETY: the page reads it before it returns.
        unsafe { page::give_text(self.as_ptr(), self.len()) }
    }
}

impl Argument for &[u8] {
    fn give(self) {
        // SAFETY: the page copies them before it returns.
        unsafe { page::give_bytes(self.as_ptr(), self.len()) }
    }
}

impl<Kind> Argument for &Held<Kind> {
    fn give(self) {
        page::give_held(self.0);
    }
}

impl<Kind> Argument for &[Held<Kind>] {
    fn give(self) {
        for item in self {
            item.give();
        }
        page::give_list(self.len());
    }
}

impl<T: Argument> Argument for Option<T> {
    fn give(self) {
        match self {
            Some(value) => value.give(),
            None => page::give_nothing(),
        }
    }
}

impl Answer for () {
    fn take() {
        page::take_number();
    }
}

impl Answer for bool {
    fn take() -> Self {
        page::take_number() > 0.0
    }
}

impl Answer for Vec<u8> {
    fn take() -> Self {
        let mut bytes = vec![0; page::next_length()];
        // SAFETY: the page writes as many bytes as it has just said.
        unsafe { page::take_bytes(bytes.as_mut_ptr()) };
        bytes
    }
}

impl Answer for String {
    fn take() -> Self {
        Self::from_utf8(Answer::take()).unwrap_or_default()
    }
}

/// Bytes that are left to take. They too come in the middle of a round.
pub fn take_bytes_into(room: &mut [u8]) -> usize {
    let length = page::next_length();
    if length > room.len() {
        page::take_number();
        return 0;
    }
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { page::take_bytes(room.as_mut_ptr()) };
    length
}

/// A short text. It allocates nothing, since input comes this way in the middle of a round.
pub fn take_word(room: &mut [u8; 32]) -> &str {
    let length = take_bytes_into(room);
    str::from_utf8(&room[..length]).unwrap_or_default()
}

impl Answer for char {
    fn take() -> Self {
        take_word(&mut Default::default()).chars().next().unwrap_or(Self::REPLACEMENT_CHARACTER)
    }
}

impl<Kind> Answer for Held<Kind> {
    fn take() -> Self {
        Self(page::take_held(), PhantomData)
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn take() -> Self {
        (0..page::take_list()).map(|_| T::take()).collect()
    }
}

impl<A: Answer, B: Answer> Answer for (A, B) {
    fn take() -> Self {
        page::take_list();
        (A::take(), B::take())
    }
}

impl<T: Answer> Answer for Option<T> {
    fn take() -> Self {
        if page::take_if_nothing() { None } else { Some(T::take()) }
    }
}

impl<T: Answer> Answer for Result<T, Fault> {
    fn take() -> Self {
        if page::take_if_fault() { Err(Fault::take()) } else { Ok(T::take()) }
    }
}
