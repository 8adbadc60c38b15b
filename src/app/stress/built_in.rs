//! A built-in problem as the case source of `stress`.

use std::cell::OnceCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};

use super::case_source::{CaseSource, Origin, Sizes, Trial};
use super::judge::{Failure, Judge};
use super::shrink::Oracle;
use crate::Size;
use crate::app::case::Case;
use crate::app::diagnosis::size_of_case;
use crate::app::dyn_problem::GuidedCases;
use crate::app::exam;
use crate::app::program::Job;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::summary::{Corners, Summary, Verdict};
use crate::engine::Stream;
use crate::engine::minimize::Effort;
use crate::kit::Set;
use crate::sync::locked;
use crate::text::{msg, same_tokens};

/// Shrinking stops restarting from new inputs after this many runs, or this share of its time.
const ENOUGH: (u64, f64) = (200, 0.3);

/// No program answers this many stored cases of another problem by chance.
const TO_CONVINCE: usize = 5;

/// The branch of the seed's stream that gives the spare cases.
const SPARE_BRANCH: u64 = 1 << 33;

pub(crate) struct BuiltIn {
    pub entry: &'static Entry,
    pub stream: Stream,
    pub guided: GuidedCases,
    pub exam: bool,
    pub doubtful: bool,
    pub tally: Tally,
}

/// The coverage of the passed cases: their corners, and whether one was of the largest size.
#[derive(Default)]
pub(crate) struct Tally {
    corners: Mutex<Set>,
    largest: AtomicBool,
}

impl BuiltIn {
    /// One input in the layout that the program reads: the exam room's with `--exam`.
    pub fn dressed(&self, case: Case) -> Case {
        if self.exam { exam::join(&[case]) } else { case }
    }

    /// The single inputs within a case.
    pub fn parts(&self, case: &Case) -> Result<Vec<Case>> {
        if self.exam {
            exam::split(self.entry.problem, &case.input)
        } else {
            Ok(vec![case.clone()])
        }
    }

    fn draw(&self, stream: Stream, index: u64) -> Trial {
        let (case, corners) = self.entry.diagnosis.screened(stream, index);
        Trial { case, corners, origin: Origin::Generated { index, draws: None } }
    }

    /// Whether the program answers the first sample only if a line `1` comes before it. The
    /// sample's answer is one that no program prints by chance.
    fn needs_a_count(&self, judge: &Judge<'_>, limit: Duration) -> Result<bool> {
        let sample = self.entry.problem.corpus().remove(0);
        let answers = |input: &str| -> Result<bool> {
            let run = judge.runner.quick(&Job::on(input).within(Some(limit)))?;
            Ok(run.is_clean() && same_tokens(&sample.answer, &run.stdout))
        };
        Ok(answers(&format!("1\n{}", sample.input))? && !answers(&sample.input)?)
    }

    /// The problem whose first stored cases the program answers, if it fails the first of this one.
    fn other_problem(&self, judge: &Judge<'_>, failed: &Case) -> Result<Option<&'static Entry>> {
        let first = |entry: &Entry, count| -> Result<Vec<Case>> {
            let examples = entry.problem.corpus().into_iter().take(count);
            examples.map(|it| Ok(self.dressed(entry.problem.read(&it.input)?))).collect()
        };
        if !first(self.entry, 1)?.contains(failed) {
            return Ok(None);
        }
        let limit = Duration::from_millis(50) + 2 * judge.runner.start_up();
        let answers = |case: &Case, limit| {
            let run = judge.runner.quick(&Job::on(&case.input).within(Some(limit)));
            run.is_ok_and(|run| run.is_clean() && same_tokens(&case.answer, &run.stdout))
        };
        for entry in PROBLEMS.iter().filter(|entry| entry.name != self.entry.name) {
            if first(entry, 1)?.iter().all(|case| answers(case, limit))
                && first(entry, TO_CONVINCE)?.iter().all(|case| answers(case, 10 * limit))
            {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    fn minimize(
        &self,
        case: &Case,
        fresh_starts: u64,
        oracle: &Oracle<'_>,
        whole: &dyn Fn(&Case) -> Case,
    ) -> Result<Case> {
        let first = OnceCell::new();
        let enough = &|| {
            oracle.runs() >= first.get_or_init(|| oracle.runs()) + ENOUGH.0
                || oracle.share_spent() >= ENOUGH.1
        };
        let effort = Effort { fresh_starts, enough, spent: &|| oracle.is_spent() };
        let fails = &mut |part: &Case| self.counts(part) && oracle.fails(&whole(part));
        self.entry.problem.minimize(case, self.stream.seed, &effort, fails)
    }
}

impl CaseSource for BuiltIn {
    fn store_name(&self) -> String {
        format!("{}{}", if self.exam { "exam-" } else { "" }, self.entry.name)
    }

    fn read(&self, input: &str, _: Option<&[u8]>) -> Result<Case> {
        let single = self.entry.problem.read(input);
        match single {
            Err(_) if self.exam => Ok(exam::join(&exam::split(self.entry.problem, input)?)),
            single => Ok(self.dressed(single?)),
        }
    }

    fn stored(&self) -> Vec<Trial> {
        let examples = self.entry.problem.corpus().into_iter();
        let trial = |example: crate::Example| {
            let case = self.entry.problem.read(&example.input).ok()?;
            let origin =
                if example.is_sample() { Origin::Sample(example.name) } else { Origin::Corpus };
            Some(Trial::new(self.dressed(case), origin))
        };
        examples.filter_map(trial).collect()
    }

    fn generate(&self, index: u64) -> Result<Option<Trial>> {
        // The large cases stay as they are, since the report of a pass counts on their sizes.
        let mut trial = match (self.guided)(index).filter(|_| !self.stands_out(index)) {
            None => self.draw(self.stream, index),
            Some(case) => {
                let corners = self.entry.diagnosis.corners_of(&case.input)?;
                Trial { case, corners, origin: Origin::Generated { index, draws: None } }
            }
        };
        if self.exam {
            // A second case exposes state that the program does not reset between cases.
            let sized = self.stream.branch(1 << 32).sized(self.stream.size.unwrap_or(Size::Small));
            let second = Some(self.draw(sized, index)).filter(|second| self.counts(&second.case));
            trial.corners.extend(second.iter().flat_map(|it| &it.corners));
            let cases: Vec<_> = [trial.case].into_iter().chain(second.map(|it| it.case)).collect();
            trial.case = exam::join(&cases);
        }
        Ok(Some(trial))
    }

    fn spare(&self, index: u64, sizes: Sizes) -> Result<Option<Case>> {
        let stream = Stream::new(self.stream.seed).branch(SPARE_BRANCH);
        let small = stream.sized(if index % 3 == 2 { Size::Small } else { Size::Tiny });
        let mut cases =
            vec![self.draw(if sizes == Sizes::All { stream } else { small }, index).case];
        if self.exam && index % 2 == 1 {
            cases.push(self.draw(small.branch(1), index).case);
        }
        Ok(Some(if self.exam { exam::join(&cases) } else { cases.remove(0) }))
    }

    fn mutates(&self) -> bool {
        true
    }

    fn mutated(&self, case: &Case, seed: u64) -> Result<Option<Case>> {
        let mut parts = self.parts(case)?;
        let place = seed as usize % parts.len();
        let Some(part) = self.entry.problem.mutated(&parts[place], seed)? else { return Ok(None) };
        parts[place] = part;
        Ok(Some(if self.exam { exam::join(&parts) } else { parts.remove(0) }))
    }

    fn size_of(&self, index: u64) -> Option<Size> {
        self.stream.size.is_none().then(|| size_of_case(self.stream, index))
    }

    fn counts(&self, case: &Case) -> bool {
        self.doubtful || case.doubt.is_none()
    }

    fn note_pass(&self, trial: &Trial) {
        let corners = match trial.origin {
            Origin::Generated { index, .. } => {
                self.tally.largest.fetch_or(size_of_case(self.stream, index) == Size::Max, Relaxed);
                trial.corners.clone()
            }
            // Playing it again would take longer than many a program does.
            Origin::Mutated => return,
            _ => {
                let parts = self.parts(&trial.case).unwrap_or_default();
                let sets =
                    parts.iter().flat_map(|part| self.entry.diagnosis.corners_of(&part.input));
                sets.flatten().collect()
            }
        };
        locked(&self.tally.corners).extend(corners);
    }

    fn owed(&self) -> Vec<Trial> {
        let trials = (0..).map(|index| self.draw(self.stream.sized(Size::Max), index));
        let owed =
            if self.stream.size.is_some() || self.tally.largest.load(Relaxed) { 0 } else { 2 };
        let dressed = |trial: Trial| Trial { case: self.dressed(trial.case), ..trial };
        trials.filter(|trial| self.counts(&trial.case)).take(owed).map(dressed).collect()
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        Ok(same_tokens(&case.answer, output))
    }

    /// Programs differ on where the line after `#1` breaks.
    fn has_fixed_lines(&self, _: &Case) -> bool {
        !self.exam
    }

    fn confirm(&self, case: &Case) -> Result<()> {
        self.parts(case)?.iter().try_for_each(|part| self.entry.problem.confirm(part))
    }

    fn roomier(&self, case: &Case) -> Result<Option<Case>> {
        let roomy = |part: Case| Ok(self.entry.diagnosis.roomier(&part.input)?.unwrap_or(part));
        let mut parts: Vec<_> = self.parts(case)?.into_iter().map(roomy).collect::<Result<_>>()?;
        let roomy = if self.exam { exam::join(&parts) } else { parts.remove(0) };
        Ok((roomy != *case).then_some(roomy))
    }

    fn shrink(&self, trial: &Trial, oracle: &Oracle<'_>) -> Result<Case> {
        // Small inputs were searched already: for a saved case before it was saved, and for a
        // timeout just now.
        let has_had_them =
            matches!(trial.origin, Origin::Saved(_)) || oracle.kind() == Verdict::TimeLimit;
        let fresh_starts = if has_had_them { 0 } else { 5000 };
        let mut parts = self.parts(&trial.case)?;
        if !self.exam {
            return self.minimize(&trial.case, fresh_starts, oracle, &Case::clone);
        }
        for place in (0..parts.len()).rev() {
            let others = [&parts[..place], &parts[place + 1..]].concat();
            if !others.is_empty() && oracle.fails(&exam::join(&others)) {
                parts = others;
            }
        }
        for place in 0..parts.len() {
            let whole = |part: &Case| {
                exam::join(
                    &[&parts[..place], std::slice::from_ref(part), &parts[place + 1..]].concat(),
                )
            };
            parts[place] = self.minimize(&parts[place], fresh_starts, oracle, &whole)?;
        }
        Ok(exam::join(&parts))
    }

    fn check_set_up(&self, judge: &Judge<'_>, failure: &Failure) -> Result<()> {
        let single = self.parts(&failure.case)?.remove(0);
        let other = if self.exam { single } else { exam::join(&[single]) };
        let limit =
            super::shrink::brief_limit(failure.run.elapsed.min(judge.runner.limits.time / 8));
        let run = judge.runner.quick(&Job::on(&other.input).within(Some(limit)))?;
        let is_numbered = |output: &str| {
            output.split_whitespace().next().is_some_and(|word| word.starts_with("#1"))
        };
        if self.exam
            && judge.verdict(&other, &run)? == Verdict::Agree
            && !is_numbered(&failure.run.text())
        {
            bail!(msg!("layout-single-case"));
        }
        // A numbered line before a plain answer is a debug print.
        let lines = failure.case.answer.lines().count();
        let fits = |output: &str| is_numbered(output) && output.trim().lines().count() == lines;
        if !self.exam
            && (run.is_clean() && fits(&run.text())
                || fits(&failure.run.text())
                || judge.verdict(&other, &run)? == Verdict::Agree)
        {
            bail!(msg!("layout-exam-room"));
        }
        if !self.exam && !failure.run.is_clean() && self.needs_a_count(judge, limit)? {
            bail!(msg!("layout-reads-count"));
        }
        if let Some(other) = self.other_problem(judge, &failure.case)? {
            let (name, korean) = (other.name, other.korean_title());
            bail!(msg!("layout-other-problem", problem = self.entry.name, name, korean));
        }
        Ok(())
    }

    fn conclude(&self, summary: &mut Summary) {
        if summary.verdict == Verdict::Agree {
            let hit = &locked(&self.tally.corners);
            summary.corners = Some(Corners::new(self.entry.diagnosis, hit, self.doubtful));
        }
    }
}
