//! The built-in content, and the user's folder on top of it.

use ironwake_content::{Library, setup_warnings};

#[test]
fn every_built_in_file_is_sound() {
    let library = Library::builtin();
    let problems: Vec<_> = library.problems().iter().map(ToString::to_string).collect();
    assert_eq!(problems, [""; 0]);
    assert!(library.classes().len() >= 24 && library.scenarios().len() >= 12);
    for scenario in library.scenarios() {
        assert_eq!(setup_warnings(&scenario.setup), [], "{}", scenario.id);
    }
}
