use super::*;
use crate::Seat;
use crate::checksum::checksum;
use crate::play::Recording;
use crate::sim::{Rng, Side, Sides};
use crate::test_support::*;
use crate::{Game, Input, Options};

fn sample() -> Vec<u8> {
    let mut game = game("mode=power left=tactician points=2 seed=3");
    game.advance(1500);
    game.replay()
}

fn repair(mut bytes: Vec<u8>) -> Vec<u8> {
    let size = bytes.len();
    bytes[8..12].copy_from_slice(&(size as u32).to_le_bytes());
    let checksum = checksum(&bytes[..size - 4]);
    bytes[size - 4..].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

fn with_field(offset: usize, value: u32) -> Vec<u8> {
    let mut bytes = sample();
    bytes[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
    bytes
}

fn renamed(from: &str, to: &str) -> Vec<u8> {
    let mut bytes = sample();
    let at = bytes.windows(from.len()).position(|window| window == from.as_bytes()).unwrap();
    bytes.splice(at..at + from.len(), to.bytes());
    repair(bytes)
}

fn fault(bytes: &[u8]) -> String {
    Game::from_replay(bytes).err().expect("it was accepted").to_string()
}

#[test]
fn each_kind_of_bad_file_has_its_own_message() {
    let cases = [
        (Vec::new(), "empty"),
        (b"\x89PNG\r\n".to_vec(), "not a Pong replay"),
        (with_field(4, 4), "newer version"),
        (with_field(16, 99), "altered"),
        (with_field(8, 4_000_001), "4 MB"),
        (vec![0; 4_000_001], "not a Pong replay"),
        ([sample(), vec![0; 4_000_000]].concat(), "larger than the limit of 4 MB"),
        (with_field(12, MAX_TICKS + 1), "3 hours"),
        (repair(with_field(12, 1499)), "make no sense"),
        (renamed("left 0 opponent", "left 1 opponent"), "make no sense"),
        (renamed("left 0 opponent", "left 0 wizard"), "make no sense"),
        (renamed("tactician", "<img>"), "make no sense"),
    ];
    for (bytes, words) in cases {
        assert!(fault(&bytes).contains(words), "{} lacks {words}", fault(&bytes));
    }
    let whole = sample();
    assert!((1..whole.len()).all(|kept| fault(&whole[..kept]).contains("cut off")));
}

#[test]
fn the_commands_alone_decide_a_replay() {
    let end = |bytes: &[u8]| {
        let mut game = Game::from_replay(bytes).unwrap();
        game.seek(u32::MAX).unwrap();
        (game.state().hash, game.thinker(Side::Left).unwrap().thinking.caption)
    };
    let (hash, caption) = end(&sample());
    assert!(!caption.contains("would not make these moves"));
    let (retuned_hash, caption) = end(&renamed("tactician", "champion"));
    assert!(retuned_hash == hash && caption.contains("would not make these moves"));
    assert_eq!(end(&renamed("tactician", "unheard-of")), (hash, caption));
}

#[test]
fn no_mutation_with_a_repaired_checksum_panics_or_hangs() {
    let original = sample();
    let mut rng = Rng::for_world(1);
    let mut opened = 0;
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut bytes = original.clone();
        for _ in 0..rng.between(1.0, 4.0) as u32 {
            let at = rng.between(4.0, bytes.len() as f64) as usize;
            let byte = rng.between(0.0, 256.0) as u8;
            match rng.between(0.0, 8.0) as u8 {
                0 => bytes.insert(at, byte),
                1 if bytes.len() > 13 => drop(bytes.remove(at)),
                2 => bytes.truncate(at.max(13)),
                _ => bytes[at] = byte,
            }
        }
        match Game::from_replay(&repair(bytes)) {
            Ok(mut game) => opened += u32::from(game.seek(u32::MAX).is_ok() && game.is_finished()),
            Err(_) => refused += 1,
        }
    }
    assert!(opened + refused == 20_000 && opened > 300 && refused > 300, "{opened} {refused}");
}

#[test]
fn a_recording_stops_at_4_mb_and_what_it_holds_is_a_good_file() {
    let mut recording =
        Recording::new(Options::default().with_seat(Side::Right, Seat::person()), 1);
    let mut rng = Rng::for_world(1);
    for _ in 0..MAX_TICKS {
        recording.push(&Sides::each(|_| random_command(&mut rng)));
    }
    let bytes = recording.replay.encode();
    assert!(recording.replay.ticks < MAX_TICKS && (3_995_000..=4_000_000).contains(&bytes.len()));
    assert_eq!(Replay::decode(&bytes).ok().unwrap().ticks, recording.replay.ticks);
}

#[test]
fn a_match_of_over_three_hours_plays_on_unrecorded() {
    let mut game = game("mode=arcade left=human right=human points=99 seed=1");
    while game.timeline().tick() <= MAX_TICKS {
        assert!(game.timeline().is_recording() && !game.is_finished());
        for side in Side::BOTH {
            let landing = game.state().landing.map_or(game.ball().y, |landing| landing.y);
            game.input(side, Input::toward(landing)).unwrap();
        }
        game.advance(20);
    }
    assert!(!game.state().recording && game.seek(0).is_err());
    assert!(!game.advance(1000).is_empty());
    assert_eq!(Game::from_replay(&game.replay()).unwrap().timeline().length(), MAX_TICKS);
}
