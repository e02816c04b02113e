//! A special order's gain and price for one ship now, from the rules' own numbers.

use ironwake_rules::{
    Condition, Hindrance, Odds, Ship, SpecialOrder, Track, View, Weighs, longest_burn,
    wording::{count, joined},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrderWords {
    pub name: String,
    /// The part or the ship that it names, if any.
    pub object: Option<String>,
    /// A few words each, to fit on a button.
    pub gain: String,
    pub price: String,
    /// The rule, in a sentence or two.
    pub rule: String,
}

/// For an order that the view offers. `target` is whom an order to aim for a part is read against.
pub fn order_words(
    view: &View,
    ship: &Ship,
    order: SpecialOrder,
    target: Option<&Ship>,
) -> OrderWords {
    use SpecialOrder::*;
    let (class, in_orbit) = (view.class(ship.id), view.map().is_orbit());
    let pace = match in_orbit {
        true => format!("burn {}", longest_burn(ship, Some(order))),
        false => format!("speed {}", view.helm(ship, Some(order)).range()),
    };
    let rules = &view.rules().orders;
    let own_fire = to_hit(rules.hindrance(order));
    let words = |name: &str, gain: String, price: String, rule: String| OrderWords {
        name: name.into(),
        object: match order {
            JuryRig(part) => Some(ship.harm.model.part_name(part, &view.info(ship)).into()),
            _ => order.other().map(|other| view.name(other).into()),
        },
        gain,
        price,
        rule,
    };
    match order {
        Evade => words(
            "Evade",
            format!("{}%: harder to hit", ship.condition.mnv_odds().percent()),
            format!("{pace}, {own_fire}"),
            format!("Half the move. If it makes a roll on MNV, every attack on it this round has {} Hindrance.", rules.evade.enemy_hindrance),
        ),
        FlankSpeed if class.is_under_sail() => words(
            "Full sail",
            pace,
            format!("enemy {}", to_hit(rules.full_sail())),
            "More speed this round, under a spread of canvas that is easier to hit.".into(),
        ),
        FlankSpeed => words(
            "Flank speed",
            pace,
            format!("{}%: strains", 100 - rules.strain_odds().percent()),
            "More speed this round. Strained engines take a hit, which lands with the fire.".into(),
        ),
        MakeSmoke => words(
            if in_orbit { "Lay chaff" } else { "Make smoke" },
            format!("hides for {}", count(rules.smoke.rounds, "round", "rounds")),
            format!("{} left", rules.smoke.charges.saturating_sub(ship.activity.smoke_made)),
            "It fills each hex that the ship leaves, or its own if it lies still. Nobody on either side can fire into, out of or through it, except from the next hex.".into(),
        ),
        Tow(other) => words(
            &format!("Tow {}", view.name(other)),
            if in_orbit { "gives it this velocity" } else { "it follows astern" }.into(),
            pace,
            if in_orbit { "End the flight within a hex of it, and it takes this ship's velocity." } else { "It ends in the last hex that this ship leaves." }.into(),
        ),
        JuryRig(part) => words(
            &format!("Jury rig {}", ship.harm.model.part_name(part, &view.info(ship))),
            format!("{}%: {}", ship.harm.model.rig_odds(&view.info(ship)).percent(), eased(&ship.condition, &view.rigged(ship, part))),
            if ship.outlook.can_bail { format!("{own_fire}, no pumps") } else { own_fire },
            "Rolled at once. That part acts a step lighter until it is next harmed. Nobody bails or patches this round.".into(),
        ),
        AimFor(part) => aim_words(view, ship, part, target),
        Brace => words(
            "Brace",
            match class.table.spec().weighs {
                Weighs::Strength => format!("hits {} weaker", rules.brace.per_die),
                _ => format!("−{} damage a die", rules.brace.per_die),
            },
            own_fire,
            format!(
                "Each hit this round is lighter by {} for each die of its damage, and as much in strength. Saves against destruction are {} easier, and half as many crew are hit.",
                rules.brace.per_die,
                rules.brace.saves,
            ),
        ),
        Board(other) => {
            let [wins, loses] = view.boarding(ship, view.ship(other)).map_or([0; 2], |it| it.chances());
            words(
                &format!("Board {}", view.name(other)),
                format!("{wins}%: a prize"),
                if loses > 0 { format!("{loses}%: taken, {own_fire}") } else { own_fire },
                "The fit crews fight it out after the guns, and the loser is a prize. If neither wins, both lie still next round.".into(),
            )
        }
    }
}

fn aim_words(view: &View, ship: &Ship, part: Track, target: Option<&Ship>) -> OrderWords {
    let mut points = target
        .into_iter()
        .chain(view.fleet(ship.side.enemy()))
        .filter_map(|it| view.aim_point(it, part));
    let point = points.next();
    let odds = point.map_or(Odds { needs: 0, sides: 1 }, |it| it.odds);
    OrderWords {
        name: format!("Aim for {}", point.map_or("a part", |it| it.name)),
        object: point.map(|it| it.name.into()),
        gain: format!("{}%, up from {}%", odds.twice().percent(), odds.percent()),
        price: to_hit(Hindrance::of(view.rules().orders.aim.hindrance)),
        rule: "For shots at short range. The target's table is rolled twice, and that part is struck if either die shows it.".into(),
    }
}

/// Each point of Hindrance is one face of the d12.
pub fn to_hit(Hindrance(amount): Hindrance) -> String {
    let sign = if amount > 0 { '−' } else { '+' };
    format!("{sign}{}% to hit", Odds { needs: amount.unsigned_abs(), sides: 12 }.percent())
}

/// What a ship could do that it cannot now.
fn eased(now: &Condition, then: &Condition) -> String {
    let gains = [
        (then.speed > now.speed).then(|| format!("speed {}", then.speed)),
        (then.can_fire && !now.can_fire).then(|| "can fire".into()),
        (then.offense_hindrance < now.offense_hindrance)
            .then(|| to_hit(Hindrance(then.offense_hindrance.0 - now.offense_hindrance.0))),
        (then.mnv_odds() != now.mnv_odds()).then(|| format!("MNV {}", then.mnv_odds().needs)),
        (then.turn_cost < now.turn_cost).then(|| format!("turns cost {}", then.turn_cost)),
        then.strength.filter(|_| then.strength != now.strength).map(|it| format!("strength {it}")),
        then.shots.filter(|_| then.shots != now.shots).map(|it| count(it, "shot", "shots")),
    ];
    joined(gains.into_iter().flatten(), ", ")
}
