//! The domains at a node, how they came about, and why its variable and its value came next.

use super::{Csp, Removal};
use crate::search::{Choice, Problem};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inference {
    domains: Vec<u32>,
    /// What arriving at this node removed, in order. A removal by an open variable revises an arc.
    removals: Vec<Removal>,
    /// The variables of the path that had only one value left.
    forced: Vec<usize>,
    selection: Option<Selection>,
}

/// How things stood when the latest choice was made.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Selection {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'order' | 'mrv' | 'degree'"))]
    picked_by: &'static str,
    values_left: u32,
    open_neighbours: usize,
    /// Under least constraining value: how many values its own removes, and the most that any would.
    constraint: Option<[u32; 2]>,
}

impl Inference {
    /// At the node `path` below `root`.
    pub fn new(mut csp: Csp, path: &[Choice]) -> Self {
        let (mut forced, mut selection) = (Vec::new(), None);
        for (depth, &choice) in (1..).zip(path) {
            let variable = csp.node.variable;
            forced.extend((csp.values_left(variable) == 1).then_some(variable));
            selection = (depth == path.len()).then(|| Selection::new(&csp, choice));
            csp.choose(choice);
        }
        let removals = csp.trail.split_off(csp.node.first_removal);
        Self { domains: csp.domains, removals, forced, selection }
    }
}

impl Selection {
    fn new(csp: &Csp, choice: Choice) -> Self {
        let (method, variable) = (csp.method, csp.node.variable);
        let values = super::members(csp.domains[variable]);
        let most = values.map(|value| csp.constraint_of(value)).max().unwrap_or(0);
        Self {
            picked_by: match () {
                _ if method.degree && csp.tightest().count() > 1 => "degree",
                _ if method.mrv => "mrv",
                _ => "order",
            },
            values_left: csp.values_left(variable),
            open_neighbours: csp.open_neighbours(variable).count(),
            constraint: method
                .lcv
                .then(|| [csp.constraint_of(csp.node.order[choice].into()), most]),
        }
    }
}
