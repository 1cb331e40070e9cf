//! Where a route runs if the user does not say.

use gridbreach::internal::fallible;
use gridbreach::{Grid, Position, Role};

use crate::error::Result;

/// The starts or the goals that the map marks, or else its top-left or bottom-right cell. A warning
/// comes with a corner that is a wall, as it is in any maze with a border.
pub fn default_ends(
    grid: &Grid,
    role: Role,
    marked: &[Position],
) -> Result<(Vec<Position>, Option<String>)> {
    if !marked.is_empty() {
        return Ok((fallible::try_copy(marked)?, None));
    }
    let corner = match role {
        Role::Start => Position::new(0, 0),
        _ => Position::new(grid.rows() - 1, grid.cols() - 1),
    };
    let warning = || format!("no {role} is given or marked, and the default {corner} is a wall");
    Ok((vec![corner], grid[corner].is_wall().then(warning)))
}
