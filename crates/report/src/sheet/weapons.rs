//! A sheet's table of weapons, and the boxes for their ammunition.

use ironwake_rules::{
    Class, Condition, Kind, SheetRow, Ship, Weapon,
    wording::{joined, listed, signed},
};

use super::boxes;
use crate::paper::{Flow, TableRow};

const SALVOS_ACROSS: usize = 20;

pub(super) fn weapons(flow: &mut Flow, class: &Class, ship: Option<&Ship>) {
    if !class.is_armed() {
        return;
    }
    let condition = ship.map_or_else(|| class.condition(), |ship| ship.condition);
    let row = |(index, weapon): (usize, &Weapon)| {
        let shots = condition.shots.unwrap_or(weapon.shots);
        let range = match weapon.melee {
            true => "melee".into(),
            false => joined(condition.ranges(weapon), " / "),
        };
        TableRow::of([
            weapon.name.clone(),
            format!("{shots} × {}", weapon.damage),
            range,
            weapon.arc.to_string(),
            weapon.against.to_string(),
            notes(class, index, &condition),
        ])
    };
    flow.section("Weapons");
    let rows: Vec<_> = class.weapons.iter().enumerate().map(row).collect();
    flow.table(&["Weapon", "Salvo", "Range", "Arc", "Against", "Notes"], &rows);
    ammunition(flow, class, ship);
}

fn ammunition(flow: &mut Flow, class: &Class, ship: Option<&Ship>) {
    if class.weapons.iter().any(|weapon| weapon.ammo.is_some()) {
        flow.section("Ammunition, by the salvo");
    }
    for (index, weapon) in class.weapons.iter().enumerate() {
        let Some(full) = weapon.ammo else { continue };
        let left = ship.and_then(|ship| ship.activity.mounts.get(index)?.ammo).unwrap_or(full);
        let salvos = SheetRow::labeled(&weapon.name, SALVOS_ACROSS, 1..=full);
        let salvos = salvos.ticked(|salvo| salvo < full.saturating_sub(left) as usize);
        boxes::sheet_row(flow, salvos.or_ledger(full, left));
    }
}

fn notes(class: &Class, index: usize, condition: &Condition) -> String {
    let (weapon, hindrance) = (&class.weapons[index], condition.weapon_hindrance[index]);
    let strength = condition.strength.unwrap_or(weapon.strength);
    let flags = [
        (weapon.turret, "turret"),
        (weapon.area, "area"),
        (weapon.torpedo, "torpedo"),
        (weapon.indirect, "indirect"),
    ];
    let mut notes = vec![weapon.nature.to_string(), format!("strength {strength}")];
    notes.extend(flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, name)| name.to_owned()));
    notes.extend((weapon.reload > 0).then(|| format!("reload {}", weapon.reload)));
    notes.extend(weapon.ammo.map(|ammo| format!("ammo {ammo}")));
    if class.kind != Kind::Spaceship && !weapon.reaches.is_empty() {
        notes.push(format!("reaches {}", listed(&weapon.reaches)));
    }
    notes.extend((hindrance != 0).then(|| format!("Hindrance {}", signed(hindrance))));
    let lost = if condition.has_lost(index) { "Out of action: " } else { "" };
    format!("{lost}{}", notes.join(", "))
}
