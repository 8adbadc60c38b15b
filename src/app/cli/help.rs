//! Puts the texts of `help.ftl` on the commands and options. That file's header lists the ids.

use clap::builder::{PossibleValue, Resettable, StyledStr};
use clap::{Arg, ArgGroup, Command, CommandFactory};

use super::Cli;
use crate::app::terminal::{STRONG, paint};
use crate::text::columns::{padded, widest, width};
use crate::text::{messages, msg};

/// Gives the text with an id, if there is one.
type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The whole command line, with its help.
pub(super) fn command() -> Command {
    described(built(), "help", &messages::find)
}

/// Whether it is one of banrye's own commands, and for its users.
pub(super) fn is_public(command: &Command) -> bool {
    !command.is_hide_set() && command.get_name() != "help"
}

/// With what the parser adds by itself, such as `--help`.
fn built() -> Command {
    let mut command = Cli::command();
    command.build();
    command
}

/// `id` is that of the command's summary. The ids of its other texts begin with it.
fn described(mut command: Command, id: &str, lookup: Lookup<'_>) -> Command {
    let own = |part: &str| lookup(&format!("{id}-{part}"));
    let about = match command.get_name() {
        "help" => msg!("manual-help-command"),
        _ => lookup(id).unwrap_or_default(),
    };
    let heading = msg!("manual-usage");
    if let Some(details) = own("details") {
        command = command.long_about(format!("{about}\n\n{details}"));
    }
    if let Some(usage) = own("usage") {
        let line_break = format!("\n{}", " ".repeat(width(&heading) + 1));
        command = command.override_usage(usage.replace('\n', &line_break));
    }
    if let Some(examples) = own("examples") {
        command = command.after_help(examples);
    }
    let heading = paint(STRONG.underline(), heading);
    let template =
        format!("{{about-with-newline}}\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}");
    let groups: Vec<_> = command.get_groups().cloned().collect();
    (command.about(about).help_template(template))
        .subcommand_help_heading(msg!("manual-commands"))
        .mut_args(|arg| described_arg(arg, &groups, id, lookup))
        .mut_subcommands(|subcommand| {
            let id = format!("{id}-{}", subcommand.get_name());
            described(subcommand, &id, lookup)
        })
}

fn described_arg(mut arg: Arg, groups: &[ArgGroup], command: &str, lookup: Lookup<'_>) -> Arg {
    let text = |owner: &str, kind: &str, name: &clap::Id| {
        lookup(&format!("{owner}-{kind}-{}", name.as_str().to_lowercase().replace('_', "-")))
    };
    let field = arg.get_id().clone();
    let mut own_groups = groups.iter().filter(|group| group.get_args().any(|id| *id == field));
    let heading = own_groups.find_map(|group| text(command, "heading", group.get_id()));
    let usual = if arg.is_positional() { msg!("manual-arguments") } else { msg!("manual-options") };
    arg = arg.help_heading(heading.unwrap_or(usual));
    if let Some(value) = text(command, "value", &field) {
        arg = arg.value_name(value);
    }
    match text(command, "option", &field).or_else(|| text("help", "option", &field)) {
        Some(help) => with_values(arg, help),
        None => arg,
    }
}

/// Adds the default and the possible values to the help, which the parser would do in English.
fn with_values(arg: Arg, mut help: String) -> Arg {
    let has_value = arg.get_action().takes_values();
    if let Some(default) = arg.get_default_values().first().filter(|_| has_value) {
        help += &format!(" {}", msg!("manual-default", value = default.to_string_lossy()));
    }
    let values = if has_value { arg.get_possible_values() } else { Vec::new() };
    let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
    let row = |value: &PossibleValue| {
        Some(format!("\n  {}  {}", padded(value.get_name(), widest(&names)), value.get_help()?))
    };
    let rows: String = values.iter().filter_map(row).collect();
    let long_help = (!rows.is_empty()).then(|| format!("{help}\n{rows}"));
    if !names.is_empty() {
        help += &format!(" {}", msg!("manual-values", values = names.join(", ")));
    }
    let arg =
        arg.help(help).long_help(Resettable::<StyledStr>::from(long_help.map(StyledStr::from)));
    arg.hide_default_value(has_value).hide_possible_values(has_value)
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
        command
            .get_subcommands()
            .filter(|it| it.get_name() != "help")
            .for_each(assert_is_described);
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
        let _ = described(built(), "help", &|id| {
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
