//! Rust.

use std::path::Path;

use anyhow::Result;

use super::native::Target;
use super::{Build, Outside, PROGRAM, Recipe, STACK, flags, or_if_refused, words};
use crate::app::program::Source;
use crate::app::program::toolchain::Toolchain;

const MAIN: &str = "banrye_main.rs";

impl Build {
    pub(super) fn rust(&mut self, source: &Source, tools: &Toolchain) -> Result<()> {
        self.copy_name = MAIN.to_owned();
        let has_edition = tools.flags.iter().any(|flag| flag.starts_with("--edition"));
        let edition = if has_edition { "" } else { "--edition=2021" };
        let stack = match Target::of(tools) {
            Target::Msvc => Some(format!("/STACK:{STACK}")),
            target => target.stack_flag(),
        };
        let stack = stack.map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
        let ours = flags(&format!("-O --crate-name main -o {PROGRAM} {edition} {stack}"));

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
        self.command = words(&[&or_if_refused(copy, in_place)?.join(PROGRAM)]);
        Ok(())
    }
}
