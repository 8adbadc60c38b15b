//! Many edits in one source, each behind a switch that is set at run time.
//!
//! A run reads the file `banrye.edit`: its fuel, the number of its edit, and that edit's sites.
//! Each turn of a loop and each call burns one unit of fuel, and a run with none left ends at once.
//! So an edit that loops for ever costs little. With -1 for its edit, a run is a trace: it never
//! runs out of fuel, and tells on standard error what it needs and which of the sites it reaches.
//! `preludes/` has the program's side of this, and for C `program/hosts/edits.c` too.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::edit::Edit;
use super::site::Site;
use super::syntax::Code;
use super::writer::{self, Span, Switch};

pub(crate) const SETTING_FILE: &str = "banrye.edit";
/// As the preludes of C and Java have room for.
const MOST_SITES: usize = 1 << 14;
/// How many bytes of edits one function takes. Java's are limited to 64 KiB of bytecode.
const MOST_IN_A_FUNCTION: usize = 48_000;
/// What a switch adds to each edit, in those bytes.
const SWITCH_BYTES: usize = 14;

/// Edits go by their places in the list that it was made of.
pub(crate) struct Switched {
    pub text: String,
    /// The numbers of each edit's sites.
    sites: Vec<Vec<usize>>,
    site_count: usize,
    spans: Vec<Span>,
}

/// What a trace has told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// At least the fuel that it burned.
    pub fuel: u64,
    /// `None` if the program's own output has crowded them out.
    sites: Option<BTreeSet<usize>>,
}

impl Trace {
    pub fn read(stderr: &str) -> Self {
        let numbers = |mark| {
            stderr.lines().filter_map(move |line| line.strip_prefix(mark)?.parse::<usize>().ok())
        };
        let is_whole = !stderr.contains("[…]");
        let fuel =
            numbers("banrye fuel ").max().filter(|_| is_whole).map_or(u64::MAX, |it| it as u64);
        Self { fuel, sites: is_whole.then(|| numbers("banrye site ").collect()) }
    }
}

/// Takes up to `most` edits that one build has room for, from the start of `edits`.
pub(crate) fn take_batch(code: &Code, edits: &mut Vec<Edit>, most: usize) -> Vec<Edit> {
    let (mut sizes, mut taken) = (BTreeMap::<_, usize>::new(), 0);
    let fits = |edit: &mut Edit| {
        if taken < most && code.is_java() {
            let alternatives = edit.alternatives(code);
            let function = alternatives.first().and_then(|it| it.0.node(code).function());
            let size = sizes.entry(function.map(|it| it.id)).or_default();
            if *size > MOST_IN_A_FUNCTION {
                return false;
            }
            *size += alternatives.iter().map(|it| it.1.len() + SWITCH_BYTES).sum::<usize>();
        }
        taken += 1;
        taken <= most
    };
    edits.extract_if(.., fits).collect()
}

impl Switched {
    pub fn new(code: &Code, edits: &[Edit]) -> Self {
        let (mut switches, mut sites) = (BTreeMap::<Site, Switch>::new(), Vec::new());
        for (number, edit) in edits.iter().enumerate() {
            sites.push(Vec::new());
            for (site, text) in edit.alternatives(code) {
                let new = Switch { site: switches.len() % MOST_SITES, alternatives: Vec::new() };
                let switch = switches.entry(site).or_insert(new);
                switch.alternatives.push((number, text));
                sites[number].push(switch.site);
            }
        }
        let (text, spans) = writer::write(code, &switches);
        Self { text, sites, site_count: switches.len().min(MOST_SITES), spans }
    }

    /// The content of the setting file. With no edit, the program runs as it is.
    pub fn setting(&self, edit: Option<usize>, fuel: u64) -> String {
        let sites = edit.iter().flat_map(|&edit| &self.sites[edit]);
        sites.fold(format!("{} {}", fuel.min(1 << 60), edit.unwrap_or(0)), |text, site| {
            format!("{text} {site}")
        })
    }

    pub fn setting_to_trace(&self) -> String {
        (0..self.site_count).fold("0 -1".to_owned(), |mut text, site| {
            let _ = write!(text, " {site}");
            text
        })
    }

    /// Whether an edit can change the run that was traced.
    pub fn reaches(&self, trace: &Trace, edit: usize) -> bool {
        trace
            .sites
            .as_ref()
            .is_none_or(|sites| self.sites[edit].iter().any(|it| sites.contains(it)))
    }

    /// The fewest edits that a compiler's error on a line may be due to.
    pub fn suspects(&self, line: usize) -> &[usize] {
        let spans = self.spans.iter().filter(|span| span.0.contains(&line) && !span.1.is_empty());
        spans.min_by_key(|span| span.1.len()).map_or(&[], |span| &span.1)
    }
}
