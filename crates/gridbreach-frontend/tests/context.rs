//! What a binding does: options by name in, answers as JSON out.

use gridbreach::{Cell, Grid, Position};
use gridbreach_frontend::context::{Batch, Context, Edit, Ends, History, Why};
use gridbreach_frontend::options::Value::{self, *};
use gridbreach_frontend::options::{Options, Question, Request};
use gridbreach_frontend::{ErrorKind, Result, spare_bytes};
use serde_json::{json, to_value};

fn grid() -> Grid {
    Grid::from_rows([[0, 2, 0], [0, 0, 0]]).unwrap()
}

fn options(question: Question, grid: &Grid, given: &[(&str, Value)]) -> Result<Options> {
    let mut options = Options::new(question, grid);
    given.iter().try_for_each(|(name, value)| options.set(name, value.clone()))?;
    Ok(options)
}

fn route(given: &[(&str, Value)]) -> Result<serde_json::Value> {
    let (grid, starts, goals) = (&grid(), &[Position::new(0, 0)], &[Position::new(0, 2)]);
    let request = Request { grid, starts, goals, options: &options(Question::Route, grid, given)? };
    Ok(Context::new(None).route(request, Why::Count)?.map_or_else(to_value, to_value).unwrap())
}

#[test]
fn each_option_reaches_the_engine() {
    let budget = || ("budget", Number(2.0));
    let diagonals =
        [("moves", Number(8.0)), ("corners", Word("cut".into())), ("diagonal", Number(1.25))];
    for (given, length) in [
        (&[][..], json!(4)),
        (&[budget()], json!(2)),
        (&[("price", Number(0.5))], json!(2)),
        (&[("price", Number(0.5)), ("budget", Number(1.0))], json!(4)),
        (&diagonals, json!(2.5)),
        (&[("walls", Readings(vec![(2.0, Cell::OPEN)]))], json!(2)),
        (&[budget(), ("max_hardness", Number(1.0))], json!(4)),
        (&[("avoid", Places(vec![[1, 1]]))], json!(2)),
        (&[("extra", SomeCells(vec![([1, 1], 0.5)]))], json!(4.5)),
        (&[("extra", EveryCell(vec![0.0, 0.0, 3.0, 0.0, 0.0, 0.0]))], json!(7)),
        (&[("size", Number(2.0))], json!(1)),
    ] {
        assert_eq!(route(given).unwrap()["length"], length, "{given:?}");
    }
    let capped = route(&[("max_work", Number(0.0)), ("price", Number(0.5))]).unwrap();
    assert_eq!(capped, json!({"status": "limit_reached"}));
}

#[test]
fn an_error_has_a_kind_and_names_its_option() {
    for (name, value, cause) in [
        ("moves", Number(6.0), "4 or 8"),
        ("corners", Word("round".into()), "never, cut or squeeze"),
        ("diagonal", Number(3.0), "from 1 to 2"),
        ("size", Number(3.0), "shorter side"),
        ("price", Number(f64::INFINITY), "finite"),
        ("budget", Number(0.5), "a whole number"),
        ("extra", SomeCells(vec![([0, 0], -1.0)]), "at (0, 0) must be"),
    ] {
        let error = route(&[(name, value)]).unwrap_err();
        assert_eq!((error.kind(), error.option()), (ErrorKind::BadValue, Some(name)));
        let message = error.message(&str::to_uppercase);
        assert!(message.starts_with(&name.to_uppercase()) && message.contains(cause), "{message}");
    }
    let kind = |name, value| route(&[(name, value)]).unwrap_err().kind();
    assert_eq!(kind("max_length", Number(1.0)), ErrorKind::UnknownOption);
    assert_eq!(kind("avoid", Places(vec![[-1, 0]])), ErrorKind::OffMap);
}

#[test]
fn a_solid_end_refuses_its_query_alone() {
    let grid = &Grid::from_rows([[0, 255, 0], [0, 0, 0]]).unwrap();
    let pairs = [[0, 1], [0, 0], [0, 0], [0, 1], [0, 2], [0, 0], [0, 1]];
    let ends = &Ends::new(pairs.into_iter(), [1, 2, 1].into_iter(), (2, 3)).unwrap();
    let options = &options(Question::Routes, grid, &[("threads", Number(2.0))]).unwrap();
    let batch = Batch { grid, options, ends, budgets: &[], why: Why::Cause, watcher: None };
    let statuses = batch.run(|_, reply, _| reply.map_or_else(|it| it.status(), |it| it.status()));
    assert_eq!(statuses.unwrap(), ["sealed", "found", "sealed"]);
}

#[test]
fn a_version_outlives_any_edits_and_a_bad_edit_changes_nothing() {
    let mut history = History::new(grid().into());
    let first = history.version();
    for bad in [
        Edit::Cell([0, 1], 256.0),
        Edit::Terrain([0, 1], 0.0),
        Edit::Cell([2, 0], 0.0),
        Edit::Link([[0, 0], [0, 3]], Some(1.0)),
        Edit::Link([[0, 0], [0, 2]], Some(0.0)),
        Edit::Forbid([[0, 0], [1, 1]], true),
    ] {
        assert!(history.edit([Edit::Cell([0, 1], 7.0), bad].into_iter()).is_err());
        assert!(history.is_at(&first) && *history.latest() == grid());
    }
    for turn in 1..100 {
        let edits = [
            Edit::Cell([0, 1], turn.into()),
            Edit::Terrain([0, 1], turn.into()),
            Edit::Link([[0, 0], [1, 2]], (turn % 3 > 0).then_some(turn.into())),
            Edit::Forbid([[0, 0], [1, 0]], turn % 2 == 1),
        ];
        history.edit(edits.into_iter()).unwrap();
        assert_eq!(*first.grid().unwrap(), grid());
    }
}

#[test]
fn a_flow_that_is_dropped_serves_the_next() {
    let grid = &Grid::new(100, 100).unwrap();
    let options = &Options::new(Question::Flow, grid);
    let request = Request { grid, starts: &[], goals: &[Position::new(0, 0)], options };
    let flow = || Context::new(None).flow(request).unwrap().unwrap();
    drop(flow());
    assert!(spare_bytes() > 0);
    let next = flow();
    assert_eq!((spare_bytes(), next.flow().cost((99, 99))), (0, Some(198.0)));
}
