//! Which name a Java file must have, and which class to start.

use crate::app::program::regex;

/// Captures the name of a class.
const DECLARATION: &str = r"\b(?:class|interface|enum|record)\s+([^\s{<(]+)";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub file: String,
    /// The class to start, with its package.
    pub main: String,
    /// Whether several classes have a main method, and none has a name that judges start.
    pub is_guess: bool,
}

/// The source without its comments and literals.
pub(super) fn code(source: &str) -> String {
    let noise = regex(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#);
    noise.replace_all(source, " ").into_owned()
}

/// Whether `code` declares a class of this name.
pub(super) fn declares(code: &str, class: &str) -> bool {
    regex(DECLARATION).captures_iter(code).any(|found| found[1] == *class)
}

pub(super) fn names(source: &str) -> Names {
    let code = code(source);
    let package = regex(r"\bpackage\s+([^;]+);")
        .captures(&code)
        .map(|found| found[1].split_whitespace().collect::<String>() + ".");
    let token = regex(&format!(r"[{{}}]|\bpublic\b|{DECLARATION}|\bvoid\s+main\s*\("));
    let (mut depth, mut is_public, mut class) = (0, false, "");
    let (mut public, mut with_main) = (None, Vec::new());
    for found in token.captures_iter(&code) {
        match (&found[0], found.get(1)) {
            ("{", _) => (depth, is_public) = (depth + 1, false),
            ("}", _) => depth -= 1,
            ("public", _) => is_public = depth == 0,
            (_, Some(name)) if depth == 0 => {
                class = name.as_str();
                public = public.or(is_public.then_some(class));
            }
            (_, None) if depth == 1 => with_main.push(class),
            _ => {}
        }
    }
    let usual = [Some("Main"), Some("Solution"), public];
    let usual = usual.into_iter().flatten().find(|name| with_main.contains(name));
    let main = usual.or(with_main.first().copied()).or(public).unwrap_or("Main");
    Names {
        file: format!("{}.java", public.unwrap_or(main)),
        main: package.unwrap_or_default() + main,
        is_guess: usual.is_none() && with_main.len() > 1,
    }
}

#[test]
fn comments_strings_and_other_classes_do_not_mislead() {
    let source = r#"// public class Old {
        package 삼성.a;
        class Point { char c = '{'; public static class Inner {} }
        public final class Solution<T> { String s = "class X { \" }"; }
        class Start { public static void main (String[] args) {} }"#;
    let (file, main) = ("Solution.java".into(), "삼성.a.Start".into());
    assert_eq!(names(source), Names { file, main, is_guess: false });
}
