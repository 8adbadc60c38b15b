//! Says why a program fails on a built-in problem.

use anyhow::Result;

use super::built_in::BuiltIn;
use super::case_source::CaseSource;
use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use crate::app::case::Case;
use crate::app::diagnosis::diagnose::Inquiry;
use crate::app::diagnosis::evidence::Seen;
use crate::app::program::{End, Job, Run, Runner, Symptom};
use crate::app::summary::{Diagnosis, Verdict};
use crate::app::terminal::Progress;
use crate::kit::{CrashKind, Set, Story};
use crate::text::msg;

pub(crate) struct Why {
    /// The single input that the other fields describe.
    pub case: Case,
    /// Empty if no mistake fits.
    pub diagnosis: Vec<Diagnosis>,
    /// Whether a mistake was looked for.
    pub sought: bool,
    pub corners: Vec<&'static str>,
    pub right: Story,
    pub mistaken: Option<Story>,
}

/// The crashes of a mistaken run that can show in a program as this symptom.
fn causes(symptom: Symptom) -> &'static [CrashKind] {
    use CrashKind::*;
    match symptom {
        Symptom::PastTheEnd => &[IndexPastTheEnd, IndexOffEitherEnd, NoMoreItems],
        Symptom::BelowZero => &[IndexBelowZero, IndexOffEitherEnd],
        Symptom::BadIndex => &[IndexPastTheEnd, IndexBelowZero, IndexOffEitherEnd, NoMoreItems],
        // An empty Java queue gives `null`.
        Symptom::NoValue => &[MissingResult, NoMoreItems],
        Symptom::Other => &[],
    }
}

fn seen(runner: &Runner, run: &Run, exam: bool) -> Seen {
    match run.end {
        End::Exited(0) => {
            let text = run.text();
            let words: Vec<_> = text.split_ascii_whitespace().collect();
            let numbered = usize::from(exam && words.first() == Some(&"#1"));
            Seen::Answer(words[numbered..].join(" "))
        }
        End::Exited(_) | End::Crashed(_) => match runner.crash(run) {
            Some(crash) => Seen::Crash { fits: causes(crash.symptom), line: crash.line },
            None => Seen::Crash { fits: &[], line: None },
        },
        End::Time | End::Memory | End::Output => Seen::Nothing,
    }
}

/// `None` if the failure takes several inputs in a row. A diagnosis may lead to a smaller
/// failure, which then takes the place of the one that was given.
pub(super) fn why(
    built_in: &BuiltIn,
    judge: &Judge<'_>,
    failure: &mut Failure,
    seek: bool,
) -> Result<Option<Why>> {
    let Ok([mut case]) = <[Case; 1]>::try_from(built_in.parts(&failure.case)?) else {
        return Ok(None);
    };
    let diagnosis = built_in.entry.diagnosis;
    let sought = seek && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let (bar, mut runs) = (Progress::new(&msg!("progress-diagnosing")), 0);
    let run = &mut |case: &Case| {
        runs += 1;
        bar.show(f64::from(runs) / 200.0, msg!("progress-runs", runs));
        let input = built_in.dressed(case.clone()).input;
        let job = Job::on(&input).within(Some(brief_limit(failure.run.elapsed)));
        Ok(seen(judge.runner, &judge.runner.quick(&job)?, built_in.exam))
    };
    let counterexample = (&case, seen(judge.runner, &failure.run, built_in.exam));
    let inquiry =
        Inquiry { counterexample, seed: built_in.stream.seed, doubtful: built_in.doubtful, run };
    let finding = if sought { diagnosis.diagnose(inquiry)? } else { None };
    if let Some(finding) = &finding {
        let lighter =
            diagnosis.lightest(&case.input, finding, built_in.stream.seed, built_in.doubtful)?;
        if lighter != case
            && let Some(found) = judge.check_fresh(&built_in.dressed(lighter.clone()))?
            && found.verdict == failure.verdict
        {
            built_in.confirm(&found.case)?;
            (case, *failure) = (lighter, found);
        }
    }

    let causes = finding.iter().flat_map(|finding| {
        finding.mistakes.iter().map(|&index| {
            let (mistake, runs) = (&diagnosis.mistakes()[index], finding.matches);
            let message = match finding.mistakes.len() {
                1 => msg!("report-cause", mistake = &mistake.text, runs),
                _ => msg!("report-one-of-two-causes", mistake = &mistake.text, runs),
            };
            Diagnosis { mistake: &mistake.name, message }
        })
    });
    let corners =
        diagnosis.corners_of(&case.input)?.into_iter().map(|i| &*diagnosis.corners()[i].text);
    Ok(Some(Why {
        diagnosis: causes.collect(),
        sought,
        corners: corners.collect(),
        right: diagnosis.story(&case.input, &Set::new())?,
        mistaken: finding.map(|found| diagnosis.story(&case.input, &found.mistakes)).transpose()?,
        case,
    }))
}
