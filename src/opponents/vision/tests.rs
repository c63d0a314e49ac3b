//! Closed-loop tests on other people's Pongs are in tests/core/vision.test.js.

use super::*;
use crate::test_support::*;
use crate::{EventKind, sim::Rng};
use std::collections::HashSet;

const SIZE: usize = 64;

/// The size and box of each 8-connected component, by flood fill.
fn flood_fill(mut lit: HashSet<(i32, i32)>) -> Vec<(u64, usize)> {
    let mut found = Vec::new();
    while let Some(&seed) = lit.iter().next() {
        lit.remove(&seed);
        let mut members = vec![seed];
        let mut next = 0;
        while let Some(&(x, y)) = members.get(next) {
            members.extend((0..9).filter_map(|n| lit.take(&(x + n % 3 - 1, y + n / 3 - 1))));
            next += 1;
        }
        let boxes = members.iter().map(|&(x, y)| Area {
            x0: x as u16,
            y0: y as u16,
            x1: x as u16 + 1,
            y1: y as u16 + 1,
        });
        found.push((boxes.reduce(Area::union).unwrap().key(), members.len()));
    }
    found.sort_unstable();
    found
}

#[test]
fn components_agree_with_a_flood_fill() {
    let mut rng = Rng::for_world(1);
    for _ in 0..100 {
        // Dense enough for tangled shapes, and narrow enough that no row is a wall.
        let lit: HashSet<(i32, i32)> = (0..550)
            .map(|_| (rng.between(20.0, 44.0) as i32, rng.between(0.0, 64.0) as i32))
            .collect();
        let shade = |index: usize| {
            if lit.contains(&((index % SIZE) as i32, (index / SIZE) as i32)) {
                [20, 20, 90, 255]
            } else {
                [240; 4]
            }
        };
        let pixels: Vec<[u8; 4]> = (0..SIZE * SIZE).map(shade).collect();
        let frame = Frame { pixels: &pixels, width: SIZE, height: SIZE };
        let mut segmenter = Segmenter::default();
        segmenter.segment(&frame, Area::whole(&frame));
        let area = |blob: &blobs::Blob| {
            (blob.solidity() * blob.bounds.width() * blob.bounds.height()).round() as usize
        };
        let mut found: Vec<(u64, usize)> =
            segmenter.blobs.iter().map(|blob| (blob.bounds.key(), area(blob))).collect();
        found.sort_unstable();
        assert_eq!(found, flood_fill(lit));
    }
}

#[test]
fn random_pictures_of_any_shape_never_panic_it() {
    let mut rng = Rng::for_world(2);
    let mut presses = 0;
    for _ in 0..300 {
        let width = rng.between(1.0, 90.0) as usize;
        let height = rng.between(1.0, 90.0) as usize;
        let mut vision = Vision::new(Side::Right, Style::Predict);
        for _ in 0..40 {
            let mut pixels = vec![[0; 4]; width * height];
            for _ in 0..rng.between(0.0, 9.0) as u32 {
                let [x, y] = [width, height].map(|limit| rng.between(0.0, limit as f64) as usize);
                let across = rng.between(1.0, 5.0) as usize * [1, 1, 1, 40][x % 4];
                let down = rng.between(1.0, 14.0) as usize;
                for row in y..height.min(y + down) {
                    pixels[row * width..][x..width.min(x + across)].fill([200; 4]);
                }
            }
            let frame = Frame { pixels: &pixels, width, height };
            let sight = vision.see(&frame, Area::whole(&frame));
            assert!(
                [-1.0, 0.0, 1.0].contains(&sight.press) && sight.target.is_none_or(f64::is_finite)
            );
            presses += u32::from(sight.press != 0.0);
        }
    }
    assert!(presses > 500);
}

#[test]
fn pickups_gauges_and_hazards_do_not_blind_it() {
    let mut returns = 0;
    let mut misses = 0;
    let mut uses = 0;
    for seed in 0..6 {
        for event in game(&format!("mode=power left=vision seed={seed}")).advance(12_000) {
            returns += u32::from(event.kind == EventKind::Hit && event.side == Some(Side::Left));
            misses += u32::from(event.kind == EventKind::Point && event.side == Some(Side::Right));
            uses += u32::from(matches!(event.kind, EventKind::Use(_)));
        }
    }
    assert!(
        uses > 10 && returns > 9 * misses,
        "{returns} returns, {misses} misses, {uses} items against it"
    );
}

#[test]
fn the_overlay_never_reaches_its_frames() {
    let [plain, overlaid] = ["none", "predictions,footprints"].map(|debug| {
        let mut game = game(&format!("left=vision seed=1 debug={debug}"));
        for _ in 0..300 {
            game.advance(5);
            game.draw(
                &mut Default::default(),
                &crate::draw::Look { turned: true, feedback: true, ..crate::draw::Look::PLAIN },
            );
        }
        game.state()
    });
    assert_eq!(plain, overlaid);
}

#[test]
fn once_warm_it_allocates_nothing() {
    let mut camera = crate::scene::Camera::default();
    let mut vision = Vision::new(Side::Left, Style::Predict);
    let mut world = crate::sim::World::new(crate::sim::Mode::Classic, Some(99), 1);
    let mut allocations = Vec::new();
    for _ in 0..6000 {
        let frame = camera.capture(&world);
        let mut command = Command::STAY;
        allocations
            .push(allocation_counter::measure(|| command = vision.command(&frame)).count_total);
        play(&mut world, left(command), 2);
    }
    assert!(allocations[0] > 0 && allocations[1500..].iter().all(|&count| count == 0));
}
