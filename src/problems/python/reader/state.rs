//! The variables that a call can see.

use super::{Kind, Run, Shape, Time, Value};

/// A variable, or an attribute of one, at a call.
#[derive(Clone, Debug)]
pub struct Named {
    pub name: String,
    pub value: Value,
    pub is_argument: bool,
}

impl Run {
    /// A call's arguments, and the variables of other functions that it can reach. The objects of
    /// the program's own classes are given attribute by attribute.
    pub fn state_of_call(&self, call: Time, time: Time) -> Vec<Named> {
        let event = self.event(call);
        let (site, variables) = (self.site(&event), &self.program.variables);
        let mut state = Vec::new();
        for (&variable, value) in
            site.variables.iter().zip(event.values).filter(|_| site.kind == Kind::Call)
        {
            self.add_named(&mut state, variables[variable].name.clone(), value, true, time);
        }
        for (variable, it) in variables.iter().enumerate() {
            if it.is_shared
                && it.function != site.function
                && let Some(value) = self.value_of(variable, time)
                && !state.iter().any(|known| known.name == it.name)
            {
                self.add_named(&mut state, it.name.clone(), value, false, time);
            }
        }
        state
    }

    fn add_named(
        &self,
        state: &mut Vec<Named>,
        name: String,
        value: Value,
        is_argument: bool,
        time: Time,
    ) {
        if self.heap.shape(value) != Shape::Instance {
            return state.push(Named { name, value, is_argument });
        }
        // The attributes of `self` are as global variables are. Those of a tree's node are arguments.
        let (is_self, dots) = (name.starts_with("self"), name.matches('.').count());
        if dots < 1 + usize::from(is_self) {
            for (key, value) in self.heap.contents(value, time).entries().into_iter().take(30) {
                let name = format!("{name}.{}", self.heap.string(key));
                self.add_named(state, name, value, is_argument && !is_self, time);
            }
        }
    }
}
