//! Errors as a code and a message. No panic gets past here.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use gridbreach_frontend::answers::Refusal;
use gridbreach_frontend::{Error, ErrorKind};

use self::gb_error::*;
use crate::point::with_x_first;

/// Why a call failed. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum gb_error {
    GB_OK,
    /// A pointer is null.
    GB_ERROR_NULL,
    /// A number, a size or an option is out of range, or a lone end is solid.
    GB_ERROR_BAD_VALUE,
    /// A point is off the map.
    GB_ERROR_OFF_MAP,
    /// The lengths or the breaks are too large to add up.
    GB_ERROR_OVERFLOW,
    /// A cap on work or memory ended a search that has no answer to say so.
    GB_ERROR_LIMIT_REACHED,
    /// The system has no room. Every handle still works.
    GB_ERROR_OUT_OF_MEMORY,
    /// A fault in the library.
    GB_ERROR_INTERNAL,
}

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure {
    code: gb_error,
    message: String,
}

impl Failure {
    pub fn new(code: gb_error, message: String) -> Self {
        Self { code, message }
    }

    pub fn bad_value(message: String) -> Self {
        Self::new(GB_ERROR_BAD_VALUE, message)
    }

    /// For the questions that only a cap can refuse.
    pub fn capped(refusal: Refusal) -> Self {
        Self::new(GB_ERROR_LIMIT_REACHED, refusal.to_string())
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        let code = match error.kind() {
            ErrorKind::UnknownOption | ErrorKind::BadValue => GB_ERROR_BAD_VALUE,
            ErrorKind::OffMap => GB_ERROR_OFF_MAP,
            ErrorKind::Overflow => GB_ERROR_OVERFLOW,
            ErrorKind::LimitReached => GB_ERROR_LIMIT_REACHED,
            ErrorKind::OutOfMemory => GB_ERROR_OUT_OF_MEMORY,
        };
        Self::new(code, with_x_first(&error.to_string()))
    }
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function.
pub fn guard(body: impl FnOnce() -> Result<()>) -> gb_error {
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(Failure::new(GB_ERROR_INTERNAL, format!("a fault in gridbreach: {cause}")))
    });
    let Err(Failure { code, message }) = result else { return GB_OK };
    // A thread that is ending may have no place for a message any more.
    let _ = MESSAGE.try_with(|last| last.replace(CString::new(message).unwrap_or_default()));
    code
}

/// The message of this thread's last error, in UTF-8. It lasts until the thread's next error.
#[unsafe(no_mangle)]
pub extern "C" fn gb_last_error() -> *const c_char {
    MESSAGE.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
