//! What has been released must keep working. Never regenerate these fixtures to make a test pass:
//! a change to the rules needs a new replay version (docs/formats.md).

use pong::{Game, Options};
use std::fs;

/// Lines of `file hash`.
#[test]
fn every_released_replay_ends_on_its_hash() {
    let lists = ["replays.txt", "replays-v2.txt", "replays-v3.txt"];
    let list =
        lists.map(|name| fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()).concat();
    assert!(list.lines().count() >= 5);
    for (file, hash) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let bytes = fs::read(format!("tests/fixtures/{file}")).unwrap();
        let mut game = Game::from_replay(&bytes).unwrap();
        game.advance(u32::MAX);
        assert_eq!(game.state().hash, hash, "{file}");
        assert_eq!(game.replay(), bytes, "{file} is saved again as it was");
    }
}

/// Lines of `query hash`. Node and each browser play the same list. Retuning an opponent may
/// change these, though never the replays.
#[test]
fn every_seeded_match_ends_on_its_hash() {
    let list = fs::read_to_string("tests/fixtures/matches.txt").unwrap();
    assert!(list.lines().count() >= 4);
    for (query, hash) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap());
        let mut game =
            Game::new(&pairs.fold(Options::default(), |options, (name, value)| {
                options.with(name, value).unwrap()
            }));
        game.advance(u32::MAX);
        assert_eq!(game.state().hash, hash, "{query}");
    }
}

/// Lines of `query chance`. Node and each browser are asked the same.
#[test]
fn every_position_has_its_odds() {
    let list = fs::read_to_string("tests/fixtures/odds.txt").unwrap();
    assert!(list.lines().count() >= 4);
    for (query, chance) in list.lines().map(|line| line.split_once(' ').unwrap()) {
        let mut options = Options::default();
        for (name, value) in query.split('&').map(|pair| pair.split_once('=').unwrap()) {
            options = options.with(name, value).unwrap();
        }
        assert_eq!(Game::new(&options).odds().unwrap().chance.to_string(), chance, "{query}");
    }
}
