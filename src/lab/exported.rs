//! The page's own CSV and JSON Lines, put back into the lines that a program would print.

use super::subject::Subject;

#[derive(Default)]
pub struct Exports {
    /// Known once the headings of a CSV file have gone by.
    separator: Option<char>,
}

impl Exports {
    pub fn reprint(&mut self, line: &str, subject: &dyn Subject) -> Option<String> {
        if line.starts_with("{\"") {
            return from_json(line, subject);
        }
        let start = line.trim_start_matches('"');
        if start.starts_with("Step") && line.contains("Outcome") {
            self.separator = line.chars().find(|letter| ",;".contains(*letter));
            return None;
        }
        let fields = csv_fields(line, self.separator?);
        let kind = fields.iter().rev().filter(|field| !field.is_empty()).nth(1)?;
        let pair =
            [fields.get(1)?, fields.get(2)?].map(|field| field.strip_prefix('\'').unwrap_or(field));
        Some(printed(kind, || Some(subject.reprint(pair))))
    }
}

fn printed(kind: &str, choice: impl FnOnce() -> Option<String>) -> String {
    let has_choice = matches!(kind, "choose" | "conflict" | "backtrack");
    has_choice.then(choice).flatten().map_or(kind.to_owned(), |choice| format!("{kind} {choice}"))
}

fn csv_fields(line: &str, separator: char) -> Vec<String> {
    let (mut fields, mut is_quoted, mut before) = (vec![String::new()], false, ' ');
    for letter in line.chars() {
        is_quoted ^= letter == '"';
        match letter {
            _ if letter == separator && !is_quoted => fields.push(String::new()),
            '"' if before != '"' || !is_quoted => {}
            _ => fields.last_mut().into_iter().for_each(|field| field.push(letter)),
        }
        before = letter;
    }
    fields
}

fn from_json(line: &str, subject: &dyn Subject) -> Option<String> {
    // An event's own fields come before those of its attackers.
    let field = |name: &str| {
        let (_, rest) = line.split_once(&format!("\"{name}\":"))?;
        Some(rest[..rest.find([',', '}'])?].trim_matches([' ', '"']))
    };
    let choice = || {
        let Some(variable) = field("variable") else {
            return Some(format!("{} {}", field("row")?, field("col")?));
        };
        let (constraints, value) = (subject.constraints(), field("value")?.parse::<u32>().ok()?);
        let (variables, values) = constraints.size();
        let variable = variable.parse().ok().filter(|&it| it < variables)?;
        let index = (0..values).find(|&index| constraints.value(index) == value)?;
        Some(match subject.names().get(variable) {
            Some(name) => format!("{name} {index}"),
            None => subject.numbers_of(variable, index).map(|number| number.to_string()).join(" "),
        })
    };
    Some(printed(field("type")?, choice))
}
