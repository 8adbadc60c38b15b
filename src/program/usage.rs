//! Watches the time and the memory of a running program.
//!
//! A busy machine must not use up a program's time. So time is up only when the
//! program itself has computed, or slept, for that long.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{End, Limits};

/// Most runs are over before their first sample, and cost nothing here.
pub(super) const SAMPLE: Duration = Duration::from_millis(5);
/// However little it got to run, no program gets more than so many time limits.
const MOST_PATIENCE: u32 = 10;

pub(super) struct Meter {
    limits: Limits,
    started: Instant,
    next_sample: Duration,
    next_census: Duration,
    /// The first process, then those that it started, each with its processor time when last
    /// seen. Only what is added counts, since a host has computed before.
    members: Vec<(Pid, Option<u64>)>,
    system: Option<System>,
    computed: Duration,
    /// When it last computed, or waited for a core to do so.
    active_at: Duration,
}

impl Meter {
    pub fn start(id: u32, limits: Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            next_sample: SAMPLE,
            next_census: 4 * SAMPLE,
            members: vec![(Pid::from_u32(id), None)],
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
        (now >= limit && own_fault).then_some(End::Time)
    }

    /// Returns the memory in use.
    fn sample(&mut self, now: Duration) -> u64 {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return 0 };
        let bare = ProcessRefreshKind::nothing().without_tasks();
        let mut ids: Vec<_> = self.members.iter().map(|member| member.0).collect();
        if now >= self.next_census {
            self.next_census = now + (2 * now).min(Duration::from_millis(250));
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
            let mut next = 0;
            while let Some(&parent) = ids.get(next) {
                for (&id, process) in system.processes() {
                    if process.parent() == Some(parent) && !ids.contains(&id) {
                        ids.push(id);
                        self.members.push((id, None));
                    }
                }
                next += 1;
            }
        }
        let wanted = bare.with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        let mut memory = 0;
        for (id, before) in &mut self.members {
            let Some(process) = system.process(*id) else { continue };
            let total = process.accumulated_cpu_time();
            let added = total.saturating_sub(before.replace(total).unwrap_or(total));
            self.computed += Duration::from_millis(added);
            if added > 0 || is_held_up(process) {
                self.active_at = now;
            }
            memory += process.memory();
        }
        memory
    }
}

/// Only Linux tells a process that waits for a core or a disk from one that sleeps.
fn is_held_up(process: &Process) -> bool {
    cfg!(target_os = "linux")
        && matches!(process.status(), ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep)
}
