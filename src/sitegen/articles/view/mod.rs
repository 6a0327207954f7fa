//! The articles. Only the build renders these, so nothing in them can have state or a handler.

mod figures;
mod interview;
mod lesson;
mod list;
mod method;
mod page;
mod pictures;
mod program;
mod quiz;
mod story;
mod topic;
mod worked;

pub use list::ArticleList;
pub use page::ArticlePage;
