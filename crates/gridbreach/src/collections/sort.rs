use std::collections::BinaryHeap;

/// For lists whose sorting is never the bulk of the work. The usual sort adds 2 kB of WebAssembly for
/// each type, and heapsort next to nothing.
pub fn sort<T: Ord>(items: &mut Vec<T>) {
    if cfg!(target_family = "wasm") {
        *items = BinaryHeap::from(std::mem::take(items)).into_sorted_vec();
    } else {
        items.sort_unstable();
    }
}
