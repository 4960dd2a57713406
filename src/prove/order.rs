//! The order in which the cells of a class are fixed.
//!
//! Fixing the cell that the most points cross lowers the bound the most. A cell's number of letters counts a little too.

use super::class::Class;

/// One cell in so many is fixed early, while hardly any letter can be given up.
const CELLS_FOR_EACH_EARLY_ONE: usize = 3;
/// The power of an early cell's number of letters in its weight. The fewer it has, the fewer searches follow it.
const EARLY_POWER: f64 = -0.15;
/// The same for a later cell. The more it has, the more it raises the bound while it is free.
const LATER_POWER: f64 = 0.2;

/// The cells of a class, from the last to be fixed to the first.
pub(super) fn fixing_order(class: &Class, points_through: &[u64]) -> Vec<usize> {
    let sort = |cells: &mut [usize], power: f64| {
        let weight = |cell: usize| points_through[cell] as f64 * (class.letters[cell].count() as f64).powf(power);
        cells.sort_by(|&one, &other| weight(one).total_cmp(&weight(other)));
    };
    let mut cells: Vec<usize> = (0..class.letters.len()).collect();
    let later = cells.len() - cells.len() / CELLS_FOR_EACH_EARLY_ONE;
    sort(&mut cells, EARLY_POWER);
    sort(&mut cells[..later], LATER_POWER);
    cells
}
