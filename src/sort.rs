//! A stable sort for short lists.
//!
//! The standard one is compiled afresh for each caller, which adds about 1 kB to the site's download every time.

use std::cmp::Ordering;

/// Sorts as `sort_by_key` does, with one copy of the algorithm for all callers.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let mut unplaced: Vec<Option<T>> = items.drain(..).map(Some).collect();
    for index in order(keys.len(), &|one, other| keys[one].cmp(&keys[other])) {
        items.extend(unplaced[index].take());
    }
}

/// The numbers below `count`, sorted.
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&one, &other| compare(one, other));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["tree", "to", "bush", "at", "a"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["a", "to", "at", "tree", "bush"]);
    }
}
