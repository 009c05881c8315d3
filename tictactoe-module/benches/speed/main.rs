//! Times two jobs beside a baseline for each: a walk of every game, and a best move.

mod baseline;

use std::hint::black_box;
use std::time::{Duration, Instant};

use baseline::Baseline;
use tictactoe_module::{Mark, Position, Square, best_moves};

/// How often each job is timed. The fastest round counts, as noise only ever adds time.
const ROUNDS: usize = 200;

/// How many complete games there are.
const GAMES: u32 = 255_168;

/// How many positions have a move to find.
const UNFINISHED: u32 = 4_520;

/// Prints the times for both jobs.
fn main() {
    let baseline = Baseline::new();
    time_the_walk(&baseline);
    time_a_best_move(&baseline);
}

/// Reports the time to count every complete game.
fn time_the_walk(baseline: &Baseline) {
    let [library, masks] = race([
        &|| assert_eq!(games(black_box(Position::new())), GAMES),
        &|| assert_eq!(baseline.games(black_box(0), black_box(0)), GAMES),
    ]);
    println!("walk of all games: library {library:.2?}, bare bit masks {masks:.2?}");
}

/// Reports the mean time to find a best move, after checking that both sides find the same one.
fn time_a_best_move(baseline: &Baseline) {
    let unfinished = Position::all().filter(|position| position.outcome().is_none());
    let positions: Vec<_> = unfinished.collect();
    assert_eq!(positions.len(), UNFINISHED as usize);
    let as_masks: Vec<_> = positions.iter().copied().map(masks).collect();
    for (&position, &(mover, other)) in positions.iter().zip(&as_masks) {
        assert_eq!(
            best_moves(position).next().map(bit),
            Some(baseline.best_move(mover, other))
        );
    }
    let [library, search] = race([
        &|| {
            for &position in &positions {
                black_box(best_moves(black_box(position)).next());
            }
        },
        &|| {
            for &(mover, other) in &as_masks {
                black_box(baseline.best_move(black_box(mover), black_box(other)));
            }
        },
    ])
    .map(|time| time.as_secs_f64() * 1e9 / f64::from(UNFINISHED));
    println!("one best move:     library {library:.1}ns, alpha-beta search {search:.0}ns");
}

/// The fastest time of each job, in interleaved rounds.
fn race(jobs: [&dyn Fn(); 2]) -> [Duration; 2] {
    let mut fastest = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (job, time) in jobs.iter().zip(&mut fastest) {
            let start = Instant::now();
            job();
            *time = start.elapsed().min(*time);
        }
    }
    fastest
}

/// How many complete games follow `position`, through the public API.
fn games(position: Position) -> u32 {
    match position.outcome() {
        Some(_) => 1,
        None => position
            .moves()
            .map(|square| games(position.play(square).unwrap()))
            .sum(),
    }
}

/// The baseline's form of `position`.
fn masks(position: Position) -> (u16, u16) {
    let mask = |mark: Mark| {
        let holds_mark = |&square: &Square| position.board().get(square) == Some(mark);
        Square::ALL.into_iter().filter(holds_mark).map(bit).sum()
    };
    (mask(position.turn()), mask(position.turn().opponent()))
}

/// The baseline's form of `square`.
fn bit(square: Square) -> u16 {
    1 << (square.number() - 1)
}
