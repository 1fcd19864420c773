//! How often a player, and an address, may write.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Refusal;

const BURST: u32 = 30;
/// A household or a classroom shares its address.
const PLAYERS_PER_ADDRESS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    Player(i64),
    Address(IpAddr),
}

impl Caller {
    /// One subscriber has a whole /64 of IPv6.
    pub fn at(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Rates {
    /// Between a player's writes, in the long run.
    pause: Duration,
    /// When each caller has its whole burst again.
    rested: Mutex<HashMap<Caller, Instant>>,
}

impl Rates {
    pub fn new(writes_per_minute: u32) -> Self {
        let pause = Duration::from_secs(60).checked_div(writes_per_minute).unwrap_or_default();
        Self { pause, rested: Mutex::default() }
    }

    pub fn spend(&self, caller: Caller) -> Result<(), Refusal> {
        let (share, who) = match caller {
            Caller::Player(_) => (1, "player"),
            Caller::Address(_) => (PLAYERS_PER_ADDRESS, "address"),
        };
        let mut rested = self.rested.lock().unwrap_or_else(PoisonError::into_inner);
        // Under the lock, so that no earlier write has a later time.
        let now = Instant::now();
        if rested.len() == rested.capacity() {
            rested.retain(|_, rested| *rested > now);
            let busy = rested.len();
            rested.reserve(busy);
        }
        let rested = rested.entry(caller).or_insert(now);
        let then = now.max(*rested) + self.pause / share;
        let wait = (then - now).saturating_sub(self.pause * BURST);
        if !wait.is_zero() {
            return Err(Refusal::later(&format!("too many writes from one {who}"), wait.as_secs() + 1));
        }
        *rested = then;
        Ok(())
    }
}
