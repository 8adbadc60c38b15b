//! One build with many edits, any of which can be tried on a case.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::workshop::Workshop;
use crate::app::case::Case;
use crate::app::edits::{Code, Edit, SETTING_FILE, Switched, Trace};
use crate::app::program::{Job, Run, Runner};
use crate::app::stress::judge::Judge;
use crate::app::stress::shrink::brief_limit;
use crate::app::stress::survey::Tested;
use crate::app::summary::Verdict;
use crate::sync::locked;

/// How often a build is tried, each time without the edits that the compiler has refused.
const MOST_BUILDS: usize = 40;
/// Python tells only its first error. So after this many, all the edits of a refused one's line go.
const EXACT_BUILDS: usize = 6;
/// An edit gets this many times the fuel that the program needs for a case, and this much more.
const FUEL: (u64, u64) = (3, 300);
/// The fuel for a case that has no trace to go by.
const PLENTY: u64 = 2_000_000;
/// A case that the program ends at once may take an edit much longer: it may have crashed early.
const FUEL_AFTER_A_CRASH: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Nothing,
    Mends,
    Breaks,
    /// It reaches a limit, in a way that fuel does not stop.
    Hangs,
}

pub(super) struct Bench {
    pub edits: Vec<Edit>,
    switched: Switched,
    runner: Runner,
    /// By the hash of an input. `None` if this build does not fail or pass it as it should, which
    /// undefined behaviour can cause.
    traces: Mutex<HashMap<u64, Option<Arc<Trace>>>>,
}

impl Bench {
    /// `None` if no build succeeds, or the time is up.
    pub fn build(
        workshop: &Workshop<'_>,
        code: &Code,
        mut edits: Vec<Edit>,
    ) -> Result<Option<Self>> {
        let Runner { build, limits, .. } = workshop.runner;
        for build_number in (0..MOST_BUILDS).take_while(|_| !workshop.is_late()) {
            let switched = Switched::new(code, &edits);
            let lines = match build.of_switched(&switched.text, limits)? {
                Ok(build) => {
                    let runner = Runner::new(build, *limits, workshop.hosts);
                    return Ok(Some(Self { edits, switched, runner, traces: Mutex::default() }));
                }
                Err(lines) => lines,
            };
            let refused: BTreeSet<_> =
                lines.into_iter().flat_map(|line| switched.suspects(line)).collect();
            if refused.is_empty() {
                break;
            }
            let lines: BTreeSet<_> = refused.iter().map(|&&number| edits[number].line).collect();
            let is_dropped = |(number, edit): &(usize, Edit)| {
                refused.contains(number)
                    || build_number >= EXACT_BUILDS && lines.contains(&edit.line)
            };
            edits = (0..).zip(edits).filter(|it| !is_dropped(it)).map(|it| it.1).collect();
        }
        Ok(None)
    }

    fn test(
        &self,
        workshop: &Workshop<'_>,
        setting: &str,
        case: &Case,
        time: Duration,
    ) -> Result<(Run, bool)> {
        let files = &[(SETTING_FILE, setting.as_bytes())];
        let run = self.runner.quick(&Job { files, ..Job::on(&case.input) }.within(Some(time)))?;
        let verdict = Judge::new(&self.runner, workshop.case_source).verdict(case, &run)?;
        Ok((run, verdict != Verdict::Agree))
    }

    fn trace(&self, workshop: &Workshop<'_>, probe: &Tested) -> Result<Option<Arc<Trace>>> {
        let key = xxh3_64(probe.case.input.as_bytes());
        if let Some(trace) = locked(&self.traces).get(&key) {
            return Ok(trace.clone());
        }
        let setting = self.switched.setting_to_trace();
        let traced = |time| self.test(workshop, &setting, &probe.case, time);
        let (run, fails) = match traced(time_for(probe))? {
            // A busy machine has cut it short. Its empty trace would rule out every edit.
            (run, _) if run.end.is_limit() && !probe.run.end.is_limit() => {
                traced(5 * time_for(probe))?
            }
            traced => traced,
        };
        let mut trace = Trace::read(&run.stderr);
        trace.fuel = match run.end.is_limit() {
            true => FUEL_AFTER_A_CRASH,
            false if run.is_clean() => trace.fuel.min(PLENTY) * FUEL.0 + FUEL.1,
            false => (trace.fuel.min(PLENTY) * FUEL.0).max(FUEL_AFTER_A_CRASH),
        };
        let trace = (fails == probe.fails).then(|| Arc::new(trace));
        locked(&self.traces).insert(key, trace.clone());
        Ok(trace)
    }

    /// Whether it fails some of these probes, or passes some, as the program itself does.
    pub fn agrees_on_some(&self, workshop: &Workshop<'_>, probes: &[Tested]) -> Result<bool> {
        for probe in probes.iter().take(4) {
            if self.trace(workshop, probe)?.is_some() {
                return Ok(true);
            }
        }
        Ok(probes.is_empty())
    }

    /// What the program does on a probe with an edit made.
    pub fn effect(&self, workshop: &Workshop<'_>, edit: usize, probe: &Tested) -> Result<Effect> {
        let trace = self.trace(workshop, probe)?.filter(|trace| self.switched.reaches(trace, edit));
        let Some(trace) = trace else { return Ok(Effect::Nothing) };
        let setting = self.switched.setting(Some(edit), trace.fuel);
        let (run, fails) = self.test(workshop, &setting, &probe.case, time_for(probe))?;
        Ok(match (probe.fails, fails) {
            _ if run.end.is_limit() => Effect::Hangs,
            (true, false) => Effect::Mends,
            (false, true) => Effect::Breaks,
            _ => Effect::Nothing,
        })
    }

    /// What the program does with any case, with an edit made. `None` if it reaches a limit.
    pub fn try_on(
        &self,
        workshop: &Workshop<'_>,
        edit: usize,
        case: Case,
    ) -> Result<Option<Tested>> {
        let setting = self.switched.setting(Some(edit), u64::MAX);
        let (run, fails) = self.test(workshop, &setting, &case, brief_limit(Duration::ZERO))?;
        Ok((!run.end.is_limit()).then_some(Tested { case, run, fails }))
    }
}

/// For what fuel does not stop.
fn time_for(probe: &Tested) -> Duration {
    brief_limit(if probe.run.end.is_limit() { Duration::ZERO } else { probe.run.elapsed })
}
