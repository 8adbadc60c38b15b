//! JavaScript, on Node.js.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Build, Recipe, flags, words};
use crate::app::program::process::main_stack;
use crate::app::program::source::read_code;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Language, Limits, Source, regex};

/// Captures the keyword with what follows it, and the module's path.
const RELATIVE_IMPORT: &str = r#"((?:require|import|from)\s*\(?\s*)["'](\.\.?/[^"'\n]*)["']"#;

impl Build {
    pub(super) fn javascript(
        &mut self,
        source: &Source,
        tools: &Toolchain,
        limits: &Limits,
    ) -> Result<()> {
        let is_module = source.path.extension().is_some_and(|end| end == "mjs")
            || source.mentions(r#"(?m)^import\s[^(]*["']"#);
        let name = if is_module { "banrye_main.mjs" } else { "banrye_main.cjs" };
        self.copy_name = name.to_owned();

        self.add_files_of_modules(source)?;
        let mut text = self.named_files.without_folders(&source.text);
        if !self.named_files.is_empty() {
            text = regex(r"\b__dirname(\s*[+,])").replace_all(&text, "'.'$1").into_owned();
        }
        if cfg!(windows) {
            text = regex(r#"["']/dev/stdin["']"#).replace_all(&text, "0").into_owned();
        }
        // Node resolves these against the file that it runs, which is the copy.
        let relative = regex(RELATIVE_IMPORT);
        let folder = source.folder()?;
        let text = relative.replace_all(&text, |found: &regex_lite::Captures<'_>| {
            let mut path = folder.join(&found[2]).to_string_lossy().into_owned();
            if !found[1].starts_with("require") {
                let escaped = path.replace('%', "%25").replace('#', "%23").replace('?', "%3F");
                path = format!("file:///{}", escaped.trim_start_matches('/'));
            }
            format!("{}{}", &found[1], serde_json::Value::from(path))
        });
        let steps = vec![vec![words(&[&tools.program, &"--check", &name])]];
        let folder =
            self.make(tools, &Recipe { files: vec![(name, &text)], steps, ..Recipe::default() })?;

        // Node's heap limit must be above our memory limit, and its stack limit below the system's.
        let (heap, stack) = ((limits.memory >> 19).max(256), (main_stack() >> 10) / 16 * 15);
        let ours = flags(&format!("--max-old-space-size={heap} --stack-size={stack}"));
        self.command =
            [words(&[&tools.program]), ours, tools.user_flags(), words(&[&folder.join(name)])]
                .concat();
        Ok(())
    }

    /// Takes note of the input and output files that the user's modules name, however deep.
    fn add_files_of_modules(&mut self, source: &Source) -> Result<()> {
        let (import, joined) = (regex(RELATIVE_IMPORT), regex(r#"\b__dirname\s*,\s*(["'`])"#));
        let mut seen = HashSet::from([source.path.canonicalize()?]);
        let mut unread = vec![(source.folder()?, source.text.clone())];
        while let Some((folder, text)) = unread.pop() {
            let modules = import.captures_iter(&text).filter_map(|it| resolve(&folder, &it[2]));
            for mut path in modules.filter(|path| seen.insert(path.clone())) {
                let text = read_code(&path)?;
                // `path.join(__dirname, 'output.txt')` leads to the user's folder too.
                self.named_files
                    .add_uncopied(&path, &joined.replace_all(&text, "${1}__dirname/"))?;
                path.pop();
                unread.push((path, text));
            }
        }
        Ok(())
    }
}

/// The script that a relative import stands for.
fn resolve(folder: &Path, module: &str) -> Option<PathBuf> {
    let paths = ["", ".js", "/index.js"].map(|end| folder.join(format!("{module}{end}")));
    let is_script = |path: &&PathBuf| Language::of(path).ok() == Some(Language::JavaScript);
    paths.iter().filter(is_script).find_map(|path| path.canonicalize().ok())
}
