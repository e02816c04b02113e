//! What a ship's damage and fate come to. It rolls nothing, so a save need not keep the result.

use super::activity::{Activity, Mount};
use crate::{
    damage::{Crew, DamageModel, Leaks, ShipInfo},
    defs::Class,
    rule_set::RuleSet,
    terms::{Condition, Fate, Layer, Outlook, Status, Weapon},
};

pub(crate) struct Assessed<'a> {
    pub(crate) class: &'a Class,
    pub(crate) layer: Layer,
    pub(crate) fate: &'a Fate,
    pub(crate) activity: &'a Activity,
    pub(crate) model: &'a dyn DamageModel,
    pub(crate) crew: &'a Crew,
    pub(crate) leaks: Option<&'a Leaks>,
}

impl Assessed<'_> {
    pub(crate) fn under(&self, rules: &RuleSet) -> (Condition, Outlook) {
        let Self { class, layer, fate, activity, model, crew, leaks } = *self;
        let info =
            ShipInfo { in_flight: layer == Layer::Air, rigs: crew.rigs, ..class.info(rules) };
        let (mut condition, mut outlook) = (class.bare_condition(), Outlook::default());
        model.assess(&info, &mut condition, &mut outlook);
        if let Some(leaks) = leaks.filter(|_| fate.is_in_play()) {
            leaks.assess(&info, fate.status, crew, &mut outlook);
            if activity.is_rigging() {
                outlook.swamped_in = leaks.rounds_left(0, &info);
            }
        }
        condition.short_handed = crew.short_handed(&class.crew);
        outlook.wear = outlook.wear.min(99);
        outlook.can_stabilize &= !fate.status.is_out();
        if !matches!(fate.status, Status::Active | Status::Stowed) {
            let glides = fate.status == Status::Disabled && condition.immobilized;
            condition.speed = if glides { condition.speed } else { 0 };
            condition.can_fire = false;
            condition.can_launch = false;
            condition.can_warp = false;
            outlook.can_jump = false;
        }
        let is_loaded = |(index, (weapon, mount)): (usize, (&Weapon, &Mount))| {
            !mount.is_spent() && condition.can_use(index, weapon)
        };
        let has_ammo = class.weapons.iter().zip(&activity.mounts).enumerate().any(is_loaded);
        (condition.can_fire, condition.out_of_ammo) =
            (condition.can_fire && has_ammo, condition.can_fire && !has_ammo);
        if fate.status.is_lost() {
            outlook = Outlook { wear: 100, doomed: true, ..Outlook::default() };
        }
        (condition, outlook)
    }
}
