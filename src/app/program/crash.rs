//! What a crash was, and where, read from the program's standard error.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{End, Limits, Run, Source, regex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    /// In the language's own words, such as "IndexError: list index out of range".
    pub error: String,
    /// The innermost line of the user's file.
    pub line: Option<usize>,
    pub symptom: Symptom,
}

/// The kinds of crash that a mistake of rule can cause, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// An index beyond the end, or an item taken from an empty list.
    PastTheEnd,
    BelowZero,
    /// A bad index that may be either, as in any segmentation fault.
    BadIndex,
    /// `None` or `null` in place of a value.
    NoValue,
    Other,
}

/// Python's, Java's, Rust's, JavaScript's and C++'s reports. Each captures the error.
static REPORTS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"Traceback \(most recent call last\):\r?\n(?:[ \[].*\n|\r?\n)*(\S.*)",
        r#"(?m)(?:Exception in thread "[^"]*" |^Caused by: )(?:java\.\w+\.)?(.*)"#,
        r" panicked at .*\n(.*)",
        r"(?m)^(\w*Error\b.*)\n\s+at ",
        r"(?:instance of|uncaught exception of type) ('?[\w:]+'?.*(?:\n  what\(\).*)?)",
    ]
    .map(regex)
});

/// The first pattern that an error matches gives its symptom.
static SYMPTOMS: LazyLock<[(Regex, Symptom); 4]> = LazyLock::new(|| {
    [
        (r"IndexOutOfBounds.*(: |[Ii]ndex )-\d", Symptom::BelowZero),
        (
            r"^(IndexError|StopIteration|NoSuchElement)|IndexOutOfBounds|index out of bounds",
            Symptom::PastTheEnd,
        ),
        (r"out_of_range|of undefined", Symptom::BadIndex),
        (r"NoneType|^UnboundLocalError|^NullPointerException|`None`|of null", Symptom::NoValue),
    ]
    .map(|(pattern, symptom)| (regex(pattern), symptom))
});

impl Crash {
    /// `None` if nothing crashed. A thread can crash in a run that ends cleanly.
    pub(super) fn of(run: &Run, source: Option<&Source>, limits: &Limits) -> Option<Self> {
        let last_report = |(number, report): (usize, &Regex)| {
            report.captures_iter(&run.stderr).last().map(|found| (number == 0, found))
        };
        let is_told = !run.is_clean() || run.has_lost_thread();
        let report = is_told.then(|| REPORTS.iter().enumerate().find_map(last_report)).flatten();
        let (error, line) = match (report, &run.end) {
            (Some((is_python, found)), _) => {
                let report =
                    if is_python { &found[0] } else { &run.stderr[found.get(0)?.start()..] };
                let line = source.and_then(|source| innermost_line(report, source, is_python));
                (found[1].split_whitespace().collect::<Vec<_>>().join(" "), line)
            }
            (None, End::Crashed(fault)) => {
                let symptom =
                    if fault.is_bad_access() { Symptom::BadIndex } else { Symptom::Other };
                return Some(Self { error: run.end.clause(limits), line: None, symptom });
            }
            (None, _) => return None,
        };
        let known = SYMPTOMS.iter().find(|(pattern, _)| pattern.is_match(&error));
        Some(Self { symptom: known.map_or(Symptom::Other, |known| known.1), error, line })
    }

    /// The error without its details.
    pub fn name(&self) -> &str {
        self.error.split(':').next().unwrap_or_default()
    }
}

/// Python lists the innermost call last, and the others list it first.
fn innermost_line(report: &str, source: &Source, is_python: bool) -> Option<usize> {
    let name = source.path.file_name()?.to_string_lossy();
    let mark = if is_python { format!("{name}\", line ") } else { format!("{name}:") };
    let mut lines = report.match_indices(&mark).filter_map(|(at, _)| {
        // `data.py` is not `a.py`.
        report[..at].ends_with(['"', '/', '\\', '(', ' ']).then_some(())?;
        report[at + mark.len()..].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    });
    if is_python { lines.last() } else { lines.next() }
}

#[test]
fn each_language_gives_its_error_its_line_and_its_symptom() {
    let python = "1 2\nTraceback (most recent call last):\n  File \"a.x\", line 9, in <module>\n    f()\n  \
        File \"a.x\", line 4, in f\n    g()\n  File \"/lib/data.x\", line 7, in g\n    x[3]\n";
    let java =
        "Exception in thread \"main\" java.lang.ExceptionInInitializerError\nCaused by: java.lang.";
    let frames =
        "\n\tat java.util.List.get(List.java:80)\n\tat Main.f(a.x:4)\n\tat Main.main(a.x:9)\n";
    for (before, error, after, symptom) in [
        (python, "IndexError: list index out of range", "\n", Symptom::PastTheEnd),
        (python, "TypeError: 'NoneType' object is not subscriptable", "\r\n", Symptom::NoValue),
        (python, "NameError: name 'answr' is not defined", "\n", Symptom::Other),
        (
            java,
            "ArrayIndexOutOfBoundsException: Index -1 out of bounds",
            frames,
            Symptom::BelowZero,
        ),
        (java, "ArrayIndexOutOfBoundsException: 5", frames, Symptom::PastTheEnd),
        ("thread 'main' panicked at a.x:4:5:\n", "attempt to divide by zero", "\n", Symptom::Other),
        (
            "^\n\n",
            "TypeError: Cannot read properties of undefined",
            "\n    at f (a.x:4:2)",
            Symptom::BadIndex,
        ),
    ] {
        let source = Source {
            path: "a.x".into(),
            language: super::Language::C,
            text: String::new(),
            bytes: Vec::new(),
        };
        let (stdout, elapsed, own_time) = Default::default();
        let stderr = format!("{before}{error}{after}");
        let run = Run {
            end: End::uncaught(),
            stdout,
            stderr,
            warm: false,
            from_file: false,
            elapsed,
            own_time,
            memory: None,
        };
        let expected = Crash { error: error.to_owned(), line: Some(4), symptom };
        assert_eq!(Crash::of(&run, Some(&source), &Limits::TOOL), Some(expected));
    }
}
