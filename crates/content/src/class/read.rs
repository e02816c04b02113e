//! One class's keys, laid over its base or over the defaults.

use ironwake_rules::{
    Class, DamageTable, Defense, DiceExpr, FiringArc, Kind, Layer, MAX_WEAPONS, Nature, RuleSet,
    Size, Weapon,
};
use strum::VariantArray;

use super::{
    DEFAULT_LEAKS, VERSION,
    check::{conflicts, damage_flaw},
    stat_table::{WEAPON_STATS, class_stats},
};
use crate::{
    document::{Table, Value},
    system::SystemScope,
};

/// Of a class's keys, those that are looked up as systems. It has far fewer that are right.
const MOST_KEYS: usize = 100;

#[derive(Clone, Copy)]
pub(super) enum Base<'a> {
    None,
    Class(&'a Class),
    /// It names one that cannot be had. Its own keys are still worth checking.
    Broken,
}

pub(super) fn read_class(value: Value, base: Base, systems: &SystemScope) -> Option<Class> {
    value.if_faultless(|| value.read_table(|table| read_keys(table, base, systems)))
}

fn read_keys(table: &Table, base: Base, systems: &SystemScope) -> Option<Class> {
    table.check_version(VERSION)?;
    table.get("base");
    let essential = |key| match base {
        Base::None => table.require(key),
        _ => table.get(key),
    };
    let name = essential("name").and_then(Value::name);
    let kind = essential("kind").and_then(|kind| kind.choice(Kind::VARIANTS));
    let mut class = match base {
        Base::Class(base) => base.clone(),
        _ => Class::new("", kind.unwrap_or(Kind::Ship), DamageTable::stand_in()),
    };
    class.name = name.unwrap_or(class.name);
    class.kind = kind.unwrap_or(class.kind);
    table.update("role", &mut class.role, Value::name);
    table.update("description", &mut class.description, Value::prose);
    table.update("size", &mut class.size, |size| size.choice(Size::VARIANTS));
    table.update("powered", &mut class.powered, Value::flag);
    table.update("weapons", &mut class.weapons, |weapons| {
        Some(weapons.list(MAX_WEAPONS)?.into_iter().filter_map(read_weapon).collect())
    });
    read_stats(table, "", &mut class);
    for section in ["crew", "defenses"] {
        read_section(table, section, &mut class);
    }
    read_leaks(table, &mut class);
    let has_table = read_damage_table(table, base, &systems.carrying(table), &mut class).is_some();
    if matches!(base, Base::Broken) || !has_table || (kind.is_none() && table.get("kind").is_some())
    {
        return None;
    }
    for (key, cause) in conflicts(&class).filter(|_| kind.is_some() || table.get("base").is_some())
    {
        table.get(key).or(table.get("kind")).unwrap_or(table.value).fault(cause);
    }
    Some(class)
}

fn read_stats(table: &Table, section: &str, class: &mut Class) {
    for stat in class_stats(class).iter().filter(|stat| stat.place().0 == section) {
        stat.read(table, class);
    }
}

fn read_section(table: &Table, section: &str, class: &mut Class) -> Option<()> {
    table.get(section)?.read_table(|keys| {
        read_stats(keys, section, class);
        Some(())
    })
}

/// `leaks = false` drops the base's table, as does a kind that does not float.
fn read_leaks(table: &Table, class: &mut Class) {
    match table.get("leaks").map(Value::as_flag) {
        None => class.leaks = class.leaks.filter(|_| class.kind.floats()),
        Some(Some(false)) => class.leaks = None,
        Some(flag) => {
            class.leaks.get_or_insert(DEFAULT_LEAKS);
            flag.is_none().then(|| read_section(table, "leaks", class));
        }
    }
}

/// Each damage table that the class has, in the order written. `None` is for a system with errors.
fn damage_tables<'a>(
    table: &Table<'a>,
    base: Base,
    systems: &SystemScope,
) -> Vec<(Option<DamageTable>, Value<'a>)> {
    // So that a slip of the pen is offered the nearest of them.
    systems.all().for_each(|system| _ = table.get(system.system().id.as_str()));
    let base = if let Base::Class(base) = base { Some(base) } else { None };
    let built_in =
        DamageTable::ALL.iter().filter_map(|it| Some((Some(it.clone()), table.get(it.name())?)));
    let keys = table.value.entries().unwrap_or_default().into_iter().take(MOST_KEYS);
    let others = keys.filter_map(|value| {
        let system = systems.named(value, base)?;
        table.get(value.key());
        Some((system.map(DamageTable::from), value))
    });
    let mut written: Vec<_> = built_in.chain(others).collect();
    written.sort_by_key(|(_, value)| value.span().start);
    written
}

fn read_damage_table(
    table: &Table,
    base: Base,
    systems: &SystemScope,
    class: &mut Class,
) -> Option<()> {
    class.table = systems.replacing(&class.table).unwrap_or_else(|| class.table.clone());
    let written = damage_tables(table, base, systems);
    let Some(((model, value), others)) = written.split_first() else {
        if !matches!(base, Base::None) {
            return Some(());
        }
        let suited = DamageTable::ALL.iter().filter(|it| it.suits(class.kind));
        let names: Vec<_> = suited.map(|it| format!("[{}]", it.name())).collect();
        let names = names.join(" or ");
        return table.value.refuse(format!(
            "it has no damage table; add {names}, or one named for a damage system"
        ));
    };
    for (_, other) in others {
        let (name, key) = (value.key(), other.key());
        other.fault(format!("a class has one damage table, and this has [{name}] and [{key}]"));
    }
    let (model, name) = (model.as_ref()?, model.as_ref()?.name());
    let inherits = match base {
        Base::None => false,
        Base::Class(base) => base.table.name() == name,
        Base::Broken => true,
    };
    if !inherits || class.table.name() != name {
        class.table = model.clone();
    }
    value.read_table(|keys| {
        read_stats(keys, name, class);
        for stat in model.stats().iter().filter(|stat| stat.is_required && !inherits) {
            keys.require(stat.key.rsplit('.').next()?);
        }
        if let Some(system) = class.table.as_system()
            && system.is_invulnerable(&class.info(RuleSet::standard()))
        {
            value.warn("nothing can stop this ship: with these stats, even a hit of 1,000,000 does no harm");
        }
        Some(())
    })
}

fn read_weapon(value: Value) -> Option<Weapon> {
    value.read_table(|table| {
        let name = table.optional("name", Value::name).unwrap_or_else(|| "Gun".into());
        let damage = table.optional("damage", Value::dice).or(DiceExpr::new(3, 10, 2).ok())?;
        let mut weapon = Weapon::new(name, damage);
        if let Some(flaw) = damage_flaw(&weapon) {
            table.get("damage")?.fault(flaw);
        }
        weapon.ammo = table.get("ammo").map(|_| 0);
        WEAPON_STATS.iter().for_each(|stat| stat.read(table, &mut weapon));
        table.update("arc", &mut weapon.arc, |arc| arc.choice(FiringArc::VARIANTS));
        table.update("nature", &mut weapon.nature, |nature| nature.choice(Nature::VARIANTS));
        table.update("against", &mut weapon.against, |it| it.choice(Defense::VARIANTS));
        table.update("reaches", &mut weapon.reaches, |layers| {
            let layers = layers.list(Layer::VARIANTS.len())?.into_iter();
            Some(layers.filter_map(|layer| layer.choice(Layer::VARIANTS)).collect())
        });
        table.update("turret", &mut weapon.turret, Value::flag);
        table.update("area", &mut weapon.area, Value::flag);
        table.update("melee", &mut weapon.melee, Value::flag);
        table.update("torpedo", &mut weapon.torpedo, Value::flag);
        table.update("indirect", &mut weapon.indirect, Value::flag);
        Some(weapon)
    })
}
