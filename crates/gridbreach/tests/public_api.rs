//! The public API as a user's program sees it: its types, traits and error fields. A change that
//! breaks this needs an upgrade step in the changelog.
//!
//! Literals and `.into()` have no types on purpose, since a new `impl` can break their inference.

#![allow(clippy::all, reason = "a new lint must not force an edit")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use gridbreach::{
    Cell, Corners, Error, Field, Grid, Group, Length, Mover, Moves, Outcome, Plan, PlanOutcome,
    Position, Progress, Query, Regions, Role, Route, Searcher, Shortcut, Shortcuts,
};

macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

const _: fn() = || {
    implement!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Cell, Corners, Error, Field, Grid, Group<'static>, Length, Moves, Mover, Outcome, Plan,
        PlanOutcome, Position, Progress, Query, Regions, Role, Route, Shortcut, Shortcuts);
    implement!([Debug + Default + Send + Sync + Unpin + 'static]: Searcher);
    implement!([Eq]: Error, Grid, Outcome, Plan, PlanOutcome, Regions, Route, Shortcuts);
    implement!([Copy + Eq]: Progress, Role, Shortcut);
    implement!([Copy + Default + Eq + Hash]: Cell, Corners, Length, Moves, Position);
    implement!([Ord + Display]: Length, Position);
    implement!([Display]: Role);
    implement!([std::error::Error]: Error);
};

/// `impl Trait` results show their auto traits to callers.
fn shared<T: Send + Sync + Unpin>(value: T) -> T {
    value
}

fn cells<const N: usize>(pairs: [(usize, usize); N]) -> [Position; N] {
    pairs.map(Into::into)
}

/// From `(0, 0)` to `(0, 2)` it is 2 through the wall, or 4 round it.
fn detour() -> Grid {
    Grid::from_rows([[0, 1, 0], [0, 0, 0]]).unwrap()
}

fn across() -> Query {
    Query::new((0, 0), (0, 2))
}

#[test]
fn cells_positions_and_lengths() {
    const HARDNESS: [Option<u8>; 2] = [Cell::WALL.hardness(), Cell::SOLID.hardness()];
    const IS_WALL: [bool; 2] = [Cell::WALL.is_wall(), Cell::OPEN.is_wall()];
    assert_eq!((HARDNESS, IS_WALL), ([Some(1), None], [true, false]));
    assert_eq!([Cell::OPEN, Cell::WALL, Cell::SOLID], [Cell::default(), 1.into(), Cell::from(255)]);
    assert!(matches!(0.into(), Cell::OPEN));
    assert_eq!(u8::from(Cell::from(7)), 7);

    const AT: Position = Position::new(1, 2);
    let Position { row, col } = AT;
    assert_eq!(AT, Position { row, col });
    assert_eq!(AT, (1, 2).into());
    assert_eq!(AT, Position::from(&AT));
    let pair: (_, _) = AT.into();
    assert_eq!(pair, (1usize, 2usize));
    assert!(Position::default() < AT && AT < Position::from((2, 0)));

    let three = Length::from(3);
    assert_eq!(three, 3.into());
    assert_eq!((three.as_whole(), three.as_f64()), (Some(3u64), 3f64));
    assert_eq!([3.0, -1.0, f64::NAN].map(Length::from_f64), [Some(three), None, None]);
    assert!(matches!(Length::default(), Length::ZERO) && Length::ZERO < three);
    assert_eq!(format!("{three:.2} {:.2}", Length::from_f64(2.5).unwrap()), "3 2.50");
}

#[test]
fn grids() -> Result<(), Error> {
    let mut grid = Grid::new(2, 3)?;
    let () = grid.set((0, 1), 1.into())?;
    assert_eq!(grid, detour());
    assert_eq!(grid, Grid::from_vec(2, 3, [0, 1, 0, 0, 0, 0].into_iter().collect())?);
    assert_eq!(grid, Grid::from_rows(vec![vec![0, 1, 0], vec![0; 3]])?);
    assert_eq!(grid, Grid::from_rows(shared(grid.iter_rows()))?);
    assert_eq!(grid.iter_rows().len(), 2);
    assert_eq!(grid.iter_rows().collect::<Vec<&[u8]>>(), [[0, 1, 0], [0, 0, 0]]);
    assert_eq!([grid.rows(), grid.cols(), Grid::MAX_CELLS], [2usize, 3, 1 << 30]);
    assert_eq!((grid.get(Position::new(0, 1)), grid.get((2, 0))), (Some(Cell::WALL), None));

    assert!(!grid.has_terrain());
    let () = grid.set_terrain((1, 0), 3)?;
    assert!(grid.has_terrain());
    assert_eq!([(0, 0), (1, 0), (2, 0)].map(|at| grid.terrain(at)), [Some(1.0), Some(3.0), None]);
    assert_eq!(grid, detour().with_terrain(vec![1, 1, 1, 3, 1, 1])?);
    assert_eq!(grid.length(&across())?, Outcome::Found(6.into()));
    Ok(())
}

#[test]
fn routes() -> Result<(), Error> {
    let grid = detour();
    let outcome: Outcome = grid.route(&across().budget(1u32))?;
    let route: Route = outcome.clone().found().unwrap();
    let (path, broken): (&[Position], &[Position]) = (route.path(), route.broken());
    assert_eq!(path, cells([(0, 0), (0, 1), (0, 2)]));
    assert_eq!(broken, cells([(0, 1)]));
    assert_eq!((route.steps(), route.length(), route.breaks()), (2usize, 2.into(), 1u32));
    assert_eq!(outcome.map::<usize>(move |_| route.steps()), Outcome::<usize>::Found(2));

    for (query, outcome) in [
        (across(), Outcome::Found(4)),
        (across().price(1u32), Outcome::Found(2)),
        (across().price(2.5), Outcome::Found(4)),
        (across().budget(0).price(1), Outcome::Found(4)),
        (across().max_work(1_000_000u64).max_memory(1u64 << 32), Outcome::Found(4)),
        (across().avoid([(1, 1)]), Outcome::Found(2)),
        (across().budget(0).avoid(&cells([(1, 1)])[..]), Outcome::NoRoute),
        (Query::new((0, 0), (1, 2)).budget(0).avoid([(1, 2)]).partial(), Outcome::Partial(2)),
        (Query::between([(0, 0), (1, 1)], vec![Position::new(0, 2)]), Outcome::Found(2)),
    ] {
        let outcome = outcome.map(Length::from);
        assert_eq!(grid.length(&query)?, outcome, "{query:?}");
        assert_eq!(grid.route(&query)?.map(|route| route.length()), outcome);
    }
    assert_eq!(grid.breaks_needed(&across().avoid([(1, 1)]))?, Outcome::Found(1u32));
    Ok(())
}

#[test]
fn diagonal_moves() -> Result<(), Error> {
    assert_eq!((Moves::Four, Corners::Never), Default::default());
    let query = Query::new((0, 0), (1, 1)).budget(0).moves(Moves::Eight);
    for (side, corners, length) in [
        (0, Corners::Never, Some(2.0)),
        (0, Corners::Cut, Some(2f64.sqrt())),
        (1, Corners::Cut, None),
        (1, Corners::Squeeze, Some(2f64.sqrt())),
    ] {
        let grid = Grid::from_rows([[0, 1], [side, 0]])?;
        let found = grid.length(&query.clone().corners(corners))?.found();
        let rounded = |length: f64| (length * 1e6).round();
        assert_eq!(found.map(Length::as_f64).map(rounded), length.map(rounded));
    }
    Ok(())
}

#[test]
fn tradeoffs_fields_and_shortcuts() -> Result<(), Error> {
    let grid = detour();
    let routes: Vec<Route> = grid.tradeoff(&across())?.found().unwrap();
    let pairs: Vec<_> = routes.iter().map(|route| (route.breaks(), route.steps())).collect();
    assert_eq!(pairs, [(0, 4), (1, 2)]);

    let field: Field = grid.field(&Query::around([(0, 0)]).max_length(3))?.found().unwrap();
    assert_eq!((field.rows(), field.cols()), (2usize, 3usize));
    let lengths: Vec<_> = shared(field.lengths()).map(|length| length?.as_whole()).collect();
    assert_eq!(lengths, [Some(0), None, None, Some(1), Some(2), Some(3)]);
    assert_eq!((field.length((1, 2)), field.route((0, 2))), (Some(3.into()), None));
    let around = Query::around([(0, 0)]).budget(1).max_length(Length::from(2));
    assert_eq!(grid.field(&around)?.found().unwrap().route((0, 2)).as_ref(), routes.last());

    let shortcuts: Shortcuts = grid.shortcuts(&across())?.found().unwrap();
    let walls: &[Shortcut] = shortcuts.walls();
    let walls: Vec<_> = walls.iter().map(|wall| (wall.at(), wall.length(), wall.saves())).collect();
    assert_eq!(shortcuts.length(), Some(4.into()));
    assert_eq!(walls, [((0, 1).into(), 2.into(), Some(2.into()))]);
    Ok(())
}

#[test]
fn searchers_and_caps() -> Result<(), Error> {
    let (grid, query, mut searcher) = (detour(), across(), Searcher::new());
    assert_eq!(searcher.route(&grid, &query), grid.route(&query));
    assert_eq!(searcher.length(&grid, &query), grid.length(&query));
    assert_eq!(searcher.breaks_needed(&grid, &query), grid.breaks_needed(&query));
    assert_eq!(searcher.tradeoff(&grid, &query), grid.tradeoff(&query));
    assert_eq!(searcher.shortcuts(&grid, &query), grid.shortcuts(&query));
    assert_eq!(searcher.field(&grid, &query)?.found().unwrap().length((0, 2)), Some(4.into()));

    let (large, around) = (Grid::new(2000, 2000)?, Query::around([(0, 0)]));
    let mut calls = Vec::new();
    let mut stopped = Searcher::default().watch(move || {
        calls.push(());
        ControlFlow::Break(())
    });
    assert!(matches!(stopped.field(&large, &around.clone().budget(1))?, Outcome::LimitReached));
    assert!(matches!(large.field(&around.clone().max_work(1))?, Outcome::LimitReached));
    assert!(matches!(large.field(&around.max_memory(1))?, Outcome::LimitReached));
    Ok(())
}

#[test]
fn groups() -> Result<(), Error> {
    let mut grid = Grid::from_rows([[0, 2, 0, 255, 0]])?;
    let regions: Regions = grid.regions();
    let (members, cut_off): (&[Position], &[Position]) = (regions.members(), regions.cut_off());
    assert_eq!((members, cut_off), (&cells([(0, 0), (0, 2)])[..], &cells([(0, 4)])[..]));

    let mut last = None;
    let group = Group::new(members).time_limit(Duration::from_secs(60)).max_memory(1u64 << 32);
    let outcome = grid.connect(&group.watch(|progress: Progress| {
        last = Some((progress.breaks(), progress.lower_bound()));
        ControlFlow::Continue(())
    }))?;
    assert!(matches!(last, Some((2u64, 0..=2u64))));
    let PlanOutcome::Found(plan) = outcome else { panic!("{outcome:?}") };
    assert_eq!((plan.breaks(), plan.lower_bound(), plan.optimal()), (2u64, 2u64, true));
    assert_eq!((plan.members(), plan.broken()), (members, &cells([(0, 1)])[..]));
    assert_eq!(shared(plan.ways(&grid)).len(), 2);
    let ways: Vec<Vec<_>> = plan.ways(&grid).map(|way| shared(way).collect()).collect();
    assert_eq!(ways, [&cells([(0, 0)])[..], &cells([(0, 2), (0, 1), (0, 0)])]);
    let () = grid.open(&plan)?;
    assert_eq!(grid.get((0, 1)), Some(Cell::OPEN));

    let sealed = grid.connect(&Group::new([(0, 0), (0, 4)]))?;
    let PlanOutcome::Sealed { cut_off, .. } = sealed else { panic!("{sealed:?}") };
    assert_eq!(cut_off, vec![Position::new(0, 4)]);

    let prison = Grid::from_rows([[255, 3, 255], [255, 0, 255], [255; 3]])?;
    let plan: Option<Plan> = prison.escape(&Group::new([(1, 1)]).quick())?.found();
    assert_eq!(plan.map(|plan| plan.breaks()), Some(3));
    Ok(())
}

#[test]
fn errors() {
    macro_rules! refused {
        ($result:expr, $error:pat) => {
            let error: Error = $result.unwrap_err();
            assert!(matches!(error, $error), "{error}");
        };
    }
    const FAR: Position = Position::new(5, 6);
    const SOLID: Position = Position::new(0, 1);
    let mut grid = Grid::from_rows([[0, 255, 0]]).unwrap();
    refused!(Grid::new(0, 1), Error::Empty);
    refused!(Grid::new(usize::MAX, 2), Error::TooLarge { rows: usize::MAX, cols: 2usize, .. });
    refused!(
        Grid::from_rows([vec![0; 2], vec![0; 3]]),
        Error::Ragged { row: 1usize, found: 3usize, expected: 2usize, .. }
    );
    refused!(
        Grid::from_vec(2, 3, vec![0]),
        Error::WrongSize { found: 1usize, rows: 2usize, cols: 3usize, .. }
    );
    refused!(grid.set_terrain(SOLID, 0), Error::FreeTerrain { at: SOLID, .. });
    refused!(
        grid.set(FAR, Cell::OPEN),
        Error::OffMap { role: Role::Cell, at: FAR, rows: 1usize, cols: 3usize, .. }
    );
    refused!(grid.route(&across().avoid([FAR])), Error::OffMap { role: Role::Avoid, .. });
    refused!(
        grid.route(&Query::new(SOLID, (0, 0))),
        Error::OnSolid { role: Role::Start, at: SOLID, .. }
    );
    refused!(grid.route(&Query::new((0, 0), SOLID)), Error::OnSolid { role: Role::Goal, .. });
    refused!(grid.escape(&Group::new(cells([]))), Error::Missing { role: Role::Member, .. });
    refused!(grid.route(&across().max_length(1)), Error::Unsupported { .. });
}

/// The errors that only huge maps give, and fields whose wording may change.
const _: fn(Error) -> Option<(u64, [&'static str; 2])> = |error| match error {
    Error::NeedsMemory { bytes, .. } => Some((bytes, [""; 2])),
    Error::Unsupported { question, option, .. } => Some((0, [question, option])),
    Error::Overflow => Some(Default::default()),
    _ => None,
};
