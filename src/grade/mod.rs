//! Tests someone's solver, and names its mistake.
//!
//! A mistake is named only if it explains what was seen. So an imitation of the solver is given flaws until it prints
//! what the solver printed. `fit` finds it, and `inquiry` decides which of its flaws the evidence bears out.

mod boards;
mod diagnosis;
mod evidence;
mod fit;
mod flaw;
mod imitation;
mod imitator;
mod inquiry;
mod layout;
mod leak;
mod marked;
mod moves;
mod remark;
mod trie;
mod wording;

#[cfg(test)]
mod tests;

pub use boards::telling_boards;
pub use diagnosis::diagnose;
pub use flaw::Mistake;
pub use marked::Marked;
pub use remark::{Example, Remark};
