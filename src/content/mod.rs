//! Rule tables, scenarios, campaigns and sites: read from text and validated.

mod problem;

pub use problem::Problem;
