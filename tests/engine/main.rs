//! Tests of the engine, through its public API. They need no feature.

mod api;
mod boards;
mod dice;
mod generator;
mod languages;
mod layers;
mod lists;
mod profiles;
mod reading;
mod reference;
mod saved;
mod scorer;
mod search;
mod support;
