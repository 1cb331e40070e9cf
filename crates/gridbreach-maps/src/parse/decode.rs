//! Bytes to text, in the encodings that editors and shells write.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::message::hint::{Hint, Message};
use crate::{Error, Fault, Format};
use gridbreach::internal::fallible::check_room;

pub(crate) const PNG_SIGNATURE: &[u8] = b"\x89PNG";
pub(crate) const NPY_SIGNATURE: &[u8] = b"\x93NUMPY";

/// Files that people mistake for maps: how they begin, what they are, and what to do.
const NOT_TEXT: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a workbook, a zip archive or an .npz", "save the sheet as CSV, or unpack it"),
    (b"\xd0\xcf\x11\xe0", "an Office document", "save it as CSV or plain text"),
    (b"{\\rtf", "rich text", "save it as plain text"),
    (b"\x1f\x8b", "compressed with gzip", "unpack it first"),
    (NPY_SIGNATURE, "a binary NumPy array", "only a map or terrain can be one, in npy format"),
    (b"\xff\xd8\xff", "a JPEG image", "save it as PNG"),
    (b"GIF8", "a GIF image", "save it as PNG"),
    (b"\xff\xfe\0\0", "UTF-32", "save it as UTF-8"),
];

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. UTF-8 is not copied.
/// Bytes of any other encoding become U+FFFD, so that they do no harm in a title.
///
/// # Errors
/// If the file is not text.
pub fn decode_text<'a>(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Cow<'a, str>, Error> {
    decode(bytes.into()).map_err(Fault::into_error)
}

pub(crate) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, str>, Fault> {
    refuse_other_files(&bytes)?;
    let text = match reuse_as_text(bytes) {
        Ok(text) => text,
        Err(bytes) => {
            // A byte becomes three at most, in a buffer that may grow once.
            check_room(bytes.len().saturating_mul(5))?;
            UTF_8.decode(&bytes).0.into_owned().into()
        }
    };
    if text.as_bytes()[..text.len().min(1024)].contains(&0) {
        let kind = match text.as_bytes() {
            [b'B', b'M', ..] => "is a BMP image",
            [b'P', b'4'..=b'7', b'\n' | b'\r' | b' ', ..] => "is a PBM, PGM or PPM image",
            _ => "holds binary data, or UTF-16 with no byte-order mark",
        };
        let fault = Fault::new(format!("the file {kind}, not plain text"));
        return Err(fault.with_help("save it as UTF-8 text, or an image as PNG"));
    }
    Ok(text)
}

/// Valid UTF-8 without its byte-order mark, in the same buffer, which can then become the grid.
/// Other bytes come back as they were.
fn reuse_as_text(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, str>, Cow<'_, [u8]>> {
    let mark = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    match bytes {
        Cow::Borrowed(all) => str::from_utf8(&all[mark..]).map(Cow::from).map_err(|_| bytes),
        Cow::Owned(all) => {
            let mut text = String::from_utf8(all).map_err(|error| Cow::from(error.into_bytes()))?;
            text.drain(..mark);
            Ok(text.into())
        }
    }
}

fn refuse_other_files(bytes: &[u8]) -> Result<(), Fault> {
    let (kind, help) = match NOT_TEXT.iter().find(|(start, ..)| bytes.starts_with(start)) {
        Some(&(_, kind, help)) => (kind, help.into()),
        None if bytes.starts_with(PNG_SIGNATURE) => {
            let help = Message::from("only a map can be an image, and only with ");
            ("a PNG image", help + Hint::Format(Some(Format::Png)) + " or none")
        }
        None => return Ok(()),
    };
    Err(Fault::new(format!("the file is {kind}, not plain text")).with_help(help))
}
