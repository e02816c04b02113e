//! Dice as stat blocks print them, and tables of faces.

use std::collections::BTreeMap;

use ironwake_rules::{BandFault, DiceError, DiceExpr, Faces, Odds, RollTable};

fn dice(text: &str) -> DiceExpr {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn each_printed_form_is_read() {
    let cases = [
        ("2d6+1d4", "2d6+1d4"),
        ("2D6 + d6 − 1D4", "3d6-1d4"),
        ("4d6×10", "4d6×10"),
        ("4d6 x 10", "4d6×10"),
        ("10*4d6", "4d6×10"),
        ("(2d6+1)X10", "2d6×10+10"),
        ("2d6+1x10", "2d6+10"),
        ("2 × (1d8 + (1d4))", "1d8×2+1d4×2"),
        ("1d8+-1", "1d8-1"),
        ("1d8 + (-1)", "1d8-1"),
        ("1d8+(4)", "1d8+4"),
        ("d%", "1d100"),
        ("2D%×2", "2d100×2"),
        ("16 (3d10)", "3d10"),
        ("17(3d10)", "3d10"),
        ("3d10 (16.5)", "3d10"),
        ("14 (2d6 + 1d4 + 5)", "2d6+1d4+5"),
        ("130 (2d12×10)", "2d12×10"),
        ("7-1d6", "-1d6+7"),
        (" 12 ", "12"),
    ];
    for (written, plain) in cases {
        assert_eq!(dice(written).to_string(), plain);
        assert_eq!(dice(plain), dice(written));
    }
}

#[test]
fn a_form_with_two_meanings_is_given_both() {
    let cases = [
        ("2D", ["2d6", "2d10"]),
        ("3D+2", ["3d6", "3d10"]),
        ("2-12", ["1d11+1", "2d6"]),
        ("2(1d6)", ["1d6, whose average is 3", "(1d6)×2"]),
    ];
    for (written, meanings) in cases {
        let message = written.parse::<DiceExpr>().unwrap_err().to_string();
        assert!(meanings.iter().all(|it| message.contains(it)), "{message}");
    }
}

#[test]
fn nonsense_and_excess_are_refused() {
    let cases = [
        ("1d6×1d6", DiceError::Multiplier),
        ("1d6×1001", DiceError::Multiplier),
        ("600d6+600d8", DiceError::Count),
        ("d2+d3+d4+d6+d8+d10+d12", DiceError::Terms),
        ("1000000000×1000000000", DiceError::Bonus),
        ("(1d6", DiceError::Malformed),
        ("1d6/2", DiceError::Malformed),
        ("2 dice", DiceError::Malformed),
        ("-5", DiceError::Malformed),
        (&"(".repeat(100_000), DiceError::Malformed),
    ];
    for (written, error) in cases {
        assert_eq!(written.parse::<DiceExpr>(), Err(error), "{written:.20}");
    }
    assert_eq!(dice("1000d1000×1000+1000000000").max(), 2_000_000_000);
}

#[test]
fn the_odds_are_those_of_every_way_that_the_dice_can_fall() {
    for text in ["d12", "2d6+1d4", "3d4×10-2", "2d6-1d4×3", "d6+1", "5"] {
        let (dice, mut counted) = (dice(text), BTreeMap::new());
        for mut way in 0..dice.ways().unwrap() {
            let throw = dice.throw(|sides| {
                let face = way % sides + 1;
                way /= sides;
                face
            });
            *counted.entry(throw.total).or_insert(0) += 1;
        }
        assert_eq!(dice.outcomes().collect::<BTreeMap<_, _>>(), counted, "{text}");
    }
    assert_eq!(dice("2d6").odds_at_most(7), Odds { needs: 21, sides: 36 });
    assert_eq!((dice("2d6+1d4×10").twice_mean(), dice("13d6").ways()), (64, None));
}

#[test]
fn a_table_names_each_gap_and_overlap() {
    let table =
        |bands: &[&str]| RollTable::new(bands.iter().map(|it| it.parse().unwrap()).zip(0..));
    let sound = table(&["6 – 9", "-2 to 5", "10+"]).unwrap();
    assert_eq!([-9, 5, 6, 999].map(|total| *sound.row(total)), [1, 1, 0, 2]);
    assert_eq!(
        table(&["1-4", "7-12", "12-00"]),
        Err(vec![
            BandFault::Gap { index: 1, faces: Faces { from: 5, to: 6 } },
            BandFault::Overlap { index: 2, faces: Faces { from: 12, to: 12 } }
        ])
    );
}
