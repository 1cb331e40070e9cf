//! The command's JSON, exit statuses and errors, as scripts rely on them.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn spawn(folder: &Path, line: &str, input: &str) -> std::process::Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridbreach"))
        .args(line.split_whitespace())
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A usage error ends the command before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child
}

/// Runs a command line on a map, beside some other files.
fn run(line: &str, map: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("mud.csv", "1,9,1\n1,1,1\n"),
        ("slope.csv", "1,0.25,1000\n1,1,1\n"),
        ("queries.csv", "0,0,0,0\n0,0,0,2\n0,0,0,4\n"),
        ("across.csv", "0,0,0,2\n"),
        ("rock.csv", "0,0,0,4\n"),
        ("bad.csv", "0,0,0,0\n0,0,7,7\n"),
        ("a.scen", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    spawn(folder.path(), line, map).wait_with_output().unwrap()
}

#[track_caller]
fn check(line: &str, map: &str, status: i32, expected: &[Value]) {
    let output = run(&format!("{line} --json"), map);
    let lines = String::from_utf8(output.stdout).unwrap();
    let values: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((output.status.code(), &*values), (Some(status), expected));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

fn through_the_wall() -> Value {
    json!({"status": "found", "steps": 2, "length": 2, "breaks": 1,
           "turns": 0, "waypoints": [[0, 0], [0, 2]],
           "path": [[0, 0], [0, 1], [0, 2]], "broken": [[0, 1]]})
}

fn round_the_wall() -> Value {
    json!({"status": "found", "steps": 4, "length": 4, "breaks": 0,
           "turns": 2, "waypoints": [[0, 0], [1, 0], [1, 2], [0, 2]],
           "path": [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]], "broken": []})
}

#[test]
fn route_follows_its_flags() {
    for flags in ["--budget 1", "--price 1", "--avoid 1,1", "--budget 4294967295"] {
        check(&format!("route - {flags}"), "S#G\n...\n", 0, &[through_the_wall()]);
    }
    for flags in ["", "--budget 0", "--price 2", "--moves 8", "--budget 1 --terrain mud.csv"] {
        check(&format!("route - {flags}"), "S#G\n...\n", 0, &[round_the_wall()]);
    }
    check("route -", ".#.\n", 0, &[through_the_wall()]);
    check("route - --from 0,0 --to (0,2) --to 0,4", ".#.GS\n", 0, &[through_the_wall()]);
    check("route - --legend +=wall --legend @=start", "@+G\n", 0, &[through_the_wall()]);
}

#[test]
fn refusals_exit_with_1() {
    for command in ["route", "tradeoff"] {
        let over_budget = json!({"status": "over_budget", "breaks_needed": 5});
        check(&format!("{command} - --budget 3"), "S5G\n", 1, &[over_budget]);
        check(&format!("{command} - --budget 3"), "S*G\n", 1, &[json!({"status": "sealed"})]);
        check(&format!("{command} -"), "S*G\n", 1, &[json!({"status": "sealed"})]);
    }
    for command in ["route", "tradeoff", "field", "shortcuts"] {
        check(
            &format!("{command} - --max-work 1"),
            "S..G\n",
            1,
            &[json!({"status": "limit_reached"})],
        );
    }
    let mut partial = through_the_wall();
    partial["status"] = "partial".into();
    check("route - --budget 1 --partial", "S#.#G\n", 1, &[partial]);
}

#[test]
fn tradeoff_field_and_shortcuts() {
    let routes = json!({"status": "found", "routes": [round_the_wall(), through_the_wall()]});
    check("tradeoff -", "S#G\n...\n", 0, &[routes]);
    let field = json!({"status": "found", "lengths": [[0, 1, null], [1, null, null]],
                       "breaks": [[0, 0, null], [0, null, null]],
                       "nearest": [[0, 0, null], [0, null, null]]});
    check("field -", "..#\n.*.\n", 0, &[field]);
    check(
        "field - --budget 1 --max-length 2",
        "..#\n.*.\n",
        0,
        &[json!({"status": "found", "lengths": [[0, 1, 2], [1, null, null]],
                 "breaks": [[0, 0, 1], [0, null, null]],
                 "nearest": [[0, 0, 0], [0, null, null]]})],
    );
    let walls = |length: Value, saves: Value| json!({"status": "found", "length": length, "walls": [{"at": [0, 1], "length": 2, "saves": saves}]});
    check("shortcuts -", "S#G\n...\n", 0, &[walls(4.into(), 2.into())]);
    check("shortcuts - --top 1", "S#G\n.#.\n", 0, &[walls(Value::Null, Value::Null)]);
    check("shortcuts -", "S*G\n", 0, &[json!({"status": "found", "length": null, "walls": []})]);
}

/// One field of a command's JSON.
fn field(line: &str, map: &str, name: &str) -> Value {
    let output = run(&format!("{line} --json"), map);
    serde_json::from_slice::<Value>(&output.stdout).expect(line)[name].take()
}

#[test]
fn the_movers_flags_apply_to_every_question() {
    for (flags, length) in [
        ("--budget 2", json!(2)),
        ("--budget 0 --wall 2=open", json!(2)),
        ("--budget 1 --wall 2=1", json!(2)),
        ("--budget 2 --wall 2=solid", json!(4)),
        ("--budget 2 --max-hardness 1", json!(4)),
        ("--budget 0 --extra 1,1=0.25 --extra 1,1=1", json!(5.25)),
        ("--budget 0 --moves 8 --corners cut --diagonal 1.25", json!(2.5)),
    ] {
        let ask = |command, name| field(&format!("{command} {flags}"), "S2G\n...\n", name);
        assert_eq!(ask("route -", "length"), length, "{flags}");
        assert_eq!(ask("batch - across.csv", "length"), length, "{flags}");
        let routes = ask("tradeoff -", "routes");
        assert_eq!(routes.as_array().unwrap().last().unwrap()["length"], length, "{flags}");
        assert_eq!(ask("field -", "lengths")[0][2], length, "{flags}");
        assert_eq!(ask("flow -", "costs")[0][0], length, "{flags}");
    }
    assert_eq!(field("route - --size 2", "S.#G\n..2.\n", "breaks"), 3);
}

#[test]
fn a_budget_and_a_price_combine() {
    for (flags, breaks) in
        [("--budget 1 --price 1.5", 1), ("--budget 1 --price 2.5", 0), ("--budget 0 --price 0", 0)]
    {
        assert_eq!(field(&format!("route - {flags}"), "S#G\n...\n", "breaks"), breaks);
    }
}

#[test]
fn a_route_can_be_straight_partial_or_a_best_effort() {
    let open = format!("{}\n", ".".repeat(30)).repeat(20);
    assert_eq!(field("route - --budget 0 --fewest-turns", &open, "turns"), 1);
    for command in ["route - --to 0,4", "batch - rock.csv"] {
        let line = format!("{command} --partial");
        assert_eq!(field(&line, "....*\n", "status"), "partial");
        assert_eq!(field(&line, "....*\n", "steps"), 3);
    }
    let capped = "route - --moves 8 --price 1 --extra 9,9=1 --max-work 5";
    assert_eq!(field(capped, &open, "status"), "limit_reached");
    assert_eq!(field(&format!("{capped} --best-effort"), &open, "status"), "partial");
}

#[test]
fn a_flow_charges_for_the_cells_that_a_mover_enters() {
    let flow = json!({
        "costs": [[null, null, 2, 1, 0]],
        "status": "found",
        "breaks": [[null, null, 1, 1, 0]],
        "next": [[null, null, [0, 3], [0, 4], null]],
        "nearest": [[null, null, 0, 0, 0]],
    });
    check("flow - --to 0,4 --budget 1", "..#.#\n", 0, &[flow]);
    let costs = field("flow - --to 0,0 --to 0,3=-2.5 --price 0.25", "..#.\n", "costs");
    assert_eq!(costs, json!([[0, -0.25, -1.5, -2.5]]));
}

#[test]
fn chokepoints_are_found_or_refused() {
    let found = json!({"status": "found", "cells": [[1, 1], [1, 2], [1, 3]]});
    check("chokepoints -", "S.#G\n....\n", 0, &[found]);
    check("chokepoints -", "S.G2S\n", 1, &[json!({"status": "over_budget", "breaks_needed": 2})]);
    check("chokepoints -", "S*G\n", 1, &[json!({"status": "sealed"})]);
}

#[test]
fn stats_name_the_searches_on_standard_error() {
    let stats = |line| String::from_utf8(run(line, "S.5G\n").stderr).unwrap();
    assert!(stats("route - --stats").ends_with("units of work\n"));
    assert_ne!(stats("route - --stats"), stats("field - --stats"));
    assert!(stats("batch - across.csv --stats").starts_with("stats: line 1: "));
}

#[test]
fn a_refusal_shows_where_the_budget_runs_out() {
    let shown = String::from_utf8(run("route - --budget 2", "S#.2.G\n").stdout).unwrap();
    assert!(shown.contains("0 S X o ? v G\n"), "{shown}");
}

#[test]
fn batch_answers_in_order() {
    let stay =
        json!({"status": "found", "steps": 0, "length": 0, "breaks": 0, "turns": 0, "broken": []});
    let sealed = json!({"status": "sealed"});
    let plain = [stay.clone(), json!({"status": "over_budget"}), sealed.clone()];
    check("batch - queries.csv --budget 1 --threads 3", ".2.*.\n", 0, &plain);
    let mut full = [stay, json!({"status": "over_budget", "breaks_needed": 2}), sealed];
    full[0]["path"] = json!([[0, 0]]);
    full[0]["waypoints"] = json!([[0, 0]]);
    check("batch - queries.csv --budget 1 --why --paths", ".2.*.\n", 0, &full);
}

#[test]
fn a_solid_end_refuses_only_its_query() {
    let statuses = |flags: &str, map: &str| {
        let output = run(&format!("batch - queries.csv {flags}"), map);
        assert_eq!(output.status.code(), Some(0));
        let table = String::from_utf8(output.stdout).unwrap();
        table
            .lines()
            .skip(1)
            .map(|row| row.split('\t').nth(4).unwrap().into())
            .collect::<Vec<String>>()
    };
    assert_eq!(statuses("", "..*..\n.....\n"), ["found", "sealed", "found"]);
    assert_eq!(statuses("--wall 1=solid", "....#\n"), ["found", "found", "sealed"]);
    assert_eq!(statuses("--size 2", ".....\n*....\n"), ["sealed"; 3]);
}

#[test]
fn a_solid_end_among_several_is_skipped() {
    for flags in ["--to 1,2 --to 0,2", "--from 1,2 --from 0,0"] {
        check(&format!("route - --budget 1 {flags}"), "S#G\n..*\n", 0, &[through_the_wall()]);
    }
}

#[test]
fn a_scenario_implies_8_moves_and_no_breaks() {
    let steps = |flags: &str, map: &str| {
        let output = run(&format!("batch - a.scen --json {flags}"), map);
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["steps"].as_u64()
    };
    assert_eq!([steps("", "...\n...\n"), steps("--moves 4", "...\n...\n")], [Some(2), Some(3)]);
    assert_eq!([steps("", ".#.\n.#.\n"), steps("--price 1", ".#.\n.#.\n")], [None, Some(3)]);
}

#[test]
fn groups() {
    let plan = |broken: Value| json!({"status": "found", "breaks": 2, "lower_bound": 2, "optimal": true, "broken": broken});
    check("escape -", "**2**\n*$.$*\n*****\n", 0, &[plan(json!([[0, 2]]))]);
    check(
        "connect - --member 0,0 --member 0,2 --time-limit 9",
        ".2.#$\n",
        0,
        &[plan(json!([[0, 1]]))],
    );
    check("escape -", "$**\n*$*\n***\n", 1, &[json!({"status": "sealed", "cut_off": [[1, 1]]})]);
    let mut regions = plan(json!([[0, 2]]));
    regions["cut_off"] = json!([[0, 5]]);
    check("connect - --regions --quick", "..2.*.\n", 0, &[regions]);
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (line, map, cause) in [
        ("route -", "S..\n.x.\n..G\n", "line 2, column 2"),
        ("route -", "S..\n..\n..G\n", "line 2"),
        ("route -", "", "empty"),
        ("route missing.txt", "", "missing.txt"),
        ("route - --to 0,3", "...\n", "goal (0, 3) is off the map"),
        ("route - --from -1,0", "...\n", "ROW,COL"),
        ("route -", "*..\n", "start (0, 0) is on a solid cell"),
        ("route -", "..*\n", "partial"),
        ("route - --budget -1", "...\n", "--budget"),
        ("connect - --quick --time-limit 1", "$.$\n", "not both"),
        ("route - --price nan", "...\n", "--price must be 0 or more"),
        ("route - --diagonal 3", "...\n", "from 1 to 2"),
        ("route - --size 2", "...\n", "size"),
        ("route - --size 2", ".*.\n...\n", "does not fit at (0, 0)"),
        ("route - --wall 1=lava", "...\n", "1=open"),
        ("route - --wall 0=solid", "...\n", "from 1 to 254"),
        ("route - --extra 0,1", "...\n", "ROW,COL=LENGTH"),
        ("route - --extra 0,1=-1", "...\n", "--extra at (0, 1)"),
        ("flow - --to 0,1=nan", "...\n", "starting value at (0, 1)"),
        ("chokepoints - --size 2", "...\n...\n", "mover"),
        ("route - --terrain mud.csv", "..\n..\n", "mud.csv"),
        ("route - --picture out.gif", "...\n", ".svg or .png"),
        ("route - --picture missing/out.svg", "...\n", "folder"),
        ("route - --legend x=lava", "...\n", "lava"),
        ("shortcuts - --moves 8", "...\n", "8 moves"),
        ("batch - bad.csv", "...\n", "line 2"),
        ("batch - queries.csv --avoid 9,9", ".....\n", "off the map"),
        ("escape -", "...\n", "--member"),
        ("connect - --regions", "###\n", "no open area"),
        ("connect - --time-limit nan", "$.$\n", "seconds"),
    ] {
        let output = run(line, map);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{line}: {message}");
        assert_eq!((output.status.code(), &*output.stdout), (Some(2), &b""[..]), "{line}");
    }
}

#[test]
fn a_skipped_title_is_reported() {
    let output = run("route - --json", "The cellar\nS#G\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 1 was skipped"));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), through_the_wall());
}

#[test]
fn every_command_draws_both_formats() {
    let folder = tempfile::tempdir().unwrap();
    for command in "route tradeoff field flow shortcuts chokepoints escape connect".split(' ') {
        for (extension, signature) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG")] {
            let name = format!("{command}.{extension}");
            let child =
                spawn(folder.path(), &format!("{command} - --picture {name}"), "S#G\n$.$\n");
            assert!(child.wait_with_output().unwrap().status.success());
            let bytes = fs::read(folder.path().join(&name)).unwrap();
            assert!(bytes.windows(4).take(100).any(|start| start == signature), "{name}");
        }
    }
}

#[test]
fn a_pipe_is_not_flooded_and_may_close() {
    let map = format!("{}\n", ".".repeat(400)).repeat(400);
    let summary = run("route -", &map).stdout;
    assert!(summary.starts_with(b"798 steps") && summary.len() < 200);

    let mut child = spawn(Path::new("."), "field -", &map);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn every_help_has_its_summary_and_an_example_that_works() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")).unwrap()
    {
        let file = file.unwrap();
        if file.path().is_file() {
            fs::copy(file.path(), folder.path().join("examples").join(file.file_name())).unwrap();
        }
    }
    let help =
        |command: &str| String::from_utf8(run(&format!("{command} --help"), "").stdout).unwrap();
    let overview = help("");
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<_> = names.filter(|name| !["", "help"].contains(name)).chain([""]).collect();
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        let help = help(command);
        let begins = format!("{command} {}", help.lines().next().unwrap());
        let words = overview.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(begins.trim_start()), "{begins}");
        let example = help
            .lines()
            .last()
            .and_then(|line| line.trim().strip_prefix("gridbreach "))
            .expect(command);
        assert!(example.starts_with(command));
        // Wine has no Python; tests/windows.rs runs `stress` there.
        if cfg!(windows) && command == "stress" {
            continue;
        }
        let output = spawn(folder.path(), example, "").wait_with_output().unwrap();
        assert!(output.status.success(), "{example}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn a_closed_pipe_keeps_the_exit_status() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridbreach"));
    let child =
        child.args(["route", "-", "--budget", "0"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = child.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"S#G\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn show_gives_the_map_as_it_was_read() {
    let mut shown = json!({"rows": 2, "cols": 3, "cells": [[0, 1, 0], [255, 3, 0]], "terrain": null,
                           "starts": [[0, 0]], "goals": [], "members": [[0, 2], [1, 2]]});
    check("show -", "S#$\n*3$", 0, std::slice::from_ref(&shown));
    shown["terrain"] = json!([[1, 9, 1], [1, 1, 1]]);
    check("show - --terrain mud.csv", "S#$\n*3$", 0, std::slice::from_ref(&shown));
    shown["terrain"] = json!([[1, 0.25, 1000], [1, 1, 1]]);
    check("show - --terrain slope.csv", "S#$\n*3$", 0, &[shown]);
    let text = String::from_utf8(run("show -", "S#$\n*3$").stdout).unwrap();
    assert!(text.ends_with("2 x 3: 3 open, 2 walls, 1 solid, 1 start, 2 members\n"), "{text}");
}

#[test]
fn a_default_end_in_a_wall_is_reported_where_it_is_used() {
    let warnings = |line| String::from_utf8(run(line, "#...#").stderr).unwrap();
    assert!(warnings("route -").contains("no start is given or marked, and the default (0, 0) is"));
    assert!(warnings("route - --from 0,0").trim_end().ends_with("the default (0, 4) is a wall"));
    assert_eq!([warnings("field - --from 0,1"), warnings("batch - queries.csv")], ["", ""]);
}

#[test]
fn the_files_k_is_the_default_budget() {
    for map in ["1 4 1\n0110", "grid = [[0,1,1,0]], k = 1"] {
        let status = |line| run(line, map).status.code().unwrap();
        assert_eq!(["route -", "tradeoff -", "route - --budget 2"].map(status), [1, 1, 0], "{map}");
        assert_eq!(run("field -", map).stdout, b" 0  1 -1 -1\n");
    }
    for line in ["shortcuts - --json", "chokepoints - --json"] {
        assert_eq!(run(line, "2 3 1\n010\n000"), run(line, "010\n000"));
    }
}

#[test]
fn a_raster_of_costs_is_a_map() {
    let raster = "1,0,1\n0.25,NaN,1\n1,2,1";
    let routed = run("route - --format costs --legend 0=solid --to 0,2 --json", raster);
    let route: Value = serde_json::from_slice(&routed.stdout).unwrap();
    assert_eq!((&route["length"], &route["steps"]), (&json!(6.25), &json!(6)));

    let shown = run("show - --format costs --terrain mud.csv --json", "0.5,-1,2\n3,4,5");
    let map: Value = serde_json::from_slice(&shown.stdout).unwrap();
    assert_eq!(map["cells"], json!([[0, 255, 0], [0, 0, 0]]));
    assert_eq!(map["terrain"], json!([[1, 9, 1], [1, 1, 1]]));
}
