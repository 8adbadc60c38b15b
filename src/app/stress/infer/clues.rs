//! What a program's path and source suggest of its problem, with no run.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::app::program::regex;
use crate::app::registry::{Entry, PROBLEMS};
use crate::app::spelling::fold;
use crate::text::messages;

/// Short names that people also give to programs for other problems, or to their accounts.
const EVERYDAY_WORDS: [&str; 5] = ["battle", "bread", "knights", "maze", "mint"];

/// A source with this many lines may be a simulation, though it has no table of directions.
const LONG: usize = 60;

/// The problem that a file's name, or else a folder's, suggests.
pub(crate) fn in_path(paths: &[PathBuf]) -> Option<&'static Entry> {
    in_file_names(paths).or_else(|| in_folders(paths))
}

/// Whether a file that was only found in a folder is enough like a solution to be run.
pub(crate) fn is_suggested(path: &Path, source: &str) -> bool {
    let is_like =
        |entry| has_words_of(entry, source) || is_simulation(source) && likeness(entry, source) > 0;
    // A file that is cut short, or reads in a rare way, still has its name.
    let is_named = path.file_name().is_some_and(|name| named_by(name, &[]).is_some());
    let is_in_folder = path.iter().any(|part| named_by(part, &[]).is_some());
    is_named || reads_input(source) && (is_in_folder || PROBLEMS.iter().any(is_like))
}

/// Whether a source has a problem's own words, or is a simulation with all of its first variables.
pub(super) fn looks_written_for(entry: &Entry, source: &str) -> bool {
    let names: Vec<_> = entry.schema.header.iter().map(|field| field.name).collect();
    let has_variables = is_simulation(source) && shared_variables(&names, source) == names.len();
    reads_input(source) && (has_words_of(entry, source) || has_variables)
}

pub(crate) fn reads_input(source: &str) -> bool {
    regex(r"\binput\s*\(|[sS]tdin\b|\bopen\(0|\bcin\b|scanf|getchar|System\.in\b|readFileSync|input\.txt")
        .is_match(source)
}

fn is_simulation(source: &str) -> bool {
    source.lines().count() >= LONG || regex(r"-1 ?, ?[01]\b|\b[01] ?, ?-1").is_match(source)
}

/// Whether a source has the title of a problem, or a term that only its statement has.
pub(super) fn has_words_of(entry: &Entry, source: &str) -> bool {
    let (terms, source) = (messages::find(&format!("{}-terms", entry.name)), fold(source));
    has_title(entry, &source)
        || terms.unwrap_or_default().split_terminator(", ").any(|it| source.contains(&fold(it)))
}

/// The problem that a file's own name leaves no doubt about.
pub(super) fn in_file_names(paths: &[PathBuf]) -> Option<&'static Entry> {
    paths
        .iter()
        .filter_map(|path| path.file_stem())
        .find_map(|stem| named_by(stem, &EVERYDAY_WORDS))
}

/// The innermost part of a path that names a problem counts. An everyday word comes last.
pub(super) fn in_folders(paths: &[PathBuf]) -> Option<&'static Entry> {
    [&EVERYDAY_WORDS[..], &[]].into_iter().find_map(|ignored| {
        let mut paths = paths.iter().rev().filter_map(|path| std::path::absolute(path).ok());
        paths.find_map(|path| path.iter().rev().find_map(|part| named_by(part, ignored)))
    })
}

/// The problem that one part of a path names, if there is just one. A short name must be a word
/// of its own: `bruin.py` is not ruin.
fn named_by(part: &OsStr, ignored: &[&str]) -> Option<&'static Entry> {
    let text = part.to_string_lossy();
    let mut words: Vec<_> = text.split(|c: char| !c.is_ascii_alphabetic()).map(fold).collect();
    words.retain(|word| !ignored.contains(&&**word));
    let is_named = |entry: &&Entry| words.contains(&fold(entry.name)) || has_title(entry, &text);
    match PROBLEMS.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [entry] => Some(entry),
        _ => None,
    }
}

fn has_title(entry: &Entry, text: &str) -> bool {
    let (folded, [_short, titles @ ..]) = (fold(text), entry.names());
    titles.iter().any(|title| folded.contains(title))
}

/// How much a source looks written for a problem, or 0.
pub(super) fn likeness(entry: &Entry, source: &str) -> usize {
    if has_title(entry, source) {
        return usize::MAX;
    }
    let names: Vec<_> = entry.schema.limits().map(|limit| limit.name).collect();
    shared_variables(&names, source)
}

/// People keep the statement's variables, as in `R, C, K = …`. Counts how many of `names`, from
/// the first on, the source has in a row. One alone means nothing.
pub(super) fn shared_variables(names: &[&str], source: &str) -> usize {
    let words = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    let letters: Vec<_> = words.filter(|word| word.len() == 1).collect();
    let in_a_row = |start: usize| {
        let pairs = letters[start..].iter().zip(names);
        pairs.take_while(|(letter, name)| letter.eq_ignore_ascii_case(name)).count()
    };
    (0..letters.len()).map(in_a_row).max().filter(|&count| count > 1).unwrap_or(0)
}

/// Whether a string starts as the exam room's `#1 …` does.
pub(super) fn numbers_its_answers(source: &str) -> bool {
    regex(r#"["'`]#(["'`{%]|\$\{)"#).is_match(source)
}

#[test]
fn a_path_names_a_problem_by_a_word_or_a_title() {
    let name = |text: &str| named_by(text.as_ref(), &[]).map(|entry| entry.name);
    assert_eq!(name("2024_Forest2"), Some("forest"));
    assert_eq!(name("미지의_공간_탈출(재도전)"), Some("escape"));
    assert_eq!(name("ancientRuinExploration"), Some("ruin"));
    assert_eq!([name("bruin"), name("ruin-or-forest")], [None, None]);
}

#[test]
fn an_everyday_word_settles_nothing_and_gives_way_to_any_other_name() {
    let names = |path: &str| {
        [in_file_names, in_folders].map(|find| find(&[path.into()]).map_or("", |entry| entry.name))
    };
    assert_eq!(names("/a/maze.py"), ["", "maze"]);
    assert_eq!(names("/a/maze_runner.py"), ["maze", "maze"]);
    assert_eq!(names("/a/escape_maze.py"), ["escape", "escape"]);
    assert_eq!(names("/escape/maze.py"), ["", "escape"]);
}

#[test]
fn a_source_is_like_the_problem_whose_variables_it_reads() {
    let shared = |source| shared_variables(&["R", "C", "K"], source);
    assert_eq!(shared("r, c, k = map(int, input().split())"), 3);
    assert_eq!(shared("R = in.nextInt();\nC = in.nextInt();\nK = in.nextInt();"), 3);
    assert_eq!([shared("int r, c;"), shared("cin >> K >> C >> R;"), shared("")], [2, 0, 0]);
}

#[test]
fn the_exam_rooms_layout_shows_in_a_string() {
    let sources = ["print(f'#{t} {n}')", r##"printf("#%d", t)"##, r##"out << "#" << t"##];
    assert!(sources.into_iter().all(numbers_its_answers));
    assert!(!numbers_its_answers("#include \"a.h\"\nputs(\"####\"); // #1"));
}
