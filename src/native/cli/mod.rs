//! Flags, subcommands and wiring.

mod check;
mod edit;
mod failure;
mod flags;
mod mission;
mod pack;
mod play;
mod progress;
mod replay;
mod scores;
mod simulate;
mod solve;
mod sprite_preview;
mod sprites;
mod transfer;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use failure::Failure;
use flags::{CommandLine, Tool};

use crate::text::clean_lines;

/// Runs the game as the process's arguments ask, and gives its exit status.
pub fn run() -> ExitCode {
    survive_file_size_limits();
    let done = match CommandLine::try_parse() {
        Ok(CommandLine { tool: Some(tool), .. }) => run_tool(tool),
        Ok(CommandLine { play, .. }) => play::run(play),
        Err(error) if error.use_stderr() => {
            // The message repeats what was typed, control characters and all.
            let message = clean_lines(&error.to_string());
            Err(Failure::Usage(message.trim_start_matches("error: ").into()))
        }
        Err(help) => help.print().map_err(Failure::from),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run_tool(tool: Tool) -> Result<(), Failure> {
    match tool {
        Tool::Replay(flags) => replay::run(flags),
        Tool::Scores(flags) => scores::run(flags),
        Tool::Simulate(flags) => simulate::run(flags),
        Tool::Solve(flags) => solve::run(flags),
        Tool::Pack(flags) => pack::run(flags),
        Tool::Sprites(flags) => sprites::run(flags),
        Tool::Edit(flags) => edit::run(flags),
        Tool::Check(flags) => check::run(flags),
        Tool::Export { file } => transfer::export(file),
        Tool::Import { file } => transfer::import(&file),
        Tool::Completions { shell } => {
            // Into memory first, since the generator panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut CommandLine::command(),
                "galactic-conquest",
                &mut script,
            );
            Ok(io::stdout().write_all(&script)?)
        }
        Tool::Man { into: Some(folder) } => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(CommandLine::command(), &folder))
            .map_err(|error| Failure::Because(format!("{}: {error}", folder.display()))),
        Tool::Man { into: None } => {
            Ok(clap_mangen::Man::new(CommandLine::command()).render(&mut io::stdout())?)
        }
    }
}

fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn has_full_screen() -> bool {
    is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// A write past `ulimit -f` then fails like one to a full disk, rather than killing the game.
fn survive_file_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
