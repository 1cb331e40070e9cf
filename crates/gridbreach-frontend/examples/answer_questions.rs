//! Rust's part in `js/test/agreement.test.ts`: JSON questions in, the essence of each answer out.
//! It uses only the engine's public API, and nothing of this crate.

use std::collections::BTreeMap;
use std::error::Error;

use gridbreach::{Cell, Grid, Group, Length, Outcome, Position, Query, Route};
use serde::Deserialize;
use serde_json::{Value, from_value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Pair = (usize, usize);
type Pairs = Vec<Pair>;

#[derive(Deserialize)]
struct Question {
    name: String,
    cells: Vec<Vec<u8>>,
    terrain: Option<Vec<Vec<f64>>>,
    starts: Option<Pairs>,
    goals: Option<Pairs>,
    #[serde(default)]
    links: Vec<(Pair, Pair, f64)>,
    #[serde(default)]
    forbidden: Vec<(Pair, Pair)>,
    options: BTreeMap<String, Value>,
}

fn main() -> Result<()> {
    let questions: Vec<Question> = serde_json::from_reader(std::io::stdin().lock())?;
    let answers = questions.into_iter().map(answer).collect::<Result<Vec<_>>>()?;
    println!("{}", json!(answers));
    Ok(())
}

fn answer(question: Question) -> Result<Option<Value>> {
    let Question { name, cells, terrain, starts, goals, links, forbidden, mut options } = question;
    let mut grid = Grid::from_rows(cells)?;
    if let Some(terrain) = terrain {
        grid = grid.with_terrain(terrain.concat())?;
    }
    links.into_iter().try_for_each(|(from, to, length)| grid.link(from, to, length))?;
    forbidden.into_iter().try_for_each(|(from, to)| grid.forbid(from, to))?;
    let from_border = starts.is_none();
    let goals = goals.or(starts.clone().filter(|_| name == "matrix"));
    let starts = if name == "flow" { vec![] } else { starts.unwrap_or(vec![(0, 0)]) };
    let corner = (grid.rows() - 1, grid.cols() - 1);
    let goals = if name == "field" { vec![] } else { goals.unwrap_or(vec![corner]) };
    let top = options.remove("top").map_or(Ok(usize::MAX), from_value)?;
    let group = options.remove("quick").iter().fold(Group::new(starts.clone()), |it, _| it.quick());
    let query = &query(Query::between(starts, goals), options)?;

    Ok(match &*name {
        "route" => match grid.route(query)? {
            Outcome::Found(found) | Outcome::Partial(found) => Some(route(&found)),
            _ => None,
        },
        "tradeoff" => grid.tradeoff(query)?.found().map(|all| all.iter().map(route).collect()),
        "field" => (grid.field(query)?.found())
            .map(|field| field.lengths().map(|length| length.map(Length::as_f64)).collect()),
        "flow" => grid.flow(query)?.found().map(|flow| flow.costs().collect()),
        "shortcuts" => grid.shortcuts(query)?.found().map(|found| {
            let walls = found.walls().iter().take(top);
            walls.map(|it| json!([[it.at().row, it.at().col], it.length().as_f64()])).collect()
        }),
        "chokepoints" => grid.chokepoints(query)?.found().map(|found| pairs(found.cells())),
        "matrix" => (grid.matrix(query)?.found())
            .map(|rows| rows.concat().into_iter().map(|it| it.map(Length::as_f64)).collect()),
        "seal" => {
            let query = if from_border { &query.clone().without_starts() } else { query };
            grid.seal(query)?.found().map(|seal| pairs(seal.cells()))
        }
        "escape" => grid.escape(&group)?.found().map(|plan| pairs(plan.broken())),
        _ => grid.connect(&group)?.found().map(|plan| pairs(plan.broken())),
    })
}

fn query(mut query: Query, options: BTreeMap<String, Value>) -> Result<Query> {
    for (name, value) in options {
        query = match &*name {
            "budget" => query.budget(from_value(value)?),
            "price" => query.price(from_value::<f64>(value)?),
            "moves" => query.moves(value.to_string().parse()?),
            "corners" => query.corners(from_value::<String>(value)?.parse()?),
            "diagonal" => query.diagonal(from_value(value)?),
            "walls" => from_value::<BTreeMap<u8, i8>>(value)?
                .into_iter()
                .fold(query, |it, (hardness, cell)| it.wall(hardness, Cell::from(cell as u8))),
            "maxHardness" => query.max_hardness(from_value(value)?),
            "size" => query.size(from_value(value)?),
            "avoid" => query.avoid(from_value::<Pairs>(value)?),
            "extra" => query.extra(from_value::<Vec<((usize, usize), f64)>>(value)?),
            "maxLength" => query.max_length(Length::from_f64(from_value(value)?).ok_or(name)?),
            "within" => query.within(from_value::<f64>(value)?),
            "sight" => query.sight(),
            "footprint" => from_value(value).map(|(rows, cols)| query.footprint(rows, cols))?,
            "keep" => query.keep(from_value::<Pairs>(value)?),
            "partial" => query.partial(),
            "fewestTurns" => query.fewest_turns(),
            _ => return Err(format!("unknown option {name}").into()),
        };
    }
    Ok(query)
}

fn route(route: &Route) -> Value {
    json!([route.length().as_f64(), route.breaks(), pairs(route.path())])
}

fn pairs(cells: &[Position]) -> Value {
    cells.iter().map(|at| json!([at.row, at.col])).collect()
}
