//! The domains at a node, how they came about, and why its variable and its value came next.

use super::csp::Csp;
use super::domains::Removal;
use crate::search::{Choice, Problem};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inference {
    /// For each variable, the numbers of the values that it has left.
    domains: Vec<Vec<usize>>,
    /// What arriving at this node removed, in order: by forward checking, and then by revising arcs.
    direct: Vec<Removed>,
    arcs: Vec<Removed>,
    /// The variables of the path that had only one value left.
    forced: Vec<usize>,
    selection: Option<Selection>,
}

/// All that one cause took from one domain.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Removed {
    variable: usize,
    values: Vec<usize>,
    /// A neighbour, or a constraint's number if the problem has scopes.
    by: usize,
    /// The values that the neighbour could still take. `None` for a constraint.
    supports: Option<Vec<usize>>,
}

impl Removed {
    /// Takes back the trail from `first`, so that each cause is seen as it was at the time.
    fn take_back(csp: &mut Csp, first: usize) -> Vec<Self> {
        let removals = csp.trail.split_off(first);
        let causes =
            removals.chunk_by(|one, next| (one.variable, one.by) == (next.variable, next.by));
        let join = |parts: &[Removal]| {
            parts.iter().for_each(|&part| csp.domains.restore(part));
            let Removal { variable, by, .. } = parts[0];
            let supports = csp.rules.scopes().is_none().then(|| match csp.assignment[by] {
                Some(value) => vec![value.into()],
                None => csp.domains.values(by),
            });
            Self {
                variable,
                values: parts.iter().flat_map(|part| part.values()).collect(),
                by,
                supports,
            }
        };
        let mut list: Vec<_> = causes.rev().map(join).collect();
        list.reverse();
        list
    }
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
            forced.extend((csp.domains.size(variable) == 1).then_some(variable));
            selection = (depth == path.len()).then(|| Selection::new(&csp, choice));
            csp.choose(choice);
        }
        let domains = csp.domains.all();
        let [arcs, direct] = [csp.node.first_revision, csp.node.first_removal]
            .map(|first| Removed::take_back(&mut csp, first));
        Self { domains, direct, arcs, forced, selection }
    }
}

impl Selection {
    fn new(csp: &Csp, choice: Choice) -> Self {
        let (method, variable) = (csp.method, csp.node.variable);
        let values = csp.domains.values(variable).into_iter();
        let most = values.map(|value| csp.removed_by(value)).max().unwrap_or(0);
        Self {
            picked_by: match () {
                _ if method.degree && csp.tightest().count() > 1 => "degree",
                _ if method.mrv => "mrv",
                _ => "order",
            },
            values_left: csp.domains.size(variable),
            open_neighbours: csp.open_neighbours(variable).count(),
            constraint: method.lcv.then(|| [csp.removed_by(csp.value_number(choice)), most]),
        }
    }
}
