//! The crowd and the sound, which all the players share. A band wins the crowd together, and among rivals it follows the leader.

use super::Player;
use crate::chart::Micros;
use crate::concert::Crowd;
use crate::round::{Event, Marks, Round, Tally};
use crate::screens::Frame;
use crate::screens::party::Game;
use crate::screens::round::sound::Soundtrack;

/// Rivals change places no oftener, so that two hits a moment apart do not make them flicker.
const RANKING_GAP: Micros = Micros::from_ms(500);

pub struct Hall {
    pub crowd: Crowd,
    pub soundtrack: Soundtrack,
    game: Game,
    /// The player whose events the crowd hears: the leader, or in a band the one with most notes.
    followed: usize,
    /// A band's hits since anyone slipped.
    combo: u32,
    next_ranking: Micros,
}

impl Hall {
    pub fn new(game: Game, crowd: Crowd, mut soundtrack: Soundtrack, players: &[Player]) -> Self {
        let busiest = (0..players.len()).max_by_key(|&index| players[index].round().sheet().notes().len());
        // A rival's miss is not to spoil the song for the others.
        soundtrack.cuts &= game == Game::Band;
        let crowd = if game == Game::Band { crowd.for_band(players.len() as u32) } else { crowd };
        Self {
            crowd,
            soundtrack,
            game,
            followed: busiest.unwrap_or(0),
            combo: 0,
            next_ranking: Micros::LONG_AGO,
        }
    }

    pub fn hear(&mut self, player: usize, event: Event, round: &Round, by_drag: bool, frame: &mut Frame) {
        if player == self.followed {
            self.crowd.hear(event, round);
        }
        self.soundtrack.hear(event, round, by_drag, frame);
        self.combo =
            if event.breaks_combo() { 0 } else { self.combo + u32::from(matches!(event, Event::Hit { .. })) };
    }

    /// Once a frame, after the players have advanced. `time` is the chart's.
    pub fn advance(&mut self, time: Micros, players: &mut [Player], frame: &mut Frame) {
        let unfinished = players.iter().position(|player| !player.round().is_over());
        match self.game {
            Game::Band => {
                let mates = || {
                    (0..)
                        .zip(&*players)
                        .filter(|(index, _)| *index != self.followed)
                        .map(|(_, it)| it.tally())
                };
                let (marks, has_slipped) =
                    (mates().map(Tally::marks).sum(), mates().any(|tally| tally.slips > 0));
                self.crowd.hear_mates(marks, has_slipped, time, players[self.followed].round());
            }
            Game::Versus if time >= self.next_ranking || unfinished.is_none() => {
                self.next_ranking = time + RANKING_GAP;
                self.rank(players);
            }
            Game::Versus => {}
        }
        // There is no verdict while anyone is still playing.
        self.crowd.advance(time, players[unfinished.unwrap_or(self.followed)].round());
        self.soundtrack.advance(time, next_to_play(players, time), &self.crowd, frame);
    }

    fn rank(&mut self, players: &mut [Player]) {
        for index in 0..players.len() {
            let ahead = players.iter().filter(|other| other.share() > players[index].share()).count();
            players[index].rank = 1 + ahead as u32;
        }
        if players[self.followed].rank > 1 {
            self.followed = players.iter().position(|player| player.rank == 1).unwrap_or(0);
        }
    }

    /// Of a band.
    pub fn tally(&self, players: &[Player]) -> Tally {
        let tallies = || players.iter().map(Player::tally);
        Tally::relayed(
            tallies().map(|tally| tally.score).sum(),
            self.combo,
            tallies().map(Tally::marks).sum::<Marks>(),
        )
    }

    pub fn followed<'a>(&self, players: &'a [Player]) -> &'a Player {
        &players[self.followed]
    }
}

/// The round whose note is the next to be hit or missed.
fn next_to_play(players: &[Player], time: Micros) -> &Round {
    let next = |round: &&Round| {
        let (notes, from) = (round.sheet().notes(), time - round.windows().widest().late);
        notes.get(notes.partition_point(|note| note.time < from)).map_or(-Micros::LONG_AGO, |note| note.time)
    };
    players.iter().map(Player::round).min_by_key(next).unwrap_or(players[0].round())
}
