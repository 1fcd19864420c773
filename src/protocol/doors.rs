//! What the desktop game's own server tells it, as a line of JSON whenever that changes.

use super::wire::answers;

answers! {
    Doors {
        /// The address at which this machine reaches the club.
        here: String,
        /// Those at which others do, the likeliest first.
        on_the_network: Vec<String>,
        is_on_loopback: bool,
        has_page: bool,
        /// Whether another process serves it, which had the database first.
        is_borrowed: bool,
    }
}
