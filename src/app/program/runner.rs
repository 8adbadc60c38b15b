//! Runs one built program from many threads, warm or fresh.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Context, Result};

use super::host::Host;
use super::scratch::{self, Scratch};
use super::{Build, Crash, End, Job, Language, Limits, Run, fresh, streams};
use crate::app::interrupt;
use crate::sync::locked;
use crate::text::{described, msg};

/// Held for reading by every run, and for writing by one that must have the machine to itself.
static MACHINE: RwLock<()> = RwLock::new(());

/// Fresh runs that only check a host take about a twelfth of the time.
const AUDIT_SHARE: u32 = 12;
/// Python draws its hash seed once, so its hosts are replaced: the first after 16 cases, and
/// each later one after twice as many, up to 1,024.
const PYTHON_HOST_LIFE: (u64, u64) = (16, 1024);

pub(crate) struct Runner {
    pub build: Build,
    pub limits: Limits,
    hosts_replaced: AtomicU32,
    distrust: OnceLock<Distrust>,
    /// The time spent on warm runs, and on the fresh runs that audit them.
    spent: Mutex<(Duration, Duration)>,
    /// The shortest time that a fresh run has taken to end by itself.
    quickest: Mutex<Option<Duration>>,
    idle: Mutex<Vec<Seat>>,
}

/// Why a warm host is no longer used.
pub(crate) enum Distrust {
    /// A fresh process did something else with the same job.
    Differed,
    /// It timed out where a fresh process did not.
    FalseTimeouts,
    /// With the error.
    Failed(String),
}

impl Distrust {
    /// A complete clause.
    pub fn clause(&self) -> String {
        match self {
            Self::Differed => msg!("program-host-differed"),
            Self::FalseTimeouts => msg!("program-host-false-timeouts"),
            Self::Failed(error) => msg!("program-host-failed", error),
        }
    }
}

/// What one thread needs to run the program. The host ends before its folder is removed.
struct Seat {
    host: Option<Host>,
    folder: Scratch,
}

impl Runner {
    pub fn new(mut build: Build, limits: Limits, hosts: bool) -> Self {
        build.host = build.host.filter(|_| hosts);
        let (hosts_replaced, distrust, spent, quickest, idle) = Default::default();
        Self { build, limits, hosts_replaced, distrust, spent, quickest, idle }
    }

    /// The error that ended a run, if its standard error tells.
    pub fn crash(&self, run: &Run) -> Option<Crash> {
        Crash::of(run, self.build.source.as_ref(), &self.limits)
    }

    /// An estimate of the program's start-up time.
    pub fn start_up(&self) -> Duration {
        locked(&self.quickest).unwrap_or(Duration::from_millis(50))
    }

    /// Whether any of its runs may have been warm.
    pub fn has_host(&self) -> bool {
        self.build.host.is_some()
    }

    pub fn is_warm(&self) -> bool {
        self.has_host() && self.distrust.get().is_none()
    }

    /// From now on every run is fresh.
    pub fn distrust_host(&self, why: Distrust) {
        let _ = self.distrust.set(why);
    }

    pub fn distrust(&self) -> Option<&Distrust> {
        self.distrust.get()
    }

    /// Runs a job in a warm host if there is one. A failure here must be confirmed by a fresh run.
    pub fn quick(&self, job: &Job<'_>) -> Result<Run> {
        if self.is_warm() {
            let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
            match self.seated(job, |seat| self.in_host(seat, job)) {
                Ok(run) => {
                    locked(&self.spent).0 += run.elapsed;
                    return Ok(run);
                }
                Err(error) => {
                    interrupt::check()?;
                    self.distrust_host(Distrust::Failed(described(&error)));
                }
            }
        }
        self.fresh(job)
    }

    pub fn fresh(&self, job: &Job<'_>) -> Result<Run> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        self.seated(job, |seat| self.in_process(seat, job))
    }

    /// Runs a job in a fresh process, while no other job runs.
    pub fn alone(&self, job: &Job<'_>) -> Result<Run> {
        let _sole = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.seated(job, |seat| self.in_process(seat, job))
    }

    /// The run that a judge would see: a fresh one, and after a timeout one that ran alone.
    /// `earlier` is a run of the same job, which saves a step if it was fresh or timed out.
    pub fn settled(&self, job: &Job<'_>, earlier: Option<&Run>) -> Result<Run> {
        let run = match earlier {
            Some(run) if !run.warm || run.end == End::Time => run.clone(),
            _ => self.fresh(job)?,
        };
        if run.end == End::Time { self.alone(job) } else { Ok(run) }
    }

    /// A fresh run of a job that has just passed warm, if it is time to check one.
    pub fn audit(&self, job: &Job<'_>) -> Result<Option<Run>> {
        let (warm, audits) = *locked(&self.spent);
        if audits * AUDIT_SHARE > warm {
            return Ok(None);
        }
        let run = self.settled(job, None)?;
        locked(&self.spent).1 += run.elapsed;
        Ok(Some(run))
    }

    /// Calls `run` with an idle seat, after putting the job's files in its folder.
    fn seated(&self, job: &Job<'_>, run: impl FnOnce(&mut Seat) -> Result<Run>) -> Result<Run> {
        interrupt::check()?;
        let idle = locked(&self.idle).pop();
        let new_seat = || Scratch::new().map(|folder| Seat { host: None, folder });
        let mut seat = idle.map_or_else(new_seat, Ok)?;
        let laid_out = self.lay_out(&seat, job).with_context(scratch::trouble);
        let run = laid_out.and_then(|()| run(&mut seat)).and_then(|mut run| {
            let answer = self.answer_file(&seat).filter(|_| run.stdout.trim_ascii().is_empty());
            if let Some(file) = answer.and_then(|path| File::open(path).ok()) {
                run.stdout = streams::read(&file, 0, self.limits.output)?;
                run.from_file = !run.stdout.is_empty();
            }
            if !run.stderr.is_empty() {
                run.stderr = self.build.in_users_names(&run.stderr);
            }
            Ok(run)
        });
        locked(&self.idle).push(seat);
        run
    }

    fn lay_out(&self, seat: &Seat, job: &Job<'_>) -> std::io::Result<()> {
        // Writing over a file makes some file systems flush it to the disk.
        let replace = |name: &str, content: Option<&[u8]>| {
            let path = seat.folder.path().join(name);
            let _ = fs::remove_file(&path);
            content.map_or(Ok(()), |content| fs::write(path, content))
        };
        let input = (!job.stdin_only).then_some(job.input.as_bytes());
        self.build.named_files.outputs.iter().try_for_each(|name| replace(name, None))?;
        self.build.named_files.inputs.iter().try_for_each(|name| replace(name, input))?;
        job.files.iter().try_for_each(|(name, content)| replace(name, Some(content)))
    }

    /// Of the output files that the source names, the one that it has written, or else the first.
    fn answer_file(&self, seat: &Seat) -> Option<PathBuf> {
        let paths = self.build.named_files.outputs.iter().map(|name| seat.folder.path().join(name));
        paths.min_by_key(|path| !path.exists())
    }

    fn limits_of(&self, job: &Job<'_>) -> Limits {
        Limits {
            time: job
                .time
                .filter(|&time| job.may_overrun || time < self.limits.time)
                .unwrap_or(self.limits.time),
            memory: self.limits.memory.saturating_add(self.build.overhead),
            output: self.limits.output,
        }
    }

    fn command(&self, seat: &Seat, line: &[OsString]) -> Command {
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]).envs(self.build.environment.iter().cloned());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, seat.folder.path())));
        if self.build.source.is_some() {
            command.current_dir(seat.folder.path());
        }
        command
    }

    fn in_process(&self, seat: &Seat, job: &Job<'_>) -> Result<Run> {
        let mut command = self.command(seat, &self.build.command);
        // A command runs in the user's folder, and not in the one that has the job's files.
        let is_elsewhere =
            |arg| self.build.source.is_none() && job.files.iter().any(|it| it.0 == arg);
        command.args(job.args.iter().map(|&arg| match is_elsewhere(arg) {
            true => seat.folder.path().join(arg),
            false => arg.into(),
        }));
        let answer_file = self.answer_file(seat);
        let mut run = fresh::run(command, job, self.limits_of(job), answer_file.as_deref())?;
        if let (Some(language), End::Exited(1..)) = (self.build.language(), &run.end) {
            if language == Language::Java && run.stderr.contains("OutOfMemoryError: Java heap") {
                run.end = End::Memory;
            } else if language.reports_exception(&run.stderr) {
                run.end = End::uncaught();
            }
        }
        if !run.end.is_limit() {
            let mut quickest = locked(&self.quickest);
            *quickest = Some(quickest.map_or(run.elapsed, |time| time.min(run.elapsed)));
        }
        Ok(run)
    }

    fn in_host(&self, seat: &mut Seat, job: &Job<'_>) -> Result<Run> {
        let mut host = match seat.host.take() {
            Some(host) => host,
            None => {
                let line = self.build.host.as_ref().expect("only a build with a host runs warm");
                Host::start(self.command(seat, line), self.limits.output)?
            }
        };
        let (printed, answer_file) =
            (seat.folder.path().join("banrye.out"), self.answer_file(seat));
        let spills: Vec<_> = [&*printed].into_iter().chain(answer_file.as_deref()).collect();
        let run = host.run(job, self.limits_of(job), &spills)?;
        let (first, longest) = PYTHON_HOST_LIFE;
        let life = (first << self.hosts_replaced.load(Relaxed).min(16)).min(longest);
        let has_one_seed =
            self.build.language() == Some(Language::Python) && !self.build.is_switched;
        let is_old = has_one_seed && host.served >= life;
        self.hosts_replaced.fetch_add(is_old.into(), Relaxed);
        let is_usable = match run.end {
            End::Time => self.build.host_stops_runs && host.stop_run(),
            ref end => !end.is_limit(),
        };
        seat.host = (is_usable && !is_old).then_some(host);
        Ok(run)
    }
}
