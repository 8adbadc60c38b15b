//! Which problem a program is for.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::{PyPy, hints, set_up};
use crate::app::case::Case;
use crate::app::exam;
use crate::app::program::{End, Job, Runner};
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::spelling::fold;

/// Fed another problem's input, a program may hang.
const BRIEF: Duration = Duration::from_millis(500);

/// The problem, and how it was told. `paths` are the program's file, or its command's words.
pub(crate) fn problem(paths: &[PathBuf], runner: &Runner, pypy: &PyPy<'_>) -> Result<Told> {
    if let Some(told) = by_path_or_answers(paths, runner)? {
        return Ok(told);
    }
    let (mut crashes, mut has_asked_pypy) = (Vec::new(), false);
    for entry in &PROBLEMS {
        let run = runner.quick(&Job::on(&entry.problem.corpus()[0].input).within(Some(BRIEF)))?;
        if !has_asked_pypy
            && run.end != End::Time
            && let Some(pypy) = pypy.after(&run)?
        {
            if let Some(told) = by_path_or_answers(paths, pypy)? {
                return Ok(told);
            }
            has_asked_pypy = true;
        }
        set_up::check(runner, &run)?;
        crashes.push(runner.crash(&run));
    }
    crashes.dedup();
    let crash = match &crashes[..] {
        [Some(crash)] => format!(" (on each it stops on {})", crash.error),
        _ => String::new(),
    };
    let names: Vec<_> = PROBLEMS.iter().map(|entry| entry.name).collect();
    bail!(
        "cannot tell which problem this is: the path names none, and the program answers no \
         sample{crash}. Name one of {}, as in `banrye stress forest FILE`, or give --brute and \
         --gen for another problem",
        names.join(", ")
    )
}

type Told = (&'static Entry, &'static str);

fn by_path_or_answers(paths: &[PathBuf], runner: &Runner) -> Result<Option<Told>> {
    const BY_PATH: &str = "from the path";
    const BY_ANSWERS: &str = "from its answers";
    let named = |name: &std::ffi::OsStr| named_in(&name.to_string_lossy());
    if let Some(entry) = paths.iter().filter_map(|path| path.file_stem()).find_map(named) {
        return Ok(Some((entry, BY_PATH)));
    }
    // A folder is a weaker sign than a file's own name, so the answers can overrule it.
    let folders: Vec<PathBuf> =
        paths.iter().filter_map(|path| std::path::absolute(path).ok()).collect();
    let by_folder = folders.iter().rev().flat_map(|path| Path::iter(path).rev()).find_map(named);
    if let Some(entry) = by_folder
        && attempt(entry, 0, runner, Some(BRIEF))? == Some(true)
    {
        return Ok(Some((entry, BY_PATH)));
    }
    // A program that gets its sample wrong may still be right on a few other cases.
    for (cases, least, time) in [(0..1, 1, Some(BRIEF)), (0..8, 2, None)] {
        let mut answered = Vec::new();
        for entry in &PROBLEMS {
            let mut right = 0;
            for case in cases.clone() {
                match attempt(entry, case, runner, time)? {
                    Some(is_right) => right += usize::from(is_right),
                    None => break,
                }
            }
            answered.extend((right >= least).then_some(entry));
        }
        if let [entry] = answered[..] {
            return Ok(Some((entry, BY_ANSWERS)));
        }
        if let Some(entry) = by_folder {
            return Ok(Some((entry, BY_PATH)));
        }
    }
    Ok(None)
}

/// A short name must be a word of its own: `bruin.py` is not ruin.
fn named_in(text: &str) -> Option<&'static Entry> {
    let words: Vec<_> = text.split(|c: char| !c.is_ascii_alphabetic()).map(fold).collect();
    let folded = fold(text);
    let is_named = |entry: &&Entry| {
        let [short, long @ ..] = entry.names();
        words.contains(&short) || long.iter().any(|name| folded.contains(name))
    };
    match PROBLEMS.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [entry] => Some(entry),
        _ => None,
    }
}

/// Whether the program answers a case of the corpus, in either layout. `None` if it hangs.
fn attempt(
    entry: &Entry,
    case: usize,
    runner: &Runner,
    time: Option<Duration>,
) -> Result<Option<bool>> {
    // Any program may print a short answer by chance.
    let mut telling = entry
        .problem
        .corpus()
        .into_iter()
        .filter(|example| example.answer.trim().len() > 1 && !example.answer.starts_with('-'));
    let Some(example) = telling.nth(case) else { return Ok(None) };
    let single: Case = entry.problem.read(&example.input)?;
    let mut hung = false;
    for case in [single.clone(), exam::join(&[single])] {
        let job = Job::on(&case.input).within(time);
        let run = runner.quick(&job)?;
        if run.is_clean() && hints::holds_answer(&case.answer, &run.text()) {
            return Ok(Some(true));
        }
        hung |= run.end.is_limit();
    }
    Ok((!hung).then_some(false))
}

#[test]
fn a_path_names_a_problem_by_a_word_or_a_title() {
    let name = |text| named_in(text).map(|entry| entry.name);
    assert_eq!(name("2024_Forest2"), Some("forest"));
    assert_eq!(name("미지의_공간_탈출(재도전)"), Some("escape"));
    assert_eq!(name("ancientRuinExploration"), Some("ruin"));
    assert_eq!([name("bruin"), name("ruin-or-forest")], [None, None]);
}
