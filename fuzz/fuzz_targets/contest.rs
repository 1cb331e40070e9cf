#![no_main]

use gridbreach_contest::{Problem, Solution, input_text, output_text, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problem in Problem::ALL {
        let read_back = read(problem, bytes.to_vec()).inspect_err(gridbreach_fuzz::check_error);
        let Ok(cases) = read_back else { continue };
        // Written out plainly, the same cases take the reader's fast path.
        assert_eq!(read(problem, input_text(problem, &cases).into_bytes()).unwrap(), cases);
        let answers = output_text(problem, &cases).unwrap();
        for (case, answer) in cases.iter().zip(answers.lines()) {
            let solution = Solution::of(problem, case).unwrap();
            let is_solved = matches!(solution, Solution::Route(_) | Solution::Escape { .. });
            assert_eq!(is_solved, answer != "-1");
        }
    }
});
