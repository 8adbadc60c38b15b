//! Rust.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::compiler::Target;
use super::{Build, Outside, PROGRAM, Recipe, STACK, flags, or_if_refused, words};
use crate::app::program::Source;
use crate::app::program::source::read_code;
use crate::app::program::toolchain::Toolchain;

const MAIN: &str = "banrye_main.rs";
/// Where rustc lists the files that it has read.
const FILES_READ: &str = "banrye.d";

impl Build {
    pub(super) fn rust(&mut self, source: &Source, tools: &Toolchain) -> Result<()> {
        self.copy_name = MAIN.to_owned();
        let has_edition = tools.flags.iter().any(|flag| flag.starts_with("--edition"));
        let edition = if has_edition { "" } else { "--edition=2021" };
        let stack = match Target::of(tools) {
            Target::Msvc => Some(format!("/STACK:{STACK}")),
            target => target.stack_flag(STACK),
        };
        let stack = stack.map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
        let ours = flags(&format!(
            "-O --crate-name main -o {PROGRAM} --emit=link,dep-info={FILES_READ} {edition} {stack}"
        ));

        let text = self.named_files.without_folders(&source.text);
        let mut attempt = |(path, outside): (&Path, Outside)| {
            let steps = vec![vec![[tools.command(), ours.clone(), words(&[&path])].concat()]];
            self.make(
                tools,
                &Recipe { files: vec![(MAIN, &text)], steps, outside, ..Recipe::default() },
            )
        };
        // Only the user's own file has its modules beside it.
        let original = std::path::absolute(&source.path)?;
        let copy = attempt((Path::new(MAIN), Outside::Nothing));
        let in_place = std::iter::once((&*original, Outside::Unknown)).map(attempt);
        let folder = or_if_refused(copy, in_place)?;
        for path in users_files(&fs::read_to_string(folder.join(FILES_READ))?) {
            self.named_files.add_uncopied(&path, &read_code(&path)?)?;
        }
        self.command = words(&[&folder.join(PROGRAM)]);
        Ok(())
    }
}

/// The sources outside the build's folder in a dependency file, which has a line `PATH:` for each.
fn users_files(dependencies: &str) -> impl Iterator<Item = PathBuf> {
    let paths = dependencies.lines().filter_map(|line| line.strip_suffix(':'));
    let paths = paths.map(|path| PathBuf::from(path.replace("\\ ", " ")));
    paths.filter(|path| path.is_absolute() && path.extension().is_some_and(|end| end == "rs"))
}
