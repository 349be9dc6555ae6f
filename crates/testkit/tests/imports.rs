//! Imports point one way inside every crate: no folder is in a circle with a file or a folder beside it.
//!
//! A name counts as imported from the file that defines it, whatever re-exports lie between. The files of one folder
//! may need each other. Modules of tests, and paths that stand only inside a macro's arguments, are not looked at.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The segments of a path, or of a module's name from the root of its crate.
type Segments = Vec<String>;

/// The paths that one file names.
#[derive(Default)]
struct Module {
    /// Each name that `use` brings in, with its path.
    uses: BTreeMap<String, Segments>,
    paths: Vec<Segments>,
    is_folder: bool,
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Glob(_) => return self.paths.push(prefix.to_vec()),
            UseTree::Name(name) => (&name.ident, with(&name.ident)),
            UseTree::Rename(rename) => (&rename.rename, with(&rename.ident)),
        };
        self.uses.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let before = self.paths.len();
        self.add_use(&[], &item.tree);
        // To pass a name on is not to need it.
        if !matches!(item.vis, syn::Visibility::Inherited) {
            self.paths.truncate(before);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn read(&mut self, folder: &Path, name: &[String]) {
        self.0.entry(name.to_vec()).or_default().is_folder = true;
        for path in fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path()) {
            let stem = path.file_stem().expect("a name").to_string_lossy().into_owned();
            let is_own = stem == "mod" || (name.is_empty() && ["lib", "main"].contains(&stem.as_str()));
            let is_code = path.extension().is_some_and(|extension| extension == "rs") && stem != "tests";
            let module = if is_own { name.to_vec() } else { [name, &[stem]].concat() };
            if path.is_dir() {
                self.read(&path, &module);
            } else if is_code {
                let file = syn::parse_file(&fs::read_to_string(&path).expect("a text"));
                self.0.entry(module).or_default().visit_file(&file.unwrap_or_else(|error| panic!("{path:?}: {error}")));
            }
        }
    }

    /// The module of this crate that defines what `path` names in the module `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let mut module = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&module, std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) && (index > 0 || path.len() > 1) => module = child,
                name => match self.0[&module].uses.get(name).filter(|used| used[0] != name) {
                    Some(used) => return self.resolve(&module, &[used, &path[index + 1..]].concat()),
                    None => return (index > 0).then_some(module),
                },
            }
        }
        Some(module)
    }

    /// Each import that lies on a circle through a folder.
    fn circles(&self) -> BTreeSet<String> {
        // An import joins the two files or folders, side by side, in which its ends lie.
        let mut imports = BTreeMap::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().filter_map(|path| self.resolve(from, path)).filter(|to| to != from) {
                let depth = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
                let side = |name: &Segments| (name[..depth].to_vec(), name.get(depth).cloned());
                imports.insert((side(from), side(&to)), format!("{} needs {}", show(from), show(&to)));
            }
        }
        let reaches = |start, goal| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
            while let Some(side) = waiting.pop() {
                waiting.extend(imports.keys().filter(|(from, to)| from == side && seen.insert(to)).map(|(_, to)| to));
            }
            seen.contains(goal)
        };
        let is_folder = |(parent, child): &(Segments, Option<String>)| {
            child.as_ref().is_some_and(|child| self.0[&[parent, std::slice::from_ref(child)].concat()].is_folder)
        };
        let on_circle =
            imports.iter().filter(|((from, to), _)| (is_folder(from) || is_folder(to)) && reaches(to, from));
        on_circle.map(|(_, import)| import.clone()).collect()
    }
}

fn show(module: &[String]) -> String {
    if module.is_empty() { "crate".into() } else { module.join("::") }
}

fn circles_in(source: &Path) -> BTreeSet<String> {
    let mut whole = Crate::default();
    whole.read(source, &[]);
    whole.circles()
}

#[test]
fn no_folder_is_in_a_circle_of_imports() {
    let crates = fs::read_dir("..").unwrap().map(|entry| entry.unwrap().path());
    let mut found = Vec::new();
    for source in crates.chain(["../..".into()]).map(|folder| folder.join("src")) {
        found.extend(circles_in(&source).into_iter().map(|import| format!("{}: {import}", source.display())));
    }
    assert!(found.is_empty(), "these imports lie on circles:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let source = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(source.path().join(name), text).unwrap();
    fs::create_dir(source.path().join("judge")).unwrap();
    write("lib.rs", "mod game; mod judge; pub use game::Game;");
    write("game.rs", "use crate::judge; pub struct Game(judge::Judge);");
    write("judge/mod.rs", "mod turns; pub struct Judge;");
    write("judge/turns.rs", "use super::Judge;");
    assert!(circles_in(source.path()).is_empty());
    write("judge/turns.rs", "fn play(game: crate::Game) {}");
    assert_eq!(Vec::from_iter(circles_in(source.path())), ["game needs judge", "judge::turns needs game"]);
}
