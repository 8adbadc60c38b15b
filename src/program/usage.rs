//! Watches the time and the memory of a running program.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{End, Limits};

/// Most runs are over before their first sample, and cost nothing here.
pub(super) const SAMPLE: Duration = Duration::from_millis(5);
/// However little it got to run, no program gets more than so many time limits.
const MOST_PATIENCE: u32 = 10;

/// When time is up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    /// By the clock on the wall. A busy machine can cause that.
    Wall,
    /// When the program itself has computed, or slept, for that long.
    Fair,
}

pub(super) struct Meter {
    limits: Limits,
    clock: Clock,
    started: Instant,
    next_sample: Duration,
    next_census: Duration,
    /// The first process, then those that it started.
    members: Vec<Pid>,
    system: Option<System>,
    computed: Duration,
    /// When it last computed, or waited for a core to do so.
    active_at: Duration,
}

impl Meter {
    pub fn start(id: u32, limits: Limits, clock: Clock) -> Self {
        Self {
            limits,
            clock,
            started: Instant::now(),
            next_sample: SAMPLE,
            next_census: 4 * SAMPLE,
            members: vec![Pid::from_u32(id)],
            system: None,
            computed: Duration::ZERO,
            active_at: Duration::ZERO,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The limit that the program has passed, if any.
    pub fn exceeded(&mut self) -> Option<End> {
        let (now, limit) = (self.elapsed(), self.limits.time);
        if now >= self.next_sample {
            self.next_sample = now + SAMPLE;
            if self.sample(now) > self.limits.memory {
                return Some(End::Memory);
            }
        }
        let own_fault = self.computed >= limit
            || now.saturating_sub(self.active_at) >= limit
            || now >= limit * MOST_PATIENCE;
        (now >= limit && (self.clock == Clock::Wall || own_fault)).then_some(End::Time)
    }

    /// Returns the memory in use.
    fn sample(&mut self, now: Duration) -> u64 {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return 0 };
        let bare = ProcessRefreshKind::nothing().without_tasks();
        if now >= self.next_census {
            self.next_census = now + (2 * now).min(Duration::from_millis(250));
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
            let mut next = 0;
            while let Some(&parent) = self.members.get(next) {
                for (id, process) in system.processes() {
                    if process.parent() == Some(parent) && !self.members.contains(id) {
                        self.members.push(*id);
                    }
                }
                next += 1;
            }
        }
        let members = ProcessesToUpdate::Some(&self.members);
        system.refresh_processes_specifics(members, true, bare.with_memory().with_cpu());
        let processes = || self.members.iter().filter_map(|&id| system.process(id));
        let computed = Duration::from_millis(processes().map(|p| p.accumulated_cpu_time()).sum());
        // Only Linux tells a process that waits for a core or a disk from one that sleeps.
        let ready =
            |status| matches!(status, ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep);
        if computed != self.computed
            || cfg!(target_os = "linux") && processes().any(|p| ready(p.status()))
        {
            (self.computed, self.active_at) = (computed, now);
        }
        processes().map(|process| process.memory()).sum()
    }
}
