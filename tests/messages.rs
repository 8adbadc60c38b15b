//! The message files and the code agree, and no text for a person is left in the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The starts of literals that look like prose, but that a program reads.
const NOT_PROSE: [&str; 6] =
    ["banrye ", "BANRYE ", "<!doctype html>", "import sys; ", "package {", "source: "];

/// Parts of what runtimes, sanitizers and testlib print, which the code searches for.
const FOREIGN_OUTPUT: [&str; 16] = [
    "(os error ",
    "note: in instantiation",
    "AddressSanitizer",
    "Error: Cannot find module",
    "Error: ENOENT",
    "Error: Main method",
    "Exception in thread",
    "ImportError",
    "IndexOutOfBounds",
    "ModuleNotFoundError",
    "OutOfMemoryError",
    "Traceback",
    "panicked at",
    "partially correct",
    "uncaught exception of type",
    r#"\", line "#,
];

/// The macros, methods and attributes whose text is for programmers.
const FOR_PROGRAMMERS: [&str; 12] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "compile_error",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "doc",
    "expect",
    "must_use",
    "panic",
    "unreachable",
];

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The files with this extension in a folder and its subfolders.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    let all = entries(folder).flat_map(within);
    all.filter(|path| path.extension().is_some_and(|end| end == extension)).collect()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// What a message's text refers to.
#[derive(Default)]
struct References {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// The messages of one language, by their ids.
struct Messages(BTreeMap<String, References>);

impl Messages {
    /// Panics if a file does not parse, or an id is there twice.
    fn read(folder: &Path) -> Self {
        let mut messages = BTreeMap::new();
        for path in files(folder, "ftl") {
            let text = fs::read_to_string(&path).unwrap();
            let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| {
                let line = text[..errors[0].pos.start].split('\n').count();
                panic!("{}:{line}: {}", path.display(), errors[0])
            });
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let (id, mut references) = (message.id.name, References::default());
                references.add_pattern(&message.value.unwrap_or_else(|| panic!("{id} is empty")));
                assert!(
                    messages.insert(id.to_owned(), references).is_none(),
                    "{id} is there twice"
                );
            }
        }
        Self(messages)
    }

    fn english() -> Self {
        Self::read(&project("messages/en"))
    }

    /// The arguments of a message and of those that it includes, or `None` if one is missing.
    fn arguments(&self, id: &str) -> Option<BTreeSet<String>> {
        let References { arguments, messages } = self.0.get(id)?;
        messages.iter().try_fold(arguments.clone(), |all, id| Some(&all | &self.arguments(id)?))
    }
}

/// What one file of `src` holds, outside its tests.
#[derive(Default)]
struct Source {
    /// The id and the names of the arguments of each `msg!` whose id is a literal.
    calls: Vec<(String, BTreeSet<String>)>,
    /// The string literals that are not for programmers, with their escapes as they are written.
    literals: Vec<String>,
    /// The modules that it declares for tests only.
    test_modules: Vec<String>,
}

impl Source {
    fn of(code: &str) -> Self {
        let mut source = Self::default();
        source.scan(code.parse().unwrap(), false);
        source
    }

    fn scan(&mut self, tokens: TokenStream, is_for_programmers: bool) {
        let mut tokens = tokens.into_iter();
        // The identifier before this token, if at most a `!` or a `=` stands between.
        let mut name = String::new();
        while let Some(token) = tokens.next() {
            let is_exempt = is_for_programmers || FOR_PROGRAMMERS.contains(&&*name);
            match token {
                TokenTree::Ident(ident) => {
                    name = ident.to_string();
                    continue;
                }
                TokenTree::Punct(punct) if matches!(punct.as_char(), '!' | '=') => continue,
                TokenTree::Group(group) if is_test_attribute(&group) => self.skip_item(&mut tokens),
                TokenTree::Group(group) => {
                    if name == "msg" {
                        self.calls.extend(call(group.stream()));
                    }
                    self.scan(group.stream(), is_exempt);
                }
                TokenTree::Literal(_) if !is_exempt => self.literals.extend(string(&token)),
                _ => {}
            }
            name.clear();
        }
    }

    /// Skips the item that follows a test's attribute.
    fn skip_item(&mut self, tokens: &mut impl Iterator<Item = TokenTree>) {
        let is_in_head = |token: &TokenTree| match token {
            TokenTree::Group(group) => group.delimiter() != Delimiter::Brace,
            TokenTree::Punct(punct) => punct.as_char() != ';',
            _ => true,
        };
        let head: Vec<_> = tokens.take_while(is_in_head).map(|token| token.to_string()).collect();
        if let [.., keyword, name] = &head[..]
            && keyword == "mod"
        {
            self.test_modules.push(name.clone());
        }
    }
}

fn is_test_attribute(group: &proc_macro2::Group) -> bool {
    let text = || group.stream().to_string().replace(' ', "");
    group.delimiter() == Delimiter::Bracket && ["test", "cfg(test)"].contains(&&*text())
}

/// What stands between the quotes of a string literal.
fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().split_once('"')?.1.rsplit_once('"')?.0.to_owned())
}

/// The id and the names of the arguments in `"id", name, name = value`.
fn call(tokens: TokenStream) -> Option<(String, BTreeSet<String>)> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut parts = tokens.split(|token| token.to_string() == ",");
    let id = string(parts.next()?.first()?)?;
    let name = |part: &[TokenTree]| match part {
        [name] => Some(name.to_string()),
        [name, equals, ..] if equals.to_string() == "=" => Some(name.to_string()),
        _ => None,
    };
    Some((id, parts.filter_map(name).collect()))
}

/// The files of `src` that are not only for tests, by their paths within the project.
fn sources() -> Vec<(PathBuf, Source)> {
    let (mut sources, mut for_tests) = (Vec::new(), Vec::new());
    for path in files(&project("src"), "rs") {
        let source = Source::of(&fs::read_to_string(&path).unwrap());
        let path = path.strip_prefix(project("")).unwrap().to_owned();
        let is_root = path.ends_with("mod.rs") || path.ends_with("lib.rs");
        let folder = if is_root { path.with_file_name("") } else { path.with_extension("") };
        for_tests.extend(source.test_modules.iter().map(|name| folder.join(name)));
        sources.push((path, source));
    }
    sources.retain(|(path, _)| !for_tests.iter().any(|it| path.with_extension("").starts_with(it)));
    sources
}

/// Whether a literal is a label such as `error:`, or has a word beside a word or a `{}`.
fn is_prose(literal: &str) -> bool {
    let is_word = |piece: &&str| {
        let letters =
            piece.trim_start_matches('(').trim_end_matches([',', '.', ':', ';', '?', ')']);
        letters.chars().count() > 1 && letters.chars().all(char::is_alphabetic)
    };
    let text = literal.replace("\\n", " ");
    let pieces: Vec<_> = text.split_whitespace().collect();
    let is_label = matches!(pieces[..], [only] if is_word(&only) && only.ends_with(':'));
    let is_phrase = |pair: &[&str]| {
        pair.iter().any(is_word) && pair.iter().all(|it| is_word(it) || it.starts_with('{'))
    };
    is_label || pieces.windows(2).any(is_phrase)
}

#[test]
fn every_file_parses_and_no_id_is_there_twice() {
    for language in entries(&project("messages")).filter(|path| path.is_dir()) {
        assert!(!Messages::read(&language).0.is_empty(), "{}", language.display());
    }
}

#[test]
fn korean_has_the_same_messages_with_the_same_arguments() {
    let (english, korean) = (Messages::english(), Messages::read(&project("messages/ko")));
    let ids: BTreeSet<_> = english.0.keys().chain(korean.0.keys()).collect();
    let differing = ids.into_iter().filter(|id| english.arguments(id) != korean.arguments(id));
    assert_none(differing.map(|id| format!("{id} is missing, or has other arguments")));
}

#[test]
fn a_korean_particle_after_an_argument_has_both_its_forms() {
    let particles = ["이", "가", "은", "는", "을", "를", "과", "와", "로", "으로"];
    for path in files(&project("messages/ko"), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let is_fixed = |after: &str| {
            let word = after.trim_start_matches(['\'', '`', ')']).split([' ', ',', '.']).next();
            particles.contains(&word.unwrap_or_default())
        };
        let faulty = text.lines().filter(|line| line.split('}').skip(1).any(is_fixed));
        assert_none(faulty.map(|line| format!("{}: {line}", path.display())));
    }
}

#[test]
fn every_call_passes_the_arguments_of_its_message() {
    let (messages, mut faults) = (Messages::english(), Vec::new());
    for (path, source) in sources() {
        for (id, passed) in source.calls {
            let fault = match messages.arguments(&id) {
                Some(used) if used == passed => continue,
                Some(used) => format!("{id} uses {used:?}, but gets {passed:?}"),
                None => format!("{id}, or a message that it includes, does not exist"),
            };
            faults.push(format!("{}: {fault}", path.display()));
        }
    }
    assert_none(faults);
}

#[test]
fn every_message_is_used() {
    let (Messages(messages), sources) = (Messages::english(), sources());
    let mut used: BTreeSet<_> = messages.values().flat_map(|it| &it.messages).collect();
    for (_, source) in &sources {
        used.extend(source.calls.iter().map(|(id, _)| id).chain(&source.literals));
    }
    // The ids of the help and of each problem are built at run time.
    let problems = entries(&project("src/problems")).filter(|path| path.is_dir());
    let mut prefixes = vec!["help-".to_owned(), "kit-direction-".to_owned()];
    prefixes.extend(problems.map(|path| format!("{}-", path.file_name().unwrap().display())));
    let is_used = |id: &String| used.contains(id) || prefixes.iter().any(|it| id.starts_with(it));
    assert_none(messages.keys().filter(|id| !is_used(id)).map(|id| format!("{id} is not used")));
}

#[test]
fn no_prose_is_left_in_the_code() {
    assert_none(sources().iter().flat_map(|(path, source)| {
        let prose = source.literals.iter().filter(|literal| is_prose(literal));
        let prose = prose.filter(|literal| !NOT_PROSE.iter().any(|it| literal.starts_with(it)));
        let prose = prose.filter(|literal| !FOREIGN_OUTPUT.iter().any(|it| literal.contains(it)));
        // That module writes the code of other languages, and has no words for a person.
        let prose = prose.filter(|_| !path.starts_with("src/app/edits"));
        prose.map(move |literal| format!("{}: \"{literal}\" belongs in messages/", path.display()))
    }));
}

#[test]
fn the_scan_finds_calls_and_prose_but_not_in_tests_or_panics() {
    let source = Source::of(
        r#"/// Some words.
        fn run() {
            note(msg!("wrote", count, path = join(a, b)), "{n} cases", "--out {}", "error:");
            assert!(file.expect("it is open"), "it is empty");
            let expected = ("no such file", "a-name");
        }
        #[cfg(test)]
        mod tests;
        #[test]
        fn check() { msg!("missing", x = "more words"); }"#,
    );
    assert_eq!(source.calls, [("wrote".into(), ["count".into(), "path".into()].into())]);
    let prose: Vec<_> = source.literals.iter().filter(|literal| is_prose(literal)).collect();
    assert_eq!(prose, ["{n} cases", "error:", "no such file"]);
    assert_eq!(source.test_modules, ["tests"]);
}
