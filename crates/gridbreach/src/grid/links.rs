//! Links: moves between any two cells, such as stairs and teleporters.

use std::ops::Range;

use super::terrain::REAL_COSTS;
use super::{BLOCK, Grid, Sense};
use crate::collections::fallible::{self, OutOfMemory};
use crate::{Error, Position, Role};

/// One more move than the grid's own. See [`Grid::link`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The cell that it leaves.
    pub from: Position,
    /// The cell that it enters.
    pub to: Position,
    /// Its length, which stands in place of terrain.
    pub length: f64,
}

impl Link {
    /// The end that has the link in this sense, and then the other.
    #[inline(always)]
    pub(crate) fn ends(&self, sense: Sense) -> [Position; 2] {
        if sense == Sense::Leaving { [self.from, self.to] } else { [self.to, self.from] }
    }
}

#[derive(Clone, Default)]
pub struct Links {
    /// For each [`Sense`] and each row of blocks, the links with that end there, in [`order`].
    bands: [Vec<Vec<Link>>; 2],
    count: usize,
}

/// Columns come first, so that the links of a tile lie together.
fn order([own, other]: [Position; 2]) -> (usize, usize, Position) {
    (own.col, own.row, other)
}

impl Links {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &Link> + Clone {
        self.bands[0].iter().flatten()
    }

    /// The links that leave or enter a cell.
    #[inline]
    pub fn at(&self, at: Position, sense: Sense) -> &[Link] {
        let Some(band) = self.bands[sense as usize].get(at.row / BLOCK) else { return &[] };
        let is_before = |link: &Link| order(link.ends(sense)) < order([at, Position::default()]);
        let rest = &band[band.partition_point(is_before)..];
        &rest[..rest.iter().take_while(|link| link.ends(sense)[0] == at).count()]
    }

    /// The same for a rectangle of cells.
    pub fn among(
        &self,
        (rows, cols): (Range<usize>, Range<usize>),
        sense: Sense,
    ) -> impl Iterator<Item = &Link> {
        let bands = self.bands[sense as usize].iter().take(rows.end.div_ceil(BLOCK));
        let in_columns = bands.skip(rows.start / BLOCK).flat_map(move |band| {
            let place = |col| band.partition_point(|link| link.ends(sense)[0].col < col);
            &band[place(cols.start)..place(cols.end)]
        });
        in_columns.filter(move |link| rows.contains(&link.ends(sense)[0].row))
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let mut bands = [Vec::new(), Vec::new()];
        for (copies, own) in bands.iter_mut().zip(&self.bands) {
            copies.try_reserve_exact(own.len())?;
            for band in own {
                copies.push(fallible::try_copy(band)?);
            }
        }
        Ok(Self { bands, count: self.count })
    }

    /// Adds or replaces a link, or takes it away. A lack of memory changes nothing.
    fn set(&mut self, rows: usize, link: Link, is_kept: bool) -> Result<(), OutOfMemory> {
        let senses = [Sense::Leaving, Sense::Entering];
        for (bands, sense) in self.bands.iter_mut().zip(senses) {
            bands.try_reserve(rows.div_ceil(BLOCK) - bands.len())?;
            bands.resize_with(rows.div_ceil(BLOCK), Vec::new);
            bands[link.ends(sense)[0].row / BLOCK].try_reserve(1)?;
        }
        let mut was_there = false;
        for (bands, sense) in self.bands.iter_mut().zip(senses) {
            let (band, key) =
                (&mut bands[link.ends(sense)[0].row / BLOCK], order(link.ends(sense)));
            let place = band.partition_point(|other| order(other.ends(sense)) < key);
            was_there = band.get(place).is_some_and(|other| order(other.ends(sense)) == key);
            match (was_there, is_kept) {
                (true, true) => band[place] = link,
                (true, false) => drop(band.remove(place)),
                (false, true) => band.insert(place, link),
                (false, false) => {}
            }
        }
        self.count = self.count + usize::from(is_kept) - usize::from(was_there);
        Ok(())
    }
}

impl Grid {
    /// Adds a move from one cell to any other: stairs, a teleporter, or the edge of a map that
    /// wraps. It leads one way, so call this twice for both. It replaces any link between the two.
    ///
    /// Its length stands in place of terrain. Hardness, extras and avoided cells count as on any
    /// move into `to`. A question or a mover that cannot honour links is an [`Error::Unsupported`].
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let mut grid = Grid::from_rows([[0, 0, 255, 0, 0]])?;
    /// grid.link((0, 1), (0, 3), 5)?;
    /// let route = grid.route(&Query::new((0, 0), (0, 4)))?.found().unwrap();
    /// assert_eq!((route.steps(), route.length().as_f64()), (3, 7.0));
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an end is off the map, or the length is not from 10⁻¹² to 10¹².
    pub fn link(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
        length: impl Into<f64>,
    ) -> Result<(), Error> {
        let link = Link { from: from.into(), to: to.into(), length: length.into() };
        check_link_length(link.from, link.length)?;
        self.set_link(link, true)
    }

    /// Takes away the link from one cell to another, if there is one.
    ///
    /// # Errors
    /// If an end is off the map.
    pub fn unlink(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
    ) -> Result<(), Error> {
        self.set_link(Link { from: from.into(), to: to.into(), length: 0.0 }, false)
    }

    /// The length of the link from one cell to another, if there is one.
    pub fn link_length(&self, from: impl Into<Position>, to: impl Into<Position>) -> Option<f64> {
        let (from, to) = (from.into(), to.into());
        let band = self.links.bands[Sense::Leaving as usize].get(from.row / BLOCK)?;
        let place = band.binary_search_by_key(&order([from, to]), |it| order([it.from, it.to]));
        place.ok().map(|place| band[place].length)
    }

    /// Every link, in an order that is the same for equal grids.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        self.links.iter().copied()
    }

    fn set_link(&mut self, link: Link, is_kept: bool) -> Result<(), Error> {
        self.locate(link.from, Role::Link)?;
        self.locate(link.to, Role::Link)?;
        if self.link_length(link.from, link.to) != is_kept.then_some(link.length) {
            self.links.set(self.rows, link, is_kept)?;
            self.note_edit_of_move([link.from, link.to]);
        }
        Ok(())
    }
}

/// Refuses a length that [`Grid::link`] would.
pub fn check_link_length(from: Position, length: f64) -> Result<(), Error> {
    let (what, allowed) = ("the length of the link", "a positive number, from 1e-12 to 1e12");
    let error = Error::BadValue { what, at: Some(from), allowed };
    if REAL_COSTS.contains(&length) { Ok(()) } else { Err(error) }
}
