//! Plays the opponents against each other, headless, through the crate's public API alone.

mod aim;
mod calibration;
mod odds;
mod person;
mod report;
mod soak;
mod statistics;
mod tournament;
mod training;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use pong::{Game, Options, Side, roster};
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

/// Plays Pong's computer opponents against each other in a round robin, and ranks them.
#[derive(Parser)]
#[command(after_help = opponents_help(), args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// classic, arcade, solo or power
    #[arg(long, value_name = "M", default_value = "classic")]
    mode: String,

    /// Matches for each pair, with sides swapped every match; runs for each opponent in solo
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    matches: u32,

    /// The first match's seed. It gives the same table on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,

    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,

    /// Instead, play N matches over every mode, checking the rules' invariants on every tick
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "100000")]
    #[arg(conflicts_with_all = ["mode", "matches", "json", "opponents"])]
    soak: Option<u32>,

    /// Instead, play a .pong file to its end, and print its score and hash
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "matches", "seed", "soak", "opponents"])]
    replay: Option<PathBuf>,

    /// The score that wins [default: the mode's]
    #[arg(long, value_name = "P", conflicts_with_all = ["soak", "replay", "ladder"])]
    points: Option<String>,

    /// easy, normal, hard or a level from 1 to 20
    #[arg(long, value_name = "D", conflicts_with_all = ["soak", "replay", "ladder"])]
    difficulty: Option<String>,
    /// Instead, play models of a person, in two styles, on each rung of the ladder [or of this list]
    #[arg(long, value_name = "RUNGS", conflicts_with_all = ["mode", "soak", "replay", "opponents"])]
    ladder: Option<Option<PathBuf>>,

    /// Instead, play those models against this opponent at every difficulty, or at the one that is given
    #[arg(long, value_name = "OPPONENT", conflicts_with_all = ["soak", "replay", "ladder", "opponents"])]
    levels: Option<String>,

    /// Instead, print each opponent's chance of returning this ball, such as "ball: 60 240 300 450"
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["matches", "seed", "soak", "replay", "ladder", "levels"])]
    position: Option<String>,

    /// Who plays, such as champion or adaptive:0 [default: everyone]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
}

#[derive(clap::Subcommand)]
enum Task {
    Train(training::Arguments),
}

fn opponents_help() -> String {
    let lines = roster().iter().map(|profile| format!("\n  {:15}{}", profile.name, profile.about));
    format!("Opponents:{}", lines.collect::<String>())
}

/// It hides itself when standard error is not a terminal.
fn progress_bar(matches: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} to go");
    ProgressBar::new(matches as u64).with_style(style.expect("the template is valid"))
}

fn run(arguments: Arguments) -> Result<String, Box<dyn Error>> {
    if let Some(Task::Train(arguments)) = arguments.task {
        return training::run(arguments);
    }
    if let Some(matches) = arguments.soak {
        return Ok(soak::run(matches, arguments.seed)?);
    }
    if let Some(file) = arguments.replay {
        let bytes = fs::read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
        let mut game = Game::from_replay(&bytes)?;
        game.seek(u32::MAX)?;
        return Ok(report::replay(&game.state(), arguments.json));
    }

    let Arguments { matches, seed, json, .. } = arguments;
    if let Some(file) = arguments.ladder {
        let rungs = file.map_or(Ok(calibration::rungs_as_json()), fs::read_to_string)?;
        return calibration::ladder(&rungs, matches, seed, json);
    }

    let mut options = Options::default().with("mode", &arguments.mode)?;
    if let Some(points) = &arguments.points {
        options = options.with("points", points)?;
    }
    if let Some(difficulty) = &arguments.difficulty {
        options = options.with("difficulty", difficulty)?;
    }
    if let Some(opponent) = &arguments.levels {
        let only = arguments.difficulty.as_deref();
        return Ok(calibration::levels(&options, opponent, only, matches, seed, json)?);
    }
    let mut names: Vec<String> =
        arguments.opponents.iter().map(|name| name.trim().to_lowercase()).collect();
    if names.is_empty() {
        names.extend(roster().iter().map(|profile| profile.name.to_string()));
    }
    let is_on_roster = |name: &str| {
        let before_colon = name.split(':').next().map(str::trim);
        roster().iter().any(|profile| Some(profile.name) == before_colon)
    };
    for name in names.iter().filter(|name| name.contains('=') && is_on_roster(name)) {
        // The core's own error names the parameter and its range.
        options.with("left", name)?;
    }
    if let Some(name) =
        names.iter().find(|&name| name == "human" || options.with("left", name).is_err())
    {
        let settings = "adaptive takes a level (adaptive:0 to adaptive:16), and follower a skill (follower:0 to follower:1).";
        return Err(format!(
            "there is no opponent called {name:?}.\n\n{}\n\n{settings}",
            opponents_help()
        )
        .into());
    }
    if let Some(position) = &arguments.position {
        return Ok(odds::run(&options.with("position", position)?, &names, json)?);
    }
    let plan =
        tournament::Plan { options, names, matches: arguments.matches, seed: arguments.seed };
    let mode = arguments.mode.trim().to_lowercase();
    if Game::new(&plan.options).paddle(Side::Right).is_none() {
        return Ok(report::solo(&plan, &plan.play_solo(), arguments.json));
    }
    if plan.names.len() < 2 {
        return Err(
            "a round robin needs two opponents; name one twice to have it play itself".into()
        );
    }
    Ok(report::round_robin(&plan, &mode, &plan.play_round_robin(), arguments.json))
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
