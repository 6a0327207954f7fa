//! The guided lesson's page and figures.
//!
//! `StateGraph` draws the lesson's 16 states. An `Overlay` is what one part marks on it, and
//! `FigureFrame` is the card that holds it beside the jugs.

mod bugs;
mod euclid;
mod feedback;
mod figure;
mod frame;
mod graph;

mod graph_layout;
mod manual_play;
mod navigation;

mod page;
mod quiz;
mod riddle;
mod search_figure;

pub use graph_layout::build_lesson_layout;
pub use navigation::PatternLinks;

pub use page::LessonPage;
