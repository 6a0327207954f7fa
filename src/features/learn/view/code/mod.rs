//! The displayed programs.

mod block;
mod key_lines;
mod panel;

pub use block::CodeBlock;
pub use key_lines::KeyLines;
pub use panel::CodePanel;
