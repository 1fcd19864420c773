//! The club's screens.

mod account;
pub(super) mod address_form;
mod album;
mod beacon;
mod board;
mod comments;
mod fetch;
mod folding_rows;
mod follow_list;
mod friends_card;
mod hosting;
mod inbox;
pub(super) mod join_form;
mod live;
mod name_plate;
mod own_club;
pub(super) mod paged_list;
pub(super) mod parts;
mod report;
mod show_list;
mod show_page;
pub(super) mod show_row;
mod standing;

pub use beacon::Beacon;
pub use friends_card::{FRIENDS_CARD, FriendsCard};
pub use hosting::Hosting;
pub use own_club::OwnClubPage;
pub use show_list::ShowList;
pub use show_page::ShowPage;
pub use standing::Standing;
