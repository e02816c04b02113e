//! Finds the circles among the children of each module.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::modules::Import;

/// From each module to its siblings, with one import as evidence.
type Graph<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], &'a Import>>;

/// The shortest circle through each module that is in one, as the imports that form it.
pub(crate) fn among_siblings(imports: &[Import]) -> BTreeSet<String> {
    let mut graph = Graph::new();
    for import @ Import { from, to, .. } in imports {
        if let Some(fork) = from.iter().zip(to).position(|(one, other)| one != other) {
            graph.entry(&from[..=fork]).or_default().entry(&to[..=fork]).or_insert(import);
        }
    }
    let describe = |circle: Vec<&Import>| {
        let lines: BTreeSet<_> = circle.iter().map(|import| format!("\n    {import}")).collect();
        format!("a circle{}", String::from_iter(lines))
    };
    graph.keys().filter_map(|start| shortest_circle(&graph, start)).map(describe).collect()
}

fn shortest_circle<'a>(graph: &Graph<'a>, start: &'a [String]) -> Option<Vec<&'a Import>> {
    let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((module, trail)) = queue.pop_front() {
        for (&next, &import) in graph.get(module).into_iter().flatten() {
            let trail = [&trail[..], &[import]].concat();
            if next == start {
                return Some(trail);
            }
            if seen.insert(next) {
                queue.push_back((next, trail));
            }
        }
    }
    None
}
