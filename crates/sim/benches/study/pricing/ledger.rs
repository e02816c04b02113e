//! Every battle that the price studies have fought, so that a new formula needs no new ones.
//!
//! A line is a `Bout`, parted by tabs: `1 2*eel 1*vigilant,1*wren false`.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
};

use ironwake_rules::{Side, Verdict};

use super::design::Design;
use crate::Options;

/// Each design, and how many ships of it.
pub(super) type Fleet<T> = Vec<(T, usize)>;

pub(super) struct Bout<T> {
    pub(super) fleets: [Fleet<T>; 2],
    /// 1 if the first fleet won, and a half for a draw.
    pub(super) result: f64,
    /// Both fleets are random ones of stock classes. Otherwise the first is one design on trial.
    pub(super) is_melee: bool,
}

pub(super) struct Ledger {
    pub(super) designs: Vec<Design>,
    /// By each design's place in `designs`.
    pub(super) bouts: Vec<Bout<usize>>,
}

pub(crate) fn result(verdict: Verdict, side: Side) -> f64 {
    verdict.winner.map_or(0.5, |winner| f64::from(winner == side))
}

impl Ledger {
    pub(super) fn add(options: &Options, bouts: &[Bout<&Design>]) {
        let line = |Bout { fleets, result, is_melee }: &Bout<&Design>| {
            let ships = |(design, ships): &(&Design, _)| format!("{ships}*{}", design.name);
            let [ours, theirs] =
                fleets.each_ref().map(|it| Vec::from_iter(it.iter().map(ships)).join(","));
            format!("{result}\t{ours}\t{theirs}\t{is_melee}\n")
        };
        let text: String = bouts.iter().map(line).collect();
        let file = File::options().create(true).append(true).open(&options.ledger);
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .expect("a ledger that can be written");
    }

    /// A battle of a design that can no longer be built is left out.
    pub(super) fn read(options: &Options) -> Self {
        let text = fs::read_to_string(&options.ledger).unwrap_or_default();
        let (mut designs, mut places) = (Vec::new(), BTreeMap::new());
        let mut ships = |words: &str| {
            let (ships, name) = words.split_once('*')?;
            let place = places.entry(name.to_owned()).or_insert_with(|| {
                designs.push(Design::named(name, &options.library)?);
                Some(designs.len() - 1)
            });
            Some(((*place)?, ships.parse().ok()?))
        };
        let bout = |line: &str| {
            let mut cells = line.split('\t');
            let result = cells.next()?.parse().ok()?;
            let mut fleet = || cells.next()?.split(',').map(&mut ships).collect::<Option<_>>();
            let fleets = [fleet()?, fleet()?];
            Some(Bout { fleets, result, is_melee: cells.next()?.parse().ok()? })
        };
        let bouts = text.lines().filter_map(bout).collect();
        Self { designs, bouts }
    }
}
