//! The user's generator: its seeds, its replays, and whether its inputs vary.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use super::draws::Drawn;
use super::helper::Helper;
use crate::app::program::{Job, Run};
use crate::app::summary::Summary;
use crate::app::sync::locked;
use crate::app::terminal::count;

/// So many of the first inputs show whether they vary.
const WATCHED: usize = 1000;

pub(super) struct Generator {
    pub helper: Helper,
    seed: u64,
    /// Hashes of the first inputs.
    printed: Mutex<Vec<u64>>,
}

impl Generator {
    pub fn new(helper: Helper, seed: u64) -> Self {
        Self { helper, seed, printed: Mutex::default() }
    }

    /// Its argument for a case. It fits the `int` of any language.
    pub fn seed_of(&self, index: u64) -> String {
        ((self.seed % (1 << 31) + index % (1 << 31)) % (1 << 31)).to_string()
    }

    pub fn print(&self, index: u64) -> Result<Drawn> {
        let seed = self.seed_of(index);
        let (job, on) = (Job { args: &[&seed], ..Job::default() }, format!("with seed {seed}"));
        let output = self.helper.output(&job, || on.clone())?;
        let Some(drawn) = Drawn::parse(&String::from_utf8_lossy(&output)) else {
            return Err(self.helper.lost_thread(&self.helper.runner.settled(&job, None)?, &on));
        };
        if drawn.input.trim().is_empty() {
            return Err(self.helper.blamed(&format!("printed nothing {on}")));
        }
        let mut printed = locked(&self.printed);
        if printed.len() < WATCHED {
            printed.push(xxh3_64(drawn.input.as_bytes()));
        }
        Ok(drawn)
    }

    /// What it prints for a case when it is told what to draw, if it ends well.
    pub fn replay(&self, index: u64, request: &str, time: Option<Duration>) -> Option<Drawn> {
        let job = Job { input: request, args: &[&self.seed_of(index)], time, ..Job::default() };
        let run = self.helper.runner.quick(&job).ok().filter(Run::is_clean)?;
        Drawn::parse(&run.text()).filter(|drawn| !drawn.input.trim().is_empty())
    }

    /// Warns if a pass is worth less than its count of cases suggests.
    pub fn note_variety(&self, summary: &mut Summary) {
        let printed = locked(&self.printed);
        let (runs, distinct) = (printed.len(), printed.iter().collect::<HashSet<_>>().len());
        let message = if distinct == 1 && summary.generated > 1 {
            "the generator printed the same input every time, so only one case was tested. \
             It should take its seed from its first argument"
                .to_owned()
        } else if runs >= 100 && 5 * distinct < runs {
            format!(
                "the generator printed only {distinct} different inputs in its first {} runs. \
                 Is it seeded by the clock?",
                count(runs as u64)
            )
        } else {
            return;
        };
        summary.warn("constant-generator", message);
    }
}
