//! Which scenarios the server takes on.

use ironwake_content::{Library, document::Source};
use ironwake_remote::protocol::{size_flaw, text_of};
use ironwake_rules::Setup;

use crate::config::Limits;

/// As a file is checked, and with none of the server's own user's files.
pub(crate) fn read_scenario(text: &str, limits: Limits) -> Result<Setup, String> {
    size_flaw(text).map_or(Ok(()), Err)?;
    let read = Library::builtin().read_scenario(&Source::new("scenario.toml", text));
    let unplayable = |cause| format!("The server cannot play it: {cause}");
    let setup = read.or_first_error().map_err(|it| unplayable(it.cause))?.setup;
    excess(&setup, limits).map_or(Ok(setup), |cause| Err(unplayable(cause)))
}

fn excess(setup: &Setup, limits: Limits) -> Option<String> {
    let Limits { ship_rounds, shots_a_round, class_mebibytes, .. } = limits;
    let classes = || setup.units.iter().map(|unit| &unit.class);
    let shots = classes().flat_map(|class| {
        let batteries = class.condition().shots;
        class.weapons.iter().map(move |weapon| batteries.unwrap_or(weapon.shots) as usize)
    });
    // A file names a class once, and a save has it for each ship.
    let bytes = classes().try_fold(class_mebibytes << 20, |left: usize, class| {
        left.checked_sub(text_of(class).len())
    });
    if setup.units.len() * setup.round_limit.0 as usize > ship_rounds {
        Some(format!(
            "its ships times its round limit come to over {ship_rounds}. Lower the round limit."
        ))
    } else if shots.sum::<usize>() > shots_a_round {
        Some(format!("its ships have over {shots_a_round} shots a round."))
    } else {
        bytes.is_none().then(|| format!("its ships' classes come to over {class_mebibytes} MiB."))
    }
}
