//! The statistics against known values, and against simulated matches whose truth is known.

use fastrand::Rng;
use omok_match::{Elo, Hypothesis, Pairs, Sprt};

/// The ratios and the differences are as fastchess computes them.
#[test]
fn worked_examples_come_out_to_their_last_digit() {
    for (counts, elos, expected) in [
        ([5, 0, 80, 0, 15], [0.0, 20.0], "34.86 5.06 65.18 2.1317"),
        ([10, 40, 90, 50, 20], [0.0, 10.0], "24.86 1.56 48.38 1.3940"),
        ([17, 0, 64, 0, 19], [0.0, 20.0], "6.95 -33.99 48.09 -0.1397"),
        // Here fastchess prints -3.0744. Fifty-digit arithmetic on the same formula gives -3.074126.
        ([223, 9863, 21279, 10037, 246], [0.5, 2.5], "0.92 -0.29 2.12 -3.0741"),
        // Every pair is split, so they have no variance. The interval still has a width.
        ([0, 0, 50, 0, 0], [0.0, 20.0], "0.00 -24.75 24.75 -2.9526"),
    ] {
        let Elo { difference, interval: [low, high] } = Pairs(counts).elo().unwrap();
        let ratio = Sprt { elos }.log_likelihood_ratio(Pairs(counts));
        assert_eq!(format!("{difference:.2} {low:.2} {high:.2} {ratio:.4}"), expected);
    }
    assert!(Pairs::default().elo().is_none());
}

/// The chance of each result of a pair between equals: with coin tosses, with many draws, and with
/// openings that mostly decide the game.
const KINDS: [[f64; 5]; 3] =
    [[0.25, 0.0, 0.5, 0.0, 0.25], [0.05, 0.22, 0.46, 0.22, 0.05], [0.07, 0.0, 0.86, 0.0, 0.07]];

/// Makes some pairs clean wins, so that the first engine is stronger by `elo`.
fn add_pair(pairs: &mut Pairs, kind: [f64; 5], elo: f64, rng: &mut Rng) {
    let clean_wins = 2.0 / (1.0 + 10f64.powf(-elo / 400.0)) - 1.0;
    let mut chance = if rng.f64() < clean_wins { 1.0 } else { rng.f64() };
    let result = kind.iter().position(|part| {
        chance -= part;
        chance < 0.0
    });
    pairs.0[result.unwrap_or(4)] += 1;
}

#[test]
fn the_interval_covers_the_truth() {
    const MATCHES: usize = 2000;
    let mut rng = Rng::with_seed(1);
    for (kind, elo) in KINDS.into_iter().flat_map(|kind| [0.0, 50.0, 300.0].map(|elo| (kind, elo)))
    {
        let shares = [1, 5, 20, 50, 200].map(|length| {
            let covers = |_: &usize| {
                let mut pairs = Pairs::default();
                (0..length).for_each(|_| add_pair(&mut pairs, kind, elo, &mut rng));
                let [low, high] = pairs.elo().unwrap().interval;
                (low..=high).contains(&elo)
            };
            (0..MATCHES).filter(covers).count() as f64 / MATCHES as f64
        });
        println!("{kind:?} {elo}: {shares:?}");
        assert!(shares.iter().all(|&share| share > 0.92) && shares[4] < 0.97, "{shares:?}");
    }
}

#[test]
fn the_test_seldom_errs() {
    let matches: usize = std::env::var("ROUNDS").map_or(150, |it| it.parse().unwrap());
    let (mut rng, sprt) = (Rng::with_seed(1), Sprt { elos: [0.0, 80.0] });
    for (elo, wrong) in [(0.0, Hypothesis::H1), (80.0, Hypothesis::H0)] {
        let errors = KINDS.map(|kind| {
            let errs = |_: &usize| {
                let mut pairs = Pairs::default();
                while sprt.decision(pairs).is_none() {
                    add_pair(&mut pairs, kind, elo, &mut rng);
                }
                sprt.decision(pairs) == Some(wrong)
            };
            (0..matches).filter(errs).count() as f64 / matches as f64
        });
        println!("{elo}: {errors:?}");
        assert!(errors.iter().sum::<f64>() / 3.0 < 0.07, "{errors:?}");
    }
}
