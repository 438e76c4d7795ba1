#![allow(clippy::disallowed_methods)]
mod content;
mod math;
mod schedule;
mod sim;
