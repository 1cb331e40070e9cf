//! Timing, and Markdown tables of the results.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The answer, and the least milliseconds among as many runs as fit in a third of a second.
pub fn timed<T>(run: impl FnMut() -> T) -> (T, f64) {
    timed_for(Duration::from_millis(300), run)
}

/// The same for any span. There is always one run.
pub fn timed_for<T>(span: Duration, mut run: impl FnMut() -> T) -> (T, f64) {
    let (began, mut least) = (Instant::now(), Duration::MAX);
    loop {
        let lap = Instant::now();
        let answer = black_box(run());
        least = least.min(lap.elapsed());
        if began.elapsed() > span {
            return (answer, least.as_secs_f64() * 1e3);
        }
    }
}

pub fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n### {title}\n\n| {} |\n|---{}|",
        columns.join(" | "),
        "|--:".repeat(columns.len() - 1)
    );
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

/// At least two significant digits, down to a thousandth.
pub fn figure(value: f64) -> String {
    let decimals = (1.0 - value.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{value:.decimals$}")
}

pub fn ratio(value: f64) -> String {
    format!("{}×", figure(value))
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// The geometric mean of one ratio for each seed, and their range.
pub fn over_seeds(ratios: &[f64]) -> String {
    let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    let most = ratios.iter().copied().fold(0.0, f64::max);
    format!("{} ({}–{})", ratio(geometric_mean(ratios)), figure(least), figure(most))
}

/// Peers round √2 to as few as four decimals.
pub fn agree(ours: Option<f64>, theirs: Option<f64>) -> bool {
    match (ours, theirs) {
        (Some(ours), Some(theirs)) => (ours - theirs).abs() <= 1e-4 * ours,
        _ => ours == theirs,
    }
}
