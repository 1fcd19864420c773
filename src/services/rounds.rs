//! What becomes of a finished round: its pay, its place in the history, its best and that best's replay.

use super::{Services, ShowError, export_report};
use crate::chart::{Chart, Micros};
use crate::platform::host;
use crate::progress::history::Play;
use crate::progress::{Advice, Lineage, Payout, Run};
use crate::round::{Replay, Report, Sheet};

fn file_name_of(key: &str) -> String {
    format!("toebeats-replay-{key}.json")
}

impl Services {
    /// Pays for a round that the player has played, adds it to the history, and keeps its replay if it is the best.
    pub fn settle_round(
        &mut self,
        mut run: Run,
        (chart, sheet): (&Chart, &Sheet),
        report: &Report,
        replay: &Replay,
    ) -> Payout {
        run.chart = Lineage::of(chart);
        let (key, today) = (run.key(), host::today());
        if run.is_shared {
            return self.save_store.commit(move |save| save.finish(&run, today));
        }
        let score = |services: &Self| services.save().records.get(&key).map(|record| record.score);
        let before = score(self);
        self.rate_earlier_bests();
        let payout = self.save_store.commit(move |save| save.finish(&run, today));
        self.keep_play(Play { rating: payout.rating.after, ..Play::of(chart, sheet, report) });
        // A run that falls short of a former best may still be the best on this chart, which is what a club takes.
        if payout.new_best || score(self) > before && score(self) == Some(report.score) {
            self.keep_replay(key, replay.to_json());
        }
        payout
    }

    /// `lag` is the steady error of a round, if it had one. A pass without one shows that a correction has helped.
    pub fn advise_on(&mut self, lag: Option<Micros>, passed: bool) -> Option<Advice> {
        if lag.is_none() && passed && self.settings().output().last_correction_ms != 0 {
            self.tune(|output| output.last_correction_ms = 0);
        }
        Some(self.settings().advice(lag?.ms().round() as i32))
    }

    /// The error is for the player.
    pub fn best_replay(&self, key: &str) -> impl Future<Output = Result<Vec<u8>, ShowError>> + use<> {
        let replay = self.replay(key);
        async {
            let replay = replay.await.map_err(ShowError::ReplayNotLoaded)?;
            replay.ok_or(ShowError::NoReplay)
        }
    }

    pub fn export_run(&mut self, key: &str, replay: &Replay) {
        self.notices.add(export_report(self.desktop.export(&file_name_of(key), replay.to_json().as_bytes())));
    }

    pub fn export_replay(&mut self, key: String) {
        let (replay, desktop) = (self.best_replay(&key), self.desktop.clone());
        self.chore(async move {
            Some(match replay.await {
                Ok(bytes) => export_report(desktop.export(&file_name_of(&key), &bytes)),
                Err(error) => error.to_string(),
            })
        });
    }
}
