//! A drill's `[after]`: casualties, then repair at sea, then the dock.

use enum_map::EnumMap;
use ironwake_content::{Aftermath, Dock, Drill};
use ironwake_report::narration::Line;
use ironwake_rules::{Dice, Roll, Ship, roll_casualties};

/// Each roll is told in `story`, if there is one.
pub(super) fn play(
    drill: &Drill,
    ship: Ship,
    dice: &mut Dice,
    mut story: Option<&mut Vec<Line>>,
) -> Aftermath {
    let (after, id, can_be_mended) = (&drill.after, ship.id, !ship.status().is_out());
    let (crew, mut harm) = (ship.harm.crew, ship.harm);
    let mut tell = |text: &dyn Fn() -> String, rolls: &[Roll], stat: &str| {
        let Some(story) = &mut story else { return };
        let faces: Vec<_> = rolls.iter().map(|roll| roll.face.to_string()).collect();
        let dice = format!("d12 on {stat} {}: {}", rolls[0].odds.needs, faces.join(", "));
        story.push(Line { text: text(), dice: Some(dice) });
    };
    let casualties = after.casualties.then(|| {
        EnumMap::from_fn(|department| {
            let rolled = roll_casualties(&crew, department, drill.ship.crew.con, dice, id);
            let Some((casualties, rolls)) = rolled else { return Default::default() };
            let text = || format!("Casualty roll for {} {department} crew", crew.hit(department));
            tell(&text, &rolls, "CON");
            casualties
        })
    });
    let repair = after.repair.map(|repair| {
        can_be_mended.then(|| {
            for watch in 1..=repair.watches {
                let was = harm.total.0;
                let Some(roll) = harm.stand_a_watch(repair.crew, None, dice, id) else { break };
                let text = || match was.0 - harm.total.0.0 {
                    _ if !roll.passed() => format!("Watch {watch}: the repair fails"),
                    mended => format!("Watch {watch}: the crew mends {mended} damage"),
                };
                tell(&text, &[roll], "DCN");
            }
            harm.clone()
        })
    });
    let bill = |dock| can_be_mended.then(|| harm.dock_bill(&harm.model.jobs(), dock == Dock::Rush));
    Aftermath { casualties, repair, dock: after.dock.map(bill) }
}
