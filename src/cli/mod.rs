//! Flags, subcommands and wiring.

mod check;
mod failure;
mod mission;
mod simulate;

use std::process::ExitCode;

use clap::Parser;
use failure::Failure;

#[derive(Parser)]
enum Tool {
    Simulate(simulate::Flags),
    Check(check::Flags),
}

pub fn run() -> ExitCode {
    let done = match Tool::parse() {
        Tool::Simulate(flags) => simulate::run(flags),
        Tool::Check(flags) => check::run(flags),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
