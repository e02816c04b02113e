//! The odds of an attack, beside the enemy under the pointer.

use bevy_egui::egui::{Align2, Area, Context, Id, Order, Rect, RichText, Ui, vec2};
use ironwake_report::narration::modifier_name;
use ironwake_rules::{Attack, Forecaster, Hindrance, Skill, View};

use super::{Scene, chart::Aiming};
use crate::{
    battle::world::MapCamera,
    ui::theme::{self, palette},
};

const WIDTH: f32 = 262.0;
/// A longer one would crowd the weapon's name out of its row.
const SHORT_REFUSAL: usize = 21;

pub(super) fn show(
    ctx: &Context,
    scene: &Scene,
    aiming: &Aiming,
    camera: &MapCamera,
    forecaster: &mut Forecaster,
) {
    let (shooter, target) = (
        camera.project_hex(scene.view.ship(aiming.shooter).position.hex),
        camera.project_hex(scene.view.ship(aiming.target).position.hex),
    );
    let (id, gap) = (Id::new("preview"), camera.zoom());
    let size = ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(WIDTH, 180.0), |it| it.size());
    let room = ctx.viewport_rect().with_max_x(camera.clear.right()).with_min_y(camera.clear.top());
    let spots = [
        Align2::LEFT_CENTER.anchor_size(target + vec2(gap, 0.0), size),
        Align2::RIGHT_CENTER.anchor_size(target - vec2(gap, 0.0), size),
        Align2::CENTER_TOP.anchor_size(target + vec2(0.0, 0.5 * gap + 30.0), size),
        Align2::CENTER_BOTTOM.anchor_size(target - vec2(0.0, 0.8 * gap), size),
    ];
    let spots = spots.map(|spot| theme::nudged(spot, room));
    // It must not hide the target, and should not hide the shooter or the line between them.
    let hides = |spot: &Rect| {
        [0.0, 1.0, 0.5].map(|along| spot.expand(0.45 * gap).contains(target.lerp(shooter, along)))
    };
    // Nor, after those, the way that torpedoes would run, or other ships.
    let ships = scene.view.ships().iter().filter(|it| it.is_in_play()).map(|it| it.position.hex);
    let others: Vec<_> =
        ships.chain(aiming.swept(scene.view)).map(|it| camera.project_hex(it)).collect();
    let covers =
        |spot: &Rect| others.iter().filter(|&&at| spot.expand(0.3 * gap).contains(at)).count();
    let spot = spots.into_iter().min_by_key(|it| (hides(it), covers(it))).unwrap_or(spots[0]);
    let area = Area::new(id).order(Order::Foreground).interactable(false).fade_in(false);
    area.fixed_pos(spot.min).show(ctx, |ui| {
        theme::frame().show(ui, |ui| {
            ui.set_width(WIDTH);
            odds(ui, scene.view, aiming, forecaster);
        });
    });
}

pub(super) fn odds(ui: &mut Ui, view: &View, aiming: &Aiming, forecaster: &mut Forecaster) {
    let (class, target) = (view.class(aiming.shooter), view.ship(aiming.target));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 16.0;
    theme::heading(ui, &format!("At {}", view.name(target.id)));
    let mut attacks: Vec<Attack> = Vec::new();
    for (weapon, attack) in &aiming.weapons {
        let name = &class.weapons[*weapon].name;
        match attack {
            Err(refusal) => match refusal.to_string() {
                why if why.len() <= SHORT_REFUSAL => {
                    theme::row(ui, theme::small(name), theme::small(why));
                }
                why => _ = ui.label(theme::small(format!("{name}: {why}"))),
            },
            Ok(attack) => {
                let chance = RichText::new(format!("{}%", attack.chance().percent()))
                    .font(theme::semibold(17.0))
                    .color(palette::BRASS);
                ui.add_space(3.0);
                theme::row(ui, theme::bold(format!("{} × {name}", attack.shots)), chance);
                let reasons = |it: &Attack| {
                    (it.modifiers, it.stat, it.dodge, it.hit.raking, it.hit.track, it.hit.strength)
                };
                if attacks.last().is_none_or(|last| reasons(last) != reasons(attack)) {
                    working(ui, view, attack);
                }
                attacks.push(*attack);
            }
        }
    }
    if attacks.is_empty() {
        return;
    }
    ui.add_space(3.0);
    ui.separator();
    if attacks.iter().all(|attack| attack.runs) {
        ui.label(theme::small(
            "They strike nothing this round. The chance is for a ship that is in their way later.",
        ));
        return;
    }
    let forecast = forecaster.forecast(view, target, &attacks);
    let harm = view.class(target.id).table.spec().mark;
    let stopped = theme::bold(format!("Stopped {}%", forecast.stopped))
        .color(if forecast.stopped > 0 { palette::BAD } else { palette::MUTED });
    theme::row(ui, format!("{harm} {}%", forecast.harmed), stopped);
    if target.outlook.doomed {
        ui.label(theme::small("It is doomed already.").color(palette::BRASS));
    }
    ui.label(
        theme::small(format!("The chances, from {} trials of this salvo", Forecaster::SAMPLES))
            .size(11.0),
    );
}

/// The sum behind the chance.
fn working(ui: &mut Ui, view: &View, attack: &Attack) {
    let mut line = |label: &str, value: String| {
        _ = theme::row(ui, theme::small(label), RichText::new(value).size(12.0))
    };
    let skill = match attack.skill {
        Skill::MainBattery => "Main battery",
        Skill::PointDefense => "Point defense",
    };
    line(&format!("{skill}, at range {}", attack.range), attack.stat.to_string());
    for (modifier, Hindrance(amount)) in
        attack.modifiers.into_iter().filter(|(_, amount)| *amount != Hindrance(0))
    {
        line(modifier_name(modifier), format!("{:+}", -amount).replace('-', "−"));
    }
    line("Hits on a d12 roll of", format!("{} or less", attack.odds(false).needs));
    if let Some(evasion) = attack.evasion {
        line(
            &format!("If it evades ({}%)", evasion.percent()),
            format!("{} or less", attack.odds(true).needs),
        );
    }
    if let Some(dodge) = attack.dodge {
        line("It dodges a torpedo", format!("{}%", dodge.percent()));
    }
    if attack.hit.raking {
        line("Raking fire", format!("+{}% damage", view.rules().gunnery.raking - 100));
    }
    if let Some(point) =
        attack.hit.aimed.and_then(|it| view.aim_point(view.ship(attack.target), it))
    {
        line(&format!("Strikes {}", point.name), format!("{}%", point.odds.twice().percent()));
    }
    if attack.runs {
        line("They run on the map", "if it stays in their way".to_owned());
    }
    if let Some(track) = attack.hit.track {
        line("Inflicts", track.name(view.class(attack.target).kind).to_owned());
    }
    if let Some([hurdle, figure]) = view
        .ship(attack.target)
        .harm
        .model
        .hurdle(&view.info(view.ship(attack.target)), &attack.hit)
    {
        line(&hurdle, figure);
    }
}
