//! Commands written against release 0.1, using every subcommand, flag, JSON field and exit status.
//! Never edit them: every later release must pass.

#![allow(clippy::all, deprecated, reason = "a new lint must not force an edit")]

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const GRIDBREACH: &str = env!("CARGO_BIN_EXE_gridbreach");
const PROBLEMS: [&str; 5] = ["14442", "14923", "9376", "2206", "1261"];

const FILES: &[(&str, &str)] = &[
    // From S to G it is 2 through the wall, or 4 round it.
    ("detour", "S#G\n...\n"),
    ("slit", ".#\n#.\n"),
    ("sealed", "$*$\n"),
    ("prison", "*3*\n*$*\n***\n"),
    ("caves", "$2$*.\n"),
    ("mud", "1,1,1\n3,1,1\n"),
    ("queries", "0,0,0,2\n"),
    ("scenario", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n"),
    ("text", ".#.\n"),
    ("table", "0,1,0\n"),
    ("json", "[[0, 1, 0]]"),
    ("movingai", "type octile\nheight 1\nwidth 3\nmap\n.T.\n"),
    ("titled", "Top\n.+.\n"),
    ("14442", "2 3 1\n010\n110\n"),
    ("14923", "2 3\n1 1\n1 3\n0 1 0\n0 0 0\n"),
    ("9376", "1\n3 4\n*#**\n*$$*\n****\n"),
    ("2206", "1 4\n0110\n"),
    ("1261", "4 1\n0110\n"),
];

/// A folder of `FILES` to run commands in. Their standard input is the file `14442`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        FILES.iter().for_each(|(name, text)| folder.write(name, text));
        folder.write("png", include_bytes!("white-black-red.png"));
        // A barrier with a gap in the middle, so that no search can answer at a glance.
        let half = (".".repeat(401) + "\n").repeat(200);
        folder.write("large", format!("{half}{0}.{0}\n{half}", "*".repeat(200)));
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// Reads a file that a command wrote, and removes it.
    fn take(&self, name: &str) -> String {
        let bytes = fs::read(self.0.path().join(name)).unwrap();
        fs::remove_file(self.0.path().join(name)).unwrap();
        String::from_utf8_lossy(&bytes).into()
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> String {
        self.run_with(line, &[], status)
    }

    #[track_caller]
    fn run_with(&self, line: &str, more: &[&str], status: i32) -> String {
        let input = fs::File::open(self.0.path().join("14442")).unwrap();
        let mut command = Command::new(GRIDBREACH);
        command.args(line.split_whitespace()).args(more).current_dir(&self.0).stdin(input);
        let ended = command.output().unwrap();
        let errors = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(status), "{line}: {errors}");
        assert!(status != 2 || !errors.is_empty(), "{line}");
        String::from_utf8(ended.stdout).unwrap()
    }

    #[track_caller]
    fn check(&self, line: &str, status: i32, expected: Value) {
        let actual = serde_json::from_str(&self.run(&format!("{line} --json"), status)).unwrap();
        assert!(holds(&actual, &expected), "{line}: {actual} lacks {expected}");
    }
}

/// Equality, except that objects may gain fields and fractions may be rounded.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|it| holds(it, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ if actual.is_f64() && expected.is_f64() => {
            (actual.as_f64().unwrap() - expected.as_f64().unwrap()).abs() < 1e-6
        }
        _ => actual == expected,
    }
}

fn through_the_wall() -> Value {
    json!({"status": "found", "steps": 2, "length": 2, "breaks": 1,
           "path": [[0, 0], [0, 1], [0, 2]], "broken": [[0, 1]]})
}

fn over_budget() -> Value {
    json!({"status": "over_budget", "breaks_needed": 1})
}

#[test]
fn route_and_tradeoff() {
    let folder = Folder::new();
    folder.check("route detour --budget 1", 0, through_the_wall());
    folder.check("route detour --price=1", 0, through_the_wall());
    folder.check("route slit --budget 0", 1, over_budget());
    folder.check("route sealed", 1, json!({"status": "sealed"}));
    let partial = json!({"status": "partial", "steps": 0, "length": 0, "breaks": 0,
                         "path": [[0, 0]], "broken": []});
    folder.check("route sealed --partial", 1, partial);
    let diagonal = json!({"length": 2f64.sqrt(), "breaks": 0});
    folder.check("route slit --moves 8 --corners squeeze", 0, diagonal);
    folder.check("route slit --moves 8 --corners cut", 0, json!({"breaks": 1}));
    folder.check("route detour --moves 8 --corners cut", 0, json!({"length": 8f64.sqrt()}));
    folder.check("route detour --moves 8 --corners never", 0, json!({"length": 4}));

    let routes = json!([{"length": 4, "breaks": 0}, through_the_wall()]);
    folder.check("tradeoff detour", 0, json!({"status": "found", "routes": routes}));
    folder.check("tradeoff slit --budget 0", 1, over_budget());
    folder.check("tradeoff sealed", 1, json!({"status": "sealed"}));
}

#[test]
fn field_and_shortcuts() {
    let folder = Folder::new();
    let lengths = json!({"lengths": [[0, 1, 2], [1, 2, null]]});
    folder.check("field detour --budget 1 --max-length 2.5", 0, lengths);
    let table = folder.run("field detour", 0);
    assert_eq!(table.split_whitespace().collect::<Vec<_>>(), ["0", "-1", "4", "1", "2", "3"]);

    let wall = |saves: Value| json!([{"at": [0, 1], "length": 2, "saves": saves}]);
    folder.check("shortcuts detour", 0, json!({"length": 4, "walls": wall(json!(2))}));
    folder.check("shortcuts text", 0, json!({"length": null, "walls": wall(json!(null))}));
    folder.check("shortcuts slit --top 1", 0, json!({"walls": [{"at": [0, 1]}]}));
    folder.check("shortcuts sealed", 0, json!({"length": null, "walls": []}));
}

#[test]
fn batch() {
    let folder = Folder::new();
    folder.check("batch detour queries --price 1 --paths --threads 2", 0, through_the_wall());
    folder.check("batch detour scenario --corners cut", 0, json!({"length": 8f64.sqrt()}));
    folder.check("batch text queries --budget 0 --why", 0, over_budget());
    folder.check("batch sealed queries", 0, json!({"status": "sealed"}));

    folder.write("queries", "0,0,0,1\n0,0,0,2\n");
    let line = "batch text queries --budget 0 --why --paths";
    assert_eq!(folder.run(&format!("{line} --json"), 0).lines().count(), 2);
    folder.write("queries", "1,0,1,1\n0,0,0,1\n");
    assert_eq!(
        folder.run("batch detour queries --budget 0 --why --paths", 0),
        "from_row\tfrom_col\tto_row\tto_col\tstatus\tsteps\tlength\tbreaks\tbreaks_needed\tpath\n\
         1\t0\t1\t1\tfound\t1\t1\t0\t\t1,0 1,1\n\
         0\t0\t0\t1\tover_budget\t\t\t\t1\t\n"
    );
}

#[test]
fn escape_and_connect() {
    let folder = Folder::new();
    let plan = |breaks: u8| {
        json!({"status": "found", "breaks": breaks, "lower_bound": breaks, "optimal": true,
               "broken": [[0, 1]]})
    };
    for flags in ["", "--quick", "--time-limit 60.5", "--max-memory 1G"] {
        folder.check(&format!("escape prison {flags}"), 0, plan(3));
        folder.check(&format!("connect caves {flags}"), 0, plan(2));
    }
    folder.check("connect text --member 0,0 --member 0,2", 0, plan(1));
    folder.check("connect caves --regions", 0, json!({"breaks": 2, "cut_off": [[0, 4]]}));
    folder.check("connect sealed", 1, json!({"status": "sealed", "cut_off": [[0, 2]]}));
    let sealed = json!({"status": "sealed", "cut_off": [[1, 1]]});
    folder.check("escape prison --legend 3=solid --member 1,1", 1, sealed);
}

#[test]
fn flags_of_every_search() {
    let folder = Folder::new();
    folder.write("far", "0,0,399,399\n");
    let rules = "--moves 4 --corners never --terrain mud --avoid 0,1 --avoid 0,1 \
                 --max-work 1000000 --max-memory 1G";
    let ends = "--from 0,0 --from (0,0) --to [1,2] --to 1,2";
    for (command, flags, expected) in [
        ("route", ends, json!({"length": 5})),
        ("tradeoff", ends, json!({"routes": [{"length": 5}]})),
        ("shortcuts", ends, json!({"length": 5, "walls": []})),
        ("field", "--from 1,1 --from 0,2", json!({"lengths": [[4, null, 0], [3, 0, 1]]})),
        ("batch", "queries", json!({"length": 6})),
    ] {
        folder.check(&format!("{command} detour {flags} {rules}"), 0, expected);
        let (queries, status) = if command == "batch" { ("far", 0) } else { ("", 1) };
        let capped = format!("{command} large {queries} --max-work 1");
        folder.check(&capped, status, json!({"status": "limit_reached"}));
    }
    folder.check("field large --max-memory 1", 1, json!({"status": "limit_reached"}));
    for bytes in "99999999 99999999B 99999k 99999KB 99999KiB 99M 99mb 99MiB 1g 1GB 1GiB".split(' ')
    {
        folder.check(&format!("route text --max-memory {bytes}"), 0, through_the_wall());
    }
}

#[test]
fn reading_and_drawing() {
    let folder = Folder::new();
    for format in ["text", "table", "json", "movingai"] {
        folder.check(&format!("route {format} --format {format}"), 0, through_the_wall());
    }
    folder.check("route - --skip-lines 1 --to 0,2", 0, through_the_wall());
    for meaning in ["wall", "door", "1"] {
        let line = format!("route titled --skip-lines 1 --legend +={meaning} --legend -1=open");
        folder.check(&line, 0, through_the_wall());
    }
    folder.check("route text --legend #=start", 0, json!({"path": [[0, 1], [0, 2]]}));

    let png = "png --format png --cell-size 2 --skip-lines 0 --legend rgb:ff0000=member";
    folder.check(&format!("batch {png} queries --paths"), 0, through_the_wall());
    for command in ["route", "tradeoff", "field", "shortcuts", "escape", "connect"] {
        assert_ne!(folder.run(&format!("{command} {png} --picture a.svg"), 0), "");
        assert!(folder.take("a.svg").contains("<svg"));
    }
    folder.check(
        "route png --cell-size 2 --legend rgb:ff0000=goal --picture a.PNG",
        0,
        through_the_wall(),
    );
    assert!(folder.take("a.PNG").contains("PNG\r\n"));
}

#[test]
fn judge_and_generate() {
    let folder = Folder::new();
    for (problem, answer) in PROBLEMS.into_iter().zip(["4\n", "2\n", "1\n", "-1\n", "2\n"]) {
        assert_eq!(folder.run(&format!("judge {problem} {problem}"), 0), answer);
        folder.run(&format!("generate {problem} --out set --count 1 --size 3"), 0);
        assert_eq!(folder.run(&format!("judge {problem} set/01.in"), 0), folder.take("set/01.out"));
        // Another problem's test would not be overwritten.
        folder.take("set/01.in");
    }
    assert_eq!(folder.run("judge 14442", 0), "4\n");
    let explained = folder.run("judge 14442 - --explain --picture a.svg", 0);
    assert!(explained.starts_with("4\n") && explained.lines().count() > 1);
    assert!(folder.take("a.svg").contains("<svg"));

    let routes = "random thin full winding detour lure maze serpentine tight open sealed";
    for (problem, kinds) in [("14442", routes), ("9376", "shared junction apart")] {
        for kind in kinds.split(' ') {
            folder.write("input", folder.run(&format!("generate {problem} --kind {kind}"), 0));
            folder.run(&format!("judge {problem} input"), 0);
        }
    }
    let seeded =
        |seed: u64| folder.run(&format!("generate 2206 --kind random --size 20 --seed {seed}"), 0);
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(u64::MAX));
    for size in ["4x5", "4X5", "4×5", "4,5"] {
        let input = folder.run(&format!("generate 2206 --kind random --size {size}"), 0);
        assert!(input.starts_with("4 5\n"));
    }
    assert!(folder.run("generate 1261 --kind random --size max", 0).starts_with("100 100\n"));
}

#[test]
fn stress_of_a_right_program() {
    let folder = Folder::new();
    let passed = |flags: &str, problem: &str| -> Value {
        let line = format!("stress {problem} --cases 2 --seed 7 --json {flags} --");
        serde_json::from_str(&folder.run_with(&line, &[GRIDBREACH, "judge", problem], 0)).unwrap()
    };
    for problem in PROBLEMS {
        assert!(holds(&passed("", problem), &json!({"status": "passed", "cases": 2})));
    }
    assert!(passed("--largest", "1261")["cases"].as_u64() > Some(2));
}

#[cfg(unix)]
#[test]
fn stress_of_wrong_programs() {
    let folder = Folder::new();
    for (verdict, limit, script) in [
        ("wrong_answer", 60.0, "echo 0"),
        ("crash", 60.0, "exit 3"),
        ("output_limit", 60.0, "yes"),
        ("timeout", 0.05, "sleep 60"),
    ] {
        let line = format!("stress 2206 --time-limit {limit} --save failed --picture a.svg --json");
        let output = folder.run_with(&line, &["--", "sh", "-c", script], 1);
        let actual: Value = serde_json::from_str(&output).unwrap();
        let expected = json!({"status": "failed", "verdict": verdict,
            "expected": folder.run("judge 2206 failed", 0), "input": folder.take("failed")});
        assert!(holds(&actual, &expected), "{actual}");
        assert!(verdict != "wrong_answer" || actual["actual"] == "0\n");
        assert!(folder.take("a.svg").contains("<svg"));
    }
    // The program presses Ctrl-C on the command that runs it.
    folder.run_with("stress 2206 -- sh -c", &["kill -INT $PPID; sleep 60"], 130);
}

#[test]
fn help_completions_and_bad_usage() {
    let folder = Folder::new();
    let commands =
        "route tradeoff field shortcuts batch escape connect judge generate stress completions";
    for command in commands.split(' ').chain([""]) {
        for line in
            [format!("{command} -h"), format!("{command} --help"), format!("help {command}")]
        {
            assert!(folder.run(&line, 0).contains(&format!("gridbreach {command}")));
        }
    }
    for flag in ["-V", "--version"] {
        assert!(folder.run(flag, 0).contains(env!("CARGO_PKG_VERSION")));
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(folder.run(&format!("completions {shell}"), 0).contains("tradeoff"));
    }
    for line in [
        "route",
        "route missing",
        "route titled --skip-lines 1",
        "route text --to 9,9",
        "route sealed --from 0,1",
        "escape text",
        "judge 9376 text",
    ] {
        assert_eq!(folder.run(line, 2), "");
    }
}
