//! `boggle serve`: the page, and its sessions behind HTTP and WebSockets. `docs/server.md` gives the routes.
//!
//! Each room is one task, which feeds its session, and stores a change before it tells anyone of it.

mod assets;
mod client;
mod clock;
mod guard;
mod limits;
mod listen;
mod network;
mod registry;
mod response;
mod routes;
mod runtime;
mod socket;
mod task;
mod tools;
mod writer;

pub(crate) use listen::{Listening, Server};
