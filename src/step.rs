//! An outcome, step by step and as numbers.

use std::fmt;

/// One step of an outcome, such as a golem's landing: a few numbers, each with a name.
///
/// Each problem's `Outcome::steps` lists the names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What kind of step it is, such as `golem`.
    pub name: &'static str,
    /// Its numbers, by name.
    pub fields: Vec<(&'static str, i64)>,
}

impl Step {
    /// Names a step and its numbers.
    pub fn new(name: &'static str, fields: impl Into<Vec<(&'static str, i64)>>) -> Self {
        Self { name, fields: fields.into() }
    }

    /// A step with no numbers yet.
    pub(crate) fn named(name: &'static str) -> Self {
        Self::new(name, Vec::new())
    }

    /// With more numbers, of any narrow type.
    pub(crate) fn and<N: Into<i64>>(
        mut self,
        fields: impl IntoIterator<Item = (&'static str, N)>,
    ) -> Self {
        self.fields.extend(fields.into_iter().map(|(name, number)| (name, number.into())));
        self
    }

    /// With a `row` and a `column`.
    pub(crate) fn at(self, (row, column): (u8, u8)) -> Self {
        self.and([("row", row), ("column", column)])
    }

    /// The number of this name.
    pub fn get(&self, field: &str) -> Option<i64> {
        self.fields.iter().find(|(name, _)| *name == field).map(|&(_, number)| number)
    }

    /// The numbers in their order.
    pub fn numbers(&self) -> Vec<i64> {
        self.fields.iter().map(|&(_, number)| number).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = self.fields.iter().map(|(name, number)| format!("{name} {number}"));
        f.write_str(fields.collect::<Vec<_>>().join(", ").trim_start())
    }
}
