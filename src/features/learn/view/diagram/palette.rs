//! The colours of a diagram, as CSS values.

pub const BACKGROUND: &str = "var(--surface)";
pub const TEXT: &str = "var(--ink)";
pub const MUTED_TEXT: &str = "var(--muted)";
pub const FAINT_LINE: &str = "var(--line)";
pub const LINE: &str = "var(--outline)";
pub const UNREACHED: &str = "var(--diagram-line)";
pub const EXPANDED_FILL: &str = "var(--surface-muted)";
pub const FRONTIER: &str = "var(--gold-ink)";
pub const FRONTIER_FILL: &str = "var(--gold-tint)";
pub const CURRENT: &str = "var(--primary)";
pub const ON_CURRENT: &str = "var(--on-primary)";
pub const PATH: &str = "var(--success)";
pub const GOAL_FILL: &str = "var(--success-tint)";
