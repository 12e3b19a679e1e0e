//! omok beside its peers. Every contestant must give the same answer before it is timed.
//!
//! `cargo bench -- games` prints the benchmark's games as a move list, for measuring other programs.

mod games;
mod judging;
#[path = "../../../omok/tests/all/naive.rs"]
mod naive;
mod renju;

use std::{hint::black_box, time::Instant};

/// A name, and work that returns a digest of its answers.
type Contestant<'a> = (&'a str, &'a dyn Fn() -> usize);

/// Takes turns among the contestants, so that a slow spell of the machine hits them all, and
/// prints each one's median time for one of `items`, and its ratio to the first's.
fn race(title: &str, items: usize, contestants: &[Contestant<'_>]) {
    let digests: Vec<_> = contestants.iter().map(|(_, work)| work()).collect();
    assert!(
        digests.iter().all(|digest| *digest == digests[0]),
        "{title}: answers differ: {digests:?}"
    );
    let mut times = vec![Vec::new(); contestants.len()];
    for _ in 0..7 {
        for ((_, work), times) in contestants.iter().zip(&mut times) {
            // The work runs once untimed, to bring back what the others pushed out of the caches.
            black_box(work());
            let started = Instant::now();
            black_box(work());
            times.push(started.elapsed());
        }
    }
    let median = |times: &mut Vec<_>| {
        times.sort();
        std::time::Duration::as_secs_f64(&times[times.len() / 2]) * 1e9 / items as f64
    };
    let medians: Vec<_> = times.iter_mut().map(median).collect();
    println!("\n{title}");
    for ((name, _), nanoseconds) in contestants.iter().zip(&medians) {
        println!("  {name:<38}{nanoseconds:>12.1} ns {:>9.2}×", nanoseconds / medians[0]);
    }
}

fn main() {
    let games = games::renju_games(10_000);
    if std::env::args().any(|word| word == "games") {
        return print!("{}", games::move_list(&games));
    }
    judging::run();
    renju::run(&games);
}
