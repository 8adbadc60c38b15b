//! What is built on a problem's mistakes and corners: naming or guessing a program's mistake,
//! screening inputs, the hard set, and the census.

pub(crate) mod census;
pub(crate) mod diagnose;
mod erased;
pub(crate) mod evidence;
pub(crate) mod guess;
pub(crate) mod hard;
mod parallel;
mod pool;
mod screen;
pub(crate) mod shared;

pub(crate) use erased::DynDiagnosis;
pub(crate) use screen::size_of_case;
