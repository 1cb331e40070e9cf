//! Finds the known mistake that reproduces everything that a program has printed.
//!
//! The models that fit all runs so far are the suspects. More inputs tell them apart and put them
//! to the test, since a false diagnosis is worse than none. Models with two mistakes are tried
//! only when none with one is left.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::time::{Duration, Instant};

use super::{Counterexample, Session, Trial, shrink};
use crate::mistakes::models::{Model, Prediction};
use crate::{Case, Diagnosis, Generator, Mistake, Problem, Run, Size, Verdict};

/// The inputs that are drawn, of which only the useful ones are run.
const CANDIDATES: usize = 1500;
/// The runs wanted on which a suspected mistake matters, and on which none does.
const QUOTA: usize = 24;
/// The different outputs wanted: a program that always prints -1 fits some models most of the time.
const OUTPUTS: usize = 3;
/// The cells of a map that thousands of models solve in a moment.
const SMALL: usize = 400;

impl<P: FnMut(&str, Duration) -> io::Result<Run>> Session<P> {
    /// The mistake behind `found`, if exactly one fits. It runs the program some dozens of times.
    pub fn diagnose(&mut self, found: &Counterexample) -> io::Result<Option<Diagnosis>> {
        if !matches!(found.verdict, Verdict::WrongAnswer | Verdict::Crash) {
            return Ok(None);
        }
        let problem = self.stress.problem;
        let failure = Trial::new(problem, found.cases.clone(), found.run.clone())?;
        let deadline = Instant::now() + self.stress.stage_time();
        for models in [Model::singles, Model::pairs] {
            let mut suspects = models(problem);
            // The failure rules out the most models, but a large one takes them long to solve.
            if failure.cases.iter().all(|case| case.cell_count() <= SMALL) {
                suspects.retain(|model| failure.fits(model));
            }
            suspects.retain(|model| Instant::now() < deadline && self.fits_all(model));
            if Instant::now() >= deadline {
                break;
            }
            let first_probe = self.trials.len();
            self.probe(&mut suspects, &failure, deadline)?;
            if !suspects.is_empty() {
                return Ok(self.conclude(&suspects, &failure, first_probe, found.failed_case()));
            }
        }
        Ok(None)
    }

    fn fits_all(&self, model: &Model) -> bool {
        self.trials.iter().all(|trial| trial.fits(model))
    }

    /// Runs more inputs, and drops the suspects that they contradict.
    fn probe(
        &mut self,
        suspects: &mut Vec<Model>,
        failure: &Trial,
        deadline: Instant,
    ) -> io::Result<()> {
        let problem = self.stress.problem;
        // Inputs that the test has not had, so that the runs are fresh evidence.
        let mut generator = Generator::new(problem, !self.stress.seed ^ self.trials.len() as u64);
        let mut fixed = within_limits(problem, &failure.cases);
        fixed.extend(generator.lower_edges());
        fixed.extend(generator.budget_edges().into_iter().map(|case| vec![case]));
        fixed.extend(generator.long_junctions().into_iter().map(|case| vec![case]));
        let drawn = (0..CANDIDATES).map(|nth| match 5 + nth % 5 {
            side if nth % 3 == 0 => generator.input(None, Size::Exactly(side, side)),
            side => generator.input(None, Size::UpTo(side)),
        });
        let mut tally = Tally::default();
        for (cases, is_fixed) in
            fixed.into_iter().map(|it| (it, true)).chain(drawn.map(|it| (it, false)))
        {
            if suspects.is_empty() || Instant::now() > deadline || tally.is_full(suspects) {
                break;
            }
            let right = Case::answers(problem, &cases).map_err(io::Error::other)?;
            if is_fixed || tally.wants(suspects, &cases, &right) {
                let known = self.trials.len();
                self.check(cases, self.stress.time_limit)?;
                let trials = &self.trials[known..];
                suspects.retain(|model| trials.iter().all(|trial| trial.fits(model)));
            }
        }
        Ok(())
    }

    /// Names the mistake of the suspects that leave the fewest runs unexplained, if they agree on
    /// it and the runs from `first_probe` on bear it out.
    fn conclude(
        &self,
        suspects: &[Model],
        failure: &Trial,
        first_probe: usize,
        failed_case: usize,
    ) -> Option<Diagnosis> {
        let is_predicted = |model: &Model, trial: &Trial| !model.is_undefined(&trial.cases);
        let predicted =
            |model: &Model| self.trials.iter().filter(|it| is_predicted(model, it)).count();
        let most = suspects.iter().map(predicted).max()?;
        let mut best = suspects.iter().filter(|model| predicted(model) == most);
        let model = best.next()?;
        if best.any(|other| !other.mistakes().eq(model.mistakes())) {
            return None;
        }
        let probes = || self.trials[first_probe..].iter().chain([failure]);
        let outputs: BTreeSet<_> =
            probes().filter(|it| is_predicted(model, it)).map(|it| it.run.output.trim()).collect();
        let is_proven = |mistake| {
            let mended = model.without(mistake);
            probes().filter(|it| !it.fits(&mended)).count() >= failures_needed(mistake)
        };
        if outputs.len() < OUTPUTS || !model.mistakes().all(is_proven) {
            return None;
        }
        let is_to_blame = |&mistake: &Mistake| {
            let right = Prediction::Prints(failure.right.clone());
            model.only(mistake).predict(&failure.cases, &failure.right) != right
        };
        let mistake = model.mistakes().find(is_to_blame).or(model.mistakes().next())?;
        Some(Diagnosis::new(model, mistake, &failure.cases[failed_case], self.trials.len()))
    }
}

/// The runs that only `mistake` explains, without which it could be chance.
fn failures_needed(mistake: Mistake) -> usize {
    match mistake {
        // One input is all that shows these, and its neighbours have passed.
        Mistake::StartIsGoal | Mistake::ShortArray | Mistake::SixteenBits => 1,
        Mistake::TooFewLayers => 2,
        // Any rare failure has an even chance of coming on a map that is not square.
        Mistake::SwappedSides => 9,
        _ => 4,
    }
}

/// The failing input, moved just inside each upper limit that it touches. If the limit is the
/// cause, these pass.
fn within_limits(problem: Problem, cases: &[Case]) -> Vec<Vec<Case>> {
    let longest = problem.sides().end() - 2;
    let shorter = |case: &Case| {
        let (rows, cols) = (case.grid.rows(), case.grid.cols());
        shrink::without(case, rows.min(longest)..rows, cols.min(longest)..cols)
    };
    let lower = |case: &Case| {
        let budget = case.budget.map(|budget| budget.min(Problem::MAX_BUDGET - 1));
        Case { budget, ..case.clone() }
    };
    let mut inputs: Vec<Vec<_>> =
        vec![cases.iter().map(shorter).collect(), cases.iter().map(lower).collect()];
    inputs.retain(|it| it != cases && it.iter().all(|case| case.keeps_guarantees(problem)));
    inputs
}

/// What the probes have covered.
#[derive(Default)]
struct Tally {
    /// The runs on which each mistake matters. `None` counts those on which none does.
    runs: BTreeMap<Option<Mistake>, usize>,
    outputs: BTreeSet<Vec<i64>>,
}

impl Tally {
    fn lacks(&self, topic: Option<Mistake>) -> bool {
        self.runs.get(&topic).is_none_or(|&runs| runs < QUOTA)
    }

    fn is_full(&self, suspects: &[Model]) -> bool {
        let first = &suspects[0];
        suspects.iter().all(|other| other.mistakes().eq(first.mistakes()))
            && !first.mistakes().map(Some).chain([None]).any(|topic| self.lacks(topic))
            && self.outputs.len() > OUTPUTS
    }

    /// Whether a run on `cases` would tell something new. If so, it is counted.
    fn wants(&mut self, suspects: &[Model], cases: &[Case], right: &[i64]) -> bool {
        let (mut topics, mut outputs) = (BTreeSet::new(), BTreeSet::new());
        for model in suspects {
            let prediction = model.predict(cases, right);
            let matters = |&it: &Mistake| model.without(it).predict(cases, right) != prediction;
            topics.extend(model.mistakes().filter(matters).map(Some));
            if let Prediction::Prints(answers) = prediction {
                outputs.insert(answers);
            }
        }
        if topics.is_empty() {
            topics.insert(None);
        }
        let is_wanted = outputs.len() > 1
            || topics.iter().any(|&topic| self.lacks(topic))
            || self.outputs.len() <= OUTPUTS && !outputs.is_subset(&self.outputs);
        if is_wanted {
            topics.into_iter().for_each(|topic| *self.runs.entry(topic).or_default() += 1);
            self.outputs.append(&mut outputs);
        }
        is_wanted
    }
}
