//! tmp
mod maps;
mod peers;
mod report;
mod routes;
fn main() -> anyhow::Result<()> {
    match &*std::env::args().nth(1).unwrap() {
        "short" => routes::short_queries(1),
        "budget" => routes::with_budget(1000, 1),
        "general" => routes::general_with_budget(500, 1),
        _ => routes::without_breaks(&routes::WALKABLE.map(|k| (k.name(), k.grid(512, 1))), 1),
    }
}
