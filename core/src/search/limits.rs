/// The limits at which a search stops.
#[derive(Clone, Copy)]
pub struct Limits {
    pub max_state_count: usize,
    pub max_bytes: u64,
    /// The length of the longest path that is returned.
    pub max_move_count: usize,
}

impl Limits {
    pub const STANDARD: Self = Self {
        max_state_count: 20_000_000,
        max_bytes: 256_000_000,
        max_move_count: 20_000_000,
    };
}
