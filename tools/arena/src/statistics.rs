//! Confidence intervals, all at 95 %, and ratings.

const Z: f64 = 1.96;

/// A share with Wilson's score interval, which stays sensible near 0 and 1.
pub fn share(successes: usize, trials: usize) -> (f64, [f64; 2]) {
    let n = trials as f64;
    let p = successes as f64 / trials as f64;
    let spread = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
    (
        p,
        [-spread, spread]
            .map(|spread| ((p + Z * Z / (2.0 * n) + spread) / (1.0 + Z * Z / n)).abs().min(1.0)),
    )
}

/// A mean with its normal interval.
pub fn mean(values: &[f64]) -> (f64, [f64; 2]) {
    let n = values.len() as f64;
    let mean = values.iter().sum::<f64>() / n;
    let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>()
        / (n - 1.0).max(1.0);
    let spread = Z * (variance / n).sqrt();
    (mean, [mean - spread, mean + spread])
}

/// Bradley–Terry strengths on the Elo scale, centred on 1500. `wins[a][b]` is how often `a`
/// beat `b`. Each pair gets one drawn match more, or an unbeaten player would be infinite.
pub fn ratings(wins: &[Vec<f64>]) -> Vec<f64> {
    let count = wins.len();
    let mut strength = vec![1.0; count];
    for _ in 0..20_000 {
        for a in 0..count {
            let others = || (0..count).filter(|&b| b != a);
            let won: f64 = others().map(|b| wins[a][b] + 0.5).sum();
            let weight: f64 = others()
                .map(|b| (wins[a][b] + wins[b][a] + 1.0) / (strength[a] + strength[b]))
                .sum();
            strength[a] = won / weight;
        }
    }
    let elo: Vec<f64> = strength.iter().map(|strength: &f64| 400.0 * strength.log10()).collect();
    let centre = mean(&elo).0;
    elo.iter().map(|elo| 1500.0 + elo - centre).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_interval_of_eight_in_ten() {
        let (rate, [low, high]) = share(8, 10);
        assert_eq!(rate, 0.8);
        assert!((low - 0.490).abs() < 0.001 && (high - 0.943).abs() < 0.001);
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let ratings = ratings(&[vec![0.0, 99.5], vec![9.5, 0.0]]);
        assert!((ratings[0] - 1700.0).abs() < 0.01 && (ratings[1] - 1300.0).abs() < 0.01);
    }
}
