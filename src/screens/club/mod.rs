//! The club's screens.

mod account;
mod former;
mod guest_book;
mod hosting;
mod inbox;
mod join_form;
mod question;
mod remote;
mod show_list;
mod show_page;
mod standing;

pub use hosting::Hosting;
pub use show_list::ShowList;
pub use show_page::ShowPage;
pub use standing::Standing;
