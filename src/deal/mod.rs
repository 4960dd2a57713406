//! From settings to a round's spec. The console, the rooms and the tools all deal here.

mod choices;
mod dealer;
mod generators;
mod purpose;
mod settings;
mod shelves;

pub use choices::Choices;
pub use dealer::{Dealer, Dealt};
pub use purpose::Purpose;
pub use settings::Settings;
