//! A sixth damage model gets everything from its own folder and one line in the list of models.

use std::sync::Arc;

use ironwake_ai::aim_all;
use ironwake_campaign::{Campaign, Voyage};
use ironwake_content::{Library, document::Source, points};
use ironwake_host::Game;
use ironwake_report::{markdown, sheet::record_sheet};
use ironwake_rules::{Battle, Course, Order, Phase, Player, RuleSet, Setup, ShipId, Side, Status};
use ironwake_sim::{BatchPlan, Runner, record_first_run};

const CLASSES: &str = r#"
[classes]
thin = { base = "vigilant", toy = { planks = 3, thickness = 5 }, leaks = false }
stout = { base = "thin", toy = { planks = 7, thickness = 20 } }
proof = { base = "thin", toy = { thickness = 500 } }
"#;

fn scenario(orange: &[&str]) -> Arc<Setup> {
    let ship = |(row, class)| {
        format!("{{ name = '{class}', class = '{class}', at = [2, {}] }},", row as i32 - 2)
    };
    let orange: String = orange.iter().enumerate().map(ship).collect();
    let text = format!(
        "name = 'Toys'\nmap = {{}}\nblue.ships = [{{ name = 'Gun', class = 'vigilant', at = [0, 0] }}]\norange.ships = [{orange}]{CLASSES}"
    );
    let scenario = Library::builtin().read_scenario(&Source::new("toys.toml", &text));
    Arc::new(scenario.into_result().unwrap().setup)
}

#[test]
fn it_fights_is_logged_and_is_saved() {
    let game = record_first_run(&scenario(&["thin"]), &BatchPlan::new(1, 1, [Player::Captain; 2]))
        .unwrap();
    assert_eq!(game.battle().snapshot().ships[1].status(), Status::Sunk);
    let report = markdown(game.record());
    assert!(report.contains("It lost a plank") && report.contains("Planks 3"), "{report}");
    let reopened = Game::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!((reopened.record(), reopened.verify()), (game.record(), Ok(())));
}

#[test]
fn the_ai_aims_where_its_shots_tell() {
    let mut battle = Battle::new(&scenario(&["proof", "thin", "stout"]), 1);
    while let Some(side) =
        battle.turn().to_act.filter(|&it| (battle.turn().phase, it) != (Phase::Fire, Side::Blue))
    {
        let waiting = battle.view(side).fleet(side).find(|ship| ship.awaits_move());
        let stay = waiting.map(|ship| Order::Move { ship: ship.id, course: Course::default() });
        battle.submit(side, stay.unwrap_or(Order::Commit)).unwrap();
    }
    let orders = aim_all(battle.view(Side::Blue));
    let is_at = |id| {
        orders
            .iter()
            .any(|it| matches!(it, Order::Aim { target, .. } if *target == Some(ShipId(id))))
    };
    assert!(is_at(2) && !is_at(1), "{orders:?}");
}

#[test]
fn it_is_priced_and_printed() {
    let setup = scenario(&["thin", "stout"]);
    let [thin, stout] = [1, 2].map(|index| &setup.units[index].class);
    assert!(points(thin, RuleSet::standard()) < points(stout, RuleSet::standard()));
    let sheet = record_sheet(stout, RuleSet::standard());
    assert!(sheet.contains("Planks broken") && sheet.contains("Thickness"));
}

#[test]
fn its_damage_lasts_until_a_dock_is_paid_to_mend_it() {
    let battle = "[[battle]]\nname = 'Brush'\nport = 'Home'\nround_limit = 2\nmap = {}\n\
        blue.ships = [{ name = 'Toy', class = 'toy', at = [0, 0] }]\n\
        orange.ships = [{ name = 'Gun', class = 'vigilant', at = [2, -1] }]\n";
    let class = "classes.toy = { base = 'vigilant', toy = { planks = 50, thickness = 1 } }";
    let text = format!(
        "name = 'Toys'\ndays = 99\ncoins = 999\ndefeats_allowed = 1\n{class}\n{battle}{battle}"
    );
    let campaign = Campaign::read(&Library::builtin(), &Source::new("toys.toml", &text));
    let mut voyage = Voyage::new(Arc::new(campaign.into_result().unwrap()), Player::Ensign, 1);

    let mut runner = Runner::default();
    runner.play(&Arc::new(voyage.next_setup().unwrap()), [Player::Ensign; 2], 1, 0);
    voyage.conclude(runner.battle().unwrap()).unwrap();
    voyage.carry_on().unwrap();
    let (toy, work) = (&voyage.fleet()[0], voyage.suggested_orders());
    let broken = toy.harm.model.marks();
    assert!(broken > 0);
    assert_eq!(toy.job_name(toy.jobs()[0].0), "Planks");

    voyage.leave_port(&work).unwrap();
    assert_eq!((voyage.fleet()[0].harm.model.marks(), voyage.coins()), (0, 999 - 4 * broken));
}
