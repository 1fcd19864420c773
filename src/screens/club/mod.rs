//! The club's screens.

mod account;
pub(super) mod address_form;
mod board;
mod comments;
mod fetch;
mod folding_rows;
mod hosting;
mod inbox;
pub(super) mod join_form;
pub(super) mod paged_list;
pub(super) mod parts;
mod report;
mod show_list;
mod show_page;
mod standing;

pub use hosting::Hosting;
pub use show_list::ShowList;
pub use show_page::ShowPage;
pub use standing::Standing;
