//! Finds the imitation that comes nearest to what a solver printed, by changing one thing at a time.

use super::evidence::Evidence;
use super::flaw::{Flaw, Mistake, Reuse, Stop, Stuck};
use super::imitation::Imitation;
use super::imitator::Imitator;
use super::moves::Direction;

/// What a printed word costs at first if the imitation does not find it, where a word too many costs one.
///
/// With an even weight, a solver that loses most words would be imitated by any flaw that loses them all.
const STRICT_WEIGHT: usize = 1000;
/// How many of the ways to leave dice marked are followed up.
const LEAKS_TRIED: usize = 5;
/// The steps after which the best so far has to do. They take a few seconds.
const MAX_EFFORT: u64 = 200_000_000;

/// How far an imitation is from the solver. Of two that are as near, the simpler is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    words: usize,
    mistakes: usize,
    flaws: usize,
}

/// The imitation that differs from the solver in the fewest words.
pub(super) fn nearest(evidence: &[Evidence<'_>], imitator: &mut Imitator<'_>) -> Imitation {
    let mut sizes: Vec<_> = evidence.iter().map(|seen| seen.board.size()).collect();
    sizes.dedup();
    let all = Flaw::all(&sizes, imitator.rules);
    let (leaks, others): (Vec<Flaw>, _) = all.iter().partition(|flaw| flaw.mistake() == Mistake::NoBacktrack);
    let mut fit = Fit { evidence, max_effort: imitator.effort + MAX_EFFORT, imitator };
    let mut best = fit.refine(Imitation::RIGHT, &others);
    fit.try_without_each_mistake(&others, &mut best);
    if best.0.words == 0 && best.0.mistakes <= 1 {
        return best.1;
    }

    // What a leak loses depends on the order of the directions, so no single change leads to it.
    let mut starts: Vec<_> = leaking(&leaks).iter().map(|start| fit.in_best_order(start)).collect();
    starts.sort_by_key(|&(cost, _)| cost);
    // A solver that looks at no mark cannot show a leak.
    let keeps_marks = |flaw: &Flaw| !matches!(flaw, Flaw::Reuse(reuse) if *reuse != Reuse::First);
    let beside_a_leak: Vec<Flaw> = all.into_iter().filter(keeps_marks).collect();
    for (_, start) in starts.into_iter().take(LEAKS_TRIED) {
        let other = fit.refine(start, &beside_a_leak);
        if other.0 < best.0 {
            best = other;
        }
    }
    best.1
}

/// A solver with each leak: by itself, and beside each flaw that changes which dice it leaves marked.
fn leaking(leaks: &[Flaw]) -> Vec<Imitation> {
    let stops = [Stop::Long, Stop::Any].map(Flaw::Stop);
    let mut solvers = Vec::new();
    for leak in leaks.iter().copied().map(Imitation::of) {
        solvers.extend(stops.map(|stop| leak.toggled(stop)));
        solvers.push(leak.toggled(Flaw::Reuse(Reuse::First)));
        solvers.push(leak);
    }
    for leak in [Stuck::Stopped, Stuck::Passed].into_iter().flat_map(Flaw::leaks_of) {
        solvers.extend(stops.map(|stop| Imitation::of(leak).toggled(stop)));
    }
    solvers
}

/// That search.
struct Fit<'f, 'a> {
    evidence: &'f [Evidence<'f>],
    imitator: &'f mut Imitator<'a>,
    max_effort: u64,
}

impl Fit<'_, '_> {
    /// The nearest of the solvers that have the flaws of an imitation, and one of the usual orders.
    fn in_best_order(&mut self, start: &Imitation) -> (Cost, Imitation) {
        let mut best = (self.cost(start, 1, usize::MAX), start.clone());
        self.try_usual_orders(1, &mut best);
        best
    }

    /// Tries the best so far with each of the usual orders.
    fn try_usual_orders(&mut self, weight: usize, best: &mut (Cost, Imitation)) {
        for order in Direction::usual_orders() {
            for sifts in [false, true] {
                self.try_instead(Imitation { flaws: best.1.flaws.clone(), order, sifts }, weight, best);
            }
        }
    }

    /// Improves an imitation with some flaws: first until it finds all that was printed, and then word for word.
    fn refine(&mut self, start: Imitation, flaws: &[Flaw]) -> (Cost, Imitation) {
        let (_, rough) = self.descend(start, flaws, STRICT_WEIGHT);
        self.descend(rough, flaws, 1)
    }

    /// Lets the other mistakes take over from each in turn. Some lost starts can look like one lost direction.
    fn try_without_each_mistake(&mut self, flaws: &[Flaw], best: &mut (Cost, Imitation)) {
        for mistake in best.1.mistakes() {
            let is_other = |flaw: Flaw| flaw.mistake() != mistake;
            let others: Vec<Flaw> = flaws.iter().copied().filter(|&flaw| is_other(flaw)).collect();
            let without = self.refine(best.1.keeping(is_other), &others);
            if without.0 < best.0 {
                *best = without;
            }
        }
    }

    /// Makes each change that lowers the cost, until none does.
    fn descend(&mut self, start: Imitation, flaws: &[Flaw], weight: usize) -> (Cost, Imitation) {
        let mut best = (self.cost(&start, weight, usize::MAX), start);
        loop {
            let before = best.0;
            if best.1.mistakes().contains(&Mistake::NoBacktrack) {
                self.try_usual_orders(weight, &mut best);
                for from in 0..Direction::ALL.len() {
                    for to in 0..Direction::ALL.len() {
                        self.try_instead(best.1.reordered(from, to), weight, &mut best);
                    }
                }
            }
            for &flaw in flaws {
                self.try_instead(best.1.toggled(flaw), weight, &mut best);
            }
            for mistake in best.1.mistakes() {
                self.try_instead(best.1.keeping(|flaw| flaw.mistake() != mistake), weight, &mut best);
            }
            if best.0 == before {
                return best;
            }
        }
    }

    /// Takes another imitation as the best, if it is better and there is still effort to spare.
    fn try_instead(&mut self, other: Imitation, weight: usize, best: &mut (Cost, Imitation)) {
        if self.imitator.effort < self.max_effort {
            let cost = self.cost(&other, weight, best.0.words);
            if cost < best.0 {
                *best = (cost, other);
            }
        }
    }

    /// The cost of an imitation. Once its words have passed a bound, they are counted no further.
    fn cost(&mut self, imitation: &Imitation, weight: usize, bound: usize) -> Cost {
        let mut words = 0;
        for seen in self.evidence {
            let found = self.imitator.run(imitation, seen.board);
            let unforeseen = seen.unforeseen(&found).count();
            let unprinted = found.len() + unforeseen - seen.printed.len();
            words += unforeseen * weight + unprinted;
            if words > bound {
                break;
            }
        }
        Cost { words, mistakes: imitation.mistakes().len(), flaws: imitation.flaws.len() }
    }
}
