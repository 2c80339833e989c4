//! A test that stops some clashes of a kind and lets others through. It proves that the program
//! means to test there, so what gets through is a mistake even if no wrong answer comes of it.

use super::tries::{Reading, Tries, Try, broken_by};
use crate::lab::Subject;
use reading::python::Kind;

/// How many of the first tries are looked at.
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Lapse {
    /// Of a test before the choice is stored, with the rules that get past it.
    BeforeCall(u8),
    InCall,
}

impl Reading<'_> {
    pub fn lapse(&self, tries: &Tries, subject: &dyn Subject) -> Option<Lapse> {
        let all = &tries.all[..tries.all.len().min(MOST_TRIES)];
        let clashes =
            || all.iter().filter(|it| it.broken != 0 && usize::from(it.depth) < tries.total);
        let passed =
            clashes().filter(|it| !self.is_rejected(it)).fold(0, |all, it| all | it.broken);
        if passed != 0 && leaves_out(all, subject, passed) {
            return Some(Lapse::BeforeCall(passed));
        }
        // Only the first clash of a path tells, as a test may come a call late.
        let (mut is_clean, mut fates) = (vec![true], vec![[0_u8; 16]; tries.total]);
        for it in all {
            let depth = usize::from(it.depth);
            is_clean.truncate(depth);
            if it.broken != 0 && depth < tries.total && is_clean[depth - 1] {
                let fate = &mut fates[depth][usize::from(it.broken & 15)];
                *fate |= if it.has_children { 1 } else { 2 * u8::from(self.is_rejected(it)) };
            }
            is_clean.push(it.broken_on_path == 0);
        }
        fates.iter().any(|it| it.contains(&3)).then_some(Lapse::InCall)
    }

    /// One test ends its call. At a dead end, the call goes on to rule out each choice.
    pub fn is_rejected(&self, it: &Try) -> bool {
        let (run, tree) = (self.run, self.tree);
        let mut sites = self.events_in(it).map(|it| run.site(&it));
        !it.has_children
            && match tree.children(it.node).len() {
                0 => sites.any(|it| it.kind == Kind::Case && tree.functions.contains(&it.function)),
                conflicts => conflicts == 1,
            }
    }
}

/// Whether a call that has ended tried some values, but not one that breaks only these rules.
fn leaves_out(all: &[Try], subject: &dyn Subject, rules: u8) -> bool {
    let constraints = subject.constraints();
    let mut assignment = vec![None; constraints.size().0];
    constraints.givens().iter().for_each(|it| assignment[it.0] = Some(it.1 as u8));
    // For each standing try: the variable that it fills, and the choices that are tried below it.
    let mut path = vec![(None::<usize>, Vec::<(usize, usize)>::new())];
    for it in all {
        for (filled, tried) in path.split_off(usize::from(it.depth)).into_iter().rev() {
            let is_left_out = |choice| {
                let broken = broken_by(subject, &assignment, choice);
                broken != 0 && broken & !rules == 0 && !tried.contains(&choice)
            };
            if let Some(&(variable, _)) = tried.first()
                && (0..constraints.size().1).any(|value| is_left_out((variable, value)))
            {
                return true;
            }
            filled.into_iter().for_each(|it| assignment[it] = None);
        }
        let (variable, value) = subject.locate(it.numbers);
        let open = variable.zip(value).filter(|it| assignment[it.0].is_none());
        open.into_iter().for_each(|it| assignment[it.0] = Some(it.1 as u8));
        path[usize::from(it.depth) - 1].1.extend(open);
        path.push((open.map(|it| it.0), Vec::new()));
    }
    false
}
