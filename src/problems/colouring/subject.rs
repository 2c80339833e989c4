//! Colouring as a student's trace speaks of it: the graph's own names, and any words for colours.

use crate::constraints::Constraints;
use crate::lab::{Numbers, Subject, Terms};
use std::rc::Rc;

const TERMS: Terms = Terms {
    labels: &[
        &["vertex", "node", "region", "state", "country", "exam", "v", "for"],
        &["colour", "color", "slot", "c", "with"],
    ],
    place: 1,
    example: "vertex, colour",
    choice: "colour",
    piece: "colour",
    variable: "vertex",
    input: Some("graph"),
    free: "no neighbour has it",
    rules: &["that a neighbour has"],
};

pub struct Vertices {
    pub constraints: Rc<dyn Constraints>,
    pub names: Vec<String>,
}

impl Vertices {
    fn vertex(&self, number: i32) -> String {
        usize::try_from(number).map_or("a vertex".to_owned(), |vertex| self.variable_name(vertex))
    }

    fn colour(&self, number: i32, values: &[String]) -> String {
        usize::try_from(number)
            .map_or("the colour".to_owned(), |value| self.value_name(value, values))
    }
}

fn spoken(kind: &str, name: &str) -> String {
    if name.parse::<i64>().is_ok() { format!("{kind} {name}") } else { name.to_owned() }
}

impl Subject for Vertices {
    fn constraints(&self) -> Rc<dyn Constraints> {
        self.constraints.clone()
    }

    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn names(&self) -> &[String] {
        &self.names
    }

    fn locate(&self, [vertex, colour, _]: Numbers) -> (Option<usize>, Option<usize>) {
        (
            usize::try_from(vertex).ok(),
            usize::try_from(colour).ok().filter(|&it| it < self.constraints.size().1),
        )
    }

    fn numbers_of(&self, vertex: usize, colour: usize) -> Numbers {
        [vertex as i32, colour as i32, 0]
    }

    fn name(&self, [vertex, colour, _]: Numbers, values: &[String]) -> String {
        format!("{} for {}", self.colour(colour, values), self.vertex(vertex))
    }

    fn action(&self, [vertex, colour, _]: Numbers, values: &[String]) -> String {
        format!("gives {} {}", self.vertex(vertex), self.colour(colour, values))
    }

    fn variable_name(&self, vertex: usize) -> String {
        spoken("vertex", &self.names[vertex])
    }

    fn value_name(&self, value: usize, values: &[String]) -> String {
        let colours = self.constraints.size().1;
        let unnamed = values.iter().take(colours).filter(|name| name.is_empty()).count();
        match values[value].as_str() {
            "" if unnamed == 1 => format!("the last of the {colours} colours"),
            "" => format!("another of the {colours} colours"),
            name => spoken("colour", name),
        }
    }

    fn broken_rules(&self, (vertex, colour): (usize, usize), (other, its): (usize, usize)) -> u8 {
        (colour == its && self.constraints.neighbours(vertex).contains(&other)).into()
    }

    fn how_it_clashes(&self, (vertex, _): (usize, usize), _rule: usize) -> String {
        format!("its neighbour {} already has", self.names[vertex])
    }
}
