//! No import runs against the layers of ARCHITECTURE.md, and no problem is half registered.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each layer may use only itself and those before it. `*` stands for a problem's name.
const LAYERS: &[&[&str]] = &[
    &["sync", "text", "vectors"],
    &["corpus", "guide", "problem", "recipe", "shrinker", "step", "store"],
    &["engine"],
    &["kit"],
    &["problems::*::format"],
    &["problems::*::reference"],
    &["problems::*::optimized"],
    &["problems"],
    &["app::interrupt", "app::recipe", "app::spelling", "app::terminal", "app::threads"],
    &["app::case", "app::file_text"],
    &["app::dyn_problem"],
    &["app::diagnosis"],
    &["app::registry", "app::suite", "app::summary"],
    &["app::exam", "app::export", "app::prove"],
    &["app::program"],
    &["app::edits"],
    &["app::stress"],
    &["app::report"],
    &["app::cli"],
];

type ModulePath = Vec<String>;

macro_rules! names {
    ($($module:ident::$problem:ident,)*) => {
        const PROBLEMS: &[&str] = &[$(stringify!($module)),*];
    };
}
banrye::for_each_problem!(names);

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Each file of `src`, by its path within that, with its text.
fn sources() -> Vec<(String, String)> {
    let (mut paths, mut sources) = (vec![project("src")], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(entries(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(project("src")).unwrap().to_str().unwrap();
            sources.push((name.replace('\\', "/"), fs::read_to_string(&path).unwrap()));
        }
    }
    sources
}

fn module_of(file: &str) -> ModulePath {
    let mut path: Vec<_> = file.trim_end_matches(".rs").split('/').collect();
    path.retain(|&part| part != "mod");
    if let [folder @ ("formats" | "reference" | "optimized"), problem, rest @ ..] = &path[..] {
        path = [&["problems", problem, folder.trim_end_matches('s')], rest].concat();
    }
    path.into_iter().map(str::to_owned).collect()
}

/// Every path in some code, with the braces of a `use` spelled out. Comments have none.
fn paths(code: TokenStream, prefix: &[String]) -> Vec<ModulePath> {
    let (mut found, mut path, mut goes_on) = (Vec::new(), prefix.to_vec(), true);
    for token in code {
        match token {
            TokenTree::Punct(punct) if punct.as_char() == ':' => goes_on = true,
            TokenTree::Ident(name) if goes_on && name != "crate" => {
                path.push(name.to_string());
                goes_on = false;
            }
            TokenTree::Group(group) if goes_on && group.delimiter() == Delimiter::Brace => {
                found.extend(paths(group.stream(), &path));
                (path, goes_on) = (prefix.to_vec(), true);
            }
            token => {
                found.push(std::mem::replace(&mut path, prefix.to_vec()));
                goes_on = !matches!(token, TokenTree::Ident(_));
                match token {
                    TokenTree::Group(group) => found.extend(paths(group.stream(), &[])),
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    _ => {}
                }
            }
        }
    }
    found.push(path);
    found.retain(|path| path.len() > prefix.len());
    found
}

/// The items of the crate that a file names, each by the path of the module that defines it.
fn imports(file: &str, code: &str) -> Vec<ModulePath> {
    let exports = paths(fs::read_to_string(project("src/lib.rs")).unwrap().parse().unwrap(), &[]);
    let resolve = |path: ModulePath| {
        let supers = path.iter().take_while(|&part| part == "super").count();
        let own = module_of(file);
        let path = match &*path[0] {
            "crate" => path[1..].to_vec(),
            "super" => [&own[..own.len() - supers], &path[supers..]].concat(),
            _ => return None,
        };
        let first = path.first()?;
        let exported = exports.iter().find(|export| export.len() > 1 && export[1] == *first);
        let is_problem = PROBLEMS.contains(&&**first) || first == "for_each_problem";
        let home =
            if is_problem { Some("problems".to_owned()) } else { exported.map(|it| it[0].clone()) };
        Some(home.into_iter().chain(path.clone()).collect())
    };
    paths(code.parse().unwrap(), &[]).into_iter().filter_map(resolve).collect()
}

fn is_in(path: &[String], module: &str) -> bool {
    let parts: Vec<_> = module.split("::").collect();
    path.len() >= parts.len() && parts.iter().zip(path).all(|(&a, b)| a == "*" || a == b)
}

fn layer(path: &[String]) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.iter().any(|module| is_in(path, module)))
}

/// Why the module `from` may not use the item `to`.
fn objection(from: &[String], to: &[String]) -> Option<&'static str> {
    let (is_fast, is_format) =
        (|it| is_in(it, "problems::*::optimized"), |it| is_in(it, "problems::*::format"));
    if is_in(from, "problems::*") && is_in(to, "problems::*") && from[1] != to[1] {
        Some("it belongs to another problem")
    } else if is_fast(from) && !is_fast(to) && !is_format(to) && !is_in(to, "vectors") {
        Some("a fast solver shares nothing but its input and outcome")
    } else if is_in(from, "problems") && !is_fast(from) && is_in(to, "vectors") {
        Some("only a fast solver has vector code")
    } else if is_in(from, "problems::*") && !is_fast(from) && is_fast(to) {
        Some("nothing of a problem may rest on the solver that is under test")
    } else if is_format(from) && is_in(to, "problems::*::reference") {
        // The one arrow back: a promise that only playing the input can check.
        None
    } else {
        (layer(to) > layer(from)).then_some("it is in a later layer")
    }
}

fn faults(file: &str, code: &str) -> Vec<String> {
    let from = module_of(file);
    assert!(layer(&from).is_some(), "src/{file} is in no layer");
    let fault = |to: ModulePath| {
        objection(&from, &to).map(|why| format!("src/{file} uses {}, but {why}", to.join("::")))
    };
    imports(file, code).into_iter().filter_map(fault).collect()
}

#[test]
fn no_import_runs_against_the_layers() {
    let mut sources = sources();
    sources.retain(|(file, _)| !["lib.rs", "main.rs", "app/mod.rs"].contains(&&**file));
    let faults: Vec<_> = sources.iter().flat_map(|(file, code)| faults(file, code)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_wrong_import_is_noticed() {
    for (file, code) in [
        ("engine/check.rs", "use crate::{kit::Pos, Problem};"),
        ("engine/check.rs", "fn f() { let _: crate::ruin::Input; }"),
        ("text/lines.rs", "use crate::Check;"),
        ("app/program/run.rs", "use super::super::{report::html};"),
        ("optimized/ruin/mod.rs", "use crate::kit::Grid;"),
        ("optimized/ruin/game.rs", "fn f() { crate::ruin::reference::solve(input) }"),
        ("reference/ruin.rs", "use super::optimized;"),
        ("reference/ruin.rs", "use crate::vectors::Path;"),
        ("reference/ruin.rs", "use super::mistakes::list;"),
        ("problems/ruin/generate.rs", "use super::optimized::solve;"),
        ("problems/ruin/story.rs", "use crate::forest::Input;"),
    ] {
        assert_eq!(faults(file, code).len(), 1, "{file}: {code}");
    }
}

#[test]
fn the_command_line_has_one_gate() {
    let gated = sources().into_iter().filter(|(_, code)| code.contains("feature = \"cli\""));
    assert_eq!(gated.map(|(file, _)| file).collect::<Vec<_>>(), ["lib.rs"]);
}

#[test]
fn every_problem_is_listed_and_has_its_files() {
    for folder in entries(&project("src/problems")).iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        assert!(PROBLEMS.contains(&name), "add {name} to the list in src/problems/mod.rs");
        // A published crate has no fuzz/.
        let target = project("fuzz").is_dir().then(|| format!("fuzz/fuzz_targets/{name}.rs"));
        let files =
            [format!("tests/programs/{name}/right.py"), format!("benches/solvers/{name}.cpp")];
        for file in files.into_iter().chain(target) {
            assert!(project(&file).is_file(), "{file} is missing");
        }
    }
}

#[test]
fn the_docs_name_every_problem() {
    for name in PROBLEMS {
        let (heading, code) = (format!("## {name}"), format!("`{name}`"));
        let pages = ["docs/problems.md", "docs/generated/mistakes.md", "README.md", "README.ko.md"];
        for (page, words) in pages.into_iter().zip([&heading, &heading, &code, &code]) {
            assert!(fs::read_to_string(project(page)).unwrap().contains(words), "{page}: {name}");
        }
    }
}
