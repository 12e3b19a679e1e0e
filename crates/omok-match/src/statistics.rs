//! What a match's results show of the engines' strength.
//!
//! The two games of an opening are far from independent, since the opening often favours one colour.
//! So the unit here is the pair, in which the first engine takes 0, ¼, ½, ¾ or all of the points.

use std::iter;

/// This many standard deviations to each side of the mean hold 95% of a normal distribution.
const Z: f64 = 1.959_964;
/// The chance that an interval may leave out at each end.
const TAIL: f64 = 0.025;
/// With fewer pairs than this, their variance is a poor estimate, and the interval is widened.
const FEW_PAIRS: f64 = 50.0;
/// The test's chance of erring, each way.
const ERROR_RATE: f64 = 0.05;
/// A result that has not occurred is counted as this many pairs, as in fastchess, so that no
/// logarithm is of 0.
const UNSEEN: f64 = 0.001;
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs of games gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u64; 5]);

/// How much stronger the first engine is. Any of the numbers may be infinite.
pub struct Elo {
    /// The likeliest difference.
    pub difference: f64,
    /// The ends of its 95% interval.
    pub interval: [f64; 2],
}

impl Pairs {
    /// How many pairs there are.
    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    /// The difference in strength that the pairs show; `None` before the first pair.
    pub fn elo(self) -> Option<Elo> {
        let (counts, pairs) = (self.0.map(|count| count as f64), self.count() as f64);
        let share = mean(counts, |share| share);
        let mut variance = mean(counts, |other| (other - share).powi(2));
        if pairs < FEW_PAIRS {
            // The variance is taken as if each result had come once more. Otherwise a few equal
            // results would give an interval that is far too narrow.
            variance =
                variance.max(mean(counts.map(|count| count + 1.0), |it| (it - share).powi(2)));
        }
        let reach = Z * (variance / pairs).sqrt();
        // Even where the pairs do not vary at all, a result this rare may simply not have come yet.
        let unseen = 1.0 - TAIL.powf(1.0 / pairs);
        let low = (share - reach).min(share - share * unseen).max(0.0);
        let high = (share + reach).max(share + (1.0 - share) * unseen).min(1.0);
        let elo = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        (pairs > 0.0).then(|| Elo { difference: elo(share), interval: [low, high].map(elo) })
    }
}

/// The mean, over all pairs, of a function of the first engine's share of the pair's points.
fn mean(counts: [f64; 5], of: impl Fn(f64) -> f64) -> f64 {
    let sum: f64 = iter::zip(counts, SHARES).map(|(count, share)| count * of(share)).sum();
    sum / counts.iter().sum::<f64>()
}

/// A sequential probability ratio test, which stops a match as soon as its results favour one of two
/// Elo differences clearly enough.
#[derive(Clone, Copy)]
pub struct Sprt {
    /// The lower difference, and the higher.
    pub elos: [f64; 2],
}

/// The Elo difference that a test accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hypothesis {
    /// The lower difference.
    H0,
    /// The higher.
    H1,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from 0.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the pairs are under the higher difference than under the lower.
    pub fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let counts = pairs.0.map(|count| (count as f64).max(UNSEEN));
        let [lower, higher] =
            self.elos.map(|elo| misfit(counts, 1.0 / (1.0 + 10f64.powf(-elo / 400.0))));
        counts.iter().sum::<f64>() * (lower - higher)
    }

    /// The hypothesis that the pairs favour clearly enough; `None` while the match must go on.
    pub fn decision(self, pairs: Pairs) -> Option<Hypothesis> {
        let ratio = self.log_likelihood_ratio(pairs);
        let favoured = if ratio > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        (ratio.abs() >= Self::bound()).then_some(favoured)
    }
}

/// How much less likely, as a logarithm for each pair, the counts become if their true mean must be
/// `expected`. The likeliest such distribution divides each count by `1 + tilt × (share − expected)`, for
/// the one tilt that gives that mean, which is found here by halving.
fn misfit(counts: [f64; 5], expected: f64) -> f64 {
    let divisor = |tilt: f64, share: f64| 1.0 + tilt * (share - expected);
    let (mut low, mut high) = (-1.0 / (1.0 - expected), 1.0 / expected);
    for _ in 0..f64::MANTISSA_DIGITS {
        let tilt = low.midpoint(high);
        match mean(counts, |share| (share - expected) / divisor(tilt, share)) > 0.0 {
            true => low = tilt,
            false => high = tilt,
        }
    }
    mean(counts, |share| divisor(low.midpoint(high), share).ln())
}
