//! The prizes of the battle just fought. Each is sold or joins the fleet as the debrief ends.

use ironwake_content::{document::ByName, limits, setup_flaws};
use ironwake_report::narration::count;
use ironwake_rules::{Battle, Dice, Note, Side};

use super::{Denial, Stage, Voyage};
use crate::{
    after_battle::HeldBy,
    prize::{Prize, with_stations},
    vessel::Vessel,
};

impl Voyage {
    /// Empty but in a debrief.
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub(super) fn take_prizes(&mut self, battle: &Battle, field: HeldBy, dice: &mut Dice) {
        let ships = battle.view(Side::Orange).ships();
        for ship in ships.iter().filter(|ship| ship.side == Side::Orange) {
            let unit = battle.setup().unit(ship.id);
            if Prize::is_due(unit, ship, field) {
                let mut prize = Prize::new(unit, ship, &self.campaign, dice);
                prize.vessel.name = self.unused_name(&unit.name);
                self.prizes.push(prize);
            }
        }
    }

    /// Ships are known by name, and a later battle may have another of this one.
    fn unused_name(&self, name: &str) -> String {
        let ahead = self.chapters_ahead().iter().map(|it| &it.setup).chain(&self.campaign.ambush);
        let own = self.fleet.iter().chain(self.prizes.iter().map(|prize| &prize.vessel));
        let names = ahead.flat_map(|setup| &setup.units).map(|unit| &*unit.name);
        let used: ByName<_> = names.chain(own.map(|it| &*it.name)).map(|it| (it, ())).collect();
        let stem: String = name.chars().take(limits::NAME_LENGTH - 10).collect();
        let numbered = (2..u32::MAX).map(|number| format!("{stem} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        names.find(|name| used.named(name).is_none()).unwrap_or(stem)
    }

    /// Whether some battle ahead has a place for a prize, and none is spoiled by it.
    pub fn check_keeping(&self, prize: usize) -> Result<(), Denial> {
        self.require(Stage::Debrief)?;
        let wanted = &self.prizes.get(prize).ok_or(Denial::WrongStage)?.vessel;
        let kept = self.prizes.iter().filter(|it| it.is_kept || it.vessel.name == wanted.name);
        let all: Vec<&Vessel> = self.prizes_afloat().chain(kept.map(|it| &it.vessel)).collect();
        let manned = |plan| with_stations(plan, all.iter().copied());
        let ahead: Vec<_> = self.chapters_ahead().iter().map(|it| manned(&it.setup)).collect();
        let ambush = self.campaign.ambush.as_deref().map(manned);
        let has_a_place = ahead.iter().flat_map(|it| &it.units).any(|it| it.name == wanted.name);
        let fits = ahead.iter().chain(&ambush).all(|setup| setup_flaws(setup).is_empty());
        if has_a_place && fits && self.ending().is_none() { Ok(()) } else { Err(Denial::NoPlace) }
    }

    pub fn set_kept(&mut self, prize: usize, is_kept: bool) -> Result<(), Denial> {
        if is_kept {
            self.check_keeping(prize)?;
        }
        self.prizes.get_mut(prize).ok_or(Denial::WrongStage)?.is_kept = is_kept;
        Ok(())
    }

    /// Those that have joined the fleet, and are not lost.
    pub(super) fn prizes_afloat(&self) -> impl Iterator<Item = &Vessel> {
        self.fleet.iter().filter(|vessel| vessel.is_prize && vessel.lost.is_none())
    }

    pub(super) fn settle_prizes(&mut self) {
        for prize in std::mem::take(&mut self.prizes) {
            let (price, name) = (prize.price(), &prize.vessel.name);
            if prize.is_kept {
                self.news.push(Note::new(format!("The prize {name} joins the fleet")));
                self.fleet.push(prize.vessel);
            } else {
                let coins = count(price, "coin", "coins");
                self.news.push(Note::new(format!("The prize {name} is sold for {coins}")));
                self.coins = self.coins.saturating_add(price);
            }
        }
    }
}
