//! Python. hosts/banrye_script.py starts the copy as if it were the user's own file.

use std::ffi::OsString;

use anyhow::Result;

use super::{Build, Purpose, Recipe, STACK, words};
use crate::app::program::process::main_stack;
use crate::app::program::toolchain::Toolchain;
use crate::app::program::{Source, regex};

/// Before and after a list of draws in the output of a generator.
pub(crate) const DRAWS_MARK: &str = "\0draws\0";

const SCRIPT: (&str, &str) = ("banrye_script.py", include_str!("../hosts/banrye_script.py"));
const HOST: (&str, &str) = ("banrye_host.py", include_str!("../hosts/host.py"));
const DRAWS: (&str, &str) = ("banrye_draws.py", include_str!("../hosts/draws.py"));
const MAIN: &str = "banrye_main.py";
const COMPILED_SCRIPT: &str = "banrye_start.pyc";
/// Checks the syntax of `MAIN`, and compiles `SCRIPT` so that no fresh process has to.
const CHECK: &str = "import sys; from py_compile import compile; \
    compile('banrye_script.py', 'banrye_start.pyc'); compile('banrye_script.py'); \
    sys.exit(not compile('banrye_main.py'))";

/// Matches code with effects that a warm host cannot undo between cases.
const NEEDS_FRESH: &str =
    r"\b(subprocess|multiprocessing|concurrent|os\.(fork|system|popen|exec|spawn))";

impl Build {
    /// `text` runs in the place of the source.
    pub(super) fn python(
        &mut self,
        source: &Source,
        text: &str,
        tools: &Toolchain,
        purpose: Purpose,
    ) -> Result<()> {
        (self.copy_name, self.is_pypy) = (MAIN.to_owned(), tools.identity.contains("[PyPy "));
        self.set("PYTHONUTF8", "1");
        self.set("PYTHONIOENCODING", "utf-8");
        self.set("PYTHONDONTWRITEBYTECODE", "1");
        // A generator's set of strings must come out in the same order each time.
        self.set("PYTHONHASHSEED", if purpose == Purpose::Generator { "0" } else { "random" });
        self.set("BANRYE_SCRIPT", std::path::absolute(&source.path)?);
        self.set("BANRYE_FOLDER", std::env::current_dir()?);
        self.set("BANRYE_INPUTS", self.named_files.inputs.join("/"));
        self.set("BANRYE_OUTPUTS", self.named_files.outputs.join("/"));
        // CPython fixes its main stack on macOS and Windows. Signals need the main thread.
        let is_short = !cfg!(target_os = "linux") || main_stack() < STACK;
        let recurses = source.mentions("setrecursionlimit") && !source.mentions(r"\bsignal\b");
        self.set("BANRYE_THREAD", if is_short && recurses { "1" } else { "" });

        // The copy is UTF-8, whatever the first two lines say.
        let cookie = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
        let text = cookie.replace(text, "${1}utf-8");
        let check = words(&[&tools.program, &"-I", &"-c", &CHECK]);
        let files = vec![(MAIN, &*text), SCRIPT, HOST, DRAWS];
        let folder =
            self.make(tools, &Recipe { files, steps: vec![vec![check]], ..Recipe::default() })?;

        let line = |names: &[&str]| {
            let paths = names.iter().map(|name| OsString::from(folder.join(name)));
            tools.command().into_iter().chain(paths).collect()
        };
        let entry = if purpose == Purpose::Generator { DRAWS.0 } else { MAIN };
        self.command = line(&[COMPILED_SCRIPT, entry]);
        self.host = (!source.mentions(NEEDS_FRESH)).then(|| line(&[HOST.0, entry, MAIN]));
        Ok(())
    }
}
