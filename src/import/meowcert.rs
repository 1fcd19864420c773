//! Meowcert's JSON.

use super::left_out::LeftOut;
use super::score::{Hit, Mark, Score};
use crate::chart::{Kind, Lane, Vibe, limits};
use crate::json::{Object, Problem};

const FIRST_STEP_MS: f64 = 2400.0;
const LANES: Lane = 3;

/// `None` if it is not Meowcert's.
pub fn read(root: Object) -> Option<Result<Vec<Score>, Problem>> {
    let has = |name| root.optional(name).is_ok_and(|field| field.is_some());
    (has("steps") && !has("notes")).then(|| Ok(vec![score(root)?]))
}

fn score(root: Object) -> Result<Score, Problem> {
    let bpm = root.required("bpm")?.number(limits::BPMS)?;
    let ms_at = |step: f64| FIRST_STEP_MS + step * 30_000.0 / bpm;
    let mut hits = Vec::new();
    let steps = root.required("steps")?;
    for (item, step) in steps.items(limits::MAX_NOTES)?.zip(0_u32..) {
        let object = item.object()?;
        let Some(lanes) = object.optional("lanes")? else { continue };
        for lane in lanes.items(limits::MAX_NOTES)? {
            hits.push(Hit::new(
                ms_at(step.into()),
                ms_at(step.into()),
                lane.whole(0..=u32::from(LANES) - 1)? as Lane,
            ));
        }
    }
    for name in ["holds", "slides", "slideReturns"] {
        let Some(list) = root.optional(name)? else { continue };
        for item in list.items(limits::MAX_NOTES)? {
            let object = item.object()?;
            let step = |name| object.required(name)?.number(limits::STEPS);
            let lane =
                |name| Ok::<_, Problem>(object.required(name)?.whole(0..=u32::from(LANES) - 1)? as Lane);
            let start = step("startStep")?;
            if name == "holds" {
                hits.push(Hit::new(ms_at(start), ms_at(step("endStep")?), lane("lane")?));
                continue;
            }
            let (lane, to) = (lane("sourceLane")?, lane("targetLane")?);
            let kind = match name {
                _ if to == lane => Kind::Tap,
                "slides" => Kind::Slide { to },
                _ => Kind::Return { to },
            };
            hits.push(Hit {
                ms: ms_at(start),
                end_ms: ms_at(start + kind.default_steps().unwrap_or_default()),
                lane,
                kind,
            });
        }
    }
    let vibe = root.optional("vibe")?.map(|field| field.choice("vibe", &Vibe::NAMED));
    Ok(Score {
        left_out: vibe.iter().filter_map(|vibe| Some(LeftOut::Vibe(vibe.clone().err()?))).collect(),
        title: root.text("title")?.unwrap_or_default().into(),
        difficulty: root.text("difficulty")?.unwrap_or_default().into(),
        vibe: vibe.and_then(Result::ok),
        lanes: LANES,
        marks: vec![Mark::new(FIRST_STEP_MS, bpm)],
        hits,
        ..Score::default()
    })
}
