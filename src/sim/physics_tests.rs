//! The swept physics against a model that shares no code with it, and takes tiny steps instead.

use super::physics::{Contact, End, glide, sweep};
use super::*;
use crate::test_support::*;

const FINE_STEPS: u32 = 4000;
/// One fine step at the speed cap, with room to spare.
const GRAIN: f64 = 0.02;

#[derive(Debug, PartialEq)]
enum Touch {
    Wall,
    Face,
    Edge,
}

fn fly(ball: &mut Ball, ends: &mut Sides<End>, bounced: &mut dyn FnMut(&mut Ball, Contact)) {
    if !glide(ball) {
        sweep(ball, ends, bounced);
    }
}

/// One tick near the left paddle. `None` where a contact is too close to a corner to call.
/// It stops at an edge, since what follows one is a rule and not geometry.
fn fine_model(mut ball: Ball, from: f64, to: f64) -> Option<(Ball, Vec<Touch>)> {
    let mut touches = Vec::new();
    let dt = 1.0 / 120.0 / f64::from(FINE_STEPS);
    for step in 1..=FINE_STEPS {
        let was_in_front = ball.x > 17.0;
        ball.x += ball.dx * dt;
        ball.y += ball.dy * dt;
        if !(17.0..=463.0).contains(&ball.y) {
            ball.y = if ball.y < 17.0 { 34.0 - ball.y } else { 926.0 - ball.y };
            ball.dy = -ball.dy;
            touches.push(Touch::Wall);
        }
        let clearance =
            (ball.y - (from + (to - from) * f64::from(step) / f64::from(FINE_STEPS))).abs() - 35.0;
        if ball.dx < 0.0 && ball.x <= 17.0 && ball.x > -5.0 {
            if (was_in_front || ball.x < GRAIN - 5.0) && clearance.abs() < GRAIN {
                return None;
            } else if clearance < 0.0 && was_in_front {
                ball.x = 34.0 - ball.x;
                ball.dx = -ball.dx;
                touches.push(Touch::Face);
            } else if clearance < 0.0 {
                touches.push(Touch::Edge);
                break;
            }
        }
    }
    Some((ball, touches))
}

#[test]
fn every_contact_agrees_with_a_fine_stepped_model_at_every_speed() {
    let mut rng = Rng::for_world(1);
    let mut faces = 0;
    let mut edges = 0;
    let mut corners = 0;
    for _ in 0..40_000 {
        let from = Paddle::near(rng.between(-100.0, 580.0), 60.0);
        let to = Paddle::near(from.y + rng.between(-6.0, 6.0), 60.0);
        let y = (from.y + rng.between(-50.0, 50.0)).clamp(17.01, 462.99);
        let mut ball = Ball::new(
            rng.between(-4.0, 34.0),
            y,
            -rng.between(1.0, 2000.0),
            rng.between(-2000.0, 2000.0),
        );
        ball.missed = ball.x <= 17.0;
        if ball.missed && (ball.y - from.y).abs() < 35.0 {
            continue;
        }
        let Some((due, due_touches)) = fine_model(ball, from.y, to.y) else { continue };

        let mut ends = Sides { left: End { from, to, closed: false }, right: End::default() };
        let mut touches = Vec::new();
        fly(&mut ball, &mut ends, &mut |_, contact| {
            touches.push(match contact {
                Contact::Face { .. } => Touch::Face,
                Contact::Edge => Touch::Edge,
                _ => Touch::Wall,
            });
        });
        if due_touches.last() == Some(&Touch::Edge) {
            assert_eq!(touches[..due_touches.len()], due_touches);
            assert!(
                ball.x < -5.0 || (ball.y - ends.left.to.y).abs() > 35.0 - 1e-9,
                "{ball:?} is in the paddle"
            );
            edges += 1;
        } else {
            assert_eq!(touches, due_touches);
            assert_near(ball.x, due.x, GRAIN);
            assert_near(ball.y, due.y, GRAIN);
            assert_eq!((ball.dx, ball.dy), (due.dx, due.dy));
            faces += usize::from(touches.contains(&Touch::Face));
            corners += usize::from(touches.len() > 1);
        }
        assert!((17.0..=463.0).contains(&ball.y));
    }
    assert!(faces > 2000 && edges > 500 && corners > 200, "{faces} {edges} {corners}");
}

#[test]
fn a_pinched_ball_slips_out_behind_the_paddle() {
    for dy in [0.0, -30.0, 400.0, -2000.0] {
        let mut world = rally(Mode::Arcade, 16.0, 20.0, -100.0, dy);
        world.ball.missed = true;
        world.paddles.left.y = 60.0;
        let mut events = Vec::new();
        while world.phase == Phase::Rally {
            assert!(world.ball.x < -5.0 || world.paddles.left.y - world.ball.y > 35.0 - 1e-9);
            assert!(world.ball.y >= 17.0 && world.ball.dx == -100.0 && world.tick < 30);
            world.step(&left(Command::moving(-1.0)), &mut events);
        }
        assert!(!kinds(&events).contains(&EventKind::Hit));
        assert_eq!(world.score.right, 1);
    }
}

#[test]
fn landing_is_where_the_ball_really_crosses_the_face() {
    let mut rng = Rng::for_world(2);
    for case in 0..3000 {
        let mode = [Mode::Classic, Mode::Arcade][case % 2];
        let dx = rng.random_sign() * rng.between(100.0, 2000.0);
        let dy = rng.between(-2000.0, 2000.0);
        let mut world = rally(mode, rng.between(20.0, 620.0), rng.between(17.0, 463.0), dx, dy);
        let arrival = world.arrival(&mut |_| {}).unwrap();
        // The match itself is played, with the paddle out of the way, until the ball is past the face.
        world.paddles[arrival.side].y = if arrival.ball.y < 240.0 { 438.0 } else { 42.0 };
        while (17.0..=623.0).contains(&world.ball.x) {
            play(&mut world, STILL, 1);
        }
        let Ball { x, y, dx, dy, .. } = world.ball;
        let (side, face) = if dx < 0.0 { (Side::Left, 17.0) } else { (Side::Right, 623.0) };
        // Back along its line to the face, undoing any bounce since.
        let line = y - dy * (x - face) / dx;
        let crossed = line.max(34.0 - line).min(926.0 - line);
        assert_eq!((side, world.tick), (arrival.side, arrival.ticks));
        assert_near(crossed, arrival.ball.y, 1e-6);
    }
}
