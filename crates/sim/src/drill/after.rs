//! After the battle: casualties, the sick bay, repair at sea, and then the dock.

use enum_map::EnumMap;
use ironwake_content::{Aftermath, Dock, Drill, Hands, Repair};
use ironwake_report::narration::Line;
use ironwake_rules::{
    Casualties, Class, Department, Dice, DockBill, Roll, RuleSet, Ship, ShipInfo, SickBay,
    roll_casualties, wording::joined,
};

/// A ship whose battle is over. A drill and the referee take it through the same steps.
pub(crate) struct AfterBattle<'a> {
    pub(crate) class: &'a Class,
    pub(crate) rules: &'a RuleSet,
    pub(crate) ship: &'a mut Ship,
    pub(crate) dice: &'a mut Dice,
    /// Each roll is told here, if anybody is watching.
    pub(crate) story: Option<&'a mut Vec<Line>>,
}

impl AfterBattle<'_> {
    pub(super) fn play(mut self, drill: &Drill) -> Aftermath {
        let after = &drill.after;
        Aftermath {
            casualties: after.casualties.then(|| self.count_casualties()),
            sick_bay: after.sick_bay.map(|toughness| self.treat_hands(toughness)),
            repair: after.repair.map(|it| self.repair(it).then(|| self.ship.harm.clone())),
            dock: after.dock.map(|dock| dock_bill(self.ship, &self.class.info(self.rules), dock)),
        }
    }

    pub(crate) fn count_casualties(&mut self) -> EnumMap<Department, Casualties> {
        let (crew, info, id) = (self.ship.harm.crew, self.class.info(self.rules), self.ship.id);
        EnumMap::from_fn(|department| {
            let rolled = roll_casualties(&crew, department, &info, self.dice, id);
            let Some((casualties, rolls)) = rolled else { return Default::default() };
            let text = || format!("Casualty roll for {} {department} crew", crew.hit(department));
            self.tell(text, &rolls, "CON");
            casualties
        })
    }

    pub(crate) fn treat_hands(&mut self, toughness: u32) -> Hands {
        let (mut gone, mut dead, mut notes) = (Vec::new(), 0, Vec::new());
        let (model, ship) = (&mut self.ship.harm.model, self.class.name.as_str());
        let injured = model.injuries() as u32;
        self.dice.as_first(self.ship.id, |dice| {
            let (gone, dead, notes) = (&mut gone, &mut dead, &mut notes);
            let bay = SickBay { ship, toughness, old_injuries: 0, gone, dead, dice, notes };
            model.treat_injuries(bay);
        });
        let (gone, away) = (gone.len() as u32, model.injuries() as u32);
        let lines = notes.into_iter().map(|note| Line { text: note.text, dice: note.dice });
        if let Some(story) = &mut self.story {
            story.extend(lines);
        }
        Hands { dead, invalided: gone - dead, unfit: away - gone, recovered: injured - away }
    }

    /// Returns whether it can be repaired at all. A model whose crew stands no watches gets back
    /// what it would between two battles, with no roll.
    pub(crate) fn repair(&mut self, repair: Repair) -> bool {
        if self.ship.status().is_out() {
            return false;
        }
        let info = self.class.info(self.rules);
        for watch in 1..=repair.watches {
            let (harm, id) = (&mut self.ship.harm, self.ship.id);
            let was = harm.total.0;
            let Some(roll) = harm.stand_a_watch(&info, repair.crew, None, self.dice, id) else {
                let news = harm.model.carry_over(&info, &mut harm.total.0);
                self.tell(
                    || news.unwrap_or("The crew makes good what needs no dock").into(),
                    &[],
                    "",
                );
                break;
            };
            let mended = was.0 - harm.total.0.0;
            let text = || match roll.passed() {
                true => format!("Watch {watch}: the crew mends {mended} damage"),
                false => format!("Watch {watch}: the repair fails"),
            };
            self.tell(text, &[roll], "DCN");
        }
        true
    }

    fn tell(&mut self, text: impl FnOnce() -> String, rolls: &[Roll], stat: &str) {
        let Some(story) = &mut self.story else { return };
        let faces = joined(rolls.iter().map(|roll| roll.face), ", ");
        let dice = (rolls.first())
            .map(|Roll { odds, .. }| format!("d{} on {stat} {}: {faces}", odds.sides, odds.needs));
        story.push(Line { text: text(), dice });
    }
}

/// `None` for a ship that is out.
pub(crate) fn dock_bill(ship: &Ship, info: &ShipInfo, dock: Dock) -> Option<DockBill> {
    let bill = || ship.harm.dock_bill(info, &ship.harm.model.jobs(info), dock == Dock::Rush);
    (!ship.status().is_out()).then(bill)
}
