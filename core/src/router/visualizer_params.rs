use super::{Language, SearchParams};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisualizerParams {
    pub search: SearchParams,
    /// The number of program lines that have run.
    pub step: usize,
    pub language: Language,
    /// `None` selects the problem's default.
    pub view: Option<SearchView>,
    pub is_predicting: bool,
    pub is_embedded: bool,
}

impl VisualizerParams {
    /// Opens `search` at step 0, with every other parameter at its default.
    pub fn new(search: SearchParams) -> Self {
        Self {
            search,
            step: 0,
            language: Language::default(),
            view: None,
            is_predicting: false,
            is_embedded: false,
        }
    }
}

/// What the visualizer's main panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchView {
    Tree,
    Graph,
    Grid,
    Trace,
}
