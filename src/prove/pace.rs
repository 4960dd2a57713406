//! How much the time of a class varies, and so how sure an estimate from some classes is.

use std::time::Duration;

/// The deviation of a class's time that a sample is taken to start from, as a multiple of the mean.
///
/// A few classes take much of the time, so a small sample mostly lacks them, and looks more even than the whole is.
const USUAL_DEVIATION: f64 = 3.0;
/// That counts for as much as so many classes.
const USUAL_WEIGHT: f64 = 100.0;
/// So many deviations each way make a range that holds the truth about nine times in ten, for classes of 4x4.
const DEVIATIONS: f64 = 2.2;

/// The times of a fair sample of classes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    classes: u64,
    seconds: f64,
    squares: f64,
}

impl Pace {
    /// Counts a class.
    pub fn add(&mut self, time: Duration) {
        self.classes += 1;
        self.seconds += time.as_secs_f64();
        self.squares += time.as_secs_f64().powi(2);
    }

    /// How many it has counted.
    pub fn classes(self) -> u64 {
        self.classes
    }

    /// The factor by which so many other classes are likely to be slower or faster, at most, than the mean of these.
    pub fn doubt(self, others: u64) -> f64 {
        let (sample, others) = (self.classes.max(1) as f64, others.max(1) as f64);
        let variance = if self.seconds > 0.0 { self.squares * sample / self.seconds.powi(2) - 1.0 } else { 0.0 };
        let variance = (variance * sample + USUAL_DEVIATION.powi(2) * USUAL_WEIGHT) / (sample + USUAL_WEIGHT);
        // Times spread by factors, as in a log-normal distribution, so the deviation is that of their logarithm.
        (DEVIATIONS * (variance * (1.0 / sample + 1.0 / others)).ln_1p().sqrt()).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_range_mostly_holds_the_truth_when_a_few_classes_take_most_of_the_time() {
        let mut random = Random::new(1);
        // The slowest tenth of these take four fifths of the time, about as on 4x4.
        let mut time = || random.fraction().ln().abs().powi(3);
        for sample in [5, 20, 100] {
            let mut is_held = || {
                let mut pace = Pace::default();
                for _ in 0..sample {
                    pace.add(Duration::from_secs_f64(time()));
                }
                let truth = (0..300).map(|_| time()).sum::<f64>() / 300.0 / (pace.seconds / f64::from(sample));
                truth.max(1.0 / truth) <= pace.doubt(300)
            };
            let held = (0..200).filter(|_| is_held()).count();
            assert!((140..198).contains(&held), "{held} of 200 from {sample} classes");
        }
    }
}
