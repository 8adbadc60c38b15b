//! A second build of a C, C++ or Java generator, whose draws are recorded and can be replayed.
//!
//! Its copy of the source gets hints such as "this number is taken modulo `n`". A hint only chooses
//! among the values that the source of chance could give, so a wrong one makes no invalid input.

use anyhow::Result;
use regex_lite::Captures;

use super::Build;
use crate::app::program::{Language, Limits, regex};

/// Matches a comment or a literal, which is left as it is.
const NOISE: &str =
    r#"//[^\n]*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\'|\\[^'\n]*|[^'\\\n])'"#;
const ENGINES: &str =
    "mt19937(?:_64)?|default_random_engine|minstd_rand0?|ranlux24|ranlux48|knuth_b|random_device";
const JAVA_RANDOMS: &str = "(?:ThreadLocal|Splittable|Secure)Random";

impl Build {
    /// `None` for a language or a source that it cannot be made for.
    pub fn recorded(&self, limits: &Limits) -> Option<Result<Self>> {
        let (source, tools) = self.origin()?;
        let main = (self.copy_name.clone(), self.named_files.without_folders(&source.text));
        let mut files: Vec<_> = [main].into_iter().chain(self.companions.clone()).collect();
        let is_testlib = |name: &str| name.ends_with("testlib.h");
        let own = files.iter().filter(|it| !is_testlib(&it.0));
        let all: String = own.map(|it| format!("{}\n", it.1)).collect();
        let mut build = self.without_commands();
        let built = match source.language {
            // The request comes on standard input.
            Language::Java if !all.contains("System.in") => {
                files.iter_mut().for_each(|(_, text)| *text = java(text));
                build.recorded_java(&files, tools, limits, self.host.is_some())
            }
            Language::C | Language::Cpp => {
                let has_testlib = all.contains("testlib.h");
                for (_, text) in files.iter_mut().filter(|it| !is_testlib(&it.0)) {
                    *text = if has_testlib { testlib(text) } else { native(text, &all) };
                }
                let has_engines = regex(&format!("{ENGINES}|_distribution|shuffle")).is_match(&all);
                let flag = match (has_testlib, has_engines) {
                    (true, _) => "-DBANRYE_TESTLIB",
                    (_, true) => "-DBANRYE_ENGINES",
                    _ => "",
                };
                build.recorded_native(source, &files, tools, flag)
            }
            _ => return None,
        };
        Some(built.map(|()| build))
    }
}

/// Replaces each match of `pattern` in the code. `new` gets the match, and the text after it.
fn rewritten(text: &str, pattern: &str, new: impl Fn(&Captures<'_>, &str) -> String) -> String {
    let replace = |found: &Captures<'_>| match found.name("code") {
        Some(code) => new(found, &text[code.end()..]),
        None => found[0].to_owned(),
    };
    regex(&format!("{NOISE}|(?<code>{pattern})")).replace_all(text, replace).into_owned()
}

/// The operand of `*` or `%` that a text starts with, if to evaluate it twice changes nothing.
fn pure_operand(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t']);
    let (mut end, mut depth) = (0, 0);
    while let Some(next) = text[end..].chars().next() {
        let (before, rest) = text.split_at(end);
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let follows_cast =
            before.trim_end().ends_with(')') && rest.trim_start().starts_with(is_word);
        match next {
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            '-' | ':' if rest.starts_with("->") || rest.starts_with("::") => end += 1,
            _ if depth > 0 || is_word(next) || next == '.' || next == ' ' && follows_cast => {}
            _ => break,
        }
        end += next.len_utf8();
    }
    let operand = &text[..end];
    let calls = regex(r"(\w+)\s*\(");
    let is_known = |call: Captures<'_>| {
        ["size", "length", "strlen", "sizeof", "min", "max", "abs", "int"].contains(&&call[1])
    };
    let has_effect = regex(r"\+\+|--|=|\n|//").is_match(operand)
        || ["++", "--"].iter().any(|step| text[end..].starts_with(step));
    let is_pure = !has_effect && calls.captures_iter(operand).all(is_known);
    (end > 0 && depth == 0 && is_pure).then_some(operand)
}

/// Says the divisor before each `rand() % …`, and likewise for the engines that `all` declares.
fn native(text: &str, all: &str) -> String {
    let declared =
        regex(&format!(r"\b(?:(?:{ENGINES})[\s&]+(\w+)|(\w+)\s*=\s*(?:std::)?(?:{ENGINES}))"));
    let engines =
        declared.captures_iter(all).filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str()));
    let names: Vec<_> = ["rand", "random"].into_iter().chain(engines).collect();
    rewritten(text, r"(?<call>(?:\w*(?:\.|->|::))*(?<name>\w+)\s*\(\s*\))\s*%", |found, rest| {
        let call = &found["call"];
        let is_plain =
            call.trim_start_matches("std").starts_with("::") || call.starts_with(&found["name"]);
        let is_draw = is_plain && names.contains(&&found["name"]);
        match pure_operand(rest).filter(|_| is_draw) {
            Some(divisor) => format!("(banrye_modulus({divisor}), {call}) %"),
            None => found[0].to_owned(),
        }
    })
}

fn testlib(text: &str) -> String {
    rewritten(text, r"\brnd\s*\.\s*(?<method>w?next)\b", |found, _| {
        format!("banrye::testlib(rnd).{}", &found["method"])
    })
}

fn java(text: &str) -> String {
    let scaled = r"(?<whole>(?:\(\s*(?:int|long|char)\s*\)|Math\.floor)\s*\((?:[^()*/;]*\+)?\s*)(?<real>Math\.random|[\w.]+(?:\(\))?\.nextDouble)\(\)\s*\*";
    let text = rewritten(text, scaled, |found, rest| match pure_operand(rest) {
        Some(factor) => {
            format!("{}BanryeRandom.scaled({factor}) * {}() *", &found["whole"], &found["real"])
        }
        None => found[0].to_owned(),
    });
    let package = r"(?:java\.[a-z.]+)?";
    let pattern = format!(
        r"(?<import>\bimport\s+{package}{JAVA_RANDOMS}\s*;)|(?<class>\bnew\s+{package}Random\b|\b{package}{JAVA_RANDOMS}\b)|\b{package}(?<method>Math\.random|Collections\.shuffle)\s*\("
    );
    let text = rewritten(&text, &pattern, |found, _| {
        if let Some(class) = found.name("class") {
            format!("{}BanryeRandom", if class.as_str().starts_with("new") { "new " } else { "" })
        } else if let Some((_, method)) =
            found.name("method").and_then(|it| it.as_str().split_once('.'))
        {
            format!("BanryeRandom.{method}(")
        } else {
            String::new()
        }
    });
    // A stack trace tells calls apart only by their lines.
    rewritten(&text, r"\(", |_, _| "\n(".to_owned())
}

#[test]
fn only_a_divisor_with_no_effect_is_said_beforehand() {
    for (source, hinted) in [
        ("a + rand() % (b - a + 1);", "a + (banrye_modulus((b - a + 1)), rand()) % (b - a + 1);"),
        ("std::rand()%n?1:2", "(banrye_modulus(n), std::rand()) %n?1:2"),
        (
            "g() % (int) v[i].size() + 1",
            "(banrye_modulus((int) v[i].size()), g()) % (int) v[i].size() + 1",
        ),
        ("x ? g() % p->n:0", "x ? (banrye_modulus(p->n), g()) % p->n:0"),
        ("g() % (k--) + g() % k++", ""),
        ("g() % next(5)", ""),
        ("v.size() % 2 + it.rand() % 2", ""),
        ("puts(\"rand() % 2\"); // rand() % 3", ""),
    ] {
        assert_eq!(
            native(source, "std::mt19937_64 g(1);"),
            if hinted.is_empty() { source } else { hinted }
        );
    }
}

#[test]
fn each_source_of_chance_in_java_is_replaced() {
    let source = "import java.util.concurrent.ThreadLocalRandom; Random r = new java.util.Random(1); \
        ThreadLocalRandom.current(); (int) (Math.random() * n); Math.random() < p; Collections.shuffle(a, r); '(';";
    let replaced = " Random r = new BanryeRandom(1); BanryeRandom.current(); (int) (BanryeRandom.scaled(n) * BanryeRandom.random() * n); \
        BanryeRandom.random() < p; BanryeRandom.shuffle(a, r); '(';";
    assert_eq!(java(source).replace('\n', ""), replaced);
}
