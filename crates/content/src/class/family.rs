//! Finding the class that a `base`, or a scenario's ship, names.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use ironwake_rules::{Class, RuleSet};

use super::read::{Base, read_class};
use crate::{
    document::{ByName, Source, Table, Value, suggestion},
    limits,
    rule_set::read_rules,
    storage::Home,
    system::{SystemScope, Systems},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassEntry {
    pub id: String,
    pub class: Arc<Class>,
    /// `None` for a built-in one.
    pub path: Option<PathBuf>,
    /// The id of the class that it starts from. If that is its own, it replaces a built-in one.
    pub base: Option<String>,
    /// Its file, as written.
    pub text: Arc<str>,
}

/// A class that is yet to be read. It has no value if its file is not even TOML.
pub(crate) struct Definition<'a> {
    pub(crate) id: String,
    pub(crate) value: Option<Value<'a>>,
}

/// The classes that a file can name: its own, then the library's, then files beside it. It also
/// has the rules that they are priced and checked under.
#[derive(Clone)]
pub struct ClassScope<'a> {
    library: &'a ByName<ClassEntry>,
    rules: Arc<RuleSet>,
    systems: SystemScope<'a>,
    /// `None` for one that has errors.
    carried: ByName<(String, Option<Arc<Class>>)>,
    /// The file being read, then each that led to it.
    files: Vec<&'a Source>,
    /// Each file beside it that has been read, or why that cannot be used.
    opened: Rc<RefCell<HashMap<PathBuf, Result<Arc<Class>, String>>>>,
}

impl<'a> ClassScope<'a> {
    pub(crate) fn new(
        library: &'a ByName<ClassEntry>,
        systems: &'a Systems,
        files: Vec<&'a Source>,
    ) -> Self {
        let rules = Arc::clone(RuleSet::standard());
        let systems = SystemScope::new(systems, files.first().copied());
        Self { library, rules, systems, carried: ByName::default(), files, opened: Rc::default() }
    }

    pub(crate) fn under(self, rules: &Arc<RuleSet>) -> Self {
        Self { rules: Arc::clone(rules), ..self }
    }

    /// With whatever a table's `rules` key changes.
    pub fn ruled_by(&self, table: &Table) -> Self {
        self.clone().under(&read_rules(table, &self.rules))
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }

    /// With those under a table's `classes` key as well, and the damage systems under `systems`.
    pub fn carrying(&self, table: &Table) -> Self {
        let mut values = table.optional("classes", Value::entries).unwrap_or_default();
        if let Some(extra) = values.get(2 * limits::SHIPS_A_SIDE) {
            extra.fault(format!("a file carries at most {} classes", 2 * limits::SHIPS_A_SIDE));
            values.clear();
        }
        let define = |value: &Value<'_>| value.key().to_owned();
        let family: Vec<_> =
            values.iter().map(|it| Definition { id: define(it), value: Some(*it) }).collect();
        let mut scope = Self { systems: self.systems.carrying(table), ..self.clone() };
        let classes = read_family(&family, &scope);
        // Backward, so that of two with one id it is the first that stands.
        for (Definition { id, .. }, class) in family.iter().zip(classes).rev() {
            scope.carried.insert(id, (id.clone(), class));
        }
        scope
    }

    /// The class that is written out in a table.
    pub fn read(&self, value: Value) -> Option<Arc<Class>> {
        read_family(&[Definition { id: String::new(), value: Some(value) }], self).pop()?
    }

    /// The class whose id a value holds.
    pub fn named(&self, value: Value) -> Option<Arc<Class>> {
        let id = value.name()?;
        self.known(&id).unwrap_or_else(|| self.beside(&id, value))
    }

    fn known(&self, id: &str) -> Option<Option<Arc<Class>>> {
        let listed = || {
            let class = &self.library.named(id)?.class;
            Some(Some(
                match self.systems.replacing(&class.table).filter(|it| it.suits(class.kind)) {
                    Some(table) => Arc::new(Class { table, ..Class::clone(class) }),
                    None => Arc::clone(class),
                },
            ))
        };
        self.carried.named(id).map(|(_, class)| class.clone()).or_else(listed)
    }

    fn beside(&self, id: &str, value: Value) -> Option<Arc<Class>> {
        let name = format!("{}.toml", id.trim());
        let is_plain = Path::new(&name).file_name().is_some_and(|file| file == name.as_str());
        let found = self.files.first().filter(|_| is_plain).and_then(|file| {
            let (home, path) = (file.home()?, file.path().with_file_name(&name));
            home.is_file(&path).then_some((home, path))
        });
        let Some((home, path)) = found else {
            let listed = self.library.iter().map(|entry| entry.id.as_str());
            let hint = suggestion(id, self.carried.iter().map(|it| it.0.as_str()).chain(listed));
            return value.refuse(format!("there is no class `{id}`{hint}"));
        };
        if self.files.iter().any(|file| file.path() == path) || self.files.len() >= limits::BASES {
            return value.refuse(format!("`{}` loops: `{id}` leads back to itself", value.key()));
        }
        let mut opened = self.opened.borrow_mut();
        match opened.entry(path).or_insert_with_key(|path| self.open(home, path)) {
            Ok(class) => Some(Arc::clone(class)),
            Err(problem) => value.refuse(format!("the class `{id}` cannot be used: {problem}")),
        }
    }

    /// The class in a file, or its first problem.
    fn open(&self, home: &Home, path: &Path) -> Result<Arc<Class>, String> {
        let source = Source::open(home, path).map_err(|problem| problem.to_string())?;
        let files = [&source].into_iter().chain(self.files.iter().copied()).collect();
        let scope = ClassScope::new(self.library, self.systems.library(), files);
        let class = source.checked(source.parse().and_then(|it| scope.read(it.root())));
        class
            .into_result()
            .map_err(|problems| problems.iter().take(1).map(|it| it.to_string()).collect())
    }
}

/// Reads classes that may be based on one another, in any order. One whose `base` is its own id
/// is based on the class that it replaces.
pub(crate) fn read_family(family: &[Definition], outer: &ClassScope) -> Vec<Option<Arc<Class>>> {
    let base_of = |index: usize| family[index].value.and_then(|value| value.peek("base"));
    let places: ByName<_> =
        family.iter().enumerate().rev().map(|(place, it)| (&*it.id, place)).collect();
    let parents: Vec<Option<usize>> = (0..family.len())
        .map(|index| {
            let id = base_of(index)?.as_str().filter(|id| !id.trim().is_empty())?;
            let parent = *places.named(id)?;
            (parent != index || outer.known(id).is_none()).then_some(parent)
        })
        .collect();
    let ancestors = |index: usize| {
        std::iter::successors(parents[index], |&parent| parents[parent]).take(limits::BASES)
    };
    let mut order: Vec<_> = (0..family.len()).collect();
    order.sort_by_key(|&index| ancestors(index).count());
    let mut classes = vec![None; family.len()];
    for index in order {
        let base = base_of(index).map(|base| match parents[index] {
            None => outer.named(base),
            Some(parent) => {
                let id = &family[parent].id;
                if ancestors(index).any(|ancestor| ancestor == index) {
                    base.refuse(format!("`base` loops: `{id}` leads back to this class"))
                } else if ancestors(index).count() == limits::BASES {
                    base.refuse(format!("`base` loops, or is over {} deep", limits::BASES))
                } else {
                    let unusable = || base.refuse(format!("its base, `{id}`, has errors"));
                    classes[parent].clone().or_else(unusable)
                }
            }
        });
        let base =
            base.as_ref().map_or(Base::None, |it| it.as_deref().map_or(Base::Broken, Base::Class));
        classes[index] =
            family[index].value.and_then(|it| read_class(it, base, &outer.systems)).map(Arc::new);
    }
    classes
}
