//! The page, as functions and enums: what the macros here make of the list in `messages.rs`.

use super::wire::{Answer, Argument, Asked, Blob, PageSocket, PageSong, take_word};

/// On the page, a choice is a list of its name and its fields.
macro_rules! choices {
    ($($(#[$doc:meta])* enum $name:ident {
        $($(#[$about:meta])* $choice:ident $({ $($field:ident: $kind:ty),* })?,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub enum $name { $($(#[$about])* $choice $({ $($field: $kind),* })?,)* }

        impl Answer for $name {
            fn take() -> Self {
                take_list();
                match take_word(&mut Default::default()) {
                    $(stringify!($choice) => Self::$choice $({ $($field: Answer::take()),* })?,)*
                    other => unreachable!("the page's scripts are checked, and yet say {other}"),
                }
            }
        }
    )*};
}

macro_rules! questions {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        $(#[$doc])*
        #[allow(clippy::too_many_arguments, reason = "a message's arguments cross to the page one by one")]
        pub fn $name($($argument: $kind),*) -> $answer {
            $($argument.give();)*
            stringify!($name).give();
            ask();
            Answer::take()
        }
    )*};
}

macro_rules! jobs {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        $(#[$doc])*
        pub fn $name($($argument: $kind),*) -> Asked<$answer> {
            $($argument.give();)*
            stringify!($name).give();
            Asked::start()
        }
    )*};
}

macro_rules! imports {
    ($($(#[$doc:meta])* $safety:ident fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        #[link(wasm_import_module = "env")]
        // SAFETY: the page's scripts are checked against these. Those marked safe take only numbers.
        unsafe extern "C" {
            $($(#[$doc])* pub $safety fn $name($($argument: $kind),*) -> $answer;)*
        }
    };
}

include!("messages.rs");

/// Lets miniquad's loader check that the script and the module belong together.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn toebeats_crate_version() -> u32 {
    1
}
