//! The club's answers, which the server writes and the game reads. `docs/openapi.json` describes them.

use crate::library::Summary;
use crate::progress::lineup::Lineup;

macro_rules! answers {
    ($($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$note])* pub $field: $type),*
        }

        crate::stored!($name: $($field),*);
    )*};
}

pub(super) use answers;

answers! {
    Failure { error: String }
    Created { id: String }
    Joined { id: String, token: String }
    Player { id: String, name: String }
    Claimed { coins: u32 }
    Opened { code: String }

    /// A bundled chart's show. `song` is its song's id.
    AlbumShow { id: String, song: String, difficulty: String }
    Album { shows: Vec<AlbumShow> }

    /// A show as a list tells of it. Every time is in seconds since 1970.
    Bill {
        id: String,
        host: Player,
        chart: Summary,
        rules: String,
        band: Lineup,
        visitors: u32,
        comments: u32,
        published: u64,
    }
    Bills { shows: Vec<Bill>, more: bool }

    /// Equal scores share a rank.
    Entry { rank: u32, player: String, name: String, score: u64, accuracy: f64, max_combo: u32 }
    Board { entries: Vec<Entry>, players: u32, own: Option<Entry> }

    Comment { id: u64, player: String, name: String, text: String, at: u64 }
    Comments { comments: Vec<Comment>, more: bool }

    /// What the club made of a play.
    Verdict {
        ranked: bool,
        /// Why it is not ranked.
        reason: Option<String>,
        /// Of the player's best.
        rank: Option<u32>,
        coins: u32,
    }
    /// The member that the club adds to a report.
    Played { club: Verdict }

    /// A visit has a score, and a comment a text.
    News {
        id: u64,
        show: String,
        title: String,
        name: String,
        score: Option<u64>,
        text: Option<String>,
        coins: u32,
        at: u64,
    }
    /// With what waits in each purse.
    Inbox { news: Vec<News>, visiting: u32, hosting: u32 }
}
