//! Colours the map of Australia so that no two neighbours match.
//!
//! Run it with `cargo run --example map_colouring`.

use unchoose::search::{Choice, Problem, Status, Step, Stepper, Verdict};

const COLOURS: [&str; 3] = ["red", "green", "blue"];

/// Each region, with its neighbours among the regions before it.
const AUSTRALIA: [(&str, &[usize]); 7] = [
    ("WA", &[]),
    ("NT", &[0]),
    ("SA", &[0, 1]),
    ("QLD", &[1, 2]),
    ("NSW", &[2, 3]),
    ("VIC", &[2, 4]),
    ("TAS", &[]),
];

/// The colours of the first few regions.
#[derive(Default)]
struct Colouring(Vec<Choice>);

impl Problem for Colouring {
    fn status(&self) -> Status {
        if self.0.len() == AUSTRALIA.len() { Status::Solution } else { Status::Partial }
    }

    fn choices(&self) -> usize {
        COLOURS.len()
    }

    fn check(&self, colour: Choice) -> Verdict {
        let (_, neighbours) = AUSTRALIA[self.0.len()];
        let is_taken = neighbours.iter().any(|&region| self.0[region] == colour);
        if is_taken { Verdict::Reject } else { Verdict::Accept }
    }

    fn choose(&mut self, colour: Choice) {
        self.0.push(colour);
    }

    fn unchoose(&mut self, _colour: Choice) {
        self.0.pop();
    }
}

fn main() {
    let mut search = Stepper::new(Colouring::default());
    while search.any(|step| step == Step::Solution) {
        for ((region, _), &colour) in AUSTRALIA.iter().zip(search.path()) {
            print!("{region} {:<7}", COLOURS[colour]);
        }
        println!();
    }
    println!("{} colourings", search.counts().solution);
}

#[test]
fn australia_has_18_three_colourings() {
    let solutions = Stepper::new(Colouring::default()).filter(|&step| step == Step::Solution);
    assert_eq!(solutions.count(), 18);
}
