//! Puts the texts of `help.ftl` on the commands and options. That file's header lists the ids.

use clap::{Arg, ArgGroup, Command, CommandFactory};

use super::Cli;
use crate::text::messages;

/// Clap writes `Usage: ` before the first line of a usage, and nothing before the others.
const USAGE_BREAK: &str = "\n       ";

/// Gives the text with an id, if there is one.
type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The whole command line, with its help.
pub(super) fn command() -> Command {
    described(Cli::command(), "help", &messages::find)
}

/// `id` is that of the command's summary. The ids of its other texts begin with it.
fn described(mut command: Command, id: &str, lookup: Lookup<'_>) -> Command {
    let own = |part: &str| lookup(&format!("{id}-{part}"));
    let about = lookup(id).unwrap_or_default();
    if let Some(details) = own("details") {
        command = command.long_about(format!("{about}\n\n{details}"));
    }
    if let Some(usage) = own("usage") {
        command = command.override_usage(usage.replace('\n', USAGE_BREAK));
    }
    if let Some(examples) = own("examples") {
        command = command.after_help(examples);
    }
    let groups: Vec<_> = command.get_groups().cloned().collect();
    command.about(about).mut_args(|arg| described_arg(arg, &groups, id, lookup)).mut_subcommands(
        |subcommand| {
            let id = format!("{id}-{}", subcommand.get_name());
            described(subcommand, &id, lookup)
        },
    )
}

fn described_arg(mut arg: Arg, groups: &[ArgGroup], command: &str, lookup: Lookup<'_>) -> Arg {
    let text = |owner: &str, kind: &str, name: &clap::Id| {
        lookup(&format!("{owner}-{kind}-{}", name.as_str().to_lowercase().replace('_', "-")))
    };
    let field = arg.get_id().clone();
    let mut own_groups = groups.iter().filter(|group| group.get_args().any(|id| *id == field));
    if let Some(heading) = own_groups.find_map(|group| text(command, "heading", group.get_id())) {
        arg = arg.help_heading(heading);
    }
    if let Some(value) = text(command, "value", &field) {
        arg = arg.value_name(value);
    }
    match text(command, "option", &field).or_else(|| text("help", "option", &field)) {
        Some(help) => arg.help(help),
        None => arg,
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn assert_is_described(command: &Command) {
        let name = command.get_name();
        assert_ne!(command.get_about().unwrap().to_string(), "", "{name} has no summary");
        for arg in command.get_arguments() {
            assert!(arg.get_help().is_some(), "{name} has no help for {}", arg.get_id());
        }
        command.get_subcommands().for_each(assert_is_described);
    }

    #[test]
    fn every_command_and_option_has_its_text() {
        assert_is_described(&command());
    }

    /// Only Unix has all the commands.
    #[cfg(unix)]
    #[test]
    fn every_text_has_its_command_or_option() {
        let asked = RefCell::new(Vec::new());
        let _ = described(Cli::command(), "help", &|id| {
            asked.borrow_mut().push(id.to_owned());
            messages::find(id)
        });
        let lines = include_str!("../../../messages/en/help.ftl").lines();
        let ids = lines.filter(|line| line.starts_with("help")).flat_map(|it| it.split(' ').next());
        for id in ids {
            assert!(asked.borrow().iter().any(|it| it == id), "{id} describes nothing");
        }
    }
}
