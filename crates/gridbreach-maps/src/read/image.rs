//! PNG maps: a pixel, or a square of pixels, for each cell.

use std::io::Cursor;

use png::{Decoder, DecodingError, Limits, Transformations};

use super::cells::Cells;
use super::legend::{Legend, Meaning};
use crate::Fault;

const MAX_PIXELS: u64 = 1 << 28;
/// Deflate cannot shrink data further than this.
const BEST_COMPRESSION: u64 = 1032;
/// What the decoder may take for its own row buffers.
const DECODER_MEMORY: usize = 64 << 20;

/// The passes of an image, each as its first column and row and its steps across and down.
const ONE_PASS: &[[usize; 4]] = &[[0, 0, 1, 1]];
const ADAM7: &[[usize; 4]] = &[
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// An image as a byte for each pixel: 0 light, 1 dark, and from 2 on the legend's colours.
struct Pixels {
    width: usize,
    height: usize,
    kinds: Vec<u8>,
}

pub(super) fn read(
    bytes: &[u8],
    legend: &Legend,
    cell_size: Option<usize>,
    warnings: &mut Vec<String>,
) -> Result<Cells, Fault> {
    let colours: Vec<[u8; 3]> = legend.colours().keys().copied().collect();
    let mut meanings = vec![Meaning::OPEN, Meaning::WALL];
    meanings.extend(legend.colours().values());
    let pixels = decode(bytes, &colours)?;
    let Pixels { width, height, .. } = pixels;

    for (kind, [red, green, blue]) in (2..=u8::MAX).zip(colours) {
        if memchr::memchr(kind, &pixels.kinds).is_none() {
            warnings.push(format!(
                "no pixel has the legend's colour rgb:{red:02x}{green:02x}{blue:02x}"
            ));
        }
    }
    let size = cell_size.unwrap_or(1);
    let suggestion = || {
        let size = pixels.square_size()?;
        Some(format!(
            "the image is made of squares of {size} pixels; if each is a cell, pass --cell-size {size}"
        ))
    };
    if width % size != 0 || height % size != 0 {
        let cause = format!(
            "an image {width} pixels wide and {height} high does not divide into cells of {size}"
        );
        let mend = suggestion().unwrap_or_else(|| "crop its margin, or change --cell-size".into());
        return Err(Fault::new(cause).with_mend(mend));
    }
    if cell_size.is_none() {
        warnings.extend(suggestion());
    }

    let mut cells = Cells::with_shape(height / size, width / size)?;
    cells.rows = height / size;
    if size == 1 {
        pixels.kinds.iter().for_each(|&kind| cells.push(meanings[usize::from(kind)]));
        return Ok(cells);
    }
    let mut mixed = 0;
    for index in 0..cells.rows * cells.cols {
        let (kind, is_clear) =
            pixels.square(index / cells.cols * size, index % cells.cols * size, size);
        cells.push(meanings[usize::from(kind)]);
        mixed += usize::from(!is_clear);
    }
    if mixed > 0 {
        let all = cells.values.len();
        warnings.push(format!(
            "{mixed} of {all} cells are not of one colour and were read by their middle pixel; check --cell-size"
        ));
    }
    Ok(cells)
}

impl Pixels {
    /// The kind of a square's middle pixel, and whether the square is clearly of that kind. Its
    /// rim is left out where it has one to spare, since grid lines and smoothing lie there.
    fn square(&self, top: usize, left: usize, size: usize) -> (u8, bool) {
        let kind = self.kinds[(top + size / 2) * self.width + left + size / 2];
        let rim = size / 4;
        let row = |y: usize| &self.kinds[(top + y) * self.width + left..][rim..size - rim];
        (kind, (rim..size - rim).all(|y| row(y).iter().all(|&other| other == kind)))
    }

    /// The side of the largest squares of one kind that tile the image, if it is not all alike
    /// and they are larger than a pixel.
    fn square_size(&self) -> Option<usize> {
        let (mut size, mut is_blank) = (gcd(self.width, self.height), true);
        let mut above = &self.kinds[..self.width];
        for (y, row) in self.kinds.chunks(self.width).enumerate() {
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

/// Decodes a row at a time, so that memory is a byte a pixel whatever the colour depth.
fn decode(bytes: &[u8], colours: &[[u8; 3]]) -> Result<Pixels, Fault> {
    if !is_png(bytes) {
        return Err(Fault::new("the file is not a PNG image").with_mend("leave out --format"));
    }
    let mut decoder =
        Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: DECODER_MEMORY });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    check_promise(header, bytes.len())?;
    let (width, height) = (header.width as usize, header.height as usize);
    let passes = if header.interlaced { ADAM7 } else { ONE_PASS };

    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader
        .info()
        .frame_control
        .is_some_and(|frame| (frame.width, frame.height) != reader.info().size())
    {
        return Err(Fault::new("the PNG is damaged: its first frame does not fill it"));
    }
    let channels = reader.output_color_type().0.samples();
    let mut kinds = vec![0; width * height];
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down) {
            let row = reader.next_row().map_err(damaged)?;
            let row = row.ok_or_else(|| Fault::new("the PNG is cut short"))?;
            let targets = kinds[y * width..][left..width].iter_mut().step_by(across);
            for (kind, pixel) in targets.zip(row.data().chunks_exact(channels)) {
                *kind = kind_of(on_white(pixel), colours);
            }
        }
    }
    // The checksum of the pixels comes after them.
    reader.next_row().map_err(damaged)?;
    Ok(Pixels { width, height, kinds })
}

fn check_promise(header: &png::Info, file_size: usize) -> Result<(), Fault> {
    let (width, height) = header.size();
    let pixels = u64::from(width) * u64::from(height);
    let problem = if pixels > MAX_PIXELS {
        format!("is past the limit of {MAX_PIXELS} pixels")
    } else if pixels * header.bits_per_pixel() as u64 / 8 > file_size as u64 * BEST_COMPRESSION {
        format!("cannot fit in {file_size} bytes: the file is cut short")
    } else {
        return Ok(());
    };
    Err(Fault::new(format!("an image of {width} x {height} {problem}")))
}

fn damaged(error: DecodingError) -> Fault {
    Fault::new(match error {
        DecodingError::IoError(_) => "the PNG is cut short".into(),
        DecodingError::LimitsExceeded => "the PNG's rows are too long to decode".into(),
        other => format!("the PNG is damaged: {}", crate::wording::printable(&other.to_string())),
    })
}

fn on_white(pixel: &[u8]) -> [u8; 3] {
    let (colour, alpha) = match *pixel {
        [grey] => return [grey; 3],
        [red, green, blue] => return [red, green, blue],
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => unreachable!("a PNG has one to four channels"),
    };
    colour.map(|channel| 255 - ((u32::from(255 - channel) * u32::from(alpha) + 127) / 255) as u8)
}

fn kind_of(colour: [u8; 3], colours: &[[u8; 3]]) -> u8 {
    if let Ok(index) = colours.binary_search(&colour) {
        return 2 + index as u8;
    }
    // Luminance by the weights of ITU-R BT.601, in thousandths.
    let [red, green, blue] = colour.map(u32::from);
    u8::from(299 * red + 587 * green + 114 * blue < 255 * 1000 / 2)
}
