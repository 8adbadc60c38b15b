//! Whether a source does anything outside itself, beyond reading its input and writing its answer.
//!
//! An edit could turn any such code against the user's files. This guards against accidents, and
//! not against a source that hides what it does.

use std::collections::BTreeSet;

use super::syntax::{Code, Node, Role};
use crate::app::program::{Language, regex};

/// The Python modules that only compute. `PYTHON` has the few names in them that do more.
const HARMLESS_MODULES: &[&str] = &[
    "__future__",
    "abc",
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "decimal",
    "enum",
    "fractions",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "os",
    "pprint",
    "queue",
    "random",
    "re",
    "statistics",
    "string",
    "sys",
    "threading",
    "time",
    "types",
    "typing",
];

/// For each language, what opens a file, and what has any other effect.
const PYTHON: [&str; 2] =
    [r"\b(open|FileIO)\b", r"\b(eval|exec|__import__|__builtins__|breakpoint|modules)\b|\bos\b"];
/// The uses of Python's `os` that only read.
const PYTHON_READS: &str = r"\bos\s*\.\s*(read|fstat|path|environ|getcwd|_exit)\b";
const C: [&str; 2] = [
    r"\b(open\s*\(|(fopen|freopen|f(re)?open_s|[io]?fstream|filebuf)\b)",
    r"\b(filesystem|asm|__asm__)\b|(^|[^.>\w])_?(w?system|popen|v?fork|exec[lv]p?e?|spawn[lv]p?e?|posix_spawnp?|rename|unlink|rmdir|mkdir|creat|f?truncate|chmod|symlink|socket|syscall|dlopen|kill|WinExec|ShellExecute\w*|(Create|Delete|Move|Copy)(File|Process|Directory)\w*)\s*\(|(^|[^.>\w])remove\s*\([^,()]*(\([^()]*\))?\s*\)",
];
const JAVA: [&str; 2] = [
    r#"\b(File(InputStream|OutputStream|Reader|Writer)?|Paths)\b|\bnew\s+(PrintWriter|PrintStream|Formatter)\s*\(\s*("|[a-z]\w*\s*[,+)])"#,
    r"\b(Files|FileChannel|FileSystems?|RandomAccessFile|ProcessBuilder|ProcessHandle|getRuntime|Socket|URL|forName|loadLibrary|deleteOnExit|renameTo|mkdirs?)\b|\.\s*delete\s*\(\s*\)",
];

/// The first line with another effect, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutsideEffect(pub usize);

impl Code {
    /// The lines that open the input or the answer. `streams` are the names of those files.
    pub fn lines_of_streams(&self, streams: &[&str]) -> Result<BTreeSet<usize>, OutsideEffect> {
        let [opens, others] = match self.language {
            Language::Python => PYTHON,
            Language::Java => JAVA,
            _ => C,
        }
        .map(regex);
        let bare = self.without_prose();
        let bare = if self.is_python() {
            regex(PYTHON_READS)
                .replace_all(&bare, |it: &regex_lite::Captures<'_>| blank(&it[0]))
                .into_owned()
        } else {
            bare
        };
        let node_at = |byte: usize| {
            self.root()
                .inwards()
                .filter(|it| it.range().contains(&byte))
                .last()
                .unwrap_or(self.root())
        };
        let mut effects: Vec<_> =
            self.root().inwards().filter(|&it| is_foreign_import(it)).collect();

        for found in others.find_iter(&bare) {
            let start = found.start()
                + found.as_str().find(|c: char| c.is_alphabetic() || c == '_').unwrap_or(0);
            effects.extend(Some(node_at(start)).filter(|&name| !self.defines(name.text())));
        }
        let (mut lines, standard) = (
            BTreeSet::new(),
            regex(r#"\(\s*[01]\s*[,)]|"/dev/std(in|out)"|'/dev/std(in|out)'|\.fileno\(\)"#),
        );
        for found in opens.find_iter(&bare) {
            let name = node_at(found.start());
            // What opens the file: a call, or in C++ the declaration of a stream.
            let is_opening =
                |it: &Node<'_>| it.is(Role::Call) || it.is(Role::Declaration) || it.is_statement();
            let opening = name.outwards().find(is_opening).unwrap_or(name);
            let names_stream = |text: Node<'_>| {
                let path = text.text().trim_end_matches(['"', '\'']);
                text.is(Role::Text)
                    && streams
                        .contains(&path.rsplit(['"', '\'', '/', '\\']).next().unwrap_or_default())
            };
            let is_wrapper =
                found.as_str().starts_with("new") && self.declares_stream(found.as_str());
            if opening.inwards().any(names_stream)
                || standard
                    .is_match(&self.text[found.start()..opening.range().end.max(found.end())])
            {
                lines.extend(opening.line()..=opening.last_line());
            } else if !is_wrapper {
                effects.push(name);
            }
        }
        effects.into_iter().map(Node::line).min().map_or(Ok(lines), |line| Err(OutsideEffect(line)))
    }

    /// The text with spaces for its comments, its imports, and the insides of its strings.
    fn without_prose(&self) -> String {
        let mut text = blank(&self.text);
        let is_import = |it: Node<'_>| {
            it.kind().contains("import") && it.kind() != "import" || it.kind() == "preproc_include"
        };
        for leaf in self
            .root()
            .inwards()
            .filter(|it| it.tokens().next().is_none() && !it.outwards().any(is_import))
        {
            let has_code = self.is_python()
                && leaf.text().split(['"', '\'']).next().is_some_and(|it| it.contains(['f', 'F']));
            match leaf.is(Role::Text) && !has_code {
                true => text.replace_range(leaf.range().start..=leaf.range().start, "\""),
                false => text.replace_range(leaf.range(), leaf.text()),
            }
        }
        text
    }

    /// Whether the source has a function of its own by this name, as with `kill` in a game.
    fn defines(&self, name: &str) -> bool {
        let functions = self.root().inwards().filter(|it| it.is(Role::Function));
        let mut names = functions.filter_map(|it| {
            it.inwards()
                .find(|it| it.is(Role::Name) && ["name", "declarator"].contains(&it.field()))
        });
        names.any(|it| it.text() == name)
    }

    /// Whether the variable in Java's `new PrintWriter(variable)` is a stream, and so no path.
    fn declares_stream(&self, call: &str) -> bool {
        let variable = call
            .rsplit('(')
            .next()
            .unwrap_or_default()
            .trim_matches(|c: char| !c.is_alphanumeric() && c != '_');
        !variable.is_empty()
            && regex(&format!(r"(Writer|Stream)\s+{variable}\b")).is_match(&self.text)
    }
}

/// As many spaces as it has bytes.
fn blank(text: &str) -> String {
    " ".repeat(text.len())
}

/// Whether it imports a Python module that may do more than compute, or takes `os` apart.
fn is_foreign_import(node: Node<'_>) -> bool {
    let is_foreign = |module: Node<'_>| {
        !HARMLESS_MODULES.contains(&module.text().split(['.', ' ']).next().unwrap_or_default())
    };
    match (node.kind(), node.get("module_name")) {
        ("import_statement", _) => {
            node.parts().into_iter().any(|it| is_foreign(it) || it.text().starts_with("os "))
        }
        ("import_from_statement", Some(module)) => {
            let takes_more = |name: &Node<'_>| {
                name.field() != "module_name" && !["read", "fstat", "path"].contains(&name.text())
            };
            is_foreign(module) || module.text() == "os" && node.parts().iter().any(takes_more)
        }
        _ => false,
    }
}
