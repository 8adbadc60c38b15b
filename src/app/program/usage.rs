//! Watches the time and the memory of a running program.
//!
//! A busy machine must not use up a program's time. So time is up only when what the
//! program itself has computed and slept adds up to the limit.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process::Tree;
use super::{End, Job, Limits};

/// Most runs are over before their first sample, and cost nothing here.
pub(super) const SAMPLE: Duration = Duration::from_millis(5);
/// However little it got to run, no program gets more than ten time limits.
const MOST_PATIENCE: u32 = 10;
/// Only Linux tells a program that sleeps from one that waits for a core. Elsewhere a pause
/// counts as sleep once it is longer than a few of the scheduler's turns.
const LEAST_SLEEP: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 75 });

pub(super) struct Meter {
    limits: Limits,
    /// Between two samples.
    interval: Duration,
    pub most_memory: Option<u64>,
    started: Instant,
    last_sample: Duration,
    next_census: Duration,
    /// The program's processes, each with its processor time when last seen. Only what is added
    /// counts, since a host has computed before.
    members: BTreeMap<Pid, Option<u64>>,
    system: Option<System>,
    /// Computed, or slept before the present pause.
    used: Duration,
    /// How long it has now neither computed nor waited for a core.
    pause: Duration,
}

impl Meter {
    pub fn start(tree: &Tree, job: &Job<'_>, limits: Limits) -> Self {
        Self {
            limits,
            interval: if job.watches_memory { Duration::ZERO } else { SAMPLE },
            most_memory: None,
            started: Instant::now(),
            last_sample: Duration::ZERO,
            next_census: 4 * SAMPLE,
            members: BTreeMap::from([(Pid::from_u32(tree.id()), None)]),
            system: None,
            used: Duration::ZERO,
            pause: Duration::ZERO,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The limit that the program has passed, if any.
    pub fn exceeded(&mut self, tree: &Tree) -> Option<End> {
        let (now, limit) = (self.elapsed(), self.limits.time);
        if now >= self.last_sample + self.interval {
            let memory = Some(self.sample(tree, now)).filter(|&bytes| bytes > 0);
            self.most_memory = self.most_memory.max(memory);
            if memory > Some(self.limits.memory) {
                return Some(End::Memory);
            }
        }
        (self.own_time() >= limit || now >= limit * MOST_PATIENCE).then_some(End::Time)
    }

    /// What it has computed and slept. Threads that compute side by side count once.
    pub fn own_time(&self) -> Duration {
        (self.used + self.slept()).min(self.elapsed())
    }

    fn slept(&self) -> Duration {
        if self.pause >= LEAST_SLEEP { self.pause } else { Duration::ZERO }
    }

    /// Returns the memory in use.
    fn sample(&mut self, tree: &Tree, now: Duration) -> u64 {
        let interval = now - std::mem::replace(&mut self.last_sample, now);
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return 0 };
        if now >= self.next_census {
            self.next_census = now + (2 * now).min(Duration::from_millis(250));
            let known = |id| (id, self.members.get(&id).copied().flatten());
            self.members = tree.members(system).into_iter().map(known).collect();
        }
        let ids: Vec<_> = self.members.keys().copied().collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        // The id of a process that has ended may be given to a stranger.
        self.members.retain(|&id, _| system.process(id).is_some());
        let (mut memory, mut computed) = (0, 0);
        for (id, before) in &mut self.members {
            let Some(process) = system.process(*id) else { continue };
            let total = process.accumulated_cpu_time();
            computed += total.saturating_sub(before.replace(total).unwrap_or(total));
            memory += process.memory();
        }
        // Before the first census, a host's fork may be computing unseen.
        let is_known = self.next_census > 4 * SAMPLE;
        if computed > 0 || !is_known || ids.into_iter().any(is_held_up) {
            self.used += Duration::from_millis(computed) + self.slept();
            self.pause = Duration::ZERO;
        } else {
            self.pause += interval;
        }
        memory
    }
}

/// Whether any thread of a process runs, or waits for a core or a disk. Only Linux tells.
fn is_held_up(id: Pid) -> bool {
    let is_busy = |thread: std::fs::DirEntry| {
        let stat = std::fs::read(thread.path().join("stat")).unwrap_or_default();
        // The state follows the name, which is in parentheses and may hold more of them.
        matches!(stat.rsplit(|&byte| byte == b')').next(), Some([b' ', b'R' | b'D', ..]))
    };
    cfg!(target_os = "linux")
        && std::fs::read_dir(format!("/proc/{id}/task"))
            .into_iter()
            .flatten()
            .flatten()
            .any(is_busy)
}
