//! Ten times the input takes about ten times the work. Work is counted in memory allocated.

use allocation_counter::measure;
use ironwake_content::{DrillStep, Home, Library, document::Source, limits};

/// `prepare` gives the work for an input of some size.
fn assert_linear<Work: FnOnce()>(size: usize, prepare: impl Fn(usize) -> Work) {
    Library::builtin();
    let [small, large] = [size, 10 * size].map(|size| measure(prepare(size)).count_total);
    assert!(large < 13 * small, "{small} allocations, and {large} for ten times as much");
}

fn scenario_of(class: &str, ships: usize) -> String {
    let fleet = |side: i32| {
        let ship = |n| {
            let at = [side * (1 + n as i32 / 20), n as i32 % 20 - 10];
            format!("{{ name = '{side}/{n}', class = '{class}', at = {at:?} }},")
        };
        (0..ships).map(ship).collect::<String>()
    };
    let (blue, orange) = (fleet(-1), fleet(1));
    format!(
        "name = 'x'\nmap = {{ width = 41, height = 41 }}\n\
         blue.ships = [{blue}]\norange.ships = [{orange}]"
    )
}

#[test]
fn loading_is_linear_in_the_number_of_files() {
    assert_linear(200, |files| {
        let home = Home::in_memory();
        for n in 0..files {
            let base = if n == 0 { "vigilant".into() } else { format!("c{}", n / 2) };
            home.write(&home.classes().join(format!("c{n}.toml")), format!("base = '{base}'"))
                .unwrap();
            let scenario = scenario_of(&format!("c{n}"), 1);
            home.write(&home.scenarios().join(format!("s{n}.toml")), scenario).unwrap();
        }
        move || assert!(Library::load(&home).scenario(&format!("s{}", files - 1)).is_some())
    });
}

#[test]
fn a_class_beside_a_scenario_is_read_once_for_all_its_ships() {
    let home = Home::in_memory();
    home.write(&home.root().join("mine.toml"), "base = 'vigilant'").unwrap();
    let path = home.write_new(home.root(), "x", "toml", scenario_of("mine", 3)).unwrap();
    let scenario = Library::builtin().read_scenario(&Source::open(&home, &path).unwrap());
    let units = scenario.into_result().unwrap().setup.units;
    assert!(units.iter().all(|unit| std::sync::Arc::ptr_eq(&unit.class, &units[0].class)));
}

#[test]
fn finding_the_lines_of_failed_expects_is_linear_in_their_number() {
    assert_linear(100, |rounds| {
        let source = Source::new("x.toml", &"[[round]]\nexpect.damage = 1\n".repeat(rounds));
        move || {
            let file = source.parse().unwrap();
            for round in 0..rounds {
                let problem = DrillStep::Round(round).problem_with_expect(&file, &["damage"], "");
                assert_eq!(problem.line, Some(2 * round + 2));
            }
        }
    });
}

#[test]
fn a_file_of_nothing_but_errors_gets_a_hundred_in_modest_memory() {
    let size = 1 << 20;
    let unknown_keys = (0..size / 10).map(|n| format!("k{n}=1\n")).collect::<String>();
    let library = Library::builtin();
    for text in
        ["=\n".repeat(size / 2), "]]]\n".repeat(size / 4), "a=1\n".repeat(size / 4), unknown_keys]
    {
        let (source, mut problems) = (Source::new("x.toml", &text), Vec::new());
        let peak = measure(|| problems = library.read_class(&source).problems).bytes_max;
        assert_eq!(problems.len(), limits::PROBLEMS + 1);
        assert_eq!(problems[limits::PROBLEMS].cause, "stopped at 100 errors; there are more");
        // The parser's own tokens take most of this.
        assert!(peak < 150 * size as u64, "{peak} bytes for {}", &text[..9]);
    }
}

#[test]
fn a_slip_early_in_a_long_file_is_the_only_problem() {
    let text = format!("name = oops\nlist = [\n{}]\n", "  { a = 'b' },\n".repeat(20_000));
    let problems = Library::builtin().read_class(&Source::new("x.toml", &text)).problems;
    assert_eq!(problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(1)]);
}
