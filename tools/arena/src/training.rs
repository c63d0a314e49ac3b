//! `arena train`.

use pong::{Recipe, Trainer};
use std::error::Error;
use std::fs;
use std::path::PathBuf;

/// Trains a network by PPO. With no other choices, it remakes the weights of `neural`
#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the network
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Start from the recipe of learn.html instead
    #[arg(long)]
    page: bool,
    /// classic, arcade or power
    #[arg(long)]
    mode: Option<String>,
    /// points, or hints too
    #[arg(long)]
    reward: Option<String>,
    /// The one opponent to practise against, or self
    #[arg(long)]
    teacher: Option<String>,
    /// The units in each hidden layer, from 1 to 32
    #[arg(long)]
    size: Option<String>,
    /// The learning rate at the start
    #[arg(long)]
    rate: Option<String>,
    /// How long to train, in lessons of 196,608 ticks
    #[arg(long)]
    lessons: Option<String>,
    /// The same seed gives the same file on any machine
    #[arg(long)]
    seed: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<String, Box<dyn Error>> {
    let Arguments { file, page, mode, reward, teacher, size, rate, lessons, seed } = arguments;
    let mut recipe = if page { Recipe::default() } else { Recipe::shipped() };
    let names = ["mode", "reward", "teacher", "size", "rate", "lessons", "seed"];
    for (name, value) in names.into_iter().zip([mode, reward, teacher, size, rate, lessons, seed]) {
        if let Some(value) = value {
            recipe = recipe.with(name, &value)?;
        }
    }
    let cannot_write = |error| format!("{}: {error}", file.display());
    // A path that cannot be written is found out now, and a network that is there is kept till the end.
    fs::OpenOptions::new().create(true).append(true).open(&file).map_err(cannot_write)?;
    println!("million ticks  returned  points won     loss");
    let mut network = Vec::new();
    for progress in Trainer::new(&recipe) {
        let progress = progress?;
        let returned = 100.0 * progress.returned;
        let won = 100.0 * progress.won;
        let millions = progress.ticks as f64 / 1e6;
        println!("{millions:13.1}  {returned:6.0} %  {won:8.0} %  {:7.3}", progress.loss);
        network = progress.network;
    }
    fs::write(&file, &network).map_err(cannot_write)?;
    Ok(format!("Wrote {} bytes to {}", network.len(), file.display()))
}
