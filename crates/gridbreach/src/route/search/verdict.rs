/// A best route's measures. Its cells are in a buffer that the search was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub length: u64,
    /// The fewest for this length only if the problem wants a path or has a price.
    pub breaks: u32,
}

/// What a search for the best route learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Found(Found),
    NoRoute,
    /// Another search must decide.
    Unknown,
}
