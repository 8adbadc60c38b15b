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
use crate::sync::locked;
use crate::text::msg;

/// How many of the first inputs are compared, to see whether they vary.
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

    /// The generator's argument for a case. It fits the `int` of any language.
    pub fn seed_of(&self, index: u64) -> String {
        ((self.seed % (1 << 31) + index % (1 << 31)) % (1 << 31)).to_string()
    }

    pub fn print(&self, index: u64) -> Result<Drawn> {
        let seed = self.seed_of(index);
        let job = Job { args: &[&seed], ..Job::default() };
        let given = || msg!("custom-given-seed", seed = &seed);
        let output = self.helper.output(&job, given)?;
        let Some(drawn) = Drawn::parse(&String::from_utf8_lossy(&output)) else {
            return Err(self
                .helper
                .lost_thread(&self.helper.runner.settled(&job, None)?, &given()));
        };
        if drawn.input.trim().is_empty() {
            return Err(self.helper.printed_nothing(&given()));
        }
        let mut printed = locked(&self.printed);
        if printed.len() < WATCHED {
            printed.push(xxh3_64(drawn.input.as_bytes()));
        }
        Ok(drawn)
    }

    /// Runs the generator with the draws that `request` dictates. `None` if it fails or is silent.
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
            msg!("custom-constant-generator")
        } else if runs >= 100 && 5 * distinct < runs {
            msg!("custom-repetitive-generator", distinct, runs)
        } else {
            return;
        };
        summary.warn("constant-generator", message);
    }
}
