//! Cheap measures of a problem, by which a search is chosen.

use super::checked::Problem;
use super::distance::BoundingBox;

const SAMPLES: u32 = 128;

impl Problem<'_> {
    pub fn map_area(&self) -> u64 {
        (self.mover.grid.rows() * self.mover.grid.cols()) as u64
    }

    pub fn end_count(&self) -> u64 {
        (self.starts.len() + self.goals.len()) as u64
    }

    /// The rows and columns of the box around the ends, or around a sample if they are many.
    pub fn box_around_ends(&self) -> (u64, u64) {
        let [starts, goals] = [self.starts, self.goals]
            .map(|ends| ends.iter().step_by(1 + ends.len() / SAMPLES as usize));
        let (rows, cols) = BoundingBox::around(starts.chain(goals)).size();
        (rows as u64, cols as u64)
    }

    /// About the area that a search between the ends explores.
    pub fn area_between_ends(&self) -> u64 {
        let ((rows, cols), grid) = (self.box_around_ends(), self.mover.grid);
        let side = (rows + cols) / 2;
        side.max(rows).min(grid.rows() as u64) * side.max(cols).min(grid.cols() as u64)
    }

    /// Among a sample of the open cells, the share that are the corner of an open square of four.
    /// It is 0 in a maze and 1 on an empty map.
    pub fn open_share(&self) -> f64 {
        let (mover, stride) = (&self.mover, self.mover.grid.stride());
        let cells = (mover.grid.bytes().len() - stride - 1) as u64;
        // Multiples of the golden ratio spread evenly, and fall in step with no pattern.
        let sample = (1..=SAMPLES).map(|nth| u64::from(nth.wrapping_mul(0x9E37_79B9)));
        let is_open = |cell: usize| mover.hardness(cell) == 0;
        let (mut open, mut squares) = (0u32, 0u32);
        for cell in
            sample.map(|share| ((share * cells) >> 32) as usize).filter(|&cell| is_open(cell))
        {
            open += 1;
            squares +=
                u32::from([1, stride, stride + 1].iter().all(|offset| is_open(cell + offset)));
        }
        f64::from(squares) / f64::from(open.max(1))
    }
}
