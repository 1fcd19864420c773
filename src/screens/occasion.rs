//! Whose show a chart is played at. It goes along from screen to screen, as the chart does.

use crate::progress::lineup::Lineup;
use crate::protocol::ShowLink;
use crate::round::Rules;
use crate::services::Services;

/// The default is the player's own show.
#[derive(Clone, Debug, Default)]
pub struct Occasion {
    /// The band of a show that has come by a link or from a club.
    pub guests: Option<Lineup>,
    pub at_club: Option<ClubShow>,
}

#[derive(Clone, Debug)]
pub struct ClubShow {
    pub link: ShowLink,
    pub rules: Rules,
}

impl Occasion {
    pub fn rules(&self, services: &Services) -> Rules {
        self.at_club.as_ref().map_or(services.rules(), |show| show.rules)
    }
}
