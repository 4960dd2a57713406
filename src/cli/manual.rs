//! `boggle completions` and `boggle man`, both made from the options themselves.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

/// Prints a shell's completion script.
pub(super) fn completions(mut program: Command, shell: Shell) -> anyhow::Result<ExitCode> {
    // The generator panics if it cannot write, as when a pipe is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "boggle", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Prints one manual page, with a section for each command.
pub(super) fn man_page(program: Command) -> anyhow::Result<ExitCode> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBboggle\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]")?;
    for command in program.get_subcommands() {
        let (man, mut body) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut body)?;
        man.render_options_section(&mut body)?;
        if command.get_after_help().is_some() {
            man.render_extra_section(&mut body)?;
        }
        let body = String::from_utf8(body)?
            .replace(".SH DESCRIPTION\n", "")
            .replace(".SH EXTRA", ".PP")
            .replace(".SH ", ".SS ");
        writeln!(page, ".SH \"BOGGLE {}\"\n{body}", command.get_name().to_uppercase())?;
    }
    writeln!(page, ".SH ENVIRONMENT")?;
    for (name, effect) in [
        ("BOGGLE_DATA_DIR", "The folder for the history and the server's rooms."),
        ("BOGGLE_KERNEL", "Forces a kernel of the fast search: portable, avx2, avx512 or neon."),
        ("NO_COLOR", "Turns colour off."),
    ] {
        writeln!(page, ".TP\n.B {name}\n{effect}")?;
    }
    writeln!(
        page,
        ".SH \"EXIT STATUS\"\n0 for done, 1 for bad input or a failure, 2 for a mistake in the command, 130 after Ctrl-C in a game."
    )?;
    io::stdout().write_all(&page)?;
    Ok(ExitCode::SUCCESS)
}
