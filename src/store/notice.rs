use crate::text::app;

/// A message that the root component shows above the current page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A round could not be written. Shown until it is dismissed or a retry succeeds.
    SaveFailed,
    /// This tab has erased the saved data, including any unsaved round.
    Erased,
    /// Shown briefly, and announced.
    Toast(String),
    /// Text that could not be shared or copied, shown for the user to select.
    ManualCopy(String),
}

impl Notice {
    pub fn setting_not_saved() -> Self {
        Self::Toast(app::SETTING_NOT_SAVED.into())
    }
}
