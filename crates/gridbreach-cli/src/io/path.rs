//! Paths as the user gives them, where `-` is standard input.

use std::path::Path;

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file's name as it is safe to print.
pub fn file_name(path: &Path) -> String {
    if is_standard_input(path) {
        return "standard input".into();
    }
    path.to_string_lossy().replace(char::is_control, "?")
}
