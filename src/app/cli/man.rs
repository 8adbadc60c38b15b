//! `banrye man`

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::{Exit, help};
use crate::app::terminal::print;
use crate::text::msg;

#[derive(clap::Args)]
pub(super) struct Args {}

/// One page has every command, so that there is one file to install.
pub(super) fn run() -> Result<Exit> {
    let cli = help::command();
    let (mut page, top) = (Vec::new(), Man::new(cli.clone()));
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    Roff::new().control("SH", [&*msg!("man-synopsis")]).to_writer(&mut page)?;
    describe(&cli, &mut page)?;
    for command in cli.get_subcommands().filter(|command| help::is_public(command)) {
        let title = format!("BANRYE {}", command.get_name().to_uppercase());
        let about = command.get_long_about().or(command.get_about()).unwrap_or_default();
        Roff::new()
            .control("SH", [&*title])
            .text([roman(about.to_string())])
            .to_writer(&mut page)?;
        describe(command, &mut page)?;
    }
    print(String::from_utf8(page)?)?;
    Ok(Exit::Done)
}

/// The usage, the examples and the options.
fn describe(command: &Command, page: &mut Vec<u8>) -> Result<()> {
    let usage = command.clone().help_template("{usage}").render_help().to_string();
    let usage = usage.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let examples = command.get_after_help().unwrap_or_default();
    let text = roman(format!("{usage}\n\n{examples}"));
    Roff::new()
        .control("PP", [])
        .control("nf", [])
        .text([text])
        .control("fi", [])
        .to_writer(page)?;

    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    page.extend(String::from_utf8(options)?.replace("\n.SH ", "\n.SS ").bytes());
    Ok(())
}
