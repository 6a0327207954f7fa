use crate::game::Day;

/// An instant, with its date in the user's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp {
    /// Since the Unix epoch.
    pub milliseconds: u64,
    pub day: Day,
}

impl Timestamp {
    /// Returns the id of a round that began at this time. `fork` is 0 for the original.
    pub(super) fn to_round_id(self, fork: u32) -> String {
        if fork == 0 {
            self.milliseconds.to_string()
        } else {
            format!("{}-{fork}", self.milliseconds)
        }
    }
}
