//! `gridbreach stress` with real processes, most of them scripts for `sh`.

#![cfg(unix)]

mod contest_support;

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use contest_support::{GRIDBREACH, Ran, gridbreach, gridbreach_in};
use serde_json::{Value, json};

/// Tests `script` as a solution of 14442. In it, `"$0"` is the gridbreach command.
fn stress(folder: &Path, flags: &[&str], script: &str) -> Ran {
    let command = ["--", "sh", "-c", script, GRIDBREACH];
    gridbreach_in(folder, &[&["stress", "14442"], flags, &command].concat(), "")
}

fn failure(flags: &[&str], script: &str) -> (Value, String) {
    let ran = stress(Path::new("."), &[&["--json"], flags].concat(), script);
    assert_eq!(ran.status, 1, "{}", ran.errors);
    (serde_json::from_str(&ran.output).unwrap(), ran.errors)
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(30), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A script that starts a stuck child, and lists it in the file `children`.
const STARTS_A_CHILD: &str = "sleep 100 & echo $! >> children;";

fn assert_children_end(folder: &Path) {
    let children = fs::read_to_string(folder.join("children")).unwrap();
    assert!(!children.is_empty());
    for child in children.lines() {
        wait_until("a child ended", || {
            let state = Command::new("ps").args(["-o", "stat=", "-p", child]).output().unwrap();
            matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
        });
    }
}

#[test]
fn a_right_program_passes() {
    for problem in ["14442", "14923", "9376", "2206", "1261", "leetcode-1293", "leetcode-2290"] {
        let arguments =
            ["stress", problem, "--cases=30", "--json", "--", GRIDBREACH, "judge", problem];
        let ran = gridbreach(&arguments, "");
        assert_eq!(ran.status, 0);
        assert!(ran.output.starts_with(r#"{"status":"passed","cases":30,"slowest_seconds":"#));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_pass_sets_time_and_memory_beside_the_limits() {
    let greedy = "import time; held = b'x' * (140 << 20); time.sleep(1); print(0)";
    let ran = gridbreach(&["stress", "1261", "--cases", "1", "--", "python3", "-c", greedy], "");
    assert_eq!(ran.status, 0);
    for words in [" s (1 × 1), OVER the contest's 1 s.", " MiB, OVER the contest's 128 MiB."] {
        assert!(ran.output.contains(words), "{}", ran.output);
    }
}

#[test]
fn a_known_mistake_is_named_in_json() {
    let counts_moves = r#"cells=$("$0" judge 14442); echo $((cells > 0 ? cells - 1 : -1))"#;
    let diagnosis = &failure(&[], counts_moves).0["diagnosis"];
    assert_eq!(diagnosis["mistake"], "counts-moves");
    assert!(diagnosis["explanation"].as_str().unwrap().contains("The start, (1, 1), is not"));
}

#[test]
fn a_crash_or_a_time_out_gets_causes_and_no_route() {
    for (limit, script, cause) in [("60", "exit 3", "off the map"), ("0.2", "sleep 9", "pop(0)")] {
        let report = stress(Path::new("."), &["--time-limit", limit], script).output;
        assert!(report.contains("Likely causes:") && report.contains(cause), "{report}");
        assert!(!report.contains("The right solution"), "{report}");
    }
}

#[test]
fn a_line_end_that_is_read_as_a_cell_gets_its_remedy() {
    let report = |source| gridbreach(&["stress", "2206", "--", "python3", "-c", source], "").output;
    let unstripped = "import sys; input(); list(map(int, sys.stdin.readline()))";
    assert!(report(unstripped).contains("strip the line"), "{}", report(unstripped));
    let in_code = stress(Path::new("."), &[], r#"printf '%s\n' "    f('\n')" Error >&2; exit 1"#);
    assert!(in_code.output.contains(r"f('\n')") && !in_code.output.contains("strip the line"));
    let debugging = report("import sys; print(['0\\n'], file=sys.stderr); [][0]");
    assert!(debugging.contains("An index off the map"), "{debugging}");
}

#[test]
fn an_input_that_cannot_be_small_gets_a_short_report() {
    let script = r#"read rows rest; [ $rows -gt 30 ] || (echo $rows $rest; cat) | "$0" judge 2206"#;
    let ran =
        gridbreach(&["stress", "2206", "--cases=8", "--", "sh", "-c", script, GRIDBREACH], "");
    assert!(ran.output.contains("(31 × 1) is the smallest found"), "{}", ran.output);
    assert!(ran.output.contains("No known mistake") && ran.output.lines().count() < 25);
}

#[test]
fn a_class_is_tested_as_it_was_pasted() {
    // It imports nothing, and prints on the way.
    let right = "\u{feff}class Solution:\r
    def minimumObstacles(self, grid: List[List[int]]) -> int:\r
        heap, seen = [(0, 0, 0)], Counter()\r
        while True:\r
            cost, r, c = heappop(heap)\r
            if (r, c) == (len(grid) - 1, len(grid[0]) - 1):\r
                print('found')\r
                return cost\r
            for r, c in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):\r
                if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and not seen[r, c]:\r
                    seen[r, c] = 1\r
                    heapq.heappush(heap, (cost + grid[r][c], r, c))\r\n";
    let folder = tempfile::tempdir().unwrap();
    let test = |source: &str, command: &[&str]| {
        fs::write(folder.path().join("my a.py"), source).unwrap();
        let arguments = [&["stress", "leetcode-2290", "--cases=4", "--"], command].concat();
        gridbreach_in(folder.path(), &arguments, "").output
    };
    assert!(test(right, &["my a.py"]).starts_with("Passed 4"));
    assert!(test(right, &["python3", "my a.py"]).contains("Nothing calls your class Solution"));
    let crash = test(&right.replace("heappop(heap)", "heap[1]"), &["my a.py"]);
    assert!(crash.contains("my a.py\", line 5") && crash.contains("IndexError"), "{crash}");
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let ignores_the_budget = r#"read rows cols k; (echo $rows $cols 99; cat) | "$0" judge 14442"#;
    let flags = ["--save", "failure.in", "--picture", "failure.svg"];
    let ran = stress(folder.path(), &flags, ignores_the_budget);
    let input = fs::read_to_string(folder.path().join("failure.in")).unwrap();
    assert_eq!(ran.status, 1);
    assert!(input.len() <= 18, "{input}");
    let transcript = format!("Wrong answer\n\nInput:\n{input}\nExpected:\n-1\n\nYour output:\n");
    assert!(ran.output.starts_with(&transcript), "{}", ran.output);
    assert!(ran.output.contains("The right solution:\n  1\n1 S"), "{}", ran.output);
    assert!(folder.path().join("failure.svg").is_file());
}

#[test]
fn a_program_that_never_reads_fails_with_exactly_the_promised_json() {
    let promised = json!({
        "status": "failed", "verdict": "wrong_answer",
        "input": "1 1 1\n0\n", "expected": "1\n", "actual": "7\n", "diagnosis": null,
    });
    assert_eq!(failure(&[], "echo 7"), (promised, String::new()));
}

#[test]
fn a_crash_is_a_failure_even_after_the_right_answer() {
    let (answer, errors) = failure(&[], r#""$0" judge 14442; echo out of range >&2; exit 3"#);
    assert_eq!((&answer["verdict"], &answer["actual"]), (&json!("crash"), &json!("1\n")));
    assert!(errors.contains("out of range"));
    assert!(stress(Path::new("."), &[], "kill -KILL $$").output.starts_with("Crash: signal 9"));
}

#[test]
fn endless_output_is_cut_short() {
    let (answer, _) = failure(&[], "yes");
    assert_eq!(answer["verdict"], "output_limit");
    assert_eq!(answer["actual"], "y\n".repeat(2048));
}

#[test]
fn a_stuck_program_is_ended_with_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let ran = stress(folder.path(), &["--time-limit", "0.5"], &format!("{STARTS_A_CHILD} wait"));
    assert!(ran.output.starts_with("Time-out: still running after 0.5 s\n"), "{}", ran.output);
    assert_children_end(folder.path());
}

#[test]
fn children_left_holding_the_streams_do_not_fail_a_right_program() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(r#"{STARTS_A_CHILD} echo a note >&2; "$0" judge 14442"#);
    assert_eq!(stress(folder.path(), &["--cases", "3"], &script).status, 0);
    assert_children_end(folder.path());
}

#[test]
fn a_signal_to_the_test_ends_the_program_and_its_children() {
    let endings = [("-INT", Some(130), None), ("-TERM", None, Some(15)), ("-HUP", None, Some(1))];
    for (signal, code, ended_by) in endings {
        let folder = tempfile::tempdir().unwrap();
        let mut test = Command::new(GRIDBREACH);
        test.args(["stress", "14442", "--", "sh", "-c", &format!("{STARTS_A_CHILD} wait")]);
        let mut test = test.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
        let children = folder.path().join("children");
        wait_until("the program ran", || fs::read(&children).is_ok_and(|list| !list.is_empty()));
        Command::new("sh").args(["-c", &format!("kill {signal} {}", test.id())]).status().unwrap();
        let status = test.wait().unwrap();
        assert_eq!((status.code(), status.signal()), (code, ended_by));
        assert_children_end(folder.path());
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT", "TERM"] {
        let solution = format!(r#"kill -{signal} $PPID; sleep 0.1; "$0" judge 2206"#);
        let script =
            format!(r#"trap '' {signal}; exec "$0" stress 2206 --cases 2 -- sh -c "$1" "$0""#);
        let ran = Command::new("sh").args(["-c", &script, GRIDBREACH, &solution]).output().unwrap();
        assert!(ran.status.success() && ran.stdout.starts_with(b"Passed 2"), "{signal}: {ran:?}");
    }
}

#[test]
fn a_right_answer_passes_however_it_is_written() {
    for script in [
        r#"for answer in $("$0" judge 9376); do echo $answer > /dev/stdout; done"#,
        r#"printf '\357\273\277'; "$0" judge 9376"#,
        r#"printf '\377\376'; for answer in $("$0" judge 9376); do
            printf '%s ' $answer | iconv -t UTF-16LE; done"#,
    ] {
        let command = ["stress", "9376", "--cases", "12", "--", "sh", "-c", script, GRIDBREACH];
        let ran = gridbreach(&command, "");
        assert_eq!(ran.status, 0, "{script}\n{}", ran.output);
    }
}

#[test]
fn saving_to_standard_output_adds_to_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"echo earlier > log; "$0" stress 2206 --save /dev/stdout -- echo 0 >> log"#;
    Command::new("sh").args(["-c", script, GRIDBREACH]).current_dir(&folder).status().unwrap();
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(log.starts_with("earlier\n1 1\n0\nWrong answer"), "{log}");
}

#[test]
fn control_characters_are_spelled_out() {
    let script = r"printf '\033[2J\r\377벽\n'; printf '\033]0;title\007\342\200\256' >&2";
    let ran = stress(Path::new("."), &[], script);
    assert!(ran.output.contains("\\u{1b}[2J\\r\u{fffd}벽\n"), "{}", ran.output);
    assert!(ran.output.contains(r"\u{1b}]0;title\u{7}\u{202e}"), "{}", ran.output);
    assert!(!ran.output.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_long_standard_error_keeps_both_ends() {
    let (_, errors) =
        failure(&[], "echo first >&2; yes | head -n 50000 >&2; echo last >&2; exit 1");
    assert!(errors.contains("first") && errors.contains("last") && errors.lines().count() < 30);
}

#[test]
fn a_command_that_cannot_start_is_bad_usage() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a b.cpp");
    std::fs::write(&source, "").unwrap();
    let source = source.to_str().unwrap();
    let cases: [(&[&str], &str); 9] = [
        (&["--", source], "a b.cpp'\n  gridbreach stress 14442 -- ./solution"),
        (&["a.py"], "gridbreach stress 14442 -- python3 a.py"),
        (&["--", "no-such-program"], "cannot start"),
        (&["--json", "--", "echo 1; echo 2"], "no shell reads them"),
        (&["--", "python3 a.py"], "no shell reads them"),
        (&["--", "./Cargo.toml"], "name its interpreter"),
        (&[], "COMMAND"),
        (&["--time-limit", "0", "--", "true"], "more than 0"),
        (&["--save", "no/such/folder.in", "--", "true"], "its folder does not exist"),
    ];
    for (arguments, words) in cases {
        let ran = gridbreach(&[&["stress", "14442"], arguments].concat(), "");
        assert_eq!((ran.status, ran.output.as_str()), (2, ""));
        assert!(ran.errors.contains(words), "{}", ran.errors);
    }
}
