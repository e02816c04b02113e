use hexx::Vec2;
use ironwake_rules::{FiringArc, MAX_WEAPONS, Size};
use strum::VariantArray;

use ironwake_content::Library;

use super::*;

fn builtin(id: &str) -> Class {
    Class::clone(&Library::builtin().class(id).unwrap().class)
}

fn assert_sound(class: &Class, most_shapes: usize) {
    let drawing = draw(class);
    assert!(
        (20..=most_shapes).contains(&drawing.shapes.len()),
        "{} shapes: {class:?}",
        drawing.shapes.len()
    );
    assert!((0.5..1.7).contains(&drawing.length), "{class:?}");
    assert!(drawing.shapes.iter().any(|shape| matches!(shape.paint, Paint::Side(_))));
    for points in drawing.shapes.iter().map(|shape| &shape.points).chain([&drawing.outline]) {
        assert!(points.len() >= 3);
        let corner = |index: usize| Vec2::from(points[index % points.len()]);
        for index in 0..points.len() {
            let (into, out) =
                (corner(index + 1) - corner(index), corner(index + 2) - corner(index + 1));
            assert!(into.perp_dot(out) > 0.0, "{points:?} does not turn left in {class:?}");
        }
    }
    for (index, weapon) in class.weapons.iter().enumerate() {
        assert_eq!(drawing.turrets.iter().any(|turret| turret.weapon == index), weapon.turret);
    }
}

#[test]
fn builtin_classes_are_convex_shapes_within_budget() {
    for entry in Library::builtin().classes() {
        assert_sound(&entry.class, 260);
    }
}

#[test]
fn every_kind_draws_unarmed_and_bristling() {
    let mut class = builtin("vigilant");
    let gun = class.weapons[0].clone();
    for &kind in Kind::VARIANTS {
        for (case, &arc) in FiringArc::VARIANTS.iter().enumerate() {
            let weapon =
                ironwake_rules::Weapon { arc, shots: 20, turret: case % 2 == 0, ..gun.clone() };
            class.weapons = vec![weapon; if case == 5 { 0 } else { MAX_WEAPONS }];
            (class.kind, class.size) = (kind, Size::VARIANTS[case % Size::VARIANTS.len()]);
            (class.speed, class.hangar) = ([0, 6, 1000][case % 3], [0, 0, 0, 100][case % 4]);
            class.powered = case != 1;
            assert_sound(&class, 300);
        }
    }
}

#[test]
fn a_spaceship_has_a_light_for_each_system() {
    for drawing in ["meridian", "anvil"].map(|id| draw(&builtin(id))) {
        for &system in ShipSystem::VARIANTS {
            assert!(drawing.shapes.iter().any(|shape| shape.part == Part::Light(system)));
        }
    }
}
