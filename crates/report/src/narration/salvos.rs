//! Who fired on a ship in one round, and how well.

use ironwake_rules::{
    Hit, ShipEvent, ShipId, Source,
    wording::{count, listed},
};

use super::Cast;

/// More attackers than this are counted rather than named.
const MOST_NAMED: usize = 3;

/// All of one ship's fire on the target.
struct ShotCount {
    from: ShipId,
    shots: usize,
    hits: usize,
    has_raked: bool,
}

/// The fire that one ship was under.
pub(super) struct Gunfire {
    /// "Regent raked Sovereign", or if nobody hit, "Adder missed Sovereign".
    pub(super) deed: String,
    /// "2 of 4 shots".
    shots: String,
    /// Those who missed, if others hit.
    pub(super) missers: Option<String>,
}

impl Gunfire {
    pub(super) fn on(target: &Cast, story: &[(ShipId, &ShipEvent)]) -> Option<Self> {
        let salvos = salvos(story);
        let (hitters, missers): (Vec<_>, Vec<_>) = salvos.iter().partition(|it| it.hits > 0);
        let names = |salvos: &[&ShotCount]| match salvos.len() {
            0 => None,
            1..=MOST_NAMED => {
                Some(listed(&Vec::from_iter(salvos.iter().map(|it| target.name_of(it.from)))))
            }
            many => Some(count(many, "ship", "ships")),
        };
        let shots = |salvos: &[&ShotCount]| {
            count(salvos.iter().map(|it| it.shots).sum::<usize>(), "shot", "shots")
        };
        let Some(subject) = names(&hitters) else {
            let deed = format!("{} missed {}", names(&missers)?, target.name);
            return Some(Self { deed, shots: shots(&missers), missers: None });
        };
        let verb = if hitters.iter().all(|salvo| salvo.has_raked) { "raked" } else { "hit" };
        let hits: usize = hitters.iter().map(|salvo| salvo.hits).sum();
        Some(Self {
            deed: format!("{subject} {verb} {}", target.name),
            shots: format!("{hits} of {}", shots(&hitters)),
            missers: names(&missers),
        })
    }

    /// "Regent raked Sovereign with 2 of 4 shots, and Adder missed".
    pub(super) fn in_full(&self) -> String {
        let missed = self.missers.as_ref().map(|names| format!(", and {names} missed"));
        format!("{} with {}{}", self.deed, self.shots, missed.unwrap_or_default())
    }
}

fn salvos(story: &[(ShipId, &ShipEvent)]) -> Vec<ShotCount> {
    let mut salvos: Vec<ShotCount> = Vec::new();
    for &(ship, event) in story {
        match *event {
            ShipEvent::Fired { ref shots, .. } => {
                let index = salvos.iter().position(|it| it.from == ship).unwrap_or_else(|| {
                    salvos.push(ShotCount { from: ship, shots: 0, hits: 0, has_raked: false });
                    salvos.len() - 1
                });
                salvos[index].shots += shots.len();
                salvos[index].hits += shots.iter().filter(|shot| shot.hit).count();
            }
            ShipEvent::Hit {
                hit: Hit { source: Source::Fire { from, .. }, raking: true, .. },
                ..
            } => {
                salvos.iter_mut().filter(|it| it.from == from).for_each(|it| it.has_raked = true);
            }
            _ => {}
        }
    }
    salvos
}

#[cfg(test)]
mod tests {
    use ironwake_content::Library;
    use ironwake_rules::{Damage, Odds, Shot};

    use super::*;

    #[test]
    fn it_names_who_hit_who_raked_and_who_missed() {
        let library = Library::builtin();
        let setup = &library.scenario("line-of-battle").unwrap().setup;
        let [target, one, other] = [0, 1, 2].map(|id| setup.unit(ShipId(id)).name.as_str());
        let fired = |hits: [bool; 2]| ShipEvent::Fired {
            weapon: 0,
            target: ShipId(0),
            odds: Odds { needs: 6, sides: 12 },
            shots: hits.map(|hit| Shot { face: 1, dodge: None, hit }).into_iter().collect(),
        };
        let (hit, missed) = (fired([true, false]), fired([false, false]));
        let source = Source::Fire { from: ShipId(1), weapon: 0 };
        let raking = Hit { source, raking: true, ..Hit::HARMLESS };
        let raked = ShipEvent::Hit { hit: raking, faces: Default::default(), damage: Damage(9) };
        let told = |story: &[(u16, &ShipEvent)]| {
            let story: Vec<_> = story.iter().map(|&(ship, event)| (ShipId(ship), event)).collect();
            Gunfire::on(&Cast::of(setup, ShipId(0)).unwrap(), &story).map(|it| it.in_full())
        };
        assert_eq!(told(&[]), None);
        assert_eq!(
            told(&[(1, &missed), (2, &missed)]).unwrap(),
            format!("{one} and {other} missed {target} with 4 shots")
        );
        assert_eq!(
            told(&[(1, &hit), (1, &missed), (2, &missed), (0, &raked)]).unwrap(),
            format!("{one} raked {target} with 1 of 4 shots, and {other} missed")
        );
        assert_eq!(
            told(&[(1, &hit), (2, &hit), (0, &raked)]).unwrap(),
            format!("{one} and {other} hit {target} with 2 of 4 shots")
        );
    }
}
