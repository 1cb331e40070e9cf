//! A save does what a plain write does, except that a failed one leaves the old file whole.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use gridbreach_maps::internal::write;

const NEW: [u8; 4000] = [b'n'; 4000];
const NOBODY: u32 = 65534;

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

/// Saves `NEW` in a process of its own, since limits, users and streams belong to a process. It
/// runs `script` in `folder`, as a user whom permissions bind, and tells whether the save worked.
fn saves_in_child(folder: &Path, path: &str, script: &str) -> bool {
    let place = tempfile::tempdir().unwrap();
    let (own, program) = (std::env::current_exe().unwrap(), place.path().join("test"));
    set_mode(place.path(), 0o755);
    // A copy that this process wrote could still be open in another thread's child.
    assert!(Command::new("cp").arg(own).arg(&program).status().unwrap().success());
    let mut shell = Command::new("sh");
    let script = format!(r#"save() {{ "$0" --ignored --exact saving::child; }}; {script}"#);
    shell.args(["-c", &script]).arg(&program).env("SAVE_TO", path).current_dir(folder);
    if fs::metadata(folder).unwrap().uid() == 0 {
        for entry in fs::read_dir(folder).unwrap() {
            chown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        shell.uid(NOBODY).gid(NOBODY);
    }
    let output = shell.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() || report.contains("action: \"write\""), "{output:?}");
    output.status.success()
}

#[test]
#[ignore = "run by saves_in_child"]
fn child() {
    if let Some(path) = std::env::var_os("SAVE_TO") {
        write(path, &NEW).unwrap();
    }
}

#[test]
fn links_stay_links_even_to_a_file_not_yet_there() {
    let folder = tempfile::tempdir().unwrap();
    let [link, real, hard, plain] =
        ["link", "real", "hard", "plain"].map(|n| folder.path().join(n));
    symlink("real", &link).unwrap();
    fs::write(&plain, "").unwrap();
    write(&link, b"first").unwrap();
    assert_eq!((fs::read(&real).unwrap(), mode(&real)), (b"first".into(), mode(&plain)));

    set_mode(&real, 0o640);
    write(&link, b"second").unwrap();
    assert_eq!((fs::read(&real).unwrap(), mode(&real)), (b"second".into(), 0o640));

    fs::hard_link(&real, &hard).unwrap();
    write(&link, b"third").unwrap();
    assert_eq!(fs::read(&hard).unwrap(), b"third");
    assert!(link.is_symlink());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

/// Only a swap keeps the old file whole if the process is killed. A hard link rules one out.
#[test]
fn a_file_with_one_name_is_swapped_rather_than_written_into() {
    let folder = tempfile::tempdir().unwrap();
    let [link, real] = ["link", "real"].map(|name| folder.path().join(name));
    fs::write(&real, "old").unwrap();
    symlink(&real, &link).unwrap();
    let before = File::open(&real).unwrap();
    write(&link, b"new").unwrap();
    assert_eq!(std::io::read_to_string(before).unwrap(), "old");
    assert_eq!(fs::read(&real).unwrap(), b"new");
}

#[test]
fn a_name_works_where_a_plain_write_takes_it() {
    let folder = tempfile::tempdir().unwrap();
    symlink("loop", folder.path().join("loop")).unwrap();
    for name in [&b"caf\xe9"[..], &[b'x'; 255], &[b'x'; 256], b"loop", b"no/folder", b"."] {
        let path = folder.path().join(OsStr::from_bytes(name));
        let saved = write(&path, b"new").map(|()| fs::read(&path).unwrap());
        assert_eq!(saved.ok(), fs::write(&path, "").ok().map(|()| b"new".into()), "{path:?}");
    }
}

#[test]
fn the_permissions_of_the_file_decide_and_not_those_of_its_folder() {
    for (file_mode, folder_mode, is_saved) in [(0o444, 0o755, false), (0o644, 0o555, true)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, "old").unwrap();
        set_mode(&file, file_mode);
        set_mode(folder.path(), folder_mode);
        assert_eq!(saves_in_child(folder.path(), "file", "save"), is_saved);
        assert_eq!(fs::read(&file).unwrap(), if is_saved { &NEW[..] } else { b"old" });
        set_mode(folder.path(), 0o755);
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole_and_no_other() {
    for (name, folder_mode) in [("file", 0o755), ("file", 0o555), ("new", 0o755)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), "old").unwrap();
        set_mode(folder.path(), folder_mode);
        assert!(!saves_in_child(folder.path(), name, "trap '' XFSZ; ulimit -f 1; save"));
        assert_eq!(fs::read(folder.path().join("file")).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        set_mode(folder.path(), 0o755);
    }
}

#[test]
fn a_stream_that_leads_to_a_log_is_added_to() {
    for script in ["echo old >log; save >>log", "{ echo old; save; } >log"] {
        let folder = tempfile::tempdir().unwrap();
        assert!(saves_in_child(folder.path(), "/dev/stdout", script));
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert!(log.starts_with("old\n") && log.contains(str::from_utf8(&NEW).unwrap()), "{log}");
    }
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    fs::write(&log, "old ").unwrap();
    let stream = File::options().append(true).open(&log).unwrap();
    write(format!("/dev/fd/{}", stream.as_raw_fd()), b"new").unwrap();
    assert_eq!(fs::read(&log).unwrap(), b"old new");
}
