use gridbreach_contest::Problem::{self, *};
use gridbreach_contest::{Solution, output_text, read};
use gridbreach_maps::Error;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const SAMPLES: [(Problem, &str, &str); 7] = [
    (ManyBreaks, "3 4 2\n0110\n1111\n0010\n", "6\n"),
    (AnyEnds, "2 3\n2 3\n2 1\n0 0 0\n0 1 0\n", "2\n"),
    (Jailbreak, "2\n3 5\n**#**\n*$#$*\n*****\n2 2\n$#\n*$\n", "2\n0\n"),
    (OneBreak, "3 3\n011\n111\n110\n", "-1\n"),
    (FewestBreaks, "4 2\n0111\n1110\n", "3\n"),
    (ManyBreaksJson, "[[0,1,1],[1,1,1],[0,0,0]]\n1\n", "4\n"),
    (FewestBreaksJson, "[[0,1,1],[1,1,0]]\n", "2\n"),
];

fn answers(problem: Problem, input: impl Into<Vec<u8>>) -> String {
    output_text(problem, &read(problem, input.into()).unwrap()).unwrap()
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn every_way_of_saving_an_input_gives_its_answer() {
    for (problem, text, right) in SAMPLES {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let spaced = |line: &str| match line.contains(' ') {
            true => format!("{line}\n"),
            false => line.chars().flat_map(|c| [c, ' ']).chain(['\n']).collect(),
        };
        let saved: [Vec<u8>; 11] = [
            text.into(),
            text.trim_end().into(),
            text.replace('\n', "\r").into(),
            format!("\n \n{}\n", text.replace('\n', "\n\n")).into(),
            text.replace(' ', " \t ").replace('\n', "  \n\t").into(),
            text.lines().map(spaced).collect::<String>().into(),
            text.replace(' ', "\u{a0}").replace('\n', "\u{3000}\u{200b}\n").into(),
            format!("{text}\x1a").into(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&windows, u16::to_be_bytes),
            windows.into(),
        ];
        for (nth, bytes) in saved.into_iter().enumerate() {
            assert_eq!(answers(problem, bytes), right, "{problem:?}, saved in way {nth}");
        }
    }
}

#[test]
fn inputs_at_and_past_the_edges_of_the_contests_are_answered() {
    let cases = [
        (ManyBreaks, "1 1 1\n0\n", "1\n"),
        (ManyBreaks, "1 3 0\n010\n", "-1\n"),
        (ManyBreaks, "1 4 99999999999999999999999\n0110\n", "4\n"),
        (ManyBreaks, &format!("1 1500 1498\n0{}0\n", "1".repeat(1498)), "1500\n"),
        (AnyEnds, "2 2\n1 1\n1 1\n0 0\n0 0\n", "0\n"),
        (AnyEnds, "2 2 1 1 2 2\n0 1\n1 0\n", "2\n"),
        (FewestBreaks, "1 1\n0\n", "0\n"),
        (Jailbreak, "1\n3 4\n****\n*$*$\n****\n", "-1\n"),
        (Jailbreak, "0\n", ""),
        (ManyBreaksJson, "[[0]]\n1\n", "0\n"),
        (ManyBreaksJson, "Input: grid = [[0,1,1,0]], k = 1", "-1\n"),
        (ManyBreaksJson, "grid =\n[[0,1,1,0]]\nk =\n2", "3\n"),
        (FewestBreaksJson, "grid = [\n  [0, 1],\n  [1, 0],\n]\n", "1\n"),
    ];
    for (problem, input, right) in cases {
        assert_eq!(answers(problem, input), right, "{input}");
    }
}

#[test]
fn bad_input_is_refused_with_its_line_column_and_cause() {
    let cases = [
        (ManyBreaks, "", (1, 1), "ends before the number of rows"),
        (ManyBreaks, "2 2", (1, 4), "ends before the budget"),
        (ManyBreaks, "2 2\n01\n10\n", (3, 3), "14442 begins with N M K"),
        (ManyBreaks, "2 2 1\n01\n", (2, 3), "ends after 1 of 2 rows"),
        (ManyBreaks, "2 2 1\n01\n1x\n", (3, 2), "must be 0 or 1, not 'x'"),
        (ManyBreaks, "2 2 1\r\n0벽\r\n10\r\n", (2, 2), "not '벽'"),
        (ManyBreaks, "2 3 1\n01\n100\n", (2, 3), "has 2 cells, but the header says 3"),
        (ManyBreaks, "2 2 1\n01\n100\n", (3, 3), "has 3 cells, but the header says 2"),
        (ManyBreaks, "2 2 -1\n01\n10\n", (1, 5), "must be a whole number"),
        (ManyBreaks, "0 2 1\n", (1, 1), "at least 1"),
        (ManyBreaks, "99999 99999 1\n0\n", (1, 7), "too large"),
        (ManyBreaks, "99999999999999999999999 1 1\n0\n", (1, 1), "too large"),
        (ManyBreaks, "30000 30000 1\n0\n", (2, 2), "the header says 30000"),
        (ManyBreaks, "1 2 1\n00\n00\n", (3, 1), "goes on after"),
        (OneBreak, "2 2 1\n01\n10\n", (1, 5), "2206 begins with N M"),
        (FewestBreaks, "2 3\n010\n100\n", (2, 3), "the width first"),
        (AnyEnds, "2 2\n1 1\n3 2\n0 0\n0 0\n", (3, 1), "the exit's row is off the map"),
        (AnyEnds, "2 2\n1 0\n2 2\n0 0\n0 0\n", (2, 3), "the start's column must be at least 1"),
        (ManyBreaksJson, "[[0,1]]\n", (1, 8), "ends before k"),
        (ManyBreaksJson, "2 2 1\n01\n10\n", (1, 1), "expected the [ that begins the grid"),
        (FewestBreaksJson, "[[0,1],[0]]", (1, 8), "but the first has 2"),
        (FewestBreaksJson, "[[0,10]]", (1, 5), "expected a cell, 0 or 1"),
        (FewestBreaksJson, "[[]]", (1, 3), "expected a cell"),
        (FewestBreaksJson, "[[0,1]", (1, 7), "ends before a comma, or the ]"),
        (FewestBreaksJson, "[[0,1]]\n1\n", (2, 1), "goes on after"),
        (Jailbreak, "1\n2 2\n$.\n..\n", (2, 1), "1 of its 2 prisoners"),
        (Jailbreak, "1\n2 2\n$$\n.$\n", (4, 2), "a third prisoner"),
        (Jailbreak, "1\n2 2\n$$\n.0\n", (4, 2), "not '0'"),
        (Jailbreak, "99999999999999\n2 2\n$$\n..\n", (4, 3), "ends before the number of rows"),
    ];
    for (problem, input, (line, column), words) in cases {
        let error = read(problem, input.into()).expect_err(input);
        let Error::Input(fault) = &error else { panic!("{error}") };
        let report = error.report("");
        assert_eq!((fault.line(), fault.column()), (Some(line), Some(column)), "{report}");
        assert!(report.contains(words), "{report}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_input_is_solved_or_refused_at_a_place(
        (problem, text, _) in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-3 \n\r$#*é-]{0,2}"), 1..3),
    ) {
        let mut pieces: Vec<_> = text.chars().map(String::from).collect();
        for (at, piece) in edits {
            *at.get_mut(&mut pieces) = piece;
        }
        match read(problem, pieces.concat().into_bytes()) {
            Ok(cases) => for case in &cases {
                let solution = Solution::of(problem, case).unwrap();
                prop_assert_eq!(solution.answer(problem), case.answer(problem).unwrap());
            },
            Err(error) => prop_assert!(matches!(error, Error::Input(it) if it.line().is_some())),
        }
    }
}
