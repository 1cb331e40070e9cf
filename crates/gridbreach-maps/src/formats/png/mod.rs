//! PNG maps: a pixel, or a square of pixels, for each cell.

mod pixels;
mod shades;

use gridbreach::internal::fallible::TryVec;

use self::pixels::{Pixels, decode};
use self::shades::{LIGHT, Shades, brightness, key, smoothing};
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::parse::cells::Cells;
use crate::parse::legend::Meaning;
use crate::parse::settings::Settings;

pub(crate) fn read(
    bytes: &[u8],
    settings: &Settings,
    warnings: &mut Vec<Message>,
) -> Result<Cells, Fault> {
    let (legend, cell_size) = (&settings.legend, settings.cell_size);
    let colours: Vec<[u8; 3]> = legend.colours().keys().copied().collect();
    let mut meanings = vec![Meaning::OPEN, Meaning::WALL];
    meanings.extend(legend.colours().values());
    let size = cell_size.unwrap_or(1);
    let mut shades = Shades::new();
    let is_middle = |at: usize| size == 1 || at % size == size / 2;
    // The classes are 0 for light, 1 for dark, and from 2 on the legend's colours.
    let pixels = decode(bytes, |[x, y], colour, is_transparent| {
        if let Ok(index) = colours.binary_search(&colour) {
            return 2 + index as u8;
        }
        let brightness = brightness(colour);
        if is_middle(x) && is_middle(y) {
            shades.add(colour, brightness, is_transparent);
        }
        u8::from(brightness < LIGHT)
    })?;
    let Pixels { width, height, .. } = pixels;

    for (class, &colour) in (2..=u8::MAX).zip(&colours) {
        if memchr::memchr(class, &pixels.classes).is_none() {
            let absent = format!("no pixel has the legend's colour {}", key(colour));
            if let Some(near) = shades.near(colour) {
                let fault = Fault::new(format!("{absent}, but some have {}", key(near)));
                return Err(fault.with_help("name that colour instead, or leave the entry out"));
            }
            warnings.push(absent.into());
        }
    }
    if width % size != 0 || height % size != 0 {
        let cause = format!(
            "an image {width} pixels wide and {height} high does not divide into cells of {size}"
        );
        let help = Message::from("crop its margin, or pass another size")
            + match pixels.square_size() {
                Some(size) => Message::from(", such as ") + Hint::CellSize(Some(size)),
                None => Message::from(" with ") + Hint::CellSize(None),
            };
        return Err(Fault::new(cause).with_help(help));
    }
    shades.check_contrast(legend)?;
    shades.check_third_shade(&[0; 256]).or_else(|fault| match size {
        // Few images get here, so only those pay for a second byte a pixel.
        1 => {
            shades.check_third_shade(&smoothing(&decode(bytes, |_, colour, _| brightness(colour))?))
        }
        _ => Err(fault),
    })?;
    if cell_size.is_none()
        && let Some(side) = pixels.square_size()
    {
        let [square, pixel] = [side, 1].map(|size| Hint::CellSize(Some(size)));
        let help = Message::from("pass ")
            + square
            + " if a square is a cell, or "
            + pixel
            + " if a pixel is";
        return Err(
            Fault::new(format!("the image is made of squares of {side} pixels")).with_help(help)
        );
    }

    if size == 1 {
        return pixels.into_cells(&meanings);
    }
    let mut cells = Cells::with_shape(height / size, width / size)?;
    cells.rows = height / size;
    for index in 0..cells.rows * cells.cols {
        let (row, col) = (index / cells.cols, index % cells.cols);
        let (class, is_uniform) = pixels.square(row * size, col * size, size);
        let meaning = meanings[usize::from(class)];
        // A mark may be a dot in its cell.
        if !is_uniform && matches!(meaning, Meaning::Value(_)) {
            let help = Message::from("change ")
                + Hint::CellSize(None)
                + ", or scale the image down to a pixel a cell";
            let cause = format!("the square of the cell ({row}, {col}) is not of one colour");
            return Err(Fault::new(cause).with_help(help));
        }
        cells.push(meaning)?;
    }
    Ok(cells)
}

impl Pixels {
    /// A cell for each pixel, in place.
    fn into_cells(self, meanings: &[Meaning]) -> Result<Cells, Fault> {
        let (mut values, mut marks) = (self.classes, Vec::new());
        for (index, value) in values.iter_mut().enumerate() {
            *value = match meanings[usize::from(*value)] {
                Meaning::Value(value) => value,
                Meaning::Mark(mark) => {
                    marks.try_push((index, mark))?;
                    0
                }
            };
        }
        Ok(Cells { values, marks, rows: self.height, cols: self.width, ..Cells::default() })
    }

    /// The class of a square's middle pixel, and whether the square is uniformly of that class. Its
    /// outer quarter is ignored, since grid lines and smoothing lie there.
    fn square(&self, top: usize, left: usize, size: usize) -> (u8, bool) {
        let class = self.classes[(top + size / 2) * self.width + left + size / 2];
        let margin = (size + 1) / 4;
        let row = |y: usize| &self.classes[(top + y) * self.width + left..][margin..size - margin];
        (class, (margin..size - margin).all(|y| row(y).iter().all(|&other| other == class)))
    }

    /// The side of the largest squares of one class that tile the image, if it is not all alike
    /// and they are larger than a pixel.
    fn square_size(&self) -> Option<usize> {
        let (mut size, mut is_blank) = (gcd(self.width, self.height), true);
        let mut above = &self.classes[..self.width];
        for (y, row) in self.classes.chunks(self.width).enumerate() {
            let changes = (1..self.width).filter(|&x| row[x] != row[x - 1]);
            for edge in changes.chain((row != above).then_some(y)) {
                (size, is_blank) = (gcd(size, edge), false);
            }
            if size == 1 {
                return None;
            }
            above = row;
        }
        (!is_blank).then_some(size)
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
