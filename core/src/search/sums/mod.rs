//! Routes by arithmetic, for one amount or a total beside a tap and a drain.
//!
//! Whatever is measured is some of the water that the jugs start with, plus a sum of whole jugs,
//! some added and some taken away. So the cheapest sum bounds every route, and can be poured out.

mod amounts;
mod builder;
mod enumeration;
mod equation;
mod lattice;
mod number_line;
mod planner;
mod pouring;

pub use amounts::list_fewest_moves;
pub use builder::RouteBuilder;
