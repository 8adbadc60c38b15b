//! All that a libFuzzer target does: see [`fuzz!`](crate::fuzz!).
//!
//! libFuzzer counts coverage only while it runs a case. So the mutator works out the right answer
//! beforehand, and what libFuzzer sees is the solver under test, and the marks.

mod marks;
mod mutator;
mod sizes;

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use arbitrary::{Arbitrary, Unstructured};

use super::check::DEFAULT_TIMEOUT;
use super::panics::catch;
use super::run::Run;
use super::{Comparer, Counterexample, Plan, Watch};
use crate::Problem;
use crate::problem::is_wanted;
use crate::text::msg;
use mutator::Mutator;

/// libFuzzer allows inputs of this length, or of the longest in its corpus.
const USUAL_LENGTH: usize = 4096;

/// Makes a [cargo-fuzz](https://crates.io/crates/cargo-fuzz) target for a problem.
///
/// ```ignore
/// #![no_main]
///
/// banrye::fuzz!(banrye::forest::Forest, my_crate::solve);
/// ```
///
/// The solver takes an `&Input`, and its answer is compared as by
/// [`Check::solver`](crate::Check::solver). With no solver, the problem's own two are compared. A
/// failure is shrunk and printed in the judge's format. The crate must depend on `libfuzzer-sys`,
/// as it does after `cargo fuzz init`.
///
/// A built-in problem's inputs are kept in the judge's text, and changed by their structure. Any
/// other bytes are decoded by `Arbitrary`.
#[macro_export]
macro_rules! fuzz {
    ($problem:ty $(,)?) => {
        $crate::fuzz!(@with $problem, None);
    };
    ($problem:ty, $solve:expr $(,)?) => {
        $crate::fuzz!(@with $problem, Some(|input| $crate::Fuzzer::<$problem>::answer(input, $solve)));
    };
    (@with $problem:ty, $solve:expr) => {
        const _: () = {
            use ::libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

            ::std::thread_local! {
                static FUZZER: ::std::cell::RefCell<$crate::Fuzzer<$problem>> =
                    $crate::Fuzzer::new($solve).into();
            }

            /// After a crash, cargo-fuzz shows a target's input by its `Debug`.
            struct FuzzedBytes<'a>(&'a [u8]);

            impl<'a> Arbitrary<'a> for FuzzedBytes<'a> {
                fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
                    bytes.bytes(bytes.len()).map(Self)
                }
            }

            impl ::std::fmt::Debug for FuzzedBytes<'_> {
                fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                    FUZZER.with_borrow(|fuzzer| fuzzer.describe(self.0, f))
                }
            }

            ::libfuzzer_sys::fuzz_target!(
                init: FUZZER.with_borrow($crate::Fuzzer::make_room),
                |bytes: FuzzedBytes<'_>| FUZZER.with_borrow_mut(|fuzzer| fuzzer.run(bytes.0))
            );

            ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
                FUZZER
                    .with_borrow_mut(|fuzzer| fuzzer.mutate(data, size, most, seed))
                    .unwrap_or_else(|| ::libfuzzer_sys::fuzzer_mutate(data, size, most))
            });
        };
    };
}

/// The input that a fuzz target makes of some bytes: their text, or else what `Arbitrary` gives.
pub(crate) fn decode<P: Problem>(bytes: &[u8]) -> arbitrary::Result<P::Input> {
    let text = str::from_utf8(bytes).ok().filter(|_| P::GUIDE.is_some());
    let parsed = text.and_then(|text| text.parse().ok());
    parsed.map_or_else(|| P::Input::arbitrary_take_rest(Unstructured::new(bytes)), Ok)
}

/// A case that is ready to be run.
struct Prepared<P: Problem> {
    input: P::Input,
    marks: Vec<usize>,
    /// `None` if the solver that gives it has panicked.
    expected: Option<Expected<P::Outcome>>,
}

enum Expected<Outcome> {
    /// Of the caller's solver.
    Answer(String),
    /// Of each code path of the fast solver.
    Outcome(Outcome),
}

/// The state of a target that [`fuzz!`](crate::fuzz!) has made. It is no part of the stable API.
pub struct Fuzzer<P: Problem> {
    /// The caller's solver. Without one, the fast solver is under test.
    solve: Option<fn(&P::Input) -> String>,
    comparer: Arc<Comparer<P>>,
    mutator: Option<Mutator<P>>,
    /// The mutator's last result, which libFuzzer runs next.
    next: Option<(String, Prepared<P>)>,
    /// The watchdog works for as long as this lives.
    _alive: mpsc::Sender<()>,
}

impl<P: Problem> Fuzzer<P> {
    /// Starts the watchdog.
    pub fn new(solve: Option<fn(&P::Input) -> String>) -> Self {
        let (comparer, (_alive, done)) = (Arc::new(Comparer::<P>::new(1)), mpsc::channel());
        let watched = comparer.clone();
        std::thread::spawn(move || {
            if let Some(call) = watched.watchdog.patrol(DEFAULT_TIMEOUT, &done) {
                crash(&Counterexample::of_hang::<P>(&call, DEFAULT_TIMEOUT));
            }
        });
        Self { solve, comparer, mutator: Mutator::new(solve.is_none()), next: None, _alive }
    }

    /// Gives a closure its argument's type.
    pub fn answer<A: Display>(input: &P::Input, solve: impl FnOnce(&P::Input) -> A) -> String {
        solve(input).to_string()
    }

    /// Puts a file as long as the longest input into the corpus that libFuzzer is about to read.
    pub fn make_room(&self) {
        let length = P::GUIDE.map_or(0, |guide| (guide.longest_text)());
        let folder = arguments().into_iter().next().filter(|path| path.is_dir());
        let is_merging = std::env::args_os().any(|word| word.to_string_lossy().contains("merge"));
        if let Some((folder, sample)) = folder.zip(P::corpus().first())
            && length > USUAL_LENGTH
            && !is_merging
        {
            // It may be there already. Where it cannot be written, longer inputs are passed over.
            let _ = crate::store::write_new(
                &folder.join("longest"),
                format!("{:\n<length$}", sample.input),
            );
        }
    }

    fn prepare(&self, input: P::Input, marks: Vec<usize>) -> Prepared<P> {
        let expected = catch(|| match self.solve {
            Some(_) => Expected::Answer(P::optimized(&input).to_string()),
            None => Expected::Outcome(P::reference(&input)),
        });
        Prepared { input, marks, expected: expected.ok() }
    }

    /// Writes the next input over `data`, and returns its length. `None` leaves it to libFuzzer.
    pub fn mutate(
        &mut self,
        data: &mut [u8],
        size: usize,
        most: usize,
        seed: u32,
    ) -> Option<usize> {
        let (text, input, marks) = self.mutator.as_mut()?.next(&data[..size], most, seed)?;
        data[..text.len()].copy_from_slice(text.as_bytes());
        let length = text.len();
        self.next = Some((text, self.prepare(input, marks)));
        Some(length)
    }

    fn is_wanted(&self, input: &P::Input) -> bool {
        is_wanted::<P>(input, self.solve.is_none())
    }

    /// Runs one case. If it fails, this reports it and aborts.
    pub fn run(&mut self, bytes: &[u8]) {
        let case = match self.next.take().filter(|(text, _)| text.as_bytes() == bytes) {
            Some((_, case)) => case,
            None => {
                let Some(input) = decode::<P>(bytes).ok().filter(|it| self.is_wanted(it)) else {
                    return;
                };
                let marks = self.mutator.as_mut().map(|it| it.adopt(bytes, input.clone()));
                self.prepare(input, marks.unwrap_or_default())
            }
        };
        marks::show::<P>(&case.marks);
        let result = match (&case.expected, self.solve) {
            (Some(Expected::Outcome(it)), _) => self.comparer.paths_with(&case.input, it),
            (Some(Expected::Answer(it)), Some(solve)) => {
                self.comparer.answer_with(&case.input, it, solve)
            }
            _ => self.test()(&case.input),
        };
        if let Err(found) = result {
            eprintln!("\n{}", msg!("fuzz-shrinking"));
            crash(&self.shrunk(&case.input, found));
        }
    }

    fn test(&self) -> impl Fn(&P::Input) -> Result<(), Counterexample> + Sync {
        let (comparer, solve) = (&*self.comparer, self.solve);
        move |input: &P::Input| match solve {
            Some(solve) => comparer.answer(input, solve),
            None => comparer.outcomes(input),
        }
    }

    fn shrunk(&self, input: &P::Input, found: Counterexample) -> Counterexample {
        let (plan, doubtful, test) = (Plan::new(0), self.solve.is_none(), &self.test());
        let run = Run::<P> { plan, watch: &Watch::NONE, doubtful, test, comparer: &self.comparer };
        run.shrink(input.clone(), None, self.comparer.confirm(input, found))
    }

    /// The report on an artifact. One that ran out of time or memory is not run again.
    pub fn describe(&self, bytes: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(input) = decode::<P>(bytes) else { return write!(f, "{bytes:?}") };
        let is_spent = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("timeout-") || name.starts_with("oom-")
        };
        let runs = !arguments().iter().any(is_spent) && self.is_wanted(&input);
        match runs.then(|| self.test()(&input)) {
            Some(Err(found)) => self.shrunk(&input, found).fmt(f),
            _ => input.fmt(f),
        }
    }
}

/// The files and folders that libFuzzer was given.
fn arguments() -> Vec<PathBuf> {
    let words = std::env::args_os().skip(1);
    words.filter(|word| !word.as_encoded_bytes().starts_with(b"-")).map(PathBuf::from).collect()
}

/// libFuzzer catches the abort, and saves the input that it was running.
fn crash(found: &Counterexample) -> ! {
    eprintln!("\n{found}\n");
    std::process::abort()
}
