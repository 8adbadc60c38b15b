//! Says why a program fails on a built-in problem.

use anyhow::Result;

use super::built_in::BuiltIn;
use super::case_source::CaseSource;
use super::judge::{Failure, Judge};
use super::shrink::brief_limit;
use super::survey::Survey;
use crate::app::case::Case;
use crate::app::diagnosis::diagnose::{Finding, Inquiry};
use crate::app::diagnosis::evidence::Seen;
use crate::app::diagnosis::guess::Guess;
use crate::app::diagnosis::shared::{Shared, shared};
use crate::app::program::{End, Job, Run, Runner, Symptom};
use crate::app::summary::{Diagnosis, PossibleCause, SharedCorner, Verdict};
use crate::app::terminal::Progress;
use crate::kit::{CrashKind, Item, Set, Story};
use crate::text::msg;

const MOST_CAUSES: usize = 3;
/// Playing every mistake on a longer input than this would take longer than shrinking it first.
const MOST_TOKENS_UNSHRUNK: usize = 400;

pub(crate) struct Why {
    /// The single input that the other fields describe.
    pub case: Case,
    /// Empty if no mistake fits.
    pub diagnosis: Vec<Diagnosis>,
    /// Whether a mistake was looked for.
    pub sought: bool,
    /// These two are empty if there is a diagnosis.
    pub possible_causes: Vec<PossibleCause>,
    pub shared_corners: Vec<SharedCorner>,
    pub right: Story,
    pub mistaken: Option<Story>,
    /// Where the diagnosis, or else the first guess, departs from the rules.
    pub suspect_step: Option<usize>,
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

fn may_be_a_mistake(failure: &Failure) -> bool {
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

/// Tries to name one mistake for a failure that is not shrunk yet. If that works, the failure is
/// shrunk with the mistake standing in for the program, which spares hundreds of runs.
pub(super) fn at_first_sight(
    built_in: &BuiltIn,
    judge: &Judge<'_>,
    failure: &mut Failure,
) -> Result<Option<Finding>> {
    let Ok([case]) = <[Case; 1]>::try_from(built_in.parts(&failure.case)?) else { return Ok(None) };
    if !may_be_a_mistake(failure) || case.tokens() > MOST_TOKENS_UNSHRUNK {
        return Ok(None);
    }
    let diagnosis = built_in.entry.diagnosis;
    let mut inquirer = Inquirer { built_in, judge, case, failure };
    let found = inquirer.ask(|inquiry| diagnosis.diagnose(Inquiry { pairs: false, ..inquiry }))?;
    let Some(finding) = found else { return Ok(None) };
    let mistake = *finding.mistakes.first().expect("a finding names a mistake");
    let explains = |case: &Case, seen| diagnosis.explains(mistake, &case.input, &seen);
    Ok(inquirer.lighten(&inquirer.case.clone(), &finding, explains)?.then_some(finding))
}

/// `None` if the failure takes several inputs in a row. A diagnosis or a guess may lead to a
/// plainer failure, which then takes the place of the one that was given. `survey` is called only
/// if no mistake fits every run. `known` is what was found [`at_first_sight`].
pub(super) fn why(
    built_in: &BuiltIn,
    judge: &Judge<'_>,
    failure: &mut Failure,
    seek: bool,
    known: Option<Finding>,
    survey: &mut dyn FnMut(&Failure) -> Result<Survey>,
) -> Result<Option<Why>> {
    let Ok([case]) = <[Case; 1]>::try_from(built_in.parts(&failure.case)?) else {
        return Ok(None);
    };
    let sought = seek && may_be_a_mistake(failure);
    let diagnosis = built_in.entry.diagnosis;
    let mut inquirer = Inquirer { built_in, judge, case, failure };
    let finding = if known.is_some() || !sought { known } else { inquirer.diagnose()? };
    let (mut possible_causes, mut shared_corners) = (Vec::new(), Vec::new());
    if finding.is_none() && sought {
        let runs = inquirer.single_runs(&survey(inquirer.failure)?)?;
        possible_causes = inquirer.possible_causes(&runs)?;
        shared_corners = inquirer.shared_corners(&runs)?;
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
    let case = inquirer.case;
    let story = |mistakes: &Set| diagnosis.story(&case.input, mistakes);
    let right = story(&Set::new())?;
    let mistaken = finding.as_ref().map(|found| story(&found.mistakes)).transpose()?;
    let guess = possible_causes.first().map(|cause| built_in.entry.mistake(cause.mistake));
    let guessed = guess.map(|index| story(&[index?].into())).transpose()?;
    let suspect_step = mistaken.iter().chain(&guessed).find_map(|it| right.first_difference(it));
    Ok(Some(Why {
        diagnosis: causes.collect(),
        sought,
        possible_causes,
        shared_corners,
        right,
        mistaken,
        suspect_step,
        case,
    }))
}

/// Puts a program's runs before the code that knows its problem's mistakes and corners.
struct Inquirer<'a> {
    built_in: &'a BuiltIn,
    judge: &'a Judge<'a>,
    /// The single input of `failure`.
    case: Case,
    failure: &'a mut Failure,
}

impl Inquirer<'_> {
    fn seen(&self, run: &Run) -> Seen {
        seen(self.judge.runner, run, self.built_in.exam)
    }

    fn ask<T>(&self, question: impl FnOnce(Inquiry<'_>) -> Result<T>) -> Result<T> {
        let (bar, mut runs) = (Progress::new(&msg!("progress-diagnosing")), 0);
        let run = &mut |case: &Case| {
            runs += 1;
            bar.show(f64::from(runs) / 200.0, msg!("progress-runs", runs));
            let input = self.built_in.dressed(case.clone()).input;
            let job = Job::on(&input).within(Some(brief_limit(self.failure.run.elapsed)));
            Ok(self.seen(&self.judge.runner.quick(&job)?))
        };
        let counterexample = (&self.case, self.seen(&self.failure.run));
        let BuiltIn { stream, doubtful, .. } = *self.built_in;
        question(Inquiry { counterexample, seed: stream.seed, doubtful, pairs: true, run })
    }

    fn diagnose(&mut self) -> Result<Option<Finding>> {
        let finding = self.ask(|inquiry| self.built_in.entry.diagnosis.diagnose(inquiry))?;
        if let Some(finding) = &finding {
            self.lighten(&self.case.clone(), finding, |_, _| Ok(true))?;
        }
        Ok(finding)
    }

    /// Shrinks `start` with the mistakes standing in for the program. The result becomes the
    /// counterexample, if the program fails on it in the same way and it `is_better`. Returns
    /// whether the counterexample is that result now.
    fn lighten(
        &mut self,
        start: &Case,
        finding: &Finding,
        is_better: impl Fn(&Case, Seen) -> Result<bool>,
    ) -> Result<bool> {
        let BuiltIn { entry, stream, doubtful, .. } = *self.built_in;
        let lighter = entry.diagnosis.lightest(&start.input, finding, stream.seed, doubtful)?;
        if lighter != self.case
            && let Some(found) = self.judge.check_fresh(&self.built_in.dressed(lighter.clone()))?
            && found.verdict == self.failure.verdict
            && is_better(&lighter, self.seen(&found.run))?
        {
            self.built_in.confirm(&found.case)?;
            (self.case, *self.failure) = (lighter.clone(), found);
        }
        Ok(self.case == lighter)
    }

    /// The runs of a survey that had one input each, and did not end at a limit.
    fn single_runs(&self, survey: &Survey) -> Result<Vec<(Case, Seen)>> {
        let mut runs = Vec::new();
        for result in survey.results.iter().filter(|it| !it.run.end.is_limit()) {
            if let Ok([case]) = <[Case; 1]>::try_from(self.built_in.parts(&result.case)?) {
                runs.push((case, self.seen(&result.run)));
            }
        }
        Ok(runs)
    }

    /// If no guess explains the counterexample, which may well take two bugs, it gives way to one
    /// that shows the likeliest guess alone.
    fn possible_causes(&mut self, runs: &[(Case, Seen)]) -> Result<Vec<PossibleCause>> {
        let diagnosis = self.built_in.entry.diagnosis;
        let guesses = self.ask(|inquiry| diagnosis.guess(inquiry, runs))?;
        let fitting = |this: &Self| -> Result<Vec<&Guess>> {
            let (seen, mut fitting) = (this.seen(&this.failure.run), Vec::new());
            for guess in &guesses {
                fitting.extend(
                    diagnosis.explains(guess.mistake, &this.case.input, &seen)?.then_some(guess),
                );
            }
            Ok(fitting)
        };
        if let Some(&Guess { mistake, explains, ref witness, .. }) = guesses.first()
            && fitting(self)?.is_empty()
        {
            let crashes = self.failure.verdict == Verdict::RuntimeError;
            let finding = Finding { mistakes: [mistake].into(), matches: explains, crashes };
            self.lighten(witness, &finding, |case, seen| {
                diagnosis.explains(mistake, &case.input, &seen)
            })?;
        }
        let fitting = fitting(self)?;
        let is_close = |guess: &&&Guess| 2 * guess.explains >= fitting[0].explains;
        let cause = |&&Guess { mistake, explains, of, .. }: &&Guess| {
            let Item { name, text, .. } = &diagnosis.mistakes()[mistake];
            let message = msg!("report-possible-cause", mistake = text, explains, of);
            PossibleCause { mistake: name, message, explains, of }
        };
        Ok(fitting.iter().filter(is_close).take(MOST_CAUSES).map(cause).collect())
    }

    fn shared_corners(&self, runs: &[(Case, Seen)]) -> Result<Vec<SharedCorner>> {
        let diagnosis = self.built_in.entry.diagnosis;
        let (mut failed, mut passed) = (Vec::new(), Vec::new());
        for (case, seen) in runs {
            let runs = if seen.is_right(case) { &mut passed } else { &mut failed };
            runs.push(diagnosis.corners_of(&case.input)?);
        }
        let (failures, passes) = (failed.len(), passed.len());
        let corner = |Shared { corner, failing, passing }| {
            let Item { name, text: corner, .. } = &diagnosis.corners()[corner];
            let message = match failing == failures {
                true => msg!("report-fails-only-when", corner, failures, passing, passes),
                false => {
                    msg!("report-fails-mostly-when", corner, failing, failures, passing, passes)
                }
            };
            SharedCorner { corner: name, message }
        };
        let candidates = diagnosis.corners_of(&self.case.input)?;
        Ok(shared(&candidates, &failed, &passed).into_iter().map(corner).collect())
    }
}
