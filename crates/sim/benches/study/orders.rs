//! What the special orders are worth, how often each is given, and how battles are fought.

use ironwake_rules::{Player, Side, SpecialOrder};
use ironwake_sim::{BatchPlan, Counts, Interval, simulate};
use strum::VariantNames;

use crate::{Options, print_heading};

pub(crate) fn report(options: &Options) {
    let columns = ["Scenario", "Stuck", "Alongside", "Flooded"];
    print_heading(&[&columns[..], SpecialOrder::VARIANTS].concat());
    let (mut at_sea, mut everywhere) = (Counts::default(), Counts::default());
    for scenario in options.scenarios(|entry| !entry.tutorial) {
        let runs =
            options.runs.unwrap_or(200) / if scenario.setup.units.len() > 20 { 10 } else { 1 };
        let counts = simulate(&scenario.setup, &plan(options, runs), &|_| ()).counts;
        print_row(&format!("`{}`", scenario.id), &counts);
        everywhere.add(&counts);
        if !scenario.setup.map.is_orbit() {
            at_sea.add(&counts);
        }
    }
    print_row("All at sea", &at_sea);
    print_row("All", &everywhere);
}

/// Each side plays plain in turn.
pub(crate) fn against_plain(options: &Options) {
    print_heading(&["Scenario", "Share of the side with orders"]);
    let is_usual = |id: &str| ["line-of-battle", "weather-gage", "high-orbit"].contains(&id);
    let mut total = [0; 2];
    for scenario in options.scenarios(|entry| is_usual(&entry.id)) {
        let (mut won, mut decided) = (0, 0);
        for side in Side::BOTH {
            let runs = options.runs.unwrap_or(1_000) / 2;
            let plan = BatchPlan { plain: Some(side.enemy()), ..plan(options, runs) };
            let wins = simulate(&scenario.setup, &plan, &|_| ()).wins;
            (won, decided) = (won + wins[side as usize], decided + wins[0] + wins[1]);
        }
        println!("| `{}` | {} |", scenario.id, Interval::wilson(won, decided));
        total = [total[0] + won, total[1] + decided];
    }
    println!("| All | {} |", Interval::wilson(total[0], total[1]));
}

fn plan(options: &Options, runs: u64) -> BatchPlan {
    BatchPlan::new(runs, options.seed, [options.level.unwrap_or(Player::Captain); 2])
}

fn print_row(name: &str, counts: &Counts) {
    let percent =
        |part: u64, whole: u64| format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64);
    let of_rounds = |part| percent(part, counts.ship_rounds);
    let flooded = percent(counts.fates["sunk_flooding"], counts.stopped());
    let orders = SpecialOrder::VARIANTS.iter().map(|name| of_rounds(counts.orders[name]));
    let cells =
        [of_rounds(counts.stuck), of_rounds(counts.alongside), flooded].into_iter().chain(orders);
    println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
}
