use super::SearchParams;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorksheetParams {
    pub search: SearchParams,
    /// From 1 to `MAX_VARIANT_COUNT`.
    pub variant_count: usize,
    pub pages: WorksheetPages,
}

impl WorksheetParams {
    pub fn new(search: SearchParams) -> Self {
        Self {
            search,
            variant_count: 1,
            pages: WorksheetPages::All,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorksheetPages {
    All,
    Sheets,
    Keys,
}
