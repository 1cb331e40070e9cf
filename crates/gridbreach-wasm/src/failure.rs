//! Errors as exceptions.

use gridbreach::Error as EngineError;
use gridbreach_frontend::{Error, ErrorKind};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

/// Thrown as a string, or as `null` for a lack of memory. `js/src/runtime.ts` makes the `Error`.
pub enum Failure {
    Misuse(String),
    OutOfMemory,
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Misuse(message) => message.into(),
            Failure::OutOfMemory => JsValue::NULL,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let help = match error {
            _ if error.kind() == ErrorKind::OutOfMemory => return Failure::OutOfMemory,
            Error::ZeroCost(_) => {
                "; pass { blocked: 0 } to make such cells solid, or give them a small cost"
            }
            Error::DoubtfullyWalkable { .. } => {
                "; pass true for the walkable cells, or give costs to Grid.fromCosts"
            }
            _ => "",
        };
        Failure::Misuse(error.message(&camel_case) + help)
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Self {
        Error::from(error).into()
    }
}

#[cfg(feature = "files")]
impl From<serde_wasm_bindgen::Error> for Failure {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        let message = error.to_string();
        Failure::Misuse(message.strip_prefix("Error: ").unwrap_or(&message).into())
    }
}

pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}
