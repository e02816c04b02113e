//! Each stock class's cost, against its value in the ledger's melees.

use super::{ledger::Ledger, stock::cost, values::values};
use crate::{Options, print_heading};

pub(crate) fn report(options: &Options) {
    let (ledger, mut errors) = (Ledger::read(options), Vec::new());
    print_heading(&["Class", "Cost", "Value", "Error"]);
    for (design, value) in values(&ledger) {
        let design = &ledger.designs[design];
        let error = 100.0 * (cost(design) / value - 1.0);
        println!("| `{}` | {} | {value:.0} | {error:+.0}% |", design.name, cost(design));
        errors.push(error.abs());
    }
    errors.sort_by(f64::total_cmp);
    let Some(worst) = errors.last() else { return println!("\nRun `melees` first.") };
    let (median, mean) =
        (errors[errors.len() / 2], errors.iter().sum::<f64>() / errors.len() as f64);
    println!(
        "\nThe error is {median:.1}% at the median, {mean:.1}% on average and {worst:.1}% at worst."
    );
}
