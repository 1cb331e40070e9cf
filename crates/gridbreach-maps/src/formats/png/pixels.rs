//! Decodes a PNG into a byte for each pixel.

use std::io::Cursor;

use gridbreach::internal::fallible::{self, check_room};
use png::{Decoder, DecodingError, Limits, Transformations};

use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::printable;
use crate::parse::decode::PNG_SIGNATURE;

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

/// An image as a class for each pixel.
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub classes: Vec<u8>,
}

/// Decodes a row at a time, so that memory is a byte a pixel whatever the colour depth. `classify`
/// gets each pixel's x and y, its colour on white, and whether it is transparent.
pub(super) fn decode(
    bytes: &[u8],
    mut classify: impl FnMut([usize; 2], [u8; 3], bool) -> u8,
) -> Result<Pixels, Fault> {
    if !bytes.starts_with(PNG_SIGNATURE) {
        return Err(Fault::new("the file is not a PNG image")
            .with_help(Message::from("leave out ") + Hint::Format(None)));
    }
    let mut decoder =
        Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: DECODER_MEMORY });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    check_header(header, bytes.len())?;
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
    let mut classes = fallible::filled(0, width * height)?;
    // The decoder keeps its window and a few rows, of up to 8 bytes a pixel.
    check_room(width.saturating_mul(64).saturating_add(1 << 20))?;
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < width) {
        for y in (top..height).step_by(down) {
            let row = reader.next_row().map_err(damaged)?;
            let row = row.ok_or_else(|| Fault::new("the PNG is cut short"))?;
            let targets = classes[y * width..][left..width].iter_mut().step_by(across);
            for (nth, (class, pixel)) in targets.zip(row.data().chunks_exact(channels)).enumerate()
            {
                let is_transparent = matches!(pixel, [_, 0] | [_, _, _, 0]);
                *class = classify([left + nth * across, y], on_white(pixel), is_transparent);
            }
        }
    }
    // The checksum of the pixels comes after them.
    reader.next_row().map_err(damaged)?;
    Ok(Pixels { width, height, classes })
}

fn check_header(header: &png::Info, file_size: usize) -> Result<(), Fault> {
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
        other => format!("the PNG is damaged: {}", printable(&other.to_string())),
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
