#![allow(clippy::disallowed_methods)]
mod content;
mod math;
mod schedule;
mod sim;
mod draw;
mod view;
mod render;
