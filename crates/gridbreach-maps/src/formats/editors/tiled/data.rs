//! Decodes the tiles of a layer.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use gridbreach::internal::fallible::{self, check_room, try_collect};
use ruzstd::decoding::StreamingDecoder;

use super::model::{Chunk, Data};
use crate::Fault;
use crate::formats::editors::json::numbers;
use crate::message::wording::quoted;

/// The four bits above these say how a tile is flipped and turned.
pub(super) const ID_MASK: u32 = 0x0fff_ffff;

/// The name of a compression, cut short since each chunk keeps a copy.
pub(super) fn short(compression: &str) -> String {
    compression.chars().take(16).collect()
}

impl Chunk {
    pub fn tile_count(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// Passes `visit` the index and the global ID of each tile that is not empty.
    pub fn visit(
        &self,
        mut visit: impl FnMut(usize, u32) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (wanted, mut found) = (self.tile_count() as usize, 0);
        let mut next = |id: u32| {
            found += 1;
            match id & ID_MASK {
                _ if found > wanted => {
                    Err(Fault::new(format!("there are more than {wanted} tiles")))
                }
                0 => Ok(()),
                id => visit(found - 1, id),
            }
        };
        match &self.data {
            Data::Ids(ids) => ids.iter().try_for_each(|&id| next(id))?,
            Data::Csv(text) => numbers(text).try_for_each(|id| next(id?))?,
            Data::Base64 { text, compression } => {
                // One tile too many shows that the data is too long, however far it would unpack.
                let bytes = unpack(&from_base64(text)?, compression, 4 * (wanted + 1))?;
                let (ids, rest) = bytes.as_chunks();
                ids.iter().try_for_each(|&id| next(u32::from_le_bytes(id)))?;
                if !rest.is_empty() {
                    return Err(Fault::new("the data ends in the middle of a tile"));
                }
            }
        }
        if found < wanted {
            return Err(Fault::new(format!("there are {found} tiles, not {wanted}")));
        }
        Ok(())
    }
}

fn from_base64(text: &str) -> Result<Vec<u8>, Fault> {
    let digits = try_collect(text.bytes().filter(|byte| !byte.is_ascii_whitespace()))?;
    let mut bytes = fallible::with_capacity(digits.len() + 3)?;
    let decoded = STANDARD.decode_vec(digits, &mut bytes);
    decoded.map(|()| bytes).map_err(|_| Fault::new("the data is not valid base64"))
}

/// At most `limit` bytes of what `packed` unpacks to.
fn unpack(packed: &[u8], compression: &str, limit: usize) -> Result<Vec<u8>, Fault> {
    /// Tiled's default level of zstd never asks for a larger window than this.
    const USUAL_WINDOW: usize = 8 << 20;
    let damaged = || Fault::new(format!("the {compression} data is damaged"));
    let mut bytes = fallible::with_capacity(limit)?;
    let window = if compression == "zstd" { limit.max(USUAL_WINDOW) } else { 0 };
    // The decoders' own buffers cannot fail.
    check_room(window.saturating_mul(3).saturating_add(1 << 17))?;
    let decoder: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            let decoder = StreamingDecoder::new_with_max_window_size(packed, window as u64);
            Box::new(decoder.map_err(|_| damaged())?)
        }
        other => return Err(Fault::new(format!("unknown compression {}", quoted(other)))),
    };
    match decoder.take(limit as u64).read_to_end(&mut bytes) {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(Fault::out_of_memory()),
        Err(_) => Err(damaged()),
    }
}
