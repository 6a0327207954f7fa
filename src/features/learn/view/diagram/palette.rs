/// The colours of a diagram, as CSS values.
#[derive(PartialEq, Eq)]
pub struct Palette {
    pub background: &'static str,
    pub text: &'static str,
    pub muted_text: &'static str,
    pub faint_line: &'static str,
    pub line: &'static str,
    pub unreached: &'static str,
    pub expanded_fill: &'static str,
    pub frontier: &'static str,
    pub frontier_fill: &'static str,
    pub current: &'static str,
    pub on_current: &'static str,
    pub path: &'static str,
    pub goal_fill: &'static str,
}

impl Palette {
    pub const THEME: Self = Self {
        background: "var(--surface)",
        text: "var(--ink)",
        muted_text: "var(--muted)",
        faint_line: "var(--line)",
        line: "var(--outline)",
        unreached: "var(--diagram-line)",
        expanded_fill: "var(--surface-muted)",
        frontier: "var(--gold-ink)",
        frontier_fill: "var(--gold-tint)",
        current: "var(--primary)",
        on_current: "var(--on-primary)",
        path: "var(--success)",
        goal_fill: "var(--success-tint)",
    };

    /// A downloaded file has no access to the theme's variables.
    pub const FILE: Self = Self {
        background: "#fff",
        text: "#0f2a3d",
        muted_text: "#3d576a",
        faint_line: "#d6e2ea",
        line: "#6f8c9e",
        unreached: "#93b1c3",
        expanded_fill: "#eaf1f6",
        frontier: "#7a4d00",
        frontier_fill: "#fff2cf",
        current: "#0b63ce",
        on_current: "#fff",
        path: "#0a6b43",
        goal_fill: "#d9f5e6",
    };
}
