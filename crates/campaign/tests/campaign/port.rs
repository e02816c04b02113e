//! The dock.

use ironwake_campaign::{Denial, SavedVoyage, Vessel, Voyage, Work};
use ironwake_content::Home;
use ironwake_rules::{DockBill, Purpose, Track};

use crate::umpire::*;

/// Iron has 127 damage, of which Weaponry 4 and the odd 7 are free.
fn docked(text: &str) -> Voyage {
    let mut voyage = voyage_of(text, 1);
    let wounds =
        Salvo { at: "Oak", hits: vec![hit(70)], rolls: vec![(Purpose::Vital, vec![5, 2])] };
    win(&mut voyage, &[failures(&[(Track::Hull, 2), (Track::Weaponry, 4)], 7), wounds]);
    voyage.sail_on().unwrap();
    voyage
}

fn everything(voyage: &Voyage) -> Vec<Work> {
    voyage.fleet().iter().map(Vessel::overhaul).collect()
}

#[test]
fn a_whole_refit_costs_what_a_drill_says() {
    let voyage = docked(TRIALS);
    let iron = &voyage.fleet()[IRON];

    for (rushed, coins, days) in [(false, 34, 21), (true, 68, 11)] {
        let mut work = iron.overhaul();
        work.rushed = rushed;
        assert_eq!(iron.quote(&work), DockBill { coins, days });
    }
}

#[test]
fn coins_add_up_and_the_slowest_ship_sets_the_stay() {
    let mut voyage = docked(TRIALS);
    voyage.leave_port(&everything(&voyage)).unwrap();
    assert_eq!((voyage.coins(), voyage.days_left()), (150 - 34 - 16, 30 - 21));
    assert_eq!(voyage.fleet()[IRON].harm, self::voyage().fleet()[IRON].harm);
    assert_eq!(voyage.fleet()[OAK].harm, self::voyage().fleet()[OAK].harm);
}

#[test]
fn what_has_been_picked_in_the_dock_outlasts_a_save() {
    let (mut voyage, home) = (docked(TRIALS), Home::in_memory());
    let mut picked = everything(&voyage);
    picked[OAK].rushed = true;
    assert_ne!(voyage.dock_orders(), picked);
    voyage.set_dock_orders(picked.clone()).unwrap();
    let path = home.saves().join("a.voyage");
    SavedVoyage { voyage, battle: None }.save(&home, &path).unwrap();
    assert_eq!(SavedVoyage::load(&home, &path).unwrap().voyage.dock_orders(), picked);
}

#[test]
fn what_is_not_ordered_stays() {
    let mut voyage = docked(TRIALS);
    let [mut iron, mut oak] = [Work::default(), Work::default()];
    iron.set(job(&voyage.fleet()[IRON], "Hull"), 1);
    oak.set(job(&voyage.fleet()[OAK], "Maximum damage resistance is halved"), 1);
    voyage.leave_port(&[iron, oak]).unwrap();
    assert_eq!((damage(&voyage.fleet()[IRON]), voyage.days_left()), (([1, 0, 0, 3], 80), 25));
    assert_eq!(jobs(&voyage.fleet()[OAK]), [("A leak".into(), 1)]);
    assert_eq!(voyage.fleet()[OAK].leaks(), 1);
}

#[test]
fn the_deadline_and_the_purse_refuse_what_they_cannot_cover() {
    let mut voyage = docked(&TRIALS.replace("days = 30", "days = 12"));
    let mut orders = everything(&voyage);
    assert_eq!(voyage.leave_port(&orders), Err(Denial::TooSlow(9)));
    orders[IRON].rushed = true;
    assert_eq!(voyage.check_orders(&orders), Ok(DockBill { coins: 84, days: 11 }));
    let poor = docked(&TRIALS.replace("coins = 100", "coins = 0"));
    assert_eq!(poor.check_orders(&orders), Err(Denial::TooDear(34)));
}

#[test]
fn a_fleet_with_nothing_left_can_still_sail() {
    let mut voyage = docked(&TRIALS.replace("days = 30", "days = 0").replace("coins = 100", ""));
    voyage.leave_port(&voyage.suggested_orders()).unwrap();
    assert_eq!(damage(&voyage.fleet()[IRON]), ([2, 0, 0, 4], 127));
}

#[test]
fn the_suggestion_keeps_days_for_the_next_port() {
    let voyage = docked(TRIALS);
    assert_eq!(
        voyage.check_orders(&voyage.suggested_orders()),
        Ok(DockBill { coins: 84, days: 11 })
    );
}

#[test]
fn suggesting_orders_for_ten_times_the_ships_takes_about_ten_times_the_work() {
    let [few, many] = [10, 100].map(|ships: i32| {
        let ship = |n| format!("{{ name = 's{n}', class = 'x', at = [{}, {}] }},", n / 10, n % 10);
        let battle = format!(
            "[[battle]]\nname = 'b'\nport = 'p'\nmap = {{ width = 41, height = 41 }}\n\
             blue.ships = [{}]\norange.ships = [{{ name = 'o', class = 'x', at = [-5, 0] }}]\n",
            (0..ships).map(ship).collect::<String>()
        );
        let class = "classes.x = { base = 'vigilant', failures.factor = 20 }";
        let text = format!("name = 'c'\ndays = 99\ncoins = 99999\n{class}\n{battle}{battle}");
        let holed = |n| Salvo { at: format!("s{n}").leak(), ..failures(&[(Track::Hull, 2)], 0) };
        let mut voyage = voyage_of(&text, 1);
        win(&mut voyage, &Vec::from_iter((0..ships).map(holed)));
        _ = voyage.sail_on();
        let mut orders = Vec::new();
        let work = allocation_counter::measure(|| orders = voyage.suggested_orders());
        assert!(orders.iter().all(|work| *work != Work::default()));
        work.count_total
    });
    assert!(many < 13 * few, "{few} allocations, and {many} for ten times the ships");
}

#[test]
fn a_dock_spends_a_million_coins_on_a_vast_crew_to_the_last_hand() {
    let text = "name = 'Hands'\ndays = 9\ncoins = 1000000\ndefeats_allowed = 1\n\
classes.vast = { base = 'vigilant', crew = { weapons = 10000000 } }\n".to_owned()
+ &"[[battle]]\nname = 'B'\nport = 'P'\nmap = {}\nblue.ships = [{ name = 'Iron', class = 'vast', at = [0, 0] }]\norange.ships = [{ name = 'Foe', class = 'vigilant', at = [9, 0] }]\n".repeat(2);
    let mut voyage = voyage_of(&text, 1);
    let hits = vec![ironwake_rules::Hit { track: Some(Track::Weaponry), ..hit(60) }];
    win(&mut voyage, &[Salvo { at: "Iron", hits, rolls: vec![(Purpose::CrewHit, vec![10; 3])] }]);
    let orders = voyage.suggested_orders();
    voyage.leave_port(&orders).unwrap();
    assert!(voyage.coins() < 2, "{} coins were left unspent", voyage.coins());
}
